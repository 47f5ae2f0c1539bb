"""The page's Content-Security-Policy. It is in a `<meta>`, since static hosts send no headers."""

import re

from frontier.site.files import integrity


def content_security_policy(page: str) -> str:
    """Allow the page's own origin and its inline blocks as they stand, and nothing else."""

    def hashes(tag: str) -> str:
        blocks = re.findall(rf"<{tag}>(.*?)</{tag}>", page, re.DOTALL)
        return " ".join(f"'{integrity(block.encode())}'" for block in blocks)

    directives = {
        "default-src": "'none'",
        "script-src": f"'self' 'wasm-unsafe-eval' {hashes('script')}",
        "style-src": f"'self' {hashes('style')}",
        "connect-src": "'self'",
        "font-src": "'self'",
        "img-src": "'self'",
        "manifest-src": "'self'",
        "worker-src": "'self'",
        "base-uri": "'none'",
        "form-action": "'none'",
    }
    return "; ".join(f"{name} {sources}" for name, sources in directives.items())
