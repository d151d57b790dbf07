"""The one home of the game in play. It offers a view, takes inputs, and tells its listeners."""

import os
from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from firmware.errors import UserError
from firmware.library.library import Library
from firmware.play import notices
from firmware.play.notices import Notice
from firmware.play.playthrough import Playthrough, decoded_data, step_of
from firmware.play.preferences import Preferences, last_options
from firmware.play.records import Records
from firmware.play.set_up import SetUp
from firmware.play.translator import Translator
from firmware.store import ON_SHOW, SavedGame, Store
from games import BUILT_IN
from games.engine.runner import Run, Setup
from games.kit import Card, Event, Numbers, Objection, PickMany, Prompt, Reply, Result, Stat, say
from games.kit.game import AnyGame, Options
from games.kit.prompts import Answer

HOME, REMATCH = Reply(say("Home"), None), Reply(say("Rematch"), None)


class View(NamedTuple):
    """The game at one moment. An input names the view that it was given to."""

    id: int
    title: str
    prompt: Prompt[Any]
    """The game's own, but for the replies that the box adds or renames."""
    result: Result | None
    entries: Answer | None
    """What a form held before it was undone."""

    def is_rematch(self, answer: Answer) -> bool:
        return bool(self.result) and self.prompt.describe(answer) is REMATCH.label


class Change(NamedTuple):
    kind: Literal["started", "resumed", "left", "played", "corrected", "undone", "redone"]
    notice: Notice | None = None
    """It comes before the card."""


class StaleViewError(UserError):
    pass


class Session:
    def __init__(
        self, store: Store, library: Library, *, check_states: bool = False, language: str = ""
    ) -> None:
        """A plug-in's state is always checked. `check_states` does that for every game."""
        self._store = store
        self._check_states = check_states
        self._listeners: list[Callable[[Change], None]] = []
        self.view_id = _random(5)  # no id from before a restart is current
        self.library = library
        self.preferences = Preferences(store)
        self.translator = Translator(self.preferences, language)
        self.records = Records(store)
        self.current: Playthrough | None = None
        self._view: View | None = None

    def listen(self, listener: Callable[[Change], None]) -> None:
        self._listeners.append(listener)

    @property
    def playing(self) -> Playthrough:
        if self.current is None:
            raise UserError(say("No game is in play."))
        return self.current

    @property
    def is_new(self) -> bool:
        """No game has ever been started on this box."""
        return not self._store.has_had_games

    def view(self) -> View:
        play, run = self.playing, self.playing.run
        if not (self._view and self._view.id == self.view_id):
            is_form = isinstance(run.prompt, Numbers | PickMany)
            entries = play.undone_answer() if is_form else None
            prompt = run.prompt if play.must_restart else _with_the_boxs_replies(run)
            self._view = View(self.view_id, play.game.title, prompt, run.result, entries)
        return self._view

    def set_up(self, game: AnyGame) -> SetUp:
        return SetUp(game, self.library, self.preferences)

    def start(self, game: AnyGame, options: Options, seed: int | None = None) -> None:
        set_up = self.set_up(game)
        seed = _random(6) if seed is None else seed
        self._start(game, set_up.card_data(), options, seed, set_up.unused_files())
        self.preferences[last_options(game.name)] = options

    def rematch(self, saved: SavedGame) -> None:
        """A new game with the cards, options and shuffle of `saved`."""
        game, card_data = self._game_of(saved), self._store.card_data(saved)
        self._start(game, card_data, game.default_options | saved.options, saved.seed)

    def resume(self, saved: SavedGame) -> None:
        game = self._game_of(saved)
        play = Playthrough(self._store, game, saved, check_state=self._checks(game))
        self._store.take_up(saved)
        self._show(play, Change("resumed"))

    def resume_last(self) -> None:
        """Open the game that was on show when the box stopped, if there was one."""
        self.current = None
        if saved := self._store.game(self._store.setting(ON_SHOW, 0)):
            self.resume(saved)
        else:
            self.leave()

    def leave(self) -> None:
        self._show(None, Change("left"))

    def answer(self, view_id: int, answer: Answer) -> None:
        play, view = self._at(view_id), self.view()
        if not view.prompt.accepts(answer):
            raise UserError(say("That is not an answer to this card."))
        if not view.result:
            self._tell(Change("played", play.give(answer)))
        elif isinstance(value := view.prompt.value_of(answer), Objection):
            self._tell(Change("played", play.give(play.run.prompt.answer_for(value))))
        elif view.is_rematch(answer):
            self.rematch(play.saved)
        else:
            self.leave()

    def raise_event(self, view_id: int, key: str) -> None:
        play = self._at(view_id)
        if not (event := next((each for each in self.events() if each.key == key), None)):
            raise UserError(say("That cannot happen now."))
        self._tell(Change("played", play.interrupt(event)))

    def correct(self, view_id: int, key: str, value: object) -> None:
        play = self._at(view_id)
        if not any(stat.key == key and stat.can_be(value) for stat in self.correctable()):
            raise UserError(say("It cannot be corrected to that."))
        self._tell(Change("corrected", play.correct(key, value)))

    def undo(self, view_id: int) -> None:
        if (play := self._at(view_id)).step:
            self._tell(Change("undone", play.undo()))

    def redo(self, view_id: int) -> None:
        if (play := self._at(view_id)).can_redo:
            self._tell(Change("redone", play.redo()))

    def events(self) -> Sequence[Event]:
        play = self.playing
        return play.game.events(play.run.table_between_moves()) if self._takes_reports else []

    def correctable(self) -> list[Stat]:
        stats = self.playing.status() if self._takes_reports else []
        return [stat for stat in stats if stat.choices and not stat.scripts_only]

    @property
    def _takes_reports(self) -> bool:
        return not (self.playing.run.result or self.playing.must_restart)

    def _at(self, view_id: int) -> Playthrough:
        if view_id != self.view_id:
            raise StaleViewError(say("The game has moved on."))
        return self.playing

    def _start(
        self, game: AnyGame, data: object, options: Options, seed: int, unused: Sequence[str] = ()
    ) -> None:
        setup, check = Setup(game, decoded_data(game, data), options, seed), self._checks(game)
        run = Run(setup, setup.opening())
        saved = SavedGame(0, game.name, game.title, dict(options), seed, 0, game.level(options))
        saved = self._store.add_game(saved, data, [step_of(run, check_state=check)])
        play = Playthrough(self._store, game, saved, check_state=check, run=run)
        self._show(play, Change("started", notices.unused_files(unused)))

    def _checks(self, game: AnyGame) -> bool:
        return self._check_states or not (game.name in BUILT_IN or hasattr(game, "card_data"))

    def _game_of(self, saved: SavedGame) -> AnyGame:
        if saved.name in BUILT_IN:  # spares reading the card data twice
            return self.library.game(saved.name)
        return self.library.game_of_save(saved.name, self._store.card_data(saved))

    def _show(self, play: Playthrough | None, change: Change) -> None:
        self.current = play
        self.translator.turn_to(play.game if play else "")
        self._store.set_setting(ON_SHOW, play.saved.id if play else None)
        self._tell(change)

    def _tell(self, change: Change) -> None:
        self.view_id += 1
        for listener in self._listeners:
            listener(change)


def _random(size: int) -> int:
    return int.from_bytes(os.urandom(size))


def _with_the_boxs_replies(run: Run) -> Prompt[Any]:
    card = run.prompt
    if not (run.finished and isinstance(card, Card)):
        return card
    if card.result:
        objections = [each for each in card.exceptions if isinstance(each, Objection)]
        return card.with_replies([HOME, REMATCH, *objections])
    if run.position.interrupted:  # the usual reply restarts a move that an event took back
        return card.with_replies([card.replies[0]._replace(label=say("Go on")), *card.replies[1:]])
    return card
