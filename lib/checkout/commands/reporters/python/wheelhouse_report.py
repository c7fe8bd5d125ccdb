"""The report of one test runner: a line of JSON for each test, and "end" last."""

import os
import signal
import threading
import time
from json import dumps

_GRACE_SECONDS = 2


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
    if threading.current_thread() is threading.main_thread():
        signal.signal(signal.SIGUSR2, _stop_waiting)
        threading.Thread(target=_watch_for_strays, daemon=True).start()


def _watch_for_strays():
    """Python waits for every thread, so a database connection that a test left open would keep it alive for ever."""
    threading.main_thread().join()
    time.sleep(_GRACE_SECONDS)
    if any(thread.is_alive() and not thread.daemon for thread in threading.enumerate()):
        signal.pthread_kill(threading.main_thread().ident, signal.SIGUSR2)


def _stop_waiting(*_):
    """Python prints this and goes on leaving, with the exit code that the program chose."""
    raise TimeoutError("A test left a thread running.")
