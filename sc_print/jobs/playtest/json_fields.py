"""A playtest as the JSON of `--json`."""

from dataclasses import asdict
from math import isfinite
from typing import Any

from sc_print.deck.model import Piece
from sc_print.locale import Catalogue, catalogue
from sc_print.simulate.advice.edits import Cards
from sc_print.simulate.advice.findings import Finding
from sc_print.simulate.figures import Estimate, Figures
from sc_print.simulate.outcome import Playtest


def playtest_json(test: Playtest, language: str = "en") -> dict[str, Any]:
    """Describe a playtest as `--json` does, in a language. What cannot be known is None."""
    say = catalogue(language)
    return {
        "name": test.deck.name,
        "skill": test.skill,
        "seed": test.seed,
        **_figures_json(test.figures),
        "against": {"name": test.against_name, **_figures_json(test.against)},
        "advice": [_finding_json(finding, say) for finding in test.findings],
        "search": {"games": test.search.played, "budget": test.search.budget}
        if test.search
        else None,
        "notes": [say(note) for note in test.notes],
        "verdict": say(test.verdict) if test.verdict else None,
        "sample": asdict(test.sample),
    }


def _finding_json(finding: Finding, say: Catalogue) -> dict[str, Any]:
    fields: dict[str, Any] = {
        "code": finding.code,
        "text": say(finding.phrase),
        "shapes": [str(piece.shape) for piece in finding.pieces],
    }
    if finding.edit and finding.after:
        fields["change"] = {
            "add": [_cards_json(cards) for cards in finding.edit.add],
            "remove": [_cards_json(cards) for cards in finding.edit.remove],
        }
        fields["after"] = _figures_json(finding.after)
    return fields


def _cards_json(cards: Cards) -> dict[str, Any]:
    return {"shape": str(cards.shape), "count": cards.count, "starter": cards.starter}


def _figures_json(figures: Figures) -> dict[str, Any]:
    return {
        "games": figures.games,
        "players": figures.players,
        "rounds": _estimate(figures.rounds),
        "empty": _estimate(figures.empty),
        "spread": _estimate(figures.spread),
        "scores": [round(share, 6) for share in figures.scores],
        "endings": {name: _estimate(share) for name, share in figures.endings.items()},
        "second_chances": {"dealt": _estimate(figures.chances), "saved": _estimate(figures.saved)},
        "solo_wins": _estimate(figures.solo_wins),
        "starters": [_card(s.piece) | {"empty": _estimate(s.empty)} for s in figures.starters],
        "pieces": [
            _card(piece) | {"picked": _number(share), "standard_error": _number(standard_error)}
            for piece, (share, standard_error) in figures.pieces
        ],
    }


def _card(piece: Piece) -> dict[str, Any]:
    return {"name": piece.name, "shape": str(piece.shape), "count": piece.count}


def _estimate(estimate: Estimate) -> dict[str, float | None]:
    return {key: _number(value) for key, value in estimate._asdict().items()}


def _number(value: float) -> float | None:
    return round(value, 10) if isfinite(value) else None
