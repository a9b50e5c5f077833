page-grid-as-text = टेक्स्ट
page-grid-as-grid = ग्रिड
page-grid-title = लिस्ट की पंक्तियाँ और कॉलम
page-grid-help = किसी भी सेल में लिखें। कॉलम के ऊपर का मेन्यू, या पंक्ति का नंबर, बताता है कि वह किस काम का है।
page-grid-tab-help = शब्द के बाद Tab से अगला सेल शुरू होता है। बॉक्स से निकलने के लिए Esc, फिर Tab दबाएँ।
page-grid-row-heading = पंक्ति
page-grid-cell = पंक्ति { $row }, कॉलम { $column }
page-grid-new-row = नई पंक्ति
page-grid-left-out = छोड़ी गई

page-grid-column-job = कॉलम { $column } किस काम का है
page-grid-column-cards = कार्ड
page-grid-column-family = परिवार
page-grid-column-picture = तस्वीर
page-grid-column-section = भाग
page-grid-column-skip = छोड़ दें
page-grid-column-option = एक जवाब
page-grid-column-key = सही जवाब

page-grid-row-job = पंक्ति { $row } किस काम की है
page-grid-row-cards = कार्ड
page-grid-row-title = शीर्षक
page-grid-row-header = हेडर
page-grid-row-question = सवाल
page-grid-row-section = भाग
page-grid-row-join = ऊपर जोड़ें
page-grid-row-skip = छोड़ दें

page-grid-your-columns = कॉलम में बदलाव
page-grid-your-rows = पंक्तियों में बदलाव
page-grid-your-cells = ग्रिड में बदले गए सेल
page-grid-sections-chosen = चुने हुए भाग: { $count }

page-grid-pages = लिस्ट का हिस्सा
page-grid-page = { $total } में से { $first }–{ $last }
page-grid-earlier = पिछली पंक्तियाँ
page-grid-later = अगली पंक्तियाँ
page-grid-sheet = शीट
page-grid-sections = सिर्फ़ ये भाग लें

page-grid-separator = सेल के बीच
page-grid-layout = परिवार किससे बने
page-grid-layout-rows = हर पंक्ति
page-grid-layout-blocks = खाली लाइनों के बीच की लाइनें
page-grid-layout-alternate = हर दो लाइनें
page-grid-layout-named = एक नाम और उसकी लिस्ट
page-grid-layout-sections = हर भाग
