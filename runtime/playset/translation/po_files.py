"""Reads gettext's PO files, which translators' tools read and write."""

import gettext
import re
from pathlib import Path

import polib

from playset.documents.causes import Cause
from playset.documents.problems import ContentError, Report, mistake, quoted
from playset.documents.reading import read_source
from playset.documents.source import Place, Source
from playset.translation.catalogues import Catalogue
from playset.translation.words import blanks_in

_LINE = re.compile(r'(#.*|((msgctxt|msgid|msgid_plural|msgstr(\[\d\])?)\s+)?"(\\.|[^"\\])*+")?')
_OTHER_LINE_ENDS = re.compile("[\v\f\x1c-\x1e\x85\u2028\u2029]")


class PoFile:
    """Raises ContentError if it is not one."""

    def __init__(self, source: Source) -> None:
        self.source = source
        for number, line in enumerate(source.text.split("\n"), 1):
            # polib would take off the first and the last letter, whether or not they are quotes.
            if not _LINE.fullmatch(line.strip()):
                raise self._refusal(number)
        try:
            # It would also open a text that could be a file's name.
            text = _OTHER_LINE_ENDS.sub(r"\\n", source.text)
            self.entries = polib.pofile(f"{text}\n", wrapwidth=0)
        except (OSError, ValueError) as error:
            found = re.search(r"line (\d+)", str(error))
            raise self._refusal(int(found[1]) if found else 1) from None

    def _refusal(self, number: int) -> ContentError:
        suggestion = 'write msgid "..." and msgstr "...", with \\" for a quote inside'
        return mistake(Cause.BAD_TRANSLATION, self.line(number), "this is not PO", suggestion)

    def line(self, number: int) -> Place:
        start = self.source.offset(number - 1, 0)
        end = self.source.text.find("\n", start)
        return Place(self.source, start, end if end >= 0 else len(self.source.text))

    def place_of(self, entry: polib.POEntry) -> Place:
        """Its `msgid` line, which may come after comments."""
        start = self.line(entry.linenum or 1)
        found = re.compile("^msgid .*", re.MULTILINE).search(self.source.text, start.start)
        return Place(self.source, *found.span()) if found else start

    def catalogue(self, report: Report) -> Catalogue:
        forms: dict[str, list[str]] = {}
        for entry in self.entries.translated_entries():
            own = [text for _, text in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
            with report.catching():
                self._check_blanks(entry, own)
                if forms.setdefault(entry.msgid, own) != own:
                    message = f"{quoted(entry.msgid)} is translated twice, in different ways"
                    raise mistake(Cause.BAD_TRANSLATION, self.place_of(entry), message, "keep one")
        with report.catching():
            return Catalogue(forms, self._plural())
        return Catalogue(forms)

    def _check_blanks(self, entry: polib.POEntry, forms: list[str]) -> None:
        """A plural form may do without the count, as in "a move"."""
        wanted = blanks_in(entry.msgid) | blanks_in(entry.msgid_plural)
        optional = {"{count}"} if entry.msgid_plural else set()
        for blanks in map(blanks_in, forms):
            for blank in sorted((blanks - wanted) | (wanted - blanks - optional))[:1]:
                message = f"the translation {'has' if blank in blanks else 'lacks'} {blank}"
                suggestion = "keep what is in braces just as the original has it"
                raise mistake(Cause.BAD_TRANSLATION, self.place_of(entry), message, suggestion)

    def _plural(self) -> str:
        header = self.entries.metadata.get("Plural-Forms", "")
        found = re.search("plural=([^;]*)", header)
        try:
            gettext.c2py(rule := found[1] if found else "n != 1")
        except ValueError:
            start = max(self.source.text.find("Plural-Forms"), 0)
            place = Place(self.source, start, start + len("Plural-Forms"))
            suggestion = "write one such as nplurals=2; plural=(n != 1);"
            message = "this is no rule for plurals"
            raise mistake(Cause.BAD_TRANSLATION, place, message, suggestion) from None
        return rule


def read_catalogue(path: Path) -> Catalogue:
    return PoFile(read_source(path)).catalogue(Report())
