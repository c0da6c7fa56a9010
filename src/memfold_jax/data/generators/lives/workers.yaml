# Model-written. Chat histories of invented people in trades, offices, shops, hospitals, farms and small businesses, with later questions.
w-declan:
  history: |
    Session 1 (2023-02-06)
    User: Need a polite way to chase an invoice. I'm a plasterer in Sligo, nineteen years at it, and politeness was never on the syllabus. Customer is a dentist, so he has it.
    Assistant: Try: "A reminder that the balance is now overdue. Could you settle by Friday?"
    User: Grand. Put my day rate at the bottom, 220 euro. My brother Fintan gets 300 for tiling and he spends the day kneeling down.
    Session 2 (2023-03-19)
    User: How do I get a smell of sour milk out of a Transit? Oisin, the apprentice, left a carton under the seat. I've been off the drink since 2015 and this is the nearest I've come to going back.
    Assistant: Scrub with an enzyme cleaner, then leave baking soda down overnight.
    Session 3 (2023-05-02)
    User: Settle an argument from the tea break. Is a peanut a nut?
    Assistant: Botanically it's a legume, like a pea.
    User: That's a fiver gone. I'll tell nobody and hope they forget about it.
    Session 4 (2023-07-11)
    User: Gearbox died outside Boyle and the scrapman has her now. Drove home yesterday in a <Vivaro|Trafic> with one careful owner, allegedly. What's the cheapest way to line the back? I've two ceilings booked for the credit union and a gable for the priest, so it has to be quick.
    Assistant: Thin plywood, cut from a cardboard template.
    Session 5 (2023-09-24)
    User: Reword my quote sheet. Everything's dearer, so put thirty on top of what a day of me used to cost. Also take off the line about outside work, I've finished with that. Ladders I can manage but anything over one storey and my legs turn to soup.
    Assistant: "Interior plastering only, 250 euro per day, materials extra."
    Session 6 (2023-11-15)
    User: Oisin's gone to Perth like the rest of them. His cousin Maeve is carrying the buckets and learning the trade now, and she's better already. What should a first-year be able to do by Easter?
    Assistant: Mix consistently, fix beads and skim a small wall.
    User: She's asking about the spray machine I was pricing. I <bought it in the end|never bought it>. My wife Noreen does the books and had views.
    Session 7 (2024-01-08)
    User: Word a text cancelling Saturday's job. The twins have a camogie final and their big brother is home from college to watch, so that's all my children in one field for once. I'd have brought my nephew too but there's no seat. I'll not be reading any replies, small print swims on me, always has. I get Noreen to read things out.
    Assistant: "Sorry, a family matter has come up on Saturday. Would Monday suit?"
  questions: |
    fact > Which town am I based in? > Sligo > Sligo > a plasterer in Sligo
    fact > who keeps my accounts > Your wife Noreen > Noreen > Noreen does the books
    current > What van do I drive? > A <Vivaro|Trafic> > <Vivaro|Trafic> ! Transit > out of a Transit / Gearbox died outside Boyle
    current > What do I charge for a day? > 250 euro > 250 ! 220/300 > day rate at the bottom / put thirty on top
    current > Who's my apprentice? > Maeve > Maeve ! Oisin > Oisin, the apprentice / Maeve is carrying the buckets
    before > What was my daily rate before I raised it? > 220 euro > 220 ! 250/300 > day rate at the bottom / put thirty on top
    other > What trade is my brother in? > Tiling > tiling/tiler ! plasterer > Fintan gets 300 for tiling
    yes_no > Do I own a spray machine? > <Yes, you bought it in the end.|No, you priced one but never bought it.> > <yes|no> > the spray machine I was pricing
    yes_no > Am I still taking exterior jobs? > No, you finished with outside work. > no > the line about outside work
    yes_no > Has my first apprentice left the country? > Yes, Oisin went to Perth. > yes > Oisin's gone to Perth
    count > How many kids have I got? > The twins and their big brother, so 3. > 3 > twins have a camogie final
    advice > What should I bring to toast a finished job with the lads? > Since you are off the drink, go for something alcohol-free, such as ginger ale or sparkling apple juice. > ginger ale/apple juice/alcohol-free/lemonade/tea ! whiskey/champagne/stout/prosecco > off the drink since 2015
    advice > One thing to do on a weekend in Paris? > Since heights turn your legs to soup, go for something at ground level, such as a Seine cruise. > Seine/Louvre/Tuileries/cruise/Marais ! Eiffel/Montparnasse/rooftop/balloon > my legs turn to soup
    advice > How should I learn about running a small business? > Since small print swims on you, go for something you can listen to, such as a business podcast or an audiobook. > podcast/audiobook/video/mentor/workshop ! textbook/paperback/articles/newsletter > small print swims on me
    unanswerable > What is my son studying at college? > I don't know > - > -
    date > When did I get my present van? > 10 July 2023 > 10 July 2023 > Drove home yesterday in
w-precious:
  history: |
    Session 1 (2024-01-14)
    User: Good evening. Kindly help me prepare a handover template. I am a midwife at Ridgeview Hospital in Kumasi, on the labour ward, and our notes are in disarray. Matron Adjei, to whom I report, wants something by Monday.
    Assistant: Use four headings: situation, background, assessment and recommendation.
    User: Thank you. I shall draft it on the tro-tro, since I sit in it for an hour each morning. My sister Efua, who is a pharmacist, merely crosses the road to her shop.
    Session 2 (2024-02-25)
    User: What may I cook ahead for a week of duty? Nothing with groundnuts, please; the last time, my throat closed and I became a patient in my own hospital.
    Assistant: Jollof rice and bean stew both freeze well.
    Session 3 (2024-04-09)
    User: I received my certificate in neonatal resuscitation today, to add to the one in lactation support. I also registered for ultrasound, but that class was cancelled. How should I list these on a CV?
    Assistant: Under "Certifications", newest first, with the awarding body.
    Session 4 (2024-05-30)
    User: A question of pure curiosity. Why does the moon appear larger near the horizon? My son Kojo asked and I was ashamed to have no answer.
    Assistant: It is an illusion; the image is the same size wherever it sits.
    Session 5 (2024-07-21)
    User: No more deliveries for me. Since the first of the month I spend my days in the <antenatal|postnatal> clinic, and I am home before dark. Please suggest a short health talk for the waiting mothers. They must come to my good side to ask questions, as my left ear hears nothing and any noisy room defeats me.
    Assistant: Ten minutes on danger signs, with picture cards.
    Session 6 (2024-09-12)
    User: Please compose a farewell for Matron, who has retired to her village. We all expected Sister Boateng to take her chair, but it has gone to Mr Tetteh, and it is he who signs my leave now.
    Assistant: "Your steady hands trained a generation. Rest well, Matron."
    User: Lovely. She once urged me to apply for the post in Leeds. I <did not send|did send> the form, in the end.
    Session 7 (2024-11-03)
    User: How often does a scooter need its oil changed? I have had mine three weeks and have not waited at a lorry station since; I reach the hospital in twenty minutes. I cannot take it to the mechanic on a Saturday, as we are Adventists and keep that whole day for church and rest.
    Assistant: Roughly every 2,000 kilometres, with the first change sooner.
  questions: |
    fact > What is my profession? > Midwife > midwife ! pharmacist > I am a midwife
    fact > Kindly remind me of my son's name. > Kojo > Kojo > My son Kojo asked
    current > In which part of the hospital do I work? > The <antenatal|postnatal> clinic > <antenatal|postnatal> ! labour > on the labour ward / No more deliveries for me
    current > Who is my supervisor? > Mr Tetteh > Tetteh ! Adjei/Boateng > to whom I report / he who signs my leave
    current > How do I travel to work? > By scooter > scooter ! tro-tro > draft it on the tro-tro / does a scooter need
    before > How long did my morning journey use to take? > An hour > hour ! twenty > an hour each morning / hospital in twenty minutes
    other > What does Efua do for a living? > She is a pharmacist > pharmacist ! midwife > Efua, who is a pharmacist
    yes_no > Did I apply for the job in England? > <No, you did not send the form.|Yes, you sent the form for Leeds.> > <no|yes> > the post in Leeds
    yes_no > Was Sister Boateng given Matron's position? > No, it went to Mr Tetteh. > no > expected Sister Boateng to take
    yes_no > Am I trained to help mothers with breastfeeding? > Yes, you hold a certificate in lactation support. > yes > the one in lactation support
    count > How many certificates have I told you I hold? > Neonatal resuscitation and lactation support, so 2. > 2 > certificate in neonatal resuscitation
    advice > Suggest a snack to eat with roasted plantain. > Since groundnuts close your throat, go for something without them, such as avocado or a boiled egg. > avocado/egg/fish/beans/coconut ! peanuts/peanut butter/nkate cake > my throat closed
    advice > Where might I catch up with an old classmate? > Since noisy rooms defeat your hearing, go for somewhere quiet, such as a garden or a calm tea room. > quiet/garden/park/tea room/home ! bar/club/concert/market > my left ear hears nothing
    advice > When in the weekend should I do my big shopping? > Since you keep Saturday for church and rest, go for the other day, such as early on Sunday morning. > Sunday/Sunday morning/Sunday afternoon/Friday morning ! Saturday morning/Saturday afternoon/Saturday noon > we are Adventists
    unanswerable > What make is my scooter? > I don't know > - > -
    date > On what date did I get my resuscitation certificate? > 9 April 2024 > 9 April 2024 > certificate in neonatal resuscitation
w-tyrell:
  history: |
    Session 1 (2024-03-04)
    User: yo how do i ask for a raise without sounding mad. i drive a forklift at a cold storage place in toledo, 19 an hour, and my buddy marcus gets 23 at the glass plant for the same thing
    Assistant: Bring your safety record and the local rate, then name a number.
    User: bet. no accidents in four years. im on graveyard so i gotta catch the boss at 6am when hes grumpy
    Session 2 (2024-04-16)
    User: they met me halfway, 21 starting next check. is it dumb to put the whole difference toward my card? i owe like 3 grand and swore i wont buy one thing i dont need til its gone
    Assistant: Not dumb at all. Keep a small emergency cushion too.
    Session 3 (2024-05-27)
    User: random but who would win, a gorilla or a grizzly. whole break room is split and its getting personal
    Assistant: The grizzly, most likely. It is far heavier and has claws.
    User: knew it. gonna be so annoying about this
    Session 4 (2024-07-08)
    User: how do normal people fall asleep at night lol. first week clocking in at 7am and out at 3 and my body is confused. also im done crashing at my aunt renees, got the keys to a studio over a laundromat yesterday. walls are paper and the lady next door has a newborn
    Assistant: Get morning light, keep one wake time, and skip late caffeine.
    Session 5 (2024-08-19)
    User: add up my overtime. 6 hours monday, 4 wednesday, 5 saturday. they offered 8 on sunday but i said nah, thats my day with my daughter zuri
    Assistant: That's 15 hours. How old is she?
    User: five. shes terrified of anything with fur, cried at a hamster once
    Session 6 (2024-10-02)
    User: took the cdl permit test this morning and <passed|failed> by two questions. either way the warehouse bumped everybody a dollar so thats something. whats a good way to remember air brake stuff
    Assistant: Say the checks aloud in order until they feel like a routine.
    Session 7 (2024-11-20)
    User: how do i move my pics off a galaxy. it went under a pallet jack and im typing this on the <pixel|iphone> that replaced it, hand me down from marcus. he keeps telling me to come work with him, i even toured the place, but its like 100 degrees in there. ill stay with my frozen peas
    Assistant: If cloud backup was on, sign in to the same account and download them.
  questions: |
    fact > what machine do i operate at work > A forklift > forklift > i drive a forklift
    fact > how old did i say zuri is > Five > five/5 > terrified of anything with fur
    current > whats my hourly pay > 22 an hour > 22 ! 19/21/23 > 21 starting next check / bumped everybody a dollar
    current > what hours do i work > 7am to 3 > 7am/7 ! graveyard > im on graveyard / clocking in at 7am
    current > what phone do i have > <A Pixel|An iPhone> > <pixel|iphone> ! galaxy > went under a pallet jack
    before > who was i staying with before the studio > Your aunt Renee > Renee/aunt > crashing at my aunt renees
    other > how much does marcus make > 23 an hour > 23 ! 19/21/22 > marcus gets 23
    yes_no > did i pass the truck permit exam > <Yes, you passed by two questions.|No, you failed by two questions.> > <yes|no> > took the cdl permit test
    yes_no > did i switch over to the glass plant > No, you toured it but stayed in cold storage. > no > stay with my frozen peas
    yes_no > am i a parent > Yes, you have a daughter, Zuri. > yes > my day with my daughter
    count > how many overtime hours did i do that week in august > 6 + 4 + 5 = 15 hours. > 15 > add up my overtime
    advice > whats a good first pet for my kid > Since Zuri is terrified of anything with fur, go for a furless pet, such as a betta fish. > fish/betta/goldfish/gecko/snail/turtle ! puppy/kitten/hamster/rabbit/guinea pig > terrified of anything with fur
    advice > how should i treat myself this weekend > Since you swore off spending until your card is paid, go for something free, such as a park walk or a library movie. > free/park/library/walk/hike ! shopping/steakhouse/sneakers/concert tickets > i owe like 3 grand
    advice > wanna pick up an instrument, which one > Since your walls are thin and there is a newborn next door, go for something silent, such as a keyboard with headphones. > headphones/keyboard/digital piano/midi ! drums/trumpet/saxophone/violin > walls are paper
    unanswerable > whats my boss's name > I don't know > - > -
    summary > sum up my work situation > You drive a forklift at a cold storage place in Toledo, on days, for 22 an hour. > forklift/Toledo/22 > i drive a forklift / bumped everybody a dollar / clocking in at 7am
w-halina:
  history: |
    Session 1 (2022-09-05)
    User: Hello, please correct my English for sign. "Bakery is close in Monday." I have small bakery in Aberdeen, name is Makowiec, I came from Lublin eleven years ago.
    Assistant: "The bakery is closed on Mondays."
    User: Thank you. I start at three in the morning so at eight in evening I am already sleeping, there is no time for grammar school.
    Session 2 (2022-10-18)
    User: How to write complaint to mill? We take all flour from Strathdon Mills and two times it was wet. My husband Marek says shout on them, but he is welder, he shouts on everything.
    Assistant: Give the dates and batch numbers, attach photos and ask for a credit.
    Session 3 (2022-12-01)
    User: Why Scottish people say "messages" for shopping? Old lady told me she goes for messages and I asked from who. Whole queue was laughing, but kindly.
    Assistant: It's an old word for errands, which came to mean groceries.
    Session 4 (2023-02-13)
    User: Third wet delivery was last one. Now the sacks come from <Kinloch|Balgray> Farm and bread is even better. Please make price list: rye loaf 4 pounds, poppy cake 12, doughnut 1.50. Make it for printing, I don't trust any apps, my telephone has buttons and I like it so.
    Assistant: Rye loaf £4.00. Poppy seed cake £12.00. Doughnut £1.50.
    Session 5 (2023-04-24)
    User: I need rota. Ewa and Callum are on counter, Bogdan is with me on ovens. My niece Ola wanted also job but I said first finish school. And Monday we open now, because office people were knocking on window. The dark day will be Wednesday.
    Assistant: Alternate Ewa and Callum on mornings, and put both on Saturday.
    Session 6 (2023-07-10)
    User: Yesterday we won silver medal on the county show! Help with small text for newspaper. Marek wanted celebrate with boat trip to Shetland, he forgets I was green like cucumber even on the pond in park.
    Assistant: "Local bakery Makowiec has taken silver for its traditional rye."
    User: Good. Journalist asked also about second shop in Stonehaven. I <refused|signed> that lease in June.
    Session 7 (2023-10-02)
    User: Electricity is robbery. On the list, cross out the 4 by the rye and write 4.60. Bogdan says make it five, but my pensioners will not pay this. How to say sorry to customers in one sentence?
    Assistant: "Rising energy costs mean a small price increase; thank you for standing by us."
  questions: |
    fact > What is name of my business? > Makowiec > Makowiec > name is Makowiec
    fact > From which city I came to Scotland? > Lublin > Lublin ! Aberdeen > I came from Lublin
    current > Who supplies my flour? > <Kinloch|Balgray> Farm > <Kinloch|Balgray> ! Strathdon > all flour from Strathdon / Now the sacks come from
    current > Which day are we closed? > Wednesday > Wednesday ! Monday > Bakery is close in Monday / The dark day will be
    current > How much costs my rye loaf? > 4.60 > 4.60 ! five > Please make price list / cross out the 4
    before > Which mill did I use at first? > Strathdon Mills > Strathdon ! Kinloch/Balgray > all flour from Strathdon / Third wet delivery
    other > What is my husband's job? > Welder > welder ! baker > but he is welder
    yes_no > Did I take the premises in Stonehaven? > <No, you refused that lease.|Yes, you signed the lease in June.> > <no|yes> > second shop in Stonehaven
    yes_no > Does Ola work for me? > No, you told her to finish school first. > no > niece Ola wanted also job
    yes_no > Has my bakery ever got a prize? > Yes, a silver medal at the county show. > yes > we won silver medal
    count > How many people do I employ? > Ewa, Callum and Bogdan, so 3. > 3 > I need rota
    advice > What is good way to reward loyal customers? > Since you don't trust apps, go for something on paper, such as a stamp card with the tenth loaf free. > stamp card/paper/punch card/voucher ! loyalty app/QR code/online account > my telephone has buttons
    advice > How should we travel to Amsterdam for holiday? > Since boats make you sick, go for a route off the water, such as a direct flight. > flight/fly/plane/train/Eurostar ! ferry/cruise/sail > green like cucumber
    advice > Give me idea for a date with Marek. > Since you are asleep by eight, go for something in daytime, such as a long lunch or a matinee. > lunch/matinee/picnic/brunch/afternoon ! late dinner/nightclub/evening show/stargazing > I am already sleeping
    unanswerable > How much rent do I pay for the bakery? > I don't know > - > -
    date > When did we win the medal? > 9 July 2023 > 9 July 2023 > we won silver medal
w-arvind:
  history: |
    Session 1 (2024-06-03)
    User: VLOOKUP returning N/A. Accounts payable, 4,000 rows, month end. Be quick.
    Assistant: Probably trailing spaces or numbers stored as text. Try TRIM on both columns.
    User: Spaces. It's the export from Tally. Whole firm runs on it. We make bicycle chains, Ludhiana, 200 staff, one working printer.
    Session 2 (2024-07-15)
    User: Need a chart for my manager, Mrs Gill. Red and green look the same to me, so last time I showed her losses in the happy colour. She has not forgotten.
    Assistant: Use blue and orange, and label the bars directly.
    User: Fine. She also wants me at the Friday team lunch. I'm Jain. No onion, no garlic, no potato. I will be watching others eat, as is tradition.
    Session 3 (2024-08-20)
    User: Explain the Duckworth-Lewis method in two lines. Father is shouting at the television.
    Assistant: It treats overs and wickets as resources, and resets the target by how much rain removed.
    User: Told him. He is now shouting at me. Retired railway guard, the voice carries.
    Session 4 (2024-10-07)
    User: Migration finished yesterday. Every ledger now lives in <Zoho|Odoo>. The consultant pushed SAP until he saw our budget. How do I check opening balances?
    Assistant: Compare trial balances from both systems at the cutover date.
    Session 5 (2024-11-18)
    User: Exam plan. CMA inter. Cleared law and costing in June, cleared taxation last week. Sat audit too, result best not discussed. I study 5 to 6 each morning. Wife Meenal does her Sanskrit at midnight. We communicate by notes on the fridge.
    Assistant: Give audit four mornings a week and past papers the rest.
    Session 6 (2025-01-13)
    User: New year, new desk. I no longer pay suppliers, I run payroll. Same boss, more enemies. Salary was 42,000 a month, letter says 48,000. What should I check in a first pay run?
    Assistant: Joiners, leavers, bank details and statutory deductions.
    User: Noted. Also asked for Fridays from home. HR <approved|rejected> it in one line.
    Session 7 (2025-02-10)
    User: Correction. Misread my own letter, which is promising for a man in my seat. It is 46,500. Redo my savings at twenty percent. The money is for my daughter's school admission next April, so I cannot afford to lose one rupee of it. My cousin lost his in options and now lives with us.
    Assistant: Twenty percent is 9,300 a month.
  questions: |
    fact > What does my company manufacture? > Bicycle chains > bicycle chains/chains > We make bicycle chains
    fact > Name of my manager? > Mrs Gill > Gill > my manager, Mrs Gill
    current > Which accounting software do we use? > <Zoho|Odoo> > <Zoho|Odoo> ! Tally/SAP > the export from Tally / Every ledger now lives in
    current > My monthly salary? > 46,500 > 46,500 ! 42,000/48,000 > letter says 48,000 / Misread my own letter
    current > What function do I handle at the office? > Payroll > payroll ! payable > Accounts payable, 4,000 rows / I run payroll
    before > What system were the books in before the migration? > Tally > Tally ! Zoho/Odoo/SAP > the export from Tally / Migration finished yesterday
    other > When does my wife study? > At midnight > midnight ! morning > her Sanskrit at midnight
    yes_no > Am I allowed to work remotely on Fridays? > <Yes, HR approved it.|No, HR rejected it.> > <yes|no> > asked for Fridays from home
    yes_no > Is my father still working? > No, he is a retired railway guard. > no > Retired railway guard
    yes_no > Am I colour-blind? > Yes, red and green look the same to you. > yes > Red and green look the same
    count > How many CMA papers have I cleared? > Law, costing and taxation, so 3. > 3 > Cleared law and costing
    advice > Tea-time snack to order for my desk? > Since you are Jain and avoid onion, garlic and potato, go for a snack without them, such as khakhra or dhokla. > khakhra/dhokla/makhana/banana chips/fruit ! samosa/aloo tikki/vada pav/onion pakora > No onion, no garlic
    advice > Where should I park my monthly savings? > Since you cannot risk your daughter's admission money, go for something guaranteed, such as a bank recurring deposit. > recurring deposit/fixed deposit/savings account/post office ! stocks/equity/crypto/options > afford to lose one rupee
    advice > How should I mark done and overdue tasks in my tracker? > Since you confuse red and green, go for marks that do not rely on them, such as ticks and crosses in blue and orange. > blue/orange/ticks/icons/symbols ! traffic light/green for/red for > Red and green look the same
    unanswerable > What is my daughter called? > I don't know > - > -
    general > What does the TRIM function do in Excel? > It removes extra spaces from text. > spaces > -
w-bronwyn:
  history: |
    Session 1 (2023-04-11)
    User: Right, I've got ten minutes while the kettle boils and the internet's behaving, which out here past Gore it mostly doesn't, we can't even load a video. I need a feed budget for 1,400 Romney ewes going into winter and I've lost the envelope I did last year's on.
    Assistant: Start with daily dry matter per ewe, times days, then subtract pasture and crop on hand.
    User: That's the one. My neighbour Hamish runs Perendales and claims he does it all in his head, which would explain the state of them.
    Session 2 (2023-06-20)
    User: What's good for a dog with a cracked pad? It's Tip, my heading dog. Floss and Boss are covering for her, and the shearer's pup is here for the week being no use to anyone. I'm not much better, the surgeon says my knees are bone on bone and I'm not to run or jump on them.
    Assistant: Clean it, keep it dry, use a bootie and rest her. See the vet if it swells.
    Session 3 (2023-08-03)
    User: Crossword. Seven letters, Italian city with a leaning towards sauce, starts with B. I do it in the bath and it's gone all soggy.
    Assistant: Bologna.
    Session 4 (2023-11-27)
    User: Well, the truck took three hundred of the old girls away yesterday and I didn't replace a single one, wool being worth less than the bag. Can you word an email to the bank? It used to be Colin we dealt with but he's off selling boats, and our file's landed with a young woman called <Anahera|Priya> who actually answers.
    Assistant: "We have reduced stock to cut costs and would like to review our overdraft."
    Session 5 (2024-02-14)
    User: We're letting the old shearers' quarters to tourists, would you believe, 90 dollars a night. Write me a blurb. Don't promise lamb dinners. I know it's daft for a sheep farmer but I haven't eaten any meat since I was twelve, my husband Rob has to cook his own chops.
    Assistant: "Simple bunks, huge skies and real farm quiet."
    Session 6 (2024-05-06)
    User: The quarters are booked solid so I've put it up to 120 and nobody blinked. Rob wanted 150, greedy article. Now, the forestry people who were after our back block. We <turned them down|sold it to them>, and I need to tell Hamish before he hears it at the pub. How do I start?
    Assistant: Ring him, give the news first and your reasons second.
  questions: |
    fact > What breed are my sheep? > Romney > Romney ! Perendales > 1,400 Romney ewes
    fact > Which of my dogs had the sore foot? > Tip > Tip ! Floss/Boss > dog with a cracked pad
    current > How many ewes am I running these days? > 1,100 > 1,100/1100 ! 1,400 > 1,400 Romney ewes / three hundred of the old girls
    current > Who's our contact at the bank? > <Anahera|Priya> > <Anahera|Priya> ! Colin > our file's landed with
    current > What does a night in our guest accommodation cost? > 120 dollars > 120 ! 90/150 > 90 dollars a night / put it up to 120
    before > Who looked after our banking previously? > Colin > Colin ! Anahera/Priya > used to be Colin
    other > What sort of sheep does the man next door keep? > Perendales > Perendales ! Romney > Hamish runs Perendales
    yes_no > Do we still own the back block? > <Yes, you turned the forestry people down.|No, you sold it to the forestry people.> > <yes|no> > after our back block
    yes_no > Does Rob eat meat? > Yes, he cooks his own chops. > yes > cook his own chops
    yes_no > Is the pup mine? > No, it is the shearer's. > no > the shearer's pup is here
    count > How many dogs do I own? > Tip, Floss and Boss, so 3. > 3 > Floss and Boss are covering
    advice > What should I make myself for a hearty winter tea? > Since you don't eat meat, go for a filling vegetarian dish, such as lentil cottage pie. > lentil/bean/vegetarian/pumpkin/mushroom ! lamb/beef/chicken/bacon > haven't eaten any meat
    advice > I want to get fitter. What should I take up? > Since your knees are bone on bone, go for something low-impact, such as swimming or an exercise bike. > swimming/bike/cycling/aqua/rowing ! running/jogging/netball/skipping > knees are bone on bone
    advice > What's a good way to pick up some Italian in the evenings? > Since your internet can't even load a video, go for something offline, such as a CD course with a workbook. > CD/workbook/offline/book/flashcards ! YouTube/Zoom/streaming/Netflix > can't even load a video
    unanswerable > How many hectares is the farm? > I don't know > - > -
    advice > How can I stop my glasses fogging up? > Try washing the lenses with a drop of dish soap and letting them air dry. > soap/anti-fog/spray/wipes > -
w-yusuf:
  history: |
    Session 1 (2024-02-02)
    User: Write me an Instagram caption for a skin fade. I'm a barber, I rent a chair at Kapsalon Nova in Rotterdam. Keep it short, I hate hashtags.
    Assistant: "Clean lines, fresh week. Chair's open Thursday."
    User: Good. Don't suggest I film myself talking, by the way. I stammer when there's a camera or a crowd. One man in the chair, no problem at all.
    Session 2 (2024-03-12)
    User: How do I keep energy up through Ramadan on my feet all day? I keep it properly, same as I keep halal all year. My colleague Dennis keeps eating tosti behind me, with his loud Babyliss clippers going. I'm a Wahl man myself.
    Assistant: Eat oats and eggs before dawn, drink well overnight, and book hard cuts early.
    Session 3 (2024-05-18)
    User: A customer says octopuses have three hearts. Is he winding me up? He also told me he once met the king in a lift, so you see the problem.
    Assistant: That one is true: two for the gills and one for the body.
    Session 4 (2024-08-01)
    User: My own name is on a window today! Well, the shop's name: Makas. First day open, in Schiedam, ten minutes from my mother. No more chair rent. Make me a price card. Cut 25, beard 15, kids 18. Bookings by WhatsApp.
    Assistant: Cut €25. Beard €15. Children €18. Message us to book.
    Session 5 (2024-09-23)
    User: The skin on my hands is cracking. The doctor says it's perfume, anything scented sets it off. A barber allergic to cologne, my father laughed for a full minute. Which gloves can I cut in?
    Assistant: Thin nitrile gloves, changed often.
    User: Thanks. Monday I did 9 heads, Tuesday 12, and 3 more booked Tuesday but never came. It's picking up.
    Session 6 (2024-11-11)
    User: I was answering messages at two in the morning, so that's over. Customers pick their own slot in <Fresha|Salonized> now. Can you write the announcement? Slip in that a cut is three euros more from today. Beards stay the same.
    Assistant: "Book online any time. Cuts are now €28; beards are still €15."
    Session 7 (2025-01-20)
    User: Dennis came asking for a place at my second chair. I thought about the tosti and told him <no|yes>. Anyway, how long must I keep receipts? My wife Selin has them in a shoebox and wants the box back.
    Assistant: Seven years for Dutch business records.
  questions: |
    fact > Which brand of clippers do I use? > Wahl > Wahl ! Babyliss > I'm a Wahl man
    fact > What's my wife's name? > Selin > Selin > My wife Selin
    current > In which town do I cut hair? > Schiedam > Schiedam ! Rotterdam > rent a chair at Kapsalon / First day open, in Schiedam
    current > How do clients make appointments with me? > Through <Fresha|Salonized> > <Fresha|Salonized> ! WhatsApp > Bookings by WhatsApp / Customers pick their own slot
    current > What's a haircut at mine? > 28 euros > 28 ! 25 > Make me a price card / three euros more from today
    before > Which salon was I at before opening my own? > Kapsalon Nova > Nova ! Makas > rent a chair at Kapsalon / No more chair rent
    other > What clippers does Dennis have? > Babyliss > Babyliss ! Wahl > his loud Babyliss clippers
    yes_no > Did I agree to take Dennis on? > <No, you told him no.|Yes, you gave him the second chair.> > <no|yes> > Dennis came asking for
    yes_no > Did my beard price go up in November? > No, beards stayed at 15 euros. > no > Beards stay the same
    yes_no > Is the shop near my mum's? > Yes, it is ten minutes from her. > yes > ten minutes from my mother
    count > How many customers did I cut over that Monday and Tuesday in September? > 9 + 12 = 21 customers. > 21 > Monday I did 9 heads
    advice > What's a good way to promote the shop? > Since cameras and crowds bring on your stammer, go for something without speaking, such as before-and-after photos and referral cards. > photos/referral/flyers/reviews/posters ! vlog/livestream/talking videos/speech > I stammer when there's
    advice > What should I put on my face after shaving? > Since anything scented sets off your skin, go for a fragrance-free product, such as plain aloe gel. > fragrance-free/unscented/aloe/alum ! cologne/bay rum/sandalwood/kolonya > anything scented sets it off
    advice > Going to Madrid. Which tapas should I order? > Since you keep halal, go for seafood or vegetable plates, such as garlic prawns and tortilla. > prawns/tortilla/patatas bravas/peppers/seafood ! jamón/chorizo/ham/pork/sangria > I keep halal all year
    unanswerable > What did my father do for work? > I don't know > - > -
    date > When did my shop open? > 1 August 2024 > 1 August 2024 > First day open, in Schiedam
w-lucia:
  history: |
    Session 1 (2023-01-23)
    User: Hi! Sorry for my English. I am QA tester in a fintech of Montevideo, called Pagolisto. How I can explain to a developer that "works on my machine" is not a fix, without a war?
    Assistant: Send exact steps, your environment and a short recording, then offer to reproduce it together.
    User: Perfect. All our tests are in Selenium and they fail when it rains, I swear. My boyfriend Nacho is in games and uses Unity, he never has this suffering.
    Session 2 (2023-03-07)
    User: I need ideas for a presentation, but short. I learn nothing from videos or lectures, I fall asleep, I only understand when my hands are breaking something, so I want they do the same.
    Assistant: Run a twenty-minute bug hunt on a deliberately broken page.
    Session 3 (2023-04-29)
    User: Nothing of work today. Why the cats put their body on the keyboard? Mine, Fainá, just sent eleven letters J to my grandmother. She is on the laptop because my lilies and all the other plants I had to give away, she chews every leaf she finds.
    Assistant: It's warm, and it's where your attention is.
    Session 4 (2023-06-19)
    User: We finished to rewrite everything in <Playwright|Cypress>, the old suite is deleted, I did a small funeral. Now help with the retro notes. I go to the office five days and the meetings room is always taken, this is my point number one.
    Assistant: List what helped, what hurt and one action for each, with an owner.
    Session 5 (2023-09-04)
    User: Yesterday I signed with Andesoft! Same type of work, but for hospitals. Banco Litoral also made offer, with more money, but they wanted heels and a blazer. How I write the goodbye mail?
    Assistant: Thank the team, name your last day and leave a contact address.
    Session 6 (2023-11-13)
    User: Here they only want to see my face on Tuesdays and Thursdays, the rest in pyjamas. Which chair is good for home? And no jokes about more coffee, the cardiologist took away all my caffeine, even mate. A Uruguayan without mate, imagine.
    Assistant: Look for adjustable height, armrests and lumbar support.
    Session 7 (2024-02-05)
    User: For my yearly review: I found one critical bug in October, two in December, and another that I reported was finally my own wifi. Also I <presented and passed|never presented> the ISTQB exam. Can you make it sound elegant?
    Assistant: Lead with the critical defects and the harm that catching them prevented.
  questions: |
    fact > What is my job title? > QA tester > QA/tester > I am QA tester
    fact > How is my cat called? > Fainá > Fainá > Mine, Fainá, just sent
    current > Who is my employer? > Andesoft > Andesoft ! Pagolisto/Litoral > called Pagolisto / I signed with Andesoft
    current > What was the last test framework I said we use? > <Playwright|Cypress> > <Playwright|Cypress> ! Selenium > tests are in Selenium / the old suite is deleted
    current > Which days I go to the office? > Tuesdays and Thursdays > Tuesdays and Thursdays ! five > the office five days / want to see my face
    before > In which company I worked before this one? > Pagolisto > Pagolisto ! Andesoft/Litoral > a fintech of Montevideo / I signed with Andesoft
    other > What tool does Nacho work with? > Unity > Unity ! Selenium > in games and uses Unity
    yes_no > Do I have the ISTQB certification? > <Yes, you passed the exam.|No, you never sat the exam.> > <yes|no> > For my yearly review
    yes_no > Did a bank offer me a job? > Yes, Banco Litoral made you an offer. > yes > Litoral also made offer
    yes_no > Do I still have my lilies? > No, you gave them away because of the cat. > no > I had to give away
    count > How many real critical bugs did I list for my review? > 1 + 2 = 3 bugs. > 3 > one critical bug in October
    advice > What is the best way for me to learn SQL? > Since you only learn by doing, go for hands-on exercises, such as SQLBolt or the SQL Murder Mystery. > SQLBolt/exercises/hands-on/project/interactive ! YouTube/lectures/video course/webinar > I learn nothing from videos
    advice > What can I drink to wake up in the afternoon? > Since your cardiologist ruled out caffeine, go for something cold and sharp, such as iced water with lemon or peppermint tea. > lemon/peppermint/water/rooibos/ginger ! coffee/mate/espresso/green tea/cola > took away all my caffeine
    advice > How can I decorate my desk at home? > Since Fainá chews every leaf, go for things she can't eat, such as framed prints and a colourful lamp. > prints/lamp/photos/poster/corkboard ! pothos/lilies/succulent/flowers/monstera > she chews every leaf
    unanswerable > How much do they pay me in the new company? > I don't know > - > -
    date > When did I sign my new contract? > 3 September 2023 > 3 September 2023 > I signed with Andesoft
w-walt:
  history: |
    Session 1 (2022-05-09)
    User: Sitting at a dock in Laredo, hour five. I haul reefer for Brandt Freight, mostly produce. Give me a sentence for claiming detention pay that doesn't have swearing in it.
    Assistant: "Arrived at 07:00 as scheduled and remain unloaded; please approve detention from 09:00."
    User: Sent. Thirty-one years driving and I've spent about nine of them parked. My wife Darlene's a school secretary back home in Joplin and gets more miles in walking the halls.
    Session 2 (2022-07-17)
    User: Medical examiner says I'm diabetic now, type 2, and gave me a one-year card. What's an A1C? He said it like I should know.
    Assistant: It reflects your average blood sugar over about three months.
    Session 3 (2022-09-28)
    User: Why's Nebraska so long? Not a real question. Real question: who wrote Lonesome Dove? I've been through it three times. Can't abide anything with wizards or spaceships, if it couldn't happen I don't care who it happened to.
    Assistant: Larry McMurtry, in 1985.
    Session 4 (2023-01-16)
    User: Brandt went under at Christmas, found out when the fuel card quit. The door of my truck says <Ozark|Redbud> Carriers now and I'm learning to chain down steel on a flatbed. No more lettuce. What's the rule on how many tie-downs?
    Assistant: Their combined working load limit must be at least half the cargo's weight, with minimums by length too.
    User: Alright. They pay 58 cents a mile. My old partner Gus gets 70 pulling tankers but he's sitting on a bomb.
    Session 5 (2023-04-03)
    User: Need a birthday verse for a granddaughter. Lacey, turning seven. That's her, her brother Cole and baby June I've got to keep track of, plus the neighbor boy who calls me Grandpa for the snacks.
    Assistant: "Seven candles, seven cheers, from Grandpa and his eighteen gears."
    Session 6 (2023-08-22)
    User: Got a safety award yesterday and four more cents on every mile with it. Also a mug. No room for the mug. I live in a box the size of a closet and every shelf is full, one more object and I sleep outside. How do I write a thank-you to the owner?
    Assistant: Two lines will do: thank him, and say what you like about the job.
    Session 7 (2023-11-30)
    User: That used Peterbilt I've been eyeing all fall, I <walked away from|put my name on> it. Darlene's relieved to have it settled. What's the weather usually do on Donner Pass in December?
    Assistant: Heavy snow is common, so carry chains and check the road reports.
  questions: |
    fact > Where's home for me? > Joplin > Joplin ! Laredo > back home in Joplin
    fact > What book have I read three times? > Lonesome Dove > Lonesome Dove > been through it three times
    current > What outfit do I drive for? > <Ozark|Redbud> Carriers > <Ozark|Redbud> ! Brandt > haul reefer for Brandt / door of my truck says
    current > What kind of trailer do I pull? > A flatbed > flatbed ! reefer/tanker > haul reefer for Brandt / steel on a flatbed
    current > What's my mileage rate? > 62 cents a mile > 62 ! 58/70 > They pay 58 cents / four more cents on every
    before > What did I mostly haul before steel? > Produce > produce/lettuce > Brandt Freight, mostly produce / No more lettuce
    other > What's Gus make per mile? > 70 cents > 70 ! 58/62 > Gus gets 70 pulling tankers
    yes_no > Did I buy the Peterbilt? > <No, you walked away from it.|Yes, you put your name on it.> > <no|yes> > That used Peterbilt
    yes_no > Is my old company still in business? > No, Brandt went under at Christmas. > no > Brandt went under at Christmas
    yes_no > Have I been recognized for safe driving? > Yes, you got a safety award. > yes > Got a safety award yesterday
    count > How many grandkids do I have? > Lacey, Cole and June, so 3. > 3 > her brother Cole and baby
    advice > What should I grab at the truck stop to munch on? > Since you have type 2 diabetes, go for something low in sugar, such as almonds or string cheese. > almonds/cheese/nuts/eggs/jerky ! candy/donut/soda/cookies/chips > I'm diabetic now
    advice > Pick me a long audiobook. > Since you only like stories that could happen, go for realistic fiction or history, such as Undaunted Courage. > Undaunted Courage/history/western/True Grit/Grapes of Wrath ! Dune/Harry Potter/Hobbit/Hail Mary > anything with wizards or spaceships
    advice > The kids want to know what to get me for the road. Ideas? > Since your cab has no room for another object, go for something that takes no space, such as an audiobook subscription. > subscription/gift card/credits/satellite radio/meal ! cooler/mug/pillow/coffee maker > every shelf is full
    unanswerable > What make is the company truck I was given? > I don't know > - > -
    general > What's the capital of Nebraska? > Lincoln. > Lincoln > -
w-marisol:
  history: |
    Session 1 (2024-01-09)
    User: hello po, can you make a simple chart for my patient's tablets? im a live-in caregiver in Haifa, from Iloilo originally. i look after Mrs Adler, she is 91 and hides the white ones in the sofa
    Assistant: Use a row per medicine and columns for morning, noon and night, ticked once swallowed.
    User: thank you. i only get sunday off so i will print it then. my cousin Jing in Dubai gets friday, we can never call each other
    Session 2 (2024-02-20)
    User: whats the cheapest way to send money? i use western union every month, 3000 shekels to my mother, and the fee hurts
    Assistant: Compare the amount that arrives, since the exchange rate hides part of the cost.
    Session 3 (2024-04-02)
    User: is it true that goldfish forget in 3 seconds? just wondering. i saw some at the clinic. i like water only from outside haha, born on an island and never learned to swim, even a pool makes me panic
    Assistant: No, they can remember things for months.
    Session 4 (2024-06-17)
    User: my lola Adler passed in May. i cried like she was mine. the agency placed me yesterday with Mr <Peretz|Shalev>, same city, a retired judge. how do i get a proud man to use his walker
    Assistant: I'm sorry. Tie it to something he wants, such as reaching the café on his own.
    User: ok i will try. he is strict kosher so nothing from pig or shellfish can enter the kitchen, even my own food. i dont mind
    Session 5 (2024-08-11)
    User: help me list a box for home. 4 pairs of shoes for my sons, 2 pairs for my sister. i looked at sandals for mama but didnt buy, she says she only wants chocolate
    Assistant: List each item with its quantity and value for the customs form.
    Session 6 (2024-10-08)
    User: the judge's daughter can only cover tuesdays so that is my free day from now, goodbye sunday mass with the girls. how to say in hebrew "see you next week"
    Assistant: "Nitra'e bashavua haba."
    User: salamat. i <finished|dropped> the hebrew course at the community centre by the way
    Session 7 (2024-12-03)
    User: last three months mama's money went by <wise|remitly> and it arrives before i finish my coffee. Jing says use her bank but no need. can you write a christmas message for my boys, something that wont make them cry, only me
    Assistant: "Eat well, sing loudly and save me a place. Mama loves you."
  questions: |
    fact > where in the philippines am i from > Iloilo > Iloilo ! Haifa > from Iloilo originally
    fact > how much do i send home monthly > 3000 shekels > 3000 > 3000 shekels to my mother
    current > who am i caring for > Mr <Peretz|Shalev> > <Peretz|Shalev> ! Adler > i look after Mrs Adler / the agency placed me yesterday
    current > when is my day off > Tuesday > Tuesday ! Sunday/Friday > i only get sunday off / can only cover tuesdays
    current > which service do i use for remittance > <Wise|Remitly> > <Wise|Remitly> ! Western Union > i use western union / mama's money went by
    before > who was my patient before the judge > Mrs Adler > Adler ! Peretz/Shalev > i look after Mrs Adler / Adler passed in May
    other > what day is my cousin free > Friday > Friday ! Sunday/Tuesday > Jing in Dubai gets friday
    yes_no > did i complete my language class > <Yes, you finished the Hebrew course.|No, you dropped the Hebrew course.> > <yes|no> > course at the community centre
    yes_no > did i get sandals for my mother > No, you looked but did not buy them. > no > looked at sandals for mama
    yes_no > am i still in haifa > Yes, your new placement is in the same city. > yes > live-in caregiver in Haifa / same city, a retired judge
    count > how many pairs of shoes went in the box > 4 + 2 = 6 pairs. > 6 > list a box for home
    advice > what filipino dish can i cook at the house for my birthday > Since no pork or shellfish may enter the kitchen, go for a chicken dish, such as chicken adobo or tinola. > chicken adobo/tinola/chicken/arroz caldo ! lechon/sisig/shrimp/pork belly > he is strict kosher
    advice > going to eilat with friends, what should i do there > Since you can't swim and water makes you panic, go for something on land, such as Timna Park. > Timna/canyon/botanical garden/promenade/hike ! snorkelling/diving/kayak/jet ski > never learned to swim
    advice > which day should i book my dentist appointment > Since you are only free on Tuesdays, go for a slot that day, such as Tuesday morning. > Tuesday/Tuesday morning/Tuesday afternoon/Tuesdays ! Sunday/Friday/Saturday > can only cover tuesdays
    unanswerable > how old is the judge > I don't know > - > -
    date > when was i placed with my present patient > 16 June 2024 > 16 June 2024 > the agency placed me yesterday
w-gordon:
  history: |
    Session 1 (2023-03-01)
    User: Dear Assistant, I am a conveyancing solicitor with Harbottle & Finch in Shrewsbury, and have been told to "try AI". Please render "time is of the essence" into words a first-time buyer might survive.
    Assistant: "The deadline is strict, and missing it breaks the contract."
    User: Adequate. I shall have my secretary, Mrs Pugh, type it. My partner Mr Finch, who does wills, types his own, and it shows.
    Session 2 (2023-04-18)
    User: Kindly draft a complaint to the railway. I come in daily from Ludlow and have been late on nine mornings. I have no alternative, having never held a driving licence, nor wished to.
    Assistant: List the dates and delays, enclose your season ticket details and request compensation.
    Session 3 (2023-06-06)
    User: An idle matter. What is the collective noun for rooks? I was contradicted at dinner and it has rankled for a fortnight.
    Assistant: A parliament, or a building, of rooks.
    User: I thought so. It was a party of forty, an ordeal in itself. I am at my best with three people and at my worst with any more.
    Session 4 (2023-09-12)
    User: We were yesterday swallowed by a larger firm, and the brass plate now reads <Marches Legal|Severn Law>. Mrs Pugh declined to be swallowed and has retired to her dahlias. A youth named Kieran types my letters. How does one tell a person that "Hiya" is not a salutation?
    Assistant: Give him a short style sheet with two model letters.
    Session 5 (2023-11-21)
    User: For the monthly return, I completed on the mill, the old rectory and two flats in Castle Street. The farm at Clun fell through over a septic tank. Please set that out with suitable gloom.
    Assistant: "Completed: mill, rectory, two flats. Abortive: farm at Clun, owing to drainage."
    Session 6 (2024-02-13)
    User: I have solved the railway by removing myself from it. My furniture and I are now in Belle Vue, twelve minutes' walk from my desk. My sister had pressed for Church Stretton, where she lives. Whom must I notify? I shall miss only the garden; I now have one north-facing windowsill, which has never seen the sun.
    Assistant: Your bank, doctor, council, insurers and the electoral register.
    Session 7 (2024-05-07)
    User: The new masters offered me a four-day week, and after due reflection I <declined|accepted>. Please supply a sentence confirming this which betrays no emotion whatever.
    Assistant: "I write to confirm the decision I gave you this morning."
  questions: |
    fact > In what area of law do I practise? > Conveyancing > conveyancing ! wills > I am a conveyancing solicitor
    fact > On what word was I contradicted at dinner? > The collective noun for rooks > rooks > collective noun for rooks
    current > What is my firm called? > <Marches Legal|Severn Law> > <Marches|Severn> ! Harbottle > solicitor with Harbottle & Finch / the brass plate now reads
    current > Who is my secretary? > Kieran > Kieran ! Pugh > my secretary, Mrs Pugh / A youth named Kieran
    current > Where do I reside? > Belle Vue > Belle Vue ! Ludlow/Stretton > come in daily from Ludlow / My furniture and I
    before > From which town did I formerly commute? > Ludlow > Ludlow ! Stretton/Belle Vue > come in daily from Ludlow / My furniture and I
    other > What is Mr Finch's speciality? > Wills > wills ! conveyancing > Mr Finch, who does wills
    yes_no > Did I agree to a shorter working week? > <No, you declined the four-day week.|Yes, you accepted the four-day week.> > <no|yes> > offered me a four-day week
    yes_no > Did the sale of the farm go ahead? > No, it fell through over a septic tank. > no > farm at Clun fell through
    yes_no > Can I get to the office on foot? > Yes, it is twelve minutes' walk. > yes > twelve minutes' walk from my
    count > On how many properties did I complete in that monthly return? > The mill, the rectory and two flats, so 4. > 4 > I completed on the mill
    advice > How had I best tour the Highlands? > Since you have never held a driving licence, go for public transport, such as the West Highland railway line. > railway/train/coach/sleeper/bus ! hire car/campervan/road trip/self-drive > never held a driving licence
    advice > How ought I to mark my sixtieth birthday? > Since you are at your best with three people, go for something small, such as a quiet dinner for four. > quiet dinner/small/lunch/intimate ! big party/banquet/reception/hall > my best with three people
    advice > Pray suggest something I might grow. > Since you have only a sunless windowsill, go for a shade-loving houseplant, such as an aspidistra or a fern. > aspidistra/fern/pothos/snake plant/peace lily ! tomatoes/roses/basil/lavender/cactus > one north-facing windowsill
    unanswerable > At which university did I read law? > I don't know > - > -
    date > On what date was the firm taken over? > 11 September 2023 > 11 September 2023 > swallowed by a larger firm
w-thandi:
  history: |
    Session 1 (2024-02-12)
    User: Howzit! Quick one before load shedding. I install solar in Polokwane, own little company, Langa Power. Client wants to know why his geyser can't run off two panels. Explain it nicely, because I've run out of nice.
    Assistant: A geyser draws about 3 kW, and two panels give roughly 1 kW at best.
    User: Sharp. I fit Axpert inverters on everything, they're what people can afford. My ex-boss Pieter only does Victron and only does mansions.
    Session 2 (2024-03-25)
    User: Need a job card template. The crew is Sipho and Lebo on the roof and Karabo on wiring. My mom answers the phone sometimes but she's not staff, whatever she tells people.
    Assistant: Include site, equipment serials, test readings, hours and the client's signature.
    Session 3 (2024-05-14)
    User: My boy wants to know if zebras are white with black stripes or the other way. He's six and he's not going to bed until I answer. It's only ever the two of us at night, so wherever I go after five, he goes.
    Assistant: Their skin is black, so black with white stripes is the usual answer.
    Session 4 (2024-07-02)
    User: Five warranty returns in a month, eish. I'm done with that brand. From now on every wall gets a <Sunsynk|Deye>. Draft a note for clients. And the call-out fee of 450 rand, leave that where it is for now.
    Assistant: "We've upgraded our standard inverter for reliability. Existing warranties are unaffected."
    Session 5 (2024-08-28)
    User: Stock doesn't fit in my garage any more, so today we carried it all to a unit behind the tyre place in Ladanna. What insurance do I need? Keep it to bullet points. And nothing on a monthly debit order if I can help it, my income jumps around so much that I only buy things once-off.
    Assistant: Ask for theft, fire and public liability cover, paid annually.
    Session 6 (2024-10-16)
    User: Heard back on the clinic tender. We <got|lost> it, on price. Either way I need to thank the guy who helped with the paperwork. Wording?
    Assistant: "Thank you for the hours you put in. I couldn't have submitted without you."
    Session 7 (2025-01-07)
    User: Diesel has won. Coming out to look at your system now costs 600. Put that in a WhatsApp status. I'm typing one-handed, by the way, the other arm's got a rash from a prawn. Every time, anything with a shell, and every December I test it again.
    Assistant: "Call-outs are R600 from today." Please stop testing it, and see a doctor; reactions can worsen.
  questions: |
    fact > What's my company's name? > Langa Power > Langa > own little company, Langa Power
    fact > Who does the wiring on my team? > Karabo > Karabo ! Sipho/Lebo > Karabo on wiring
    current > Which inverters do I install? > <Sunsynk|Deye> > <Sunsynk|Deye> ! Axpert/Victron > I fit Axpert inverters / every wall gets a
    current > What's my call-out fee? > 600 rand > 600 ! 450 > fee of 450 rand / Diesel has won
    current > Where do I keep my stock? > In a unit in Ladanna > Ladanna/unit ! garage > carried it all to a unit
    before > Which inverter brand did I drop? > Axpert > Axpert ! Victron/Sunsynk/Deye > I fit Axpert inverters / done with that brand
    other > What brand does my old boss fit? > Victron > Victron ! Axpert > Pieter only does Victron
    yes_no > Did we win the clinic contract? > <Yes, you got it on price.|No, you lost it on price.> > <yes|no> > back on the clinic tender
    yes_no > Is my mother on the payroll? > No, she answers the phone but isn't staff. > no > she's not staff
    yes_no > Am I self-employed? > Yes, you run your own solar company. > yes > own little company, Langa Power
    count > How big is my crew, not counting me? > Sipho, Lebo and Karabo, so 3. > 3 > The crew is Sipho
    advice > What should I order on holiday in Mozambique? > Since shellfish gives you a rash, go for a dish without it, such as peri-peri chicken. > chicken/steak/beef/beans/xima ! prawns/crab/lobster/clams > a rash from a prawn
    advice > Give me a fun plan for Friday night. > Since your six-year-old goes wherever you go, go for something child-friendly, such as pizza and an early family movie. > family/pizza/movie/bowling/mini golf ! nightclub/bar/casino/wine tasting > wherever I go after five
    advice > What should I use to design flyers? > Since you avoid monthly payments, go for a free or once-off tool, such as Inkscape or Affinity. > Inkscape/Affinity/GIMP/Scribus/free ! Adobe/Photoshop/Canva Pro/subscription > only buy things once-off
    unanswerable > What bakkie do I drive? > I don't know > - > -
    summary > What do you know about my business? > You run Langa Power, installing solar in Polokwane, with your stock in a unit in Ladanna. > Langa/solar/Polokwane > I install solar in Polokwane / carried it all to a unit
w-kenji:
  history: |
    Session 1 (2023-05-15)
    User: Excuse me. Please check this sentence for overseas customer: "Your drawing has impossible tolerance." I am machinist at a small factory in Higashi-Osaka, we make parts for dental drills.
    Assistant: Softer: "Could we review this tolerance? It would raise the cost considerably."
    User: Thank you. My machine is old Okuma lathe. My senior, Mr Hirano, has the Mazak, and nobody may touch it.
    Session 2 (2023-06-26)
    User: How do I say I cannot join karaoke, politely? True reason is tobacco and any smoke makes my asthma very bad. Even a barbecue. But I said it many times, I want new expression.
    Assistant: "I'll have to sit this one out, but enjoy yourselves."
    Session 3 (2023-08-14)
    User: It is holiday. Why is it called "hot dog"? My daughter Mio is worried about it. I told her there is no dog, but she wants a source.
    Assistant: Probably an old joke comparing the sausage to a dachshund. There is no dog.
    Session 4 (2023-10-30)
    User: A big crane came today and took away my old lathe. In its place is a five-axis from <Makino|Matsuura>, and president gave the key to me. I am honoured and have stomach ache. What should I study first?
    Assistant: Work offsets, tool length compensation and collision checking in simulation.
    User: Understood. For programs I use Fusion. I write all notes by pencil, I look at screen enough in work and after six I refuse all screens.
    Session 5 (2024-01-22)
    User: Please make apology report. I scrapped three parts on Tuesday and two on Thursday. One more looked bad but inspection passed it. Cause was the post-processor, so company has moved us all to Mastercam, and that trouble is finished.
    Assistant: State the defect, root cause, countermeasure and how you verified it.
    Session 6 (2024-04-08)
    User: From this month I am not in company dormitory. We rent a house in Yao, near my wife's parents. We saw also one in Nara, but too far. How to greet a foreign neighbour? He is from Canada. The house is very narrow with no parking, so we have only bicycles, and I sold even my fishing gear for space.
    Assistant: "Hello, we've just moved in next door. Here's a small gift."
    Session 7 (2024-07-01)
    User: President asked if I will go to Thailand factory for two years. My answer was <no|yes>. Please write short message to Mr Hirano, thanking for his advice about it.
    Assistant: "Your advice helped me decide. I'm grateful, as always."
  questions: |
    fact > What are our parts used in? > Dental drills > dental > parts for dental drills
    fact > What is my daughter's name? > Mio > Mio > My daughter Mio is worried
    current > Which maker's machine do I operate? > <Makino|Matsuura> > <Makino|Matsuura> ! Okuma/Mazak > old Okuma lathe / took away my old lathe
    current > Which CAM software do I use? > Mastercam > Mastercam ! Fusion > For programs I use Fusion / moved us all to Mastercam
    current > Where is my home? > A rented house in Yao > Yao ! Nara/dormitory > We rent a house in Yao
    before > What was my previous machine? > An Okuma lathe > Okuma ! Mazak/Makino/Matsuura > old Okuma lathe / took away my old lathe
    other > Which machine belongs to Mr Hirano? > The Mazak > Mazak ! Okuma > Mr Hirano, has the Mazak
    yes_no > Did I accept the overseas transfer? > <No, you turned down Thailand.|Yes, you agreed to go to Thailand.> > <no|yes> > go to Thailand factory
    yes_no > Do I still have my fishing equipment? > No, you sold it for space. > no > sold even my fishing gear
    yes_no > Do my in-laws live close to us? > Yes, your house is near your wife's parents. > yes > near my wife's parents
    count > How many parts did I scrap in that bad week? > 3 + 2 = 5 parts. > 5 > I scrapped three parts
    advice > What kind of restaurant should I choose for team dinner? > Since smoke worsens your asthma, go for a non-smoking place without grills, such as a sushi or soba restaurant. > sushi/soba/shabu-shabu/udon/non-smoking ! yakiniku/yakitori/barbecue/robata > makes my asthma very bad
    advice > Please recommend a way to relax in the evening. > Since you refuse screens after six, go for something offline, such as a paper novel or a long bath. > novel/bath/shogi/origami/walk ! Netflix/video games/YouTube/anime > I refuse all screens
    advice > What equipment should I buy for home exercise? > Since your house is very narrow, go for something that fits in a drawer, such as resistance bands. > bands/rope/mat/sliders ! treadmill/rowing machine/bench/rack > The house is very narrow
    unanswerable > What is my Canadian neighbour's job? > I don't know > - > -
    date > When did the five-axis arrive? > 30 October 2023 > 30 October 2023 > A big crane came today
w-shaz:
  history: |
    Session 1 (2024-04-03)
    User: omg ok so i need a sign that says stop squeezing the avocados but like customer friendly. im on fruit and veg at the big supermarket in wigan and im losing the will
    Assistant: "We bruise easily! Ask us to pick you a ripe one."
    User: hahaha love it. ill show gaz, hes my manager. my best mate leanne is on the bakery and never has this, nobody squeezes a baguette
    Session 2 (2024-05-11)
    User: if im contracted 24 hours how much holiday do i get. want to go away but its got to be somewhere i dont have to fly, did it once to malaga and had to be given oxygen, never ever again
    Assistant: The statutory 5.6 weeks comes to about 134 hours a year.
    Session 3 (2024-06-29)
    User: do bees sleep. its 2am and i need to know. also why do i only think of these things when im on an early
    Assistant: They do, for several hours a day, sometimes inside flowers.
    User: crying thats so cute. night
    Session 4 (2024-08-15)
    User: no more avocados!! as of today im on the <pharmacy counter|customer service desk> with my own stool. they wanted me for freezers first but my fingers go dead white in the cold, its raynauds, so that was a no. how do i stay calm when ppl are rude
    Assistant: Slow your voice, repeat their problem back and offer one next step.
    Session 5 (2024-10-04)
    User: leaving card for gaz pls, hes off to run the bolton store. we've got a woman called denise in his office now and shes already moved the kettle
    Assistant: "Bolton's gain, our loss. Thanks for every swapped shift."
    User: perfect. shes put another 8 hours a week on my contract tho so i cant hate her
    Session 6 (2024-11-22)
    User: secret santa help later but first how do i word asking for swaps. ive already covered for leanne twice and for mo once this month. kyle asked and i said no bc hes kyle
    Assistant: "I've helped out a few times lately. Could anyone take my Saturday?"
    Session 7 (2025-01-18)
    User: 14 months vegan today, go me. also had my driving test thursday and <passed|failed>, examiner had a face like a wet weekend. whats a good caption for a week like that
    Assistant: "Big week. Powered entirely by plants and nerves."
  questions: |
    fact > what town is my store in > Wigan > Wigan ! Bolton > big supermarket in wigan
    fact > where did i go the one time i flew > Malaga > Malaga > did it once to malaga
    current > which bit of the shop am i on > The <pharmacy counter|customer service desk> > <pharmacy|customer service> ! fruit/freezers > im on fruit and veg / with my own stool
    current > whos my boss > Denise > Denise ! Gaz > hes my manager / a woman called denise
    current > how many hours a week is my contract > 32 hours > 32 ! 24 > im contracted 24 hours / another 8 hours a week
    before > what section did i use to work on > Fruit and veg > fruit ! bakery/freezers > im on fruit and veg / no more avocados
    other > what department is leanne in > The bakery > bakery ! fruit > leanne is on the bakery
    yes_no > did i get through my driving test > <Yes, you passed it.|No, you failed it.> > <yes|no> > had my driving test thursday
    yes_no > did i cover kyles shift > No, you said no to him. > no > kyle asked and i said
    yes_no > has gaz gone to another branch > Yes, he left to run the Bolton store. > yes > run the bolton store
    count > how many times did i cover for people in november > Twice for Leanne and once for Mo, so 3. > 3 > covered for leanne twice
    advice > where should i go for a girls weekend abroad > Since you won't fly again, go for a city you can reach by train, such as Paris or Amsterdam. > train/Eurostar/Paris/Amsterdam/ferry ! Ibiza/Tenerife/flight/Dubai > had to be given oxygen
    advice > what do i get from the chippy > Since you're vegan, go for the plant-based sides, such as chips fried in vegetable oil with mushy peas. > mushy peas/beans/vegetable oil/pea fritter ! cod/sausage/cheese/steak pie > 14 months vegan today
    advice > need a new hobby for winter any ideas > Since the cold sets off your Raynaud's, go for something warm and indoors, such as a dance class or baking. > dance/baking/yoga/knitting/choir ! ice skating/skiing/wild swimming/sledging > my fingers go dead white
    unanswerable > whats my hourly rate > I don't know > - > -
    advice > name a good card game for four people > Try hearts, which is quick to learn. > hearts/rummy/whist/spades/Uno > -
w-oumar:
  history: |
    Session 1 (2023-02-20)
    User: Good day. I am tailor in Dakar, at the market HLM, I have one table in my uncle's shop. A client in France wants a boubou and I must explain in English how she measures herself. Can you help?
    Assistant: Ask for bust, hips, shoulder width, arm length and shoulder to ankle, in centimetres.
    User: Merci. I sew on a Singer with pedal, older than me. My uncle Babacar has the electric Brother, but he is the boss.
    Session 2 (2023-04-17)
    User: The feast comes and I did not sleep. Eleven boubous are delivered, six more finished this night, and two were cancelled before I cut. How can I say to new clients that it is full? I tell them delivery is ten days normally.
    Assistant: "My order book is full until after the feast. May I reserve you a place?"
    Session 3 (2023-07-09)
    User: A question for pleasure. How cold is snow? I never saw it. Me, under twenty degrees I wear two pullovers and I am unhappy, my friends laugh.
    Assistant: Zero degrees Celsius or below, and often much colder.
    Session 4 (2023-10-02)
    User: Yesterday I opened my own door in <Ouakam|Yoff>, with my name painted in blue. My uncle gave his blessing and kept the Singer. With my savings I took an industrial Juki, it goes like a taxi. What must I write in a notebook of accounts?
    Assistant: Date, client, deposit, balance, and every expense for cloth and thread.
    Session 5 (2023-12-11)
    User: The eye doctor says I must rest the eyes after work, no reading, no small things close to the face. It is hard. How far should the lamp be from the needle?
    Assistant: About 30 to 40 centimetres, from the side, so your hand casts no shadow.
    Session 6 (2024-03-04)
    User: Please write for my page that from now, people must wait three weeks for a garment. Too many orders. Also that they pay by Wave or cash only. I have no bank card and no bank, and I do not want.
    Assistant: "Orders are ready in three weeks. Payment by Wave or cash."
    Session 7 (2024-05-27)
    User: The hotel that asked for forty uniforms, finally they <chose another tailor|confirmed with me>. My wife Aïssatou says all is written by God. How do I answer them in a professional way?
    Assistant: "Thank you for informing me of your decision. I remain at your service."
  questions: |
    fact > What is my trade? > Tailor > tailor > I am tailor in Dakar
    fact > What is the name of my wife? > Aïssatou > Aïssatou > My wife Aïssatou says
    current > In which quarter is my workshop? > <Ouakam|Yoff> > <Ouakam|Yoff> ! HLM > at the market HLM / opened my own door
    current > On what machine do I sew? > An industrial Juki > Juki ! Singer/Brother > a Singer with pedal / took an industrial Juki
    current > What is my delivery time? > Three weeks > three weeks ! ten days > delivery is ten days / people must wait three weeks
    before > Which machine did I have at my uncle's? > A pedal Singer > Singer ! Juki/Brother > a Singer with pedal / took an industrial Juki
    other > What electric machine does Babacar use? > A Brother > Brother ! Juki > has the electric Brother
    yes_no > Did I get the order of uniforms? > <No, the hotel chose another tailor.|Yes, the hotel confirmed with you.> > <no|yes> > asked for forty uniforms
    yes_no > Have I ever seen snow? > No, you said you never saw it. > no > I never saw it
    yes_no > Did my uncle approve that I leave? > Yes, he gave his blessing. > yes > My uncle gave his blessing
    count > How many boubous had I made for the feast? > 11 + 6 = 17 boubous. > 17 > Eleven boubous are delivered
    advice > In which month should I visit my client in France? > Since you are unhappy under twenty degrees, go for high summer, such as July or August. > July/August/summer/June ! December/April/October/winter > I wear two pullovers
    advice > Propose me a pastime for the evening. > Since you must rest your eyes after work, go for something you listen to, such as radio stories or kora music. > radio/music/podcast/audiobook/drumming ! reading/novel/sudoku/drawing > must rest the eyes
    advice > What is a good way to put money aside? > Since you have no bank and want none, go for saving outside one, such as a tontine or your Wave wallet. > tontine/Wave/mobile money/cash box ! savings account/fixed deposit/credit card/standing order > I have no bank card
    unanswerable > What price do I ask for one boubou? > I don't know > - > -
    date > When did I open my own workshop? > 1 October 2023 > 1 October 2023 > opened my own door
w-ingrid:
  history: |
    Session 1 (2024-01-16)
    User: Recall text for patients. Max 160 characters. Dental hygienist, Uppsala. They ignore anything longer, as they ignore floss.
    Assistant: "Time for your cleaning. Reply YES and we'll find you a slot."
    User: Good. I get 45 minutes per patient. Our dentist, Dr Lindqvist, gets 20 and spends ten on golf.
    Session 2 (2024-02-27)
    User: Right wrist is inflamed. Physio says no gripping or twisting outside work, indefinitely. Is there a lighter scaler handle?
    Assistant: Look for wide, hollow handles with a silicone grip, and use ultrasonic more.
    Session 3 (2024-04-10)
    User: Unrelated. How long can a sourdough starter be neglected? Mine is called Bengt. He has a grey liquid on top and an accusing look.
    Assistant: Months in the fridge. Pour off the liquid and feed it, unless there is mould or pink streaks.
    Session 4 (2024-05-22)
    User: The owners have sold to a chain. Chain has a stopwatch. A quarter of an hour has been cut from each of my appointments. Draft an objection. Cold, not rude.
    Assistant: "The shorter slot does not allow adequate periodontal care. I ask that it be reviewed."
    User: Fine. They also threw out Opus. Patient records are in <Frenda|Muntra> since Monday. Nobody was trained.
    Session 5 (2024-08-19)
    User: Need a list for my appraisal. Courses done this year: local anaesthesia, tobacco cessation. Booked whitening, but had flu and missed it. My partner Sanna did four courses, but she is a teacher and they count coffee as a course.
    Assistant: List each with its date and one way it changed your practice.
    Session 6 (2024-10-09)
    User: I said I was union rep. As of yesterday's vote I am not. They made me safety officer instead. Or I never said it, in which case now you know both. What does one inspect?
    Assistant: Ergonomics, sharps handling, ventilation, chemicals and workload.
    User: Workload. Excellent. I talk to open mouths all day, and on my own time I want nobody to speak to me. So I will inspect in writing.
    Session 7 (2024-12-02)
    User: The Norwegian clinic made its offer. Double pay, starting next autumn. I <took it|said no>. Sanna is being mature about it, which is irritating. Also need a present for her. Later. She cannot be near wool, it brings her out in hives, so that ends my one idea.
    Assistant: Tell me when you're ready and we'll find a second idea.
  questions: |
    fact > My occupation? > Dental hygienist > hygienist ! teacher > Dental hygienist, Uppsala
    fact > What did I name my sourdough? > Bengt > Bengt > Mine is called Bengt
    current > How long is one of my appointments? > 30 minutes > 30 ! 45/20 > 45 minutes per patient / A quarter of an hour
    current > Which records system does the Uppsala clinic use? > <Frenda|Muntra> > <Frenda|Muntra> ! Opus > They also threw out Opus
    current > What elected role do I hold at work? > Safety officer > safety officer ! union rep > made me safety officer instead
    before > How long were my slots under the old owners? > 45 minutes > 45 ! 30/20 > 45 minutes per patient / sold to a chain
    other > What is Sanna's job? > Teacher > teacher ! hygienist > she is a teacher
    yes_no > Did I accept the job in Norway? > <Yes, you took the offer.|No, you said no to it.> > <yes|no> > Norwegian clinic made its offer
    yes_no > Did I attend the whitening course? > No, you missed it with flu. > no > Booked whitening, but had flu
    yes_no > Has the practice changed hands? > Yes, it was sold to a chain. > yes > sold to a chain
    count > Number of courses I completed in 2024? > Local anaesthesia and tobacco cessation, so 2. > 2 > Courses done this year
    advice > Suggest a sport. > Since you must avoid gripping and twisting your wrist, go for a leg-based sport, such as running. > running/walking/hiking/skating/jogging ! padel/tennis/climbing/golf/rowing > no gripping or twisting
    advice > Something warm to give Sanna for Christmas? > Since wool gives her hives, go for another fibre, such as a fleece blanket or cotton flannel pyjamas. > fleece/cotton/flannel/down/silk ! merino/cashmere/lambswool/mohair > She cannot be near wool
    advice > One week off. What kind of trip? > Since you want nobody to speak to you in your own time, go for somewhere solitary, such as a forest cabin. > cabin/silent retreat/solo/island/remote ! group tour/cruise/hostel/festival > nobody to speak to me
    unanswerable > Which chain bought us? > I don't know > - > -
    general > How many teeth does an adult normally have? > 32. > 32 > -
w-rafa:
  history: |
    Session 1 (2023-06-05)
    User: chef wants a special from 12 kilos of leftover fennel, go. im on the grill at a place called Ember in melbourne, came over from recife five years back
    Assistant: Char it, and serve with orange, olives and whipped ricotta.
    User: sick. no coriander near it, tastes like soap to me, which for a brazilian is a family tragedy. my housemate Tuan does pastry at a hotel and eats it by the bunch
    Session 2 (2023-07-24)
    User: how do u fix a chipped knife. i own three, a gyuto, a boning knife and a little petty. the cleaver i use is the restaurants. its the gyuto obviously, the one that cost money
    Assistant: Grind back past the chip on a coarse stone, then thin and resharpen.
    Session 3 (2023-09-10)
    User: explain aussie rules to me like im five. been nodding along for years and its too late to ask a human
    Assistant: Kick between the tall posts for six points; between a tall and a short one gets one.
    User: thats it?? ok. ill never see a game live anyway, i work every night and all weekend, my life is monday and tuesday before dark
    Session 4 (2023-11-14)
    User: walked out of the old place after chef threw a pan. did my first service at <Saltbush|Marlo> yesterday and nobody screamed, felt weird. they have me on fish. best way to get crisp skin on barra?
    Assistant: Dry the skin well, press it into a hot pan and cook mostly on that side.
    Session 5 (2024-01-29)
    User: is 68k fair for what i do? thats what im on. asking cause rent in footscray just went up again and our kitchen at home is a microwave and a kettle, landlord ripped the stove out in october and never came back
    Assistant: It's in the usual range. Check your hours against the award, and report that stove.
    Session 6 (2024-04-16)
    User: the sous left and guess whose name is on the roster in his spot. no more fish, i run the pass and do the ordering. 79k, i asked for 85 lol. how do i do a par sheet
    Assistant: List each item, usage between deliveries, a safety margin and stock on hand.
    Session 7 (2024-06-11)
    User: immigration finally wrote. permanent residency <refused|granted>. need to tell my mum in a way that doesnt make her cry on the bus, she cries at all news
    Assistant: Ask her to call when she's home, and start by saying you're well.
  questions: |
    fact > what city did i come from > Recife > Recife ! Melbourne > came over from recife
    fact > which knife did i chip > The gyuto > gyuto ! petty/cleaver > its the gyuto obviously
    current > what restaurant am i at > <Saltbush|Marlo> > <Saltbush|Marlo> ! Ember > a place called Ember / did my first service at
    current > whats my position in the kitchen > Sous chef > sous ! grill/fish > they have me on fish / the sous left and guess
    current > what am i earning > 79k > 79k ! 68k/85 > is 68k fair / i asked for 85
    before > what section was i on right before the promotion > Fish > fish ! grill/pastry > they have me on fish / the sous left and guess
    other > what does tuan cook > Pastry > pastry ! grill/fish > Tuan does pastry
    yes_no > did my PR come through > <No, it was refused.|Yes, it was granted.> > <no|yes> > immigration finally wrote
    yes_no > is the cleaver mine > No, it is the restaurant's. > no > the cleaver i use
    yes_no > does my housemate like coriander > Yes, Tuan eats it by the bunch. > yes > eats it by the bunch
    count > how many knives do i own > A gyuto, a boning knife and a petty, so 3. > 3 > a boning knife and a
    advice > whats a good herb to finish my tacos > Since coriander tastes like soap to you, go for another fresh herb, such as mint or oregano. > mint/oregano/parsley/chives/basil ! cilantro/fresh coriander/chopped coriander > tastes like soap to me
    advice > what can i make at home to impress a date > Since your home has no stove, go for a no-cook dish, such as kingfish ceviche or a burrata salad. > ceviche/burrata/tartare/crudo/salad ! roast/risotto/seared/moqueca > a microwave and a kettle
    advice > how do i meet people outside work > Since you're only free on Monday and Tuesday daytimes, go for a weekday daytime group, such as a Monday morning run club. > Monday/Tuesday/daytime/morning ! Friday night/Saturday/Sunday/evening class > i work every night
    unanswerable > which hotel does tuan work at > I don't know > - > -
    date > when was my first shift at the new restaurant > 13 November 2023 > 13 November 2023 > did my first service at
w-nadia:
  history: |
    Session 1 (2024-03-11)
    User: I translate freelance, Romanian and French into English, mostly patents, from a box room in Cluj. I need to tell an agency that 7 cents a word is my rate and not my opening joke. Something firm, please.
    Assistant: "My rate reflects specialist work, and I'm unable to discount it."
    User: Thanks. It's Lexo, they're more than half my income, so I'm firm with a trembling lip. My friend Ilinca does subtitles and has it worse.
    Session 2 (2024-04-23)
    User: Trados has frozen with 9,000 words inside it. I'm breathing into a bag. Where does it keep its autosaves?
    Assistant: Look for the AutoSave folder under your Studio documents, and copy it before reopening.
    User: Found it. Now I have a migraine coming; flashing lights do it and so, apparently, does terror.
    Session 3 (2024-06-08)
    User: Purely for my own amusement, is there a word for the smell of rain? I feel there is and that I've been paid to know it.
    Assistant: Petrichor.
    Session 4 (2024-07-30)
    User: The agency that fed me has gone over to machines and sends nothing. Luckily a law firm, <Dufresne|Marchand> & Associés, now fills four days of my five, and they didn't blink at 11 cents, so that's what everyone pays. How do I invoice a French company without VAT?
    Assistant: Show both VAT numbers and add the reverse-charge wording.
    Session 5 (2024-09-17)
    User: I've wiped Windows off my life and put Linux on the only computer I own, on principle, and my old translation tool went with it. I work in <OmegaT|CafeTran> now. How do I bring my memories across? The translation ones, I mean.
    Assistant: Use TMX exports, which nearly every tool reads.
    Session 6 (2024-11-05)
    User: Bio for a conference, please. I've translated a cookbook and two crime novels on the side. There was to be a memoir but the publisher folded before I began. As for my German, <I only have enough to apologise|I now take paid jobs in it too>.
    Assistant: "Nadia translates patents by day, and crime and cookery by night."
    Session 7 (2025-01-14)
    User: My father has moved into our sitting room with his wheelchair, and he comes along on all our outings now, criticising. My husband Radu is a saint about it. How do I block out a television through a door while I work?
    Assistant: Seal the door gaps, and try noise-cancelling headphones with brown noise.
  questions: |
    fact > What kind of documents do I mainly translate? > Patents > patents ! subtitles > into English, mostly patents
    fact > What city do I work from? > Cluj > Cluj > a box room in Cluj
    current > Who is my biggest client? > <Dufresne|Marchand> & Associés > <Dufresne|Marchand> ! Lexo > more than half my income / four days of my five
    current > What do I charge per word? > 11 cents > 11 ! 7 > 7 cents a word / didn't blink at 11 cents
    current > Which CAT tool am I using? > <OmegaT|CafeTran> > <OmegaT|CafeTran> ! Trados > Trados has frozen / my old translation tool went
    before > Who used to give me most of my work? > Lexo > Lexo ! Dufresne/Marchand > more than half my income / The agency that fed me
    other > What does Ilinca translate? > Subtitles > subtitles ! patents > Ilinca does subtitles
    yes_no > Is German one of my working languages? > <No, you only have enough to apologise.|Yes, you now take paid jobs in it.> > <no|yes> > As for my German
    yes_no > Does my dad live with us? > Yes, he has moved into your sitting room. > yes > moved into our sitting room
    yes_no > Have I ever translated fiction? > Yes, two crime novels. > yes > and two crime novels
    count > How many books have I translated? > A cookbook and two crime novels, so 3. > 3 > I've translated a cookbook
    advice > What should I edit my photos with? > Since your only computer runs Linux, go for a program built for it, such as darktable or GIMP. > darktable/GIMP/RawTherapee/Krita/digiKam ! Photoshop/Lightroom/Pixelmator/Apple Photos > put Linux on the only
    advice > Where could the family go this Sunday? > Since your father comes along in his wheelchair, go for somewhere flat and step-free, such as the paved paths of Central Park. > step-free/paved/park/accessible/museum ! hike/gorge/cave/tower > with his wheelchair
    advice > I'd like to hear some live music. What sort of event? > Since flashing lights give you migraines, go for something steadily lit, such as a chamber concert. > chamber/acoustic/orchestra/recital/choir ! Untold/rave/nightclub/EDM > flashing lights do it
    unanswerable > What does Radu do for a living? > I don't know > - > -
    summary > Describe my work in a sentence. > You are a freelance patent translator in Cluj, working from Romanian and French at 11 cents a word. > freelance/Cluj/French/11 > I translate freelance / didn't blink at 11 cents
w-colette:
  history: |
    Session 1 (2023-01-30)
    User: Oh good, you're awake. I have a flower shop in Moncton, Petal Pushers, and Valentine's is coming at me like a snowplow, and I need to work out how many roses to order without ending up making potpourri until June like last year.
    Assistant: Start from last year's actual sales, add confirmed orders, then about ten percent.
    User: Sensible! I open at 8, which I regret daily. My sister Jo has the bookshop across the street and swans in at 11.
    Session 2 (2023-03-22)
    User: Can you write a gentle note to a bride who has changed her colours four times? I can't phone her. I can't phone anyone really, it makes my heart pound, I let everything ring out and then I write.
    Assistant: "To secure your flowers, I'll need your final palette by Friday."
    User: Lovely. My driver Armand will drop it off with the samples.
    Session 3 (2023-05-16)
    User: Nothing to do with anything, but how do they get the ship in the bottle? My late husband had one and I never asked him, and now it just sits there being smug.
    Assistant: The masts are hinged flat, then pulled upright with threads once it's inside.
    Session 4 (2023-07-25)
    User: Armand's cataracts have taken him off the road, poor lamb, so it's a student called <Noémie|Tariq> behind the wheel now. What should go on a delivery checklist? We did two weddings in June and three this month, and one more was called off at the rehearsal, so no flowers there, but what a story.
    Assistant: Address, contact, item count, water, and a photo on arrival.
    Session 5 (2023-09-19)
    User: Nobody has bought a tulip before half past nine in the history of the world, so that's when I unlock from now on. Jo said make it ten. Could you do the door sign? I'll read it upstairs later, I live over the shop with my three-legged greyhound, who can manage about one block before he lies down.
    Assistant: "Open from 9:30, Tuesday to Saturday."
    Session 6 (2023-11-28)
    User: The Square reader went into a bucket of eucalyptus yesterday, and I took it as a sign. Cards go through Moneris now. How do I explain the fees to myself?
    Assistant: Divide total monthly fees by card sales to get your real rate.
    Session 7 (2024-02-20)
    User: The walk-in cooler I've been dithering over since summer, I <finally ordered it|decided against it>. Now I need a lie down. And my blood pressure man says no more salt, none, as if February weren't bleak enough. Tell me something cheerful.
    Assistant: The days are getting about three minutes longer, every day.
  questions: |
    fact > What's my shop called? > Petal Pushers > Petal Pushers > in Moncton, Petal Pushers
    fact > What kind of dog do I have? > A three-legged greyhound > greyhound > my three-legged greyhound
    current > Who does my deliveries? > <Noémie|Tariq> > <Noémie|Tariq> ! Armand > My driver Armand / behind the wheel now
    current > What time do I open? > Half past nine > half past nine/9:30 ! 8/ten/11 > I open at 8 / that's when I unlock
    current > Who processes my card payments? > Moneris > Moneris ! Square > Cards go through Moneris
    before > What card reader did I have before? > Square > Square ! Moneris > The Square reader went
    other > What sort of business does my sister run? > A bookshop > bookshop ! flower > Jo has the bookshop
    yes_no > Am I getting the walk-in fridge? > <Yes, you finally ordered it.|No, you decided against it.> > <yes|no> > cooler I've been dithering over
    yes_no > Do I have a long commute? > No, you live over the shop. > no > I live over the shop
    yes_no > Am I a widow? > Yes, you spoke of your late husband. > yes > My late husband had one
    count > How many weddings did we do in June and July? > 2 + 3 = 5 weddings. > 5 > two weddings in June
    advice > How should I approach hotels about weekly flowers? > Since phoning makes your heart pound, go for a written approach, such as an email with photos or a note with a sample bouquet. > email/note/letter/card/sample ! cold call/ring them/voicemail > it makes my heart pound
    advice > What's a nice outing for me and the dog? > Since he manages only about a block, go for something with little walking, such as a picnic by the river. > picnic/patio/drive/wagon/café ! hike/trail/run/agility > manage about one block
    advice > What can I nibble behind the counter? > Since you have to avoid salt, go for something fresh or unsalted, such as grapes or plain almonds. > grapes/apple/unsalted/fruit/carrots ! pretzels/chips/olives/crackers > says no more salt
    unanswerable > What's my greyhound's name? > I don't know > - > -
    general > Which country is the biggest exporter of tulips? > The Netherlands. > Netherlands > -
w-bilal:
  history: |
    Session 1 (2024-05-06)
    User: Sir I need help with daily report format. I am crane operator on tower site in Doha, from Peshawar. Foreman is Mr Santos and he wants it in English.
    Assistant: Record pre-use checks, wind speed, lifts made, delays and defects.
    User: Thank you. I will do on phone in the bus. I have no laptop, only this small phone. My roommate Imtiaz is scaffolder, he has no reports, lucky man.
    Session 2 (2024-06-18)
    User: How much water I should drink in cabin? It is 46 degrees. I cannot take lassi or milk like the others, it makes my stomach very upset, and I am sixty metres from toilet.
    Assistant: About a cup every twenty minutes, with some salts.
    Session 3 (2024-07-26)
    User: Friday today, just time pass. How far is the horizon from high place? I can see ships from my seat and I like to guess. In the room we are six men and always somebody is sleeping from other shift, so I sit quiet and think these things.
    Assistant: From sixty metres up, about 28 kilometres.
    Session 4 (2024-09-09)
    User: Tower is finished. Since yesterday I am at the <port|airport> project, on crawler crane, near to ground like normal person. Mr Santos went home to Cebu, here I take orders from Mr Varghese. What is "ground bearing pressure"?
    Assistant: It's the load your tracks put on each square metre of soil.
    Session 5 (2024-10-21)
    User: Please calculate. My basic was 3,200 riyal and they have added 400 for the new licence. They promised 600 but paper says 400. How much in one year?
    Assistant: 3,600 a month is 43,200 a year.
    User: Good. It is for house in village. We have built two bedrooms and a kitchen, and this year one guest room. Upstairs room is only in my dream still.
    Session 6 (2024-12-15)
    User: I asked leave for my brother's wedding in February. Office has <refused|approved> it. Please write two lines of dua and congratulation that I can send him today.
    Assistant: "May Allah bless you both and unite you in goodness. I am proud of you, brother."
    Session 7 (2025-01-24)
    User: My daughter Hira came first in class five! She wants to be a pilot. What subjects she needs? I want to tell her on the call tonight like I already knew.
    Assistant: Mathematics, physics and good English.
  questions: |
    fact > Which city is my home in Pakistan? > Peshawar > Peshawar ! Doha/Cebu > in Doha, from Peshawar
    fact > What does my daughter want to become? > A pilot > pilot > wants to be a pilot
    current > On which project am I working? > The <port|airport> project > <port|airport> ! tower > on tower site in Doha / Tower is finished
    current > Who is my foreman? > Mr Varghese > Varghese ! Santos > Foreman is Mr Santos / orders from Mr Varghese
    current > How much is my monthly pay? > 3,600 riyal > 3,600 ! 3,200/3,800 > My basic was 3,200 riyal
    before > Who was my foreman on the last site? > Mr Santos > Santos ! Varghese > Foreman is Mr Santos / went home to Cebu
    other > What work does Imtiaz do? > Scaffolder > scaffolder ! crane > roommate Imtiaz is scaffolder
    yes_no > Did I get time off for the wedding? > <No, the office refused it.|Yes, the office approved it.> > <no|yes> > leave for my brother's wedding
    yes_no > Did company give the full raise they promised? > No, they promised 600 but added 400. > no > They promised 600 but paper
    yes_no > Is Hira doing well in school? > Yes, she came first in her class. > yes > Hira came first in class
    count > How many rooms are built in my village house, with kitchen? > Two bedrooms, a kitchen and a guest room, so 4. > 4 > built two bedrooms and a
    advice > What cold drink is good after duty? > Since milk upsets your stomach, go for a dairy-free drink, such as lemon water with mint or sugarcane juice. > lemon/sugarcane/coconut/juice/sattu ! lassi/milkshake/laban/falooda > makes my stomach very upset
    advice > Suggest some hobby I can do in my room. > Since somebody is always sleeping there, go for something silent, such as calligraphy or sketching. > calligraphy/sketching/reading/chess/drawing ! rabab/singing/tabla/guitar > always somebody is sleeping
    advice > How can I make a nice CV? > Since you have only a small phone, go for a mobile app with templates, such as Canva or Google Docs. > mobile/app/Canva/Google Docs ! desktop/LaTeX/InDesign/your laptop > I have no laptop
    unanswerable > What is name of my brother's bride? > I don't know > - > -
    date > When did I start on the crawler crane? > 8 September 2024 > 8 September 2024 > Tower is finished
w-june:
  history: |
    Session 1 (2023-08-07)
    User: Need to reword a rejection email so it doesn't sound like a robot wrote it. Yes, I see the irony. I'm a recruiter at an insurance company in Des Moines, and I fill claims adjuster jobs, the glamour end.
    Assistant: Name one real strength, give the decision plainly and thank them for their time.
    User: Fine. Now to paste it into Taleo, which takes eleven clicks. My wife Carla's hospital uses Workday and she has the nerve to complain.
    Session 2 (2023-09-18)
    User: Quarterly brag sheet. I hired 7 in July and 5 in August. Two more accepted and then vanished into the corn, so they don't count. Make it sound strategic.
    Assistant: "Delivered twelve hires in two months in a tight market."
    Session 3 (2023-10-31)
    User: Why is candy corn still made? I can't even test it; I'm celiac and trust nothing from the office bowl. I just want to understand the enemy.
    Assistant: Nostalgia, mostly. It has been around since the 1880s.
    Session 4 (2024-01-09)
    User: Reorg. The adjusters went to somebody else and I now hunt <actuaries|software engineers> full time. Also my cubicle on the ninth floor is gone, and I've been replanted on the second, next to the mail room. How do I write to people who get ten of these a day?
    Assistant: Lead with the salary and one specific thing about their work.
    Session 5 (2024-03-14)
    User: We buried the eleven clicks today. All candidates now live in Greenhouse. The VP wanted Lever, but lost. I have to train forty managers, and I'm seven months pregnant, so it'll be done sitting down. Outline?
    Assistant: Cover logging in, reviewing applicants and scorecards, with a practice candidate.
    Session 6 (2024-04-02)
    User: Draft my out-of-office for leave next month. Warm but unreachable. Still enormous, thanks for asking. Also I sat the SHRM exam Saturday and <passed|flunked>, with four bathroom breaks.
    Assistant: "I'm on parental leave and not reading email. The recruiting team will help you."
    User: Good. They're threatening a shower with games. I would rather be audited than be the center of attention.
    Session 7 (2024-04-12)
    User: How early can a car seat go in? Carla wants it done this weekend, though there are weeks to go. She's read the manual twice and has started quoting it.
    Assistant: Now is a good time, and a local technician can check the fit.
  questions: |
    fact > What industry is my employer in? > Insurance > insurance ! hospital > at an insurance company
    fact > Which city do I work in? > Des Moines > Des Moines > company in Des Moines
    current > What roles do I recruit for? > <Actuaries|Software engineers> > <actuaries|engineers> ! adjuster > fill claims adjuster jobs / went to somebody else
    current > What's our applicant tracking system? > Greenhouse > Greenhouse ! Taleo/Lever/Workday > paste it into Taleo / now live in Greenhouse
    current > What floor is my desk on? > The second > second ! ninth > replanted on the second
    before > Which system did we retire? > Taleo > Taleo ! Lever/Workday/Greenhouse > paste it into Taleo / buried the eleven clicks
    other > What HR software do they have where my wife works? > Workday > Workday ! Taleo/Greenhouse > Carla's hospital uses Workday
    yes_no > Did I pass my HR certification? > <Yes, you passed the SHRM exam.|No, you flunked the SHRM exam.> > <yes|no> > I sat the SHRM exam
    yes_no > Did the VP get the system they wanted? > No, the VP wanted Lever but lost. > no > The VP wanted Lever
    yes_no > Am I married? > Yes, to Carla. > yes > My wife Carla's hospital
    count > How many hires did I make over July and August? > 7 + 5 = 12 hires. > 12 > I hired 7 in July
    advice > What should I get for a quick desk lunch? > Since you're celiac, go for something gluten-free, such as a rice bowl or a baked potato. > rice/potato/salad/corn tortilla/gluten-free ! sandwich/pasta/pizza/bagel > I'm celiac and trust nothing
    advice > What should I drink at the team happy hour this week? > Since you're pregnant, go for something alcohol-free, such as a virgin mojito or sparkling water with lime. > virgin/mocktail/sparkling water/lemonade/alcohol-free ! wine/margarita/martini/prosecco > I'm seven months pregnant
    advice > My team wants to mark my work anniversary. What should I ask for? > Since you hate being the center of attention, go for something low-key, such as a signed card or an afternoon off. > card/afternoon off/low-key/coffee/donation ! party/speech/surprise/ceremony > the center of attention
    unanswerable > Are we having a girl? > I don't know > - > -
    advice > How do I get a sticker off a glass jar? > Try soaking it in warm soapy water, then rubbing the glue with cooking oil. > oil/soaking/vinegar/alcohol > -
w-matteo:
  history: |
    Session 1 (2022-10-10)
    User: Buongiorno. I make olive oil near Ostuni, 900 trees that were of my grandfather. I must write to a shop in Denmark. How do you say that the oil pinches the throat and this is good?
    Assistant: "It has a peppery finish, the sign of a fresh oil rich in polyphenols."
    User: Beautiful. My variety is Coratina. My cousin Vito has Leccino, sweet, for people without character.
    Session 2 (2022-11-21)
    User: We bring the olives to the cooperative for pressing and I wait in the queue until two at night. Is it true that after some hours they lose quality? I want to have the science when I shout.
    Assistant: Yes. Heaped olives warm up and ferment, so press within about a day.
    Session 3 (2023-02-06)
    User: In winter I have time for stupid questions. Why the English put the milk in the tea? And do not tell me to go and see. I cannot sleep away from the farm even one night, there is my mother of 88 years and the animals.
    Assistant: It softens the bitterness of strong black tea.
    User: Mah. The animals are two donkeys and a goat. Also comes a cat, but he is of the neighbour.
    Session 4 (2023-05-15)
    User: Bad day. The disease arrived, and yesterday they cut 150 of my trees. I need to inform the customers without making a funeral. The litre stays at 14 euro for now.
    Assistant: I'm sorry. "We've lost part of our grove, but the remaining trees are healthy and the harvest goes on."
    Session 5 (2023-10-23)
    User: No more queue! This year my olives go to the private mill of <Cisternino|Fasano>, in four hours they are oil. It costs, so the litre goes to 18. Vito says 20, but he is not the one who must look in the face the people. Make me the label text.
    Assistant: "Coratina extra virgin, pressed within four hours of picking."
    Session 6 (2024-01-29)
    User: The inspector for the organic mark has come, and the answer is <no|yes>. I must file his letter. Explain me simply how to scan, because with computers I am a donkey myself and if there are more than two buttons I abandon.
    Assistant: Lay it flat and take a photo with your phone.
    User: Done. Now I go to eat, soft things, since I have lost half the teeth and the new ones arrive who knows when.
  questions: |
    fact > Which olive variety do I grow? > Coratina > Coratina ! Leccino > My variety is Coratina
    fact > Who had the trees before me? > Your grandfather > grandfather > were of my grandfather
    current > How many trees have I? > 750 > 750 ! 900 > 900 trees that were / they cut 150 of my
    current > Where are my olives pressed? > At the private mill of <Cisternino|Fasano> > <Cisternino|Fasano> ! cooperative > the cooperative for pressing / go to the private mill
    current > At what price I sell a litre? > 18 euro > 18 ! 14/20 > litre stays at 14 euro / the litre goes to 18
    before > Where did I take the harvest in the past? > To the cooperative > cooperative ! Cisternino/Fasano > the cooperative for pressing / No more queue
    other > What does my cousin cultivate? > Leccino > Leccino ! Coratina > cousin Vito has Leccino
    yes_no > Did I obtain the organic certification? > <No, the inspector's answer was no.|Yes, the inspector approved it.> > <no|yes> > inspector for the organic mark
    yes_no > Is the cat mine? > No, he is the neighbour's. > no > Also comes a cat
    yes_no > Has disease touched my grove? > Yes, 150 trees were cut because of it. > yes > The disease arrived
    count > How many animals do I keep? > Two donkeys and a goat, so 3. > 3 > two donkeys and a goat
    advice > I need a little holiday. What do you propose? > Since you cannot spend a night away from the farm, go for a day trip, such as Polignano or Matera. > day trip/Polignano/Matera/Lecce/Alberobello ! cruise/week in/hotel/flight > cannot sleep away from
    advice > How should I keep track of my orders? > Since computers defeat you, go for something on paper, such as a ledger or a carbon order book. > ledger/paper/notebook/order book/whiteboard ! Excel/CRM/spreadsheet/Shopify > more than two buttons
    advice > On what should I enjoy my new oil tonight? > Since you have lost half your teeth, go for something soft, such as fava bean purée. > purée/soup/ricotta/mashed/polenta ! bruschetta/taralli/frisella/steak > lost half the teeth
    unanswerable > How many trees has Vito? > I don't know > - > -
    date > When were my sick trees cut down? > 14 May 2023 > 14 May 2023 > yesterday they cut 150
w-aroha:
  history: |
    Session 1 (2024-02-08)
    User: Mnemonic for the cranial nerves, clean one, I've got a student with me. I'm an MRI tech at the public hospital in Hamilton.
    Assistant: "On Old Olympus' Towering Tops, A Finn And German Viewed Some Hops."
    User: Ta. She's on the Siemens with me all month. My flatmate Priya does ultrasound and gets the students who can already do things.
    Session 2 (2024-03-19)
    User: Write a notice on what can't go in the scanner room. This year I've caught two hairpins, a pocket knife and a set of keys. There was a rumour about an oxygen bottle but that was another hospital. I've stopped wearing anything metal myself, even days off, it's easier than remembering.
    Assistant: "The magnet is always on. Empty your pockets and remove all metal."
    Session 3 (2024-05-04)
    User: Is a tomato sandwich better with white pepper or black? Low stakes. I'm on call and bored. On call means twenty minutes from the hospital, max, and it's every weekend for me, by choice, till the student loan's dead.
    Assistant: White pepper is the traditional one, with plenty of butter.
    Session 4 (2024-07-17)
    User: They craned out our old scanner yesterday and the new one's a <Philips|GE>. Every button has a different name. Any quick way to learn the vendor terms?
    Assistant: Keep a cross-vendor acronym chart by the console.
    User: Will do. Roster's changed too. Used to be five eights, now I do four tens and get Wednesdays.
    Session 5 (2024-09-02)
    User: Parking's gone to twelve bucks a day so the Corolla stays home. I've been coming in along the river on an e-bike. Thought about the bus for about a minute. What do I wear for rain?
    Assistant: A breathable jacket, overtrousers and shoe covers.
    Session 6 (2024-10-28)
    User: Team leader interview was Friday. They gave it to <me|Dave from CT>. I need to send something gracious to the panel, and I've used up my gracious on patients.
    Assistant: "Thank you for your time and for a fair, thoughtful process."
    Session 7 (2024-12-09)
    User: Staff do was a curry night and I ate rice. I can't take any chilli at all, even the mild one made my ears ring. Is that genetic? My nan's the same, and she raised me on boil-up.
    Assistant: Partly. Sensitivity is inherited to a degree, and exposure does the rest.
  questions: |
    fact > What's my job? > MRI tech > MRI ! ultrasound > I'm an MRI tech
    fact > Who brought me up? > Your nan > nan > she raised me on boil-up
    current > What make of scanner do I run? > <Philips|GE> > <Philips|GE> ! Siemens > on the Siemens with me / craned out our old scanner
    current > What's my shift pattern? > Four tens > four tens ! five eights > now I do four tens
    current > How am I getting to work? > By e-bike > e-bike/bike ! Corolla/bus > along the river on an
    before > What brand was the scanner we got rid of? > Siemens > Siemens ! Philips/GE > on the Siemens with me / craned out our old scanner
    other > What kind of imaging does my flatmate do? > Ultrasound > ultrasound ! MRI > Priya does ultrasound
    yes_no > Did I get the promotion? > <Yes, they made you team leader.|No, it went to Dave from CT.> > <yes|no> > Team leader interview was Friday
    yes_no > Did the oxygen bottle thing happen at our place? > No, that was another hospital. > no > rumour about an oxygen bottle
    yes_no > Do I have a weekday off? > Yes, you get Wednesdays. > yes > and get Wednesdays
    count > How many metal items did I say I'd caught? > Two hairpins, a pocket knife and a set of keys, so 4. > 4 > I've caught two hairpins
    advice > I want to buy myself something nice to wear. What accessory? > Since you never wear metal, go for something without any, such as a silk scarf or a bone pendant on a cord. > scarf/bone/pounamu/cord/woven ! gold/silver/watch/steel > stopped wearing anything metal
    advice > What should I do this Saturday? > Since you're on call and must stay near the hospital, go for something in town, such as Hamilton Gardens. > Hamilton Gardens/lake/museum/market/in town ! Raglan/Rotorua/Waitomo/Auckland > twenty minutes from the hospital
    advice > What do I order at a Thai place? > Since you can't take any chilli, go for a dish made without it, such as pad see ew or pineapple fried rice. > pad see ew/fried rice/spring rolls/mango ! green curry/tom yum/som tam/larb > can't take any chilli
    unanswerable > How much is left on my student loan? > I don't know > - > -
    general > What does MRI stand for? > Magnetic resonance imaging. > magnetic resonance > -
w-sergei:
  history: |
    Session 1 (2023-04-04)
    User: Translate to normal English: "Lift is not broken, lift is resting." I am lift mechanic in Tallinn, for Baltlift, and tourists in hotel keep asking.
    Assistant: "This lift is undergoing maintenance. We apologise for the inconvenience."
    User: Less true but okay. I have 85 lifts on my route. Colleague Priit has 60 and a bad attitude.
    Session 2 (2023-05-29)
    User: How to remove grease from wedding ring. Wife Olga noticed. I was in shaft all day, as every day, no window, no sky. When I am free I will not go under any roof unless it is forced.
    Assistant: Soak it in warm water with dish soap, then use a soft toothbrush.
    Session 3 (2023-07-12)
    User: Who is best chess player in history. One name. I have argument with father-in-law and he is old, I need to win soon.
    Assistant: Kasparov, though many would say Carlsen.
    User: He said Tal. Good. We are both wrong.
    Session 4 (2023-09-25)
    User: Since today my jacket says <Kone|Schindler>. Same grease, better dental. They gave me 70 units, all in Lasnamäe. Otis also called but too late. Write two sentences to introduce myself to building managers. Not cheerful.
    Assistant: "I am your new lift mechanic. Call me if anything stops or sounds wrong."
    Session 5 (2023-12-18)
    User: For report. This month I released trapped people: two on Monday, three on Saturday. On Sunday alarm was pressed but cabin had only a shopping bag. Format as table.
    Assistant: Use columns for date, address, persons released and cause.
    User: Fine. Christmas party I skip. They go to sauna, and with my pacemaker and blood pressure the doctor forbids heat and ice water both.
    Session 6 (2024-03-11)
    User: Correction to what I tell everybody. I say my son Artjom studies law. He informs me that since one year it is architecture. I should listen at dinner. What is one intelligent question to ask him?
    Assistant: Ask which building he wishes he had designed.
    Session 7 (2024-06-03)
    User: Dacha near Narva that we looked at. We <did not buy|bought> it. Subject is closed. Now, how to sharpen scissors. I do not throw things away and I do not buy new, everything I own is second hand or repaired, it is principle.
    Assistant: Take them apart and draw each bevel along a fine stone at its existing angle.
  questions: |
    fact > What is my wife's name? > Olga > Olga > Wife Olga noticed
    fact > In what city do I fix lifts? > Tallinn > Tallinn ! Narva > lift mechanic in Tallinn
    current > Which company employs me? > <Kone|Schindler> > <Kone|Schindler> ! Baltlift/Otis > in Tallinn, for Baltlift / my jacket says
    current > How many lifts do I look after? > 70 > 70 ! 85/60 > 85 lifts on my route / They gave me 70 units
    current > What does my son study? > Architecture > architecture ! law > it is architecture
    before > How big was my route at the old firm? > 85 lifts > 85 ! 70/60 > 85 lifts on my route / They gave me 70 units
    other > How many lifts did Priit have? > 60 > 60 ! 85/70 > Colleague Priit has 60
    yes_no > Did we get the summer house? > <No, you did not buy the dacha.|Yes, you bought the dacha.> > <no|yes> > Dacha near Narva
    yes_no > Did I ever go to work for Otis? > No, they called too late. > no > Otis also called
    yes_no > Do I have a heart device? > Yes, you have a pacemaker. > yes > with my pacemaker
    count > How many people did I free in December report? > 2 + 3 = 5 people. > 5 > I released trapped people
    advice > Free Sunday. Where to go. > Since you want open sky when you are free, go for somewhere outdoors, such as the Viru bog trail. > bog/beach/park/forest/trail ! museum/cinema/mall/bowling > not go under any roof
    advice > Muscles are sore. What helps. > Since your doctor forbids heat and ice water, go for gentle movement, such as light stretching and a slow walk. > stretching/walk/rest/foam roller ! sauna/ice bath/hot tub/steam > doctor forbids heat
    advice > I need a desk. Where to get. > Since you never buy new, go for a second-hand source, such as a reuse centre or local classifieds. > second-hand/reuse/classifieds/flea market/used ! IKEA/Jysk/Amazon/showroom > second hand or repaired
    unanswerable > What is my chess rating? > I don't know > - > -
    date > When did I start with present employer? > 25 September 2023 > 25 September 2023 > Since today my jacket says
w-wanjiru:
  history: |
    Session 1 (2024-01-22)
    User: Hello! I left a bank job to keep chickens outside Nakuru, and my former colleagues think I have gone mad. I have 500 layers. Could you make me a simple egg record sheet?
    Assistant: Use columns for date, eggs collected, breakages, feed used and deaths.
    User: Perfect. Everything goes to one buyer, Lakeview Hotel, at 380 shillings a tray. My brother Kamau keeps dairy goats and sells to whoever passes.
    Session 2 (2024-03-05)
    User: How can I keep chicks warm at night? We are not on the grid at all, I charge this phone at the market, so please don't say heat lamp.
    Assistant: A charcoal brooder pot works, with good ventilation and a guard around it.
    Session 3 (2024-04-27)
    User: Just for fun, what is the longest a person has run without stopping? My nephew asked. I myself did the school cross-country once and hid in a maize field.
    Assistant: One well-known claim is about 560 kilometres, by Dean Karnazes in 2005.
    Session 4 (2024-07-15)
    User: Those chicks have started laying, so there are 300 more birds on the job! But the hotel took ninety days to pay and I've dropped them. The whole lot now goes to a <boarding school|bakery>, cash on Fridays. Please draft a supply agreement.
    Assistant: State quantity, price, delivery days, payment terms and who bears breakages.
    Session 5 (2024-09-09)
    User: Feed has gone up again, so from yesterday a tray is 420. I had wanted 450 but lost my nerve. Help me word the message. I will send it after choir; I sing alto and we rehearse every evening, which is the only time I'm not in gumboots.
    Assistant: "Owing to feed costs, trays are now 420 shillings. Thank you for understanding."
    Session 6 (2024-11-18)
    User: Make me a vaccination card. This flock has had Newcastle, Gumboro and fowl pox. The vet talked of typhoid but had none in stock. And I must say, I could not eat one of them if you paid me. I have not touched chicken since I started naming them.
    Assistant: List each vaccine with its date, batch number and next due date.
    Session 7 (2025-01-27)
    User: The savings group has answered about my loan for a feed mixer: they <agreed|refused>. How do I write minutes of that meeting neutrally, seeing as I am also the secretary?
    Assistant: Record the request, that you stepped out, and the result of the vote.
  questions: |
    fact > Where did I work before farming? > At a bank > bank > I left a bank job
    fact > Which voice part do I sing? > Alto > alto > I sing alto
    current > How large is my laying flock? > 800 birds > 800 ! 500 > I have 500 layers / 300 more birds
    current > Who buys my eggs? > A <boarding school|bakery> > <school|bakery> ! Lakeview/hotel > one buyer, Lakeview Hotel / The whole lot now goes
    current > What is my price per tray? > 420 shillings > 420 ! 380/450 > 380 shillings a tray / I had wanted 450
    before > Who was my first customer? > Lakeview Hotel > Lakeview ! school/bakery > one buyer, Lakeview Hotel / I've dropped them
    other > What livestock does Kamau have? > Dairy goats > goats ! chickens/layers > Kamau keeps dairy goats
    yes_no > Was my loan approved? > <Yes, the savings group agreed.|No, the savings group refused.> > <yes|no> > loan for a feed mixer
    yes_no > Are my birds protected against typhoid? > No, the vet had none in stock. > no > The vet talked of typhoid
    yes_no > Do I hold an office in the savings group? > Yes, you are the secretary. > yes > I am also the secretary
    count > How many diseases has the flock been vaccinated against? > Newcastle, Gumboro and fowl pox, so 3. > 3 > This flock has had Newcastle
    advice > How can I keep my vegetables fresh for longer? > Since you have no mains power, go for evaporative cooling, such as a clay pot cooler or a charcoal cooler. > clay pot/charcoal/zeer/evaporative/wet sack ! fridge/freezer/refrigerator > not on the grid
    advice > What main dish shall I cook for my birthday? > Since you no longer eat chicken, go for another centrepiece, such as beef pilau or fried tilapia. > beef/tilapia/goat/beans/fish ! roast chicken/kuku/chicken stew/wings > have not touched chicken
    advice > I'd like to take a bookkeeping class. Which kind of timetable should I look for? > Since choir takes every evening, go for a daytime or self-paced course, such as a mid-morning class. > daytime/self-paced/morning/afternoon ! evening class/night school/after dinner > we rehearse every evening
    unanswerable > How many goats does my brother own? > I don't know > - > -
    summary > Tell me what you know about my farm. > You keep 800 layers off the grid outside Nakuru, and sell eggs at 420 shillings a tray. > 800/Nakuru/420 > keep chickens outside Nakuru / 300 more birds / I had wanted 450
w-minh:
  history: |
    Session 1 (2024-06-10)
    User: ticket says "computer is being weird." thats the whole ticket. give me a polite reply. im helpdesk for a school district in sacramento, tier 1, the bottom of the ocean
    Assistant: "Happy to help! What were you doing when it happened, and what did you see?"
    User: ty. pasting into zendesk. my sister linh is a network engineer and hasnt spoken to a user since 2019, living the dream
    Session 2 (2024-07-22)
    User: study plan pls. i have A+ and network+ already. security+ voucher expired in my drawer so lets not talk about that one. i can only do like 10 min at a time, adhd, anything longer and im reorganizing my socks
    Assistant: Do three short flashcard bursts a day, each on one objective.
    Session 3 (2024-08-30)
    User: is cereal a soup. need a ruling, my girlfriend dani and i have not spoken for an hour
    Assistant: By ordinary usage, no: soup is made by cooking things in the liquid.
    User: she says gazpacho. i have lost
    Session 4 (2024-10-14)
    User: so they took me off the phones today. badge now says <systems administrator|field technician>. also the district stopped paying for our ticket thing and dumped us all into freshdesk, after a month of promising jira. how do i not look clueless week one
    Assistant: Take notes, ask what breaks most often, and change nothing on a Friday.
    Session 5 (2024-11-25)
    User: my civic got totaled in the staff lot by a school bus, slowly. im fine. been taking light rail since and honestly not replacing the car. what do i say to the insurance guy
    Assistant: Give the facts, and ask for the valuation report before accepting an offer.
    Session 6 (2025-01-13)
    User: how do i keep cat hair out of a server closet. the librarian sneaks hers in. i go near any cat or dog and my eyes swell shut, so im basically the detection system
    Assistant: Seal the door gap, filter the intake and ask her to keep the cat home.
    Session 7 (2025-03-03)
    User: dani and i talked about moving in together and we <are keeping our own places|signed a lease together>. feels right. anyway whats a good 10 min way to learn subnetting, i keep losing it
    Assistant: Memorise the block sizes from 128 down to 4, then do five problems a day.
  questions: |
    fact > what kind of org do i work for > A school district > school district > for a school district
    fact > whats my gf called > Dani > Dani ! Linh > my girlfriend dani and i
    current > whats my job title > <Systems administrator|Field technician> > <administrator|field technician> ! helpdesk/tier 1 > im helpdesk for a / badge now says
    current > what ticketing system are we on > Freshdesk > Freshdesk ! Zendesk/Jira > pasting into zendesk / dumped us all into freshdesk
    current > how do i commute > By light rail > light rail ! Civic > been taking light rail
    before > what did we use for tickets last summer > Zendesk > Zendesk ! Freshdesk/Jira > pasting into zendesk / dumped us all into freshdesk
    other > what does my sister do > Network engineer > network engineer ! helpdesk > linh is a network engineer
    yes_no > are dani and i moving in together > <No, you are keeping your own places.|Yes, you signed a lease together.> > <no|yes> > talked about moving in together
    yes_no > do i have security+ > No, the voucher expired in your drawer. > no > voucher expired in my drawer
    yes_no > was my car wrecked at work > Yes, a school bus totaled it in the staff lot. > yes > my civic got totaled
    count > how many certs do i hold > A+ and Network+, so 2. > 2 > i have A+ and network+
    advice > how should i learn python > Since you focus for about ten minutes at a time, go for bite-sized practice, such as Mimo lessons or one Codewars kata. > Mimo/Codewars/bite-sized/Sololearn/flashcards ! bootcamp/textbook/lectures/full course > 10 min at a time
    advice > want to volunteer somewhere, ideas > Since cats and dogs make your eyes swell, go for somewhere without animals, such as a food bank or a repair cafe. > food bank/repair cafe/tutoring/cleanup/soup kitchen ! animal shelter/dog walking/fostering/SPCA > my eyes swell shut
    advice > good weekend getaway from here? > Since you have no car, go for somewhere on the train line, such as San Francisco or Berkeley by Amtrak. > Amtrak/train/Berkeley/San Francisco/bus ! road trip/drive/Big Sur/car camping > not replacing the car
    unanswerable > how much did the insurance pay out > I don't know > - > -
    advice > whats a good houseplant for a beginner > Try a pothos, which forgives missed waterings. > pothos/snake plant/spider plant/ZZ > -
w-s-locksmith:
  history: |
    User: Word a sign for the van saying no tools are left in it overnight. I'm a locksmith, so being robbed would be bad advertising.
    Assistant: "No tools are kept in this vehicle overnight."
    User: Good. Add my hours under it. I <still do|no longer do> night call-outs. My son Perry does the <car keys|safes> and I stick to house doors, as I have since 1994.
  questions: |
    yes_no > Can customers get me out at 2am? > <Yes, you still do night call-outs.|No, you no longer do night call-outs.> > <yes|no> > Add my hours under it
    other > What side of the business does Perry handle? > <Car keys|Safes> > <car keys|safes> ! doors > My son Perry does the
    fact > What's my trade? > Locksmith > locksmith > I'm a locksmith
    unanswerable > What colour is my van? > I don't know > - > -
w-s-pharmtech:
  history: |
    Session 1 (2024-03-05)
    User: how do i politely tell a customer the prescription isnt ready for the fourth time. im a pharmacy tech at the branch on Mill Road
    Assistant: Give a realistic time and offer to text when it's done.
    Session 2 (2024-06-18)
    User: they shut our branch so im behind the counter at <Station Street|Abbey Parade> now. my friend Noor got sent to the hospital one. i <have to work|never work> sundays here. whats a quick lunch i can eat standing up
    Assistant: A wrap, or a pot of pasta salad.
  questions: |
    current > which branch am i at > <Station Street|Abbey Parade> > <Station|Abbey> ! Mill > branch on Mill Road / they shut our branch
    yes_no > are my sundays free > <No, you have to work Sundays.|Yes, you never work Sundays there.> > <no|yes> > they shut our branch
    before > where was i based before the closure > Mill Road > Mill Road ! Station/Abbey > branch on Mill Road / they shut our branch
w-s-beekeeper:
  history: |
    Session 1
    User: I have six hives behind the orchard and <two|five> more on the school roof. The ones by the church belong to old Mr Vasquez, I only keep an eye on them. How many jars should I order?
    Assistant: Allow about thirty one-pound jars a hive in a decent year.
    Session 2
    User: The farmers' market <gave me a stall|had no stall for me> this season. Could you write a label for lime blossom honey regardless?
    Assistant: "Raw lime blossom honey, pale and faintly minty."
  questions: |
    count > How many hives are mine? > <6 + 2 = 8 hives.|6 + 5 = 11 hives.> > <8|11> > six hives behind the orchard
    yes_no > Have I got a pitch at the market? > <Yes, they gave you a stall.|No, they had no stall for you.> > <yes|no> > write a label for lime
    other > Whose are the hives near the church? > Mr Vasquez's > Vasquez > belong to old Mr Vasquez
w-s-busdriver:
  history: |
    Session 1 (2023-09-04)
    User: Eight years driving the number 14 and a passenger has just explained the route to me. Give me a calm sentence for next time.
    Assistant: "Thanks, I'll bear that in mind. Please take a seat."
    Session 2 (2024-01-15)
    User: New year, new scenery. They've put me on the <22|37>, out past the crematorium. Quieter crowd. I asked for the airport run, but Bev got that. The buses on mine are <all electric|still diesel>. Any stretches for a stiff neck?
    Assistant: Try slow chin tucks and side bends at each terminus.
  questions: |
    current > Which route do I drive? > The <22|37> > <22|37> ! 14/airport > driving the number 14 / out past the crematorium
    yes_no > Is my bus battery-powered? > <Yes, the buses on your route are all electric.|No, they are still diesel.> > <yes|no> > The buses on mine are
    other > What run did Bev get? > The airport run > airport > but Bev got that
    unanswerable > What time does my shift start? > I don't know > - > -
w-s-welder:
  history: |
    User: Please, what means "porosity" in inspector report? I am welder in shipyard in Gdynia, mostly <aluminium|stainless steel>. My brother Tomek welds only black steel, on pipelines.
    Assistant: Small gas holes in the weld, often from dirt, damp or poor shielding.
    User: Ah, it is the wind from big door. I will tell. The underwater course I wanted, company <will not pay|will pay> for it, they told this morning.
  questions: |
    fact > What metal do I mostly weld? > <Aluminium|Stainless steel> > <aluminium|stainless> ! black > welder in shipyard in Gdynia
    yes_no > Is my employer funding the underwater training? > <No, the company will not pay for it.|Yes, the company will pay for it.> > <no|yes> > The underwater course I wanted
    other > On what does Tomek work? > Pipelines > pipelines ! shipyard > Tomek welds only black steel
w-s-reception:
  history: |
    Session 1 (2024-05-02)
    User: I staff the night desk at the Hotel Bellevue and require a courteous way to tell a guest that the moon cannot be dimmed.
    Assistant: "I'm sorry it's disturbing you. May I bring up an eye mask?"
    Session 2 (2024-05-20)
    User: He has left a glowing review. Yesterday the manager rewarded me with <a spa voucher|two days off>, while the day porter, Luc, received a bottle of wine. How does one reply to a review?
    Assistant: Thank him by name and invite him back.
  questions: |
    fact > What was my reward for the good review? > <A spa voucher|Two days off> > <spa|two days> ! wine > the manager rewarded me with
    yes_no > Was I given extra leave for pleasing that guest? > <No, you were given a spa voucher.|Yes, you were given two days off.> > <no|yes> > the manager rewarded me with
    other > What did Luc get? > A bottle of wine > wine > the day porter, Luc
w-s-dairy:
  history: |
    Session 1
    User: Milking 120 Jerseys, twice a day, on my own. Need a podcast that isn't murder.
    Assistant: Try a history show with long episodes.
    Session 2
    User: The robot salesman came back. I <signed|sent him packing>. Wife says I've been unbearable either side of the decision. Also the milk cheque comes from <Arla|Müller> now, since the local creamery folded. How do I read a butterfat bonus table?
    Assistant: Find your tested percentage, then add that row's premium to the base price.
  questions: |
    yes_no > Did I go for robotic milking? > <Yes, you signed with the salesman.|No, you sent the salesman packing.> > <yes|no> > The robot salesman came back
    current > Who buys my milk? > <Arla|Müller> > <Arla|Müller> ! creamery > the milk cheque comes from
    fact > What breed are my cows? > Jerseys > Jerseys > Milking 120 Jerseys
    unanswerable > What butterfat does my herd test at? > I don't know > - > -
w-s-nails:
  history: |
    Session 1 (2024-08-09)
    User: hiii need a cute way to say deposits are non refundable. i do nails from my spare room, full set is 35
    Assistant: "Your deposit saves your spot, so it can't be refunded."
    Session 2 (2024-11-01)
    User: update my price post pls, full set is going up by <5|10>. the salon down the road charges 60 so im still a bargain. and i <dont do|also do> lashes now, ppl keep asking so put that in
    Assistant: Put the new price first, then your list of services and how to book.
  questions: |
    current > how much is a full set with me > <40|45> > <40|45> ! 35/60 > full set is 35 / update my price post
    yes_no > can clients get lashes from me > <No, you don't do lashes.|Yes, you also do lashes now.> > <no|yes> > ppl keep asking so put
    before > what did i charge in august > 35 > 35 ! 60 > full set is 35
w-s-paramedic:
  history: |
    User: Just off a twelve. Three falls, <one chest pain|four chest pains>, and a call that got cancelled before we'd left the station. Brain is soup. What can I cook in five minutes?
    Assistant: Scrambled eggs on toast. Were you with your usual crewmate?
    User: <Yeah, Jonno as ever|No, Jonno's off with his back>. Eggs it is. Then I'm sleeping until the bins come on Thursday.
  questions: |
    count > How many jobs did we actually attend that shift? > <3 + 1 = 4 jobs.|3 + 4 = 7 jobs.> > <4|7> > Just off a twelve
    yes_no > Was Jonno working with me that shift? > <Yes, you were with Jonno as ever.|No, he was off with his back.> > <yes|no> > with your usual crewmate / Eggs it is
    fact > What did you tell me to cook? > Scrambled eggs on toast > eggs > Scrambled eggs on toast
w-s-architect:
  history: |
    Session 1 (2023-02-14)
    User: Our studio draws everything in AutoCAD, and I am the one who tidies the layers. Is there a quick way to purge the unused ones?
    Assistant: Run PURGE, and tick nested items.
    Session 2 (2023-10-03)
    User: Forget all I asked about layers. The partners have moved us wholesale to <Revit|ArchiCAD>. My husband's firm swears by Vectorworks, so he's no help. Our library design <came second in|won> the competition, incidentally. How long until I stop feeling stupid?
    Assistant: About one full project.
  questions: |
    current > What software does my studio draw in? > <Revit|ArchiCAD> > <Revit|ArchiCAD> ! AutoCAD/Vectorworks > draws everything in AutoCAD / moved us wholesale to
    yes_no > Did our library take first prize? > <No, it came second.|Yes, it won the competition.> > <no|yes> > Our library design
    other > Which program is used at my husband's office? > Vectorworks > Vectorworks ! AutoCAD > swears by Vectorworks
    unanswerable > How many partners does our studio have? > I don't know > - > -
w-s-courier:
  history: |
    Session 1
    User: bro my chain keeps slipping. i deliver food on a bike in lisbon, all hills, 9 hours a day
    Assistant: It's probably stretched. Measure it, and check the cassette too.
    Session 2
    User: fixed. the bike is <mine, paid off last week|rented by the week> so i baby it. best tips are in <Estrela|Graça>, my cousin says Belém but hes lying to keep me away. how do i say "im downstairs" in portuguese
    Assistant: "Estou cá em baixo."
  questions: |
    yes_no > do i own my bike > <Yes, you paid it off.|No, you rent it by the week.> > <yes|no> > so i baby it
    fact > where do i get tipped best > <Estrela|Graça> > <Estrela|Graça> ! Belém > best tips are in
    fact > what city do i ride in > Lisbon > Lisbon > on a bike in lisbon
w-s-vetnurse:
  history: |
    Session 1 (2024-02-11)
    User: I'm a vet nurse and somebody has left a one-eyed ferret in a box on our step. Poster wording, please, before I get attached.
    Assistant: "Found: friendly ferret, one eye. Contact the surgery."
    Session 2 (2024-03-10)
    User: Nobody claimed him. He's called <Nelson|Odin> and he went home with <me|our receptionist> yesterday. The head vet wanted to call him Blinky and was overruled. What should go in a ferret starter kit?
    Assistant: A tall cage, a hammock, a litter tray and high-protein food.
  questions: |
    yes_no > Did I adopt the ferret myself? > <Yes, he went home with you.|No, he went home with your receptionist.> > <yes|no> > Nobody claimed him
    fact > What name did the ferret end up with? > <Nelson|Odin> > <Nelson|Odin> ! Blinky > Nobody claimed him
    date > When did the ferret go to his new home? > 9 March 2024 > 9 March 2024 > Nobody claimed him
w-s-teller:
  history: |
    User: Kindly draft a note to my branch manager, Mrs Okafor. I am a teller, and my till was <short|over> by 2,000 naira on Tuesday. My colleague Emeka's balanced, as he has informed everyone.
    Assistant: State the amount, when you noticed it, and the checks you have made.
    User: Thank you. Please add that the cause <has not yet been|has now been> traced. I have served nine years without such a thing.
  questions: |
    yes_no > Was money missing from my drawer? > <Yes, it was short by 2,000 naira.|No, it was over by 2,000 naira.> > <yes|no> > I am a teller
    yes_no > Do we know what caused the difference? > <No, the cause has not yet been traced.|Yes, the cause has been traced.> > <no|yes> > Please add that the cause
    fact > Who manages my branch? > Mrs Okafor > Okafor ! Emeka > branch manager, Mrs Okafor
    unanswerable > Which bank do I work for? > I don't know > - > -
w-s-roofer:
  history: |
    Session 1 (2023-06-01)
    User: Quote for the Hendersons. Slate, rear pitch only, 6,400. Make it look like I own a computer.
    Assistant: Use a heading, the scope, the price, and a line on how long it's valid.
    Session 2 (2023-06-09)
    User: They haggled. We shook on <5,900|6,100>, after they opened at five flat, the comedians. Scaffold is <included|on top of that>. Redo it as a contract.
    Assistant: Add the start date, payment stages and both signatures.
  questions: |
    current > What's the price on the Henderson roof? > <5,900|6,100> > <5,900|6,100> ! 6,400 > Quote for the Hendersons / We shook on
    yes_no > Do the Hendersons pay extra for scaffolding? > <No, the scaffold is included.|Yes, the scaffold is on top.> > <no|yes> > Redo it as a contract
    before > What did I first quote them? > 6,400 > 6,400 ! 5,900/6,100 > Quote for the Hendersons
w-s-callcentre:
  history: |
    Session 1
    User: i take calls for an airline from cebu, lost baggage line. need new ways to say sorry, ive worn out the old ones
    Assistant: Try "That shouldn't have happened, and here's what I'll do."
    Session 2
    User: no more suitcases for me, im on <refunds|the loyalty desk> since monday. my seatmate Jhun went to group bookings. the night allowance <stays|is gone> with the move. how do i memorize a new script fast
    Assistant: Learn the order of the steps first, then the wording.
  questions: |
    current > which queue am i on > <Refunds|The loyalty desk> > <refunds|loyalty> ! baggage/group > lost baggage line / no more suitcases for me
    yes_no > do i still get extra pay for nights > <Yes, the night allowance stays.|No, the night allowance is gone.> > <yes|no> > the night allowance
    before > what calls did i handle originally > Lost baggage > baggage ! group > lost baggage line / no more suitcases for me
w-s-fisher:
  history: |
    Session 1 (2024-07-03)
    User: I fish for crab and lobster out of Stromness, on the Solan. Hauled this morning and found <eight|fifteen> creels cut away, on top of the four I lost in May. Two more are just bent and will mend. How do I put that to the insurer?
    Assistant: List the lost gear with dates, positions and replacement cost.
    User: Right. I should say the boat is <my uncle's, I only skipper her|my own, bought outright>, if that matters on the form.
  questions: |
    count > How many creels have I lost altogether? > <8 + 4 = 12 creels.|15 + 4 = 19 creels.> > <12|19> > four I lost in May
    yes_no > Am I the owner of the Solan? > <No, she is your uncle's.|Yes, you bought her outright.> > <no|yes> > I should say the boat
    fact > What's my home port? > Stromness > Stromness > lobster out of Stromness
    unanswerable > Who is my insurer? > I don't know > - > -
w-s-dataeng:
  history: |
    User: Postmortem title needed. I dropped a production table on <Tuesday|Thursday>. Not the intern, as widely assumed. The intern, Felix, broke staging on Monday like a professional.
    Assistant: "Accidental deletion of the orders table." Was there a backup?
    User: <There was, an hour old|There was a folder called backup, with nothing in it>. Keep the tone blameless, since I am the one who'd be blamed.
  questions: |
    fact > What day did I drop the table? > <Tuesday|Thursday> > <Tuesday|Thursday> ! Monday > I dropped a production table
    yes_no > Did we have a usable backup? > <Yes, it was an hour old.|No, the backup folder was empty.> > <yes|no> > Was there a backup / Keep the tone blameless
    other > What did Felix break? > Staging > staging ! production > The intern, Felix, broke staging
w-s-cleaner:
  history: |
    Session 1 (2024-01-08)
    User: I clean houses in Boston, I am from Minas Gerais. Mondays is Mrs Klein, Wednesdays the two doctors. How I ask them to put the dog away?
    Assistant: "Could the dog stay in another room while I work?"
    Session 2 (2024-04-15)
    User: Mrs Klein went to live in Florida, so her day now is for <a dentist office|a family with triplets>. They <give all the products|want that I bring my products>. What takes marker pen from a wall?
    Assistant: Dab with rubbing alcohol, testing a hidden spot first.
  questions: |
    current > Who do I clean for on Mondays? > <A dentist office|A family with triplets> > <dentist|triplets> ! Klein > Mondays is Mrs Klein / her day now is for
    yes_no > I need to carry my own supplies on Monday? > <No, they give all the products.|Yes, they want you to bring your products.> > <no|yes> > her day now is for
    other > Where did Mrs Klein move? > Florida > Florida ! Boston > went to live in Florida
w-s-carpenter:
  history: |
    Session 1
    User: Building a dining table for a client in oak. Two metres. How much should I allow for movement across the top?
    Assistant: About a centimetre per metre of width, with slotted fixings.
    Session 2
    User: She's changed her mind, it's to be <walnut|ash>. She flirted with cherry for a weekend. Luckily I hadn't cut anything. Her deposit <has cleared|still hasn't arrived>. What finish stands up to red wine?
    Assistant: Hardwax oil, or a matt polyurethane for more protection.
  questions: |
    current > What timber is the table going to be? > <Walnut|Ash> > <walnut|ash> ! oak/cherry > for a client in oak / She's changed her mind
    yes_no > Has the table client paid anything up front? > <Yes, her deposit has cleared.|No, her deposit hasn't arrived.> > <yes|no> > She flirted with cherry
    before > What wood did she ask for at first? > Oak > oak ! cherry > for a client in oak
    unanswerable > What am I charging for the table? > I don't know > - > -
w-s-porter:
  history: |
    Session 1 (2023-11-12)
    User: Hospital porter here. My watch says I did <24,000|31,000> steps today, and Big Col on the same shift did 12,000, which tells you about Big Col. Best insoles?
    Assistant: Cushioned ones with arch support, replaced every six months.
    User: Cheers. I put in for the healthcare assistant training, by the way, and they <said not this year|start me in January>. Mum's told the whole street either way.
  questions: |
    fact > How many steps did I clock on that shift? > <24,000|31,000> > <24,000|31,000> ! 12,000 > Hospital porter here
    yes_no > Did I get onto the HCA course? > <No, they said not this year.|Yes, they start you in January.> > <no|yes> > the healthcare assistant training
    other > What was Col's step count? > 12,000 > 12,000 ! 24,000/31,000 > which tells you about Big
w-s-foodtruck:
  history: |
    Session 1
    User: We sell arepas from a truck, my wife and me, parked by the courthouse. Name for a new one with black beans and plantain?
    Assistant: How about "La Dulce Negra"?
    Session 2
    User: The city took away our spot, so you find us outside the <brewery|university> now. We tried the stadium one day, never again. The new arepa <is our best seller|sold so badly we dropped it>. Write a post with the location?
    Assistant: "We've moved! Same arepas, new corner. Come hungry."
  questions: |
    current > Where do we park the truck? > Outside the <brewery|university> > <brewery|university> ! courthouse/stadium > parked by the courthouse / took away our spot
    yes_no > Is the bean and plantain one still on the menu? > <Yes, it is your best seller.|No, it sold badly and you dropped it.> > <yes|no> > black beans and plantain / We tried the stadium
    before > What was our old location? > By the courthouse > courthouse ! stadium > parked by the courthouse / took away our spot
w-s-auditor:
  history: |
    Session 1 (2024-12-30)
    User: Tomorrow I attend a stock count at a <mattress|fireworks> warehouse, because junior auditors do not have New Year's Eve. My colleague Hye-jin drew a chocolate factory. What should I bring?
    Assistant: Count sheets, warm layers, safety shoes and a pen that works in the cold.
    User: Noted. The firm <does not reimburse|reimburses> taxis, I have checked the policy twice, and the place is forty kilometres out.
  questions: |
    fact > What goods was I sent to count? > <Mattresses|Fireworks> > <mattresses|fireworks> ! chocolate > I attend a stock count
    yes_no > Can I claim a cab on expenses? > <No, the firm does not reimburse taxis.|Yes, the firm reimburses taxis.> > <no|yes> > checked the policy twice
    other > Where was Hye-jin sent? > A chocolate factory > chocolate > Hye-jin drew a chocolate factory
    unanswerable > Did the count match the books? > I don't know > - > -
w-s-mechanic:
  history: |
    User: Customer says it goes "nnnng" on left turns. 2012 Corolla. I've had this garage twenty years and that's the best description I've had all week.
    Assistant: That suggests a wheel bearing, likely on the right.
    User: Thought so. I'll put it on the ramp when one's free, I've <two|three> and they're all full. Denny across the road has five and no customers. I <got my ticket for|won't touch> electric cars, so that shapes the queue.
  questions: |
    fact > How many ramps are in my garage? > <Two|Three> > <two|three> ! five > put it on the ramp
    yes_no > Do I work on EVs? > <Yes, you got your ticket for them.|No, you won't touch electric cars.> > <yes|no> > so that shapes the queue
    fact > How long have I had the business? > Twenty years > twenty/20 > this garage twenty years
w-s-teaestate:
  history: |
    Session 1 (2023-03-06)
    User: I am field officer on a tea estate near Hatton, supervising forty pluckers. We record the leaf weights in a ledger. Please give a formula for the daily average.
    Assistant: Divide total kilos by the number of pluckers present.
    Session 2 (2023-08-21)
    User: The ledger is retired; weights now go straight into a <tablet|card reader> at the shed. Also <six|ten> more pluckers have joined my division. Management spoke of twenty, but that was talk. How do I explain the new system to older workers?
    Assistant: Demonstrate it, and give each a printed slip to check.
  questions: |
    current > Into what do we record the leaf weights? > A <tablet|card reader> > <tablet|card reader> ! ledger > weights in a ledger / The ledger is retired
    count > How many pluckers are under me? > <40 + 6 = 46 pluckers.|40 + 10 = 50 pluckers.> > <46|50> > supervising forty pluckers / have joined my division
    yes_no > Did the twenty extra workers ever come? > No, that was only talk. > no > Management spoke of twenty
w-s-security:
  history: |
    Session 1
    User: night guard at a museum. how do i stay awake at 4am, the mummies arent helping
    Assistant: Keep moving, keep the lights bright and snack lightly.
    Session 2
    User: started an online course in <bookkeeping|spanish> between rounds. the other guard, Osei, is doing coding. supervisor found out and <told me to stop doing it on shift|said carry on>. how do i take notes that stick
    Assistant: Close the lesson and write down what you remember, then check.
  questions: |
    fact > what am i studying > <Bookkeeping|Spanish> > <bookkeeping|Spanish> ! coding > started an online course
    yes_no > is my boss ok with me studying at work > <No, your supervisor told you to stop.|Yes, your supervisor said carry on.> > <no|yes> > supervisor found out and
    other > whats osei learning > Coding > coding ! bookkeeping/Spanish > the other guard, Osei
    unanswerable > what did the course cost me > I don't know > - > -
w-s-optician:
  history: |
    Session 1 (2024-04-04)
    User: I dispense glasses in a shopping centre in Leicester, and my target is thirty pairs a week. How do I suggest a second pair without sounding like a timeshare?
    Assistant: Ask what they do at weekends, and suggest one only if it helps.
    Session 2 (2024-09-12)
    User: Head office has looked at my success and punished it. The number is now <thirty-five|forty>. Our Derby branch only has to do twenty-five. We <do get|don't get> commission, since you'll ask. Draft a mild protest.
    Assistant: "Could you share the footfall figures behind the new target?"
  questions: |
    current > What's my weekly sales target? > <Thirty-five|Forty> pairs > <thirty-five|forty> ! twenty-five > thirty pairs a week / The number is now
    yes_no > Do I earn a cut of what I sell? > <Yes, you get commission.|No, you don't get commission.> > <yes|no> > Draft a mild protest
    other > What's the target at Derby? > Twenty-five > twenty-five/25 ! forty > Our Derby branch only
w-s-miner:
  history: |
    User: FIFO driller in the Pilbara, <two weeks on, one off|eight days on, six off>. My brother-in-law does four and one and has forgotten his kids' names. Need an idea for keeping in touch with my five-year-old.
    Assistant: Record bedtime stories before you fly out. Is there signal at camp?
    User: <Not a bar, and no wifi|Yeah, good enough for video>. I'll do the stories. She's mad on anything with a wombat in it.
  questions: |
    fact > What's my swing? > <Two weeks on, one off|Eight days on, six off> > <two weeks|eight days> ! four > FIFO driller in the Pilbara
    yes_no > Can I video call home from camp? > <No, there is no signal or wifi there.|Yes, the signal is good enough for video.> > <no|yes> > Is there signal at camp / I'll do the stories
    fact > What animal does my daughter love? > Wombats > wombat > anything with a wombat
w-s-potter:
  history: |
    Session 1 (2023-10-10)
    User: A café has ordered sixty mugs from me, my first wholesale job, and I've been glazing them in celadon until I dream in green. What's a fair trade discount?
    Assistant: Half of retail is common, if it covers your costs.
    Session 2 (2023-11-07)
    User: Opened the kiln yesterday. <Four|Nine> of the sixty cracked, and three have a drip but are perfectly usable. The café <was lovely about it and reordered|says it won't order again>. Why do handles crack at the join?
    Assistant: Usually the handle and body dried at different rates.
  questions: |
    count > How many of the café's mugs came out usable? > <60 - 4 = 56 mugs.|60 - 9 = 51 mugs.> > <56|51> > has ordered sixty mugs / Opened the kiln yesterday
    yes_no > Did I get repeat business from the café? > <Yes, they reordered.|No, they won't order again.> > <yes|no> > Opened the kiln yesterday
    fact > Which glaze did I use on them? > Celadon > celadon > glazing them in celadon
    unanswerable > What's the café called? > I don't know > - > -
w-s-postie:
  history: |
    Session 1
    User: Postwoman, rural round, one goose with a grudge. Is there a legal way to discourage a goose?
    Assistant: Face it, back away slowly and ask the owner to pen it.
    Session 2
    User: The goose won. I've swapped rounds with Alun and do the <new estate|harbour> now, <on foot with a trolley|still in the van>. He says the goose is no trouble, the traitor. What's good for dry hands?
    Assistant: A thick urea cream at night.
  questions: |
    current > Where do I deliver? > The <new estate|harbour> > <estate|harbour> ! rural > Postwoman, rural round / swapped rounds with Alun
    yes_no > Do I drive on my round? > <No, you go on foot with a trolley.|Yes, you are still in the van.> > <no|yes> > swapped rounds with Alun
    other > Who has to face the goose these days? > Alun > Alun > swapped rounds with Alun
w-s-anaesth:
  history: |
    Session 1 (2024-06-14)
    User: I am an anaesthetist in Graz and must give a talk to medical students on <airway management|pain after surgery>. My colleague Dr Huber has taken blood transfusion, which I wanted. How many slides for thirty minutes?
    Assistant: About fifteen, built around one case.
    User: Thank you. It is to be given in <English, unfortunately|German, thankfully>. I am accustomed to an audience that falls asleep, but usually I am paid for it.
  questions: |
    fact > What is the subject of my lecture? > <Airway management|Pain after surgery> > <airway|pain> ! transfusion > an anaesthetist in Graz
    yes_no > Will I be lecturing in English? > <Yes, the talk is in English.|No, the talk is in German.> > <yes|no> > It is to be given
    other > Which topic is Dr Huber covering? > Blood transfusion > transfusion > has taken blood transfusion
w-s-realtor:
  history: |
    User: Listing copy for a house with "character," meaning a toilet in the kitchen. I sell real estate in Tucson.
    Assistant: "An unconventional layout awaits your vision."
    User: Ha. This month I closed <one condo|three condos> and two ranch houses, and had a duplex die in escrow. My broker <finally bumped|refused to bump> my split, so put that in your pipe. Now give me a line for the yard, which is rocks.
    Assistant: "Low-maintenance desert landscaping."
  questions: |
    count > How many sales did I close that month? > <1 + 2 = 3 sales.|3 + 2 = 5 sales.> > <3|5> > This month I closed
    yes_no > Did my commission share go up? > <Yes, your broker bumped your split.|No, your broker refused.> > <yes|no> > put that in your pipe
    yes_no > Did the duplex sell? > No, it died in escrow. > no > a duplex die in escrow
    unanswerable > What's the asking price on the house with character? > I don't know > - > -
w-s-garment:
  history: |
    Session 1 (2023-05-08)
    User: I work in garment factory in Gazipur, I attach collars. I want learn English words for my job. What is the name of the small stitch on top?
    Assistant: That's called topstitching.
    Session 2 (2023-12-04)
    User: Good news, I am not on machine now. They made me <quality checker|line supervisor>. My sister Rupa is still doing buttons. I <still walk|take the factory bus> to work. How to say kindly "do this again"?
    Assistant: "Nearly there. Could you redo this seam, please?"
  questions: |
    current > What is my work in the factory? > <Quality checker|Line supervisor> > <checker|supervisor> ! collars/buttons > I attach collars / not on machine now
    yes_no > Do I go to the factory by bus? > <No, you still walk.|Yes, you take the factory bus.> > <no|yes> > not on machine now
    before > What did I do before promotion? > You attached collars > collars ! buttons > I attach collars / not on machine now
w-s-plumber:
  history: |
    Session 1
    User: apprentice plumber, second year. boss sent me for a "long weight" and i stood at the counter 20 min. how do i get him back
    Assistant: Ask him, deadpan, to sign the supplier's invoice for it.
    Session 2
    User: he laughed so hard he bought me a <pipe bender|set of grips>. the other lad, Reece, only ever got a tape measure. also im <allowed|not allowed> to go to jobs on my own this year. whats the fall on a 40mm waste
    Assistant: Between about 18 and 90 millimetres per metre.
  questions: |
    fact > what tool did the boss get me > A <pipe bender|set of grips> > <bender|grips> ! tape > he laughed so hard
    yes_no > can i do call outs unsupervised > <Yes, you are allowed to go on your own.|No, you are not allowed to this year.> > <yes|no> > jobs on my own
    other > what did reece get > A tape measure > tape measure > the other lad, Reece
w-s-librarian:
  history: |
    Session 1 (2024-01-17)
    User: I run the toddlers' story hour at our library on Monday mornings and need a book that survives being shouted over.
    Assistant: Try "We're Going on a Bear Hunt", which improves with shouting.
    Session 2 (2024-03-27)
    User: The knitters have complained about the noise, so my little mob has been shunted to <Wednesday|Friday>. The knitters keep their Monday, naturally. Our grant for beanbags was <turned down|approved>. Could you write the notice for the door?
    Assistant: "Story hour has a new day! Same stories, same volume."
  questions: |
    current > What day is my story hour? > <Wednesday|Friday> > <Wednesday|Friday> ! Monday > library on Monday mornings / has been shunted to
    yes_no > Did we get the money for beanbags? > <No, the grant was turned down.|Yes, the grant was approved.> > <no|yes> > Our grant for beanbags
    fact > Which book did you recommend for the toddlers? > We're Going on a Bear Hunt > Bear Hunt > which improves with shouting
    unanswerable > How many children usually come? > I don't know > - > -
w-s-cabincrew:
  history: |
    User: Cabin crew, based in <Doha|Helsinki>, currently awake in a hotel with no idea which one. My boyfriend flies out of Madrid, so we mostly meet in duty free. How do I get tomato juice out of a blouse?
    Assistant: Rinse from the back in cold water, then work in liquid detergent.
    User: Doing it now. I <passed|have yet to take> the business class course, and you'd think either way I could pour.
  questions: |
    fact > Where's my base? > <Doha|Helsinki> > <Doha|Helsinki> ! Madrid > Cabin crew, based in
    yes_no > Am I trained for the business cabin? > <Yes, you passed the course.|No, you have yet to take the course.> > <yes|no> > the business class course
    other > Which city does my boyfriend work from? > Madrid > Madrid ! Doha/Helsinki > flies out of Madrid
w-s-winery:
  history: |
    Session 1 (2024-03-01)
    User: I am cellar hand in Mendoza and harvest is killing me. Today I washed five tanks before lunch and <three|six> after. Two more did Facundo, he will say it was ten. Something for wet feet?
    Assistant: Wool socks, changed at midday, and dry the boots overnight.
    Session 2 (2024-05-20)
    User: Harvest finished, and the bodega <let me go with the other seasonals|gave me permanent contract>. How I describe these months in a CV in English?
    Assistant: "Cellar hand: tank sanitation, pump-overs and pressing."
  questions: |
    count > How many tanks did I wash that day in March? > <5 + 3 = 8 tanks.|5 + 6 = 11 tanks.> > <8|11> > five tanks before lunch
    yes_no > Did the winery keep me after the harvest? > <No, they let you go with the other seasonals.|Yes, they gave you a permanent contract.> > <no|yes> > Harvest finished, and the bodega
    other > How many tanks did Facundo really wash? > Two > two/2 ! ten > Two more did Facundo
w-s-funeral:
  history: |
    Session 1
    User: I am a funeral director, third generation, and our website still says we accept telegrams. Kindly suggest a modern opening line.
    Assistant: "We're here day and night, whenever you need us."
    Session 2
    User: My daughter Imogen has announced that she <will|will not> be joining the firm. I took it with professional composure. We have also replaced the old Daimler hearse with a <Volvo|Mercedes>. How does one sell a used hearse?
    Assistant: Try classic car auctions and film prop companies.
  questions: |
    yes_no > Is Imogen coming into the family business? > <Yes, she will be joining the firm.|No, she will not be joining.> > <yes|no> > My daughter Imogen has announced
    current > What make is our hearse? > A <Volvo|Mercedes> > <Volvo|Mercedes> ! Daimler > replaced the old Daimler
    before > What was the previous hearse? > A Daimler > Daimler ! Volvo/Mercedes > replaced the old Daimler
    unanswerable > In what year was the firm founded? > I don't know > - > -
w-s-photog:
  history: |
    Session 1 (2023-07-18)
    User: wedding photographer, shoot canon, back is ruined. is a dual harness worth it or will i look like a sheriff
    Assistant: Both. It does spread the weight well.
    Session 2 (2024-02-06)
    User: sold the whole kit and went <sony|fuji>, so much lighter. my second shooter Bex is staying nikon till death. also the drone licence, i <never got round to it|finally got it>. write a line for my faq about aerial shots
    Assistant: "Ask me about aerial photos, and I'll explain the options for your venue."
  questions: |
    current > what camera brand am i on > <Sony|Fuji> > <Sony|Fuji> ! Canon/Nikon > wedding photographer, shoot canon / sold the whole kit
    yes_no > am i licensed to fly a drone > <No, you never got round to it.|Yes, you finally got the licence.> > <no|yes> > also the drone licence
    other > what does bex shoot > Nikon > Nikon ! Canon > Bex is staying nikon
w-s-kiosk:
  history: |
    User: I repair phones in a kiosk in Amman. A customer brought one that fell in <soup|the Dead Sea> and he swears it was only rain. How to tell him politely that I know?
    Assistant: "The residue inside suggests something other than rainwater." Could you save his data?
    User: <All of it, even the photos|Nothing, the board is eaten>. My neighbour Samir in the next kiosk would charge him fifty only for looking. I take ten.
  questions: |
    fact > What had that phone really fallen into? > <Soup|The Dead Sea> > <soup|Dead Sea> ! rain > swears it was only rain
    yes_no > Did I recover the customer's files? > <Yes, all of them, even the photos.|No, the board was eaten.> > <yes|no> > Could you save his data / My neighbour Samir
    other > What would Samir charge for a look? > Fifty > fifty/50 ! ten > charge him fifty only
w-s-physio:
  history: |
    Session 1 (2024-08-05)
    User: I'm the physio for a second-division handball team. Need a way to tell a goalkeeper he's out for six weeks without being thrown.
    Assistant: Lead with the return date and what he can train meanwhile.
    Session 2 (2024-08-12)
    User: Scan came back and I was off. It's <three|ten> weeks. The coach was hoping for one, being a coach. He <won't need|will need> an operation. Give me a layout for a rehab calendar.
    Assistant: One row per week, with goals, exercises and a test to pass.
  questions: |
    current > How long is the keeper out for? > <Three|Ten> weeks > <three|ten> ! six > out for six weeks / Scan came back
    yes_no > Is our goalkeeper having surgery? > <No, he won't need an operation.|Yes, he will need an operation.> > <no|yes> > Scan came back
    before > What was my estimate before the scan? > Six weeks > six ! three/ten > out for six weeks / Scan came back
    unanswerable > Which joint did he injure? > I don't know > - > -
w-s-butcher:
  history: |
    Session 1
    User: Chalkboard joke for a butcher's, please. Nothing with "meat you", I've done it to death since taking over from my dad.
    Assistant: "Our sausages: the wurst-kept secret in town."
    Session 2
    User: That went down well. My <pork and leek|venison> sausage took gold at the regionals, and Barlow's up the road only got bronze for his Cumberland. I <have started|have stopped> doing home deliveries as well. Fit both on one board?
    Assistant: Put the medal at the top and the delivery news underneath.
  questions: |
    fact > Which of my sausages won? > The <pork and leek|venison> > <leek|venison> ! Cumberland > took gold at the regionals
    yes_no > Can customers get orders brought to their door? > <Yes, you have started home deliveries.|No, you have stopped home deliveries.> > <yes|no> > doing home deliveries as well
    fact > Who had the shop before me? > Your dad > dad/father > taking over from my dad
w-s-council:
  history: |
    Session 1 (2023-04-19)
    User: I process parking appeals for the council. Today's excuse was that the sign was "in a sarcastic font". Please draft a refusal.
    Assistant: "The sign meets the required standard, so the charge stands."
    Session 2 (2023-10-02)
    User: I have escaped. As of today I deal with <allotments|street naming>, and poor Graham has inherited my appeals. The move came with <no change in pay|a small rise>. What is a good first question to ask a new team?
    Assistant: Ask what they wish the last person had known.
  questions: |
    current > What do I deal with at the council? > <Allotments|Street naming> > <allotments|naming> ! parking > I process parking appeals / I have escaped
    yes_no > Am I paid more since transferring? > <No, there was no change in pay.|Yes, the move came with a small rise.> > <no|yes> > The move came with
    other > What does Graham handle? > Parking appeals > appeals ! allotments/naming > I process parking appeals / Graham has inherited my appeals
w-s-windtech:
  history: |
    User: I service wind turbines off Esbjerg. Packing list for two weeks on the vessel? Last time I forgot <socks|my charger>, and my cabin mate Mads forgot his glasses, which was worse for everyone.
    Assistant: Thermals, socks, chargers, earplugs and any medicine. Do you get seasick?
    User: <Every single trip|Never once>. Funny job for a farm boy from the middle of Jutland.
  questions: |
    fact > What did I leave behind last trip? > <Socks|Your charger> > <socks|charger> ! glasses > Last time I forgot
    yes_no > Do boats make me ill? > <Yes, you get seasick every trip.|No, you have never been seasick.> > <yes|no> > Do you get seasick / Funny job for a farm
    other > What did Mads forget? > His glasses > glasses ! socks/charger > Mads forgot his glasses
    unanswerable > How tall are the turbines I work on? > I don't know > - > -
w-s-daycare:
  history: |
    Session 1 (2024-09-03)
    User: I run a home daycare and have the Patel twins and little Owen, all under three, so I'm typing this from the floor. Rainy day activity, no glitter?
    Assistant: Make masking tape roads for toy cars.
    Session 2 (2025-01-06)
    User: <A baby named Iris|Two sisters, Iris and Bea,> started today, and everyone else is still with me. Another family toured but picked a center. I <close at noon on|stay open all day> Fridays now. Can you redo my welcome letter?
    Assistant: Cover hours, meals, naps and the sickness policy, on one page.
  questions: |
    count > How many children do I look after? > <The twins, Owen and Iris, so 4.|The twins, Owen, Iris and Bea, so 5.> > <4|5> > Patel twins and little Owen / everyone else is still with
    yes_no > Can parents leave kids with me on a Friday afternoon? > <No, you close at noon on Fridays.|Yes, you stay open all day on Fridays.> > <no|yes> > redo my welcome letter
    yes_no > Do I work out of my own house? > Yes, you run a home daycare. > yes > I run a home daycare
w-s-taxi:
  history: |
    Session 1
    User: I drive taxi in Tbilisi, Prius like everybody. Tourists ask always where to eat. Give me one good English sentence.
    Assistant: "I'll take you where my own family eats."
    Session 2
    User: Prius battery died, funeral was expensive. Now I take passengers in <Camry|Elantra>. Brother offered his Opel but I have pride. I <work again with|have deleted> the Bolt app. How to say "seat belt please" so they really do it?
    Assistant: "We'll leave as soon as your belt is on."
  questions: |
    current > What car is my taxi? > <A Camry|An Elantra> > <Camry|Elantra> ! Prius/Opel > Prius like everybody / Now I take passengers in
    yes_no > Do I get rides through Bolt? > <Yes, you work with the app again.|No, you have deleted the app.> > <yes|no> > I have pride
    before > What did I drive earlier? > A Prius > Prius ! Opel > Prius like everybody / Prius battery died
w-s-labtech:
  history: |
    Session 1 (2024-10-21)
    User: The minus-80 freezer in our hospital lab failed on <Saturday|Sunday> night and guess who was on call. The fridge in haematology went on Friday, but that was Dilys's problem. Incident form wording?
    Assistant: Give the alarm time, the peak temperature and what you did. Were the samples lost?
    User: <Every last one|Not one, I moved them in time>. I did it all in pyjama bottoms and a lab coat.
  questions: |
    fact > Which night did the freezer fail? > <Saturday|Sunday> > <Saturday|Sunday> ! Friday > The minus-80 freezer
    yes_no > Did the samples survive? > <No, every last one was lost.|Yes, you moved them in time.> > <no|yes> > Were the samples lost / in pyjama bottoms
    other > Who had to deal with the haematology fridge? > Dilys > Dilys > that was Dilys's problem
    unanswerable > How warm did the freezer get? > I don't know > - > -
w-s-gardener:
  history: |
    User: I look after gardens for a living, mostly for widows who know more Latin than I do. One wants a hedge and I've talked her out of leylandii and into <yew|hornbeam>. Her neighbour has laurel and she'd rather die. Spacing?
    Assistant: About three plants per metre.
    User: Ta. I'll be planting it <with my nephew helping|on my own>, forty metres of it, in February. Remember me fondly.
  questions: |
    current > What's the hedge going to be? > <Yew|Hornbeam> > <yew|hornbeam> ! leylandii/laurel > talked her out of leylandii
    yes_no > Will I have a hand with the planting? > <Yes, your nephew is helping.|No, you'll be on your own.> > <yes|no> > Remember me fondly
    fact > How long is the hedge? > Forty metres > forty/40 > forty metres of it
w-s-sales:
  history: |
    Session 1 (2024-02-19)
    User: I sell commercial dishwashers. Territory is Bavaria. Need a cold email for hotel kitchens, three lines, no adjectives.
    Assistant: State the water saved per cycle, name one local customer and ask for ten minutes.
    Session 2 (2024-07-08)
    User: Map redrawn. Mine is now <Saxony|Hesse>. Krüger got Bavaria, and my customers, and presumably my parking space. I <missed|made> the half-year bonus by one machine. Adapt the email.
    Assistant: Swap in a reference customer from the new region.
  questions: |
    current > Which region do I cover? > <Saxony|Hesse> > <Saxony|Hesse> ! Bavaria > Territory is Bavaria / Mine is now
    yes_no > Did I earn my mid-year bonus? > <No, you missed it by one machine.|Yes, you made it by one machine.> > <no|yes> > bonus by one machine
    fact > What product do I sell? > Commercial dishwashers > dishwashers > I sell commercial dishwashers
w-s-tattoo:
  history: |
    Session 1
    User: can u check some latin before i put it on a man forever. "carpe noctem". im a tattooist, mostly <fine line|blackwork>, my studio mate Kit does the colour stuff
    Assistant: It's correct, and means "seize the night".
    Session 2
    User: he loved it. need an auto reply now. my books are <open|closed> for the summer and i never do faces or partners names, learned that the hard way
    Assistant: Put your booking status first, then what you won't tattoo.
  questions: |
    fact > whats my main style > <Fine line|Blackwork> > <fine line|blackwork> ! colour > can u check some latin
    yes_no > am i taking summer bookings > <Yes, your books are open.|No, your books are closed.> > <yes|no> > need an auto reply now
    yes_no > would i tattoo someones girlfriends name > No, you never do partners' names. > no > never do faces or partners
    unanswerable > how long have i been tattooing > I don't know > - > -
w-s-rice:
  history: |
    Session 1 (2023-06-12)
    User: I grow rice near Can Tho, two hectares from my parents and <one|three> more that I rent. The field beside is my uncle's, I only help there. My son set up this chat. Leaves have brown spots shaped like an eye, what is it?
    Assistant: That sounds like rice blast. Ease off nitrogen and ask your extension officer.
    User: Thank you. This season I <spray by hand as always|hire a drone for spraying>, so I will ask him about dose also.
  questions: |
    count > How many hectares do I farm for myself? > <2 + 1 = 3 hectares.|2 + 3 = 5 hectares.> > <3|5> > two hectares from my parents
    yes_no > Is a drone spraying my fields? > <No, you spray by hand as always.|Yes, you hire a drone this season.> > <no|yes> > ask him about dose
    fact > What disease did you think my crop had? > Rice blast > blast > sounds like rice blast
