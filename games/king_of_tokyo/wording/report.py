"""The card that says what a move did, and what to put back if it is undone."""

from collections.abc import Sequence
from typing import NamedTuple

from games.king_of_tokyo.effects import EFFECTS
from games.king_of_tokyo.state import Monster, card_name, is_tracked
from games.king_of_tokyo.wording import log
from games.king_of_tokyo.wording.dial_moves import count_moves, dial_lines
from games.king_of_tokyo.wording.names import POWER, about, dials, name, picture
from games.king_of_tokyo.wording.summary import Summary
from games.kit import Card, Event, Objection, Reply, joined, listed, say, say_n

Replies = Sequence[Reply[None] | Objection | Event]

AT_THE_MARKET = say("At the market")
LONGEST_CARD_IN_A_HEADLINE = 10
MOST_IN_LARGE_TYPE = 4
"""Dial moves and sentences. More are set small, to stay on one page."""
_PLACES = {"outside": say("outside"), "city": say("Tokyo City"), "bay": say("Tokyo Bay")}


class Onward(NamedTuple):
    """Who acts after a card, and the replies that lead there."""

    cue: str
    replies: Replies
    table_lines: int = 0
    """Of the table view, where the card also asks a person for their roll."""


def hits(me: Monster, claws: int) -> str:
    return about(me, say("You hit for {claws}"), say("{name} hits for {claws}"), claws=claws)


def turn_of(me: Monster) -> str:
    return about(me, say("Your turn"), say("{name}'s turn"))


def turn_ends(me: Monster) -> str:
    return about(me, say("Your turn ends"), say("{name}'s turn ends"))


def _enters(me: Monster) -> str:
    if me.place == "bay":
        return about(me, say("You enter the Bay"), say("{name} enters the Bay"))
    return about(me, say("You enter Tokyo"), say("{name} enters Tokyo"))


def _main_news(move: Summary, me: Monster) -> str:
    old = move.before[me.seat]
    if old.alive and not me.alive:
        return about(me, say("You are out"), say("{name} is out"))
    return _enters(me) if me.in_tokyo and not old.in_tokyo else ""


def _purchase(move: Summary, me: Monster) -> str:
    """The headline of a card that has one purchase and no dice to show."""
    if move.dice or [seat for seat, _ in move.bought] != [me.seat]:
        return ""
    card = card_name(move.table, move.bought[0][1])
    if len(card) > LONGEST_CARD_IN_A_HEADLINE:
        return ""
    return about(me, say("You buy {card}"), say("{name} buys {card}"), card=card)


def _what_the_dice_did(move: Summary, me: Monster) -> str:
    if move.hit:
        return hits(me, move.hit)
    if move.dice:
        return about(me, say("You roll"), say("{name} rolls"))
    return about(me, say("Your result"), say("{name}'s result"))


def _purchases(move: Summary, *, headlined: bool) -> list[str]:
    """A person has just read their card in the market. An AI's is explained."""
    lines = []
    for seat, card in move.bought:
        if not headlined:
            lines.append(log.buys(move.after[seat], card_name(move.table, card)))
        if not move.after[seat].is_person:
            lines.append(EFFECTS[card])
    return lines


def _new_cards(move: Summary) -> str:
    """People have seen the real cards that they turned up themselves."""
    table = move.table
    fresh = [c for c in table.state.market if c and c not in move.market_before]
    if not fresh or table.options["market"] == "real":
        return ""
    faces = [table.data.cards[card] for card in fresh]
    cards = [joined("\xa0", [face.name, f"{face.cost}{POWER}"]) for face in faces]
    return say_n("New: {cards}", "New: {cards}", count=len(cards), cards=listed(cards))


def has_news(move: Summary, me: Monster) -> bool:
    lines = dial_lines(move, me, brief=False, hit_is_headline=False)
    return bool(lines or move.account.notes or move.bought or _main_news(move, me))


def only_dials_moved(move: Summary) -> bool:
    """Nobody went in or out of Tokyo or the game, and no card had anything to say."""
    pairs = zip(move.before, move.after, strict=True)
    moved = any((old.place, old.alive) != (new.place, new.alive) for old, new in pairs)
    return not (moved or move.account.notes or move.dice)


def _as_it_was(move: Summary, old: Monster, new: Monster) -> list[str]:
    """What has changed of all that stands for it on the table. The box's cards are not there."""
    parts = []
    was, now = (old.health, old.points, old.energy), (new.health, new.points, new.energy)
    if was != now and is_tracked(move.table, old):
        parts.append(dials(old))
    if old.place != new.place:
        parts.append(_PLACES[old.place])
    if old.poison != new.poison:
        parts.append(say_n("{count} poison", "{count} poison", count=old.poison))
    if old.shrink != new.shrink:
        parts.append(say_n("{count} shrink", "{count} shrink", count=old.shrink))
    if old.cards != new.cards and move.table.options["market"] == "real":
        held = listed(card_name(move.table, card) for card in old.cards)
        parts.append(say("holding {cards}", cards=held) if held else say("no cards"))
    return parts


def put_back(move: Summary) -> list[str]:
    lines: list[str] = []
    for old, new in zip(move.before, move.after, strict=True):
        if changed := _as_it_was(move, old, new):
            where = joined(", ", changed)
            lines.append(say("{name}: back to {where}.", name=name(old), where=where))
        if damage := move.own_dial_damage.get(old.seat):
            lines.append(say("{name}: take back {damage}♥.", name=name(old), damage=damage))
    return lines


def report(move: Summary, me: Monster, topic: str, onward: Onward, headline: str = "") -> Card:
    """All that a move did, with the position that each dial has reached."""
    brief, main_news = bool(onward.table_lines), _main_news(move, me)
    purchase = "" if main_news else _purchase(move, me)
    headline = main_news or purchase or headline
    news = [*move.account.notes, *_purchases(move, headlined=bool(purchase))]
    news += filter(None, [_new_cards(move)])
    text = [*dial_lines(move, me, brief=brief, hit_is_headline=not headline), *news]
    if not (text or brief or main_news):
        text = [say("No dial moves.")]
    dice = "" if move.account.assumes else move.dice  # the assumption takes their room
    large = not (move.dice or brief) and count_moves(move) + 2 * len(news) <= MOST_IN_LARGE_TYPE
    return move.account.card(
        headline or _what_the_dice_did(move, me),
        topic=topic,
        picture=picture(dice),
        lines=text if large else (),
        notes=() if large else text,
        shows_table=brief,
        table_lines=onward.table_lines,
        cue=onward.cue,
        replies=onward.replies,
        why=[*move.account.why] or [say("Nothing changed.")],
        undo=[*move.account.undo, *put_back(move)],
        facts={"damage": move.own_dial_damage},
    )
