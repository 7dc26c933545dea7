"""What the embedded model hears in talk: who comes and goes, and which turns state a matter."""
