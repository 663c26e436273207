"""What the page sends the worker, and what comes back. `web/protocol.d.ts` is the same in
JavaScript's terms, and a test keeps the two alike."""

from typing import Any, NotRequired, TypedDict

from hulldown_calculators.storage.store import Document, Span, Stored, Write


class Step(TypedDict):
    """One of the boxes further down a page that share an example. `says` is its result."""

    id: str
    show: list[str]
    parts: list[str]
    says: str


class Around(TypedDict):
    """What a page has of an example besides its own box, and the `fields` that it began with."""

    fields: dict[str, str]
    says: str
    steps: list[Step]
    quotes: list[str]


class Where(TypedDict):
    """Where the calculator is shown: the fixed part of a `View`."""

    id: str
    root: str
    page: bool
    show: NotRequired[list[str]]
    parts: NotRequired[list[str]]
    static: NotRequired[bool]


class State(TypedDict, total=False):
    """What one reply leaves for the next request. The page keeps it, and does not look inside.

    `draft` is the page's content. `id` and `revision` say where that is stored, and as what.
    `link` is set while a link is shown, apart from the saved game; `claim` is the headline that
    it carried, and `refusal` says why it has no answer. `opened` and `typed` are as in `View`.
    `unseen` is set if the page opened on something other than the example that it was built with.
    `lists` has the HTML of the open lists of saved things, which typing cannot change.
    """

    draft: Document
    id: str
    revision: str
    link: bool
    claim: str
    refusal: str
    opened: list[str]
    typed: dict[str, str]
    unseen: bool
    lists: dict[str, str]


class File(TypedDict):
    name: str
    data: str


class Move(TypedDict):
    """What the reader did: `edits` to fields, `folds` opened or closed, and at most one `action`.

    Its `seed` is fixed, so a move that is sent again rolls the same dice. The `opening` move has
    the address's `query`, which counts if the state has no link or draft yet.
    An `early` tap was made before the first answer. A move is `behind` if another tab has changed
    the game, and with nothing else in it just shows what has been done there.
    """

    seed: int
    edits: NotRequired[dict[str, str]]
    folds: NotRequired[dict[str, bool]]
    action: NotRequired[list[Any]]
    file: NotRequired[File]
    opening: NotRequired[bool]
    query: NotRequired[str]
    early: NotRequired[bool]
    behind: NotRequired[bool]


class Saved(TypedDict):
    """What was `found` in some `spans` of the saved game.

    `trouble` is why nothing can be saved: storage is "full" or "blocked", or what this tab could
    not save has been "overtaken" by another's change.
    """

    spans: list[Span]
    found: list[Stored]
    trouble: str


class Request(TypedDict):
    """`now` is in milliseconds since 1970, and `zone` in minutes behind UTC."""

    name: str
    where: Where
    state: State
    move: Move
    now: int
    zone: int
    saved: NotRequired[Saved]
    around: NotRequired[Around]


class Reply(TypedDict):
    """`html` has each region that should change. `stale` is set if some were left as they were.

    `address` is the query to show, and `wants` what to send with the next request. `card` shows
    a link's answer without its form, and `scroll` is the section to bring into view. An example
    also has the regions of each of its `steps`, by the step's id, and the words of its `quotes`.
    """

    state: State
    html: dict[str, str]
    ok: bool
    writes: list[Write]
    wants: list[Span]
    stale: NotRequired[bool]
    card: NotRequired[bool]
    address: NotRequired[str]
    scroll: NotRequired[str]
    download: NotRequired[str]
    steps: NotRequired[dict[str, dict[str, str]]]
    quotes: NotRequired[list[str]]


class Needs(TypedDict):
    """In place of a reply: the same request must come again, with these spans as well."""

    needs: list[Span]
