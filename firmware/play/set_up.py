"""What a new game starts from: the options that were used last, and the cards its owner entered."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from firmware.errors import UserError
from firmware.library.library import Library
from firmware.library.options import parse_options
from firmware.play.playthrough import decoded_data
from firmware.play.preferences import Preferences, answered_offers, entered_data, last_options
from games.kit import Choice, Editor, Flow, Pick, say
from games.kit.game import AnyGame


class SetUp:
    def __init__(self, game: AnyGame, library: Library, preferences: Preferences) -> None:
        self.game = game
        self._library = library
        self._preferences = preferences

    def options(self) -> dict[str, str]:
        """As they were last time, but for any that the game no longer offers."""
        options = self.game.default_options
        for key, value in (self._preferences[last_options(self.game.name)] or {}).items():
            with suppress(UserError):
                options[key] = parse_options(self.game, [f"{key}={value}"])[key]
        return options

    def is_as_last_time(self, options: Mapping[str, str]) -> bool:
        return bool(self._preferences[last_options(self.game.name)] == options)

    def card_data(self) -> dict[str, Any]:
        return self._library.card_data(self.game) | self._entered

    def unused_files(self) -> list[str]:
        """What is wrong with each edited data file that cannot be used."""
        reports = self._library.edited_data(self.game)
        return [f"{r.file.name}: {r.problems[0].in_file}" for r in reports if r.problems]

    def has_entries(self, editor: Editor) -> bool:
        return editor.file in self._entered

    def edit(self, editor: Editor) -> Flow[Mapping[str, object]]:
        return editor.edit(decoded_data(self.game, self.card_data()))

    def editor_on_offer(self) -> Editor | None:
        """The one to offer before the options, until the player has answered that offer."""
        answered = self._preferences[answered_offers(self.game.name)]
        waiting = (each for each in self.game.editors if each.file not in answered)
        return next(filter(self._reason_to_offer, waiting), None)

    def offer(self, editor: Editor) -> Flow[Mapping[str, object] | None]:
        """What the player has entered, or None for the stand-ins."""
        enters = yield from Pick(
            topic="own cards",
            headline=editor.label,
            icon="cards",
            lines=[self._reason_to_offer(editor)],
            choices=[
                Choice(say("Enter my real cards"), True, icon="pencil"),
                Choice(say("Play with stand-ins"), False, icon="cards"),
            ],
        )
        return (yield from self.edit(editor)) if enters else None

    def settle_offer(self, editor: Editor, contents: Mapping[str, object] | None) -> str:
        """Returns what to tell the player, if anything."""
        told = "" if contents is None else self.keep_entries(editor, contents)
        answered = answered_offers(self.game.name)
        self._preferences[answered] = [*self._preferences[answered], editor.file]
        return told

    def keep_entries(self, editor: Editor, contents: Mapping[str, object]) -> str:
        """Returns what to tell the player, as `forget_entries` does."""
        decoded_data(self.game, self.card_data() | {editor.file: contents})
        self._preferences[entered_data(self.game.name)] = self._entered | {editor.file: contents}
        return say("New games will use what you entered.")

    def forget_entries(self, editor: Editor) -> str:
        others = {file: kept for file, kept in self._entered.items() if file != editor.file}
        self._preferences[entered_data(self.game.name)] = others
        return say("New games will no longer use it.")

    def _reason_to_offer(self, editor: Editor) -> str:
        return editor.offer(decoded_data(self.game, self.card_data())) if editor.offer else ""

    @property
    def _entered(self) -> dict[str, Any]:
        return dict(self._preferences[entered_data(self.game.name)])
