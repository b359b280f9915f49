"""What leans on the insides of Voila or Jupyter stands in one file, and their versions are bounded."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.servers import ROOT

FILES = [
    # What lies in `inside` runs on Pyodide, with its own Python's library.
    *(path for path in (ROOT / "mushka/hosting").rglob("*.py") if path.parent.name != "inside"),
    *(ROOT / "mushka/cli").glob("*.py"),
    *(ROOT / "widgets/mushka_widgets/adapters/jupyter").glob("*.py"),
]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
DECLARED = {
    canonicalize_name(each.name): str(each.specifier) for each in map(Requirement, PROJECT["dependencies"])
}


def nodes(path):
    return ast.walk(ast.parse(path.read_text("utf-8")))


def imported(path):
    names = [each.name for node in nodes(path) if isinstance(node, ast.Import) for each in node.names]
    names += [node.module for node in nodes(path) if isinstance(node, ast.ImportFrom) and not node.level]
    return {name.partition(".")[0] for name in names} - {*sys.stdlib_module_names, "mushka", "mushka_widgets"}


def test_one_file_imports_voila_or_lab():
    assert [path.name for path in FILES if imported(path) & {"voila", "jupyterlab"}] == ["private.py"]


def test_no_file_uses_a_private_name_of_jupyters_kernel_managers():
    from jupyter_client.kernelspec import KernelSpecManager
    from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

    private = [
        name
        for name in [*dir(KernelSpecManager), *dir(AsyncMappingKernelManager)]
        if re.match("_[a-z]", name)
    ]
    assert "_kernels" in private
    used = re.compile(rf"(\.|def )({'|'.join(private)})\b")
    assert [
        path.name for path in FILES if path.name != "private.py" and used.search(path.read_text("utf-8"))
    ] == []


def test_all_that_hosting_imports_is_declared_and_what_it_leans_on_is_bounded():
    providers = packages_distributions()
    needed = {canonicalize_name(providers[name][0]) for path in FILES for name in imported(path)}
    assert needed - DECLARED.keys() == set()
    leaned_on = ["anywidget", "ipywidgets", "jupyter-client", "jupyter-server", "jupyterlab", "voila"]
    assert [name for name in leaned_on if "<" not in DECLARED[name]] == []
