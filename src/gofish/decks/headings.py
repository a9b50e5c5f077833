"""The usual names of columns, and the languages that they stand for."""

import re
import unicodedata
from typing import Literal

from gofish.decks.choices import ListError, quoted

Role = Literal["card", "picture", "family", "number", "note"]

# Each language's name in English, then its own, then what school books in other languages call it.
LANGUAGES = {
    "af": "Afrikaans",
    "ar": "Arabic العربية عربي arabe Arabisch",
    "bg": "Bulgarian български",
    "bn": "Bengali বাংলা Bangla",
    "ca": "Catalan català",
    "cs": "Czech čeština česky",
    "cy": "Welsh Cymraeg",
    "da": "Danish dansk",
    "de": "German Deutsch allemand alemán tedesco Duits niemiecki немецкий",
    "el": "Greek ελληνικά grec Griechisch griego",
    "en": "English anglais inglés Englisch inglese Engels angielski engelska английский "
    "англійська 英語 英语 英文 영어 الإنجليزية אנגלית αγγλικά Saesneg Béarla",
    "es": "Spanish español castellano espagnol Spanisch spagnolo Spaans espanhol испанский",
    "et": "Estonian eesti",
    "eu": "Basque euskara",
    "fa": "Persian فارسی Farsi",
    "fi": "Finnish suomi",
    "fil": "Filipino Tagalog",
    "fr": "French français francés Französisch francese Frans французский",
    "ga": "Irish Gaeilge",
    "gd": "Gaelic Gàidhlig",
    "gu": "Gujarati ગુજરાતી",
    "he": "Hebrew עברית",
    "hi": "Hindi हिन्दी हिंदी",
    "hr": "Croatian hrvatski",
    "hu": "Hungarian magyar",
    "id": "Indonesian",
    "is": "Icelandic íslenska",
    "it": "Italian italiano italien Italienisch",
    "ja": "Japanese 日本語 japonais Japanisch japonés",
    "ko": "Korean 한국어",
    "la": "Latin Latina Latein",
    "lt": "Lithuanian lietuvių",
    "lv": "Latvian latviešu",
    "mi": "Māori",
    "ms": "Malay",
    "nb": "Norwegian norsk",
    "nl": "Dutch Nederlands néerlandais Niederländisch",
    "pa": "Punjabi ਪੰਜਾਬੀ",
    "pl": "Polish polski Polnisch",
    "pt": "Portuguese português portugais Portugiesisch",
    "ro": "Romanian română",
    "ru": "Russian русский russe Russisch ruso",
    "sk": "Slovak slovenčina",
    "sl": "Slovenian slovenščina",
    "so": "Somali",
    "sr": "Serbian српски",
    "sv": "Swedish svenska",
    "sw": "Swahili Kiswahili",
    "ta": "Tamil தமிழ்",
    "th": "Thai ไทย",
    "tr": "Turkish Türkçe",
    "uk": "Ukrainian українська",
    "ur": "Urdu اردو",
    "vi": "Vietnamese",
    "zh": "Chinese 中文 汉语 漢語 Mandarin chinois Chinesisch",
}


def _key(text: str) -> str:
    """Lower case, with no accents or punctuation."""
    letters = unicodedata.normalize("NFD", text.lower())
    bare = "".join(c for c in letters if not unicodedata.category(c).startswith("M"))
    return " ".join(re.findall(r"[^\W\d_]+|\d+|#", bare))


def _keys(names: str) -> frozenset[str]:
    return frozenset(map(_key, names.split(",")))


_TAGS = {_key(name): tag for tag, names in LANGUAGES.items() for name in names.split()}
_TAGS |= {_key("Tiếng Việt"): "vi", "bahasa indonesia": "id", "te reo maori": "mi"}

# Only these head a list of one column: the others are as likely to be its first word.
_WORD_NAMES = _keys(
    "word,words,term,terms,vocabulary,vocab,phrase,phrases,card,cards,label,sight word,"
    "spelling word,mot,mots,wort,wörter,vokabel,palabra,palabras,parola,palavra,woord,слово,"
    "単語,单词,단어"
)
_ROLES: dict[Role, frozenset[str]] = {
    "picture": _keys(
        "picture,pictures,pic,image,images,emoji,emojis,icon,illustration,bild,imagen,dibujo,"
        "immagine,imagem,plaatje,картинка,絵,图片,그림"
    ),
    "number": _keys("#,no,nr,num,n°,nº,id,row,index"),
    "note": _keys("note,notes,comment,comments,remark,remarks,tags"),
    "family": _keys("family,family name,category,group,set,author,topic"),
    "card": _WORD_NAMES
    | _keys(
        "translation,definition,meaning,front,back,question,answer,name,text,item,match,example,"
        "sentence,clue,language,source,target,number,numeral,digit,letter,symbol,sound,"
        "pronunciation,reading,pinyin,romaji,kanji,kana,hiragana,katakana,hanzi,character,"
        "verb,verbs,noun,adjective,adverb,infinitive,base,base form,base verb,root,present,past,"
        "future,present simple,simple present,past simple,simple past,present tense,past tense,"
        "future tense,participle,past participle,present participle,preterite,perfect,gerund,"
        "singular,plural,masculine,feminine,positive,comparative,superlative,synonym,antonym,"
        "opposite,uppercase,lowercase,upper case,lower case,contraction,country,capital,"
        "fraction,decimal,percent,percentage,traduction,übersetzung,bedeutung,traducción,"
        "significado,traduzione,tradução,vertaling,перевод,意味,infinitif,infinitiv,infinitivo,"
        "prétérit,präteritum,perfekt,participe passé,partizip,participio"
    ),
}
_COUNTED = re.compile(
    r"(?:(?:card|word|column|col|form|side|term|member|language|carte|karte|carta) ([1-9a-f])"
    r"|v ([1-3]))"
)
_LANGUAGE_TAG = re.compile(r"[a-z]{2,3}(?:-[a-z0-9]{2,8}){0,3}", re.IGNORECASE)
_TAGGED = re.compile(r"(.*?) ?[(\[]([^()\[\]]+)[)\]]")


def role_of(heading: str) -> Role | None:
    """What a column of this name holds, or None if the name isn't a usual one."""
    if len(heading) > 40 or any(unicodedata.category(c) == "So" and c not in "°№" for c in heading):
        return None
    key = _key(tagged[1] if (tagged := _TAGGED.fullmatch(heading)) else heading)
    for role, names in _ROLES.items():
        if key in names or (heading == "№" and role == "number"):
            return role
    return "card" if _COUNTED.fullmatch(key) or _language_named(key) else None


def heads_a_list(heading: str) -> bool:
    return role_of(heading) == "card" and bool(
        _key(heading) in _WORD_NAMES or place_of(heading) == "1" or language_of(heading)
    )


def place_of(heading: str) -> str | None:
    """The 2 of "Card 2"."""
    found = _COUNTED.fullmatch(_key(heading))
    return found and (found[1] or found[2])


def language_of(heading: str) -> str | None:
    """The language of a column headed "French", "French word" or "Word (fr)"."""
    tagged = _TAGGED.fullmatch(heading)
    if tagged is None:
        return _language_named(_key(heading))
    inside = tagged[2]
    if _LANGUAGE_TAG.fullmatch(inside) and inside.split("-")[0].lower() in LANGUAGES:
        return _language_named(_key(tagged[1])) or language_tag(inside)
    return _language_named(_key(tagged[1])) or _language_named(_key(inside))


def _language_named(key: str) -> str | None:
    words = [word for word in key.split() if word != "in" and word not in _ROLES["card"]]
    return _TAGS.get(" ".join(words))


def language_tag(text: str) -> str:
    """A tag such as fr or pt-BR, from a tag or a language's name."""
    if named := _TAGS.get(_key(text)):
        return named
    if not _LANGUAGE_TAG.fullmatch(tag := text.strip().replace("_", "-")):
        raise ListError(
            "bad-choice", f"{quoted(text)} isn't a language's name, or a tag such as fr or pt-BR."
        )
    language, dash, rest = tag.partition("-")
    return language.lower() + dash + rest
