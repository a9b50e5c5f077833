refusal-name-blank = नाम में कम से कम एक अक्षर, अंक या निशान होना चाहिए।
refusal-name-too-long = नाम में मात्राओं समेत { $most } अक्षर तक हो सकते हैं।
refusal-name-unprintable = नाम में कंट्रोल कैरेक्टर नहीं हो सकते: { $name }।
refusal-bad-picture = दी गई तस्वीरों में से एक चुनें।

refusal-unknown-bot = { $given } नाम का कोई बॉट नहीं है। बॉट ये हैं: { $names }।
refusal-deal-players = वह बाज़ी { $players } खिलाड़ियों की है, { $count } की नहीं।
refusal-unseats = इससे { $name } के लिए सीट नहीं बचेगी।
refusal-teacher-only = क्लास का खेल बदलना सिर्फ़ टीचर का काम है।
refusal-class-too-large = एक क्लास में { $most } टेबल तक हो सकती हैं।
refusal-seats-empty = टेबल पर { $count } सीट खाली { count-is }। खिलाड़ियों का इंतज़ार करें, या बॉट जोड़ें।
refusal-already-started = इस टेबल पर बाज़ी शुरू हो चुकी है।

refusal-host-only = यह काम सिर्फ़ होस्ट का है।
refusal-present-only = इसके लिए टेबल पर होना ज़रूरी है।
refusal-seated-only = इसके लिए आपके पास सीट होनी चाहिए।
refusal-own-seat-only = यह काम सिर्फ़ उसी सीट के खिलाड़ी का है।
refusal-hosting-computer-only = यह सिर्फ़ होस्ट कंप्यूटर से हो सकता है।

refusal-table-full = इस टेबल की सारी सीटें भरी हैं।
refusal-no-seat = इस टेबल पर ऐसी कोई सीट नहीं है।
refusal-seat-taken = वह सीट भरी है।
refusal-nobody-there = उस सीट पर कोई इंसान नहीं है।
refusal-queue-full = पहले ही बहुत लोग सीट माँग रहे हैं।
refusal-no-longer-asking = उन्हें अब सीट नहीं चाहिए।
refusal-no-room = इस खेल में एक और खिलाड़ी की जगह नहीं है।
refusal-still-here = { $name } अभी यहीं हैं।
refusal-not-a-bot = सिर्फ़ बॉट की सीट किसी को दी जा सकती है।
refusal-not-until-next-game = वह सीट अगली बाज़ी से पहले नहीं दी जा सकती।

refusal-transfer-pending = वह सीट पहले ही किसी ने माँग रखी है।
refusal-transfer-lapsed = सीट की उस माँग का समय निकल गया।
refusal-another-must-answer = इसका जवाब किसी दूसरे खिलाड़ी को देना होगा।
refusal-only-they-can-answer = जब तक { $name } को गए { $seconds } सेकंड न हो जाएँ, जवाब उन्हीं को देना है।
refusal-device-has-no-place = इस टेबल पर अब इस डिवाइस की कोई जगह नहीं है।
refusal-seat-moved = { $name } की सीट दूसरे डिवाइस पर चली गई है।
refusal-not-approved = आपको सीट की मंज़ूरी नहीं मिली।
refusal-removed = इस टेबल पर अब आपकी जगह नहीं है।
refusal-too-many-windows = यह सीट बहुत सारी विंडो में खुली है।

refusal-not-started = बाज़ी अभी शुरू नहीं हुई।
refusal-not-over = बाज़ी अभी खत्म नहीं हुई।
refusal-deal-unfinished = सिर्फ़ पूरी हो चुकी बाज़ी दोबारा खेली जा सकती है।
refusal-moved-on = खेल आगे बढ़ गया है। फिर से देखकर चाल चलें।
refusal-cannot-claim = अभी दावा नहीं हो सकता।
refusal-held = { $name } के दावे का इंतज़ार है। खेल बस अभी आगे बढ़ेगा।
refusal-hold-used = टेबल रोकने का आपका समय खत्म हो गया, पर दावा अब भी हो सकता है।
refusal-hints-off = इस टेबल पर हिंट बंद हैं।
refusal-no-record-yet = रिकॉर्ड बाज़ी खत्म होने पर ही बनता है।
refusal-no-record = इस टेबल पर ऐसी कोई पूरी बाज़ी नहीं है।
refusal-too-long-to-review = ब्राउज़र में रिव्यू के लिए यह बाज़ी बहुत लंबी है। `gofish review FILE` चलाकर देखें।

refusal-not-found = उस पते पर कुछ नहीं है।
refusal-no-table = इस कोड की कोई टेबल नहीं है। { $days } दिन खेल न हो, तो टेबल बंद हो जाती है।
refusal-damaged-table = इस टेबल की सेव की हुई बाज़ी खराब है, और खुल नहीं सकती।
refusal-connection-closed = टेबल से वह कनेक्शन बंद हो गया है।
refusal-no-invitation = जब तक फ़ोन को जुड़ने न दिया जाए, मेहमान इस सर्वर तक नहीं पहुँच सकते।
refusal-no-network = यह कंप्यूटर किसी नेटवर्क पर नहीं है। वाई-फ़ाई से जुड़कर फिर कोशिश करें।
refusal-bad-host = यह सर्वर { $name } नाम पर जवाब नहीं देता। इसे चलाने वाले --allow-host या --public-url से इसकी इजाज़त दे सकते हैं।
refusal-bad-origin = दूसरी साइटों के पेज यह सर्वर इस्तेमाल नहीं कर सकते।

refusal-too-many-requests = एक साथ बहुत सारी रिक्वेस्ट आ गईं। ज़रा रुककर फिर कोशिश करें।
refusal-too-many-openings = यहाँ से बहुत सारी टेबल खोली गई हैं। थोड़ा रुककर फिर कोशिश करें।
refusal-too-many-guesses = यहाँ से बहुत सारे गलत कोड डाले गए हैं। थोड़ा रुककर फिर कोशिश करें।
refusal-too-many-pages = इस पते से बहुत सारे पेज खुले हैं।
refusal-too-many-players = इस सर्वर पर और खिलाड़ियों की जगह नहीं है।
refusal-too-many-tables = इस सर्वर पर और टेबल की जगह नहीं है। बाद में कोशिश करें।
refusal-too-many-onlookers = इस टेबल पर और दर्शकों की जगह नहीं है।
refusal-too-large = यह बहुत बड़ा है: सीमा { NUMBER($limit) } KiB है।
refusal-too-slow = रिक्वेस्ट को पहुँचने में बहुत देर लगी।
refusal-too-much-work = यह काम सर्वर की सीमा से ज़्यादा था।
refusal-busy = सर्वर व्यस्त है। ज़रा रुककर फिर कोशिश करें।
refusal-too-busy-for-a-table = सर्वर इतना व्यस्त है कि नई टेबल नहीं खुल सकती। एक मिनट बाद फिर कोशिश करें।
refusal-worker-unstarted = सर्वर का वर्कर प्रोसेस शुरू नहीं हो सका ({ $cause })। फिर कोशिश करें।
refusal-worker-died = सर्वर का वर्कर प्रोसेस एग्ज़िट कोड { $code } के साथ बंद हो गया। फिर कोशिश करें।
refusal-storage-failed = सर्वर के स्टोरेज में गड़बड़ हुई ({ $cause }), इसलिए कुछ नहीं बदला। इसे चलाने वालों को बताएँ, और फिर कोशिश करें।
refusal-server-error = सर्वर में कुछ गड़बड़ हो गई।
refusal-storage-limit =
    इस सर्वर पर जगह कम है: इसमें { $games ->
        [1] 1 बाज़ी है
       *[other] { NUMBER($games) } बाज़ियाँ हैं
    }, और इसकी सीमा (storage_mb) { $limit } MB है। जो बाज़ियाँ चल रही हैं, वे चलती रहेंगी। इसे चलाने वालों को बताएँ।
