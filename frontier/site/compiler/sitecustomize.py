"""Speed up the page's launch.

It is shipped in the standard library, so Python runs it before Pyodide imports anything.
"""

import gc

# What a launch builds lives as long as the page. index.html turns collection back on.
gc.disable()
