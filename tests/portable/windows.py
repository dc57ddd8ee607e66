"""One way to drive Chromium and Firefox, so that both go through the same journeys."""

import time
from base64 import b64encode
from contextlib import contextmanager

from tests.support.installed import program

PATIENCE_SECONDS = 90

# The shown element with this text, or the control that has it as its label.
_NAMED = """const named = (name) => {
  const all = [...document.querySelectorAll("dialog[open] *"), ...document.querySelectorAll("*")];
  const found = all.find((each) => each.matches("button, button b, label, summary, [aria-label]")
    && [each.textContent.trim(), each.ariaLabel].includes(name) && each.checkVisibility());
  return found?.control ?? found?.closest("button") ?? found;
};"""

# Firefox's driver cannot answer a file dialogue, so the next one answers itself.
_CHOOSE = """const [name, content] = values;
const chosen = new DataTransfer();
chosen.items.add(new File([Uint8Array.from(atob(content), (c) => c.charCodeAt(0))], name));
HTMLInputElement.prototype.click = function () {
  delete HTMLInputElement.prototype.click;
  this.files = chosen.files;
  this.dispatchEvent(new Event("change"));
};"""

_PREVIEW = """const preview = document.querySelector(".preview");
if (preview?.ariaBusy !== "false") return false;
const refusal = preview.querySelector(".notice.error");
return refusal?.textContent ?? (preview.querySelector(".page img")?.naturalWidth > 0 && "shown");"""


class Window:
    """`execute` runs the body of a JavaScript function, whose one argument is `values`."""

    def __init__(self, execute, downloads):
        self._execute, self._downloads = execute, downloads

    def run(self, script, *values):
        return self._execute(_NAMED + script, list(values))

    def until(self, script, *values):
        return self._wait(lambda: self.run(script, *values), f"{script} {values}")

    def press(self, name):
        self.until("const found = named(values[0]); found?.click(); return Boolean(found)", name)

    def fill(self, name, value):
        self.until("return Boolean(named(values[0]))", name)
        script = """const field = named(values[0]); field.value = values[1];
        for (const type of ["input", "change"]) field.dispatchEvent(new Event(type));"""
        self.run(script, name, value)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(values[0])].map((each) => each.textContent)"
        return self.run(script, selector)

    def expect(self, selector, words=""):
        self._wait(lambda: any(words in text for text in self.texts(selector)), (selector, words))

    def choose_file(self, button, path):
        self.run(_CHOOSE, path.name, b64encode(path.read_bytes()).decode())
        self.press(button)

    def expect_preview(self):
        assert self.until(_PREVIEW) == "shown"

    def expect_pictures(self, selector):
        script = """const all = [...document.querySelectorAll(values[0])];
        return all.length > 0 && all.every((image) => image.naturalWidth > 0)"""
        self.until(script, selector)

    def download(self, button, name):
        """The content of the file that a button gives."""
        path = self._downloads / name
        path.unlink(missing_ok=True)
        self.press(button)

        def whole():
            self.run("")  # Playwright hears of a download only during a call.
            done = path.exists() and not list(self._downloads.glob("*.part"))
            return done and path.read_bytes()

        return self._wait(whole, name)

    def _wait(self, condition, what):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (found := condition()):
            assert time.monotonic() < deadline, (what, self.texts("#status, .notice"))
            time.sleep(0.1)
        return found


@contextmanager
def chromium_window(browser, file, downloads):
    errors = []

    def keep(download):
        download.save_as(downloads / "next.part")
        (downloads / "next.part").replace(downloads / download.suggested_filename)

    with browser.new_context(locale="en-GB", offline=True) as context:
        page = context.new_page()
        page.on("download", keep)
        page.on("console", lambda said: said.type == "error" and errors.append(said.text))
        page.on("pageerror", lambda failure: errors.append(failure.stack))
        # Nobody could answer Chromium's own dialogue here. test_saving.py stands in for it.
        page.add_init_script("delete window.showSaveFilePicker")
        page.goto(file.as_uri(), timeout=1000 * PATIENCE_SECONDS)
        yield Window(
            lambda body, values: page.evaluate(f"(values) => {{{body}}}", values), downloads
        )
    assert errors == []


@contextmanager
def firefox_window(file, downloads):
    from selenium import webdriver

    driver = program("geckodriver")
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    options.set_preference("intl.accept_languages", "en-GB")
    options.set_preference("pdfjs.disabled", True)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:

        def execute(body, values):
            return browser.execute_script(f"const values = arguments[0]; {body}", values)

        browser.set_window_size(1280, 900)
        browser.get(file.as_uri())
        yield Window(execute, downloads)
