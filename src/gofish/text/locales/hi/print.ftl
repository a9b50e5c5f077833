print-title = { $name }: गो फ़िश के कार्ड
print-advice =
    { $cards } कार्ड और नियम, { $paper ->
        [letter] Letter
       *[a4] A4
    } के { $pages } पेज पर। { $backs ->
        [yes] 100% पर, बिना मार्जिन के, दोनों तरफ़ प्रिंट करें, और पेज लंबे किनारे से पलटें।
       *[no] 100% पर, बिना मार्जिन के प्रिंट करें।
    } लाइनों पर से काटें।
print-joker-corner = ★

print-rules-title = कैसे खेलें
print-rules-title-numbered = कैसे खेलें ({ $number }/{ $count })
print-rules-heading = { $heading }:
print-say-question = माँगने के लिए कहें
print-say-yes = हाँ के लिए कहें
print-say-no = ना के लिए कहें
print-say-go-fish = “मछली पकड़ो” के लिए कहें

print-wrote = { $file } बन गई: इसे ब्राउज़र में खोलें। { $advice }
print-not-pdf = शीट एक .html फ़ाइल है। PDF चाहिए, तो ब्राउज़र से PDF में प्रिंट करें।
print-bad-paper = कागज़ a4 या letter हो सकता है, { $paper } नहीं।
