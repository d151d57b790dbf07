"""What one step does by itself: its dice, its words and its changes to the counters."""

from games import kit
from games.kit import Result
from games.kit.pictures import Picture as KitPicture
from games.packs import formulas, wording
from games.packs.model import Ending, Outcome, Picture, Step
from games.packs.scope import Scope
from games.packs.screen import Screen
from games.packs.state import Table

MOST_ROLLS = 10
"""For one die, however often it shows a face that is rolled again."""
MOST_PICTURED = 8
LARGEST_SCORE = 999_999
DIE_ICONS = "heart", "bolt", "claw"


def roll(table: Table, name: str, count: int) -> list[str]:
    die = table.data.outline.dice[name]
    rolled: list[str] = []
    for _ in range(count):
        for _ in range(MOST_ROLLS):
            rolled.append(table.rng.choice(f"die {name}", die.faces))
            if rolled[-1] not in die.again:
                break
    return rolled


def roll_dice(step: Step, screen: Screen, scope: Scope) -> None:
    for name, count in step.roll.items():
        scope.table.state.rolls[name] = rolled = roll(scope.table, name, count)
        scope.work += len(rolled)
        screen.rolls.append((name, rolled))


def show(step: Step, screen: Screen, scope: Scope) -> None:
    def lines(text: str) -> list[str]:
        return [line for line in map(str.strip, scope.fill(text).splitlines()) if line]

    screen.headline = " ".join(lines(step.title))[:100] or screen.headline
    screen.orders += lines(step.text)
    screen.notes += lines(step.note)
    screen.undo[:0] = lines(step.undo)
    screen.explain(*lines(step.why))
    screen.cue = " ".join(lines(step.cue)) or screen.cue
    screen.sound = step.sound or screen.sound
    if step.picture:
        screen.picture = _picture(step.picture, scope) or screen.picture
    for text in formulas.in_braces(step.text):
        if scope.fill(braced := f"{{{text}}}") != braced:
            screen.explain(
                wording.worked_out(text.strip(), scope.value(text), scope.values_in(text))
            )


def _picture(picture: Picture, scope: Scope) -> KitPicture | None:
    marks = [scope.number(each) for each in picture.mark]
    from_zero = [mark - 1 for mark in marks]
    if picture.grid:
        rows, columns = picture.grid
        return kit.Grid(rows, columns, list(zip(marks[::2], marks[1::2], strict=True)))
    if picture.slots:
        marked = next((each for each in from_zero if 0 <= each < picture.slots), None)
        return kit.Slots([(scope.fill(picture.label)[:5], picture.slots, marked)])
    if picture.cards:
        return kit.Cards([scope.fill(face)[:3] for face in picture.cards], from_zero)
    rolled = scope.table.state.rolls.get(picture.dice, [])[:MOST_PICTURED]
    return kit.Dice(list(map(_die_face, rolled)), from_zero) if rolled else None


def _die_face(face: str) -> str:
    if face.lower() in DIE_ICONS:
        return face.lower()
    return face if len(face) <= 2 else face[0].upper()


def change_counters(step: Step, screen: Screen, scope: Scope) -> None:
    """Every change sees the counters as they were before this step."""
    values, counters = scope.table.state.counters, scope.table.data.outline.counters
    wanted: dict[str, int] = {}
    for changes in step.add, step.set:
        for written, formula in changes.items():
            if (name := scope.counter_named(written)) not in values:  # not this bot's
                continue
            amount = scope.number(formula)
            wanted[name] = amount + values[name] if changes is step.add else amount
            if (used := scope.values_in(formula)) and not counters[name].hidden:
                screen.explain(wording.worked_out(formula, amount, used))
    for name, value in wanted.items():
        values[name] = max(counters[name].min, min(counters[name].max, value))
        if values[name] != value and not counters[name].hidden:
            screen.explain(wording.stays_in_range(counters[name]))


def decide(ending: Ending, screen: Screen, scope: Scope) -> Result:
    table = scope.table
    if ending.outcome:
        return Result(ending.outcome, wording.length_of_game(table))
    scores = []
    for formula in ending.you, ending.automa:
        scores.append(max(-LARGEST_SCORE, min(LARGEST_SCORE, scope.number(formula))))
        screen.explain(wording.worked_out(formula, scores[-1], scope.values_in(formula)))
    yours, its = scores
    lead = its - yours if ending.lowest_wins else yours - its
    on_a_tie: dict[str, Outcome] = {"you": "won", "automa": "lost", "tie": "tied"}
    outcome: Outcome = "won" if lead > 0 else "lost" if lead < 0 else on_a_tie[ending.ties]
    screen.explain(wording.how_scores_compare(ending, tied=not lead))
    summary = wording.scores(yours, its)
    return Result(outcome, summary, your_score=yours, automa_score=its, margin=lead)
