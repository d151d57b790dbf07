"""What can be read about the game in play. None of it changes anything."""

from typing import Any

from firmware.phone.api.flows import next_question
from firmware.phone.api.request import Request
from firmware.phone.forms import Json, choices, field, form
from firmware.phone.site import Site
from games.kit import Field, Secret, Stat, say


def menu(site: Site, request: Request) -> Json:
    session, play = site.session, site.session.playing
    return {
        "id": session.view_id,
        "events": [{"key": each.key, "label": each.label} for each in session.events()],
        "looks": [look.label for look in play.game.looks(play.run.table_between_moves())],
        "cards_left": list(play.game.cards_left(play.run.table)) if play.game.cards_left else None,
        "has_names": any(stat.longest_typed for stat in session.correctable()),
    }


def status(site: Site, request: Request) -> Json:
    session = site.session
    correctable = {stat.key: stat for stat in session.correctable()}
    live = {stat.key: stat for stat in session.playing.status() if not stat.scripts_only}
    return {
        "id": session.view_id,
        "stats": [_stat(stat, correctable.get(key)) for key, stat in (correctable | live).items()],
    }


def _stat(live: Stat, before: Stat | None) -> Json:
    """A correction sets the value as it was `before` any unfinished move."""
    shown: Json = {"key": live.key, "label": live.label, "shown": live.shown}
    if not before:
        return shown
    if before.value != live.value:
        shown["note"] = say("Before this move it was {value}. Correct that.", value=before.shown)
    if isinstance(before.choices, range):
        return shown | {"field": field(Field(live.label, int(str(before.value)), before.choices))}
    values = [choice.value for choice in before.choices]
    return shown | {
        "choices": choices(before.choices),
        "selected": values.index(before.value) if before.value in values else None,
        "longest_typed": before.longest_typed,
    }


def history(site: Site, request: Request) -> Json:
    entries = [
        {"headline": card.headline, "lines": card.text[1:], "reply": reply}
        for _, card, reply in site.session.playing.history()
    ]
    return {"steps": entries}


def rules(site: Site, request: Request) -> Json:
    return {"pages": [form(page) for page in site.session.playing.game.rules]}


def look(site: Site, request: Request) -> Json:
    play, seats = site.session.playing, site.seats
    run, own = play.run, seats.claims().get(request.phone)

    def reader_of(secret: Secret[Any]) -> str | None:
        if run.result and not secret.seat:
            return say("you")
        return next((s.name for s in seats.at_the_table() if s.number == secret.seat == own), None)

    chosen = request.one_of("look", play.game.looks(run.table_between_moves()))
    table = run.setup.restore(run.setup.snapshot(run.table))
    return next_question(chosen.show(table), request, lambda _: {}, reader_of)
