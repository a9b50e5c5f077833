page-language = भाषा
page-facts = { LIST($facts, separator: ", ") }
page-name = गो फ़िश
page-front = होम पेज
page-brand = गो फ़िश: होम पेज
page-pages = पेज
page-to-light = हल्के रंग करें
page-to-dark = गहरे रंग करें
page-close = बंद करें
page-cancel = रहने दें
page-save = सेव करें
page-back = वापस
page-dismiss = हटाएँ
page-try-again = फिर कोशिश करें
page-problem = मछली हाथ से फिसल गई
page-offline = खेल से कनेक्शन नहीं हो रहा। नेटवर्क जाँचकर फिर कोशिश करें।
page-failed = सर्वर यह नहीं कर पाया (एरर { $status })।
page-dropped = कनेक्शन टूट गया। आपकी बाज़ी सुरक्षित है।
page-in-line =
    { $ahead ->
        [0] सर्वर का इंतज़ार है…
       *[other] सर्वर व्यस्त है, इसलिए आप कतार में हैं। आपसे आगे: { $ahead }।
    }
page-hold-down = बड़ों के लिए: इस बटन को दबाकर रखें।
page-joker-red = लाल जोकर
page-joker-black = काला जोकर
page-decks = गड्डियाँ
page-review = रिव्यू
page-window = { $title } · गो फ़िश
page-notes = { CAPITAL(LIST($notes, separator: " · ")) }
page-cards = { count-cards }
page-file-unopened = यह फ़ाइल की तरह नहीं खुल रहा। इसे दोबारा चुनें, या कोई और चुनें।
