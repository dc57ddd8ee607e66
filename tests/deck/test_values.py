import pytest

from sc_print import Rules
from sc_print.messages import message_json
from tests.deck.reading import errors, found, read, refusal, shapes

AS_TYPED = ["N", "no", "null", "007", "1.10", "1e3", "2024-01-01", "1:30", "Piece #3", "#1", "C#"]
AS_TYPED += ["Bonus: twice", "R&D <1>", "*Star*", "!Bang", "Bob's", "@home", "100%"]


def piece(line):
    return read(f"pieces:\n  - shape: XX\n    {line}").pieces[0]


@pytest.mark.parametrize("name", AS_TYPED)
def test_names_are_text_wherever_they_stand(name):
    assert piece(f"name: {name}").name == name
    assert piece(f"name: {name}  # a comment").name == name
    assert read(f"pieces: [{{name: {name}, shape: XX}}]").pieces[0].name == name
    assert read(f"name: {name}\npieces: [X]").name == name


@pytest.mark.parametrize(
    ("line", "field", "value"),
    [
        ("name: Gate # big", "name", "Gate"),
        ("name: Gate  #big", "name", "Gate"),
        ("name: [Big] one", "name", "[Big] one"),
        ('name: "Big" one', "name", '"Big" one'),
        ("name: &Co", "name", "&Co"),
        ("name: “Gate # 1”", "name", "Gate # 1"),
        ("name: 'Bob''s'", "name", "Bob's"),
        ("name: A\n      long name", "name", "A long name"),
        ("name: |\n      Two\n      lines", "name", "Two lines"),
        ("name: !!str 007", "name", "007"),
        ('name: "\\ud83d\\ude00"', "name", "😀"),
        ("name: ku\u030an\u030c", "name", "kůň"),
        ("name:", "name", None),
        ("NAME:Gate", "name", "Gate"),
        *(
            (f"count: {two}", "count", 2)
            for two in ('"2"', "“2”", "02", "2.0", "x2", "+2", "2 # c")
        ),
        ("count: 010", "count", 10),
        *(
            (f"Color: {red}", "colour", "#ff0000")
            for red in ("#F00 # c", "ff0000", "# ff0000", "Red")
        ),
        ("colour: light blue", "colour", "#add8e6"),
        ("colour: 000000", "colour", "#000000"),
        ("colour: null", "colour", None),
    ],
)
def test_values(line, field, value):
    assert getattr(piece(line), field) == value


@pytest.mark.parametrize(("typed", "name"), [("Team #blue", "Team #blue"), ("A #the big one", "A")])
def test_a_doubtful_hash_in_a_name_gets_a_warning(typed, name):
    deck = read(f"name: {typed}\npieces: [X]")
    assert (deck.name, found(deck.messages)) == (name, [("hash-in-text", 1)])


@pytest.mark.parametrize(
    ("line", "code"),
    [
        *(
            (f"count: {n}", "bad-count")
            for n in ("0", "-1", "two", "", "1e3", "1,000", "0x10", "yes")
        ),
        *((f"colour: {c}", "bad-colour") for c in ("#gg0000", "bleu", "123", "#ff000080")),
        ("count: [2]", "not-one-value"),
        ("name: [a, b]", "not-one-value"),
        ("name: " + "x" * 201, "name-too-long"),
        ('name: "Gate', "open-quote"),
        ('name: "a\\qb"', "bad-escape"),
        ("name: *gate", "unknown-alias"),
        ("name: !!binary QQ==", "unknown-tag"),
        ("<<: 3", "bad-merge"),
        ("loose: maybe", "bad-flag"),
        ("Shape: XXX", "missing-dash"),
        ("all: 4", "two-shapes"),
        ("count 2", "stray-line"),
        ("  count: 2", "not-lined-up"),
    ],
    ids=lambda value: value[:20],
)
def test_wrong_values(line, code):
    assert errors(f"pieces:\n  - shape: XX\n    {line}") == [(code, 3)]


@pytest.mark.parametrize(
    ("typed", "notes"),
    [
        ("Rule: corners count\n  double: always", "Rule: corners count double: always"),
        ("|\n  One # not a comment\n\n  Two", "One # not a comment\n\nTwo"),
        (">\n  One\n  line", "One line"),
        ("\n  - First: this\n  - Then that", "First: this\nThen that"),
    ],
)
def test_notes(typed, notes):
    assert read(f"notes: {typed}\npieces: [X]").notes == notes


def test_settings_in_any_letter_case():
    deck = read("FORMAT: 1\nRules:\n  Rotate: NO\n  FLIP: On\nDuplicates: ADD\nPIECES: [XX, XX]")
    assert (deck.rules, deck.pieces[0].count) == (Rules(rotate=False), 2)


def test_a_deck_without_a_name_has_its_files():
    assert read("pieces: [X]").name == "deck"


def test_json_leaves_a_value_out_with_null():
    (only,) = read('{"pieces": [{"name": null, "shape": "##", "colour": null}]}').pieces
    assert (only.name, only.colour) == (None, None)


def test_anchors_aliases_and_merges():
    deck = read(
        "pieces:\n- &a {shape: XX, count: 2}\n- {<<: *a, shape: XXX}\n- shape: X\n  <<: *a\n"
        "starters:\n- *a"
    )
    got = [(str(p.shape), p.count, p.line) for p in deck.pieces + deck.starters]
    assert got == [("XX", 2, 2), ("XXX", 2, 3), ("X", 2, 4), ("XX", 2, 7)]


@pytest.mark.parametrize(
    "text",
    [
        "pieces:\n  Gate: XXX/X.X",
        "pieces:\n  - Gate: XXX/X.X",
        "pieces:\n  name: Gate\n  shape: XXX/X.X",
        "pieces:\n  – name: Gate\n    shape: XXX/X.X",
        "pieces:\n\t- name: Gate\n\t\tshape: |\n\t\t\tXXX\n\t\t\tX X",
        "pieces:\n  Gate:\n\tshape: |\n\t  ###\n\t  #.#",
        "%YAML 1.1\n---\npieces: {Gate: XXX/X.X}\n...\n",
        "  pieces: [{name:Gate,shape:XXX/X.X}]",
    ],
)
def test_layouts(text):
    assert (shapes(text), read(text).pieces[0].name) == (["XXX/X.X"], "Gate")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", [("empty-file", None)]),
        ("# only this", [("empty-file", None)]),
        ("- Ann\n- Ben", [("list-at-top", 1)]),
        ("name: A", [("no-pieces", None)]),
        ("name: A\npieces:", [("no-pieces", 2)]),
        ("pieces: XX", [("not-a-list", 1)]),
        ("pieces: [X]\npieces: [XX]", [("key-twice", 2)]),
        ("pieces: [X]\n---\nboard: 5", [("end-marker", 2)]),
        ("pieces: [X]\nrules: none", [("bad-rules", 2)]),
        ("pieces: [X]\nduplicates: merge", [("bad-choice", 2)]),
        ("format: x\npieces: [X]", [("bad-format", 1)]),
        ("format: 2\nwings: 3\npieces: [X.X]", [("newer-format", 1)]),
        ("pieces:\n  A: X\n  A: XX", [("name-twice", 3)]),
        ("pieces:\n  A: XX\n  count: 2", [("key-as-name", 3)]),
        ("pieces:\n  A: XX\n  - X", [("dash-among-keys", 3)]),
        ("pieces:\n  - name: A\n  shape: XX", [("key-among-dashes", 3)]),
        ("pieces:\n  - name: A\n  - shape: XX", [("no-shape", 2)]),
        ("pieces:\n  - XX\n  XXX\n  X", [("stray-row", 3)]),
        ('{"pieces": ["XX"\n  "X"]}', [("bad-brackets", 2)]),
        ("pieces: &a [*a]", [("unknown-alias", 1)]),
        ("notes: Hi\n  board: 7\npieces: [X]", [("not-lined-up", 2)]),
        ("pieces: [X]\n\u1680 : A", [("stray-line", 2)]),
        (" name: A\npieces: [X]", [("not-lined-up", 2)]),
    ],
)
def test_wrong_layouts(text, expected):
    assert errors(text) == expected


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("peices: [X]", "did you mean “pieces”?"),
        ("pieces:\n- shpe: XX", "did you mean “shape”?"),
        ("pieces: [{shape: X, cuont: 2}]", "did you mean “count”?"),
        ("pieces: [X]\nrules: {flipp: no}", "did you mean “flip”?"),
        ("pieces: [X]\nrotate: no", "belongs under `rules`"),
        ("pieces: [X]\nall: 5", "belongs to an entry"),
        ("pieces: [X]\nGate: XX/X.", "the keys are format, name"),
        ("pieces: [{shape: X, colour: tomatoe}]", "did you mean “tomato”?"),
    ],
)
def test_a_slip_gets_a_hint(text, hint):
    (message,) = refusal(text)
    assert hint in message.text


def test_every_problem_comes_in_one_run_with_its_line_and_in_czech_too():
    lines = [
        "board: 4",
        "peices:",
        "  - {shape: XX, count: 2",
        "  - name: A",
        "     shape: X.X",
        "  - XXXXX",
        "  - X/X/X",
        "  - shape: XXX",
        "    count: many",
        "starters: [T]",
    ]
    messages = refusal("\n".join(lines))
    assert found(messages) == [
        ("unknown-key", 2),
        ("open-bracket", 3),
        ("not-lined-up", 5),
        ("not-joined", 5),
        ("does-not-fit", 6),
        ("duplicate-shape", 8),
        ("bad-count", 9),
        ("lone-letter", 10),
    ]
    assert all(m.source == lines[m.line - 1] and m.file == "deck.yaml" for m in messages)
    assert all(message_json(m, "cs")["text"] != m.text for m in messages)


def test_a_non_breaking_space_in_a_name_is_a_space():
    assert read("name: Garden\xa0party\npieces: [XX]").name == "Garden party"
