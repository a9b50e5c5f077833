offline-no-table = Essa partida não está neste aparelho.
offline-unreadable = Este navegador não está deixando o jogo ler o que salvou.
offline-elsewhere = Esta partida foi aberta em outra aba. Toque em “Tentar de novo” para jogar aqui.
offline-part-missing = Esta parte do jogo ainda não foi baixada. Conecte-se à internet e tente de novo.
offline-failed = Algo deu errado no jogo.
