"""The names that the cards of several phases share, and the icons of the pieces."""

from collections.abc import Iterable

from games.emberheart.components import Aide, Face
from games.emberheart.state import Crest, Table
from games.kit import joined, say, with_short

CREST, WARDEN, AIDE, DRAGON, HERO = "shield-crown", "shield", "account", "paw", "sword"
FLAME, GLORY, RAID, FIRST_PLAYER, ROUND = "fire", "star", "skull", "crown", "sync"

LOCATIONS = {
    "Heroes' Guild": say("Heroes' Guild"),
    "Tavern": say("Tavern"),
    "Poacher's Camp": say("Poacher's Camp"),
    "Mountain": say("Mountain"),
    "Preserve": say("Preserve"),
    "Garrison": say("Garrison"),
}
_SHORT_LOCATIONS = LOCATIONS | {"Heroes' Guild": say("Guild"), "Poacher's Camp": say("Camp")}
AT = {
    "Heroes' Guild": say("at the Heroes' Guild"),
    "Tavern": say("at the Tavern"),
    "Poacher's Camp": say("at the Poacher's Camp"),
    "Mountain": say("on the Mountain"),
    "Preserve": say("at the Preserve"),
    "Garrison": say("at the Garrison"),
}
ICONS = {
    "Heroes' Guild": HERO,
    "Tavern": "glass-mug",
    "Poacher's Camp": "tent",
    "Mountain": "image-filter-hdr",
    "Preserve": "pine-tree",
    "Garrison": "castle",
}
LEVELS = say("Bottom level"), say("Middle level"), say("Top level")
AT_LEVEL = say("at the Bottom level"), say("at the Middle level"), say("at the Top level")
AIDES: dict[Aide, str] = {
    "Leader": say("Leader"),
    "Defender": say("Defender"),
    "Survivalist": say("Survivalist"),
    "Healer": say("Healer"),
}
TRACKS = {1: say("Its first track"), 2: say("Its second track"), 3: say("Its third track")}
SLOTS = {"left": say("left"), "middle": say("middle"), "right": say("right")}
PHASES = {"action": say("Action"), "reward": say("Reward"), "raid": say("Raid")}
DIFFICULTIES = {"base": say("Base"), "glory": say("Most Glory"), "attributes": say("Attributes")}
IN_THE_RECORDS = {"base": say("base"), "glory": say("glory"), "attributes": say("attributes")}
_SEARCHES = {
    "left": with_short(say("Aide spot {spot}, then to the left"), say("Aide {spot}, then left")),
    "right": with_short(say("Aide spot {spot}, then to the right"), say("Aide {spot}, then right")),
}


def track_icon(track: int) -> str:
    return f"numeric-{track}-box"


def space_name(location: str, space: int) -> str:
    return joined("\xa0", [LOCATIONS[location], str(space)])


def whose_pick(crest: Crest) -> str:
    """Two Crests can pick at one Location, so it names the space."""
    full = say("{place}, space {space}", place=LOCATIONS[crest.location], space=crest.space)
    return with_short(full, joined(" ", [_SHORT_LOCATIONS[crest.location], str(crest.space)]))


def numbers(spaces: Iterable[int]) -> str:
    return ", ".join(map(str, sorted(spaces, reverse=True)))


def action_shown(face: Face) -> str:
    if face.location:
        return LOCATIONS[face.location]
    assert face.search
    return _SEARCHES[face.search].fill(spot=face.aide)


def card_name(table: Table, card: int) -> str:
    if table.data.decisions.stand_in:
        return say("stand-in card {number}", number=card)
    return say("Decision card {number}", number=card)


def in_round(headline: str, number: int) -> str:
    return joined("\t", [headline, say("Round {number}", number=number)])


def tagged(table: Table, headline: str) -> str:
    """The headline of whatever shows a Decision card."""
    if table.data.decisions.stand_in:
        return joined("\t", [headline, say("Stand-in")])
    return in_round(headline, table.state.round)
