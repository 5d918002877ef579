"""Runs clang-tidy on every source of the repository, except those that passed before and have not changed."""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT: Path = Path(__file__).resolve().parent.parent
PASSED: Path = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "tilescope-tidy"


@functools.cache
def included_by(path: Path) -> list[Path]:
    names: list[str] = re.findall(r'^#include "(.+)"', path.read_text(), re.MULTILINE)
    return [found for name in names for found in (ROOT / name, path.parent / name) if found.is_file()]


def fingerprint(source: Path, flags: list[str], tool: bytes) -> str:
    files: list[Path] = [ROOT / ".clang-tidy", source]
    for path in files:
        files += [header for header in included_by(path) if header not in files]
    digest = hashlib.sha256(tool + " ".join(flags).replace(str(ROOT), "").encode())
    for path in files:
        digest.update(path.read_bytes())
    return digest.hexdigest()


def flags_of(command: str) -> list[str]:
    """What shapes the code. Clang cannot read GCC's precompiled headers, and so also finds missing includes."""
    words: list[str] = shlex.split(command)
    return [
        word
        for word, before in zip(words, [""] + words)
        if word.startswith(("-I", "-D", "-std=", "-isystem", "-fPIC")) or before == "-isystem"
    ]


def check(source: Path, flags: list[str], tool: bytes) -> bool:
    stamp: Path = PASSED / fingerprint(source, flags, tool)
    if stamp.exists():
        return True
    run = subprocess.run(["clang-tidy", "--quiet", str(source), "--", *flags], capture_output=True, text=True)
    if run.returncode != 0:
        print(run.stdout or run.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main(build: Path) -> int:
    entries: list[dict[str, str]] = json.loads((build / "compile_commands.json").read_text())
    flags: dict[Path, list[str]] = {Path(entry["file"]): flags_of(entry["command"]) for entry in entries}
    # The fuzzers are not part of an ordinary build.
    fallback: list[str] = next(value for path, value in flags.items() if path.is_relative_to(ROOT / "render"))
    tracked: str = subprocess.check_output(["git", "ls-files", "*.cpp"], cwd=ROOT, text=True)
    sources: list[Path] = [ROOT / name for name in tracked.splitlines()]
    tool: bytes = subprocess.check_output(["clang-tidy", "--version"]).splitlines()[0]
    PASSED.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results: list[bool] = list(pool.map(lambda source: check(source, flags.get(source, fallback), tool), sources))
    print(f"clang-tidy: {sum(results)} of {len(results)} files are clean")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
