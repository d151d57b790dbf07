"""What a game with secrets adds to the view: for everybody, and for each phone that has a seat."""

from typing import Any

from firmware.phone.forms import Json, form
from firmware.phone.seats import PASSED_ROUND, Seats
from firmware.play.session import Session
from games.kit import Message, Secret, listed, say


def for_everybody(session: Session, seats: Seats) -> Json:
    play, people, claimed = session.playing, seats.at_the_table(), seats.claims().values()
    shown = _while_waiting(session, seats) if isinstance(play.run.prompt, Secret) else {}
    if not people:
        return shown
    undoes = say("Undo would change the secret choice of {names}.")
    redoes = say("Redo would change the secret choice of {names}.")

    def warning(line: Message, step: int) -> Json | None:
        touched = play.chosen_in(step)
        names = listed(map(seats.name_of, touched))
        return {"seats": touched, "line": line.fill(names=names)} if touched else None

    return shown | {
        "seats": [
            {"number": s.number, "name": s.name, "claimed": s.number in claimed} for s in people
        ],
        "guarded": seats.are_guarded(),
        "passed_round": PASSED_ROUND in claimed,
        "offers": [
            {"key": each.key, "label": each.with_phones.label, "detail": each.with_phones.detail}
            for each in seats.options_on_offer()
            if each.with_phones
        ],
        "warnings": {"undo": warning(undoes, play.step), "redo": warning(redoes, play.step + 1)},
    }


def for_a_seat(session: Session, seats: Seats, number: int) -> Json:
    run, view = session.playing.run, session.view()
    if not (seat := next((each for each in seats.at_the_table() if each.number == number), None)):
        return {}
    own: Json = {"seat": number, "secret": form(seat.secret) if seat.secret else None}
    if any(slip.seat == number for slip in run.prompt.slips):
        no_slip = say("You get no slip. After this card, tap My secret.")
        return own | {"lines": [no_slip, *form(run.prompt)["lines"]]}
    is_asked = number in run.gathering.seats if run.gathering else number == run.prompt.seat
    if not (is_asked and isinstance(secret := run.prompt_for(number), Secret)):
        return own
    own |= under_cover(secret, seat.name) | {"round": view.since or view.id}
    if not (run.gathering and number in run.gathering.given):
        return own
    own["given"] = run.gathering.given[number].answer_to(secret)
    if len(secret.hidden.labels) == 1:
        return own
    headline, line = say("Your choice is in"), say("You can change it until the last is in.")
    words = {"headline": headline, "lines": [line], "spoken": [headline, line]}
    return own | words | {"reveal": say("See it or change it")}


def for_passing_round(session: Session, seats: Seats) -> Json:
    """What the box would show. Like the box, it never shows what a seat has chosen."""
    run, view = session.playing.run, session.view()
    chosen = [
        under_cover(secret, seat.name) | {"name": seat.name, "round": view.since}
        for seat in session.changeable_on_the_box()
        if isinstance(secret := run.prompt_for(seat.number), Secret)
    ]
    own: Json = {"seat": PASSED_ROUND, "changeable": chosen}
    if isinstance(due := view.prompt, Secret) and due.seat not in seats.on_phones():
        cover = form(due)
        own |= under_cover(due, "") | {key: cover[key] for key in ("headline", "lines", "notes")}
        own |= {"spoken": [due.headline], "round": view.since or view.id}
    return own


def under_cover(secret: Secret[Any], name: str) -> Json:
    """The page keeps `hidden` under a cover until its owner asks."""
    headline = say("For {name} alone", name=name)
    return {
        **form(secret),
        "kind": "secret",
        "for_seat": secret.seat,
        "headline": headline,
        "cue": "",
        "spoken": [headline],
        "reveal": secret.reveal,
        "replies": secret.hidden.labels,
        "hidden": form(secret.hidden),
    }


def _while_waiting(session: Session, seats: Seats) -> Json:
    """In place of a cover whose words are for whoever holds the box."""
    run, on_phones = session.playing.run, seats.on_phones()
    waiting = run.gathering.waiting_for if run.gathering else [run.prompt.seat]
    away = [seats.name_of(number) for number in waiting if number in on_phones]
    here = [*filter(None, (seats.name_of(n) for n in waiting if n not in on_phones))]
    if not (away or here):
        return {"notes": [say("This one is shown on the box only.")]}
    lines = [say("On a phone: {names}", names=listed(away))] if away else []
    lines += [say("On the box: {names}", names=listed(here))] if here else []
    cue = say("Pass the box to {name}", name=here[0]) if here else ""
    headline = say("Waiting for answers")
    return {
        "headline": headline,
        "lines": lines,
        "notes": [],
        "cue": cue,
        "spoken": [headline, *lines, cue],
        "waiting": say("Still to answer: {names}", names=listed([*away, *here])),
    }
