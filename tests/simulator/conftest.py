import pytest

from hal.boards import BOARDS
from simulator.box import VirtualBox


@pytest.fixture(params=BOARDS)
def box(request):
    return VirtualBox(BOARDS[request.param], sleep=lambda seconds: None)
