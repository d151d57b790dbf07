"""End game scoring. Draco's cards have stayed on the table, and are added up only now."""

from games.emberheart.state import Table
from games.emberheart.wording import scoring as wording
from games.kit import Move


def score_game(table: Table) -> Move:
    table.begin("scoring")
    itemised = yield from wording.itemise(table)
    question = wording.dracos_glory(table, itemised=itemised)
    kinds = [field.key for field in question.fields]
    dracos = dict(zip(kinds, (yield from question), strict=True))
    yield from wording.SOLO_TARGETS
    yours = sum((yield from wording.your_glory(itemised=itemised)))
    return wording.result(table, yours, dracos)
