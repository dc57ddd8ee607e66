"""The studio: a page in the browser, the routes behind it, and the host that runs them."""
