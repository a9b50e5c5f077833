reader-quoted = “{ $text }”
# It holds the word for "row" itself, since that comes after the number.
reader-row = 第{ $row }行（{ $text }）

reader-unreadable =
    无法读取{ $path }：{ $error ->
        [ENOENT] 文件或文件夹不存在
        [EACCES] 没有权限
        [EISDIR] 这是一个文件夹
        [name] 这不是有效的文件名
       *[other] { $cause }
    }。
reader-unwritable =
    无法写入{ $path }：{ $error ->
        [ENOENT] 文件或文件夹不存在
        [EACCES] 没有权限
        [EISDIR] 这是一个文件夹
        [ENOSPC] 磁盘空间不足
       *[other] { $cause }
    }。
reader-saved-as-what = 牌组只能存为.json或.xlsx文件，不能存为{ $name }。
reader-same-file = { $path }就是正在读取的文件，请换一个名字。
reader-damaged = 保存的牌组已损坏。请打开另一份副本，或者它的词表。
reader-damaged-at = 保存的牌组在第{ $line }行损坏。请打开另一份副本，或者它的词表。
reader-other-json = 这是JSON文件，但不是保存的牌组。请把词语存为文本、CSV或xlsx文件。
reader-not-a-list =
    { $kind ->
        [pdf] 这是PDF文件。
        [rtf] 这是富文本（RTF）文件。
        [picture] 这是一张图片。
        [compressed] 这是压缩文件。
        [html] 这是一个网页。
        [xml] 这是XML文件。
        [opendocument] 这是OpenDocument文件，但不是电子表格。
        [old-office] 这是旧版Office文档，或者设了密码。
       *[archive] 这是压缩包，里面没有工作簿或文档。
    }请把词语存为文本、CSV或xlsx文件，或者直接复制粘贴。
reader-file-too-large = 文件太大，做不成牌组：上限是{ $most } MiB。
reader-unpacked-too-large = 文件太大，做不成牌组：解压后不能超过{ $most } MiB。
reader-text-too-large = 文件太大：单元格里的文字超过了{ $most } MiB。
reader-too-many-sheets = 文件太大：工作表超过了{ $most }个。
reader-too-many-rows = 词表太长：最多{ NUMBER($most) }行。
reader-too-many-cells = 文件里的单元格太多，或者相隔太远。请把词语复制出来。
reader-more = 类似的提醒还有{ NUMBER($count) }条。

reader-encoding-little-endian = { $standard }小端序
reader-encoding-big-endian = { $standard }大端序
reader-encoding =
    { $standard }（{ $script ->
       *[western] 西欧
        [central] 中欧
        [cyrillic] 西里尔文
        [baltic] 波罗的海
        [greek] 希腊文
        [turkish] 土耳其文
        [hebrew] 希伯来文
        [arabic] 阿拉伯文
        [thai] 泰文
        [japanese] 日文
        [chinese] 中文
        [korean] 韩文
    }）
reader-guessed-encoding = 文件是按{ $encoding }读取的。如果{ $text }是乱码，请换一种编码。
reader-fix-encoding = { $text }：{ $encoding }
reader-unknown-encoding = 编码只能是{ LIST($options, separator: "、") }之一，不能是{ $name }。
reader-bad-bytes = 第{ $row }行在{ $text }之后有不属于{ $encoding }文本的字节。请把文件重新存为UTF-8。

reader-bad-workbook = 文件已损坏或设了密码。请打开后重新保存，或者直接粘贴单元格。
reader-images = 文件里的图片已略过：图片请用表情符号。
reader-outside-tables = 表格以外的文字（如{ $text }）已略过。
reader-one-sheet = 只读取了工作表{ $name }，没有读取{ LIST($others, separator: "、") }。
reader-fix-sheet = 读取{ $name }
reader-no-sheet = 没有工作表{ $name }。现有的工作表是{ LIST($sheets, separator: "、") }。
reader-far-below = 第{ $row }行离词表太远，请清除这一行。
reader-merged = 合并单元格{ $cell }覆盖的每一格都按{ $text }读取。
reader-hidden-row = 第{ $row }行是隐藏的，已略过。
reader-hidden-column = { $cell }（{ $text }）所在的列是隐藏的，已略过。
reader-fix-hidden = 隐藏的内容也读取
reader-cell-error = 第{ $row }行的{ $cell }显示错误{ $text }。
reader-cell-unsaved = 第{ $row }行的{ $cell }是没有保存结果的公式。请打开工作簿重新保存。
reader-cell-changed =
    第{ $row }行：{ $cell }是{ $kind ->
        [date] 日期
        [time] 时间
        [truth] 逻辑值
       *[format] 特殊格式的数字
    }，已按{ $text }读取。要保留输入的原样，请把单元格格式设为文本。

reader-anki = 开头以#起始的几行已当作Anki的设置。
reader-took-title = { $text }已当作标题。
reader-took-question = { $text }已当作问句。
reader-took-languages = { $text }已当作语言。
reader-took-dialogue = { $text }已当作对话的语言。
reader-took-yes = { $text }已当作有牌时的回答。
reader-took-no = { $text }已当作没有时的回答。
reader-took-go-fish = { $text }已当作让对方钓鱼时的回答。
reader-title-cut = 标题已截短为{ $most }个字符。

reader-fix-split-tab = 按制表符拆分
reader-fix-split-bar = 按竖线拆分
reader-fix-split-semicolon = 按分号拆分
reader-fix-split-dash = 按短横线拆分
reader-fix-split-comma = 按逗号拆分
reader-fix-split-equals = 按等号拆分
reader-fix-split-slash = 按斜杠拆分
reader-fix-split-colon = 按冒号拆分
reader-fix-split-space = 按空格拆分
reader-fix-whole-lines = 每行不拆分
reader-split-at = 各行已按{ $sign }拆分。
reader-row-split-at = { $named }与其他行不同，已按{ $sign }拆分。
reader-split-line = 这一行已按空格拆成词语。
reader-hyphens = 每行都有连字符，{ $text }这样的词没有拆开。
reader-fix-hyphens = 按连字符拆分
reader-few-commas = 只有少数几行有逗号，所以{ $text }保留为一个短语。
reader-unknown-separator = 分隔符只能是{ LIST($options, separator: "、") }之一，或者词表里出现的符号，不能是{ $name }。
reader-row-sign = 每个{ $sign }都已当作一行的结尾。
reader-fix-no-row-sign = 只在换行处分行
reader-no-row-sign = 词表的各行之间没有{ $sign }。
reader-lines-joined = 第{ $row }行：{ $text }里的几行文字已合并。
reader-markup = 格式标记没有印到牌上，如第{ $row }行（{ $text }）。
reader-fix-markup = 保留原样

reader-labelled-lines = 每两行已当作一对，并去掉了行首的标签。
reader-named-lists = { $text }这样的行已按“名称加列表”读取。
reader-blocks-of-two = 每段的两行已当作一对。
reader-blocks-of = 每{ $count }行为一段，每行已当作一个词。
reader-maybe-pairs = 每行已当作一个词，不过{ $word }和{ $other }可能是一对。
reader-fix-as-rows = 按原样逐行读取
reader-fix-blocks = 每段是一类
reader-fix-alternate = 每两行是一对

reader-row-title = { $named }已当作标题。
reader-row-question = { $named }已当作问句。
reader-row-section = { $named }已当作单元标题。
reader-row-joined = { $named }没有制表符，已并入上一行。
reader-row-header = { $named }已当作表头。
reader-row-header-again = 第{ $row }行和表头重复，已略过。
reader-row-subtitle = 标题下面的{ $named }已略过。
reader-row-note = { $named }已当作备注略过。
reader-row-cards = { $named }已做成牌。
reader-row-blank = 第{ $row }行是空的，给它指定用途不起作用。
reader-fix-is-title = 第一行是标题
reader-fix-no-title = 这不是标题
reader-fix-is-header = 这是表头
reader-fix-no-header = 这不是表头
reader-fix-row-cards = 把第{ $row }行做成牌
reader-fix-skip-row = 略过第{ $row }行
reader-fix-all-words = 每格单独算一个词
reader-numbers-left-off = 词表的序号（如{ $text }）没有印到牌上。
reader-bullets-left-off = 词表的项目符号（如{ $text }）没有印到牌上。
reader-fix-numbered = 这些只是序号
reader-fix-not-numbered = 保留在牌上

reader-column-empty = { $name }这一列是空的。
reader-column-headed = { $name }这一列{ reader-column-job }。
reader-column-unheaded = 第{ $column }列（内容如{ $text }）{ reader-column-job }。
reader-column-job =
    { $job ->
        [section] 只用来划分单元
        [family] 只用作类别名称
       *[skip] 没有印到牌上
    }
reader-column-numbers = 序号列没有印到牌上。
reader-column-counts = 数字1、2、3……已做成牌。
reader-column-repeats = 含有{ $text }的那一列只是几个值反复出现，已做成牌。
reader-fix-column-cards = 把第{ $column }列做成牌
reader-fix-skip-column = 略过第{ $column }列
reader-fix-column-sections = 第{ $column }列是单元名称
reader-fix-are-sections = 这些是词表的单元
reader-quiz = 词表已按测验题读取：每道题和正确答案配成一组，其他列没有印到牌上。
reader-fix-every-answer = 每个选项都做成牌
reader-saved-phrases = 前两列是每个短语的语言，没有印到牌上。
reader-fix-languages-too = 这两列也做成牌

reader-all-sections = 词表有{ NUMBER($count) }个单元，已全部使用。
reader-no-section = 没有单元{ $name }。前几个单元是{ LIST($sections, separator: "、") }。
reader-no-sections = 没有单元{ $name }：这个词表没有分单元。
reader-empty-sections = 所选的单元里没有词语。
reader-fix-section = 只用{ $name }
reader-fix-sections-families = 每个单元是一类

reader-no-words = 词表里没有词语。
reader-only-header = 表头下面没有词语。
reader-no-card-column = 没有哪一列用来做牌，请至少指定一列。
reader-control-character = 第{ $row }行的{ $text }含有控制字符（{ $code }）。请删掉它，或者确认这个文件是词表。
reader-lost-letter = 第{ $row }行的{ $text }在导入之前就丢了字，请重新输入。
reader-garbled = 第{ $row }行：文件里的{ $text }像是乱码。
reader-unclosed = 第{ $row }行的{ $text }处有引号没有闭合。
reader-no-card-word = { $named }没有可以做成牌的词。
reader-no-word-to-ask = { $named }没有用来提问的词。
reader-no-answer = { $named }没有正确答案，已略过。
reader-not-a-picture = 第{ $row }行：图片{ $text }不是表情符号，已略过。
reader-two-pictures = { $named }有{ $count }张图片，而每类只能有一张。
reader-too-long = 第{ $row }行已略过：一张牌最多放{ $most }个字符，{ $text }太长了。
reader-all-too-long = 一张牌最多放{ $most }个字符，{ $named }和其余各行都太长了。
reader-twice-in-row = 第{ $row }行有两个{ $word }，已去掉一个。
reader-repeated = 第{ $row }行已略过，因为第{ $earlier }行已经有{ $word }了。
reader-only-capitals = { $word }和{ $other }只有大小写不同，提问时听不出区别。想都保留，请给其中一个加个词。
reader-shared-label = 第{ $earlier }行和第{ $row }行的牌上都有{ $word }。
reader-far-too-wide = { $named }的内容太多，做不成一类。
reader-too-wide = { $named }有{ $count }格，而每类只能有2到6张牌。
reader-fix-two-columns = 只用前两列
reader-too-many-families = 词表有{ $count }类，而一个牌组最多{ $most }类。可以随机抽一部分来玩。
reader-or-sections = 也可以只选其中几个单元。
reader-fix-pick = 随机抽{ $count }类

reader-uneven-left-out = { $named }的格数和其他行不一样，已略过。
reader-empty-cell = { $named }有一格是空的，而{ $like }的同一格有牌。
reader-uneven-family = 从第{ $row }行开始的{ $name }有{ $count }张牌，而{ $other }有{ $usual }张。每类的张数必须相同。
reader-uneven = { $named }有{ $count }格，而{ $like }有{ $usual }格。每类的张数必须相同。
reader-uneven-too = 第{ $row }行的格数也不对。
reader-uneven-more =
    { $count ->
        [2] { reader-uneven-all }
        [3] { reader-uneven-all }
        [4] { reader-uneven-all }
        [5] { reader-uneven-all }
       *[other] 还有{ NUMBER($count) }行的格数不对，最前面的是第{ LIST($rows, separator: "、") }行。
    }
reader-uneven-all = 第{ LIST($rows, separator: "、") }行的格数也不对。
reader-fix-lone-joins = 把只有一格的行接到上一行
reader-fix-lone-heads = 把只有一格的行当作单元标题
reader-fix-extra-cells = 略过多出来的格
reader-fix-uneven-rows = 略过格数不对的行

reader-not-one-of = { $text }不在{ LIST($options, separator: "、") }之中。
reader-bad-rows = 行号要写成5或5-9这样，不能是{ $text }。
reader-too-many-ranges = 最多只能指定{ $most }个行范围。
reader-no-column = 没有{ $name }这一列。请用列标题，或者1到{ $count }的数字来指定。
reader-bad-cell = 单元格要按行和列写成5:2这样，不能是{ $text }。
reader-bad-language = { $text }不是语言名称，也不是fr、pt-BR这样的语言代码。
reader-too-many-languages = 只有{ $columns }列，却有{ $count }种语言。
reader-own-names = { $name }的每一类都有自己的名称，不能按某一列来提问。
reader-family-twice = 不能按第{ $column }列提问：{ $other }和{ $name }这两类里都有{ $word }。
reader-no-ask-by =
    没有{ $name }这一列可供提问。{ $headings ->
        [0] 可选的列是1到{ $count }。
       *[other] 可选的列是1到{ $count }，或者{ LIST($headings, separator: "、") }。
    }
reader-bad-pick = 词表有{ $count }类，不能从中抽取{ $wanted }类。

reader-flags = [{ $label }：{ $flags }]
reader-flag-needs-place = { $flag }后面要写位置、等号和值，不能是{ $text }。
reader-deck = { $name }（{ $count }类，每类{ $size }张，共{ $cards }张牌）
reader-saved = 已把{ $deck }保存为{ $file }。
reader-backed-up = 原来的{ $file }已备份为{ $backup }。
reader-picked-from = 从{ $count }类中随机抽取。
reader-shown-dialogue =
    { $part ->
        [dialogue] 对话：{ $value }
        [yes] 有：{ $value }
        [no] 没有：{ $value }
        [go_fish] 去钓鱼：{ $value }
       *[question] 问句：{ $value }
    }
reader-shown-columns = 列：{ LIST($headings, separator: " / ") }
reader-shown-languages = 语言：{ LIST($tags, separator: "、") }
reader-no-grid = 保存的牌组没有表格，只有词表才有。
reader-grid-row = 行
reader-grid-job = 用途
reader-grid-left-out = 已略过（{ $code }）
reader-beside-setting = 第{ $row }行是一项设置，它旁边的单元格已略过。
