"""What can be read about the game in play. None of it changes anything."""

from typing import Any

from firmware.phone.api.flows import next_question
from firmware.phone.api.request import Request
from firmware.phone.forms import Json, choices, field, form, icon
from firmware.phone.site import Site
from firmware.play.coaching import advice
from games.kit import Field, Prompt, Secret, Stat, say


def menu(site: Site, request: Request) -> Json:
    session, play = site.session, site.session.playing
    return {
        "id": session.view_id,
        "events": [
            {"key": each.key, "label": each.label, "icon": icon(each.icon)}
            for each in session.events()
            if each.key != play.game.rename_event
        ],
        "looks": [look.label for look in play.game.looks(play.run.table_between_moves())],
        "cards_left": list(play.game.cards_left(play.run.table)) if play.game.cards_left else None,
        "has_coach": advice(play) is not None,
        "has_names": any(stat.name_of for stat in session.correctable()),
    }


def status(site: Site, request: Request) -> Json:
    session = site.session
    correctable = {stat.key for stat in session.correctable()}
    stats = [stat for stat in session.playing.status() if not stat.scripts_only]
    return {"id": session.view_id, "stats": [_stat(s, s.key in correctable) for s in stats]}


def _stat(stat: Stat, is_correctable: bool) -> Json:
    shown: Json = {"key": stat.key, "label": stat.label, "shown": stat.shown}
    if not is_correctable:
        return shown
    if isinstance(stat.choices, range):
        return shown | {"field": field(Field(stat.label, int(str(stat.value)), stat.choices))}
    values = [choice.value for choice in stat.choices]
    return shown | {
        "choices": choices(stat.choices),
        "selected": values.index(stat.value) if stat.value in values else None,
        "longest_typed": stat.longest_typed,
        "name_of": stat.name_of,
    }


def history(site: Site, request: Request) -> Json:
    history = site.session.playing.history()
    steps = [form(card) | {"step": at, "reply": reply, "cue": ""} for at, card, reply, _ in history]
    return {"steps": steps}


def rules(site: Site, request: Request) -> Json:
    return {"pages": [form(page) for page in site.session.playing.game.rules]}


def look(site: Site, request: Request) -> Json:
    play, seats = site.session.playing, site.seats
    run = play.run

    def reader_of(secret: Secret[Any]) -> str | None:
        if run.result and not secret.seat:
            return say("you")
        may_see = seats.may_see(request.phone, secret.seat)
        return (seats.name_of(secret.seat) or say("you")) if may_see else None

    def print_its_slips(prompt: Prompt[Any]) -> None:
        if prompt.slips:
            site.device.print_slips(prompt.slips)

    chosen = request.one_of("look", play.game.looks(run.table_between_moves()))
    table = run.copy_of_table()
    return next_question(chosen.show(table), request, lambda _: {}, reader_of, print_its_slips)
