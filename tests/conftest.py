import os

import pytest
from hypothesis import settings
from support import new_grader

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    os.environ["PRML_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def grader(private_cache):
    """Confined, on the first eight exercises, with limits that are quick to reach."""
    limits = {"exercise_seconds": 0.6, "cell_seconds": 0.6, "idle_seconds": 0.6}
    with new_grader(memory_mb=300, scratch_mb=5, **limits) as grader:
        yield grader
