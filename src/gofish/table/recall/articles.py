"""The little words that a list may put before a noun or a verb."""

from collections.abc import Sequence

# One that ends in an apostrophe or a hyphen is joined to its word.
_ARTICLES = {
    "en": "the a an to",
    "fr": "le la les l' un une des du",
    "es": "el la los las un una unos unas",
    "de": "der die das den dem ein eine einen",
    "it": "il lo la i gli le l' un uno una un'",
    "pt": "o a os as um uma uns umas",
    "nl": "de het een 't",
    "ca": "el la els les l' un una uns unes",
    "sv": "en ett att",
    "da": "en et at",
    "nb": "en ei et å",
    "el": "ο η το οι τα ένας μια μία ένα",
    "hu": "a az egy",
    "cy": "y yr",
    "ga": "an na",
    "ar": "ال-",
}
_SHORTEST_STEM = 2


def articles_of(language: str | None, words: Sequence[str]) -> list[str]:
    """Most lists don't name their language, so then the words themselves must show it."""
    if language:
        return _ARTICLES.get(language.partition("-")[0].lower(), "").split()

    def uses(articles: list[str]) -> int:
        return sum(without_article(word, articles) != word for word in words)

    likeliest = max((each.split() for each in _ARTICLES.values()), key=uses)
    return likeliest if 4 * uses(likeliest) >= len(words) else []


def without_article(word: str, articles: Sequence[str]) -> str:
    for article in articles:
        if article.endswith(("'", "-")):
            stem = word.removeprefix(article.removesuffix("-"))
            if stem != word and len(stem) >= _SHORTEST_STEM:
                return stem
        elif word.startswith(f"{article} "):
            return word.removeprefix(f"{article} ")
    return word
