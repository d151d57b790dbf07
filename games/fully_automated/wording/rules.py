"""The Rules menu."""

from games.kit import Card


def _page(headline: str, *lines: str) -> Card:
    return Card(headline=headline, lines=lines)


RULES = [
    _page(
        "The game",
        "It is for 2 to 10 players, and takes 10 to 60 minutes.",
        "With 2 to 4 the box is the boss. With 5 to 10 it is the moderator.",
        "You need the 12 robots, the mental health tokens and some coins. Small change will do.",
    ),
    _page(
        "2-4: a round",
        "One player reveals an event. Next round, the player to the right does.",
        "That player picks a contract first, then the others clockwise.",
        "Then come the strike vote, pay, holidays and rent.",
        "There is no Delegate, Treasurer or fund, and the boss never runs out of money.",
    ),
    _page(
        "2-4: strikes",
        "Never talk about a strike.",
        "You need a contract, and must not be stressed.",
        "A majority of fists turns one blue robot red.",
        "Each thumb gives the boss a blue robot.",
        "Strikers get no wage.",
    ),
    _page(
        "2-4: winning",
        "You win with a red robot for each living worker.",
        "The boss wins with as many blue ones, or when the events run out.",
        "So with 2 players, 2 thumbs in one vote can lose the game.",
    ),
    _page(
        "5-10: roles",
        "The two bosses are known to all. Everyone else is a worker, with a secret role.",
        "Luddists never show theirs. Stachanov must show it to produce 5.",
        "To see yours again, use Check my role in the menu.",
    ),
    _page(
        "5-10: a month",
        "1 Hiring and robots",
        "2 Strike or work",
        "3 Production",
        "4 Bribes",
        "5 Sabotage",
        "6 Payday",
        "7 Upkeep and victory",
    ),
    _page(
        "5-10: coins",
        "Anyone may hide coins, but wages and the fund stay in view.",
        "Bosses may break any promise, and fire anyone at any time.",
        "Workers may give to the fund. The union spends it, and the Delegate has the last word.",
        "The Treasurer may steal from it, and hide what was stolen.",
    ),
    _page(
        "5-10: winning",
        "A boss wins by showing enough coins, or when the other is out.",
        "The workers win with a red robot for each of them, living or dead, or when both bosses "
        "are out.",
        "A Little Bourgeois wins alone by showing enough coins, even if they came from the fund.",
        "If all the workers die, nobody wins.",
    ),
    _page(
        "Rent and stress",
        "A worker pays 1 coin a round. One who cannot gets stressed, and cannot strike.",
        "A stressed worker who cannot pay is out.",
        "A holiday costs 2 coins and ends stress.",
    ),
    _page(
        "Credits",
        "Game and automated boss by No Board Games: prototype v0.9.",
        "The box's events and contracts are stand-ins, not the game's cards.",
        "This box is unofficial, and needs the real game.",
    ),
]
