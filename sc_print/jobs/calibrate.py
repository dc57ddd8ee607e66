"""The job `calibrate`."""

from sc_print.drawing.press import Press
from sc_print.jobs.printout import Folder, Printout, Result, passed, write_printout
from sc_print.options.exporting import CalibrateOptions
from sc_print.page.model import Document
from sc_print.prints.calibration import calibration_pages


def calibrate(out: Folder | None, options: CalibrateOptions) -> Result:
    """Write `calibration.pdf`. It asks for no flip, since it is to show the printer's own."""
    press = Press(options)
    title = press.say("calibration.title")
    document = Document(title, press.language, calibration_pages(press, options))
    printout = Printout({"calibration.pdf": document}, passed(press.messages(), options.strict))
    return write_printout(printout, "output" if out is None else out)
