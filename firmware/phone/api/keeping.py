"""Records, and files to take away."""

from collections.abc import Collection, Sequence
from itertools import takewhile
from typing import NamedTuple

from firmware.phone.api.request import Request
from firmware.phone.forms import Json, form
from firmware.phone.refusals import FORBIDDEN, RefusedError
from firmware.phone.site import Site
from firmware.play.records import OUTCOMES, grouped, personal_bests, tally
from firmware.play.results import facts, figures, scores, time_played, trend
from firmware.store import SavedGame
from games.kit import Card, say
from games.kit.rewording import Words, reworded


class Download(NamedTuple):
    name: str
    media_type: str
    contents: bytes


def records(site: Site, request: Request) -> Json:
    kept = site.session.records
    with_steps = {saved.id for saved in kept.with_steps()}
    in_progress = {saved.name for saved in kept.waiting()}
    titles = [
        _title(site, games, with_steps) | {"in_progress": name in in_progress}
        for name, games in grouped(kept.results(), "name").items()
    ]
    return {"titles": titles}


def _title(site: Site, games: Sequence[SavedGame], with_steps: Collection[int]) -> Json:
    levels = sorted(grouped(games, "level").items())
    bests = {saved.id for saved in personal_bests(games)}
    words = site.session.translator.words_of(games[0].name)
    return {
        "title": games[0].title,
        **_together(games, figures(games) if len(levels) == 1 else time_played(games)),
        "levels": [
            {"label": words(level), **_together(each, figures(each))}
            for level, each in levels
            if level
        ],
        "games": [
            _result(saved, words, is_best=saved.id in bests)
            | {"has_steps": saved.id in with_steps}
            | {"has_rematch": not site.session.past.has_secrets(saved)}
            | {"looks": _looks(site, saved) if saved.id in with_steps else []}
            for saved in games
        ],
    }


def _together(games: Sequence[SavedGame], lines: Sequence[str]) -> Json:
    title, dots = trend(games)
    plot = {"title": title, "dots": [{"saved": saved.id, "value": value} for saved, value in dots]}
    return {"tally": tally(games), "figures": lines, "trend": plot}


def _looks(site: Site, saved: SavedGame) -> list[Json]:
    """Each with its cards, up to the first that asks anything or is a secret."""
    looks: list[Json] = []
    for look in site.session.past.looks_back(saved):
        words = site.session.translator.words_of(saved.name)
        cards = takewhile(lambda prompt: isinstance(prompt, Card), look.show())
        if pages := [form(reworded(card, words)) for card in cards]:
            looks.append({"label": words(look.label), "pages": pages})
    return looks


def _result(saved: SavedGame, words: Words, *, is_best: bool) -> Json:
    lines = [*map(words, facts(saved))]
    if is_best:
        lines.append(say("Your best at this level."))
    return {
        "saved": saved.id,
        "outcome": saved.outcome,
        "verdict": OUTCOMES[saved.outcome],
        "level": words(saved.level),
        "scores": scores(saved),
        "date": saved.date,
        "margin": saved.margin,
        "lines": lines,
    }


def backup(site: Site, request: Request) -> Download:
    from firmware.play.backup import wrapped

    kept = site.session.records
    _keep_secrets(site, [*kept.waiting(), *kept.set_aside()])
    return Download("automabox-backup.json", "application/json", wrapped(kept.backup_file()))


def results(site: Site, request: Request) -> Download:
    return Download("automabox-results.csv", "text/csv", site.session.records.results_file())


def game(site: Site, request: Request) -> Download:
    kept = site.session.records
    saved = request.game_among(kept.with_steps())
    _keep_secrets(site, [saved])
    return Download(f"automabox-game-{saved.id}.json", "application/json", kept.game_file(saved))


def _keep_secrets(site: Site, saves: Sequence[SavedGame]) -> None:
    if saved := next(filter(site.seats.has_secrets, saves), None):
        reason = say(
            "That file would give away the secrets of {game}. "
            "Finish that game, or free its seats on the box and leave it.",
            game=saved.title,
        )
        raise RefusedError(reason, FORBIDDEN)
