recall-hardest-deck = { $deck }: सबसे मुश्किल शब्द
recall-hardest-pairs = { $deck }: सबसे मुश्किल जोड़ियाँ
recall-decks = { LIST($decks, separator: " · ") }
recall-several-decks = कई गड्डियाँ

recall-word-is = यह पत्ता “{ $word }” है।
recall-partners-are = “{ $card }” का जोड़ीदार “{ $partner }” है।
recall-sum = { $first } और { $second } मिलकर { $total } होते हैं।
recall-slip-accents = बस ज़रा-सी चूक! अक्षरों पर लगे निशान देखें।
recall-slip-article = बस ज़रा-सी चूक! आर्टिकल देखें।

recall-no-words = याद करने के खेल में शब्दों की गड्डी चाहिए, और इसमें शब्द नहीं हैं।
recall-named-cards = याद करने के लिए ऐसा खेल चाहिए जिसमें एक पत्ता नहीं, पूरा परिवार माँगा जाए।
recall-no-cues = शब्द छिपाने पर ये पत्ते एक जैसे दिखेंगे। हर शब्द के साथ तस्वीर या मतलब जोड़ें।
recall-waiting = { $name } के जवाब का इंतज़ार है। खेल बस अभी आगे बढ़ेगा।
recall-not-asked = अभी आपसे किसी ने कुछ नहीं माँगा।
recall-report-private = खिलाड़ी की रिपोर्ट सिर्फ़ उसे और उसके टीचर को दिखती है।

recall-nameless-deck = शब्द
