"""What the player's cards, items and ability can do to the automa, in a fight or outside one."""

from collections.abc import Callable

from games.western_legends.automa import Automa
from games.western_legends.board import MOST_WOUNDS
from games.western_legends.wording import phrases

EFFECTS: dict[str, Callable[[Automa], None]] = {
    "wound": lambda automa: automa.wound(),
    "discard": lambda automa: automa.discard(automa.random_cards(1)),
    "lose money": lambda automa: automa.gain_money(-10),
    "give card": lambda automa: automa.discard(automa.random_cards(1)),
    "show hand": lambda automa: None,
    "lose nugget": lambda automa: automa.gain_nuggets(-1),
    "lose lp": lambda automa: automa.gain_lp(-1),
    "gain lp": lambda automa: automa.gain_lp(1),
    "gain money": lambda automa: automa.gain_money(10),
    "draw": lambda automa: automa.draw(is_told=True),
    "heal": lambda automa: automa.wound(-1),
}


def suffer(automa: Automa, effect: str) -> None:
    state = automa.state
    room_for = {
        "wound": MOST_WOUNDS - state.wounds,
        "lose money": state.money,
        "lose nugget": state.nuggets,
        "lose lp": state.lp,
        "heal": state.wounds,
        **dict.fromkeys(("discard", "give card", "show hand"), len(state.hand)),
    }
    EFFECTS[effect](automa)
    automa.tell((phrases.EFFECTS if room_for.get(effect, 1) else phrases.NO_EFFECT)[effect])


def face_annie(automa: Automa) -> None:
    """Her opponent chooses between a discard and a wound."""
    if automa.state.wounds == MOST_WOUNDS:
        automa.tell(phrases.ANNIE_WOUND)
    else:
        automa.tell(phrases.ANNIE_DISCARD)
        automa.discard(automa.random_cards(1))
