"""The menu of a game in play. Only events and corrections change anything."""

from functools import partial
from typing import TYPE_CHECKING

from firmware.ui.power import power_items
from firmware.ui.screen import Item, Opener, Screen, ask, interview, menu, tell
from firmware.ui.settings import printing_menu
from games.kit import Event, Field, Look, Numbers, Pick, Stat

if TYPE_CHECKING:
    from firmware.ui.play import PlayScreens

CORRECT = "Correct a value"


class GameMenu:
    def __init__(self, screens: "PlayScreens", close: Opener) -> None:
        self._screens = screens
        self._play = screens.play
        self._close = close
        self._top = close

    def open(self) -> Screen:
        game, run = self._play.game, self._play.run
        table = run.table_between_moves()
        events = [] if run.result else game.events(table)
        stats = [] if run.result else [stat for stat in game.status(table) if stat.choices]
        items = [
            Item("Why?", self._why),
            Item("Status", self._status),
            *(Item(event.label, partial(self._event, event)) for event in events),
            *(Item(look.label, partial(self._look, look)) for look in game.looks(table)),
            *[Item(CORRECT, lambda: self._corrections(stats))] * bool(stats),
            Item("Print", self._print),
            Item("History", self._history),
            Item("Rules", self._rules),
            Item("Auto-print", lambda: printing_menu(self._screens.box, self._top)),
            Item("Leave game", self._screens.home),
            *power_items(self._screens.box, self._close),
        ]
        screen = menu("Menu", items, self._close)
        screen.print = self._screens.print
        self._top = screen.itself
        return self._in_menu(screen)

    def _in_menu(self, screen: Screen) -> Screen:
        screen.menu = self._close
        return screen

    def _read(self, headline: str, lines: list[str], name: str) -> Screen:
        """DRAW past the last page returns to the game, and BACK to the menu."""
        screen = tell(headline, lines, self._close, name)
        screen.back = self._top
        return self._in_menu(screen)

    def _why(self) -> Screen:
        why = self._play.run.prompt.why or ["The box needs your answer to go on."]
        return self._read("Why?", list(why), "why")

    def _status(self) -> Screen:
        lines = [f"{stat.label}\t{stat.shown}" for stat in self._play.status()]
        return self._read("Status", lines, "status")

    def _event(self, event: Event) -> Screen:
        return self._screens.interrupt(lambda: self._play.interrupt(event))

    def _look(self, look: Look) -> Screen:
        run = self._play.run
        snapshot = run.setup.snapshot(run.table)
        return interview(
            lambda: look.show(run.setup.restore(snapshot)), lambda _: self._close(), self._top
        )

    def _corrections(self, stats: list[Stat]) -> Screen:
        def correct(stat: Stat, value: object) -> Screen:
            if value == stat.value:
                return self._close()
            return self._screens.interrupt(lambda: self._play.correct(stat.key, value))

        def new_value(stat: Stat) -> Screen:
            if isinstance(stat.choices, range):
                field = Field(stat.label, int(str(stat.value)), stat.choices)
                numbers = Numbers(headline=title, fields=[field])
                return ask(numbers, lambda values: correct(stat, values[0]), screen.itself)
            values = [choice.value for choice in stat.choices]
            selected = values.index(stat.value) if stat.value in values else 0
            pick = Pick(headline=stat.label, choices=stat.choices, selected=selected)
            return ask(pick, partial(correct, stat), screen.itself)

        items = [Item(f"{stat.label}\t{stat.shown}", partial(new_value, stat)) for stat in stats]
        live = {stat.key: stat.value for stat in self._play.status()}
        title = CORRECT if all(live.get(s.key) == s.value for s in stats) else "Before this move"
        screen = menu(title, items, self._top)
        return self._in_menu(screen)

    def _print(self) -> Screen:
        self._screens.print()
        return self._close()

    def _history(self) -> Screen:
        steps = self._play.history()
        replies = [f"You chose: {step.reply}" if step.reply else "" for step in steps[1:]]

        def entry(number: int) -> Screen:
            headline, *lines = steps[number].text
            lines += filter(None, replies[number : number + 1])
            return self._in_menu(tell(headline, lines, screen.itself, "history"))

        items = [Item(f"{n} {step.text[0]}", partial(entry, n)) for n, step in enumerate(steps)]
        screen = menu("History", items[::-1], self._top, "history")
        return self._in_menu(screen)

    def _rules(self) -> Screen:
        def page(index: int) -> Screen:
            return self._in_menu(ask(pages[index], lambda _: screen, screen.itself, "rules"))

        pages = self._play.game.rules
        items = [Item(card.headline, partial(page, index)) for index, card in enumerate(pages)]
        screen = menu("Rules", items, self._top, "rules")
        return self._in_menu(screen)
