"""The one home of the game in play. It offers a view, takes inputs, and tells its listeners."""

import os
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from firmware.errors import UserError
from firmware.library.library import Library, is_a_pack
from firmware.play import notices
from firmware.play.box_replies import PLAY_AGAIN, PRINT_THE_RECAP, RECAP, LookBack
from firmware.play.names import new_names
from firmware.play.notices import AT_A_GLANCE, Notice, Reading
from firmware.play.on_show import Looking, View, ViewMaker
from firmware.play.past_games import PastGames
from firmware.play.playthrough import Playthrough, decoded_data, step_of
from firmware.play.preferences import Preferences, last_options
from firmware.play.records import Records
from firmware.play.secret_choices import offers_a_choice
from firmware.play.set_up import SetUp
from firmware.play.stopwatch import Stopwatch
from firmware.play.translator import Translator
from firmware.store import ON_SHOW, SavedGame, Store
from games import BUILT_IN
from games.engine.position import Setup
from games.engine.runner import Run
from games.kit import Event, Flow, Objection, Seat, Stat, say
from games.kit.game import AnyGame, Options
from games.kit.prompts import Answer

if TYPE_CHECKING:
    from firmware.play.recap import Recap


class Change(NamedTuple):
    kind: Literal[
        "started", "resumed", "left", "played", "corrected", "undone", "redone", "looked", "seated",
        "paused", "printed",
    ]  # fmt: skip
    notice: Notice | None = None
    """It comes before the card."""
    follows: SavedGame | None = None
    """The game whose players have started this one."""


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
        self.past = PastGames(store, library)
        self.on_phones: Callable[[], Collection[int]] = frozenset
        """The seats whose secrets are not the box's to show or to print."""
        self.clock: Callable[[], float] = lambda: 0.0
        """In seconds. Until the device gives its own, it stands still."""
        self._stopwatches: dict[int, Stopwatch] = {}
        self.current: Playthrough | None = None
        self._views = ViewMaker(lambda: self.on_phones())
        self._looking: Looking | None = None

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

    @property
    def is_after_a_break(self) -> bool:
        """Check the table is then on offer."""
        play = self.current
        return bool(
            play and play.stopwatch.is_after_a_break and play.step and not play.saved.outcome
        )

    @property
    def recap_on_show(self) -> "Recap | None":
        return self._looking.recap if self._looking else None

    def recap(self, finished: SavedGame) -> "Recap":
        from firmware.play.recap import Sources, recap

        sources = Sources.of(self._store, finished, self.past.game_of)
        return recap(sources, self.translator.words_of(finished.name))

    def notice_a_break(self) -> None:
        if self.is_after_a_break:
            self._tell(Change("paused"))

    def end_the_break(self) -> None:
        if self.is_after_a_break:
            self.playing.stopwatch.carry_on()
            self._tell(Change("resumed"))

    def view(self) -> View:
        play = self.playing
        if self._looking:
            return View(self.view_id, play.game.title, self._looking.prompt, None, None)
        return self._views.view(play, self.view_id)

    def set_up(self, game: AnyGame) -> SetUp:
        return SetUp(game, self.library, self.preferences)

    def start(self, game: AnyGame, options: Options, seed: int | None = None) -> None:
        set_up = self.set_up(game)
        seed = _random(6) if seed is None else seed
        change = Change("started", notices.unused_files(set_up.unused_files()))
        self._start(game, set_up.card_data(), options, seed, change)
        self.preferences[last_options(game.name)] = options

    def play_again(self, saved: SavedGame) -> None:
        """A new game with the players, cards and options of `saved`, newly shuffled."""
        self._start_like(saved, _random(6))

    def rematch(self, saved: SavedGame) -> None:
        """The same, but with its shuffle too."""
        if self.past.has_secrets(saved):
            raise UserError(say("A game with secrets has no rematch. Choose Play again."))
        self._start_like(saved, saved.seed)

    def set_up_otherwise(self, changed: Options) -> None:
        """In place of a game that is still being set up, and with the same players."""
        saved = self.playing.saved
        options = {**saved.options, **changed}
        self.play_again(saved._replace(options=options))
        self._store.delete(saved)
        self.preferences[last_options(saved.name)] = options

    def replace_saves(self, change: Callable[[Store], object]) -> None:
        """Restore or import into the running box, and open whichever game is then on show."""
        change(self._store)
        self.resume_last()

    def resume(self, saved: SavedGame) -> None:
        game = self.past.game_of(saved)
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

    def reseat(self) -> None:
        """`on_phones` has changed, and so perhaps whose secret the box is to show."""
        if self.current and self.current.run.gathering:
            self._tell(Change("seated"))

    def answer_for(self, seat: int, view_id: int, answer: Answer) -> None:
        """One of the answers that are given at once, or a change to one."""
        play, view = self.playing, self.view()
        gathering = play.run.gathering
        if not (gathering and view.since <= view_id <= view.id and seat in gathering.seats):
            raise StaleViewError(say("The game has moved on."))
        if not play.run.prompt_for(seat).accepts(answer):
            raise UserError(say("That is not an answer to this card."))
        self._tell(Change("played", play.give(answer, seat)))

    def answer(self, view_id: int, answer: Answer, reading: Reading = AT_A_GLANCE) -> None:
        play, view = self._at(view_id), self.view()
        if not view.prompt.accepts(answer):
            raise UserError(say("That is not an answer to this card."))
        if self._looking and view.prompt.describe(answer) is PRINT_THE_RECAP.label:
            self._tell(Change("printed"), self._looking)
        elif self._looking:
            self._look_on(self._looking.flow, view.prompt.value_of(answer), self._looking.recap)
        elif play.run.gathering:
            self.answer_for(view.prompt.seat, view_id, answer)
        elif not view.result:
            self._tell(Change("played", play.give(answer, reading=reading)))
        elif isinstance(value := view.prompt.value_of(answer), Objection):
            self._tell(Change("played", play.give(play.run.prompt.answer_for(value))))
        elif isinstance(value, LookBack):
            self._look_on(value.show(), None)
        elif value is RECAP.value:
            self._look_on((recap := self.recap(play.saved)).pages(), None, recap)
        elif view.prompt.describe(answer) is PLAY_AGAIN.label:
            self.play_again(play.saved)
        elif view.starts_a_game(answer):
            self.rematch(play.saved)
        else:
            self.leave()

    def raise_event(self, view_id: int, key: str) -> None:
        play = self._at(view_id)
        if not (event := next((each for each in self.events() if each.key == key), None)):
            raise UserError(say("That cannot happen now."))
        self._tell(Change("played", play.interrupt(event)))

    def correct(
        self, view_id: int, key: str, value: object, *, tells_it_itself: bool = False
    ) -> Notice | None:
        """A client that `tells_it_itself` gets the notice, and no listener does."""
        play = self._at(view_id)
        stat = next((each for each in self.correctable() if each.key == key), None)
        if not (stat and stat.can_be(value)):
            raise UserError(say("It cannot be corrected to that."))
        if stat.name_of:
            self.rename({stat.name_of: str(value)})
            return None
        notice = play.correct(key, value)
        self._tell(Change("corrected", None if tells_it_itself else notice))
        return notice

    def rename(self, typed: Mapping[int, str]) -> None:
        """By seat, and all or none. It names no view, since everybody types at the same time."""
        if names := new_names(self.correctable(), typed):
            self._tell(Change("corrected", self.playing.rename(names)))

    def undo(self, view_id: int) -> None:
        play = self._at(view_id)
        if self._looking:
            self._tell(Change("looked"))
        elif play.step:
            self._tell(Change("undone", play.undo()))

    def go_back(self, view_id: int, step: int) -> None:
        if not 0 <= step < (play := self._at(view_id)).step:
            raise UserError(say("There is no such card to go back to."))
        self._tell(Change("undone", play.go_back(step)))

    def redo(self, view_id: int) -> None:
        if (play := self._at(view_id)).can_redo:
            self._tell(Change("redone", play.redo()))

    def events(self) -> Sequence[Event]:
        play = self.playing
        events = play.game.events(play.run.table_between_moves()) if self._takes_reports else []
        if play.run.gathering:  # a name can be corrected instead, which drops no answer
            return [each for each in events if each.key != play.game.rename_event]
        return events

    def changeable_on_the_box(self) -> list[Seat]:
        """Those with no phone who have made a secret choice, while others have yet to."""
        play = self.playing
        if not ((gathering := play.run.gathering) and offers_a_choice(play.run.prompt)):
            return []
        chosen = gathering.given.keys() - set(self.on_phones())
        return [seat for seat in play.seats() if seat.number in chosen]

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

    def _start_like(self, saved: SavedGame, seed: int) -> None:
        game, data = self.past.game_of(saved), self._store.card_data(saved)
        change = Change("started", follows=saved)
        self._start(game, data, game.default_options | saved.options, seed, change)

    def _start(
        self, game: AnyGame, data: object, options: Options, seed: int, change: Change
    ) -> None:
        setup, check = Setup(game, decoded_data(game, data), options, seed), self._checks(game)
        run = Run(setup, setup.opening(self.past.names(change.follows) if change.follows else {}))
        saved = SavedGame(0, game.name, game.title, dict(options), seed, 0, game.level(options))
        saved = self._store.add_game(saved, data, [step_of(run, check_state=check)])
        play = Playthrough(self._store, game, saved, check_state=check, run=run)
        self._show(play, change)

    def _checks(self, game: AnyGame) -> bool:
        return self._check_states or not (game.name in BUILT_IN or is_a_pack(game))

    def _show(self, play: Playthrough | None, change: Change) -> None:
        self.current = play
        if play:
            fresh = Stopwatch(lambda: self.clock())
            play.stopwatch = self._stopwatches.setdefault(play.saved.id, fresh)
            if not self.is_after_a_break:
                play.stopwatch.carry_on()
        self.translator.turn_to(play.game if play else "")
        self._store.set_setting(ON_SHOW, play.saved.id if play else None)
        self._tell(change)

    def _look_on(self, flow: Flow[object], value: object, recap: "Recap | None" = None) -> None:
        self._tell(Change("looked"), Looking.at(flow, value, recap))

    def _tell(self, change: Change, looking: Looking | None = None) -> None:
        self._looking = looking
        self.view_id += 1
        for listener in self._listeners:
            listener(change)


def _random(size: int) -> int:
    return int.from_bytes(os.urandom(size))
