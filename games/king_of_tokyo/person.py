"""A person's choices."""

from dataclasses import replace
from typing import TypeVar

from games.king_of_tokyo.dice import hand
from games.king_of_tokyo.offer import Offer
from games.king_of_tokyo.opponents.classic import kept_by, sensible_keep
from games.king_of_tokyo.rules.context import MoveContext, rehearse
from games.king_of_tokyo.rules.controller import Controller
from games.king_of_tokyo.rules.damage import knock_out
from games.king_of_tokyo.rules.resolving import spend_hearts
from games.king_of_tokyo.state import Monster, is_tracked
from games.king_of_tokyo.wording import dice as dice_wording
from games.king_of_tokyo.wording import market, questions, report
from games.kit import Flow, Prompt

T = TypeVar("T")


class Person(Controller):
    def __init__(self, move: MoveContext, me: Monster) -> None:
        self.move = move
        self.me = me
        self._kept = ""

    def would_keep(self, dice: str) -> str:
        return kept_by(sensible_keep(self.move, self.me, dice)[0])

    def keeps(self, dice: str, roll: int, rolls_left: int) -> Flow[str]:
        ticked = places_of(self._kept, dice)
        question = dice_wording.keep(self.me, dice, ticked, rolls_left)
        kept = yield from self._asked(question, rolls_left=rolls_left)
        self._kept = hand(dice[index] for index in kept)
        return self._kept

    def yields(self, attacker: Monster, dodged: int) -> Flow[bool]:
        move, me = self.move, self.me
        trial, healed = move.rehearsal(attacker)
        rehearse(spend_hearts(trial, healed, move.hearts_to_come))
        to_weigh = [questions.jets_would_save(dodged)] if dodged else []
        if healed.health > attacker.health:
            to_weigh.append(questions.will_heal(attacker, healed.health))
        replies = [questions.STAY, questions.YIELD]
        if not is_tracked(move.table, me):
            replies.append(questions.KNOCKED_OUT)
        told = report.parts(move.table, move.take_story())
        question = questions.yield_tokyo(me, attacker, replies, told, to_weigh)
        attack = {"attacker": attacker.seat, "dodged": dodged, "hearts": move.hearts_to_come}
        leaves = yield from self._asked(question, **attack)
        if leaves is None:
            knock_out(move, me)
        return bool(leaves)

    def wants(self, offer: Offer) -> Flow[bool]:
        question = market.snap_up(self.me, self.move.name_of(offer.card), offer)
        return (yield from self._asked(question, offer=offer))

    def _asked(self, question: Prompt[T], **facts: object) -> Prompt[T]:
        """With what the coach needs in order to weigh it."""
        return replace(question, facts={**question.facts, "seat": self.me.seat, **facts})


def places_of(kept: str, dice: str) -> list[int]:
    """Where the `kept` dice are among `dice`."""
    return [n for n, face in enumerate(dice) if dice[:n].count(face) < kept.count(face)]
