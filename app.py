"""The app's entry point: `streamlit run app.py`, or `symtom app`."""

from symtom.ui import shell

shell.run()
