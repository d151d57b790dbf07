"""The parts that are plugged in and need no config: a number pad or a pedal, and a speaker."""

import os
from collections.abc import Iterator
from contextlib import closing
from importlib.util import find_spec

from firmware.config import Config
from firmware.tools.doctor.findings import Finding, failed, noted, passed
from firmware.tools.doctor.machine import Machine
from firmware.tools.doctor.system import INSTALL_AGAIN
from hal import pi
from hal.protocols import NoEngineError, SpeechError, VoiceSettings
from hal.usb_keys import plugged_in

TEST_WORDS = "This is Automa Box."


def check(machine: Machine, config: Config) -> Iterator[Finding]:
    yield _pad(machine, config)
    yield _speaker(machine, config.voice)


def _pad(machine: Machine, config: Config) -> Finding:
    if not (found := plugged_in(machine.path(pi.INPUTS))):
        return passed("pad", "no number pad or pedal is plugged in")
    names = ", ".join(dict.fromkeys("".join(filter(str.isprintable, n)) for n in found.values()))
    if not config.usb_keys:
        return noted("pad", f"{names} is left to the console", "remove usb_keys from the config")
    if not find_spec("evdev"):
        return failed("pad", "evdev is missing", INSTALL_AGAIN)
    if not all(os.access(machine.path(f"/dev/input/{node}"), os.R_OK) for node in found):
        fix = f"run 'sudo usermod -aG input {machine.box_user}', and reboot"
        return failed("pad", f"{names} cannot be read", fix)
    return passed("pad", f"{names}; Settings > Test the box shows its keys")


def _speaker(machine: Machine, settings: VoiceSettings) -> Finding:
    troubles: list[SpeechError | None] = []
    with closing(machine.speaker(settings)) as speaker:
        try:
            speaker.check()
        except NoEngineError:
            pass  # saying something brings it up again
        except SpeechError as error:
            return passed("speaker", f"{error}, so the box has no voice")
        speaker.listen(troubles.append)
        speaker.say([TEST_WORDS], "en")
        speaker.settle()
    if isinstance(troubles[0], NoEngineError):
        is_own = settings.program or settings.engine == "piper"
        fix = "check the paths below [voice] in the config" if is_own else INSTALL_AGAIN
        return failed("speaker", str(troubles[0]), fix)
    if troubles[0]:
        fix = f"see that {machine.box_user} is in the 'audio' group, and that 'aplay -l' lists it"
        return failed("speaker", str(troubles[0]), fix)
    fix = "if you heard nothing, raise its volume with 'alsamixer', where F6 chooses the speaker"
    return noted("speaker", f'it was sent "{TEST_WORDS}", but a speaker cannot answer', fix)
