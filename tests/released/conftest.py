from tests.scenes.conftest import launch, no_hardware

__all__ = ["launch", "no_hardware"]
