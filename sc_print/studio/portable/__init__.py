"""The host inside one HTML file: Python runs in the browser's workers, with no disk or network."""
