page-partners = जोड़ीदार बनाकर खेलें
page-partners-detail = पंक्ति का एक शब्द आपके पास हो, और दूसरा माँगें। विलोम शब्दों के लिए, या उन नंबरों के लिए जिनका जोड़ बीस हो।
page-partners-off = जोड़ीदार नहीं
page-partners-copies = हर शब्द के कार्ड
page-partners-copies-count = हर एक के { $count }
page-partners-with = { $word } के साथ

partners-game = जोड़ीदार
partners-game-summary = अपने पत्ते का जोड़ीदार माँगें।
