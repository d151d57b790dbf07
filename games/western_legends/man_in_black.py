"""What the Man in Black's real cards do to the automa, and to the box's beliefs."""

from dataclasses import replace

from games.kit import Card, Move
from games.western_legends import rounds
from games.western_legends.automa import Automa, half_of_money, half_of_nuggets
from games.western_legends.board import MAN_IN_BLACK
from games.western_legends.effects import suffer
from games.western_legends.fights import fight_npc
from games.western_legends.standby import named, standby
from games.western_legends.state import Table
from games.western_legends.wording import phrases, questions, replies, turns


def ask_his_card(table: Table) -> Move:
    table.go_on_with(rounds.BESIDES)
    events = named(table, list(replies.HIS_DEEDS.values()))
    deed = yield from questions.his_card(dict(zip(replies.HIS_DEEDS, events, strict=True)))
    return play_his_card(deed, table)


def play_his_card(deed: str, table: Table) -> Card:
    automa, state = Automa(table), table.state
    table.go_on_with(rounds.BESIDES)
    if deed == "toll":
        phrase = phrases.EFFECTS if state.money else phrases.NO_EFFECT
        automa.gain_money(-table.data.man_in_black.toll)
        automa.tell(phrase["lose money"])
        automa.tell(phrases.YOUR_TOLL, toll=table.data.man_in_black.toll)
    elif deed in ("discard", "wound"):
        if deed == "wound" and state.wounds:
            automa.tell(phrases.ALREADY_WOUNDED)
        else:
            suffer(automa, deed)
        automa.tell(phrases.YOUR_SHARE[deed])
    elif deed == "arrest":
        automa.jail_you()
    elif deed in ("duel", "rob"):
        _be_attacked(automa, deed)
    automa.report.start_paragraph()
    automa.tell(phrases.HE_HITS_PLAYERS)
    if state.seat != "him":
        automa.tell(phrases.ITS_TURN_STANDS)
        card = rounds.result(automa, "man in black")
    else:
        state.turn_goes_on = False  # he has only one card
        card = turns.outcome(automa.report, standby(table), "his card played")
    return replace(card, undo=[phrases.REPORT_IT_AGAIN])


def _be_attacked(automa: Automa, deed: str) -> None:
    state = automa.state
    if fight_npc(automa, MAN_IN_BLACK):
        automa.tell(phrases.BEATS_HIM)
        return
    if deed == "rob":
        if state.nuggets:
            automa.gain_nuggets(-half_of_nuggets(state.nuggets))
        else:
            automa.gain_money(-half_of_money(state.money))
        automa.tell(phrases.HE_ROBS)
    automa.tell(phrases.HE_SCORES)
    if deed == "duel" and state.wanted and automa.table.data.man_in_black.duel_arrests:
        automa.be_arrested(phrases.ARRESTED_BY_HIM)
