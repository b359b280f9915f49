"""Screens on the static site, with no ipywidgets: in the browser's worker, and ahead of time in the build."""
