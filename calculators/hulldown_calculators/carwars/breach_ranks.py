"""The words for which gun and shell does it soonest, and for least."""

from collections.abc import Sequence

from hulldown.carwars import rules
from hulldown.carwars.kills import Killer
from hulldown.carwars.ranking import Entry, Placing, Ranking
from hulldown.carwars.vehicles import Side
from hulldown_calculators.carwars import shell_words
from hulldown_calculators.carwars.breach_question import Question
from hulldown_calculators.framework.blocks import Table
from hulldown_calculators.framework.numbers import percent, plural
from hulldown_calculators.framework.sheet import Sheet
from hulldown_calculators.framework.text import joined


def called(entry: Entry) -> str:
    loader = "autoloader" if entry.weapon.autoloader else ""
    return joined(str(entry.weapon.gun), loader, entry.shell.name)


def _cost(placing: Placing) -> str:
    return "not given" if placing.cost is None else f"${shell_words.dollars(placing.cost)}"


def _facts(placing: Placing) -> str:
    cost = "" if placing.cost is None else f", for {_cost(placing)}"
    return f"{called(placing.entry)}: {percent(placing.chance)} by turn {placing.turn}{cost}."


def show_best(sheet: Sheet, question: Question, ranking: Ranking) -> None:
    """The winner, the cheapest that is as soon, and the cheapest of all."""
    winner, cheapest = ranking.winner, ranking.cheapest(ranking.turns)
    sheet.value("winner", called(winner.entry) if winner else None)
    sheet.value("winner-turn", winner.turn if winner else None)
    sheet.value("winner-chance", winner.chance if winner else None)
    sheet.value("cheapest", called(cheapest.entry) if cheapest else None)
    sheet.value("cheapest-cost", cheapest.cost if cheapest else None)
    if winner is None:
        sheet.note(f"No gun has an even chance of being through by turn {ranking.turns}.")
        return
    sheet.note(f"Soonest through: {_facts(winner)}", rules.SOONEST)
    as_soon = ranking.cheapest(winner.turn)
    if as_soon and as_soon not in (winner, cheapest):
        sheet.note(f"As soon, for less: {_facts(as_soon)}")
    if cheapest == winner:
        sheet.note(f"It is also the cheapest within {plural(ranking.turns, 'turn')}.")
    elif cheapest:
        sheet.note(f"Cheapest within {plural(ranking.turns, 'turn')}: {_facts(cheapest)}")
    note_the_face(sheet, question, [each.entry for each in (winner, as_soon, cheapest) if each])


def show_best_killer(sheet: Sheet, killers: Sequence[Killer]) -> None:
    best = killers[0] if killers else None
    sheet.value("killer", called(best.entry) if best else None)
    sheet.value("killer-chance", best.by_one_shot if best else None)
    if best is None:
        sheet.note("No one shot on this face alone can put the driver or the plant out.")
        return
    misses = "if it hits" if best.entry.needs is None else "misses counted"
    facts = f"{called(best.entry)}: {percent(best.by_one_shot)}, {misses}."
    sheet.note(f"Likeliest kill with one shot: {facts}", rules.ONE_HIT_KILL)


def note_the_face(sheet: Sheet, question: Question, entries: Sequence[Entry]) -> None:
    """If a mortar is among the `entries`, says what is assumed of it."""
    if question.car is None or not any(entry.shot.indirect for entry in entries):
        return
    words = f"Every gun is taken to strike the {question.side.words}"
    if question.side.whole is Side.TOP:
        sheet.note(f"{words}, where a mortar's shell falls.", rules.SOONEST)
    else:
        sheet.note(f"{words}: mortars too, though their shells usually fall on top.", rules.SOONEST)


def show_ranking(sheet: Sheet, question: Question, ranking: Ranking, turns: int) -> None:
    sheet.note(
        "Each is placed by the first turn on which it has an even chance of being through. The "
        "cost is the gun and the shells fired by then.",
        rules.SOONEST,
    )
    rows: list[tuple[str, ...]] = [
        (called(each.entry), str(each.turn), percent(each.chance), _cost(each))
        for each in ranking.placed
    ]
    if rows:
        sheet.add(Table(("Gun and shell", "Turn", "Odds", "Cost"), rows))
    note_the_face(sheet, question, [each.entry for each in ranking.placed])
    if ranking.slower:
        sheet.note(f"No even chance by turn {ranking.turns}: {_by_gun(ranking.slower)}.")
    if ranking.slower and ranking.turns < turns:
        sheet.note("Against this armour, exact odds for later turns take too long to rank.")
    prices = question.rulings.prices
    unknown = [shell for shell in question.shells if prices.figures(shell).per_die is None]
    if unknown:
        names = ", ".join(shell.name for shell in unknown)
        sheet.note(f"Left out, since their damage is not given: {names}.", rules.UNPRICED)
    unpriced = [each.entry.shell for each in ranking.placed if each.cost is None]
    shell_words.offer_figures(sheet, prices, to_price=[*unknown, *unpriced], to_fire=unknown)


def _by_gun(entries: Sequence[Entry]) -> str:
    shells: dict[str, list[str]] = {}
    for entry in entries:
        shells.setdefault(str(entry.weapon.gun), []).append(entry.shell.name)
    return "; ".join(f"{gun} with {', '.join(names)}" for gun, names in shells.items())


def show_killers(sheet: Sheet, question: Question, killers: Sequence[Killer]) -> None:
    rows: list[tuple[str, ...]] = [
        (called(each.entry), percent(each.by_one_hit), percent(each.by_one_shot))
        for each in killers
    ]
    if rows:
        sheet.add(Table(("Gun and shell", "A hit", "A shot"), rows))
    note_the_face(sheet, question, [each.entry for each in killers])
    sheet.note(
        "FAE strikes five faces and is not ranked here: choose it as the shell to see its chance. "
        "Nothing else can kill with one hit on this face.",
        rules.ONE_HIT_KILL,
    )
