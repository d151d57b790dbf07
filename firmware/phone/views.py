"""What a phone shows of the game: one view for everybody, and what a seat's own phone adds."""

from collections.abc import Collection, Sequence
from typing import Any

from firmware.phone.forms import Json, form, parts
from firmware.phone.secret_round import SecretRound
from firmware.play.session import Change, Session, View
from firmware.play.spoken import spoken
from firmware.sound import CUES
from games.kit import Card, Seat, Secret, listed, say

NO_GAME: Json = {
    "game": None,
    "title": "Automa Box",
    "kind": "home",
    "headline": "Automa Box",
    "replies": [],
    "seats": [],
}


def game_view(session: Session, change: Change | None) -> Json:
    play, view = session.playing, session.view()
    notice, table = change and change.notice, play.table_view()
    return {
        **form(view.prompt, view.entries),
        "game": play.game.name,
        "title": view.title,
        "outcome": view.result.outcome if view.result else None,
        "sound": _sound(view) if change and change.kind in ("started", "played") else "",
        "table": parts(table),
        "spoken": spoken(view.prompt, table, session.translator.words),
        "can_undo": play.step > 0,
        "can_redo": play.can_redo,
        "news": notice and {"headline": notice.headline, "lines": parts(notice.lines)},
    }


def broken_view(session: Session) -> Json:
    """For a step that no longer plays. It can still be undone, or left."""
    play = session.playing
    line = say("Your game is saved. Undo the last step, or leave the game.")
    return {
        **form(Card(headline=say("The box hit a bug"), lines=[line])),
        "kind": "broken",
        "replies": [],
        "game": play.game.name,
        "title": play.game.title,
        "table": [],
        "can_undo": play.step > 0,
        "seats": [],
    }


def seating(seats: Sequence[Seat], claimed: Collection[int]) -> list[Json]:
    return [{"number": s.number, "name": s.name, "claimed": s.number in claimed} for s in seats]


def while_waiting(round_: SecretRound, seats: Sequence[Seat], claimed: Collection[int]) -> Json:
    """In place of a cover whose words are for whoever holds the box."""
    names = {seat.number: seat.name for seat in seats}
    waiting = [number for number in round_.waiting_for if number in names]
    on_phones = [names[number] for number in waiting if number in claimed]
    on_the_box = [names[number] for number in waiting if number not in claimed]
    lines = []
    if on_phones:
        lines.append(say("On a phone: {names}", names=listed(on_phones)))
    if on_the_box:
        lines.append(say("On the box: {names}", names=listed(on_the_box)))
    if not lines:
        return {"notes": [say("This one is shown on the box only.")]}
    due = next(iter(round_.to_come))
    cue = "" if due in claimed else say("Pass the box to {name}", name=names.get(due, due))
    headline = say("Waiting for answers")
    said = [headline, *lines, cue]
    return {"headline": headline, "lines": lines, "notes": [], "cue": cue, "spoken": said}


def for_its_seat(secret: Secret[Any], name: str) -> Json:
    """The page keeps `hidden` under a cover until its owner asks."""
    return {
        **form(secret),
        "kind": "secret",
        "headline": say("For {name} alone", name=name),
        "lines": [say("Hold the phone where only you can see it.")],
        "cue": "",
        "spoken": [say("For {name} alone", name=name)],
        "reveal": secret.reveal,
        "replies": secret.hidden.labels,
        "hidden": form(secret.hidden),
    }


def _sound(view: View) -> str:
    if view.prompt.sound or not view.result:
        return view.prompt.sound
    return view.result.outcome if view.result.outcome in CUES else "result"
