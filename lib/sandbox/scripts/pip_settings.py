"""Prints, as JSON, the settings that `pip install` would use, the files that it takes them from, and pip's own defaults."""

import glob
import json
import os
import sys

try:
    import pip  # noqa: F401
except ImportError:
    # Some systems have pip only as the wheel that new virtual environments are given.
    import ensurepip

    for folder in (os.path.join(os.path.dirname(ensurepip.__file__), "_bundled"), "/usr/share/python-wheels"):
        sys.path += glob.glob(os.path.join(folder, "pip-*.whl"))

from pip._internal.configuration import Configuration, get_configuration_files
from pip._internal.models.index import PyPI

configuration = Configuration(isolated=False)
configuration.load()

values = {}
for key, value in configuration.items():
    # Newer versions group their settings by file.
    values.update(value if isinstance(value, dict) else {key: value})

settings = {}
for section in ("global.", "install.", ":env:."):
    settings.update({key[len(section) :]: str(value) for key, value in values.items() if key.startswith(section)})

files = [file for group in get_configuration_files().values() for file in group] + [os.environ.get("PIP_CONFIG_FILE", "")]
defaults = {"defaultIndex": PyPI.simple_url, "defaultFileHost": PyPI.file_storage_domain}
python = "%d.%d.%d" % sys.version_info[:3]
print(json.dumps({"settings": settings, "files": files, "python": python, **defaults}))
