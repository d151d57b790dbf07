"""What a move has done since the player last saw a card, in the order in which it happened."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple, TypeAlias

from games.kit import Assumption, Change, Deed, Line, Objection, Order, Phrase, joined, say, say_n
from games.western_legends.board import Place
from games.western_legends.state import State
from games.western_legends.wording import icons, names, places

Asset: TypeAlias = Literal["money", "nuggets", "wounds", "cards", "lp", "marshal", "wanted"]

_AMOUNTS = {
    "money": say("{sign}${count}"),
    "nuggets": say_n("{sign}{count}\xa0nugget", "{sign}{count}\xa0nuggets"),
    "wounds": say_n("{sign}{count}\xa0wound", "{sign}{count}\xa0wounds"),
    "cards": say_n("{sign}{count}\xa0card", "{sign}{count}\xa0cards"),
    "lp": say("{sign}{count}\xa0LP"),
    "marshal": say("{sign}{count}\xa0MP"),
    "wanted": say("{sign}{count}\xa0WP"),
}
_CUBES = {
    "lp": (say("{name}'s LP"), say("Move {name}'s LP cube from {before} to {after}."), icons.LP),
    "marshal": (
        say("{name}'s Marshal"),
        say("Move {name}'s Marshal cube from {before} to {after}."),
        icons.MARSHAL,
    ),
    "wanted": (
        say("{name}'s Wanted"),
        say("Move {name}'s Wanted cube from {before} to {after}."),
        icons.WANTED,
    ),
}


class Told(NamedTuple):
    """The part of a report that goes on one card."""

    lines: list[Line]
    why: list[str]


class Report:
    def __init__(self, state: State) -> None:
        self._state = state
        self.headline = ""
        self.figure: Place | None = state.location
        """Where the player has been told to put it. None if it must go to them afresh."""
        self.has_given_orders = False
        self.objections: list[Objection] = []
        """On offer besides those of the assumptions."""
        self.purse_overflowed = False
        self._lines: list[Line] = []
        self._why: list[list[str]] = [[]]
        self._paid: Counter[tuple[Asset, str]] = Counter()
        self._cubes: Counter[str] = Counter()
        self._conditions: list[Assumption] = []
        self._bonuses: list[Deed] = []

    @property
    def has_orders(self) -> bool:
        """Whether anything told so far needs a piece or a cube moved."""
        return self.has_given_orders or any(self._cubes[track] for track in _CUBES)

    @property
    def nothing_to_move(self) -> str:
        """The player may still have something of their own to pay."""
        return say("Move nothing more for {name}.", name=names.automa(self._state))

    def count(self, asset: Asset, amount: int) -> None:
        """It shows beside the next deed. A gain and a cost are kept apart."""
        if amount:
            self._paid[asset, "+" if amount > 0 else "-"] += abs(amount)
            self._cubes[asset] += amount

    def tell(self, phrase: Phrase, /, **values: object) -> None:
        """Tell a deed after its effects, so that it shows what it paid."""
        told = phrase.fill(name=names.automa(self._state), **values)
        self.headline = told.headline or self.headline
        if told.deed:
            self._lines += [Deed(told.deed, told.icon, self._take_gains()), *self._bonuses]
            self._bonuses = []
        if told.order:
            self._lines.append(Order(told.order, told.icon, told.undo))
            self.has_given_orders = True
        if told.note:
            self._lines.append(told.note)
        if told.why:
            self._why[-1].append(told.why)

    @contextmanager
    def bonus(self, phrase: Phrase, /, **values: object) -> Iterator[None]:
        """What is gained within has a row of its own, after that of the deed which earned it."""
        so_far, self._paid = (self._paid, self.purse_overflowed), Counter()
        self.purse_overflowed = False
        yield
        told = phrase.fill(name=names.automa(self._state), **values)
        self._bonuses.append(Deed(told.deed, told.icon, self._take_gains()))
        self._paid, self.purse_overflowed = so_far

    def assume(self, assumption: Assumption) -> None:
        """It bears on the line before it."""
        self._lines.append(assumption)

    def assume_of_the_deeds(self, assumption: Assumption) -> None:
        """It can change any of the card's orders, so it is read before them all."""
        if assumption not in self._conditions:
            self._conditions.append(assumption)

    def offer(self, objection: Objection) -> None:
        if objection not in self.objections:
            self.objections.append(objection)

    def take_objections(self) -> list[Objection]:
        objections, self.objections = self.objections, []
        return objections

    def start_paragraph(self) -> None:
        """In Why, each action has one, and so has an arrest."""
        self._tell_late_draws()
        self._why.append([])

    def forget_why(self) -> None:
        """Once the cards that it explains have gone."""
        self._why = [[]]

    def add(self, line: Line) -> None:
        self._lines.append(line)

    def move_figure(self) -> None:
        """Of several actions, only the last place matters."""
        name, place = names.automa(self._state), self._state.location
        if place != self.figure:
            back = places.move_back(name, self.figure)
            self._lines.append(Order(places.MOVE_TO[place].fill(name=name), icons.FIGURE, back))
        self.figure = place

    def move_cubes(self) -> None:
        """Counted back from where they are now, which the player may have corrected meanwhile."""
        name = names.automa(self._state)
        for track, (label, order, icon) in _CUBES.items():
            if steps := self._cubes.pop(track, 0):
                after = getattr(self._state, track)
                before = max(0, after - steps)
                words = order.fill(name=name, before=before, after=after)
                self._lines.append(Change(label.fill(name=name), before, after, icon, words=words))

    def before_a_question(self) -> Told:
        """The board is brought up to date first. Why keeps to the action in hand."""
        self.move_cubes()  # first, so that a question about the figure's space follows its move
        self.move_figure()
        return Told(self._take_lines(), self._paragraphs()[-1:])

    def at_the_end(self) -> Told:
        self.move_figure()
        self.move_cubes()
        return Told(self._take_lines(), self._paragraphs())

    def _paragraphs(self) -> list[str]:
        return [joined(" ", sentences) for sentences in self._why if sentences]

    def _take_lines(self) -> list[Line]:
        """What happened, and then all the orders together. A remark stays with its line."""
        self._tell_late_draws()
        deeds: list[Line] = []
        orders: list[Line] = []
        group = deeds
        for line in self._lines:
            if isinstance(line, Deed | Order | Change):
                group = deeds if isinstance(line, Deed) else orders
            group.append(line)
        lines = [*deeds, *self._conditions, *orders]
        self._lines, self._conditions = [], []
        return lines

    def _tell_late_draws(self) -> None:
        """Cards that it drew after a deed was told belong to that deed."""
        if not (count := self._paid.pop(("cards", "+"), 0)):
            return
        drawn = _AMOUNTS["cards"].fill(sign="+", count=count)
        for index, line in reversed(list(enumerate(self._lines))):
            if isinstance(line, Deed):
                gain = joined(" ", filter(None, [line.gain, drawn]))
                self._lines[index] = line._replace(gain=gain)
                return
        draws = say(
            "{name} draws {cards}.", name=names.automa(self._state), cards=names.cards(count)
        )
        self._lines.append(Deed(draws, icons.CARDS))

    def _take_gains(self) -> str:
        paid, self._paid = self._paid, Counter()
        if self.purse_overflowed:
            paid["money", "+"] += 0  # so that a full purse shows "+$0" before its limit
        gains = [_AMOUNTS[asset].fill(sign=sign, count=n) for (asset, sign), n in paid.items()]
        if self.purse_overflowed:
            gains.append(say("(limit\xa0$120)"))
        self.purse_overflowed = False
        return joined(" ", gains) if gains else ""
