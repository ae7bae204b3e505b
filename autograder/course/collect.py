"""Our part in `nbgrader collect`.

Stock collecting follows links with the instructor's access, so that a link to a reference or to
the cases would arrive as an ordinary file of the student's.
"""

import os
import shutil
from typing import Any

from nbgrader.exchange.default import ExchangeCollect
from nbgrader.utils import ignore_patterns

from autograder.course.folder import CourseFolder


class CollectWithoutFollowingLinks(ExchangeCollect):
    def do_copy(self, src: str, dest: str, log: Any = None) -> None:
        coursedir = self.coursedir
        if coursedir.assignment_id not in CourseFolder(coursedir.root).assignments():
            super().do_copy(src, dest, log)
            return
        if os.path.islink(src):
            self.log.warning("%s is a link, and those are never followed", src)
            os.mkdir(dest)  # Empty, so that autograde reports it.
            return
        if self.get_size(src) > 1000 * coursedir.max_dir_size:
            raise RuntimeError(f"{src} is larger than CourseDirectory.max_dir_size")
        unwanted = ignore_patterns(
            coursedir.ignore, coursedir.include, coursedir.max_file_size, self.log
        )

        def left_out(folder: str, names: list[str]) -> list[str]:
            links = [name for name in names if os.path.islink(os.path.join(folder, name))]
            for name in links:
                self.log.warning("Left out the link %s", os.path.join(folder, name))
            return links + unwanted(folder, [name for name in names if name not in links])

        shutil.copytree(src, dest, symlinks=True, ignore=left_out)
        if coursedir.groupshared:
            for folder, _, files in os.walk(dest):
                os.chmod(folder, os.stat(folder).st_mode | 0o2770)
                for path in (os.path.join(folder, name) for name in files):
                    os.chmod(path, os.stat(path).st_mode | 0o660)
