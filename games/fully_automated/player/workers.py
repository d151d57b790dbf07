"""Two to four workers who cooperate. Each votes from what all can see, and nothing else."""

from typing import Any

from games.fully_automated.components import (
    AMOUNTS,
    CARD_JOB,
    EVENT_CARDS,
    HOLIDAY,
    LASTING,
    EventFace,
)
from games.fully_automated.outlook import fists_needed
from games.fully_automated.player.usual import addressed, offered, offers, usual_answer
from games.fully_automated.state import VOTES, Seat, State, Table, Vote, last_round, own_cards
from games.fully_automated.wording import replies
from games.kit import NEXT, Deck, Pick, Prompt, Rng


def _can_afford_to_strike(state: State, seat: Seat) -> bool:
    spare = state.left_after_rent(seat)
    return spare >= state.automa.total("fine") or spare + state.automa.pay_for(seat.contract) < 0


class Workers:
    def __init__(self, rng: Rng) -> None:
        self._rng = rng
        # With `cards=own`, they play the stand-in faces as if they were the real cards.
        self._own_events = Deck.shuffled("own events", range(EVENT_CARDS), rng)
        self._own_event = EventFace("None yet")
        self._own_wages: list[int] = []
        self._hands: dict[int, Vote] = {}

    def answer(self, prompt: Prompt[Any], table: Table) -> object:
        state = table.state
        match prompt.topic:
            case "contract" | "wage on the card":
                assert isinstance(prompt, Pick)
                return self._pick_contract(prompt, table)
            case "fatal pick" | "losing vote":
                return True
            case "show of hands":
                self._hands = {seat.number: self.vote(table, seat) for seat in state.able_to_strike}
                first, *others = set(self._hands.values())
                return first if not others and first in offered(prompt) else None
            case "hands":
                hands = self._hands  # empty if they have sat down to a game in progress
                return [VOTES.index(hands.get(number, "work")) for number in prompt.facts["seats"]]
            case "holiday":
                return addressed(prompt, state).coins - HOLIDAY >= state.automa.rent
            case "ballot":
                return self.vote(table, addressed(prompt, state))
            case "own event":
                return self._draw_own_cards(table)
            case "own details":
                face = self._own_event
                amount = [face.amount] * (face.effect in AMOUNTS)
                return [*amount, *[face.rounds] * (face.effect in LASTING), int(face.robot)]
            case "vote" if offers(prompt, replies.GIVE):
                spare = [state.left_after_rent(seat) for seat in state.living]
                return replies.GIVE if min(spare) < 0 < max(spare) else NEXT
            case "giver":
                givers = [seat for seat in state.living if seat.coins]
                return max(givers, key=state.left_after_rent).number
            case "receiver":
                return min(map(state.seat, offered(prompt)), key=state.left_after_rent).number
        return usual_answer(prompt)

    def vote(self, table: Table, seat: Seat) -> Vote:
        return self._seize(table, seat) if table.state.blue else self._accelerate(table, seat)

    def _seize(self, table: Table, seat: Seat) -> Vote:
        """Strike if enough others can afford to. When the game hangs on it, strike anyway."""
        state, needed = table.state, fists_needed(table)
        able = state.able_to_strike
        willing = [each for each in able if _can_afford_to_strike(state, each)]
        if len(willing) >= needed:
            return "fist" if seat in willing else "work"
        missing = state.red_needed - state.red
        urgent = (
            missing == 1
            or state.blue + 1 >= len(state.living)
            or last_round(table) - state.round < 2 * missing
        )
        robot_pays_the_rest = len(willing) + 1 == needed
        return "fist" if len(able) >= needed and (urgent or robot_pays_the_rest) else "work"

    def _accelerate(self, table: Table, seat: Seat) -> Vote:
        """Leave the thumb to whoever is best off. Equals cannot confer, so each may hold back."""
        state = table.state
        willing = [each for each in state.able_to_strike if _can_afford_to_strike(state, each)]
        if seat not in willing or state.automa.ordered or len(state.living) == 1:
            return "work"
        best = max(state.left_after_rent(each) for each in willing)
        equals = sum(state.left_after_rent(each) == best for each in willing)
        if state.left_after_rent(seat) < best:
            return "work"
        safe = equals == 1 or equals < len(state.living) - 1
        return "thumb" if safe or self._rng.chance("thumb", 0.5 / equals) else "work"

    def _pick_contract(self, prompt: Pick[Any], table: Table) -> object:
        """Take the best wage, unless someone still to pick needs it more."""
        state = table.state
        seat, order = addressed(prompt, state), state.clockwise()
        choices = [choice for choice in prompt.choices if choice.value]
        if own_cards(table):
            left = self._own_wages
            choices = [c for c in choices if c.value.job != CARD_JOB or c.value.wage in left]
        choices.sort(key=lambda c: (-c.value.wage - c.value.permanent, -c.value.wage))
        if not choices:
            return None
        needier = any(
            state.left_after_rent(other) < 0 <= state.left_after_rent(seat) and not other.contract
            for other in order[order.index(seat) + 1 :]
        )
        generous = needier and len(choices) > 1 and not choices[0].value.permanent
        chosen = choices[generous]
        if own_cards(table) and chosen.value.job == CARD_JOB:
            self._own_wages.remove(chosen.value.wage)
        return chosen

    def _draw_own_cards(self, table: Table) -> object:
        decks = table.data.decks
        self._own_event = decks.events[self._own_events.draw(self._rng) % len(decks.events)]
        card = self._rng.choice("own contracts", decks.contracts)
        self._own_wages = [offer.wage for offer in card.offers]
        return self._own_event.effect
