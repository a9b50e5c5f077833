page-decks-title = Seu próprio baralho · Vai Pescar
page-decks-heading = Seu próprio baralho
page-decks-intro = Cole uma lista de palavras, abra uma planilha ou um documento, ou adicione fotos. Depois é só jogar ou imprimir.
page-decks-unopened = A página não abriu
page-decks-try-again = Tentar de novo
page-decks-back = Baralhos

page-decks-words = Suas palavras
page-decks-open-file = Abrir arquivo
page-decks-words-help = Uma família por linha. Uma palavra sozinha vira quatro cartas iguais. Palavras separadas por vírgulas, traços ou células viram uma carta cada, e um emoji entre elas vira a figura.
page-decks-words-placeholder =
    gato - cat
    cachorro - dog
    sapo - frog
page-decks-notices = Como a lista foi lida
page-decks-corrections = Suas correções
page-decks-undo = Desfazer: { $correction }
page-decks-go-to-row = Ir para a linha { $row }
page-decks-bad-option = Uma das opções do baralho não pode ser usada.
page-decks-reset = Redefinir as opções do baralho
page-decks-encoding = Codificação do arquivo
page-decks-encoding-automatic = Automática

page-decks-examples = Experimente:
page-decks-example-words = Primeiras palavras
page-decks-example-words-list =
    Primeiras palavras

    bola
    casa
    dado
    pipoca
    janela
    chuva
    ninho
    milho
page-decks-example-vocabulary = Vocabulário
page-decks-example-vocabulary-list =
    Na cozinha

    Português - Inglês - Imagem
    pão - bread - 🥖
    queijo - cheese - 🧀
    ovo - egg - 🥚
    leite - milk - 🥛
    maçã - apple - 🍎
    cenoura - carrot - 🥕
    bolo - cake - 🍰
    colher - spoon - 🥄
    mel - honey - 🍯
    sal - salt - 🧂
page-decks-example-verbs = Verbos em inglês
page-decks-example-verbs-list =
    Verbos em inglês

    swim, swam, swum
    write, wrote, written
    begin, began, begun
    fly, flew, flown
    cut, cut, cut
    speak, spoke, spoken
    drink, drank, drunk
    grow, grew, grown

page-decks-preview = Prévia
page-decks-preview-empty = Suas cartas vão aparecer aqui.
page-decks-preview-mend = Corrija a lista, e as cartas voltam.
page-decks-families = Famílias
page-decks-size =
    { $families ->
        [1] { $families } família
       *[other] { $families } famílias
    }: { $cards ->
        [1] { $cards } carta
       *[other] { $cards } cartas
    }.
page-decks-size-picked =
    { $families ->
        [1] { $families } família sorteada
       *[other] { $families } famílias sorteadas
    } entre { $listed }: { $cards ->
        [1] { $cards } carta
       *[other] { $cards } cartas
    }.
page-decks-show-all = Mostrar as { $count } famílias
page-decks-show-fewer = Mostrar menos
page-decks-download = Baixar o baralho
page-decks-download-spreadsheet = Como planilha
page-decks-file-nameless = baralho

page-decks-options = Opções
page-decks-name = Nome do baralho
page-decks-ask-by = Pedir por
page-decks-ask-by-heading = { $word } ({ $heading })
page-decks-ask-by-column = { $word } (coluna { $number })
page-decks-voice = Voz
page-decks-voice-for-heading = Voz para { $heading }
page-decks-voice-for-column = Voz para a coluna { $number }
page-decks-voice-device = A do aparelho
page-decks-pick = Sortear só algumas famílias
page-decks-pick-all = Todas ({ $count })
page-decks-pick-again = Sortear de novo

page-decks-dialogue = Diálogo
page-decks-dialogue-help = O que os jogadores dizem, no idioma que estão aprendendo. Nestes idiomas, o que você não digitar já vem preenchido: { $languages }.
page-decks-dialogue-language = Falado em
page-decks-dialogue-as-words = Idioma das palavras
page-decks-question = Pergunta, com { "{}" } no lugar da palavra
page-decks-yes = Para sim
page-decks-no = Para não
page-decks-go-fish = Para “vai pescar”
page-decks-usual-question = Você tem { "{}" }?
page-decks-usual-yes = Tenho, toma.
page-decks-usual-no = Não tenho.
page-decks-usual-go-fish = Não. Vai pescar!
page-decks-exchange = Como vai ficar

page-decks-print = Imprimir
page-decks-for-class = Em turma
page-decks-play = Jogar
page-decks-words-first = Primeiro digite ou cole algumas palavras.
page-decks-mend-row = A linha { $row } precisa de correção.
page-decks-no-deck = Isto ainda não forma um baralho.
page-decks-choose-some = Esta lista é longa demais para um baralho só. Escolha uma parte.

page-decks-own = Seus baralhos
page-decks-ready = Prontos para imprimir
page-decks-open = Abrir
page-decks-open-named = Abrir { $name }
page-decks-print-named = Imprimir { $name }
page-decks-remove-named = Remover { $name }

page-decks-print-title = { $name }: cartas de Vai Pescar
page-decks-print-heading = Imprimir “{ $name }”
page-decks-paper = Papel
page-decks-paper-a4 = A4
page-decks-paper-letter = Carta
page-decks-backs = Verso estampado
page-decks-backs-detail = Para imprimir frente e verso.
page-decks-download-sheet = Baixar a folha
page-decks-file-cards = { $name }-cartas
page-decks-pages = As páginas para imprimir
page-decks-cards-unloaded = As cartas não carregaram. Recarregue a página.
page-decks-unprintable = Ainda não dá para imprimir estas cartas
page-decks-change-rules = Mudar as regras
