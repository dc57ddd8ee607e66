import pytest

from sc_print.studio.local.app import create_local_app
from sc_print.studio.local.disk import DeckFiles
from tests.studio.talking import COMMENTED, PORT, TOKEN, Page


@pytest.fixture
def deck_file(tmp_path):
    path = tmp_path / "garden.yaml"
    path.write_text(COMMENTED, "utf-8")
    return path


@pytest.fixture
def studio(tmp_path, monkeypatch):
    """Start the application in an empty folder, and talk to it as its page does."""
    monkeypatch.chdir(tmp_path)
    return lambda deck="classic": Page(create_local_app(DeckFiles(deck, tmp_path), TOKEN, PORT))
