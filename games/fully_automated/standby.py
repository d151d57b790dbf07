"""Between two moves: what comes next, and what the players can report."""

from dataclasses import replace

from games.fully_automated import outlook
from games.fully_automated.state import Phase, Table, stachanov_may_reveal, time_limit
from games.fully_automated.wording import replies
from games.kit import NEXT, Card, Change, Event, Order, Reply

_TALKING: tuple[Phase, ...] = "hiring", "strike", "production", "payday", "upkeep"
_MODERATED_EVENTS: dict[Phase, list[Event]] = {
    "setup": [replies.RENAME],
    "union": [replies.REVEAL],
    "payday": [replies.NEW_TREASURER],
    "upkeep": [replies.DECLARE],
}


def events(table: Table) -> list[Event]:
    state, offered = table.state, _events_on_the_card(table)
    if state.moderated and state.living:
        if state.round:
            offered.append(replies.HIRE)  # a boss may fire at any time
        if state.phase == "hiring":
            offered += [replies.BUILD, replies.NEW_DELEGATE]
        if stachanov_may_reveal(table):
            offered.append(replies.REVEAL)
    return list(dict.fromkeys([*offered, replies.RENAME]))


def standby(table: Table) -> Card:
    cue, usual = _what_is_next(table)
    timer = time_limit(table) if table.state.phase in _TALKING else 0
    return Card(
        topic="standby",
        headline="",
        cue="" if timer else cue,  # the countdown takes its place
        replies=[usual, *_events_on_the_card(table)],
        timer=timer,
    )


def with_standby(table: Table, card: Card) -> Card:
    """A card keeps the replies of its own. Only one that gives an order ends with Done."""
    if card.result:
        return card
    after = standby(table)
    (usual, *offered), (own_usual, *own) = after.replies, card.replies
    has_orders = any(isinstance(line, Order | Change) for line in card.lines)
    if own_usual is not NEXT or (usual is replies.DONE and not has_orders):
        usual = own_usual
    others = [each for each in offered if not (isinstance(each, Event) and card.offers(each))]
    return replace(card, cue=after.cue, replies=[usual, *own, *others], timer=after.timer)


def _events_on_the_card(table: Table) -> list[Event]:
    state = table.state
    if not state.living:
        return []
    if not state.moderated:
        if state.phase == "setup":
            return [replies.RENAME]
        return [replies.GIVE] if table.options["gifts"] == "on" else []
    offered = _MODERATED_EVENTS.get(state.phase, [])
    if state.phase == "hiring":
        builds = map(replies.builds_one, state.bosses, replies.BUILD_ONE)
        offered = [replies.HIRE, *builds, replies.CONTRACT, replies.REVEAL]
    return [event for event in offered if event != replies.REVEAL or stachanov_may_reveal(table)]


def _what_is_next(table: Table) -> tuple[str, Reply[None]]:
    state = table.state
    if outlook.ends_now(table):
        return replies.THEN_THE_RESULT, replies.DONE
    if state.moderated:
        return replies.MODERATED[state.phase]
    if outlook.must_seize(table):
        return replies.LAST_CHANCE, replies.DONE
    if state.phase == "contracts" and state.able_to_strike:
        return replies.THEN_THE_VOTE, replies.DONE
    return replies.AGAINST_THE_BOSS.get(state.phase, replies.THEN_PAY), replies.DONE
