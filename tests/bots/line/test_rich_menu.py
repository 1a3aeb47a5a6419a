import asyncio
import io
import json

import pytest
from PIL import Image

import locales
from bots.chat import notices
from bots.config.settings import Settings
from bots.line import rich_menu
from bots.line.api import LineError
from bots.line.sdk import connected
from tests.fakes.line import FakeLine
from tests.support.served import Served

OPERATORS = {"richMenuId": "richmenu-own", **rich_menu.menu_in("en").definition, "name": "Our club's menu"}


@pytest.fixture
def line():
    with FakeLine() as line:
        yield line


def install(line, language="th", workers=1):
    async def run():
        async with connected(
            Settings(_env_file=None, **{name.lower(): value for name, value in line.env.items()})
        ) as channel:
            await asyncio.gather(*(rich_menu.install(channel, language) for _ in range(workers)))

    asyncio.run(run())


def commands(line):
    return [area["action"]["text"] for area in line.rich_menus[line.default_rich_menu]["areas"]]


def shortcuts(language):
    return [button.command for button in notices.shortcuts(language)]


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_the_picture_shows_todays_keys(language):
    if not (rich_menu.PICTURES / f"{language}.png").is_file():
        assert rich_menu.menu_in(language) == rich_menu.menu_in("en")
        return
    labels = json.loads(Image.open(io.BytesIO(rich_menu.menu_in(language).picture)).info["labels"])
    assert labels == [button.label for button in notices.shortcuts(language)], "run python tools/draw_rich_menu.py"
    assert len(labels) == rich_menu.COLUMNS * rich_menu.ROWS


def test_the_server_installs_it_picture_and_all_at_the_configured_origin(line, monkeypatch):
    monkeypatch.setattr(rich_menu, "RETRY_SECONDS", (0, 0))
    line.fail("create_rich_menu")
    with Served(platforms=["line"], line=line, line_rich_menu=True):
        menu_id = line.wait(lambda: line.default_rich_menu, "a default menu")
    assert commands(line) == shortcuts("th")
    assert line.rich_menu_images[menu_id] == rich_menu.menu_in("th").picture


def test_a_second_start_changes_nothing(line):
    install(line)
    line.calls.clear()
    install(line)
    assert [call.method for call in line.calls] == ["get_default_rich_menu_id", "get_rich_menu_list"]


def test_its_own_older_menu_is_replaced(line):
    install(line, "th")
    install(line, "ru")
    assert (commands(line), len(line.rich_menus)) == (shortcuts("ru"), 1)


def test_workers_that_start_together_leave_a_menu(line):
    install(line, "en")
    install(line, "th", workers=3)
    assert commands(line) == shortcuts("th")


@pytest.mark.parametrize("step", ["set_rich_menu_image", "set_default_rich_menu"])
def test_an_interrupted_install_is_finished_by_the_next(line, step):
    line.fail(step)
    with pytest.raises(LineError):
        install(line)
    install(line)
    assert (commands(line), len(line.rich_menus)) == (shortcuts("th"), 1)


def test_the_operators_default_menu_stays(line):
    line.rich_menus["richmenu-own"], line.default_rich_menu = OPERATORS, "richmenu-own"
    install(line)
    assert (line.default_rich_menu, list(line.rich_menus)) == ("richmenu-own", ["richmenu-own"])


def test_a_menu_from_the_manager_is_not_hidden(line):
    line.manager_rich_menu = True
    install(line)
    assert (line.default_rich_menu, line.rich_menus) == (None, {})


def test_turning_it_off_deletes_only_its_own(line):
    line.rich_menus["richmenu-own"] = OPERATORS
    install(line)
    install(line, None)
    assert (line.default_rich_menu, list(line.rich_menus)) == (None, ["richmenu-own"])
