"""What scripted people in both modes make of a prompt."""

from typing import Any

from games.fully_automated.state import Seat, State
from games.fully_automated.wording.common import SEVERAL
from games.kit import Ask, Event, Numbers, Pick, PickMany, Prompt, Secret


def usual_answer(prompt: Prompt[Any]) -> object:
    """The answer that it opens on."""
    if isinstance(prompt, Secret):
        return usual_answer(prompt.hidden)
    if isinstance(prompt, Pick):
        return prompt.choices[prompt.selected]
    if isinstance(prompt, PickMany):
        return [prompt.choices[index] for index in prompt.ticked]
    if isinstance(prompt, Numbers):
        return [field.value for field in prompt.fields]
    assert isinstance(prompt, Ask)
    return prompt.replies[0]


def offered(prompt: Prompt[Any]) -> list[Any]:
    """The values of a list's choices, but for those that name nobody."""
    assert isinstance(prompt, Pick | PickMany)
    return [choice.value for choice in prompt.choices if choice.value not in (None, SEVERAL)]


def addressed(prompt: Prompt[Any], state: State) -> Seat:
    return state.seat(prompt.facts["seat"])


def offers(prompt: Prompt[Any], event: Event) -> bool:
    return event.key in (each.key for each in prompt.exceptions if isinstance(each, Event))
