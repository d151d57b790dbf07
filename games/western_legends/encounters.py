"""What the player does to the automa, or tells the box, between its turns."""

from collections.abc import Callable

from games.kit import Card, Cards, Flow, Move
from games.western_legends import rounds
from games.western_legends.beliefs import heed_objections
from games.western_legends.cards import card_name
from games.western_legends.fights import defend
from games.western_legends.mat import Mat, half_of_money, half_of_nuggets
from games.western_legends.movement import face_sheriff
from games.western_legends.state import Table
from games.western_legends.wording import names, phrases, questions


def _show_hand(mat: Mat) -> None:
    """As a picture, which the history does not keep."""
    mat.account.picture = Cards([card_name(card) for card in mat.state.hand], shown_once=True)


EFFECTS: dict[str, Callable[[Mat], None]] = {
    "wound": lambda mat: mat.wound(),
    "discard": lambda mat: mat.discard(mat.random_cards(1)),
    "lose money": lambda mat: mat.gain_money(-10),
    "give card": lambda mat: mat.discard(mat.random_cards(1)),
    "show hand": _show_hand,
    "lose nugget": lambda mat: mat.gain_nuggets(-1),
    "lose lp": lambda mat: mat.gain_lp(-1),
    "gain lp": lambda mat: mat.gain_lp(1),
    "gain money": lambda mat: mat.gain_money(10),
    "draw": lambda mat: mat.draw(),
    "heal": lambda mat: mat.wound(-1),
}
NEED_A_CARD = "discard", "give card", "show hand"


def be_attacked(table: Table) -> Move:
    heed_objections(table)
    mat = Mat(table)
    table.go_on_with("turn")
    kind, it_won = yield from defend(mat)
    mat.tell(phrases.IT_WINS if it_won else phrases.YOU_WIN)
    if not it_won:
        yield from _reward_you(mat, kind)
    return rounds.report(mat, "attacked")


def _reward_you(mat: Mat, kind: str) -> Flow[None]:
    if kind == "duel":
        mat.tell(phrases.YOU_WIN_DUEL)
    elif kind == "arrest":
        mat.tell(phrases.YOU_ARREST)
        mat.be_arrested()
        mat.state.you_wanted = False
    else:
        yield from _be_robbed(mat)


def _be_robbed(mat: Mat) -> Flow[None]:
    state = mat.state
    money, nuggets = half_of_money(state.money), half_of_nuggets(state.nuggets)
    takes_money = bool(money)
    if money and nuggets:
        takes_money = yield from questions.your_loot(state, money, nuggets)
    if takes_money:
        mat.tell(phrases.YOU_ROB, loot=names.money(money))
        mat.gain_money(-money)
    else:
        mat.tell(
            phrases.YOU_ROB if nuggets else phrases.YOU_ROB_NOTHING, loot=names.nuggets(nuggets)
        )
        mat.gain_nuggets(-nuggets)
    if state.cattle and (yield from questions.take_its_cattle(state)):
        mat.tell(phrases.YOU_TAKE_CATTLE[state.cattle])
        state.cattle = None
    state.you_wanted = True


def sheriff_moved(table: Table) -> Move:
    mat, state = Mat(table), table.state
    table.go_on_with("turn")
    where = yield from questions.where_is_the_sheriff(state)
    state.sheriff_out = where != "office"
    if where == "automa":
        mat.tell(phrases.SHERIFF_ARRIVES)
        mat.discard(mat.random_cards(1))
        face_sheriff(mat)
    else:
        mat.tell(phrases.SHERIFF_NOTED)
    return rounds.report(mat, "sheriff")


def suffer_effect(table: Table) -> Move:
    mat = Mat(table)
    table.go_on_with(rounds.BESIDES)
    possible = [effect for effect in EFFECTS if mat.state.hand or effect not in NEED_A_CARD]
    effect = yield from questions.which_effect(mat.state, possible)
    mat.tell(phrases.EFFECTS[effect])
    EFFECTS[effect](mat)
    return rounds.report(mat, "effect")


def note_wanted(table: Table, *, wanted: bool) -> Card:
    mat = Mat(table)
    table.state.you_wanted = wanted
    mat.tell(phrases.WANTED_NOTED)
    return rounds.your_turn(mat)


def note_weapon(table: Table, *, upgraded: bool) -> Card:
    mat = Mat(table)
    table.state.your_upgrade = upgraded
    mat.tell(phrases.WEAPON_NOTED)
    return rounds.your_turn(mat)


def end_triggered(table: Table) -> Move:
    """The round is finished, and one more is played."""
    mat, state = Mat(table), table.state
    table.go_on_with(rounds.BESIDES)
    opens_next_round = not state.automa_first and (yield from questions.you_triggered_the_end())
    state.last_turn = state.turn - bool(state.actions_left) + 1 + opens_next_round
    mat.tell(phrases.END_TRIGGERED, count=state.last_turn - state.turn)
    return rounds.report(mat, "end")
