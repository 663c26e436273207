"""The Markdown extension. It imports nothing from MkDocs, so that another builder can load it.

It answers `calculator` fences, fills in `generated` ones, and marks glossary terms.
"""

from itertools import count
from typing import Any

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

from hulldown_site.element import GAME, element
from hulldown_site.fences import FenceError, check, read_example, replace_fences
from hulldown_site.generated import GENERATED
from hulldown_site.glossary import TermMarker

_BEFORE_OTHER_FENCES = 27
_AFTER_INLINE_PATTERNS = 15


class _Fences(Preprocessor):
    def __init__(self, md: Markdown, page: str, root: str) -> None:
        super().__init__(md)
        self.page, self.root = page, root

    def run(self, lines: list[str]) -> list[str]:
        ids = (f"hd{number}" for number in count(1))

        def stash(html: str) -> str:
            # Markdown unwraps a stashed block only if it starts with a tag that it knows.
            return self.md.htmlStash.store(f"<div>{html}</div>") + "\n"

        def calculator(body: str) -> str:
            example = read_example(body, self.page)
            check(example, self.page)
            return stash(element(example, next(ids), self.root))

        def generated(body: str) -> str:
            name = body.strip()
            if name == GAME.name:
                return stash(element(GAME, next(ids), self.root))
            if name not in GENERATED:
                raise FenceError(f"{self.page}: nothing is generated under the name {name}.")
            return GENERATED[name]()

        text = replace_fences("\n".join(lines), "generated", generated)
        return replace_fences(text, "calculator", calculator).split("\n")


class HullDownExtension(Extension):
    def __init__(self, **settings: Any) -> None:
        self.config = {
            "page": ["this page", "The page's name, for error messages"],
            "root": ["", "The relative path from the page to the site's root"],
        }
        super().__init__(**settings)

    def extendMarkdown(self, md: Markdown) -> None:
        page, root = self.getConfig("page"), self.getConfig("root")
        md.preprocessors.register(_Fences(md, page, root), "hulldown", _BEFORE_OTHER_FENCES)
        if page != "glossary.md":
            md.treeprocessors.register(TermMarker(md), "glossary", _AFTER_INLINE_PATTERNS)


def makeExtension(**settings: Any) -> HullDownExtension:
    return HullDownExtension(**settings)
