"""The usual names of columns, in the languages that lists come in."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Literal

from gofish.decks.languages import language_coded, language_named, plain

# A note is never a card. A detail is one only where it is all that a word is paired with.
Role = Literal["card", "picture", "family", "section", "number", "id", "note", "detail"]

# Only these head a list of one column: the others are as likely to be its first word.
_WORD = (
    "word,words,term,terms,vocabulary,vocab,phrase,phrases,card,cards,label,sight word,"
    "spelling word,mot,mots,terme,vocabulaire,wort,wörter,vokabel,vokabeln,begriff,palabra,"
    "palabras,término,vocabulario,parola,palavra,palavras,termo,woord,słowo,słowa,słówko,słówka,"
    "wyraz,pojęcie,slovo,слово,単語,单词,词语,词汇,生词,단어,كلمة,كلمات,مصطلح,مفردات,शब्द"
)
_FAMILY = (
    "family,family name,quartet,famille,familie,quartett,familia,famiglia,kwartet,rodzina,"
    "عائلة,أسرة,परिवार,家族,家庭"
)
_QUESTION = "question,question text,frage,pregunta,pergunta,pytanie,سؤال,प्रश्न,问题"
_SECTIONS = (
    "unit,unité,unidad,unidade,einheit,dział,وحدة,इकाई,单元",
    "lesson,leçon,lektion,lección,lição,lezione,lekcja,урок,درس,पाठ,课",
    "chapter,chapitre,kapitel,capítulo,rozdział,فصل,अध्याय,章",
    "week,semaine,woche,semana,tydzień,أسبوع,सप्ताह,周",
    "level,niveau,nivel,poziom,مستوى,स्तर,级别",
    "section,abschnitt,sección,seção,sekcja,قسم",
    "module,modul,módulo",
    "list,liste,lista",
    "deck",
)
_LONE_NAMES = (
    "name,text,item,match,sentence,clue,source,target,number,numeral,digit,letter,symbol,"
    "sound,romaji,kana,hiragana,katakana,furigana,character,noun,adjective,adverb,base,"
    "base form,base verb,root,present,past,future,present simple,simple present,past simple,"
    "simple past,present tense,past tense,future tense,present participle,gerund,masculine,"
    "feminine,positive,comparative,superlative,synonym,antonym,opposite,uppercase,lowercase,"
    "upper case,lower case,contraction,fraction,decimal,percent,percentage,title,headword,"
    "lemma,gloss,simplified,traditional,source text,target text,translated text,source language,"
    "target language,partner"
)
# Each text is one idea in several languages, which tells "answer, réponse" from a header.
_IDEAS: dict[Role, tuple[str, ...]] = {
    "picture": (
        "picture,pictures,pic,image,images,emoji,emojis,icon,illustration,bild,imagen,dibujo,"
        "immagine,imagem,plaatje,obraz,obrazek,картинка,絵,图片,그림,صورة,चित्र",
        "photo,photos,foto,fotos,zdjęcie,фото,写真,照片",
    ),
    "number": ("#,no,nr,num,n°,nº,lp,row,index,序号,编号",),
    "id": ("id,guid,uuid,note id,card id,word id",),
    "note": (
        "note,notes,notiz,notizen,nota,notas,notatki,ملاحظات,备注",
        "comment,comments,remark,remarks,commentaire,remarque,remarques,kommentar,bemerkung,"
        "anmerkung,comentario,comentarios,observações,uwagi,टिप्पणी",
    ),
    "detail": (
        "tag,tags,étiquettes,etiquetas,schlagwörter,tagi,وسوم,टैग,标签",
        "part of speech,pos,word class,word type,wortart,nature,classe grammaticale,"
        "categoría gramatical,classe gramatical,część mowy,نوع الكلمة,词性,品詞",
        "type,note type,notetype,typ,tipo",
        "gender,genre,genus,género,rodzaj",
        "page,seite,página,strona",
        "frequency,freq,rank,count",
        "difficulty",
        "audio,url,link",
        "created,added,date added,modified",
    ),
    "section": _SECTIONS,
    "family": (
        _FAMILY,
        "category,catégorie,kategorie,categoría,kategoria,فئة,श्रेणी,类别,分类",
        "group,groupe,gruppe,grupo,grupa,مجموعة,समूह,组",
        "topic,theme,thema,tema,temat,موضوع,विषय,主题",
        "author,auteur,autor",
        "set",
    ),
    "card": (
        _WORD,
        _QUESTION,
        "carte,cartes,karte,karten,carta,cartas,tarjeta,cartão,karta,kaart,بطاقة,कार्ड,卡片",
        "translation,traduction,übersetzung,traducción,traduzione,tradução,vertaling,tłumaczenie,"
        "překlad,перевод,ترجمة,अनुवाद,翻译,訳",
        "meaning,sens,signification,bedeutung,significado,znaczenie,意味,意思,释义,含义,معنى,अर्थ,뜻",
        "definition,definición,definição,definicja,تعريف,परिभाषा,定义",
        "answer,réponse,antwort,respuesta,resposta,odpowiedź,جواب,إجابة,उत्तर,答案",
        "front,recto,vorderseite,anverso,frente,przód,正面",
        "back,verso,rückseite,reverso,tył,背面",
        "example,exemple,beispiel,ejemplo,exemplo,przykład,مثال,उदाहरण,例句",
        "expression,ausdruck,expresión,expressão,wyrażenie,zwrot,عبارة",
        "pronunciation,prononciation,aussprache,pronunciación,pronúncia,wymowa,نطق,उच्चारण,发音",
        "language,langue,sprache,idioma,lengua,língua,język,لغة,भाषा,语言",
        "country,pays,país,kraj",
        "capital,capitale,hauptstadt,stolica",
        "verb,verbs,verbe,verbo,czasownik",
        "infinitive,infinitif,infinitiv,infinitivo,bezokolicznik",
        "preterite,prétérit,präteritum",
        "perfect,perfekt",
        "participle,past participle,participe passé,partizip,participio",
        "singular,singulier",
        "plural,pluriel",
        "reading,読み",
        "pinyin,拼音",
        "hanzi,kanji,汉字,漢字",
        *_LONE_NAMES.split(","),
    ),
}
_MEANINGS = {
    plain(name): (role, idea)
    for role, ideas in _IDEAS.items()
    for idea in ideas
    for name in idea.split(",")
}
_CARD_NAMES = {name for name, (role, _) in _MEANINGS.items() if role == "card"}
_COUNTED = re.compile(r"(\D+) ([1-9a-f])")
_COUNTED_ONLY = {"column", "col", "form", "side", "member", "field", "book", "v"}
_TAGGED = re.compile(r"(.*?) ?[(\[]([^()\[\]]+)[)\]]")
_SECTION_WORDS = "|".join(
    [*map(plain, ",".join(_SECTIONS).split(",")), "part", "set", "phase", "day", "group", "topic"]
)
_SECTION_NAME = re.compile(rf"(?:{_SECTION_WORDS}) (?:\d+|[ivx]+\b)|第\w{{1,3}}(?:课|課|单元|章)")
_LONGEST = 40


def _meaning(heading: str) -> tuple[Role, str] | None:
    tagged = _TAGGED.fullmatch(heading[:_LONGEST])
    return _MEANINGS.get(plain(tagged[1] if tagged else heading[:_LONGEST]))


def role_of(heading: str) -> Role | None:
    """What a column of this name holds, or None if the name isn't a usual one."""
    if heading[_LONGEST:] or any(
        unicodedata.category(c) == "So" and c not in "°№" for c in heading
    ):
        return None
    if heading == "№":
        return "number"
    if meaning := _meaning(heading):
        return meaning[0]
    bare = tagged[1] if (tagged := _TAGGED.fullmatch(heading)) else heading
    return "card" if place_of(bare) or _language_in(bare) else None


def is_one_idea(names: Sequence[str]) -> bool:
    """Whether usual names only translate each other, as "family, famille" do."""
    ideas = [meaning[1] for meaning in map(_meaning, names) if meaning]
    all_known = len(ideas) == sum(1 for name in names if role_of(name))
    return all_known and len(ideas) > 1 and len(set(ideas)) == 1 and ideas[0] != _WORD


def means_family(heading: str) -> bool:
    return _meaning(heading) == ("family", _FAMILY)


def means_question(heading: str) -> bool:
    """Quiz templates add advice, as in "Question - max 120 characters"."""
    return "#" not in heading and _meaning(heading.partition(" - ")[0]) == ("card", _QUESTION)


def heads_a_list(heading: str) -> bool:
    return role_of(heading) == "card" and bool(
        _MEANINGS.get(plain(heading)) == ("card", _WORD)
        or place_of(heading) == "1"
        or language_of(heading)
    )


def names_a_section(text: str) -> bool:
    """Whether the text begins as "Week 2" or "Lektion 3: Tiere" does."""
    key = plain(text[:_LONGEST]).replace("第 ", "第").replace(" 课", "课").replace(" 課", "課")
    return _SECTION_NAME.match(key) is not None


def place_of(heading: str) -> str | None:
    """The 2 of "Card 2"."""
    found = _COUNTED.fullmatch(plain(heading[:_LONGEST]))
    return found[2] if found and (found[1] in _CARD_NAMES or found[1] in _COUNTED_ONLY) else None


def language_of(heading: str) -> str | None:
    """The language of a column headed "French", "French word", "Word (fr)" or "word_fr"."""
    tagged = _TAGGED.fullmatch(heading[:_LONGEST])
    if tagged is None:
        return _language_in(heading[:_LONGEST])
    return _language_in(tagged[1]) or language_coded(tagged[2]) or _language_in(tagged[2])


def _language_in(heading: str) -> str | None:
    words = plain(heading).split()
    rest = " ".join(word for word in words if word != "in" and word not in _CARD_NAMES)
    return language_named(rest) or (language_coded(rest) if "_" in heading else None)
