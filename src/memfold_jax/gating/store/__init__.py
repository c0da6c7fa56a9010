"""The store, which holds each user's entries within a budget."""
