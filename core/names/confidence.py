"""How files name a model's confidence in its own answer, and its degrees in words."""

from core.names.headers import Header, tokens

_CONFIDENCE = frozenset(
    tokens(
        "confidence conf certainty sureness confiance konfidenz confianza confianca confidenza "
        "уверенность 置信度 信頼度 確信度 신뢰도"
    )
)
_PADDING = frozenset(tokens("level score rating band pct percent percentage in of self reported"))
_ANY_MODEL = frozenset(tokens("ai ml llm model bot classifier system auto answer label"))
_DEGREES = (  # from the least sure up
    ("very low",),
    ("low", "niedrig", "faible", "baja", "bajo", "baixa", "低"),
    ("medium", "med", "mid", "moderate", "mittel", "moyenne", "media", "medio", "中"),
    ("high", "hoch", "haute", "elevee", "alta", "alto", "高"),
    ("very high",),
)
_DEGREE_OF = {tokens(word): degree for degree, words in enumerate(_DEGREES) for word in words}


def names_confidence(header: Header) -> bool:
    return not _CONFIDENCE.isdisjoint(header.words)


def whose_confidence(header: Header) -> set[str]:
    """Return the header's other words, such as "gpt" or "reviewer"."""
    return set(header.words) - _CONFIDENCE - _PADDING


def is_any_models(header: Header) -> bool:
    """Whether the confidence is a model's, whichever that may be."""
    return header.names_model or header.predicts or whose_confidence(header) <= _ANY_MODEL


def degree_of(cell: str) -> int | None:
    """Return the rank of a word such as "High" or "low confidence"."""
    return _DEGREE_OF.get(tuple(word for word in tokens(cell) if word not in _CONFIDENCE))
