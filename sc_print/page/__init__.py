"""The display list, fonts and text fitting, and placing cards on paper."""
