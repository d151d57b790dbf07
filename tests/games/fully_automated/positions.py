"""Set positions for both modes."""

from games.fully_automated import GAME
from games.fully_automated.components import (
    Components,
    ContractFace,
    Decks,
    EventFace,
    Offer,
)
from games.fully_automated.state import VOTES
from games.kit import Order
from simulator.testing import SetPosition

QUIET = EventFace("Quiet day")
SEATING = SetPosition(GAME).data.seating


def against_boss(*events, players=4, wages=(2, 2, 2, 2), options=(), blue=0, **each):
    """At the end of set-up, with `events` first and then quiet ones. `each` is a list by seat."""
    card = ContractFace([Offer(f"Job {n}", wage) for n, wage in enumerate(wages, 1)])
    decks = Decks([*events, *[QUIET] * (18 - len(events))], [card] * 10)
    game = SetPosition(GAME, [f"players={players}", *options], data=Components(decks, SEATING))
    game.state.automa.events.pile.sort()
    game.state.automa.robots = blue
    for key, values in each.items():
        for seat, value in zip(game.state.seats, values, strict=True):
            setattr(seat, key, value)
    return game


def until(game, *topics):
    """Give usual replies and confirm them, at least once, up to one of the topics."""
    for _ in range(2000):
        prompt = game.prompt
        asked = getattr(prompt, "hidden", prompt)
        if hasattr(asked, "fields"):
            answer = [field.value for field in asked.fields]
        else:
            answer = list(getattr(asked, "ticked", ())) if hasattr(asked, "done") else None
        if prompt.topic in ("fatal pick", "losing vote"):
            answer = prompt.answer_for(True)
        game.run = game.run.give(getattr(asked, "selected", 0) if answer is None else answer)
        if game.prompt.topic in topics:
            return game
        assert not game.run.result, game.prompt
    raise AssertionError(f"never reached {topics}")


def vote(game, hands):
    """Play on to the vote and show `hands`, such as "fist work", in seat order."""
    if game.prompt.topic != "show of hands":
        until(game, "show of hands")
    return game.reply(None, [VOTES.index(hand) for hand in hands.split()])


def voters(game):
    return [seat.number for seat in until(game, "show of hands").state.able_to_strike]


def orders(game):
    return [each.words.replace("\n", " ") for each in game.prompt.lines if type(each) is Order]


def causes(game, name):
    change = next(line for line in game.prompt.lines if line[0] == f"{name}'s coins")
    return change.reasons.replace("\xa0", " ")


def by_seat(game, key):
    return [getattr(seat, key) for seat in game.state.seats]


def moderated(*options, players=7, blue=(0, 0), **each):
    """On the first hiring card. Ada and Ben are the bosses, Cy the Delegate, Dot the Treasurer.

    With 7, Cy and Dot are Workers, Eli a Luddist, Fay Stachanov and Gus a Little Bourgeois. Cy, Dot
    and Eli work for Ada, and the rest for Ben. `each` maps an attribute to values by name.
    """
    game = SetPosition(GAME, [f"players={players}", *options]).stack("roles", *[0] * players)
    until(game, "hiring")
    for boss, robots in zip(game.state.bosses, blue, strict=True):
        boss.robots = robots
    for seat in game.state.workers:
        seat.employer = 1 if seat.number <= 5 else 2
    for key, values in each.items():
        for name, value in values.items():
            setattr(named(game, name), key, value)
    return game.stand_by()


def named(game, name):
    return next(seat for seat in game.state.seats if seat.name == name)


def seats(game, names):
    return [named(game, name) for name in names.split()]


def numbers(game, names):
    return [seat.number for seat in seats(game, names)]


def strike(game, kind, boss="Ada", working=""):
    until(game, "assembly").reply(kind.lower())
    if game.prompt.topic == "target":
        game.reply(named(game, boss).number)
    return game.reply(named(game, working).number if working else None)


def miss_rent(game, names):
    return until(game, "rent").reply("several", numbers(game, names))


def declare(game, **coins):
    """From a month's last card. Name the claimants bosses first, then in seat order."""
    claimants = numbers(game, " ".join(coins))
    naming = claimants if len(claimants) == 1 else ["several", claimants]
    return game.reply("Declare victory", *naming, list(coins.values()))
