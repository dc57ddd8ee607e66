"""What the editor says of a deck that makes no game, and remedies that the page has."""

from tests.studio.talking import codes


def warnings(page):
    return [message["code"] for message in page.ask("review", deck=page.deck)["warnings"]]


def test_the_editor_warns_of_cards_that_cannot_cover_the_board(studio, deck_file):
    page = studio(deck_file.name)
    assert (warnings(page), page.problems()) == (["cannot-cover-board"], [])
    page.draw("XXX/XXX", count=20)
    assert warnings(page) == []


def test_the_editor_warns_of_a_single_card(studio, deck_file):
    page = studio(deck_file.name)
    page.deck["pieces"] = page.deck["pieces"][-1:]
    assert warnings(page) == ["too-few-cards-to-play"]


def test_an_empty_translation_is_not_sent_to_the_command_line(studio):
    page = studio()
    added = page.fetch("added", data=b"{}", query_string={"name": "own.json"}).json["added"]
    answer = page.preview(lang_file=[added])
    assert codes(answer) == ["language-file"]
    assert "in the file to translate" in answer["messages"][0]["text"]
