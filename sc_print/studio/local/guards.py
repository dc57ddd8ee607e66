"""Keeping other sites, and other users of this computer, away from the studio."""

import hmac

from flask import Flask, Response, request

from sc_print.studio.exchange import say

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self';"
        " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def guard(app: Flask, token: str, port: int) -> None:
    """Refuse every request that is for another host, from another site, or without the token.

    The page's own address has the token in its query; all others start with it. A cookie would
    not do, since browsers send it to every port of this computer.
    """
    hosts = {f"{name}:{port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")}

    @app.before_request
    def refuse_strangers() -> Response | None:
        host = request.headers.get("Host", "").lower()
        own_site = request.headers.get("Origin", f"http://{host}") == f"http://{host}"
        given = request.args.get("token", "") if request.path == "/" else request.path.split("/")[1]
        if host in hosts and own_site and hmac.compare_digest(given.encode(), token.encode()):
            return None
        return Response(say("studio.forbidden"), 403, mimetype="text/plain")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response
