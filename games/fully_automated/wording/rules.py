"""The Rules menu."""

from games.kit import Card, say


def _page(headline: str, *lines: str) -> Card:
    return Card(headline=headline, lines=lines)


RULES = [
    _page(
        say("The game"),
        say("It is for 2 to 10 players, and takes 10 to 60 minutes."),
        say("With 2 to 4 the box is the boss. With 5 to 10 it is the moderator."),
        say(
            "You need the 12 robots, the mental health tokens and some coins. Small change will do."
        ),
    ),
    _page(
        say("A round for 2 to 4"),
        say("One player reveals an event. Next round, the player to the right does."),
        say("That player picks a contract first, then the others clockwise."),
        say("Then come the strike vote, pay, holidays and rent."),
        say("There is no Delegate, Treasurer or fund, and the boss never runs out of money."),
    ),
    _page(
        say("Strikes for 2 to 4"),
        say("Never talk about a strike."),
        say("You need a contract, and must not be stressed."),
        say("A majority of fists turns one blue robot red."),
        say("Each thumb gives the boss a blue robot."),
        say("Strikers get no wage."),
    ),
    _page(
        say("Winning with 2 to 4"),
        say("You win with a red robot for each living worker."),
        say("The boss wins with as many blue ones, or when the events run out."),
        say("So with 2 players, 2 thumbs in one vote can lose the game."),
    ),
    _page(
        say("Roles for 5 to 10"),
        say("The two bosses are known to all. Everyone else is a worker, with a secret role."),
        say("Luddists never show theirs. Stachanov must show it to produce 5."),
        say("To see yours again, use Check my role in the menu."),
    ),
    _page(
        say("A month for 5 to 10"),
        say("1. Hiring and robots"),
        say("2. Strike or work"),
        say("3. Production"),
        say("4. Bribes"),
        say("5. Sabotage"),
        say("6. Payday"),
        say("7. Upkeep and victory"),
    ),
    _page(
        say("Strikes for 5 to 10"),
        say(
            "To seize a robot, all employed workers who can strike must. To make a boss build "
            "one, all of that boss's must."
        ),
        say("A guard at work cancels one fist."),
        say(
            "A stressed guard cannot strike but still works, so the strike cannot succeed. The "
            "option Active guards changes that."
        ),
    ),
    _page(
        say("Coins for 5 to 10"),
        say("Anyone may hide coins, but wages and the fund stay in view."),
        say("Bosses may break any promise, and fire anyone at any time."),
        say(
            "Workers may give to the fund. The union spends it, and the Delegate has the last word."
        ),
        say("The Treasurer may steal from it, and hide what was stolen."),
    ),
    _page(
        say("Winning with 5 to 10"),
        say("A boss wins by showing enough coins, or when the other is out."),
        say(
            "The workers win with a red robot for each of them, living or dead, or when both "
            "bosses are out."
        ),
        say(
            "A Little Bourgeois wins alone by showing enough coins, even if they came from the "
            "fund."
        ),
        say("If all the workers die, nobody wins."),
    ),
    _page(
        say("Rent and stress"),
        say("A worker pays 1 coin a round. One who cannot gets stressed, and cannot strike."),
        say("A stressed worker who cannot pay is out."),
        say("A holiday costs 2 coins and ends stress."),
        say("A stressed worker's token lies inactive side up."),
    ),
    _page(
        say("Credits"),
        say("Game and automated boss by No Board Games: prototype v0.9."),
        say("The box's events and contracts are stand-ins, not the game's cards."),
        say("This box is unofficial, and needs the real game."),
    ),
]
