"""Set positions for King of Tokyo. Seat 1 is about to move, and the market is empty."""

from games.king_of_tokyo import GAME
from games.king_of_tokyo.behaviours import context_for
from games.king_of_tokyo.dice import FACES
from games.king_of_tokyo.powers import POWERS
from games.kit import Dice
from simulator.testing import SetPosition


def monster(kind="classic", *cards, **values):
    return {"kind": kind, "cards": list(cards), **values}


def ai(*cards, **values):
    return monster("classic", *cards, **values)


def expert(*cards, **values):
    return monster("expert", *cards, **values)


def person(*cards, **values):
    return monster("human", *cards, **values)


class Tokyo(SetPosition):
    def __getitem__(self, seat):
        return self.state.monsters[seat]

    @property
    def context(self):
        return context_for(self.table)

    def throws(self, faces, stream="dice"):
        return self.stack(stream, *map(FACES.index, faces.replace(" ", "")))

    def rolls(self, dice):
        """Play the next turn up to its first question, with these dice on its only roll."""
        self.state.active.rolls = 1
        return self.throws(dice).draw()

    def enters(self, claws=0, energy=0, hearts=0, points=0):
        """A person's real dice, from the card before their turn."""
        if self.run.finished:
            self.draw()
        return self.reply([claws, energy, hearts, points])

    def reply(self, *wanted):
        """It reads past a card that only tells the turn so far."""
        for each in wanted:
            self.past_the_news()
            super().reply(each)
        return self

    def past_the_news(self):
        return self.draw() if self.prompt.topic == "so far" else self

    @property
    def dice(self):
        return next((line.faces for line in self.prompt.lines if isinstance(line, Dice)), [])

    def buys(self, card):
        """An AI's turn of dice that do nothing, and a throw that buys."""
        self.state.market[0] = card
        self.state.active.energy += self.table.data.cards[card].cost
        self.state.top = "energize" if card != "energize" else "frenzy"
        return self.throws("E11111", "buy").rolls("112233")

    def traced(self, rule):
        return [record for record in self.table.records if record["rule"] == rule]

    @property
    def golden(self):
        return [record["golden"] for record in self.traced("golden")]


def position(*monsters, market=(), options=()):
    kinds = ",".join(each["kind"] for each in monsters)
    game = Tokyo(GAME, [f"monsters={kinds}", "first=seat", *options])
    while not game.run.finished:
        game.draw()
    for me, values in zip(game.state.monsters, monsters, strict=True):
        vars(me).update(values)
        me.charges = {c: POWERS[c].charges for c in me.cards if POWERS[c].charges} | me.charges
    return game.set(market=[*market, "", "", ""][:3])


def duel(*cards, rival=None, **values):
    """A classic AI outside Tokyo, against one inside."""
    return position(ai(*cards, **values), rival or ai(place="city"))
