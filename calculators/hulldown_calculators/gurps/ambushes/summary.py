"""The last stage: what to read aloud, and the players' view, which has nothing else."""

from collections.abc import Mapping, Sequence

from hulldown_calculators.framework.blocks import Figure
from hulldown_calculators.framework.fields import Tick
from hulldown_calculators.framework.inputs import Inputs
from hulldown_calculators.framework.report import Answer, Depth
from hulldown_calculators.framework.sheet import Sheet

STILL_ROLLING = "The GM is still rolling."
PLAYERS = Tick("players", "Players' view").having(
    inline=True, fleeting=True, help="Hides the site roll. It is shared as text, with no link."
)


def names_to_pin(stage: str, names: Mapping[str, str]) -> Mapping[str, str]:
    """Only someone with a name joins the scene, so on the last stage each keeps the one shown."""
    return names if stage == "summary" else {}


def show_summary(
    sheet: Sheet, inputs: Inputs, picture: Figure, *, secrets: Sequence[str], aloud: Sequence[str]
) -> None:
    sheet.stage("summary", "Sum up", Depth.FRONT)
    sheet.add(picture._replace(handles=()))
    if secrets:
        sheet.front("secrets", "For the GM alone")
        for line in secrets:
            sheet.note(line)
    _read_aloud(sheet, inputs, aloud)


def players_view(sheet: Sheet, inputs: Inputs, aloud: Sequence[str], about: str) -> Answer:
    """It is given only what may be read aloud, so that it cannot give step 1 away."""
    sheet.stage("summary", "Sum up")
    _read_aloud(sheet, inputs, aloud)
    verdict = aloud[0].removesuffix(".")
    return Answer(verdict, verdict[0].lower() + verdict[1:], about=about, private=True)


def _read_aloud(sheet: Sheet, inputs: Inputs, lines: Sequence[str]) -> None:
    sheet.front("read-aloud", "To read aloud")
    for line in lines:
        sheet.note(line)
    sheet.front("players")  # A link's card hides a note that a field follows, as its prompt.
    sheet.ask(inputs, PLAYERS)
