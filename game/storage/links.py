"""A record as the end of a web address: its JSON, deflated, in URL-safe base64."""

import base64
import zlib
from urllib.parse import unquote

from game.phrase import Phrase
from game.storage.document import MAX_BYTES, RecordError

PREFIX = "#game="


def fragment_of(record: str) -> str:
    """What to put after the site's address, `PREFIX` included."""
    packed = base64.urlsafe_b64encode(zlib.compress(record.encode(), 9))
    return PREFIX + packed.decode().rstrip("=")


def content_of(fragment: str) -> bytes:
    """What a link carries, cut off just past the size limit of a file. Raises `RecordError`.

    Nothing beyond that limit is ever inflated. The padding of the base64 may be there or not.
    """
    # Even what will not deflate grows by little more than a third.
    letters = unquote(fragment[: 2 * MAX_BYTES].removeprefix(PREFIX)).rstrip("=")
    inflater = zlib.decompressobj()
    try:
        packed = base64.urlsafe_b64decode(letters + "==")
        content = inflater.decompress(packed, MAX_BYTES + 1)
        if inflater.eof or len(content) > MAX_BYTES:
            return content
    except (ValueError, zlib.error):
        pass
    raise RecordError(Phrase("it is damaged or cut short"))
