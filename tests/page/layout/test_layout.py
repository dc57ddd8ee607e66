"""Rows, shrinking and scaling."""

from sc_print.page import paths
from sc_print.page.layout.flow import centred_rows, flow, rows_of
from sc_print.page.layout.scale import scaled
from sc_print.page.layout.shrink import shrink_to_fit, shrinking
from sc_print.page.model import Box, Group


def test_a_row_ends_where_the_next_box_would_stick_out():
    rows = rows_of([(4, 1), (5, 1), (1, 1), (20, 1), (1, 1)], width=10, gap=1)
    assert [[width for width, _ in row] for row in rows] == [[4, 5], [1], [20], [1]]


def test_rows_that_do_not_fit_go_on_another_page():
    pages = flow([(6, 4)] * 3, Box(1, 2, 10, 9), across=1, down=1)
    assert pages == [[Box(1, 2, 6, 4), Box(1, 7, 6, 4)], [Box(1, 2, 6, 4)]]


def test_centred_rows_share_the_middle_of_the_room():
    boxes = centred_rows([[(2, 2), (2, 4)], [(2, 2)]], Box(0, 0, 10, 10), gap=2)
    assert boxes == [Box(2, 2, 2, 2), Box(6, 1, 2, 4), Box(4, 7, 2, 2)]


def test_shrinking_stops_at_the_first_size_that_fits_or_at_the_least():
    assert list(shrinking(16, 3, 0.5)) == [16, 8, 4, 3]
    assert shrink_to_fit(shrinking(16, 3, 0.5), lambda size: size < 9) == 8
    assert shrink_to_fit(shrinking(16, 3, 0.5), lambda size: size < 3) is None


def test_a_group_keeps_its_clip_when_it_is_scaled():
    line = paths.line((0, 0), (4, 0), "#000000", 1)
    [group] = scaled([Group([line], 1, 2, 90, Box(1, 1, 2, 3))], 2)
    assert (group.x, group.y, group.turn, group.clip) == (2, 4, 90, Box(2, 2, 4, 6))
    assert list(group.items[0].points) == [0, 0, 8, 0]
