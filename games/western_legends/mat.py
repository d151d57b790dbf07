"""The automa's player mat. Every gain and loss goes through here, so no cap can be missed."""

from dataclasses import dataclass

from games.kit import Account, Phrase
from games.western_legends import board
from games.western_legends.board import Place
from games.western_legends.components import DieFace, Kind
from games.western_legends.state import Standing, Table
from games.western_legends.wording import cards, names, phrases

MARSHAL_MONEY = {1: 20, 2: 20, 4: 30, 5: 30, 7: 40, 8: 40}
MARSHAL_LP = {3: 2, 6: 4, 9: 6}
WANTED_DRAWS = 2, 4, 6, 8


def half_of_money(money: int) -> int:
    """Rounded up to a note: the smallest is $10."""
    return (money + 10) // 20 * 10


def half_of_nuggets(nuggets: int) -> int:
    return (nuggets + 1) // 2


@dataclass
class Action:
    """What the trace and the story triggers need to know of one action card."""

    before: Standing
    met_sheriff: bool = False
    spent: int = 0
    gained_a_point: bool = False


class Mat:
    """Made afresh for each move, with an account of what that move did."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.state = table.state
        self.account = Account()
        self.before = Standing.of(table.state)
        self.figure: Place | None = table.state.location
        """Where the player has been told to put it. None if it must go to them afresh."""
        self.came_to_you = False
        self.has_saved = False
        self.action = Action(self.before)

    def tell(self, phrase: Phrase, /, **values: object) -> None:
        self.account.tell(phrase, name=names.automa(self.state), **values)

    def ruling(self, key: str, reading: str) -> bool:
        return self.table.options[key] == reading

    def objected(self, fact: str) -> bool:
        return fact in self.table.objections

    def gain_money(self, amount: int) -> None:
        if self.state.money + amount > board.MOST_MONEY:
            self.tell(phrases.MONEY_CAP, lost=self.state.money + amount - board.MOST_MONEY)
        self.state.money = max(0, min(board.MOST_MONEY, self.state.money + amount))

    def spend(self, amount: int) -> None:
        self.state.money -= amount
        self.action.spent += amount

    def gain_nuggets(self, count: int) -> None:
        if self.state.nuggets + count > board.MOST_NUGGETS:
            self.tell(phrases.NUGGET_CAP)
        self.state.nuggets = max(0, min(board.MOST_NUGGETS, self.state.nuggets + count))

    def gain_lp(self, count: int) -> None:
        self.state.lp = max(0, self.state.lp + count)

    def wound(self, count: int = 1) -> None:
        self.state.wounds = max(0, min(board.MOST_WOUNDS, self.state.wounds + count))

    def draw(self, count: int = 1) -> None:
        poker = self.state.poker
        count = min(count, len(poker.pile) + len(poker.discards))
        self.state.hand += [poker.draw(self.table.rng) for _ in range(count)]

    def random_cards(self, count: int) -> list[int]:
        return self.table.rng.sample("hand", self.state.hand, count)

    def discard(self, played: list[int]) -> None:
        self.state.hand = [card for card in self.state.hand if card not in played]
        self.state.poker.discard(*played)

    def draw_fight_cards(self, count: int) -> list[int]:
        deck = self.state.fight_cards
        self.state.fight_cards = deck[count:] + self.table.rng.shuffled("fight", deck[:count])
        return deck[:count]

    def roll(self) -> DieFace:
        return self.table.rng.choice("die", self.table.data.pieces.die)

    def gain_marshal(self, *, rewarded: bool = True) -> None:
        if self.state.wanted:
            return
        self.action.gained_a_point = True
        if self.state.marshal == board.TRACK_END:
            self._pass_the_end()
            return
        space = self.state.marshal = self.state.marshal + 1
        if rewarded and space in MARSHAL_LP:
            self.tell(phrases.MARSHAL_PAYS_LP, space=space, lp=MARSHAL_LP[space])
            self.gain_lp(MARSHAL_LP[space])
        elif rewarded:
            self.tell(phrases.MARSHAL_PAYS_MONEY, space=space, money=MARSHAL_MONEY[space])
            self.gain_money(MARSHAL_MONEY[space])

    def gain_wanted(self, points: int = 1) -> None:
        self.action.gained_a_point = True
        self.state.marshal = 0
        for _ in range(points):
            if self.state.wanted == board.TRACK_END:
                self._pass_the_end()
                continue
            self.state.wanted += 1
            if self.state.wanted in WANTED_DRAWS:
                self.tell(phrases.WANTED_REWARD, space=self.state.wanted)
                self.draw()

    def owned(self, kind: Kind) -> list[str]:
        """Dearest first."""
        return [name for name in self.stock(kind) if name in self.state.items]

    def stock(self, kind: Kind) -> list[str]:
        """Dearest first."""
        items = self.table.data.items
        return sorted((n for n in items if items[n].kind == kind), key=lambda n: -items[n].price)

    def price(self, item: str) -> int:
        return self.table.data.items[item].price

    def works(self, item: str) -> bool:
        return item in self.state.items and self.ruling("item-effects", "on")

    def gain_item(self, item: str) -> None:
        self.state.items.append(item)
        if item == "Provisions" and self.works(item):
            self.tell(phrases.PROVISIONS)
            self.draw()
        if item == "Whiskey" and self.works(item) and self.state.wounds:
            self.tell(phrases.WHISKEY)
            self.wound(-1)

    def equip(self) -> None:
        weapons = self.owned("weapon")
        upgraded = [weapon for weapon in weapons if weapon in self.state.upgraded]
        plain = weapons if self.ruling("plain-weapons", "on") else []
        self.state.weapon = next(iter(upgraded or plain), None)

    def lose_fight(self) -> None:
        self.tell(phrases.FIGHT_LOST)
        self.wound()
        self.draw()

    def win_fight(self) -> None:
        if self.state.weapon == "Shotgun" and self.works("Shotgun"):
            self.tell(phrases.SHOTGUN)
            self.draw()

    def be_arrested(self) -> None:
        """Comes on top of the wound and card for the lost fight."""
        state = self.state
        self.tell(phrases.ARRESTED, back=cards.move_back(state, self.figure))
        state.wanted, state.location, state.sheriff_out = 0, Place.OFFICE, False
        self.figure = Place.OFFICE
        if self.ruling("arrest", "full"):
            money, nuggets = half_of_money(state.money), half_of_nuggets(state.nuggets)
            self.tell(phrases.FINED, money=money, count=nuggets)
            state.money, state.nuggets = state.money - money, state.nuggets - nuggets
            state.cattle = None

    def jail_you(self) -> None:
        self.tell(phrases.YOU_ARE_JAILED)
        self.state.you_wanted = self.state.sheriff_out = False

    def send_sheriff_home(self) -> None:
        self.tell(phrases.SHERIFF_HOME)
        self.state.sheriff_out = False

    def _pass_the_end(self) -> None:
        self.tell(phrases.TRACK_END)
        self.gain_lp(1)
