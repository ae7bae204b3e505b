#!/usr/bin/env bash
# Usage: install.sh DIR. Makes DIR/bin/prml, which runs the grader in this script's folder.
set -euo pipefail
grader=$(cd "$(dirname "$0")" && pwd)
target=$1

# Student code may run as another user, who has to read Python and its libraries.
umask 022
if ! command -v uv >/dev/null; then
  python3 -m pip install --quiet --target "$target/uv" uv==0.14.0
  PATH=$target/uv/bin:$PATH
fi
# If the system has no Python @{python}, uv downloads one and leaves the system's alone.
export UV_PYTHON_INSTALL_DIR=$target/python UV_NO_CACHE=1
uv venv --quiet --no-project --python @{python} "$target/venv"
uv pip install --quiet --compile-bytecode --python "$target/venv" -r "$grader/requirements.txt"
echo "$grader" >"$target/venv/lib/python@{python}/site-packages/prml.pth"

# -P: nothing is imported from the working directory, which may hold submissions.
mkdir -p "$target/bin"
printf '#!/bin/bash\nexec %q -P "$@"\n' "$target/venv/bin/python" >"$target/bin/prml-python"
printf '#!/bin/bash\nexec %q -P -m autograder "$@"\n' "$target/venv/bin/python" >"$target/bin/prml"
chmod +x "$target"/bin/*
