"""Talking to the studio's application without a browser or a socket."""

from copy import deepcopy

TOKEN, PORT = "0123abcd", 8000
ORIGIN = f"http://127.0.0.1:{PORT}"

COMMENTED = """\
# Made for the garden party.
name: Garden   # the title
board: 7

pieces:
  # The small ones
  - {shape: XX, count: 4}   # keep plenty
  - name: Zigzag
    shape: |
      XX.
      .XX
  - XXX/X..   # an L
# The end.
"""
COMMENTS = [line[line.index("#") :] for line in COMMENTED.splitlines() if "#" in line]


class Page:
    def __init__(self, app):
        self.client = app.test_client()
        self.start = self.ask("setup")["start"]
        self.deck, self.opened = self.start["deck"], deepcopy(self.start["deck"])

    def fetch(self, path, **request):
        request.setdefault("method", "POST" if {"json", "data"} & set(request) else "GET")
        request.setdefault("base_url", ORIGIN)
        return self.client.open(
            path if path[0] == "/" else f"/{TOKEN}/{path}", buffered=True, **request
        )

    def ask(self, path, **body):
        response = self.fetch(path, **({"json": body} if body else {}))
        assert response.status_code == 200, response.text
        return response.json

    def draw(self, shape, into="pieces", **fields):
        """Add a piece to the deck, and return its id."""
        number = 1 + max(p["id"] for name in ("pieces", "starters") for p in self.deck[name])
        self.deck[into].append({"id": number, "shape": shape, "count": 1, **fields})
        return number

    def problems(self):
        found = self.ask("review", deck=self.deck)["problems"]
        return [(p["place"], p["code"]) for p in found if not p["echo"]]

    def preview(self, job="game", **options):
        return self.ask(f"preview/{job}", deck=self.deck, options=options, **self.where())

    def where(self):
        return {"file": self.start["file"], "saved": self.deck == self.opened}

    def pdf(self, preview, name):
        return self.fetch(f"printouts/{preview['id']}/{name}").data

    def save(self):
        source = {key: self.start[key] for key in ("file", "stamp", "text")}
        return self.ask("file/save", deck=self.deck, **source)

    def create(self, name):
        return self.ask("file/create", deck=self.deck, text=self.start["text"], name=name)


def codes(answer):
    return [message["code"] for message in answer["messages"]]
