"""Leaving some of a test's cases to `run.py test -m slow`."""

import pytest


def slow_except(cases, quick):
    """The cases for `parametrize`, all marked slow but for those in `quick`."""
    assert set(quick) <= set(cases)
    return [case if case in quick else pytest.param(case, marks=pytest.mark.slow) for case in cases]
