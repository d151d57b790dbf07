"""The questions and the card of final scoring."""

from collections.abc import Sequence
from typing import NamedTuple

from games.kit import (
    Card,
    Cause,
    Change,
    Choice,
    Field,
    Line,
    Numbers,
    Pick,
    Result,
    joined,
    listed,
    say,
)
from games.western_legends.state import State, Table
from games.western_legends.wording import icons, names

POINTS = range(10)
SCORES = range(100)


class Score(NamedTuple):
    lp: int
    gear: int
    money: int
    wounds: int
    track: int
    tokens: int


_BONUSES = (
    say("for upgrades"), say("for money"), say("for wounds"), say("for Marshal or Wanted"),
    say("for tokens"),
)  # fmt: skip
_HOW = (
    say("An upgraded Mustang is 2 LP. Any other upgraded weapon or mount is 1."),
    say("Each $60 is 1 LP, and each wound -1. A Marshal scores the row."),
    say("The most Wanted scores 3, and anyone else Wanted 1. If level, both score 1."),
)
_TIES = say("Ties go to more MP or WP, then more nuggets, then fewer wounds.")
_DECIDED_BY = {
    "him": say("The Man in Black wins any tie."),
    "track": say("Tie-break: more MP or WP."),
    "nuggets": say("Tie-break: more nuggets."),
    "wounds": say("Tie-break: fewer wounds."),
    "nothing": say("Level on every tie-break."),
}


def how_to_score() -> Pick[bool]:
    """True to itemise."""
    return Pick(
        topic="how to score",
        headline=say("The game is over"),
        icon=icons.END,
        lines=[say("Add your end-game bonuses to your LP, as usual.")],
        choices=[Choice(say("I have my total"), False), Choice(say("Add it up for me"), True)],
        why=_HOW,
    )


def _his_lp(table: Table) -> Field:
    return Field(say("Man in Black's LP"), int(table.options["length"]) // 2, SCORES, key="his_lp")


def totals(table: Table) -> Numbers:
    yours = Field(
        say("Your total"), int(table.options["length"]), SCORES, by_tens=True, key="total"
    )
    return Numbers(
        topic="totals", headline=say("Final scores"), fields=[yours, _his_lp(table)], why=_HOW
    )


def your_holdings(table: Table) -> Numbers:
    purses = [say("Under $60"), say("$60 to $110"), say("$120")]
    return Numbers(
        topic="holdings",
        headline=say("Your score"),
        fields=[
            Field(say("Your LP"), int(table.options["length"]), SCORES, key="lp"),
            Field(say("LP of upgrades"), 0, range(10), key="gear"),
            Field(say("Your money"), 0, range(0, 121, 60), purses, key="money"),
            Field(say("Your wounds"), 0, range(4), key="wounds"),
            Field(say("Your MP"), 0, POINTS, key="marshal"),
            Field(say("Your WP"), 0, POINTS, key="wanted"),
            Field(say("LP of tokens"), 0, range(10), key="tokens"),
            _his_lp(table),
        ],
        why=_HOW,
    )


def is_most_wanted(state: State) -> Pick[bool]:
    return Pick(
        topic="most wanted",
        headline=say("Your Wanted points?"),
        icon=icons.WANTED,
        lines=[say("{name} has {space} WP.", name=names.automa(state), space=state.wanted)],
        choices=[
            Choice(say("I have fewer, or none"), True),
            Choice(say("I have as many, or more"), False),
        ],
        why=_HOW[-1:],
    )


def _tie(topic: str, field: Field) -> Numbers:
    return Numbers(topic=topic, headline=say("A tie"), fields=[field], why=[_TIES])


def your_track() -> Numbers:
    return _tie("tie track", Field(say("Your MP or WP"), 0, POINTS, key="points"))


def your_nuggets() -> Numbers:
    return _tie("tie nuggets", Field(say("Your nuggets"), 0, range(7), key="nuggets"))


def your_wounds() -> Numbers:
    return _tie("tie wounds", Field(say("Your wounds"), 0, range(4), key="wounds"))


class Final(NamedTuple):
    winner: str
    tie_break: str | None
    yours: int
    your_items: Score | None
    its_items: Score
    his: int
    tokens: Sequence[int]


def _added_up(label: str, score: Score) -> Change:
    lp, *bonuses = score
    causes = [Cause(*each) for each in zip(bonuses, _BONUSES, strict=True) if each[0]]
    return Change(label, lp, sum(score), icons.LP, causes, on_the_board=False)


def result(state: State, final: Final) -> Card:
    name, its = names.automa(state), sum(final.its_items)
    summary = say(
        "You {yours}, automa {its}, Man in Black {his}", yours=final.yours, its=its, his=final.his
    )
    headline, ending = {
        "you": (say("You win!"), Result("won")),
        "it": (say("{name} wins", name=name), Result("lost")),
        "him": (say("Man in Black wins"), Result("lost")),
        "both": (say("A shared win"), Result("tied")),
    }[final.winner]
    rows = (say("You"), final.yours), (name, its), (say("Man in Black"), final.his)
    lines: list[Line] = [joined("\t", [who, str(score)]) for who, score in rows]
    if final.tie_break:
        lines.append(_DECIDED_BY[final.tie_break])
    if final.your_items:
        lines.append(_added_up(say("Your LP"), final.your_items))
    lines.append(_added_up(say("{name}'s LP", name=name), final.its_items))
    tokens = listed(map(str, final.tokens)) or say("none")
    return Card(
        topic="result",
        headline=headline,
        icon="trophy" if final.winner in ("you", "both") else icons.END,
        lines=lines,
        notes=[say("House ruling: {name} scores as you do.", name=name)],
        why=[
            say("The automa's rules lack scoring. By house ruling it scores as you do."),
            say("{name}'s tokens that count: {tokens}.", name=name, tokens=tokens),
            *_HOW,
            say("The Man in Black scores only his LP track."),
        ],
        result=ending._replace(summary=summary, your_score=final.yours, automa_score=its),
        keepsake=True,
    )
