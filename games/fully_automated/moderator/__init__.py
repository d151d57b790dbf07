"""5 to 10 players: the box is the moderator. It keeps no count of anyone's coins."""

from collections.abc import Callable
from functools import partial

from games.fully_automated import seats
from games.fully_automated.moderator import hiring, month, roles, strike, union, victory
from games.fully_automated.state import Phase, Table
from games.fully_automated.wording import replies
from games.kit import Card, Move

MOVES: dict[str, Callable[[Table], Card | Move]] = {
    replies.HIRE.key: hiring.hire_and_fire,
    replies.BUILD.key: hiring.build_robots,
    **{key: partial(hiring.build_one, index) for index, key in enumerate(replies.BUILD_ONE)},
    replies.CONTRACT.key: hiring.write_contract,
    replies.REVEAL.key: roles.reveal_stachanov,
    replies.NEW_DELEGATE.key: union.replace_delegate,
    replies.NEW_TREASURER.key: union.replace_treasurer,
    replies.DECLARE.key: victory.check_claims,
}

AFTER: dict[Phase, Callable[[Table], Card | Move]] = {
    "new": roles.set_up,
    "setup": roles.deal,
    "deal": union.elect_officers,
    "union": hiring.start_month,
    "hiring": strike.hold_assembly,
    "strike": month.produce,
    "production": month.read_the_night_script,
    "night": month.wake_to_payday,
    "payday": month.pay_upkeep,
    "upkeep": hiring.start_month,
}


def next_move(table: Table) -> Card | Move:
    if ending := victory.ending(table):
        return victory.call(table, ending)
    if union.has_vacancy(table.state):
        return union.elect_officers(table)
    if late := seats.late_holder(table):
        return seats.pass_robot_on(table, late)
    return AFTER[table.state.phase](table)
