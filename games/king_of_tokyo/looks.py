"""Reading and printing the power cards. None of it changes anything."""

from functools import partial

from games.king_of_tokyo.behaviours import context_for
from games.king_of_tokyo.powers import POWERS
from games.king_of_tokyo.rules.power import Power
from games.king_of_tokyo.state import Monster, Table, box_deals
from games.king_of_tokyo.wording import power_cards as wording
from games.king_of_tokyo.wording.names import cards_of
from games.kit import Flow, Look


def looks(table: Table) -> list[Look]:
    state, offered = table.state, []
    if any(state.market):
        offered.append(Look(wording.MARKET, _show_the_market))
    if any(state.market) and box_deals(table):
        offered.append(Look(wording.PRINT_THE_MARKET, _print_the_market))
        offered.append(Look(wording.PRINT_A_CARD, _print_a_card))
    owners = [me for me in state.monsters if me.cards]
    return [*offered, *(Look(cards_of(me), partial(_show_cards, me.seat)) for me in owners)]


def _show_the_market(table: Table) -> Flow[None]:
    yield from wording.market(table)


def _print_the_market(table: Table) -> Flow[None]:
    yield from wording.printing(wording.market(table))


def _print_a_card(table: Table) -> Flow[None]:
    """People's newest cards come first."""
    state = table.state
    owners = sorted(state.living, key=lambda me: not me.is_person)
    in_play: dict[str, Monster | None] = {c: me for me in owners for c in reversed(me.cards)}
    in_play |= {card: None for card in state.market if card and card not in in_play}
    if in_play:
        card = yield from wording.which_to_print(table, list(in_play.items()))
        yield from wording.printing(wording.playing_card(table, card, is_kept=POWERS[card].is_kept))


def _show_cards(seat: int, table: Table) -> Flow[None]:
    me = table.state.monsters[seat]
    yield from wording.held_cards(me, list(map(_held, context_for(table).powers(me))))


def _held(power: Power) -> wording.HeldCard:
    charges = power.charges_left if power.charges else None
    return wording.HeldCard(power.name, power.effect, power.held_as != power.key, charges)
