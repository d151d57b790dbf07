"""Set-up, the card of each player's turn, and the result of an event."""

from dataclasses import replace

from games.kit import Card, Change, Deed, Line, Order, joined, say, with_short
from games.western_legends.board import CHARACTERS, HIDEOUTS
from games.western_legends.state import State, Table
from games.western_legends.wording import icons, names, places, voices
from games.western_legends.wording.beliefs import beliefs
from games.western_legends.wording.report import Report

NOTED = say("Noted")
_WHAT_TO_REPORT = say(
    "Tell the box before any fight or poker, when you place a story disc or become Wanted, and at"
    " {length}\xa0LP."
)
_HIS_CARD_BACK = say("Put his card back\non top of his deck, and take back what it did.")
NEXT_TO_ACT = {
    "automa again": say("{name}'s turn goes on."),
    "you": say("Your turn is next."),
    "him": say("The Man in Black plays next."),
    "story": say("A story is full."),
}


def cue(state: State, next_to_act: str) -> str:
    """On the smallest panel, the next card's title says it."""
    return with_short(NEXT_TO_ACT[next_to_act].fill(name=names.automa(state)), "")


def _round(state: State) -> str:
    return say("Last round") if state.is_last_round else say("Round {number}", number=state.round)


def its_headline(state: State, tag: str = "") -> str:
    """The tag counts its actions, unless another is given."""
    count = with_short(say("Action {number} of {total}"), say("Action {number}"))
    number = state.actions_taken
    tag = tag or count.fill(number=number, total=number + state.actions_left)
    return joined("\t", [say("{name}'s turn", name=names.automa(state)), tag])


def outcome(report: Report, standby: Card, topic: str, headline: str = "") -> Card:
    """All that is left to tell of a move, with the cue and replies of whoever's turn it is."""
    lines, why = report.at_the_end()
    if not any(isinstance(line, Order | Change) for line in lines):
        lines.append(report.nothing_to_move)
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
        card = outcome(report, standby, "turn", its_headline(state, _round(state)))
    return replace(card, icon=icons.FIGURE)


def _in_brief(state: State) -> str:
    """What the player weighs before an attack."""
    full = say("{name} has {lp}\xa0LP, ${money}, {nuggets} and {cards}.")
    return with_short(full, say("{name} {lp} LP, ${money}, {nuggets}")).fill(
        name=names.automa(state),
        lp=state.lp,
        money=state.money,
        nuggets=names.nuggets(state.nuggets),
        cards=names.cards(len(state.hand)),
    )


def _reminder(table: Table, *, has_news: bool) -> str:
    """The LP target matters only until the end is triggered."""
    full, short = (
        _WHAT_TO_REPORT,
        say("Report fights and poker first, and any disc or {length}\xa0LP."),
    )
    if table.state.last_turn is not None:
        full = say("Tell the box before any fight or poker, and when you place a story disc.")
        short = say("Report fights and poker first, and any story disc.")
    return with_short(full, "" if has_news else short).fill(length=table.options["length"])


def your_turn(table: Table, report: Report, standby: Card, tag: str) -> Card:
    """In brief, news takes the place of the reminder, and the tag says that you are Wanted."""
    state = table.state
    title = say("Your last turn") if state.is_last_round else say("Your turn")
    number = say("Round {number}", number=state.round)
    wanted = (
        say("Wanted") if state.is_last_round else say("Wanted, round {number}", number=state.round)
    )
    wanted = with_short(number, wanted)
    tag = tag or (wanted if state.you_wanted else number)
    lines, why = report.at_the_end()
    known = [Deed(words, icon) for words, icon in beliefs(state)]
    known = [
        deed if deed.icon == icons.SHERIFF else deed._replace(words=with_short(deed.words, ""))
        for deed in known
        if deed not in lines
    ]
    return replace(
        standby,
        topic="your turn",
        headline=joined("\t", [title, tag]),
        icon=icons.YOU,
        shows_table=True,
        table_lines=0,
        lines=[*lines, _in_brief(state), *known, _reminder(table, has_news=bool(lines))],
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
    order = say("Finish his turn.\nHe plays only one card.")
    if not again:
        order = with_short(say("Draw and play his card."), say("Play his top card."))
    lines, _ = report.at_the_end()
    return replace(
        standby,
        topic="his turn",
        headline=joined("\t", [say("Man in Black"), _round(state)]),
        icon=icons.MAN_IN_BLACK,
        lines=[*lines, Order(order, icons.MAN_IN_BLACK, "" if again else _HIS_CARD_BACK)],
        notes=[
            say("Tell the box before he fights, or if his card wounds, or takes money or cards.")
        ],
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
    held = say("Take no money, cards, items or tokens for {name}: the box holds them.", name=name)
    lines.append(Deed(held, icons.MONEY))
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
            say("Move a cube only when a bold line says so."),
            say("{name} may move 3 times in a turn. The box skips to the last place.", name=name),
            _WHAT_TO_REPORT.fill(length=table.options["length"]),
        ],
        why=[
            say("The automa's character is random, but never yours. Its ability is ignored."),
            say("Starting kits come from a single source, and pay no track rewards."),
            say("Our ruling: whoever is more Wanted starts, or else you."),
        ],
        keepsake=True,
    )
