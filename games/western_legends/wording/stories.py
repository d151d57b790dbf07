"""Story discs, full stories and their triggers. Each pair is for the left story and the right."""

from games.kit import Card, Choice, Event, Phrase, Pick, Reply, say, say_n, with_short
from games.western_legends.board import SHERIFF, Trigger
from games.western_legends.state import State
from games.western_legends.wording import icons, names, phrases, replies
from games.western_legends.wording.report import Report

TRIGGER_CHOICES = [Choice(words, trigger) for trigger, words in names.TRIGGERS.items()]
IS_FULL = say("Left story is full"), say("Right story is full")
DISC_NOTED = say("Left disc noted"), say("Right disc noted")
_WHICH_TRIGGER = say("Which trigger shows on it?")

_PUT = (
    say_n(
        "Put {name}'s disc\non the left story.",
        "Put {count} discs of {name}'s\non the left story.",
    ),
    say_n(
        "Put {name}'s disc\non the right story.",
        "Put {count} discs of {name}'s\non the right story.",
    ),
)
_TAKE = (
    say_n(
        "Take {name}'s disc\noff the left story.",
        "Take {count} discs of {name}'s\noff the left story.",
    ),
    say_n(
        "Take {name}'s disc\noff the right story.",
        "Take {count} discs of {name}'s\noff the right story.",
    ),
)
_MOVE = (
    say("Move {name}'s disc\nfrom the right story to the left."),
    say("Move {name}'s disc\nfrom the left story to the right."),
)
PUT_DISCS = [Phrase(_PUT[side], undo=_TAKE[side], icon=icons.STORY) for side in (0, 1)]
TAKE_DISCS = [Phrase(_TAKE[side], undo=_PUT[side], icon=icons.STORY) for side in (0, 1)]
MOVE_DISC = [Phrase(_MOVE[side], undo=_MOVE[1 - side], icon=icons.STORY) for side in (0, 1)]
TRIGGER_MET = Phrase(why=say("Trigger met: {trigger}."))
BOTH_TRIGGERED = Phrase(why=say("Of two, the fuller story or the left gets the disc."))
YOUR_DISC = Phrase(why=say("The box counts your discs, to know when a story is full."))

LATE_DISC = [
    Phrase(
        headline=say("Your earlier disc"),
        deed=words,
        icon=icons.STORY,
        why=say("Your disc counts from the turn in which you placed it."),
    )
    for words in (say("Noted on the left story."), say("Noted on the right story."))
]
SKIP_WHAT_IS_DONE = Phrase(note=say("Skip what you did already."))
AFTER_YOUR_ACTIONS = Phrase(note=say("Do this after your actions."))
RESOLVE_IT_NOW = Phrase(
    note=say(
        "If you resolved it then, skip these orders. If not, do them now. {name}'s turn stands."
    )
)
DISC_CHOSEN_AGAIN = Phrase(
    why=say("The box chose the story for {name}'s last disc again. All else stands.")
)
CHECK_ITS_PIECES = Phrase(
    order=say("Check {name}'s pieces:\n{place}, {lp}\xa0LP, {side}."), icon=icons.FIGURE
)
DISCS_NOW = Phrase(note=say("{name}'s discs: {left} on the left story, {right} on the right."))

_UNREAD = say("Undo the story's reward\nand its bandits.")
REWARD_IS_YOURS = Phrase(
    order=say("Read the story,\ntake its reward and add its bandits."),
    why=say(
        "{name} ignores the reward, whomever it names. Bandits appear at each free hideout shown."
    ),
    undo=_UNREAD,
    icon=icons.STORY,
)
NO_REWARD = Phrase(
    order=say("Read the story,\nand add its bandits. With no disc there, you take no reward."),
    why=say(
        "Our ruling: with no disc there you take no reward, as in the base game. Text for those"
        " who did not contribute still applies to you."
    ),
    undo=_UNREAD,
    icon=icons.STORY,
)
GAINS_TOKENS = Phrase(
    deed=say_n(
        "{name} gains {count} legendary token, which the box holds.",
        "{name} gains {count} legendary tokens, which the box holds.",
    ),
    icon=icons.LP,
)
DISCARD_STORY = Phrase(
    order=say("Discard the story,\nand return its discs."),
    undo=say("Put the last story back,\nwith its discs."),
    icon=icons.STORY,
)
REPLACE_STORY = DISCARD_STORY._replace(
    order=say("Discard the story,\nreturn its discs and reveal the next story.")
)

_STAYS = say("Leave the Sheriff\nwhere he is.")
SHERIFF_IDLE = Phrase(
    _STAYS,
    icon=icons.SHERIFF,
    why=say("Nobody is Wanted, so the Sheriff stays."),
)
SHERIFF_KEPT_OFF = Phrase(
    _STAYS,
    icon=icons.SHERIFF,
    why=say("You are both Wanted and on one space, so the Sheriff stays."),
)
SHERIFF_STAYED = Phrase(_STAYS, icon=icons.SHERIFF)


def _sheriff_moves(order: str, why: str) -> Phrase:
    return Phrase(order, why=why, undo=phrases.SHERIFF_BACK, icon=icons.SHERIFF)


SHERIFF_AWAY = _sheriff_moves(
    say("Move the Sheriff\naway from {name}, as far as the story says."),
    say("Only {name} is Wanted. He ends as far from {name} as he can."),
)
SHERIFF_TOWARD_YOU = _sheriff_moves(
    say("Move the Sheriff\ntoward you, as far as the story says."),
    say("He takes the shortest way, around a Wanted {name}."),
)
YOU_MOVE_SHERIFF = _sheriff_moves(
    say("Move the Sheriff\nwhere you like, as far as the story says."),
    say("You filled the story, so you move him."),
)
NO_FIGHT_YET = Phrase(note=say("If he reaches anyone, do not fight yet. The box will ask."))
REPORT_WHERE_HE_ENDS = Phrase(
    note=say("If he ends in his Office or with {name}, choose this reply afterwards: {reply}.")
)


def first_trigger(side: int) -> Pick[Trigger]:
    return Pick(
        topic=f"trigger {side}",
        headline=names.STORIES[side],
        icon=icons.STORY,
        lines=[_WHICH_TRIGGER],
        choices=TRIGGER_CHOICES,
        why=[say("The box checks both triggers at the end of each of the automa's turns.")],
    )


def full_story(report: Report, side: int, events: list[Event], *, is_the_last: bool) -> Card:
    lines, why = report.before_a_question()
    return Card(
        topic="story",
        facts={"side": side, "is the last": is_the_last},
        headline=IS_FULL[side],
        icon=icons.STORY,
        lines=lines,
        replies=[replies.DONE, *report.take_objections(), *events],
        why=why,
    )


def next_trigger(report: Report, side: int) -> Pick[Trigger]:
    return Pick(
        topic=f"trigger {side}",
        headline=names.STORIES[side],
        icon=icons.STORY,
        lines=[*report.before_a_question().lines, _WHICH_TRIGGER],
        choices=TRIGGER_CHOICES,
        why=[say("The story beneath has a trigger of its own, which the automa must know.")],
    )


def where_did_he_end(state: State) -> Card:
    """It ends the story's move, so that a fight with him is a move of its own."""
    office, automa = replies.SHERIFF_IS_AT.values()
    fight = replies.I_FIGHT[SHERIFF]._replace(label=say("He reached me"), icon="", group="")
    reached = [replies.filled(automa, name=names.automa(state))] if state.wanted else []
    reached += [fight] if state.you_wanted else []
    return Card(
        topic="sheriff now",
        headline=names.FOES[SHERIFF],
        icon=icons.SHERIFF,
        lines=[say("Where is he now, after the story's move?")],
        replies=[
            Reply(with_short(say("Elsewhere on the board"), say("Elsewhere")), None),
            office,
            *reached,
        ],
        why=[say("He attacks a Wanted player whose space he enters.")],
    )


def which_story() -> Pick[int]:
    return Pick(
        topic="which story",
        headline=say("Your earlier disc"),
        icon=icons.STORY,
        lines=[say("Where did you put it on your last turn?")],
        choices=[Choice(words, side) for side, words in enumerate(names.STORIES)],
        why=[say("The box will say only what that changes on the board.")],
    )
