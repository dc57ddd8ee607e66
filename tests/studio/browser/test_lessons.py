from playwright.sync_api import expect

from tests.studio.browser.acting import (
    choose_file,
    download,
    expect_preview,
    press,
    serious_findings,
)
from tests.studio.browser.test_views import OVERFLOWING
from tests.support.fonts import font_with
from tests.support.pdf import page_texts

PLAN = """\
name: Our week
lessons:
  - title: Mirrors
    sheets:
      - {kind: symmetry, deck: garden.yaml}
      - enlarge
"""


def test_a_plan_of_ones_own_has_errors_by_line_and_prints_as_the_command_does(
    visit, run, deck_file, tmp_path
):
    page = visit()
    press(page, "Handouts")
    expect(page.get_by_role("button", name="Shape week")).to_contain_text("5 lessons")
    page.get_by_role("button", name="Your own plan").click()
    name, text = download(page, "Shape week")
    assert name == "shape-week.yaml" and b"lessons:" in text
    assert (serious_findings(page), page.evaluate(OVERFLOWING)) == ([], [])

    problems = page.locator(".preview .notice.error")
    choose_file(page, "Add a plan file", ("ours.yaml", PLAN.replace("enlarge", "enlrge").encode()))
    # The deck is in the studio's folder, but a plan from the page cannot have it read.
    expect(problems).to_contain_text(["ours.yaml, line 5", "ours.yaml, line 6"])
    expect(problems.first).to_contain_text("add that file under the plan")
    (plan := tmp_path / "ours.yaml").write_text(PLAN)
    choose_file(page, "Add a plan file", plan)
    expect(problems).to_have_count(1)
    choose_file(page, "Add a deck file", deck_file)
    expect(problems).to_have_count(0)

    (names := tmp_path / "4b.csv").write_text("Name,Level\nAda Novak,2\nBen Okafor,\n")
    press(page, "Enter names")
    choose_file(page, "Open a list or a spreadsheet", names)
    expect(page.get_by_label("Name of pupil 2")).to_have_value("Ben Okafor")
    press(page, "Done")
    expect_preview(page)
    seed = page.get_by_label("Seed").input_value()
    run("lessons", plan, "--names", names, "--seed", seed, "-o", tmp_path / "out")
    for file in ("Pupils’ sheets", "Notes and keys", "Slides"):
        page.get_by_role("radio", name=file).check()
        name, pdf = download(page)
        assert pdf == (tmp_path / "out" / name).read_bytes()


def test_files_that_were_added_in_several_fields_all_outlive_a_restart(visit, tmp_path):
    page = visit()
    press(page, "Handouts")
    page.get_by_role("button", name="Your own plan").click()
    plan = "name: \ue123 week\nlessons: [nets]\n"
    choose_file(page, "Add a plan file", ("ours.yaml", plan.encode()))
    expect_preview(page)
    choose_file(page, "Add a font file", font_with("\ue123", tmp_path))
    expect(page.locator(".preview .notice.warning")).to_have_count(0)
    expect_preview(page)
    page = page.restart()
    expect_preview(page)
    page.get_by_role("radio", name="Slides").check()
    assert "\ue123" in page_texts(download(page)[1])[0]


def test_a_pupils_lesson_is_printed_again_as_the_command_does_and_no_name_is_stored(
    visit, run, tmp_path
):
    page = visit()
    press(page, "Handouts")
    page.get_by_role("button", name="Shape week").click()
    (names := tmp_path / "4b.csv").write_text("Name,Level\nAda Sample,2\nBen Sample,\n")
    press(page, "Enter names")
    choose_file(page, "Open a list or a spreadsheet", names)
    expect(page.get_by_label("Name of pupil 2")).to_have_value("Ben Sample")
    press(page, "Done")
    page.get_by_label("Two half pages on a side").check()
    expect_preview(page)
    seed = page.get_by_label("Seed").input_value()
    page.get_by_text("Print some again").click()
    page.get_by_role("group", name="Only these lessons").get_by_label("2. ").check()
    page.get_by_role("group", name="Only these pupils").get_by_label("Ben Sample").check()
    expect(page.get_by_role("radio", name="Slides")).to_have_count(0)
    expect_preview(page)
    assert (serious_findings(page), page.evaluate(OVERFLOWING)) == ([], [])
    run("lessons", "shape-week", "--names", names, "--seed", seed, "--two-up", "-o", tmp_path)
    run("lessons", "shape-week", "--lesson", 2, "--pupil", "Ben", "-o", tmp_path)
    assert download(page) == ("reprint-pupils.pdf", (tmp_path / "reprint/pupils.pdf").read_bytes())
    assert "Ben Sample" not in page.evaluate("JSON.stringify(localStorage)")
    page.get_by_text("Print some again").click()
    expect(page.get_by_role("radio", name="Slides")).to_have_count(1)
