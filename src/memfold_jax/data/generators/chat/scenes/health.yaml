# Food, drink, cooking, diets, allergies, health, medication, appointments, sleep, fears, habits, exercise, body, clothes.
- chat:
  - "Pesto without {allergen}, doable? Last time I had any my throat closed up and {friend} had to drive me to A&E."
  - "Yes, use toasted {swap} and check the packet for cross-contamination warnings."
  values: {allergen: ["pine nuts", "cashews", "walnuts", "pistachios"], friend: ["Morwenna", "Idris", "Bronagh", "Kwabena"], swap: ["breadcrumbs", "pumpkin seeds", "hemp hearts", "oats"]}
  ask:
  - ["fact", "What am I allergic to?", "allergen"]
  - ["fact", "Who took me to hospital when I had that reaction?", "friend"]
  - ["assistant", "What did you say to put in the pesto instead?", "swap"]
- chat:
  - "getting a molar yanked {old}, what soft stuff should i buy"
  - "Yogurt, eggs, mashed potato and soup. Skip straws."
  - "ugh receptionist just rang, guy's off sick so it's {new}. will the soup keep"
  - "Freeze it and thaw it the night before."
  values: {old: ["monday", "tomorrow", "tuesday", "this afternoon"], new: ["friday", "next thursday", "saturday", "next week"]}
  ask:
  - ["update", "When is my tooth coming out?", "new"]
  - ["unanswerable", "What's my dentist's name?"]
- chat:
  - "One pot, two fusspots. {partner} picks every scrap of {his} out of things, and for me it's {mine} that ruins a meal. Ideas?"
  - "Make a plain tomato orzo and put the extras in bowls at the table."
  values: {partner: ["Anselm", "Deepak", "Rhodri", "Maite"], his: ["onion", "celery", "sweetcorn", "courgette"], mine: ["coriander", "dill", "aubergine", "blue cheese"]}
  ask:
  - ["other_person", "Which ingredient can't I stand?", "mine"]
  - ["other_person", "What does {partner} refuse to eat?", "his"]
- chat:
  - "I can pick up {fine} with my bare hands, no bother, but there are {fear} in the shed and I haven't set foot in it since {month}. Pathetic?"
  - "Not at all. Phobias respond well to small, gradual steps, starting with pictures."
  values: {fine: ["worms", "slugs", "frogs", "beetles"], fear: ["moths", "earwigs", "mice", "wasps"], month: ["April", "February", "Easter", "last autumn"]}
  ask:
  - ["fact", "What am I scared of?", "fear"]
  - ["fact", "Since when have I been avoiding the shed?", "month"]
  - ["unanswerable", "How old was I when my phobia started?"]
- chat:
  - "Is grapefruit off limits with my pills"
  - "That depends on the medicine. What does the label say?"
  - "{drug}"
  - "That one can interact, so check with your pharmacist first."
  values: {drug: ["simvastatin", "felodipine", "buspirone", "tacrolimus"]}
  ask:
  - ["reply", "Which medication do I take?", "drug"]
  - ["unanswerable", "What dose are my pills?"]
- chat:
  - "Between {job} shifts I get maybe {hours} hours a night, and the articles all go on about {ideal}. Do naps count toward the total?"
  - "They help, though they don't fully replace a solid stretch. Keep them short."
  values: {job: ["paramedic", "bakery", "warehouse", "security"], hours: ["five", "four", "5.5", "six"], ideal: ["eight", "nine", "7 to 9", "seven plus"]}
  ask:
  - ["fact", "How many hours do I actually sleep?", "hours"]
  - ["fact", "What kind of shifts do I work?", "job"]
  - ["unanswerable", "What time do I go to bed?"]
- chat:
  - "Help me word a return: the {colour} {item} came in a size {sent} though the order clearly says {size}, which is what I've always worn."
  - "Try: 'You sent the wrong size. Please exchange it and cover the postage.'"
  values: {colour: ["mustard", "teal", "oatmeal", "burgundy"], item: ["jumpsuit", "pinafore", "raincoat", "blazer"], sent: ["8", "20", "6", "22"], size: ["14", "12", "16", "10"]}
  ask:
  - ["fact", "What's my clothing size?", "size"]
  - ["fact", "Which garment did I have to send back?", "item"]
  - ["unanswerable", "How much was the {item}?"]
- chat:
  - "Scale a {old} recipe up for {n} please. Hang on, oven's still bust, better do {new}."
  - "Sure. Paste the ingredients and I'll multiply them out."
  values: {old: ["moussaka", "fish pie", "baked ziti", "tartiflette"], n: ["nine", "eleven", "14", "seven"], new: ["jambalaya", "dal", "goulash", "laksa"]}
  ask:
  - ["update", "What dish did I settle on?", "new"]
  - ["fact", "How many people am I feeding?", "n"]
  - ["fact", "What would I have cooked if the oven worked?", "old"]
- chat:
  - "My twin swears by {hers} and won't shut up about it. I just do {mine} {freq}. Is she really getting more out of it?"
  - "Not necessarily. Consistency matters more than the activity."
  values: {hers: ["CrossFit", "reformer pilates", "spin class", "hot yoga"], mine: ["tai chi", "Nordic walking", "aqua aerobics", "kettlebells"], freq: ["twice a week", "every other day", "most mornings", "on weekends"]}
  ask:
  - ["other_person", "How do I keep fit?", "mine"]
  - ["other_person", "What workout is my twin into?", "hers"]
  - ["fact", "How often do I exercise?", "freq"]
- chat:
  - "day {n} without {vice} and i've chewed through every pen in the office. when does it ease off"
  - "Cravings often fade over a few weeks. Keep {snack} in your drawer and take a walk when one hits."
  values: {n: ["6", "11", "nine", "17"], vice: ["cigarettes", "vaping", "snus", "energy drinks"], snack: ["sunflower seeds", "cinnamon gum", "carrot sticks", "mints"]}
  ask:
  - ["fact", "What am I trying to quit?", "vice"]
  - ["assistant", "What did you tell me to stash at my desk?", "snack"]
  - ["unanswerable", "For how many years did I have the habit?"]
- chat:
  - "Good afternoon. They suspected {wrong} for ages, but Dr {doc} has now confirmed {cond}. Could you suggest questions for my follow-up?"
  - "Ask about treatment options, monitoring, and which symptoms should prompt a call."
  values: {wrong: ["anaemia", "long covid", "depression", "glandular fever"], doc: ["Achterberg", "Nwosu", "Pillai", "Szabo"], cond: ["lupus", "Hashimoto's", "sleep apnoea", "coeliac disease"]}
  ask:
  - ["fact", "What was I diagnosed with?", "cond"]
  - ["fact", "Who's my doctor?", "doc"]
  - ["unanswerable", "What date is my follow-up?"]
- chat:
  - "Does {old} mg of sertraline usually make people yawn this much?"
  - "Yawning is a known side effect. Mention it at your next review."
  - "Just looked at the box and I told you wrong, it's {new}. The review's in {month} anyway."
  - "Same advice, and call sooner if it bothers you."
  values: {old: ["50", "25", "75", "125"], new: ["100", "150", "200", "175"], month: ["March", "October", "June", "January"]}
  ask:
  - ["update", "How many milligrams of sertraline am I on?", "new"]
  - ["fact", "When does my medication get reviewed?", "month"]
- chat:
  - "Doing the coffee run, can you format this nicely? {boss} wants {a hers}, {temp} wants {a his}, and my usual {mine}."
  - "Put one name and drink on each line so the barista can tick them off."
  values: {boss: ["Philippa", "Shanice", "Gudrun", "Noor"], hers: ["americano", "oat latte", "espresso", "mocha"], temp: ["Fergal", "Mateus", "Yusuf", "Clive"], his: ["hot chocolate", "iced tea", "cappuccino", "matcha"], mine: ["cortado", "dirty chai", "macchiato", "long black"]}
  ask:
  - ["other_person", "What do I normally order at a cafe?", "mine"]
  - ["other_person", "What was {temp} having?", "his"]
  - ["other_person", "Who asked for the {hers}?", "boss"]
- chat:
  - "Came off {a thing} in {place} like an idiot and now my {part} is in plaster for {weeks} weeks. How do people shower?"
  - "Use a waterproof cast cover and a non-slip stool."
  values: {thing: ["e-scooter", "mule", "ladder", "moped"], place: ["Split", "Tenby", "Oaxaca", "Madeira"], part: ["wrist", "ankle", "elbow", "left foot"], weeks: ["six", "five", "eight", "seven"]}
  ask:
  - ["fact", "What did I break?", "part"]
  - ["fact", "Where did my accident happen?", "place"]
  - ["fact", "What did I fall off?", "thing"]
  - ["unanswerable", "Which hospital put my cast on?"]
- chat:
  - "{starter} smells like nail varnish. (That's my sourdough starter, yes I named him.) He gets {flour} flour, never {other}."
  - "He's hungry. Feed him twice a day for a while."
  values: {starter: ["Clint Yeastwood", "Gerald", "Bubba", "Lazarus"], flour: ["rye", "spelt", "einkorn", "wholemeal"], other: ["white", "bleached", "self-raising", "plain"]}
  ask:
  - ["fact", "What do I call my sourdough starter?", "starter"]
  - ["fact", "Which flour do I feed it?", "flour"]
  - ["unanswerable", "How long have I had my starter?"]
- chat:
  - "I'd love to say I'm {wish} but realistically I'm {diet}, have been since {when}. Cheap protein?"
  - "Lentils, tofu and peanut butter all go a long way."
  values: {wish: ["vegan", "fully plant-based", "raw vegan", "fruitarian"], diet: ["pescatarian", "vegetarian", "flexitarian", "mostly veggie"], when: ["college", "2017", "lockdown", "high school"]}
  ask:
  - ["fact", "What diet do I follow?", "diet"]
  - ["fact", "Since when have I eaten this way?", "when"]
  - ["unanswerable", "Why did I cut back on meat?"]
- chat:
  - "Need a twelve week plan for the {city} half, aiming for {old}."
  - "Build around one long run, one tempo session and two easy days."
  - "Having seen my splits from Sunday that was delusional. {new} is more like it."
  - "Sensible. We'll slow the tempo pace to match."
  values: {city: ["Duluth", "Cardiff", "Ottawa", "Inverness"], old: ["1:40", "1:45", "95 minutes", "1:38"], new: ["2:05", "1:58", "Two hours", "2:15"]}
  ask:
  - ["update", "What finish time am I going for?", "new"]
  - ["fact", "Where's my half marathon?", "city"]
  - ["unanswerable", "What's my personal best?"]
- chat:
  - "can two {mine} ppl... wait how does this work. im {mine}, my mom is {moms}. could i give her blood"
  - "It depends on both the ABO group and the Rh factor, and the hospital always crossmatches first."
  values: {mine: ["O negative", "B positive", "AB negative", "O positive"], moms: ["AB positive", "A negative", "B negative", "A positive"]}
  ask:
  - ["other_person", "What's my blood type?", "mine"]
  - ["other_person", "Which blood group is my mother?", "moms"]
  - ["unanswerable", "What's my dad's blood type?"]
- chat:
  - "The neighbour's {noise} has me bolt upright at {time} every single day. My alarm isn't until {alarm}! Earplugs fall out."
  - "Try playing {sound} through a speaker by the window."
  values: {noise: ["cockerel", "motorbike", "heat pump", "parrot"], time: ["4:40", "half four", "5am", "5:15"], alarm: ["7:20", "eight", "6:50", "half seven"], sound: ["brown noise", "rain sounds", "fan noise", "ocean waves"]}
  ask:
  - ["fact", "What keeps waking me up?", "noise"]
  - ["fact", "When is my alarm set for?", "alarm"]
  - ["assistant", "What did you think I should play at night?", "sound"]
- chat:
  - "At {height} every sleeve stops halfway up my arm. {shop} used to be OK but they changed the cut. What should I search for?"
  - "Look for 'tall' ranges and compare the listed sleeve measurement."
  values: {height: ["6'5", "198 cm", "six foot four", "2 metres"], shop: ["Uniqlo", "Next", "Old Navy", "Gap"]}
  ask:
  - ["fact", "How tall am I?", "height"]
  - ["fact", "Where did I use to buy shirts?", "shop"]
  - ["unanswerable", "What's my collar size?"]
- chat:
  - "Whenever I'm low I make my {rel}'s {dish}, nothing else comes close. Hers had a smokiness I can't get, though."
  - "She may have used {tip}. Add a little at a time."
  values: {rel: ["abuela", "godmother", "great-aunt", "stepmum"], dish: ["bean stew", "chicken rice", "lentil soup", "stuffed peppers"], tip: ["pimenton", "bacon fat", "charred onion", "black cardamom"]}
  ask:
  - ["fact", "What's my comfort food?", "dish"]
  - ["fact", "Whose recipe am I trying to recreate?", "rel"]
  - ["assistant", "What was your guess at the missing ingredient?", "tip"]
- chat:
  - "Physio is at {time} and it's a {mins} minute bus ride. They offered me {alt} instead, and I nearly took it, but no, leaving it be. When do I set off?"
  - "Allow the journey plus a quarter of an hour for delays."
  values: {time: ["8:10", "9:25", "8:45", "10:05"], mins: ["35", "50", "forty", "25"], alt: ["2:30", "4pm", "noon", "3:15"]}
  ask:
  - ["update", "What time is my physio appointment?", "time"]
  - ["fact", "How many minutes does the bus to physio take?", "mins"]
  - ["unanswerable", "Which body part is the physio treating?"]
- chat:
  - "How do I act brave for a kid? {kid} screams at the sight of {hers}, and I'm hardly a role model given how I get around {mine}."
  - "Admit you get scared too, then show how you calm yourself."
  values: {kid: ["Ottilie", "Zuri", "Maisie", "Ines"], hers: ["clowns", "balloons", "hand dryers", "mascots"], mine: ["pigeons", "needles", "horses", "escalators"]}
  ask:
  - ["other_person", "What frightens me?", "mine"]
  - ["other_person", "What is {kid} afraid of?", "hers"]
  - ["unanswerable", "How old is {kid}?"]
- chat:
  - "want to start lifting at home, no room for a rack"
  - "Adjustable dumbbells would do. How much can you spend?"
  - "{budget} tops"
  - "A used set usually goes for about {used}, so that works."
  values: {budget: ["$220", "$300", "250 bucks", "$180"], used: ["$120", "$140", "$95", "$150"]}
  ask:
  - ["reply", "What's my budget for weights?", "budget"]
  - ["assistant", "What did you say secondhand dumbbells cost?", "used"]
- chat:
  - "Kept a diary like the neurologist asked. {innocent} made no difference at all, whereas every one of the {n} migraines came after {trigger}. Coincidence?"
  - "That's a strong enough pattern to show them."
  values: {innocent: ["Chocolate", "Cheese", "Screen time", "Caffeine"], n: ["seven", "five", "twelve", "eight"], trigger: ["red wine", "skipping lunch", "cured meat", "late nights"]}
  ask:
  - ["fact", "What sets off my headaches?", "trigger"]
  - ["fact", "How many attacks did I log?", "n"]
  - ["unanswerable", "What do I take for my migraines?"]
- chat:
  - "Shoes to go with {a old} dress, for {who}'s wedding?"
  - "Metallic sandals go with nearly anything."
  - "Disaster, apparently that's what the bridesmaids are in. I've dug out my {new} one."
  - "The sandals will still work."
  values: {old: ["emerald", "lilac", "sage", "apricot"], who: ["Saoirse", "Temi", "Lucinda", "Hyejin"], new: ["navy", "rust", "plum", "polka dot"]}
  ask:
  - ["update", "Which dress am I wearing to the wedding?", "new"]
  - ["other_person", "What colour are the bridesmaids wearing?", "old"]
  - ["unanswerable", "Where is {who} getting married?"]
- chat:
  - "Our bathroom shelf is chaos. The {his} is Dad's, for his heart, and the {mine} is mine, and the bottles look identical. Any system?"
  - "Use separate coloured pill organisers and keep them on different shelves."
  values: {his: ["bisoprolol", "digoxin", "warfarin", "ramipril"], mine: ["levothyroxine", "lamotrigine", "omeprazole", "citalopram"]}
  ask:
  - ["other_person", "What prescription am I on?", "mine"]
  - ["other_person", "What does my father take?", "his"]
  - ["unanswerable", "Which pharmacy do we use?"]
- chat:
  - "Got {a gadget} off {who} for my birthday and it's still in the box. I'd actually asked for {a wanted}. Convince me."
  - "Start with one easy recipe this weekend and leave it out on the counter."
  values: {gadget: ["air fryer", "sous vide", "pressure cooker", "dehydrator"], who: ["Uncle Des", "Marguerite", "Bashir", "Auntie Flo"], wanted: ["stand mixer", "espresso machine", "pizza oven", "cleaver"]}
  ask:
  - ["fact", "Which kitchen gadget was I given?", "gadget"]
  - ["fact", "What present had I been hoping for?", "wanted"]
  - ["fact", "Who gave me the {gadget}?", "who"]
- chat:
  - "Scale said {now} this morning, down from {start} at New Year's!! Shooting for {goal}. Should I recalculate my calories?"
  - "Well done. Yes, your needs drop a little as you get lighter."
  values: {now: ["203", "197", "211", "194"], start: ["228", "236", "241", "225"], goal: ["180", "175", "185", "170"]}
  ask:
  - ["fact", "How much do I weigh?", "now"]
  - ["fact", "What's my target weight?", "goal"]
  - ["fact", "What did I weigh when I started?", "start"]
  - ["unanswerable", "How many calories do I eat a day?"]
- chat:
  - "Caught myself {habit} on a video call with {client}, in full HD. I've done it since I was {age}. How does one stop?"
  - "Notice the trigger, then give your hands another job, like holding a pen."
  values: {habit: ["biting my nails", "twirling my hair", "cracking my knuckles", "picking my lip"], client: ["investors", "head office", "new clients", "HR"], age: ["seven", "twelve", "nine", "fifteen"]}
  ask:
  - ["fact", "What's my bad habit?", "habit"]
  - ["fact", "At what age did my habit begin?", "age"]
- chat:
  - "Cancelled {old} after they hiked it to {was}. {new} is only {price} a month but there's no leg press, what do I sub?"
  - "Goblet squats or split squats work the same muscles."
  values: {old: ["Equinox", "Virgin Active", "Nuffield", "David Lloyd"], was: ["£95", "£110", "£130", "£88"], new: ["Ironworks", "Snap Fitness", "JD Gyms", "Flex Yard"], price: ["£24", "£31", "£19", "£27"]}
  ask:
  - ["update", "Which gym do I belong to?", "new"]
  - ["update", "What does my membership cost?", "price"]
  - ["unanswerable", "How many days a week do I train?"]
- chat:
  - "Filling in camp forms. {boy} reacts to {his}, his sister to {hers}, and I'm lucky enough to eat anything. Do I need two action plans?"
  - "Yes, one per child, each signed by their doctor."
  values: {boy: ["Emmett", "Kofi", "Lachlan", "Ravi"], his: ["sesame", "eggs", "soy", "peanuts"], hers: ["kiwi", "shellfish", "mustard", "strawberries"]}
  ask:
  - ["other_person", "What's {boy} allergic to?", "his"]
  - ["other_person", "What can't {boy}'s sister have?", "hers"]
  - ["unanswerable", "Which food am I allergic to?"]
- chat:
  - "what goes with {main}? not {avoid}, had a bad night on it in {place} and can't even smell it now"
  - "A chilled {wine} would be lovely."
  values: {main: ["scallops", "roast hake", "crab linguine", "pork belly"], avoid: ["prosecco", "chardonnay", "cider", "sake"], place: ["Lisbon", "Blackpool", "Reno", "Ghent"], wine: ["albarino", "riesling", "picpoul", "chenin blanc"]}
  ask:
  - ["assistant", "Which wine did you pick for me?", "wine"]
  - ["fact", "What drink have I gone right off?", "avoid"]
- chat:
  - "They're taking my {organ} out on {date}. {who} is collecting me, since I can't drive after. What goes in the overnight bag?"
  - "Loose clothes, slippers, a long charging cable and your medication list."
  values: {organ: ["gallbladder", "tonsils", "thyroid", "spleen"], date: ["3 May", "November 19", "August 8th", "12 February"], who: ["Wendell", "Oksana", "Thabo", "Carys"]}
  ask:
  - ["fact", "When's my operation?", "date"]
  - ["fact", "What am I having removed?", "organ"]
  - ["fact", "Remind me who's bringing me home from hospital?", "who"]
  - ["unanswerable", "Who is my surgeon?"]
- chat:
  - "Third night running I've dreamt about {dream}. I drop off fine, with {aid} on, then wake in a sweat. Meaning?"
  - "Recurring dreams often track stress more than any hidden message."
  values: {dream: ["tidal waves", "missing exams", "losing teeth", "sinking ships"], aid: ["cricket commentary", "audiobooks", "Radio 4", "whale song"]}
  ask:
  - ["fact", "What's my recurring nightmare about?", "dream"]
  - ["fact", "What do I listen to in bed?", "aid"]
  - ["unanswerable", "What time do the nightmares wake me?"]
- chat:
  - "Shopping list for {old} cake please, {who} turns {age} on Sunday."
  - "Flour, butter, sugar, eggs, plus your flavouring and icing."
  - "The birthday girl has spoken and it must be {new}. I just work here."
  - "Same base, so only the flavouring changes."
  values: {old: ["lemon", "carrot", "coffee", "vanilla"], who: ["Nell", "Amara", "Beatriz", "Suki"], age: ["eight", "ten", "thirteen", "six"], new: ["red velvet", "coconut", "chocolate orange", "funfetti"]}
  ask:
  - ["update", "What flavour cake am I baking?", "new"]
  - ["fact", "How old will {who} be?", "age"]
- chat:
  - "Could I borrow my roommate's hiking boots? She's a size {hers} to my {mine}, and it's only {dist}."
  - "Too much room causes blisters. Your own sneakers are safer on an easy trail."
  values: {hers: ["9", "9.5", "10", "10.5"], mine: ["7", "7.5", "6.5", "8"], dist: ["five miles", "12 km", "four miles", "eleven miles"]}
  ask:
  - ["other_person", "What size shoe do I wear?", "mine"]
  - ["other_person", "How big are my roommate's feet?", "hers"]
  - ["unanswerable", "Which trail am I hiking?"]
- chat:
  - "Nurse got {clinic} but on my own cuff at the kitchen table it's {home}. Why the gap?"
  - "Nerves often raise readings in a surgery. Log a week at home and take it in."
  values: {clinic: ["152/94", "148/91", "160/98", "155/90"], home: ["124/78", "118/76", "129/82", "121/80"]}
  ask:
  - ["fact", "What's my blood pressure at home?", "home"]
  - ["fact", "What reading did I get at the surgery?", "clinic"]
  - ["unanswerable", "What was my pulse?"]
- chat:
  - "{n} years of {food} every morning and I've suddenly hit a wall. Something else I can eat one-handed on the {transport}?"
  - "Try {idea}, made the night before."
  values: {n: ["Eleven", "Four", "Fifteen", "Six"], food: ["Marmite toast", "Weetabix", "plain bagels", "porridge"], transport: ["tram", "ferry", "subway", "bus"], idea: ["egg muffins", "breakfast burritos", "oat bars", "onigiri"]}
  ask:
  - ["fact", "Which breakfast did I get bored of?", "food"]
  - ["assistant", "What breakfast did you come up with?", "idea"]
  - ["fact", "How do I commute?", "transport"]
- chat:
  - "I took up {sport} because of {reason}, not to lose weight, whatever my mother thinks. Is it normal to ache for {days} days after?"
  - "At first, yes. It eases as your body adapts."
  values: {sport: ["fencing", "bouldering", "rowing", "judo"], reason: ["loneliness", "back pain", "work stress", "insomnia"], days: ["three", "two", "four", "five"]}
  ask:
  - ["fact", "Why did I start {sport}?", "reason"]
  - ["fact", "What's my sport?", "sport"]
  - ["unanswerable", "Which club do I train at?"]
- chat:
  - "eye test is on the {old}, sorry the {new}, cant read my own writing (hence the eye test). do i leave my contacts out"
  - "Bring both lenses and glasses, and ask when you confirm."
  values: {old: ["11th", "13th", "21st", "3rd"], new: ["17th", "18th", "27th", "8th"]}
  ask:
  - ["update", "What date am I seeing the optician?", "new"]
  - ["unanswerable", "How strong are my contact lenses?"]
- chat:
  - "Marriage question. I'm gone by {mine}, {wife} rolls in around {hers} and puts the big light on. Solutions short of divorce?"
  - "An eye mask for you and a dim motion light for her."
  values: {mine: ["9:30", "ten", "half nine", "10:15"], wife: ["Delphine", "Roz", "Anjali", "Marit"], hers: ["1am", "midnight", "two", "12:45"]}
  ask:
  - ["other_person", "When do I usually fall asleep?", "mine"]
  - ["other_person", "What's my wife's bedtime?", "hers"]
  - ["fact", "Who am I married to?", "wife"]
- chat:
  - "{stain} all down my {fabric} {item}, the one I found for {price} in a charity shop. HELP"
  - "Blot, don't rub, and use cool water. Keep it away from heat."
  values: {stain: ["Beetroot", "Gravy", "Turmeric", "Soy sauce"], fabric: ["silk", "linen", "cashmere", "corduroy"], item: ["waistcoat", "shirt", "skirt", "jacket"], price: ["£7", "£12", "six quid", "£3.50"]}
  ask:
  - ["fact", "What did I spill on myself?", "stain"]
  - ["fact", "What's my {item} made of?", "fabric"]
  - ["fact", "What did I pay for the {item}?", "price"]
  - ["unanswerable", "What colour is the {item} I stained?"]
- chat:
  - "My hands are cracked and bleeding again."
  - "Frequent washing is a common cause. What's your line of work?"
  - "{job}."
  - "That would do it. Put {cream} on thickly at night, under cotton gloves."
  values: {job: ["Florist", "Dental hygienist", "Fishmonger", "Hairdresser"], cream: ["Vaseline", "Aquaphor", "urea cream", "Epaderm"]}
  ask:
  - ["reply", "What do I do for a living?", "job"]
  - ["assistant", "What did you recommend for my hands?", "cream"]
- chat:
  - "Bloodwork's back. {fine} is fine, {low} is in the basement, retest in {wait}. Would that explain being wiped out by lunch?"
  - "It could. Follow the supplement plan your doctor gives you."
  values: {fine: ["Calcium", "Potassium", "Magnesium", "Zinc"], low: ["ferritin", "B12", "vitamin D", "folate"], wait: ["three months", "eight weeks", "90 days", "six weeks"]}
  ask:
  - ["fact", "What am I deficient in?", "low"]
  - ["fact", "How long until they check my blood again?", "wait"]
  - ["unanswerable", "What was my cholesterol level?"]
- chat:
  - "Anniversary dinner is at {old}. Is a tie overkill?"
  - "A jacket without one is usually safe."
  - "They lost our booking, can you believe it. {new} squeezed us in for {time}, so I suppose jeans will do."
  - "Dark jeans and a good shirt, then."
  values: {old: ["Maison Clair", "Osteria Nove", "Halcyon", "Saffron House"], new: ["Benny's", "Little Hanoi", "Casa Lupe", "Taverna Kyma"], time: ["8:45", "six", "7:15", "nine"]}
  ask:
  - ["update", "Where are we eating for our anniversary?", "new"]
  - ["fact", "What time is our table?", "time"]
  - ["unanswerable", "How many years are we celebrating?"]
- chat:
  - "{pal} deadlifts {his} and we started the same week. im stuck on {mine}. genetics or am i just lazy"
  - "Probably neither. Body size, sleep and programming all matter."
  values: {pal: ["Dmitri", "Jamal", "Big Steve", "Enzo"], his: ["180kg", "165kg", "200kg", "172kg"], mine: ["110kg", "125kg", "95kg", "130kg"]}
  ask:
  - ["other_person", "How much can I deadlift?", "mine"]
  - ["other_person", "What does {pal} pull?", "his"]
  - ["unanswerable", "What's my bench press max?"]
- chat:
  - "The allotment has gone berserk and I've {amount} of {veg} on the draining board. The {failed} all got eaten by slugs, naturally. Chutney?"
  - "Chutney is ideal. You'll need vinegar, sugar, onions and plenty of jars."
  values: {amount: ["nine pounds", "four kilos", "two buckets", "three carrier bags"], veg: ["marrows", "green tomatoes", "runner beans", "beetroot"], failed: ["lettuces", "cabbages", "peas", "radishes"]}
  ask:
  - ["fact", "What am I turning into chutney?", "veg"]
  - ["fact", "Which crop did I lose?", "failed"]
- chat:
  - "Work is sending me to {city} and I'm seriously pricing up a {hours} hour train, because {fear} makes me hyperventilate. Can that be fixed in a month?"
  - "A short course of CBT helps many people that quickly."
  values: {city: ["Vienna", "Milan", "Denver", "Krakow"], hours: ["fourteen", "nineteen", "22", "sixteen"], fear: ["flying", "turbulence", "takeoff", "air travel"]}
  ask:
  - ["fact", "What gives me panic attacks?", "fear"]
  - ["fact", "Where's my business trip?", "city"]
  - ["unanswerable", "How much is the train ticket?"]
- chat:
  - "Under 'drug allergies' do I put {drug} if it only gave me {symptom}, once, in {year}? I take {okay} with no trouble."
  - "Yes, list it and describe the reaction."
  values: {drug: ["penicillin", "codeine", "sulfa", "amoxicillin"], symptom: ["hives", "swollen lips", "blisters", "itchy palms"], year: ["1998", "2009", "2014", "2003"], okay: ["ibuprofen", "Tylenol", "aspirin", "naproxen"]}
  ask:
  - ["fact", "Which medicine should I never be given?", "drug"]
  - ["fact", "What reaction did I have to {drug}?", "symptom"]
- chat:
  - "Setting a daily goal of {old} steps. Hold me to it."
  - "Happily. What do you average at the moment?"
  - "Like {avg}. Yeah okay, hearing it out loud, let's say {new}."
  - "Much easier to stick with."
  values: {old: ["15,000", "12,000", "20k", "14,000"], avg: ["3,200", "2,800", "4k", "3,900"], new: ["7,000", "6,500", "8k", "6,000"]}
  ask:
  - ["update", "How many steps am I aiming for?", "new"]
  - ["reply", "What's my usual step count?", "avg"]
- chat:
  - "Hosting the in-laws. {mil} is doing {hers}, {fil} has been put on {his} by his cardiologist, and I'm losing the will. One menu?"
  - "Grilled fish with green vegetables, sauces and sides served separately."
  values: {mil: ["Maureen", "Svetlana", "Pushpa", "Loretta"], hers: ["keto", "paleo", "Whole30", "Slimming World"], fil: ["Norman", "Gustavo", "Hamid", "Walt"], his: ["low sodium", "DASH", "low fat", "Mediterranean"]}
  ask:
  - ["other_person", "Which diet is {mil} on?", "hers"]
  - ["other_person", "What eating plan does {fil} have to stick to?", "his"]
  - ["unanswerable", "What day are my in-laws coming?"]
- chat:
  - "tattoo's {days} days old and peeling like mad. its {a design} on my {part}, was gonna be {other} but i chickened out. normal?"
  - "Peeling is normal. Moisturise lightly and don't pick."
  values: {days: ["six", "five", "8", "ten"], design: ["heron", "artichoke", "lighthouse", "octopus"], part: ["calf", "forearm", "shoulder", "thigh"], other: ["ribs", "neck", "sternum", "hand"]}
  ask:
  - ["fact", "What's my tattoo of?", "design"]
  - ["fact", "Where on my body did I get inked?", "part"]
  - ["unanswerable", "Who did my tattoo?"]
- chat:
  - "I have been {time} sober as of today, and {sponsor}, who I ring when it gets bad, says I ought to mark it. Something grown-up to toast with?"
  - "Congratulations. {drink} in a proper glass feels festive."
  values: {time: ["500 days", "two years", "eighteen months", "nine months"], sponsor: ["Lorcan", "Bernadette", "Cyrus", "Yolanda"], drink: ["Sparkling tea", "Rhubarb soda", "Spiced ginger ale", "Elderflower fizz"]}
  ask:
  - ["fact", "How long since my last drink?", "time"]
  - ["fact", "Who do I call when I'm struggling?", "sponsor"]
- chat:
  - "{old} did nothing for my hayfever so the chemist moved me onto {new}. Morning or night? It's {pollen} pollen that gets me."
  - "Either works. Take it at the same time daily, as the label directs."
  values: {old: ["Loratadine", "Piriton", "Clarityn", "Benadryl"], new: ["fexofenadine", "cetirizine", "Allevia", "bilastine"], pollen: ["birch", "grass", "oak", "ragweed"]}
  ask:
  - ["update", "Which antihistamine do I use these days?", "new"]
  - ["fact", "What kind of pollen makes me sneeze?", "pollen"]
  - ["fact", "Which hayfever tablet didn't work for me?", "old"]
- chat:
  - "Spent {price} on a {brand} mattress and my {part} hurts worse than on the futon. How long should I give it?"
  - "About a month. Check when your trial period ends."
  values: {price: ["$1,150", "$899", "$1,400", "$760"], brand: ["Nectar", "Saatva", "Helix", "Leesa"], part: ["hip", "lower back", "neck", "shoulder"]}
  ask:
  - ["fact", "Who makes my mattress?", "brand"]
  - ["fact", "Where do I ache when I get up?", "part"]
  - ["unanswerable", "How long is the trial on my mattress?"]
- chat:
  - "Settle a row. My brother has his steak {his} and says ordering it {mine}, as I do, insults the cow."
  - "The cow is past caring. Eat what you enjoy."
  values: {his: ["blue", "rare", "practically raw", "barely seared"], mine: ["well done", "medium well", "charred", "cooked right through"]}
  ask:
  - ["other_person", "How do I like my steak?", "mine"]
  - ["other_person", "How does my brother want his meat cooked?", "his"]
  - ["unanswerable", "What's my favourite cut of beef?"]
- chat:
  - "{weeks} weeks along and all I want is {craving}, straight from the fridge. Meanwhile the smell of {aversion} sends me running. Is the baby getting enough?"
  - "Most likely. Keep up your prenatal vitamin and tell your midwife if you can't keep food down."
  values: {weeks: ["Eleven", "Fourteen", "Nine", "Sixteen"], craving: ["pickled onions", "watermelon", "rice pudding", "olives"], aversion: ["toast", "frying bacon", "coffee", "garlic"]}
  ask:
  - ["fact", "How many weeks pregnant am I?", "weeks"]
  - ["fact", "What have I been craving?", "craving"]
  - ["fact", "What makes me feel sick?", "aversion"]
  - ["unanswerable", "When's my due date?"]
- chat:
  - "Is it rude to leave a yoga class early? I go {old} with {teacher}."
  - "Not if you mention it beforehand and take a mat near the door."
  - "Oh, she does one on {new} that finishes sooner. Swapped. Problem solved!"
  values: {old: ["Mondays", "Wednesdays", "Tuesday nights", "Thursdays"], teacher: ["Signe", "Padma", "Corinne", "Wren"], new: ["Saturdays", "Fridays", "Sunday mornings", "Friday lunchtimes"]}
  ask:
  - ["update", "When do I go to yoga?", "new"]
  - ["fact", "Who teaches my class?", "teacher"]
- chat:
  - "whole house is down. toddler has {kid}, husband's got {man}, and ive somehow picked up {mine} on top. what do i disinfect first"
  - "Handles, taps and towels, and keep everyone drinking fluids."
  values: {kid: ["croup", "chickenpox", "impetigo", "pinkeye"], man: ["norovirus", "flu", "bronchitis", "covid"], mine: ["tonsillitis", "sinusitis", "strep", "laryngitis"]}
  ask:
  - ["other_person", "What did I come down with?", "mine"]
  - ["other_person", "What's wrong with my little one?", "kid"]
  - ["other_person", "Which illness does my husband have?", "man"]
- chat:
  - "My rice is always mush. It's {rice}, in a saucepan, on one of those awful {hob} hobs the landlord put in."
  - "Rinse it well, use less water, and take it off the heat after {mins} minutes to steam."
  values: {rice: ["basmati", "jasmine", "sushi rice", "long grain"], hob: ["ceramic", "induction", "hotplate", "halogen"], mins: ["ten", "eleven", "12", "nine"]}
  ask:
  - ["assistant", "How many minutes did you say to cook rice for?", "mins"]
  - ["fact", "What type of stove have I got?", "hob"]
  - ["unanswerable", "What brand of rice do I buy?"]
- chat:
  - "Being deaf in my {side} ear since {cause}, I dread long tables. Where should I sit at {event}?"
  - "Take a corner, with your good ear towards the group and a wall behind you."
  values: {side: ["left", "right", "left-hand", "right-hand"], cause: ["meningitis", "mumps", "measles", "scarlet fever"], event: ["Thanksgiving", "book club", "Passover", "Christmas lunch"]}
  ask:
  - ["fact", "Which ear can't I hear with?", "side"]
  - ["fact", "What caused my hearing loss?", "cause"]
  - ["unanswerable", "What make is my hearing aid?"]
- chat:
  - "Honest count, I'm on {old} cups of {drink} a day. Well. {new} if you include the ones after dinner, which I guess you do."
  - "I do. Drop the evening ones first."
  values: {old: ["four", "three", "five", "4"], drink: ["Yorkshire Tea", "drip coffee", "yerba mate", "Nescafe"], new: ["Seven", "Eight", "Nine", "Six"]}
  ask:
  - ["update", "How many cups do I really get through daily?", "new"]
  - ["fact", "Where does my caffeine come from?", "drink"]
- chat:
  - "Interview at {firm} and I own precisely one suit, {colour}, last worn at {event}. Everyone online says {ideal}. Buy new?"
  - "If it fits, have it pressed and wear it."
  values: {firm: ["Deloitte", "Aviva", "Siemens", "Barclays"], colour: ["brown", "light grey", "olive", "black"], event: ["graduation", "Grandad's funeral", "prom", "Ascot"], ideal: ["navy", "charcoal", "dark blue", "pinstripe"]}
  ask:
  - ["fact", "What colour is my suit?", "colour"]
  - ["fact", "When did I last have my suit on?", "event"]
  - ["unanswerable", "Where did I buy my suit?"]
- chat:
  - "Can one person manage both? Mum's due at the {hers} at {early}, then I've got the {mine} across town at {late}."
  - "It should work, but warn the second clinic in case hers overruns."
  values: {hers: ["audiologist", "chiropodist", "memory clinic", "cardiologist"], early: ["9:40", "ten", "10:20", "9:15"], mine: ["dermatologist", "osteopath", "hygienist", "orthodontist"], late: ["12:30", "one", "1:10", "11:50"]}
  ask:
  - ["other_person", "What time is my own appointment?", "late"]
  - ["other_person", "When does Mum need to be at hers?", "early"]
  - ["other_person", "Which specialist am I seeing?", "mine"]
- chat:
  - "I'm {age} and never learned to swim, there, I said it. {who} keeps begging me to come in the pool. Too late?"
  - "Never. Adult beginner lessons start in the shallow end with people just like you."
  values: {age: ["58", "63", "47", "71"], who: ["Little Theo", "Marisol", "Aoife", "Kenji"]}
  ask:
  - ["fact", "What's my age?", "age"]
  - ["fact", "Who wants me to go swimming with them?", "who"]
  - ["unanswerable", "When is my first swimming lesson?"]
- chat:
  - "fridge audit: half a {veg}, some {cheese}, {n} eggs. no {missing}, flatmate finished it. go"
  - "Make {a dish}. Fifteen minutes, one pan."
  values: {veg: ["leek", "cabbage", "red pepper", "fennel bulb"], cheese: ["feta", "manchego", "gouda", "taleggio"], n: ["3", "five", "4", "two"], missing: ["butter", "milk", "bread", "ham"], dish: ["frittata", "omelette", "egg scramble", "savoury pancake"]}
  ask:
  - ["fact", "Which cheese have I got in?", "cheese"]
  - ["fact", "What had I run out of?", "missing"]
  - ["assistant", "What did you tell me to make from my leftovers?", "dish"]
- chat:
  - "For Lent I'm giving up {old}."
  - "Good one. Want some substitutes?"
  - "My daughter points out I barely touch it anyway and that's cheating. Fine. {new}. This is going to hurt."
  - "That's how you know you chose well."
  values: {old: ["wine", "chocolate", "red meat", "cake"], new: ["Crisps", "Cheese", "Biscuits", "Diet Coke"]}
  ask:
  - ["update", "What am I going without until Easter?", "new"]
  - ["unanswerable", "What is my daughter giving up for Lent?"]
- chat:
  - "Apparently I {act} in my sleep. {who} filmed it when we shared a tent in {place} and I'm mortified. Should I see someone?"
  - "If it's frequent or leaves you tired, show the video to your doctor."
  values: {act: ["sing", "grind my teeth", "swear", "kick"], who: ["Priyanka", "Callum", "Odette", "Tomasz"], place: ["Snowdonia", "Yosemite", "Brittany", "Banff"]}
  ask:
  - ["fact", "What do I do while I'm asleep?", "act"]
  - ["fact", "Who recorded me at night?", "who"]
- chat:
  - "Both my parents have {theirs} eyes, so where did my {mine} ones come from?? Asking semi-seriously"
  - "Eye color involves many genes, so surprises are common."
  values: {theirs: ["brown", "dark", "hazel", "amber"], mine: ["green", "gray", "blue", "blue-green"]}
  ask:
  - ["other_person", "What color are my eyes?", "mine"]
  - ["other_person", "What eye color do my folks have?", "theirs"]
  - ["unanswerable", "What color is my hair?"]
- chat:
  - "The crown was quoted at {quote}, insurance covers {covered}, and Dr. {doc}'s office wants {deposit} up front. Is that typical?"
  - "Deposits are common. Ask for a written pre-treatment estimate."
  values: {quote: ["$1,380", "$1,600", "$1,225", "$1,900"], covered: ["half", "40 percent", "$600", "60%"], doc: ["Lindqvist", "Baptiste", "Yamada", "Feld"], deposit: ["$250", "$300", "$175", "$400"]}
  ask:
  - ["fact", "What's the full price of my dental work?", "quote"]
  - ["fact", "How much do I have to pay in advance?", "deposit"]
  - ["fact", "Who is my dentist?", "doc"]
  - ["unanswerable", "Which company is my dental insurance with?"]
- chat:
  - "My knee clicks and aches when I run."
  - "Has it been going on long?"
  - "about {dur}"
  - "Worth a physio visit, then. Stick to {alt} meanwhile."
  values: {dur: ["five weeks", "two months", "half a year", "ten days"], alt: ["cycling", "swimming", "flat walks", "pool jogging"]}
  ask:
  - ["reply", "How long has my knee been bothering me?", "dur"]
  - ["assistant", "What did you want me to do instead of running?", "alt"]
  - ["unanswerable", "Which knee is the sore one?"]
- chat:
  - "I said I'd bring {dish} to the potluck. Now {who} is bringing {hers} and I wondered about switching to {alt}, but I've bought everything, so I won't. How do I transport it?"
  - "Wedge the dish in a box with towels around it."
  values: {dish: ["pierogi", "tamales", "baked beans", "spanakopita"], who: ["Darlene", "Farida", "Connie", "Mei"], hers: ["empanadas", "samosas", "dumplings", "quiche"], alt: ["brownies", "coleslaw", "cornbread", "trifle"]}
  ask:
  - ["update", "What's my contribution to the potluck?", "dish"]
  - ["other_person", "What is {who} making?", "hers"]
- chat:
  - "{fabric} brings me out in a rash, so that's most jumpers gone. {okay} is fine. What's warm enough for a winter in {city}?"
  - "Layer fleece or down over a base you know you tolerate."
  values: {fabric: ["Wool", "Mohair", "Acrylic", "Angora"], okay: ["Cotton", "Silk", "Bamboo", "Flannel"], city: ["Tromso", "Winnipeg", "Aberdeen", "Tallinn"]}
  ask:
  - ["fact", "Which material irritates my skin?", "fabric"]
  - ["fact", "Where am I spending the winter?", "city"]
- chat:
  - "screen time report says {n} hours a day and nearly all of it is {app}, in bed. i dont even have {other} anymore. tough love pls"
  - "Charge the phone in the kitchen and buy an alarm clock."
  values: {n: ["7", "six", "nine", "5.5"], app: ["reddit", "youtube", "vinted", "pinterest"], other: ["tiktok", "instagram", "twitter", "snapchat"]}
  ask:
  - ["fact", "Which app am I hooked on?", "app"]
  - ["fact", "How many hours a day am I on my phone?", "n"]
  - ["unanswerable", "What phone do I have?"]
- chat:
  - "Draft a note asking for my repeat prescription of {drug} to go to {old}."
  - "'Please send my repeat prescription to {old}. Many thanks.'"
  - "Silly me, that branch shut. Put {new}."
  - "Done, the rest stays as it is."
  values: {drug: ["metformin", "amlodipine", "allopurinol", "montelukast"], old: ["Boots", "Lloyds", "Superdrug", "Rowlands"], new: ["Cohens", "Day Lewis", "Kamsons", "Patel's"]}
  ask:
  - ["update", "Where do I pick up my tablets?", "new"]
  - ["fact", "What's on my repeat prescription?", "drug"]
  - ["unanswerable", "How many times a day do I take {drug}?"]
- chat:
  - "Resting heart rate of {mine}, good or bad? {who} at work was bragging about {his} but he does triathlons."
  - "Yours is within the normal range. Endurance athletes run lower."
  values: {mine: ["72", "68", "77", "81"], who: ["Graham", "Sanjay", "Brody", "Leif"], his: ["44", "48", "51", "46"]}
  ask:
  - ["other_person", "What's my resting pulse?", "mine"]
  - ["other_person", "What's my colleague's heart rate?", "his"]
- chat:
  - "First go at homebrew! {n} litres of {brew} bubbling away in the {room}, because the {other} was too cold. How do I know it's done?"
  - "When hydrometer readings stay the same for three days."
  values: {n: ["23", "Ten", "Five", "Eighteen"], brew: ["mead", "stout", "perry", "saison"], room: ["airing cupboard", "spare room", "downstairs loo", "wardrobe"], other: ["garage", "cellar", "shed", "porch"]}
  ask:
  - ["fact", "What am I fermenting?", "brew"]
  - ["fact", "Where do I keep my homebrew?", "room"]
  - ["unanswerable", "How strong is my {brew}?"]
- chat:
  - "I take the stairs to floor {floor} every day and let people think it's for fitness. Truth is I got stuck for {dur} once and {fear} have terrified me since."
  - "That's an understandable reaction, and very treatable if you want help with it."
  values: {floor: ["nine", "eleven", "14", "seven"], dur: ["three hours", "ninety minutes", "half a day", "40 minutes"], fear: ["lifts", "elevators", "small spaces", "enclosed places"]}
  ask:
  - ["fact", "What do I have a phobia of?", "fear"]
  - ["fact", "How long was I trapped?", "dur"]
  - ["unanswerable", "In which building did I get stuck?"]
- chat:
  - "Thought it was {old} upsetting my stomach, cut it for a month, no change. Breath test says {new}. What now?"
  - "A dietitian can help you find how much you tolerate."
  values: {old: ["gluten", "caffeine", "yeast", "spicy food"], new: ["lactose", "fructose", "sorbitol", "sucrose"]}
  ask:
  - ["update", "What am I intolerant to?", "new"]
  - ["fact", "What did I wrongly blame for my tummy trouble?", "old"]
- chat:
  - "Pizza order for two, half and half. Her side {hers}, my side {mine}. Will they cook evenly if I do it at home?"
  - "Yes, if you pat any wet toppings dry first."
  values: {hers: ["pineapple", "mushroom", "spinach", "roasted peppers"], mine: ["anchovy", "nduja", "artichoke", "meatball"]}
  ask:
  - ["other_person", "Which pizza topping do I go for?", "mine"]
  - ["other_person", "What goes on her half of the pizza?", "hers"]
- chat:
  - "My {shoe} have {miles} miles on them and my {part} have started complaining. Connected?"
  - "Quite possibly. Most pairs are finished by around {limit}."
  values: {shoe: ["Hokas", "Sauconys", "Mizunos", "Altras"], miles: ["740", "820", "900", "680"], part: ["shins", "heels", "arches", "calves"], limit: ["400 miles", "500 miles", "450 miles", "350 miles"]}
  ask:
  - ["fact", "What do I run in?", "shoe"]
  - ["fact", "What's the mileage on my trainers?", "miles"]
  - ["unanswerable", "What size are my running shoes?"]
- chat:
  - "Packing for {place}: how do I keep insulin cool on a {hours} hour coach? Diagnosed at {age}, yet I've never been anywhere hot."
  - "Use an evaporative cooling pouch and keep it with you, out of the sun."
  values: {place: ["Morocco", "Rajasthan", "Andalusia", "Jordan"], hours: ["seven", "ten", "six", "twelve"], age: ["14", "nineteen", "23", "four"]}
  ask:
  - ["fact", "How old was I when I found out I'm diabetic?", "age"]
  - ["fact", "Where am I travelling to?", "place"]
  - ["unanswerable", "How many units of insulin do I inject?"]
- chat:
  - "Going {old} at the salon on {day}!! aftercare tips?"
  - "Wash less often, in cool water, with a colour-safe shampoo."
  - "so the patch strand came out awful and {stylist} talked me into {new}. same rules?"
  - "Same rules."
  values: {old: ["platinum", "silver", "pastel pink", "ash blonde"], day: ["Friday", "Saturday", "Thursday", "payday"], stylist: ["Kiki", "Renzo", "Shauna", "Davina"], new: ["copper", "auburn", "chestnut", "cherry red"]}
  ask:
  - ["update", "What colour am I dyeing my hair?", "new"]
  - ["fact", "Who does my hair?", "stylist"]
  - ["unanswerable", "What's my natural hair colour?"]
- chat:
  - "Every Sunday I batch cook {dish} into {n} tubs, works out at {cost} a portion versus {canteen} in the canteen. Still safe by Friday?"
  - "Freeze anything you won't eat within three days."
  values: {dish: ["chana masala", "turkey chilli", "ratatouille", "bolognese"], n: ["five", "six", "ten", "eight"], cost: ["£1.40", "90p", "£1.85", "£2.10"], canteen: ["£6", "£7.50", "£5.20", "£8"]}
  ask:
  - ["fact", "What do I take to work for lunch?", "dish"]
  - ["fact", "What does one of my homemade lunches cost?", "cost"]
- chat:
  - "Family history section. Grandpa had {gp}, my aunt has {aunt}, and me, nothing but {mine}. Do aunts even count?"
  - "Yes, include any blood relatives you know about."
  values: {gp: ["Parkinson's", "glaucoma", "emphysema", "colon cancer"], aunt: ["MS", "Crohn's", "osteoporosis", "epilepsy"], mine: ["mild asthma", "eczema", "rosacea", "acid reflux"]}
  ask:
  - ["other_person", "What health condition do I have?", "mine"]
  - ["other_person", "What did my grandfather suffer from?", "gp"]
  - ["other_person", "What's my aunt's illness?", "aunt"]
  - ["unanswerable", "What condition does my mother have?"]
- chat:
  - "Brain won't switch off at night, it just rehearses {worry}. {tried} did zilch."
  - "Try {tip} before bed, and get up if you're still awake after twenty minutes."
  values: {worry: ["money stuff", "old arguments", "tomorrow's lessons", "work emails"], tried: ["Melatonin", "Chamomile", "Valerian", "Lavender spray"], tip: ["journaling", "box breathing", "muscle relaxation", "gentle stretching"]}
  ask:
  - ["fact", "What keeps me awake?", "worry"]
  - ["fact", "Which sleep remedy have I already tried?", "tried"]
  - ["assistant", "What was your advice for winding down?", "tip"]
- chat:
  - "Ordering jeans online, waist {old}, leg {leg}. Does raw denim shrink?"
  - "A little. Measure yourself before committing."
  - "Found the tape. Well, that's humbling. {new} round the middle."
  - "Go by the tape and you'll be comfortable."
  values: {old: ["32", "33", "31", "34"], leg: ["30", "29", "28", "27"], new: ["36", "37", "38", "35"]}
  ask:
  - ["update", "What's my waist measurement?", "new"]
  - ["fact", "What inseam do I need?", "leg"]
- chat:
  - "If I ever end up on death row it's {fave}, no contest. People assume {other} because I'm from {place}. What would you serve beside it?"
  - "Something sharp and crunchy, like a pickled salad."
  values: {fave: ["bibimbap", "lamb biryani", "fried chicken", "carbonara"], other: ["seafood", "barbecue", "pies", "chowder"], place: ["Galveston", "Halifax", "Grimsby", "Hobart"]}
  ask:
  - ["fact", "What's my favourite meal?", "fave"]
  - ["fact", "Where did I grow up?", "place"]
  - ["unanswerable", "What's my favourite dessert?"]
- chat:
  - "{coach} has me doing {hated} at {time} and I'm paying {fee} a session for the privilege. Is there a kinder exercise that does the same?"
  - "Ask about step-ups or incline walking."
  values: {coach: ["Tyrese", "Magda", "Fabrizio", "Bex"], hated: ["burpees", "sled pushes", "box jumps", "hill sprints"], time: ["6am", "dawn", "5:45", "half six"], fee: ["$65", "£40", "$80", "45 euros"]}
  ask:
  - ["fact", "Who's my personal trainer?", "coach"]
  - ["fact", "How much does my trainer charge?", "fee"]
  - ["fact", "Which exercise do I dread?", "hated"]
- chat:
  - "sore arm after my {mine} shot, fine to lift? gf had the {hers} one the same day and feels nothing"
  - "Light exercise is fine and can ease the soreness."
  values: {mine: ["tetanus", "typhoid", "hep B", "rabies"], hers: ["flu", "covid", "HPV", "MMR"]}
  ask:
  - ["other_person", "Which vaccine did I get?", "mine"]
  - ["other_person", "What was my girlfriend vaccinated against?", "hers"]
  - ["unanswerable", "Which arm did I have the injection in?"]
- chat:
  - "How long do I roast the bird?"
  - "Tell me its weight and I'll work it out."
  - "{old}"
  - "Roughly three hours, but confirm with a thermometer."
  - "wait i was reading the ham label. ours says {new}"
  - "Then allow longer, and check the thickest part."
  values: {old: ["11 pounds", "12 lb", "5 kilos", "10 pounds"], new: ["17 pounds", "19 lb", "8 kilos", "16 pounds"]}
  ask:
  - ["update", "How heavy is the bird I'm roasting?", "new"]
  - ["unanswerable", "How many guests are coming for the roast?"]
- chat:
  - "I've got a {n} day streak of {habit} and I'll be on a night ferry tomorrow. Does missing once undo it? {failed} never stuck, so I'm protective."
  - "One miss makes no real difference. Just pick it up the next day."
  values: {n: ["212", "64", "140", "97"], habit: ["cold showers", "meditation", "press-ups", "flossing"], failed: ["Journaling", "Jogging", "Duolingo", "Early rising"]}
  ask:
  - ["fact", "What have I managed to do every day?", "habit"]
  - ["fact", "How many days is my streak?", "n"]
- chat:
  - "Keeled over at {place} on {day}, came round to a stranger fanning me. Hadn't eaten since {meal}. Worth bothering the GP?"
  - "Yes, any unexplained faint should be checked promptly."
  values: {place: ["IKEA", "choir practice", "Euston", "church"], day: ["Sunday", "Wednesday", "Saturday", "Monday"], meal: ["breakfast", "6am", "dawn", "last night"]}
  ask:
  - ["fact", "Where did I faint?", "place"]
  - ["fact", "Which day did I pass out?", "day"]
  - ["unanswerable", "How long was I unconscious?"]
- chat:
  - "Costume party. {pal} has claimed {his}, so I'm left with {mine}. Can I do it from a normal wardrobe?"
  - "Yes, get the colours right and add one recognisable prop."
  values: {pal: ["Hollis", "Nadim", "Bea", "Ewan"], his: ["Sherlock", "Dracula", "Indiana Jones", "Gandalf"], mine: ["Wednesday Addams", "Popeye", "Mary Poppins", "Bob Ross"]}
  ask:
  - ["other_person", "Who am I dressing up as?", "mine"]
  - ["other_person", "What's {pal}'s costume?", "his"]
  - ["unanswerable", "Who's hosting the costume party?"]
- chat:
  - "Out of {missing} mid-recipe, the {bake} batter is half mixed and the shop's a {mins} minute drive!"
  - "Use the same amount of {swap} and carry on."
  values: {missing: ["buttermilk", "sour cream", "creme fraiche", "ricotta"], bake: ["muffin", "pancake", "waffle", "banana bread"], mins: ["forty", "25", "thirty", "fifty"], swap: ["plain yogurt", "kefir", "skyr", "quark"]}
  ask:
  - ["assistant", "Which substitute did you give me for {missing}?", "swap"]
  - ["fact", "Which ingredient was I short of while baking?", "missing"]
- chat:
  - "Therapy used to be with {old}, who retired. I've had {n} sessions with {new} and still feel like I'm making small talk. Give it longer?"
  - "Say exactly that in the room. It often gets things moving."
  values: {old: ["Hilary", "Bernard", "Ruthanne", "Gideon"], n: ["four", "three", "six", "five"], new: ["Imogen", "Tobias", "Nasreen", "Joaquin"]}
  ask:
  - ["update", "Who is my therapist?", "new"]
  - ["fact", "Which counsellor of mine retired?", "old"]
  - ["unanswerable", "What do I pay for therapy?"]
- chat:
  - "I only eat between {start} and {end} these days. Does a splash of {milk} in my morning tea wreck it?"
  - "Strictly it breaks the fast, but the effect is tiny."
  values: {start: ["noon", "11am", "1pm", "half ten"], end: ["7pm", "eight", "6:30", "nine"], milk: ["oat milk", "semi-skimmed", "soya", "goat's milk"]}
  ask:
  - ["fact", "When does my eating window close?", "end"]
  - ["fact", "What do I put in my tea?", "milk"]
  - ["unanswerable", "How much weight have I lost by fasting?"]
- chat:
  - "Lost my glasses in the sea at {place}. I'm {mine}, and my cousin's spares are {hers}. OK for a couple of days?"
  - "They won't harm your eyes, but don't drive in them."
  values: {place: ["Newquay", "Corfu", "Bondi", "Tulum"], mine: ["-4.25", "-3.75", "-5.5", "minus six"], hers: ["-2.0", "-1.5", "-2.75", "minus one"]}
  ask:
  - ["other_person", "What's my glasses prescription?", "mine"]
  - ["other_person", "How strong are my cousin's lenses?", "hers"]
  - ["fact", "Where did my specs go missing?", "place"]
- chat:
  - "my weakness is {snack}, whole bag, around {time}, standing up like a raccoon. never been into {other}. why only at night"
  - "Often it's too little food earlier on. Try a bigger lunch."
  values: {snack: ["cheetos", "gummy bears", "pretzels", "marshmallows"], time: ["11pm", "midnight", "1am", "10:30"], other: ["ice cream", "cookies", "chocolate", "donuts"]}
  ask:
  - ["fact", "What's my go-to late night snack?", "snack"]
  - ["fact", "When do I tend to raid the cupboard?", "time"]
- chat:
  - "Signed up for the {old} route on the charity ride, raising money for {cause}. What do I eat on the way?"
  - "Something with carbs every half hour, and sip often."
  - "{who} has bullied me up to the {new}, God help me."
  - "Then practise eating on your long rides."
  values: {old: ["30 mile", "50k", "40 mile", "60k"], cause: ["Mind", "Macmillan", "Shelter", "Guide Dogs"], who: ["Gethin", "Annika", "Femi", "Lorna"], new: ["100 mile", "160k", "75 mile", "120k"]}
  ask:
  - ["update", "Which distance am I cycling?", "new"]
  - ["fact", "Which charity am I riding for?", "cause"]
  - ["unanswerable", "How much have I raised?"]
- chat:
  - "The scar on my {part} is from {cause} when I was small, although I tell people {lie}. It's started itching after all these years. Why?"
  - "Dry skin is the usual reason. Get it looked at if it changes."
  values: {part: ["chin", "eyebrow", "shin", "palm"], cause: ["roller skating", "sledging", "broken glass", "barbed wire"], lie: ["shark attack", "sword fight", "rugby", "bar brawl"]}
  ask:
  - ["fact", "How did I really get my scar?", "cause"]
  - ["fact", "Where is my scar?", "part"]
  - ["unanswerable", "How many stitches did I need?"]
- chat:
  - "I'd like one signature cocktail I can make well."
  - "Nice goal. Which spirit do you reach for?"
  - "{spirit}, always"
  - "Then learn {a drink}, and buy a jigger."
  values: {spirit: ["mezcal", "rye", "dark rum", "cognac"], drink: ["old fashioned", "sour", "julep", "highball"]}
  ask:
  - ["reply", "What's my liquor of choice?", "spirit"]
  - ["assistant", "Which cocktail did you say I should master?", "drink"]
- chat:
  - "My grandmother left me her {item}, and my sister got the {hers}. Mine reeks of mothballs. Can it be aired without damage?"
  - "Hang it in a shaded, breezy spot for several days."
  values: {item: ["camel coat", "kimono", "wedding sari", "tweed cape"], hers: ["fur stole", "pearls", "lace shawl", "hat collection"]}
  ask:
  - ["other_person", "What did I inherit from Grandma?", "item"]
  - ["other_person", "Which heirloom went to my sister?", "hers"]
- chat:
  - "{drug} for {n} days for {a infection} infection, and there's a stag do in the middle. Can I have a pint?"
  - "Ask the pharmacist, as a few antibiotics react badly with alcohol. Finish the course either way."
  values: {drug: ["Doxycycline", "Metronidazole", "Flucloxacillin", "Clarithromycin"], n: ["ten", "seven", "fourteen", "five"], infection: ["ear", "chest", "gum", "toe"]}
  ask:
  - ["fact", "Which antibiotic was I given?", "drug"]
  - ["fact", "How many days does my course last?", "n"]
  - ["unanswerable", "Who prescribed my antibiotics?"]
- chat:
  - "New regime starts tomorrow: up at {old}. No, who am I kidding, {new}, and then {act} before the kids surface."
  - "Lay out what you need tonight so there's nothing to decide."
  values: {old: ["five", "4:45", "5:10", "half four"], new: ["6:15", "half six", "6:40", "six"], act: ["skipping", "stretching", "qigong", "rowing"]}
  ask:
  - ["update", "What time do I plan to wake?", "new"]
  - ["fact", "What am I going to do first thing each morning?", "act"]
  - ["unanswerable", "How many kids do I have?"]
- chat:
  - "Took a {cuisine} cookery course in {town} and came away able to make exactly one thing, {dish}. What's a natural second?"
  - "Pick a side dish that uses the same pantry ingredients."
  values: {cuisine: ["Georgian", "Sichuan", "Lebanese", "Keralan"], town: ["Ludlow", "Leeds", "Padstow", "Bath"], dish: ["flatbread", "stuffed aubergine", "dumplings", "spiced lamb"]}
  ask:
  - ["fact", "What style of cooking did I study?", "cuisine"]
  - ["fact", "What's the one dish I learned?", "dish"]
  - ["unanswerable", "How long did my cookery course last?"]
- chat:
  - "We're both quitting Monday. {who} smokes {his} a day, I'm more like {mine}. Same strength patches?"
  - "Probably not. Patch strength depends on how much each of you smokes."
  values: {who: ["Vince", "Zoltan", "Darnell", "Trish"], his: ["thirty", "25", "forty", "two packs"], mine: ["eight", "six", "ten", "five"]}
  ask:
  - ["other_person", "How many cigarettes do I get through daily?", "mine"]
  - ["other_person", "How much does {who} smoke?", "his"]
  - ["unanswerable", "Which brand do I smoke?"]
- chat:
  - "Ten years as {a job} and my {part} is shot. Not the {other}, weirdly, which is what goes for everyone else. Stretches I can do on site?"
  - "Gentle movement every hour helps more than any single stretch."
  values: {job: ["plasterer", "electrician", "roofer", "tiler"], part: ["neck", "right shoulder", "wrist", "hip"], other: ["knees", "back", "elbows", "ankles"]}
  ask:
  - ["fact", "What's my trade?", "job"]
  - ["fact", "Which bit of me hurts?", "part"]
- chat:
  - "MRI's at {old}, anyone know if the parking is bad"
  - "Hospital car parks fill early, so allow extra time."
  - "letter came, different site: {new}. still the {date} though"
  - "Check the letter for a map and the right entrance."
  values: {old: ["St Luke's", "Northwick Park", "Queen Mary's", "Fairfield"], new: ["Ashgrove", "Mount Vernon", "Kingsmead", "St Brendan's"], date: ["22nd", "9th", "30th", "16th"]}
  ask:
  - ["update", "Which hospital is doing my scan?", "new"]
  - ["fact", "What date is the MRI?", "date"]
  - ["unanswerable", "What part of me is being scanned?"]
- chat:
  - "I have to give a toast for {who} and {fear} is honestly worse than death to me. My {sign} every time."
  - "Keep it under two minutes and rehearse it aloud, standing up."
  values: {who: ["Rosalind", "Desmond", "Chidi", "Paloma"], fear: ["public speaking", "being stared at", "using a microphone", "addressing a crowd"], sign: ["voice cracks", "knees knock", "mind blanks", "neck goes blotchy"]}
  ask:
  - ["fact", "What's my biggest fear?", "fear"]
  - ["fact", "Who am I giving a speech for?", "who"]
- chat:
  - "Veg box from {firm} keeps sending {veg}. {price} a week to be haunted. What do you even do with it?"
  - "Roast it hard with oil and salt, or grate it into fritters."
  values: {firm: ["Riverford", "Oddbox", "Hollow Farm", "Greenacre"], veg: ["kohlrabi", "celeriac", "swede", "turnip"], price: ["£18", "£22.50", "£15", "£26"]}
  ask:
  - ["fact", "Who delivers my vegetables?", "firm"]
  - ["fact", "What's my weekly veg box bill?", "price"]
  - ["unanswerable", "Which day does my veg box arrive?"]
- chat:
  - "Thermostat war. I sleep best at {mine} and {who} claims anything under {his} is a human rights violation."
  - "Go cool and use two separate duvets of different weights."
  values: {mine: ["16 degrees", "15C", "17 degrees", "14C"], who: ["Matthias", "Leilani", "Osei", "Fran"], his: ["21", "22", "twenty", "23"]}
  ask:
  - ["other_person", "How warm do I like the bedroom?", "mine"]
  - ["other_person", "What's the lowest temperature {who} will accept?", "his"]
- chat:
  - "Emergency contact on my medical form: {old}. Does it matter that she lives in {place}?"
  - "Someone who can get to you quickly is better."
  - "Good point. {new} next door, then, he has a key."
  - "Just ask him first."
  values: {old: ["Henrietta", "Zainab", "Colette", "Ngozi"], place: ["Perth", "Dubai", "Vancouver", "Singapore"], new: ["Stanislav", "Mr Abara", "Ivor", "Ruben"]}
  ask:
  - ["update", "Who should the hospital ring if something happens to me?", "new"]
  - ["fact", "Where does {old} live?", "place"]
  - ["unanswerable", "What's my emergency contact's phone number?"]
- chat:
  - "skin's {type}, currently just using {product} and vibes. one thing to add?"
  - "Sunscreen first. After that, {active} a few nights a week."
  values: {type: ["oily", "super dry", "combination", "acne prone"], product: ["bar soap", "nivea", "micellar water", "cetaphil"], active: ["azelaic acid", "niacinamide", "retinol", "lactic acid"]}
  ask:
  - ["fact", "What's my skin type?", "type"]
  - ["assistant", "Apart from sunscreen, what did you tell me to add to my routine?", "active"]
  - ["fact", "What was I already putting on my face?", "product"]
- chat:
  - "Pretty sure it was the {food} from {place}. {who} had the {safe} and is skipping about while I've been on the bathroom floor since {time}."
  - "Take small sips of rehydration drink, and get help if you can't keep fluids down."
  values: {food: ["mussels", "chicken wrap", "prawn curry", "oysters"], place: ["Skipper's", "Dockside Grill", "Mama Lou's", "Pier Nine"], who: ["Aurelio", "Tamsin", "Bilal", "Greer"], safe: ["falafel", "risotto", "veggie burger", "gnocchi"], time: ["3am", "midnight", "dawn", "half two"]}
  ask:
  - ["other_person", "What gave me food poisoning?", "food"]
  - ["other_person", "What did {who} order?", "safe"]
  - ["fact", "Which restaurant made me ill?", "place"]
- chat:
  - "Grading for my {next} belt in {art} is in {wait}. Been {now} for two years. How do I not gas out in sparring?"
  - "Add short intervals twice a week and practise breathing out as you strike."
  values: {next: ["brown", "black", "red", "purple"], art: ["taekwondo", "karate", "hapkido", "kickboxing"], wait: ["five weeks", "two months", "ten days", "three weeks"], now: ["green", "blue", "orange", "yellow"]}
  ask:
  - ["fact", "Which belt do I hold?", "now"]
  - ["fact", "What martial art do I practise?", "art"]
  - ["unanswerable", "Who's my instructor?"]
- chat:
  - "The dietitian had me on {old} grams of protein, then bumped it to {new} once she heard about the {sport}. How do I fit that in without shakes?"
  - "Spread it over four meals, with eggs, fish, yogurt or beans at each."
  values: {old: ["80", "90", "75", "95"], new: ["130", "120", "145", "115"], sport: ["powerlifting", "rugby", "triathlon training", "water polo"]}
  ask:
  - ["update", "How many grams of protein should I be getting?", "new"]
  - ["unanswerable", "What's my carb target?"]
- chat:
  - "Dear assistant, since my {joint} replacement in {month} I get about with {a aid}. Is {place} manageable for a day out? Yours, {name}"
  - "Very likely. Ring ahead to ask about step-free routes and seating."
  values: {joint: ["hip", "knee", "left hip", "ankle"], month: ["September", "May", "December", "July"], aid: ["rollator", "walking stick", "elbow crutch", "frame"], place: ["Kew", "Chatsworth", "Blenheim", "Wisley"], name: ["Winifred", "Alastair", "Doreen", "Cedric"]}
  ask:
  - ["fact", "What do I use to help me walk?", "aid"]
  - ["fact", "Which joint did I have done?", "joint"]
  - ["fact", "What's my name?", "name"]
- chat:
  - "need a lunchbox idea my son will actually eat"
  - "What's one thing he never turns down?"
  - "{food} lol"
  - "Pack that, with a little {extra} alongside and no pressure."
  values: {food: ["cold pasta", "cheese strings", "hummus", "sausage rolls"], extra: ["cucumber", "melon", "apple", "edamame"]}
  ask:
  - ["reply", "What will my boy always eat?", "food"]
  - ["unanswerable", "Which food does my son hate most?"]
- chat:
  - "New job makes us wear {colour} {garment} and they're so stiff. At {old} I lived in {casual}. Can I soften them?"
  - "Wash them a few times with white vinegar in the rinse."
  values: {colour: ["maroon", "bottle green", "grey", "royal blue"], garment: ["scrubs", "overalls", "tunics", "polo shirts"], old: ["Etsy", "Waterstones", "college", "Spotify"], casual: ["hoodies", "leggings", "dungarees", "sweatpants"]}
  ask:
  - ["fact", "What's my work uniform?", "garment"]
  - ["fact", "What colour do I have to wear at work?", "colour"]
  - ["unanswerable", "Which company is my new job with?"]
- chat:
  - "Kiddo's temp is {old}. Drinking fine, watching {show}. Do I call someone?"
  - "Keep offering fluids and recheck soon. Call if they get drowsy or breathe fast."
  - "An hour on and we're at {new}, phew."
  - "Good sign. Keep watching tonight."
  values: {old: ["102.4", "101.9", "102.8", "103"], show: ["Bluey", "Octonauts", "Moana", "Paw Patrol"], new: ["99.6", "100.1", "99.2", "100.3"]}
  ask:
  - ["update", "What was my child's latest temperature?", "new"]
  - ["fact", "How high was the fever at first?", "old"]
  - ["unanswerable", "Which medicine did I give my kid?"]
- chat:
  - "Parkrun gossip: {one} came in at {ta}, and {b}, who never trains, did {tb}. I was marshalling. How do I console the first one?"
  - "Praise the consistency and skip the comparison."
  values: {one: ["Huw", "Sunita", "Declan", "Mirela"], ta: ["28:40", "31:05", "29:12", "33 minutes"], b: ["Jonty", "Abeni", "Lars", "Cass"], tb: ["23:15", "24:50", "22:31", "25 flat"]}
  ask:
  - ["other_person", "What was {one}'s parkrun time?", "ta"]
  - ["other_person", "How fast did {b} finish?", "tb"]
  - ["unanswerable", "What's my own 5k time?"]
- chat:
  - "The secret in my chili is {secret}. Everybody guesses {guess}. It took {place} at the {town} cook-off, so how do I get it over the line this year?"
  - "Toast whole dried chiles and make it a day ahead."
  values: {secret: ["fish sauce", "espresso", "peanut butter", "root beer"], guess: ["cocoa", "cinnamon", "bourbon", "molasses"], place: ["second", "third", "fourth", "runner-up"], town: ["Lubbock", "Tulsa", "Abilene", "Wichita"]}
  ask:
  - ["fact", "What's my secret ingredient?", "secret"]
  - ["fact", "How did I place in the chili contest?", "place"]
- chat:
  - "I always forget the evening tablet. Morning one's fine as it lives by the {spot}."
  - "Tie it to something you already do, or let {app} nag you."
  values: {spot: ["kettle", "toothbrush", "dog lead", "toaster"], app: ["Medisafe", "MyTherapy", "Apple Health", "Dosecast"]}
  ask:
  - ["assistant", "Which reminder app did you mention?", "app"]
  - ["fact", "What do I keep my morning pill next to?", "spot"]
  - ["unanswerable", "What are my tablets for?"]
- chat:
  - "Torn on winter coats but I've ordered the {first}, {price} in the sale."
  - "Sounds like a good buy."
  - "Now the {second} is winking at me... no. Closing the tab. What scarf goes with the one that's coming?"
  - "A chunky cream knit suits nearly everything."
  values: {first: ["duffle", "parka", "peacoat", "wax jacket"], price: ["£89", "£120", "£74", "£145"], second: ["puffer", "trench", "teddy coat", "shearling"]}
  ask:
  - ["update", "Which coat did I end up with?", "first"]
  - ["fact", "How much did my coat set me back?", "price"]
- chat:
  - "Thunder, fine. {fine}, love them. But put me near {fear} and I go to jelly, and {who} has booked us a weekend in {place}."
  - "Tell them now, so you can plan around it together."
  values: {fine: ["Snakes", "Rats", "Spiders", "Rollercoasters"], fear: ["cliff edges", "deep water", "cows", "caves"], who: ["Isolde", "Marek", "Tunde", "Xanthe"], place: ["Dorset", "Donegal", "Skye", "Pembrokeshire"]}
  ask:
  - ["fact", "What am I terrified of?", "fear"]
  - ["fact", "Where's our weekend away?", "place"]
  - ["unanswerable", "What is {who} scared of?"]
- chat:
  - "Wedding caterer needs our choices tonight. Put me down for the {old} and {plus} for the {his}."
  - "Noted. Anything to add?"
  - "Yeah change mine, just remembered I'll be in white silk. {new}."
  - "A safer choice."
  values: {old: ["ribs", "spaghetti", "beetroot tart", "lamb curry"], plus: ["Arjun", "Magnus", "Teodoro", "Wyatt"], his: ["brisket", "duck", "venison", "pork loin"], new: ["Sea bass", "Chicken", "Halibut", "Risotto"]}
  ask:
  - ["update", "Which main am I having at the wedding?", "new"]
  - ["other_person", "What's {plus} eating at the reception?", "his"]
- chat:
  - "Got stung by {a bug} while {act} and ended up with an EpiPen. It says it expires in {month}. Is it useless after that?"
  - "It loses strength, so replace it before then."
  values: {bug: ["hornet", "yellow jacket", "bumblebee", "fire ant"], act: ["mowing", "picking plums", "cleaning gutters", "golfing"], month: ["August", "November", "March", "January"]}
  ask:
  - ["fact", "When does my auto-injector run out?", "month"]
  - ["fact", "What was I doing when I got stung?", "act"]
  - ["unanswerable", "Where on my body was the sting?"]
- chat:
  - "ive had braces for {had} and was promised theyd be off by {old}. today she goes 'more like {new}'. can i speed it up"
  - "Wear your elastics exactly as told and keep every appointment."
  values: {had: ["two years", "19 months", "14 months", "three years"], old: ["christmas", "june", "prom", "spring break"], new: ["next fall", "october", "next summer", "september"]}
  ask:
  - ["update", "When are my braces coming off?", "new"]
  - ["fact", "How long have I been wearing braces?", "had"]
- chat:
  - "Tea round cheat sheet needed. {one} takes {sa}, {b} takes {sb}. I only drink {mine}, which is why I never remember."
  - "Stick a note inside the cupboard door."
  values: {one: ["Gwen", "Farouk", "Lindiwe", "Col"], sa: ["three sugars", "two sweeteners", "honey", "one sugar"], b: ["Perpetua", "Nigel", "Hao", "Sian"], sb: ["lemon", "just milk", "almond milk", "extra milk"], mine: ["Bovril", "squash", "hot water", "black coffee"]}
  ask:
  - ["other_person", "What does {one} have in tea?", "sa"]
  - ["other_person", "How does {b} like a cuppa?", "sb"]
  - ["other_person", "What do I drink at work?", "mine"]
- chat:
  - "Back from {place} {n} days ago and still wide awake at {time}, eating cereal. How long does this go on?"
  - "About a day per time zone. Get outside in the morning."
  values: {place: ["Seoul", "Auckland", "Manila", "Honolulu"], n: ["four", "five", "six", "three"], time: ["3am", "2:30", "half three", "4:10"]}
  ask:
  - ["fact", "Which trip gave me jet lag?", "place"]
  - ["unanswerable", "How long was I away in {place}?"]
- chat:
  - "My watch, {a brand}, reckons I get {deep} minutes of deep sleep. Should I panic?"
  - "No. Wrist trackers only estimate stages. How you feel matters more."
  values: {brand: ["Garmin", "Amazfit", "Fitbit", "Coros"], deep: ["22", "35", "eighteen", "41"]}
  ask:
  - ["fact", "Which fitness tracker do I wear?", "brand"]
  - ["fact", "How many minutes of deep sleep am I getting?", "deep"]
  - ["unanswerable", "How many hours do I sleep in total?"]
- chat:
  - "Knitting myself {a old} in {yarn}. How many balls?"
  - "Around ten, depending on size."
  - "At that price? It has just become {a new}."
  - "Two will do for that."
  values: {old: ["cardigan", "Aran jumper", "poncho", "sweater dress"], yarn: ["alpaca", "merino", "Shetland wool", "yak"], new: ["snood", "beanie", "balaclava", "beret"]}
  ask:
  - ["update", "What am I knitting?", "new"]
  - ["fact", "Which yarn did I choose?", "yarn"]
  - ["unanswerable", "What colour is my knitting?"]
- chat:
  - "Gout again, {part} this time. Doc blames the {cause}; I'd been blaming my shoes. Anything I can still enjoy at {event}?"
  - "Plenty. Go for chicken, salads and lots of water."
  values: {part: ["big toe", "left ankle", "instep", "heel"], cause: ["lager", "liver pate", "sardines", "port"], event: ["Oktoberfest", "Tony's barbecue", "Hogmanay", "Mardi Gras"]}
  ask:
  - ["fact", "What does my doctor think triggers my gout?", "cause"]
  - ["fact", "Where's my latest flare-up?", "part"]
- chat:
  - "I want to get back to dancing. I did {past} until I was {age}, and last month I wandered into {a now} class and haven't missed one. Shoes?"
  - "Ask the teacher before buying, as the right sole depends on the floor."
  values: {past: ["ballet", "tap", "Irish dancing", "kathak"], age: ["sixteen", "nineteen", "twelve", "21"], now: ["lindy hop", "Argentine tango", "bachata", "flamenco"]}
  ask:
  - ["fact", "What kind of dancing do I do now?", "now"]
  - ["fact", "Which dance style did I train in when I was young?", "past"]
  - ["unanswerable", "What night is my dance class?"]
- chat:
  - "Donating blood later, what should I eat?"
  - "A proper meal and plenty of water. What time's your slot?"
  - "{time}"
  - "Then eat a couple of hours before, and skip the gym afterwards."
  values: {time: ["4:20", "quarter to three", "5:35pm", "half one"]}
  ask:
  - ["reply", "When am I giving blood?", "time"]
  - ["unanswerable", "How many times have I donated?"]
- chat:
  - "On boats I'm sick as a dog unless I take {mine}. {who} gets by on {hers}, smug thing. How early before the {place} crossing do I dose?"
  - "Follow the packet, as timing varies, but always before you board."
  values: {mine: ["Stugeron", "Kwells", "Dramamine", "meclizine"], who: ["Elspeth", "Carmen", "Yasmin", "Dot"], hers: ["ginger biscuits", "wristbands", "peppermints", "fresh air"], place: ["Santander", "Shetland", "Rosslare", "Tasmania"]}
  ask:
  - ["other_person", "What do I use for seasickness?", "mine"]
  - ["other_person", "How does {who} cope on a ferry?", "hers"]
- chat:
  - "We do takeout every {day}, always {old} from the corner. Or we did, till it closed. It's been {new} ever since. What's the lightest thing to order?"
  - "Look for grilled or steamed dishes, with sauce on the side."
  values: {day: ["Thursday", "Sunday", "Friday", "Tuesday"], old: ["Cantonese", "pizza", "gyros", "fried chicken"], new: ["Ethiopian", "Vietnamese", "Peruvian", "Turkish"]}
  ask:
  - ["update", "What kind of takeout do we get now?", "new"]
  - ["fact", "Which night don't we cook?", "day"]
  - ["unanswerable", "How much do we spend on takeout?"]
- chat:
  - "cant leave the house without checking the {thing} like {n} times. made me late for {event} yesterday. is that a thing"
  - "It is, and when it costs you time it's worth raising with a doctor."
  values: {thing: ["stove", "back door", "straighteners", "taps"], n: ["six", "ten", "eight", "fifteen"], event: ["work", "class", "jury duty", "football"]}
  ask:
  - ["fact", "What do I compulsively check?", "thing"]
  - ["fact", "What did my checking make me late for?", "event"]
- chat:
  - "Burnt my {part} on the {thing} doing {dish}. Blister about the size of a pea. Pop it?"
  - "No. Cool it under running water for twenty minutes and cover it loosely."
  values: {part: ["thumb", "wrist", "knuckle", "forearm"], thing: ["grill pan", "oven shelf", "wok", "skillet handle"], dish: ["halloumi", "pork chops", "fajitas", "fishcakes"]}
  ask:
  - ["fact", "Where did I get burned?", "part"]
  - ["fact", "What was I cooking when I hurt myself?", "dish"]
  - ["unanswerable", "Which cream did I put on my burn?"]
- chat:
  - "Ring sizes: the jeweller measured me at {mine} and my fiancee at {hers}. Do fingers change in summer enough to matter?"
  - "They can swell by half a size, so get measured on a mild day."
  values: {mine: ["10.5", "9", "11", "9.5"], hers: ["5.5", "6", "4.75", "6.5"]}
  ask:
  - ["other_person", "What size ring do I need?", "mine"]
  - ["other_person", "What's my fiancee's ring size?", "hers"]
  - ["unanswerable", "What metal are our rings?"]
- chat:
  - "Referral went in back in {month} and they quoted a {old} wait for {dept}."
  - "You can ask to go on the cancellation list."
  - "Did that, and they now reckon {new}! Should I start a symptom diary?"
  - "Yes, begin today."
  values: {month: ["February", "June", "October", "April"], old: ["40 week", "nine month", "year-long", "30 week"], dept: ["rheumatology", "ENT", "urology", "neurology"], new: ["three weeks", "ten days", "one month", "six weeks"]}
  ask:
  - ["update", "How long do I have to wait to see the consultant?", "new"]
  - ["fact", "Which department was I referred to?", "dept"]
- chat:
  - "Desk job, stiff as a board, {mins} minutes to spare at lunch and nowhere to lie down."
  - "Do {move} in a doorway or by your chair, then walk for whatever time is left."
  values: {mins: ["twelve", "ten", "15", "twenty"], move: ["chest openers", "hip flexor stretches", "wall angels", "side bends"]}
  ask:
  - ["assistant", "Which movement did you give me for the office?", "move"]
  - ["fact", "How many free minutes do I have at midday?", "mins"]
- chat:
  - "I don't eat {meat}, nothing religious, I just had a pet one called {pet} growing up. How do I tell a host without it being a whole thing?"
  - "Mention it when you accept, in one cheerful line."
  values: {meat: ["lamb", "rabbit", "duck", "goat"], pet: ["Clementine", "Biscuit", "Mr Wiggles", "Agnes"]}
  ask:
  - ["fact", "Which meat do I avoid?", "meat"]
  - ["fact", "What was my childhood pet's name?", "pet"]
  - ["unanswerable", "Who invited me to dinner?"]
- chat:
  - "The baby does {baby} hours straight now, bless her. I still wake after {mine} out of habit, and her dad could sleep for {dad} through a fire drill."
  - "Your body will catch up. Avoid checking the clock when you stir."
  values: {baby: ["seven", "eight", "six", "nine"], mine: ["two", "three", "2.5", "four"], dad: ["eleven", "twelve", "ten", "fourteen"]}
  ask:
  - ["other_person", "How many hours does my daughter sleep in one go?", "baby"]
  - ["other_person", "After how many hours do I wake up?", "mine"]
  - ["unanswerable", "How many months old is the baby?"]
- chat:
  - "Smoothie every day: {fruit}, spinach and {old}. Anything wrong there?"
  - "Sounds balanced."
  - "I say that, I actually ditched the last one for {new} ages ago, it was making it gritty."
  - "Still a good mix."
  values: {fruit: ["mango", "frozen cherries", "banana", "papaya"], old: ["chia", "pea protein", "flaxseed", "oats"], new: ["kefir", "tahini", "silken tofu", "avocado"]}
  ask:
  - ["update", "Besides fruit and spinach, what goes in my smoothie?", "new"]
  - ["fact", "Which fruit do I blend?", "fruit"]
- chat:
  - "Sock question, sorry. Walking the {trail} in {month}, and my {brand} boots rub on the {part}."
  - "Wear a thin liner under merino and tape the spot before you start."
  values: {trail: ["Camino", "Pennine Way", "Kerry Way", "Kungsleden"], month: ["May", "September", "July", "June"], brand: ["Scarpa", "Meindl", "Lowa", "Keen"], part: ["heel", "little toe", "ankle bone", "bunion"]}
  ask:
  - ["fact", "What make are my walking boots?", "brand"]
  - ["fact", "Which long-distance path am I doing?", "trail"]
  - ["unanswerable", "How many days will my walk take?"]
- chat:
  - "Explain like I'm five: LDL {ldl}, HDL {hdl}. Doctor's giving me {time} to fix it with food before she starts statins."
  - "LDL is the one to bring down. Oats, beans and less saturated fat all help."
  values: {ldl: ["168", "154", "181", "172"], hdl: ["42", "51", "38", "47"], time: ["six months", "twelve weeks", "four months", "one year"]}
  ask:
  - ["fact", "What's my bad cholesterol number?", "ldl"]
  - ["fact", "How long have I got to improve my diet?", "time"]
  - ["unanswerable", "What were my triglycerides?"]
- chat:
  - "{old} was meant to come hold my hand at the biopsy but she's got shingles, so {new} is stepping in. Are they allowed in the room?"
  - "It varies, so ring the clinic and ask."
  values: {old: ["Philomena", "Jacinta", "Bev", "Soraya"], new: ["Ambrose", "Keiko", "Lionel", "Marnie"]}
  ask:
  - ["update", "Who's going with me to my biopsy?", "new"]
  - ["fact", "Which friend has shingles?", "old"]
  - ["unanswerable", "When will I get my biopsy results?"]
- chat:
  - "Gelato place in {city} had a {mine} one I still think about. My wife got {hers}, meh. Can I copy mine without a machine?"
  - "Yes, fold the flavouring into whipped cream and condensed milk, then freeze."
  values: {city: ["Bologna", "Lecce", "Trieste", "Lucca"], mine: ["fig", "black sesame", "liquorice", "ricotta and pear"], hers: ["stracciatella", "lemon", "hazelnut", "melon"]}
  ask:
  - ["other_person", "Which ice cream flavour did I love?", "mine"]
  - ["other_person", "What gelato did my wife pick?", "hers"]
- chat:
  - "i do {n} lengths at {pool} before work, all {stroke} bc my {bad} is basically drowning. how do i get faster"
  - "Break it into short, quicker repeats with rests between."
  values: {n: ["40", "thirty", "64", "fifty"], pool: ["Brockwell Lido", "Ponds Forge", "Victoria Baths", "Hillside Leisure"], stroke: ["breaststroke", "backstroke", "sidestroke", "doggy paddle"], bad: ["front crawl", "butterfly", "freestyle", "fly"]}
  ask:
  - ["fact", "Which stroke do I swim?", "stroke"]
  - ["fact", "Where do I go for my swim?", "pool"]
  - ["fact", "How many laps do I manage?", "n"]
- chat:
  - "Can you help me cut down on fizzy drinks?"
  - "Of course. Which one do you have most?"
  - "{soda}. Can't stand {other}."
  - "Swap one a day for sparkling water with lime."
  values: {soda: ["Irn-Bru", "Dr Pepper", "Mountain Dew", "Cherry Coke"], other: ["Pepsi", "Fanta", "Sprite", "Lucozade"]}
  ask:
  - ["reply", "Which soda am I trying to drink less of?", "soda"]
  - ["unanswerable", "How many cans do I have a day?"]
- chat:
  - "Tailor says {old} to take the trousers up and the jacket in. Fair?"
  - "That's in the usual range."
  - "Collected it. With the lining repair he charged {new} in the end, but I look like {star}."
  - "Money well spent, then."
  values: {old: ["£45", "£50", "£38", "£60"], new: ["£82", "£95", "£78", "£105"], star: ["Cary Grant", "Idris Elba", "James Bond", "Sidney Poitier"]}
  ask:
  - ["update", "What did my alterations cost?", "new"]
  - ["fact", "What was the tailor's original quote?", "old"]
- chat:
  - "Since starting {drug} I've had {effect}, though none of the {other} the leaflet warns about. Push through?"
  - "Tell your prescriber, and don't stop suddenly on your own."
  values: {drug: ["topiramate", "propranolol", "gabapentin", "venlafaxine"], effect: ["vivid dreams", "tingly fingers", "dry mouth", "cold feet"], other: ["nausea", "dizziness", "weight gain", "drowsiness"]}
  ask:
  - ["fact", "Which side effect am I getting?", "effect"]
  - ["fact", "What's the name of my new medicine?", "drug"]
  - ["unanswerable", "Why was I put on {drug}?"]
- chat:
  - "New year pact with {pal}: she's doing {hers}, I'm doing {mine}, first to crack pays {stake}. How do I win?"
  - "Make yours the default by planning each week on Sunday."
  values: {pal: ["Thandi", "Orla", "Vesna", "Jo"], hers: ["Dry January", "Veganuary", "daily yoga", "no sugar"], mine: ["no takeaways", "cycling to work", "early nights", "packed lunches"], stake: ["£50", "twenty quid", "£100", "£30"]}
  ask:
  - ["other_person", "What's my resolution?", "mine"]
  - ["other_person", "Which challenge has {pal} taken on?", "hers"]
  - ["fact", "How much is riding on our bet?", "stake"]
- chat:
  - "Bread's coming out pale at {old}."
  - "Go up to {temp} and put a tray of water underneath."
  - "Will do. It's {a loaf} if that matters, for {who}'s housewarming."
  - "Same advice. Let it cool fully before slicing."
  values: {old: ["180C", "170C", "350F", "gas 4"], temp: ["230C", "220C", "450F", "gas 8"], loaf: ["bloomer", "ciabatta", "cottage loaf", "olive boule"], who: ["Ignacio", "Freya", "Malachi", "Sunniva"]}
  ask:
  - ["assistant", "How hot did you say my oven should be?", "temp"]
  - ["fact", "What sort of bread am I making?", "loaf"]
- chat:
  - "I've been a {old} sleeper all my life but with the {reason} I've had to become a {new} sleeper. Pillow advice?"
  - "Choose a height that keeps your neck level, and use a second one to support your knees."
  values: {old: ["stomach", "front", "face-down", "starfish"], reason: ["reflux", "pregnancy", "cracked rib", "CPAP mask"], new: ["side", "left-side", "propped-up", "right-side"]}
  ask:
  - ["update", "What position do I sleep in?", "new"]
  - ["fact", "Why did I change how I lie in bed?", "reason"]
  - ["unanswerable", "How many pillows do I use?"]
- chat:
  - "Haven't seen a dentist in {n} years. It's not the pain, it's the {fear}. {who} finally made the call for me. What do I say when I walk in?"
  - "Say you're nervous and agree on a hand signal to pause."
  values: {n: ["nine", "thirteen", "seven", "twenty"], fear: ["drill noise", "gagging", "smell", "lecture"], who: ["Cormac", "Adaeze", "Lupita", "Sven"]}
  ask:
  - ["fact", "What puts me off going to the dentist?", "fear"]
  - ["fact", "How many years since my last check-up?", "n"]
  - ["unanswerable", "What day is my dental appointment?"]
- chat:
  - "Excavated my locker and found {who}'s {hers} plus my long-lost {mine}. Both stink of gym. Rescue?"
  - "Soak them in cold water with vinegar, then wash without softener."
  values: {mine: ["orange hoodie", "rash guard", "yellow vest", "rugby shirt"], hers: ["fleece", "sports bra", "windbreaker", "track jacket"], who: ["Dani", "Esi", "Robyn", "Katya"]}
  ask:
  - ["other_person", "Which of the smelly gym clothes belongs to me?", "mine"]
  - ["other_person", "What did {who} leave in my locker?", "hers"]
- chat:
  - "Picnic for {old}, how many sandwiches? Filling is {filling}."
  - "Allow one and a half rounds each."
  - "The {family} have dropped out, leaving {new} of us."
  - "Same rule, smaller loaf."
  values: {old: ["twelve", "fifteen", "ten", "14"], filling: ["coronation chicken", "egg and cress", "tuna mayo", "brie and grape"], family: ["Okonkwos", "Hendersons", "Kowalskis", "Garcias"], new: ["seven", "six", "eight", "five"]}
  ask:
  - ["update", "How many are coming to the picnic?", "new"]
  - ["fact", "What's going in my sandwiches?", "filling"]
  - ["unanswerable", "Which park is the picnic in?"]
- chat:
  - "Turns out I'm colourblind, can't tell {one} from {b}. Found out at {age} during a medical for the {org}. How do I stop dressing like a clown?"
  - "Label your hangers and build around a few neutrals."
  values: {one: ["red", "brown", "pink", "orange"], b: ["green", "olive", "khaki", "lime"], age: ["26", "31", "nineteen", "22"], org: ["navy", "railway", "fire service", "coastguard"]}
  ask:
  - ["fact", "Which colour do I mix up with {b}?", "one"]
  - ["fact", "How old was I when I learned about my colour vision?", "age"]
- chat:
  - "Curry night logistics: {who} can handle {his}, whereas {mine} is about my limit. One base, two heats?"
  - "Cook it mild, then split the pan and add fried chillies to one half."
  values: {who: ["Baz", "Nirmala", "Kieran", "Soo-ah"], his: ["vindaloo", "phaal", "madras", "naga"], mine: ["korma", "pasanda", "tikka masala", "butter chicken"]}
  ask:
  - ["other_person", "What's the hottest curry I can manage?", "mine"]
  - ["other_person", "How spicy can {who} go?", "his"]
  - ["unanswerable", "Which evening is our curry night?"]
- chat:
  - "tore my {old} playing {sport}. well thats what we thought, ultrasound says its the {new}. does that change recovery"
  - "It can. Follow the rehab plan for what the scan showed."
  values: {old: ["calf", "hamstring", "quad", "groin"], sport: ["pickleball", "netball", "five-a-side", "squash"], new: ["achilles", "plantaris", "hip flexor", "patellar tendon"]}
  ask:
  - ["update", "What did I actually injure?", "new"]
  - ["fact", "What was I playing when I got hurt?", "sport"]
  - ["unanswerable", "How many weeks will I be out for?"]
- chat:
  - "People say I smell nice and it's just {scent}, been wearing it since {year}. They've discontinued it!! {other} gives me a headache so don't say that."
  - "Look up its main notes and sample a few with the same base."
  values: {scent: ["Amber Dusk", "Vetiver 9", "Fig Noir", "Wild Iris"], year: ["2006", "1999", "2012", "2015"], other: ["Chanel", "Patchouli", "Shalimar", "Musk"]}
  ask:
  - ["fact", "What's my signature perfume?", "scent"]
  - ["fact", "Which fragrance makes my head hurt?", "other"]
- chat:
  - "Hot flushes, {n} a night, and I teach {subject} to teenagers on no sleep. My sister's on {hers}; I've only been offered {mine}. Can I ask for something else?"
  - "Yes. Bring a symptom log and ask to go through all the options."
  values: {n: ["five", "four", "six", "seven"], subject: ["chemistry", "French", "geography", "drama"], hers: ["patches", "oestrogen gel", "Evorel", "tibolone"], mine: ["clonidine", "antidepressants", "CBT", "leaflets"]}
  ask:
  - ["other_person", "What was I offered for menopause?", "mine"]
  - ["other_person", "Which treatment does my sister use?", "hers"]
  - ["fact", "What subject do I teach?", "subject"]
- chat:
  - "After dinner I always walk to the {spot} and back, {mins} minutes, rain or shine, ever since {who} died. Does that count as proper exercise?"
  - "It certainly does, and it's good for sleep and mood too."
  values: {spot: ["lighthouse", "canal lock", "war memorial", "old mill"], mins: ["forty", "35", "fifty", "25"], who: ["Harold", "Maeve", "Konstantin", "Pearl"]}
  ask:
  - ["fact", "Where does my evening stroll take me?", "spot"]
  - ["fact", "How many minutes is my daily walk?", "mins"]
  - ["unanswerable", "How many miles is my evening walk?"]
- chat:
  - "Grinding {old} beans for my {brewer} and it's sour."
  - "Grind finer and use hotter water."
  - "Better, but I gave up on that bag and opened the {new}. Night and day, never going back."
  - "Keep the finer grind anyway."
  values: {old: ["Kenyan", "Rwandan", "Ethiopian", "Burundi"], brewer: ["AeroPress", "moka pot", "Chemex", "V60"], new: ["Sumatran", "Brazilian", "Guatemalan", "Honduran"]}
  ask:
  - ["update", "Which coffee beans do I use now?", "new"]
  - ["fact", "What do I make my coffee with?", "brewer"]
  - ["unanswerable", "What grinder do I own?"]
- chat:
  - "Airline wants special meals picked. {who} needs {his}; tick {old} for me."
  - "Request them at least two days ahead. The {tip} option often tastes best, by the way."
  - "Ha, tempting, but on reflection I'd better have {new}, given my last check-up."
  values: {who: ["Eitan", "Rashida", "Bartek", "Noemi"], his: ["kosher", "halal", "gluten-free", "dairy-free"], old: ["standard", "seafood", "regular", "vegan"], tip: ["Hindu", "Jain", "Asian vegetarian", "fruit platter"], new: ["low salt", "diabetic", "low fat", "low calorie"]}
  ask:
  - ["update", "Which in-flight meal did I choose?", "new"]
  - ["other_person", "What is {who} eating on the plane?", "his"]
  - ["assistant", "Which airline meal did you say is tastiest?", "tip"]
- chat:
  - "{kid} shot up to {his} over the summer and now pats me on the head, me being {mine}. He's outgrown everything. Where's cheap for school trousers?"
  - "Try {shop}, and buy a length he can grow into."
  values: {kid: ["Barnaby", "Zayn", "Oisin", "Tadeo"], his: ["5'11", "six foot", "6'1", "5'10"], mine: ["5'2", "five foot four", "5'3", "five foot nothing"], shop: ["Matalan", "Asda", "Primark", "Tesco"]}
  ask:
  - ["other_person", "What height am I?", "mine"]
  - ["other_person", "How tall has {kid} got?", "his"]
  - ["assistant", "Where did you send me for school uniform?", "shop"]
