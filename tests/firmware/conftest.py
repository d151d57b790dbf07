import pytest

from games import BUILT_IN
from tests.support.folders import live_in
from tests.support.packs import DataFolder


@pytest.fixture
def box(tmp_path, capsys):
    return DataFolder(tmp_path / "box", capsys)


@pytest.fixture
def other_box(tmp_path, capsys):
    return DataFolder(tmp_path / "other" / "box", capsys)


@pytest.fixture(scope="session")
def lived_in(tmp_path_factory, request):
    """Its files after a power cut, and what they hold."""
    finished = BUILT_IN if request.config.getoption("--long") else ["rajas"]
    return live_in(tmp_path_factory.mktemp("lived-in"), finished)
