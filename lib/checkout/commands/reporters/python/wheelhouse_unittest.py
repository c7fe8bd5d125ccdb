"""Reports each test that unittest's text runner runs, which is also the runner of Django."""

import os
import sys
import unittest

from wheelhouse_report import finish, open_report, record


def install():
    plain_run = unittest.TextTestRunner.run

    def run(runner, suite):
        folder = os.environ.get("WHEELHOUSE_REPORTS")
        report = open_report()
        if not report:
            return plain_run(runner, suite)
        started = []
        make_result = runner._makeResult
        runner._makeResult = lambda: watched(make_result(), started)
        # An old failure must hide no new one.
        runner.failfast = False
        result = plain_run(runner, suite)
        write(report, started, result)
        # A script may run several suites, one after another.
        os.environ["WHEELHOUSE_REPORTS"] = folder
        return result

    unittest.TextTestRunner.run = run


def watched(result, started):
    start_test = result.startTest

    def start(test):
        started.append(test)
        start_test(test)

    result.startTest = start
    return result


def write(report, started, result):
    outcomes = {id(test): (test, "passed", "") for test in started}
    for test, *_ in result.skipped + result.expectedFailures:
        if not hasattr(test, "test_case"):
            outcomes[id(test)] = (test, "skipped", "")
    unexpected = [(test, "It was expected to fail, and passed.") for test in result.unexpectedSuccesses]
    # A subtest that fails is listed beside its test, so that one old failure among them hides no new one.
    for test, message, *_ in result.failures + result.errors + unexpected:
        outcomes[id(test)] = (test, "failed", message)
        parent = getattr(test, "test_case", None)
        if parent is not None:
            outcomes[id(parent)] = (parent, "failed", message)
    for test, status, message in outcomes.values():
        record(report, *name_and_file(test), status, message)
    finish(report)


def name_and_file(test):
    module = type(getattr(test, "test_case", test)).__module__
    if module.split(".")[0] in ("unittest", "doctest"):
        # A file that could not be imported, a class that could not be set up, or a doctest.
        return test.id().replace("unittest.loader._FailedTest.", ""), None
    file = getattr(sys.modules.get(module), "__file__", None)
    return test.id().replace(module + ".", "", 1).replace(".", " › ", 1), file and os.path.abspath(file)
