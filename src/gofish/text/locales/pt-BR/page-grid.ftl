page-grid-as-text = Texto
page-grid-as-grid = Grade
page-grid-title = As linhas e colunas da lista
page-grid-help = Digite em qualquer célula. O menu acima da coluna, ou no número da linha, diz para que ela serve.
page-grid-tab-help = Depois de uma palavra, Tab começa a próxima célula. Esc e depois Tab saem da caixa.
page-grid-row-heading = Linha
page-grid-cell = Linha { $row }, coluna { $column }
page-grid-new-row = Nova linha
page-grid-left-out = De fora

page-grid-column-job = Para que serve a coluna { $column }
page-grid-column-cards = Cartas
page-grid-column-family = Nome da família
page-grid-column-picture = Figura
page-grid-column-section = Seção
page-grid-column-skip = Ignorar
page-grid-column-option = Alternativa
page-grid-column-key = Gabarito

page-grid-row-job = Para que serve a linha { $row }
page-grid-row-cards = Cartas
page-grid-row-title = Título
page-grid-row-header = Cabeçalho
page-grid-row-question = Pergunta
page-grid-row-section = Seção
page-grid-row-join = Unir acima
page-grid-row-skip = Ignorar

page-grid-your-columns = Mudanças nas colunas
page-grid-your-rows = Mudanças nas linhas
page-grid-your-cells = Células editadas na grade
page-grid-sections-chosen = Seções escolhidas: { $count }

page-grid-pages = Parte da lista
page-grid-page = { $first }–{ $last } de { $total }
page-grid-earlier = Linhas anteriores
page-grid-later = Próximas linhas
page-grid-sheet = Aba
page-grid-sections = Usar só estas seções

page-grid-separator = Entre as células
page-grid-layout = O que forma uma família
page-grid-layout-rows = Cada linha
page-grid-layout-blocks = Cada bloco de linhas
page-grid-layout-alternate = Cada duas linhas
page-grid-layout-named = Um nome e sua lista
page-grid-layout-sections = Cada seção
