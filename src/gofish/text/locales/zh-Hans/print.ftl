print-title = { $name }：钓鱼卡牌
print-advice =
    { $cards }张牌和规则，共{ $pages }页{ $paper ->
        [letter] Letter
       *[a4] A4
    }纸。{ $backs ->
        [yes] 请按100%比例、无边距双面打印，长边翻转。
       *[no] 请按100%比例、无边距打印。
    }沿线剪开。
print-joker-corner = JOKER

print-rules-title = 玩法
print-rules-title-numbered = 玩法（{ $number }/{ $count }）
print-rules-heading = { $heading }：
print-say-question = 要牌时说
print-say-yes = 有牌时说
print-say-no = 没有时说
print-say-go-fish = 让对方钓鱼时说

print-wrote = 已生成{ $file }，请用浏览器打开。{ $advice }
print-not-pdf = 打印页是.html文件。想要PDF，请在浏览器里把它打印成PDF。
print-bad-paper = 纸张只能是a4或letter，不能是{ $paper }。
