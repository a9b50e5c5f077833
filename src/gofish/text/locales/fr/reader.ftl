reader-quoted = « { $text } »
reader-row = { $row } ({ $text })

reader-unreadable =
    Impossible de lire { $path } : { $error ->
        [ENOENT] fichier ou dossier introuvable
        [EACCES] accès refusé
        [EISDIR] c'est un dossier
        [name] ce n'est pas un nom de fichier
       *[other] { $cause }
    }.
reader-unwritable =
    Impossible d'écrire { $path } : { $error ->
        [ENOENT] fichier ou dossier introuvable
        [EACCES] accès refusé
        [EISDIR] c'est un dossier
        [ENOSPC] le disque est plein
       *[other] { $cause }
    }.
reader-saved-as-what = Un paquet s'enregistre en .json ou en .xlsx, pas sous { $name }.
reader-same-file = { $path } est le fichier en cours de lecture. Choisissez un autre nom.
reader-damaged = Le paquet enregistré est endommagé. Ouvrez une autre copie, ou sa liste de mots.
reader-damaged-at = Le paquet enregistré est endommagé à la ligne { $line }. Ouvrez une autre copie, ou sa liste de mots.
reader-other-json = Ce fichier est du JSON, mais pas un paquet enregistré. Enregistrez les mots en texte, CSV ou xlsx.
reader-not-a-list =
    { $kind ->
        [pdf] Ce fichier est un PDF.
        [rtf] Ce fichier est du texte enrichi (RTF).
        [picture] Ce fichier est une image.
        [compressed] Ce fichier est compressé.
        [html] Ce fichier est une page web.
        [xml] Ce fichier est du XML.
        [opendocument] Ce fichier est un OpenDocument, mais pas un classeur.
        [old-office] Ce fichier est un ancien document Office, ou il a un mot de passe.
       *[archive] Ce fichier est une archive sans classeur ni document.
    } Enregistrez les mots en texte, CSV ou xlsx, ou faites un copier-coller.
reader-file-too-large = Le fichier est trop volumineux pour un paquet : la limite est de { $most } Mio.
reader-unpacked-too-large = Le fichier est trop volumineux pour un paquet : décompressé, il ne doit pas dépasser { $most } Mio.
reader-text-too-large = Le fichier est trop volumineux : ses cellules contiennent plus de { $most } Mio de texte.
reader-too-many-sheets = Le fichier est trop volumineux : il a plus de { $most } feuilles.
reader-too-many-rows = La liste est trop longue : elle ne doit pas dépasser { NUMBER($most) } lignes.
reader-too-many-cells = Le fichier a trop de cellules, ou elles sont trop dispersées. Copiez-en les mots.
reader-more = Il y a { NUMBER($count) } autres messages de ce genre.

reader-encoding-little-endian = { $standard }, petit-boutiste
reader-encoding-big-endian = { $standard }, gros-boutiste
reader-encoding =
    { $standard } ({ $script ->
        [central] Europe centrale
        [cyrillic] cyrillique
        [baltic] balte
        [greek] grec
        [turkish] turc
        [hebrew] hébreu
        [arabic] arabe
        [thai] thaï
        [japanese] japonais
        [chinese] chinois
        [korean] coréen
       *[western] occidental
    })
reader-guessed-encoding = Le fichier a été lu en { $encoding }. Si { $text } s'affiche mal, choisissez un autre encodage.
reader-fix-encoding = { $text } : { $encoding }
reader-unknown-encoding = L'encodage { $name } est inconnu. Choisissez parmi { LIST($options, separator: ", ") }.
reader-bad-bytes = La ligne { $row } contient des octets qui ne sont pas du texte { $encoding }, après { $text }. Réenregistrez le fichier en UTF-8.

reader-bad-workbook = Le fichier est endommagé ou a un mot de passe. Ouvrez-le et réenregistrez-le, ou collez ses cellules.
reader-images = Les images du fichier ont été ignorées : seul un émoji peut servir d'image.
reader-outside-tables = Le texte hors des tableaux, comme { $text }, a été ignoré.
reader-one-sheet = Seule la feuille { $name } a été lue, et pas { LIST($others, separator: ", ") }.
reader-fix-sheet = Lire { $name }
reader-no-sheet = Il n'y a pas de feuille { $name }. Les feuilles sont : { LIST($sheets, separator: ", ") }.
reader-far-below = La ligne { $row } est très loin sous la liste. Effacez-la.
reader-merged = La cellule fusionnée { $cell } a été lue comme { $text } sur toute son étendue.
reader-hidden-row = La ligne { $row } est masquée et a été ignorée.
reader-hidden-column = La colonne de la cellule { $cell } ({ $text }) est masquée et a été ignorée.
reader-fix-hidden = Lire aussi ce qui est masqué
reader-cell-error = La ligne { $row } affiche l'erreur { $text } en { $cell }.
reader-cell-unsaved = La ligne { $row } a une formule sans résultat enregistré, en { $cell }. Ouvrez le classeur et réenregistrez-le.
reader-cell-changed =
    Ligne { $row } : { $cell } contient { $kind ->
        [date] une date, lue
        [time] une heure, lue
        [truth] une valeur logique, lue
       *[format] un nombre au format spécial, lu
    } comme { $text }. Mettez la cellule au format texte pour garder ce qui a été saisi.

reader-anki = Les premières lignes, qui commencent par #, ont été lues comme des réglages d'Anki.
reader-took-title = { $text } sert de titre.
reader-took-question = { $text } sert de question.
reader-took-languages = { $text } indique les langues.
reader-took-dialogue = { $text } indique la langue du dialogue.
reader-took-yes = { $text } sert de réponse pour oui.
reader-took-no = { $text } sert de réponse pour non.
reader-took-go-fish = { $text } sert de réponse pour « pioche ».
reader-title-cut = Le titre a été raccourci à { $most } caractères.

reader-fix-split-tab = Couper aux tabulations
reader-fix-split-bar = Couper aux barres verticales
reader-fix-split-semicolon = Couper aux points-virgules
reader-fix-split-dash = Couper aux tirets
reader-fix-split-comma = Couper aux virgules
reader-fix-split-equals = Couper aux signes égal
reader-fix-split-slash = Couper aux barres obliques
reader-fix-split-colon = Couper aux deux-points
reader-fix-split-space = Couper aux espaces
reader-fix-whole-lines = Garder les lignes entières
reader-split-at = Les lignes ont été coupées à chaque { $sign }.
reader-row-split-at = La ligne { $named } a été coupée à { $sign }, contrairement aux autres lignes.
reader-split-line = La ligne a été coupée en mots à chaque espace.
reader-hyphens = Chaque ligne a un trait d'union, et les mots comme { $text } ont été gardés entiers.
reader-fix-hyphens = Couper aux traits d'union
reader-few-commas = Peu de lignes ont des virgules : { $text } reste donc une seule expression.
reader-unknown-separator = Le séparateur doit être { LIST($options, separator: ", ") }, ou un signe présent dans la liste, et non { $name }.
reader-row-sign = Chaque { $sign } a été lu comme une fin de ligne.
reader-fix-no-row-sign = Seul un retour à la ligne termine une ligne
reader-no-row-sign = La liste n'a pas de { $sign } entre ses lignes.
reader-lines-joined = Ligne { $row } : plusieurs lignes ont été réunies dans { $text }.
reader-markup = Les balises, comme à la ligne { $row } ({ $text }), ont été retirées des cartes.
reader-fix-markup = Les garder telles quelles

reader-labelled-lines = Les lignes ont été lues deux par deux comme des paires, sans leurs étiquettes.
reader-named-lists = Les lignes comme { $text } ont été lues comme un nom suivi d'une liste.
reader-blocks-of-two = Chaque bloc de deux lignes a été lu comme une paire.
reader-blocks-of = Les lignes forment des blocs de { $count }, et chacune a été lue comme un mot.
reader-maybe-pairs = Chaque ligne a été lue comme un mot, mais { $word } et { $other } forment peut-être une paire.
reader-fix-as-rows = Lire chaque ligne telle quelle
reader-fix-blocks = Chaque bloc est une famille
reader-fix-alternate = Deux lignes font une paire

reader-row-title = La ligne { $named } a été lue comme le titre.
reader-row-question = La ligne { $named } a été lue comme la question.
reader-row-section = La ligne { $named } a été lue comme un titre de section.
reader-row-joined = La ligne { $named } n'a pas de tabulation et a été rattachée à la précédente.
reader-row-header = La ligne { $named } a été lue comme l'en-tête.
reader-row-header-again = La ligne { $row } le répète et a été ignorée.
reader-row-subtitle = La ligne { $named }, juste en dessous, a été ignorée.
reader-row-note = La ligne { $named } a été lue comme une note, et ignorée.
reader-row-cards = La ligne { $named } a été lue comme des cartes.
reader-row-blank = La ligne { $row } est vide : le rôle qui lui est donné ne change rien.
reader-fix-is-title = La première ligne est un titre
reader-fix-no-title = Ce n'est pas un titre
reader-fix-is-header = C'est un en-tête
reader-fix-no-header = Ce n'est pas un en-tête
reader-fix-row-cards = Faire des cartes de la ligne { $row }
reader-fix-skip-row = Ignorer la ligne { $row }
reader-fix-all-words = Chaque cellule est un mot à part
reader-numbers-left-off = Les numéros de la liste, comme dans { $text }, ont été retirés des cartes.
reader-bullets-left-off = Les puces de la liste, comme dans { $text }, ont été retirées des cartes.
reader-fix-numbered = Ce sont des numéros de ligne
reader-fix-not-numbered = Les garder sur les cartes

reader-column-empty = La colonne { $name } est vide.
reader-column-headed = La colonne { $name } { reader-column-job }.
reader-column-unheaded = La colonne { $column }, qui contient { $text }, { reader-column-job }.
reader-column-job =
    { $job ->
        [section] ne sert qu'à classer les lignes en sections
        [family] ne sert qu'à nommer les familles
       *[skip] n'a pas été mise sur les cartes
    }
reader-column-numbers = La colonne qui numérote les lignes n'a pas été mise sur les cartes.
reader-column-counts = Les nombres 1, 2, 3… ont été lus comme des cartes.
reader-column-repeats = La colonne qui contient { $text } répète quelques valeurs, et a été lue comme des cartes.
reader-fix-column-cards = La colonne { $column } donne des cartes
reader-fix-skip-column = Ignorer la colonne { $column }
reader-fix-column-sections = La colonne { $column } nomme des sections
reader-fix-are-sections = Ce sont les sections d'une liste de mots
reader-quiz = La liste a été lue comme un quiz : chaque question va avec sa bonne réponse, et les autres colonnes n'ont pas été mises sur les cartes.
reader-fix-every-answer = Faire une carte par réponse
reader-saved-phrases = Les deux premières colonnes indiquent les langues de chaque expression, et n'ont pas été mises sur les cartes.
reader-fix-languages-too = En faire aussi des cartes

reader-all-sections = La liste a { NUMBER($count) } sections, qui ont toutes été utilisées.
reader-no-section = Il n'y a pas de section { $name }. Les premières sections sont : { LIST($sections, separator: ", ") }.
reader-no-sections = Il n'y a pas de section { $name } : la liste n'en a aucune.
reader-empty-sections = Il n'y a aucun mot dans les sections choisies.
reader-fix-section = Seulement { $name }
reader-fix-sections-families = Chaque section est une famille

reader-no-words = Il n'y a aucun mot dans la liste.
reader-only-header = Il n'y a aucun mot sous l'en-tête.
reader-no-card-column = Aucune colonne ne donne de cartes. Attribuez ce rôle à une colonne au moins.
reader-control-character = La ligne { $row } contient un caractère de contrôle ({ $code }) dans { $text }. Retirez-le, ou vérifiez que ce fichier est bien une liste de mots.
reader-lost-letter = La ligne { $row } a perdu une lettre dans { $text }, avant que la liste n'arrive ici. Retapez-la.
reader-garbled = Ligne { $row } : le texte { $text } semble altéré dans le fichier.
reader-unclosed = La ligne { $row } ouvre un guillemet sans le fermer, à { $text }.
reader-no-card-word = La ligne { $named } n'a aucun mot à mettre sur une carte.
reader-no-word-to-ask = La ligne { $named } n'a aucun mot à demander.
reader-no-answer = La ligne { $named } n'a pas de bonne réponse et a été ignorée.
reader-not-a-picture = Ligne { $row } : l'image { $text } n'est pas un émoji et a été ignorée.
reader-two-pictures = La ligne { $named } a { $count } images, alors qu'une famille n'en a qu'une.
reader-too-long = La ligne { $row } a été ignorée, car { $text } dépasse les { $most } caractères qui tiennent sur une carte.
reader-all-too-long = La ligne { $named }, comme toutes les autres, dépasse les { $most } caractères qui tiennent sur une carte.
reader-twice-in-row = La ligne { $row } contient deux fois { $word } : le doublon a été ignoré.
reader-repeated = La ligne { $row } a été ignorée, car la ligne { $earlier } contient déjà { $word }.
reader-only-capitals = { $word } et { $other } ne diffèrent que par les majuscules, qui ne s'entendent pas dans une question. Pour garder les deux, ajoutez un mot à l'un d'eux.
reader-shared-label = { $word } figure sur des cartes des lignes { $earlier } et { $row }.
reader-far-too-wide = La ligne { $named } a beaucoup trop de cellules pour une famille.
reader-too-wide = La ligne { $named } a { $count } cellules, alors qu'une famille a de 2 à 6 cartes.
reader-fix-two-columns = Garder les deux premières colonnes
reader-too-many-families = La liste a { $count } familles, et un paquet en contient au plus { $most }. Tirez-en quelques-unes au hasard.
reader-or-sections = Ou choisissez certaines de ses sections ou unités.
reader-fix-pick = En tirer { $count } au hasard

reader-uneven-left-out = La ligne { $named } a été ignorée, car ses cellules ne correspondent pas à celles des autres.
reader-empty-cell = La ligne { $named } a une cellule vide là où la ligne { $like } a une carte.
reader-uneven-family = La ligne { $row } commence { $name }, une famille de { $count }, mais { $other } est une famille de { $usual }. Toutes les familles doivent avoir le même nombre de cartes.
reader-uneven =
    La ligne { $named } a { $count ->
        [one] { $count } cellule
       *[other] { $count } cellules
    }, mais la ligne { $like } en a { $usual }. Toutes les familles doivent avoir le même nombre de cartes.
reader-uneven-too = La ligne { $row } est irrégulière, elle aussi.
reader-uneven-more =
    { $count ->
        [2] { reader-uneven-all }
        [3] { reader-uneven-all }
        [4] { reader-uneven-all }
        [5] { reader-uneven-all }
       *[other] { NUMBER($count) } autres lignes sont irrégulières, à commencer par { LIST($rows, separator: ", ") }.
    }
reader-uneven-all = Les lignes { $rows } sont irrégulières, elles aussi.
reader-fix-lone-joins = Rattacher chaque ligne d'une seule cellule à la précédente
reader-fix-lone-heads = Faire des lignes d'une seule cellule des titres de section
reader-fix-extra-cells = Ignorer les cellules en trop
reader-fix-uneven-rows = Ignorer les lignes irrégulières

reader-not-one-of = { $text } ne figure pas parmi { LIST($options, separator: ", ") }.
reader-bad-rows = Les lignes s'écrivent 5 ou 5-9, et non { $text }.
reader-too-many-ranges = Vous pouvez indiquer au plus { $most } plages de lignes.
reader-no-column = Il n'y a pas de colonne { $name }. Indiquez son en-tête, ou un numéro de 1 à { $count }.
reader-bad-cell = Une cellule s'indique par sa ligne et sa colonne, comme 5:2, et non { $text }.
reader-bad-language = { $text } n'est ni un nom de langue, ni un code comme fr ou pt-BR.
reader-too-many-languages = Il y a { $count } langues pour { $columns } colonnes.
reader-own-names = Les familles de { $name } ont leur propre nom : on ne peut donc pas les demander par une colonne.
reader-family-twice = La colonne { $column } ne peut pas servir à demander : { $word } figure à la fois dans les familles { $other } et { $name }.
reader-no-ask-by =
    Il n'y a pas de colonne { $name } à demander. { $headings ->
        [0] Les colonnes vont de 1 à { $count }.
       *[other] Les colonnes sont : 1 à { $count }, { LIST($headings, separator: ", ") }.
    }
reader-bad-pick =
    { $count ->
        [one] La liste a { $count } famille
       *[other] La liste a { $count } familles
    } : impossible d'en tirer { $wanted }.

reader-flags = [{ $label } : { $flags }]
reader-flag-needs-place = { $flag } attend un emplacement, puis = et sa valeur, et non { $text }.
reader-deck =
    { $name } ({ $count ->
        [one] { $count } famille
       *[other] { $count } familles
    } de { $size }, { $cards } cartes)
reader-saved = Le paquet { $deck } est enregistré dans { $file }.
reader-backed-up = L'ancien fichier { $file } est conservé sous le nom { $backup }.
reader-picked-from = Tirage au hasard parmi { $count }.
reader-shown-dialogue =
    { $part ->
        [dialogue] Dialogue : { $value }
        [yes] Oui : { $value }
        [no] Non : { $value }
        [go_fish] Pioche : { $value }
       *[question] Question : { $value }
    }
reader-shown-columns = Colonnes : { LIST($headings, separator: " / ") }
reader-shown-languages = Langues : { LIST($tags, separator: ", ") }
reader-no-grid = Un paquet enregistré n'a pas de grille. Seule une liste en a une.
reader-grid-row = Ligne
reader-grid-job = Rôle
reader-grid-left-out = ignorée ({ $code })
reader-beside-setting = La ligne { $row } est un réglage, et les cellules voisines ont été ignorées.
