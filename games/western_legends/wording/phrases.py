"""The phrases of the automa's fights, and of what is done to it between its turns."""

from games.kit import Phrase, say, say_n, with_short
from games.western_legends.board import BANDIT, GUARD, MAN_IN_BLACK, SHERIFF, Place
from games.western_legends.wording import icons

# Its holdings
NUGGET_CAP = Phrase(why=say("{name} can carry only 4 nuggets."))
MARSHAL_PAYS = Phrase(deed=say("Marshal\xa0{space} pays."), icon=icons.MARSHAL)
WANTED_PAYS = Phrase(deed=say("Wanted\xa0{space} pays."), icon=icons.WANTED)
TRACK_END = Phrase(deed=say("A point past 9 pays."), icon=icons.LP)
PROVISIONS = Phrase(why=say("Provisions draw a card."))
WHISKEY = Phrase(deed=say("Whiskey heals."), icon=icons.DOCTOR)
SHOTGUN = Phrase(why=say("The Shotgun draws a card."))


def _fight(words: str) -> Phrase:
    return Phrase(deed=words, icon=icons.FIGHT)


# Its fights
CARDS_SHOWN = Phrase(why=say("{name} showed {own} against {against}."))
UPGRADE_BITES = Phrase(why=say("The upgrade takes 1 off."))
HIS_PENALTY = Phrase(why=say("A card against him is -1."))
BEATS = {
    BANDIT: _fight(
        with_short(
            say("{name} beats the bandit, {own}\xa0to\xa0{against}."),
            say("Beats bandit, {own}\xa0to\xa0{against}."),
        )
    ),
    GUARD: _fight(
        with_short(
            say("{name} beats the guard, {own}\xa0to\xa0{against}."),
            say("Beats the guard, {own}\xa0to\xa0{against}."),
        )
    ),
    SHERIFF: _fight(say("{name} beats the Sheriff, {own}\xa0to\xa0{against}.")),
    MAN_IN_BLACK: _fight(say("{name} beats the Man in Black, {own}\xa0to\xa0{against}.")),
}
LOSES_TO = {
    BANDIT: _fight(say("{name} loses to the bandit, {own}\xa0to\xa0{against}.")),
    GUARD: _fight(say("{name} loses to the guard, {own}\xa0to\xa0{against}.")),
    SHERIFF: _fight(say("{name} loses to the Sheriff, {own}\xa0to\xa0{against}.")),
    MAN_IN_BLACK: _fight(say("{name} loses to the Man in Black, {own}\xa0to\xa0{against}.")),
}
CANNOT_FIGHT = {
    BANDIT: _fight(say("{name} has no card, and loses to the bandit.")),
    GUARD: _fight(say("{name} has no card, and loses to the guard.")),
    SHERIFF: _fight(say("{name} has no card, and loses to the Sheriff.")),
    MAN_IN_BLACK: _fight(say("{name} has no card, and loses to the Man in Black.")),
}
NO_CARD_LOSES = Phrase(why=say("With no card, {name} loses (our ruling)."))
EMPTY_HAND = _fight(say("{name} has no card to fight with."))._replace(why=NO_CARD_LOSES.why)
TIE_LOST = Phrase(note=say("{foe} wins ties."))
YOU_LOST = Phrase(
    order=say("Take 1 wound\nand draw 1 poker card, for losing the fight."),
    undo=say("Remove 1 wound\nand put back the card that you drew for losing."),
    icon=icons.WOUNDS,
)
DECLINED = Phrase(why=say("To decline is to lose."))
ANNIE_DISCARD = _fight(say("{name} discards a card."))._replace(
    why=say("Facing Annie, {name} discards (our ruling).")
)
ANNIE_WOUND = _fight(say("{name} has 3 wounds, so one more costs nothing."))

# The Sheriff
SHERIFF_BACK = say("Put the Sheriff back\nwhere he was.")
SHERIFF_HOME = Phrase(
    order=say("Move the Sheriff\nto his Office."), undo=SHERIFF_BACK, icon=icons.SHERIFF
)
ARRESTED = Phrase(
    deed=say("{name} is arrested."),
    icon=icons.ARREST,
    why=say("An arrest ends the action and clears all WP."),
)
LOSES_CATTLE = Phrase(deed=say("{name} loses the cattle."), icon=icons.CATTLE)
ARRESTED_BY_HIM = ARRESTED._replace(deed=say("He arrests a Wanted loser, so {name} is arrested."))
FINED = Phrase(why=say("It costs any cattle, and half the money and nuggets (our ruling)."))
TO_JAIL = Phrase(
    order=say("Move {name}'s figure\nand the Sheriff to the Sheriff's Office."),
    undo=say("{back} Put the Sheriff back too."),
    icon=icons.SHERIFF,
)
YOU_GO_TO_JAIL = Phrase(
    order=say("Move your figure\nand the Sheriff to the Sheriff's Office."),
    undo=say("Put your figure back,\nand the Sheriff too."),
    icon=icons.ARREST,
)
YOU_ARE_FINED = Phrase(
    order=say("Give up all your WP,\nany cattle, and half your money and nuggets, rounded up."),
    undo=say("Take back your WP,\ncattle, money and nuggets."),
    icon=icons.YOU,
    why=say("You are arrested. Your losses round up."),
)
SHERIFF_IS_NO_THREAT = Phrase(why=say("The Sheriff is in his Office, so {name} moves safely."))
SHERIFF_ARRIVES = Phrase(
    headline=say("The Sheriff attacks"),
    why=say("He attacks the Wanted, who must first discard a card."),
)
DISCARDS_FOR_HIM = Phrase(deed=say("{name} must first discard a card."), icon=icons.CARDS)
SHERIFF_IS_AT = {
    out: Phrase(
        deed=words,
        icon=icons.SHERIFF,
        why=say("While he is out and {name} is Wanted, the box asks about each move."),
    )
    for out, words in (
        (False, say("The Sheriff is in his Office.")),
        (True, say("The Sheriff has left his Office.")),
    )
}

# You attack it
_NO_REWARD = say("A defence earns no reward.")
IT_DEFENDS = Phrase(
    headline=say("{name} wins the fight"),
    note=_NO_REWARD,
    why=say("Only the attacker can win a reward."),
)
YOU_WIN = Phrase(
    headline=say("You win the fight"),
    deed=say("{name} loses."),
    icon=icons.FIGHT,
    why=say("The loser takes a wound and draws a card."),
)
YOU_WIN_DUEL = Phrase(
    order=say("Take 2 LP\nfor the duel."), undo=say("Give back 2 LP."), icon=icons.LP
)
YOU_ARREST = Phrase(
    order=say("Take 1 MP\nfor the arrest."), undo=say("Give back 1 MP."), icon=icons.MARSHAL
)
IS_ROBBED = Phrase(deed=say("{name} is robbed."), icon=icons.FIGHT)
YOU_ROB = Phrase(
    order=say("Take 1 WP and {loot}\nfrom the supply."),
    undo=say("Give back 1 WP and {loot}."),
    icon=icons.WANTED,
)
YOU_ROB_NOTHING = Phrase(
    order=say("Take 1 WP.\n{name} has nothing to steal."),
    undo=say("Give back 1 WP."),
    icon=icons.WANTED,
)
YOU_TAKE_CATTLE = {
    ranch: Phrase(order, undo=say("Return the cattle token."), icon=icons.CATTLE)
    for ranch, order in (
        (Place.MESITO_RANCH, say("Take a cattle token\nof the green kind, at random.")),
        (Place.SUNNY_RANCH, say("Take a cattle token\nof the blue kind, at random.")),
    )
}

# What the box believes of you
_WANTED_MATTERS = say("Whether you are Wanted decides arrests and the Sheriff's moves.")
NOW_WANTED = Phrase(deed=say("You are now Wanted."), icon=icons.WANTED)
WANTED_NOTED = {
    True: Phrase(deed=say("You are Wanted."), icon=icons.WANTED, why=_WANTED_MATTERS),
    False: Phrase(deed=say("You are not Wanted."), icon=icons.YOU, why=_WANTED_MATTERS),
}
_WEAPON_MATTERS = say("An upgraded weapon takes 1 off the card played against you.")
YOUR_WEAPON_IS_UPGRADED = {
    True: _fight(say("Your weapon is upgraded."))._replace(why=_WEAPON_MATTERS),
    False: _fight(say("Your weapon is not upgraded."))._replace(why=_WEAPON_MATTERS),
}


def _effect(icon: str, words: str) -> Phrase:
    return Phrase(deed=words, icon=icon, why=say("{name} counts as a player, and picks at random."))


EFFECTS = {
    "wound": _effect(icons.WOUNDS, say("{name} is wounded.")),
    "discard": _effect(icons.CARDS, say("{name} discards a card.")),
    "lose money": _effect(icons.MONEY, say("{name} loses money.")),
    "give card": _effect(icons.CARDS, say("{name} gives up a card."))._replace(
        order=say("Draw 1 poker card\nfrom the real deck."),
        undo=say("Put back the poker card\nthat you drew."),
    ),
    "show hand": _effect(icons.CARDS, say("{name} shows these cards.")),
    "lose nugget": _effect(icons.NUGGETS, say("{name} loses a nugget.")),
    "lose lp": _effect(icons.LP, say("{name} loses LP.")),
    "gain lp": _effect(icons.LP, say("{name} gains LP.")),
    "gain money": _effect(icons.MONEY, say("{name} gains money.")),
    "draw": _effect(icons.CARDS, say("{name} draws a card.")),
    "heal": _effect(icons.DOCTOR, say("{name} heals.")),
}
NO_EFFECT = {
    "wound": _effect(icons.WOUNDS, say("{name} has 3 wounds already.")),
    "lose money": _effect(icons.MONEY, say("{name} has no money to lose.")),
    "lose nugget": _effect(icons.NUGGETS, say("{name} has no nugget to lose.")),
    "lose lp": _effect(icons.LP, say("{name} has no LP to lose.")),
    "heal": _effect(icons.DOCTOR, say("{name} has no wound to heal.")),
    **dict.fromkeys(
        ("discard", "give card", "show hand"), _effect(icons.CARDS, say("{name} has no card."))
    ),
}

# The Man in Black
HE_HITS_PLAYERS = Phrase(
    headline=say("Man in Black"), why=say("If his real card says otherwise, trust the card.")
)
REPORT_IT_AGAIN = say("If you keep his card,\nreport it again. The box has forgotten it.")
YOUR_TOLL = Phrase(
    order=say("Lose ${toll} yourself,\nif you have not yet."),
    undo=say("Take back your ${toll}."),
    icon=icons.MONEY,
)
YOUR_SHARE = {
    "discard": Phrase(
        order=say("Discard a card yourself,\nif you have not yet."),
        undo=say("Take back your discard."),
        icon=icons.CARDS,
    ),
    "wound": Phrase(
        order=say("Take 1 wound yourself,\nif you have none."),
        undo=say("Remove your wound,\nif his card gave it."),
        icon=icons.WOUNDS,
    ),
}
ALREADY_WOUNDED = _effect(icons.WOUNDS, say("{name} is wounded already, and is spared."))
HE_ROBS = Phrase(deed=say("{name} is robbed."), icon=icons.MAN_IN_BLACK)
BEATS_HIM = Phrase(note=_NO_REWARD)
HE_SCORES = Phrase(
    order=say("Give the Man in Black\nthe LP on his card, if you have not yet."),
    undo=say("Move the Man in Black's\nLP cube back, by the LP on his card."),
    icon=icons.MAN_IN_BLACK,
)
ITS_TURN_STANDS = Phrase(note=say("This changes none of {name}'s earlier turns."))
END_TRIGGERED = Phrase(
    headline=say("The end is near"),
    deed=say_n(
        "Round {last} is the last. {name} has {count} more turn.",
        "Round {last} is the last. {name} has {count} more turns.",
    ),
    icon=icons.END,
    why=say("Finish the round in which it was triggered. Then everyone has one more turn."),
)
ITS_TURNS_ARE_OVER = END_TRIGGERED._replace(
    deed=say("Round {last} is the last. {name} has no more turns.")
)
