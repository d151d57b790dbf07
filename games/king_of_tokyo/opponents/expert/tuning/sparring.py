"""The players that the expert is tuned and measured against. Set-up offers only three of them."""

from games.king_of_tokyo.offer import Offer
from games.king_of_tokyo.opponents.automatic import Automatic
from games.king_of_tokyo.opponents.classic import Classic
from games.king_of_tokyo.opponents.expert.controller import Expert
from games.king_of_tokyo.opponents.veteran import Style, Veteran
from games.king_of_tokyo.rules import golden
from games.king_of_tokyo.rules.market import Market

CURIOSITY = 0.12


class Attacker(Veteran):
    style = Style(
        heals_at=6,
        attacks_from=1,
        yields_at=4,
        builds_on={"1": 6, "2": 4, "3": 3},
        saves="never",
        point_worth=1,
        damage_worth=2,
    )


class Racer(Veteran):
    style = Style(
        heals_at=5,
        attacks_from=7,
        yields_at=3,
        builds_on={"1": 3, "2": 2, "3": 1},
        point_worth=2.5,
        least_keep_worth=3,
    )


class Cautious(Veteran):
    style = Style(heals_at=11, attacks_from=8, yields_at=6, least_keep_worth=4)


class Collector(Veteran):
    """Held out: it must never join the pool in tune.py."""

    style = Style(heals_at=6, attacks_from=4, yields_at=5, saves="always", least_keep_worth=5)


class Curious(Expert):
    """Now and then it buys a card on a whim, so that tuning learns what every card is worth."""

    def _best_of(self, market: Market, offers: list[Offer]) -> Offer | None:
        rng = self.move.table.rng
        if rng.chance("whim", CURIOSITY):
            whim = rng.choice("whim", offers)
            if not golden.is_bad_buy(market, whim):
                return whim
        return super()._best_of(market, offers)


PLAYERS: dict[str, type[Automatic]] = {
    "classic": Classic,
    "veteran": Veteran,
    "expert": Expert,
    "attacker": Attacker,
    "racer": Racer,
    "cautious": Cautious,
    "collector": Collector,
    "curious": Curious,
}
