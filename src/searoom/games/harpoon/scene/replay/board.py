"""The tray's board: pairs of ships along the foot, under curved layers of fire."""

from collections.abc import Iterator, Sequence

from searoom.games.harpoon.state import Groups, ShipId
from searoom.scene import Caption, Spot
from searoom.scene.tray import Point

WIDTH, HEIGHT = 580, 540
CLOSE = 420, 380
"""The least board for guns and torpedoes."""
EDGE = WIDTH / 2 - 6
SAG = 26
LAYERS = {
    "fighters": (-244, -150),
    "long_sam": (-150, -72),
    "short_sam": (-72, 6),
    "point_defence": (6, 84),
}
"""The top and the bottom of each, at the board's sides."""
RANK = 56
WIDEST_PLACE = 104


def layer(name: str, label: str) -> tuple[Spot, Caption]:
    top, bottom = LAYERS[name]
    path = f"M{-EDGE} {top}Q0 {top - 2 * SAG} {EDGE} {top}"
    path += f"V{bottom}Q0 {bottom - 2 * SAG} {-EDGE} {bottom}Z"
    return Spot(name, path, label), Caption(label, (-EDGE + 52, bottom - 19))


def depth(name: str) -> float:
    """How far down a raid is, while it is in this layer."""
    return sum(LAYERS[name]) / 2 - SAG / 2


def abreast(number: int, y: float, widest: float = WIDEST_PLACE) -> list[Point]:
    gap = min(widest, 2 * EDGE / max(number, 1))
    return [(round((place - (number - 1) / 2) * gap, 1), y) for place in range(number)]


def rows(number: int, y: float, per_row: int = 4) -> Iterator[Point]:
    """Places for small tags, from the line `y` upward."""
    for start in range(0, number, per_row):
        yield from abreast(min(per_row, number - start), y - 20 * (start // per_row), 140)


def formation(groups: Groups, y: float, facing_up: bool) -> dict[ShipId, Point]:
    """Top ships stand on the line `y`, with those that they screen behind them."""
    step = RANK if facing_up else -RANK
    return {
        ship: (x, y + rank * step)
        for group, (x, _) in zip(groups, abreast(len(groups), y), strict=True)
        for rank, ship in enumerate(group)
    }


def frame(name: str, places: Sequence[Point], half: float) -> Spot:
    """A box around one group."""
    x, ys = places[0][0], [y for _, y in places]
    top, height = min(ys) - 27, max(ys) - min(ys) + 56
    corners = [f"a6 6 0 0 1 {dx} {dy}" for dx, dy in ((6, 6), (-6, 6), (-6, -6), (6, -6))]
    sides = [f"h{2 * half - 12}", f"v{height - 12}", f"h{12 - 2 * half}", f"v{12 - height}"]
    outline = "".join(side + corner for side, corner in zip(sides, corners, strict=True))
    return Spot(name, f"M{x - half + 6} {top}{outline}Z", name)
