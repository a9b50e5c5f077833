### Many people type Hindi in Latin letters, and mix English card words into it: "hearts ka ikka".

typing-words-help = मदद
    .also = हेल्प, सहायता, madad
typing-words-rules = नियम
    .also = niyam
typing-words-hand = हाथ
    .also = पत्ते, मेरे पत्ते, hath, haath, patte, mere patte
typing-words-score = स्कोर
    .also = अंक, ank
typing-words-last = पिछला
    .also = pichla, pichhla
typing-words-history = इतिहास
    .also = अब तक, itihas, itihaas, ab tak
typing-words-hint = हिंट
    .also = हिन्ट, सलाह, salah, salaah
typing-words-clues = सुराग
    .also = surag, suraag
typing-words-quit = बंद
    .also = बंद करो, बन्द, बाहर, band, band karo, bahar
typing-words-claim = दावा
    .also = मेरा दावा, दावा है, मेरा दावा है, दावा करें, दावा करो, क्लेम, dava, dawa, daava, daawa, mera dava, mera dawa
typing-words-pass = पास
    .also = बारी, बारी दो, बारी दें, पास करो, paas, bari, baari, bari do, baari do, pass karo
typing-words-cancel = रद्द
    .also = कैंसल, रहने दो, radd, rehne do
typing-words-yes = हाँ
    .also = हा, जी, जी हाँ, haan, han, ha, haa, ji
typing-words-no = नहीं
    .also = नही, ना, जी नहीं, nahi, nahin, na
typing-words-rematch = दोबारा
    .also = फिर से, dobara, phir se, fir se

typing-words-review-next = आगे
    .also = अगला, अगली, aage, agla
typing-words-review-back = पीछे
    .also = पिछला, पिछली, peeche, piche
typing-words-review-end = अंत
    .also = आखिरी, ant
typing-words-review-finding = खास
    .also = खास बात, khas, khaas
typing-words-review-clues = सुराग
    .also = surag, suraag
typing-words-review-moments = मोड़
    .also = mod
typing-words-review-summary = सार
    .also = नतीजा, saar
typing-words-review-quit = बंद
    .also = बाहर, band
typing-words-review-as = नज़र
    .also = nazar
typing-words-review-all = सब
    .also = सभी, sab

typing-words-openings = अरे, अच्छा, तो, सुनो, ओए, प्लीज़, are, arre, accha, achha, suno, oye
typing-words-lead-ins =
    क्या, आपके, आप, तुम्हारे, तेरे, के, पास, से, जी, कोई, एक, मुझे, अपने, अपना, अपनी, सारे, सारी, ज़रा, माँगो,
    भाई, भैया, दीदी, यार, bhai, bhaiya, didi, yaar, yar,
    kya, aapke, apke, tumhare, tere, ke, paas, pas, pass, se, ji, koi, ek, mujhe, apne, apna, apni, sare,
    saare, zara, mango, maango
typing-words-closings =
    है, हैं, क्या, से, दो, दे, दें, दीजिए, दीजिये, चाहिये, ना, na, देना, चाहिए, माँगो, माँगें, पूछो, प्लीज़, का, के, वाला, वाले, पत्ता, पत्ते,
    आपके, तुम्हारे, तेरे, पास, hai, hain, he, kya, se, do, de, dijiye, dena, chahiye, mango, maango, ka, ke,
    wala, wale, patta, patte, aapke, apke, tumhare, tere, paas
typing-words-from = { "" }
typing-words-to = को, ko
typing-words-prefixes = { "" }
typing-words-minor = पत्ते, के पत्ते, परिवार, किताबें, किताबों, की किताबें, की किताबों
typing-words-joker = जोकर, jokar

typing-words-has = के, पास, है, हैं, ke, paas, pas, pass, hai, hain
typing-words-the = { "" }
typing-words-claim-fillers = और, में, का, की, पर, सब, पत्ते, aur, mein, ka, ki, par, sab, patte
typing-words-a = { "" }
typing-words-me = मेरे, मेरा, मेरी, मैं, आपके, mere, mera, meri, main
typing-words-rest = बाकी, बचे हुए, सारे, baki, baaki, sare, saare

typing-words-rank-A = { corner-A }
    .also = एक्का, ikka, ikke, ekka, ace
typing-words-rank-2 = 2
    .also = दुग्गी, दुग्गियाँ, dukki, duggi, dukkiyan
typing-words-rank-3 = 3
    .also = तिग्गी, तिग्गियाँ, tikki, tiggi, tikkiyan
typing-words-rank-4 = 4
    .also = चौकी, चौग्गी, chauka, chauke, chauki, choka
typing-words-rank-5 = 5
    .also = पंजी, पन्जा, पन्जे, panja, panje, panji
typing-words-rank-6 = 6
    .also = छक्की, chhakka, chhakke, chakka, chakke
typing-words-rank-7 = 7
    .also = सत्ती, satta, satte, satti
typing-words-rank-8 = 8
    .also = अट्ठी, अठ्ठा, attha, atthe, atthi
typing-words-rank-9 = 9
    .also = nahla, nahle, nehla, nehle
typing-words-rank-10 = 10
    .also = दस्सी, dahla, dahle, dehla, dehle, dassi
typing-words-rank-J = { corner-J }
    .also = जैक, gulam, ghulam, gulaam, jack
typing-words-rank-Q = { corner-Q }
    .also = रानी, रानियाँ, क्वीन, begam, begum, rani, queen
typing-words-rank-K = { corner-K }
    .also = राजा, किंग, badshah, baadshah, badsha, raja, king

typing-words-suit-C = चिड़ी
    .also = चिड़िया, chidi, chiri, chidiya, club, clubs
typing-words-suit-D = ईंट
    .also = ईट, eent, eet, int, diamond, diamonds
typing-words-suit-H = पान
    .also = लाल पान, paan, pan, heart, hearts
typing-words-suit-S = हुकुम
    .also = हुक्म, काला पान, hukum, hukam, hukm, spade, spades

typing-words-low = छोटे
    .also = छोटा, छोटी, chhota, chhoti, chhote, chota, choti, chote, low
typing-words-high = बड़े
    .also = बड़ा, बड़ी, bada, badi, bade, high

typing-card = { $suit } { $rank }
    .also = { $rank } { $suit }, { $suit } का { $rank }, { $suit } की { $rank }, { $suit } ka { $rank }, { $suit } ki { $rank }
typing-rank = { $rank }
typing-half = { $half }{ $suit }
    .also = { $suit } के { $half }, { $suit } ke { $half }

typing-example-ask = { $target } { $what }
typing-example-ask-for = { $what } चाहिए
typing-example-pass = { typing-words-pass } { $target }
typing-example-claim = { typing-words-claim } छोटा हुकुम: { $one } 2 3, { $other } 6 7
typing-example-name-1 = आशा
typing-example-name-2 = कबीर
typing-example-seven-of-hearts = पान 7
typing-example-jack-of-hearts = पान का गुलाम

typing-empty = जो माँगना है, वह लिखें।
typing-too-long = एक चाल के लिए यह बहुत लंबा है: { $count } अक्षरों से ज़्यादा।
typing-cannot-pass = बारी तभी दी जा सकती है जब बारी आपकी हो और हाथ खाली हो।
typing-cannot-pass-yet = बारी सही दावे के ठीक बाद दी जा सकती है, या तब जब बारी आपकी हो और हाथ खाली हो।
typing-pass-to-whom = बारी किसे दें: { LIST($names, type: "or") }?
typing-unknown-player = यहाँ { $typed } नाम का कोई नहीं है।
typing-unclear-player = { $typed } समझ नहीं आया। { LIST($names, type: "or") } से माँगें।
typing-unknown-card = यहाँ { $typed } नाम का कोई पत्ता नहीं है।
typing-ask-whom = { $what } किससे माँगें: { LIST($names, type: "or") }?
typing-ask-for-what = { target-se } क्या माँगना है?
typing-which-ask = इसके कई मतलब हो सकते हैं: { LIST($options, type: "or") }। कौन-सा?
typing-others = कुछ और
typing-two-things = ये तो दो चीज़ें हैं। एक ही माँगें।
typing-name-one-card = इस खेल में एक पत्ते का नाम लेना होता है: { LIST($cards, type: "or") }।
typing-name-a-family = इस खेल में पूरा परिवार माँगा जाता है: { $family }।
typing-rank-and-suit = रंग और नंबर दोनों बताएँ, जैसे { $example }।
typing-wild-joker = जोकर नहीं माँगे जा सकते।
typing-claim-what = बताएँ कि दावा किस { rule-unit } पर है, और कौन-सा पत्ता किसके पास है।
typing-claim-who = बताएँ, किसके पास: { $cards }?
typing-claim-start = पहले बताएँ कि दावा किस पर है: { LIST($families, "label", type: "or") }।
typing-which-family = इसके कई मतलब हो सकते हैं: { LIST($families, "label", type: "or") }। कौन-सा?
typing-one-or-two = “{ $typed }” एक पत्ता है या दो? “इक्का” पूरा लिखें।
typing-claim-two-ways = इस दावे के दो मतलब निकलते हैं। पत्ते रंग के साथ लिखें, जैसे { $example }।
typing-claim-unclear = { $typed } से समझ नहीं आया कि किसके पास क्या है। हर खिलाड़ी का नाम और फिर उसके पत्ते लिखें, जैसे { $card }। हर पत्ता एक ही बार लिखें।
