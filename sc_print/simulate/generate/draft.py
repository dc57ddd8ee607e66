"""The former name of `design`."""

from sc_print.simulate.generate.design import first_design

first_draft = first_design
