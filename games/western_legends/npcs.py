"""The box as bandit, guard, Sheriff, Man in Black and dealer against the player."""

from games.kit import Flow, Move
from games.western_legends import rounds
from games.western_legends.automa import Automa
from games.western_legends.beliefs import heed_objections
from games.western_legends.board import BANDIT, GUARD, MAN_IN_BLACK, SHERIFF
from games.western_legends.cards import ACE, best_pair, hand_of, rank_name
from games.western_legends.fights import FIGHT_CARDS, RIFLE_SEES, odds_against
from games.western_legends.state import Table
from games.western_legends.wording import names, phrases, replies
from games.western_legends.wording import npcs as wording

RESTARTS = 10
BANDIT_PAYS_ONLY_LP = 5, 9
DEALER_DRAWS = 4


def fight_you(foe: str, table: Table) -> Move:
    heed_objections(table)
    automa = Automa(table)
    table.go_on_with(rounds.BESIDES)
    drawn, outcome = yield from _fight(automa, foe)
    played, won = max(drawn), outcome == "I won"
    automa.tell(wording.DRAWS, foe=names.FOES[foe], cards=" ".join(map(rank_name, drawn)))
    if played == ACE and (table.state.you_wanted or foe == GUARD):
        automa.tell(wording.ACE_FOR_THE_WANTED)
    elif played in wording.FIGHT_CARD_EFFECTS:
        automa.tell(wording.FIGHT_CARD_EFFECTS[played])
    if not won:
        automa.tell(wording.BANDIT_WINS if foe == BANDIT else phrases.YOU_LOST)

    if foe == BANDIT and won:
        pays = wording.BANDIT_PAYS_THE_WANTED if table.state.you_wanted else wording.BANDIT_PAYS
        automa.tell(wording.BANDIT_PAYS_LP if played in BANDIT_PAYS_ONLY_LP else pays)
    elif foe == GUARD:
        automa.tell(wording.HEIST_PAYS[won])
        automa.make_you_wanted()
    elif foe == SHERIFF and won:
        automa.send_sheriff_home()
        automa.make_you_wanted()
    elif outcome == "arrested":
        automa.tell(phrases.HE_SCORES)
    elif foe == MAN_IN_BLACK:
        automa.tell(wording.AGAINST_HIM[won])
    if outcome == "arrested" or (foe == SHERIFF and not won):
        automa.jail_you()
    may_take_a_wp = played == ACE or (foe == MAN_IN_BLACK and won)
    if may_take_a_wp and not table.state.you_wanted:
        automa.tell(wording.IF_YOU_TAKE_A_WP, reply=replies.WANTED_CHANGED.label)
    return rounds.result(automa, "npc", wording.HEADLINES[won])


def _fight(automa: Automa, foe: str) -> Flow[tuple[list[int], object]]:
    """The foe's cards and the outcome, once no 10 has restarted it."""
    table, is_him, again = automa.table, foe == MAN_IN_BLACK, False
    may_arrest = is_him and table.data.man_in_black.duel_arrests
    while True:
        drawn = automa.draw_fight_cards(FIGHT_CARDS[foe])
        if (yield from wording.commit(foe, [], again=again)):
            yield from wording.commit(foe, drawn[:RIFLE_SEES], again=again)
        played = max(drawn)
        odds = odds_against(table, played, penalty=is_him, wins_ties=False, npc=True)
        if foe == GUARD:  # the Bank is in town
            odds = odds._replace(outside_town=odds.with_ability)
        restarts = played == RESTARTS and not is_him
        outcome = yield from wording.who_won(
            foe, played, odds, restarts=restarts, may_arrest=may_arrest
        )
        if not (again := restarts and outcome == "I won"):
            return drawn, outcome


def deal_poker(table: Table) -> Move:
    deck = table.state.poker
    table.go_on_with(rounds.BESIDES)
    flop = [deck.draw(table.rng) for _ in range(3)]
    yield from wording.play_to_the_flop(flop)
    own = [deck.draw(table.rng) for _ in range(DEALER_DRAWS)]
    deck.discard(*flop, *own)
    pair = best_pair(flop, own)
    hand = hand_of([*flop, *pair])
    return wording.dealer_shows(flop, own, pair, hand, rounds.after_an_event(table))
