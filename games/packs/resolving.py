"""Carries out the parts of one card, and keeps the account that the player is shown."""

from games.kit import listed
from games.packs import formulas
from games.packs.model import Die, Part
from games.packs.state import Table, standing_values

MOST_ROLLS = 10
"""For one die, however often it shows a face that is rolled again."""
MOST_EXTRA_DRAWS = 20
"""In one turn, so that cards which call for each other still let the player move."""


def die_values(name: str, die: Die, rolled: list[str]) -> dict[str, int]:
    """`d6` is the total of a numbered die, and `gold.dust` is how many showed that face."""
    total = {name: sum(map(int, rolled))} if die.numbered else {}
    shown = [face.lower() for face in rolled]
    return total | {f"{name}.{face}": shown.count(face) for face in map(str.lower, die.faces)}


class Resolution:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.before = dict(table.state.counters)
        self.lines: list[str] = []
        self.rolls: list[tuple[str, list[str]]] = []
        self.why: list[str] = []
        self.limited: list[str] = []
        """The counters that ran into their min or max."""
        self.reshuffles = False
        self.draw_refused = False
        self._dice: dict[str, int] = {}
        self._words: dict[str, str] = {}

    @property
    def values(self) -> dict[str, int]:
        return standing_values(self.table) | self._dice

    def work_out(self, formula: str) -> int:
        return formulas.parse(formula).value(self.values)

    def values_in(self, formula: str) -> dict[str, int]:
        values = self.values
        return {name: values[name] for name in formulas.parse(formula).names}

    def filled(self, text: str) -> list[str]:
        if not self.table.data.outline.plain_text:
            text = formulas.fill(text, self.values, self._words)
        return text.splitlines()

    def roll(self, name: str, count: int) -> None:
        die, rng = self.table.data.outline.dice[name], self.table.rng
        rolled: list[str] = []
        for _ in range(count):
            for _ in range(MOST_ROLLS):
                rolled.append(rng.choice(f"die {name}", die.faces))
                if rolled[-1] not in die.again:
                    break
        self.rolls.append((name, rolled))
        self._dice |= die_values(name, die, rolled)
        if not die.numbered:
            self._words[name] = listed(rolled)

    def carry_out(self, part: Part) -> None:
        """The text and every change see the counters as they were before this part."""
        state, counters = self.table.state, self.table.data.outline.counters
        for name, count in part.roll.items():
            self.roll(name, count)
        self.lines += self.filled(part.text)
        wanted = {name: state.counters[name] + self.work_out(f) for name, f in part.add.items()}
        wanted |= {name: self.work_out(formula) for name, formula in part.set.items()}
        for name, value in wanted.items():
            state.counters[name] = max(counters[name].min, min(counters[name].max, value))
            self.limited += [name] * (state.counters[name] != value)
        self.reshuffles |= part.reshuffle
        if part.draw in state.decks:
            self.draw_refused = state.extra_draws >= MOST_EXTRA_DRAWS
            if not self.draw_refused:
                state.extra_draws += 1
                state.due.insert(0, part.draw)
