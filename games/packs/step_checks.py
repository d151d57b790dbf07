"""What can be wrong with one step: a card, a branch, or a line of the rules."""

import re

from games.engine.schema import KeyPath, not_among, quoted
from games.kit import say
from games.packs import formulas
from games.packs.effects import MOST_PICTURED
from games.packs.limits import (
    LARGEST_NUMBER,
    LONGEST_LINE,
    LONGEST_NAME,
    LONGEST_TEXT,
    LONGEST_TITLE,
    MOST,
    MOST_IN_A_LIST,
    Faults,
    at_most,
    length,
)
from games.packs.model import Outline, Pack
from games.packs.names import Names, PlacedStep
from games.packs.steps import ALL, BOT, OUT, Picture, Question, Step, Take

SOUNDS = ("timer", "won", "lost", "result", "trouble", "sleep", "wake")
SOUNDS_OF_NO_MEANING = tuple(f"signal {number}" for number in range(1, 7))
MOST_ROWS, MOST_COLUMNS, MOST_PLAYING_CARDS = 4, 6, 5
_LONGEST = {"title": LONGEST_TITLE, "assume": LONGEST_LINE, "cue": LONGEST_LINE}


def faults_in_step(pack: Pack, names: Names, placed: PlacedStep) -> Faults:
    outline, (keys, step, rolled) = pack.outline, placed
    for key, text in step.texts():
        what = say("the question") if key == "ask" else say("the {key}", key=key)
        yield from length(_LONGEST.get(key, LONGEST_TEXT), text, what, (*keys, key))
    for key in "reply", "cannot":
        yield from length(LONGEST_NAME, getattr(step, key), say("the reply"), (*keys, key))
    for path, formula in step.formulas():
        dice = rolled if path in (("if",), ("repeat",)) else {*rolled, *step.roll}
        yield from (((*keys, *path), cause) for cause in names.faults_in(formula, dice))
    yield from _references(outline, step, keys)
    yield from _changes(outline, step, keys)
    for key, take in step.takes():
        yield from _take(pack, key, take, (*keys, key))
    for key, question in step.questions():
        yield from _question(key, question, (*keys, key))
    if step.picture:
        yield from _picture(outline, step.picture, (*keys, "picture"))
    yield from _lists(pack, step, keys)
    if sum(map(bool, (step.redraw, step.then, step.result))) > 1:
        yield keys, say("a step has only one of 'redraw', 'then' and 'result'")
    if step.then == "round_end" and not outline.has_rounds:
        yield (
            (*keys, "then"),
            say("there are no rounds: give 'rounds', or steps for [[on.round_end]]"),
        )
    if step.result and not (step.result.outcome or (step.result.you and step.result.automa)):
        yield (*keys, "result"), say("a result needs both scores: 'you' and 'automa'")


def _references(outline: Outline, step: Step, keys: KeyPath) -> Faults:
    for level in step.levels:
        yield from length(LONGEST_NAME, level, say("a level's name"), (*keys, "level"))
        if level not in outline.levels:
            yield (*keys, "level"), not_among("level", level, outline.levels)
    for die in step.roll:
        if die not in outline.dice:
            yield (*keys, "roll"), not_among("die", die, outline.dice)
    if min(step.roll.values(), default=1) < 1 or sum(step.roll.values()) > MOST:
        yield (
            (*keys, "roll"),
            say("roll at least 1 of each die, and {most} dice in all at most", most=MOST),
        )
    for deck in step.shuffle:
        if deck not in _decks(outline):
            yield (*keys, "shuffle"), not_among("deck", deck, _decks(outline))
    if step.do and step.do not in outline.routines:
        yield (*keys, "do"), not_among("routine", step.do, outline.routines)
    if step.sound and step.sound not in (sounds := (*SOUNDS_OF_NO_MEANING, *SOUNDS)):
        yield (*keys, "sound"), not_among("sound", step.sound, sounds)


def _changes(outline: Outline, step: Step, keys: KeyPath) -> Faults:
    own = [f"{BOT}.{name.partition('.')[2]}" for name in outline.counters if "." in name]
    for key, changes in ("add", step.add), ("set", step.set):
        for counter, formula in changes.items():
            if counter not in outline.counters and counter not in own and counter[:1] != "{":
                yield (
                    (*keys, key, counter),
                    not_among("counter", counter, [*outline.counters, *own]),
                )
            held = outline.counters.get(counter)
            is_a_word = re.fullmatch(r"""['"][^\W\d][^'"]*['"]""", formula)
            if key == "add" and (is_a_word or (held and held.start_word is not None)):
                yield (
                    (*keys, key, counter),
                    say("only numbers can be added: give a word with 'set'"),
                )
            if not formula:
                yield (*keys, key, counter), say("the formula is missing")
    for counter in sorted(step.add.keys() & step.set.keys()):
        yield (*keys, "set"), say("{counter} is in both 'add' and 'set'", counter=quoted(counter))


def _decks(outline: Outline) -> list[str]:
    return [*outline.decks, BOT] if outline.bots else [*outline.decks]


def _take(pack: Pack, key: str, take: Take, keys: KeyPath) -> Faults:
    places = {"from": take.source, "to": take.to} if key == "move" else {"from": take.source}
    known = [*_decks(pack.outline), OUT] if key == "move" else _decks(pack.outline)
    for side, place in places.items():
        if not place.deck:
            yield keys, say("{key} needs a {side}", key=quoted(key), side=quoted(side))
        elif place.deck not in known:
            yield keys, not_among("deck", place.deck, known)
    if not take.count or (take.count == ALL and key != "move"):
        yield keys, say("{key} needs a number for its count", key=quoted(key))
    yield from length(LONGEST_LINE, take.ask, say("the question"), keys)
    if take.title and not formulas.in_braces(take.title) and take.title.lower() not in pack.titles:
        yield keys, not_among("title", take.title, sorted(pack.titles))


def _question(key: str, question: Question, keys: KeyPath) -> Faults:
    yield from length(LONGEST_LINE, question.ask, say("the question ('ask')"), keys, needed=True)
    choices = question.choices
    if key == "choose" and not 2 <= len({*choices}) == len(choices) <= MOST:
        yield keys, say("'from' lists from 2 to {most} answers, all different", most=MOST)
    if not -LARGEST_NUMBER <= question.min < question.max <= LARGEST_NUMBER:
        yield keys, say("min must be below max, and both within ±{most:,}", most=LARGEST_NUMBER)


def _picture(outline: Outline, picture: Picture, keys: KeyPath) -> Faults:
    grid = picture.grid
    if sum(map(bool, (picture.image, grid, picture.slots, picture.dice, picture.cards))) != 1:
        yield keys, say("a picture has one of 'image', 'grid', 'slots', 'dice' and 'cards'")
    if grid and not (len(grid) == 2 and 0 < grid[0] <= MOST_ROWS and 0 < grid[1] <= MOST_COLUMNS):
        yield (
            keys,
            say(
                "a grid is [rows, columns], up to [{rows}, {columns}]",
                rows=MOST_ROWS,
                columns=MOST_COLUMNS,
            ),
        )
    if grid and len(picture.mark) % 2:
        yield keys, say("a grid's mark is [row, column]")
    if not 0 <= picture.slots <= MOST_PICTURED:
        yield keys, say("a picture has from 1 to {most} slots", most=MOST_PICTURED)
    yield from at_most(MOST_PLAYING_CARDS, picture.cards, say("cards in a picture"), keys)
    yield from at_most(2 * MOST_ROWS * MOST_COLUMNS, picture.mark, say("marks"), keys)
    if not all(picture.mark):
        yield keys, say("a mark is missing")
    if picture.dice and picture.dice not in outline.dice:
        yield keys, not_among("die", picture.dice, outline.dice)


def _lists(pack: Pack, step: Step, keys: KeyPath) -> Faults:
    for key, numbers in step.lists.items():
        most = MOST if key in ("branches", "try") else MOST_IN_A_LIST
        yield from at_most(most, numbers, say("branches") if most == MOST else say("steps"), keys)
    yield from at_most(MOST, [*step.move, *step.shuffle], say("moves and shuffles"), keys)
    if step.each_bot and not pack.outline.bots:
        yield (*keys, "each_bot"), say("there are no bots: add a table such as [bots.wolves]")
    if step.order and not step.each_bot:
        yield (*keys, "order"), say("'order' belongs beside 'each_bot'")
    if step.ask and step.reply:
        yield keys, say("a branch has 'ask' or 'reply', not both")
    caught_all = False
    for number in step.branches:
        branch = pack.steps[number]
        if caught_all and not branch.reply:
            cause = say("this branch is never reached: one above it has no 'if', 'ask' or 'level'")
            yield ("steps", number), cause
        if branch.assume and not branch.reply:
            yield ("steps", number), say("'assume' needs the 'reply' that says it is not so")
        caught_all |= not (branch.condition or branch.ask or branch.reply or branch.levels)
