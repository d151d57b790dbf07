import os
import stat

import pytest

from firmware.errors import UserError
from firmware.files import read_text, write_whole

TEXT = "name = “Café”\nprice = 5 €\n"


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_way_of_saving_reads_the_same(tmp_path, encoding, ending):
    file = tmp_path / "saved.txt"
    file.write_bytes(TEXT.replace("\n", ending).encode(encoding))
    assert read_text(file, 1024)[0] == TEXT


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"x" * 2049, "too large; the limit is 2 KB"),
        (b"PK\x03\x04\x14\x00\x00\x00\x08\x00", "not a text file"),
        (b"\xff\xfea\x00b", "not a text file"),
    ],
)
def test_a_refusal_names_the_file_and_the_cause(tmp_path, data, cause):
    file = tmp_path / "saved.txt"
    file.write_bytes(data)
    with pytest.raises(UserError, match=f"saved.txt: {cause}"):
        read_text(file, 2048)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(UserError, match=r"absent\.txt: cannot read it: No such file"):
        read_text(tmp_path / "absent.txt", 10)


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot sync a folder")
def test_the_file_is_synced_before_its_rename_and_the_folder_after(tmp_path, monkeypatch):
    file, synced = tmp_path / "file", []
    file.write_bytes(b"old")

    def fsync(descriptor):
        synced.append((stat.S_ISDIR(os.fstat(descriptor).st_mode), file.read_bytes()))

    monkeypatch.setattr(os, "fsync", fsync)
    write_whole(file, b"new")
    assert synced == [(False, b"old"), (True, b"new")]
    assert list(tmp_path.iterdir()) == [file]
