import pytest

from tests.support.page import Console


@pytest.fixture
def table():
    """Ann plays Bram, Bob plays Olga, and Gil is the GM."""
    with Console("sqlite://") as console:
        console.say_all("/lang en", "/game savage", "/char Bram vigor d6 fighting d8 brawny", "/weapon axe str+d6")
        console.say_all("/char Olga", by="Bob")
        console.say_all("/gm", by="Gil")
        console.say_all("/screen", by="Gil", private=True)
        yield console
