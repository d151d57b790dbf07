"""What the player can check and correct. Its hand and its tokens show only as counts."""

from games.kit import YES_OR_NO, Choice, Stat
from games.western_legends import board
from games.western_legends.board import Place
from games.western_legends.mat import Mat
from games.western_legends.state import Story, Table
from games.western_legends.wording import phrases as say

TRACK = range(board.TRACK_END + 1)
MOST_CARDS = 15
PLACES = [Choice(say.short(place), place) for place in Place]
CATTLE: list[Choice[Place | None]] = [
    Choice("None", None),
    *(Choice(say.COLOURS[ranch].capitalize(), ranch) for ranch in board.RANCHES),
]
TRIGGERS = [Choice(words, trigger) for trigger, words in say.TRIGGERS.items()]


def status(table: Table) -> list[Stat]:
    state = table.state

    def set_marshal(space: int) -> None:
        state.marshal, state.wanted = space, 0 if space else state.wanted

    def set_wanted(space: int) -> None:
        state.wanted, state.marshal = space, 0 if space else state.marshal

    def set_cards(count: int) -> None:
        mat = Mat(table)
        mat.discard(mat.random_cards(len(state.hand) - count))
        mat.draw(count - len(state.hand))

    def set_tokens(count: int) -> None:
        tokens = state.tokens + state.token_supply
        state.tokens, state.token_supply = tokens[:count], tokens[count:]

    marshal, wanted, cards = state.marshal, state.wanted, len(state.hand)
    money = range(0, board.MOST_MONEY + 1, 10)
    tokens = range(len(state.tokens) + len(state.token_supply) + 1)
    sheriff = [Choice("In his Office", False), Choice("Out", True)]
    endings = [
        Choice("Not set", None),
        *(Choice(str(state.turn + n), state.turn + n) for n in range(3)),
    ]
    return [
        Stat.of(state, "lp", "LP", range(100), brief=True),
        Stat("marshal", "Marshal", marshal, "", TRACK, set_marshal, brief=not wanted),
        Stat("wanted", "Wanted", wanted, "", TRACK, set_wanted, brief=bool(wanted)),
        Stat.of(state, "money", "Money", money, text=f"${state.money}", brief=True),
        Stat.of(state, "nuggets", "Nuggets", range(board.MOST_NUGGETS + 1), brief=True),
        Stat.of(state, "wounds", "Wounds", range(board.MOST_WOUNDS + 1), brief=True),
        Stat("cards", "Cards", cards, "", range(MOST_CARDS + 1), set_cards, brief=True),
        Stat.of(state, "cattle", "Cattle", CATTLE),
        Stat.of(state, "location", "Place", PLACES),
        *_gear(table),
        Stat("tokens", "Legendary tokens", len(state.tokens), "", tokens, set_tokens),
        *(stat for pair in zip(say.SIDES, state.stories, strict=True) for stat in _story(*pair)),
        Stat.of(state, "sheriff_out", "Sheriff", sheriff),
        Stat.of(state, "you_wanted", "You are Wanted", YES_OR_NO),
        Stat("character", "Plays", board.CHARACTERS[state.character]),
        Stat("turn", "Turn", state.turn),
        Stat.of(state, "last_turn", "Its last turn", endings),
    ]


def _story(side: str, story: Story) -> list[Stat]:
    """A full story is resolved at once, so only the first disc can be set."""
    trigger = Stat.of(story, "trigger", side.capitalize(), TRIGGERS)
    discs = Stat.of(story, "discs", f"Its discs, {side}", range(2))
    return [trigger._replace(key=f"{side}_story"), discs._replace(key=f"{side}_discs")]


def _gear(table: Table) -> list[Stat]:
    state, items = table.state, table.data.items

    def set_items(owned: list[str]) -> None:
        state.items = owned
        set_upgraded([item for item in state.upgraded if item in owned])

    def set_upgraded(upgraded: list[str]) -> None:
        state.upgraded = upgraded
        Mat(table).equip()

    def toggles(held: list[str], possible: list[str]) -> list[Choice[list[str]]]:
        return [
            Choice(f"Remove {item}", [other for other in held if other != item])
            if item in held
            else Choice(f"Add {item}", [*held, item])
            for item in possible
        ]

    misc = [item for item in items if items[item].kind == "misc"]
    full = sum(item in misc for item in state.items) >= board.MOST_MISC_ITEMS
    ownable = toggles(
        state.items, [i for i in items if i in state.items or not (full and i in misc)]
    )
    upgradable = toggles(state.upgraded, [item for item in state.items if item not in misc])
    owned, upgraded = list(state.items), list(state.upgraded)
    return [
        Stat("weapon", "Equipped", state.weapon, state.weapon or "nothing"),
        Stat("items", "Items", owned, ", ".join(owned) or "none", ownable, set_items),
        Stat(
            "upgraded",
            "Upgraded",
            upgraded,
            ", ".join(upgraded) or "none",
            upgradable,
            set_upgraded,
        ),
    ]
