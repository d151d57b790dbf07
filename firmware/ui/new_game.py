"""Guided set-up: the options of one game, and the cards that its owner has entered."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from firmware.catalogue import parse_options
from firmware.errors import UserError
from firmware.store.rows import SavedGame
from firmware.store.saves import PLAYING, REPLACED
from firmware.ui.box import Box
from firmware.ui.screen import Item, Opener, Screen, ask, interview, menu, tell
from games.kit import Ask, Editor, Flow, Game, Option, Pick, Reply
from games.kit.codec import decode


def _ask_option(option: Option, value: str) -> Flow[str]:
    if option.ask:
        return (yield from option.ask(value))
    values = [choice.value for choice in option.choices]
    return (
        yield from Pick(headline=option.label, choices=option.choices, selected=values.index(value))
    )


def unless_in_progress(
    box: Box, name: str, *, start: Opener, resume: Callable[[SavedGame], Screen], back: Opener
) -> Screen:
    """Ask before a new game takes the place of one in progress."""
    if not (waiting := box.saved_games(name, PLAYING)):
        return start()
    question = Ask(
        headline="Start afresh?",
        lines=["You have this game in progress. It will be set aside, not deleted."],
        replies=[Reply("Start new", True), Reply("Continue it", False)],
    )
    return ask(question, lambda afresh: start() if afresh else resume(waiting[0]), back)


class NewGameScreens:
    def __init__(
        self,
        box: Box,
        game: Game[Any, Any],
        *,
        start: Callable[[Game[Any, Any], Mapping[str, str]], Screen],
        resume: Callable[[SavedGame], Screen],
        back: Opener,
    ) -> None:
        self._box = box
        self._game = game
        self._start_game = start
        self._resume = resume
        self._back = back
        self._before_set_up: Opener = self.open
        self._options = game.default_options
        self._last = box.store.setting(f"options/{game.name}")
        for key, value in (self._last or {}).items():
            try:
                self._options[key] = parse_options(game, [f"{key}={value}"])[key]
            except UserError:  # the game no longer offers it
                self._last = None

    def open(self) -> Screen:
        game = self._game
        asked = [option for option in game.options if option.asked]
        items = []
        if self._last == self._options and asked:
            summary = ", ".join(f"{o.label}: {o.shown(self._options[o.key])}" for o in asked)
            same = Item("Same as last time", lambda: self._start(self._options), summary)
            items.append(same)

        def guided() -> Screen:
            return interview(lambda: self._questions(asked), self._start, self._before_set_up)

        items.append(Item("Change set-up" if items else "Set up and play", guided))
        if len(asked) < len(game.options):
            items.append(Item("More options", self._more_options))
        items += [Item(editor.label, partial(self._editor_menu, editor)) for editor in game.editors]
        for saved in self._box.saved_games(game.name, REPLACED)[:1]:
            items.append(Item("Bring back last game", partial(self._resume, saved)))
        if len(items) == 1:  # a menu of one would be an idle screen
            self._before_set_up = self._back
            return guided()
        return menu(game.title, items, self._back)

    def _questions(self, asked: Sequence[Option]) -> Flow[dict[str, str]]:
        chosen = dict(self._options)
        for option in asked:
            chosen[option.key] = yield from _ask_option(option, chosen[option.key])
        return chosen

    def _start(self, options: Mapping[str, str]) -> Screen:
        start = partial(self._start_game, self._game, options)
        return unless_in_progress(
            self._box, self._game.name, start=start, resume=self._resume, back=self._before_set_up
        )

    def _more_options(self, selected: int = 0) -> Screen:
        def change(index: int, option: Option) -> Screen:
            def changed(value: str) -> Screen:
                self._options[option.key] = value
                return self._more_options(index)

            flow = partial(_ask_option, option, self._options[option.key])
            return interview(flow, changed, lambda: self._more_options(index))

        others = [option for option in self._game.options if not option.asked]
        items = [
            Item(f"{o.label}\t{o.shown(self._options[o.key])}", partial(change, index, o))
            for index, o in enumerate(others)
        ]
        return menu("More options", [*items, Item("Done", self.open)], self.open, selected=selected)

    def _editor_menu(self, editor: Editor) -> Screen:
        game, catalogue = self._game, self._box.catalogue
        entered = catalogue.entered_data(game)

        def keep(contents: Mapping[str, object]) -> Screen:
            decode(game.data_type, catalogue.card_data(game) | {editor.file: contents})
            catalogue.set_entered_data(game, entered | {editor.file: contents})
            return tell("Saved", ["New games will use what you entered."], self.open)

        def forget() -> Screen:
            catalogue.set_entered_data(game, {f: c for f, c in entered.items() if f != editor.file})
            return tell("Forgotten", ["New games will no longer use it."], self.open)

        card_data = catalogue.card_data(game)
        edit = partial(
            interview, lambda: editor.edit(decode(game.data_type, card_data)), keep, self.open
        )
        if editor.file not in entered:
            return edit()
        return menu(
            editor.label, [Item("Change", edit), Item("Forget my entries", forget)], self.open
        )
