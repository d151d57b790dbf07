"""Buying and sweeping, and where new cards come from."""

from games.king_of_tokyo.effects import how_it_is_used
from games.king_of_tokyo.offer import TOP_OF_DECK, Offer
from games.king_of_tokyo.rules.context import MoveContext
from games.king_of_tokyo.rules.damage import close_bay
from games.king_of_tokyo.rules.picker import pick_card
from games.king_of_tokyo.rules.power import Power
from games.king_of_tokyo.state import SLOTS, SWEEP_COST, Monster, cards_are_real, deck
from games.king_of_tokyo.wording import log
from games.king_of_tokyo.wording import market as wording
from games.kit import Flow

MOST_PURCHASES = 20
"""In one step. Only Energize and reshuffles could ever keep an AI buying."""


def turn_up(move: MoveContext, reason: wording.Naming) -> Flow[str]:
    """The deck's top card, which stays there. Empty if every card is in play."""
    state, table = move.state, move.table
    if not (state.top or move.is_rehearsal):
        if not (unseen := deck(table)):
            unseen, state.discards = state.discards, []
            move.explain(log.RESHUFFLED)
        if unseen and cards_are_real(table):
            # Any card that is not in play: the real discards may have been shuffled in.
            state.top = yield from pick_card(table, [*unseen, *state.discards], reason)
            if state.top not in unseen:
                state.discards.remove(state.top)
        elif unseen:
            state.top = table.rng.choice("deck", unseen)
    return state.top


def refill(move: MoveContext, slot: int) -> Flow[None]:
    state = move.state
    if not move.is_rehearsal:
        state.market[slot] = yield from turn_up(
            move, wording.for_slot(slot, is_dealt=state.phase == "setup")
        )
        state.top = ""
        if (card := state.market[slot]) and not cards_are_real(move.table):
            face = move.table.data.cards[card]
            move.tell(log.turned_up(face.name, face.cost))


class Market:
    """The cards on sale, as one buyer sees them."""

    def __init__(self, move: MoveContext, me: Monster) -> None:
        self.move = move
        self.me = me
        self.purchases = 0

    def price(self, card: str) -> int:
        cost = self.move.table.data.cards[card].cost
        for power in self.move.powers(self.me):
            cost -= power.discount
        return max(0, cost)

    def in_slot(self, slot: int) -> Offer | None:
        card = self.move.state.market[slot]
        return Offer(card, self.price(card), slot) if card else None

    def face_up(self) -> list[Offer]:
        return [offer for slot in range(SLOTS) if (offer := self.in_slot(slot))]

    def extras(self) -> list[list[Offer]]:
        """What each of the buyer's powers adds."""
        powers = self.move.powers(self.me)
        return [offers for power in powers if (offers := power.offers(self.price))]

    def offers(self) -> list[Offer]:
        extras = [offer for offers in self.extras() for offer in offers]
        return list(dict.fromkeys(self.face_up() + extras))

    def can_afford(self, offer: Offer) -> bool:
        return self.is_open and offer.price <= self.me.energy

    def can_sweep(self) -> bool:
        return self.me.energy >= SWEEP_COST

    @property
    def is_open(self) -> bool:
        return self.me.alive and self.purchases < MOST_PURCHASES

    def affordable(self) -> list[Offer]:
        return [offer for offer in self.offers() if self.can_afford(offer)]

    def name_of(self, offer: Offer) -> str:
        """For the log, where a card that only the buyer has seen stays hidden."""
        return log.HIDDEN_CARD if offer.slot == TOP_OF_DECK else self.move.name_of(offer.card)

    def may_peek(self) -> bool:
        return any(power.sees_the_deck for power in self.move.powers(self.me))

    def peek(self) -> Flow[None]:
        if self.may_peek():
            yield from turn_up(self.move, wording.TOP_CARD)

    def buy(self, offer: Offer) -> Flow[None]:
        yield from self._take(offer)
        if offer.slot is not None and offer.slot != TOP_OF_DECK:
            yield from refill(self.move, offer.slot)
            yield from self._offer_round(offer.slot)

    def sweep(self) -> Flow[None]:
        move, state = self.move, self.move.state
        move.tell(log.sweeps(self.me))
        move.transfer(self.me, -SWEEP_COST, log.SWEEP)
        swept = [move.name_of(card) for card in state.market if card]
        if cards_are_real(move.table):
            move.tell(log.discard_the_market(swept))
        elif self.me.is_person:
            move.story.undo.insert(0, log.SWEPT_CARDS_RETURN)
        for name in swept:  # the sweep's own reason covers them
            move.story.choices.pop(name, None)
        state.discards += filter(None, state.market)
        state.market = [""] * SLOTS
        for slot in range(SLOTS):
            yield from refill(move, slot)
        for slot in range(SLOTS):
            yield from self._offer_round(slot)

    def _take(self, offer: Offer) -> Flow[None]:
        move, state, me, card = self.move, self.move.state, self.me, offer.card
        self.purchases += 1
        power, charges = move.power(me, card), None
        if not move.is_rehearsal:
            self._tell_of(offer, power)
        move.transfer(me, -offer.price, log.PURCHASE)
        earlier = move.powers(me)
        (me.cards if power.is_kept else state.discards).append(card)
        if offer.seller is not None:
            seller = state.monsters[offer.seller]
            charges = seller.charges.get(card)
            move.give_up(seller, card)
            move.earn(seller, offer.price, log.SALE)
        elif offer.slot == TOP_OF_DECK:
            state.top = ""
        elif offer.slot is not None:
            state.market[offer.slot] = ""
        if power.charges:
            me.charges[card] = charges or power.charges
        for each in earlier:
            each.card_bought()
        yield from power.bought()
        close_bay(move)

    def _tell_of(self, offer: Offer, power: Power) -> None:
        move, me = self.move, self.me
        if cards_are_real(move.table):
            move.tell(log.buys(me, power.name, offer.price))
            move.tell(log.takes_real_card(me, power.name, is_kept=power.is_kept))
        else:
            effect = power.effect if power.is_kept else log.to_be_applied(power.effect)
            move.tell(log.buys(me, power.name, offer.price, effect))
            seller = None if offer.seller is None else move.state.monsters[offer.seller]
            back = log.returns(power.name, seller, was_face_up=offer.slot != TOP_OF_DECK)
            if me.is_person:  # it says which step is undone. Nothing moves on the table
                move.story.undo.insert(0, back)
        if me.is_person and power.is_kept:
            how = how_it_is_used(offer.card, dice_are_real=move.table.options["dice"] == "real")
            move.tell(log.how_to_use(power.name, how))

    def _offer_round(self, slot: int) -> Flow[None]:
        """Others may snap up a card that has just been turned up, and then its replacement."""
        move = self.move
        while snapper := (yield from self._first_taker(slot)):
            market, offer = snapper
            yield from market._take(offer)
            yield from refill(move, slot)

    def _first_taker(self, slot: int) -> Flow[tuple["Market", Offer] | None]:
        move = self.move
        for rival in move.state.rivals(move.state.active):
            if any(power.buys_out_of_turn for power in move.powers(rival)):
                market = Market(move, rival)
                offer = market.in_slot(slot)
                if not (offer and market.can_afford(offer)):
                    continue
                if (yield from move.controller(rival).wants(offer)):
                    return market, offer
        return None
