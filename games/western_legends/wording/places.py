"""The orders that move the automa's figure."""

from games.kit import say, with_short
from games.western_legends.board import Place
from games.western_legends.wording import names

MOVE_TO = {
    Place.DARKROCK_STORE: with_short(
        say("Move {name}'s figure\nto Darkrock Store, on its north space."),
        say("Move {name}'s figure\nto Darkrock Store (north)"),
    ),
    Place.DARKROCK_SALOON: with_short(
        say("Move {name}'s figure\nto Darkrock Saloon, on its north space."),
        say("Move {name}'s figure\nto Darkrock Saloon (north)"),
    ),
    Place.BANK: say("Move {name}'s figure\nto Darkrock Bank."),
    Place.OFFICE: say("Move {name}'s figure\nto the Sheriff's Office."),
    Place.RED_FALLS_STORE: with_short(
        say("Move {name}'s figure\nto Red Falls Store, on its north space."),
        say("Move {name}'s figure\nto Red Falls Store (north)"),
    ),
    Place.RED_FALLS_SALOON: with_short(
        say("Move {name}'s figure\nto Red Falls Saloon, on its north space."),
        say("Move {name}'s figure\nto Red Falls Saloon (north)"),
    ),
    Place.CABARET: say("Move {name}'s figure\nto Red Falls Cabaret."),
    Place.DOCTOR: say("Move {name}'s figure\nto the Doctor's Office."),
    Place.STATION: say("Move {name}'s figure\nto the Train Station."),
    Place.MESITO_RANCH: say("Move {name}'s figure\nto Mesito's Point Ranch."),
    Place.SUNNY_RANCH: say("Move {name}'s figure\nto Sunny Hills Ranch."),
    Place.CLIFF_MINE: say("Move {name}'s figure\nto Cliff Junction Mine."),
    Place.SPIKE_MINE: say("Move {name}'s figure\nto Spike's View Mine."),
    Place.SUNNY_MINE: say("Move {name}'s figure\nto Sunny Hills Mine."),
    Place.MESITO_A: say("Move {name}'s figure\nto hideout A, Mesito's Point."),
    Place.SUNNY_B: say("Move {name}'s figure\nto hideout B, Sunny Hills."),
    Place.SPIKE_C: say("Move {name}'s figure\nto hideout C, Spike's View."),
    Place.DIXON_B: say("Move {name}'s figure\nto hideout B, Dixon Creek."),
    Place.SUNNY_A: say("Move {name}'s figure\nto hideout A, Sunny Hills."),
    Place.CLIFF_C: say("Move {name}'s figure\nto hideout C, Cliff Junction."),
    Place.YOU: say("Move {name}'s figure\nto your space."),
}


def move_back(name: str, place: Place | None) -> str:
    if place is None or place == Place.YOU:
        return say("Move {name} back\nto the space where you met.", name=name)
    return say("Move {name} back\nto this place: {place}.", name=name, place=names.PLACES[place])
