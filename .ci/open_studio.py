"""Start the installed studio, and fetch its page and every file that the page links to."""

import re
import subprocess
from urllib.parse import urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

command = ["sc-print", "studio", "--port", "0", "--no-browser"]
with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as studio:
    try:
        address = next(found[0] for line in studio.stdout if (found := re.search(r"http\S+", line)))
        browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
        page = browser.open(address, timeout=30).read().decode()
        links = re.findall(r'(?:src|href)="([^"#:]+\.(?:js|css)[^"]*)"', page)
        assert links, "the page links to no script or style"
        for link in links:
            browser.open(urljoin(address, link), timeout=30).read()
    finally:
        studio.terminate()
print(f"The studio served its page and {len(links)} files.")
