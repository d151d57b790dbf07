"""A scripted game as text that a person can read."""

from typing import Any

from firmware.play.clean_text import cleaned
from firmware.play.session import Session
from firmware.play.spoken import spoken
from games.kit import Correction, Event, Prompt


class Transcript:
    def __init__(self) -> None:
        self.lines: list[str] = []

    def note_the_card(self, session: Session) -> None:
        """Of a secret, only its cover."""
        play = session.playing
        headline, *rest = spoken(play.run.prompt, play.table_view(), session.translator.words) or [
            ""
        ]
        self.lines += ["", cleaned(headline), *(f"    {cleaned(line)}" for line in rest)]

    def note_the_reply(self, session: Session, prompt: Prompt[Any], wanted: object) -> None:
        if isinstance(wanted, Correction):
            reply = f"{wanted.key} = {wanted.value}"
        elif isinstance(wanted, Event):
            reply = wanted.label
        else:
            reply = prompt.describe(prompt.answer_for(wanted))
        if reply:
            self.lines.append(f"  > {cleaned(session.translator.words(reply))}")
