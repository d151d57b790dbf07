"""What the box takes to be so on the board, for the table view and the player's turn."""

from games.kit import Belief, say, with_short
from games.western_legends.board import Place
from games.western_legends.state import LEFT, RIGHT, State
from games.western_legends.wording import icons, names

_ITS_DISC = (
    with_short(say("{name} has a disc on the left story."), say("Left story: {name}'s disc")),
    with_short(say("{name} has a disc on the right story."), say("Right story: {name}'s disc")),
)
_YOUR_DISC = (
    with_short(say("You have a disc on the left story."), say("Left story: your disc")),
    with_short(say("You have a disc on the right story."), say("Right story: your disc")),
)
_FULL = say("The left story is full."), say("The right story is full.")


def beliefs(state: State) -> list[Belief]:
    """The Sheriff in his Office matters only while somebody is Wanted."""
    held = [Belief(say("You are Wanted."), icons.WANTED)] if state.you_wanted else []
    if state.sheriff_out:
        held.append(
            Belief(
                with_short(say("The Sheriff has left his Office."), say("The Sheriff is out.")),
                icons.SHERIFF,
            )
        )
    elif state.wanted or state.you_wanted:
        held.append(Belief(say("The Sheriff is in his Office."), icons.SHERIFF))
    for side in LEFT, RIGHT:
        if (story := state.stories[side]).all_discs:
            words = _FULL if story.is_full else _ITS_DISC if story.discs else _YOUR_DISC
            held.append(Belief(words[side].fill(name=names.automa(state)), icons.STORY))
    return held


def its_place(state: State) -> Belief:
    name = names.automa(state)
    if state.location == Place.YOU:
        return Belief(say("{name} is where you last met.", name=name), "map-marker")
    words = say("{name} is at {place}.", name=name, place=names.PLACES[state.location])
    return Belief(words, "map-marker")
