page-partners = 按配对来玩
page-partners-detail = 手里有一行中的一个词，去要另一个。适合练反义词，或者凑二十。
page-partners-off = 不按配对玩
page-partners-copies = 每个词几张牌
page-partners-copies-count = 各{ $count }张
page-partners-with = 配{ $word }

partners-game = 配对
partners-game-summary = 去要和你的牌相配的那一张。
