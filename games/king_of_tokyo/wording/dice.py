"""What the box asks about a person's dice, whether they are real or its own."""

from collections.abc import Sequence

from games.king_of_tokyo.dice import most_points
from games.king_of_tokyo.state import Monster, Table
from games.king_of_tokyo.wording import names
from games.king_of_tokyo.wording.names import DIAL_ICONS, about, picture, shown, tagged, turn_of
from games.king_of_tokyo.wording.power_cards import cards_by_name
from games.kit import Card, Choice, Field, Numbers, Pick, PickMany, Reply, say, say_n, with_short

ROLL = Reply(say("Roll my dice"), None)


def final_dice(table: Table, me: Monster, count: int) -> Numbers:
    dice = range(count + 1)
    hearts = say("Hearts rolled")
    if me.in_tokyo:
        hearts = with_short(say("Hearts, even in Tokyo"), say("Hearts rolled"))
    points = with_short(say("Points for 1s, 2s, 3s"), say("★ for 1s, 2s, 3s"))
    roll = say_n("Roll {count} die", "Roll {count} dice", count=count)
    how = with_short(
        say("The box adds Tokyo's ★ and card effects."), say("Enter only your final roll.")
    )
    return Numbers(
        topic="final dice",
        headline=tagged(turn_of(me), roll),
        icon=names.DICE,
        lines=[how],
        notes=[with_short(each, "") for each in cards_by_name(table, me)],
        fields=[
            Field(say("Claws rolled"), 0, dice, key="claws", icon=names.CLAWS),
            Field(say("Energy rolled"), 0, dice, key="energy", icon=DIAL_ICONS["energy"]),
            Field(hearts, 0, dice, key="hearts", icon=DIAL_ICONS["health"]),
            Field(
                points, 0, range(most_points(count) + 1), key="points", icon=DIAL_ICONS["points"]
            ),
        ],
        why=[
            say("Roll and re-roll as usual. Then count the claws, energy and hearts that show."),
            say("Points are only those for three or more of a number."),
            say("The box adds what Tokyo and your cards give."),
            say("The table view names the market's cards, and everybody's own."),
        ],
    )


def _impossible(problem: str) -> Card:
    return Card(
        topic="impossible dice",
        headline=say("Check your dice"),
        icon=names.DICE,
        lines=[problem],
        replies=[Reply(say("Enter them again"), None)],
        why=[say("Points are only those for three or more of a number.")],
    )


def too_many(count: int) -> Card:
    words = say_n("You entered more than {count} die.", "You entered more than {count} dice.")
    return _impossible(words.fill(count=count))


def cannot_score(left: int, points: int) -> Card:
    words = say_n(
        "Your claws, energy and hearts leave {count} die, which cannot score {points}★.",
        "Your claws, energy and hearts leave {count} dice, which cannot score {points}★.",
    )
    return _impossible(words.fill(count=left, points=points))


def uses(held_as: str, card: str, most: int) -> Field:
    return Field(card, 0, range(most + 1), key=f"uses:{held_as}")


def powers_used(fields: Sequence[Field]) -> Numbers:
    return Numbers(
        topic="uses",
        headline=say("Cards used"),
        icon=names.CARDS,
        lines=[say("Times used on this roll, if any:")],
        fields=fields,
        why=[say("These cards change your real dice at a cost, which the box now takes.")],
    )


def which_numbers(candidates: Sequence[str]) -> Pick[str]:
    return Pick(
        topic="faces",
        headline=say("Your other dice"),
        icon=names.DICE,
        lines=[say("Which numbers show?")],
        choices=[Choice(shown(each), each) for each in candidates],
        why=[say("A power card depends on the numbers that the dice show.")],
    )


def keep(me: Monster, dice: str, kept: Sequence[int], rolls_left: int) -> PickMany[int]:
    left = say_n("{count} roll left", "{count} rolls left", count=rolls_left)
    return PickMany(
        topic="keep",
        headline=tagged(about(me, say("Your dice"), say("{name}'s dice")), left),
        icon=names.DICE,
        picture=picture(dice),
        lines=[say("Mark the dice to keep. Mark them all to stop.")],
        choices=[Choice(say("Mark die {number}", number=n + 1), n) for n in range(len(dice))],
        ticked=kept,
        done=say("Roll the rest"),
        why=[say("The dice that you kept last time are marked. You may re-roll those too.")],
        facts={"dice": dice},
    )
