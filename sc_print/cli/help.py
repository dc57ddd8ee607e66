"""A command's help, with its options in groups and the common ones first."""

import click

_COMMON = {
    "build": "paper backs lang boxed theme out",
    "export": "theme dpi preset out",
    "calibrate": "paper back_offset out",
    "playtest": "players against improve report",
    "generate": "out sizes target_empty seed",
    "handout": "level names versions seed out",
    "lessons": "names pupils level two_sided seed out",
    "classroom": "names pupils rounds seed out",
}
"""The options that most people want. The other commands have so few that one list will do."""
_GROUPS = {
    "Cards": "card bleed gap square cards sides back_offset one_per_page",
    "Your own material": "deck title instructions",
    "The class": "names column versions large_print two_sided",
    "Paper, language and ink": "paper margin lang ink font",
    "For scripts": "strict as_json",
}
"""An option that is in none of these stands under "More options"."""


class Command(click.Command):
    """A command whose help has its options in groups."""

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        if ctx.info_name not in _COMMON:
            super().format_options(ctx, formatter)
            return
        options = [param for param in self.params if isinstance(param, click.Option)]
        rows = {option.name: row for option in options if (row := option.get_help_record(ctx))}

        def take(names: str) -> list[tuple[str, str]]:
            return [rows.pop(name) for name in names.split() if name in rows]

        common = take(_COMMON[ctx.info_name])
        groups = {title: take(names) for title, names in _GROUPS.items()}
        others = {"More options": list(rows.values())}
        for title, group in {"Common options": common, **others, **groups}.items():
            if group:
                with formatter.section(title):
                    formatter.write_dl(group, col_max=22)
