"""The page says only what is true of a save, and a reload loses nothing."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from sc_print import load_deck
from tests.studio.browser.acting import (
    choose_file,
    download,
    draw,
    expect_preview,
    expect_status,
    press,
    shapes,
)

# In place of the browser's dialogue. It does as `window.outcome` says.
DIALOGUE = """window.asked = [];
window.showSaveFilePicker = async ({ suggestedName }) => {
  asked.push(suggestedName);
  if (outcome === "cancel") throw new DOMException("", "AbortError");
  const write = async (file) => (window.written = [...new Uint8Array(await file.arrayBuffer())]);
  const close = async () => {
    if (outcome === "full") throw new DOMException("", "QuotaExceededError");
  };
  return { name: "chosen.zip", createWritable: async () => ({ write, close }) };
};"""
SHAPE = "XXXXXX/X....X"


def test_saved_is_said_only_of_a_written_file_and_all_work_outlives_a_reload(visit, tmp_path):
    page = visit(DIALOGUE)
    page.get_by_role("button", name="Make a deck").click()
    expect_status(page, "Only in this browser")
    draw(page, SHAPE)
    page.evaluate("outcome = 'cancel'")
    press(page, "Save")
    page.wait_for_function("() => asked.length")
    expect_status(page, "Unsaved changes")

    page.evaluate("outcome = 'full'")
    name, content = download(page, "Save")
    expect_status(page, "Downloaded")
    (tmp_path / name).write_bytes(content)
    assert name.endswith(".yaml") and len(load_deck(tmp_path / name).pieces[-1].shape) == 8

    picture = BytesIO()
    Image.new("RGB", (800, 800), "teal").save(picture, "JPEG")
    press(page, "Theme")
    choose_file(page, "Backs: choose a picture", ("back.jpg", picture.getvalue()))
    expect_status(page, "Unsaved changes")
    page.reload()
    expect_status(page, "Unsaved changes")
    page.evaluate("outcome = 'write'")
    press(page, "Save")
    expect_status(page, "Saved")
    (tmp_path / "chosen.zip").write_bytes(bytes(page.evaluate("written")))
    assert Image.open(BytesIO(load_deck(tmp_path / "chosen.zip").theme.back.content)).width == 800

    # The next visit starts with the choices again, and has the saved deck with its picture.
    later = page.context.new_page()
    page.close()
    later.goto(page.url)
    later.get_by_role("button", name="Make a deck").click()
    expect(later.locator("header .file b")).to_have_text("chosen.zip")
    assert SHAPE in shapes(later)
    press(later, "Print")
    later.get_by_label("Card backs").select_option("long-edge")
    expect_preview(later)
    assert b"/Subtype /Image" in download(later)[1]

    # The second Python is given the picture too.
    press(later, "Playtest")
    later.get_by_role("textbox", name="Games").fill("20")
    press(later, "Playtest the deck")
    expect(later.locator(".results table").first).to_be_visible()
