reader-quoted = “{ $text }”
reader-row = { $row } ({ $text })

reader-unreadable =
    Não foi possível ler { $path }: { $error ->
        [ENOENT] o arquivo ou a pasta não existe
        [EACCES] permissão negada
        [EISDIR] é uma pasta
        [name] isso não é um nome de arquivo
       *[other] { $cause }
    }.
reader-unwritable =
    Não foi possível gravar { $path }: { $error ->
        [ENOENT] o arquivo ou a pasta não existe
        [EACCES] permissão negada
        [EISDIR] é uma pasta
        [ENOSPC] não há espaço no disco
       *[other] { $cause }
    }.
reader-saved-as-what = Um baralho é salvo como .json ou .xlsx, e não como { $name }.
reader-same-file = { $path } é o arquivo que está sendo lido. Escolha outro nome.
reader-damaged = O baralho salvo está corrompido. Abra outra cópia ou a lista de palavras dele.
reader-damaged-at = O baralho salvo está corrompido na linha { $line }. Abra outra cópia ou a lista de palavras dele.
reader-other-json = Este arquivo é JSON, mas não é um baralho salvo. Salve as palavras como texto, CSV ou xlsx.
reader-not-a-list =
    { $kind ->
        [pdf] Este arquivo é um PDF.
        [rtf] Este arquivo é de texto formatado (RTF).
        [picture] Este arquivo é uma imagem.
        [compressed] Este arquivo está compactado.
        [html] Este arquivo é uma página da web.
        [xml] Este arquivo é XML.
        [opendocument] Este arquivo é OpenDocument, mas não é uma planilha.
        [old-office] Este arquivo é um documento antigo do Office, ou tem senha.
       *[archive] Este arquivo é um pacote sem nenhuma planilha ou documento.
    } Salve as palavras como texto, CSV ou xlsx, ou copie e cole.
reader-file-too-large = O arquivo é grande demais para um baralho: o limite é { $most } MiB.
reader-unpacked-too-large = O arquivo é grande demais para um baralho: descompactado, pode ter no máximo { $most } MiB.
reader-text-too-large = O arquivo é grande demais: as células têm mais de { $most } MiB de texto.
reader-too-many-sheets = O arquivo é grande demais: tem mais de { $most } abas.
reader-too-many-rows = A lista é longa demais: pode ter no máximo { NUMBER($most) } linhas.
reader-too-many-cells = O arquivo tem células demais, ou elas estão muito espalhadas. Copie só as palavras.
reader-more = Há mais { NUMBER($count) } avisos como esse.

reader-encoding-little-endian = { $standard }, little-endian
reader-encoding-big-endian = { $standard }, big-endian
reader-encoding =
    { $standard } ({ $script ->
       *[western] ocidental
        [central] Europa Central
        [cyrillic] cirílico
        [baltic] báltico
        [greek] grego
        [turkish] turco
        [hebrew] hebraico
        [arabic] árabe
        [thai] tailandês
        [japanese] japonês
        [chinese] chinês
        [korean] coreano
    })
reader-guessed-encoding = O arquivo foi lido como { $encoding }. Se { $text } parece errado, escolha outra codificação.
reader-fix-encoding = { $text }: { $encoding }
reader-unknown-encoding = A codificação deve ser { LIST($options, type: "or") }, e não { $name }.
reader-bad-bytes = A linha { $row } tem bytes que não são texto { $encoding }, depois de { $text }. Salve o arquivo de novo como UTF-8.

reader-bad-workbook = O arquivo está corrompido ou tem senha. Abra e salve de novo, ou cole as células.
reader-images = As imagens do arquivo ficaram de fora: a figura deve ser um emoji.
reader-outside-tables = O texto fora das tabelas, como { $text }, foi ignorado.
reader-one-sheet = Só a aba { $name } foi lida, e não { LIST($others, separator: ", ", last: " nem ") }.
reader-fix-sheet = Ler { $name }
reader-no-sheet = Não existe a aba { $name }. As abas são: { LIST($sheets, separator: ", ") }.
reader-far-below = A linha { $row } está muito abaixo da lista. Apague-a.
reader-merged = A célula mesclada { $cell } foi lida como { $text } em toda a sua extensão.
reader-hidden-row = A linha { $row } está oculta e ficou de fora.
reader-hidden-column = A coluna de { $cell } ({ $text }) está oculta e ficou de fora.
reader-fix-hidden = Ler também o que está oculto
reader-cell-error = A linha { $row } mostra o erro { $text } em { $cell }.
reader-cell-unsaved = A linha { $row } tem uma fórmula sem resultado salvo, em { $cell }. Abra a planilha e salve de novo.
reader-cell-changed =
    { $kind ->
        [date] Linha { $row }: { $cell } contém uma data, lida como { $text }.
        [time] Linha { $row }: { $cell } contém um horário, lido como { $text }.
        [truth] Linha { $row }: { $cell } contém um valor lógico, lido como { $text }.
       *[format] Linha { $row }: { $cell } contém um número com formato especial, lido como { $text }.
    } Formate a célula como texto para manter o que foi digitado.

reader-anki = As primeiras linhas, que começam com #, foram lidas como configurações do Anki.
reader-took-title = { $text } virou o título.
reader-took-question = { $text } virou a pergunta.
reader-took-languages = { $text } definiu os idiomas.
reader-took-dialogue = { $text } definiu o idioma do diálogo.
reader-took-yes = { $text } virou a resposta para sim.
reader-took-no = { $text } virou a resposta para não.
reader-took-go-fish = { $text } virou a resposta para “vai pescar”.
reader-title-cut = O título foi cortado em { $most } caracteres.

reader-fix-split-tab = Separar nas tabulações
reader-fix-split-bar = Separar nas barras verticais
reader-fix-split-semicolon = Separar no ponto e vírgula
reader-fix-split-dash = Separar nos traços
reader-fix-split-comma = Separar nas vírgulas
reader-fix-split-equals = Separar nos sinais de igual
reader-fix-split-slash = Separar nas barras
reader-fix-split-colon = Separar nos dois-pontos
reader-fix-split-space = Separar nos espaços
reader-fix-whole-lines = Manter cada linha inteira
reader-split-at = As linhas foram separadas em { $sign }.
reader-row-split-at = A linha { $named } foi separada em { $sign }, ao contrário das outras linhas.
reader-split-line = A linha foi separada em palavras pelos espaços.
reader-hyphens = Todas as linhas têm hífen, e palavras como { $text } ficaram inteiras.
reader-fix-hyphens = Separar nos hifens
reader-few-commas = Poucas linhas têm vírgula, então { $text } ficou como uma expressão só.
reader-unknown-separator = O separador deve ser { LIST($options, separator: ", ") } ou um sinal que apareça na lista, e não { $name }.
reader-row-sign = Cada { $sign } foi lido como fim de linha.
reader-fix-no-row-sign = Só a quebra de linha encerra a linha
reader-no-row-sign = A lista não tem { $sign } entre as linhas.
reader-lines-joined = Linha { $row }: as quebras de linha foram tiradas de { $text }.
reader-markup = As marcas de formatação, como na linha { $row } ({ $text }), ficaram fora das cartas.
reader-fix-markup = Manter como está escrito

reader-labelled-lines = Cada duas linhas foram lidas como um par, sem os rótulos.
reader-named-lists = Linhas como { $text } foram lidas como um nome e uma lista.
reader-blocks-of-two = Cada bloco de duas linhas foi lido como um par.
reader-blocks-of = As linhas estão em blocos de { $count }, e cada linha foi lida como uma palavra.
reader-maybe-pairs = Cada linha foi lida como uma palavra, mas { $word } e { $other } podem ser um par.
reader-fix-as-rows = Ler cada linha como está
reader-fix-blocks = Cada bloco é uma família
reader-fix-alternate = Cada duas linhas são um par

reader-row-title = A linha { $named } foi lida como título.
reader-row-question = A linha { $named } foi lida como pergunta.
reader-row-section = A linha { $named } foi lida como título de seção.
reader-row-joined = A linha { $named } não tem tabulação e foi unida à de cima.
reader-row-header = A linha { $named } foi lida como cabeçalho.
reader-row-header-again = A linha { $row } repete o cabeçalho e ficou de fora.
reader-row-subtitle = A linha { $named }, logo abaixo dele, ficou de fora.
reader-row-note = A linha { $named } foi lida como observação e ficou de fora.
reader-row-cards = A linha { $named } foi lida como cartas.
reader-row-blank = A linha { $row } está em branco, então a função dada a ela não muda nada.
reader-fix-is-title = A primeira linha é o título
reader-fix-no-title = Não é título
reader-fix-is-header = É cabeçalho
reader-fix-no-header = Não é cabeçalho
reader-fix-row-cards = Usar a linha { $row } como cartas
reader-fix-skip-row = Ignorar a linha { $row }
reader-fix-all-words = Cada célula é uma palavra
reader-numbers-left-off = A numeração da lista, como em { $text }, ficou fora das cartas.
reader-bullets-left-off = Os marcadores da lista, como em { $text }, ficaram fora das cartas.
reader-fix-numbered = Eles só numeram as linhas
reader-fix-not-numbered = Manter nas cartas

reader-column-empty = A coluna { $name } está vazia.
reader-column-headed =
    { $job ->
        [section] A coluna { $name } só divide as linhas em seções.
        [family] A coluna { $name } só dá nome às famílias.
       *[skip] A coluna { $name } ficou fora das cartas.
    }
reader-column-unheaded =
    { $job ->
        [section] A coluna { $column }, que contém { $text }, só divide as linhas em seções.
        [family] A coluna { $column }, que contém { $text }, só dá nome às famílias.
       *[skip] A coluna { $column }, que contém { $text }, ficou fora das cartas.
    }
reader-column-numbers = A coluna que numera as linhas ficou fora das cartas.
reader-column-counts = Os números 1, 2, 3… foram lidos como cartas.
reader-column-repeats = A coluna com { $text } repete poucos valores e foi lida como cartas.
reader-fix-column-cards = Fazer cartas com a coluna { $column }
reader-fix-skip-column = Ignorar a coluna { $column }
reader-fix-column-sections = A coluna { $column } indica seções
reader-fix-are-sections = São seções de uma lista de palavras
reader-quiz = A lista foi lida como um questionário: cada pergunta faz par com a resposta certa, e as outras colunas ficaram fora das cartas.
reader-fix-every-answer = Fazer uma carta de cada resposta
reader-saved-phrases = As duas primeiras colunas indicam os idiomas de cada frase e ficaram fora das cartas.
reader-fix-languages-too = Fazer cartas com elas também

reader-all-sections = A lista tem { NUMBER($count) } seções, e todas foram usadas.
reader-no-section = Não existe a seção { $name }. As primeiras seções são: { LIST($sections, separator: ", ") }.
reader-no-sections = Não existe a seção { $name }: a lista não tem seções.
reader-empty-sections = Não há palavras nas seções escolhidas.
reader-fix-section = Só { $name }
reader-fix-sections-families = Cada seção é uma família

reader-no-words = Não há palavras na lista.
reader-only-header = Não há palavras abaixo do cabeçalho.
reader-no-card-column = Nenhuma coluna é de cartas. Dê essa função a pelo menos uma.
reader-control-character = A linha { $row } contém um caractere de controle ({ $code }) em { $text }. Remova-o, ou confira se este arquivo é uma lista de palavras.
reader-lost-letter = A linha { $row } perdeu uma letra em { $text } antes de a lista chegar aqui. Digite de novo.
reader-garbled = Linha { $row }: { $text } parece ter letras trocadas no arquivo.
reader-unclosed = A linha { $row } abre aspas que não se fecham, em { $text }.
reader-no-card-word = A linha { $named } não tem palavra para a carta.
reader-no-word-to-ask = A linha { $named } não tem palavra para pedir.
reader-no-answer = A linha { $named } não tem resposta certa e ficou de fora.
reader-not-a-picture = Linha { $row }: a figura { $text } não é um emoji e ficou de fora.
reader-two-pictures = A linha { $named } tem { $count } figuras, e uma família só tem uma.
reader-too-long = A linha { $row } ficou de fora, porque { $text } passa dos { $most } caracteres que cabem numa carta.
reader-all-too-long = A linha { $named } e todas as outras passam dos { $most } caracteres que cabem numa carta.
reader-twice-in-row = A linha { $row } tem { $word } duas vezes, e uma ficou de fora.
reader-repeated = A linha { $row } ficou de fora, porque a linha { $earlier } já tem { $word }.
reader-only-capitals = { $word } só difere de { $other } nas maiúsculas, e isso não se ouve na pergunta. Para manter as duas, acrescente uma palavra a uma delas.
reader-shared-label = { $word } aparece em cartas das linhas { $earlier } e { $row }.
reader-far-too-wide = A linha { $named } é larga demais para uma família.
reader-too-wide = A linha { $named } tem { $count } células, e uma família tem de 2 a 6 cartas.
reader-fix-two-columns = Usar as duas primeiras colunas
reader-too-many-families = A lista tem { $count } famílias, e num baralho cabem no máximo { $most }. Sorteie algumas para jogar.
reader-or-sections = Ou escolha algumas seções ou unidades.
reader-fix-pick = Sortear { $count }

reader-uneven-left-out = A linha { $named } ficou de fora, porque as células dela não batem com as das outras.
reader-empty-cell = A linha { $named } tem uma célula vazia onde a linha { $like } tem uma carta.
reader-uneven-family = A linha { $row } começa { $name }, uma família de { $count }, mas { $other } é uma família de { $usual }. Todas as famílias precisam ter o mesmo número de cartas.
reader-uneven =
    A linha { $named } tem { $count ->
        [1] { $count } célula
       *[other] { $count } células
    }, mas a linha { $like } tem { $usual }. Todas as famílias precisam ter o mesmo número de cartas.
reader-uneven-too = A linha { $row } também é desigual.
reader-uneven-more =
    { $count ->
        [2] { reader-uneven-all }
        [3] { reader-uneven-all }
        [4] { reader-uneven-all }
        [5] { reader-uneven-all }
       *[other] Há mais { NUMBER($count) } linhas desiguais, a começar por { LIST($rows, separator: ", ") }.
    }
reader-uneven-all = As linhas { $rows } também são desiguais.
reader-fix-lone-joins = Juntar cada linha de uma só célula à de cima
reader-fix-lone-heads = Usar as linhas de uma só célula como títulos de seção
reader-fix-extra-cells = Ignorar as células a mais
reader-fix-uneven-rows = Ignorar as linhas desiguais

reader-not-one-of = { $text } não é uma destas opções: { LIST($options, separator: ", ") }.
reader-bad-rows = Indique as linhas como 5 ou 5-9, e não { $text }.
reader-too-many-ranges = Dá para indicar no máximo { $most } intervalos de linhas.
reader-no-column = Não existe a coluna { $name }. Indique uma pelo título ou por um número de 1 a { $count }.
reader-bad-cell = Indique a célula pela linha e pela coluna, como 5:2, e não { $text }.
reader-bad-language = { $text } não é o nome de um idioma nem um código como fr ou pt-BR.
reader-too-many-languages = Há { $count } idiomas para { $columns } colunas.
reader-own-names = As famílias de { $name } já têm nome, então não podem ser pedidas por uma coluna.
reader-family-twice = Não dá para pedir pela coluna { $column }: { $word } está nas famílias de { $other } e de { $name }.
reader-no-ask-by =
    Não existe a coluna { $name } para pedir. { $headings ->
        [0] As colunas vão de 1 a { $count }.
       *[other] As colunas vão de 1 a { $count }: { LIST($headings, separator: ", ") }.
    }
reader-bad-pick = Não dá para sortear { $wanted }: o total de famílias da lista é { $count }.

reader-flags = [{ $label }: { $flags }]
reader-flag-needs-place = { $flag } precisa de uma posição, seguida de = e do valor, e não { $text }.
reader-deck =
    { $name } ({ $count ->
        [1] { $count } família
       *[other] { $count } famílias
    } de { $size }, { $cards } cartas)
reader-saved = O baralho { $deck } foi salvo como { $file }.
reader-backed-up = O arquivo { $file } anterior ficou guardado como { $backup }.
reader-picked-from = Sorteadas entre { $count }.
reader-shown-dialogue =
    { $part ->
        [dialogue] Diálogo: { $value }
        [yes] Sim: { $value }
        [no] Não: { $value }
        [go_fish] Vai pescar: { $value }
       *[question] Pergunta: { $value }
    }
reader-shown-columns = Colunas: { LIST($headings, separator: " / ") }
reader-shown-languages = Idiomas: { LIST($tags, separator: ", ") }
reader-no-grid = Um baralho salvo não tem grade. Só uma lista tem.
reader-grid-row = Linha
reader-grid-job = Função
reader-grid-left-out = de fora ({ $code })
reader-beside-setting = A linha { $row } é uma configuração, e as células ao lado ficaram de fora.
