"""What stands out in a playtest, and the search for edits that mend it."""
