"""What the page may ask for. These routes are private to the page, and may change with it."""
