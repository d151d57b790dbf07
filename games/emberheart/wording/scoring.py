"""The questions and the result of the final scoring."""

from collections.abc import Mapping

from games.emberheart.state import Table, has_attributes
from games.emberheart.wording import names
from games.emberheart.wording.rules import HERO_TARGETS
from games.kit import Ask, Card, Deed, Field, Line, Numbers, Order, Reply, Result, joined, say

GLORY = range(300)
TOTAL_GLORY = range(-50, 300)
FLAME_GLORY = range(-50, 51)
FLAME_RULE = say("Score the final Flame positions by the core rules. The Glory may be below 0.")
_KINDS = {
    "dragons": say("Dragons"),
    "heroes": say("Heroes"),
    "garrison": say("Garrison"),
    "attributes": say("Attributes"),
    "flame": say("Glory for Flame"),
}
_FLAME = Field(_KINDS["flame"], 0, FLAME_GLORY, key="flame")
_TOTAL = Field(say("Total"), 0, TOTAL_GLORY, by_tens=True, key="total", icon=names.GLORY)

SOLO_TARGETS = Card(
    topic="targets",
    headline=say("Your Heroes"),
    icon=names.HERO,
    lines=HERO_TARGETS,
    why=[say("Our ruling: these targets replace the comparison with other players.")],
)


def _why_draco_scores(table: Table) -> list[str]:
    return [
        say("Add up the Glory printed on each kind of card in Draco's play area."),
        say("Our ruling: its Heroes score whatever their conditions."),
        *([say("Its Attribute markers score as yours do.")] if has_attributes(table) else []),
        FLAME_RULE,
    ]


def itemise(table: Table) -> Ask[bool]:
    what = say("Add up its Glory\nfrom Dragons, Heroes, Garrison cards and Flame.")
    if has_attributes(table):
        what = say("Add up its Glory\nfrom Dragons, Heroes, Garrison cards, Attributes and Flame.")
    return Ask(
        topic="itemise",
        headline=say("Draco's Glory"),
        icon=names.GLORY,
        lines=[Order(what, names.GLORY)],
        replies=[Reply(say("Enter total"), False), Reply(say("Item by item"), True)],
        why=_why_draco_scores(table),
    )


def dracos_glory(table: Table, *, itemised: bool) -> Numbers:
    kinds = ["dragons", "heroes", "garrison", *(["attributes"] if has_attributes(table) else [])]
    items = [*(Field(_KINDS[kind], 0, GLORY, by_tens=True, key=kind) for kind in kinds), _FLAME]
    return Numbers(
        topic="dracos glory",
        headline=say("Draco's Glory"),
        icon=names.GLORY,
        lines=[say("Enter the tens first, and then the ones.")],
        fields=items if itemised else [_TOTAL],
        why=_why_draco_scores(table),
    )


def your_glory(*, itemised: bool) -> Numbers:
    items = [Field(say("All but Flame"), 0, GLORY, by_tens=True, key="rest"), _FLAME]
    return Numbers(
        topic="your glory",
        headline=say("Your Glory"),
        icon=names.GLORY,
        lines=[say("Score as usual, with the solo targets for Heroes.")],
        fields=items if itemised else [_TOTAL],
        why=[say("Only the Heroes that compare players score differently."), FLAME_RULE],
    )


def really_no_glory(yours: int, its: int) -> Ask[bool]:
    return Ask(
        topic="no glory",
        headline=say("A score of 0?"),
        icon=names.GLORY,
        lines=[
            Deed(say("Your Glory"), names.GLORY, str(yours)),
            Deed(say("Draco's Glory"), names.FLAME, str(its)),
        ],
        replies=[Reply(say("Enter them again"), False), Reply(say("Record these scores"), True)],
        why=[say("Each number starts at 0, so a 0 may be one that was skipped.")],
    )


def result(table: Table, yours: int, dracos: Mapping[str, int]) -> Card:
    total = sum(dracos.values())
    summary = say("{yours} to {its}", yours=yours, its=total)
    outcome = Result("won", summary, your_score=yours, automa_score=total)
    lines: list[Line] = [
        Deed(say("Your Glory"), names.GLORY, str(yours)),
        Deed(say("Draco's Glory"), names.FLAME, str(total)),
    ]
    headline = say("You win!")
    if yours == total:
        headline, outcome = say("A tie"), outcome._replace(outcome="tied")
        lines.append(say("The solo rules have no tie-break, so it is recorded as a tie."))
    elif yours < total:
        headline, outcome = say("Draco wins"), outcome._replace(outcome="lost")
    level = names.DIFFICULTIES[table.options["difficulty"]]
    items = [
        joined("\t", [_KINDS[kind], str(glory)]) for kind, glory in dracos.items() if kind in _KINDS
    ]
    return Card(
        topic="result",
        headline=headline,
        icon="trophy" if yours > total else names.FLAME,
        lines=lines,
        notes=[
            say("Difficulty: {level}", level=level),
            *([say("The deck was a stand-in.")] if table.data.decisions.stand_in else []),
        ],
        why=[say("The most Glory wins."), *([say("Draco scored:"), *items] if items else [])],
        result=outcome,
        keepsake=True,
    )
