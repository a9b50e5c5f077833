report-by-pupil = विद्यार्थी के अनुसार
report-by-word = शब्द के अनुसार
report-by-pair = जोड़ी के अनुसार
report-by-pupil-and-word = विद्यार्थी और शब्द
report-by-pupil-and-pair = विद्यार्थी और जोड़ी
report-column-pupil = विद्यार्थी
report-column-word = शब्द
report-column-pair = जोड़ी
report-column-cue = उसका कार्ड
report-column-tries = कोशिशें
report-column-right = सही
report-column-met = पहली कोशिशें
report-column-right-first = पहली बार में सही
report-column-mistakes = गलती से क्या कहा
report-blank-ask = (पता नहीं था)
report-blank-answer = (पहचाना नहीं)
report-mistake =
    { $count ->
        [1] { $given }
       *[other] { $given } ×{ $count }
    }
report-mistakes = { LIST($mistakes, separator: "; ") }

report-title = रिपोर्ट: { $title }
report-file = { $title } रिपोर्ट
report-total = सही जवाब: { $tries } में से { $right }
report-out-of = { $part }/{ $whole }
report-column-missed = अभ्यास चाहिए
report-hardest = सबसे मुश्किल कार्डों की गड्डी बनाएँ
report-print = प्रिंट करें
report-xlsx = स्प्रेडशीट
report-csv = CSV फ़ाइल
report-empty = रिपोर्ट के लिए अभी कोई जवाब नहीं है।
report-elsewhere = रिपोर्ट उसी डिवाइस पर खुलती है जिस पर बाज़ी खेली गई या टेबल खोली गई थी।
report-back = टेबल पर लौटें
