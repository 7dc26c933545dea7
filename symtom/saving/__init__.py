"""The typed language as JSON, and the way up from each older version of a trace."""
