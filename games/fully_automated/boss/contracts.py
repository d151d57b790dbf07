"""The contract card, and each player's pick from it."""

from collections.abc import Sequence

from games.fully_automated.components import CARD_JOB, OFFERS, WAGES, Offer
from games.fully_automated.state import Seat, State, Table, own_cards
from games.fully_automated.wording import contracts as wording
from games.fully_automated.wording.contracts import Prospect
from games.kit import Flow


def take_picks(table: Table) -> Flow[None]:
    """The player in turn picks first, then the others clockwise."""
    state, automa = table.state, table.state.automa
    extra = [automa.extra_offer] if automa.extra_offer else []
    offers = _best_first([*extra, *_turn_card(table)])
    automa.extra_offer = None
    state.phase = "contracts"
    # The box cannot see a real card, so any wage may be on it.
    has_a_real_card = own_cards(table) and automa.total("lockout") < OFFERS
    unseen = [Offer(CARD_JOB, wage) for wage in WAGES] if has_a_real_card else []
    waiting = state.clockwise()
    while waiting and (offers or unseen):
        seat = waiting.pop(0)
        if seat.alive:  # a correction may have put it out meanwhile
            seat.contract = yield from _pick(table, seat, offers, unseen, [] if unseen else waiting)
            offers = [offer for offer in offers if offer is not seat.contract]


def _pick(
    table: Table, seat: Seat, offers: list[Offer], unseen: list[Offer], later: Sequence[Seat]
) -> Flow[Offer | None]:
    """A pick that puts someone out must be confirmed, if there is one that does less harm."""
    state = table.state
    beyond_help = _left_short(state, later, offers)

    def prospect(job: Offer | None) -> Prospect:
        short = _left_short(state, later, [offer for offer in offers if offer is not job])
        others = [each for each in short if each not in beyond_help]
        return Prospect(job, [seat] * (not _survives(state, seat, job)) + others)

    held = [seat.contract] if seat.contract else []
    prospects = [prospect(job) for job in (*held, *offers, *unseen, None)]
    prospects.sort(key=lambda each: len(each.puts_out))  # the list opens on the safest
    prospects[1:] = sorted(prospects[1:], key=lambda each: each.job is None)  # no job ends the list
    fewest = len(prospects[0].puts_out)
    while True:
        job = yield from wording.pick_a_job(table, seat, prospects, unseen)
        out = prospect(job).puts_out
        if len(out) <= fewest or (yield from wording.really_put_out(out)):
            return job


def _survives(state: State, seat: Seat, job: Offer | None) -> bool:
    spare = state.left_after_rent(seat) + state.automa.pay_for(job)
    return seat.health != "stressed" or spare >= 0


def _left_short(state: State, seats: Sequence[Seat], offers: Sequence[Offer]) -> list[Seat]:
    """Who is out even if each of the needy takes the least of the `offers` that will do."""
    left, short = _best_first(offers)[::-1], []
    needy = [seat for seat in seats if not _survives(state, seat, seat.contract)]
    for seat in sorted(needy, key=state.left_after_rent, reverse=True):
        if job := next((offer for offer in left if _survives(state, seat, offer)), None):
            left.remove(job)
        else:
            short.append(seat)
    return short


def _best_first(offers: Sequence[Offer]) -> list[Offer]:
    return sorted(offers, key=lambda offer: -offer.wage)


def _turn_card(table: Table) -> list[Offer]:
    """The offers that a lockout leaves. It withdraws the best paid first."""
    if own_cards(table):
        return []
    automa = table.state.automa
    card = automa.contracts.draw(table.rng)
    automa.contracts.discard(card)
    return _best_first(table.data.decks.contracts[card].offers)[automa.total("lockout") :]
