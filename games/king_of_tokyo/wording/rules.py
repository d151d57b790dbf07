"""The Rules menu."""

from games.king_of_tokyo.wording.log import GOLDEN_RULES, golden_reason
from games.kit import Card

RULES = [
    Card(
        headline="Playing",
        lines=[
            "DRAW plays an AI's whole turn. Why shows each roll.",
            "On your turn, roll as usual. Press DRAW, and enter what the dice show.",
            "The box keeps every dial, Tokyo, the tokens and the cards.",
            "★+3→7 means 3 more points, which makes 7.",
        ],
    ),
    Card(
        headline="Classic dice",
        lines=[
            "It keeps energy, hearts that it can use, sets, and its best pair while a die is free.",
            "It keeps claws, unless nobody can be hit or it is outside Tokyo below 4♥.",
        ],
    ),
    Card(
        headline="Classic buying",
        lines=[
            "It throws a die for each card it can afford. Energy or a claw buys.",
            "If it could afford each card and took none, it sweeps with 5⚡ or more.",
        ],
    ),
    Card(
        headline="Classic yielding",
        lines=[
            "8♥ or more\tstays",
            "5♥ to 7♥\ta symbol yields",
            "4♥\ta claw stays",
            "3♥ or less\tyields",
        ],
    ),
    Card(headline="Golden Rule", lines=[golden_reason(rule) for rule in GOLDEN_RULES]),
    Card(
        headline="The expert",
        lines=[
            "It searches every re-roll, and weighs yielding and buying.",
            "It uses the same dice as you, and never sees a roll or a card early.",
        ],
    ),
    Card(
        headline="Light mode",
        lines=[
            "Keep your own dials. Reply I attack when you hit the AI, and it yields or stays.",
            "The box knows cards only by price. Play their effects yourself, and adjust the AI.",
            "If a card would win the AI the game, buy it for the AI.",
        ],
    ),
    Card(
        headline="Credits",
        lines=[
            "Game by Richard Garfield, published by IELLO.",
            "The classic AI follows the solo rules of the blog Command Alt Gamer.",
            "This box is unofficial, and needs the real game.",
        ],
    ),
]
