"""The questions of a fight in which the player takes part."""

from collections.abc import Sequence
from typing import NamedTuple

from games.kit import Ask, Cards, Choice, Deed, Line, Order, Pick, Reply, joined, say, with_short
from games.western_legends.cards import ACE, LOWEST, card_name, rank_name, rank_of
from games.western_legends.state import State
from games.western_legends.wording import icons, names, replies
from games.western_legends.wording.report import Report
from games.western_legends.wording.turns import its_headline

_ATTACKS = {"duel": say("I duel"), "robbery": say("I rob"), "arrest": say("I arrest")}
OFFERS = {
    "rifle": say("I peek with my Rifle"),
    "annie": say("I use Annie's ability"),
    "effect": say("I use another effect"),
}
FACE_DOWN = Order(
    with_short(
        say("Play one of your cards\nface down. With a Rifle, you may peek first."),
        say("Play a card face down.\nWith a Rifle, peek first."),
    ),
    icons.CARDS,
    say("Take back the card\nthat you played."),
)
REVEAL = say("Reveal")
_YOU_COMMIT = say("You commit first. Reactions come after the reveal.")


class Odds(NamedTuple):
    """The lowest rank that wins for the player, or None if no card alone does."""

    needed: int | None
    with_ability: int | None
    """From 5 LP, in town."""
    outside_town: int | None
    """From 5 LP, outside town."""
    upgraded: bool
    with_other_weapon: int | None
    """If the box is wrong about the upgrade."""
    bonus: int
    """What an ace lacks, where no card alone wins."""


def face_down(*, has_peeked: bool) -> Order:
    again = say("Having seen these,\nplay a card face down.")
    return FACE_DOWN._replace(words=again) if has_peeked else FACE_DOWN


def _to_beat(odds: Odds, penalty: int) -> tuple[str, str]:
    """A sentence, and the same in brief to follow a condition. Neither leaves a sum to do."""
    if odds.needed == LOWEST:
        return say("Any card of yours wins, as none drops below 2."), say(
            "any card wins, as none drops below 2"
        )
    if odds.needed == ACE:
        return say("You win only with an ace."), say("you win only with an ace")
    if odds.needed:
        rank = rank_name(odds.needed)
        full = say("You win with a printed {rank} or more.", rank=rank)
        return full, say("a printed {rank} or more wins", rank=rank)
    if penalty:
        full = say("Even an ace is {bonus} short before reactions, as it counts as {rank}.")
    else:
        full = say("Even an ace is {bonus} short before reactions, as it only ties.")
    short = say("an ace is {bonus} short before reactions", bonus=odds.bonus)
    return full.fill(rank=rank_name(ACE - penalty), bonus=odds.bonus), short


def _abilities(odds: Odds) -> list[str]:
    if odds.outside_town is None or odds.outside_town == odds.needed:
        return []
    outside = rank_name(odds.outside_town)
    if odds.with_ability is None or odds.with_ability == odds.needed:
        return [
            say(
                "Only from 5\xa0LP and outside town, your ability makes {rank} enough.",
                rank=outside,
            )
        ]
    words = say("Only from 5\xa0LP, your ability makes {rank} enough, or {outside} outside town.")
    return [words.fill(rank=rank_name(odds.with_ability), outside=outside)]


def who_won(
    title: str,
    before: Sequence[Line],
    odds: Odds,
    penalty: int,
    outcomes: Sequence[Choice[str]],
    *,
    why: Sequence[str],
    facts: dict[str, object],
) -> Pick[object]:
    """The two winners stand side by side, and the weapon's objection is next."""
    other = odds.with_other_weapon
    otherwise = rank_name(other) if other and other != odds.needed else ""
    to_beat, in_brief = _to_beat(odds, penalty)
    weapon = replies.your_weapon(odds.upgraded, otherwise, in_brief)
    it_won, *rare = outcomes
    return Pick(
        topic="who won",
        facts={"needed": odds.needed, **facts},
        headline=joined("\t", [title, say("Who won?")]),
        icon=icons.FIGHT,
        lines=[*before, with_short(to_beat, ""), weapon, *_abilities(odds)],
        choices=[
            Choice(say("I won"), "I won"),
            it_won,
            Choice(weapon.exception.label, weapon.exception),
            *rare,
        ],
        why=[
            say("The rank that you need allows for both weapons, any penalty and ties."),
            *why,
            say("Add your own bonuses and reactions. No card drops below 2."),
        ],
    )


def who_beat_whom(
    state: State, shown: Sequence[int], odds: Odds, penalty: int, its_attack: str | None
) -> Pick[object]:
    name = names.automa(state)
    shows = say("{name} shows {cards}.", name=name, cards=" ".join(map(card_name, shown)))
    return who_won(
        say("{name} plays {rank}", name=name, rank=rank_name(rank_of(shown[0]))),
        [Deed(with_short(shows, ""), icons.CARDS)],
        odds,
        penalty,
        [
            Choice(say("{name} won", name=name), "it won"),
            Choice(say("A card restarts the fight"), "again"),
        ],
        why=[
            joined(" ", [shows, say("A weapon shows up to 1 card for each $10 that it costs.")]),
            say("Your card is -{penalty}, and the attacker wins ties.", penalty=penalty),
        ],
        facts={"its attack": its_attack},
    )


def seen_once(cards: Sequence[int]) -> Cards | None:
    return Cards([card_name(card) for card in cards], shown_once=True) if cards else None


def _holds(state: State) -> str:
    """An upgrade is counted in the rank that the player will need."""
    name, cards, weapon = names.automa(state), names.cards(len(state.hand)), state.weapon
    if not weapon:
        return say("{name} has {cards} in hand.", name=name, cards=cards)
    full = say("{name} fights with: {weapon}, and {cards} in hand.")
    words = with_short(full, say("{name}: {weapon}, {cards} in hand."))
    return words.fill(name=name, weapon=names.gear(state, weapon), cards=cards)


def _terms(state: State, penalty: int, *, it_attacks: bool) -> str:
    """Told before the player chooses a card. The rank that they then need allows for both."""
    words = say("Your card counts {penalty} less, and you win a tie.")
    if it_attacks:
        words = say("Your card counts {penalty} less, and {name} wins a tie.")
    return words.fill(name=names.automa(state), penalty=penalty)


def it_attacks(
    state: State, report: Report, penalty: int, offers: Sequence[str], seen: Sequence[int]
) -> Ask[str]:
    report.add(_holds(state))
    lines, why = report.before_a_question()
    return Ask(
        topic="commit",
        headline=its_headline(state),
        icon=icons.FIGHT,
        picture=seen_once(seen),
        lines=[*lines, _terms(state, penalty, it_attacks=True), face_down(has_peeked=bool(seen))],
        replies=[
            Reply(REVEAL, "reveal"),
            *report.take_objections(),
            Reply(say("I decline, and lose"), "decline"),
            *(Reply(OFFERS[offer], offer) for offer in offers),
        ],
        why=[*why, _YOU_COMMIT],
    )


def you_attack(
    state: State,
    report: Report,
    kinds: Sequence[str],
    penalty: int,
    offers: Sequence[str],
    seen: Sequence[int],
) -> Pick[str]:
    attacks = [Choice(_ATTACKS[kind], kind) for kind in kinds]
    return Pick(
        topic="attack",
        headline=say("You attack {name}", name=names.automa(state)),
        icon=icons.FIGHT,
        picture=seen_once(seen),
        lines=[
            *report.before_a_question().lines,
            _holds(state),
            _terms(state, penalty, it_attacks=False),
            face_down(has_peeked=bool(seen)),
        ],
        choices=[*attacks, *(Choice(OFFERS[offer], offer) for offer in offers)],
        why=[_YOU_COMMIT],
    )


def kind_of_attack(state: State, kinds: Sequence[str]) -> Pick[str]:
    name = names.automa(state)
    return Pick(
        topic="attack",
        headline=say("You attack {name}", name=name),
        icon=icons.FIGHT,
        lines=[say("{name} has no card, so you win. Which attack is it?", name=name)],
        choices=[Choice(_ATTACKS[kind], kind) for kind in kinds],
        why=[say("You must share a space. Only a Marshal can arrest, and only the Wanted.")],
    )
