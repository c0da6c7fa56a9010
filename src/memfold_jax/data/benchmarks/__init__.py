"""A reader for each public benchmark."""
