"""The old place of `Report`."""

from sc_print.inputs.report import Report

__all__ = ["Report"]
