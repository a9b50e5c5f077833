page-puzzles = पहेलियाँ
page-puzzles-about = हर पहेली किसी बाज़ी से ली गई है, और बिना तुक्के के हल हो सकती है। पहली बार में सही जवाब पर सितारा मिलता है।
page-puzzles-all = सारी पहेलियाँ
page-puzzles-making = पहेली के लिए जाल डाला है…
page-puzzles-solve = हल करें
page-puzzles-look-again = फिर देखें
page-puzzles-level = लेवल { $level }
page-puzzles-number = नं. { $number }
page-puzzles-stars = सितारे: { $most } में से { $count }

page-puzzles-daily = आज की पहेली
page-puzzles-daily-about = सबके लिए एक ही। सोमवार को आसान, रविवार को मुश्किल।
page-puzzles-daily-solved = हल हो गई! नई पहेली कल आएगी।
page-puzzles-streak = लगातार { $days } दिन
page-puzzles-kind-who = सत्ता पक्का किसके पास है?
page-puzzles-kind-hit = पक्का पत्ता ढूँढें
page-puzzles-kind-claim = दावा करें
page-puzzles-about-who = सवाल सुनें, और पत्ते गिनें।
page-puzzles-about-hit = पहले गो फ़िश, और लेवल 3 से लिटरेचर।
page-puzzles-about-claim = लिटरेचर: बताएँ कि हाफ़-सूट का कौन-सा पत्ता किसके पास है।
page-puzzles-own = आपकी अपनी बाज़ियों से
page-puzzles-own-about = लिटरेचर में आपसे ऐसा दावा छूट जाए जिसका हिसाब लग सकता था, तो वह यहाँ पहेली बनकर लौटता है।
page-puzzles-own-waiting =
    { $count ->
        [1] 1 छूटा हुआ दावा फिर आज़माने के लिए तैयार है।
       *[other] { $count } छूटे हुए दावे फिर आज़माने के लिए तैयार हैं।
    }
page-puzzles-own-done = आपने सारे छूटे हुए दावे देख लिए हैं।
page-puzzles-game-gone = वह पहेली जिस बाज़ी की है, वह इस डिवाइस पर नहीं है।

page-puzzles-rules = काम के नियम
page-puzzles-table = अभी टेबल पर
page-puzzles-cards-now = अभी किसके पास कितने पत्ते
page-puzzles-pond = तालाब
page-puzzles-hand = अभी आपके पत्ते
page-puzzles-your-team = अभी आपकी टीम के पत्ते
page-puzzles-opponents = अभी दूसरी टीम के पत्ते
page-puzzles-held = आपके पास
page-puzzles-not-held = आपके पास नहीं
page-puzzles-left = अभी खेल में
page-puzzles-notes = आपके नोट्स
page-puzzles-notes-about = खाने पर “नहीं” के लिए एक बार टैप करें, “हाँ” के लिए दो बार।
page-puzzles-mark-blank = निशान नहीं
page-puzzles-mark-no = नहीं
page-puzzles-mark-yes = हाँ

page-puzzles-answer = आपका जवाब
page-puzzles-ask-what = क्या माँगें?
page-puzzles-ask-whom = किससे माँगें?
page-puzzles-check = जाँचें
page-puzzles-hint = हिंट
page-puzzles-show = जवाब दिखाएँ
page-puzzles-hint-clues = सवाल { $clues } देखें।
page-puzzles-from-clues = सवाल { $clues } से
page-puzzles-hint-count = हर हाथ के पत्ते गिनें।
page-puzzles-result-star = पहली बार में सही!
page-puzzles-result-solved = सही!
page-puzzles-result-tried = यह नहीं। फिर कोशिश करें।
page-puzzles-result-shown = जवाब
page-puzzles-also = यह भी सही है: { $text }
page-puzzles-next = अगली पहेली
page-puzzles-next-level = अब लेवल { $level }
page-puzzles-same-level = ऐसी ही एक और
page-puzzles-more = और पहेलियाँ
