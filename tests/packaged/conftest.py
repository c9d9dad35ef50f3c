import pytest

from tests.packaged.package import Package
from tests.scenes.conftest import launch, no_hardware, stage

__all__ = ["launch", "no_hardware", "stage"]


@pytest.fixture(scope="session")
def package(tmp_path_factory):
    return Package(tmp_path_factory.mktemp("package") / "Jörg's game night")
