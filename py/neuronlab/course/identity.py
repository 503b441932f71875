"""What a set or an exercise is known by in storage, in records and in Canvas, whatever its title becomes.

The editor draws identities at random. A link that has none gets them from checksums of its content, and the part
before the first _ is then the name that the first release used. The exercise format in the manual gives the rules.
"""

import os
import re
import zlib

from neuronlab.course import complaints


def fresh() -> str:
    # Not `random`, which starts from the same seed in every browser.
    return os.urandom(8).hex()


def checksum(*parts: object) -> str:
    return f"{zlib.crc32(' '.join(map(str, parts)).encode()):08x}"


def stem(identity: str) -> str:
    return identity.partition("_")[0]


def seed(identity: str) -> int:
    return int(identity[:8], 16)


def check(identity: str) -> None:
    complaints.require(re.fullmatch(r"[0-9a-f]{8}[0-9a-f_]{0,32}", identity), complaints.BAD_IDENTITY)
