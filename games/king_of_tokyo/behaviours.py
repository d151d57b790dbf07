"""Who plays what: a class for every power card, and for every kind of monster."""

from games.king_of_tokyo.opponents.classic import Classic
from games.king_of_tokyo.person import Person
from games.king_of_tokyo.powers import POWERS
from games.king_of_tokyo.rules.context import Behaviours, MoveContext
from games.king_of_tokyo.rules.controller import Controller
from games.king_of_tokyo.state import Monster, Table


def _controller(move: MoveContext, me: Monster) -> Controller:
    """The imports are late, to keep out of start-up what this game does not need."""
    if players := move.table.options.get("sparring"):  # set by match.py alone
        from games.king_of_tokyo.opponents.expert.tuning.sparring import PLAYERS

        return PLAYERS[players.split(",")[me.seat]](move, me)
    if me.kind == "expert":
        from games.king_of_tokyo.opponents.expert.controller import Expert

        return Expert(move, me)
    if me.kind == "veteran":
        from games.king_of_tokyo.opponents.veteran import Veteran

        return Veteran(move, me)
    return Person(move, me) if me.is_person else Classic(move, me)


_BEHAVIOURS = Behaviours(POWERS, _controller)


def context_for(table: Table) -> MoveContext:
    return MoveContext(table, _BEHAVIOURS)
