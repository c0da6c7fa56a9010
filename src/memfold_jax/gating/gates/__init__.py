"""The gates, which judge whether a user will need a finished session."""
