"""A pytest plugin that reports each test."""

from wheelhouse_report import finish, open_report, record

# Opened on loading, so that a crash in conftest.py is seen as a run that did not finish.
_unclaimed = [open_report()]


def pytest_configure(config):
    report = _unclaimed.pop() if _unclaimed else None
    if report:
        # An old failure must hide no new one.
        config.option.maxfail = 0
        config.option.continue_on_collection_errors = True
        config.pluginmanager.register(Reporter(report))


class Reporter:
    def __init__(self, report):
        self.report = report
        self.results = {}

    def pytest_collectreport(self, report):
        if not report.passed:
            self.note(report)

    def pytest_runtest_logreport(self, report):
        if report.when == "call" or not report.passed:
            self.note(report)

    def note(self, report):
        # Set-up, subtests and tear-down all speak for one test, and any failure among them stands.
        if report.outcome in ("passed", "failed", "skipped") and self.results.get(report.nodeid, [""])[0] != "failed":
            self.results[report.nodeid] = (report.outcome, describe(report) if report.failed else "")

    def pytest_sessionfinish(self, exitstatus):
        for nodeid, (status, message) in self.results.items():
            file, _, name = nodeid.partition("::")
            record(self.report, name.replace("::", " › "), file or None, status, message)
        interrupted_or_crashed = exitstatus in (2, 3)
        if not interrupted_or_crashed:
            finish(self.report)


def describe(report):
    """The failing line, pytest's explanation of it, and where it is."""
    lines = report.longreprtext.splitlines()
    marked = [line for line in lines if line.startswith((">", "E "))]
    return "\n".join(marked + [line for line in lines[-1:] if line not in marked]) if marked else report.longreprtext
