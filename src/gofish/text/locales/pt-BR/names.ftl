### Brazilian Portuguese, with você. This translation is model-made, and native speakers haven't
### checked it yet.
###
### A name takes no article, which would give it a gender. Plurals select on [1], not [one], since
### CLDR counts 0 as singular and people say "0 cartas".
###
### Go Fish: Vai Pescar (Go Fish where the program's versions are meant)
### book: grupo            pair: par             family: família        rank: valor
### half-suit: meio-naipe  low clubs: baixas de paus                    partner card: parceira
### pond: lago             deck: baralho         hand: mão              joker: curinga
### draw: comprar          lay: baixar           deal: dar as cartas, distribuição
### ask for: pedir         an ask: pedido        hit: acertar, acerto   miss: errar o pedido
### claim: declarar, declaração                  move: jogada           one game: partida
### turn: vez              table: mesa           seat: lugar            lobby: sala de espera
### team: time             teammate: colega de time                     opponent: adversário
### host: quem comanda a mesa                    teacher: quem dá a aula
### class: turma           lesson: aula          pupil: aluno           recall: memorização
### hint: dica             clue: pista           review: análise        finding: achado
### move of interest: jogada importante
### puzzle: desafio        record: registro      bot: robô              device: aparelho

language-name = Português (Brasil)
you = você
nameless = Você
player-numbered = Pessoa { $number }
team-0 = Estrelas
team-1 = Luas
points-to-win = Vence quem fizer { $count }

bot-name-finn = Bolha
bot-name-coral = Coral
bot-name-marlin = Marlim
bot-name-pearl = Pérola
bot-name-gill = Lambari
bot-name-sandy = Duna
bot-name-ray = Iara
bot-name-wade = Netuno

picture-fox = raposa
picture-panda = panda
picture-tiger = tigre
picture-koala = coala
picture-unicorn = unicórnio
picture-frog = sapo
# A player can be called after this, and "macaco" said of a person is a slur.
picture-monkey = sagui
picture-rabbit = coelho
picture-owl = coruja
picture-dinosaur = dinossauro
picture-butterfly = borboleta
picture-ladybird = joaninha
picture-rocket = foguete
picture-rainbow = arco-íris
picture-sunflower = girassol
picture-strawberry = morango

sentences = { LIST($sentences, separator: " ") }
pieces = { LIST($pieces, separator: "") }
capitalised = { CAPITAL($text) }
# Feminine, for cartas.
count-in-words =
    { $count ->
        [0] nenhuma
        [1] uma
        [2] duas
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
        [9] nove
        [10] dez
       *[other] { $count }
    }

corner-A = A
corner-J = J
corner-Q = Q
corner-K = K
