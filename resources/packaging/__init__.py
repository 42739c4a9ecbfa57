"""The standalone app: `python -m resources.packaging.build`."""

from pathlib import Path

_ROOT = Path(__file__).resolve().parents[2]
WORK = _ROOT / "build"
APP = _ROOT / "dist" / "plainscore"
