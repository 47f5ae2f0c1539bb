"""Speed up the page's launch.

It is shipped in the standard library, so Python runs it before Pyodide imports anything.
"""

import gc
import zipimport
from functools import lru_cache

# What a launch builds lives as long as the page. index.html turns collection back on.
gc.disable()

# A module is read out of its zip twice: once to learn its file name, and once to be run.
_private = vars(zipimport)
_private["_get_module_code"] = lru_cache(maxsize=1)(_private["_get_module_code"])
