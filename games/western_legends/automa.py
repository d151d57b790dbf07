"""The automa's holdings. Every gain and loss goes through here, so each is capped and told."""

from dataclasses import dataclass

from games.kit import Phrase
from games.western_legends import board
from games.western_legends.board import Place
from games.western_legends.components import DieFace, Kind
from games.western_legends.state import Standing, Table
from games.western_legends.wording import names, phrases, places
from games.western_legends.wording.report import Asset, Report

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


class Automa:
    """Made afresh for each move, with a report of what that move did."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.state = table.state
        self.report = Report(table.state)
        self.came_to_you = False
        self.action = Action(Standing.of(table.state))

    def tell(self, phrase: Phrase, /, **values: object) -> None:
        self.report.tell(phrase, **values)

    def ruling(self, key: str, reading: str) -> bool:
        return self.table.options[key] == reading

    def objected(self, fact: str) -> bool:
        return fact in self.table.objections

    def gain_money(self, amount: int) -> None:
        self.report.purse_overflowed |= self.state.money + amount > board.MOST_MONEY
        self._set("money", min(board.MOST_MONEY, self.state.money + amount))

    def spend(self, amount: int) -> None:
        self.gain_money(-amount)
        self.action.spent += amount

    def gain_nuggets(self, count: int) -> None:
        if self.state.nuggets + count > board.MOST_NUGGETS:
            self.tell(phrases.NUGGET_CAP)
        self._set("nuggets", min(board.MOST_NUGGETS, self.state.nuggets + count))

    def gain_lp(self, count: int) -> None:
        self._set("lp", self.state.lp + count)

    def wound(self, count: int = 1) -> None:
        self._set("wounds", min(board.MOST_WOUNDS, self.state.wounds + count))

    def draw(self, count: int = 1, *, is_told: bool = False) -> None:
        """`is_told` if the words of its deed name the draw."""
        poker = self.state.poker
        count = min(count, len(poker.pile) + len(poker.discards))
        self.state.hand += [poker.draw(self.table.rng) for _ in range(count)]
        if count > 0 and not is_told:
            self.report.count("cards", count)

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
        space = self.state.marshal + 1
        self._set("marshal", space)
        if rewarded:
            with self.report.bonus(phrases.MARSHAL_PAYS, space=space):
                self.gain_lp(MARSHAL_LP.get(space, 0))
                self.gain_money(MARSHAL_MONEY.get(space, 0))

    def gain_wanted(self, points: int = 1) -> None:
        self.action.gained_a_point = True
        self._set("marshal", 0)
        for _ in range(points):
            if self.state.wanted == board.TRACK_END:
                self._pass_the_end()
                continue
            self._set("wanted", self.state.wanted + 1)
            if self.state.wanted in WANTED_DRAWS:
                with self.report.bonus(phrases.WANTED_PAYS, space=self.state.wanted):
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

    def drink_whiskey(self) -> None:
        if self.works("Whiskey") and self.state.wounds:
            self.wound(-1)
            self.tell(phrases.WHISKEY)

    def equip(self) -> None:
        weapons = self.owned("weapon")
        upgraded = [weapon for weapon in weapons if weapon in self.state.upgraded]
        plain = weapons if self.ruling("plain-weapons", "on") else []
        self.state.weapon = next(iter(upgraded or plain), None)

    def lose_fight(self) -> None:
        self.wound()
        self.draw()

    def win_fight(self) -> None:
        if self.state.weapon == "Shotgun" and self.works("Shotgun"):
            self.tell(phrases.SHOTGUN)
            self.draw()

    def be_arrested(self, phrase: Phrase = phrases.ARRESTED) -> None:
        """Comes on top of the wound and card for the lost fight."""
        state = self.state
        had_cattle = state.cattle
        self._set("wanted", 0)
        if is_fined := self.ruling("arrest", "full"):
            self.gain_money(-half_of_money(state.money))
            self.gain_nuggets(-half_of_nuggets(state.nuggets))
            state.cattle = None
        self.report.start_paragraph()
        self.tell(phrase)
        if is_fined:
            self.tell(phrases.FINED)
        if had_cattle and not state.cattle:
            self.tell(phrases.LOSES_CATTLE)
        self.tell(phrases.TO_JAIL, back=places.move_back(names.automa(state), self.report.figure))
        state.location = self.report.figure = Place.OFFICE
        state.sheriff_out = False

    def make_you_wanted(self) -> None:
        if not self.state.you_wanted:
            self.tell(phrases.NOW_WANTED)
        self.state.you_wanted = True

    def jail_you(self) -> None:
        self.tell(phrases.YOU_GO_TO_JAIL)
        self.tell(phrases.YOU_ARE_FINED)
        self.state.you_wanted = self.state.sheriff_out = False

    def send_sheriff_home(self) -> None:
        self.tell(phrases.SHERIFF_HOME)
        self.state.sheriff_out = False

    def _pass_the_end(self) -> None:
        with self.report.bonus(phrases.TRACK_END):
            self.gain_lp(1)

    def _set(self, asset: Asset, value: int) -> None:
        value = max(0, value)
        self.report.count(asset, value - getattr(self.state, asset))
        setattr(self.state, asset, value)
