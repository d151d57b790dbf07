"""Set positions. Test names carry the rule numbers of docs/games/western-legends.md."""

from games.kit import Deck
from games.western_legends import GAME
from games.western_legends.board import Place, Trigger
from games.western_legends.cards import POKER_DECK, RANKS, card_name, rank_name
from games.western_legends.state import Story
from simulator.testing import SetPosition

NUGGET, TAILINGS, DUST, GRAVEL = 0, 3, 4, 5


def ranks(names):
    return [{rank_name(rank): rank for rank in RANKS}[name] for name in names.split()]


def cards(names):
    """`K 9 9` takes any suits, and `K♠ 9♥` those."""
    left = {card_name(card): card for card in POKER_DECK}
    return [left.pop(next(n for n in left if n.startswith(name))) for name in names.split()]


def west(*actions, hand="", poker="", foes="", options=(), stories=None, **state):
    """Billy, with a plain Revolver, before his last action unless `actions_left` says otherwise."""
    held, on_top = cards(hand), cards(f"{hand} {poker}")[len(hand.split()) :]
    position = {
        "character": "billy", "phase": "play", "turn": 1, "seat": "automa",
        "actions_taken": 2, "actions_left": 1, "automa_first": False,
        "money": 0, "wounds": 0, "marshal": 0, "wanted": 0, "you_wanted": False,
        "items": ["Revolver"], "upgraded": [], "weapon": "Revolver", "location": Place.MESITO_A,
        "hand": held,
        "poker": Deck("poker", on_top + [c for c in POKER_DECK if c not in held + on_top]),
        "actions": Deck("actions", [*actions, *(n for n in range(1, 17) if n not in actions)]),
        "fight_cards": ranks(foes) + [rank for rank in RANKS if rank not in ranks(foes)],
        "stories": stories or [Story(Trigger.SPEND), Story(Trigger.SPEND)],
    }  # fmt: skip
    return SetPosition(GAME, list(options)).set(**position | state)


def between_turns(*actions, **state):
    """DRAW plays a whole turn."""
    seat = "him" if state.get("automa_first") else "you"
    return west(*actions, actions_left=0, **{"seat": seat} | state)


def your_turn(*actions, **state):
    return between_turns(*actions, seat="you", turn_goes_on=True, **state).draw()


def his_turn(**state):
    return between_turns(seat="him", turn_goes_on=True, **state).draw()


def spaced(lines):
    return [line.replace("\xa0", " ") for line in lines]


def after(game, *keys):
    """Values just after the first action of the move."""
    values = [game.table.records[0]["after"][key] for key in keys]
    return values[0] if len(keys) == 1 else tuple(values)
