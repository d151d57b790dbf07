"""The `automabox` command that the installer leaves on the PATH."""

import pytest

HAND_BACK = [
    "chown -R automabox: /var/lib/automabox",
    "python -I -c from firmware.cli.common import default_data_dir; print(default_data_dir())",
]
PAUSE = ["id -u", "systemctl is-active automabox", "systemctl stop automabox"]
RESUME = [*HAND_BACK, "systemctl start --no-block automabox"]


def test_the_owner_is_asked_for_sudo_only_to_write_to_the_box(installed):
    for words in "pack add a.csv", "pack remove a", "import a.json", "restore a.zip":
        installed.automabox(*words.split(), user_id=1000)
        assert installed.calls[-1] == f"sudo -- /usr/local/bin/automabox {words}"
    for words in "export a.csv", "pack check a.csv", "doctor", "import a --data-dir b", "import -h":
        installed.automabox(*words.split(), user_id=1000)
        assert installed.calls[-1] == f"automabox {words}"


def test_a_pack_is_added_beside_the_running_box_and_handed_to_its_user(installed):
    installed.automabox("pack", "add", "a.csv")
    assert installed.calls == ["id -u", "automabox pack add a.csv", *HAND_BACK]


@pytest.mark.parametrize(("fail", "status"), [("", 0), ("automabox import", 1)])
def test_an_import_pauses_the_box_and_always_starts_it_again(installed, fail, status):
    assert installed.automabox("import", "a.json", fail=fail).returncode == status
    assert installed.calls == [*PAUSE, "automabox import a.json", *RESUME]


def test_doctor_runs_as_the_box_does_and_leaves_a_stopped_box_stopped(installed):
    as_the_box = "runuser -u automabox -- /opt/automabox/current/bin/automabox doctor"
    installed.automabox("doctor")
    assert installed.calls == [*PAUSE, as_the_box, *RESUME]
    installed.automabox("doctor", service="inactive")
    assert installed.calls == [*PAUSE[:2], as_the_box, *HAND_BACK]
