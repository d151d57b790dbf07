"""Records: wins, losses and bests by game and level, rematches, and games that were set aside."""

from collections.abc import Callable, Sequence
from functools import partial

from firmware.menus.new_game import unless_in_progress
from firmware.menus.screen import (
    Action,
    Destination,
    Go,
    Instead,
    Item,
    Menu,
    Screen,
    ask,
    interview,
    offer,
    tell,
)
from firmware.paper.printing import Printing
from firmware.play import results
from firmware.play.box_replies import PLAY_AGAIN, RECAP, REMATCH, LookBack
from firmware.play.records import OUTCOMES, grouped, personal_bests, tally
from firmware.play.session import Session
from firmware.store import SavedGame
from games import icon_of
from games.kit import Ask, Reply, joined, say, say_n

NAME = "records"
DELETE = say("Delete")


class _Listing(Menu):
    """A deletion can leave it with nothing to list."""

    def __init__(self, title: str, items: Callable[[], Sequence[Item]]) -> None:
        super().__init__(title, lambda: items() or [Item(say("None left"), lambda: Go.BACK)], NAME)


class _Tallies(Screen):
    """One game's card, which counts again on each return."""

    def __init__(self, make: Callable[[], Screen]) -> None:
        self._make, first = make, make()
        super().__init__(first.dialog, first.answered, NAME)

    def come_back_to(self) -> None:
        self.dialog = self._make().dialog


class RecordScreens:
    def __init__(self, session: Session, printing: Printing) -> None:
        self._session = session
        self._printing = printing
        self._records = session.records

    def open(self) -> Screen:
        if not self._titles():
            return tell(say("Records"), [say("No game has been finished yet.")], name=NAME)
        return _Listing(say("Records"), self._titles)

    def _titles(self) -> list[Item]:
        items = [
            Item(
                games[0].title, partial(self._game, games[0]), tally(games), icon_of(games[0].name)
            )
            for games in grouped(self._records.results(), "name").values()
        ]
        if aside := self._records.set_aside():
            detail = say_n("{count} unfinished game", "{count} unfinished games", count=len(aside))
            listing = partial(_Listing, say("Set aside"), self._set_aside)
            items.append(Item(say("Set aside"), listing, detail, "history"))
        return items

    def _results(self, name: str) -> list[SavedGame]:
        return [saved for saved in self._records.results() if saved.name == name]

    def _game(self, latest: SavedGame) -> Screen:
        self._session.translator.turn_to(latest.name)
        return _Tallies(partial(self._tallies, latest))

    def _tallies(self, latest: SavedGame) -> Screen:
        lines: list[str] = []
        for level, games in sorted(grouped(self._results(latest.name), "level").items()):
            lines.append(joined("\t", [level or say("All"), tally(games)]))
            lines += results.figures(games)
        card = Ask(
            headline=latest.title,
            notes=lines or [say("None left")],
            replies=[Reply(say("Past games"), None)],
        )
        past = partial(self._past_games, latest.name)
        return ask(card, lambda _: _Listing(say("Latest first"), past))

    def _past_games(self, name: str) -> list[Item]:
        games = self._results(name)
        bests = personal_bests(games)
        return [
            Item(
                joined("\t", [_verdict(saved), saved.level]),
                partial(self._result, saved, is_best=saved in bests),
                joined(", ", filter(None, [results.scores(saved), saved.date])),
            )
            for saved in games
        ]

    def _result(self, saved: SavedGame, *, is_best: bool) -> Screen:
        session = self._session
        starts = {PLAY_AGAIN.label: session.play_again}
        hints = [say("Play again: a new shuffle")]
        if not session.past.has_secrets(saved):
            starts[REMATCH.label] = session.rematch
            hints.append(say("Rematch: the same shuffle"))
        afresh = partial(unless_in_progress, session, saved.name)
        looks = session.past.looks_back(saved)
        best = say("Your personal best") if is_best else ""
        about = joined("\t", filter(None, [saved.level, saved.date]))
        warning = say("Its result will no longer count. This cannot be undone.")
        card: Ask[Action] = Ask(
            headline=_verdict(saved),
            lines=results.facts(saved),
            notes=[*filter(None, [best, about]), *hints],
            replies=[
                *(Reply(each, partial(afresh, partial(starts[each], saved))) for each in starts),
                Reply(RECAP.label, partial(self._recap, saved)),
                Reply(DELETE, partial(self._confirm, saved, warning)),
                *(Reply(each.label, partial(_look, each)) for each in looks),
            ],
        )
        return offer(card, NAME)

    def _recap(self, saved: SavedGame) -> Screen:
        recap = self._session.recap(saved)
        pages, print_it = [*recap.pages()], partial(self._printing.print_recap, recap)

        def page(number: int) -> Screen:
            def answered(prints: object) -> Destination:
                if prints:
                    return print_it()
                return Instead(page(number + 1)) if pages[number + 1 :] else Go.BACK

            back: Action = (lambda: Instead(page(number - 1))) if number else lambda: Go.BACK
            return ask(pages[number], answered, back=back, print_=print_it)

        return page(0)

    def _set_aside(self) -> list[Item]:
        def item(saved: SavedGame) -> Item:
            about: str = joined(
                ", ", filter(None, [self._records.progress(saved).words, saved.level])
            )
            about = self._session.translator.words_of(saved.name)(about)
            return Item(
                _numbered(saved), partial(self._unfinished, saved), about, icon_of(saved.name)
            )

        return [*map(item, self._records.set_aside())]

    def _unfinished(self, saved: SavedGame) -> Screen:
        self._session.translator.turn_to(saved.name)
        warning = say("The unfinished game will be gone. This cannot be undone.")
        progress, displaces = self._records.progress(saved), self._records.would_set_aside(saved)
        card: Ask[Action] = Ask(
            headline=_numbered(saved),
            notes=[*filter(None, [saved.level, progress.words, displaces])],
            replies=[
                Reply(say("Bring back"), partial(self._session.resume, saved)),
                Reply(DELETE, partial(self._confirm, saved, warning)),
            ],
        )
        return offer(card, NAME)

    def _confirm(self, saved: SavedGame, warning: str) -> Instead:
        """In the game's place on the stack, so that either reply leads back to the list."""

        def answered(delete: bool) -> Destination:
            if delete:
                self._records.delete(saved)
            return Go.BACK

        question = Ask(
            headline=say("Delete #{id}?", id=saved.id),
            notes=[warning],
            replies=[Reply(say("Keep it"), False), Reply(say("Yes, delete it"), True)],
        )
        return Instead(ask(question, answered, NAME))


def _look(look: LookBack) -> Destination:
    return interview(look.show, lambda _: Go.BACK)


def _numbered(saved: SavedGame) -> str:
    return joined(" ", [f"#{saved.id}", saved.title])


def _verdict(saved: SavedGame) -> str:
    return joined(" ", [f"#{saved.id}", OUTCOMES[saved.outcome]])
