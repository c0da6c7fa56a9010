# Family, partners, children, friends, neighbours, pets, celebrations, gifts, origins, languages, names, ages, beliefs.
- chat:
  - "need a card message for my godson {boy}, turning {age}. nothing soppy, his mum {mum} will read it out in front of everyone"
  - "Try: 'Another year older and still my favourite troublemaker.'"
  values: {boy: ["Idris", "Barnaby", "Kofi", "Lachlan"], age: ["nine", "eleven", "thirteen", "sixteen"], mum: ["Roisin", "Denise", "Parveen", "Carys"]}
  ask:
  - ["fact", "Whose godparent am I?", "boy"]
  - ["fact", "How old will my godson be?", "age"]
  - ["unanswerable", "What's my godson's dad called?"]
- chat:
  - "Everyone assumes I'm from {wrong} because of the accent, but I never set foot outside {home} until I was twenty. Is there a polite way to correct people?"
  - "A cheerful 'good guess, try again' keeps it light."
  values: {wrong: ["Russia", "Germany", "France", "Sweden"], home: ["Portugal", "Latvia", "Slovenia", "Moldova"]}
  ask:
  - ["fact", "Where did I grow up?", "home"]
  - ["fact", "Which country do people mistake me as being from?", "wrong"]
- chat:
  - "Draft an invite for Dad's retirement do, {first} at the {venue}."
  - "Join us on {first} to toast the end of his alarm clock!"
  - "Ugh, they've double booked us. {second} it is."
  values: {first: ["March 8", "May 17", "June 21", "October 4"], second: ["March 22", "May 31", "July 5", "November 1"], venue: ["bowls club", "cricket pavilion", "boathouse", "miners' institute"]}
  ask:
  - ["update", "When is my father's retirement party?", "second"]
  - ["fact", "Where are we holding Dad's send-off?", "venue"]
  - ["unanswerable", "What job is my dad retiring from?"]
- chat:
  - "My wife prays in {hers}, I count in {mine}, and the baby just screams. Will two mother tongues confuse him?"
  - "Not at all. Each of you sticking to your own works well."
  values: {hers: ["Amharic", "Tagalog", "Armenian", "Tamil"], mine: ["Danish", "Hungarian", "Catalan", "Czech"]}
  ask:
  - ["other_person", "What's my native language?", "mine"]
  - ["other_person", "Which language did my wife grow up speaking?", "hers"]
  - ["unanswerable", "How many months old is our son?"]
- chat:
  - "what do u get a {age} year old nan who says she wants nothing. did {old} last time, never left the box"
  - "Skip the {skip}; I'd go for {a idea} and deliver it in person."
  values: {age: ["84", "87", "91", "96"], old: ["slippers", "bath salts", "perfume", "gloves"], skip: ["gadgets", "ornaments", "vouchers", "candles"], idea: ["photo calendar", "bird feeder", "heated throw", "cream tea"]}
  ask:
  - ["assistant", "What did you think I should get my grandmother?", "idea"]
  - ["fact", "What did I give Nan last time?", "old"]
  - ["fact", "What age is my nan?", "age"]
- chat:
  - "Can you help with a missing cat poster?"
  - "Of course. What does the cat answer to?"
  - "{cat}"
  - "And where was the last sighting?"
  - "Behind the {place}, {day} night. {nb} from two doors down spotted her."
  values: {cat: ["Mungo", "Tuppence", "Gnocchi", "Zelda"], place: ["laundromat", "library", "bakery", "fire station"], day: ["Monday", "Wednesday", "Friday", "Sunday"], nb: ["Clive", "Yolanda", "Mr Osei", "Bev"]}
  ask:
  - ["reply", "What's my cat's name?", "cat"]
  - ["fact", "Which neighbor saw my cat last?", "nb"]
  - ["unanswerable", "What color is my missing cat?"]
- chat:
  - "Raised {old}, though these days I'm very much {new}. How do I tell my parents we won't be baptising the twins?"
  - "Privately and early, and offer them another role in the children's lives."
  values: {old: ["Catholic", "Methodist", "Lutheran", "Anglican"], new: ["Buddhist", "agnostic", "humanist", "pagan"]}
  ask:
  - ["fact", "What are my religious beliefs now?", "new"]
  - ["fact", "Which faith was I brought up in?", "old"]
- chat:
  - "The {pet} has gone behind the fridge again. We only took him on because my brother moved to {city}. How do I lure him out?"
  - "Unplug it, dim the lights and leave food nearby."
  values: {pet: ["ferret", "chinchilla", "corn snake", "gerbil"], city: ["Doha", "Wellington", "Calgary", "Osaka"]}
  ask:
  - ["fact", "What kind of animal do I keep?", "pet"]
  - ["fact", "Where does my brother live?", "city"]
  - ["unanswerable", "What's my brother's name?"]
- chat:
  - "We'd settled on {old} for the baby until my cousin used it for her SPANIEL. So she'll be {new}. Middle name ideas?"
  - "{mid} flows nicely after that."
  values: {old: ["Matilda", "Hattie", "Delphine", "Winnie"], new: ["Ottilie", "Saskia", "Imogen", "Thea"], mid: ["Maeve", "Blythe", "Pearl", "Joy"]}
  ask:
  - ["update", "What are we naming our daughter?", "new"]
  - ["assistant", "Which middle name did you come up with?", "mid"]
  - ["unanswerable", "When is our baby due?"]
- chat:
  - "Is it tacky that I'm putting in {mine} for Mom's gift when my sister's doing {hers}? She's {a job}, she can afford it."
  - "No. Give what fits your budget and sign the card together."
  values: {mine: ["$25", "$40", "$55", "$60"], hers: ["$150", "$200", "$275", "$320"], job: ["orthodontist", "actuary", "airline pilot", "patent lawyer"]}
  ask:
  - ["other_person", "What's my share of Mom's present?", "mine"]
  - ["other_person", "How much is my sister chipping in?", "hers"]
  - ["fact", "What does my sister do for work?", "job"]
  - ["unanswerable", "What are we buying for Mom?"]
- chat:
  - "Him next door starts on the {inst} at {time} every blessed morning. Word me a note that won't start a war. Sign it {me}, number {num}."
  - "'You're coming on nicely! Could practice begin a little later? The walls are thin. {me}.'"
  values: {inst: ["trombone", "bagpipes", "drums", "accordion"], time: ["5:30", "6:15", "half six", "6am"], me: ["Maureen", "Gordon", "Sunita", "Des"], num: ["14", "27", "52", "108"]}
  ask:
  - ["fact", "What does my neighbour play?", "inst"]
  - ["fact", "What's my name?", "me"]
  - ["fact", "What's my house number?", "num"]
  - ["unanswerable", "What's my noisy neighbour called?"]
- chat:
  - "{years} years married on Saturday and I want to recreate our first date. We tell people it was {a lie} but honestly it was {a real}."
  - "Go with the true version, and order the same drinks."
  values: {years: ["Twelve", "Eighteen", "Seven", "Thirty"], lie: ["opera", "gallery opening", "wine tasting", "poetry reading"], real: ["pub quiz", "wrestling match", "bingo night", "demolition derby"]}
  ask:
  - ["fact", "What did my spouse and I really go to on our first date?", "real"]
  - ["fact", "How many years have I been married?", "years"]
- chat:
  - "sleepover food for {old} girls, go"
  - "Make-your-own pizzas, popcorn, pancakes in the morning."
  - "she's just invited more 🙃 we're at {new}. one of them, {kid}, cant have {food}"
  values: {old: ["three", "four", "five", "six"], new: ["eight", "nine", "ten", "twelve"], kid: ["Amara", "Poppy", "Noor", "Esme"], food: ["sesame", "eggs", "dairy", "gluten"]}
  ask:
  - ["update", "How many kids are staying the night?", "new"]
  - ["fact", "What does {kid} need to avoid?", "food"]
- chat:
  - "My eldest lives for {one}, whereas the little one only cares about {two}. One day out that suits both, please, I'm begging."
  - "Try a big science museum and let each plan half the route."
  values: {one: ["volcanoes", "robots", "astronomy", "fossils"], two: ["tractors", "sharks", "mermaids", "beetles"]}
  ask:
  - ["other_person", "What's my older child into?", "one"]
  - ["other_person", "What is my youngest obsessed with?", "two"]
  - ["unanswerable", "How old is my eldest?"]
- chat:
  - "My passport says {legal} but nobody's called me anything but {nick} since kindergarten. Which goes on wedding invitations?"
  - "Use the one your guests know; save the formal one for the license."
  values: {legal: ["Cornelius", "Bartholomew", "Wilhelmina", "Theodora"], nick: ["Skip", "Buzz", "Birdie", "Dash"]}
  ask:
  - ["fact", "What do I go by?", "nick"]
  - ["fact", "What's my legal first name?", "legal"]
- chat:
  - "Vet has {dog} at {now} and wants him down to {goal}. I blame my father-in-law and his pockets full of {treat}."
  - "Weigh out meals and hand your father-in-law some carrot sticks."
  values: {dog: ["Hamish", "Tank", "Rufus", "Bosun"], now: ["34 kg", "37 kg", "39 kg", "42 kg"], goal: ["27 kg", "29 kg", "30 kg", "31 kg"], treat: ["cheddar", "shortbread", "sausage", "pork scratchings"]}
  ask:
  - ["fact", "How heavy is my dog?", "now"]
  - ["fact", "What does my father-in-law keep sneaking to the dog?", "treat"]
  - ["unanswerable", "What breed is {dog}?"]
- chat:
  - "Tracing the family tree. Mom's people sailed from {mat} in {year}; on Dad's side it's {pat} all the way back. Where do I even begin?"
  - "Start with passenger lists, then work back to parish records."
  values: {mat: ["Sicily", "Galway", "Crete", "Bergen"], pat: ["Kentucky", "Quebec", "Louisiana", "Vermont"], year: ["1887", "1904", "1911", "1923"]}
  ask:
  - ["other_person", "Where are my mother's ancestors from?", "mat"]
  - ["other_person", "Where are my father's roots?", "pat"]
  - ["unanswerable", "What ship did my ancestors come over on?"]
- chat:
  - "I'm proposing at the {old}. Actually no, too many people, she'd die. The {new}. Which pocket hides a ring box best?"
  - "Inside jacket pocket, or swap to a slim box."
  values: {old: ["stadium", "restaurant", "airport", "Christmas market"], new: ["lighthouse", "allotment", "reservoir", "old quarry"]}
  ask:
  - ["update", "Where am I going to pop the question?", "new"]
  - ["unanswerable", "How much did I pay for the ring?"]
- chat:
  - "Haven't spoken to {friend} in {span}, all over {cause}, which seems idiotic now. We were inseparable. How would you open the text?"
  - "'I miss you, and I'm sorry I let it go so long.'"
  values: {friend: ["Marguerite", "Deshawn", "Fiona", "Anselm"], span: ["eight months", "two years", "five years", "ten years"], cause: ["unpaid rent", "politics", "concert tickets", "seating plans"]}
  ask:
  - ["fact", "What did my friend and I fall out about?", "cause"]
  - ["fact", "Who did I want to make up with?", "friend"]
  - ["fact", "How long has the silence with {friend} lasted?", "span"]
- chat:
  - "Meeting my boyfriend's parents in {month} and they only speak {lang}. {bad} bores me to tears, what else is there?"
  - "{good} is better for conversation. Learn greetings and food compliments first."
  values: {month: ["February", "April", "August", "November"], lang: ["Turkish", "Korean", "Polish", "Greek"], bad: ["Duolingo", "Memrise", "Anki", "Drops"], good: ["Pimsleur", "italki", "Tandem", "Preply"]}
  ask:
  - ["assistant", "Which language app did you point me to?", "good"]
  - ["fact", "What language am I trying to pick up?", "lang"]
  - ["unanswerable", "Which city do my boyfriend's parents live in?"]
- chat:
  - "Is a gap weird if he's {his} and I'm {mine}? my aunt {aunt} keeps making faces"
  - "You're both well into adulthood. Shared plans matter more than the arithmetic."
  values: {his: ["47", "49", "52", "55"], mine: ["34", "36", "38", "41"], aunt: ["Lorraine", "Bisi", "Concetta", "Pam"]}
  ask:
  - ["other_person", "How old am I?", "mine"]
  - ["other_person", "What age is the man I'm seeing?", "his"]
- chat:
  - "First time hosting {fest} since Mum passed. She always did the {dish} and never wrote a thing down."
  - "I'm sorry. Did anyone cook alongside her?"
  - "{cousin} did, my cousin. Good thought. {sib} was only ever there to eat."
  values: {fest: ["Diwali", "Eid", "Nowruz", "Vaisakhi"], dish: ["rice pudding", "halva", "flatbreads", "lentil soup"], cousin: ["Shirin", "Meena", "Yasmin", "Roshan"], sib: ["Kamran", "Dev", "Sami", "Arman"]}
  ask:
  - ["fact", "Which holiday am I having everyone over for?", "fest"]
  - ["fact", "Who might know my mother's recipe?", "cousin"]
  - ["unanswerable", "What year did my mum die?"]
- chat:
  - "Ordering a {old} cake for my son's graduation. What size feeds {num}?"
  - "A half sheet will cover that."
  - "He has just informed me he's hated that since he was six. Apparently we're having {new}."
  values: {old: ["carrot", "coconut", "red velvet", "coffee"], new: ["lemon", "marble", "black forest", "salted caramel"], num: ["35", "40", "45", "50"]}
  ask:
  - ["update", "What flavor is the graduation cake going to be?", "new"]
  - ["fact", "Which cake was I originally going to order?", "old"]
  - ["unanswerable", "What school is my son graduating from?"]
- chat:
  - "toddler will not sleep without {toy}, her stuffed {animal}, and we left it in {place}. its 9pm. help"
  - "Say it's on a little holiday and has sent a deputy. Offer a T-shirt of yours too."
  values: {toy: ["Mr Bobo", "Flop", "Nunu", "Captain"], animal: ["sloth", "octopus", "giraffe", "badger"], place: ["Tenby", "Whitby", "Ikea", "Cromer"]}
  ask:
  - ["fact", "What does my daughter call her cuddly toy?", "toy"]
  - ["fact", "Where did we leave the soft toy behind?", "place"]
  - ["unanswerable", "What's my toddler's name?"]
- chat:
  - "How much should a babysitter get?"
  - "Depends on the workload. How many children do you have?"
  - "{num}."
  - "Then I'd offer about {rate} an hour."
  values: {num: ["Two", "Three", "Four", "Five"], rate: ["$22", "$24", "$26", "$28"]}
  ask:
  - ["reply", "How many kids have I got?", "num"]
  - ["assistant", "What hourly rate did you say for the sitter?", "rate"]
- chat:
  - "Thunder doesn't bother our greyhound one bit, it's the {fear} that has her shaking. She raced as {race}, though at home she's just {name}."
  - "Start with the sound at a distance and pair it with chicken."
  values: {fear: ["toaster", "bin lorry", "doorbell", "hairdryer"], race: ["Swift Verdict", "Bally Rocket", "Midnight Tango", "Droopys Gem"], name: ["Mabel", "Noodle", "Dot", "Twiggy"]}
  ask:
  - ["fact", "What frightens my dog?", "fear"]
  - ["fact", "What do we call our greyhound?", "name"]
  - ["unanswerable", "How many races did my greyhound win?"]
- chat:
  - "Best man speech. Groom is {groom}, bride is {bride}, I've known him since {where}. Give me an opener that won't get me thrown out."
  - "'I was told to keep this clean, so thank you and good night.'"
  values: {groom: ["Fergus", "Emeka", "Rhodri", "Stefan"], bride: ["Anjali", "Colette", "Marta", "Bryony"], where: ["Scouts", "basic training", "nursery", "art college"]}
  ask:
  - ["fact", "Who am I best man for?", "groom"]
  - ["fact", "Who is my mate marrying?", "bride"]
  - ["fact", "Where do I know the groom from?", "where"]
- chat:
  - "Thank-you notes. The {one} came from Uncle {uncle} and the {two} from my boss, and I've used neither. What do I write?"
  - "Name the gift and say when you're looking forward to using it."
  values: {one: ["fondue set", "decanter", "hammock", "waffle iron"], two: ["pasta maker", "picnic basket", "wok", "cheese board"], uncle: ["Vern", "Mihai", "Reg", "Joaquin"]}
  ask:
  - ["other_person", "What did my uncle give me?", "one"]
  - ["other_person", "What present did I get from my manager?", "two"]
- chat:
  - "Giving up {old} for Lent. Any tips?"
  - "Decide in advance what you'll do when the urge hits."
  - "Who am I kidding, I'd last a day. I'll drop {new} and leave the rest alone."
  values: {old: ["coffee", "sugar", "swearing", "television"], new: ["crisps", "beer", "online shopping", "takeaways"]}
  ask:
  - ["update", "What am I going without until Easter?", "new"]
  - ["unanswerable", "Which church do I go to?"]
- chat:
  - "I get the kids {mine} and my ex has them {theirs}, the rest alternates. Handover is always at the {spot}. Is there a calmer way to track this than texting?"
  - "A shared calendar such as {app} keeps it all in one place."
  values: {mine: ["Mondays", "Tuesdays", "Sundays", "Saturdays"], theirs: ["Wednesdays", "Thursdays", "Fridays", "school holidays"], spot: ["rec center", "diner", "train station", "playground"], app: ["Cozi", "TimeTree", "AppClose", "FamilyWall"]}
  ask:
  - ["other_person", "When are the children with me?", "mine"]
  - ["other_person", "When does my ex have custody?", "theirs"]
  - ["assistant", "What co-parenting calendar did you mention?", "app"]
- chat:
  - "Always dreamed of {a wish}, but the landlord drew the line at {a have}, so here we are. Can it eat {food}?"
  - "Check with a vet first, and keep to its usual feed meanwhile."
  values: {wish: ["husky", "macaw", "Great Dane", "pygmy goat"], have: ["hamster", "budgie", "tortoise", "guinea pig"], food: ["radishes", "mango", "celery", "parsley"]}
  ask:
  - ["fact", "What pet do I own?", "have"]
  - ["fact", "Which animal would I have if I could?", "wish"]
  - ["unanswerable", "What did I name my {have}?"]
- chat:
  - "Born on {date}, so my whole life I've had one combined present. This year I'm {age} and I want an actual party. How do I get people to show up?"
  - "Invite early, make it a brunch and ban tinsel."
  values: {date: ["December 23", "Boxing Day", "December 27", "Christmas Eve"], age: ["29", "33", "45", "60"]}
  ask:
  - ["fact", "When's my birthday?", "date"]
  - ["fact", "What age do I reach this year?", "age"]
- chat:
  - "My granddaughter has asked for something called {toy}. I am {age} and haven't the faintest idea. Is it suitable for a child of {kid}?"
  - "Generally yes, though have her parents set up the controls."
  values: {toy: ["Minecraft", "Splatoon", "Animal Crossing", "Pikmin"], age: ["73", "78", "81", "69"], kid: ["eight", "nine", "ten", "twelve"]}
  ask:
  - ["other_person", "What's my age?", "age"]
  - ["other_person", "How old is my granddaughter?", "kid"]
  - ["fact", "What's on my grandchild's wish list?", "toy"]
  - ["unanswerable", "How many grandchildren do I have?"]
- chat:
  - "in-laws land at {old} tomorrow, what can i clean in two hours"
  - "Bathroom, guest bed, kitchen counters. Shut every other door."
  - "lol reprieve, fog in {city}. now showing {new}"
  values: {old: ["8:10", "9:45", "10:20", "11:05"], new: ["2:35", "4:50", "6:15", "7:40"], city: ["Halifax", "Porto", "Lima", "Gdansk"]}
  ask:
  - ["update", "What time do my partner's parents get in?", "new"]
  - ["unanswerable", "How long are my in-laws staying?"]
- chat:
  - "Keeping {mine} after the wedding, no offence to the {his} family. Would it be odd for our children to have a different surname from me?"
  - "It's common. Carry a birth certificate copy when you travel."
  values: {mine: ["Okonkwo", "Lindqvist", "Fairweather", "Castellano"], his: ["Pratt", "Higginbottom", "Dudek", "Smellie"]}
  ask:
  - ["other_person", "What's my last name?", "mine"]
  - ["other_person", "What is my fiancé's surname?", "his"]
- chat:
  - "The neighbor's {tree} drops junk all over my {thing}. {nb} is a sweetheart and just had {op} surgery so I hate to bring it up. Can I trim it myself?"
  - "Usually up to the property line, but mention it first and check local rules."
  values: {tree: ["mulberry", "walnut", "sycamore", "magnolia"], thing: ["trampoline", "pickup", "hot tub", "greenhouse"], nb: ["Earline", "Mrs. Tran", "Walt", "Dolores"], op: ["hip", "cataract", "heart", "shoulder"]}
  ask:
  - ["fact", "Who lives next door to me?", "nb"]
  - ["fact", "What kind of tree hangs over my yard?", "tree"]
  - ["fact", "What sort of operation did my neighbor have?", "op"]
- chat:
  - "Drew {who} in the family Secret Santa. Cap's {cap}. All I know is he's got into {hobby} since the divorce."
  - "A good beginner's book on it, plus his favourite snack."
  values: {who: ["Uncle Len", "Gareth", "Matteo", "Big Steve"], cap: ["£10", "£15", "£20", "£30"], hobby: ["beekeeping", "sea swimming", "bonsai", "metal detecting"]}
  ask:
  - ["fact", "Whose name did I pull for the gift exchange?", "who"]
  - ["fact", "What's the Secret Santa spending limit?", "cap"]
  - ["unanswerable", "Who is my Secret Santa this year?"]
- chat:
  - "We booked {kept} for the honeymoon but now I keep looking at {alt}. Worth switching?"
  - "Only if the deposit is refundable."
  - "It isn't. Fine, leaving it alone."
  values: {kept: ["Madeira", "Zanzibar", "Corsica", "Belize"], alt: ["Iceland", "Fiji", "Sri Lanka", "Patagonia"]}
  ask:
  - ["update", "Where are we going after the wedding?", "kept"]
  - ["fact", "Which other honeymoon spot tempted me?", "alt"]
- chat:
  - "My stepson has started calling me {title} and I nearly cried in the {shop}. Do I say something or act normal?"
  - "Answer to it warmly, and tell him later that you liked it."
  values: {title: ["Pops", "Baba", "Mama Jo", "Bonus Dad"], shop: ["car wash", "pharmacy", "garden centre", "chip shop"]}
  ask:
  - ["fact", "What name does my stepson use for me?", "title"]
  - ["unanswerable", "How long have I been a step-parent?"]
- chat:
  - "I understand {heard} when my grandparents talk but can't answer. School gave me {school}, which I'm actually fluent in. How do I unlock the first one?"
  - "Short daily calls where you must reply, however badly."
  values: {heard: ["Cantonese", "Yoruba", "Gujarati", "Ukrainian"], school: ["French", "Spanish", "German", "Italian"]}
  ask:
  - ["fact", "Which foreign language can I speak well?", "school"]
  - ["fact", "What do my grandparents speak?", "heard"]
  - ["unanswerable", "What town were my grandparents born in?"]
- chat:
  - "two cats, one bowl problem. {fat} inhales everything and {thin}, who's on tablets for her {organ}, gets nothing"
  - "Feed them in separate rooms, or buy a microchip feeder."
  values: {fat: ["Gravy", "Boris", "Meatball", "Kevin"], thin: ["Sylvie", "Moth", "Pixel", "Opal"], organ: ["thyroid", "kidneys", "heart", "joints"]}
  ask:
  - ["other_person", "Which of my cats is the greedy one?", "fat"]
  - ["other_person", "Which cat takes medication?", "thin"]
- chat:
  - "Looking for something to read at my grandfather's funeral. Forty years {a job}, no time for religion. My aunt wants {aunt} but it's not him."
  - "Have a look at {poet}: plain, outdoorsy and unsentimental."
  values: {job: ["shepherd", "trawlerman", "forester", "stonemason"], aunt: ["Tennyson", "Rossetti", "Kipling", "Wordsworth"], poet: ["Seamus Heaney", "Norman MacCaig", "Edward Thomas", "Wendell Berry"]}
  ask:
  - ["assistant", "Which poet did you recommend for the funeral?", "poet"]
  - ["fact", "How did my grandad earn his living?", "job"]
  - ["unanswerable", "How old was my grandfather when he died?"]
- chat:
  - "My niece is {old}, sorry, {new}, she had a birthday, I'm a terrible aunt. Too young for {gift}?"
  - "Should be fine with an adult nearby."
  values: {old: ["five", "six", "seven", "eight"], new: ["nine", "ten", "eleven", "twelve"], gift: ["roller skates", "oil paints", "walkie-talkies", "knitting needles"]}
  ask:
  - ["update", "How old is my niece?", "new"]
  - ["fact", "What was I thinking of giving my niece?", "gift"]
- chat:
  - "Long distance is killing us. {gf} is in {hers} till her contract ends and I'm stuck in {mine}. Date ideas that aren't another movie?"
  - "Cook the same recipe on video, or give each other a walking tour."
  values: {gf: ["Ximena", "Tove", "Hana", "Adaeze"], hers: ["Singapore", "Anchorage", "Nairobi", "Zurich"], mine: ["Tulsa", "Dayton", "Fresno", "Buffalo"]}
  ask:
  - ["other_person", "What city do I live in?", "mine"]
  - ["other_person", "Where is my girlfriend based?", "hers"]
  - ["fact", "Who am I dating?", "gf"]
  - ["unanswerable", "When does my girlfriend's contract finish?"]
- chat:
  - "I've to say a few words at my parents' anniversary and I'm blank."
  - "Start with how they met. Where was it?"
  - "{place}, believe it or not"
  - "That's your opening line, then."
  values: {place: ["jury duty", "traffic court", "Butlins", "driving school"]}
  ask:
  - ["reply", "Where did my mum and dad meet?", "place"]
  - ["unanswerable", "How many years have my parents been married?"]
- chat:
  - "Teen got caught {crime} and is grounded for {span}. Her father thinks {long} would be more like it. Was I too soft?"
  - "Short and consistently enforced usually teaches more."
  values: {crime: ["vaping", "skipping class", "sneaking out", "shoplifting"], span: ["ten days", "two weeks", "one week", "five days"], long: ["two months", "six weeks", "all summer", "three months"]}
  ask:
  - ["fact", "Why is my daughter in trouble?", "crime"]
  - ["fact", "How long did I ground her for, my teenager?", "span"]
- chat:
  - "{old} was meant to feed the hens while we're away, but she's done her back in, so {new} has the key. Write simple instructions for {num} birds?"
  - "Morning: open up, top up feed and water, collect eggs. Dusk: count and lock in."
  values: {old: ["Glenys", "Trish", "Oksana", "Moira"], new: ["Hamid", "Callum", "Winston", "Ned"], num: ["five", "seven", "eleven", "fourteen"]}
  ask:
  - ["update", "Who's looking after my chickens?", "new"]
  - ["fact", "How many hens do I keep?", "num"]
  - ["unanswerable", "Where are we going while the hens are being minded?"]
- chat:
  - "I don't believe in {nope}, that's nonsense, but I will not start anything without checking my {yep}. Is that inconsistent? My roommate says yes."
  - "A little, but most people keep a ritual or two."
  values: {nope: ["ghosts", "crystals", "reincarnation", "fate"], yep: ["horoscope", "tarot cards", "tea leaves", "moon chart"]}
  ask:
  - ["fact", "What do I consult before big decisions?", "yep"]
  - ["fact", "What did I dismiss as rubbish?", "nope"]
  - ["unanswerable", "What's my star sign?"]
- chat:
  - "potluck at {host}'s. {pal} already claimed {theirs} so im stuck doing {mine}. can it be made the night before"
  - "Yes, cover it well and keep it chilled."
  values: {host: ["Renata", "Darnell", "Mei", "Gus"], pal: ["Tobias", "Keisha", "Luz", "Anders"], theirs: ["brownies", "guacamole", "wings", "garlic bread"], mine: ["coleslaw", "deviled eggs", "baked ziti", "potato salad"]}
  ask:
  - ["other_person", "What am I bringing to the potluck?", "mine"]
  - ["other_person", "Which dish is {pal} making?", "theirs"]
  - ["fact", "Who's hosting the shared dinner?", "host"]
- chat:
  - "They named me after {a who} my mother admired, and I've spent {years} years spelling {me} down the phone. Is changing it a hassle?"
  - "The form is easy; updating banks and ID takes longer."
  values: {who: ["ballerina", "racehorse", "astronaut", "midwife"], years: ["26", "31", "44", "58"], me: ["Saoirse", "Xiomara", "Myfanwy", "Eilidh"]}
  ask:
  - ["fact", "What am I called?", "me"]
  - ["fact", "Who or what was my namesake?", "who"]
  - ["unanswerable", "What's my mother's first name?"]
- chat:
  - "Theme for a 5th birthday is {old}. Games?"
  - "A treasure hunt and musical statues adapt to anything."
  - "Thanks. I've bought {num} party bags."
  - "Hide those as the treasure."
  - "He's woken up a different man. It's all {new} now and I'm returning the napkins."
  values: {old: ["pirates", "dinosaurs", "knights", "cowboys"], new: ["penguins", "diggers", "wizards", "aliens"], num: ["12", "16", "18", "24"]}
  ask:
  - ["update", "What's the theme of my son's party?", "new"]
  - ["fact", "What party theme did we start out with?", "old"]
  - ["fact", "How many goody bags did I get?", "num"]
- chat:
  - "Dad's {cond} is getting worse, so he's moving into our {room} in {month}. What should I sort out first?"
  - "Lighting, trip hazards and a rail in the bathroom."
  values: {cond: ["Parkinson's", "arthritis", "glaucoma", "emphysema"], room: ["dining room", "annexe", "study", "converted garage"], month: ["January", "March", "July", "September"]}
  ask:
  - ["fact", "What does my father suffer from?", "cond"]
  - ["fact", "Where will Dad sleep when he lives with us?", "room"]
  - ["unanswerable", "What medication is my dad on?"]
- chat:
  - "My {fish} keep nipping each other. {size} tank, set up since Easter. Guy at the shop said add {shop}?"
  - "I wouldn't add fish yet. Plant some {plant} to break up sight lines."
  values: {fish: ["tiger barbs", "mollies", "serpae tetras", "danios"], size: ["60 litre", "90 litre", "120 litre", "200 litre"], shop: ["guppies", "loaches", "gouramis", "platies"], plant: ["java fern", "hornwort", "water wisteria", "vallisneria"]}
  ask:
  - ["fact", "What's living in my aquarium?", "fish"]
  - ["assistant", "What did you tell me to put in the tank?", "plant"]
- chat:
  - "He's {his}, I'm {mine}, and both our mothers are already crying. Has anyone ever pulled off one ceremony for two faiths?"
  - "Many have. Look for two officiants willing to share the service."
  values: {his: ["Sikh", "Jewish", "Hindu", "Muslim"], mine: ["Quaker", "Baptist", "Greek Orthodox", "Presbyterian"]}
  ask:
  - ["other_person", "What religion am I?", "mine"]
  - ["other_person", "Which faith does my fiancé follow?", "his"]
  - ["unanswerable", "Who's officiating at our wedding?"]
- chat:
  - "Lent my oldest friend {sum} for {why} back in {month} and now she's posting beach photos. How do I ask without sounding bitter?"
  - "Leave the photos out and propose a repayment date."
  values: {sum: ["£350", "£600", "£900", "£1,200"], why: ["car repairs", "dental work", "vet bills", "moving costs"], month: ["January", "April", "June", "October"]}
  ask:
  - ["fact", "How much am I owed?", "sum"]
  - ["fact", "What did my friend need the loan for?", "why"]
  - ["unanswerable", "Which country did my friend go to on holiday?"]
- chat:
  - "Shelter had him down as {a old} mix. DNA kit came back today: pure {new}, not a drop of anything else. Does that change how I train him?"
  - "A bit, but go by the dog in front of you."
  values: {old: ["Labrador", "shepherd", "boxer", "collie"], new: ["Plott hound", "Catahoula", "kelpie", "mountain cur"]}
  ask:
  - ["update", "What breed is my rescue?", "new"]
  - ["fact", "What did the shelter think my dog was?", "old"]
- chat:
  - "Homesick tonight. {span} in {now} and I still can't find decent {food} like we had in {home}."
  - "Ask in a local diaspora group; someone's aunt is always selling it."
  values: {span: ["Six years", "Eighteen months", "Three winters", "Eleven years"], now: ["Aberdeen", "Winnipeg", "Rotterdam", "Hobart"], food: ["plantain", "grilled fish", "street corn", "mangoes"], home: ["Accra", "Cartagena", "Recife", "Mombasa"]}
  ask:
  - ["fact", "What's my hometown?", "home"]
  - ["fact", "Where do I live these days?", "now"]
  - ["fact", "Which food do I miss?", "food"]
- chat:
  - "Flowers for my wife, I messed up. Forgot {event}. NOT {bad}, they make her sneeze, she's a {good} person."
  - "Get those, and handwrite an apology with no 'but' in it."
  values: {event: ["our anniversary", "her recital", "date night", "her graduation"], bad: ["lilies", "daisies", "hyacinths", "chrysanthemums"], good: ["peony", "tulip", "dahlia", "ranunculus"]}
  ask:
  - ["fact", "What's my wife's favorite flower?", "good"]
  - ["fact", "What slipped my mind and upset my wife?", "event"]
  - ["unanswerable", "Which florist did I order from?"]
- chat:
  - "Nursery rang, {kid} has bitten someone again. That's the {nth} time. His key worker {staff} is lovely about it but I'm mortified."
  - "It's common before they have words. Ask what happens just beforehand."
  values: {kid: ["Rafferty", "Zayn", "Milo", "Ansel"], nth: ["third", "fourth", "fifth", "sixth"], staff: ["Chelsea", "Bukola", "Agnieszka", "Jodie"]}
  ask:
  - ["fact", "What's my little boy's name?", "kid"]
  - ["fact", "Who takes care of my son at nursery?", "staff"]
  - ["unanswerable", "Which child did my son bite?"]
- chat:
  - "Reunion's at {old} this year. Packing list for a long weekend w/ forty cousins?"
  - "Layers, earplugs, cards and a phone charger with your name on it."
  - "Group chat just blew up, Aunt {aunt} overruled everybody. We're headed to {new}."
  values: {old: ["Lake Tahoe", "Myrtle Beach", "Branson", "Cape May"], new: ["Gatlinburg", "Galveston", "Duluth", "Sedona"], aunt: ["Odessa", "Lupe", "Charlene", "Fay"]}
  ask:
  - ["update", "Where is the family getting together?", "new"]
  - ["fact", "Which aunt made the call about the reunion?", "aunt"]
- chat:
  - "Identical twins and yet {twin} became {a hers} while I ended up {a mine}. Need a funny joint caption for our {age}th."
  - "'Same factory, different settings.'"
  values: {twin: ["Leonie", "Priscilla", "Nadia", "Bronwen"], hers: ["surgeon", "vicar", "barrister", "firefighter"], mine: ["tattooist", "bus driver", "florist", "locksmith"], age: ["30", "40", "50", "35"]}
  ask:
  - ["other_person", "What do I do for a living?", "mine"]
  - ["other_person", "What's my twin's profession?", "hers"]
  - ["unanswerable", "Which of us twins was born first?"]
- chat:
  - "just moved to {town} and know literally nobody. tried {tried}, hated it. how do adults make friends"
  - "Pick something weekly with the same faces. I'd start with {idea}."
  values: {town: ["Spokane", "Norwich", "Dunedin", "Chattanooga"], tried: ["speed friending", "spin class", "networking drinks", "salsa"], idea: ["community choir", "bouldering", "volunteer gardening", "pottery"]}
  ask:
  - ["assistant", "What was your idea for meeting people?", "idea"]
  - ["fact", "Where did I relocate to?", "town"]
  - ["unanswerable", "Where did I live before {town}?"]
- chat:
  - "Gran left me her {mine}; the {his} went to my brother, who's already sold it. Should I have mine insured?"
  - "Get a written valuation, then check your policy's single-item limit."
  values: {mine: ["opal brooch", "sewing machine", "carriage clock", "violin"], his: ["piano", "Welsh dresser", "caravan", "stamp collection"]}
  ask:
  - ["other_person", "What did I inherit?", "mine"]
  - ["other_person", "What did my brother get in the will?", "his"]
  - ["unanswerable", "How much is my {mine} worth?"]
- chat:
  - "Our parrot has learned to do the {sound} and I get up every time. He's {age}, so I have decades of this ahead. Can they unlearn things?"
  - "Ignore it completely and reward a sound you prefer."
  values: {sound: ["microwave beep", "door buzzer", "smoke alarm", "oven timer"], age: ["four", "seven", "twelve", "fifteen"]}
  ask:
  - ["fact", "What noise does my bird imitate?", "sound"]
  - ["fact", "How old is the parrot?", "age"]
- chat:
  - "I said {old} for the wedding budget earlier to my fiancée and she laughed, so after a long night with a spreadsheet it's {new}. How much of that goes on food?"
  - "Roughly a third, including drinks."
  values: {old: ["£4,000", "£5,500", "£6,000", "£7,500"], new: ["£11,000", "£13,500", "£16,000", "£19,000"]}
  ask:
  - ["update", "How much are we spending on getting married?", "new"]
  - ["unanswerable", "How many guests are coming to our wedding?"]
- chat:
  - "Could you write a short blessing for our new home?"
  - "Gladly. Is there a tradition it should reflect?"
  - "{faith}, loosely"
  - "May all who enter find peace, and all who leave carry it with them."
  values: {faith: ["Unitarian", "Baha'i", "Mennonite", "Taoist"]}
  ask:
  - ["reply", "Which spiritual tradition do I belong to?", "faith"]
  - ["unanswerable", "When did we move into the new house?"]
- chat:
  - "Tooth fairy inflation?? I got {then} as a kid. {girl} found {now} under her pillow and says her friend gets {rival}."
  - "Tell her different fairies cover different streets."
  values: {then: ["10p", "20p", "50p", "5p"], girl: ["Effie", "Zainab", "Marnie", "Lola"], now: ["£1", "£2", "£1.50", "£3"], rival: ["£5", "£10", "£7", "£8"]}
  ask:
  - ["other_person", "What does my daughter get per tooth?", "now"]
  - ["other_person", "How much did the tooth fairy leave me when I was small?", "then"]
- chat:
  - "Army brat here: born in {born}, high school in {school}, zero memory of the first. What do I say when people ask where I'm from?"
  - "'All over' works, followed by the place that felt most like home."
  values: {born: ["Stuttgart", "Okinawa", "Seoul", "Vicenza"], school: ["El Paso", "Tacoma", "Fayetteville", "Savannah"]}
  ask:
  - ["fact", "What's my place of birth?", "born"]
  - ["fact", "Where did I spend my teens?", "school"]
- chat:
  - "A parcel for {nb} upstairs has sat in my hall for {span}. It's {a thing}, says so on the box, and I keep tripping on it. Am I obliged to keep it?"
  - "Leave a note with a deadline, then ask the courier to collect."
  values: {nb: ["Mr Haddad", "Svetlana", "Jolyon", "Mrs Kaur"], span: ["nine days", "three weeks", "one month", "twelve days"], thing: ["rowing machine", "air fryer", "ironing board", "office chair"]}
  ask:
  - ["fact", "Who lives above me?", "nb"]
  - ["fact", "What's in the delivery I took in?", "thing"]
  - ["unanswerable", "Which courier left my neighbour's parcel?"]
- chat:
  - "getting my bf {a old} for valentines, good?"
  - "Sounds good if he'd use it."
  - "HE JUST BOUGHT HIMSELF ONE. ok. {new}. ordered. done. {price} i'll never see again"
  values: {old: ["record player", "chess set", "beard trimmer", "backpack"], new: ["telescope", "ukulele", "leather wallet", "pizza stone"], price: ["$48", "$65", "$89", "$112"]}
  ask:
  - ["update", "What's my boyfriend getting from me on the 14th?", "new"]
  - ["fact", "What did the Valentine's gift cost me?", "price"]
- chat:
  - "We're fostering a brother and sister from Friday. He's {boy}, she's {girl}, and the social worker says they'll both eat {food}. What should the first evening look like?"
  - "Quiet. Serve that, show them their rooms and leave a light on."
  values: {boy: ["four", "five", "six", "seven"], girl: ["nine", "ten", "twelve", "thirteen"], food: ["fish fingers", "plain pasta", "jollof rice", "cheese toasties"]}
  ask:
  - ["other_person", "How old is our foster son?", "boy"]
  - ["other_person", "What age is the girl we're fostering?", "girl"]
  - ["unanswerable", "How long will the foster children be with us?"]
- chat:
  - "Had to put {dog} to sleep yesterday after {years} years. {other} keeps looking for him by the door. Do dogs grieve?"
  - "They do. I'm so sorry. Keep walks and meals at the usual times."
  values: {dog: ["Angus", "Bandit", "Murphy", "Cosmo"], other: ["Tilly", "Pepper", "Sadie", "Nell"], years: ["eleven", "thirteen", "fourteen", "sixteen"]}
  ask:
  - ["fact", "Which of my dogs is still with me?", "other"]
  - ["fact", "What was the name of the dog I lost?", "dog"]
  - ["unanswerable", "What illness did {dog} have?"]
- chat:
  - "Daughter's quinceañera dress is {color} and she wants the {flower} to match exactly. Is dyeing them a thing?"
  - "It is, but matching ribbon and a {accent} accent looks more natural."
  values: {color: ["lilac", "emerald", "coral", "royal blue"], flower: ["roses", "carnations", "orchids", "hydrangeas"], accent: ["champagne", "silver", "cream", "gold"]}
  ask:
  - ["fact", "What color is my daughter wearing for her fifteenth?", "color"]
  - ["assistant", "Which accent shade did you propose?", "accent"]
- chat:
  - "Sign the condolence card from {old}."
  - "'Thinking of you all. With love, {old}.'"
  - "Sorry, force of habit. I've been {new} since the spring and the neighbours all know."
  values: {old: ["Robert", "Katherine", "Daniel", "Joanne"], new: ["Wren", "Ellis", "Marlowe", "Sasha"]}
  ask:
  - ["update", "What name do I use?", "new"]
  - ["unanswerable", "Who is the sympathy card for?"]
- chat:
  - "My mother in law rings at {time} daily, without fail, to discuss her {topic}. I work nights as {a job}. Kind way to make it stop?"
  - "Offer a regular call at an hour when you're awake."
  values: {time: ["9am", "half ten", "noon", "8:30"], topic: ["bunions", "tomatoes", "bridge club", "boiler"], job: ["porter", "baker", "paramedic", "security guard"]}
  ask:
  - ["fact", "What's my job?", "job"]
  - ["fact", "When does my mother-in-law phone?", "time"]
  - ["fact", "What does my mother-in-law always go on about?", "topic"]
- chat:
  - "Halloween: husband is going as {a his}, baby as {a baby}. I've got {a mine} costume from college. Any way to make that one story?"
  - "Carry a sign saying 'Last night's weird dream.'"
  values: {his: ["lumberjack", "vampire", "astronaut", "mime"], baby: ["lobster", "pumpkin", "avocado", "bumblebee"], mine: ["witch", "flapper", "Viking", "scarecrow"]}
  ask:
  - ["other_person", "What am I dressing up as?", "mine"]
  - ["other_person", "What's my husband's costume?", "his"]
  - ["other_person", "What will the baby be for Halloween?", "baby"]
- chat:
  - "Citizenship ceremony is on {date}!! {years} years after I left {from}. Do people dress up?"
  - "Congratulations! Most go smart, and some wear national dress."
  values: {date: ["6 February", "19 April", "2 September", "28 November"], years: ["Nine", "Fourteen", "Seventeen", "Twenty"], from: ["Eritrea", "Nepal", "Venezuela", "Albania"]}
  ask:
  - ["fact", "What's my country of origin?", "from"]
  - ["fact", "When do I become a citizen?", "date"]
  - ["unanswerable", "Which country is giving me citizenship?"]
- chat:
  - "rabbit chewed thru the {thing}. he seems fine, smug even. his name is {name} if that matters"
  - "Check his mouth for burns and ring the vet today, even if he looks well."
  - "ok booked w/ dr {vet}, our usual dr {usual} is off"
  values: {thing: ["router cable", "lamp cord", "laptop charger", "fairy lights"], name: ["Clive", "Turnip", "Houdini", "Bramble"], vet: ["Novak", "Ishikawa", "Mbeki", "Farrell"], usual: ["Singh", "Whitlock", "Costa", "Lund"]}
  ask:
  - ["fact", "What did my bunny destroy?", "thing"]
  - ["fact", "Which vet do we normally see?", "usual"]
  - ["unanswerable", "What time is the rabbit's appointment?"]
- chat:
  - "I asked {old} to be maid of honor, then she got a posting overseas and bowed out. {new} said yes last night. How do I keep her from feeling like a backup?"
  - "Tell her specifically why you want her beside you."
  values: {old: ["Brianna", "Soo-jin", "Camille", "Destiny"], new: ["Paloma", "Tamsin", "Ruthie", "Nkechi"]}
  ask:
  - ["update", "Who's my maid of honor?", "new"]
  - ["fact", "Who was my first pick to lead the bridal party?", "old"]
- chat:
  - "As the {pos} of {num} I never got a word in, and I still go silent at family dinners. Why do we all regress?"
  - "Old rooms cue old roles. Try sitting somewhere new."
  values: {pos: ["youngest", "second youngest", "middle child", "third"], num: ["five", "seven", "nine", "eleven"]}
  ask:
  - ["fact", "Where do I come in the birth order?", "pos"]
  - ["fact", "How many children did my parents have?", "num"]
  - ["unanswerable", "How many of my siblings are girls?"]
- chat:
  - "Baby won't settle and we've done {tried} to death. She's {age}. My mum swears by {mum}."
  - "I'd try {tip} next, with the room properly dark."
  values: {tried: ["car rides", "rocking", "lullabies", "pram walks"], age: ["seven weeks", "ten weeks", "three months", "five months"], mum: ["gripe water", "chamomile", "warm baths", "baby massage"], tip: ["white noise", "earlier bedtimes", "shorter wake windows", "paced feeding"]}
  ask:
  - ["assistant", "What did you advise for getting the baby to sleep?", "tip"]
  - ["fact", "How old is my little one?", "age"]
  - ["fact", "What's my mother's remedy for a fussy baby?", "mum"]
- chat:
  - "Matched with {match} on {app} after a year of nothing on {dud}. Third date tomorrow. Too soon to mention I have a kid?"
  - "Now is a good time. Keep it simple and matter-of-fact."
  values: {match: ["Lorenzo", "Femi", "Annika", "Joss"], app: ["Hinge", "Bumble", "OkCupid", "Happn"], dud: ["Tinder", "eHarmony", "Match", "Badoo"]}
  ask:
  - ["fact", "Where did I meet the person I'm seeing?", "app"]
  - ["fact", "Remind me who my date is with?", "match"]
  - ["unanswerable", "Where are we going on the third date?"]
- chat:
  - "The grandkids know me as {me}, since {other} was already taken by the other grandmother. I'd like it stitched on a quilt label. What else should go on there?"
  - "The child's name, the year and your town."
  values: {me: ["Gigi", "Mimi", "Lolly", "Oma"], other: ["Nana", "Grammy", "Granny", "Nonna"]}
  ask:
  - ["other_person", "What do my grandchildren call me?", "me"]
  - ["other_person", "What name does their other grandma go by?", "other"]
- chat:
  - "Street party flyer pls. {street}, kicks off {old}, bring a chair."
  - "'{street} party! From {old}. Bring a chair and an appetite.'"
  - "Council won't shut the road before {new} so put that."
  values: {street: ["Alder Close", "Canal Terrace", "Jubilee Road", "Fenwick Avenue"], old: ["10am", "11am", "midday", "11:30"], new: ["2pm", "3pm", "2:30", "4pm"]}
  ask:
  - ["update", "What time does our street party begin?", "new"]
  - ["fact", "Which road do I live on?", "street"]
  - ["unanswerable", "What date is the street party?"]
- chat:
  - "My son was born deaf, so the whole house is learning {lang}. Classes are {day}s at the {place} but I forget it all by the weekend."
  - "Make one meal a day voices-off."
  values: {lang: ["BSL", "ASL", "Auslan", "Irish Sign Language"], day: ["Monday", "Tuesday", "Wednesday", "Thursday"], place: ["town hall", "college", "children's centre", "library"]}
  ask:
  - ["fact", "Which sign language are we studying?", "lang"]
  - ["fact", "What day is my signing lesson?", "day"]
- chat:
  - "Is it rude to regift? Sister-in-law gave me {a gift} and it would be perfect for {friend}'s housewarming."
  - "Fine if it's unused and they'll never meet."
  - "They're in the same {club} class. Hm. I'll buy {a new} then."
  values: {gift: ["diffuser", "salt lamp", "teapot", "spice rack"], friend: ["Odile", "Marcus", "Thandi", "Ravi"], club: ["Pilates", "ceramics", "Zumba", "woodwork"], new: ["olive tree", "doormat", "casserole dish", "mirror"]}
  ask:
  - ["update", "What am I taking to the housewarming?", "new"]
  - ["fact", "What was my sister-in-law's present to me?", "gift"]
- chat:
  - "Need a name for the stray that's adopted us."
  - "Fun! What kind of animal?"
  - "{animal}"
  - "Then I vote for {name}, with {alt} a distant second."
  values: {animal: ["duck", "tomcat", "pigeon", "peacock"], name: ["Admiral", "Crumpet", "Gatsby", "Lodger"], alt: ["Biscuit", "Nigel", "Drifter", "Waffles"]}
  ask:
  - ["reply", "What sort of creature moved in with us?", "animal"]
  - ["assistant", "What was your top name for the stray?", "name"]
- chat:
  - "Splitting chores w/ my partner. I genuinely enjoy {mine}, {partner} has always done the {theirs}, and nobody does the {nobody}. Fair system?"
  - "Keep what you have and alternate the orphan job weekly."
  values: {mine: ["ironing", "cooking", "mowing", "vacuuming"], partner: ["Jules", "Noa", "Casey", "Remi"], theirs: ["laundry", "dishes", "groceries", "bills"], nobody: ["windows", "litter box", "gutters", "recycling"]}
  ask:
  - ["other_person", "Which housework do I like?", "mine"]
  - ["other_person", "What chore does my partner handle?", "theirs"]
  - ["fact", "Who do I live with?", "partner"]
- chat:
  - "Found out at {age} that I have a half-sister, through a spit test of all things. She's {name}, keeps {animals} somewhere in {place}. What on earth do I write?"
  - "Say who you are, that you expect nothing, and that you'd like to talk."
  values: {age: ["43", "51", "57", "64"], name: ["Rosalind", "Tamika", "Ingrid", "Noreen"], animals: ["alpacas", "goats", "bees", "donkeys"], place: ["Tasmania", "Idaho", "Donegal", "Manitoba"]}
  ask:
  - ["fact", "What's my newly discovered sibling called?", "name"]
  - ["fact", "Where does my half-sister live?", "place"]
  - ["unanswerable", "How old is my half-sister?"]
- chat:
  - "First Ramadan since I converted in {month}. I'm on my feet all day as {a job}, what should I eat before dawn?"
  - "{food}, plus plenty of water. Go easy on {avoid}."
  values: {month: ["June", "August", "October", "December"], job: ["roofer", "barber", "line cook", "postman"], food: ["Overnight oats", "Eggs and beans", "Barley porridge", "Greek yoghurt"], avoid: ["pickles", "coffee", "pastries", "fried food"]}
  ask:
  - ["fact", "When did I become Muslim?", "month"]
  - ["assistant", "What did you say to have for suhoor?", "food"]
  - ["unanswerable", "What was my religion before I converted?"]
- chat:
  - "Due date was {old} but the scan moved it to {new}. When should the hospital bag be ready?"
  - "About four weeks ahead."
  values: {old: ["3 May", "9 May", "12 May", "30 April"], new: ["18 May", "21 May", "24 May", "26 May"]}
  ask:
  - ["update", "When am I expecting the baby?", "new"]
  - ["unanswerable", "Am I having a boy or a girl?"]
- chat:
  - "Old uni lot are doing a weekend away. {one} is pushing for {onep}, {two} won't hear of anything but {twop}, and muggins here has to book. Tie-breaker?"
  - "Compare total travel time; the loser picks next year."
  values: {one: ["Gaz", "Hettie", "Sanjay", "Flo"], two: ["Dermot", "Yuki", "Bex", "Olu"], onep: ["Lisbon", "Krakow", "Ghent", "Seville"], twop: ["Snowdonia", "Skye", "Dartmoor", "Norfolk"]}
  ask:
  - ["other_person", "Where does {one} want to go?", "onep"]
  - ["other_person", "Who's set on {twop}?", "two"]
  - ["unanswerable", "Which university did my friends and I go to?"]
- chat:
  - "Livery has gone up to {cost} a month and my mare is lame with {cond}, so I'm paying for a lawn ornament. Love her though. Cheap boredom busters for box rest?"
  - "A small-holed haynet, a mirror and lots of grooming."
  values: {cost: ["£380", "£425", "£510", "£640"], cond: ["laminitis", "navicular", "tendonitis", "ringbone"]}
  ask:
  - ["fact", "What's wrong with my horse?", "cond"]
  - ["fact", "How much do I pay for stabling?", "cost"]
  - ["unanswerable", "What's my mare called?"]
- chat:
  - "our first dance is gonna be {a dance} bc my fiance's two left feet ruled out the {hard}. {num} lessons enough?"
  - "Plenty, if you practice in the kitchen between them."
  values: {dance: ["rumba", "foxtrot", "waltz", "two-step"], hard: ["tango", "quickstep", "jive", "samba"], num: ["5", "6", "8", "10"]}
  ask:
  - ["fact", "What style are we dancing at the reception?", "dance"]
  - ["unanswerable", "What song is our first dance to?"]
- chat:
  - "Pocket money is currently {old}. Is that stingy for a lad of {age}?"
  - "Slightly under average. You could link a rise to a job."
  - "Deal struck. He does the {chore}, I cough up {new}."
  values: {old: ["£2", "£2.50", "£3", "£3.50"], new: ["£5", "£6", "£7.50", "£8"], age: ["ten", "eleven", "twelve", "thirteen"], chore: ["bins", "washing up", "dog walking", "hoovering"]}
  ask:
  - ["update", "What allowance does my son get?", "new"]
  - ["fact", "What does my boy have to do to earn his money?", "chore"]
- chat:
  - "In my family we open presents {ours}; my husband's lot wait until {theirs} like monks. First Christmas under our own roof, whose way wins?"
  - "Open one gift your way and the rest his, then swap next year."
  values: {ours: ["at dawn", "at midnight", "before breakfast", "on Christmas Eve"], theirs: ["after lunch", "teatime", "after church", "evening"]}
  ask:
  - ["other_person", "When does my side of the family unwrap gifts?", "ours"]
  - ["other_person", "When do my in-laws do presents?", "theirs"]
- chat:
  - "My surname means {meaning} in {lang}, or so Grandpa claimed. Thinking of getting it as a tattoo on my {part}. How do I verify first?"
  - "Ask two native speakers separately, and check a historical dictionary."
  values: {meaning: ["little wolf", "blacksmith", "river mouth", "cold spring"], lang: ["Lithuanian", "Basque", "Finnish", "Romanian"], part: ["forearm", "ankle", "ribs", "collarbone"]}
  ask:
  - ["fact", "What is my family name supposed to mean?", "meaning"]
  - ["fact", "Which language does my last name come from?", "lang"]
  - ["unanswerable", "What's my surname?"]
- chat:
  - "Guy across the street borrowed my {mine} in {month} and it's still in his garage. Awkward part is I have his {his}."
  - "Perfect: return his and ask for yours on the same trip."
  values: {mine: ["pressure washer", "chainsaw", "tile cutter", "leaf blower"], his: ["ladder", "wheelbarrow", "cooler", "socket set"], month: ["March", "May", "July", "September"]}
  ask:
  - ["other_person", "What did I lend my neighbor?", "mine"]
  - ["other_person", "What do I need to give back to the man opposite?", "his"]
- chat:
  - "Youngest left for {uni} on Sunday to do {subj} and the house is horribly quiet. I laid her a place at dinner. How often can I ring?"
  - "Let her choose a weekly slot, and send the odd photo in between."
  values: {uni: ["Swansea", "Durham", "Stirling", "Exeter"], subj: ["geology", "midwifery", "linguistics", "dentistry"]}
  ask:
  - ["fact", "What's my daughter studying?", "subj"]
  - ["fact", "Where has my youngest gone to university?", "uni"]
  - ["unanswerable", "Where did my eldest study?"]
- chat:
  - "Kitten came with the name {kept}. Kids are lobbying for {alt}. Does renaming confuse them?"
  - "Not for long, if treats are involved."
  - "We voted and the kids lost, mostly since the tag's already engraved."
  values: {kept: ["Duchess", "Marmite", "Percy", "Saffron"], alt: ["Batman", "Sprinkles", "Pikachu", "Nugget"]}
  ask:
  - ["update", "What's our kitten called in the end?", "kept"]
  - ["fact", "What did the children want to name the kitten?", "alt"]
- chat:
  - "What's a good toast in {lang}? It's for my daughter's new father-in-law, {man}, at the rehearsal dinner. I've only got English and some rusty {rusty}."
  - "Ask your daughter to record 'to our families' for you and copy her."
  values: {lang: ["Georgian", "Farsi", "Croatian", "Vietnamese"], man: ["Davit", "Anton", "Leon", "Simon"], rusty: ["Latin", "French", "Spanish", "German"]}
  ask:
  - ["fact", "Besides English, what do I speak a little of?", "rusty"]
  - ["fact", "Which language is my toast going to be in?", "lang"]
  - ["unanswerable", "What's my son-in-law's name?"]
- chat:
  - "{friend} starts chemo {day} and has banned flowers and the word 'brave'. We've been friends since {since}. What do I bring?"
  - "I'd take {a gift}. Skip {skip}, as smells can turn the stomach."
  values: {friend: ["Jacinta", "Lou", "Miriam", "Abena"], day: ["Monday", "Tuesday", "Thursday", "Friday"], since: ["1989", "1996", "2003", "2011"], gift: ["fleece blanket", "puzzle book", "audiobook voucher", "insulated mug"], skip: ["candles", "perfume", "bath bombs", "incense"]}
  ask:
  - ["assistant", "What did you suggest I take my sick friend?", "gift"]
  - ["fact", "Since when have I known {friend}?", "since"]
  - ["unanswerable", "What type of cancer does my friend have?"]
- chat:
  - "bar mitzvah seating: {old} adults, tables of eight, how many tables"
  - "Divide by eight, round up and add a spare."
  - "wait i forgot the entire {city} branch. make that {new}"
  values: {old: ["64", "72", "80", "88"], new: ["97", "103", "110", "118"], city: ["Cleveland", "Montreal", "Haifa", "Baltimore"]}
  ask:
  - ["update", "How many grown-ups are coming to the bar mitzvah?", "new"]
  - ["fact", "Where are the relatives I left off the list from?", "city"]
- chat:
  - "I'd like some ideas for marking a birthday alone, by choice."
  - "Lovely. May I ask which one it is?"
  - "{age}"
  - "Take a train somewhere you've never been and have a long lunch."
  values: {age: ["27", "42", "59", "71"]}
  ask:
  - ["reply", "How old am I turning?", "age"]
  - ["unanswerable", "What date does my birthday fall on?"]
- chat:
  - "Our {age} yr old has an imaginary friend named {imag} who lives in the {where} and gets blamed for everything. Her real brother {bro} is getting jealous. Worry?"
  - "No, it's a healthy sign. Invite the friend to help tidy up."
  values: {age: ["3", "4", "5", "6"], imag: ["Mr Socks", "Gonk", "Lady Beans", "Zibby"], where: ["dryer", "pantry", "mailbox", "bathtub"], bro: ["Emmett", "Kenji", "Luca", "Silas"]}
  ask:
  - ["fact", "What's my son called?", "bro"]
  - ["fact", "Who is my daughter's made-up companion?", "imag"]
- chat:
  - "Widowed {span} now. {late} would've told me to get on with it, and a gentleman from {club}, {gent}, has asked me to lunch. Is it too soon?"
  - "There's no timetable. Lunch can be just lunch."
  values: {span: ["two years", "fourteen months", "four years", "three years"], late: ["Stanley", "Aurelio", "Keith", "Harold"], club: ["choir", "rambling club", "aqua aerobics", "whist"], gent: ["Cyril", "Mohan", "Lionel", "Bernard"]}
  ask:
  - ["fact", "What was my late husband's name?", "late"]
  - ["fact", "Who asked me out?", "gent"]
  - ["fact", "How long ago did I lose my spouse?", "span"]
  - ["unanswerable", "How long was I married?"]
- chat:
  - "Thanksgiving minefield: my nephew's gone {one}, Grandma is strictly {two}, and I'll eat anything but {hate}. One side dish for all?"
  - "Roasted green beans with olive oil and lemon."
  values: {one: ["vegan", "keto", "paleo", "pescatarian"], two: ["low-sodium", "gluten-free", "kosher", "sugar-free"], hate: ["yams", "beets", "cranberries", "turnips"]}
  ask:
  - ["other_person", "What diet is my nephew on?", "one"]
  - ["other_person", "What's my grandmother's dietary rule?", "two"]
  - ["fact", "Which food can't I stand?", "hate"]
- chat:
  - "Engraving a {item} for my dad with the year he opened the shop, {old}. Roman numerals or plain?"
  - "Plain reads better at that size."
  - "Good job I checked with Mum before paying. It was {new}."
  values: {item: ["hip flask", "watch", "fountain pen", "tankard"], old: ["1978", "1981", "1984", "1990"], new: ["1979", "1983", "1986", "1992"]}
  ask:
  - ["update", "When did my father start his business?", "new"]
  - ["fact", "What am I having engraved?", "item"]
  - ["unanswerable", "What does my dad's shop sell?"]
- chat:
  - "bearded dragon wont touch {nope} anymore, only wants {fave}. got him off {src} so no idea of his history"
  - "Check the basking temperature and offer greens first thing, when he's hungriest."
  values: {nope: ["crickets", "collards", "squash", "locusts"], fave: ["waxworms", "blueberries", "mealworms", "dandelions"], src: ["Craigslist", "Gumtree", "Facebook", "Kijiji"]}
  ask:
  - ["fact", "What's the one thing my lizard will eat?", "fave"]
  - ["fact", "Where did I find my reptile?", "src"]
  - ["unanswerable", "How old is my bearded dragon?"]
- chat:
  - "We never argue about {fine}, weirdly. It's always {issue}. Counsellor is {cost} a session, is there anything to try before that?"
  - "Read {book} together, a chapter a week."
  values: {fine: ["money", "parenting", "politics", "religion"], issue: ["lateness", "clutter", "phone use", "his snoring"], cost: ["£65", "£80", "£95", "£110"], book: ["Hold Me Tight", "Eight Dates", "Fight Right", "Nonviolent Communication"]}
  ask:
  - ["fact", "What do my partner and I fight over?", "issue"]
  - ["assistant", "Which relationship book did you name?", "book"]
- chat:
  - "School wants a dish 'from our heritage' by {day}. I'm {mine}, their dad's {his}, and the children identify as chicken nuggets."
  - "Send a small plate from each side with handmade flags."
  values: {day: ["Tuesday", "Wednesday", "Thursday", "Friday"], mine: ["Trinidadian", "Maltese", "Bengali", "Chilean"], his: ["Scottish", "Lebanese", "Dutch", "Samoan"]}
  ask:
  - ["other_person", "What's my background?", "mine"]
  - ["other_person", "What nationality is my kids' father?", "his"]
  - ["unanswerable", "Which dish did I make for heritage day?"]
- chat:
  - "Hen do activity was going to be {old}, only the bride's now pregnant, hence {new}. What do I tell the {num} people who've paid?"
  - "Just say plans changed and refund any difference. Let her share the news."
  values: {old: ["paintball", "gin tasting", "go-karting", "coasteering"], new: ["life drawing", "afternoon tea", "karaoke", "wreath making"], num: ["nine", "eleven", "thirteen", "fifteen"]}
  ask:
  - ["update", "What are we doing for the hen party?", "new"]
  - ["unanswerable", "How much did each person pay for the hen do?"]
- chat:
  - "Pen pal of {years} years is finally visiting from {country}. We've never heard each other's voices! Bonded over {topic} originally. What if it's awkward?"
  - "Plan something side by side for day one, and bring out the old letters."
  values: {years: ["19", "23", "32", "40"], country: ["Estonia", "Uruguay", "Taiwan", "Namibia"], topic: ["stamps", "ABBA", "Star Trek", "origami"]}
  ask:
  - ["fact", "Where does the friend I write to live?", "country"]
  - ["fact", "What first brought my pen pal and me together?", "topic"]
  - ["unanswerable", "What's my pen pal's name?"]
- chat:
  - "Dog walker comes {old}. Write her a note saying the lead's in the {spot}."
  - "'See you {old}! Lead is in the {spot}.'"
  - "oh hang on, we swapped to {new} when my shifts changed"
  values: {old: ["Mondays", "Wednesdays", "mornings", "Saturdays"], new: ["Tuesdays", "Thursdays", "Fridays", "Sundays"], spot: ["porch", "bread bin", "shoe rack", "utility room"]}
  ask:
  - ["update", "When does someone come to take the dog out?", "new"]
  - ["fact", "Where do I keep the dog's lead?", "spot"]
- chat:
  - "My boy quit {old} after we bought all the gear, and now lives at {new} practice. Coach {coach} says he's a natural. Rent or buy this time?"
  - "Rent or go secondhand for a season."
  values: {old: ["hockey", "lacrosse", "karate", "baseball"], new: ["fencing", "rowing", "archery", "water polo"], coach: ["Delgado", "Burke", "Yamada", "Abernathy"]}
  ask:
  - ["fact", "What sport does my son do?", "new"]
  - ["fact", "Who trains my kid?", "coach"]
- chat:
  - "I light a candle every {day} for my brother. Not religious exactly, more {belief}. My daughter's asked where he is now and I froze."
  - "You can say people believe different things, then tell her what comforts you."
  values: {day: ["Sunday", "Friday", "solstice", "new moon"], belief: ["spiritual", "agnostic", "pantheist", "superstitious"]}
  ask:
  - ["fact", "How did I describe my own beliefs?", "belief"]
  - ["fact", "When do I do my remembrance ritual?", "day"]
  - ["unanswerable", "How did my brother die?"]
- chat:
  - "Knitting for both my sons' wives. {one} suits {onec}; for {two} it has to be {twoc}. How much yarn per scarf?"
  - "About 400 yards of worsted each."
  values: {one: ["Farah", "Gwen", "Simone", "Keiko"], two: ["Beatriz", "Holly", "Ayesha", "Dagny"], onec: ["mustard", "teal", "rust", "plum"], twoc: ["charcoal", "navy", "sage", "scarlet"]}
  ask:
  - ["other_person", "What colour is {one}'s scarf?", "onec"]
  - ["other_person", "Which shade did I pick for {two}?", "twoc"]
- chat:
  - "Surprise party for {wife}. She thinks we're going to {a cover}. Her friend {leak} can't keep a secret, when do I tell her?"
  - "No earlier than {when}, and give her a job to do."
  values: {wife: ["Rosalba", "Janine", "Uma", "Celeste"], cover: ["tax seminar", "school play", "open house", "work dinner"], leak: ["Patty", "Shonda", "Mimi", "Gail"], when: ["that morning", "two days before", "Wednesday night", "Thursday"]}
  ask:
  - ["fact", "What's my cover story for the surprise?", "cover"]
  - ["fact", "Who's the blabbermouth?", "leak"]
  - ["assistant", "When did you say to let {leak} in on it?", "when"]
- chat:
  - "How do I get a toddler to stay in touch with a grandparent abroad?"
  - "Short, regular video calls. Where's the grandparent?"
  - "{city}."
  - "Try a mealtime that overlaps, so they can eat together."
  values: {city: ["Izmir", "Chennai", "Valparaiso", "Cebu"]}
  ask:
  - ["reply", "Where does my child's grandparent live?", "city"]
  - ["unanswerable", "What language does my toddler use with their grandparent?"]
- chat:
  - "I'm the one allergic to {mine}; my girlfriend's fine with those but swells up around {hers}. Is there any pet left for us?"
  - "{a pet} could work, as there's no dander."
  values: {mine: ["cats", "rabbits", "hamsters", "horses"], hers: ["dogs", "birds", "guinea pigs", "rats"], pet: ["leopard gecko", "axolotl", "betta fish", "hermit crab"]}
  ask:
  - ["other_person", "Which animals set off my allergies?", "mine"]
  - ["other_person", "What does my girlfriend react to?", "hers"]
  - ["assistant", "What pet did you think would suit us?", "pet"]
- chat:
  - "Fence quote is {total} and next door have offered {old} towards it."
  - "If it's a shared boundary, it's reasonable to ask for more."
  - "Took round a bottle of {drink} and they've come up to {new}. Result."
  values: {total: ["£1,400", "£1,650", "£1,900", "£2,200"], old: ["£150", "£200", "£250", "£300"], new: ["£550", "£600", "£675", "£700"], drink: ["Rioja", "sloe gin", "port", "prosecco"]}
  ask:
  - ["update", "How much are the neighbours contributing to the fence?", "new"]
  - ["fact", "What will the fence cost altogether?", "total"]
  - ["unanswerable", "Who's building the fence?"]
- chat:
  - "Adopted from {country} at {age}, raised in {state} by two very blond people. Planning my first trip back. Anything I should prepare for emotionally?"
  - "Feeling both at home and foreign. Leave some days empty."
  values: {country: ["Guatemala", "South Korea", "Ethiopia", "Colombia"], age: ["five months", "eighteen months", "two", "three"], state: ["Minnesota", "Utah", "Nebraska", "Oregon"]}
  ask:
  - ["fact", "Which country was I born in?", "country"]
  - ["fact", "Where did I spend my childhood?", "state"]
  - ["fact", "How old was I when my parents got me?", "age"]
- chat:
  - "everyone spells it {wrong}. its {right}. even my own grandad, on a CHEQUE. can i still pay it in"
  - "Banks often accept small variations. Take ID to a branch."
  values: {wrong: ["Katelyn", "Caitlin", "Kaitlin", "Catelyn"], right: ["Kaytlynn", "Caitlyn", "Katelin", "Kaitlynne"]}
  ask:
  - ["fact", "How do I spell my name?", "right"]
  - ["unanswerable", "How much was Grandad's cheque for?"]
- chat:
  - "Baby shower's at mine. Well, it was, until I counted chairs. Not the {old} either, they wanted a deposit, so we've ended up at the {new}. Decor on {budget}?"
  - "Paper lanterns and a washing line of tiny socks."
  values: {old: ["golf club", "tea rooms", "hotel", "wine bar"], new: ["scout hut", "church hall", "rose garden", "community centre"], budget: ["£25", "£35", "£40", "£60"]}
  ask:
  - ["update", "Where's the baby shower being held?", "new"]
  - ["fact", "What can I spend on shower decorations?", "budget"]
  - ["unanswerable", "Whose baby shower am I organising?"]
- chat:
  - "Eulogy for Aunt {aunt}. She drove {a car} like a bank robber, cheated at {game}, and raised me from age {age}. Can it be funny?"
  - "It should be. Open with the driving and end with what she did for you."
  values: {aunt: ["Philomena", "Zora", "Hortense", "Bunny"], car: ["Buick", "Volvo", "Oldsmobile", "Beetle"], game: ["canasta", "Scrabble", "dominoes", "mahjong"], age: ["six", "eight", "ten", "twelve"]}
  ask:
  - ["fact", "Who brought me up?", "aunt"]
  - ["fact", "Which game did my aunt never play fair at?", "game"]
- chat:
  - "Bedtime's {one} for the big one and {two} for the small one, but they share a room and it's chaos. Suggestions?"
  - "Let the older one read in your bed until the younger is asleep."
  values: {one: ["8:30", "8:45", "9:00", "9:15"], two: ["6:45", "7:00", "7:15", "7:30"]}
  ask:
  - ["other_person", "When does my younger child go to sleep?", "two"]
  - ["other_person", "What time is lights out for my oldest?", "one"]
  - ["unanswerable", "When do my kids get up in the morning?"]
- chat:
  - "Red envelopes: I give my nieces {old} each. Still ok?"
  - "That's fine, though many raise it for teens."
  - "They are teens. And I did get promoted to {job}. Alright, {new} this new year."
  values: {old: ["$20", "$18", "$28", "$10"], new: ["$68", "$88", "$60", "$100"], job: ["head chef", "charge nurse", "branch manager", "foreman"]}
  ask:
  - ["update", "How much lucky money is each niece getting?", "new"]
  - ["fact", "What's my new position at work?", "job"]
  - ["unanswerable", "How many nieces do I have?"]
- chat:
  - "Flatmate's boyfriend {bf} has basically moved in and keeps eating my {food}. {mate} won't see it. I pay {rent} for this!"
  - "Raise it as a question of nights per week and bills."
  values: {bf: ["Jonty", "Kyle", "Bastien", "Rory"], food: ["halloumi", "granola", "hummus", "leftovers"], mate: ["Sinead", "Lakshmi", "Cleo", "Freya"], rent: ["£640", "£725", "£810", "£950"]}
  ask:
  - ["fact", "Who do I officially share my flat with?", "mate"]
  - ["fact", "What keeps vanishing from my shelf in the kitchen?", "food"]
  - ["fact", "What's my rent?", "rent"]
- chat:
  - "Ring shopping. Her sister has {a sis} and she's said she'd never want that; she lights up at anything {stone}. Size {size} I think, from tracing one."
  - "Choose a plain band so it can be resized."
  values: {sis: ["diamond", "ruby", "pearl", "topaz"], stone: ["sapphire", "moss agate", "garnet", "aquamarine"], size: ["5.5", "6", "7", "8.5"]}
  ask:
  - ["other_person", "Which gem does my girlfriend love?", "stone"]
  - ["other_person", "What stone does my girlfriend's sister wear?", "sis"]
  - ["fact", "What ring size do I need?", "size"]
- chat:
  - "My mum's dementia means she's lost her English and gone back to {lang}. The carers at {home} don't speak it. What helps?"
  - "Make {a aid} for the staff and play music from her youth."
  values: {lang: ["Welsh", "Punjabi", "Latvian", "Sicilian"], home: ["Larch House", "St Anne's", "Meadowbank", "Rosewood Court"], aid: ["picture board", "phonetic phrase sheet", "voice recording", "flashcard set"]}
  ask:
  - ["fact", "What's my mother's first language?", "lang"]
  - ["fact", "Where is Mum being looked after?", "home"]
  - ["assistant", "What did you say I should make for the carers?", "aid"]
- chat:
  - "Picking up the puppy in {old}, what do I need"
  - "Crate, bowls, the breeder's food and enzyme cleaner."
  - "breeder just texted, he's the runt so she's holding onto him till {new}. more time to hide shoes"
  values: {old: ["early March", "mid February", "late January", "February"], new: ["April", "Easter", "late March", "May"]}
  ask:
  - ["update", "When does our pup come home?", "new"]
  - ["unanswerable", "What kind of puppy are we getting?"]
- chat:
  - "I've been asked to be {role} at our {place} and I feel a fraud, I only started going for the {reason}. Should I accept?"
  - "They asked because you turn up. Try it for a year."
  values: {role: ["treasurer", "youth leader", "secretary", "greeter"], place: ["chapel", "synagogue", "temple", "meeting house"], reason: ["singing", "free lunch", "quiet", "playgroup"]}
  ask:
  - ["fact", "Where do I worship?", "place"]
  - ["fact", "What position did my congregation offer me?", "role"]
  - ["fact", "What drew me to services in the first place?", "reason"]
- chat:
  - "Father's Day. He has every tool, hates {hate}, and spends all weekend on his {love}. Under {cap}."
  - "Offer a day helping him with it, and bring lunch."
  values: {hate: ["golf", "whisky", "novelty socks", "restaurants"], love: ["model railway", "motorbike", "koi pond", "narrowboat"], cap: ["thirty quid", "£45", "fifty quid", "£20"]}
  ask:
  - ["fact", "What's my dad's pride and joy?", "love"]
  - ["unanswerable", "What did I give Dad last Father's Day?"]
- chat:
  - "We're renewing our vows and I want to work in what I call him."
  - "Sweet. What's the pet name?"
  - "{nick}. don't ask"
  - "'{nick}, I'd pick you again, and faster.'"
  values: {nick: ["Goose", "Professor", "Dumpling", "Old Boot"]}
  ask:
  - ["reply", "What's my nickname for my husband?", "nick"]
  - ["unanswerable", "What does my husband call me?"]
- chat:
  - "Both kids home sick. Doctor says {one} for {girl}, and {boy} somehow has {two} instead. Low-effort entertainment please, I have calls till five."
  - "Audiobooks, sticker books and a sofa nest each."
  values: {one: ["strep", "tonsillitis", "chickenpox", "flu"], two: ["pinkeye", "croup", "bronchitis", "impetigo"], girl: ["Adaline", "Suri", "Maribel", "Nia"], boy: ["Desmond", "Hugo", "Tenzin", "Wyatt"]}
  ask:
  - ["other_person", "What has {girl} come down with?", "one"]
  - ["other_person", "Which of my children has {two}?", "boy"]
- chat:
  - "Signed up for evening {old} so I could talk to my wife's gran. Turns out gran only really speaks {new}, so I've switched. Will anything carry over?"
  - "Some loanwords and all of your study habits."
  values: {old: ["Mandarin", "Hindi", "Spanish", "Russian"], new: ["Hokkien", "Marathi", "Galician", "Kazakh"]}
  ask:
  - ["update", "Which language am I taking classes in?", "new"]
  - ["fact", "What did I enrol in at first?", "old"]
- chat:
  - "Neighborhood kid, {kid}, shovels our walk and refuses money. His folks run the {biz} on Main. How do we thank him?"
  - "Drop off {a gift} and write his parents a note about him."
  values: {kid: ["Mateo", "Elijah", "Quang", "Colby"], biz: ["hardware store", "taqueria", "dry cleaner", "pharmacy"], gift: ["cocoa kit", "movie pass", "sled", "bookstore card"]}
  ask:
  - ["fact", "Who clears our snow?", "kid"]
  - ["assistant", "What thank-you present did you have in mind for the boy?", "gift"]
  - ["unanswerable", "How old is the kid who shovels for us?"]
- chat:
  - "Divorce was final in {month}. I kept the {mine}, she took the {hers}, and we're weirdly friendly. Is it odd to go to her birthday?"
  - "Not if you're invited and would enjoy it."
  values: {month: ["February", "June", "August", "November"], mine: ["bungalow", "dog", "record collection", "truck"], hers: ["camper", "cabin", "cat", "sailboat"]}
  ask:
  - ["other_person", "What did I end up with after the split?", "mine"]
  - ["other_person", "What went to my ex-wife?", "hers"]
  - ["unanswerable", "Why did my marriage end?"]
- chat:
  - "Got carded buying wine at {real} lol, cashier guessed {guess}. need a smug instagram caption"
  - "'Aging like I forgot to.'"
  values: {real: ["37", "39", "43", "46"], guess: ["19", "20", "22", "24"]}
  ask:
  - ["fact", "What's my actual age?", "real"]
  - ["fact", "How old did the cashier think I was?", "guess"]
- chat:
  - "Christening's sorted, {old} is godfather. What does he actually have to say?"
  - "A few promises. He'll usually need to be baptised himself."
  - "Ah. He isn't. That promotes {new}, my husband's {rel}."
  values: {old: ["Dougie", "Arjun", "Spencer", "Lev"], new: ["Padraig", "Tomasz", "Benedict", "Chidi"], rel: ["cousin", "stepbrother", "oldest friend", "nephew"]}
  ask:
  - ["update", "Who will be our baby's godfather?", "new"]
  - ["fact", "How does my husband know {new}?", "rel"]
  - ["unanswerable", "What day is the christening?"]
- chat:
  - "Every New Year's Eve my family eats {food} for luck and then someone runs round the block with {a thing}. My new partner thinks I'm making it up. Is it a known custom?"
  - "Versions of both turn up in many countries."
  values: {food: ["lentils", "twelve grapes", "herring", "black-eyed peas"], thing: ["suitcase", "broom", "saucepan", "lantern"]}
  ask:
  - ["fact", "What's our lucky dish on December 31st?", "food"]
  - ["unanswerable", "Which country does my family's New Year custom come from?"]
- chat:
  - "Pet insurance renewal: {dog} for the terrier, {cat} for the cat, who has never been ill in her life. Drop hers?"
  - "Only if you could cover a big bill from savings."
  values: {dog: ["£48", "£56", "£63", "£71"], cat: ["£17", "£22", "£26", "£31"]}
  ask:
  - ["other_person", "What's the premium for my dog?", "dog"]
  - ["other_person", "How much does it cost to insure the cat?", "cat"]
  - ["unanswerable", "Which company are my pets insured with?"]
- chat:
  - "I came out to my brother {bro} first and he just said 'cool, pass the {food}'. Parents are next, probably over {hol}. Letter or in person?"
  - "Whichever feels safer. Having your brother there could help."
  values: {bro: ["Andre", "Nikhil", "Tucker", "Ismael"], food: ["ketchup", "nachos", "soy sauce", "fries"], hol: ["spring break", "Labor Day", "Passover", "Thanksgiving"]}
  ask:
  - ["fact", "Who was the first person I came out to?", "bro"]
  - ["fact", "When am I planning to tell my mom and dad?", "hol"]
- chat:
  - "Table for Mother's Day is at {kept}. My brother's whining that {alt} has better parking. Should I move it?"
  - "Which would your mum prefer?"
  - "The one I booked. He can walk."
  values: {kept: ["Casa Nina", "Saffron House", "Bellini's", "Harbour Lights"], alt: ["Toby Carvery", "Golden Lotus", "Marco's", "Mill Inn"]}
  ask:
  - ["update", "Which restaurant are we taking Mum to?", "kept"]
  - ["unanswerable", "What time is the Mother's Day booking?"]
- chat:
  - "Game night regulars: {one} always wins, {two} always sulks, I make the {snack}. Something cooperative so we stay friends?"
  - "Try {game}. Avoid {avoid} at all costs."
  values: {one: ["Ines", "Malik", "Gretchen", "Sunil"], two: ["Toby", "Carmen", "Vik", "Lars"], snack: ["dumplings", "queso", "flapjacks", "popcorn"], game: ["Pandemic", "Forbidden Island", "Hanabi", "Just One"], avoid: ["Monopoly", "Risk", "Diplomacy", "Catan"]}
  ask:
  - ["assistant", "Which board game did you recommend?", "game"]
  - ["fact", "Which of my friends is the sore loser?", "two"]
  - ["unanswerable", "What evening do we meet for games?"]
- chat:
  - "Great-grandad came over as {old} and a clerk turned it into {new}, which we've been stuck with since. He was {a job} in the old country. Which name do I search under?"
  - "Both, with wildcards for spelling."
  values: {old: ["Wisniewski", "Papadakis", "Zimmermann", "Bianchini"], new: ["Wilson", "Parker", "Carver", "Banks"], job: ["cooper", "tailor", "cobbler", "miller"]}
  ask:
  - ["fact", "What's my family's surname today?", "new"]
  - ["fact", "What was our name before it got changed?", "old"]
  - ["unanswerable", "What year did my great-grandfather emigrate?"]
- chat:
  - "Parents evening tmrw with {old}. no wait thats last years teacher, its {new}. what do i ask if my kid's struggling with {subj}"
  - "Ask to see their work and for one thing to practise at home."
  values: {old: ["Mr Pike", "Mrs Adeyemi", "Miss Lowe", "Mr Chaudhry"], new: ["Ms Kowalski", "Mr Bassey", "Mrs Thorne", "Miss Ito"], subj: ["fractions", "spelling", "handwriting", "phonics"]}
  ask:
  - ["update", "Who teaches my child?", "new"]
  - ["fact", "What does my kid find hard at school?", "subj"]
- chat:
  - "Want to apologise to the woman next door. My dog got into her garden."
  - "Did he damage anything?"
  - "her {plant}"
  - "Replace them, and tell her how you've fixed the gap."
  values: {plant: ["sweet peas", "runner beans", "begonias", "strawberries"]}
  ask:
  - ["reply", "What did my dog wreck at the neighbour's?", "plant"]
  - ["unanswerable", "How did my dog get into next door's garden?"]
- chat:
  - "My husband would happily stop at {his} kids. I always pictured {mine}. How do couples settle something you can't split down the middle?"
  - "Talk about what each number means to you, then revisit in six months."
  values: {his: ["two", "2", "three", "3"], mine: ["four", "five", "six", "seven"]}
  ask:
  - ["other_person", "How many children do I want?", "mine"]
  - ["other_person", "How many kids is enough for my husband?", "his"]
- chat:
  - "Nani turns 100 in {month}! She puts it down to {secret}, the doctor says {doc}. We want to collect messages from relatives in {num} countries."
  - "Ask each for a thirty-second video and set an early deadline."
  values: {month: ["January", "April", "July", "October"], secret: ["raw garlic", "afternoon naps", "ghee", "gossip"], doc: ["genetics", "walking", "luck", "stubbornness"], num: ["five", "six", "eight", "nine"]}
  ask:
  - ["fact", "What does my grandmother credit for her long life?", "secret"]
  - ["fact", "When is Nani's hundredth?", "month"]
- chat:
  - "Wedding favours: little jars of {old}. How long would {num} take to make?"
  - "A full weekend, with help."
  - "Absolutely not. Everyone's getting {new} and they'll like it."
  values: {old: ["marmalade", "chutney", "lemon curd", "chilli oil"], new: ["scratch cards", "seed packets", "sugared almonds", "tea lights"], num: ["70", "85", "120", "140"]}
  ask:
  - ["update", "What are our wedding guests taking home?", "new"]
  - ["fact", "How many favours do I need?", "num"]
- chat:
  - "I sponsor {a animal} in my late mom's name, she adored them. Costs {cost} a month. Would the same be a weird gift for my stepdad {step}?"
  - "Not weird at all. Include a note about why."
  values: {animal: ["elephant", "otter", "orangutan", "owl"], cost: ["$8", "$12", "$15", "$25"], step: ["Rodney", "Efrain", "Chuck", "Leland"]}
  ask:
  - ["fact", "What was my mother's favorite animal?", "animal"]
  - ["fact", "What's my stepfather's name?", "step"]
  - ["unanswerable", "Which charity is my sponsorship through?"]
- chat:
  - "Au pair arrives from {country} on {day}. Our last one, {old}, was a saint so {new} has a lot to live up to. What goes in a welcome pack?"
  - "A SIM card, bus pass, house routines and a snack from home."
  values: {country: ["Austria", "Brazil", "Slovakia", "Finland"], day: ["Saturday", "Monday", "Wednesday", "Sunday"], old: ["Chiara", "Maike", "Solene", "Berta"], new: ["Lenka", "Julia", "Aino", "Livia"]}
  ask:
  - ["fact", "Who's coming to help with the children?", "new"]
  - ["fact", "Where's our new au pair from?", "country"]
  - ["unanswerable", "Which country was {old} from?"]
- chat:
  - "Dad's been {his} forever and I've just joined the {mine} supporters club, purely to annoy him. Good wind-up for his birthday card?"
  - "'Thanks for teaching me everything except who to support.'"
  values: {his: ["Everton", "Sunderland", "Hibs", "Millwall"], mine: ["Liverpool", "Newcastle", "Hearts", "West Ham"]}
  ask:
  - ["other_person", "Which team do I follow?", "mine"]
  - ["other_person", "Who does my father support?", "his"]
- chat:
  - "We thought the tortoise was a boy for {years} years, then came an egg. {old} is henceforth {new}. Does she need anything special?"
  - "Extra calcium, somewhere to dig and a vet check for more eggs."
  values: {years: ["nine", "twelve", "seventeen", "twenty"], old: ["Gerald", "Winston", "Albert", "Humphrey"], new: ["Doris", "Agatha", "Maud", "Edna"]}
  ask:
  - ["update", "What's my tortoise's name?", "new"]
  - ["fact", "What did we call the tortoise before the egg?", "old"]
- chat:
  - "Walking the {route} in {month}, partly for faith, partly because I promised {friend} before she died. Is it done to carry something of hers?"
  - "Very much so. Many pilgrims carry a small stone or photo."
  values: {route: ["Camino", "Via Francigena", "Kumano Kodo", "Pilgrims' Way"], month: ["April", "May", "September", "October"], friend: ["Bernadette", "Ilse", "Comfort", "Marisol"]}
  ask:
  - ["fact", "Which pilgrimage am I doing?", "route"]
  - ["fact", "In whose memory am I walking?", "friend"]
  - ["unanswerable", "How many days will my pilgrimage take?"]
- chat:
  - "sister's visiting for {old} with her {pet}. one bedroom apartment. survival tips"
  - "Agree on quiet hours and take a daily walk alone."
  - "she booked the return flight. its {new}. pray for me"
  values: {old: ["three nights", "two nights", "four days", "five nights"], new: ["three weeks", "two months", "seventeen days", "six weeks"], pet: ["chihuahua", "cockatiel", "pug", "Siamese"]}
  ask:
  - ["update", "How long is my sister staying?", "new"]
  - ["fact", "What pet does my sister have?", "pet"]
  - ["unanswerable", "Where is my sister flying in from?"]
- chat:
  - "Our son's first word was {his}. Mine, according to my mother, was {mine}, which explains a lot. How should I record his for the baby book?"
  - "Write the date, where you were and how he pronounced it."
  values: {his: ["duck", "bus", "moon", "shoe"], mine: ["cake", "more", "cookie", "cheese"]}
  ask:
  - ["other_person", "What was the first thing my baby said?", "his"]
  - ["other_person", "What was my own first word?", "mine"]
- chat:
  - "Married {year} at {a place} with two strangers as witnesses. I want to track down the photographer, I only remember he was called {photo}."
  - "Ask the venue for its old supplier list, then try local history groups."
  values: {year: ["1987", "1994", "2001", "2009"], place: ["registry office", "ski lodge", "courthouse", "beach hotel"], photo: ["Angelo", "Barry", "Yusuf", "Sven"]}
  ask:
  - ["fact", "When did I tie the knot?", "year"]
  - ["fact", "Where did my wedding take place?", "place"]
  - ["unanswerable", "What's my spouse's name?"]
- chat:
  - "Need a reply to my friend's group invite that says no nicely."
  - "Sure. What's the real reason you can't go?"
  - "{reason}"
  - "'Sorry to miss it! Can I take you for {treat} the week after?'"
  values: {reason: ["money", "night shifts", "exams", "childcare"], treat: ["ramen", "brunch", "tapas", "gelato"]}
  ask:
  - ["reply", "Why am I skipping my friend's get-together?", "reason"]
  - ["assistant", "What did you have me offer my friend instead?", "treat"]
- chat:
  - "Twin girls, and I'm told to dress them differently. {one} is the one with the {mark}; {two} has no distinguishing features except rage. Tips for relatives?"
  - "Give each a signature colour and stick with it."
  values: {one: ["Alba", "Keziah", "Romy", "Ishani"], two: ["Vera", "Talia", "Nova", "Bettina"], mark: ["dimple", "birthmark", "cowlick", "freckle"]}
  ask:
  - ["other_person", "Which of my twins has the temper?", "two"]
  - ["other_person", "Which daughter has the {mark}?", "one"]
  - ["unanswerable", "When were my twins born?"]
- chat:
  - "Making a photo book for my best friend's leaving do, she's off to {old}. Title?"
  - "'Before {old}: The Evidence.'"
  - "Love it but her firm's reassigned her, so swap in {new}."
  values: {old: ["Toronto", "Dubai", "Sydney", "Berlin"], new: ["Auckland", "Madrid", "Chicago", "Oslo"]}
  ask:
  - ["update", "Where is my best friend moving?", "new"]
  - ["unanswerable", "Which company does my best friend work for?"]
- chat:
  - "Sponsored walk for the hospice that had Grandad. I put myself down for {old}, saw my cousin doing {his}, felt ashamed and upped mine to {new}. Blister advice?"
  - "Worn-in shoes, two pairs of socks, and tape hot spots early."
  values: {old: ["5 miles", "6 miles", "8 miles", "4 miles"], his: ["20 miles", "26 miles", "24 miles", "30 miles"], new: ["12 miles", "13 miles", "15 miles", "18 miles"]}
  ask:
  - ["update", "How far am I walking for the hospice?", "new"]
  - ["other_person", "What distance is my cousin doing?", "his"]
  - ["unanswerable", "How much have I raised in Grandad's memory?"]
- chat:
  - "Downstairs is {one}, retired {onej}, and across the landing there's {two}, who's {a twoj}. Who'd you trust with a spare key?"
  - "Whoever is home most, so probably downstairs."
  values: {one: ["Mr Petrakis", "Eunice", "Alf", "Mrs Danso"], two: ["Kasia", "Jerome", "Linh", "Orla"], onej: ["magistrate", "plumber", "headteacher", "jockey"], twoj: ["flight attendant", "DJ", "junior doctor", "lorry driver"]}
  ask:
  - ["other_person", "What did my downstairs neighbour use to do?", "onej"]
  - ["other_person", "What line of work is {two} in?", "twoj"]
- chat:
  - "telling people we met thru {old}, can u make it sound cute for the wedding site"
  - "'It all began with {old} and a bit of luck.'"
  - "{fiance} read that over my shoulder and says check the dates, {new} came first. annoyingly true"
  values: {old: ["kickball", "trivia night", "work", "mutual friends"], new: ["improv class", "book club", "dog training", "band camp"], fiance: ["Ezra", "Priyanka", "Dante", "Shelby"]}
  ask:
  - ["update", "How did my partner and I first meet?", "new"]
  - ["fact", "Who am I engaged to?", "fiance"]
- chat:
  - "Middle names run in the family. Mine's {mine}, after a ship, and my poor brother got {his}. Are we obliged to inflict one on the next generation?"
  - "No. Keeping just the initial is a gentle compromise."
  values: {mine: ["Endeavour", "Aurora", "Valiant", "Calypso"], his: ["Ethelbert", "Marmaduke", "Algernon", "Horatio"]}
  ask:
  - ["other_person", "What's my middle name?", "mine"]
  - ["other_person", "Which middle name was my brother lumbered with?", "his"]
  - ["unanswerable", "What's my first name?"]
- chat:
  - "Mum's ashes were to go to {old}, but we've since found a note in her handbag and it says {new}, underlined twice. Do we need permission?"
  - "Usually just the landowner's. Keep away from paths and check the wind."
  values: {old: ["Windermere", "Filey", "Loch Ness", "Exmoor"], new: ["Lindisfarne", "Anglesey", "Malham Cove", "St Ives"]}
  ask:
  - ["update", "Where will we scatter my mother's ashes?", "new"]
  - ["fact", "Which spot had we planned on before finding Mum's note?", "old"]
- chat:
  - "Dinner prayer question. My wife's folks say grace in {hers} and expect me to take a turn, but the only one I know is my abuela's, in {mine}. Use it?"
  - "Yes, and say whose it was. They'll likely be touched."
  values: {hers: ["Norwegian", "Tongan", "Swahili", "Afrikaans"], mine: ["Spanish", "Quechua", "Ladino", "Guarani"]}
  ask:
  - ["other_person", "What language do my in-laws pray in?", "hers"]
  - ["other_person", "Which language was my grandmother's blessing in?", "mine"]
- chat:
  - "The rats' cage lives in the {old}, is that too draughty?"
  - "Possibly. They like a steady temperature and some company."
  - "Right, lugged it to the {new}. {one} is exploring, {two} is hiding in a sock."
  values: {old: ["hallway", "conservatory", "garage", "porch"], new: ["lounge", "spare room", "office", "bedroom"], one: ["Brie", "Socrates", "Pip", "Templeton"], two: ["Stilton", "Plato", "Mo", "Rizzo"]}
  ask:
  - ["update", "Which room are my rats in?", "new"]
  - ["other_person", "Which of my rats is the shy one?", "two"]
  - ["other_person", "Who's the bolder of my two rats?", "one"]
- chat:
  - "Joint party, since my birthday's {mine} and my best mate's is {his}. We'd said {old} for the food but that's off, he knows a bloke who does {new}. How much per head?"
  - "Ask for a fixed quote, and cater for a few extra."
  values: {mine: ["August 3", "August 6", "August 9", "July 30"], his: ["August 12", "August 15", "August 19", "August 21"], old: ["pizza", "sushi", "burgers", "sandwiches"], new: ["paella", "jerk chicken", "hog roast", "biryani"]}
  ask:
  - ["other_person", "What day was I born?", "mine"]
  - ["other_person", "When should I wish my best friend happy birthday?", "his"]
  - ["update", "What are we serving at the joint party?", "new"]
