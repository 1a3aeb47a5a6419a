"""Run by an installed copy's Python: every file of the packages is there and imports, and the console plays."""

import importlib
import json
import os
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

PACKAGES = ("bots", "engine", "locales")
MESSAGES = [
    ({"chat": "ru", "text": "/проверка к8", "dice": {"8": [8, 3], "6": [2]}}, "11"),
    ({"chat": "th", "text": "ทอย 1D20+5 โจมตี", "dice": {"20": [12]}}, "17"),
    ({"chat": "en", "text": "/odds 2d6 >= 7"}, "58.3"),
]

checkout, installed = Path(sys.argv[1]), Path(sysconfig.get_path("purelib"))
listing = subprocess.check_output(["git", "ls-tree", "-r", "--name-only", "HEAD", *PACKAGES], cwd=checkout, text=True)
for path in map(Path, listing.splitlines()):
    assert (installed / path).is_file(), f"{path} was not installed"
    if path.suffix == ".py" and "migrations" not in path.parts:
        module = importlib.import_module(".".join(path.with_suffix("").parts).removesuffix(".__init__"))
        assert Path(module.__file__).is_relative_to(installed), f"{path} was imported from {module.__file__}"

with tempfile.TemporaryDirectory() as folder:
    output = subprocess.check_output(
        [Path(sysconfig.get_path("scripts")) / "taokost", "chat", "--json"],
        input="".join(json.dumps(message) + "\n" for message, _ in MESSAGES),
        env={"DATABASE_URL": f"sqlite:///{folder}/taokost.db", "PATH": os.defpath},
        cwd=folder,
        encoding="utf-8",
    )
for (_, expected), answer in zip(MESSAGES, map(json.loads, output.splitlines()), strict=True):
    assert expected.casefold() in answer["text"].casefold(), answer
    assert "error" not in answer["result"] and "script_error" not in answer, answer
