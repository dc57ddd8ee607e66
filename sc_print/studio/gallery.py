"""The gallery of handouts: what each is, which job makes it, and its form."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from sc_print.deck.bundled import bundled_decks
from sc_print.deck.reader import load_bundled
from sc_print.jobs import find_job
from sc_print.jobs.handout import HandoutKind, handout_kinds
from sc_print.jobs.plans import list_plans
from sc_print.options.teaching import MIXED, LessonsOptions
from sc_print.studio.exchange import Json, language, say, say_first
from sc_print.studio.forms import form_json
from sc_print.studio.job_requests import PAGES_DECK, Printout

_FIRST = (
    *("plan", "decks", "level", "infants", "tasks", "deck", "size", "moves", "cell", "rounds"),
    *("pupils", "versions", "large_print", "two_sided", "two_up"),
)
"""The options that lead a handout's form, in this order."""
_REPRINT = ("lesson", "pupil")
"""The page asks for these itself, since what a form holds is stored and no name may be."""
_FOLLOW_UP = ("paper", "ink", "font", "margin")
"""The options in the follow-up's form. The others are those of its week."""


@dataclass(frozen=True, kw_only=True)
class Handout(Printout):
    """A printout in the gallery, in the language of the page."""

    group: str
    title: str
    about: str
    audience: str
    sample: Mapping[str, object] | None = None
    """The options with which its first page shows what it is like, if a page can."""
    without: Collection[str] = ()
    """The job's options that its form leaves out."""
    fields: Mapping[str, Json] = field(default_factory=dict)
    """What differs from the job's own form, by option; or a whole field that it lacks."""


def handouts() -> dict[str, Handout]:
    """Return the gallery in its order, by the name that the page has for each handout."""
    return _handouts(language())


def printouts() -> dict[str, Printout]:
    """Return the game, the test sheet for its backs, and all that the gallery has."""
    game, test_sheet = Printout(job="build", takes_deck=True), Printout(job="calibrate")
    return {"game": game, "test-sheet": test_sheet, **handouts()}


def gallery_json() -> list[Json]:
    """List the handouts for the page. `plan` names a bundled plan."""
    return [
        {
            "name": name,
            "group": handout.group,
            "title": handout.title,
            "about": handout.about,
            "audience": handout.audience,
            "takesDeck": handout.takes_deck,
            "takesMarks": handout.takes_marks,
            "takesPlan": handout.takes_plan,
            "plan": handout.subject if handout.job == "lessons" else "",
            "form": _form(handout),
        }
        for name, handout in handouts().items()
    ]


@cache
def _handouts(lang: str) -> dict[str, Handout]:
    plan_fields: dict[str, Json] = {
        "plan": _file_field("plan", accept=".yaml,.yml,.txt", several=False),
        "decks": _file_field("decks", accept=None, several=True),
        "level": {"default": None, "unset": say("studio.plan.its-level")},
    }
    of_the_week = [each["name"] for each in form_json(LessonsOptions, without=_FOLLOW_UP)]
    return {
        **{f"plan-{plan['name']}": _plan(plan) for plan in list_plans(lang)},
        "plan": _worded("plan", "lessons", takes_plan=True, without=_REPRINT, fields=plan_fields),
        "marks": _worded("marks", "lessons", takes_marks=True, without=of_the_week),
        "classroom": _worded("classroom", "classroom", takes_deck=True, sample={"pupils": 2}),
        **{kind.name: _worksheet(kind) for kind in handout_kinds()},
    }


def _worded(name: str, job: str, **rest: Any) -> Handout:
    """Make a handout whose words are the catalogue's `studio.<name>.title`, `.about` and so on."""
    rest |= {part: say(f"studio.{name}.{part}") for part in ("title", "about", "audience")}
    return Handout(job=job, group="lessons", **rest)


def _plan(plan: Json) -> Handout:
    least, most = plan["ages"]
    return Handout(
        job="lessons",
        subject=plan["name"],
        group="lessons",
        title=plan["title"],
        about="\N{NO-BREAK SPACE}· ".join(lesson["title"] for lesson in plan["lessons"]),
        audience=say("studio.plan.lessons", n=len(plan["lessons"]), least=least, most=most),
        sample={"pupils": 1, "versions": 1},
        without=_REPRINT,
        fields={"level": {"default": str(plan["level"] or 1)}},
    )


def _worksheet(kind: HandoutKind) -> Handout:
    sizes = _numbers(kind.sizes)
    if kind.mixes_sizes:
        sizes["choices"].append({"value": MIXED, "label": say("studio.choice.size.mixed")})
        sizes["default"] = MIXED
    return Handout(
        job="handout",
        subject=kind.name,
        group="worksheets",
        title=say(kind.title),
        about=say("studio.handouts.about", task=kind.about),
        audience=say("studio.handouts.ages", least=kind.ages[0], most=kind.ages[1]),
        sample={"level": min(kind.levels)},
        without=kind.unused_options,
        fields={"level": _numbers(kind.levels), "size": sizes, "deck": _deck_field()},
    )


def _form(handout: Handout) -> list[Json]:
    """List a handout's fields. Those that a teacher changes most come first, and always show."""
    form = {each["name"]: each for each in form_json(find_job(handout.job).options)}
    for name, changes in handout.fields.items():
        form[name] = form.get(name, {}) | changes
    names = [*(name for name in _FIRST if name in form), *(n for n in form if n not in _FIRST)]
    return [
        form[name] | ({"first": True} if name in _FIRST else {})
        for name in names
        if name not in handout.without
    ]


def _numbers(possible: Collection[int]) -> Json:
    return {"control": "choice", "choices": [{"value": str(n), "label": str(n)} for n in possible]}


def _own_field(name: str, control: str) -> Json:
    return {
        "name": name,
        "flag": f"--{name}",
        "label": say(f"studio.option.{name}"),
        "help": say(f"studio.help.{name}"),
        "control": control,
        "choices": [],
        "default": None,
        "personal": False,
    }


def _file_field(name: str, accept: str | None, several: bool) -> Json:
    more = {"add": say(f"studio.add.{name}"), "accept": accept, "several": several}
    return _own_field(name, "file") | more


def _deck_field() -> Json:
    """Make a menu of decks, where the command takes a path."""
    choices = [{"value": PAGES_DECK, "label": say("studio.choice.deck.page")}]
    choices += [{"value": deck["name"], "label": deck["title"]} for deck in bundled_json()]
    return _own_field("deck", "choice") | {"choices": choices, "unset": say("studio.unset.deck")}


def bundled_json() -> list[Json]:
    """List the name and the title of each bundled deck."""
    titles = {name: load_bundled(name).name for name in bundled_decks()}
    return [{"name": n, "title": say_first(f"bundled.{t}", otherwise=t)} for n, t in titles.items()]
