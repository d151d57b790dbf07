"""What can be wrong with the names that a pack defines, its named formulas among them."""

import re

from games.engine.schema import KeyPath, quoted
from games.kit import say
from games.packs import formulas
from games.packs.functions import FUNCTIONS
from games.packs.limits import (
    LARGEST_FORMULA,
    LONGEST_NAME,
    TALLEST_FORMULA,
    Faults,
)
from games.packs.model import Outline, Pack
from games.packs.names import every_step
from games.packs.scope import BUILT_IN
from games.packs.state import CARDS_LEFT, TURN
from games.packs.steps import BOT


def faults_in_names(pack: Pack) -> Faults:
    """Counters and dice may take any name that they could in format 1."""
    outline = pack.outline
    kinds = {"counters": say("a counter"), "dice": say("a die"), "options": say("an option")}
    kinds |= {"tables": say("a table"), "bots": say("a bot"), "formulas": say("a formula")}
    named: list[tuple[KeyPath, str, str]] = [
        ((key, name), name, kind) for key, kind in kinds.items() for name in getattr(outline, key)
    ]
    answers = {
        question.name: ((*placed.keys, key), question.name, say("an answer"))
        for placed in every_step(pack)
        for key, question in placed.step.questions()
        if not _is_a_counter(outline, question.name)
    }
    taken: dict[str, str] = {}
    for keys, name, kind in [*named, *answers.values()]:
        reserved = {*formulas.KEYWORDS, TURN, CARDS_LEFT}
        if keys[0] not in ("counters", "dice"):
            reserved |= {*BUILT_IN, *FUNCTIONS}
        owner, _, own_name = name.rpartition(".")
        bare = own_name if kind == "a counter" and owner in outline.bots else name
        if name in reserved:
            if keys == ("options", "level"):
                yield (
                    keys,
                    say(
                        "{name} has a meaning of its own; list the levels as levels = [...]",
                        name=quoted(name),
                    ),
                )
            else:
                yield (
                    keys,
                    say("{name} has a meaning of its own; choose another name", name=quoted(name)),
                )
        elif not re.fullmatch(formulas.NAME, bare) or len(bare) > LONGEST_NAME:
            yield (
                keys,
                say(
                    "{name} cannot be a name: use up to {most} letters, digits and _,"
                    " starting with a letter",
                    name=quoted(bare),
                    most=LONGEST_NAME,
                ),
            )
        elif taken.setdefault(name, kind) != kind:
            yield keys, say("{name} is already {kind}", name=quoted(name), kind=taken[name])


def _is_a_counter(outline: Outline, name: str) -> bool:
    owned = [f"{bot}{name.removeprefix(BOT)}" for bot in outline.bots if name.startswith("bot.")]
    return any(each in outline.counters for each in (name, *owned))


def tangled_formulas(outline: Outline) -> Faults:
    """A named formula may not use itself, nor grow beyond the limits through others."""
    sizes: dict[str, tuple[int, int]] = {}
    waiting = dict(outline.formulas)
    while waiting:
        before = len(waiting)
        for name, named in list(waiting.items()):
            parsed = formulas.parsed_or_none(named.text)
            tokens = [
                each for each in (parsed.tokens if parsed else ()) if each not in named.parameters
            ]
            if not any(each in waiting for each in tokens):
                used = [sizes[each] for each in tokens if each in sizes]
                own = len(tokens) + 10
                sizes[name] = (
                    own + max((h for h, _ in used), default=0),
                    own + sum(n for _, n in used),
                )
                del waiting[name]
        if len(waiting) == before:
            name = next(iter(waiting))
            yield (
                ("formulas", name),
                say("{name} needs a formula that uses itself", name=quoted(name)),
            )
            return
    for name, (height, size) in sizes.items():
        if height > TALLEST_FORMULA or size > LARGEST_FORMULA:
            yield (
                ("formulas", name),
                say("{name} is too long, with the formulas that it uses", name=quoted(name)),
            )
