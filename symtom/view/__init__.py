"""From a trace to what is shown: marks, layout and wording, for the page, files and figures."""
