report-by-pupil = 按学生
report-by-word = 按词语
report-by-pair = 按配对
report-by-pupil-and-word = 按学生和词语
report-by-pupil-and-pair = 按学生和配对
report-column-pupil = 学生
report-column-word = 词语
report-column-pair = 配对
report-column-cue = 牌面
report-column-tries = 作答次数
report-column-right = 答对
report-column-met = 首次作答
report-column-right-first = 首次答对
report-column-mistakes = 错答成
report-blank-ask = （不知道）
report-blank-answer = （没认出）
report-mistake =
    { $count ->
        [1] { $given }
       *[other] { $given } ×{ $count }
    }
report-mistakes = { LIST($mistakes, separator: "；") }

report-title = 报告：{ $title }
report-file = { $title }报告
report-total = 作答{ $tries }次，答对{ $right }次
report-out-of = { $part }/{ $whole }
report-column-missed = 要多练
report-hardest = 把易错的做成牌组
report-print = 打印
report-xlsx = 电子表格
report-csv = CSV文件
report-empty = 还没有作答记录。
report-elsewhere = 报告只能在玩过这一局或开这一桌的设备上打开。
report-back = 回到牌桌
