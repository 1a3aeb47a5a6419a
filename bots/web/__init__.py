"""The table's page: a fourth adapter, entered by a personal link, in which every change is a command."""
