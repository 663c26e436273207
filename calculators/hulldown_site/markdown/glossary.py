"""The glossary: its page, and the first use of each term elsewhere, which opens on a tap."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

import yaml
from markdown.extensions.toc import slugify
from markdown.treeprocessors import Treeprocessor

_PROSE = {"div", "p", "ul", "ol", "li", "strong", "em", "blockquote"}


class Term(NamedTuple):
    """`rule` is the page that explains it, from the top of the docs."""

    meaning: str
    rule: str


@cache
def terms() -> dict[str, Term]:
    found = yaml.safe_load(Path(__file__).with_suffix(".yml").read_bytes())
    return {name: Term(**found[name]) for name in sorted(found, key=str.lower)}


def glossary_page() -> str:
    return "\n\n".join(
        f"[{name}]({term.rule}){{ #{slugify(name, '-')} }}\n:   {term.meaning}"
        for name, term in terms().items()
    )


class TermMarker(Treeprocessor):
    """A term is a button with a popover, so it needs no script."""

    to_top = ""
    """The way from the page's source to the top of the docs."""

    def run(self, root: Element) -> None:
        self.unseen = set(terms())
        longest_first = sorted(terms(), key=len, reverse=True)
        self.pattern = re.compile(  # A line could break between a bracket and a button.
            rf"(?<![\w(-])({'|'.join(map(re.escape, longest_first))})(?![\w-])"
        )
        self.mark(root)
        for term in sorted(terms().keys() - self.unseen):
            card = SubElement(root, "div", id=_id(term), popover="", attrib={"class": "hd-meaning"})
            card.set("data-search-exclude", "")
            name = SubElement(card, "b")
            name.text, name.tail = term, f" {terms()[term].meaning} "
            SubElement(card, "a", href=self.to_top + terms()[term].rule).text = "Read the rule."

    def mark(self, parent: Element) -> None:
        children = list(parent)
        parent.text, marked = self.split(parent.text)
        for child in children:
            if child.tag in _PROSE:
                self.mark(child)
            child.tail, buttons = self.split(child.tail)
            marked += [child, *buttons]
        parent[:] = marked

    def split(self, text: str | None) -> tuple[str | None, list[Element]]:
        for found in self.pattern.finditer(text or ""):
            if found[0] in self.unseen:
                self.unseen.remove(found[0])
                button = Element("button", type="button", popovertarget=_id(found[0]))
                button.set("class", "hd-term")
                button.text = found[0]
                button.tail, later = self.split(found.string[found.end() :])
                return found.string[: found.start()], [button, *later]
        return text, []


def _id(term: str) -> str:
    return f"term-{slugify(term, '-')}"
