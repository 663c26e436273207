"""One part of a damage line: its dice, and everything that qualifies them."""

from fractions import Fraction

from hulldown.dice import MOST_DICE
from hulldown.gurps.damage import INFINITE, Damage, DamageType, Divisor
from hulldown.gurps.damage_lines import words
from hulldown.gurps.damage_lines.cursor import Cursor

LARGEST_NUMBER = 1_000_000
_TYPE, _FRAGMENTS = "damage type", "set of fragments"


def _number(cursor: Cursor, digits: str, least: int = 0) -> int:
    value = int(digits.replace(",", ""))
    if not least <= value <= LARGEST_NUMBER:
        raise cursor.refuse(f"use {least} to {LARGEST_NUMBER:,}", cursor.at - len(digits))
    return value


def _amount(cursor: Cursor) -> Damage:
    if cursor.take(r"\((?= ?\d* ?d)"):
        damage = _amount(cursor)
        cursor.close(")")
        return damage
    if cursor.peek(r"\d* ?d(?!6(?!\d))\d"):
        raise cursor.refuse("GURPS rolls six-sided dice only")
    if cursor.peek(words.DICE):
        return Damage(_count(cursor), _adds(cursor))
    if flat := cursor.take(words.NUMBER):
        return Damage(0, _number(cursor, flat[1]))
    if cursor.peek("sw|thr"):
        raise cursor.refuse("work swing or thrust out as dice first, as in 2d+1")
    raise cursor.refuse("expected dice, as in 5d×4(10) cr ex")


def _count(cursor: Cursor) -> int:
    start = cursor.at
    if cursor.take("d6"):
        return 1
    dice = cursor.take(words.DICE)
    if not dice or not dice[1]:
        raise cursor.refuse("say how many dice, as in 4d", start)
    if not 1 <= int(dice[1]) <= MOST_DICE:
        raise cursor.refuse(f"a roll takes 1 to {MOST_DICE:,} dice", start)
    return int(dice[1])


def _adds(cursor: Cursor) -> int:
    adds = 0
    while not cursor.peek(rf"{words.PER_DIE}|[+-]{words.DICE_AHEAD}"):
        if cursor.peek(r"[+-] ?[+-]"):
            raise cursor.refuse("that has two signs. Keep one, as in 2d+1 or 2d-1")
        found = cursor.take(rf"([+-]) ?{words.NUMBER}")
        if not found:
            break
        points = _number(cursor, found[2])
        adds += -points if found[1] == "-" else points
    if abs(adds) > LARGEST_NUMBER:
        raise cursor.refuse(f"adds go up to {LARGEST_NUMBER:,}")
    return adds


class Part:
    """A part as it is read: first its amount, then one modifier at a time, in any order."""

    def __init__(self, cursor: Cursor, *, is_fragments: bool = False) -> None:
        self.cursor = cursor
        self.is_fragments = is_fragments
        self.written = _amount(cursor)
        self.given: list[str] = []
        self.fragments_typed = False
        self.start = cursor.at

    @property
    def typed(self) -> bool:
        return _TYPE in self.given or "tbb" in self.written.extras

    @property
    def damage(self) -> Damage:
        """With the type that goes without saying, if none was given."""
        damage = self.written
        if damage.fragments or self.is_fragments:
            damage = damage._replace(extras=tuple(tag for tag in damage.extras if tag != "frag"))
        if _TYPE in self.given:
            return damage
        if "tbb" in damage.extras:
            return damage._replace(type=DamageType.BURNING)
        if self.is_fragments:
            return damage._replace(type=DamageType.CUTTING)
        return damage

    def read_modifiers(self) -> None:
        readers = (self._multiplier, self._divisor, self._fragments, self._bracketed, self._word)
        while not self.cursor.done:
            self.start = self.cursor.at
            if self.cursor.take(f"{words.FOOTNOTE}|{words.PADDING}"):
                continue
            if not any(read() for read in readers):
                return

    def become_fragments_of(self, other: "Part") -> None:
        if other.written.fragments:
            raise self.cursor.refuse(f"the part before already has its {_FRAGMENTS}")
        self.is_fragments = True
        other.written = other.written._replace(fragments=self.damage)

    def _once(self, what: str) -> None:
        if what in self.given:
            raise self.cursor.refuse(f"this part already has its {what}. Keep one", self.start)
        self.given.append(what)

    def _multiplier(self) -> bool:
        found = self.cursor.take(rf"[x*·] ?{words.NUMBER}")
        if not found:
            return False
        if self.cursor.peek(r"\.\d"):
            raise self.cursor.refuse("a multiplier is a whole number", self.start)
        self._once("multiplier")
        self.written = self.written._replace(multiplier=_number(self.cursor, found[1], least=1))
        return True

    def _divisor(self) -> bool:
        divisor: Divisor
        if self.cursor.take(words.INFINITE_DIVISOR):
            divisor = INFINITE
        elif found := self.cursor.take(words.DIVISOR):
            value = Fraction(found[1].replace(",", ".").replace(" ", ""))
            if not 0 < value <= LARGEST_NUMBER:
                reason = f"a divisor is above 0 and at most {LARGEST_NUMBER:,}"
                raise self.cursor.refuse(reason, self.start)
            divisor = value.numerator if value.denominator == 1 else value
        else:
            return False
        self._once("divisor")
        self.written = self.written._replace(divisor=divisor)
        return True

    def _fragments(self) -> bool:
        if self.is_fragments or not self.cursor.take(r"(?:[,+]|with)? ?\["):
            return False
        fragments = Part(self.cursor, is_fragments=True)
        if not fragments.written.count:
            reason = "if that is fragments, give their dice, as in [2d]. If a footnote, drop it"
            raise self.cursor.refuse(reason, self.start)
        fragments.read_modifiers()
        self.cursor.close("]")
        self._once(_FRAGMENTS)
        self.fragments_typed = fragments.typed
        self.written = self.written._replace(fragments=fragments.damage)
        return True

    def _bracketed(self) -> bool:
        """Words in brackets, as in `(inc, sur)`. Other brackets are left for a later part."""
        if not (self.cursor.take(r"\(") and self._word()):
            self.cursor.at = self.start
            return False
        while self._word() or self.cursor.take(words.PADDING):
            pass
        self.cursor.close(")")
        return True

    def _word(self) -> bool:
        before = self.cursor.at
        self.cursor.take("[,;/]|with|and")
        if self._bare_word():
            return True
        self.cursor.at = before
        return False

    def _bare_word(self) -> bool:
        for kind, spelling in words.TYPES.items():
            if self.cursor.take(spelling):
                self._set_type(kind)
                return True
        if self.cursor.take(words.EXPLOSIVE):
            self.written = self.written._replace(explosive=True)
            return True
        if found := self.cursor.take(words.PER_DIE):
            self._add_per_die(found[1], _number(self.cursor, found[2]))
            return True
        for tag, spelling in words.TAGS.items():
            if self.cursor.take(spelling):
                self._add_tag(tag)
                return True
        return False

    def _set_type(self, kind: DamageType) -> None:
        """A second type, straight after untyped fragments, is theirs: `6d cr ex [2d] cut`."""
        fragments = self.written.fragments
        follows_fragments = _TYPE in self.given and self.given[-1] == _FRAGMENTS
        if fragments and follows_fragments and not self.fragments_typed:
            self.fragments_typed = True
            self.written = self.written._replace(fragments=fragments._replace(type=kind))
        else:
            self._once(_TYPE)
            self.written = self.written._replace(type=kind)

    def _add_per_die(self, sign: str, points: int) -> None:
        if not self.written.count:
            raise self.cursor.refuse("flat damage has no dice to add to", self.start)
        self._once("adds per die")
        self.written = self.written.with_per_die(-points if sign == "-" else points)

    def _add_tag(self, tag: str) -> None:
        self._once("knockback tag" if tag in ("dkb", "nkb") else f"“{tag}”")
        self.written = self.written._replace(extras=(*self.written.extras, tag))
