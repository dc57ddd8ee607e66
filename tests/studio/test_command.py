import signal
import socket
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from sc_print.studio.local import server
from tests.studio.launching import studio_process


def status(url, path):
    connection = HTTPConnection(urlsplit(url).netloc, timeout=30)
    try:
        connection.request("GET", path)
        return connection.getresponse().status
    finally:
        connection.close()


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as holder:
        yield holder.getsockname()[1]


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_it_answers_at_the_printed_address_until_ctrl_c(tmp_path):
    # Where the tests run in the background, their children would ignore the signal.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with studio_process(tmp_path) as process:
        signal.signal(signal.SIGINT, before)
        assert status(process.url, f"/?{urlsplit(process.url).query}") == 200
        assert status(process.url, "/") == 403
        process.send_signal(signal.SIGINT)
        assert (process.wait(30), process.stderr.read()) == (0, "")
    assert list(tmp_path.iterdir()) == []


def test_a_port_in_use_is_a_clear_error(run, taken_port):
    result = run("studio", "--port", taken_port, "--no-browser")
    assert result.exit_code == 1
    assert f"port {taken_port} is in use" in result.stderr


def test_with_the_usual_port_in_use_it_takes_another_on_loopback(monkeypatch, taken_port):
    monkeypatch.setattr(server, "USUAL_PORT", taken_port)
    with server._listen(None) as listener:
        host, port = listener.getsockname()
    assert host == "127.0.0.1" and port != taken_port


def test_no_other_command_loads_the_web_framework(tmp_path):
    script = (
        "import sys; from sc_print.cli import cli\n"
        "for name in cli.list_commands(None): cli.get_command(None, name)\n"
        "cli(['build', '--only', 'rules'], standalone_mode=False)\n"
        "sys.exit(bool({'flask', 'waitress'} & set(sys.modules)))"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, done.stderr
