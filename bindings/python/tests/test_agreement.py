"""One list of questions, through Python and the command. The page's tests take the same list."""

import json
import subprocess
from pathlib import Path

import pytest

import knight_moves as km

QUESTIONS = json.loads((Path(__file__).parents[3] / "tests/questions.json").read_text())


def command(name, key, ends, settings):
    """That key of the command's JSON, or "refused"."""
    flags = [f"--{flag}" if value is True else f"--{flag}={value}" for flag, value in settings]
    words = ["knight", *name.split(), "--json", *flags, *ends]
    run = subprocess.run(words, check=False, capture_output=True, text=True)
    return "refused" if run.returncode == 2 else json.loads(run.stdout)[key]


def python(function, ends, settings):
    """The answer as JSON would hold it, or "refused"."""
    try:
        return json.loads(json.dumps(function(*ends, **dict(settings))))
    except ValueError:
        return "refused"


def count(*ends, **settings):
    return km.count_routes(*ends, **settings) or 0


def routes(*ends, **settings):
    return list(km.all_routes(*ends, **settings))


def field(start, **settings):
    return km.distance_field(start, **settings).tolist()[::-1]


@pytest.mark.filterwarnings("ignore:the tour cannot reach", "ignore:stop ")
@pytest.mark.parametrize("question", QUESTIONS, ids=str)
def test_python_answers_as_the_command_does(question):
    ends = question["from"], question["to"]
    settings = [item for item in question.items() if item[0] not in ("from", "to")]
    checks = [(km.distance, "distance", "moves", ends), (km.route, "route", "route", ends)]
    if "visit" not in question:
        checks += [(count, "count", "count", ends), (routes, "route --all", "routes", ends)]
    if "x" in question["board"] and not {"visit", "via"} & set(question):
        checks += [(field, "map", "moves", ends[:1]), (km.ring_sizes, "rings", "rings", ends[:1])]
    for function, name, key, squares in checks:
        assert python(function, squares, settings) == command(name, key, squares, settings), name
