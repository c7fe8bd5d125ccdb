"""The report of one test runner: a line of JSON for each test, and "end" last."""

import os
import time
from json import dumps


def open_report():
    """Only the outermost runner gets a report: what the tests themselves start is not ours to list."""
    folder = os.environ.pop("WHEELHOUSE_REPORTS", None)
    if not folder:
        return None
    plugins = [name for name in os.environ.pop("PYTEST_PLUGINS", "").split(",") if name not in ("", "wheelhouse_pytest")]
    if plugins:
        os.environ["PYTEST_PLUGINS"] = ",".join(plugins)
    name = "%d-%d.jsonl" % (time.time() * 1000, os.getpid())
    return open(os.path.join(folder, name), "w", encoding="utf-8", buffering=1)


def record(report, name, file, status, message=""):
    report.write(dumps({"name": name, "file": file, "status": status, "message": message[-20000:]}) + "\n")


def finish(report):
    report.write('"end"\n')
    report.close()
