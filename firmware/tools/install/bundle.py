"""What the Pi needs of this project's folder, as one archive."""

import io
import tarfile
from pathlib import Path

from firmware.errors import UserError

PROJECT = Path(__file__).parents[3]
FILES = "pyproject.toml", "README.md", "LICENSE"
FOLDERS = "deploy", "docs/examples", "firmware", "games", "hal", "simulator"


def bundle(project: Path = PROJECT) -> bytes:
    """A trip through Windows changes modes and line ends, so neither is taken from the disk."""
    if not (project / "deploy/install.sh").exists():
        raise UserError("this needs the project's folder: run './run install' there")
    files = [project / name for name in FILES]
    files += [file for name in FOLDERS for file in sorted((project / name).rglob("*"))]
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w:gz") as tar:
        for file in files:
            name = file.relative_to(project)
            if not file.is_file() or "__pycache__" in name.parts or file.name.startswith("."):
                continue
            data = file.read_bytes()
            if name.parts[0] == "deploy":
                data = data.replace(b"\r\n", b"\n")
            entry = tarfile.TarInfo(name.as_posix())
            entry.size = len(data)
            tar.addfile(entry, io.BytesIO(data))
    return archive.getvalue()
