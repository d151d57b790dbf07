import pytest
from gpiozero.pins.mock import MockFactory


@pytest.fixture
def pins():
    factory = MockFactory()
    factory.reset()
    return factory
