"""The coach's questions and advice, and its cards in the recap."""

from collections.abc import Mapping, Sequence
from typing import Any

from games.king_of_tokyo.dice import without
from games.king_of_tokyo.offer import Offer
from games.king_of_tokyo.state import Monster, Table, card_name
from games.king_of_tokyo.wording import names
from games.king_of_tokyo.wording.market import END_TURN, SWEEP
from games.king_of_tokyo.wording.names import DIAL_ICONS, about, picture, shown, tagged
from games.kit import (
    Ask,
    Card,
    Choice,
    Deed,
    Field,
    Line,
    Numbers,
    Order,
    Pick,
    Plot,
    Prompt,
    Reply,
    Track,
    say,
    say_n,
    with_short,
)

ICON = "lightbulb"
AT_THE_MARKET = "market", "your dice", "your purchase"
"""The topics of what is on show while a person may buy."""
_MEANING = say("Each figure is the chance of winning, if the expert played on for you.")
_STAY, _YIELD = say("Stay in Tokyo"), say("Yield Tokyo")
_PASS, _BUY_IT = say("Pass"), say("Buy it")


def _percent(chance: float) -> int:
    """Only what is certain shows as 0 or 100."""
    is_certain = min(chance, 1 - chance) < 1e-4
    return round(100 * chance) if is_certain else max(1, min(99, round(100 * chance)))


def _rated(words: str, chance: float, icon: str = "") -> Deed:
    return Deed(words, icon, f"{_percent(chance)}%")


def _advice(*lines: Line) -> Card:
    return Card(
        topic="coach",
        headline=tagged(say("Coach"), say("Chance to win")),
        icon=ICON,
        lines=lines,
        notes=[with_short(_MEANING, "")],
        replies=[Reply(say("OK"), None)],
    )


def _ranked(labels: Mapping[Any, str], chances: Mapping[Any, float], best: Any) -> Card:
    others = sorted((each for each in labels if each != best), key=lambda each: -chances[each])
    first = Order(tagged(labels[best], f"{_percent(chances[best])}%"), "check")
    return _advice(first, *(_rated(labels[each], chances[each]) for each in others))


def nothing_to_weigh() -> Ask[None]:
    """It is no card, since the result notes any card as advice."""
    line = say("Ask while you roll, when you are hit in Tokyo, or at the market.")
    return Ask(headline=say("Coach"), icon=ICON, lines=[line], replies=[Reply(say("OK"), None)])


def which_dice(count: int, *, is_again: bool) -> Numbers:
    """In the order of the faces."""
    faces = [
        (say("Ones"), "numeric-1-box"),
        (say("Twos"), "numeric-2-box"),
        (say("Threes"), "numeric-3-box"),
        (say("Energy"), DIAL_ICONS["energy"]),
        (say("Hearts"), DIAL_ICONS["health"]),
        (say("Claws"), names.CLAWS),
    ]
    again = say_n("That was not {count} die. Again:", "That was not {count} dice. Again:")
    return Numbers(
        topic="dice for the coach",
        headline=say("What shows now?"),
        icon=names.DICE,
        lines=[again.fill(count=count)] if is_again else [],
        fields=[Field(label, 0, range(count + 1), icon=icon) for label, icon in faces],
    )


def rolls_left(most: int) -> Pick[int]:
    left = say_n("{count} roll left", "{count} rolls left")
    choices = [Choice(left.fill(count=count), count) for count in range(most, 0, -1)]
    return Pick(topic="rolls left", headline=say("How many rolls?"), choices=choices)


def on_dice(dice: str, chances: Mapping[str, float], best: str) -> Card:
    kept = [n for n, face in enumerate(dice) if dice[:n].count(face) < best.count(face)]
    if best == dice:
        words = say("Stop rolling")
    else:
        words = say("Keep the marked") if best else say("Roll them all")
    advice = Order(tagged(words, f"{_percent(chances[best])}%"), "check")
    stopping = [_rated(say("Stop rolling"), chances[dice])] if best != dice else []
    return _advice(picture(dice)._replace(marked=kept), advice, *stopping)


def on_yielding(chances: Mapping[bool, float], best: bool) -> Card:
    return _ranked({False: _STAY, True: _YIELD}, chances, best)


def on_snapping_up(chances: Mapping[bool, float], best: bool) -> Card:
    return _ranked({False: _PASS, True: _BUY_IT}, chances, best)


def on_shopping(table: Table, chances: Mapping[Any, float], best: Any) -> Card:
    return _ranked({each: _purchase(table, each) for each in chances}, chances, best)


def _purchase(table: Table, wanted: object) -> str:
    if isinstance(wanted, Offer):
        return say("Buy {card}", card=card_name(table, wanted.card))
    return {END_TURN: say("Buy nothing"), SWEEP: say("Sweep")}[str(wanted)]


def choice(table: Table, topic: str, value: Any, asked: Prompt[Any]) -> str:
    """One answer to a question with this topic."""
    if topic == "keep":
        dice = asked.facts["dice"]
        if not (thrown := without(dice, value)):
            return say("Stop on {dice}", dice=shown(dice))
        if not value:
            return say("Re-roll all of {dice}", dice=shown(dice))
        return say("Keep {kept}; re-roll {thrown}", kept=shown(value), thrown=shown(thrown))
    if topic == "yield":
        return _YIELD if value else _STAY
    if topic == "opportunist":
        return _purchase(table, asked.facts["offer"] if value else END_TURN)
    return _purchase(table, value)


def mistake(
    me: Monster, round_: int, chosen: str, best: str, chance: float, best_chance: float
) -> list[Line]:
    yours, theirs = say("Round {round}, you: {choice}"), say("Round {round}, {name}: {choice}")
    return [
        _rated(about(me, yours, theirs, round=round_, choice=chosen), chance, "close"),
        _rated(say("Better: {choice}", choice=best), best_chance, ICON),
    ]


def chances(people: Sequence[Monster], by_turn: Sequence[Sequence[float]]) -> Card:
    tracks = [
        Track(names.name(me), [*map(_percent, own)])
        for me, own in zip(people, by_turn, strict=True)
    ]
    plot = Plot(tracks, say("Turn"), 0, len(by_turn[0]) - 1, top=100, unit="%")
    return Card(topic="chances", headline=say("Chance to win"), lines=[plot])


def costliest(mistakes: Sequence[Line], weighed: int, dice_are_real: bool) -> Card:
    count = say_n("The coach weighed {count} choice.", "The coach weighed {count} choices.")
    notes = [count.fill(count=weighed) if weighed else say("The coach saw no choice to weigh.")]
    if weighed and not mistakes:
        notes.append(say("None cost as much as 1%."))
    if dice_are_real:
        notes.append(say("It did not see which real dice were kept."))
    notes += [_MEANING] if mistakes else []
    return Card(topic="costliest", headline=say("Costliest choices"), lines=mistakes, notes=notes)
