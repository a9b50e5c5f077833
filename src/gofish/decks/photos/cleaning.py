"""Anyone's picture file into a small upright JPEG that holds nothing but its pixels."""

import io
import warnings
from contextlib import suppress
from typing import NoReturn

from PIL import Image, ImageCms, ImageFile, ImageOps
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.WebPImagePlugin import WebPImageFile

from gofish.engine.errors import DeckError
from gofish.text.messages import Message

MAX_PICTURE_BYTES = 50 << 20
LONGEST_SIDE = 640  # 300 dots to the inch on a printed card
_QUALITY = 85
# In millions. An ordinary JPEG is decoded at an eighth of its size, and the others in full,
# which takes WebP twice the memory that it takes PNG.
_MOST_PIXELS = {"JPEG": 210, "HEIF": 64, "WEBP": 20}
_MOST_OTHER_PIXELS = 36
_LONGEST_GIVEN_SIDE = 65_535


def cleaned(data: bytes) -> bytes:
    if len(data) > MAX_PICTURE_BYTES:
        _refuse(Message("photo-too-heavy", most=MAX_PICTURE_BYTES >> 20))
    try:
        # Pillow warns of damaged tags, which are dropped anyway.
        with warnings.catch_warnings(action="ignore"), _opened(data) as picture:
            _check_size(picture)
            return _encoded(_shrunk(picture))
    except DeckError:
        raise
    except MemoryError:
        _refuse(Message("photo-no-memory"))
    except Exception:  # Pillow's decoders tell of damage with errors of many classes.
        _refuse(Message("photo-damaged"))


def _refuse(why: str) -> NoReturn:
    raise DeckError("bad-photo", why) from None


def _opened(data: bytes) -> ImageFile.ImageFile:
    """Only the header is read. `Image.open` would offer the file to dozens of other decoders."""
    file = io.BytesIO(data)
    if data.startswith(b"\xff\xd8\xff"):
        return JpegImageFile(file)
    if data.startswith(b"\x89PNG"):
        return PngImageFile(file)
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return WebPImageFile(file)
    if data[4:8] == b"ftyp" and data[8:12] in (b"heic", b"heix", b"mif1", b"msf1", b"hevc"):
        from pillow_heif import HeifImageFile

        return HeifImageFile(file)  # type: ignore[no-untyped-call]
    _refuse(Message("photo-wrong-kind"))


def _check_size(picture: ImageFile.ImageFile) -> None:
    kind = None if picture.info.get("progressive") else picture.format
    most = _MOST_PIXELS.get(kind or "", _MOST_OTHER_PIXELS)
    width, height = picture.size
    if width * height > most * 10**6 or max(width, height) > _LONGEST_GIVEN_SIDE:
        _refuse(Message("photo-too-many-pixels", width=width, height=height, most=most))


def _shrunk(picture: Image.Image) -> Image.Image:
    picture.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
    picture.load()
    profile = picture.info.get("icc_profile")
    if picture.mode == "I;16":
        picture = picture.point(lambda level: level / 256).convert("L")
    elif picture.mode in ("1", "P") or "transparency" in picture.info:
        picture = picture.convert("RGBA")
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
    # A damaged tag or profile is no reason to refuse the picture.
    with suppress(Exception):
        picture = ImageOps.exif_transpose(picture)
    if profile and not picture.has_transparency_data:
        # A phone's wide colours would fade if their profile were merely dropped.
        with suppress(OSError, ImageCms.PyCMSError):
            usual = ImageCms.createProfile("sRGB")
            source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            picture = ImageCms.profileToProfile(picture, source, usual, outputMode="RGB") or picture
    return picture


def _encoded(picture: Image.Image) -> bytes:
    """A new sheet has none of the old one's metadata, and gives clear parts a white ground."""
    sheet, layer = Image.new("RGB", picture.size, "white"), picture.convert("RGBA")
    sheet.paste(layer, mask=layer)
    sheet.save(file := io.BytesIO(), "JPEG", quality=_QUALITY, optimize=True)
    return file.getvalue()
