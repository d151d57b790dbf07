"""The automa jumps straight to a place, where the Sheriff may be waiting."""

from games.kit import Assumption, Flow
from games.western_legends.board import SHERIFF, Place
from games.western_legends.fights import fight_npc
from games.western_legends.mat import Mat
from games.western_legends.wording import names, phrases, questions, replies


class ActionForfeitedError(Exception):
    """It was arrested on the way."""


def travel(mat: Mat, place: Place) -> Flow[None]:
    """Nothing of the action is rolled or shown until it is known to have missed the Sheriff."""
    state, enters = mat.state, place != mat.state.location
    state.location = place
    mat.tell(phrases.GOES, place=names.PLACES[place])
    if not (enters and state.wanted):
        return
    if _is_said_to_be_there(mat):
        _meet_sheriff(mat)
    elif state.sheriff_out:
        yield from _ask_after_sheriff(mat)
    else:
        mat.account.assume(replies.SHERIFF_IS_IN)


def come_to_you(mat: Mat) -> Flow[list[Assumption]]:
    """Returns what the fight's first card must name, to spare a question about the Sheriff."""
    state = mat.state
    enters = not (mat.came_to_you and state.location == Place.YOU)
    if enters and mat.figure == Place.YOU:
        mat.figure = None  # the player may have moved on
    state.location, mat.came_to_you = Place.YOU, True
    if not (enters and state.wanted):
        return []
    if _is_said_to_be_there(mat):
        _meet_sheriff(mat)
    elif state.hand:
        return [replies.no_sheriff(state.actions_taken)]
    else:
        yield from _ask_after_sheriff(mat)
    return []


def _is_said_to_be_there(mat: Mat) -> bool:
    return mat.objected(replies.sheriff_there(mat.state.actions_taken).fact)


def _ask_after_sheriff(mat: Mat) -> Flow[None]:
    yield from questions.sheriff_there(mat.state, mat.account, mat.figure)
    mat.figure = mat.state.location


def _meet_sheriff(mat: Mat) -> None:
    mat.action.met_sheriff = True
    if not face_sheriff(mat):
        raise ActionForfeitedError


def face_sheriff(mat: Mat) -> bool:
    """Whether it stays free."""
    if not fight_npc(mat, SHERIFF):
        mat.be_arrested()
        return False
    mat.send_sheriff_home()
    return True
