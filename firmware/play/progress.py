"""How far an unfinished game has come, so that it can be told from another. It loads no game."""

from typing import NamedTuple

from firmware.store import SavedGame, Store
from games.kit import joined, say, say_n


class Progress(NamedTuple):
    stage: str
    date: str
    """The day of the step on show, if it is known."""

    @classmethod
    def of(cls, store: Store, saved: SavedGame) -> "Progress":
        number = store.step_on_show(saved)
        step = store.step(saved, number)
        assert step
        steps = say_n("{count} step played", "{count} steps played", count=number)
        return cls(step.stage or steps, step.date)

    @property
    def words(self) -> str:
        return joined(", ", filter(None, [self.stage, self.date]))

    @property
    def is_set_aside(self) -> str:
        """What the player is told before another game takes this one's place."""
        return say(
            "Bringing it back sets aside your game in progress ({progress}).", progress=self.words
        )
