"""Losing health, and being knocked out."""

from games.king_of_tokyo.scene import Scene
from games.king_of_tokyo.state import MONSTERS_FOR_BAY, Monster, is_tracked
from games.king_of_tokyo.wording import log
from games.kit import Flow


def hurt(
    scene: Scene, victim: Monster, damage: int, source: str, by: Monster | None = None
) -> Flow[int]:
    """Returns the damage that got through."""
    if not (damage and victim.alive) or victim.winged:
        return 0
    if not is_tracked(scene.table, victim):  # its dial is only a guess, so it never runs out
        victim.health = max(1, victim.health - damage)
        scene.own_dial_damage[victim.seat] = damage
        scene.tell(log.loses_health(victim, damage))
        return damage
    for power in scene.powers(victim):
        if power.ignores(damage):
            power.announce()
            return 0
        if not (damage := (yield from power.damage_comes(damage, source))):
            return 0
    victim.health -= damage
    scene.explain(log.change(source, victim, -damage, log.HEALTH))
    if by is scene.state.active and by is not victim:
        scene.state.has_hurt = True
    for power in scene.powers(victim):
        power.damage_taken(damage)
    for power in scene.powers(victim):
        if not victim.alive:
            yield from power.death_nears()
    if not victim.alive:
        _fall(scene, victim)
    return damage


def _fall(scene: Scene, victim: Monster) -> None:
    scene.fallen.append(victim)
    for rival in scene.state.rivals(victim):
        for power in scene.powers(rival):
            power.rival_falls()
    if not any(power.revives() for power in scene.powers(victim)):
        knock_out(scene, victim)
        scene.tell(log.is_out(victim))


def strip(scene: Scene, me: Monster) -> None:
    for card in list(me.cards):
        scene.discard(me, card)
    me.place, me.poison, me.shrink = "outside", 0, 0


def knock_out(scene: Scene, me: Monster) -> None:
    strip(scene, me)
    me.health, me.energy, me.extra_turns = 0, 0, []


def close_bay(scene: Scene) -> None:
    living = scene.state.living
    for monster in living:
        if monster.place == "bay" and len(living) < MONSTERS_FOR_BAY:
            monster.place = scene.state.vacancy() or "outside"
            scene.tell(log.bay_closes(monster))
