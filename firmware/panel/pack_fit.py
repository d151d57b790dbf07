"""Warns a pack's author of what trial games find, and of cards too long for the smallest panel."""

from typing import Any

from firmware.library.reports import FileReport
from firmware.panel.dialogs.choosing import dialog_for
from firmware.panel.layout.panels import FrameContext, panel_for
from games.engine.schema import quoted
from games.kit import Prompt, say
from games.packs.advice import warnings_from
from games.packs.rehearsal import Rehearsal

SMALLEST_PANEL = panel_for(128, 64)
MOST_PAGES = 2


def add_warnings(report: FileReport) -> None:
    pack = report.pack
    rehearsal = Rehearsal(pack, {}, report.is_late)
    samples = rehearsal.samples()
    for keys, cause in warnings_from(rehearsal, pack):
        if not (cause.startswith("no trial game") and report.has_warned_of(keys)):
            report.warn(keys, cause)
    if not any(each.endless for each in samples) and not rehearsal.is_whole:
        report.notes.append(
            "the trial games stopped at their limit, so a rare card may be unchecked"
        )
    for keys, prompt, _, endless in samples:
        if report.is_late():
            report.warn(
                keys, say("the check ran out of time here, so later cards were not measured")
            )
            return
        if endless:
            report.warn(
                keys, say("from here play goes on without end: look at each 'redraw' and 'do'")
            )
            continue
        is_a_list = prompt.topic in ("setup", "result")
        if (pages := _pages(prompt)) > MOST_PAGES and not is_a_list:
            title = quoted(prompt.headline.partition("\t")[0])
            report.warn(
                keys, say("{title} needs {pages} pages on a 128x64 panel", title=title, pages=pages)
            )
        if missing := _missing_glyphs(prompt):
            report.warn(keys, say("the panel's font has no {names}", names=" ".join(missing[:10])))


def _pages(prompt: Prompt[Any]) -> int:
    dialog = dialog_for(prompt)
    dialog.frame(FrameContext(SMALLEST_PANEL))
    return dialog.page_count


def _missing_glyphs(prompt: Prompt[Any]) -> list[str]:
    used = set("".join([*prompt.text, *prompt.labels]))
    font = SMALLEST_PANEL.style.body
    return sorted(c for c in used if not (c.isascii() or c.isspace() or font.has(c)))
