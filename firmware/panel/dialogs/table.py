"""The game's menu, with the whole table view at its head."""

from firmware.panel.dialogs.base import MORE
from firmware.panel.dialogs.lists import PickDialog
from firmware.panel.layout import edges, mat
from firmware.panel.layout.cards import Sheet
from firmware.panel.layout.edges import Foot
from firmware.panel.layout.marks import Frame, Piece, height_of, stacked, together
from firmware.panel.layout.panels import FrameContext
from games.kit.prompts import Answer
from games.kit.rewording import Words
from hal.protocols import Key


class TableAndMenuDialog(PickDialog):
    """The table stands for the menu's first entry, and DOWN goes on into the others.

    A table that is too long for one screen has pages, which DRAW turns.
    """

    _table_page = 0
    _table_pages = 1

    def replies_in(self, words: Words) -> list[str]:
        first, *others = super().replies_in(words)
        return [words(MORE) if self._has_more else first, *others]

    def in_focus(self, words: Words) -> list[str]:
        return [words(MORE)] if self._has_more else super().in_focus(words)

    def press(self, key: Key) -> Answer | None:
        if key is Key.DRAW and self._has_more:
            self._table_page += 1
            return None
        return super().press(key)

    def frame(self, context: FrameContext) -> Frame:
        if self.selected or not context.table:
            return super().frame(context)
        prompt, panel = self.shown_in(context.words), context.panel.usual or context.panel
        sheet = Sheet(prompt, context._replace(panel=panel), with_mat=False)
        style = panel.style
        room = panel.height - edges.foot_height("", style, panel.width)
        pages = _paged(sheet, room)
        self._table_pages = len(pages)
        page = pages[min(self._table_page, len(pages) - 1)]
        hints = context.message or prompt.headline, prompt.headline
        reply = self.replies_in(context.words)[0]
        foot = edges.foot(Foot(reply, hints, "menu-down"), style, panel.width)
        top = max(0, min((room - page.height) // 2, style.margin))
        return together(page.at(style.margin, top), foot.at(0, panel.height - foot.height))

    @property
    def _has_more(self) -> bool:
        return not self.selected and self._table_page < self._table_pages - 1


def _paged(sheet: Sheet, room: int) -> list[Piece]:
    """With labels if that fits one page, or else with icons for them."""
    style, table = sheet.style, sheet.table
    labelled = mat.in_full(table, style, sheet.inner)
    brief = mat.in_brief(table, style, sheet.inner, named=True)
    close = [row._replace(height=max(style.small.height, row.height - 1)) for row in brief]
    for rows in mat.as_a_list(table, style, sheet.inner, named=True), labelled, brief, close:
        if (spare := room - height_of(rows)) >= 0:
            return [stacked(rows, gap=min(style.margin, spare // (len(rows) + 1)))]
    pages: list[list[Piece]] = [[]]
    for row in brief:
        if height_of([*pages[-1], row]) > room:
            pages.append([])
        pages[-1].append(row)
    return [stacked(rows) for rows in pages]
