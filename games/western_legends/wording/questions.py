"""What the box cannot see, and has to ask."""

from collections.abc import Mapping

from games.kit import Ask, Choice, Event, Field, Numbers, Pick, Reply, say, with_short
from games.western_legends.board import HIDEOUTS, Place
from games.western_legends.state import State
from games.western_legends.wording import icons, names, replies
from games.western_legends.wording.report import Report
from games.western_legends.wording.turns import its_headline

_EFFECTS = [
    Choice(say("Takes a wound"), "wound", icon=icons.WOUNDS),
    Choice(say("Discards a card"), "discard", icon=icons.CARDS),
    Choice(say("Loses $10"), "lose money", icon=icons.MONEY),
    Choice(say("Gives you a card"), "give card", icon=icons.CARDS),
    Choice(say("Shows you all cards"), "show hand", icon="eye"),
    Choice(say("Loses a nugget"), "lose nugget", icon=icons.NUGGETS),
    Choice(say("Loses 1 LP"), "lose lp", icon=icons.LP),
    Choice(say("Gains 1 LP"), "gain lp", icon=icons.LP),
    Choice(say("Gains $10"), "gain money", icon=icons.MONEY),
    Choice(say("Draws a card"), "draw", icon=icons.CARDS),
    Choice(say("Heals a wound"), "heal", icon=icons.DOCTOR),
]


def sheriff_there(state: State, report: Report) -> Ask[bool]:
    lines, why = report.before_a_question()
    question = say("Is the Sheriff in {name}'s space?", name=names.automa(state))
    question = with_short(question, say("Is the Sheriff with {name}?", name=names.automa(state)))
    attacks = say("{name} is Wanted, so the Sheriff attacks if he is there.")
    no: str = with_short(say("No Sheriff is there"), say("No"))
    if replies.SHERIFF_IS_IN in lines:  # or else two of the replies could be true
        no = with_short(say("No, he is in his Office"), say("No, in his Office"))
        elsewhere = replies.SHERIFF_IS_OUT._replace(label=say("No, he is out elsewhere"))
        is_in = replies.SHERIFF_IS_IN._replace(exception=elsewhere)
        lines = [is_in if line == replies.SHERIFF_IS_IN else line for line in lines]
    return Ask(
        topic="sheriff there",
        headline=its_headline(state),
        icon=icons.FIGURE,
        lines=[*lines, question],
        replies=[
            Reply(no, False),
            Reply(say("The Sheriff is there"), True, icons.SHERIFF),
        ],
        why=[attacks.fill(name=names.automa(state)), *why],
    )


def is_it_outside_town(state: State, report: Report) -> Ask[bool]:
    lines, why = report.before_a_question()
    question = say("Is {name} at a location outside town, such as a mine, ranch or hideout?")
    return Ask(
        topic="outside town",
        headline=its_headline(state, say("Turn's end")),
        icon=icons.STORY,
        lines=[*lines, question.fill(name=names.automa(state))],
        replies=[Reply(say("No"), False), Reply(say("Yes"), True, "map-marker")],
        why=[say("A story's trigger depends on it. An empty space is no location."), *why],
    )


def _how_much(state: State, report: Report, topic: str, question: str, field: Field) -> Numbers:
    name = names.automa(state)
    takes = say(
        "{name} takes half your nuggets while holding 2 or fewer, or $120."
        " Otherwise {name} takes half your money."
    )
    return Numbers(
        topic=topic,
        headline=say("{name} robs you", name=name),
        icon=icons.FIGHT,
        lines=[*report.before_a_question().lines, question],
        fields=[field],
        why=[takes.fill(name=name)],
    )


def your_nuggets(state: State, report: Report) -> Numbers:
    field = Field(say("Your nuggets"), 0, range(7), key="nuggets", icon=icons.NUGGETS)
    return _how_much(state, report, "your nuggets", say("Set how many you hold."), field)


def your_money(state: State, report: Report) -> Numbers:
    """Rounded up to $20, since half of either sum is the same."""
    sums = range(0, 121, 20)
    labels = [say("${low} or ${high}", low=n - 10, high=n) if n else names.money(0) for n in sums]
    field = Field(say("Your money"), 20, sums, labels, key="money", icon=icons.MONEY)
    return _how_much(state, report, "your money", say("Set the sum that you hold."), field)


def your_cattle(state: State) -> Pick[Place | None]:
    return Pick(
        topic="your cattle",
        headline=say("{name} robs you", name=names.automa(state)),
        icon=icons.CATTLE,
        lines=[say("Do you carry cattle?")],
        choices=[
            Choice(say("No"), None),
            Choice(say("Yes, a green token"), Place.MESITO_RANCH),
            Choice(say("Yes, a blue token"), Place.SUNNY_RANCH),
        ],
        why=[say("A robber with no cattle takes the victim's. The colour decides the ranch.")],
    )


def nearest_bandit(state: State, report: Report) -> Pick[object]:
    """The hideouts run from the north-west, which is how the rules break a tie."""
    lines, why = report.before_a_question()
    name = names.automa(state)
    which = say(
        "Which bandit is nearest to {name}? On a tie, pick the one listed first.", name=name
    )
    return Pick(
        topic="nearest bandit",
        headline=its_headline(state, say("Which bandit?")),
        icon=icons.BANDIT,
        lines=[*lines, which],
        choices=[
            *(Choice(names.PLACES[hideout], hideout) for hideout in HIDEOUTS),
            Choice(say("No bandit is left"), "none"),
            Choice(replies.I_AM_WANTED.label, replies.I_AM_WANTED),
        ],
        why=[say("Count the spaces from {name} to each hideout with a bandit.", name=name), *why],
    )


def your_loot(state: State, money: int, nuggets: int) -> Pick[bool]:
    return Pick(
        topic="loot",
        headline=say("You rob {name}", name=names.automa(state)),
        icon=icons.FIGHT,
        lines=[say("What do you steal?")],
        choices=[
            Choice(names.money(money), True, icon=icons.MONEY),
            Choice(names.nuggets(nuggets), False, icon=icons.NUGGETS),
        ],
        why=[say("You take half the money or half the nuggets, rounded up.")],
    )


def take_its_cattle(state: State) -> Pick[bool]:
    return Pick(
        topic="its cattle",
        headline=say("{name}'s cattle", name=names.automa(state)),
        icon=icons.CATTLE,
        lines=[say("You may take them too, if you carry none.")],
        choices=[Choice(say("Take them"), True), Choice(say("Leave them"), False)],
        why=[say("A robber may take a cattle token as well.")],
    )


def where_is_the_sheriff(state: State) -> Pick[str]:
    name = names.automa(state)
    return Pick(
        topic="sheriff where",
        headline=say("Where is the Sheriff?"),
        icon=icons.SHERIFF,
        choices=[
            Choice(say("Out on the board"), "out"),
            Choice(say("In his Office"), "office"),
            Choice(say("He reached {name}", name=name), "automa"),
        ],
        why=[say("He attacks {name} only while {name} is Wanted.", name=name)],
    )


def are_you_wanted() -> Pick[bool]:
    return Pick(
        topic="are you wanted",
        headline=say("Are you Wanted?"),
        icon=icons.WANTED,
        choices=[
            Choice(replies.I_AM_WANTED.label, True),
            Choice(replies.I_AM_NOT_WANTED.label, False),
        ],
        why=[say("You are Wanted while your cube is on the Wanted track.")],
    )


def your_weapon() -> Pick[bool]:
    return Pick(
        topic="your weapon",
        headline=say("Your weapon"),
        icon=icons.FIGHT,
        choices=[Choice(replies.UPGRADED.label, True), Choice(replies.PLAIN.label, False)],
        why=[say("Only the weapon that you have equipped counts.")],
    )


def which_effect(state: State) -> Pick[str]:
    return Pick(
        topic="which effect",
        headline=say("What happens to {name}?", name=names.automa(state)),
        icon=icons.FIGURE,
        choices=_EFFECTS,
        why=[say("Your cards, items and ability affect the automa as they would a player.")],
    )


def his_card(deeds: Mapping[str, Event]) -> Pick[str]:
    choices = [Choice(event.label, deed, icon=event.icon) for deed, event in deeds.items()]
    return Pick(
        topic="his card",
        headline=say("What did his card do?"),
        icon=icons.MAN_IN_BLACK,
        choices=[*choices, Choice(say("None of these"), "none")],
        why=[say("This is for a card of the Man in Black's that you have not yet reported.")],
    )


def who_reached_the_target(length: str, now: int, rounds: Mapping[str, int]) -> Pick[str]:
    """`rounds` has the round of each turn in which it can have happened."""
    mine, his = (
        (say("I did, in round {number}"), icons.YOU),
        (say("Man in Black, round {number}"), icons.MAN_IN_BLACK),
    )
    turns = {"you": mine, "him": his, "you earlier": mine, "him earlier": his}
    choices = [
        Choice(words.fill(number=rounds[who]), who, icon=icon)
        for who, (words, icon) in turns.items()
        if who in rounds
    ]
    return Pick(
        topic="who ended",
        headline=say("Who reached {length} LP?", length=length),
        icon=icons.END,
        lines=[say("This is round {number}.", number=now)],
        choices=choices,
        why=[say("The round after the one in which it was reached is the last.")],
    )
