"""What the player can check and correct. Its hand and its tokens show only as counts."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from games.kit import YES_OR_NO, Card, Choice, Stat
from games.western_legends import board
from games.western_legends.automa import Automa
from games.western_legends.state import LEFT, RIGHT, Table, your_weapon_is_upgraded
from games.western_legends.wording import names
from games.western_legends.wording import status as words
from games.western_legends.wording.stories import TRIGGER_CHOICES

TRACK = range(board.TRACK_END + 1)
MOST_CARDS = 15
SIDE_KEYS = "left", "right"
IN_THE_BOX = (
    "money",
    "nuggets",
    "wounds",
    "cards",
    "cattle",
    "weapon",
    "items",
    "upgraded",
    "tokens",
    "turn",
    "last_turn",
)
"""No piece on the table shows these."""


def status(table: Table) -> list[Stat]:
    state = table.state

    def set_marshal(space: int) -> None:
        state.marshal, state.wanted = space, 0 if space else state.wanted

    def set_wanted(space: int) -> None:
        state.wanted, state.marshal = space, 0 if space else state.marshal

    def set_cards(count: int) -> None:
        automa = Automa(table)
        automa.discard(automa.random_cards(len(state.hand) - count))
        automa.draw(count - len(state.hand))

    def set_tokens(count: int) -> None:
        tokens = state.tokens + state.token_supply
        state.tokens, state.token_supply = tokens[:count], tokens[count:]

    def set_upgrade(upgraded: bool) -> None:
        state.your_upgrade = upgraded

    def plain(key: str, choices: range | Sequence[Choice[Any]], text: str = "") -> Stat:
        return Stat.of(state, key, words.label(state, key), choices, text=text)

    money = range(0, board.MOST_MONEY + 1, 10)
    tokens = range(len(state.tokens) + len(state.token_supply) + 1)
    upgraded = your_weapon_is_upgraded(table)
    stats = [
        plain("lp", range(100)),
        Stat("marshal", words.label(state, "marshal"), state.marshal, "", TRACK, set_marshal),
        Stat("wanted", words.label(state, "wanted"), state.wanted, "", TRACK, set_wanted),
        plain("money", money, names.money(state.money)),
        plain("nuggets", range(board.MOST_NUGGETS + 1)),
        plain("wounds", range(board.MOST_WOUNDS + 1)),
        Stat(
            "cards",
            words.label(state, "cards"),
            len(state.hand),
            "",
            range(MOST_CARDS + 1),
            set_cards,
        ),
        plain("cattle", words.CATTLE),
        plain("location", words.PLACES),
        *_gear(table),
        Stat("tokens", words.label(state, "tokens"), len(state.tokens), "", tokens, set_tokens),
        *_story(table, LEFT),
        *_story(table, RIGHT),
        plain("sheriff_out", words.SHERIFF),
        plain("you_wanted", YES_OR_NO),
        Stat(
            "your_upgrade",
            words.label(state, "your_upgrade"),
            upgraded,
            "",
            words.WEAPONS,
            set_upgrade,
        ),
        _character(table),
        *_turns(table),
    ]
    if table.pace.part == "scoring":
        stats[0] = stats[0]._replace(label=words.before_bonuses(state))
    return [
        stat._replace(icon=words.icon(stat.key), on_the_table=stat.key not in IN_THE_BOX)
        for stat in stats
    ]


def _story(table: Table, side: int) -> list[Stat]:
    """A disc that turns out to fill the story has it resolved next."""
    story, key = table.state.stories[side], SIDE_KEYS[side]
    its, yours = words.discs(table.state, side)

    def correct(part: str, value: object) -> Card | None:
        setattr(story, part, value)
        table.state.its_disc_can_change = False
        return words.trigger_set(table.state, side) if part == "trigger" else None

    parts: list[tuple[str, str, str, range | Sequence[Choice[Any]]]] = [
        (f"{key}_story", "trigger", words.SIDES[side], TRIGGER_CHOICES),
        (f"{key}_discs", "discs", its, range(2)),
        (f"your_{key}_discs", "your_discs", yours, range(2)),
    ]
    trigger, *discs = [
        Stat(name, label, getattr(story, part), "", choices, partial(correct, part))
        for name, part, label, choices in parts
    ]
    # After the automa's last turn, the box no longer asks for a new story's trigger.
    return [trigger._replace(scripts_only=table.state.turns_are_over), *discs]


def _character(table: Table) -> Stat:
    """Its kit stays as it is."""
    keys = {
        name: key for key, name in board.CHARACTERS.items() if key != table.options["character"]
    }

    def set_character(name: str) -> None:
        table.state.character = keys[name]

    state = table.state
    name, choices = board.CHARACTERS[table.state.character], [Choice(name, name) for name in keys]
    return Stat("character", words.label(state, "character"), name, name, choices, set_character)


def _turns(table: Table) -> list[Stat]:
    state = table.state

    def set_turn(turn: int) -> None:
        if state.last_turn is not None:
            state.last_turn += turn - state.turn
        state.turn = turn

    def set_last_turn(last: int | None) -> Card:
        state.last_turn = last
        return words.last_round_set(state)

    endings = [words.NO_END, *(words.ending(state, n) for n in range(state.turn, state.turn + 3))]
    return [
        Stat(
            "turn",
            words.label(state, "turn"),
            state.turn,
            "",
            range(100),
            set_turn,
        ),
        Stat(
            "last_turn",
            words.label(state, "last_turn"),
            state.last_turn,
            "",
            endings,
            set_last_turn,
        ),
    ]


def _gear(table: Table) -> list[Stat]:
    state, items = table.state, table.data.items

    def set_items(owned: list[str]) -> None:
        state.items = owned
        set_upgraded([item for item in state.upgraded if item in owned])

    def set_upgraded(upgraded: list[str]) -> None:
        state.upgraded = upgraded
        Automa(table).equip()

    def toggles(held: list[str], possible: list[str]) -> list[Choice[list[str]]]:
        return [
            Choice(words.remove(item), [other for other in held if other != item])
            if item in held
            else Choice(words.add(item), [*held, item])
            for item in possible
        ]

    misc = [item for item in items if items[item].kind == "misc"]
    full = sum(item in misc for item in state.items) >= board.MOST_MISC_ITEMS
    owned, upgraded = list(state.items), list(state.upgraded)
    ownable = toggles(owned, [i for i in items if i in owned or not (full and i in misc)])
    upgradable = toggles(upgraded, [item for item in owned if item not in misc])
    weapons = [Choice(names.item(item), item) for item in owned if items[item].kind == "weapon"]
    return [
        Stat.of(state, "weapon", words.label(state, "weapon"), [*weapons, words.NOTHING]),
        Stat("items", words.label(state, "items"), owned, names.items(owned), ownable, set_items),
        Stat(
            "upgraded",
            words.label(state, "upgraded"),
            upgraded,
            names.items(upgraded),
            upgradable,
            set_upgraded,
        ),
    ]
