"""Losing health, and being knocked out."""

from games.king_of_tokyo.rules.context import MoveContext
from games.king_of_tokyo.state import MONSTERS_FOR_BAY, Monster, is_tracked
from games.king_of_tokyo.wording import log
from games.kit import Flow


def hurt(
    move: MoveContext, victim: Monster, damage: int, source: str, by: Monster | None = None
) -> Flow[int]:
    """Returns the damage that got through."""
    if not (damage and victim.alive) or victim.winged:
        return 0
    if not is_tracked(move.table, victim):  # its dial is only a guess, so it never runs out
        victim.health = max(1, victim.health - damage)
        taken = move.story.own_dial_damage
        taken[victim.seat] = taken.get(victim.seat, 0) + damage
        move.tell(log.loses_health(victim, damage))
        return damage
    for power in move.powers(victim):
        if power.ignores(damage):
            power.announce()
            return 0
        if not (damage := (yield from power.damage_comes(damage, source))):
            return 0
    move.set_dial(victim, "health", victim.health - damage, source)
    if by is move.state.active and by is not victim:
        move.state.has_hurt = True
    for power in move.powers(victim):
        power.damage_taken(damage)
    for power in move.powers(victim):
        if not victim.alive:
            yield from power.death_nears()
    if not victim.alive:
        _fall(move, victim)
    return damage


def _fall(move: MoveContext, victim: Monster) -> None:
    move.fallen.append(victim)
    for rival in move.state.rivals(victim):
        for power in move.powers(rival):
            power.rival_falls()
    if not any(power.revives() for power in move.powers(victim)):
        knock_out(move, victim)


def strip(move: MoveContext, me: Monster) -> None:
    for card in list(me.cards):
        move.discard(me, card)
    move.put(me, "outside")
    move.set_dial(me, "poison", 0)
    move.set_dial(me, "shrink", 0)


def knock_out(move: MoveContext, me: Monster) -> None:
    move.set_dial(me, "health", 0)
    if not move.is_rehearsal:
        move.tell(log.is_out(me))
    me.place, me.extra_turns = "outside", []
    strip(move, me)
    move.set_dial(me, "energy", 0)


def close_bay(move: MoveContext) -> None:
    living = move.state.living
    for monster in living:
        if monster.place == "bay" and len(living) < MONSTERS_FOR_BAY:
            move.tell(log.BAY_CLOSES)
            move.put(monster, move.state.vacancy() or "outside")
