"""The pages that the browser is given, and the phone benchmark's counts. No browser is needed."""

import pytest

from benchmarks import phone
from bots.line import flex
from tests.fakes.line_events import Answer
from tools.phone import browser, line_page
from tools.phone.group import PLATFORMS, playing


@pytest.mark.parametrize("platform", PLATFORMS)
def test_a_page_shows_what_was_said_and_answered_as_text(platform):
    with playing(platform, "en", "savage", 0) as group:
        group.say("Ann", "/r d1+776 #<script>")
    page = group.page(group.posts)
    assert (group.inputs, len(group.answers)) == (1, 1)
    assert "777" in page
    assert page.count("#&lt;script&gt;") >= 1
    assert "<script>" not in page


def test_a_flex_property_that_the_page_would_ignore_is_an_error():
    bubble = flex.bubble("mega", [flex.text("1", "sm", offsetTop="90px")], [])
    with pytest.raises(ValueError, match="offsetTop"):
        line_page.html([Answer(None, [{"type": "flex", "contents": bubble}])])


def test_with_no_browser_the_benchmark_counts_and_says_that_it_has_no_height(monkeypatch, capsys):
    monkeypatch.setattr(browser, "find", lambda: None)
    inputs, cards = phone.measure(0.1)
    assert ("inputs" in inputs.measure, "cards" in cards.measure) == (True, True)
    assert "height was not measured" in capsys.readouterr().err
