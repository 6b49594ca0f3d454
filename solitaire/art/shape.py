"""The outline that faces, backs and empty slots share."""

CARD_ASPECT = 1.4
CORNER_RADIUS = 0.06

# Cards are drawn in these units, whatever their size in pixels.
WIDTH, HEIGHT = 200, 280
CARD_BOX = (WIDTH, HEIGHT)

PAPER = "#fffefb"
_EDGE = "#96938c"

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


def edge(size: Size) -> str:
    """The line that parts stacked cards. It covers whole pixels, so it is sharp at any size."""
    width = max(1, round(size[0] / 220)) * pixel(size)
    return outline(width / 2, f'fill="none" stroke="{_EDGE}" stroke-width="{width}"')


def blank(size: Size) -> str:
    """An unprinted card."""
    return outline(pixel(size) / 2, f'fill="{PAPER}"') + edge(size)
