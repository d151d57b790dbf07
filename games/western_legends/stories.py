"""Story cards: everyone's discs, the automa's legendary tokens, and how it moves the Sheriff."""

from collections.abc import Sequence

from games.kit import Move
from games.western_legends import rounds
from games.western_legends.beliefs import heed_objections
from games.western_legends.board import IN_TOWN, Place, Trigger
from games.western_legends.mat import Mat
from games.western_legends.state import DISCS_EACH, LEFT, RIGHT, Story, Table
from games.western_legends.wording import cards, names, phrases, questions, replies

BIG_SPEND = 80


def ask_first_triggers(table: Table) -> Move:
    for side in LEFT, RIGHT:
        table.state.stories[side].trigger = yield from questions.first_trigger(side)
    table.state.phase = "play"
    return rounds.your_turn(Mat(table))


def note_triggers(mat: Mat) -> None:
    state, action = mat.state, mat.action
    met = {
        Trigger.POINT: action.gained_a_point,
        Trigger.LEGEND: state.lp - action.before.lp >= 2,
        Trigger.SPEND: action.spent >= BIG_SPEND,
    }
    state.triggers_met += [t for t in met if met[t] and t not in state.triggers_met]


def place_disc(mat: Mat) -> None:
    state, stories = mat.state, mat.state.stories
    met = [*state.triggers_met, Trigger.OUTSIDE] if _ends_outside_town(mat) else state.triggers_met
    if (side := _story_for(stories, met)) is None:
        return
    story, other = stories[side], stories[1 - side]
    if other.trigger in met:
        mat.tell(phrases.BOTH_TRIGGERED)
    moves_one = story.discs + other.discs >= DISCS_EACH
    placing = phrases.MOVES_DISC if moves_one else phrases.PLACES_DISC
    mat.tell(placing[side], trigger=names.TRIGGERS[story.trigger])
    other.discs -= moves_one
    story.discs += 1
    state.fresh_disc = side


def _story_for(stories: Sequence[Story], met: Sequence[Trigger]) -> int | None:
    """Of those triggered, the one with more discs, or else the left."""
    sides = [side for side in (LEFT, RIGHT) if stories[side].trigger in met]
    return max(sides, key=lambda side: stories[side].all_discs, default=None)


def _ends_outside_town(mat: Mat) -> bool:
    state, met = mat.state, mat.state.triggers_met
    if state.location != Place.YOU:
        return state.location not in IN_TOWN
    if mat.objected(replies.OUTSIDE_TOWN.fact):
        return True
    if _story_for(state.stories, met) != _story_for(state.stories, [*met, Trigger.OUTSIDE]):
        mat.account.assume(replies.IN_TOWN)
    return False


def place_your_disc(side: int, table: Table) -> Move:
    """It ends the player's turn. With both their discs out, it comes from the other story."""
    mat, stories = Mat(table), table.state.stories
    if stories[side].your_discs + stories[1 - side].your_discs >= DISCS_EACH:
        stories[1 - side].your_discs -= 1
    stories[side].your_discs += 1
    table.state.fresh_disc = None
    if table.state.full_story is not None:
        return (yield from _complete_your_story(mat, side))
    mat.tell(phrases.YOUR_DISC)
    return rounds.your_turn(mat)


def _complete_your_story(mat: Mat, side: int) -> Move:
    """The automa decides nothing here, so the player resolves it as in the base game."""
    state = mat.state
    mat.table.go_on_with("turn")
    _replace_story(mat, side, (yield from questions.trigger_after_yours(side)))
    if (state.wanted or state.you_wanted) and not state.sheriff_out:
        state.sheriff_out = not mat.objected(replies.SHERIFF_STAYS.fact)
        if state.sheriff_out:
            mat.account.assume(replies.YOU_MOVED_HIM)
    return rounds.your_turn(mat, cards.YOUR_TURN_ENDS)


def _replace_story(mat: Mat, side: int, trigger: Trigger) -> None:
    state, discs = mat.state, mat.state.stories[side].discs
    state.stories[side] = Story(trigger)
    mat.tell(phrases.STORY_REPLACED)
    if state.fresh_disc == side:
        state.fresh_disc = None
    if tokens := state.token_supply[:discs]:
        state.tokens += tokens
        del state.token_supply[:discs]
        mat.tell(phrases.GAINS_TOKENS, count=len(tokens))


def complete_story(table: Table, side: int, *, by_automa: bool) -> Move:
    """Lifting a story to read it shows the next trigger, which matters only to a later turn."""
    heed_objections(table)
    mat, state = Mat(table), table.state
    table.go_on_with("turn")
    story = state.stories[side]
    asks = not state.turns_are_over
    trigger = (yield from questions.next_trigger(side)) if asks else story.trigger
    _replace_story(mat, side, trigger)
    mat.tell(phrases.REWARD_IS_YOURS if story.your_discs else phrases.NO_REWARD)
    _move_sheriff(mat, by_automa=by_automa)
    onward = rounds.after_its_story(table) if by_automa else rounds.after_an_event(table)
    return cards.read_story(state, mat.account, side, onward, trigger_asked=asks)


def _move_sheriff(mat: Mat, *, by_automa: bool) -> None:
    state, account = mat.state, mat.account
    if by_automa or not state.wanted:
        account.assume(replies.whether_wanted(state.you_wanted))
    both_wanted = by_automa and state.wanted and state.you_wanted
    if not (state.wanted or state.you_wanted):
        mat.tell(phrases.SHERIFF_IDLE)
    elif both_wanted and (state.location == Place.YOU or mat.objected(replies.SAME_SPACE.fact)):
        mat.tell(phrases.SHERIFF_KEPT_OFF)
    elif mat.objected(replies.SHERIFF_STAYS.fact):
        mat.tell(phrases.SHERIFF_STAYED)
    else:
        if both_wanted:
            account.assume(replies.apart(names.automa(state)))
        its_way = phrases.SHERIFF_TOWARD_YOU if state.you_wanted else phrases.SHERIFF_AWAY
        mat.tell(its_way if by_automa else phrases.YOU_MOVE_SHERIFF)
        account.offer(replies.SHERIFF_STAYS)
        state.sheriff_out = True
