"""The action cards that hurt nobody: cattle, gold, the Cabaret, poker and the Doctor."""

from games.kit import Flow
from games.western_legends.automa import Automa
from games.western_legends.board import RANCHES, Place
from games.western_legends.cards import rank_of
from games.western_legends.components import CattleReward, DieFace
from games.western_legends.law import take_a_side
from games.western_legends.movement import travel
from games.western_legends.wording import deeds, names

DEPOSITS_FROM = 3
NUGGET_PRICE = 20
REVELS_WITH = 80
REVEL_PER_LP = 30
FEE = 10
POKER_SHOWS = 4
PER_MATCH, MOST_WINNINGS = 20, 60


def drive_cattle(ranch: Place, automa: Automa) -> Flow[None]:
    state = automa.state
    if not state.cattle:
        automa.tell(deeds.NO_CATTLE)
        yield from travel(automa, ranch)
        automa.tell(deeds.TAKES_CATTLE)
        state.cattle = ranch
        return
    if not take_a_side(automa):
        return
    if state.wanted:
        automa.tell(deeds.OFF_TO_RUSTLE)
        yield from travel(automa, next(other for other in RANCHES if other != state.cattle))
    else:
        automa.tell(deeds.OFF_TO_WRANGLE)
        yield from travel(automa, Place.STATION)
    state.cattle = None
    _gain_own_point(automa)
    reward = automa.table.rng.choice("cattle", automa.table.data.pieces.cattle)
    _take_cattle_reward(automa, reward)
    automa.tell(deeds.RUSTLES if state.wanted else deeds.WRANGLES)
    if reward.actions:
        automa.tell(deeds.EXTRA_ACTION)


def _gain_own_point(automa: Automa) -> None:
    if automa.state.wanted:
        automa.gain_wanted()
    else:
        automa.gain_marshal()


def _take_cattle_reward(automa: Automa, reward: CattleReward) -> None:
    automa.tell(deeds.CATTLE_REWARD, reward=names.cattle_reward(reward))
    automa.gain_money(reward.money)
    automa.gain_nuggets(reward.nuggets)
    automa.gain_lp(reward.lp)
    automa.draw(reward.cards)
    automa.wound(-reward.heals)
    automa.state.actions_left += reward.actions
    for _ in range(reward.points):
        _gain_own_point(automa)
    for _ in range(reward.dice):
        faces = _roll_out(automa)
        _collect(automa, faces)
        automa.draw(faces.count("gravel"))


def work_gold(mine: Place, automa: Automa) -> Flow[None]:
    state = automa.state
    if state.nuggets >= DEPOSITS_FROM:
        automa.tell(deeds.HAS_NUGGETS)
        yield from travel(automa, Place.BANK)
        nuggets = state.nuggets
        automa.gain_nuggets(-nuggets)
        automa.gain_money(nuggets * NUGGET_PRICE)
        automa.gain_lp(nuggets)
        automa.tell(deeds.DEPOSITS)
        return
    automa.tell(deeds.LACKS_NUGGETS)
    yield from travel(automa, mine)
    found = []
    for _ in range(2):
        faces = _roll_out(automa) + _roll_out(automa)
        if "gravel" in faces and automa.works("Miner's Map"):
            faces += _roll_out(automa)
        found += faces
    _collect(automa, found)
    automa.tell(deeds.FINDS_GRAVEL if set(found) == {"gravel"} else deeds.PROSPECTS)


def _roll_out(automa: Automa) -> list[DieFace]:
    """One die, rolled again for as long as it shows gold dust."""
    faces = [automa.roll()]
    while faces[-1] == "dust":
        faces.append(automa.roll())
    return faces


def _cash(faces: list[DieFace]) -> int:
    return 10 * (faces.count("dust") + faces.count("tailings"))


def _collect(automa: Automa, faces: list[DieFace]) -> None:
    automa.tell(deeds.ROLLS, faces=names.faces(faces))
    automa.gain_nuggets(faces.count("nugget"))
    automa.gain_money(_cash(faces))


def revel(automa: Automa) -> Flow[None]:
    state = automa.state
    if state.money >= REVELS_WITH:
        automa.tell(deeds.RICH)
        yield from travel(automa, Place.CABARET)
        money = state.money
        automa.spend(money)
        automa.gain_lp(money // REVEL_PER_LP)
        automa.tell(deeds.REVELS)
        return
    automa.tell(deeds.NOT_RICH)
    yield from travel(automa, Place.STATION)
    misc = automa.owned("misc")
    state.items = [item for item in state.items if item not in misc]
    automa.gain_lp(len(misc))
    automa.tell(
        deeds.SHIPS if misc else deeds.SHIPS_NOTHING, count=len(misc), items=names.items(misc)
    )


def _pay_to_visit(automa: Automa, place: Place) -> Flow[bool]:
    if automa.state.money < FEE:
        automa.gain_money(FEE)
        automa.draw(is_told=True)
        automa.tell(deeds.BROKE)
        return False
    automa.tell(deeds.CAN_PAY)
    yield from travel(automa, place)
    automa.spend(FEE)
    return True


def gamble(saloon: Place, automa: Automa) -> Flow[None]:
    if not (yield from _pay_to_visit(automa, saloon)):
        return
    automa.draw(is_told=True)
    flop, shown = automa.draw_fight_cards(3), automa.random_cards(POKER_SHOWS)
    ranks = [rank_of(card) for card in shown]
    matched = [n for n, rank in enumerate(ranks) if rank in flop or rank in ranks[:n]]
    matches = len({ranks[n] for n in matched} if automa.ruling("matches", "rank") else matched)
    winnings = min(MOST_WINNINGS, matches * PER_MATCH)
    automa.gain_money(winnings)
    automa.gain_lp(1)
    automa.discard(shown)
    automa.draw(is_told=True)
    cards = {"flop": names.ranks(flop), "shown": names.ranks(ranks), "used": len(shown)}
    automa.tell(deeds.PLAYS_POKER, count=matches, **cards)


def see_doctor(automa: Automa) -> Flow[None]:
    if not (yield from _pay_to_visit(automa, Place.DOCTOR)):
        return
    if wounds := automa.state.wounds:
        automa.wound(-wounds)
        automa.draw(wounds)
        automa.tell(deeds.HEALS)
    else:
        automa.gain_lp(2)
        automa.tell(deeds.HEALTHY)
