"""The automa jumps straight to a place, where the Sheriff may be waiting."""

from games.kit import Flow
from games.western_legends.automa import Automa
from games.western_legends.board import SHERIFF, Place
from games.western_legends.fights import fight_npc
from games.western_legends.wording import phrases, questions, replies


class ActionForfeitedError(Exception):
    """It was arrested on the way."""


def travel(automa: Automa, place: Place) -> Flow[None]:
    """Nothing of the action is rolled or shown until it is known to have missed the Sheriff."""
    state, enters = automa.state, place != automa.state.location
    state.location = place
    if not (enters and state.wanted):
        return
    if state.sheriff_out:
        yield from _ask_after_sheriff(automa)
    else:
        automa.tell(phrases.SHERIFF_IS_NO_THREAT)
        automa.report.assume_of_the_deeds(replies.SHERIFF_IS_IN)


def come_to_you(automa: Automa) -> Flow[None]:
    """The player may be anywhere, even in the Sheriff's Office."""
    state, report = automa.state, automa.report
    enters = not (automa.came_to_you and state.location == Place.YOU)
    if enters and report.figure == Place.YOU:
        report.figure = None  # the player may have moved on
    state.location, automa.came_to_you = Place.YOU, True
    if enters and state.wanted:
        yield from _ask_after_sheriff(automa)


def _ask_after_sheriff(automa: Automa) -> Flow[None]:
    """A question, since an objection would give the orders so far a second time."""
    if (yield from questions.sheriff_there(automa.state, automa.report)):
        automa.action.met_sheriff = True
        if not face_sheriff(automa):
            raise ActionForfeitedError


def face_sheriff(automa: Automa) -> bool:
    """Whether it stays free."""
    if not fight_npc(automa, SHERIFF):
        automa.be_arrested()
        return False
    automa.send_sheriff_home()
    return True
