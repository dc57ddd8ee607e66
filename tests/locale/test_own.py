import json

import pytest

from sc_print import OptionError
from sc_print.drawing.press import Press
from sc_print.inputs.catalogues import starter_text
from sc_print.jobs import find_job
from sc_print.jobs.job import Request
from sc_print.locale import catalogue, languages
from sc_print.options.files import Upload
from sc_print.options.language_file import read_language
from sc_print.options.look import LookOptions
from sc_print.render.pdf import render_pdf
from tests.support.fonts import font_bytes
from tests.support.pdf import page_texts


def own(text):
    return read_language(Upload("mine.json", text if isinstance(text, bytes) else text.encode()))


def with_line(line):
    """A catalogue with this as its third line."""
    return f'{{\n"part.rules": "Rules",\n{line}\n}}'


def test_what_a_catalogue_lacks_is_said_in_the_language_that_it_is_from():
    say = catalogue(own(with_line('"_from": "cs", "part.piece": "Thẻ", "part.sheet": ""')))
    assert [say("part.piece"), say("part.sheet")] == ["Thẻ", "Hrací listy"]
    assert say("picture.score", n=3) == "3 prázdná políčka"
    assert (say("_name"), say.language) == ("mine", "und")


def test_plural_forms_may_be_numbers_and_ranges():
    say = catalogue(
        own(with_line('"picture.score": {"2": "both", "3-10": "few {n}", "other": "{n}"}'))
    )
    assert [say("picture.score", n=n) for n in (1, 2, 10, 11)] == ["1", "both", "few 10", "11"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_notepads_encodings_are_read(encoding):
    assert (
        catalogue(own('{\r\n"part.rules": "قواعد"\r\n}'.encode(encoding)))("part.rules") == "قواعد"
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('"picture.score": "{n.__class__}"', "no value {n.__class__}"),
        ('"picture.score": "{n[0]}"', "no value"),
        ('"picture.score": "{n!r}"', "no value"),
        ('"picture.score": "{n:999999999}"', "no value"),
        ('"picture.score": "{n:{n}}"', "no value"),
        ('"picture.score": "{}"', "no value"),
        ('"picture.score": "{n"', "bracket"),
        ('"picture.score": {"one": "x"}', '"other"'),
        ('"part.piece": "{n}"', "takes no values"),
        ('"part.piece": {"other": "x"}', "does not depend"),
        ('"part.piece": "\\u200b"', "must be text"),
        ('"part.piece": 7', "must be text"),
        ('"part.piece": "\\ud800"', "must be text"),
        ('"part.piece": "' + "x" * 3000 + '"', "shorten"),
        ('"part.rules": "Again"', "already on line 2"),
        ('"_plural": {"one": "(1+)+$"}', "cannot set"),
        ('"_from": "../en"', "must be one of"),
        ('"_code": "x) /y"', "language's code"),
        ('"_glued": "a"', "list of words"),
        ('"_decimal": 1', "one character"),
        ('"part.piece": "x",', "remove that comma"),
        ('"part.piece": "x"\n"part.sheet": "y"', "no comma"),
        ("“part.piece”: “x”", "straight quotes"),
    ],
    ids=lambda value: value[:30],
)
def test_a_wrong_entry_is_refused_at_its_line(line, cause):
    with pytest.raises(OptionError) as refusal:
        own(with_line(line))
    (message,) = refusal.value.messages
    assert (message.file, message.line) == ("mine.json", 3)
    assert cause in message.text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"[" * 100_000, "not a catalogue"),
        (b"[1]", "not a catalogue"),
        (b'{"pieces": []}', "no entry that is printed"),
        (b" " * 1_000_001, "larger than 1 MB"),
        (b"%PDF-1.7", "a PDF, not a catalogue"),
    ],
    ids=range(5),
)
def test_a_file_that_is_no_catalogue_is_refused(content, cause):
    with pytest.raises(OptionError, match=cause):
        own(content)


def test_a_misspelt_key_gets_a_warning_with_the_job():
    (message,) = Press(LookOptions(lang=own(with_line('"part.peice": "x"')))).warnings.messages()
    assert (message.level, message.line, "“part.piece”" in message.text) == ("warning", 3, True)


@pytest.mark.parametrize("base", languages())
def test_a_started_catalogue_is_read_without_a_word(base):
    assert own(starter_text(base)).warnings == []


@pytest.mark.parametrize(
    ("job", "subject"), [("build", ""), ("handout", "nets"), ("classroom", "")]
)
def test_a_job_prints_a_catalogue_in_another_script(job, subject):
    words = {key: "אב גד" for key in json.loads(starter_text("en")) if not key.startswith("_")}
    lang = Upload("hebrew.json", json.dumps(words | {"_code": "he"}).encode())
    options = find_job(job).options(lang=lang, font=Upload("bars.ttf", font_bytes("אבגד")))
    document, *_ = find_job(job).make(Request(options, subject=subject)).documents.values()
    assert document.language == "he"
    assert "אב גד" in page_texts(render_pdf(document))[0]


def test_the_command_starts_a_catalogue_that_prints_and_never_replaces_one(run, tmp_path):
    assert "--lang mine.json" in run("language", "mine").output
    file = tmp_path / "mine.json"
    translated = file.read_text("utf-8").replace(catalogue()("calibration.title"), "Trang thử")
    file.write_text(translated, "utf-8")
    assert run("calibrate", "--lang", "mine.json", "-o", ".").exit_code == 0
    assert "Trang thử" in page_texts(tmp_path / "calibration.pdf")[0]
    assert (run("language", "mine.json").exit_code, file.read_text("utf-8")) == (1, translated)
    assert "cannot be read" in run("calibrate", "--lang", "other.json").output
