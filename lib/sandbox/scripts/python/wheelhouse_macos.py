"""What Python needs in the macOS sandbox. sitecustomize.py loads it."""

import os
import re
import socket
import sys

_bind = socket.socket.bind
_loopback = {socket.AF_INET: "127.0.0.1", socket.AF_INET6: "::1"}


def _bind_to_loopback(self, address):
    """As loopback-only.cjs does for Node."""
    if self.family in _loopback and not str(address[0]).startswith("127."):
        address = (_loopback[self.family], address[1])
    return _bind(self, address)


def _spare_pip_the_keychain():
    """From 24.2, pip asks a system service to verify certificates. That service fetches addresses for its callers, so the
    sandbox keeps it closed. An older pip stops at the setting that turns this off, so each pip is asked for its version."""
    # Python 3.9 has no orig_argv, and there pip does not use the service.
    if not any("pip" in os.path.basename(word) for word in getattr(sys, "orig_argv", [])[1:4]):
        return
    try:
        from pip import __version__
    except ImportError:
        return
    if [int(number) for number in re.findall(r"\d+", __version__)[:2]] >= [24, 2]:
        os.environ["PIP_USE_DEPRECATED"] = "legacy-certs"
    elif os.environ.get("PIP_USE_DEPRECATED") == "legacy-certs":
        del os.environ["PIP_USE_DEPRECATED"]


socket.socket.bind = _bind_to_loopback
_spare_pip_the_keychain()
