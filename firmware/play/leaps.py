"""What going back or forward over several cards means on the board, as one list."""

from collections.abc import Sequence

from games.engine.steps import Step
from games.kit import Change, Line, Message, Order

_A_MARKERS_WAY_BACK = getattr(Change("", 0, 1).undo, "template", "")


def put_back(steps: Sequence[Step]) -> list[str]:
    """The latest first. A marker is named once, with the place that it had before them all."""
    lines = [line for step in reversed(steps) for line in step.put_back]
    earliest = {_marker_in(line): at for at, line in enumerate(lines)}
    return [
        line
        for at, line in enumerate(lines)
        if (marker := _marker_in(line)) is None or earliest[marker] == at
    ]


def do_again(steps: Sequence[Step]) -> list[Line]:
    """In order. A marker moves once. The last step's card is left out, since it comes on show."""
    lines: list[Line] = []
    for step in steps:
        lines += step.to_do
        if step is not steps[-1]:
            lines += [line for line in step.prompt.lines if _moves_a_piece(line)]
    starts = {line.label: line.before for line in reversed(lines) if isinstance(line, Change)}
    ends = {line.label: line for line in lines if isinstance(line, Change)}
    markers = [
        Change(label, starts[label], last.after, last.icon)
        for label, last in ends.items()
        if starts[label] != last.after
    ]
    return [*(line for line in lines if not isinstance(line, Change)), *markers]


def _moves_a_piece(line: Line) -> bool:
    return isinstance(line, Order) or (isinstance(line, Change) and line.on_the_board)


def _marker_in(line: str) -> str | None:
    if isinstance(line, Message) and line.template == _A_MARKERS_WAY_BACK:
        return str(line.values.get("what"))
    return None
