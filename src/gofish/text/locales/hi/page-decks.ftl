page-decks-title = आपकी अपनी गड्डी · गो फ़िश
page-decks-heading = आपकी अपनी गड्डी
page-decks-intro = शब्दों की लिस्ट पेस्ट करें, स्प्रेडशीट या डॉक्यूमेंट खोलें, या फ़ोटो जोड़ें। फिर खेलें या प्रिंट करें।
page-decks-unopened = पेज खुल नहीं सका
page-decks-try-again = फिर कोशिश करें
page-decks-back = गड्डियाँ

page-decks-words = आपके शब्द
page-decks-open-file = फ़ाइल खोलें
page-decks-words-help = हर लाइन में एक परिवार। अकेले शब्द से एक जैसे चार कार्ड बनते हैं। कॉमा, डैश या स्प्रेडशीट के सेल से अलग किए हर शब्द का एक कार्ड बनता है, और साथ का इमोजी उसकी तस्वीर।
page-decks-words-placeholder =
    बिल्ली - cat
    कुत्ता - dog
    मेंढक - frog
page-decks-notices = लिस्ट कैसे पढ़ी गई
page-decks-corrections = आपके सुधार
page-decks-undo = वापस लें: { $correction }
page-decks-go-to-row = पंक्ति { $row } पर जाएँ
page-decks-bad-option = गड्डी का एक विकल्प काम नहीं कर सकता।
page-decks-reset = गड्डी के विकल्प रीसेट करें
page-decks-encoding = फ़ाइल की एन्कोडिंग
page-decks-encoding-automatic = अपने आप

page-decks-examples = आज़माएँ:
page-decks-example-words = मात्रा वाले शब्द
page-decks-example-words-list =
    मात्रा वाले शब्द

    दिन
    दीन
    फल
    फूल
    मेला
    मैला
    ओर
    और
page-decks-example-vocabulary = नए शब्द
page-decks-example-vocabulary-list =
    रसोई में

    हिन्दी - अंग्रेज़ी - चित्र
    चावल - rice - 🍚
    आम - mango - 🥭
    आलू - potato - 🥔
    दूध - milk - 🥛
    सेब - apple - 🍎
    गाजर - carrot - 🥕
    प्याज़ - onion - 🧅
    चम्मच - spoon - 🥄
    शहद - honey - 🍯
    नमक - salt - 🧂
page-decks-example-verbs = क्रिया के रूप
page-decks-example-verbs-list =
    क्रिया के रूप

    swim, swam, swum
    write, wrote, written
    begin, began, begun
    fly, flew, flown
    cut, cut, cut
    speak, spoke, spoken
    drink, drank, drunk
    grow, grew, grown

page-decks-preview = झलक
page-decks-preview-empty = आपके कार्ड यहाँ दिखेंगे।
page-decks-preview-mend = लिस्ट ठीक करें, तो कार्ड लौट आएँगे।
page-decks-families = परिवार
page-decks-size = { $families } परिवार: { $cards } कार्ड।
page-decks-size-picked = { $listed } में से { $families } परिवार: { $cards } कार्ड।
page-decks-show-all = सारे { $count } परिवार दिखाएँ
page-decks-show-fewer = कम दिखाएँ
page-decks-download = गड्डी डाउनलोड करें
page-decks-download-spreadsheet = स्प्रेडशीट में
page-decks-file-nameless = गड्डी

page-decks-options = विकल्प
page-decks-name = गड्डी का नाम
page-decks-ask-by = किस कॉलम से माँगें
page-decks-ask-by-heading = { $word } ({ $heading })
page-decks-ask-by-column = { $word } (कॉलम { $number })
page-decks-voice = आवाज़
page-decks-voice-for-heading = { $heading } की आवाज़
page-decks-voice-for-column = कॉलम { $number } की आवाज़
page-decks-voice-device = डिवाइस की अपनी
page-decks-pick = लॉटरी से कुछ परिवार चुनें
page-decks-pick-all = सारे { $count }
page-decks-pick-again = फिर चुनें

page-decks-dialogue = बातचीत
page-decks-dialogue-help = खिलाड़ी जो भाषा सीख रहे हैं, उसमें वे क्या बोलें। जो आपने नहीं लिखा, वह इन भाषाओं में अपने आप भर जाता है: { $languages }।
page-decks-dialogue-language = बोलने की भाषा
page-decks-dialogue-as-words = जो शब्दों की है
page-decks-question = सवाल, शब्द की जगह { "{}" } के साथ
page-decks-yes = हाँ के लिए
page-decks-no = ना के लिए
page-decks-go-fish = “मछली पकड़ो” के लिए
page-decks-usual-question = क्या आपके पास { "{}" } है?
page-decks-usual-yes = हाँ, यह लीजिए।
page-decks-usual-no = जी नहीं।
page-decks-usual-go-fish = नहीं। जाओ, मछली पकड़ो!
page-decks-exchange = सुनने में कैसा लगेगा

page-decks-print = प्रिंट
page-decks-for-class = क्लास में
page-decks-play = खेलें
page-decks-words-first = पहले कुछ शब्द लिखें या पेस्ट करें।
page-decks-mend-row = पंक्ति { $row } ठीक करनी होगी।
page-decks-no-deck = इससे अभी गड्डी नहीं बनती।
page-decks-choose-some = एक गड्डी के लिए यह लिस्ट बहुत लंबी है। इसका कोई हिस्सा चुनें।

page-decks-own = आपकी गड्डियाँ
page-decks-ready = प्रिंट के लिए तैयार
page-decks-open = खोलें
page-decks-open-named = { $name } खोलें
page-decks-print-named = { $name } प्रिंट करें
page-decks-remove-named = { $name } हटाएँ

page-decks-print-title = { $name }: गो फ़िश के कार्ड
page-decks-print-heading = “{ $name }” प्रिंट करें
page-decks-paper = कागज़
page-decks-paper-a4 = A4
page-decks-paper-letter = Letter
page-decks-backs = पीछे डिज़ाइन
page-decks-backs-detail = दोनों तरफ़ प्रिंट करने के लिए।
page-decks-download-sheet = शीट डाउनलोड करें
page-decks-file-cards = { $name }-कार्ड
page-decks-pages = प्रिंट होने वाले पेज
page-decks-cards-unloaded = कार्ड लोड नहीं हुए। पेज दोबारा लोड करें।
page-decks-unprintable = ये कार्ड अभी प्रिंट नहीं हो सकते
page-decks-change-rules = नियम बदलें
