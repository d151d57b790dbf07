"""Every string that a pack's player reads and its author did not write."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeAlias

from games.kit import NEXT, Ask, Card, Choice, Event, Objection, Pick, Reply, Result, counted, moved
from games.packs.model import Branch, Face, Outline
from games.packs.resolving import MOST_EXTRA_DRAWS, Resolution
from games.packs.state import Table, level_of

Outcome: TypeAlias = Literal["won", "lost", "tied"]

END_GAME = Event("End the game", "end")
WHO_WON: Pick[Outcome] = Pick(
    headline="How did it end?",
    choices=[Choice("I won", "won"), Choice("I lost", "lost"), Choice("A tie", "tied")],
    why=["Your answer goes into the records."],
    topic="who won",
)
YOU_SAID_SO = "You gave the result yourself."
_RESULTS = {"won": "You win", "lost": "The automa wins", "tied": "A tie"}


def capital(name: str) -> str:
    return name[:1].upper() + name[1:]


def draw_event(deck: str) -> Event:
    return Event(f"Draw: {deck}", f"draw {deck}")


def reshuffle_event(outline: Outline, deck: str) -> Event:
    return Event(f"Shuffle: {deck}" if outline.decks[1:] else "Reshuffle", f"reshuffle {deck}")


def roll_event(die: str) -> Event:
    return Event(f"Roll: {die}", f"roll {die}")


def _deck(table: Table, name: str) -> str:
    return f"the {name} deck" if table.data.outline.decks[1:] else "the deck"


def standby(table: Table) -> Card:
    return Card(headline="", cue="Automa goes on" if table.state.due else "Automa is next")


def set_up(resolution: Resolution) -> Card:
    table = resolution.table
    outline, decks = table.data.outline, table.state.decks
    steps = [line for step in outline.setup for line in resolution.filled(step)]
    shuffled = f"{counted(sum(len(deck.pile) for deck in decks.values()), 'card')} shuffled"
    level = f"{capital(level_of(table))}: " if outline.levels else ""
    return Card(
        headline="Set up" if steps else outline.title,
        lines=steps or ["Press DRAW for each of the automa's turns."],
        notes=[f"{level}{shuffled}"],
        cue="Automa is next",
        why=["The box holds the automa's cards, and shuffles them again when they run out."],
        topic="setup",
        keepsake=bool(steps),
    )


def _rolls(resolution: Resolution) -> list[str]:
    return [f"{capital(name)}: {', '.join(faces)}" for name, faces in resolution.rolls]


def question(face: Face, branch: Branch, resolution: Resolution) -> Ask[bool]:
    return Ask(
        headline=face.title,
        lines=resolution.filled(branch.ask),
        notes=_rolls(resolution),
        replies=[Reply("Yes", True), Reply("No", False)],
        why=[*resolution.why, "What the card does depends on your answer."],
        topic="question",
    )


def tested(formula: str, values: Mapping[str, int], holds: bool) -> str:
    live = ", ".join(f"{name} is {value}" for name, value in values.items())
    return f"{formula}? {'Yes' if holds else 'No'}{': ' * bool(live)}{live}."


def answered(branch: Branch, resolution: Resolution, yes: bool) -> str:
    return f"{' '.join(resolution.filled(branch.ask))} You said {'yes' if yes else 'no'}."


def objected(reply: str) -> str:
    return f"You replied: {reply}."


def _cue(table: Table, last: bool) -> str:
    """With the turn's number, so that two like cards in a row can be told apart."""
    turn = f"Turn {table.state.turn}"
    if table.state.due:
        return f"{turn} goes on"
    return "The last turn" if last else f"{turn}, then you"


def card(
    face: Face, resolution: Resolution, exceptions: Sequence[str], *, ran_out: bool, last: bool
) -> Card:
    table = resolution.table
    counters, deck = table.data.outline.counters, _deck(table, face.deck)
    changes = [
        (counters[name].label, resolution.before[name], value)
        for name, value in table.state.counters.items()
        if value != resolution.before[name]
    ]
    notes = [*_rolls(resolution), *(moved(*change) for change in changes)]
    why = [f"The top card of {deck}."]
    if ran_out:
        why.append("The deck had run out, so it was shuffled again first.")
    why += [*resolution.why, *_rolls(resolution)]
    for counter in (counters[name] for name in dict.fromkeys(resolution.limited)):
        why.append(f"{counter.label} stays between {counter.min} and {counter.max}.")
    if resolution.reshuffles:
        notes.append("Deck reshuffled")
        why.append(f"After this card, all of {deck} is shuffled together.")
    if resolution.draw_refused:
        notes.append(f"No further draw: a turn allows {MOST_EXTRA_DRAWS} extra cards.")
    replies: list[Any] = [NEXT, *(Objection(label, label) for label in exceptions)]
    return Card(
        headline=face.title,
        lines=resolution.lines or ["Nothing happens."] * bool(face.branches and not notes),
        notes=notes,
        cue=_cue(table, last),
        replies=replies,
        why=why,
        undo=[f"{label} back to {before}." for label, before, _ in changes],
        topic="card",
    )


def reshuffled(table: Table, name: str) -> Card:
    size = counted(len(table.state.decks[name].pile), "card")
    return Card(
        headline="Reshuffled",
        lines=[f"{capital(_deck(table, name))} has {size} again."],
        cue=standby(table).cue,
        why=["You asked for the drawn cards to be shuffled back in."],
        topic="reshuffled",
    )


def rolled(resolution: Resolution) -> Card:
    [(name, faces)] = resolution.rolls
    return Card(
        headline=f"Roll: {name}",
        lines=[capital(", ".join(faces))],
        cue=standby(resolution.table).cue,
        why=["You asked for this roll. It changes no counter."],
        topic="rolled",
    )


def result(table: Table, outcome: Outcome, reason: str) -> Card:
    counters = table.data.outline.counters
    turns = counted(table.state.turn, "turn")
    return Card(
        headline=_RESULTS[outcome],
        lines=[f"After {turns}."],
        notes=[f"{counters[name].label}\t{value}" for name, value in table.state.counters.items()],
        why=[reason],
        topic="result",
        keepsake=True,
        result=Result(outcome, turns),
    )


def cards_left(table: Table, name: str, copies: Sequence[tuple[str, int]]) -> Card:
    return Card(
        headline=f"{counted(len(table.state.decks[name].pile), 'card')} left",
        lines=[f"{title}\t×{count}" for title, count in copies]
        or ["The next draw shuffles the deck again."],
        replies=[Reply("OK", None)],
    )


def rules(outline: Outline) -> list[Card]:
    about = outline.about.splitlines() or ["A deck that this box's owner has added."]
    how = [
        "DRAW plays the automa's next card. BACK takes it back.",
        "A deck that runs out is shuffled again.",
        f"When the game is over, choose {END_GAME.label} in the menu to record the result.",
    ]
    if outline.you_lose_if:
        how.append(f"You lose if {outline.you_lose_if} after the automa's turn.")
    if outline.you_win_if:
        how.append(f"You win if {outline.you_win_if} after the automa's turn.")
    return [Card(headline="How to play", lines=how), Card(headline="About", lines=about)]
