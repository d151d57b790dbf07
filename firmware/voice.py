"""The box's voice: how much it reads, how signs are pronounced, and what it does when it fails."""

import re
from collections.abc import Callable, Iterable, Sequence

from firmware.play.preferences import Setting
from firmware.play.session import Session
from games.kit import say, say_n
from games.kit.rewording import Words
from hal.protocols import NoEngineError, Note, Speaker, SpeechError

OFF, ORDERS, DEEDS, EVERYTHING = "off", "orders", "deeds", "everything"
READS = Setting("voice", OFF)
NO_SPEAKER, NO_ENGINE = say("No speaker"), say("No speech engine")

_COUNTED = {
    "★": say_n("{count} star", "{count} stars"),
    "♥": say_n("{count} heart", "{count} hearts"),
    "⚡": say_n("{count} energy", "{count} energy"),
    "$": say_n("{count} dollar", "{count} dollars"),
}
_SIGNS = {
    "★": say("stars"),
    "♥": say("hearts"),
    "⚡": say("energy"),
    "♠": say("spades"),
    "♣": say("clubs"),
    "♦": say("diamonds"),
    "→": say("to"),
    "•": ",",
}
_RANKS = {"A": say("ace"), "K": say("king"), "Q": say("queen"), "J": say("jack")}


def pronounced(sentence: str, words: Words) -> str:
    """An engine would read "3★" as "three black star", and "$80" as "dollar eighty"."""

    def counted(sign: str, count: str) -> str:
        return words(_COUNTED[sign].fill(count=int(count)))

    def playing_card(match: re.Match[str]) -> str:
        rank, suit = _RANKS.get(match[1], match[1]), _SIGNS[match[2]]
        return words(say("{rank} of {suit}", rank=rank, suit=suit))

    sentence = re.sub(r"(\d{1,9}) ?([★♥⚡])", lambda match: counted(match[2], match[1]), sentence)
    sentence = re.sub(r"\$(\d{1,9})\b", lambda match: counted("$", match[1]), sentence)
    sentence = re.sub(r"\b([AKQJ]|\d+)([♠♣♦♥])", playing_card, sentence)
    sentence = re.sub(f"[{''.join(_SIGNS)}]", lambda sign: f" {words(_SIGNS[sign[0]])} ", sentence)
    return " ".join(sentence.split())


class Voice:
    def __init__(
        self,
        session: Session,
        open_speaker: Callable[[], Speaker] | None,
        notify: Callable[[str], None],
    ) -> None:
        """The speaker is not opened, and so not loaded, while the voice is off."""
        self._session = session
        self._open_speaker = open_speaker
        self._notify = notify
        self._speaker: Speaker | None = None
        self._waiting: list[str] = []
        self.unless_off = OFF
        """It stands in for Off until the player chooses."""
        self.trouble = ""

    @property
    def reads(self) -> str:
        chosen: str = self._session.preferences[READS]
        return self.unless_off if chosen == OFF else chosen

    def choose(self, reads: str) -> None:
        self.unless_off, self.trouble, self._session.preferences[READS] = OFF, "", reads

    @property
    def is_on(self) -> bool:
        return self.reads != OFF

    @property
    def is_heard(self) -> bool:
        """Nobody may be asked to shut their eyes and wait for a voice that cannot come."""
        if not (self.is_on and (speaker := self._opened())):
            return False
        try:
            speaker.check()
        except SpeechError as error:
            self.spoke(error)
        return not self.trouble

    def get_ready(self) -> None:
        """If there can be no speaker at all, that is told on the frame that is being made."""
        if self.is_on:
            self._opened()

    def say(self, sentences: Iterable[str]) -> None:
        """They are in the player's language already, and wait for `speak`."""
        words = self._session.translator.words
        spoken = (pronounced(each, words) for each in sentences)
        self._waiting += [each for each in spoken if any(map(str.isalnum, each))]

    def speak(self) -> None:
        """All that one press has brought, after whatever is still being said."""
        sentences, self._waiting = self._waiting, []
        if sentences and (speaker := self._opened()):
            speaker.say(sentences, self._session.translator.language)

    def play(self, notes: Sequence[Note]) -> None:
        if speaker := self._opened():
            speaker.play(notes)

    def hush(self) -> None:
        self._waiting = []
        if self._speaker:
            self._speaker.stop()

    def spoke(self, error: SpeechError | None) -> None:
        """Trouble is told once, until it has been mended."""
        trouble = NO_ENGINE if isinstance(error, NoEngineError) else NO_SPEAKER
        if error and not self.trouble:
            self._notify(trouble)
        self.trouble = trouble if error else ""

    def settle(self) -> None:
        if self._speaker:
            self._speaker.settle()

    def close(self) -> None:
        if self._speaker:
            self._speaker.close()
        self._speaker = self._open_speaker = None

    def _opened(self) -> Speaker | None:
        if not self._open_speaker:
            self.spoke(SpeechError())
        elif not self._speaker:
            self._speaker = self._open_speaker()
        return self._speaker
