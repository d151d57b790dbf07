"""The Reward phase: one pick for each Crest, and up to three for a party on the Mountain."""

from games.emberheart import attributes
from games.emberheart.components import LEVELS, LOCATIONS
from games.emberheart.state import Crest, Table, has_attributes, reveal
from games.emberheart.wording import reward as wording
from games.kit import Card, Move


def begin(table: Table) -> None:
    table.begin("reward")
    table.state.phase = "reward"
    table.state.deck.reshuffle(table.rng)


def waiting_crests(table: Table) -> list[Crest]:
    """In the order of their picks. A level of the Mountain is finished before the next."""
    return sorted(
        (crest for crest in table.state.crests if crest.has_a_pick),
        key=lambda c: (LOCATIONS.index(c.location), c.picks, -c.wardens, -c.space),
    )


def claim(table: Table) -> Card | Move:
    crest, *later = waiting_crests(table)
    if crest.location == "Mountain":
        beside = [c for c in later if c.location == "Mountain" and c.picks == crest.picks > 0]
        return _climb(table, [crest, *beside])
    card = _pick(table, crest)
    if has_attributes(table) and crest.location in ("Preserve", "Garrison"):
        return _claim_and_advance(table, crest, card)
    return wording.claim(table, crest, card)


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


def _claim_and_advance(table: Table, crest: Crest, card: int) -> Move:
    track = yield from wording.which_attribute(table, crest, card)
    if track is None:
        return wording.nothing_left(crest)
    return wording.advanced(table, attributes.advance(table, track))


def _climb(table: Table, parties: list[Crest]) -> Move:
    """`parties` wait at one level, the likeliest to pick next first."""
    by_fact = {wording.party_first(each).fact: each for each in parties}
    chosen = [by_fact[fact] for fact in table.objections if fact in by_fact]
    party = chosen[-1] if chosen else parties[0]
    others = [each for each in parties if each is not party]
    level, card = LEVELS[party.picks], _pick(table, party)
    if level == "Top":
        return (yield from _reach_the_top(table, party, card, others))

    if level == "Bottom":
        cost = yield from wording.bottom_level(table, party, card)
    else:
        shown = yield from wording.middle_level(table, party, card, others)
        cost = 0 if shown is None else 1 + shown
    party.wardens -= cost
    return wording.climbed(table, party, cost)


def _reach_the_top(table: Table, party: Crest, card: int, others: list[Crest]) -> Move:
    met = yield from wording.top_level(table, party, card, others)
    for finished in [party] if met else [party, *others]:
        finished.wardens = 0
    if not met:
        return wording.top_forfeited(party)
    if has_attributes(table):
        return wording.advanced(table, attributes.advance(table), from_the_top=True)
    return wording.top_claimed(party)
