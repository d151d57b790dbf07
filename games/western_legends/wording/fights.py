"""The prompts of the player's own fights and poker."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from games.kit import (
    Account,
    Ask,
    Assumption,
    Card,
    Cards,
    Choice,
    Pick,
    Reply,
    listed,
    say,
)
from games.western_legends.board import BANDIT, GUARD, MAN_IN_BLACK, SHERIFF, Place
from games.western_legends.cards import ACE, LOWEST, Category, Hand, card_name, rank_name, rank_of
from games.western_legends.state import State
from games.western_legends.wording import names, replies
from games.western_legends.wording.cards import Onward, move_back
from games.western_legends.wording.fitting import small_rows_left

_COMES_TO = {
    "duel": say("{name} duels you"),
    "robbery": say("Robbery attempt"),
    "arrest": say("Arrest attempt"),
}
_ATTACKS = {"duel": say("Duel"), "robbery": say("Rob"), "arrest": say("Arrest")}
_OFFERS = {"rifle": say("My Rifle peeks"), "annie": say("Annie's ability")}
_FOE_PLAYS = {
    BANDIT: say("Bandit plays {rank}"),
    GUARD: say("Guard plays {rank}"),
    SHERIFF: say("Sheriff plays {rank}"),
    MAN_IN_BLACK: say("MiB plays {rank}"),
}
_FIGHT_CARD_EFFECTS = {
    2: say("Win or lose: take 1 wound and lose 1 LP."),
    3: say("Win or lose: 2 wounds."),
    4: say("Win or lose: take 1 wound and discard 1."),
    5: say("Win or lose: 1 wound."),
    6: say("Win or lose: 1 wound that nothing prevents."),
    7: say("Win or lose: 1 wound or a random discard."),
    8: say("Win or lose: 1 wound."),
    9: say("Win or lose: discard 1 or pay $10."),
    11: say("Win or lose: gain $10."),
    12: say("Win or lose: draw 1."),
    13: say("Win or lose: gain 1 LP."),
    14: say("Win or lose: gain 1 LP, MP or WP."),
}
_LONG_EFFECTS = 2, 4, 6, 7, 9, 14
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
_FACE_DOWN = say("Play a card face down.")
_REVEAL = say("Reveal")


class Odds(NamedTuple):
    """The lowest rank that wins for the player, or None if no card alone does."""

    needed: int | None
    with_ability: int | None
    """From 5 LP, in town."""
    outside_town: int | None
    """From 5 LP, outside town."""
    upgraded: bool


def _to_beat(odds: Odds) -> list[str]:
    if odds.needed is None:
        return [say("Only a bonus can win.")]
    if odds.needed == LOWEST:
        return [say("Any card wins.")]
    if odds.needed == ACE:
        return [say("You need A.")]
    return [say("You need {rank} or more.", rank=rank_name(odds.needed))]


def _abilities(odds: Odds) -> list[str]:
    if odds.outside_town is None or odds.outside_town == odds.needed:
        return []
    outside = rank_name(odds.outside_town)
    if odds.with_ability is None or odds.with_ability == odds.needed:
        return [say("From 5 LP, outside town: {rank}.", rank=outside)]
    rank = rank_name(odds.with_ability)
    return [say("From 5 LP: {rank}, out of town {outside}.", rank=rank, outside=outside)]


def _seen(cards: Sequence[int]) -> Cards | None:
    return Cards([card_name(card) for card in cards], shown_once=True) if cards else None


def _holds(state: State) -> str:
    return say(
        "{name} holds {cards}.", name=names.automa(state), cards=names.cards(len(state.hand))
    )


def it_attacks(
    state: State,
    account: Account,
    kind: str,
    offers: Sequence[str],
    seen: Sequence[int],
    assumes: Sequence[Assumption],
    figure: Place | None,
) -> Ask[str]:
    name, arrives = names.automa(state), figure != Place.YOU
    extras = [Reply(_OFFERS[offer], offer) for offer in offers]
    lines: list[str] = [_FACE_DOWN]
    notes = [_holds(state)]
    if arrives:
        lines.insert(0, say("{name} to your space.", name=name))
    if arrives and account.orders:  # it has just beaten the Sheriff there
        lines = [*account.orders, *lines]
        notes.insert(0, say("{name}: {deeds}", name=name, deeds=account.notes[-1]))
    return Ask(
        topic="commit",
        facts={"its attack": kind},
        headline=_COMES_TO[kind].fill(name=name),
        assumes=assumes,
        picture=_seen(seen),
        lines=lines,
        notes=notes,
        replies=[Reply(_REVEAL, "reveal"), *extras, Reply(say("I decline"), "decline")],
        why=[*account.why, say("You commit first. Reactions come after the reveal.")],
        undo=[move_back(state, figure)] if arrives else [],
    )


def you_attack(
    state: State, kinds: Sequence[str], offers: Sequence[str], seen: Sequence[int]
) -> Ask[str]:
    attacks = [Reply(_ATTACKS[kind], kind) for kind in kinds]
    return Ask(
        topic="attack",
        headline=say("You attack {name}", name=names.automa(state)),
        picture=_seen(seen),
        lines=[_FACE_DOWN],
        notes=[_holds(state)],
        cue=say("Which attack?"),
        replies=[*attacks, *(Reply(_OFFERS[offer], offer) for offer in offers)],
        why=[say("You commit first. Reactions come after the reveal.")],
    )


def kind_of_attack(state: State, kinds: Sequence[str]) -> Pick[str]:
    name = names.automa(state)
    return Pick(
        topic="attack",
        headline=say("You attack {name}", name=name),
        lines=[say("{name} has no card: you win.", name=name)],
        choices=[Choice(_ATTACKS[kind], kind) for kind in kinds],
        why=[say("You must share a space. Only a Marshal can arrest, and only the Wanted.")],
    )


def who_won(
    state: State,
    account: Account,
    shown: Sequence[int],
    odds: Odds,
    penalty: int,
    its_attack: str | None,
) -> Ask[str]:
    name = names.automa(state)
    played = rank_name(rank_of(shown[0]))
    counted = say("After -{penalty}, before abilities.", penalty=penalty)
    return Ask(
        topic="who won",
        facts={"needed": odds.needed, "its attack": its_attack, "played": played},
        headline=say("{name} plays {rank}", name=name, rank=played),
        assumes=[replies.your_weapon(odds.upgraded)],
        picture=Cards([card_name(card) for card in shown], [0]),
        lines=_to_beat(odds),
        notes=_abilities(odds) or [counted],
        cue=say("Who won?"),
        replies=[
            Reply(say("{name} won", name=name), "it won"),
            Reply(say("Fight restarts"), "again"),
            Reply(say("I won"), "I won"),
        ],
        why=[
            *account.why,
            say(
                "Your card is -1 against {name}, and -1 more against an upgraded weapon.", name=name
            ),
            say("Your own upgraded weapon takes 1 off {name}'s card.", name=name),
            say("The rank that you need counts all that, and that the attacker wins ties."),
            say("Add your bonuses and reactions as against a player. No card drops below 2."),
            say("From 5 LP, Kit and Jesse take 1 off outside town, and Jesse wins ties."),
        ],
    )


def commit_against(foe: str, again: bool, seen: Sequence[int]) -> Ask[bool]:
    """True to peek with a Rifle."""
    reveal = Reply(_REVEAL, False)
    return Ask(
        topic="commit to npc",
        headline=say("Fight again") if again else names.FOES[foe],
        picture=Cards([rank_name(rank) for rank in seen]) if seen else None,
        lines=[say("Draw a poker card."), _FACE_DOWN] if again and not seen else [_FACE_DOWN],
        replies=[reveal] if seen else [reveal, Reply(_OFFERS["rifle"], True)],
        why=[say("The box draws from a fight deck of its own. A Rifle shows you 2 of the cards.")],
    )


def foe_plays(foe: str, rank: int) -> str:
    return _FOE_PLAYS[foe].fill(rank=rank_name(rank))


def would_you_win(foe: str, rank: int, odds: Odds) -> Ask[bool]:
    return Ask(
        topic="would you win",
        headline=foe_plays(foe, rank),
        assumes=[replies.your_weapon(odds.upgraded)],
        lines=[*_to_beat(odds), say("Would you win?")],
        notes=_abilities(odds) or [say("If so, the fight restarts.")],
        replies=[Reply(say("Yes"), True), Reply(say("No"), False)],
        why=[
            say("If you would win after reactions, the 10 restarts the fight."),
            say("The cards that you played stay spent."),
        ],
    )


def npc_plays(account: Account, foe: str, rank: int, odds: Odds | None, onward: Onward) -> Card:
    """With no `odds`, the player is known to have lost."""
    lines = [*_to_beat(odds), *account.orders] if odds else [*account.orders]
    notes = _abilities(odds) if odds else []
    if foe == BANDIT and rank == 9:  # a note would need a second page
        lines.append(say("Win or lose: discard 1 or pay $10. A win is LP only."))
    elif rank in _FIGHT_CARD_EFFECTS:
        lines.append(_FIGHT_CARD_EFFECTS[rank])
    if foe == BANDIT and rank == 5:
        notes.append(say("A win pays LP, not MP."))
    return account.card(
        foe_plays(foe, rank),
        topic="npc",
        lines=lines,
        notes=notes,
        cue=onward.cue,
        replies=onward.replies,
    )


def npc_plays_over_the_table(
    account: Account, foe: str, rank: int, odds: Odds, onward: Onward
) -> Card:
    """It stands for the card of the player's turn, whose replies it has."""
    card = npc_plays(account, foe, rank, odds, onward)
    left = small_rows_left(card.lines, len(card.assumes)) - len(card.notes)
    return replace(card, shows_table=True, table_lines=max(0, left - (rank in _LONG_EFFECTS)))


def play_to_the_flop(flop: Sequence[int]) -> Card:
    return Card(
        topic="flop",
        headline=say("The flop"),
        picture=_seen(flop),
        lines=[say("Play 2 of your cards.")],
        replies=[Reply(say("Dealer shows"), None)],
        why=[say("The box deals from a deck of its own, so a card of yours may turn up twice.")],
    )


def dealer_shows(account: Account, hand: Hand, onward: Onward) -> Card:
    named = 2 if hand.category in (Category.TWO_PAIR, Category.FULL_HOUSE) else 1
    return account.card(
        say("Dealer's hand"),
        topic="dealer",
        lines=[_HANDS[hand.category].fill(ranks=listed(map(rank_name, hand.ranks[:named])))],
        notes=[say("The dealer wins ties.")],
        cue=onward.cue,
        replies=onward.replies,
    )


def dealer_shows_over_the_table(account: Account, hand: Hand, onward: Onward) -> Card:
    card = dealer_shows(account, hand, onward)
    lines = [card.headline, *card.lines]
    return replace(card, headline=onward.cue, lines=lines, cue="", shows_table=True, table_lines=0)
