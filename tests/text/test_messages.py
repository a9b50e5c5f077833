import pickle

from gofish.text.messages import Foreign, Message, best_language


def test_a_message_said_again_is_shared_and_still_speaks_each_language():
    name = "Sam"
    first, again = Message("talk-turn", player=name), Message("talk-turn", player=name)
    assert first is again
    said = [best_language(tag).say(each) for tag in ("es", "fr") for each in (first, again)]
    assert said[0] == said[1] != said[2] == said[3]
    assert best_language("es").say(pickle.loads(pickle.dumps(first))) == said[0]


def test_arguments_that_are_equal_in_english_are_not_taken_for_each_other():
    reader, namesake = Message("you"), Foreign("you")
    assert reader == namesake
    said = {best_language("es").say(Message("talk-turn", player=p)) for p in (reader, namesake)}
    assert len(said) == 2


def test_a_list_that_has_changed_is_said_afresh():
    cards = ["a"]
    Message("talk-has", player="Sam", cards=cards)
    cards.append("b")
    assert "a and b" in Message("talk-has", player="Sam", cards=cards)
