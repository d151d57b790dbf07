"""The one home of the game in play. It offers a view, takes inputs, and tells its listeners."""

import os
from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from firmware.errors import UserError
from firmware.library.library import Library
from firmware.play.playthrough import Playthrough, adds_a_correction, decoded_data, first_step
from firmware.play.preferences import Preferences, entered_data, last_options
from firmware.play.records import Records
from firmware.play.translator import Translator
from firmware.store import ON_SHOW, SavedGame, Store
from games import BUILT_IN
from games.engine.runner import Run, Setup
from games.kit import (
    Event,
    Numbers,
    Objection,
    PickMany,
    Prompt,
    Result,
    Stat,
    say,
)
from games.kit.game import AnyGame, Options
from games.kit.prompts import Answer


class View(NamedTuple):
    """The game at one moment. An input names the view that it was given to."""

    id: int
    title: str
    prompt: Prompt[Any]
    result: Result | None
    resumes_a_move: bool
    """The usual reply restarts a move that an event interrupted."""
    entries: Answer | None
    """What a form held before it was undone."""


class Change(NamedTuple):
    kind: Literal["started", "resumed", "left", "played", "corrected", "undone", "redone"]
    put_back: Sequence[str] = ()
    """What to put back on the board."""
    took_back_a_move: bool = False
    """An unfinished move had to make way for an event or a correction."""
    to_do: Sequence[str] = ()
    """What a correction changes on the board."""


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
        run = self.playing.run
        if not (self._view and self._view.id == self.view_id and self._view.prompt is run.prompt):
            resumes = run.finished and bool(run.position.interrupted)
            is_form = isinstance(run.prompt, (Numbers, PickMany))
            entries = self.playing.undone_answer() if is_form else None
            title = self.playing.game.title
            self._view = View(self.view_id, title, run.prompt, run.result, resumes, entries)
        return self._view

    def card_data(self, game: AnyGame) -> dict[str, Any]:
        """What a new game starts with."""
        entered: dict[str, Any] = self.preferences[entered_data(game.name)]
        return self.library.card_data(game) | entered

    def start(self, game: AnyGame, options: Options, seed: int | None = None) -> None:
        self._start(game, self.card_data(game), options, _random(6) if seed is None else seed)
        self.preferences[last_options(game.name)] = options

    def rematch(self, saved: SavedGame) -> None:
        """A new game with the cards, options and shuffle of `saved`."""
        game, card_data = self._game_of(saved), self._store.card_data(saved)
        self._start(game, card_data, game.default_options | saved.options, saved.seed)

    def resume(self, saved: SavedGame) -> None:
        game = self._game_of(saved)
        play = Playthrough(self._store, game, saved, check_state=self._checks(game))
        self._store.take_up(saved)
        self._show(play, "resumed")

    def resume_last(self) -> None:
        """Open the game that was on show when the box stopped, if there was one."""
        self.current = None
        if saved := self._store.game(self._store.setting(ON_SHOW, 0)):
            self.resume(saved)
        else:
            self.leave()

    def leave(self) -> None:
        self._show(None, "left")

    def answer(self, view_id: int, answer: Answer) -> None:
        play = self._at(view_id)
        if not play.run.prompt.accepts(answer):
            raise UserError(say("That is not an answer to this card."))
        value = play.run.prompt.value_of(answer)
        if play.run.result and not isinstance(value, Objection):
            raise UserError(say("The game is over."))
        put_back = _put_back(play.run) if isinstance(value, Event) else []
        play.give(answer)
        self._tell(Change("played", put_back, took_back_a_move=bool(put_back)))

    def raise_event(self, view_id: int, key: str) -> None:
        play = self._at(view_id)
        if not (event := next((each for each in self.events() if each.key == key), None)):
            raise UserError(say("That cannot happen now."))
        unfinished, put_back = not play.run.finished, _put_back(play.run)
        play.interrupt(event)
        self._tell(Change("played", put_back, took_back_a_move=unfinished))

    def correct(self, view_id: int, key: str, value: object) -> None:
        play = self._at(view_id)
        if not any(stat.key == key and stat.can_be(value) for stat in self.correctable()):
            raise UserError(say("It cannot be corrected to that."))
        before = play.run
        play.correct(key, value)
        self._tell(_after_correction("corrected", before, play.run))

    def undo(self, view_id: int) -> None:
        if (play := self._at(view_id)).step:
            self._tell(Change("undone", play.undo()))

    def redo(self, view_id: int) -> None:
        if (play := self._at(view_id)).can_redo:
            before = play.run
            play.redo()
            if adds_a_correction(play.run.position, before.position):
                self._tell(_after_correction("redone", before, play.run))
                return
            same_move = play.run.position[:2] == before.position[:2]
            self._tell(Change("redone", () if same_move else _put_back(before)))

    def events(self) -> Sequence[Event]:
        play = self.playing
        return [] if play.run.result else play.game.events(play.run.table_between_moves())

    def correctable(self) -> list[Stat]:
        """With the values that a correction would find, which is before an unfinished move."""
        play = self.playing
        stats = [] if play.run.result else play.game.status(play.run.table_between_moves())
        return [stat for stat in stats if stat.choices and not stat.scripts_only]

    def _at(self, view_id: int) -> Playthrough:
        if view_id != self.view_id:
            raise StaleViewError(say("The game has moved on."))
        return self.playing

    def _start(self, game: AnyGame, data: object, options: Options, seed: int) -> None:
        check = self._checks(game)
        first = first_step(Setup(game, decoded_data(game, data), options, seed), check_state=check)
        saved = SavedGame(0, game.name, game.title, dict(options), seed, 0, game.level(options))
        saved = self._store.add_game(saved, data, [first])
        self._show(Playthrough(self._store, game, saved, check_state=check), "started")

    def _checks(self, game: AnyGame) -> bool:
        return self._check_states or not (game.name in BUILT_IN or hasattr(game, "card_data"))

    def _game_of(self, saved: SavedGame) -> AnyGame:
        if saved.name in BUILT_IN:  # spares reading the card data twice
            return self.library.game(saved.name)
        return self.library.game_of_save(saved.name, self._store.card_data(saved))

    def _show(self, play: Playthrough | None, kind: Literal["started", "resumed", "left"]) -> None:
        self.current = play
        self.translator.turn_to(play.game if play else "")
        self._store.set_setting(ON_SHOW, play.saved.id if play else None)
        self._tell(Change(kind))

    def _tell(self, change: Change) -> None:
        self.view_id += 1
        for listener in self._listeners:
            listener(change)


def _random(size: int) -> int:
    return int.from_bytes(os.urandom(size))


def _after_correction(kind: Literal["corrected", "redone"], before: Run, after: Run) -> Change:
    took_back = not (before.finished or after.asks_the_same_as(before))
    return Change(
        kind, _put_back(before) if took_back else (), took_back, after.corrected[-1].lines
    )


def _put_back(run: Run) -> list[str]:
    """What an unfinished move has had the player do so far."""
    asked = [] if run.finished else [run.prompt, *reversed(run.earlier)]
    return [line for prompt in asked for line in prompt.undo]
