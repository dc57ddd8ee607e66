"""Options that name a file to write."""

from functools import partial
from pathlib import Path

import click

file_option = partial(click.option, type=click.Path(path_type=Path, readable=False), metavar="FILE")
