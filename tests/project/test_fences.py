import markdown
import pytest

from hulldown_calculators import names
from hulldown_site.fences import FenceError, check
from tests.support.pages import EXAMPLES

FENCE = """```calculator
name: heat
fields: {damage: "5d×4(10) cr ex, linked 4d cr ex", dr: 550, jet-roll: 16, blast-roll: 9}
show: [dr, jet-roll]
expect: {penetration: 9, inside-dice: 2d+2, inside-radius: 4}
```"""


def convert(text):
    settings = {"hulldown_site.extension": {"page": "some/page.md"}}
    return markdown.markdown(
        text, extensions=[*settings, "fenced_code"], extension_configs=settings
    )


@pytest.mark.parametrize("where", EXAMPLES)
def test_every_worked_example(where):
    assert check(EXAMPLES[where], where).verdict


def test_every_calculator_has_its_page():
    pages = {where: example.name for where, example in EXAMPLES.items() if example.page}
    assert pages == {f"calculators/{name}.md#1": name for name in names()}


def test_a_fence_becomes_an_answered_element():
    html = convert(FENCE)
    assert '<hd-calculator name="heat" id="hd1" data-state="static"' in html
    assert '<b data-value="inside-dice">2d+2</b>' in html
    assert 'name="jet-roll"' in html
    assert 'name="blast-roll"' not in html


def test_a_quoted_fence_is_left_alone():
    assert "hd-calculator" not in convert(f"````markdown\n{FENCE}\n````")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("penetration: 9", "penetration: 10", "expects penetration to be 10, but it is 9"),
        ("penetration: 9", "piercing: 9", "expects piercing"),
        ("expect:", "# expect:", "has no expect"),
        ("jet-roll: 16", "jet-roll: 31", "refused at jet-roll"),
        ("show: [dr", "show: [rd", "shows rd"),
        ("show:", "shown:", "no key shown"),
        ("name: heat", "name: [", "not YAML"),
    ],
)
def test_a_wrong_fence_names_the_page_and_the_value(old, new, message):
    with pytest.raises(FenceError, match=f"some/page.md.*{message}"):
        convert(FENCE.replace(old, new))


def test_only_the_first_use_of_a_term_is_marked():
    html = convert("## DR\n\n`DR` and [DR](x), then *DR* and DR; HEAT is not MS-HEAT.")
    assert html.count('popovertarget="term-dr"') == html.count('id="term-dr"') == 1
    assert "<em><button" in html
    assert html.count("popovertarget") == 3
