"""The teacher's notes give one curriculum, and only its codes for the plan's ages."""

import re

import pytest

from sc_print import lessons
from sc_print.plans.model import Plan
from tests.support.pdf import page_texts

CODE = r"\b(?:[K\d]\.[A-Z]+\.[A-D]\.\d|Y\d|KS3|M-\d-\d-\d\d)\b"


def codes(folder, plan, **options):
    lessons(plan, folder, pupils=1, seed=1, **options)
    pages = page_texts(folder / "teacher.pdf")[1:]
    return set(re.findall(CODE, " ".join(page for page in pages if "pupils.pdf" in page)))


@pytest.mark.parametrize(
    ("plan", "options", "wanted"),
    [
        ("first-shapes", {"paper": "letter", "level": 3}, "K.G.B.4 K.G.B.6 1.G.A.2"),
        ("first-shapes", {"paper": "a4"}, "Y1 Y2"),
        ("first-shapes", {"paper": "letter", "lang": "cs"}, "M-3-3-01 M-3-3-03"),
        ("first-shapes", {"paper": "letter", "lang": "de"}, ""),
        (
            "shape-week",
            {"paper": "letter"},
            "2.MD.A.1 3.MD.C.5 3.MD.C.7 3.MD.D.8 4.MD.A.3 4.G.A.3 6.G.A.4",
        ),
        (
            "transformations",
            {"paper": "letter", "level": 3},
            "6.NS.C.6 7.G.A.1 8.G.A.1 8.G.A.2 8.G.A.3 8.G.A.4",
        ),
        ("transformations", {"paper": "a4"}, "Y6 KS3"),
    ],
)
def test_a_bundled_plans_codes(tmp_path, plan, options, wanted):
    assert codes(tmp_path, plan, **options) == set(wanted.split())


def test_a_plan_without_ages_has_the_codes_of_all_ages(tmp_path):
    (plan := tmp_path / "plan.yaml").write_text("- same-or-different")
    assert codes(tmp_path, plan, paper="letter") == {"K.G.B.4", "8.G.A.2"}


@pytest.mark.parametrize(
    ("typed", "ages"),
    [
        *[(typed, range(8, 11)) for typed in ("8-10", "8 – 10", "8 to 10 years", "8 až 10 let")],
        ("6", range(6, 7)),
        ("9+", range(9, 100)),
        *[(typed, None) for typed in (None, "Year 4", "4th grade", "3.–4. třída", "10-8")],
    ],
)
def test_ages_are_read_only_where_they_are_plainly_ages(typed, ages):
    assert Plan("Sample", [], ages=typed).age_range == ages
