"""Checks that each folder includes only from those before it. The order is that of the tables in docs/architecture.md."""

import re
import sys
from pathlib import Path

ROOT: Path = Path(__file__).resolve().parent.parent


def documented_order() -> list[str]:
    page: str = (ROOT / "docs" / "architecture.md").read_text()
    return re.findall(r"^\| `(core/\w+|render|ui|app)` \|", page, re.MULTILINE)


def folder_of(path: str) -> str:
    parts: list[str] = path.split("/")
    return "/".join(parts[:2]) if parts[0] == "core" else parts[0]


def faults_of(source: Path, order: list[str]) -> list[str]:
    name: str = source.relative_to(ROOT).as_posix()
    own: str = folder_of(name)
    if own not in order:
        return [f"{name}: {own} is not in docs/architecture.md"]
    allowed: list[str] = order[: order.index(own) + 1]
    headers: list[str] = re.findall(r'^#include "(.+)"', source.read_text(), re.MULTILINE)
    return [f"{name} may not include {header}" for header in headers if folder_of(header) not in allowed]


def main() -> int:
    order: list[str] = documented_order()
    sources: list[Path] = [
        path for top in ("core", "render", "ui", "app") for path in (ROOT / top).rglob("*") if path.suffix in (".cpp", ".h")
    ]
    faults: list[str] = [fault for source in sorted(sources) for fault in faults_of(source, order)]
    print(*faults, sep="\n", end="\n" if faults else "", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
