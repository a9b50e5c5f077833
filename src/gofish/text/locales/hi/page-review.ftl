page-review-tab = रिव्यू · गो फ़िश
page-review-tab-of = { $game } का रिव्यू · गो फ़िश
page-review-welcome = बाज़ी का रिव्यू
page-review-about = सबके पत्ते, बॉट को मिले सुराग और हाथ से निकले मौके देखें।
page-review-open = सेव की हुई बाज़ी खोलें
page-review-drop = या फ़ाइल यहाँ छोड़ें। हर पूरी बाज़ी उसके रिव्यू से सेव की जा सकती है, और टर्मिनल की बाज़ियाँ अपने आप सेव होती हैं।
page-review-loading = बाज़ी देखी जा रही है…
page-review-refused-damaged = वह फ़ाइल खराब है, या सेव की हुई बाज़ी नहीं है। कोई और चुनें।
page-review-refused-too-large = यहाँ रिव्यू के लिए वह फ़ाइल बहुत बड़ी है। क्या वह सेव की हुई बाज़ी ही है?
page-review-refused-too-long = यहाँ रिव्यू के लिए वह बाज़ी बहुत लंबी है।

page-review-heading = रिव्यू: { $game }
page-review-save = सेव करें
page-review-back = टेबल पर लौटें

page-review-controls = बाज़ी को एक-एक चाल करके देखें
page-review-previous = पिछली चाल
page-review-next = अगली चाल
page-review-play = चलाएँ
page-review-pause = रोकें
page-review-next-finding = अगली खास बात
page-review-slider = चाल
page-review-counter = { $move }/{ $last }

page-review-move = चाल { $move }
page-review-move-of = चाल { $move } (कुल { $last })
page-review-before = पहली चाल से पहले
page-review-how-to-step = नीचे की पट्टी से, या बाएँ-दाएँ तीर के बटनों से बाज़ी देखें। झंडा अगली खास बात पर ले जाता है।
page-review-timeout = समय खत्म हो गया था, इसलिए यह चाल टेबल ने चली।
page-review-stand-in = इस चाल में खिलाड़ी की जगह { page-review-bot } खेला।
page-review-bot-clues = बॉट को क्या पता था
page-review-clues = क्या-क्या पता था
page-review-public = सबके सामने के सुराग
page-review-no-clues = खेल से इनमें से किसी पत्ते की जगह सबके सामने नहीं आई थी।
page-review-private =
    { $you ->
        [yes] आपकी नज़र से
       *[no] { $name } की नज़र से
    }
page-review-known = खेल से जो कुछ पता चला था
page-review-mistake = अंक गँवाया।

page-review-spoken-move = चाल { $move }।
page-review-spoken-line = { $name }: { $text }
page-review-spoken-finding =
    { $mistake ->
        [yes] अंक गँवाया। { $title }।
       *[no] { $title }।
    }

page-review-cards = पत्ते
page-review-view = किसकी नज़र से
page-review-view-all = सबके पत्ते खुले
page-review-view-of =
    { $you ->
        [yes] जैसा आपने देखा
       *[no] जैसा { $name } ने देखा
    }
page-review-bot =
    { $bot ->
        [random] तुक्केबाज़
        [gentle] भोला
        [beginner] नौसिखिया
        [regular] सामान्य
        [expert] एक्सपर्ट
        [guest] मेहमान
       *[other] { $bot }
    } बॉट
page-review-you = (आप)
page-review-to-play = अगली बारी
page-review-hand =
    { $cards ->
        [1] 1 पत्ता
       *[other] { $cards } पत्ते
    }
page-review-hand-and-score = { page-review-hand } · { $points } अंक
page-review-new-card = { $card }, नया पत्ता
page-review-books = सेट
page-review-team-books = { team-named } ने जीते
page-review-pond =
    { $count ->
        [0] तालाब खाली है
       *[other] तालाब में { count-cards }
    }

page-review-score = स्कोर
page-review-axis-deal = शुरुआत
page-review-axis-move = चाल { $move }
page-review-chart = स्कोर का चार्ट। { LIST($sides, separator: " ") }
page-review-chart-side =
    { $rises ->
        [0] { $name }: कोई अंक नहीं।
       *[other] { $name }: { LIST($rises, separator: ", ") }।
    }
page-review-chart-rise = चाल { $move } पर { $score }

page-review-moments = बाज़ी के अहम मोड़
page-review-on-moments = एक्सपर्ट बॉट को सिर्फ़ वही दिखाया जाता है जो खिलाड़ी को दिख रहा था। चाल को गलती तभी कहा जाता है जब एक्सपर्ट की चाल साफ़ तौर पर बेहतर हो।
page-review-no-moments = कोई चाल खास नहीं रही।
page-review-players = किसका खेल कैसा रहा
page-review-on-mistakes = अच्छे खिलाड़ी अक्सर जान-बूझकर पक्का पत्ता बाद के लिए छोड़ते हैं, या वह माँगते हैं जो मिल ही नहीं सकता। यहाँ चाल पर “अंक गँवाया” तभी लिखा है जब कोई पक्का अंक हाथ से गया हो।
page-review-on-bots = बॉट को सिर्फ़ अपने पत्ते और सबके सामने हुआ खेल दिखता है, और कुछ नहीं।
page-review-winner = विजेता
page-review-kind-sure-hit-passed = छोड़े हुए पक्के पत्ते
page-review-kind-could-not-hit = सवाल जिन्हें खाली जाना ही था
page-review-kind-deducible-claim = दावे जो हिसाब से बनते थे
page-review-mistakes =
    { $count ->
        [1] 1 गलती
       *[other] { $count } गलतियाँ
    }
page-review-points-lost = इनमें अंक गँवाया: { $count } बार

page-review-again = यही बाज़ी फिर खेलें
page-review-again-about = वही पत्ते, उसी क्रम में। टेबल पर सबको बताया जाएगा कि यह बाज़ी खेली जा चुकी है। किसके पत्ते कौन खेले?
page-review-again-hand =
    { $you ->
        [yes] आपके पत्ते
       *[no] { $name } के पत्ते
    }
page-review-again-person = इंसान
page-review-again-open = टेबल खोलें
page-review-not-utf8 = इसे फिर बाँटने के लिए फ़ाइल को UTF-8 टेक्स्ट में सेव करके दोबारा खोलें।
