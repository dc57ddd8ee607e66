"""The command line. Each section of its help is a module, with a function for each command."""

import gc
import sys
from importlib import import_module
from traceback import walk_tb

import click

from sc_print import __version__

# By their section's title and module. Listed here so that `sc-print --help` loads none of them.
_COMMANDS = {
    ("Print a game", "printing"): {
        "build": "Make the PDFs for a whole game.",
        "decks": "List the bundled decks.",
        "calibrate": "Make a test sheet for printing on both sides.",
        "export": "Make card images, or files for Tabletop Simulator.",
    },
    ("Design a deck", "designing"): {
        "studio": "Draw a deck and print it in the browser.",
        "new": "Start a commented deck file.",
        "check": "Read a deck, draw it, and list every problem.",
        "playtest": "Play a deck thousands of times, and say what to change.",
        "generate": "Design a deck for a mix of sizes.",
        "shapes": "List every polyomino of N squares.",
    },
    ("Teach", "teaching"): {
        "handout": "Make a worksheet and its answer key.",
        "lessons": "Make a whole unit for a class: sheets, notes, keys and slides.",
        "classroom": "Make sheets and slides to play with a whole class.",
        "language": "Start a catalogue, to print in a language that we lack.",
    },
}

_EXAMPLES = """\b
Examples:
  sc-print build                       the classic game, in output/classic/
  sc-print build junior --lang cs      for small children, in Czech
  sc-print new my-deck.yaml            start a deck of your own
  sc-print handout symmetry            a worksheet and its key
  sc-print lessons shape-week          five lessons for a class
  sc-print build --help                more about one command
"""


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for section in _COMMANDS.values() for name in section]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for (_, module), section in _COMMANDS.items():
            if cmd_name in section:
                command: click.Command = getattr(import_module(f"{__name__}.{module}"), cmd_name)
                return command
        from difflib import get_close_matches

        if not ctx.resilient_parsing:
            if cmd_name.lower().endswith((".yaml", ".yml")):
                ctx.fail(f"To print a deck, say what to do with it: sc-print build {cmd_name}")
            for near in get_close_matches(cmd_name.lower(), self.list_commands(ctx), 1):
                ctx.fail(f"No such command {cmd_name!r}. Did you mean {near!r}?")
        return None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for (title, _), section in _COMMANDS.items():
            with formatter.section(title):
                formatter.write_dl([(name.ljust(9), line) for name, line in section.items()])


@click.group(
    cls=_Commands, epilog=_EXAMPLES, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(__version__, prog_name="sc-print", message="%(prog)s %(version)s")
def cli() -> None:
    """Turn a deck of polyominoes into a print-ready game of Second Chance.

    The game is Uwe Rosenberg's. This is an unofficial tool with its own deck, art and wording.
    """


def main() -> None:
    """Run the command line."""
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="backslashreplace")
    # Looking for garbage among freshly loaded modules, and again at exit, is a tenth of a build.
    gc.set_threshold(500_000)
    try:
        cli(prog_name="sc-print")
    except OSError as failure:
        # Click writes help and the version by itself.
        frames = walk_tb(failure.__traceback__)
        if all(frame.f_code is not click.echo.__code__ for frame, _ in frames):
            raise
        from sc_print.cli.console import give_up_stream

        give_up_stream(sys.stdout, failure)
    finally:
        gc.freeze()
