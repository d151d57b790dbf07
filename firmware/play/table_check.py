"""Check the table: where the game was left, and every piece whose place the box knows."""

from collections.abc import Sequence
from typing import Any

from firmware.play.playthrough import Playthrough
from games.kit import Card, Change, Deed, Line, Order, Prompt, Stat, joined, say
from games.kit.parts import has_orders, text_of

CHECK_THE_TABLE = say("Check the table")
LAST_CARDS = 3


def where_we_were(play: Playthrough) -> Card:
    """Of a secret, it tells only the cover."""
    *before, on_show = play.last_cards(LAST_CARDS)
    lines: list[Line] = [Deed(say("Now: {card}", card=_title(on_show.headline)), "play")]
    if on_show.cue:
        lines.append(on_show.cue)
    if has_orders(on_show.lines) and not play.run.result:
        lines.append(say("The box lists the pieces as they stand once that card is done."))
    if before:
        lines.append(say("Done already, latest first:"))
        lines += [Deed(_gist(card), "history") for card in reversed(before)]
    return Card(topic="where we were", headline=_headline(play), lines=lines)


def offer(play: Playthrough) -> Card:
    """What greets a player after a break."""
    date = play.progress.date
    lines = [play.game.title, *([say("Last played on {date}.", date=date)] if date else [])]
    return Card(topic="welcome back", headline=_headline(play), icon=play.game.icon, lines=lines)


def pieces(correctable: Sequence[Stat]) -> list[Stat]:
    return [stat for stat in correctable if stat.on_the_table and not stat.longest_typed]


def _headline(play: Playthrough) -> str:
    return joined("\t", filter(None, [say("Where we were"), play.progress.stage]))


def _title(headline: str) -> str:
    """With its tag in brackets."""
    parts: Sequence[str] = getattr(headline, "parts", ())
    if len(parts) != 2 or "\t" not in headline:
        return headline
    return say("{headline} ({tag})", headline=parts[0], tag=parts[1])


def _gist(card: Prompt[Any]) -> str:
    """Its headline, and all that it had the player do."""
    orders = [line for line in card.lines if isinstance(line, Order | Change)]
    words = [each.sentence if isinstance(each, Change) else text_of(each) for each in orders]
    return joined("\n", [_title(card.headline), *([] if card.keepsake else words)])
