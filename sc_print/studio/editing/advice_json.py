"""What a playtest found, as the page draws it."""

from dataclasses import replace
from math import isfinite

from sc_print.deck.model import Piece
from sc_print.jobs.playtest import SHARES, Change, Effect, Estimate, Playtest, effects
from sc_print.locale import catalogue
from sc_print.studio.exchange import Json, language, say, say_first

_BARS = 16
_CARDS = 40


def results_json(test: Playtest) -> Json:
    """Return the figures, charts and findings, with the edits if they have been tried."""
    figures, said = test.figures, catalogue(language()).text
    measured = [finding.after for finding in test.findings if finding.after]
    after = replace(test, figures=measured[-1]).rows() if measured else []
    return {
        "setting": say(test.setting),
        "compared": test.compared,
        "against": said(test.against_title),
        "rows": [[say(words) for words in row] for row in test.rows()],
        "after": [say(row.own) for row in after],
        "margins": say("playtest.margins"),
        "scored": figures.scored,
        "sources": {
            "title": say("report.sources"),
            "rows": [[said(cell) for cell in row] for row in test.source_rows()],
            "note": say("playtest.source.note"),
        },
        "scoresTitle": say("playtest.row.points" if figures.scored else "playtest.row.empty"),
        "scores": test.score_bars(_BARS)._asdict(),
        "heading": say(test.heading),
        "verdict": test.verdict and say(test.verdict),
        "findings": _findings(test),
        "notes": [say(note) for note in test.notes]
        + [say("studio.playtest.needs-name")] * bool(test.unnamed),
        "wantsEdits": test.wants_edits,
        "starters": [
            _card(s.piece, starter=True) | _bar(s.score) for s in figures.ranked_starters(_CARDS)
        ],
        "pieces": [
            _card(piece, starter=False) | _bar(picked, "share")
            for piece, picked in figures.least_picked(_CARDS)
        ],
    }


def _findings(test: Playtest) -> list[Json]:
    """List the findings, each with its edit or else with the cards that it names."""
    return [
        {
            "found": say(finding.found),
            "advice": say(finding.advice) if finding.advice else "",
            "edit": effect and _edit(effect, finding.about, test),
            "pieces": [
                _card(piece, starter=finding.about == "starter")
                for piece in (() if effect and effect.remove else finding.pieces[:_CARDS])
            ],
        }
        for finding, effect in zip(test.findings, effects(test), strict=True)
    ]


def _edit(effect: Effect, about: str, test: Playtest) -> Json:
    key = f"studio.playtest.effect.{about}"
    form = "share" if about in SHARES else "number"
    return {
        "sides": [
            {"side": side, "label": say(f"advice.picture.{side}"), "cards": [*map(_change, cards)]}
            for side, cards in (("remove", effect.remove), ("add", effect.add))
            if cards
        ],
        "figure": say_first(test.figures.key(key), key, f"playtest.row.{about}", otherwise=about),
        "bars": [{"of": name, **_bar(each, form)} for name, each in effect.figures.items()],
    }


def _change(change: Change) -> Json:
    counts = {"count": change.piece.count, "before": change.before, "after": change.after}
    return _card(change.piece, starter=change.starter) | counts


def _card(piece: Piece, *, starter: bool) -> Json:
    look = {"shape": str(piece.shape), "name": piece.name, "colour": piece.colour}
    return {**look, "list": "starters" if starter else "pieces"}


def _bar(estimate: Estimate, form: str = "number") -> Json:
    text, error = estimate.phrase(form), estimate.standard_error
    return {"mean": estimate.mean, "error": error if isfinite(error) else 0, "text": say(text)}
