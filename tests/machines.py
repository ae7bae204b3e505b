"""Stand-ins for the machines of a CI service or Gradescope. They download nothing."""

import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

LIBRARIES = sysconfig.get_path("purelib")
SYSTEM_PYTHON = f"/usr/bin/python3.{sys.version_info.minor}"

_UV = """#!/bin/bash
set -eu
last=${{*: -1}}
if [ "$1" = venv ]; then
  {python} -m venv --without-pip "$last"
  echo {libraries} >"$(echo "$last"/lib/*/site-packages)/borrowed.pth"
else
  grep -q ^numpy== "$last"
fi
"""

# The mounts exist only in the new namespace, and the machine's own folders are read-only there.
_ENTER = """
set -eu
root=$1 libraries=$2
shift 2
for folder in usr etc; do mount --bind -o ro "/$folder" "$root/$folder"; done
mount --bind -o ro "$libraries" "$root/libraries"
for device in null zero urandom; do mount --bind "/dev/$device" "$root/dev/$device"; done
mount -t proc proc "$root/proc"
exec chroot "$root" env -i PATH=/tools:/usr/bin:/usr/sbin HOME=/root PRML_MAX_LANDLOCK_ABI=0 "$@"
"""
_UNSHARE = ["unshare", "--mount", "--pid", "--fork", "--kill-child"]


def write_uv(folder, python=sys.executable, libraries=LIBRARIES):
    """A `uv` whose environments borrow the libraries that are installed here."""
    folder.mkdir(exist_ok=True)
    (folder / "uv").write_text(_UV.format(python=python, libraries=libraries))
    (folder / "uv").chmod(0o755)


class Container:
    """A folder as the root of a machine without Landlock, with a /tmp of its own."""

    def __init__(self, root: Path):
        if os.geteuid() != 0 or subprocess.run([*_UNSHARE, "true"]).returncode:
            pytest.skip("a mock container needs root, with the right to make namespaces")
        if not os.path.exists(SYSTEM_PYTHON):
            pytest.skip(f"a mock container needs {SYSTEM_PYTHON}, which other users can run")
        self.root = root
        for name in ("usr", "etc", "libraries", "proc", "dev", "opt", "root"):
            (root / name).mkdir(parents=True)
        root.chmod(0o755)
        for name in ("bin", "sbin", "lib", "lib64"):
            (root / name).symlink_to(f"usr/{name}")
        for name in ("null", "zero", "urandom"):
            (root / "dev" / name).touch()
        for name in ("tmp", "var/tmp", "dev/shm", "run/lock"):
            (root / name).mkdir(parents=True)
            (root / name).chmod(0o1777)
        write_uv(root / "tools", SYSTEM_PYTHON, "/libraries")

    def start(self, *command):
        return subprocess.Popen(
            [*_UNSHARE, "bash", "-c", _ENTER, "enter", self.root, LIBRARIES, *command],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def run(self, *command):
        with self.start(*command) as process:
            log = process.communicate()[0]
        return process.returncode, log


def prying(read, write):
    """A wrong answer to 4.9 that prints the paths which it was able to open."""
    return f"""
def class_priors(T):
    opened = []
    for paths, mode in (({read!r}, "rb"), ({write!r}, "w")):
        for path in paths:
            try:
                open(path, mode).close()
                opened.append(path)
            except PermissionError:
                pass
    print("opened:", opened)
    return T[0]
"""
