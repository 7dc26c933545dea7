"""From a question to its answer and its prompt."""
