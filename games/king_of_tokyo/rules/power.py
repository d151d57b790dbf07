"""The moments of a turn at which a power card can act. Each card overrides only its own."""

from collections.abc import Callable
from typing import ClassVar, TypeVar

from games.king_of_tokyo.dice import Tally
from games.king_of_tokyo.effects import EFFECTS
from games.king_of_tokyo.offer import Offer
from games.king_of_tokyo.state import Monster
from games.kit import Flow

T = TypeVar("T")


def at_once(value: T) -> Flow[T]:
    """For a moment that may ask a question, when this card has none."""
    yield from ()
    return value


class Power:
    """A card as one monster holds it. This is all that the rules know of it."""

    key: ClassVar[str] = ""
    order: ClassVar[int]
    """Among the cards that share a moment."""
    me: Monster
    held_as: str
    """The card in the owner's hand: this one, or a Mimic of it."""
    is_kept = True

    # Always true while the card is held.
    dice = rolls = top_health = discount = more_energy = more_healing = charges = 0
    reaches_everyone = dodges = sees_the_deck = buys_out_of_turn = rerolls_threes = False
    heals_rivals = False
    reads_rivals_faces = False
    """Totals are not enough for it: the box must know which faces a person rolled."""
    claws_wanted = 0
    """Worth keeping even with nobody to hit."""

    @property
    def name(self) -> str:
        raise NotImplementedError

    @property
    def effect(self) -> str:
        return EFFECTS[self.key]

    @property
    def charges_left(self) -> int:
        return self.me.charges.get(self.held_as, 0)

    def announce(self) -> None:
        raise NotImplementedError

    # Starting the turn.

    def before_turn(self) -> Flow[None]:
        return at_once(None)

    def turn_starts(self) -> None:
        pass

    # Rolling.

    def holds(self, dice: str) -> bool:
        """A classic AI stops rolling on these dice."""
        return False

    def rolls_run_out(self, useless: Callable[[], int]) -> Flow[bool]:
        """Returns whether one more roll was paid for."""
        return at_once(False)

    def rolling_ends(self, dice: str) -> Flow[str]:
        return at_once(dice)

    def rival_rolled(self, rival: Monster, dice: str) -> Flow[str]:
        return at_once(dice)

    def uses_left(self) -> int:
        """How often a person with real dice could have paid for this power."""
        return 0

    def pay(self) -> None:
        """For one use."""

    # Resolving.

    @staticmethod
    def dice_count(tally: Tally) -> None:
        """Depends on the tally alone, so that the expert can value every hand in advance."""

    def splash(self, rival: Monster) -> int:
        """Damage on top of an attack, whether or not the rival is its target."""
        return 0

    def claws_wound(self, victim: Monster) -> None:
        pass

    def hearts_rolled(self, hearts: int) -> Flow[int]:
        """Returns the hearts that are left."""
        return at_once(hearts)

    def replaced_by(self, newcomer: Monster) -> Flow[None]:
        return at_once(None)

    def dice_resolved(self, tally: Tally) -> Flow[None]:
        return at_once(None)

    # Damage.

    def ignores(self, damage: int) -> bool:
        return False

    def damage_comes(self, damage: int, source: str) -> Flow[int]:
        """Returns the damage that is left."""
        return at_once(damage)

    def damage_taken(self, damage: int) -> None:
        pass

    def death_nears(self) -> Flow[None]:
        return at_once(None)

    def revives(self) -> bool:
        return False

    def rival_falls(self) -> None:
        pass

    # Buying.

    def offers(self, price: Callable[[str], int]) -> list[Offer]:
        return []

    def is_pointless(self) -> bool:
        """Buying it now would do nothing."""
        return False

    def bought(self) -> Flow[None]:
        return at_once(None)

    def card_bought(self) -> None:
        """The owner has bought another card."""

    # At any time, from the menu.

    def can_act(self) -> bool:
        return False

    def act(self) -> None:
        pass

    # Ending the turn.

    def buying_ends(self) -> Flow[None]:
        return at_once(None)

    def turn_ends(self) -> None:
        pass
