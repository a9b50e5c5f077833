page-games = आपकी बाज़ियाँ
page-games-tab = आपकी बाज़ियाँ · { page-name }
page-games-about = ये बाज़ियाँ सिर्फ़ इसी ब्राउज़र में रखी हैं। दूसरे डिवाइस पर ले जाने या अपने क्लब को देने के लिए इन्हें फ़ाइल में सेव करें।
page-games-loading = आपकी बाज़ियाँ ढूँढ रहे हैं…
page-games-none = आपकी हर पूरी बाज़ी अपने रिव्यू के साथ यहाँ मिलेगी।
page-games-play = एक बाज़ी खेलें
page-games-add = फ़ाइलों से जोड़ें
page-games-save-all = सब सेव करें
page-games-list = बाज़ियाँ
page-games-standings = रैंकिंग
page-games-game = खेल
page-games-all = सारे खेल
page-games-since = कब से
page-games-none-match = उस दौरान कोई बाज़ी नहीं हुई।
page-games-more = पुरानी बाज़ियाँ दिखाएँ
page-games-undated = तारीख नहीं
page-games-won = जीत
page-games-review = रिव्यू: { $game }, { $date }
page-games-review-file = फ़ाइल से बाज़ी का रिव्यू देखें
page-games-save = फ़ाइल में सेव करें: { $game }, { $date }
page-games-remove = हटाएँ: { $game }, { $date }
page-games-remove-title = यह बाज़ी हटाएँ?
page-games-remove-text = यह इस डिवाइस और रैंकिंग से हट जाएगी। सिर्फ़ सेव की हुई फ़ाइल से वापस आ सकेगी।
page-games-remove-yes = हटाएँ
page-games-added =
    { $count ->
        [0] कोई बाज़ी नहीं जुड़ी।
        [1] 1 बाज़ी जुड़ी।
       *[other] { $count } बाज़ियाँ जुड़ीं।
    }
page-games-repeats =
    { $count ->
        [1] 1 पहले से यहाँ थी, और एक ही बार गिनी जाएगी।
       *[other] { $count } पहले से यहाँ थीं, और एक ही बार गिनी जाएँगी।
    }
page-games-left-out = { $file } में से छोड़ा गया: { $why }
page-games-too-large = यहाँ खोलने के लिए यह बहुत बड़ी है।
page-games-unknown-file = बाज़ियों की यह फ़ाइल खराब है, या नए वर्ज़न की है।
page-games-storage-blocked = यह ब्राउज़र बाज़ियाँ रखने नहीं दे रहा। शायद यह प्राइवेट मोड में है।
page-games-storage-full = इस डिवाइस पर और बाज़ियों की जगह नहीं है। उन्हें फ़ाइल में सेव करके कुछ हटा दें।
page-games-gone = वह बाज़ी इस डिवाइस पर नहीं रखी है।
page-games-after =
    { $count ->
        [1] 1 बाज़ी के बाद
       *[other] { $count } बाज़ियों के बाद
    }
page-games-only-bots = ये बाज़ियाँ सिर्फ़ बॉट ने खेलीं, और वे रैंकिंग में नहीं आते।
page-games-column-name = खिलाड़ी
page-games-column-games = बाज़ियाँ
page-games-column-wins = जीत
page-games-column-claims-right = सही दावे
page-games-column-claims-wrong = गलत दावे
page-games-column-rating = रेटिंग
page-games-on-ratings = सब 1000 से शुरू करते हैं। तगड़े खिलाड़ियों पर जीत ज़्यादा गिनी जाती है, और जब तक काफ़ी बाज़ियाँ न हो जाएँ, रेटिंग सँभलकर बदलती है।
