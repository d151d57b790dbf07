"""What the players can check against the table, and correct."""

from collections import Counter
from functools import partial

from games.king_of_tokyo.behaviours import context_for
from games.king_of_tokyo.components import MOST_COST
from games.king_of_tokyo.powers import POWERS
from games.king_of_tokyo.rules import by_hand
from games.king_of_tokyo.rules.context import MIMIC, MoveContext
from games.king_of_tokyo.rules.damage import close_bay, knock_out
from games.king_of_tokyo.state import (
    HEALTH,
    MONSTERS_FOR_BAY,
    MOST_ENERGY,
    MOST_HEALTH,
    MOST_POINTS,
    Monster,
    Place,
    Table,
    cards_are_real,
    deck,
    follows_cards,
    has_cards,
    is_light,
    is_tracked,
)
from games.king_of_tokyo.wording import fixes, names
from games.king_of_tokyo.wording import status as labels
from games.kit import Card, Choice, Stat, joined

MOST_TOKENS, MOST_DICE, MOST_ROLLS, MOST_EXTRA_TURNS = 12, 9, 6, 3


def status(table: Table) -> list[Stat]:
    move, state = context_for(table), table.state
    stats = [
        Stat(f"monster_{me.seat + 1}", names.name(me), me.kind, scripts_only=True)
        for me in state.monsters
    ]
    stats.append(_holder(move, "city"))
    if len(state.living) >= MONSTERS_FOR_BAY:
        stats.append(_holder(move, "bay"))
    stats.append(_turn(move))
    loose = (
        sorted(set(by_hand.loose_cards(table)), key=move.name_of) if follows_cards(table) else []
    )
    for me in state.monsters:
        if is_tracked(table, me):
            stats += _in_the_box_if(is_light(table), _dials(move, me))
        else:
            stats.append(_in_or_out(move, me))
        if follows_cards(table) and me.alive:
            stats += _in_the_box_if(not cards_are_real(table), _hand(move, me, loose))
    if follows_cards(table):
        stats += _in_the_box_if(not cards_are_real(table), _market(move, loose))
    elif has_cards(table):
        for slot, price in enumerate(state.prices):
            correct, prices = partial(state.prices.__setitem__, slot), range(MOST_COST + 1)
            stat = Stat(f"price_{slot + 1}", labels.last_price(slot), price, "", prices, correct)
            stats.append(stat._replace(on_the_table=False))
    return stats


def _in_the_box_if(only_the_box_has_them: bool, stats: list[Stat]) -> list[Stat]:
    return [s._replace(on_the_table=False) for s in stats] if only_the_box_has_them else stats


def _holder(move: MoveContext, place: Place) -> Stat:
    living = move.state.living

    def give_to(seat: int) -> Card | None:
        enters = next((me for me in living if me.seat + 1 == seat and not me.in_tokyo), None)
        for me in living:
            if me.seat + 1 == seat:
                me.place = place
            elif me.place == place:
                me.place = "outside"
        return fixes.put_in_tokyo(move.table, enters) if enters else None

    seat = next((me.seat + 1 for me in living if me.place == place), 0)
    choices = [Choice(labels.NOBODY, 0), *(Choice(names.name(me), me.seat + 1) for me in living)]
    return Stat(place, labels.PLACES[place], seat, "", choices, give_to, icon=names.TOKYO)


def _turn(move: MoveContext) -> Stat:
    state = move.state

    def give_to(seat: int) -> None:
        state.turn, state.phase, state.dice_lost, state.has_hurt = seat - 1, "start", 0, False

    seats = [Choice(names.name(me), me.seat + 1) for me in state.living if state.phase != "setup"]
    shown = names.name(state.active)
    nobody_is_next = not seats or (state.phase != "buy" and state.winners() is not None)
    stat = Stat("turn", labels.TURN, state.turn + 1, shown, seats, give_to)
    return stat._replace(scripts_only=nobody_is_next)


def _set_health(move: MoveContext, me: Monster, health: int) -> None:
    me.health = health
    if not health:
        knock_out(move, me)
        close_bay(move)


def _in_or_out(move: MoveContext, me: Monster) -> Stat:
    def correct(alive: bool) -> None:
        _set_health(move, me, HEALTH if alive else 0)

    choices = [Choice(labels.IN, True), Choice(labels.OUT, False)]
    return Stat(f"alive_{me.seat + 1}", names.name(me), me.alive, "", choices, correct)


def _if_it_matters(move: MoveContext, stat: Stat, card: str) -> Stat:
    """A zero is only for scripts, until the card that moves it may be in play."""
    matters = stat.value or is_light(move.table) or move.is_in_play(card)
    return stat._replace(scripts_only=not matters)


def _dials(move: MoveContext, me: Monster) -> list[Stat]:
    table = move.table

    def stat(value: str, allowed: range) -> Stat:
        plain = Stat.of(me, value, labels.owned(me, value), allowed)
        return plain._replace(key=f"{value}_{me.seat + 1}", icon=names.DIAL_ICONS.get(value, ""))

    def set_extra_turns(count: int) -> None:
        me.extra_turns = [*me.extra_turns, *[0] * count][:count]

    most_health = MOST_HEALTH if is_light(table) else move.top_health(me)
    health = stat("health", range(most_health + 1))._replace(correct=partial(_set_health, move, me))
    stats = [health, stat("points", range(MOST_POINTS + 1))]
    if me.alive:
        stats.append(stat("energy", range(MOST_ENERGY + 1)))
    if me.alive and has_cards(table):
        turns = stat("extra_turns", range(MOST_EXTRA_TURNS + 1))
        turns = turns._replace(value=len(me.extra_turns), correct=set_extra_turns)
        for token, card in ("poison", "poison-spit"), ("shrink", "shrink-ray"):
            stats.append(_if_it_matters(move, stat(token, range(MOST_TOKENS + 1)), card))
        stats.append(_if_it_matters(move, turns._replace(on_the_table=False), "freeze-time"))
        if is_light(table):
            stats.append(stat("dice", range(1, MOST_DICE + 1)))
            stats.append(stat("rolls", range(1, MOST_ROLLS + 1)))
            stats.append(stat("top_health", range(1, MOST_HEALTH + 1)))
    return stats


def _hand(move: MoveContext, me: Monster, loose: list[str]) -> list[Stat]:
    """The hand is corrected a card at a time: each choice is the hand with one more or less."""
    held, seat = list(me.cards), me.seat + 1

    def set_cards(cards: list[str]) -> None:
        for card in Counter(held) - Counter(cards):
            move.discard(me, card)
        for card in Counter(cards) - Counter(held):
            by_hand.put_in_hand(move, me, card)

    shown = joined(", ", map(move.name_of, held)) or labels.NONE
    choices = [Choice(fixes.UNCHANGED, held)]
    for index, card in enumerate(held):
        choices.append(Choice(fixes.drop(move.name_of(card)), held[:index] + held[index + 1 :]))
    choices += [Choice(fixes.add(move.name_of(c)), [*held, c]) for c in loose if POWERS[c].is_kept]
    stats = [Stat(f"cards_{seat}", names.cards_of(me), held, shown, choices, set_cards)]
    if MIMIC in held:
        originals = [Choice(move.name_of(card), card) for card in move.cards_to_mimic()]
        copies, label = [Choice(labels.NONE, ""), *originals], labels.owned(me, "mimics")
        stats.append(Stat(f"mimics_{seat}", label, me.mimics, "", copies, partial(move.mimic, me)))
    for power in move.powers(me):
        if power.charges:
            key = f"charges_{seat}_{power.held_as}"
            label = labels.charges(power.key, move.name_of(power.held_as))
            correct = partial(me.charges.__setitem__, power.held_as)
            stats.append(
                Stat(key, label, power.charges_left, "", range(1, power.charges + 1), correct)
            )
    return stats


def _market(move: MoveContext, loose: list[str]) -> list[Stat]:
    state = move.state
    others = [Choice(move.name_of(card), card) for card in loose]
    stats = [Stat("market", labels.MARKET, list(filter(None, state.market)), scripts_only=True)]
    for slot, card in enumerate(state.market if state.phase != "setup" else ()):
        choices = [Choice(move.name_of(card) if card else fixes.EMPTY, card), *others]
        key, correct = f"market_{slot + 1}", partial(by_hand.put_in_market, move, slot)
        stats.append(Stat(key, fixes.market_card(slot), card, "", choices, correct))
    left = len(deck(move.table)) + bool(state.top)
    dice_lost = Stat.of(state, "dice_lost", labels.DICE_LOST, range(MOST_DICE + 1))
    return [
        *stats,
        _if_it_matters(move, dice_lost._replace(on_the_table=False), "freeze-time"),
        Stat("deck", labels.DECK, left, scripts_only=True),
    ]
