"""A town as one piece of data, so that a save opens after its mod has changed or gone."""

import zlib

from pydantic import BaseModel, ConfigDict

from game.content.content import Content
from game.content.reading import limits
from game.store.records.frames import Damaged

_LARGEST = 4 * limits.TOWN_BYTES


class _Parcel(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64", defer_build=True)

    content: Content


def pack(content: Content) -> bytes:
    return zlib.compress(_Parcel(content=content).model_dump_json().encode(), 3)


def unpack(data: bytes) -> Content:
    try:
        return _Parcel.model_validate_json(zlib.decompressobj().decompress(data, _LARGEST)).content
    except (zlib.error, ValueError) as error:
        raise Damaged("its town cannot be read") from error
