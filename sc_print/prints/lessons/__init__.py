"""A plan of lessons on paper: the pupils' sheets, the teacher's notes and keys, and slides."""
