"""Updates and compiles the Spanish catalogs. With --check it changes nothing, and fails if any needs work.

Not `makemessages`, which knows only Django's two domains: each rule set has a catalog of its own.
"""

import argparse
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from django.utils.translation.template import templatize

from scripts.unmarked import unmarked

ROOT = Path(__file__).resolve().parent.parent
DJANGO_KEYWORDS = ["gettext_noop", "gettext_lazy", "ngettext_lazy:1,2", "pgettext:1c,2", "pgettext_lazy:1c,2"]
DJANGO_KEYWORDS += ["npgettext:1c,2,3", "npgettext_lazy:1c,2,3"]
NEW_CATALOG = r"""msgid ""
msgstr ""
"Project-Id-Version: Asalto\n"
"Language: es\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
"""


class GettextError(Exception):
    pass


@dataclass(frozen=True)
class Catalog:
    package: Path
    domain: str
    sources: list[Path]

    @property
    def po(self) -> Path:
        return self.package / "locale/es/LC_MESSAGES" / f"{self.domain}.po"

    @property
    def mo(self) -> Path:
        return self.po.with_suffix(".mo")


def catalogs(root: Path) -> Iterator[Catalog]:
    rules = root / "rulesets"
    apps = [
        marker.parent
        for marker in root.glob("*/__init__.py")
        if marker.parent.name not in {"rulesets", "scripts", "tests"}
    ]
    templates = [path for path in (root / "templates").rglob("*") if path.suffix in {".html", ".txt"}]
    yield Catalog(
        root / "asalto", "django", [*(path for app in apps for path in app.rglob("*.py")), *templates]
    )

    games = sorted({book.parent for book in rules.glob("*/phrases.py")} - {rules / "core"})
    shared = [path for path in rules.rglob("*.py") if not any(map(path.is_relative_to, games))]
    yield Catalog(rules, "rules", shared)
    for game in games:
        yield Catalog(game, "rules", list(game.rglob("*.py")))


def gettext(*command: str | Path, given: bytes = b"") -> bytes:
    done = subprocess.run(command, input=given, capture_output=True)
    if done.returncode:
        raise GettextError(done.stderr.decode().strip())
    return done.stdout


def extract(sources: list[Path]) -> bytes:
    with TemporaryDirectory() as folder:
        for number, source in enumerate(sorted(sources)):
            text = source.read_text(encoding="utf-8")
            code = text if source.suffix == ".py" else templatize(text, origin=str(source))
            Path(folder, f"{number:05}-{source.name}").write_text(code, encoding="utf-8")
        options = ["--language=Python", "--from-code=UTF-8", "--add-comments=Translators", "--force-po"]
        options += [f"--keyword={keyword}" for keyword in DJANGO_KEYWORDS]
        found = gettext("xgettext", *options, "--output=-", *sorted(Path(folder).iterdir()))
    return found.replace(b"charset=CHARSET", b"charset=UTF-8")


def merged(catalog: Catalog) -> bytes:
    """With the source's messages, sorted and without locations or dates, so that diffs are small."""
    with TemporaryDirectory() as folder:
        known = Path(folder, catalog.po.name)
        known.write_bytes(catalog.po.read_bytes() if catalog.po.exists() else NEW_CATALOG.encode())
        po = gettext(
            "msgmerge", "--no-fuzzy-matching", "--force-po", known, "-", given=extract(catalog.sources)
        )
    options = ["--no-obsolete", "--no-location", "--no-wrap", "--sort-output", "--force-po"]
    return re.sub(rb'(?m)^"[\w-]+-Date: .*\n', b"", gettext("msgattrib", *options, given=po))


def compiled(po: bytes) -> bytes:
    return gettext("msgfmt", "--check-format", "--output-file=-", "-", given=po)


def faults(catalog: Catalog, po: bytes) -> Iterator[str]:
    for state in ("untranslated", "only-fuzzy"):
        selected = gettext("msgattrib", f"--{state}", "--no-wrap", given=po).decode()
        for message in re.findall(r"(?m)^msgid (.+)", selected)[1:]:  # the first is the header
            yield f"{state.removeprefix('only-')}: {message}"
    if re.search(rb'(?m)^msgstr\[1\] ""\n(?!")', po):
        yield "a message lacks its plural"
    # Compared as text, since two versions of msgfmt need not write the same bytes.
    current = gettext("msgunfmt", "--force-po", given=compiled(po))
    if not catalog.mo.exists() or gettext("msgunfmt", "--force-po", catalog.mo) != current:
        yield "not compiled: run scripts/translations.py"


def process(catalog: Catalog, *, check: bool) -> list[str]:
    try:
        po = merged(catalog)
        if not check:
            catalog.po.parent.mkdir(parents=True, exist_ok=True)
            catalog.po.write_bytes(po)
            catalog.mo.write_bytes(compiled(po))
        return list(faults(catalog, po))
    except GettextError as error:
        return [str(error)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    check = parser.parse_args().check
    if not shutil.which("xgettext"):
        sys.exit("GNU gettext is not installed.")
    report = [
        f"{catalog.po.relative_to(ROOT)}: {fault}"
        for catalog in catalogs(ROOT)
        for fault in process(catalog, check=check)
    ]
    report += unmarked(ROOT)
    print("\n".join(report) or "Every message is translated and compiled.")
    return 1 if check and report else 0


if __name__ == "__main__":
    sys.exit(main())
