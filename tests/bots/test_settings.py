import pytest

from bots.config.settings import StartupError, load_settings, reveal


@pytest.fixture
def load(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def with_variables(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        return load_settings()

    return with_variables


def test_nothing_needs_setting(load):
    settings = load(TELEGRAM_BOT_TOKEN="", PORT="")
    assert (settings.telegram_on, settings.line_on, settings.host) == (False, False, "0.0.0.0")
    assert (settings.telegram_language, settings.line_language) == ("ru", "th")
    assert reveal(settings.database_url).startswith("sqlite:///")


def test_the_environment_beats_the_env_file(load, tmp_path):
    (tmp_path / ".env").write_text("\ufeffPORT=1\nPUBLIC_URL=https://a.example/bot/\nOTHER=x\nLOG_LEVEL=DEBUG\n")
    settings = load(PORT="2", TELEGRAM_BOT_TOKEN=" 1:a\n")
    assert (settings.port, settings.public_url, settings.log_level) == (2, "https://a.example/bot", "debug")
    assert reveal(settings.telegram_bot_token) == "1:a"


def test_the_webhook_secret_follows_from_the_token_without_showing_it(load):
    first, again, other = (load(TELEGRAM_BOT_TOKEN=token) for token in ("1:aaaa", "1:aaaa", "1:bbbb"))
    assert first.telegram_secret == again.telegram_secret != other.telegram_secret
    assert "aaaa" not in first.telegram_secret + repr(first)
    assert load(TELEGRAM_WEBHOOK_SECRET="mine").telegram_secret == "mine"


@pytest.mark.parametrize(
    ("name", "value", "named"),
    [
        *((name, "hunter 2", name) for name in ("TELEGRAM_BOT_TOKEN", "TELEGRAM_WEBHOOK_SECRET", "PORT", "PUBLIC_URL")),
        *((name, "hunter 2", name) for name in ("LINE_LANGUAGE", "LINE_API_URL", "LOG_LEVEL", "METRICS_TOKEN")),
        ("PORT", "70000", "PORT"),
        ("PUBLIC_URL", "https://hunter:port", "PUBLIC_URL"),
        ("FLOOD_CHAT_PER_MINUTE", "-1", "FLOOD_CHAT_PER_MINUTE"),
        ("LINE_CHANNEL_SECRET", "hunter", "LINE_CHANNEL_ACCESS_TOKEN"),
        ("LINE_CHANNEL_ACCESS_TOKEN", "hunter", "LINE_CHANNEL_SECRET"),
    ],
)
def test_a_bad_variable_is_named_in_one_line_and_never_quoted(load, name, value, named):
    with pytest.raises(StartupError) as error:
        load(**{name: value})
    assert str(error.value).startswith(f"{named} ")
    assert "hunter" not in str(error.value)
    assert "\n" not in str(error.value)


@pytest.mark.parametrize("pasted", ['"1:a"', "'1:a'", "“1:a”", "« 1:a »", "<1:a>", "\u200b1:a\xa0"])
def test_a_token_as_people_paste_it(load, pasted):
    assert reveal(load(TELEGRAM_BOT_TOKEN=pasted).telegram_bot_token) == "1:a"


def test_empty_quotes_count_as_unset(load):
    assert not load(TELEGRAM_BOT_TOKEN='""', PUBLIC_URL="''").telegram_on
