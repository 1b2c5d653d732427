"""Every file is read, checked and written here."""

import sys
from importlib.util import find_spec

# filelock imports hashlib. Where Python has hashes of its own, they spare OpenSSL's 3.5 MB.
if find_spec("_md5"):
    sys.modules.setdefault("_hashlib", None)  # type: ignore[arg-type]
