"""pandas frames, Plotly figures and files to download."""
