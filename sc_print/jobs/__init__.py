"""One function for each job: joins the parts up and writes files."""
