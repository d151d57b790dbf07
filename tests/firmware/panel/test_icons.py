from fonticon_mdi7 import MDI7

from firmware.panel import icons


def test_the_names_and_the_font_are_those_that_the_package_gives():
    names = [name for name in vars(MDI7) if not name.startswith("_")]
    for name in [*names[::20], names[-1]]:
        assert icons.glyph(name.replace("_", "-")) == vars(MDI7)[name][-1]
    assert str(icons.font_file()) == MDI7.__font_file__


def test_any_other_text_is_no_icon():
    assert not any(map(icons.exists, ["", "sta", "__font_file__", "no-such-icon", "star\n"]))
