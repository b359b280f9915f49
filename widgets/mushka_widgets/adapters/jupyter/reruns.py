"""When a cell of Lab is run again, the widgets of its last run would otherwise live for ever."""

from anywidget import AnyWidget
from IPython.core.getipython import get_ipython

_made_by: dict[str, tuple[str, list[AnyWidget]]] = {}  # For each cell, its last run and that run's widgets.


def close_last_run(widget: AnyWidget) -> None:
    kernel = getattr(get_ipython(), "kernel", None)
    request = kernel.get_parent() if kernel else {}
    if not (cell := request.get("metadata", {}).get("cellId")):
        return
    run, widgets = _made_by.get(cell, ("", []))
    if run != request["header"]["msg_id"]:
        for old in widgets:
            old.close()
        widgets = []
    _made_by[cell] = (request["header"]["msg_id"], [*widgets, widget])
