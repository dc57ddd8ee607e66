"""The end of a week: the check, and the follow-up that its marks call for."""
