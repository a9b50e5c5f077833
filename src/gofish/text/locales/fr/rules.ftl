rule-title-deck = { $game }, avec le paquet « { $deck } »
rule-title-house = { $game }, avec règles maison
rule-title-deck-house = { $game }, avec le paquet « { $deck } » et des règles maison

rule-heading-aim = Le but
rule-heading-deal = La donne
rule-heading-turn = À ton tour
rule-heading-books = Les familles
rule-heading-end = La fin
rule-heading-oddities = Bon à savoir
rule-heading-asking = Demander
rule-heading-claiming = Annoncer
rule-heading-running-out = Main vide

# All three are feminine.
rule-unit =
    { $unit ->
        [rank] valeur
        [half-suit] demi-couleur
       *[family] famille
    }
rule-aim-pairs = Fais des paires : deux cartes de la même { rule-unit }.
rule-aim =
    { $unit ->
        [family] Complète des familles, en réunissant leurs { count-in-words } cartes.
       *[other] Complète des familles : les { count-in-words } cartes d'une même { rule-unit }.
    }
rule-deck = Le paquet « { $deck } » a { $count } cartes.
rule-deck-with-jokers = Le paquet « { $deck } » a { $count } cartes et deux jokers.
rule-deal-all = On distribue toutes les cartes, même si certains en ont une de plus.
rule-deal-two-players = À deux, on reçoit jusqu'à 10 cartes par personne, et le reste forme la pioche.
rule-deal =
    { $count ->
        [one] On distribue { $count } carte par personne. Le reste, face cachée, forme la pioche.
       *[other] On distribue { $count } cartes par personne. Le reste, face cachée, forme la pioche.
    }
rule-deal-usual = On distribue 7 cartes par personne (5 à partir de quatre joueurs ; moins si le paquet ne suffit pas). Le reste, face cachée, forme la pioche.

rule-ask-card = Demande à quelqu'un une carte qui te manque, dans une { rule-unit } dont tu as déjà une carte.
rule-ask-held = Demande à quelqu'un une { rule-unit } dont tu as déjà une carte.
rule-ask-any = Demande à quelqu'un n'importe quelle { rule-unit } encore en jeu.
rule-hit-card = Si cette personne l'a, elle te la donne et tu rejoues.
rule-hit = Si cette personne a de ces cartes, elle te les donne toutes et tu rejoues.
rule-miss-left = Sinon, le tour passe à ta gauche.
rule-miss-asked = Sinon, c'est à elle de jouer.
rule-fish-left = Sinon, pioche une carte, s'il en reste, et le tour passe à ta gauche.
rule-fish-asked = Sinon, pioche une carte, s'il en reste, et c'est à cette personne de jouer.
rule-lucky-draw = Si tu pioches ce que tu as demandé, bonne pioche : montre la carte et rejoue.
rule-no-lucky-draw = Ton tour s'arrête même si tu pioches ce que tu as demandé.
rule-foul = Demander une { rule-unit } dont tu n'as aucune carte est une faute : le tour passe à gauche.

rule-lay = Dès que tu as de quoi poser, tu poses, face visible. Cela ne change jamais le tour.
rule-third-card = Avec trois cartes qui vont ensemble, tu poses une paire et tu gardes la troisième.
rule-jokers = On ne peut pas demander les jokers. Ils complètent une famille dès que possible, avec au moins une carte ordinaire.
rule-spares = Les cartes restantes d'une famille posée avec un joker la rejoignent, sans rien rapporter.
rule-only-jokers = Une main qui n'a que des jokers compte comme vide.
rule-refill-hand = Si tu n'as plus de cartes, tu pioches aussitôt une nouvelle main, tant qu'il en reste.
rule-refill-one = Si tu n'as plus de cartes, tu en pioches une à ton tour, tant qu'il en reste.
rule-sit-out = Sans cartes et sans rien à piocher, tu ne joues plus.

rule-ending-all-books = La partie finit quand tout est posé.
rule-ending-pond-and-hand = La partie finit quand la pioche est vide, et une main aussi.
rule-ending-first-out = La partie finit dès qu'une main est vide.
rule-ending-without-pond = La partie finit quand une main est vide.
rule-most-books = Qui a le plus posé gagne.
rule-most-points = Les as valent 4 points, les rois 3, les dames 2, les valets 1 et le reste 0. Qui a le plus de points gagne.
rule-tie-shared = En cas d'égalité, la victoire est partagée.
rule-tie-most-cards = En cas d'égalité, qui a le plus de cartes en main gagne.
rule-stall = La partie finit aussi si rien n'est pioché, posé ni annoncé en { NUMBER($asks) } demandes.

rule-teams = Deux équipes de { $count } s'assoient en alternance.
rule-teams-any-size = Deux équipes de 2, 3 ou 4 s'assoient en alternance.
rule-teams-aim =
    On distribue les { $cards } cartes. Elles forment { $families } { $unit ->
        [rank] valeurs
        [half-suit] demi-couleurs
       *[family] familles
    } de { count-in-words } cartes, et l'équipe qui en remporte le plus gagne.
rule-teams-aim-points = On distribue toutes les cartes. Une demi-couleur de gros vaut 2 points et toute autre en vaut 1. L'équipe qui a le plus de points gagne.
rule-half-suits = Dans chaque couleur, les petits vont du deux au sept, et les gros du neuf à l'as.
rule-half-suits-no-sevens = Dans chaque couleur, les petits vont de l'as au six, et les gros du huit au roi.
rule-half-suits-with-eights = Dans chaque couleur, les petits vont du deux au sept, et les gros du neuf à l'as. Les huit et deux jokers forment une demi-couleur de plus.
rule-teams-ask = Demande à un adversaire une carte qui te manque, dans une { rule-unit } dont tu as déjà une carte.
rule-teams-answer = Si cette personne l'a, elle te la donne et tu rejoues. Sinon, c'est à elle de jouer.
rule-teams-bluff = Pour bluffer, tu peux aussi demander une carte que tu as. Cette demande échoue toujours.
rule-teammates = Entre partenaires, on ne se demande rien et on ne parle pas de ses cartes.
rule-claim-own-turn = À ton tour, tu peux annoncer une { rule-unit } : dis qui, dans ton équipe, a chacune de ses cartes. Tu n'as pas besoin d'en avoir toi-même.
rule-claim-any-time = À tout moment, si tu as des cartes, tu peux annoncer une { rule-unit } : dis qui, dans ton équipe, a chacune de ses cartes. Tu n'as pas besoin d'en avoir toi-même.
rule-claim-scores = Si c'est exact, ton équipe marque. Si un adversaire en a une, l'équipe adverse marque.
rule-misplaced-void = Si ton équipe les a toutes mais que tu te trompes de partenaire, personne ne marque.
rule-misplaced-opponents = Si ton équipe les a toutes mais que tu te trompes de partenaire, l'équipe adverse marque.
rule-claim-shown = Les cartes sont montrées et sortent du jeu. Une annonce ne change jamais le tour.
rule-claim-moves-turn = Les cartes sont montrées et sortent du jeu. Si ton annonce est exacte, c'est à toi, et tu peux passer le tour à un partenaire qui a des cartes. Sinon, le tour va au premier adversaire à ta gauche qui a des cartes.
rule-pass = Si c'est à toi et que tu n'as plus de cartes, passe le tour à un partenaire qui en a, ou sinon à un adversaire.
rule-claim-the-rest = Quand l'autre équipe n'a plus de cartes, la personne dont c'est le tour annonce tout le reste.
rule-teams-end = La partie finit quand tout est annoncé. À égalité, les deux équipes gagnent.
rule-teams-end-majority = La partie finit dès qu'une équipe a plus de la moitié des points, soit { $needed } sur { $all }, ou quand tout est annoncé. À égalité, les deux équipes gagnent.

rule-odd-two-players =
    Sans pioche, deux joueurs connaîtraient la main de l'autre : on distribue donc { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } par personne, et le reste forme une pioche.
rule-odd-few-score = Avec ce paquet, on ne marque qu'avec { LIST($families, "the") }.
rule-odd-alike = Certaines cartes sont identiques : un numéro les distingue.
rule-odd-pairs-end-soon = Les paires vident vite une main : la partie peut finir dès la donne, ou peu après.
rule-odd-small-hands = Avec si peu de cartes, la partie peut finir à la première demande réussie.
rule-odd-no-refill = La partie finit avant qu'une main vide ne puisse piocher : la règle de la main vide est sans effet.
rule-odd-no-draws = Sans pioche, les règles de pioche sont sans effet.
rule-odd-no-fouls = On peut demander n'importe quelle famille : il n'y a donc pas de fautes.
rule-odd-ties-shared = Quand tout est posé, toutes les mains sont vides : à égalité, la victoire reste donc partagée.
rule-odd-no-claims = On n'annonce que dans les jeux en équipes : les règles d'annonce sont sans effet.

option-book-size = On pose
option-book-size-none = la famille complète
option-book-size-2 = une paire
option-hand-size = Cartes par personne
option-hand-size-none = comme d'habitude
option-pond = La pioche
option-pond-true = les cartes restantes
option-pond-false = aucune : tout distribuer
option-ask-for = On demande
option-ask-for-family = une famille
option-ask-for-card = une carte précise
option-must-hold = On peut demander
option-must-hold-true = une famille qu'on a en main
option-must-hold-false = n'importe quelle famille
option-wrong-ask = Demander une famille qu'on n'a pas
option-wrong-ask-refuse = est impossible
option-wrong-ask-lose-turn = fait perdre son tour
option-lucky-draw = Une bonne pioche
option-lucky-draw-true = fait rejouer
option-lucky-draw-false = termine le tour
option-after-miss = Après un échec, le tour passe
option-after-miss-left = à gauche
option-after-miss-asked = à qui a répondu
option-refill = Une main vide pioche
option-refill-hand = aussitôt une nouvelle main
option-refill-one = une carte, à son tour
option-ending = La partie finit
option-ending-all-books = quand tout est posé
option-ending-pond-and-hand = pioche et une main vides
option-ending-first-out = dès qu'une main est vide
option-ending-majority = dès la majorité des points
option-scoring = Points
option-scoring-books = un par famille
option-scoring-tournament = as 4, roi 3, dame 2, valet 1
option-scoring-high-double = les gros 2, les autres 1
option-tie-break = À égalité
option-tie-break-shared = la victoire est partagée
option-tie-break-most-cards = la plus grosse main gagne
option-jokers = Jokers
option-jokers-false = aucun
option-jokers-true = deux
option-teams = Équipes
option-teams-false = aucune
option-teams-true = deux
option-claim-when = On annonce
option-claim-when-own-turn = à son tour
option-claim-when-any-time = à tout moment
option-misplaced-claim = Si l'annonce se trompe de partenaire
option-misplaced-claim-void = personne ne marque
option-misplaced-claim-opponents = l'équipe adverse marque
option-after-claim = Après une annonce exacte
option-after-claim-stay = le tour ne change pas
option-after-claim-team = tu joues ou passes la main
option-ask-own = Demander une carte que tu as
option-ask-own-false = est impossible
option-ask-own-true = est permis, pour bluffer

bot-kind-random = Robot farfelu
bot-kind-random-summary = Demande au hasard.
bot-kind-gentle = Robot gentil
bot-kind-gentle-summary = Se laisse souvent battre. Idéal pour les petits.
bot-kind-beginner = Robot débutant
bot-kind-beginner-summary = Oublie presque tout.
bot-kind-regular = Robot moyen
bot-kind-regular-summary = Retient tout ce qui a été dit.
bot-kind-expert = Robot expert
bot-kind-expert-summary = Calcule ses chances et cache son jeu. Il ne triche jamais.
