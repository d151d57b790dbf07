"""From a fresh card to shutting down, with real systemd, sshd, sudo, lgpio and usblp."""

import pytest

from hal.protocols import Key
from tests.deploy.emulated_pi.owner import FLAGS

CARD_CONFIG = "/boot/firmware/automabox/config.toml"
STOPS = 4


def test_a_wrong_password_gets_one_line(owner, capfd):
    assert owner.install(*FLAGS, password="not it") == 2
    assert capfd.readouterr().err == "automabox: wrong user or password for pi@emulated\n"


def test_one_command_takes_a_fresh_card_to_a_running_box(owner, capfd):
    status = owner.install(*FLAGS)
    said = capfd.readouterr()
    print(*said)
    assert owner.emulator.boots == 2
    # QEMU's pins have no inputs, so every key reads as held. That must be doctor's only complaint.
    assert [line.split()[1] for line in said.out.splitlines() if line[:4] == "FAIL"] == ["keys"]
    assert (status, "the box is running" in said.err) == (2, True)
    assert "the supply's voltage could not be checked" in said.out
    assert owner.run("systemctl is-active automabox") == "active\n"


def test_a_game_is_played_and_printed_over_usblp(owner):
    owner.start_game("rajas")
    owner.press(*[Key.DRAW] * 5)
    assert len(owner.steps()) > 1
    assert owner.headline() in owner.slip()


def test_the_unit_allows_what_the_phone_page_needs(owner):
    program = (
        "import anyascii, chardet, ifaddr, openpyxl, segno, socket, starlette, uvicorn; "
        "socket.create_server(('127.0.0.1', 8080)); print(ifaddr.get_adapters())"
    )
    assert "127.0.0.1" in owner.run_under_the_unit(program)


def test_every_stop_is_clean(owner):
    for _ in range(STOPS):
        owner.run("systemctl restart automabox")
    assert "Traceback" not in owner.journal()
    assert "Failed with result" not in owner.journal()


@pytest.mark.parametrize(
    ("config", "reason"),
    [("bord = 1", "did you mean 'board'"), ("display.i2c_address = 0x3D", "does not answer")],
)
def test_a_broken_config_on_the_card_does_not_stop_the_box(owner, config, reason):
    owner.run(f"echo '{config}' >{CARD_CONFIG}; systemctl restart automabox")
    assert reason in owner.journal()


def test_the_card_changes_the_board(owner):
    owner.run(f"""echo 'board = "ssd1309"' >{CARD_CONFIG}; systemctl restart automabox""")
    assert "/dev/spidev0.0" in owner.run("ls -l /proc/$(systemctl show -P MainPID automabox)/fd")


def test_shut_down_in_the_menu_powers_the_pi_off(owner):
    owner.run(f"rm {CARD_CONFIG}; systemctl restart automabox")  # back to the bonnet's keys
    owner.shut_down()
    assert owner.emulator.halted.wait(600)
