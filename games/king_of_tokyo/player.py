"""A scripted person with real dice, who keeps what a sensible player would and buys freely."""

from typing import Any

from games.king_of_tokyo.behaviours import context_for
from games.king_of_tokyo.dice import CLAW, DICE, ENERGY, FACES, HEART, ROLLS, hand, points_of
from games.king_of_tokyo.opponents.classic import kept_by, plain_keep, sensible_keep
from games.king_of_tokyo.person import places_of
from games.king_of_tokyo.rules import resolving
from games.king_of_tokyo.rules.golden import is_bad_buy, winning_purchase
from games.king_of_tokyo.rules.market import Market
from games.king_of_tokyo.state import HEALTH, SLOTS, WINNING_POINTS, Monster, Table
from games.king_of_tokyo.wording import light, market
from games.king_of_tokyo.wording.replies import I_AM_OUT, I_WON, claws_event
from games.kit import Ask, Numbers, Pick, PickMany, Prompt, Rng

YIELDS_AT = 5
ENERGY_TO_SWEEP = 6
PRICES = [2] * 2 + [3] * 21 + [4] * 17 + [5] * 10 + [6] * 7 + [7] * 7 + [8] * 2


class ScriptedPlayer:
    def __init__(self, rng: Rng) -> None:
        self._rng = rng
        self._dice = self._probed = ""
        self._own_dials = _OwnDials(rng)

    def answer(self, prompt: Prompt[Any], table: Table) -> object:
        if table.options["mode"] == "light":
            return self._own_dials.answer(prompt, table)
        rng = self._rng
        match prompt:
            case Numbers(topic="final dice"):
                dice = self._roll(table)
                return [*map(dice.count, (CLAW, ENERGY, HEART)), points_of(dice)]
            case Pick(topic="faces"):
                return self._dice.strip(ENERGY + HEART + CLAW)
            case Numbers(topic="uses"):
                return [int(rng.chance("power", 0.3)) for _ in prompt.fields]
            case Ask(topic="probe"):
                faces = ["", *dict.fromkeys(prompt.facts["dice"])]
                self._probed = rng.choice("power", ["", rng.choice("power", faces)])
                return bool(self._probed)
            case Pick(topic="probe die"):
                return self._probed
            case Pick(topic="market"):
                return self._shop(table)
            case Ask(topic="yield"):
                return table.state.monsters[prompt.facts["seat"]].health <= YIELDS_AT
            case Numbers(topic="camouflage"):
                return [_throw(rng, prompt.fields[0].allowed[-1]).count(HEART)]
            case Numbers():
                return [rng.choice("number", field.allowed) for field in prompt.fields]
            case PickMany(topic="keep"):
                return self._keep(table, prompt.facts["dice"])
            case PickMany():
                return [each for each in prompt.choices[:1] if rng.chance("sell", 0.2)]
            case Pick(topic="card group" | "card"):
                return rng.choice("card", prompt.choices)
            case Pick():
                return rng.choice("power", [prompt.choices[0], rng.choice("power", prompt.choices)])
            case Ask(topic="roll again" | "opportunist" | "wings"):
                return rng.chance("power", 0.5)
            case Ask():
                return prompt.replies[0]
        raise LookupError(f"no answer for {prompt}")

    def _roll(self, table: Table) -> str:
        """A person counts what the start of their turn pays, which the box has not yet."""
        trial, me = context_for(table).rehearsal(table.state.next_to_move)
        resolving.collect_income(trial, me)
        count, kept = trial.dice_of(me), ""
        for _ in range(ROLLS - 1):
            dice = hand(kept + _throw(self._rng, count - len(kept)))
            kept = kept_by(sensible_keep(trial, me, dice)[0])
        self._dice = hand(kept + _throw(self._rng, count - len(kept)))
        return self._dice

    def _keep(self, table: Table, dice: str) -> list[int]:
        sensible = kept_by(sensible_keep(context_for(table), table.state.active, dice)[0])
        second_thoughts = {self._rng.below("die", len(dice))}
        differs = self._rng.chance("differ", 0.3)
        return list(set(places_of(sensible, dice)) ^ (second_thoughts if differs else set()))

    def _shop(self, table: Table) -> object:
        stall = Market(context_for(table), table.state.active)
        if offer := winning_purchase(stall):
            return offer
        offers = [offer for offer in stall.affordable() if not is_bad_buy(stall, offer)]
        if offers and self._rng.chance("buy", 0.7):
            return self._rng.choice("buy", offers)
        rich = stall.me.energy >= ENERGY_TO_SWEEP
        return market.SWEEP if rich and self._rng.chance("sweep", 0.5) else market.END_TURN


def _throw(rng: Rng, count: int) -> str:
    return hand(rng.choice("dice", FACES) for _ in range(count))


class _OwnDials:
    """The first living person of a light game, with dials and a market that the box cannot see."""

    def __init__(self, rng: Rng) -> None:
        self._rng = rng
        self._health, self._points = HEALTH, 0
        self._prices = [self._new_price() for _ in range(SLOTS)]

    def answer(self, prompt: Prompt[Any], table: Table) -> object:
        me = next(iter(table.state.people), None)
        if me:
            self._health -= prompt.facts.get("damage", {}).get(me.seat, 0)
        match prompt:
            case Numbers(topic="dials"):
                return [max(1, self._health), min(self._points, WINNING_POINTS - 1)]
            case Numbers():
                return [field.value for field in prompt.fields]
            case Pick(topic="light price"):
                return self._sell(prompt.facts["slot"], prompt.facts["energy"])
            case Pick(topic="light may sweep"):
                if sweeps := max(self._prices) <= prompt.facts["energy"]:
                    self._prices = [self._new_price() for _ in range(SLOTS)]
                return sweeps
            case Pick():
                return prompt.choices[0]
            case Ask(topic="so far"):
                return prompt.replies[0]
            case Ask(topic="yield") if me and prompt.facts["seat"] == me.seat and self._health <= 0:
                self._health, self._points = HEALTH, 0
                return None
            case Ask(topic="yield"):
                return self._health <= YIELDS_AT
            case Ask() if me and self._health <= 0:
                self._health, self._points = HEALTH, 0
                return I_AM_OUT
            case Ask(topic="no ai"):
                return I_WON
            case Ask() if me and prompt.offers(claws_event(0)):
                return self._take_turn(table, me) if table.state.active is me else claws_event(0)
            case Ask():
                return prompt.replies[0]
        raise LookupError(f"no answer for {prompt}")

    def _new_price(self) -> int:
        return self._rng.choice("price", PRICES)

    def _sell(self, slot: int, energy: int) -> object:
        if (price := self._prices[slot]) > energy:
            return light.TOO_DEAR
        self._prices[slot] = self._new_price()
        return price

    def _take_turn(self, table: Table, me: Monster) -> object:
        target = any(rival.in_tokyo != me.in_tokyo for rival in table.state.rivals(me))
        kept = dice = ""
        for _ in range(ROLLS):
            dice = hand(kept + _throw(self._rng, DICE - len(kept)))
            kept = plain_keep(dice, self._health, in_tokyo=me.in_tokyo, target=target)
        self._points += points_of(dice) + 2 * me.in_tokyo
        self._health = min(HEALTH, self._health + dice.count(HEART) * (not me.in_tokyo))
        if self._rng.chance("buy", 0.3):
            self._prices[self._rng.below("slot", SLOTS)] = self._new_price()
        if self._points >= WINNING_POINTS:
            return I_WON
        return claws_event(dice.count(CLAW) if target else 0)
