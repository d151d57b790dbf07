"""The Reward phase: one pick for each Crest, and up to three for a party on the Mountain."""

from games.emberheart import attributes, rounds
from games.emberheart.components import LEVELS, SPACES
from games.emberheart.decisions import Climb
from games.emberheart.standby import with_standby
from games.emberheart.state import Crest, Table, has_attributes, reveal, waiting_crests
from games.emberheart.wording import mountain, replies
from games.emberheart.wording import reward as wording
from games.kit import Move

MOST_WARDENS_SHOWN = {"Bottom": 1, "Middle": max(SPACES) - 1}
"""At the Middle, that many leave even the largest party with none."""


def begin(table: Table) -> None:
    table.begin("reward")
    table.state.phase = "reward"
    table.state.deck.reshuffle(table.rng)


def go_on(table: Table) -> Move:
    """Draco's next claim, or else the end of the round."""
    if not waiting_crests(table):
        return rounds.raid(table)
    crest, *later = waiting_crests(table)
    if crest.location == "Mountain":
        beside = [c for c in later if c.location == "Mountain" and c.picks == crest.picks > 0]
        return (yield from _climb(table, [crest, *beside]))
    card = _pick(table, crest)
    if not (has_attributes(table) and crest.location in ("Preserve", "Garrison")):
        return with_standby(table, wording.claim(table, crest, card))
    track = yield from wording.which_track(table, crest, card)
    advance = attributes.advance(table, track) if track else None
    return with_standby(table, wording.advanced(table, advance))


def _pick(table: Table, crest: Crest) -> int:
    card = reveal(table)
    face = table.data.face(card)
    table.trace(
        "claim",
        round=table.state.round,
        card=card,
        location=crest.location,
        space=crest.space,
        level=LEVELS[crest.picks] if crest.location == "Mountain" else None,
        wardens=crest.wardens,
        of_three=face.of_three,
        of_two=face.of_two,
    )
    crest.picks += 1
    return card


def _climb(table: Table, parties: list[Crest]) -> Move:
    """`parties` wait at one level, the likeliest to pick next first."""
    by_fact = {replies.party_first(each).fact: each for each in parties}
    chosen = [by_fact[fact] for fact in table.objections if fact in by_fact]
    party = chosen[-1] if chosen else parties[0]
    others = [replies.party_first(each) for each in parties if each is not party]
    level, card = LEVELS[party.picks], _pick(table, party)
    if level == "Top":
        outcome = yield from mountain.are_there_enough(table, party, card, others)
        claimed = outcome == replies.ENOUGH.value
        finished = [party] if claimed else parties
        wardens = sum(each.wardens for each in finished)
        for each in finished:
            each.wardens = 0
        advance = attributes.advance(table) if claimed and has_attributes(table) else None
        told = mountain.at_the_top(
            table, party, wardens, advance, claimed=claimed, several=len(finished) > 1
        )
        return with_standby(table, told)

    counts = range(MOST_WARDENS_SHOWN[level] + 1)
    shown = yield from mountain.how_many_wardens(table, party, card, counts, others)
    cost = 0 if shown is None else shown + (level == "Middle")
    spent = min(party.wardens, cost)
    party.wardens -= spent
    climb = Climb(party, spent, shown is not None, was_short=cost > spent)
    return with_standby(table, mountain.climbed(table, climb))
