from tests.firmware.phone.rig import Phone


def test_the_records_are_in_the_players_language_with_no_game_on_show(box):
    box.start("rajas")
    box.play_until(lambda run: run.result)
    box.start("rajas")
    box.do(lambda: box.session.translator.choose("de"))
    box.do(box.session.leave)
    phone = Phone(box)
    (title,) = phone.get("/api/records").json["titles"]
    (game,), (waiting,) = title["games"], phone.get("/api/games").json["waiting"]
    assert game["level"] == title["levels"][0]["label"] == waiting["level"] == "mittel"
    assert game["lines"][0].startswith("Runde")
