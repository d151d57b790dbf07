"""The automa's fights: against fight cards, which the box settles, and against the player."""

from games.kit import Flow
from games.western_legends import effects
from games.western_legends.automa import Automa
from games.western_legends.board import BANDIT, GUARD, MAN_IN_BLACK, SHERIFF
from games.western_legends.cards import ACE, lowest_to_beat, rank_name, rank_of, reduced
from games.western_legends.state import Table, your_weapon_is_upgraded
from games.western_legends.wording import deeds, names, phrases, questions, replies, voices
from games.western_legends.wording import fights as prompts
from games.western_legends.wording.fights import Odds

FIGHT_CARDS = {BANDIT: 2, GUARD: 3, SHERIFF: 4, MAN_IN_BLACK: 3}
RIFLE_SEES = 2
STRONGER_OUTSIDE_TOWN = "jesse", "kit"
WINS_TIES_WITH_PLAYERS = "jesse"


def odds_against(table: Table, rank: int, *, penalty: int, wins_ties: bool, npc: bool) -> Odds:
    """The box knows neither the player's LP nor their space, so it works out each case."""
    character, upgraded = table.options["character"], your_weapon_is_upgraded(table)
    able_ties = wins_ties or (character == WINS_TIES_WITH_PLAYERS and not npc)
    printed, rank = rank, reduced(rank, upgraded)
    outside = reduced(rank, character in STRONGER_OUTSIDE_TOWN)
    return Odds(
        lowest_to_beat(rank, penalty=penalty, wins_ties=wins_ties),
        lowest_to_beat(rank, penalty=penalty, wins_ties=able_ties),
        lowest_to_beat(outside, penalty=penalty, wins_ties=able_ties),
        upgraded,
        lowest_to_beat(reduced(printed, not upgraded), penalty=penalty, wins_ties=wins_ties),
        max(0, rank + (not wins_ties) - reduced(ACE, penalty)),
    )


def _play_card(automa: Automa) -> list[int]:
    """The cards shown, highest first."""
    weapon = automa.state.weapon
    shown = sorted(
        automa.random_cards(max(1, automa.price(weapon) // 10) if weapon else 1), reverse=True
    )
    automa.discard(shown if automa.ruling("discard", "shown") else shown[:1])
    return shown


def _has_upgraded_weapon(automa: Automa) -> bool:
    return automa.state.weapon in automa.state.upgraded


def _settle(automa: Automa, *, won: bool) -> bool:
    if won:
        automa.win_fight()
    else:
        automa.lose_fight()
    return won


def fight_npc(automa: Automa, foe: str) -> bool:
    if not automa.state.hand:
        automa.lose_fight()
        automa.tell(phrases.CANNOT_FIGHT[foe])
        automa.tell(phrases.NO_CARD_LOSES)
        return False
    drawn = sorted(automa.draw_fight_cards(FIGHT_CARDS[foe]), reverse=True)
    shown = [rank_of(card) for card in _play_card(automa)]
    own = reduced(shown[0], foe == MAN_IN_BLACK)
    against = reduced(drawn[0], _has_upgraded_weapon(automa))
    automa.tell(phrases.CARDS_SHOWN, own=names.ranks(shown), against=names.ranks(drawn))
    if against != drawn[0]:
        automa.tell(phrases.UPGRADE_BITES)
    if own != shown[0]:
        automa.tell(phrases.HIS_PENALTY)
    won = _settle(automa, won=own > against)
    verdicts = phrases.BEATS if won else phrases.LOSES_TO
    automa.tell(verdicts[foe], own=rank_name(own), against=rank_name(against))
    if own == against:
        automa.tell(phrases.TIE_LOST, foe=names.FOES[foe])
    return won


def attack(automa: Automa, kind: str) -> Flow[bool]:
    """Whether the automa wins the duel, robbery or arrest that it starts."""
    automa.tell(deeds.ATTACKS[kind])
    if kind == "arrest":
        automa.report.assume(replies.CAUSE_FOR_ARREST)
    automa.report.add(voices.challenge(automa.state))
    _, won = yield from _fight_player(automa, kind)
    if not won:
        automa.tell(deeds.ATTACK_FAILS)
    return won


def defend(automa: Automa) -> Flow[tuple[str, bool]]:
    """The kind of fight that the player starts, and whether the automa wins it."""
    kind, won = yield from _fight_player(automa, None)
    return kind or (yield from prompts.kind_of_attack(automa.state, _your_attacks(automa))), won


def _your_attacks(automa: Automa) -> list[str]:
    return ["duel", "robbery", "arrest"] if automa.state.wanted else ["duel", "robbery"]


def _fight_player(automa: Automa, its_attack: str | None) -> Flow[tuple[str | None, bool]]:
    """The player commits a card, and names any attack of theirs, before the automa's is shown."""
    penalty = 2 if _has_upgraded_weapon(automa) and automa.ruling("penalty", "stacks") else 1
    is_annie = automa.ruling("character", "annie")
    offers = ["rifle", "annie", "effect"] if is_annie else ["rifle", "effect"]
    reply: str | None = None
    outcome: object = "again"
    while outcome == "again" and automa.state.hand:
        reply = yield from _commit(automa, its_attack, penalty, offers)
        if reply == "decline":
            automa.tell(phrases.DECLINED)
            outcome = "it won"
        elif automa.state.hand:
            shown = _play_card(automa)
            odds = odds_against(
                automa.table,
                rank_of(shown[0]),
                penalty=penalty,
                wins_ties=not its_attack,
                npc=False,
            )
            outcome = yield from prompts.who_beat_whom(
                automa.state, shown, odds, penalty, its_attack
            )
    if outcome == "again":
        automa.tell(phrases.EMPTY_HAND)
    elif outcome == "it won":
        automa.tell(phrases.YOU_LOST)
    return reply, _settle(automa, won=outcome == "it won")


def _commit(automa: Automa, its_attack: str | None, penalty: int, offers: list[str]) -> Flow[str]:
    """The Rifle and Annie's ability are on offer once in a fight."""
    state = automa.state
    seen: list[int] = []
    while True:
        if its_attack:
            reply = yield from prompts.it_attacks(state, automa.report, penalty, offers, seen)
        else:
            kinds = _your_attacks(automa)
            reply = yield from prompts.you_attack(
                state, automa.report, kinds, penalty, offers, seen
            )
        if reply not in offers:
            return reply
        if reply == "effect":
            effect = yield from questions.which_effect(state)
            effects.suffer(automa, effect)
            seen = [*state.hand] if effect == "show hand" else seen
        elif reply == "rifle":
            offers.remove(reply)
            seen = automa.random_cards(RIFLE_SEES)
        else:
            offers.remove(reply)
            effects.face_annie(automa)
        seen = [card for card in seen if card in state.hand]
