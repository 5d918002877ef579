"""Runs clang-tidy on every source of the repository, except those that passed before and have not changed.

Most of its time goes into Qt's headers, so the sources of one folder are read as one translation unit.
"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT: Path = Path(__file__).resolve().parent.parent
TIDY: str = "clang-tidy-22"
PASSED: Path = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "tilescope-tidy"


@functools.cache
def included_by(path: Path) -> list[Path]:
    names: list[str] = re.findall(r'^#include "(.+)"', path.read_text(), re.MULTILINE)
    return [found for name in names for found in (ROOT / name, path.parent / name) if found.is_file()]


def fingerprint(sources: list[Path], flags: list[str], tool: bytes) -> str:
    files: list[Path] = [ROOT / ".clang-tidy", *sources]
    for path in files:
        files += [header for header in included_by(path) if header not in files]
    digest = hashlib.sha256(tool + " ".join(flags).replace(str(ROOT), "").encode())
    for path in files:
        digest.update(path.read_bytes())
    return digest.hexdigest()


def flags_of(command: str) -> list[str]:
    """What shapes the code. Clang cannot read GCC's precompiled headers."""
    words: list[str] = shlex.split(command)
    return [word for word in map("".join, zip(words, words[1:])) if word.startswith("-isystem")] + [
        word for word in words if word.startswith(("-I", "-D", "-std=", "-fPIC"))
    ]


def sources_in(compiled: Path) -> list[Path]:
    """The build reads most folders through one file that includes their sources."""
    return included_by(compiled) if compiled.parent.name == "Unity" else [compiled]


def unit_of(source: Path) -> Path:
    """A source with an entry point stands alone."""
    return source if re.search(r"\bmain\(|_MAIN\(|LLVMFuzzerTestOneInput", source.read_text()) else source.parent


def check(sources: list[Path], flags: list[str], tool: bytes) -> bool:
    stamp: Path = PASSED / fingerprint(sources, flags, tool)
    if stamp.exists():
        return True
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as unit:
        print(*(f'#include "{source}"' for source in sources), sep="\n", file=unit, flush=True)
        command: list[str] = [TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", unit.name, "--", *flags]
        run = subprocess.run(command, capture_output=True, text=True)
    if run.returncode != 0:
        print(run.stdout or run.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main(build: Path) -> int:
    entries: list[dict[str, str]] = json.loads((build / "compile_commands.json").read_text())
    flags: dict[Path, list[str]] = {
        source: flags_of(entry["command"]) for entry in entries for source in sources_in(Path(entry["file"]))
    }
    # The fuzzers are not part of an ordinary build.
    fallback: list[str] = flags[ROOT / "render/Renderer.cpp"]
    units: dict[Path, list[Path]] = defaultdict(list)
    for name in subprocess.check_output(["git", "ls-files", "*.cpp"], cwd=ROOT, text=True).splitlines():
        units[unit_of(ROOT / name)].append(ROOT / name)
    tool: bytes = subprocess.check_output([TIDY, "--version"]).splitlines()[0]
    PASSED.mkdir(parents=True, exist_ok=True)

    def check_unit(sources: list[Path]) -> bool:
        merged: list[str] = list(dict.fromkeys(flag for source in sources for flag in flags.get(source, fallback)))
        return check(sources, merged, tool)

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results: list[bool] = list(pool.map(check_unit, units.values()))
    print(f"clang-tidy: {sum(results)} of {len(results)} units are clean")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
