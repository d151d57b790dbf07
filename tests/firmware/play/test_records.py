import csv
import json

import pytest

from firmware.play import clock
from firmware.play.records import as_csv
from firmware.store import FINISHED, PLAYING, RECORD, SavedGame
from firmware.store.rows import CARD_DATA
from firmware.store.saves import KEPT_WHOLE
from firmware.tools.autoplay import play_on
from games import BUILT_IN
from simulator.testing import Screens
from tests.support.packs import BEEKEEPER, SMUGGLER, write


@pytest.fixture(autouse=True)
def _a_known_day(monkeypatch):
    monkeypatch.setattr("firmware.play.playthrough.today", lambda: "2031-02-03")


def end(screens, outcome):
    return screens.press("menu").choose("End the game", outcome)


def finish(screens, outcome, level="normal", seed=1):
    game = screens.start(str(SMUGGLER), f"level={level}", seed=seed)
    return end(game, outcome).choose("Home")


def next_cards(screens):
    return [screens.advance().play.run.prompt.headline for _ in range(8)]


def test_a_new_box_has_no_records():
    assert "No game has been finished" in Screens().choose("Records").text


def test_wins_and_losses_by_game_and_level():
    screens = Screens()
    for outcome, level in (
        ("I won", "easy"),
        ("I lost", "hard"),
        ("I won", "easy"),
        ("A tie", "hard"),
    ):
        finish(screens, outcome, level)
    assert "Smuggler 2 won, 1 lost, 1 tied" in screens.choose("Records").text
    text = screens.choose("Smuggler").text.replace(":", "")
    assert "easy 2 won, 0 lost hard 0 won, 1 lost, 1 tied" in text


def test_an_undone_ending_leaves_no_record():
    screens = end(Screens(str(SMUGGLER)), "I won").press("back menu")
    assert "No game" in screens.choose("Leave game", "Records").text


def test_the_result_card_offers_the_same_shuffle_again():
    screens = Screens(str(SMUGGLER), "level=hard", seed=None)
    first = next_cards(screens)
    assert next_cards(end(screens, "I lost").choose("Rematch")) == first
    assert screens.play.saved.id == 2


def test_records_offer_a_rematch_of_a_game_whose_steps_and_file_are_gone(tmp_path):
    file = write(tmp_path / "old.csv", SMUGGLER.read_bytes())
    screens = Screens(str(file), seed=77)
    first = next_cards(screens)
    end(screens, "I lost")
    file.unlink()
    for _ in range(KEPT_WHOLE + 1):
        finish(screens, "I won")
    screens.choose("Records", "Old", "Past games", "#1 Lost", "Rematch")
    assert next_cards(screens) == first


def test_a_rematch_asks_before_it_sets_a_game_aside_and_records_bring_that_back():
    screens = finish(Screens(), "I won").start(str(SMUGGLER), seed=5)
    before = screens.advance(3).report
    screens.press("menu").choose("Leave game", "Records", "Smuggler", "Past games", "#1 Won")
    assert screens.choose("Rematch", "Start new").play.saved.seed == 1
    screens.press("menu").choose("Leave game", "Records", "Set aside", "#2 Smuggler")
    screens.choose("Bring back")
    assert screens.report == before


def test_home_reads_no_finished_game():
    screens = finish(Screens(), "I won")
    store, asked = screens.store, []
    games = store.games
    store.games = lambda *standings: asked.extend(standings) or games(*standings)
    screens.do(screens.session.leave)
    assert asked == ["playing"]


def test_results_are_exported_beside_a_running_box(box, tmp_path):
    with box.switched_on() as screens:
        finish(finish(screens, "I won", "easy", seed=-4), "I lost")
        assert box.run("export", tmp_path / "results.csv")[0] == 0
    others = " own_cards=no first_card="
    lines = [
        "id,game,title,level,outcome,summary,seed,options"
        ",your_score,automa_score,margin,personal_best,date,minutes",
        f"1,smuggler,Smuggler,easy,won,0 turns,-4,level=easy{others},,,,,2031-02-03,",
        f"2,smuggler,Smuggler,normal,lost,0 turns,1,level=normal{others},,,,,2031-02-03,",
    ]
    assert (tmp_path / "results.csv").read_text("utf-8").splitlines() == [
        "\ufeff" + lines[0],
        *lines[1:],
    ]
    assert box.run("export")[1].splitlines() == lines


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@A1", "\t=1", "\r\n=1", "a;=1", 'a; "=1'])
@pytest.mark.parametrize("delimiter", ",;")
def test_no_cell_of_the_export_is_a_formula(text, delimiter):
    lines = as_csv([SavedGame(1, text, text, {text: text}, 1, 1, text, "won", text)]).splitlines()
    _, row = csv.reader(lines, delimiter=delimiter)
    assert not [cell for cell in row if cell.lstrip().startswith(tuple("=+-@"))]


@pytest.mark.parametrize(
    "game", [*BUILT_IN, BEEKEEPER], ids=lambda game: getattr(game, "stem", game)
)
def test_a_finished_game_moves_to_another_box_with_every_step(game, box, other_box, tmp_path):
    file = tmp_path / "game.json"
    with box.switched_on(game) as screens:
        play_on(screens.navigator, 1)
        saved, steps, report = (
            screens.play.saved,
            screens.store.steps(screens.play.saved),
            screens.restart().report,
        )
    assert box.run("export", file)[0] == 0
    assert other_box.run("import", file)[0] == 0
    assert "Already here" in other_box.run("import", file)[1]
    with other_box.switched_on() as screens:
        assert (screens.play.saved, screens.store.steps(screens.play.saved), screens.report) == (
            saved,
            steps,
            report,
        )
        assert not screens.press("back").report["over"]


@pytest.fixture
def exported(box, tmp_path):
    pack = write(tmp_path / "smuggler.csv", SMUGGLER.read_bytes())
    with box.switched_on(pack) as screens:
        screens.advance(4)
    pack.unlink()
    assert box.run("export", "--game=smuggler", tmp_path / "game.json")[0] == 0
    return tmp_path / "game.json"


def test_an_imported_game_goes_on_with_the_same_cards(exported, box, other_box):
    reformatted = json.dumps(json.loads(exported.read_text()), indent=2).replace("\n", "\r\n")
    other_box.run("import", write(exported, reformatted.encode("utf-16")))
    with box.switched_on() as here, other_box.switched_on() as there:
        assert next_cards(there) == next_cards(here)


def test_an_import_keeps_the_game_in_progress(exported, other_box):
    with other_box.switched_on(SMUGGLER, seed=9) as screens:
        before = screens.advance(2).report
        assert "already using" in other_box.run("import", exported)[1]
    assert "Game 1 was in progress" in other_box.run("import", exported)[1]
    with other_box.switched_on() as screens:
        screens.press("menu").choose("Leave game", "Records", "Set aside", "#1 Smuggler")
        assert screens.choose("Bring back").report == before


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ('"automabox_game": 1', '"automabox_game": 2, "new": 1', "needs a newer release"),
        ('"automabox_game": 1,', "", "not a game that"),
        ("\n]}", "", "not all of one"),
        ('"seed": 1', '"seed": "x"', "seed must be a whole number"),
        ('"game": "smuggler"', '"game": "rajas"', "cannot be called 'rajas'"),
        ('"pack_format"', '"other"', "not installed here"),
        ('{"level": "normal"', '{"level": "cruel"', "cannot be 'cruel'"),
        ('"count": 3', '"count": 3000000000', "too many cards"),
        ('"start": [1', '"start": [7', "step 0 has been changed"),
        ('"Smuggler"', '"\\ud800"', "not a game that"),
    ],
)
def test_a_bad_file_changes_nothing(right, wrong, cause, exported, other_box):
    status, output = other_box.run(
        "import", write(exported, exported.read_text().replace(right, wrong, 1))
    )
    assert status == 2
    assert cause in output
    assert not other_box.path.exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--game=7"], "there is no game 7"),
        (["--game=smugler"], "did you mean 'smuggler'"),
        (["--game=last", "game.csv"], "written as JSON"),
        (["no/such/folder.csv"], "folder.csv: No such file"),
    ],
)
def test_an_export_that_cannot_be_made(arguments, cause, exported, box):
    status, output = box.run("export", *arguments)
    assert status == 2
    assert cause in output


def scored(screens, *scores, level="easy"):
    saved, store = screens.play.saved, screens.store
    for yours, its in scores:
        ended = saved._replace(level=level, outcome="won" if yours > its else "lost")
        ended = ended._replace(your_score=yours, automa_score=its, margin=yours - its)
        store.add_game(
            ended._replace(date="2031-02-03"), store.card_data(saved), store.steps(saved)
        )
    return screens


def test_each_level_has_its_personal_best_with_both_scores_and_the_date():
    screens = scored(Screens(str(SMUGGLER)), (40, 50), (61, 70), (61, 55), (61, 55))
    scored(screens, (9, 80), level="hard").do(screens.session.leave)
    rows = csv.DictReader(screens.session.records.results_file().decode("utf-8-sig").splitlines())
    assert [[*row.values()][8:13] for row in rows if row["personal_best"]] == [
        ["61", "55", "6", "yes", "2031-02-03"],
        ["9", "80", "-71", "yes", "2031-02-03"],
    ]
    assert "Best: You 61, automa 55" in screens.choose("Records", "Smuggler").read()
    text = screens.choose("Past games", "#4 Won").read()
    assert "personal best" in text
    assert "2031-02-03" in text


def test_a_result_is_deleted_only_after_a_confirmation():
    screens = finish(finish(Screens(), "I won"), "I lost")
    screens.choose("Records", "Smuggler", "Past games", "#1 Won", "Delete").press("draw")
    assert len(screens.session.records.results()) == 2
    screens.choose("#1 Won", "Delete", "Yes, delete it")
    assert "#1" not in screens.text
    assert "0 won, 1 lost" in screens.press("back").text
    screens.choose("Past games", "#2 Lost", "Delete", "Yes, delete it").press("draw back back")
    assert (screens.name, screens.session.records.results()) == ("home", [])
    assert screens.start(str(SMUGGLER)).play.saved.id == 3


def test_a_game_that_was_set_aside_can_be_deleted():
    screens = Screens(str(SMUGGLER)).start(str(SMUGGLER)).press("menu")
    screens.choose("Leave game", "Records", "Set aside", "#1 Smuggler", "Delete", "Yes, delete it")
    records = screens.restart().session.records
    assert ([saved.id for saved in records.waiting()], records.set_aside()) == ([2], [])


@pytest.mark.parametrize(
    ("present", "trusted"),
    [
        ({}, True),
        ({"ON_A_BOARD": ""}, False),
        ({"ON_A_BOARD": "", "SET_BY_NETWORK": ""}, True),
        ({"ON_A_BOARD": "", "BATTERY_CLOCK": "12"}, False),
        ({"ON_A_BOARD": "", "BATTERY_CLOCK": "1900000000"}, True),
    ],
)
def test_a_pi_dates_a_result_only_by_a_clock_that_was_set(present, trusted, tmp_path, monkeypatch):
    monkeypatch.setattr(clock.time, "time", lambda: 1900000003)
    for name in "ON_A_BOARD", "SET_BY_NETWORK", "BATTERY_CLOCK":
        monkeypatch.setattr(clock, name, tmp_path / name)
    for name, text in present.items():
        write(tmp_path / name, text)
    assert bool(clock.today()) == trusted


def test_card_data_is_deleted_with_the_last_game_or_result_that_has_it():
    screens = Screens(str(BEEKEEPER))
    for _ in range(KEPT_WHOLE + 2):
        finish(screens, "I won")
    store = screens.store
    [alone], [result] = store.games(PLAYING), store.games(RECORD)
    shared = {(CARD_DATA, result.card_data)}
    assert store.rows(CARD_DATA).keys() == shared | {(CARD_DATA, alone.card_data)}
    for saved in alone, *store.games(FINISHED):
        store.delete(saved)
        assert store.rows(CARD_DATA).keys() == shared
    store.delete(result)
    assert store.rows(CARD_DATA) == {}


def test_a_game_keeps_the_card_data_that_it_shared_with_a_deleted_one():
    screens = Screens(str(SMUGGLER)).start(str(SMUGGLER))
    store, cards = screens.store, screens.store.card_data(screens.play.saved)
    store.delete(*screens.session.records.set_aside())
    assert store.card_data(screens.play.saved) == cards
