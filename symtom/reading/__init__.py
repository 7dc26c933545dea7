"""From text to sentences and events."""
