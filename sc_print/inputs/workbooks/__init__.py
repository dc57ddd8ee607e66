"""The sheets of an xlsx, xls or ods workbook, as tables of text.

A workbook is untrusted. Formulas give their stored values, nothing is fetched or run, and only the
cells that are really there take memory. Libraries that lay a sheet out as a full rectangle cannot
promise that: two cells in opposite corners make it 17 billion.
"""

from sc_print import limits
from sc_print.inputs.archives import Archive
from sc_print.inputs.report import Report
from sc_print.inputs.tables import Table
from sc_print.inputs.workbooks.sheets import MOST_UNPACKED_BYTES, Budget, DamagedError


def read_workbook(content: bytes, report: Report) -> list[Table]:
    """Every sheet in order, hidden ones included. Spaces and line breaks in cells are kept."""
    if len(content) > limits.FILE_BYTES:
        report.stop("workbook-file-too-large", most=limits.FILE_BYTES // 1_000_000)
    try:
        return _sheets(content, Budget(report))
    except DamagedError:
        report.stop("workbook-damaged")


def _sheets(content: bytes, budget: Budget) -> list[Table]:
    if not content.startswith(b"PK"):
        from sc_print.inputs.workbooks.xls import read_xls

        return read_xls(content, budget)
    archive = Archive(content, budget.report, MOST_UNPACKED_BYTES, "workbook")
    if "content.xml" in archive or "encrypted-package" in archive:
        from sc_print.inputs.workbooks.ods import read_ods

        return read_ods(archive, budget)
    from sc_print.inputs.workbooks.xlsx import read_xlsx

    return read_xlsx(archive, budget)
