"""Random edits on the page and in an editor, in which nothing is lost."""

import random
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from sc_print import Deck, Piece, load_deck
from sc_print.deck.writer import write_deck
from sc_print.shapes.enumeration import polyominoes
from tests.studio.browser.acting import expect_status, press, replace_file

# The page's own modules, called as its buttons call them. Clicking each square would take minutes.
PREPARE = """async () => {
    const load = (path) => import(new URL(path, document.querySelector("script").src));
    const modules = ["work/store.js", "deck/pieces.js"].map(load);
    window.studio = Object.assign({}, ...(await Promise.all(modules)));
}"""
EDIT = """([shape, fields]) => {
    const piece = studio.state.deck.pieces.find((each) => each.shape === shape);
    if (piece) studio.select(piece.id);
    else studio.addPieces([shape]);
    if (fields) studio.changePiece(fields);
    else studio.removePiece(piece.id);
}"""
LOOK = """async () => {
    const { stamp } = studio.state.source;
    dispatchEvent(new Event("focus"));
    while (studio.state.source.stamp === stamp) await new Promise((go) => setTimeout(go, 5));
}"""
SHOWN = "() => studio.state.deck.pieces"
HISTORY = "() => [...studio.state.past, studio.state].map((step) => step.deck.pieces)"


def fields(piece):
    return {"name": piece.name, "count": piece.count, "text": piece.text}


def on_page(pieces):
    return {p["shape"]: {key: p.get(key) for key in ("name", "count", "text")} for p in pieces}


def in_file(path):
    return {str(piece.shape): fields(piece) for piece in load_deck(path).pieces}


def merged(base, mine, theirs):
    """What the page must show, worked out by shape and without the page's ids."""
    result = {}
    for shape in {**mine, **theirs}:
        was, my, their = (side.get(shape) for side in (base, mine, theirs))
        if my and their:
            result[shape] = {k: my[k] if was and their[k] == was[k] else their[k] for k in my}
        elif (my or their) != was:
            result[shape] = my or their
    return result


@pytest.mark.parametrize("seed", [1, 2])
def test_nothing_is_lost(visit, deck_file, seed):
    chance = random.Random(seed)
    unused = chance.sample(list(polyominoes(7)), 80)
    anchor = Piece(unused.pop())
    deck_file.write_text(write_deck(Deck("Mine", (anchor, *map(Piece, unused[:3])))))
    known = {str(shape): shape for shape in (anchor.shape, *unused)}
    del unused[:3]
    page = visit(deck_file.name)
    page.evaluate(PREPARE)
    versions = [in_file(deck_file)]
    wanted = dict(versions[0])

    def edited(pieces, step):
        """A shape and its new fields, or None to delete it."""
        shapes = [shape for shape in pieces if known[shape] != anchor.shape]
        if not shapes or chance.random() < 0.3:
            return str(unused.pop()), {"name": f"New {step}", "count": 1, "text": None}
        shape = chance.choice(shapes)
        change = chance.choice([{"name": f"N{step}"}, {"count": step}, {"text": f"T{step}"}, None])
        return shape, change and pieces[shape] | change

    def applied(pieces, shape, new):
        return {key: value for key, value in (pieces | {shape: new}).items() if value}

    for step in range(2, 62):
        action = chance.choices(["page", "editor", "stale", "save", "reload"], [8, 6, 2, 3, 1])[0]
        if action == "page":
            shape, new = edited(wanted, step)
            page.evaluate(EDIT, [shape, new])
            wanted = applied(wanted, shape, new)
        elif action == "save":
            page.keyboard.press("Control+s")
            expect_status(page, "Saved")
            assert in_file(deck_file) == wanted
            versions.append(wanted)
        elif action == "reload":
            page.reload()
            expect(page.get_by_role("navigation")).to_be_visible()
            page.evaluate(PREPARE)
        else:
            start = chance.choice(versions) if action == "stale" else versions[-1]
            theirs = applied(start, *edited(start, step))
            pieces = tuple(replace(Piece(known[s]), **values) for s, values in theirs.items())
            page.evaluate(f"() => {{ window.looked = ({LOOK})() }}")
            replace_file(deck_file, write_deck(Deck("Mine", pieces), heading=f"Step {step}"))
            page.evaluate("() => (dispatchEvent(new Event('focus')), looked)")
            # Whatever the change took from the page, Undo has it.
            assert wanted in map(on_page, page.evaluate(HISTORY)[-2:])
            wanted = merged(versions[-1], wanted, theirs)
            versions.append(theirs)
        assert on_page(page.evaluate(SHOWN)) == wanted, (step, action)
        expect_status(page, "Saved" if page.evaluate("!studio.unsaved()") else "Unsaved changes")
        if page.evaluate("!studio.unsaved()"):
            assert in_file(deck_file) == wanted

    # Far back in the history, "Keep both" still saves the piece that an editor has just added.
    added = {str(unused.pop()): {"name": "Last", "count": 1, "text": None}}
    pieces = tuple(replace(Piece(known[s]), **v) for s, v in (versions[-1] | added).items())
    page.evaluate(f"() => {{ window.looked = ({LOOK})() }}")
    replace_file(deck_file, write_deck(Deck("Mine", pieces)))
    page.evaluate("() => looked")
    page.evaluate("() => { for (let n = 0; n < 8; n++) studio.undo(); }")
    shown = on_page(page.evaluate(SHOWN))
    page.keyboard.press("Control+s")
    press(page, "Keep both")
    expect_status(page, "Saved")
    assert in_file(deck_file).keys() >= shown.keys() | added.keys()
