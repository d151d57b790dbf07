import pytest

from tests.support.packs import DataFolder


@pytest.fixture
def box(tmp_path, capsys):
    return DataFolder(tmp_path / "box", capsys)


@pytest.fixture
def other_box(tmp_path, capsys):
    return DataFolder(tmp_path / "other" / "box", capsys)
