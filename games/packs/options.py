"""A pack's set-up choices: its own, and those that any pack with cards has."""

from collections.abc import Callable
from functools import partial

from games.engine.schema import not_among
from games.kit import Choice, Flow, Option, Pick, PickMany, joined
from games.packs import texts, wording
from games.packs.model import Outline, Pack, Setting
from games.packs.scope import as_key, ticked
from games.packs.state import FIRST_CARD, LEVEL, OWN_CARDS

USUAL_LEVELS = "normal", "medium", "standard"


def options_of(outline: Outline, whole_pack: Callable[[], Pack]) -> list[Option]:
    """The cards are decoded only if a first card is chosen."""
    options = [_own(outline, key, each) for key, each in outline.options.items()]
    if levels := outline.levels:
        default = next((level for level in levels if level in USUAL_LEVELS), levels[0])
        options.insert(0, Option(LEVEL, wording.LEVEL, default, _choices(outline, levels)))
    for_cards = [
        Option(OWN_CARDS, wording.WHO_DRAWS, "no", wording.DRAWERS, asked=False),
        Option(
            FIRST_CARD,
            wording.FIRST_CARD,
            "",
            asked=False,
            check=partial(_checked_card, whole_pack),
            ask=partial(_ask_for_a_card, whole_pack),
            describe=lambda value: value or wording.ANY_CARD,
        ),
    ]
    return options + [
        each for each in for_cards if outline.decks and each.key not in outline.options
    ]


def _choices(outline: Outline, values: list[str]) -> list[Choice[str]]:
    return [Choice(wording.choice_label(outline, each), each) for each in values]


def _own(outline: Outline, key: str, setting: Setting) -> Option:
    label, choices = texts.translated(outline, setting.label), _choices(outline, setting.choices)
    if not setting.ticks:
        return Option(key, label, setting.default, choices)

    def ask(value: str) -> Flow[str]:
        on = [n for n, each in enumerate(setting.choices) if each in ticked(value)]
        return ",".join((yield from PickMany(headline=label, choices=choices, ticked=on)))

    def describe(value: str) -> str:
        return joined(", ", [c.label for c in choices if c.value in ticked(value)]) or wording.NONE

    check = partial(checked_ticks, setting)
    return Option(key, label, setting.default, check=check, ask=ask, describe=describe)


def checked_ticks(setting: Setting, value: str) -> str:
    known = {as_key(each): each for each in setting.choices}
    wanted = {as_key(each) for each in ticked(value)} - ({"", "none"} - known.keys())
    for stranger in sorted(wanted - known.keys()):
        raise ValueError(not_among("choice", stranger, known))
    return ",".join(each for key, each in known.items() if key in wanted)


def _checked_card(whole_pack: Callable[[], Pack], value: str) -> str:
    if value and not wording.cards_called(pack := whole_pack(), value):
        names = dict.fromkeys(wording.name_of(face).lower() for face in pack.cards)
        raise ValueError(not_among("card", value, names))
    return value


def _ask_for_a_card(whole_pack: Callable[[], Pack], value: str) -> Flow[str]:
    pack = whole_pack()
    names = [wording.name_of(face, fields=3) for face in pack.cards]
    choices = [Choice(wording.ANY_CARD, ""), *(Choice(each, each) for each in dict.fromkeys(names))]
    selected = next((n for n, each in enumerate(choices) if each.value == value), 0)
    return (yield from Pick(headline=wording.FIRST_CARD, choices=choices, selected=selected))
