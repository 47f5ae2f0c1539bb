"""Spare a launch from compiling the code that dataclasses, attrs and cattrs generate.

The build rehearses a launch and ships what was compiled in it, by a hash of the source. Any other
source is compiled as usual, so nothing but speed depends on the rehearsal.

No library offers a hook for this, so `compile` and the `exec` that dataclasses calls are replaced
while the launch lasts. That shortens one that has no snapshot: see docs/performance.md.
"""

import builtins
import dataclasses
import marshal
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from importlib.util import source_hash
from typing import Any

GENERATED_CODE = "generated_code.marshal"
"""The file beside this module that the build writes."""


def using_generated_code() -> AbstractContextManager[None]:
    """Use the build's code inside a `with` block. Only the built site has it."""
    loader: Any = sys.modules[__name__].__loader__
    return remembering(
        marshal.loads(loader.get_data(f"{__file__.rpartition('/')[0]}/{GENERATED_CODE}"))
    )


@contextmanager
def remembering(compiled: dict[bytes, bytes], *, learn: bool = False) -> Iterator[None]:
    """Take generated code from `compiled` where it is there. With `learn`, add what is not."""
    compile_anew = builtins.compile

    def recall(source: Any, *arguments: Any, **options: Any) -> Any:
        if options or arguments[1:] != ("exec",) or not isinstance(source, str):
            return compile_anew(source, *arguments, **options)
        key = source_hash(f"{arguments[0]}\0{source}".encode())
        if key in compiled:
            return marshal.loads(compiled[key])
        code = compile_anew(source, arguments[0], "exec")
        if learn:
            compiled[key] = marshal.dumps(code)
        return code

    def run(source: str, *namespaces: Any) -> None:
        exec(recall(source, "<string>", "exec"), *namespaces)

    vars(builtins)["compile"] = recall
    vars(dataclasses)["exec"] = run
    try:
        yield
    finally:
        vars(builtins)["compile"] = compile_anew
        del vars(dataclasses)["exec"]
