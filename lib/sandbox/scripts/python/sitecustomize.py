"""Loaded into every Python process on macOS, and of an app that has stand-ins or is being checked. It does what stand-in-hosts.cjs does for Node."""

import contextlib
import importlib.machinery
import importlib.util
import json
import os
import socket
import ssl
import sys

_ports = json.loads(os.environ.get("WHEELHOUSE_STAND_INS", "{}"))
_look_up = socket.getaddrinfo
_wrap_socket = ssl.SSLContext.wrap_socket


def _getaddrinfo(host, port, *args, **named):
    if host in _ports and port == 443:
        return _look_up("127.0.0.1", _ports[host], *args, **named)
    return _look_up(host, port, *args, **named)


def _wrap_unless_stand_in(context, plain, *args, **named):
    host = named.get("server_hostname")
    if host in _ports and plain.getpeername() == ("127.0.0.1", _ports[host]):
        return plain
    return _wrap_socket(context, plain, *args, **named)


socket.getaddrinfo = _getaddrinfo
ssl.SSLContext.wrap_socket = _wrap_unless_stand_in

if os.environ.get("WHEELHOUSE_MACOS"):
    importlib.import_module("wheelhouse_macos")

if os.environ.get("WHEELHOUSE_CLOCK"):
    # A Python with no ctypes keeps the real clock, and leaves no mark that it has ours.
    with contextlib.suppress(Exception):
        importlib.import_module("wheelhouse_clock")

_shadowed = importlib.machinery.PathFinder.find_spec("sitecustomize", sys.path[sys.path.index(os.path.dirname(__file__)) + 1 :])
if _shadowed:
    _shadowed.loader.exec_module(importlib.util.module_from_spec(_shadowed))
