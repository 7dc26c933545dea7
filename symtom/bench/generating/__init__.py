"""Seeded stories and questions, labelled by a simulator that shares no code with the engine."""
