#!/usr/bin/env python3
"""Checks, after CMake has configured, that each directory includes only the modules that it depends on.

Static libraries do not reject a wrong include. Cycles need no check here: CMake accepts only dependencies that are
already defined.
"""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def read_dependencies(layers_file: Path) -> dict[Path, set[Path]]:
    """Maps each module's directory to itself and the directories of its direct and indirect dependencies."""
    dependencies: dict[Path, set[Path]] = {}
    for line in layers_file.read_text().splitlines():
        directory, *direct_dependencies = map(Path, line.split(";"))
        dependencies[directory] = {directory}.union(*(dependencies[module] for module in direct_dependencies))
    return dependencies


def find_module(path: Path, dependencies: dict[Path, set[Path]]) -> Path | None:
    return next((directory for directory in path.parents if directory in dependencies), None)


def find_violations(source: Path, dependencies: dict[Path, set[Path]]) -> list[str]:
    name = source.relative_to(ROOT)
    module = find_module(source, dependencies)
    if module is None:
        return [f"{name} belongs to no CMake target"]
    return [
        f"{name} includes {header}, which is not in the DEPENDS of its CMakeLists.txt"
        for header in re.findall(r'^#include "((?:app|core|tests|ui)/.*)"', source.read_text(), re.MULTILINE)
        if find_module(ROOT / header, dependencies) not in dependencies[module]
    ]


def main() -> None:
    dependencies = read_dependencies(ROOT / "build/layers.txt")
    violations = []
    for source in sorted(path for top in ("app", "core", "ui") for path in (ROOT / top).rglob("*")):
        if source.suffix in (".cpp", ".h"):
            violations += find_violations(source, dependencies)
    sys.exit("\n".join(violations) or None)


if __name__ == "__main__":
    main()
