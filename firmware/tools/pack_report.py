"""What autoplay tells a pack's author: how the counters ended, and which steps never ran."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import median_low
from typing import Any

from firmware.library.reports import FileReport
from games.engine.schema import quoted


class PackReport:
    def __init__(self, source: FileReport) -> None:
        self._source = source
        self._pack = source.pack
        self._taken: set[int] = set()
        self._finals: dict[str, list[int]] = defaultdict(list)

    def sift(self, records: Sequence[dict[str, Any]]) -> list[dict[str, Any]]:
        """Counts one game, and returns what is worth tracing: of a plain deck, only its cards."""
        for record in records:
            self._taken.update(record.get("taken", ()))
            for name, value in record.get("counters", {}).items():
                if isinstance(value, int):
                    self._finals[name].append(value)
        kinds = ("card",) if self._pack.outline.by_hand else ("card", "result")
        return [record for record in records if record["rule"] in kinds]

    def summary(self) -> dict[str, Any]:
        finals = {
            name: {"min": min(values), "median": median_low(values), "max": max(values)}
            for name, values in self._finals.items()
        }
        return {"final_counters": finals, "never_taken": self._never_taken()}

    def _never_taken(self) -> list[str]:
        """Without the steps that lie within one that is named."""
        steps = self._pack.steps
        missed = set(range(len(steps))) - self._taken
        inner = {n for number in missed for each in steps[number].lists.values() for n in each}
        labels = {event.step: event.label for event in self._pack.outline.events}

        def named(number: int) -> str:
            step = steps[number]
            words = step.condition or step.ask or step.reply or step.title or step.text
            words = labels.get(number, words)
            place = self._source.place_of(("steps", number))
            return f"{place}: {quoted(words)}" if words else place

        # One row of a legend becomes a step on each card that has its symbol.
        taken = set(map(named, self._taken))
        return [*dict.fromkeys(n for n in map(named, sorted(missed - inner)) if n not in taken)]


def in_lines(summary: Mapping[str, Any]) -> list[str]:
    spread = "{min} to {max}, median {median}".format_map
    finals = summary["final_counters"].items()
    return [
        *(f"{f'final {name}':27} {spread(each)}" for name, each in finals),
        *(f"{'never taken':28}{each}" for each in summary["never_taken"]),
    ]
