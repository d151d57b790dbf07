import pytest

from tests.firmware.phone.rig import Phone, RunningBox
from tests.support import toy


@pytest.fixture
def boxes(tmp_path):
    """Starts boxes, and afterwards stops them and sees that none has logged a bug."""
    running = []

    def start(name="box", **how):
        running.append(RunningBox(tmp_path / name, **how))
        return running[-1]

    yield start
    for each in running:
        each.close()
    assert not [log.read_text() for log in tmp_path.glob("*/errors.log")]


@pytest.fixture
def box(boxes):
    return boxes()


@pytest.fixture
def phone(box):
    """Paired, with the toy game on show."""
    box.start(toy.GAME)
    return Phone(box)
