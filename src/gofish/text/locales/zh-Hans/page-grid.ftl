page-grid-as-text = 文本
page-grid-as-grid = 表格
page-grid-title = 词表的行和列
page-grid-help = 每一格都可以输入。用列上方的菜单或行号来设置用途。
page-grid-tab-help = 输完一个词，按Tab进入下一格。先按Esc再按Tab可以离开输入框。
page-grid-row-heading = 行
page-grid-cell = 第{ $row }行，第{ $column }列
page-grid-new-row = 新的一行
page-grid-left-out = 已略过

page-grid-column-job = 第{ $column }列的用途
page-grid-column-cards = 牌
page-grid-column-family = 类别名称
page-grid-column-picture = 图片
page-grid-column-section = 单元
page-grid-column-skip = 略过
page-grid-column-option = 选项
page-grid-column-key = 正确答案

page-grid-row-job = 第{ $row }行的用途
page-grid-row-cards = 牌
page-grid-row-title = 标题
page-grid-row-header = 表头
page-grid-row-question = 问句
page-grid-row-section = 单元
page-grid-row-join = 接上行
page-grid-row-skip = 略过

page-grid-your-columns = 对列的更改
page-grid-your-rows = 对行的更改
page-grid-your-cells = 在表格里改过的内容
page-grid-sections-chosen = 已选{ $count }个单元

page-grid-pages = 词表分页
page-grid-page = 第{ $first }–{ $last }行，共{ $total }行
page-grid-earlier = 上一页
page-grid-later = 下一页
page-grid-sheet = 工作表
page-grid-sections = 只用这些单元

page-grid-separator = 分隔符
page-grid-layout = 怎样算一类
page-grid-layout-rows = 每一行
page-grid-layout-blocks = 空行之间的一段
page-grid-layout-alternate = 每两行
page-grid-layout-named = 名称加列表
page-grid-layout-sections = 每个单元
