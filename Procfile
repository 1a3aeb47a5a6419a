release: python -m bots migrate
web: python -m bots serve
