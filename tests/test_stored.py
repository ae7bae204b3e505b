"""What a released version stored must open in every later one. Never remake these archives."""

import json
import shutil

from support import ROOT, prml, results


def test_cases_of_format_1_give_the_same_scores(tmp_path):
    shutil.unpack_archive(ROOT / "tests/stored/format-1.zip", tmp_path)
    cases = (tmp_path / "cases/hw.1.cases").read_bytes()
    options = ["--bank", ".", "--cases", "cases", "--seed", 7, "--out", "out"]
    run = prml("grade", "hw", "ada.py", *options, cwd=tmp_path, PRML_CACHE=str(tmp_path / "cache"))
    assert run.returncode == 0, run.stderr
    (stored,) = json.loads((tmp_path / "results.json").read_text())["submissions"]
    assert results(tmp_path / "out")["ada"]["score"] == stored["score"] == 1
    assert (tmp_path / "cases/hw.1.cases").read_bytes() == cases
    assert not (tmp_path / "cache").exists(), "the cases were drawn again"
