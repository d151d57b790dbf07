"""The player's fights with a bandit, the guard, the Sheriff or the Man in Black, and poker."""

from collections.abc import Sequence
from dataclasses import replace

from games.kit import (
    Ask,
    Card,
    Cards,
    Choice,
    Line,
    Order,
    Phrase,
    Pick,
    Reply,
    listed,
    say,
    with_short,
)
from games.western_legends.board import BANDIT, GUARD, MAN_IN_BLACK, SHERIFF
from games.western_legends.cards import ACE, Category, Hand, card_name, rank_name
from games.western_legends.wording import fights, icons, names

_FOE_PLAYS = {
    BANDIT: say("Bandit plays {rank}"),
    GUARD: say("Guard plays {rank}"),
    SHERIFF: say("Sheriff plays {rank}"),
    MAN_IN_BLACK: with_short(say("Man in Black plays {rank}"), say("He plays {rank}")),
}
_FOE_WON = {
    BANDIT: say("The bandit won"),
    GUARD: say("The guard won"),
    SHERIFF: say("The Sheriff won"),
    MAN_IN_BLACK: say("The Man in Black won"),
}
_HANDS = {
    Category.HIGH_CARD: say("High card: {ranks}"),
    Category.PAIR: say("Pair: {ranks}"),
    Category.TWO_PAIR: say("Two pair: {ranks}"),
    Category.THREE_OF_A_KIND: say("Three of a kind: {ranks}"),
    Category.STRAIGHT: say("Straight: {ranks}"),
    Category.FLUSH: say("Flush: {ranks}"),
    Category.FULL_HOUSE: say("Full house: {ranks}"),
    Category.FOUR_OF_A_KIND: say("Four of a kind: {ranks}"),
    Category.STRAIGHT_FLUSH: say("Straight flush: {ranks}"),
    Category.ROYAL_FLUSH: say("Royal flush: {ranks}"),
}

_HEAL_ONE = say("Remove 1 wound\nthat the fight card gave you.")
_ONE_WOUND = say("Take 1 wound,\nas his fight card says."), _HEAL_ONE
FIGHT_CARD_EFFECTS = {
    rank: Phrase(order, undo=undo, icon=icons.CARDS)
    for rank, (order, undo) in {
        2: (
            say("Take 1 wound\nand lose 1 LP, as his fight card says."),
            say("Remove 1 wound\nand regain 1 LP, for the fight card."),
        ),
        3: (
            say("Take 2 wounds,\nas his fight card says."),
            say("Remove 2 wounds\nthat the fight card gave you."),
        ),
        4: (
            say("Take 1 wound\nand discard a poker card of your choice, as his fight card says."),
            say("Remove 1 wound\nand take back your discard, for the fight card."),
        ),
        5: _ONE_WOUND,
        6: (say("Take 1 wound,\nas his fight card says. Nothing prevents it."), _HEAL_ONE),
        7: (
            say("Take 1 wound\nor discard a random poker card. His fight card lets you choose."),
            say("Remove 1 wound\nor take back your discard, for the fight card."),
        ),
        8: _ONE_WOUND,
        9: (
            say("Pay $10\nor discard any poker card. His fight card lets you choose."),
            say("Take back your discard\nor your $10, for the fight card."),
        ),
        11: (
            say("Take $10,\nas his fight card says."),
            say("Give back $10\nfrom the fight card."),
        ),
        12: (
            say("Draw 1 poker card,\nas his fight card says."),
            say("Put back the poker card\nthat the fight card gave you."),
        ),
        13: (
            say("Take 1 LP,\nas his fight card says."),
            say("Give back 1 LP\nfrom the fight card."),
        ),
        14: (
            say("Take 1 LP, MP or WP.\nHis fight card lets you choose."),
            say("Give back the LP, MP or WP\nfrom the fight card."),
        ),
    }.items()
}
ACE_FOR_THE_WANTED = FIGHT_CARD_EFFECTS[ACE]._replace(
    order=say("Take 1 LP or 1 WP,\nas his fight card says. The Wanted gain no MP.")
)
IF_YOU_TAKE_A_WP = Phrase(note=say("If you take a WP, then choose this reply: {reply}."))
DRAWS = Phrase(why=say("{foe} drew {cards}, and played the highest. Its text holds, win or lose."))
HEADLINES = {True: say("You win the fight"), False: say("You lose the fight")}
_BANDIT_BACK = say("Put the bandit back,\nand give back the 1 LP or 1 MP for beating it.")
BANDIT_PAYS = Phrase(
    with_short(
        say("Take 1 LP or 1 MP,\nand remove the bandit. If Wanted, take the LP."),
        say("Take 1 LP or 1 MP\nfor the win. Remove the bandit."),
    ),
    undo=_BANDIT_BACK,
    icon=icons.BANDIT,
)
BANDIT_PAYS_THE_WANTED = BANDIT_PAYS._replace(
    order=say("For the win, take 1 LP\nand remove the bandit. The Wanted gain no MP.")
)
BANDIT_PAYS_LP = BANDIT_PAYS._replace(
    order=say("For the win, take 1 LP\nand remove the bandit. Its fight card forbids MP."),
    why=say("With a 5 or a 9, a bandit pays no MP."),
)
BANDIT_WINS = Phrase(
    say("Take 1 wound\nand draw 1 poker card, for losing the fight. Remove the bandit."),
    undo=say("Put the bandit back,\nand remove the wound and put back the card for your loss."),
    icon=icons.WOUNDS,
)
HEIST_PAYS = {
    True: Phrase(
        say("Take $80 and 3 WP."),
        undo=say("Give back $80 and 3 WP\nfrom the heist."),
        icon=icons.BANK,
    ),
    False: Phrase(
        say("Take 1 WP."), undo=say("Give back 1 WP\nfrom the failed heist."), icon=icons.BANK
    ),
}
AGAINST_HIM = {
    True: Phrase(
        say("Take your reward\nif you attacked. A defence earns none."),
        undo=say("Give back any LP, WP\nand loot that you won from him."),
        icon=icons.MAN_IN_BLACK,
        why=say("A duel pays 2 LP. A robbery pays 1 WP, and $60 or 2 nuggets."),
    ),
    False: Phrase(
        say("If he attacked, give him\nhis card's LP and any loot."),
        undo=say("Take back any LP and loot\nfrom the Man in Black."),
        icon=icons.MAN_IN_BLACK,
    ),
}


def commit(foe: str, seen: Sequence[int], *, again: bool) -> Ask[bool]:
    """True to peek with a Rifle."""
    reveal = Reply(fights.REVEAL, False)
    draw = Order(
        say("Discard your played card,\nand draw 1 poker card."),
        icons.CARDS,
        say("Put back the poker card\nthat you drew."),
    )
    lines: list[Line] = [] if seen else [draw if again else say("The box draws his cards.")]
    if foe == MAN_IN_BLACK and not seen:
        lines.append(say("Your card counts 1 less, and his 10 restarts nothing."))
    if foe == SHERIFF and not (again or seen):
        first = say("First discard a card\nof your choice, if he came into your space.")
        lines.append(
            Order(first, icons.SHERIFF, say("Take back any card\nthat you discarded for him."))
        )
    return Ask(
        topic="commit to npc",
        headline=say("The 10 restarts the fight") if again else names.FOES[foe],
        icon=icons.FIGHT,
        picture=Cards([rank_name(rank) for rank in seen]) if seen else None,
        lines=[*lines, fights.face_down(has_peeked=bool(seen))],
        replies=[reveal] if seen else [reveal, Reply(fights.OFFERS["rifle"], True)],
        why=[say("The box draws from a fight deck of its own. A Rifle shows you 2 of the cards.")],
    )


def who_won(
    foe: str, rank: int, odds: fights.Odds, *, restarts: bool, may_arrest: bool
) -> Pick[object]:
    outcomes = [Choice(_FOE_WON[foe], "it won")]
    if may_arrest:
        outcomes.append(Choice(say("He won, and arrests me"), "arrested"))
    why = [say("{foe} wins ties.", foe=names.FOES[foe])]
    if restarts:
        why.append(say("If you would win, the 10 restarts the fight. Your cards stay spent."))
    return fights.who_won(
        _FOE_PLAYS[foe].fill(rank=rank_name(rank)),
        [],
        odds,
        int(foe == MAN_IN_BLACK),
        outcomes,
        why=why,
        facts={"foe": foe, "restarts": restarts},
    )


def play_to_the_flop(flop: Sequence[int]) -> Card:
    play = with_short(
        say("Play 2 of your cards,\nafter the usual ante and draw."),
        say("Play 2 of your cards,\nafter your ante and draw."),
    )
    return Card(
        topic="flop",
        headline=say("The flop"),
        icon=icons.POKER,
        picture=fights.seen_once(flop),
        lines=[Order(play, undo=say("Take back the cards\nthat you played, and your ante."))],
        replies=[Reply(say("Dealer shows"), None)],
        why=[say("The box deals from a deck of its own, so a card of yours may turn up twice.")],
    )


def dealer_shows(
    flop: Sequence[int], drawn: Sequence[int], pair: Sequence[int], hand: Hand, standby: Card
) -> Card:
    named = 2 if hand.category in (Category.TWO_PAIR, Category.FULL_HOUSE) else 1
    settle = say("Settle the hand yourself,\nas the game's rules say. The box needs no result.")
    why = say("The dealer drew {cards}, and plays the best two. Cheat is a plain 2.")
    return replace(
        standby,
        topic="dealer",
        headline=say("The dealer's hand"),
        icon=icons.POKER,
        picture=Cards([*map(card_name, flop), "", *map(card_name, pair)], [4, 5]),
        lines=[
            _HANDS[hand.category].fill(ranks=listed(map(rank_name, hand.ranks[:named]))),
            with_short(
                say("Beat it to win the pot. The dealer wins ties."),
                say("Beat it to win. A tie loses."),
            ),
            Order(settle, icons.MONEY, say("Undo what you won or lost.")),
        ],
        why=[why.fill(cards=" ".join(map(card_name, drawn)))],
    )
