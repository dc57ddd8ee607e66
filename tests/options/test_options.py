import plistlib
import sys

import pytest

from sc_print import OptionError
from sc_print.options.printing import BuildOptions
from sc_print.options.region import usual_paper


@pytest.mark.parametrize(
    ("name", "typed", "value"),
    [
        ("paper", "LETTER", ("letter", 215.9, 279.4)),
        ("paper", "8,5x11in", ("215.9x279.4mm", 215.9, 279.4)),
        ("card", "50 × 70 mm", ("50x70mm", 50, 70)),
        ("ink", "Gray", "grey"),
        ("ink", "color", "colour"),
        ("margin", "0.25in", 6.35),
        ("margin", "1.2 cm", 12),
        ("bleed", "1,5", 1.5),
        ("backs", "long_edge", "long-edge"),
        ("back_offset", "-1,5 2", (-1.5, 2)),
        ("only", "kit, rules", ("rules", "kit")),
        ("only", ["pieces"], ("pieces",)),
    ],
)
def test_values_are_read_as_people_type_them(name, typed, value):
    assert getattr(BuildOptions(**{name: typed}), name) == value


@pytest.mark.parametrize(
    "given",
    [
        {"paper": "a7"},
        {"paper": "0x0"},
        {"card": "10x10mm"},
        {"margin": "nan"},
        {"gap": -1},
        {"bleed": float("inf")},
        {"score_sheets": 2001},
        {"score_sheets": 1.5},
        {"sheets_per_page": 3},
        {"only": ""},
        {"back_offset": "1"},
        {"lang": "klingon"},
        {"papr": "a4"},
    ],
)
def test_a_wrong_value_is_refused_by_name(given):
    with pytest.raises(OptionError, match=next(iter(given))):
        BuildOptions(**given)


@pytest.mark.parametrize(
    ("variables", "paper"),
    [
        ({"LANG": "en_US.UTF-8"}, "letter"),
        ({"LANG": "es_MX"}, "letter"),
        ({"LANG": "cs_CZ.UTF-8"}, "a4"),
        ({"LANG": "en_US.UTF-8", "LC_PAPER": "en_GB.UTF-8"}, "a4"),
        ({}, "a4"),
    ],
)
def test_the_default_paper_follows_the_region(monkeypatch, variables, paper):
    monkeypatch.setattr(sys, "platform", "linux")
    for name in ("LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert usual_paper() == paper


@pytest.mark.parametrize(("setting", "paper"), [("en_US@rg=czzzzz", "a4"), ("fr_CA", "letter")])
def test_a_mac_is_asked_for_its_region(monkeypatch, tmp_path, setting, paper):
    folder = tmp_path / "Library/Preferences"
    folder.mkdir(parents=True)
    (folder / ".GlobalPreferences.plist").write_bytes(plistlib.dumps({"AppleLocale": setting}))
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert usual_paper() == paper


def test_windows_is_asked_for_its_region(monkeypatch):
    from types import SimpleNamespace

    def name_locale(buffer, length):
        buffer.value = "en-US"

    windows = SimpleNamespace(kernel32=SimpleNamespace(GetUserDefaultLocaleName=name_locale))
    monkeypatch.setattr("ctypes.windll", windows, raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert usual_paper() == "letter"
