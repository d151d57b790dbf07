"""Will the saves be there after the plug is pulled?"""

import os
import shutil
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from firmware import paths
from firmware.errors import UserError
from firmware.store import PLAYING, Store
from firmware.tools.doctor.findings import Finding, failed, noted, passed
from firmware.tools.doctor.machine import Machine
from games.kit import counted

MEGABYTE = 1 << 20
LEAST_FREE = 20 * MEGABYTE
IN_MEMORY = ("tmpfs", "ramfs")
FAT = ("vfat", "exfat", "msdos")
BACK_TO_USUAL = "remove data_dir from the config, or point it at an ext4 partition"


def check(machine: Machine, data_dir: Path) -> Iterator[Finding]:
    data_dir = data_dir.resolve()
    folder = machine.path(data_dir)
    nearest = next(each for each in (folder, *folder.parents) if os.path.isdir(each))  # noqa: PTH112
    free = shutil.disk_usage(nearest).free
    problems = [*_file_system(machine, data_dir), *_permission(machine, data_dir, nearest)]
    if free < LEAST_FREE:
        fix = "make room, as with 'sudo apt clean'; a running box then saves its backlog"
        problems.append(failed("storage", f"only {free // MEGABYTE} MB is free", fix))
    yield from problems or [passed("storage", f"{data_dir}, with {free // MEGABYTE:,} MB free")]
    yield _saves(folder)


def _file_system(machine: Machine, data_dir: Path) -> Iterator[Finding]:
    kind, options = _mount_of(machine, data_dir)
    if kind == "overlay":
        fix = "switch it off in 'sudo raspi-config' (Performance Options), and reboot"
        yield failed("storage", "the overlay file system loses every save at power-off", fix)
    elif kind in IN_MEMORY:
        yield failed("storage", f"{data_dir} is in memory, and lost at power-off", BACK_TO_USUAL)
    elif kind in FAT:
        yield failed("storage", f"{data_dir} is on FAT, which power cuts corrupt", BACK_TO_USUAL)
    if "ro" in options:
        fix = "reboot; if it stays so, the card is failing: copy the saves to a new one"
        yield failed("storage", f"{data_dir} is on a read-only file system", fix)


def _mount_of(machine: Machine, path: Path) -> tuple[str, list[str]]:
    """Of the mounts that hold `path`, the deepest counts, and of those the latest."""
    found: tuple[str, list[str]] = "", []
    depth = 0
    for line in machine.read("/proc/mounts").splitlines():
        _, where, kind, options, *_ = line.split()
        point = Path(where.replace("\\040", " "))
        if path.is_relative_to(point) and len(point.parts) >= depth:
            found, depth = (kind, options.split(",")), len(point.parts)
    return found


def _permission(machine: Machine, data_dir: Path, nearest: Path) -> Iterator[Finding]:
    if not machine.is_installed:
        if not os.access(nearest, os.W_OK):
            yield failed("storage", f"{data_dir} cannot be written", "choose another data_dir")
        return
    allowed = [paths.DATA_DIR, *map(Path, machine.service("ReadWritePaths").split())]
    if not any(data_dir.is_relative_to(each) for each in allowed):
        fix = f"run 'sudo systemctl edit automabox', and add [Service] ReadWritePaths={data_dir}"
        yield failed("storage", f"the service may not write to {data_dir}", fix)
    files = [nearest, *nearest.glob("automabox*.db*")]
    if {str(file.stat().st_uid) for file in files} != {machine.ask(["id", "-u", paths.USER])}:
        fix = f"sudo mkdir -p {data_dir}; sudo chown -R {paths.USER}: {data_dir}"
        yield failed("storage", f"the saves do not belong to the user '{paths.USER}'", fix)


def _saves(folder: Path) -> Finding:
    try:
        with closing(Store.snapshot(folder)) as store:
            waiting, news = store.games(PLAYING), store.news
    except (UserError, OSError) as error:
        fix = "upgrade the box if they are from a newer release; else see to their permissions"
        return failed("saves", str(error), fix)
    if news:
        return noted("saves", " ".join(news), "start the box, which mends them and says so")
    return passed("saves", f"{counted(len(waiting), 'game')} in progress")
