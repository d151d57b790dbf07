"""The 64 different power cards, each a small class hooked on the moments of a turn."""

from games.king_of_tokyo.powers import attack, defence, discards, income, luck, trade
from games.king_of_tokyo.powers.moments import Power

POWERS: dict[str, type[Power]] = {
    each.key: each
    for module in (attack, defence, discards, income, luck, trade)
    for each in vars(module).values()
    if isinstance(each, type) and issubclass(each, Power) and each.key
}
