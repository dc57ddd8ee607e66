"""Sharing blocks out between pages."""

import pytest

from sc_print.page.layout.blocks import Block, fixed, paginate, place, stacked, total_height
from sc_print.page.model import Box


def names(pages):
    return ["".join(block.draw for block in page) for page in pages]


def test_blocks_fill_a_page_exactly_and_then_start_the_next():
    blocks = [Block(name, 30) for name in "abcd"]
    assert names(paginate(blocks, 100, gap=5)) == ["abc", "d"]
    assert names(paginate(blocks, 99, gap=5)) == ["ab", "cd"]


def test_a_block_higher_than_a_page_has_one_to_itself():
    assert names(paginate([Block("a", 10), Block("b", 200), Block("c", 10)], 100)) == list("abc")


def test_blocks_shrink_only_to_save_a_page():
    def blocks(letters):
        return [Block(name, 40, shrink=10) for name in letters]

    assert names(paginate(blocks("abc"), 100)) == ["abc"]
    assert names(paginate(blocks("abcd"), 100)) == ["ab", "cd"]


def test_a_heading_goes_over_the_page_with_what_follows_it():
    blocks = [Block("a", 80), Block("H", 10, keep_with_next=True), Block("b", 50), Block("c", 45)]
    assert names(paginate(blocks, 100)) == ["a", "Hb", "c"]


def test_space_before_a_block_is_left_out_at_the_top_of_a_page():
    blocks = [Block(name, 45, space_before=10) for name in "abcd"]
    pages = paginate(blocks, 100)
    assert [total_height(page) for page in pages] == [100, 100]
    assert [box.y for _, box in place(pages, Box(0, 7, 50, 100))[1]] == [7, 62]


def test_blocks_grow_alike_on_all_pages_and_no_more_than_they_may():
    blocks = [Block(name, 40, grow=20) for name in "abc"]
    room = Box(0, 0, 50, 100)
    pages = place(paginate(blocks, 100, gap=4), room, gap=4)
    assert [box.height for page in pages for _, box in page] == pytest.approx([48] * 3)
    assert place([blocks[:1]], room)[0][0][1].height == 60


def test_a_stacked_block_is_told_its_height_and_moved_to_its_place():
    growing = Block(lambda height: [height], 20, grow=5)
    _, second = stacked([fixed([], 10), growing], Box(3, 4, 50, 100))
    assert (second.items, second.x, second.y) == ([25], 3, 14)
