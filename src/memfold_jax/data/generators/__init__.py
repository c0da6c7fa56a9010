"""Generated users and chats."""
