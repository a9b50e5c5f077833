terminal-opening = गो फ़िश: { $title }।
terminal-title = { $title }।
terminal-known-deal = यह बाज़ी पहले खेली जा चुकी है।
terminal-playing = खिलाड़ी: { $players }।
terminal-bot = { $name } ({ $kind } बॉट)
terminal-bot-kind =
    { $kind ->
        [random] तुक्केबाज़
        [gentle] भोला
        [beginner] नौसिखिया
        [regular] सामान्य
        [expert] एक्सपर्ट
        [guest] मेहमान
       *[other] { $kind }
    }
terminal-resumed-rules = अधूरी बाज़ी अपने ही नियमों और खिलाड़ियों के साथ आगे चलती है।
terminal-own-bot-replaced = इस बाज़ी का एक बॉट बाहर का है, और --bots में उसका नाम नहीं दिया गया। उसकी जगह सामान्य बॉट खेलेगा।
terminal-nothing-to-resume = आगे खेलने के लिए कोई अधूरी बाज़ी नहीं है।
terminal-displaced = उस फ़ाइल में जो बाज़ी थी, वह अब { $file } में है।
terminal-earlier-game = इससे पहले वाली बाज़ी के लिए यह जोड़ें: { $flag }
terminal-saved = बाज़ी सेव हो गई। आगे खेलने के लिए: { $command }
terminal-to-review = बाज़ी का रिव्यू देखने के लिए: { $command }
terminal-games-won = जीती हुई बाज़ियाँ: { LIST($tallies, separator: ", ") }।
terminal-play-again = फिर खेलें? बाँटने की बारी बाईं ओर जाएगी। ({ typing-words-yes } या { typing-words-no })

terminal-cannot-read = { $file } को पढ़ा नहीं जा सका: { $reason }।
terminal-cannot-open = { $file } को खोला नहीं जा सका। { $error }
terminal-cannot-save = बाज़ी { $file } में सेव नहीं हो सकी: { $reason }।
terminal-not-saved-over = { $error } उसके ऊपर कुछ सेव नहीं किया जाएगा।
terminal-play-goes-on = { $error } खेल जारी है, और हर चाल के बाद सेव करने की फिर कोशिश होगी।
terminal-file-trouble =
    { $code ->
        [ENOENT] ऐसी कोई फ़ाइल या फ़ोल्डर नहीं है
        [EACCES] इजाज़त नहीं है
        [EISDIR] यह फ़ोल्डर है
        [ENOSPC] डिवाइस में जगह नहीं बची
       *[other] { $reason }
    }

terminal-first-ask = कुछ माँगें (जैसे: { $example }), या “{ typing-words-help }” लिखें।
terminal-try-help = क्या-क्या लिखा जा सकता है, यह देखने के लिए “{ typing-words-help }” लिखें।
terminal-ask-or-claim = माँगें, या दावा करें।
terminal-must-claim = माँगने को कुछ नहीं बचा, इसलिए दावा करना होगा: “{ typing-words-claim }” लिखें।
terminal-must-pass = आपके पास पत्ते नहीं हैं। बारी { LIST($names, type: "or") } को दें: “{ $example }” लिखें।
terminal-may-pass = माँगें, दावा करें, या बारी { LIST($names, type: "or") } को दें: “{ $example }” लिखें।
terminal-claim-or-pass = दावा करें, या बारी { LIST($names, type: "or") } को दें: “{ $example }” लिखें।
terminal-seconds = आपके पास { $count } सेकंड { count-is }।
terminal-countdown = { $count } सेकंड बाकी
terminal-also-a-card = “{ $word }” एक पत्ता भी है। उसे माँगने के लिए लिखें: { $example }
terminal-page-more = आगे पढ़ने के लिए Enter दबाएँ।
terminal-page-back = टेबल पर लौटने के लिए Enter दबाएँ।

terminal-hand-over = { $name } की बारी। { $name }, जब स्क्रीन सिर्फ़ आपको दिखे, तब Enter दबाएँ।
terminal-others-may-claim = किसी और को दावा करना हो, तो पहले “{ typing-words-claim }” लिखें।
terminal-look-alone = { $name }, जब स्क्रीन सिर्फ़ आपको दिखे, तब Enter दबाएँ।
terminal-hide-cards = अपने पत्ते छिपाने के लिए Enter दबाएँ।

terminal-offer-claim = अभी दावा करना हो तो “{ typing-words-claim }” लिखें, वरना Enter दबाएँ।
terminal-stop-to-claim = टेबल रोककर दावा करने के लिए Enter दबाएँ।
terminal-table-waits = टेबल रुकी है। “{ typing-words-claim }” लिखें, या आगे बढ़ने के लिए Enter दबाएँ।
terminal-only-claim = अभी आपकी बारी नहीं है: सिर्फ़ दावा हो सकता है।
terminal-who-claims = दावा किसका है: { LIST($names, type: "or") }?
terminal-not-a-claimer = यह उन नामों में से नहीं है, इसलिए दावा रद्द हो गया।
terminal-claim-which = दावा किस पर: { LIST($families, "label", type: "or") }? (या { typing-words-cancel })
terminal-claim-who-has = { $card } किसके पास है: { LIST($names, type: "or") }? (या { typing-words-cancel })
terminal-claim-teammates = अपने किसी साथी का नाम लिखें: { LIST($names, type: "or") }।
terminal-claim-summary = { FORM($family, "oblique") } पर आपका दावा: { LIST($holdings, separator: "; ") }।
terminal-claim-confirm = यही दावा करें? ({ typing-words-yes } या { typing-words-no })
terminal-claim-cancelled = दावा रद्द हो गया।

terminal-help-ask = माँगने के लिए खिलाड़ी का नाम और जो चाहिए, वह लिखें। सामने एक ही खिलाड़ी हो, तो नाम ज़रूरी नहीं। रोमन में भी चलेगा: ikka, paan ki begam।
terminal-help-example = जैसे: { $example }
terminal-help-claim = { typing-words-claim }: एक-एक पत्ता बताकर दावा करें। छोड़ने के लिए “{ typing-words-cancel }” लिखें।
terminal-help-claim-in-full = { $example }: एक लाइन में दावा। आपके पत्ते अपने आप भर जाते हैं।
terminal-help-pass = { typing-words-pass } नाम: पत्ते खत्म होने पर बारी किसी को दें।
terminal-help-pass-on = { typing-words-pass } नाम: सही दावे के बाद, या पत्ते खत्म होने पर, बारी किसी को दें।
terminal-command-hand = { typing-words-hand }: आपके पत्ते।
terminal-command-score = { typing-words-score }: सेट, स्कोर और किसके पास कितने पत्ते।
terminal-command-last = { typing-words-last }: पिछला सवाल और उसका जवाब।
terminal-command-history = { typing-words-history }: अब तक का पूरा खेल, अगर टेबल पर इसकी छूट हो।
terminal-command-hint = { typing-words-hint }: कौन-सी चाल चलें, और क्यों।
terminal-command-clues = { typing-words-clues }: खेल से सबको अब तक क्या पता चला।
terminal-command-rules = { typing-words-rules }: इस टेबल के नियम।
terminal-command-quit = { typing-words-quit }: बाहर जाएँ। बाज़ी हर चाल के बाद सेव होती है।

terminal-rules-section = { $heading }: { LIST($sentences, separator: " ") }
terminal-no-hand-showing = अभी किसी के पत्ते खुले नहीं हैं।
terminal-nobody-asked = अभी किसी ने कुछ नहीं माँगा।
terminal-only-latest = इस टेबल पर सिर्फ़ पिछला सवाल देखा जा सकता है।
terminal-no-hints = इस टेबल पर हिंट बंद हैं।
terminal-no-hints-without-history = जब सिर्फ़ पिछला सवाल देखा जा सकता हो (--history last), तब हिंट नहीं मिलते।
terminal-nothing-to-do = अभी आपको कुछ नहीं करना है।

terminal-no-cards = आपके पास कोई पत्ता नहीं है।
terminal-hand = आपके पत्ते: { $cards }।
terminal-jokers-held = { count-in-words } जोकर
terminal-hand-heading = आपके पत्ते:
terminal-hand-family = { $family }: { LIST($cards, separator: ", ") }।
terminal-hand-lacks = आपके पास नहीं: { $cards }।

terminal-glance-pond = तालाब: { $count }।
terminal-glance-cards = पत्ते: { LIST($tallies, separator: ", ") }।
terminal-glance-score = स्कोर: { LIST($tallies, separator: ", ") }।
terminal-your-team = { $team } (आपकी टीम)
terminal-score-for = { $score } ({ LIST($families, "label") })
terminal-score-player = { $name }: { $score }, हाथ में { count-cards }।
terminal-score-pond = तालाब: { count-cards }।
terminal-score-team = { $team } ({ $players }): { $score }।
terminal-score-void = किसी के नहीं: { LIST($families, "label") }।

terminal-board-known-deal = (खेली हुई बाज़ी)
terminal-board-pond =
    { $count ->
        [0] तालाब खाली
       *[other] तालाब { $count }
    }
terminal-board-team = { $team }: { $score }
terminal-board-void = रद्द:
terminal-cards = { count-cards }
terminal-speaker = { $name }:
terminal-joker = जोकर
terminal-face-joker = JK
terminal-face-joker-colour =
    { $red ->
        [yes] R
       *[no] B
    }
terminal-held-heading = { $family }:
terminal-labels = { LIST($cards, separator: ", ") }
terminal-held-lacking = बाकी: { LIST($cards, separator: ", ") }
terminal-see-lacking = (कौन-से पत्ते बाकी हैं, यह देखने के लिए “{ typing-words-hand }” लिखें।)

terminal-rules-games = खेल (gofish rules GAME से नियम देखें; gofish play --preset GAME से खेलें)
terminal-rules-house-rules = अपने नियम (--rule KEY=VALUE), हर एक में डिफ़ॉल्ट सबसे पहले
terminal-rules-a-file = कोई फ़ाइल
terminal-rules-a-number = कोई नंबर

terminal-review-heading =
    रिव्यू: { $title }, { $count ->
        [1] 1 चाल
       *[other] { $count } चालें
    }।
terminal-review-players = खिलाड़ी: { $players }।
terminal-review-open = सबके पत्ते खुले हैं।
terminal-review-seen-by =
    { $you ->
        [yes] सिर्फ़ वही दिख रहा है जो आपने देखा था।
       *[no] सिर्फ़ वही दिख रहा है जो { $name } ने देखा था।
    }
terminal-review-move = चाल { $number }/{ $last }: { $title }।
terminal-review-timeout = समय खत्म हो गया था, इसलिए यह चाल टेबल ने चली।
terminal-review-stand-in = यह चाल खिलाड़ी की जगह बॉट ({ $kind }) ने चली।
terminal-review-clues = सबके सामने के सुराग: { $clues }
terminal-review-own-view =
    { $you ->
        [yes] आपकी नज़र से: { $clues }
       *[no] { $name } की नज़र से: { $clues }
    }
terminal-review-known = इस चाल से पहले सबको खेल से यह पता था:
terminal-review-nothing-known = अभी कुछ नहीं।
terminal-review-finding =
    { $mistake ->
        [yes] गलती। { $title }। { $text }
       *[no] { $title }। { $text }
    }
terminal-review-finding-at = चाल { $number }। { $finding }
terminal-review-hand = हाथ में, { $name }: { $cards }।
terminal-review-no-cards = कोई पत्ता नहीं
terminal-review-jokers = { $count } जोकर
terminal-review-families = { LIST($families, separator: "; ") }
terminal-review-scored =
    { $moments ->
        [0] { $side }: { $score }।
       *[other] { $side }: { $score } ({ $moments } में)।
    }
terminal-review-moment =
    { $number ->
        [0] शुरुआत
       *[other] चाल { $number }
    }
terminal-review-chart = स्कोर, शुरुआत से आखिरी चाल तक:
terminal-review-play-again = यही बाज़ी फिर खेलने के लिए: gofish play --deal FILE
terminal-review-no-such-player = { $typed } से किसी एक खिलाड़ी का पता नहीं चलता। { LIST($names, type: "or") } चुनें।
terminal-review-last-move = चालें { $last } तक ही हैं।
terminal-review-no-findings = इस चाल के बाद कोई खास बात नहीं है।
terminal-review-prompt = Enter: आगे, या लिखें: { typing-words-review-back }, { typing-words-review-finding }, { typing-words-review-summary }, { typing-words-review-quit }, ? (मदद)

terminal-review-key-next = Enter या { typing-words-review-next }
terminal-review-help-next = अगली चाल
terminal-review-key-back = { typing-words-review-back }
terminal-review-help-back = पिछली चाल
terminal-review-key-number = 12
terminal-review-help-number = चाल 12 पर जाएँ; 0 यानी शुरुआत, और “{ typing-words-review-end }” यानी आखिरी चाल
terminal-review-key-finding = { typing-words-review-finding }
terminal-review-help-finding = अगली खास बात, जैसे कोई छोड़ा हुआ पक्का पत्ता
terminal-review-key-clues = { typing-words-review-clues }
terminal-review-help-clues = इस चाल से पहले सबको खेल से जो पता था
terminal-review-key-as = { typing-words-review-as } नाम
terminal-review-help-as = सिर्फ़ वही देखें जो उस खिलाड़ी ने देखा
terminal-review-key-all = { typing-words-review-all }
terminal-review-help-all = सबके पत्ते खोलें
terminal-review-key-moments = { typing-words-review-moments }
terminal-review-help-moments = हर खिलाड़ी के अहम मोड़
terminal-review-key-summary = { typing-words-review-summary }
terminal-review-help-summary = नतीजा, स्कोर और हर खिलाड़ी की खास बातें
terminal-review-key-quit = { typing-words-review-quit }
terminal-review-help-quit = बाहर जाएँ
