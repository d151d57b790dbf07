"""What one step does by itself: its dice, its words and its changes to the counters."""

from games import kit
from games.kit import Deed, Order, Result, say
from games.kit.parts import text_of
from games.kit.pictures import Picture as KitPicture
from games.packs import formulas, texts, wording
from games.packs.functions import amount
from games.packs.limits import LONGEST_CARD, LONGEST_LINE
from games.packs.model import Counter
from games.packs.scope import Scope
from games.packs.screen import Heading, Screen
from games.packs.state import Table, Task, drawn_from
from games.packs.steps import Ending, Face, Outcome, Picture, Step
from games.packs.values import Value, number, number_in

MOST_EXPLAINED = 10
"""Of the formulas in one text."""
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


def show(task: Task, step: Step, screen: Screen, scope: Scope) -> None:
    def lines(text: str) -> list[str]:
        return screen.fitting(texts.lines(text, scope))

    title, text, icon = step.title, step.text, step.icon
    if task.step is None and scope.table.data.outline.faces:
        title, text, icon = (str(scope.field(task.card or 0, k)) for k in ("title", "text", "icon"))
        icon = icon or step.icon
    icon = "-".join(texts.filled(icon, scope).lower().split())[:LONGEST_LINE]
    if headline := texts.one_line(title, scope, 100):
        screen.headline = headline
        screen.heading = Heading.CARD if task.step is None else Heading.STEP
    orders: list[Order | Deed] = [Order(x, "" if n else icon) for n, x in enumerate(lines(text))]
    if isinstance(step, Face):
        kind = Deed if orders else Order
        orders += [kind(line) for detail in step.details for line in lines(detail)]
    screen.orders += orders
    screen.icon = icon if icon and not (text and orders) else screen.icon
    screen.attempt.took_effect |= bool(orders and step.move)
    notes = lines(step.note)
    screen.notes += notes
    screen.undo[:0] = lines(step.undo)
    screen.explain(*texts.lines(step.why, scope))
    screen.cue = texts.one_line(step.cue, scope, 200) or screen.cue
    screen.sound = step.sound or screen.sound
    picture = _picture(step.picture, scope) if step.picture else None
    screen.picture = picture or screen.picture
    if screen.is_cut_off:
        scope.slip(
            "", say("the card's finished text is cut off at {most:,} characters", most=LONGEST_CARD)
        )
    if headline or orders or notes or picture:
        said = " ".join([headline, *map(text_of, orders), *notes, str(picture)])
        screen.said.append((task, drawn_from(scope.table, scope.deck_in_use)[0], said))
    braced = [] if scope.table.data.outline.plain_text else formulas.in_braces(text)
    for each in list(dict.fromkeys(braced))[:MOST_EXPLAINED]:
        if scope.shown(each) is not None and not scope.reads_a_hidden_counter(each):
            screen.explain(
                wording.worked_out(each.strip(), scope.value(each), scope.values_in(each))
            )


def _picture(picture: Picture, scope: Scope) -> KitPicture | None:
    marks = [scope.number(each) for each in picture.mark]
    from_zero = [mark - 1 for mark in marks]
    if picture.image:
        name = texts.filled(picture.image, scope).lower()
        if not (bitmap := scope.table.data.pictures.get(name)):
            if name:
                scope.slip(name, say("the pack has no picture called {name}", name=repr(name[:40])))
            return None
        return kit.Artwork(bitmap.width, bitmap.rows, texts.one_line(picture.label, scope, 200))
    if picture.grid:
        rows, columns = picture.grid
        return kit.Grid(rows, columns, list(zip(marks[::2], marks[1::2], strict=True)))
    if picture.slots:
        marked = next((each for each in from_zero if 0 <= each < picture.slots), None)
        return kit.Slots([(texts.one_line(picture.label, scope, 5), picture.slots, marked)])
    if picture.cards:
        return kit.Cards([texts.filled(face, scope)[:3] for face in picture.cards], from_zero)
    rolled = scope.table.state.rolls.get(picture.dice, [])[:MOST_PICTURED]
    return kit.Dice(list(map(_die_face, rolled)), from_zero) if rolled else None


def _die_face(face: str) -> str:
    if face.lower() in DIE_ICONS:
        return face.lower()
    return face if len(face) <= 2 else face[0].upper()


def change_counters(step: Step, screen: Screen, scope: Scope) -> None:
    """Every change sees the counters as they were before this step."""
    values, counters = scope.table.state.counters, scope.table.data.outline.counters
    wanted: dict[str, Value] = {}
    for changes in step.add, step.set:
        for written, formula in changes.items():
            if (name := scope.counter_named(written)) not in values:  # not this bot's
                continue
            value = scope.value(formula)
            if changes is step.add:
                wanted[name] = amount(wanted.get(name, values[name]), scope) + amount(value, scope)
            else:
                wanted[name] = as_held(counters[name], value)
            is_secret = counters[name].hidden or scope.reads_a_hidden_counter(formula)
            if (used := scope.values_in(formula)) and not is_secret:
                screen.explain(wording.worked_out(formula, value, used))
    for name, value in wanted.items():
        keep(name, value, screen, scope)


def keep(name: str, value: Value, screen: Screen, scope: Scope) -> None:
    counter = scope.table.data.outline.counters[name]
    kept = value if isinstance(value, str) else max(counter.min, min(counter.max, value))
    scope.table.state.counters[name] = kept
    if kept != value and not counter.hidden:
        screen.explain(wording.stays_in_range(scope.table, counter))


def as_held(counter: Counter, value: Value) -> Value:
    """A counter of numbers takes `$3` as 3, and an empty cell as 0."""
    is_a_word = counter.start_word is not None or number_in(value) is None
    return str(value)[:LONGEST_LINE] if isinstance(value, str) and is_a_word else number(value)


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
    return Result(outcome, summary, (), yours, its, lead, ending.lowest_wins)
