"""The moves of a pack: its set-up, its cards, and what the player can call for from the menu."""

from games.kit import Card, Flow, Move
from games.packs import wording
from games.packs.model import Branch, Face
from games.packs.resolving import Resolution
from games.packs.state import Table, level_of


def next_move(table: Table) -> Card | Move:
    state = table.state
    if not state.set_up:
        state.set_up = True
        return wording.set_up(Resolution(table))
    if not state.due:
        if ending := _ending(table):
            table.begin("scoring")
            return ending
        table.begin("turn")
        state.turn += 1
        state.extra_draws = 0
        state.due = [name for name in table.data.outline.turn if name in state.decks]
    return draw(state.due.pop(0), table)


def _ending(table: Table) -> Card | None:
    outline, resolution = table.data.outline, Resolution(table)
    for you_won, formula in (False, outline.you_lose_if), (True, outline.you_win_if):
        if formula and resolution.work_out(formula):
            reason = wording.tested(formula, resolution.values_in(formula), holds=True)
            return wording.result(table, "won" if you_won else "lost", reason)
    return None


def draw(deck_name: str, table: Table) -> Move:
    deck = table.state.decks[deck_name]
    ran_out = not deck.pile
    index = deck.draw(table.rng)
    deck.discard(index)
    face, resolution = table.data.cards[index], Resolution(table)
    resolution.carry_out(face)

    exceptions = _exceptions(face, resolution)
    branch = yield from _branch(face, resolution, exceptions)
    if branch:
        resolution.carry_out(branch)
    if resolution.reshuffles:
        deck.reshuffle(table.rng)
    table.trace("card", deck=deck_name, title=face.title, values=resolution.values)
    offered = [] if table.objections else list(exceptions)
    return wording.card(face, resolution, offered, ran_out=ran_out, last=_is_last(table))


def _is_last(table: Table) -> bool:
    return not table.state.due and _ending(table) is not None


def _exceptions(face: Face, resolution: Resolution) -> dict[str, Branch]:
    """The branches that wait for the player to object, by the reply that does it."""
    exceptions: dict[str, Branch] = {}
    for branch in face.branches:
        offered = branch.reply and branch.is_in(level_of(resolution.table))
        if offered and (not branch.condition or resolution.work_out(branch.condition)):
            exceptions.setdefault(branch.reply, branch)
    return exceptions


def _branch(
    face: Face, resolution: Resolution, exceptions: dict[str, Branch]
) -> Flow[Branch | None]:
    table = resolution.table
    for reply in table.objections:
        resolution.why.append(wording.objected(reply))
        return exceptions[reply]
    for branch in face.branches:
        if branch.reply or not branch.is_in(level_of(table)):
            continue
        if formula := branch.condition:
            holds = bool(resolution.work_out(formula))
            resolution.why.append(wording.tested(formula, resolution.values_in(formula), holds))
            if not holds:
                continue
        if branch.ask:
            yes = yield from wording.question(face, branch, resolution)
            resolution.why.append(wording.answered(branch, resolution, yes))
            if not yes:
                continue
        return branch
    return None


def draw_on_request(deck_name: str, table: Table) -> Move:
    table.state.extra_draws = 0
    return draw(deck_name, table)


def reshuffle(deck_name: str, table: Table) -> Card:
    table.state.decks[deck_name].reshuffle(table.rng)
    return wording.reshuffled(table, deck_name)


def roll(die_name: str, table: Table) -> Card:
    resolution = Resolution(table)
    resolution.roll(die_name, 1)
    return wording.rolled(resolution)


def end_game(table: Table) -> Move:
    table.begin("scoring")
    outcome = yield from wording.WHO_WON
    return wording.result(table, outcome, wording.YOU_SAID_SO)
