"""Keep cards about other cards."""

from itertools import combinations

from games.king_of_tokyo import golden
from games.king_of_tokyo.market import TOP_OF_DECK, Market, Offer
from games.king_of_tokyo.powers.moments import Power
from games.king_of_tokyo.scene import MIMIC
from games.king_of_tokyo.state import WINNING_POINTS
from games.king_of_tokyo.wording import log, questions
from games.kit import Flow


class AlienOrigin(Power, card="alien-origin"):
    discount = 1


class Opportunist(Power, card="opportunist"):
    buys_out_of_turn = True


class MadeInALab(Power, card="made-in-a-lab"):
    sees_the_deck = True

    def offers(self, market: Market) -> list[Offer]:
        top = self.scene.state.top
        return [Offer(top, market.price(top), TOP_OF_DECK)] if top else []


class ParasiticTentacles(Power, card="parasitic-tentacles"):
    def offers(self, market: Market) -> list[Offer]:
        rivals = self.scene.state.rivals(self.me)
        return [
            Offer(c, market.price(c), seller=rival.seat) for rival in rivals for c in rival.cards
        ]


class Metamorph(Power, card="metamorph"):
    AI_SELLS_AT_MOST = 3

    def buying_ends(self) -> Flow[None]:
        if not self.scene.is_rehearsal and self.held_as in self.me.cards:
            question = questions.sell(self.scene, self.me, self.name)
            self.sell((yield from self.scene.decides(self.me, question, self._vital_sale())))

    def sell(self, cards: list[str]) -> None:
        for card in cards:
            self.scene.tell(log.sells(self.me, self.scene.name_of(card)))
            self.scene.discard(self.me, card)
            self.scene.transfer(self.me, self.scene.table.data.cards[card].cost, self.name)

    def _vital_sale(self) -> list[str]:
        """The fewest cards whose energy wins the game or averts death."""
        me = self.me
        if me.is_person or (me.poison < me.health and me.points < WINNING_POINTS // 2):
            return []
        sizes = range(self.AI_SELLS_AT_MOST + 1)
        sales = [list(cards) for size in sizes for cards in combinations(me.cards, size)]
        return max(sales, key=self._outcome)

    def _outcome(self, cards: list[str]) -> tuple[bool, bool]:
        trial, twin = self.scene.rehearsal(self.me)
        Metamorph(trial, twin, self.held_as).sell(cards)
        end, twin = golden.at_turn_end(trial, twin)
        return twin in (end.state.winners() or ()), twin.alive


class Mimic(Power, card=MIMIC):
    COST = 1

    def originals(self) -> list[str]:
        """Dearest first."""
        scene = self.scene
        cards = [card for monster in scene.state.living for card in monster.cards if card != MIMIC]
        return sorted(dict.fromkeys(cards), key=lambda card: -scene.table.data.cards[card].cost)

    def is_pointless(self) -> bool:
        return not self.originals()

    def bought(self) -> Flow[None]:
        if cards := self.originals():
            question = questions.mimic(self.scene, self.me, cards, may_keep=False)
            yield from self._copy((yield from self.scene.decides(self.me, question, cards[0])))

    def before_turn(self) -> Flow[None]:
        scene, me = self.scene, self.me
        cards = [card for card in self.originals() if card != me.mimics]
        if cards and me.energy >= self.COST:
            question = questions.mimic(scene, me, cards, may_keep=True)
            if card := (yield from scene.decides(me, question, "" if me.mimics else cards[0])):
                scene.transfer(me, -self.COST, self.name)
                yield from self._copy(card)

    def _copy(self, card: str) -> Flow[None]:
        scene, me = self.scene, self.me
        copy = scene.cast.powers[card](scene, me, MIMIC)
        me.mimics = card
        me.health = min(me.health, scene.top_health(me))
        me.charges.pop(MIMIC, None)
        if copy.charges:
            me.charges[MIMIC] = copy.charges
        scene.tell(log.mimics(me, copy.name))
        yield from copy.bought()
