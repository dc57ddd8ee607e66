"""The gallery of handouts: what each is, and its form."""

from sc_print.jobs.handout import HandoutKind, handout_kinds
from sc_print.options.classroom import ClassroomOptions
from sc_print.options.teaching import MIXED, HandoutOptions
from sc_print.studio.exchange import Json, say
from sc_print.studio.forms import form_json


def gallery_json() -> list[Json]:
    """The class set, and then every kind of worksheet."""
    words = {key: say(f"studio.classroom.{key}") for key in ("title", "about", "audience")}
    class_set = {"name": "classroom", **words, "form": form_json(ClassroomOptions)}
    return [class_set, *map(_worksheet, handout_kinds())]


def _worksheet(kind: HandoutKind) -> Json:
    form = form_json(HandoutOptions, without=[*kind.unused_options, "column"])
    possible = {"level": tuple(kind.levels), "size": kind.sizes}
    for field in form:
        if numbers := possible.get(field["name"]):
            choices = [{"value": str(n), "label": str(n)} for n in numbers]
            field.update(control="choice", choices=choices)
        if field["name"] == "size" and kind.mixes_sizes:
            field["choices"].append({"value": MIXED, "label": say("studio.choice.size.mixed")})
            field["default"] = MIXED
    return {
        "name": kind.name,
        "title": say(kind.title),
        "about": say("studio.handouts.about", task=kind.about),
        "audience": say("studio.handouts.ages", least=kind.ages[0], most=kind.ages[1]),
        "form": form,
    }
