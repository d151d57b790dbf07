"""The labels and choices of Status."""

from games.kit import Card, Choice, say
from games.western_legends.board import RANCHES, Place
from games.western_legends.state import State
from games.western_legends.wording import icons, names

_LINES = {
    "lp": (say("{name}'s LP"), icons.LP),
    "marshal": (say("{name}'s Marshal"), icons.MARSHAL),
    "wanted": (say("{name}'s Wanted"), icons.WANTED),
    "money": (say("{name}'s money"), icons.MONEY),
    "nuggets": (say("{name}'s nuggets"), icons.NUGGETS),
    "wounds": (say("{name}'s wounds"), icons.WOUNDS),
    "cards": (say("{name}'s cards"), icons.CARDS),
    "cattle": (say("{name}'s cattle"), icons.CATTLE),
    "location": (say("{name}'s place"), "map-marker"),
    "weapon": (say("{name}'s weapon"), icons.FIGHT),
    "items": (say("{name}'s items"), icons.STORE),
    "upgraded": (say("{name}'s upgrades"), icons.STORE),
    "tokens": (say("{name}'s tokens"), icons.LP),
    "sheriff_out": (say("The Sheriff"), icons.SHERIFF),
    "you_wanted": (say("You are Wanted"), icons.YOU),
    "your_upgrade": (say("Your weapon"), icons.YOU),
    "character": (say("The automa"), icons.FIGURE),
    "turn": (say("{name}'s turns so far"), "timer-sand"),
    "last_turn": (say("Last round"), icons.END),
}
SIDES = say("Left trigger"), say("Right trigger")
PLACES = [Choice(name, place) for place, name in names.PLACES.items()]
CATTLE: list[Choice[Place | None]] = [
    Choice(say("None"), None),
    *(Choice(names.COLOURS[ranch], ranch) for ranch in RANCHES),
]
SHERIFF = Choice(say("In his Office"), False), Choice(say("Out on the board"), True)
WEAPONS = Choice(say("Not upgraded"), False), Choice(say("Upgraded"), True)
NOTHING = Choice(say("Nothing"), None)
NO_END = Choice(say("Not triggered"), None)
_ITS_DISCS = say("Left story: {name}'s discs"), say("Right story: {name}'s discs")
_YOUR_DISCS = say("Left story: your discs"), say("Right story: your discs")


def label(state: State, key: str) -> str:
    return _LINES[key][0].fill(name=names.automa(state))


def before_bonuses(state: State) -> str:
    return say("{name}'s LP before bonuses", name=names.automa(state))


def icon(key: str) -> str:
    """The lines that have none of their own are the stories'."""
    return _LINES[key][1] if key in _LINES else icons.STORY


def discs(state: State, side: int) -> tuple[str, str]:
    return _ITS_DISCS[side].fill(name=names.automa(state)), _YOUR_DISCS[side]


def add(item: str) -> str:
    return say("Add {item}", item=names.item(item))


def remove(item: str) -> str:
    return say("Remove {item}", item=names.item(item))


def ending(state: State, number: int) -> Choice[int]:
    words = {state.round: say("{number} (this one)"), state.round + 1: say("{number} (the next)")}
    return Choice(words[number].fill(number=number) if number in words else str(number), number)


def trigger_set(state: State, side: int) -> Card:
    words = say("It counts from now on. {name}'s earlier turns stand, so move no disc.")
    return Card(
        headline=SIDES[side], icon=icons.STORY, lines=[words.fill(name=names.automa(state))]
    )


def last_round_set(state: State) -> Card:
    if state.last_turn is None:
        words = say("The end is not triggered, so the game goes on.")
    elif not state.is_last_round:
        words = say(
            "Round {last} is the last. This is round {now}.", last=state.last_turn, now=state.round
        )
    elif state.seat == "you":
        words = say("This is your last turn.")
    else:
        words = say("This is the last round.")
    return Card(headline=label(state, "last_turn"), icon=icons.END, lines=[words])
