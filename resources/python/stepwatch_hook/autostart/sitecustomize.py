"""Every Python of a launched job starts here, since this folder is on PYTHONPATH. Python 2 can read it."""

import sys

if hasattr(sys, "addaudithook"):  # Python 3.8 and later
    __import__("_stepwatch_startup").start()

# The interpreter may have a sitecustomize of its own, which this one hides. A job that was launched from
# another run has two of our folders on its path.
_ours = [entry for entry in enumerate(sys.path) if entry[1].rstrip("/").endswith("stepwatch_hook/autostart")]
_this_module = sys.modules.pop("sitecustomize")
for _place, _ in reversed(_ours):
    del sys.path[_place]
try:
    __import__("sitecustomize")
except ImportError as _error:
    if getattr(_error, "name", "sitecustomize") != "sitecustomize":
        raise
finally:
    for _place, _folder in _ours:
        sys.path.insert(_place, _folder)
    sys.modules.setdefault("sitecustomize", _this_module)
