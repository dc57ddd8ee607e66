"""A plan of lessons: its model, its reader and writer, and the plans that come with sc-print."""
