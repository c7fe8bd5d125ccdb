"""Python loads this at start-up in every process of a test command. It hooks our reporters into pytest and unittest."""

import importlib.machinery
import importlib.util
import os
import sys


def _run_the_one_we_shadow():
    here = os.path.dirname(__file__)
    spec = importlib.machinery.PathFinder.find_spec("sitecustomize", [entry for entry in sys.path if entry != here])
    if spec:
        spec.loader.exec_module(importlib.util.module_from_spec(spec))


if os.environ.get("WHEELHOUSE_REPORTS"):
    import wheelhouse_unittest

    wheelhouse_unittest.install()
    # Named here, where it is sure to be found: pytest fails on a plugin that it cannot import.
    _plugins = [name for name in os.environ.get("PYTEST_PLUGINS", "").split(",") if name not in ("", "wheelhouse_pytest")]
    os.environ["PYTEST_PLUGINS"] = ",".join(_plugins + ["wheelhouse_pytest"])

_run_the_one_we_shadow()
