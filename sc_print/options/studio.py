"""The options of `studio`."""

from sc_print.options import Option, Options, values

USUAL_PORT = 8642


class StudioOptions(Options):
    """The options of `studio`."""

    port = Option(
        values.optional(values.whole(0, 65535)),
        None,
        f"The port to listen on; 0 picks a free one. Default: {USUAL_PORT}, or a free one if that"
        " is taken.",
    )
    no_browser = Option(values.FLAG, False, "Only print the address; do not open a browser.")
