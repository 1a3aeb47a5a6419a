release: python -m bots migrate --temporary-disk
web: python -m bots serve --temporary-disk
