page-decks-title = Votre paquet · Go Fish
page-decks-heading = Votre paquet
page-decks-intro = Collez une liste de mots, ouvrez un classeur ou un document, ou ajoutez des photos. Ensuite, jouez ou imprimez.
page-decks-unopened = La page n'a pas pu s'ouvrir
page-decks-try-again = Réessayer
page-decks-back = Paquets

page-decks-words = Vos mots
page-decks-open-file = Ouvrir un fichier
page-decks-words-help = Une famille par ligne. Un mot seul donne quatre cartes identiques. Des mots séparés par des virgules, des tirets ou des cellules de tableur donnent chacun une carte, et un émoji parmi eux sert d'image.
page-decks-words-placeholder =
    le chat - cat
    le chien - dog
    la grenouille - frog
page-decks-notices = Comment la liste a été lue
page-decks-corrections = Vos corrections
page-decks-undo = Annuler : { $correction }
page-decks-go-to-row = Aller à la ligne { $row }
page-decks-bad-option = Une des options du paquet est inutilisable.
page-decks-reset = Réinitialiser les options
page-decks-encoding = Encodage du fichier
page-decks-encoding-automatic = Automatique

page-decks-examples = Essayez :
page-decks-example-words = Mots-outils
page-decks-example-words-list =
    Mots-outils

    avec
    dans
    mais
    pour
    chez
    aussi
    encore
    toujours
page-decks-example-vocabulary = Vocabulaire
page-decks-example-vocabulary-list =
    Dans la cuisine

    Français - Anglais - Image
    le pain - bread - 🥖
    le fromage - cheese - 🧀
    l'œuf - egg - 🥚
    le lait - milk - 🥛
    la pomme - apple - 🍎
    la carotte - carrot - 🥕
    le gâteau - cake - 🍰
    la cuillère - spoon - 🥄
    le miel - honey - 🍯
    le sel - salt - 🧂
page-decks-example-verbs = Verbes
page-decks-example-verbs-list =
    Verbes irréguliers

    swim, swam, swum
    write, wrote, written
    begin, began, begun
    fly, flew, flown
    cut, cut, cut
    speak, spoke, spoken
    drink, drank, drunk
    grow, grew, grown

page-decks-preview = Aperçu
page-decks-preview-empty = Vos cartes s'afficheront ici.
page-decks-preview-mend = Corrigez la liste pour revoir ses cartes.
page-decks-families = Familles
page-decks-size =
    { $families ->
        [one] { $families } famille
       *[other] { $families } familles
    } : { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    }.
page-decks-size-picked =
    { $families ->
        [one] { $families } famille tirée
       *[other] { $families } familles tirées
    } parmi { $listed } : { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    }.
page-decks-show-all =
    { $count ->
        [one] Voir { $count } famille
       *[other] Voir les { $count } familles
    }
page-decks-show-fewer = Voir moins
page-decks-download = Télécharger
page-decks-download-spreadsheet = Pour tableur
page-decks-file-nameless = paquet

page-decks-options = Options
page-decks-name = Nom du paquet
page-decks-ask-by = Mot à demander
page-decks-ask-by-heading = { $word } ({ $heading })
page-decks-ask-by-column = { $word } (colonne { $number })
page-decks-voice = Voix
page-decks-voice-for-heading = Voix pour « { $heading } »
page-decks-voice-for-column = Voix pour la colonne { $number }
page-decks-voice-device = Celle de l'appareil
page-decks-pick = Tirer quelques familles au hasard
page-decks-pick-all = Toutes ({ $count })
page-decks-pick-again = Autre tirage

page-decks-dialogue = Dialogue
page-decks-dialogue-help = Ce que disent les joueurs, dans la langue qu'ils apprennent. Ces langues complètent ce que vous n'avez pas saisi : { $languages }.
page-decks-dialogue-language = Langue parlée
page-decks-dialogue-as-words = Celle des mots
page-decks-question = Question, avec { "{}" } pour le mot
page-decks-yes = Pour oui
page-decks-no = Pour non
page-decks-go-fish = Pour « pioche »
page-decks-usual-question = As-tu { "{}" } ?
page-decks-usual-yes = Oui, tiens !
page-decks-usual-no = Non, je regrette.
page-decks-usual-go-fish = Non. Pioche !
page-decks-exchange = Ce qu'on entendra

page-decks-print = Imprimer
page-decks-for-class = En classe
page-decks-play = Jouer
page-decks-words-first = Saisissez ou collez d'abord des mots.
page-decks-mend-row = La ligne { $row } est à corriger.
page-decks-no-deck = Cela ne fait pas encore un paquet.
page-decks-choose-some = Cette liste est trop longue pour un paquet. Choisissez-en une partie.

page-decks-own = Vos paquets
page-decks-ready = Prêts à imprimer
page-decks-open = Ouvrir
page-decks-open-named = Ouvrir { $name }
page-decks-print-named = Imprimer { $name }
page-decks-remove-named = Supprimer { $name }

page-decks-print-title = { $name } : cartes Go Fish
page-decks-print-heading = Imprimer « { $name } »
page-decks-paper = Papier
page-decks-paper-a4 = A4
page-decks-paper-letter = Lettre
page-decks-backs = Dos à motifs
page-decks-backs-detail = Pour imprimer en recto verso.
page-decks-download-sheet = Télécharger la planche
page-decks-file-cards = { $name }-cartes
page-decks-pages = Les pages à imprimer
page-decks-cards-unloaded = Les cartes ne sont pas arrivées. Rechargez la page.
page-decks-unprintable = Ces cartes ne peuvent pas encore être imprimées
page-decks-change-rules = Changer les règles
