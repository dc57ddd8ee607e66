"""Reading a list of pupils as schools save it: from bytes to text, to a table, to names."""
