"""The one home of the game in play. It offers a view, takes inputs, and tells its listeners."""

import os
from collections.abc import Callable, Sequence
from functools import partial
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
from games.kit import (
    Card,
    Event,
    Flow,
    Look,
    Numbers,
    Objection,
    PickMany,
    Prompt,
    Reply,
    Result,
    Stat,
    say,
)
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
    kind: Literal["started", "resumed", "left", "played", "corrected", "undone", "redone", "looked"]
    notice: Notice | None = None
    """It comes before the card."""


class LookBack(NamedTuple):
    """A look that a game offers only once it is over. It runs on a copy of the table."""

    label: str
    show: Callable[[], Flow[object]]


class _Looking(NamedTuple):
    flow: Flow[object]
    prompt: Prompt[Any]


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
        self._looking: _Looking | None = None
        """A look that was chosen on the result card stands in for it. Nothing of that is saved."""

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
        if self._looking:
            return View(self.view_id, play.game.title, self._looking.prompt, None, None)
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
        if self._looking:
            self._look_on(self._looking.flow, view.prompt.value_of(answer))
        elif not view.result:
            self._tell(Change("played", play.give(answer)))
        elif isinstance(value := view.prompt.value_of(answer), Objection):
            self._tell(Change("played", play.give(play.run.prompt.answer_for(value))))
        elif isinstance(value, LookBack):
            self._look_on(value.show(), None)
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
        play = self._at(view_id)
        if self._looking:
            self._tell(Change("looked"))
        elif play.step:
            self._tell(Change("undone", play.undo()))

    def redo(self, view_id: int) -> None:
        if (play := self._at(view_id)).can_redo:
            self._tell(Change("redone", play.redo()))

    def events(self) -> Sequence[Event]:
        play = self.playing
        return play.game.events(play.run.table_between_moves()) if self._takes_reports else []

    def looks_back(self, saved: SavedGame) -> list[LookBack]:
        """Those of a finished game, for as long as the box keeps its steps.

        There are none while its shuffle is being played again, since they would give that away.
        """
        kept, unfinished = self.records, (*self.records.waiting(), *self.records.set_aside())
        is_replayed = any((each.name, each.seed) == (saved.name, saved.seed) for each in unfinished)
        if is_replayed or saved.id not in [each.id for each in kept.with_steps()]:
            return []
        try:
            run = Playthrough(self._store, self._game_of(saved), saved, check_state=False).run
            return _looks_back(run) if run.result else []
        except Exception:  # its result must stay readable even if its game is gone or broken
            return []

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

    def _look_on(self, flow: Flow[object], value: object) -> None:
        try:
            looking = _Looking(flow, flow.send(value))
        except StopIteration:
            looking = None
        self._tell(Change("looked"), looking)

    def _tell(self, change: Change, looking: _Looking | None = None) -> None:
        self._looking = looking
        self.view_id += 1
        for listener in self._listeners:
            listener(change)


def _random(size: int) -> int:
    return int.from_bytes(os.urandom(size))


def _looks_back(run: Run) -> list[LookBack]:
    def show(look: Look) -> Flow[object]:
        return look.show(run.table_between_moves())

    looks = run.setup.game.looks
    in_play = [look.label for look in looks(run.setup.before_the_move(run.position))]
    new = [look for look in looks(run.table_between_moves()) if look.label not in in_play]
    return [LookBack(look.label, partial(show, look)) for look in new]


def _with_the_boxs_replies(run: Run) -> Prompt[Any]:
    card = run.prompt
    if not (run.finished and isinstance(card, Card)):
        return card
    if card.result:
        objections = [each for each in card.exceptions if isinstance(each, Objection)]
        looks: list[Reply[Any]] = [Reply(each.label, each, "eye") for each in _looks_back(run)]
        return card.with_replies([HOME, REMATCH, *objections, *looks])
    if run.position.interrupted:  # the usual reply restarts a move that an event took back
        return card.with_replies([card.replies[0]._replace(label=say("Go on")), *card.replies[1:]])
    return card
