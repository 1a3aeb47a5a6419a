"""LINE: signed webhook batches in, one free reply for each event out."""
