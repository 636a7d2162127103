"""Packs a site's large files, as `static/bundles.js` unpacks them."""

import hashlib
import lzma
import shutil
import zlib

from playset.documents.cache import remembered
from playset.publishing import downloads

# A larger dictionary gains little, and the page would have to hold it.
_XZ_FILTERS = [{"id": lzma.FILTER_LZMA2, "preset": 6, "dict_size": 2 << 20}]


def can_use_xz() -> bool:
    """No browser reads xz, and the decoder comes from npm."""
    return shutil.which("npm") is not None


def xz_decoder() -> bytes:
    """The decoder as a module. It was written for CommonJS."""
    before = b"const exports = {};\nconst require = () => self;\n"
    after = b'\nexport const { XzReadableStream } = exports["xz-decompress"];\n'
    return before + downloads.xz_decoder() + after


def as_xz(data: bytes) -> bytes:
    """A quarter smaller than `deflated`, but it takes seconds."""

    def pack() -> bytes:
        return lzma.compress(data, check=lzma.CHECK_CRC32, filters=_XZ_FILTERS)

    return remembered("web", (hashlib.sha256(data).hexdigest(), _XZ_FILTERS), pack)


def deflated(data: bytes) -> bytes:
    """Not gzip, which some hosts know by its first bytes and tell the browser to unpack."""
    return zlib.compress(data)
