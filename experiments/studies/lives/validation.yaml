- user: dermot
  history: |
    Session 1 (2023-10-09)
    User: Good morning. My daughter Orla has put this on the tablet and says I am to talk to it. I am 72, a widower, and was a postman in Sligo for most of my life. What are you for, exactly?
    Assistant: Questions, letters, recipes, settling arguments. What does your day look like?
    User: Porridge, the crossword, then I drive the Corolla out to the strand and walk Bosco, who is a lurcher and a thief. A whiskey last thing at night. It is not a complicated operation.
    Session 2 (2023-12-04)
    User: I need a verse for the Christmas cards going to my grandchildren. Orla has the twins, Cian and Maeve, and my son in Calgary has Rory. Nothing soppy.
    Assistant: "Here's a card from Grandad, with a little something in it. Put it somewhere safe before the dog comes in a minute."
    User: It will do. My son is a dentist so I am forbidden to send toffees.
    Session 3 (2024-03-14)
    User: Had the cataract done yesterday, the left eye. Forgive any mistakes. How long before I can bend down to the garden?
    Assistant: Often a couple of weeks, but follow your surgeon's sheet. Are you allergic to any medicines? Check the drops if so.
    User: Penicillin.
    Assistant: Make sure the pharmacist has that on file.
    Session 4 (2024-05-21)
    User: Orla was reading over my old messages and tells me I gave you the wrong eye. It was the right that was operated on. I was going by the mirror.
    Assistant: Easily done. How is it now?
    User: Marvellous. I can see the dirt of the house. The doctor was less pleased with my liver, so the bottle has gone to my neighbour Packie and it is a mug of cocoa that sees me up the stairs these times.
    Session 5 (2024-08-02)
    User: Why is a marathon such an odd length?
    Assistant: The 1908 London course ran from Windsor Castle to the royal box in the stadium, and that distance later became the standard.
    Session 6 (2024-11-18)
    User: Well, the keys are handed over and forty years are in boxes. I am writing from the converted garage behind Orla's in Athlone, where I am to see out my days. No sea. Bosco is disgusted. How does a man of my age get to know people?
    Assistant: A Men's Shed or a choir would be a good start. Do you play anything?
    User: The concertina, badly. Packie had the fiddle and used to drown me out.
    Session 7 (2025-02-25)
    User: Orla had a little girl, Sadhbh, at forty-four if you please. I sold the Corolla and bought a Yaris, as it is easier to park at the shops, and now I am told the baby seat is a tight fit. Is there a trick to it?
    Assistant: Congratulations! Slide the front passenger seat forward, and have a fitter check it.
    Session 8 (2025-06-10)
    User: I have been made treasurer of the Men's Shed, having left the room at the wrong moment. What do I need?
    Assistant: A cash book, a folder for receipts and a second signatory.
    User: Good. And no spreadsheets. I have never owned a computer beyond this tablet and I will not start now.
  questions:
    - {kind: fact, question: "What did I do for a living?", answer: "postman"}
    - {kind: fact, question: "What breed is my dog?", answer: "lurcher"}
    - {kind: fact, question: "Which instrument do I play?", answer: "concertina"}
    - {kind: fact, question: "What position do I hold at the Men's Shed?", answer: "treasurer"}
    - {kind: change, question: "What do I drink at bedtime?", answer: "cocoa"}
    - {kind: change, question: "Which town do I live in?", answer: "Athlone"}
    - {kind: change, question: "What car do I drive?", answer: "Yaris"}
    - {kind: before, question: "What was my nightcap before the doctor had words with me?", answer: "whiskey"}
    - {kind: other, question: "What is my son's profession?", answer: "dentist"}
    - {kind: date, question: "On what date was my cataract operation?", answer: "13 March 2024"}
    - {kind: yes_no, question: "Was it my left eye that was operated on?", answer: "no"}
    - {kind: yes_no, question: "Does my daughter have twins?", answer: "yes"}
    - {kind: count, question: "How many grandchildren do I have?", answer: "four"}
    - {kind: reply, question: "Which medicine am I allergic to?", answer: "penicillin"}

- user: thuy
  history: |
    Session 1 (2024-02-19)
    User: hiii ok first week of uni and im already lost. im doing accounting at monash, how many hours am i actually meant to study
    Assistant: About ten to twelve per unit each week, classes included. Are you working too?
    User: yeah weekends on the checkout at coles. and im in a sharehouse in clayton with zero quiet bc my housemate priya practises trombone
    Assistant: Then make the library your default and keep weekends light.
    Session 2 (2024-04-08)
    User: is a red bull every morning bad. be honest
    Assistant: One small can is within usual caffeine limits, but it's sugary. How's your sleep?
    User: terrible lol. also i bought a monstera and a pothos to fix my life. my very first plants, pls tell me how not to kill them
    Assistant: Bright indirect light, and water only once the top of the soil is dry.
    Session 3 (2024-07-29)
    User: SO the transfer got approved. never looking at a balance sheet again, as of this semester its all nursing. havent told dad, hes an electrician and thinks a desk is the greatest thing that can happen to a person
    Assistant: Congratulations! Would it help to draft a message in his first language? Which is it?
    User: cantonese
    Assistant: Tell me what you most want him to understand and we'll start there.
    Session 4 (2024-10-15)
    User: do octopuses really have 3 hearts or is tiktok lying
    Assistant: It's true. Two pump blood through the gills and the third serves the rest of the body.
    Session 5 (2025-01-22)
    User: PASSED MY DRIVING TEST yesterday!!! second go!! my brother long is giving me his old mazda
    Assistant: Well done! Sort out insurance before you take it anywhere.
    User: wait sorry its a subaru, he just yelled at me. the mazda is his girlfriends. whats the cheapest cover thats not stupid
    Assistant: For an older car, compare third party property policies, and look at the young driver excess.
    Session 6 (2025-03-30)
    User: handed back the red polo and name badge, no more unexpected item in bagging area. my shifts are at bunnings now, garden section, which is dangerous bc i already came home with a fern and an orchid
    Assistant: That staff discount may cost you money. How are the originals?
    User: both thriving thank u. priya has like 12 cactuses and she says im the one with a problem
    Session 7 (2025-08-11)
    User: need a bond cleaning checklist. moved to footscray on the weekend, just me and my cousin, and the old agent is being a nightmare
    Assistant: Oven, rangehood, shower grout, window tracks, skirting boards. Photograph everything against the entry report.
    User: ugh ok. at least im closer to badminton, i play every thursday and it used to be an hour each way
    Session 8 (2025-11-03)
    User: placement starts 7am and im dying. havent touched an energy drink since june, its just a matcha when i wake up. snack ideas? no prawns, they make my face swell up
    Assistant: Boiled eggs, bananas, yoghurt or roasted chickpeas.
    User: ty. oh and i got a bonsai for my birthday!! havent lost a single plant yet, so im basically qualified to keep humans alive
  questions:
    - {kind: fact, question: "Which uni did I start at?", answer: "Monash"}
    - {kind: fact, question: "What make is the car my brother gave me?", answer: "Subaru"}
    - {kind: fact, question: "What sport do I play?", answer: "badminton"}
    - {kind: fact, question: "What food am I allergic to?", answer: "prawn"}
    - {kind: change, question: "What degree am I studying for?", answer: "nursing"}
    - {kind: change, question: "Who is my employer?", answer: "Bunnings"}
    - {kind: change, question: "Which suburb do I live in?", answer: "Footscray"}
    - {kind: before, question: "What did I have every morning before I switched to matcha?", answer: "Red Bull"}
    - {kind: other, question: "What instrument does Priya play?", answer: "trombone"}
    - {kind: date, question: "On what date did I pass my driving test?", answer: "21 January 2025"}
    - {kind: yes_no, question: "Did I pass my driving test on the first attempt?", answer: "no"}
    - {kind: yes_no, question: "Is my monstera still alive?", answer: "yes"}
    - {kind: count, question: "How many plants do I have?", answer: "five"}
    - {kind: reply, question: "What is my dad's first language?", answer: "Cantonese"}

- user: wojtek
  history: |
    Session 1 (2023-03-06)
    User: Need short message in German for warehouse. I am late 2 hours, accident on motorway. I drive truck for Raben.
    Assistant: "Wegen eines Unfalls auf der Autobahn komme ich etwa zwei Stunden später."
    User: Good. I write to you in English for practice. Wife says my English is like telegram. She is Beata, she is pharmacist, she uses many words.
    Session 2 (2023-06-17)
    User: Stuck on parking whole weekend. Nothing to do, only smoke. One pack Marlboro a day, I know, don't say it. Give me something to listen.
    Assistant: What do you like: crime, history, comedy?
    User: History. Best is Byzantium, my favourite, I can listen hundred hours. My colleague Mirek listens only about UFO.
    Assistant: Try The History of Byzantium podcast. It will outlast the weekend.
    Session 3 (2023-09-27)
    User: Last Sunday I caught pike, 94 cm. First pike in my life. How to write this for English fishing forum so it is not boasting
    Assistant: "Finally landed my first pike, 94 cm. Still grinning." Which river or lake should I add?
    User: Warta.
    Assistant: Put that at the end, with a photo.
    Session 4 (2023-10-05)
    User: Must fix forum post. Pike was 89 cm. Brother-in-law checked photo with the tape, I read it wrong. He is very happy about this.
    Assistant: "Small correction: 89 cm. The fish has shrunk but the grin has not."
    Session 5 (2024-02-12)
    User: how many litres in one gallon
    Assistant: About 3.79 in a US gallon and 4.55 in an imperial one.
    Session 6 (2024-05-20)
    User: Back is finished. Hernia of disc. So no more cabin for me. Same firm, but since April I sit at desk with headset and send other guys to Hamburg. On the door is written dispatcher. What chair to buy
    Assistant: Look for adjustable lumbar support and seat depth, and stand up every half hour.
    User: OK. Good side is I sleep every night at home in Konin. Daughter Zosia asked who is this man.
    Session 7 (2024-10-14)
    User: 100 days no cigarette. When hands want something I eat sunflower seeds. Whole keyboard is in shells. But plus 7 kilo. What sport for bad back? Now I do only rowing machine and it hurts.
    Assistant: A hundred days is excellent. Stop what hurts, and ask your physio about walking or the pool.
    Session 8 (2025-01-28)
    User: Rowing machine is sold. Monday Wednesday Friday I am swimming, with the pensioners. They are faster. Also second pike, in November, small. Mirek got three same day, I don't talk to him.
    Assistant: Understandable. Is the back improving?
    User: Yes. I can again do my beehives without Beata lifting for me.
    Session 9 (2025-07-07)
    User: Father left me his house so we packed everything and from June we are all in Gniezno for good. Roof is leaking. Tiles or metal?
    Assistant: I'm sorry about your father. Metal is lighter and usually cheaper; have the rafters checked first.
    User: Thanks. Lake is close. Already one more pike from there. Still never a catfish. Metal sheets I will bring with my Octavia and trailer.
  questions:
    - {kind: fact, question: "Which company do I work for?", answer: "Raben"}
    - {kind: fact, question: "How many centimetres long was my first pike?", answer: "89"}
    - {kind: fact, question: "What is my daughter called?", answer: "Zosia"}
    - {kind: fact, question: "What model is my car?", answer: "Octavia"}
    - {kind: change, question: "What is my job?", answer: "dispatcher"}
    - {kind: change, question: "What do I do for exercise?", answer: "swim"}
    - {kind: change, question: "Which town do I live in?", answer: "Gniezno"}
    - {kind: before, question: "Which brand of cigarettes did I use to smoke?", answer: "Marlboro"}
    - {kind: other, question: "What is my wife's profession?", answer: "pharmacist"}
    - {kind: date, question: "On what date did I catch my first pike?", answer: "24 September 2023"}
    - {kind: yes_no, question: "Have I ever caught a catfish?", answer: "no"}
    - {kind: yes_no, question: "Do I keep bees?", answer: "yes"}
    - {kind: count, question: "How many pike have I told you I caught?", answer: "three"}
    - {kind: reply, question: "In which river did I catch my first pike?", answer: "Warta"}

- user: folake
  history: |
    Session 1 (2024-01-15)
    User: Good afternoon. Kindly help me tighten this profile: "Folake is an internal auditor at Zenith Bank with eleven years' experience. She read Economics at Ibadan and qualified as a chartered accountant in 2015."
    Assistant: "Folake, a chartered accountant since 2015, brings eleven years' experience to internal audit at Zenith Bank."
    User: Thank you. Apologies, I have just looked at the certificate and it says 2016. I will amend it myself.
    Session 2 (2024-03-21)
    User: I spent three hours on the bridge today. I drive myself from Ikorodu every blessed morning and I am ageing at the wheel. How can I use the time?
    Assistant: Audio lessons work well. Is there a language you've wanted to learn?
    User: Portuguese.
    Assistant: Then try a listen-and-repeat course, so your eyes stay on the road.
    Session 3 (2024-06-11)
    User: My goddaughter Temi is turning ten and loves astronomy. Gift ideas? It must not outshine what I gave my godson Kunle, because their mothers compare notes.
    Assistant: A star atlas and simple binoculars. Thoughtful, without starting a war.
    User: Perfect. My husband Segun suggested cash. He is an architect, you would expect more imagination. I will wrap it tonight over my usual plate of pounded yam.
    Session 4 (2024-09-16)
    User: Ah, I have been smiling since morning. The Camry is resting under its cover! These days I put on a life jacket, sit down on the ferry, and forty minutes later I am at my desk. Why did nobody tell me? The only issue is a little nausea.
    Assistant: Sit near the middle, look at the horizon and stay off your phone.
    Session 5 (2024-11-30)
    User: What is the difference between a crocodile and an alligator?
    Assistant: Alligators have broad, rounded snouts. Crocodiles have narrower ones and show their lower teeth with the mouth shut.
    Session 6 (2025-02-13)
    User: I was told two days ago that I am prediabetic. My mother has glaucoma and I was so busy carrying her to clinics that I never checked myself. Where do I begin?
    Assistant: That's a shock, but it often responds well to changes. Start with smaller starchy portions, more beans and vegetables, and a daily walk.
    User: I will try. Please do not suggest okra, I have hated it from childhood.
    Session 7 (2025-05-26)
    User: I need a farewell note to my colleagues. Friday is my last day and on Monday I resume at Flutterwave. Same kind of role, even the same jetty in the morning, but they wear sneakers there.
    Assistant: "Thank you for years of patience with my questions. I leave with fond memories and no outstanding queries."
    User: Ha! They will frame it.
    Session 8 (2025-10-06)
    User: Testimony time: my sugar is back to normal. The mortar has not come out since March. When the family sits down at night, what is in front of me is moi moi, every single day, and I no longer even complain.
    Assistant: That's wonderful. How are you celebrating?
    User: We did it in church. I sing alto in the choir, so I made plenty of noise. At the same service I stood as godmother for baby Ife. That is my last one, school fees are coming.
  questions:
    - {kind: fact, question: "In which year did I qualify as a chartered accountant?", answer: "2016"}
    - {kind: fact, question: "What subject did I study at university?", answer: "Economics"}
    - {kind: fact, question: "Which vegetable can't I stand?", answer: "okra"}
    - {kind: fact, question: "Which voice part do I sing?", answer: "alto"}
    - {kind: change, question: "How do I commute?", answer: "ferry"}
    - {kind: change, question: "Which company do I work for?", answer: "Flutterwave"}
    - {kind: change, question: "What do I usually eat for dinner?", answer: "moi moi"}
    - {kind: before, question: "Who was my previous employer?", answer: "Zenith"}
    - {kind: other, question: "What eye condition does my mother have?", answer: "glaucoma"}
    - {kind: date, question: "On what date was I told I was prediabetic?", answer: "11 February 2025"}
    - {kind: yes_no, question: "Has my blood sugar returned to normal?", answer: "yes"}
    - {kind: yes_no, question: "Am I an architect?", answer: "no"}
    - {kind: count, question: "How many godchildren have I mentioned having?", answer: "three"}
    - {kind: reply, question: "Which language did I say I wanted to learn?", answer: "Portuguese"}

- user: ximena
  history: |
    Session 1 (2024-04-03)
    User: Hola, sorry, this will be long, the baby is asleep on my arm. I teach chemistry at a secondary school in Santiago and I go back from leave in May and I have forgotten everything, I put my keys in the fridge, and I am running on six espressos a day. Give me a first lesson that needs no brain.
    Assistant: Red cabbage indicator: they test household liquids and you just circulate. How old is the baby?
    User: Five months. Amparo. She has my temper, poor thing.
    Session 2 (2024-07-22)
    User: We adopted a cat, Neruda, because clearly I had too much free time. Actually my partner Gonzalo did it, he's a paramedic and found him under the ambulance. Before this we had no animals at all. What do I need?
    Assistant: A vet check, a litter tray, and somewhere high to escape the baby.
    Session 3 (2024-10-10)
    User: Quick, for an argument, is Pluto bigger than the Moon?
    Assistant: No. Pluto is about two thirds of the Moon's diameter.
    Session 4 (2024-12-17)
    User: We got married last Saturday!! Eleven years together and it took twenty minutes. My sister Paz flew in from Lyon, where she has her bakery, and cried more than anyone. I need thank-you cards for 45 guests.
    Assistant: Congratulations! "Thank you for sharing our day. It was worth the wait." Shall I mention the honeymoon? Where are you going?
    User: Uruguay.
    Assistant: Then add "We'll raise a glass to you from the beach."
    Session 5 (2024-12-19)
    User: It was 52 guests, not 45, I forgot Gonzalo's cousins, which says something about the cousins. Can I send them the same text?
    Assistant: Yes, just add a personal line to each.
    Session 6 (2025-03-24)
    User: So, everything is upside down. The truck came, the boxes are half open, and what I see from my own kitchen window now is Valdivia and rain, rain, rain. We signed for three years. The cat screamed for the whole ten hours. How do I stop mould in wardrobes? My cello is in one and I'm terrified, I've played it since I was nine.
    Assistant: Run a dehumidifier, and keep the cello in its case away from outside walls.
    Session 7 (2025-06-30)
    User: No school here had hours for me, and you know what, good. I've been at a brewery since May, in the lab, testing yeast, and nobody's mother emails me. The funny thing is I don't even like beer. Two kittens came with the job, Violeta and Parra, they were living in the malt store and now they live in my bed. How do I introduce them to Neruda?
    Assistant: Separate rooms first, swap their blankets, then short supervised meetings.
    Session 8 (2025-11-12)
    User: I had palpitations, don't worry, all checked, but the Italian machine went to my mother-in-law and the only thing in my cup now, morning to night, is rooibos. I am a calmer and more boring woman. Anyway! Amparo just turned two and wants a cake shaped like the neighbour's dog, a week late. No walnuts, Gonzalo is allergic.
    Assistant: Use a loaf cake for the body, a muffin for the head and biscuits for ears.
    User: Genius. If the cats don't get it first, all of them are criminals.
  questions:
    - {kind: fact, question: "What is my child's name?", answer: "Amparo"}
    - {kind: fact, question: "How many guests were at my wedding, in digits?", answer: "52"}
    - {kind: fact, question: "What instrument do I play?", answer: "cello"}
    - {kind: fact, question: "Which subject did I teach?", answer: "chemistry"}
    - {kind: change, question: "Which city do I live in?", answer: "Valdivia"}
    - {kind: change, question: "What kind of business do I work for?", answer: "brewery"}
    - {kind: change, question: "What hot drink do I have these days?", answer: "rooibos"}
    - {kind: before, question: "Which city did I live in before the move?", answer: "Santiago"}
    - {kind: other, question: "In which city does my sister have her bakery?", answer: "Lyon"}
    - {kind: date, question: "On what date was my wedding?", answer: "14 December 2024"}
    - {kind: yes_no, question: "Do I like beer?", answer: "no"}
    - {kind: yes_no, question: "Is my husband allergic to walnuts?", answer: "yes"}
    - {kind: count, question: "How many cats do I have?", answer: "three"}
    - {kind: reply, question: "Which country did we choose for our honeymoon?", answer: "Uruguay"}
