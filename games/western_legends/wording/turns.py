"""Set-up, the card of each player's turn, and the result of an event."""

from dataclasses import replace

from games.kit import Card, Change, Deed, Line, Order, joined, say, with_short
from games.western_legends.board import CHARACTERS, HIDEOUTS
from games.western_legends.state import State, Table
from games.western_legends.wording import icons, names, places, voices
from games.western_legends.wording.beliefs import beliefs
from games.western_legends.wording.report import Report

NOTED = say("Noted")
NEXT_TO_ACT = {
    "automa again": say("{name}'s turn goes on."),
    "you": say("Your turn is next."),
    "him": say("The Man in Black plays next."),
    "story": say("A story is full."),
}


def cue(state: State, next_to_act: str) -> str:
    """On the smallest panel, the next card's title says it."""
    return with_short(NEXT_TO_ACT[next_to_act].fill(name=names.automa(state)), "")


def _round(number: int) -> str:
    return say("Round {number}", number=number)


def its_headline(state: State, tag: str = "") -> str:
    """The tag counts its actions, unless another is given."""
    count = with_short(say("Action {number} of {total}"), say("{number} of {total}"))
    number = state.actions_taken
    tag = tag or count.fill(number=number, total=number + state.actions_left)
    return joined("\t", [say("{name}'s turn", name=names.automa(state)), tag])


def outcome(report: Report, standby: Card, topic: str, headline: str = "") -> Card:
    """All that is left to tell of a move, with the cue and replies of whoever's turn it is."""
    lines, why = report.at_the_end()
    if not any(isinstance(line, Order | Change) for line in lines):
        lines.append(say("There is nothing to move."))
    usual, *others = standby.replies
    return Card(
        topic=topic,
        headline=headline or report.headline,
        lines=lines,
        cue=standby.cue,
        replies=[usual, *report.objections, *others],
        why=why,
    )


def its_actions(state: State, report: Report, standby: Card) -> Card:
    if state.actions_left:
        card = outcome(report, standby, "action", its_headline(state))
    else:
        card = outcome(report, standby, "turn", its_headline(state, _round(state.turn)))
    return replace(card, icon=icons.FIGURE)


def your_turn(state: State, report: Report, standby: Card, tag: str) -> Card:
    number = state.turn + (not state.automa_first)
    is_last = state.last_turn is not None and number >= state.last_turn
    title = say("Your last turn") if is_last else say("Your turn")
    lines, why = report.at_the_end()
    known = [deed for each in beliefs(state) if (deed := Deed(*each)) not in lines]
    reminder = with_short(
        say("Tell the box of fights, poker and story discs."),
        say("Report fights, poker, discs"),
    )
    return replace(
        standby,
        topic="your turn",
        headline=joined("\t", [title, tag or _round(number)]),
        icon=icons.YOU,
        lines=[*lines, reminder, *known],
        why=[
            *why,
            say(
                "Play your turn on the board. The box plays the other side of a fight or of poker."
            ),
            say("It must hear of your story discs, to know when a story is full."),
        ],
    )


def his_turn(state: State, report: Report, standby: Card, *, again: bool) -> Card:
    name = names.automa(state)
    order = say("Draw and play his card,\nif you have not yet.")
    if not again:
        order = say("Draw and play his card.")
    lines, _ = report.at_the_end()
    return replace(
        standby,
        topic="his turn",
        headline=joined("\t", [say("Man in Black"), _round(state.turn)]),
        icon=icons.MAN_IN_BLACK,
        lines=[*lines, Order(order, icons.MAN_IN_BLACK)],
        notes=[say("Tell the box if it hits {name}, or if he fights you.", name=name)],
        why=[
            say("You draw his real cards. The box needs only what they do to {name}.", name=name),
            say("{name} counts as absent from his poker game.", name=name),
        ],
    )


def it_starts(state: State, standby: Card) -> Card:
    name = names.automa(state)
    return replace(
        standby,
        topic="it starts",
        headline=say("{name} goes first", name=name),
        icon=icons.FIGURE,
        lines=[say("Each card tells what {name} did, and then what to move.", name=name)],
        why=[say("Our ruling: whoever is more Wanted starts, or else you.")],
    )


def set_up(table: Table) -> Card:
    state, name = table.state, names.automa(table.state)
    game = say(
        "Set up for 2 players\nand {length} LP, with the Man in Black and legendary tokens.",
        length=table.options["length"],
    )
    pieces = say("Give {name} a figure,\na ring, 2 cubes and 2 story discs.", name=name)
    lines: list[Line] = [
        Order(game, "account-group"),
        Deed(say("The automa: {character}.", character=CHARACTERS[state.character]), icons.FIGURE),
        Deed(voices.greeting(state), icons.FIGURE),
        Order(pieces, icons.FIGURE),
        Order(places.MOVE_TO[state.location].fill(name=name), "map-marker"),
    ]
    if state.location in HIDEOUTS:
        lines.append(Order(say("Put no bandit there."), icons.BANDIT))
    cubes = say("Put {name}'s cubes\non 0 LP and on {side}.")
    if not (state.marshal or state.wanted):
        cubes = say("Put {name}'s LP cube\non 0. Keep the other cube off the tracks.")
    order = say("You play first, then {name}, then the Man in Black.")
    if state.automa_first:
        order = say("{name} plays first, then you, then the Man in Black.")
    return Card(
        topic="setup",
        headline=say("Set-up"),
        lines=[*lines, Order(cubes.fill(name=name, side=names.side(state)), icons.LP)],
        notes=[
            order.fill(name=name),
            say("The box holds {name}'s money, cards, items and tokens.", name=name),
            say("Tell the box of your fights, poker games and story discs."),
        ],
        why=[
            say("The automa's character is random, but never yours. Its ability is ignored."),
            say("Starting kits come from a single source, and pay no track rewards."),
            say("Our ruling: whoever is more Wanted starts, or else you."),
        ],
        keepsake=True,
    )
