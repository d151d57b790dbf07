"""What is said of results, one by one and together. Every client shows it as it is."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from firmware.play.notices import ASKED_THE_COACH
from firmware.play.records import personal_bests
from firmware.play.stopwatch import minutes_of
from firmware.store import SavedGame
from games.kit import joined, say, say_n

_WORTH = {"won": 1, "lost": -1}


class Trend(NamedTuple):
    """A plot of results. Every game that was won, lost or tied has a dot, the oldest first."""

    title: str
    dots: list[tuple[SavedGame, int]]


def scores(saved: SavedGame) -> str:
    if saved.your_score is not None and saved.automa_score is not None:
        return say("You {yours}, automa {its}", yours=saved.your_score, its=saved.automa_score)
    if saved.your_score is not None:
        return say("Score {yours}", yours=saved.your_score)
    return "" if saved.margin is None else say("Margin {lead}", lead=f"{saved.margin:+}")


def duration(seconds: int) -> str:
    hours, minutes = divmod(minutes_of(seconds), 60)
    parts = [say_n("{count} hour", "{count} hours", count=hours)] if hours else []
    parts += [say_n("{count} minute", "{count} minutes", count=minutes)] if minutes else []
    return joined(" ", parts)


def facts(saved: SavedGame) -> list[str]:
    """All that is known of one result but its verdict, level and date."""
    said = scores(saved)
    numbers = [str(each) for each in (saved.your_score, saved.automa_score) if each is not None]
    is_in_the_summary = numbers and set(numbers) <= set(saved.summary.replace(",", " ").split())
    lines = [saved.summary, "" if is_in_the_summary else said]
    if saved.seconds:
        lines.append(say("Played for {time}", time=duration(saved.seconds)))
    return [*filter(None, lines), *[ASKED_THE_COACH] * saved.coached]


def figures(games: Sequence[SavedGame]) -> list[str]:
    """Of one level: the best, the average and the time played, as far as they are known."""
    lines: list[str] = [say("Best: {scores}", scores=scores(s)) for s in personal_bests(games)]
    return [*lines, *average(games), *time_played(games)]


def average(games: Sequence[SavedGame]) -> list[str]:
    if known := [saved.your_score for saved in games if saved.your_score is not None]:
        line = say("Average score: {score}", score=_mean(known))
    elif known := [saved.margin for saved in games if saved.margin is not None]:
        line = say("Average margin: {lead}", lead=f"{_mean(known):+}")
    else:
        return []
    return [_of_some(line, len(known), len(games))]


def time_played(games: Sequence[SavedGame]) -> list[str]:
    known = [saved.seconds for saved in games if saved.seconds]
    line = say("Time played: {time}", time=duration(sum(known)))
    return [_of_some(line, len(known), len(games))] if known else []


def trend(games: Sequence[SavedGame]) -> Trend:
    """`games` are the latest first. Margins are plotted only if none is missing."""
    contests = [saved for saved in reversed(games) if saved.outcome != "played"]
    margins = [saved.margin for saved in contests if saved.margin is not None]
    if len(margins) == len(contests):
        return Trend(say("Your lead, game by game"), [*zip(contests, margins, strict=True)])
    totals = accumulate(_WORTH.get(saved.outcome, 0) for saved in contests)
    return Trend(say("Wins less losses, game by game"), [*zip(contests, totals, strict=True)])


def _mean(numbers: Sequence[int]) -> int:
    """A half rounds up."""
    return (2 * sum(numbers) + len(numbers)) // (2 * len(numbers))


def _of_some(line: str, known: int, count: int) -> str:
    partly = say_n("{line} ({known} of {count} game)", "{line} ({known} of {count} games)")
    return line if known == count else partly.fill(line=line, known=known, count=count)
