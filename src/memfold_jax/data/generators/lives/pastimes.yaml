# Model-written. Chat histories of invented hobbyists, collectors, travellers, volunteers and retired people, with later questions and their answers.
p-maureen:
  history: |
    Session 1 (2023-03-04)
    User: I've finally got an allotment in Kettering, plot 14, after three years on the list. It's solid couch grass. Where do I start? I was a school cook until I retired, so I'm not afraid of work, but I can't kneel since my knee operation.
    Assistant: Cover most of it with cardboard and build a raised bed. Is there water nearby?
    User: A trough by the gate. My sister Jean has her own tap, but her plot is in Corby and everything's grander there.
    Session 2 (2023-04-16)
    User: We put together two raised beds yesterday. What can go in now? No beetroot please, it tastes like a cellar to me. Jean grows mostly dahlias, whereas I only want things I can eat.
    Assistant: Early potatoes, peas and spring onions can all go in this week.
    Session 3 (2023-06-02)
    User: How do I get candle wax out of a tablecloth?
    Assistant: Scrape off what you can, then iron it between sheets of brown paper.
    Session 4 (2023-08-19)
    User: Can you word a note to the committee? I go down on Tuesdays and the gate is always left open. Also say thank you for letting me <keep hens|put up a greenhouse>, and that I accept their refusal of the <greenhouse|hens>. I paid £35 rent and £12 for water this year, so I feel entitled to moan.
    Assistant: Thank you for considering my requests. Could members please be reminded to shut the gate?
    Session 5 (2023-11-07)
    User: The bottom end flooded again, so they've swapped me to number 22, up by the hedge. My grandson Alfie carried both beds up there and built me a third. He's promised a fourth, but he's fifteen, so we'll see. What should I plant before winter?
    Assistant: Garlic and broad beans. Will you be able to get there regularly?
    User: I've sold the Fiesta and won't be driving again, so it's the bus. It only goes out that way on Fridays, which settles my digging day for me.
    Session 6 (2024-02-11)
    User: I need a label for my chutney. I told everyone it was my mother's recipe, but I've found the card and it's in Auntie Vera's writing, with her name on. She invented it, apparently.
    Assistant: How about Vera's Green Tomato Chutney, with the month underneath?
    Session 7 (2024-09-08)
    User: Show day is over. My onions came <first|third> and Jean's dahlias came second in theirs. They asked me to be treasurer and I said certainly not. How do I store onions so they last?
    Assistant: Dry them for a fortnight, then hang them in nets somewhere cool.
  questions: |
    fact > What did I do for a living? > School cook > cook > I was a school cook
    fact > What place did my onions get at the show? > <First|Third> > <first ! third|third ! first> > Show day is over
    current > What's my plot number? > 22 > 22 ! 14 > allotment in Kettering, plot 14 / swapped me to number 22
    current > Which day do I go to the allotment? > Fridays > Friday ! Tuesday > I go down on Tuesdays / settles my digging day
    before > Whose recipe did I use to think the chutney was? > Your mother's > mother ! Vera > it was my mother's recipe
    other > In which town does my sister garden? > Corby > Corby ! Kettering > her plot is in Corby
    yes_no > Am I allowed chickens on the plot? > <Yes, the committee let you keep hens.|No, the committee refused the hens.> > <yes|no> > I accept their refusal
    yes_no > Did I take on the treasurer's job? > No, you turned it down. > no > I said certainly not
    yes_no > Has anyone in the family helped me on the allotment? > Yes, your grandson Alfie moved your beds and built another. > yes > Alfie carried both beds
    count > How many raised beds have I got? > Two from April and one that Alfie built, so 3. > 3 > put together two raised beds / built me a third
    count > What did rent and water come to in 2023? > 35 + 12 = £47. > 47 > £35 rent and £12
    advice > What tool should I get for weeding the paths? > Since you can't kneel, go for something you use standing up, such as a long-handled Dutch hoe. > hoe/long-handled/standing/stand-up/flame weeder ! hand fork/trowel/kneeler/kneeling pad > I can't kneel since
    advice > Suggest a colourful root vegetable salad for my lunch. > Since you dislike beetroot, go for other bright roots, such as grated carrot with radish and orange. > carrot/radish/celeriac/sweet potato/parsnip ! beetroot/beets/borscht > it tastes like a cellar
    advice > What's the best way for me to get to the seaside for a day? > Since you no longer drive, go for public transport, such as a coach trip or the train. > coach/train/bus/rail ! drive/car/motorway > I've sold the Fiesta
    unanswerable > What was the name of the school I worked at? > I don't know > - > -
    date > When did we make the first raised beds? > 15 April 2023 > 15 April 2023 > put together two raised beds
p-tadeusz:
  history: |
    Session 1 (2022-10-03)
    User: Good evening. Please correct my English for letter to a dealer. I collect stamps with lighthouses, since 1981, and I search one from Iceland. I live in Gdynia, I was thirty years ship electrician.
    Assistant: Dear Sir, I collect lighthouse stamps and am looking for an Icelandic issue. Could you send me your list?
    Session 2 (2022-12-12)
    User: Dealer has answered! I paid 40 euro for the stamp and 6 for the post. He offered also a cover for 25 but I did not take. How to keep it from damp? My five albums stand in the cellar.
    Assistant: Store them upright in a dry, heated room, with silica gel.
    User: I will ask my wife Halina. Her thimbles occupy already all the shelves, she has them from forty countries.
    Session 3 (2023-02-20)
    User: What is difference between "make" and "do"? I never feel it.
    Assistant: Roughly, you make things that did not exist before, and you do tasks.
    Session 4 (2023-05-14)
    User: Today I was chosen secretary of our club. Bogdan is the president. We meet in the library. How should look the minutes? Give big letters please, small print I cannot read more than five minutes, my eyes are tired.
    Assistant: List the date, who attended, each decision and who will carry it out.
    Session 5 (2023-09-01)
    User: Our daughter married and left her room, so the whole collection went up there from downstairs. I filled two new albums this summer. Now I need sentence for the exhibition in Malmö, to say that I <will come in person|only send my pages by post>.
    Assistant: I can draft that. Do you know the city?
    User: Only from the sea. And it is funny, but after I retired I promised never to put my foot on any boat again. Enough water for one life.
    Session 6 (2024-01-18)
    User: Library is closed for ever, the roof. The priest gave us the parish hall and we stay there. Please write short notice. Add that there will be cake, though not for me, doctor has forbidden sugar.
    Assistant: The stamp club now meets in the parish hall. All are welcome, and there will be cake.
    Session 7 (2024-04-09)
    User: An expert looked at my Icelandic stamp under the lamp. He says it is <a forgery|genuine>. Also I told you wrong before, I found my first receipt and I began in 1978. How do I thank him politely?
    Assistant: Thank you for your careful examination. I am grateful to know for certain.
  questions: |
    fact > What is the theme of my collection? > Lighthouses > lighthouse > I collect stamps with lighthouses
    fact > What was my profession? > Ship electrician > electrician > thirty years ship electrician
    current > Where do I keep the albums? > In your daughter's old room > daughter ! cellar > albums stand in the cellar / whole collection went up there
    current > In which year did I start collecting? > 1978 > 1978 ! 1981 > since 1981, and I search / I began in 1978
    before > Where did the club meet before the parish hall? > The library > library ! parish > We meet in the library / Library is closed for ever
    other > What does Halina collect? > Thimbles > thimbles ! stamps/lighthouses > Her thimbles occupy already
    yes_no > Is my stamp from Iceland real? > <No, the expert says it is a forgery.|Yes, the expert says it is genuine.> > <no|yes> > An expert looked at my
    yes_no > Did I plan to go to Malmö myself? > <Yes, you planned to come in person.|No, you were only posting your pages.> > <yes|no> > the exhibition in Malmö
    yes_no > Was I made president of the club? > No, you are secretary and Bogdan is president. > no > chosen secretary of our club
    count > How many albums do I have? > Five older ones and two new ones, so 7. > 7 > My five albums stand / filled two new albums
    count > How much did I pay the dealer altogether? > 40 + 6 = 46 euro. > 46 > I paid 40 euro
    advice > I want to see Stockholm with my wife. How should we travel? > Since you swore off boats, go for a route by air, such as a direct flight from Gdańsk. > flight/fly/plane/air/train ! ferry/cruise/ship/sail > never to put my foot
    advice > How can I best enjoy a long English novel? > Since small print tires your eyes, go for listening or big type, such as an audiobook or a large-print edition. > audiobook/large-print/e-reader/listening/Kindle ! paperback/pocket edition/small print > small print I cannot read
    advice > What should I have with my afternoon tea? > Since your doctor has forbidden sugar, go for something savoury, such as cheese on rye bread or walnuts. > cheese/walnuts/nuts/savoury/rye/egg ! cake/biscuits/jam/doughnut/honey > doctor has forbidden sugar
    unanswerable > What is my daughter's name? > I don't know > - > -
    date > On what date did I get my post in the club? > 14 May 2023 > 14 May 2023 > chosen secretary of our club
p-denise:
  history: |
    Session 1 (2024-01-09)
    User: My husband Walt and I want to see more national parks this year. We live in Dayton and tow a teardrop trailer with a Subaru. Can you make a packing list? Our greyhound, Biscuit, comes on every trip, we never board him.
    Assistant: Bring leveling blocks, a water hose, warm layers, a first aid kit, and the dog's vaccination records.
    Session 2 (2024-03-25)
    User: Back from Mammoth Cave, our first park of the year. Walt did the tour and I waited up top, because enclosed spaces make me panic. How do I get red mud out of canvas shoes?
    Assistant: Let it dry, brush it off, and scrub with dish soap.
    Session 3 (2024-05-02)
    User: What's a good way to remember passwords? I do the bookkeeping for a dentist two days a week and they make me change mine monthly.
    Assistant: Use a password manager such as Bitwarden, so there's only one to remember.
    Session 4 (2024-06-21)
    User: We did Badlands and Theodore Roosevelt on one loop. Glacier was on the plan but we turned around before Montana when the transmission started slipping. Is it worth fixing at 170,000 miles?
    Assistant: Get a quote first. Towing will be hard on it either way.
    User: Okay. I got good bison pictures on my Canon, anyway. Walt shoots with a Pentax and got mostly grass.
    Session 5 (2024-07-30)
    User: We traded it in yesterday for a Ford Ranger. We <also replaced the teardrop with an Airstream|looked at an Airstream too but kept the teardrop>. What should I ask the insurance company? Our next trip is Acadia in September.
    Assistant: Ask whether the trailer and its contents are covered while parked at a campsite.
    Session 6 (2024-08-26)
    User: Our son Kyle's baby is due early, so Maine is pushed to October. Can you write the campground a message? We prepaid $90 for the site and $20 for firewood. My last day at the dentist's was Friday, for good, so any weekday works.
    Assistant: Hello, could you move our reservation and payment to October? We're flexible about dates.
    Session 7 (2024-10-22)
    User: Acadia was beautiful. Everyone said to eat lobster but I'm allergic to shellfish, so I had a lot of blueberry pie. Now I want to make a photo book for our new <grandson|granddaughter>. How many pages?
    Assistant: About twenty, with one big picture on each.
    User: Good. I can't stand clutter on a page.
  questions: |
    fact > What kind of dog is Biscuit? > A greyhound > greyhound > Our greyhound, Biscuit
    fact > Which password manager did you suggest? > Bitwarden > Bitwarden > such as Bitwarden, so
    current > What do we tow with? > A Ford Ranger > Ranger/Ford ! Subaru > trailer with a Subaru / traded it in yesterday
    current > What kind of trailer do we have? > <An Airstream|A teardrop> > <Airstream ! teardrop|teardrop ! Airstream> > tow a teardrop trailer / traded it in yesterday
    before > What month was Acadia originally planned for? > September > September ! October > next trip is Acadia / Maine is pushed to October
    other > What camera does my husband use? > A Pentax > Pentax ! Canon > Walt shoots with a Pentax
    yes_no > Is Kyle's baby a girl? > <No, you have a new grandson.|Yes, you have a new granddaughter.> > <no|yes> > Kyle's baby is due early / photo book for our new
    yes_no > Do I still do bookkeeping for the dentist? > No, you left for good in August. > no > I do the bookkeeping / My last day at the
    yes_no > Did we make it to Badlands? > Yes, you went on your June loop. > yes > We did Badlands and Theodore
    count > How many national parks did we get to in 2024? > Mammoth Cave, Badlands, Theodore Roosevelt and Acadia, so 4. > 4 > Back from Mammoth Cave / We did Badlands and Theodore / Acadia was beautiful
    count > How much did we prepay the campground? > 90 + 20 = $110. > 110 > We prepaid $90
    advice > What should I do on a stop near Carlsbad, New Mexico? > Since enclosed spaces make you panic, go for something in the open air, such as the Living Desert gardens or a canyon hike. > Living Desert/hike/scenic drive/gardens/bat flight/open air ! cavern/cave tour/Big Room/underground > enclosed spaces make me panic
    advice > What local dish should I order in New Orleans? > Since you're allergic to shellfish, go for a classic without seafood, such as red beans and rice or a muffuletta. > red beans/muffuletta/beignets/fried chicken/roast beef ! shrimp/crawfish/oysters/gumbo/crab > I'm allergic to shellfish
    advice > Where should we stay for a weekend in Chicago without the trailer? > Since Biscuit comes on every trip, go for a pet-friendly hotel, such as a Kimpton or La Quinta. > pet-friendly/dog-friendly/Kimpton/La Quinta/Loews ! hostel/kennel/boarding > we never board him
    unanswerable > What color is our truck? > I don't know > - > -
    date > When did we get the Ranger? > 29 July 2024 > 29 July 2024 > traded it in yesterday
p-kenji:
  history: |
    Session 1 (2023-02-05)
    User: Bonsai. Juniper, tips going brown. Balcony, ninth floor, Sapporo. Cause?
    Assistant: Probably cold wind drying it out. Do you have other trees, and are they affected?
    User: A maple and a black pine. Both fine. Teacher is Mrs Oda. She says I fuss.
    Session 2 (2023-04-22)
    User: Juniper dead. Moving on. Bought a quince today, 8000 yen, and a pot for it, 3000. Nearly bought shears at 5000, resisted. Repot now or wait?
    Assistant: Wait until autumn, which suits quince better. Keep it evenly watered until then.
    Session 3 (2023-06-10)
    User: Work question. Polite way to tell a customer his piano is not worth tuning. I tune for a living, he will believe me, that is the problem.
    Assistant: Say that it has served him well, and that the money would go further on another instrument.
    User: Good. After listening all day I want silence at night. No music, no crowds. Nobody understands this.
    Session 4 (2023-09-17)
    User: Class is Saturday mornings. Brother Shun wants me to fish with him instead. He lives in Otaru, has a boat, has no patience. One-line refusal.
    Assistant: Thanks, but the trees have booked me. Dinner afterwards?
    User: Dinner is difficult, he only likes izakaya and I don't drink at all. Will send anyway.
    Session 5 (2023-12-03)
    User: Convert 68 Fahrenheit. American book.
    Assistant: That is 20 degrees Celsius.
    Session 6 (2024-03-24)
    User: Mrs Oda has retired to Okinawa. Her nephew Mr Hirano has taken over her students, me included. Sunday evenings from now on. She left me her azalea. Care notes, brief.
    Assistant: Acid soil, soft water, and prune straight after flowering.
    User: Noted. Submitted the pine for the city exhibition. <Accepted|Rejected>. No comment.
    Session 7 (2024-07-13)
    User: Moved. Same city, ground floor, small yard. No more carrying water up. Neighbour's cat sits on my bench. Deterrent? Nothing with a smell, scents give me migraine.
    Assistant: Lay plastic spike mats between the pots, or stretch a low net around the bench.
    User: Net, then. Automatic watering timer: <returned it, back to the can|installed it, can is in the shed>. Shun says get a dog. Not getting a dog.
    Session 8 (2024-10-06)
    User: Maple turning red. Best hour to photograph it? Using my father's old Olympus. Film. Twelve frames left.
    Assistant: The hour after sunrise, with the light behind the leaves and a plain dark background.
  questions: |
    fact > My job? > Piano tuner > tuner/tune/tuning > I tune for a living
    fact > Whose camera do I use? > Your father's > father > my father's old Olympus
    current > Who teaches me bonsai? > Mr Hirano > Hirano ! Oda > Teacher is Mrs Oda / taken over her students
    current > When is my class? > Sunday evenings > Sunday ! Saturday > Class is Saturday mornings / Sunday evenings from now on
    before > Which floor did I live on before the move? > The ninth > ninth/9th ! ground > Balcony, ninth floor / Same city, ground floor
    other > Where does my brother live? > Otaru > Otaru ! Sapporo/Okinawa > He lives in Otaru
    yes_no > Did my pine get into the exhibition? > <Yes, it was accepted.|No, it was rejected.> > <yes|no> > Submitted the pine for
    yes_no > Do I use a timer for watering? > <No, you returned it and use the can.|Yes, you installed one.> > <no|yes> > Automatic watering timer
    yes_no > Still in Sapporo, am I? > Yes, you moved within the same city. > yes > ninth floor, Sapporo / Same city, ground floor
    count > Living trees. How many do I have? > The maple, the pine, the quince and the azalea, so 4. > 4 > maple and a black pine / Bought a quince today / left me her azalea
    count > Total spent on the day I got the quince? > 8000 + 3000 = 11000 yen. > 11000 > Bought a quince today
    advice > Free evening on Friday. Suggest an outing. > Since you want silence at night, go for somewhere quiet and uncrowded, such as a small onsen or a riverside walk. > onsen/walk/stargazing/garden/library/bath ! concert/karaoke/jazz/festival/bar > I want silence at night
    advice > Flat smells stale. What to buy? > Since scents give you migraine, go for something odourless, such as bamboo charcoal bags or an air purifier. > charcoal/purifier/baking soda/dehumidifier/fan ! incense/candle/diffuser/air freshener > scents give me migraine
    advice > What drink for my New Year toast? > Since you don't drink alcohol, go for something festive and soft, such as sparkling apple juice or yuzu soda. > juice/soda/tea/ginger ale/sparkling water ! sake/champagne/beer/toso/wine > I don't drink at all
    unanswerable > How old is my black pine? > I don't know > - > -
    general > Which country does the word bonsai come from? > Japan. > Japan > -
p-folasade:
  history: |
    Session 1 (2023-01-15)
    User: I run a book club in Ibadan and need discussion questions for a family saga. We are six women and we meet at my house. I'm a pharmacist, so I only get to read at night.
    Assistant: Ask which character changed most, whose silence did the most harm, and whether the ending was earned.
    Session 2 (2023-03-11)
    User: Please help me pick the next book. I refuse anything with murder in it, it keeps me awake. My friend Ngozi loves thrillers best and keeps pushing them. My own favourite kind is biography.
    Assistant: Try Aké, Wole Soyinka's memoir of his childhood.
    User: Good. I'll get it on my Kindle.
    Session 3 (2023-05-28)
    User: How long does cooked rice keep if the power goes off?
    Assistant: About four hours in a closed fridge. After that it is safer to throw it away.
    Session 4 (2023-08-06)
    User: Two new members joined us, Bisi and Amaka. A third lady came once to look and never came back. My sitting room is too small, so from now on we are using the back room of Cafe Iroko. Write a WhatsApp announcement.
    Assistant: Welcome, Bisi and Amaka! Our meetings are moving to Cafe Iroko. Same time, more chairs.
    Session 5 (2023-11-19)
    User: We collected books for a primary school and delivered them yesterday. I gave 30 and my husband Tunde gave 15. His brother promised 50 and brought nothing. Can you draft a short report?
    Assistant: Certainly. Will you be doing more with the school?
    User: They asked me to read to the children every month and I <agreed|had to decline>. The classroom is upstairs, and with my asthma the dust and the climb were hard. Anything dusty or smoky sets me off.
    Session 6 (2024-02-04)
    User: My Kindle fell in the bath and that was the end of it. My son sent a Kobo from Calgary. How do I put library books on it?
    Assistant: Sign in to OverDrive in the settings with a participating library's card.
    User: Thanks. He wants me to visit, but I am miserable in cold weather. He can come here.
    Session 7 (2024-06-16)
    User: I set myself 40 books this year, but I've cut it to 25 because I've started writing <poems|short stories> of my own. How do I keep a writing habit?
    Assistant: Write for fifteen minutes at the same time daily, before you pick up anything to read.
  questions: |
    fact > What's my favourite type of book? > Biography > biography ! thrillers > favourite kind is biography
    fact > What have I started writing? > <Poems|Short stories> > <poems ! stories|stories ! poems> > I've started writing
    current > Which e-reader do I use? > A Kobo > Kobo ! Kindle > get it on my Kindle / My son sent a Kobo
    current > Where does the club meet? > The back room of Cafe Iroko > Iroko ! house > we meet at my house / using the back room
    before > What was my reading target before I lowered it? > 40 books > 40 ! 25 > I set myself 40 books
    other > What genre does Ngozi like best? > Thrillers > thrillers ! biography > Ngozi loves thrillers best
    yes_no > Did I say I'd read to the pupils each month? > <Yes, you agreed to it.|No, you had to decline.> > <yes|no> > read to the children every
    yes_no > Did my brother-in-law contribute to the book drive? > No, he promised 50 and brought nothing. > no > promised 50 and brought nothing
    yes_no > Do I have a child living abroad? > Yes, your son is in Calgary. > yes > sent a Kobo from Calgary / He wants me to visit
    count > How many of us are in the book club now? > The first six, Bisi and Amaka, so 8. > 8 > We are six women / Two new members joined us
    count > How many books did Tunde and I donate together? > 30 + 15 = 45 books. > 45 > I gave 30 and
    advice > Recommend a popular Nigerian novel for bedtime. > Since murder keeps you awake, go for a gentle comic story, such as I Do Not Come to You by Chance. > comic/by Chance/romance/Butter Honey/Morayo/gentle ! Serial Killer/Lightseekers/thriller/crime > anything with murder in it
    advice > Where should I go on holiday in January? > Since cold weather makes you miserable, go for somewhere warm by the sea, such as Zanzibar or Mauritius. > Zanzibar/Mauritius/Mombasa/Cape Town/Seychelles ! London/Calgary/skiing/Paris/Alps > miserable in cold weather
    advice > How can I keep mosquitoes away while I read on the veranda? > Since smoke sets off your asthma, go for a smokeless barrier, such as a net or a standing fan. > net/fan/screen/lotion/long sleeves ! coil/incense/candle/burning > dusty or smoky sets me
    unanswerable > What work does Tunde do? > I don't know > - > -
    summary > Sum up my reading life. > You run a book club in Ibadan, like biography best, read on a Kobo and aim for 25 books this year. > club/biography/Kobo > I run a book club / favourite kind is biography / My son sent a Kobo / cut it to 25
p-alasdair:
  history: |
    Session 1 (2022-11-06)
    User: Having spent thirty-one years as a tax inspector, I am building a model railway so as to be disliked by fewer people. It's in the loft. N gauge, based on Oban in 1962. What wire do I need?
    Assistant: Use a heavy bus wire under the board and thin droppers to each length of track.
    Session 2 (2023-01-14)
    User: I own three locomotives, or one, if my wife Morag asks. How do I clean the wheels? I'm red-green colour-blind, incidentally, which makes my signalling adventurous.
    Assistant: Run them over a cloth dampened with isopropyl alcohol.
    Session 3 (2023-04-02)
    User: Crossword. Seven letters, a wading bird, begins with L.
    Assistant: Lapwing.
    User: Infuriating. Thank you.
    Session 4 (2023-07-23)
    User: The loft reached forty degrees and the track buckled. The car now lives in the street and the railway has its old quarters, the garage. How do I keep dust off it?
    Assistant: Paint the floor and hang a light sheet over the layout. Did you have help moving it?
    User: My friend Hamish, who models in O gauge and regards mine as jewellery. I paid him in whisky. I took none myself; it has given me heartburn since 1990, as do all spirits.
    Session 5 (2023-10-29)
    User: Went to the Perth show yesterday. Came home with two more engines, at £110 and £85, and gazed at a £240 one that I left for a richer fool. Morag <has found out|suspects nothing>. How do I run them in?
    Assistant: Half an hour in each direction at a moderate speed, without a load.
    Session 6 (2024-02-18)
    User: A man has written to say my station canopy wasn't there in 1962. Rather than rebuild the canopy I have moved the entire world to 1957. Draft a gracious reply that will wound him slightly.
    Assistant: Thank you for your letter, which must have taken a great deal of your time.
    User: Perfect. It goes by post. I have no smartphone and intend to die without one.
    Session 7 (2024-05-12)
    User: I've given up the Monday bridge four and taken up bell-ringing in its place. Also the club <declined|invited> my layout for its open day. And our granddaughter Isla wants to drive the trains; she's six. Precautions?
    Assistant: Limit the top speed, fit a clear barrier along the edge, and give her the cheapest engine.
  questions: |
    fact > What was my career? > Tax inspector > tax inspector > years as a tax inspector
    fact > Which town is my layout modelled on? > Oban > Oban ! Perth > based on Oban
    current > Where in the house is the railway? > The garage > garage ! loft > It's in the loft / its old quarters, the garage
    current > What year is the layout set in? > 1957 > 1957 ! 1962 > based on Oban in 1962 / moved the entire world
    before > What pastime did bell-ringing replace? > Bridge > bridge > given up the Monday bridge
    other > What gauge does Hamish work in? > O gauge > O gauge ! N gauge > who models in O gauge
    yes_no > Does my wife know about the engines from Perth? > <Yes, Morag has found out.|No, Morag suspects nothing.> > <yes|no> > Went to the Perth show
    yes_no > Did the club want my layout at its open day? > <No, the club declined it.|Yes, the club invited it.> > <no|yes> > layout for its open day
    yes_no > Did I rebuild the canopy? > No, you changed the layout's year instead. > no > Rather than rebuild the canopy
    count > How many locomotives do I really own? > The first three and two from Perth, so 5. > 5 > I own three locomotives / home with two more engines
    count > What did I spend on engines at the show? > 110 + 85 = £195. > 195 > at £110 and £85
    advice > How should my control panel show which way the points are set? > Since you're red-green colour-blind, go for position or shape cues, such as toggle switches or white arrow lights. > toggle/arrow/white/blue/position/labels ! red/green/bicolour > I'm red-green colour-blind
    advice > Suggest a nightcap for Burns Night. > Since spirits give you heartburn, go for something mild, such as warm milk with heather honey or chamomile tea. > milk/chamomile/tea/Horlicks/Ovaltine ! whisky/toddy/Drambuie/brandy/dram > it has given me heartburn
    advice > How should I find my way round York on foot? > Since you have no smartphone, go for something on paper, such as a street map from the visitor centre. > paper/street map/guidebook/guided walk/signposts ! app/Google Maps/Citymapper/phone > I have no smartphone
    unanswerable > How many engines does Hamish have? > I don't know > - > -
    date > When was I at the Perth show? > 28 October 2023 > 28 October 2023 > Went to the Perth show
p-ximena:
  history: |
    Session 1 (2024-02-03)
    User: I started volunteering at a dog shelter in Valparaíso today. I walk the big dogs on Saturdays. How do I stop one from pulling?
    Assistant: Stop whenever the lead goes tight and move on when it slackens. Do you have a dog at home?
    User: No, just a rabbit called Pisco. My flatmate Javi has a tortoise called Rayo.
    Session 2 (2024-03-18)
    User: I need an Excel formula to count late deliveries. It's for my job at a paper importer.
    Assistant: Use SUMPRODUCT to count the rows where the delivery date is after the due date.
    Session 3 (2024-04-27)
    User: I fostered a puppy, Luna, for three weeks and she just went to a family. Now I have an old spaniel named Don Pedro. What should a dog with few teeth eat? Handling meat is a bit hard for me since I've been vegetarian for ten years, but I'll do it for him.
    Assistant: Soak his kibble in warm water, or use a senior wet food.
    Session 4 (2024-06-09)
    User: I hurt my shoulder, and the physio says no pulling, lifting or overhead movement for a long time. The shelter took me off walking and put me on photographing the animals for the website. Any tips for black dogs?
    Assistant: Shoot in open shade against a light background, and focus on the eyes.
    User: Thanks. I only have my phone. I'm saving every peso for a deposit on my own place, so I won't buy anything I don't have to.
    Session 5 (2024-08-14)
    User: Write a thank-you post for our raffle. We sold 120 tickets at the market and 60 online. We'd hoped for 300. Our director is Carola.
    Assistant: Thank you to everyone who bought a ticket! Carola and all the dogs are grateful.
    Session 6 (2024-10-05)
    User: Big news, <I adopted Don Pedro myself|a retired teacher adopted Don Pedro>. I also fostered a terrier, Chispa, for a week. They asked me to take a mastiff too and I said no. How long do dogs need to settle after an adoption?
    Assistant: Usually about three weeks to relax and three months to feel at home.
    Session 7 (2024-12-01)
    User: Carola left for Spain and Matías runs the shelter now. He moved my shift to Sundays. He offered me a paid job too, which I <turned down|accepted>. Can you write him a short birthday message?
    Assistant: Happy birthday, Matías, from all of us, on two legs and four!
  questions: |
    fact > What is my rabbit's name? > Pisco > Pisco ! Rayo > a rabbit called Pisco
    fact > Which city is the shelter in? > Valparaíso > Valparaíso > dog shelter in Valparaíso
    current > Who is in charge of the shelter? > Matías > Matías ! Carola > Our director is Carola / Matías runs the shelter now
    current > Which day is my shelter shift? > Sundays > Sunday ! Saturday > big dogs on Saturdays / moved my shift to Sundays
    before > What was my task before I did the photos? > Walking the big dogs > walking/walk > I walk the big dogs / took me off walking
    other > What animal does my flatmate have? > A tortoise > tortoise ! rabbit > Javi has a tortoise
    yes_no > Is the old spaniel mine now? > <Yes, you adopted Don Pedro.|No, a retired teacher adopted him.> > <yes|no> > an old spaniel named / I also fostered a terrier
    yes_no > Did I take the paid position? > <No, you turned it down.|Yes, you accepted it.> > <no|yes> > offered me a paid job
    yes_no > Did the raffle reach our goal? > No, you sold 180 tickets and had hoped for 300. > no > We'd hoped for 300
    count > How many dogs have I fostered? > Luna, Don Pedro and Chispa, so 3. > 3 > I fostered a puppy / I also fostered a terrier
    count > How many raffle tickets did we sell in all? > 120 + 60 = 180 tickets. > 180 > We sold 120 tickets
    advice > What sport could I take up this summer? > Since you must rest your shoulder, go for something that uses your legs, such as hiking or a stationary bike. > hiking/walking/stationary bike/jogging/cycling ! swimming/tennis/surfing/climbing/volleyball > I hurt my shoulder
    advice > What should I make for the volunteers' barbecue? > Since you're vegetarian, go for something meat-free on the grill, such as vegetable skewers or corn with pebre. > vegetable/corn/mushrooms/halloumi/peppers ! choripán/sausage/steak/chicken/ribs > been vegetarian for ten years
    advice > How should I treat myself this weekend? > Since you're saving for a deposit, go for something free, such as a beach picnic or a walk among the murals. > free/picnic/walk/beach/library ! spa/shopping/hotel/restaurant > saving every peso
    unanswerable > Does Javi eat meat? > I don't know > - > -
    date > When was my first day at the shelter? > 3 February 2024 > 3 February 2024 > I started volunteering at
p-bev:
  history: |
    Session 1 (2023-05-08)
    User: Hello love, my niece set this up, I don't really know what I'm doing. I'm a quilter, in Ballarat, well just outside, and my Janome keeps skipping stitches, and I've a cot quilt to finish for the neighbour's baby who is frankly nearly walking.
    Assistant: Put in a fresh needle and rethread with the presser foot up.
    User: It was the needle! Cot quilt's done. Forty years a midwife and beaten by a needle.
    Session 2 (2023-07-19)
    User: Now my friend Lorraine, she sews on a Pfaff and never lets you forget it, she says I should line things with wool, but wool brings me up in a rash, always has, even a scarf. Is cotton batting all right?
    Assistant: Cotton is excellent. It lies flatter and washes well.
    Session 3 (2023-09-30)
    User: Who was the fellow in Roman Holiday? It's been driving me up the wall since breakfast.
    Assistant: Gregory Peck, opposite Audrey Hepburn.
    Session 4 (2024-01-12)
    User: Well the old machine went bang, smoke and all, and Ron, that's my husband, drove me into town yesterday and came over all generous, and there's a Bernina on my table. I've set up in the sunroom. What should I practise on?
    Assistant: Scrap sandwiches of fabric and batting. Any trips planned to show it off?
    User: The guild retreat, in Lorne, if I can face that road. I get so sick on bends, anything winding and I'm green.
    Session 5 (2024-04-03)
    User: The retreat ended up in Geelong, the first place double-booked us. I finished two lap quilts there and started a king-size that I expect to be buried in unfinished. I bought 6 metres of blue and 4 of cream, and Lorraine bought 15, the glutton. Do I prewash?
    Assistant: Prewash the blue at least, since it may bleed into the cream.
    Session 6 (2024-06-25)
    User: The light was fading all my fabric so I've shifted the lot into the old laundry, and Ron's got the sunroom for his jigsaws. One of the lap quilts went in the show and <got a ribbon|came home with nothing>. How do I write a label? I'm up at five every day and useless after seven at night, so keep it simple, it's ten to.
    Assistant: Just the title, your name, the town and the year.
    Session 7 (2024-08-11)
    User: A lady wanted to pay me to make one, and I thought about it, and I said <no, it'd spoil the fun|yes, and took her deposit>. Out of interest what do people charge?
    Assistant: Commonly the cost of materials plus an hourly rate, often several hundred dollars.
  questions: |
    fact > What was I before I retired? > A midwife > midwife > Forty years a midwife
    fact > Who got me started on this chat thing? > Your niece > niece > my niece set this up
    current > What make is my sewing machine? > Bernina > Bernina ! Janome/Pfaff > my Janome keeps skipping / a Bernina on my table
    current > Which room do I sew in these days? > The old laundry > laundry ! sunroom > set up in the sunroom / shifted the lot into
    before > Where was the retreat meant to be at first? > Lorne > Lorne ! Geelong > The guild retreat, in Lorne / ended up in Geelong
    other > What does Lorraine sew on? > A Pfaff > Pfaff ! Bernina/Janome > she sews on a Pfaff
    yes_no > Did I win anything at the show? > <Yes, your lap quilt got a ribbon.|No, your quilt came home with nothing.> > <yes|no> > went in the show
    yes_no > Did I take that lady's commission? > <No, you said it would spoil the fun.|Yes, you took her deposit.> > <no|yes> > wanted to pay me
    yes_no > Did the neighbour's baby quilt ever get finished? > Yes, you finished it after changing the needle. > yes > Cot quilt's done
    count > How many finished quilts have I told you about? > The cot quilt and two lap quilts, so 3. > 3 > Cot quilt's done / I finished two lap quilts
    count > How much fabric did I buy at the retreat? > 6 + 4 = 10 metres. > 10 > I bought 6 metres
    advice > What sort of jumper should I get for winter? > Since wool gives you a rash, go for another warm fibre, such as fleece or heavy cotton. > fleece/cotton/acrylic/bamboo/polyester ! wool/merino/lambswool/Aran > wool brings me up
    advice > Ron wants to take me on a scenic day out. Where to? > Since winding roads make you sick, go for a straight, smooth trip, such as the train to Melbourne's botanic gardens. > train/rail/Lake Wendouree/gardens/tram ! Great Ocean/Grampians/mountain drive/Otways > so sick on bends
    advice > How should we celebrate our anniversary? > Since you fade after seven at night, go for something in the daytime, such as a long lunch or a matinee. > lunch/matinee/breakfast/brunch/high tea/picnic ! dinner/evening show/late/dancing > useless after seven at night
    unanswerable > How much did the Bernina cost? > I don't know > - > -
    advice > What's a good way to descale a kettle? > Try boiling equal parts white vinegar and water, then rinse well. > vinegar/citric acid/lemon/descaler > -
p-raghavan:
  history: |
    Session 1 (2023-01-21)
    User: Dear Assistant, I am a retired bank manager residing in Mysuru, and have taken up astronomy with a four-inch refractor. Kindly advise what may be seen from my terrace.
    Assistant: Begin with the Moon, Jupiter and the Orion Nebula.
    User: I am obliged. My wife Kamala will join me once her veena practice is over. I myself play the flute, indifferently.
    Session 2 (2023-03-09)
    User: I beg to report that I have observed Jupiter and Mars. Mercury eluded me behind a water tank. Would you suggest a format for a logbook? I write everything by hand, as I find screens disagreeable beyond these brief consultations.
    Assistant: Record the date, time, object, eyepiece and sky conditions, with a small sketch.
    Session 3 (2023-06-17)
    User: On an unrelated matter, is it "enclosed herewith" or simply "enclosed"?
    Assistant: Simply "enclosed" is sufficient.
    User: A pity, but I shall comply.
    Session 4 (2023-09-03)
    User: Yesterday I took delivery of an eight-inch Dobsonian, and the earlier instrument has gone to my grandson Arjun in Pune. Saturn was magnificent. The mirror requires alignment, I am told. Please explain. I should mention that I must not lift anything heavy, owing to a hernia, so the watchman carries it for me.
    Assistant: Centre the secondary mirror first, then adjust the primary's three screws, using a collimation cap.
    Session 5 (2023-12-10)
    User: A hotel has risen next door with floodlights. I now do all my observing from my cousin's farm. Kindly draft a letter of complaint nonetheless. I have also shown the Moon to 35 pupils at one school and 28 at another; a third school, of 50, cancelled.
    Assistant: Dear Manager, your floodlights shine into neighbouring homes. Would you kindly shield them?
    Session 6 (2024-03-02)
    User: The hotel has <replied most courteously|not troubled to reply>. I continue at the farm regardless. Our society has its annual dinner, and I must inform the caterer that I take neither onion nor garlic. How shall I phrase it?
    Assistant: Please prepare one meal entirely without onion or garlic.
    User: Excellent. The subscription, which I had believed to be 500 rupees, turns out to be 750.
    Session 7 (2024-05-19)
    User: I have at last added Venus to my log. I had intended to travel to Ladakh for the dark skies, and my physician <forbade it, so I stayed home|consented, so I went in April>. Why does Venus show phases?
    Assistant: It orbits inside the Earth's path, so we see varying amounts of its sunlit side.
  questions: |
    fact > In which city do I reside? > Mysuru > Mysuru ! Pune > residing in Mysuru
    fact > Who carries my telescope for me? > The watchman > watchman > the watchman carries it
    current > Which telescope do I own at present? > An eight-inch Dobsonian > Dobsonian ! refractor > with a four-inch refractor / I took delivery of
    current > From where do I observe? > Your cousin's farm > farm ! terrace > seen from my terrace / do all my observing from
    before > What had I supposed the subscription to be? > 500 rupees > 500 ! 750 > believed to be 500 rupees
    other > Which musical instrument does Kamala play? > The veena > veena ! flute > her veena practice
    yes_no > Did the hotel answer my complaint? > <Yes, it replied most courteously.|No, it did not trouble to reply.> > <yes|no> > I continue at the farm
    yes_no > Did I make the journey to Ladakh? > <No, your physician forbade it.|Yes, you went in April.> > <no|yes> > intended to travel to Ladakh
    yes_no > Does my grandson have a telescope? > Yes, your old refractor went to Arjun. > yes > gone to my grandson Arjun
    count > How many planets have I observed? > Jupiter, Mars, Saturn and Venus, so 4. > 4 > observed Jupiter and Mars / Saturn was magnificent / added Venus to my log
    count > To how many pupils have I shown the Moon? > 35 + 28 = 63 pupils. > 63 > 35 pupils at one school
    advice > How might I best learn the southern constellations? > Since you find screens disagreeable, go for something printed, such as a planisphere or Norton's Star Atlas. > planisphere/atlas/printed/chart/book ! app/Stellarium/YouTube/SkySafari > I find screens disagreeable
    advice > What equipment should I acquire to take on a visit to Pune? > Since you must not lift anything heavy, go for something light, such as a pair of 8x42 binoculars. > binoculars/monocular/light/planisphere ! Dobsonian/equatorial mount/Schmidt-Cassegrain > must not lift anything heavy
    advice > Kindly suggest a snack for a night of observing. > Since you take neither onion nor garlic, go for something plain, such as curd rice or roasted peanuts. > curd rice/peanuts/banana/idli/murukku/chikki ! onion pakoda/samosa/garlic bread/masala dosa > neither onion nor garlic
    unanswerable > At which bank was I employed? > I don't know > - > -
    date > On what date did the Dobsonian arrive? > 2 September 2023 > 2 September 2023 > I took delivery of
p-marcus:
  history: |
    Session 1 (2024-01-20)
    User: I collect vinyl, mostly 1970s soul, and my records crackle. What's the cheapest way to clean them? I play them on an Audio-Technica.
    Assistant: Distilled water, a drop of surfactant and a microfiber cloth. Do you have many?
    User: 210 exactly. My dad has about 900, all gospel, at his house in Macon. I'm in an apartment in Baltimore with thin walls and a neighbor who works nights and sleeps all day, so I can't make noise.
    Session 2 (2024-03-02)
    User: I went to a record fair today and bought 12 albums. I also put 3 on hold but never went back for them. How should I organize everything? Right now it's alphabetical.
    Assistant: Alphabetical is fine. Add dividers, and catalog them on Discogs.
    Session 3 (2024-04-15)
    User: Write a two-line out-of-office message. I'm a bus dispatcher and I'm off until Monday.
    Assistant: I'm away until Monday. For urgent matters, please call the dispatch desk.
    Session 4 (2024-06-08)
    User: My uncle Ray left me his Technics and it's so good that I sold my old deck. Does it need a new stylus? Also I need storage ideas, but my lease bans drilling or putting any holes in the walls.
    Assistant: Replace the stylus, since you don't know its age. Freestanding cube shelves hold records well.
    User: Done. The stylus was $70 and the shelves were $95.
    Session 5 (2024-08-24)
    User: I redid the whole collection by record label and I'm keeping it that way. My girlfriend Tasha thinks I've lost it. A bar called the Blue Heron asked me to DJ one night. How many records do I bring for two hours?
    Assistant: About fifty, so that you can change direction with the room.
    Session 6 (2024-09-29)
    User: The gig <went great, I played until close|never happened, I had the flu>. Different question: how do I flatten a warped record? It's a Curtis Mayfield, my favorite singer. Tasha's is Sade.
    Assistant: Leave it between two sheets of glass under a weight for a few weeks, away from heat.
    Session 7 (2024-11-16)
    User: Tasha and I are going record shopping in Memphis in spring. It was going to be Detroit until her cousin offered us a spare room. I don't fly, ever, so it'll be a long ride. She <still has her own place|moved in with me last week>, by the way. Which museum should we see?
    Assistant: The Stax Museum is the obvious one for a soul collector.
  questions: |
    fact > What's my job? > Bus dispatcher > dispatcher > I'm a bus dispatcher
    fact > Who did I inherit a turntable from? > Your uncle Ray > Ray/uncle > uncle Ray left me
    current > What turntable am I using? > A Technics > Technics ! Audio-Technica > play them on an Audio-Technica / I sold my old deck
    current > How are my records sorted? > By record label > label ! alphabetical > Right now it's alphabetical / redid the whole collection
    before > Where were we going to go before we picked Memphis? > Detroit > Detroit ! Memphis > going to be Detroit
    other > Who's my girlfriend's favorite singer? > Sade > Sade ! Mayfield > Tasha's is Sade
    yes_no > Did I end up DJing at the Blue Heron? > <Yes, you played until close.|No, you had the flu.> > <yes|no> > asked me to DJ / flatten a warped record
    yes_no > Do Tasha and I live together? > <No, she still has her own place.|Yes, she moved in with you.> > <no|yes> > record shopping in Memphis
    yes_no > Is my collection mainly gospel? > No, yours is mostly soul, and the gospel is your dad's. > no > mostly 1970s soul / about 900, all gospel
    count > How many records did I have after the fair? > 210 + 12 = 222 records. > 222 > 210 exactly. My dad / bought 12 albums
    count > What did the stylus and shelves cost together? > 70 + 95 = $165. > 165 > The stylus was $70
    advice > What upgrade would give me more bass? > Since you can't make noise in your apartment, go for private listening, such as closed-back headphones with a headphone amp. > headphones/headphone amp/closed-back/earphones ! subwoofer/floorstanding/bigger speakers > so I can't make noise
    advice > How can I display my best album covers? > Since your lease bans holes in the walls, go for freestanding displays, such as tabletop easels or a leaning ladder shelf. > easel/stand/leaning/adhesive/Command strips ! screws/nails/floating shelves/drill > my lease bans drilling
    advice > What's the best way to get to a record convention in Chicago? > Since you don't fly, go for an overland trip, such as the overnight Amtrak train or driving. > Amtrak/train/driving/drive/bus ! flight/plane/airline/O'Hare > I don't fly, ever
    unanswerable > What's the most valuable record I own? > I don't know > - > -
    general > At what speed does a standard LP play? > 33 and a third revolutions per minute. > 33 > -
p-annelies:
  history: |
    Session 1 (2023-04-02)
    User: Hello, I am since one month with pension, I was teacher of geography in Zwolle. I want to walk the Pieterpad in pieces. How I prevent blisters? My shoes are from Lowa.
    Assistant: Wear thin liner socks and tape any sore spot early. Will you walk alone?
    User: With my neighbour Truus. She is 74 and I am 67, and still she is the faster one.
    Session 2 (2023-05-15)
    User: First weekend is done! Saturday 18 kilometres, Sunday 21. Monday we wanted 16 more but it stormed so we took the train home. We slept in a dormitory and never again, I cannot close one eye with strangers in the room. How do I dry shoes?
    Assistant: Take out the insoles and stuff them with newspaper, away from the radiator.
    Session 3 (2023-07-08)
    User: What means "to take a rain check"? An American said it to me and it was not raining.
    Assistant: It means declining now while hoping to accept another time.
    Session 4 (2023-10-21)
    User: The old shoes gave me a black toenail, they went to the charity shop. Now I walk on Meindl. Truus has stopped because of her hip, and my brother Joost comes in her place. He talks much. Is there a polite English sentence for asking silence?
    Assistant: Shall we just enjoy the birds for a while?
    Session 5 (2024-03-17)
    User: Yesterday we arrived at the end, in Maastricht! There is a hill with a steep edge and I stayed far from it, I have terrible fear of heights. Joost <cried|laughed> at the finish. What could be a next path?
    Assistant: The Portuguese coastal Camino is mostly flat and well marked.
    Session 6 (2024-06-04)
    User: We have booked that Camino for May next year. Help me with a list. I have already a backpack, poles and a rain cape from the outdoor shop; the sleeping bag there I only looked at. In the list no milk products please, I cannot digest lactose.
    Assistant: Add a sun hat, plasters, a water bottle, nuts and dried fruit.
    Session 7 (2024-11-10)
    User: Change of plan, Joost's daughter marries in that month, so we go in September. The Portuguese course at the library I <have dropped after two lessons|follow every week with pleasure>. How do I say "where is the bakery"?
    Assistant: Onde fica a padaria?
  questions: |
    fact > Which subject did I teach? > Geography > geography > I was teacher of geography
    fact > What did Joost do when we reached the finish? > He <cried|laughed> > <cried ! laughed|laughed ! cried> > we arrived at the end
    current > Who is my walking partner? > Your brother Joost > Joost/brother ! Truus > With my neighbour Truus / comes in her place
    current > In which month do we go on the Camino? > September > September ! May > booked that Camino for May / so we go in September
    before > Which brand of shoes hurt my toe? > Lowa > Lowa ! Meindl > My shoes are from Lowa / gave me a black toenail
    other > How old was Truus when we began? > 74 > 74 ! 67 > She is 74 and
    yes_no > Am I still taking Portuguese lessons? > <No, you dropped the course after two lessons.|Yes, you follow the course every week.> > <no|yes> > The Portuguese course at
    yes_no > Have I completed the Pieterpad? > Yes, you reached the end in Maastricht. > yes > we arrived at the end
    yes_no > Did the outdoor shop sell me a sleeping bag? > No, you only looked at it. > no > I only looked at
    count > How far did we walk in our first weekend? > 18 + 21 = 39 km. > 39 > Saturday 18 kilometres
    count > How many things did I get from the outdoor shop? > A backpack, poles and a rain cape, so 3. > 3 > I have already a backpack
    advice > Where should I sleep along the Camino? > Since you can't sleep among strangers, go for a private room, such as in a guesthouse or small hotel. > private room/guesthouse/hotel/pension/apartment ! albergue/dormitory/hostel/bunk > with strangers in the room
    advice > What must I do on my free day in Porto? > Since you fear heights, go for something at ground level, such as a river cruise or the tiles of São Bento station. > river cruise/São Bento/market/Ribeira/tram/Lello ! tower/upper deck/cable car/bridge climb > terrible fear of heights
    advice > Which Portuguese sweet should I try? > Since you can't digest lactose, go for a sweet without milk, such as ovos moles or quince marmelada. > ovos moles/marmelada/sorbet/pão de ló/figs ! pastel de nata/custard/arroz doce/leite creme > I cannot digest lactose
    unanswerable > What is Joost's age? > I don't know > - > -
    date > When did we reach Maastricht? > 16 March 2024 > 16 March 2024 > we arrived at the end
p-sipho:
  history: |
    Session 1 (2023-08-12)
    User: I'm new to birdwatching. I live in Pietermaritzburg and I'm using my late father's Bushnell binoculars. How do I tell sunbirds apart?
    Assistant: Start with the males' throat and breast colours. Calls help a lot too.
    User: Calls won't help me. I lost most of my hearing working in a bottling plant, so I go by sight for everything.
    Session 2 (2023-10-01)
    User: I joined a bird club yesterday. Membership was R300 and the field guide was R450. They also sell a R200 hat, which I skipped. What should I bring on an outing?
    Assistant: Water, a notebook, dull-coloured clothes and sun protection.
    Session 3 (2023-12-14)
    User: My daughter Zinhle needs a science project on evaporation. She's in Grade 6.
    Assistant: Put equal amounts of water in dishes of different widths and measure them daily.
    Session 4 (2024-02-25)
    User: I've been to three reserves with the club so far: Karkloof, Oribi Gorge and Midmar. I missed the Mkhuze trip because of work. My favourite bird is the crowned eagle. Our leader, Pam, likes the Narina trogon most. Can you make me a table for sightings?
    Assistant: Use columns for date, place, species, number and behaviour.
    Session 5 (2024-05-05)
    User: Dad's pair fogged up inside, so they're on the shelf as a keepsake and I carry Vortex ones. I've also left the plant and I'm a storeman at a hospital. How do I clean lenses safely?
    Assistant: Blow off the grit first, then wipe with lens fluid and a soft cloth.
    User: Thanks. They get dirty because we have three cats that sit on everything and roam the garden hunting all day.
    Session 6 (2024-08-18)
    User: We went to Weenen reserve last weekend. I said on the group chat that I saw a martial eagle, but Pam checked my photo and it was a snake eagle. How do I correct it without looking silly? Zinhle came along and <was bored stiff|loved every minute>.
    Assistant: Just post the right name and thank Pam. Every birder has done it.
    Session 7 (2024-11-03)
    User: There's a boat trip for albatrosses, but I get badly seasick, so I'm not going. I <did|didn't> sign up for the January waterbird count. How do people count big flocks?
    Assistant: Count a block of ten, then estimate how many such blocks fill the flock.
  questions: |
    fact > Which bird do I like most? > The crowned eagle > crowned eagle ! trogon > My favourite bird is
    fact > What was my daughter's science project about? > Evaporation > evaporation > science project on evaporation
    current > What binoculars do I take out? > Vortex > Vortex ! Bushnell > late father's Bushnell binoculars / I carry Vortex ones
    current > What was the bird I photographed at Weenen? > A snake eagle > snake eagle ! martial > Pam checked my photo
    before > Where did I work before the hospital? > A bottling plant > bottling > working in a bottling plant / I've also left the plant
    other > What's Pam's favourite? > The Narina trogon > trogon ! eagle > likes the Narina trogon
    yes_no > Did Zinhle enjoy her birding trip? > <No, she was bored stiff.|Yes, she loved every minute.> > <no|yes> > Zinhle came along
    yes_no > Am I down for the waterbird count? > <Yes, you signed up for it.|No, you didn't sign up.> > <yes|no> > the January waterbird count
    yes_no > Do I still have my father's binoculars? > Yes, they're on the shelf as a keepsake. > yes > shelf as a keepsake
    count > How many reserves have I visited? > Karkloof, Oribi Gorge, Midmar and Weenen, so 4. > 4 > been to three reserves / We went to Weenen
    count > What did I spend when I joined the club? > 300 + 450 = 750 rand. > 750 > Membership was R300
    advice > What's a good way to find owls? > Since you go by sight rather than hearing, look for visible signs, such as pellets and whitewash under daytime roosts. > pellets/whitewash/roost/torch/spotlight/thermal ! listen/calls/hooting/playback > lost most of my hearing
    advice > How can I see more birds close to home? > Since your cats hunt in the garden, go for a spot away from the house, such as the botanical garden or a dam. > botanical/dam/park/hide/wetland ! feeder/bird bath/scatter seed/bird table > roam the garden hunting
    advice > How should I go about seeing whales? > Since you get badly seasick, go for watching from land, such as the cliff path at Hermanus. > land/cliff/shore/lookout/headland ! boat/cruise/kayak/charter > I get badly seasick
    unanswerable > How many species are on my life list? > I don't know > - > -
    date > When did I become a club member? > 30 September 2023 > 30 September 2023 > joined a bird club yesterday
p-colette:
  history: |
    Session 1 (2022-09-11)
    User: I'm working on my family tree and need help reading an old baptism record. It says "journalier" next to the father. I'm in Sherbrooke, and I keep everything in Ancestry.
    Assistant: It means day labourer. Which line are you tracing?
    User: The Thibodeaus, my mother's side. The family story is that they came from Normandy.
    Session 2 (2022-11-27)
    User: I ordered four certificates from the archives, two marriages and two burials. How should I store them? My basement floods every spring, and I share the rest of a very small house with my partner Luc, so I have no room for more furniture or boxes.
    Assistant: Keep them flat in acid-free sleeves in one slim binder, and scan them.
    Session 3 (2023-02-14)
    User: How long do I bake a salmon fillet? I just got in from my shift at the post office.
    Assistant: About twelve minutes at 200 Celsius.
    Session 4 (2023-05-20)
    User: Well, the story was wrong. The ship's list shows they were from Poitou. Luc finds this funny, and his own people are all from Brittany. I ordered one more certificate, a birth, and asked about a will, but the archives had lost it. How do I cite a passenger list?
    Assistant: Give the ship, date, port, archive and reference number.
    Session 5 (2023-09-09)
    User: I cancelled the subscription and moved the whole tree into Gramps. How do I back it up? I'm very private and won't put family details or my DNA on any company's servers again.
    Assistant: Export a backup every month to two USB drives, and keep one elsewhere.
    Session 6 (2024-01-28)
    User: I found a living cousin, Odile, in Louisiana! I wrote to her and she <wrote back within a week|has never answered>. I want to hold a reunion anyway, at the Legion hall. How early do I send invitations?
    Assistant: Six months ahead, for people who have to travel.
    Session 7 (2024-07-14)
    User: The reunion was yesterday, in my aunt Rita's orchard in the end, since the hall wanted too much. 26 adults and 9 children came, and 5 others cancelled. My brother <stayed away|drove down for it>. I was asked to give a speech and couldn't, speaking to a group terrifies me. Please write a thank-you note for Rita.
    Assistant: Dear Rita, thank you for giving our family tree some real trees to sit under.
  questions: |
    fact > Which surname am I researching? > Thibodeau > Thibodeau > The Thibodeaus, my mother's side
    fact > Where do I work? > The post office > post office > shift at the post office
    current > What software holds my tree? > Gramps > Gramps ! Ancestry > keep everything in Ancestry / moved the whole tree
    current > What part of France did my mother's family come from? > Poitou > Poitou ! Normandy/Brittany > they came from Normandy / they were from Poitou
    before > Where had I first meant to hold the reunion? > The Legion hall > Legion ! orchard > at the Legion hall / my aunt Rita's orchard
    other > Where are Luc's ancestors from? > Brittany > Brittany ! Poitou/Normandy > are all from Brittany
    yes_no > Have I heard from Odile? > <Yes, she wrote back within a week.|No, she has never answered.> > <yes|no> > I found a living cousin
    yes_no > Was my brother at the reunion? > <No, he stayed away.|Yes, he drove down for it.> > <no|yes> > The reunion was yesterday
    yes_no > Did I get hold of the will? > No, the archives had lost it. > no > the archives had lost it
    count > How many certificates have I ordered? > Two marriages, two burials and a birth, so 5. > 5 > I ordered four certificates / ordered one more certificate
    count > How many people came to the reunion? > 26 + 9 = 35 people. > 35 > 26 adults and 9 children
    advice > How can I find more living relatives? > Since you keep family details off company servers, go for offline sources, such as obituaries and your local genealogical society. > obituaries/society/parish/letters/directories/archives ! DNA/23andMe/Ancestry/MyHeritage/Facebook > I'm very private
    advice > The historical society wants me to share my findings. What format should I pick? > Since speaking to a group terrifies you, go for something written, such as a newsletter article or a booklet. > article/booklet/newsletter/poster/written ! talk/lecture/presentation/speech > speaking to a group terrifies
    advice > What should I ask for as a birthday present? > Since your house has no spare room, go for an experience, such as a weekend visiting the Quebec City archives. > weekend/trip/dinner/tickets/course/experience ! cabinet/bookcase/chest/desk > no room for more furniture
    unanswerable > What was the name of my ancestors' ship? > I don't know > - > -
    date > What was the date of the family reunion? > 13 July 2024 > 13 July 2024 > The reunion was yesterday
p-emre:
  history: |
    Session 1 (2024-01-06)
    User: hi, i repair old radios for hobby, in Eskişehir. i have a Grundig from 1958 that hums. what to check first? my day work is driving the tram
    Assistant: Check the filter capacitors, with the set unplugged and discharged. Where do you work on them?
    User: kitchen table. my wife Derya is patient woman. we have twins who just learned walking and put everything in the mouth
    Session 2 (2024-02-17)
    User: hum is gone, Grundig is finished! today at flea market i took a Philips for 900 lira and a box of valves for 350. a man wanted 2000 for a Saba, i walked away. how to test valves with no tester?
    Assistant: Check the heaters for continuity, then swap each into a working set.
    Session 3 (2024-04-01)
    User: what is offside rule in simple words, i must explain to my mother
    Assistant: An attacker can't be waiting behind the last defender when the ball is passed forward.
    Session 4 (2024-05-26)
    User: Philips is singing also now. and Derya has her table back, my father-in-law gave me key of his coal shed. no window but it's mine. what light should i put? i am left handed if it matters, every tool with shaped grip is wrong for me
    Assistant: Put an LED strip overhead and a lamp on your right, so your hand casts no shadow.
    Session 5 (2024-08-10)
    User: my friend Cem repairs only clocks, he says make videos together. i said ok but i will never show my face or my voice on internet, i am too shy. we named the channel Old Sparks. is it good english?
    Assistant: Yes, it's short and memorable.
    Session 6 (2024-10-19)
    User: that name was taken so we are Warm Valves. i fixed a Telefunken for the barber, he <paid me well|paid nothing, only tea>. a Blaupunkt i tried and gave up, transformer is burnt. how to remove nicotine from a cabinet?
    Assistant: Wipe it with mild soapy water, a little at a time, and dry it straight away.
    Session 7 (2024-12-08)
    User: they moved me from early shift to nights, so radio time is afternoon. the amateur licence exam was last week, i <failed by two points|passed by two points>. write a message to Cem that i come thursday
    Assistant: Hi Cem, I'll come over on Thursday. Put the tea on.
  questions: |
    fact > what is my real job > Tram driver > tram > driving the tram
    fact > who was the Telefunken for > The barber > barber > Telefunken for the barber
    current > where do i do my repairs > Your father-in-law's coal shed > shed ! kitchen > kitchen table. my wife / key of his coal shed
    current > what is our channel called > Warm Valves > Warm Valves ! Old Sparks > named the channel Old Sparks / that name was taken
    before > which shift did i have before nights > The early shift > early ! nights > from early shift to nights
    other > what does Cem fix > Clocks > clocks ! radios > Cem repairs only clocks
    yes_no > did i get money for the barber's radio > <Yes, he paid you well.|No, he only gave you tea.> > <yes|no> > Telefunken for the barber
    yes_no > did i pass the licence exam > <No, you failed by two points.|Yes, you passed by two points.> > <no|yes> > the amateur licence exam
    yes_no > is the Philips working > Yes, you got it singing again. > yes > Philips is singing also
    count > how many radios have i repaired with success > The Grundig, the Philips and the Telefunken, so 3. > 3 > Grundig is finished / Philips is singing also / i fixed a Telefunken
    count > how much i spent at the flea market > 900 + 350 = 1250 lira. > 1250 > Philips for 900 lira
    advice > how should i store spare screws and knobs at home > Since your twins put everything in their mouths, go for locked storage up high, such as a lockable toolbox on top of a wardrobe. > lockable/locked/high/childproof/latching ! open tray/bowl/low drawer/magnetic dish > put everything in the mouth
    advice > how can i explain the repair steps in our videos > Since you won't show your face or voice, go for on-screen text, such as captions over close-ups of your hands. > captions/subtitles/text/diagrams/close-ups ! voiceover/narrate/talking head/facecam > never show my face
    advice > which scissors to buy for cutting speaker cloth > Since you're left-handed, go for true left-handed shears, such as Fiskars left-handed fabric scissors. > left-handed/ambidextrous/rotary cutter/lefty ! right-handed/standard scissors/regular shears > i am left handed
    unanswerable > what are the names of my twins > I don't know > - > -
    summary > what do you know about me > You drive a tram in Eskişehir, have twins with your wife Derya, and repair old radios in a coal shed. > tram/Eskişehir/twins/radios > driving the tram / i repair old radios / we have twins who / key of his coal shed
p-hemi:
  history: |
    Session 1 (2023-06-03)
    User: I volunteer with a group trapping rats and stoats in the bush near Whangārei. I look after the Ridge line, 24 traps. What bait lasts longest in the wet?
    Assistant: Waxed bait blocks or salted rabbit last well. Peanut butter is good for rats too.
    User: Can't touch that one, I've got a peanut allergy. I'll try the rabbit.
    Session 2 (2023-08-13)
    User: Help me write the monthly note. I caught 7 rats and 2 stoats in July. My mate Gareth got 11 rats on his line. He's a plumber and I'm a surveyor, so he thinks it's all about practical skills.
    Assistant: July was busy on the ridge, with seven rats and two stoats removed. Thanks, all.
    Session 3 (2023-10-07)
    User: What's a simple card game for four adults and a nine-year-old?
    Assistant: Try Last Card, or Go Fish if the child wants to win.
    Session 4 (2024-01-21)
    User: The steep climb was wrecking my ankles, so Gareth and I swapped, and I've got the Creek line. I need to stay on flat ground from now on. We've been recording catches on paper. Is there a better way?
    Assistant: Many groups use Trap.NZ, which works offline.
    Session 5 (2024-04-14)
    User: We all switched to that app you mentioned and it's good. Last night we did a kiwi listening survey and I <heard two calling|heard nothing but possums>. How do I write a grant application? We want $3000.
    Assistant: State the problem, your results so far, and exactly what the money will buy.
    Session 6 (2024-07-06)
    User: Correction for the application: the committee raised the ask to $4500. Also add our planting days. I went to the ones in May and June, and one this morning. I missed April's. My wife Ana made the soup for all of them.
    Assistant: Added. Do you want to mention anything about your own property?
    User: Only that we're off grid on a tiny solar setup. It barely runs the lights and the fridge.
    Session 7 (2024-10-12)
    User: The council <turned down|approved> our grant. I need to tell the volunteers at Saturday's barbecue. Ana's mother is living with us now and she's coming too. Should I announce it before or after the food?
    Assistant: Before, and briefly, so that people can talk it over while they eat.
  questions: |
    fact > What's my occupation? > Surveyor > surveyor ! plumber > I'm a surveyor
    fact > What did Ana make for the planting days? > Soup > soup > Ana made the soup
    current > Which trap line is mine? > The Creek line > Creek ! Ridge > look after the Ridge line / Gareth and I swapped
    current > How much did we apply for in the end? > $4500 > 4500 ! 3000 > We want $3000 / raised the ask to
    before > How did we log catches before the app? > On paper > paper > recording catches on paper / switched to that app
    other > What's Gareth's trade? > Plumber > plumber ! surveyor > He's a plumber
    yes_no > Did I hear any kiwi on the survey? > <Yes, you heard two calling.|No, you heard only possums.> > <yes|no> > a kiwi listening survey
    yes_no > Did we get the funding? > <No, the council turned it down.|Yes, the council approved it.> > <no|yes> > tell the volunteers at Saturday's
    yes_no > Does my mother-in-law live at our place? > Yes, Ana's mother lives with you now. > yes > mother is living with us
    count > How many pests did I catch in July 2023? > 7 + 2 = 9 pests. > 9 > I caught 7 rats
    count > How many planting days have I been to? > May, June and July, so 3. > 3 > ones in May and June
    advice > What's a good high-energy snack for the bush? > Since you're allergic to peanuts, go for nut-free fuel, such as dried apricots or beef jerky. > apricots/jerky/banana/dates/cheese/nut-free ! peanut butter/scroggin/trail mix/Snickers > I've got a peanut allergy
    advice > Suggest a great walk for our holiday. > Since your ankles need flat ground, go for a level track, such as the Hauraki Rail Trail or a beach walk. > Rail Trail/beach/boardwalk/lakeside/level ! Tongariro/summit/Pinnacles/Roys Peak/alpine > stay on flat ground
    advice > What heater should I get for the spare room? > Since your solar setup is tiny, go for heat that needs no power, such as a small wood burner or flued gas heater. > wood burner/gas/wood stove/diesel ! electric/heat pump/fan heater/oil column > on a tiny solar setup
    unanswerable > How many traps are on the Creek line? > I don't know > - > -
    general > Can kiwi fly? > No, kiwi are flightless. > flightless/no > -
p-giuliana:
  history: |
    Session 1 (2023-02-12)
    User: Good morning, I sing in an amateur choir in Trieste, as soprano, and we do an English piece. How is pronounced "thou"? I do not read music, never learned, I take everything by the ear.
    Assistant: It rhymes with "now", with the soft th of "this".
    User: Thank you. Thirty years in my shoe shop I sang only to the boxes.
    Session 2 (2023-04-23)
    User: We rehearse on Wednesday with maestro Furlan, and after everybody goes for coffee. I take only barley, because caffeine makes my heart gallop. What is good for a tired throat?
    Assistant: Rest, plenty of water, and steam. Avoid whispering.
    Session 3 (2023-07-02)
    User: My telephone says storage full. What I can throw away?
    Assistant: Start with videos received in chats, which usually take the most space.
    User: Ah, those are from my sister Loredana. She sings too, mezzo, in Udine, and films everything.
    Session 4 (2023-10-15)
    User: The high notes have left me. The maestro put me among the altos and I was offended for two days, now I like it. This year we gave concerts in Grado and Ljubljana. Vienna was cancelled for the money. How to keep my part when the others have the melody?
    Assistant: Practise with a recording of the other voices, and stand next to a confident singer.
    Session 5 (2024-01-08)
    User: Yesterday we sang in Gorizia, in the cathedral. The little solo went to <me|my friend Nives>. But standing two hours is torture for my back, after twenty minutes I must sit. Write please a kind request for a stool.
    Assistant: Dear Maestro, might I use a stool at concerts? My back would be grateful.
    Session 6 (2024-05-11)
    User: Furlan has gone to the conservatory in Milan and the baton is now with a young woman, Chiara Bassi. She teaches on our usual evening so we passed to Monday. She wants new clothes: I paid 45 euro for the skirt and 15 for the scarf. How do I wash silk?
    Assistant: By hand in cool water, and dry it flat out of the sun.
    Session 7 (2024-09-22)
    User: My husband Ettore, after years of my asking, <still refuses to join|has joined the basses>. Anyway for his birthday I cook goulash. How much meat for eight persons?
    Assistant: About one and a half kilos, with nearly the same weight of onions.
  questions: |
    fact > What kind of shop did I have? > A shoe shop > shoe > in my shoe shop
    fact > What did I plan to cook for Ettore's birthday? > Goulash > goulash > his birthday I cook goulash
    current > Which voice part do I sing? > Alto > alto ! soprano/mezzo > in Trieste, as soprano / put me among the altos
    current > Who conducts us? > Chiara Bassi > Bassi/Chiara ! Furlan > with maestro Furlan / the baton is now with
    before > On which day did we rehearse before? > Wednesday > Wednesday ! Monday > We rehearse on Wednesday / we passed to Monday
    other > In which city does Loredana sing? > Udine > Udine ! Trieste > She sings too, mezzo
    yes_no > Did I have the solo in Gorizia? > <Yes, the solo went to you.|No, it went to your friend Nives.> > <yes|no> > The little solo went to
    yes_no > Is my husband in the choir? > <No, he still refuses to join.|Yes, he has joined the basses.> > <no|yes> > after years of my asking
    yes_no > Did we perform in Vienna? > No, that concert was cancelled. > no > Vienna was cancelled
    count > In how many towns have I told you we gave concerts? > Grado, Ljubljana and Gorizia, so 3. > 3 > concerts in Grado and Ljubljana / Yesterday we sang in Gorizia
    count > What did the concert clothes cost me? > 45 + 15 = 60 euro. > 60 > 45 euro for the skirt
    advice > How can I learn Fauré's Requiem during the summer? > Since you learn by ear, go for recordings of your part, such as the alto tracks on Choralia. > recordings/tracks/Choralia/listen/Cyberbass ! score/sheet music/sight-read > I do not read music
    advice > What can I drink to feel awake before a concert? > Since caffeine makes your heart race, go for something caffeine-free and bracing, such as ginger or peppermint infusion. > ginger/peppermint/water/barley/juice ! espresso/coffee/green tea/cola > caffeine makes my heart gallop
    advice > Which tickets should I take for the opera in Vienna? > Since standing hurts your back, go for a proper reserved seat, such as one in the stalls or balcony. > seat/stalls/balcony/box ! standing room/Stehplatz/standing tickets > torture for my back
    unanswerable > How many singers are in our choir? > I don't know > - > -
    date > When was our concert in the cathedral? > 7 January 2024 > 7 January 2024 > Yesterday we sang in Gorizia
p-priya:
  history: |
    Session 1 (2024-02-10)
    User: I host a board game night in Leicester every other Friday. I need a way to track who wins. My favourite game is Wingspan, and my partner Dev's is Carcassonne.
    Assistant: A shared spreadsheet works, with one row per game. How many of you are there?
    User: Five, including us two. I hate games where you have to lie or bluff, so we never play those.
    Session 2 (2024-03-23)
    User: I backed a game called Tidewater Mills on Kickstarter today. It was £55 plus £14 shipping. I didn't add the £30 expansion. It's due in August. Can I get a refund if it's late?
    Assistant: Usually not. Refunds are up to the creator once the campaign has ended.
    Session 3 (2024-05-07)
    User: Rewrite this more politely: "Your glasses have been ready for six weeks." I'm an optician.
    Assistant: Just a reminder that your glasses are ready whenever you'd like to collect them.
    Session 4 (2024-06-29)
    User: Tom from our group moved to Leeds and dropped out, but two of Dev's colleagues have joined. We don't fit round our table any more, so we play at the Black Swan. What's a quick filler game?
    Assistant: Sushi Go Party takes twenty minutes and handles up to eight.
    User: Great. The pub food's no use to me since I'm coeliac, but the tables are huge.
    Session 5 (2024-09-01)
    User: The Kickstarter now says February. Meanwhile I'm designing my own game about running a laundrette. How do I make a prototype? I can't draw at all and I don't want to learn.
    Assistant: Use index cards and plain text until the rules work.
    Session 6 (2024-10-20)
    User: I took the prototype to a convention in Birmingham. A publisher <asked to see more|said it wasn't for them>. Testers thought the theme was dull, so it's about a night market now. While there I played Cascadia and it's knocked the bird game off my top spot. How long should a rulebook be?
    Assistant: Four to eight pages for a light game, with examples.
    Session 7 (2024-12-15)
    User: I'm running a games table for the library's Christmas fair. Dev <can't make it|is coming to help>. How do I teach rules to strangers quickly?
    Assistant: Say how to win first, then what you do on a turn, and start playing.
  questions: |
    fact > What do I do for work? > Optician > optician > I'm an optician
    fact > What's the name of the game I crowdfunded? > Tidewater Mills > Tidewater > game called Tidewater Mills
    current > What's my favourite game? > Cascadia > Cascadia ! Wingspan/Carcassonne > My favourite game is Wingspan / off my top spot
    current > When is my Kickstarter game expected? > February > February ! August > It's due in August / Kickstarter now says February
    before > What was the original theme of my own design? > Running a laundrette > laundrette ! market > about running a laundrette / about a night market now
    other > Which game does Dev like best? > Carcassonne > Carcassonne ! Wingspan/Cascadia > partner Dev's is Carcassonne
    yes_no > Was the publisher interested? > <Yes, they asked to see more.|No, they said it wasn't for them.> > <yes|no> > a convention in Birmingham
    yes_no > Will my partner be at the Christmas fair? > <No, Dev can't make it.|Yes, Dev is coming to help.> > <no|yes> > the library's Christmas fair
    yes_no > Is game night still at our home? > No, you play at the Black Swan now. > no > play at the Black Swan
    count > How many people are in my games group? > The first five, less Tom, plus two colleagues, so 6. > 6 > Five, including us two / Tom from our group moved
    count > How much did my pledge cost with delivery? > 55 + 14 = £69. > 69 > £55 plus £14 shipping
    advice > Recommend a party game for ten people. > Since you hate bluffing, go for an honest word game, such as Codenames or Wavelength. > Codenames/Wavelength/Just One/Telestrations/Monikers ! Werewolf/Resistance/Avalon/Spyfall/Mafia > have to lie or bluff
    advice > What takeaway should I order for a long gaming day? > Since you're coeliac, go for something gluten-free, such as dal with rice or corn tacos. > dal/rice/corn tacos/dosa/gluten-free ! pizza/burger/naan/noodles/sandwiches > since I'm coeliac
    advice > How should I get pictures onto my cards? > Since you don't draw, go for ready-made art, such as icons from the Noun Project or a hired illustrator. > icons/Noun Project/illustrator/stock/public domain ! sketch/drawing tablet/Procreate/drawing course > I can't draw at all
    unanswerable > Where does Dev work? > I don't know > - > -
    advice > Suggest a name for a goldfish. > Try Marmalade or Captain Bubbles. > Marmalade/Bubbles/Goldie/Nemo/Finn > -
p-orville:
  history: |
    Session 1 (2023-03-14)
    User: Now I'll get to the question, but you should know I drove a propane truck around Ozark County for thirty-four years and never once had a hobby, and now I've got a lathe, a Jet, that I bought off a widow, and every bowl I turn cracks. Why is that?
    Assistant: Green wood shrinks as it dries. Rough-turn it thick, bag it for a few months, then finish it.
    Session 2 (2023-06-22)
    User: That worked. I gave a bowl to the preacher and one to my daughter Renee up in Omaha, my son Dale's the one in Tulsa, he didn't want one, says he's got bowls. What finish is safe for food? Not walnut anything, wood or oil, that stuff makes my eyes swell shut.
    Assistant: Mineral oil with beeswax is safe and easy to renew.
    Session 3 (2023-09-05)
    User: Settle something from the coffee shop. Is a tomato a fruit or not?
    Assistant: Botanically it's a fruit, though cooks treat it as a vegetable.
    Session 4 (2023-11-19)
    User: Had a table at the craft fair yesterday and took in $140 on pens and $85 on spinning tops, and a fellow said he'd be back with $60 for a platter and I'm still waiting. I've been asking $20 a pen. Too low?
    Assistant: Probably. Do you sell online?
    User: No sir, and I won't. I like to look a person in the eye, and I'm not standing in line to mail boxes.
    Session 5 (2024-02-27)
    User: Well the motor quit and I hauled it to the scrap man, and there's a Powermatic sitting where it sat. Pens are $35 now and selling better, figure that out. My wife Nadine <hasn't set foot in the shop|has started turning too>. What speed for a big blank?
    Assistant: Start around 400 rpm and stand out of the line of fire.
    Session 6 (2024-05-30)
    User: I'd been using cherry for most everything, but the storm laid down the neighbor's big maple and that's all I'll be turning till I die. Gave a bowl to him for it, and one to the mail lady. How do I seal the log ends?
    Assistant: Coat them with Anchorseal or old latex paint straight away.
    Session 7 (2024-08-16)
    User: The high school asked would I teach shop one afternoon a week and I <start Monday|told them no>. Either way I need a word for the principal. I can't drive after dark anymore, cataracts, so I'll catch him in the morning.
    Assistant: Thank him for thinking of you, and keep the rest short.
  questions: |
    fact > What did I haul for a living? > Propane > propane > I drove a propane truck
    fact > Who sold me my first lathe? > A widow > widow > bought off a widow
    current > What lathe have I got? > A Powermatic > Powermatic ! Jet > a lathe, a Jet / Powermatic sitting where it sat
    current > What am I charging for a pen? > $35 > 35 ! 20 > asking $20 a pen / Pens are $35 now
    before > What wood did I mostly use before the storm? > Cherry > cherry ! maple > I'd been using cherry
    other > Where does my son live? > Tulsa > Tulsa ! Omaha > Dale's the one in Tulsa
    yes_no > Does Nadine use the lathe? > <No, she hasn't set foot in the shop.|Yes, she has started turning too.> > <no|yes> > Well the motor quit
    yes_no > Did I agree to teach at the high school? > <Yes, you said you'd start Monday.|No, you told them no.> > <yes|no> > would I teach shop
    yes_no > Did my daughter get one of my bowls? > Yes, you gave one to Renee. > yes > one to my daughter Renee
    count > How many bowls have I given away? > To the preacher, Renee, the neighbor and the mail lady, so 4. > 4 > a bowl to the preacher / one to the mail lady
    count > What did I take in at the craft fair? > 140 + 85 = $225. > 225 > took in $140 on pens
    advice > What's a good dark wood for a chess set? > Since walnut makes your eyes swell, go for another dark option, such as ebonized maple or bog oak. > ebonized/bog oak/dyed/stained/mahogany/sapele ! walnut/black walnut/claro > makes my eyes swell shut
    advice > How can I reach more customers? > Since you like selling face to face, go for local outlets, such as the farmers market or a church bazaar. > farmers market/bazaar/fair/demonstration/open house ! Etsy/eBay/website/online > look a person in the
    advice > When should I take Nadine to a show in Branson? > Since you can't drive after dark, go for a daytime show, such as a two o'clock matinee. > matinee/daytime/morning/afternoon ! evening/night/dinner show > can't drive after dark
    unanswerable > What did I pay for the Powermatic? > I don't know > - > -
    date > What day was the craft fair? > 18 November 2023 > 18 November 2023 > table at the craft fair
p-weiling:
  history: |
    Session 1 (2024-01-13)
    User: I have a 60-litre planted aquarium in my flat in Tampines, with 8 neon tetras. The glass keeps going green. What should I do?
    Assistant: Cut the light to six hours a day and change a third of the water weekly. Are you home to do that?
    User: Not always. I'm cabin crew and I'm away four or five days at a time. My mother feeds them when she remembers.
    Session 2 (2024-02-25)
    User: I added 6 corydoras today. The shop tried to sell me 2 angelfish but I said no. What do corys eat? Nothing live please, worms and insects make my skin crawl.
    Assistant: Sinking pellets and wafers will do fine.
    Session 3 (2024-04-04)
    User: How do you say "chicken or fish" in German?
    Assistant: Hähnchen oder Fisch?
    Session 4 (2024-05-19)
    User: I upgraded to 120 litres and moved everyone over with no losses. The tank was $180 and the stand was $90. My cousin Jun keeps goldfish in a 200-litre one and says mine is still a puddle. Where should it go? It's in the bedroom for now.
    Assistant: Against a solid wall, out of direct sun and close to a socket.
    Session 5 (2024-07-27)
    User: The filter hum kept me up, I'm a very light sleeper and any noise wakes me. So the fish live in the dining area now. My mother has gone to stay in Ipoh for good, and my neighbour Farid has the key and the food tub. Can you write him instructions?
    Assistant: One small pinch each evening, and one wafer. Message me if the water looks cloudy.
    Session 6 (2024-09-14)
    User: I entered a photo of the tank in an aquascaping contest and <placed ninth|didn't get ranked>. The judges' notes said the rocks were too symmetrical. How do I fix that?
    Assistant: Use an odd number of stones, with the largest about a third of the way along.
    User: OK. I use dragon stone. I thought it was seiryu when I bought it, but the shop had mislabelled it.
    Session 7 (2024-11-30)
    User: I was thinking of adding CO2 injection and in the end I <decided against it|installed it>. My java fern has brown spots under the leaves. Is it sick?
    Assistant: Regular rows of spots are just spores. It's healthy, and may soon grow baby plants.
  questions: |
    fact > What's my line of work? > Cabin crew > cabin crew > I'm cabin crew
    fact > What did the judges criticise? > The rocks were too symmetrical > symmetrical > rocks were too symmetrical
    current > How big is my tank? > 120 litres > 120 ! 60/200 > a 60-litre planted aquarium / upgraded to 120 litres
    current > Who feeds the fish when I'm away? > Your neighbour Farid > Farid/neighbour ! mother > My mother feeds them / Farid has the key
    before > Which room was the new tank in at first? > The bedroom > bedroom ! dining > in the bedroom for now / in the dining area now
    other > What fish does my cousin keep? > Goldfish > goldfish ! tetras/corydoras > Jun keeps goldfish
    yes_no > Did I get a ranking in the contest? > <Yes, you placed ninth.|No, you didn't get ranked.> > <yes|no> > in an aquascaping contest
    yes_no > Does my tank have CO2? > <No, you decided against it.|Yes, you installed it.> > <no|yes> > thinking of adding CO2
    yes_no > Did all the fish survive the move to the bigger tank? > Yes, you moved them with no losses. > yes > over with no losses
    count > How many fish do I have? > 8 tetras and 6 corydoras, so 14. > 14 > with 8 neon tetras / I added 6 corydoras
    count > What did the upgrade cost with the stand? > 180 + 90 = $270. > 270 > The tank was $180
    advice > What houseplant should I buy? > Since you're away for days at a time, go for one that tolerates drought, such as a ZZ plant or snake plant. > ZZ/snake plant/cactus/succulent/pothos ! maidenhair/calathea/fern/fittonia > away four or five days
    advice > What treat would get my fish into breeding condition? > Since worms and insects disgust you, go for a rich prepared food, such as high-protein granules or Repashy gel. > granules/gel/pellets/flakes/Repashy ! bloodworms/blackworms/larvae/live food > make my skin crawl
    advice > What could I put on my bedside table to help me relax? > Since any noise wakes you, go for something silent, such as a moss terrarium or a dim salt lamp. > terrarium/lamp/marimo/lavender/silent ! fountain/nano tank/ticking clock/air pump > a very light sleeper
    unanswerable > Which airline do I fly for? > I don't know > - > -
    date > When did I get the corydoras? > 25 February 2024 > 25 February 2024 > I added 6 corydoras
p-fergal:
  history: |
    Session 1 (2023-04-09)
    User: I've bought a metal detector, a Garrett, so that I can find ring-pulls at greater expense. I'm in Norfolk, though from Sligo originally. How do I ask a farmer for permission?
    Assistant: Call in person, offer to share any finds, and mention your insurance.
    Session 2 (2023-05-28)
    User: A Mr Thirkettle has given me the run of his beet field. Yesterday it yielded a Victorian penny, my first coin. My colleague Sandra found a gold ring on her first day out and hasn't been forgiven. We both teach at the same driving school. How do I clean it?
    Assistant: Soak it in distilled water and use a wooden toothpick. Never polish it.
    Session 3 (2023-08-15)
    User: What do you write in a card for someone leaving whom you won't miss?
    Assistant: Wishing you every success in your next chapter.
    User: Icy. Lovely. I'm writing it indoors, since I burn in ten minutes of sun. I'm essentially a cave fish.
    Session 4 (2023-10-22)
    User: Two Roman bronzes this month, and a third that proved to be a washer. Also a buckle, which I've told the entire pub is Saxon. Who do I report things to?
    Assistant: Your county's Finds Liaison Officer will identify and record them.
    Session 5 (2024-01-14)
    User: The officer says the buckle is Georgian. Off a horse. I have changed pubs. In my grief I part-exchanged the detector for a Minelab. Settings for wet clay?
    Assistant: Ground balance first, and lower the sensitivity until the chatter stops.
    User: Noted. That's the savings gone, so nothing more gets bought this year. My wife Orla has put it in writing.
    Session 6 (2024-04-21)
    User: Thirkettle's field is becoming ninety houses, so I've transferred my affections to a pasture owned by Mrs Gotts. I did 5 hours there on Saturday and 3 on Sunday, plus 2 in the car eating. She'd lost her late husband's watch in it and I <found it by the gate|never did find it>. What gift does one give a landowner?
    Assistant: A framed display of finds from her own land goes down well.
    Session 7 (2024-09-08)
    User: The club rally was last week. I <stayed home and painted the landing|went and got rained on>. It involved camping, and I'll say once more that I will never sleep in a tent again. Why does iron give a good signal sometimes?
    Assistant: Large or ring-shaped iron can mimic a coin. Sweep from another angle and listen for a grunt.
  questions: |
    fact > Where am I from originally? > Sligo > Sligo ! Norfolk > from Sligo originally
    fact > What sort of school do I teach at? > A driving school > driving > the same driving school
    current > Whose land do I search? > Mrs Gotts's > Gotts ! Thirkettle > run of his beet field / transferred my affections
    current > What period is my buckle? > Georgian > Georgian ! Saxon > entire pub is Saxon / the buckle is Georgian
    before > What make was my first detector? > Garrett > Garrett ! Minelab > a metal detector, a Garrett / I part-exchanged the detector
    other > What was Sandra's first find? > A gold ring > gold ring ! penny > Sandra found a gold ring
    yes_no > Did I recover the lost watch? > <Yes, you found it by the gate.|No, you never found it.> > <yes|no> > her late husband's watch
    yes_no > Was I at the club rally? > <No, you stayed home and painted the landing.|Yes, you went and got rained on.> > <no|yes> > The club rally was
    yes_no > Have I found anything Roman? > Yes, you found two Roman bronzes. > yes > Two Roman bronzes this month
    count > How many real coins have I dug up? > The Victorian penny and two Roman bronzes, so 3. > 3 > yielded a Victorian penny / Two Roman bronzes this month
    count > How many hours did I spend detecting that weekend on the pasture? > 5 + 3 = 8 hours. > 8 > I did 5 hours there
    advice > How can I improve my find rate this autumn? > Since nothing more gets bought this year, go for free improvements, such as studying old maps online and sweeping in a slow grid. > maps/grid/research/slow/lidar/free ! new coil/pinpointer/upgrade/buy > nothing more gets bought
    advice > How should I spend a July afternoon in Crete? > Since you burn in minutes, go for somewhere indoors, such as the Heraklion Archaeological Museum. > museum/indoors/aquarium/cave/shade ! beach/sunbathing/Knossos/boat trip > I burn in ten minutes
    advice > Where should I sleep at a two-day dig in Yorkshire? > Since you've sworn off tents, go for a real bed nearby, such as a village inn or a farmhouse B&B. > inn/farmhouse/hotel/hostel/cottage/pub ! tent/camping/campsite/bivvy > never sleep in a tent
    unanswerable > Which detector does Sandra use? > I don't know > - > -
    date > When did I find my first coin? > 27 May 2023 > 27 May 2023 > yielded a Victorian penny
p-lourdes:
  history: |
    Session 1 (2023-07-05)
    User: I grow orchids at my house in Iloilo. I have 12 plants on the front porch. The leaves on one are turning yellow. What's wrong?
    Assistant: Most often it's too much water. Are the roots brown and soft?
    User: A little. I water every day. I was a court stenographer, I like routines.
    Session 2 (2023-08-20)
    User: I cut back to twice a week like the forum said and it recovered. My sister Nena gave me 3 vandas for my birthday yesterday. She grows hibiscus herself. How do I hang them?
    Assistant: In open baskets with the roots free, in bright, moving air.
    Session 3 (2023-10-11)
    User: What time is it in Dubai when it's 8 pm here? My son Paolo is a nurse there. My daughter Tess is an architect in Cebu, so she's easier to call.
    Assistant: It's 4 pm in Dubai.
    Session 4 (2024-01-17)
    User: Someone stole 2 of my plants in the night. I've put all the rest on the roof deck. Now there are white cottony bugs. I won't use chemical sprays, because I keep stingless bees up there too.
    Assistant: Those are mealybugs. Wipe them off with a damp cotton bud and check weekly.
    Session 5 (2024-03-09)
    User: Please make a budget for the orchid society's trip. The van is 600 pesos each and lunch is 250. The optional 400 peso workshop I'm skipping. I never go to anything on Sunday, that whole day is for church and family, so I'm glad it's a Friday.
    Assistant: List the van and lunch as fixed costs, and keep something aside for snacks.
    Session 6 (2024-06-15)
    User: The trip was supposed to be to Guimaras but the sea was rough, so we went to a farm in Leon. I bought nothing, imagine. The society asked me to be a judge and I <said I wasn't ready|said I'd be honoured>. What do judges look for?
    Assistant: Flower shape, colour, size and the plant's overall health.
    Session 7 (2024-10-02)
    User: My waling-waling <finally bloomed|still hasn't bloomed> after all this time. I want to repot the others, but the arthritis in my fingers makes gripping and fine work painful. Can it wait?
    Assistant: Yes, wait until you see new roots starting, and ask someone to help with the cutting.
  questions: |
    fact > What was my job before? > Court stenographer > stenographer > I was a court stenographer
    fact > What do I keep on the roof besides plants? > Stingless bees > bees > I keep stingless bees
    current > Where are my orchids? > On the roof deck > roof ! porch > on the front porch / rest on the roof deck
    current > How often do I water? > Twice a week > twice ! every day/daily > I water every day / back to twice a week
    before > Where was the society's trip supposed to go? > Guimaras > Guimaras ! Leon > supposed to be to Guimaras
    other > What is my daughter's profession? > Architect > architect ! nurse > Tess is an architect
    yes_no > Did I agree to be a judge? > <No, you said you weren't ready.|Yes, you said you'd be honoured.> > <no|yes> > me to be a judge
    yes_no > Has my waling-waling flowered? > <Yes, it finally bloomed.|No, it still hasn't bloomed.> > <yes|no> > after all this time
    yes_no > Did I buy any plants at the farm? > No, you bought nothing. > no > I bought nothing, imagine
    count > How many orchids do I have now? > 12 + 3 - 2 = 13 orchids. > 13 > I have 12 plants / gave me 3 vandas / Someone stole 2
    count > What was my budget for the trip? > 600 + 250 = 850 pesos. > 850 > The van is 600 pesos
    advice > How do I get rid of aphids on the buds? > Since you avoid chemicals for your bees' sake, go for physical removal, such as a gentle jet of water. > water/wipe/rinse/ladybirds/hose ! insecticide/malathion/imidacloprid/pesticide > I won't use chemical sprays
    advice > Which day is best to hold my open garden? > Since Sundays are for church and family, go for the other weekend day, such as a Saturday morning. > Saturday/Friday/weekday/Thursday ! Sunday/after Mass/Sunday afternoon > for church and family
    advice > Suggest an indoor hobby for the rainy season. > Since arthritis makes fine work painful, go for something easy on the hands, such as audiobooks or singing. > audiobooks/singing/tai chi/films/language ! crochet/embroidery/knitting/beading/origami > arthritis in my fingers
    unanswerable > Who took my plants? > I don't know > - > -
    summary > What do you know about my family? > Your son Paolo is a nurse in Dubai, your daughter Tess is an architect in Cebu, and your sister Nena grows hibiscus. > Paolo/Tess/Nena > Paolo is a nurse there / My sister Nena gave me
p-henrike:
  history: |
    Session 1 (2022-08-07)
    User: Good afternoon. I serve as a volunteer guide at the maritime museum in Lübeck, and should be grateful for the English term for "Kogge". I conduct my tours in German and Danish, and am now attempting English.
    Assistant: The word is "cog". May I ask what brought you to guiding?
    User: Widowhood, frankly, and thirty years as a notary, which accustomed me to reading aloud to bored people.
    Session 2 (2022-11-13)
    User: My tour lasts ninety minutes and visitors are drifting away. Please advise. My colleague Herr Brandt keeps his to forty-five and is adored.
    Assistant: Choose seven objects, tell one story about each, and aim for an hour.
    Session 3 (2023-01-29)
    User: Might you tell me how to remove a tea stain from a marble sill?
    Assistant: Apply a paste of baking soda and water overnight. Avoid anything acidic.
    Session 4 (2023-04-16)
    User: Sixty minutes has proved ideal and is now my rule. Yesterday I gave my first tour in English. French was also proposed, but I do not speak it. I require a sentence declining tips; I find receiving money or presents acutely embarrassing.
    Assistant: That is most kind, but the donation box would welcome it more.
    Session 5 (2023-09-10)
    User: I collect ships in bottles, as you may not know, and have lent 4 to the museum while retaining 9 at home. A further 3 on my shelf belong to my nephew Lars. Kindly draft a loan agreement for one year.
    Assistant: It should list each object, its value, the term and who insures it.
    User: Thank you. I shall deliver them by bicycle. I have never held a driving licence.
    Session 6 (2024-02-25)
    User: The loan has been extended to five years in all. One bottle was knocked over by a schoolboy and <survived intact|lost its mast, though it remains on show>. I have exchanged my Thursday duty for Herr Brandt's Tuesday, permanently. How does one address a group of ten-year-olds?
    Assistant: Ask them questions, and let them hold something unbreakable.
    Session 7 (2024-06-30)
    User: I was offered the chair of the Friends' association and have <declined|accepted>. There is a dinner for the volunteers, at which I shall once again have to explain that I, a maritime guide, detest fish in every form. A light remark, please.
    Assistant: I spend my days speaking for the herring, and could not possibly eat a client.
  questions: |
    fact > What was my former profession? > Notary > notary > thirty years as a notary
    fact > What do I collect? > Ships in bottles > ships in bottles > I collect ships in bottles
    current > How long does my tour last? > Sixty minutes > sixty/60/hour ! ninety/forty-five > My tour lasts ninety minutes / Sixty minutes has proved ideal
    current > On which day am I on duty? > Tuesday > Tuesday ! Thursday > exchanged my Thursday duty
    before > What was the original term of my loan to the museum? > One year > one year ! five > loan agreement for one year / extended to five years
    other > How long is Herr Brandt's tour? > Forty-five minutes > forty-five/45 ! sixty/ninety > keeps his to forty-five
    yes_no > Was my ship damaged when the boy knocked it over? > <No, it survived intact.|Yes, it lost its mast.> > <no|yes> > knocked over by a schoolboy
    yes_no > Did I refuse the chair of the Friends? > <Yes, you declined it.|No, you accepted it.> > <yes|no> > I was offered the chair
    yes_no > Am I paid for guiding? > No, you are a volunteer. > no > serve as a volunteer guide
    count > In how many languages do I give tours? > German, Danish and English, so 3. > 3 > tours in German and Danish / my first tour in English
    count > How many ships in bottles do I own, including those on loan? > 4 + 9 = 13 ships. > 13 > have lent 4 to
    advice > What local speciality ought I to order in Hamburg? > Since you detest fish, go for a meat speciality, such as Birnen, Bohnen und Speck, or Rundstück warm. > Speck/Rundstück/Franzbrötchen/Grünkohl/Rote Grütze ! Fischbrötchen/herring/Labskaus/Pannfisch/plaice > detest fish in every form
    advice > My friends ask how to mark my eightieth birthday. What shall I propose? > Since presents embarrass you, go for company without gifts, such as a coffee afternoon with donations to the museum. > donations/coffee afternoon/outing/lunch/concert ! wish list/voucher/jewellery/gift registry > presents acutely embarrassing
    advice > How might I best tour the Danish coast? > Since you have no driving licence, go for rail and pedals, such as regional trains with your bicycle. > train/bicycle/bus/ferry/coach ! hire car/drive/camper van/road trip > never held a driving licence
    unanswerable > What was my late husband's name? > I don't know > - > -
    date > When did I first guide in English? > 15 April 2023 > 15 April 2023 > my first tour in English
p-thiago:
  history: |
    Session 1 (2024-03-03)
    User: I'm planning a solo bike tour from Porto Alegre, where I live, to Buenos Aires. I've got a steel Caloi and six weeks off from my job as a lab technician. What spares do I need?
    Assistant: Two tubes, a folding tyre, spokes, brake pads, a chain link and a multi-tool.
    Session 2 (2024-03-24)
    User: Training weekend done. 70 km Saturday and 55 km Sunday. I planned 40 for Friday but skipped it. My friend Bia has decided to come, so it's not solo any more. She rides a Trek. How do we share the load?
    Assistant: Split the tent and cooking gear by weight. Any worries about the road?
    User: Dogs. I was bitten as a kid and I'm still scared of all of them, even small ones.
    Session 3 (2024-04-10)
    User: What's a good free program for merging PDFs?
    Assistant: PDFsam Basic is free and works offline.
    Session 4 (2024-09-07)
    User: We left this morning! I ended up on a Surly because the old frame cracked. How do I stop my hands going numb?
    Assistant: Change grip often and put less weight on the bars.
    User: Will do. Bia is doing all the cooking. I can't cook anything and honestly have no interest in it.
    Session 5 (2024-09-19)
    User: In Uruguay now. I've had two punctures, and Bia has had four. We're both tired of the wind, so we'll finish in Montevideo and skip Argentina. What's worth seeing on the coast?
    Assistant: Cabo Polonio for the sea lions, and Punta del Diablo for a rest day.
    Session 6 (2024-10-06)
    User: We made it. I got one more puncture in the last ten kilometres. I left my journal in a hostel in Rocha and <they posted it back|it's gone for good>. How do I box a bike for the bus?
    Assistant: Remove the pedals and front wheel, turn the bars, and pad the derailleur.
    Session 7 (2024-12-14)
    User: Back at work and restless. I <sold|kept> the tent. I noticed the days I loved were the empty ones with nobody around, and I hated every busy resort and city. How do I store the bike over the summer?
    Assistant: Clean and oil the chain, pump up the tyres and hang it somewhere dry.
  questions: |
    fact > What's my job? > Lab technician > lab technician > as a lab technician
    fact > Where did I leave my journal? > In a hostel in Rocha > Rocha/hostel > left my journal in
    current > What bike do I ride? > A Surly > Surly ! Caloi/Trek > got a steel Caloi / ended up on a Surly
    current > Which city did the tour end in? > Montevideo > Montevideo ! Buenos Aires > to Buenos Aires. I've / we'll finish in Montevideo
    before > What was my destination when I first planned the trip? > Buenos Aires > Buenos Aires ! Montevideo > to Buenos Aires. I've / we'll finish in Montevideo
    other > What brand is Bia's bike? > Trek > Trek ! Surly/Caloi > She rides a Trek
    yes_no > Did I get my journal back? > <Yes, the hostel posted it back.|No, it's gone for good.> > <yes|no> > left my journal in
    yes_no > Do I still own the tent? > <No, you sold it.|Yes, you kept it.> > <no|yes> > Back at work and restless
    yes_no > Did I have company on the tour? > Yes, your friend Bia came along. > yes > Bia has decided to come
    count > How many flat tyres did I get on the trip? > Two by Uruguay and one near the end, so 3. > 3 > I've had two punctures / I got one more puncture
    count > How far did I ride on the training weekend? > 70 + 55 = 125 km. > 125 > 70 km Saturday
    advice > Where should I go for New Year? > Since you love empty places, go for somewhere remote, such as a cabin near the canyons of São José dos Ausentes. > remote/cabin/canyons/Ausentes/Jalapão/pampa ! Copacabana/Rio/Florianópolis/Punta del Este > hated every busy resort
    advice > What should I eat on an overnight ride by myself? > Since you don't cook, go for food that's ready to eat, such as cheese sandwiches, bananas and paçoca. > sandwiches/bananas/paçoca/nuts/wraps/ready ! pasta/stove/rice/risotto > I can't cook anything
    advice > What's an active side job I could do on weekends? > Since you're scared of dogs, go for work away from pets and front gates, such as guiding bike tours or refereeing. > guiding/refereeing/bike shop/mechanic/marshal ! dog walking/pet sitting/kennel > I was bitten as a
    unanswerable > How much did the whole tour cost me? > I don't know > - > -
    date > What day did we set off? > 7 September 2024 > 7 September 2024 > We left this morning
p-nasrin:
  history: |
    Session 1 (2023-09-04)
    User: I signed up for a pottery class in Gothenburg. It's at a studio called Lera. What should I wear? I have eczema, and my hands crack if they're wet for long or touch anything perfumed.
    Assistant: Wear old clothes and short sleeves, and use a barrier cream before and after.
    Session 2 (2023-10-16)
    User: The wheel is too wet for my skin, so I changed to hand-building. My classmate Elin stayed on the wheel. I've made two mugs so far. How thick should a handle be?
    Assistant: About as thick as your little finger. Is the class your only hobby?
    User: Yes. I translate medical documents all day, alone at home, so the whole point for me is being around people.
    Session 3 (2023-12-02)
    User: What's the word for the smell after rain?
    Assistant: Petrichor.
    Session 4 (2024-02-11)
    User: I finished three more mugs, but one of them exploded in the kiln. The other two are fine. Why does that happen? I also made a teapot for my father, who lives in Shiraz. My mother is in Uppsala.
    Assistant: Usually it's moisture trapped in thick clay. Let pieces dry longer.
    Session 5 (2024-04-28)
    User: My studio closed down. I joined a cooperative called Kollektivet Ugnen today. It's 500 kronor a month plus 150 for a shelf. A locker would be 80 more but I didn't take one. What should I ask about their kiln?
    Assistant: Ask what temperature they fire to, how often, and who is allowed to load it.
    Session 6 (2024-07-07)
    User: I used to glaze everything turquoise, and now I can't stop using a plain matte white. I've realised I dislike bright colours and patterns in my home in general. The teapot <arrived in pieces|arrived safely>, by the way. How should I pack ceramics?
    Assistant: Double-box them, with five centimetres of padding between the boxes.
    Session 7 (2024-11-24)
    User: The cooperative has a Christmas market and I <have booked a table|am not selling this year>. Elin says I should buy my own kiln, but I'm not going to. How do people price bowls?
    Assistant: Add up clay, firing and time, then compare with similar work nearby.
    User: Thanks. My son Arman says they look like hats, but he's seven.
  questions: |
    fact > What kind of documents do I translate? > Medical documents > medical > I translate medical documents
    fact > What does my son think my bowls look like? > Hats > hats > they look like hats
    current > Where do I do my pottery? > Kollektivet Ugnen > Ugnen ! Lera > a studio called Lera / I joined a cooperative
    current > What glaze do I use most? > Plain matte white > white ! turquoise > using a plain matte white
    before > What technique did I try before hand-building? > The wheel > wheel > I changed to hand-building
    other > Where does my mother live? > Uppsala > Uppsala ! Shiraz/Gothenburg > My mother is in Uppsala
    yes_no > Did my father's present get there in one piece? > <No, the teapot arrived in pieces.|Yes, the teapot arrived safely.> > <no|yes> > a teapot for my father / How should I pack ceramics
    yes_no > Will I be selling at the Christmas market? > <Yes, you have booked a table.|No, you aren't selling this year.> > <yes|no> > has a Christmas market
    yes_no > Am I planning to get a kiln? > No, Elin suggested it but you're not going to. > no > but I'm not going to
    count > How many of my mugs have survived? > Two from October and two from February, so 4. > 4 > I've made two mugs / I finished three more mugs
    count > What do I pay the cooperative each month? > 500 + 150 = 650 kronor. > 650 > 500 kronor a month
    advice > Which hand cream should I buy? > Since perfume cracks your skin, go for a fragrance-free cream, such as CeraVe or Locobase. > fragrance-free/unscented/CeraVe/Locobase/Vaseline ! lavender/scented/rose/L'Occitane > touch anything perfumed
    advice > I want to learn to draw. What's the best way? > Since you work alone and want company, go for learning in a group, such as an evening class or an Urban Sketchers meetup. > class/group/meetup/Urban Sketchers/club ! YouTube/online course/app/workbook > is being around people
    advice > What curtains should I get for the living room? > Since you dislike bright colours and patterns, go for plain neutrals, such as oatmeal or pale grey linen. > plain/oatmeal/grey/white/linen/beige ! floral/Marimekko/striped/turquoise/bold > dislike bright colours and patterns
    unanswerable > What does Elin do for a living? > I don't know > - > -
    general > What is the first firing of pottery called? > The bisque firing. > bisque/biscuit > -
p-dunstan:
  history: |
    Session 1 (2023-02-18)
    User: Retired postman. Barbados, St Philip. Volunteer scorer for the village cricket side. Need a neat way to total a bowling analysis.
    Assistant: Keep running figures after each over: overs, maidens, runs and wickets. Paper or tablet?
    User: Paper book. Green ink. Captain is Winston.
    Session 2 (2023-04-30)
    User: Also collect signed bats. Have four. Brother Carlisle collects caps, in Brooklyn. Best way to stop signatures fading?
    Assistant: Keep them out of daylight and don't oil over the ink.
    User: Will do. House is fifty yards from the sea. Salt rusts anything metal in a month.
    Session 3 (2023-07-09)
    User: Breadfruit. Roast how long?
    Assistant: About an hour over coals, turning it until the skin is black.
    User: No salt on it for me. Pressure is high, doctor was firm.
    Session 4 (2023-10-14)
    User: League says electronic scoring only. Granddaughter Keisha gave me her iPad yesterday. Book is in the drawer for good. How to stop the screen going dark?
    Assistant: In Settings, under Display and Brightness, set Auto-Lock to Never.
    Session 5 (2024-01-27)
    User: Charity auction. Won two bats, 150 dollars and 220. Outbid on a third at 400. Wife Ione not speaking. Short apology please.
    Assistant: I'm sorry. I should have asked you first. The money did go to a good cause.
    User: Too long, but fine. She wants a holiday. I said England, for a Test at Lord's.
    Session 6 (2024-05-05)
    User: Winston's knees gone. Young Dario tosses the coin now. Holiday changed too, Ione chose Panama, her grandfather worked on the canal. Visa needed?
    Assistant: Barbadians can normally visit without one, but confirm with the consulate before booking.
    User: Good. No swimming on the itinerary. Seventy years on an island, never learned, don't go in past the ankle.
    Session 7 (2024-09-15)
    User: Season done. We <won|lost> the final by six runs. Club wants me to train a junior scorer. Told them <not this year|send him Saturday>. What is the first thing a beginner should learn?
    Assistant: The umpires' signals, and to acknowledge every one before writing anything down.
    Session 8 (2024-11-02)
    User: Word for a man who talks through every over? Polite one. It is for a speech.
    Assistant: Try "our resident commentator".
  questions: |
    fact > What work did I retire from? > Postman > postman > Retired postman. Barbados
    fact > What colour ink did I score in? > Green > green > Paper book. Green ink
    current > Who captains our side? > Dario > Dario ! Winston > Captain is Winston / Dario tosses the coin
    current > What do I keep score on? > An iPad > iPad ! paper/book > Paper book. Green ink / gave me her iPad
    before > Where did I want to go before Ione chose? > England > England/Lord's ! Panama > I said England / Ione chose Panama
    other > What does my brother collect? > Caps > caps ! bats > Carlisle collects caps
    yes_no > Are we the champions? > <Yes, you won the final by six runs.|No, you lost the final by six runs.> > <yes|no> > the final by six runs
    yes_no > Did I agree to train the junior? > <No, you told them not this year.|Yes, you told them to send him Saturday.> > <no|yes> > train a junior scorer
    yes_no > Do I live near the coast? > Yes, your house is fifty yards from the sea. > yes > fifty yards from the sea
    count > Bats in my collection. How many? > Four, and two from the auction, so 6. > 6 > collect signed bats. Have four / Won two bats
    count > Total I spent at the auction? > 150 + 220 = 370 dollars. > 370 > 150 dollars and 220
    advice > Need chairs for the veranda. What kind? > Since salt air rusts metal at your house, go for something rustproof, such as teak or resin chairs. > teak/resin/plastic/wood/mahogany ! iron/steel/chrome/metal > Salt rusts anything metal
    advice > Snack for the scorebox? > Since you must avoid salt, go for fresh things, such as mango, bananas or unsalted nuts. > mango/bananas/unsalted/fruit/pawpaw ! fish cakes/crisps/saltfish/ham cutter/salted peanuts > Pressure is high
    advice > Gentle exercise for a man my age? > Since you don't go in the water, go for something on dry land, such as a morning walk or tai chi. > walk/tai chi/stretching/cycling/bowls ! swimming/aqua aerobics/sea bath/snorkelling > never learned, don't go in
    unanswerable > Whose signatures are on my bats? > I don't know > - > -
    advice > Suggest a film for a rainy afternoon. > Try The Sting, a light and clever caper. > Sting/Casablanca/Paddington/Singin/Princess Bride > -
p-carol:
  history: |
    Session 1 (2023-09-12)
    User: I volunteer at a food bank in Spokane, sorting cans. Can you make a simple sign asking people not to donate expired food?
    Assistant: Please check the date! If you wouldn't serve it, we can't either.
    User: Thanks. I started after I retired from the phone company. My friend Marge does the front desk. She was a librarian.
    Session 2 (2023-11-21)
    User: Our Thanksgiving drive brought in 40 turkeys from the Rotary and 25 from the high school. A grocery store pledged 30 and backed out. Write a thank-you I can use for both groups.
    Assistant: Thanks to you, dozens of families will sit down to a real holiday dinner.
    Session 3 (2024-01-08)
    User: I do a jigsaw puzzle every week. What's the trick for a big area of sky?
    Assistant: Sort by shape, then by slight changes in shade.
    User: OK. I have to cover it at night because my cat Milton chews everything, including every plant and flower I've ever brought home.
    Session 4 (2024-03-19)
    User: They needed drivers, so I'm out of the warehouse and doing home deliveries. I have three regulars: Mr. Okafor, the Lindqvist sisters' mother, and a young man named Troy. What's the best way to plan a route?
    Assistant: Add each stop in Google Maps and drag them into the shortest order.
    Session 5 (2024-06-04)
    User: I added a new regular, Mrs. Dunn. Also I sold the house and moved into a condo yesterday. Who do I need to notify?
    Assistant: The post office, your bank, insurers, doctor and the licensing department. How is the new place?
    User: Nice, but it faces north and the balcony gets no sun at all. The building <has a pool|has no pool>, not that I asked.
    Session 6 (2024-08-27)
    User: I've been using my Buick for deliveries, but the food bank got a van and I drive that now. I used to do six hours a week and it's crept up to ten. How do I say no to more? I can never stay past two, because I pick up my grandson Eli from school and have him until six every weekday.
    Assistant: Say that you're glad to keep your current hours but can't add to them.
    Session 7 (2024-11-12)
    User: The volunteer of the year award went to <Marge|me>. I need a couple of sentences to say at the lunch.
    Assistant: Nobody here does this alone. Thank you all for showing up, week after week.
  questions: |
    fact > Where did I work before retiring? > The phone company > phone company > retired from the phone company
    fact > What's my cat called? > Milton > Milton > my cat Milton chews
    current > What's my role at the food bank? > Home deliveries > deliveries/driver ! sorting > in Spokane, sorting cans / out of the warehouse
    current > How many hours a week do I volunteer? > Ten > ten/10 ! six > crept up to ten
    before > What did I make deliveries in before the van? > Your Buick > Buick > I've been using my Buick
    other > What was Marge's career? > Librarian > librarian ! phone > She was a librarian
    yes_no > Is there somewhere to swim in my building? > <Yes, the building has a pool.|No, the building has no pool.> > <yes|no> > not that I asked
    yes_no > Was I named volunteer of the year? > <No, the award went to Marge.|Yes, the award went to you.> > <no|yes> > volunteer of the year award
    yes_no > Did the grocery store come through with turkeys? > No, it pledged 30 and backed out. > no > pledged 30 and backed out
    count > How many regulars do I deliver to? > Mr. Okafor, the Lindqvists' mother, Troy and Mrs. Dunn, so 4. > 4 > I have three regulars / I added a new regular
    count > How many turkeys did the drive collect? > 40 + 25 = 65 turkeys. > 65 > brought in 40 turkeys
    advice > What should I get as an Easter centerpiece? > Since Milton chews every plant, go for something without flowers, such as a bowl of painted wooden eggs. > eggs/ceramic/basket/roses/orchid ! lilies/tulips/daffodils/hyacinths > my cat Milton chews
    advice > What vegetables could I grow outside at my place? > Since your balcony gets no sun, go for shade-tolerant greens, such as lettuce or spinach. > lettuce/spinach/arugula/chard/kale/greens ! tomatoes/peppers/cucumbers/squash > gets no sun at all
    advice > When should I schedule a weekly yoga class? > Since you have Eli on weekday afternoons, go for an early or weekend slot, such as Saturday morning. > morning/Saturday/weekend/early/Sunday ! afternoon/3 pm/4 pm/after school > pick up my grandson Eli
    unanswerable > How old is Eli? > I don't know > - > -
    date > When did I move into the condo? > 3 June 2024 > 3 June 2024 > moved into a condo yesterday
p-s-pens:
  history: |
    User: My fountain pen skips on the downstroke. It's the Pelikan, not the Lamy, the Lamy is fine. My Parker I <gave to my godson|still use for signing things>.
    Assistant: Flush it with cool water. What ink is in it?
    User: A <brown|violet> one. My wife fills hers with black and never has any trouble, as she likes to mention.
  questions: |
    count > How many fountain pens of mine have I mentioned still having? > <The Pelikan and the Lamy, so 2.|The Pelikan, the Lamy and the Parker, so 3.> > <2|3> > It's the Pelikan, not
    fact > What colour ink is in my Pelikan? > <Brown|Violet> > <brown ! violet/black|violet ! brown/black> > My wife fills hers
    other > What ink does my wife use? > Black > black ! brown/violet > fills hers with black
    unanswerable > What nib size is my Lamy? > I don't know > - > -
p-s-ferry:
  history: |
    Session 1 (2024-05-02)
    User: We're going to Naxos for ten days in June, me and my sister. Is the ferry from Piraeus rough?
    Assistant: Rarely in June, and the big ships are steady.
    Session 2 (2024-05-20)
    User: Our hotel cancelled on us. We <found another on the same island|gave up and booked Paros instead>. My sister wanted to hire a scooter and I <talked her out of it|gave in, so that's reserved>. What should we pack for wind?
    Assistant: A light jacket and a hat with a strap.
  questions: |
    current > Which island are we going to? > <Naxos|Paros> > <Naxos ! Paros|Paros ! Naxos> > We're going to Naxos / Our hotel cancelled on us
    yes_no > Will we have a scooter there? > <No, you talked your sister out of it.|Yes, you gave in and it's reserved.> > <no|yes> > wanted to hire a scooter
    fact > Who am I travelling with? > Your sister > sister > me and my sister
p-s-hives:
  history: |
    Session 1
    User: I keep three hives behind the church in Ptuj. My uncle has twenty, he laughs on me. When I should put the mouse guards?
    Assistant: In early autumn, before the nights turn cold.
    Session 2
    User: Spring report: <all my colonies came through|one of my colonies died in> the winter. I want to sell honey this year, the label will be drawn by my <daughter|neighbour>. What must be written on it?
    Assistant: The product name, weight, your address, origin, lot number and best-before date.
  questions: |
    count > How many living colonies do I have? > <All three came through, so 3.|Three less the one that died, so 2.> > <3|2> > I keep three hives / Spring report:
    fact > Who is drawing my honey label? > Your <daughter|neighbour> > <daughter ! neighbour|neighbour ! daughter> > label will be drawn by
    other > How many hives has my uncle? > Twenty > twenty/20 ! three > My uncle has twenty
p-s-chess:
  history: |
    Session 1 (2023-10-04)
    User: I play chess at a club in Yerevan on Thursdays. I always answer e4 with the French. Give me a plan against the Advance variation.
    Assistant: Attack d4 with c5, Nc6 and Qb6.
    Session 2 (2024-01-19)
    User: I dropped that opening for the <Caro-Kann|Sicilian>. Last night I played old Mr Hakobyan, who has beaten me for nine years, and <he did it again|he resigned on move forty>. How should I review the game?
    Assistant: Annotate it yourself first, then check with an engine.
  questions: |
    current > What do I play against e4? > The <Caro-Kann|Sicilian> > <Caro-Kann ! French|Sicilian ! French> > e4 with the French / I dropped that opening
    yes_no > Did I beat Mr Hakobyan in January? > <No, he beat you again.|Yes, he resigned on move forty.> > <no|yes> > I played old Mr Hakobyan
    before > What was my old defence? > The French > French > e4 with the French / I dropped that opening
    unanswerable > What's my rating? > I don't know > - > -
p-s-sourdough:
  history: |
    User: My starter is called Gerald and he has outlived two relationships. I feed him <rye|spelt>. He smells of nail varnish. Is this the end?
    Assistant: No, he's just hungry. Feed him more often. How do you bake?
    User: In a cast iron pot <that I own outright|on loan from my landlady>, every Sunday, with results best described as structural.
  questions: |
    fact > What flour does my starter get? > <Rye|Spelt> > <rye ! spelt|spelt ! rye> > My starter is called Gerald
    yes_no > Is the pot I bake in my own? > <Yes, you own it outright.|No, it's on loan from your landlady.> > <yes|no> > In a cast iron pot
    fact > What day do I bake? > Sunday > Sunday > every Sunday, with results
p-s-drone:
  history: |
    Session 1 (2024-06-01)
    User: I bought a DJI Mini for filming the fjords. My brother Stian has a big Autel. Do I need to register mine?
    Assistant: In Norway, yes, if it has a camera.
    Session 2 (2024-07-14)
    User: So yesterday <I flew mine|Stian flew his> straight into a waterfall. Gone. The other one is fine. We were at Geiranger and had been out since <four|six> in the morning. Does travel insurance cover that?
    Assistant: Often not while it's flying. Check the exclusions.
  questions: |
    yes_no > Do I still have my drone? > <No, you flew it into a waterfall.|Yes, it was Stian's that was lost.> > <no|yes> > straight into a waterfall
    fact > What time did we go out on the day of the crash? > <Four|Six> in the morning > <four ! six|six ! four> > We were at Geiranger
    other > What make did my brother fly? > Autel > Autel ! DJI > Stian has a big Autel
p-s-tango:
  history: |
    Session 1
    User: I am sixty-eight and have commenced tango lessons in Rosario, with a teacher named <Amalia|Leandro>. Would you kindly recommend suitable footwear?
    Assistant: Choose a snug shoe with a leather or suede sole and a low heel.
    Session 2
    User: I attended my first milonga on Saturday, and <danced three times|remained seated throughout>. My friend Osvaldo, who studies under Beatriz, did not sit down once. How does one invite a partner?
    Assistant: Catch their eye and nod. If they nod back, walk over.
  questions: |
    fact > Who is my tango teacher? > <Amalia|Leandro> > <Amalia ! Beatriz|Leandro ! Beatriz> > with a teacher named
    yes_no > Did I take to the floor at my first milonga? > <Yes, you danced three times.|No, you remained seated throughout.> > <yes|no> > I attended my first milonga
    other > With whom does Osvaldo study? > Beatriz > Beatriz > who studies under Beatriz
    unanswerable > What do my lessons cost? > I don't know > - > -
p-s-lego:
  history: |
    Session 1 (2023-12-27)
    User: I got the Lego lighthouse and the typewriter for Christmas. My son got the fire station. How do I keep dust off them?
    Assistant: A soft makeup brush works, or a glass cabinet.
    Session 2 (2024-03-09)
    User: I <bought|almost bought> the Concorde today. Space is the real problem, my sets have been pushed out of the living room and into the <hallway|attic>. Does cold damage the bricks?
    Assistant: Cold is harmless. Sunlight is what yellows them.
  questions: |
    count > How many Lego sets have I told you are mine? > <The lighthouse, the typewriter and the Concorde, so 3.|The lighthouse and the typewriter, so 2.> > <3|2> > I got the Lego lighthouse / the Concorde today
    current > Where are my sets kept? > The <hallway|attic> > <hallway ! living room|attic ! living room> > my sets have been pushed
    other > Which set did my son get? > The fire station > fire station ! lighthouse/typewriter > got the fire station
p-s-mushrooms:
  history: |
    User: Went to the forest near Tartu with my grandmother, she knows every mushroom. I got <two|five> kilos of chanterelles and she got eight. How best to keep them?
    Assistant: Sauté them and then freeze. Did she check your basket?
    User: Every piece. And her secret place for boletes she <finally showed me|still will not show me>, and I am already forty years old.
  questions: |
    fact > How many kilos of chanterelles did I pick? > <Two|Five> kilos > <two/2 ! eight|five/5 ! eight> > kilos of chanterelles and she
    yes_no > Has my grandmother shown me her bolete spot? > <Yes, she finally showed you.|No, she still will not show you.> > <yes|no> > her secret place for boletes
    yes_no > Did someone look over what I picked? > Yes, your grandmother checked every piece. > yes > Did she check your basket / Every piece. And her
p-s-camper:
  history: |
    Session 1 (2024-02-11)
    User: We're converting a Sprinter into a camper. We planned a fixed bed and a shower. What insulation should we use?
    Assistant: Closed-cell foam on the metal, with recycled fleece in the cavities.
    Session 2 (2024-08-03)
    User: Van's finished. The shower <got dropped to make room for bikes|just fitted in behind the cab>. First trip is to <Slovenia|Galicia>. My parents are taking their caravan to Denmark the same week. What should we check before leaving?
    Assistant: Tyre pressures, gas fittings and your loaded weight.
  questions: |
    yes_no > Can we shower in the van? > <No, you dropped the shower to make room for bikes.|Yes, it fitted in behind the cab.> > <no|yes> > Van's finished. The shower
    fact > Where's our first trip in the camper? > <Slovenia|Galicia> > <Slovenia ! Denmark|Galicia ! Denmark> > First trip is to
    other > Where are my parents heading? > Denmark > Denmark > their caravan to Denmark
    unanswerable > How much did the conversion cost? > I don't know > - > -
p-s-ukulele:
  history: |
    Session 1
    User: I joined a ukulele group for pensioners that meets in the <bowling club|fire hall>. How do I play an E chord without breaking a finger?
    Assistant: Try E7 in its place, which works in many songs.
    Session 2
    User: We've outgrown that room, so it's the Methodist church from now on. We're playing at a care home next week and I <am|am not> one of the singers. How do I keep it in tune?
    Assistant: Use a clip-on tuner, and retune once the room has warmed it.
  questions: |
    before > Where did my ukulele group use to meet? > The <bowling club|fire hall> > <bowling club ! church|fire hall ! church> > ukulele group for pensioners / We've outgrown that room
    yes_no > Will I be singing at the care home? > <Yes, you are one of the singers.|No, you are not one of the singers.> > <yes|no> > playing at a care home
    current > Where do we practise? > The Methodist church > Methodist/church > We've outgrown that room
p-s-postcards:
  history: |
    Session 1 (2024-04-06)
    User: I swap postcards with strangers. This month I got 4 from Finland and <3|6> from Taiwan. I sent 10 myself. What's a good way to file them?
    Assistant: By country, in a shoebox with dividers.
    Session 2 (2024-04-29)
    User: My favourite sender is a retired <vet|pilot> in Oulu. She thinks I'm a chef, but I'm actually a dishwasher at a hotel. How do I say thank you in Finnish?
    Assistant: Kiitos.
  questions: |
    count > How many postcards did I say I'd received in April? > <4 + 3 = 7 postcards.|4 + 6 = 10 postcards.> > <7|10> > I got 4 from Finland
    other > What did my pen friend in Oulu do for work? > <Vet|Pilot> > <vet ! chef/dishwasher|pilot ! chef/dishwasher> > My favourite sender is
    yes_no > Am I a chef? > No, you're a dishwasher at a hotel. > no > I'm actually a dishwasher
p-s-kayak:
  history: |
    User: Kayak. Used. Seller wants 600, I offered 450, we settled at <500|550>. Collected it this morning. Fibreglass, yellow, one soft patch near the stern. Repair?
    Assistant: Sand back to sound material, then patch with cloth and epoxy. Do you have the safety gear?
    User: Life jacket, yes. Paddle <came with it|still to buy>. Lake Taupō by summer, ideally afloat.
  questions: |
    fact > What did I pay for the kayak? > <500|550> > <500 ! 600/450|550 ! 600/450> > Seller wants 600
    yes_no > Do I need to get a paddle? > <No, one came with the kayak.|Yes, you still have to buy one.> > <no|yes> > Life jacket, yes
    fact > What colour is my boat? > Yellow > yellow > Fibreglass, yellow, one soft
    unanswerable > How long is the kayak? > I don't know > - > -
p-s-roses:
  history: |
    Session 1 (2023-05-14)
    User: I grow roses on my roof in Lahore, and my best one is a red called Mister Lincoln. The leaves have black spots. What do I do?
    Assistant: Remove the affected leaves and water at the base only.
    Session 2 (2023-11-05)
    User: The red one <recovered fully|died in the monsoon>. I also planted a <white|yellow> climber for my late mother. My neighbour Saima has a pink one. When should I prune?
    Assistant: In December or early January in your climate.
  questions: |
    yes_no > Is my Mister Lincoln still alive? > <Yes, it recovered fully.|No, it died in the monsoon.> > <yes|no> > red called Mister Lincoln / The red one
    fact > What colour is the rose I planted in memory of my mother? > <White|Yellow> > <white ! pink/red|yellow ! pink/red> > climber for my late mother
    other > What colour is Saima's climber? > Pink > pink > Saima has a pink one
p-s-quiz:
  history: |
    Session 1
    User: Our pub quiz team, the Damp Squibs, has come last for eleven weeks, which is at least consistent. I cover <geography|history>, and Noreen covers sport. How do we revise?
    Assistant: Keep a list of the questions you miss, since quizmasters repeat themselves.
    Session 2
    User: We held a vote on renaming ourselves Universally Challenged. The motion <carried|failed>. Morale is unchanged. What's the capital of Burkina Faso?
    Assistant: Ouagadougou.
  questions: |
    current > What's my quiz team called? > <Universally Challenged|The Damp Squibs> > <Universally Challenged ! Squibs|Damp Squibs ! Universally> > team, the Damp Squibs / a vote on renaming ourselves
    fact > Which subject is mine? > <Geography|History> > <geography ! sport|history ! sport> > and Noreen covers sport
    yes_no > Is Noreen our sport person? > Yes, she covers sport. > yes > and Noreen covers sport
p-s-lifeboat:
  history: |
    Session 1 (2024-01-15)
    User: I've applied to volunteer at the lifeboat station. I work as a joiner two streets away. What's the fitness test like?
    Assistant: Expect a medical, an eyesight check and some lifting and ladder work.
    Session 2 (2024-04-22)
    User: I'm in, as <shore crew, so I never leave the slipway|boat crew, so I go out on every shout>. Training is on <Monday|Wednesday> nights. Which knots should I learn?
    Assistant: The bowline, the clove hitch and the round turn with two half hitches.
  questions: |
    yes_no > Do I go to sea with the lifeboat? > <No, you're shore crew.|Yes, you're boat crew.> > <no|yes> > Which knots should I learn
    fact > When do we train? > <Monday|Wednesday> nights > <Monday ! Wednesday|Wednesday ! Monday> > Training is on
    fact > What's my trade? > Joiner > joiner > I work as a joiner
    unanswerable > Who is our coxswain? > I don't know > - > -
p-s-watercolour:
  history: |
    User: I paint watercolour since my retirement, mostly the <boats|markets> of Essaouira. My friend Driss paints only portraits. Why my paper makes waves?
    Assistant: It's probably too thin. Use 300 gsm, or tape it down. Have you shown your work?
    User: A café hung six of them last month, and <one was bought by a Belgian|all six came back to me unsold>. The owner gave me free tea for the whole month.
  questions: |
    fact > What do I mostly paint? > The <boats|markets> of Essaouira > <boats ! portraits|markets ! portraits> > I paint watercolour since
    yes_no > Did I sell anything at the café? > <Yes, a Belgian bought one.|No, all six came back unsold.> > <yes|no> > A café hung six
    other > What is Driss's subject? > Portraits > portraits > Driss paints only portraits
p-s-parkrun:
  history: |
    Session 1 (2024-03-02)
    User: I did parkrun today in 31 minutes, my best so far. My husband's best is 26. How do I get faster?
    Assistant: Add one short interval session a week.
    Session 2 (2024-06-15)
    User: This morning I ran <29|33> minutes. Next week I'm not running because I'm volunteering as <timekeeper|a marshal>. What should I bring?
    Assistant: A charged phone, water, and an extra layer for standing around.
  questions: |
    current > What's my best parkrun time? > <29|31> minutes > <29 ! 31/26|31 ! 33/26> > today in 31 minutes / This morning I ran
    fact > What volunteer role did I take? > <Timekeeper|Marshal> > <timekeeper ! marshal|marshal ! timekeeper> > because I'm volunteering as
    other > What's my husband's record? > 26 minutes > 26 > husband's best is 26
p-s-typewriters:
  history: |
    Session 1
    User: I have an Olivetti and a Hermes, both working. The ribbon on the Hermes is dry. Can it be revived?
    Assistant: A new ribbon is cheap and works better.
    Session 2
    User: At an estate sale I saw an Underwood and <carried it home on the tram|left it for someone stronger>. I use the machines for writing letters to my <aunt|old teacher> in Brno. How do I unstick a key?
    Assistant: Brush mineral spirits into the slot and work the key gently.
  questions: |
    count > How many typewriters do I own? > <The Olivetti, the Hermes and the Underwood, so 3.|The Olivetti and the Hermes, so 2.> > <3|2> > I have an Olivetti / At an estate sale
    fact > Who do I type letters to? > Your <aunt|old teacher> in Brno > <aunt ! teacher|teacher ! aunt> > machines for writing letters
    yes_no > Was it the Olivetti that had the dry ribbon? > No, it was the Hermes. > no > ribbon on the Hermes
    unanswerable > What year was my Olivetti made? > I don't know > - > -
p-s-cruise:
  history: |
    Session 1 (2023-08-09)
    User: Well we've gone and booked the Alaska cruise, Harold and I, fifty years married next June, and it's an inside cabin because he says you're asleep anyway, and I said Harold, it's the glaciers I'm paying for. What should I pack?
    Assistant: Layers, a waterproof jacket and binoculars.
    Session 2 (2024-05-01)
    User: The line rang to offer a balcony for two hundred more and Harold <actually said yes|hung up on them>. We sail from <Seattle|Vancouver>. Do I tip the steward?
    Assistant: Gratuities are usually added to your bill, and extra is optional.
  questions: |
    yes_no > Are we still in an inside cabin? > <No, Harold said yes to a balcony.|Yes, Harold hung up on the balcony offer.> > <no|yes> > it's an inside cabin / rang to offer a balcony
    fact > Which port do we leave from? > <Seattle|Vancouver> > <Seattle ! Vancouver|Vancouver ! Seattle> > We sail from
    fact > Which anniversary is the cruise for? > Fifty years > fifty/50 > fifty years married next June
p-s-printer:
  history: |
    User: My 3D prints keep lifting at the corners. I'm printing <drawer organisers|chess pieces> in PLA on a Prusa. I had an Ender before and it never did this.
    Assistant: Wash the plate with dish soap and add a brim. Is there a draught?
    User: Maybe. It's in the garage, and the enclosure I ordered <is already on it|hasn't shipped yet>. The door gets opened a lot.
  questions: |
    fact > What was I printing when the corners lifted? > <Drawer organisers|Chess pieces> > <organisers ! chess|chess ! organisers> > lifting at the corners
    yes_no > Is my printer enclosed? > <Yes, the enclosure is already on it.|No, the enclosure hasn't shipped yet.> > <yes|no> > the enclosure I ordered
    before > What printer did I have before the Prusa? > An Ender > Ender ! Prusa > I had an Ender before
p-s-calligraphy:
  history: |
    Session 1 (2024-02-18)
    User: I study brush calligraphy at the senior center in Daegu, two times in a week. Teacher says my strokes are in a hurry. How to slow down?
    Assistant: Breathe out through each stroke and move from the shoulder.
    Session 2 (2024-09-08)
    User: Now I go <three times|only once> a week. For Chuseok I wrote a scroll for my <son|granddaughter>, with the word for patience. My wife made a cushion for our nephew. How do I mount the paper?
    Assistant: Wet mounting is delicate, so take a first piece to a scroll shop.
  questions: |
    current > How often is my calligraphy? > <Three times|Once> a week > <three ! two|once ! two> > two times in a week / Now I go
    fact > For whom did I make the scroll? > Your <son|granddaughter> > <son ! nephew|granddaughter ! nephew> > I wrote a scroll
    fact > What word did I write on it? > Patience > patience > the word for patience
    unanswerable > What is my teacher's name? > I don't know > - > -
p-s-fossils:
  history: |
    Session 1
    User: I found an ammonite at Charmouth and my daughter found a <shark tooth|belemnite>. How do we get the salt out?
    Assistant: Soak them in fresh water for a week, changing it daily.
    Session 2
    User: I took my other lump, the one I was sure was a dinosaur bone, to the heritage centre. The warden said it's <just flint|really from a dinosaur>. How should I label our finds?
    Assistant: Number each one, and note the place and date in a book.
  questions: |
    other > What did my daughter find? > A <shark tooth|belemnite> > <shark tooth ! ammonite|belemnite ! ammonite> > an ammonite at Charmouth
    yes_no > Was I right about the bone? > <No, the warden said it's just flint.|Yes, the warden confirmed it's from a dinosaur.> > <no|yes> > I took my other lump
    fact > Which beach did my ammonite come from? > Charmouth > Charmouth > an ammonite at Charmouth
p-s-interrail:
  history: |
    Session 1 (2024-07-03)
    User: I'm on an Interrail trip. So far I've stayed in Ghent and Cologne. Is the night train to Vienna worth it?
    Assistant: Yes, if you book a couchette.
    Session 2 (2024-07-12)
    User: Vienna was great, three nights. I <stayed two nights in|only changed trains in> Bratislava and now I'm heading home. I lost my <headphones|sunglasses> somewhere on the way, and the guy next to me lost his passport. Who do I contact?
    Assistant: The lost property office of the railway that ran the train.
  questions: |
    count > How many cities did I stay in on my rail trip? > <Ghent, Cologne, Vienna and Bratislava, so 4.|Ghent, Cologne and Vienna, so 3.> > <4|3> > stayed in Ghent and Cologne / Vienna was great
    fact > What did I lose? > Your <headphones|sunglasses> > <headphones ! passport|sunglasses ! passport> > somewhere on the way
    yes_no > Did I enjoy Vienna? > Yes, you said it was great. > yes > Vienna was great
p-s-knitting:
  history: |
    User: I'm knitting a cardigan for my <father|brother-in-law> and I've run out of yarn with one sleeve to go. The shop only has a different dye lot. Will it show?
    Assistant: Alternate the two lots every couple of rows to blend them. Is it a surprise?
    User: <Yes, he has no idea|It was, until he walked in on me>. It's navy. The green one on my other needles is for me.
  questions: |
    fact > Who is the navy cardigan for? > Your <father|brother-in-law> > <father ! brother|brother-in-law ! father> > I'm knitting a cardigan
    yes_no > Does he know about the cardigan? > <No, he has no idea.|Yes, he walked in on you.> > <no|yes> > Is it a surprise / It's navy. The green
    fact > What colour is the one I'm making for myself? > Green > green ! navy > The green one on
    unanswerable > What size needles am I using? > I don't know > - > -
p-s-pigeons:
  history: |
    Session 1 (2023-06-10)
    User: I race pigeons out of a loft in Charleroi. My best hen is called <Duchesse|Pepita>. My rival Marcel has one called Fusée. What should she eat before a long race?
    Assistant: More fats in the last three days, such as peanuts and sunflower hearts.
    Session 2 (2023-06-26)
    User: They were released at Limoges on Saturday into a storm. Mine <turned up this morning, thin but fine|has not come home>. What do storms do to their navigation?
    Assistant: They hide the sun and push the birds far off course.
  questions: |
    fact > What's my best hen's name? > <Duchesse|Pepita> > <Duchesse ! Fusée|Pepita ! Fusée> > My best hen is called
    yes_no > Did my bird get back from Limoges? > <Yes, she turned up thin but fine.|No, she has not come home.> > <yes|no> > They were released at Limoges
    other > What is Marcel's bird called? > Fusée > Fusée > Marcel has one called
p-s-repaircafe:
  history: |
    User: I volunteer at a repair café. Today I fixed <two|four> lamps and a toaster. There was also a blender that I couldn't save. Can you write a short post about it?
    Assistant: Another good day of keeping things out of landfill! Anything to add?
    User: Say that next month we're at the <school|town hall> and not the library as usual. And thank Ines, who does the sewing repairs.
  questions: |
    count > How many things did I mend at the repair café? > <Two lamps and a toaster, so 3.|Four lamps and a toaster, so 5.> > <3|5> > lamps and a toaster
    current > Where is the next repair café? > At the <school|town hall> > <school ! library|town hall ! library> > next month we're at the
    yes_no > Did I get the blender working? > No, you couldn't save it. > no > that I couldn't save
p-s-proust:
  history: |
    Session 1 (2023-01-02)
    User: I intend to read all of Proust this year, having run out of other ways to feel superior. I read in the <bath|greenhouse>. Pace?
    Assistant: About twelve pages a day will do it.
    Session 2 (2023-12-30)
    User: Report: I <closed the last volume on Tuesday|expired halfway through volume three>. My wife read forty detective novels in the same period and appears happier. Something short next, please.
    Assistant: Try A Month in the Country by J. L. Carr.
  questions: |
    yes_no > Did I finish Proust? > <Yes, you closed the last volume.|No, you stopped in volume three.> > <yes|no> > My wife read forty
    fact > Where do I do my reading? > In the <bath|greenhouse> > <bath ! greenhouse|greenhouse ! bath> > I read in the
    fact > What short book did you recommend? > A Month in the Country > Month in the Country > Try A Month in
    unanswerable > Which translation did I use? > I don't know > - > -
p-s-dive:
  history: |
    Session 1
    User: I'm doing my open water diving course in Dahab. I keep failing to clear my mask. Tips?
    Assistant: Press the top of the frame, look up, and breathe out slowly through your nose.
    Session 2
    User: Course is over. My girlfriend got certified, and I <had to stop with an ear infection|did too>. The best thing I saw was <an octopus|a turtle>, and hers was a lionfish. How long should we wait before flying?
    Assistant: At least 24 hours after the last dive.
  questions: |
    yes_no > Did I get my diving certificate? > <No, you had to stop with an ear infection.|Yes, you were certified along with your girlfriend.> > <no|yes> > My girlfriend got certified
    fact > What was my best sighting underwater? > <An octopus|A turtle> > <octopus ! lionfish|turtle ! lionfish> > The best thing I saw
    fact > Where did I take the course? > Dahab > Dahab > diving course in Dahab
p-s-coins:
  history: |
    Session 1 (2024-03-12)
    User: I inherited my grandfather's coins in Accra. A dealer offered <800|1200> cedis for the lot. How do I know whether that's fair?
    Assistant: Get a second opinion, and look up recent auction prices.
    Session 2 (2024-04-02)
    User: A second dealer offered 2000. I <took it|decided to keep them and start collecting myself>. My cousin Kofi got the medals. Should old metal ever be polished?
    Assistant: No, polishing nearly always lowers the value.
  questions: |
    fact > What was the first offer for the coins? > <800|1200> cedis > <800 ! 2000|1200 ! 2000> > cedis for the lot
    yes_no > Did I sell my grandfather's coins? > <Yes, you took the second dealer's offer.|No, you decided to keep them.> > <yes|no> > A second dealer offered
    other > What did Kofi inherit? > The medals > medals ! coins > Kofi got the medals
p-s-geocache:
  history: |
    User: I want to hide my first geocache. I was going to put it under the footbridge, but that's too near another one, so it's going in the <old oak|churchyard wall>. What container is best?
    Assistant: A clip-lock box with a rubber seal. Do you have permission?
    User: I asked the parish council and they <haven't replied|approved it>. My caching name is Mudlark77 and my son's is TinyBoots.
  questions: |
    current > Where am I hiding my cache? > In the <old oak|churchyard wall> > <oak ! footbridge|wall ! footbridge> > hide my first geocache
    yes_no > Has the council given me the go-ahead? > <No, they haven't replied.|Yes, they approved it.> > <no|yes> > I asked the parish council
    other > What's my son's geocaching name? > TinyBoots > TinyBoots ! Mudlark77 > my son's is TinyBoots
    unanswerable > How many caches have I found? > I don't know > - > -
p-s-ebike:
  history: |
    Session 1 (2024-04-10)
    User: I'm 72 and thinking about an electric bike. I've tested a Gazelle and a Cube. My neighbour swears by her Kalkhoff. What matters most?
    Assistant: A low step, a comfortable weight and a dealer nearby.
    Session 2 (2024-05-22)
    User: I bought the <first|second> of the two I tested. I rode 14 km to the lake yesterday and <14 back|took the train back>. How often should I charge it?
    Assistant: Top it up when it falls to about a third.
  questions: |
    fact > Which e-bike did I buy? > The <Gazelle|Cube> > <Gazelle ! Cube/Kalkhoff|Cube ! Gazelle/Kalkhoff> > tested a Gazelle and / of the two I tested
    yes_no > Did I cycle home from the lake? > <Yes, you rode the 14 km back.|No, you took the train back.> > <yes|no> > I rode 14 km
    other > What does my neighbour ride? > A Kalkhoff > Kalkhoff > swears by her Kalkhoff
p-s-amdram:
  history: |
    Session 1
    User: I'm auditioning for the Inspector in our village play. How do I learn lines at sixty?
    Assistant: Record the cues and answer them aloud on walks.
    Session 2
    User: Cast list is up. <I got the part I wanted|I'm the butler, and Clive got the part I wanted>. We open in <March|May>, a month later than planned because the hall's boiler died. How do I project my voice?
    Assistant: Breathe from the belly and speak to the back row.
  questions: |
    yes_no > Am I playing the Inspector? > <Yes, you got the part you wanted.|No, Clive got it and you're the butler.> > <yes|no> > auditioning for the Inspector / Cast list is up
    current > When does the play open? > <March|May> > <March ! May|May ! March> > a month later than planned
    fact > Why was the opening delayed? > The hall's boiler died > boiler > the hall's boiler died
p-s-chillies:
  history: |
    Session 1 (2024-03-17)
    User: i grow chillies on my windowsill in Leeds. got 3 habanero plants and <2|5> jalapeños. sowed some ghost peppers too but none came up. when do i pot on?
    Assistant: When roots show at the drainage holes.
    Session 2 (2024-09-21)
    User: huge crop. made hot sauce and my housemate Ollie <won't go near it|puts it on everything>. how long does it keep?
    Assistant: A few months in the fridge, if it has plenty of vinegar.
  questions: |
    count > how many chilli plants did i grow > <3 + 2 = 5 plants.|3 + 5 = 8 plants.> > <5|8> > got 3 habanero plants
    yes_no > does Ollie eat my sauce > <No, he won't go near it.|Yes, he puts it on everything.> > <no|yes> > made hot sauce and
    yes_no > did my ghost peppers sprout > No, none came up. > no > but none came up
    unanswerable > how many bottles of sauce did i make > I don't know > - > -
p-s-mahjong:
  history: |
    User: Please help me to write a message in English for my new neighbour. I want invite her for mahjong. We are three ladies and need a fourth, because Mrs Lau moved to <Toronto|Perth>. We play at my flat in Sha Tin.
    Assistant: Would you like to join our mahjong game? Shall I mention stakes?
    User: Yes, say we play <only for fun, no money|for small money, ten dollars a game>, and I make the soup.
  questions: |
    other > Where did Mrs Lau go? > <Toronto|Perth> > <Toronto ! Sha Tin|Perth ! Sha Tin> > because Mrs Lau moved to
    yes_no > Do we bet at our mahjong table? > <No, you play only for fun.|Yes, you play for ten dollars a game.> > <no|yes> > and I make the soup
    fact > Who was I inviting to play? > Your new neighbour > neighbour > for my new neighbour
p-s-motorbike:
  history: |
    Session 1 (2022-11-20)
    User: I'm restoring a 1974 Jawa in my shed in Košice. I plan to paint it <black|cream>. How do I get rust out of the tank?
    Assistant: Soak it with a chelating rust remover, then dry and seal it.
    Session 2 (2023-08-13)
    User: I found the factory colour under the seat, so I painted it cherry red after all. Tried the engine today and it <fired on the third kick|wouldn't start at all>. How do I set the points gap?
    Assistant: Use a feeler gauge with the points fully open, to the manual's figure.
  questions: |
    before > What colour was I going to paint the bike at first? > <Black|Cream> > <black ! red|cream ! red> > I plan to paint it / I found the factory colour
    yes_no > Did the Jawa run when I tried it? > <Yes, it fired on the third kick.|No, it wouldn't start at all.> > <yes|no> > Tried the engine today
    current > What colour is my motorbike? > Cherry red > red > I painted it cherry red
p-s-tutor:
  history: |
    Session 1
    User: I volunteer as a reading tutor for adults. My learner is a <roofer|trucker> named Luis. My wife tutors too, and hers is a cook. What should we start with?
    Assistant: Things he wants to read, such as texts and work forms.
    Session 2
    User: Luis read a whole picture book to his kid! We've been meeting for an hour, and he asked to <keep it at that|go up to ninety minutes>, which I agreed to. What next?
    Assistant: Short news stories written for adult learners.
  questions: |
    other > What does my learner do for work? > <Roofer|Trucker> > <roofer ! cook|trucker ! cook> > reading tutor for adults
    current > How long are my lessons with Luis? > <An hour|Ninety minutes> > <hour ! ninety|ninety/90 ! hour> > been meeting for an hour
    yes_no > Is Luis a parent? > Yes, he read a picture book to his kid. > yes > picture book to his kid
    unanswerable > Where do Luis and I meet? > I don't know > - > -
p-s-aurora:
  history: |
    Session 1 (2024-01-28)
    User: We're flying from Chennai to Rovaniemi for the northern lights. I've never seen snow. What gloves do I need?
    Assistant: Thin liners under thick mittens.
    Session 2 (2024-02-16)
    User: Home again. Five nights there, and <clouds on every one|the sky turned green on the last>. The highlight for my mother was the reindeer, and for me the <sauna|husky ride>. How do I store thermal clothes in humid weather?
    Assistant: Wash and dry them fully, then seal them up with silica gel.
  questions: |
    yes_no > Did we get to see the aurora? > <No, it was cloudy every night.|Yes, the sky turned green on the last night.> > <no|yes> > Five nights there
    fact > What did I like most in Lapland? > The <sauna|husky ride> > <sauna ! reindeer|husky ! reindeer> > The highlight for my mother
    other > What was my mother's favourite part? > The reindeer > reindeer > my mother was the reindeer
p-s-teapots:
  history: |
    User: I am obliged to reduce my collection of teapots before removing to a smaller flat. There are 30. I shall give <10|18> to the hospice shop and retain the remainder. How ought they to be wrapped?
    Assistant: Wrap lids separately and pad the spouts. Is any especially precious?
    User: A Wedgwood that was my <grandmother's|headmistress's>. It travels on my lap.
  questions: |
    count > How many teapots shall I have left? > <30 - 10 = 20 teapots.|30 - 18 = 12 teapots.> > <20|12> > There are 30. I shall
    fact > To whom did my Wedgwood once belong? > Your <grandmother|headmistress> > <grandmother ! headmistress|headmistress ! grandmother> > A Wedgwood that was my
    yes_no > Is my new flat larger than my present home? > No, you are moving to a smaller flat. > no > removing to a smaller flat
p-s-flyfish:
  history: |
    Session 1 (2024-05-05)
    User: I took up fly fishing when I left the fire department. I mostly fish the Gallatin. What fly works in May?
    Assistant: Try a blue-winged olive or a stonefly nymph.
    Session 2 (2024-07-21)
    User: Too many tourists there, so I've switched to the <Madison|Boulder>. I tried tying my own flies and <now I never buy any|quit after a week>. My buddy Hank caught a 20-inch brown. How warm is too warm for trout?
    Assistant: Stop fishing when the water reaches about 68 degrees.
  questions: |
    current > Which river do I fish? > The <Madison|Boulder> > <Madison ! Gallatin|Boulder ! Gallatin> > I mostly fish the Gallatin / Too many tourists there
    yes_no > Do I make my own flies? > <Yes, you tie them and never buy any.|No, you quit after a week.> > <yes|no> > tried tying my own flies
    before > Where did I fish when I started? > The Gallatin > Gallatin > I mostly fish the Gallatin / Too many tourists there
    unanswerable > What's the biggest trout I've caught? > I don't know > - > -
p-s-comics:
  history: |
    Session 1
    User: I collect Tintin albums in different languages. I have them in Welsh, Catalan and Thai. How do I stop the spines fading?
    Assistant: Shelve them away from windows.
    Session 2
    User: I bid on one in Icelandic and <was outbid at the last second|won it for 22 euros>. My sister, who collects <Asterix|Moomin> books, says I have a problem. What are good sites for foreign editions?
    Assistant: Try AbeBooks and Catawiki.
  questions: |
    count > How many languages do I have Tintin in? > <Welsh, Catalan and Thai, so 3.|Welsh, Catalan, Thai and Icelandic, so 4.> > <3|4> > in Welsh, Catalan and Thai / I bid on one in
    other > What does my sister collect? > <Asterix|Moomin> books > <Asterix ! Tintin|Moomin ! Tintin> > says I have a problem
    fact > Which websites did you point me to? > AbeBooks and Catawiki > AbeBooks/Catawiki > Try AbeBooks and Catawiki
p-s-pond:
  history: |
    Session 1 (2023-03-11)
    User: I've dug a pond, or as my husband calls it, the hole. It is <60|90> centimetres deep. Should I add fish?
    Assistant: Not if you want frogs and newts, since fish eat their young.
    Session 2 (2024-03-24)
    User: No fish, as instructed. One year on, the frogs have <filled it with spawn|shunned it and spawned next door>. A heron visits daily, like a bailiff. How do I clear blanketweed?
    Assistant: Twirl it out on a stick and leave it by the edge overnight.
  questions: |
    fact > How deep is my pond? > <60|90> centimetres > <60 ! 90|90 ! 60> > I've dug a pond
    yes_no > Have frogs bred in my pond? > <Yes, they filled it with spawn.|No, they spawned next door.> > <yes|no> > One year on, the frogs
    yes_no > Did I stock it with fish? > No, you left fish out. > no > No fish, as instructed
p-s-spanish:
  history: |
    User: I'm retired and learning Spanish so I can talk with my daughter-in-law's family in <Oaxaca|Medellín>. I used Duolingo for a year, then changed to a tutor. How do I get better at listening?
    Assistant: Listen to slow podcasts every day. Have you met the family?
    User: <Only on video calls so far|I stayed with them last Easter>. They're lovely and they all talk at once.
  questions: |
    fact > Where does my daughter-in-law's family live? > <Oaxaca|Medellín> > <Oaxaca ! Medellín|Medellín ! Oaxaca> > my daughter-in-law's family in
    yes_no > Have I met her relatives in person? > <No, only on video calls so far.|Yes, you stayed with them last Easter.> > <no|yes> > they all talk at once
    before > How was I studying before I got a tutor? > Duolingo > Duolingo > I used Duolingo for a
    unanswerable > Is my tutor a native speaker? > I don't know > - > -
p-s-weather:
  history: |
    Session 1 (2024-10-01)
    User: Backyard weather station, Eldoret. Rain gauge read 12 mm Monday. How to log it?
    Assistant: Read it at the same hour daily and note it in a spreadsheet.
    Session 2 (2024-10-03)
    User: Tuesday <8|20> mm. Wednesday dry. Neighbour claims 40, but he uses a bucket. Wind sensor was on the fence, now on the <water tower|garage roof>. High enough?
    Assistant: It should do, if nothing taller stands close by.
  questions: |
    count > Total rain I measured Monday to Wednesday? > <12 + 8 = 20 mm.|12 + 20 = 32 mm.> > <20|32> > read 12 mm Monday / Wednesday dry. Neighbour claims
    current > Where is my wind sensor? > On the <water tower|garage roof> > <water tower ! fence|garage ! fence> > was on the fence
    other > What does my neighbour measure rain with? > A bucket > bucket ! gauge > he uses a bucket
p-s-homebrew:
  history: |
    Session 1
    User: I'm brewing a <stout|wheat beer> for my friend Ruta's wedding. Her fiancé is making cider. How long should it condition in the bottle?
    Assistant: At least three weeks, somewhere dark.
    Session 2
    User: The wedding was Saturday. The venue <let us serve my beer|wouldn't allow my beer, so it's all still in my cellar>. I also gave the toast and only cried once. How do I get labels off bottles?
    Assistant: Soak them in hot water with washing soda.
  questions: |
    fact > What did I brew for Ruta? > A <stout|wheat beer> > <stout ! cider|wheat ! cider> > my friend Ruta's wedding
    yes_no > Did the guests get to drink my beer at the wedding? > <Yes, the venue let you serve it.|No, the venue wouldn't allow it.> > <yes|no> > The wedding was Saturday
    yes_no > Did I speak at the wedding? > Yes, you gave the toast. > yes > I also gave the toast
p-s-dollhouse:
  history: |
    Session 1 (2023-09-18)
    User: Now this is silly at my age but I've started a dolls' house, a Georgian one, I always wanted one and we never had the money, and I've done the kitchen and the nursery and I'm ever so pleased. What glue for tiny wallpaper?
    Assistant: Ordinary wallpaper paste, brushed on thinly.
    Session 2 (2024-02-07)
    User: The library is <finished now too|still bare boards, I haven't touched it>, and my <grandson|window cleaner> of all people has offered to wire the lights. What voltage?
    Assistant: Twelve volts, from a small transformer.
  questions: |
    count > How many rooms of the dolls' house have I done? > <The kitchen, the nursery and the library, so 3.|The kitchen and the nursery, so 2.> > <3|2> > the kitchen and the nursery / The library is
    fact > Who offered to do the lighting? > Your <grandson|window cleaner> > <grandson ! cleaner|window cleaner ! grandson> > offered to wire the lights
    fact > What style is my dolls' house? > Georgian > Georgian > a Georgian one
    unanswerable > Where did I buy the house? > I don't know > - > -
p-s-archery:
  history: |
    User: I finished a beginners' archery course in Almaty. I shoot <recurve|longbow>, and my cousin Dana shoots compound. My arrows all go left. Why?
    Assistant: It's often your anchor point, or arrows that are too stiff. Is the bow yours?
    User: <No, I rent it from the club|Yes, I bought it last week>. I practise on Sunday mornings, before my shift at the bakery.
  questions: |
    fact > What type of bow do I shoot? > <Recurve|Longbow> > <recurve ! compound|longbow ! compound> > a beginners' archery course
    yes_no > Do I own my bow? > <No, you rent it from the club.|Yes, you bought it.> > <no|yes> > Is the bow yours / I practise on Sunday mornings
    fact > Where do I work? > At the bakery > bakery > my shift at the bakery
p-s-beachclean:
  history: |
    Session 1 (2024-06-09)
    User: I organise a beach clean in Ericeira. Today we filled 14 bags. Can you write a caption?
    Assistant: Fourteen bags lighter, and the beach says thank you!
    Session 2 (2024-07-14)
    User: This time it was <9|21> bags. The strangest thing I found was <a wedding dress|an accordion>, and Rui found a set of false teeth. The August clean is cancelled. Another caption, please.
    Assistant: You never know what the tide will bring. See you in September!
  questions: |
    count > How many bags did we fill over June and July? > <14 + 9 = 23 bags.|14 + 21 = 35 bags.> > <23|35> > Today we filled 14 bags / This time it was
    fact > What was my oddest find? > <A wedding dress|An accordion> > <dress ! teeth|accordion ! teeth> > The strangest thing I found
    yes_no > Is there a clean in August? > No, it's cancelled. > no > The August clean is cancelled
p-s-memoir:
  history: |
    Session 1
    User: I'm writing a memoir for my grandchildren about growing up on a sheep farm in Patagonia. The working title is <Wind and Wool|The Long Fence>. How long should chapters be?
    Assistant: Whatever one story needs. Five to ten pages is comfortable.
    Session 2
    User: I've renamed it Letters from the South. My brother read the chapter about our father and <asked me to cut it|told me not to change a word>. Where can I print twenty copies?
    Assistant: A print-on-demand service such as Lulu, or a local copy shop.
  questions: |
    before > What was my memoir's first title? > <Wind and Wool|The Long Fence> > <Wind and Wool ! Letters|Long Fence ! Letters> > The working title is / I've renamed it Letters
    yes_no > Was my brother happy with the chapter on Dad? > <No, he asked you to cut it.|Yes, he told you not to change a word.> > <no|yes> > My brother read the chapter
    current > What's my book called? > Letters from the South > Letters from the South > I've renamed it Letters
    unanswerable > How many grandchildren do I have? > I don't know > - > -
p-s-kites:
  history: |
    Session 1 (2024-01-05)
    User: I make my own kites in Ahmedabad, from <tissue paper|old saris> and bamboo. My brother just buys plastic ones. Why does mine keep diving to the left?
    Assistant: One side is probably heavier or stiffer. Shave the spar until both sides bend evenly.
    Session 2 (2024-01-16)
    User: That fixed it. On festival day I <was stuck at the office until dark|flew it from our roof until dark>. How do I store it until next year?
    Assistant: Flat, dry and away from insects.
  questions: |
    fact > What do I cover my kites with? > <Tissue paper|Old saris> > <tissue ! plastic|saris ! plastic> > I make my own kites
    yes_no > Did I get to fly my kite on the day of the festival? > <No, you were stuck at the office.|Yes, you flew it from your roof.> > <no|yes> > On festival day I
    yes_no > Does my brother build his kites too? > No, he buys plastic ones. > no > just buys plastic ones
