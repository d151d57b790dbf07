"""Choosing a game, setting it up, and entering one's own cards for it."""

from firmware.library.options import parse_options
from firmware.phone.api.flows import next_question
from firmware.phone.api.request import Request, found
from firmware.phone.forms import Json, icon
from firmware.phone.site import Site
from firmware.play import notices
from firmware.store import SavedGame
from games import icon_of
from games.kit import Option
from games.kit.game import AnyGame


def games(site: Site, request: Request) -> Json:
    session = site.session
    return {
        "games": [
            {"name": e.name, "title": e.title, "icon": icon(icon_of(e.name))}
            for e in session.library.entries()
            if e.title
        ],
        "waiting": [_saved(site, each) for each in session.records.waiting()],
        "set_aside": [_saved(site, each) for each in session.records.set_aside()],
    }


def _saved(site: Site, saved: SavedGame) -> Json:
    records, words = site.session.records, site.session.translator.words_of(saved.name)
    return {
        "saved": saved.id,
        "name": saved.name,
        "title": saved.title,
        "level": words(saved.level),
        "progress": words(records.progress(saved).words),
        "sets_aside": words(records.would_set_aside(saved)),
        "icon": icon(icon_of(saved.name)),
    }


def set_up(site: Site, request: Request) -> Json:
    game = _game(site, request)
    set_up = site.session.set_up(game)
    chosen, unused = set_up.options(), notices.unused_files(set_up.unused_files())
    on_offer = set_up.editor_on_offer()
    return {
        "title": game.title,
        "offer": on_offer.label if on_offer else None,
        "options": [_option(each, chosen[each.key]) for each in game.options],
        "editors": [{"label": e.label, "entered": set_up.has_entries(e)} for e in game.editors],
        "in_progress": bool(site.session.records.waiting(game.name)),
        "warnings": unused.lines if unused else [],
    }


def _option(option: Option, value: str) -> Json:
    offered = [] if option.ask else option.choices
    return {
        "key": option.key,
        "label": option.label,
        "asked": option.asked,
        "value": value,
        "shown": option.shown(value),
        "choices": [choice._asdict() for choice in offered],
    }


def ask_option(site: Site, request: Request) -> Json:
    game, key = _game(site, request), request.get("key", str)
    option = found(next((each for each in game.options if each.key == key), None))
    value = parse_options(game, [f"{key}={request.get('value', str)}"])[key]
    return next_question(found(option.ask)(value), request, lambda new: _option(option, new))


def edit(site: Site, request: Request) -> Json:
    """One of the game's editors, or with `offer`, the one that a first game offers."""
    set_up = site.session.set_up(_game(site, request))
    if request.values.get("offer"):
        offered = found(set_up.editor_on_offer())
        return next_question(
            set_up.offer(offered),
            request,
            lambda new: {"message": set_up.settle_offer(offered, new)},
        )
    editor = request.one_of("editor", set_up.game.editors)
    return next_question(
        set_up.edit(editor), request, lambda new: {"message": set_up.keep_entries(editor, new)}
    )


def forget_entries(site: Site, request: Request) -> Json:
    set_up = site.session.set_up(_game(site, request))
    return {"message": set_up.forget_entries(request.one_of("editor", set_up.game.editors))}


def start(site: Site, request: Request) -> None:
    site.check_current(request.view_id)
    game = _game(site, request)
    pairs = [f"{key}={value}" for key, value in request.get("options", dict).items()]
    site.session.start(game, parse_options(game, pairs))


def resume(site: Site, request: Request) -> None:
    site.check_current(request.view_id)
    records = site.session.records
    site.session.resume(request.game_among([*records.waiting(), *records.set_aside()]))


def play_again(site: Site, request: Request) -> None:
    site.check_current(request.view_id)
    site.session.play_again(request.game_among(site.session.records.results()))


def rematch(site: Site, request: Request) -> None:
    site.check_current(request.view_id)
    site.session.rematch(request.game_among(site.session.records.results()))


def _game(site: Site, request: Request) -> AnyGame:
    """Only by a listed name: the library would also open a path."""
    library, name = site.session.library, request.get("game", str)
    entry = found(next((e for e in library.entries() if e.title and e.name == name), None))
    return library.game(entry.name)
