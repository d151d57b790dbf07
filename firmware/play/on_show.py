"""What the clients are to show of the game in play: its card, or a look in that card's place."""

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, Any, NamedTuple

from firmware.play.box_replies import PLAY_AGAIN, REMATCH, with_the_boxs_replies
from firmware.play.playthrough import Playthrough
from games.engine.gathering import Gathering
from games.kit import Flow, Numbers, PickMany, Prompt, Result
from games.kit.prompts import Answer

if TYPE_CHECKING:
    from firmware.play.recap import Recap


class View(NamedTuple):
    """The game at one moment. An input names the view that it was given to."""

    id: int
    title: str
    prompt: Prompt[Any]
    """The game's own, but for the replies that the box adds or renames."""
    result: Result | None
    entries: Answer | None
    """What a form held before it was undone."""
    since: int = 0
    """While seats answer at once, the first view of their question. All from there on will do."""

    def starts_a_game(self, answer: Answer) -> bool:
        label = self.prompt.describe(answer) if self.result else None
        return label is PLAY_AGAIN.label or label is REMATCH.label


class Looking(NamedTuple):
    """A look that was chosen on the result card stands in for it. Nothing of that is saved."""

    flow: Flow[object]
    prompt: Prompt[Any]
    recap: "Recap | None"

    @classmethod
    def at(
        cls, flow: Flow[object], reply: object = None, recap: "Recap | None" = None
    ) -> "Looking | None":
        """At the prompt that follows the value `reply`. None if the flow has ended."""
        try:
            return cls(flow, flow.send(reply), recap)
        except StopIteration:
            return None


class ViewMaker:
    """Makes the view of a game's own card, once for each id."""

    def __init__(self, on_phones: Callable[[], Collection[int]]) -> None:
        self._on_phones = on_phones
        self._view: View | None = None
        self._at_once: tuple[object, int] = None, 0
        """What tells the latest question for several seats from any other, and its first view."""

    def view(self, play: Playthrough, view_id: int) -> View:
        if not (self._view and self._view.id == view_id):
            run = play.run
            is_form = isinstance(run.prompt, Numbers | PickMany)
            entries = play.undone_answer() if is_form else None
            prompt = run.prompt
            if not play.must_restart:
                prompt = with_the_boxs_replies(run, coached=play.saved.coached)
            self._view = View(view_id, play.game.title, prompt, run.result, entries)
            if run.gathering:
                self._view = self._among_seats(play, self._view, run.gathering)
        return self._view

    def _among_seats(self, play: Playthrough, view: View, gathering: Gathering) -> View:
        """The box asks its own players first, so that none of them waits for a phone."""
        run, waiting, on_phones = play.run, gathering.waiting_for, self._on_phones()
        replies = [(seat, gathering.secret_for(seat).hidden.labels) for seat in gathering.seats]
        question = play.saved.id, run.position[:3], gathering.first_answer, replies
        if question != self._at_once[0]:
            self._at_once = question, view.id
        seat = next((each for each in waiting if each not in on_phones), waiting[0])
        return view._replace(prompt=run.prompt_for(seat), since=self._at_once[1])
