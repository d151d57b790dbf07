"""Story cards: the player's discs, a full story, and who then moves the Sheriff."""

from games.kit import Flow, Move
from games.western_legends import discs, rounds
from games.western_legends.automa import Automa
from games.western_legends.beliefs import heed_objections
from games.western_legends.board import Place
from games.western_legends.standby import standby
from games.western_legends.state import LEFT, RIGHT, Story, Table
from games.western_legends.wording import names, replies, turns
from games.western_legends.wording import stories as wording


def ask_first_triggers(table: Table) -> Move:
    state = table.state
    for side in LEFT, RIGHT:
        state.stories[side].trigger = yield from wording.first_trigger(side)
    state.phase = "play"
    if state.automa_first:
        return turns.it_starts(state, standby(table))
    return rounds.turn_card(Automa(table))


def place_your_disc(side: int, table: Table) -> Move:
    heed_objections(table)
    automa, state = Automa(table), table.state
    discs.add_your_disc(state, side)
    if state.stories[side].is_full:
        return (yield from _resolve_in_time(automa, side, by_automa=False))
    automa.tell(wording.YOUR_DISC)
    state.turn_goes_on = True
    return rounds.turn_card(automa, wording.DISC_NOTED[side])


def place_your_disc_late(table: Table) -> Move:
    """It goes in before the automa's latest disc, the only thing that it could have changed."""
    heed_objections(table)
    automa, state = Automa(table), table.state
    table.go_on_with(rounds.BESIDES)
    side = yield from wording.which_story()
    on_the_board, chooses_again = discs.its_discs(state), state.its_disc_can_change
    if chooses_again:
        discs.take_its_disc_back(state)
    discs.add_your_disc(state, side)
    if was_full := state.stories[side].is_full:
        needs_trigger = chooses_again or not state.turns_are_over
        yield from _resolve(
            automa, side, by_automa=False, needs_trigger=needs_trigger, is_late=True
        )
        on_the_board[side] = 0
    automa.tell(wording.LATE_DISC[side]._replace(deed="") if was_full else wording.LATE_DISC[side])
    if chooses_again:
        automa.tell(wording.DISC_CHOSEN_AGAIN)
        yield from discs.place_its_disc(automa, on_the_board)
    if on_its_card := state.seat == "automa":  # whose orders the player may not have reached
        place = names.PLACES[state.location]
        automa.tell(wording.CHECK_ITS_PIECES, place=place, lp=state.lp, side=names.side(state))
    if was_full or on_its_card:
        left, right = discs.its_discs(state)
        automa.tell(wording.DISCS_NOW, left=left, right=right)
    return rounds.result(automa, "late disc")


def complete_story(table: Table, side: int) -> Move:
    heed_objections(table)
    automa, state = Automa(table), table.state
    by_automa = state.fresh_disc == side or not state.stories[side].your_discs
    return (yield from _resolve_in_time(automa, side, by_automa=by_automa))


def _resolve_in_time(automa: Automa, side: int, *, by_automa: bool) -> Move:
    needs_trigger = not automa.state.turns_are_over
    must_ask = yield from _resolve(automa, side, by_automa=by_automa, needs_trigger=needs_trigger)
    after = rounds.after_an_event(automa.table)
    if must_ask:
        return wording.where_did_he_end(automa.state)
    if rounds.has_a_turn_card_next(automa.table):
        return rounds.turn_card(automa)
    automa.tell(wording.YOUR_DISC)
    return turns.outcome(automa.report, after, "story done", names.STORIES[side])


def _resolve(
    automa: Automa, side: int, *, by_automa: bool, needs_trigger: bool, is_late: bool = False
) -> Flow[bool]:
    """Returns whether the Sheriff may have ended in a space that matters."""
    state, story = automa.state, automa.state.stories[side]
    automa.table.go_on_with("turn")
    if is_late:
        automa.tell(wording.RESOLVE_IT_NOW)
    elif automa.table.objections:
        automa.tell(wording.SKIP_WHAT_IS_DONE)
    elif state.seat == "you" and not by_automa:
        automa.tell(wording.AFTER_YOUR_ACTIONS)
    _take_tokens(automa, story)
    automa.tell(wording.REWARD_IS_YOURS if story.your_discs else wording.NO_REWARD)
    has_moved = _move_sheriff(automa, by_automa=by_automa)
    if must_ask := has_moved and (state.you_wanted or not by_automa):
        remark = wording.REPORT_WHERE_HE_ENDS if is_late else wording.NO_FIGHT_YET
        automa.tell(remark, reply=replies.SHERIFF_MOVED.label)
    elif has_moved:
        automa.report.offer(replies.SHERIFF_STAYS)
    if not needs_trigger:
        automa.tell(wording.DISCARD_STORY)
    late = [replies.LATE_DISC] if state.its_disc_can_change else []
    yield from wording.full_story(automa.report, side, late, is_the_last=not needs_trigger)
    trigger = story.trigger
    if needs_trigger:
        automa.tell(wording.REPLACE_STORY)
        trigger = yield from wording.next_trigger(automa.report, side)
    state.stories[side], state.its_disc_can_change = Story(trigger), False
    if state.fresh_disc == side:
        state.fresh_disc = None
    automa.report.forget_why()
    return must_ask


def _take_tokens(automa: Automa, story: Story) -> None:
    state = automa.state
    if tokens := state.token_supply[: story.discs]:
        state.tokens += tokens
        del state.token_supply[: story.discs]
        automa.tell(wording.GAINS_TOKENS, count=len(tokens))


def _move_sheriff(automa: Automa, *, by_automa: bool) -> bool:
    state, report = automa.state, automa.report
    both_wanted = by_automa and state.wanted and state.you_wanted
    has_moved = False
    together = state.location == Place.YOU or automa.objected(replies.SAME_SPACE.fact)
    if not (state.wanted or state.you_wanted):
        automa.tell(wording.SHERIFF_IDLE)
    elif both_wanted and together:
        automa.tell(wording.SHERIFF_KEPT_OFF)
    elif automa.objected(replies.SHERIFF_STAYS.fact):
        automa.tell(wording.SHERIFF_STAYED)
        return False
    else:
        its_way = wording.SHERIFF_TOWARD_YOU if state.you_wanted else wording.SHERIFF_AWAY
        automa.tell(its_way if by_automa else wording.YOU_MOVE_SHERIFF)
        state.sheriff_out = has_moved = True
    if both_wanted and together:
        report.assume(replies.whether_wanted(True))
    elif both_wanted:  # one condition, so that it stays on the page of its order
        report.assume(replies.apart(names.automa(state)))
        report.offer(replies.I_AM_NOT_WANTED)
    elif not (state.wanted or state.you_wanted):
        report.assume(replies.NOBODY_IS_WANTED)
    elif by_automa:
        report.assume(replies.sheriff_has_cause(you_wanted=state.you_wanted))
    elif not state.wanted:  # the player moves him, and knows best whether anybody is Wanted
        report.offer(replies.I_AM_NOT_WANTED)
    return has_moved
