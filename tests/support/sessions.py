"""Plays the page's part against the worker's Python, with a saved game in a dict."""

import base64
import json
import re
import zlib
from html import unescape
from itertools import count

from hulldown_calculators import run
from hulldown_calculators.live import respond
from tests.support.samples import LEADER, MORTAR, SIDE_HIT

CLOCK = count(1_800_000_000_000, 1000)


class Tab:
    """`store` is the device's saved game, which tabs share. `sent` is the last request's size.

    It opens the Working, so that every test has that drawn too.
    """

    def __init__(self, name, fields=None, store=None, query="", example=None):
        self.name, self.store = name, {} if store is None else store
        self.state, self.html, self.wants = {"draft": {"fields": example or {}}}, {}, []
        self.trouble, self.address, self.seed = "", query, 0
        self.send(opening=True, query=query, folds={"working": True})
        if fields:
            self.edit(fields)

    def _found(self, spans):
        ids = set()
        for start, end, most in spans:
            ids.update(sorted(id for id in self.store if start <= id < end)[-most:])
        return [self.store[id] for id in sorted(ids)]

    def send(self, **move):
        self.seed = zlib.crc32(json.dumps([self.seed, move, sorted(self.store)]).encode())
        request = {
            "name": self.name,
            "where": {"id": "t", "root": "https://example.org/", "page": True},
            "state": self.state,
            "move": {"seed": self.seed} | move,
            "now": next(CLOCK),
            "zone": 0,
        }
        spans, self.sent = self.wants, 0
        while True:
            saved = {"spans": spans, "found": self._found(spans), "trouble": self.trouble}
            text = json.dumps(request | {"saved": saved})
            self.sent += len(text)
            reply = json.loads(respond(text))
            if "needs" not in reply:
                break
            assert reply["needs"]
            spans = spans + reply["needs"]
        for write in reply["writes"]:
            assert write.pop("was") == self.store.pop(write["id"], {"rev": ""})["rev"], write["id"]
            if write["data"]:
                self.store[write["id"]] = write
        self.reply, self.state, self.wants = reply, reply["state"], reply["wants"]
        self.html |= reply["html"]
        self.address = reply.get("address", self.address)
        return self

    def edit(self, fields):
        return self.send(edits={key: str(text) for key, text in fields.items()})

    def tap(self, *action):
        return self.send(action=action)

    def open(self, *keys):
        return self.send(folds=dict.fromkeys(keys, True))

    def look(self):
        """What a tab does by itself when another has changed the game."""
        return self.send()

    def reload(self):
        return self.send(opening=True, query=self.address)

    def press(self, label):
        """Taps the first enabled button whose words start with `label`."""
        for words, action in self.buttons():
            if words.startswith(label):
                return self.tap(*action)
        raise AssertionError(f"No button {label!r} among {[words for words, _ in self.buttons()]}")

    def pick(self, place, name):
        """Picks one of the reader's own, or else a starter, by name."""
        self.open(f"pick-{place}", "details", place).edit({"_search": name})
        action = next(
            action
            for words, action in self.buttons()
            if action[0] in ("pick", "add")
            and action[1] == place
            and f"{words} ".startswith(f"{name} ")
        )
        return self.tap(*action)

    def upload(self, data, name="file.json"):
        data = data if isinstance(data, bytes) else data.encode()
        file = {"name": name, "data": base64.b64encode(data).decode()}
        return self.send(action=["import"], file=file)

    def buttons(self):
        pattern = r'<button([^>]*) data-action="([^"]*)"([^>]*)>(.*?)</button>'
        return [
            (_words(inner), json.loads(unescape(action)))
            for _, action, rest, inner in re.findall(pattern, "".join(self.html.values()))
            if " disabled" not in rest
        ]

    def actions(self):
        return [action for _, action in self.buttons()]

    @property
    def fields(self):
        return self.state["draft"]["fields"]

    @property
    def values(self):
        return run(self.name, self.fields).values

    def text(self, *regions):
        return _words(" ".join(self.html.get(region, "") for region in regions or self.html))

    def documents(self, prefix=""):
        return {
            id: each["data"] for id, each in sorted(self.store.items()) if id.startswith(prefix)
        }

    def saved(self, kind):
        """The listed records of a kind, by name."""
        records = self.documents(f"{kind}/").values()
        return {record["sheet"]["name"]: record for record in records if record["marks"]}

    def log(self):
        return [entry["text"] for entry in self.documents("entry/").values() if not entry["undone"]]

    def export(self):
        return Tab("game", store=self.store).tap("export").reply["download"]


def _words(html):
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())


def played():
    """A small game: a wounded APC with its crew, a build, a person, a ruling and a price."""
    tab = Tab("heat", SIDE_HIT | {"blast-dr": "torso"}).press("Apply")
    Tab("gun", MORTAR | {"build": "Thumper", "fae-cps": "3"}, tab.store).tap("save", "gun")
    Tab("ambush", LEADER | {"name": "Zoë"}, tab.store).tap("save", "leader")
    return tab
