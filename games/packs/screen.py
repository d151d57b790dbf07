"""The account of one screen of a pack, which fills as its steps run."""

from games.kit import Account, Assumption, Objection, Result
from games.packs.state import Table

MOST_REASONS = 60


class Screen(Account):
    def __init__(self, table: Table) -> None:
        super().__init__()
        self.kind: str = table.state.phase
        """What it is about: a phase, or an event."""
        self.opens_the_game = not table.state.set_up
        self.round = table.state.round
        self.label = ""
        """An event's, which heads the screen if no step does."""
        self.bot = ""
        self.titled_by_card = False
        self.sealed = False
        """Play has moved on, so whatever is to be shown next needs a screen of its own."""
        self.cue = ""
        self.sound = ""
        self.asked = False
        self.result: Result | None = None
        self.before = dict(table.state.counters)
        self.rolls: list[tuple[str, list[str]]] = []
        self.cards: list[tuple[str, int]] = []
        """Each card that was drawn to be played, after its deck."""
        self.reshuffled = False
        self.taken: list[int] = []
        """The steps that ran."""
        self._orders_before_card = 0
        self._orders_before_offer = 0

    @property
    def shows_something(self) -> bool:
        return bool(self.headline or self.orders or self.exceptions or self.picture)

    @property
    def awaits_an_objection(self) -> bool:
        return bool(self.exceptions) and len(self.orders) > self._orders_before_offer

    def explain(self, *reasons: str) -> None:
        self.why += [each for each in reasons if each not in self.why[-3:]]
        del self.why[:-MOST_REASONS]

    def begin_card(self, deck: str, card: int) -> None:
        self.cards.append((deck, card))
        self.reshuffled = False
        self._orders_before_card = len(self.orders)

    def object_with(self, objection: Objection, statement: str) -> None:
        """It hides any earlier reply that reads the same, as an inner list does an outer one."""
        self.exceptions = [each for each in self.exceptions if each.label != objection.label]
        self.assumes = [each for each in self.assumes if each.exception in self.exceptions]
        self.offer(objection)
        if statement:
            self.assume(Assumption(statement, objection))
        self._orders_before_offer = len(self.orders)

    def pass_over_the_card(self) -> None:
        """Its words go, and the next card takes its place."""
        del self.orders[self._orders_before_card :]
        self.headline, self.picture, self.cue, self.sound = "", None, "", ""
        self.exceptions, self.assumes = [], []

    def orders_were_shown(self) -> None:
        """A question has shown them, and they must not be carried out twice."""
        self.orders, self.asked = [], True
        self._orders_before_card = self._orders_before_offer = 0
