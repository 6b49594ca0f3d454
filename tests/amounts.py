"""How many seeds and samples the long tests take."""

is_thorough = False  # `--thorough` sets it


def amount(usual, thorough):
    return thorough if is_thorough else usual
