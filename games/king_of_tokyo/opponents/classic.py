"""The classic AI: the solo rules for dice, buying and yielding, with the Golden Rule."""

from games.king_of_tokyo.dice import (
    CLAW,
    DICE,
    ENERGY,
    FACES,
    HEART,
    NUMBERS,
    ROLLS,
    Reason,
    Verdict,
    hand,
)
from games.king_of_tokyo.offer import Offer
from games.king_of_tokyo.opponents.automatic import Automatic
from games.king_of_tokyo.rules import golden, threats
from games.king_of_tokyo.rules.context import MoveContext
from games.king_of_tokyo.rules.market import Market
from games.king_of_tokyo.rules.resolving import LOW_HEALTH
from games.king_of_tokyo.state import HEALTH, SLOTS, Monster
from games.king_of_tokyo.wording import opponents as words
from games.kit import Flow

ENERGY_TO_SWEEP = 5
STAYS_FROM = 8
BUYS_ON = ENERGY + CLAW
YIELDS_ON = {4: NUMBERS + ENERGY + HEART, **dict.fromkeys((5, 6, 7), ENERGY + HEART + CLAW)}


def chance_to_yield(health: int) -> float:
    """With no Golden Rule in play."""
    return len(YIELDS_ON[health]) / len(FACES) if health in YIELDS_ON else health < STAYS_FROM


def judge(dice: str, hearts: int, claws: int, no_heart: Reason, no_claw: Reason) -> list[Verdict]:
    """The fate of every die, when at most so many hearts and claws are of use."""
    verdicts = [Verdict(ENERGY * dice.count(ENERGY), True, "energy")]
    symbols: list[tuple[str, int, Reason, Reason]] = [
        (HEART, hearts, "heals", no_heart),
        (CLAW, claws, "attacks", no_claw),
    ]
    for face, useful, why, why_not in symbols:
        run = face * dice.count(face)
        verdicts += [Verdict(run[:useful], True, why), Verdict(run[useful:], False, why_not)]
    runs = [face * dice.count(face) for face in NUMBERS]
    pairs = [run for run in runs if len(run) == 2]
    verdicts += [Verdict(run, True, "set") for run in runs if len(run) > 2]
    verdicts += [Verdict(run, False, "single") for run in runs if len(run) == 1]
    verdicts += [Verdict(run, False, "lower pair") for run in pairs[:-1]]
    verdicts = [verdict for verdict in verdicts if verdict.dice]
    if pairs:
        free = not all(verdict.kept for verdict in verdicts)
        verdicts.append(Verdict(pairs[-1], free, "pair" if free else "no free die"))
    return verdicts


def kept_by(verdicts: list[Verdict]) -> str:
    return hand("".join([verdict.dice for verdict in verdicts if verdict.kept]))


def plain_keep(dice: str, health: int, *, in_tokyo: bool, target: bool) -> str:
    """The solo rules alone: no card, token or Golden Rule."""
    hearts = 0 if in_tokyo else max(0, HEALTH - health)
    claws = len(dice) * (target and (in_tokyo or health > LOW_HEALTH))
    return kept_by(judge(dice, hearts, claws, "no wound", "weak"))


def sensible_keep(move: MoveContext, me: Monster, dice: str) -> tuple[list[Verdict], str]:
    """The verdicts, and the Golden Rule behind them if there is one."""
    powers, rule = move.powers(me), ""
    if any(power.holds(dice) for power in powers):
        return [Verdict(dice, True, "card")], ""
    weak = me.health <= LOW_HEALTH and not me.in_tokyo
    if weak and golden.last_rival_in_reach(move, me, dice):
        weak, rule = False, "G4"
    no_claw: Reason = "weak" if weak else "no target"
    claws = len(dice) if move.targets(me) else sum([power.claws_wanted for power in powers])
    no_heart: Reason = "in tokyo" if me.in_tokyo else "no wound"
    verdicts = judge(dice, move.useful_hearts(me), 0 if weak else claws, no_heart, no_claw)
    if kept_by(verdicts) != dice and golden.dice_win(move, me, dice):
        return [Verdict(dice, True, "wins")], "G3"
    return verdicts, rule


def starting_slot(move: MoveContext) -> int:
    """A die is thrown until it shows a number, which names the card to look at first."""
    faces = move.throw(1, "buy")
    while faces[-1] not in NUMBERS:
        faces += move.throw(1, "buy")
    move.explain(words.starting_card(faces), about="start")
    return int(faces[-1]) - 1


class Classic(Automatic):
    def would_keep(self, dice: str) -> str:
        return kept_by(self._verdicts(dice)[0])

    def _verdicts(self, dice: str) -> tuple[list[Verdict], str]:
        return self.last_chance(dice) or sensible_keep(self.move, self.me, dice)

    def choose_dice(self, dice: str, roll: int, rolls_left: int) -> str:
        move, me = self.move, self.me
        verdicts, rule = self._verdicts(dice)
        if rule:
            golden.fire(move, me, rule)
        move.explain_dice(verdicts)
        kept, target = kept_by(verdicts), bool(move.targets(me))
        opposed = any(rival.in_tokyo != me.in_tokyo for rival in move.state.rivals(me))
        usual = len(dice) == DICE and roll < ROLLS and move.top_health(me) == HEALTH
        touched = rule or me.poison or me.shrink or target != opposed or not usual
        by_the_book = plain_keep(dice, me.health, in_tokyo=me.in_tokyo, target=target)
        move.table.trace(
            "keep",
            seat=me.seat + 1,
            dice=dice,
            kept=kept,
            health=me.health,
            in_tokyo=me.in_tokyo,
            target=target,
            plain=not touched and kept == by_the_book,
        )
        return kept

    def choose_to_yield(self, attacker: Monster, dodged: int) -> bool:
        move, me = self.move, self.me
        health, face = me.health - dodged, ""
        rule = golden.reason_to_stay(move, me, attacker, health) if health < STAYS_FROM else ""
        if rule:
            golden.fire(move, me, rule)
            yielded = False
        else:
            face = move.throw(1, "yield") if health in YIELDS_ON else ""
            yielded = face in YIELDS_ON[health] if face else health < STAYS_FROM
            move.explain(words.yield_rule(me, health, face))
        move.table.trace(
            "yield",
            seat=me.seat + 1,
            health=health,
            yielded=yielded,
            die=face,
            plain=not (rule or dodged),
        )
        return yielded

    def choose_to_buy(self, market: Market, offer: Offer) -> bool:
        move, me = self.move, self.me
        if me is not move.state.active and threats.must_snap_up(market, offer):
            return True
        if golden.is_bad_buy(market, offer):
            move.explain(words.passes(market.name_of(offer)), about=market.name_of(offer))
            golden.fire(move, me, "G2")
            return False
        face = move.throw(1, "buy")
        bought = face in BUYS_ON
        move.explain(
            words.buy_roll(market.name_of(offer), face, bought=bought), about=market.name_of(offer)
        )
        move.table.trace("buy", seat=me.seat + 1, card=offer.card, die=face, bought=bought)
        return bought

    def shops_at(self, market: Market) -> Flow[None]:
        yield from market.peek()
        first_pass = True
        while not (yield from threats.buy_what_it_must(market)):
            purchases = market.purchases
            slots = [offer.slot for offer in market.face_up() if market.can_afford(offer)]
            if (yield from self._go_round(market, [slot for slot in slots if slot is not None])):
                return
            if first_pass and (yield from self._try_extras(market)):
                return
            first_pass = False
            wants_none = len(slots) == SLOTS and market.purchases == purchases
            if not wants_none or self.me.energy < ENERGY_TO_SWEEP:
                return
            self.move.explain(words.SWEEP_RULE)
            self.move.table.trace("sweep", seat=self.me.seat + 1, energy=self.me.energy)
            yield from market.sweep()

    def _go_round(self, market: Market, affordable: list[int]) -> Flow[bool]:
        """Returns whether the game is won."""
        if not affordable:
            self.move.explain(words.affords_nothing(self.me))
            return False
        start = affordable[0] if len(affordable) == 1 else starting_slot(self.move)
        queue = [(start + step) % SLOTS for step in range(SLOTS)]
        while queue:
            offer = market.in_slot(slot := queue.pop(0))
            if offer and market.can_afford(offer) and self.choose_to_buy(market, offer):
                yield from market.buy(offer)
                queue.append(slot)
                if (yield from threats.buy_what_it_must(market)):
                    return True
        return False

    def _try_extras(self, market: Market) -> Flow[bool]:
        """One throw for each power that adds offers. Returns whether the game is won."""
        yield from market.peek()
        for offers in market.extras():
            on_sale = [offer for offer in market.affordable() if offer in offers]
            dearest = max(on_sale, key=lambda offer: offer.price, default=None)
            if dearest and self.choose_to_buy(market, dearest):
                yield from market.buy(dearest)
                if (yield from threats.buy_what_it_must(market)):
                    return True
        return False
