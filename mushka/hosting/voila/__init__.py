"""The course in Voila: standalone, as `mushka serve`, or inside a Jupyter server."""
