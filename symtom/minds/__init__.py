"""Who perceives what, and what each chain of minds believes."""
