"""The pages of the Rules menu."""

from games.kit import Card, say

RULES = [
    Card(
        headline=say("Its turn"),
        lines=[
            say("It takes 3 actions. Its card tells what each one paid, and then what to move."),
            say("You move only its figure, its cubes and its story discs. The box keeps the rest."),
            say("At a store or Saloon it takes the northern space."),
        ],
    ),
    Card(
        headline=say("What it ignores"),
        lines=[
            say("Its ability, goal cards, and all text on poker and fight cards."),
            say("Mounts do not move it. The Mule and Fool's Gold do nothing for it."),
            say("It never joins your poker game, or the Man in Black's."),
        ],
    ),
    Card(
        headline=say("Fights"),
        lines=[
            say(
                "Play your card first. It then shows 1 random card"
                " for each $10 that its weapon costs,"
                " and uses the highest."
            ),
            say("Your card is -1, or -2 against an upgraded weapon. The attacker wins ties."),
            say("Use reactions and abilities as against a player."),
        ],
    ),
    Card(
        headline=say("Tell the box"),
        lines=[
            say("The replies on your turn's card are all that the box needs to hear of."),
            say("Always report your story disc, a move of the Sheriff, and the LP target."),
            say("If you forgot a disc, say so on a later card. The box says what that changes."),
            say("Report a card of the Man in Black if it is among the replies on his turn."),
            say("The box also plays bandits, the guard, the Sheriff and the dealer against you."),
        ],
    ),
    Card(
        headline=say("Its own decks"),
        lines=[
            say("The box has its own poker deck, fight deck and tokens, so its hand stays hidden."),
            say("A card can therefore be in your hand and in its hand at once."),
        ],
    ),
    Card(
        headline=say("Credits"),
        lines=[
            say("Game by Hervé Lemaître. The automa is a fan's work, unsigned in our copy."),
            say("It was made for solo play with the base game only."),
            say("This box is unofficial, and needs the real game."),
        ],
    ),
]
