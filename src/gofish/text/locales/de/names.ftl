### German. This translation is model-made, and native speakers haven't checked it yet.
###
### Glossary: Go Fish keeps its name, and the call is „Geh fischen!“; book = Satz (a Quartett has
### four cards, and a book needn't); pair = Pärchen; pond = Teich; claim = Ansage, ansagen;
### half-suit = Halbfarbe (tief, hoch); rank = Wert; family = Familie; host = Spielleitung;
### seat = Platz; table = Tisch; lobby = Lobby; deck = Deck; hand = Hand; on turn = dran; move = Zug;
### pass = den Zug abgeben; ask = Frage, fragen nach; hit = Treffer; miss = danebengehen;
### deal = Verteilung, austeilen; one game = Partie; hint = Tipp; clue = Hinweis;
### memory aid = Merkhilfe; review = Analyse; finding = Anmerkung; record = Spieldatei;
### house rules = Hausregeln; recall = Abfrage; expert = Profi; teacher = Lehrkraft;
### pupils = Lernende; a class's lesson = Stunde; a guided one = Lektion; row = Zeile;
### header = Kopfzeile.
###
### Everyone is "du", teachers too, since they share their screens and messages with players.
### Nobody's gender is known, so a name takes no pronoun, and "von" in place of a genitive.

language-name = Deutsch
you = du
    .accusative = dich
    .dative = dir
nameless = Du
    .accusative = dich
    .dative = dir
player-numbered = Platz { $number }
team-0 = Sterne
team-1 = Monde
points-to-win = Sieg bei { $count }

bot-name-finn = Finn
bot-name-coral = Nixe
bot-name-marlin = Marlin
bot-name-pearl = Perle
bot-name-gill = Blubb
bot-name-sandy = Sprotte
bot-name-ray = Robbi
bot-name-wade = Wanda

picture-fox = Fuchs
picture-panda = Panda
picture-tiger = Tiger
picture-koala = Koala
picture-unicorn = Einhorn
picture-frog = Frosch
picture-monkey = Affe
picture-rabbit = Hase
picture-owl = Eule
picture-dinosaur = Dino
picture-butterfly = Schmetterling
picture-ladybird = Marienkäfer
picture-rocket = Rakete
picture-rainbow = Regenbogen
picture-sunflower = Sonnenblume
picture-strawberry = Erdbeere

sentences = { LIST($sentences, separator: " ") }
pieces = { LIST($pieces, separator: "") }
capitalised = { CAPITAL($text) }
# Only for other messages. 0 and 1 are as they stand before "Karte" or "Karten".
count-in-words =
    { $count ->
        [0] keine
        [1] eine
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
        [10] zehn
       *[other] { $count }
    }

corner-A = A
corner-J = B
corner-Q = D
corner-K = K
