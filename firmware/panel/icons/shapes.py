"""Icons that the font lacks. Each is a list of outlines, as x and y in turn on a square grid."""

from math import cos, pi, sin

GRID = 24


def _disc(x: float, y: float, radius: float) -> list[float]:
    angles = [step * pi / 12 for step in range(24)]
    return [round(v, 2) for a in angles for v in (x + radius * cos(a), y + radius * sin(a))]


def _mirrored(*right_half: tuple[float, float]) -> list[float]:
    points = [*right_half, *((GRID - x, y) for x, y in reversed(right_half))]
    return [each for point in points for each in point]


def _scratch(x: float) -> list[float]:
    return [x + 7, 2, x + 5.4, 9, x + 3.2, 16, x, 22, x + 0.6, 14.5, x + 3, 7.5]


SHAPES = {
    "meeple": [
        _disc(12, 5.6, 3.9),
        _mirrored(
            *[(14.5, 7.6), (19, 9.2), (22, 10.8), (22.5, 12), (21.6, 13.3), (17, 13.6)],
            *[(19.5, 17.6), (21.4, 21), (20.8, 22), (14.8, 22), (13.2, 18.6), (12, 17.6)],
        ),
    ],
    "claws": [_scratch(1.5), _scratch(8.5), _scratch(15.5)],
}
