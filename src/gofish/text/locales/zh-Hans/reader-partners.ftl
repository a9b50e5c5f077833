partners-fix-on = 按配对来玩
partners-fix-off = 它们不是配对
partners-suggested = 这些词可以配对玩：手里有一个，去要另一个。
partners-suggested-sum = 每行加起来都等于{ $total }。这些数可以配对玩：手里有一个，去要另一个。
partners-not-two = { $named }有{ $count }个词，而配对需要每行两个。
partners-own = 如果一个词和它自己配对，请写两遍。
partners-two = { $word }配了两个词：第{ $earlier }行的{ $one }和第{ $row }行的{ $other }。一个词只能配一个，请修改或去掉其中一行。
partners-repeated =
    { $count ->
        [1] { $named }的配对重复了。每一对只用一次，正反都算。
       *[other] 从{ $named }起，有几行的配对重复了。每一对只用一次，正反都算。
    }
partners-odd-sum = 大多数行加起来等于{ $total }，而{ $named }不是。
partners-two-languages = 配对的词只用一种语言朗读。这个词表有两种语言，所以各设备会用自己的语音。
partners-bad-copies = 配对时每个词可以有2、4或6张牌，不能是{ $given }。
partners-copies-alone = 只有配对才能设定每个词的张数。
partners-not-a-list = { $name }是做好的牌组，不能更改配对。请把它存为电子表格，再打开那个文件。

partners-print-heading = 配对表
partners-print-pair = { $one }配{ $other }
partners-print-list = { LIST($pairs, separator: "；") }。
