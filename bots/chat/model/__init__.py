"""What crosses the chat layer's edge: events, replies, errors and stored records."""
