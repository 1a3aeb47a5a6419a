"""The page in a real browser."""

import os

import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait

from bots.chat.model.reply import plain_text
from tests.fakes.server import WAIT_SECONDS
from tools import browsing


@pytest.fixture(scope="module")
def chromium():
    if not browsing.is_installed():
        (pytest.fail if os.environ.get("CI", "").lower() == "true" else pytest.skip)(browsing.MISSING)
    with browsing.chromium() as driver:
        browsing.look_as(driver, browsing.PHONE)
        yield driver


class Browser:
    def __init__(self, driver):
        self.driver, self.wait = driver, WebDriverWait(driver, WAIT_SECONDS, 0.05)

    def enter(self, link):
        self.driver.get(link)
        self.press("Enter")

    def press(self, label):
        page = self.driver.find_element(By.TAG_NAME, "html")
        button = self.driver.find_element(By.XPATH, f"(//a|//button)[normalize-space()='{label}']")
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", button)
        button.click()
        self.wait.until(staleness_of(page))
        assert self.driver.execute_script("return document.documentElement.scrollWidth") <= browsing.PHONE[0]

    def type(self, label, text):
        field = self.driver.find_element(By.XPATH, f"//*[@id=//label[starts-with(., '{label}')]/@for]")
        field.clear()
        field.send_keys(text)

    def shows(self, text):
        self.wait.until(lambda driver: text in driver.execute_script("return document.body.innerText"), text)


@pytest.fixture
def browser(chromium, table):
    yield Browser(chromium)
    problems = chromium.get_log("browser")
    chromium.get("about:blank")
    assert problems == []


def test_a_player_enters_corrects_a_pasted_sheet_and_the_next_roll_uses_it(table, browser):
    browser.enter(table.link("Kim"))
    browser.press("Paste")
    browser.type("A stat block", "Mira\nAttributes: Agility d8, Vigor d6\nSkills: Stealth d4\nLucky 3 times a day")
    browser.press("Read it")
    browser.shows("Not applied")
    browser.type("Stealth", "d12")
    browser.press("Save")
    browser.shows("Mira")
    assert table.say("/check stealth", "Kim", dice={12: [11], 6: [1]}).result["rolls"][0]["total"] == 11


def test_table_follows_a_fight(table, browser):
    browser.enter(table.link())
    table.say_all("/npc Wolf\n/init", by="Gil", cards=["KS", "3C", "2C"])
    browser.shows("Round 1 · Turn: Bram")
    table.say_all("/wound Olga 2", "/next", by="Gil")
    browser.shows("Turn: Olga")
    browser.shows("2 wounds")


def test_a_gm_prepares_and_reveals_a_foe(table, browser):
    browser.enter(table.link("Gil"))
    browser.press("GM")
    browser.press("Paste foes")
    browser.type("A stat block", "Troll\nAttributes: Strength d12, Vigor d10\nSkills: Fighting d8")
    browser.press("Read it")
    browser.press("Save")
    assert "Troll" not in plain_text(table.say("/status"))
    browser.press("GM")
    browser.press("Reveal")
    browser.shows("known by name")
    assert "Troll" in plain_text(table.say("/status")) and "d12" not in plain_text(table.say("/sheet Troll"))
