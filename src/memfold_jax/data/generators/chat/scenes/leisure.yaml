# Hobbies, crafts, sports, teams, music, books, films, games, clubs, volunteering, collections, creative projects, likes and dislikes.
- chat:
  - "third mug in a row has cracked at the handle. i'm using {clay} clay, though everyone else at the studio swears by {other}. is it me or the clay"
  - "Probably uneven drying. Wrap the handle in plastic so it dries no faster than the body."
  values: {clay: ["speckled buff", "terracotta", "black stoneware", "raku"], other: ["porcelain", "white earthenware", "paper clay", "grogged red"]}
  ask:
  - ["other_person", "What are my mugs made from?", "clay"]
  - ["other_person", "Which clay do the rest of the studio prefer?", "other"]
  - ["unanswerable", "What glaze do I put on my mugs?"]
- chat:
  - "Could you draft a note telling the squad that kickoff is {first} at {ground}? Mention shin pads, {lad} forgot his again."
  - "Hi all, we start at {first}, {ground}. No shin pads, no game!"
  - "Hang on, the ref's just texted. Make that {second}."
  values: {first: ["9:30", "10am", "10:45", "noon"], second: ["1:15", "2pm", "2:30", "3:45"], ground: ["Tanners Field", "Coldharbour Rec", "Mill Meadow", "Brickworks Park"], lad: ["Kofi", "Dermot", "Ishaan", "Rhys"]}
  ask:
  - ["update", "When does our match start?", "second"]
  - ["fact", "Where are we playing?", "ground"]
  - ["unanswerable", "Which team are we up against?"]
- chat:
  - "I begged for {a wish} as a kid and got handed {a real} instead. Joke's on me, {years} years on I still play it daily. Any warm-ups for stiff fingers?"
  - "Soak your hands in warm water, then play slow scales for five minutes."
  values: {wish: ["drum kit", "electric guitar", "harp", "saxophone"], real: ["oboe", "viola", "accordion", "cornet"], years: ["nineteen", "26", "thirty", "41"]}
  ask:
  - ["fact", "Which instrument do I play?", "real"]
  - ["fact", "What did I want to learn when I was little?", "wish"]
  - ["fact", "How many years have I been making music?", "years"]
- chat:
  - "Just finished {done} and I feel hollow. What next? Nothing over 400 pages."
  - "Go for {pick}. {long} would suit you too, but it's far too long."
  values: {done: ["Stoner", "Piranesi", "Housekeeping", "Train Dreams"], pick: ["Gilead", "Foster", "So Long", "Mrs Bridge"], long: ["Middlemarch", "Lonesome Dove", "Pachinko", "Wolf Hall"]}
  ask:
  - ["assistant", "What did you tell me to read next?", "pick"]
  - ["fact", "Which novel left me feeling empty?", "done"]
  - ["unanswerable", "Who lent me the book I just finished?"]
- chat:
  - "need a stretching routine for after practice"
  - "Sure. What's the sport?"
  - "{sport}"
  - "Then focus on hips, calves and shoulders, thirty seconds each."
  values: {sport: ["korfball", "lacrosse", "water polo", "handball"]}
  ask:
  - ["reply", "What sport do I do?", "sport"]
  - ["unanswerable", "Which night is my practice?"]
- chat:
  - "The shelves in the spare room are bowing under {count} {things}, and {wife} says either they go or I do. Storage ideas?"
  - "Shallow archival drawers hold far more than shelves and keep the dust off."
  values: {count: ["212", "340", "600", "1,150"], things: ["snow globes", "egg cups", "tin robots", "paperweights"], wife: ["Maureen", "Ines", "Bolanle", "Gwen"]}
  ask:
  - ["fact", "What do I collect?", "things"]
  - ["fact", "How big is my collection?", "count"]
  - ["unanswerable", "What's my collection worth?"]
- chat:
  - "Derby weekend is always tense here. Dad's been {his} since birth and I picked {mine} at six purely to annoy him. Give me a gentle wind-up text."
  - "Try: 'Shall I bring tissues on Saturday or have you stocked up?'"
  values: {his: ["Sunderland", "Burnley", "Ipswich", "Hibs"], mine: ["Newcastle", "Blackburn", "Norwich", "Hearts"]}
  ask:
  - ["other_person", "Who do I support?", "mine"]
  - ["other_person", "What's my father's team?", "his"]
- chat:
  - "How much yarn for a men's large {item}? I was going to do it in {old}."
  - "Around 1,400 yards of worsted should cover it."
  - "Held the skein up to {who} and he looked seasick. {new} it is."
  - "Same yardage. Buy it all from one dye lot."
  values: {item: ["cardigan", "gansey", "pullover", "hoodie"], old: ["mustard", "lime", "olive", "peach"], new: ["Charcoal", "Navy", "Oxblood", "Slate"], who: ["Anders", "Cormac", "Devraj", "Lyle"]}
  ask:
  - ["update", "What color did I settle on for my knitting?", "new"]
  - ["fact", "Which shade of yarn had I picked at first?", "old"]
  - ["fact", "Who am I knitting for?", "who"]
- chat:
  - "Can't do {day}s, that's when I sort tins at the {place}, unpaid but I love it. Find me another slot for a weekly swim?"
  - "{free} mornings tend to be quietest at most pools."
  values: {day: ["Monday", "Wednesday", "Friday", "Saturday"], place: ["food bank", "night shelter", "parish pantry", "community larder"], free: ["Tuesday", "Thursday", "Sunday", "Midweek"]}
  ask:
  - ["fact", "Where do I volunteer?", "place"]
  - ["fact", "What day is my volunteering?", "day"]
  - ["unanswerable", "How long have I been a volunteer?"]
- chat:
  - "movie for tonight pls. {ok} fine, {fine} fine, but put on anything with {hate} and i will leave my own apartment"
  - "Knives Out should be safe."
  values: {ok: ["subtitles", "long runtimes", "sad endings", "flashbacks"], fine: ["swearing", "sequels", "slow plots", "remakes"], hate: ["clowns", "zombies", "talking animals", "puppets"]}
  ask:
  - ["fact", "What can't I stand in films?", "hate"]
  - ["unanswerable", "Who's my favorite director?"]
- chat:
  - "Our DM killed off my {dead} last session, RIP. Rolling {a class} called {name} to replace her. Backstory hook?"
  - "{name} owes a favor to whoever caused that death."
  values: {dead: ["paladin", "rogue", "cleric", "barbarian"], class: ["druid", "artificer", "warlock", "monk"], name: ["Vessa", "Thimble", "Orrin", "Brack"]}
  ask:
  - ["update", "What class am I playing in the campaign these days?", "class"]
  - ["fact", "What did I name my new character?", "name"]
  - ["unanswerable", "What level is my character?"]
- chat:
  - "The seller wanted {asked} for the lathe, I offered {offer}, and we shook on {paid}. What should a total beginner turn first?"
  - "A simple mallet or a tool handle, from green wood."
  values: {asked: ["$450", "$500", "$525", "$600"], offer: ["$250", "$275", "$300", "$320"], paid: ["$360", "$385", "$400", "$415"]}
  ask:
  - ["fact", "How much did my lathe cost me?", "paid"]
  - ["fact", "What was the asking price on the lathe?", "asked"]
  - ["unanswerable", "What brand is my lathe?"]
- chat:
  - "{friend} and I joined the choir together but they've put her with the {hers} and I'm stranded among the {mine}. How do I hold my line without her?"
  - "Stand beside the strongest singer in your section and practise with a recording."
  values: {friend: ["Philippa", "Nkechi", "Rosalind", "Mei"], hers: ["sopranos", "mezzos", "descants", "soloists"], mine: ["altos", "tenors", "contraltos", "low voices"]}
  ask:
  - ["other_person", "Which section do I sing in?", "mine"]
  - ["other_person", "Where did the choir put {friend}?", "hers"]
- chat:
  - "My novel's set in {city} in {year} and I need a plausible poison. The narrator is {a job}, so she'd notice small things."
  - "Arsenic is the period classic, and was often mistaken for gastric fever."
  values: {city: ["Trieste", "Dundee", "Valparaiso", "Smyrna"], year: ["1874", "1889", "1903", "1911"], job: ["laundress", "telegraphist", "midwife", "embalmer"]}
  ask:
  - ["fact", "Where does the book I'm writing take place?", "city"]
  - ["fact", "What does my narrator do for a living?", "job"]
  - ["unanswerable", "What's my narrator's name?"]
- chat:
  - "Training plan please, I've got {wrong} weeks until the {race} half. No wait, I counted from the wrong Sunday, it's {right}."
  - "Three runs a week, with the long one growing by a mile each time."
  values: {wrong: ["twelve", "14", "sixteen", "18"], right: ["nine", "10", "eleven", "13"], race: ["Bath", "Duluth", "Inverness", "Richmond"]}
  ask:
  - ["update", "How many weeks have I got to train?", "right"]
  - ["fact", "Where's my half marathon?", "race"]
  - ["unanswerable", "What finish time am I aiming for?"]
- chat:
  - "I keep getting flattened as black. Rated {elo}, and I only know the {known}."
  - "Learn the {rec}; the plans are simple. Leave the {hard} until you're much stronger."
  values: {elo: ["870", "1040", "1185", "1320"], known: ["Philidor", "Petrov", "Pirc", "Dutch"], rec: ["Caro-Kann", "Scandinavian", "French", "Slav"], hard: ["Najdorf", "Grunfeld", "Benoni", "Dragon"]}
  ask:
  - ["assistant", "Which chess opening did you recommend?", "rec"]
  - ["assistant", "What opening did you say to put off for now?", "hard"]
  - ["fact", "What's my chess rating?", "elo"]
- chat:
  - "Sat in a freezing hide at {site} for {hours} hours hoping for {a hoped}. Got {a seen}, which is a lifer, so I can't complain. How do I log it?"
  - "Add it on eBird with the date, location and any photo."
  values: {site: ["Minsmere", "Leighton Moss", "Cley", "Ham Wall"], hours: ["three", "four", "five", "six"], hoped: ["bittern", "hen harrier", "osprey", "crane"], seen: ["water rail", "jack snipe", "smew", "firecrest"]}
  ask:
  - ["fact", "Which bird did I spot?", "seen"]
  - ["fact", "Where did I go birdwatching?", "site"]
  - ["unanswerable", "How many species are on my life list?"]
- chat:
  - "We're called {band}, we're loud, and we've never played outside {drummer}'s garage. I'm on {inst}. How do you ask a bar for a gig?"
  - "Send one short email with a live clip and the number of friends you can bring."
  values: {band: ["Wet Cement", "Moth Hotel", "Spare Keys", "Gravel Parade"], drummer: ["Teo", "Marnie", "Deshawn", "Kip"], inst: ["bass", "keys", "rhythm guitar", "trombone"]}
  ask:
  - ["fact", "What's my band's name?", "band"]
  - ["fact", "Whose place do we rehearse at?", "drummer"]
  - ["unanswerable", "Who's our lead singer?"]
- chat:
  - "Book club's at {first}'s this month. What's an easy thing to bring?"
  - "Cheese straws travel well and don't need plates."
  - "Her boiler has packed in so {second} is having us all instead, and he's vegan."
  - "Then take hummus and flatbread."
  values: {first: ["Judith", "Anjali", "Carys", "Noreen"], second: ["Malcolm", "Femi", "Stefan", "Hugh"]}
  ask:
  - ["update", "Who's hosting book club?", "second"]
  - ["unanswerable", "What are we reading for book club this month?"]
- chat:
  - "ok so my roommate has {theirs} hours in {game} and calls ME addicted at {mine}. write a comeback"
  - "'I'd argue, but you clearly don't have the free time.'"
  values: {theirs: ["1,900", "2,400", "3,100", "1,250"], mine: ["180", "260", "315", "470"], game: ["Factorio", "RimWorld", "Terraria", "Warframe"]}
  ask:
  - ["other_person", "How many hours have I put into {game}?", "mine"]
  - ["other_person", "What's my roommate's playtime?", "theirs"]
- chat:
  - "Since my {joint} gave out I've had to hang up the {old} kit, and I've taken to {new} more than I expected. Does it count as proper exercise?"
  - "Certainly, if it leaves you slightly breathless a few times a week."
  values: {joint: ["knee", "hip", "ankle", "Achilles"], old: ["squash", "rugby", "hockey", "judo"], new: ["lawn bowls", "aqua aerobics", "tai chi", "kayaking"]}
  ask:
  - ["fact", "How do I keep active nowadays?", "new"]
  - ["fact", "Which sport did I have to give up?", "old"]
  - ["fact", "What part of me is injured?", "joint"]
- chat:
  - "Help me word a label for the back of a quilt. It's pieced from Grandpa's {cloth} and it's going to my cousin {cousin} in {month}."
  - "'For {cousin}, so he can keep you warm a while longer.'"
  values: {cloth: ["work shirts", "neckties", "overalls", "flannel pajamas"], cousin: ["Loretta", "Xiomara", "Beth Ann", "Tamsin"], month: ["March", "June", "October", "December"]}
  ask:
  - ["fact", "What fabric did I use in the quilt?", "cloth"]
  - ["fact", "Who's getting my quilt?", "cousin"]
  - ["unanswerable", "How long did the quilt take me?"]
- chat:
  - "Our pub quiz team needs a chant."
  - "Happily. What do you call yourselves?"
  - "{team}. Don't ask."
  - "'Who knows least and drinks the most? {team}! Raise a toast!'"
  values: {team: ["Quizzly Bears", "Les Quizerables", "Damp Squibs", "Agatha Quiztie"]}
  ask:
  - ["reply", "What name do we go by at trivia night?", "team"]
  - ["unanswerable", "Which pub do we do the quiz at?"]
- chat:
  - "Shot a roll of {film} on my late aunt's {camera} and every frame has an orange streak down one side. Lab says it isn't them."
  - "That's a light leak. The foam seals on the back door probably need replacing."
  values: {film: ["Portra", "Ektar", "Kodak Gold", "Superia"], camera: ["Pentax", "Yashica", "Minolta", "Praktica"]}
  ask:
  - ["fact", "What make of camera did I inherit?", "camera"]
  - ["fact", "Which film stock came out streaky?", "film"]
  - ["unanswerable", "Which lab develops my photos?"]
- chat:
  - "Going to the con as {first}. A friend says {second} would be way easier, should I switch?"
  - "It would save you the foam work. How far along are you?"
  - "Too far, now I think about it. Sticking with the plan."
  values: {first: ["Samus", "Boba Fett", "Malenia", "Sauron"], second: ["Velma", "Waldo", "Kiki", "Arthur Dent"]}
  ask:
  - ["update", "Who am I cosplaying?", "first"]
  - ["unanswerable", "When is the convention?"]
- chat:
  - "{sis} flashes {hers} like it's nothing, meanwhile I have been falling off the same {mine} for {span}. Bouldering tips for short people?"
  - "Use high feet, turn your hips in, and look for intermediate holds."
  values: {sis: ["Yara", "Colleen", "Suki", "Dagny"], hers: ["V6", "V7", "V8", "V9"], mine: ["V2", "V3", "V4", "V5"], span: ["two months", "five weeks", "ten weeks", "half a year"]}
  ask:
  - ["other_person", "What grade am I stuck on?", "mine"]
  - ["other_person", "How hard does {sis} climb?", "hers"]
  - ["unanswerable", "Which climbing gym do I go to?"]
- chat:
  - "What glue for {thing}? Superglue fogged the windows on my last one."
  - "Use {good} for clear parts. {bad} will craze them just as badly."
  values: {thing: ["model trams", "model airliners", "miniature shopfronts", "model buses"], good: ["canopy glue", "PVA", "watch cement", "clear epoxy"], bad: ["Poly cement", "Contact adhesive", "Acetone", "Solvent weld"]}
  ask:
  - ["assistant", "What did you say I should stick the windows in with?", "good"]
  - ["fact", "What do I build in my spare time?", "thing"]
- chat:
  - "Somehow I left the AGM of the {club} society as {role}. I only went for the biscuits. {prev} did it for years and left no notes, where do I begin?"
  - "Ask for the constitution, last year's minutes and any logins."
  values: {club: ["allotment", "local history", "fuchsia", "operatic"], role: ["treasurer", "secretary", "vice chair", "archivist"], prev: ["Norman", "Mrs Adeyemi", "Hilary", "Geraint"]}
  ask:
  - ["fact", "What's my position on the committee?", "role"]
  - ["fact", "Who did I take over from?", "prev"]
  - ["fact", "What kind of society do I belong to?", "club"]
- chat:
  - "Got {n} tickets for {artist}!!! {price} each which hurts. what do people wear to standing shows"
  - "Comfortable closed shoes, light layers and earplugs."
  values: {n: ["two", "three", "four", "five"], artist: ["Mitski", "Little Simz", "Khruangbin", "Big Thief"], price: ["$68", "$85", "$112", "$140"]}
  ask:
  - ["fact", "Who am I seeing live?", "artist"]
  - ["fact", "What did one concert ticket set me back?", "price"]
  - ["unanswerable", "What venue is the concert at?"]
- chat:
  - "Write a two-line blurb for my podcast about {topic}. Working title is {old}."
  - "{old}: the stories nobody thought to ask about. New episodes weekly."
  - "Ugh, googled it and that's taken. Swap in {new}."
  values: {topic: ["shipwrecks", "dead malls", "lighthouses", "failed inventions"], old: ["Left Behind", "Long Gone", "Footnotes", "Deep Cuts"], new: ["Rust Hour", "Last Lights", "Odd Remains", "Dust Radio"]}
  ask:
  - ["update", "What's my show called?", "new"]
  - ["fact", "What subject do I podcast about?", "topic"]
  - ["unanswerable", "How many listeners do I have?"]
- chat:
  - "Road trip playlist problem: {a} only listens to {x}, {b} only listens to {y}, and I'm driving so I need {z} to stay awake."
  - "Rotate in blocks of three songs, with a veto for the driver."
  values: {a: ["Renny", "Joaquin", "Abby", "Sunil"], b: ["Moira", "Tobias", "Keiko", "Wes"], x: ["bluegrass", "K-pop", "opera", "reggaeton"], y: ["show tunes", "ambient", "Motown", "grime"], z: ["thrash metal", "techno", "ska", "punk"]}
  ask:
  - ["other_person", "What music keeps me alert at the wheel?", "z"]
  - ["other_person", "What genre is {b} into?", "y"]
  - ["other_person", "What does {a} like listening to?", "x"]
- chat:
  - "Everyone assumes I paint in {assumed} but it's all {real}, just layered thick. Mostly {subject}. Could you put that in an artist statement without sounding pompous?"
  - "'I build up {real} in heavy layers to make people look twice at {subject}.'"
  values: {assumed: ["oils", "encaustic", "enamel", "tempera"], real: ["gouache", "acrylic", "casein", "house paint"], subject: ["petrol stations", "estuaries", "cattle", "bus shelters"]}
  ask:
  - ["fact", "What medium do I work in?", "real"]
  - ["fact", "What are my pictures usually of?", "subject"]
- chat:
  - "landed a {weight} {fish} off the pier this morning on {bait}, of all things. how long does it keep in the fridge"
  - "Gutted and on ice, up to two days."
  values: {weight: ["four pound", "six pound", "3 lb", "nine pound"], fish: ["pollock", "flounder", "bluefish", "sea bass"], bait: ["bacon rind", "bread crust", "sweetcorn", "hot dog"]}
  ask:
  - ["fact", "What did I catch?", "fish"]
  - ["fact", "What was on my hook as bait?", "bait"]
  - ["unanswerable", "Who went fishing with me?"]
- chat:
  - "I auditioned for {wanted} and they've cast me as {got}. Opening night is {date}. How does one learn lines at sixty?"
  - "Record your cues with gaps, and answer them aloud while walking."
  values: {wanted: ["Prospero", "Lear", "Malvolio", "Falstaff"], got: ["Gonzalo", "Gloucester", "Sir Toby", "Shallow"], date: ["9 May", "14 November", "2 February", "27 June"]}
  ask:
  - ["fact", "Which part am I playing?", "got"]
  - ["fact", "When's our first performance?", "date"]
  - ["unanswerable", "Who's directing the play?"]
- chat:
  - "Board game for {n} adults, nothing with bluffing. We've worn out {worn}."
  - "{pick} is the one I'd buy. It teaches in ten minutes."
  - "Oh and the neighbours want in, so we're {m} now."
  - "Then play it in pairs."
  values: {n: ["four", "five", "three", "4"], m: ["six", "seven", "eight", "nine"], worn: ["Catan", "Carcassonne", "Scrabble", "Pandemic"], pick: ["Cascadia", "Azul", "Just One", "Camel Up"]}
  ask:
  - ["update", "How many of us are coming to games night?", "m"]
  - ["assistant", "Which board game was your pick?", "pick"]
  - ["fact", "What game have we played to death?", "worn"]
- chat:
  - "My daughter's a {kid} belt and I'm still {me}, and we started {art} the same week. Is it normal for adults to progress slower?"
  - "Very. Children usually grade more often, in smaller steps."
  values: {kid: ["green", "blue", "purple", "brown"], me: ["white", "yellow", "orange", "red stripe"], art: ["taekwondo", "karate", "hapkido", "aikido"]}
  ask:
  - ["other_person", "What colour is my belt?", "me"]
  - ["other_person", "Which belt has my daughter reached?", "kid"]
  - ["fact", "What martial art do I practise?", "art"]
- chat:
  - "The only one I'm missing is the {year} {coin}. One's come up on {site} but the photos are blurry, what should I ask the seller?"
  - "Ask for sharp pictures of both faces and the edge, plus the exact weight."
  values: {year: ["1905", "1916", "1932", "1950"], coin: ["half crown", "florin", "quarter", "dime"], site: ["eBay", "Catawiki", "Craigslist", "Gumtree"]}
  ask:
  - ["fact", "What year is the coin that would complete my set?", "year"]
  - ["fact", "Where did I see that coin listed?", "site"]
  - ["unanswerable", "How much does the seller want for the coin?"]
- chat:
  - "Honestly I only took up {hobby} because of {reason}, and now I own three books on it. Is there a way to find others nearby?"
  - "Ask at the library, and look for a local guild."
  values: {hobby: ["bookbinding", "whittling", "lacemaking", "calligraphy"], reason: ["insomnia", "jury duty boredom", "quitting smoking", "my divorce"]}
  ask:
  - ["fact", "What got me started on {hobby}?", "reason"]
  - ["fact", "Which craft have I got hooked on?", "hobby"]
- chat:
  - "coach moved me from {old} to {new} and i have no clue where to stand. game's {day}"
  - "Watch one full match following only that position, then ask your coach for two priorities."
  values: {old: ["fullback", "left wing", "striker", "goalie"], new: ["center back", "holding mid", "sweeper", "right mid"], day: ["thursday", "saturday", "sunday", "friday"]}
  ask:
  - ["update", "What position do I play?", "new"]
  - ["fact", "Where on the field did I use to play?", "old"]
  - ["unanswerable", "What's my coach's name?"]
- chat:
  - "Could you suggest a first piece for an adult returning to the piano?"
  - "Gladly. How long has the break been?"
  - "About {gap}."
  - "Start with some {easy}, and save {hard} for next year."
  values: {gap: ["twenty years", "eight years", "three decades", "fifteen years"], easy: ["Satie", "Clementi", "Burgmuller", "Grieg"], hard: ["Chopin", "Ravel", "Liszt", "Brahms"]}
  ask:
  - ["reply", "How long was I away from the piano?", "gap"]
  - ["assistant", "Which composer did you think I should begin with?", "easy"]
- chat:
  - "I've seen {film} {n} times and cried at every one. My boyfriend fell asleep in it, his idea of a masterpiece is {his}. Is there any overlap?"
  - "Try Crouching Tiger, Hidden Dragon: heartbreak for you, fights for him."
  values: {film: ["Past Lives", "Brief Encounter", "Atonement", "Moonlight"], n: ["seven", "eleven", "14", "nine"], his: ["Con Air", "Predator", "Speed", "RoboCop"]}
  ask:
  - ["other_person", "Which movie do I keep rewatching?", "film"]
  - ["other_person", "What's my boyfriend's favourite film?", "his"]
  - ["unanswerable", "What's my boyfriend called?"]
- chat:
  - "Two of my {n} hives are very light going into autumn. My mentor {mentor} is away in {place} and not answering. Feed now?"
  - "Yes, give them thick syrup while the days are still mild."
  values: {n: ["five", "six", "seven", "nine"], mentor: ["Alwyn", "Bernadette", "Kazimierz", "Ruth"], place: ["Madeira", "Orkney", "Crete", "Nova Scotia"]}
  ask:
  - ["fact", "How many bee colonies do I keep?", "n"]
  - ["fact", "Who's teaching me beekeeping?", "mentor"]
  - ["unanswerable", "How much honey did I get this year?"]
- chat:
  - "Caption for my finished jigsaw pic? {old} pieces, all {scene}. Oops, box says {new}, no wonder it took {time}."
  - "'{new} pieces, one dining table held hostage.'"
  values: {old: ["1000", "1500", "750", "500"], new: ["2000", "3000", "2500", "4000"], scene: ["koi carp", "autumn leaves", "vintage stamps", "hot air balloons"], time: ["six weeks", "all winter", "three months", "50 days"]}
  ask:
  - ["update", "How many pieces were in my puzzle?", "new"]
  - ["fact", "How long was I working on the jigsaw?", "time"]
- chat:
  - "There's a click every pedal stroke on the {bike}. I've got the club ride to {dest} on Sunday, {dist}, and I'd rather not be That Guy."
  - "Grease and retighten the pedals first, then check the chainring bolts."
  values: {bike: ["Bianchi", "Ribble", "Cannondale", "Orbea"], dest: ["Whitstable", "Hebden Bridge", "Ludlow", "Aberfoyle"], dist: ["62 miles", "90 km", "48 miles", "120 km"]}
  ask:
  - ["fact", "What bike do I ride?", "bike"]
  - ["fact", "How far is the club ride?", "dist"]
  - ["unanswerable", "What time does Sunday's ride set off?"]
- chat:
  - "People keep gifting me {gift} because I once said it was nice. I actually can't bear the smell. {love} is what I'd pick. How do I say so kindly?"
  - "Rave about the one you love well before your birthday, and say nothing of the other."
  values: {gift: ["lavender", "vanilla", "patchouli", "rose"], love: ["Vetiver", "Bergamot", "Cedar", "Fig"]}
  ask:
  - ["fact", "Which scent do I really like?", "love"]
  - ["fact", "What fragrance do I secretly hate?", "gift"]
- chat:
  - "At the shelter {pal} does the {hers} while I'm always on {mine}. Would it be rude to ask the coordinator for a swap? We're both volunteers."
  - "Not at all. Check with {pal} first, then suggest alternating."
  values: {pal: ["Darlene", "Imani", "Vikram", "Scotty"], hers: ["kitten room", "dog walks", "adoption photos", "puppy playtime"], mine: ["laundry", "litter trays", "phones", "dishes"]}
  ask:
  - ["other_person", "What job do I get stuck with at the shelter?", "mine"]
  - ["other_person", "What's {pal} in charge of?", "hers"]
  - ["unanswerable", "Who coordinates the shelter volunteers?"]
- chat:
  - "making a little game about {a hero} who delivers mail. never coded. which engine"
  - "{rec} is the gentlest start for 2D. {big} would be overkill."
  - "cool. giving myself til {month}"
  values: {hero: ["snail", "ghost", "otter", "retired wizard"], rec: ["Godot", "GameMaker", "GDevelop", "Construct"], big: ["Unreal", "Unity", "CryEngine", "Bevy"], month: ["april", "august", "november", "january"]}
  ask:
  - ["assistant", "What did you say I should build my game in?", "rec"]
  - ["fact", "Who's the main character of my game?", "hero"]
  - ["fact", "What deadline did I set for my game?", "month"]
- chat:
  - "We signed up for {old} lessons, any advice for two left feet?"
  - "Take small steps and count out loud."
  - "Update: it was full. They've put us in {new}, same night, with someone called {teacher}."
  - "The same advice holds. Wear shoes that slide a little."
  values: {old: ["salsa", "tango", "waltz", "rumba"], new: ["lindy hop", "bachata", "foxtrot", "two-step"], teacher: ["Ottilie", "Ramon", "Svetlana", "Curtis"]}
  ask:
  - ["update", "What style of dance are we learning?", "new"]
  - ["fact", "Who teaches our dance class?", "teacher"]
  - ["unanswerable", "What night is our dance class?"]
- chat:
  - "Shot {score} at {course} yesterday, my best by four strokes, despite my {club} behaving like a garden rake. One drill, please."
  - "Hit half swings with your feet together until the contact is clean."
  values: {score: ["84", "88", "91", "97"], course: ["Pine Hollow", "Saltmarsh", "Elk Ridge", "Kingsdown"], club: ["driver", "sand wedge", "five iron", "three wood"]}
  ask:
  - ["fact", "What's my lowest round of golf?", "score"]
  - ["fact", "Which club gives me trouble?", "club"]
  - ["unanswerable", "What's my handicap?"]
- chat:
  - "Found an original pressing of {album} in a box marked {price} at a yard sale in {town}. Hands still shaking. Safest way to clean it?"
  - "Distilled water, a microfiber cloth, and wipe along the grooves."
  values: {album: ["Blue Train", "Pink Moon", "Hejira", "Marquee Moon"], price: ["$2", "$3", "fifty cents", "$5"], town: ["Dayton", "Yakima", "Macon", "Utica"]}
  ask:
  - ["fact", "Which record was my lucky find?", "album"]
  - ["fact", "What did I pay for that LP?", "price"]
  - ["unanswerable", "What turntable do I own?"]
- chat:
  - "Mum does the {hers} in pen before breakfast. I can just about manage the {mine} by bedtime. Does it get easier?"
  - "It does. Go through yesterday's solution each day and the patterns start to stick."
  values: {hers: ["Times cryptic", "killer sudoku", "Guardian prize", "jumbo crossword"], mine: ["quick crossword", "codeword", "Wordle", "easy kakuro"]}
  ask:
  - ["other_person", "Which daily puzzle do I do?", "mine"]
  - ["other_person", "What does my mother solve every morning?", "hers"]
- chat:
  - "Batch number {n} of my {beer} tastes like {flaw}. Fermented in the {room} as usual. What went wrong?"
  - "Most likely stressed yeast. Keep the temperature steady and give it another week."
  values: {n: ["four", "six", "twelve", "17"], beer: ["saison", "porter", "amber ale", "pilsner"], flaw: ["green apple", "butter", "banana", "nail polish"], room: ["airing cupboard", "basement", "guest bathroom", "shed"]}
  ask:
  - ["fact", "What do I brew?", "beer"]
  - ["fact", "Where in the house does my homebrew sit?", "room"]
  - ["unanswerable", "Which hops did I use?"]
- chat:
  - "I'm charging {old} for my {craft} at the school fair. Each takes about {time}. Reasonable?"
  - "That barely covers materials. Similar ones go for {market}."
  - "Yikes. I'll meet you partway and write {new} on the tags."
  values: {old: ["£4", "£5", "£6", "£7"], craft: ["felt mice", "crochet cacti", "lino prints", "willow stars"], time: ["two hours", "90 minutes", "four hours", "three hours"], market: ["£18", "£20", "£22", "£25"], new: ["£10", "£12", "£13", "£14"]}
  ask:
  - ["update", "What price am I putting on my {craft}?", "new"]
  - ["fact", "What am I selling at the fair?", "craft"]
  - ["assistant", "How much did you say other makers get?", "market"]
- chat:
  - "Finally saw {target} through the scope!! Had to drive out to {spot} since our street is lit like a stadium. What else is easy to find?"
  - "Try {next} while the moon is down."
  values: {target: ["Saturn's rings", "Andromeda", "Jupiter's moons", "Neptune"], spot: ["Cherry Springs", "Kielder", "Antelope Island", "Exmoor"], next: ["Albireo", "M13", "Mizar", "M42"]}
  ask:
  - ["fact", "Where do I go stargazing?", "spot"]
  - ["assistant", "What did you tell me to point my telescope at?", "next"]
  - ["unanswerable", "What size is my telescope?"]
- chat:
  - "My derby name is {mine}, which I thought was great until I met our jammer, {hers}. Should I be jealous or is mine fine?"
  - "Yours is easier to chant, and that's what counts."
  values: {mine: ["Slam Grier", "Tess Tackle", "Bruise Lee", "Nora Mercy"], hers: ["Jane Awesome", "Susan B Agony", "Wreckless Edna", "Hurt Vonnegut"]}
  ask:
  - ["other_person", "What do I skate under?", "mine"]
  - ["other_person", "What does our jammer call herself?", "hers"]
  - ["unanswerable", "What's my jersey number in derby?"]
- chat:
  - "No spoilers!! I'm on season {n} of {show} and I've forgotten how to keep track of who's related to who. Tips?"
  - "Sketch your own family tree as you watch. Online ones give away deaths."
  values: {n: ["two", "three", "2", "3"], show: ["Dark", "Succession", "Poldark", "Yellowstone"]}
  ask:
  - ["fact", "What series am I in the middle of?", "show"]
  - ["unanswerable", "Which episode of {show} am I up to?"]
- chat:
  - "Is {fee} a year steep for a rowing club? {other} charges {more} but they've got a bar. I went with {mine} in the end, and now I'm second-guessing."
  - "That's reasonable if it includes boats and coaching."
  values: {fee: ["£280", "£310", "£345", "£390"], more: ["£520", "£575", "£610", "£700"], other: ["Thames Valley", "Riverside", "City", "Kingfisher"], mine: ["Weirside", "Eastbank", "Old Lock", "St Anne's"]}
  ask:
  - ["fact", "Which rowing club did I join?", "mine"]
  - ["fact", "What are my annual subs?", "fee"]
- chat:
  - "Open mic on {day} and I get {old} minutes. My best bit is about {topic}. Open with it or close?"
  - "Close with it, and open with your second best."
  - "host just cut everybody to {new}, too many signups"
  - "Then do only those two bits."
  values: {day: ["Tuesday", "Sunday", "Monday", "Thursday"], old: ["seven", "eight", "ten", "twelve"], new: ["three", "four", "five", "3"], topic: ["self checkouts", "my landlord", "gender reveals", "airport carpet"]}
  ask:
  - ["update", "How many minutes is my stand-up set?", "new"]
  - ["fact", "What's my strongest joke about?", "topic"]
- chat:
  - "I've traced Mother's side back to {a trade} in {place}, born {year}, and there the parish records simply stop. Where might I look next?"
  - "Try wills, apprenticeship rolls and the neighbouring parishes."
  values: {trade: ["cooper", "ropemaker", "ostler", "wheelwright"], place: ["Bridport", "Kirkcudbright", "Louth", "Tralee"], year: ["1761", "1788", "1794", "1802"]}
  ask:
  - ["fact", "What did my earliest known ancestor do?", "trade"]
  - ["fact", "Which town does my family tree lead back to?", "place"]
  - ["unanswerable", "Where did my father's side come from?"]
- chat:
  - "bro mains {his} and bodies me every single time. i play {mine}. is the matchup bad or am i"
  - "A bit of both. Stop jumping in and make him come to you."
  values: {his: ["Guile", "Ken", "Cammy", "Akuma"], mine: ["Zangief", "Dhalsim", "Blanka", "Manon"]}
  ask:
  - ["other_person", "Who's my Street Fighter character?", "mine"]
  - ["other_person", "Which fighter does my brother use?", "his"]
  - ["unanswerable", "What's my online rank?"]
- chat:
  - "Leaves are dropping off my bonsai and I'm panicking."
  - "Which species is it? A ficus and a juniper need opposite things."
  - "{tree}, I think"
  - "Check the soil daily and keep it well away from radiators."
  values: {tree: ["Chinese elm", "Fukien tea", "Serissa", "Sweet plum"]}
  ask:
  - ["reply", "What kind of little tree am I growing?", "tree"]
  - ["unanswerable", "How old is my bonsai?"]
- chat:
  - "Sewing my first {garment} out of {fabric} (the pattern says {said}, I know, I know). It keeps sliding under the foot. Help?"
  - "Put tissue paper underneath and use a fine needle."
  values: {garment: ["wrap dress", "waistcoat", "jumpsuit", "kimono jacket"], fabric: ["satin", "viscose", "velvet", "chiffon"], said: ["poplin", "linen", "chambray", "twill"]}
  ask:
  - ["fact", "What material am I making my {garment} from?", "fabric"]
  - ["fact", "What's on my sewing table at the moment?", "garment"]
  - ["unanswerable", "Which sewing machine have I got?"]
- chat:
  - "Got roped into coaching the {team}, {n} six-year-olds who mostly pick grass. We have the diamond for {len}. What drills work?"
  - "Relay races around the bases, then throwing at a bucket. Switch often."
  values: {team: ["Mudcats", "Fireflies", "River Otters", "Pickles"], n: ["eleven", "thirteen", "14", "nine"], len: ["45 minutes", "one hour", "50 minutes", "75 minutes"]}
  ask:
  - ["fact", "What's the kids' team I run called?", "team"]
  - ["fact", "How many children do I coach?", "n"]
- chat:
  - "For years I'd have told you {old} was the greatest writer alive or dead. Then I read {new} on a ferry and there's no contest. Who's similar?"
  - "You might get on with {rec}."
  values: {old: ["Hemingway", "Dickens", "Murakami", "Austen"], new: ["Tove Jansson", "Chekhov", "Toni Morrison", "Muriel Spark"], rec: ["Penelope Fitzgerald", "William Trevor", "Alice Munro", "Natalia Ginzburg"]}
  ask:
  - ["update", "Who's my favourite author?", "new"]
  - ["assistant", "Which writer did you put me on to?", "rec"]
- chat:
  - "Sponsored {event} for {cause}: I'm at {raised} of a {goal} target with a week to go. Write a nudge that doesn't guilt anyone."
  - "'One week left and we're at {raised}! Even a share would help.'"
  values: {event: ["abseil", "silence", "sea swim", "night hike"], cause: ["mountain rescue", "hospice care", "guide dogs", "stroke research"], raised: ["£340", "£415", "£590", "£725"], goal: ["£1,000", "£1,200", "£800", "£1,500"]}
  ask:
  - ["fact", "How much have people donated to me so far?", "raised"]
  - ["fact", "What am I fundraising for?", "cause"]
  - ["unanswerable", "Who was my biggest sponsor?"]
- chat:
  - "At karaoke {pal} always grabs {theirs} before anyone's sat down. I wait till midnight and do {mine}. We want a duet for once, ideas?"
  - "{duet} is forgiving and the whole room joins in."
  values: {pal: ["Marisol", "Big Dave", "Hyun", "Fenella"], theirs: ["Jolene", "Wonderwall", "Valerie", "Delilah"], mine: ["Zombie", "Purple Rain", "Creep", "Wuthering Heights"], duet: ["Jackson", "Summer Nights", "Love Shack", "Under Pressure"]}
  ask:
  - ["other_person", "What's my go-to karaoke song?", "mine"]
  - ["other_person", "What does {pal} always sing?", "theirs"]
  - ["assistant", "Which duet did you come up with?", "duet"]
- chat:
  - "{months} months of detecting and my haul is ring pulls, a spoon and, as of today, {a find}. The farmer, {farmer}, wants to know if we must report it."
  - "Show it to your local finds liaison officer, and don't clean it."
  values: {months: ["Eight", "Fourteen", "Five", "Twenty"], find: ["Roman brooch", "silver thimble", "axe head", "lead seal"], farmer: ["Mr Pugh", "Mrs Thackray", "Eamon", "Jocelyn"]}
  ask:
  - ["fact", "What's the best thing I've dug up?", "find"]
  - ["fact", "Whose land do I search on?", "farmer"]
  - ["unanswerable", "Which metal detector do I use?"]
- chat:
  - "Put '{old}' on the poster for our repair cafe, {date}, free entry."
  - "Done: Repair Cafe, {old}, {date}. Bring it broken!"
  - "They've double booked us with a christening. It'll have to be the {new}."
  values: {old: ["Methodist Hall", "Scout Hut", "Parish Rooms", "Corn Exchange"], new: ["library annexe", "cricket pavilion", "school gym", "old fire station"], date: ["12 April", "3 August", "21 September", "8 March"]}
  ask:
  - ["update", "Where are we holding the repair cafe?", "new"]
  - ["fact", "What date is our mending event?", "date"]
- chat:
  - "is {temp} too cold to swim without a wetsuit? i go in at {lake} most mornings, usually last {mins} minutes before my hands quit"
  - "It's cold enough to be risky. Go with someone, enter slowly and get out before your hands weaken."
  values: {temp: ["7C", "9C", "48F", "11C"], lake: ["Loch Morlich", "Walden Pond", "Gaddings Dam", "Lake Padarn"], mins: ["six", "eight", "twelve", "fifteen"]}
  ask:
  - ["fact", "Where do I take my morning dip?", "lake"]
  - ["fact", "How many minutes can I stay in the water?", "mins"]
  - ["unanswerable", "Who do I swim with?"]
- chat:
  - "There's a pile of unpainted {mine} judging me from the desk. {mate} has his {his} fully done and based. Fastest way to get table ready?"
  - "Spray a coloured primer, pick out two details and wash the lot."
  values: {mine: ["Orks", "Skaven", "Tyranids", "Nighthaunt"], his: ["Necrons", "Space Wolves", "Eldar", "Stormcast"], mate: ["Gaz", "Nikhil", "Lorcan", "Benji"]}
  ask:
  - ["other_person", "Which Warhammer army is mine?", "mine"]
  - ["other_person", "What faction does {mate} field?", "his"]
- chat:
  - "I'd like to write down tunes I make up on the {inst}. Free software only, I'm on a pension."
  - "{app} will do everything you need. {paid} is the professional choice, but it's costly."
  values: {inst: ["concertina", "dulcimer", "tin whistle", "mandolin"], app: ["MuseScore", "LilyPond", "EasyABC", "Denemo"], paid: ["Sibelius", "Dorico Pro", "Notion", "Capella"]}
  ask:
  - ["assistant", "What was the free notation program you mentioned?", "app"]
  - ["fact", "What do I compose on?", "inst"]
  - ["unanswerable", "How many tunes have I written?"]
- chat:
  - "Rejection number {n} for my poems today. But {mag} took the one about {topic}, so, champagne? How do I write a contributor bio with one credit?"
  - "Say where you live, add one human detail, and note that it's your first publication."
  values: {n: ["23", "31", "forty", "58"], mag: ["Magma", "Rattle", "Poetry Wales", "Banshee"], topic: ["eels", "night shifts", "my father's van", "laundromats"]}
  ask:
  - ["fact", "Which magazine is publishing me?", "mag"]
  - ["fact", "What's my accepted poem about?", "topic"]
  - ["fact", "How many times has my poetry been turned down?", "n"]
- chat:
  - "Fantasy question. I've got the armband on {first}, but {second} has the easier fixture."
  - "Fixtures matter, though form matters more."
  - "Nah you're right, every time I tinker it backfires. Leaving it alone."
  values: {first: ["Saka", "Palmer", "Isak", "Watkins"], second: ["Bowen", "Foden", "Mbeumo", "Eze"]}
  ask:
  - ["update", "Who's my fantasy captain this week?", "first"]
  - ["unanswerable", "Where am I in my fantasy league?"]
- chat:
  - "Planning a date. She adores {hers}; I would honestly rather eat the ticket, I'm more of {a mine} person. Do I fake it?"
  - "Don't fake it. Go along curious, and choose the next outing yourself."
  values: {hers: ["ballet", "improv", "modern art", "musicals"], mine: ["speedway", "pinball", "ice hockey", "aquarium"]}
  ask:
  - ["other_person", "What is my date really into?", "hers"]
  - ["other_person", "What sort of outing is more my thing?", "mine"]
- chat:
  - "The horse I ride on {day}s, {horse}, rushes every jump. Not mine sadly, he belongs to {owner}. Exercises?"
  - "Put trot poles before the fence and circle away whenever he speeds up."
  values: {day: ["Sunday", "Tuesday", "Friday", "Wednesday"], horse: ["Bramble", "Domino", "Major", "Tuppence"], owner: ["Harriet", "Mrs Okafor", "Siobhan", "Lucian"]}
  ask:
  - ["fact", "Remind me of the name of the horse I ride?", "horse"]
  - ["fact", "Who owns {horse}?", "owner"]
  - ["unanswerable", "What breed is {horse}?"]
- chat:
  - "my sourdough phase is over, my {gone} phase is over, i am now fully a {now} person. talk me out of spending {price} on supplies"
  - "Borrow the kit for a month. If you're still keen, buy it guilt free."
  values: {gone: ["macrame", "resin", "candle", "embroidery"], now: ["stained glass", "rug tufting", "leatherwork", "mosaic"], price: ["$230", "$175", "$310", "$90"]}
  ask:
  - ["update", "What's my current craft obsession?", "now"]
  - ["fact", "How much was I tempted to blow on materials?", "price"]
- chat:
  - "I need a walk-on song for darts."
  - "Fun! Do you have a nickname at the oche?"
  - "yeah, {nick}"
  - "Then {song}, played far too loud."
  values: {nick: ["Lighthouse", "Two Pints", "Postman", "Sparrow"], song: ["Thunderstruck", "Tiger Feet", "Chelsea Dagger", "Baggy Trousers"]}
  ask:
  - ["reply", "What do the darts lot call me?", "nick"]
  - ["assistant", "What tune did you choose for my entrance?", "song"]
- chat:
  - "Our short film has a budget of {budget}, one location ({a place}) and my dentist as the lead. {friend} is on camera, I'm doing {job}. What do we overlook?"
  - "Food for the crew, and signed release forms."
  values: {budget: ["$600", "$900", "$1,400", "$350"], place: ["car wash", "bowling alley", "greenhouse", "elevator"], friend: ["Paloma", "Idris", "Wren", "Matteo"], job: ["sound", "lighting", "editing", "props"]}
  ask:
  - ["fact", "What's my role on the short?", "job"]
  - ["fact", "Where are we filming?", "place"]
  - ["unanswerable", "What's our film's title?"]
- chat:
  - "Did parkrun with my father-in-law. Him, aged {age}: {his}. Me: {mine}. How do I recover my dignity?"
  - "One interval session a week, and start slower next time."
  values: {age: ["68", "71", "74", "66"], his: ["24:10", "25:42", "23:55", "26:18"], mine: ["31:07", "29:48", "33:20", "35:02"]}
  ask:
  - ["other_person", "What was my 5k time?", "mine"]
  - ["other_person", "How fast did my father-in-law run it?", "his"]
  - ["unanswerable", "Which park did we run in?"]
- chat:
  - "The layout is {gauge} gauge, based on {station} as it was in {year}. It's taken over the {room}. What's a convincing way to do puddles?"
  - "Paint the hollow dark brown and add a few coats of gloss varnish."
  values: {gauge: ["OO", "HO", "TT", "narrow"], station: ["Evercreech", "Hawes Junction", "Wadebridge", "Alnwick"], year: ["1936", "1952", "1958", "1961"], room: ["loft", "garage", "conservatory", "box room"]}
  ask:
  - ["fact", "Which real place is my model railway a copy of?", "station"]
  - ["fact", "Where do I keep my trains?", "room"]
  - ["unanswerable", "How many locomotives do I own?"]
- chat:
  - "Reading goal this year is {old} books, I'm on {done}. What pace do I need?"
  - "That depends on the weeks left, but it looks like more than one a week."
  - "lol no. with a newborn? call it {new}"
  values: {old: ["52", "60", "75", "100"], done: ["6", "8", "9", "11"], new: ["20", "24", "18", "25"]}
  ask:
  - ["update", "How many books am I aiming to get through?", "new"]
  - ["fact", "How many books had I already finished?", "done"]
- chat:
  - "Whenever I serve, my {part} twinges. It's {sport}, not tennis, if that matters, and I play doubles with {partner} twice a week."
  - "Rest from serving for a fortnight, and see a physio if it persists."
  values: {part: ["elbow", "shoulder", "wrist", "lower back"], sport: ["padel", "pickleball", "badminton", "racquetball"], partner: ["Oksana", "Clive", "Farid", "Bex"]}
  ask:
  - ["fact", "Which racket game do I play?", "sport"]
  - ["fact", "Who's my doubles partner?", "partner"]
  - ["fact", "Where does it hurt when I serve?", "part"]
- chat:
  - "Once a week I phone a gentleman called {name} through {org}. He was {a job} and we've run out of weather to discuss. Conversation starters?"
  - "Ask about his first day at work, and what he spent his first wages on."
  values: {name: ["Wilfred", "Mr Banerjee", "Desmond", "Ivor"], org: ["Age UK", "Re-engage", "Independent Age", "our synagogue"], job: ["signalman", "trawlerman", "piano tuner", "upholsterer"]}
  ask:
  - ["fact", "Who do I ring as a befriender?", "name"]
  - ["fact", "What did {name} do before he retired?", "job"]
  - ["unanswerable", "How old is {name}?"]
- chat:
  - "Twins' birthday. {a} is all about {x} and {b} won't talk about anything but {y}. One cake. Go."
  - "Split it down the middle and decorate a half for each."
  values: {a: ["Ezra", "Niamh", "Kenji", "Lola"], b: ["Milo", "Asha", "Freya", "Tomas"], x: ["Minecraft", "gymnastics", "origami", "magic tricks"], y: ["Formula 1", "Pokemon", "skateboarding", "fossils"]}
  ask:
  - ["other_person", "What's {b} obsessed with?", "y"]
  - ["other_person", "Which twin loves {x}?", "a"]
  - ["unanswerable", "How old are the twins turning?"]
- chat:
  - "Fountain pen ink keeps bleeding thru my journal. Pen's a {pen}, ink is {ink}."
  - "Blame the paper. {paper} notebooks cope with almost anything, unlike {poor}."
  values: {pen: ["Lamy Safari", "Kaweco Sport", "Pilot Prera", "Parker 51"], ink: ["Oxblood", "Kon-peki", "Apache Sunset", "Writer's Blood"], paper: ["Rhodia", "Midori", "Clairefontaine", "Maruman"], poor: ["Moleskine", "Field Notes", "supermarket pads", "recycled ones"]}
  ask:
  - ["assistant", "Whose notebooks did you say wouldn't bleed?", "paper"]
  - ["fact", "What do I write my diary with?", "pen"]
- chat:
  - "Entering my {old} in the village show, sorry, my {new}, the slugs had the others. What do judges look for?"
  - "Uniformity above size. Choose the best matched set."
  values: {old: ["dahlias", "lettuces", "runner beans", "marrows"], new: ["leeks", "shallots", "sweet peas", "beetroot"]}
  ask:
  - ["update", "What am I exhibiting at the show?", "new"]
  - ["fact", "Which of my plants got eaten?", "old"]
  - ["unanswerable", "What prize did I win at the village show?"]
- chat:
  - "I've had the same seat, row {row}, at the {team} for {n} seasons, and they just raised it to {price}. Draft a complaint with some feeling."
  - "'After {n} loyal seasons, I had hoped to be treated as more than revenue.'"
  values: {row: ["K", "M", "R", "W"], team: ["Brewers", "Sabres", "Pacers", "Orioles"], n: ["17", "twenty-two", "twelve", "29"], price: ["$2,100", "$1,850", "$2,640", "$3,200"]}
  ask:
  - ["fact", "Which team do I have season tickets for?", "team"]
  - ["fact", "What does my seat cost now?", "price"]
  - ["unanswerable", "What did my season ticket cost last year?"]
- chat:
  - "Caving doesn't bother me, nor do {fine}, but the club wants to do a trip involving {fear} and I went cold just reading the email. How do I bow out?"
  - "'Not one for me, but count me in next time' is plenty."
  values: {fine: ["bats", "tight squeezes", "spiders", "long crawls"], fear: ["deep water", "rope ladders", "heights", "cable cars"]}
  ask:
  - ["fact", "What am I scared of?", "fear"]
  - ["unanswerable", "What's my caving club called?"]
- chat:
  - "my webcomic updates {old} and im burning out. its about {premise}, {n} subscribers who are all very nice"
  - "Nice readers will wait. Slow the schedule and build a buffer."
  - "ok. announcing {new} from here on"
  values: {old: ["daily", "twice a week", "every weekday", "every other day"], new: ["fortnightly", "monthly", "sundays only", "once a week"], premise: ["vampire plumbers", "space nuns", "haunted furniture", "rival bakers"], n: ["430", "2,800", "960", "5k"]}
  ask:
  - ["update", "How often do I post new pages?", "new"]
  - ["fact", "How many people follow my comic?", "n"]
  - ["fact", "What's my comic about?", "premise"]
- chat:
  - "In our ringing band {old} has the {his} and, being newest, I'm given the {mine}. I keep clashing with the bell ahead. Any cure?"
  - "Listen for your own bell's place in the row rather than watching ropes."
  values: {old: ["Cedric", "Marjorie", "Aled", "Prudence"], his: ["tenor", "seventh", "sixth", "fifth"], mine: ["treble", "second", "third", "fourth"]}
  ask:
  - ["other_person", "Which bell do I ring?", "mine"]
  - ["other_person", "Who rings the {his}?", "old"]
  - ["unanswerable", "Which church do I ring at?"]
- chat:
  - "Pulled a foil {card} from a pack I bought at {shop} while waiting for a prescription. Someone offered {offer}. Sell or grade?"
  - "Check recent sold prices first. Grade it only if the corners are perfect."
  values: {card: ["Umbreon", "Gengar", "Rayquaza", "Lugia"], shop: ["Walgreens", "Target", "CVS", "Costco"], offer: ["$140", "$220", "$375", "$95"]}
  ask:
  - ["fact", "What rare card did I get?", "card"]
  - ["fact", "How much was I offered for my card?", "offer"]
- chat:
  - "What should I pack for a weekend festival?"
  - "Depends on the ground and weather. Which one?"
  - "{fest}, with {pal}"
  - "Wellies, a head torch and more socks than seems sane."
  values: {fest: ["Green Man", "Latitude", "Shambala", "Belladrum"], pal: ["Roisin", "Kwame", "Elodie", "Hamish"]}
  ask:
  - ["reply", "Which festival am I off to?", "fest"]
  - ["fact", "Who's coming to the festival with me?", "pal"]
  - ["unanswerable", "Who's headlining the festival?"]
- chat:
  - "Building {a thing} from {wood}. The plans call for {plan} but have you seen the prices. Which finish?"
  - "{finish} is easy to apply and easy to repair."
  values: {thing: ["blanket chest", "rocking horse", "hall bench", "writing desk"], wood: ["ash", "poplar", "reclaimed pine", "beech"], plan: ["walnut", "white oak", "cherry", "teak"], finish: ["Danish oil", "Shellac", "Hardwax oil", "Tung oil"]}
  ask:
  - ["fact", "What timber am I using?", "wood"]
  - ["fact", "What's my woodworking project?", "thing"]
  - ["assistant", "What did you suggest I coat the wood with?", "finish"]
- chat:
  - "Guitar lessons with {teacher} are {old} on Wednesdays. Build me a practice week around that."
  - "Review on Thursday, drill over the weekend, and play it all through on Tuesday."
  - "Thanks. I gave you last term's slot btw, these days I go at {new}."
  values: {teacher: ["Anselm", "Ms Ferreira", "Jools", "Tunde"], old: ["4pm", "4:30", "5:15", "noon"], new: ["6:45", "7pm", "7:30", "8:15"]}
  ask:
  - ["update", "What time is my guitar lesson?", "new"]
  - ["unanswerable", "How much do I pay {teacher} per lesson?"]
- chat:
  - "Family feud: I gave {film} {mine} stars out of ten, my sister gave it {hers}, and now she says I have no soul. Defend me."
  - "You can admire a film's craft and still be bored by it."
  values: {film: ["La La Land", "Interstellar", "Amelie", "Boyhood"], mine: ["two", "three", "four", "five"], hers: ["eight", "nine", "9.5", "8.5"]}
  ask:
  - ["other_person", "How did I rate {film}?", "mine"]
  - ["other_person", "What score did my sister give {film}?", "hers"]
- chat:
  - "{n} Munros down! {last} nearly finished me, sideways hail. Saving {final} for the very end since it's where Dad's ashes are. Good gloves?"
  - "Wear thin liners under waterproof mitts, and carry a spare pair."
  values: {n: ["87", "143", "201", "64"], last: ["Ben Alder", "Liathach", "Lochnagar", "Ben Avon"], final: ["Schiehallion", "Ben More", "Ben Hope", "Slioch"]}
  ask:
  - ["fact", "How many summits have I bagged?", "n"]
  - ["fact", "Which mountain do I plan to climb last?", "final"]
- chat:
  - "I listen to {genre} audiobooks while {chore}, always at {speed}. A friend says that isn't reading. Is it?"
  - "Comprehension is broadly similar for stories. It counts."
  values: {genre: ["Nordic noir", "regency romance", "naval history", "space opera"], chore: ["ironing", "milking", "commuting", "weeding"], speed: ["1.5x", "double speed", "1.25x", "1.75x"]}
  ask:
  - ["fact", "What kind of books do I go for?", "genre"]
  - ["fact", "What am I usually doing during my audiobooks?", "chore"]
  - ["unanswerable", "Which audiobook app do I use?"]
- chat:
  - "The dinghy came with the name {old} on her stern, which I couldn't live with, so she's {new} as of Saturday. Is there really a ceremony to avoid bad luck?"
  - "Traditionally you remove every trace of the old name and pour Neptune a drink."
  values: {old: ["Reel Time", "Knot Guilty", "Seas The Day", "Aquaholic"], new: ["Curlew", "Marguerite", "Tern", "Halcyon"]}
  ask:
  - ["update", "What's my boat called?", "new"]
  - ["fact", "What name did the previous owner give my dinghy?", "old"]
  - ["unanswerable", "Where do I moor my boat?"]
- chat:
  - "stuck on {boss} for {n} evenings now. using {weapon}. please dont say git gud"
  - "Spend a few tries only dodging, to learn the timing. {tip} also helps a lot."
  values: {boss: ["Radahn", "Margit", "Maliketh", "Godrick"], n: ["four", "six", "nine", "11"], weapon: ["twin daggers", "dual katanas", "bare fists", "sorcery"], tip: ["More vigor", "Lighter armor", "Summoning help", "Bleed damage"]}
  ask:
  - ["fact", "Which boss keeps killing me?", "boss"]
  - ["fact", "What do I fight with in the game?", "weapon"]
  - ["unanswerable", "What console do I play on?"]
- chat:
  - "Gran taught me {mine}; my brother got {his} from Grandad instead. We'd like to make something together for their anniversary. Thoughts?"
  - "He could make a frame and you the piece that goes inside it."
  values: {mine: ["cross-stitch", "tatting", "quilling", "flower pressing"], his: ["marquetry", "metalwork", "chip carving", "pyrography"]}
  ask:
  - ["other_person", "What skill did I learn from my grandmother?", "mine"]
  - ["other_person", "Which craft does my brother know?", "his"]
- chat:
  - "Our litter pick got {bags} bags out of {place} with only {people} of us. Oddest item: {a odd}. Turn that into a newsletter line?"
  - "'Small crew, huge haul: {bags} bags and one mysterious {odd}.'"
  values: {bags: ["27", "34", "46", "53"], place: ["Dipper Brook", "Hangman's Wood", "Sandy Cove", "Foxes Lane"], people: ["five", "seven", "eight", "ten"], odd: ["wedding dress", "prosthetic leg", "typewriter", "accordion"]}
  ask:
  - ["fact", "How many of us turned up for the clean-up?", "people"]
  - ["fact", "What was the strangest thing we found?", "odd"]
  - ["unanswerable", "When's the next litter pick?"]
- chat:
  - "Want to start drawing but blank pages freeze me."
  - "Draw {a first} every day for two weeks, using {a tool} so you can't erase."
  - "I can do that on my {when}."
  values: {first: ["shoe", "houseplant", "teapot", "onion"], tool: ["ballpoint", "felt tip", "brush pen", "fineliner"], when: ["lunch break", "train home", "night shift", "morning bus"]}
  ask:
  - ["assistant", "What did you want me to sketch daily?", "first"]
  - ["fact", "When was I going to fit in my drawing?", "when"]
- chat:
  - "Ordering the team shirts: {n} in total, mine with {old} on the back."
  - "Got it. Want that as an email to the printer?"
  - "Yes, but {mate} has begged for that number so give me {new}."
  values: {n: ["sixteen", "eighteen", "twenty", "fifteen"], old: ["7", "9", "10", "11"], new: ["4", "23", "31", "88"], mate: ["Zainab", "Connor", "Luz", "Pasha"]}
  ask:
  - ["update", "What's my shirt number?", "new"]
  - ["other_person", "Which number will {mate} wear?", "old"]
  - ["unanswerable", "What colour are our team shirts?"]
- chat:
  - "Came back from the woods with a basket of {found}, all checked by our group leader {leader}. We'd gone looking for {sought} but no luck. Best way to preserve them?"
  - "Cook them gently in butter, then freeze in small portions."
  values: {found: ["chanterelles", "hedgehog mushrooms", "oyster mushrooms", "wood blewits"], sought: ["ceps", "morels", "puffballs", "black trumpets"], leader: ["Agnieszka", "Rowan", "Fergal", "Mirela"]}
  ask:
  - ["fact", "What did I bring home from foraging?", "found"]
  - ["fact", "Who runs my foraging group?", "leader"]
- chat:
  - "I present {a genre} hour on hospital radio, {day} nights. The wards keep requesting {song}, which seems tactless. Do I play it?"
  - "If the patients ask for it, they're in on the joke."
  values: {genre: ["big band", "country", "northern soul", "easy listening"], day: ["Monday", "Thursday", "Saturday", "Sunday"], song: ["Stayin' Alive", "My Way", "Fever", "Help"]}
  ask:
  - ["fact", "What style of music is my radio show?", "genre"]
  - ["fact", "Which night am I on air?", "day"]
  - ["unanswerable", "Which hospital do I broadcast from?"]
- chat:
  - "My wife skis and wants {hers}. I snowboard and have my heart set on {mine}. Which has fewer flat bits?"
  - "Check each piste map for long cat tracks, as those are what strand boarders."
  values: {hers: ["Zermatt", "Cortina", "Deer Valley", "Lech"], mine: ["Avoriaz", "Laax", "Mammoth", "Niseko"]}
  ask:
  - ["other_person", "Which resort was I pushing for?", "mine"]
  - ["other_person", "Where does my wife want to ski?", "hers"]
  - ["unanswerable", "Which month is our ski trip?"]
- chat:
  - "Halfway through the {set} Lego set and a bag is missing, number {bag}. It was a retirement present from {who} so I've no receipt."
  - "Lego replaces missing parts without one. Use the set number on their site."
  values: {set: ["Titanic", "Rivendell", "Colosseum", "Concorde"], bag: ["12", "17", "21", "9"], who: ["my nephews", "night staff", "my old boss", "Aunt Vi"]}
  ask:
  - ["fact", "Which Lego model am I putting together?", "set"]
  - ["fact", "Who gave me the Lego?", "who"]
- chat:
  - "For my grade {grade} exam I'm preparing the {old}. How do I stop rushing?"
  - "Practise at half tempo with a metronome."
  - "Tried all week, still a car crash. Teacher and I agreed to drop it for the {new}."
  - "Sensible. A secure easier piece scores better."
  values: {grade: ["five", "six", "seven", "4"], old: ["Bach gigue", "Mozart rondo", "Handel allegro", "Vivaldi presto"], new: ["Faure berceuse", "Elgar romance", "Telemann largo", "Schubert serenade"]}
  ask:
  - ["update", "Which piece will I perform in my exam?", "new"]
  - ["fact", "What music grade am I taking?", "grade"]
  - ["unanswerable", "What date is my music exam?"]
- chat:
  - "Quick, a fun fact about me for a work icebreaker. All I've got is I can {skill}, and I once came {place} in a national {contest} contest."
  - "Lead with the contest. Everyone will have questions."
  values: {skill: ["ride a unicycle", "juggle knives", "yodel", "walk on stilts"], place: ["second", "fourth", "ninth", "last"], contest: ["stone skimming", "yo-yo", "air guitar", "porridge making"]}
  ask:
  - ["fact", "What's my party trick?", "skill"]
  - ["fact", "Where did I finish in the {contest} competition?", "place"]
- chat:
  - "anime recs? dropped {drop} after 3 eps, too much yelling. {love} on the other hand rewired my brain"
  - "Then {rec} should suit you. It's quiet and beautifully paced."
  values: {drop: ["Black Clover", "Demon Slayer", "Naruto", "Fire Force"], love: ["Mushishi", "Frieren", "Monster", "Odd Taxi"], rec: ["Kino's Journey", "Haibane Renmei", "Barakamon", "Planetes"]}
  ask:
  - ["fact", "Which anime did I give up on?", "drop"]
  - ["fact", "Which anime did I adore?", "love"]
  - ["assistant", "What show did you think I'd enjoy?", "rec"]
- chat:
  - "Out for {runs} on Sunday, and {mate}, who'd never held a bat till May, strolled to {his}. Write me a self-deprecating match report."
  - "'Your correspondent kindly vacated the crease early so that {mate} could shine.'"
  values: {runs: ["three", "six", "eleven", "two"], mate: ["Prakash", "Wiggy", "Callum", "Sefa"], his: ["48", "57", "63", "72"]}
  ask:
  - ["other_person", "How many runs did I make?", "runs"]
  - ["other_person", "What did {mate} score at cricket?", "his"]
  - ["unanswerable", "How many wickets did I take?"]
- chat:
  - "The {car} has been on axle stands since {year}. I tell people it's a restoration. Give me one weekend job to get my momentum back."
  - "Rebuild the {part}. It's small, cheap and satisfying."
  values: {car: ["Triumph Herald", "Datsun 240Z", "Morris Minor", "Karmann Ghia"], year: ["2014", "2017", "2019", "2011"], part: ["carburettor", "wiper motor", "handbrake", "heater box"]}
  ask:
  - ["fact", "What classic am I doing up?", "car"]
  - ["assistant", "Which bit of the car did you say to tackle?", "part"]
  - ["unanswerable", "What year was my {car} built?"]
- chat:
  - "Mural's approved! The wall behind the {site}, and the theme is {old}."
  - "Congratulations! Grid your sketch before scaling up."
  - "Well, the residents voted last night and they want {new}. Fine by me, easier to draw."
  values: {site: ["laundrette", "health centre", "bus depot", "skate park"], old: ["mill workers", "local boxers", "jazz musicians", "suffragettes"], new: ["wildflowers", "swifts", "narrowboats", "kites"]}
  ask:
  - ["update", "What will my mural show?", "new"]
  - ["fact", "Which building is my wall painting behind?", "site"]
- chat:
  - "Can you help me insure a collection?"
  - "Of course. What's in it?"
  - "{things}, mostly."
  - "Photograph each piece and get a written valuation. Home policies often cap collections."
  values: {things: ["Pocket watches", "Antique maps", "Netsuke", "Film posters"]}
  ask:
  - ["reply", "What is it that I collect?", "things"]
  - ["unanswerable", "Who's my collection insured with?"]
- chat:
  - "Deadlifted {now} today, up from {then} in January. There's a novice meet in {town}, am I mad to enter?"
  - "Not at all. Novice meets welcome any total."
  values: {now: ["110 kg", "125 kg", "275 lbs", "140 kg"], then: ["60 kg", "75 kg", "135 lbs", "80 kg"], town: ["Swindon", "Tacoma", "Paisley", "Fresno"]}
  ask:
  - ["fact", "What's the most I can pull off the floor?", "now"]
  - ["fact", "Where's the lifting competition?", "town"]
  - ["unanswerable", "What's my best squat?"]
- chat:
  - "In our writers' circle {a} does {x}, {b} does {y}, and neither knows what to say about my {z}. How do I get useful feedback?"
  - "Ask them to mark where they got bored or confused. Any reader can do that."
  values: {a: ["Gloria", "Hamid", "Petra", "Lionel"], b: ["Yusuf", "Dot", "Carmen", "Angus"], x: ["memoir", "westerns", "sonnets", "travel writing"], y: ["cosy crime", "picture books", "war fiction", "haiku"], z: ["folk horror", "cyberpunk", "radio plays", "flash fiction"]}
  ask:
  - ["other_person", "What sort of thing do I write?", "z"]
  - ["other_person", "Who in my group writes {y}?", "b"]
- chat:
  - "escape room booked for {day}, the {theme} one. we bombed the {past} one last time because nobody talked. strategy?"
  - "Call out everything you find and keep used keys in one pile."
  values: {day: ["friday", "saturday", "sunday", "next tuesday"], theme: ["submarine", "bank heist", "pharaoh", "seance"], past: ["prison", "pirate", "laboratory", "wild west"]}
  ask:
  - ["fact", "What's the theme of our upcoming escape room?", "theme"]
  - ["fact", "Which room did we fail?", "past"]
  - ["unanswerable", "How many of us are doing the escape room?"]
- chat:
  - "I can spend {old} on a first synth. Actually the vet bill's just come, so realistically {new}."
  - "A used {rec} fits that. The {dear} is lovely but out of reach."
  values: {old: ["$700", "$800", "$650", "$900"], new: ["$250", "$300", "$280", "$220"], rec: ["MicroFreak", "Monologue", "Volca Keys", "Reface CS"], dear: ["Prophet", "Matriarch", "Polybrute", "Summit"]}
  ask:
  - ["update", "What's my synth budget?", "new"]
  - ["assistant", "Which synthesizer did you say I could afford?", "rec"]
- chat:
  - "The Cubs know me as {name}. I've {n} of them to keep busy indoors, working towards the {badge} badge, and the hall forbids flames."
  - "Set up four stations and rotate them every ten minutes."
  values: {name: ["Baloo", "Bagheera", "Kaa", "Raksha"], n: ["eighteen", "22", "twenty-six", "15"], badge: ["navigator", "astronomer", "first aid", "pioneer"]}
  ask:
  - ["fact", "What's my Scout leader name?", "name"]
  - ["fact", "Which badge is my pack doing?", "badge"]
- chat:
  - "First gig I ever went to was {mine}, aged {age}. My partner's was {theirs}, which is so much cooler it hurts. Help me spin mine."
  - "Say it with total confidence. Sincerity beats cool."
  values: {mine: ["Steps", "Hanson", "Busted", "Nickelback"], age: ["ten", "twelve", "thirteen", "fifteen"], theirs: ["Portishead", "Fugazi", "Bjork", "Prince"]}
  ask:
  - ["other_person", "Who did I see at my first concert?", "mine"]
  - ["other_person", "Which act did my partner first see live?", "theirs"]
  - ["unanswerable", "How old was my partner at their first gig?"]
- chat:
  - "My soap came out crumbly. Recipe was mostly {oil} with {scent} for smell, cured {n} weeks. Safe to give away?"
  - "Crumbling can mean too much lye, so hold it back until you've rechecked the weights."
  values: {oil: ["olive oil", "tallow", "shea butter", "coconut oil"], scent: ["rosemary", "lemongrass", "clove", "spearmint"], n: ["four", "five", "six", "seven"]}
  ask:
  - ["fact", "What does my homemade soap smell of?", "scent"]
  - ["unanswerable", "How many bars of soap did I make?"]
- chat:
  - "Bridge partner {old} and I keep misreading each other's bids."
  - "Write out a convention card together and stick to it."
  - "Too late, I'm afraid. She has defected to the Tuesday set and {new} has taken pity on me."
  values: {old: ["Daphne", "Winifred", "Shirin", "Constance"], new: ["Bertram", "Mr Liu", "Olwen", "Gustav"]}
  ask:
  - ["update", "Who do I partner at cards?", "new"]
  - ["fact", "Who did I play bridge with before?", "old"]
- chat:
  - "been trying to land {a trick} since {month}. {easy}s are fine. im {age} and the kids at the park have started cheering for me which is worse"
  - "Practice it holding a rail, and keep your shoulders over the board."
  values: {trick: ["kickflip", "heelflip", "boardslide", "tre flip"], month: ["february", "easter", "july", "christmas"], easy: ["ollie", "manual", "shuvit", "kickturn"], age: ["37", "42", "46", "51"]}
  ask:
  - ["fact", "Which skateboard move am I struggling with?", "trick"]
  - ["fact", "How old am I?", "age"]
- chat:
  - "I give tours at the {museum} museum, just as a volunteer, by day I'm {a job}. Visitors drift off after about {n} minutes. How do I hold them?"
  - "Pose a mystery at the start and solve it in the last room."
  values: {museum: ["canal", "textile", "maritime", "mining"], job: ["actuary", "dental nurse", "bus driver", "locksmith"], n: ["twenty", "fifteen", "25", "ten"]}
  ask:
  - ["fact", "What kind of museum do I help out at?", "museum"]
  - ["fact", "How do I earn my living?", "job"]
  - ["unanswerable", "How many visitors come on my tours?"]
- chat:
  - "Pizza for film club. {a} won't touch {x}. Personally the only thing I pick off is {y}. What's a safe order?"
  - "Two margheritas, with extras on the side."
  values: {a: ["Ludo", "Shanice", "Arash", "Greta"], x: ["olives", "mushrooms", "peppers", "onions"], y: ["anchovies", "pineapple", "capers", "sweetcorn"]}
  ask:
  - ["other_person", "Which topping do I dislike?", "y"]
  - ["other_person", "What does {a} refuse to eat?", "x"]
  - ["unanswerable", "What are we screening at film club?"]
- chat:
  - "Made contact with {far} last night on {watts} watts and a wire slung over the {tree} tree! Previous best was {near}. How do QSL cards work?"
  - "Post one direct, or send it through your national bureau, which is slower and cheaper."
  values: {far: ["Tasmania", "Uruguay", "Japan", "Namibia"], watts: ["five", "ten", "20", "50"], tree: ["plum", "sycamore", "pear", "birch"], near: ["Portugal", "Finland", "Malta", "Iceland"]}
  ask:
  - ["fact", "What's the furthest place I've reached by radio?", "far"]
  - ["unanswerable", "What's my call sign?"]
- chat:
  - "Printing {old} copies of my zine on {topic}. Staple or stitch?"
  - "Staple. Stitching that many would take days."
  - "A shop wants a stack too, so bump the run to {new}. Still staple I assume."
  - "Even more so."
  values: {old: ["40", "50", "60", "75"], new: ["120", "150", "200", "180"], topic: ["public toilets", "urban foxes", "corner shops", "bad dates"]}
  ask:
  - ["update", "How many zines am I getting printed?", "new"]
  - ["fact", "What does my zine cover?", "topic"]
  - ["unanswerable", "Which shop is stocking my zine?"]
- chat:
  - "My arrows all drift left. {bow}, {lbs} pound draw, shooting at {dist}. I'm left-eye dominant if that's relevant."
  - "Very relevant. Try closing that eye, or borrow a left-handed bow."
  values: {bow: ["Recurve", "Longbow", "Barebow", "Horsebow"], lbs: ["24", "28", "32", "36"], dist: ["20 yards", "18 metres", "30 metres", "40 yards"]}
  ask:
  - ["fact", "What type of bow do I shoot?", "bow"]
  - ["fact", "How far away is my archery target?", "dist"]
- chat:
  - "Need a name for my island in Animal Crossing. My niece already took {hers}."
  - "How about {one} or {two}?"
  - "ooh the second one. done"
  values: {hers: ["Peachy Bay", "Sparkle", "Bunnyland", "Mochi"], one: ["Driftwood", "Saltwick", "Larkspur", "Pebbleton"], two: ["Fernhollow", "Tidewell", "Mossgate", "Plumhaven"]}
  ask:
  - ["assistant", "Which of your island names did I go with?", "two"]
  - ["other_person", "What's my niece's island called?", "hers"]
- chat:
  - "Weekends I'm {a role} in a {era} reenactment group. Wool kit, and the next muster at {site} is in July. How do I not faint?"
  - "Linen next to the skin, a wet neckcloth and plenty of water."
  values: {role: ["pikeman", "drummer", "surgeon", "camp cook"], era: ["Civil War", "Napoleonic", "Tudor", "Jacobite"], site: ["Kelmarsh", "Fort George", "Bolsover", "Tatton Park"]}
  ask:
  - ["fact", "What period of history do I reenact?", "era"]
  - ["fact", "What do I dress up as at musters?", "role"]
  - ["unanswerable", "How much did my costume cost?"]
- chat:
  - "Bowling league stats are in: {cap} averages {theirs}, yours truly {mine}. Explain handicap like I'm five."
  - "Lower averages get bonus pins, so everyone has a shot at winning."
  values: {cap: ["Earl", "Rhonda", "Hector", "Tammy"], theirs: ["192", "204", "187", "211"], mine: ["118", "126", "134", "143"]}
  ask:
  - ["other_person", "What's my bowling average?", "mine"]
  - ["other_person", "What does {cap} usually bowl?", "theirs"]
- chat:
  - "I lent my signed {book} to {who} in {month} and have heard nothing since. Polite but firm text?"
  - "'Could I grab my {book} back this week? It's signed, so I get twitchy without it.'"
  values: {book: ["Small Gods", "Beloved", "Persepolis", "White Teeth"], who: ["Leopold", "Anneka", "Chidi", "Marguerite"], month: ["January", "May", "August", "October"]}
  ask:
  - ["fact", "Who's got my autographed book?", "who"]
  - ["fact", "Which book am I waiting to get back?", "book"]
  - ["unanswerable", "Where did I get my book signed?"]
- chat:
  - "Thinking of trading my {mine} for {a other}. Everyone at the jam seems to have one."
  - "Do you prefer how it sounds, or just feel left out?"
  - "Left out, honestly. Forget it, the old girl stays."
  values: {mine: ["banjo", "autoharp", "fiddle", "ukulele"], other: ["dobro", "bouzouki", "mandola", "octave mandolin"]}
  ask:
  - ["update", "What will I be bringing to the jam from now on?", "mine"]
  - ["fact", "Which instrument was I tempted by?", "other"]
- chat:
  - "How do I get better at surfing when I only go once a month?"
  - "Practise pop-ups at home. Where do you usually paddle out?"
  - "{beach}"
  - "Then go at mid tide, early, before the crowds."
  values: {beach: ["Saunton", "Lahinch", "Pacifica", "Rockaway"]}
  ask:
  - ["reply", "What's my regular surf spot?", "beach"]
  - ["unanswerable", "How long is my surfboard?"]
- chat:
  - "Spinning a fleece from a neighbour's {breed}, then dyeing it with {dye}. I was hoping for {hope} and got {got}. Why?"
  - "Water minerals and mordant both shift the shade. Try rainwater next time."
  values: {breed: ["Shetland", "Jacob", "alpaca", "Romney"], dye: ["onion skins", "avocado pits", "elderberries", "nettles"], hope: ["gold", "pink", "violet", "moss green"], got: ["khaki", "beige", "grey", "muddy brown"]}
  ask:
  - ["fact", "What colour did my wool turn out?", "got"]
  - ["fact", "What did I put in the dye pot?", "dye"]
- chat:
  - "Me and {pal} both ref youth games. He does {his} and gets {more} a game, I do {mine} for {less}. Should I ask for more?"
  - "Rates are usually set by the league, so ask about the next certification level."
  values: {pal: ["Terrence", "Olu", "Brody", "Manny"], his: ["hockey", "football", "wrestling", "lacrosse"], mine: ["volleyball", "basketball", "softball", "futsal"], more: ["$55", "$60", "$70", "$65"], less: ["$25", "$30", "$35", "$28"]}
  ask:
  - ["other_person", "Which sport do I officiate?", "mine"]
  - ["other_person", "What's {pal} paid per game?", "more"]
  - ["other_person", "What do I earn for refereeing a match?", "less"]
- chat:
  - "Writing a song for {who}'s {occasion}. It's in {old} but I can't reach the chorus."
  - "Take it down a couple of steps."
  - "Oh that's so much better, {new} sits perfectly."
  values: {who: ["Delphine", "Uncle Ray", "Mina", "Joss"], occasion: ["wedding", "retirement", "fortieth", "graduation"], old: ["C major", "B flat", "D flat", "B major"], new: ["F major", "E major", "E flat", "F sharp"]}
  ask:
  - ["update", "What key is my song in?", "new"]
  - ["fact", "What event am I composing for?", "occasion"]
  - ["unanswerable", "What did I title the song?"]
- chat:
  - "Geocache number {n} was inside a fake {thing}, took me three visits. Now I want to hide my own near the {spot}. Rules?"
  - "Get the landowner's permission and stay 161 metres from other caches."
  values: {n: ["250", "400", "99", "1,000"], thing: ["snail", "bolt", "pine cone", "sprinkler"], spot: ["viaduct", "water tower", "windmill", "ferry slip"]}
  ask:
  - ["fact", "How many caches have I found?", "n"]
  - ["fact", "Where do I plan to put my own cache?", "spot"]
  - ["unanswerable", "What's my geocaching username?"]
- chat:
  - "When I'm ill it's {comfort} on a loop, never mind that I tell everyone my favourite programme is {posh}. Why do we rewatch things?"
  - "Knowing what happens next is restful when you've no energy."
  values: {comfort: ["Columbo", "Bake Off", "Gilmore Girls", "Time Team"], posh: ["Mad Men", "Borgen", "Chernobyl", "Twin Peaks"]}
  ask:
  - ["fact", "What do I put on when I'm poorly?", "comfort"]
  - ["fact", "Which show do I claim to like best?", "posh"]
- chat:
  - "3d printing {thing} and the corners keep lifting. {mat}, bed at {old}"
  - "Clean the plate, add a brim and try more heat."
  - "went up to {new} and its stuck like a limpet, thx"
  values: {thing: ["dice towers", "chess pieces", "planters", "drone frames"], mat: ["PETG", "PLA", "matte PLA", "wood fill"], old: ["45C", "50C", "55C", "40C"], new: ["65C", "70C", "75C", "80C"]}
  ask:
  - ["update", "What bed temperature am I printing at?", "new"]
  - ["fact", "What filament do I use?", "mat"]
  - ["unanswerable", "Which 3D printer do I have?"]
- chat:
  - "Our dragon boat crew came {place} of {n} at {venue}. I sit at the back and get everyone's splash. How do I keep my glasses clear?"
  - "Use a water-repellent lens spray and a peaked cap."
  values: {place: ["third", "fifth", "second", "eighth"], n: ["twelve", "nineteen", "24", "thirty"], venue: ["Salford Quays", "False Creek", "Lake Merritt", "Bewl Water"]}
  ask:
  - ["fact", "How did we place in the regatta?", "place"]
  - ["fact", "Where was our boat race held?", "venue"]
- chat:
  - "Father collected {his} and left me the lot. My own weakness is {mine}, so I've no idea what I'm looking at. Who could value them?"
  - "Start with {rec}; a general house clearer would undersell them."
  values: {his: ["stamps", "cigarette cards", "medals", "banknotes"], mine: ["teapots", "fossils", "thimbles", "comics"], rec: ["Spink", "Bonhams", "Noonans", "Tennants"]}
  ask:
  - ["other_person", "What do I collect myself?", "mine"]
  - ["other_person", "What was in my dad's collection?", "his"]
  - ["assistant", "Who did you say to approach for a valuation?", "rec"]
- chat:
  - "I stream {game} speedruns to about {viewers} people. PB is {pb}, world record's {wr}. Is it worth grinding further?"
  - "If you still enjoy it, yes. Drill your worst split on its own."
  values: {game: ["Celeste", "Hollow Knight", "Super Metroid", "Pikmin"], viewers: ["nine", "fifteen", "thirty", "sixty"], pb: ["58:12", "54:40", "49:33", "56:05"], wr: ["40:22", "32:51", "37:09", "41:16"]}
  ask:
  - ["fact", "What's my fastest run of {game}?", "pb"]
  - ["fact", "How big is my stream audience?", "viewers"]
  - ["unanswerable", "Who holds the {game} world record?"]
- chat:
  - "Walking the {trail} with {old} in September. What do we split between packs?"
  - "Share the tent, stove and first aid kit."
  - "He's bailed, new baby. My neighbour {new} is taking his place and owns none of those."
  values: {trail: ["Dales Way", "Kungsleden", "Long Trail", "Kerry Way"], old: ["Fraser", "Mateus", "Declan", "Arjun"], new: ["Solveig", "Patrice", "Bronwen", "Hideo"]}
  ask:
  - ["update", "Who's my hiking companion?", "new"]
  - ["fact", "Which long-distance route am I doing?", "trail"]
- chat:
  - "Cake decorating is my one escape from the kids. Can pipe {good} in my sleep but my {bad} look like roadkill. Which nozzle?"
  - "A petal tip, with stiffer buttercream than you think."
  values: {good: ["shells", "rosettes", "ruffles", "basketweave"], bad: ["peonies", "tulips", "carnations", "pansies"]}
  ask:
  - ["fact", "What am I hopeless at piping?", "bad"]
  - ["unanswerable", "Where did I learn to decorate cakes?"]
- chat:
  - "Moved to {city} and know nobody. Not sporty, don't drink, quite like {like}."
  - "Look for {a club}. Regular small groups beat one-off events like {event}."
  values: {city: ["Leicester", "Omaha", "Aberdeen", "Spokane"], like: ["old buildings", "word games", "fixing things", "singing badly"], club: ["community workshop", "walking society", "library circle", "evening class"], event: ["speed friending", "street fairs", "networking nights", "food festivals"]}
  ask:
  - ["assistant", "What did you think I should join to make friends?", "club"]
  - ["fact", "What did I say I enjoy?", "like"]
- chat:
  - "At fencing I started on {old} like everybody, but {new} is where I've ended up. My son's the {son} one. Can we share any kit?"
  - "Jackets and breeches, if they fit. Blades and wires differ."
  values: {old: ["foil", "plastic swords", "club foil", "foam blades"], new: ["epee", "longsword", "rapier", "smallsword"], son: ["sabre", "kendo", "broadsword", "singlestick"]}
  ask:
  - ["other_person", "Which weapon do I fence with?", "new"]
  - ["other_person", "What's my son's discipline?", "son"]
- chat:
  - "Dolls' house is {style}, one twelfth scale, and I'm on the {room}. {who} keeps sneaking dinosaurs into it. How do I make tiny tiles?"
  - "Score card into squares, paint it and finish with gloss."
  values: {style: ["Georgian", "Art Deco", "mid-century", "Edwardian"], room: ["scullery", "bathroom", "hallway", "orangery"], who: ["Alfie", "Zuri", "Nico", "Posy"]}
  ask:
  - ["fact", "Which miniature room am I working on?", "room"]
  - ["fact", "What era is my dolls' house?", "style"]
  - ["unanswerable", "How many floors does my dolls' house have?"]
- chat:
  - "Remind the ukulele group that the concert is {old}."
  - "'See you on {old}, tuned and smiling!'"
  - "wait I was looking at last year's flyer. {new}!!"
  - "Fixed. Good catch."
  values: {old: ["June 3", "May 18", "July 9", "April 27"], new: ["June 21", "May 30", "July 16", "May 4"]}
  ask:
  - ["update", "When do we perform with the ukuleles?", "new"]
  - ["unanswerable", "Which songs is my ukulele group playing?"]
- chat:
  - "I quit {group} over {reason}, nothing to do with the {rumour} whatever people say. Now I miss it. How do I go back without a fuss?"
  - "Message the person you were closest to and just turn up."
  values: {group: ["brass band", "netball", "morris dancing", "debate club"], reason: ["shift work", "childcare", "bus cuts", "back pain"], rumour: ["new captain", "fee rise", "committee row", "uniforms"]}
  ask:
  - ["fact", "Why did I stop going to {group}?", "reason"]
  - ["fact", "Which pastime do I want to return to?", "group"]
- chat:
  - "Got my open water cert in {place}; deepest so far is {mine}. My buddy {pal} has been to {theirs} and wants me along. Wise?"
  - "Not until you've trained for that depth. Take the advanced course first."
  values: {place: ["Utila", "Dahab", "Gozo", "Koh Tao"], mine: ["16 metres", "18 metres", "50 feet", "14 metres"], pal: ["Ingrid", "Rafa", "Thandi", "Cole"], theirs: ["35 metres", "40 metres", "120 feet", "32 metres"]}
  ask:
  - ["other_person", "How far down have I dived?", "mine"]
  - ["other_person", "What depth has {pal} reached?", "theirs"]
  - ["fact", "Where did I learn scuba?", "place"]
- chat:
  - "give me a daily prompt for my photo-a-day thing"
  - "Sure. Is there a theme this month?"
  - "just {theme}"
  - "Then find it somewhere below knee height today."
  values: {theme: ["reflections", "rust", "doorways", "shadows"]}
  ask:
  - ["reply", "What am I photographing this month?", "theme"]
  - ["unanswerable", "How many days has my photo project been going?"]
- chat:
  - "Casting a ring in {metal} at evening class, set with {a stone} I picked up in {place}. Will it survive daily wear?"
  - "A bezel setting will protect it much better than claws."
  values: {metal: ["silver", "bronze", "brass", "white gold"], stone: ["agate", "garnet", "opal", "amethyst"], place: ["Whitby", "Oregon", "Jaipur", "Tasmania"]}
  ask:
  - ["fact", "What gem is going in the ring I'm making?", "stone"]
  - ["fact", "Where did my stone come from?", "place"]
  - ["unanswerable", "Who is the ring for?"]
- chat:
  - "Used to loathe {food}, now I put it on everything. Meanwhile {other}, which I lived on at college, makes me gag. Do taste buds really change?"
  - "They do, though exposure and memory matter even more."
  values: {food: ["cilantro", "blue cheese", "horseradish", "kimchi"], other: ["instant ramen", "tuna", "peanut butter", "ketchup"]}
  ask:
  - ["update", "Which food can't I stomach these days?", "other"]
  - ["fact", "What flavor have I come around to?", "food"]
- chat:
  - "Grandma cheers for {hers} because he has a kind face, but my cycling hero has always been {mine}. Explain to her what a domestique is?"
  - "A teammate who shelters the leader and fetches bottles instead of trying to win."
  values: {hers: ["Pogacar", "Cavendish", "Geraint Thomas", "Roglic"], mine: ["Marianne Vos", "Thibaut Pinot", "Van Aert", "Lizzie Deignan"]}
  ask:
  - ["other_person", "Which pro cyclist do I idolise?", "mine"]
  - ["other_person", "Who does my gran back in the cycling?", "hers"]
- chat:
  - "I help adults with {subject} at the library, one to one. My learner, {name}, wants material that isn't childish. He's mad about {interest}."
  - "Use magazines and fan sites on that, in short pieces."
  values: {subject: ["reading", "English", "spelling", "basic writing"], name: ["Wendell", "Bashir", "Costel", "Leroy"], interest: ["boxing", "pigeon racing", "motorbikes", "carp fishing"]}
  ask:
  - ["fact", "Who do I tutor?", "name"]
  - ["fact", "What's my learner's big passion?", "interest"]
  - ["unanswerable", "Which day do I tutor at the library?"]
- chat:
  - "Manuscript's at {old} words. Too long for a debut {genre}?"
  - "Somewhat. Agents prefer under {limit}."
  - "Right. Axed the whole subplot with the twin and it's sitting at {new}."
  values: {old: ["142,000", "135k", "160,000", "128k"], genre: ["thriller", "romance", "mystery", "ghost story"], limit: ["100k", "95,000", "110k", "105,000"], new: ["91,000", "88k", "93,500", "84k"]}
  ask:
  - ["update", "How long is my manuscript?", "new"]
  - ["fact", "What was my word count before the cuts?", "old"]
  - ["unanswerable", "Which agent did I send my book to?"]
- chat:
  - "I can't play unless I've got my lucky {charm} and eaten {food} beforehand. Curling, regional level. Is this a problem?"
  - "Only if losing it would wreck your game. Routines do steady the nerves."
  values: {charm: ["odd socks", "bottle cap", "hair tie", "wooden duck"], food: ["cold toast", "rice pudding", "two bananas", "pickled eggs"]}
  ask:
  - ["fact", "What's my good luck charm?", "charm"]
  - ["fact", "What's my pre-match snack?", "food"]
- chat:
  - "Murder mystery party! I drew the {mine}, {host} is the {theirs}, and it's set in {setting}. Costume from a normal closet?"
  - "Wear all black and let one prop do the work."
  values: {mine: ["fortune teller", "disgraced colonel", "chauffeur", "opera singer"], host: ["Bettina", "Andre", "Saoirse", "Kiran"], theirs: ["heiress", "detective", "vicar", "smuggler"], setting: ["1920s Cairo", "Monte Carlo", "wartime Lisbon", "old Hollywood"]}
  ask:
  - ["other_person", "Who am I meant to be at the murder mystery?", "mine"]
  - ["other_person", "What character has {host} got?", "theirs"]
  - ["unanswerable", "Who turned out to be the murderer?"]
- chat:
  - "Planted tank, {size}, just {fish} so far. Aquascaping is eating my weekends. What carpets without CO2?"
  - "{plant} will, slowly. Skip {hard}, which melts without it."
  values: {size: ["20 gallons", "60 litres", "ten gallons", "90 litres"], fish: ["cherry shrimp", "ember tetras", "guppies", "corydoras"], plant: ["Marsilea", "Dwarf sagittaria", "Pearlweed", "Crypt parva"], hard: ["baby tears", "glosso", "utricularia", "riccia"]}
  ask:
  - ["assistant", "Which carpeting plant got your vote?", "plant"]
  - ["fact", "What lives in my aquarium?", "fish"]
- chat:
  - "Our supporters' bus leaves from the {old} at {time}. Write a pinned post."
  - "'Coach departs {time} sharp from the {old}. We will not wait.'"
  - "Roadworks, apparently. Driver says he can only stop by the {new}."
  values: {old: ["Red Lion", "town hall", "war memorial", "club shop"], new: ["Aldi", "leisure centre", "railway bridge", "cattle market"], time: ["7:45", "8:20", "9am", "6:30"]}
  ask:
  - ["update", "Where do I catch the coach to the away game?", "new"]
  - ["fact", "What time does the fans' bus go?", "time"]
  - ["unanswerable", "How much is a seat on the supporters' bus?"]
- chat:
  - "Could you explain what a false shuffle is? I do a little magic on the children's ward as {stage}, mostly {props}, and cards are new to me."
  - "It looks like a real shuffle but leaves some or all of the order unchanged."
  values: {stage: ["Mr Muddle", "Professor Presto", "Auntie Abra", "Captain Oops"], props: ["sponge balls", "rope tricks", "silk scarves", "coins"]}
  ask:
  - ["fact", "What's my stage name?", "stage"]
  - ["fact", "What does my magic act mainly use?", "props"]
- chat:
  - "{gf} can do the cube in {hers}, and shes only been at it since summer. took me a year to get to {mine}. what method is she probably using"
  - "Most likely CFOP. Learning intuitive F2L will give you the biggest drop."
  values: {gf: ["Linh", "Odette", "Priyanka", "Maeve"], hers: ["19 seconds", "24 seconds", "27 seconds", "22 seconds"], mine: ["55 seconds", "48 seconds", "70 seconds", "90 seconds"]}
  ask:
  - ["other_person", "How quickly can I solve a Rubik's cube?", "mine"]
  - ["other_person", "What's {gf}'s solve time?", "hers"]
- chat:
  - "Summer school form: {pal} has ticked {hers} and I've put {old}. Anything to read beforehand?"
  - "No need, beginners' courses start from nothing."
  - "Just seen mine starts at 7am. Crossed it out, {new} for me."
  values: {pal: ["Verity", "Oyin", "Marit", "Celeste"], hers: ["basketry", "screen printing", "life drawing", "enamelling"], old: ["blacksmithing", "bread making", "stone carving", "landscape sketching"], new: ["glassblowing", "puppetry", "letterpress", "chair caning"]}
  ask:
  - ["update", "Which summer course am I taking?", "new"]
  - ["other_person", "What did {pal} sign up for?", "hers"]
- chat:
  - "relay order for the gala: {kid} swims {his}, i take {old}. well, i WAS taking that til my shoulder went, im on {new}. changeover tips?"
  - "Start your arm swing as the incoming swimmer begins the last stroke."
  values: {kid: ["Anton", "Jamal", "Ewan", "Rui"], his: ["backstroke", "back crawl", "leg one", "lead-off"], old: ["butterfly", "fly", "leg three", "third leg"], new: ["breaststroke", "freestyle", "front crawl", "anchor"]}
  ask:
  - ["update", "What am I swimming in the relay?", "new"]
  - ["other_person", "Which part of the relay has {kid} got?", "his"]
- chat:
  - "Poker night ended with {pal} up {won} and me down {old}. How do I stop chasing draws?"
  - "Compare the price of calling with your odds of hitting."
  - "Forgot the rebuy. The damage was really {new}, don't tell anyone."
  values: {pal: ["Sal", "Dmitri", "Noor", "Hutch"], won: ["$110", "$145", "$90", "$160"], old: ["$20", "$25", "$30", "$35"], new: ["$50", "$60", "$65", "$75"]}
  ask:
  - ["update", "How much did I lose at cards?", "new"]
  - ["other_person", "What were {pal}'s winnings?", "won"]
  - ["unanswerable", "Whose house was poker night at?"]
- chat:
  - "The marshals' rota has Mr {man} at the {his} and myself at the {old}, or did until this morning's email sent me to the {new}. What ought one to bring?"
  - "A flask, waterproofs, a charged phone and a folding stool."
  values: {man: ["Entwistle", "Dhillon", "Macrae", "Osei"], his: ["start line", "car park", "bag drop", "first stile"], old: ["water station", "finish funnel", "footbridge", "lychgate"], new: ["level crossing", "quarry gate", "summit cairn", "ford"]}
  ask:
  - ["update", "Where am I posted on race day?", "new"]
  - ["other_person", "Which spot is Mr {man} marshalling?", "his"]
- chat:
  - "Matching band tattoos! {pal}'s getting {a hers}, and I'd sketched {a old} for mine."
  - "Fine detail blurs over the years, so keep it bold."
  - "Hm, mine's nothing but detail. I'll go with a plain {new} then."
  values: {pal: ["Jinx", "Talia", "Rosario", "Bea"], hers: ["cassette", "lightning bolt", "plectrum", "skull"], old: ["moth", "amplifier", "pipe organ", "peacock"], new: ["treble clef", "triangle", "crescent", "tuning fork"]}
  ask:
  - ["update", "What design am I having inked?", "new"]
  - ["other_person", "What tattoo did {pal} choose?", "hers"]
- chat:
  - "Scarecrow festival, and next door are doing {theirs} with moving arms, the show-offs. Ours began as {old} but the head sagged so we're calling it {new}. Weatherproofing?"
  - "Bag the straw in bin liners underneath the clothes."
  values: {theirs: ["Elvis", "Mary Poppins", "Gandalf", "Freddie Mercury"], old: ["Paddington", "Harry Potter", "Batman", "Wallace"], new: ["Shrek", "Yoda", "Humpty Dumpty", "Gollum"]}
  ask:
  - ["update", "Who is our scarecrow supposed to be?", "new"]
  - ["other_person", "Which character did the neighbours make?", "theirs"]
- chat:
  - "Wrapped is out. Husband's top artist: {his}. Mine: {old}, which can't be right."
  - "Does anyone else use your account?"
  - "THE KIDS' TABLET. ok ignoring that, my real number one is {new}"
  values: {his: ["Steely Dan", "Sade", "Wilco", "Burna Boy"], old: ["Raffi", "Kidz Bop", "Cocomelon", "Pinkfong"], new: ["Fiona Apple", "Rosalia", "Nina Simone", "Hozier"]}
  ask:
  - ["update", "Which musician do I listen to most?", "new"]
  - ["other_person", "Who did my husband stream most this year?", "his"]
  - ["unanswerable", "What was my most played song?"]
