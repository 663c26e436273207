"""Editing one member of the scene. What is typed is kept apart until it is right and is saved."""

import json
from typing import Any

from hulldown_calculators.framework.errors import InputError
from hulldown_calculators.framework.fields import AnyField, Name
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.text import isolated
from hulldown_calculators.live.log import note_down
from hulldown_calculators.live.scene.cast import NO_SIDE, Cast, Member
from hulldown_calculators.live.scene.changing import OPEN_MEMBER, member_or_say
from hulldown_calculators.live.visit import Visit
from hulldown_calculators.render.controls import control
from hulldown_calculators.render.markup import button, buttons, fold
from hulldown_calculators.render.taps import Tap
from hulldown_calculators.storage import roster, scenes

_SIDE = Name("side", "Side")
_CONDITION, _SHEET = "edit-condition", "edit-sheet"
_WAS = " was"


class Editor:
    def __init__(self, visit: Visit, member: Member) -> None:
        self.visit, self.member = visit, member
        self.sheet = [*member.part.kind.sheet, *([] if member.aboard else [_SIDE])]
        self.fields = {field.name: field for field in [*member.part.condition, *self.sheet]}
        typed = {name: visit.typed.get(self.key(name)) for name in self.fields}
        self.typed = {name: text for name, text in typed.items() if text is not None}
        side = {_SIDE.name: "" if member.side == NO_SIDE else member.side}
        self.texts = member.fields | side | self.typed
        self._follow_the_record()
        self.errors: dict[str, str] = {}
        self.inputs = self._read()

    def key(self, name: str) -> str:
        return f"{self.member.key}-{name}"

    def _follow_the_record(self) -> None:
        """A condition that has been typed over moves with whatever happens to the record."""
        typed = self.visit.typed
        for gauge in self.member.part.kind.condition:
            name, now = gauge.field.name, gauge.own(self.member.record.condition)
            if name not in self.typed:
                continue
            was = json.loads(typed.get(self.key(name) + _WAS, json.dumps(now)))
            if was != now:
                text = gauge.retyped(self.texts, was, now)
                typed[self.key(name)] = self.typed[name] = self.texts[name] = text
            typed[self.key(name) + _WAS] = json.dumps(now)

    def _read(self) -> Inputs:
        values: dict[str, Any] = {}
        for name, field in self.fields.items():
            try:
                if text := self.texts.get(name, "").strip():
                    values[name] = field.read(text)
            except ValueError as error:
                self.errors[name] = str(error)
        inputs = Inputs(values, [])
        try:
            if not self.errors:
                self.member.part.check(inputs)
        except InputError as error:
            self.errors[error.field] = error.message
        return inputs

    def _controls(self, fields: list[AnyField]) -> str:
        html = ""
        for field in fields:
            text, error = self.texts.get(field.name, ""), self.errors.get(field.name, "")
            if error or field.name in self.typed or field.when is None or field.when(self.inputs):
                html += control(self.visit.view, f"_{self.key(field.name)}", field, text, error)
        return html

    def html(self) -> str:
        view, html = self.visit.view, ""
        unsaved = {"disabled": not self.typed}
        save = buttons(
            button("Save changes", Tap.SAVE, self.member.id, states=unsaved),
            button("Discard", Tap.CLEAR, self.member.id, states=unsaved),
        )
        for key, heading, fields in (
            (_CONDITION, "Edit condition", self.member.part.condition),
            (_SHEET, "Edit sheet", self.sheet),
        ):
            body = save + self._controls(fields) + save if view.is_open(key) else ""
            html += fold(view, key, heading, body)
        return html

    def spelled_plainly(self) -> dict[str, str]:
        """What has been typed, once it is free of errors."""
        fields = [self.fields[name] for name in self.typed]
        return {
            each.name: each.write(self.inputs[each]) if self.typed[each.name].strip() else ""
            for each in fields
        }

    def forget(self) -> None:
        for name in self.typed:
            self.visit.typed.pop(self.key(name))
            self.visit.typed.pop(self.key(name) + _WAS, "")


def _open_field(visit: Visit, key: str) -> tuple[AnyField, str] | None:
    """The field of the open member's that a control's key names, and its text."""
    if member := Cast(visit).find(visit.typed.get(OPEN_MEMBER, "")):
        editor = Editor(visit, member)
        name = key.removeprefix(f"_{editor.key('')}")
        if name in editor.fields:
            text = editor.texts.get(name, "")
            is_full = name == member.part.condition[0].name and member.part.healed and not text
            return editor.fields[name], str(member.standing.full or "") if is_full else text
    return None


def step(visit: Visit, key: str, direction: int) -> None:
    if found := _open_field(visit, key):
        field, text = found
        visit.typed[key[1:]] = field.write(field.stepped(field.understood(text), direction))


def negate(visit: Visit, key: str) -> None:
    if (found := _open_field(visit, key)) and (value := found[0].understood(found[1])):
        visit.typed[key[1:]] = found[0].write(-value)


def discard(visit: Visit, id: str) -> None:
    if member := member_or_say(visit, id):
        Editor(visit, member).forget()


def save(visit: Visit, id: str) -> None:
    """Only what was typed is saved, so a wound taken meanwhile in another tab stays."""
    if (member := member_or_say(visit, id)) is None:
        return
    editor, kind = Editor(visit, member), member.part.kind
    if editor.errors:
        name, message = next(iter(editor.errors.items()))
        visit.opened.add(_SHEET if editor.fields[name] in editor.sheet else _CONDITION)
        visit.say(f"Not saved. {editor.fields[name].label}: {message}")
        return
    fields, edits = editor.spelled_plainly(), []
    if _SIDE.name in fields:
        edits.append(scenes.current(visit.store).placing(id, fields.pop(_SIDE.name)))
    if "name" in fields:
        name = fields["name"] or member.name
        taken = () if member.aboard else roster.names_in_use(visit.store, kind, besides=id)
        fields["name"] = roster.free_name(name, taken)
    edit, tallies = roster.differences(member.record, kind, fields)
    editor.forget()
    visit.opened -= {_CONDITION, _SHEET}
    note_down(visit, f"Edited {isolated(fields.get('name', member.name))}", [edit, *edits], tallies)
