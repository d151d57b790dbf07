"""The strike vote: a fist to collectivise, a thumb to accelerate, an open hand to work."""

from functools import partial

from games.fully_automated import seats
from games.fully_automated.boss.events import build
from games.fully_automated.boss.upkeep import settle_round
from games.fully_automated.outlook import fists_needed, must_seize
from games.fully_automated.state import VOTES, Table, Vote, votes_are_secret
from games.fully_automated.wording import boss as wording
from games.fully_automated.wording import common
from games.kit import Flow, Move


def hold_vote(table: Table) -> Move:
    state, automa = table.state, table.state.automa
    if not state.able_to_strike:
        is_banned = automa.bans_strikes  # its event has said so
        card = yield from settle_round(table)
        return card if is_banned else wording.without_a_vote(card)

    stakes = wording.Stakes(state.able_to_strike, fists_needed(table), must_seize(table))
    votes = yield from _collect(table, stakes)
    able = sorted(state.able_to_strike, key=lambda seat: seat.number)  # after any correction
    fists = [seat for seat in able if votes.get(seat.number) == "fist"]
    thumbs = [seat for seat in able if votes.get(seat.number) == "thumb"]
    needed, blue_before, red_before = fists_needed(table), state.blue, state.red
    for seat in fists + thumbs:
        seat.striking = True

    holder = None
    if len(fists) >= needed and automa.robots:
        holder = yield from seats.entrust_robot(table, common.SEIZED)
        automa.robots -= 1
    if table.options["thumbs"] == "now":
        built = build(state, len(thumbs))
    else:
        built, automa.ordered = 0, len(thumbs)

    state.phase = "strike"
    table.trace(
        "vote",
        able=len(able),
        fists=len(fists),
        thumbs=len(thumbs),
        blue_before=blue_before,
        blue_after=state.blue,
        red_before=red_before,
        red_after=state.red,
    )
    hands_said_it_all = not (fists or thumbs or votes_are_secret(table))
    if hands_said_it_all and not stakes.is_the_last_chance:
        return (yield from settle_round(table))
    count = wording.Count(fists, thumbs, needed, holder, seats.holder_is_assumed(table), built)
    return wording.vote_result(table, count)


def _collect(table: Table, stakes: wording.Stakes) -> Flow[dict[int, Vote]]:
    """By seat number. Hands that lose the game must be confirmed."""
    if votes_are_secret(table):
        stake = partial(wording.at_stake, table.state, stakes)
        votes = yield from seats.secret_votes(table, stakes.able, VOTES, stake)
        return {seat.number: vote for seat, vote in zip(stakes.able, votes, strict=True)}
    while True:
        hands = yield from _show_of_hands(table, stakes)
        fists = list(hands.values()).count("fist")
        loses = stakes.is_the_last_chance and fists < stakes.needed
        if not loses or (yield from wording.really_lose(stakes, fists)):
            return hands


def _show_of_hands(table: Table, stakes: wording.Stakes) -> Flow[dict[int, Vote]]:
    voters = sorted(stakes.able, key=lambda seat: seat.number)
    if everyones := (yield from wording.show_of_hands(table.state, stakes)):
        return {seat.number: everyones for seat in voters}
    shown = yield from wording.each_hand(stakes, voters)
    return {seat.number: VOTES[index] for seat, index in zip(voters, shown, strict=True)}
