destination:
  ask: where should I go on holiday? | suggest a destination for my next trip | I have a week off. Where to?
    | recommend a place for a getaway | where would I enjoy a vacation? | pick somewhere for me to travel to
  things:
    Maldives/Bali/Caribbean/Hawaii/Thailand: a beach week in the Maldives
    Greek islands/Crete/Santorini/Algarve: the Greek islands in August
    Iceland/Reykjavik: a road trip around Iceland
    Lapland/Norway/Finland/Alaska: a winter week in Lapland
    Alps/Switzerland/Rockies/Banff: a village high in the Alps
    Peru/Machu Picchu/Nepal/Cusco: the Inca ruins of Peru
    Rome/Athens/Pompeii: the ancient sites of Rome
    Egypt/Cairo/Jordan/Petra: the temples of Egypt
    Tokyo/Seoul/Hong Kong: a week in Tokyo
    New York/London/Paris/Berlin: a few days in New York
    safari/Kenya/Tanzania: a safari in Kenya
    Costa Rica/Galapagos/Borneo: the rainforest of Costa Rica
    Highlands/Scotland/Ireland: the Scottish Highlands
  kinds:
    hates heat:
      said: I can't stand hot weather | I only like cool climates
      implied: anything above 22 degrees and I wilt | I spend every summer hiding behind closed shutters
      only: Iceland, Lapland, Alps, Highlands
      broad: true
    dislikes cities:
      said: I dislike big cities | I want to stay far from urban bustle
      implied: traffic and tower blocks drain me within an hour | I'm happiest where sheep outnumber people
      never: Rome, Tokyo, New York, Egypt
    archaeology:
      said: I love ancient history | old ruins fascinate me
      implied: I volunteered on a dig and cried over a pot shard | my shelves are all pharaohs and emperors
      only: Peru, Rome, Egypt, Greek islands
    wildlife:
      said: I love watching wild animals | seeing wildlife is my greatest joy
      implied: I never leave home without binoculars | I've seen every Attenborough series three times
      only: safari, Costa Rica, Highlands
    altitude:
      said: I get sick at high altitude | I have to stay near sea level
      implied: at 2,000 metres I had a splitting headache and blue lips | thin air is dangerous with my lungs
      never: Alps, Peru
      words: Himalayas, Tibet, Andes
      split: validation
    sunbather:
      said: I just want sun and sand | I'm a beach person
      implied: give me a lounger and warm waves and I won't move for days | I judge a summer by my tan lines
      only: Maldives, Greek islands, Costa Rica
      split: test
lodging:
  ask: where should I stay on my trip? | what kind of accommodation should I book? | suggest somewhere to spend the night when I'm away
    | I need a base for five nights. What type? | recommend a type of lodging | what sort of place should I reserve for my break?
  things:
    hostel/dorm: a bunk in a hostel
    camping/tent/campsite: a tent on a campsite
    couchsurfing/homestay/host family: a homestay with locals
    bed and breakfast/guesthouse/inn: a small guesthouse
    apartment/airbnb/flat: a rented apartment with a kitchen
    cabin/cottage/chalet: a secluded cottage
    resort/all inclusive: an all-inclusive resort
    five star/luxury hotel: a five-star hotel
    Hilton/Marriott/Ibis/chain hotel: a Marriott near the centre
    castle/manor/monastery: a room in a converted castle
    treehouse/houseboat/lighthouse/yurt: a treehouse
    farm stay/farm: a farm stay
  kinds:
    shoestring:
      said: I travel on a very tight budget | I can only afford the cheapest beds
      implied: I have twenty euros a day for everything | after paying my tuition there's almost nothing left for the journey
      only: hostel, camping, couchsurfing
      broad: true
    own bathroom:
      said: I need a private bathroom | I won't share a shower with strangers
      implied: queueing down a corridor with my towel is my nightmare | with my bowel condition I need a toilet that's mine alone
      never: hostel, camping, couchsurfing, treehouse
    self catering:
      said: I like to cook my own meals when I travel | I always want a kitchen of my own
      implied: I pack my chef's knife and head for the local market | eating out three times a day wears me down, I miss the stove
      only: apartment, cabin
    meets locals:
      said: I travel to get to know local people | I like living with the people of a place
      implied: my best memory of Georgia is a grandmother teaching me songs at her table | I come home with addresses, not souvenirs
      only: couchsurfing, bed and breakfast, farm stay
    quirky stays:
      said: I love unusual places to sleep | I want somewhere quirky and one of a kind
      implied: I still talk about the time I slept in an old crane | identical beige rooms depress me, I want a story to tell
      only: castle, treehouse
    no chains:
      said: I avoid big hotel corporations | I only support small independent owners
      implied: I want my money to reach a family, not shareholders | if it has a loyalty scheme and 500 branches, I walk on
      never: resort, five star, Hilton
      split: test
long journey:
  ask: how should I get to the coast next month? | what's the best way for me to reach another country? | suggest how to make a 600 km journey
    | how should I travel to my cousin's wedding abroad? | which means of transport should I choose for a long trip? | I have to be in another city next week. How do I go?
  things:
    flight/fly/plane/airline: a direct flight
    private jet/air taxi/helicopter: an air taxi
    train/rail: the high-speed train
    sleeper/night train/sleeper train: a berth on the sleeper
    coach/bus: an express coach
    drive/driving/rental car/road trip/car: driving there yourself
    ferry/boat: the ferry
    cruise/ship: a short cruise
    carpool/rideshare/lift: a carpool with someone going your way
    motorbike/motorcycle: riding a motorbike
    bicycle/cycling/bike: a bicycle tour
  kinds:
    fear of flying:
      said: I'm afraid of flying | I refuse to get on a plane
      implied: I had a panic attack at take-off and haven't been airborne since | just seeing a runway makes my palms sweat
      never: flight, private jet
      broad: true
    no licence:
      said: I don't have a driving licence | I can't drive
      implied: I failed my road test four times and gave up | I've never sat behind a wheel
      never: drive, motorbike
      broad: true
    in a hurry:
      said: I always want the fastest option | speed matters most to me when I travel
      implied: every hour in transit feels stolen from me | I'd pay double to arrive sooner
      only: flight, private jet, train
    own schedule:
      said: I hate being tied to timetables | I like to stop wherever and whenever I please
      implied: the best part of going anywhere is the unplanned detour | fixed departure times make me feel caged
      only: drive, motorbike, bicycle
    seasick:
      said: I get terribly seasick | I can't travel on water
      implied: I turned green on a pedalo | the gentlest swell has me leaning over the rail
      never: ferry, cruise
      broad: true
      split: validation
    railway fan:
      said: I'm a railway enthusiast | I adore trains
      implied: I have a model layout in the attic and know every locomotive class | I spend Sundays on platforms noting engine numbers
      only: train, sleeper
      split: test
sightseeing:
  ask: what should I do on my day in a new city? | suggest an outing while I'm visiting | what's worth seeing when I'm in town?
    | I have a free afternoon on my trip. Any ideas? | recommend an attraction for me | which excursion should I book?
  things:
    tower/observation deck/skyscraper: the view from the tallest tower
    cable car/balloon/ferris wheel: a cable car ride
    catacombs/cave/tunnel/mine: a tour of the catacombs
    gallery/art museum: the main art gallery
    street art/mural/sculpture: a street art trail
    science museum/planetarium: the science museum
    zoo/aquarium/dolphin: the zoo
    botanical/garden/park: the botanical garden
    market/bazaar: the central market
    cathedral/palace/old town: the cathedral and its cloisters
    theme park/roller coaster/amusement park: a theme park
    zip line/bungee/rafting: a zip line over the gorge
  kinds:
    heights:
      said: I'm afraid of heights | I get vertigo high above the ground
      implied: my legs go to jelly on a stepladder | I stay well back from every balcony
      never: tower, cable car, zip line, theme park
      words: rooftop
      broad: true
    art lover:
      said: I love art | paintings and sculpture are my passion
      implied: I once stood before a Vermeer for two hours | I plan my year around exhibitions
      only: gallery, street art
    thrill seeker:
      said: I'm an adrenaline junkie | I live for thrills
      implied: I've done forty skydives and want more | unless my heart is pounding, I'm bored
      only: theme park, zip line
    no captive animals:
      said: I object to keeping animals in captivity | I boycott places that cage animals
      implied: seeing a tiger pace behind glass broke my heart | I campaign to have orcas released from tanks
      never: zoo, theme park
      words: circus
    architecture:
      said: I'm fascinated by buildings | architecture is what I travel for
      implied: my camera roll is all arches and staircases | I can date a facade to within a decade
      only: cathedral, tower
    claustrophobia:
      said: I'm claustrophobic | I panic in tight enclosed spaces
      implied: I climb twelve floors to avoid the lift | they had to stop my MRI scan after one minute
      never: catacombs, cable car
      words: submarine
      broad: true
      split: test
souvenir:
  ask: what should I bring home from my trip? | suggest a souvenir for me | what's a good keepsake to buy abroad?
    | how should I remember this holiday? | I have an hour to shop before I leave. What should I get? | recommend a memento
  things:
    magnet/keyring/keychain: a fridge magnet
    postcard/stamp: a few postcards
    rug/carpet: a handwoven rug
    pottery/ceramic/vase/bowl: a hand-thrown pottery bowl
    glass/snow globe: a blown glass ornament
    spice/saffron/tea: a packet of local spices
    sweets/chocolate/biscuits: a box of regional sweets
    scarf/shawl: a hand-dyed scarf
    T shirt/cap/hoodie: a printed T-shirt
    coral/ivory/shell/fur: a coral pendant
    coin/banknote: a set of local coins
    carving/mask/statue: a large wooden carving
  kinds:
    hand luggage:
      said: I have no room for anything bulky | I only travel with a tiny backpack
      implied: I did three weeks with one bag under the seat | my zip already barely closes and I never check luggage
      never: rug, pottery, carving, glass
    no clutter:
      said: I only buy things that get used up | I hate owning clutter
      implied: I got rid of everything but a hundred possessions | bare shelves make me happy, and ornaments go straight to charity
      only: spice, sweets
      broad: true
    artisan made:
      said: I only buy things made by hand | I can't stand mass-produced trinkets
      implied: I like to meet the maker and see the workshop | anything stamped out by the million leaves me cold
      only: rug, pottery, glass, scarf, carving
    album collector:
      said: I collect small flat things in albums | I'm a collector of stamps and currency
      implied: I own tweezers, a loupe and thirty binders | my evenings go on sorting my philately and numismatics
      only: postcard, coin
    clumsy:
      said: I break anything fragile | I'm too clumsy for delicate objects
      implied: I've smashed four mugs this month | my family only lets me use the plastic plates
      never: pottery, glass, coral
      split: validation
    wears memories:
      said: I like mementos that I can wear | I prefer clothing to ornaments
      implied: every item in my wardrobe comes from a different country | I love it when people ask where I got what I have on
      only: scarf, T shirt
      split: test
commute:
  ask: how should I get to the office? | suggest a way to commute | what's the best way for me to get around town?
    | my new job is five km away. How do I get there? | recommend some daily transport | how should I do my trip to work each day?
  things:
    bicycle/bike/cycling/cycle: a bicycle
    scooter/moped: an electric scooter
    walking/walk/foot: walking there
    jogging/running: jogging in with a small pack
    bus: the bus
    metro/subway/underground/tube: the metro
    tram/train: the tram
    car/drive/driving: driving your own car
    taxi/uber/cab: a taxi
    carpool/car share: a carpool with colleagues
  kinds:
    low carbon:
      said: I keep my carbon footprint as low as I can | I refuse to burn petrol
      implied: I march for the climate most Fridays | I work out the emissions of everything I do
      never: car, taxi, carpool
      broad: true
    reads on the way:
      said: I want to read while I travel | I need my hands and eyes free on the way
      implied: the journey is my only chance to get through novels | I mark my students' essays in transit
      only: bus, metro, tram, taxi, carpool
    germ averse:
      said: I avoid public transport | I won't ride packed in with strangers
      implied: my immune system is suppressed, so coughing passengers are a danger | one rush hour pressed against other people was enough for life
      never: bus, metro, tram
    active travel:
      said: I want my journey to be my exercise | I like to travel under my own power
      implied: I sit for nine hours and have no other chance to move | I feel best when I arrive with my legs tired
      only: bicycle, walking, jogging
    heavy kit:
      said: I carry heavy equipment every day | I always have bulky gear with me
      implied: my harp goes wherever I go | I haul three toolboxes and a ladder
      only: car, taxi
    poor balance:
      said: I can't balance on two wheels | anything with two wheels is unsafe for me
      implied: my inner ear problem makes me topple off saddles | I never got past stabilisers as a child
      never: bicycle, scooter
      words: motorbike
      split: test
