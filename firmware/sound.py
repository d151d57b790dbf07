"""The box's cues. Games name them, and only this module knows their tones."""

from collections import deque
from collections.abc import Mapping, Sequence
from typing import Any

from firmware.play.preferences import Setting
from firmware.play.session import Change, Session
from firmware.voice import Voice
from games.kit import Ask, Card, Prompt
from hal.protocols import Buzzer, Note

MUTED = Setting("muted", False)
TIMER, TROUBLE = "timer", "trouble"

_C, _E, _G, _HIGH_C, _LOW_G = 1047, 1319, 1568, 2093, 784
_REST = 0, 0.12


def _beeps(hertz: int, count: int, seconds: float = 0.15) -> list[Note]:
    return [(hertz, seconds), _REST] * count


CUES: Mapping[str, Sequence[Note]] = {
    TIMER: _beeps(_HIGH_C, 4, 0.3),
    TROUBLE: _beeps(330, 2, 0.35),
    "won": [(_C, 0.12), (_E, 0.12), (_G, 0.12), (_HIGH_C, 0.4)],
    "lost": [(_G, 0.2), (_E, 0.2), (_C, 0.2), (_LOW_G, 0.5)],
    "result": [(_E, 0.2), (_G, 0.4)],
    "sleep": [(_G, 0.3), (_C, 0.3), (_LOW_G, 0.7)],
    "wake": [(_LOW_G, 0.15), (_C, 0.15), (_G, 0.15), (_HIGH_C, 0.15)] * 2,
    # Told apart with closed eyes by counting, and by pitch too.
    **{f"signal {count}": _beeps(1200 + 200 * count, count) for count in range(1, 7)},
}


class Sound:
    def __init__(self, session: Session, buzzer: Buzzer | None, voice: Voice) -> None:
        """With no buzzer, the voice's speaker plays the cues."""
        self.voice = voice
        self._session = session
        self._buzzer = buzzer
        self._waiting: list[Note] = []
        self.played: deque[str] = deque(maxlen=20)
        """The latest cues, for a client that has a voice of its own or lists them."""
        session.listen(self._follow)

    @property
    def is_fitted(self) -> bool:
        return self._buzzer is not None or self.voice.is_heard

    @property
    def is_heard(self) -> bool:
        return self.is_fitted and not self._session.preferences[MUTED]

    def conducts(self, prompt: Prompt[Any]) -> Sequence[Card]:
        """The cards that take its place on this box, if any do."""
        if not isinstance(prompt, Ask):
            return ()
        if prompt.narrated and self.voice.is_heard:
            return prompt.narrated
        return prompt.conducted if prompt.conducted and self.is_heard else ()

    def cue(self, name: str) -> None:
        """A name that the box does not know is silent."""
        if name in CUES and not self._session.preferences[MUTED]:
            self.played.append(name)
            self._waiting += [*CUES[name], _REST]

    def play_cues(self) -> None:
        """All those of one press, in a row."""
        notes, self._waiting = self._waiting, []
        if notes and self._buzzer:
            self._buzzer.play(notes)
        elif notes and self.voice.is_on:
            self.voice.play(notes)

    def _follow(self, change: Change) -> None:
        """Only a new card sounds: not one that is resumed, undone or redone."""
        if change.kind in ("started", "played"):
            view = self._session.view()
            outcome = view.result.outcome if view.result else ""
            self.cue(view.prompt.sound or (outcome if outcome in ("", *CUES) else "result"))
