step-not-alone = O passo a passo é só para quem joga apenas com robôs.
check-not-now = Os testes são para o passo a passo, em jogos que pedem cartas pelo nome e permitem dicas.
check-own-turn = Agora é a sua vez. Para um teste, espere a vez de um robô.
check-question = Quem tem { FORM($card, "object") }?
check-answer = { $name } tem { FORM($card, "object") }.
check-out = { $name } está sem cartas.
check-own = Você tem { FORM($cards, "object") }.
check-last-hand = Você também não tem essa carta, então só sobra uma pessoa.
check-last-card =
    { $unit ->
        [half-suit] Para pedir, é preciso ter uma carta do meio-naipe, e não sobra nenhuma outra.
       *[family] Para pedir, é preciso ter uma carta da família, e não sobra nenhuma outra.
    }
left-claim-told = { $name } tem certeza de uma declaração e deixa para alguém do time: { $family }.
left-claim-none = Ninguém do seu time deixou essa declaração para você.

typing-words-step = etapas
typing-words-check = teste
typing-words-partner = colega
    .also = parceiro, parceira
step-help = { typing-words-step }: faz os robôs esperarem você antes de cada jogada, ou desliga isso.
step-on = Agora os robôs esperam você antes de cada jogada. Para desligar, digite { typing-words-step } de novo.
step-off = Os robôs não esperam mais você.
step-prompt = Aperte Enter para continuar.
step-prompt-check = Digite { typing-words-check } para responder quem tem uma carta.
step-prompt-claim = Você também pode digitar { typing-words-claim }.
check-choices = { $question } ({ LIST($names, type: "or") })
check-type-a-name = Digite um dos nomes, ou só aperte Enter para ver a resposta.
left-claim-prompt = Ficou para você declarar: { $families }. Se não souber onde estão as cartas, digite { typing-words-partner }.
left-claim-which = Diga qual, por exemplo: { typing-words-partner } { $family }
signal-pointer = O robô craque do seu time dá sinais com os pedidos. Para ver como, digite { typing-words-rules }.
