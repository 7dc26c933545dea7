"""Language models. Only this package imports transformers, torch or openai, and on first use."""

from symtom.models.loading import DEFAULTS, load_model, load_nli
from symtom.models.model import Model, Reply

__all__ = ["DEFAULTS", "Model", "Reply", "load_model", "load_nli"]
