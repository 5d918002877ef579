#!/usr/bin/env python3
"""Checks that each language translates every source string and keeps its placeholders."""

import argparse
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

FOLDER = Path(__file__).resolve().parent
LANGUAGES = ("de", "ja", "zh_CN")

# By context, source text and disambiguation.
Messages = dict[tuple[str, str, str], ElementTree.Element]


def read(path: Path) -> Messages:
    return {
        (context.findtext("name", ""), message.findtext("source", ""), message.findtext("comment", "")): translation
        for context in ElementTree.parse(path).iter("context")
        for message in context.iter("message")
        for translation in message.iter("translation")
    }


def extract(lupdate: str) -> Messages:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "sources.ts")
        command = [lupdate, "-silent", "-I", ".", "app", "core", "render", "ui", "-ts", str(path)]
        subprocess.run(command, cwd=FOLDER.parent, check=True)
        return read(path)


def placeholders(text: str) -> list[str]:
    return sorted(re.findall(r"%L?(?:[0-9]{1,2}|n)", text))


def faults(sources: Messages, translations: Messages) -> Iterator[str]:
    for key in sources:
        source, translation = key[1], translations.get(key)
        if translation is None:
            yield f"missing: {source!r}"
            continue
        forms = [form.text or "" for form in translation.findall("numerusform") or [translation]]
        if state := translation.get("type"):
            yield f"{state}: {source!r}"
        elif not all(form.strip() for form in forms):
            yield f"empty: {source!r}"
        elif any(placeholders(form) != placeholders(source) for form in forms):
            yield f"placeholders differ: {source!r}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lupdate", help="the path of Qt's lupdate")
    sources = extract(parser.parse_args().lupdate)
    names = [f"tilescope_{language}.ts" for language in LANGUAGES]
    found = [f"{name}: {fault}" for name in names for fault in faults(sources, read(FOLDER / name))]
    if not sources:
        found.append("lupdate found no strings")
    print("\n".join(found) or f"{len(sources)} strings are translated into {', '.join(LANGUAGES)}")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
