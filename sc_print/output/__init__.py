"""What a job makes, how that is written safely, and what is then told to its caller."""
