import json
import re
from pathlib import Path

import pytest

import sc_print.studio
from sc_print import build
from sc_print.jobs.handout import handout_kinds
from sc_print.locale import catalogue, languages
from sc_print.messages import warning
from sc_print.options import Option, values
from sc_print.options.printing import BuildOptions
from sc_print.studio import cache
from sc_print.studio.wording import messages_json
from tests.studio.talking import codes
from tests.support.pdf import page_sizes, page_texts


def fields(page, form="game"):
    return {field["name"]: field for field in page.ask("setup")["forms"][form]}


@pytest.mark.parametrize("deck", ["classic", "garden.yaml"])
def test_the_downloads_are_the_very_files_of_build(studio, deck_file, deck):
    options = {"paper": "letter", "card": "poker", "backs": "long-edge", "lang": "cs", "gap": "0,5"}
    page = studio(deck)
    preview = page.preview(**options)
    written = {file.path.name: file for file in build(deck, "out", **options).files}
    assert {d["name"]: len(d["pages"]) for d in preview["documents"]} == {
        name: file.pages for name, file in written.items()
    }
    assert [
        n for n, file in written.items() if page.pdf(preview, n) != file.path.read_bytes()
    ] == []


def test_a_changed_bundled_deck_still_speaks_the_language_of_its_pages(studio):
    page = studio()
    page.draw("XXXXXXXXX", name="Dlouhán")
    text = " ".join(page_texts(page.pdf(page.preview(lang="cs"), "piece-cards.pdf")))
    assert "Druhá šance" in text and "Dlouhán" in text and "Zigzag" not in text


def test_a_page_shows_a_name_as_text(studio):
    page = studio()
    page.deck["name"] = "<script>a</script>"
    preview = page.preview()
    picture = page.fetch(f"printouts/{preview['id']}/rules.pdf/1.svg").text
    assert "&lt;script&gt;" in picture and "<script" not in picture
    assert page.fetch(f"printouts/{preview['id']}/rules.pdf/2.svg").status_code == 404


def test_each_wrong_option_is_answered_at_its_field(studio):
    answer = studio().preview(margin="wide", score_sheets="0", card="poker")
    assert answer["refused"] and answer["fields"].keys() == {"margin", "score_sheets"}


def test_a_card_that_cannot_fit_is_refused_with_the_reason(studio):
    assert codes(studio().preview(card="300x300"))[0].startswith("card-")


def test_a_new_option_shows_up_by_itself(studio, monkeypatch):
    option = Option(values.choice("matt", "gloss"), "matt", "The coating.")
    option.name = "card_finish"
    monkeypatch.setattr(BuildOptions, option.name, option, raising=False)
    page = studio()
    found = fields(page)
    assert {o.name for o in BuildOptions.declared()} - found.keys() == {"only", "theme"}
    new = found["card_finish"]
    assert (new["label"], new["help"], new["default"]) == ("Card finish", "The coating.", "matt")
    assert [choice["label"] for choice in new["choices"]] == ["Matt", "Gloss"]
    assert "card_finish" in page.preview(card_finish="fur")["fields"]


def test_personal_settings_are_the_defaults(studio, monkeypatch):
    monkeypatch.setenv("SC_PRINT_PAPER", "Letter")
    monkeypatch.setenv("SC_PRINT_BACK_OFFSET", "1.5 -1")
    page = studio()
    assert [fields(page)[name]["default"] for name in ("paper", "back_offset")] == [
        "letter",
        ["1.5", "-1"],
    ]
    assert page_sizes(page.pdf(page.preview(), "rules.pdf")) == [(215.9, 279.4)]
    assert page_sizes(page.pdf(page.preview(paper="a4"), "rules.pdf")) == [(210, 297)]


@pytest.mark.parametrize("kind", [kind.name for kind in handout_kinds()])
def test_a_handout_is_the_file_of_the_command_with_the_seed_that_was_picked(studio, run, kind):
    page = studio()
    assert kind in [card["name"] for card in page.ask("setup")["handouts"]]
    assert page.fetch(f"samples/{kind}.svg").text.startswith("<svg")
    preview = page.preview(kind, level="2")
    run("handout", kind, "--level", 2, "--seed", preview["seed"], "-o", "out")
    downloads = {d["name"]: page.pdf(preview, d["name"]) for d in preview["documents"]}
    assert downloads == {path.name: path.read_bytes() for path in Path("out").iterdir()}


def test_a_catalogue_of_ones_own_is_an_added_file(studio):
    page = studio()
    content = json.dumps({"bundled.Second Chance": "Dua ŝanco"}).encode()
    added = page.fetch("added?name=eo.json", data=content).json["added"]
    assert "Dua ŝanco" in page_texts(page.pdf(page.preview(lang_file=[added]), "rules.pdf"))[0]
    lost = studio().preview(lang_file=[added])
    assert (lost["missing"], codes(lost)) == ([added["id"]], ["studio-added-gone"])


def test_the_form_is_told_the_card_that_a_box_implies(studio):
    assert studio("junior").preview(boxed=True)["implied"]["card"] == "poker"


def test_the_form_is_told_the_backs_that_a_box_implies(studio):
    page = studio("junior")
    assert page.preview()["implied"]["backs"] == "none"
    assert page.preview(boxed=True)["implied"]["backs"] == "long-edge"
    assert "backs" not in page.preview(boxed=True, backs="none")["implied"]


def test_only_ones_own_words_are_to_be_shortened(studio):
    page = studio()
    page.deck["name"] = "Garden party"
    said = {}
    for text in ("Garden party", "Second Chance reference"):
        with page.client.application.test_request_context(json={"deck": page.deck}):
            (said[text],) = messages_json([warning("text-cut", text=text)])
    assert ["shorten" in message["text"] for message in said.values()] == [True, False]


@pytest.mark.parametrize("language", languages())
def test_the_pages_own_wording_of_a_message_needs_no_other_values(language):
    entries = catalogue(language).entries
    own = [key for key in entries if key.startswith("studio.message.")]
    assert own
    for key in own:
        usual = catalogue().entries[key.removeprefix("studio.")]
        wanted, given = (set(re.findall(r"{(\w+)", str(e))) for e in (entries[key], usual))
        assert wanted <= given, key


def test_old_previews_make_room_but_not_for_those_of_another_job(studio, deck_file):
    page = studio(deck_file.name)
    handout, *games = page.preview("symmetry"), *(page.preview() for _ in range(9))
    assert page.fetch(f"printouts/{games[0]['id']}/kit.pdf").status_code == 404
    kept = [page.ask(f"printouts/{each['id']}")["kept"] for each in (games[0], games[-1])]
    assert kept == [False, True]
    assert page.pdf(handout, "symmetry-level-1.pdf").startswith(b"%PDF")


@pytest.mark.parametrize("language", languages())
def test_the_catalogue_has_every_word_that_the_page_asks_for(language):
    scripts = Path(sc_print.studio.__file__).parent.rglob("*.js")
    source = "".join(path.read_text("utf-8") for path in scripts)
    keys = set(re.findall(r'\b(?:t|action|heading|mend|step|turn)\(\s*"([\w.-]+)"', source))
    assert len(keys) > 80
    assert {key for key in keys if f"studio.{key}" not in catalogue(language).entries} == set()


def test_a_reprint_and_one_side_download_under_names_of_their_own(studio):
    page = studio("junior")
    names = [
        page.preview(**options)["documents"][0]["download"]
        for options in ({}, {"cards": "1"}, {"sides": "backs"})
    ]
    assert names == ["kit.pdf", "reprint.pdf", "kit-backs.pdf"]


def test_long_previews_make_room_sooner(studio, deck_file, monkeypatch):
    monkeypatch.setattr(cache, "_MOST_PAGES", 5)
    page = studio(deck_file.name)
    previews = [page.preview() for _ in range(3)]
    assert [page.ask(f"printouts/{each['id']}")["kept"] for each in previews] == [False, True, True]


def test_the_pages_that_need_card_are_those_of_the_box_and_the_cards(studio):
    kit, *others = studio("junior").preview(boxed=True, backs="none")["documents"]
    paper = sum(len(d["pages"]) for d in others if d["name"] in ("leaflet.pdf", "pad.pdf"))
    assert paper and kit["stiffPages"] == len(kit["pages"]) - paper
