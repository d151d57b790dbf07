"""Events, the status, the table view, the cards left and the rules."""

from collections.abc import Sequence

from games.kit import (
    Card,
    Choice,
    Event,
    joined,
    say,
    say_n,
)
from games.packs.model import Outline
from games.packs.scope import Scope
from games.packs.state import ROUND, ROUND_TURN, Table
from games.packs.steps import Place
from games.packs.texts import translated
from games.packs.wording.names import as_label, has_several_decks, pile_name

LEVEL = say("Level")
NONE = say("None")
WHO_DRAWS = say("Cards")
DRAWERS = [Choice(say("The box draws"), "no"), Choice(say("I draw my own cards"), "yes")]
FIRST_CARD, ANY_CARD = say("First card"), say("Any")
END_GAME = Event(say("End the game"), "end")
END_ROUND = Event(say("End the round"), "end round")
NO_CARDS = say("This automa has no cards.")


def draw_event(deck: str) -> Event:
    return Event(say("Draw: {deck}", deck=deck), f"draw {deck}")


def reshuffle_event(outline: Outline, deck: str) -> Event:
    label = say("Shuffle: {deck}", deck=deck) if len(outline.decks) > 1 else say("Reshuffle")
    return Event(label, f"reshuffle {deck}")


def roll_event(die: str) -> Event:
    return Event(say("Roll: {die}", die=die), f"roll {die}")


def event_key(number: int) -> str:
    return f"event {number}"


def own_events(table: Table, *, on_card: bool = False) -> list[Event]:
    """Those that are on offer now."""
    scope, between_turns = Scope(table, only_looking=True), table.state.between_turns
    found = [
        Event(
            translated(table.data.outline, event.label),
            event_key(number),
            table.data.steps[event.step].icon,
        )
        for number, event in enumerate(table.data.outline.events)
        if (event.on_card or not on_card) and scope.holds(event.condition)
    ]
    return [END_ROUND, *found] if table.data.player_ends_rounds and between_turns else found


def clock(table: Table, key: str) -> str:
    if key == ROUND:
        return say("Round")
    in_all = key != ROUND_TURN and table.data.outline.has_rounds
    return say("Turns in all") if in_all else say("Turn")


def deck_label(table: Table, deck: str) -> str:
    return pile_name(table, Place(deck=deck)) if has_several_decks(table) else say("In deck")


def cards_left(table: Table, deck: str, copies: Sequence[tuple[str, int]]) -> list[str]:
    count = len(table.state.decks[deck].pile)
    size = say_n("{count} card left", "{count} cards left", count=count)
    rows: list[str] = [joined("\t", [name, f"×{number}"]) for name, number in copies]
    return (
        [joined(": ", [as_label(deck), size]), *rows]
        if has_several_decks(table)
        else rows or [size]
    )


def rules(outline: Outline) -> list[Card]:
    about = outline.about.splitlines() or [say("A deck that this box's owner has added.")]
    if outline.about in outline.translations:
        about = [translated(outline, outline.about)]
    credits = {
        say("By {value}."): outline.author,
        say("Version {value}."): outline.version,
        say("Licence: {value}."): outline.licence,
    }
    about += [sentence.fill(value=value) for sentence, value in credits.items() if value]
    how = [say("Each card tells you what the automa does. Undo takes a card back.")]
    if outline.events:
        how.append(say("The menu has this automa's events. Choose one when it happens."))
    if outline.decks and all(deck.when_empty == "shuffle" for deck in outline.decks.values()):
        how.append(say("A deck that runs out is shuffled again."))
    how.append(say("When the game is over, choose {entry} in the menu.", entry=END_GAME.label))
    if outline.you_lose_if:
        how.append(say("You lose if {test} after the automa's turn.", test=outline.you_lose_if))
    if outline.you_win_if:
        how.append(say("You win if {test} after the automa's turn.", test=outline.you_win_if))
    return [Card(headline=say("How to play"), lines=how), Card(headline=say("About"), lines=about)]
