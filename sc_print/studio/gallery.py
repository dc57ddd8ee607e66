"""The gallery of handouts: what each is, which job makes it, and its form."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import cache, partial

from sc_print.jobs import find_job
from sc_print.jobs.decks import list_decks
from sc_print.jobs.handout import HandoutKind, handout_kinds
from sc_print.locale import Phrase
from sc_print.options.teaching import MIXED
from sc_print.studio.exchange import Json, say, say_first
from sc_print.studio.forms import form_json

PAGES_DECK = "."
"""The choice of deck that means the one on the page. No bundled deck can have this name."""

_FIRST = (
    *("level", "deck", "size", "moves", "cell", "rounds", "pupils", "versions"),
    *("large_print", "two_sided"),
)
"""The options that lead a handout's form, in this order."""


@dataclass(frozen=True, kw_only=True)
class Printout:
    """Something that the page can preview: a job of the registry, and what it is asked for."""

    job: str
    subject: str = ""
    takes_deck: bool = False
    """Whether the job is given the page's deck."""
    defaults: Mapping[str, object] = field(default_factory=dict)
    """Options for when the form leaves them empty, where the job's own would not do."""


@dataclass(frozen=True, kw_only=True)
class Card(Printout):
    """A printout in the gallery. Its `sample` is the first page made with these options."""

    group: str
    title: Phrase
    about: Phrase
    audience: Phrase
    sample: Mapping[str, object]
    form: Callable[[], list[Json]]


@cache
def cards() -> dict[str, Card]:
    """The gallery in its order, by the name that the page has for each card."""
    class_game = Card(
        job="classroom",
        takes_deck=True,
        group="lessons",
        title=Phrase("studio.classroom.title"),
        about=Phrase("studio.classroom.about"),
        audience=Phrase("studio.classroom.audience"),
        sample={"pupils": 2},
        form=partial(_form, "classroom"),
    )
    worksheets = {kind.name: _worksheet(kind) for kind in handout_kinds()}
    return {"classroom": class_game, **worksheets}


def printouts() -> dict[str, Printout]:
    """The game, and all that the gallery has."""
    return {"game": Printout(job="build", takes_deck=True), **cards()}


def gallery_json() -> list[Json]:
    """The cards, for the page."""
    return [
        {
            "name": name,
            "group": card.group,
            "title": say(card.title),
            "about": say(card.about),
            "audience": say(card.audience),
            "takesDeck": card.takes_deck,
            "form": card.form(),
        }
        for name, card in cards().items()
    ]


def _worksheet(kind: HandoutKind) -> Card:
    return Card(
        job="handout",
        subject=kind.name,
        # Left to the job, the sizes would depend on whether a seed is given.
        defaults={"size": MIXED} if kind.mixes_sizes else {},
        group="worksheets",
        title=kind.title,
        about=Phrase("studio.handouts.about", task=kind.about),
        audience=Phrase("studio.handouts.ages", least=kind.ages[0], most=kind.ages[1]),
        sample={"level": min(kind.levels)},
        form=partial(_worksheet_form, kind),
    )


def _worksheet_form(kind: HandoutKind) -> list[Json]:
    own = [] if "deck" in kind.unused_options else [_deck_field()]
    form = _form("handout", kind.unused_options, own)
    possible = {"level": tuple(kind.levels), "size": kind.sizes}
    for each in form:
        if numbers := possible.get(each["name"]):
            choices = [{"value": str(n), "label": str(n)} for n in numbers]
            each.update(control="choice", choices=choices)
        if each["name"] == "size" and kind.mixes_sizes:
            each["choices"].append({"value": MIXED, "label": say("studio.choice.size.mixed")})
            each["default"] = MIXED
    return form


def _form(job: str, without: Collection[str] = (), own: Collection[Json] = ()) -> list[Json]:
    """The job's fields and our `own`, with those in sight that a teacher chooses most."""
    form = [*form_json(find_job(job).options, without), *own]
    form.sort(key=lambda f: _FIRST.index(f["name"]) if f["name"] in _FIRST else len(_FIRST))
    return [each | {"first": each["first"] or each["name"] in _FIRST} for each in form]


def _deck_field() -> Json:
    """A menu of decks, where the command takes a path."""
    choices = [{"value": PAGES_DECK, "label": say("studio.choice.deck.page")}]
    choices += [
        {"value": name, "label": say_first(f"bundled.{title}", otherwise=title)}
        for name, title in _bundled_titles().items()
    ]
    return {
        "name": "deck",
        "flag": "--deck",
        "label": say("studio.option.deck"),
        "help": say("studio.help.deck"),
        "control": "choice",
        "choices": choices,
        "default": None,
        "unset": say("studio.unset.deck"),
        "personal": False,
        "first": True,
    }


@cache
def _bundled_titles() -> dict[str, str]:
    return {name: deck.name for name, _, deck in list_decks()}
