# Jobs, colleagues, studies, exams, deadlines, meetings, money, bills, paperwork, computers, phones, software.
- chat:
  - "Nineteen years as {a job} and I've never once needed a CV. Now the {town} site is shutting. Where do I even begin?"
  - "List what you did in a normal week, then pick out what you were trusted with."
  values: {job: ["toolmaker", "welder", "lab technician", "upholsterer"], town: ["Runcorn", "Kettering", "Falkirk", "Yeovil"]}
  ask:
  - ["fact", "What do I do for a living?", "job"]
  - ["fact", "Where's the site that's closing down?", "town"]
  - ["unanswerable", "How much redundancy pay am I getting?"]
- chat:
  - "need a two line invite for the budget review, {first}, in the {room} room"
  - "Please join the budget review on {first} in the {room} room. Bring your latest figures."
  - "ugh finance are all out then. {second} it is"
  values: {first: ["Monday", "Wednesday", "June 9", "April 22"], second: ["Thursday", "Friday", "June 17", "May 6"], room: ["Larch", "Faraday", "Atlantic", "Kestrel"]}
  ask:
  - ["update", "What day is the budget review?", "second"]
  - ["fact", "Which room are we going over the budget in?", "room"]
  - ["unanswerable", "What time does the budget review start?"]
- chat:
  - "Found out over lunch that {peer} is on {theirs}. I TRAINED him and I get {mine}. Talk me down before I email anyone."
  - "Sleep on it. Then ask for a pay review based on your responsibilities."
  values: {peer: ["Callum", "Dmitri", "Femi", "Rhys"], theirs: ["£41,000", "£44,500", "46k", "£39,800"], mine: ["£33,000", "£35,200", "31k", "£29,750"]}
  ask:
  - ["other_person", "What's my salary?", "mine"]
  - ["other_person", "How much does {peer} earn?", "theirs"]
  - ["fact", "Who did I show the ropes to at work?", "peer"]
- chat:
  - "My {laptop} went quiet and then black after meeting a full mug of {drink}. Is the rice thing real?"
  - "No. Unplug it, leave it off and get it cleaned inside as soon as you can."
  values: {laptop: ["ThinkPad", "Zenbook", "Chromebook", "MacBook Air"], drink: ["cocoa", "rooibos", "miso soup", "chai"]}
  ask:
  - ["fact", "What did I spill on my computer?", "drink"]
  - ["fact", "What kind of laptop have I got?", "laptop"]
  - ["unanswerable", "What did the laptop repair cost me?"]
- chat:
  - "Citations are eating me alive. {count} sources, all typed by hand, because {old} kept crashing."
  - "Give {app} a go. It imports from a DOI and rebuilds the bibliography for you."
  values: {count: ["84", "130", "212", "67"], old: ["EndNote", "RefWorks", "Citavi", "Bookends"], app: ["Zotero", "Paperpile", "JabRef", "Mendeley"]}
  ask:
  - ["assistant", "Which reference manager did you point me to?", "app"]
  - ["fact", "What program wouldn't stop crashing on me?", "old"]
  - ["fact", "How many sources am I citing?", "count"]
- chat:
  - "can u quiz me, test is in {span} and i know nothing"
  - "Sure. What subject?"
  - "{subject}"
  - "Right, start by telling me the last topic you covered."
  values: {span: ["nine days", "two weeks", "48 hours", "five days"], subject: ["microbiology", "tort law", "statistics", "geology"]}
  ask:
  - ["reply", "What am I being tested on?", "subject"]
  - ["fact", "How long did I say I had left to study?", "span"]
- chat:
  - "The electric came in at {high}!! It's normally about {usual}. Only thing that's different is the {thing} in the garage."
  - "That could do it. Check first whether the reading was estimated."
  values: {high: ["£264", "£310", "£198", "£287"], usual: ["£85", "£70", "£110", "£92"], thing: ["kiln", "dehumidifier", "chest freezer", "fan heater"]}
  ask:
  - ["fact", "What do I typically pay for electricity?", "usual"]
  - ["fact", "How big was that shock bill?", "high"]
  - ["fact", "What did I suspect of using all the power?", "thing"]
  - ["unanswerable", "Who's my energy supplier?"]
- chat:
  - "Everyone assumes I report to {wrong} since we sit together, but it's {boss} who signs my reviews. Which of them should hear first that I'm leaving?"
  - "Your actual manager, in person if possible."
  values: {wrong: ["Gwen", "Anselm", "Noor", "Terrence"], boss: ["Marguerite", "Kofi", "Ilse", "Bernard"]}
  ask:
  - ["fact", "Who's my boss?", "boss"]
  - ["fact", "Who do I sit beside at the office?", "wrong"]
  - ["unanswerable", "Which company am I leaving for?"]
- chat:
  - "Invoice wording please: {work} for {client}, total {old}. No, hang on, I forgot materials, {new}."
  - "For {work}, including materials: {new}, payable within 30 days."
  values: {work: ["fence repairs", "sign painting", "floor sanding", "tiling"], client: ["Mrs Okonjo", "Mr Haddad", "Dr Pell", "Ms Varga"], old: ["$480", "$525", "$390", "$610"], new: ["$745", "$820", "$695", "$910"]}
  ask:
  - ["update", "How much am I billing {client}?", "new"]
  - ["fact", "What job was that invoice for?", "work"]
- chat:
  - "Will one charger do for both of us on the trip? Wife has the {hers}, I'm still nursing my cracked {mine}."
  - "If both have USB-C ports, a single 30W plug is enough."
  values: {hers: ["iPhone 15", "Galaxy S24", "Pixel 9", "Fairphone"], mine: ["Moto G7", "OnePlus 6", "Xperia", "Nokia G20"]}
  ask:
  - ["other_person", "What phone do I use?", "mine"]
  - ["other_person", "Which handset is my wife's?", "hers"]
  - ["unanswerable", "How did I crack my phone?"]
- chat:
  - "I wanted to write on {wish} but {prof} talked me out of it, so I'm spending a year of my life on {topic}. How do you stay keen on a thesis?"
  - "Find one small question inside it that you really want answered."
  values: {wish: ["sea shanties", "witch trials", "silent film", "piracy"], prof: ["Dr Achterberg", "Professor Nwosu", "Dr Lindqvist", "Professor Rao"], topic: ["grain tariffs", "canal building", "parish records", "postal reform"]}
  ask:
  - ["fact", "What's my thesis about?", "topic"]
  - ["fact", "What would I rather have researched?", "wish"]
  - ["fact", "Who steered me away from my first thesis idea?", "prof"]
- chat:
  - "somebody keeps taking my {food} out of the break room fridge. third time. need a note thats firm but wont get me sent to HR"
  - "Try: 'This is my lunch and I notice when it goes. Please leave it.'"
  values: {food: ["pierogi", "egg salad", "leftover biryani", "peach yogurt"]}
  ask:
  - ["fact", "What keeps getting stolen from me at work?", "food"]
  - ["unanswerable", "Who's been eating my lunch?"]
- chat:
  - "Good afternoon, I am {age} and my granddaughter {girl} has left me her old {tablet}. The lettering is far too small. Can anything be done?"
  - "Certainly. Open Settings, choose Display, then increase the text size."
  values: {age: ["78", "83", "86", "74"], girl: ["Imogen", "Saskia", "Amara", "Bethan"], tablet: ["iPad", "Galaxy Tab", "Kindle Fire", "Surface"]}
  ask:
  - ["fact", "Who gave me my tablet?", "girl"]
  - ["fact", "What age am I?", "age"]
  - ["unanswerable", "How old is my granddaughter?"]
- chat:
  - "I've put down {old} as my elective. Any reading I could do over summer?"
  - "An introductory textbook and last year's syllabus would be plenty."
  - "Timetable just came out and it clashes with {sport} training, so I've swapped to {new}."
  values: {old: ["astronomy", "Portuguese", "ethics", "criminology"], new: ["linguistics", "ceramics", "game theory", "archaeology"], sport: ["rowing", "netball", "fencing", "judo"]}
  ask:
  - ["update", "Which elective am I taking?", "new"]
  - ["fact", "Which elective had I signed up for at first?", "old"]
  - ["fact", "What sport do I train for?", "sport"]
- chat:
  - "Got {sum} sitting in checking doing nothing. It's meant for {a goal} in a couple years so I can't risk stocks."
  - "I'd go with {a pick}. A regular savings account pays too little for that stretch."
  values: {sum: ["$7,400", "$12,000", "$5,600", "$18,500"], goal: ["camper van", "roof", "adoption", "sailboat"], pick: ["CD ladder", "money market fund", "Treasury ladder", "two-year CD"]}
  ask:
  - ["assistant", "Where did you say I should park my cash?", "pick"]
  - ["fact", "What am I saving up for?", "goal"]
  - ["unanswerable", "Which bank is my checking account with?"]
- chat:
  - "Trying to find a call slot that isn't cruel to anyone. {dev} dials in from {far}, our designer's in {mid}, and I'm here in {home}."
  - "With that spread, rotate the awkward hour each week."
  values: {dev: ["Hamish", "Yuna", "Ravi", "Talia"], far: ["Auckland", "Busan", "Perth", "Manila"], mid: ["Tallinn", "Porto", "Nairobi", "Ghent"], home: ["Tucson", "Halifax", "Boise", "Duluth"]}
  ask:
  - ["other_person", "What city am I based in?", "home"]
  - ["other_person", "Where does {dev} work from?", "far"]
  - ["other_person", "Where does our designer live?", "mid"]
- chat:
  - "Passport photo got bounced. I was sure it'd be my hair but the letter says {reason}. We fly to {place} in seven weeks, is that enough?"
  - "Usually, if you send a new photo straight away."
  values: {reason: ["glare", "red eye", "shadows", "blurring"], place: ["Tbilisi", "Madeira", "Osaka", "Tunis"]}
  ask:
  - ["fact", "Why was my passport picture rejected?", "reason"]
  - ["fact", "Where am I travelling to?", "place"]
  - ["unanswerable", "When does my old passport expire?"]
- chat:
  - "my {part} is killing me by 3pm every day. i do {work}, so its basically {hours} hours of clicking"
  - "Raise the chair so your elbows are level with the desk, and move every half hour."
  values: {part: ["wrist", "neck", "right shoulder", "lower back"], work: ["payroll", "photo retouching", "medical coding", "subtitling"], hours: ["nine", "ten", "seven", "eleven"]}
  ask:
  - ["fact", "Where do I get pain at my desk?", "part"]
  - ["fact", "What line of work am I in?", "work"]
- chat:
  - "Our broadband's with {ours}. Man at the door was pushing {rival} and I nearly signed."
  - "Was the price fixed for the whole contract?"
  - "No, it jumps after {span}. Think I'll stay put."
  values: {ours: ["Plusnet", "Zen", "TalkTalk", "Vodafone"], rival: ["Virgin", "Hyperoptic", "Sky", "Gigaclear"], span: ["six months", "three months", "one year", "nine months"]}
  ask:
  - ["update", "Who am I getting my internet from, in the end?", "ours"]
  - ["fact", "Which provider was the doorstep salesman selling?", "rival"]
  - ["unanswerable", "What do I pay monthly for broadband?"]
- chat:
  - "{friend} got {high} on the {subject} midterm without opening the book. Me, three all-nighters, {low}. What am I doing wrong?"
  - "Probably the all-nighters. Short practice tests over several days stick better."
  values: {friend: ["Desmond", "Priyanka", "Wyatt", "Lucia"], high: ["94", "88", "91", "97"], low: ["61", "58", "67", "72"], subject: ["econ", "anatomy", "calculus", "physics"]}
  ask:
  - ["other_person", "What did I score on the midterm?", "low"]
  - ["other_person", "What was {friend}'s mark?", "high"]
  - ["unanswerable", "What was the class average on the midterm?"]
- chat:
  - "Write me an out of office."
  - "When are you back?"
  - "{date}."
  - "And who should people contact meanwhile?"
  - "{cover}, poor thing"
  values: {date: ["August 19", "3 March", "January 8", "27 October"], cover: ["Oksana", "Declan", "Mei", "Winston"]}
  ask:
  - ["reply", "When do I return to work?", "date"]
  - ["reply", "Who's covering for me while I'm away?", "cover"]
  - ["unanswerable", "Where am I going on my time off?"]
- chat:
  - "I can handle angry customers all day, it's {fear} that makes me feel sick. And now they've made me {role}, so there's no dodging it."
  - "Practise in small, low-stakes doses with someone you trust."
  values: {fear: ["public speaking", "cold calling", "giving feedback", "networking"], role: ["team lead", "branch manager", "head of sales", "area supervisor"]}
  ask:
  - ["fact", "What do I dread at work?", "fear"]
  - ["fact", "What was I promoted to?", "role"]
- chat:
  - "Plan my week backwards from {old}, that's when the {doc} has to be in."
  - "Draft in the first half, leaving the last two days for checking."
  - "Oh! Email just landed, they've given everyone until {new}. I could cry."
  values: {old: ["May 12", "May 14", "May 9", "May 16"], new: ["June 2", "May 30", "June 11", "May 27"], doc: ["grant report", "tender", "ethics form", "portfolio"]}
  ask:
  - ["update", "When's my {doc} due?", "new"]
  - ["fact", "What was the deadline before it got extended?", "old"]
- chat:
  - "{brand} printer says it's out of {colour} and refuses to print a plain black page. I only need one {doc}. Is this legal"
  - "Sadly yes. Look for a black-only or greyscale mode in the driver."
  values: {brand: ["Epson", "Canon", "Brother", "Lexmark"], colour: ["cyan", "magenta", "yellow", "photo grey"], doc: ["returns label", "boarding pass", "consent form", "parking permit"]}
  ask:
  - ["fact", "Which ink do I need to buy?", "colour"]
  - ["fact", "What was I trying to print?", "doc"]
  - ["fact", "Who makes my printer?", "brand"]
- chat:
  - "I pull part numbers across from another sheet with {old} and it breaks whenever {peer} inserts a column."
  - "Use {func} instead, since it follows the column when it moves."
  values: {old: ["VLOOKUP", "OFFSET", "INDIRECT", "some macro"], func: ["XLOOKUP", "INDEX MATCH", "FILTER", "Power Query"], peer: ["Norbert", "Shauna", "Idris", "Colette"]}
  ask:
  - ["assistant", "What did you tell me to use for my spreadsheet lookups?", "func"]
  - ["fact", "Whose edits keep wrecking my formulas?", "peer"]
- chat:
  - "Is a 50/50 split on bills fair? I'm {a mine} and my boyfriend {man} is {a his}, so you can imagine the gap."
  - "Many couples split in proportion to take-home pay instead."
  values: {mine: ["teaching assistant", "barista", "florist", "library clerk"], his: ["actuary", "airline pilot", "orthodontist", "patent attorney"], man: ["Anders", "Mateo", "Kwame", "Lachlan"]}
  ask:
  - ["other_person", "What's my job?", "mine"]
  - ["other_person", "How does {man} make his living?", "his"]
  - ["unanswerable", "How much does my boyfriend take home?"]
- chat:
  - "lent my cousin {cousin} {sum} back in {month} for his {thing} and hes gone real quiet. how do i bring it up"
  - "Be plain and friendly: name the amount and suggest a date or installments."
  values: {cousin: ["Darnell", "Ruben", "Cody", "Farid"], sum: ["$650", "$1,200", "$300", "$875"], month: ["February", "October", "July", "March"], thing: ["transmission", "root canal", "security deposit", "food truck"]}
  ask:
  - ["fact", "Who owes me money?", "cousin"]
  - ["fact", "How much am I waiting to get back from my cousin?", "sum"]
  - ["fact", "What did my cousin need the loan for?", "thing"]
- chat:
  - "We're getting {leaver} {a old} for her retirement. What should the card say?"
  - "Thank her for one specific thing you'll all miss."
  - "Her husband tells me she already owns two. {a new} then, and I'll keep your card idea."
  values: {leaver: ["Maureen", "Sunita", "Philippa", "Dolores"], old: ["bird bath", "teapot", "sundial", "picnic hamper"], new: ["telescope", "olive tree", "easel", "hammock"]}
  ask:
  - ["update", "What retirement present did we land on?", "new"]
  - ["fact", "Which of my colleagues is retiring?", "leaver"]
  - ["unanswerable", "How much did we collect for the retirement gift?"]
- chat:
  - "Sat my driving theory in {town} this morning and missed by {marks} marks. Road signs fine, it was {weak} that sank me."
  - "So close. Drill that one area daily and rebook soon."
  values: {town: ["Stirling", "Luton", "Bangor", "Carlisle"], marks: ["two", "three", "four", "five"], weak: ["stopping distances", "hazard perception", "motorway rules", "first aid"]}
  ask:
  - ["fact", "Which part of the theory test let me down?", "weak"]
  - ["fact", "How many marks short was I?", "marks"]
  - ["unanswerable", "When is my theory resit?"]
- chat:
  - "Text claiming to be from {fake} says my account's frozen. Funny, seeing as I've been with {bank} since I was {age}. Just delete?"
  - "Forward it to 7726, then delete. Don't tap the link."
  values: {fake: ["Barclays", "HSBC", "Santander", "Lloyds"], bank: ["Nationwide", "NatWest", "TSB", "First Direct"], age: ["sixteen", "nineteen", "22", "eighteen"]}
  ask:
  - ["fact", "Who do I bank with?", "bank"]
  - ["fact", "Who was the scam message pretending to be?", "fake"]
- chat:
  - "One car, two jobs. I clock in at {mine}, Dad doesn't start till {his}, and the {place} where I work is twenty minutes past his. Ideas?"
  - "He could drop you first and double back."
  values: {mine: ["6:15", "5:45", "6:30", "7:00"], his: ["8:30", "9:00", "9:45", "10:15"], place: ["cannery", "sawmill", "bakery", "distribution center"]}
  ask:
  - ["other_person", "When does my shift begin?", "mine"]
  - ["other_person", "What time is my father due at work?", "his"]
  - ["fact", "What sort of place do I work at?", "place"]
  - ["unanswerable", "What time do I get off work?"]
- chat:
  - "essay on {book} is sitting at {have} words and the cap is {cap}. what goes first"
  - "Plot summary, long quotations and any paragraph that repeats a point."
  values: {book: ["Middlemarch", "Beloved", "King Lear", "Dubliners"], have: ["3,400", "2,950", "3,120", "4,050"], cap: ["2,000", "2,500", "1,800", "2,250"]}
  ask:
  - ["fact", "What's my word limit?", "cap"]
  - ["fact", "Which text is my essay on?", "book"]
  - ["unanswerable", "When do I have to hand the essay in?"]
- chat:
  - "Thank-you note for the person who interviewed me at the {org}, please. Her name was {wrong}."
  - "Dear {wrong}, thank you for your time today. I left even keener on the role."
  - "Glad I checked the business card. That was the receptionist! It should go to {right}."
  values: {org: ["museum", "credit union", "hospice", "water company"], wrong: ["Renata", "Joyce", "Halima", "Paige"], right: ["Cordelia", "Ximena", "Thandi", "Annika"]}
  ask:
  - ["update", "Who interviewed me?", "right"]
  - ["fact", "Where did I have my interview?", "org"]
- chat:
  - "Every photo of my late {rel} lives on one ageing {device} and it's started keeping me up at night."
  - "Copy them to {cloud} today. Dropbox works too, but I'd pick the first for this."
  values: {rel: ["mother", "brother", "grandad", "aunt"], device: ["iMac", "Toshiba laptop", "USB stick", "Dell tower"], cloud: ["Backblaze", "Google Photos", "pCloud", "OneDrive"]}
  ask:
  - ["assistant", "What was your top choice for backing up my pictures?", "cloud"]
  - ["fact", "Whose photos am I afraid of losing?", "rel"]
  - ["unanswerable", "How many photos do I need to back up?"]
- chat:
  - "Two interns, one of me. {one} is brilliant at {skilla} but silent, {two} lives for {skillb} and never stops talking. Pair them or separate them?"
  - "Pair them on one short task with clearly divided roles."
  values: {one: ["Esme", "Bao", "Nikolai", "Zainab"], two: ["Jasper", "Folake", "Marco", "Tess"], skilla: ["data cleaning", "proofreading", "CAD", "research"], skillb: ["video editing", "event planning", "pitching", "social media"]}
  ask:
  - ["other_person", "What's {one} good at?", "skilla"]
  - ["other_person", "What kind of work does {two} love?", "skillb"]
  - ["fact", "Which of my interns is the quiet one?", "one"]
- chat:
  - "First year doing my own taxes. Besides the day job I cleared about {sum} selling {craft} online. Does that have to go on there?"
  - "Yes, report it, and deduct materials and postage."
  values: {sum: ["$2,300", "$4,100", "$1,750", "$3,600"], craft: ["stained glass", "dog bandanas", "fishing lures", "crochet patterns"]}
  ask:
  - ["fact", "What do I sell on the side?", "craft"]
  - ["fact", "How much did my side hustle bring in?", "sum"]
  - ["unanswerable", "What's my day job?"]
- chat:
  - "I'm going to put away {old} each payday. Who am I kidding, with {cost} to pay for, call it {new}. What's that over a year?"
  - "If you're paid monthly, twelve times {new}. Automate it so you never see it."
  values: {old: ["£300", "£250", "£400", "£350"], new: ["£120", "£75", "£90", "£140"], cost: ["nursery", "braces", "physio", "driving lessons"]}
  ask:
  - ["update", "How much did I decide to save from each pay packet?", "new"]
  - ["fact", "What expense is stopping me saving more?", "cost"]
- chat:
  - "The man at the next desk, {peer}, is lovely, truly, but the {habit}. Eight hours of it. Headphones aren't allowed as I cover {duty}."
  - "Mention it lightly in private. He may have no idea."
  values: {peer: ["Clive", "Osman", "Gareth", "Lionel"], habit: ["humming", "pen clicking", "knuckle cracking", "whistling"], duty: ["reception", "deliveries", "incoming calls", "customer enquiries"]}
  ask:
  - ["fact", "What does my coworker do that drives me up the wall?", "habit"]
  - ["fact", "What's my desk neighbour called?", "peer"]
- chat:
  - "computer takes {mins} minutes to start up, is it dying"
  - "Not necessarily. How much memory does it have?"
  - "says {ram}"
  - "That's tight. Going to {more} and fitting an SSD would help."
  values: {mins: ["six", "eleven", "eight", "fifteen"], ram: ["4 GB", "2 GB", "6 GB", "3 GB"], more: ["16 GB", "8 GB", "12 GB", "32 GB"]}
  ask:
  - ["reply", "How much RAM is in my machine?", "ram"]
  - ["assistant", "How much memory did you think I should upgrade to?", "more"]
  - ["unanswerable", "How old is my computer?"]
- chat:
  - "My twin's off to {hers} in September and I got {mine}. We've never been apart more than a weekend. How do people cope?"
  - "Set a regular call, but leave room to make your own friends."
  values: {hers: ["Durham", "Exeter", "St Andrews", "Warwick"], mine: ["Aberystwyth", "Sheffield", "Dundee", "Keele"]}
  ask:
  - ["other_person", "Which university am I going to?", "mine"]
  - ["other_person", "Where will my twin be studying?", "hers"]
  - ["unanswerable", "What course is my twin doing?"]
- chat:
  - "About to order the {old} for uni. Any reason not to?"
  - "Check that it runs your course software."
  - "good shout, {soft} needs more grunt than that. went for the {new}, arrives tomorrow"
  values: {old: ["Surface Go", "IdeaPad 1", "HP Stream", "Aspire 1"], new: ["Dell XPS", "Legion 5", "ProArt", "ZBook"], soft: ["SolidWorks", "Revit", "ArcGIS", "Maya"]}
  ask:
  - ["update", "Which laptop did I buy?", "new"]
  - ["fact", "What program do I need for my course?", "soft"]
  - ["unanswerable", "How much was my new laptop?"]
- chat:
  - "Appealing a {fine} ticket from {street}. The machine was broken and I was only there to collect my mum's {item}. I have a photo."
  - "Lead with the broken machine and attach the timestamped photo."
  values: {fine: ["£70", "£60", "£100", "£35"], street: ["Cobden Road", "Mill Lane", "Quay Street", "Friar Gate"], item: ["hearing aid", "prescription", "dry cleaning", "walking frame"]}
  ask:
  - ["fact", "How much is my parking fine?", "fine"]
  - ["fact", "Where was I parked when I got the ticket?", "street"]
  - ["fact", "What was I picking up for my mother?", "item"]
- chat:
  - "Our standup is supposed to be {plan} and regularly hits {real}, mostly thanks to {talker}. I run it. Help."
  - "Try {fix} for two weeks and see whether it shortens."
  values: {plan: ["ten minutes", "fifteen minutes", "12 minutes", "five minutes"], real: ["50 minutes", "forty minutes", "55 minutes", "35 minutes"], talker: ["Gustavo", "Brenda", "Sandeep", "Fergus"], fix: ["written updates", "timed turns", "rotating chairs", "blockers only"]}
  ask:
  - ["fact", "How long does our standup actually last?", "real"]
  - ["assistant", "What was your idea for shortening our daily meeting?", "fix"]
  - ["fact", "Who makes my meetings overrun?", "talker"]
- chat:
  - "Filling in the visa form for both of us. Place of birth is {mine} for me and {his} for Papa, but his passport spells it differently. Which spelling?"
  - "Copy each passport exactly."
  values: {mine: ["Leicester", "Calgary", "Fresno", "Adelaide"], his: ["Lviv", "Mysuru", "Chittagong", "Aleppo"]}
  ask:
  - ["other_person", "Where was I born?", "mine"]
  - ["other_person", "What's my dad's birthplace?", "his"]
  - ["unanswerable", "Which country is our visa for?"]
- chat:
  - "Because of my {cond} I get {extra} extra in exams, but I end up using it to second-guess right answers. Better use?"
  - "Spend it up front, reading and planning before you write."
  values: {cond: ["dyslexia", "ADHD", "dyspraxia", "arthritis"], extra: ["30 minutes", "25 percent", "45 minutes", "twenty minutes"]}
  ask:
  - ["fact", "What condition do I have?", "cond"]
  - ["fact", "How much additional exam time am I allowed?", "extra"]
- chat:
  - "Told the recruiter I could begin {old}. What should I sort out before then?"
  - "References, ID, and your handover notes."
  - "Current lot are holding me to the full {notice}, so it's slipped to {new}."
  values: {old: ["1 September", "4 September", "28 August", "8 September"], new: ["3 November", "20 October", "10 November", "27 October"], notice: ["three months", "twelve weeks", "ten weeks", "90 days"]}
  ask:
  - ["update", "When's my first day in the new job?", "new"]
  - ["fact", "How long is my notice period?", "notice"]
  - ["unanswerable", "What's my recruiter's name?"]
- chat:
  - "left my phone on the {route} bus. {colour} case with {a pic} sticker. typing this on my flatmates laptop, what now"
  - "Lock it remotely, then ring the depot's lost property."
  values: {route: ["43", "X5", "216", "19A"], colour: ["mustard", "lilac", "teal", "orange"], pic: ["moth", "axolotl", "cactus", "lighthouse"]}
  ask:
  - ["fact", "Which bus did I lose my mobile on?", "route"]
  - ["fact", "What colour is my phone case?", "colour"]
  - ["unanswerable", "What make is the phone I lost?"]
- chat:
  - "I owe {big} on the Visa and {small} on a store card from {shop}. Which do I kill first?"
  - "Whichever charges more interest, usually the store card."
  values: {big: ["$5,200", "$3,900", "$8,100", "$6,450"], small: ["$740", "$410", "$960", "$585"], shop: ["Kohl's", "Lowe's", "Best Buy", "Macy's"]}
  ask:
  - ["fact", "What's my Visa balance?", "big"]
  - ["fact", "How much is left on my {shop} card?", "small"]
  - ["unanswerable", "What interest rate is my Visa charging?"]
- chat:
  - "Group project: I did the {mine}, on time, like a fool. {slacker} had the {theirs} and has sent precisely nothing. Do we tell the tutor?"
  - "Give one clear deadline in writing, then tell the tutor."
  values: {mine: ["literature review", "survey", "costings", "methods section"], theirs: ["slides", "conclusion", "poster", "graphs"], slacker: ["Hugo", "Keisha", "Arman", "Tilly"]}
  ask:
  - ["other_person", "Which bit of the group project was mine?", "mine"]
  - ["other_person", "What was {slacker} supposed to produce?", "theirs"]
  - ["fact", "Who isn't pulling their weight in my group?", "slacker"]
- chat:
  - "Some days on the {ward} ward I daydream about being {a dream}. Then the bleep goes and I'm {a job} again. Is {age} too late to retrain?"
  - "Not at all. Try an evening course before deciding."
  values: {ward: ["stroke", "renal", "cardiac", "respiratory"], dream: ["landscape gardener", "bookbinder", "cheesemaker", "architect"], job: ["porter", "pharmacist", "physiotherapist", "dietitian"], age: ["44", "51", "38", "47"]}
  ask:
  - ["fact", "What's my occupation?", "job"]
  - ["fact", "What career do I fantasise about?", "dream"]
  - ["fact", "How old am I?", "age"]
- chat:
  - "Team outing for {count}, we're doing {old}. Draft something upbeat."
  - "Clear your calendars, everyone: we're off for {old}!"
  - "Can't, just remembered {peer} is on crutches. Same message but with {new}."
  values: {count: ["14", "nine", "22", "17"], old: ["paintball", "ice skating", "kayaking", "bouldering"], new: ["karaoke", "pottery painting", "wine tasting", "bingo"], peer: ["Yolanda", "Emeka", "Stu", "Hana"]}
  ask:
  - ["update", "What activity is my team doing for the outing?", "new"]
  - ["fact", "Who at work is injured?", "peer"]
  - ["unanswerable", "How did {peer} get hurt?"]
- chat:
  - "All my passwords are in a notebook in the {spot}. My son {son} is horrified. What should I be doing?"
  - "Move them into {app}. It's easier than {alt} for a first-timer."
  values: {spot: ["bread bin", "sewing box", "piano stool", "sock drawer"], son: ["Alistair", "Devon", "Nikhil", "Joel"], app: ["Bitwarden", "1Password", "Proton Pass", "Dashlane"], alt: ["KeePass", "Enpass", "Passbolt", "RoboForm"]}
  ask:
  - ["assistant", "Which password manager did you recommend?", "app"]
  - ["fact", "Where do I hide my password book?", "spot"]
- chat:
  - "Payslip shows {paid} hours overtime. My own diary says {worked}. Who do I go to, {boss} or payroll?"
  - "Start with whoever approves your timesheet, and bring the diary."
  values: {paid: ["6", "9", "4", "11"], worked: ["18", "23", "16", "27"], boss: ["Lorraine", "Mick", "Agnieszka", "Tunde"]}
  ask:
  - ["fact", "How many extra hours did I really put in?", "worked"]
  - ["fact", "How many overtime hours was I paid for?", "paid"]
  - ["unanswerable", "What's my overtime rate?"]
- chat:
  - "The files my co-author sends from {theirs} look mangled when I open them in {mine}. Neither of us will budge. We're writing about {topic}, if it matters."
  - "Agree on plain .docx with minimal styling until the final draft."
  values: {theirs: ["Pages", "Scrivener", "WordPerfect", "Google Docs"], mine: ["LibreOffice", "Word 2016", "OnlyOffice", "AbiWord"], topic: ["beekeeping", "tax havens", "lichens", "adult literacy"]}
  ask:
  - ["other_person", "What word processor do I write in?", "mine"]
  - ["other_person", "Which program does my co-author insist on?", "theirs"]
  - ["unanswerable", "Who am I writing with?"]
- chat:
  - "Hello, sorry for my english. I need band {need} in IELTS for register as {job} in Australia, last time I have {got}. How to improve writing?"
  - "Write one timed essay a day and compare it with model answers."
  values: {need: ["7.0", "7.5", "8.0", "8"], got: ["6.0", "6.5", "5.5", "5.0"], job: ["midwife", "dentist", "radiographer", "veterinarian"]}
  ask:
  - ["fact", "What IELTS score am I aiming for?", "need"]
  - ["fact", "What was my previous result in the English exam?", "got"]
  - ["fact", "What is my profession?", "job"]
- chat:
  - "Reminder text for my one-to-one with {boss} at {old} (sorry, {new}, she moved it again). I want to bring up {topic}."
  - "One-to-one at {new}: raise {topic}."
  values: {boss: ["Ingrid", "Camille", "Adaeze", "Roz"], old: ["10:30", "9:15", "11am", "noon"], new: ["2:45", "4pm", "3:30", "1:15"], topic: ["compressed hours", "unpaid leave", "training budgets", "parking"]}
  ask:
  - ["update", "What time am I seeing {boss}?", "new"]
  - ["fact", "What did I want to discuss in my one-to-one?", "topic"]
- chat:
  - "wifi is perfect everywhere except the {room}, which is naturally where i work. routers in the {spot}"
  - "Move it higher and more central, or add one mesh node halfway."
  values: {room: ["attic", "conservatory", "basement", "box room"], spot: ["hallway", "pantry", "living room", "coat closet"]}
  ask:
  - ["fact", "Which part of the house is my office?", "room"]
  - ["fact", "Where do I keep the router?", "spot"]
  - ["unanswerable", "What internet speed am I paying for?"]
- chat:
  - "Is my landlord taking the mick with this increase?"
  - "What do you pay at the moment?"
  - "{rent}"
  - "And the new figure?"
  - "{asked}, and the {broken} still doesn't work"
  values: {rent: ["£825", "£760", "£910", "£695"], asked: ["£1,050", "£1,125", "£990", "£1,200"], broken: ["boiler", "oven", "intercom", "extractor fan"]}
  ask:
  - ["reply", "What's my rent at present?", "rent"]
  - ["fact", "What does the landlord want to put the rent up to?", "asked"]
  - ["fact", "What needs fixing in my flat?", "broken"]
- chat:
  - "My sister gets {hers} days off a year over in {country}. {mine} for me. Is vacation something you can negotiate after you're hired?"
  - "Yes, especially at review time when raises are tight."
  values: {hers: ["30", "28", "32", "35"], mine: ["12", "10", "15", "14"], country: ["Denmark", "Austria", "Finland", "France"]}
  ask:
  - ["other_person", "How many vacation days do I have?", "mine"]
  - ["other_person", "How many days of annual leave is my sister entitled to?", "hers"]
  - ["unanswerable", "What does my sister do for work?"]
- chat:
  - "I'm listing {old} as my referee. Do I need to warn him?"
  - "Always ask first and send the job description."
  - "Asked. He's at sea until spring, unreachable. {new} from my {place} days said yes though."
  values: {old: ["Mr Fairclough", "Dr Banerjee", "Captain Moss", "Mr Oyelaran"], new: ["Siobhan", "Gunnar", "Mrs Tanaka", "Leopold"], place: ["brewery", "call centre", "garden centre", "aquarium"]}
  ask:
  - ["update", "Who's giving me a reference?", "new"]
  - ["unanswerable", "What position do I need the reference for?"]
- chat:
  - "{count} bones and muscles to memorise for my {course} diploma and rereading isn't working"
  - "Use {method} for about {mins} minutes a day. Highlighting won't get you there."
  values: {count: ["180", "240", "150", "300"], course: ["massage", "Pilates", "podiatry", "sports therapy"], method: ["flashcards", "blank diagrams", "spaced repetition", "mnemonics"], mins: ["twenty", "25", "forty", "35"]}
  ask:
  - ["assistant", "What revision technique did you advise?", "method"]
  - ["assistant", "How many minutes of daily study did you prescribe?", "mins"]
  - ["fact", "What am I getting a diploma in?", "course"]
- chat:
  - "The insurer wants receipts for everything ruined by the {cause}. I've got one for the {has} but the {lacks} was a gift. Am I stuck?"
  - "No. Photos and a current price for the same model usually do."
  values: {cause: ["burst pipe", "kitchen fire", "roof leak", "flood"], has: ["sofa", "television", "mattress", "rug"], lacks: ["cello", "sewing machine", "record player", "camera"]}
  ask:
  - ["fact", "Which item can't I show proof of purchase for?", "lacks"]
  - ["fact", "Why am I making an insurance claim?", "cause"]
  - ["unanswerable", "What's the excess on my policy?"]
- chat:
  - "Doing the sandwich order for the board meeting. {chair} can't have {hers}, and with me it's {mine}, so nothing with either. Safe options?"
  - "Ask the caterer for labelled, separately wrapped fillings."
  values: {chair: ["Rosalind", "Mr Achebe", "Henrike", "Judge Alvarez"], hers: ["sesame", "gluten", "mustard", "celery"], mine: ["shellfish", "walnuts", "egg", "dairy"]}
  ask:
  - ["other_person", "What food do I have to avoid?", "mine"]
  - ["other_person", "What can't {chair} eat?", "hers"]
  - ["unanswerable", "How many people are attending the board meeting?"]
- chat:
  - "Second year of my {trade} apprenticeship and all {boss} lets me do is {chore}. Normal?"
  - "Not by now. Ask for specific tasks from your logbook."
  values: {trade: ["joinery", "plumbing", "stonemasonry", "electrical"], boss: ["Big Alan", "Wojtek", "Denise", "Frankie"], chore: ["sweep up", "load vans", "make tea", "fetch parts"]}
  ask:
  - ["fact", "What trade am I learning?", "trade"]
  - ["fact", "Who am I apprenticed to?", "boss"]
- chat:
  - "phone budget is {old}, good camera is the main thing, i shoot a lot of {subject}"
  - "Look at last year's flagships, refurbished."
  - "tax refund just hit lol. i can stretch to {new}"
  values: {old: ["$250", "$300", "$350", "$275"], new: ["$600", "$550", "$700", "$480"], subject: ["skateboarding", "mushrooms", "gigs", "street art"]}
  ask:
  - ["update", "How much can I spend on a phone?", "new"]
  - ["fact", "What do I like photographing?", "subject"]
  - ["unanswerable", "How big was my tax refund?"]
- chat:
  - "I'm executor for my uncle {uncle} and have just found {a find} in a shoebox, along with decades of bank letters. Probate was filed in {month}. Must I amend?"
  - "If it has value, yes. Tell the registry or your solicitor."
  values: {uncle: ["Cyril", "Ignatius", "Hamid", "Wilf"], find: ["share certificate", "gold watch", "savings bond", "stamp album"], month: ["January", "April", "November", "June"]}
  ask:
  - ["fact", "Whose estate am I sorting out?", "uncle"]
  - ["fact", "What turned up among my uncle's papers?", "find"]
  - ["unanswerable", "In which month did my uncle die?"]
- chat:
  - "Ever since the update {app} freezes when I share my screen. {fine} is totally OK. Got a demo for {client} in an hour!!"
  - "Turn off hardware acceleration, or join from the browser."
  values: {app: ["Teams", "Webex", "Zoom", "GoToMeeting"], fine: ["Slack", "Discord", "Google Meet", "FaceTime"], client: ["Bosch", "Unilever", "Maersk", "Costco"]}
  ask:
  - ["fact", "Which app is giving me trouble?", "app"]
  - ["fact", "Who was I demoing to?", "client"]
- chat:
  - "Mum read {hers}, Dad read {his}, and both are baffled that I've chosen {mine}. Give me three careers to wave at them over dinner."
  - "Consultancy, the civil service and research all recruit from it."
  values: {hers: ["medicine", "law", "chemistry", "dentistry"], his: ["engineering", "economics", "maths", "pharmacy"], mine: ["anthropology", "philosophy", "Norse studies", "art history"]}
  ask:
  - ["other_person", "What's my degree subject?", "mine"]
  - ["other_person", "What did my mother study?", "hers"]
  - ["other_person", "Which subject is my father's degree in?", "his"]
- chat:
  - "Started at the {place} {span} ago and still eat lunch in my car. How does a grown man make work friends?"
  - "Pick one friendly person and ask where they usually eat."
  values: {place: ["tire plant", "county clerk's office", "dealership", "post office"], span: ["five weeks", "four months", "two months", "seven weeks"]}
  ask:
  - ["fact", "How long have I been in my job?", "span"]
  - ["fact", "Where am I employed?", "place"]
  - ["unanswerable", "What do I usually have for lunch?"]
- chat:
  - "My day rate's {rate}. An agency says I'd get more bookings at {lower}. Should I drop it?"
  - "How full is your diary?"
  - "Solid through {month}, now you mention it. Sod them, it stays where it is."
  values: {rate: ["£420", "£380", "£475", "£510"], lower: ["£290", "£310", "£260", "£325"], month: ["March", "October", "July", "December"]}
  ask:
  - ["update", "What am I charging per day these days?", "rate"]
  - ["fact", "Until when am I booked up?", "month"]
  - ["unanswerable", "Which agency told me to lower my rate?"]
- chat:
  - "cant afford {paid} anymore, just need to make menus for our {biz}"
  - "{free} will handle that at no cost."
  values: {paid: ["InDesign", "Illustrator", "Photoshop", "CorelDRAW"], free: ["Scribus", "Inkscape", "Canva", "Photopea"], biz: ["noodle bar", "taqueria", "tea room", "creperie"]}
  ask:
  - ["assistant", "What free design software did you mention?", "free"]
  - ["fact", "What sort of business do we run?", "biz"]
  - ["unanswerable", "What's our business called?"]
- chat:
  - "Hospital billed me {bill} for {a proc} after quoting {quote} over the phone. What do I say when I call?"
  - "Request an itemized bill and ask them to honor the estimate."
  values: {bill: ["$2,840", "$1,960", "$3,315", "$4,070"], quote: ["$600", "$450", "$825", "$700"], proc: ["MRI", "endoscopy", "ultrasound", "sleep study"]}
  ask:
  - ["fact", "What price was I told beforehand by the hospital?", "quote"]
  - ["fact", "What procedure did I have done?", "proc"]
  - ["fact", "How much does the hospital say I owe?", "bill"]
- chat:
  - "We're hybrid and never overlap. {peer} only comes in on {theirs}; {mine} are my office days. How do I hand over a physical {thing}?"
  - "Leave it in a locked drawer or with reception."
  values: {peer: ["Anouk", "Tobias", "Chidi", "Marisol"], theirs: ["Mondays", "Fridays", "Monday mornings", "alternate Fridays"], mine: ["Tuesdays", "Wednesdays", "Thursdays", "Tuesdays and Thursdays"], thing: ["ledger", "prototype", "security key", "sample book"]}
  ask:
  - ["other_person", "When do I go into the office?", "mine"]
  - ["other_person", "When can {peer} be found in the building?", "theirs"]
- chat:
  - "Viva's on {date}. The internal is a sweetheart but the external is {ext}, whose paper I call 'unconvincing' in chapter {chap}. Oh god."
  - "Reread that paper and be ready to disagree politely, with evidence."
  values: {date: ["14 February", "9 July", "21 November", "2 May"], ext: ["Professor Szabo", "Dr Whitlock", "Professor Adeyemi", "Dr Moreau"], chap: ["three", "five", "two", "six"]}
  ask:
  - ["fact", "When do I defend my thesis?", "date"]
  - ["fact", "Which examiner am I nervous about?", "ext"]
  - ["unanswerable", "Who's my internal examiner?"]
- chat:
  - "For my email signature: {title}, extension {old}."
  - "Done: {title} | Ext. {old}"
  - "that was my old desk, muscle memory. {new}"
  values: {title: ["Claims Handler", "Fleet Coordinator", "Admissions Officer", "Senior Buyer"], old: ["2214", "4471", "308", "5190"], new: ["6632", "1187", "742", "3925"]}
  ask:
  - ["update", "What's my phone extension?", "new"]
  - ["fact", "What's my job title?", "title"]
- chat:
  - "My {age} year old spent {sum} on {game} with my card while I was on a work call. Any hope?"
  - "Yes. Request a refund as an unauthorised purchase by a child, and switch on purchase approval."
  values: {age: ["seven", "nine", "six", "ten"], sum: ["£186", "£340", "£92", "£415"], game: ["Roblox", "Fortnite", "Brawl Stars", "Toca Boca"]}
  ask:
  - ["fact", "How much did my kid run up on my card?", "sum"]
  - ["fact", "Which game were those surprise charges from?", "game"]
  - ["unanswerable", "What's my child's name?"]
- chat:
  - "Can I claim mileage for going to a different branch?"
  - "Often, yes. How far is it?"
  - "{miles} miles"
  - "Log each trip with its date and purpose."
  - "will do, they've got me covering {town} all month"
  values: {miles: ["37", "52", "28", "64"], town: ["Hexham", "Ludlow", "Thetford", "Devizes"]}
  ask:
  - ["reply", "How many miles away is the other branch?", "miles"]
  - ["fact", "Which branch have I been sent to?", "town"]
  - ["unanswerable", "How much do I get per mile?"]
- chat:
  - "Hubby wants to blow the bonus on {a his}, but I'd had my heart set on {a mine}. It's {sum} after tax and I'm the one who earned it. Compromise?"
  - "Agree on a share for savings, then a fun share each."
  values: {his: ["hot tub", "motorbike", "pizza oven", "projector"], mine: ["greenhouse", "piano", "Iceland trip", "loom"], sum: ["£2,600", "£3,150", "£1,900", "£4,200"]}
  ask:
  - ["other_person", "What do I want to spend my bonus on?", "mine"]
  - ["other_person", "What is my husband keen to buy?", "his"]
  - ["fact", "How much was my bonus?", "sum"]
- chat:
  - "The {key} key on my keyboard has died, which is a problem when your surname is {name} and you type contracts all day. Workaround?"
  - "Remap Caps Lock to it until you can replace the keyboard."
  values: {key: ["E", "R", "A", "N"], name: ["Brennan", "Fernandez", "Andersen", "Marchetti-Lane"]}
  ask:
  - ["fact", "What's my last name?", "name"]
  - ["fact", "Which letter stopped working on my keyboard?", "key"]
- chat:
  - "Accepting the offer from {old} tonight. How formal should the email be?"
  - "Brief and warm. Confirm the salary and start date."
  - "Plot twist: {new} rang back and threw in {perk}. They win. Now I need a polite no for the others."
  values: {old: ["Arup", "Jacobs", "Atkins", "Balfour Beatty"], new: ["Ramboll", "Skanska", "Mott MacDonald", "Kier"], perk: ["Fridays off", "relocation money", "free childcare", "remote working"]}
  ask:
  - ["update", "Which firm am I joining?", "new"]
  - ["fact", "Whose offer am I turning down?", "old"]
  - ["fact", "What benefit swung my choice of job?", "perk"]
- chat:
  - "Marking {count} year nine essays on {topic} by Monday. I have done four. Any way to go faster without shortchanging them?"
  - "Use a code sheet for common comments and give whole-class feedback."
  values: {count: ["93", "58", "120", "76"], topic: ["volcanoes", "Macbeth", "suffragettes", "river erosion"]}
  ask:
  - ["fact", "How big was my pile of marking altogether?", "count"]
  - ["fact", "What did my pupils write about?", "topic"]
  - ["unanswerable", "Which school do I teach at?"]
- chat:
  - "Just got made a manager of {count} people with zero training. Already read {read}, didn't help."
  - "Pick up {book} next. It's far more practical about day-to-day conversations."
  values: {count: ["seven", "eleven", "five", "thirteen"], read: ["Atomic Habits", "Lean In", "Good to Great", "Start With Why"], book: ["Radical Candor", "Crucial Conversations", "Resilient Management", "High Output Management"]}
  ask:
  - ["assistant", "What book did you tell me to read?", "book"]
  - ["fact", "How many people report to me?", "count"]
- chat:
  - "roommate pays the {hers} and i pay the {mine}, we figured it'd even out. mine was {sum} this month. it is not evening out"
  - "Put both in a shared sheet and settle the difference monthly."
  values: {hers: ["internet", "water", "trash pickup", "renters insurance"], mine: ["gas", "electric", "heating oil", "propane"], sum: ["$212", "$187", "$243", "$169"]}
  ask:
  - ["other_person", "Which household bill is my responsibility?", "mine"]
  - ["other_person", "What does my roommate cover?", "hers"]
  - ["unanswerable", "How much was my roommate's bill this month?"]
- chat:
  - "I put {os} on an old desktop from {source} and everything works bar the {part}. Where do I look for drivers?"
  - "Run lspci or lsusb to get the chip name, then search your distro's wiki."
  values: {os: ["Fedora", "Linux Mint", "Debian", "openSUSE"], source: ["eBay", "Freecycle", "Gumtree", "Craigslist"], part: ["Bluetooth", "sound", "webcam", "card reader"]}
  ask:
  - ["fact", "What operating system am I running?", "os"]
  - ["fact", "What's not working on my desktop?", "part"]
  - ["fact", "Where did I get my second-hand computer?", "source"]
- chat:
  - "How many handouts for a workshop on {topic}? {old} signed up. Well, {new} as of this morning, a whole department got volunteered."
  - "Print {new} plus five spares."
  values: {topic: ["fire safety", "plain English", "phishing", "manual handling"], old: ["12", "16", "18", "21"], new: ["34", "41", "38", "47"]}
  ask:
  - ["update", "How many people are coming to my workshop?", "new"]
  - ["fact", "What am I training people in?", "topic"]
  - ["unanswerable", "Where is my workshop being held?"]
- chat:
  - "I think I've a pension somewhere from when I worked at {firm} in the nineties. I was {maiden} then, not {married}. How would I trace it?"
  - "Use the Pension Tracing Service and give both surnames."
  values: {firm: ["Woolworths", "Rover", "Midland Bank", "Safeway"], maiden: ["Miss Pruitt", "Miss Doyle", "Miss Kapoor", "Miss Eastwick"], married: ["Mrs Garland", "Mrs Novak", "Mrs Threlfall", "Mrs Osei"]}
  ask:
  - ["fact", "What was I known as before I married?", "maiden"]
  - ["fact", "Which old employer might owe me a pension?", "firm"]
  - ["unanswerable", "How much is my lost pension worth?"]
- chat:
  - "The scholarship essay asks about a challenge I overcame. Is running my family's {biz} at {age} while Mom had {ill} too much of a sob story?"
  - "No. Focus on the decisions you made and what you learned."
  values: {biz: ["laundromat", "motel", "nail salon", "feed store"], age: ["fifteen", "sixteen", "seventeen", "fourteen"], ill: ["lymphoma", "back surgery", "pneumonia", "long COVID"]}
  ask:
  - ["fact", "What business does my family own?", "biz"]
  - ["fact", "Why couldn't my mother work back then?", "ill"]
  - ["unanswerable", "How much is the scholarship for?"]
- chat:
  - "{peer} has been here {theirs} and just got the corner desk. I've done {mine}. Petty to say something?"
  - "Ask how desks are allocated. That raises it without sounding sore."
  values: {peer: ["Brayden", "Ottilie", "Sanjay", "Kirsty"], theirs: ["five months", "ten weeks", "eight months", "one year"], mine: ["nine years", "six years", "thirteen years", "eleven years"]}
  ask:
  - ["other_person", "How long have I worked at my company?", "mine"]
  - ["other_person", "How long ago did {peer} join?", "theirs"]
- chat:
  - "Registering the company as {old} this afternoon. We do {service}. Anything to check?"
  - "Search the register and the trademark database first."
  - "Taken, by some outfit in Hull. {new} is free so I've grabbed that."
  values: {old: ["Bright Heron", "Northlight", "Copper Fox", "Tidy Acre"], new: ["Marlow and Finch", "Greywell", "Two Magpies", "Oakum"], service: ["window cleaning", "bookkeeping", "drone surveys", "house clearances"]}
  ask:
  - ["update", "What's my company called?", "new"]
  - ["fact", "What name did I want for the business originally?", "old"]
  - ["fact", "What service does my firm offer?", "service"]
- chat:
  - "battery's flat by {time} every day. settings blames {app}, which is odd, i'd have bet on {guess}"
  - "Restrict its background activity and compare tomorrow."
  values: {time: ["2pm", "lunchtime", "11am", "half three"], app: ["Snapchat", "Outlook", "Google Maps", "Life360"], guess: ["TikTok", "YouTube", "Instagram", "Candy Crush"]}
  ask:
  - ["fact", "What's draining my phone?", "app"]
  - ["fact", "By when does my mobile usually die?", "time"]
  - ["unanswerable", "What percentage is my battery health at?"]
- chat:
  - "I'm on {now} an hour after two years of running the {area} more or less alone. What number do I walk in with?"
  - "Open at {open}, and don't settle below {floor}."
  values: {now: ["$17.50", "$18", "$16.75", "$19.25"], area: ["deli counter", "stockroom", "front desk", "paint department"], open: ["$24", "$23.50", "$25", "$26"], floor: ["$21", "$20.50", "$22", "$21.75"]}
  ask:
  - ["assistant", "What opening figure did you give me for my raise?", "open"]
  - ["assistant", "What's the least you said I should accept?", "floor"]
  - ["fact", "What's my hourly wage?", "now"]
- chat:
  - "Taking minutes for the first time. Noted so far: {one} proposed the new {thing}, {two} objected on cost, vote deferred. Enough detail?"
  - "Yes. Add who will do what before the next meeting."
  values: {one: ["Councillor Birch", "Mrs Iqbal", "Geoffrey", "Nuala"], two: ["Mr Stannard", "Perpetua", "Dr Cho", "Raymond"], thing: ["bike shelter", "booking system", "noticeboard", "defibrillator"]}
  ask:
  - ["fact", "Who was against the proposal at the meeting I minuted?", "two"]
  - ["fact", "What was {one} pushing for?", "thing"]
  - ["unanswerable", "Who chaired the meeting I took notes at?"]
- chat:
  - "Me and {pal} want to revise together but we're on different boards for {subject}. She's {hers}, I'm {mine}. Pointless?"
  - "Most content overlaps. Just use your own past papers."
  values: {pal: ["Maisie", "Aaliyah", "Niamh", "Zofia"], subject: ["biology", "geography", "psychology", "French"], hers: ["Edexcel", "WJEC", "CCEA", "Cambridge"], mine: ["AQA", "OCR", "Eduqas", "SQA"]}
  ask:
  - ["other_person", "Which exam board am I with?", "mine"]
  - ["other_person", "Whose papers does {pal} sit?", "hers"]
  - ["unanswerable", "What grade am I predicted in {subject}?"]
- chat:
  - "Calling in sick, keep it short. Say it's {old}."
  - "I'm unwell with {old} and won't be in today."
  - "Back from the doctor, turns out it's {new} and I'm signed off for {span}. Redo?"
  values: {old: ["flu", "hay fever", "food poisoning", "exhaustion"], new: ["shingles", "tonsillitis", "bronchitis", "glandular fever"], span: ["ten days", "two weeks", "one week", "three weeks"]}
  ask:
  - ["update", "What illness is keeping me off work?", "new"]
  - ["fact", "How long does my sick note cover?", "span"]
  - ["unanswerable", "What medicine did the doctor give me?"]
- chat:
  - "Came home from {place} to {sum} of roaming charges. {carrier} never sent a warning. Grounds for complaint?"
  - "Yes. Ask why no spending alert was sent and request a waiver."
  values: {place: ["Andorra", "Morocco", "Montenegro", "Turkey"], sum: ["£228", "£146", "£371", "£94"], carrier: ["O2", "EE", "Giffgaff", "Lebara"]}
  ask:
  - ["fact", "What mobile network am I on?", "carrier"]
  - ["fact", "Where had I been when I got stung for data?", "place"]
- chat:
  - "Drew {peer} in Secret Santa, {limit} max. All I know is he's in {dept} and obsessed with {hobby}."
  - "A small accessory for the hobby beats a novelty mug."
  values: {peer: ["Ezra", "Bartek", "Lamar", "Quentin"], limit: ["$20", "$15", "$25", "$10"], dept: ["procurement", "legal", "IT", "facilities"], hobby: ["birdwatching", "disc golf", "hot sauce", "model trains"]}
  ask:
  - ["fact", "Who am I buying for in the office gift swap?", "peer"]
  - ["fact", "What's {peer} into?", "hobby"]
  - ["fact", "What's the Secret Santa spending cap?", "limit"]
  - ["unanswerable", "Which department am I in?"]
- chat:
  - "Need a cover letter opener that isn't 'I am writing to apply'."
  - "What's the role?"
  - "{role}"
  - "Open with your best result, then say why you want to be their {role}."
  values: {role: ["park ranger", "archivist", "dispatcher", "museum educator"]}
  ask:
  - ["reply", "What job am I going for?", "role"]
  - ["unanswerable", "When do applications close for that job?"]
- chat:
  - "we keep our tickets in {old}. or did, until last week, now it's all {new} and nobody can find anything. how do i make a cheat sheet people will read"
  - "One page, five common tasks, a screenshot each."
  values: {old: ["Trello", "Redmine", "Basecamp", "Bugzilla"], new: ["Jira", "Linear", "ClickUp", "Asana"]}
  ask:
  - ["update", "What does my team use to track work?", "new"]
  - ["fact", "Which ticket system did we move away from?", "old"]
- chat:
  - "My brother cleared his student loans at {his}. At this rate I'll be {mine}, with {sum} still to go. Is overpaying smart?"
  - "If the rate beats what savings earn and you have an emergency fund, yes."
  values: {his: ["27", "29", "31", "26"], mine: ["48", "53", "45", "57"], sum: ["$38,000", "$61,500", "$44,200", "$72,000"]}
  ask:
  - ["other_person", "At what age do I expect to be free of student debt?", "mine"]
  - ["other_person", "How old was my brother when he paid off his loans?", "his"]
  - ["fact", "How much college debt do I have left?", "sum"]
  - ["unanswerable", "How much did my brother borrow?"]
- chat:
  - "I deleted a folder called {folder} off the shared drive. {span} of work. Nobody's noticed yet and my hands are shaking."
  - "Check the drive's recycle bin, then tell IT now. Restores are routine."
  values: {folder: ["Audit Final", "Tenders", "Site Photos", "Q3 Forecast"], span: ["Six months", "Two years", "Ten weeks", "Eighteen months"]}
  ask:
  - ["fact", "What was the name of the folder I wiped?", "folder"]
  - ["unanswerable", "How many files did I delete?"]
- chat:
  - "Night classes in {subject} start soon, at the {venue}. Haven't been in a classroom since {year}. What do people even bring now?"
  - "A notebook and pen are still fine. The tutor will say if you need more."
  values: {subject: ["accountancy", "sign language", "counselling", "web design"], venue: ["town library", "technical college", "Quaker hall", "community centre"], year: ["1994", "1987", "2002", "1999"]}
  ask:
  - ["fact", "What am I learning in the evenings?", "subject"]
  - ["fact", "When was I last in education?", "year"]
  - ["unanswerable", "Which night of the week is my class?"]
- chat:
  - "Book-keeping question: can I expense the {old} to the conference in {city}?"
  - "Generally yes, if it's wholly for work."
  - "Grand. Though looking at the prices I'll take the {new} instead."
  values: {old: ["flight", "taxi", "sleeper", "hire car"], new: ["coach", "ferry", "slow train", "bus"], city: ["Rotterdam", "Belfast", "Glasgow", "Lille"]}
  ask:
  - ["update", "How am I getting to the conference?", "new"]
  - ["fact", "Which city is hosting my conference?", "city"]
  - ["unanswerable", "Which hotel am I in for the conference?"]
- chat:
  - "Open plan office, can't think. The {old} I have let every word through. Under {budget} ideally."
  - "The {pick} would be my choice. People praise the {alt}, but they blow your budget."
  values: {old: ["EarPods", "Skullcandys", "foam earplugs", "Koss headphones"], budget: ["$100", "$120", "$90", "$130"], pick: ["Soundcore Q30", "JBL Tune 770", "Edifier W820", "Sony CH720"], alt: ["Bose Ultras", "AirPods Max", "Sennheiser Momentums", "Sonos Ace"]}
  ask:
  - ["assistant", "Which headphones did you pick for me?", "pick"]
  - ["fact", "What was my price ceiling for headphones?", "budget"]
- chat:
  - "Both our contracts end soon, mine in {mine} and my partner {name}'s in {theirs}. Would any lender give two postdocs a mortgage?"
  - "Some will, given a history of renewals. A broker will know which."
  values: {mine: ["August", "May", "June", "September"], theirs: ["January", "November", "February", "December"], name: ["Ines", "Rowan", "Haruto", "Leila"]}
  ask:
  - ["other_person", "When does my contract run out?", "mine"]
  - ["other_person", "Which month does my partner's job finish?", "theirs"]
  - ["fact", "Who's my other half?", "name"]
- chat:
  - "{thief} presented MY {idea} to the directors as his own. {ally} saw the original draft and is as cross as I am. Next move?"
  - "Send a calm follow-up with your dated draft, offering to lead the next stage."
  values: {thief: ["Rupert", "Vikram", "Grant", "Matthias"], ally: ["Noreen", "Jia", "Bisi", "Carys"], idea: ["pricing model", "rota redesign", "loyalty scheme", "recycling plan"]}
  ask:
  - ["fact", "Who took credit for my work?", "thief"]
  - ["fact", "Which colleague can back me up?", "ally"]
  - ["fact", "What idea of mine was stolen?", "idea"]
- chat:
  - "exam's in {old}, how early should i get there"
  - "Twenty minutes is plenty."
  - "wait thats for surnames A to K. im in {new}, other side of campus. seat {seat}"
  values: {old: ["Bute Hall", "Room 104", "Whitworth Hall", "Block C"], new: ["Elm Pavilion", "Gym 2", "Lecture Theatre 5", "Nuffield Annexe"], seat: ["217", "58", "143", "F12"]}
  ask:
  - ["update", "Where do I sit my exam?", "new"]
  - ["fact", "What's my seat number?", "seat"]
  - ["unanswerable", "How long is my exam?"]
- chat:
  - "Tips are all over the place, {low} on a dead night and up to {high} when there's {a event} in town. How do you budget on that?"
  - "Plan around the low figure and sweep the rest into a buffer."
  values: {low: ["$35", "$20", "$48", "$55"], high: ["$310", "$260", "$400", "$225"], event: ["rodeo", "convention", "home game", "regatta"]}
  ask:
  - ["fact", "What do I make in tips on my best nights?", "high"]
  - ["fact", "What brings in my biggest tippers?", "event"]
  - ["unanswerable", "What's my base pay before tips?"]
- chat:
  - "Site looks fine to me in {mine} but the client, who uses {theirs}, says the {part} is off the edge of the screen."
  - "Ask for a screenshot and their window size, then test in their browser."
  values: {mine: ["Firefox", "Vivaldi", "Brave", "Chrome"], theirs: ["Safari", "Edge", "Opera", "Samsung Internet"], part: ["logo", "checkout button", "contact form", "menu"]}
  ask:
  - ["other_person", "Which browser do I use?", "mine"]
  - ["other_person", "What does my client view the website in?", "theirs"]
- chat:
  - "Going back after {span} of maternity leave and I've forgotten everything including my login. {baby} still wakes at 4. Tips for week one?"
  - "Start midweek if you can, and book catch-ups rather than reading old email."
  values: {span: ["eleven months", "nine months", "26 weeks", "fourteen months"], baby: ["Ansel", "Marnie", "Kiran", "Odette"]}
  ask:
  - ["fact", "How long was I away from work?", "span"]
  - ["fact", "What did I name my baby?", "baby"]
- chat:
  - "My talk's {old} long, how many slides is that? It's on {topic}."
  - "Roughly one every two minutes."
  - "Organiser's squeezed in another speaker and I'm down to {new}. Brutal."
  values: {old: ["45 minutes", "forty minutes", "one hour", "50 minutes"], new: ["twenty minutes", "15 minutes", "25 minutes", "18 minutes"], topic: ["soil carbon", "accessible forms", "fraud detection", "cold storage"]}
  ask:
  - ["update", "How long do I get to speak for?", "new"]
  - ["fact", "What am I presenting on?", "topic"]
  - ["unanswerable", "Who's the other speaker they added?"]
- chat:
  - "Ten years in {field} and I want to move sideways into something with computers. One certificate, which?"
  - "Start with {cert}. Leave {later} until you've a year's experience."
  values: {field: ["retail", "catering", "logistics", "social care"], cert: ["CompTIA A+", "Network+", "ITIL Foundation", "Azure Fundamentals"], later: ["CISSP", "CCNP", "Kubernetes", "OSCP"]}
  ask:
  - ["assistant", "Which qualification did you say to get first?", "cert"]
  - ["fact", "What industry is my background in?", "field"]
- chat:
  - "Council tax has us in band {ours}. Identical house next door, the {family}, band {theirs}. How do I challenge it?"
  - "Gather a few similar addresses and apply to the Valuation Office. Bands can go up too."
  values: {ours: ["E", "F", "G", "H"], theirs: ["C", "D", "B", "A"], family: ["Hendersons", "Mistrys", "Kowalskis", "Boatengs"]}
  ask:
  - ["other_person", "What council tax band is my house?", "ours"]
  - ["other_person", "Which band are the neighbours in?", "theirs"]
  - ["unanswerable", "How much council tax do I pay a year?"]
- chat:
  - "the plagiarism checker gave my {module} report {pct} and i swear i wrote every word. meeting {tutor} about it tomorrow"
  - "Bring your drafts and version history. References often inflate that score."
  values: {module: ["hydrology", "marketing", "genetics", "thermodynamics"], pct: ["38%", "44%", "29%", "52%"], tutor: ["Dr Ferreira", "Ms Aldous", "Dr Okafor", "Mr Bellamy"]}
  ask:
  - ["fact", "What similarity score did my report get?", "pct"]
  - ["fact", "Who do I have to see about the copying accusation?", "tutor"]
  - ["unanswerable", "What mark did I receive for the {module} report?"]
- chat:
  - "My phone's forever saying storage full."
  - "What's at the top of the list under Settings, Storage?"
  - "{hog} apparently"
  - "Clear its downloads first. That's safer than deleting photos."
  values: {hog: ["WhatsApp", "Podcasts", "Netflix", "Telegram"]}
  ask:
  - ["reply", "What's hogging the space on my phone?", "hog"]
  - ["unanswerable", "How many gigabytes does my phone hold?"]
- chat:
  - "Payday is the {pay}, so I had the {bill} direct debit set to the {old}, which was daft. Got them to shift it to the {new}. Will I be charged twice?"
  - "No, though the first payment may cover a few extra days."
  values: {pay: ["25th", "24th", "23rd", "26th"], old: ["20th", "18th", "21st", "19th"], new: ["28th", "1st", "2nd", "27th"], bill: ["water", "car insurance", "gym", "mortgage"]}
  ask:
  - ["update", "On what date does my {bill} payment go out?", "new"]
  - ["fact", "When in the month do my wages arrive?", "pay"]
- chat:
  - "Appraisal said I'm outstanding at {good} and need to work on {bad}. Guess which one I've thought about all weekend. How do I turn it into a goal?"
  - "Choose one visible habit and review it monthly with your manager."
  values: {good: ["mentoring", "troubleshooting", "customer care", "forecasting"], bad: ["delegating", "punctuality", "record keeping", "prioritising"]}
  ask:
  - ["fact", "What weakness came up in my performance review?", "bad"]
  - ["fact", "What was I praised for?", "good"]
  - ["unanswerable", "Who carried out my appraisal?"]
- chat:
  - "{peer} gets to the office by {theirs} in no time and keeps telling me to try it. I come by {mine}, {mins} minutes door to door. What can I study on the way?"
  - "Audio courses work well for a journey that long."
  values: {peer: ["Sven", "Adriana", "Malik", "Prue"], theirs: ["bike", "scooter", "moped", "skateboard"], mine: ["tram", "ferry", "bus", "train"], mins: ["70", "55", "85", "65"]}
  ask:
  - ["other_person", "How do I commute?", "mine"]
  - ["other_person", "How does {peer} travel in?", "theirs"]
  - ["unanswerable", "How many minutes is {peer}'s commute?"]
- chat:
  - "Treasurer of the {club} club here, reluctantly. The books are out by {gap} and the AGM is on {day}. Usual culprits?"
  - "Uncashed cheques, a double entry or two swapped digits."
  values: {club: ["bowls", "allotment", "chess", "sailing"], gap: ["£63", "£27.90", "£108", "£45.54"], day: ["Thursday", "Saturday", "Tuesday", "Sunday"]}
  ask:
  - ["fact", "Which club do I look after the money for?", "club"]
  - ["fact", "How large is the discrepancy in the accounts?", "gap"]
- chat:
  - "Majoring in {major}. Thinking about jumping to {other} because all my friends are there."
  - "How many of your credits would carry over?"
  - "Advisor says it'd add {extra}. Yeah no, forget I said anything."
  values: {major: ["geophysics", "nursing", "accounting", "agronomy"], other: ["film", "communications", "sociology", "graphic design"], extra: ["three semesters", "two years", "18 months", "four semesters"]}
  ask:
  - ["update", "What major did I settle on?", "major"]
  - ["fact", "Which major tempted me?", "other"]
  - ["unanswerable", "What's my GPA?"]
- chat:
  - "Employer's held back my last {span} of wages over a missing {item}. I can't pay a lawyer."
  - "Contact {body} first. It's free, and usually quicker than a tribunal."
  values: {span: ["two weeks", "month", "nine days", "three weeks"], item: ["uniform", "fuel card", "drill", "van key"], body: ["Acas", "Citizens Advice", "Law Centres Network", "LawWorks"]}
  ask:
  - ["assistant", "Who did you say to contact about my unpaid wages?", "body"]
  - ["fact", "What does my employer claim I didn't return?", "item"]
  - ["unanswerable", "How many pounds am I owed in wages?"]
- chat:
  - "Setting up email on Grandpa's phone, he's with {his}. I only know my way around {mine} since that's what I've always had. Is it IMAP or POP?"
  - "IMAP, so his mail stays in sync everywhere."
  values: {his: ["AOL", "Yahoo", "EarthLink", "Comcast"], mine: ["Gmail", "Fastmail", "iCloud", "Proton"]}
  ask:
  - ["other_person", "Who's my email provider?", "mine"]
  - ["other_person", "Which mail service does my grandfather have?", "his"]
- chat:
  - "I drive {a vehicle} for the county, and after {years} years they want us doing timesheets in something called {app}. Explain it like I hate it."
  - "Open it, tap in when you start, tap out when you stop, submit on Friday."
  values: {vehicle: ["snowplow", "school bus", "bookmobile", "street sweeper"], years: ["23", "17", "31", "26"], app: ["Kronos", "Workday", "Paycom", "Deputy"]}
  ask:
  - ["fact", "What do I operate at work?", "vehicle"]
  - ["fact", "Where am I meant to log my hours?", "app"]
- chat:
  - "I'll bring {old} in for my last day. How much for {count} people?"
  - "Allow one and a half each."
  - "Oven's packed up, so shop-bought {new} will have to do. Same maths I assume"
  values: {old: ["brownies", "samosas", "scones", "empanadas"], new: ["doughnuts", "croissants", "custard tarts", "cookies"], count: ["26", "18", "35", "40"]}
  ask:
  - ["update", "What treats am I taking to work when I leave?", "new"]
  - ["fact", "How many colleagues am I feeding?", "count"]
  - ["unanswerable", "What date is my last day?"]
- chat:
  - "Credit score fell from {was} to {now} and the only thing on the report is a forgotten {bill} bill. How long does that haunt me?"
  - "Up to seven years, but it matters less each year. Ask for a goodwill removal."
  values: {was: ["762", "741", "788", "725"], now: ["655", "638", "671", "612"], bill: ["dentist", "cable", "storage unit", "toll"]}
  ask:
  - ["fact", "Where does my credit score stand?", "now"]
  - ["fact", "What kind of unpaid bill hurt my credit?", "bill"]
- chat:
  - "Placements are out!! I got {mine}, and {pal}, who actually wanted that, got {theirs}. Are swaps ever allowed on nursing courses?"
  - "Sometimes. Go to the placement office together."
  values: {mine: ["paediatrics", "theatres", "oncology", "intensive care"], theirs: ["dermatology", "outpatients", "orthopaedics", "elderly care"], pal: ["Blessing", "Eilidh", "Connor", "Roshni"]}
  ask:
  - ["other_person", "Where's my placement?", "mine"]
  - ["other_person", "Which area was {pal} assigned to?", "theirs"]
  - ["unanswerable", "How many weeks does my placement last?"]
- chat:
  - "Deployed on a Friday like an idiot and took {service} down for {span}. Root cause was {a cause}. Need a blameless postmortem outline."
  - "Summary, impact, timeline, cause, what went well, actions."
  values: {service: ["checkout", "search", "login", "billing"], span: ["47 minutes", "two hours", "19 minutes", "five hours"], cause: ["expired certificate", "missing index", "config typo", "full disk"]}
  ask:
  - ["fact", "What was behind the outage I caused?", "cause"]
  - ["fact", "How long were we offline?", "span"]
  - ["unanswerable", "How many customers did my outage affect?"]
- chat:
  - "HR form wants an emergency contact, I wrote {old}. Actually she never picks up, I'm crossing that out and putting {new}. Does a {rel} count?"
  - "Yes, anyone reliable who has agreed to it."
  values: {old: ["Mum", "Auntie Bev", "Carmen", "Nana"], new: ["Fitz", "Ibrahim", "Lourdes", "Magnus"], rel: ["neighbour", "flatmate", "godparent", "bandmate"]}
  ask:
  - ["update", "Who will work ring if something happens to me?", "new"]
  - ["fact", "How do I know {new}?", "rel"]
- chat:
  - "{count} unread emails. I got back from {leave} and simply can't face it."
  - "Archive anything older than {span}. If it mattered, they'll write again."
  values: {count: ["2,318", "940", "4,700", "1,506"], leave: ["jury duty", "paternity leave", "knee surgery", "sabbatical"], span: ["two weeks", "ten days", "one month", "five days"]}
  ask:
  - ["assistant", "What cutoff did you give me for archiving old mail?", "span"]
  - ["fact", "Why had I been away from the office?", "leave"]
  - ["fact", "How bad did my inbox get?", "count"]
- chat:
  - "Sold my {item} on {site} and the buyer 'accidentally' sent {over} instead of {price}, wants the difference back. smells off?"
  - "It's a classic scam. Send nothing and keep the item."
  values: {item: ["monitor", "graphics card", "Steam Deck", "drawing tablet"], site: ["Marketplace", "OfferUp", "Kijiji", "Nextdoor"], over: ["$900", "$1,400", "$750", "$1,150"], price: ["$140", "$220", "$185", "$260"]}
  ask:
  - ["fact", "What was my asking price for the {item}?", "price"]
  - ["fact", "What was I selling when someone tried to con me?", "item"]
  - ["unanswerable", "What was the dodgy buyer's name?"]
- chat:
  - "Support calls get routed by language. {peer} takes the {theirs} ones, and since I grew up speaking {mine} I get all of those, for no extra pay. Should there be?"
  - "Many employers pay a language premium. Ask together."
  values: {peer: ["Dario", "Annelie", "Youssef", "Bronwen"], theirs: ["German", "Italian", "Dutch", "Swedish"], mine: ["Tagalog", "Polish", "Cantonese", "Punjabi"]}
  ask:
  - ["other_person", "What's my mother tongue?", "mine"]
  - ["other_person", "Which language does {peer} handle?", "theirs"]
- chat:
  - "How do I stop procrastinating on my {doc}? Today I did {avoid} for three hours rather than open it."
  - "When do you usually focus best?"
  - "{when}, weirdly"
  - "Then protect that slot and aim for one rough paragraph."
  values: {doc: ["dissertation", "business plan", "personal statement", "annual report"], avoid: ["ironing", "sudoku", "weeding", "jigsaws"], when: ["before dawn", "after midnight", "mid afternoon", "Sunday mornings"]}
  ask:
  - ["reply", "When is my concentration at its best?", "when"]
  - ["fact", "What have I been putting off?", "doc"]
- chat:
  - "Repair shop quoted {old} for the {part}. Reasonable?"
  - "About average, if labour's included."
  - "They've opened it up and rung back, corrosion as well, so we're looking at {new}. I said go ahead."
  values: {old: ["£65", "£80", "£55", "£95"], new: ["£150", "£175", "£135", "£210"], part: ["charging port", "hinge", "trackpad", "fan"]}
  ask:
  - ["update", "What's the repair going to set me back?", "new"]
  - ["fact", "What was the shop's first estimate?", "old"]
  - ["unanswerable", "When will the repair be ready to collect?"]
- chat:
  - "Our accountant {acct} says to keep receipts {long}; my business partner shreds his after {short}. I just have a carrier bag. What's a simple system?"
  - "Photograph each one the day you get it and file by month."
  values: {acct: ["Mr Lobo", "Hilary", "Shirin", "Eamon"], long: ["six years", "seven years", "ten years", "five years"], short: ["six months", "one year", "90 days", "two years"]}
  ask:
  - ["other_person", "How long does my accountant want receipts kept?", "long"]
  - ["other_person", "How long does my business partner hang on to his receipts?", "short"]
  - ["fact", "Who does our accounts?", "acct"]
- chat:
  - "bar exam attempt number {tries}. i passed the essays in {state} last time, its {weak} on the multiple choice that keeps getting me"
  - "Do thirty questions a day on that alone, and write out why each miss was wrong."
  values: {tries: ["three", "two", "four", "five"], state: ["Ohio", "Nevada", "Georgia", "Oregon"], weak: ["evidence", "real property", "civil procedure", "contracts"]}
  ask:
  - ["fact", "Which area of law trips me up?", "weak"]
  - ["fact", "In what state did I take the bar?", "state"]
  - ["unanswerable", "Where did I go to law school?"]
- chat:
  - "They're relocating me to the {old} office. What should a moving package include?"
  - "Removals, temporary housing and a trip to look around."
  - "Well, that didn't last. Reorg this morning and the whole team's headed for {new}, leaving in {month}."
  values: {old: ["Denver", "Raleigh", "Dublin", "Zurich"], new: ["Pittsburgh", "Krakow", "Omaha", "Montreal"], month: ["April", "October", "January", "July"]}
  ask:
  - ["update", "Where is work sending me to live?", "new"]
  - ["fact", "In which month do I move?", "month"]
- chat:
  - "I record interviews with {people} for my research and typing them up takes forever. {count} still to do."
  - "Run them through {tool} and correct the result by ear. Check that your consent forms allow it."
  values: {people: ["retired miners", "foster carers", "taxi drivers", "sheep farmers"], count: ["Fourteen", "Nine", "22", "31"], tool: ["Whisper", "Otter", "Descript", "Trint"]}
  ask:
  - ["assistant", "What transcription tool did you come up with?", "tool"]
  - ["fact", "Who are the subjects of my study?", "people"]
  - ["unanswerable", "How long is each of my interviews?"]
- chat:
  - "Same car, same street, and my insurance renewal is {mine} while the wife's came to {hers}. Is it because I put {job} as my occupation?"
  - "It can be. Try other accurate job titles on a comparison site."
  values: {mine: ["£940", "£1,120", "£865", "£1,035"], hers: ["£410", "£385", "£520", "£465"], job: ["chef", "DJ", "scaffolder", "journalist"]}
  ask:
  - ["other_person", "How much is my car insurance?", "mine"]
  - ["other_person", "What premium was my wife quoted?", "hers"]
  - ["fact", "How do I earn my keep?", "job"]
- chat:
  - "New boss keeps calling me {wrong}. It's {right}. It's been three weeks and I answered to it once, so now it's weird."
  - "Say it lightly next time: 'I should have mentioned, it's {right}.'"
  values: {wrong: ["Karen", "Kieran", "Corey", "Carol"], right: ["Kerensa", "Kiera", "Corinne", "Keren"]}
  ask:
  - ["fact", "What's my name?", "right"]
  - ["fact", "What does my manager mistakenly call me?", "wrong"]
  - ["unanswerable", "What's my new boss called?"]
- chat:
  - "Grant budget: I need {old} for the {kit}. Sorry, misread my own handwriting, {new}. One sentence justifying it please."
  - "The {kit} is essential to the planned measurements and unavailable locally."
  values: {old: ["€1,700", "€3,100", "€1,250", "€4,100"], new: ["€7,700", "€8,100", "€7,250", "€9,400"], kit: ["centrifuge", "thermal camera", "spectrometer", "eye tracker"]}
  ask:
  - ["update", "How much funding am I requesting for equipment?", "new"]
  - ["fact", "What do I want to buy with the grant?", "kit"]
  - ["unanswerable", "Which funder am I applying to?"]
- chat:
  - "Locked out of {site} because the codes go to a number I gave up when I left {country}. All my {stuff} are in there."
  - "Look for backup codes or a device that's still signed in, then try account recovery."
  values: {site: ["Dropbox", "Evernote", "Google Drive", "Notion"], country: ["Chile", "Singapore", "Ireland", "Ghana"], stuff: ["lecture notes", "tax records", "recipes", "song lyrics"]}
  ask:
  - ["fact", "Which account can't I get into?", "site"]
  - ["fact", "What country did I use to live in?", "country"]
- chat:
  - "Two finalists for the {role} opening: {one} comes from {firma}, very polished. {two} was at {firmb} and asked better questions. How do I break the tie?"
  - "Give both the same short, realistic task."
  values: {role: ["analyst", "office manager", "copywriter", "buyer"], one: ["Delphine", "Tyrone", "Mina", "Aurelio"], two: ["Greta", "Olumide", "Seth", "Parisa"], firma: ["Nike", "Pfizer", "Oracle", "Marriott"], firmb: ["IKEA", "Amtrak", "Aldi", "Oxfam"]}
  ask:
  - ["other_person", "Where did {one} work before?", "firma"]
  - ["other_person", "Which employer is on {two}'s resume?", "firmb"]
  - ["fact", "What vacancy am I trying to fill?", "role"]
  - ["unanswerable", "Which candidate did I end up hiring?"]
- chat:
  - "i spend {sum} a week on {treat} at the place by work. just added it up. dont lecture me just tell me the yearly"
  - "Multiply {sum} by 52, or by about 47 if you skip holidays."
  values: {sum: ["£23", "£31", "£18", "£27"], treat: ["bubble tea", "sausage rolls", "flat whites", "sushi"]}
  ask:
  - ["fact", "What's my guilty little expense?", "treat"]
  - ["fact", "How much goes on {treat} weekly?", "sum"]
- chat:
  - "Put {old} down to take over the {task} when I go. What belongs in the handover?"
  - "Contacts, recurring dates and whatever only you know."
  - "Ha, he's resigned too. It falls to {new}, who's never seen it, so assume nothing."
  values: {old: ["Barnaby", "Luis", "Hassan", "Doug"], new: ["Freya", "Temi", "Wen", "Josefina"], task: ["newsletter", "stock count", "supplier list", "on-call rota"]}
  ask:
  - ["update", "Who's inheriting the {task} from me?", "new"]
  - ["fact", "Who else has handed in their notice?", "old"]
- chat:
  - "Hands go clammy and my mind blanks in {kind} exams, even though I'm fine on paper. Next one's {day}."
  - "Just before you go in, try {trick}. Skip the coffee, too."
  values: {kind: ["oral", "practical", "clinical", "sight-reading"], day: ["Wednesday", "Friday", "Monday", "Saturday"], trick: ["box breathing", "brisk walking", "muscle relaxation", "slow exhaling"]}
  ask:
  - ["assistant", "What did you suggest for my nerves?", "trick"]
  - ["fact", "What type of exam makes me freeze?", "kind"]
- chat:
  - "My old man retired at {his} and was bored stiff in a month. I'm aiming for {mine}, with plans for plenty of {hobby}. How do I know if the pot's big enough?"
  - "A rough guide is 25 times your yearly spending, less any guaranteed pension."
  values: {his: ["65", "68", "70", "66"], mine: ["58", "55", "60", "61"], hobby: ["fly fishing", "woodturning", "hill walking", "narrowboating"]}
  ask:
  - ["other_person", "At what age do I hope to stop working?", "mine"]
  - ["other_person", "How old was Dad when he gave up work?", "his"]
  - ["unanswerable", "How much is in my pension pot?"]
- chat:
  - "Ordered a {want} inch monitor from {shop}, box says {want}, the thing inside is plainly {got}. What do I write to them?"
  - "State what arrived, attach a photo of its label, and ask for a free exchange."
  values: {want: ["32", "27", "34", "38"], got: ["24", "22", "21", "19"], shop: ["Currys", "Newegg", "Argos", "Scan"]}
  ask:
  - ["fact", "What size screen was actually delivered?", "got"]
  - ["fact", "Which retailer sent me the wrong monitor?", "shop"]
  - ["unanswerable", "What brand is the monitor I ordered?"]
- chat:
  - "my tutor comes {old} for {subject}, what should i have ready"
  - "Two or three questions you got stuck on."
  - "k. mum says its {new} from now on btw cos of my swimming"
  values: {old: ["Mondays", "Tuesdays", "Fridays", "Wednesdays"], new: ["Saturdays", "Thursdays", "Sundays", "Sunday evenings"], subject: ["algebra", "Spanish", "chemistry", "Latin"]}
  ask:
  - ["update", "When do I have tutoring?", "new"]
  - ["fact", "What subject do I get extra help with?", "subject"]
  - ["unanswerable", "How much does my tutor charge?"]
- chat:
  - "{client} is {days} days late paying for the {work} I did, while little {good} always pays the same afternoon. Can I add interest?"
  - "Usually, yes. Send a final reminder that states the rate."
  values: {client: ["Halden Group", "Vantage Media", "Corbett Hotels", "Ashby Homes"], good: ["Pip's Bakery", "Reed Cycles", "Moss Yoga", "Luna Books"], days: ["74", "52", "96", "61"], work: ["translation", "voiceover", "illustrations", "catering"]}
  ask:
  - ["fact", "Which customer am I chasing for money?", "client"]
  - ["fact", "How many days overdue is my invoice?", "days"]
  - ["unanswerable", "How much does {client} owe me?"]
- chat:
  - "I need a form witnessed and it can't be family."
  - "A colleague or neighbour usually qualifies. Which form is it?"
  - "{form}."
  - "Then sign it together, in the same room."
  - "Righto, I'll ask {who} across the road."
  values: {form: ["Power of attorney", "Deed poll", "Mortgage deed", "Guarantor agreement"], who: ["Mr Pickering", "Gloria", "Anwar", "Mrs Lam"]}
  ask:
  - ["reply", "What paperwork did I need a witness for?", "form"]
  - ["fact", "Who was I going to get to watch me sign?", "who"]
- chat:
  - "Since the move my team's on floor {mine} and {boss} is up on {theirs} with the execs, so I only ever see her in the lift. How do I stay visible?"
  - "Send a three-line update every Friday."
  values: {mine: ["two", "three", "four", "five"], theirs: ["nine", "twelve", "eleven", "fourteen"], boss: ["Valerie", "Nasrin", "Colleen", "Astrid"]}
  ask:
  - ["other_person", "Which floor do I work on?", "mine"]
  - ["other_person", "What floor would I find {boss} on?", "theirs"]
- chat:
  - "Plan was to do my year abroad in {old}, but the exchange got axed, and after a brief flirtation with {maybe} I've signed for {new}. When do I start on the visa?"
  - "As soon as the acceptance letter arrives."
  values: {old: ["Kyoto", "Santiago", "Vancouver", "Cairo"], maybe: ["Vienna", "Lyon", "Uppsala", "Bologna"], new: ["Taipei", "Bogota", "Wellington", "Seoul"]}
  ask:
  - ["update", "Where will I be studying overseas?", "new"]
  - ["fact", "Which city's exchange was cancelled on me?", "old"]
  - ["unanswerable", "What does my student visa cost?"]
- chat:
  - "Never coded. I work in {place} and want to automate renaming about {count} scanned files a week."
  - "Learn a little {lang}. You'll hear {other} mentioned, but it's overkill here."
  values: {place: ["medical records", "conveyancing", "customs", "student housing"], count: ["400", "250", "900", "1,500"], lang: ["Python", "PowerShell", "Bash", "AutoHotkey"], other: ["Java", "C++", "Go", "Haskell"]}
  ask:
  - ["assistant", "Which language did you think I should learn?", "lang"]
  - ["fact", "How many scans do I deal with each week?", "count"]
- chat:
  - "Laid off {day}, along with {count} others. They're offering {span} of severance if I sign by the end of the month. Do people push back on these?"
  - "They do. Ask about health coverage as well as the amount."
  values: {day: ["Tuesday", "yesterday", "last Friday", "this morning"], count: ["sixty", "200", "eighteen", "45"], span: ["eight weeks", "three months", "six weeks", "ten weeks"]}
  ask:
  - ["fact", "What payout was I offered when I lost my job?", "span"]
  - ["fact", "How many coworkers were let go with me?", "count"]
  - ["unanswerable", "Which company laid me off?"]
- chat:
  - "Headshots for the staff page tomorrow. {peer} has bagsied {theirs}, so I'm wearing {old}."
  - "Lovely, provided it stands out from the backdrop."
  - "Which is that exact shade, apparently. I'd be a floating head. {new}, then."
  values: {peer: ["Tamsin", "Ola", "Meera", "Fran"], theirs: ["red", "yellow", "pink", "purple"], old: ["grey", "white", "cream", "pale blue"], new: ["Navy", "Bottle green", "Burgundy", "Black"]}
  ask:
  - ["update", "What colour am I wearing for my work photo?", "new"]
  - ["other_person", "What colour will {peer} have on?", "theirs"]
- chat:
  - "Daughter's school wants {sum} for the {place} trip by {date} and the car's just failed its MOT. Is it mortifying to ask for instalments?"
  - "Not at all. Schools are asked all the time and often have a fund."
  values: {sum: ["£385", "£240", "£460", "£175"], place: ["Normandy", "Snowdonia", "Berlin", "York"], date: ["Friday", "half term", "1 March", "Easter"]}
  ask:
  - ["fact", "By when must I pay for the school trip?", "date"]
  - ["fact", "Where is my daughter's class going?", "place"]
  - ["unanswerable", "How much will it cost to fix my car?"]
- chat:
  - "Family plan audit. My teenager burns through {theirs} a month, I barely touch {mine}, and we pay {price} for unlimited. Split us up?"
  - "Probably. Keep unlimited on that line and move yours to a small prepaid plan."
  values: {theirs: ["60 GB", "85 GB", "45 GB", "110 GB"], mine: ["3 GB", "2 GB", "5 GB", "4 GB"], price: ["$140", "$125", "$165", "$118"]}
  ask:
  - ["other_person", "How much mobile data do I get through?", "mine"]
  - ["other_person", "What's my kid's monthly data use?", "theirs"]
  - ["fact", "What's our cell phone bill?", "price"]
- chat:
  - "I'm down to {old} hours a week at the {place}. Do I still get holiday pay?"
  - "Yes, in proportion to your hours."
  - "Good. Manager's just texted, someone quit so she's bumping me up to {new} permanently."
  values: {old: ["12", "16", "10", "14"], new: ["28", "32", "24", "30"], place: ["cinema", "leisure centre", "chip shop", "pharmacy"]}
  ask:
  - ["update", "How many hours do I work each week?", "new"]
  - ["fact", "Where's my part-time job?", "place"]
  - ["unanswerable", "How many days of paid holiday do I get?"]
- chat:
  - "Reviewer 2 wants {demand}, which would take months, whereas Reviewer 1 only asked for {minor}. It's our third round at {journal}. Can I refuse?"
  - "Yes, courteously. Explain why it's out of scope and note it as a limitation."
  values: {demand: ["new fieldwork", "mouse experiments", "more participants", "full replication"], minor: ["clearer figures", "extra citations", "error bars", "shorter captions"], journal: ["eLife", "PLOS One", "Ecology Letters", "Cognition"]}
  ask:
  - ["other_person", "What is the second reviewer insisting on?", "demand"]
  - ["other_person", "What did the first reviewer request?", "minor"]
  - ["fact", "Where did I submit my paper?", "journal"]
- chat:
  - "My {pet} {name} walked across the keyboard mid-call and now the whole display is sideways. {os}, if that helps."
  - "Open the display settings and set the orientation back to landscape."
  values: {pet: ["cat", "ferret", "parrot", "rabbit"], name: ["Gherkin", "Mabel", "Tofu", "Admiral"], os: ["Windows 10", "Windows 11", "ChromeOS", "Ubuntu"]}
  ask:
  - ["fact", "Remind me who flipped my screen?", "name"]
  - ["fact", "What animal do I share my home office with?", "pet"]
  - ["unanswerable", "Who was I on a call with when my screen rotated?"]
- chat:
  - "Meeting my mentor {mentor} at {old} to talk about going freelance. Who pays?"
  - "You offer, since you asked for her time."
  - "Fine by me. She finds it too noisy there, so we've said {new}, which is cheaper anyway."
  values: {mentor: ["Ngozi", "Beatrix", "Sunniva", "Carmel"], old: ["Dishoom", "Wagamama", "Cafe Rouge", "Carluccio's"], new: ["Pret", "Gail's", "Rosa's Cafe", "Leon"]}
  ask:
  - ["update", "Where am I catching up with my mentor?", "new"]
  - ["fact", "Who gives me career guidance?", "mentor"]
- chat:
  - "Trying to stop dipping into my overdraft, it's {sum} deep by month end. Spreadsheets I abandon in a week."
  - "Then use {method}. It takes far less upkeep than tracking every purchase."
  values: {sum: ["£450", "£720", "£280", "£610"], method: ["cash envelopes", "separate accounts", "weekly allowances", "spending pots"]}
  ask:
  - ["assistant", "What budgeting approach did you put forward?", "method"]
  - ["fact", "How far into the red do I go?", "sum"]
  - ["unanswerable", "What's my overdraft limit?"]
- chat:
  - "Graduation tickets: I get {old}. Correction, the portal says {new}, they've moved us outdoors. Is it odd to invite {teacher}, who taught me in fifth grade?"
  - "Not odd at all. It would probably make their year."
  values: {old: ["two", "three", "2", "3"], new: ["six", "eight", "seven", "ten"], teacher: ["Mrs. Delgado", "Mr. Yoon", "Ms. Tibbets", "Mr. Abara"]}
  ask:
  - ["update", "How many guests can I bring to graduation?", "new"]
  - ["fact", "Which old teacher did I want to invite?", "teacher"]
  - ["unanswerable", "What degree am I graduating with?"]
- chat:
  - "Work issued me {a mine}, while the new starter {peer} was handed {a theirs}. Mine can't open the {file} without wheezing. How do I make the case to IT?"
  - "Time the delays for a week and send them the hours lost."
  values: {mine: ["Latitude", "EliteBook", "Vostro", "ProBook"], theirs: ["MacBook Pro", "Surface Studio", "Framework", "ThinkPad X1"], peer: ["Caspian", "Nia", "Dev", "Marit"], file: ["sales dashboard", "floor plans", "stock spreadsheet", "product catalogue"]}
  ask:
  - ["other_person", "What's my work computer?", "mine"]
  - ["other_person", "Which machine did {peer} get?", "theirs"]
- chat:
  - "The cheque for the {what} is made out to {old}, is that right? That's who did the work."
  - "Use whichever name is on the invoice."
  - "Ah. It says {new} at the bottom. I've torn it up and written another."
  values: {what: ["guttering", "chimney sweep", "rewiring", "new gate"], old: ["Terry Boyle", "Sam Adeoye", "Pavel Horak", "Ian Frith"], new: ["Ridgeway Services", "Castle Maintenance", "Beacon Trades", "Dunmore Ltd"]}
  ask:
  - ["update", "Who is my cheque payable to?", "new"]
  - ["fact", "Who actually did the job at my house?", "old"]
  - ["unanswerable", "What amount did I write the cheque for?"]
- chat:
  - "On nights at the {place} I live on {mine}. {peer} swears by {theirs} and never seems tired. Is she onto something?"
  - "Possibly. Either way, stop caffeine about six hours before you sleep."
  values: {place: ["care home", "airport", "sorting office", "control room"], mine: ["Red Bull", "instant coffee", "Diet Coke", "espresso"], theirs: ["green tea", "yerba mate", "ice water", "matcha"], peer: ["Precious", "Dagmar", "Lourdes", "Shona"]}
  ask:
  - ["other_person", "What do I drink to get through a shift?", "mine"]
  - ["other_person", "What keeps {peer} going?", "theirs"]
- chat:
  - "Booked the {test} for {old}. Eight week study plan?"
  - "Two weeks of basics, four of drills, two of full mocks."
  - "My sister has gone and picked that weekend for her wedding. Paid {fee} to push it to {new}."
  values: {test: ["GRE", "GMAT", "LSAT", "TOEFL"], old: ["March 8", "March 15", "April 5", "March 22"], new: ["May 17", "June 7", "May 3", "April 26"], fee: ["$55", "$150", "$69", "$110"]}
  ask:
  - ["update", "When am I taking the {test}?", "new"]
  - ["fact", "What did rescheduling my test cost?", "fee"]
  - ["unanswerable", "What score do I need on the {test}?"]
- chat:
  - "Our wifi's called {old} and clients can see it when they visit, which is a bit much for {a job}. How do I rename it?"
  - "Log in to the router and edit the network name under Wireless."
  - "Sorted, it's now {new}. Dull but respectable."
  values: {old: ["Gin Palace", "Goblin Cave", "Wu-Tang LAN", "Hot Mess"], new: ["Studio Guest", "Number 42", "Orchard House", "Front Office"], job: ["family mediator", "notary", "grief counsellor", "tax adviser"]}
  ask:
  - ["update", "What's my wireless network named?", "new"]
  - ["fact", "What do clients come to see me as?", "job"]
  - ["unanswerable", "What's my wifi password?"]
- chat:
  - "Team of {count}, nobody talks in retros. Last time it was just me and {peer} staring at a board."
  - "Open with {game}, then have everyone write before anyone speaks."
  values: {count: ["eight", "six", "twelve", "ten"], peer: ["Anil", "Roberta", "Finn", "Xiu"], game: ["one-word check-ins", "dot voting", "anonymous questions", "weather reports"]}
  ask:
  - ["assistant", "How did you say I should kick off the retro?", "game"]
  - ["fact", "How big is my team?", "count"]
- chat:
  - "The charity run sponsorship form's going round and {peer} has put {theirs}, show-off. I pledged {old}. Do I look tight?"
  - "No. Give what suits you."
  - "Caved and changed it to {new} when nobody was looking."
  values: {peer: ["Giles", "Monique", "Raj", "Heather"], theirs: ["£100", "£75", "£60", "£150"], old: ["£5", "£3", "£8", "£4"], new: ["£20", "£15", "£25", "£12"]}
  ask:
  - ["update", "How much am I sponsoring the office run for?", "new"]
  - ["other_person", "What did {peer} pledge?", "theirs"]
  - ["unanswerable", "Which charity is the run in aid of?"]
- chat:
  - "Probation was meant to end in {old}; they've tacked on a bit and it's {new} now, all over my {issue}. Should I be job hunting?"
  - "Ask for written targets, and quietly update your CV anyway."
  values: {old: ["March", "April", "February", "May"], new: ["July", "August", "June", "September"], issue: ["call times", "sales figures", "sick days", "typing speed"]}
  ask:
  - ["update", "When does my trial period at work finish?", "new"]
  - ["fact", "Why was my probation extended?", "issue"]
