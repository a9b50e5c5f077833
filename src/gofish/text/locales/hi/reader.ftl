reader-quoted = “{ $text }”
reader-row = { $row } ({ $text })

reader-unreadable =
    { $path } को पढ़ा नहीं जा सका: { $error ->
        [ENOENT] ऐसी कोई फ़ाइल या फ़ोल्डर नहीं है
        [EACCES] इजाज़त नहीं है
        [EISDIR] यह फ़ोल्डर है
        [name] यह फ़ाइल का नाम नहीं है
       *[other] { $cause }
    }।
reader-unwritable =
    { $path } में लिखा नहीं जा सका: { $error ->
        [ENOENT] ऐसी कोई फ़ाइल या फ़ोल्डर नहीं है
        [EACCES] इजाज़त नहीं है
        [EISDIR] यह फ़ोल्डर है
        [ENOSPC] डिवाइस में जगह नहीं बची
       *[other] { $cause }
    }।
reader-saved-as-what = गड्डी .json या .xlsx में सेव होती है, { $name } में नहीं।
reader-same-file = { $path } तो वही फ़ाइल है जो पढ़ी जा रही है। कोई और नाम चुनें।
reader-damaged = सेव की हुई गड्डी खराब है। उसकी दूसरी कॉपी या शब्दों की लिस्ट खोलें।
reader-damaged-at = सेव की हुई गड्डी लाइन { $line } पर खराब है। उसकी दूसरी कॉपी या शब्दों की लिस्ट खोलें।
reader-other-json = यह फ़ाइल JSON है, पर सेव की हुई गड्डी नहीं। शब्दों को टेक्स्ट, CSV या xlsx में सेव करें।
reader-not-a-list =
    { $kind ->
        [pdf] यह फ़ाइल PDF है।
        [rtf] यह फ़ाइल रिच टेक्स्ट (RTF) है।
        [picture] यह फ़ाइल तस्वीर है।
        [compressed] यह फ़ाइल कंप्रेस की हुई है।
        [html] यह फ़ाइल वेब पेज है।
        [xml] यह फ़ाइल XML है।
        [opendocument] यह फ़ाइल OpenDocument है, पर स्प्रेडशीट नहीं।
        [old-office] यह फ़ाइल Office का पुराना डॉक्यूमेंट है, या इस पर पासवर्ड लगा है।
       *[archive] यह फ़ाइल आर्काइव है, जिसमें कोई वर्कबुक या डॉक्यूमेंट नहीं है।
    } शब्दों को टेक्स्ट, CSV या xlsx में सेव करें, या कॉपी करके पेस्ट करें।
reader-file-too-large = गड्डी के लिए यह फ़ाइल बहुत बड़ी है: सीमा { $most } MiB है।
reader-unpacked-too-large = गड्डी के लिए यह फ़ाइल बहुत बड़ी है: खुलने के बाद यह { $most } MiB तक ही हो सकती है।
reader-text-too-large = फ़ाइल बहुत बड़ी है: इसके सेल में { $most } MiB से ज़्यादा टेक्स्ट है।
reader-too-many-sheets = फ़ाइल बहुत बड़ी है: इसमें { $most } से ज़्यादा शीट हैं।
reader-too-many-rows = लिस्ट बहुत लंबी है: इसमें { NUMBER($most) } पंक्तियाँ तक हो सकती हैं।
reader-too-many-cells = फ़ाइल में सेल बहुत ज़्यादा हैं, या बहुत दूर-दूर हैं। शब्द कॉपी करके निकाल लें।
reader-more = ऐसी { NUMBER($count) } सूचनाएँ और हैं।

reader-encoding-little-endian = { $standard }, लिटिल-एंडियन
reader-encoding-big-endian = { $standard }, बिग-एंडियन
reader-encoding =
    { $standard } ({ $script ->
       *[western] पश्चिमी
        [central] मध्य यूरोपीय
        [cyrillic] सिरिलिक
        [baltic] बाल्टिक
        [greek] ग्रीक
        [turkish] तुर्की
        [hebrew] हिब्रू
        [arabic] अरबी
        [thai] थाई
        [japanese] जापानी
        [chinese] चीनी
        [korean] कोरियाई
    })
reader-guessed-encoding = फ़ाइल को { $encoding } मानकर पढ़ा गया। { $text } गलत दिखे, तो दूसरी एन्कोडिंग चुनें।
reader-fix-encoding = { $text }: { $encoding }
reader-unknown-encoding = एन्कोडिंग { LIST($options, separator: ", ") } में से एक होनी चाहिए, { $name } नहीं।
reader-bad-bytes = पंक्ति { $row } में { $text } के बाद कुछ ऐसा है जो { $encoding } टेक्स्ट नहीं है। फ़ाइल को UTF-8 में दोबारा सेव करें।

reader-bad-workbook = फ़ाइल खराब है या उस पर पासवर्ड लगा है। उसे खोलकर दोबारा सेव करें, या उसके सेल पेस्ट करें।
reader-images = फ़ाइल की तस्वीरें छोड़ दी गईं: तस्वीर की जगह इमोजी चलता है।
reader-outside-tables = टेबल के बाहर का टेक्स्ट, जैसे { $text }, छोड़ दिया गया।
reader-one-sheet = सिर्फ़ शीट { $name } पढ़ी गई, { LIST($others, separator: ", ") } नहीं।
reader-fix-sheet = { $name } पढ़ें
reader-no-sheet = { $name } नाम की कोई शीट नहीं है। शीट ये हैं: { LIST($sheets, separator: ", ") }।
reader-far-below = पंक्ति { $row } लिस्ट से बहुत नीचे है। उसे खाली कर दें।
reader-merged = मर्ज किया हुआ सेल { $cell } जहाँ तक फैला है, वहाँ तक { $text } पढ़ा गया।
reader-hidden-row = पंक्ति { $row } छिपी हुई है, इसलिए छोड़ दी गई।
reader-hidden-column = { $cell } ({ $text }) वाला कॉलम छिपा हुआ है, इसलिए छोड़ दिया गया।
reader-fix-hidden = छिपा हुआ भी पढ़ें
reader-cell-error = पंक्ति { $row } के { $cell } में एरर { $text } दिख रहा है।
reader-cell-unsaved = पंक्ति { $row } के { $cell } में एक फ़ॉर्मूला है जिसका नतीजा सेव नहीं हुआ। वर्कबुक खोलकर दोबारा सेव करें।
reader-cell-changed =
    पंक्ति { $row }: { $cell } में { $kind ->
        [date] तारीख
        [time] समय
        [truth] TRUE या FALSE
       *[format] खास फ़ॉर्मैट वाला नंबर
    } है, जिसे { $text } पढ़ा गया। जो लिखा था वही रखने के लिए सेल का फ़ॉर्मैट टेक्स्ट कर दें।

reader-anki = ऊपर की # से शुरू होने वाली लाइनों को Anki की सेटिंग माना गया।
reader-took-title = { $text } को शीर्षक माना गया।
reader-took-question = { $text } को सवाल माना गया।
reader-took-languages = { $text } को भाषाओं के नाम माना गया।
reader-took-dialogue = { $text } को बातचीत की भाषा माना गया।
reader-took-yes = { $text } को “हाँ” वाला जवाब माना गया।
reader-took-no = { $text } को “ना” वाला जवाब माना गया।
reader-took-go-fish = { $text } को “मछली पकड़ो” वाला जवाब माना गया।
reader-title-cut = शीर्षक को काटकर { $most } अक्षरों का कर दिया गया।

reader-fix-split-tab = टैब पर अलग करें
reader-fix-split-bar = | पर अलग करें
reader-fix-split-semicolon = सेमीकोलन पर अलग करें
reader-fix-split-dash = डैश पर अलग करें
reader-fix-split-comma = कॉमा पर अलग करें
reader-fix-split-equals = बराबर के निशान पर अलग करें
reader-fix-split-slash = स्लैश पर अलग करें
reader-fix-split-colon = कोलन पर अलग करें
reader-fix-split-space = स्पेस पर अलग करें
reader-fix-whole-lines = हर लाइन पूरी रखें
reader-split-at = पंक्तियों को { $sign } पर अलग किया गया।
reader-row-split-at = पंक्ति { $named } को, बाकी पंक्तियों के उलट, { $sign } पर अलग किया गया।
reader-split-line = लाइन को हर स्पेस पर शब्दों में अलग किया गया।
reader-hyphens = हर पंक्ति में हाइफ़न है, और { $text } जैसे शब्द पूरे रखे गए।
reader-fix-hyphens = हाइफ़न पर अलग करें
reader-few-commas = कॉमा कम ही पंक्तियों में है, इसलिए { $text } को एक साथ रखा गया।
reader-unknown-separator = अलग करने का निशान { LIST($options, separator: ", ") } में से एक, या लिस्ट में आया कोई निशान होना चाहिए, { $name } नहीं।
reader-row-sign = हर { $sign } को पंक्ति का अंत माना गया।
reader-fix-no-row-sign = पंक्ति लाइन के साथ ही खत्म हो
reader-no-row-sign = लिस्ट की पंक्तियों के बीच { $sign } नहीं है।
reader-lines-joined = पंक्ति { $row }: { $text } में लाइनें जोड़ दी गईं।
reader-markup = फ़ॉर्मैटिंग के निशान, जैसे पंक्ति { $row } ({ $text }) में, कार्ड पर नहीं रखे गए।
reader-fix-markup = जैसा लिखा है, वैसा ही रखें

reader-labelled-lines = हर दो लाइनों को, उनके लेबल हटाकर, एक जोड़ी माना गया।
reader-named-lists = { $text } जैसी पंक्तियों को एक नाम और उसकी लिस्ट माना गया।
reader-blocks-of-two = दो लाइनों के हर ब्लॉक को एक जोड़ी माना गया।
reader-blocks-of = लाइनें { $count }-{ $count } के ब्लॉक में हैं, और हर लाइन को एक शब्द माना गया।
reader-maybe-pairs = हर लाइन को एक शब्द माना गया, हालाँकि { $word } और { $other } की जोड़ी हो सकती है।
reader-fix-as-rows = हर लाइन जैसी है, वैसी पढ़ें
reader-fix-blocks = हर ब्लॉक एक परिवार है
reader-fix-alternate = हर दो लाइनें एक जोड़ी हैं

reader-row-title = पंक्ति { $named } को शीर्षक माना गया।
reader-row-question = पंक्ति { $named } को सवाल माना गया।
reader-row-section = पंक्ति { $named } को एक भाग का नाम माना गया।
reader-row-joined = पंक्ति { $named } में टैब नहीं है, इसलिए उसे ऊपर वाली से जोड़ दिया गया।
reader-row-header = पंक्ति { $named } को हेडर माना गया।
reader-row-header-again = पंक्ति { $row } में वही दोबारा है, इसलिए छोड़ दी गई।
reader-row-subtitle = उसके नीचे की पंक्ति { $named } छोड़ दी गई।
reader-row-note = पंक्ति { $named } को नोट मानकर छोड़ दिया गया।
reader-row-cards = पंक्ति { $named } को कार्ड माना गया।
reader-row-blank = पंक्ति { $row } खाली है, इसलिए उसे दिए गए काम से कुछ नहीं बदलता।
reader-fix-is-title = पहली पंक्ति शीर्षक है
reader-fix-no-title = यह शीर्षक नहीं है
reader-fix-is-header = यह हेडर है
reader-fix-no-header = यह हेडर नहीं है
reader-fix-row-cards = पंक्ति { $row } के कार्ड बनाएँ
reader-fix-skip-row = पंक्ति { $row } छोड़ दें
reader-fix-all-words = हर सेल अलग शब्द है
reader-numbers-left-off = लिस्ट के नंबर, जैसे { $text } में, कार्ड पर नहीं रखे गए।
reader-bullets-left-off = लिस्ट के बुलेट, जैसे { $text } में, कार्ड पर नहीं रखे गए।
reader-fix-numbered = ये बस पंक्तियों के नंबर हैं
reader-fix-not-numbered = इन्हें कार्ड पर रखें

reader-column-empty = कॉलम { $name } खाली है।
reader-column-headed =
    कॉलम { $name } { $job ->
        [section] बस पंक्तियों को भागों में बाँटता है
        [family] बस परिवारों के नाम बताता है
       *[skip] कार्ड पर नहीं रखा गया
    }।
reader-column-unheaded =
    कॉलम { $column }, जिसमें { $text } है, { $job ->
        [section] बस पंक्तियों को भागों में बाँटता है
        [family] बस परिवारों के नाम बताता है
       *[skip] कार्ड पर नहीं रखा गया
    }।
reader-column-numbers = पंक्तियों के नंबर वाला कॉलम कार्ड पर नहीं रखा गया।
reader-column-counts = नंबर 1, 2, 3… को कार्ड माना गया।
reader-column-repeats = { $text } वाले कॉलम में कुछ ही चीज़ें बार-बार आती हैं, और उसे कार्ड माना गया।
reader-fix-column-cards = कॉलम { $column } के कार्ड बनाएँ
reader-fix-skip-column = कॉलम { $column } छोड़ दें
reader-fix-column-sections = कॉलम { $column } में भागों के नाम हैं
reader-fix-are-sections = ये शब्दों की लिस्ट के भाग हैं
reader-quiz = लिस्ट को क्विज़ माना गया: हर सवाल की जोड़ी उसके सही जवाब से बनी, और बाकी कॉलम कार्ड पर नहीं रखे गए।
reader-fix-every-answer = हर जवाब का कार्ड बनाएँ
reader-saved-phrases = पहले दो कॉलम में भाषाओं के नाम हैं, इसलिए वे कार्ड पर नहीं रखे गए।
reader-fix-languages-too = उनके भी कार्ड बनाएँ

reader-all-sections = लिस्ट में { NUMBER($count) } भाग हैं, और सभी लिए गए।
reader-no-section = { $name } नाम का कोई भाग नहीं है। शुरू के भाग ये हैं: { LIST($sections, separator: ", ") }।
reader-no-sections = { $name } नाम का कोई भाग नहीं है: लिस्ट में भाग हैं ही नहीं।
reader-empty-sections = चुने हुए भागों में कोई शब्द नहीं है।
reader-fix-section = सिर्फ़ { $name }
reader-fix-sections-families = हर भाग एक परिवार है

reader-no-words = लिस्ट में कोई शब्द नहीं है।
reader-only-header = हेडर के नीचे कोई शब्द नहीं है।
reader-no-card-column = किसी कॉलम में कार्ड नहीं हैं। कम से कम एक को यह काम दें।
reader-control-character = पंक्ति { $row } के { $text } में एक कंट्रोल कैरेक्टर ({ $code }) है। उसे हटाएँ, या देख लें कि यह फ़ाइल शब्दों की लिस्ट ही है।
reader-lost-letter = पंक्ति { $row } के { $text } का एक अक्षर लिस्ट के यहाँ आने से पहले ही खो गया था। उसे दोबारा लिखें।
reader-garbled = पंक्ति { $row }: फ़ाइल में { $text } बिगड़ा हुआ लगता है।
reader-unclosed = पंक्ति { $row } में { $text } पर उद्धरण चिह्न खुला है, पर बंद नहीं हुआ।
reader-no-card-word = पंक्ति { $named } में कार्ड के लिए कोई शब्द नहीं है।
reader-no-word-to-ask = पंक्ति { $named } में माँगने के लिए कोई शब्द नहीं है।
reader-no-answer = पंक्ति { $named } में सही जवाब नहीं है, इसलिए छोड़ दी गई।
reader-not-a-picture = पंक्ति { $row }: तस्वीर { $text } इमोजी नहीं है, इसलिए छोड़ दी गई।
reader-two-pictures = पंक्ति { $named } में { $count } तस्वीरें हैं, जबकि परिवार की एक ही होती है।
reader-too-long = पंक्ति { $row } छोड़ दी गई, क्योंकि कार्ड पर { $most } अक्षर आते हैं और { $text } उससे लंबा है।
reader-all-too-long = कार्ड पर { $most } अक्षर आते हैं, और पंक्ति { $named } समेत हर पंक्ति उससे लंबी है।
reader-twice-in-row = पंक्ति { $row } में { $word } दो बार है, इसलिए एक छोड़ दिया गया।
reader-repeated = पंक्ति { $row } छोड़ दी गई, क्योंकि { $word } पंक्ति { $earlier } में पहले से है।
reader-only-capitals = { $word } और { $other } में बस छोटे-बड़े अक्षरों का फ़र्क है, जो सवाल में सुनाई नहीं देता। दोनों रखने हों, तो एक में कोई शब्द जोड़ें।
reader-shared-label = { $word } पंक्ति { $earlier } और { $row }, दोनों के कार्ड पर है।
reader-far-too-wide = पंक्ति { $named } एक परिवार के लिए बहुत ही लंबी है।
reader-too-wide = पंक्ति { $named } में { $count } सेल हैं, जबकि परिवार में 2 से 6 कार्ड होते हैं।
reader-fix-two-columns = पहले दो कॉलम लें
reader-too-many-families = लिस्ट में { $count } परिवार हैं, और गड्डी में { $most } तक आते हैं। इनमें से कुछ को लॉटरी से चुनकर खेलें।
reader-or-sections = या इसके कुछ भाग या यूनिट चुनें।
reader-fix-pick = कोई भी { $count } चुनें

reader-uneven-left-out = पंक्ति { $named } छोड़ दी गई, क्योंकि उसके सेल बाकी पंक्तियों से मेल नहीं खाते।
reader-empty-cell = जहाँ पंक्ति { $like } में कार्ड है, वहाँ पंक्ति { $named } का सेल खाली है।
reader-uneven-family = पंक्ति { $row } से शुरू होने वाले परिवार { $name } में { $count } कार्ड { count-is }, पर { $other } में { $usual }। हर परिवार में बराबर कार्ड होने चाहिए।
reader-uneven = पंक्ति { $named } में { $count } सेल { count-is }, पर पंक्ति { $like } में { $usual }। हर परिवार में बराबर कार्ड होने चाहिए।
reader-uneven-too = पंक्ति { $row } भी बराबर नहीं है।
reader-uneven-more =
    { $count ->
        [2] { reader-uneven-all }
        [3] { reader-uneven-all }
        [4] { reader-uneven-all }
        [5] { reader-uneven-all }
       *[other] { NUMBER($count) } और पंक्तियाँ बराबर नहीं हैं, जैसे { LIST($rows, separator: ", ") }।
    }
reader-uneven-all = पंक्तियाँ { $rows } भी बराबर नहीं हैं।
reader-fix-lone-joins = एक सेल वाली पंक्तियों को ऊपर वाली पंक्ति से जोड़ें
reader-fix-lone-heads = एक सेल वाली पंक्तियों को भाग का नाम बनाएँ
reader-fix-extra-cells = फ़ालतू सेल छोड़ दें
reader-fix-uneven-rows = छोटी-बड़ी पंक्तियाँ छोड़ दें

reader-not-one-of = { $text } इनमें से नहीं है: { LIST($options, separator: ", ") }।
reader-bad-rows = पंक्तियाँ 5 या 5-9 की तरह लिखें, { $text } नहीं।
reader-too-many-ranges = पंक्तियों की { $most } रेंज तक ही दी जा सकती हैं।
reader-no-column = { $name } नाम का कोई कॉलम नहीं है। कॉलम का नाम, या 1 से { $count } तक का नंबर लिखें।
reader-bad-cell = सेल को पंक्ति और कॉलम से, 5:2 की तरह लिखें, { $text } नहीं।
reader-bad-language = { $text } न किसी भाषा का नाम है, न fr या pt-BR जैसा कोड।
reader-too-many-languages = { $columns } कॉलम के लिए { $count } भाषाएँ दी गई हैं।
reader-own-names = { $name } के परिवारों के अपने नाम हैं, इसलिए उन्हें किसी कॉलम से नहीं माँगा जा सकता।
reader-family-twice = कॉलम { $column } से नहीं माँगा जा सकता: { $word } दो परिवारों में है, { $other } और { $name }।
reader-no-ask-by =
    माँगने के लिए { $name } नाम का कोई कॉलम नहीं है। { $headings ->
        [0] कॉलम 1 से { $count } तक हैं।
       *[other] कॉलम ये हैं: 1 से { $count } तक, { LIST($headings, separator: ", ") }।
    }
reader-bad-pick = लिस्ट में { $count } परिवार { count-is }, इसलिए उसमें से { $wanted } नहीं चुने जा सकते।

reader-flags = [{ $label }: { $flags }]
reader-flag-needs-place = { $flag } में पहले जगह, फिर = और उसकी वैल्यू चाहिए, { $text } नहीं।
reader-deck = { $name } ({ $count } परिवार, हर एक में { $size }, कुल { $cards } कार्ड)
reader-saved = { $deck } को { $file } में सेव कर दिया।
reader-backed-up = पहले वाली { $file } अब { $backup } नाम से रखी है।
reader-picked-from = { $count } में से लॉटरी से चुने गए।
reader-shown-dialogue =
    { $part ->
        [dialogue] बातचीत
        [yes] हाँ
        [no] ना
        [go_fish] मछली पकड़ो
       *[question] सवाल
    }: { $value }
reader-shown-columns = कॉलम: { LIST($headings, separator: " / ") }
reader-shown-languages = भाषाएँ: { LIST($tags, separator: ", ") }
reader-no-grid = सेव की हुई गड्डी का ग्रिड नहीं होता, सिर्फ़ लिस्ट का होता है।
reader-grid-row = पंक्ति
reader-grid-job = काम
reader-grid-left-out = छोड़ी गई ({ $code })
reader-beside-setting = पंक्ति { $row } एक सेटिंग है, और उसके बगल के सेल छोड़ दिए गए।
