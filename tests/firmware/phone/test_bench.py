from firmware.tools.bench import phones


def test_each_figure_is_measured(tmp_path, monkeypatch):
    monkeypatch.setattr(phones, "PRESSES_FOR_MEMORY", 2)
    figures = list(phones.figures(tmp_path, moves=3))
    assert [each.limit for each in figures if each.value] == [1.3, 5, 20][: len(figures)]
