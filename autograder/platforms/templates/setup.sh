#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image.
set -euo pipefail

if ! command -v uv >/dev/null && ! python3 -m pip --version >/dev/null 2>&1; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends python3-pip
fi
bash /autograder/source/install.sh /opt/prml

# Fails the build, rather than a student, unless the worked solutions get full marks here.
/opt/prml/bin/prml-python -m autograder.platforms.gradescope.running --rehearse
