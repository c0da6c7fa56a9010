"""Chat histories as people bring them: exports, lists of messages and transcripts."""
