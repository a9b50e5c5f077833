### French. This translation is model-made, and native speakers haven't checked it yet.
###
### Glossary:
###   book: famille (famille complète, where it must differ from a family)    pair: paire
###   family: famille    rank: valeur    suit: couleur    half-suit: demi-couleur (petits, gros)
###   pond: pioche    to fish, to draw: piocher    Go fish!: Pioche !    to lay: poser
###   claim: annonce, annoncer    ask: demande    to hit: réussir    sure hit: coup sûr
###   deck: paquet    hand: main    deal: donne    move: coup    turn: tour    foul: faute
###   host: hôte    seat: place    lobby: salon    bot: robot    a game played: partie
###   hint: conseil    clue: indice    memory aid: aide-mémoire    house rules: règles maison
###   review: analyse    finding: remarque    record: sauvegarde    row: ligne    header: en-tête
###
### Players are "tu" and teachers "vous". Nothing agrees with a player's gender, and neither "de" nor
### "que" comes before a name, which might need elision. A no-break space goes before ! ? : ; and
### inside « ».

language-name = Français
you = toi
nameless = Toi
player-numbered = Joueur { $number }
team-0 = Étoiles
team-1 = Lunes
points-to-win = Victoire à { $count }

bot-name-finn = Plouf
bot-name-coral = Corail
bot-name-marlin = Marin
bot-name-pearl = Perle
bot-name-gill = Bulle
bot-name-sandy = Écume
bot-name-ray = Récif
bot-name-wade = Ondine

picture-fox = renard
picture-panda = panda
picture-tiger = tigre
picture-koala = koala
picture-unicorn = licorne
picture-frog = grenouille
picture-monkey = singe
picture-rabbit = lapin
picture-owl = hibou
picture-dinosaur = dinosaure
picture-butterfly = papillon
picture-ladybird = coccinelle
picture-rocket = fusée
picture-rainbow = arc-en-ciel
picture-sunflower = tournesol
picture-strawberry = fraise

sentences = { LIST($sentences, separator: " ") }
pieces = { LIST($pieces, separator: "") }
capitalised = { CAPITAL($text) }
# "Une" agrees with "carte".
count-in-words =
    { $count ->
        [0] zéro
        [1] une
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
       *[other] { $count }
    }

corner-A = A
corner-J = V
corner-Q = D
corner-K = R
