"""What the installed wheel says of itself."""

from importlib.metadata import distribution
from pathlib import Path

import knight_moves as km

PACKAGE = distribution("knight-moves")


def test_it_has_a_version():
    assert km.__version__ == PACKAGE.version


def test_it_has_its_licences():
    texts = {file.name: file.read_text() for file in PACKAGE.files if "licenses" in file.parts}
    assert "Apache License" in texts["LICENSE-APACHE"] and "AS IS" in texts["LICENSE-MIT"]


def test_it_has_its_readme():
    readme = (Path(__file__).parents[1] / "DESCRIPTION.md").read_text(encoding="utf-8")
    assert readme.strip() in PACKAGE.read_text("METADATA")
