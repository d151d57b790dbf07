"""The phrases of the turn, fights, stories and events. Notes follow the automa's name."""

from games.kit import Phrase, say, say_n
from games.western_legends.board import BANDIT, GUARD, MAN_IN_BLACK, SHERIFF, Place

# The turn
INCOME = Phrase(why=say("{name}'s turn began with $10 and a card."))
RICH_INCOME = Phrase(why=say("{name} began with $120, and so drew 2 cards."))
DRAWS_ACTION = Phrase(why=say("Action {number} is card {card}."))
GOES = Phrase(why=say("{name} goes to: {place}."))
HAND_LIMIT = Phrase(why=say("{name} discards {cards} at random, to the limit of {limit}."))
WANTED_LP = Phrase(why=say("Wanted {space} scores {lp} LP at the end of the turn (our ruling)."))
TRIGGERS_END = Phrase(
    order=say("Next round is the last."),
    why=say("{name} has reached {length} LP. Finish this round, then all have one more turn."),
)

# The mat
MONEY_CAP = Phrase(why=say("{name} can hold $120, so ${lost} is lost."))
NUGGET_CAP = Phrase(why=say("{name} can hold 4 nuggets. The rest are lost."))
MARSHAL_PAYS_LP = Phrase(why=say("Marshal space {space} pays {lp} LP."))
MARSHAL_PAYS_MONEY = Phrase(why=say("Marshal space {space} pays ${money}."))
WANTED_REWARD = Phrase(why=say("Wanted space {space} draws {name} a card."))
TRACK_END = Phrase(why=say("A point past the end of the track is 1 LP."))
PROVISIONS = Phrase(why=say("Provisions draw {name} a card."))
WHISKEY = Phrase(why=say("Whiskey heals one of {name}'s wounds."))
SHOTGUN = Phrase(why=say("The Shotgun draws {name} a card for the win."))

# Fights and the Sheriff
SHOWS = Phrase(why=say("{name} shows {cards} ({weapon}), and uses the highest."))
NO_WEAPON = say("no weapon")
EMPTY_HAND = Phrase(
    note=say("Has no card to fight with."), why=say("With no card, {name} loses (our ruling).")
)
FOE_DRAWS = Phrase(why=say("{foe} draws {cards}. Only the highest rank counts."))
UPGRADE_BITES = Phrase(why=say("{name}'s upgraded weapon takes 1 off that."))
HIS_PENALTY = Phrase(why=say("A card against the Man in Black is -1."))
BEATS = {
    BANDIT: Phrase(note=say("Beats the bandit, {own} to {against}.")),
    GUARD: Phrase(note=say("Beats the guard, {own} to {against}.")),
    SHERIFF: Phrase(note=say("Beats the Sheriff, {own} to {against}.")),
    MAN_IN_BLACK: Phrase(note=say("Beats MiB, {own} to {against}.")),
}
LOSES_TO = {
    BANDIT: Phrase(note=say("Loses to the bandit, {own} to {against}.")),
    GUARD: Phrase(note=say("Loses to the guard, {own} to {against}.")),
    SHERIFF: Phrase(note=say("Loses to the Sheriff, {own} to {against}.")),
    MAN_IN_BLACK: Phrase(note=say("Loses to MiB, {own} to {against}.")),
}
CANNOT_FIGHT = {
    BANDIT: EMPTY_HAND._replace(note=say("Has no card: loses to the bandit.")),
    GUARD: EMPTY_HAND._replace(note=say("Has no card: loses to the guard.")),
    SHERIFF: EMPTY_HAND._replace(note=say("Has no card: loses to the Sheriff.")),
    MAN_IN_BLACK: EMPTY_HAND._replace(note=say("Has no card: loses to MiB.")),
}
TIE_LOST = Phrase(note=say("{foe} wins ties."))
FIGHT_LOST = Phrase(why=say("For losing, {name} takes a wound (3 at most) and draws a card."))
YOU_LOST = Phrase(order=say("You: 1 wound, draw 1."), undo=say("Undo your wound and your draw."))
DECLINED = Phrase(why=say("You declined, which loses the fight."))
ANNIE_DISCARD = Phrase(why=say("Facing Annie, {name} discards at random (our ruling)."))
ANNIE_WOUND = Phrase(why=say("Facing Annie with 3 wounds, {name} takes the wound, at no cost."))
_SHERIFF_BACK = say("Put the Sheriff back.")
SHERIFF_HOME = Phrase(order=say("Sheriff to his Office."), undo=_SHERIFF_BACK)
ARRESTED = Phrase(
    headline=say("{name} is arrested"),
    order=say("{name} and Sheriff to the Office. WP cube off."),
    why=say("An arrest clears all Wanted points, and any action is lost."),
    undo=say("Put the Sheriff back. {back}"),
)
FINED = Phrase(
    why=say_n(
        "{name} also loses ${money}, {count} nugget and any cattle (our ruling).",
        "{name} also loses ${money}, {count} nuggets and any cattle (our ruling).",
    )
)
YOU_ARE_JAILED = Phrase(
    headline=say("You are arrested"),
    order=say("Lose WP, cattle, half your $ and nuggets. Go to Office with Sheriff."),
    why=say("Your losses round up. The fight's wound and draw are the only ones."),
    undo=say("Undo your arrest."),
)

# Stories, by side
_MET = say("{name} met this trigger: {trigger}. Use the first free space.")
_MOVED = say("{name} met this trigger: {trigger}. With both discs out, one moves over.")
PLACES_DISC = (
    Phrase(say("Add {name}'s disc: left"), why=_MET, undo=say("Take {name}'s new left disc off.")),
    Phrase(
        say("Add {name}'s disc: right"), why=_MET, undo=say("Take {name}'s new right disc off.")
    ),
)
MOVES_DISC = (
    Phrase(
        say("Move {name}'s right disc to the left story."),
        why=_MOVED,
        undo=say("Move one of {name}'s discs to the right story."),
    ),
    Phrase(
        say("Move {name}'s left disc to the right story."),
        why=_MOVED,
        undo=say("Move one of {name}'s discs to the left story."),
    ),
)
BOTH_TRIGGERED = Phrase(why=say("Both triggers were met: the story with more discs, or the left."))
YOUR_DISC = Phrase(why=say("The box counts your discs, to know when a story is full."))
_SPAWN_BACK = say("Undo the story's reward and bandits.")
REWARD_IS_YOURS = Phrase(
    order=say("Get reward. Add bandits."),
    why=say("The reward is yours alone. Bandits appear at each free hideout shown."),
    undo=_SPAWN_BACK,
)
NO_REWARD = Phrase(
    order=say("No reward. Add bandits."),
    why=say(
        "Our ruling: with no disc there you take no reward, as in the base game. Text for those"
        " who did not contribute still applies to you. Bandits appear at each free hideout shown."
    ),
    undo=_SPAWN_BACK,
)
STORY_REPLACED = Phrase(
    why=say("The box checks the new trigger at the end of each of {name}'s turns."),
    undo=say("Put the last story back, with its discs."),
)
GAINS_TOKENS = Phrase(
    headline=say_n("{name}: +{count} token", "{name}: +{count} tokens"),
    note=say_n("Gains {count} token.", "Gains {count} tokens."),
    why=say("Each of {name}'s discs earns a face-down legendary token, which the box holds."),
)
_STAYS = say("The Sheriff stays put.")
SHERIFF_IDLE = Phrase(_STAYS, why=say("Nobody is Wanted."))
SHERIFF_KEPT_OFF = Phrase(_STAYS, why=say("You are both Wanted, on one space."))
SHERIFF_STAYED = Phrase(_STAYS)
SHERIFF_AWAY = Phrase(
    say("Sheriff away from {name} by the story's number."),
    why=say("Only {name} is Wanted. He ends as far from {name} as he can."),
    undo=_SHERIFF_BACK,
)
SHERIFF_TOWARD_YOU = Phrase(
    say("Sheriff toward you by the story's number."),
    why=say("You are Wanted. He takes the shortest way, around a Wanted automa."),
    undo=_SHERIFF_BACK,
)
YOU_MOVE_SHERIFF = Phrase(
    say("You move the Sheriff, as the story says."),
    why=say("You filled the story. If he reaches {name}, reply Sheriff moved on your turn's card."),
    undo=_SHERIFF_BACK,
)

# Between its turns
IT_WINS = Phrase(headline=say("{name} wins the fight"), why=say("A defender gains nothing."))
YOU_WIN = Phrase(headline=say("You win the fight"))
YOU_WIN_DUEL = Phrase(order=say("You gain 2 LP."), undo=say("Give back 2 LP."))
YOU_ARREST = Phrase(order=say("You gain 1 MP."), undo=say("Give back 1 MP."))
YOU_ROB = Phrase(
    order=say("You gain 1 WP, and {loot} from the supply."), undo=say("Give back 1 WP and {loot}.")
)
YOU_ROB_NOTHING = Phrase(
    order=say("You gain 1 WP."), note=say("Has nothing to take."), undo=say("Give back 1 WP.")
)
_CATTLE_BACK = say("Return the cattle token.")
YOU_TAKE_CATTLE = {
    Place.MESITO_RANCH: Phrase(say("Take a green cattle token."), undo=_CATTLE_BACK),
    Place.SUNNY_RANCH: Phrase(say("Take a blue cattle token."), undo=_CATTLE_BACK),
}
SHERIFF_ARRIVES = Phrase(
    headline=say("{name} stays free"), why=say("When he enters that space, {name} discards first.")
)
SHERIFF_NOTED = Phrase(why=say("While he is out and {name} is Wanted, the box checks each move."))
WANTED_NOTED = Phrase(why=say("Whether you are Wanted decides arrests and the Sheriff's moves."))
WEAPON_NOTED = Phrase(why=say("An upgraded weapon takes 1 off the card played against you."))
_AS_A_PLAYER = say("{name} counts as a player. Any choice of card is random.")
EFFECTS = {
    "wound": Phrase(headline=say("{name} is wounded"), why=_AS_A_PLAYER),
    "discard": Phrase(headline=say("{name} discards"), why=_AS_A_PLAYER),
    "lose money": Phrase(headline=say("{name} loses $10"), why=_AS_A_PLAYER),
    "give card": Phrase(
        headline=say("{name} gives a card"),
        order=say("Draw one from the deck."),
        why=say("{name}'s cards exist only in the box."),
        undo=say("Put the card back."),
    ),
    "show hand": Phrase(headline=say("{name} shows all"), why=_AS_A_PLAYER),
    "lose nugget": Phrase(headline=say("{name} loses a nugget"), why=_AS_A_PLAYER),
    "lose lp": Phrase(headline=say("{name} loses 1 LP"), why=_AS_A_PLAYER),
    "gain lp": Phrase(headline=say("{name} gains 1 LP"), why=_AS_A_PLAYER),
    "gain money": Phrase(headline=say("{name} gains $10"), why=_AS_A_PLAYER),
    "draw": Phrase(headline=say("{name} draws a card"), why=_AS_A_PLAYER),
    "heal": Phrase(headline=say("{name} heals a wound"), why=_AS_A_PLAYER),
}
HE_HITS_PLAYERS = Phrase(
    why=say("His cards hit {name} as a player. Ours are single source: trust yours.")
)
PAYS_TOLL = Phrase(headline=say("{name} loses ${money}"))
BEATS_HIM = Phrase(headline=say("{name} beats MiB"), why=say("Beating his attack earns nothing."))
LOSES_TO_HIM = Phrase(
    headline=say("MiB beats {name}"),
    order=say("Give MiB his card's LP."),
    undo=say("Take back the Man in Black's LP."),
)
END_TRIGGERED = Phrase(
    headline=say("The end is near"),
    order=say_n("{name} has {count} more turn.", "{name} has {count} more turns."),
    why=say("Finish this round, then everyone has one more turn."),
)
NPC_DRAWS = Phrase(why=say("{foe} draws {cards}, plays the highest, and wins ties."))
HIS_TEN = Phrase(why=say("The 10 restarts only the fights of a bandit, the guard or the Sheriff."))
NPC_EFFECT = Phrase(undo=say("Undo the fight, and what the fight card did."))
YOU_LOSE = Phrase(order=say("You lose: 1 wound, draw 1."))
DEALER_DRAWS = Phrase(
    why=say("The dealer draws {cards}, and plays the best two. Cheat is a plain 2."),
    undo=say("Undo what you won or lost."),
)
