"""The worksheets and their answer keys."""
