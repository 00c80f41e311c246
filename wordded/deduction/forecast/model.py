"""The fitted figures that ship with the code. `benchmarks/forecast.py` rewrites them."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from math import fsum
from pathlib import Path

MODEL_PATH = Path(__file__).with_name("model.json")


@dataclass(frozen=True, slots=True, kw_only=True)
class Model:
    credit: str
    typical_error: float
    """The cross-validated root-mean-square error, in guesses."""
    intercept: float
    coefficients: dict[str, float]
    openers: dict[str, int]
    """Words of every length, each with its popularity among those of its own."""

    @classmethod
    def load(cls, path: Path = MODEL_PATH) -> "Model":
        return cls(**json.loads(path.read_text(encoding="utf-8")))

    def save(self, path: Path = MODEL_PATH) -> None:
        path.write_text(json.dumps(asdict(self), indent=2) + "\n", encoding="utf-8")

    def openers_of(self, length: int) -> dict[str, int]:
        return {word: share for word, share in self.openers.items() if len(word) == length}

    def predict(self, features: Mapping[str, float]) -> float:
        terms = (weight * features[name] for name, weight in self.coefficients.items())
        return self.intercept + fsum(terms)
