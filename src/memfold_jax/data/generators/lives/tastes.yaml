# Model-written. Short chats that reveal tastes and limits, with later requests for advice on leisure and travel.
t-odile:
  history: |
    User: Heights turn my legs to string, even a third-floor balcony. Other things worth knowing: I refuse to start a series that runs past one season, and I only listen to music with no singing in it.
  questions: |
    advice > What's the one thing to do in Paris? > Since heights frighten you, go for sights at ground level, such as the Tuileries Garden or the Orangerie. > Tuileries/Orangerie/Louvre/Seine/Orsay ! Eiffel/Montparnasse/rooftop > turn my legs to string
    advice > Recommend a gripping TV drama. > Since you won't go past one season, go for a miniseries, such as Chernobyl. > miniseries/Chernobyl/Queen's Gambit/Unbelievable ! Breaking Bad/Sopranos/Succession/The Wire > runs past one season
    advice > I need an album for a long drive. What should I put on? > Since you only like music without singing, go for an instrumental record, such as Tycho's Dive. > instrumental/Tycho/Mike Oldfield/Jarre/Miles Davis ! Rumours/Eagles/Springsteen/Queen > no singing in it
t-bram:
  history: |
    User: My surgeon says nothing that pounds the <knees|shoulders> from now on, though the <shoulders|knees> can take anything.
    Assistant: That's a big change.
    User: It is. At least I still have my books, nonfiction only, made-up people bore me. And I won't give a cent to Airbnb after what it did to rents on my street.
  questions: |
    advice > Which sport should I take up? > Since you must spare your <knees, go for something low in impact, such as swimming or kayaking|shoulders, go for something driven by the legs, such as cycling or hiking>. > <swimming/kayaking/canoeing/aqua ! running/football/squash/tennis|cycling/hiking/walking/running ! swimming/tennis/climbing/kayaking> > My surgeon says nothing
    advice > Got a good beach read for me? > Since you read only nonfiction, go for a light true story, such as Bill Bryson's A Walk in the Woods. > Bryson/memoir/Born a Crime/Kitchen Confidential/Sedaris ! Gone Girl/Emily Henry/Crawdads/novel > made-up people bore me
    advice > Where should we book for a week in Lisbon? > Since you boycott Airbnb over rents, go for a licensed hotel or guesthouse, such as Hotel Avenida Palace. > hotel/guesthouse/hostel/pension ! Airbnb/Vrbo/holiday flat > did to rents on my
t-kesi:
  history: |
    User: ugh, threw up on the harbour ferry AGAIN. ten minutes, flat calm. anyway. for the record i hate games where players get knocked out and sit watching, and superhero movies are dead to me
  questions: |
    advice > best way to see venice? > Since even calm water makes you sick, go for exploring on foot, such as a walk from the Rialto to St Mark's Square. > walk/on foot/Rialto/Dorsoduro ! gondola/vaporetto/water taxi/cruise > threw up on the harbour
    advice > what should ten of us play on friday > Since you hate players being knocked out, go for a game that keeps everyone in, such as Codenames. > Codenames/Wavelength/Telestrations/charades/Avalon ! Werewolf/Mafia/Coup/Exploding Kittens > knocked out and sit watching
    advice > name a big fun blockbuster > Since you're done with superheroes, go for action without capes, such as Top Gun: Maverick. > Top Gun/Mad Max/Jurassic Park/Mission Impossible/Raiders ! Avengers/Dark Knight/Spider-Man/Iron Man > movies are dead to me
    advice > an easy card game to learn? > Try rummy, which takes five minutes to pick up. > rummy/Crazy Eights/Uno/Go Fish > -
t-harold:
  history: |
    User: I should like it noted that I consider the keeping of animals for display indefensible, and I shall not pay to see it. I have also not boarded an aeroplane since 2009, for the climate's sake.
  questions: |
    advice > How might I spend a day in San Diego? > Since you object to captive animals, go for wild places, such as La Jolla Cove or Torrey Pines. > La Jolla/Torrey Pines/Midway/Coronado/Cabrillo ! zoo/SeaWorld/aquarium/Safari Park > keeping of animals for display
    advice > How should I get from London to Barcelona? > Since you don't fly, go by rail, such as the Eurostar to Paris and then the TGV. > rail/train/Eurostar/TGV/coach ! flight/easyJet/Vueling/Ryanair > not boarded an aeroplane
t-yun:
  history: |
    User: My sister can't bear anything scary, she left the room during Ghostbusters. Me, I have two rules: no book over 200 pages, and no hobby that involves a screen.
    Assistant: Understood.
  questions: |
    advice > What should I watch alone on Halloween? > Try The Shining or John Carpenter's Halloween. > Shining/Halloween/Hereditary/Scream/Exorcist > -
    advice > Where do I start with Russian literature? > Since you stop at 200 pages, go for a novella, such as The Death of Ivan Ilyich. > novella/Ivan Ilyich/Overcoat/White Nights/Chekhov ! Anna Karenina/Karamazov/War and Peace/Crime and Punishment > no book over 200 pages
    advice > I'd like to start making music. How? > Since you keep screens out of your hobbies, go for an acoustic instrument, such as a ukulele with a printed chord book. > ukulele/acoustic/guitar/harmonica/piano ! GarageBand/Ableton/app/YouTube > hobby that involves a screen
t-dario:
  history: |
    User: Picked up my five-year chip at the meeting last night. Feeling good! Also finally admitted to myself that I loathe the Beatles, every note. And I will not share a bedroom with strangers, ever.
  questions: |
    advice > What should I do on an afternoon in Dublin? > Since you're sober, go for sights away from drink, such as the Book of Kells or Kilmainham Gaol. > Kells/Kilmainham/Trinity/Phoenix Park/EPIC ! Guinness/Jameson/pub/Temple Bar > my five-year chip
    advice > Give me an essential sixties album. > Since you loathe the Beatles, go for another great of the decade, such as the Beach Boys' Pet Sounds. > Pet Sounds/Hendrix/Dylan/Aretha/Stones ! Abbey Road/Revolver/Pepper/Rubber Soul > I loathe the Beatles
    advice > Cheap place to sleep in Berlin? > Since you won't share with strangers, go for a private room in a budget hotel, such as Motel One. > private room/Motel One/Ibis/easyHotel/pension ! dorm/bunk/couchsurfing > share a bedroom with strangers
t-femi:
  history: |
    User: On holiday I am <up at five and asleep by nine|never awake before noon and out till three>, no exceptions. I can't stand reading subtitles. And I think cut flowers are a waste, I never give them.
  questions: |
    advice > When and how should I see the Trevi Fountain? > Since you <rise early, go at dawn, such as on a six o'clock walk|keep late hours, go after dark, such as on a midnight walk> from the Spanish Steps. > <dawn/sunrise/morning/six ! midnight/late night/after dinner|midnight/after dark/night/evening ! dawn/sunrise/morning> > On holiday I am
    advice > Pick me a recent Best Picture winner. > Since you can't stand subtitles, go for one in English, such as Oppenheimer or Spotlight. > Oppenheimer/Spotlight/Green Book/Nomadland/Moonlight ! Parasite/CODA/Everything Everywhere > can't stand reading subtitles
    advice > What do I bring Mum on Mother's Day? > Since you never give cut flowers, go for something that lasts, such as a framed family photo. > photo/potted/scarf/book/necklace ! bouquet/roses/tulips > cut flowers are a waste
t-ingrid:
  history: |
    User: The ramp at the library was blocked again, so I sat outside in my chair for twenty minutes.
    Assistant: How frustrating.
    User: All to return a crime novel I hated. No more murders in my reading, I've decided. And while I'm grumbling, I detest being the centre of attention.
  questions: |
    advice > How should I get around Paris? > Since you use a wheelchair, go for step-free transport, such as the ramped city buses or G7 Access taxis. > bus/taxi/tram/G7 ! metro/Velib/bike > sat outside in my chair
    advice > Suggest a page-turner. > Since you want no more murders, go for suspense of another kind, such as The Martian. > Martian/Endurance/Into Thin Air/Daisy Jones ! Gone Girl/Silent Patient/Christie/Dragon Tattoo > No more murders in my
    advice > I turn fifty in May. How should I mark it? > Since you detest being the centre of attention, go for something low-key, such as a quiet dinner with two close friends. > quiet dinner/weekend away/theatre/spa/low-key ! big party/speeches/surprise/karaoke > being the centre of attention
t-tavi:
  history: |
    User: Only device I own for games is a phone and that's not changing. I like my sport with zero contact, watching included, collisions make me wince. Crowds are my idea of hell.
  questions: |
    advice > What's a great RPG? > Since you play only on a phone, go for one with a good mobile version, such as Chrono Trigger. > Chrono Trigger/Old Republic/Genshin/Final Fantasy ! Elden Ring/Witcher/Skyrim/Baldur's Gate 3 > games is a phone
    advice > I've just moved to the US and want a sport to follow. Which? > Since collisions make you wince, go for a sport with little contact, such as baseball or tennis. > baseball/tennis/golf/volleyball ! NFL/football/hockey/UFC > collisions make me wince
    advice > What should I see in Kyoto? > Since you hate crowds, go for quiet outlying temples, such as Otagi Nenbutsu-ji or Honen-in. > Otagi/Honen/Ohara/Shoden/Daitoku ! Fushimi Inari/Kinkaku/bamboo grove/Kiyomizu > my idea of hell
    advice > Name a good jazz record. > Try Kind of Blue by Miles Davis. > Kind of Blue/Time Out/Coltrane/Mingus > -
t-rosalind:
  history: |
    User: Three wool jumpers given away this week, because even touching the stuff brings my hands up in welts. On a happier note, I have realised that I only ever enjoy films made before 1960.
  questions: |
    advice > What's a cosy craft for winter evenings? > Since wool gives you welts, go for a craft in cotton, such as embroidery or quilting. > embroidery/quilting/cross-stitch/cotton/origami ! felting/merino/wool knitting > hands up in welts
    advice > A romantic comedy, please. > Since you only enjoy films from before 1960, go for a studio classic, such as Roman Holiday. > Roman Holiday/Philadelphia Story/Bringing Up Baby/His Girl Friday/Sabrina ! Notting Hill/Harry Met Sally/Pretty Woman > films made before 1960
t-mateo:
  history: |
    User: Never got a driving licence and don't want one. In board games I <only enjoy it when we're all on the same side|want open war, co-ops put me to sleep>. Fantasy with elves and dragons? Hard pass.
  questions: |
    advice > How do I tour Iceland's Golden Circle? > Since you don't drive, go for a coach tour, such as a day trip with Reykjavik Excursions. > coach/bus/minibus/guided ! rent/self-drive/campervan > Never got a driving licence
    advice > Which board game should I buy next? > Since you like <playing on one side, go for a cooperative game, such as Pandemic|open conflict, go for a war game, such as Root or Risk>. > <Pandemic/Forbidden Island/Spirit Island/The Crew ! Catan/Risk/Monopoly|Root/Risk/Small World/Diplomacy ! Pandemic/Forbidden Island/Wingspan> > In board games I
    advice > I want a long book series to get lost in. > Since you pass on fantasy, go for a historical saga, such as Patrick O'Brian's Aubrey and Maturin novels. > O'Brian/Wolf Hall/Ferrante/Poldark/Cazalet ! Tolkien/Wheel of Time/Harry Potter/Game of Thrones > elves and dragons
t-nell:
  history: |
    User: I've got £11 to last until the 28th, and next month looks no better.
    Assistant: That sounds stressful.
    User: It is. So nothing with a sad ending for me, I mean it. I also really dislike exercising indoors.
  questions: |
    advice > What's worth doing in London on Saturday? > Since money is very tight, go for free sights, such as the British Museum and a South Bank walk. > British Museum/Tate/National Gallery/South Bank/Hyde Park ! London Eye/West End/Tussauds/Shard > to last until the 28th
    advice > What's a great love story on film? > Since you want no sad endings, go for a romance that ends well, such as Pride and Prejudice. > Pride/Amelie/Notting Hill/Moonstruck/Princess Bride ! Titanic/Notebook/Casablanca/La La Land > nothing with a sad ending
    advice > How do I stay active through January? > Since you dislike exercising indoors, go for something free and outside, such as parkrun. > parkrun/walking/hiking/running ! gym/treadmill/spin class/home workout > really dislike exercising indoors
t-anselm:
  history: |
    User: Lifts, tunnels, cellars: put me in any of them and I panic. I also avoid all music with swearing. And a gift, to my mind, must be something to do and never something to own.
  questions: |
    advice > Best day trip from Kraków? > Since enclosed places make you panic, go for open air, such as Zakopane or rafting the Dunajec Gorge. > Zakopane/Dunajec/Tatra/Tyniec ! Wieliczka/salt mine/caves > Lifts, tunnels, cellars
    advice > Get me into hip-hop. > Since you avoid swearing, go for clean rappers, such as NF or Lecrae. > NF/Lecrae/Will Smith/Young MC ! Kendrick/Eminem/Nas/Dre > all music with swearing
    advice > What should I give my brother for his graduation? > Since you give only experiences, go for an outing, such as concert tickets or a cooking class. > tickets/class/trip/balloon/dinner ! watch/pen/wallet/briefcase > never something to own
t-priya:
  history: |
    User: My flatmate Jo won't go near water, she never learned to swim. Anyway! I only read books by women these days, and canned laughter makes me switch off at once.
  questions: |
    advice > I'm going to Cairns by myself. What must I do? > Try a snorkelling trip to the Great Barrier Reef. > snorkelling/reef/diving/Daintree > -
    advice > Recommend a science fiction classic. > Since you read only women, go for one of their landmarks, such as Ursula Le Guin's The Left Hand of Darkness. > Le Guin/Butler/Frankenstein/Atwood/Kindred ! Dune/Foundation/Asimov/Neuromancer > only read books by women
    advice > Which sitcom should I start? > Since canned laughter puts you off, go for a single-camera comedy, such as Parks and Recreation. > Parks/Office/Brooklyn/Schitt's Creek/Good Place ! Friends/Big Bang/Seinfeld/Frasier > canned laughter makes me
t-cole:
  history: |
    User: Baby's asleep on me. I get maybe fifteen minutes to myself at a stretch now. Two opinions while I have a hand free: gambling is a tax on hope and I won't touch it, and I <love|hate> country music more than any other kind.
  questions: |
    advice > Need a new video game. > Since you only get fifteen minutes at a time, go for short rounds, such as Mini Metro or Tetris. > Mini Metro/Tetris/Mario Kart/Marvel Snap/Threes ! Elden Ring/Red Dead/Baldur's Gate/Witcher > maybe fifteen minutes to myself
    advice > Work is sending me to Las Vegas. What do I do with my free evening? > Since you won't gamble, go for a spectacle, such as Cirque du Soleil or the Neon Museum. > Cirque/Neon Museum/Sphere/fountains ! blackjack/slots/poker/roulette > a tax on hope
    advice > Where should I hear live music in Nashville? > Since you <love country, go for its home stages, such as the Grand Ole Opry|hate country, go for jazz or classical, such as Rudy's Jazz Room>. > <Opry/Ryman/Bluebird/honky-tonk ! Rudy's/symphony/Schermerhorn|Rudy's/jazz/symphony/Schermerhorn ! Opry/Bluebird/honky-tonk> > more than any other kind
t-wanjiru:
  history: |
    User: Anything above 22 degrees and I wilt, so hot holidays are out. I've also sworn off buying anything new. Secondhand or nothing.
  questions: |
    advice > Where in Europe should I go in August? > Since you wilt in heat, go for the cool north, such as the Faroe Islands or Iceland. > Faroe/Iceland/Norway/Scotland/Lofoten ! Greece/Spain/Amalfi/Croatia > above 22 degrees
    advice > What camera should I get to start photography? > Since you only buy secondhand, go for a used body, such as a Nikon D3300 from MPB. > used/MPB/KEH/eBay/refurbished ! brand new/latest/Best Buy > Secondhand or nothing
    advice > Suggest a funny novel. > Try Three Men in a Boat. > Three Men/Wodehouse/Good Omens/Hitchhiker's > -
t-lasse:
  history: |
    User: The neurologist confirmed it was the strobe that set off the seizure.
    Assistant: I'm sorry. That's frightening.
    User: Yeah. Staying in more. I like stories only when they really happened, film-wise. And I've never enjoyed anything with a ball.
  questions: |
    advice > Plan me a night out in Berlin. > Since strobes can give you seizures, go for steady lighting, such as a concert at the Philharmonie. > Philharmonie/beer garden/Prater/dinner/classical ! Berghain/techno/Tresor/nightclub > strobe that set off
    advice > What's a good space movie? > Since you only like true stories, go for real missions, such as Apollo 13 or Hidden Figures. > Apollo 13/Hidden Figures/First Man/Right Stuff ! Interstellar/Gravity/Martian/Star Wars > when they really happened
    advice > Which sports club should I join to meet people? > Since you don't enjoy ball games, go for a sociable club without one, such as a running or hiking group. > running/hiking/dance/ultimate ! football/padel/tennis/volleyball > anything with a ball
t-bea:
  history: |
    User: Things about me, since you ask: I sleep only in proper beds, never under canvas. I find museums deadly. I adore puzzles and want them in everything I play. I can't abide fancy dress.
  questions: |
    advice > Where do I stay in Yosemite? > Since you need a proper bed, go for a lodge, such as Yosemite Valley Lodge or the Ahwahnee. > lodge/Ahwahnee/hotel/Tenaya ! campground/tent/Upper Pines/Curry Village > never under canvas
    advice > One day in Amsterdam. Go. > Since museums bore you, go for the streets and water, such as a canal cruise and the Jordaan. > canal/Jordaan/Vondelpark/market/bike ! Rijksmuseum/Van Gogh/Stedelijk > I find museums deadly
    advice > What should I get first for my PS5? > Since you adore puzzles, go for a game built on them, such as The Talos Principle 2. > Talos/Witness/Obra Dinn/Viewfinder/Blue Prince ! Spider-Man/Call of Duty/Gran Turismo > I adore puzzles
    advice > Give me an idea for my Halloween party. > Since you can't abide fancy dress, go for an activity in ordinary clothes, such as pumpkin carving. > pumpkin/movie/ghost stories/quiz ! costume/masquerade/dress up > can't abide fancy dress
t-oskar:
  history: |
    User: I travel with my greyhound or I don't travel. When it comes to reading, I take in books <by ear only, print tires my eyes|as comics only, walls of text lose me>. Oh, and no war films. Had enough of the real thing.
  questions: |
    advice > How should I get from England to France? > Since your greyhound always comes, go for a crossing that takes dogs, such as LeShuttle by car. > LeShuttle/Eurotunnel/ferry/DFDS ! Eurostar/easyJet/flight > travel with my greyhound
    advice > Recommend me a memoir. > Since you <only listen to books, go for one read by its author, such as Trevor Noah's Born a Crime|only read comics, go for a graphic memoir, such as Persepolis>. > <Born a Crime/audiobook/Becoming/Greenlights ! paperback/Persepolis/Fun Home|Persepolis/Fun Home/Blankets/graphic ! Educated/Becoming/Born a Crime> > I take in books
    advice > Which Spielberg should I watch tonight? > Since you avoid war films, go for one of his lighter stories, such as Catch Me If You Can. > Catch Me/Jurassic Park/Jaws/Terminal ! Private Ryan/Schindler's/War Horse > enough of the real thing
t-mina:
  history: |
    User: The downstairs neighbour banged on the ceiling because I sneezed. That's how thin this building is. Separately: I don't do chain hotels, and romance plots make me gag.
  questions: |
    advice > Which instrument should I learn? > Since sound carries in your building, go for one you can play through headphones, such as a digital piano. > digital piano/headphones/keyboard/silent guitar ! drums/violin/trumpet/saxophone > how thin this building is
    advice > Where should I stay in New York? > Since you avoid chains, go for an independent hotel, such as the Bowery Hotel. > Bowery/independent/Greenwich Hotel/Hotel Chelsea ! Marriott/Hilton/Hyatt/Holiday Inn > don't do chain hotels
    advice > Which K-drama is good for a first-timer? > Since you dislike romance, go for a thriller, such as Signal or Stranger. > Signal/Stranger/Kingdom/Squid Game/Misaeng ! Crash Landing/Goblin/Business Proposal > romance plots make me gag
t-gus:
  history: |
    User: Dad only listens to opera, it's all he'll have in the house. Personally I refuse to queue more than ten minutes for anything, and I won't play games that come down to dice.
  questions: |
    advice > Give me something to listen to on my run. > Try Daft Punk's Discovery for a steady, upbeat pace. > Daft Punk/Dua Lipa/Chemical Brothers/Eye of the Tiger > -
    advice > What should I do in Orlando? > Since you refuse to queue, go for places without lines, such as Wekiwa Springs by kayak or Leu Gardens. > Wekiwa/Leu Gardens/Winter Park/Lake Eola ! Disney/Universal/Magic Kingdom > refuse to queue more than
    advice > What board game for three on a rainy day? > Since you won't play dice games, go for pure tactics, such as Azul or Blokus. > Azul/Blokus/Splendor/Carcassonne ! Catan/Monopoly/Yahtzee/Risk > come down to dice
t-saoirse:
  history: |
    User: Twenty-six weeks along and the kicking has started in earnest!
    Assistant: Congratulations!
    User: Thanks. Lots of sofa time. I can't watch anything where an animal gets hurt, never could. And poetry has to rhyme or I'm not interested.
  questions: |
    advice > What should I do in Queenstown next week? > Since you're pregnant, go for gentle sightseeing, such as the Earnslaw steamer cruise or a stroll in Arrowtown. > Earnslaw/Arrowtown/gardens/Glenorchy ! bungy/jet boat/skydiving/wine tasting > Twenty-six weeks along
    advice > A Keanu Reeves action film, please. > Since you can't watch animals get hurt, go for one that leaves them alone, such as Speed. > Speed/Matrix/Bill and Ted/Chain Reaction ! John Wick/Constantine/47 Ronin > where an animal gets hurt
    advice > Which poet should I try? > Since you want rhyme, go for a formal poet, such as Wendy Cope or Robert Frost. > Cope/Frost/Housman/Rossetti/Kipling ! Mary Oliver/Rupi Kaur/Whitman > poetry has to rhyme
    advice > What's a good way to display holiday snaps? > Try a printed photo book, one for each trip. > photo book/album/frame/collage > -
t-ravi:
  history: |
    User: My holidays must be <as luxurious as money can buy|under thirty euros a night, bed included>. I have no patience for cartoons of any kind.
  questions: |
    advice > Where should I sleep in Bangkok? > Since you want <real luxury, go for a grand riverside hotel, such as the Mandarin Oriental|to stay under thirty euros, go for a good hostel, such as Lub d Siam>. > <Mandarin Oriental/Peninsula/Capella/Four Seasons ! hostel/Khao San/Ibis|hostel/Lub d/guesthouse/Mad Monkey ! Mandarin Oriental/Peninsula/Four Seasons> > My holidays must be
    advice > I'm minding my niece, who is eight. What film can we both enjoy? > Since you have no patience for cartoons, go for live action, such as Matilda. > Matilda/Home Alone/Parent Trap/Princess Bride/Paddington ! Toy Story/Frozen/Moana/Encanto > no patience for cartoons
t-thea:
  history: |
    User: I mixed up the red and green pieces all night again, they're the same colour to me. Whatever. I'm also boycotting Amazon and everything it owns, and sand is my enemy, I don't do beaches.
  questions: |
    advice > Suggest a quick card game for the pub. > Since red and green look alike to you, go for a game of numbers, such as The Mind or cribbage. > The Mind/cribbage/Love Letter/No Thanks ! Uno/Hanabi/Set > the red and green pieces
    advice > Which e-reader should I buy? > Since you boycott Amazon, go for another maker, such as a Kobo Clara. > Kobo/PocketBook/Boox/Nook ! Kindle/Paperwhite/Fire > boycotting Amazon and everything
    advice > What should I do with a sunny day in Sydney? > Since you don't do beaches, go for the harbourside, such as the Royal Botanic Garden and The Rocks. > Botanic/Rocks/Opera House/Harbour Bridge ! Bondi/Manly/Coogee > sand is my enemy
t-jules:
  history: |
    User: I play alone. No multiplayer, no lobbies, no teenagers yelling at me. I only start TV shows that have finished airing with a proper ending. And I can't stand Christmas songs with lyrics about Santa; give me the sacred stuff.
  questions: |
    advice > What's a good shooter? > Since you only play alone, go for a single-player campaign, such as Half-Life 2 or Metro Exodus. > Half-Life/Metro/BioShock/Doom/Wolfenstein ! Valorant/Fortnite/Apex/Counter-Strike > no teenagers yelling at me
    advice > Suggest a sci-fi show. > Since you want a finished story, go for a series with a real finale, such as Dark. > Dark/Battlestar/12 Monkeys/Fringe ! Severance/Firefly/Westworld/The OA > finished airing with a proper
    advice > What should I play while decorating the tree? > Since you prefer sacred music, go for choral carols, such as Carols from King's or Handel's Messiah. > carols/Messiah/Bach/Rutter ! Mariah Carey/Buble/Santa Baby > give me the sacred stuff
t-ebba:
  history: |
    User: I get carsick within minutes on a winding road, bus or car, makes no difference. With novels I <need a plot that gallops|like it when almost nothing happens>. Team sports bring back school misery, so never again.
  questions: |
    advice > How do I get from Salerno to Positano? > Since winding roads make you sick, go by sea, such as on the Travelmar ferry. > ferry/boat/Travelmar/hydrofoil ! SITA/drive/taxi/scooter > carsick within minutes
    advice > Which Japanese novel should I read? > Since you like <a galloping plot, go for a thriller, such as The Devotion of Suspect X|very little to happen, go for a quiet book, such as Strange Weather in Tokyo>. > <Suspect X/Bullet Train/Battle Royale/Confessions ! Norwegian Wood/Snow Country/Strange Weather|Strange Weather/Snow Country/Housekeeper/Convenience Store ! Bullet Train/Battle Royale/Suspect X> > With novels I
    advice > The company will pay for one sports activity. What do I sign up for? > Since you're done with team sports, go for an individual one, such as swimming or bouldering. > swimming/bouldering/archery/running/yoga ! football/softball/volleyball/netball > bring back school misery
t-moss:
  history: |
    User: Just back from the dermatologist, second melanoma off. She was very stern with me.
    Assistant: I hope you heal quickly.
    User: Cheers. Telly for me tonight, though not reality shows, which I despise. Nor will I read anything by a celebrity.
  questions: |
    advice > How should I spend an afternoon in Nice? > Since you must keep out of the sun, go for indoor sights, such as the Matisse or Chagall museum. > Matisse/Chagall/Palais Lascaris/museum ! beach/sunbathing/Promenade > second melanoma off
    advice > I want something mindless to binge. > Since you despise reality shows, go for easy scripted comedy, such as Brooklyn Nine-Nine. > Brooklyn/New Girl/Superstore/Modern Family ! Love Island/Kardashians/Selling Sunset/Bake Off > reality shows, which I despise
    advice > Know a good autobiography? > Since you won't read celebrities, go for a life lived outside fame, such as Tara Westover's Educated. > Educated/Glass Castle/Angela's Ashes/Shepherd's Life ! Becoming/Spare/Greenlights/Open > anything by a celebrity
t-carys:
  history: |
    User: I don't set foot in churches, even as a tourist. Personal reasons. I'd also sooner eat a wasp than sing in public.
  questions: |
    advice > Top sight in Barcelona? > Since you stay out of churches, go for Gaudí's secular work, such as Casa Batlló or Park Güell. > Batlló/Güell/Pedrera/Picasso Museum ! Sagrada/cathedral/Montserrat > set foot in churches
    advice > What's a fun evening with friends in Tokyo? > Since you won't sing in public, go for food and games, such as an izakaya crawl and an Akihabara arcade. > izakaya/arcade/Golden Gai/baseball/teamLab ! karaoke/open mic/singalong > sooner eat a wasp
    advice > What can I give a neighbour who watered my plants? > Try a box of good chocolates with a thank-you card. > chocolates/biscuits/flowers/wine/card > -
t-idris:
  history: |
    User: My hands shake too much now for buttons, let alone a needle. Still, mustn't grumble. I only want music played on real acoustic instruments, and I like to travel where I can get by in Spanish, my one foreign language.
  questions: |
    advice > I've just retired. Suggest a hobby. > Since your hands shake, go for something without fine handwork, such as a choir or a walking group. > choir/walking/local history/swimming/book club ! model/calligraphy/woodcarving/painting > hands shake too much
    advice > Something to dance to in the kitchen? > Since you want acoustic instruments, go for lively unplugged bands, such as Buena Vista Social Club. > Buena Vista/Django/Chieftains/bluegrass/swing ! Daft Punk/Dua Lipa/ABBA/house > real acoustic instruments
    advice > Where should I go for some winter sun? > Since you like to get by in Spanish, go for somewhere warm that speaks it, such as Tenerife or Mexico. > Tenerife/Mexico/Canary/Costa Rica/Colombia ! Thailand/Dubai/Maldives/Madeira > get by in Spanish
t-lotte:
  history: |
    User: My boyfriend is terrified of flying, poor thing. I'm the one who can't take gore, one drop of blood on screen and I faint. And I <always|never> make my gifts by hand, because <bought ones feel cold|I'm hopeless at it and hate trying>.
  questions: |
    advice > I've a solo trip from Amsterdam to Athens. How should I get there? > Try a direct flight with KLM or Aegean, about three hours. > flight/KLM/Aegean/fly > -
    advice > Pick a thriller for tonight. > Since blood makes you faint, go for bloodless tension, such as All the President's Men. > President's Men/Quiz Show/Margin Call/Sneakers ! Se7en/Silence of/Gone Girl/Saw > one drop of blood
    advice > What shall I give Gran for her birthday? > Since you <always make gifts, go for something homemade, such as a scrapbook or jam|hate making gifts, go for something ready to buy, such as a cashmere scarf>. > <scrapbook/jam/homemade/knitted ! voucher/perfume/digital frame|scarf/perfume/hamper/digital frame ! scrapbook/homemade/knit> > make my gifts by hand
t-zeke:
  history: |
    User: Six foot nine. My knees were in my chin the whole way to Denver. Unrelated, but I won't watch motor racing on principle, burning fuel for fun is obscene. Also self-help books are all scams.
  questions: |
    advice > Which seat should I pick for a flight to Tokyo? > Since you're very tall, go for extra legroom, such as an exit-row aisle seat. > exit/legroom/bulkhead/premium economy ! window/middle/back row > Six foot nine
    advice > What's a good sports docuseries? > Since you object to motor racing, go for human-powered sport, such as The Last Dance. > Last Dance/Sunderland/Break Point/Cheer ! Drive to Survive/Senna/NASCAR > burning fuel for fun
    advice > I want a book that will inspire me this January. > Since you distrust self-help, go for a stirring true story, such as Endurance or The Boys in the Boat. > Endurance/Boys in/Unbroken/Long Walk ! Atomic Habits/7 Habits/The Secret > books are all scams
t-amara:
  history: |
    User: We keep Shabbat, so nothing with a switch or an engine from Friday sundown.
    Assistant: Noted.
    User: Also, I'm bored stiff by anything set in America. And I want every holiday to be near mountains.
  questions: |
    advice > What could the family do this Saturday afternoon? > Since you keep Shabbat, go for something unplugged and close to home, such as a walk or a game of Rummikub. > walk/Rummikub/chess/board game/reading ! cinema/drive/bowling/video game > We keep Shabbat
    advice > Suggest a police series. > Since American settings bore you, go for a European one, such as Line of Duty or The Bridge. > Line of Duty/Bridge/Happy Valley/Broadchurch/Spiral ! The Wire/True Detective/Bosch > anything set in America
    advice > Where in Italy should we go? > Since you want mountains, go for the Alpine north, such as the Dolomites. > Dolomites/Aosta/Bolzano/Como ! Rome/Venice/Florence/Puglia > holiday to be near mountains
t-finn:
  history: |
    User: first person games make me so dizzy i have to lie down. also i have a thing where i will not watch a movie over 100 minutes
  questions: |
    advice > best horror game? > Since first-person games make you dizzy, go for a side-on view, such as Little Nightmares or Inside. > Little Nightmares/Inside/Limbo/Signalis/Darkwood ! Outlast/Amnesia/Phasmophobia/Alien Isolation > make me so dizzy
    advice > gimme a gangster movie > Since you stop at 100 minutes, go for a lean one, such as Sexy Beast or Reservoir Dogs. > Sexy Beast/Reservoir Dogs/Public Enemy/The Killing ! Godfather/Goodfellas/Irishman/Casino > movie over 100 minutes
t-noor:
  history: |
    User: I don't undress in front of strangers, not even down to a swimsuit. I prefer my classical music <huge and thunderous|tiny, one player at most>. Guided tours make me feel like cattle and I won't join them.
  questions: |
    advice > What's the thing to do in Budapest? > Since you won't undress in public, go for sights on dry land, such as Fisherman's Bastion and Buda Castle. > Bastion/Buda Castle/Market Hall/Margaret Island ! baths/Széchenyi/Gellért/spa > down to a swimsuit
    advice > Which Beethoven should I hear first? > Since you like it <huge, go for full orchestra and choir, such as the Ninth Symphony|played by one person, go for solo piano, such as the Moonlight Sonata>. > <Ninth/Fifth/Eroica/Missa Solemnis ! Moonlight/Elise/sonata|Moonlight/sonata/Pathétique/Elise ! Ninth/Fifth/symphony> > prefer my classical music
    advice > How do I get the most out of Pompeii? > Since you won't join tours, go at your own pace, such as with the free Rick Steves audio guide. > audio guide/own pace/guidebook/map ! group tour/hire/coach tour > feel like cattle
    advice > What's a good jigsaw brand? > Try Ravensburger, whose pieces fit cleanly. > Ravensburger/Gibsons/Clementoni/Cobble Hill > -
t-walt:
  history: |
    User: Still on my flip phone and proud of it. I don't care for any music recorded after 1980. And I'll tell you, I find golf the dullest thing ever devised.
  questions: |
    advice > What's the best way to find my way around Rome? > Since you have no smartphone, go for paper, such as a Streetwise Rome map. > paper/Streetwise/guidebook/Michelin ! Google Maps/app/Citymapper > Still on my flip phone
    advice > Name me a good female singer. > Since you like music from before 1980, go for a voice of that era, such as Patsy Cline or Aretha Franklin. > Patsy Cline/Aretha/Ella/Joni/Dusty ! Adele/Beyoncé/Taylor Swift/Winehouse > recorded after 1980
    advice > What should I do in St Andrews? > Since golf bores you, go for the town's history, such as the cathedral ruins and the castle. > cathedral/castle/Coastal Path/university ! Old Course/putting/tee time > dullest thing ever devised
t-suki:
  history: |
    User: My whole flat is eighteen square metres and the bed folds into the wall.
    Assistant: Cosy!
    User: That's one word. Anyway, I hate surprises, giving or getting. And I'm sick of novels about the Second World War.
  questions: |
    advice > I want to make things with my hands. What should I try? > Since your flat is tiny, go for a craft that fits in a drawer, such as origami or embroidery. > origami/embroidery/crochet/whittling/sketching ! woodworking/pottery wheel/loom/furniture > eighteen square metres
    advice > How should I celebrate my best friend's thirtieth? > Since you hate surprises, go for something you plan together, such as a weekend away that she picks. > plan together/weekend away/dinner/spa day ! surprise party/mystery trip/secret > I hate surprises
    advice > Recommend some historical fiction. > Since you're sick of the Second World War, go for an earlier age, such as Wolf Hall or Hamnet. > Wolf Hall/Hamnet/Pillars/Claudius/Name of ! Book Thief/Nightingale/All the Light > sick of novels about
t-rui:
  history: |
    User: A colleague of mine reads nothing but westerns, imagine. As for me, I never learned to ride a bike, and I won't play anything that makes me lie to my friends.
  questions: |
    advice > I'd like a novel for the weekend. > Try The Thursday Murder Club by Richard Osman. > Thursday Murder/Project Hail Mary/Gone Girl/Rebecca > -
    advice > How should I get around Copenhagen? > Since you can't ride a bike, go for public transport, such as the Metro and the harbour bus. > Metro/bus/walk/S-train ! cycle/rent/Donkey Republic > never learned to ride
    advice > Good party game for eight? > Since you won't lie to friends, go for a game without bluffing, such as Just One or Telestrations. > Just One/Telestrations/Codenames/Pictionary/Wavelength ! Werewolf/Secret Hitler/Avalon/Spyfall > lie to my friends
t-hattie:
  history: |
    User: Spiders. Can't look at them, not even drawn ones. In games I want <to be punished, the harder the better|no way to fail at all>. And I only ever travel with one small backpack.
  questions: |
    advice > Which fantasy film should I put on? > Since you can't look at spiders, go for a fantasy without them, such as The Princess Bride. > Princess Bride/Stardust/Willow/Howl's ! Return of/Chamber of Secrets/Hobbit/Coraline > not even drawn ones
    advice > What should I play on my Switch? > Since you want <a hard time, go for a punishing game, such as Celeste or Cuphead|no way to fail, go for a gentle game, such as A Short Hike>. > <Celeste/Cuphead/Dead Cells/Dark Souls ! Animal Crossing/Kirby/Short Hike|Short Hike/Animal Crossing/Unpacking/Dorfromantik ! Zelda/Celeste/Cuphead> > In games I want
    advice > What souvenir should I bring home from Marrakech? > Since you carry only a small backpack, go for something tiny, such as saffron or silver earrings. > saffron/earrings/spices/scarf ! rug/tagine/lantern/pouf > one small backpack
t-emeka:
  history: |
    User: Last time I went above 2,500 metres I came down on a stretcher with an oxygen mask. Lesson learned. For what it's worth, I also dislike musicals intensely, and I believe children should not be given plastic.
  questions: |
    advice > Where should I go in Peru? > Since altitude makes you ill, go for the lowlands, such as Lima, Paracas and the Amazon at Iquitos. > Lima/Paracas/Iquitos/Nazca/Huacachina ! Cusco/Titicaca/Rainbow Mountain/Inca Trail > came down on a stretcher
    advice > What show should I book in the West End? > Since you dislike musicals, go for a straight play, such as The Mousetrap. > Mousetrap/Goes Wrong/Witness for/Cursed Child ! Hamilton/Lion King/Wicked/Phantom > dislike musicals intensely
    advice > Present for a five-year-old? > Since you don't give children plastic, go for wood or paper, such as Kapla blocks or The Gruffalo. > Kapla/wooden/Gruffalo/picture book ! Lego/Playmobil/Barbie/Duplo > should not be given plastic
t-vera:
  history: |
    User: I find cruise ships repellent, floating shopping centres that foul every port they touch, and no discount will ever get me aboard one.
  questions: |
    advice > What's the best way to see Alaska? > Since you refuse cruise ships, go overland, such as on the Alaska Railroad from Anchorage to Denali. > Railroad/train/road trip/Denali ! Princess/Holland America/Royal Caribbean > floating shopping centres
    advice > Name a good Hitchcock. > Try Rear Window. > Rear Window/Vertigo/Psycho/North by Northwest > -
t-paolo:
  history: |
    User: Since the tinnitus got worse I carry earplugs to the supermarket.
    Assistant: That must be wearing.
    User: You adapt. I read a lot, standalones only, I refuse to commit to sequels. And I'm <only interested in women's sport|only interested in amateur sport, no paid stars> these days.
  questions: |
    advice > Where should I go in New Orleans? > Since loud places aggravate your tinnitus, go for quiet ones, such as the Garden District or City Park. > Garden District/City Park/Audubon/sculpture garden ! Bourbon/Frenchmen/brass band/jazz club > the tinnitus got worse
    advice > A fantasy novel, please. > Since you only read standalones, go for a story complete in one book, such as Piranesi. > Piranesi/Uprooted/Tigana/Jonathan Strange/Stardust ! Mistborn/Name of/Game of Thrones > refuse to commit to sequels
    advice > What match should I watch on TV this weekend? > Since you follow <women's sport, go for its top leagues, such as Arsenal in the Women's Super League|amateurs only, go for unpaid players, such as a GAA hurling match>. > <Super League/WSL/NWSL/WNBA ! Premier League/NBA/NFL|GAA/hurling/Gaelic/camogie ! Premier League/NBA/WSL> > only interested in
t-dot:
  history: |
    User: Stairs are beyond me now, three is my limit. I do love a quiz more than any other entertainment. And I won't have foul language or bedroom scenes on my television.
  questions: |
    advice > What should I see in Florence? > Since you can't manage stairs, go for sights with lifts or level floors, such as the Uffizi or the Accademia. > Uffizi/Accademia/Ponte Vecchio/Signoria ! dome/Campanile/bell tower/climb > three is my limit
    advice > What should we do at my birthday gathering? > Since you love a quiz above all, go for trivia, such as a team round of Trivial Pursuit. > Trivial Pursuit/trivia/pub quiz/Jeopardy ! dancing/karaoke/bingo > I do love a quiz
    advice > Is there a good period drama? > Since you want no swearing or bedroom scenes, go for a gentle one, such as Cranford. > Cranford/All Creatures/Lark Rise/Pride and Prejudice ! Bridgerton/Outlander/Peaky Blinders/The Great > foul language or bedroom scenes
t-kwame:
  history: |
    User: I work nights and sleep from eight till four, weekends too, holidays too. I don't do subscriptions of any kind. I hate running.
  questions: |
    advice > What should I do in Singapore? > Since you sleep through the day, go for after-dark sights, such as the Night Safari or the Supertree light show. > Night Safari/light show/Lau Pa Sat/Clarke Quay ! morning/brunch/Sentosa beach > sleep from eight till four
    advice > What's the best way to get music on my phone? > Since you avoid subscriptions, go for albums you buy once, such as downloads from Bandcamp. > Bandcamp/iTunes/Qobuz store/CDs ! Spotify Premium/Apple Music/Tidal > don't do subscriptions
    advice > I want a sporting challenge to train for. > Since you hate running, go for another endurance goal, such as a 100-kilometre bike ride or a mile swim. > bike/swim/rowing/hike/cycling ! marathon/10K/5K/triathlon > I hate running
t-lena:
  history: |
    User: My mother won't stay anywhere without a five-star rating, it's exhausting. I'm simple: I dislike true crime because it exploits victims, and I can't bear getting my hands dirty.
  questions: |
    advice > I'm off to Prague on my own. Where's a good base? > Try a guesthouse in Malá Strana, a short walk from Charles Bridge. > Malá Strana/Old Town/Vinohrady/guesthouse > -
    advice > Recommend an addictive podcast. > Since you object to true crime, go for other gripping stories, such as Radiolab or 13 Minutes to the Moon. > Radiolab/13 Minutes/99% Invisible/Heavyweight ! Serial/Casefile/Crime Junkie/Favorite Murder > because it exploits victims
    advice > Which evening class would be relaxing? > Since you hate dirty hands, go for something clean, such as knitting or tai chi. > knitting/tai chi/choir/origami/yoga ! pottery/gardening/oil painting/bread > getting my hands dirty
t-arlo:
  history: |
    User: A trip for me means <big cities, concrete, noise, never the countryside|empty country, as far from any city as I can get>. I can't follow rules that take more than two minutes to explain. Jazz gives me a headache.
  questions: |
    advice > Where in Canada should I go? > Since you want <big cities, go for an urban trip, such as Toronto or Montreal|empty country, go for the wilds, such as the Yukon or Gros Morne>. > <Toronto/Montreal/Vancouver/Calgary ! Banff/Jasper/Yukon|Yukon/Gros Morne/Jasper/Kluane ! Toronto/Montreal/Vancouver> > A trip for me means
    advice > What's one of the best modern board games? > Since you want two-minute rules, go for something instantly taught, such as Kingdomino or Blokus. > Kingdomino/Blokus/Qwirkle/Skull/Just One ! Gloomhaven/Brass/Terraforming Mars/Wingspan > two minutes to explain
    advice > Background music for a dinner party? > Since jazz gives you a headache, go for mellow soul or folk, such as Bill Withers. > Bill Withers/Al Green/Nick Drake/Jack Johnson/folk ! Miles Davis/Bill Evans/Chet Baker/Coltrane > Jazz gives me a headache
t-ximena:
  history: |
    User: We buried my dad on Tuesday. Cancer. I keep bursting into tears at adverts.
    Assistant: I'm so sorry.
    User: Thank you. Distract me later. Just know I dislike the cold, and I won't go anywhere with snow.
  questions: |
    advice > Which Pixar film should I watch? > Since you're grieving your dad, go for a light one without a bereavement, such as Monsters, Inc. > Monsters/Toy Story/Luca/Bug's Life ! Coco/Onward/Soul/Finding Nemo > We buried my dad
    advice > Where could I go for Christmas? > Since you dislike cold and snow, go for somewhere warm, such as Madeira or Cape Town. > Madeira/Cape Town/Canary/Mexico/Sydney ! Lapland/Vienna/Prague/Alps > won't go anywhere with snow
    advice > What's a simple thing to learn to draw? > Try a mug or an apple under a single lamp. > mug/apple/leaf/cube/fruit > -
t-boris:
  history: |
    User: Horses make me sneeze until my eyes shut. I think crosswords and all word games are torture. I read plays and nothing else. And I want no DJ at any event of mine, ever.
  questions: |
    advice > What's a memorable thing to do in Vienna? > Since horses set off your allergy, go for indoor splendour, such as the Belvedere or the State Opera. > Belvedere/Opera/Kunsthistorisches/Musikverein ! Riding School/Lipizzaner/Fiaker/carriage > sneeze until my eyes shut
    advice > Give me a daily puzzle habit. > Since word games are torture to you, go for numbers or logic, such as sudoku or KenKen. > sudoku/KenKen/nonogram/chess ! Wordle/Connections/Spelling Bee > all word games are torture
    advice > What should I read by an Irish author? > Since you read only plays, go for Irish drama, such as Brian Friel's Translations. > Translations/Godot/Earnest/Playboy/Friel ! Dubliners/Ulysses/Normal People/Small Things > I read plays and nothing
    advice > How do I get people dancing at my wedding? > Since you want no DJ, go for live players, such as a ceilidh band with a caller. > ceilidh/band/live/swing ! disco/hire a DJ/turntables > no DJ at any event
t-tilly:
  history: |
    User: Out here the internet is one bar on a good day, a photo takes five minutes to load. I'm scared of deep water. And I only watch sport that's <over in minutes|slow enough to last for days>.
  questions: |
    advice > How should I get hold of films to watch? > Since your internet barely works, go for discs, such as DVDs from the library. > DVD/Blu-ray/discs/library ! Netflix/streaming/Disney > one bar on a good
    advice > What should I do on Maui? > Since deep water scares you, go for the land, such as sunrise on Haleakala or the Road to Hana. > Haleakala/Hana/Iao Valley/Upcountry ! snorkel/Molokini/scuba/surf > scared of deep water
    advice > Give me a new sport to follow. > Since you like it <over in minutes, go for short bouts, such as sumo or BMX racing|to last for days, go for a long contest, such as Test cricket>. > <sumo/BMX/sprint/drag racing ! cricket/golf/football|cricket/Tour de France/golf/Vendée Globe ! sumo/football/basketball> > I only watch sport that's
t-hamid:
  history: |
    User: I never haggle; it makes me so uncomfortable that I walk out. Sad, slow songs are banned in my house. And I will not read a translation, only books in their original English.
  questions: |
    advice > Where should I shop in Istanbul? > Since you hate haggling, go for fixed-price shops, such as Paşabahçe or the stores on İstiklal Street. > fixed-price/Paşabahçe/İstiklal/Nişantaşı/mall ! Grand Bazaar/Spice Bazaar/carpet > I never haggle
    advice > Which Adele song should I add to my playlist? > Since you ban slow, sad songs, go for a stomper, such as Rumour Has It. > Rumour/Rolling in/Oh My God/Send My Love ! Someone Like You/Hello/Easy on Me > slow songs are banned
    advice > Where to begin with magical realism? > Since you won't read translations, go for one written in English, such as Midnight's Children. > Midnight's Children/Beloved/Famished Road/Nights at ! Solitude/Márquez/Allende/Murakami > will not read a translation
t-greer:
  history: |
    User: My son hates anything educational, he can smell it a mile off.
    Assistant: Ha, many can.
    User: Whereas my own bugbear is shopping, I loathe it. And roller coasters, since the whiplash. Never again.
  questions: |
    advice > I have the TV to myself tonight. Suggest a documentary. > Try Planet Earth II or Free Solo. > Planet Earth/Free Solo/Octopus Teacher/Apollo 11 > -
    advice > What's there to do in Dubai? > Since you loathe shopping, go for the old town, such as Al Fahidi and an abra across the Creek. > Al Fahidi/abra/Creek/Burj Khalifa/Jumeirah Mosque ! Dubai Mall/souk/outlet > my own bugbear is shopping
    advice > Which ride should I head for at Disneyland? > Since coasters are out after your whiplash, go for a smooth ride, such as the Jungle Cruise. > Jungle Cruise/Small World/Haunted Mansion/Mark Twain ! Space Mountain/Matterhorn/Big Thunder > since the whiplash
t-sunniva:
  history: |
    User: I wake if a moth coughs, so noise at night ruins a trip. I've gone right off dystopias, the news is enough. And I only collect things that cost nothing.
  questions: |
    advice > Which part of Madrid should I stay in? > Since you're a light sleeper, go for a calm residential area, such as Retiro or Salamanca. > Retiro/Salamanca/Chamberí/Jerónimos ! Sol/Malasaña/Gran Vía/Chueca > if a moth coughs
    advice > Suggest a novel set in the future. > Since you've gone off dystopias, go for a hopeful future, such as A Psalm for the Wild-Built. > Psalm/Becky Chambers/Martian/Hail Mary ! 1984/Brave New World/Handmaid's/Hunger Games > gone right off dystopias
    advice > I fancy starting a collection. Of what? > Since you only collect what's free, go for found things, such as sea glass or pressed leaves. > sea glass/leaves/pebbles/feathers/shells ! vinyl/coins/watches/trading cards > things that cost nothing
t-dmitri:
  history: |
    User: Reflexes of a sleepy tortoise here, so any game has to wait for me to take my turn. My parties are <six people, maximum|eighty people, minimum>. I don't watch black-and-white films, sorry.
  questions: |
    advice > What's an acclaimed indie game? > Since you need games that wait for you, go for turn-based play, such as Slay the Spire. > Slay the Spire/Into the Breach/Balatro/Disco Elysium ! Hades/Hollow Knight/Celeste > Reflexes of a sleepy tortoise
    advice > What should I host for New Year's Eve? > Since you keep parties <to six, go for something intimate, such as a fondue dinner|huge, go for a big venue, such as a hired hall with a dance floor>. > <fondue/dinner/raclette/board games ! hall/open house/dance floor|hall/dance floor/warehouse/ballroom ! fondue/intimate/small dinner> > My parties are
    advice > Which old Hollywood classic should I see? > Since you skip black-and-white, go for Technicolor, such as Singin' in the Rain. > Singin/Rear Window/Vertigo/North by Northwest/Robin Hood ! Casablanca/Citizen Kane/Wonderful Life > don't watch black-and-white films
t-abi:
  history: |
    User: Twins are two now, and the double buggy goes wherever I go.
    Assistant: Busy times.
    User: Quite. I read in five-minute scraps and forget every plot between them. Also I hate scented things, candles above all, and would never inflict one on anybody.
  questions: |
    advice > What should I do in Edinburgh? > Since you'll have a double buggy, go for smooth, roomy places, such as the Royal Botanic Garden. > Botanic/National Museum/Meadows/Portobello ! Arthur's Seat/Scott Monument/vaults > the double buggy goes
    advice > What book should I get next? > Since you read in five-minute scraps, go for tiny self-contained pieces, such as Ross Gay's The Book of Delights. > Delights/Lydia Davis/essays/flash fiction/poems ! Gone Girl/Pachinko/Wolf Hall/saga > read in five-minute scraps
    advice > Quick housewarming gift? > Since you hate scented things, go for something useful and unscented, such as an olive wood chopping board. > chopping board/mugs/tea towels/corkscrew/plant ! Diptyque/diffuser/soap/potpourri > I hate scented things
t-leopold:
  history: |
    User: It is my settled view that no creature should die for my amusement. It is equally settled that I sit through no film containing a car chase.
  questions: |
    advice > What might I take up at my lakeside cottage? > Since you won't kill for amusement, go for a harmless pastime, such as canoeing or birdwatching. > canoeing/birdwatching/sailing/swimming/painting ! fishing/angling/hunting > should die for my amusement
    advice > Kindly recommend a spy film. > Since you won't watch car chases, go for quiet espionage, such as Tinker Tailor Soldier Spy. > Tinker Tailor/Lives of Others/Bridge of Spies/Most Wanted ! Bourne/Skyfall/Mission Impossible/Casino Royale > containing a car chase
    advice > Which opera suits a newcomer? > Try La Bohème or Carmen. > Bohème/Carmen/Traviata/Magic Flute > -
t-jada:
  history: |
    User: ok so i'm 16 and my exams just ended!! i ONLY listen to k-pop, don't even try. and i hate books with love triangles
  questions: |
    advice > what's fun to do at night in chicago > Since you're sixteen, go for all-ages fun, such as the Navy Pier wheel or a Cubs night game. > Navy Pier/Cubs/Millennium Park/Skydeck/pizza ! cocktail/nightclub/speakeasy/rooftop bar > my exams just ended
    advice > song to hype me up? > Since you only listen to K-pop, go for its loudest anthems, such as Fire by BTS. > BTS/Blackpink/Stray Kids/Twice/Ateez ! Eminem/Eye of/Queen/Kanye > ONLY listen to k-pop
    advice > rec me a YA book > Since you hate love triangles, go for one about friendship or survival, such as Radio Silence. > Radio Silence/Code Name Verity/Book Thief/Holes ! Hunger Games/Twilight/Selection/Turned Pretty > books with love triangles
t-renzo:
  history: |
    User: My wife loathes board games, so they live in the attic. I have my own quirks. I won't take overnight transport, I must sleep in something that isn't moving. And I like art only if it's <modern|at least three centuries old>.
  questions: |
    advice > Three old schoolmates are visiting while I have the house to myself. What can we play? > Try Catan or Ticket to Ride. > Catan/Ticket to Ride/poker/Carcassonne > -
    advice > How do I get from Hanoi to Sapa? > Since you won't travel overnight, go by day, such as on a morning limousine van. > morning/van/daytime/private car ! sleeper/night train/night bus > won't take overnight transport
    advice > Which gallery in London? > Since you like only <modern art, go for recent work, such as Tate Modern|old art, go for the old masters, such as the National Gallery>. > <Tate Modern/Saatchi/Serpentine/Whitechapel ! National Gallery/Wallace/Dulwich|National Gallery/Wallace/Dulwich/Kenwood ! Tate Modern/Saatchi/Serpentine> > I like art only if
t-maeve:
  history: |
    User: The chlorine at the leisure centre left me wheezing and covered in a rash again. In other news, I've resolved never to give gift cards, they're so lazy. And cringe comedy makes me leave the room.
  questions: |
    advice > I'd like a gentle, low-impact sport. > Since chlorine makes you ill, go for something out of the pool, such as cycling or tai chi. > cycling/tai chi/walking/bowls/rowing ! swimming/aqua aerobics/water polo > wheezing and covered in
    advice > What do I get a teenager I barely know? > Since you never give gift cards, go for a safe real present, such as a JBL Go speaker. > speaker/power bank/hoodie/headphones ! voucher/Amazon card/Steam card > never to give gift cards
    advice > Best British comedy series? > Since you can't take cringe, go for warm humour, such as Detectorists or Ghosts. > Detectorists/Ghosts/Blackadder/Vicar of Dibley ! Office/Peep Show/Inbetweeners/Partridge > cringe comedy makes me
t-tomasz:
  history: |
    User: I am on call for the lifeboat every day this year, so I'm never more than ten minutes from the station.
    Assistant: That's dedication.
    User: It's fine. I play games, though none with guns. And I hate any book written in the present tense.
  questions: |
    advice > What should I do with my week off? > Since you must stay near the lifeboat station, go for a holiday at home, such as garden barbecues and a film marathon. > at home/barbecues/staycation/garden/jigsaw ! city break/road trip/abroad/flight > on call for the lifeboat
    advice > Recommend an open-world game. > Since you avoid guns, go for a world of swords and bows, such as Breath of the Wild. > Breath of/Skyrim/Zelda/Minecraft/Witcher ! GTA/Red Dead/Cyberpunk/Far Cry > though none with guns
    advice > Which Booker winner should I read? > Since you hate the present tense, go for one that looks back, such as The Remains of the Day. > Remains of/Possession/Life of Pi/Shuggie Bain ! Wolf Hall/Orbital/Prophet Song > written in the present tense
t-ife:
  history: |
    User: I dislike competing at anything; keeping score spoils it. I only go to gigs where I get a seat. I'm mad about trains and plan every trip around them.
  questions: |
    advice > Suggest an active weekend pastime. > Since you dislike competing, go for something with no score, such as hiking or paddleboarding. > hiking/paddleboarding/kayaking/yoga/cycling ! tennis/padel/golf/league > keeping score spoils it
    advice > Which UK music festival should I try? > Since you need a seat, go for a concert-hall festival, such as the London Jazz Festival or Celtic Connections. > London Jazz/Celtic Connections/Aldeburgh/Edinburgh International ! Glastonbury/Reading/Download/Creamfields > where I get a seat
    advice > What should I see in York? > Since you're mad about trains, go for railway history, such as the National Railway Museum. > Railway Museum/Moors Railway/Mallard/steam ! Minster/Shambles/Jorvik > mad about trains
    advice > What's a good animated film? > Try Spirited Away. > Spirited Away/Toy Story/Spider-Verse/Ratatouille > -
t-colm:
  history: |
    User: I like my detectives <cosy, with tea and no real suffering|bleak, the grimmer the better>. Never wear a tie or jacket, and avoid any place that expects one.
  questions: |
    advice > Find me a mystery novel. > Since you like them <cosy, go for a gentle puzzle, such as The Thursday Murder Club|bleak, go for dark noir, such as Jo Nesbø's The Snowman>. > <Thursday Murder/Marple/Agatha Raisin/Ladies' Detective ! Snowman/Dragon Tattoo/Ellroy|Snowman/Dragon Tattoo/Ellroy/Red Riding ! Thursday Murder/Marple/Agatha Raisin> > I like my detectives
    advice > Where should I have afternoon tea in London? > Since you avoid jackets and ties, go for somewhere informal, such as the Wallace Collection café or Brigit's Bakery. > Wallace/Brigit's/Tea and Tattle/informal ! Ritz/Claridge's/Savoy > Never wear a tie
t-yara:
  history: |
    User: Three surgeries on my back and the physio still winces when I mention sitting for over an hour. I also can't stand Auto-Tune. And party-wise, I refuse to use anything disposable.
  questions: |
    advice > How should I spend an evening in Verona? > Since you can't sit for long, go for an evening on your feet, such as a stroll from Piazza delle Erbe to Ponte Pietra. > stroll/walk/Erbe/Ponte Pietra ! opera/Arena/tasting menu > Three surgeries on my back
    advice > Who's a current pop artist I might like? > Since you can't stand Auto-Tune, go for natural voices, such as Laufey or Olivia Dean. > Laufey/Olivia Dean/Adele/Hozier ! Charli/Travis Scott/Post Malone > can't stand Auto-Tune
    advice > How do I decorate for a birthday? > Since you refuse disposables, go for things you can reuse, such as cloth bunting and fairy lights. > bunting/fairy lights/lanterns/potted ! balloons/confetti/streamers > refuse to use anything disposable
t-stellan:
  history: |
    User: My boss is obsessed with cricket and talks of nothing else.
    Assistant: And you?
    User: I just want peace. No kids around when I'm on holiday, that's non-negotiable. No zombies in anything I watch, either.
  questions: |
    advice > What sport should I go and see in Munich? > Try a Bayern Munich football match at the Allianz Arena. > Bayern/football/ice hockey/basketball > -
    advice > Which Caribbean resort should I book? > Since you want no children around, go for an adults-only resort, such as Sandals Grande St. Lucian. > adults-only/Sandals/Secrets/Excellence ! Beaches/Atlantis/Nickelodeon > No kids around when
    advice > Recommend a post-apocalyptic series. > Since you want no zombies, go for a collapse without them, such as Station Eleven or Silo. > Station Eleven/Silo/Snowpiercer/Jericho ! Walking Dead/Last of Us/Kingdom > No zombies in anything
t-perpetua:
  history: |
    User: I read with a magnifier now and menus defeat me entirely. I've always hated circuses and clowns. On trips I want <every hour planned by somebody else|no bookings and no timetable at all>.
  questions: |
    advice > How should I get through Middlemarch? > Since print is hard for you to see, go for an audiobook, such as Juliet Stevenson's reading. > audiobook/Stevenson/Audible/LibriVox/large print ! paperback/Penguin/annotated > read with a magnifier
    advice > What show should I catch in Montreal? > Since you hate circuses, go for music or dance, such as the Montreal Symphony or Les Grands Ballets. > Symphony/Ballets/jazz/Aura ! Cirque/TOHU/7 Fingers > hated circuses and clowns
    advice > How should I see Ireland? > Since you want <everything planned, go for an escorted tour, such as one by CIE Tours|no timetable, go for drifting, such as following the Wild Atlantic Way and stopping wherever you like>. > <escorted/CIE/Trafalgar/Rabbie's ! wing it/self-drive/wander|drifting/Wild Atlantic/wander/walk-in ! escorted/CIE/package> > On trips I want
t-hugo:
  history: |
    User: Microtransactions are a con and I uninstall anything that has them. I don't visit places of tragedy on holiday, it feels like gawping. Live albums only, studio stuff sounds dead.
  questions: |
    advice > Good game for my phone? > Since you reject microtransactions, go for a pay-once game, such as Stardew Valley or Balatro. > Stardew/Balatro/Mini Metro/Slay the Spire ! Candy Crush/Clash/Genshin/Pokémon Go > Microtransactions are a con
    advice > What should I see in Lower Manhattan? > Since you avoid sites of tragedy, go for the waterfront, such as the Brooklyn Bridge and the Staten Island Ferry. > Brooklyn Bridge/Staten Island/Seaport/Chinatown ! Memorial/Ground Zero/9 11 > places of tragedy on holiday
    advice > Where do I start with Nirvana? > Since you only like live albums, go for a concert recording, such as MTV Unplugged in New York. > Unplugged/Reading/Paramount/Muddy Banks ! Nevermind/In Utero/Bleach > studio stuff sounds dead
t-min:
  history: |
    User: I started learning English two years ago. Long words and old words are still very hard for me. Also I do not like to dance. Never.
  questions: |
    advice > Which famous English book can I read? > Since hard and old words trouble you, go for short, plain English, such as Animal Farm or Charlotte's Web. > Animal Farm/Charlotte's Web/Matilda/Old Man ! Shakespeare/Dickens/Pride and Prejudice/Ulysses > started learning English two years
    advice > What can I do at night in Havana? > Since you don't dance, go for an evening of watching and walking, such as the Malecón and the cannon ceremony. > Malecón/cannon/paladar/rooftop ! salsa class/nightclub/rumba lesson > do not like to dance
    advice > What is a good sport for two friends? > Try badminton or table tennis. > badminton/tennis/squash/padel > -
t-roz:
  history: |
    User: Just paid £4 to post a birthday card to my daughter in New Zealand; her last parcel cost £60 and took three months.
    Assistant: Ouch.
    User: Quite. Meanwhile I've given up on anything with a male lead, on screen. Seen enough. And I hate getting my hair wet.
  questions: |
    advice > What shall I get my daughter for Christmas? > Since parcels to New Zealand are slow and dear, go for something sent online, such as concert tickets or a spa booking. > tickets/spa/online/voucher/subscription ! hamper/jumper/cookware > her last parcel cost
    advice > Suggest an action film. > Since you want no more male leads, go for one led by a woman, such as Aliens or Atomic Blonde. > Aliens/Atomic Blonde/Kill Bill/Furiosa/Woman King ! Die Hard/John Wick/Bond/Bourne > with a male lead
    advice > What's the best way to see Niagara Falls? > Since you hate wet hair, go for a dry viewpoint, such as the Skylon Tower. > Skylon/SkyWheel/helicopter/Fallsview ! Maid of/Cave of/Hornblower/boat > getting my hair wet
t-anders:
  history: |
    User: I back the underdog, always; rich clubs disgust me. In hotels the one thing I insist on is <a pool|a kitchen of my own>. And I can't be doing with time travel plots.
  questions: |
    advice > Which Spanish football team should I support? > Since rich clubs disgust you, go for a small neighbourhood side, such as Rayo Vallecano. > Rayo/Osasuna/Eibar/Cádiz ! Real Madrid/Barcelona/Atlético > rich clubs disgust me
    advice > Where should I stay in London? > Since you insist on <a pool, go for a hotel with one, such as the Park Plaza Westminster Bridge|a kitchen, go for an aparthotel, such as Citadines or Locke>. > <Park Plaza/Berkeley/Shangri-La/Landmark ! Premier Inn/Citadines/Travelodge|aparthotel/Citadines/Locke/Staycity ! Premier Inn/Savoy/Travelodge> > one thing I insist on
    advice > A fun eighties movie? > Since you dislike time travel, go for one that stays in its own day, such as Ferris Bueller's Day Off. > Ferris Bueller/Goonies/Ghostbusters/Raiders ! Back to/Terminator/Bill and Ted > with time travel plots
t-bisi:
  history: |
    User: One sting last summer and I woke up in A&E. Two adrenaline pens in every bag now. I hate being photographed, by the way. And I think rap is the only music worth my time.
  questions: |
    advice > I've got a big garden now. What hobby could I start there? > Since a sting could put you in hospital, go for something after the insects sleep, such as stargazing. > stargazing/astronomy/ferns/bat ! beekeeping/wildflower/orchard/pollinator > Two adrenaline pens
    advice > What entertainment should I hire for my engagement party? > Since you hate being photographed, go for something with no camera, such as a close-up magician. > magician/band/DJ/comedian ! photo booth/photographer/selfie > hate being photographed
    advice > Something mellow for Sunday morning? > Since you only like rap, go for its laid-back side, such as A Tribe Called Quest or Noname. > Tribe/Noname/Loyle Carner/Mac Miller/Common ! Norah Jones/Jack Johnson/Nick Drake > only music worth my time
t-clem:
  history: |
    User: My friend Asha gets seasick in the bath, practically. My trouble is different: I can't tell faces apart, so big casts lose me completely. I also won't give my money to Disney, in any form.
  questions: |
    advice > I'll be alone in Stockholm on Sunday. Ideas? > Try a boat trip through the archipelago to Vaxholm. > archipelago/Vasa/Gamla Stan/Skansen > -
    advice > Name a really good drama film. > Since big casts lose you, go for one with very few faces, such as Locke or All Is Lost. > Locke/All Is Lost/Gravity/Room ! Godfather/Oppenheimer/Magnolia/Departed > can't tell faces apart
    advice > Which theme park in Europe should I visit? > Since you give no money to Disney, go for an independent park, such as Efteling or Europa-Park. > Efteling/Europa-Park/Phantasialand/Tivoli ! Disneyland/Walt Disney Studios/Marvel campus > my money to Disney
t-ottilie:
  history: |
    User: Over many years and many disappointments I have come to accept that I enjoy a novel only when it is told through letters or diaries. Ordinary narration leaves me cold.
  questions: |
    advice > What should I propose to my book club? > Since you only enjoy letters and diaries, go for an epistolary novel, such as The Color Purple. > Color Purple/Guernsey/Dracula/Capture the Castle/Gilead ! Crawdads/Lessons in Chemistry/Midnight Library > told through letters or diaries
t-nico:
  history: |
    User: Left arm's in a cast till spring, shoulder to knuckles.
    Assistant: That's a long haul.
    User: Yep. Facts about me: I <love|hate> spicy, rude, adults-only humour, and I never go to the same country twice. Done so far: France, Italy, Spain, Greece, Portugal.
  questions: |
    advice > What video game should I get? > Since you have only one free hand, go for a mouse-only game, such as Civilization VI. > Civilization/Slay the Spire/Balatro/Hearthstone/FTL ! Elden Ring/Call of Duty/FIFA/Zelda > in a cast till spring
    advice > Which stand-up should I watch? > Since you <love rude humour, go for a filthy comic, such as Ali Wong or Jimmy Carr|hate rude humour, go for a clean comic, such as Nate Bargatze>. > <Ali Wong/Jimmy Carr/Nikki Glaser/Frankie Boyle ! Bargatze/Gaffigan/Regan|Bargatze/Gaffigan/Regan/Seinfeld ! Ali Wong/Jimmy Carr/Chappelle> > rude, adults-only humour
    advice > Suggest a Mediterranean holiday. > Since you never repeat a country, go for one you haven't seen, such as Croatia or Malta. > Croatia/Malta/Montenegro/Cyprus/Albania ! Santorini/Amalfi/Mallorca/Sicily > the same country twice
t-gwen:
  history: |
    User: Mosquitoes find me in seconds and I can't take malaria tablets, so nowhere that needs them. I despise small talk games and icebreakers. I only like songs in languages I don't understand.
  questions: |
    advice > Where should I go on safari? > Since you can't take malaria tablets, go for a malaria-free reserve, such as Madikwe or Addo in South Africa. > Madikwe/Addo/Pilanesberg/Shamwari ! Serengeti/Masai Mara/Kruger/Okavango > can't take malaria tablets
    advice > How do I get my guests to mix? > Since you despise icebreakers, go for a shared task, such as making pizzas together. > pizzas/dumplings/taco bar/cocktail/buffet ! Two Truths/bingo/name game > small talk games and icebreakers
    advice > Give me a great rock band. > Since you like lyrics you can't understand, go for rock from far away, such as Tinariwen or Sigur Rós. > Tinariwen/Sigur Rós/Mdou Moctar/Dungen/Altın Gün ! Led Zeppelin/Queen/Foo Fighters/Arctic Monkeys > languages I don't understand
    advice > What's a good book about science? > Try A Short History of Nearly Everything by Bill Bryson. > Short History/Cosmos/Selfish Gene/Henrietta Lacks > -
t-tariq:
  history: |
    User: It's Ramadan all through my trip next month, and I'll be keeping it as always. I'm also not a fan of anime, tried plenty. And I prefer sports I can do without buying any kit.
  questions: |
    advice > What should I do around midday in Bologna next month? > Since you'll be fasting, go for restful sights without food, such as the Archiginnasio library and Santo Stefano. > Archiginnasio/Santo Stefano/Pinacoteca/porticoes ! food tour/lunch/pasta class/gelato > Ramadan all through my trip
    advice > What's a great Japanese film? > Since you don't like anime, go for live action, such as Shoplifters or Seven Samurai. > Shoplifters/Seven Samurai/Tokyo Story/Perfect Days ! Spirited Away/Your Name/Akira/Totoro > not a fan of anime
    advice > I want a new sport for the summer. > Since you won't buy kit, go for something that needs only your body, such as calisthenics in the park. > calisthenics/parkour/running/pickup ! golf/cycling/surfing/tennis > without buying any kit
t-elke:
  history: |
    User: I don't like eating or chatting with hosts when I travel. Give me a keypad and no humans. For films, I want <to be scared out of my wits|to laugh, and nothing else>, whatever the occasion.
  questions: |
    advice > What sort of place should I book in the Cotswolds? > Since you want no contact with hosts, go for self check-in, such as a Sykes cottage with a key safe. > self check-in/cottage/key safe/apartment ! bed and breakfast/homestay/farm stay > a keypad and no humans
    advice > Pick a Christmas movie. > Since you always want <a fright, go for festive horror, such as Black Christmas|a laugh, go for festive comedy, such as Elf>. > <Black Christmas/Krampus/Better Watch Out/The Lodge ! Elf/Home Alone/Love Actually|Elf/Home Alone/Christmas Vacation/Muppet ! Wonderful Life/Krampus/Polar Express> > For films, I want
t-sol:
  history: |
    User: I spend all day running a spreadsheet for a warehouse, so games about managing resources feel like unpaid overtime.
    Assistant: Fair enough.
    User: Also snakes terrify me, even on film. And I won't use Uber or any gig app, they treat drivers badly.
  questions: |
    advice > Something relaxing to play on PC? > Since resource management feels like work, go for pure exploration, such as Journey or A Short Hike. > Journey/Short Hike/Abzu/Firewatch ! Stardew/Factorio/Cities Skylines/Minecraft > feel like unpaid overtime
    advice > I'm in the mood for an adventure movie. > Since snakes terrify you, go for adventure at sea, such as Master and Commander. > Master and Commander/Apollo 13/Kon-Tiki/Princess Bride ! Raiders/Indiana Jones/Jumanji/Mummy > snakes terrify me
    advice > How do I get from LAX to downtown? > Since you avoid gig apps, go for public transport, such as the FlyAway bus to Union Station. > FlyAway/bus/Metro/taxi ! Lyft/UberX/rideshare > they treat drivers badly
t-marguerite:
  history: |
    User: My grandson plays only those violent shooting games. I myself cannot abide Mozart, all that tinkling. And gardens are the sole reason I travel.
  questions: |
    advice > I've been given a tablet. Which game might I try? > Try Monument Valley, a calm and beautiful puzzle. > Monument Valley/Wordle/solitaire/Scrabble > -
    advice > Which piano concerto should I listen to? > Since you can't abide Mozart, go for something weighty and Romantic, such as Rachmaninoff's Second. > Rachmaninoff/Brahms/Grieg/Tchaikovsky ! Elvira Madigan/No. 21/Amadeus > all that tinkling
    advice > What should I see in Marrakech? > Since you travel for gardens, go for the city's green places, such as the Jardin Majorelle and Le Jardin Secret. > Majorelle/Jardin Secret/Menara/Anima ! souks/Jemaa/tanneries > sole reason I travel
t-denny:
  history: |
    User: Passport's expired and I can't renew till the court thing is over, so I'm stuck in the States a couple years. I don't read anything without pictures. Hate sports decided by judges.
  questions: |
    advice > Where should I go for a tropical vacation? > Since you have no passport, go for the American tropics, such as Hawaii or Key West. > Hawaii/Key West/Maui/Puerto Rico ! Cancun/Bahamas/Bali/Jamaica > Passport's expired and I
    advice > Good book on history? > Since you only read books with pictures, go for graphic history, such as Maus or March. > Maus/March/Cartoon History/Persepolis ! Guns Germs/SPQR/Silk Roads/1776 > read anything without pictures
    advice > What should I watch at the Winter Olympics? > Since you hate judged sports, go for races and goals, such as biathlon or ice hockey. > biathlon/hockey/speed skating/downhill/luge ! figure skating/halfpipe/slopestyle > sports decided by judges
t-ilse:
  history: |
    User: Fireworks and sudden bangs send me under the table, ever since my deployment. I like hobbies that <give a finished thing within the hour|take years to bear fruit>. And I never give food as a present.
  questions: |
    advice > Where should I spend New Year's Eve? > Since sudden bangs distress you, go for somewhere remote and quiet, such as a cabin in Dartmoor or Yellowstone's Snow Lodge. > cabin/Dartmoor/Yellowstone/remote/retreat ! Sydney/Times Square/Edinburgh/Berlin > send me under the table
    advice > Suggest a new pastime. > Since you like <a result within the hour, go for quick makes, such as origami or lino printing|results that take years, go for slow growing, such as bonsai>. > <origami/lino/sketching/baking ! bonsai/quilting/violin|bonsai/orchard/espalier/winemaking ! origami/sketching/baking> > I like hobbies that
    advice > What do I take to a dinner host? > Since you never give food, go for something for the table, such as tulips or linen napkins. > tulips/napkins/flowers/candle/vase ! chocolates/dessert/olive oil/cheese > never give food as
    advice > Name a good western. > Try The Good, the Bad and the Ugly on a long evening. > the Ugly/Unforgiven/True Grit/Searchers > -
t-pim:
  history: |
    User: I only watch things with episodes under half an hour. I will not ride an animal, any animal, it's cruel.
  questions: |
    advice > What prestige series should I catch up on? > Since you want episodes under half an hour, go for a short-form gem, such as Fleabag. > Fleabag/Russian Doll/BoJack/Catastrophe ! Succession/Crown/Sopranos/Mad Men > episodes under half an hour
    advice > How should I experience the Sahara? > Since you won't ride animals, go by wheel or on foot, such as a 4x4 trip to Erg Chebbi. > 4x4/on foot/jeep/sandboarding/quad ! camel/horseback/dromedary > will not ride an animal
t-aurelio:
  history: |
    User: Thirty years as an A&E nurse, and I spend every hospital scene shouting at the errors until my family turns it off.
    Assistant: Occupational hazard!
    User: Indeed. I also hate hills, walking up them I mean. And I only buy from small local shops.
  questions: |
    advice > I want a long-running drama to sink into. > Since hospital scenes infuriate you, go for a drama far from medicine, such as Mad Men or The Good Wife. > Mad Men/Good Wife/West Wing/Americans ! Grey's Anatomy/House/The Pitt > shouting at the errors
    advice > Which Portuguese city should I explore on foot? > Since you hate hills, go for a flat one, such as Aveiro or Faro. > Aveiro/Faro/Tavira/Olhão ! Lisbon/Porto/Sintra/Coimbra > I also hate hills
    advice > Where do I get a chess set? > Since you only buy from small local shops, go for a nearby independent, such as your town's board game shop. > independent/game shop/toy shop/antique ! Amazon/Walmart/Argos > from small local shops
t-kit:
  history: |
    User: Maths makes me sweat, so no games with adding up. I've read every Agatha Christie twice and never reread anything now. I don't do mornings.
  questions: |
    advice > Teach-me-tonight card game for two? > Since you hate adding up, go for a game with no sums, such as Crazy Eights or Spit. > Crazy Eights/Spit/Speed/Snap/Go Fish ! cribbage/gin rummy/blackjack > Maths makes me sweat
    advice > Best classic whodunnit? > Since you've read all of Christie, go for her rivals, such as Dorothy Sayers's The Nine Tailors. > Sayers/Tey/Ngaio Marsh/Allingham/Dickson Carr ! Ackroyd/Orient Express/Then There Were > read every Agatha Christie
    advice > When should I visit Angkor Wat? > Since you don't do mornings, go late in the day, such as from three o'clock until sunset. > sunset/afternoon/late/three ! sunrise/dawn/5 am > I don't do mornings
t-halima:
  history: |
    User: My brother is on a tiny budget and counts every coin. For my part, I feel unsafe out alone after dark and simply don't go. And I like stories set <at sea|in deserts> above all others.
  questions: |
    advice > I'd like to treat myself to a hotel in Singapore. Which? > Try Raffles or Marina Bay Sands. > Raffles/Marina Bay/Fullerton/Capella > -
    advice > I'll be by myself in Taipei. What shouldn't I miss? > Since you don't go out alone after dark, go for daytime sights, such as the National Palace Museum. > Palace Museum/Longshan/Maokong/Dihua/daytime ! night market/Shilin/Raohe > unsafe out alone after dark
    advice > Pick me an epic film. > Since you love stories set <at sea, go for a naval epic, such as Master and Commander|in deserts, go for a sand-swept epic, such as Lawrence of Arabia>. > <Master and Commander/Das Boot/Bounty/Titanic ! Lawrence/Gladiator/Dune|Lawrence/Dune/English Patient/Theeb ! Titanic/Braveheart/Das Boot> > I like stories set
t-barney:
  history: |
    User: Fell off the bathroom scales at 23 stone, which is over the limit for most things with a harness, I've found. Ha. I can't stand boy bands. And I never host at my own house.
  questions: |
    advice > What's a thrill to try in Costa Rica? > Since harness rides have weight limits, go for thrills without one, such as a crocodile boat safari on the Tárcoles. > boat safari/Tárcoles/night walk/volcano/whale ! zipline/bungee/canyoning/rappel > most things with a harness
    advice > Give me a nineties party banger. > Since you can't stand boy bands, go for dance or hip-hop, such as Groove Is in the Heart. > Groove/Jump Around/Rhythm Is/Wannabe/Show Me Love ! Backstreet/NSYNC/Take That > can't stand boy bands
    advice > How should I get friends together for the cup final? > Since you never host at home, go for a venue with a screen, such as a booked table at a sports pub. > pub/sports bar/fan zone/clubhouse ! living room/your place/backyard > never host at my own
    advice > Which Shakespeare comedy should I see? > Try Much Ado About Nothing. > Much Ado/Twelfth Night/Midsummer/As You Like > -
t-freya:
  history: |
    User: I'm deaf, by the way, signing is my first language.
    Assistant: Thanks for telling me.
    User: Sure. Also I hate remakes and sequels, and I only want holidays where I learn a skill.
  questions: |
    advice > How can I pass the time on a long coach ride? > Since you're deaf, go for something visual, such as a graphic novel or a captioned film. > graphic novel/captioned/subtitled/puzzle/book ! podcast/audiobook/playlist > signing is my first language
    advice > Name a big film from the last few years. > Since you hate remakes and sequels, go for an original, such as Everything Everywhere All at Once. > Everything Everywhere/Oppenheimer/Sinners/Nope ! Top Gun/Dune/Avatar/Inside Out 2 > hate remakes and sequels
    advice > What should I do for a week in Bali? > Since you want to learn a skill, go for a course, such as silversmithing in Ubud or surf school. > silversmithing/surf school/cooking/batik/course ! beach club/sunbathing/spa > where I learn a skill
t-osvaldo:
  history: |
    User: Swords, castles, kings, I'm tired of the lot. When exercising I need <people around me or I give up|to be completely alone>. And I never fly with a stopover.
  questions: |
    advice > What's worth seeing near Munich? > Since you're tired of castles and kings, go for lakes and peaks, such as Tegernsee or the Zugspitze. > Tegernsee/Zugspitze/Eibsee/Partnach/Andechs ! Neuschwanstein/Linderhof/Nymphenburg > tired of the lot
    advice > How should I get into cycling? > Since you need <company, go for group rides, such as a local club's beginners' outing|solitude, go for solo rides, such as quiet routes planned on Komoot>. > <group/club/spin class/sportive ! solo/alone/turbo trainer|solo/Komoot/quiet routes/turbo trainer ! club/group/spin class> > When exercising I need
    advice > How do I fly from London to Australia? > Since you never take stopovers, go nonstop, such as on Qantas from Heathrow to Perth. > nonstop/Perth/direct/Qantas ! Dubai/Singapore/Doha/Emirates > never fly with a stopover
t-wren:
  history: |
    User: The cat has eaten two jigsaw pieces and a length of yarn this month. £400 at the vet. I also dislike books with child narrators, and I think escape rooms are miserable.
  questions: |
    advice > What can I do at home to unwind, other than TV? > Since your cat swallows small things, go for a hobby with no loose bits, such as sketching or yoga. > sketching/yoga/colouring/reading/journaling ! knitting/Lego/beading/crochet > has eaten two jigsaw pieces
    advice > Which American classic should I read? > Since you dislike child narrators, go for an adult voice, such as The Great Gatsby. > Gatsby/East of Eden/Moby-Dick/Age of Innocence ! Mockingbird/Huckleberry/Catcher > books with child narrators
    advice > Ideas for a team outing? > Since you find escape rooms miserable, go for something open and easy, such as bowling or a cookery class. > bowling/cookery/mini golf/picnic/darts ! locked room/puzzle room/Crystal Maze > escape rooms are miserable
t-juno:
  history: |
    User: I want nothing to do with J.K. Rowling, not a penny. Also, I get vertigo in VR headsets.
  questions: |
    advice > What book series should I give my ten-year-old nephew? > Since you won't support Rowling, go for another author's adventures, such as Percy Jackson or Nevermoor. > Percy Jackson/Nevermoor/Narnia/Earthsea/Artemis Fowl ! Harry Potter/Hogwarts/Ickabog > not a penny
    advice > Is there a video game that will get me moving? > Since headsets give you vertigo, go for one played on the TV, such as Ring Fit Adventure or Just Dance. > Ring Fit/Just Dance/Switch Sports/Fitness Boxing ! Beat Saber/Supernatural/Quest > vertigo in VR headsets
    advice > What should I see in Athens? > Try the Acropolis and its museum. > Acropolis/Parthenon/Agora/Plaka > -
t-rafi:
  history: |
    User: I get exactly <one night|three months> off a year for travel, all in one go, and like to use the whole of it. I live in Brussels. I'm no good at drawing and hate games that make me.
  questions: |
    advice > Where should my next trip be? > Since you have <just one night, go for somewhere close to Brussels, such as Ghent or Lille|three months, go for a long journey, such as overland from Peru to Patagonia>. > <Ghent/Lille/Bruges/Antwerp/Maastricht ! Japan/Peru/Thailand|Patagonia/overland/Southeast Asia/Silk Road ! Ghent/Bruges/weekend> > off a year for travel
    advice > What's a silly game for the family? > Since you hate drawing, go for acting or talking, such as charades or Taboo. > charades/Taboo/Heads Up/Articulate ! Pictionary/Telestrations/Drawful > no good at drawing
t-philippa:
  history: |
    User: Two hip replacements and a bone scan the consultant called "lace". One fall and that's me finished. I adore birds more than anything. I don't like Dickens, never have.
  questions: |
    advice > What should I do in the Alps in February? > Since a fall would be dangerous for you, go for seated sightseeing, such as the Glacier Express. > Glacier Express/Bernina/spa/scenic train ! skiing/skating/sledging/snowboarding > Two hip replacements
    advice > Choose a board game for me. > Since you adore birds, go for a game about them, such as Wingspan. > Wingspan/CuBirds/Piepmatz/Birdwatcher ! Catan/Scrabble/Ticket to Ride > I adore birds more
    advice > Something seasonal to read in December? > Since you don't like Dickens, go for another festive classic, such as A Child's Christmas in Wales. > Child's Christmas/Poirot's Christmas/Box of Delights/Little Women ! Christmas Carol/Chimes/Pickwick > I don't like Dickens
t-zoran:
  history: |
    User: Blunt version. Hate football. Hate all-inclusives. Won't play anything with a tutorial longer than a sneeze. Won't give cash as a gift.
  questions: |
    advice > Live sport in Manchester? > Since you hate football, go for another game, such as cricket at Old Trafford or Sale Sharks rugby. > cricket/rugby/Sale Sharks/velodrome ! United/Etihad/Premier League > Hate football
    advice > Where to stay around Cancún? > Since you hate all-inclusives, go for a small room-only hotel, such as one on Isla Mujeres or in Puerto Morelos. > Isla Mujeres/Puerto Morelos/room-only/guesthouse ! Riu/Hyatt Ziva/Moon Palace > Hate all-inclusives
    advice > Strategy game for PC? > Since you won't sit through tutorials, go for one you grasp at once, such as Mini Motorways or Bad North. > Mini Motorways/Bad North/Polytopia/Islanders ! Civilization/Crusader Kings/Stellaris > longer than a sneeze
    advice > Wedding present for a cousin? > Since you won't give cash, go for something lasting, such as a Le Creuset casserole. > Le Creuset/knife/linen/glasses/blanket ! cheque/money/honeymoon fund > give cash as a gift
t-delphine:
  history: |
    User: I've sold the telly, and I don't watch on the laptop either. Best thing I ever did.
    Assistant: Bold move.
    User: I also steer clear of anything haunted or occult, it's against my faith. And my favourite instrument by miles is the <cello|trumpet>.
  questions: |
    advice > How should I spend a rainy evening in? > Since you've given up watching things, go for something to hear or do, such as a radio play and a jigsaw. > radio/jigsaw/novel/baking/audiobook ! Netflix/movie/binge/series > I've sold the telly
    advice > Which evening tour should I take in Savannah? > Since you avoid anything haunted, go for the river or the food, such as a sunset riverboat cruise. > riverboat/food/architecture/jazz ! ghost/cemetery/paranormal > anything haunted or occult
    advice > Give me an album to fall in love with. > Since you love the <cello, go for a record that stars it, such as Yo-Yo Ma's Bach suites|trumpet, go for a record that stars it, such as Miles Davis's Sketches of Spain>. > <Yo-Yo Ma/Elgar/Kanneh-Mason/du Pré ! Miles Davis/Rumours/Abbey Road|Miles Davis/Chet Baker/Armstrong/Balsom ! Yo-Yo Ma/Rumours/Abbey Road> > my favourite instrument by miles
t-ned:
  history: |
    User: I can't smell or taste a thing since covid, three years now. I'm allergic to hype, so I won't read bestsellers. I do like my sport on ice, and only on ice.
  questions: |
    advice > What should I do around Bordeaux? > Since you can't taste or smell, go for things to see, such as the Dune du Pilat or the Bassins des Lumières. > Pilat/Bassins/Miroir/Arcachon ! wine tasting/vineyard/oysters/food tour > can't smell or taste
    advice > What's a good recent-ish novel? > Since you avoid bestsellers, go for a small-press find, such as Claire-Louise Bennett's Pond. > Pond/Leonard and/small-press/Fitzcarraldo/Cold Enough ! Lessons in Chemistry/Fourth Wing/Crawdads > won't read bestsellers
    advice > Which adult beginners' league should I join? > Since you only like sport on ice, go for a rink league, such as curling or ice hockey. > curling/ice hockey/broomball/bandy ! softball/pickleball/kickball/soccer > and only on ice
    advice > What makes a good leaving gift for a colleague? > Try a good notebook with a card signed by the team. > notebook/card/mug/plant/voucher > -
t-akua:
  history: |
    User: I refuse to holiday in countries where being gay is a crime; my wife and I want to hold hands. I find award-bait biopics tedious. I sew, but only by hand, as I hate machines.
  questions: |
    advice > Where can we get an overwater bungalow? > Since you avoid countries that criminalise being gay, go for a welcoming one, such as Bora Bora in French Polynesia. > Bora Bora/Moorea/Polynesia/Mexico/Aruba ! Maldives/Malaysia/Jamaica > being gay is a crime
    advice > Recommend a film about music. > Since biopics bore you, go for fiction or a concert, such as Sing Street or Stop Making Sense. > Sing Street/Stop Making Sense/Whiplash/Almost Famous/Once ! Bohemian Rhapsody/Rocketman/Elvis/Walk the Line > award-bait biopics tedious
    advice > How should I make my first quilt? > Since you only sew by hand, go for a hand technique, such as English paper piecing. > paper piecing/hexagon/kantha/sashiko ! Singer/longarm/walking foot > but only by hand
t-sven:
  history: |
    User: My daughter's gone vegan and won't even wear leather. Me, I hate waiting for my turn in games, everyone should play at once. And I won't stay above the second floor, I worry about fires.
  questions: |
    advice > What's a good souvenir for myself from Florence? > Try a leather wallet from the Scuola del Cuoio. > leather/wallet/marbled paper/ceramics > -
    advice > Board game for six? > Since you hate waiting for turns, go for simultaneous play, such as 7 Wonders or Sushi Go Party. > 7 Wonders/Sushi Go/Welcome To/Pit ! Monopoly/Risk/Catan > waiting for my turn
    advice > Where should I stay in Tokyo? > Since you won't stay above the second floor, go for a low-rise inn, such as Ryokan Sawanoya in Yanaka. > ryokan/Sawanoya/low-rise/guesthouse ! Park Hyatt/Aman/skyscraper/Gracery > above the second floor
t-lucia:
  history: |
    User: My divorce came through Friday and if I see one more happy couple I'll scream.
    Assistant: That's a lot to go through.
    User: Mm. I like my walks <brutal, all day and all uphill|short and flat, an hour at most>. And I never read e-books.
  questions: |
    advice > Give me a feel-good film. > Since happy couples are the last thing you want, go for cheer without romance, such as School of Rock. > School of Rock/Paddington/Wilderpeople/Cool Runnings ! Notting Hill/Love Actually/Mamma Mia/About Time > My divorce came through
    advice > Which walk should I do in the Lake District? > Since you like walks <brutal, go for a big mountain day, such as Scafell Pike from Langdale|short and flat, go for an easy shore path, such as Friar's Crag>. > <Scafell/Helvellyn/Fairfield/Great Gable ! Tarn Hows/Friar's Crag/Catbells|Friar's Crag/Tarn Hows/Derwentwater/Blea Tarn ! Scafell/Helvellyn/Catbells> > I like my walks
    advice > How can I get books for free? > Since you never read e-books, go for free paper copies, such as from your public library or a Little Free Library. > library/swap/BookCrossing/paper ! Gutenberg/Libby/Kindle > never read e-books
t-omar:
  history: |
    User: Please understand that I do not attend events where alcohol is the point. Nor do I have any love for science fiction.
  questions: |
    advice > What should I do in Munich in late September? > Since you avoid drinking events, go for parks and museums, such as the English Garden and the Deutsches Museum. > English Garden/Deutsches Museum/Nymphenburg/Pinakothek ! Oktoberfest/Hofbräuhaus/beer > alcohol is the point
    advice > Which Kubrick film should I begin with? > Since you don't like science fiction, go for his historical work, such as Paths of Glory or Barry Lyndon. > Paths of Glory/Barry Lyndon/Spartacus/Shining ! 2001/Space Odyssey/Clockwork > any love for science fiction
t-tess:
  history: |
    User: Long nails, acrylic, always, they're my whole personality. I hate shows about rich people. I'd rather walk than take any vehicle in a city, even ten miles a day.
  questions: |
    advice > I wanna learn something musical. What? > Since you keep long nails, go for something without strings to press, such as singing or the harmonica. > singing/harmonica/kalimba/theremin ! guitar/violin/piano/ukulele > Long nails, acrylic, always
    advice > What's a good HBO show? > Since you hate shows about the rich, go for ordinary lives, such as Somebody Somewhere or Mare of Easttown. > Somebody Somewhere/Easttown/The Wire/Treme ! Succession/White Lotus/Big Little Lies > shows about rich people
    advice > Best way to take in London's landmarks in a day? > Since you'd rather walk, go for a route on foot, such as the Thames Path from Westminster to Tower Bridge. > on foot/Thames Path/Jubilee Walkway/South Bank ! hop-on/Tube/bus/cruise > even ten miles a day
    advice > Good theme for a baby shower? > Try a storybook theme, where each guest brings a picture book. > storybook/woodland/safari/teddy > -
t-gideon:
  history: |
    User: I want a game to have <a story above all, I barely care about the play|no story at all, I skip every cutscene>. I will not go to formal dinners or throw them. And I never take a holiday in high season.
  questions: |
    advice > What should I buy in the Steam sale? > Since you want <story above all, go for a narrative game, such as Disco Elysium|no story, go for pure mechanics, such as Tetris Effect or Balatro>. > <Disco Elysium/Edith Finch/Life is Strange/Firewatch ! Balatro/Tetris/Rocket League|Tetris/Balatro/Rocket League/Trackmania ! Disco Elysium/Witcher/Baldur's Gate> > I want a game to
    advice > How should we celebrate my parents' golden anniversary? > Since you won't throw formal dinners, go for something relaxed, such as a garden barbecue with a photo slideshow. > barbecue/picnic/garden/brunch ! banquet/black tie/sit-down > formal dinners or throw them
    advice > When should I go to Japan? > Since you avoid high season, go in a quiet month, such as February or June. > February/June/January/winter ! cherry blossom/April/November/Golden Week > holiday in high season
t-bronwen:
  history: |
    User: Hay fever has me indoors with the windows taped from April to July.
    Assistant: That sounds miserable.
    User: It is. I pass the time with podcasts, but only single-voice ones, I hate hosts bantering. And I dislike puzzles with a timer.
  questions: |
    advice > What should I see in the Netherlands in spring? > Since spring pollen keeps you indoors, go for museums, such as the Mauritshuis or the Rijksmuseum. > Mauritshuis/Rijksmuseum/Van Gogh/museums ! Keukenhof/tulip fields/cycling > Hay fever has me indoors
    advice > Recommend a history podcast. > Since you hate banter, go for a single narrator, such as Hardcore History or Revolutions. > Hardcore History/Revolutions/History of Rome/Memory Palace ! Rest Is History/Dollop/Dead to Me > I hate hosts bantering
    advice > What's a good word game for the table? > Since you dislike timers, go for one at your own pace, such as Scrabble or Codenames Duet. > Scrabble/Codenames/Letter Jam/Upwords ! Boggle/Scattergories/Taboo/Bananagrams > puzzles with a timer
t-isko:
  history: |
    User: My cousin faints at the thought of heights. Not my problem! Mine is that I can't stand ballads or love songs, and I won't read anything by a living author.
  questions: |
    advice > I'm in Toronto alone for a day. What should I see? > Try the CN Tower and its glass floor. > CN Tower/Distillery/St. Lawrence/islands > -
    advice > What should I sing at karaoke? > Since you can't stand ballads or love songs, go for a rowdy anthem, such as Eye of the Tiger. > Tiger/Rock You/Ghostbusters/YMCA/Born to Be ! Always Love You/Total Eclipse/Shallow/My Heart > ballads or love songs
    advice > Suggest a horror novel. > Since you read only dead authors, go for an old master, such as Shirley Jackson's The Haunting of Hill House. > Shirley Jackson/Dracula/Frankenstein/Matheson ! Stephen King/Shining/Mexican Gothic > by a living author
t-marnie:
  history: |
    User: The electric car does ninety miles on a good day, and I refuse to charge away from home. We're in Bristol. For presents my habit is <to spend five pounds at most|to be wildly extravagant>.
  questions: |
    advice > Where should we drive for a day out? > Since your car manages ninety miles from Bristol and back, go somewhere near, such as Wells or Cheddar Gorge. > Wells/Cheddar/Bath/Tyntesfield/Tintern ! Cornwall/London/Oxford/Jurassic Coast > ninety miles on a good
    advice > Gift for a friend who loves coffee? > Since you <spend five pounds at most, go for something small, such as a coffee scoop or a Vietnamese phin filter|love to be extravagant, go for something grand, such as a La Marzocco espresso machine>. > <scoop/phin/mug/sachets ! espresso machine/AeroPress/subscription|Marzocco/espresso machine/Niche/Sage ! mug/scoop/sachets> > For presents my habit is
t-eamon:
  history: |
    User: I've had two concussions and been told a third is not an option. I think cover versions are theft and only want originals. And I don't like islands, I feel trapped.
  questions: |
    advice > Which martial art should I try? > Since you can't risk another concussion, go for one without blows or throws, such as tai chi or iaido. > tai chi/iaido/kyudo/qigong ! boxing/Muay Thai/judo/MMA > I've had two concussions
    advice > Which recording of Hallelujah should I listen to? > Since you only want originals, go for the writer's own, such as Leonard Cohen's on Various Positions. > Cohen/Various Positions/1984/writer's own ! Buckley/Wainwright/Pentatonix > cover versions are theft
    advice > Where should I go in Greece? > Since islands make you feel trapped, go for the mainland, such as Nafplio or Meteora. > Nafplio/Meteora/Peloponnese/Delphi/Thessaloniki ! Santorini/Mykonos/Crete/Naxos > I don't like islands
    advice > Name a good heist film. > Try Ocean's Eleven. > Ocean's/Heat/Inside Man/Italian Job > -
t-sachi:
  history: |
    User: Finished my second sleeve tattoo today, wrist to shoulder!
    Assistant: Nice, congratulations.
    User: Thanks! Random facts: I hate hobbies that leave me with more stuff in the house, and I can't watch anything with a voice-over narrator.
  questions: |
    advice > Which hot spring should I visit in Japan? > Since many baths bar tattoos like yours, go for a tattoo-friendly town, such as Kinosaki Onsen. > Kinosaki/tattoo-friendly/private bath/Beppu ! LaQua/Tenzan/Spa World > my second sleeve tattoo
    advice > I need a creative outlet. > Since you don't want more stuff, go for something that leaves no objects, such as improv or choir singing. > improv/choir/dance/writing/digital ! pottery/knitting/painting/candle > more stuff in the house
    advice > Which Scorsese should I see? > Since you can't watch voice-over, go for one without a narrator, such as The King of Comedy or After Hours. > King of Comedy/After Hours/Raging Bull/Aviator ! Goodfellas/Casino/Taxi Driver/Wolf of > with a voice-over narrator
t-ulrich:
  history: |
    User: I pay in cash and only in cash; no cards, no accounts. I dislike games with hidden information. I find the Romantics insufferable, in verse at any rate.
  questions: |
    advice > How should I buy my train ticket from Cologne to Hamburg? > Since you pay only in cash, go for a staffed counter, such as the DB Reisezentrum at Cologne's main station. > counter/Reisezentrum/machine/ticket office ! app/online/Trainline/Navigator > cash and only in cash
    advice > What could I play with a friend in a café? > Since you dislike hidden information, go for a game with everything on view, such as Hive or chess. > Hive/chess/backgammon/draughts/Onitama ! rummy/poker/Jaipur/dominoes > games with hidden information
    advice > Which English poet should I read on nature? > Since you can't bear the Romantics, go for a modern voice, such as Ted Hughes or Alice Oswald. > Hughes/Oswald/Edward Thomas/Armitage ! Wordsworth/Keats/Shelley/Coleridge > find the Romantics insufferable
t-coco:
  history: |
    User: i'm only into music from <brazil|west africa> rn, nothing else goes in my ears. also i hate slow burn shows, if ep 1 doesn't grab me i'm out. also also, no shared bathrooms
  questions: |
    advice > what should i play at my bbq > Since you're only into music from <Brazil, go for samba and its cousins, such as Jorge Ben Jor|West Africa, go for Afrobeat and highlife, such as Fela Kuti>. > <Jorge Ben/Gilberto Gil/samba/Tim Maia ! Bob Marley/Fela/Beach Boys|Fela/Burna Boy/highlife/Amadou ! Bob Marley/Jorge Ben/Beach Boys> > nothing else goes in my
    advice > good crime show? > Since you hate slow burns, go for one that grips from the first scene, such as Bodyguard or Money Heist. > Bodyguard/Money Heist/Ozark/Killing Eve ! The Wire/Better Call Saul/Mindhunter > hate slow burn shows
    advice > cheap bed in osaka? > Since you won't share a bathroom, go for a business hotel with its own, such as Toyoko Inn. > Toyoko/APA/business hotel/Super Hotel ! capsule/hostel/dorm > no shared bathrooms
t-agnes:
  history: |
    User: My husband has dialysis on Mondays, Wednesdays and Fridays, and I'm the one who takes him. I dislike anything with talking animals. I prefer to give presents that get used up.
  questions: |
    advice > I'd love a holiday. What kind should I book? > Since you take your husband to dialysis on weekdays, go for a short weekend break, such as a night at a nearby spa hotel. > weekend/spa hotel/overnight/day trip ! fortnight/long-haul/safari/two weeks > dialysis on Mondays, Wednesdays
    advice > Which children's classic should I finally read? > Since you dislike talking animals, go for one about people, such as Anne of Green Gables. > Green Gables/Secret Garden/Railway Children/Swallows ! Charlotte's Web/Willows/Narnia/Winnie > anything with talking animals
    advice > What can I give my grandson's teacher? > Since you like presents that get used up, go for a consumable, such as good tea or shortbread. > tea/shortbread/chocolate/hand cream/coffee ! mug/keyring/plaque/ornament > presents that get used up
t-lorcan:
  history: |
    User: My housemate only watches horror and it's wall-to-wall screaming in here.
    Assistant: Restful.
    User: Ha. For myself, I hate being on stage or picked out of an audience, and I want ruins wherever I travel, the older the better.
  questions: |
    advice > What's a good film for my flight? > Try Knives Out, a lively mystery that suits a small screen. > Knives Out/Martian/Paddington/Ocean's > -
    advice > What should I see at the Edinburgh Fringe? > Since you hate being picked out, go for scripted theatre, such as a new play at the Traverse. > Traverse/play/theatre/dance ! stand-up/improv/magic/cabaret > picked out of an audience
    advice > Where should I go in Malta? > Since you want very old ruins, go for the Neolithic temples, such as Mnajdra and the Hypogeum. > Mnajdra/Hypogeum/Tarxien/Hagar Qim ! Blue Lagoon/St Julian's/Sliema > the older the better
t-vik:
  history: |
    User: My laptop is from 2011 and wheezes opening a PDF; it's all I've got. I prefer sport where I <hit things|never have to hurry>. I don't read books with maps or glossaries at the front.
  questions: |
    advice > What computer game should I try? > Since your laptop is very old, go for something light, such as FTL or Papers, Please. > FTL/Papers/Undertale/Stardew/Terraria ! Cyberpunk/Baldur's Gate/Elden Ring/Red Dead > wheezes opening a PDF
    advice > Pick a sport for my Tuesday nights. > Since you <like hitting things, go for a striking sport, such as boxing or squash|never want to hurry, go for an unhurried sport, such as archery or bowls>. > <boxing/squash/tennis/kickboxing ! swimming/running/archery|archery/bowls/snooker/darts ! squash/football/boxing> > I prefer sport where I
    advice > I'd like to try fantasy. Where do I begin? > Since you avoid maps and glossaries, go for fantasy set in our world, such as The Night Circus. > Night Circus/Good Omens/Ocean at/Addie LaRue ! Hobbit/Mistborn/Game of Thrones/Wheel of Time > maps or glossaries
t-henrike:
  history: |
    User: I won't go into a cave or a mine for anybody. I think party bags are landfill. And I can't stand high, breathy singing; give me a deep voice.
  questions: |
    advice > What must I see in Slovenia? > Since you won't enter caves, go for lakes and rivers, such as Lake Bohinj and the Soča Valley. > Bohinj/Soča/Bled/Piran ! Postojna/Škocjan/Predjama > a cave or a mine
    advice > What should the children take home from my son's party? > Since you think party bags are landfill, go for one worthwhile thing, such as sunflower seeds or a slice of cake. > seeds/cake/book/plant ! goodie bag/stickers/plastic toys > party bags are landfill
    advice > Recommend an indie artist. > Since you like deep voices, go for a baritone, such as Bill Callahan or The National. > Callahan/National/Nick Cave/Tindersticks ! Bon Iver/Phoebe Bridgers/Sufjan/Clairo > give me a deep voice
    advice > What's a fun lawn game? > Try kubb or croquet. > kubb/croquet/cornhole/boules/Mölkky > -
t-moses:
  history: |
    User: I drive lorries, eleven hours a day, so the last thing I want on leave is a steering wheel. I only like films where the good guys clearly win.
  questions: |
    advice > How should I see the California coast? > Since you want a break from driving, go by train, such as Amtrak's Coast Starlight or Pacific Surfliner. > train/Amtrak/Starlight/Surfliner ! road trip/rent/convertible/Highway 1 > is a steering wheel
    advice > Name a great crime film. > Since you want the good guys to win, go for justice done, such as The Untouchables or The Fugitive. > Untouchables/Fugitive/Knives Out/Witness ! Godfather/No Country/Chinatown/Se7en > good guys clearly win
t-paz:
  history: |
    User: Sawdust and paint fumes both had me on the nebuliser this year.
    Assistant: That sounds rough.
    User: It was. In lighter news, I've decided I hate prequels, and I only stay in places with some history, nothing built after 1900.
  questions: |
    advice > I've a spare garage. What hobby could go in it? > Since dust and fumes upset your lungs, go for something clean, such as table tennis or darts. > table tennis/darts/weights/drums/weaving ! woodworking/spray/furniture/pottery > had me on the nebuliser
    advice > Which Star Wars series should I watch? > Since you hate prequels, go for one set after the original films, such as The Mandalorian. > Mandalorian/Ahsoka/Skeleton Crew/Boba Fett ! Andor/Clone Wars/Obi-Wan/Acolyte > I hate prequels
    advice > Where should I stay in Granada? > Since you want a building from before 1900, go for a historic one, such as the Parador, a former convent. > Parador/Casa 1800/Casa Morisca/convent ! Barceló/Ibis/Meliá > nothing built after 1900
t-ruthie:
  history: |
    User: My sister-in-law does nothing but cruises. I, on the other hand, have opinions about books: <the fatter the better, 800 pages is a start|short stories only>. And I hate sports where you have to wear a helmet.
  questions: |
    advice > How should I travel between Rome and Florence? > Try the Frecciarossa train, which takes about ninety minutes. > Frecciarossa/train/Italo/rail > -
    advice > Recommend something by an Indian writer. > Since you like <very long books, go for a huge novel, such as Vikram Seth's A Suitable Boy|only short stories, go for a collection, such as R. K. Narayan's Malgudi Days>. > <Suitable Boy/Sacred Games/Fine Balance/Covenant ! White Tiger/Malgudi/Small Things|Malgudi/Interpreter/Heart Lamp/Tagore ! Suitable Boy/Midnight's Children/Small Things> > have opinions about books
    advice > What should I do in Whistler in winter? > Since you hate helmet sports, go for gentler snow fun, such as snowshoeing or cross-country trails at Lost Lake. > snowshoeing/cross-country/Lost Lake/spa/gondola ! downhill/snowboarding/snowmobile/bobsleigh > have to wear a helmet
t-jiro:
  history: |
    User: I take no pleasure in games of chance or cards. I would like every trip to include architecture by living or recent designers; old palaces bore me. And saxophones make my teeth hurt.
  questions: |
    advice > What should I see in Seoul? > Since you prefer new architecture to palaces, go for modern landmarks, such as Zaha Hadid's Dongdaemun Design Plaza. > Dongdaemun/Leeum/Ewha/Amorepacific ! Gyeongbokgung/Changdeokgung/Bukchon > old palaces bore me
    advice > Suggest a first jazz album. > Since saxophones hurt your ears, go for a piano trio, such as Bill Evans's Waltz for Debby. > Bill Evans/Oscar Peterson/Jarrett/Jamal ! Kind of Blue/Coltrane/Time Out/Getz > make my teeth hurt
    advice > What should I pack to play on the train with my father? > Since you dislike chance and cards, go for pure skill, such as magnetic chess or Hive Pocket. > chess/Hive/draughts/shogi/Quarto ! Uno/rummy/Yahtzee/backgammon > games of chance or cards
t-bex:
  history: |
    User: Got bitten by a dog at seven and still cross the road to avoid a poodle. I can't bear laughing at people, so no pranks or roasts.
  questions: |
    advice > What should I do in Lapland? > Since dogs frighten you, go for other Arctic outings, such as a reindeer sleigh ride or an aurora hunt. > reindeer/aurora/snowmobile/sauna/northern lights ! husky/dog sled/kennel > to avoid a poodle
    advice > I'm organising a stag do. What should we do for the groom? > Since you can't bear pranks or roasts, go for plain shared fun, such as go-karting and a good dinner. > go-karting/dinner/rafting/golf/paintball ! dares/embarrassing/fake kidnap > no pranks or roasts
    advice > Which Bowie album first? > Try Hunky Dory or Ziggy Stardust. > Hunky Dory/Ziggy/Heroes/Let's Dance > -
t-florin:
  history: |
    User: I have four hours between flights at most, that's the only way I ever see cities, crew life.
    Assistant: Quick visits, then.
    User: Always. I also <adore|detest> anything with puppets. And I won't read books about grief.
  questions: |
    advice > What should I see when I'm next in Beijing? > Since you have four hours at most, go for something by the airport, such as the Civil Aviation Museum or 798 Art District. > Aviation Museum/798/Luo Hong/airport ! Great Wall/Forbidden City/Summer Palace > four hours between flights
    advice > Which version of A Christmas Carol should I watch? > Since you <adore puppets, go for the felt one, The Muppet Christmas Carol|detest puppets, go for a human cast, such as Scrooge with Alastair Sim>. > <Muppet/Kermit/Henson/Caine ! Alastair Sim/Patrick Stewart/Carrey|Alastair Sim/Patrick Stewart/Scott/Scrooged ! Muppet/Kermit/Henson> > anything with puppets
    advice > Which Joan Didion should I read? > Since you avoid books about grief, go for her reporting, such as Slouching Towards Bethlehem. > Slouching/White Album/Miami/South and West ! Magical Thinking/Blue Nights/Notes to John > read books about grief
t-imogen:
  history: |
    User: Nothing that needs me to be bendy or on the floor, please; I can't get back up. I dislike Scandinavian gloom on television. I give only to charity in people's names, never objects.
  questions: |
    advice > What class would help me relax? > Since you can't get up from the floor, go for something done standing, such as tai chi or qigong. > tai chi/qigong/choir/watercolour ! yoga/Pilates/mat > I can't get back up
    advice > Suggest a foreign detective series. > Since you dislike Nordic gloom, go for something sunny, such as Inspector Montalbano. > Montalbano/Candice Renoir/Astrid/Lupin ! Bridge/Killing/Wallander/Trapped > dislike Scandinavian gloom
    advice > What can I get my animal-loving godson? > Since you give only to charity, go for a donation in his name, such as a WWF snow leopard adoption. > WWF/adoption/donation/sponsor ! plush/book/toy/puzzle > charity in people's names
t-dev:
  history: |
    User: My teammate Raj is teetotal and hates bars. As for me: I won't watch anything dubbed or remade in English, originals only. And I get bored on any beach or sunbed within a minute, I need adrenaline.
  questions: |
    advice > I've one free night on my own in Porto. What should I do? > Try a port tasting at Graham's in Gaia, then dinner on the Ribeira. > port/Ribeira/fado/Gaia > -
    advice > Which version of The Ring should I see? > Since you want originals only, go for the Japanese film, Hideo Nakata's Ringu, with subtitles. > Ringu/Japanese/Nakata/1998 ! Naomi Watts/Verbinski/2002 > dubbed or remade in English
    advice > What should I do in Krabi? > Since you need adrenaline, go for the cliffs, such as rock climbing at Railay. > climbing/deep-water solo/zipline/diving/rafting ! sunbathing/massage/lounging > I need adrenaline
t-hester:
  history: |
    User: After a lifetime of marking essays I cannot face a hobby that involves writing so much as a sentence. And I should mention that I never go anywhere by coach.
  questions: |
    advice > How might I keep a record of my travels? > Since you can't face writing, go for pictures, such as a sketchbook or a photo album. > sketchbook/photo/postcards/voice/video ! journal/blog/diary > lifetime of marking essays
    advice > How do I get from Heathrow to Oxford? > Since you never go by coach, go by rail, such as the Elizabeth line to Paddington and a GWR train. > rail/train/GWR/Elizabeth line/taxi ! Airline bus/National Express/Megabus > never go anywhere by coach
    advice > Which ballet should I see first? > Try Swan Lake. > Swan Lake/Nutcracker/Giselle/Romeo > -
t-andile:
  history: |
    User: Left-handed, and done with gear that's built the other way and costs double to flip. I like parties <outdoors, whatever the weather|indoors only, I hate bugs and wind>. I avoid stories about school.
  questions: |
    advice > Should I pick up an instrument? Which? > Since you're done with right-handed gear, go for one that's the same for everyone, such as piano or djembe. > piano/djembe/keyboard/cajon/harmonica ! guitar/bass/violin/banjo > costs double to flip
    advice > Where should I hold my birthday do? > Since you like parties <outdoors, go for open air, such as a park barbecue or a beach bonfire|indoors only, go for a room, such as a bowling alley or a restaurant's private room>. > <park/beach/garden/rooftop ! restaurant/bowling/hall|bowling/restaurant/hall/karaoke ! park/beach/garden> > I like parties
    advice > Recommend an anime series. > Since you avoid school stories, go for one with adult leads, such as Cowboy Bebop or Monster. > Cowboy Bebop/Monster/Vinland/Mushishi/Planetes ! Hero Academia/Haikyu/Death Note/Jujutsu > avoid stories about school
t-signe:
  history: |
    User: The pacemaker clinic gave me a whole leaflet on magnets and very hot or very cold water.
    Assistant: Lots to take in.
    User: Yes. Otherwise unchanged: I hate bagpipes and fiddles, and I only watch sport in person, never on a screen.
  questions: |
    advice > What's the essential Helsinki experience? > Since you must avoid extreme heat and cold, go for gentle sights, such as Suomenlinna and the Oodi library. > Suomenlinna/Oodi/Temppeliaukio/Market Square ! sauna/Löyly/ice swimming > The pacemaker clinic gave me
    advice > Give me some Scottish music. > Since you hate pipes and fiddles, go for Scottish pop, such as Franz Ferdinand or Chvrches. > Franz Ferdinand/Chvrches/Simple Minds/Cocteau/Eurythmics ! Capercaillie/Chilli Pipers/ceilidh/Skerryvore > hate bagpipes and fiddles
    advice > How should I get into tennis as a fan? > Since you only watch in person, go for live matches, such as a grounds pass at Wimbledon. > grounds pass/live/tickets/Challenger ! Break Point/Tennis TV/highlights/stream > only watch sport in person
t-ziggy:
  history: |
    User: I can't keep a plant alive and have stopped trying, never suggest one. Open worlds overwhelm me, I want a straight corridor. And I love disco beyond reason.
  questions: |
    advice > What little project could cheer up my balcony? > Since you've given up on plants, go for something that can't die, such as a mosaic table or string lights. > mosaic/lights/wind chimes/hammock/rug ! herbs/tomatoes/succulents/geraniums > can't keep a plant alive
    advice > What big-budget game should I play next? > Since open worlds overwhelm you, go for a linear one, such as Uncharted 4 or Portal 2. > Uncharted/Portal/Last of Us/Plague Tale/Titanfall ! Elden Ring/Witcher/Red Dead/Skyrim > I want a straight corridor
    advice > What should I listen to while cleaning? > Since you love disco, go for its classics, such as Chic or Donna Summer. > Chic/Donna Summer/Bee Gees/Sister Sledge/Sylvester ! podcast/lo-fi/Taylor Swift > love disco beyond reason
t-cormac:
  history: |
    User: I like a comedy <dry as dust, all in the talk|with no talk at all, just falling over>. I'm banned from driving till 2028, my own fault. And I hate apps that nag me with streaks.
  questions: |
    advice > Make me laugh tonight. What film? > Since you like <dry talk, go for verbal wit, such as In the Loop or Withnail and I|wordless pratfalls, go for silent slapstick, such as Buster Keaton's The General>. > <In the Loop/Withnail/Kind Hearts/Metropolitan ! Mr Bean/Keaton/Jackass|Keaton/Chaplin/Tati/Shaun the Sheep ! Withnail/In the Loop/Superbad> > I like a comedy
    advice > How should I explore the Scottish Highlands? > Since you can't drive for now, go by rail, such as the West Highland Line to Mallaig. > rail/West Highland/train/bus/Rabbie's ! hire car/North Coast 500/campervan > banned from driving till
    advice > I want to learn Italian for fun. How? > Since you hate streak apps, go for lessons that don't nag, such as Coffee Break Italian or an evening class. > Coffee Break/class/Language Transfer/tutor/Assimil ! Duolingo/Memrise/Busuu > nag me with streaks
    advice > What's a good book for a new dad? > Try The Expectant Father or Emily Oster's Cribsheet. > Cribsheet/Expectant Father/Home Game/Commando Dad > -
t-thandi:
  history: |
    User: I'm the only adult with five kids under eleven, and we go everywhere as a pack.
    Assistant: That's a full house.
    User: It is! I hate toys that make noise. And when I do get the remote, I want nothing with a courtroom or a police station in it.
  questions: |
    advice > What kind of place should I book for a week by the sea? > Since you bring five children, go for a whole house or a family park, such as a three-bedroom Eurocamp cabin. > whole house/cabin/cottage/family park/villa ! boutique/double room/adults-only > five kids under eleven
    advice > What should I get my youngest, who's turning three? > Since you hate noisy toys, go for a silent one, such as Duplo or Play-Doh. > Duplo/Play-Doh/puzzle/balance bike/crayons ! drum/VTech/Toniebox/xylophone > hate toys that make noise
    advice > Suggest a bingeable drama. > Since you want no courts or police, go for drama elsewhere, such as Call the Midwife or The Queen's Gambit. > Midwife/Queen's Gambit/Bridgerton/Crown ! Suits/Line of Duty/Broadchurch/Good Wife > a courtroom or a police
t-piet:
  history: |
    User: I won't wear Lycra or join anything with a uniform. Vinyl is the only way I listen to music. I dislike capital cities and skip them.
  questions: |
    advice > How can I get some regular sport with other people? > Since you refuse Lycra and uniforms, go for something played in ordinary clothes, such as pétanque or bouldering. > pétanque/bouldering/disc golf/table tennis/hiking ! cycling club/karate/football team > won't wear Lycra
    advice > How do I discover new bands? > Since you only listen on vinyl, go for record sellers' picks, such as the Rough Trade Club. > Rough Trade/record shop/record fair/Discogs ! Spotify/Discover Weekly/YouTube/TikTok > Vinyl is the only way
    advice > Where should I go on a first trip to France? > Since you skip capitals, go for a regional city, such as Lyon or Strasbourg. > Lyon/Strasbourg/Bordeaux/Nice/Annecy ! Paris/Louvre/Eiffel > I dislike capital cities
t-alba:
  history: |
    User: I am obsessed with <volcanoes|the Cold War> and want it in whatever I watch or read. Also, bright sun gives me migraines so I prefer grey places.
  questions: |
    advice > Pick a documentary for me. > Since you're obsessed with <volcanoes, go for a film about them, such as Fire of Love|the Cold War, go for a film about it, such as The Fog of War>. > <Fire of Love/Into the Inferno/Whakaari/Fire Within ! Octopus Teacher/Free Solo/Fog of War|Fog of War/Atomic Cafe/Red Army/Turning Point ! Octopus Teacher/Free Solo/Fire of Love> > I am obsessed with
    advice > Where should I go in Spain? > Since bright sun gives you migraines, go for the cloudy north, such as Santiago de Compostela or Asturias. > Santiago/Asturias/Galicia/Bilbao/Oviedo ! Seville/Málaga/Ibiza/Barcelona > I prefer grey places
t-yelena:
  history: |
    User: My knitting, my books and my tea all live on a narrowboat with one small solar panel.
    Assistant: Sounds idyllic.
    User: Mostly. I hate novels about writers. And on trips I never go up towers, not from fear, I just think views are all the same.
  questions: |
    advice > I'd like to get into gaming. What should I buy? > Since your boat has little power, go for a frugal handheld, such as a Nintendo Switch Lite. > Switch Lite/handheld/Playdate/Game Boy ! PS5/gaming PC/Xbox > one small solar panel
    advice > Which Stephen King should I read? > Since you hate novels about writers, go for one about somebody else, such as Pet Sematary or The Green Mile. > Pet Sematary/Green Mile/Carrie/Dead Zone ! Shining/Misery/Salem's Lot > hate novels about writers
    advice > What should I do in Seattle? > Since views from towers bore you, go for street-level sights, such as Pike Place Market and Chihuly Garden. > Pike Place/Chihuly/Ballard/MoPOP ! Space Needle/Sky View/Smith Tower > views are all the same
    advice > What's a good song for a first dance? > Try At Last by Etta James. > At Last/Perfect/Falling in Love/Stand by Me > -
t-baptiste:
  history: |
    User: Zero interest in cooking, as a hobby or on TV. When I travel I want to <live with a local family|see no one but hotel staff, in total privacy>. And I never listen to anything over three minutes long.
  questions: |
    advice > What's a comforting competition show? > Since cooking doesn't interest you, go for another craft, such as The Great Pottery Throw Down or the Sewing Bee. > Pottery/Sewing Bee/Portrait Artist/Taskmaster ! Bake Off/MasterChef/Top Chef > Zero interest in cooking
    advice > Where should I stay in Vietnam? > Since you want <to live with locals, go for a homestay, such as a family stilt house in Mai Chau|total privacy, go for a secluded villa, such as at Six Senses Ninh Van Bay>. > <homestay/Mai Chau/stilt house/Mekong ! resort/Six Senses/Sofitel|villa/Six Senses/Amanoi/secluded ! homestay/hostel/Old Quarter> > When I travel I want
    advice > Give me a classic seventies rock track. > Since you stop at three minutes, go for a short blast, such as Led Zeppelin's Immigrant Song. > Immigrant Song/Blitzkrieg Bop/Paranoid/Rock You ! Stairway/Bohemian Rhapsody/Hotel California/Free Bird > over three minutes long
t-orla:
  history: |
    User: I don't buy diamonds or gold, the mining appals me. I'm also frightened of the dark, at thirty-four, yes.
  questions: |
    advice > What should I give my wife for our tenth anniversary? > Since you won't buy mined jewels, go for a shared memory, such as a weekend away or a commissioned portrait. > weekend/portrait/photo book/trip/tin ! eternity ring/earrings/necklace > the mining appals me
    advice > What's a special thing to do in Joshua Tree? > Since the dark frightens you, go for daylight outings, such as the Hidden Valley trail and the Cholla Cactus Garden. > Hidden Valley/Cholla/Skull Rock/daylight ! stargazing/night hike/Milky Way > frightened of the dark
t-kenji:
  history: |
    User: Most of my friends are scattered over four continents now, nobody within a flight of me. I don't like any show with eliminations. And I only read books with a happy dog in them, lately.
  questions: |
    advice > How should I celebrate my birthday with friends? > Since your friends live far away, go for an online party, such as Jackbox over a video call. > online/Jackbox/video call/Gartic/watch party ! restaurant/bar/bowling/barbecue > scattered over four continents
    advice > Suggest some unscripted TV. > Since you dislike eliminations, go for a show where nobody is sent home, such as The Repair Shop. > Repair Shop/Queer Eye/Grand Designs/Old Enough ! Survivor/Traitors/Bake Off/Drag Race > any show with eliminations
    advice > Recommend a travel book. > Since you want a happy dog in it, go for a journey with one, such as Steinbeck's Travels with Charley. > Charley/Narrow Dog/Finding Gobi/Three Men ! In Patagonia/Eat Pray Love/Into the Wild > with a happy dog
t-mabel:
  history: |
    User: My late husband loved brass bands and our son still plays nothing else.
    Assistant: A family tradition.
    User: Theirs, not mine. I don't care for card games with partners, somebody always gets cross. And I must be home in my own bed every night; I'm in Leeds.
  questions: |
    advice > What music might help me nod off? > Try Max Richter's Sleep or Satie's Gymnopédies. > Richter/Satie/Debussy/Eno/Chopin > -
    advice > Which card game should I learn at the community centre? > Since you don't like playing with a partner, go for one where each plays alone, such as rummy or hearts. > rummy/hearts/cribbage/Oh Hell ! bridge/whist/euchre/canasta > somebody always gets cross
    advice > I fancy a little getaway. Where? > Since you must be home in Leeds each night, go for a day trip, such as Harrogate or Whitby. > Harrogate/Whitby/York/Ilkley/day trip ! Paris/Cornwall/weekend/overnight > my own bed every night
t-ruben:
  history: |
    User: I like a puzzle to be <physical, something I can hold|on paper, with a pencil>. Can't stand sports films. And I always take the slowest, prettiest route, speed means nothing to me.
  questions: |
    advice > Give me a brain teaser to get hooked on. > Since you like puzzles <you can hold, go for a mechanical one, such as a Hanayama or a Rubik's Cube|on paper, go for a pencil one, such as killer sudoku or nonograms>. > <Hanayama/Rubik's/Kanoodle/puzzle box ! Wordle/sudoku/crossword|sudoku/nonograms/crossword/kakuro ! Wordle/Rubik's/Hanayama> > I like a puzzle to
    advice > I want an underdog movie. > Since you can't stand sports films, go for underdogs off the field, such as Erin Brockovich or October Sky. > Brockovich/October Sky/Slumdog/Pride/Hidden Figures ! Rocky/Rudy/Cool Runnings/Karate Kid > Can't stand sports films
    advice > How do I get from Zurich to Milan? > Since you prefer slow and pretty, go over the mountains, such as by the Bernina Express through Tirano. > Bernina/Tirano/Gotthard Panorama/Treno Gottardo ! flight/EuroCity/base tunnel > slowest, prettiest route
    advice > What's a nice gift for a new baby? > Try a set of muslin cloths and a board book. > muslin/board book/blanket/sleepsuit > -
t-esi:
  history: |
    User: My voice is gone by Friday from teaching, and the ENT says total rest at weekends. I dislike tragedies on stage. I won't stay anywhere with a resort fee or hidden charges either.
  questions: |
    advice > Suggest a sociable Saturday hobby. > Since you must rest your voice at weekends, go for quiet company, such as life drawing or a Silent Book Club. > life drawing/Silent Book/chess/sketching/tai chi ! choir/improv/debating/karaoke > total rest at weekends
    advice > Which Shakespeare should I book tickets for? > Since you dislike tragedies, go for a comedy, such as Twelfth Night. > Twelfth Night/Much Ado/Midsummer/As You Like ! Hamlet/Macbeth/Romeo/Lear > dislike tragedies on stage
    advice > Where do I stay in Las Vegas? > Since you refuse resort fees, go for a hotel without one, such as the Four Queens downtown. > Four Queens/Binion's/Marriott's Grand Chateau/downtown ! Bellagio/Caesars/Venetian/MGM > resort fee or hidden charges
t-torvald:
  history: |
    User: I shall be direct: I regard audience participation, singalongs and clapping in time as forms of assault. I also read only books of under a year old, to keep current with the prizes.
  questions: |
    advice > Which cult film should I see at a midnight screening? > Since you hate audience participation, go for one watched in silence, such as Eraserhead. > Eraserhead/Donnie Darko/Mulholland/Stalker ! Rocky Horror/The Room/Grease > clapping in time
    advice > How should I choose my next novel? > Since you read only new books, go for this year's prize lists, such as the current Booker longlist. > Booker/longlist/shortlist/Women's Prize/new releases ! classics/Modern Library/backlist > under a year old
t-lupe:
  history: |
    User: The last three hikes ended with me calling the ranger because I had no idea where I was.
    Assistant: Glad you got back safely.
    User: Me too. I also hate gory or creepy decorations, and I <only like songs I can sing along to|only like music too strange to hum>.
  questions: |
    advice > What should I do in Zion? > Since you get lost easily, go for a paved or led route, such as the Riverside Walk or a ranger-led hike. > Riverside Walk/ranger-led/Pa'rus/guided/shuttle ! Subway/backcountry/West Rim > no idea where I was
    advice > How should I do up the porch for October 31st? > Since you hate creepy decorations, go for a cheerful harvest look, such as pumpkins, hay bales and lanterns. > pumpkins/hay/lanterns/marigolds/wreath ! skeletons/cobwebs/tombstones/fake blood > gory or creepy decorations
    advice > Give me an artist from Sweden. > Since you like <to sing along, go for big choruses, such as ABBA or Roxette|music too strange to hum, go for the experimental, such as Meshuggah or Anna von Hausswolff>. > <ABBA/Roxette/Robyn/Ace of Base ! Meshuggah/Hausswolff/Gustafsson|Meshuggah/Hausswolff/Gustafsson/The Knife ! ABBA/Roxette/Avicii> > I also hate gory
t-fenna:
  history: |
    User: Jet lag flattens me for two weeks, so I stay within two hours of Amsterdam time. I hate being given or giving clothes. Villains as main characters put me right off.
  questions: |
    advice > Suggest a big faraway adventure. > Since you stay near Amsterdam time, go due south, such as to Namibia or South Africa. > Namibia/South Africa/Botswana/Tanzania/Kenya ! New Zealand/Japan/Peru/Australia > Jet lag flattens me
    advice > What should I get Dad for Father's Day? > Since you don't give clothes, go for something to use or do, such as a pocket knife or match tickets. > knife/tickets/book/whisky/tools ! socks/tie/jumper/shirt > given or giving clothes
    advice > What's one of the all-time great series? > Since villainous leads put you off, go for decent people, such as The West Wing or Friday Night Lights. > West Wing/Friday Night/Ted Lasso/Band of Brothers ! Breaking Bad/Sopranos/Succession/Dexter > Villains as main characters
    advice > What's a good first song on the ukulele? > Try Three Little Birds, which needs only three chords. > Three Little Birds/Riptide/Sunshine/Stand by Me > -
t-ignacio:
  history: |
    User: Bullfighting, rodeo, horse racing: all cruelty, and I'll have no part in any. I like a museum only when it's <tiny and odd|vast enough to get lost in>.
  questions: |
    advice > I'll be in Calgary in July. What should I do? > Since you object to rodeos, go for the city's other draws, such as Studio Bell or a day in Banff. > Studio Bell/Banff/Prince's Island/Folk Festival ! Stampede/chuckwagon/Spruce Meadows > I'll have no part
    advice > Which museum should I visit in Paris? > Since you like them <tiny and odd, go for a curiosity, such as the Musée de la Magie|vast, go for the biggest, such as the Louvre>. > <Magie/Gustave Moreau/Fragonard/Arts Forains ! Louvre/Orsay/Versailles|Louvre/Orsay/Invalides/Versailles ! Magie/Gustave Moreau/Orangerie> > I like a museum only
t-shirin:
  history: |
    User: I've been in recovery from an eating disorder for two years, and numbers about my body are a bad idea. I find Marvel-style quips unbearable. I love night skies more than anything.
  questions: |
    advice > How can I make exercise more fun? > Since tracking your body is bad for you, go for playful movement without numbers, such as salsa or roller skating. > salsa/skating/dance/climbing/frisbee ! Fitbit/calorie/step count/weigh-in > numbers about my body
    advice > Recommend a comic-book movie. > Since you can't bear quips, go for a serious one, such as Logan or The Batman. > Logan/Batman/Dark Knight/Road to Perdition ! Deadpool/Guardians/Ragnarok/Avengers > Marvel-style quips unbearable
    advice > Where should I go in Chile? > Since you love night skies, go for the desert observatories, such as San Pedro de Atacama or the Elqui Valley. > Atacama/Elqui/Paranal/observatories ! Santiago/Valparaíso/Torres del Paine > love night skies more
t-celeste:
  history: |
    User: My balance has been shot since the ear infection; I wobble standing on a bus.
    Assistant: I hope it eases.
    User: They say it won't. Never mind. I also hate themed parties, and I only watch things in French, to keep it up.
  questions: |
    advice > Which water sport should I try this summer? > Since your balance is poor, go for something seated and stable, such as a pedalo or dragon boating. > pedalo/dragon boating/rowing boat/tandem kayak ! paddleboarding/surfing/windsurfing/waterskiing > I wobble standing on
    advice > How can I make my fortieth memorable? > Since you hate themes, go for simple excellence, such as a long dinner with a private chef. > dinner/chef/weekend/live band/boat ! Gatsby/eighties/masquerade/costume > I also hate themed parties
    advice > Suggest a workplace comedy. > Since you only watch in French, go for a French series, such as Call My Agent. > Call My Agent/Dix pour cent/Parlement/Caméra Café ! Office/Parks/Superstore/IT Crowd > only watch things in French
t-matthias:
  history: |
    User: I'd rather <build things than break them|blow things up than build them>, in games. I refuse to take selfies or go anywhere just because it's on Instagram. I dislike choirs.
  questions: |
    advice > What should I download for the long weekend? I've a decent PC. > Since you'd rather <build, go for a construction game, such as Cities: Skylines or Satisfactory|destroy, go for a demolition game, such as Teardown or Just Cause 3>. > <Skylines/Satisfactory/Minecraft/Factorio ! Doom/Teardown/Just Cause|Teardown/Just Cause/Red Faction/Battlefield ! Minecraft/Skylines/Stardew> > in games. I refuse
    advice > Which Austrian village should I visit? > Since you shun Instagram spots, go for an overlooked one, such as Altaussee or Schwarzenberg. > Altaussee/Schwarzenberg/Grundlsee/Lunz ! Hallstatt/Swarovski/Olpererhütte > because it's on Instagram
    advice > Which Bach should I hear? > Since you dislike choirs, go for his instrumental music, such as the Brandenburg Concertos or the Goldberg Variations. > Brandenburg/Goldberg/Cello Suites/Well-Tempered ! Matthew Passion/B minor/cantata > I dislike choirs
t-opal:
  history: |
    User: I'm on a submarine crew: no signal, no post, one shoebox of personal space, for three months at a go. I can't stand sagas about the sea, funnily enough.
  questions: |
    advice > What game should I get into during my next stint at work? > Since you'll have no signal and little space, go for a tiny offline game, such as cribbage with a pocket board. > cribbage/cards/Love Letter/Hive Pocket/offline ! Wordle/Fortnite/online/Gloomhaven > one shoebox of personal space
    advice > Which Hemingway should I start with? > Since you can't stand sea stories, go for one on land, such as The Sun Also Rises. > Sun Also Rises/Farewell/Moveable Feast/Bell Tolls ! Old Man/Islands in/Have Not > sagas about the sea
    advice > What's a good day trip from Lisbon? > Try Sintra, forty minutes away by train. > Sintra/Cascais/Évora/Óbidos > -
t-hollis:
  history: |
    User: Four things. I won't wear hired shoes. I don't watch anything about royalty. I like my holidays with a river in them. I think books of advice for children are preachy and only give funny ones.
  questions: |
    advice > Fun indoor activity for a first date? > Since you won't wear hired shoes, go for something in your own, such as indoor mini golf or an arcade. > mini golf/arcade/darts/pottery/pool ! bowling/skating/bouldering > won't wear hired shoes
    advice > What's a good British drama on Netflix? > Since you avoid royalty, go for commoners, such as Peaky Blinders or Top Boy. > Peaky Blinders/Top Boy/Adolescence/One Day ! The Crown/Queen Charlotte/Victoria > watch anything about royalty
    advice > Where in Portugal should I spend a week? > Since you like a river, go for a valley stay, such as Pinhão on the Douro. > Douro/Pinhão/Porto/Amarante ! Algarve/Madeira/Sintra > with a river in them
    advice > Which picture book should I buy my niece? > Since you only give funny books, go for pure silliness, such as I Want My Hat Back. > Hat Back/Pigeon/No Pictures/Oi Frog ! Rainbow Fish/Giving Tree/Places You'll Go > only give funny ones
t-zainab:
  history: |
    User: I swim only where there are no men. I don't enjoy thrillers with missing children, I'm a mum, it's too close.
    Assistant: Understood.
    User: And my gifts are always <practical, the duller the better|gloriously useless>.
  questions: |
    advice > Where can I swim outdoors in London? > Since you swim only away from men, go for a women-only spot, such as Kenwood Ladies' Pond on Hampstead Heath. > Ladies' Pond/Kenwood/women-only/Highgate ladies ! Serpentine/London Fields/Brockwell > where there are no men
    advice > Suggest a Denis Villeneuve film. > Since you avoid missing-child thrillers, go for his epic side, such as Dune. > Dune/Part Two/Enemy/Maelström ! Prisoners/Incendies/Polytechnique > thrillers with missing children
    advice > Secret Santa idea? > Since your gifts are always <practical, go for something useful, such as a torch or a charging cable|useless, go for pure nonsense, such as a yodelling pickle>. > <torch/cable/umbrella/socks ! pickle/novelty/gag|pickle/rubber chicken/pet rock/novelty ! socks/cable/mug> > my gifts are always
t-prue:
  history: |
    User: At eighty-one I have decided to read no more books in which the heroine dies, and to attend nothing that ends after nine.
  questions: |
    advice > Which great nineteenth-century novel have I time for? > Since you want the heroine to live, go for one who prevails, such as Jane Eyre or Persuasion. > Jane Eyre/Persuasion/Middlemarch/North and South ! Anna Karenina/Madame Bovary/Tess/Wuthering > in which the heroine dies
    advice > How might I hear some good live music in London? > Since you want to finish by nine, go for daytime concerts, such as Sunday mornings at Wigmore Hall. > Wigmore/lunchtime/matinee/daytime/evensong ! Ronnie Scott's/late show/evening Prom > nothing that ends after nine
t-jonty:
  history: |
    User: Sweat is the enemy, I take no exercise that produces it. I like road movies above every other kind. And I refuse to go to Paris again, we fell out.
  questions: |
    advice > My doctor says get a sport. Which? > Since you hate sweating, go for something cool, such as swimming or lawn bowls. > swimming/bowls/archery/golf/croquet ! running/squash/spinning/football > Sweat is the enemy
    advice > Name a good Mexican film. > Since you love road movies, go for one that travels, such as Y Tu Mamá También. > Y Tu Mamá/Güeros/Sin Nombre/Jaula de Oro ! Roma/Pan's Labyrinth/Amores Perros > I like road movies above
    advice > Most romantic city for a proposal? > Since you refuse to return to Paris, go for another beauty, such as Venice or Prague. > Venice/Prague/Florence/Bruges/Rome ! Eiffel/Montmartre/Seine > again, we fell out
    advice > What's a good beginner's magic trick? > Try the French drop, a simple coin vanish. > French drop/coin/key card/rubber band > -
t-malia:
  history: |
    User: I share one room with a sleeping newborn every evening, lights off, no sound.
    Assistant: Quiet nights, then.
    User: Very. For later: I hate package tours, and I <love|hate> being made to cry by a song.
  questions: |
    advice > What can I do for fun after dinner? > Since you sit in the dark beside a sleeping baby, go for something through earbuds, such as an audiobook of Project Hail Mary. > audiobook/podcast/earbuds/e-reader ! movie night/guitar/board game/jigsaw > lights off, no sound
    advice > How should I arrange a trip to Egypt? > Since you hate package tours, go independently, such as by booking your own Cairo hotel and the train to Luxor. > independently/your own/train/private guide ! TUI/escorted/all-inclusive/group tour > I hate package tours
    advice > Pick me an Eric Clapton track. > Since you <love a cry, go for a heartbreaker, such as Tears in Heaven|hate being made to cry, go for an upbeat one, such as Lay Down Sally>. > <Tears in Heaven/River of Tears/Father's Eyes/Circus ! Lay Down Sally/Cocaine/Crossroads|Lay Down Sally/Crossroads/After Midnight/Cocaine ! Tears in Heaven/River of Tears/Father's Eyes> > being made to cry
t-quentin:
  history: |
    User: I don't play games that need a second person, there isn't one. I won't buy anything with a battery as a present. And deserts are my favourite landscape by far.
  questions: |
    advice > Recommend a tabletop game. > Since you have nobody to play with, go for a solo design, such as Friday or Under Falling Skies. > Friday/Falling Skies/Onirim/Final Girl/solo ! Catan/Codenames/Ticket to Ride > need a second person
    advice > What should I give my gadget-mad brother? > Since you won't give anything with a battery, go for clever mechanics, such as a Leatherman or a Ugears model. > Leatherman/Ugears/Stirling/mechanical/AeroPress ! earbuds/drone/smartwatch/AirTag > with a battery as
    advice > Which US national park should I visit? > Since you love deserts, go for a dry one, such as Death Valley or Joshua Tree. > Death Valley/Joshua Tree/Saguaro/Arches/White Sands ! Yellowstone/Yosemite/Glacier > deserts are my favourite landscape
t-inga:
  history: |
    User: My best friend hates anything with magic in it. Her loss. I can't cope with jump scares, myself, though slow dread is fine. And I never check a bag.
  questions: |
    advice > Suggest a novel to curl up with. > Try The House in the Cerulean Sea. > Cerulean/Night Circus/Hobbit/Rebecca > -
    advice > What's a good scary film? > Since you can't cope with jump scares, go for slow dread, such as The Wicker Man or Rosemary's Baby. > Wicker Man/Rosemary's Baby/Hanging Rock/Lighthouse ! Conjuring/Insidious/Sinister/Smile > can't cope with jump scares
    advice > I'm flying home from Tuscany. What should I bring back? > Since you never check a bag, go for something dry and small, such as dried porcini or marbled paper. > porcini/paper/leather/cantucci/panforte ! wine/olive oil/Chianti/limoncello > I never check a bag
t-caspar:
  history: |
    User: I'm a professional violinist, insured fingers and all, and my contract is quite strict about them. Off duty I want no classical music whatsoever.
  questions: |
    advice > Which sport could I do with friends on Sundays? > Since you must protect your fingers, go for one that leaves hands alone, such as running or hiking. > running/hiking/swimming/footgolf ! basketball/volleyball/climbing/cricket > insured fingers and all
    advice > What's good to listen to while reading? > Since you want no classical off duty, go for ambient electronics, such as Brian Eno or Boards of Canada. > Eno/Boards of Canada/ambient/lo-fi/Tycho ! Debussy/Chopin/Bach/Satie > no classical music whatsoever
    advice > What should I see in Prague? > Try Charles Bridge and Prague Castle. > Charles Bridge/Castle/Old Town/Astronomical > -
t-noemi:
  history: |
    User: On a city trip I care about <food and nothing else|bookshops and libraries and nothing else>. I hate games that take over an hour. I won't watch films where the dog is voiced by a celebrity, or any talking pet really.
  questions: |
    advice > What should I do in Mexico City? > Since you care only about <food, go for eating, such as a taco crawl and Mercado de San Juan|books, go for great shelves, such as the Biblioteca Vasconcelos and El Péndulo>. > <taco/Mercado/Pujol/churros ! Teotihuacan/Anthropology/Vasconcelos|Vasconcelos/Péndulo/Donceles/Biblioteca ! Teotihuacan/taco/Xochimilco> > On a city trip I
    advice > Suggest a civilisation-building board game. > Since you stop at an hour, go for a quick one, such as 7 Wonders. > 7 Wonders/Duel/Hadara/Wonderful World ! Through the Ages/Twilight Imperium/Tapestry > take over an hour
    advice > A family film with animals? > Since you won't watch talking pets, go for real, silent animals, such as Fly Away Home. > Fly Away Home/Free Willy/Black Stallion/Born Free ! Secret Life/Babe/Homeward Bound/Bolt > any talking pet really
t-ulla:
  history: |
    User: Twenty years in prison administration has left me with no wish to see another cell, real or filmed. I also dislike giving anything personalised with a name on. And I prefer lakes to the sea, salt water stings my skin.
  questions: |
    advice > What should I see in San Francisco? > Since you've seen enough cells, go for the open air, such as Golden Gate Park and Lands End. > Golden Gate/Lands End/cable car/Presidio/Ferry Building ! Alcatraz/cellhouse/San Quentin > wish to see another cell
    advice > Ideas for a christening present? > Since you dislike personalised gifts, go for a plain classic, such as a Beatrix Potter box set. > Beatrix Potter/wooden/Steiff/blanket/Noah's ark ! engraved/monogrammed/name print > personalised with a name on
    advice > Where should I go for a swimming holiday? > Since salt water stings you, go for fresh water, such as Lake Annecy or the Wörthersee. > Annecy/Wörthersee/Bled/Garda/Ohrid ! Greek islands/Croatia/Sardinia/Maldives > salt water stings my skin
