import pytest

from gofish.table.recall.spelling import Spelling

# The word, its language, what is typed, and what must not count for it to be right.
ALWAYS, NEVER = "", None
CASES = [
    ("le chat", "fr", "  LE   Chat ", ALWAYS),
    ("le chat", "fr", "chat", "articles"),
    ("le chat", "fr-CA", "la chat", "articles"),
    ("le chat", None, "chat", "articles"),
    ("le chat", "fr", "le", NEVER),
    ("le chat", "fr", "le chien", NEVER),
    ("chat", "fr", "un chat", ALWAYS),
    ("l'élève", "fr", "l\u2019e\u0301le\u0300ve", ALWAYS),
    ("l\u2019élève", "fr", "l\u00b4élève", ALWAYS),
    ("l'élève", "fr", "l'eleve", "accents"),
    ("l'élève", "fr", "eleve", "accents articles"),
    ("la sœur", "fr", "la soeur", ALWAYS),
    ("l'arc-en-ciel", "fr", "l'arc en ciel", ALWAYS),
    ("we're", "en", "were", NEVER),
    ("to eat", "en", "eat", "articles"),
    ("die Straße", "de", "DIE STRASSE", ALWAYS),
    ("die Tür", "de", "die Tuer", "accents"),
    ("¿Qué tal?", "es", "qué tal", ALWAYS),
    ("?", "en", " ? ", ALWAYS),
    ("…", "en", "...", ALWAYS),
    ("?", "en", "!", NEVER),
    ("?", "en", "", NEVER),
    ("(really)?", "en", "?", NEVER),
    ("Hola, ¿qué tal?", "es", "hola", NEVER),
    ("el coche; el auto", "es", "el auto", ALWAYS),
    ("big, large", "en", "large", ALWAYS),
    ("big, large", "en", "large, big", ALWAYS),
    ("big, large", "en", "large, small", NEVER),
    ("le chat / la chatte", "fr", "la chatte", ALWAYS),
    ("el/la estudiante", "es", "la estudiante", ALWAYS),
    ("el/la estudiante", "es", "el estudiante", ALWAYS),
    ("el/la estudiante", "es", "el", NEVER),
    ("bueno/a", "es", "buena", ALWAYS),
    ("bueno/a", "es", "a", NEVER),
    ("acteur/-trice", "fr", "actrice", ALWAYS),
    ("ami(e)", "fr", "amie", ALWAYS),
    ("bank (river)", "en", "bank", ALWAYS),
    ("bank (river)", "en", "river", NEVER),
    ("1/2", None, "1", NEVER),
    ("3,5", None, "35", NEVER),
    ("-2", None, "2", NEVER),
    ("żółw", "pl", "zolw", "accents"),
    ("to jest", "pl", "jest", NEVER),
    ("İstanbul", "tr", "istanbul", ALWAYS),
    ("الْقَمَر", "ar", "القمر", "accents"),
    ("القمر", "ar", "قمر", "articles"),
    ("ネコ", "ja", "ﾈｺ", ALWAYS),
    ("がき", "ja", "かき", NEVER),
    ("काम", "hi", "कम", NEVER),
    ("पाँच", "hi", "पांच", "accents"),
    ("माता-पिता", "hi", "माता पिता", ALWAYS),
    ("घर चलो।", "hi", "घर चलो", ALWAYS),
]


@pytest.mark.parametrize(("word", "language", "typed", "let_off"), CASES)
def test_what_is_right(word, language, typed, let_off):
    spelling = Spelling([word], language)
    for accents in (False, True):
        for articles in (False, True):
            recall = {"accents": accents, "articles": articles}
            right = let_off is not None and not any(recall[each] for each in let_off.split())
            assert spelling.is_right(typed, word, recall) == right, recall


@pytest.mark.parametrize(("word", "other"), [("où", "ou"), ("le tour", "la tour")])
def test_another_of_the_decks_words_is_never_let_off(word, other):
    lenient = {"accents": False, "articles": False}
    assert Spelling([word], "fr").is_right(other, word, lenient)
    assert not Spelling([word, other], "fr").is_right(other, word, lenient)


def test_a_near_miss_is_named():
    slip = Spelling(["l'élève"], "fr").slip
    slips = [slip(typed, "l'élève") for typed in ("l'eleve", "élève", "chat")]
    assert slips == ["accents", "article", None]
