"""Where the story discs go: the automa's at the end of its turn, and the player's."""

from collections.abc import Sequence

from games.kit import Flow
from games.western_legends.automa import Automa
from games.western_legends.board import IN_TOWN, Place, Trigger
from games.western_legends.state import DISCS_EACH, LEFT, RIGHT, State, Story
from games.western_legends.wording import names, questions
from games.western_legends.wording import stories as wording

BIG_SPEND = 80


def note_triggers(automa: Automa) -> None:
    state, action = automa.state, automa.action
    met = {
        Trigger.POINT: action.gained_a_point,
        Trigger.LEGEND: state.lp - action.before.lp >= 2,
        Trigger.SPEND: action.spent >= BIG_SPEND,
    }
    state.triggers_met += [t for t in met if met[t] and t not in state.triggers_met]


def its_discs(state: State) -> list[int]:
    return [story.discs for story in state.stories]


def _depends_on_your_space(state: State) -> bool:
    """Only the player knows whether the space where they met is outside town."""
    stories, met = state.stories, state.triggers_met
    differs = _story_for(stories, met) != _story_for(stories, [*met, Trigger.OUTSIDE])
    return state.location == Place.YOU and differs


def place_its_disc(automa: Automa, on_the_board: Sequence[int]) -> Flow[None]:
    """The orders lead from its discs `on_the_board` to where they now belong."""
    state, stories, met = automa.state, automa.state.stories, automa.state.triggers_met
    if Trigger.OUTSIDE not in met and (yield from _ends_outside_town(automa)):
        met.append(Trigger.OUTSIDE)
    side = _story_for(stories, met)
    if side is not None:
        story, other = stories[side], stories[1 - side]
        automa.tell(wording.TRIGGER_MET, trigger=names.TRIGGERS[story.trigger])
        if other.trigger in met:
            automa.tell(wording.BOTH_TRIGGERED)
        state.fresh_disc_came_over = story.discs + other.discs >= DISCS_EACH
        other.discs -= state.fresh_disc_came_over
        story.discs += 1
    state.fresh_disc = side
    _order_the_difference(automa, on_the_board)


def take_its_disc_back(state: State) -> None:
    if (side := state.fresh_disc) is not None:
        state.stories[side].discs -= 1
        state.stories[1 - side].discs += state.fresh_disc_came_over
        state.fresh_disc = None


def add_your_disc(state: State, side: int) -> None:
    """With both their discs out, it comes from the other story."""
    story, other = state.stories[side], state.stories[1 - side]
    other.your_discs -= story.your_discs + other.your_discs >= DISCS_EACH
    story.your_discs += 1
    state.fresh_disc, state.its_disc_can_change = None, False


def _order_the_difference(automa: Automa, before: Sequence[int]) -> None:
    more = [now - was for now, was in zip(its_discs(automa.state), before, strict=True)]
    if sorted(more) == [-1, 1]:
        automa.tell(wording.MOVE_DISC[more.index(1)])
        return
    for side, count in enumerate(more):
        if count:
            orders = wording.PUT_DISCS if count > 0 else wording.TAKE_DISCS
            automa.tell(orders[side], count=abs(count))


def _story_for(stories: Sequence[Story], met: Sequence[Trigger]) -> int | None:
    """Of those triggered, the one with more discs, or else the left."""
    sides = [side for side in (LEFT, RIGHT) if stories[side].trigger in met]
    return max(sides, key=lambda side: stories[side].all_discs, default=None)


def _ends_outside_town(automa: Automa) -> Flow[bool]:
    state = automa.state
    if _depends_on_your_space(state):
        return (yield from questions.is_it_outside_town(state, automa.report))
    return state.location != Place.YOU and state.location not in IN_TOWN
