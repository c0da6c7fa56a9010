# Model-written. Invented lives in which habits change: diets, drinks, medicines, injuries, sports, sleep and fears.
b-denise:
  history: |
    Session 1 (2023-01-09)
    User: I need a packed lunch I can eat in twelve minutes. I drive a school bus in Dayton and the break is short. Right now I live on four cans of Mountain Dew a day and whatever the gas station has.
    Assistant: A turkey wrap and an apple travel well. Anything you can't eat?
    User: Walnuts. My throat closes up, and it's the same with pecans and almonds.
    Session 2 (2023-02-21)
    User: What does an A1C of 7.4 mean? The doctor started me on metformin, 500 mg. My husband Carl takes lisinopril so now we have matching pill boxes.
    Assistant: It reflects your average blood sugar over about three months, and 7.4 is in the diabetes range.
    Session 3 (2023-04-03)
    User: How do I get crayon off a vinyl seat? A first grader drew a whole farm on row six.
    Assistant: Rub gently with baking soda paste, then wipe with soapy water.
    Session 4 (2023-05-16)
    User: I poured the last can down the sink a month ago and I carry a jug of unsweetened iced tea now. How long does it keep? Also I signed up for water aerobics on Mondays, and my sister Rhonda <comes with me|refuses to come>.
    Assistant: About three days in the fridge. Are you enjoying the class?
    User: I love it. It's the only exercise that doesn't hurt. My left knee has no cartilage and I can't do stairs or hills.
    Session 5 (2023-07-28)
    User: Write a thank-you note to my neighbor. She watered everything while we were in <Branson|Gatlinburg>. We drove, obviously. I haven't been on a plane since 1998 and nobody will get me on one again.
    Assistant: Thank you for keeping our garden alive. We came home to happy tomatoes and owe you a dinner.
    Session 6 (2023-09-12)
    User: The pool moved my class to Thursdays, so I need a Thursday crockpot meal. I've also started tai chi in the park. I looked at pickleball but never went. And the doctor doubled my dose, so it's 1000 mg.
    Assistant: Chicken and white bean chili can cook all day.
    Session 7 (2023-11-30)
    User: I turned in my bus keys yesterday. From Monday I sit at a desk as the dispatcher. How do I stop myself snacking all day? Carl says chew gum, but he drinks root beer with breakfast so I don't listen to him.
    Assistant: Keep food out of reach, plan one snack, and stand up every hour.
  questions: |
    fact > Which of my knees is the bad one? > The left > left ! right > left knee has no cartilage
    fact > Where were we when the neighbor looked after our plants? > <Branson|Gatlinburg> > <Branson|Gatlinburg> > She watered everything while
    current > What's my job? > Dispatcher > dispatcher ! driver > drive a school bus / turned in my bus keys
    current > How much metformin do I take? > 1000 mg > 1000 ! 500 > started me on metformin / doctor doubled my dose
    current > What day is water aerobics? > Thursdays > Thursday ! Monday > water aerobics on Mondays / moved my class to Thursdays
    before > What did I drink all day before the iced tea? > Mountain Dew > Mountain Dew ! root beer > four cans of Mountain Dew / poured the last can
    other > What medicine is Carl on? > Lisinopril > lisinopril ! metformin > Carl takes lisinopril
    yes_no > Does my sister go to the pool class too? > <Yes, Rhonda comes with you.|No, Rhonda refuses to come.> > <yes|no> > and my sister Rhonda
    yes_no > Have I played pickleball? > No, you looked at it but never went. > no > pickleball but never went
    yes_no > Do I have a food allergy? > Yes, walnuts, pecans and almonds close your throat. > yes > My throat closes up
    count > How many kinds of exercise did I take up in 2023? > Water aerobics and tai chi, so 2. > 2 > signed up for water aerobics / started tai chi in
    advice > What's a good thing to keep in my drawer for when I get hungry? > Since you have a nut allergy and watch your blood sugar, go for something savory and safe, such as roasted chickpeas. > chickpeas/jerky/popcorn/cheese/edamame ! almonds/walnuts/trail mix/candy > My throat closes up / started me on metformin
    advice > Suggest a big trip for our anniversary. > Since you won't fly, go for somewhere you can reach by road, such as Niagara Falls or Nashville. > Niagara/Nashville/road trip/train/Chicago ! Hawaii/Paris/Italy/flight > been on a plane since
    advice > Carl wants to do something outside on Saturday. Ideas? > Since your knee can't take stairs or hills, go for something seated, such as a riverboat ride or a picnic. > riverboat/picnic/fishing/boat/concert ! hike/climbing/jog/tennis > left knee has no cartilage
    unanswerable > What's my doctor's name? > I don't know > - > -
    date > When did I hand back the keys to the bus? > 29 November 2023 > 29 November 2023 > turned in my bus keys
b-tunde:
  history: |
    Session 1 (2024-02-04)
    User: yo how long for a sprained ankle. rolled it at five a side, im the keeper, wasnt even near the ball lol
    Assistant: Mild ones take two to four weeks. Can you put weight on it?
    User: barely. and i live on the 4th floor in salford w no lift. flatmate kieran is carrying my shopping
    Session 2 (2024-02-19)
    User: ok so not a sprain. xray says broken fibula. boot for six weeks. what can i do abt the itching
    Assistant: Cool air from a hairdryer helps, and so does a clean, thin sock every day.
    Session 3 (2024-03-27)
    User: explain a p value like im five, got a stats exam for my pharmacy degree
    Assistant: It says how surprising your result would be if nothing real were going on.
    User: ta. running on 3 red bulls a night rn. kieran does it all on yorkshire tea the freak. got 11 quid to last til friday as usual, im always skint
    Session 4 (2024-05-11)
    User: boots off but i gave my gloves to the new lad, not going back in goal or on any pitch ever. physio got me on the rowing machine and i acc like it?? whats a decent 2k time
    Assistant: Under eight minutes is a good first target.
    User: im on 8:40. also <passed|failed> stats btw
    Session 5 (2024-07-02)
    User: heart went all fluttery at work, gp said no more caffeine at all. so its just ribena for me now. how long do the headaches last
    Assistant: Usually under ten days. Go back to the GP if the flutters return.
    Session 6 (2024-08-18)
    User: need a caption for a pic of me and my nan at her 80th. she flew in from ibadan
    Assistant: Eighty years and still the best dressed in the room.
    User: perfect. she brought her friends terrier to the party and i stood on a chair. got bit when i was 7, cant be near any dog
    Session 7 (2024-10-06)
    User: 7:52 on the erg!! did 6k monday and 8k wednesday, meant to do 10 on friday but slept thru. should i be stretching after? i <joined|never joined> the uni boat club in the end
    Assistant: Yes, five minutes on your hamstrings and hips is enough.
    User: cool. plenty of floor for it, me and kieran got a ground floor place in hulme now
  questions: |
    fact > what am i studying > Pharmacy > pharmacy > for my pharmacy degree
    fact > what position did i play in football > Keeper > keeper > im the keeper
    current > what did my ankle injury turn out to be > A broken fibula > fibula/broken ! sprain > for a sprained ankle / xray says broken fibula
    current > whats my 2k time > 7:52 > 7:52 ! 8:40 > im on 8:40 / 7:52 on the erg
    current > which area do i live in > Hulme > Hulme ! Salford > 4th floor in salford / place in hulme now
    before > what was i drinking to stay up before the gp stopped me > Red Bull > Red Bull ! tea/Ribena > 3 red bulls a night / no more caffeine at all
    other > what does kieran drink when he revises > Yorkshire Tea > tea ! Red Bull/Ribena > all on yorkshire tea
    yes_no > did i get through my statistics exam > <Yes, you passed it.|No, you failed it.> > <yes|no> > im on 8:40
    yes_no > am i a member of the boat club > <Yes, you joined in the end.|No, you never joined.> > <yes|no> > the uni boat club
    yes_no > do i still play five a side > No, you gave your gloves away and quit. > no > gave my gloves to the
    count > how far did i row that week in october > 6 + 8 = 14 km. > 14 > did 6k monday and
    advice > how do i stay awake for a late study session > Since your GP ruled out caffeine, go for light and movement, such as a bright lamp and a brisk walk every hour. > walk/lamp/water/nap/light ! coffee/Red Bull/energy drink/green tea > no more caffeine at all
    advice > whats an easy side hustle > Since you can't be near dogs, go for work away from people's pets, such as online chemistry tutoring. > tutoring/proofreading/reselling/library/surveys ! dog walking/pet sitting/dog sitting > cant be near any dog
    advice > first date ideas pls > Since you're always skint, go for something free, such as an art gallery or a canal walk. > gallery/museum/walk/picnic/free ! restaurant/cocktails/concert/tasting menu > im always skint
    unanswerable > whats kieran studying > I don't know > - > -
    general > which bone sits next to the fibula > The tibia. > tibia > -
b-halina:
  history: |
    Session 1 (2022-10-03)
    User: Good day. Please correct my sentence for the landlord: "The heating is not working since Tuesday." I am from Lublin but live now in Cork, I work in hotel laundry.
    Assistant: "The heating has not been working since Tuesday."
    User: Thank you. I go outside for cigarette and is same temperature like inside. Twenty per day I smoke, so I know well.
    Session 2 (2022-12-12)
    User: What means "wheeze"? Doctor said this word. She gave me blue inhaler and said no candles, no perfume, no sprays, because every strong smell closes my chest.
    Assistant: It is a whistling sound when you breathe.
    Session 3 (2023-02-01)
    User: Today I put first patch on my arm and gave lighter to my colleague Oksana. What to do with the hands? They are looking for something all the time.
    Assistant: Many people take up a craft. Is there one you knew as a child?
    User: <Crochet|Embroidery>, from my grandmother. Good, I will start again.
    Session 4 (2023-04-20)
    User: How I can renew Polish passport from Ireland? It finishes in August.
    Assistant: Book an appointment at the consulate in Dublin, and bring a photo and the old passport.
    Session 5 (2023-06-25)
    User: Patches made me red skin so I changed for nicotine gum. Not one cigarette from February! Oksana uses vape, mango taste. Problem is I am bigger by five kilos. Is walking enough? Swimming is not possible, I never learned and deep water makes me panic.
    Assistant: Yes, a brisk half hour a day is a very good start.
    Session 6 (2023-09-14)
    User: Please write small goodbye card for the girls in laundry. From Monday I am on reception, same hotel. I made already gifts: scarf for Oksana, scarf for Mary and one for Precious. For manager I only bought chocolate.
    Assistant: Thank you for every shift and every laugh. I am only upstairs, so come and visit.
    Session 7 (2024-01-08)
    User: Now I don't need even the gum, only sunflower seeds in my pocket. Are they healthy? I eat no meat since the Lent, it started for religion and stayed. Fish also no. My son Kuba thinks I am crazy. He <still lives in Poland|moved in with me> and fries sausage every day.
    Assistant: Yes, a handful a day is good. Choose unsalted ones.
    User: Good. And inhaler is purple one now, the blue was too weak.
  questions: |
    fact > Which craft I learned from my grandmother? > <Crochet|Embroidery> > <crochet|embroidery> > from my grandmother. Good
    fact > From which city I come? > Lublin > Lublin ! Cork > I am from Lublin
    current > In which part of the hotel do I work? > Reception > reception ! laundry > work in hotel laundry / I am on reception
    current > What I use now instead of smoking? > Sunflower seeds > sunflower ! gum/patch/vape > changed for nicotine gum / only sunflower seeds in
    current > What colour is my inhaler? > Purple > purple ! blue > gave me blue inhaler / inhaler is purple one
    before > What did I use before the gum? > Patches > patch ! vape/seeds > Patches made me red skin
    other > What does Oksana use for nicotine? > A mango vape > vape ! gum/patch > Oksana uses vape
    yes_no > Do Kuba and I share a home? > <No, he still lives in Poland.|Yes, he moved in with you.> > <no|yes> > My son Kuba thinks
    yes_no > Can I swim? > No, you never learned. > no > I never learned and
    yes_no > Did I gain weight after I stopped the cigarettes? > Yes, you gained five kilos. > yes > bigger by five kilos
    count > How many scarves I made for colleagues? > For Oksana, Mary and Precious, so 3. > 3 > scarf for Oksana, scarf
    advice > How to make my bedroom more cosy for winter? > Since strong smells close your chest, go for unscented comfort, such as a wool blanket and a warm lamp. > blanket/lamp/rug/cushions/fairy lights ! candles/incense/diffuser/essential oil > every strong smell closes
    advice > Which Irish dish I should try? > Since you eat no meat or fish, go for a potato dish, such as colcannon or boxty. > colcannon/boxty/champ/soda bread ! Irish stew/bacon/coddle/chowder > I eat no meat since
    advice > I have free weekend in Kerry. What activity to book? > Since deep water makes you panic, go for something on land, such as a guided walk in Killarney National Park. > walk/cycling/castle/gardens/horse ! kayaking/surfing/boat/swimming > deep water makes me panic
    unanswerable > How old is my son? > I don't know > - > -
    date > When I put on the first nicotine patch? > 1 February 2023 > 1 February 2023 > Today I put first patch
b-gordon:
  history: |
    Session 1 (2024-01-15)
    User: My granddaughter set this thing up, so forgive me if I go on. I am seventy-eight, I was a lighthouse mechanic for most of it, and I live in Oban with a cat called Admiral. What I want to know is why I wake at three every morning, when I take a good large whisky at ten precisely to prevent it.
    Assistant: The whisky may be the cause. Alcohol sends you off, then wakes you as it wears away.
    Session 2 (2024-02-26)
    User: Well, you were right, confound you. The bottles have all gone to the church raffle and I shan't touch a drop again. It's Horlicks at ten. My brother Alec, who swears by a nightly brandy, says I have gone soft. Now, seven letters, a seabird, begins with P?
    Assistant: Try penguin or pelican.
    Session 3 (2024-04-09)
    User: How does one get moss out of a lawn? I ask in writing because I can no longer use the telephone, you see. Forty years of foghorns. Even with the aids in I can't follow speech unless I see the face.
    Assistant: Rake it out in spring, spike the ground and reseed.
    Session 4 (2024-06-02)
    User: I played my last round of golf yesterday, the shoulder having had the final word, and I <sold the clubs to the minister|put the clubs up in my loft>. The physiotherapist says nothing above head height and no swinging, ever. They tell me bowls is gentle. What are the rules?
    Assistant: Roll your bowls closer to the small white jack than your opponent does.
    Session 5 (2024-07-21)
    User: Bowls lasted a fortnight. Such politics! I have fallen in with the birdwatchers instead, and go out with them every week. We saw two sea eagles on Mull and then three more at Loch Sunart, plus one that proved to be a buzzard. How long do they live?
    Assistant: Often more than twenty years.
    Session 6 (2024-09-30)
    User: The chemist has taken me off warfarin, on the doctor's orders, and put me on apixaban. Do I still need the blood tests? And I must correct myself, for my granddaughter has been reading this over. I am seventy-nine. I appear to have mislaid a year.
    Assistant: Only an occasional kidney and blood check, not the regular clotting test.
    Session 7 (2024-11-18)
    User: The Horlicks grew sickly so it is <camomile tea|hot milk> at bedtime, and I sleep until seven like a baby. What might I give a cat for Christmas?
    Assistant: A heated bed is hard to beat.
  questions: |
    fact > What was my trade? > Lighthouse mechanic > lighthouse > was a lighthouse mechanic
    fact > Remind me what I said the cat is called. > Admiral > Admiral > a cat called Admiral
    current > What do I drink last thing at night? > <Camomile tea|Hot milk> > <camomile|milk> ! Horlicks/whisky > It's Horlicks at ten / The Horlicks grew sickly
    current > How old am I? > Seventy-nine > seventy-nine/79 ! seventy-eight/78 > I am seventy-eight / I am seventy-nine
    current > Which blood thinner am I on? > Apixaban > apixaban ! warfarin > put me on apixaban
    before > What was my nightcap before the Horlicks? > Whisky > whisky ! brandy > good large whisky at ten / It's Horlicks at ten
    other > What does my brother have of an evening? > Brandy > brandy ! whisky/Horlicks > swears by a nightly brandy
    yes_no > Do I still own my golf clubs? > <No, you sold them to the minister.|Yes, they are in your loft.> > <no|yes> > my last round of golf
    yes_no > Am I a bowls player these days? > No, it lasted only a fortnight. > no > Bowls lasted a fortnight
    yes_no > Has my sleep improved? > Yes, you now sleep until seven. > yes > I sleep until seven
    count > How many sea eagles have I told you of seeing? > 2 + 3 = 5 eagles. > 5 > two sea eagles on Mull
    advice > What shall I raise a glass of at Hogmanay? > Since you have given up alcohol, go for something soft and festive, such as ginger cordial or sparkling apple juice. > cordial/juice/elderflower/ginger beer ! whisky/champagne/brandy/sherry > shan't touch a drop
    advice > How might I entertain myself on a long train journey? > Since you can't follow speech without seeing a face, go for something on paper, such as a crossword book or a sea novel. > crossword/novel/puzzle/magazine/sudoku ! podcast/audiobook/radio > I can't follow speech
    advice > What sport could I play with my granddaughter? > Since your shoulder allows no swinging or reaching up, go for something done with the feet, such as walking football or easy orienteering. > walking/orienteering/cycling/geocaching ! tennis/badminton/golf/swimming > nothing above head height
    unanswerable > What is my granddaughter's name? > I don't know > - > -
    date > On what date was my final game of golf? > 1 June 2024 > 1 June 2024 > my last round of golf
b-priyanka:
  history: |
    Session 1 (2023-03-06)
    User: Give me a 10-week plan for a half marathon. I run four mornings a week in Pune before my shift. I'm an anaesthesia technician.
    Assistant: Keep three easy runs, and add a kilometre to the long run each week.
    Session 2 (2023-04-17)
    User: I get bloated and exhausted after almost every meal. I think it's milk. What can I put in my chai instead? My husband Nikhil uses soy.
    Assistant: Oat milk works well, but get tested before you cut out foods.
    Session 3 (2023-06-08)
    User: The biopsy came back today. Milk was innocent, so I'm back on the regular kind. It's coeliac disease. Does hing contain wheat?
    Assistant: Most powdered hing does, so look for a pure one.
    User: Okay. I'm also on iron tablets now. I <finished|skipped> the half marathon last month, by the way.
    Session 4 (2023-08-14)
    User: How do I freeze the top row in Excel? I'm doing the accounts for our housing society.
    Assistant: Open View, choose Freeze Panes, then Freeze Top Row.
    User: Thanks. I have to do it early. I'm in bed by nine every night and I'm useless after eight. I don't make exceptions even for weddings.
    Session 5 (2023-10-22)
    User: I have a stress fracture in my right foot. The doctor says no running or jumping for at least a year, because my bones are thin. I've borrowed a bicycle. How high should the saddle be?
    Assistant: High enough that your knee is only slightly bent at the bottom of the stroke.
    Session 6 (2023-12-10)
    User: Traffic scared me off the bicycle and I returned it. I do laps at the <Deccan|Balewadi> pool now, three mornings a week. How do I protect my hair from chlorine? Nikhil still plays squash and says that's simpler.
    Assistant: Wet it with fresh water first, and wear a silicone cap.
    Session 7 (2024-02-19)
    User: My iron is normal so the tablets are finished. I take calcium, vitamin D and B12 every day. My mother wants me to add ashwagandha but I said no. Can I take them all together?
    Assistant: Yes, with a meal is fine.
    User: Good. I was offered a job in Hyderabad last week and I nearly took it, but we're staying put. I've gone up to five swims a week, and I'd miss my lane.
  questions: |
    fact > What do I do for a living? > Anaesthesia technician > anaesthesia > I'm an anaesthesia technician
    fact > Which pool do I use? > The <Deccan|Balewadi> pool > <Deccan|Balewadi> > I do laps at the
    current > What's my main exercise? > Swimming > swimming/laps ! running/cycling > I run four mornings / I do laps at the
    current > Which city am I in? > Pune > Pune ! Hyderabad > a week in Pune / but we're staying put
    current > How many times a week do I swim? > Five > five/5 ! three > I do laps at the / five swims a week
    before > What did I blame for my bloating before the diagnosis? > Milk > milk ! wheat > I think it's milk / Milk was innocent
    other > What sport does my husband do? > Squash > squash ! swimming/running > Nikhil still plays squash
    yes_no > Did I run the race I was training for? > <Yes, you finished the half marathon.|No, you skipped the half marathon.> > <yes|no> > the half marathon last month
    yes_no > Am I still taking iron? > No, your iron is normal and the tablets are finished. > no > the tablets are finished
    yes_no > Can I have paneer? > Yes, milk turned out not to be the problem. > yes > Milk was innocent
    count > How many supplements am I on? > Calcium, vitamin D and B12, so 3. > 3 > I take calcium, vitamin D
    advice > What bread should I order with my dal? > Since you have coeliac disease, go for a gluten-free one, such as jowar bhakri or a rice roti. > jowar/bajra/bhakri/rice/ragi ! naan/chapati/paratha/kulcha > It's coeliac disease
    advice > How should I celebrate my birthday with friends? > Since you're in bed by nine, go for a daytime plan, such as a garden brunch or a pottery morning. > brunch/lunch/picnic/pottery/breakfast ! nightclub/late dinner/midnight/bar > in bed by nine
    advice > I want a quick hotel room workout. What do you suggest? > Since your thin bones rule out impact, go for floor work, such as glute bridges and planks. > bridges/planks/pilates/bands/push-ups ! burpees/jumping jacks/skipping/jogging > no running or jumping
    unanswerable > What does Nikhil do for work? > I don't know > - > -
    summary > Sum up my health and exercise. > You have coeliac disease and thin bones, take calcium, vitamin D and B12, and swim five times a week. > coeliac/calcium/swim > It's coeliac disease / I take calcium, vitamin D / five swims a week
b-rask:
  history: |
    Session 1 (2023-05-02)
    User: Crane operator. Port of Aarhus. Nights. Need to sleep in daylight. Tips.
    Assistant: Blackout blinds, a cool room and a fixed bedtime. How much coffee do you drink?
    User: Eight cups. Plus snus. Wife says I snore like a tug.
    Session 2 (2023-07-11)
    User: Sleep lab says apnoea. Got the machine today. Full face mask. Leaks at the beard. Fix?
    Assistant: Try a fabric liner, or ask the clinic about nasal pillows.
    User: Will ask. Beard stays. Machine needs a wall socket every night, no battery. Can't skip it or I lose my licence.
    Session 3 (2023-08-29)
    User: Daughter's homework. Freja, age ten. Why is the sea salty. Short version.
    Assistant: Rivers wash minerals from rocks into the sea. The water evaporates and the salt stays.
    User: Good. Next. Wife's birthday. Lene, dentist, likes <orchids|jazz>. One line for the card.
    Assistant: Another year, and you are still the best part of coming home.
    Session 4 (2023-10-17)
    User: Big mask is in the bin. Nose pillows work. New problem. Big toe, red, on fire. Doctor says gout. No beer, no shellfish, no red meat. Permanent. Is chicken safe?
    Assistant: In moderate amounts, yes. Eggs and low-fat dairy are better still.
    User: Fine. On allopurinol. Brother Mads has the same toe, takes colchicine, changes nothing.
    Session 5 (2024-01-06)
    User: Started winter bathing. Harbour, three degrees. Went Monday, Wednesday, Saturday this week. Thursday only watched. How long is safe?
    Assistant: A minute or two at first. Never go alone, and check with your doctor.
    User: Go with Mads. Tried his spinning class once. Never again. Hate groups, hate instructors, hate being cheered at. Train alone or not at all.
    Session 6 (2024-03-19)
    User: New roster. Start at six in the morning, home by three, for good. Body confused. How long to adjust?
    Assistant: Usually one or two weeks. Morning light will help.
    User: Ok. Coffee down to two cups. Snus <gone since New Year|same as always>. Lene drinks five cups and lectures me.
    Session 7 (2024-05-27)
    User: Car question. Skoda Octavia, 2016. Squeal when braking. Serious?
    Assistant: Probably the pad wear indicator. Have it checked this week.
    User: Booked. Was going to trade it for a Tesla. Saw the price. Keeping it. Weighed in at the doctor too. 104 kilos last summer, 93 now. He nearly smiled.
  questions: |
    fact > My job? > Crane operator > crane > Crane operator. Port of Aarhus
    fact > What did I say Lene likes? > <Orchids|Jazz> > <orchids|jazz> > Wife's birthday. Lene, dentist
    current > Daily coffees? > Two cups > two/2 ! eight/five > Eight cups. Plus snus / Coffee down to two cups
    current > Which type of mask do I sleep in? > Nose pillows > pillows ! full face > Full face mask / Nose pillows work
    current > What do I drive? > A Skoda Octavia > Skoda/Octavia ! Tesla > Skoda Octavia, 2016 / Saw the price. Keeping it
    before > What did I weigh before I slimmed down? > 104 kilos > 104 ! 93 > 104 kilos last summer
    other > What does Mads take for gout? > Colchicine > colchicine ! allopurinol > same toe, takes colchicine
    yes_no > Still on night shifts? > No, you now start at six in the morning. > no > Start at six in the
    yes_no > Do I use snus? > <No, it has been gone since New Year.|Yes, same as always.> > <no|yes> > Coffee down to two cups
    yes_no > Do I have a beard? > Yes, you said the beard stays. > yes > Will ask. Beard stays
    count > How many dips did I take in that first week of January? > Monday, Wednesday and Saturday, so 3. > 3 > Went Monday, Wednesday, Saturday
    advice > Barbecue Saturday. What goes on the grill? > Since you have gout, go for low-purine food, such as halloumi skewers, corn and a little chicken. > halloumi/corn/chicken/vegetables/peppers ! steak/prawns/burgers/lamb > Doctor says gout
    advice > Nature weekend with Freja. Where do we sleep? > Since your sleep machine needs a wall socket, go for somewhere with mains power, such as a cabin in Mols Bjerge. > cabin/cottage/hostel/summer house ! tent/wild camping/shelter/hammock > needs a wall socket
    advice > Want to get stronger. How? > Since you hate groups and instructors, go for solo training, such as kettlebells and pull-ups at home. > kettlebells/pull-ups/dumbbells/home/solo ! CrossFit/class/personal trainer/bootcamp > Hate groups, hate instructors
    unanswerable > What does my brother do for work? > I don't know > - > -
    advice > Need a board game for a rainy day. > Try Ticket to Ride. > Ticket to Ride/Carcassonne/Catan/Scrabble/Azul > -
b-camila:
  history: |
    Session 1 (2024-01-22)
    User: I'm a court interpreter in San Antonio and I get migraines about ten days a month. How do I keep a trigger diary? I take sumatriptan when one hits.
    Assistant: Each day, note your sleep, food, drinks and any bright light or stress.
    Session 2 (2024-03-11)
    User: The diary is very clear. Red wine, aged cheese and flashing lights set me off every time. Chocolate <is fine|does too>. I've dropped all my triggers. Can you turn this into a short note for my neurologist?
    Assistant: Seven weeks of records show a consistent set of triggers, which I now avoid. I would like to discuss prevention.
    Session 3 (2024-04-29)
    User: What's the difference between a lien and a levy? I have a tax hearing tomorrow.
    Assistant: A lien is a claim on property. A levy actually takes it.
    User: Thanks. My girlfriend Tess tried to explain but she's a florist and we both got lost.
    Session 4 (2024-06-17)
    User: The neurologist replaced my old pills with rizatriptan because the others made my jaw tight. Is it okay to exercise after taking it? I started salsa lessons on Tuesdays. Tess does kickboxing that night.
    Assistant: Rest until the attack has passed, as it can make you dizzy.
    Session 5 (2024-08-05)
    User: I was rear-ended on the interstate on July 30. I'm not hurt, but I shake when I get behind the wheel, so I sold the Corolla and I'm not driving at all. I take the bus to court. How do I cancel my insurance?
    Assistant: Call the insurer with the bill of sale. A therapist can help with the shaking.
    Session 6 (2024-10-14)
    User: I've seen a therapist, Dr. Amaya, twice in September and three times this month. I cancelled one other appointment. She wants me to journal. Can you give me a prompt?
    Assistant: Describe one moment this week when you felt safe.
    User: Okay. I'll write it on the way to class. Salsa had strobe lights so I swapped it for <flamenco|ballet>.
    Session 7 (2024-12-09)
    User: How do I clean a bike chain? I haven't needed my bus pass in a month because I pedal to work along the river. Still no driving. I'm down to three migraine days a month, which feels like a new life.
    Assistant: Wipe it with degreaser, dry it, and add one drop of oil to each link.
  questions: |
    fact > What's my therapist called? > Dr. Amaya > Amaya > a therapist, Dr. Amaya
    fact > What kind of car did I sell? > A Corolla > Corolla > I sold the Corolla
    current > How do I commute? > By bike > bike/pedal/cycle ! bus > take the bus to court / I pedal to work
    current > Which dance am I learning? > <Flamenco|Ballet> > <flamenco|ballet> ! salsa > started salsa lessons / Salsa had strobe lights
    current > How often do I get migraines? > Three days a month > three/3 ! ten > ten days a month / three migraine days a month
    before > What did I take before rizatriptan? > Sumatriptan > sumatriptan > I take sumatriptan when / replaced my old pills
    other > What's Tess's line of work? > Florist > florist ! interpreter > she's a florist
    yes_no > Is chocolate one of my triggers? > <No, your diary showed it is fine.|Yes, your diary showed it sets you off.> > <no|yes> > The diary is very clear
    yes_no > Was I injured in the crash? > No, you were shaken but not hurt. > no > I'm not hurt, but
    yes_no > Do I see a specialist about my headaches? > Yes, you see a neurologist. > yes > The neurologist replaced my
    count > How many therapy sessions had I been to by mid-October? > 2 + 3 = 5 sessions. > 5 > twice in September and
    advice > What should I put on a snack board for our date night? > Since some foods trigger your migraines, go for fresh things, such as mozzarella, grapes and hummus. > mozzarella/grapes/hummus/ricotta/crackers ! red wine/cheddar/parmesan/blue cheese > Red wine, aged cheese
    advice > What's the best way for me to get to Austin for a conference? > Since you no longer drive, go for public transport, such as the Amtrak train or a coach. > Amtrak/train/coach/bus ! rental/rent a car/drive yourself > I'm not driving at all
    advice > Where should we go for a fun night out? > Since flashing lights set off your migraines, go for somewhere softly lit, such as an acoustic show or a comedy night. > acoustic/comedy/dinner/jazz/stroll ! nightclub/arcade/laser tag/rave > aged cheese and flashing lights
    unanswerable > How much did I get for my car? > I don't know > - > -
    date > When was my car accident? > 30 July 2024 > 30 July 2024 > rear-ended on the interstate
b-haruto:
  history: |
    Session 1 (2023-04-10)
    User: Hello. I am practicing English for my work, I sell industrial pumps in Nagoya. Please check: "I eat ramen in every lunch since twenty years."
    Assistant: "I have eaten ramen for lunch every day for twenty years."
    User: Thank you. It is true sentence. I drink all the soup also.
    Session 2 (2023-06-05)
    User: Company health check was bad. Blood pressure 158. Doctor ordered very low salt for all my life, and medicine named amlodipine. He said no grapefruit with it. Why?
    Assistant: Grapefruit can raise the amount of the medicine in your blood.
    Session 3 (2023-07-24)
    User: How to say politely to German customer that delivery is late three weeks?
    Assistant: "We are sorry to say that delivery will be three weeks late, and we will update you every Friday."
    User: Good. I write this at desk while eating my wife's bento. It is every day like this now. The noodle shop master thinks I died.
    Session 4 (2023-09-18)
    User: I restarted kendo after thirty years. My son Ren does judo in next room. What is English for the bamboo sword?
    Assistant: Most people simply say shinai.
    User: Easy. Also, family went to Skytree in Tokyo and I waited at the bottom. High place makes my legs like tofu. Even third floor balcony I cannot.
    Session 5 (2023-11-27)
    User: I cut my Achilles tendon in practice yesterday. Doctor says <operation is needed, on Friday|no operation, only cast>. How to tell customer I cannot visit?
    Assistant: "I have injured my leg, so may we meet online instead?"
    Session 6 (2024-04-15)
    User: Leg is okay now, but my armor went to my nephew. I do kyudo instead, Japanese archery. Nobody jumps. On Saturday I hit target 3 times, on Sunday 4 times. My teacher hit 19. Is "hit the target" also business idiom?
    Assistant: Yes, it means reaching a goal, such as a sales figure.
    Session 7 (2024-07-08)
    User: Blood pressure is 128! But ankles were swelling, so doctor changed medicine to losartan. I want to thank my wife Emi with English card. She is <piano teacher|pharmacist>. No party for us, because I promised her I stop karaoke and any loud place. My ears ring for days after.
    Assistant: "Thank you for every lunch you packed. You have looked after my heart in every way."
  questions: |
    fact > What product do I sell? > Industrial pumps > pumps > I sell industrial pumps
    fact > Which body part did I injure in practice? > Your Achilles tendon > Achilles > cut my Achilles tendon
    current > What is my usual lunch? > Your wife's bento > bento ! ramen > eat ramen in every lunch / eating my wife's bento
    current > Which martial art do I practice? > Kyudo > kyudo/archery ! kendo/judo > I restarted kendo / I do kyudo instead
    current > What is my blood pressure number? > 128 > 128 ! 158 > Blood pressure 158 / Blood pressure is 128
    before > What was my first medicine for blood pressure? > Amlodipine > amlodipine ! losartan > medicine named amlodipine / changed medicine to losartan
    other > What is job of my wife? > <Piano teacher|Pharmacist> > <piano|pharmacist> ! pumps > thank my wife Emi
    yes_no > Did my leg need surgery? > <Yes, the doctor said an operation was needed.|No, it needed only a cast.> > <yes|no> > cut my Achilles tendon
    yes_no > Did I go up the Skytree? > No, you waited at the bottom. > no > I waited at the bottom
    yes_no > Did I do kendo when I was young? > Yes, you restarted it after thirty years. > yes > kendo after thirty years
    count > How many hits did I make in that April weekend? > 3 + 4 = 7 hits. > 7 > hit target 3 times
    advice > Please recommend snack for the bullet train. > Since you must eat very little salt, go for something naturally sweet, such as mandarins or a baked sweet potato. > mandarins/sweet potato/banana/unsalted/fruit ! rice crackers/chips/dried squid/jerky > very low salt for
    advice > I have one free day in Paris. What should I see? > Since heights frighten you, go for sights at ground level, such as the Louvre and the Tuileries garden. > Louvre/Tuileries/Orsay/Seine/garden ! Eiffel Tower/Montparnasse/rooftop/balloon > High place makes my legs
    advice > Where should I take foreign customer after the meeting? > Since loud places make your ears ring, go for somewhere quiet, such as a tea house or Tokugawa Garden. > tea house/garden/private room/museum/quiet ! karaoke/pachinko/nightclub/baseball > My ears ring for days
    unanswerable > What color is Ren's judo belt? > I don't know > - > -
    general > Which country does judo come from? > Japan. > Japan > -
b-maddie:
  history: |
    Session 1 (2024-02-12)
    User: can u quiz me on the periodic table, im in year 11 and have a test tmrw. been at gymnastics til 8 so my brain is soup
    Assistant: What is the symbol for potassium?
    User: K. ok im a genius. goodnight. jk i never sleep before 2am im always on tiktok
    Session 2 (2024-03-25)
    User: got braces today!! everything hurts. ortho says nothing hard or sticky or chewy for two whole years. what do i even eat
    Assistant: Yoghurt, mash and scrambled eggs for the first few days.
    User: my twin josh got invisalign and hes so smug abt it
    Session 3 (2024-05-06)
    User: came off the beam and broke my <left|right> wrist. how do u shower w a cast
    Assistant: Tape a plastic bag over it and hold it out of the spray.
    User: ok. they did a blood test too and i fainted, i always do. any blood, even fake on tv, and im on the floor
    Session 4 (2024-07-15)
    User: whats a good opening line for a job application at bakers delight. its the one in geelong near us
    Assistant: I am a reliable local student who is happy to start early.
    User: ty. ill have time now bc i handed my leotards down to my cousin. eleven years and im done. kinda relieved
    Session 5 (2024-09-02)
    User: bakery never replied but the aquarium shop hired me!! saturdays. also mum locks my phone in the kitchen so im asleep by 10:30 now and annoyingly i feel amazing. how do i wake up without a phone alarm
    Assistant: A cheap alarm clock across the room works well.
    Session 6 (2024-10-21)
    User: ive started diving, like off the springboard, turns out flips transfer. josh does cricket so mum drives all weekend. how do i stop getting water up my nose
    Assistant: Breathe out gently through your nose as you go in.
    User: also i cant eat fish anymore after working w them. or any animal actually. its been a month. dad <went veggie with me|still eats steak nightly>
    Session 7 (2024-12-16)
    User: help me name my new guppy. i already have two called salt and pepper and a betta called gerald. wanted an axolotl but mum said no
    Assistant: How about Paprika?
    User: yesss. ill tell everyone at work, im on sundays now bc of diving comps
  questions: |
    fact > which wrist did i break > The <left|right> > <left|right> ! <right|left> > came off the beam
    fact > whats my bettas name > Gerald > Gerald > a betta called gerald
    current > what sport do i do > Diving > diving ! gymnastics/cricket > handed my leotards down / ive started diving
    current > what time do i get to sleep > By 10:30 > 10:30 ! 2am > never sleep before 2am / asleep by 10:30 now
    current > which day do i work > Sundays > Sunday ! Saturday > aquarium shop hired me / im on sundays now
    before > what sport did i do for all those years > Gymnastics > gymnastics ! diving > been at gymnastics til / eleven years and im done
    other > what does josh have on his teeth > Invisalign > Invisalign ! braces > josh got invisalign
    yes_no > does my dad eat meat > <No, he went veggie with you.|Yes, he still eats steak nightly.> > <no|yes> > cant eat fish anymore
    yes_no > did i get the bakery job > No, the bakery never replied. > no > bakery never replied
    yes_no > is my brother the same age as me > Yes, Josh is your twin. > yes > my twin josh
    count > how many fish do i own > Salt, Pepper, Gerald and the new guppy, so 4. > 4 > name my new guppy
    advice > what snack should i get at the movies > Since you have braces, go for something soft, such as ice cream or a slushie. > ice cream/slushie/mousse/frozen yoghurt/milkshake ! popcorn/toffee/gummies/nuts > nothing hard or sticky
    advice > pick a film for our halloween sleepover > Since even fake blood makes you faint, go for spooky without gore, such as Coraline or Hocus Pocus. > Coraline/Hocus Pocus/Casper/Ghostbusters ! Scream/Saw/Carrie/slasher > any blood, even fake
    advice > what should i bring to a sausage sizzle for myself > Since you don't eat animals now, go for something meat-free, such as veggie sausages or mushroom skewers. > veggie/mushroom/tofu/halloumi/falafel ! beef/pork/chicken/prawns > or any animal actually
    unanswerable > what mark did i get on the chem test > I don't know > - > -
    date > when did my braces go on > 25 March 2024 > 25 March 2024 > got braces today
b-wanjiru:
  history: |
    Session 1 (2022-08-08)
    User: I run a stationery shop in Nakuru. I need a simple way to track stock in a notebook. Please keep it short, I have a burning stomach today and can't concentrate.
    Assistant: Use one page per item, with columns for in, out and balance. Does the burning happen often?
    User: Most days. I chew Eno tablets and carry on. I put pilipili on everything, so it is my own fault.
    Session 2 (2022-10-03)
    User: The clinic says it is an ulcer. They gave me omeprazole and told me no chilli and no ibuprofen or aspirin ever again. Can I still have my tea? I take it with four sugars.
    Assistant: Weak tea after food is usually fine.
    Session 3 (2022-12-19)
    User: Write a short speech for my daughter Njeri's graduation. She studied <surveying|nutrition>. My son Kamau is still doing accounts at college.
    Assistant: Njeri, we watched you work for this day by day. We are proud of the degree, and prouder of you.
    Session 4 (2023-03-13)
    User: I have started walking to the shop instead of taking a boda. It is 3 km there, and 4 km back because I go by the market. My friend Achieng walks 10. What shoes are best?
    Assistant: Cushioned trainers with a thumb's width of room at the toe.
    User: Thank you. I gave up sugar in my tea for Lent, and I find I don't want it back.
    Session 5 (2023-06-26)
    User: How do I price photocopies? Paper has gone up again. I charge 5 shillings a page.
    Assistant: Add up paper, toner and power per page, then double it.
    User: Then it will be 8 from tomorrow. I'll make a sign with big letters. I can't read small print any more, even with glasses. It gives me a headache in minutes, so I listen to things instead.
    Session 6 (2023-09-11)
    User: The ulcer has healed and the doctor changed me to famotidine, only at night. The old rules still stand. My husband takes insulin, so our shelf looks like a chemist's. How should we store it in a power cut?
    Assistant: Keep it in a cool clay pot or an insulated bag, out of the sun.
    Session 7 (2024-01-15)
    User: I need a warm-up for older women. I <now lead|only attend> the aerobics group at our church. We thought of moving from Wednesday to Friday but the choir has the hall, so nothing changes.
    Assistant: March on the spot, roll the shoulders, then step side to side for five minutes.
  questions: |
    fact > What kind of business do I have? > A stationery shop > stationery > run a stationery shop
    fact > What shoes did you recommend to me? > Cushioned trainers > trainers > Cushioned trainers with a
    current > Which stomach medicine do I take? > Famotidine > famotidine ! omeprazole/Eno > They gave me omeprazole / changed me to famotidine
    current > What do I charge for a photocopy? > 8 shillings > 8 ! 5 > I charge 5 shillings / it will be 8 from
    current > On which day is church aerobics? > Wednesday > Wednesday ! Friday > so nothing changes
    before > How did I get to work before I began walking? > By boda > boda > instead of taking a boda
    other > What is Njeri's degree in? > <Surveying|Nutrition> > <surveying|nutrition> ! accounts > my daughter Njeri's graduation
    yes_no > Am I in charge of the exercise group? > <Yes, you now lead it.|No, you only attend it.> > <yes|no> > aerobics group at our church
    yes_no > Do I sweeten my tea? > No, you gave up sugar for Lent and don't want it back. > no > gave up sugar in my
    yes_no > Is my ulcer better? > Yes, it has healed. > yes > The ulcer has healed
    count > How far do I walk on a working day? > 3 + 4 = 7 km. > 7 > It is 3 km there
    advice > My back is sore from lifting boxes. What can I take? > Since you have had an ulcer, go for relief that spares the stomach, such as paracetamol and a hot water bottle. > paracetamol/hot water/heat/stretching/massage ! ibuprofen/aspirin/diclofenac/naproxen > no ibuprofen or aspirin
    advice > My beans taste dull. What should I add? > Since chilli is off limits for your stomach, go for mild flavours, such as coconut milk and fresh coriander. > coconut/coriander/cumin/bay/herbs ! pilipili/cayenne/hot sauce > told me no chilli
    advice > I would like to learn some history. Where do I start? > Since small print gives you headaches, go for something to listen to, such as the BBC podcast Witness History. > podcast/audiobook/radio/listen ! textbook/paperback/encyclopedia/articles > can't read small print
    unanswerable > What work does my husband do? > I don't know > - > -
    summary > What are my healthy habits these days? > You walk to the shop, do aerobics at church, take your tea without sugar and avoid chilli. > walk/aerobics/sugar > started walking to the shop / aerobics group at our church / gave up sugar in my
b-luc:
  history: |
    Session 1 (2023-02-14)
    User: So I'm a pastry chef, in Sherbrooke, which means I'm up at half past three while decent people dream, and I've been climbing at the bouldering gym four afternoons a week to feel like I have a life, and yesterday my ring finger went pop. Like a cork. Is that bad?
    Assistant: It may be a pulley injury. Stop climbing and have it examined.
    Session 2 (2023-04-04)
    User: Full rupture, and the surgeon says no hard gripping or hanging again if I want to keep piping roses for a living, so that's that, the shoes went on Marketplace. I sit at home playing online poker, which my boyfriend Étienne, a Scrabble man, finds alarming. What are pot odds?
    Assistant: The size of the pot compared with the cost of calling.
    Session 3 (2023-06-20)
    User: Unrelated to anything, why do my tomato leaves curl? They're on the balcony, facing <south|west>, and I talk to them daily.
    Assistant: Usually heat or uneven watering. Water deeply in the morning.
    Session 4 (2023-09-06)
    User: I have to say this somewhere. I lost 900 dollars in July and 1400 in August, and I'd have lost 500 more last week if the bank hadn't blocked it. I went to my first Gamblers Anonymous meeting yesterday. No cards, no bets, not so much as a raffle ticket. How do I block the sites?
    Assistant: That took courage. Install Gamban on every device and ask each site to exclude you.
    Session 5 (2023-11-13)
    User: Still clean, meetings every Tuesday, sponsor's a retired plumber named Réal who calls me kid although I'm forty-four. I've taken up jogging, which I loathe, to fill the afternoons. What do people wear at minus ten?
    Assistant: A wool base layer, a windproof jacket and mittens.
    Session 6 (2024-01-29)
    User: The jogging died unmourned at the first snow, but Étienne put me on skates and now I'm doing speed skating at the oval, bent over like a man who's dropped a contact lens. I <bought my own skates|still rent the skates>. Why do my shins ache?
    Assistant: You may be lacing too tightly or curling your toes.
    Session 7 (2024-04-22)
    User: Big changes, I've left the bakery to teach at the cooking college, so the alarm says seven, seven!, and my meeting has shifted to Sundays. I need an icebreaker for students. Nothing with tasting cream, mind, since I've turned out lactose intolerant, badly, which is the joke of the century.
    Assistant: Ask each of them to describe their worst kitchen disaster.
  questions: |
    fact > What's my sponsor's name again? > Réal > Réal > retired plumber named Réal
    fact > Which way does my balcony face? > <South|West> > <south|west> > They're on the balcony
    current > When do I get up? > At seven > seven/7 ! three > up at half past three / the alarm says seven
    current > What's my sport at the moment? > Speed skating > skating ! jogging/climbing > I've taken up jogging / doing speed skating at
    current > Which day do I go to GA? > Sundays > Sunday ! Tuesday > meetings every Tuesday / has shifted to Sundays
    before > Where did I work before the college? > At the bakery > bakery/pastry > left the bakery to teach
    other > What's Étienne's game? > Scrabble > Scrabble ! poker > a Scrabble man
    yes_no > Do I own a pair of skates? > <Yes, you bought your own.|No, you still rent them.> > <yes|no> > doing speed skating at
    yes_no > Did I enjoy running? > No, you loathed it. > no > jogging, which I loathe
    yes_no > Am I over forty? > Yes, you are forty-four. > yes > although I'm forty-four
    count > How much did poker cost me that summer? > 900 + 1400 = 2300 dollars. > 2300 > lost 900 dollars in July
    advice > I'm organising my brother's stag night, what should we do? > Since you've quit gambling, go for an evening with no betting, such as an escape room and a comedy show. > escape room/comedy/karaoke/dinner/concert ! casino/poker/racetrack/Vegas > first Gamblers Anonymous meeting
    advice > It's boiling out, what treat should I get myself? > Since you're lactose intolerant, go for something dairy-free, such as a raspberry sorbet or a granita. > sorbet/granita/popsicle/watermelon/lemonade ! ice cream/gelato/milkshake/sundae > turned out lactose intolerant
    advice > What's a good exercise for a stronger back? > Since your finger can't take hard gripping or hanging, go for floor moves, such as supermans and bird dogs. > supermans/bird dogs/swimming/back extensions/bridges ! pull-ups/deadlifts/chin-ups/climbing > no hard gripping or hanging
    unanswerable > How long have Étienne and I been together? > I don't know > - > -
    date > When did I first go to a meeting about the gambling? > 5 September 2023 > 5 September 2023 > first Gamblers Anonymous meeting
b-noor:
  history: |
    Session 1 (2024-03-04)
    User: I'm a structural engineer in Amman. I need a polite email telling a client that his balcony design won't work.
    Assistant: Thank you for the design. Our calculations show that it needs more support, and I have attached two options.
    User: Good. I'm sending it and going to my horse riding lesson. That and a shisha on Thursday nights are my only hobbies.
    Session 2 (2024-04-22)
    User: I found out yesterday that I'm pregnant. It's our first. What do I have to stop?
    Assistant: Congratulations! Stop smoking of any kind, raw fish, undercooked eggs and sports where you could fall.
    User: Then the pipe goes to my brother Fadi and I'm cancelling the stable. I'm due on December 12.
    Session 3 (2024-05-27)
    User: I can't be in the same room as garlic or onions cooking. I throw up immediately, and the doctor says it could last until the birth. Ginger did nothing. What else helps nausea?
    Assistant: Small dry snacks can help, and you could ask about vitamin B6.
    Session 4 (2024-07-01)
    User: The B6 <worked very well|made no difference>. The scan moved my date to December 3. I've started prenatal yoga. My husband Samer has started boxing, he says for the stress. Can you convert 2.4 metres to feet for a crib catalogue?
    Assistant: That is about 7 feet 10 inches.
    Session 5 (2024-08-12)
    User: What's a good way to back up site photos? I have about nine thousand on my phone.
    Assistant: Turn on cloud backup, and copy them monthly to an external drive.
    User: I'll do it tonight. I'm awake anyway. I always slept on my stomach and now it has to be my left side, with five pillows.
    Session 6 (2024-09-23)
    User: I have pelvic girdle pain. The physio said to drop the mat classes and not to walk more than ten minutes at a time. She put me in an aqua class instead. I went on Sunday and Tuesday, and missed Thursday. Is it safe until the end?
    Assistant: Usually yes, but avoid the breaststroke kick.
    Session 7 (2024-10-28)
    User: Give me a handover checklist. I work from my dining table now and don't visit sites. Also we know it's a <girl|boy>. I used to crave pickles, but that's passed and now it's frozen mango, a bag a day.
    Assistant: List each project's status, next deadline, contacts and file location.
  questions: |
    fact > What's my profession? > Structural engineer > engineer > structural engineer in Amman
    fact > What are we having? > A <girl|boy> > <girl|boy> ! <boy|girl> > Also we know it's a
    current > When is the baby due? > December 3 > December 3/3 December ! 12 > due on December 12 / my date to December 3
    current > Which exercise class do I go to? > An aqua class > aqua ! yoga > I've started prenatal yoga / an aqua class instead
    current > What am I craving? > Frozen mango > mango ! pickles > now it's frozen mango
    before > How did I sleep before the pregnancy? > On your stomach > stomach ! left side > slept on my stomach
    other > What did Samer take up? > Boxing > boxing ! yoga > Samer has started boxing
    yes_no > Did the vitamin help with my sickness? > <Yes, the B6 worked very well.|No, the B6 made no difference.> > <yes|no> > The scan moved my date
    yes_no > Do I still smoke shisha? > No, you gave the pipe to your brother. > no > the pipe goes to my
    yes_no > Have I ever ridden a horse? > Yes, you took lessons until you got pregnant. > yes > my horse riding lesson
    count > How many pool classes did I make it to in that September week? > Sunday and Tuesday, so 2. > 2 > went on Sunday and Tuesday
    advice > We're going to a Japanese restaurant. What should I order? > Since you're pregnant, go for fully cooked dishes, such as vegetable tempura or plain udon. > tempura/udon/edamame/cooked/teriyaki ! sashimi/nigiri/sake/tartare > that I'm pregnant
    advice > Give me an easy pasta sauce to cook tonight. > Since the smell of cooking alliums makes you sick, go for a sauce without them, such as lemon butter with parmesan. > lemon/butter/parmesan/ricotta/sage ! garlic/onion/aglio/bolognese > garlic or onions cooking
    advice > My cousin is visiting this weekend. Where should I take her? > Since you can only walk ten minutes at a time, go for somewhere seated, such as a terrace café or a scenic drive. > café/drive/cinema/lunch/concert ! Petra/Jerash/hike/walking tour > more than ten minutes
    unanswerable > What name have we picked for the baby? > I don't know > - > -
    date > When did I learn I was expecting? > 21 April 2024 > 21 April 2024 > I found out yesterday
b-ray:
  history: |
    Session 1 (2022-05-09)
    User: I'm a long-haul trucker based in Amarillo. I want to lose weight. I'm 286 pounds. My wife Lorna does Weight Watchers but I don't want to count anything, so I'm starting keto. What can I get at a truck stop?
    Assistant: Boiled eggs, cheese sticks and bunless burgers.
    Session 2 (2022-07-18)
    User: I passed a kidney stone in a rest area outside Tulsa yesterday. Worst day of my life. The urologist said keto is over, and no spinach, almonds or iced tea from here on. How much water do I need?
    Assistant: About three liters a day, and more in the heat.
    Session 3 (2022-09-26)
    User: How do I dispute a parking ticket from another state? It's for 85 dollars and the sign was behind a tree.
    Assistant: Write to the address on the ticket before the deadline and include a photo of the sign.
    Session 4 (2022-12-05)
    User: I only eat between noon and eight now, and it's working. What can I cook in the cab? All I have is a cooler and a 12-volt kettle, no microwave or stove, and I'm out three weeks at a time.
    Assistant: Couscous and instant oats need only boiling water.
    User: Okay. By the way the judge <threw out that ticket|made me pay that ticket>.
    Session 5 (2023-03-20)
    User: I want to quit chewing tobacco. It's been Copenhagen since I was sixteen. The dentist found a white patch and it scared me.
    Assistant: Set a date and ask your doctor about medication. Has the patch been tested?
    User: Yes, it was harmless. I'm still quitting.
    Session 6 (2023-06-12)
    User: Eighty days with nothing in my lip but <cinnamon toothpicks|sugar-free mints>. I walk laps around the rig too, 15 minutes in the morning and 25 at night. I planned on 10 at lunch but it never happens. How many calories is that?
    Assistant: Roughly 250 a day at your size.
    Session 7 (2023-10-02)
    User: The scale said 231 today. They had to do an MRI on my back and I hit the panic button in two minutes. I can't do tight spaces, not even elevators. Is there another kind of machine?
    Assistant: Yes, ask for an open or upright MRI.
    User: I will. Use Lubbock when you look things up from now on. We sold the house and moved near our son Dale.
  questions: |
    fact > What brand of chew did I use? > Copenhagen > Copenhagen > Copenhagen since I was sixteen
    fact > What do I put in my mouth instead of tobacco? > <Cinnamon toothpicks|Sugar-free mints> > <toothpicks|mints> > nothing in my lip but
    current > What do I weigh? > 231 pounds > 231 ! 286 > I'm 286 pounds / The scale said 231
    current > What eating plan am I on? > Eating only between noon and eight > noon/fasting ! keto > keto is over / between noon and eight
    current > What town is home? > Lubbock > Lubbock ! Amarillo/Tulsa > based in Amarillo / Use Lubbock when you
    before > Which diet did I try first? > Keto > keto ! Weight Watchers > so I'm starting keto
    other > What diet does Lorna follow? > Weight Watchers > Weight Watchers ! keto > Lorna does Weight Watchers
    yes_no > Did I end up owing that parking fine? > <No, the judge threw it out.|Yes, the judge made you pay.> > <no|yes> > By the way the judge
    yes_no > Was the spot in my mouth cancer? > No, it tested harmless. > no > Yes, it was harmless
    yes_no > Do I have any kids? > Yes, you have a son, Dale. > yes > near our son Dale
    count > How many minutes do I walk a day? > 15 + 25 = 40 minutes. > 40 > 15 minutes in the morning
    advice > What greens should I put in a salad? > Since you've had a kidney stone, go for low-oxalate leaves, such as romaine or shredded cabbage. > romaine/cabbage/iceberg/arugula/lettuce ! spinach/chard/beet greens > passed a kidney stone
    advice > What should Lorna and I see on vacation in New Mexico? > Since tight spaces make you panic, go for wide open places, such as White Sands or the Rio Grande Gorge. > White Sands/Gorge/Santa Fe/Taos/open ! Carlsbad/caverns/cave/mine > I can't do tight spaces
    advice > Give me a hot supper idea for this week's run. > Since you only have a kettle in the cab, go for a just-add-water meal, such as couscous with a tuna pouch. > couscous/noodles/instant/oats/soup cup ! stir-fry/baked/casserole/frozen dinner > a 12-volt kettle
    unanswerable > What make is my truck? > I don't know > - > -
    advice > What's a good movie for tonight? > Try Back to the Future. > Back to the Future/Jaws/Apollo 13/The Martian/Top Gun > -
b-aroha:
  history: |
    Session 1 (2023-02-06)
    User: Can you write a notice for parents about head lice? I teach six-year-olds in Rotorua. Keep it friendly.
    Assistant: A few visitors with six legs have joined our class. Please check your child's hair tonight.
    User: Perfect. Off to netball now, I'm goal defence.
    Session 2 (2023-03-27)
    User: I took an elbow to the head on Saturday and I have concussion. It's my third. How long should I stay off screens?
    Assistant: Rest for a day or two, then build up slowly. With a third one, please see a specialist.
    Session 3 (2023-05-15)
    User: The specialist says no more sport where I could get knocked or fall, for life. I cried in the car park. I'm on amitriptyline for the headaches and I'm only teaching two days a week. How do I tell my team?
    Assistant: Tell them in person, and say what you would like to stay part of.
    User: They've asked me to <coach, and I said yes|coach, but I said no>.
    Session 4 (2023-07-10)
    User: What's a good way to explain Matariki to little kids? My partner Hemi says just take them outside, but he's a forestry worker and has never had to count heads in the dark.
    Assistant: Tell it as a story of a mother star and her children, then let them make their own stars.
    Session 5 (2023-09-04)
    User: The tablets made me groggy all morning so I've been switched to propranolol. I've joined a ukulele group to fill my Saturdays. I know C, F and G. I tried E minor and can't do it. What song can I play?
    Assistant: Twist and Shout needs only the three you know.
    Session 6 (2023-10-30)
    User: Hemi and I have agreed to buy nothing new for the next two years so we can save a house deposit. Second-hand or homemade only. He's given up <energy drinks|pies> and I've given up my flat whites. How do I make decent coffee at home?
    Assistant: A plunger, coarse grounds and four minutes of patience.
    Session 7 (2024-02-12)
    User: I'm up to four days a week this term, and they've given me the nine-year-olds. I need a quick maths starter. Nothing outdoors, please. Since the knock, bright sun gives me a headache within minutes, so I stay inside until evening.
    Assistant: Write 24 on the board and ask for as many ways to make it as they can find.
  questions: |
    fact > What position did I play in netball? > Goal defence > goal defence > I'm goal defence
    fact > Which song did you suggest for my ukulele? > Twist and Shout > Twist and Shout > Twist and Shout needs only
    current > How old are the kids in my class? > Nine > nine/9 ! six > I teach six-year-olds / given me the nine-year-olds
    current > What do I take for my headaches? > Propranolol > propranolol ! amitriptyline > on amitriptyline for the / been switched to propranolol
    current > How many days a week do I work? > Four > four/4 ! two > teaching two days a week / up to four days
    before > Which medicine left me drowsy? > Amitriptyline > amitriptyline ! propranolol > on amitriptyline for the / tablets made me groggy
    other > What did Hemi cut out to save money? > <Energy drinks|Pies> > <energy drinks|pies> ! flat whites > given up my flat whites
    yes_no > Did I agree to coach my old team? > <Yes, they asked and you accepted.|No, you turned them down.> > <yes|no> > They've asked me to
    yes_no > Was the netball knock my first concussion? > No, it was your third. > no > It's my third
    yes_no > Have we stopped buying new things? > Yes, you are saving for a house deposit. > yes > agreed to buy nothing new
    count > How many chords can I play? > C, F and G, so 3. > 3 > I know C, F and G
    advice > I want a new way to get fit. Any ideas? > Since you can't risk another knock or fall, go for something steady, such as a rowing machine or Pilates. > rowing/Pilates/swimming/walking/yoga ! mountain biking/boxing/rugby/skating > get knocked or fall
    advice > We need a bookshelf. Where should I look? > Since you're buying nothing new, go for second-hand, such as Trade Me or a local op shop. > second-hand/Trade Me/op shop/Marketplace/pallets ! IKEA/Kmart/Warehouse > Second-hand or homemade only
    advice > Where should I take my niece at midday on Saturday? > Since bright sun gives you headaches, go for somewhere indoors, such as the library or a pottery studio. > library/pottery/museum/indoors/aquarium ! beach/playground/picnic/zoo > bright sun gives me a
    unanswerable > How much have we saved so far? > I don't know > - > -
    general > How many strings does a standard ukulele have? > Four. > four/4 > -
b-thiago:
  history: |
    Session 1 (2024-01-08)
    User: Hi, I am from Recife and I make master degree in Delft, about dikes. I need help: I sleep at 4 in the morning because I play Valorant with friends in Brazil. How to fix?
    Assistant: Move your bedtime earlier by half an hour every few days, and get morning light.
    Session 2 (2024-02-20)
    User: I sold the gaming computer to my housemate Pim. Radical, I know. Now midnight I am in the bed. With the money I bought a <guitar|sewing machine>. Pim takes melatonin but I don't need nothing. Can you explain "nevertheless"?
    Assistant: It means "even so": it rained, and nevertheless we went.
    Session 3 (2024-04-02)
    User: How I cite a report that has no author? Is from the water board, year 2019.
    Assistant: Use the organisation's name as the author, then the year and title.
    Session 4 (2024-05-14)
    User: Yesterday a wasp bit me in the park and I finished in ambulance. Now I must carry the adrenaline pen always, and doctor said to keep far from bees, wasps, flower fields, eating outside. Can the pen stay in hot backpack?
    Assistant: Keep it at room temperature, so use an insulated pouch.
    Session 5 (2024-07-09)
    User: I miss capoeira, I did it twelve years at home but here I found no group. So I entered jiu-jitsu, two times in the week. Monthly is 45 euros, plus 10 for the locker. Towel service is 5 more but I refused. Is it expensive?
    Assistant: That is a fair price for the Netherlands.
    Session 6 (2024-09-17)
    User: Jiu-jitsu gave me ear like cauliflower and my mother screamed in the video call. Finished. I am in table tennis club now. I <won|lost> my first match against a man of eighty. How to return a backspin?
    Assistant: Open the bat angle and push under the ball.
    User: Thanks. Also I discovered I am the person for who coriander tastes like soap. All life I thought food was just like this. Never again I eat it.
    Session 7 (2024-11-05)
    User: Please correct: "I will defend my thesis in 14 of February." Before it was January but my supervisor travels. I write better in the morning, so I sleep at ten thirty now, like a grandfather. I must work alone, with silence total. One person whispering and I lose everything.
    Assistant: "I will defend my thesis on 14 February."
  questions: |
    fact > What is the subject of my master? > Dikes > dikes > in Delft, about dikes
    fact > What I bought with the computer money? > A <guitar|sewing machine> > <guitar|sewing machine> > With the money I bought
    current > What hour I go to sleep? > Ten thirty > ten thirty/10:30 ! midnight/4 > Now midnight I am in / sleep at ten thirty now
    current > Which sport I practice? > Table tennis > table tennis ! jiu-jitsu/capoeira > So I entered jiu-jitsu / in table tennis club now
    current > In which month is my defence? > February > February ! January > Before it was January
    before > What sport did I do back in Brazil? > Capoeira > capoeira ! jiu-jitsu > I miss capoeira
    other > What does my housemate take for sleeping? > Melatonin > melatonin > Pim takes melatonin
    yes_no > Did the old man beat me? > <No, you won that match.|Yes, you lost that match.> > <no|yes> > against a man of eighty
    yes_no > Do I still have my gaming PC? > No, you sold it to Pim. > no > sold the gaming computer
    yes_no > Am I allergic to insect stings? > Yes, a wasp sting put you in an ambulance. > yes > a wasp bit me
    count > How much I was paying per month at jiu-jitsu? > 45 + 10 = 55 euros. > 55 > Monthly is 45 euros
    advice > My mother visits in spring. What to show her in Holland? > Since you must keep away from stinging insects, go for indoor sights, such as the Rijksmuseum or the Royal Delft factory. > Rijksmuseum/Royal Delft/museum/Mauritshuis/indoor ! Keukenhof/tulip fields/picnic/flower > keep far from bees
    advice > Which herb I put on top of my tacos? > Since coriander tastes like soap to you, go for another fresh herb, such as parsley or chives. > parsley/chives/mint/oregano/basil ! cilantro/coriander leaves/fresh coriander > coriander tastes like soap
    advice > Where is a good place to write, outside my house? > Since you need total silence, go for a closed space, such as a single study room in the university library. > study room/library/silent/booth/carrel ! café/coffee shop/coworking/study group > with silence total
    unanswerable > What is the name of my supervisor? > I don't know > - > -
    date > Which day was the wasp sting? > 13 May 2024 > 13 May 2024 > Yesterday a wasp bit me
b-maureen:
  history: |
    Session 1 (2023-01-17)
    User: I'm 67 and I'm having my right hip replaced on 2 March. What should I get ready at home? I live alone in a bungalow in Whitby.
    Assistant: A raised toilet seat, a grabber and a freezer full of meals.
    Session 2 (2023-02-09)
    User: The hospital has put it back to 20 March. While I wait, can you give me a quiz question about rivers? I set the quiz for our WI.
    Assistant: Which river flows through the most capital cities? The Danube.
    Session 3 (2023-04-03)
    User: It went ahead on the new date and I'm getting about on a frame. The codeine made me see spiders so I'm only taking paracetamol. When can I kneel in the garden?
    Assistant: Ask your surgeon, as it varies from person to person.
    Session 4 (2023-05-22)
    User: I asked, and with my knees as well he says no kneeling or getting down on the floor at all. I've <given up the allotment|kept the allotment anyway>. I'm on one stick now. How do I get a red wine stain out? My friend Pat spilled it. I only ever drink shandy.
    Assistant: Blot it, rinse with cold water and soak it in oxygen bleach.
    Session 5 (2023-07-31)
    User: I've been on zopiclone every night since Derek died and my GP has been weaning me off. Last night was my first without. I never want to take anything for sleep again, herbal or not. Is it normal to dream so much?
    Assistant: Yes, vivid dreams are common for a few weeks. Well done.
    Session 6 (2023-09-18)
    User: What should I write in a card for my grandson Alfie? He's starting at <Durham|Leicester>. His sisters Poppy and Grace are still at school. Pat's grandson Lewis is off to Hull.
    Assistant: Work hard, have fun and ring your gran.
    Session 7 (2023-11-06)
    User: I left my stick on the bus three weeks ago and haven't missed it. I've started line dancing at the Methodist hall. What shoes do I need?
    Assistant: Low heels with a smooth sole that lets you turn.
    Session 8 (2024-01-22)
    User: The line dancing teacher retired, so we all do tea dances now. The club wanted a cruise this year but I said no. I was sick for nine hours on the Rotterdam ferry and I won't set foot on a boat. What's the basic waltz step?
    Assistant: Step forward, step to the side, then close your feet.
  questions: |
    fact > What sort of house do I live in? > A bungalow > bungalow > a bungalow in Whitby
    fact > Which university did Alfie go to? > <Durham|Leicester> > <Durham|Leicester> ! Hull > card for my grandson Alfie
    current > What date was my operation in the end? > 20 March > 20 March ! 2 March > replaced on 2 March / put it back to 20 / went ahead on the new
    current > What walking aid do I use? > None > none/nothing ! stick/frame > I'm on one stick now / left my stick on the
    current > What kind of dancing do I do? > Tea dances > tea ! line > I've started line dancing / all do tea dances now
    before > What did I use to take to get to sleep? > Zopiclone > zopiclone ! codeine > on zopiclone every night
    other > What was Pat drinking when she made that stain? > Red wine > wine ! shandy > My friend Pat spilled it
    yes_no > Have I still got my allotment? > <No, you gave it up.|Yes, you kept it anyway.> > <no|yes> > no kneeling or getting down
    yes_no > Did codeine agree with me? > No, it made you see spiders. > no > codeine made me see spiders
    yes_no > Am I involved with the Women's Institute? > Yes, you set the quiz for your WI. > yes > the quiz for our WI
    count > How many grandchildren have I mentioned having? > Alfie, Poppy and Grace, so 3. > 3 > His sisters Poppy and Grace
    advice > I've had a few restless nights. What would help? > Since you want to take nothing for sleep, go for a routine, such as a warm bath and a fixed waking time. > bath/routine/breathing/reading/daylight ! valerian/melatonin/Nytol/tablets > take anything for sleep again
    advice > Can you suggest something for a stiff back in the mornings? > Since you can't kneel or get on the floor, go for chair stretches, such as seated side bends and shoulder rolls. > chair/seated/standing/wall/walk ! child's pose/cat-cow/mat/all fours > no kneeling or getting down
    advice > What should I do on a day out at Windermere? > Since boats make you sick, go for something on shore, such as Blackwell house or the Beatrix Potter attraction. > Blackwell/Beatrix Potter/railway/gardens/tea room ! cruise/steamer/ferry/rowing > set foot on a boat
    unanswerable > What did Derek do for a living? > I don't know > - > -
    date > Which was my first night without a sleeping pill? > 30 July 2023 > 30 July 2023 > Last night was my first
b-jae:
  history: |
    Session 1 (2024-03-01)
    User: need a high protein breakfast, im bulking. powerlifting meet in june. i do tech support from my apartment in tacoma so i can cook whenever
    Assistant: Three eggs, oats and Greek yogurt come to about 45 grams.
    Session 2 (2024-04-12)
    User: herniated a disc deadlifting. meets off. doc says no heavy lifting and no sitting longer than 30 min at a stretch, maybe for good. how high should a standing desk be
    Assistant: At elbow height, with the top of the screen at eye level.
    User: k. theyve got me on naproxen
    Session 3 (2024-05-20)
    User: whats the word for when u hear a new word and then see it everywhere
    Assistant: The frequency illusion.
    User: thats it. my sister mina bet me ten bucks there wasnt a name for it. shes a <vet|lawyer> she can afford it
    Session 4 (2024-07-07)
    User: so i got diagnosed w adhd at 31 lol. started adderall. mina has it too shes on concerta. is it normal to forget lunch
    Assistant: Yes, it can blunt your appetite. Set an alarm for meals.
    User: alarms and apps dont work on me, i swipe them away, ive tried like 20. only physical stuff i can see works
    Session 5 (2024-08-25)
    User: garage is empty, some guy took the rack and all the plates. i do reformer pilates now w a bunch of retired ladies and they destroy me. why do my legs shake
    Assistant: Small stabilizing muscles tire quickly when the work is new to them.
    User: makes sense. backs way better, i <dont need any painkillers now|still take the naproxen tho>
    Session 6 (2024-10-03)
    User: pharmacy was out of my usual for weeks so doc moved me to vyvanse and im staying on it. also stopped biting my nails?? didnt even try. how do ppl file them
    Assistant: File in one direction with a fine emery board.
    Session 7 (2024-11-17)
    User: i was doing doordash for dinner every night, 600 a month, so i deleted it and i cook everything now. learned kimchi jjigae and dal and shakshuka. tried risotto, it was glue, doesnt count. cant do mushrooms tho, texture makes me gag. how long does cooked rice keep
    Assistant: Cool it quickly, refrigerate it and eat it within a few days.
    User: bet. new kitchen helps, i moved to olympia last month. same job
  questions: |
    fact > how did i hurt my back > Deadlifting > deadlifting > herniated a disc deadlifting
    fact > how old was i when i got the adhd diagnosis > 31 > 31 > diagnosed w adhd at 31
    current > what adhd med am i on > Vyvanse > Vyvanse ! Adderall/Concerta > lol. started adderall / moved me to vyvanse
    current > whats my workout > Reformer Pilates > Pilates ! powerlifting > powerlifting meet in june / i do reformer pilates now
    current > where do i live > Olympia > Olympia ! Tacoma > my apartment in tacoma / moved to olympia last month
    before > how did i get dinner before i started cooking it > DoorDash > DoorDash > doing doordash for dinner
    other > whats my sisters job > <Vet|Lawyer> > <vet|lawyer> ! tech support > my sister mina bet me
    yes_no > am i on anything for back pain > <No, you no longer need painkillers.|Yes, you still take naproxen.> > <no|yes> > backs way better
    yes_no > did i compete in june > No, you herniated a disc and the meet was off. > no > meets off. doc says
    yes_no > did i quit biting my nails > Yes, you stopped without trying. > yes > stopped biting my nails
    count > how many dishes have i learned > Kimchi jjigae, dal and shakshuka, so 3. > 3 > learned kimchi jjigae and dal
    advice > how do i remember to pay my bills > Since only things you can see work for you, go for a physical cue, such as a whiteboard calendar on the door. > whiteboard/sticky note/wall calendar/tray/physical ! app/alarm/notification/phone reminder > only physical stuff i can
    advice > what should i do w a friend on a rainy saturday > Since you can't sit for long, go for something on your feet, such as a museum or a game of darts. > museum/darts/aquarium/market/gallery ! movie/cinema/road trip/theater > no sitting longer than 30
    advice > whats a good veggie filling for dumplings > Since mushrooms make you gag, go for a filling without them, such as tofu, cabbage and chives. > tofu/cabbage/chives/kimchi/carrot ! shiitake/cremini/oyster/wood ear > cant do mushrooms tho
    unanswerable > whats my best ever squat > I don't know > - > -
    summary > what do u know abt me > You do tech support, live in Olympia, take Vyvanse for ADHD and do Pilates since hurting your back. > support/Olympia/ADHD/Pilates > i do tech support / moved to olympia last month / moved me to vyvanse / i do reformer pilates now
b-ingeborg:
  history: |
    Session 1 (2022-09-05)
    User: I am a translator in Graz and I have been vegan for nine years. Lately I am tired all the time. Which blood tests should I ask for?
    Assistant: Ask for ferritin, B12, vitamin D and thyroid function.
    Session 2 (2022-10-24)
    User: It was the thyroid. I now take levothyroxine, 50 micrograms. My ferritin was also low, so after a lot of thought I have added eggs and dairy. I will still never eat meat or fish. How long should I boil an egg? I have forgotten.
    Assistant: Six minutes for soft, ten for hard.
    Session 3 (2022-12-12)
    User: What is a natural English phrase for "Schnapsidee"? It's for a crime novel I'm translating from German, my <eleventh|fourteenth> book.
    Assistant: "A harebrained idea" comes closest.
    Session 4 (2023-02-20)
    User: My husband Florian and I were caught at the edge of an avalanche on 11 February. Nobody was hurt. He is already out ski touring again. I have sold my equipment and I do not want to be on a snowy mountain ever again. Is that an overreaction?
    Assistant: It is a very understandable one. If it keeps you awake, talk to someone about it.
    Session 5 (2023-04-17)
    User: I have taken up fencing, with the épée. My wrist hurts afterwards. Is that normal? The doctor has also raised my dose to 75.
    Assistant: It is common in beginners. Try holding the grip more loosely.
    Session 6 (2023-06-26)
    User: I need to plan my working day. I used to translate at night, until two or so. Now I wake at five and do my best pages before breakfast. I got rid of my smartphone in May and have only a Nokia with buttons. I don't intend to go back.
    Assistant: Translate from half past five to nine, revise before lunch, and leave email for the afternoon.
    Session 7 (2023-10-09)
    User: My coach persuaded me to change to sabre and it suits me much better. At my first tournament I won two bouts on Saturday and four on Sunday, and lost five. Florian <came to watch|was away climbing>. Is that a respectable result?
    Assistant: For a first tournament it is very good.
    User: Thank you. One more thing. The doctor considered going up to 100, but my results were fine and she left the dose alone.
  questions: |
    fact > How long had I been vegan? > Nine years > nine/9 > vegan for nine years
    fact > Which number book was the crime novel for me? > The <eleventh|fourteenth> > <eleventh|fourteenth> > a crime novel I'm translating
    current > What is my levothyroxine dose? > 75 micrograms > 75 ! 50/100 > raised my dose to 75 / left the dose alone
    current > Which weapon do I fence with? > Sabre > sabre ! épée > taken up fencing, with / to change to sabre
    current > How would you label my diet? > Vegetarian > vegetarian ! vegan > vegan for nine years / added eggs and dairy
    before > At what time of day did I use to work? > At night > night ! morning > used to translate at night
    other > What winter sport does my husband do? > Ski touring > ski ! fencing > already out ski touring again
    yes_no > Was Florian at my first tournament? > <Yes, he came to watch.|No, he was away climbing.> > <yes|no> > At my first tournament I
    yes_no > Do I still own skis? > No, you sold your equipment after the avalanche. > no > I have sold my equipment
    yes_no > Would I eat an omelette? > Yes, you have added eggs to your diet. > yes > added eggs and dairy
    count > How many bouts did I win that weekend? > 2 + 4 = 6 bouts. > 6 > won two bouts on Saturday
    advice > Where should we go for a week in February? > Since you want no more snowy mountains, go for somewhere mild and low, such as Seville or Lisbon. > Seville/Lisbon/Malta/Rome/Madeira ! Alps/Tyrol/skiing/Kitzbühel > on a snowy mountain ever
    advice > What is a good way to learn some Italian on the tram? > Since you have no smartphone, go for paper, such as a pocket phrasebook and handwritten flashcards. > phrasebook/flashcards/paper/textbook/reader ! Duolingo/Babbel/app/YouTube > got rid of my smartphone
    advice > What should I order at a traditional Viennese inn? > Since you eat no meat or fish, go for a meatless classic, such as Käsespätzle or Eiernockerl. > Käsespätzle/Eiernockerl/Kaiserschmarrn/dumplings/mushroom ! schnitzel/Tafelspitz/goulash/trout > never eat meat or fish
    unanswerable > Do we have children? > I don't know > - > -
    date > When was the avalanche? > 11 February 2023 > 11 February 2023 > edge of an avalanche
b-sipho:
  history: |
    Session 1 (2023-03-13)
    User: Security guard, Durban. Studying for electrician exam. Ohm's law, one line.
    Assistant: Voltage equals current times resistance.
    User: Thanks. Reading this with my two litres of Coke. Daily ration.
    Session 2 (2023-04-24)
    User: Had a seizure at work yesterday. First one. Hospital says epilepsy after the scan. Gave me Epilim. What must I avoid?
    Assistant: Missed doses, short sleep, heavy drinking and swimming alone. Ask about driving too.
    User: Asked. No driving, no ladders, no sea. I surfed every morning since age twelve. Hard news.
    Session 3 (2023-06-05)
    User: Board is with my cousin Lwazi. His now. Need something for mornings. Trying chess in the park. Good opening for white?
    Assistant: The Italian Game is simple and sound.
    Session 4 (2023-08-21)
    User: Lobola letter. To the Dlamini family. For Zanele. Respectful, short.
    Assistant: We write with respect to ask for a day on which our families may meet to speak about your daughter Zanele.
    User: Good. She is a <nurse|bank teller>. Runs marathons. Too good for me.
    Session 5 (2023-10-16)
    User: Hands shaking on the old pills. Doctor swapped to lamotrigine. Rash to watch for?
    Assistant: Any new rash, especially with fever or mouth sores, needs urgent care.
    User: Noted. Dentist took two teeth in July and one more last week. Filled another. Says sugar. So no sweets, no cooldrink. Rooibos in a flask now, plain.
    Session 6 (2024-01-29)
    User: Exam <passed|failed by four marks>. Either way ladders are out. Took a bench job repairing appliances. Uniform handed in. Washing machine won't drain, first check?
    Assistant: The pump filter, then the drain hose.
    Session 7 (2024-04-29)
    User: One year, no seizures. Doctor still says no water, no heights. Reason I'm fine: bed at nine thirty, never later. One short night can set it off. Chess got boring. Growing vegetables mornings instead. Spinach has holes. Cause?
    Assistant: Probably snails or caterpillars. Check under the leaves at dawn.
    Session 8 (2024-06-10)
    User: Wedding invitation wording. Was going to be September. Hall double booked. Now 7 December, in Umlazi. Two lines only.
    Assistant: Sipho and Zanele invite you to celebrate their marriage. Join us in Umlazi on 7 December.
    User: Fine. Add no gifts. House is small.
  questions: |
    fact > Age I started surfing? > Twelve > twelve/12 > every morning since age twelve
    fact > Chess opening you gave me? > The Italian Game > Italian > The Italian Game is simple
    current > My epilepsy medicine? > Lamotrigine > lamotrigine ! Epilim > Gave me Epilim / Doctor swapped to lamotrigine
    current > What work do I do? > Repairing appliances > appliances ! security/guard > Security guard, Durban / bench job repairing appliances
    current > How do I spend my mornings? > Growing vegetables > vegetables ! chess/surfing > Trying chess in the park / Growing vegetables mornings instead
    before > What was my daily drink before rooibos? > Coke > Coke > two litres of Coke / Rooibos in a flask now
    other > Zanele's job? > <Nurse|Bank teller> > <nurse|teller> ! guard > Too good for me
    yes_no > Did I pass the electrician exam? > <Yes, you passed it.|No, you failed by four marks.> > <yes|no> > Either way ladders are out
    yes_no > Is the wedding in September? > No, it moved to 7 December. > no > Hall double booked
    yes_no > Does Lwazi have my surfboard? > Yes, it is his now. > yes > with my cousin Lwazi
    count > Teeth pulled in total? > 2 + 1 = 3 teeth. > 3 > Dentist took two teeth
    advice > Honeymoon activity. Suggest one. > Since your epilepsy rules out water and heights, go for something on dry ground, such as a guided game drive at Hluhluwe. > game drive/safari/Hluhluwe/garden/walk ! snorkelling/diving/zipline/bungee/surfing > no water, no heights
    advice > Three o'clock slump at work. What to eat? > Since your dentist banned sugar, go for something savoury, such as biltong or peanuts. > biltong/peanuts/egg/cheese/nuts ! chocolate/biscuits/energy bar/Coke > no sweets, no cooldrink
    advice > Cheapest way to travel to Johannesburg? > Since a short night can trigger a seizure and you can't drive, go for a daytime trip, such as a morning Intercape coach. > daytime/morning/day coach/day bus ! overnight/night bus/rent a car/red-eye > One short night can set / No driving, no ladders
    unanswerable > How many wedding guests? > I don't know > - > -
    date > Date of my first seizure? > 23 April 2023 > 23 April 2023 > seizure at work yesterday
b-beth:
  history: |
    Session 1 (2024-01-03)
    User: I'm doing Dry January. I normally drink half a bottle of chardonnay once the kids are in bed. What can I do at that time instead? I'm a single mom in Halifax and can't leave the house in the evening, as there's no one to watch them.
    Assistant: Make a new ritual, such as a special drink and a jigsaw.
    Session 2 (2024-02-14)
    User: January ended and I just didn't start again. I think I'm done for good. I have tonic and lime now. Can you help me write valentines for Owen's class? He's in grade two. Nora is still in daycare.
    Assistant: Try "You're dino-mite" with a dinosaur sticker.
    Session 3 (2024-03-26)
    User: How do I ask for a raise? I've been a payroll clerk at the same company for six years.
    Assistant: List what you have taken on, find the market rate and name a figure.
    Session 4 (2024-05-07)
    User: They <gave me the raise|turned down the raise>. My dentist says I grind my teeth and made me a night guard. How do I clean it? I'm also on sertraline now for anxiety. My mom has been on Paxil for years and says it's no big deal.
    Assistant: Brush it with mild soap and cool water, and let it dry.
    Session 5 (2024-06-25)
    User: I started running on my lunch break and now my heel hurts first thing in the morning. What is that?
    Assistant: It sounds like plantar fasciitis. Rest it and stretch your calves.
    Session 6 (2024-08-13)
    User: The podiatrist agreed with you. She says supportive shoes at all times, no flats, flip-flops or heels. So lunch breaks are for the <weights room|rowing machine> at the Y now. And I've gone off tonic. I brew my own kombucha. Is the brown stringy stuff normal?
    Assistant: Yes, that is just yeast.
    Session 7 (2024-10-01)
    User: My doctor changed me to escitalopram because of the night sweats. How long does it take to settle? I've been saving my old wine money too. I put 700 in Owen's college fund and 500 in Nora's, and spent 200 on a coat.
    Assistant: Usually two to six weeks.
    Session 8 (2024-11-19)
    User: Owen wants a tarantula. I used to scream at spiders but I did an exposure course and now I carry them outside in my hand. Are they hard to keep?
    Assistant: No, a curly hair tarantula needs very little care.
  questions: |
    fact > What's my job title? > Payroll clerk > payroll > been a payroll clerk
    fact > What did the dentist make for me? > A night guard > guard > made me a night guard
    current > What do I drink in the evenings? > Kombucha > kombucha ! tonic/chardonnay > tonic and lime now / brew my own kombucha
    current > What do I take for anxiety? > Escitalopram > escitalopram ! sertraline/Paxil > on sertraline now for / changed me to escitalopram
    current > What's my lunchtime exercise? > The <weights room|rowing machine> > <weights|rowing> ! running > running on my lunch break / So lunch breaks are for
    before > Which wine did I use to drink? > Chardonnay > chardonnay > half a bottle of chardonnay
    other > Which antidepressant is my mother on? > Paxil > Paxil ! sertraline/escitalopram > been on Paxil for years
    yes_no > Did my pay go up when I asked? > <Yes, they gave you the raise.|No, they turned it down.> > <yes|no> > dentist says I grind
    yes_no > Am I scared of spiders? > No, you got over it with an exposure course. > no > did an exposure course
    yes_no > Did I make it through Dry January? > Yes, and you never started drinking again. > yes > just didn't start again
    count > How much have I put in the kids' college funds? > 700 + 500 = 1200 dollars. > 1200 > I put 700 in Owen's
    advice > What should I wear on my feet to a summer wedding? > Since your heel needs support, go for dressy shoes with a proper arch, such as Vionic sandals or cushioned loafers. > Vionic/loafers/arch/orthopedic/Birkenstock ! stilettos/ballet flats/flip-flops/pumps > supportive shoes at all times
    advice > I'd like to make new friends. What could I do on weeknights? > Since you can't leave the kids in the evening, go for something from home, such as an online book club. > online/host/virtual/video/at home ! pub quiz/evening class/bar/league > no one to watch them
    advice > What should I order to celebrate at the office party? > Since you've stopped drinking, go for something alcohol-free, such as a virgin mojito. > virgin/mocktail/ginger beer/sparkling water/kombucha ! champagne/prosecco/wine/martini > I'm done for good
    unanswerable > What's Owen's teacher called? > I don't know > - > -
    advice > What's an easy houseplant? > Try a pothos. > pothos/snake plant/spider plant/ZZ plant > -
b-farid:
  history: |
    Session 1 (2023-01-23)
    User: Hello dear. I am barber in Hamburg, from Herat originally. All day standing and my legs have blue veins, very heavy in evening. What is helping?
    Assistant: Compression socks, walking, and raising your legs after work.
    Session 2 (2023-03-06)
    User: The socks are good. Now other problem. My hands are red and cracked. Skin doctor made test and says allergy of nickel and of latex. She gave cortisone cream. How many times in day?
    Assistant: Usually once or twice, in a thin layer. Follow her instructions.
    Session 3 (2023-05-15)
    User: Please write for my window that we are closed one week. I go to visit my sister in <Lyon|Malmö>. Normally we close only Monday.
    Assistant: We are on holiday for one week and look forward to seeing you soon.
    Session 4 (2023-07-10)
    User: I am fifty-two years and yesterday I had first swimming lesson of my life. I was always afraid. My wife Laila goes to the women's gym and she pushed me. How to not sink the legs?
    Assistant: Put your face in the water and look down. Your legs will rise.
    Session 5 (2023-09-25)
    User: I was drinking fifteen glasses black tea each day and doctor says this is why my iron is low. Now only hot water with mint. She says also my cholesterol is high, so nothing fried and no fat meat. Is bread okay?
    Assistant: Yes, especially wholegrain.
    User: Good. Laila has no problem with anything, she drinks her green tea and laughs on me.
    Session 6 (2023-12-04)
    User: Cortisone made skin thin so now I have tacrolimus ointment. In pool I swam 4 lengths on Tuesday and 6 on Friday. The teacher wanted 15 but I stopped. I <jumped in|still avoid> the deep end. What is the name of style like frog?
    Assistant: That is breaststroke.
    Session 7 (2024-02-19)
    User: New sign please. We are open on Monday now, and closed day is Wednesday, because then is my swimming club. My son Omid works with me, he cuts better than me but I don't tell him. I must tell you also, I read very slow, in every language. I had only three years school. I learn everything by watching somebody.
    Assistant: Now open Mondays. Closed Wednesdays.
  questions: |
    fact > In which city lives my sister? > <Lyon|Malmö> > <Lyon|Malmö> ! Hamburg/Herat > to visit my sister in
    fact > How old I was when I started swimming? > Fifty-two > fifty-two/52 > I am fifty-two years
    current > Which day my shop is closed? > Wednesday > Wednesday ! Monday > we close only Monday / closed day is Wednesday
    current > What I put on my hands? > Tacrolimus ointment > tacrolimus ! cortisone > She gave cortisone cream / I have tacrolimus ointment
    current > What do I drink in the day? > Hot water with mint > mint ! black tea/green tea > only hot water with mint
    before > How many glasses of tea I was drinking before? > Fifteen > fifteen/15 > fifteen glasses black tea
    other > Where does my wife do her sport? > At the women's gym > gym ! pool > goes to the women's gym
    yes_no > Have I been in the deep part of the pool? > <Yes, you jumped in.|No, you still avoid it.> > <yes|no> > I swam 4 lengths on
    yes_no > Did I learn swimming as a child? > No, your first lesson was at fifty-two. > no > first swimming lesson of my
    yes_no > Is my son also cutting hair? > Yes, Omid works with you. > yes > son Omid works with me
    count > How many lengths I swam in that week of December? > 4 + 6 = 10 lengths. > 10 > I swam 4 lengths on
    advice > Which gloves I should buy for cleaning the shop? > Since you are allergic to latex, go for a synthetic kind, such as nitrile or vinyl gloves. > nitrile/vinyl/neoprene/synthetic ! rubber/Marigold/latex gloves > of nickel and of latex
    advice > I want quick lunch from the street. What to take? > Since your cholesterol is high, go for something lean, such as lentil soup or a grilled chicken wrap. > lentil/grilled chicken/salad/herring/soup ! currywurst/fries/falafel/döner > my cholesterol is high
    advice > How can I learn to repair my bicycle? > Since you learn by watching, go for a demonstration, such as YouTube repair videos or a local repair café. > videos/YouTube/repair café/workshop/demonstration ! manual/book/article/written guide > learn everything by watching
    unanswerable > How much I charge for a haircut? > I don't know > - > -
    date > When was my first swimming lesson? > 9 July 2023 > 9 July 2023 > yesterday I had first swimming
b-colleen:
  history: |
    Session 1 (2022-11-07)
    User: I'm 53 and I wake up drenched three times a night. Is this menopause? I manage a garden center in Boise and I'm falling asleep at the register.
    Assistant: Very likely. Your doctor can go through the options with you.
    Session 2 (2023-01-16)
    User: I'm on estradiol pills now. I've noticed hot rooms and spicy food bring on a flash every time, so I've cancelled my hot yoga membership. What sheets stay coolest?
    Assistant: Linen or cotton percale.
    Session 3 (2023-03-20)
    User: Give me a slogan for our spring sale. Last year's was terrible.
    Assistant: Go on, take a leaf of absence.
    User: That'll do. My business partner Hank will hate it. He's run the nursery side for <twelve|twenty> years and hates everything.
    Session 4 (2023-05-29)
    User: I had a melanoma cut off my shoulder on May 18. They got it all. I've been a sunbather my whole life and that's over. The dermatologist wants me in the shade from ten to four. How often do I reapply sunscreen?
    Assistant: Every two hours outdoors, and after sweating.
    Session 5 (2023-08-07)
    User: I've started playing badminton indoors with my sister Joyce. She plays golf too but I don't. What's a good beginner racket? Also my doctor swapped the pills for a patch, and I sleep straight through.
    Assistant: A light graphite one, around 85 grams.
    Session 6 (2023-10-23)
    User: My husband Walt's snoring got so bad I've moved into the sewing room, and we've never gotten along better. He <finally had a sleep test|won't have a sleep test>. How do I make a small room feel bigger? I've become a real minimalist. I took three carloads to Goodwill in September and two this month, and I don't want one more object in this house.
    Assistant: Use pale walls and keep the floor clear.
    Session 7 (2024-01-29)
    User: The badminton hall closed, so Joyce and I took up curling. How do I stop falling over? And the patch wouldn't stick, so now I rub on a gel.
    Assistant: Keep your weight low, and wear a gripper when you aren't throwing.
    Session 8 (2024-03-18)
    User: Our daughter moved back home and needed my room, so I'm sleeping in the basement, which is wonderfully cold. Do I need a dehumidifier?
    Assistant: Only if the humidity stays above 55 percent.
  questions: |
    fact > Where on my body was the melanoma? > Your shoulder > shoulder > melanoma cut off my shoulder
    fact > How long has Hank run the nursery? > <Twelve|Twenty> years > <twelve|twenty> > My business partner Hank
    current > What form of hormone therapy do I use? > A gel > gel ! patch/pills > swapped the pills for a / I rub on a gel
    current > What do Joyce and I play? > Curling > curling ! badminton/golf > started playing badminton indoors / I took up curling
    current > Which room do I sleep in? > The basement > basement ! sewing > moved into the sewing room / sleeping in the basement
    before > What did I use right before the gel? > A patch > patch ! pills > the patch wouldn't stick
    other > What outdoor game does my sister play? > Golf > golf ! badminton/curling > She plays golf too
    yes_no > Has Walt been tested for his snoring? > <Yes, he finally had a sleep test.|No, he won't have a sleep test.> > <yes|no> > husband Walt's snoring got
    yes_no > Do I still do hot yoga? > No, you cancelled your membership. > no > cancelled my hot yoga
    yes_no > Did the surgery remove all the cancer? > Yes, they got it all. > yes > They got it all
    count > How many loads did I donate that fall? > 3 + 2 = 5 carloads. > 5 > three carloads to Goodwill
    advice > What should I ask for for my birthday? > Since you want no more objects in the house, go for an experience, such as theater tickets or a dinner out. > tickets/dinner/class/massage/experience ! jewelry/gadget/vase/handbag > want one more object
    advice > What should I book at the spa? > Since heat brings on your flashes, go for a cool treatment, such as a cucumber facial or reflexology. > facial/reflexology/pedicure/manicure/cool ! sauna/steam room/hot stone/hot tub > hot rooms and spicy food
    advice > How should I spend my afternoons in San Diego? > Since you must stay out of the midday sun, go for indoor sights, such as the Balboa Park museums or Birch Aquarium. > museums/aquarium/indoor/gallery/matinee ! beach/sunbathing/surfing/poolside > in the shade from ten
    unanswerable > How old is our daughter? > I don't know > - > -
    date > When was my skin surgery? > 18 May 2023 > 18 May 2023 > shoulder on May 18
b-ollie:
  history: |
    Session 1 (2023-09-04)
    User: Right, so, long story, I play trombone in a wedding band, my flat is in Bristol, and I live on service station pasties, and my guts have been staging a protest for about a year, and the GP says IBS and waved a leaflet. What's a FODMAP when it's at home?
    Assistant: It is a type of carbohydrate that ferments in the gut. You cut them out, then test them one at a time.
    Session 2 (2023-11-20)
    User: Results of the great experiment: onions, beans and apples are the enemy. Bread, which I'd been blaming for months, walks free. I take peppermint capsules and they sort of help. Our drummer Baz, who is dairy-free and never stops mentioning it, feels upstaged. Is garlic oil allowed?
    Assistant: Yes, infused oil is usually well tolerated.
    Session 3 (2024-01-08)
    User: Totally different thing, a couple want a first dance that's romantic but, quote, not soppy, and has a horn part.
    Assistant: Try Signed, Sealed, Delivered.
    Session 4 (2024-03-11)
    User: I fell off my skateboard, at thirty-eight, in front of children, and chipped a front tooth, which for a brass player is like a surgeon losing a thumb. Board's gone to the charity shop. I'm doing nothing with wheels or flying elbows or balls near my face again. How long does bonding last?
    Assistant: Usually five to ten years.
    Session 5 (2024-05-13)
    User: Did two weddings Saturday and one Sunday, and Friday's was called off, the groom having fled. Anyway I've been getting stage fright, out of nowhere, and had been dealing with it by means of two pints, which is not a plan. What else is there?
    Assistant: Slow breathing, a fixed warm-up, or a talk with your GP.
    Session 6 (2024-07-22)
    User: The pre-gig pints are history, I do <box breathing|ten press-ups> in the van and go on clear as a bell. GP has me on mebeverine in place of the minty things. I also <kept up|abandoned> the meditation course. How do I get valve oil out of a white shirt? Not mine, the trumpeter's.
    Assistant: Work in washing-up liquid, then wash it warm.
    Session 7 (2024-10-07)
    User: We've moved, me and Saskia, to Frome, onto the top floor of a house with walls like cream crackers, and a newborn underneath, so I can't make a peep at home, can't even walk heavily. Where do people practise?
    Assistant: Church halls and rehearsal studios often rent by the hour.
  questions: |
    fact > What instrument do I play? > Trombone > trombone ! trumpet > I play trombone in a
    fact > Which first dance song did you come up with? > Signed, Sealed, Delivered > Signed > Try Signed, Sealed, Delivered
    current > What do I take for my guts these days? > Mebeverine > mebeverine ! peppermint > I take peppermint capsules / has me on mebeverine
    current > How do I calm down before going on stage? > <Box breathing|Ten press-ups> > <breathing|press-ups> ! pints > pre-gig pints are history
    current > Which town do I live in? > Frome > Frome ! Bristol > my flat is in Bristol / me and Saskia, to Frome
    before > What was my original cure for stage fright? > Two pints > pints > by means of two pints
    other > What does Baz avoid eating? > Dairy > dairy ! onions/beans > who is dairy-free and
    yes_no > Did I drop the meditation? > <No, you kept up the course.|Yes, you abandoned the course.> > <no|yes> > the meditation course
    yes_no > Is toast all right for me? > Yes, bread turned out to be fine. > yes > blaming for months, walks free
    yes_no > Have I still got a skateboard? > No, it went to the charity shop. > no > gone to the charity shop
    count > How many weddings did I play that weekend in May? > 2 + 1 = 3 weddings. > 3 > Did two weddings Saturday
    advice > What fruit should I chuck in my gig bag? > Since you have IBS, go for low-FODMAP fruit, such as oranges or kiwis. > oranges/kiwis/grapes/strawberries/clementines ! apples/pears/dried fruit/mango > beans and apples are the
    advice > I fancy a new sport, what do you reckon? > Since you need to protect your teeth, go for something with no wheels or contact, such as swimming or hill walking. > swimming/walking/running/rowing/yoga ! cycling/football/squash/hockey > balls near my face
    advice > What exercise kit should I get for the flat? > Since there's a baby below and the walls are thin, go for silent kit, such as resistance bands and a yoga mat. > bands/mat/yoga/Pilates/sliders ! treadmill/skipping rope/punchbag/trampoline > and a newborn underneath
    unanswerable > What's the band called? > I don't know > - > -
    general > Which family of instruments is the tuba in? > Brass. > brass > -
b-meiling:
  history: |
    Session 1 (2024-02-05)
    User: I'm a flight attendant based in Singapore. My ears hurt badly on every descent. What can I do?
    Assistant: Swallow often and try filtered earplugs. See a doctor if it continues.
    Session 2 (2024-03-18)
    User: My eardrum burst on the way into Sydney. The doctor says I can't fly or put my head under water for at least a year. I had to cancel my scuba trip. How do I wash my hair safely?
    Assistant: Plug the ear with cotton wool coated in petroleum jelly.
    Session 3 (2024-04-29)
    User: The airline has moved me to the training centre, so I teach new crew. I'm home every night for the first time in eleven years. I usually have a bubble tea after lunch, and I've put on weight. How much sugar is in one?
    Assistant: Often eight teaspoons or more.
    Session 4 (2024-06-10)
    User: What should I say at my father's seventieth? He drove a taxi for forty years and he keeps <songbirds|goldfish>.
    Assistant: Say that he spent his life getting other people safely home, you most of all.
    Session 5 (2024-07-22)
    User: That sugar number shocked me, so my after-lunch drink is plain barley water now. I've also joined a Zumba class. My flatmate Siti does Muay Thai and wanted me to go, but I didn't. What should I eat beforehand?
    Assistant: A banana an hour before is enough.
    User: Okay. Nothing with prawns or crab, for future reference. I came out in hives last month and the test confirmed it.
    Session 6 (2024-09-09)
    User: The Zumba music was too loud for my ear so I quit and took up lawn bowls with my father. I'm the youngest by thirty years. I <have stopped|still need> the sleeping pills I used on layovers. How do I keep a regular bedtime?
    Assistant: Fix the time you get up, even at weekends.
    Session 7 (2024-11-04)
    User: I'm fostering cats now that I'm home. I had Mochi and Kaya in September, and Bao came last week. I was offered a fourth but said no. Bao sleeps on my bed and chews every leaf in the flat. How do I stop him waking me? My alarm used to be 6:00 but I've moved it to 7:15 since classes start later.
    Assistant: Play with him and feed him just before you go to bed.
  questions: |
    fact > Where was I landing when my eardrum went? > Sydney > Sydney ! Singapore > the way into Sydney
    fact > What pets does my dad keep? > <Songbirds|Goldfish> > <songbirds|goldfish> ! cats > drove a taxi for forty
    current > What do I do at the airline? > You teach new crew > teach/train ! attendant > flight attendant based in / so I teach new crew
    current > What do I have after lunch? > Plain barley water > barley ! bubble > bubble tea after lunch / plain barley water now
    current > What time is my alarm set for? > 7:15 > 7:15 ! 6:00 > moved it to 7:15
    before > What exercise did I do before bowls? > Zumba > Zumba ! Muay Thai > joined a Zumba class / Zumba music was too loud
    other > What sport does my flatmate do? > Muay Thai > Muay Thai ! bowls/Zumba > Siti does Muay Thai
    yes_no > Do I take anything to sleep? > <No, you have stopped the pills.|Yes, you still need the sleeping pills.> > <no|yes> > I used on layovers
    yes_no > Did I go on the diving holiday? > No, you cancelled it because of your eardrum. > no > cancel my scuba trip
    yes_no > Do I play a sport with my dad? > Yes, you play lawn bowls together. > yes > lawn bowls with my father
    count > How many cats have I fostered? > Mochi, Kaya and Bao, so 3. > 3 > I had Mochi and Kaya
    advice > Where should I go for a long weekend in December? > Since your ear means you can't fly, go for somewhere overland, such as Malacca by coach. > Malacca/Johor/coach/train/Desaru ! Bali/Tokyo/Phuket/flight > I can't fly or put
    advice > What should I order at the hawker centre tonight? > Since you're allergic to shellfish, go for a dish without it, such as Hainanese chicken rice. > chicken rice/duck rice/prata/thosai/biryani ! laksa/chilli crab/Hokkien mee/prawn > Nothing with prawns or crab
    advice > Which flowers should I get for the living room? > Since your foster cat chews leaves, go for cat-safe flowers, such as orchids or sunflowers. > orchids/sunflowers/roses/gerberas/snapdragons ! lilies/tulips/daffodils/hydrangeas > chews every leaf in the
    unanswerable > What is my mother's job? > I don't know > - > -
    summary > What does my life look like now? > You teach new cabin crew in Singapore, play lawn bowls with your father and foster cats. > crew/bowls/cats > so I teach new crew / lawn bowls with my father / I'm fostering cats now
b-anselm:
  history: |
    Session 1 (2023-04-03)
    User: I farm sheep near Dunedin. I had a heart attack on 21 March and they put in two stents. I'm home now. When can I lift a bale again?
    Assistant: Ask your cardiac team, but it is often about six weeks.
    User: All right. They've got me on atorvastatin. My wife Glenys has thrown out the frying pan, so my bacon and eggs is now porridge.
    Session 2 (2023-05-22)
    User: How do I work out how much fencing wire I need for 400 metres with seven strands?
    Assistant: That is 2,800 metres, plus about five percent for tying off.
    Session 3 (2023-07-10)
    User: My legs ache at night. Could it be the pills? I've been walking to the mailbox and back every day, like the nurse said. I haven't touched my pipe since the ambulance.
    Assistant: Statins can cause that. Ask your doctor about trying another.
    Session 4 (2023-08-28)
    User: He put me on rosuvastatin and the ache has gone. He also said to stay out of cold water and avoid sudden hard efforts. I've cut the flock from 1,800 to 600 and leased the top block to my neighbour Bruce, who runs <deer|beef cattle>. What should a lease include?
    Assistant: The term, the rent, who maintains the fences, and stock limits.
    Session 5 (2023-11-13)
    User: The walking bored me silly, so I bought an e-bike and ride the rail trail instead. I did 18 km on Saturday and 22 on Sunday. Glenys did 30 on her ordinary bike. How do I look after the battery?
    Assistant: Keep it indoors and don't leave it flat.
    Session 6 (2024-02-05)
    User: I can't face another bowl of porridge. I've been having baked beans on toast for a month and I'm sticking with it. Is that all right? I've started having a nap after lunch too. I <told the doctor about feeling low|haven't told anyone I feel low>.
    Assistant: Beans are a good choice, especially low-salt ones. Low mood is common after a heart attack and worth treating.
    Session 7 (2024-04-15)
    User: I'm brighter lately. I've been asked to speak at the Young Farmers dinner and I said no. I'd rather have another stent than stand up in front of people. Can you word a polite note? Keep it short, our internet is so slow it can't play a video or even load a picture.
    Assistant: Thank you for asking me. I must decline, but I wish you a fine evening.
  questions: |
    fact > How many stents have I got? > Two > two/2 > put in two stents
    fact > What did I use to smoke? > A pipe > pipe > haven't touched my pipe
    current > What do I have for breakfast? > Baked beans on toast > beans ! porridge/bacon > eggs is now porridge / having baked beans on toast
    current > Which statin am I taking? > Rosuvastatin > rosuvastatin ! atorvastatin > got me on atorvastatin / put me on rosuvastatin
    current > How big is my flock? > 600 sheep > 600 ! 1,800 > from 1,800 to 600
    before > What was my exercise before I got the bike? > Walking to the mailbox > walking > walking to the mailbox / The walking bored me silly
    other > What does Bruce farm? > <Deer|Beef cattle> > <deer|cattle> ! sheep > to my neighbour Bruce
    yes_no > Had I spoken to my doctor about my mood by February? > <Yes, you told the doctor you felt low.|No, you hadn't told anyone.> > <yes|no> > a nap after lunch too
    yes_no > Did I agree to give the dinner speech? > No, you turned it down. > no > Young Farmers dinner and I
    yes_no > Did changing pills fix my legs? > Yes, the ache went on rosuvastatin. > yes > the ache has gone
    count > How far did I ride that November weekend? > 18 + 22 = 40 km. > 40 > did 18 km on Saturday
    advice > What should I try when we're in Queenstown? > Since your heart rules out cold water and sudden effort, go for something gentle, such as the Earnslaw steamer cruise. > Earnslaw/cruise/gondola/gardens/Arrowtown ! bungy/rafting/canyoning/lake swim > stay out of cold water
    advice > How should I mark our fortieth anniversary for Glenys at the party? > Since you dread speaking in public, go for something private or on paper, such as a handwritten letter and a photo album. > letter/album/card/photo/gift ! speech/toast/sing/recite > stand up in front of
    advice > What's the best way for me to learn woodturning? > Since your internet can't play video, go for learning offline, such as a Menz Shed or a library book. > Menz Shed/book/club/class/library ! YouTube/online course/streaming/Udemy > can't play a video
    unanswerable > What breed are my sheep? > I don't know > - > -
    date > When was my heart attack? > 21 March 2023 > 21 March 2023 > heart attack on 21 March
b-zeynep:
  history: |
    Session 1 (2024-01-14)
    User: heyy i need a cover letter opener, junior architect, izmir. writing this w my 6th turkish coffee and my vape so excuse the shaking
    Assistant: I design buildings that make the most of light and shade, and I would love to do so with you.
    Session 2 (2024-02-25)
    User: got it!! but now my wrist goes numb from the mouse. doc says carpal tunnel, splint at night, and no putting weight on my hands or fiddly repetitive stuff. so bye knitting. is a trackball better
    Assistant: Often, yes. A vertical mouse is worth trying too.
    Session 3 (2024-04-07)
    User: whats the plural of chassis. arguing w my brother emre, hes a mechanic so he thinks he owns the word
    Assistant: It is also chassis, though you pronounce the final s.
    Session 4 (2024-05-19)
    User: threw the vape in a bin at the ferry pier yesterday. emre still smokes his camels. how long til i stop wanting to bite ppl
    Assistant: The worst is usually over in two to four weeks.
    User: ugh. the trackball was useless btw, im on a <pen tablet|vertical mouse> now
    Session 5 (2024-07-14)
    User: still off it!! started beach volleyball to keep busy but obviously it wrecked my wrist, so i do tango now, thursdays. what shoes for a beginner
    Assistant: Low heels with suede soles.
    User: ok. also down to one coffee, mornings only. i switch to linden tea after
    Session 6 (2024-09-08)
    User: ever since the earthquake i cant sleep high up in a building, i just lie there listening. so i left my 9th floor flat and took a garden one. how do i keep ants out
    Assistant: Seal the gaps, wipe their trails with vinegar and keep food in jars.
    Session 7 (2024-10-27)
    User: got told im pre diabetic?? at 26?? so no sweets or white flour for me now. my mum <has it too|doesnt have it>, doc asked. is simit white flour
    Assistant: Usually, yes. Some bakeries make a wholemeal one.
    Session 8 (2024-12-01)
    User: tango moved to saturdays so i can finally go to the socials. danced w deniz, can and a german called uwe last night. asked mert but he said no lol. how do i politely turn someone down myself
    Assistant: Smile and say you are resting this one.
  questions: |
    fact > what hobby did i drop when i got the splint > Knitting > knitting > so bye knitting
    fact > where did i ditch my vape > In a bin at the ferry pier > pier/ferry > bin at the ferry pier
    current > what do i use instead of a normal mouse > A <pen tablet|vertical mouse> > <tablet|vertical> ! trackball > the trackball was useless
    current > how many coffees do i have a day > One > one/1 ! six/6 > my 6th turkish coffee / down to one coffee
    current > what night is tango > Saturdays > Saturday ! Thursday > i do tango now, thursdays / tango moved to saturdays
    before > which floor did i live on before > The 9th > 9th/ninth ! garden > left my 9th floor flat
    other > what does emre smoke > Camels > Camels ! vape > still smokes his camels
    yes_no > is my mum prediabetic too > <Yes, she has it too.|No, she doesn't have it.> > <yes|no> > got told im pre diabetic
    yes_no > do i still play volleyball > No, it wrecked your wrist. > no > obviously it wrecked my wrist
    yes_no > did i land the architecture job > Yes, you got it. > yes > junior architect, izmir / got it!! but now
    count > how many ppl did i dance with at that social > Deniz, Can and Uwe, so 3. > 3 > danced w deniz, can and
    advice > gimme a core exercise > Since you can't put weight on your hands, go for moves on your back, such as dead bugs or leg raises. > dead bugs/leg raises/crunches/bridges/hollow ! push-ups/high plank/mountain climbers/ab wheel > weight on my hands
    advice > what kind of place should i book in dubai > Since you can't sleep high up, go for somewhere low-rise, such as a ground-floor guesthouse in Al Fahidi. > low-rise/ground-floor/guesthouse/villa/bungalow ! skyscraper/tower/penthouse/high floor > cant sleep high up
    advice > what should i have after dinner as a treat > Since you're prediabetic, go for something low in sugar, such as plain yoghurt with walnuts and berries. > yoghurt/walnuts/berries/cheese/almonds ! baklava/künefe/cake/Turkish delight > no sweets or white flour
    unanswerable > whats my firm called > I don't know > - > -
    date > when did i quit vaping > 18 May 2024 > 18 May 2024 > threw the vape in a
b-s-oat:
  history: |
    User: I stopped putting cow's milk in my coffee and use <oat|soy> milk now. My roommate Dana buys almond. Why does mine curdle?
    Assistant: Hot, acidic coffee splits it. Warm the milk first.
    User: Thanks. I <still eat|also gave up> cheese, in case that matters for recipes later. It was only ever about my skin, and that has cleared up a lot.
  questions: |
    current > What goes in my coffee? > <Oat|Soy> milk > <oat|soy> ! almond/cow > stopped putting cow's milk
    yes_no > Would I eat a slice of cheddar? > <Yes, you still eat cheese.|No, you gave up cheese.> > <yes|no> > matters for recipes later
    other > Which milk does my roommate get? > Almond > almond ! oat/soy > Dana buys almond
    unanswerable > How many coffees do I drink a day? > I don't know > - > -
b-s-splints:
  history: |
    Session 1 (2024-04-02)
    User: shin splints again. i run <20|35> km a week all on pavement, my mate does 50 and never gets them. what do
    Assistant: Cut back for a while and try softer ground.
    Session 2 (2024-06-11)
    User: so i <moved to trails and kept running|quit running and got a bike> and the shins are totally fine now. whats a good cheap water bottle that doesnt taste of plastic
    Assistant: Any plain stainless steel one will do.
  questions: |
    yes_no > have i given up running > <No, you moved to trails and kept going.|Yes, you quit and got a bike.> > <no|yes> > shins are totally fine now
    before > how much was i running a week when my shins hurt > <20|35> km > <20|35> ! 50 > shin splints again
    yes_no > are my legs better > Yes, your shins are fine now. > yes > shins are totally fine now
b-s-needle:
  history: |
    Session 1
    User: I've been terrified of needles since I was a kid, but I want to donate blood because my dad needed a transfusion. How do I get through it?
    Assistant: Tell the staff, look away and tense your legs.
    Session 2
    User: I went on Friday and <gave a full pint|left before they started>. My cousin Ari came along and fainted in the waiting room. What should I get him as an apology?
    Assistant: Lunch, and a promise not to tell anyone.
  questions: |
    yes_no > Did I manage to donate? > <Yes, you gave a full pint.|No, you left before they started.> > <yes|no> > I went on Friday and
    yes_no > Did I back out at the blood center? > <No, you gave a full pint.|Yes, you left before they started.> > <no|yes> > I went on Friday and
    other > Who passed out? > Your cousin Ari > Ari/cousin > Ari came along and fainted
b-s-hayfever:
  history: |
    Session 1 (2023-05-08)
    User: Hay fever. Taking cetirizine. Falling asleep on the forklift. Options?
    Assistant: Stay off the forklift while drowsy, and ask a pharmacist about a non-drowsy one.
    Session 2 (2023-05-30)
    User: Pharmacist gave me <loratadine|fexofenadine>. Awake now. Eyes <still itch|stopped itching>. Wife uses a nasal spray, I won't. Next question: best time to mow?
    Assistant: After light rain, when the pollen is low.
  questions: |
    current > My allergy tablet? > <Loratadine|Fexofenadine> > <loratadine|fexofenadine> ! cetirizine > Pharmacist gave me
    yes_no > Are my eyes okay now? > <No, they still itch.|Yes, they stopped itching.> > <no|yes> > Awake now. Eyes
    before > Which one made me sleepy? > Cetirizine > cetirizine ! loratadine/fexofenadine > Hay fever. Taking cetirizine
b-s-mate:
  history: |
    User: I am from Rosario and all my life I drink mate, two thermos in a day. Now the doctor says is bad for my reflux, so I changed to <chamomile|rice water>. My husband continues with his mate in front of me, without shame. I also <raised|did not raise> the head of the bed like she told. How many hours before sleeping I should have dinner?
    Assistant: About three hours.
  questions: |
    current > What I drink now? > <Chamomile|Rice water> > <chamomile|rice water> ! mate > bad for my reflux
    yes_no > Did I follow the advice about the bed? > <Yes, you raised the head of it.|No, you did not raise it.> > <yes|no> > the head of the bed
    fact > Why did I leave the mate? > Reflux > reflux > bad for my reflux
    unanswerable > What medicine I take for the stomach? > I don't know > - > -
b-s-pushups:
  history: |
    Session 1 (2024-01-02)
    User: I'm starting a daily push-up habit. I did 12 this morning and <8|15> tonight. I meant to do another 10 at lunch but had a meeting. Is twice a day okay?
    Assistant: Yes, as long as your joints feel fine.
    Session 2 (2024-03-09)
    User: I <haven't missed a day|stopped after two weeks>. My son has started copying me anyway. Is it safe for a seven-year-old?
    Assistant: Yes, bodyweight exercise is fine at that age.
  questions: |
    count > How many push-ups did I do on my first day? > <12 + 8 = 20|12 + 15 = 27> push-ups. > <20|27> > I did 12 this morning
    yes_no > Did I give up on the push-ups? > <No, you haven't missed a day.|Yes, you stopped after two weeks.> > <no|yes> > son has started copying me
    other > How old is my son? > Seven > seven/7 > safe for a seven-year-old
b-s-nap:
  history: |
    User: Now I'm retired from the post office I'd got into the way of a two-hour sleep after lunch, you know how it is, the chair, the racing on the telly, and then of course I was wide awake at midnight, so I've cut it to <twenty|forty> minutes with the egg timer. My wife <naps as well|has never napped in her life>. Is there a best time for it?
    Assistant: Before three in the afternoon is best.
  questions: |
    current > How long is my nap? > <Twenty|Forty> minutes > <twenty|forty> ! two-hour/two hours > with the egg timer
    yes_no > Does my wife sleep in the daytime? > <Yes, she naps as well.|No, she has never napped.> > <yes|no> > with the egg timer
    fact > Where did I work? > The post office > post office > retired from the post office
b-s-lenses:
  history: |
    Session 1
    User: I slept in my contacts again and now I have an eye infection. How long until I can wear them?
    Assistant: Not until your optician says it has cleared.
    Session 2
    User: It cleared, but it scared me, so I <had laser surgery|went back to glasses> and threw the lenses out. My brother still wears his dailies. Can I play squash this week?
    Assistant: Check with your optician, and wear eye protection when you do.
  questions: |
    current > What did I switch to after contacts? > <Laser surgery|Glasses> > <laser|glasses> ! dailies > threw the lenses out
    yes_no > Did I have an operation on my eyes? > <Yes, you had laser surgery.|No, you went back to glasses.> > <yes|no> > threw the lenses out
    fact > Which racket sport do I play? > Squash > squash > Can I play squash
    unanswerable > What's my prescription? > I don't know > - > -
b-s-rugby:
  history: |
    Session 1 (2022-10-10)
    User: dislocated my <left|right> shoulder at rugby, third time. physio says think abt stopping. is touch rugby any safer
    Assistant: Much safer, as there is no tackling.
    Session 2 (2023-02-05)
    User: never tried touch in the end. did the course and im a <referee|kids coach> now, way less pain, way more shouting. how do i not lose my voice
    Assistant: Project from your belly and sip water often.
  questions: |
    fact > which shoulder keeps popping out > The <left|right> > <left|right> ! <right|left> > at rugby, third time
    current > whats my role in rugby now > <Referee|Kids coach> > <referee|coach> ! player > did the course and im
    yes_no > did i switch to touch > No, you never tried it. > no > never tried touch in the
b-s-ramadan:
  history: |
    User: After Ramadan I decided to keep fasting on <Mondays and Thursdays|Mondays only>. My mother does three days each month. I'm a pharmacist and on my feet all day. What should I eat before dawn?
    Assistant: Oats, eggs, yogurt and plenty of water.
    User: Good. I used to have just dates and coffee, and I was dizzy by noon.
  questions: |
    count > How many days a week do I fast? > <Monday and Thursday, so 2.|Monday, so 1.> > <2|1> > decided to keep fasting on
    yes_no > Is Thursday a fasting day for me? > <Yes, you fast on Mondays and Thursdays.|No, you fast on Mondays only.> > <yes|no> > decided to keep fasting on
    before > What was my old pre-dawn meal? > Dates and coffee > dates ! oats > just dates and coffee
b-s-lift:
  history: |
    Session 1 (2024-05-06)
    User: I got stuck in a lift for two hours last year and I've taken the stairs ever since. My new office is on the <ninth|sixteenth> floor. How do I get over this?
    Assistant: Start with one floor, with a friend, and build up.
    Session 2 (2024-07-15)
    User: Update: I <ride it alone every day|still climb the whole way>. Can you help me word a thank-you to Imogen from accounts, who practised with me?
    Assistant: Thank you for all those very short journeys.
  questions: |
    fact > How high up is my office? > The <ninth|sixteenth> floor > <ninth|sixteenth> > My new office is on
    yes_no > Am I still avoiding the lift? > <No, you ride it alone every day.|Yes, you still climb the whole way.> > <no|yes> > thank-you to Imogen from accounts
    fact > Who helped me practise? > Imogen > Imogen > thank-you to Imogen from accounts
    unanswerable > Which building was I trapped in? > I don't know > - > -
b-s-betel:
  history: |
    User: Sir, I was chewing paan for thirty years, but after dentist warning I have left it since <Diwali|Holi>. Now I am keeping <fennel seeds|cloves> in the mouth only. My elder brother is still taking gutka and not listening. Kindly tell how to remove the red stains from teeth.
    Assistant: A professional cleaning will remove most of them. Please keep up your mouth checks too.
  questions: |
    current > What am I chewing nowadays? > <Fennel seeds|Cloves> > <fennel|cloves> ! paan/gutka > in the mouth only
    fact > Since which festival have I stopped? > <Diwali|Holi> > <Diwali|Holi> > after dentist warning I have
    yes_no > Has my brother also quit? > No, he is still taking gutka. > no > is still taking gutka
b-s-pump:
  history: |
    Session 1
    User: I'm 15 and have type 1 diabetes. I use insulin pens and I hate doing it at school. Are pumps better?
    Assistant: Many people find them more discreet. Ask your diabetes team.
    Session 2
    User: We asked, and I <got a pump last week|decided to stay on pens>. My friend Kayla has an Omnipod. I need to tell my volleyball coach about lows. What do I say?
    Assistant: Explain your warning signs and where you keep your glucose.
  questions: |
    current > How do I take my insulin? > With <a pump|pens> > <pump|pens> ! <pens|pump> > I use insulin pens / We asked, and I
    yes_no > Am I still using pens? > <No, you got a pump.|Yes, you decided to stay on them.> > <no|yes> > We asked, and I
    fact > What sport do I play? > Volleyball > volleyball > tell my volleyball coach
b-s-sauna:
  history: |
    Session 1 (2023-11-04)
    User: Sauna every night. Oulu. Skin like sandpaper. Advice.
    Assistant: Go less often, and moisturise straight afterwards.
    Session 2 (2023-12-16)
    User: Cut to <Saturdays only|Wednesdays and Saturdays>. Skin better. Neighbour still goes daily. Also tried the ice hole. <Loved it, go weekly|Hated it, never again>. Need a gift for the neighbour, under twenty euros.
    Assistant: A linen seat cover for his sauna.
  questions: |
    count > Saunas per week now? > <Saturday, so 1.|Wednesday and Saturday, so 2.> > <1|2> > Skin better. Neighbour still
    yes_no > Do I keep up the ice swimming? > <Yes, you go weekly.|No, you hated it.> > <yes|no> > Also tried the ice hole
    before > How often did I sauna before? > Every night > every night/nightly/daily > Sauna every night
    unanswerable > Neighbour's name? > I don't know > - > -
b-s-scroll:
  history: |
    User: i deleted <instagram|tiktok> and my screen time went from 7 hrs to 3. kept youtube tho. my gf deleted twitter and lasted like a day. now i have all this time on the train, rec me a short book
    Assistant: Try Convenience Store Woman. Have you read much lately?
    User: <yeah two novels this month|nope nothing since school>, since u ask
  questions: |
    fact > which app did i get rid of > <Instagram|TikTok> > <Instagram|TikTok> ! Twitter/YouTube > my screen time went from
    before > what was my screen time before > 7 hours > 7 ! 3 > from 7 hrs to 3
    yes_no > did i keep youtube > Yes, you kept it. > yes > kept youtube tho
    yes_no > had i been reading lately when i asked for a book > <Yes, two novels that month.|No, nothing since school.> > <yes|no> > Have you read much lately / since u ask
b-s-tennis:
  history: |
    Session 1 (2024-02-20)
    User: I have tennis elbow, and I don't even play tennis. I'm a house painter. Should I get the steroid shot?
    Assistant: It helps in the short term, but exercises work better over time.
    Session 2 (2024-05-14)
    User: I <skipped|had> the shot and did the exercises, and it's nearly gone. I roll with my other hand now. I'm thinking of starting <kayaking|archery> with my daughter. Too soon?
    Assistant: Start with short sessions and stop if it aches.
  questions: |
    yes_no > Did I get the injection? > <No, you skipped it.|Yes, you had the shot.> > <no|yes> > did the exercises, and it's
    fact > What did I want to try with my daughter? > <Kayaking|Archery> > <kayaking|archery> ! tennis > with my daughter. Too soon
    yes_no > Am I a tennis player? > No, you only have tennis elbow. > no > don't even play tennis
b-s-pesc:
  history: |
    Session 1
    User: I've been vegetarian since university, about eight years. I'm moving to Lisbon for work. Will I struggle?
    Assistant: Traditional places lean on fish, but the city has many vegetarian options.
    Session 2
    User: Three months in and I <have caved and eat sardines weekly|haven't caved once>. My partner Rui eats everything, even the snails. How do I say "no pork" in Portuguese?
    Assistant: Say "sem carne de porco".
  questions: |
    yes_no > Do I eat fish? > <Yes, you now eat sardines weekly.|No, you have stayed vegetarian.> > <yes|no> > Three months in and I
    current > What's the word for my diet now? > <Pescatarian|Vegetarian> > <pescatarian|vegetarian> ! <vegetarian|pescatarian> > been vegetarian since university / Three months in and I
    other > Who eats snails? > Your partner Rui > Rui/partner > Rui eats everything
    unanswerable > Which company do I work for? > I don't know > - > -
b-s-hearing:
  history: |
    Session 1 (2023-09-12)
    User: I am 84 and my new hearing aids live in the drawer, because the cutlery sounds like a car crash. Must I really wear them?
    Assistant: Your brain adjusts with use. Begin with an hour a day.
    Session 2 (2023-11-28)
    User: You will be pleased to hear I now wear them <from breakfast to bedtime|for bridge club only>. I heard a <wren|blackbird> on the way there last week. How do I clean the little domes?
    Assistant: Wipe them with a dry cloth each night.
  questions: |
    yes_no > Do I wear my aids all day? > <Yes, from breakfast to bedtime.|No, only for bridge club.> > <yes|no> > pleased to hear I now
    fact > Which bird did I hear? > A <wren|blackbird> > <wren|blackbird> > on the way there last
    before > Where did I keep the aids at first? > In the drawer > drawer > live in the drawer
b-s-creatine:
  history: |
    User: I take creatine, fish oil and <magnesium|nothing else>. I dropped the pre-workout because it made my face tingle. My gym partner Lou takes about nine things. Do I need a loading phase?
    Assistant: No, three to five grams of creatine a day is enough.
    User: Good. I train before work now, at six. I used to go in the evening but it was packed.
  questions: |
    count > How many supplements do I take? > <Creatine, fish oil and magnesium, so 3.|Creatine and fish oil, so 2.> > <3|2> > I take creatine, fish oil
    yes_no > Is magnesium one of my supplements? > <Yes, along with creatine and fish oil.|No, you take only creatine and fish oil.> > <yes|no> > I take creatine, fish oil
    current > When do I work out? > Before work, at six > six/before work/morning ! evening > I train before work now
b-s-drive:
  history: |
    Session 1 (2024-03-03)
    User: I have driving licence ten years but I am afraid of highway, always I take small roads. To my work in Brno it is 70 minutes like this. What can I do?
    Assistant: Book a few refresher lessons on the highway.
    Session 2 (2024-06-09)
    User: I took <four|seven> lessons. Now I <go by highway every day|go by train, it is calmer> and it is only 35 minutes. How to say thanks to instructor in short message?
    Assistant: Thank you for your patience. It meant a lot.
  questions: |
    fact > How many lessons I took? > <Four|Seven> > <four|seven> > thanks to instructor in short
    yes_no > Do I drive to work? > <Yes, you take the highway every day.|No, you go by train.> > <yes|no> > it is only 35 minutes
    current > How long is my way to work? > 35 minutes > 35 ! 70 > it is 70 minutes like / it is only 35 minutes
    unanswerable > What car I have? > I don't know > - > -
b-s-sleepwalk:
  history: |
    Session 1
    User: I've started sleepwalking since I went on zolpidem. My husband found me making <pancakes|a salad> at 3 a.m. Is that the pills?
    Assistant: It can be. Stop taking it and call your doctor today.
    Session 2
    User: She took me off it and sent me to a sleep course instead. I <haven't walked since|have walked twice since>. The course wants a sleep diary. What columns do I need?
    Assistant: Bedtime, time to fall asleep, wakings and rising time.
  questions: |
    fact > What was I making in my sleep? > <Pancakes|A salad> > <pancakes|salad> > My husband found me making
    yes_no > Has it happened again since I stopped the pills? > <No, you haven't walked since.|Yes, you have walked twice since.> > <no|yes> > She took me off it
    before > Which sleeping pill was I on? > Zolpidem > zolpidem > I went on zolpidem
b-s-cider:
  history: |
    Session 1 (2023-08-01)
    User: Pub five nights a week. Cider. Gut growing. Want to cut down, not quit.
    Assistant: Pick fixed nights and alternate with soft drinks.
    Session 2 (2023-10-10)
    User: Down to <Fridays|Sundays>. Lost a stone. Mate Gaz went teetotal, bit much. Darts team <kept me on|dropped me>. Need trousers taken in. Typical cost?
    Assistant: About fifteen to twenty pounds a pair.
  questions: |
    current > When do I go to the pub? > <Fridays|Sundays> > <Friday|Sunday> ! five nights > Pub five nights a week / Lost a stone
    yes_no > Still on the darts team? > <Yes, they kept you on.|No, they dropped you.> > <yes|no> > Need trousers taken in
    yes_no > Am I teetotal? > No, that is your mate Gaz. > no > Gaz went teetotal
b-s-ballet:
  history: |
    User: I quit ballet at 17 and I've just gone back at 41, to an adult class on <Monday|Saturday> mornings. My daughter does tap at the same studio. My calves cramp at night afterwards. What helps?
    Assistant: Stretch them before bed and drink enough water. Are you on pointe?
    User: <Yes, for ten minutes each class|No, soft shoes only>. The teacher is very careful with us.
  questions: |
    fact > Which day is my dance class? > <Monday|Saturday> > <Monday|Saturday> > to an adult class on
    yes_no > Do I dance on pointe? > <Yes, for ten minutes each class.|No, you wear soft shoes only.> > <yes|no> > Are you on pointe / teacher is very careful
    other > What style does my daughter do? > Tap > tap ! ballet > My daughter does tap
    unanswerable > Why did I stop as a teenager? > I don't know > - > -
b-s-noodles:
  history: |
    Session 1 (2024-09-09)
    User: first yr of uni and ive had instant noodles 19 days straight. is scurvy real
    Assistant: It is, though it takes longer. Add some fruit and frozen vegetables.
    Session 2 (2024-10-21)
    User: character development: i batch cook <chilli|chickpea curry> on sundays and live on that. noodles <are banned|only when hungover>. my flatmate still survives on cereal. how long does it last in the freezer
    Assistant: About three months.
  questions: |
    current > what do i mostly eat > <Chilli|Chickpea curry> > <chilli|curry> ! noodles/cereal > character development: i batch cook
    yes_no > do i ever have instant noodles now > <No, they are banned.|Yes, but only when hungover.> > <no|yes> > character development: i batch cook
    other > what does my flatmate live on > Cereal > cereal ! noodles > still survives on cereal
b-s-dogfear:
  history: |
    Session 1
    User: I've crossed the street to avoid dogs my whole life. My fiancée has a <greyhound|corgi> named Biscuit and we move in together in June. Help.
    Assistant: Begin with short walks side by side, with her holding the lead.
    Session 2
    User: We've all been living together a month. Biscuit <sleeps on my feet and I love it|stays behind a gate because I still panic>. Can dogs eat carrots?
    Assistant: Yes, they make a good snack.
  questions: |
    fact > What breed is Biscuit? > A <greyhound|corgi> > <greyhound|corgi> > named Biscuit and we move
    yes_no > Am I still frightened of the dog? > <No, you love having Biscuit on your feet.|Yes, you still panic.> > <no|yes> > living together a month
    yes_no > Do I live with my fiancée? > Yes, you have moved in together. > yes > living together a month
b-s-salt:
  history: |
    Session 1 (2022-06-14)
    User: My kidney doctor says I must eat less potassium. Every day I was eating two bananas and much plantain, I am from Kumasi. What fruit is okay?
    Assistant: Apples, berries and pineapple are lower.
    Session 2 (2022-09-20)
    User: Now my daily fruit is <pineapple|apple>. The new blood result is <normal|still too high>. My sister brings me coconut water but I give it to the children. Is rice okay?
    Assistant: Yes, white rice is low in potassium.
  questions: |
    current > Which fruit do I take every day? > <Pineapple|Apple> > <pineapple|apple> ! banana > Now my daily fruit is
    yes_no > Is my potassium fine now? > <Yes, the new result is normal.|No, it is still too high.> > <yes|no> > The new blood result is
    yes_no > Do I drink the coconut water from my sister? > No, you give it to the children. > no > give it to the children
    unanswerable > How many children do I have? > I don't know > - > -
b-s-snooze:
  history: |
    User: I used to hit snooze six times. Now I keep the alarm in the <bathroom|hallway> and I'm up at <5:45|6:20> on the first ring. My wife gets up at seven and would like it to be quieter. Is there an alarm that only wakes one person?
    Assistant: A vibrating wristband does that, though you would lose the walk to switch it off.
  questions: |
    current > What time do I get up? > <5:45|6:20> > <5:45|6:20> ! seven > on the first ring
    fact > Where's my alarm clock? > In the <bathroom|hallway> > <bathroom|hallway> > I keep the alarm in
    yes_no > Am I up earlier than my wife? > Yes, she gets up at seven. > yes > wife gets up at seven
b-s-acl:
  history: |
    Session 1 (2023-01-22)
    User: I tore my ACL <skiing|playing handball> on Sunday. I'm 29. Does everyone need surgery?
    Assistant: No, some people do well with rehab alone.
    Session 2 (2023-04-16)
    User: Quick one, how many grams is a cup of flour?
    Assistant: About 125 grams.
    Session 3 (2023-10-08)
    User: My knee is finally stable, <without any operation|five months after the operation>. I cycle to work now and the crutches went to my neighbour. What's a good bike light?
    Assistant: Look for a rechargeable one of at least 400 lumens.
  questions: |
    fact > How did I wreck my knee? > <Skiing|Playing handball> > <skiing|handball> > I tore my ACL
    yes_no > Did I have knee surgery? > <No, it became stable without an operation.|Yes, you had the operation.> > <no|yes> > My knee is finally stable
    other > Who has my crutches? > Your neighbour > neighbour > crutches went to my neighbour
b-s-decaf:
  history: |
    Session 1
    User: Confession, and I run a café so this is practically treason, but I've been secretly on decaf since <March|August>, on account of the palpitations, and nobody's noticed, not even Marco who roasts for us and drinks six espressos before noon. How do they get the caffeine out, anyway?
    Assistant: The green beans are soaked in water, a solvent or carbon dioxide.
    Session 2
    User: Well, I <told the staff and they laughed|still haven't told a soul>. Give me a name for a decaf blend.
    Assistant: Sleeping Partner.
  questions: |
    fact > When did I go over to decaf? > <March|August> > <March|August> > been secretly on decaf since
    yes_no > Do my employees know about my decaf? > <Yes, you told them and they laughed.|No, you haven't told a soul.> > <yes|no> > name for a decaf blend
    other > What does Marco drink? > Espresso > espresso ! decaf > six espressos before noon
    unanswerable > What's my café called? > I don't know > - > -
b-s-parkrun:
  history: |
    Session 1 (2024-04-06)
    User: I did my first parkrun today at 62, in 41 minutes. I hadn't run since school. How do I get faster?
    Assistant: Add one or two easy runs in the week.
    Session 2 (2024-07-27)
    User: My best is now <34|37> minutes. I ran three in May and <two|four> in June, and marshalled once without running. My friend Sue does it in 29. What should I eat first?
    Assistant: Toast or a banana an hour before.
  questions: |
    current > What's my fastest parkrun? > <34|37> minutes > <34|37> ! 41/29 > My best is now
    count > How many did I run over May and June? > <3 + 2 = 5|3 + 4 = 7> parkruns. > <5|7> > I ran three in May
    yes_no > Is Sue quicker than me? > Yes, she does it in 29 minutes. > yes > Sue does it in 29
b-s-pill:
  history: |
    User: came off the pill in jan bc of mood swings and got <the copper coil|the implant> instead. my sister has the injection and loves it. moods r way better but my skin <broke out|stayed clear>. anyway whats a decent everyday face wash thats not 30 quid
    Assistant: A plain, fragrance-free gel cleanser from the chemist is all you need.
  questions: |
    current > what contraception am i on > The <copper coil|implant> > <coil|implant> ! pill/injection > came off the pill in
    yes_no > did i get spots after switching > <Yes, your skin broke out.|No, your skin stayed clear.> > <yes|no> > moods r way better
    fact > why did i stop the pill > Mood swings > mood > bc of mood swings
b-s-cigar:
  history: |
    Session 1 (2023-06-18)
    User: I smoke a cigar on the porch every night. My granddaughter asked me to stop and I promised I would. What can I do out there instead?
    Assistant: Something for your hands, like whittling or a harmonica.
    Session 2 (2023-09-24)
    User: I went with <whittling|the harmonica>. I <haven't lit one since June|still light one on Sundays>. What can I do with an empty humidor?
    Assistant: It makes a good box for letters or watches.
  questions: |
    current > What's my porch hobby now? > <Whittling|The harmonica> > <whittling|harmonica> ! <harmonica|whittling> > I went with
    yes_no > Do I smoke at all anymore? > <No, you haven't lit one since June.|Yes, you still light one on Sundays.> > <no|yes> > with an empty humidor
    fact > Who asked me to quit? > Your granddaughter > granddaughter > granddaughter asked me to stop
    unanswerable > What brand of cigars did I buy? > I don't know > - > -
b-s-motorbike:
  history: |
    Session 1
    User: In Da Nang everybody go by motorbike, me too, but last month I fall and break <collarbone|two ribs>. Now I am scared. It is normal?
    Assistant: Very normal. Give it time, and restart on quiet streets.
    Session 2
    User: I am healed. I <ride again, but slowly|sold the motorbike and take the bus>. My brother bought electric scooter. Please help me write to boss that I come back Monday.
    Assistant: I have recovered and will be back at work on Monday.
  questions: |
    fact > What did I break? > <Your collarbone|Two ribs> > <collarbone|ribs> > I fall and break
    yes_no > Am I back on the motorbike? > <Yes, you ride again, but slowly.|No, you sold it and take the bus.> > <yes|no> > I am healed
    other > What did my brother buy? > An electric scooter > scooter ! motorbike > brother bought electric scooter
b-s-ice:
  history: |
    Session 1 (2024-02-11)
    User: I chew ice all day, cups of it. My coworkers hate me. Is it just a habit?
    Assistant: It can be a sign of low iron, so ask for a blood test.
    Session 2 (2024-05-05)
    User: You were right, I was anemic. I had <an iron infusion|three months of iron pills> and the craving <vanished|hasn't budged>. I cracked a molar along the way. How much does a crown cost?
    Assistant: Often 1,000 to 1,500 dollars without insurance.
  questions: |
    fact > How was my anemia treated? > With <an iron infusion|iron pills> > <infusion|pills> > You were right, I was
    yes_no > Do I still crave ice? > <No, the craving vanished.|Yes, the craving hasn't budged.> > <no|yes> > You were right, I was
    yes_no > Did I damage a tooth? > Yes, you cracked a molar. > yes > I cracked a molar
b-s-hammock:
  history: |
    User: Bad back. Tried soft mattress, then the floor, now a <futon|hammock>. Staying with it. Wife <joined me|kept the old bed>. Pain down from seven to two. Question: one pillow or none?
    Assistant: One thin pillow if you lie on your back, and a thicker one if you lie on your side.
    User: Back. Thin it is.
  questions: |
    current > What do I sleep on? > A <futon|hammock> > <futon|hammock> ! floor/mattress > Tried soft mattress, then the
    yes_no > Is my wife still in the old bed? > <No, she joined you.|Yes, she kept it.> > <no|yes> > Pain down from seven
    before > What did I try just before this one? > The floor > floor ! mattress > Tried soft mattress, then the
    unanswerable > How did I hurt my back? > I don't know > - > -
b-s-speech:
  history: |
    Session 1 (2023-03-07)
    User: I'm so afraid of public speaking that I turned down a promotion. I'm a lab technician. Where do I start?
    Assistant: A speaking club or an improv class gives you safe practice.
    Session 2 (2023-12-12)
    User: I've been going to <Toastmasters|improv> since spring. They offered me the team lead job again and I <took it|said no again>. Can you suggest a Secret Santa gift for a chemist?
    Assistant: A beaker-shaped mug.
  questions: |
    fact > What did I join to work on my fear? > <Toastmasters|Improv> > <Toastmasters|improv> > I've been going to
    yes_no > Am I the team lead now? > <Yes, you took the job.|No, you said no again.> > <yes|no> > the team lead job again
    yes_no > Did I accept the promotion the first time? > No, you turned it down. > no > turned down a promotion
b-s-breakfast:
  history: |
    Session 1
    User: I never ate breakfast until my new medication, which has to go with food. I can manage <a boiled egg|half a bagel> at most. My kids have waffles. Is that enough to take it with?
    Assistant: Usually, yes, but check with your pharmacist.
    Session 2
    User: The pharmacist said it's fine. I was taking it at seven, and I <moved it to nine|tried nine but went back>. How do I get syrup out of a school sweater?
    Assistant: Soak it in warm water, then wash as usual.
  questions: |
    fact > What do I eat in the morning? > <A boiled egg|Half a bagel> > <egg|bagel> ! waffles > I never ate breakfast until
    current > What time do I take my medication? > At <nine|seven> > <nine|seven> ! <seven|nine> > was taking it at seven
    yes_no > Was the pharmacist okay with my small breakfast? > Yes, the pharmacist said it's fine. > yes > pharmacist said it's fine
b-s-bouldering:
  history: |
    Session 1 (2024-08-04)
    User: so this year i tried padel, bouldering and pottery. booked surfing but it got rained off. only one that stuck is <padel|bouldering>. is it bad that i drop stuff so fast
    Assistant: Not at all. That is how you find what you like.
    Session 2 (2024-09-01)
    User: entered a beginners comp and came <2nd|last> lol. my bf came 5th. caption pls
    Assistant: Showed up, and that was the hard part.
  questions: |
    current > which hobby do i still do > <Padel|Bouldering> > <padel|bouldering> ! pottery/surfing > only one that stuck is
    yes_no > did my bf do better than me in the comp > <No, you came 2nd and he came 5th.|Yes, he came 5th and you came last.> > <no|yes> > my bf came 5th
    count > how many new things did i actually try > Padel, bouldering and pottery, so 3. > 3 > tried padel, bouldering and pottery
    unanswerable > how much was the entry fee > I don't know > - > -
b-s-vodka:
  history: |
    User: I don't drink already <three|five> years. Before it was vodka, every day, in Riga and also on the ships. Next week is wedding of my niece and I must say toast. Family <knows everything|knows nothing> about my problem. What I can hold in the glass?
    Assistant: Sparkling water or apple juice looks just right. Tell the waiter beforehand.
  questions: |
    fact > How long I am sober? > <Three|Five> years > <three|five> > I don't drink already
    yes_no > Do my relatives know why I stopped? > <Yes, your family knows everything.|No, your family knows nothing about it.> > <yes|no> > about my problem
    before > What was my drink? > Vodka > vodka > Before it was vodka
b-s-thumb:
  history: |
    Session 1 (2024-01-20)
    User: I pull my hair out when I read, mostly the eyebrows. I'm in law school so I read constantly. What can I do?
    Assistant: Keep your hands busy, and ask about habit reversal therapy.
    Session 2 (2024-04-13)
    User: I tried a fidget cube and lost it. What works is <putty|cotton gloves>. I <started|never started> the therapy. My eyebrows are growing back. How do I cite a dissent?
    Assistant: Add the judge's name and "dissenting" in parentheses.
  questions: |
    current > What keeps my hands off my eyebrows? > <Putty|Cotton gloves> > <putty|gloves> ! cube > tried a fidget cube
    yes_no > Did I go to habit reversal therapy? > <Yes, you started it.|No, you never started it.> > <yes|no> > eyebrows are growing back
    fact > What am I studying? > Law > law > I'm in law school
b-s-mileage:
  history: |
    Session 1
    User: I gave up my car in the spring and walk everywhere. Today I did <3|5> miles to the dentist and 2 to the library, then took the bus 4 miles home. My feet are killing me. What socks are best?
    Assistant: Merino wool with a padded heel.
    Session 2
    User: The socks helped. Winter's coming and I <bought another car|am staying car-free>. What's a good warm hat?
    Assistant: A fleece-lined wool beanie.
  questions: |
    count > How far did I walk on the dentist day? > <3 + 2 = 5|5 + 2 = 7> miles. > <5|7> > 2 to the library
    yes_no > Am I still without a car? > <No, you bought another one.|Yes, you are staying car-free.> > <no|yes> > Winter's coming and I
    fact > What socks did you recommend? > Merino wool > merino > Merino wool with a padded
    unanswerable > Who got my old car? > I don't know > - > -
b-s-chilli:
  history: |
    Session 1 (2023-07-02)
    User: I couldn't handle even black pepper until I married into a family from Chengdu, and I've been training, a little more each week, like a weightlifter, and I'm now up to <mapo tofu|dan dan noodles> without weeping, though my father-in-law eats raw chillies like grapes. Does milk really help?
    Assistant: Yes, its protein washes the heat away.
    Session 2 (2023-10-01)
    User: The big hotpot dinner came and I <ate from the red side|hid in the mild side> all night. How do I say delicious?
    Assistant: Say "hao chi".
  questions: |
    fact > Which hot dish had I worked up to by July? > <Mapo tofu|Dan dan noodles> > <mapo|dan dan> > training, a little more each
    yes_no > Did I brave the spicy broth? > <Yes, you ate from the red side.|No, you stayed with the mild side.> > <yes|no> > The big hotpot dinner came
    other > Who eats chillies raw? > Your father-in-law > father-in-law > eats raw chillies like grapes
b-s-asthma:
  history: |
    User: My asthma inhaler was changed from Flovent to <Symbicort|Advair> last month. I keep getting a hoarse voice, and I sing alto in a choir. My son uses Ventolin and has no trouble. What am I doing wrong?
    Assistant: Do you rinse your mouth after each dose?
    User: <Every time|Never, nobody told me to>. I don't have a spacer.
    Assistant: Rinsing and a spacer both help, so ask your pharmacist for one.
  questions: |
    current > Which inhaler do I use? > <Symbicort|Advair> > <Symbicort|Advair> ! Flovent/Ventolin > was changed from Flovent
    yes_no > Had I been rinsing after my doses? > <Yes, you rinsed every time.|No, nobody had told you to.> > <yes|no> > Do you rinse your mouth / I don't have a spacer
    before > What was my previous inhaler? > Flovent > Flovent ! Ventolin > was changed from Flovent
b-s-shifts:
  history: |
    Session 1 (2022-11-15)
    User: Baker. Sleep in two halves, four hours each. Harmful?
    Assistant: Not if you feel rested and keep it regular.
    Session 2 (2023-03-21)
    User: Twins born. Now sleep <five|three> hours total. Wife gets six. Gave up <fishing|the gym> for now. Fastest lunch with one hand?
    Assistant: A wrap with cheese and leftover chicken, made the night before.
  questions: |
    current > Hours I sleep? > <Five|Three> > <five|three> ! six/eight > Twins born. Now sleep
    fact > Pastime I dropped? > <Fishing|The gym> > <fishing|gym> > Wife gets six. Gave up
    yes_no > Does my wife get more sleep than me? > Yes, she gets six hours. > yes > Wife gets six
    unanswerable > Are the twins boys? > I don't know > - > -
b-s-lottery:
  history: |
    Session 1
    User: I used to buy scratch cards every day on my way home from the hospital kitchen. I stopped in January and I put the money in a jar. I saved 90 in January and <110|130> in February. What should I do with it?
    Assistant: Move it to a savings account so it earns interest.
    Session 2
    User: I <opened the account|kept it in the jar>. My coworker won 500 on a card yesterday and I didn't even flinch. Is that progress?
    Assistant: It certainly is.
  questions: |
    count > How much did I save in the first two months? > <90 + 110 = 200.|90 + 130 = 220.> > <200|220> > I saved 90 in January
    yes_no > Is my money still in the jar? > <No, you opened a savings account.|Yes, you kept it there.> > <no|yes> > didn't even flinch
    yes_no > Was it me who won 500? > No, that was your coworker. > no > My coworker won 500
b-s-fly:
  history: |
    Session 1 (2024-05-12)
    User: My son lives in Toronto and I am in Naples. I never took airplane because of fear. There is a course at the airport for people like me. It works?
    Assistant: Such courses help most people who take them.
    Session 2 (2024-10-06)
    User: I did the course. In September <I flew to him|he flew to me, I was not ready>. We had <two|three> weeks together. How I print the photos from telephone?
    Assistant: Any photo shop can print them straight from your phone.
  questions: |
    yes_no > Have I been on a plane? > <Yes, you flew to your son in September.|No, you were not ready.> > <yes|no> > never took airplane because / I did the course
    fact > How long was the visit? > <Two|Three> weeks > <two|three> > I did the course
    other > Where does my son live? > Toronto > Toronto ! Naples > son lives in Toronto
b-s-gum:
  history: |
    User: jaw clicks so dentist made me quit gum, i was on 2 packs a day. now i just <sip water|suck mints> during lectures. she said try a mouthguard and i <got one|cant afford one>. is it ok to still play clarinet
    Assistant: Usually, in short sessions. Stop if your jaw aches, and mention it to her.
  questions: |
    current > what do i do in lectures instead of chewing > <Sip water|Suck mints> > <water|mints> ! gum > dentist made me quit gum
    yes_no > do i have a mouthguard > <Yes, you got one.|No, you can't afford one.> > <yes|no> > she said try a mouthguard
    before > how much gum did i get through > 2 packs a day > 2/two > on 2 packs a day
    unanswerable > which side of my jaw clicks > I don't know > - > -
b-s-wheelchair:
  history: |
    Session 1 (2023-02-13)
    User: I've used a wheelchair since my accident two years ago. I was a rower before. I'd like to do a sport again. What is there?
    Assistant: Basketball, tennis, handcycling and adaptive rowing are all popular.
    Session 2 (2023-08-21)
    User: I tried basketball and didn't like it. I'm hooked on <handcycling|tennis> and go <twice|four times> a week. How do I treat blisters on my palms?
    Assistant: Keep them clean and covered, and wear padded gloves.
  questions: |
    current > What's my sport? > <Handcycling|Tennis> > <handcycling|tennis> ! basketball/rowing > I'm hooked on
    fact > How often do I train? > <Twice|Four times> a week > <twice|four> > I'm hooked on
    before > What did I do before the accident? > Rowing > rowing/rower ! basketball > I was a rower before
b-s-news:
  history: |
    Session 1
    User: I read the news in bed for two hours every night and then I can't sleep. I teach geography and I tell myself it's for work. How do I stop?
    Assistant: Charge your phone in another room and put something else by the bed.
    Session 2
    User: I do <sudoku|sketching> in bed now. My phone <stays in the kitchen|is still on the nightstand>, and I get one newspaper on Saturdays. My husband still watches the late bulletin. What's a good reading lamp?
    Assistant: A warm, dimmable clip-on one.
  questions: |
    current > What do I do before falling asleep? > <Sudoku|Sketching> > <sudoku|sketching> ! news > read the news in bed / in bed now. My phone
    yes_no > Is my phone next to me at night? > <No, it stays in the kitchen.|Yes, it is still on the nightstand.> > <no|yes> > in bed now. My phone
    fact > What subject do I teach? > Geography > geography > I teach geography
b-s-peanut:
  history: |
    Session 1 (2024-03-14)
    User: I've avoided eggs and sesame since I was a baby. I'm 22 now and the allergist wants to retest me. Do people grow out of these?
    Assistant: Egg, often. Sesame, less often.
    Session 2 (2024-04-25)
    User: I passed the <egg|sesame> challenge yesterday and can eat it freely! The other one gave me hives, so that stays off. My brother is still allergic to peanuts. Should I keep carrying my EpiPen?
    Assistant: Yes, keep it with you.
  questions: |
    current > What am I still allergic to? > <Sesame|Egg> > <sesame|egg> ! <egg|sesame>/peanuts > avoided eggs and sesame / other one gave me hives
    yes_no > Can I have tahini? > <No, sesame still gives you hives.|Yes, you passed the sesame challenge.> > <no|yes> > other one gave me hives
    other > What's my brother's allergy? > Peanuts > peanuts ! egg/sesame > still allergic to peanuts
    unanswerable > Is my mother allergic to anything? > I don't know > - > -
