"""From events to a story: fills in what is unsaid, and works out who perceives what."""
