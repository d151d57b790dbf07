"""The phrases of the action cards. Under a title with the automa's name, a short one omits it."""

from games.kit import Phrase, say, say_n, with_short
from games.western_legends.wording import icons


def _deed(icon: str, full: str, short: str, why: str = "") -> Phrase:
    return Phrase(deed=with_short(full, short), icon=icon, why=why)


# The start and the end of a turn
INCOME = _deed(icons.MONEY, say("{name} takes income."), say("Income."))
RICH_INCOME = _deed(
    icons.MONEY, say("At $120, {name}'s income is all cards."), say("Income at $120.")
)
DRAWS_ACTION = Phrase(why=say("Action {number} is card {card}."))
HAND_LIMIT = Phrase(why=say("{name} discards down to {cards}."))
WANTED_LP = _deed(
    icons.WANTED,
    say("{name} scores for being Wanted."),
    say("Scores as Wanted."),
    say("Wanted {space} pays {lp} LP a turn (our ruling)."),
)
IS_NO_TRIGGER = Phrase(note=say("Those LP trigger no story."))
TRIGGERS_END = Phrase(
    deed=say("{name} has reached {length} LP. The next round is the last."), icon=icons.END
)

# Cattle and gold
NO_CATTLE = Phrase(why=say("{name} had no cattle."))
TAKES_CATTLE = _deed(
    icons.CATTLE,
    say("{name} takes cattle, which the box holds."),
    say("Takes cattle (in the box)."),
)
OFF_TO_RUSTLE = Phrase(why=say("Being Wanted, {name} rustles at the other ranch."))
OFF_TO_WRANGLE = Phrase(why=say("A Marshal takes cattle to the station."))
RUSTLES = _deed(icons.CATTLE, say("{name} rustles the cattle."), say("Rustles."))
WRANGLES = _deed(icons.CATTLE, say("{name} wrangles the cattle."), say("Wrangles."))
CATTLE_REWARD = Phrase(why=say("The token gives {reward}."))
EXTRA_ACTION = _deed(
    icons.CATTLE, say("The token gives {name} an extra action."), say("Earns an extra action.")
)
HAS_NUGGETS = Phrase(why=say("With 3 nuggets or more, {name} banks them."))
DEPOSITS = _deed(icons.BANK, say("{name} banks the nuggets."), say("Banks the nuggets."))
LACKS_NUGGETS = Phrase(why=say("With under 3 nuggets, {name} prospects twice."))
ROLLS = Phrase(why=say("The dice: {faces}."))
PROSPECTS = _deed(icons.MINE, say("{name} mines for nuggets."), say("Mines."))
FINDS_GRAVEL = _deed(icons.MINE, say("{name} mines only gravel."), say("Mines only gravel."))

# Town
SAVES = _deed(
    icons.MONEY,
    say("{name} saves up to shop."),
    say("Saves up to shop."),
    say("Shopping needs $50, and {name} had ${money}."),
)
SHOPS = {
    "weapon": Phrase(why=say("With ${money}, {name} shops: a weapon, then items, dearest first.")),
    "mount": Phrase(why=say("With ${money}, {name} shops: a mount, then items, dearest first.")),
}
UPGRADES = _deed(icons.STORE, say("{name} upgrades the {item}."), say("Upgrades {item}."))
BUYS = _deed(
    icons.STORE,
    say("{name} buys: {items}. Take no card from the store."),
    say("Buys {items}. The store stays as it is."),
)
BUYS_NOTHING = _deed(icons.STORE, say("{name} finds nothing to buy."), say("Finds nothing to buy."))
RICH = Phrase(why=say("With $80 or more, {name} spends it all, at $30 for 1 LP."))
REVELS = _deed(icons.CABARET, say("{name} revels at the Cabaret."), say("Revels."))
NOT_RICH = Phrase(why=say("With under $80, {name} discards small items for 1 LP each."))
SHIPS = _deed(
    icons.STATION,
    say("{name} trades in: {items}."),
    say_n("Trades in {count} item.", "Trades in {count} items."),
)
SHIPS_NOTHING = _deed(
    icons.STATION, say("{name} has no item to trade in."), say("Has no item to trade in.")
)
BROKE = _deed(
    icons.MONEY,
    say("{name} is broke, and draws a card."),
    say("Is broke: draws 1."),
    say("The Saloon and the Doctor cost $10."),
)
CAN_PAY = Phrase(why=say("{name} can pay $10."))
PLAYS_POKER = _deed(
    icons.POKER,
    say("{name} plays poker, drawing 2 cards and discarding {used}."),
    say("Plays poker: draws 2 cards, discards {used}."),
    say_n(
        "{shown} on the flop {flop} is {count} match.",
        "{shown} on the flop {flop} is {count} matches.",
    ),
)
HEALS = _deed(
    icons.DOCTOR,
    say("{name} is healed by the Doctor."),
    say("Heals."),
    say("Each wound healed draws a card."),
)
HEALTHY = _deed(
    icons.DOCTOR,
    say("{name} sees the Doctor, unhurt."),
    say("Sees Doctor."),
    say("A visit with no wounds is 2 LP."),
)

# The law
TURNS_MARSHAL = _deed(
    icons.MARSHAL,
    say("{name} rolls, and turns Marshal."),
    say("Turns Marshal."),
    say("Being Neutral, {name} rolled: a nugget."),
)
TURNS_WANTED = _deed(
    icons.WANTED,
    say("{name} rolls, and turns Wanted."),
    say("Turns Wanted."),
    say("Being Neutral, {name} rolled: no nugget."),
)
OUT_TO_ROB = Phrase(why=say("Being Wanted, {name} robs you."))
OUT_TO_ARREST = Phrase(why=say("A Marshal arrests you if you are Wanted."))
OUT_TO_DUEL = Phrase(why=say("With 2 cards or more, {name} duels you."))
ATTACKS = {
    "robbery": _deed(icons.FIGHT, say("{name} comes to rob you."), say("Comes to rob you.")),
    "arrest": _deed(icons.FIGHT, say("{name} comes to arrest you."), say("Comes to arrest you.")),
    "duel": _deed(icons.FIGHT, say("{name} comes to duel you."), say("Comes to duel you.")),
}
ATTACK_FAILS = Phrase(
    deed=say("{name} loses the fight."),
    note=with_short(say("Your defence earns no reward."), say("A defence earns no reward.")),
    icon=icons.FIGHT,
)
WINS_DUEL = Phrase(deed=say("{name} wins the duel."), icon=icons.FIGHT)
ROBS_YOU = Phrase(deed=say("{name} robs you."), icon=icons.FIGHT)
STEALS_NOTHING = Phrase(deed=say("{name} finds nothing to steal."), icon=icons.FIGHT)
HAND_OVER = Phrase(
    order=say("Return {loot}\nof yours to the supply."),
    undo=say("Take back {loot}."),
    icon=icons.YOU,
    why=say("A robber takes half, rounded up."),
)
STEALS_CATTLE = Phrase(
    order=say("Return your cattle.\n{name} steals it, and the box holds it."),
    undo=say("Take back your cattle."),
    icon=icons.CATTLE,
)
ARRESTS_YOU = Phrase(deed=say("{name} arrests you."), icon=icons.ARREST)
HUNTS_BANDITS = _deed(
    icons.BANDIT,
    say("{name} hunts the nearest bandit."),
    say("Hunts the nearest bandit"),
    say("You are not Wanted, so a Marshal hunts."),
)
NO_BANDITS = _deed(icons.BANDIT, say("{name} finds no bandit."), say("Finds no bandit."))
WAITS = _deed(icons.BANDIT, say("{name} watches the bandit."), say("Watches the bandit."))
EARNS_A_POINT = _deed(icons.MARSHAL, say("{name} takes the reward."), say("Is rewarded."))
BANDIT_LEAVES = Phrase(
    order=say("Remove that bandit."),
    undo=say("Put the bandit back\non this hideout: {place}."),
    icon=icons.BANDIT,
    why=say("The bandit leaves, whoever wins."),
)
ON_DUTY = _deed(
    icons.MARSHAL,
    say("{name} reports for duty."),
    say("Is on duty."),
    say("Duty pays a Marshal $10 and 1 MP."),
)
OUT_FOR_A_HEIST = Phrase(why=say("Being Wanted, {name} tries a heist."))
ROBS_THE_BANK = _deed(icons.BANK, say("{name} robs the Bank."), say("Robs the Bank."))
HEIST_FAILS = _deed(icons.BANK, say("{name}'s heist fails."), say("The heist fails."))
RELOADS = _deed(
    icons.CARDS,
    say("{name} draws 2 cards."),
    say("Draws 2 cards."),
    say("A duel needs 2 cards, and {name} had fewer."),
)
