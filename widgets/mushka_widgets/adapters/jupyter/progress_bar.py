"""A bar for long simulations."""

import ipywidgets


class ProgressBar(ipywidgets.IntProgress):  # type: ignore[misc]
    """Show it, and give it to a simulation as `progress`."""

    def __call__(self, done: int, total: int) -> None:
        self.max, self.value = total, done

    def __repr__(self) -> str:
        return "<ProgressBar>"
