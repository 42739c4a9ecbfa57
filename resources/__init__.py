"""The icon, the generated samples, and where the manual is."""

from pathlib import Path

FOLDER = Path(__file__).parent
MANUAL = FOLDER.parent / "docs"  # also in the wheel and the standalone build
