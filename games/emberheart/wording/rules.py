"""The Rules menu."""

from games.emberheart.wording import names
from games.kit import Card, Deed, Line, say, with_short

HERO_TARGETS: list[Line] = [
    with_short(
        say("A Hero that compares you with other players scores if you reach its own target:"),
        say("A Hero that compares players needs just its own target:"),
    ),
    Deed(say("6 Dragons of its type"), names.DRAGON),
    Deed(say("8 Hirelings of its type"), "meeple"),
    Deed(say("6 Garrison, Preserve or Hero cards, of its type"), "cards"),
    Deed(say("8 Gear"), "wrench"),
    Deed(say("a marker on a track's next-to-last space"), names.GLORY),
]

RULES = [
    Card(
        headline=say("Action phase"),
        icon=names.CREST,
        lines=[
            say("You play every phase as usual, by the 2-player rules."),
            say("After each of your turns, the box shows Draco's."),
            say("Once you have passed, go on until Draco passes too."),
            say("If a Crest is on its space, or its Aide has gone, say so."),
            say("Draco never uses Special Locations, and its Flame never moves."),
        ],
    ),
    Card(
        headline=say("Reward phase"),
        icon="cards",
        lines=[
            say("Resolve the Locations as usual. Ask for Draco's pick when its Crest is next."),
            say("Read the row for the number of cards still there. Its pick is filled in."),
            say("It takes a lone card. If none is left, it gets nothing."),
            say("It keeps Heroes, Dragons and Garrison cards, and never attaches a Dragon."),
        ],
    ),
    Card(
        headline=say("The Mountain"),
        icon=names.ICONS["Mountain"],
        lines=[
            say("Each Draco Crest climbs with its own party of Wardens."),
            say("Its Wardens come from the supply, and always go back there."),
            say("At the Bottom, a Dragon may cost a Warden."),
            say("The Middle costs one Warden, and those that the Dragon shows."),
            say("At the Top, it must meet the requirement of the Dragon that it picks."),
        ],
    ),
    Card(headline=say("Your Heroes"), icon=names.HERO, lines=HERO_TARGETS),
    Card(
        headline=say("Your copy"),
        icon="pencil",
        lines=[
            say("Under New game, Emberheart, you can enter your eight Decision cards."),
            say("Check the order of the Locations and the Aides there too: both are inferred."),
        ],
    ),
    Card(
        headline=say("Credits"),
        icon="information",
        lines=[
            say("Game by Adam Porter and Rob Fisher. Draco by John Albertson."),
            say("This box is unofficial, and needs the real game."),
        ],
    ),
]
