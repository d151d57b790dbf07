"""The action cards of outlaws and Marshals: robbery, arrest, bandits, the heist and the duel."""

from games.kit import Flow
from games.western_legends.automa import Automa, half_of_money, half_of_nuggets
from games.western_legends.board import BANDIT, GUARD, MOST_MONEY, Place
from games.western_legends.fights import attack, fight_npc
from games.western_legends.movement import come_to_you, travel
from games.western_legends.wording import deeds, names, questions, replies

HEIST_MONEY, HEIST_POINTS = 80, 3
DUELS_WITH, DUEL_LP = 2, 2


def take_a_side(automa: Automa) -> bool:
    """Roll for a side if it is Neutral. False if that is the whole action."""
    if automa.state.marshal or automa.state.wanted:
        return True
    if automa.roll() == "nugget":
        automa.gain_marshal(rewarded=False)
        automa.tell(deeds.TURNS_MARSHAL)
    else:
        automa.gain_wanted()
        automa.tell(deeds.TURNS_WANTED)
    return automa.ruling("neutral", "acts")


def hunt(automa: Automa) -> Flow[None]:
    if not take_a_side(automa):
        return
    if automa.state.wanted:
        yield from _rob(automa)
    elif automa.state.you_wanted:
        yield from _arrest(automa)
    else:
        yield from _hunt_bandit(automa)


def _rob(automa: Automa) -> Flow[None]:
    automa.tell(deeds.OUT_TO_ROB)
    yield from come_to_you(automa)
    if not (yield from attack(automa, "robbery")):
        return
    loot = yield from _take_loot(automa)
    cattle = None if automa.state.cattle else (yield from questions.your_cattle(automa.state))
    automa.gain_wanted()
    automa.tell(deeds.ROBS_YOU if loot or cattle else deeds.STEALS_NOTHING)
    if loot:
        automa.tell(deeds.HAND_OVER, loot=loot)
    if cattle:
        automa.state.cattle = cattle
        automa.tell(deeds.STEALS_CATTLE)


def _take_loot(automa: Automa) -> Flow[str]:
    """What it took, in words, or nothing."""
    state = automa.state
    wants_nuggets = state.nuggets <= 2 or state.money == MOST_MONEY
    wishes = [_take_nuggets, _take_money] if wants_nuggets else [_take_money, _take_nuggets]
    if automa.ruling("loot", "strict") and not (wants_nuggets and state.nuggets > 2):
        wishes.pop()
    for take in wishes:
        if loot := (yield from take(automa)):
            return loot
    return ""


def _take_nuggets(automa: Automa) -> Flow[str]:
    [yours] = yield from questions.your_nuggets(automa.state, automa.report)
    automa.gain_nuggets(nuggets := half_of_nuggets(yours))
    return names.nuggets(nuggets) if nuggets else ""


def _take_money(automa: Automa) -> Flow[str]:
    [yours] = yield from questions.your_money(automa.state, automa.report)
    automa.gain_money(money := half_of_money(yours))
    return names.money(money) if money else ""


def _arrest(automa: Automa) -> Flow[None]:
    automa.tell(deeds.OUT_TO_ARREST)
    yield from come_to_you(automa)
    if (yield from attack(automa, "arrest")):
        automa.gain_marshal()
        automa.tell(deeds.ARRESTS_YOU)
        automa.jail_you()


def _hunt_bandit(automa: Automa) -> Flow[None]:
    automa.tell(deeds.HUNTS_BANDITS)
    automa.report.assume(replies.HUNTS_A_BANDIT)
    hideout = yield from questions.nearest_bandit(automa.state, automa.report)
    if not isinstance(hideout, Place):
        automa.gain_lp(1)
        automa.tell(deeds.NO_BANDITS)
        return
    yield from travel(automa, hideout)
    if automa.ruling("hideout", "waits"):
        automa.tell(deeds.WAITS)
        return
    if fight_npc(automa, BANDIT):
        automa.gain_marshal()
        automa.tell(deeds.EARNS_A_POINT)
    automa.report.move_figure()
    automa.tell(deeds.BANDIT_LEAVES, place=names.PLACES[hideout])


def visit_darkrock(automa: Automa) -> Flow[None]:
    if not take_a_side(automa):
        return
    if not automa.state.wanted:
        yield from travel(automa, Place.OFFICE)
        automa.gain_money(10)
        automa.gain_marshal()
        automa.tell(deeds.ON_DUTY)
        return
    automa.tell(deeds.OUT_FOR_A_HEIST)
    yield from travel(automa, Place.BANK)
    if fight_npc(automa, GUARD):
        automa.gain_money(HEIST_MONEY)
        automa.gain_wanted(HEIST_POINTS)
        automa.tell(deeds.ROBS_THE_BANK)
    else:
        automa.gain_wanted()
        automa.tell(deeds.HEIST_FAILS)


def duel(automa: Automa) -> Flow[None]:
    if len(automa.state.hand) < DUELS_WITH:
        automa.draw(2, is_told=True)
        automa.tell(deeds.RELOADS)
        return
    automa.tell(deeds.OUT_TO_DUEL)
    yield from come_to_you(automa)
    if (yield from attack(automa, "duel")):
        automa.gain_lp(DUEL_LP)
        automa.tell(deeds.WINS_DUEL)
