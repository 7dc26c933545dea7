"""The Streamlit app: its pages, and the state of a visitor's work."""
