"""The user's logo, read for the PDF or the slides."""

from typing import TYPE_CHECKING

from core.problems import Problem
from core.text import quoted

if TYPE_CHECKING:
    from PIL.Image import Image as Picture

_MOST_PIXELS = (800, 800)


def read_logo(path: str) -> "Picture":
    """Return it upright, and no larger than is needed. Raises Problem."""
    from PIL import Image, ImageOps

    try:
        with Image.open(path) as picture:
            picture.thumbnail(_MOST_PIXELS)
            return ImageOps.exif_transpose(picture).convert("RGBA")
    except (OSError, ValueError, Image.DecompressionBombError) as fault:
        raise Problem(
            f"The logo {quoted(path)} could not be read.",
            "Choose a PNG or JPEG picture, or remove the logo.",
        ) from fault
