#!/usr/bin/env python3
"""Runs clang-tidy on all C++ files, after a build. Arguments restrict it to the paths that start with one of them.

Most of its time goes to Qt's headers, so each directory's files are checked together, as one unit.
A unit that has passed is skipped until something that it includes changes.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
STAMP_DIRECTORY = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"), "catscope-dev", "tidy")
GCC_DIRECTORY = Path(subprocess.check_output(["g++", "-print-libgcc-file-name"], text=True).strip()).resolve().parent


def extract_flags(command: str) -> list[str]:
    """Returns the definitions and include paths, without the compiler's own options and its precompiled header."""
    words = shlex.split(command)
    flags = ["-std=c++23", "-fPIC", f"--gcc-install-dir={GCC_DIRECTORY}"]
    for word, next_word in zip(words, [*words[1:], ""], strict=True):
        if word.startswith(("-D", "-I")):
            flags.append(word)
        elif word == "-isystem":
            flags += [word, next_word]
    if "-Dcatscope_neural_module_EXPORTS" in flags:
        flags += ["-include", str(ROOT / "core/neural/module/clang_prelude.h")]
    return flags


def expand_unity_file(file: Path) -> list[Path]:
    if file.parent.name != "Unity":
        return [file]
    return [Path(name) for name in re.findall(r'#include "(.*)"', file.read_text())]


def collect_units() -> list[tuple[list[Path], list[str]]]:
    groups: dict[tuple[Path, tuple[str, ...]], list[Path]] = defaultdict(list)
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        for file in expand_unity_file(Path(entry["file"])):
            if not file.is_relative_to(BUILD) and str(file.relative_to(ROOT)).startswith(tuple(sys.argv[1:]) or ""):
                # Programs and Highway's files, which include themselves, cannot share a unit.
                is_standalone = file.parent.name == "benchmarks" or "HWY_TARGET_INCLUDE" in file.read_text()
                groups[file if is_standalone else file.parent, tuple(extract_flags(entry["command"]))].append(file)
    return sorted(((sorted(files), list(key[1])) for key, files in groups.items()), key=lambda unit: -len(unit[0]))


def compute_fingerprint(source: Path, flags: list[str]) -> str:
    run = subprocess.run(["clang++-22", "-M", *flags, source], capture_output=True, text=True, check=False)
    digest = hashlib.sha256((ROOT / ".clang-tidy").read_bytes() + run.stderr.encode())
    digest.update(subprocess.check_output(["clang-tidy-22", "--version"]))
    for included_path in re.split(r"(?<!\\)\s+", run.stdout.replace("\\\n", " ").strip())[2:]:
        digest.update(Path(included_path.replace("\\ ", " ")).read_bytes())
    return digest.hexdigest()


def check_unit(unit: tuple[list[Path], list[str]]) -> bool:
    files, flags = unit
    source = BUILD / "tidy" / ("-".join(files[0].relative_to(ROOT).parts))
    source.write_text("".join(f'#include "{file}" // NOLINT(bugprone-suspicious-include)\n' for file in files))
    stamp = STAMP_DIRECTORY / compute_fingerprint(source, flags)
    if stamp.exists():
        return True
    header_filter = f"^{re.escape(str(ROOT))}/(app|core|tests|ui)/"
    options = ["--quiet", f"--config-file={ROOT / '.clang-tidy'}", f"--header-filter={header_filter}"]
    run = subprocess.run(["clang-tidy-22", *options, source, "--", *flags], capture_output=True, text=True, check=False)
    if run.returncode != 0:
        print(run.stdout + run.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main() -> None:
    STAMP_DIRECTORY.mkdir(parents=True, exist_ok=True)
    (BUILD / "tidy").mkdir(exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(check_unit, collect_units()))
    if not results or not all(results):
        sys.exit("clang-tidy has findings")


if __name__ == "__main__":
    main()
