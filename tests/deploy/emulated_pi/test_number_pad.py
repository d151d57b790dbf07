"""A round from QEMU's USB keyboard, through the kernel, udev, evdev and the real unit."""

from hal.protocols import Digit, Key
from simulator.testing import Screens
from tests.deploy.emulated_pi.owner import FLAGS

GAME = "rajas"
IS_THE_BOXS = "ls -l /proc/$(systemctl show -P MainPID automabox)/fd | grep -q /dev/input/event"
GRAB = "python3 -c 'import evdev; evdev.InputDevice(evdev.list_devices()[0]).grab()' 2>&1 || :"


def first_round():
    """Enter and 0 in turn, with one objection by its digit; and the step that they lead to."""
    screens, keys = Screens(GAME), []
    while screens.play.game.rounds(screens.play.run.table) < 2:
        objects = screens.play.run.prompt.topic == "place" and Digit.ONE not in keys
        keys.append(Digit.ONE if objects else (Key.DRAW, Digit.ZERO)[len(keys) % 2])
        screens.navigator.press(keys[-1])
    return keys, screens.play.step


def plug_in(owner):
    owner.emulator.plug_in_the_keyboard()
    owner.run(f"timeout 120 sh -c 'until {IS_THE_BOXS}; do sleep 1; done'; sleep 1")


def test_it_is_installed_with_a_sudo_password(owner, capfd):
    assert "password is required" in owner.run("runuser -u pi -- sudo -k -n true 2>&1 || :")
    owner.install(*FLAGS)
    said = capfd.readouterr().out
    print(said)
    assert [line.split()[1] for line in said.splitlines() if line[:4] == "FAIL"] == ["keys"]
    assert owner.run("systemctl is-active automabox") == "active\n"
    owner.start_game(GAME)


def test_a_pad_is_found_when_it_is_plugged_in_and_kept_from_the_console(owner):
    plug_in(owner)
    assert "Device or resource busy" in owner.run(GRAB)


def test_a_round_is_played_with_num_lock_on_and_off(owner):
    keys, last_step = first_round()
    owner.type(*keys[: len(keys) // 2])
    owner.emulator.move_key("num_lock", True, False)
    owner.type(*keys[len(keys) // 2 :])
    print(*keys)
    assert len(owner.steps()) == 1 + last_step


def test_pulling_it_out_in_mid_press_loses_nothing(owner):
    before = owner.steps()
    owner.emulator.move_key("kp_9", True)
    owner.run("sleep 1")
    owner.emulator.pull_out_the_keyboard()
    owner.run(f"timeout 120 sh -c 'while {IS_THE_BOXS}; do sleep 1; done'")
    assert owner.steps() == before
    plug_in(owner)
    owner.type(*[Key.DRAW] * 3)
    assert len(owner.steps()) > len(before)
    assert "Traceback" not in owner.journal()


def test_the_unit_allows_what_the_voice_needs(owner):
    """The emulator has no loudspeaker, so aplay plays to ALSA's null device."""
    program = (
        "from hal import pi, protocols; s = pi.speaker(protocols.VoiceSettings(speaker='null')); "
        "s.listen(lambda trouble: print('Trouble:', trouble)); s.say(['Hello'], 'en'); s.settle()"
    )
    assert "Trouble: None" in owner.run_under_the_unit(program)
