import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[3]


def test_the_pins_cover_what_the_project_needs_within_its_bounds():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pins = [Requirement(line) for line in (ROOT / "deploy" / "requirements.txt").read_text().splitlines()]
    for need in map(Requirement, project["dependencies"] + project["optional-dependencies"]["postgres"]):
        versions = [str(pin.specifier).removeprefix("==") for pin in pins if pin.name == canonicalize_name(need.name)]
        assert versions and all(version in need.specifier for version in versions), f"{need}: see docs/running.md"
