import pytest

from hal.boards import BOARDS, DEFAULT_BOARD
from simulator.box import VirtualBox


@pytest.fixture
def box():
    return VirtualBox(DEFAULT_BOARD, sleep=lambda seconds: None)


@pytest.fixture(params=BOARDS)
def any_box(request):
    return VirtualBox(BOARDS[request.param], sleep=lambda seconds: None)
