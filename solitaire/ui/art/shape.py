"""The outline that faces, backs and empty slots share."""

CARD_ASPECT = 1.4
CORNER_RADIUS = 0.06

# Cards are drawn in these units, whatever their size in pixels.
WIDTH, HEIGHT = 200, 280
CARD_BOX = (WIDTH, HEIGHT)

PAPER = "#fffefb"
EDGE = "#96938c"

Size = tuple[int, int]


def pixel(size: Size) -> float:
    """The width of one pixel, in card units."""
    return WIDTH / size[0]


def outline(inset: float, style: str) -> str:
    """The card's rounded rectangle, drawn `inset` units inside its edge."""
    radius = max(CORNER_RADIUS * WIDTH - inset, 3)
    return (
        f'<rect x="{inset}" y="{inset}" width="{WIDTH - 2 * inset}" '
        f'height="{HEIGHT - 2 * inset}" rx="{radius}" {style}/>'
    )


def line_width(size: Size) -> float:
    """The width of a fine line, in card units. It is a whole number of pixels."""
    return max(1, round(size[0] / 220)) * pixel(size)


def edge(size: Size, colour: str = EDGE) -> str:
    """The line that parts stacked cards. It covers whole pixels, so it is sharp at any size."""
    width = line_width(size)
    return outline(width / 2, f'fill="none" stroke="{colour}" stroke-width="{width}"')


def blank(size: Size, paper: str = PAPER, edge_colour: str = EDGE) -> str:
    """An unprinted card."""
    return outline(pixel(size) / 2, f'fill="{paper}"') + edge(size, edge_colour)
