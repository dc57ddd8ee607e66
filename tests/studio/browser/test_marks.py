import json

from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.studio.browser.acting import (
    choose_file,
    download,
    expect_preview,
    open_handout,
    press,
    serious_findings,
)
from tests.studio.browser.test_views import OVERFLOWING
from tests.support.pdf import page_texts


def test_marks_are_clicked_in_survive_a_reload_and_travel_in_the_workbook(visit, run, tmp_path):
    page = visit()
    page.on("dialog", lambda asking: asking.accept())
    open_handout(page, "Shape week")
    press(page, "Enter names")
    choose_file(page, "Open a list or a spreadsheet", ("4b.csv", b"Ada Sample\nBen Lee\nCy Roy"))
    expect(page.get_by_label("Name of pupil 3")).to_have_value("Cy Roy")
    press(page, "Done")
    expect_preview(page)
    paper = f"{page.locator('.page').count()} sheets of paper. To save up to half"
    expect(page.locator(".tip.paper-count")).to_contain_text(paper)
    expect(page.locator(".tip.paper-count b").first).to_have_text("Print on both sides")
    press(page, "Enter the check’s marks")
    page.get_by_label("Ada Sample, question 2: wrong").check()
    for key in ("ArrowRight", "ArrowDown", "Space"):
        page.keyboard.press(key)
    page.get_by_label("Cy Roy was absent").check()
    expect(page.locator("tfoot .total").nth(1)).to_have_text("1")
    assert serious_findings(page) == []

    page.reload()
    expect_preview(page)
    assert (serious_findings(page), page.evaluate(OVERFLOWING)) == ([], [])
    assert "Ada" not in page.evaluate("JSON.stringify(localStorage)")
    (book := tmp_path / "marks.xlsx").write_bytes(download(page, "Download marks.xlsx")[1])
    pupils = json.loads(run("lessons", "--marks", book, "-o", "out", "--json").stdout)["pupils"]
    assert [pupil["kinds"] for pupil in pupils] == [["symmetry"], ["complete"], []]
    for label in ("What to teach again", "Pupils’ sheets", "Answer key"):
        page.get_by_role("radio", name=label).check()
        name, pdf = download(page)
        assert pdf == (tmp_path / "out" / name.replace("up-", "up/")).read_bytes()

    # The week's own button leads back to the same marks.
    press(page, "All handouts")
    open_handout(page, "Shape week")
    press(page, "Enter the check’s marks")
    expect(page.get_by_label("Ben Lee, question 3: wrong")).to_be_checked()
    press(page, "Done")

    filled = load_workbook(book)
    filled.worksheets[0]["B2"] = "maybe"
    filled.save(book)
    choose_file(page, "Open a filled workbook", book)
    expect(page.locator(".panel .notice.error")).to_contain_text("B2")
    filled.worksheets[0]["B2"], filled.worksheets[0]["A5"] = "✗", "Dee New"
    filled.save(book)
    choose_file(page, "Open a filled workbook", book)
    expect(page.locator(".preview .notice")).to_contain_text("Dee New")
    expect(page.get_by_label("Week").get_by_role("option")).to_have_count(2)
    page.get_by_role("radio", name="What to teach again").check()
    assert "Missed nothing Dee New" in page_texts(download(page)[1])[0]
