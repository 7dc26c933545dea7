"""The prose reader: a small encoder that marks events and mentions in any English story."""
