game-classic = Clássico
game-classic-summary = Junte quatro cartas iguais e jogue até o último grupo.
game-quick = Rápido
game-quick-summary = A outra regra comum: acaba quando o lago e uma mão ficam vazios.
game-tournament = Torneio
game-tournament-summary = Um jogo rápido em que só ases, reis, damas e valetes valem ponto.
game-pairs = Pares
game-pairs-summary = Duas cartas iguais já formam um grupo.
game-jokers = Curingas
game-jokers-summary = Dois curingas fecham qualquer grupo.
game-ask-anyone = Pedido Livre
game-ask-anyone-summary = Peça qualquer valor, mesmo que você não tenha.
game-kids = Infantil
game-kids-summary = Um jogo curto, do ás ao sete.
game-no-faces = Sem Figuras
game-no-faces-summary = Só números: do ás ao dez.
game-little-fish = Peixinho
game-little-fish-summary = Pares de figuras do mar, para quem ainda não sabe ler.
game-make-ten = Amigos do 10
game-make-ten-summary = Peça o número que forma dez com o seu.
game-authors = Autores
game-authors-summary = O jogo clássico com o nome antigo, e com grandes escritores.
game-authors-traditional = Quarteto de Autores
game-authors-traditional-summary = Sem lago: peça cada obra pelo título.
game-happy-families = Jogo das Famílias
game-happy-families-summary = Sem lago: peça a Mamãe Broa e seus vizinhos pelo nome.
game-literature = Literatura
game-literature-summary = Dois times deduzem quem tem cada carta e declaram meios-naipes.
game-canadian-fish = Fish Canadense
game-canadian-fish-summary = Literatura com nove meios-naipes, declarações a qualquer hora e nenhum perdão para deslizes.

engine-game-over = A partida acabou.
engine-not-your-turn = Não é a sua vez.
engine-no-such-seat = Esta mesa não tem o lugar { $seat }.
engine-ask-without-cards = Você está sem cartas, então não pode pedir.
engine-ask-yourself = Você tem que pedir para outra pessoa.
engine-ask-teammate = Você só pode pedir para alguém do outro time.
engine-empty-target = Essa pessoa está sem cartas.
engine-already-held = Você já tem essa carta ({ $card }). Peça uma que falta.
engine-family-gone = Não há mais { FORM($family, "none") } em jogo.
engine-word-gone = Não há mais nenhuma carta “{ $word }” em jogo.
engine-family-not-held = Você não tem { FORM($family, "none") }, então não pode pedir.
engine-word-not-held = Você não tem nenhuma carta “{ $word }”, então não pode pedir.
engine-partner-sum-not-held = { $asked } mais { $partner } dá { $total }, mas você não tem nenhum { $partner }. Escolha uma carta sua: quanto falta para ela chegar a { $total }?
engine-partner-not-held = “{ $asked }” combina com “{ $partner }”, que você não tem. Escolha uma carta sua: o que combina com ela?
engine-ask-for-family = Neste jogo você pede uma família, e não uma carta só.
engine-ask-for-card = Neste jogo você pede uma carta só, e não uma família.
engine-ask-for-joker = Não vale pedir curinga.
engine-unknown-card = Este baralho não tem carta nem família { $given }.
engine-pass-without-teams = Só se passa a vez nos jogos em times.
engine-pass-with-cards = Você só pode passar quando estiver sem cartas.
engine-pass-unearned = Com cartas na mão, você só pode passar logo depois de acertar uma declaração.
engine-pass-to-nobody = Ninguém mais do seu time tem cartas, então você não pode passar.
engine-must-claim = O outro time está sem cartas, então você tem que declarar o resto.
engine-pass-to-teammate = Você tem que passar para alguém do seu time que tenha cartas.
engine-pass-to-opponent = Você tem que passar para alguém do outro time que tenha cartas.
engine-claim-without-teams = Só os jogos em times têm declarações: aqui os grupos baixam sozinhos.
engine-claim-off-turn = Neste jogo você só pode declarar na sua vez.
engine-claim-without-cards = Você está sem cartas, então não pode declarar.
engine-unknown-family = Este baralho não tem a família { $given }.
engine-already-claimed = Essa família ({ $family }) já foi declarada.
engine-claim-incomplete = A declaração não diz quem tem: { $cards }.
engine-card-list = { $cards }, { $card }
engine-claim-stray-card = { $given } não é dessa família ({ $family }).
engine-claim-opponent = A declaração só pode citar gente do seu time.

engine-unknown-game = Não existe o jogo { $given }. Os jogos são: { $names }.
engine-unknown-deck = Não existe o baralho { $given }. Os baralhos são: { $names }.
engine-unknown-option = Não existe a opção { $given }. As opções são: { $names }.
engine-option-of-two = { $option } deve ser { $first } ou { $second }, e não { $given }.
engine-option-of-three = { $option } deve ser { $first }, { $second } ou { $third }, e não { $given }.
engine-option-of-four = { $option } deve ser { $first }, { $second }, { $third } ou { $fourth }, e não { $given }.
engine-bad-hand-size = O tamanho da mão (hand_size) deve ser none ou um número a partir de 1, e não { $given }.
engine-bad-players = Uma partida tem de 2 a 8 jogadores, e não { $given }.
engine-bad-team-players = Um jogo em times tem 4, 6 ou 8 jogadores, e não { $players }.
engine-bad-first = Não existe o lugar { $seat } para começar.
engine-too-few-cards = O baralho tem poucas cartas para { $players } jogadores: são { $cards }, e o mínimo é { $fewest }.
engine-no-pond-left = Dar { $count } para cada um (hand_size), com { $players } jogadores, não deixa nada no lago: o baralho só tem { $cards } cartas.
engine-teams-need = Um jogo em times exige { $option }={ $value }: ele só pode diferir de literature no baralho e nas regras da casa para times (claim_when, misplaced_claim, after_claim, ask_own, scoring=high-double, ending=majority).
engine-needs-teams = { $option }={ $value } é uma regra da casa para jogos em times, como literature.
engine-partners-with-named-cards = Cartas parceiras (pair_with=partner) não combinam com pedir cartas pelo nome (ask_for=card).
engine-partners-with-jokers = Cartas parceiras (pair_with=partner) não combinam com curingas.
engine-partners-need-pairs = Cartas parceiras (pair_with=partner) exigem grupos de duas cartas (book_size=2).
engine-no-partners = Cartas parceiras (pair_with=partner) exigem um baralho que diga quais famílias combinam, e o baralho “{ $deck }” não diz.
engine-partner-missing = Com cartas parceiras (pair_with=partner), toda família precisa de uma parceira, e “{ $family }” não tem nenhuma no baralho “{ $deck }”.
engine-nothing-doubles = scoring=high-double dobra os meios-naipes altos, e o baralho “{ $deck }” não tem nenhum.
engine-named-cards-with-jokers = Pedir cartas pelo nome (ask_for=card) não combina com curingas.
engine-named-cards-with-pairs = Pedir cartas pelo nome (ask_for=card) não combina com pares (book_size=2).
engine-named-cards-unheld = Pedir cartas pelo nome (ask_for=card) não combina com pedir famílias que você não tem (must_hold=false).
engine-pairs-of-odd-families = Pares (book_size=2) exigem famílias de tamanho par, e as do baralho “{ $deck }” têm { $count } cartas.
engine-nothing-scores = scoring=tournament só conta ases, reis, damas e valetes, e o baralho “{ $deck }” não tem nenhuma dessas famílias.
engine-hand-size-without-pond = O tamanho da mão (hand_size) exige um lago: com pond=false todas as cartas são distribuídas.
engine-jokers-twice = Não dá para acrescentar curingas: o baralho “{ $deck }” já tem os dele.

engine-text-missing = { $part } precisa de um texto.
engine-text-too-long = { $part } tem mais de { $most } caracteres: “{ $text }”.
engine-text-unprintable = { $part } contém um caractere de controle: “{ $text }”.
engine-part-card-id = O id de uma carta
engine-part-card-label = O rótulo de uma carta
engine-part-card-picture = A figura de uma carta
engine-part-card-rank = O valor de uma carta
engine-part-family-id = O id de uma família
engine-part-family-name = O nome de uma família
engine-part-family-picture = A figura de uma família
engine-part-family-plural = O plural de uma família
engine-part-family-partner = A parceira de uma família
engine-part-deck-id = O id do baralho
engine-part-deck-name = O nome do baralho
engine-part-deck-question = A pergunta do baralho
engine-part-deck-dialogue = O diálogo do baralho
engine-part-column-heading = O título de uma coluna
engine-part-column-language = O idioma de uma coluna
engine-unknown-suit = A carta “{ $card }” tem um naipe desconhecido.
engine-family-size = Uma família tem de 2 a 6 cartas, mas “{ $family }” tem { $count }.
engine-family-count = Um baralho tem de 1 a { $most } famílias, e não { $count }.
engine-uneven-families = As famílias devem ter o mesmo número de cartas, mas “{ $family }” tem { $count } e “{ $first }” tem { $size }.
engine-joker-id = O id { $id } é reservado para um curinga.
engine-repeated-id = O id “{ $id }” aparece duas vezes no baralho.
engine-one-sided-partner = A parceira de “{ $family }” é “{ $partner }”, mas o contrário não vale.
engine-question-gap = A pergunta precisa de um { "{}" } no lugar da palavra, como em: Você gosta de { "{}" }?
engine-too-many-headings = O baralho tem mais títulos do que colunas.
engine-too-many-languages = O baralho tem mais idiomas do que colunas.
engine-no-such-column = A coluna usada para pedir não está no baralho.
engine-newer-deck = Este baralho foi salvo por um Go Fish mais novo. Atualize para abrir.
engine-unreadable-deck = O baralho salvo está corrompido: não foi possível lê-lo.
engine-unreadable-version = O baralho salvo está corrompido: não foi possível ler a versão.
engine-unreadable-families = O baralho salvo está corrompido: não foi possível ler as famílias.
engine-unreadable-columns = O baralho salvo está corrompido: não foi possível ler as colunas.
engine-unreadable-languages = O baralho salvo está corrompido: não foi possível ler os idiomas.
engine-unreadable-dialogue = O baralho salvo está corrompido: não foi possível ler o diálogo.
engine-unreadable-family = O baralho salvo está corrompido: não foi possível ler uma família.
engine-unreadable-cards = O baralho salvo está corrompido: não foi possível ler as cartas de uma família.
engine-unreadable-card = O baralho salvo está corrompido: não foi possível ler uma carta.

engine-many-records = Este arquivo tem uma lista de partidas. Adicione-o à página “Suas partidas” e analise cada uma por lá.
engine-not-a-record = Isto não é o registro de uma partida de Go Fish.
engine-record-too-large = O registro é grande demais: o limite é { $limit } MiB.
engine-record-newer = O registro vem de uma versão mais nova do Go Fish (formato { $given }; esta lê o formato { $known }). Atualize para abrir.
engine-record-bad-rules = As regras do registro não podem ser usadas. { $reason }
engine-record-bad-deal = Não é possível distribuir as cartas do registro. { $reason }
engine-record-illegal-move = A jogada { $number } do registro é inválida. { $reason }
engine-record-cut-short = O registro está corrompido: está incompleto ou é outro tipo de arquivo.
engine-record-too-deep = O registro está corrompido: tem níveis aninhados demais.
engine-record-no-version = O registro está corrompido: não existe a versão de formato { $given }.
engine-record-lacks-options = O registro está corrompido: as regras estão sem { $names }.
engine-record-lacks-field = O registro está corrompido: falta “{ $name }”.
engine-record-bad-field = O registro está corrompido: “{ $name }” não pode ser { $given }.
engine-record-seatless-move = O registro está corrompido: a jogada { $number } não diz quem jogou.
engine-record-unreadable-move = O registro está corrompido: não foi possível ler a jogada { $number }. { $reason }
engine-order-unreadable = A ordem deve ser uma lista de ids de cartas.
engine-order-lacks = A ordem precisa ter cada carta uma vez, mas está sem { $ids }.
engine-order-repeats = A ordem precisa ter cada carta uma vez, mas repete { $ids }.
engine-unreadable-photo = O baralho indica uma foto de um jeito que não dá para ler.
