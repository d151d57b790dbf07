"""Coming back to a game, and looking back on one."""

from firmware.phone.api.flows import next_question
from firmware.phone.api.request import Request, found
from firmware.phone.forms import Json, form, icon
from firmware.phone.site import Site
from firmware.phone.views import recap_view
from firmware.play import table_check
from firmware.play.coaching import advice
from games.kit import say


def check_the_table(site: Site, request: Request) -> Json:
    session = site.session
    pieces = [
        {"key": stat.key, "label": stat.label, "shown": stat.shown, "icon": icon(stat.icon)}
        for stat in table_check.pieces(session.correctable())
    ]
    return {"card": form(table_check.where_we_were(session.playing)), "pieces": pieces}


def go_on(site: Site, request: Request) -> None:
    site.session.end_the_break()


def go_back(site: Site, request: Request) -> None:
    site.session.go_back(request.view_id, request.get("step", int))


def coach(site: Site, request: Request) -> Json:
    site.check_current(request.view_id)
    return next_question(found(advice(site.session.playing)), request, lambda _: {})


def recap(site: Site, request: Request) -> Json:
    session = site.session
    return recap_view(session, session.recap(request.game_among(session.records.results())))


def print_recap(site: Site, request: Request) -> Json:
    session = site.session
    wanted = session.recap(request.game_among(session.records.results()))
    return {"message": say("Printing") if site.device.print_recap(wanted) else say("No printer")}
