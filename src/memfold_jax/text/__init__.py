"""Searching and embedding text, and the one client for endpoints. All of it is private."""
