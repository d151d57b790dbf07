"""What the player does to the automa, or tells the box, between its turns."""

from dataclasses import replace

from games.kit import Card, Flow, Move
from games.western_legends import rounds
from games.western_legends.automa import Automa, half_of_money, half_of_nuggets
from games.western_legends.beliefs import heed_objections
from games.western_legends.effects import suffer
from games.western_legends.fights import defend
from games.western_legends.movement import face_sheriff
from games.western_legends.state import Table
from games.western_legends.wording import names, phrases, questions
from games.western_legends.wording.fights import seen_once


def be_attacked(table: Table) -> Move:
    heed_objections(table)
    automa = Automa(table)
    table.go_on_with("turn")
    kind, it_won = yield from defend(automa)
    automa.tell(phrases.IT_DEFENDS if it_won else phrases.YOU_WIN)
    if not it_won:
        yield from _reward_you(automa, kind)
    return rounds.result(automa, "attacked")


def _reward_you(automa: Automa, kind: str) -> Flow[None]:
    if kind == "duel":
        automa.tell(phrases.YOU_WIN_DUEL)
    elif kind == "arrest":
        automa.be_arrested()
        automa.tell(phrases.YOU_ARREST)
        automa.state.you_wanted = False
    else:
        yield from _be_robbed(automa)


def _be_robbed(automa: Automa) -> Flow[None]:
    state = automa.state
    money, nuggets = half_of_money(state.money), half_of_nuggets(state.nuggets)
    takes_money = bool(money)
    if money and nuggets:
        takes_money = yield from questions.your_loot(state, money, nuggets)
    if takes_money:
        automa.gain_money(-money)
    else:
        automa.gain_nuggets(-nuggets)
    if money or nuggets:
        automa.tell(phrases.IS_ROBBED)
        loot = names.money(money) if takes_money else names.nuggets(nuggets)
        automa.tell(phrases.YOU_ROB, loot=loot)
    else:
        automa.tell(phrases.YOU_ROB_NOTHING)
    if state.cattle and (yield from questions.take_its_cattle(state)):
        automa.tell(phrases.YOU_TAKE_CATTLE[state.cattle])
        state.cattle = None
    automa.make_you_wanted()


def sheriff_moved(table: Table) -> Move:
    table.go_on_with("turn")
    return sheriff_is_at((yield from questions.where_is_the_sheriff(table.state)), table)


def sheriff_is_at(where: str, table: Table) -> Card:
    automa, state = Automa(table), table.state
    state.sheriff_out = where != "office"
    if where == "automa" and state.wanted:
        automa.tell(phrases.SHERIFF_ARRIVES)
        if state.hand:
            automa.discard(automa.random_cards(1))
            automa.tell(phrases.DISCARDS_FOR_HIM)
        face_sheriff(automa)
        return rounds.result(automa, "sheriff")
    automa.tell(phrases.SHERIFF_IS_AT[state.sheriff_out])
    return rounds.noted(automa, "sheriff")


def suffer_effect(table: Table) -> Move:
    automa, state = Automa(table), table.state
    table.go_on_with(rounds.BESIDES)
    effect = yield from questions.which_effect(state)
    suffer(automa, effect)
    if effect != "show hand":
        return rounds.noted(automa, "effect", names.automa(state))
    card = rounds.result(automa, "effect", names.automa(state))
    return replace(card, picture=seen_once(state.hand))


def note_wanted(table: Table) -> Move:
    automa = Automa(table)
    table.go_on_with(rounds.BESIDES)
    wanted = table.state.you_wanted = yield from questions.are_you_wanted()
    automa.tell(phrases.WANTED_NOTED[wanted])
    return rounds.noted(automa, "wanted")


def note_weapon(table: Table) -> Move:
    automa = Automa(table)
    table.go_on_with(rounds.BESIDES)
    upgraded = table.state.your_upgrade = yield from questions.your_weapon()
    automa.tell(phrases.YOUR_WEAPON_IS_UPGRADED[upgraded])
    return rounds.noted(automa, "weapon")


def end_triggered(table: Table) -> Move:
    """The round is finished, and one more is played. The earliest trigger counts."""
    automa, state = Automa(table), table.state
    table.go_on_with(rounds.BESIDES)
    yours = state.turn - (state.automa_first and state.seat == "automa")
    yours = state.round if state.seat == "you" else yours
    his = state.round - (state.seat != "him")
    rounds_of = {"you": yours, "him": his, "you earlier": yours - 1, "him earlier": his - 1}
    played = {who: max(1, n) for who, n in rounds_of.items() if n > 0 or who == "you"}
    who = yield from questions.who_reached_the_target(table.options["length"], state.round, played)
    last = max(rounds_of[who] + 1, state.turn)
    state.last_turn = last = min(last, state.last_turn or last)
    phrase = phrases.END_TRIGGERED if last > state.turn else phrases.ITS_TURNS_ARE_OVER
    automa.tell(phrase, last=last, count=last - state.turn)
    return rounds.noted(automa, "end", automa.report.headline)
