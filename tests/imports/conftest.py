from tests.cli.conftest import smallville

__all__ = ["smallville"]
