"""Where a new line of YAML starts."""

import re

_STEP = "  "
_LEAD = re.compile(r" *(?:- +)*")
_KEY = re.compile(r"""(?:"[^"]*"|'[^']*'|[^\s#"'\[{][^#]*?):(?: |$)""")
_NO_VALUE_YET = re.compile(r"\s*(?:[|>][-+0-9]*)?\s*(?:#.*)?")


def indent_after(text: str) -> str:
    """For the line that Enter begins, with this text before the caret."""
    line = text[max(text.rfind("\n"), text.rfind("\r")) + 1 :]
    lead = _LEAD.match(line)
    assert lead
    key = _KEY.match(line, lead.end())
    if key is None:
        return " " * (len(line) - len(line.lstrip(" ")))
    opens_a_block = _NO_VALUE_YET.fullmatch(line, key.end())
    return " " * lead.end() + (_STEP if opens_a_block else "")
