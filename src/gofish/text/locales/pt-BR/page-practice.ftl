setting-history-two = Os dois últimos pedidos
setting-history-two-rule = Você pode rever os dois últimos pedidos e as respostas, e nada antes disso.
setting-history-none = Não vale rever
setting-history-none-rule = Cada pedido é ouvido uma vez e não pode ser revisto.
setting-history-hints-need-all = Só há dicas quando dá para rever a partida inteira.
setting-counts = Contagem oculta
setting-counts-detail = Você vê quem está sem cartas, mas não quantas os outros têm.
setting-claims = Deixar que eu declare
setting-claims-detail = Os robôs do seu time deixam as declarações para você quando podem, e ajudam se você não souber onde estão as cartas.
setting-stepping = Passo a passo
setting-stepping-detail = Quando só você joga com os robôs, eles esperam antes de cada jogada, e o tempo não corre.
step-next = Avançar
check-offer = Teste
check-none = Agora não dá para ter certeza de nenhuma carta. Tente de novo depois de mais alguns pedidos.
check-right = Acertou!
check-wrong = Não é bem isso.
check-another = Outra carta
check-done = Voltar ao jogo
left-claim-label = A declarar
left-claim-by = { $name } deixou para você
left-claim-stuck = { $name } sabe onde estão todas. Não conseguiu deduzir?
left-claim-call = Deixar o robô declarar

signal-offer = O craque do seu time dá sinais.
signal-how = Como?
signal-title = O sinal do craque do seu time
signal-rule =
    { $unit ->
        [half-suit] Quando o robô craque faz o primeiro pedido de um meio-naipe, ele pede a carta logo depois de uma que tem. Se pede a primeira carta do meio-naipe, ele tem a última.
       *[family] Quando o robô craque faz o primeiro pedido de uma família, ele pede a carta logo depois de uma que tem. Se pede a primeira carta da família, ele tem a última.
    }
signal-example = Assim, se ele abre as baixas de paus pedindo o cinco, é porque tem o quatro. Os adversários também ouvem isso.
signal-yours = Você também pode dar sinais: peça a primeira carta que falta depois de uma que você tem. No começo ele desconfia, confia mais conforme os seus sinais se confirmam, e para de confiar no primeiro sinal falso.
signal-claims = Os seus sinais orientam os pedidos dele. Ele só declara quando tem certeza, a não ser que não tenha outra jogada ou o jogo esteja travado.
