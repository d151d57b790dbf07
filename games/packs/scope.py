"""What the names in a formula stand for."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from games.engine.schema import KeyPath, quoted
from games.kit import listed, say
from games.packs import formulas
from games.packs.functions import amount
from games.packs.model import Die, Pack
from games.packs.state import LEVEL, NO_CARD, ROUND, ROUND_TURN, TURN, Table, drawn_from, refill
from games.packs.steps import BOT, Face
from games.packs.values import BotName, Value, as_value, is_true, nth

SEEN = "seen"
CARD_NAMES = "card", "previous", "next"
DECK_FACTS = "left", "discarded", "cards"
CONSTANTS = {"true": 1, "false": 0}
BUILT_IN = (TURN, ROUND, ROUND_TURN, LEVEL, BOT, *CARD_NAMES, *CONSTANTS)


class Slip(NamedTuple):
    """Something that play passed over, and that an author would want to hear of."""

    keys: KeyPath
    word: Value
    cause: str


def as_key(words: Value) -> str:
    """`Old Hand` is written `old_hand` in a formula."""
    return "_".join(str(words).lower().replace("-", " ").split())


def ticked(value: str) -> list[str]:
    return [each for each in value.split(",") if each]


def die_values(name: str, die: Die, rolled: list[str]) -> dict[str, int]:
    """`d6` is the total of a numbered die, and `gold.dust` is how many showed that face."""
    total = {name: sum(map(int, rolled))} if die.numbered else {}
    shown = [face.lower() for face in rolled]
    return total | {f"{name}.{face}": shown.count(face) for face in map(str.lower, die.faces)}


def field_of(face: Face, name: str) -> Value:
    own = {"title": as_value(face.title), "text": face.text}
    value: Value = face.fields.get(name, own.get(name, ""))
    return value


def names_of(pack: Pack) -> Iterator[str]:
    """Every name that a formula may use."""
    outline = pack.outline
    yield from (*outline.counters, *outline.options, *outline.formulas, *pack.questions, *BUILT_IN)
    for name, option in outline.options.items():
        yield from (f"{name}.{as_key(each)}" for each in option.choices if option.ticks)
    yield from (f"{SEEN}.{field}" for field in pack.fields)
    for name, die in outline.dice.items():
        yield from (name, *die_values(name, die, []))
    of_cards = [f"{card}.{field}" for card in CARD_NAMES for field in pack.fields]
    yield from of_cards
    for deck in [*outline.decks, BOT] if outline.bots else outline.decks:
        yield from (f"{deck}.{each}" for each in (*DECK_FACTS, *CARD_NAMES, *of_cards))
    yield from (f"{BOT}.{name.partition('.')[2]}" for name in outline.counters if "." in name)


class Scope:
    """An author's own names come before the built-in ones. An unknown name raises KeyError."""

    def __init__(self, table: Table, *, only_looking: bool = False) -> None:
        self.table = table
        self.bot = ""
        self.candidate: int | None = None
        """The card that a `where` is testing, or that the player has just picked."""
        self.candidates_deck = ""
        """The deck whose `DECK.card` also means the candidate."""
        self.refilled: list[str] = []
        """The decks that had to be shuffled to have a next card."""
        self.work = 0
        self.keys: KeyPath = ()
        """Of the step or card that is being worked out."""
        self.slips: set[Slip] = set()
        self._only_looking = only_looking
        self._finding_the_face = False

    def slip(self, word: Value, cause: str) -> None:
        self.slips.add(Slip(self.keys, word, cause))

    def value(self, formula: str) -> Value:
        self.work += 1 + len(formula) // 20
        return formulas.parse(formula).value(self)

    def number(self, formula: str) -> int:
        return amount(self.value(formula), self)

    def holds(self, formula: str) -> bool:
        return not formula or is_true(self.value(formula))

    def fits(self, card: int, formula: str, deck: str) -> bool:
        """Beside a plain `card`, `DECK.card` is that deck's card in use."""
        if not formula:
            return True
        has_plain = any(name.partition(".")[0] == "card" for name in formulas.parse(formula).names)
        self.candidate, self.candidates_deck = card, "" if has_plain else deck
        fits = self.holds(formula)
        self.candidate = None
        return fits

    def values_in(self, formula: str) -> dict[str, Value]:
        """For Why. They include those of a branch that the formula did not take."""
        names, slips = formulas.parse(formula).names, set(self.slips)
        values = {name: self[name] for name in names if name not in CONSTANTS}
        self.slips = slips
        return values

    def reads_a_hidden_counter(self, formula: str) -> bool:
        counters = self.table.data.outline.counters
        names = map(self.counter_named, formulas.parse(formula).names)
        return any(counters[name].hidden for name in names if name in counters)

    def shown(self, text: str) -> str | None:
        """What stands in for `{text}`, or None if that is the author's own notation."""
        if not (formula := formulas.parsed_or_none(text)) or not (formula.names or formula.tables):
            return None
        dice = {name.partition(".")[0] for name in formula.names} & {*self.table.data.outline.dice}
        if not dice <= self.table.state.rolls.keys():
            return None
        try:
            self.values_in(text)
            return str(self.value(text))
        except KeyError:
            return None

    def field(self, card: int, name: str) -> Value:
        """On the face that is up, if it has such a field."""
        face = self.table.data.cards[card]
        if up := self._face_up():
            for key in f"{up}_{name}", f"{name}_{up}":
                if face.fields.get(key, "") != "":
                    return field_of(face, key)
        return field_of(face, name)

    def _face_up(self) -> str:
        outline = self.table.data.outline
        if not outline.faces or self._finding_the_face:
            return next(iter(outline.faces), "")
        self._finding_the_face = True
        wanted = self.value(outline.face or "1")
        self._finding_the_face = False
        if isinstance(wanted, int):
            return str(nth(outline.faces, wanted))
        if as_key(wanted) not in outline.faces:
            self.slip(
                wanted,
                say("{wanted} is none of the faces, so the first is used", wanted=quoted(wanted)),
            )
            return outline.faces[0]
        return as_key(wanted)

    @property
    def deck_in_use(self) -> str:
        return self.table.state.last_deck or next(iter(self.table.data.outline.decks), "")

    def deck_named(self, name: str) -> str:
        """`bot` is the deck of the bot that is acting."""
        outline = self.table.data.outline
        if name == BOT and name not in outline.decks:
            return outline.bots[self.bot].deck if self.bot else ""
        return name

    def counter_named(self, name: str) -> str:
        """`bot.rage` is the acting bot's, and `{track}` is the counter that the formula names."""
        if chosen := formulas.in_braces(name):
            return self._counter_called(self.value(chosen[0]))
        return f"{self.bot}{name.removeprefix(BOT)}" if name.startswith(f"{BOT}.") else name

    def _counter_called(self, word: Value) -> str:
        if as_key(word) not in self.table.state.counters and is_true(word):
            self.slip(word, say("there is no counter called {word}", word=quoted(word)))
        return as_key(word)

    def _named(self, name: str) -> Callable[..., Value]:
        named = self.table.data.outline.formulas[name]
        self.work += 1 + len(named.text) // 20
        return partial(formulas.named_value, named.text, named.parameters, self)

    def _called(self, name: str) -> Any:
        outline = self.table.data.outline
        if name in outline.tables:
            return outline.tables[name]
        if name == "counter" and name not in outline.formulas:
            return lambda word, *_: self.table.state.counters.get(self._counter_called(word), 0)
        return self._named(name)

    def __getitem__(self, name: str) -> Any:
        state, pack = self.table.state, self.table.data
        outline = pack.outline
        head, _, rest = name.partition(".")
        if name.endswith("()"):
            return self._called(name[:-2])
        if name in state.counters:
            return state.counters[name]
        if head in outline.dice:
            rolled = state.rolls.get(head, [])
            values = die_values(head, outline.dice[head], rolled)
            return values[name] if rest or name in values else listed(rolled)
        if name in outline.formulas and not outline.formulas[name].parameters:
            return self._named(name)()
        if head in outline.options and outline.options[head].ticks:
            return self._of_ticks(head, rest)
        if name in outline.options or name == LEVEL:
            return as_value(self.table.options.get(name, ""))
        if name in pack.questions:
            return state.answers.get(name, "" if pack.questions[name].choices else 0)
        if name in (TURN, ROUND, ROUND_TURN):
            return getattr(state, name)
        if name in CONSTANTS:
            return CONSTANTS[name]
        if head in CARD_NAMES:
            return self._of_deck(self.deck_in_use, name, is_named=False)
        if head in outline.decks and rest:
            return self._of_deck(head, rest)
        if head == BOT and outline.bots:
            return self._of_bot(rest)
        if name == BOT:
            return ""
        if head == SEEN and (rest in pack.fields or not rest):
            return "" if state.seen == NO_CARD else self.field(state.seen, rest or "title")
        raise KeyError(name)

    def _of_ticks(self, option: str, box: str) -> int:
        """Whether that box is ticked, or with no box, how many are."""
        chosen = ticked(self.table.options.get(option, ""))
        if box and box not in map(as_key, self.table.data.outline.options[option].choices):
            raise KeyError(box)
        return int(box in map(as_key, chosen)) if box else len(chosen)

    def _of_bot(self, name: str) -> Value:
        outline = self.table.data.outline
        if not name:
            bot = BotName(outline.bots[self.bot].name if self.bot else "")
            bot.key = self.bot
            return bot
        if any(f"{bot}.{name}" in outline.counters for bot in outline.bots):
            own: Value = self.table.state.counters.get(f"{self.bot}.{name}", 0)
            return own
        return self._of_deck(self.deck_named(BOT), name)

    def _of_deck(self, name: str, wanted: str, *, is_named: bool = True) -> Value:
        pack, deck = self.table.data, self.table.state.decks.get(name)
        if wanted in ("left", "discarded"):
            return len(deck.pile if wanted == "left" else deck.discards) if deck else 0
        if wanted == "cards":
            titles = [pack.cards[card].title for card in deck.pile] if deck else []
            self.work += len(titles)
            is_secret = deck and pack.outline.decks[name].shuffled
            return ", ".join((sorted(titles) if is_secret else titles)[:20])
        which, _, field = wanted.partition(".")
        if which not in CARD_NAMES or (field and field not in pack.fields):
            raise KeyError(wanted)
        card = self._card(name, which)
        means_the_candidate = which == "card" and (not is_named or name == self.candidates_deck)
        if self.candidate is not None and means_the_candidate:
            card = self.candidate
        return "" if card == NO_CARD else self.field(card, field or "title")

    def _card(self, name: str, which: str) -> int:
        in_use, previous = drawn_from(self.table, name)
        if which == "card":
            return in_use
        if which == "previous":
            return previous
        if not (deck := self.table.state.decks.get(name)):
            return NO_CARD
        if not self._only_looking and refill(self.table, name, leave_out_last=True):
            self.refilled.append(name)
            self.work += len(deck.pile)
        return deck.pile[0] if deck.pile else NO_CARD
