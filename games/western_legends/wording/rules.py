"""The pages of the Rules menu."""

from games.kit import Card

RULES = [
    Card(
        headline="Its turn",
        lines=[
            "It takes 3 actions, one card each. The headline is where its figure jumps to.",
            "At a store or Saloon it takes the northern space.",
            "You move only its figure, its cubes and its story discs. The box keeps the rest.",
            "Its last card stays up for the Man in Black's turn and yours.",
        ],
    ),
    Card(
        headline="What it ignores",
        lines=[
            "Its ability, goal cards, and all text on poker and fight cards.",
            "Mounts do not move it. The Mule and Fool's Gold do nothing for it.",
            "It never joins your poker game, or the Man in Black's.",
        ],
    ),
    Card(
        headline="Fights",
        lines=[
            "Play your card first. It then shows 1 random card for each $10 that its weapon costs,"
            " and uses the highest.",
            "Your card is -1, or -2 against an upgraded weapon. The attacker wins ties.",
            "Use reactions and abilities as against a player.",
        ],
    ),
    Card(
        headline="Tell the box",
        lines=[
            "Story done: a story card is full.",
            "Man in Black: his card hits the automa.",
            "In the menu: the Sheriff moved, any other effect on it, or the end was triggered.",
            "The menu also plays bandits, the guard, the Sheriff and the dealer against you.",
        ],
    ),
    Card(
        headline="Its own decks",
        lines=[
            "The box has its own poker deck, fight deck and tokens, so that its hand stays hidden.",
            "A card can therefore be in your hand and in its hand at once.",
        ],
    ),
    Card(
        headline="Credits",
        lines=[
            "Game by Hervé Lemaître. The automa is a fan's work, unsigned in our copy.",
            "It was made for solo play with the base game only.",
            "This box is unofficial, and needs the real game.",
        ],
    ),
]
