#!/usr/bin/env python3
"""Checks that each language translates every source string and keeps its placeholders. English has only plurals."""

import argparse
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

FOLDER = Path(__file__).resolve().parent
PLURAL_FORMS = {"en": 2, "de": 2, "ja": 1, "zh_CN": 1}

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


def faults(sources: Messages, language: str) -> Iterator[str]:
    translations = read(FOLDER / f"tilescope_{language}.ts")
    for key, blank in sources.items():
        source, translation = key[1], translations.get(key)
        is_plural = blank.find("numerusform") is not None
        if language == "en" and not is_plural:
            continue
        if translation is None:
            yield f"missing: {source!r}"
            continue
        forms = [form.text or "" for form in translation.findall("numerusform") or [translation]]
        if state := translation.get("type"):
            yield f"{state}: {source!r}"
        elif len(forms) != (PLURAL_FORMS[language] if is_plural else 1):
            yield f"wrong number of forms: {source!r}"
        elif not all(form.strip() for form in forms):
            yield f"empty: {source!r}"
        elif any(placeholders(form) != placeholders(source) for form in forms):
            yield f"placeholders differ: {source!r}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lupdate", help="the path of Qt's lupdate")
    sources = extract(parser.parse_args().lupdate)
    found = [f"tilescope_{language}.ts: {fault}" for language in PLURAL_FORMS for fault in faults(sources, language)]
    if not sources:
        found.append("lupdate found no strings")
    print("\n".join(found) or f"{len(sources)} strings are translated into {', '.join(PLURAL_FORMS)}")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
