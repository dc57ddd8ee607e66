from sc_print.inputs.report import Report
from sc_print.inputs.tables import Area, Cell, Table, TableRow, read_csv
from sc_print.inputs.unread import warn_of_unread


def test_a_merged_cell_stands_in_its_rows_and_on_request_in_its_columns():
    rows = (TableRow(1, ("Name", "", "3")), TableRow(2, ("Ann", "Lee")), TableRow(4, ("Bob",)))
    table = Table(rows, merged=(Area(Cell(1, 0), Cell(1, 1)), Area(Cell(1, 2), Cell(3, 2))))
    assert [row.cells for row in table.unmerged().rows] == [
        *(("Name", "", "3"), ("Ann", "Lee", "3"), ("Bob",))
    ]
    assert table.unmerged(across=True).rows[0].cells == ("Name", "Name", "3")


def test_one_line_names_what_was_not_read():
    lines = [
        "Name,Home address,Joined,Contact,Ref,Set,Empty,",
        "Ann,1 High St,2026-09-01,a@example.org,S10023,red,,3",
        "Bob,2 High St,1.9.2026,b@example.org,S10024,blue,,2",
    ]
    table = Table(read_csv(lines).rows, hidden_rows=frozenset({3}))
    report = Report("a")
    others = [Table(table.rows, "Last year"), Table((), "Blank")]
    warn_of_unread(report, table, {0}, table.rows[0], others)
    [message] = report.messages
    assert message.text.startswith(
        "not read: columns Set (F), 3 (H); hidden rows Bob 2 High St 1.9.2026 (3); "
        "sheets Last year;"
    )


def test_nothing_is_said_when_all_was_read():
    report, table = Report("a"), read_csv(["Name,Level", "Ann,2"])
    warn_of_unread(report, table, {0, 1}, table.rows[0])
    assert report.messages == []
