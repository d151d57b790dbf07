"""The screens of whatever is being edited: a card, a symbol, the set-up or a turn."""

from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from PIL import Image

from firmware.library.packs.legend import Symbol
from firmware.library.reports import FileReport
from firmware.maker import drawing, packing
from firmware.maker.draft import SYMBOLS, Draft, Grid
from firmware.maker.findings import findings, place_of, row_in_sheet
from firmware.maker.job import Job
from firmware.phone.forms import Json, form
from games.kit import Prompt, Rng, TableLine
from games.kit.rewording import part_reworded, reworded
from games.packs import moves, status
from games.packs.dealing import put_on_top
from games.packs.model import Pack
from games.packs.options import options_of
from games.packs.state import LEVEL, Do, Table
from games.packs.trials import LONGEST_TURN, Start, Trial, new_table, tried, usual_answer

MOST_SCREENS, MOST_PAGES, MOST_TRIES = 3, 6, 12
_NOT_OF_A_SYMBOL = "Each turn", "Draw from", "Example"


class Screen(NamedTuple):
    prompt: Prompt[Any]
    table: Sequence[TableLine]


def preview(job: Job) -> Json:
    """`focus` is a path in the draft, or `written` and the index of a card in the rules."""
    draft, focus = job.draft(), tuple(job.request.get("focus", list))
    report = job.read(draft)
    found = findings(report, draft)
    if draft.rules is None and (report.problems or focus[:-1] == (SYMBOLS,)):
        place, (draft, focus) = focus, _by_itself(draft, focus, report)
        report = job.read(draft)
        if place[:1] == (SYMBOLS,):  # until a card has it, only this checks a symbol's formulas
            own = (f for f in findings(report, draft) if f["place"][:2] == place)
            found += [each for each in own if each not in found]
    if report.problems:
        return {"findings": found, "screens": []}
    if focus[:1] == ("settings",):
        screens = _of_the_set_up(report.pack)
    else:
        screens = _of_a_turn(report.pack, card := _card_at(focus, draft, report))
        screens = [] if card is None and focus[:1] == ("grids",) and focus[2:] else screens
    title = report.pack.outline.title
    return {"findings": found, "screens": [drawn(each, title, job) for each in screens]}


def _by_itself(
    draft: Draft, focus: tuple[Any, ...], report: FileReport
) -> tuple[Draft, tuple[Any, ...]]:
    """A legend of just the card in question, so that a slip elsewhere does not hide it."""
    faulty = {place_of(each, draft)[:2] for each in report.problems} - {focus}
    settings = [each for n, each in enumerate(draft.settings) if ("settings", n) not in faulty]
    symbols = [Symbol("") if (SYMBOLS, n) in faulty else s for n, s in enumerate(draft.symbols)]
    [grid] = draft.grids
    if focus in [("grids", 0, n) for n in range(len(grid.rows))]:
        grid = replace(grid, rows=[grid.rows[focus[2]]])
    elif focus in [(SYMBOLS, n) for n in range(len(symbols))]:
        symbol = symbols[focus[1]] = replace(symbols[focus[1]], only_if="")
        amount = " 2" * bool(symbol.name and "value" in symbol.text + symbol.adds)
        grid = _sample(symbol.name.capitalize(), symbol.name + amount, draft)
    else:
        grid = _sample(draft.title * (focus[:1] == ("settings",)), "", draft)
    if focus[:1] != ("settings",):
        settings = [each for each in settings if each.name not in _NOT_OF_A_SYMBOL]
        focus = "grids", 0, 0
    return Draft([grid], symbols, settings), focus


def _sample(title: str, symbols: str, draft: Draft) -> Grid:
    """One card, with the first card's value in each column that a symbol may read."""
    [grid] = draft.grids
    first = zip(grid.columns, grid.roles, next(iter(grid.cells), ()), strict=False)
    read = {name: cell for name, role, cell in first if not role and _is_read(name, draft)}
    cells = [title, symbols, *read.values()]
    return Grid(["Title", SYMBOLS, *read], ["title", SYMBOLS, *[""] * len(read)], [cells])


def _is_read(heading: str, draft: Draft) -> bool:
    """Whether a symbol may name this column in a formula."""
    words = heading.strip().lower().replace(" ", "_")
    is_a_symbol = any(heading.lower() == each.name.lower() for each in draft.symbols)
    texts = (text for each in draft.symbols for text in vars(each).values())
    return not is_a_symbol and any(words in str(text).lower() for text in texts)


def _card_at(focus: tuple[Any, ...], draft: Draft, report: FileReport) -> int | None:
    for card in range(len(report.pack.cards)):
        if cell := report.cells.get(("cards", card)):
            place: tuple[Any, ...] = "grids", 0, cell.row - packing.FIRST_ROW
        else:
            place = row_in_sheet(draft, report.in_sheet.get(("cards", card), ""))
        if focus == (place or ("written", card)):
            return card
    return None


def _new_table(pack: Pack, card: int | None = None, seed: int = 0) -> Table:
    options = {each.key: each.default for each in options_of(pack.outline, lambda: pack)}
    if card is not None and not pack.cards[card].is_in(options.get(LEVEL, "")):
        options[LEVEL] = pack.cards[card].levels[0]
    return new_table(pack, options, Rng(seed))


def _play(table: Table, start: Start) -> Iterator[Trial]:
    """Move by move, until nothing is left to do."""
    for _ in range(LONGEST_TURN):
        yield (trial := tried(table, start, usual_answer))
        table, start = trial.interpreter.table, moves.go_on
        if trial.interpreter.screen.result or not table.state.agenda:
            return


def _screens(trials: Iterable[Trial]) -> list[Screen]:
    every = (Screen(p, status.table_view(t.interpreter.table)) for t in trials for p in t.prompts)
    return list(islice(every, MOST_SCREENS))


def _of_the_set_up(pack: Pack) -> list[Screen]:
    return _screens(_play(_new_table(pack), moves.go_on))


def _turn(pack: Pack, card: int | None, seed: int) -> list[Trial]:
    """The first, with that card on top of its deck."""
    table = _new_table(pack, card, seed)
    if pack.outline.on.get("setup"):
        *_, set_up = _play(table, moves.go_on)
        table = set_up.interpreter.table
    table.state.set_up, table.state.agenda = True, []
    table.state.round = max(table.state.round, int(pack.outline.has_rounds))
    if card is not None:
        put_on_top(table.state, pack, card)
    return list(islice(_play(table, partial(moves.skip_to, Do.TURN)), 2 * MOST_SCREENS))


def _of_a_turn(pack: Pack, card: int | None) -> list[Screen]:
    """Other dice may bring the card up. If none do, it is drawn aside after the turn."""
    if card is None:
        return _screens(_turn(pack, card, 0))
    for seed in range(MOST_TRIES):
        turn = _turn(pack, card, seed)
        played = [[c for _, c in each.interpreter.screen.cards] for each in turn]
        for first in (n for n, cards in enumerate(played) if card in cards):
            ends = (n for n, cards in enumerate(played) if n > first and cards)
            return _screens(turn[first : next(ends, None)])
        table = turn[-1].interpreter.table
        if card == table.state.seen or any(card in pair for pair in table.state.drawn.values()):
            return _screens(turn)
    table.state.agenda = []
    put_on_top(table.state, pack, card)
    return _screens(_play(table, partial(moves.draw_aside, pack.cards[card].deck)))


def drawn(screen: Screen, title: str, job: Job) -> Json:
    prompt, table = reworded(screen.prompt, job.words), part_reworded(screen.table, job.words)
    strips, _ = drawing.slip_of(prompt, table, title)
    return {
        "phone": form(screen.prompt),
        "panel": [*map(_dots, islice(drawing.pages_of(prompt, table, job.panel), MOST_PAGES))],
        "slip": [_dots(each) for each in strips if isinstance(each, Image.Image) and each.height],
    }


def _dots(image: Image.Image) -> Json:
    """Eight to a byte, and each row from a new one."""
    bits = b64encode(image.tobytes()).decode()
    return {"width": image.width, "height": image.height, "bits": bits}
