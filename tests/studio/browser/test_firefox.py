"""The main journey in Firefox: draw, see a twin, save, follow the disk, reload and print."""

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from sc_print import build, load_deck
from tests.studio.browser.acting import replace_file
from tests.studio.launching import studio_process
from tests.support.installed import program


@pytest.fixture
def firefox(tmp_path):
    """Firefox, which downloads into the folder `downloads`."""
    driver = program("geckodriver")
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    for name, value in {
        "browser.download.folderList": 2,
        "browser.download.dir": str(tmp_path / "downloads"),
        "intl.accept_languages": "en-GB",
        "pdfjs.disabled": True,
    }.items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        browser.set_window_size(1280, 900)
        yield browser


def test_the_main_journey(firefox, tmp_path, deck_file):
    def until(condition):
        stale = [StaleElementReferenceException]
        return WebDriverWait(firefox, 40, 0.05, stale).until(lambda _: condition())

    def find(selector):
        return until(lambda: firefox.find_element(By.CSS_SELECTOR, selector))

    def press(name):
        path = f"//button[normalize-space()='{name}']"
        until(lambda: firefox.find_element(By.XPATH, path)).click()

    def expect_text(selector, words):
        until(lambda: words in find(selector).text)

    with studio_process(tmp_path, deck_file.name) as studio:
        firefox.get(studio.url)
        press("Draw new")
        for row, column in ((2, 3), (2, 4), (3, 2), (3, 3)):
            find(f".editor [aria-label='Row {row}, column {column}']").click()
        expect_text(".piece-problems", "the piece shown, flipped")
        find(".editor [aria-label='Row 4, column 3']").click()
        find(".piece-fields input").send_keys("Swan")
        replace_file(deck_file, deck_file.read_text() + "  - {name: Pole, shape: XXXXX}\n")
        expect_text(".piece-list", "Pole")
        firefox.refresh()
        expect_text("header .file small", "Unsaved changes")
        find(".piece-fields input").send_keys(Keys.CONTROL, "s")
        expect_text("header .file small", "Saved")
        assert [piece.name for piece in load_deck(deck_file).pieces[-2:]] == ["Pole", "Swan"]

        press("Print")
        until(lambda: find(".page img").get_property("naturalWidth"))
        press("Download PDF")
        (built,) = build(deck_file, tmp_path / "built", only="kit", paper="a4").files
        kit = tmp_path / "downloads" / "kit.pdf"
        until(lambda: kit.exists() and kit.read_bytes() == built.path.read_bytes())

        press("Playtest")
        press("Playtest the deck")
        expect_text(".results", "How it plays")
