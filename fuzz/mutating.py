"""Changes a text as a person might, so that most inputs get past the syntax to what it means."""

import random
import re

_TOKEN = re.compile(rb"[\w.]+|[^\w\s]")
_AWKWARD = (
    b'0 -1 1 2 0.5 1e99 -1e30 99999999999999999999 2147483648 257 .inf NaN null true ~ [] {} "" '
    b'[[]] [1,2] {"a":1} "\\n" "\\u0000" "\\ud800" "#" *a &a << .. / \xc3\xa9 \xe2\x80\xa8 \xc2\xb2'
).split()


def mutated(data: bytes, luck: random.Random) -> bytes:
    tokens = list(_TOKEN.finditer(data))
    lines = data.splitlines(keepends=True)
    if tokens and luck.random() < 0.75:
        words = [one for one in tokens if one.group()[:1].isalnum()] or tokens
        old = luck.choice(luck.choice([words, words, tokens]))
        new = luck.choice([luck.choice(_AWKWARD), luck.choice(words).group()])
        return data[: old.start()] + new + data[old.end() :]
    at = luck.randrange(len(lines) + 1)
    lines[at : at + luck.randrange(3)] = luck.sample(lines, min(luck.randrange(2), len(lines)))
    return b"".join(lines)
