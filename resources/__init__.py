"""The icon and the generated samples."""

from pathlib import Path

FOLDER = Path(__file__).parent
