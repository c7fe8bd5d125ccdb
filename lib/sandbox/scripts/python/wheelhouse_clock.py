"""Does for Python what clock.cjs does for Node: a step can set the clock of a running app."""

import ctypes
import datetime
import gc
import os
import time

_file = os.environ["WHEELHOUSE_CLOCK"]
_real_time, _real_ns, _monotonic = time.time, time.time_ns, time.monotonic
_stale_seconds = 0.01
_offset_ms, _read_at = 0, float("-inf")


def _offset():
    global _offset_ms, _read_at
    now = _monotonic()
    if now - _read_at >= _stale_seconds:
        try:
            with open(_file, "rb") as file:
                _offset_ms = int(file.read())
        except (OSError, ValueError):
            _offset_ms = 0
        _read_at = now
    return _offset_ms


def _now():
    return _real_time() + _offset() / 1000


class _Plain:
    """Unlike a function, and like the built-in that it replaces, it does not become a method when a class holds it."""

    def __init__(self, name, call):
        self.__name__ = self.__qualname__ = name
        self._call = call

    def __call__(self, *args):
        return self._call(*args)

    def __reduce__(self):
        return self.__name__

    __module__ = "time"


def _of_now(real):
    return lambda seconds=None: real(_now() if seconds is None else seconds)


_strftime, _asctime = time.strftime, time.asctime
for _name, _call in {
    "time": _now,
    "time_ns": lambda: _real_ns() + _offset() * 1_000_000,
    "localtime": _of_now(time.localtime),
    "gmtime": _of_now(time.gmtime),
    "ctime": _of_now(time.ctime),
    "asctime": lambda moment=None: _asctime(moment or time.localtime()),
    "strftime": lambda form, moment=None: _strftime(form, moment or time.localtime()),
}.items():
    setattr(time, _name, _Plain(_name, _call))


def now(cls, tz=None):
    return cls.fromtimestamp(_now(), tz)


def utcnow(cls):
    return cls.fromtimestamp(_now(), datetime.timezone.utc).replace(tzinfo=None)


def today(cls):
    return cls.fromtimestamp(_now())


# The classes are changed in place. Database drivers and validators would refuse a subclass.
for _kind, _methods in ((datetime.date, [today]), (datetime.datetime, [now, utcnow])):
    gc.get_referents(_kind.__dict__)[0].update({method.__name__: classmethod(method) for method in _methods})
    ctypes.pythonapi.PyType_Modified(ctypes.py_object(_kind))

os.makedirs(os.path.join(os.environ["WHEELHOUSE_CLOCK_MARKS"], "python"), exist_ok=True)
