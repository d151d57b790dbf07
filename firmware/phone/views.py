"""What a phone shows of the game: the view that is for everybody."""

from typing import TYPE_CHECKING, cast

from firmware.phone.forms import Json, form, parts
from firmware.play.on_show import View
from firmware.play.session import Change, Session
from firmware.play.spoken import spoken
from firmware.sound import CUES
from games.kit import Card, Event, say
from games.kit.rewording import reworded

if TYPE_CHECKING:
    from firmware.play.recap import Recap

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
        "saved": play.saved.id,
        "title": view.title,
        "seats": [],
        "renames": _renaming_reply(view, play.game.rename_event),
        "outcome": view.result.outcome if view.result else None,
        "sound": _sound(view) if change and change.kind in ("started", "played") else "",
        "table": parts(table),
        "spoken": spoken(view.prompt, table, session.translator.words),
        "can_undo": play.step > 0,
        "can_redo": play.can_redo,
        "after_a_break": session.is_after_a_break,
        "recap": (recap := session.recap_on_show) and recap_view(session, recap),
        "news": notice and {"headline": notice.headline, "lines": parts(notice.lines)},
    }


def recap_view(session: Session, recap: "Recap") -> Json:
    """In the words of its own game, which need not be the one on show."""
    saved, words = recap.saved, session.translator.words_of(recap.saved.name)
    cards = [form(reworded(card, words)) for card in recap.cards]
    return {"saved": saved.id, "outcome": saved.outcome, "cards": cards, "link": recap.link}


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


def _renaming_reply(view: View, event: str) -> int | None:
    """The page opens its own form in place of that one."""
    renaming = Event("", event)
    return cast(int, view.prompt.answer_for(renaming)) if view.prompt.offers(renaming) else None


def _sound(view: View) -> str:
    if view.prompt.sound or not view.result:
        return view.prompt.sound
    return view.result.outcome if view.result.outcome in CUES else "result"
