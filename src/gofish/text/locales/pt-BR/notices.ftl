notice-joined = { $name } entrou na mesa.
notice-left = { $name } saiu.
notice-left-to-bot = { $name } saiu. Um robô ficou no lugar.
notice-removed = Quem comanda a mesa removeu { $name }.
notice-removed-to-bot = Quem comanda a mesa removeu { $name }. Um robô ficou no lugar.
notice-host = Agora { $name } comanda a mesa.
notice-maker-is-host = Quem abriu a mesa voltou ao comando.
notice-stand-in = Um robô está jogando por { $name }.
notice-back = { $name } voltou.
notice-transfer-asked = Alguém pediu para passar o lugar de { $name } para outro aparelho.
notice-transfer-asked-by = { $by } pediu para passar o lugar de { $name } para outro aparelho.
notice-moved-by = O lugar de { $name } passou para outro aparelho, com a aprovação de { $by }.
notice-moved-by-host = O lugar de { $name } passou para outro aparelho, com a aprovação de quem comanda a mesa.
notice-moved-alone = O lugar de { $name } passou para outro aparelho. Não havia ninguém aqui para aprovar.
notice-not-moved-by = { $by } recusou a troca de aparelho de { $name }.
notice-not-moved-by-host = Quem comanda a mesa recusou a troca de aparelho de { $name }.
notice-taken-back = { $name } retomou o lugar, no aparelho de antes.
notice-queued = { $name } está pedindo um lugar.
notice-accepted = { $name } terá um lugar na próxima partida.
notice-took-over = { $name } assumiu o lugar do robô { $bot }.
notice-dealt = Começou a partida { $number }.
notice-known-deal = Esta distribuição é conhecida: alguém pode já ter visto todas as cartas.
notice-open-hands = Cartas abertas: quem está jogando vê todas as mãos.
notice-won =
    { $names ->
        [1] { $names } venceu a partida { $number }.
       *[other] { $names } venceram a partida { $number }.
    }
notice-team-won =
    { $team ->
        [0] As Estrelas venceram a partida { $number }.
       *[1] As Luas venceram a partida { $number }.
    }
notice-tied = A partida { $number } terminou empatada.
notice-abandoned = Quem comanda a mesa encerrou a partida.
notice-verbatim = { $text }
