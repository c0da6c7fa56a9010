# Where people live, moving, the house, repairs, gardens, shopping, vehicles, commuting, trips, bookings, lost things.
- chat:
  - "Post keeps going to {old} even though we left in the spring. How do I get it sent on to us here in {town}?"
  - "Set up a redirection online, then tell your bank and doctor directly."
  values: {old: ["Kettering", "Stroud", "Paisley", "Bridgend"], town: ["Morpeth", "Ludlow", "Falmouth", "Hexham"]}
  ask:
  - ["fact", "Where do I live these days?", "town"]
  - ["fact", "Which town did we move away from?", "old"]
  - ["unanswerable", "Why did we move house?"]
- chat:
  - "movers are coming {first} and i have packed exactly one box. help"
  - "Start with storage areas and books. Leave the kitchen for the last night."
  - "oh thank god they just texted, truck's broken so it's {second} now"
  - "Good. Aim for one room each evening."
  values: {first: ["Monday", "Tuesday", "Wednesday", "tomorrow"], second: ["Friday", "Saturday", "Sunday", "next Thursday"]}
  ask:
  - ["update", "When's moving day?", "second"]
  - ["fact", "When were the movers originally due?", "first"]
- chat:
  - "{mate} pays {theirs} for the room with the balcony while I'm handing over {mine} for what is basically a cupboard. Is that a fair split?"
  - "Try dividing by floor area, with a small premium for outdoor space."
  values: {mate: ["Ines", "Callum", "Bisi", "Rafa"], theirs: ["£640", "£675", "£710", "£655"], mine: ["£590", "£615", "£600", "£625"]}
  ask:
  - ["other_person", "How much is my rent?", "mine"]
  - ["other_person", "What does {mate} pay?", "theirs"]
  - ["fact", "Who has the balcony?", "mate"]
  - ["unanswerable", "How big was my deposit?"]
- chat:
  - "Something is shredding my {plant} overnight. The {safe} right alongside haven't been touched."
  - "That sounds like {pest}. Go out with a torch after dark and check under the leaves."
  values: {plant: ["dahlias", "hostas", "lupins", "zinnias"], safe: ["foxgloves", "geraniums", "ferns", "salvias"], pest: ["earwigs", "slugs", "vine weevils", "cutworms"]}
  ask:
  - ["fact", "Which of my plants were getting eaten?", "plant"]
  - ["assistant", "What did you think was attacking my garden?", "pest"]
- chat:
  - "What tire pressure should I be running?"
  - "That depends on the vehicle. What do you drive?"
  - "{car}"
  - "The exact figure is on a sticker inside the driver's door. Check them cold."
  values: {car: ["Subaru Forester", "Kia Soul", "Ford Maverick", "Honda Element"]}
  ask:
  - ["reply", "What kind of car have I got?", "car"]
  - ["unanswerable", "What color is my car?"]
- chat:
  - "Got off at {stop} with my {kept} but my {lost} carried on down the line without me. Who do I even ring?"
  - "The train operator's lost property office. Give them the time and the carriage."
  values: {stop: ["Crewe", "Didcot", "Perth", "Retford"], kept: ["suitcase", "coat", "rucksack", "umbrella"], lost: ["clarinet", "sketchbook", "tripod", "cycle helmet"]}
  ask:
  - ["fact", "What did I leave on the train?", "lost"]
  - ["fact", "At which station did I get off?", "stop"]
  - ["unanswerable", "Where did I board the train?"]
- chat:
  - "Need a restaurant email asking for a table for {few} at {time}, sorry, for {many}, I forgot the cousins."
  - "'Hello, could you seat a party of {many} at {time}? One long table would be ideal.'"
  values: {few: ["five", "six", "four", "seven"], many: ["nine", "eleven", "twelve", "ten"], time: ["7:15", "6:45", "8:30", "5:30"]}
  ask:
  - ["update", "How many of us are going to dinner?", "many"]
  - ["fact", "What time did I want the table?", "time"]
  - ["unanswerable", "What's the restaurant called?"]
- chat:
  - "Podcasts that last about {length}, please. That's how long I'm stuck on the {mode} each morning on my way to the {work}."
  - "Do you lean towards history, comedy or science?"
  values: {length: ["35 minutes", "50 minutes", "25 minutes", "70 minutes"], mode: ["tram", "ferry", "coach", "metro"], work: ["brewery", "courthouse", "aquarium", "print shop"]}
  ask:
  - ["fact", "How long is my commute?", "length"]
  - ["fact", "How do I get to work?", "mode"]
  - ["fact", "Where do I work?", "work"]
- chat:
  - "My wife has her heart set on {hers} for the hallway. I'm firmly team {mine}. Is there a way to use both without it looking like a circus?"
  - "Put the darker one below a rail and the lighter above."
  values: {hers: ["ochre", "dusty pink", "terracotta", "lilac"], mine: ["navy", "olive", "slate grey", "teal"]}
  ask:
  - ["other_person", "Which paint shade was I arguing for?", "mine"]
  - ["other_person", "What colour does my wife want?", "hers"]
  - ["unanswerable", "What colour is our hallway at the moment?"]
- chat:
  - "Brown ring on the {room} ceiling, getting bigger. We had the roof redone in {year} so surely it can't be that??"
  - "Flashing can fail even on a newer roof. Pencil round the mark and see if it grows after rain."
  values: {room: ["nursery", "landing", "pantry", "study"], year: ["2019", "2021", "2017", "2022"]}
  ask:
  - ["fact", "Where in the house is the damp patch?", "room"]
  - ["fact", "When was our roof replaced?", "year"]
  - ["unanswerable", "What year was the house built?"]
- chat:
  - "Everyone assumes I'm from {wrong} because of the accent, but I was raised in {right}. Anyway, what's a good hometown-ish gift for new neighbors?"
  - "Something edible from a local maker, with a short handwritten note."
  values: {wrong: ["Texas", "Georgia", "Alabama", "Tennessee"], right: ["Oklahoma", "Kentucky", "Missouri", "Arkansas"]}
  ask:
  - ["fact", "Where did I grow up?", "right"]
  - ["unanswerable", "Which state am I living in now?"]
- chat:
  - "Sketch me {days} days in {first}, light on museums."
  - "Old town first, then a market day, then the coast. Shall I add places to eat?"
  - "Hold on, fares have doubled since lunch. We'll do {second} instead, same length."
  - "Fine, I'll rework it around walks and food there."
  values: {days: ["four", "five", "six", "eight"], first: ["Split", "Palermo", "Valencia", "Marseille"], second: ["Gdansk", "Tallinn", "Bilbao", "Trieste"]}
  ask:
  - ["update", "Where are we off to on holiday?", "second"]
  - ["fact", "How many days will we be away?", "days"]
- chat:
  - "the {item} i ordered from {shop} turned up with a crack down one side and they're offering {sum} credit. should i take it"
  - "You can usually insist on a replacement or full refund. Send photos today."
  values: {item: ["mirror", "fish tank", "casserole dish", "floor lamp"], shop: ["Wayfair", "Dunelm", "Argos", "Habitat"], sum: ["£15", "£20", "£12", "£25"]}
  ask:
  - ["fact", "What arrived damaged?", "item"]
  - ["fact", "Which retailer was I complaining about?", "shop"]
  - ["unanswerable", "How much did I pay for the {item}?"]
- chat:
  - "Dad swears by his {his} and says I was a fool to buy {a mine}. Are mine really that much dearer to service?"
  - "A little, mostly on parts. An independent garage closes much of the gap."
  values: {his: ["Skoda", "Toyota", "Dacia", "Suzuki"], mine: ["Alfa Romeo", "Volvo", "Audi", "Jaguar"]}
  ask:
  - ["other_person", "What make is my car?", "mine"]
  - ["other_person", "What does my father drive?", "his"]
- chat:
  - "Door squeaks like a horror film and wakes {baby} every time I creep out after her bottle."
  - "Lift the hinge pin and rub it with {fix}. Skip the {bad}, it turns gummy."
  values: {baby: ["Marnie", "Suki", "Odile", "Zadie"], fix: ["paraffin wax", "silicone grease", "graphite", "lithium grease"], bad: ["olive oil", "butter", "cooking spray", "hairspray"]}
  ask:
  - ["assistant", "What did you tell me to put on the hinge?", "fix"]
  - ["fact", "What's the baby's name?", "baby"]
  - ["unanswerable", "How many months old is my baby?"]
- chat:
  - "No elevator, {floor} floor, and I've just bought {a thing} off a guy on Craigslist. Tell me this is doable."
  - "With straps and three friends, yes. Measure the tightest turn first."
  values: {floor: ["fourth", "fifth", "third", "sixth"], thing: ["upright piano", "armoire", "chest freezer", "pinball machine"]}
  ask:
  - ["fact", "Which floor is my apartment on?", "floor"]
  - ["fact", "What did I need to haul upstairs?", "thing"]
- chat:
  - "We offered {first} on the bungalow and the agent laughed. As of this morning we're at {second} and I feel sick. Should we stop there?"
  - "If that's your limit, put it in writing as best and final."
  values: {first: ["£240,000", "£232,000", "£245,000", "£228,000"], second: ["£259,000", "£263,500", "£271,000", "£255,000"]}
  ask:
  - ["update", "What's our bid on the house standing at?", "second"]
  - ["fact", "What was our opening offer?", "first"]
  - ["unanswerable", "What's the asking price of the bungalow?"]
- chat:
  - "I'd kill for {a dream}, but what I've got is {a real} that gets maybe {hours} hours of sun. What edible stuff will cope?"
  - "Leafy things: sorrel, mint, chard and rocket."
  values: {dream: ["orchard", "allotment", "walled garden", "polytunnel"], real: ["window box", "fire escape", "roof ledge", "tiny courtyard"], hours: ["three", "four", "two", "five"]}
  ask:
  - ["fact", "What growing space do I actually have?", "real"]
  - ["fact", "How many hours of light do my plants get?", "hours"]
- chat:
  - "{friend} lands at {theirs}, I don't get in until {mine}. Worth her waiting so we can split a cab?"
  - "Probably not. Let her check in and take the airport train yourself."
  values: {friend: ["Noor", "Bettina", "Yuki", "Chiamaka"], theirs: ["9:40", "10:15", "11:05", "8:55"], mine: ["2:20", "3:35", "4:10", "1:50"]}
  ask:
  - ["other_person", "What time does my plane arrive?", "mine"]
  - ["other_person", "When does {friend} touch down?", "theirs"]
  - ["unanswerable", "What time does my flight take off?"]
- chat:
  - "cant find my {thing}. tried the {one}, tried the {two}, nothing"
  - "Retrace what you did just after getting home."
  - "lol. it was in the {spot}. dont ask"
  - "I won't. A dish by the door may help next time."
  values: {thing: ["work badge", "bus pass", "retainer", "car key"], one: ["sofa", "glovebox", "gym bag", "desk drawer"], two: ["laundry basket", "recycling", "bathroom", "porch"], spot: ["fridge", "bread bin", "dog's bed", "fruit bowl"]}
  ask:
  - ["fact", "Where did my {thing} turn up in the end?", "spot"]
  - ["fact", "What had I mislaid?", "thing"]
- chat:
  - "Could you help me word a polite note to Mr {name} next door? His {tree} now hangs so far over that my washing never dries."
  - "'Dear Mr {name}, might we chat about trimming the branches on our side? I'm glad to help.'"
  values: {name: ["Pargeter", "Oyelaran", "Kowalczyk", "Dhillon"], tree: ["sycamore", "walnut", "willow", "eucalyptus"]}
  ask:
  - ["fact", "What's my neighbour's surname?", "name"]
  - ["fact", "What sort of tree is shading my garden?", "tree"]
  - ["unanswerable", "How tall is next door's tree?"]
- chat:
  - "We're getting {floor} put down in the kitchen. My mother-in-law keeps sending me articles about {alt} and I'm wobbling."
  - "Both can work. Which feels better underfoot to you?"
  - "You know what, she doesn't live here. Original plan stands."
  - "Then order ten percent extra for cuts."
  values: {floor: ["cork", "linoleum", "quarry tile", "bamboo"], alt: ["polished concrete", "marble", "vinyl plank", "terrazzo"]}
  ask:
  - ["update", "Which kitchen flooring did I settle on?", "floor"]
  - ["fact", "What was my mother-in-law pushing for?", "alt"]
- chat:
  - "Mechanic wants {price} to do the {part}. The thing has {miles} miles on it. Fix or junk?"
  - "If it's rust-free and otherwise sound, fixing is usually cheaper than replacing."
  values: {price: ["$1,150", "$980", "$1,420", "$1,700"], part: ["head gasket", "clutch", "timing chain", "steering rack"], miles: ["187,000", "203,000", "164,000", "221,000"]}
  ask:
  - ["fact", "What's my odometer at?", "miles"]
  - ["fact", "How much was the repair estimate?", "price"]
  - ["fact", "What needs replacing on my car?", "part"]
  - ["unanswerable", "What model year is my car?"]
- chat:
  - "Ordering walking boots for both of us. He's a size {his}, me {mine}. Should we go up for thick socks?"
  - "Half a size up is usual. Try them late in the day."
  values: {his: ["11", "12", "10", "13"], mine: ["5", "6", "4", "7"]}
  ask:
  - ["other_person", "What's my shoe size?", "mine"]
  - ["other_person", "What size boots does he take?", "his"]
- chat:
  - "How much notice do I have to give before I move out?"
  - "It depends on local law. Where are you renting?"
  - "{city}, month to month"
  - "Around thirty days is typical, but check your lease and give it in writing."
  values: {city: ["Tucson", "Duluth", "Spokane", "Chattanooga"]}
  ask:
  - ["reply", "What city do I call home?", "city"]
  - ["unanswerable", "Where am I moving to?"]
- chat:
  - "Third night aboard the {boat} and I've never been so cold in my own home. Sold the {house} for this! How do people keep a stove in overnight?"
  - "Build a deep bed of coals and nearly close the vent. Fit a carbon monoxide alarm first."
  values: {boat: ["narrowboat", "Dutch barge", "converted tug", "houseboat"], house: ["semi", "maisonette", "cottage", "townhouse"]}
  ask:
  - ["fact", "What type of place do I live in?", "boat"]
  - ["fact", "What kind of home did I give up?", "house"]
  - ["unanswerable", "Where am I moored?"]
- chat:
  - "Writing instructions for the cat sitter: spare key is under the {old}, food's in the hall closet. Make it friendly."
  - "'Welcome! You'll find the key under the {old} and dinner in the hall closet.'"
  - "Ah, my son moved it. It lives behind the {new} now."
  - "I'll change that line."
  values: {old: ["doormat", "stone frog", "flowerpot", "milk crate"], new: ["drainpipe", "gas meter", "woodpile", "rain barrel"]}
  ask:
  - ["update", "Where do we hide the spare key?", "new"]
  - ["unanswerable", "Who's looking after the cat?"]
- chat:
  - "I get horribly seasick and the crossing to {island} is {hours} hours. Tablets knock me out. Anything else?"
  - "Try {remedy}, sit amidships and keep your eyes on the horizon."
  values: {island: ["Barra", "Shetland", "Guernsey", "Corsica"], hours: ["five", "seven", "six", "twelve"], remedy: ["crystallised ginger", "acupressure bands", "peppermint tea", "dry crackers"]}
  ask:
  - ["assistant", "What did you suggest for the nausea?", "remedy"]
  - ["fact", "Which island am I visiting?", "island"]
  - ["fact", "How many hours will I be on the boat?", "hours"]
- chat:
  - "Family's scattered: {sis} in {one}, my brother out in {two}, and me holding the fort in {mine}. Where's a fair place to meet?"
  - "Compare direct flights from all three and pick the cheapest shared hub."
  values: {sis: ["Mum", "Nan", "Auntie Vi", "Dad"], one: ["Galway", "Malaga", "Nicosia", "Aberdeen"], two: ["Calgary", "Doha", "Osaka", "Nairobi"], mine: ["Leicester", "Swansea", "Hull", "Norwich"]}
  ask:
  - ["other_person", "Where am I based?", "mine"]
  - ["other_person", "Where does my brother live?", "two"]
  - ["other_person", "Which city is {sis} in?", "one"]
- chat:
  - "{brand} dishwasher flashing {code} and humming. It's only {age} old, I could scream."
  - "Switch it off, clear the filter and check the drain hose for kinks."
  values: {brand: ["Beko", "Miele", "Whirlpool", "Hotpoint"], code: ["E24", "F11", "E15", "F03"], age: ["14 months", "two years", "nine weeks", "18 months"]}
  ask:
  - ["fact", "What error was the machine showing?", "code"]
  - ["fact", "Who makes my dishwasher?", "brand"]
  - ["unanswerable", "How long is the warranty on my dishwasher?"]
- chat:
  - "It isn't the rent that's driving us out, honestly, it's the {reason}. How do I say so to {landlord} without torching the reference?"
  - "Thank them, give your leaving date and mention the problem in one neutral sentence."
  values: {reason: ["black mould", "nightclub noise", "mice", "broken lift"], landlord: ["Mrs Achebe", "Gordon", "Mr Lindqvist", "Farida"]}
  ask:
  - ["fact", "Why are we leaving the flat?", "reason"]
  - ["fact", "Who do we rent from?", "landlord"]
- chat:
  - "used to do the {old} to campus but ever since the fare hike its been my {new}, rain or shine. cheap waterproofs?"
  - "Army surplus shells are good value. Look for taped seams."
  values: {old: ["subway", "light rail", "express bus", "streetcar"], new: ["longboard", "scooter", "bicycle", "moped"]}
  ask:
  - ["update", "How do I get to class nowadays?", "new"]
  - ["unanswerable", "How far is campus from my place?"]
- chat:
  - "The {hotel} says it has no record of us. I'm looking right at the confirmation, {ref}, {nights} nights, paid in full."
  - "Show the card charge and ask for the duty manager. Have them search by booking date too."
  values: {hotel: ["Hotel Miramar", "Grand Astoria", "Linden Inn", "Harbour Lodge"], ref: ["KX4471", "BT9023", "QM5518", "ZR2086"], nights: ["three", "five", "two", "nine"]}
  ask:
  - ["fact", "What's my booking reference?", "ref"]
  - ["fact", "Where are we supposed to be staying?", "hotel"]
  - ["unanswerable", "What's our room number?"]
- chat:
  - "Old {name} on the next plot grows {his} like they're nothing, and here's me with {mine} the size of marbles. What's he doing that I'm not?"
  - "Probably years of manure and steady watering. Ask him, he'll enjoy it."
  values: {name: ["Wilf", "Dermot", "Stavros", "Lenny"], his: ["pumpkins", "leeks", "marrows", "cabbages"], mine: ["beetroot", "onions", "turnips", "potatoes"]}
  ask:
  - ["other_person", "Which crop of mine came out tiny?", "mine"]
  - ["other_person", "What does {name} grow?", "his"]
- chat:
  - "Went into {store} for {need}. Came out with {a splurge} and none of what I went for. How do I stop doing this?"
  - "Skip the cart, carry a list and give any extra a two-day wait."
  values: {store: ["Costco", "Target", "Aldi", "Menards"], need: ["batteries", "paper towels", "light bulbs", "trash bags"], splurge: ["kayak", "waffle iron", "telescope", "hammock"]}
  ask:
  - ["fact", "What was my impulse buy?", "splurge"]
  - ["fact", "What was I meant to pick up at the store?", "need"]
  - ["unanswerable", "How much did I spend at {store}?"]
- chat:
  - "Blinds. Window is {wrong} wide. What do I order for an inside fit?"
  - "Measure top, middle and bottom, and use the smallest."
  - "Did that and I'd been reading the tape from the wrong end. {right}."
  - "Give them that figure and say it's the recess size."
  values: {wrong: ["118 cm", "96 cm", "142 cm", "87 cm"], right: ["104 cm", "123 cm", "131 cm", "79 cm"]}
  ask:
  - ["update", "How wide is my window?", "right"]
  - ["unanswerable", "What's the height of the window?"]
- chat:
  - "Failed on {fault} again. {teacher} says I do it perfectly in lessons. Retest is {date}, how do I keep my nerves down?"
  - "Do a mock test with a stranger beside you and talk yourself through each step."
  values: {fault: ["parallel parking", "roundabouts", "hill starts", "mirror checks"], teacher: ["Baz", "Moira", "Imran", "Colette"], date: ["9 May", "23 October", "4 February", "17 July"]}
  ask:
  - ["fact", "What let me down in my driving test?", "fault"]
  - ["fact", "Who's my instructor?", "teacher"]
  - ["fact", "When is my next attempt?", "date"]
- chat:
  - "What can go in a bathroom with no window? I've already murdered {a dead}."
  - "{plant} tolerates gloom best. {worse} would sulk within a month."
  values: {dead: ["orchid", "aloe", "maidenhair fern", "bonsai"], plant: ["Pothos", "Aspidistra", "Snake plant", "Lucky bamboo"], worse: ["Lavender", "Jasmine", "Croton", "Rosemary"]}
  ask:
  - ["assistant", "Which houseplant did you recommend for low light?", "plant"]
  - ["fact", "What plant died on me?", "dead"]
- chat:
  - "Two quotes for the rewire. {one} says {low} but can't start till spring; {two} is {high} and free next week. Thoughts?"
  - "Check both include making good and certification before comparing."
  values: {one: ["Declan", "Marek", "Sunil", "Aled"], two: ["Joanne", "Femi", "Costas", "Rhona"], low: ["£4,200", "£3,850", "£4,600", "£3,990"], high: ["£5,400", "£6,100", "£5,750", "£6,300"]}
  ask:
  - ["other_person", "What did {one} quote?", "low"]
  - ["other_person", "How much does {two} want for the job?", "high"]
  - ["fact", "Which electrician could start sooner?", "two"]
- chat:
  - "After {years} years in this house I am going to a one-bedroom flat, and I cannot face my late husband's {stuff}. Where does one begin?"
  - "I'm sorry. Choose a few to keep, and let a local club help find homes for the rest."
  values: {years: ["41", "36", "52", "29"], stuff: ["model railways", "jazz records", "fishing rods", "old maps"]}
  ask:
  - ["fact", "How many years have I been in my home?", "years"]
  - ["fact", "What did my husband collect?", "stuff"]
  - ["unanswerable", "What was my husband's name?"]
- chat:
  - "Departures board flipped from gate {old} to {new} while I was buying a sandwich. Boarding for {city} in 20 min, do I run?"
  - "Walk fast and check the next screen on the way."
  values: {old: ["B12", "A7", "C31", "B4"], new: ["D18", "E2", "F26", "D9"], city: ["Omaha", "Halifax", "Tampa", "Reno"]}
  ask:
  - ["update", "Which gate do I need?", "new"]
  - ["fact", "Where am I flying?", "city"]
  - ["unanswerable", "Which airline am I on?"]
- chat:
  - "Someone's nicked my bike from outside the {place}. {colour} frame, {make}, wonky bell. Left me the lock, which was thoughtful."
  - "Report it with the frame number and set alerts on resale sites."
  values: {place: ["library", "leisure centre", "cinema", "dentist"], colour: ["Orange", "Mint green", "Purple", "Cream"], make: ["Dawes", "Ridgeback", "Pashley", "Genesis"]}
  ask:
  - ["fact", "Where was my bicycle stolen?", "place"]
  - ["fact", "What brand was my bike?", "make"]
  - ["unanswerable", "What's my bike's frame number?"]
- chat:
  - "thermostat war. i want {mine}, my roommate sneaks it up to {theirs} the second i leave. who's being unreasonable"
  - "Neither. Agree on a middle setting and get them a heated blanket."
  values: {mine: ["64", "66", "65", "67"], theirs: ["74", "76", "73", "78"]}
  ask:
  - ["other_person", "What temperature do I like the apartment at?", "mine"]
  - ["other_person", "What does my roommate set the heat to?", "theirs"]
- chat:
  - "I want to put up shelves for my {things}. Which fixings?"
  - "What's the wall made of?"
  - "{wall} I think"
  - "Drill a small test hole to confirm, then buy anchors rated for that material."
  values: {things: ["cookbooks", "trophies", "board games", "teapots"], wall: ["plasterboard", "breeze block", "brick", "lath and plaster"]}
  ask:
  - ["reply", "What sort of wall am I drilling into?", "wall"]
  - ["fact", "What's going on the new shelves?", "things"]
- chat:
  - "Our street floods whenever the {river} comes up, and number {num}, lucky us, sits at the very bottom. Are sandbags actually any use?"
  - "Somewhat. Door barriers and airbrick covers seal much better."
  values: {river: ["Severn", "Ouse", "Calder", "Teme"], num: ["48", "73", "19", "112"]}
  ask:
  - ["fact", "What's my house number?", "num"]
  - ["fact", "Which river do we live near?", "river"]
  - ["unanswerable", "What's our street called?"]
- chat:
  - "Find me a sofa under {low}."
  - "At that price, look at flat-pack two-seaters or ex-display stock."
  - "Those are grim. Tax refund came through, so let's say {high}. It has to survive {a pet}."
  - "Then go for a hardwood frame and tightly woven washable covers."
  values: {low: ["$400", "$350", "$500", "$450"], high: ["$900", "$1,100", "$850", "$1,300"], pet: ["ferret", "greyhound", "house rabbit", "Maine Coon"]}
  ask:
  - ["update", "What's my budget for the couch?", "high"]
  - ["fact", "What animal do I have?", "pet"]
- chat:
  - "Never been to {never}, did {done} twice as a student, and this {month} it's finally {going}. Do I need a plug adapter?"
  - "A universal one will cover you. Check your chargers accept 100 to 240 volts."
  values: {never: ["Japan", "Peru", "Kenya", "Iceland"], done: ["Greece", "Thailand", "Poland", "Morocco"], month: ["October", "March", "June", "January"], going: ["Uruguay", "Sri Lanka", "Namibia", "Taiwan"]}
  ask:
  - ["fact", "Which country is my next trip to?", "going"]
  - ["fact", "Where did I travel in my uni days?", "done"]
  - ["fact", "What month do I go away?", "month"]
- chat:
  - "The airline lost both our bags. Mine's the {mine} one with all my {stuff} in it, {partner}'s is {theirs}. What goes on the claim form?"
  - "Tag numbers, a description of each and an itemized list with rough values."
  values: {mine: ["yellow", "tartan", "burgundy", "turquoise"], theirs: ["silver", "black", "khaki", "brown"], stuff: ["dive gear", "ski clothes", "wedding outfits", "camera lenses"], partner: ["Anselm", "Priya", "Teo", "Marguerite"]}
  ask:
  - ["other_person", "What does my suitcase look like?", "mine"]
  - ["other_person", "What color is {partner}'s luggage?", "theirs"]
  - ["unanswerable", "What was packed in {partner}'s bag?"]
- chat:
  - "{spill} on a wool rug, five minutes ago. It was my {rel}'s. GO"
  - "Blot, don't rub. Then dab with {fix} and rinse with cold water."
  values: {spill: ["Red wine", "Coffee", "Soy sauce", "Beet juice"], rel: ["grandmother", "godfather", "great-aunt", "stepdad"], fix: ["diluted vinegar", "club soda", "wool detergent", "mild dish soap"]}
  ask:
  - ["fact", "What did I spill?", "spill"]
  - ["assistant", "What did you say to treat the stain with?", "fix"]
  - ["fact", "Who did the rug belong to before me?", "rel"]
- chat:
  - "They've put a {fine} ticket on my windscreen on {street}, and I have a resident's permit! It had just slid under the {thing}."
  - "Appeal with a photo of the valid permit. First slips are often cancelled."
  values: {fine: ["£70", "£50", "£110", "£65"], street: ["Albion Road", "Tanner Street", "Cromer Avenue", "Mill Lane"], thing: ["road atlas", "sunshade", "ice scraper", "seat"]}
  ask:
  - ["fact", "How much was my parking fine?", "fine"]
  - ["fact", "Where was I parked when I got ticketed?", "street"]
  - ["unanswerable", "What does my permit cost per year?"]
- chat:
  - "How far apart do I plant {old} for a hedge?"
  - "Roughly two feet. Bear in mind it's toxic to grazing animals."
  - "Yikes, there are {animals} right over the fence. {new} it is, then."
  - "A safer pick. Plant it bare-root in winter."
  values: {old: ["yew", "laurel", "privet", "rhododendron"], animals: ["alpacas", "ponies", "goats", "donkeys"], new: ["Hornbeam", "Hawthorn", "Hazel", "Willow"]}
  ask:
  - ["update", "What am I using for the hedge?", "new"]
  - ["fact", "What's kept in the field next to us?", "animals"]
- chat:
  - "Being {a job} I'm on the road by {time}, before the plows come through. Are studded tires overkill?"
  - "On regular ice they're worthwhile. Check the dates your state allows them."
  values: {job: ["baker", "dairy hand", "dialysis nurse", "mail sorter"], time: ["4:15", "3:30", "4:45", "5:10"]}
  ask:
  - ["fact", "When do I leave the house in the morning?", "time"]
  - ["fact", "What's my line of work?", "job"]
  - ["unanswerable", "What time do I get home?"]
- chat:
  - "Souvenirs from {city}: {one} has asked for {gift}, and {two} only wants {other}. Will either be a problem in hand luggage?"
  - "Both should be fine. Keep them sealed and hold on to the receipts."
  values: {city: ["Istanbul", "Marrakesh", "Jaipur", "Tbilisi"], one: ["Hattie", "Ravi", "Solveig", "Emeka"], two: ["Bram", "Lupe", "Niamh", "Kenji"], gift: ["saffron", "slippers", "loose tea", "stamps"], other: ["nougat", "fridge magnets", "soap", "pistachios"]}
  ask:
  - ["other_person", "What am I bringing back for {two}?", "other"]
  - ["other_person", "What did {one} request?", "gift"]
- chat:
  - "There's scrabbling above the bedroom around {time} every night. I was braced for {guess} but the pest guy found {real}."
  - "Check whether they have young before sealing anything, then fit a one-way exit."
  values: {time: ["2am", "midnight", "4am", "11pm"], guess: ["rats", "mice", "pigeons", "starlings"], real: ["raccoons", "flying squirrels", "bats", "possums"]}
  ask:
  - ["fact", "What's living in my attic?", "real"]
  - ["unanswerable", "What did the exterminator charge?"]
- chat:
  - "selling my {item} on marketplace. had it up at {old}, crickets, knocked it down to {new} last night and now {buyer} wants to pay by courier?"
  - "That's a well-known scam. Stick to payment in person on collection."
  values: {item: ["rowing machine", "drum kit", "crib", "table saw"], old: ["$220", "$180", "$260", "$300"], new: ["$140", "$125", "$95", "$150"], buyer: ["Dwayne", "Cheryl", "Vikram", "Lorna"]}
  ask:
  - ["update", "What am I asking for the {item}?", "new"]
  - ["fact", "What am I trying to get rid of?", "item"]
  - ["unanswerable", "What did the {item} cost me new?"]
- chat:
  - "We go by train everywhere because {fear} absolutely terrifies me. Is {start} to {end} possible in one day?"
  - "Usually, with an early start. Leave an hour for each change."
  values: {fear: ["turbulence", "motorway driving", "flying", "take-off"], start: ["Ghent", "Lille", "Utrecht", "Cologne"], end: ["Turin", "Graz", "Girona", "Verona"]}
  ask:
  - ["fact", "What am I frightened of?", "fear"]
  - ["fact", "Where does my rail journey finish?", "end"]
- chat:
  - "Can you recommend a way to track what's in which moving box? We're at {boxes} and counting."
  - "Number them and log the contents in {app}. {other} works too, but it's more than you need."
  values: {boxes: ["46", "62", "38", "85"], app: ["Sortly", "Google Keep", "Apple Notes", "Trello"], other: ["Airtable", "Notion", "Excel", "Evernote"]}
  ask:
  - ["assistant", "Which app was your pick for the packing inventory?", "app"]
  - ["fact", "How many boxes had we filled?", "boxes"]
- chat:
  - "Next door heat with {theirs} and say their bills have halved. We're still on {mine}, in a draughty {home}. Would switching pay?"
  - "Insulate first. That saves money whichever system you end up with."
  values: {theirs: ["wood pellets", "solar panels", "biomass", "heat pumps"], mine: ["oil", "bottled gas", "storage heaters", "coal"], home: ["farmhouse", "converted chapel", "end terrace", "mill cottage"]}
  ask:
  - ["other_person", "How is our house heated?", "mine"]
  - ["other_person", "What do the neighbours use to keep warm?", "theirs"]
  - ["unanswerable", "How much is our heating bill?"]
- chat:
  - "Locked out. {who} has the only other key and is in {city} until {day}. Locksmith or window?"
  - "Locksmith. Agree the price on the phone before they come."
  values: {who: ["Ottilie", "Jamal", "Fergus", "Mei"], city: ["Lyon", "Cardiff", "Antwerp", "Belfast"], day: ["Thursday", "Sunday", "Tuesday", "Saturday"]}
  ask:
  - ["fact", "Who holds my spare key?", "who"]
  - ["fact", "When is {who} back?", "day"]
- chat:
  - "Please draft a message to the campground confirming we arrive {old}."
  - "'Hi, just confirming our arrival on {old}. Thanks!'"
  - "My daughter's {event} got scheduled that day, naturally. Put {new}."
  - "Done. Ask whether they can keep you on the same site."
  values: {old: ["June 12", "July 3", "May 24", "June 28"], new: ["August 2", "July 19", "August 15", "July 26"], event: ["swim meet", "recital", "graduation", "driving test"]}
  ask:
  - ["update", "What date does our camping trip start?", "new"]
  - ["fact", "What made us shift the camping dates?", "event"]
  - ["unanswerable", "When do we come home from the campground?"]
- chat:
  - "Dug a pond in {month}, and already there are {creature} in it! No sign of the {hoped} I built it for. Also it's gone green."
  - "Green water is normal at first. Add oxygenating plants and be patient."
  values: {month: ["February", "April", "March", "November"], creature: ["newts", "water boatmen", "diving beetles", "pond skaters"], hoped: ["frogs", "dragonflies", "toads", "damselflies"]}
  ask:
  - ["fact", "What wildlife has moved into my pond?", "creature"]
  - ["unanswerable", "How deep did I dig the pond?"]
- chat:
  - "My girlfriend's drive to work is {hers}. Mine would be {mine} from the new place, which we've signed for, so. How do I not resent this"
  - "Trade it off: the shorter commuter takes more weekday chores."
  values: {hers: ["ten minutes", "12 minutes", "eight minutes", "15 minutes"], mine: ["90 minutes", "65 minutes", "80 minutes", "two hours"]}
  ask:
  - ["other_person", "How long will it take me to get to the office?", "mine"]
  - ["other_person", "How long is my girlfriend's commute?", "hers"]
- chat:
  - "We call the van {name}. She's a {year} {model}, and she's started leaving little puddles."
  - "What colour are the puddles? Green or pink suggests coolant, brown is oil."
  values: {name: ["Doris", "Big Mabel", "Gertie", "Pudding"], year: ["1994", "2003", "1989", "2006"], model: ["Transit", "Bongo", "Hiace", "Transporter"]}
  ask:
  - ["fact", "What's our camper's nickname?", "name"]
  - ["fact", "What year is my van from?", "year"]
  - ["unanswerable", "What year did we buy the van?"]
- chat:
  - "my {ring} slipped off somewhere on {beach} while i was {doing}. is it gone for good"
  - "Not necessarily. Local metal-detecting clubs often search for free, so mark the spot."
  values: {ring: ["signet ring", "wedding band", "charm bracelet", "silver anklet"], beach: ["Rhossili", "Camber Sands", "Bondi", "Cannon Beach"], doing: ["playing frisbee", "rockpooling", "bodyboarding", "building sandcastles"]}
  ask:
  - ["fact", "What piece of jewellery did I lose?", "ring"]
  - ["fact", "What was I up to when it came off?", "doing"]
- chat:
  - "The box room was going to be {a old}, but with {who} moving in it has to become {a new}. It's barely two metres across. Layout ideas?"
  - "Keep furniture to one long wall and use the height for storage."
  values: {old: ["darkroom", "home gym", "library", "sewing room"], new: ["bedroom", "shower room", "second office", "kitchenette"], who: ["Grandad", "Uncle Ren", "Yasmin", "Tobias"]}
  ask:
  - ["update", "What are we turning the little room into?", "new"]
  - ["fact", "Who's coming to live with us?", "who"]
- chat:
  - "Is this mattress deal any good? {now} down from {was}."
  - "Those sales never end. What's wrong with your current one?"
  - "{problem}."
  - "Then choose by the home trial period, not the discount."
  values: {now: ["$649", "$799", "$575", "$720"], was: ["$1,299", "$1,500", "$1,050", "$1,399"], problem: ["Bedbugs", "Broken springs", "Mildew", "Sagging middle"]}
  ask:
  - ["reply", "Why am I replacing my mattress?", "problem"]
  - ["fact", "What was the sale price I saw?", "now"]
  - ["unanswerable", "What size is my bed?"]
- chat:
  - "They've split us up on the plane. I've got {mine}, and my {age}-year-old is way back in {theirs}. Can they do that?"
  - "Most airlines will reseat a child with a parent for free. Call before check-in."
  values: {mine: ["8C", "11A", "6F", "14D"], theirs: ["31B", "28E", "34A", "27F"], age: ["six", "nine", "seven", "five"]}
  ask:
  - ["other_person", "Which seat is mine?", "mine"]
  - ["other_person", "Where did they put my kid?", "theirs"]
  - ["fact", "How old is my child?", "age"]
- chat:
  - "Surveyor's report is back on the place in {area}. No {clear}, thank heavens, but he did find {found}. Walk away?"
  - "Not yet. Get a specialist's estimate and renegotiate."
  values: {area: ["Walkley", "Totterdown", "Heaton", "Stirchley"], clear: ["subsidence", "knotweed", "asbestos", "flood damage"], found: ["dry rot", "woodworm", "rising damp", "lead pipes"]}
  ask:
  - ["fact", "What problem did the survey turn up?", "found"]
  - ["fact", "Which neighbourhood are we buying in?", "area"]
  - ["unanswerable", "What was the surveyor's fee?"]
- chat:
  - "Driving {from} to {to} with a cat in the back. Where should we break for the night?"
  - "{stop} is a sensible halt, with plenty of pet-friendly motels. {far} would make day one too long."
  values: {from: ["Chicago", "Milwaukee", "Madison", "Peoria"], to: ["Denver", "Boulder", "Cheyenne", "Fort Collins"], stop: ["Omaha", "Lincoln", "Council Bluffs", "Des Moines"], far: ["Ogallala", "North Platte", "Sidney", "Kearney"]}
  ask:
  - ["assistant", "Where did you say we should sleep on the way?", "stop"]
  - ["fact", "What's the final destination of our road trip?", "to"]
- chat:
  - "Plumber's name is {wrong}, I want to leave him five stars for sorting the {thing} on a Sunday."
  - "'{wrong} came out on a Sunday and fixed it fast. Highly recommended.'"
  - "Oops, just looked at the invoice. That's his boss. The lad who came was {right}."
  - "Easy swap, the rest can stay."
  values: {wrong: ["Keith", "Darren", "Nigel", "Vince"], right: ["Kacper", "Idris", "Rory", "Mateus"], thing: ["burst pipe", "blocked loo", "stopcock", "shower pump"]}
  ask:
  - ["update", "Who actually did our plumbing repair?", "right"]
  - ["fact", "What did we call the plumber out for?", "thing"]
- chat:
  - "Groceries for {people} people are running me {cost} a week at {store}. Where do I trim?"
  - "Plan five dinners, switch to store brands and buy meat in bulk."
  values: {people: ["five", "three", "six", "seven"], cost: ["$310", "$265", "$340", "$225"], store: ["Kroger", "Publix", "Wegmans", "Safeway"]}
  ask:
  - ["fact", "How many are in my household?", "people"]
  - ["fact", "Which supermarket do I use?", "store"]
  - ["unanswerable", "What day do I do the food shop?"]
- chat:
  - "Borrowed {a tool} off {lender} and snapped it. In fairness he's had my {mine} since Easter. Do I have to replace it?"
  - "Yes, replace it, and ask for yours back when you drop it round."
  values: {tool: ["pickaxe", "tile cutter", "pruning saw", "spirit level"], lender: ["Gethin", "Arjun", "Magnus", "Clive"], mine: ["stepladder", "pressure washer", "wheelbarrow", "jigsaw"]}
  ask:
  - ["other_person", "What of mine does {lender} still have?", "mine"]
  - ["other_person", "Which of {lender}'s tools did I break?", "tool"]
- chat:
  - "Been in {country} {time} now and I still can't work out the recycling. Back home in {home} it all went in one bin."
  - "Your town hall will have a sorting calendar, often in English."
  values: {country: ["Switzerland", "South Korea", "Austria", "Belgium"], time: ["eight months", "two years", "six weeks", "three years"], home: ["Durban", "Adelaide", "Houston", "Manila"]}
  ask:
  - ["fact", "Which country have I settled in?", "country"]
  - ["fact", "Where am I from originally?", "home"]
  - ["fact", "How long have I lived abroad?", "time"]
- chat:
  - "The {old} I always caught has been axed in the new timetable, so I'm on the {new} and arriving stupidly early. What do I do with a spare 40 minutes?"
  - "Walk the last stretch, or make it a regular reading slot."
  values: {old: ["7:52", "8:04", "7:46", "8:11"], new: ["7:09", "7:18", "6:58", "7:23"]}
  ask:
  - ["update", "Which train do I take in the mornings?", "new"]
  - ["fact", "Which service got cancelled?", "old"]
  - ["unanswerable", "Which train do I get home?"]
- chat:
  - "HOA sent a letter about my {thing}. Apparently I have {days} days to remove it. It's been there since before {pres} was even on the board!"
  - "Ask which rule it breaks and whether existing items are exempt."
  values: {thing: ["basketball hoop", "clothesline", "chicken coop", "flagpole"], days: ["14", "30", "21", "10"], pres: ["Marlene", "Chip", "Deb Ostrowski", "Randall"]}
  ask:
  - ["fact", "What does the homeowners association want gone?", "thing"]
  - ["fact", "How many days was I given to comply?", "days"]
  - ["unanswerable", "How much is the HOA going to fine me?"]
- chat:
  - "For me a holiday means {mine}. For {partner} it's {theirs} or nothing. Where could we both be happy?"
  - "Madeira packs a lot of variety into short distances."
  values: {mine: ["birdwatching", "sunbathing", "wine tasting", "sketching"], partner: ["Lorcan", "Shirin", "Dagny", "Mateo"], theirs: ["canyoning", "surfing", "mountain biking", "golf"]}
  ask:
  - ["other_person", "What do I like doing when I'm away?", "mine"]
  - ["other_person", "What's {partner}'s idea of a good trip?", "theirs"]
- chat:
  - "soil here is pure {soil}, broke a fork on it. previous owners left {a left} and nothing else. where do i start"
  - "Don't dig. Lay cardboard, add a thick layer of {mulch} and plant into that."
  values: {soil: ["clay", "chalk", "rubble", "flint"], left: ["trampoline", "sundial", "rotting shed", "birdbath"], mulch: ["leaf mould", "mushroom compost", "rotted manure", "green waste"]}
  ask:
  - ["fact", "What's the ground like in my garden?", "soil"]
  - ["assistant", "What did you want me to spread over the cardboard?", "mulch"]
- chat:
  - "I left my {thing} in a taxi. Driver was called {driver}, picked me up at the {place} about {time}. Paid cash like an idiot."
  - "Ask the venue which firms use its rank, then call their dispatchers with those details."
  values: {thing: ["hearing aid", "Kindle", "passport", "prescription sunglasses"], driver: ["Yusuf", "Winston", "Bogdan", "Pauline"], place: ["casino", "opera house", "hospital", "ice rink"], time: ["11:20", "10:45", "9:30", "12:15"]}
  ask:
  - ["fact", "What did I forget in the cab?", "thing"]
  - ["fact", "Do you remember my cabbie's name?", "driver"]
  - ["unanswerable", "How much was the taxi fare?"]
- chat:
  - "I've reserved {a old} for the week in {place}. Enough room for four adults?"
  - "For people, yes. With four suitcases it'll be very tight."
  - "Right, upgraded to {a new}. Only {extra} more."
  - "Worth it. Photograph every panel at pickup."
  values: {old: ["Fiat Panda", "Clio", "Corsa", "Yaris"], new: ["Octavia", "Berlingo", "Qashqai", "Tiguan"], place: ["Crete", "Sardinia", "Tenerife", "Donegal"], extra: ["€60", "€85", "€48", "€110"]}
  ask:
  - ["update", "Which hire car are we getting?", "new"]
  - ["unanswerable", "What's the total for the car rental?"]
- chat:
  - "Upstairs neighbor practices the {inst} from {time} onward. I work nights at the {work} and need to sleep. Cheapest soundproofing for a renter?"
  - "Foam earplugs plus white noise, and a friendly chat about hours."
  values: {inst: ["trombone", "cello", "accordion", "bagpipes"], time: ["9am", "noon", "10am", "8:30"], work: ["hospice", "airport", "bottling plant", "observatory"]}
  ask:
  - ["fact", "What instrument keeps me awake?", "inst"]
  - ["fact", "Where are my night shifts?", "work"]
  - ["unanswerable", "What instrument do I play?"]
- chat:
  - "Passports: hers runs out in {hers}, mine's good until {mine}. We fly in three weeks. Problem?"
  - "Possibly for her. Many countries want six months left, so check today."
  values: {hers: ["September", "August", "November", "December"], mine: ["2031", "2029", "2033", "2030"]}
  ask:
  - ["other_person", "When does my passport expire?", "mine"]
  - ["other_person", "When is her passport up?", "hers"]
  - ["unanswerable", "Which country are we flying to?"]
- chat:
  - "Peeled back the {top} in the dining room and there's {under} underneath!! House is from {year}. Could it be original?"
  - "Quite possibly. Have the old adhesive tested before you sand or scrape."
  values: {top: ["shag carpet", "laminate", "lino", "underlay"], under: ["parquet", "mosaic tile", "flagstone", "maple planking"], year: ["1926", "1908", "1934", "1891"]}
  ask:
  - ["fact", "What did I discover under the old flooring?", "under"]
  - ["fact", "When was my home built?", "year"]
- chat:
  - "Parcel's going to the {old}, no wait they shut at five. I'll have it sent to the {new}. How long do pickup points hold things?"
  - "Usually about a week. Bring ID and the collection code."
  values: {old: ["post office", "chemist", "dry cleaner", "newsagent"], new: ["petrol station", "Co-op", "corner shop", "station locker"]}
  ask:
  - ["update", "Where do I collect my package?", "new"]
  - ["unanswerable", "What's in the parcel?"]
- chat:
  - "Help me figure out what size storage unit to get."
  - "Sure. What's the biggest thing going in?"
  - "the {big}"
  - "And for how long?"
  - "{time}, give or take"
  - "A ten by ten should do. Ask about a long-stay rate."
  values: {big: ["pool table", "sectional", "loom", "china cabinet"], time: ["seven months", "five months", "two years", "ten weeks"]}
  ask:
  - ["reply", "What's the largest item I'm storing?", "big"]
  - ["reply", "How long will my stuff be in storage?", "time"]
- chat:
  - "A {animal} ran out and I swerved into a {obj}. I'm fine, the bumper isn't. Is it worth claiming with a {excess} excess?"
  - "Glad you're unhurt. Get a repair quote first, though you should still notify your insurer."
  values: {animal: ["badger", "pheasant", "muntjac", "sheep"], obj: ["gatepost", "bollard", "stone wall", "wheelie bin"], excess: ["£350", "£500", "£250", "£425"]}
  ask:
  - ["fact", "What did I crash into?", "obj"]
  - ["fact", "What was I trying to avoid on the road?", "animal"]
  - ["unanswerable", "Who is my car insured with?"]
- chat:
  - "Chore chart for a house of three. {one} already does the {first}, {two} has claimed the {second}, which leaves me the {mine}. How often should we rotate?"
  - "Monthly is enough to feel fair without confusion."
  values: {one: ["Zeke", "Amara", "Linus", "Roz"], two: ["Hamid", "Cleo", "Wen", "Paloma"], first: ["vacuuming", "cooking", "mopping", "shopping"], second: ["dishes", "recycling", "dusting", "mowing"], mine: ["bathrooms", "litter box", "oven", "windows"]}
  ask:
  - ["other_person", "Which housework job did I end up with?", "mine"]
  - ["other_person", "What is {two} responsible for?", "second"]
- chat:
  - "I use {a aid} so steps are out. We've got {hours} hours ashore in {port}; what should I ask the cruise line?"
  - "Whether the ship docks or uses tenders, and if the coaches have a lift."
  values: {aid: ["rollator", "wheelchair", "mobility scooter", "powerchair"], hours: ["six", "nine", "seven", "ten"], port: ["Bergen", "Kotor", "Cadiz", "Valletta"]}
  ask:
  - ["fact", "What do I use to get around?", "aid"]
  - ["fact", "Where does our ship call?", "port"]
  - ["unanswerable", "What's our cruise ship called?"]
- chat:
  - "Need a first motorcycle. I'm {height} and everything I sit on has me on tiptoes."
  - "Try the {bike}, which has a very low seat. The {tall} is popular but much taller."
  values: {height: ["5 foot 2", "5 foot 1", "155 cm", "158 cm"], bike: ["Rebel 300", "Vulcan S", "Meteor 350", "Eliminator"], tall: ["KLR650", "Versys", "Tenere", "Himalayan"]}
  ask:
  - ["assistant", "Which motorbike did you think would fit me?", "bike"]
  - ["fact", "How tall am I?", "height"]
- chat:
  - "Builders promised the {project} would be finished by {first}, then {second}. Today's story is {third}. Can I withhold money?"
  - "Check the contract for a completion date, and pay only for finished stages."
  values: {project: ["loft conversion", "extension", "conservatory", "wet room"], first: ["March", "Easter", "April", "February"], second: ["June", "July", "May", "August"], third: ["October", "Christmas", "November", "September"]}
  ask:
  - ["update", "What's the latest finish date for the building work?", "third"]
  - ["fact", "What are we having built?", "project"]
  - ["fact", "When was the work first meant to be done?", "first"]
- chat:
  - "Found {a thing} on a bench in {park} with '{name}' engraved on it. How do I find the owner without inviting chancers?"
  - "Post where you found it but keep the engraving secret as a test."
  values: {thing: ["pocket watch", "locket", "hip flask", "fountain pen"], park: ["Roundhay Park", "Kelvingrove", "Prospect Park", "Bute Park"], name: ["Winifred", "Augusto", "Leopold", "Esme"]}
  ask:
  - ["fact", "What did I pick up in the park?", "thing"]
  - ["fact", "What did the inscription say?", "name"]
- chat:
  - "My coworker got the exact same {item} for {theirs}. I paid {mine} LAST WEEK. Do stores refund the difference?"
  - "Many do within two weeks. Bring the receipt and ask for a price adjustment."
  values: {item: ["stand mixer", "parka", "robot vacuum", "espresso machine"], theirs: ["$179", "$199", "$165", "$210"], mine: ["$289", "$320", "$275", "$349"]}
  ask:
  - ["other_person", "What did my {item} set me back?", "mine"]
  - ["other_person", "What price did my colleague get?", "theirs"]
  - ["unanswerable", "Which store did I buy the {item} from?"]
- chat:
  - "Nearest shop is {dist} away and we get snowed in most winters, that's life above {village}. What should a proper store cupboard have?"
  - "Oats, tinned fish, pulses, long-life milk and a way to cook without power."
  values: {dist: ["eleven miles", "nine miles", "14 miles", "six miles"], village: ["Alston", "Tomintoul", "Hawes", "Tregaron"]}
  ask:
  - ["fact", "How far do I have to go for groceries?", "dist"]
  - ["fact", "Which village are we near?", "village"]
- chat:
  - "{old} is helping me move the heavy stuff. What's a decent thank you?"
  - "Lunch on the day and a bottle of something afterwards."
  - "welp, he's put his back out. {new} is stepping in and she doesn't drink"
  - "Then try {gift}, along with lunch."
  values: {old: ["Dmitri", "Hank", "Olu", "Barnaby"], new: ["Shauna", "Ximena", "Greta", "Thandi"], gift: ["cinema tickets", "good coffee", "book tokens", "fancy chocolate"]}
  ask:
  - ["update", "Who's giving me a hand with the furniture?", "new"]
  - ["assistant", "What present did you propose for {new}?", "gift"]
- chat:
  - "Drowning in {crop}. Picked {weight} this week alone and the freezer is full of last year's {other}."
  - "Chutney uses a lot at once. Food banks often take fresh produce too."
  values: {crop: ["courgettes", "plums", "runner beans", "green tomatoes"], weight: ["nine kilos", "twelve pounds", "six kilos", "20 pounds"], other: ["rhubarb", "gooseberries", "blackcurrants", "broad beans"]}
  ask:
  - ["fact", "What have I got a glut of right now?", "crop"]
  - ["unanswerable", "How many plants did I put in this year?"]
- chat:
  - "Note for later since I always forget: car's on level {level}, row {row}, at the {mall} garage. Now, gift ideas for a retiring boss?"
  - "Something for a hobby they've mentioned, with a card from the whole team."
  values: {level: ["3", "5", "6", "2"], row: ["K", "G", "R", "M"], mall: ["Northgate", "Riverside", "Galleria", "Eastview"]}
  ask:
  - ["fact", "What floor did I park on?", "level"]
  - ["fact", "Which row is the car in?", "row"]
- chat:
  - "The in-laws are staying at the {theirs}, while we're slumming it at the {mine} across town. It's all for {name}'s wedding. Easiest way to coordinate lifts?"
  - "Pre-book one minibus with two pickups."
  values: {theirs: ["Hilton", "Balmoral", "Marriott", "Royal Crescent"], mine: ["Travelodge", "Ibis", "youth hostel", "Premier Inn"], name: ["Saoirse", "Devika", "Rufus", "Anneke"]}
  ask:
  - ["other_person", "Which hotel are we in?", "mine"]
  - ["other_person", "Where are my partner's parents sleeping?", "theirs"]
  - ["unanswerable", "Where is the ceremony being held?"]
- chat:
  - "breaker trips whenever the {one} is on. {two} on the same outlet is totally fine. dangerous?"
  - "It could be faulty or overloading the circuit. Stop using it until it's checked."
  values: {one: ["space heater", "toaster oven", "hair dryer", "air fryer"], two: ["blender", "lamp", "radio", "slow cooker"]}
  ask:
  - ["fact", "Which appliance keeps cutting my power?", "one"]
  - ["unanswerable", "How old is the wiring at my place?"]
- chat:
  - "Our lease is up {date}. We'd been planning on {old}, had even toured schools, and then my wife got the offer in {new}, so that's that. Where do I start?"
  - "School enrollment dates first, then a short-term rental while you learn the area."
  values: {date: ["July 31", "May 15", "August 1", "June 30"], old: ["Raleigh", "Boise", "Richmond", "Tacoma"], new: ["Albuquerque", "Pittsburgh", "Sacramento", "Buffalo"]}
  ask:
  - ["update", "Which city are we relocating to?", "new"]
  - ["fact", "When does our rental agreement end?", "date"]
  - ["unanswerable", "What's my wife's new job?"]
- chat:
  - "Walking the {trail} solo for my {age} birthday. Pack is {weight} without water. Too much?"
  - "On the heavy side. Spare clothes and the tent are the usual places to save."
  values: {trail: ["Pennine Way", "Kungsleden", "Camino Primitivo", "Overland Track"], age: ["fiftieth", "sixtieth", "thirtieth", "fortieth"], weight: ["14 kg", "16 kg", "33 pounds", "15 kg"]}
  ask:
  - ["fact", "Which long-distance route am I hiking?", "trail"]
  - ["fact", "How heavy is my rucksack?", "weight"]
  - ["fact", "Which birthday have I got coming up?", "age"]
- chat:
  - "Bins. Ours go out {mine} but across the road is {theirs}, different council apparently, and I keep copying them by mistake."
  - "Set a repeating phone alarm for the evening before yours."
  values: {mine: ["Tuesday", "Friday", "Monday", "Saturday"], theirs: ["Wednesday", "Thursday", "Sunday night", "midweek"]}
  ask:
  - ["other_person", "When is our rubbish collected?", "mine"]
  - ["other_person", "When do the houses opposite put theirs out?", "theirs"]
- chat:
  - "The sealant round the bath has gone black. I've bought new stuff, how soon can the kids use it after?"
  - "It skins over in {skin}, but keep it dry for {cure}."
  values: {skin: ["20 minutes", "half an hour", "15 minutes", "ten minutes"], cure: ["24 hours", "two days", "36 hours", "48 hours"]}
  ask:
  - ["assistant", "How long did you say to wait before running a bath?", "cure"]
  - ["unanswerable", "Which brand of sealant did I get?"]
- chat:
  - "Returning a {item}. Fit's fine, colour's fine, it's the {issue} I can't stand. Which box do I tick?"
  - "Choose 'quality not as expected' and add a short note."
  values: {item: ["jumpsuit", "raincoat", "cardigan", "blazer"], issue: ["scratchy lining", "chemical smell", "fake pockets", "plastic buttons"]}
  ask:
  - ["fact", "Why am I sending the {item} back?", "issue"]
  - ["unanswerable", "What size did I order?"]
- chat:
  - "Booked the car in at {garage} for {old}."
  - "Noted. Anything you'd like them to look at?"
  - "Just the {noise}. Hang on, that clashes with school pickup. OK they've given me {new} instead."
  - "Record the sound on your phone in case it behaves on the day."
  values: {garage: ["Kwik Fit", "Hartley Motors", "Halfords", "Singh Autos"], old: ["3pm", "2:45", "3:15", "3:30"], new: ["8:30", "10am", "11:15", "9:45"], noise: ["squealing belt", "rattling exhaust", "grinding brakes", "clunking suspension"]}
  ask:
  - ["update", "What time is the garage expecting me?", "new"]
  - ["fact", "What's up with my car?", "noise"]
- chat:
  - "We've inherited a cabin on {lake} from my {rel}. No plumbing, {acres} acres, one very confident porcupine. What paperwork comes first?"
  - "Transfer the deed, then sort out insurance and property tax."
  values: {lake: ["Lake Vermilion", "Moosehead Lake", "Torch Lake", "Priest Lake"], rel: ["great-uncle", "godmother", "grandpa", "stepmother"], acres: ["eleven", "four", "23", "seven"]}
  ask:
  - ["fact", "Who left us the cabin?", "rel"]
  - ["fact", "How many acres came with it?", "acres"]
  - ["unanswerable", "How many bedrooms does the cabin have?"]
- chat:
  - "Carpool etiquette q: {driver} drives and plays nonstop {theirs}. I'm more of {a mine} person. Can I say something if I chip in for gas?"
  - "Sure. Suggest taking turns by day."
  values: {driver: ["Renata", "Curtis", "Binh", "Maribel"], theirs: ["death metal", "show tunes", "sports radio", "polka"], mine: ["audiobook", "bluegrass", "reggae", "opera"]}
  ask:
  - ["other_person", "What would I rather listen to in the car?", "mine"]
  - ["other_person", "What does {driver} always put on?", "theirs"]
  - ["fact", "Who gives me a ride to work?", "driver"]
- chat:
  - "Can you make a missing poster? He got out through the {gap} last night."
  - "Of course. What kind of animal, and what's his name?"
  - "{animal}. {name}"
  - "'MISSING: {name}, much-loved {animal}. Please check sheds and under hedges.'"
  values: {gap: ["side gate", "patio door", "broken fence", "garage"], animal: ["tortoise", "tabby", "lop rabbit", "dachshund"], name: ["Gherkin", "Mr Bingley", "Rocket", "Alfonso"]}
  ask:
  - ["reply", "What's my lost pet called?", "name"]
  - ["fact", "How did he escape?", "gap"]
  - ["unanswerable", "How big a reward am I offering?"]
- chat:
  - "Just realised my layover in {hub} is {long}, not the {short} I'd been telling everyone. Can I leave the airport?"
  - "Yes, if your passport allows entry. Be back three hours before departure."
  values: {hub: ["Helsinki", "Singapore", "Panama City", "Addis Ababa"], long: ["14 hours", "eleven hours", "19 hours", "nine hours"], short: ["two hours", "90 minutes", "four hours", "75 minutes"]}
  ask:
  - ["update", "How long do I have between flights?", "long"]
  - ["fact", "Where do I change planes?", "hub"]
  - ["unanswerable", "Where does my second flight land?"]
- chat:
  - "The landlord's keeping {kept} of our {total} deposit over some {damage} that were there when we moved in. I have photos."
  - "Send him the dated photos, then open a dispute with the deposit scheme."
  values: {kept: ["£380", "£450", "£275", "£520"], total: ["£1,200", "£1,450", "£980", "£1,600"], damage: ["carpet burns", "cracked tiles", "scuff marks", "nail holes"]}
  ask:
  - ["fact", "How much is being withheld from us?", "kept"]
  - ["fact", "What are we being blamed for?", "damage"]
  - ["unanswerable", "What was our monthly rent there?"]
- chat:
  - "Both kids want their rooms redone. {one} is demanding {first}, {two} says {second}. Anything they won't outgrow in a year?"
  - "Keep the walls plain and put the themes in bedding and stickers."
  values: {one: ["Ezra", "Tilly", "Kofi", "Maren"], two: ["Isla", "Nico", "Anouk", "Rohan"], first: ["volcanoes", "sharks", "tractors", "planets"], second: ["dragons", "rainforest", "pirates", "horses"]}
  ask:
  - ["other_person", "What theme does {one} want?", "first"]
  - ["other_person", "Which of my children asked for {second}?", "two"]
  - ["unanswerable", "How old is {two}?"]
- chat:
  - "Wasps or something have set up in the {place} and I carry an EpiPen, so I'm not going near. The council can't come for {wait}."
  - "Keep well away and book a private pest controller. Many come the same day."
  values: {place: ["compost bin", "porch roof", "greenhouse", "bird box"], wait: ["three weeks", "ten days", "nine days", "two weeks"]}
  ask:
  - ["fact", "Where's the nest?", "place"]
  - ["fact", "How long was the council's waiting time?", "wait"]
- chat:
  - "I ordered the fridge in {colour}. They've rung to say {alt} could come tomorrow, otherwise it's {wait}."
  - "Would the other finish bother you every day?"
  - "Yeah it would. Told them I'll wait."
  - "Ask if they'll lend you a small one meanwhile."
  values: {colour: ["cream", "matte black", "pale blue", "red"], alt: ["stainless steel", "white", "graphite", "silver"], wait: ["five weeks", "two months", "three weeks", "six weeks"]}
  ask:
  - ["update", "What colour will my new fridge be?", "colour"]
  - ["fact", "How long until the fridge is delivered?", "wait"]
- chat:
  - "Only {cash} left for my last three days in {city}, hostel's paid. What do I eat?"
  - "Look for {food} at the markets, and avoid anywhere on the main square."
  values: {cash: ["30 euros", "42 euros", "25 euros", "36 euros"], city: ["Sofia", "Thessaloniki", "Ljubljana", "Zagreb"], food: ["cheese pastries", "bean soup", "flatbreads", "grilled corn"]}
  ask:
  - ["assistant", "What cheap meal did you point me to?", "food"]
  - ["fact", "How much travel money did I have left?", "cash"]
  - ["unanswerable", "What's the name of my hostel?"]
- chat:
  - "My sister locked in at {hers} and won't stop mentioning it. Our mortgage is {mine}, with {bank}. When does refinancing make sense?"
  - "Roughly when you can drop a full point and will stay long enough to recoup the fees."
  values: {hers: ["2.9%", "3.1%", "2.75%", "3.25%"], mine: ["6.8%", "7.1%", "6.4%", "7.35%"], bank: ["Chase", "Wells Fargo", "PNC", "Truist"]}
  ask:
  - ["other_person", "What interest are we paying on the house?", "mine"]
  - ["other_person", "What rate did my sister get?", "hers"]
  - ["unanswerable", "Who is my sister's lender?"]
- chat:
  - "Step {step} of the {item} and I've got {left} screws left over and a panel on backwards. Marriage holding, just."
  - "Undo back to that panel now. It only gets harder once the back is nailed on."
  values: {step: ["19", "27", "32", "14"], item: ["wardrobe", "bunk bed", "sideboard", "bookcase"], left: ["five", "eight", "three", "eleven"]}
  ask:
  - ["fact", "What flat-pack were we putting together?", "item"]
  - ["fact", "How many spare screws did I have?", "left"]
- chat:
  - "Put my address on this complaint letter: {num} {old}."
  - "Added at the top right."
  - "Force of habit, that's where I lived before the divorce. Same number funnily enough, but {new}."
  - "Corrected."
  values: {num: ["27", "64", "8", "153"], old: ["Larch Close", "Quarry Road", "Bishop Street", "Fenwick Drive"], new: ["Saddlers Row", "Orchard Way", "Canal View", "Juniper Court"]}
  ask:
  - ["update", "What street do I live on?", "new"]
  - ["fact", "Which road was I on when I was married?", "old"]
  - ["unanswerable", "What's my postcode?"]
- chat:
  - "The brochure claims {claim} miles on a charge. In January I'm lucky to see {real}. Is my {car} defective?"
  - "Cold cuts range a lot. Preheat while plugged in and use the seat heaters."
  values: {claim: ["280", "260", "305", "245"], real: ["170", "155", "190", "145"], car: ["Ioniq", "Bolt", "Niro", "Polestar"]}
  ask:
  - ["fact", "How many miles do I really get in winter?", "real"]
  - ["fact", "Which EV do I own?", "car"]
- chat:
  - "away for {time} and nobody to water my {plants}. {who} offered but she drowned the last lot"
  - "Set up {method} and move them out of direct sun."
  values: {time: ["twelve days", "three weeks", "ten days", "two weeks"], plants: ["chillies", "calatheas", "seedlings", "begonias"], who: ["Bev", "Anjali", "Freya", "Consuelo"], method: ["capillary matting", "cotton wicks", "terracotta spikes", "drip bottles"]}
  ask:
  - ["assistant", "What was your trick for keeping my plants alive?", "method"]
  - ["fact", "How long am I gone for?", "time"]
  - ["unanswerable", "Where am I going while the plants are on their own?"]
- chat:
  - "Pickpocketed on the metro in {city}. They got my {mine} and, from my friend, her {theirs}. Do we need a police report for insurance?"
  - "Yes, usually within 24 hours. File one each."
  values: {city: ["Barcelona", "Naples", "Prague", "Athens"], mine: ["wallet", "phone", "driving licence", "bank card"], theirs: ["camera", "earbuds", "passport", "watch"]}
  ask:
  - ["other_person", "What was stolen from me?", "mine"]
  - ["other_person", "What did the thieves take off my friend?", "theirs"]
  - ["fact", "In which city were we robbed?", "city"]
- chat:
  - "Thinking of letting the spare room. It's {mins} minutes' walk to the {landmark}, own sink, shares a wall with my {hobby} habit. What should the ad say?"
  - "Lead with the location, be upfront about noise and say whether bills are included."
  values: {mins: ["seven", "twelve", "five", "fifteen"], landmark: ["cathedral", "university", "seafront", "infirmary"], hobby: ["banjo", "woodturning", "karaoke", "tap dancing"]}
  ask:
  - ["fact", "What's within walking distance of my house?", "landmark"]
  - ["fact", "What's my noisy pastime?", "hobby"]
  - ["unanswerable", "How much am I charging a lodger?"]
- chat:
  - "I need {old} bags of gravel according to the guy at the yard. Path is long and curvy. Sound right?"
  - "Did he allow for a two-inch depth?"
  - "He did not. Called back and bumped the order to {new}, coming {day}."
  - "Lay the weed fabric before it arrives."
  values: {old: ["18", "20", "15", "22"], new: ["36", "40", "32", "45"], day: ["Friday", "Wednesday", "Monday", "Saturday"]}
  ask:
  - ["update", "How many bags of gravel am I getting?", "new"]
  - ["unanswerable", "How many feet long is my path?"]
- chat:
  - "Hello dear, I am told I can get a free bus pass now that I have turned {age}. I only take the {bus} to my {club}. Is it worth the forms?"
  - "Yes. It takes about ten minutes, with a photo and proof of address."
  values: {age: ["66", "67", "68", "70"], bus: ["42", "X5", "17A", "93"], club: ["bridge club", "choir practice", "aqua aerobics", "pottery class"]}
  ask:
  - ["fact", "Which bus do I catch?", "bus"]
  - ["fact", "What is my age?", "age"]
  - ["fact", "What do I go into town for?", "club"]
- chat:
  - "Booking dinner for the last night of the trip. I can't have {mine}, and {name} swells up near {theirs}. How do I put that in the notes box?"
  - "List each guest with their allergen and ask the kitchen to confirm."
  values: {mine: ["gluten", "dairy", "eggs", "soy"], name: ["Leif", "Oksana", "Darnell", "Pilar"], theirs: ["shellfish", "sesame", "walnuts", "celery"]}
  ask:
  - ["other_person", "What food do I have to avoid?", "mine"]
  - ["other_person", "What's {name} allergic to?", "theirs"]
- chat:
  - "Storm {storm} took out {panels} fence panels and, somehow, spared the {thing}. Is that an insurance job?"
  - "Fences are often excluded from storm cover, so read the policy before claiming."
  values: {storm: ["Babet", "Isha", "Darragh", "Eunice"], panels: ["four", "seven", "three", "six"], thing: ["gazebo", "greenhouse", "pergola", "playhouse"]}
  ask:
  - ["fact", "How many panels blew down?", "panels"]
  - ["fact", "What survived the wind?", "thing"]
  - ["unanswerable", "What will the new fence cost?"]
- chat:
  - "Is a railcard worth it for me?"
  - "Where do you travel most?"
  - "{town}. My boyfriend's there"
  - "If you visit monthly it'll pay for itself quickly."
  values: {town: ["Lancaster", "Dundee", "Exeter", "Bangor"]}
  ask:
  - ["reply", "Where does my boyfriend live?", "town"]
  - ["unanswerable", "Which station do I set off from?"]
- chat:
  - "Switched broadband from {old} to {new} last month and the signal still dies in the {room}. So it wasn't them, was it."
  - "No, it's probably the walls. A mesh unit halfway there should fix it."
  values: {old: ["Sky", "TalkTalk", "Virgin", "BT"], new: ["Zen", "Plusnet", "Hyperoptic", "Vodafone"], room: ["loft", "back bedroom", "kitchen", "garden office"]}
  ask:
  - ["update", "Who's my internet provider?", "new"]
  - ["fact", "Where's the wifi dead spot?", "room"]
- chat:
  - "Haggled a {item} down from {ask} to {paid} at the flea market and I'm feeling unstoppable. How do I get the musty smell out?"
  - "Air it outdoors, then leave a bowl of baking soda inside for a week."
  values: {item: ["steamer trunk", "dresser", "writing desk", "hope chest"], ask: ["$120", "$150", "$95", "$200"], paid: ["$55", "$70", "$60", "$45"]}
  ask:
  - ["fact", "What did I end up paying at the flea market?", "paid"]
  - ["fact", "What secondhand find did I bring home?", "item"]
  - ["unanswerable", "How old is the {item}?"]
- chat:
  - "I've been in the building {mine}, which makes me the newbie; Mrs {name} downstairs has done {theirs}. Would it be cheeky to propose a bike shed?"
  - "Not at all. Get her on side first."
  values: {mine: ["four months", "two years", "18 months", "one year"], name: ["Abernathy", "Castellano", "Nwosu", "Petrakis"], theirs: ["31 years", "four decades", "26 years", "45 years"]}
  ask:
  - ["other_person", "How long have I had my flat?", "mine"]
  - ["other_person", "How long has the lady below lived there?", "theirs"]
  - ["unanswerable", "How many flats are in my building?"]
- chat:
  - "When's best for northern lights in {place}? Can't do {busy}, that's our crunch at work."
  - "Go in {month}, close to the new moon, and stay at least four nights."
  values: {place: ["Tromso", "Abisko", "Yellowknife", "Fairbanks"], busy: ["December", "January", "September", "April"], month: ["February", "March", "late October", "November"]}
  ask:
  - ["assistant", "When did you advise going to see the aurora?", "month"]
  - ["fact", "When am I too busy to travel?", "busy"]
- chat:
  - "Our new cleaner {name} comes {old}. Should I tidy before she gets here?"
  - "Just clear the surfaces so she can spend the time cleaning."
  - "ok. also she's asked to swap to {new} permanently and I said yes, so remind me of that if I get confused"
  - "Will do."
  values: {name: ["Dorota", "Luz", "Precious", "Irina"], old: ["Mondays", "Wednesdays", "Saturday mornings", "Tuesday afternoons"], new: ["Thursdays", "Fridays", "Friday mornings", "Thursday afternoons"]}
  ask:
  - ["update", "When does the cleaner come?", "new"]
  - ["fact", "Who cleans for us?", "name"]
  - ["unanswerable", "What's our cleaner's hourly rate?"]
- chat:
  - "Stuck on the hard shoulder of the {road} with a {fault}. Recovery says {wait} and we are all behind the barrier. Games for a bored child?"
  - "Stay well back from the traffic and try twenty questions or alphabet animals."
  values: {road: ["M6", "M62", "M4", "M11"], fault: ["blown tyre", "dead alternator", "snapped fanbelt", "burst radiator"], wait: ["90 minutes", "two hours", "50 minutes", "three hours"]}
  ask:
  - ["fact", "Which motorway did we break down on?", "road"]
  - ["fact", "Why did the car stop?", "fault"]
  - ["unanswerable", "Where were we heading when we broke down?"]
- chat:
  - "House hunting is going badly. {partner} won't look at anything without {a theirs}, whereas the one thing I need is {a mine}."
  - "Search for places where one exists and the other could be added."
  values: {partner: ["Joaquin", "Tamsin", "Kwame", "Elspeth"], theirs: ["double garage", "sea view", "workshop", "cellar"], mine: ["bathtub", "pantry", "fireplace", "utility room"]}
  ask:
  - ["other_person", "What's my must-have in a home?", "mine"]
  - ["other_person", "What does {partner} insist on?", "theirs"]
- chat:
  - "We planted {a tree} the week {child} was born and now we're selling up. It's {height} tall. Can it come with us?"
  - "Possibly, if moved while dormant. Tell the buyers, and take cuttings as a backup."
  values: {tree: ["quince", "magnolia", "acer", "crab apple"], child: ["Wilbur", "Anika", "Cosmo", "Ffion"], height: ["seven feet", "two metres", "nine feet", "five feet"]}
  ask:
  - ["fact", "Which tree do I want to take when we move?", "tree"]
  - ["fact", "Whose birth did the tree mark?", "child"]
  - ["unanswerable", "What year did we plant the tree?"]
- chat:
  - "booked a {old} tour for {city}, then read the reviews and swapped it for the {new} one. do you tip guides there?"
  - "It's appreciated but optional. Ten percent is generous."
  values: {old: ["segway", "ghost", "bus", "riverboat"], new: ["street food", "architecture", "kayak", "graffiti"], city: ["Porto", "Budapest", "Krakow", "Seville"]}
  ask:
  - ["update", "What kind of tour am I doing in {city}?", "new"]
  - ["unanswerable", "What time does my tour start?"]
- chat:
  - "Y'all, my water bill jumped from {usual} to {high} and nothing's dripping that I can see. We did put in {a thing} but that was last year."
  - "Check the {suspect} first. Silent leaks there are very common."
  values: {usual: ["$48", "$62", "$55", "$71"], high: ["$214", "$187", "$305", "$260"], thing: ["hot tub", "ice maker", "outdoor shower", "koi pond"], suspect: ["toilet flapper", "sprinkler valve", "water softener", "relief valve"]}
  ask:
  - ["fact", "What do I normally pay for water?", "usual"]
  - ["assistant", "Where did you tell me to look for the leak?", "suspect"]
- chat:
  - "School jumper number three has vanished, {kid} thinks he maybe left it at {place}. They're {price} each! Labels that actually stay on?"
  - "Sew-in woven ones last longest. A laundry stamp is the quick option."
  values: {kid: ["Alfie", "Zayn", "Bertie", "Tomos"], place: ["football", "Cubs", "breakfast club", "swimming"], price: ["£18", "£22", "£16", "£24"]}
  ask:
  - ["fact", "Where does my son reckon his jumper is?", "place"]
  - ["fact", "What does a replacement cost?", "price"]
  - ["unanswerable", "Which school does {kid} go to?"]
- chat:
  - "Everyone else on my team gets in by {theirs}. I'm the lone weirdo who comes by {mine}, all {dist} of it. How do I pitch the boss on showers?"
  - "Frame it as a cheap hiring perk and gather a few signatures."
  values: {theirs: ["car", "train", "shuttle", "subway"], mine: ["canoe", "rollerblades", "bike", "unicycle"], dist: ["six miles", "four miles", "nine kilometers", "five miles"]}
  ask:
  - ["other_person", "What's my way of commuting?", "mine"]
  - ["other_person", "How do my coworkers travel in?", "theirs"]
  - ["fact", "How far from the office do I live?", "dist"]
- chat:
  - "The cottage we've bought is called {old}, which we loathe. From next month it's officially {new}. Who needs telling?"
  - "The council's naming office first, then your insurer, bank and utilities."
  values: {old: ["Dunroamin", "Bide-a-Wee", "Chez Nous", "Costa Packet"], new: ["Larkrise", "Pear Tree House", "Foxhollow", "Netherfold"]}
  ask:
  - ["update", "What name are we giving our house?", "new"]
  - ["fact", "What did the previous owners call it?", "old"]
- chat:
  - "Do I need jabs for {country}? Going for {reason}, not a holiday, and I'll mostly be in the capital."
  - "Probably a few. See a travel clinic six weeks ahead with your vaccine record."
  values: {country: ["Ghana", "Bolivia", "Laos", "Nepal"], reason: ["fieldwork", "teacher training", "legal work", "charity work"]}
  ask:
  - ["fact", "What's the purpose of my trip abroad?", "reason"]
  - ["fact", "Which country did I ask about vaccines for?", "country"]
  - ["unanswerable", "How long will I be in {country}?"]
- chat:
  - "I've got a gift card burning a hole in my pocket. What should I get?"
  - "For which store, and how much is on it?"
  - "{store}, {sum}"
  - "Put it toward something you use daily but would never upgrade yourself."
  values: {store: ["REI", "Nordstrom", "Home Depot", "Best Buy"], sum: ["$75", "$40", "$150", "$60"]}
  ask:
  - ["reply", "Where can I spend my voucher?", "store"]
  - ["reply", "What's my gift card worth?", "sum"]
  - ["unanswerable", "Who gave me the gift card?"]
- chat:
  - "Learned to drive in Mum's {learn}, first one I owned was {a first}, and I've had the {now} since the twins. Make that into a funny toast for my car club?"
  - "'Three cars, one driver, and only the cars have improved.'"
  values: {learn: ["Metro", "Fiesta", "Micra", "Astra"], first: ["Saab", "Capri", "Beetle", "Peugeot 205"], now: ["Zafira", "Galaxy", "Touran", "Picasso"]}
  ask:
  - ["fact", "What was my first car?", "first"]
  - ["other_person", "What am I driving at present?", "now"]
  - ["other_person", "What did my mother have when I was a learner?", "learn"]
- chat:
  - "Boiler pressure reads {low}. No heating since {day} and I'm typing in gloves."
  - "Open the filling loop slowly until the gauge reaches {target}, then close it and reset."
  values: {low: ["0.3 bar", "0.5 bar", "0.2 bar", "0.4 bar"], day: ["Sunday", "Wednesday", "Friday night", "Monday"], target: ["1.2 bar", "1.5 bar", "1.3 bar", "1.4 bar"]}
  ask:
  - ["assistant", "What pressure did you say to top it up to?", "target"]
  - ["fact", "When did the radiators go cold?", "day"]
  - ["unanswerable", "What make is my boiler?"]
- chat:
  - "Sleeper train to {city}: I'm going for the {old}."
  - "That's cheapest, but you won't get much rest."
  - "Ugh, and I've got an interview the next morning. {new} then. Paid, done, don't let me look at the total."
  - "You'll be glad at breakfast."
  values: {city: ["Vienna", "Inverness", "Stockholm", "Zurich"], old: ["reclining seat", "standard seat", "saver seat", "shared compartment"], new: ["Private cabin", "Solo berth", "Deluxe single", "Ensuite room"]}
  ask:
  - ["update", "What accommodation did I book on the night train?", "new"]
  - ["fact", "Where's my interview?", "city"]
  - ["unanswerable", "How much was my sleeper ticket?"]
- chat:
  - "{animal} dug up every single one of the {count} {bulb} I put in. What won't they eat?"
  - "Daffodils and alliums are usually left alone. Chicken wire over the bed helps too."
  values: {animal: ["Chipmunks", "Squirrels", "Voles", "Gophers"], count: ["80", "120", "sixty", "200"], bulb: ["tulips", "crocuses", "lilies", "gladioli"]}
  ask:
  - ["fact", "What raided my flower beds?", "animal"]
  - ["fact", "Which bulbs had I planted?", "bulb"]
- chat:
  - "Splitting the furniture after a breakup. {ex} is taking the {theirs}, I keep the {mine}. Should money change hands if one's worth more?"
  - "Use secondhand prices and settle half the difference."
  values: {ex: ["Corey", "Annika", "Luca", "Simone"], theirs: ["dining table", "television", "king bed", "washer"], mine: ["record player", "leather armchair", "Persian rug", "piano"]}
  ask:
  - ["other_person", "What stays with me after the split?", "mine"]
  - ["other_person", "What's my ex walking away with?", "theirs"]
  - ["fact", "Who did I break up with?", "ex"]
- chat:
  - "Crashing on my {rel}'s {bed} in {area} until the sale goes through. How do I be a bearable guest for {time}?"
  - "Pack your bedding away daily, buy groceries and go out a couple of evenings a week."
  values: {rel: ["cousin", "niece", "old boss", "brother"], bed: ["futon", "air mattress", "sofa bed", "camp bed"], area: ["Peckham", "Leith", "Didsbury", "Headingley"], time: ["six weeks", "two months", "five weeks", "three months"]}
  ask:
  - ["fact", "Who's putting me up?", "rel"]
  - ["fact", "What am I sleeping on?", "bed"]
  - ["unanswerable", "Where is the place I'm buying?"]
- chat:
  - "I reported my {thing} missing at the {old} but thinking about it I still had it afterwards, so it has to be at the {new}. Script for calling them?"
  - "Say when you were there, where you sat and one identifying detail."
  values: {thing: ["scarf", "diary", "walking stick", "water bottle"], old: ["museum", "gym", "bank", "bakery"], new: ["bowling alley", "optician", "noodle bar", "laundromat"]}
  ask:
  - ["update", "Where do I now think I left my {thing}?", "new"]
  - ["unanswerable", "What color is the {thing} I lost?"]
- chat:
  - "Towing {a load} for the first time this weekend behind our {truck}. Backing up scares me more than the highway."
  - "Hold the bottom of the wheel and move your hand the way you want the trailer to go. Practice in an empty lot."
  values: {load: ["horse trailer", "pontoon boat", "Airstream", "pop-up camper"], truck: ["Tacoma", "Silverado", "Durango", "Ridgeline"]}
  ask:
  - ["fact", "What will I be pulling?", "load"]
  - ["fact", "Which vehicle do we own?", "truck"]
- chat:
  - "Click and collect swapped my {want} for {got}. I'm making {dish} tonight for eight. Salvageable?"
  - "Yes, it'll taste a little different. Add it gradually and adjust the seasoning."
  values: {want: ["coriander", "basil", "tarragon", "chives"], got: ["dill", "parsley", "mint", "sage"], dish: ["fish pie", "risotto", "roast chicken", "meatballs"]}
  ask:
  - ["fact", "What substitute did the supermarket give me?", "got"]
  - ["fact", "What was I cooking?", "dish"]
  - ["unanswerable", "Which supermarket did I order from?"]
- chat:
  - "{name} flies home on the {theirs} but I'm staying on till the {mine}. Can one return booking be split like that?"
  - "Yes. Ask the airline to divide the reservation, then change only your leg."
  values: {name: ["Hollis", "Beatriz", "Sanjay", "Maeve"], theirs: ["9th", "11th", "6th", "12th"], mine: ["18th", "21st", "23rd", "16th"]}
  ask:
  - ["other_person", "What date do I come back?", "mine"]
  - ["other_person", "When does {name} leave?", "theirs"]
- chat:
  - "Our front door's been {old} forever. Did it {new} on Saturday on a whim, and it's still tacky {days} days later. What did I do wrong"
  - "Probably a thick coat in damp weather. Prop it open and give it more time."
  values: {old: ["white", "brown", "black", "grey"], new: ["canary yellow", "coral", "bottle green", "plum"], days: ["three", "four", "five", "six"]}
  ask:
  - ["update", "What colour is our front door?", "new"]
  - ["unanswerable", "What brand of paint did I use?"]
- chat:
  - "Need something for the car that stops {dog} sliding about. He's {weight} of pure enthusiasm and we do {place} most weekends."
  - "Get a {thing}, sized for his weight. A {weak} won't hold him in a sudden stop."
  values: {dog: ["Brisket", "Angus", "Moose", "Tolstoy"], weight: ["38 kilos", "70 pounds", "42 kilos", "85 pounds"], place: ["Dartmoor", "Snowdonia", "Cannock Chase", "Kielder"], thing: ["crash-tested harness", "bolted crate", "steel travel cage", "tethered kennel"], weak: ["mesh barrier", "seat hammock", "collar clip", "fabric carrier"]}
  ask:
  - ["assistant", "What did you recommend for driving with my dog?", "thing"]
  - ["fact", "Where do we usually go at the weekend?", "place"]
  - ["unanswerable", "What breed is {dog}?"]
- chat:
  - "Honeymoon was {past}, and for our {nth} anniversary I want to surprise him with {trip}. How do I book without it showing on the joint account?"
  - "Use a card in your own name and send confirmations to a separate email."
  values: {past: ["Mauritius", "Cornwall", "Tuscany", "Maui"], nth: ["tenth", "twentieth", "fifteenth", "fifth"], trip: ["Kyoto", "Patagonia", "Zanzibar", "New Orleans"]}
  ask:
  - ["fact", "Where's the secret getaway to?", "trip"]
  - ["fact", "Where did we go after our wedding?", "past"]
- chat:
  - "Gutters. {who} down the road paid {theirs} to have hers cleared; the same firm wants {mine} from me because of the {reason}. Taking the mick?"
  - "Awkward access does cost more, but get a second quote."
  values: {who: ["Glenys", "Parveen", "Trish", "Ingrid"], theirs: ["£60", "£75", "£55", "£80"], mine: ["£160", "£145", "£190", "£175"], reason: ["conservatory", "third storey", "sloping drive", "solar panels"]}
  ask:
  - ["other_person", "What was I quoted for the gutters?", "mine"]
  - ["other_person", "How much was {who} charged?", "theirs"]
  - ["fact", "Why is my house dearer to do?", "reason"]
- chat:
  - "Office wants us in {old} days a week. Is a monthly pass cheaper than singles?"
  - "At that frequency it's close. What's the single fare?"
  - "{fare}. And scrap what I said, new memo just dropped, it's {new}."
  - "Then the pass almost certainly wins."
  values: {old: ["two", "three", "2", "3"], new: ["four", "five", "4", "5"], fare: ["$6.75", "$8.25", "$5.50", "$9.00"]}
  ask:
  - ["update", "How many days do I have to commute each week?", "new"]
  - ["fact", "What's a one-way ticket cost me?", "fare"]
  - ["unanswerable", "How much is the monthly pass?"]
- chat:
  - "Airbnb host {host} says check-in is {time} and the lockbox is by the {spot}. We land at dawn. What do we do with the bags?"
  - "Ask about an early drop-off, or use the station lockers."
  values: {host: ["Benedetta", "Aurelio", "Katrin", "Thibault"], time: ["4pm", "3pm", "2:30", "5pm"], spot: ["blue gate", "mailboxes", "lemon tree", "bike rack"]}
  ask:
  - ["fact", "From when can we get into the rental?", "time"]
  - ["fact", "Where will I find the keys?", "spot"]
  - ["unanswerable", "What's the lockbox code?"]
- chat:
  - "my lawn is about 90% {weed} and honestly i've stopped fighting. mowing sets off my {cond} anyway. low effort alternatives?"
  - "Overseed with {cover}. It stays short and rarely needs cutting."
  values: {weed: ["moss", "dandelions", "crabgrass", "plantain"], cond: ["hay fever", "sciatica", "asthma", "tennis elbow"], cover: ["microclover", "creeping thyme", "chamomile", "fine fescue"]}
  ask:
  - ["fact", "What health problem makes cutting the grass hard for me?", "cond"]
  - ["assistant", "What did you suggest sowing instead of a lawn?", "cover"]
- chat:
  - "Saving for a deposit. I've put away {mine} and {partner} has {theirs}, mostly from her nan. How do we protect unequal shares?"
  - "Ask your solicitor for a declaration of trust when you buy."
  values: {mine: ["£9,000", "£12,500", "£7,400", "£11,000"], partner: ["Carys", "Adaeze", "Lotte", "Farah"], theirs: ["£31,000", "£26,000", "£40,000", "£22,500"]}
  ask:
  - ["other_person", "How much have I saved towards a home?", "mine"]
  - ["other_person", "What is {partner} putting in?", "theirs"]
  - ["unanswerable", "What's the most we can spend on a house?"]
- chat:
  - "Is it safe to keep driving with a chip in the windshield? {cause} did it, about the size of a {size}."
  - "For a few days, if it's outside your line of sight. Repair it before it spreads."
  values: {cause: ["Hail", "Loose gravel", "Falling ice", "Road debris"], size: ["dime", "pea", "quarter", "thumbnail"]}
  ask:
  - ["fact", "What damaged my windshield?", "cause"]
  - ["unanswerable", "When did the glass get chipped?"]
- chat:
  - "Housewarming invite pls: {day}, from {old}, bring a chair because we own none."
  - "'New home, no seats! Join us {day} from {old}, and bring your own chair.'"
  - "Lovely. Push it back to {new} though, half of them work late."
  - "Changed."
  values: {day: ["Friday", "Saturday", "Thursday", "Sunday"], old: ["5pm", "6pm", "4:30", "5:30"], new: ["8pm", "7:30", "8:30", "9pm"]}
  ask:
  - ["update", "What time does our party kick off?", "new"]
  - ["fact", "Which day is the housewarming?", "day"]
- chat:
  - "On the ski trip {one} broke her {hers} on day one and then I did my {mine} on day two. Can we claim back the lift passes?"
  - "Often, with a doctor's note. Try the resort first, then your travel insurer."
  values: {one: ["Philippa", "Mirela", "Jo", "Keiko"], hers: ["wrist", "collarbone", "thumb", "elbow"], mine: ["knee", "ankle", "shoulder", "hip"]}
  ask:
  - ["other_person", "What did I injure on holiday?", "mine"]
  - ["other_person", "Which bone did {one} break?", "hers"]
  - ["unanswerable", "Which resort did we ski at?"]
- chat:
  - "Living over {a shop} sounded romantic until all my clothes smelled of it. Landlord, a Mr {name}, shrugs. Options?"
  - "Seal gaps round the pipes, and ask the council to inspect their extractor."
  values: {shop: ["chip shop", "coffee roastery", "nail salon", "kebab house"], name: ["Voss", "Haddad", "Pemberton", "Szabo"]}
  ask:
  - ["fact", "What business is underneath my flat?", "shop"]
  - ["fact", "Remind me who owns my building?", "name"]
- chat:
  - "We're taking the {route} to Grandma's like always. Maps keeps nagging that the {alt} saves {mins} minutes."
  - "Does the faster way have tolls?"
  - "Yep, and no pie stop. Forget it, not switching."
  - "Pie is a sound reason."
  values: {route: ["coast road", "river route", "old highway", "mountain pass"], alt: ["turnpike", "interstate", "expressway", "bypass"], mins: ["25", "18", "40", "32"]}
  ask:
  - ["update", "Which way are we driving to my grandmother's?", "route"]
  - ["unanswerable", "How long is the drive to Grandma's?"]
- chat:
  - "Two shopping lists, don't mix them up. For me: {mine}; for {name} next door, who's laid up with {ill}: {theirs}. Which keeps worse in a warm car?"
  - "Either will last an hour. Bring a cool bag if you'll be longer."
  values: {mine: ["halloumi", "smoked mackerel", "spinach", "hummus"], name: ["Edna", "Mr Okoro", "Sal", "Horace"], ill: ["shingles", "flu", "gout", "bronchitis"], theirs: ["custard", "sliced ham", "grapes", "buttermilk"]}
  ask:
  - ["other_person", "What was I buying for myself?", "mine"]
  - ["other_person", "What does my neighbour need from the shop?", "theirs"]
  - ["fact", "What's wrong with {name}?", "ill"]
- chat:
  - "Bike lock combo is {old}, same as my brother's, which he's just announced to the whole pub. How do I reset it?"
  - "Open it, twist the inner collar, dial a fresh number and twist back."
  - "sorted, went with {new}"
  - "Test it twice before locking anything up."
  values: {old: ["1966", "4321", "2580", "1212"], new: ["7394", "8051", "6627", "3918"]}
  ask:
  - ["update", "What number opens my bike lock?", "new"]
  - ["other_person", "What combination does my brother use?", "old"]
- chat:
  - "Tent question: {pal} is bringing a {theirs} to the festival and mine's a {mine}, or it was, the poles have snapped so I've just bought a {new}. Will two fit on one pitch?"
  - "Likely, if you turn the doors to face each other and shorten the guy lines."
  values: {pal: ["Dougal", "Nasrin", "Wyatt", "Elodie"], theirs: ["bell tent", "tipi", "yurt", "safari tent"], mine: ["dome", "tunnel tent", "ridge tent", "geodesic"], new: ["pop-up", "bivvy", "blackout tent", "hammock tent"]}
  ask:
  - ["update", "What am I sleeping in at the festival?", "new"]
  - ["other_person", "What's {pal} camping in?", "theirs"]
  - ["unanswerable", "Which festival are we going to?"]
- chat:
  - "Coat check handed me a stranger's {theirs} and presumably some poor soul went home in my {mine}. Ticket said {wrong}, or no, upside down, {right}. What now?"
  - "Take it back with your ticket and leave a phone number. They'll probably be in touch too."
  values: {theirs: ["trench coat", "puffer", "peacoat", "anorak"], mine: ["sheepskin", "denim jacket", "duffel coat", "wax jacket"], wrong: ["66", "18", "86", "61"], right: ["99", "81", "98", "19"]}
  ask:
  - ["other_person", "What was I wearing when I arrived that night?", "mine"]
  - ["update", "What was my cloakroom number?", "right"]
  - ["unanswerable", "Which venue mixed up the coats?"]
- chat:
  - "Residents' garden rota has {name} on {theirs} and me on {old}, except my knees have vetoed that, so I've taken over {new}. Any kit worth buying?"
  - "Good {kit} will get more use than anything else."
  values: {name: ["Osric", "Manjit", "Delphine", "Bruno"], theirs: ["composting", "mowing", "leaf raking", "hedge trimming"], old: ["weeding", "edging", "digging", "bulb planting"], new: ["watering", "deadheading", "seed sowing", "potting on"], kit: ["nitrile gloves", "snips", "waterproof clogs", "canvas aprons"]}
  ask:
  - ["update", "What's my job in the shared garden?", "new"]
  - ["other_person", "What is {name} down for on the rota?", "theirs"]
  - ["assistant", "What gardening gear did you rate?", "kit"]
- chat:
  - "Ferry form wants vehicle details for both families. The {fam} are in a {theirs}; we were taking the {old} until it failed its MOT, hence the {new}. Does a roof box count towards height?"
  - "Yes, measure to the very top."
  values: {fam: ["Mensahs", "Gallaghers", "Novaks", "Takedas"], theirs: ["Land Rover", "Tesla", "Sharan", "Lexus"], old: ["Mondeo", "Passat", "Vectra", "Laguna"], new: ["Jazz", "Mini", "Kangoo", "Polo"]}
  ask:
  - ["update", "Which car are we putting on the boat?", "new"]
  - ["other_person", "What are the {fam} travelling in?", "theirs"]
  - ["unanswerable", "Which port do we sail from?"]
- chat:
  - "dorm assignments are out!! my best friend got {theirs} and i got {old}"
  - "Are they far apart?"
  - "they were but housing just emailed, burst pipe, im being put in {new} right across the quad from her"
  - "A lucky leak. Update your mailing address."
  values: {theirs: ["Whitcomb Hall", "Baxter House", "Keene Tower", "Alder Hall"], old: ["Pruitt Hall", "East Commons", "Dunmore House", "Sayre Hall"], new: ["Lathrop Hall", "Corbin House", "Maddox Court", "Tilden Hall"]}
  ask:
  - ["update", "Where will I be living on campus?", "new"]
  - ["other_person", "Which dorm is my best friend in?", "theirs"]
  - ["unanswerable", "Who's my roommate going to be?"]
- chat:
  - "My husband's counting on {theirs} for the bathroom refit. I said {old}, though having now priced tiles my honest guess is {new}. Where does the money usually go?"
  - "Mostly labor. What's prompting the refit?"
  - "{why}"
  - "Then hold back a fifth for surprises, and get quotes from at least {count} contractors."
  values: {theirs: ["$5,000", "$4,500", "$6,000", "$3,800"], old: ["$8,000", "$9,500", "$7,500", "$9,000"], new: ["$14,000", "$12,500", "$16,000", "$13,000"], why: ["cracked tub", "rotten subfloor", "leaking shower", "mold"], count: ["three", "four", "two", "five"]}
  ask:
  - ["update", "What do I now expect the bathroom to cost?", "new"]
  - ["other_person", "What figure does my husband have in mind?", "theirs"]
  - ["reply", "Why are we redoing the bathroom?", "why"]
  - ["assistant", "How many quotes did you say to get?", "count"]
