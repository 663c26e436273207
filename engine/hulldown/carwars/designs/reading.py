"""A whole design: its sheets, and the edits that a player has made to one of them."""

from functools import lru_cache

from hulldown.carwars.designs import vocabulary
from hulldown.carwars.designs.assembly import assemble, body_of
from hulldown.carwars.designs.clauses import Clause, is_body, split_clauses, split_name, tidied
from hulldown.carwars.designs.draft import Draft
from hulldown.carwars.designs.grammar import read_clause, settle
from hulldown.carwars.designs.sheets import LONGEST_DESIGN, Design, Edits, NoSheet
from hulldown.carwars.designs.words import Cursor, words_of
from hulldown.carwars.vehicles import Body, Car, Item

_UNDRIVEN = (Body.SIDECAR, Body.CARRIER, Body.TRAILER)
_UNEDITED = Edits()


@lru_cache(maxsize=128)
def read_design(text: str, edits: Edits = _UNEDITED) -> Design:
    """The record sheet of a design. Raises NoSheet if it is too long, or has no armour list."""
    if max(len(text), len(edits.clauses)) > LONGEST_DESIGN:
        raise NoSheet(f"A design can have at most {LONGEST_DESIGN:,} characters.")
    name, as_written, units = _read_words(text, edits.clauses, edits.unit)
    draft = as_written.with_armour(dict(edits.armour))
    if not draft.armour and (text.strip() or edits == _UNEDITED):
        raise NoSheet("No armour list was found. Add one, as in Armor: F30, L20, R20, B25, T8, U8.")
    car = assemble(draft, name, edits.body or body_of(draft))
    return Design(
        car=car,
        not_understood=tuple(dict.fromkeys(draft.not_understood)),
        warnings=tuple(dict.fromkeys(draft.warnings + _gaps(car))),
        units=units,
    )


@lru_cache(maxsize=128)
def _read_words(text: str, amendments: str, unit: int) -> tuple[str, Draft, int]:
    """The slow part: one sheet's name and draft, and how many sheets there are."""
    units = _units(tidied(text))
    if not 1 <= unit <= len(units):
        raise NoSheet(f"The design's last sheet is number {len(units)}.", no_such_unit=True)
    name, clauses = units[unit - 1]
    draft = _drafted(clauses)
    _amend(draft, amendments)
    return name, draft, len(units)


def design_name(text: str) -> str:
    return split_name(tidied(text[:LONGEST_DESIGN]))[0]


def _units(text: str) -> list[tuple[str, list[Clause]]]:
    """Each sheet's name and clauses. A second body type, after an armour list, starts another."""
    name, rest = split_name(text)
    units, has_body, has_armour = [(name, list[Clause]())], False, False
    for clause in split_clauses(rest):
        cursor = Cursor(clause.text)
        if has_body and has_armour and not cursor.holds(vocabulary.OPTIONS):
            name, opening = split_name(clause.text)
            if is_body(Cursor(opening)):
                units.append((name, [clause._replace(text=opening)]))
                has_armour = False
                continue
        has_body = has_body or is_body(cursor)
        if cursor.has("armor") and cursor.holds(vocabulary.FACES):
            has_armour = True
        units[-1][1].append(clause)
    return units


def _drafted(clauses: list[Clause]) -> Draft:
    """Options, and all that follows the sentence with the price in it, are no part of the sheet."""
    draft = Draft()
    for at, clause in enumerate(clauses):
        if draft.armour and Cursor(clause.text).holds(vocabulary.OPTIONS):
            break
        read_clause(clause.text, draft)
        is_whole = draft.armour and draft.all_of(Item.TIRE) and draft.cost is not None
        if is_whole and clause.ends_sentence:
            _read_afterword(clauses[at + 1 :], draft)
            break
    settle(draft)
    return draft


def _read_afterword(clauses: list[Clause], draft: Draft) -> None:
    aside = Draft()
    for clause in clauses:
        if Cursor(clause.text).holds(vocabulary.OPTIONS):
            break
        read_clause(clause.text, aside)
    draft.hc = aside.hc if draft.hc is None else draft.hc
    draft.weight = aside.weight if draft.weight is None else draft.weight
    if aside.entries:
        draft.warnings.append("The parts that are named after the price are left out.")


def _amend(draft: Draft, amendments: str) -> None:
    """An edit's figures replace the design's, and so do its tires."""
    for clause, _ in split_clauses(tidied(amendments.replace("\n", ";"))):
        aside = Draft()
        read_clause(clause, aside)
        new_tires = aside.all_of(Item.TIRE)
        if new_tires and new_tires[0].place is None:
            draft.entries = [each for each in draft.entries if each.kind is not Item.TIRE]
        if aside.hc is not None:
            draft.hc = None
        if aside.body is not None:
            draft.body = None
        draft.in_armour = draft.points_first = False
        if aside.entries:
            draft.not_understood = [
                words for words in draft.not_understood if not _is_among(words, clause)
            ]
        read_clause(clause, draft)
        settle(draft)


def _is_among(words: str, clause: str) -> bool:
    return {each.text for each in words_of(words)} <= {each.text for each in words_of(clause)}


def _gaps(car: Car) -> list[str]:
    needed = {"driver": car.driver, "power plant": car.plant, "tires": car.all_of(Item.TIRE)}
    missing = [name for name, part in needed.items() if not part]
    if car.body in _UNDRIVEN or not missing:
        return []
    return [f"The sheet has no {' and no '.join(missing)}."]
