"""The veteran: a decent person's rules of thumb, with no search and no throws."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from games.king_of_tokyo.dice import CLAW, ENERGY, HEART, NUMBERS, Verdict
from games.king_of_tokyo.offer import Offer
from games.king_of_tokyo.opponents.automatic import Automatic
from games.king_of_tokyo.opponents.classic import kept_by
from games.king_of_tokyo.rules import golden, threats
from games.king_of_tokyo.rules.market import Market
from games.king_of_tokyo.state import Monster, has_cards, is_light
from games.king_of_tokyo.wording import opponents as words
from games.kit import Flow

HOME_STRAIGHT = 15
"""From this many points, it builds on any pair and has little time for Keep cards."""
ENERGY_IN_SIGHT, ENERGY_TO_SWEEP = 3, 8
DANGEROUS_HEALTH = 4
EXTRA_TURN_WORTH = 7
KEEP_WORTH = {
    **dict.fromkeys(["acid-attack", "extra-head", "spiked-tail", "wings"], 7),
    **dict.fromkeys(["fire-breathing", "jets", "poison-spit", "shrink-ray", "urbavore"], 6),
    **dict.fromkeys(["alpha-monster", "burrowing", "giant-brain"], 5),
    **dict.fromkeys(["armor-plating", "detritivore", "even-bigger", "regeneration"], 4),
    **dict.fromkeys(["camouflage", "friend-of-children", "poison-quills", "rapid-healing"], 3),
}
"""In energy. It has no use for the Keep cards that are not here."""


class Style(NamedTuple):
    heals_at: int = 7
    """It keeps hearts at this health or less."""
    attacks_from: int = 5
    """The health that it wants before it risks entering Tokyo, except in a duel."""
    yields_at: int = 4
    """When it moves next. It allows one more for each rival that can hit it first."""
    builds_on: Mapping[str, int] = {"1": 3, "2": 3, "3": 2}
    """How many of each number it needs before it keeps them."""
    saves: Literal["always", "for a card", "never"] = "for a card"
    point_worth: float = 1.5
    damage_worth: float = 1
    """These two are in energy."""
    least_keep_worth: int = 0


class Veteran(Automatic):
    style = Style()

    def would_keep(self, dice: str) -> str:
        return kept_by(self._verdicts(dice)[0])

    def choose_dice(self, dice: str, roll: int, rolls_left: int) -> str:
        verdicts, rule = self._verdicts(dice)
        if rule:
            golden.fire(self.move, self.me, rule)
        self.move.explain_dice(verdicts)
        kept = kept_by(verdicts)
        self.move.table.trace("veteran_keep", seat=self.me.seat + 1, dice=dice, kept=kept)
        return kept

    def _verdicts(self, dice: str) -> tuple[list[Verdict], str]:
        move, me = self.move, self.me
        if forced := self.last_chance(dice):
            return forced
        if any(power.holds(dice) for power in move.powers(me)):
            return [Verdict(dice, True, "card")], ""
        verdicts = [
            self._on_claws(CLAW * dice.count(CLAW)),
            *self._on_hearts(HEART * dice.count(HEART)),
            self._on_energy(ENERGY * dice.count(ENERGY)),
            *self._on_numbers(dice),
        ]
        if kept_by(verdicts) != dice and golden.dice_win(move, me, dice):
            return [Verdict(dice, True, "wins")], "G3"
        return [verdict for verdict in verdicts if verdict.dice], ""

    def _on_claws(self, claws: str) -> Verdict:
        move, me = self.move, self.me
        if not (targets := move.targets(me)):
            return Verdict(claws, False, "no target")
        reach = move.tally(me, claws + CLAW).claws
        if any(each.health <= reach for each in targets):
            return Verdict(claws, True, "kill")
        is_duel = len(move.state.living) == 2
        if me.in_tokyo or is_duel or me.health >= self.style.attacks_from:
            return Verdict(claws, True, "attacks")
        return Verdict(claws, False, "wary")

    def _on_hearts(self, hearts: str) -> list[Verdict]:
        me, useful = self.me, self.move.useful_hearts(self.me)
        if me.in_tokyo:
            return [Verdict(hearts, False, "in tokyo")]
        if me.health > self.style.heals_at and not (me.poison or me.shrink):
            return [Verdict(hearts, False, "healthy")]
        return [
            Verdict(hearts[:useful], True, "heals"),
            Verdict(hearts[useful:], False, "no wound"),
        ]

    def _on_energy(self, energy: str) -> Verdict:
        if energy and self._is_saving():
            return Verdict(energy, True, "wanted")
        return Verdict(energy, False, "sated")

    def _is_saving(self) -> bool:
        move, me = self.move, self.me
        if not has_cards(move.table) or self.style.saves == "never":
            return False
        if self.style.saves == "always":
            return True
        if is_light(move.table):
            return me.energy < min(move.state.prices)
        market = Market(move, me)
        return any(
            me.energy < offer.price <= me.energy + ENERGY_IN_SIGHT
            and self._worth(market, offer) >= offer.price
            for offer in market.face_up()
        )

    def _on_numbers(self, dice: str) -> list[Verdict]:
        """Every set, and the highest number that is on its way to one."""
        verdicts, building = [], False
        for face in reversed(NUMBERS):
            run, enough = face * dice.count(face), self.style.builds_on[face]
            if self.me.points >= HOME_STRAIGHT:
                enough = min(enough, 2)
            if len(run) >= max(3, enough):
                verdicts.append(Verdict(run, True, "set"))
            elif len(run) >= enough and not building:
                verdicts.append(Verdict(run, True, "run"))
                building = True
            else:
                verdicts.append(Verdict(run, False, "too few"))
        return verdicts

    def choose_to_yield(self, attacker: Monster, dodged: int) -> bool:
        move, me = self.move, self.me
        health, queue = me.health - dodged, move.state.rivals(attacker)
        attackers = len([each for each in queue[: queue.index(me)] if not each.in_tokyo])
        limit = self.style.yields_at + attackers
        yielded = health <= limit
        if yielded and (rule := golden.reason_to_stay(move, me, attacker, health)):
            golden.fire(move, me, rule)
            yielded = False
        else:
            move.explain(words.yield_limit(me, health, limit, attackers))
        move.table.trace("veteran_yield", seat=me.seat + 1, health=health, yielded=yielded)
        return yielded

    def _worth(self, market: Market, offer: Offer) -> int:
        """The most energy that it would pay."""
        move, me, style = self.move, self.me, self.style
        if move.power(me, offer.card).is_kept:
            worth = max(KEEP_WORTH.get(offer.card, 0), style.least_keep_worth)
            return worth // 2 if me.points >= HOME_STRAIGHT else worth
        after = golden.after_buying(market, offer)
        twin, rivals = after.me, move.state.rivals(me)
        pairs = [(rival, after.move.state.monsters[rival.seat]) for rival in rivals]
        points = (
            twin.points
            - me.points
            + max([was.points - now.points for was, now in pairs], default=0) / 2
        )
        damage = sum([was.health - now.health for was, now in pairs])
        health_worth = 2 if min(me.health, twin.health) <= DANGEROUS_HEALTH else 0.5
        return int(
            style.point_worth * points
            + style.damage_worth * damage
            + health_worth * (twin.health - me.health)
            + EXTRA_TURN_WORTH * (len(twin.extra_turns) - len(me.extra_turns))
            + (twin.energy + offer.price - me.energy)
        )

    def _best_of(self, market: Market, offers: list[Offer]) -> Offer | None:
        bargains = {}
        for offer in offers:
            worth = self._worth(market, offer)
            if worth >= offer.price and golden.is_bad_buy(market, offer):
                self.move.explain(words.passes(market.name_of(offer)), about=market.name_of(offer))
                golden.fire(self.move, self.me, "G2")
                continue
            self.move.explain(
                words.priced(market.name_of(offer), worth, offer.price), about=market.name_of(offer)
            )
            if worth >= offer.price:
                bargains[offer] = worth - offer.price
        choice = max(bargains, key=lambda offer: bargains[offer], default=None)
        if choice:
            self.move.table.trace("veteran_buy", seat=self.me.seat + 1, card=choice.card)
        return choice

    def choose_to_buy(self, market: Market, offer: Offer) -> bool:
        return threats.must_snap_up(market, offer) or self._best_of(market, [offer]) is not None

    def shops_at(self, market: Market) -> Flow[None]:
        move, me = self.move, self.me
        yield from market.peek()
        while market.is_open and not (yield from threats.buy_what_it_must(market)):
            if offer := self._best_of(market, market.affordable()):
                yield from market.buy(offer)
            elif me.energy >= ENERGY_TO_SWEEP and not golden.is_winning(move, me):
                move.explain(words.SWEEP_WEIGHED)
                yield from market.sweep()
            else:
                return
            yield from market.peek()
