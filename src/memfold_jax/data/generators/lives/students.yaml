# Model-written. Invented chat histories of students, apprentices, young adults and newcomers to a country, with later questions.
s-tendai:
  history: |
    Session 1 (2023-09-18)
    User: need an email to the bursar that doesnt sound like begging. im first year civil engineering at leeds, my sponsor back in mutare paid late and now my library card is frozen
    Assistant: State the payment date, attach the receipt and ask for access to be restored.
    User: ok. also any idea why a kettle trips the fuse. its my flatmate oisin's, he does dentistry and owns nothing that works
    Assistant: Probably a failing element. Stop using it.
    Session 2 (2023-10-29)
    User: got weekend shifts at a car wash, 11 quid an hour. oisin gets 14 at the casino and wont shut up. how do i stop my hands cracking? cant use anything with lanolin, it brings me out in welts
    Assistant: Wear lined gloves and use plain petroleum jelly overnight.
    Session 3 (2023-12-04)
    User: explain why the sky goes red in the evening like im five, my niece asked on a voice note and i panicked
    Assistant: Evening light travels through more air, which bounces the blue away and leaves the red.
    Session 4 (2024-02-11)
    User: hung up the sponge for good, im tearing tickets at a cinema now and its WARM. what do i say when people sneak in chips? i wont be watching the horror ones btw, saw ten minutes of one and slept with the light on
    Assistant: Smile and say hot food has to stay in the foyer.
    User: cool. oisin dragged me to korfball and i <signed up for the season|never went back>
    Session 5 (2024-04-22)
    User: the samsung went in the canal yesterday, dont ask. typing this on my cousin's old pixel which is mine now apparently. how do i get my chats back
    Assistant: Sign in with the same number and restore the cloud backup.
    User: worked. lost my photos from the york and whitby trips though. would have had edinburgh too if the coach hadnt been cancelled
    Session 6 (2024-06-15)
    User: department approved the form so from autumn its no more concrete, im with the geology lot. what boots for fieldwork? i <passed|failed> the maths paper by the way, by two marks
    Assistant: Stiff waterproof ones with ankle support.
    Session 7 (2024-10-06)
    User: back from a day in durham, legs dead. new room is in <headingley|burley>, with a strict no cooking after ten rule so help me plan batch meals. was tempted by a barista job but the rota clashed with labs so i said no
    Assistant: Make a bean stew on Sunday and freeze it in portions.
  questions: |
    fact > where is my sponsor based > Mutare > Mutare > sponsor back in mutare
    fact > Which area is my room in? > <Headingley|Burley> > <Headingley|Burley> > new room is in
    current > What subject am I studying? > Geology > geology ! civil engineering > first year civil engineering / with the geology lot
    current > where do i work these days > At a cinema > cinema ! car wash/barista > shifts at a car wash / tearing tickets at a cinema / tempted by a barista job
    current > What phone have I got? > A Pixel > Pixel ! Samsung > my cousin's old pixel
    before > What was my job before the cinema? > Weekend shifts at a car wash > car wash ! barista > shifts at a car wash / hung up the sponge
    other > How much does Oisin make an hour? > 14 quid > 14 ! 11 > oisin gets 14 at
    yes_no > did i stick with korfball > <Yes, you signed up for the season.|No, you never went back.> > <yes|no> > dragged me to korfball
    yes_no > Did I fail maths? > <No, you passed by two marks.|Yes, you failed by two marks.> > <no|yes> > the maths paper by the way
    yes_no > Did I make it to Edinburgh? > No, the coach was cancelled. > no > would have had edinburgh too
    count > How many places have I told you I went on trips to? > York, Whitby and Durham, so 3. > 3 > york and whitby trips / a day in durham
    advice > pick a film for halloween night at ours > Since horror keeps you awake, go for something seasonal but gentle, such as Hocus Pocus or Coco. > Hocus Pocus/Coco/comedy/Addams/Ghostbusters ! Exorcist/Scream/Conjuring/Hereditary > slept with the light on
    advice > My lips are badly chapped. What should I buy? > Since lanolin gives you welts, go for a plain balm without it, such as petroleum jelly or shea butter. > petroleum jelly/shea/Vaseline/beeswax ! Lansinoh/Carmex/Aquaphor/Lanolips > brings me out in welts
    advice > what should i eat when i get home at midnight > Since your house bans cooking after ten, go for something cold, such as a sandwich or cereal. > sandwich/cereal/yoghurt/wrap/salad ! pasta/omelette/stir fry/noodles > no cooking after ten
    unanswerable > What's my niece called? > I don't know > - > -
    date > When did my phone fall in the water? > 21 April 2024 > 21 April 2024 > in the canal yesterday
s-oksana:
  history: |
    Session 1 (2023-02-06)
    User: Good day. Please correct my note: "Dear neighbour, I am Oksana from flat 9, your parcel is living with me." I am in Cork only three weeks and my English is with holes. At home in Poltava I was pharmacist assistant.
    Assistant: Try: "I have your parcel. Please knock any time."
    User: Thank you. My brother Taras went to Gdańsk, for him the language is more easy.
    Session 2 (2023-03-21)
    User: What means "grand"? Teacher says it always. I have class on Mondays in the library, after I finish to clean rooms in hotel.
    Assistant: In Ireland it means fine. How do you get to class?
    User: By foot. In bus I am sick after five minutes, from childhood, in car also. Only train is okay.
    Session 3 (2023-05-30)
    User: Please explain difference of "make" and "do". Why I make a mistake but do homework? Who decided this? I want to speak with this person.
    Assistant: Make often means producing something, and do means performing a task. Many pairs simply need memorising.
    Session 4 (2023-09-12)
    User: Today was first day behind counter in optician shop! No more pillows! How to say politely that glasses do not suit the face? And because of new hours, teacher put me with Thursday group.
    Assistant: Say, "Shall we compare another shape?"
    User: Good. My colleague Niamh invited me in her choir and I <was too shy and refused|sing there every week now>.
    Session 5 (2023-11-19)
    User: I need short message to landlord about heater. Write that I pay 620 euro and deserve warm. Also he reminded no holes in walls and no paint, or he keeps deposit, so I cannot even hang shelf.
    Assistant: "The heater has stopped working. Please arrange a repair this week."
    User: Oh, I looked in contract, I mixed the numbers, it is 260. Still I deserve warm.
    Session 6 (2024-02-25)
    User: How to care for plants in so dark country? I have geranium and aloe on the window. The basil is dead since Christmas. And please, simple advice, no videos, I have only 2 gigabytes for month and no wifi.
    Assistant: Keep them close to the glass and water rarely.
    Session 7 (2024-06-09)
    User: Niamh gave me a fern for birthday, it stands with the other two. Now I need thank-you card text. Also you can know: I <sent|did not send> application to the university. Taras says come to Poland, but I am used to the rain already, I stay. For my fee I put away <900|1400> euro.
    Assistant: "Thank you for the fern, and for making me feel at home."
  questions: |
    fact > From which city I came to Ireland? > Poltava > Poltava > At home in Poltava
    fact > How much have I saved for tuition? > <900|1400> euro > <900|1400> > For my fee I put away
    current > What is my workplace? > An optician shop > optician ! hotel > clean rooms in hotel / behind counter in optician shop
    current > Which day is my English lesson? > Thursday > Thursday ! Monday > class on Mondays / put me with Thursday group
    current > How much is my rent? > 260 euro > 260 ! 620 > I pay 620 euro / I mixed the numbers
    before > On what day did I have lessons at first? > Monday > Monday ! Thursday > class on Mondays / put me with Thursday group
    other > Which city did my brother go to? > Gdańsk > Gdańsk ! Cork > Taras went to Gdańsk
    yes_no > Am I in a choir? > <No, you were too shy and refused.|Yes, you sing there every week.> > <no|yes> > invited me in her choir
    yes_no > Did I apply to university? > <Yes, you sent the application.|No, you did not send the application.> > <yes|no> > application to the university
    yes_no > Have I worked in a pharmacy? > Yes, you were a pharmacist assistant in Poltava. > yes > I was pharmacist assistant
    count > How many living plants do I have? > A geranium, an aloe and a fern, so 3. > 3 > I have geranium and aloe / gave me a fern
    advice > What is best way to go to Dublin for weekend? > Since buses and cars make you sick, go by rail, such as the direct train to Heuston. > train/rail/Heuston/Intercity ! coach/Aircoach/drive/carpool > In bus I am sick
    advice > How can I make my room more cosy? > Since your landlord forbids holes and paint, go for things that stand alone, such as a floor lamp and a rug. > lamp/rug/cushions/blanket/throw ! repaint/nail/drill/shelves > no holes in walls
    advice > How should I practise listening at home? > Since you have little data and no wifi, go for something offline, such as FM radio or library audiobooks. > radio/audiobooks/offline/CDs ! YouTube/Netflix/streaming > only 2 gigabytes for month
    unanswerable > What job does Taras have? > I don't know > - > -
    date > When did I start at the optician's? > 12 September 2023 > 12 September 2023 > Today was first day
s-jarrah:
  history: |
    Session 1 (2024-01-29)
    User: Voltage drop formula. Quick. Second year sparky apprentice, boss is watching.
    Assistant: Current times cable resistance, counting both conductors.
    User: Ta. Boss is Kev. Drives a Ranger, thinks it makes him right. I'm in Nan's Corolla with a ladder out the window.
    Session 2 (2024-03-10)
    User: Lunch ideas. No fridge on site, no microwave, forty degrees. Been living on pies and it shows. Trade school's Wednesdays in Ballarat so that day's sorted, there's a canteen.
    Assistant: Tinned tuna, crackers and whole fruit. Freeze your water bottle.
    Session 3 (2024-04-27)
    User: Pub argument. Do octopuses have three hearts or is Macca lying again. There's a parma riding on it and he's already looking at the menu.
    Assistant: Three. Two serve the gills and one the body.
    User: Gutted. Also one year off the grog today, so at least his is the only beer I'm paying for. Not going back to it.
    Session 4 (2024-06-16)
    User: Kev's retired to go fishing. Signed my papers over to a woman called Lorraine who does solar. Need a text to her that sounds keen but not weird. Mention I've got my first aid ticket and my working at heights. Not forklift, never sat it.
    Assistant: "Looking forward to Monday. I hold first aid and working at heights tickets."
    User: Good. Footy's <still on, knee held up|over for me, knee went>.
    Session 5 (2024-08-04)
    User: Nan wanted her wheels back. Paid six grand for a Triton yesterday. Looked at a Hilux first, laughed at the price. What do I check on an old diesel?
    Assistant: Oil, coolant, belts and any smoke on a cold start.
    User: Righto. Girlfriend Tash reckons it stinks. She's a <vet nurse|baker>, she can talk. Can't take her near boats either, she spews on a jetty.
    Session 6 (2024-10-13)
    User: Campus shut our course, whole class got shunted to Geelong. Same day, longer drive. Best way to stay awake at six in the morning? Got my confined spaces ticket last week too, stick that on the resume.
    Assistant: Go to bed earlier, and pull over if you start yawning.
    Session 7 (2024-12-01)
    User: Budget. Keep it short. Board to Mum is 120 a week, my sister only pays 80, don't get me started. Tool loan's <still hanging over me|all paid off>. Want something left by Christmas.
    Assistant: Move a fixed sum to savings on payday, before anything else.
  questions: |
    fact > What trade am I learning? > Sparky, an electrician > sparky/electrician > Second year sparky apprentice
    fact > Weekly board I pay? > 120 > 120 ! 80 > Board to Mum is
    current > Who's my boss? > Lorraine > Lorraine ! Kev > Boss is Kev / Signed my papers over
    current > What do I drive? > A Triton > Triton ! Corolla/Hilux/Ranger > in Nan's Corolla / six grand for a Triton
    current > Which town do I go to for classes? > Geelong > Geelong ! Ballarat > Wednesdays in Ballarat / got shunted to Geelong
    before > What car did I get around in before the ute? > Nan's Corolla > Corolla ! Ranger/Hilux > in Nan's Corolla / Nan wanted her wheels back
    other > What's Tash do for a crust? > She's a <vet nurse|baker> > <vet nurse|baker> > Girlfriend Tash reckons it stinks
    yes_no > Am I still playing footy? > <Yes, your knee held up.|No, your knee went.> > <yes|no> > Good. Footy's
    yes_no > Have I cleared the debt on my tools? > <No, it is still hanging over you.|Yes, it is all paid off.> > <no|yes> > Board to Mum is
    yes_no > Am I ticketed for a forklift? > No, you never sat it. > no > Not forklift, never sat it
    count > How many tickets do I hold? > First aid, working at heights and confined spaces, so 3. > 3 > got my first aid ticket / my confined spaces ticket
    advice > What should I crack open to toast finishing the year? > Since you're off the grog, go for something alcohol-free, such as ginger ale or a cold kombucha. > ginger ale/kombucha/lemonade/soda/mocktail ! champagne/lager/whisky/wine > one year off the grog
    advice > Taking Tash to Sydney. Best way to see the harbour? > Since Tash gets seasick, see it from land, such as on a walk across the bridge or through the Botanic Garden. > walk/bridge/Botanic/lookout ! ferry/cruise/kayak/sailing > she spews on a jetty
    advice > Something to take for smoko tomorrow? > Since the site has no fridge or microwave, go for food that survives heat, such as nuts and an apple. > nuts/apple/crackers/jerky/muesli ! yoghurt/leftovers/ham/sushi > No fridge on site
    unanswerable > What colour's my Triton? > I don't know > - > -
    general > What unit is electrical resistance measured in? > Ohms. > ohm > -
s-ananya:
  history: |
    Session 1 (2022-08-14)
    User: Kindly review this sentence for my hostel application: "I am a postgraduate student of biotechnology at Pune and request a ground-floor room." My guide is Dr. Kulkarni, and he has countersigned. My twin, Aditi, is reading law and says it lacks force.
    Assistant: It is clear. Add a reason for the request.
    User: The reason is my ankle. It was pinned after a scooter accident, and I am not to run or jump on it, ever.
    Session 2 (2022-11-02)
    User: I should like a revision timetable. Please leave Saturday mornings free, as I tutor two schoolboys, Rohan and Imran, in <chemistry|algebra>. Our family is Jain and I keep the diet strictly, so I also lose an hour daily cooking for myself.
    Assistant: Use two ninety-minute blocks each weekday and a practice paper on Sunday.
    Session 3 (2023-01-20)
    User: An idle question. Why do we say that someone has "burnt the midnight oil"? It came up at dinner and nobody at the table could give a satisfactory account.
    Assistant: It dates from the time when working late required an oil lamp.
    Session 4 (2023-03-08)
    User: Dr. Kulkarni has left for Singapore, and I have been handed to Dr. Fernandes along with his refrigerator. She has no use for my turmeric project and has put me on mangrove bacteria. How does one begin a literature review afresh?
    Assistant: Start with two recent reviews and follow their citations.
    Session 5 (2023-06-27)
    User: I presented my poster yesterday and it <won second prize|went entirely without a prize>. Please draft a note of thanks to the organisers. I may be slow to reply, since Rohan's sister Meera has joined the Saturday lessons. A fourth child enquired, but I had to decline.
    Assistant: "Thank you for a stimulating and well-run meeting."
    Session 6 (2023-10-15)
    User: The hostel is being demolished, so I now write from my aunt's spare room in Kothrud. She is asleep by nine and wakes at the drop of a pin. Could you suggest how to type more softly? I had considered a flat in Baner, but the deposit was absurd.
    Assistant: Put a folded towel beneath the keyboard.
    Session 7 (2024-01-09)
    User: Please list what to check before binding a thesis. Aditi has already submitted hers and bought herself a sitar to celebrate. I, for my part, have <sold|taken up> the violin our grandfather left me.
    Assistant: Check margins, page numbers, figure captions and signatures.
  questions: |
    fact > Which subject do I teach on Saturdays? > <Chemistry|Algebra> > <chemistry|algebra> > I tutor two schoolboys
    fact > How did I injure my ankle? > In a scooter accident > scooter > pinned after a scooter accident
    current > Who supervises my research? > Dr. Fernandes > Fernandes ! Kulkarni > My guide is Dr. Kulkarni / handed to Dr. Fernandes
    current > What is the topic of my thesis? > Mangrove bacteria > mangrove ! turmeric > put me on mangrove bacteria
    current > Where am I staying at present? > Your aunt's spare room in Kothrud > Kothrud/aunt ! hostel/Baner > my aunt's spare room
    before > What was my original project about? > Turmeric > turmeric ! mangrove > no use for my turmeric
    other > What is my sister's field of study? > Law > law ! biotechnology > is reading law
    yes_no > Did my poster receive an award? > <Yes, it won second prize.|No, it went without a prize.> > <yes|no> > I presented my poster yesterday
    yes_no > Do I still have Grandfather's violin? > <No, you sold it.|Yes, you have taken it up.> > <no|yes> > the violin our grandfather left
    yes_no > Was my sister born on the same day as I was? > Yes, Aditi is your twin. > yes > My twin, Aditi
    count > How many pupils do I tutor? > Rohan, Imran and Meera, so 3. > 3 > I tutor two schoolboys / Meera has joined
    advice > Kindly suggest some cardio to build my stamina. > Since you must not run or jump on your ankle, go for low-impact exercise, such as swimming or a stationary bike. > swimming/bike/cycling/rowing ! jogging/skipping/burpees/Zumba > not to run or jump
    advice > What street snack should I try in Mumbai? > Since you keep a Jain diet, go for snacks without root vegetables, such as Jain pav bhaji or khaman dhokla. > dhokla/Jain pav/khakhra/khandvi/raw banana ! vada pav/samosa/kebab/aloo > Our family is Jain
    advice > How might I unwind at home late in the evening? > Since your aunt sleeps early and lightly, go for something silent, such as a novel or sketching. > novel/sketching/reading/journal/headphones ! television/singing/speaker/dancing > asleep by nine
    unanswerable > What do I charge for a lesson? > I don't know > - > -
    summary > Sum up my academic life. > You are a postgraduate in biotechnology at Pune, researching mangrove bacteria under Dr. Fernandes. > biotechnology/mangrove/Fernandes > postgraduate student of biotechnology / put me on mangrove bacteria
s-mateo:
  history: |
    Session 1 (2024-02-03)
    User: Hello, I need the German for "the shower drips", is for my WG in Leipzig. We are me, Jonas and Wiebke. I came from Arequipa for the Ausbildung of nurse and nobody told me that the nouns have three genders.
    Assistant: "Die Dusche tropft."
    User: Danke. Jonas is from Kiel and he also doesn't repair nothing.
    Session 2 (2024-03-17)
    User: They put me in the geriatric ward and the grandmothers correct my grammar. How can I remember the dative? Please no colour codes, I am daltonic, red and green are the same for me.
    Assistant: Sing the prepositions to a tune: aus, bei, mit, nach, seit, von, zu.
    Session 3 (2024-05-05)
    User: One curiosity, why the bread gets hard in one day but the cookies get soft? We discussed this one hour in the kitchen and almost was a fight.
    Assistant: Bread starch recrystallises, while the sugar in cookies draws in moisture from the air.
    Session 4 (2024-07-21)
    User: Yesterday somebody cut my lock and adiós bicycle. Now I go to the hospital with the tram, and I will not buy another for the thieves. How I write the report for police? It was <blue|white>, with a basket.
    Assistant: Give the time, place, frame number and a photo.
    User: Ok. Bad month for this, I send half my pay to my mother and after the rent I have like ten euros for fun.
    Session 5 (2024-09-08)
    User: Rotation! Now my patients are the children and I need words like "tummy" and "plaster". I asked for emergency but was full. Also at home two more arrived, Farid and Lotte, and Wiebke went to live with her boyfriend.
    Assistant: Tummy is "Bauch" and plaster is "Pflaster".
    Session 6 (2024-11-10)
    User: The certificate arrived, so in my CV delete B1 and put B2. Farid has already C1, the monster. Can you make the line sound elegant?
    Assistant: "Deutsch: B2, zertifiziert." Anything else new?
    User: The thing with Clara from the laboratory, <we decided only friends|we are officially a couple>. And she has terror of heights, I discovered it on a small ladder.
    Session 7 (2025-01-12)
    User: What gift can I post to Peru that is light? For Christmas I <flew home but forgot my godfather|stayed here working and sent nothing>, so I have guilt.
    Assistant: A printed photo calendar is light and personal.
  questions: |
    fact > What is my home town? > Arequipa > Arequipa > I came from Arequipa
    fact > What colour was the bike they stole me? > <Blue|White> > <blue|white> > somebody cut my lock
    current > How do I commute? > By tram > tram ! bicycle > hospital with the tram
    current > Which ward am I on? > The children's ward > children/paediatric ! geriatric/emergency > in the geriatric ward / my patients are the children
    current > What level is my German? > B2 > B2 ! B1/C1 > delete B1 and put B2
    before > Where did I work before the rotation? > The geriatric ward > geriatric ! children/emergency > in the geriatric ward / my patients are the children
    other > Where does Jonas come from? > Kiel > Kiel ! Arequipa > Jonas is from Kiel
    yes_no > Is Clara my girlfriend? > <No, you decided to be only friends.|Yes, you are officially a couple.> > <no|yes> > Clara from the laboratory
    yes_no > Did I spend Christmas in Peru? > <Yes, you flew home.|No, you stayed and worked.> > <yes|no> > so I have guilt
    yes_no > Does Wiebke still share our flat? > No, she went to live with her boyfriend. > no > Wiebke went to live
    count > How many flatmates do I have now? > Jonas, Farid and Lotte, so 3. > 3 > We are me, Jonas / two more arrived
    advice > How should I mark the flashcards that I know and the ones I fail? > Since you can't tell red from green, go for shapes or position, such as ticks and crosses in two piles. > ticks/shapes/piles/symbols/boxes ! traffic light/red sticker/green sticker/highlighter > I am daltonic
    advice > What can I do with Clara on a day in Berlin? > Since Clara fears heights, stay at ground level, such as a walk along the East Side Gallery or through the Tiergarten. > East Side/Tiergarten/walk/museum ! TV tower/Fernsehturm/dome/rooftop > she has terror of heights
    advice > Recommend me a new hobby for winter. > Since you have about ten euros to spare, go for something free, such as library chess evenings or sketching. > library/chess/sketching/running/free ! skiing/snowboarding/pottery/membership > ten euros for fun
    unanswerable > What is the name of my hospital? > I don't know > - > -
    date > On which date was my bicycle stolen? > 20 July 2024 > 20 July 2024 > somebody cut my lock
s-brielle:
  history: |
    Session 1 (2023-08-27)
    User: Okay so I just moved into the dorm at Ohio State and my roommate Kenzie has already labeled her shelf, her mug and I think the air, and she's a finance major, which tracks, whereas I'm psychology and brought one towel. What do I actually need from the store?
    Assistant: Shower shoes, a laundry bag, an extension cord and a second towel.
    User: Unscented detergent too, because anything perfumed gives me a migraine for two days.
    Session 2 (2023-10-09)
    User: How do I make a radio intro less cringe? I got the 2 a.m. slot on the student station, it's all bluegrass, my grandpa raised me on it, and I have maybe four listeners and one of them is him.
    Assistant: Say your name, name the first song and press play.
    Session 3 (2023-12-02)
    User: Totally random but if you fell into a black hole would you feel it? I should be studying and instead I've been staring at the ceiling about this.
    Assistant: Near a small one, tidal forces would stretch you before you reached the horizon.
    Session 4 (2024-02-18)
    User: So one elective about vowels ruined my life in a good way and the registrar now has me down as linguistics. How do I tell my dad? He's already <paying for everything|refusing to pay a cent> and he thinks it means French.
    Assistant: Tell him what excites you, then where graduates work.
    User: Also I finally got promoted to daylight, I'm on the air at 4 p.m.!
    Session 5 (2024-05-06)
    User: Help me pack for summer. I'm a counselor at a camp in <Vermont|Maine>, in charge of crafts, since I can't swim and they very wisely kept me off the lake. I did 30 volunteer hours in the fall and 25 this spring, which is what got me hired. Kenzie did 60, obviously.
    Assistant: Bring bug spray, a headlamp and clothes you can ruin.
    Session 6 (2024-09-01)
    User: New year, new apartment, and it's me and Dolores from the station now, since Kenzie's gone off to her sorority house. How do we split groceries fairly? I never got a license so she does all the driving.
    Assistant: Share staples evenly and chip in for gas.
    Session 7 (2024-11-14)
    User: They offered me the 8 a.m. show and I laughed and kept what I have. Anyway I need a caption. I went in to get that banjo tattoo today and <chickened out at the door|sat through the whole thing>.
    Assistant: "A story with strings attached."
  questions: |
    fact > What kind of music do I play on my show? > Bluegrass > bluegrass > it's all bluegrass
    fact > Which state was my summer job in? > <Vermont|Maine> > <Vermont|Maine> > counselor at a camp
    current > What's my major? > Linguistics > linguistics ! psychology/finance > whereas I'm psychology / down as linguistics
    current > What time is my radio slot? > 4 p.m. > 4 ! 2/8 > promoted to daylight / kept what I have
    current > Who do I live with? > Dolores > Dolores ! Kenzie > my roommate Kenzie / me and Dolores
    before > What was I majoring in when I started college? > Psychology > psychology ! linguistics/finance > whereas I'm psychology
    other > How many volunteer hours did Kenzie put in? > 60 > 60 ! 55 > Kenzie did 60
    yes_no > Is my dad funding my degree? > <Yes, he is paying for everything.|No, he refuses to pay a cent.> > <yes|no> > he thinks it means French
    yes_no > Did I end up with the banjo tattoo? > <No, you chickened out at the door.|Yes, you sat through the whole thing.> > <no|yes> > get that banjo tattoo
    yes_no > Does my grandfather tune in? > Yes, he is one of your listeners. > yes > one of them is him
    count > What's my volunteering total for freshman year? > 30 + 25 = 55 hours. > 55 > I did 30 volunteer hours
    advice > Our apartment smells stale, what should I get? > Since perfume gives you migraines, go for odor absorbers, such as baking soda or charcoal bags. > baking soda/charcoal/purifier/window ! candle/diffuser/Febreze/incense > anything perfumed gives me
    advice > Give me a fun activity for spring break in Florida. > Since you can't swim, go for something on land, such as Kennedy Space Center or an Everglades boardwalk. > Kennedy/boardwalk/theme park/Disney/museum ! snorkeling/surfing/diving/paddleboarding > since I can't swim
    advice > How should I get to Chicago by myself? > Since you have no license, go for public transport, such as a Greyhound bus or a short flight. > bus/Greyhound/flight/fly/FlixBus ! drive/rental/road trip > I never got a license
    unanswerable > What's Dolores majoring in? > I don't know > - > -
    advice > What's a good way to get gum off a shoe? > Try freezing it with an ice cube, then scraping it off. > ice/freez/scrap/oil > -
s-minjun:
  history: |
    Session 1 (2024-03-04)
    User: Back at university in Daegu after army service. Everyone in my class is a child. I am 23 and they call me uncle. Please explain pointers in C as if to an uncle.
    Assistant: A pointer holds the address of a value, rather than the value.
    User: Acceptable. I was a <cook|driver> for eighteen months, so my brain is factory reset.
    Session 2 (2024-04-15)
    User: How to stop playing Valorant at 3 a.m. Asking for myself. My friend Dohyun plays only chess and sleeps like a king.
    Assistant: Set a last-match alarm. Is caffeine involved?
    User: Never. One coffee and my heart does drum solo. Doctor banned it, green tea also.
    Session 3 (2024-06-02)
    User: Is it true that bananas are berries and strawberries are not? I saw this on the subway screen and I have felt betrayed for six stations.
    Assistant: Botanically, yes. A strawberry develops from more than the flower's ovary.
    Session 4 (2024-07-22)
    User: Got TOEIC result today, 785. Dohyun got 910 and pretends to be sad. Make me a study plan around night shifts at the convenience store. My room is a goshiwon, three square metres, so I study on the bed. One more object and I must sleep outside.
    Assistant: Do listening on the way to work and one reading set each afternoon.
    Session 5 (2024-10-06)
    User: Uninstalled the shooting. Now I only water turnips in Stardew Valley, and my blood pressure thanks me. Anyway I need a message for a blind date. Her name is Seoyeon. We met once and she <wants to meet again|said once was enough>. Something dignified.
    Assistant: "Thank you for the evening. I enjoyed talking with you."
    Session 6 (2024-12-16)
    User: Retook the test, 860. Update my resume line. Also replace the store with the university computer lab, they pay me to restart printers and I see the sun again. I have sent the resume to Naver, Kakao and a small company that makes parking software. Samsung deadline I slept through.
    Assistant: "Lab assistant. TOEIC 860."
    Session 7 (2025-02-10)
    User: Applied to Coupang also, last night. What do I wear to interviews? My father's suit <is too short in the arms|fits me perfectly>. He is a persimmon farmer and wore it twice. I thought about a third TOEIC but the fee said no.
    Assistant: Plain dark clothes that fit, with clean shoes.
  questions: |
    fact > What was my role in the military? > A <cook|driver> > <cook|driver> > for eighteen months
    fact > In which city do I study? > Daegu > Daegu > university in Daegu
    current > My TOEIC score? > 860 > 860 ! 785/910 > Got TOEIC result today / Retook the test
    current > What game do I play? > Stardew Valley > Stardew ! Valorant/chess > stop playing Valorant / only water turnips
    current > Where is my part-time job? > The university computer lab > lab ! convenience store > at the convenience store / replace the store with
    before > What did I score on my first try at the English test? > 785 > 785 ! 860/910 > Got TOEIC result today
    other > Which game does Dohyun like? > Chess > chess ! Valorant/Stardew > plays only chess
    yes_no > Was Seoyeon interested in a second date? > <Yes, she wanted to meet again.|No, she said once was enough.> > <yes|no> > Her name is Seoyeon
    yes_no > Is Dad's suit my size? > <No, it is too short in the arms.|Yes, it fits you perfectly.> > <no|yes> > My father's suit
    yes_no > Did I apply to Samsung? > No, you slept through the deadline. > no > deadline I slept through
    count > How many companies have I applied to? > Naver, Kakao, the parking software company and Coupang, so 4. > 4 > sent the resume to Naver / Applied to Coupang also
    advice > What should I drink to stay sharp in exam week? > Since your doctor banned caffeine, go for drinks without it, such as cold barley tea or peppermint tea. > barley/peppermint/water/juice ! americano/espresso/energy drink/matcha > my heart does drum solo
    advice > How can I get stronger at home? > Since your room is tiny, go for exercise without equipment, such as squats and wall push-ups. > squats/push-ups/bodyweight/plank/band ! bench/rack/treadmill/dumbbells > three square metres
    advice > I want to learn an instrument. Which? > Since your room has no space, go for something pocket-sized, such as a harmonica or kalimba. > harmonica/kalimba/ocarina/whistle ! piano/guitar/drums/cello > three square metres
    unanswerable > What does my mother do for work? > I don't know > - > -
    general > What does CPU stand for? > Central processing unit. > central processing unit > -
s-hodan:
  history: |
    Session 1 (2022-11-07)
    User: Salaam. What is "wind chill"? Phone says minus 9 but feels like minus 20, so which one is lying? This is my first winter in Winnipeg. I came with my mother and my small brothers Abdi and Yusuf.
    Assistant: Both are true. Wind strips heat from skin faster, so cover your face.
    Session 2 (2023-01-16)
    User: Help with fractions please, I am finishing high school in the adult centre. I want to become a midwife. My friend Ruta from Eritrea wants to be accountant so she finds this easy. I can study only after eight, when I come from the chicken factory.
    Assistant: To add fractions, first give them the same bottom number.
    User: Okay. Listening is best for me. When I read long pages the letters move, the teacher says it is dyslexia.
    Session 3 (2023-04-23)
    User: Why do the geese here walk on the road like they pay tax? One chased a man at the bus stop. Is it allowed to argue with them?
    Assistant: They guard their nests in spring. Back away slowly.
    Session 4 (2023-08-13)
    User: Give me easy songs for three year olds. I gave back my hairnet and since Monday I help in a daycare. The children call me Miss <Hoho|Dandan>. For the staff picnic I brought my own food because I eat only halal, and they all wanted my sambusa.
    Assistant: Try "The Wheels on the Bus".
    Session 5 (2023-12-03)
    User: My big sister Sagal finally landed yesterday, after four years waiting! We are too many for the apartment on Sargent Avenue so the housing office gave us a townhouse on Keewatin Street. Who must I tell about the address?
    Assistant: Your bank, employer, school, health card office and the immigration department.
    User: Thanks. Sagal is afraid of the neighbour's dog, and me also, any dog, even small.
    Session 6 (2024-03-19)
    User: I followed a midwife for one day and I fainted. So. The college form now says dental hygiene and I feel peace. Ruta says try pharmacy but no. Please check my first sentence: "I am a careful person."
    Assistant: Good start. Follow it with an example.
    Session 7 (2024-07-08)
    User: Road test was this morning and the examiner <passed me, alhamdulillah|failed me for the parking>. Now tell me how much is normal for a used laptop. The bursary people <said no, so I pay alone|said yes, so they will pay>.
    Assistant: Around 300 dollars buys a decent refurbished one.
  questions: |
    fact > What do the kids at work call me? > Miss <Hoho|Dandan> > <Hoho|Dandan> > The children call me Miss
    fact > Which Canadian city am I in? > Winnipeg > Winnipeg > first winter in Winnipeg
    current > Where do I earn my money? > At a daycare > daycare ! chicken factory > from the chicken factory / gave back my hairnet
    current > What career am I aiming for? > Dental hygiene > dental ! midwife/pharmacy > want to become a midwife / form now says dental hygiene
    current > What street do we live on? > Keewatin Street > Keewatin ! Sargent > townhouse on Keewatin Street
    before > What was our old address? > Sargent Avenue > Sargent ! Keewatin > apartment on Sargent Avenue
    other > What does Ruta hope to become? > An accountant > accountant ! midwife/dental > wants to be accountant
    yes_no > Did I pass my driving exam? > <Yes, the examiner passed you.|No, you failed for the parking.> > <yes|no> > Road test was this morning
    yes_no > Did I get the bursary? > <No, they said no.|Yes, they said they will pay.> > <no|yes> > The bursary people
    yes_no > Is my sister in Canada now? > Yes, Sagal landed after four years of waiting. > yes > Sagal finally landed yesterday
    count > How many brothers and sisters have I mentioned? > Abdi, Yusuf and Sagal, so 3. > 3 > small brothers Abdi and Yusuf / Sagal finally landed yesterday
    advice > How should I learn tooth anatomy? > Since you have dyslexia and learn best by ear, go for audio, such as anatomy podcasts or your own voice recordings. > audio/podcasts/recordings/videos/listen ! textbook/reread/articles > the teacher says it is dyslexia
    advice > What should I order at a Canadian breakfast place? > Since you eat only halal, go for meat-free dishes, such as pancakes with maple syrup or eggs on toast. > pancakes/eggs/waffles/oatmeal ! bacon/ham/sausage/pork > I eat only halal
    advice > Suggest a small side job for weekends. > Since you're afraid of dogs and good with children, go for childcare, such as babysitting for daycare families. > babysitting/childcare/tutoring/catering ! dog walking/pet sitting/Rover > any dog, even small / I help in a daycare
    unanswerable > How old is Yusuf? > I don't know > - > -
    date > When did Sagal arrive? > 2 December 2023 > 2 December 2023 > Sagal finally landed yesterday
s-fergus:
  history: |
    Session 1 (2023-09-05)
    User: I have a first in medieval history and have therefore been hired to reconcile invoices for a carpet wholesaler in Dundee. What is a VLOOKUP and can it be reasoned with?
    Assistant: It finds a value in one column and returns its neighbour from another.
    User: Thank you. Salary is 22,000. My friend Isla, who got a third, makes 38,000 selling yachts.
    Session 2 (2023-11-12)
    User: Dating profile, please. Assets: tall, punctual, can play the <accordion|bassoon>. Liabilities: lives with parents, deaf in the left ear, so anywhere with loud music I just nod and have agreed to some terrible things.
    Assistant: "Tall, punctual, musical. Best enjoyed from the right."
    Session 3 (2024-01-21)
    User: Settle something. Is a Jaffa Cake a cake or a biscuit? The office has split into factions and someone has moved her desk.
    Assistant: A tax tribunal ruled it a cake, partly because it hardens when stale.
    Session 4 (2024-03-30)
    User: Progress report. One date with Morag, who talked about her ex, one with Priya, who brought hers. A third woman, Beth, cancelled to descale a kettle. Should I change the photo? I have at least left the parental box room for a flat in Broughty Ferry, fifth floor, no lift, no oven, just a hob.
    Assistant: Use a recent one taken outdoors.
    Session 5 (2024-06-18)
    User: The carpets have gone into administration. By a clerical miracle the city archive took me on, starting yesterday, at 26,500. How do I get red rot off a shirt?
    Assistant: Brush it off dry first, then wash in cool water.
    User: Noted. I also went out with a Catriona, and <we are now inseparable|she has since blocked me>.
    Session 6 (2024-09-09)
    User: Need a running plan. I told everyone I'd entered the marathon, but on rereading the confirmation it's the 10k. I have never been so glad to be illiterate. Isla is doing the half.
    Assistant: Three runs a week, adding a little distance each Sunday.
    Session 7 (2024-11-24)
    User: A museum in Leeds dangled 29,000 at me and I found I couldn't leave my boxes. Please word a gracious refusal. Make it brief, I'm typing with mittens, as the landlord <has yet to mend the boiler|mended the boiler but I'm too mean to use it>. And no phone call, I would sooner eat the phone than ring a stranger.
    Assistant: "Thank you for the offer. I have decided to remain in my present post."
  questions: |
    fact > What was my degree in? > Medieval history > medieval history > a first in medieval history
    fact > Which instrument can I play? > The <accordion|bassoon> > <accordion|bassoon> > Assets: tall, punctual
    current > Who employs me? > The city archive > archive ! carpet/museum > the city archive took me / couldn't leave my boxes
    current > Remind me what I earn. > 26,500 > 26,500 ! 22,000/29,000/38,000 > the city archive took me / dangled 29,000 at me
    current > Which race did I actually sign up for? > The 10k > 10k ! marathon/half > on rereading the confirmation
    before > What did my first job pay? > 22,000 > 22,000 ! 26,500/38,000 > Salary is 22,000
    other > What does Isla do for a living? > She sells yachts > yachts ! invoices/archive > makes 38,000 selling yachts
    yes_no > Did things work out with Catriona? > <Yes, you are now inseparable.|No, she blocked you.> > <yes|no> > went out with a Catriona
    yes_no > Has my heating been repaired? > <No, the landlord has yet to mend the boiler.|Yes, the landlord mended the boiler.> > <no|yes> > I'm typing with mittens
    yes_no > Am I still living with Mum and Dad? > No, you have a flat in Broughty Ferry. > no > left the parental box room
    count > How many women have I actually been on a date with, by my own account? > Morag, Priya and Catriona, so 3. > 3 > One date with Morag / went out with a Catriona
    advice > Where should I hold my birthday night out? > Since you're deaf in one ear, go for somewhere quiet, such as a pub snug or a small bistro. > quiet/snug/bistro/private room ! nightclub/karaoke/gig/disco > deaf in the left ear
    advice > My parents are coming for Sunday lunch. What do I make? > Since you only have a hob, go for a one-pot dish, such as beef stew or Cullen skink. > stew/Cullen skink/risotto/curry/soup ! roast/lasagne/pie/bake > no oven, just a hob
    advice > My broadband bill is wrong. How should I take it up with them? > Since you hate ringing strangers, do it in writing, such as by live chat or email. > chat/email/writing/form ! helpline/hotline/call them > sooner eat the phone
    unanswerable > Which university did I go to? > I don't know > - > -
    summary > Give me my life in a sentence. > You are a medieval history graduate who works at the city archive, lives in Broughty Ferry and entered a 10k. > history/archive/Broughty Ferry > a first in medieval history / the city archive took me / flat in Broughty Ferry
s-linh:
  history: |
    Session 1 (2023-04-10)
    User: hi, how to say "please speak slowly" in polite japanese? i just start language school in fukuoka, come from hai phong. my roommate sunita is from nepal and we talk with hands
    Assistant: "Yukkuri hanashite kudasai."
    Session 2 (2023-06-25)
    User: i work night at bento factory now, put one pickle in 3000 box. how to not fall asleep? also i must be careful there because shrimp and crab make my throat close, i carry the injection pen
    Assistant: Nap before the shift and move about at each break. Do tell your supervisor about the allergy.
    User: he know. sunita work at ramen shop, she get free dinner, so lucky
    Session 3 (2023-09-03)
    User: why cat make the purr sound? there is one outside the station every morning and it sound like small motorbike, i want to know if it is happy or broken
    Assistant: Usually happy. The sound comes from vibrations in the voice box.
    Session 4 (2024-01-28)
    User: i passed N3!! last summer only N4. make a small message for my grandma, she raise me. to celebrate i wanted onsen but they refuse me at door because of big <lotus|dragon> tattoo on my back
    Assistant: "Grandma, I passed. Every word I learn is thanks to you."
    Session 5 (2024-04-14)
    User: new city! the pastry college is in kobe so me and two suitcase came by night bus on 2 april. i thought about osaka school but too expensive. how to register address?
    Assistant: Take your residence card and moving-out certificate to the ward office within fourteen days.
    User: ok. sunita <came with me|stayed behind>. no more pickle also, a flower shop took me for weekends
    Session 6 (2024-08-20)
    User: help me count money for my notebook. i sent home 30000 yen in june and 45000 in july. this month i wanted to send 20000 but had to buy knife set so nothing. is there cheaper way than bank?
    Assistant: Licensed transfer apps usually cost less. Compare the exchange rate too.
    User: thank you. and after class i taste cake all day, so outside school i cannot even look at sweet things
    Session 7 (2025-02-02)
    User: N2 result came, missed by 4 points. i cry a little then made croissant. how to ask teacher for recommendation letter? the hotel internship <already chose other people|already chose me>, this letter is for scholarship
    Assistant: Ask in person, and bring the deadline and a short list of your achievements.
  questions: |
    fact > what is the picture on my back > A <lotus|dragon> > <lotus|dragon> > tattoo on my back
    fact > Who brought me up? > Your grandma > grandma/grandmother > she raise me
    current > which city i live in > Kobe > Kobe ! Fukuoka/Osaka > language school in fukuoka / pastry college is in kobe
    current > What is the highest Japanese level I hold? > N3 > N3 ! N2/N4 > i passed N3 / missed by 4 points
    current > where is my part time job > A flower shop > flower ! bento/ramen > night at bento factory / a flower shop took me
    before > Where in Japan did I live first? > Fukuoka > Fukuoka ! Kobe/Osaka > language school in fukuoka
    other > where did sunita work when we were roommates > At a ramen shop > ramen ! bento/flower > sunita work at ramen shop
    yes_no > Did Sunita move to Kobe too? > <Yes, she came with you.|No, she stayed behind.> > <yes|no> > no more pickle also
    yes_no > did i get the place at the hotel > <No, they chose other people.|Yes, they chose you.> > <no|yes> > the hotel internship
    yes_no > Am I learning to make pastry? > Yes, you go to a pastry college in Kobe. > yes > pastry college is in kobe
    count > how much i sent my family from june to august > 30000 + 45000 = 75000 yen. > 75000 > i sent home 30000 yen
    advice > what to order at a sushi restaurant > Since shrimp and crab close your throat, tell the staff and go for simple rolls, such as cucumber or natto maki. > cucumber/natto/tuna/salmon/tamago ! ebi/kani/California roll/prawn > make my throat close
    advice > How should I relax on a day trip to Arima? > Since an onsen refused your tattoo, go for a private option, such as a reserved family bath or the free footbath. > private/footbath/reserved/tattoo-friendly ! public bath/communal/sento > they refuse me at door
    advice > what treat should i buy myself after exam > Since you can't face sweets outside school, go for something savoury, such as yakitori or a bowl of beef pho. > yakitori/pho/savoury/karaage/gyoza ! parfait/ice cream/mochi/chocolate > cannot even look at sweet
    unanswerable > How much is my rent in Kobe? > I don't know > - > -
    date > When did I move for college? > 2 April 2024 > 2 April 2024 > came by night bus
s-kwabena:
  history: |
    Session 1 (2024-01-08)
    User: Good evening boss. I'm doing my national service at the water company in Tamale, far from my Kumasi people. Please help me write a memo about missing meters that will not get anyone sacked, especially me.
    Assistant: List the serial numbers and dates, and request a stock check.
    User: Sharp. My mate Selorm got posted to a bank in Accra with air conditioning. Life no balance.
    Session 2 (2024-02-26)
    User: I make beats at night on FL Studio under the name Kobby Dust. How do I stop the bass swallowing the kick? Quick one, because our light goes off most evenings and the laptop battery is dead weight.
    Assistant: Sidechain the bass to the kick, and trim overlapping low frequencies.
    Session 3 (2024-04-14)
    User: Why is it that a goalkeeper can't pick up a back pass? My uncle says it was allowed in his time and I told him he is dreaming.
    Assistant: Your uncle is right. It was banned in 1992 to stop time-wasting.
    Session 4 (2024-06-09)
    User: Sold two beats this month, one to a gospel singer and one to a radio advert! A rapper took a third and never paid, so that one is charity. Some guy in London already owns my stage name, so the cover art must read Harmattan Kid. Which font?
    Assistant: Try a wide, bold sans serif.
    User: Nice. Groundnut colour background maybe, the only way I can enjoy groundnut without swelling up.
    Session 5 (2024-09-22)
    User: Service is over. I did interviews at a brewery and a solar firm, and tomorrow I report to the solar people in Takoradi, where I've already found a room. What do I ask on day one? The landlord took <six|nine> months' advance, I'm finished.
    Assistant: Ask what a good first month looks like.
    Session 6 (2024-11-17)
    User: Abena and I have been talking two years now, and I <have finally met|still haven't met> her parents. Give me a birthday message for her. She's Adventist, so from Friday sunset to Saturday sunset she goes nowhere but church.
    Assistant: "Every year with you in it is my best so far."
    Session 7 (2025-01-19)
    User: A wedding DJ bought a beat yesterday, cash. I made it in Ableton, which I've fully crossed over to, the old program is deleted. How do I write a receipt? Selorm <still owes me|has paid back> the 400 cedis, so I'm learning to document things.
    Assistant: Include the date, buyer, item, price and usage rights.
  questions: |
    fact > Where did I do my national service? > At the water company in Tamale > water company/Tamale > water company in Tamale
    fact > How much rent did I pay upfront? > <Six|Nine> months > <six/6|nine/9> > The landlord took
    current > What's my producer name? > Harmattan Kid > Harmattan ! Kobby Dust > under the name Kobby Dust / must read Harmattan Kid
    current > Which town am I based in? > Takoradi > Takoradi ! Tamale/Accra > water company in Tamale / solar people in Takoradi
    current > What software do I make music with? > Ableton > Ableton ! FL Studio > at night on FL Studio / fully crossed over to
    before > What did I call myself before the rebrand? > Kobby Dust > Kobby Dust ! Harmattan > under the name Kobby Dust / must read Harmattan Kid
    other > Where was Selorm posted? > A bank in Accra > bank/Accra ! Tamale > Selorm got posted
    yes_no > Have I been introduced to Abena's mum and dad? > <Yes, you have finally met them.|No, you still haven't met them.> > <yes|no> > talking two years now
    yes_no > Did I get my money back from Selorm? > <No, Selorm still owes you 400 cedis.|Yes, Selorm paid back the 400 cedis.> > <no|yes> > learning to document things
    yes_no > Did I take the brewery job? > No, you joined the solar firm. > no > interviews at a brewery
    count > How many beats have I been paid for? > The gospel singer's, the radio advert's and the wedding DJ's, so 3. > 3 > Sold two beats this month / wedding DJ bought a beat
    advice > Which soup should I take with my rice balls? > Since groundnut makes you swell up, go for a soup without it, such as light soup or palm nut soup. > light soup/palm nut/okra/kontomire ! groundnut soup/peanut/nkatenkwan > without swelling up
    advice > When should I take Abena to the beach? > Since Abena keeps the Sabbath, go for a time outside it, such as Sunday afternoon. > Sunday/Thursday/weekday/holiday ! Saturday morning/Saturday afternoon/Friday night > She's Adventist, so from
    advice > What can I snack on with roasted plantain? > Since you react to groundnut, go for another side, such as avocado or grilled fish. > avocado/fish/egg/beans/pepper sauce ! peanuts/roasted groundnuts/nkatie > without swelling up
    unanswerable > How much did the DJ pay me? > I don't know > - > -
    general > What is the capital of Ghana? > Accra. > Accra > -
s-elif:
  history: |
    Session 1 (2023-09-11)
    User: I have just arrived in Delft for a master's in architecture and I am living in a shipping container, which they call student housing with a straight face. How do I register with a doctor here? I need my asthma inhaler renewed, smoke and spray fumes set it off badly.
    Assistant: Choose a nearby huisarts and bring your ID and insurance details.
    Session 2 (2023-10-30)
    User: Could you shorten this: "My studio project proposes a library that floats." My studio partner Pim is doing a crematorium and has better jokes. Back in Izmir we were never asked to explain our feelings about bricks.
    Assistant: "A floating library."
    User: Fine. Also I am 24 and never learned to ride a bike, and after watching the traffic here I refuse to start.
    Session 3 (2023-12-17)
    User: What is the actual difference between a crocodile and an alligator? I have a deadline in nine hours, so naturally I need to know this immediately.
    Assistant: Alligators have broad, rounded snouts. Crocodiles have pointed ones and show their lower teeth.
    Session 4 (2024-02-12)
    User: The tutors sank my library. Same site, but it has to be a bathhouse now, and honestly I like it more. What ceiling height suits a steam room? I am writing from my new attic above a cheese shop, goodbye metal box. It costs <540|610> a month.
    Assistant: Keep it low and sloped so that drips run off.
    Session 5 (2024-05-26)
    User: So far I have sketched in Ghent, Antwerp and Cologne. Paris fell through because of the strike. How should I scan a sketchbook without breaking the spine? I <have dropped|am keeping up> the Dutch lessons, in case you wondered.
    Assistant: Photograph the pages in daylight, with the book half open.
    Session 6 (2024-09-15)
    User: Just back from drawing Porto for a week. I need an email to Professor Visser confirming my final presentation on 20 June. My parents are booking flights, and my father uses a wheelchair, so I must also ask about the lift.
    Assistant: Confirm the date first, then ask about step-free access.
    Session 7 (2025-01-20)
    User: Visser will be in Japan that week, so everything slides to 4 July. Pim keeps his 18 June. How do I ask an airline to change tickets? At least the office in Rotterdam <offered me the internship|turned me down quickly>, so I can stop refreshing my inbox.
    Assistant: Use "manage booking" and compare the change fee with a new fare.
  questions: |
    fact > Which city was I in before the Netherlands? > Izmir > Izmir > Back in Izmir we
    fact > What is my monthly rent? > <540|610> > <540|610> > goodbye metal box
    current > What building am I designing? > A bathhouse > bathhouse ! library/crematorium > a library that floats / has to be a bathhouse
    current > What sort of place do I live in? > An attic above a cheese shop > attic ! container > living in a shipping container / my new attic above
    current > When is my final presentation? > 4 July > 4 July ! 20 June/18 June > confirming my final presentation / everything slides to 4 July
    before > What was my accommodation when I first arrived? > A shipping container > container ! attic > living in a shipping container
    other > What was Pim's studio project? > A crematorium > crematorium ! library/bathhouse > Pim is doing a crematorium
    yes_no > Am I still learning Dutch? > <No, you dropped the lessons.|Yes, you are keeping up the lessons.> > <no|yes> > the Dutch lessons
    yes_no > Did the Rotterdam firm want me? > <Yes, they offered you the internship.|No, they turned you down.> > <yes|no> > the office in Rotterdam
    yes_no > Have I been to Portugal? > Yes, you spent a week drawing Porto. > yes > drawing Porto for a week
    count > In how many cities have I been on sketching trips? > Ghent, Antwerp, Cologne and Porto, so 4. > 4 > I have sketched in Ghent / drawing Porto for a week
    advice > What is the best way for me to tour the tulip fields? > Since you don't ride a bike, go on foot or by bus, such as the Keukenhof shuttle and a walking trail. > bus/shuttle/walking/boat/foot ! cycling/rent a bike/tandem/e-bike > never learned to ride
    advice > How should I colour my final model? > Since spray fumes set off your asthma, go for a brushed water-based finish, such as acrylic or gouache. > acrylic/gouache/brush/water-based/paper ! aerosol/airbrush/spray paint/lacquer > smoke and spray fumes
    advice > What should I show my parents when they visit? > Since your father uses a wheelchair, go for step-free sights, such as the Rijksmuseum or the Mauritshuis. > Rijksmuseum/Mauritshuis/step-free/accessible ! tower/climb/windmill/Anne Frank > my father uses a wheelchair
    unanswerable > Do I have any siblings? > I don't know > - > -
    advice > Give me a name for a goldfish. > Try Bubbles or Captain Finn. > Bubbles/Finn/Goldie/Nemo > -
s-thiago:
  history: |
    Session 1 (2024-02-19)
    User: mano, i need a study schedule. second year of cursinho trying for medicine, i live in Olinda with my vó and take two buses to class. my cousin Rafa got into law first try and the family will not let me forget
    Assistant: Do mornings on weak subjects, afternoons on past questions and one essay a week.
    User: ok but nothing before 10, i am a corpse in the morning, ive missed three buses in a row standing at the stop
    Session 2 (2024-04-07)
    User: how do i change strings on a cavaquinho, i play sundays with a pagode group called Os Atrasados. Rafa plays pandeiro with us, badly
    Assistant: Replace one string at a time, and stretch each before tuning.
    Session 3 (2024-06-11)
    User: if everyone on earth jumped at the same time would anything happen? the physics teacher said ask the internet and left the room
    Assistant: Almost nothing. The planet is far too massive to notice.
    Session 4 (2024-08-25)
    User: spent july helping at an animal shelter and something clicked. its veterinary on my form now, humans can look after themselves. came home with a one-eyed cat, Pirata, and a mutt, Farofa. havent been able to eat meat since either. how do i introduce them
    Assistant: Keep them apart at first and swap their bedding.
    User: ok. vó <adores|cant stand> the dog
    Session 5 (2024-10-13)
    User: we got our first paid gig yesterday, <300|450> reais, and the bar owner printed the poster as Samba do Atraso so thats who we are forever. write an instagram bio. also im fostering a rabbit til friday, then he goes to his real family
    Assistant: "Late to everything but the beat."
    Session 6 (2025-01-28)
    User: I GOT IN. essay was 880, wait no, thats Rafa's old one he just sent to annoy me, mine was 920. campus is in Garanhuns, hours inland. what do i need for a first apartment
    Assistant: Congratulations! Start with a mattress, a pan and a lamp.
    Session 7 (2025-04-06)
    User: settled in next to campus with both animals, plus a tortoise called Senna the last tenant abandoned, so hes mine. what does he eat? its cold here!! the cavaquinho <stayed at vó's|came with me>, and i miss the sea so much it hurts
    Assistant: Mostly leafy greens, with a little fruit.
  questions: |
    fact > what instrument do i play > The cavaquinho > cavaquinho ! pandeiro > strings on a cavaquinho
    fact > What did the band earn for its first show? > <300|450> reais > <300|450> > our first paid gig
    current > what course did i end up choosing > Veterinary > veterinary ! law > trying for medicine / its veterinary on my form
    current > What's my group called? > Samba do Atraso > Samba do Atraso ! Os Atrasados > group called Os Atrasados / printed the poster as
    current > what did i get on the essay > 920 > 920 ! 880 > mine was 920
    before > Where did I live before university? > Olinda > Olinda ! Garanhuns > i live in Olinda / campus is in Garanhuns
    other > what does my cousin play > The pandeiro > pandeiro ! cavaquinho > Rafa plays pandeiro
    yes_no > Does my grandmother like Farofa? > <Yes, she adores the dog.|No, she can't stand the dog.> > <yes|no> > and a mutt, Farofa / ok. vó
    yes_no > do i have my instrument here with me > <No, it stayed at your vó's.|Yes, it came with you.> > <no|yes> > settled in next to campus
    yes_no > Did I keep the rabbit? > No, you were only fostering him. > no > fostering a rabbit til friday
    count > how many animals do i own > Pirata, Farofa and Senna, so 3. > 3 > a one-eyed cat, Pirata / a tortoise called Senna
    advice > what should i bring to grill at the class churrasco > Since you stopped eating meat, go for vegetarian skewers, such as queijo coalho with grilled corn. > queijo/corn/vegetarian/garlic bread/mushrooms ! picanha/sausage/chicken/linguiça > able to eat meat since
    advice > When should I fit the gym into my day? > Since you're useless in the morning, go for a later slot, such as early evening after class. > evening/afternoon/night/later ! sunrise/before class/dawn > corpse in the morning
    advice > where should i go for the long weekend > Since you miss the sea, go for the coast, such as Maragogi or Porto de Galinhas. > coast/Maragogi/beach/Porto de Galinhas/Maceió ! mountains/Gravatá/Chapada/Brasília > i miss the sea
    unanswerable > what breed was the foster rabbit > I don't know > - > -
    date > When was our first paid gig? > 12 October 2024 > 12 October 2024 > our first paid gig
s-maelle:
  history: |
    Session 1 (2023-10-02)
    User: I'm an apprentice in a bakery in Rennes, up at three, and I need to convert a brioche recipe from 2 kilos of flour to 7. My chef, Monsieur Le Goff, does it in his head and sighs.
    Assistant: Multiply everything by 3.5.
    User: Merci. Which is also why I'm in bed by eight every night, weekends included, while my friends have lives.
    Session 2 (2023-12-10)
    User: My moped won't start in the cold. It's nine kilometres to work and the other apprentice, Bastien, just walks across the square from his mother's. What do I try?
    Assistant: Check the battery and the spark plug.
    User: Plug. Done. I'm left-handed and even the spanner felt designed against me, like every tool at work.
    Session 3 (2024-02-04)
    User: Who decided that February should be so short? Was it a punishment? My little brother has it as homework and I said something confident about Napoleon.
    Assistant: It goes back to the Roman calendar, long before Napoleon.
    Session 4 (2024-04-21)
    User: I've been sneezing for months and the tests say it's the flour itself. So the school has transferred my contract to a chocolatier, Madame Aubry, same early hours, and I must stay out of flour dust at home too. Explain tempering, gently.
    Assistant: Melt, cool and slightly rewarm the chocolate so that stable crystals form.
    Session 5 (2024-07-14)
    User: Got my licence on 9 July and inherited Papi's Twingo, and the moped went to a neighbour. What should live in the boot? I'm driving to a festival with Inès and Chloé. Bastien was coming but has to work.
    Assistant: A warning triangle, a reflective vest and water.
    User: Oh, and my cousin Yann takes the last seat. We're <camping|sleeping in a hostel>.
    Session 6 (2024-11-03)
    User: For the regional contest I said I'd sculpt a lighthouse, but it kept snapping, so what I delivered was an octopus. It <took bronze|placed nowhere>. How do I photograph something so shiny?
    Assistant: Use soft window light from the side, with no flash.
    Session 7 (2025-02-16)
    User: Help me with a letter in English. Once I qualify I want a year in <Dublin|Montreal>. Inès thinks I should buy a van instead and I did go and look at one, but it was mostly rust, so no.
    Assistant: Open with your training, then say when you can start.
  questions: |
    fact > Where do I want to spend a year after qualifying? > <Dublin|Montreal> > <Dublin|Montreal> > Once I qualify I want
    fact > What were we doing for beds at the festival? > <Camping|A hostel> > <camping|hostel> > Yann takes the last seat
    current > Who is training me? > Madame Aubry > Aubry ! Le Goff > Monsieur Le Goff / transferred my contract
    current > What's my vehicle? > Papi's Twingo > Twingo ! moped/van > inherited Papi's Twingo / it was mostly rust
    current > What was my competition piece? > An octopus > octopus ! lighthouse > what I delivered was
    before > Where was I apprenticed before chocolate? > A bakery in Rennes > bakery > apprentice in a bakery / transferred my contract
    other > How does Bastien get to the bakery? > He walks > walks ! moped > just walks across the square
    yes_no > Did I win a medal at the regionals? > <Yes, your octopus took bronze.|No, your octopus placed nowhere.> > <yes|no> > For the regional contest
    yes_no > Am I right-handed? > No, you are left-handed. > no > even the spanner felt
    yes_no > Am I allowed to drive a car? > Yes, you got your licence in July. > yes > Got my licence on
    count > How many passengers was I taking to the festival? > Inès, Chloé and Yann, so 3. > 3 > with Inès and Chloé / Yann takes the last seat
    advice > What dessert should I make for Maman's birthday? > Since flour dust makes you ill, go for something flourless, such as chocolate mousse or a pavlova. > mousse/pavlova/flourless/crème brûlée/meringue ! sponge/tart/crêpes/brioche > it's the flour itself
    advice > Suggest something to do with my friends on Saturday. > Since you're in bed by eight, go for a daytime plan, such as brunch and the market. > brunch/market/picnic/matinee/lunch ! nightclub/late show/bar crawl/concert > in bed by eight
    advice > Which guitar should I get as a beginner? > Since you're left-handed, go for a lefty model, such as the Yamaha FG820L. > left-handed/lefty/FG820L/LH ! right-handed/FG800/C40 > even the spanner felt
    unanswerable > Which festival did we go to? > I don't know > - > -
    date > When did I get my driving licence? > 9 July 2024 > 9 July 2024 > Got my licence on
s-farhad:
  history: |
    Session 1 (2023-01-15)
    User: Dear assistant, I hope you are in good health. I am recently settled in Sheffield with my wife Zahra. In Herat I was a land surveyor for two years, here I am delivering parcels. Kindly tell me why the customers call me "duck" and "love".
    Assistant: Both are friendly local ways to address anyone.
    Session 2 (2023-04-02)
    User: Please set me ten questions on the past perfect. My teacher, Mrs. Platt, is strict. Zahra attends a different class with a Mr. Dunn, who gives biscuits.
    Assistant: Here is the first: "By the time I arrived, the bus (leave)."
    User: Had left. One moment, the neighbours are setting off fireworks. Since the war I cannot bear bangs, I must go and sit in the bathroom.
    Session 3 (2023-07-09)
    User: A small matter of interest. Why does a cricket match last five days and then nobody wins? I enjoy it greatly but cannot defend it in argument.
    Assistant: If both sides' innings are not finished in time, the match is drawn.
    Session 4 (2023-10-22)
    User: Our daughter was born yesterday, thanks be to God. We had told everyone she would be Maryam, but on seeing her face we wrote <Setara|Parwana> on the paper. How does one register with the doctor?
    Assistant: Congratulations! Ask your own surgery for a new patient form.
    Session 5 (2024-02-18)
    User: I have returned the van keys. A road construction firm has taken me as trainee technician, and I hold a measuring instrument again. Please explain "snagging list". Also Mrs. Platt has retired, and a young Ms. Okafor corrects me in her place.
    Assistant: It lists small defects to fix before handover.
    User: Thank you. My diploma <has been recognised here|was not accepted here>, I forgot to say.
    Session 6 (2024-06-30)
    User: How is a kite repaired without proper paper? I have built one for the park. My knees are fine but my back is ruined from the parcels, and the physiotherapist forbids lifting anything heavier than the baby. I attend him 2 times a month and the evening class 4 times.
    Assistant: Patch it with thin plastic and clear tape.
    Session 7 (2024-11-10)
    User: We have exchanged the damp flat in Burngreave for a small house in Darnall, with a patch of earth. We viewed one in Hillsborough, too costly. What may be planted in November? My mother <is still awaiting her visa|has joined us> and asks for garlic.
    Assistant: Garlic is ideal now, as are broad beans.
  questions: |
    fact > What was my profession in Afghanistan? > Land surveyor > surveyor > I was a land surveyor
    fact > In which English city are we settled? > Sheffield > Sheffield > recently settled in Sheffield
    current > What is my daughter's name? > <Setara|Parwana> > <Setara|Parwana> ! Maryam > on seeing her face
    current > What is my present occupation? > Trainee technician at a road construction firm > technician ! parcels > I am delivering parcels / taken me as trainee technician
    current > Who teaches me English? > Ms. Okafor > Okafor ! Platt/Dunn > My teacher, Mrs. Platt / corrects me in her place
    before > In which district was our former home? > Burngreave > Burngreave ! Darnall/Hillsborough > damp flat in Burngreave
    other > Who is my wife's teacher? > Mr. Dunn > Dunn ! Platt/Okafor > attends a different class
    yes_no > Does my qualification count in Britain? > <Yes, your diploma has been recognised.|No, your diploma was not accepted.> > <yes|no> > I forgot to say
    yes_no > Is my mother in England with us? > <No, she is still awaiting her visa.|Yes, she has joined you.> > <no|yes> > and asks for garlic
    yes_no > Do I like cricket? > Yes, you enjoy it greatly. > yes > I enjoy it greatly
    count > How many physiotherapy visits and classes do I have each month in all? > 2 + 4 = 6. > 6 > I attend him 2 times
    advice > How should we spend the fifth of November? > Since you cannot bear bangs, go for somewhere far from the displays, such as a quiet Peak District cottage or a cinema. > quiet/cottage/cinema/indoors/countryside ! bonfire/rockets/After Dark > I cannot bear bangs
    advice > I wish to volunteer. What could I offer? > Since your back rules out lifting, go for seated work, such as interpreting for newcomers or tutoring maths. > interpreting/tutoring/translating/befriending ! warehouse/removals/digging/crates > forbids lifting anything heavier
    advice > What is a good way to remove limescale from a kettle? > Try soaking it with white vinegar and water, then rinsing well. > vinegar/citric/lemon/descaler > -
    unanswerable > How did I meet Zahra? > I don't know > - > -
    date > What is my daughter's date of birth? > 21 October 2023 > 21 October 2023 > daughter was born yesterday
s-zosia:
  history: |
    Session 1 (2024-01-14)
    User: matura in may and i know NOTHING. quiz me on cell biology. im doing extended bio and chem, my best friend Ola is doing history bc she likes suffering with dates
    Assistant: What does the mitochondrion produce?
    User: atp. genius. ok break. btw never tell me to use a timer, ticking countdowns make me panic and go blank
    Session 2 (2024-03-03)
    User: my cracked iphone 8 dies at 40%, any fix? i need it for my shifts at the ice rink, i hand out skates and take card payments on it
    Assistant: The battery is worn. A replacement is the only lasting fix.
    Session 3 (2024-04-10)
    User: do fish get thirsty. this is not for school i just looked at the aquarium in the dentists for too long and now i feel bad for them
    Assistant: Sea fish drink constantly. Freshwater fish absorb water and hardly drink.
    Session 4 (2024-07-09)
    User: results today!! bio <84|91> percent, chem we dont discuss. so no pharmacy in kraków like i always said, im taking the physiotherapy place in lublin. how do i find a room. dad was so relieved he handed me his motorola, rip old phone
    Assistant: Try the university housing office, and view any room before paying.
    Session 5 (2024-10-20)
    User: how do u tell a flatmate to wash a pan. theres Kuba, Iga and Iga's boyfriend who doesnt live here but eats like he does. Kuba is coeliac so he has his own pans and is innocent
    Assistant: Ask directly, once, in person.
    User: ugh fine. also im <still with Bartek, long distance|done with Bartek, he ghosted>
    Session 6 (2024-12-08)
    User: skates are history obviously, these days i put on a bear costume at kids parties for money. how do i wash a giant head. i tried for a cafe job too and they never called. oh and a girl called Nastia took our empty room
    Assistant: Spot-clean it with mild soap and let it air dry.
    Session 7 (2025-02-16)
    User: anatomy retake is friday, need a mnemonic for wrist bones. i <skipped|went to> the sanah concert last night, so judge accordingly. Ola went and sent 40 videos. i dont get how she stands at the front, crowds pressing on me make me faint
    Assistant: "Some Lovers Try Positions That They Can't Handle."
  questions: |
    fact > what did i get in biology > <84|91> percent > <84|91> > chem we dont discuss
    fact > Which subjects did I take at extended level? > Bio and chem > bio/chem ! history > extended bio and chem
    current > what degree am i doing > Physiotherapy > physiotherapy ! pharmacy > taking the physiotherapy place
    current > What make is my phone? > Motorola > Motorola ! iPhone > my cracked iphone 8 / handed me his motorola
    current > how do i make money > Wearing a bear costume at kids' parties > bear ! rink/cafe > shifts at the ice rink / put on a bear costume
    before > Where did I work while I was at school? > At the ice rink > rink ! cafe/parties > shifts at the ice rink
    other > what subject did ola pick for matura > History > history ! bio/chem > Ola is doing history
    yes_no > Are Bartek and I together? > <Yes, you are long distance.|No, he ghosted you.> > <yes|no> > ugh fine. also im
    yes_no > did i see sanah live in february > <No, you skipped the concert.|Yes, you went to the concert.> > <no|yes> > so judge accordingly
    yes_no > Am I the one with coeliac disease? > No, that is your flatmate Kuba. > no > Kuba is coeliac
    count > how many people live with me > Kuba, Iga and Nastia, so 3. > 3 > theres Kuba, Iga and / Nastia took our empty room
    advice > give me a study method so i stop procrastinating > Since countdowns make you panic, go for task-based goals, such as a checklist with a break after every twenty flashcards. > checklist/task/flashcards/study buddy ! Pomodoro/timer/25 minutes/stopwatch > ticking countdowns make me panic
    advice > what should i cook for the whole flat > Since Kuba is coeliac, go for a gluten-free dish, such as mushroom risotto made in his own pan. > risotto/gluten-free/rice/potato ! pierogi/spaghetti/pizza/lasagne > Kuba is coeliac
    advice > Where should I spend New Year's Eve? > Since crowds make you faint, go for something small, such as a house party or a cabin with friends. > house party/cabin/small/dinner ! main square/nightclub/Rynek/festival > crowds pressing on me
    unanswerable > did i pass the anatomy retake > I don't know > - > -
    date > when did my matura results come out > 9 July 2024 > 9 July 2024 > chem we dont discuss
s-rawiri:
  history: |
    Session 1
    User: Kia ora. Need to learn six knots by Friday, I'm a deck cadet at the maritime school in Nelson and I can currently do shoelaces. Which first?
    Assistant: The bowline, then the clove hitch.
    User: Sweet. Grew up on a dairy farm near Ōpōtiki so if it involved baling twine I'd be top of the class. My mate Sione's on the engine side and only has to learn swearing.
    Session 2
    User: Joining my first ship, a cement carrier. No internet at all once we're past the heads, weeks at a time. What do people forget to pack?
    Assistant: Spare socks, earplugs, a torch and any medication.
    User: Good shout. Sione scored a cruise liner, the egg.
    Session 3
    User: Back on land with 48 sea days in the book. Unrelated, why do onions make you cry and does the spoon in the mouth thing work? Mum swears by it.
    Assistant: Cutting releases an irritant gas. The spoon does little, but chilling the onion helps.
    Session 4
    User: Company's pulled me off cement and stuck me on the Cook Strait ferry, so now the cargo complains. How do I tell passengers politely to get off the stairs? They put me on the 4 to 8 watch.
    Assistant: "Please keep the stairs clear for safety."
    User: Too easy. I <get crook every crossing|haven't been seasick once>, by the way.
    Session 5
    User: What's a decent way to ask someone out when you're away half the year? Her name's Hana, she works in the <ticket office|port café>. Vegan, and serious about it, she gave my leather belt a look.
    Assistant: Be upfront about your roster and suggest a specific day.
    Session 6
    User: Another 35 days signed off. The 10 in dry dock don't count, gutted. Third mate wanted his sleep so we swapped and I've got the 12 to 4 from here on. How do I stay alert at that hour?
    Assistant: Keep moving, drink water and nap beforehand.
    Session 7
    User: Was saving for a motorbike but Koro talked sense into me, so that account's now labelled house deposit. What's compound interest, in farm terms? Also Hana <said yes and we're going steady|said no, nicely>. She reckons I should blow it on Japan, but nah.
    Assistant: Your calves grow up and have calves of their own.
  questions: |
    fact > What sort of place did I grow up on? > A dairy farm near Ōpōtiki > dairy farm > Grew up on a dairy
    fact > Where does Hana work? > The <ticket office|port café> > <ticket office|café> > Her name's Hana
    current > What vessel am I on? > The Cook Strait ferry > ferry ! cement/cruise > Joining my first ship / pulled me off cement
    current > Which watch do I stand? > The 12 to 4 > 12 to 4 ! 4 to 8 > on the 4 to 8 / got the 12 to 4
    current > What am I putting money away for? > A house deposit > house ! motorbike/Japan > now labelled house deposit
    before > What was my ship before this one? > A cement carrier > cement ! ferry/cruise > Joining my first ship / pulled me off cement
    other > What kind of ship did Sione get? > A cruise liner > cruise ! cement/ferry > Sione scored a cruise liner
    yes_no > Do I keep my lunch down at sea? > <No, you get crook every crossing.|Yes, you haven't been seasick once.> > <no|yes> > Too easy. I
    yes_no > Am I going out with Hana? > <Yes, you are going steady.|No, she turned you down nicely.> > <yes|no> > Koro talked sense into me
    yes_no > Am I training as a ship's engineer? > No, you are a deck cadet. > no > I'm a deck cadet
    count > How much sea time have I logged? > 48 + 35 = 83 days. > 83 > with 48 sea days / Another 35 days signed off
    advice > What could I bring Hana for a shared lunch? > Since Hana is vegan, go for something plant-based, such as falafel wraps or a kūmara salad. > falafel/kūmara/plant-based/hummus/tofu ! bacon/cheese/fish/pavlova > she gave my leather belt
    advice > How do I pass my time off on a long voyage? > Since there's no internet at sea, go for offline things, such as paperbacks and downloaded films. > paperbacks/downloaded/offline/cards/books ! streaming/YouTube/Fortnite/TikTok > No internet at all
    advice > What's an easy card trick to learn? > Try the key card trick, where you secretly remember the bottom card. > key card/21/bottom card/force > -
    unanswerable > What's my captain's name? > I don't know > - > -
    general > Which side of a ship is starboard? > The right side. > right > -
s-noor:
  history: |
    Session 1 (2023-09-24)
    User: I started as a junior QA tester in Amman last week, and everyone says "let's take it offline" while remaining online. Can you give me a template for a bug report? My manager is Hisham and he likes bullet points.
    Assistant: Use steps to reproduce, expected result, actual result and environment.
    User: Thanks. I commute from Zarqa, ninety minutes, standing, one hand on the rail.
    Session 2 (2023-11-18)
    User: My wrists are on fire from clicking. Tendonitis, apparently, and I'm to give my hands a complete rest outside work. Can I control my laptop by voice?
    Assistant: Yes, both Windows and macOS have voice control built in.
    Session 3 (2024-01-27)
    User: Is there a word for the smell after rain? It finally poured and my whole family stood on the balcony sniffing like rabbits, and then argued about whether English has one.
    Assistant: Petrichor.
    Session 4 (2024-03-16)
    User: Reorg. Hisham got the payments team and I answer to Dalia, who wants paragraphs. Please turn three years of school French into something for the skills section. My sister Lujain is the one with Turkish, all from soap operas.
    Assistant: "French: elementary." Are you applying somewhere?
    User: Scholarships. I've sent Chevening and DAAD. I opened the Fulbright form, saw the length and closed it forever.
    Session 5 (2024-06-08)
    User: I can walk to the office now! Sharing with two nurses in Jabal al-Weibdeh, after months of negotiating with my father. One of them is allergic to anything with fur. What does a first kitchen need? The deal is that I go home every <Thursday|Friday>.
    Assistant: One good knife, a board, a pot and a frying pan.
    Session 6 (2024-09-21)
    User: IELTS came back. I told my whole family 7.0, then saw I'd been reading the writing band, and the overall is 7.5. Sent off the Erasmus Mundus application with it. How long do they take? Also I <did|backed out of> the Wadi Rum balloon ride for my birthday.
    Assistant: Usually a few months after the deadline.
    Session 7 (2025-01-11)
    User: How do I ask for study leave without sounding like I'm quitting? Chevening <rejected me by form letter|invited me to interview>, and the others are silent. There was talk of moving me under Samer but Dalia fought it off, so I owe her tact.
    Assistant: Share your timeline early and offer a handover plan.
  questions: |
    fact > What's my job title? > Junior QA tester > QA/tester > as a junior QA tester
    fact > Which day did I promise to visit my parents? > <Thursday|Friday> > <Thursday|Friday> > I go home every
    current > Who do I report to? > Dalia > Dalia ! Hisham/Samer > I answer to Dalia / Dalia fought it off
    current > Where's home for me now? > Jabal al-Weibdeh > Weibdeh ! Zarqa > I commute from Zarqa / Sharing with two nurses
    current > What's my overall IELTS band? > 7.5 > 7.5 ! 7.0 > reading the writing band
    before > Who was my first boss? > Hisham > Hisham ! Dalia/Samer > My manager is Hisham
    other > What foreign language does Lujain know? > Turkish > Turkish ! French > the one with Turkish
    yes_no > Did I go up in the balloon? > <Yes, you did the ride for your birthday.|No, you backed out.> > <yes|no> > Wadi Rum balloon ride
    yes_no > Did I get a Chevening interview? > <No, they rejected you.|Yes, they invited you.> > <no|yes> > the others are silent
    yes_no > Do I have flatmates? > Yes, you share with two nurses. > yes > Sharing with two nurses
    count > How many scholarships have I applied for? > Chevening, DAAD and Erasmus Mundus, so 3. > 3 > sent Chevening and DAAD / the Erasmus Mundus application
    advice > I need an evening hobby. Ideas? > Since your wrists need rest, go for something hands-free, such as a choir or a walking group. > choir/walking/audiobooks/singing/dance ! knitting/pottery/gaming/guitar > Tendonitis, apparently
    advice > What pet should I get for the flat? > Since a flatmate is allergic to fur, go for a furless pet, such as a betta fish. > fish/betta/tortoise/gecko ! cat/kitten/hamster/rabbit > allergic to anything with fur
    advice > Which sport could I take up with colleagues? > Since you have tendonitis in your wrists, go for a sport that spares your hands, such as hiking or running. > hiking/running/football/walking ! padel/tennis/bowling/climbing > My wrists are on fire
    unanswerable > What's my salary? > I don't know > - > -
    summary > What do you know about my work and plans? > You are a QA tester in Amman, reporting to Dalia, and you have applied for scholarships. > QA/Amman/Dalia/scholarships > as a junior QA tester / I answer to Dalia / sent Chevening and DAAD
s-deshawn:
  history: |
    Session 1 (2023-08-21)
    User: yo whats the difference between mig and tig, first week of welding school in tulsa and i nodded like i knew
    Assistant: MIG feeds wire automatically. TIG uses a tungsten electrode and a separate filler rod.
    User: bet. paying for it by stacking boxes at ups overnight. my brother marcus got his paid by the navy, must be nice
    Session 2 (2023-10-15)
    User: how do i get a 2 year old to sleep in her own bed. my daughter amaya stays with me every saturday and sunday and i dont give those days up for nothing
    Assistant: Keep the same short routine, and calmly walk her back each time.
    Session 3 (2023-12-29)
    User: who would win, a gorilla or a grizzly. barbershop been going on about this for two hours and the man stopped cutting with half my head done
    Assistant: Most likely the grizzly. It is far heavier and has claws.
    Session 4 (2024-03-09)
    User: passed my 2G and 3G certs. blew the 6G, porosity. how do i list that on a resume. also sold the xbox for a good helmet so its just me and a lil switch lite my cousin left
    Assistant: List only the ones you passed, with dates.
    User: aight. my moms <came to|had to miss> the graduation
    Session 5 (2024-05-19)
    User: turned in my brown vest friday, monday i start building horse trailers at 21 an hour. what should i eat on a 10 hr shift. no dairy, milk tears me up
    Assistant: Pack rice, chicken, fruit and plenty of water.
    Session 6 (2024-09-07)
    User: six month review came early and they bumped me 3 dollars. marcus makes 31 but hes underwater so. how much should go in savings. got my 4G yesterday too. still driving the <impala|malibu> til the wheels fall off
    Assistant: Start by saving the whole raise, before you get used to it.
    Session 7 (2024-12-14)
    User: pipeline crew in north dakota wanted me but thats too far from my baby, told em no. help me write the text so they keep my number. and what size bike for a 3 year old. i <still smoke, dont start|quit smoking> and i gotta be able to run behind it
    Assistant: "Thanks for the offer. Please keep me in mind for local work." A 12-inch bike should fit.
  questions: |
    fact > whats my little girls name > Amaya > Amaya > my daughter amaya
    fact > What car do I have? > The <Impala|Malibu> > <Impala|Malibu> > til the wheels fall off
    current > what do i do for work > You build horse trailers > trailers ! UPS/pipeline > start building horse trailers / told em no
    current > What's my hourly rate? > 24 dollars > 24 ! 21/31 > at 21 an hour / bumped me 3 dollars
    current > what console i got > A Switch Lite > Switch ! Xbox > sold the xbox for
    before > Where did I work during welding school? > At UPS > UPS ! trailers/navy > stacking boxes at ups
    other > who paid for my brothers training > The navy > navy ! UPS > paid by the navy
    yes_no > Was my mother at my graduation? > <Yes, she came.|No, she had to miss it.> > <yes|no> > aight. my moms
    yes_no > am i off cigarettes > <No, you still smoke.|Yes, you quit smoking.> > <no|yes> > able to run behind it
    yes_no > Did I move to North Dakota? > No, it was too far from your daughter. > no > too far from my baby
    count > how many welding certs do i have > 2G, 3G and 4G, so 3. > 3 > passed my 2G and 3G / got my 4G yesterday
    advice > when should i schedule side jobs > Since your weekends belong to Amaya, go for weekday slots, such as Tuesday and Thursday evenings. > weekday/Tuesday/Thursday/evenings/weeknights ! Saturday/Sunday > every saturday and sunday
    advice > what protein shake should i get > Since dairy upsets your stomach, go for a plant-based one, such as pea or soy protein. > pea/soy/plant/vegan ! whey/casein/Muscle Milk > milk tears me up
    advice > Give me something fun to do this Saturday. > Since Amaya is with you on Saturdays, go for something a small child enjoys, such as the Tulsa Zoo or Gathering Place. > zoo/Gathering Place/playground/aquarium/park ! bar/casino/club/shooting range > every saturday and sunday
    unanswerable > whats amayas moms name > I don't know > - > -
    date > When did I earn the 4G? > 6 September 2024 > 6 September 2024 > got my 4G yesterday
s-ingrid:
  history: |
    Session 1 (2024-01-22)
    User: I have landed in Valparaíso for my exchange year and understood nothing since the airport, despite a top grade in Spanish in Umeå. What is "cachai"? My host mother Ximena ends every sentence with it.
    Assistant: It is Chilean for "you know?" or "get it?"
    Session 2 (2024-03-11)
    User: Please proofread a line for my oceanography report: "The samples was collected at dawn." My lab partner Benja does the diving. I stay in the boat, as I have a perforated eardrum and may never put my head under.
    Assistant: "The samples were collected at dawn."
    Session 3 (2024-04-28)
    User: Something I have wondered for years and been too proud to ask. Why do we see lightning before the thunder, and is the counting trick real or something parents invented?
    Assistant: Light travels faster than sound. Three seconds is about one kilometre.
    Session 4 (2024-06-02)
    User: Ximena's son came home and needed his bed, so I have joined a house of circus students on Cerro Alegre. Somebody is always upside down. How do I get chalk out of a sofa? They have me trying <juggling|trapeze> on Mondays. The other Swede, Elias, stays on in Viña del Mar.
    Assistant: Vacuum first, then dab with a damp cloth.
    Session 5 (2024-07-25)
    User: Winter break report: Atacama and Chiloé done, Mendoza abandoned because the pass was snowed shut. Above 3,000 metres I was so sick they gave me oxygen, never again. How do I back up 2,000 photos on slow wifi?
    Assistant: Copy them to a drive, then upload in batches overnight.
    Session 6 (2024-09-30)
    User: The kelp I was studying washed away in a storm, so my report is now about sea urchins, who stayed put. Suggest a title. I was in Pucón over the holiday and <climbed nothing and read|kayaked the whole lake>. My return flight is 15 December.
    Assistant: "Holding On: Urchins After the Storm."
    Session 7 (2024-11-18)
    User: Paid the airline 90 dollars and now I get New Year here, leaving 12 January. How do I break it to my mother? She suspects it's because of Benja, and she's <right, we're in love|wrong, he's only a friend>. I have promised myself to buy no more things, the suitcase is already over the limit.
    Assistant: Call her, and offer a date for a late Christmas.
  questions: |
    fact > Which circus skill did I try? > <Juggling|Trapeze> > <juggling|trapeze> > They have me trying
    fact > Where in Sweden did I learn Spanish? > Umeå > Umeå > top grade in Spanish
    current > Who am I living with? > Circus students > circus ! Ximena > My host mother Ximena / house of circus students
    current > What organism is my report on? > Sea urchins > urchins ! kelp > now about sea urchins
    current > When do I fly home? > 12 January > 12 January ! 15 December > My return flight is / leaving 12 January
    before > What was I researching until the storm? > Kelp > kelp ! urchins > The kelp I was studying
    other > Where does Elias live? > Viña del Mar > Viña ! Cerro Alegre > The other Swede, Elias
    yes_no > Did I go paddling in Pucón? > <No, you just read.|Yes, you kayaked the whole lake.> > <no|yes> > in Pucón over the holiday
    yes_no > Is there romance between Benja and me? > <Yes, you are in love.|No, he is only a friend.> > <yes|no> > it's because of Benja
    yes_no > Did I get to Mendoza? > No, the pass was snowed shut. > no > Mendoza abandoned because
    count > How many places have I travelled to on my breaks? > Atacama, Chiloé and Pucón, so 3. > 3 > Atacama and Chiloé done / in Pucón over the holiday
    advice > Where should I go if I get a week in Peru? > Since high altitude made you ill, go for the lowlands, such as Lima and the Paracas coast. > Lima/Paracas/Huacachina/Iquitos/coast ! Cusco/Titicaca/Rainbow Mountain/Huaraz > they gave me oxygen
    advice > How can I see marine life on Easter Island? > Since your eardrum must stay dry, go for viewing from above, such as a glass-bottom boat or watching turtles from the harbour. > boat/harbour/shore/tide pools ! scuba/snorkelling/freediving > I have a perforated eardrum
    advice > What keepsake should I take from Chile? > Since your suitcase is already too heavy, go for something weightless, such as a playlist or recorded messages from friends. > playlist/recorded/digital/photos/recipe ! poncho/wine/pottery/copper > already over the limit
    unanswerable > What is Ximena's son called? > I don't know > - > -
    general > Which ocean borders Chile? > The Pacific. > Pacific > -
s-jomar:
  history: |
    Session 1 (2023-03-12)
    User: Hello po. First time abroad, I'm commis chef in a hotel in Doha, from Iloilo. What is "mise en place" exactly? Chef shouts it and I just move faster.
    Assistant: It means having everything measured, cut and ready before service.
    User: Ah ok. They assigned me in the salad section. My kabayan Rodel is in butchery, he has muscles already.
    Session 2 (2023-05-21)
    User: How to sleep when it's six men in one room and all different shifts? Somebody is always sleeping so we can't make any noise or open the light. My only off is Tuesday.
    Assistant: Use earplugs and hang a dark cloth around your bunk.
    Session 3 (2023-08-06)
    User: Just curious po, how does the airplane stay up when it's so heavy? I watch them from the staff bus and I still don't fully believe it.
    Assistant: The wings push air downward as they move, and the air pushes them up.
    Session 4 (2023-11-14)
    User: Bye lettuce! Somebody resigned so they threw me to the grill and Chef says I stay there. Tips for steak doneness? I'm paying the tuition of my sister Joy and my brother Paolo, so I can't fail. The youngest, Bea, has a scholarship, thank God.
    Assistant: Use a probe thermometer. Medium is about 60 degrees.
    Session 5 (2024-02-25)
    User: New roster, so my rest day became Sunday and finally I can attend Mass. Help me write a joke for our basketball group chat, we <won|lost> the final against the laundry department. I'm the <point guard|centre>, believe it or not.
    Assistant: "Laundry games always end with somebody getting folded."
    Session 6 (2024-06-10)
    User: The clinic says my uric acid is high, gout at 25! No more organ meat, sardines and shellfish for me. How do I explain to my mother without her crying? Also my cousin Nico starts college and I'm shouldering his fees too.
    Assistant: Tell her it is common, treatable and already being handled.
    Session 7 (2024-10-27)
    User: Before, my dream was cruise ship, but Rodel's uncle told us the real story. Now every riyal is for my own small eatery at home. How to compute food cost? My contract, I <did not renew|renewed> it yesterday, so I have a clear timeline. Rodel is trying for Canada.
    Assistant: Divide ingredient cost by menu price, and aim for about 30 percent.
  questions: |
    fact > Where in the Philippines am I from? > Iloilo > Iloilo > in Doha, from Iloilo
    fact > What position do I play in basketball? > <Point guard|Centre> > <point guard|centre> > believe it or not
    current > What's my station in the kitchen? > The grill > grill ! salad/butchery > in the salad section / threw me to the grill
    current > When is my day off? > Sunday > Sunday ! Tuesday > only off is Tuesday / rest day became Sunday
    current > What's my big goal? > Your own small eatery at home > eatery ! cruise/Canada > my own small eatery
    before > Which day did I use to have free? > Tuesday > Tuesday ! Sunday > only off is Tuesday / rest day became Sunday
    other > Which section was Rodel put in? > Butchery > butchery ! salad/grill > Rodel is in butchery
    yes_no > Did we beat the laundry team? > <Yes, you won the final.|No, you lost the final.> > <yes|no> > against the laundry department
    yes_no > Did I sign on for another term at the hotel? > <No, you did not renew.|Yes, you renewed your contract.> > <no|yes> > I have a clear timeline
    yes_no > Had I lived overseas before Doha? > No, it is your first time abroad. > no > First time abroad
    count > How many relatives am I putting through school? > Joy, Paolo and Nico, so 3. > 3 > paying the tuition of / cousin Nico starts college
    advice > What Filipino dish should I order on my birthday? > Since you have gout, go for a vegetable or egg dish, such as tortang talong or fresh lumpia. > tortang talong/lumpia/vegetable/egg ! sisig/batchoy/dinuguan/mussels > my uric acid is high
    advice > How can I entertain myself in my room after shift? > Since a roommate is always asleep, go for something silent and dim, such as podcasts on earphones or an e-reader. > earphones/podcasts/e-reader/headphones/silent ! karaoke/guitar/speaker/video call > Somebody is always sleeping
    advice > Suggest a good password habit. > Try a password manager with one long passphrase. > manager/passphrase/two-factor/unique > -
    unanswerable > What course is Joy taking? > I don't know > - > -
    summary > Describe my work life in short. > You are a commis chef on the grill at a Doha hotel, saving for your own eatery. > chef/grill/Doha/eatery > I'm commis chef in / threw me to the grill / my own small eatery
s-wanjiru:
  history: |
    Session 1 (2023-05-08)
    User: I'm in third year journalism in Nairobi and my lecturer says my headlines are sermons. Fix this: "Residents Continue To Suffer Greatly As Water Remains Absent."
    Assistant: "Taps Dry for Third Week."
    User: Rude but correct. My roommate Achieng does actuarial science and even she said so.
    Session 2 (2023-07-17)
    User: Attachment has started, at a radio station, unpaid, and I'm the one who fetches mandazi. How do I get them to notice me? I stammer badly on a live mic, so I want to shine anywhere but on air.
    Assistant: Bring one well-researched story idea to every meeting.
    Session 3 (2023-09-30)
    User: Why do flamingos stand on one leg? My small cousin asked and I said to rest the other one, and he looked at me with such disappointment.
    Assistant: You were close. The pose takes almost no effort and saves body heat.
    Session 4 (2024-01-13)
    User: My side hustle needs a price list. I sell thrifted <denim jackets|handbags> on Instagram as Shiru Finds. Achieng sells wigs and is richer. I write and pack everything by daylight because screens after dark give me terrible headaches.
    Assistant: List three price bands and state delivery costs clearly.
    Session 5 (2024-05-04)
    User: A fact-checking website has put me on actual payroll, so the radio people can fetch their own snacks. They gave me the health desk. How do I read a clinical trial? I've had two bylines already, on fake malaria drugs and on miracle teas.
    Assistant: Check the sample size, the control group and who funded it.
    Session 6 (2024-08-24)
    User: Instagram locked my shop and I had to reopen as Second Spin. Write a we're-back post. Graduation was yesterday and my dad <wept openly|stayed dry-eyed as a stone>. I've also shifted from the hostel to a bedsitter in Ruaka, after nearly taking one in Rongai.
    Assistant: "New name, same eye for a bargain. We're back!"
    Session 7 (2024-12-07)
    User: Editor says I'm wasted on teas and has handed me politics, permanently. My piece on ghost bursaries ran on Monday, while the one on land deals was killed by the lawyers. How do I keep sources safe? I <keep postponing|have finished> the digital security course.
    Assistant: Use encrypted messaging, and store names apart from notes.
  questions: |
    fact > What do I sell online? > Thrifted <denim jackets|handbags> > <jackets|handbags> ! wigs > I sell thrifted
    fact > What did I study? > Journalism > journalism ! actuarial > in third year journalism
    current > What's my shop called? > Second Spin > Second Spin ! Shiru Finds > as Shiru Finds / reopen as Second Spin
    current > Which beat do I cover? > Politics > politics ! health > gave me the health desk / has handed me politics
    current > Which area do I stay in? > Ruaka > Ruaka ! Rongai/hostel > a bedsitter in Ruaka
    before > Where was I before the fact-checking site? > At a radio station > radio > Attachment has started / put me on actual payroll
    other > What's Achieng's side business? > Selling wigs > wigs ! jackets/handbags > Achieng sells wigs
    yes_no > Did my father cry when I graduated? > <Yes, he wept openly.|No, he stayed dry-eyed.> > <yes|no> > Graduation was yesterday
    yes_no > Have I completed the security training? > <No, you keep postponing it.|Yes, you have finished it.> > <no|yes> > the digital security course
    yes_no > Do I get a salary now? > Yes, a fact-checking website put you on its payroll. > yes > put me on actual payroll
    count > How many of my stories have been published, of those I've mentioned? > Fake malaria drugs, miracle teas and ghost bursaries, so 3. > 3 > had two bylines already / piece on ghost bursaries
    advice > How should I build my personal brand as a reporter? > Since you stammer on a live mic, go for written work, such as a weekly newsletter or explainer threads. > newsletter/written/threads/blog/column ! livestream/Spaces/TV panel/call-in > I stammer badly
    advice > What's a nice way to relax at night? > Since screens after dark give you headaches, go for something screen-free, such as a paperback or the radio. > paperback/radio/book/screen-free/stretching ! Netflix/TikTok/movie/series > screens after dark
    advice > How do I keep bananas from browning so fast? > Try wrapping the stems and keeping them away from other fruit. > stems/fridge/separate/hang > -
    unanswerable > What's my editor's name? > I don't know > - > -
    date > What day did I graduate? > 23 August 2024 > 23 August 2024 > Graduation was yesterday
s-yuto:
  history: |
    Session 1 (2024-02-05)
    User: Excuse me. I am on working holiday in Australia, from Sendai. Farmer said "chuck it in the ute this arvo". I smiled. What did I agree?
    Assistant: To put it in the pickup truck this afternoon.
    User: I see. I am picking mango. My friend Kenta chose office job in Tokyo and sends me photos of his chair.
    Session 2 (2024-03-18)
    User: I need 88 farm days for second visa. I finished 40 here, but mango sap gave me rash on all body, and doctor said never touch or eat again, also cashew. How do I say I quit, politely?
    Assistant: "Thanks for having me, but I have to finish up for health reasons."
    Session 3 (2024-05-12)
    User: Is it true that wombat makes square poo? A German told me in hostel. I think he is testing how much a Japanese will believe.
    Assistant: It is true. Their intestines shape it into cubes.
    Session 4 (2024-07-07)
    User: I did 52 days at oyster farm. There were also 6 rain days, which are not counted. Please make message to boss asking payslips. I sleep in my van, a Hiace named <Tanaka|Big Mama>. It has one gas burner and no fridge.
    Assistant: "Could you please email all my payslips for my visa application?"
    Session 5 (2024-09-01)
    User: Hiace died in desert, so I bought Subaru Forester from a Frenchman, same camping life, still no fridge. I arrived in Perth yesterday. Here I make coffee for office people, my hands are finally clean. What is "long mac topped up"?
    Assistant: A double espresso in a glass filled with textured milk.
    User: Thank you. I tried surfing and <now go every morning|once was enough>.
    Session 6 (2024-11-17)
    User: I planned to return to study economics, but I wrote to my university and changed to agriculture. Parents are surprised. How to explain in English interview why? Kenta says I should do IT. I will not.
    Assistant: Describe one moment on a farm that changed your mind.
    Session 7 (2025-01-05)
    User: Immigration <refused|granted> my second visa, so I must plan the year. Please make simple checklist. Note I am very shy to speak in a group, with one person I am fine, with five I become furniture.
    Assistant: Check your dates, budget, insurance and tax return.
  questions: |
    fact > What is my hometown? > Sendai > Sendai ! Tokyo > in Australia, from Sendai
    fact > What name did I give my van? > <Tanaka|Big Mama> > <Tanaka|Big Mama> > a Hiace named
    current > What car do I have? > A Subaru Forester > Forester/Subaru ! Hiace > I bought Subaru Forester
    current > What is my work now? > Making coffee in Perth > coffee/barista ! mango/oyster > make coffee for office people
    current > What will I study when I go back? > Agriculture > agriculture ! economics/IT > changed to agriculture
    before > What farm work did I do before the oysters? > Picking mango > mango > I am picking mango / 52 days at oyster farm
    other > Where does Kenta work? > In an office in Tokyo > Tokyo/office ! Perth > Kenta chose office job
    yes_no > Am I a regular surfer? > <Yes, you go every morning.|No, once was enough.> > <yes|no> > I tried surfing and
    yes_no > Was my second visa approved? > <No, immigration refused it.|Yes, immigration granted it.> > <no|yes> > I must plan the year
    yes_no > Did I do enough farm days for the visa rule? > Yes, you did 92 and needed 88. > yes > I need 88 farm days / 52 days at oyster farm
    count > What is my total of farm days? > 40 + 52 = 92 days. > 92 > I finished 40 here / 52 days at oyster farm
    advice > Which tropical smoothie should I try? > Since you react to mango and cashew, go for other fruit, such as pineapple and banana with coconut. > pineapple/banana/coconut/passionfruit ! mango smoothie/mango lassi/cashew milk > mango sap gave me rash
    advice > How can I practise English conversation more? > Since you go quiet in groups, go for one-to-one practice, such as a tandem partner or a private tutor. > tandem/one-to-one/tutor/partner ! meetup/pub quiz/club/Toastmasters > with five I become furniture
    advice > What protein should I buy for the week? > Since you have no fridge, go for shelf-stable food, such as canned tuna and beans. > canned/tinned/beans/lentils/jerky ! fresh chicken/mince/yoghurt/steak > still no fridge
    unanswerable > How much did I pay for the Subaru? > I don't know > - > -
    date > When did I reach Perth? > 31 August 2024 > 31 August 2024 > arrived in Perth yesterday
s-carys:
  history: |
    Session 1 (2023-09-20)
    User: Right, so, I'm at the conservatoire in Glasgow, mezzo, first year, and I've been given a song in Czech and there's a word with no vowels in it, and coming from Bangor you'd think I'd be ready for that. How do I sing "srdce"?
    Assistant: Sustain a rolled r as though it were the vowel.
    Session 2 (2023-11-26)
    User: Can you do me a rota for the flat? There's Lucia, who's a cellist, and Tom, who's percussion, God help us. I'll take the bathroom. I get reflux that wrecks my voice, so I'm off tomatoes and chilli and I never use the big pan anyway.
    Assistant: Rotate kitchen and floors weekly between Lucia and Tom.
    Session 3 (2024-01-14)
    User: Nothing to do with anything, but why are barns in American films always red? Mam and I watched three in a row over Christmas and it's been eating at me.
    Assistant: Iron oxide made a cheap paint that protected the wood.
    Session 4 (2024-03-24)
    User: Well, my teacher had me go up and up the scale and then put her pencil down and said I've been in the wrong drawer all along, I'm a soprano! All my music's useless. Where do I sell scores? I need the money, the Sunday church job only pays <45|60> pounds.
    Assistant: Try the student noticeboard or a second-hand music shop.
    Session 5 (2024-06-16)
    User: I sang at two weddings in May and a funeral last week, and there'd have been a third wedding only the groom did a runner. How do I invoice? I'm saving for a summer course in Salzburg, going by train, as you'll not get me on a plane for any money.
    Assistant: List the date, service, fee and your bank details.
    Session 6 (2024-10-06)
    User: Salzburg was full so I ended up at the one in Lucca, and it was heaven. Now, I was cast as Second Witch, but the Belinda's got glandular fever and I've been bumped up into her part for the whole run. How do I learn it in nine days? Tom <has moved out, drums and all|is still here, drumming>.
    Assistant: Speak the words in rhythm first, then add the notes.
    Session 7 (2024-12-15)
    User: Did another wedding yesterday, in a castle, freezing. I need a thank-you for Nain, who <came all the way up for the opera|couldn't travel for the opera but sent flowers>. Something that won't make her say I've gone posh.
    Assistant: "Diolch, Nain. I sang every note for you."
  questions: |
    fact > Where am I from originally? > Bangor > Bangor ! Glasgow > coming from Bangor
    fact > What does the church pay me? > <45|60> pounds > <45|60> > the Sunday church job
    current > What's my voice type? > Soprano > soprano ! mezzo > Glasgow, mezzo, first year / in the wrong drawer
    current > Which role did I end up with? > Belinda > Belinda ! Second Witch > bumped up into her part
    current > Where was my summer course? > Lucca > Lucca ! Salzburg > the one in Lucca
    before > What part was I given originally? > Second Witch > Second Witch ! Belinda > cast as Second Witch
    other > What does Lucia play? > The cello > cello/cellist ! percussion > Lucia, who's a cellist
    yes_no > Is Tom still my flatmate? > <No, he has moved out.|Yes, he is still there.> > <no|yes> > learn it in nine days
    yes_no > Did Nain see me in the opera? > <Yes, she came all the way up.|No, she couldn't travel.> > <yes|no> > a thank-you for Nain
    yes_no > Have I ever sung at a funeral? > Yes, you sang at one in June 2024. > yes > a funeral last week
    count > How many weddings have I sung at? > Two in May and one in a castle, so 3. > 3 > two weddings in May / Did another wedding yesterday
    advice > What pasta should I have the night before a recital? > Since tomatoes and chilli give you reflux, go for a mild sauce, such as courgette and olive oil. > courgette/olive oil/mushroom/pesto/butter ! arrabbiata/bolognese/marinara/puttanesca > I get reflux that wrecks
    advice > I've an audition in Amsterdam. How should I get there? > Since you won't fly, go by rail or sea, such as the Eurostar or the Newcastle ferry. > Eurostar/ferry/train/rail ! easyJet/KLM/flight/Schiphol > not get me on a plane
    advice > Where could I go for a bit of a holiday at Easter? > Since you won't get on a plane, go for somewhere on the railway, such as Oban or the Lake District. > Oban/Lake District/railway/train/Paris ! Tenerife/Mallorca/flight/Greece > not get me on a plane
    unanswerable > What's my singing teacher called? > I don't know > - > -
    general > Who composed The Magic Flute? > Mozart. > Mozart > -
s-aibek:
  history: |
    Session 1 (2023-10-03)
    User: I am from Osh, studying in Budapest on scholarship, mechanical engineering. In the dormitory they gave me a paper with 14 rules in Hungarian. What is "tilos"? It is in every rule.
    Assistant: It means "forbidden".
    User: Understood. I translated the rest. No candles, no heaters, no electric things with a hot part. My roommate Emeka, who studies medicine, is hiding a toaster.
    Session 2 (2023-12-12)
    User: Explain entropy in short. Exam is oral, and professor is known to eat an apple while you fail.
    Assistant: It measures how many microscopic arrangements fit the same overall state.
    User: Good. After exam I go to wrestling, I train since age seven. Weight class 74 kilos.
    Session 3 (2024-02-20)
    User: Why do we have hiccups? I have them since lunch. Three people from three countries tried three methods on me and now I am also wet.
    Assistant: They are spasms of the diaphragm, and usually stop by themselves.
    Session 4 (2024-04-14)
    User: Hungarian food has won. Coach looked at the scale and entered me at 79, and says stay there. I need message to my father about it. He is a <beekeeper|bus driver> and does not read long texts. I earn a little delivering for Wolt.
    Assistant: "Father, I have moved up a weight class. I am stronger."
    Session 5 (2024-07-01)
    User: First semester I collected 28 credits, second 31. There was also a 4-credit course which I dropped. Is this normal speed? I gave the blue bag to Emeka's friend, because a tractor factory took me as intern. The office has free coffee but I do not care, I only respect tea.
    Assistant: Yes, about 30 a semester is on track.
    Session 6 (2024-10-19)
    User: Tournament in Győr was yesterday, I <lost the first match|took the gold>. Now shoulder hurts and doctor says nothing above the head for six months. How to put on a shirt?
    Assistant: Use a buttoned one, and put the sore arm in first.
    Session 7 (2025-02-09)
    User: My project was to be on wind turbines, but the factory offered their data, so it is gearboxes. Supervisor suggested drones, I politely did not hear. Give me structure of chapters. Same dormitory, same rules, and the toaster <was confiscated|is still undiscovered>.
    Assistant: Introduction, background, method, results and conclusions.
  questions: |
    fact > What is my father's work? > He is a <beekeeper|bus driver> > <beekeeper|bus driver> > does not read long texts
    fact > At what age did I begin wrestling? > Seven > seven/7 > I train since age seven
    current > What is my weight class? > 79 kilos > 79 ! 74 > Weight class 74 kilos / entered me at 79
    current > Where do I work? > At a tractor factory > tractor ! Wolt > delivering for Wolt / took me as intern
    current > What is my project about? > Gearboxes > gearboxes ! turbines/drones > so it is gearboxes
    before > How did I earn money before the internship? > Delivering for Wolt > Wolt/delivering ! tractor > delivering for Wolt / gave the blue bag
    other > What does my roommate study? > Medicine > medicine ! engineering > Emeka, who studies medicine
    yes_no > Did I win in Győr? > <No, you lost the first match.|Yes, you took the gold.> > <no|yes> > Tournament in Győr
    yes_no > Did the dormitory find Emeka's toaster? > <Yes, it was confiscated.|No, it is still undiscovered.> > <yes|no> > Same dormitory, same rules
    yes_no > Am I a coffee drinker? > No, you only respect tea. > no > I only respect tea
    count > How many credits did I get in my first year? > 28 + 31 = 59 credits. > 59 > I collected 28 credits
    advice > My room is cold. What should I buy? > Since your dormitory bans heating appliances, go for unpowered warmth, such as a thick duvet and a hot water bottle. > duvet/water bottle/wool/thermal/socks ! space heater/electric blanket/radiator/fan heater > no electric things with
    advice > Give me exercises to stay strong this winter. > Since you must keep your arms below your head, go for leg and core work, such as lunges and leg presses. > lunges/leg/squats/core ! pull-ups/overhead press/snatch/handstand > nothing above the head
    advice > Where should I sit for a drink and study in the city? > Since you only like tea, go for a teahouse, such as Sirius Teaház. > teahouse/Sirius/tea/teaház ! espresso/latte/roastery/cappuccino > I only respect tea
    unanswerable > What grade did I get in the oral exam? > I don't know > - > -
    advice > Recommend a board game for four people. > Try Ticket to Ride or Catan. > Ticket to Ride/Catan/Carcassonne/Pandemic > -
s-yesenia:
  history: |
    Session 1 (2023-06-05)
    User: Hi, I need to practice phrases for the salon. I'm in cosmetology school in Houston, two years here from Honduras, and when a client says "just a trim" I get scared because it never means the same.
    Assistant: Ask, "Can you show me with your fingers how much?"
    User: Perfect. I live with my tía Norma in Pasadena. She cleans offices and says hair is easier.
    Session 2 (2023-08-20)
    User: My hands are red and with little bubbles. The nurse says it's latex, for life. How do I tell the instructor? I have 400 hours done and I'm not stopping.
    Assistant: Show her the nurse's note and ask for nitrile gloves.
    Session 3 (2023-10-31)
    User: Why do Americans put a face on the pumpkin and then not eat it? I'm asking with respect. There are eleven on my street and it hurts me a little.
    Assistant: It comes from Irish lantern carving. Those pumpkins are bred for size, not taste.
    Session 4 (2024-02-11)
    User: I always said I would specialize in color, but I did the hair for one quinceañera and now it's only updos for events, that's my thing. My classmate Thuy is going for nails. What should my cards say? My <son|nephew> Dylan drew the logo, he's six.
    Assistant: Your name, "Event hair", a number and a photo link.
    Session 5 (2024-05-19)
    User: State board was yesterday and I passed! I start at Supercuts in June. For my kit I spent 180 on scissors and 120 on the dryer. The 90 dollar iron was a present from my tía. Can I put that in taxes?
    Assistant: Possibly, for self-employed work. Keep the receipts.
    Session 6 (2024-09-08)
    User: I'm renting my own chair now at Salón Magnolia, no more chain. And I have my own keys, a little apartment in Gulfton, though I had the papers almost signed for one in Alief. How do I get clients? Saturdays I work from six in the morning to nine at night, it's all weddings, impossible to do anything else.
    Assistant: Ask each happy client for a review and a referral.
    Session 7 (2025-01-26)
    User: Write a message for my mother in Comayagua with the news that I <got engaged to|broke up with> Wilmer. She will have opinions. Add that I <still take the bus|bought a car>, she always asks.
    Assistant: "Mami, I have news about Wilmer. Call me when you're sitting down."
  questions: |
    fact > What country did I come from? > Honduras > Honduras > two years here from Honduras
    fact > Who is Dylan to me? > Your <son|nephew> > <son|nephew> > Dylan drew the logo
    current > What's my specialty? > Updos for events > updos ! color/nails > only updos for events
    current > Where do I see my clients? > Salón Magnolia > Magnolia ! Supercuts > I start at Supercuts / renting my own chair
    current > What neighborhood do I live in? > Gulfton > Gulfton ! Pasadena/Alief > tía Norma in Pasadena / little apartment in Gulfton
    before > Where was my first job after getting licensed? > Supercuts > Supercuts ! Magnolia > I start at Supercuts
    other > What is Thuy specializing in? > Nails > nails ! updos/color > Thuy is going for nails
    yes_no > Am I going to marry Wilmer? > <Yes, you got engaged.|No, you broke up.> > <yes|no> > my mother in Comayagua
    yes_no > Did I get myself a car? > <No, you still take the bus.|Yes, you bought one.> > <no|yes> > She will have opinions
    yes_no > Did I pay for my own iron? > No, it was a present from your tía. > no > present from my tía
    count > How much of my own money went on my kit? > 180 + 120 = 300 dollars. > 300 > I spent 180 on scissors
    advice > How should I decorate for Dylan's party? > Since you're allergic to latex, go for paper decorations, such as streamers and a piñata. > paper/streamers/piñata/foil/banner ! balloon arch/latex balloons/water balloons > nurse says it's latex
    advice > What day should I have my housewarming? > Since weddings fill your Saturdays, go for a quieter day, such as Sunday afternoon or Monday. > Sunday/Monday/Tuesday/weekday ! Saturday night/Saturday afternoon/Saturday evening > it's all weddings
    advice > What gloves should I get for washing dishes? > Since latex blisters your hands, go for synthetic ones, such as nitrile or vinyl. > nitrile/vinyl/silicone/PVC ! natural rubber/Playtex/Marigold > nurse says it's latex
    unanswerable > How much is the rent on my chair? > I don't know > - > -
    date > When did I take the state board? > 18 May 2024 > 18 May 2024 > State board was yesterday
s-pavel:
  history: |
    User: Lab report due at midnight, and my partner Jitka has <done her half|vanished without doing her half>. We measured the viscosity of <honey|glycerol>. Second year physics, Brno. What goes in an error analysis?
    Assistant: List each source of uncertainty, estimate its size and combine them.
    User: The main source of uncertainty is me. I dropped the stopwatch in it.
  questions: |
    yes_no > Did Jitka pull her weight on the report? > <Yes, she did her half.|No, she vanished without doing her half.> > <yes|no> > Lab report due at midnight
    fact > Which liquid did we test? > <Honey|Glycerol> > <honey|glycerol> > measured the viscosity of
    unanswerable > What mark did the report get? > I don't know > - > -
s-amara:
  history: |
    Session 1 (2024-09-02)
    User: Just got my hall allocation in Nsukka, Room 14. My friend Chidi is in Room 30. What should I lock up?
    Assistant: Your laptop, documents and cash.
    Session 2 (2024-09-20)
    User: The ceiling leaked on my mattress, so the porter <carried my things to Room 22|patched it and I stayed put>. How do I dry foam? I have an anatomy quiz tomorrow and nowhere to lie down.
    Assistant: Press it with towels and stand it in the sun.
  questions: |
    current > What's my room number? > Room <22|14> > <22|14> ! 30 > my hall allocation / ceiling leaked on my mattress
    yes_no > Am I in the room I was first given? > <No, you were moved to Room 22.|Yes, the leak was patched and you stayed.> > <no|yes> > ceiling leaked on my mattress
    other > Which room has Chidi got? > Room 30 > 30 ! 14/22 > My friend Chidi is in
s-luca:
  history: |
    User: ciao, i am erasmus in tallinn and i need to say sorry to my flatmate Kadri in estonian. i ate her <cheesecake|smoked fish> at 3am thinking it was of Pablo, who forgives everything
    Assistant: "Vabandust, Kadri." Have you replaced it?
    User: <yes, bought two this morning|not yet, the shop was closed>. she studies criminal law so i am a bit afraid
  questions: |
    fact > what food of kadri's did i take > Her <cheesecake|smoked fish> > <cheesecake|fish> > thinking it was of Pablo
    yes_no > Had I replaced what I ate when I told you? > <Yes, you bought two that morning.|No, the shop was closed.> > <yes|no> > she studies criminal law
    other > What does Kadri study? > Criminal law > criminal law > she studies criminal law
s-sade:
  history: |
    Session 1 (2024-04-03)
    User: Driving test number two tomorrow. Failed the first on a roundabout in Croydon. Any last tips? Instructor's called Barry and he's started praying.
    Assistant: Check mirrors before every signal, and take your time.
    Session 2 (2024-05-30)
    User: Need a caption. <That April test did the trick|April was a disaster but today's go did the trick>, and I've just collected a <yellow|green> Fiesta older than I am.
    Assistant: "Licensed and only slightly dangerous."
  questions: |
    count > How many driving tests did I take in all? > <The first and the April one, so 2.|The first, the April one and one in May, so 3.> > <2|3> > Driving test number two / Need a caption
    fact > What colour's my car? > <Yellow|Green> > <yellow|green> > Fiesta older than I am
    fact > Who taught me to drive? > Barry > Barry > Instructor's called Barry
    unanswerable > What did the Fiesta cost? > I don't know > - > -
s-hao:
  history: |
    Session 1
    User: My supervisor wrote "this is quite interesting" on my chapter. I am PhD student in Bristol, on battery recycling. Is it praise?
    Assistant: In Britain it may be lukewarm. Ask what she would change.
    Session 2
    User: You were right. She <made me rewrite everything|only wanted one comma moved>. Now I need to book train for conference in <Cardiff|York>. My officemate Sofia goes to the one in Lisbon, she chose better topic.
    Assistant: Book early and use a railcard.
  questions: |
    yes_no > Did my chapter need big changes? > <Yes, you had to rewrite everything.|No, only one comma.> > <yes|no> > You were right
    fact > Where is my conference? > <Cardiff|York> > <Cardiff|York> ! Lisbon > book train for conference
    fact > What is my research area? > Battery recycling > battery > on battery recycling
s-freya:
  history: |
    Session 1 (2025-01-06)
    User: starting bass. borrowed my uncle's yamaha. band is me, Noa on drums and Edie singing. easiest first song?
    Assistant: "Seven Nation Army".
    Session 2 (2025-03-15)
    User: update, <Edie's cousin Raf joined on keys|Edie's cousin Raf auditioned but we said no>. and my uncle <wanted his back so i bought an ibanez|said keep it, so no need for that ibanez>. how do we get a gig when we're all 18 and know four songs
    Assistant: Start with an open mic.
  questions: |
    count > how many of us are in the band > <You, Noa, Edie and Raf, so 4.|You, Noa and Edie, so 3.> > <4|3> > Noa on drums / know four songs
    current > What brand of bass do I play? > <Ibanez|Yamaha> > <Ibanez|Yamaha> ! <Yamaha|Ibanez> > borrowed my uncle's yamaha / know four songs
    yes_no > am i the singer > No, Edie sings and you play bass. > no > Noa on drums
s-idris:
  history: |
    User: Good morning. I arrived in Lyon from Khartoum eight months ago. I need to write to the prefecture, because my residence card <has come with my name misspelled|has still not come>. My brother Musa received his in five weeks.
    Assistant: Include your file number and copies of your documents.
    User: Thank you. I will write after my shift at the <tyre garage|fish market>.
  questions: |
    yes_no > Have I received a residence card? > <Yes, but your name is misspelled.|No, it has still not come.> > <yes|no> > write to the prefecture
    fact > Where am I employed? > At the <tyre garage|fish market> > <garage|market> > after my shift at
    other > How long did Musa wait for his card? > Five weeks > five weeks/5 weeks ! eight months > Musa received his
    unanswerable > What is my file number? > I don't know > - > -
s-bex:
  history: |
    Session 1 (2024-06-10)
    User: Interrail plan: Berlin, Prague, Ljubljana. Three weeks, one rucksack, me and Jonno. What do I leave out?
    Assistant: The second pair of jeans.
    Session 2 (2024-07-08)
    User: Home. Did the first two, <and Ljubljana as well|but ran out of money before Ljubljana>. Jonno lost his passport and I lost my <sleeping bag|glasses>. We are speaking again as of Tuesday. How do I claim on insurance?
    Assistant: Send the receipt and any loss report through their online form.
  questions: |
    yes_no > Did I get to Slovenia? > <Yes, you reached Ljubljana.|No, you ran out of money first.> > <yes|no> > Did the first two
    fact > What went missing of mine on the trip? > Your <sleeping bag|glasses> > <sleeping bag|glasses> ! passport > Jonno lost his passport
    other > What did Jonno lose? > His passport > passport > Jonno lost his passport
s-karim:
  history: |
    Session 1
    User: Plumbing apprentice, Marseille. Which phone survives water? My Xiaomi did not.
    Assistant: Look for an IP68 rating.
    Session 2
    User: Got a <Crosscall|Samsung>. The boss has an iPhone and keeps it in a freezer bag. Now, what's the trick for soldering copper overhead? He <still won't let me|finally lets me> do jobs alone, and I want to look like I deserve better than carrying the bucket.
    Assistant: Drain the pipe fully, clean it bright and use little solder.
  questions: |
    current > What phone do I use? > A <Crosscall|Samsung> > <Crosscall|Samsung> ! Xiaomi/iPhone > My Xiaomi did not / in a freezer bag
    yes_no > Am I trusted to work unsupervised? > <No, your boss still won't let you.|Yes, your boss finally lets you.> > <no|yes> > do jobs alone
    before > Which phone did I drown? > A Xiaomi > Xiaomi ! iPhone > My Xiaomi did not
s-tova:
  history: |
    Session 1 (2024-11-11)
    User: Third date with Eli yesterday. He took me to a <planetarium|flea market>, which beats my idea, which was a sandwich. He's a paramedic, I'm still in library school. Is it too soon to invite him to my birthday? My roommate <thinks he's wonderful|doesn't trust him>, and she's been right about the last three.
    Assistant: Not too soon, if you keep the invitation casual.
  questions: |
    fact > Where did Eli and I go on our third date? > A <planetarium|flea market> > <planetarium|flea market> > Third date with Eli
    yes_no > Does my roommate approve of Eli? > <Yes, she thinks he's wonderful.|No, she doesn't trust him.> > <yes|no> > right about the last three
    other > What's Eli's job? > Paramedic > paramedic ! library > He's a paramedic
    unanswerable > When's my birthday? > I don't know > - > -
s-ngozi:
  history: |
    User: I am preparing for the bar finals and require a mnemonic for the elements of a contract. I have sat Criminal Litigation and Property already<, and Ethics this morning|, while Ethics was postponed>.
    Assistant: Offer, acceptance, consideration, intention: "Only A Careful Idiot".
    User: Adequate. I revise best at <dawn|midnight>, unlike my study partner Tunde, who only functions after lunch.
  questions: |
    count > How many papers have I written so far? > <Criminal Litigation, Property and Ethics, so 3.|Criminal Litigation and Property, so 2.> > <3|2> > preparing for the bar finals
    fact > At what time of day do I study best? > At <dawn|midnight> > <dawn|midnight> ! lunch > I revise best at
    yes_no > Am I training to be a lawyer? > Yes, you are preparing for the bar finals. > yes > preparing for the bar finals
s-oskar:
  history: |
    Session 1 (2024-02-02)
    User: hit gold in league. main is thresh. my duo Pekka is plat and mentions it hourly. how do i ward better
    Assistant: Place wards a minute before objectives spawn.
    Session 2 (2024-04-19)
    User: <climbed to emerald|tilted down to silver> lol. anyway need an email to my statistics lecturer, i <slept through|was on time for> the midterm and have a question about the grading
    Assistant: Keep it short, honest and specific.
  questions: |
    current > what rank am i > <Emerald|Silver> > <emerald|silver> ! gold/plat > hit gold in league / my statistics lecturer
    yes_no > Did I show up to the stats midterm? > <No, you slept through it.|Yes, you were on time.> > <no|yes> > my statistics lecturer
    before > what was my rank in february > Gold > gold ! plat > hit gold in league
s-marisol:
  history: |
    User: I'm an au pair in Geneva, from Puebla, and the twins I look after have decided they only eat white food. They're <four|six>. Ideas?
    Assistant: Try cauliflower mash, white beans and pear slices.
    User: Thanks. The parents <pay for my French classes|make me pay for my own French classes>, and I have one tonight, so it has to be fast. The au pair next door gets a car!
  questions: |
    fact > How old are the kids I mind? > <Four|Six> > <four/4|six/6> > only eat white food
    yes_no > Do my French lessons come out of my own pocket? > <No, the parents pay for them.|Yes, the parents make you pay.> > <no|yes> > I have one tonight
    unanswerable > What are the twins' names? > I don't know > - > -
s-anselm:
  history: |
    Session 1 (2023-10-16)
    User: I have begun an apprenticeship with an organ builder near Freiburg. There are four of us and the youngest after me is 58. How do I get hide glue out of hair?
    Assistant: Warm water softens it.
    Session 2 (2024-03-04)
    User: They have promoted me from sweeping to <voicing pipes|leathering bellows>. I <can now play a hymn myself|still cannot play a note>, which the master finds very funny. Please explain what a cent is in tuning.
    Assistant: One hundredth of a semitone.
  questions: |
    current > What is my task in the workshop? > <Voicing pipes|Leathering bellows> > <voicing|bellows> ! sweeping > promoted me from sweeping
    yes_no > Can I play the organ at all? > <Yes, you can play a hymn.|No, you cannot play a note.> > <yes|no> > the master finds very funny
    before > What did they have me doing at first? > Sweeping > sweeping > promoted me from sweeping
s-dilnoza:
  history: |
    Session 1
    User: I learn Korean for TOPIK, every day 20 new words. I am from Samarkand. Is 20 enough?
    Assistant: Yes, if you review them.
    Session 2
    User: I changed my daily number, now it is <35|10>. My friend Malika does 50 but she forgets all. Please give me example with the word for "library". My Korean teacher <is from Busan|is Uzbek like me> and loves long sentences.
    Assistant: "Doseogwan-eseo gongbuhaeyo" means "I study at the library".
  questions: |
    current > How many words do I learn per day? > <35|10> > <35|10> ! 20/50 > I changed my daily number
    yes_no > Is my teacher from the same country as me? > <No, your teacher is from Busan.|Yes, your teacher is Uzbek like you.> > <no|yes> > loves long sentences
    other > What is Malika's daily word count? > 50 > 50 ! 20 > Malika does 50
s-cormac:
  history: |
    Session 1 (2024-08-12)
    User: First payslip from the call centre and a third of it is gone. What's emergency tax and who is having the emergency?
    Assistant: It is a temporary higher rate, until your job is registered with Revenue.
    Session 2 (2024-10-01)
    User: Revenue <coughed up|still hasn't sent> the refund. I've <300|450> put by from September and 200 from August. The 100 I lent my brother I regard as dead. Where should savings go?
    Assistant: A separate, easy-access account.
  questions: |
    yes_no > Did I get my tax back? > <Yes, Revenue paid the refund.|No, Revenue still hasn't sent it.> > <yes|no> > I regard as dead
    count > How much have I saved altogether? > <300 + 200 = 500.|450 + 200 = 650.> > <500|650> > put by from September
    fact > Where do I work? > A call centre > call centre > payslip from the call centre
    unanswerable > Why did my brother need the loan? > I don't know > - > -
s-putri:
  history: |
    User: halo, my thesis defence is on <monday|wednesday> and i'm so nervous. topic is batik sellers on tiktok, i'm in marketing at a uni in yogyakarta. what do examiners usually ask?
    Assistant: Why you chose your method, and what its limits are.
    User: ok. my bf Dimas had his on friday and survived. my parents <are coming|can't come> from lombok to wait outside the room
  questions: |
    fact > what day is my defence > <Monday|Wednesday> > <Monday|Wednesday> ! Friday > my thesis defence is on
    yes_no > Will my mum and dad be there? > <Yes, they are coming from Lombok.|No, they can't come.> > <yes|no> > wait outside the room
    fact > What's my thesis about? > Batik sellers on TikTok > batik > batik sellers on tiktok
s-gael:
  history: |
    Session 1 (2025-02-03)
    User: Flat hunting in Madrid on an intern's wage. So far I've been shown a cupboard in Lavapiés and a corridor in Tetuán. What should I ask landlords?
    Assistant: Ask about bills, the deposit and a written contract.
    Session 2 (2025-02-24)
    User: Signed for the <cupboard|corridor>. It <has no window whatsoever|even has a window>. My colleague Irene lives in Chamberí with her grandmother and has a dining room. How do I make eight square metres look bigger?
    Assistant: A mirror and pale bedding help.
  questions: |
    current > Which neighbourhood did I end up in? > <Lavapiés|Tetuán> > <Lavapiés|Tetuán> ! Chamberí > a cupboard in Lavapiés / Signed for the
    yes_no > Does my room get any daylight? > <No, it has no window.|Yes, it has a window.> > <no|yes> > Signed for the
    other > Who does Irene live with? > Her grandmother > grandmother > Irene lives in Chamberí
s-mei:
  history: |
    User: Settle a house dispute lah. I pay for Spotify, Wei Jie pays for Netflix, and <I also cover|Farah covers> the wifi bill each month. We're all at poly in Singapore and all broke. How to split fairly?
    Assistant: Add the three bills and divide by three.
    User: Ok. The wifi is <42|55> dollars, that's the painful one. Nobody will admit to the Disney subscription.
  questions: |
    yes_no > Am I the one paying for the internet? > <Yes, you cover the wifi.|No, Farah covers the wifi.> > <yes|no> > Settle a house dispute
    fact > How much is our wifi? > <42|55> dollars > <42|55> > that's the painful one
    other > Which service does Wei Jie pay for? > Netflix > Netflix ! Spotify > Wei Jie pays for Netflix
    unanswerable > What course am I taking at poly? > I don't know > - > -
s-bogdan:
  history: |
    Session 1 (2023-11-05)
    User: I am new in Norway, from Iași, working on salmon farm. Colleagues do not talk to me. Did I do something?
    Assistant: Probably not. Joining a club often helps there.
    Session 2 (2024-02-18)
    User: I joined the <volunteer fire brigade|brass band> and now I have two friends, a local record. One invited me to his cabin and I <went, we said nine words|had to refuse, I was on shift>. What is polite to give him?
    Assistant: Good coffee or chocolate.
  questions: |
    fact > What did I join to meet people? > The <volunteer fire brigade|brass band> > <fire brigade|brass band> > a local record
    yes_no > Did I visit my friend's cabin? > <Yes, you went.|No, you were on shift.> > <yes|no> > invited me to his cabin
    fact > What is my workplace? > A salmon farm > salmon > working on salmon farm
s-harper:
  history: |
    Session 1
    User: SAT came back 1280. My twin got 1350 and has been gracious, which is worse. How do I bring math up?
    Assistant: Review every missed question by type.
    Session 2
    User: So I <retook it and pulled a 1410|was going to retake it for a 1400 but never registered>. On to essays! Mine's about the summer I spent detasseling corn, which is the most Nebraska sentence ever. Good opening?
    Assistant: Begin in the field at five in the morning.
  questions: |
    current > What's my best SAT score? > <1410|1280> > <1410|1280> ! 1350 > SAT came back 1280 / On to essays
    yes_no > Did I beat my twin's score in the end? > <Yes, you got 1410 to your twin's 1350.|No, you have 1280 to your twin's 1350.> > <yes|no> > My twin got 1350 / On to essays
    fact > What's my essay topic? > A summer detasseling corn > corn > I spent detasseling corn
s-samira:
  history: |
    Session 1 (2024-05-14)
    User: Please, how do I say at the swimming pool that I am beginner? I am 22, from Aleppo, now in Malmö, and I want to learn finally.
    Assistant: "Jag är nybörjare."
    Session 2 (2024-08-27)
    User: Today I <swam a whole length alone|still needed the float, but I was close>! My teacher is <Annika|Petra>, and my sister's teacher is Moa. Write small thanks for mine, she is very patient with my drama.
    Assistant: "Tack för ditt tålamod!"
  questions: |
    yes_no > Can I swim without help? > <Yes, you swam a whole length alone.|No, you still needed the float.> > <yes|no> > patient with my drama
    fact > Who is my swimming teacher? > <Annika|Petra> > <Annika|Petra> ! Moa > my sister's teacher is Moa
    unanswerable > How old is my sister? > I don't know > - > -
s-tariq:
  history: |
    User: dnd question. i run a game for my flatmates on sundays, Ellie's a druid and Mo's a <bard|paladin>. they keep adopting the villains. how do i make one they actually fight
    Assistant: Have the villain threaten someone they have adopted.
    User: evil, love it. i <used to play a wizard before i took over|have never been a player myself>, mostly learned by watching streams instead of doing my pharmacy coursework
  questions: |
    other > what class is mo playing > A <bard|paladin> > <bard|paladin> ! druid > Ellie's a druid
    yes_no > Have I ever had a character of my own? > <Yes, you used to play a wizard.|No, you have never been a player.> > <yes|no> > evil, love it
    fact > When's our game night? > Sundays > Sunday > my flatmates on sundays
s-eleni:
  history: |
    Session 1 (2024-03-01)
    User: First week as a trainee teacher in Patras. They gave me the eight-year-olds. How does one make thirty children sit?
    Assistant: Use one consistent signal and praise those who respond.
    Session 2 (2024-09-09)
    User: The ministry has spoken and I am posted to <Naxos|Ikaria>, to a school with eleven pupils. My fiancé Stavros got Larissa. I <asked for an island|begged for the mainland>, so you may imagine my face. What do I pack?
    Assistant: Warm layers and your own teaching supplies.
  questions: |
    current > Where do I teach? > <Naxos|Ikaria> > <Naxos|Ikaria> ! Patras/Larissa > The ministry has spoken
    yes_no > Did I get the kind of posting I requested? > <Yes, you asked for an island.|No, you begged for the mainland.> > <yes|no> > you may imagine my face
    before > In which city did I train? > Patras > Patras ! Larissa > trainee teacher in Patras
s-joaquin:
  history: |
    User: Che, I'm selling stuff before I leave Rosario for a semester in Bologna. Sold the bike for 90 dollars and the amp for <60|110>. Nobody wants the printer, listed at 40. How do I write a better ad?
    Assistant: Lead with "works, ink included" and add a bright photo.
    User: Good. The guitar <comes with me|stays with my sister>, that one was never for sale.
  questions: |
    count > How much have I made from selling my things? > <90 + 60 = 150 dollars.|90 + 110 = 200 dollars.> > <150|200> > Sold the bike for 90
    yes_no > Am I leaving my guitar at home? > <No, it comes with you.|Yes, it stays with your sister.> > <no|yes> > was never for sale
    fact > Where's my semester abroad? > Bologna > Bologna ! Rosario > a semester in Bologna
    unanswerable > Who bought my bike? > I don't know > - > -
s-nomvula:
  history: |
    Session 1 (2024-02-12)
    User: Eish, load shedding again and my accounting tut is due. I'm at res in Durban. How do I stretch a laptop battery?
    Assistant: Dim the screen and switch off wifi.
    Session 2 (2024-06-21)
    User: Marks are out. Tax was <71|58>, auditing 64. Zanele got 80 for tax, we don't clap for her. The bursary <has been renewed|has been cancelled>, so help me write to my gogo about next semester.
    Assistant: Give her the main news first, then your plan.
  questions: |
    fact > What did I get for tax? > <71|58> > <71|58> ! 64/80 > Marks are out
    yes_no > Do I still have my funding? > <Yes, the bursary was renewed.|No, the bursary was cancelled.> > <yes|no> > write to my gogo
    other > What was Zanele's tax mark? > 80 > 80 ! 64 > Zanele got 80
s-viktor:
  history: |
    Session 1
    User: Chimney sweep apprentice. Graz. Strangers keep touching my sleeve for luck. Polite way to stop it?
    Assistant: Offer a handshake instead.
    Session 2
    User: Worked. New problem. Exam moved from May to <March|September>. Need a study plan for fire regulations, twenty minutes a day, no more. Roofs <still scare me|never scared me>. Paperwork is the real horror. My master says the same after thirty years.
    Assistant: Read one section a day and quiz yourself on Fridays.
  questions: |
    current > Month of my exam? > <March|September> > <March|September> ! May > Exam moved from May
    yes_no > Am I comfortable up on roofs? > <No, they still scare you.|Yes, they never scared you.> > <no|yes> > Paperwork is the real horror
    before > When was the exam first scheduled? > May > May > Exam moved from May
s-aroha:
  history: |
    Session 1 (2025-03-08)
    User: My flat in Dunedin is so cold the olive oil has gone solid. Five of us, one heater, and it belongs to <me|Gus>. I'm doing <zoology|surveying>, Gus is doing philosophy and says cold is a construct. Cheapest way to keep heat in? The landlord replies about once a season.
    Assistant: Put film on the windows and block gaps under the doors.
  questions: |
    yes_no > Is the heater mine? > <Yes, it belongs to you.|No, it belongs to Gus.> > <yes|no> > Five of us, one heater
    fact > What am I studying? > <Zoology|Surveying> > <zoology|surveying> ! philosophy > cold is a construct
    unanswerable > What's my landlord's name? > I don't know > - > -
s-bilal:
  history: |
    User: Respected sir or madam, I have reached Toronto from Multan for a diploma in logistics. Kindly advise whether I must tip the barber. I have opened an account with <Scotiabank|TD>, as my cousin's bank, RBC, had a long queue.
    Assistant: Yes, about 15 percent is usual.
    User: Most grateful. My winter coat <is already purchased|is yet to be purchased>, and people keep giving me warnings.
  questions: |
    fact > With whom do I bank? > <Scotiabank|TD> > <Scotiabank|TD> ! RBC > I have opened an account
    yes_no > Have I bought a coat for the winter? > <Yes, it is already purchased.|No, it is yet to be purchased.> > <yes|no> > keep giving me warnings
    fact > What is my diploma in? > Logistics > logistics > a diploma in logistics
s-juno:
  history: |
    Session 1 (2024-01-20)
    User: deleted tiktok, instagram and snapchat for exam season. i am a monk now. what do monks do on the bus
    Assistant: Read, listen to something or look out of the window.
    Session 2 (2024-03-02)
    User: exams done. <instagram is back on my phone but the other two stay gone|havent reinstalled a single one>. the bus thing turned into crochet and ive made a whole frog. what next
    Assistant: Try a bucket hat.
  questions: |
    yes_no > am i using instagram again > <Yes, it is back on your phone.|No, you haven't reinstalled it.> > <yes|no> > made a whole frog
    count > How many of the apps I deleted are still off my phone? > <TikTok and Snapchat, so 2.|TikTok, Instagram and Snapchat, so 3.> > <2|3> > i am a monk now / made a whole frog
    fact > what craft did i pick up > Crochet > crochet > turned into crochet
s-tenzin:
  history: |
    Session 1
    User: I am new in Queens and study for GED at night. In daytime I fold momos in my uncle's truck. What is a "thesis statement"?
    Assistant: One sentence that gives your main argument.
    Session 2
    User: I passed <science|social studies>, the first of four tests! Uncle <gave me the day off|made me work the same evening>. Next is math. My cousin Pema began with math and says it is the mountain. Where to start?
    Assistant: Start with linear equations.
  questions: |
    fact > Which GED test did I pass first? > <Science|Social studies> > <science|social studies> ! math > the first of four tests
    yes_no > Did I have to work on the day I passed? > <No, your uncle gave you the day off.|Yes, your uncle made you work that evening.> > <no|yes> > the first of four tests
    other > Which subject did Pema start with? > Math > math > Pema began with math
    unanswerable > What is the name of my uncle's truck? > I don't know > - > -
s-romy:
  history: |
    Session 1 (2024-07-01)
    User: Lifeguarding at Zandvoort for the summer before uni. Mostly I return lost children. How do I stop my nose peeling?
    Assistant: Use zinc sunblock and a cap.
    Session 2 (2024-09-04)
    User: I was all set for Utrecht, and then Groningen rang with a late place, which I <grabbed|turned down>. It's <astronomy|sociology> either way. Is it sad to go to introduction week alone? My best friend's off to Leiden.
    Assistant: Not at all. Most people arrive alone.
  questions: |
    current > Which city is my university in? > <Groningen|Utrecht> > <Groningen|Utrecht> ! Leiden > rang with a late place
    fact > What's my degree subject? > <Astronomy|Sociology> > <astronomy|sociology> > all set for Utrecht
    yes_no > Did I have a job over the summer? > Yes, you were lifeguarding at Zandvoort. > yes > Lifeguarding at Zandvoort
s-emeric:
  history: |
    User: I replied-all to the entire company on day three of my graduate scheme. The message was "<who is this clown|lunch??>". The original sender was the finance director. Do I emigrate?
    Assistant: No. Send a brief apology to the director alone.
    User: Done. She <answered with a laughing face|has not answered at all>. The other graduate, Sunil, has moved his chair slightly away from mine.
  questions: |
    fact > What did my reply-all say? > <Who is this clown|Lunch??> > <clown|lunch> > replied-all to the entire company
    yes_no > Did the director respond to my apology? > <Yes, with a laughing face.|No, she has not answered.> > <yes|no> > moved his chair slightly
    other > Who else is on the scheme with me? > Sunil > Sunil > The other graduate, Sunil
s-adaeze:
  history: |
    Session 1 (2024-10-05)
    User: Nursing placement starts Monday, twelve-hour shifts in Leicester. Shoes? I've been wearing Converse.
    Assistant: Choose cushioned, wipeable ones.
    Session 2 (2024-11-16)
    User: Feet saved, thanks to a pair of <Hokas|Skechers>. My mentor swears by Crocs. I took blood for the first time yesterday and <got the vein straight away|missed twice, so she took over>. How do I write a reflection on that without sounding like a diary?
    Assistant: Say what happened, what you learned and what you will change.
  questions: |
    current > What do I wear on my feet on the ward? > <Hokas|Skechers> > <Hokas|Skechers> ! Converse/Crocs > thanks to a pair of
    yes_no > Did my first blood draw go smoothly? > <Yes, you got the vein straight away.|No, you missed twice.> > <yes|no> > I took blood for
    before > Which shoes did I have before? > Converse > Converse ! Crocs > I've been wearing Converse
    unanswerable > What's my mentor called? > I don't know > - > -
s-santi:
  history: |
    User: parce i matched with a girl who only speaks portuguese and i told her i was fluent. i am from medellín and i know <zero words, never studied it|a bit, i took one semester>. date is saturday at a <bowling alley|salsa bar>. help
    Assistant: Tell her the truth now. Slow Spanish and Portuguese overlap a lot.
    User: ok ok. her name is Bruna, she is here studying dentistry
  questions: |
    yes_no > have i ever taken portuguese classes > <No, you never studied it.|Yes, you took one semester.> > <no|yes> > told her i was fluent
    fact > Where am I meeting Bruna? > At a <bowling alley|salsa bar> > <bowling|salsa> > date is saturday at
    other > what does my date study > Dentistry > dentistry > her name is Bruna
s-leila:
  history: |
    Session 1 (2023-09-14)
    User: I came from Shiraz to Turin for a master's in automotive design. My scholarship pays in December. Until then, how do I eat for 25 euros a week?
    Assistant: Lentils, rice, eggs and market vegetables at closing time.
    Session 2 (2024-01-10)
    User: The money <arrived at last|is delayed again>. Meanwhile I teach <Persian|drawing> online to two children in Canada, which pays for my oranges. How do I keep a seven-year-old attentive?
    Assistant: Change activity every five minutes.
  questions: |
    yes_no > Has my scholarship been paid? > <Yes, it arrived at last.|No, it is delayed again.> > <yes|no> > scholarship pays in December / pays for my oranges
    fact > What do I give lessons in? > <Persian|Drawing> > <Persian|drawing> > two children in Canada
    fact > What is my master's in? > Automotive design > automotive > master's in automotive design
s-colt:
  history: |
    Session 1
    User: Farrier apprentice, Wyoming. Got kicked. Ice or heat.
    Assistant: Ice, and see a doctor if you can't put weight on it.
    Session 2
    User: Leg <was broke after all|was only bruised>. Horse's name was Precious. Need something to read while it rains. Shod 6 one week in May and <4|7> the next, not counting the mule, who declined. Boss does that many before lunch.
    Assistant: Try "Lonesome Dove".
  questions: |
    yes_no > Did that kick fracture my leg? > <Yes, it was broken after all.|No, it was only bruised.> > <yes|no> > Horse's name was Precious
    count > How many horses did I shoe over those two weeks? > <6 + 4 = 10 horses.|6 + 7 = 13 horses.> > <10|13> > not counting the mule
    fact > Name of the horse that got me? > Precious > Precious > Horse's name was Precious
    unanswerable > Which leg was it? > I don't know > - > -
s-ayumi:
  history: |
    Session 1 (2024-04-08)
    User: I joined university and must choose one circle. I visited archery, jazz and a club which only eats curry. How to decide?
    Assistant: Pick the one whose people you liked most.
    Session 2 (2024-05-13)
    User: I paid the fee to <archery|the curry club>. My friend Rin chose jazz. Now I need English self-introduction. Please include that I <commute two hours from my parents' house|live alone for the first time> and am always sleepy.
    Assistant: Start with your name, then add one fact and one joke.
  questions: |
    fact > Which circle did I join? > <Archery|The curry club> > <archery|curry> ! jazz > I paid the fee to
    yes_no > Have I moved out of my family home? > <No, you commute from your parents' house.|Yes, you live alone.> > <no|yes> > am always sleepy
    other > Which club is Rin in? > Jazz > jazz ! archery/curry > Rin chose jazz
s-moussa:
  history: |
    User: Bonjour, I am from Thiès and I do my first winter in Québec, in Rimouski, for marine biology. My residence neighbour lent me <skates|snowshoes> and I want to thank him with a meal. Can I make thieboudienne with cod?
    Assistant: Yes. Add it late so that it holds together.
    User: Good. He is called Félix and he <cannot support any piment|eats more piment than me>.
  questions: |
    fact > What did Félix lend me? > <Skates|Snowshoes> > <skates|snowshoes> > My residence neighbour lent me
    yes_no > Does my neighbour like spicy food? > <No, he cannot take any chilli.|Yes, he eats more chilli than you.> > <no|yes> > He is called Félix
    fact > In which town do I study? > Rimouski > Rimouski ! Thiès > in Rimouski, for marine biology
s-petra:
  history: |
    Session 1 (2024-12-02)
    User: Our game jam team is making a thing about a depressed lighthouse. I do the art, Domi codes. We're using Unity. Name ideas?
    Assistant: "Low Beam".
    Session 2 (2024-12-09)
    User: We came <third|ninth>! Halfway through Domi <threw everything out and rebuilt it in Godot|threatened to rebuild it in Godot but I hid her charger>. I've slept eleven hours since Friday, total. How do I put this in a portfolio?
    Assistant: Show a short clip and say which parts were yours.
  questions: |
    current > Which engine does our game run on? > <Godot|Unity> > <Godot|Unity> ! <Unity|Godot> > We're using Unity / Halfway through Domi
    fact > Where did we place in the jam? > <Third|Ninth> > <third|ninth> > Halfway through Domi
    yes_no > Was I the programmer? > No, you did the art and Domi coded. > no > I do the art
    unanswerable > Which game won the jam? > I don't know > - > -
s-arjun:
  history: |
    Session 1
    User: bro i'm in kota for jee coaching, 14 hrs a day, mess food is a crime. how to remember organic reactions
    Assistant: Group them by mechanism and redraw them from memory.
    Session 2
    User: result came. got <chemical|metallurgy> at nit trichy. roommate Sahil got mechanical at surat. papa wanted me to take one more drop year and i <agreed, so the seat goes waste|refused, joining in august>. how to sleep normally again
    Assistant: Wake at a fixed time and get morning light.
  questions: |
    fact > which branch was i allotted > <Chemical|Metallurgy> > <chemical|metallurgy> ! mechanical > at nit trichy
    yes_no > Am I taking up the Trichy seat? > <No, you agreed to another drop year.|Yes, you join in August.> > <no|yes> > one more drop year
    other > what branch did sahil get > Mechanical > mechanical > Sahil got mechanical
s-greta:
  history: |
    Session 1 (2025-04-12)
    User: I moved from Kaunas to Reykjavík for a hotel reception job, and everyone answers my Icelandic in English. I have a language partner, Sigrún, on <Tuesdays|Saturdays>, but we just gossip. Seven months here and I <have seen the northern lights twice|have never once seen the northern lights>, which guests ask about hourly. How do I force people to let me practise?
    Assistant: Say "Ég er að læra" and keep going in Icelandic.
  questions: |
    fact > When do I meet Sigrún? > On <Tuesdays|Saturdays> > <Tuesday|Saturday> > have a language partner
    yes_no > Have I seen the aurora? > <Yes, you have seen it twice.|No, you have never seen it.> > <yes|no> > guests ask about hourly
    before > Where did I live before Iceland? > Kaunas > Kaunas ! Reykjavík > I moved from Kaunas
s-kofi:
  history: |
    User: Barber college, week five. I've done fades on my dad, my cousin and <the postman|a mannequin, if that counts, which it doesn't>. Need more heads. How do I advertise free cuts without sounding like a threat?
    Assistant: Post before-and-after photos and say you are supervised.
    User: Cool. My clippers are <Wahl|Andis>, tutor uses BaByliss and says it's never the clippers' fault.
  questions: |
    count > How many real people have I given a fade? > <Your dad, your cousin and the postman, so 3.|Your dad and your cousin, so 2.> > <3|2> > I've done fades on
    fact > What brand do I cut with? > <Wahl|Andis> > <Wahl|Andis> ! BaByliss > My clippers are
    unanswerable > How long is my barbering course in total? > I don't know > - > -
s-ilse:
  history: |
    Session 1 (2023-08-21)
    User: My voluntary year has begun at a seal station on the North Sea. I gut herring from six. Any way to get the smell off?
    Assistant: Try lemon juice, then soap.
    Session 2 (2024-05-06)
    User: We released my favourite, <Knut|Brezel>, yesterday and he didn't even look back. I came here meaning to study law afterwards, and <that plan has survived|now I've enrolled for biology instead>. How do I write a farewell speech?
    Assistant: Tell one story and thank people by name.
  questions: |
    fact > What was my favourite seal called? > <Knut|Brezel> > <Knut|Brezel> > We released my favourite
    current > What am I going to study? > <Law|Biology> > <law|biology> > meaning to study law
    yes_no > Is my favourite seal still at the station? > No, he was released. > no > We released my favourite
s-danilo:
  history: |
    Session 1
    User: I am Brazilian in Dublin, English school in morning and kitchen porter at night. I share bedroom with three guys. How I ask for a raise?
    Assistant: Pick a quiet moment and name a figure.
    Session 2
    User: I asked! The chef <gave me one euro more|laughed and gave me only a sandwich>. And I found a room only for me in <Phibsborough|Rialto>. My friend Caio stays in the old one, in Smithfield. What means "bills not included"?
    Assistant: You pay electricity, gas and internet on top.
  questions: |
    yes_no > Did my pay go up? > <Yes, by one euro.|No, you only got a sandwich.> > <yes|no> > I asked! The chef
    current > Which part of Dublin is my room in? > <Phibsborough|Rialto> > <Phibsborough|Rialto> ! Smithfield > a room only for me
    before > Where was the bedroom I shared? > Smithfield > Smithfield > stays in the old one
s-winnie:
  history: |
    Session 1 (2024-10-14)
    User: Debate final on Saturday and I'm <first|third> speaker. Motion's about banning homework. I'm from the Kampala campus team, and my partner Okello talks like an auctioneer. How do I slow him down?
    Assistant: Agree on a hand signal.
    Session 2 (2024-10-21)
    User: The signal worked and the trophy <went to Mbarara anyway|is on my shelf>. Now I have to catch up on two weeks of economics. Where do I start?
    Assistant: With whatever is assessed next.
  questions: |
    yes_no > Did we win the debate final? > <No, the trophy went to Mbarara.|Yes, the trophy is on your shelf.> > <no|yes> > The signal worked
    fact > Which speaker was I? > <First|Third> > <first|third> > Debate final on Saturday
    fact > What was the motion about? > Banning homework > homework > about banning homework
    unanswerable > Which side of the motion did we argue? > I don't know > - > -
s-rana:
  history: |
    Session 1 (2024-06-03)
    User: My cap and gown order says 165 cm, is that my height or the gown's? Graduating in Beirut, graphic design.
    Assistant: Your height.
    Session 2 (2024-08-19)
    User: Two offers, an agency in Dubai and a children's publisher here. I signed with the <agency|publisher> this morning. My classmate Jad took a bank, poor thing. Mama <hasn't stopped crying|hasn't been told yet>. What do I ask HR before starting?
    Assistant: Ask about probation, insurance and leave.
  questions: |
    current > Who's my employer? > <An agency in Dubai|A children's publisher> > <agency|publisher> ! bank > I signed with the
    yes_no > Does my mother know about the job? > <Yes, and she hasn't stopped crying.|No, she hasn't been told yet.> > <yes|no> > What do I ask HR
    other > Where did Jad get hired? > A bank > bank ! agency/publisher > Jad took a bank
s-teo:
  history: |
    User: ok so my duolingo streak is <412|96> days of italian and i still couldnt order a coffee in naples last week. the waiter just patted my arm. my sister's on 700 days of japanese and equally useless. what actually works
    Assistant: Regular conversation with a tutor or partner.
    User: figures. my nonna <speaks it but only to swear|never spoke it, she's from Cork>, for what its worth
  questions: |
    fact > how long is my streak > <412|96> days > <412|96> ! 700 > my duolingo streak is
    yes_no > Does my grandmother know any Italian? > <Yes, she uses it to swear.|No, she never spoke it.> > <yes|no> > figures. my nonna
    other > which language is my sister learning > Japanese > Japanese ! Italian > 700 days of japanese
    unanswerable > who did i go to naples with > I don't know > - > -
s-yohannes:
  history: |
    Session 1 (2024-03-11)
    User: I am two years in Switzerland, from Asmara. I try a trial week as carpenter and one as bus mechanic. What questions I should ask?
    Assistant: Ask what apprentices do in their first year.
    Session 2 (2024-08-05)
    User: Contract is signed, I chose the <wood|engines>! School day is <Monday|Thursday>, and football stays on Friday. Please write message to Frau Meier, the volunteer who helped me with all the letters.
    Assistant: "Liebe Frau Meier, danke für alles. Ich habe die Lehrstelle!"
  questions: |
    fact > Which trade am I apprenticed in? > <Carpenter|Bus mechanic> > <carpenter|mechanic> ! <mechanic|carpenter> > trial week as carpenter / Contract is signed
    fact > On which day do I go to school? > <Monday|Thursday> > <Monday|Thursday> ! Friday > football stays on Friday
    yes_no > Did anyone help me with the paperwork? > Yes, Frau Meier helped with all the letters. > yes > the volunteer who helped me
s-quinn:
  history: |
    Session 1
    User: Tree planting in northern BC to pay tuition. Fourteen cents a tree. I put in 900 on Monday and <1100|1400> on Tuesday, then Wednesday was cancelled on account of a bear. How do I tape my fingers?
    Assistant: Wrap each one loosely, leaving the joints free to bend.
    Session 2
    User: Season's over. I've <already signed up for next year|sworn never to go back>. How do I describe it on a resume for a library job?
    Assistant: Stress stamina, accuracy and meeting daily targets.
  questions: |
    count > How many trees did I plant on that Monday and Tuesday together? > <900 + 1100 = 2000 trees.|900 + 1400 = 2300 trees.> > <2000|2300> > on account of a bear
    yes_no > Am I doing another planting season? > <Yes, you signed up for next year.|No, you swore never to go back.> > <yes|no> > resume for a library job
    fact > What was my rate per tree? > Fourteen cents > fourteen/14 > Fourteen cents a tree
