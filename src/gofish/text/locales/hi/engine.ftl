game-classic = क्लासिक
game-classic-summary = एक जैसे चार पत्ते जोड़ें, और आखिरी सेट तक खेलें।
game-quick = झटपट
game-quick-summary = दूसरा आम तरीका: तालाब और कोई एक हाथ खाली होते ही बाज़ी खत्म।
game-tournament = टूर्नामेंट
game-tournament-summary = छोटा खेल, जिसमें अंक सिर्फ़ इक्के, बादशाह, बेगम और गुलाम के हैं।
game-pairs = जोड़ियाँ
game-pairs-summary = एक जैसे दो पत्तों से सेट बनता है।
game-jokers = जोकर
game-jokers-summary = दो जोकर, जो कोई भी सेट पूरा कर दें।
game-ask-anyone = कुछ भी माँगो
game-ask-anyone-summary = कोई भी नंबर माँगें, चाहे वह आपके पास न हो।
game-kids = बच्चा पार्टी
game-kids-summary = इक्के से सत्ते तक का छोटा खेल।
game-no-faces = सिर्फ़ नंबर
game-no-faces-summary = गुलाम, बेगम, बादशाह नहीं: इक्के से दहले तक।
game-little-fish = नन्ही मछली
game-little-fish-summary = समंदर की तस्वीरों की जोड़ियाँ, उन बच्चों के लिए जिन्हें अभी पढ़ना नहीं आता।
game-make-ten = दस बनाओ
game-make-ten-summary = वह नंबर माँगें जो आपके नंबर के साथ दस बनाए।
game-authors = लेखक
game-authors-summary = क्लासिक खेल अपने पुराने नाम से, मशहूर लेखकों के साथ।
game-authors-traditional = लेखक, पुराने नियम
game-authors-traditional-summary = तालाब नहीं: हर किताब नाम लेकर माँगें।
game-happy-families = सुखी परिवार
game-happy-families-summary = तालाब नहीं: पाववाला आंटी और उनके पड़ोसियों को नाम लेकर माँगें।
game-literature = लिटरेचर
game-literature-summary = दो टीमें पता लगाती हैं कि कौन-सा पत्ता किसके पास है, और हाफ़-सूट पर दावा करती हैं।
game-canadian-fish = कैनेडियन फ़िश
game-canadian-fish-summary = नौ हाफ़-सूट वाला लिटरेचर: दावा कभी भी, और चूक की कोई माफ़ी नहीं।

engine-game-over = बाज़ी खत्म हो चुकी है।
engine-not-your-turn = अभी आपकी बारी नहीं है।
engine-no-such-seat = इस टेबल पर सीट { $seat } नहीं है।
engine-ask-without-cards = आपके पास पत्ते नहीं हैं, इसलिए कुछ माँगा नहीं जा सकता।
engine-ask-yourself = खुद से नहीं माँगा जा सकता।
engine-ask-teammate = अपने साथी से नहीं, दूसरी टीम से माँगें।
engine-empty-target = उस खिलाड़ी के पास कोई पत्ता नहीं है।
engine-already-held = वह पत्ता ({ $card }) आपके पास है। ऐसा माँगें जो आपके पास न हो।
engine-family-gone = अब खेल में { $family } नहीं हैं।
engine-word-gone = अब खेल में “{ $word }” के पत्ते नहीं हैं।
engine-family-not-held = आपके पास { $family } नहीं हैं, इसलिए कुछ और माँगें।
engine-word-not-held = आपके पास “{ $word }” के पत्ते नहीं हैं, इसलिए कुछ और माँगें।
engine-partner-sum-not-held = { $asked } और { $partner } मिलकर { $total } होते हैं, पर आपके पास { $partner } नहीं है। अपना कोई पत्ता चुनें: { $total } बनाने के लिए उसे क्या चाहिए?
engine-partner-not-held = “{ $asked }” का जोड़ीदार “{ $partner }” है, जो आपके पास नहीं है। अपना कोई पत्ता चुनें: उसका जोड़ीदार क्या है?
engine-ask-for-family = इस खेल में एक पत्ता नहीं, पूरा परिवार माँगा जाता है।
engine-ask-for-card = इस खेल में पूरा परिवार नहीं, एक पत्ता माँगा जाता है।
engine-ask-for-joker = जोकर नहीं माँगे जा सकते।
engine-unknown-card = इस गड्डी में { $given } नाम का कोई पत्ता या परिवार नहीं है।
engine-pass-without-teams = बारी सिर्फ़ टीम के खेल में दी जा सकती है।
engine-pass-with-cards = बारी तभी दी जा सकती है जब आपका हाथ खाली हो।
engine-pass-unearned = हाथ में पत्ते हों, तो बारी अपने सही दावे के ठीक बाद ही दी जा सकती है।
engine-pass-to-nobody = किसी साथी के पास पत्ते नहीं हैं, इसलिए बारी नहीं दी जा सकती।
engine-must-claim = दूसरी टीम के पास पत्ते नहीं हैं, इसलिए बाकी सब पर आपको दावा करना होगा।
engine-pass-to-teammate = बारी ऐसे साथी को दें जिसके पास पत्ते हों।
engine-pass-to-opponent = बारी दूसरी टीम के ऐसे खिलाड़ी को दें जिसके पास पत्ते हों।
engine-claim-without-teams = दावे सिर्फ़ टीम के खेल में होते हैं: यहाँ सेट अपने आप बन जाते हैं।
engine-claim-off-turn = इस खेल में दावा अपनी बारी पर ही होता है।
engine-claim-without-cards = आपके पास पत्ते नहीं हैं, इसलिए दावा नहीं हो सकता।
engine-unknown-family = इस गड्डी में { $given } नाम का कोई परिवार नहीं है।
engine-already-claimed = उस परिवार ({ $family }) पर दावा हो चुका है।
engine-claim-incomplete = दावे में यह नहीं बताया कि ये पत्ते किसके पास हैं: { $cards }।
engine-card-list = { $cards }, { $card }
engine-claim-stray-card = { $given } उस परिवार ({ $family }) में नहीं है।
engine-claim-opponent = दावे में सिर्फ़ अपनी टीम के खिलाड़ियों का नाम लिया जा सकता है।

engine-unknown-game = { $given } नाम का कोई खेल नहीं है। खेल ये हैं: { $names }।
engine-unknown-deck = { $given } नाम की कोई गड्डी नहीं है। गड्डियाँ ये हैं: { $names }।
engine-unknown-option = { $given } नाम का कोई विकल्प नहीं है। विकल्प ये हैं: { $names }।
engine-option-of-two = { $option } में { $first } या { $second } होना चाहिए, { $given } नहीं।
engine-option-of-three = { $option } में { $first }, { $second } या { $third } होना चाहिए, { $given } नहीं।
engine-option-of-four = { $option } में { $first }, { $second }, { $third } या { $fourth } होना चाहिए, { $given } नहीं।
engine-bad-hand-size = hand_size में none या पत्तों की गिनती (1 या ज़्यादा) होनी चाहिए, { $given } नहीं।
engine-bad-players = खेल में 2 से 8 खिलाड़ी होते हैं, { $given } नहीं।
engine-bad-team-players = टीम के खेल में 4, 6 या 8 खिलाड़ी होते हैं, { $players } नहीं।
engine-bad-first = पहली बारी के लिए सीट { $seat } है ही नहीं।
engine-too-few-cards = { $players } खिलाड़ियों के लिए गड्डी में पत्ते कम हैं: { $cards } हैं, और कम से कम { $fewest } चाहिए।
engine-no-pond-left = { $players } खिलाड़ियों को hand_size={ $count } से बाँटने पर तालाब नहीं बचता: गड्डी में सिर्फ़ { $cards } पत्ते हैं।
engine-teams-need = टीम के खेल में { $option }={ $value } चाहिए: literature से सिर्फ़ उसकी गड्डी और टीम वाले नियम अलग हो सकते हैं (claim_when, misplaced_claim, after_claim, ask_own, scoring=high-double, ending=majority)।
engine-needs-teams = { $option }={ $value } टीम के खेलों का नियम है, जैसे literature।
engine-partners-with-named-cards = जोड़ीदार (pair_with=partner) और नाम लेकर पत्ता माँगना (ask_for=card) साथ नहीं चलते।
engine-partners-with-jokers = जोड़ीदार (pair_with=partner) और जोकर साथ नहीं चलते।
engine-partners-need-pairs = जोड़ीदार (pair_with=partner) के लिए दो पत्तों के सेट (book_size=2) चाहिए।
engine-no-partners = जोड़ीदार (pair_with=partner) के लिए गड्डी में लिखा होना चाहिए कि किसकी जोड़ी किससे है, और गड्डी “{ $deck }” में यह नहीं है।
engine-partner-missing = जोड़ीदार (pair_with=partner) हर परिवार का होना चाहिए, और गड्डी “{ $deck }” में “{ $family }” का कोई नहीं है।
engine-nothing-doubles = scoring=high-double बड़े हाफ़-सूट के अंक दुगने करता है, और गड्डी “{ $deck }” में ऐसा कोई नहीं है।
engine-named-cards-with-jokers = नाम लेकर पत्ता माँगना (ask_for=card) और जोकर साथ नहीं चलते।
engine-named-cards-with-pairs = नाम लेकर पत्ता माँगना (ask_for=card) और जोड़ियाँ (book_size=2) साथ नहीं चलते।
engine-named-cards-unheld = नाम लेकर पत्ता माँगना (ask_for=card) और must_hold=false साथ नहीं चलते।
engine-pairs-of-odd-families = जोड़ियों (book_size=2) के लिए परिवार में पत्तों की गिनती सम होनी चाहिए, और गड्डी “{ $deck }” के परिवारों में { $count } पत्ते हैं।
engine-nothing-scores = scoring=tournament में सिर्फ़ इक्के, बादशाह, बेगम और गुलाम गिने जाते हैं, और गड्डी “{ $deck }” में ऐसा कोई परिवार नहीं है।
engine-hand-size-without-pond = hand_size के लिए तालाब चाहिए: pond=false में सारे पत्ते बँट जाते हैं।
engine-jokers-twice = जोकर नहीं जोड़े जा सकते: गड्डी “{ $deck }” में अपने जोकर हैं।

engine-text-missing = { $part } में कुछ लिखा होना चाहिए।
engine-text-too-long = { $part } में { $most } से ज़्यादा अक्षर हैं: “{ $text }”।
engine-text-unprintable = { $part } में एक कंट्रोल कैरेक्टर है: “{ $text }”।
# These are oblique, since each comes before में.
engine-part-card-id = कार्ड की आईडी
engine-part-card-label = कार्ड के नाम
engine-part-card-picture = कार्ड की तस्वीर
engine-part-card-rank = कार्ड के नंबर
engine-part-family-id = परिवार की आईडी
engine-part-family-name = परिवार के नाम
engine-part-family-picture = परिवार की तस्वीर
engine-part-family-plural = परिवार के बहुवचन
engine-part-family-partner = परिवार के जोड़ीदार
engine-part-deck-id = गड्डी की आईडी
engine-part-deck-name = गड्डी के नाम
engine-part-deck-question = गड्डी के सवाल
engine-part-deck-dialogue = गड्डी की बातचीत
engine-part-column-heading = कॉलम के नाम
engine-part-column-language = कॉलम की भाषा
engine-unknown-suit = कार्ड “{ $card }” का रंग पहचान में नहीं आया।
engine-family-size = एक परिवार में 2 से 6 कार्ड होते हैं, पर “{ $family }” में { $count } { count-is }।
engine-family-count = एक गड्डी में 1 से { $most } परिवार होते हैं, { $count } नहीं।
engine-uneven-families = सब परिवार बराबर होने चाहिए, पर “{ $family }” में { $count } कार्ड हैं और “{ $first }” में { $size }।
engine-joker-id = आईडी { $id } जोकर के लिए रखी गई है।
engine-repeated-id = गड्डी में आईडी “{ $id }” दो बार आई है।
engine-one-sided-partner = “{ $family }” का जोड़ीदार “{ $partner }” है, पर इसका उलटा नहीं है।
engine-question-gap = सवाल में शब्द की जगह एक { "{}" } होना चाहिए, जैसे: क्या आपको { "{}" } पसंद है?
engine-too-many-headings = गड्डी में कॉलम कम हैं और उनके नाम ज़्यादा।
engine-too-many-languages = गड्डी में कॉलम कम हैं और भाषाएँ ज़्यादा।
engine-no-such-column = जिस कॉलम से माँगना है, वह गड्डी में नहीं है।
engine-newer-deck = यह गड्डी गो फ़िश के नए वर्ज़न में सेव हुई है। इसे खोलने के लिए अपडेट करें।
engine-unreadable-deck = सेव की हुई गड्डी खराब है: वह पढ़ी नहीं जा रही।
engine-unreadable-version = सेव की हुई गड्डी खराब है: उसका वर्ज़न पढ़ा नहीं जा रहा।
engine-unreadable-families = सेव की हुई गड्डी खराब है: उसके परिवार पढ़े नहीं जा रहे।
engine-unreadable-columns = सेव की हुई गड्डी खराब है: उसके कॉलम पढ़े नहीं जा रहे।
engine-unreadable-languages = सेव की हुई गड्डी खराब है: उसकी भाषाएँ पढ़ी नहीं जा रहीं।
engine-unreadable-dialogue = सेव की हुई गड्डी खराब है: उसकी बातचीत पढ़ी नहीं जा रही।
engine-unreadable-family = सेव की हुई गड्डी खराब है: एक परिवार पढ़ा नहीं जा रहा।
engine-unreadable-cards = सेव की हुई गड्डी खराब है: एक परिवार के कार्ड पढ़े नहीं जा रहे।
engine-unreadable-card = सेव की हुई गड्डी खराब है: एक कार्ड पढ़ा नहीं जा रहा।

engine-many-records = इस फ़ाइल में कई बाज़ियाँ हैं। इसे “{ page-games }” पेज पर जोड़ें, और वहीं से रिव्यू देखें।
engine-not-a-record = यह गो फ़िश की बाज़ी का रिकॉर्ड नहीं है।
engine-record-too-large = रिकॉर्ड बहुत बड़ा है: सीमा { $limit } MiB है।
engine-record-newer = यह रिकॉर्ड गो फ़िश के नए वर्ज़न का है (फ़ॉर्मैट { $given }; यह वर्ज़न फ़ॉर्मैट { $known } पढ़ता है)। इसे खोलने के लिए अपडेट करें।
engine-record-bad-rules = रिकॉर्ड के नियमों से खेला नहीं जा सकता। { $reason }
engine-record-bad-deal = रिकॉर्ड की बाज़ी बाँटी नहीं जा सकती। { $reason }
engine-record-illegal-move = रिकॉर्ड की चाल { $number } नियम के खिलाफ़ है। { $reason }
engine-record-cut-short = रिकॉर्ड खराब है: वह अधूरा है, या किसी और तरह की फ़ाइल है।
engine-record-too-deep = रिकॉर्ड खराब है: उसमें एक के अंदर एक बहुत सारी परतें हैं।
engine-record-no-version = रिकॉर्ड खराब है: फ़ॉर्मैट का वर्ज़न { $given } होता ही नहीं।
engine-record-lacks-options = रिकॉर्ड खराब है: उसके नियमों में { $names } की कमी है।
engine-record-lacks-field = रिकॉर्ड खराब है: “{ $name }” गायब है।
engine-record-bad-field = रिकॉर्ड खराब है: “{ $name }” में { $given } नहीं हो सकता।
engine-record-seatless-move = रिकॉर्ड खराब है: चाल { $number } में सीट नहीं लिखी है।
engine-record-unreadable-move = रिकॉर्ड खराब है: चाल { $number } पढ़ी नहीं जा रही। { $reason }
engine-order-unreadable = पत्तों का क्रम उनकी आईडी की लिस्ट होना चाहिए।
engine-order-lacks = क्रम में हर पत्ता एक बार होना चाहिए, पर ये नहीं हैं: { $ids }।
engine-order-repeats = क्रम में हर पत्ता एक बार होना चाहिए, पर ये ज़्यादा बार हैं: { $ids }।
engine-unreadable-photo = गड्डी में एक फ़ोटो का नाम पढ़ा नहीं जा रहा।
