"""What every platform shares at run time: one event through one transaction, and its reply out through the outbox."""
