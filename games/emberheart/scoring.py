"""End game scoring. Draco's cards have stayed on the table, and are added up only now."""

from games.emberheart.state import Table
from games.emberheart.wording import scoring as wording
from games.kit import Flow, Move


def score_game(table: Table) -> Move:
    table.begin("scoring")
    while True:
        yours, dracos = yield from _scores(table)
        its = sum(dracos.values())
        if (yours and its) or (yield from wording.really_no_glory(yours, its)):
            table.state.is_over = True
            return wording.result(table, yours, dracos)


def _scores(table: Table) -> Flow[tuple[int, dict[str, int]]]:
    itemised = yield from wording.itemise(table)
    question = wording.dracos_glory(table, itemised=itemised)
    kinds = [field.key for field in question.fields]
    dracos = dict(zip(kinds, (yield from question), strict=True))
    yield from wording.SOLO_TARGETS
    return sum((yield from wording.your_glory(itemised=itemised))), dracos
