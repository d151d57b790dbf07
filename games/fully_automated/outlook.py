"""Whether the game is decided, and whether the workers can still hold off the automated boss."""

from games.fully_automated.components import OFFERS
from games.fully_automated.state import Pig, Seat, Table, last_round

MID_ROUND = "event", "contracts", "strike"


def fists_needed(table: Table) -> int:
    state = table.state
    voters = state.living if table.options["majority"] == "living" else state.able_to_strike
    return len(voters) // 2 + 1


def rounds_to_come(table: Table, pig: Pig) -> int:
    """How many more rounds will start with it in force."""
    state = table.state
    left = min(pig.rounds_left - (state.phase in MID_ROUND), last_round(table) - state.round)
    return 0 if state.phase == "over" else left


def boss_wins_at_once(table: Table) -> bool:
    state = table.state
    harder = table.options["boss-wins"] == "at-once" and not state.moderated
    return harder and state.blue >= len(state.living)


def is_the_last_round(table: Table) -> bool:
    """As the robots stand, the game ends after this round's rent."""
    state = table.state
    if state.moderated:
        return state.red >= state.red_needed or not all(boss.alive for boss in state.bosses)
    return max(state.red, state.blue) >= len(state.living) or state.round >= last_round(table)


def still_building(table: Table) -> list[Pig]:
    pigs = table.state.automa.pigs
    return [pig for pig in pigs if pig.effect == "expansion" and rounds_to_come(table, pig)]


def ends_now(table: Table) -> bool:
    if not table.state.living or boss_wins_at_once(table) or is_lost(table):
        return True
    return table.state.phase == "upkeep" and is_the_last_round(table)


def is_lost(table: Table) -> bool:
    """Nothing that the workers do in the rest of this round can save them."""
    return _loses(table, seized=0) and (not _may_seize(table) or _loses(table, seized=1))


def must_seize(table: Table) -> bool:
    """The game is lost unless this round's vote seizes a robot."""
    return _loses(table, seized=0) and not is_lost(table) and not boss_wins_at_once(table)


def _loses(table: Table, seized: int) -> bool:
    state = table.state
    if state.moderated or state.phase not in MID_ROUND:
        return False
    living = state.living
    if state.blue - seized < len(living) and state.round < last_round(table):
        return False
    survivors = sum(not _may_die(table, seat) for seat in living)
    return state.red + seized < max(survivors, 1)  # a death lowers the workers' goal


def _may_seize(table: Table) -> bool:
    state, automa = table.state, table.state.automa
    if state.phase == "strike" or automa.bans_strikes or not state.blue:
        return False
    voters = len(state.able_to_strike)
    if state.phase == "event":
        offers = max(0, OFFERS - automa.total("lockout")) + bool(automa.extra_offer)
        voters = min(voters + offers, sum(seat.health == "well" for seat in state.living))
    return voters > (len(state.living) // 2 if table.options["majority"] == "living" else 0)


def _may_die(table: Table, seat: Seat) -> bool:
    state = table.state
    if seat.health != "stressed":
        return False
    if seat.striking:  # stressed by a correction since the vote
        return True
    wage = state.automa.pay_for(seat.contract) if state.phase != "event" else 0
    purse = 0 if table.options["gifts"] == "on" else seat.coins
    return purse + seat.robots + wage < state.automa.rent
