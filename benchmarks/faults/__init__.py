"""The fault run: campaigns played on two real workers and one database, with redeliveries, kills and API faults."""
