import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import html

from neuronlab.ui.embed import embed_code, embedded, is_public, site_address
from tests.demos.driver import Driver

SITE = "https://example.org/lab/"


def test_the_code_is_a_titled_frame_and_a_new_tab_link():
    code = html.fromstring(embed_code(SITE + "tuning.html#angle=60", "Cosine tuning", 640, hide=("bias", "g")))
    address = SITE + "tuning.html#angle=60&embed=1&hide=bias,g"
    assert dict(code.find(".//iframe").attrib) == {
        "src": address,
        "title": "Cosine tuning",
        "width": "100%",
        "height": "640",
        "allow": "clipboard-write",
        "style": "border: 0;",
    }
    assert dict(code.find(".//a").attrib) == {"href": address, "target": "_blank"}


def test_embedding_an_embedded_link_repeats_nothing():
    assert embedded("a.html") == "a.html#embed=1"
    assert embedded("a.html#embed=1&hide=x") == "a.html#hide=x&embed=1"
    assert embedded("a.html#embed=1&hide=x&w=2", ("y",)) == "a.html#w=2&embed=1&hide=y"


@given(st.text("<>\"'&=/ abé", min_size=1))
def test_markup_in_a_title_or_link_stays_text(text):
    code = html.fromstring(embed_code(f"{SITE}a.html#name={text.replace('&', '')}", text, 500))
    assert [element.tag for element in code.iterdescendants()] == ["p", "iframe", "p", "a"]
    assert code.find(".//iframe").get("title") == text
    assert code.find(".//a").text == f"Open “{text}” in a new tab"


@pytest.mark.parametrize("link", ["javascript:alert(1)", "file:///lab/index.html", "tuning.html"])
def test_only_a_web_address_is_embedded(link):
    with pytest.raises(ValueError, match="web address"):
        embed_code(link, "Demo", 500)


@pytest.mark.parametrize(
    "typed",
    [SITE, " https://example.org/lab ", "example.org/lab", SITE + "teach.html?x=1#set=2", "HTTPS://example.org/lab/"],
)
def test_the_site_is_found_from_what_people_paste(typed):
    assert site_address(typed) == SITE


@pytest.mark.parametrize(
    "address",
    [
        "",
        "my site",
        "https://",
        "https://a b/",
        "https://example.org:port/",
        "https://example.org/\x00",
        "file:///lab/index.html",
        "javascript:alert(1)",
        "http://localhost:8000/",
        "http://lab.localhost/",
        "http://127.0.0.1:8000/",
        "http://[::1]/",
        "http://0.0.0.0/",
    ],
)
def test_an_address_that_students_cannot_open_is_refused(address):
    assert not is_public(address)
    with pytest.raises(ValueError, match="public one"):
        site_address(address)


@pytest.mark.parametrize("typed", ["http://example.org/lab/", " HTTP://example.org", "http://192.0.2.7:8000/"])
def test_an_address_that_canvas_would_block_is_refused(typed):
    with pytest.raises(ValueError, match="Canvas blocks"):
        site_address(typed)


def test_a_site_on_plain_http_gives_links_but_asks_for_https_to_embed():
    demo = Driver("teach", address="http://example.org/lab/").call("share")
    assert "http://example.org/lab/exercises.html#set=" in demo.text
    assert "Canvas blocks" in demo.text
    assert "<iframe" not in demo.text
    assert "https" in demo.call("download_cartridge").problems[0]
    assert f'<iframe src="{SITE}exercises.html' in demo.call("set_address", SITE).text


def test_a_password_is_never_handed_out():
    with pytest.raises(ValueError, match="user name"):
        site_address("https://me:secret@example.org/")
