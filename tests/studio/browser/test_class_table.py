import json
import re
from itertools import pairwise

from playwright.sync_api import expect

from tests.studio.browser.acting import (
    choose_file,
    download,
    open_handout,
    press,
    serious_findings,
)
from tests.studio.browser.test_views import OVERFLOWING
from tests.support.pdf import page_texts

OPEN = "Open a list or a spreadsheet"


def expect_names(page, *names):
    fields = page.locator(".pupils .name input")
    expect(fields).to_have_count(len(names))
    for place, name in enumerate(names):
        expect(fields.nth(place)).to_have_value(name)


def set_level(page, who, level):
    group = page.get_by_role("radiogroup", name=f"Level: {who}")
    group.get_by_role("radio", name=str(level)).check()


def test_a_class_is_set_by_clicks_and_prints_as_the_command_does(visit, run, tmp_path):
    page = visit()
    press(page, "Handouts")
    press(page, "Enter names")
    page.keyboard.type("Novak\n")
    page.keyboard.insert_text("Name\tLevel\nBen Okafor\t2\nCara Lee\t\nDev Rao\t\n")
    expect_names(page, "Novak", "Ben Okafor", "Cara Lee", "Dev Rao")
    page.get_by_label("Name of pupil 1").fill("Novak, Ada")
    page.get_by_label("Own language: Novak, Ada").select_option("cs")
    page.get_by_label("Tick: Ben Okafor").check()
    page.get_by_label("Tick: Dev Rao").click(modifiers=["Shift"])
    page.get_by_label("Tick: Ben Okafor").uncheck()
    set_level(page, "all ticked pupils", 3)
    page.get_by_label("Large print: Ben Okafor").check()
    press(page, "Remove the ticked pupils")
    expect_names(page, "Novak, Ada", "Ben Okafor")
    page.keyboard.press("Control+z")
    name, csv = download(page, "Download as CSV")
    assert csv.decode("utf-8-sig").replace('"', "").splitlines() == [
        "Name,Level,Language,Large print",
        "Novak, Ada,,cs,",
        "Ben Okafor,2,,x",
        "Cara Lee,3,,",
        "Dev Rao,3,,",
    ]
    (tmp_path / name).write_bytes(csv)
    press(page, "Done")

    page.reload()
    open_handout(page, "Move the shape")
    page.get_by_label("Shapes from a deck").select_option(label="The deck in the studio")
    page.get_by_label("Rotations").uncheck()
    page.get_by_role("radio", name="Class key").check()
    pdf_name, pdf = download(page)
    chosen = ["--deck", "classic", "--moves", "reflect,translate", "--seed"]
    seed = page.get_by_label("Seed").input_value()
    run("handout", "transform", *chosen, seed, "--names", tmp_path / name, "-o", tmp_path / "out")
    assert pdf == (tmp_path / "out" / pdf_name).read_bytes()

    assert "Okafor" not in page.evaluate("JSON.stringify([localStorage, history.state])")


def test_an_opened_list_shows_its_warnings_and_a_column_is_for_one_list(visit):
    page = visit("junior")
    open_handout(page, "Play with a class")
    press(page, "Enter names")
    choose_file(page, OPEN, ("a.csv", b"Name,Pet,Level\nAda Novak,Rex,B2\nBen Okafor,Tom,1\n"))
    expect_names(page, "Ada Novak", "Ben Okafor")
    expect(page.locator(".class-messages")).to_contain_text(re.compile("line 2.*B2"))
    page.get_by_label("Column of names").fill("2")
    expect_names(page, "Rex", "Tom")
    choose_file(page, OPEN, ("b.csv", b"Name,Town,Language\nCara Lee,Leeds,eo.json\n"))
    expect_names(page, "Cara Lee")
    page.get_by_text("A language that is not listed").click()
    choose_file(page, "Add a translation", ("eo.json", b"{\n,"))
    expect(page.locator("dialog .notice.error")).to_contain_text("eo.json, line 2")
    choose_file(
        page, "Add a translation", ("eo.json", json.dumps({"handout.name": "Nomo"}).encode())
    )
    expect(page.get_by_label("Own language: Cara Lee")).to_have_value("eo.json")
    choose_file(page, OPEN, ("c.txt", b""))
    expect(page.locator("dialog .notice.error")).to_contain_text("c.txt")
    expect_names(page, "Cara Lee")
    press(page, "Done")
    expect(page.locator(".class-summary")).to_contain_text("Cara Lee")
    expect(page.get_by_label("Number of pupils")).to_be_hidden()
    assert "Cara Lee" in page_texts(download(page)[1])[0]
    page.get_by_role("radio", name="Teacher’s page").check()
    assert "--names b.csv" in page_texts(download(page)[1])[-1]
    page.get_by_label("Print for this class").uncheck()
    assert "--pupils 30" in page_texts(download(page)[1])[-1]


def test_the_released_studios_names_are_taken_up_and_the_table_is_accessible(visit):
    page = visit(size=(768, 1024), locale="cs")
    names = json.dumps("ليلى حداد\n李明\nआरव शर्मा\n")
    page.evaluate("(names) => sessionStorage.setItem('sc-print pupils', names)", names)
    press(page, "Do školy")
    press(page, "Upravit třídu")
    expect_names(page, "ليلى حداد", "李明", "आरव शर्मा")
    page.get_by_label("Vybrat: 李明").check()
    page.get_by_text("Jazyk, který není v nabídce").click()
    assert (serious_findings(page), page.evaluate(OVERFLOWING)) == ([], [])


def asks_before_closing(page):
    return not page.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))")


def test_typed_text_is_read_as_a_file_and_an_edited_class_is_not_lost(visit):
    page = visit(size=(911, 512))
    press(page, "Handouts")
    press(page, "Enter names")
    assert not asks_before_closing(page)
    page.keyboard.type("Ada, Ben, Cleo\n")
    expect_names(page, "Ada", "Ben", "Cleo")
    page.keyboard.insert_text("Name\tLevel\nben\t2\nDan\tB2\nDan\t\nAda\t\n")
    expect_names(page, "Ada", "Ben", "Cleo", "Dan", "Dan")
    expect(page.get_by_role("dialog")).to_contain_text("not added again: ben; Ada")
    expect(page.get_by_role("radiogroup", name="Level: Ben").get_by_label("2")).to_be_checked()
    parts = (".class-messages", ".class-main .scroller", ".class-entry", ".class-foot")
    boxes = [page.locator(part).bounding_box() for part in parts]
    assert all(upper["y"] + upper["height"] <= lower["y"] for upper, lower in pairwise(boxes))
    page.keyboard.type("Cleo\n")
    expect(page.get_by_role("dialog")).to_contain_text("not added again: Cleo")
    press(page, "Add them all the same")
    expect_names(page, "Ada", "Ben", "Cleo", "Dan", "Dan", "Cleo")

    assert asks_before_closing(page)
    for step in (lambda: None, lambda: press(page, "Done")):
        step()
        with page.expect_download() as started:
            page.keyboard.press("Control+s")
        assert started.value.suggested_filename == "class.csv"
    assert not asks_before_closing(page)
