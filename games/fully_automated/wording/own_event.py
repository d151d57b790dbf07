"""The questions with which the owner of a real event card describes it."""

from games.fully_automated.components import AMOUNTS, LASTING, ROUNDS, Effect
from games.fully_automated.state import Seat
from games.fully_automated.wording import icons
from games.kit import Choice, Field, Numbers, Pick, say

_LIGHTNING, _CONTRACT, _PIG = say("Lightning"), say("Contract"), say("Pig")
_EFFECTS: list[Choice[Effect]] = [
    Choice(say("Only a robot, or other"), "nothing", "", icons.ROBOT),
    Choice(say("Gain or lose coins"), "coins", "", icons.LIGHTNING, _LIGHTNING),
    Choice(say("Become stressed"), "stress", "", icons.LIGHTNING, _LIGHTNING),
    Choice(say("Recover from stress"), "rest", "", icons.LIGHTNING, _LIGHTNING),
    Choice(say("An occasional job"), "occasional", "", icons.JOB, _CONTRACT),
    Choice(say("A permanent job"), "permanent", "", icons.JOB, _CONTRACT),
    Choice(say("Wages change"), "wages", "", icons.PIG, _PIG),
    Choice(say("Rent changes"), "rent", "", icons.PIG, _PIG),
    Choice(say("Fewer offers"), "lockout", "", icons.PIG, _PIG),
    Choice(say("No strikes"), "ban", "", icons.PIG, _PIG),
    Choice(say("Permanent jobs end"), "layoffs", "", icons.PIG, _PIG),
    Choice(say("Robots taken back"), "repossess", "", icons.PIG, _PIG),
    Choice(say("Robots each round"), "expansion", "", icons.PIG, _PIG),
    Choice(say("Strikers are fined"), "fine", "", icons.PIG, _PIG),
]
_AMOUNT_LABELS = {
    "occasional": say("Wage"),
    "permanent": say("Wage"),
    "lockout": say("Offers lost"),
    "repossess": say("Robots"),
    "expansion": say("Robots"),
    "fine": say("Coins"),
}
_WHY = [
    say("Draw the top card of your own event deck, and pick the nearest effect."),
    say("Enter any other effect afterwards, with Correct a value."),
]


def title_of(effect: Effect) -> str:
    label = next(choice.label for choice in _EFFECTS if choice.value == effect)
    return say("Your event") if effect == "nothing" else label


def which_effect(drawer: Seat) -> Pick[Effect]:
    return Pick(
        topic="own event",
        headline=say("{name}: draw an event", name=drawer.name),
        icon="cards",
        lines=[say("What does it do?")],
        undo=[say("If you drew an event,\nput it back on top.")],
        choices=_EFFECTS,
        why=_WHY,
    )


def which_numbers(effect: Effect) -> Numbers:
    fields = []
    if effect in AMOUNTS:
        label = _AMOUNT_LABELS.get(effect, say("Change by"))
        fields.append(Field(label, 1, AMOUNTS[effect], key="amount"))
    if effect in LASTING:
        fields.append(Field(say("Rounds that it lasts"), 1, ROUNDS, key="rounds"))
    fields.append(Field(say("Robot symbol"), 0, range(2), [say("No"), say("Yes")], key="robot"))
    return Numbers(topic="own details", headline=title_of(effect), fields=fields, why=_WHY)
