"""A card in full sentences, for a voice or a script. It is the same on every board."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from games.kit import (
    Artwork,
    Assumption,
    Card,
    Change,
    Deed,
    Dice,
    Grid,
    Line,
    PickMany,
    Plot,
    Prompt,
    Slots,
    Spaces,
    TableLine,
    joined,
    listed,
    say,
)
from games.kit.parts import BREAK, text_of
from games.kit.pictures import Cards, Picture
from games.kit.rewording import Words

FACES = {"heart": say("a heart"), "bolt": say("energy"), "claw": say("a claw")}


def spoken(
    prompt: Prompt[Any], table: Sequence[TableLine], words: Words, *, only_orders: bool = False
) -> list[str]:
    """Of a secret, only its cover. `only_orders` keeps what the player must do or answer."""
    return as_sentences(map(words, _texts(_orders_of(prompt) if only_orders else prompt, table)))


def as_sentences(texts: Iterable[str]) -> list[str]:
    return [sentence for text in texts if (sentence := _sentence(text))]


def _orders_of(prompt: Prompt[Any]) -> Prompt[Any]:
    """Plain text stays, since it may be a question, or all that a pack's card says."""

    def is_wanted(line: Line | None) -> bool:
        if isinstance(line, Change):
            return line.on_the_board
        if isinstance(line, Dice | Cards):
            return isinstance(prompt, PickMany)
        return not isinstance(line, Deed | Plot)

    lines = [
        line._replace(causes=()) if isinstance(line, Change) else line
        for line in filter(is_wanted, prompt.lines)
    ]
    if not any(map(text_of, lines)) and not isinstance(prompt, Card):
        return prompt  # a question that its deeds alone explain
    picture = prompt.picture if is_wanted(prompt.picture) else None
    return replace(prompt, lines=lines, picture=picture, notes=(), shows_table=False)


def _texts(prompt: Prompt[Any], table: Sequence[TableLine]) -> Iterator[str]:
    yield prompt.headline
    for line in prompt.all_lines:
        if isinstance(line, Assumption):
            yield say("The box goes on {condition}", condition=line.condition)
            yield say("If that is not so, choose: {reply}", reply=line.exception.label)
        elif isinstance(line, Change):
            yield from (line.sentence, line.reasons)
        else:
            yield described(line) if isinstance(line, Picture) else text_of(line)
    yield from prompt.notes
    yield from map(text_of, table[: prompt.table_lines] if prompt.shows_table else ())
    yield prompt.cue


def described(picture: Picture) -> str:
    if isinstance(picture, Artwork):
        return picture.label
    if isinstance(picture, Plot):
        went, unit = say("{what}: from {before} to {after}."), picture.unit
        ends = [(label, f"{at[0]}{unit}", f"{at[-1]}{unit}") for label, at in picture.tracks]
        return joined(" ", [went.fill(what=w, before=b, after=a) for w, b, a in ends])
    if isinstance(picture, Grid):
        square = say("row {row}, column {column}")
        marked = [square.fill(row=row, column=column) for row, column in sorted(picture.marked)]
        return say("The picture marks {places}.", places=listed(marked)) if marked else ""
    if isinstance(picture, Slots):
        slot = say("{label}: the picture marks slot {number} of {count}.")
        rows = [(label, count, at) for label, count, at in picture.rows if at is not None]
        marked = [slot.fill(label=label, number=at + 1, count=count) for label, count, at in rows]
        return joined(" ", marked)
    faces = [FACES.get(face, face) if isinstance(picture, Dice) else face for face in picture.faces]
    if isinstance(picture, Spaces):
        space = say("space {number} of {count}")
        marked = [space.fill(number=at + 1, count=len(faces)) for at in sorted(picture.marked)]
        return say("The picture marks {places}.", places=listed(marked)) if marked else ""
    if isinstance(picture, Cards):
        return say("The cards are {faces}.", faces=listed(filter(None, faces)))
    return say("The dice show {faces}.", faces=listed(faces)) if faces[1:] else ""


def _sentence(text: str) -> str:
    text = text.replace(".\t", ". ").replace(":\t", ": ").replace("\t", ": ").replace(BREAK, " ")
    text = " ".join(text.split())
    return text[:1].upper() + text[1:] + "." * (text.rstrip('"')[-1:] not in ".!?:")
