"""What is on show, for scripts: `sim --headless` prints it."""

from contextlib import suppress
from typing import Any

from firmware.menus.navigator import Navigator
from firmware.panel.layout.panels import in_short
from firmware.panel.layout.text import one_row
from firmware.play.spoken import spoken
from games.kit import TableLine
from games.kit.parts import text_of


def report(navigator: Navigator) -> dict[str, Any]:
    play, screen = navigator.session.current, navigator.screen
    words = navigator.session.translator.words
    status: dict[str, object] = {}
    view: tuple[TableLine, ...] = ()
    with suppress(Exception):  # a game that cannot be replayed has its error card
        status = {stat.key: stat.value for stat in play.status()} if play else {}
        view = play.table_view() if play else ()
    prompt = screen.dialog.prompt
    as_shown = in_short(words) if navigator.panel.is_smallest else words
    return {
        "screen": screen.name,
        "game": play.game.name if play else None,
        "step": play.step if play else 0,
        "over": bool(play and play.saved.outcome),
        "text": navigator.frame.text,
        "replies": screen.dialog.replies_in(words),
        "selected": screen.dialog.selected,
        "status": status,
        "assumes": [one_row(as_shown(each.condition)) for each in prompt.assumes],
        "table": [one_row(words(text_of(line))) for line in view],
        "topic": prompt.topic,
        "spoken": spoken(prompt, view, words),
        "sounds": list(navigator.sound.played),
    }
