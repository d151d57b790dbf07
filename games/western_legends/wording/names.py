"""What people, places and things are called."""

from collections import Counter
from collections.abc import Iterable

from games.kit import joined, listed, say, say_n
from games.western_legends.board import BANDIT, GUARD, MAN_IN_BLACK, SHERIFF, Place, Trigger
from games.western_legends.cards import rank_name
from games.western_legends.components import CattleReward, DieFace
from games.western_legends.state import State

SHORT_NAMES = {
    "annie": "Annie", "bass": "Bass", "billy": "Billy", "bloody-knife": "Knife", "jane": "Jane",
    "doc": "Doc", "jesse": "Jesse", "kit": "Kit", "mary": "Mary", "bill": "Bill",
    "wyatt": "Wyatt", "rowdy": "Rowdy",
}  # fmt: skip
PLACES = {
    Place.DARKROCK_STORE: say("Darkrock Store"),
    Place.DARKROCK_SALOON: say("Darkrock Saloon"),
    Place.BANK: say("Darkrock Bank"),
    Place.OFFICE: say("Sheriff's Office"),
    Place.RED_FALLS_STORE: say("Red Falls Store"),
    Place.RED_FALLS_SALOON: say("Red Falls Saloon"),
    Place.CABARET: say("Red Falls Cabaret"),
    Place.DOCTOR: say("Doctor's Office"),
    Place.STATION: say("Train Station"),
    Place.MESITO_RANCH: say("Mesito's Point Ranch"),
    Place.SUNNY_RANCH: say("Sunny Hills Ranch"),
    Place.CLIFF_MINE: say("Cliff Junction Mine"),
    Place.SPIKE_MINE: say("Spike's View Mine"),
    Place.SUNNY_MINE: say("Sunny Hills Mine"),
    Place.MESITO_A: say("Mesito's Point A"),
    Place.SUNNY_B: say("Sunny Hills B"),
    Place.SPIKE_C: say("Spike's View C"),
    Place.DIXON_B: say("Dixon Creek B"),
    Place.SUNNY_A: say("Sunny Hills A"),
    Place.CLIFF_C: say("Cliff Junction C"),
    Place.YOU: say("Where you last met"),
}
COLOURS = {Place.MESITO_RANCH: say("Green"), Place.SUNNY_RANCH: say("Blue")}
TRIGGERS = {
    Trigger.POINT: say("Gain MP or WP"),
    Trigger.LEGEND: say("Gain 2+ LP in one action"),
    Trigger.SPEND: say("Spend $80 in town"),
    Trigger.OUTSIDE: say("End at a location out of town"),
}
STORIES = say("Left story"), say("Right story")
FOES = {
    BANDIT: say("The bandit"),
    GUARD: say("The guard"),
    SHERIFF: say("The Sheriff"),
    MAN_IN_BLACK: say("The Man in Black"),
}
_ITEMS = {
    "Revolver": say("Revolver"),
    "Shotgun": say("Shotgun"),
    "Rifle": say("Rifle"),
    "Mule": say("Mule"),
    "Mustang": say("Mustang"),
    "Provisions": say("Provisions"),
    "Ten-Gallon": say("Ten-Gallon"),
    "Whiskey": say("Whiskey"),
    "Miner's Map": say("Miner's Map"),
}
_FACES = {
    "nugget": say_n("{count} nugget", "{count} nuggets"),
    "tailings": say("{count} tailings"),
    "dust": say("{count} dust"),
    "gravel": say("{count} gravel"),
}
ACTION_CARDS = {
    1: say("Cattle: Mesito's Point"),
    2: say("Cattle: Sunny Hills"),
    3: say("Mine: Cliff Junction"),
    4: say("Mine: Spike's View"),
    5: say("Mine: Sunny Hills"),
    6: say("Weapon: Darkrock"),
    7: say("Weapon: Red Falls"),
    8: say("Mount: Darkrock"),
    9: say("Mount: Red Falls"),
    10: say("Cabaret or Station"),
    11: say("Poker: Darkrock"),
    12: say("Poker: Red Falls"),
    13: say("Doctor"),
    14: say("Rob, arrest or bandit"),
    15: say("Heist or duty"),
    16: say("Duel"),
}


def automa(state: State) -> str:
    return SHORT_NAMES[state.character]


def item(key: str) -> str:
    """An owner's own item keeps the name that they gave it."""
    return _ITEMS.get(key, key)


def items(keys: Iterable[str]) -> str:
    return listed(map(item, keys)) or say("none")


def gear(state: State, key: str) -> str:
    return say("upgraded {item}", item=item(key)) if key in state.upgraded else item(key)


def faces(rolled: Iterable[DieFace]) -> str:
    return joined(", ", [_FACES[face].fill(count=n) for face, n in Counter(rolled).items()])


def ranks(shown: Iterable[int]) -> str:
    return " ".join(map(rank_name, shown))


def money(amount: int) -> str:
    return say("${amount}", amount=amount)


def nuggets(count: int) -> str:
    return say_n("{count}\xa0nugget", "{count}\xa0nuggets", count=count)


def cards(count: int) -> str:
    return say_n("{count}\xa0card", "{count}\xa0cards", count=count)


def track(marshal: int, wanted: int) -> str:
    if wanted:
        return say("Wanted\xa0{space}", space=wanted)
    return say("Marshal\xa0{space}", space=marshal) if marshal else say("Neutral")


def side(state: State) -> str:
    return track(state.marshal, state.wanted)


def cattle_reward(reward: CattleReward) -> str:
    parts = [
        (reward.money, money(reward.money)),
        (reward.cards, cards(reward.cards)),
        (reward.heals, say_n("{count} wound healed", "{count} wounds healed", count=reward.heals)),
        (reward.actions, say("an extra action")),
        (reward.nuggets, nuggets(reward.nuggets)),
        (reward.lp, say("{lp} LP", lp=reward.lp)),
        (reward.points, say_n("{count} track point", "{count} track points", count=reward.points)),
        (reward.dice, say_n("{count} die roll", "{count} die rolls", count=reward.dice)),
    ]
    return joined(", ", [words for amount, words in parts if amount]) or say("nothing")
