"""Telling a person which files a command wrote."""

from sc_print.cli.console import say
from sc_print.options.values import Size
from sc_print.output.result import Result


def paper_name(paper: Size) -> str:
    """A paper as people write it: A4, Letter, or 100 × 150 mm."""
    if paper.name[0].isalpha():
        return paper.name.title()
    return f"{paper.width:g} × {paper.height:g} mm"


def show_files(result: Result) -> None:
    """List each file with its number of pages."""
    width = max((len(str(file.path)) for file in result.files), default=0)
    for file in result.files:
        say(f"  {file.path!s:{width}}  {file.pages:>3} page{'s' * (file.pages != 1)}")
