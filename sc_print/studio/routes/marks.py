"""Opening a filled workbook of marks, and writing one."""

from flask import Blueprint

from sc_print.jobs.friday import open_marks
from sc_print.studio.added import sent_file
from sc_print.studio.editing.marks import marks_file, marks_json
from sc_print.studio.exchange import Json, body, download_json
from sc_print.studio.wording import messages_json

routes = Blueprint("marks", __name__)


@routes.post("/marks/read")
def read() -> Json:
    """Read a workbook. Nothing of it is kept here."""
    week, rows, _, messages = open_marks(sent_file())
    # The follow-up's preview tells the rest, from the rows.
    about_file = [message for message in messages if message.code == "marks-other-sheet"]
    return {"marks": marks_json(week, rows), "messages": messages_json(about_file)}


@routes.post("/marks/workbook")
def write() -> Json:
    file = marks_file(body())
    return download_json(file.name, file.content)
