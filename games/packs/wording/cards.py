"""The cards and questions that a screen becomes."""

from collections.abc import Sequence
from typing import Any, Literal, TypeAlias, TypeVar

from games.kit import (
    NEXT,
    Ask,
    Card,
    Change,
    Choice,
    Deed,
    Field,
    Line,
    Numbers,
    Order,
    Pick,
    Reply,
    Result,
    joined,
    say,
    say_n,
    with_short,
)
from games.kit.parts import text_of
from games.packs.limits import LONGEST_CARD
from games.packs.screen import Screen
from games.packs.state import FIRST_CARD, Phase, Table, draws_real_cards, level_of
from games.packs.steps import Outcome, Place
from games.packs.texts import translated
from games.packs.wording.glossary import meanings_on
from games.packs.wording.menu import LEVEL, WHO_DRAWS, own_events, roll_event
from games.packs.wording.names import as_label, choice_label, pile_name, word

T = TypeVar("T")
Outlook: TypeAlias = Phase | Literal["you", "automa", "last turn"]
"""Who acts after this card, or which phase goes on."""

CANNOT = say("Cannot")
TOOK_MY_TURN = Reply(say("I took my turn"), None)
WHO_WON = say("How did it end?")
OUTCOMES: list[Choice[Outcome]] = [
    Choice(say("I won"), "won"),
    Choice(say("I lost"), "lost"),
    Choice(say("A tie"), "tied"),
]
DECK_RESHUFFLED = say("Deck reshuffled")
_RESULTS = {"won": say("You win"), "lost": say("The automa wins"), "tied": say("A tie")}


def _rolls(screen: Screen) -> list[str]:
    return [joined(": ", [as_label(name), ", ".join(faces)]) for name, faces in screen.rolls[-20:]]


def _orders(screen: Screen) -> list[Line]:
    return [Order(line) if isinstance(line, str) else line for line in screen.orders]


def changes(table: Table, screen: Screen) -> list[tuple[str, Any, Any]]:
    """Each counter in view that this screen has changed, with its old and new values."""
    counters = table.data.outline.counters
    return [
        (name, screen.before[name], value)
        for name, value in table.state.counters.items()
        if value != screen.before[name] and not counters[name].hidden
    ]


def _headline(table: Table, screen: Screen, title: str = "") -> str:
    outline, title = table.data.outline, title or screen.headline
    bot = translated(outline, outline.bots[screen.bot].name) if screen.bot else ""
    if bot and title and bot not in title:
        return joined(": ", [bot, title])
    own = translated(outline, outline.title)
    usual = {
        "setup": say("Set up") if outline.on.get("setup") or screen.orders else own,
        "round_start": say("Round {number}", number=table.state.round),
        "round_end": say("End of round {number}", number=screen.round),
        "end": say("Final scoring"),
    }
    return title or bot or screen.label or usual.get(screen.kind, own)


def _why_it_asks(screen: Screen) -> list[str]:
    return [*screen.why, say("What happens next depends on your answer.")]


def question(table: Table, screen: Screen, title: str, lines: Sequence[str]) -> Ask[bool]:
    return Ask(
        headline=_headline(table, screen, title),
        lines=[*_orders(screen), *lines],
        notes=_rolls(screen),
        picture=screen.picture,
        assumes=[*screen.assumes],
        replies=[Reply(say("Yes"), True), Reply(say("No"), False), *screen.exceptions],
        why=_why_it_asks(screen),
        topic="question",
    )


def before_a_question(table: Table, screen: Screen) -> Card:
    cue = say("A question follows.")
    card = screen.parts()
    card.update(lines=_orders(screen), why=_why_it_asks(screen), notes=_rolls(screen))
    replies = [NEXT, *screen.exceptions]
    return Card(headline=_headline(table, screen), replies=replies, cue=cue, topic="first", **card)


def choice(screen: Screen, text: str, choices: Sequence[Choice[T]]) -> Pick[T]:
    is_the_result = choices is OUTCOMES
    topic = "who won" if is_the_result else "choice"
    why = [say("Your answer goes into the records.")] if is_the_result else _why_it_asks(screen)
    return Pick(headline=text, lines=_orders(screen), choices=choices, why=why, topic=topic)


def number(screen: Screen, text: str, field: Field) -> Numbers:
    why = _why_it_asks(screen)
    return Numbers(headline=text, lines=_orders(screen), fields=[field], why=why, topic="number")


def _cue(table: Table, outlook: Outlook) -> str:
    """On the smallest panel the usual reply alone says that the player has a turn to take."""
    number = table.state.round
    return {
        "you": with_short(say("Then take your turn."), ""),
        "automa": say("The automa is next."),
        "turn": say("Its turn goes on."),
        "last turn": say("That was its last turn."),
        "setup": say("Set-up goes on."),
        "round_start": say("Round {number} is next.", number=number),
        "round_end": say("Round {number} ends.", number=number),
    }.get(outlook, say("The game ends."))


def _turn_tag(table: Table) -> str:
    """So that two like cards in a row can be told apart."""
    state, outline = table.state, table.data.outline
    counts_in_rounds = outline.has_rounds and outline.turns_per_round != "1"
    turn = state.turn_in_round if counts_in_rounds else state.turn
    return say("Turn {number}", number=turn) if turn else ""


def _replies(table: Table, outlook: Outlook) -> list[Any]:
    usual = TOOK_MY_TURN if outlook == "you" else NEXT
    return [usual, *(own_events(table, on_card=True) if table.state.between_turns else [])]


def standby(table: Table, outlook: Outlook) -> Card:
    return Card(headline="", cue=_cue(table, outlook), replies=_replies(table, outlook))


def _bookkeeping(table: Table, screen: Screen) -> None:
    counters = table.data.outline.counters
    notes = [] if screen.picture and len(screen.rolls) == 1 and _is_dice(screen) else _rolls(screen)
    for name, before, now in changes(table, screen):
        counter, outline = counters[name], table.data.outline
        label = translated(outline, counter.label)
        line: Deed | Change = Deed(joined(": ", [label, word(outline, now)]), counter.icon)
        if isinstance(before, int) and isinstance(now, int):
            line = Change(label, before, now, counter.icon)
        if counter.quiet:
            screen.why.append(text_of(line))
        else:
            screen.orders.append(line)
    if screen.is_cut_off:
        screen.notes.append(say("The text is cut off at {most} characters.", most=LONGEST_CARD))
    screen.notes[:0] = notes
    screen.why += _rolls(screen)


def _is_dice(screen: Screen) -> bool:
    return list(getattr(screen.picture, "faces", ())) == screen.rolls[0][1]


def card(table: Table, screen: Screen, outlook: Outlook) -> Card:
    state, outline = table.state, table.data.outline
    keepsake = screen.kind == "setup" and bool(screen.orders)
    opens = screen.kind == "setup" and screen.opens_the_game
    if opens:
        _describe_set_up(table, screen)
    screen.orders = _orders(screen) if keepsake or not opens else screen.orders
    meanings = meanings_on(outline, screen.words)
    screen.why[:] = [*meanings, *(each for each in screen.why if each not in meanings)]
    _bookkeeping(table, screen)
    if not opens and state.round != screen.round and screen.kind not in ("setup", "round_start"):
        screen.notes.append(say("It is now round {number}.", number=state.round))
    has_branches = any(table.data.cards[card].branches for _, card in screen.cards)
    is_blank = not (screen.orders or screen.notes or screen.picture)
    if is_blank and screen.follows_a_question and screen.kind == "turn":
        screen.orders.append(say("Nothing more happens."))
    elif is_blank and screen.kind == "turn" and (has_branches or not screen.headline):
        screen.orders.append(say("Nothing happens."))
    in_a_turn = screen.kind == "turn"
    tag = _turn_tag(table) if in_a_turn else ""
    screen.headline = joined("\t", filter(None, [_headline(table, screen), tag]))
    return screen.card(
        outline.title,
        icon=screen.icon or (outline.icon or "cards" if in_a_turn or opens else ""),
        replies=_replies(table, "automa" if screen.cue else outlook),
        cue=screen.cue or _cue(table, outlook),
        why=screen.why or [say("The pack's rules call for this now.")],
        shows_table=is_blank and not in_a_turn and screen.kind != "setup",
        sound=screen.sound,
        topic="card" if in_a_turn else screen.kind,
        keepsake=keepsake,
    )


def _describe_set_up(table: Table, screen: Screen) -> None:
    outline = table.data.outline
    if not (screen.orders or screen.headline):
        screen.headline = translated(outline, outline.title)
        screen.orders.append(say("The box plays the automa's turns."))
    takes = [take for step in table.data.all_steps for key, take in step.takes() if key != "move"]
    played = {take.source.deck for take in takes} | {bot.deck for bot in outline.bots.values()}
    decks = [d for n, d in table.state.decks.items() if outline.decks[n].shuffled and n in played]
    count, name = sum(len(deck.pile) + len(deck.discards) for deck in decks), level_of(table)
    level = [choice_label(outline, name)] if outline.levels else []
    if name.isdecimal():
        level = [say("Level {number}", number=name)]
    if count and draws_real_cards(table):
        by_hand = say_n("shuffle its {count} card yourself", "shuffle its {count} cards yourself")
        screen.notes.append(joined(": ", [*(level or [WHO_DRAWS]), by_hand.fill(count=count)]))
        screen.why.append(say("You draw the automa's cards, and the box asks which came up."))
    elif count:
        shuffled = say_n("{count} card shuffled", "{count} cards shuffled", count=count)
        screen.notes.append(joined(": ", [*level, shuffled]))
        screen.why.append(say("The box holds the automa's cards, and shuffles them for you."))
    elif level:
        screen.notes.append(level[0] if name.isdecimal() else joined(": ", [LEVEL, *level]))
    if FIRST_CARD not in outline.options and (first := table.options.get(FIRST_CARD)):
        screen.notes.append(say("The first card will be {card}.", card=first))


def stopped(table: Table, screen: Screen) -> Card:
    _bookkeeping(table, screen)
    return Card(
        headline=say("The pack is stuck"),
        lines=[say("Its rules go round and round, so the box has stopped them.")],
        icon="alert",
        cue=say("Undo, or play on."),
        why=[say("One press may do only so much. These were its last steps."), *screen.why[-8:]],
        sound="trouble",
        topic="stopped",
    )


def reshuffled(table: Table, deck: str, standing_by: Card) -> Card:
    count, pile = len(table.state.decks[deck].pile), pile_name(table, Place(deck=deck))
    size = say_n("{pile}: {count} card again.", "{pile}: {count} cards again.")
    return Card(
        headline=say("Reshuffled"),
        lines=[size.fill(pile=pile, count=count)],
        cue=standing_by.cue,
        replies=standing_by.replies[:1],
        why=[say("You asked for the drawn cards to be shuffled back in.")],
        topic="reshuffled",
    )


def rolled(die: str, faces: Sequence[str], standing_by: Card) -> Card:
    return Card(
        headline=roll_event(die).label,
        lines=[", ".join(faces)],
        cue=standing_by.cue,
        replies=standing_by.replies[:1],
        why=[say("You asked for this roll. It changes no counter.")],
        topic="rolled",
    )


def length_of_game(table: Table) -> str:
    return say_n("{count} turn", "{count} turns", count=table.state.turn)


def scores(yours: int, its: int) -> str:
    return say("{yours} to {its}", yours=yours, its=its)


def result(table: Table, screen: Screen, outcome: Result) -> Card:
    outline = table.data.outline
    if outcome.lowest_wins:
        screen.notes.append(say("The lower score wins."))
    if outcome.your_score is None:
        turns = table.state.turn
        lines: list[str] = [say_n("After {count} turn.", "After {count} turns.", count=turns)]
        screen.notes += [
            joined(
                "\t",
                [translated(outline, counter.label), word(outline, table.state.counters[name])],
            )
            for name, counter in table.data.outline.counters.items()
            if not counter.hidden
        ]
    else:
        lines = [
            joined("\t", [say("You"), str(outcome.your_score)]),
            joined("\t", [say("Automa"), str(outcome.automa_score)]),
        ]
    return Card(
        headline=_RESULTS[outcome.outcome],
        icon="trophy" if outcome.outcome == "won" else "flag",
        lines=[*lines, *map(text_of, screen.orders)],
        notes=screen.notes,
        why=screen.why or [say("The pack's rules end the game here.")],
        sound=screen.sound,
        topic="result",
        keepsake=True,
        result=outcome,
    )
