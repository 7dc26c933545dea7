"""Answers from a language model or an NLI model, beside the graph's."""
