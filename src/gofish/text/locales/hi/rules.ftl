rule-title-deck = { $game } (गड्डी “{ $deck }”)
rule-title-house = { $game } (अपने नियम)
rule-title-deck-house = { $game } (गड्डी “{ $deck }”, अपने नियम)

rule-heading-aim = मकसद
rule-heading-deal = पत्ते बाँटना
rule-heading-turn = आपकी बारी
rule-heading-books = सेट
rule-heading-end = बाज़ी का अंत
rule-heading-oddities = काम की बातें
rule-heading-asking = माँगना
rule-heading-claiming = दावा करना
rule-heading-running-out = पत्ते खत्म हों तो

rule-unit =
    { $unit ->
        [rank] नंबर
        [half-suit] हाफ़-सूट
       *[family] परिवार
    }
rule-aim-pairs = सेट बनाएँ। सेट यानी एक ही { rule-unit } के दो पत्ते।
rule-aim = सेट बनाएँ। सेट यानी एक ही { rule-unit } के पूरे { count-in-words } पत्ते।
rule-deck = गड्डी “{ $deck }” में { $count } पत्ते हैं।
rule-deck-with-jokers = गड्डी “{ $deck }” में { $count } पत्ते और दो जोकर हैं।
rule-deal-all = सारे पत्ते बाँटे जाते हैं, चाहे किसी को एक ज़्यादा मिले।
rule-deal-two-players = दो खिलाड़ी हों, तो हर एक को 10 तक पत्ते मिलते हैं, और बाकी से तालाब बनता है।
rule-deal =
    हर खिलाड़ी को { $count ->
        [1] 1 पत्ता मिलता है
       *[other] { $count } पत्ते मिलते हैं
    }। बाकी पत्ते उलटे रखे रहते हैं: यही तालाब है।
rule-deal-usual = हर खिलाड़ी को 7 पत्ते मिलते हैं (चार या ज़्यादा खिलाड़ी हों तो 5; गड्डी छोटी पड़े तो और कम)। बाकी पत्ते उलटे रखे रहते हैं: यही तालाब है।

rule-ask-card = किसी एक खिलाड़ी से एक ऐसा पत्ता माँगें जो आपके पास नहीं है। उसी { rule-unit } का कोई पत्ता आपके पास होना चाहिए।
rule-ask-held = किसी एक खिलाड़ी से ऐसा { rule-unit } माँगें जिसका कोई पत्ता आपके पास हो।
rule-ask-any = किसी एक खिलाड़ी से कोई भी { rule-unit } माँगें जो अभी खेल में हो।
rule-hit-card = उनके पास हुआ, तो पत्ता आपको मिलेगा और बारी फिर आपकी।
rule-hit = उनके पास हुआ, तो ऐसे सारे पत्ते आपको मिलेंगे और बारी फिर आपकी।
rule-miss-left = नहीं हुआ, तो बारी आपकी बाईं ओर जाती है।
rule-miss-asked = नहीं हुआ, तो बारी उसे मिलती है जिससे आपने माँगा।
rule-fish-left = नहीं हुआ, तो मछली पकड़ें: तालाब में पत्ते हों तो एक उठाएँ। फिर बारी आपकी बाईं ओर जाती है।
rule-fish-asked = नहीं हुआ, तो मछली पकड़ें: तालाब में पत्ते हों तो एक उठाएँ। फिर बारी उसे मिलती है जिससे आपने माँगा।
rule-lucky-draw = तालाब से वही निकले जो माँगा था, तो उसे दिखाएँ और फिर खेलें।
rule-no-lucky-draw = तालाब से वही निकले जो माँगा था, तब भी आपकी बारी खत्म।
rule-foul = ऐसा { rule-unit } माँगना फ़ाउल है जो आपके पास न हो: बारी बाईं ओर जाती है।

rule-lay = सेट बनते ही उसे खोलकर नीचे रख दिया जाता है। इससे बारी कभी नहीं बदलती।
rule-third-card = एक जैसे तीन पत्ते हों, तो एक जोड़ी नीचे रखें और तीसरा हाथ में।
rule-jokers = जोकर माँगे नहीं जा सकते। मौका मिलते ही वे सेट पूरा कर देते हैं, बस उसमें कम से कम एक असली पत्ता हो।
rule-spares = जोकर वाले सेट के बचे हुए पत्ते फ़ालतू हैं: वे उसी सेट में रख दिए जाते हैं, और उनका कोई अंक नहीं।
rule-only-jokers = हाथ में सिर्फ़ जोकर हों, तो हाथ खाली माना जाता है।
rule-refill-hand = पत्ते खत्म हो जाएँ, तो तुरंत नए पत्ते उठाएँ, जब तक तालाब में हों।
rule-refill-one = पत्ते खत्म हो जाएँ, तो अपनी बारी पर एक पत्ता उठाएँ, जब तक तालाब में हों।
rule-sit-out = न हाथ में पत्ते हों, न उठाने को, तो बैठकर खेल देखें।

rule-ending-all-books = आखिरी सेट बनते ही बाज़ी खत्म होती है।
rule-ending-pond-and-hand = बाज़ी तब खत्म होती है जब तालाब खाली हो और किसी का हाथ भी।
rule-ending-first-out = किसी का भी हाथ खाली होते ही बाज़ी खत्म होती है।
rule-ending-without-pond = कोई हाथ खाली होते ही बाज़ी खत्म होती है।
rule-most-books = जिसके सबसे ज़्यादा सेट, उसकी जीत।
rule-most-points = इक्कों के सेट के 4 अंक हैं, बादशाहों के 3, बेगमों के 2, गुलामों का 1 और बाकी के 0। जिसके सबसे ज़्यादा अंक, उसकी जीत।
rule-tie-shared = सबसे आगे वाले बराबर हों, तो जीत उन सबकी।
rule-tie-most-cards = सबसे आगे वाले बराबर हों, तो जीत उसकी जिसके हाथ में ज़्यादा पत्ते हों।
rule-stall = { NUMBER($asks) } सवालों तक न पत्ता उठे, न सेट बने, न दावा हो, तो भी बाज़ी खत्म हो जाती है।

rule-teams = { $count }-{ $count } खिलाड़ियों की दो टीमें, एक छोड़कर एक बैठती हैं।
rule-teams-any-size = 2, 3 या 4 खिलाड़ियों की दो टीमें, एक छोड़कर एक बैठती हैं।
rule-teams-aim = सारे { $cards } पत्ते बाँटे जाते हैं। इनमें { count-in-words }-{ count-in-words } पत्तों के { $families } { rule-unit } हैं। जो टीम इनमें से ज़्यादा ले जाए, वह जीतती है।
rule-teams-aim-points = सारे पत्ते बाँटे जाते हैं। बड़े हाफ़-सूट के 2 अंक हैं और बाकी का 1। ज़्यादा अंक वाली टीम जीतती है।
rule-half-suits = छोटा यानी दुक्की से सत्ते तक, और बड़ा यानी नहले से इक्के तक।
rule-half-suits-no-sevens = छोटा यानी इक्के से छक्के तक, और बड़ा यानी अट्ठे से बादशाह तक।
rule-half-suits-with-eights = छोटा यानी दुक्की से सत्ते तक, और बड़ा यानी नहले से इक्के तक। अट्ठों और दो जोकरों से एक और बनता है।
rule-teams-ask = दूसरी टीम के किसी खिलाड़ी से एक ऐसा पत्ता माँगें जो आपके पास नहीं है। उसी { rule-unit } का कोई पत्ता आपके पास होना चाहिए।
rule-teams-answer = उनके पास हुआ, तो पत्ता आपको मिलेगा और बारी फिर आपकी। नहीं हुआ, तो बारी उनकी।
rule-teams-bluff = झाँसा देने के लिए अपने ही हाथ का पत्ता भी माँगा जा सकता है। वह सवाल खाली जाता है।
rule-teammates = साथी न एक-दूसरे से माँग सकते हैं, न अपने पत्तों की बात कर सकते हैं।
rule-claim-own-turn = अपनी बारी पर किसी { rule-unit } पर दावा किया जा सकता है: बताएँ कि उसका हर पत्ता आपकी टीम में किसके पास है। आपके पास उसका कोई पत्ता होना ज़रूरी नहीं।
rule-claim-any-time = हाथ में पत्ते हों, तो कभी भी किसी { rule-unit } पर दावा किया जा सकता है: बताएँ कि उसका हर पत्ता आपकी टीम में किसके पास है। आपके पास उसका कोई पत्ता होना ज़रूरी नहीं।
rule-claim-scores = दावा सही हो, तो अंक आपकी टीम का। एक भी पत्ता दूसरी टीम के पास निकले, तो अंक उनका।
rule-misplaced-void = सारे पत्ते आपकी टीम के पास हों, पर कोई गलत साथी के पास बता दिया, तो अंक किसी को नहीं मिलता।
rule-misplaced-opponents = सारे पत्ते आपकी टीम के पास हों, पर कोई गलत साथी के पास बता दिया, तो अंक दूसरी टीम का।
rule-claim-shown = पत्ते दिखाकर खेल से हटा दिए जाते हैं। दावे से बारी कभी नहीं बदलती।
rule-claim-moves-turn = पत्ते दिखाकर खेल से हटा दिए जाते हैं। दावा सही हो, तो बारी दावा करने वाले की, जो पत्तों वाले किसी साथी को भी दी जा सकती है। वरना बारी उसकी बाईं ओर, दूसरी टीम के उस पहले खिलाड़ी को मिलती है जिसके पास पत्ते हों।
rule-pass = आपकी बारी हो और हाथ खाली, तो बारी ऐसे साथी को दें जिसके पास पत्ते हों, वरना दूसरी टीम में किसी को।
rule-claim-the-rest = दूसरी टीम के पत्ते खत्म हो जाएँ, तो जिसकी बारी है उसे बाकी सब पर दावा करना होता है।
rule-teams-end = सारे दावे हो जाने पर बाज़ी खत्म होती है। स्कोर बराबर हो, तो दोनों टीमें जीतती हैं।
rule-teams-end-majority = बाज़ी तब खत्म होती है जब किसी टीम को आधे से ज़्यादा, यानी { $all } में से { $needed } अंक मिल जाएँ, या सारे दावे हो जाएँ। स्कोर बराबर हो, तो दोनों टीमें जीतती हैं।

rule-odd-two-players = तालाब न हो, तो दो खिलाड़ियों को एक-दूसरे के पत्ते पता होंगे। इसलिए हर एक के हिस्से में { count-cards } { count-is }, और बाकी से तालाब बनता है।
rule-odd-few-score = इस गड्डी में अंक सिर्फ़ { LIST($families, "oblique") } के मिलते हैं।
rule-odd-alike = कुछ पत्ते एक जैसे हैं, इसलिए पहचान के लिए उन पर नंबर हैं।
rule-odd-pairs-end-soon = जोड़ियों से हाथ जल्दी खाली होता है, इसलिए बाज़ी पत्ते बँटते ही या उसके तुरंत बाद खत्म हो सकती है।
rule-odd-small-hands = इतने कम पत्ते बँटें, तो बाज़ी पहला पत्ता मिलते ही खत्म हो सकती है।
rule-odd-no-refill = नए पत्ते उठाने से पहले ही बाज़ी खत्म हो जाती है, इसलिए खाली हाथ के नियम का कोई असर नहीं।
rule-odd-no-draws = तालाब नहीं है, इसलिए पत्ता उठाने के नियमों का कोई असर नहीं।
rule-odd-no-fouls = कोई भी परिवार माँगा जा सकता है, इसलिए फ़ाउल होते ही नहीं।
rule-odd-ties-shared = आखिरी सेट के बाद सबके हाथ खाली होते हैं, इसलिए बराबरी पर जीत साझा ही रहती है।
rule-odd-no-claims = दावे सिर्फ़ टीम के खेल में होते हैं, इसलिए दावे के नियमों का कोई असर नहीं।

option-book-size = सेट यानी
option-book-size-none = पूरा परिवार
option-book-size-2 = एक जोड़ी
option-hand-size = हर खिलाड़ी को कितने पत्ते
option-hand-size-none = जितने आम तौर पर
option-pond = तालाब
option-pond-true = बचे हुए पत्तों का
option-pond-false = नहीं: सारे पत्ते बँटें
option-ask-for = क्या माँगें
option-ask-for-family = पूरा परिवार
option-ask-for-card = नाम लेकर एक पत्ता
option-must-hold = कौन-सा परिवार माँगें
option-must-hold-true = सिर्फ़ जो हाथ में हो
option-must-hold-false = कोई भी
option-wrong-ask = जो परिवार हाथ में नहीं, उसे माँगना
option-wrong-ask-refuse = हो ही नहीं सकता
option-wrong-ask-lose-turn = बारी गँवाना है
option-lucky-draw = तालाब से माँगा हुआ पत्ता निकले
option-lucky-draw-true = तो एक और बारी
option-lucky-draw-false = तो भी बारी खत्म
option-after-miss = सवाल खाली जाए, तो बारी
option-after-miss-left = बाईं ओर
option-after-miss-asked = उसकी, जिससे माँगा
option-refill = हाथ खाली हो, तो उठाएँ
option-refill-hand = तुरंत नए पत्ते
option-refill-one = अपनी बारी पर एक पत्ता
option-ending = बाज़ी कब खत्म हो
option-ending-all-books = आखिरी सेट पर
option-ending-pond-and-hand = तालाब और एक हाथ खाली होने पर
option-ending-first-out = कोई भी हाथ खाली होने पर
option-ending-majority = आधे से ज़्यादा अंक पर
option-scoring = अंक
option-scoring-books = हर सेट का एक
option-scoring-tournament = A के 4, K के 3, Q के 2, J का 1
option-scoring-high-double = बड़े हाफ़-सूट के 2, बाकी का 1
option-tie-break = बराबरी पर जीत
option-tie-break-shared = साझा
option-tie-break-most-cards = ज़्यादा पत्तों वाले की
option-jokers = जोकर
option-jokers-false = नहीं
option-jokers-true = दो
option-teams = टीमें
option-teams-false = नहीं
option-teams-true = दो
option-claim-when = दावा कब करें
option-claim-when-own-turn = अपनी बारी पर
option-claim-when-any-time = कभी भी
option-misplaced-claim = दावे में बस साथी गलत बताया
option-misplaced-claim-void = तो अंक किसी का नहीं
option-misplaced-claim-opponents = तो अंक दूसरी टीम का
option-after-claim = सही दावे के बाद
option-after-claim-stay = बारी जिसकी थी, उसी की
option-after-claim-team = खुद खेलें या बारी दें
option-ask-own = अपने ही हाथ का पत्ता माँगना
option-ask-own-false = हो ही नहीं सकता
option-ask-own-true = झाँसे के लिए चलेगा

bot-kind-random = तुक्केबाज़ बॉट
bot-kind-random-summary = कुछ भी माँग लेता है।
bot-kind-gentle = भोला बॉट
bot-kind-gentle-summary = अक्सर आपको जीतने देता है। छोटे बच्चों के लिए अच्छा।
bot-kind-beginner = नौसिखिया बॉट
bot-kind-beginner-summary = ज़्यादातर बातें भूल जाता है।
bot-kind-regular = सामान्य बॉट
bot-kind-regular-summary = हर कही बात याद रखता है।
bot-kind-expert = एक्सपर्ट बॉट
bot-kind-expert-summary = पूरा हिसाब लगाता है, और जो छिपा सके छिपाता है। किसी के पत्ते कभी नहीं झाँकता।
