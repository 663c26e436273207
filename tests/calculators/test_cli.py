import json
import shlex

import pytest

from hulldown_calculators import names, run
from hulldown_calculators.cli import main
from tests.support.samples import ARTICLE, FULL_HIT


def options(fields):
    return [word for key, text in fields.items() for word in (f"--{key}", text)]


@pytest.fixture
def hulldown(capsys):
    def call(*arguments):
        try:
            code = main(arguments)
        except SystemExit as stop:
            code = stop.code
        output = capsys.readouterr()
        return code, output.out + output.err

    return call


def test_json(hulldown):
    code, output = hulldown("heat-odds", *options(ARTICLE), "--format", "json")
    data = json.loads(output)
    assert (code, data["values"]["penetrate"], data["values"]["zero-hp"]) == (0, "1099/1296", None)
    assert data["link"].startswith("calculators/heat-odds/?v=1-")
    assert data["steps"][0]["rule"] == "heat/damage/#divisor"
    assert "84.8%" in data["verdict"]


def test_lists_negatives_and_bare_ticks(hulldown):
    extra = ["--people.1.hp-now", "-3", "--people.1.flexible", "--format=json"]
    values = json.loads(hulldown("heat", *options(FULL_HIT), *extra)[1])["values"]
    assert (values["people.1.hp-left"], values["bystanders.2.injury"]) == (-5, 3)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["heat", "--damage", "5d", "--jet-roll", "31"], "--jet-roll: 5d shows 5 to 30"),
        (["heat", "--damage", "5d", "--jetroll", "3"], "Did you mean --jet-roll?"),
        (["heat", "--damage", "5d", "--fromat", "json"], "Did you mean --format?"),
        (["heat", "--damage"], "expected one argument"),
        (["heat-od"], "Did you mean heat-odds?"),
        (["serv"], "Did you mean serve?"),
        (["link", "https://example.org/"], "not a link to a calculator"),
    ],
)
def test_bad_input_exits_with_2(hulldown, arguments, message):
    code, output = hulldown(*arguments)
    assert code == 2
    assert message in output


@pytest.mark.parametrize("name", names())
def test_the_example_in_help_runs(hulldown, name):
    assert f"  {name} " in hulldown("--help")[1]
    example = hulldown(name, "--help")[1].partition("Example:")[2].splitlines()[1]
    code, output = hulldown(*shlex.split(example)[1:])
    assert code == 0
    assert f"calculators/{name}/?v=" in output


def test_link(hulldown):
    url = "https://example.org/x/" + run("heat", ARTICLE | {"jet-roll": "16"}).link
    output = hulldown("link", url)[1]
    assert output.startswith("HEAT hit: Penetrates: 9 injury")
    assert output.strip().endswith(url)


def test_rolling_repeats_only_with_a_seed(hulldown):
    roll = ["damage", "--damage", "200d", "--roll-the-rest"]
    assert hulldown(*roll, "--seed", "7") == hulldown(*roll, "--seed", "7")
    assert hulldown(*roll) != hulldown(*roll)
