"""The licences of what a site carries."""

import re

from playset.publishing import Files, bundles, downloads
from playset.scene.text import font_file

_HEAD = f"""This site was made with Playset, and carries the following.

Pyodide {downloads.PYODIDE_VERSION}, unchanged, under the Mozilla Public License 2.0:
https://mozilla.org/MPL/2.0/. Its source is at https://github.com/pyodide/pyodide.

Python {downloads.PYTHON_VERSION}, with some of its library left out. Copyright (c) 2001
Python Software Foundation; All Rights Reserved. Its licence, and those of what it includes, are at
https://docs.python.org/{downloads.PYTHON_VERSION}/license.html.
"""
_XZ_DECODER = f"""
{downloads.XZ_DECODER}, under the MIT licence. Its script, in the folder python, names its authors.
"""
_LICENCE = re.compile(r"\.dist-info/(.*/)?(LICEN[CS]E|COPYING)[^/]*$", re.IGNORECASE)


def notices(has_xz_decoder: bool) -> bytes:
    files: Files = {}
    for requirement in downloads.WHEELS:
        files |= downloads.wheel(requirement)
    for package in bundles.PURE_PACKAGES:
        files |= bundles.installed_files(package)
    licences = {name: text for name, text in files.items() if _LICENCE.search(name)}
    licences["The font Manrope"] = font_file(bold=True).with_name("OFL.txt").read_bytes()
    parts = (f"\n\n==== {name} ====\n\n".encode() + text for name, text in licences.items())
    return (_HEAD + _XZ_DECODER * has_xz_decoder).encode() + b"".join(parts)
