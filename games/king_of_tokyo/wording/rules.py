"""The Rules menu."""

from games.king_of_tokyo.wording.opponents import GOLDEN_RULES
from games.kit import Card, say

RULES = [
    Card(
        headline=say("Playing"),
        lines=[
            say("An AI's card shows its final dice, and then what to change on the table."),
            say("On your turn, roll as usual. Then enter your claws, energy, hearts and points."),
            say("Enter only the points for sets. The box adds what Tokyo and your cards give."),
            say("The box keeps every dial, Tokyo, the tokens and the cards."),
            say("The menu opens on the table, with the market and everybody's cards."),
        ],
    ),
    Card(
        headline=say("Classic dice"),
        lines=[
            say("It keeps energy, useful hearts, sets, and its best pair while a die is free."),
            say("It keeps claws, unless nobody can be hit or it is outside Tokyo below 4♥."),
        ],
    ),
    Card(
        headline=say("Classic buying"),
        lines=[
            say("It throws a die for each card it can afford. Energy or a claw buys."),
            say("If it could afford each card and took none, it sweeps with 5⚡ or more."),
        ],
    ),
    Card(
        headline=say("Classic yielding"),
        lines=[
            say("With 8♥ or more after the hit, it stays."),
            say("With 5♥ to 7♥ it throws a die, and yields on any symbol."),
            say("With 4♥ it throws a die, and stays only on a claw."),
            say("With 3♥ or less, it yields."),
        ],
    ),
    Card(headline=say("Golden Rule"), lines=list(GOLDEN_RULES.values())),
    Card(
        headline=say("Stronger AIs"),
        lines=[
            say("The veteran plays like a decent person."),
            say("The expert searches every re-roll, and weighs yielding and buying."),
            say("Both use the same dice as you, and never see a roll or a card early."),
        ],
    ),
    Card(
        headline=say("Light mode"),
        lines=[
            say("Keep your own dials. Say how many claws hit the AI, and it yields or stays."),
            say("It asks the price of a card that it wants. Play the effect, and adjust the AI."),
            say("If a card would win the AI the game, buy it for the AI."),
        ],
    ),
    Card(
        headline=say("Credits"),
        lines=[
            say("Game by Richard Garfield, published by IELLO."),
            say("The classic AI follows the solo rules of the blog Command Alt Gamer."),
            say("This box is unofficial, and needs the real game."),
        ],
    ),
]
