"""One move's view of the table: the powers in play, the simple gains, and the story of it all."""

from collections.abc import Callable, Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple, TypeVar

from games.king_of_tokyo.dice import FACES, Tally, Verdict, hand
from games.king_of_tokyo.rules.controller import Controller
from games.king_of_tokyo.rules.power import Power
from games.king_of_tokyo.state import (
    MOST_HEALTH,
    Monster,
    Place,
    Table,
    card_name,
    cards_are_real,
    is_tracked,
)
from games.king_of_tokyo.story import Dial, DialMove, Relocation, Story
from games.king_of_tokyo.wording import log, names, questions
from games.kit import Flow, Line, Prompt
from games.kit import Table as AnyTable

T = TypeVar("T")
MIMIC = "mimic"
_ORDER = attrgetter("order")


class Behaviours(NamedTuple):
    """The classes that play each card, and each kind of monster."""

    powers: Mapping[str, Callable[["MoveContext", Monster, str], Power]]
    controller_for: Callable[["MoveContext", Monster], Controller]


class MoveContext:
    def __init__(self, table: Table, behaviours: Behaviours, hero: int | None = None) -> None:
        self.table = table
        self.state = table.state
        self._behaviours = behaviours
        self.hero = hero
        """In a rehearsal, the seat that is looking ahead. Luck and rivals go against it."""
        self.is_rehearsal = hero is not None
        self.round = 0 if self.is_rehearsal else self.state.round
        self.market_before = list(self.state.market)
        self.dice = ""
        self.hearts_to_come = 0
        """Those that the attacker has rolled, if they must wait for its claws."""
        self.fallen: list[Monster] = []
        self.used: set[tuple[int, str]] = set()
        """The seats and cards that have been announced."""
        self.story = Story()
        self.has_been_shown = False
        """An earlier card has told a part of this move."""

    def rehearsal(self, me: Monster) -> tuple["MoveContext", Monster]:
        """A copy to try things on, where nobody is asked, nothing thrown and no card turned up."""
        real = self.table
        table = AnyTable(self.state.copy(), real.data, real.options, real.rng, real.pace)
        return MoveContext(table, self._behaviours, me.seat), table.state.monsters[me.seat]

    def controller(self, me: Monster) -> Controller:
        return self._behaviours.controller_for(self, me)

    def power(self, me: Monster, card: str, held_as: str = "") -> Power:
        """As it would act for this monster, which need not hold it."""
        return self._behaviours.powers[card](self, me, held_as or card)

    def powers(self, me: Monster) -> list[Power]:
        """In the order in which they act."""
        if not me.cards:
            return []
        kinds = self._behaviours.powers
        powers = [kinds[card](self, me, card) for card in me.cards]
        if me.mimics:
            powers.append(kinds[me.mimics](self, me, MIMIC))
        powers.sort(key=_ORDER)
        return powers

    def name_of(self, card: str) -> str:
        return card_name(self.table, card)

    def tell(self, *lines: Line) -> None:
        self.story.happenings += lines

    def show_dice(self, dice: str) -> None:
        """They come after the cards that changed them, and before any dial."""
        told = self.story.happenings
        dials = [each for each in told if isinstance(each, DialMove)]
        deeds = [each for each in told if not isinstance(each, DialMove)]
        if dice:
            told[:] = [*deeds, names.picture(dice), *dials]

    def explain(self, why: str, about: str = "") -> None:
        """For Why. It takes the place of an earlier reason `about` the same thing."""
        self.story.choices[about or why] = why

    def explain_dice(self, verdicts: Sequence[Verdict]) -> None:
        self.story.verdicts |= {verdict.reason: verdict.kept for verdict in verdicts}

    def take_story(self) -> Story:
        """For a card in mid-move. No later card repeats it."""
        story, self.story, self.has_been_shown = self.story, Story(), True
        return story

    def set_dial(self, me: Monster, dial: Dial, value: int, source: str = "") -> None:
        before = getattr(me, dial)
        setattr(me, dial, value)
        if value != before and not self.is_rehearsal and is_tracked(self.table, me):
            self.story.happenings.append(DialMove(me.seat, dial, before, value, source))

    def put(self, me: Monster, place: Place, *, yields: bool = False) -> None:
        if place != me.place and not self.is_rehearsal:  # the expert rehearses by the hundred
            self.story.happenings.append(Relocation(me.copy(), place, yields))
        me.place = place

    def decides(self, me: Monster, question: Prompt[T], policy: T) -> Flow[T]:
        """A person is asked. An AI follows the policy."""
        if me.is_person and not self.is_rehearsal:
            return (yield from question)
        return policy

    def which_monster(self, headline: str, among: Sequence[Monster]) -> Flow[Monster]:
        """Asks only if there is a choice."""
        if len(among) == 1:
            return among[0]
        return self.state.monsters[(yield from questions.which_monster(headline, among))]

    def throw(self, count: int, stream: str = "dice") -> str:
        return hand([self.table.rng.choice(stream, FACES) for _ in range(count)])

    def dice_of(self, me: Monster) -> int:
        lost = me.shrink + self.state.dice_lost * (me is self.state.active)
        return max(0, me.dice + sum([power.dice for power in self.powers(me)]) - lost)

    def top_health(self, me: Monster) -> int:
        return min(MOST_HEALTH, me.top_health + sum([each.top_health for each in self.powers(me)]))

    def useful_hearts(self, me: Monster) -> int:
        wounds = max(0, self.top_health(me) - me.health)
        return 0 if me.in_tokyo else wounds + me.poison + me.shrink

    def targets(self, me: Monster) -> list[Monster]:
        everyone = any(power.reaches_everyone for power in self.powers(me))
        return [each for each in self.state.rivals(me) if everyone or each.in_tokyo != me.in_tokyo]

    def tally(self, me: Monster, dice: str) -> Tally:
        tally = Tally(dice, in_tokyo=me.in_tokyo)
        for power in self.powers(me):
            power.dice_count(tally)
        return tally

    def score(self, me: Monster, points: int, source: str) -> None:
        if is_tracked(self.table, me) and (points := max(points, -me.points)):
            self.set_dial(me, "points", me.points + points, source)

    def earn(self, me: Monster, energy: int, source: str) -> None:
        if energy:
            self.transfer(me, energy, source)
            for power in self.powers(me):
                if power.more_energy:
                    self.transfer(me, power.more_energy, power.name)

    def transfer(self, me: Monster, energy: int, source: str) -> None:
        """Energy in or out, with no bonus."""
        if energy and is_tracked(self.table, me):
            self.set_dial(me, "energy", me.energy + energy, source)

    def heal(self, me: Monster, health: int, source: str) -> None:
        if health:
            self.restore(me, health, source)
            for power in self.powers(me):
                if power.more_healing:
                    self.restore(me, power.more_healing, power.name)

    def restore(self, me: Monster, health: int, source: str) -> None:
        """Health back, with no bonus."""
        if (gain := min(health, self.top_health(me) - me.health)) > 0:
            self.set_dial(me, "health", me.health + gain, source)

    def give_up(self, me: Monster, card: str) -> None:
        """The card leaves its owner, with whatever depended on it."""
        me.cards.remove(card)
        me.charges.pop(card, None)
        for monster in self.state.monsters:
            original_gone = monster.mimics == card and not self.is_in_play(card)
            if original_gone or (monster is me and card == MIMIC):
                monster.mimics = ""
                monster.charges.pop(MIMIC, None)
            self._cap_health(monster)

    def _cap_health(self, me: Monster) -> None:
        self.set_dial(me, "health", min(me.health, self.top_health(me)))

    def discard(self, me: Monster, card: str) -> None:
        """Nobody need hear of a knocked-out monster's cards, unless they are real."""
        is_real = cards_are_real(self.table)
        if not self.is_rehearsal and (is_real or me.alive):
            self.tell(log.loses_card(me, self.name_of(card), is_real=is_real))
        self.give_up(me, card)
        self.state.discards.append(card)

    def cards_to_mimic(self) -> list[str]:
        """Dearest first."""
        cards = [card for me in self.state.living for card in me.cards if card != MIMIC]
        return sorted(dict.fromkeys(cards), key=lambda card: -self.table.data.cards[card].cost)

    def mimic(self, me: Monster, card: str) -> None:
        """The copy starts fresh. An empty `card` copies nothing."""
        me.mimics = card
        self._cap_health(me)
        me.charges.pop(MIMIC, None)
        if card and (charges := self.power(me, card).charges):
            me.charges[MIMIC] = charges

    def is_in_play(self, card: str) -> bool:
        return any(card in monster.cards for monster in self.state.monsters)


def rehearse(flow: Flow[T]) -> T:
    try:
        question = next(flow)
    except StopIteration as end:
        value: T = end.value
        return value
    raise AssertionError(f"a rehearsal asked {question}")
