"""Warns a pack's author of cards that will not show well on the smallest panel."""

from typing import Any

from firmware.library.reports import FileReport
from firmware.panel.dialogs.choosing import dialog_for
from firmware.panel.layout.panels import FrameContext, panel_for
from games.engine.codec import decode
from games.engine.schema import quoted
from games.kit import Prompt
from games.packs import game_from
from games.packs.model import Pack
from games.packs.rehearsal import Rehearsal

SMALLEST_PANEL = panel_for(128, 64)
MOST_PAGES = 2


def add_warnings(report: FileReport) -> None:
    pack, options = decode(Pack, report.contents), game_from("", report.contents).default_options
    for keys, prompt, _, endless in Rehearsal(pack, options).samples():
        if endless:
            report.warn(keys, "from here play goes on without end: look at each 'redraw' and 'do'")
            continue
        is_a_list = prompt.topic in ("setup", "result")
        if (pages := _pages(prompt)) > MOST_PAGES and not is_a_list:
            title = quoted(prompt.headline.partition("\t")[0])
            report.warn(keys, f"{title} needs {pages} pages on a 128x64 panel")
        if missing := _missing_glyphs(prompt):
            report.warn(keys, f"the panel's font has no {' '.join(missing[:10])}")


def _pages(prompt: Prompt[Any]) -> int:
    dialog = dialog_for(prompt)
    dialog.frame(FrameContext(SMALLEST_PANEL))
    return dialog.page_count


def _missing_glyphs(prompt: Prompt[Any]) -> list[str]:
    used = set("".join([*prompt.text, *prompt.labels]))
    font = SMALLEST_PANEL.style.body
    return sorted(c for c in used if not (c.isascii() or c.isspace() or font.has(c)))
