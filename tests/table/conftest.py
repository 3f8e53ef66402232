import pytest

from searoom.table import Lobby, table


@pytest.fixture
def lobby(tmp_path, monkeypatch):
    monkeypatch.setattr(table, "BEAT", 1e-6)
    return Lobby(tmp_path)
