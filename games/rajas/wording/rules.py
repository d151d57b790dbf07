"""The Rules menu."""

from games.kit import Card, say

RULES = [
    Card(
        headline=say("Its turn"),
        lines=[
            say("Take turns placing workers. You play by the usual rules."),
            say("Each card tells you where to place one of its workers."),
            say("The numbers at the top right count its workers."),
            say("It pays no dice or money, and takes nothing from a space."),
            say("When you have no workers left, still reply: I took my turn."),
            say("If someone is there already, reply: It is taken."),
        ],
    ),
    Card(
        headline=say("Its boat"),
        lines=[
            say(
                "It skips occupied spaces, stops at the end of the river and takes no river bonus."
            ),
            say("Tell the box when it passes the bridge, or later: that is a worker."),
        ],
    ),
    Card(
        headline=say("Its income"),
        lines=[
            say("Its markers move once a round, after its last worker."),
            say("From the tracks it takes only workers and boat steps."),
        ],
    ),
    Card(
        headline=say("The end"),
        lines=[
            say("Tell the box as soon as your two markers, or its two, meet or pass."),
            say("If both pairs meet, the wider overlap wins."),
        ],
    ),
    Card(
        headline=say("Credits"),
        lines=[
            say("Game by Inka and Markus Brand. Automa by Mauro Gibertoni."),
            say("This box is unofficial, and needs the real game."),
        ],
    ),
]
