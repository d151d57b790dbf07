"""A game that uses every kind of prompt, for testing the kit and the screens."""

from dataclasses import dataclass, field

from games import kit
from games.kit import Ask, Card, Choice, Event, Objection, Reply

NEXT = Reply("Next", None)


@dataclass
class State:
    score: int = 0
    heard: list[str] = field(default_factory=list)


@dataclass
class NoData:
    pass


def roll(table):
    stake = yield from Ask(
        headline="Stake", replies=[Reply("One", 1), Reply("Ten", 10)], undo=["Take the stake back."]
    )
    die = 0 if "cocked" in table.objections else 1 + table.rng.below("die", 6)
    table.state.score += stake * die
    table.trace("roll", die=die)
    return Card(
        headline=f"Rolled {die}",
        replies=[NEXT, Objection("Cocked", "cocked"), Event("Bonus", "bonus")],
        why=[f"The die showed {die}."],
        undo=["Move the marker back."],
    )


def bonus(table):
    yield from Card(headline="Sure?")
    table.state.score += 100
    return Card(headline="Bonus")


def hearing(prompt):
    def move(table):
        table.state.heard.append(str((yield from prompt)))
        return Card(headline="Heard")

    return move


def crash(table):
    table.state.score = -1
    raise ZeroDivisionError


CHOICES = [Choice(letter.upper(), letter) for letter in "abc"]
VOTES = [Reply("Aye", "aye"), Reply("Nay", "nay"), Reply("Pass", "pass")]
MOVES = {
    "bonus": bonus,
    "pick": hearing(kit.Pick(headline="Pick", choices=CHOICES, selected=1)),
    "tick": hearing(kit.PickMany(headline="Tick", choices=CHOICES, ticked=[0])),
    "dice": hearing(
        kit.PickMany(headline="Keep", choices=CHOICES, picture=kit.Dice(["1", "heart", "claw"]))
    ),
    "numbers": hearing(
        kit.Numbers(
            headline="Count",
            fields=[kit.Field("Gold", 20, range(0, 50, 10)), kit.Field("Side", 0, range(2), "LR")],
        )
    ),
    "tens": hearing(
        kit.Numbers(headline="Sum", fields=[kit.Field("Glory", 0, range(100), (), True)])
    ),
    "vote": hearing(
        kit.Secret(headline="Pass to Ann", hidden=kit.Ballot(headline="Hush", replies=VOTES))
    ),
    "timed": hearing(Ask(headline="Talk", replies=[Reply("Done", "done")], timer=90)),
    "slips": lambda table: Card(
        headline="Fold them", slips=[Card(headline="A"), Card(headline="B")]
    ),
    "crash": crash,
    "win": lambda table: Card(headline="Won", result=kit.Result("won"), keepsake=True),
}

GAME = kit.Game(
    name="toy",
    title="Toy",
    rules=[Card(headline="How")],
    data_type=NoData,
    state_type=State,
    new_state=lambda options, data, rng: State(),
    next_move=roll,
    moves=MOVES,
    events=lambda table: [Event(key, key) for key in MOVES],
    status=lambda table: [kit.Stat.of(table.state, "score", "Score", range(999), brief=True)],
)
