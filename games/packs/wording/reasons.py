"""The lines of Why."""

from collections.abc import Mapping

from games.kit import (
    Phrase,
    joined,
    say,
    say_n,
)
from games.packs import formulas
from games.packs.limits import LONGEST_TITLE
from games.packs.model import Counter
from games.packs.scope import Scope
from games.packs.state import Table
from games.packs.steps import Ending, Place, Take
from games.packs.texts import translated
from games.packs.values import Value
from games.packs.wording.names import name_of, pile_name

DRAWS_AGAIN = say("So the automa draws again.")


def _shown(value: Value) -> Value:
    if isinstance(value, str) and len(value) > LONGEST_TITLE:
        return value[: LONGEST_TITLE - 1] + "…"
    return say("empty") if value == "" else str(value)


def _live(values: Mapping[str, Value]) -> str:
    each = (say("{name} is {value}", name=n, value=_shown(v)) for n, v in values.items())
    return joined(", ", each)


def tested(formula: str, scope: Scope, holds: bool) -> list[str]:
    """Nothing for a word that does not match, of which a pack has many, or a hidden counter."""
    parsed = formulas.parse(formula)
    if scope.reads_a_hidden_counter(formula):
        return []
    if not holds and parsed.words and len(parsed.names) == 1:
        return []
    if not (values := scope.values_in(formula)):
        return [(say("{test}? Yes.") if holds else say("{test}? No.")).fill(test=formula)]
    sentence = say("{test}? Yes: {values}.") if holds else say("{test}? No: {values}.")
    return [sentence.fill(test=formula, values=_live(values))]


def worked_out(formula: str, value: Value, values: Mapping[str, Value]) -> str:
    if not values or list(values) == [formula.lower()]:
        return say("{formula} is {value}.", formula=formula, value=_shown(value))
    sentence = say("{formula} is {value}, since {values}.")
    return sentence.fill(formula=formula, value=_shown(value), values=_live(values))


def answered_yes_or_no(text: str, yes: bool) -> str:
    sentence = say("{question} You said yes.") if yes else say("{question} You said no.")
    return sentence.fill(question=text)


def answered(text: str, answer: str) -> str:
    return say("{question} You said: {answer}.", question=text, answer=answer)


def objected(reply: str) -> str:
    return say("You replied: {reply}.", reply=reply)


def turned_down(text: str, place: int) -> str:
    if not text:
        return say("Choice {number} was not possible.", number=place)
    return say("Not possible: {order}", order=text)


def stays_in_range(table: Table, counter: Counter) -> str:
    sentence = say("{counter} stays between {least} and {most}.")
    return sentence.fill(
        counter=translated(table.data.outline, counter.label), least=counter.min, most=counter.max
    )


def drawn(table: Table, deck: str, take: Take, card: int) -> str:
    pile = pile_name(table, Place(deck=deck, part=take.source.part))
    name = translated(table.data.outline, name_of(table.data.cards[card]))
    if take.source.part == "bottom":
        sentence = say("{pile}: the bottom card is {card}.")
    elif take.source.part == "random" or take.random or take.where or take.at or take.title:
        sentence = say("{pile}: the card taken is {card}.")
    else:
        sentence = say("{pile}: the top card is {card}.")
    return sentence.fill(pile=pile, card=name.rstrip(".") if name.endswith(".") else name)


def nothing_to_draw(table: Table, deck: str) -> Phrase:
    text = say("{pile}: no card to draw.", pile=pile_name(table, Place(deck=deck)))
    return Phrase(note=text, why=text)


def ran_out(table: Table, deck: str) -> str:
    sentence = say("{pile}: it had run out, so its discards were shuffled.")
    return sentence.fill(pile=pile_name(table, Place(deck=deck)))


def shuffled_together(table: Table, deck: str) -> str:
    sentence = say("{pile}: it was shuffled together with its discards.")
    return sentence.fill(pile=pile_name(table, Place(deck=deck)))


def cards_moved(table: Table, count: int, source: Place, to: Place) -> str:
    sentence = say_n(
        "{count} card moved: {source} → {to}.", "{count} cards moved: {source} → {to}."
    )
    return sentence.fill(count=count, source=pile_name(table, source), to=pile_name(table, to))


def order_of_bots(table: Table, formula: str, ranks: Mapping[str, int]) -> str:
    outline = table.data.outline
    names = {bot: translated(outline, outline.bots[bot].name) for bot in ranks}
    order = joined(", ", (joined(" ", [names[bot], str(rank)]) for bot, rank in ranks.items()))
    return say("The lowest {formula} goes first: {order}.", formula=formula, order=order)


def how_scores_compare(ending: Ending, *, tied: bool) -> str:
    if not tied:
        return say("The lower score wins.") if ending.lowest_wins else say("The higher score wins.")
    return {
        "you": say("You win a tie."),
        "automa": say("The automa wins a tie."),
        "tie": say("The scores are equal."),
    }[ending.ties]


def no_further_draw(most: int) -> str:
    return say("No further draw: a turn allows {most} extra cards.", most=most)
