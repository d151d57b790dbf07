"""What each request of the maker's page does."""

from base64 import b64encode
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from pathlib import Path

from fonticon_mdi7 import MDI7

from firmware.library import folders, installing
from firmware.library.checking import examine
from firmware.library.library import PACKS
from firmware.library.packs.card_list import title_from
from firmware.library.packs.symbols import OWN_ICONS
from firmware.maker import packing, paper_deck, pasting, preview, starting, trying, written_cards
from firmware.maker.findings import findings
from firmware.maker.job import Job
from firmware.maker.shelf import Kept
from firmware.panel.pack_fit import add_warnings
from firmware.phone.api.packs import check_for_room
from firmware.phone.api.request import found
from firmware.phone.forms import Json, icon
from firmware.phone.refusals import RefusedError

MOST_ICONS = 30
ICONS = [*OWN_ICONS, *(n.replace("_", "-") for n in vars(MDI7) if not n.startswith("_"))]


def _packs(job: Job) -> dict[str, Path]:
    files = reversed(folders.pack_files(job.pack_folders))
    return dict(sorted({folders.pack_name(file): file for file in files}.items()))


def shelf(job: Job) -> Json:
    drafts = job.shelf.drafts().items()
    return {
        "drafts": [[key, kept.title] for key, kept in drafts if kept.revision],
        "examples": [[name, title_from(name)] for name in starting.examples()],
        "packs": [[name, title_from(name)] for name in _packs(job)],
    }


def start(job: Job) -> Json:
    """From the `name` of a shape, an example, a pack or another draft, as `source` says."""
    source, name = job.request.get("source", str), job.request.get("name", str)
    if source == "shapes":
        started = starting.from_shape(found(starting.SHAPES.get(name)), job.words)
    elif source == "drafts":
        pictures = folders.entries(job.shelf.pictures_of(name))
        started = job.shelf.read(name).draft, {each.name: each.read_bytes() for each in pictures}
    else:
        files = starting.examples() if source == "examples" else _packs(job)
        started = starting.from_file(found(files.get(name)))
    return {"draft": job.shelf.add(*started)}


def _state(kept: Kept) -> Json:
    steps = {"can_undo": bool(kept.undo), "can_redo": bool(kept.redo)}
    return {"revision": kept.revision, "title": kept.title, **steps}


def open_draft(job: Job) -> Json:
    kept = job.kept()
    return _state(kept) | {"values": kept.values}


def _kept_after(job: Job, act: Callable[[Kept], None]) -> Kept:
    kept = job.kept()
    kept.must_be_at(job.request.get("revision", int))
    act(kept)
    job.shelf.keep(job.request.get("draft", str), kept)
    return kept


def keep(job: Job) -> Json:
    return _state(_kept_after(job, lambda kept: kept.change(job.request.get("changes", list))))


def step(job: Job, *, back: bool) -> Json:
    kept = _kept_after(job, partial(Kept.step, back=back))
    return _state(kept) | {"values": kept.values}


def delete(job: Job) -> Json:
    job.kept()
    job.shelf.remove(job.request.get("draft", str))
    return {}


def icons(job: Job) -> Json:
    """Names that are the word come first, then those that have it whole, and the short ones."""
    words = job.request.get("words", str).lower().replace("-", " ").split()[:5]
    stems = [each.removesuffix("s") if len(each) > 3 else each for each in words]
    names = [name for name in ICONS if stems and all(each in name for each in stems)]
    names.sort(key=lambda name: (not {*words, *stems} & {*name.split("-")}, len(name)))
    known = [each for each in job.request.get("names", list) if isinstance(each, str)]
    offered = names[:MOST_ICONS]
    return {"found": offered, "icons": {name: icon(name) for name in (*offered, *known)}}


def paste(job: Job) -> Json:
    draft = job.draft()
    grid, text = job.request.one_of("grid", draft.grids), job.request.get("text", str)
    return asdict(pasting.pasted_into(grid, text, draft.symbols))


def written(job: Job) -> Json:
    """The cards in the rules' own text. With `cells`, after that row has been put into it."""
    rules, request = found(job.draft().rules), job.request
    if "cells" in request.values:
        cells = [*map(str, request.get("cells", list))]
        copy_of = request.get("copy_of", int) if "copy_of" in request.values else None
        rules = written_cards.with_row(rules, request.get("row", int), cells, copy_of)
    return {"rules": rules, "columns": written_cards.COLUMNS, "rows": written_cards.rows_in(rules)}


def check(job: Job) -> Json:
    kept = job.kept()
    report = examine(job.read(kept.draft), add_warnings)
    return {"revision": kept.revision, "findings": findings(report, kept.draft)}


def deck(job: Job) -> Json:
    pack = job.sound_pack().pack
    return {"title": pack.outline.title, "cards": paper_deck.cards_of(pack)}


def save(job: Job) -> Json:
    """Unless the request says `replace`, it only names a pack that this would replace."""
    draft, packs = job.draft(), job.data_dir / PACKS
    name = packing.name_of(draft)
    if not installing.installed_as(name, packs):
        check_for_room(packs)
    elif not job.request.get("replace", bool):
        return {"replaces": title_from(name)}
    with job.sound_files(draft) as report:
        if examine(report).problems:
            raise RefusedError(report.problems[0].cause)
        change = installing.change_for_pack(report, packs)
    installing.carry_out([] if change.changes_nothing else [change], packs)
    return {}


def download(job: Job) -> Json:
    draft = job.draft()
    if job.request.get("workbook", bool):
        name, data = next(iter(packing.files_of(draft).items()))
    else:
        with job.sound_files(draft) as report:
            data = installing.as_one_file(report, report.contents["outline"])
        name = packing.name_of(draft) + folders.ZIP
    return {"name": name, "data": b64encode(data).decode()}


ACTIONS: dict[str, Callable[[Job], Json]] = {
    "shelf": shelf,
    "start": start,
    "open": open_draft,
    "keep": keep,
    "undo": partial(step, back=True),
    "redo": partial(step, back=False),
    "delete": delete,
    "icons": icons,
    "paste": paste,
    "written": written,
    "preview": preview.preview,
    "try": trying.try_out,
    "deck": deck,
    "check": check,
    "games": trying.many_games,
    "save": save,
    "download": download,
}
