"""A plan of lessons: its model, `make_plan`, its reader, and the plans that come with sc-print."""
