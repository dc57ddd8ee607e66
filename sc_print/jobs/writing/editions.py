"""Telling a file of one shuffle from that of another."""

from sc_print.jobs.output import Output, OutputFile


def stamped(file: OutputFile, output: Output) -> OutputFile:
    """The file as it is written."""
    return file
