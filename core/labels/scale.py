"""Classes that are grades: where each stands on its scale."""

from dataclasses import dataclass

from core.names.degrees import Upwards


@dataclass(frozen=True)
class GradeScale:
    labels: tuple[str, ...]  # of the steps, lowest first, with those that the file lacks
    names: tuple[str, ...]
    places: tuple[int, ...]  # each class's step, or OFF_SCALE
    upwards: Upwards
    is_welcome: bool  # the top is the good end

    def from_step(self, step: int) -> str:
        """Name a grade together with those above it, as in "moderate or worse"."""
        if step == len(self.names) - 1:
            return self.names[step]
        return f"{self.names[step]} or {self.upwards.value}"

    def below_step(self, step: int) -> str:
        return self.names[0] if step == 1 else f"below {self.names[step]}"
