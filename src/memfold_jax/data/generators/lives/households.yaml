# Model-written. Invented chat histories of parents, carers, couples and people who live alone, with questions on them.
h-oonagh:
  history: |
    Session 1 (2023-02-06)
    User: How do you get candle wax out of a tablecloth? It was my mother's, and since Fergal died it's the only one I bother with. I'm seventy-four and should know this.
    Assistant: Lay brown paper over it and press with a warm iron.
    User: Good. I'll do it before bridge, which is Mondays. Takes me ten minutes into Sligo in the Micra.
    Session 2 (2023-03-19)
    User: I need a verse for a christening card. My daughter Aoife in Perth has had twin girls. My son Declan, in Leeds, has just the one boy and says that's plenty.
    Assistant: Two small hands for each of yours, and twice the love within your doors. Will you fly out?
    User: I will not. I was on a plane once and I'll never board another. Boats I love.
    Session 3 (2023-05-02)
    User: Why do swifts scream like that in the evening?
    Assistant: They call to keep the group together as they chase around their nesting sites.
    Session 4 (2023-07-11)
    User: Word me a notice for the parish newsletter. The hall has given our Monday to the karate people, so the cards will be on Thursdays from now on. Mention that I <won|came last in> the summer tournament, they'll all be saying it anyway.
    Assistant: Bridge now meets on Thursdays. All welcome, and ask Oonagh about the tournament.
    Session 5 (2023-09-24)
    User: The garage man shook his head over the old car, so yesterday I drove home in a Yaris. What's the orange light like a horseshoe? I can't crouch to look at anything, my knees won't kneel or bend any more.
    Assistant: That is the tyre pressure warning. A garage can check it for you.
    Session 6 (2023-11-08)
    User: Mrs Tuohy next door pays her window cleaner twenty euro and mine takes twelve. Am I robbing him? Her grandson is in and out of my kitchen like one of my own, and he reports everything.
    Assistant: He set the price, but a Christmas tip would be kind.
    User: I'll do that. Declan wanted me to take a lodger and in the end I <refused|gave in>. He also had me looking at a flat near him, but I'm staying where Fergal is buried.
    Session 7 (2024-01-15)
    User: Declan has a second boy, so much for plenty! Can I post a cake to England? Mine has no whiskey in it, I took the pledge at twelve and kept it. And the window man has put himself up to fifteen, so my conscience is clear.
    Assistant: A well-wrapped fruit cake travels very well. Congratulations!
  questions: |
    fact > What was my husband's name? > Fergal > Fergal > since Fergal died
    fact > Who did the tablecloth belong to first? > Your mother > mother > It was my mother's
    current > Which day do I play bridge? > Thursdays > Thursday ! Monday > before bridge, which is Mondays / the cards will be on Thursdays
    current > What do I drive? > A Yaris > Yaris ! Micra > into Sligo in the Micra / drove home in a Yaris
    current > How much do I pay to have my windows done? > Fifteen euro > fifteen/15 ! twelve/twenty > mine takes twelve / put himself up to fifteen
    before > What was my previous car? > A Micra > Micra ! Yaris > into Sligo in the Micra / drove home in a Yaris
    other > Where does Aoife live? > Perth > Perth ! Leeds/Sligo > Aoife in Perth
    yes_no > Was I the summer bridge champion? > <Yes, you won the tournament.|No, you came last.> > <yes|no> > the summer tournament
    yes_no > Did I agree to let out a room? > <No, you refused to take a lodger.|Yes, you gave in and agreed to a lodger.> > <no|yes> > to take a lodger
    yes_no > Have I moved to be near my son? > No, you are staying where Fergal is buried. > no > staying where Fergal is buried
    count > How many grandchildren have I? > Aoife's twin girls and Declan's two boys, so 4. > 4 > has had twin girls / Declan has a second boy
    advice > What's the best way for me to get to Paris? > Since you won't fly and love boats, go by sea and rail, such as the Cherbourg ferry and then a train. > ferry/train/boat/rail ! flight/plane/Ryanair/airport > never board another
    advice > What should I have in my glass for the New Year toast? > Since you have kept the pledge, go for something alcohol-free, such as sparkling apple juice or elderflower cordial. > juice/elderflower/cordial/lemonade/ginger ale ! champagne/prosecco/whiskey/wine > took the pledge at twelve
    advice > I'd like to grow strawberries. How should I set them out? > Since your knees won't bend, grow them at waist height, such as in a table planter or hanging baskets. > planter/hanging/raised/waist height/window box ! ground/rows/border > my knees won't kneel
    unanswerable > What are the twins called? > I don't know > - > -
    date > When did I get my present car? > 23 September 2023 > 23 September 2023 > drove home in a Yaris
h-tunde:
  history: |
    Session 1 (2024-01-09)
    User: quick one. lunchbox ideas for a 6 yr old. sade swells up if she so much as touches peanut so none of that in the house ever
    Assistant: Try cheese wraps, jollof in a flask, or boiled eggs with fruit.
    User: flask is genius. its just me and her, 4th floor in peckham, no lift. i do the school run then straight to the depot, i fix buses
    Session 2 (2024-02-20)
    User: is 1350 a month mad for a two bed. my brother kunle pays 900 but hes in luton
    Assistant: For London that is on the low side.
    User: depressing. also put 200 in the holiday jar today, first time ever
    Session 3 (2024-04-03)
    User: settle something, is a tomato legally a fruit
    Assistant: Botanically it is a fruit, though an American court once ruled it a vegetable for tariffs.
    User: so we both win. hate that
    Session 4 (2024-05-27)
    User: how do i redirect post. we woke up in catford this morning, ground floor!! landlord wants 1425 and <allows pets|bans all pets>. his one big rule is no drilling or nails in the walls
    Assistant: Apply for a redirection online with Royal Mail, and allow about five working days.
    User: ta. sade cried about leaving ballet but theres a judo club at the end of the road and shes already forgotten what a tutu is
    Session 5 (2024-07-14)
    User: need a polite text to my mum. she has sade on wednesdays and keeps giving her fanta at bedtime
    Assistant: Try: Thank you for having her, Mum. Could we stick to water after six?
    User: she will ignore it beautifully. another 150 in the jar btw. wouldve been more but 80 went on school shoes
    Session 6 (2024-09-02)
    User: whats the difference between gross and net again. they interviewed me for supervisor and i <didnt get it|start monday>. either way im still up at 4.30 so in bed by nine every single night, im no use to anyone after that
    Assistant: Gross is before tax and deductions, and net is what reaches your account.
    Session 7 (2024-10-21)
    User: mum has joined a choir that meets on her usual night so she takes madam on fridays now. whats a good thank you present for a 68 yr old who has everything and mentions it
    Assistant: A framed photo of her with Sade would be hard to fault.
    User: sold. kunle keeps saying buy his old golf off him but nah, the bus is free for me
  questions: |
    fact > what do i do for work > You fix buses > buses > i fix buses
    fact > what time do i get up > 4.30 > 4.30 > still up at 4.30
    current > which part of london are we in > Catford > Catford ! Peckham > 4th floor in peckham / woke up in catford
    current > whats my rent > 1425 a month > 1425 ! 1350/900 > is 1350 a month mad / landlord wants 1425
    current > what day does my daughter go to her gran > Fridays > Friday ! Wednesday > has sade on wednesdays / takes madam on fridays
    before > what class did sade do before the move > Ballet > ballet ! judo > cried about leaving ballet
    other > how much is my brothers rent > 900 a month > 900 ! 1350/1425 > kunle pays 900
    yes_no > could we have a hamster in this flat > <Yes, your landlord allows pets.|No, your landlord bans all pets.> > <yes|no> > landlord wants 1425
    yes_no > did i get the promotion > <No, you didn't get the supervisor job.|Yes, you were made supervisor.> > <no|yes> > interviewed me for supervisor
    yes_no > is our flat at street level > Yes, you are on the ground floor. > yes > woke up in catford
    count > how much have i put by for the holiday > 200 + 150 = 350. > 350 > 200 in the holiday jar / another 150 in the jar
    advice > what dip should i make for chicken skewers at home > Since Sade is allergic to peanuts, go for a nut-free dip, such as garlic yoghurt or sweet chilli. > yoghurt/sweet chilli/tzatziki/salsa/honey mustard ! satay/peanut sauce/suya > so much as touches peanut
    advice > best way to put up some family photos? > Since your landlord bans drilling and nails, go for something removable, such as adhesive strips or frames standing on a shelf. > adhesive/strips/standing/washi/lean ! screws/hammer/wall plugs > no drilling or nails
    advice > got a first date, what should i suggest > Since you are in bed by nine, go for something in the daytime, such as brunch or a walk in the park. > brunch/lunch/coffee/walk/daytime ! late dinner/nightclub/cocktails/late show > in bed by nine
    unanswerable > what school does sade go to > I don't know > - > -
    summary > what do you know about me > You fix buses, live in Catford with your daughter Sade, and are saving for a holiday. > buses/Catford/Sade > i fix buses / woke up in catford
h-halina:
  history: |
    Session 1 (2022-10-04)
    User: Good evening. Please correct my English for the doctor: "My father Zbigniew has 86 years and he takes the heart pill two times in day." I care for him in my house in Aberdeen, I came from Lublin long ago.
    Assistant: My father Zbigniew is 86 and takes his heart pill twice a day.
    User: Thank you. Also he has no teeth now and refuses the false ones, so cooking is a puzzle.
    Session 2 (2022-11-22)
    User: How to write a card for helper? Her name is Morag, she comes six hours in week so I can go to my sewing job.
    Assistant: Dear Morag, thank you for your kindness to my father.
    User: Nice. My sister Basia in Gdynia is dentist, she sends money but not herself.
    Session 3 (2023-01-17)
    User: What means "dreich"? The postman says it every day and looks at sky.
    Assistant: It is Scots for grey, damp and dreary weather.
    User: Then he is correct every day.
    Session 4 (2023-03-09)
    User: Cardiologist today took away the evening tablet, only morning one stays. Can I cut old ones and keep? Also council <approved|refused> our stairlift, the letter came.
    Assistant: Please take spare tablets back to the pharmacy rather than cutting them.
    User: Okay. Tata was upset in waiting room from the television. Any loud bang or noise and he thinks it is the war again.
    Session 5 (2023-05-30)
    User: Morag has gone to be a grandmother in Fife. Now comes Precious, same hours, and Tata pretends he does not like her. How I explain to her the pierogi in freezer?
    Assistant: Write: Boil from frozen, and wait three minutes after they float.
    User: Good. I made forty with potato and twenty-five with cheese. The ten with cabbage are from shop, I am ashamed.
    Session 6 (2023-08-14)
    User: I need advert. We sell the big bed, because Tata sleeps now downstairs in dining room, not in the back bedroom. Buyer must collect, I never learned to drive and nobody here has car.
    Assistant: Double bed, good condition, collection only.
    Session 7 (2023-10-26)
    User: Basia promised to come for his birthday and she <cancelled the night before|really came, with flowers>. Now I need to say to my boss that I want one more day of work. I thought about night course for bookkeeping, but I never sent the form.
    Assistant: Try: I would be glad to work an extra day each week, if one is available.
  questions: |
    fact > From which city I came originally? > Lublin > Lublin ! Gdynia > came from Lublin
    fact > What kind of work I do? > Sewing > sewing > my sewing job
    current > How often does my father take his heart medicine? > Once a day, in the morning > once/morning ! twice > heart pill two times / took away the evening tablet
    current > Who is our helper? > Precious > Precious ! Morag > Her name is Morag / Now comes Precious
    current > In which room does Tata sleep? > The dining room > dining room ! back bedroom > downstairs in dining room
    before > Who helped us at the beginning? > Morag > Morag ! Precious > Her name is Morag / Now comes Precious
    other > What is the profession of my sister? > Dentist > dentist ! sewing > in Gdynia is dentist
    yes_no > Did the council say yes to the stairlift? > <Yes, the council approved it.|No, the council refused it.> > <yes|no> > our stairlift, the letter came
    yes_no > Was my sister here for father's birthday? > <No, she cancelled the night before.|Yes, she came with flowers.> > <no|yes> > Basia promised to come
    yes_no > Am I studying bookkeeping? > No, you never sent the form. > no > never sent the form
    count > How many pierogi did I make myself for the freezer? > 40 + 25 = 65 pierogi. > 65 > forty with potato
    advice > What special dinner can I make for Tata on Sunday? > Since he has no teeth, go for something soft, such as fish pie with mash or a creamy soup. > mash/soup/fish pie/soft/puree ! steak/pork chop/crackling/crusty > he has no teeth
    advice > How should we celebrate New Year with my father? > Since loud bangs frighten him, keep it quiet at home, such as with a candlelit supper and old photo albums. > quiet/supper/photo/cards/candlelit ! fireworks/crackers/street party > Any loud bang or noise
    advice > I must bring ten big bags of compost home. How? > Since you don't drive and have no car, have them brought to you, such as by garden centre delivery. > delivery/delivered/taxi/online ! your car/boot/hire a van > never learned to drive
    unanswerable > What is the name of the cardiologist? > I don't know > - > -
    general > What is the capital of Poland? > Warsaw. > Warsaw > -
h-dwight:
  history: |
    Session 1 (2024-03-11)
    User: Need a budget template. Two adults, three teenagers, one bank account in hospice. We're in Dayton. Mortgage is $1,180.
    Assistant: Start with housing, food, transport, debt and savings. Any debts besides the house?
    User: $6,000 on the Visa. We swore off borrowing, so nothing goes on credit or a payment plan ever again. My wife Lorraine made me sign a napkin.
    Session 2 (2024-04-28)
    User: Our basset, Senator, ate a sock. He's named that because he does nothing and is well fed. Worry?
    Assistant: Yes, call your vet now, as socks can block the gut.
    User: Calling. Lorraine has the Odyssey, so he's riding in my Ranger.
    Session 3 (2024-06-05)
    User: Explain the infield fly rule like I've been pretending to know it for thirty years.
    Assistant: With fewer than two outs and a force at third, an easy infield pop-up is an automatic out.
    Session 4 (2024-08-19)
    User: Dropped our oldest, Tess, at her dorm in Toledo yesterday. The two boys are already fighting over her room. What goes in a care package?
    Assistant: Snacks, laundry pods and a note from home.
    User: Done. She was going in for nursing but changed to geology at orientation. Rocks don't bleed, she says. The dog's fine, by the way. The sock <came out on its own|had to be cut out>.
    Session 5 (2024-10-02)
    User: The bank redid our escrow and the house now costs $1,265 a month. Same house. I checked. Can I contest it?
    Assistant: You can ask for the analysis and appeal the tax assessment behind it.
    User: Will do, after I pay a kid to clean the gutters. Two rungs up a ladder and the world spins.
    Session 6 (2024-12-09)
    User: Lorraine's mother has moved into Tess's room for good, which settled that war. She can't have salt, doctor's orders, and she inspects my cooking like customs. How do I say "please stop rearranging the garage" with love?
    Assistant: Offer her one shelf that is entirely hers.
    User: Diplomacy. Our neighbor Walt <wouldn't lend|lent> me his snowblower, so I know how treaties go.
    Session 7 (2025-02-17)
    User: Tax refund went straight at the card and there's $2,200 left on it. I test-drove a Silverado to celebrate, then remembered the napkin and went home in what I came in. How long do I keep old returns?
    Assistant: Three years is the usual minimum, and seven is cautious.
  questions: |
    fact > What kind of dog is Senator? > A basset > basset > Our basset, Senator
    fact > What did my wife make me sign? > A napkin > napkin > made me sign a napkin
    current > What's the monthly mortgage payment? > $1,265 > 1,265 ! 1,180 > Mortgage is $1,180 / now costs $1,265
    current > How much do we owe on the Visa? > $2,200 > 2,200 ! 6,000 > $6,000 on the Visa / $2,200 left on it
    current > Which truck is mine? > The Ranger > Ranger ! Silverado > riding in my Ranger / test-drove a Silverado
    before > What was Tess originally going to study? > Nursing > nursing ! geology > going in for nursing
    other > What does Lorraine drive? > The Odyssey > Odyssey ! Ranger > Lorraine has the Odyssey
    yes_no > Did the dog need surgery? > <No, the sock came out on its own.|Yes, the sock had to be cut out.> > <no|yes> > The dog's fine
    yes_no > Did Walt let me borrow the snowblower? > <No, he wouldn't lend it.|Yes, he lent it to you.> > <no|yes> > me his snowblower
    yes_no > Does my mother-in-law live with us? > Yes, she moved into Tess's room for good. > yes > mother has moved into
    count > How many people live in the house now, with Tess away? > You, Lorraine, the two boys and Lorraine's mother, so 5. > 5 > Two adults, three teenagers / at her dorm in Toledo / mother has moved into
    advice > The fridge is dying. How should we pay for another? > Since you swore off borrowing, buy what cash will cover, such as a used or scratch-and-dent model. > cash/used/savings/scratch/refurbished ! financing/credit card/loan/installments > We swore off borrowing
    advice > What should I cook for the whole house at Easter? > Since Lorraine's mother can't have salt, go for fresh meat seasoned with herbs, such as lemon roast chicken or rosemary lamb. > herbs/lemon/chicken/lamb/unsalted ! ham/bacon/brined/sausage > She can't have salt
    advice > How should I light up the house for Christmas? > Since ladders make you dizzy, decorate from the ground, such as with a projector or net lights on the shrubs. > projector/shrubs/ground/pathway/window candles ! roofline/eaves/climb/gutter clips > Two rungs up a ladder
    unanswerable > What does Lorraine do for a living? > I don't know > - > -
    date > What day did we take Tess to college? > 18 August 2024 > 18 August 2024 > at her dorm in Toledo
h-meenakshi:
  history: |
    Session 1 (2023-06-12)
    User: Kindly suggest how to keep coriander fresh. In Chennai heat it is finished in one day. We are a pure vegetarian house, not even egg, so herbs are half my budget.
    Assistant: Stand the stems in water in the fridge, loosely covered.
    User: I will tell our cook Selvi. She comes at six in the morning, before I leave for the bank. I am a loan officer there.
    Session 2 (2023-07-30)
    User: My son Arjun is nine and wants to leave violin. Should I force?
    Assistant: Agree on one more term, then let him choose.
    User: Fine. My husband Karthik left veena at the same age and now he is an auditor, so you see the danger.
    Session 3 (2023-09-18)
    User: What is the reason for the moon looking bigger near the horizon? We had an argument on the terrace.
    Assistant: It is an illusion. The moon measures the same wherever it is in the sky.
    Session 4 (2023-12-10)
    User: Flood water entered the parking and our Swift <was written off|dried out and runs perfectly>. Please draft a complaint to the association about the drains. I am writing from bed, as any strong smell gives me migraine and the whole building is full of phenyl and incense.
    Assistant: Dear Secretary, blocked drains flooded our parking area. Please have them cleared this week.
    Session 5 (2024-02-25)
    User: The term is over and the violin has gone to a cousin. Now it is mridangam, and he practises without being told. How to reduce the sound for neighbours?
    Assistant: A thick rug and a folded towel over the drum heads will help.
    User: We gave two silk saris to Selvi for her daughter's wedding, and one to my sister. I have kept four. She asked to come at seven hereafter and I agreed.
    Session 6 (2024-05-06)
    User: Transfer order was for Madurai, then they revised it, and since last week we are unpacking in Coimbatore. Karthik's mother <has come with us|stayed behind with her daughter>. How do I change the gas connection?
    Assistant: Take the transfer voucher from your old distributor to the new one.
    User: Thank you. The journey was terrible. Arjun vomits on any winding road, even ten minutes of bends.
    Session 7 (2024-07-21)
    User: They have made me branch manager, so I need a two-line speech. Nothing emotional.
    Assistant: Thank you for your trust. I look forward to doing good work together.
  questions: |
    fact > What is my son's name? > Arjun > Arjun > My son Arjun is nine
    fact > What did you tell me to use for muffling the drum? > A thick rug and a folded towel > rug/towel > A thick rug and
    current > In which city are we staying? > Coimbatore > Coimbatore ! Chennai/Madurai > In Chennai heat / unpacking in Coimbatore
    current > Which instrument does my boy play? > Mridangam > mridangam ! violin/veena > wants to leave violin / Now it is mridangam
    current > What is my designation? > Branch manager > branch manager ! loan officer > I am a loan officer / made me branch manager
    before > What post did I hold before the promotion? > Loan officer > loan officer ! manager > I am a loan officer / made me branch manager
    other > Which instrument did Karthik learn as a child? > Veena > veena ! violin/mridangam > Karthik left veena
    yes_no > Did our car survive the flood? > <No, the Swift was written off.|Yes, it dried out and runs perfectly.> > <no|yes> > Flood water entered the parking
    yes_no > Did my mother-in-law shift along with us? > <Yes, she came with you.|No, she stayed behind with her daughter.> > <yes|no> > unpacking in Coimbatore
    yes_no > Did Selvi receive any of my saris? > Yes, you gave her two for her daughter's wedding. > yes > two silk saris to Selvi
    count > How many saris did I give away? > 2 + 1 = 3 saris. > 3 > two silk saris to Selvi
    advice > Suggest a high-protein breakfast for us. > Since your house is vegetarian with no egg, go for pulses or dairy, such as pesarattu or paneer bhurji. > pesarattu/paneer/dal/sprouts/adai/tofu ! omelette/boiled eggs/chicken/bacon > pure vegetarian house
    advice > Where can we drive for a family weekend? > Since Arjun is sick on winding roads, choose somewhere on flat highways, such as Thanjavur or Trichy. > Thanjavur/Trichy/flat/Madurai/beach ! Ooty/Munnar/Kodaikanal/Valparai > vomits on any winding road
    advice > How can I make the new flat feel fresh for guests? > Since strong smells give you migraine, go for unscented methods, such as open windows and a bowl of baking soda. > unscented/windows/baking soda/charcoal/purifier ! incense/scented candles/diffuser/room spray > strong smell gives me migraine
    unanswerable > What is the name of the bank where I work? > I don't know > - > -
    advice > Suggest a board game for a rainy day. > Try carrom or Ticket to Ride. > carrom/Ticket to Ride/Scrabble/Ludo/chess/Catan > -
h-bex:
  history: |
    Session 1 (2024-02-03)
    User: ok so its 3am and the baby (Otis, 7 weeks, tyrant) will only sleep on me, is that normal, my wife Hana slept through the whole thing because she has to drive a ferry in the morning which fair enough
    Assistant: Very normal at seven weeks. Put him in his cot if you feel yourself dozing.
    User: will do. we're in a one-bedroom in Wellington with literally no spare floor, I step over the pram to get to the loo
    Session 2 (2024-03-22)
    User: can you do me a shopping list for five dinners, we go to Countdown, and nothing with mushrooms, I'd honestly rather eat the bag
    Assistant: Mince, chicken thighs, eggs, rice, pasta, tinned tomatoes, spinach and carrots.
    User: legend. I'm due back at the library in June, five days a week, trying not to think about it
    Session 3 (2024-05-10)
    User: who was the one who flew too near the sun, it's for a crossword and my brain is porridge
    Assistant: Icarus.
    Session 4 (2024-06-18)
    User: first week back done and I talked them down to three days!! Otis is at Little Kiwis and <howls at every drop-off|crawls off without a backward look>. how do I label tiny socks
    Assistant: Use a laundry marker on the sole.
    User: ha ok. we've got our two cats, Mabel and Toast, plus the downstairs tabby who just visits, so all the socks are mostly fur anyway
    Session 5 (2024-08-29)
    User: so the daycare shut with a WEEK'S notice and now he goes to a lady called Ngaire who has four kids in her lounge and the calm of a mountain. what should I ask her about naps
    Assistant: Ask when and where they sleep, and how often she checks them.
    User: ta. also lilies are banned here and anything else that could poison a cat, Toast chews every leaf he meets
    Session 6 (2024-10-14)
    User: we've defected to Pak'nSave for the big shop and saved forty bucks, which I instantly spent on a goldfish called Brian. how often do I change his water
    Assistant: Change about a quarter of it every week.
    Session 7 (2024-12-02)
    User: need wording for first birthday invites. Hana's dad <is coming over|can't make it> from Osaka. my mum's only in Nelson and is acting like it's the moon. we did look at a bigger place in Porirua but someone outbid us so, same shoebox
    Assistant: Otis is one! Join us for cake and chaos.
  questions: |
    fact > where do I work again > The library > library > due back at the library
    fact > what did I call the fish > Brian > Brian > goldfish called Brian
    current > how many days a week am I working > Three > three/3 ! five > five days a week / down to three days
    current > who has Otis while we're at work > Ngaire > Ngaire ! Little Kiwis > Otis is at Little Kiwis / a lady called Ngaire
    current > which supermarket do we use > Pak'nSave > Pak'nSave ! Countdown > we go to Countdown / defected to Pak'nSave
    before > what was his first daycare called > Little Kiwis > Little Kiwis ! Ngaire > Otis is at Little Kiwis
    other > what's Hana's job > She drives a ferry > ferry ! library > has to drive a ferry
    yes_no > did Otis cry when we left him at his first daycare > <Yes, he howled at every drop-off.|No, he crawled off without a backward look.> > <yes|no> > Otis is at Little Kiwis
    yes_no > will my father-in-law be at the birthday > <Yes, he is coming over from Osaka.|No, he can't make it.> > <yes|no> > first birthday invites
    yes_no > did we get the Porirua place > No, someone outbid you. > no > someone outbid us
    count > how many animals actually belong to us > Mabel, Toast and Brian, so 3. > 3 > two cats, Mabel and Toast / goldfish called Brian
    advice > what present should I tell mum to get for Otis > Since you have no spare floor, ask for something small or an outing, such as board books or a zoo pass. > books/zoo pass/swimming lessons/bath toys/clothes ! rocking horse/play kitchen/ball pit/ride-on > literally no spare floor
    advice > what flavour risotto should I make > Since you can't stand mushrooms, go for another vegetable, such as pumpkin or pea and lemon. > pumpkin/pea/lemon/asparagus/tomato ! porcini/mushroom risotto/truffle > nothing with mushrooms
    advice > pick me a houseplant for the windowsill > Since Toast chews every leaf, go for a cat-safe plant, such as a spider plant or a calathea. > spider plant/calathea/peperomia/parlour palm/cat grass ! pothos/peace lily/monstera/aloe > chews every leaf he meets
    unanswerable > what year did Hana and I get married > I don't know > - > -
    summary > sum up my home life > You live in a Wellington one-bedroom with your wife Hana, your son Otis, two cats and a goldfish. > Wellington/Hana/Otis/cats > my wife Hana slept / one-bedroom in Wellington / goldfish called Brian
h-anselm:
  history: |
    Session 1 (2023-01-14)
    User: Dear Sir or Madam, I should be obliged for instructions on boiling rice for one. My late wife Gertrud did the cooking for forty-six years, while I tuned organs.
    Assistant: Simmer half a cup of rice in one cup of water, covered, for twelve minutes.
    User: Thank you. I have only the two hotplates; the oven failed in autumn and I shall not replace it.
    Session 2 (2023-03-05)
    User: Kindly draft a note to my neighbour, Herr Pichler, whose walnut tree overhangs my plum tree. We have been on cool terms since 1998. This is Graz, so we shall remain polite.
    Assistant: Dear Herr Pichler, might we agree on a day to trim the walnut?
    Session 3 (2023-04-23)
    User: Is it true that Bach walked four hundred kilometres to hear another man play?
    Assistant: Yes, he walked to Lübeck in 1705 to hear Buxtehude.
    Session 4 (2023-06-11)
    User: Yesterday I fetched an elderly dachshund from the shelter. They called him Rocky, which is absurd; he now answers to Bruckner. How far should he walk?
    Assistant: Two gentle twenty-minute walks a day should do.
    User: Very good. I shall not leave him with strangers or in kennels, ever; he has been left enough. Herr Pichler, incidentally, <has cut the branches back|has not touched a twig>.
    Session 5 (2023-08-27)
    User: My daughter Ulrike telephones from Basel each Sunday and urges me to acquire a smartphone. I refuse; I write to you from a desk computer and that is enough. How does one decline gracefully?
    Assistant: Tell her that her voice on Sundays is all the technology you want.
    User: I have sold three of my clocks this month, by the way, for 600 euros in all.
    Session 6 (2023-10-15)
    User: Ulrike now sings in a choir on our usual day, so the call comes on Saturdays. Also I misinformed you in January: I have counted, and the marriage lasted forty-eight years. What flowers endure on a grave in winter?
    Assistant: Heather and Christmas roses both stand frost well.
    Session 7 (2024-01-20)
    User: Two more clocks have gone to a dealer; a third he inspected and declined. The ladies of the parish invited me to their lunch table and I <made my excuses|have gone every week since>. Ulrike showed me a residence in Basel. It was very clean, and I came home and shall stay here. How do I descale a kettle?
    Assistant: Boil equal parts of vinegar and water, then rinse twice.
  questions: |
    fact > What was my occupation? > You tuned organs > organs/organ > while I tuned organs
    fact > Of what breed is my dog? > A dachshund > dachshund > an elderly dachshund
    current > To what name does my dog answer? > Bruckner > Bruckner ! Rocky > now answers to Bruckner
    current > On which day does my daughter ring? > Saturdays > Saturday ! Sunday > from Basel each Sunday / call comes on Saturdays
    current > For how long was I married? > Forty-eight years > forty-eight/48 ! forty-six > cooking for forty-six years / marriage lasted forty-eight years
    before > What was the dog called at the shelter? > Rocky > Rocky ! Bruckner > They called him Rocky
    other > What sort of tree has my neighbour? > A walnut > walnut ! plum > whose walnut tree overhangs
    yes_no > Was the overhanging tree trimmed? > <Yes, Herr Pichler cut the branches back.|No, Herr Pichler has not touched a twig.> > <yes|no> > Herr Pichler, incidentally
    yes_no > Do I lunch with the parish ladies? > <No, you made your excuses.|Yes, you go every week.> > <no|yes> > to their lunch table
    yes_no > Do I still reside in Graz? > Yes, you saw a residence in Basel but chose to stay. > yes > This is Graz / shall stay here
    count > How many clocks have I sold? > 3 + 2 = 5 clocks. > 5 > three of my clocks / Two more clocks have gone
    advice > How might I prepare a goose leg or some such for Christmas? > Since you have hotplates and no oven, cook it in a pot, such as braised slowly with red cabbage. > braised/pot/pan/stew/simmer ! roast/bake/baking tray > only the two hotplates
    advice > Propose a short holiday for me. > Since you will not leave Bruckner behind, choose somewhere that welcomes dogs, such as a lakeside guesthouse at Altaussee. > guesthouse/welcomes dogs/dog-friendly/cottage/lakeside ! cruise/long-haul/dog sitter > with strangers or in kennels
    advice > How should I keep track of how far I walk? > Since you refuse a smartphone, use a simple device, such as a clip-on pedometer with a notebook. > pedometer/notebook/map/diary ! app/Strava/Google Fit/iPhone > to acquire a smartphone
    unanswerable > What is Ulrike's profession? > I don't know > - > -
    date > On what date did the dog come to me? > 10 June 2023 > 10 June 2023 > an elderly dachshund
h-yesenia:
  history: |
    Session 1 (2024-04-08)
    User: Hi, I need help with a letter for the school, my English is so-so. My daughter Ximena is in third grade and she needs to sit in front. We are in Tucson since five years, before in Hermosillo.
    Assistant: Dear teacher, please seat Ximena near the board, as she has trouble seeing it.
    User: Perfect. I clean four houses every week so I can't go in person.
    Session 2 (2024-05-19)
    User: How much I should charge for tamales? I sell at two dollars. My comadre Lupe sells at three and hers are dry.
    Assistant: Add up your costs per dozen, then at least double them.
    User: Okay. Sundays I don't sell or work or do nothing, that whole day is for church and my mother.
    Session 3 (2024-07-02)
    User: Why the cactus has those holes? The kids ask me and I invent things.
    Assistant: Woodpeckers dig them for nests, and owls often move in later.
    Session 4 (2024-08-25)
    User: Two more ladies hired me for their houses, and one only asked the price and disappeared. Can you make me a schedule? My husband Beto leaves at five for the roofing so mornings are all mine.
    Assistant: Put the two nearest houses on one day, and one on each other weekday.
    User: Good. The eye doctor said Ximena <needs glasses|sees perfect, she only wanted to sit by her friend>.
    Session 5 (2024-10-13)
    User: I listened to you and now they are two-fifty, and nobody complained. What is "deductible"? Somebody hit our Corolla parked and it went for scrap. We have a Sienna now, old but big.
    Assistant: It is the part of a claim that you pay yourself.
    User: Ay. And my little one, Mateo, he is terrified of anybody in a costume or mask, so this month is very long.
    Session 6 (2024-12-01)
    User: We were going to spend Christmas in Sonora with Beto's family, but his boss gave no days, so everybody comes to our trailer. How many pounds of pork for twenty people?
    Assistant: About ten pounds, raw.
    Session 7 (2025-02-09)
    User: I did the citizenship interview and I <have to repeat it in April|passed>. Now help me with a message to my clients: I don't use bleach no more, it opens the skin of my hands and I cough all night.
    Assistant: Dear clients, for my health I now clean without bleach. Your homes will be just as clean.
  questions: |
    fact > Where we lived before Tucson? > Hermosillo > Hermosillo > before in Hermosillo
    fact > How much pork did you say to buy? > About ten pounds > ten/10 > About ten pounds, raw
    current > What is my price for one tamal? > Two-fifty > two-fifty/2.50 ! three > I sell at two dollars / now they are two-fifty
    current > What car we have? > A Sienna > Sienna ! Corolla > have a Sienna now
    current > Where did we finally decide to have Christmas? > At your trailer > trailer/home ! Sonora > everybody comes to our trailer
    before > Which car we had before the accident? > A Corolla > Corolla ! Sienna > Somebody hit our Corolla
    other > How much does Lupe charge? > Three dollars > three/3 ! two > Lupe sells at three
    yes_no > Does my daughter have a problem with her eyes? > <Yes, she needs glasses.|No, the eye doctor said she sees perfectly.> > <yes|no> > The eye doctor said
    yes_no > Did I pass for the citizenship? > <No, you have to repeat the interview in April.|Yes, you passed the interview.> > <no|yes> > did the citizenship interview
    yes_no > Is my husband a roofer? > Yes, Beto works in roofing. > yes > at five for the roofing
    count > How many houses do I clean now? > 4 + 2 = 6 houses. > 6 > I clean four houses / Two more ladies hired me
    advice > What entertainment can I get for Mateo's birthday? > Since costumes and masks terrify him, go for fun without characters, such as a bounce house or a bubble machine. > bounce house/bubble/piñata/petting zoo/crafts ! clown/mascot/superhero/Spider-Man > anybody in a costume
    advice > What is good for black mold in the shower? > Since bleach hurts your hands and makes you cough, use something milder, such as white vinegar, with gloves on. > vinegar/baking soda/peroxide/steam ! Clorox/chlorine/Tilex > don't use bleach no more
    advice > Which day is best for me to have a stand at the weekend market? > Since you keep Sundays for church and your mother, take the other day, such as Saturday morning. > Saturday/Saturdays/Friday evening/other day ! Sunday morning/Sunday afternoon/both days > for church and my mother
    unanswerable > How old is Mateo? > I don't know > - > -
    general > What is the capital of Arizona? > Phoenix. > Phoenix > -
h-callum:
  history: |
    Session 1 (2023-09-04)
    User: Damp patch. Bedroom ceiling. Causes.
    Assistant: Usually a slipped tile, a leaking pipe or condensation. What kind of home is it?
    User: Stone cottage outside Hexham. Bought it after the divorce. No mobile signal and the broadband barely loads text. Suits me.
    Session 2 (2023-10-16)
    User: Kids are here alternate weekends. Isla, 12. Rory, 8. Need a dinner both will eat. Rory won't touch anything with sauce on it.
    Assistant: Baked potatoes, with the toppings in separate bowls.
    User: Fine. Their mother's in Durham with a man who makes his own pasta. I survey bridges. Can't compete.
    Session 3 (2023-12-03)
    User: Five hens arrived today. Brown. Do they need heat. The whole house runs on oil and I'm not paying for theirs.
    Assistant: No, a dry coop without draughts is enough.
    User: Good. Ceiling was <a slipped tile|a leaking pipe>, for the record.
    Session 4 (2024-01-28)
    User: Longest river in Spain. Pub quiz dispute. Money on it.
    Assistant: The Ebro is the longest wholly in Spain. The Tagus is longer but runs into Portugal.
    User: Lost a fiver, then.
    Session 5 (2024-03-17)
    User: Fox took two. Need fence height. Farmer next door, Alec, has thirty birds and never loses one. He has a collie. I considered a dog. Away too much, so no.
    Assistant: Six feet, with an outward overhang and a buried skirt.
    User: Right. Also new arrangement, agreed without lawyers: I get them every weekend. Isla has dropped netball for the trombone. No neighbours close enough to sue.
    Session 6 (2024-06-09)
    User: Tank's gone, heat pump's in. Installer left no manual. What flow temperature.
    Assistant: Start near 40 degrees and lower it until the house is only just warm enough.
    User: Noted. Grant application was <turned down|paid in full>. Did the trench myself and slipped a disc. Physio says no lifting anything heavier than a kettle, for good.
    Session 7 (2024-08-20)
    User: Alec gave me three pullets. Won't take money. What do I give a man like that. He's already got a better Land Rover than my Skoda and he knows it.
    Assistant: A good bottle, or an afternoon's help with his paperwork.
    User: Paperwork. He keeps it in a feed sack. Also been seeing someone. Nadia. Vet. Don't make a thing of it.
    Assistant: Not a word.
  questions: |
    fact > My job. What is it. > You survey bridges > bridges > I survey bridges
    fact > Fence height you gave me? > Six feet > six/6 > Six feet, with an outward
    current > How often do I have the children? > Every weekend > every weekend ! alternate > here alternate weekends / I get them every weekend
    current > What heats the cottage? > A heat pump > heat pump ! oil > house runs on oil / heat pump's in
    current > Isla's hobby? > The trombone > trombone ! netball > dropped netball for the trombone
    before > Old heating fuel? > Oil > oil ! pump > house runs on oil / heat pump's in
    other > What does Alec drive? > A Land Rover > Land Rover ! Skoda > a better Land Rover
    yes_no > Was the damp down to plumbing? > <No, it was a slipped tile.|Yes, it was a leaking pipe.> > <no|yes> > Good. Ceiling was
    yes_no > Did I get the grant? > <No, it was turned down.|Yes, it was paid in full.> > <no|yes> > Grant application was
    yes_no > Do I own a dog? > No, you are away too much for one. > no > I considered a dog
    count > Number of hens I've got now? > 5 - 2 + 3 = 6 hens. > 6 > Five hens arrived / Fox took two / gave me three pullets
    advice > Film night at mine. Best way to get the films. > Since your broadband barely loads text, go for discs, such as DVDs from the library or a charity shop. > DVDs/discs/Blu-ray/library ! Netflix/streaming/iPlayer/Disney > broadband barely loads text
    advice > Birthday tea for my son. Suggest. > Since Rory won't touch sauce, go for plain, dry food, such as chicken goujons with chips and corn on the cob. > goujons/chips/plain/fish fingers/sausages ! bolognese/lasagne/curry/gravy > anything with sauce on it
    advice > Want to get fitter. One activity. > Since you slipped a disc and mustn't lift, go for something gentle on the back, such as swimming or brisk walking. > swimming/walking/Pilates/gentle ! weights/deadlifts/CrossFit/kettlebell > slipped a disc
    unanswerable > Ex-wife's first name? > I don't know > - > -
    date > When did the first hens come? > 3 December 2023 > 3 December 2023 > Five hens arrived today
h-nomvula:
  history: |
    Session 1 (2024-01-21)
    User: Hello my dear. I am raising my late sister's two boys, Sipho and Lwazi, along with my own girl Thandi, and I need a chore chart before I lose my mind. We're in Pinetown.
    Assistant: Rotate dishes, sweeping and bins each week, with the chart on the fridge.
    User: Lovely. Nothing that needs power in the evening, hey, ours is off most nights from six to ten.
    Session 2 (2024-03-03)
    User: Our savings club wants minutes typed and I'm the secretary, God help them. We each put in R500 a month. How do minutes begin?
    Assistant: With the date, the place, who attended and who sent apologies.
    User: Apologies will be the longest part. My friend Zodwa's club puts in R1000 but they are all nurses. I only run a school tuck shop.
    Session 3 (2024-04-14)
    User: Do monkeys remember faces? There's one on my wall who looks at me like I owe him.
    Assistant: They do, especially the faces of people who carry food.
    Session 4 (2024-06-23)
    User: The ladies voted yesterday and handed me the cash box, somebody else can do the minutes now. They also raised it to R650. How do I keep a simple ledger?
    Assistant: Use four columns: date, money in, money out and balance.
    User: Good. Sipho had his trial for the provincial soccer side and <they picked him|they sent him home>. He's been impossible since.
    Session 5 (2024-08-11)
    User: The doctor says I have sugar diabetes, so goodbye to sweet things, and me surrounded by them all day. Is walking enough exercise?
    Assistant: A brisk half hour on most days is a very good start.
    User: I'll walk to work then, and the taxi can miss me. It's been the taxi for eleven years.
    Session 6 (2024-10-06)
    User: My cousin's daughter Ayanda, she's nine, has come to stay for good. Her brother was only here for the holidays. How do I fit another bed in? And not one of us can swim, so don't tell me to put anybody by the neighbour's pool.
    Assistant: A bunk bed in the girls' room would do it.
    Session 7 (2024-12-15)
    User: The club paid out! I was torn between a water tank and a new stove and the <stove|tank> won. Still on foot every morning, and down two dress sizes. Write me a thank-you for the members.
    Assistant: Thank you, sisters, for a year of faith and discipline. Look what we did together.
  questions: |
    fact > What work do I do? > You run a school tuck shop > tuck shop > run a school tuck shop
    fact > What did I buy with the payout? > <A new stove|A water tank> > <stove ! tank|tank ! stove> > The club paid out
    current > What's my role in the savings club? > Treasurer, keeping the cash box > treasurer/cash box ! secretary > I'm the secretary / handed me the cash box
    current > How much is our monthly contribution? > R650 > R650/650 ! R500/R1000 > put in R500 a month / raised it to R650
    current > How do I get to work? > You walk > walk/foot ! taxi > I'll walk to work / Still on foot every morning
    before > What did we each pay in at the start of the year? > R500 > R500/500 ! R650 > put in R500 a month / raised it to R650
    other > What do they pay in at Zodwa's club? > R1000 > R1000/1000 ! R500/R650 > club puts in R1000
    yes_no > Did Sipho make the provincial team? > <Yes, they picked him.|No, they sent him home.> > <yes|no> > the provincial soccer side
    yes_no > Is Lwazi my nephew? > Yes, he is your late sister's son. > yes > my late sister's two boys
    yes_no > Did Ayanda's brother move in permanently too? > No, he only came for the holidays. > no > only here for the holidays
    count > How many children am I raising? > Sipho, Lwazi, Thandi and Ayanda, so 4. > 4 > my late sister's two boys / come to stay for good
    advice > What can we do together at home after supper? > Since your power is off most evenings, go for something unplugged, such as cards or storytelling by lantern. > cards/storytelling/board game/charades/singing ! movie/TV/Netflix/video games > off most nights from six
    advice > What should I have with my afternoon tea? > Since you have diabetes, go for something savoury and low in sugar, such as a handful of nuts or a boiled egg. > nuts/egg/biltong/cheese/avocado ! cake/koeksisters/biscuits/jam > I have sugar diabetes
    advice > Where can I take the children on a hot Saturday? > Since none of you can swim, go for somewhere cool and dry, such as the aquarium or an ice rink. > aquarium/ice rink/cinema/museum/botanic ! water park/pool/surfing/snorkelling > one of us can swim
    unanswerable > What grade is Thandi in? > I don't know > - > -
    date > When was I voted in to look after the club's money? > 22 June 2024 > 22 June 2024 > The ladies voted yesterday
h-haruto:
  history: |
    Session 1 (2023-04-10)
    User: Excuse me. I practise English with you. I live alone in Sapporo, in apartment with very thin wall. Neighbour knocks if I even sneeze. Is "I am single household" natural?
    Assistant: People would say "I live on my own."
    User: Thank you. I live on my own with rabbit. Her name is Kinako. I work at a pharmacy.
    Session 2 (2023-05-28)
    User: Every second Saturday I visit my mother in Otaru by train. She forgets many things now. What can I talk about with her?
    Assistant: Old photographs and songs from her youth often work well.
    User: I will try. My older brother Kenji visits only at New Year. He has a parrot and says it cannot be left.
    Session 3 (2023-07-16)
    User: Why do English speakers say "break a leg"? It seems unkind.
    Assistant: Theatre people thought that wishing good luck was unlucky, so they said the opposite.
    User: I understand, but I will not say it at pharmacy.
    Session 4 (2023-09-09)
    User: Mother left the gas on twice. Yesterday she entered a care home in Ebetsu. I feel I am a bad son. Please check my message to the staff: "She likes bath very hot."
    Assistant: "She likes her bath very hot." And finding her a safe place is what a good son does.
    User: Thank you. It is nearer, so I go each Wednesday instead. She <still knows my name|thinks I am the doctor>.
    Session 5 (2023-11-19)
    User: We must empty her house. I took two tea bowls and one clock. Kenji took the piano. How do I say the feeling when a room is empty?
    Assistant: You might say it feels hollow.
    User: Hollow. Yes. Neighbours brought crab for us, but I cannot eat crab or shrimp, my throat closes.
    Session 6 (2024-02-04)
    User: I was saving for a Jimny, but the home is expensive, so now the goal is only an electric bicycle. Please explain "tighten my belt".
    Assistant: It means to spend less than before.
    User: It is accurate. Also I am red-green colour blind, so I bought a pink belt by mistake once. Kenji <pays nothing toward|pays half of> the fees.
    Session 7 (2024-04-21)
    User: I went back to the house one last time and took her sewing box. My company offered me Sendai, with more salary, but I declined. Is "I have roots here" too dramatic?
    Assistant: Not at all. It is natural and warm.
  questions: |
    fact > What animal do I keep? > A rabbit > rabbit ! parrot > on my own with rabbit
    fact > Where is my workplace? > A pharmacy > pharmacy > I work at a pharmacy
    current > In which town is my mother living? > Ebetsu > Ebetsu ! Otaru > my mother in Otaru / care home in Ebetsu
    current > When do I visit my mother? > Each Wednesday > Wednesday ! Saturday > Every second Saturday / each Wednesday instead
    current > What am I saving money for? > An electric bicycle > bicycle ! Jimny > only an electric bicycle
    before > Where did Mother live before the care home? > Otaru > Otaru ! Ebetsu > my mother in Otaru / care home in Ebetsu
    other > What did my brother take from the house? > The piano > piano ! clock/bowls > Kenji took the piano
    yes_no > Does my mother recognise me? > <Yes, she still knows your name.|No, she thinks you are the doctor.> > <yes|no> > each Wednesday instead
    yes_no > Is my brother helping with the cost of her care? > <No, he pays nothing toward the fees.|Yes, he pays half of the fees.> > <no|yes> > bought a pink belt
    yes_no > Did I transfer to Sendai? > No, you declined the offer. > no > company offered me Sendai
    count > How many things did I keep from Mother's house? > Two tea bowls, a clock and a sewing box, so 4. > 4 > took two tea bowls / took her sewing box
    advice > I want to learn an instrument at home. Which is good? > Since your walls are very thin, go for one you can play through headphones, such as a digital piano. > headphones/digital piano/keyboard/silent guitar ! trumpet/drums/saxophone/violin > with very thin wall
    advice > Which tempura should I order? > Since crab and shrimp close your throat, go for vegetables fried in separate oil, such as sweet potato or pumpkin. > vegetables/sweet potato/pumpkin/eggplant/lotus ! prawn/ebi/shrimp tempura > cannot eat crab or shrimp
    advice > How should I mark paid and unpaid bills in my spreadsheet? > Since you are red-green colour blind, use symbols, such as a tick for paid and a cross for unpaid. > symbols/tick/bold/blue/labels ! traffic light/green for/red for > red-green colour blind
    unanswerable > How old is Kinako? > I don't know > - > -
    summary > Please summarise my life now. > You live in Sapporo with your rabbit Kinako, work at a pharmacy, and visit your mother at her care home each Wednesday. > Sapporo/rabbit/pharmacy/mother > live alone in Sapporo / I work at a pharmacy / each Wednesday instead
h-giulia:
  history: |
    Session 1 (2024-02-12)
    User: We're renovating a ruin near Lecce and my partner Matteo thinks a spreadsheet is a form of pessimism. Give me the order of works. The builder is called Cosimo and swears we'll be in by June.
    Assistant: Roof first, then wiring and plumbing, plaster, floors and paint.
    User: Thanks. There's no mains water, only a little cistern, so every litre gets counted. I translate contracts for a living, I can count.
    Session 2 (2024-03-25)
    User: Sage green or white for the kitchen? I've said sage. Matteo's mother has yellow and considers the matter closed.
    Assistant: Sage sits well with pale stone.
    User: Good. We've paid 8,000 for the roof so far, and were quoted 15,000 for a pool, at which we laughed.
    Session 3 (2024-05-07)
    User: Unrelated: do octopuses really have three hearts?
    Assistant: Yes, two for the gills and one for the body.
    User: And Cosimo has none.
    Session 4 (2024-07-01)
    User: He's vanished to a hotel job in Otranto. An Albanian called Ilir has taken over and turns up, which I find almost suspicious. Draft a letter asking for our deposit back.
    Assistant: As the works were abandoned, please return our deposit within fifteen days.
    User: Meanwhile we're sleeping in a caravan in the yard. I'm five months pregnant, did I say? Due in early November.
    Session 5 (2024-08-18)
    User: The tin said sage and the wall said hospital, so we painted over it in terracotta. How long before the smell goes? The wiring came to 4,500, paid.
    Assistant: Air it well for a week, and stay out while it dries.
    User: Fine. Cosimo <returned every cent|never answered the letter>, by the way.
    Session 6 (2024-11-10)
    User: She arrived yesterday! All summer she was going to be Bianca, then we saw her face and she's Nives. Short announcement please. No photo, we've agreed that her face never goes on the internet or through any app.
    Assistant: Nives is here, and we are all well and very happy.
    Session 7 (2025-01-26)
    User: We're finally sleeping under the actual roof. How do I stop a fireplace smoking? Matteo has to be up at three for the bakery, so by eight in the evening he's unconscious and it's me against the chimney.
    Assistant: Warm the flue first with a lit roll of paper, and burn only dry wood.
    User: Will try. We <sold the caravan|kept the caravan for guests>.
  questions: |
    fact > How do I earn my living? > You translate contracts > translate/translator > I translate contracts
    fact > Which city is the house near? > Lecce > Lecce ! Otranto > a ruin near Lecce
    current > Who's our builder? > Ilir > Ilir ! Cosimo > builder is called Cosimo / Ilir has taken over
    current > What colour is our kitchen? > Terracotta > terracotta ! sage/yellow > I've said sage / painted over it in terracotta
    current > What's my daughter's name? > Nives > Nives ! Bianca > and she's Nives
    before > What had we planned to call the baby? > Bianca > Bianca ! Nives > going to be Bianca
    other > What colour is Matteo's mother's kitchen? > Yellow > yellow ! sage/terracotta > mother has yellow
    yes_no > Did we get our deposit back? > <Yes, Cosimo returned every cent.|No, Cosimo never answered the letter.> > <yes|no> > asking for our deposit back / Fine. Cosimo
    yes_no > Do we still have the caravan? > <No, you sold it.|Yes, you kept it for guests.> > <no|yes> > Will try. We
    yes_no > Have we moved into the house itself? > Yes, you are finally sleeping under its roof. > yes > under the actual roof
    count > What have the roof and the electrics cost us together? > 8000 + 4500 = 12500. > 12500 > paid 8,000 for the roof / wiring came to 4,500
    advice > What should we plant in front of the house? > Since you have only a small cistern, go for drought-tolerant plants, such as lavender and rosemary. > lavender/rosemary/olive/thyme/succulents/drought ! lawn/hydrangeas/turf/ferns > only a little cistern
    advice > How should I share baby pictures with the relatives? > Since you keep her face off the internet and apps, go for paper, such as prints sent by post or a small album. > prints/post/album/paper ! Instagram/WhatsApp/Facebook/Google Photos > never goes on the internet
    advice > Plan something for our anniversary. > Since Matteo is asleep by eight, celebrate in the daytime, such as with a long lunch by the sea. > lunch/picnic/daytime/afternoon/brunch ! late dinner/midnight/opera/nightcap > up at three for
    unanswerable > What did we pay for the ruin itself? > I don't know > - > -
    date > When was my daughter born? > 9 November 2024 > 9 November 2024 > She arrived yesterday
h-marge:
  history: |
    Session 1 (2022-05-15)
    User: Well now, my granddaughter set this up and I'm to ask you things instead of phoning her at work. So. My husband Lloyd had his stroke two winters back and has only the use of his left hand, and I want to know if there's a way he can butter his own toast, because he hates me doing it.
    Assistant: A spreading board with a raised corner holds the toast still.
    User: Isn't that clever. We farmed canola outside Brandon for forty years and he never once asked for help.
    Session 2 (2022-07-08)
    User: I've put up twelve jars of saskatoon jam and one didn't seal, can I still use it? My sister Doreen does chokecherry and never has a failure, so she says.
    Assistant: Yes, keep it in the fridge and eat it first.
    User: Good. I'll do it after his therapy, that's Tuesdays, I run him in with the Buick.
    Session 3 (2022-09-20)
    User: What was the name of the horse on that old show, the one that talked? It's been bothering me since Sunday.
    Assistant: Mister Ed.
    Session 4 (2022-11-13)
    User: Well, the auction's done and we're in a condo in Winnipeg, sixth floor, and I keep looking out for the weather and seeing a Safeway. How does a garbage chute work? The board here forbids barbecues or any flame on the balcony, there's a whole booklet.
    Assistant: Tie the bag, drop it through the hatch and close the door.
    User: The old dog, Tip, <came with us|went to the neighbours>. I cried the whole way down the highway.
    Session 5 (2023-02-02)
    User: The new clinic could only fit him in Fridays, so that's that. And I don't drive after dark any more, the headlights all smear, so I have to be home by four. Is there a trick to parallel parking?
    Assistant: Line up with the car ahead, reverse on full lock, then straighten.
    Session 6 (2023-04-17)
    User: Our son talked us out of the big car and into a little Kia, and I'll admit it parks. He tried to talk us into Arizona for the winter too and we <went and loved it|never did go>. How do I set the clock in it?
    Assistant: Look under Setup on the screen, then Date and Time.
    Session 7 (2023-08-06)
    User: Only eight jars this year, with bought berries. Doreen sent six of hers, to make a point. How do I word a thank-you that makes one back?
    Assistant: Thank you, Doreen. Lloyd says it is very nearly as good as mine.
  questions: |
    fact > What crop did we grow? > Canola > canola > We farmed canola
    fact > Which floor are we on? > The sixth > sixth/6th > Winnipeg, sixth floor
    current > Where is it we live? > A condo in Winnipeg > Winnipeg ! Brandon > canola outside Brandon / a condo in Winnipeg
    current > What day is Lloyd's therapy? > Fridays > Friday ! Tuesday > his therapy, that's Tuesdays / fit him in Fridays
    current > What make is our car? > A Kia > Kia ! Buick > in with the Buick / into a little Kia
    before > What day did he go for therapy back on the farm? > Tuesdays > Tuesday ! Friday > his therapy, that's Tuesdays
    other > What kind of jam does my sister make? > Chokecherry > chokecherry ! saskatoon > Doreen does chokecherry
    yes_no > Is Tip living at the condo? > <Yes, he came with you.|No, he went to the neighbours.> > <yes|no> > The old dog, Tip
    yes_no > Did we winter in Arizona? > <Yes, you went and loved it.|No, you never did go.> > <yes|no> > Arizona for the winter
    yes_no > Can Lloyd use his right hand? > No, he has only the use of his left. > no > use of his left hand
    count > How many jars did I put up myself over the two summers? > 12 + 8 = 20 jars. > 20 > put up twelve jars / Only eight jars this year
    advice > What hobby could my husband take up? > Since Lloyd has the use of one hand, go for something one-handed, such as cribbage with a card holder or jigsaws. > cribbage/jigsaws/painting/chess/dominoes ! guitar/knitting/whittling/fly tying > use of his left hand
    advice > How should I cook steaks when the family comes in July? > Since your board forbids barbecues, cook them indoors, such as in a cast-iron pan or under the broiler. > cast-iron/pan/broiler/oven/indoors ! charcoal/propane/gas grill > board here forbids barbecues
    advice > I'd like to take us to the theatre. Which performance should I book? > Since you don't drive after dark, book a daytime show, such as an early weekend matinee. > matinee/daytime/afternoon/morning ! evening/opening night/8 pm > don't drive after dark
    unanswerable > What did the farm fetch at auction? > I don't know > - > -
    advice > Give me a good name for a teddy bear. > Try Barnaby or Biscuit. > Barnaby/Biscuit/Honey/Teddy/Bruno/Buttons > -
h-farid:
  history: |
    Session 1 (2024-01-06)
    User: salam, how do i get a toddler to stay in her own bed. leila is 2. me and my wife samira both work, we're in rotterdam, nobody has slept since 2022
    Assistant: Walk her back calmly every time, with the same few words.
    User: ok trying it. im a tram driver so i really need the sleep
    Session 2 (2024-02-17)
    User: we pay 210 a month for energy, is that a lot? upstairs neighbour joop pays 95 but he wears a coat indoors
    Assistant: It is fairly typical for a family. Sealing draughts is the cheapest fix.
    User: will do. we're saving for a house but only ways with no interest, paying it or earning it, thats a religious line for us
    Session 3 (2024-04-01)
    User: why is it called a hat trick
    Assistant: A cricketer who took three wickets in three balls was once given a hat.
    User: of course its cricket
    Session 4 (2024-05-20)
    User: someone stole the cargo bike from outside our door. thats how i took her to creche. insurance <paid out|refused to pay>. for now its the buggy and my legs. whats a good lock for the future
    Assistant: A heavy chain through the frame, fixed to a ground anchor.
    User: ok. also took 5 days off for eid and 3 for my cousins wedding so im nearly out of leave. the 2 sick days dont count thank god
    Session 5 (2024-07-28)
    User: draught strips worked, new contract is 165. next problem. samira's dad is coming from tangier to live with us and he's in a wheelchair, cant do even one step. how wide should a doorway be
    Assistant: Aim for at least 85 centimetres of clear width.
    Session 6 (2024-09-15)
    User: he's here and has taken over the remote. leila calls him jeddi and sleeps all night now just to impress him. samira left the dental clinic, she's at a primary school office now so she gets the holidays. how do i get mint tea out of a sofa
    Assistant: Blot it, then dab with cold water and a little washing-up liquid.
    User: thx. joop offered us a kitten but fur makes samira wheeze, any animal with hair
    Session 7 (2024-11-24)
    User: got a secondhand vespa for me, and a seat on a normal bicycle for the creche run, no more walking. do i need winter tyres. also the allotment list finally reached us and we <said no, too much work|took the plot>
    Assistant: They help below seven degrees, especially on the scooter.
  questions: |
    fact > whats my job > Tram driver > tram > im a tram driver
    fact > where did my father in law come from > Tangier > Tangier > coming from tangier
    current > what do we pay for energy > 165 a month > 165 ! 210/95 > we pay 210 a month / new contract is 165
    current > where does my wife work > A primary school office > school ! dental > left the dental clinic
    current > how do i take leila to creche > On a normal bicycle with a seat > bicycle ! cargo/buggy/vespa > stole the cargo bike / seat on a normal bicycle
    before > where was samira working before > The dental clinic > dental ! school > left the dental clinic
    other > whats joops energy bill > 95 a month > 95 ! 210/165 > joop pays 95
    yes_no > did we get money for the stolen bike > <Yes, the insurance paid out.|No, the insurance refused to pay.> > <yes|no> > stole the cargo bike
    yes_no > do we have an allotment > <No, you turned it down as too much work.|Yes, you took the plot.> > <no|yes> > allotment list finally reached us
    yes_no > does leila sleep through these days > Yes, she sleeps all night now. > yes > sleeps all night now
    count > how many days of leave had i used by may > 5 + 3 = 8 days. > 8 > 5 days off for eid
    advice > where should we park 5000 euro of savings > Since you avoid interest for religious reasons, go for something sharia-compliant, such as a halal equity fund or a profit-sharing account. > halal/sharia/Islamic/gold/sukuk/profit-sharing ! high-yield/bonds/fixed deposit > ways with no interest
    advice > day out for the whole household, ideas? > Since Samira's dad uses a wheelchair, go for somewhere step-free, such as Blijdorp zoo or an accessible harbour cruise. > step-free/zoo/accessible/cruise/museum ! climb/dunes/cube houses/hike > he's in a wheelchair
    advice > good first pet for my daughter? > Since fur makes Samira wheeze, go for a pet without hair, such as a goldfish or a few guppies. > goldfish/guppies/fish/tortoise/snails ! hamster/rabbit/guinea pig/kitten > fur makes samira wheeze
    unanswerable > which tram line do i drive > I don't know > - > -
    general > what country is tangier in > Morocco. > Morocco > -
h-priscilla:
  history: |
    Session 1 (2023-03-08)
    User: I am forty-one, single, and have just been seated at the children's table for my cousin's wedding. Draft an RSVP that conveys nothing.
    Assistant: Delighted to attend, and looking forward to the day.
    User: Chilling. Perfect. I'm an actuary, so I know precisely how this ends for all of them.
    Session 2 (2023-04-30)
    User: My flat in Tiong Bahru faces a wall and gets no sun whatsoever. The agent called it "restful". How do I stop shoes going mouldy?
    Assistant: Keep them dry, spaced apart, with silica gel in each pair.
    User: Noted. My tortoise, Compound Interest, is unaffected. My sister Joanne has a poodle with its own dehumidifier.
    Session 3 (2023-06-18)
    User: Was Napoleon actually short?
    Assistant: No, he was about average for his time.
    User: Another role model gone.
    Session 4 (2023-08-22)
    User: I take my father to dialysis three times a week and need something to say in the car. We ran out in 2009. He was a tailor.
    Assistant: Ask him about the hardest suit he ever made.
    User: That might work. I've also quit spin class for tai chi, where I am the youngest by a geological era.
    Session 5 (2023-10-29)
    User: The suit question lasted four journeys. Now I need a message to my mother: her Sunday dinner is moving to Friday, at my request, and I want it to seem her idea. Also, no chilli for me any more. I have an ulcer. She will take it personally.
    Assistant: Mum, you once said Fridays were easier, and you were right as usual.
    User: She's agreed already. The dentist she set me up with <got a second date|did not survive the first coffee>.
    Session 6 (2024-01-14)
    User: I viewed two flats in Bedok on Saturday and three in Clementi today. A sixth cancelled. All had more light and cost a kidney, which in my family is not a joke. I've renewed where I am. How do I ask the landlord for a new fridge?
    Assistant: Mention the renewal, the age of the fridge and its running cost.
    Session 7 (2024-03-24)
    User: The fridge request was <ignored|granted>. I have traded the Mazda for a BYD, as Pa finds it easier to get into. He wants me to try his friend's karaoke night. I would rather die than perform or be looked at by a room. How long does a full charge take?
    Assistant: About eight hours on a typical home charger.
  questions: |
    fact > What is my tortoise called? > Compound Interest > Compound Interest > My tortoise, Compound Interest
    fact > Remind me what I do for money. > You are an actuary > actuary ! tailor > I'm an actuary
    current > Which neighbourhood do I live in? > Tiong Bahru > Tiong Bahru ! Bedok/Clementi > flat in Tiong Bahru / renewed where I am
    current > What exercise do I do? > Tai chi > tai chi ! spin > quit spin class for
    current > Which night is dinner at my mother's? > Friday > Friday ! Sunday > is moving to Friday / She's agreed already
    before > What did I drive before this car? > A Mazda > Mazda ! BYD > traded the Mazda
    other > What pet does Joanne have? > A poodle > poodle ! tortoise > Joanne has a poodle
    yes_no > Did I want to see the dentist again after we met? > <Yes, the dentist got a second date.|No, it ended at the first coffee.> > <yes|no> > The dentist she set me
    yes_no > Did the landlord agree to replace the fridge? > <No, your request was ignored.|Yes, your request was granted.> > <no|yes> > The fridge request was
    yes_no > Does my father have kidney trouble? > Yes, you take him to dialysis three times a week. > yes > my father to dialysis
    count > How many flats did I actually view? > 2 + 3 = 5 flats. > 5 > two flats in Bedok
    advice > Recommend something to grow indoors. > Since your flat gets no sun, go for a low-light plant, such as a ZZ plant or a cast-iron plant. > ZZ/cast-iron/snake plant/pothos/low-light ! basil/cactus/tomatoes/succulents > gets no sun whatsoever
    advice > What should I order at the hawker centre? > Since you have an ulcer and avoid chilli, go for something mild, such as sliced fish soup or congee. > fish soup/congee/porridge/mild/steamed ! laksa/sambal/chilli crab/mala > I have an ulcer
    advice > Suggest an evening class for meeting people. > Since you hate performing or being watched, go for a quiet, hands-on class, such as pottery or bookbinding. > pottery/bookbinding/woodwork/cooking/calligraphy ! improv/drama/stand-up/Toastmasters > rather die than perform
    unanswerable > How much is my rent? > I don't know > - > -
    summary > What do you know about my family? > You take your father, once a tailor, to dialysis, have dinner at your mother's on Fridays, and have a sister, Joanne. > dialysis/mother/Joanne > my father to dialysis / is moving to Friday / Joanne has a poodle
h-joao:
  history: |
    Session 1 (2024-02-05)
    User: Hello! I stay at home with the triplets while my husband Renato works in the port. They have four years. How I can make the bath faster? We live in Santos, and I was chef before this.
    Assistant: Bathe all three together, with a song that marks the end.
    User: Ha, I try. Caio, Bento and Lia. Lia is deaf, we all use sign language in the house.
    Session 2 (2024-03-18)
    User: Our food budget is 2,000 reais for month. Is possible to make a list that respects this? My neighbour Dona Cida spends 900, but she is one person and a canary.
    Assistant: Build it on rice, beans, eggs, chicken legs and whatever fruit is in season.
    Session 3 (2024-05-02)
    User: Curiosity only: why the sea is salty and the river no?
    Assistant: Rivers carry tiny amounts of salt to the sea, where it stays as the water evaporates.
    User: I will tell the children like I always knew.
    Session 4 (2024-06-24)
    User: Three seats don't enter in the Gol, so it went to my brother-in-law and now we are people of a Spin. How to clean yogurt from the belt?
    Assistant: Use warm water and mild soap, and let it dry in the air.
    User: Thanks. Renato passed to the night shift, so he sleeps from eight until three in the afternoon and the house must be a church.
    Session 5 (2024-08-12)
    User: I started to sell cakes from home! First week I sold seven, second week nine, and two I gave to Dona Cida for free. What name I put? For now it is Três Colheres.
    Assistant: That is a lovely name. Check that nobody nearby uses it.
    User: Okay. The bilingual school <gave Lia a place|had no place for Lia>, we knew it this morning.
    Session 6 (2024-10-07)
    User: A café in Guarujá already had the name, so the boxes now say Bolo do Pai. And with the prices, we had to raise the supermarket money to 2,400. How I calculate my hour of work?
    Assistant: Subtract your costs from your sales, then divide by the hours spent.
    Session 7 (2024-12-16)
    User: Write a message for my mother, please. She wanted to give the kids a puppy and we <said absolutely not|accepted, God help us>. Also tell her no more sweets with milk for me, lactose destroys me now. A baker who cannot taste, imagine.
    Assistant: Mãe, thank you for thinking of the children. Please keep the milk sweets away from me!
  questions: |
    fact > What was my profession before the children? > Chef > chef > I was chef before this
    fact > In which city we live? > Santos > Santos ! Guarujá > We live in Santos
    current > What is the name of my cake business? > Bolo do Pai > Bolo do Pai ! Três Colheres > it is Três Colheres / now say Bolo do Pai
    current > How much is our budget for food? > 2,400 reais a month > 2,400 ! 2,000/900 > budget is 2,000 reais / supermarket money to 2,400
    current > Which car is ours? > A Spin > Spin ! Gol > people of a Spin
    before > What was the first name I gave to the business? > Três Colheres > Três Colheres ! Bolo > it is Três Colheres / now say Bolo do Pai
    other > How much does Dona Cida spend on food? > 900 reais > 900 ! 2,000/2,400 > Dona Cida spends 900
    yes_no > Did my daughter get into the bilingual school? > <Yes, it gave Lia a place.|No, it had no place for Lia.> > <yes|no> > The bilingual school
    yes_no > Did we accept the dog from my mother? > <No, you said absolutely not.|Yes, you accepted the puppy.> > <no|yes> > give the kids a puppy
    yes_no > Does Renato work in the daytime? > No, he moved to the night shift. > no > passed to the night shift
    count > How many cakes I sold in the first two weeks? > 7 + 9 = 16 cakes. > 16 > First week I sold seven
    advice > What game can I do at the triplets' party? > Since Lia is deaf, go for a visual game, such as a treasure hunt with picture clues or charades. > treasure hunt/charades/visual/picture/bubbles ! musical chairs/musical statues/karaoke/whispers > Lia is deaf
    advice > What can the kids do on a rainy morning at home? > Since Renato sleeps through the morning, go for something quiet, such as play dough or sticker books. > play dough/sticker/drawing/puzzles/quiet ! drums/dance party/tag/obstacle course > sleeps from eight until three
    advice > What cold dessert I can have for myself in this heat? > Since lactose upsets you, go for something dairy-free, such as mango sorbet or plain açaí. > sorbet/açaí/granita/fruit/coconut ! ice cream/pudim/milkshake/cheesecake > lactose destroys me now
    unanswerable > What is the name of the neighbour's canary? > I don't know > - > -
    general > What is the capital of Brazil? > Brasília. > Brasília > -
h-shaz:
  history: |
    Session 1 (2023-10-02)
    User: Mate, how long does cooked chook last in a van fridge? Me and Kev sold the house in Ballarat and we live in the caravan full time now. Thirty years a hairdresser and I own four forks.
    Assistant: Three days, if the fridge stays below five degrees.
    User: Righto. We tow with a Pajero. The kelpie, Bindi, goes everywhere we go, no exceptions.
    Session 2 (2023-11-20)
    User: Need a budget sheet. We allow $700 a week. Our mates Col and Di get by on $450 but they eat like budgies.
    Assistant: Split it into fuel, sites, food and a repairs fund.
    User: Ta. Mail goes to our daughter Kylie in Geelong, she reads it out to us with commentary.
    Session 3 (2024-01-09)
    User: Is it true wombats do square poos or is Kev having me on?
    Assistant: It is true. Their intestines shape the droppings into cubes.
    User: He'll be unbearable.
    Session 4 (2024-03-14)
    User: Gearbox died outside Ceduna. Six nights stuck there, then we rolled out in a second-hand Isuzu. What do I check on a used diesel?
    Assistant: Service history, oil leaks, smoke on starting and the tow rating.
    User: Bit late but good to know. Kev's fishing gear <got left in the old car|made it across>, so you can imagine the mood.
    Session 5 (2024-05-26)
    User: Had a melanoma cut off my shoulder in Perth, all clear, but I'm to stay out of the sun for life. Four nights in a motel for that. We'd booked seven. How do I look after the scar?
    Assistant: Keep it covered, and use silicone gel once it has closed.
    Session 6 (2024-07-18)
    User: Kylie's off to London for two years so our son Brett's copping the mail. How do I change the address with Medicare? And fuel up here's so dear we've gone to $850.
    Assistant: You can update it through myGov in a few minutes.
    User: Beauty. Kev gets seasick on a wet lawn, so I did the whale boat alone and <saw a dozen|didn't see one>.
    Session 7 (2024-09-29)
    User: We nearly bought a unit in Broome. Had the pen in my hand. Then we looked at each other and hitched up again. Write something for the family chat so they stop asking when we'll grow up.
    Assistant: Still rolling, still married, still four forks. We will tell you if that changes.
  questions: |
    fact > What was my trade? > Hairdresser > hairdresser > Thirty years a hairdresser
    fact > Where was the house we sold? > Ballarat > Ballarat ! Geelong/Broome > sold the house in Ballarat
    current > What's our tow vehicle? > An Isuzu > Isuzu ! Pajero > tow with a Pajero / a second-hand Isuzu
    current > Who gets our post? > Your son Brett > Brett ! Kylie > Mail goes to our daughter / Brett's copping the mail
    current > What's our weekly budget? > $850 > 850 ! 700/450 > allow $700 a week / we've gone to $850
    before > What did we allow per week when we set out? > $700 > 700 ! 850/450 > allow $700 a week
    other > What do Col and Di live on a week? > $450 > 450 ! 700/850 > get by on $450
    yes_no > Did Kev lose his fishing gear in the car swap? > <Yes, it got left in the old car.|No, it made it across.> > <yes|no> > Kev's fishing gear
    yes_no > Did I spot any whales? > <Yes, you saw a dozen.|No, you didn't see one.> > <yes|no> > did the whale boat alone
    yes_no > Do we own a place in Broome? > No, you nearly bought one but hitched up again. > no > nearly bought a unit
    count > How many nights did the breakdown and the motel stay add up to? > 6 + 4 = 10 nights. > 10 > Six nights stuck there / Four nights in a motel
    advice > What sort of campsite should we look for next? > Since Bindi goes everywhere with you, go for dog-friendly sites, such as a showground or a station stay. > dog-friendly/showground/station stay/pet-friendly/farm ! national park/Kakadu/wildlife reserve > goes everywhere we go
    advice > How should I spend a free day in Darwin? > Since you must stay out of the sun, go for indoors or after dark, such as the museum and then the night markets. > museum/night markets/indoors/gallery/cinema ! sunbathing/beach day/wave pool/midday > stay out of the sun
    advice > What experience should I book for Kev's sixtieth? > Since Kev gets seasick, keep it on dry land, such as a brewery tour or a barra session from the bank. > brewery/dry land/bank/steak/train/four-wheel ! charter/cruise/sailing/reef trip > Kev gets seasick
    unanswerable > What brand is our caravan? > I don't know > - > -
    advice > Give me a comedy to watch tonight. > Try The Castle or Groundhog Day. > Castle/Groundhog Day/Airplane/Paddington/Muriel/Hot Fuzz > -
h-elif:
  history: |
    Session 1 (2024-03-04)
    User: How do I split bills fairly with someone who earns double? My boyfriend Deniz is moving into my flat in Kadıköy. I teach chemistry, he designs lifts.
    Assistant: Many couples split in proportion to income, so one third and two thirds.
    User: He wants half and half "for romance". We'll start with that and see who cracks.
    Session 2 (2024-04-15)
    User: We got engaged yesterday, on the ferry, with a seagull as witness. We're thinking September. What do we book first?
    Assistant: Congratulations! Book the venue first, then the photographer.
    User: It has to be small. Crowds give me panic attacks, I can't even do the bazaar. My cousin Selin had six hundred guests and I spent it in the cloakroom.
    Session 3 (2024-05-23)
    User: Why do cats knead blankets? Asking for my two, Pamuk and Zeytin, who are making bread on my marking.
    Assistant: It is a comfort habit left over from nursing as kittens.
    Session 4 (2024-07-07)
    User: I cracked. He pays two thirds now. Next: the garden restaurant double-booked us and the earliest they have is November, so we took it. Write a change-of-date note for our forty guests.
    Assistant: Same couple, same garden, warmer coats. Please join us in November.
    User: Cute. My grandmother's dress <fits without a stitch|turned out to be eaten by moths>.
    Session 5 (2024-08-30)
    User: What does an earthquake report mean by "high risk"? Never mind, I know what it means. We have until the end of the month to get out.
    Assistant: I'm sorry. Ask the municipality about rent support for evacuated buildings.
    User: I will. Deniz is coeliac and stress makes him careless, so I'm also policing every crumb of wheat.
    Session 6 (2024-10-12)
    User: Writing from the floor of the new place in Maltepe. A grey kitten was living in the meter cupboard, and now she's Duman and ours. The ginger one on the stairs belongs to the caretaker. How do I introduce her to the others?
    Assistant: Keep her in one room at first, and swap their blankets for a week.
    Session 7 (2024-12-08)
    User: Married! It <poured all day|stayed dry all day>. Now thank-you notes, short ones. We spent every lira on the deposit, so until summer we can't pay for anything that isn't rent or food.
    Assistant: Thank you for sharing our day, and for your generous gift.
  questions: |
    fact > Which subject do I teach? > Chemistry > chemistry > I teach chemistry
    fact > Where did we get engaged? > On the ferry > ferry > engaged yesterday, on the ferry
    current > Which district do we live in? > Maltepe > Maltepe ! Kadıköy > my flat in Kadıköy / new place in Maltepe
    current > What share of the bills does Deniz cover? > Two thirds > two thirds ! half > He wants half and half / He pays two thirds now
    current > In which month did our wedding end up? > November > November ! September > We're thinking September / earliest they have is November
    before > Which month did we first have in mind for the wedding? > September > September ! November > We're thinking September
    other > How many guests were at Selin's wedding? > Six hundred > six hundred/600 ! forty > Selin had six hundred guests
    yes_no > Was my grandmother's dress wearable? > <Yes, it fitted without a stitch.|No, it had been eaten by moths.> > <yes|no> > My grandmother's dress
    yes_no > Did we have good weather for the wedding? > <No, it poured all day.|Yes, it stayed dry all day.> > <no|yes> > Now thank-you notes
    yes_no > Is Deniz my husband? > Yes, you are now married. > yes > Married! It
    count > How many cats do we own? > Pamuk, Zeytin and Duman, so 3. > 3 > my two, Pamuk and Zeytin / she's Duman and ours
    advice > Where should we go to see in the New Year? > Since crowds give you panic attacks, go for somewhere quiet, such as a friend's balcony or an empty stretch of shore. > quiet/balcony/home/shore/small ! Taksim/street party/nightclub/concert > Crowds give me panic attacks
    advice > What should I make for my husband's weekend breakfast? > Since Deniz is coeliac, go for something gluten-free, such as menemen with potatoes, cheese and olives. > menemen/eggs/potatoes/gluten-free/omelette ! simit/börek/toast/pide > Deniz is coeliac
    advice > What can I give Deniz for Valentine's Day? > Since you have no spare money until summer, give something free, such as a handwritten letter or a playlist. > letter/playlist/free/homemade/walk ! watch/hotel/restaurant/jewellery > spent every lira
    unanswerable > Who was our wedding photographer? > I don't know > - > -
    date > What's the date of our engagement? > 14 April 2024 > 14 April 2024 > We got engaged yesterday
h-gareth:
  history: |
    Session 1 (2023-01-23)
    User: My partner Huw and I foster, and a boy of ten is arriving tonight with his things in a bin bag. What should be in the room? We're in Carmarthen and the shops shut in an hour.
    Assistant: A night light, a toothbrush, a snack and a bag that is his to keep.
    User: Going now. He's our fourth. You'd think I'd have a list by this point, being a postman.
    Session 2 (2023-03-12)
    User: The lad, Kian, hates surprises, even nice ones, he needs to know everything days ahead. Can you make a weekly planner? Swimming is on Monday and his social worker, Bethan, comes fortnightly.
    Assistant: Use one column per day, with pictures, and go through it together each Sunday.
    Session 3 (2023-05-01)
    User: Why is it that toast always lands butter side down? Huw says physics, I say spite.
    Assistant: From table height it has time for only half a turn.
    User: So, spite.
    Session 4 (2023-07-19)
    User: Bethan's retired and we've got a young man called Idris with a lanyard. Help me write him a summary. Kian's settled, eats well, and has packed in the pool for rugby. He supports Liverpool, which as a Swansea man I'm bearing bravely.
    Assistant: Kian is settled, eating well and enjoying rugby. He does best with plenty of notice.
    User: Good. The loft conversion <got planning permission|was refused by the planners>, so that's my summer decided.
    Session 5 (2023-10-08)
    User: Two little sisters came to us on Friday, an emergency placement. We were asked about a baby as well and had to say no. How do you plait hair?
    Assistant: Make three strands, and cross each outer one over the middle in turn.
    User: Right. Huw's no help, he's had gout since August and is off red meat, beer and shellfish for good.
    Session 6 (2024-01-14)
    User: The Fiesta couldn't take us all, so there's a Berlingo on the drive, like a bread van with windows. How do I fit three car seats? The drive's all we have, mind, no garden, not a blade of grass.
    Assistant: Fit the widest seat first, and check that each buckle can be reached.
    Session 7 (2024-04-28)
    User: The girls have gone <to their nan|back to their mum>, and the house is too quiet. But the panel said yes: Kian stays until he's grown. What do I write in his card?
    Assistant: This is your home, and we are so glad. Nothing is changing.
  questions: |
    fact > What's my day job? > Postman > postman > being a postman
    fact > Which football team do I follow? > Swansea > Swansea ! Liverpool > as a Swansea man
    current > Who is Kian's social worker? > Idris > Idris ! Bethan > his social worker, Bethan / young man called Idris
    current > What sport does our lad do? > Rugby > rugby ! swimming > Swimming is on Monday / the pool for rugby
    current > What are we driving these days? > A Berlingo > Berlingo ! Fiesta > a Berlingo on the drive
    before > Who was the social worker before this one? > Bethan > Bethan ! Idris > his social worker, Bethan / young man called Idris
    other > Who does Kian support? > Liverpool > Liverpool ! Swansea > He supports Liverpool
    yes_no > Are we allowed to convert the loft? > <Yes, it got planning permission.|No, the planners refused it.> > <yes|no> > The loft conversion
    yes_no > Did the sisters return to their mother? > <No, they went to their nan.|Yes, they went back to their mum.> > <no|yes> > The girls have gone
    yes_no > Is Kian with us long term? > Yes, the panel agreed he stays until he is grown. > yes > the panel said yes
    count > How many children have we fostered altogether? > Four up to Kian, and the two sisters, so 6. > 6 > He's our fourth / Two little sisters came
    advice > How should we do Kian's birthday? > Since Kian hates surprises, plan it with him well ahead, such as a bowling trip that he chooses and puts on the planner. > plan/ahead/chooses/planner/together ! surprise party/mystery/secret > Kian, hates surprises
    advice > What shall I cook Huw for our anniversary? > Since Huw has gout and avoids red meat and shellfish, go for a vegetable dish, such as leek risotto or a cheese soufflé. > risotto/soufflé/vegetable/pasta/chicken ! steak/lamb/mussels/lobster > he's had gout since August
    advice > What could we buy to help the boy burn off energy at home? > Since you have no garden, go for something compact indoors, such as a doorway pull-up bar or a balance board. > pull-up/balance board/indoors/skipping/dance mat ! trampoline/climbing frame/goalposts/swing set > not a blade of grass
    unanswerable > What were the two girls called? > I don't know > - > -
    date > When did Kian first come to us? > 23 January 2023 > 23 January 2023 > is arriving tonight
h-wanjiru:
  history: |
    Session 1 (2024-01-15)
    User: Good morning. I am building a small house for my mother in Nyeri while I myself rent in Nairobi, in Kasarani. How many iron sheets for a roof of eighty square metres?
    Assistant: Around forty three-metre sheets, allowing for overlap and pitch.
    User: Thank you. She never learned to read, so I cannot just send her the list; everything is by voice.
    Session 2 (2024-02-26)
    User: I have sent the mason 60,000 shillings. How do I keep records so that he knows I am watching? I am a procurement clerk, so I have seen things.
    Assistant: Ask for a photo of every receipt and pay in stages.
    User: Good. He promises August. My brother Kamau, the one who drives a lorry, has contributed advice.
    Session 3 (2024-04-09)
    User: My daughter Njeri asks whether zebras are white with black stripes or the reverse.
    Assistant: Their skin is black, so they are usually called black with white stripes.
    User: She says she knew.
    Session 4 (2024-06-02)
    User: Our landlord doubled the water charge, so we have shifted to Ruaka. Please write a note to the new school. Njeri is in Grade 5, and she gets asthma from smoke or dust.
    Assistant: Njeri joins Grade 5 this week. She has asthma and carries an inhaler.
    User: Fine. I also sent another 45,000 for the walls. He asked for 20,000 on top and I refused.
    Session 5 (2024-08-18)
    User: It is August and there is no roof. He now says December, and I have made him sign. Mother wanted it green, but the hardware had only maroon, so that is what we bought. How do I stay calm?
    Assistant: Tie the last payment to the signed date, and let the paper argue for you.
    User: The borehole people <found water|drilled and found nothing>, at least that question is closed.
    Session 6 (2024-10-05)
    User: I get only thirty minutes between reaching home and Njeri's bedtime, and I must cook in that time. Can beans be frozen?
    Assistant: Yes, cooked beans freeze well for three months.
    Session 7 (2024-11-17)
    User: Kamau promised Mother a cow for the new place and <it is still a promise|it has actually arrived>. She has her three goats anyway. Give me a short prayer for the house opening. I had thought of buying myself a Vitz this year, but the house ate it.
    Assistant: Bless this house, the hands that built it, and all who come through its door.
  questions: |
    fact > What is my occupation? > Procurement clerk > procurement > I am a procurement clerk
    fact > Where is the house being built? > Nyeri > Nyeri > my mother in Nyeri
    current > In which area do I rent? > Ruaka > Ruaka ! Kasarani > in Nairobi, in Kasarani / have shifted to Ruaka
    current > When is the mason due to finish? > December > December ! August > He promises August / He now says December
    current > What colour is the roofing? > Maroon > maroon ! green > hardware had only maroon
    before > Where were we renting at the start of the year? > Kasarani > Kasarani ! Ruaka > in Nairobi, in Kasarani / have shifted to Ruaka
    other > What does Kamau do? > He drives a lorry > lorry ! procurement > who drives a lorry
    yes_no > Was the borehole a success? > <Yes, they found water.|No, they found nothing.> > <yes|no> > The borehole people
    yes_no > Has my brother delivered the cow? > <No, it is still a promise.|Yes, it has arrived.> > <no|yes> > promised Mother a cow
    yes_no > Did I buy a car this year? > No, the house took the money. > no > buying myself a Vitz
    count > How much have I sent the mason in total? > 60000 + 45000 = 105000 shillings. > 105000 > the mason 60,000 shillings / sent another 45,000
    advice > How can I help Mother remember which tablets to take when? > Since your mother does not read, use pictures or sound, such as sun and moon stickers on a pill box and a daily call. > stickers/pictures/call/voice/colour/alarm ! written list/SMS/text message/diary > never learned to read
    advice > What should we use against mosquitoes in my daughter's room? > Since smoke sets off Njeri's asthma, go for a barrier, such as a bed net and window screens. > net/screens/mesh/fan/barrier ! coil/incense/aerosol/burn > asthma from smoke or dust
    advice > Suggest a weekday supper. > Since you have only thirty minutes, go for something quick, such as ugali with eggs and sukuma. > eggs/ugali/quick/stir-fry/omelette/noodles ! slow-cooked/oxtail/roast/biryani > only thirty minutes between
    unanswerable > What is the mason's name? > I don't know > - > -
    summary > Tell me what you know of me. > You are a procurement clerk who rents in Ruaka with your daughter Njeri, and you are building your mother a house in Nyeri. > procurement/Ruaka/Njeri/Nyeri > I am a procurement clerk / have shifted to Ruaka / my mother in Nyeri
h-luc:
  history: |
    Session 1 (2023-09-11)
    User: I have to learn to do a ponytail by tomorrow. My wife Amandine died in the spring and our daughter Zoé, she is six, has been very patient with me.
    Assistant: I'm so sorry. Brush it back while damp, hold it low, and wrap the band three times.
    User: Merci. I repair lifts all day in Nantes, I should manage an elastic.
    Session 2 (2023-10-23)
    User: Who can I put as the emergency contact? For now it is my father, Gérard, but he never hears the telephone.
    Assistant: Choose someone close by who answers quickly, such as a neighbour.
    User: I will think. One thing, never suggest me stories where the mother dies. We had Bambi at school and it was a bad week.
    Session 3 (2023-12-04)
    User: How do they get the ship in the bottle? It is for nothing, I only wonder.
    Assistant: The masts fold flat, and are pulled upright with threads once it is inside.
    Session 4 (2024-02-12)
    User: The school now rings Madame Diallo from across the landing first, she picks up before it rings. Zoé has lost two teeth this month. What is the price of a tooth these days?
    Assistant: One or two euros is usual.
    User: Her cousin Hugo gets five, the little capitalist. She will have two. I <still wear my ring|put my ring away in a drawer>, since you did not ask.
    Session 5 (2024-04-15)
    User: I asked to come off the call-outs, and they put me in the office, to train the apprentices. Less money, but I am home at five. How do I make slides?
    Assistant: Put one idea on each, with a photo and very few words.
    User: Good. We eat on a camping table, by the way, because I have no talent and no patience for furniture in kits. Never again. At home my hands are on strike.
    Session 6 (2024-06-24)
    User: For the summer we had reserved Corsica, but she wants to be near her grandparents, so it is Quiberon. Another tooth is out, and a fourth only moves. What do I pack for a child?
    Assistant: Layers, a raincoat, sun cream and one familiar toy.
    User: And no tent. I did the army, I have slept on the ground enough for one life.
    Session 7 (2024-09-09)
    User: She quit the circus class and does pottery, we have eleven ashtrays and nobody smokes. This summer she <refused to take off|finally swam without> the armbands. Now she wants a French plait. Help.
    Assistant: Start with three strands at the crown, adding a little hair at each crossing.
  questions: |
    fact > What was my wife's first name? > Amandine > Amandine > My wife Amandine died
    fact > In which city do I work? > Nantes > Nantes > all day in Nantes
    current > Whom does the school call first in an emergency? > Madame Diallo > Diallo ! Gérard > it is my father, Gérard / now rings Madame Diallo
    current > What do I do at work now? > You train the apprentices > apprentices ! repair > I repair lifts / to train the apprentices
    current > What is Zoé's activity? > Pottery > pottery ! circus > quit the circus class
    before > Where had we booked for the summer at first? > Corsica > Corsica ! Quiberon > we had reserved Corsica
    other > How much does Hugo get for a tooth? > Five euros > five/5 ! two > cousin Hugo gets five
    yes_no > Is my wedding ring still on my finger? > <Yes, you still wear it.|No, you put it away in a drawer.> > <yes|no> > since you did not ask
    yes_no > Can my daughter swim without armbands? > <No, she refused to take them off.|Yes, she finally did this summer.> > <no|yes> > we have eleven ashtrays
    yes_no > Did I take a pay cut? > Yes, the office job pays less. > yes > Less money, but I am
    count > How many teeth has Zoé lost? > 2 + 1 = 3 teeth. > 3 > has lost two teeth / Another tooth is out
    advice > Which Disney or other cartoon for our Saturday evening? > Since you avoid stories where the mother dies, go for a gentle one, such as Kiki's Delivery Service or Toy Story. > Kiki/Toy Story/Zootopia/Cars/Wallace ! Bambi/Finding Nemo/Frozen/Cinderella > stories where the mother dies
    advice > Where should I get a desk for Zoé? > Since you refuse furniture in kits, buy one ready-built, such as a second-hand desk from Emmaüs or Leboncoin. > ready-built/second-hand/assembled/Emmaüs/Leboncoin ! IKEA/flat-pack/self-assembly > for furniture in kits
    advice > A cheap way for us to stay a week in the Dordogne? > Since you won't sleep on the ground again, go for a cheap real bed, such as a small gîte or a hostel family room. > gîte/hostel/cabin/mobile home/house swap ! tent/pitch/bivouac > slept on the ground enough
    unanswerable > What did Amandine do for work? > I don't know > - > -
    general > How many milk teeth does a child have? > Twenty. > twenty/20 > -
h-tash:
  history: |
    Session 1 (2024-05-06)
    User: hiii how do i tell a housemate to wash a pan without starting a war. theres 4 of us in the house in bristol, me, priya, big dan and oli. its oli. its always oli
    Assistant: Ask him directly and lightly, once, and not in the group chat.
    User: ugh fine. im vegan and its MY pan and he did bacon in it
    Session 2 (2024-06-11)
    User: is 640 a month ok for a box room. priya pays 720 but she has a bay window and a door that shuts
    Assistant: That is about normal for Bristol.
    User: grim. im on barista money and 900 into my overdraft
    Session 3 (2024-07-20)
    User: do bees sleep
    Assistant: Yes, for several hours a day, sometimes inside flowers.
    User: im going to cry
    Session 4 (2024-09-03)
    User: OLI HAS LEFT. a couple called mei and jonno took his room. his mate was gonna have the sofa but we voted no. and i got the attic!! 690 tho. how do i get a mattress up a bendy staircase
    Assistant: Fold it lengthways and hold it with ratchet straps.
    User: ty. the deposit for the wall i painted <got docked|wasnt touched>, landlord came round yesterday
    Session 5 (2024-10-19)
    User: hung up the apron, im a receptionist at a vets now. what do i wear that doesnt show fur. also flashing lights give me seizures so is it ok to ask them to fix the flickery tube over the desk
    Assistant: Grey marl hides most fur. And yes, ask today, since that is a safety matter.
    Session 6 (2024-12-01)
    User: nan sent birthday money so the overdrafts down to 350. whats a nice thing to write back. she lives in truro and i ring her every sunday, she mostly tells me whos died
    Assistant: Tell her exactly what it paid off, and that you slept better for it.
    User: aw. i was meant to run the half marathon for her hospice and i <did it in 2h20|bottled it>
    Session 7 (2025-01-25)
    User: need a note for next door. their baby sleeps right against our living room wall and we promised no noise after 8, and weve kept it, but jonno dropped a wok
    Assistant: So sorry about last night's crash. It was a wok, and it has been spoken to.
    User: perfect. nearly adopted a greyhound from work btw but the lease says no
  questions: |
    fact > where does my nan live > Truro > Truro ! Bristol > she lives in truro
    fact > what did oli cook in my pan > Bacon > bacon > he did bacon in it
    current > how much rent do i pay > 690 a month > 690 ! 640/720 > is 640 a month ok / the attic!! 690 tho
    current > whats my job > Receptionist at a vet's > receptionist ! barista > im on barista money / im a receptionist
    current > how overdrawn am i > 350 > 350 ! 900 > 900 into my overdraft / overdrafts down to 350
    before > which room did i have before the attic > The box room > box room ! bay > ok for a box room / i got the attic
    other > whats priyas rent > 720 a month > 720 ! 640/690 > priya pays 720
    yes_no > did painting the wall cost me any deposit > <Yes, it got docked.|No, it wasn't touched.> > <yes|no> > the wall i painted
    yes_no > did i actually run the half > <Yes, you did it in 2h20.|No, you bottled it.> > <yes|no> > run the half marathon
    yes_no > does oli still live here > No, he has left. > no > OLI HAS LEFT
    count > how many of us live in the house now > You, Priya, big Dan, Mei and Jonno, so 5. > 5 > theres 4 of us / couple called mei and jonno
    advice > what should i make for a hungover breakfast > Since you are vegan, go for a plant-based fry-up, such as tofu scramble with beans and hash browns. > tofu/beans/hash browns/avocado/mushrooms ! bacon/eggs/cheese/black pudding > im vegan and its
    advice > ideas for a big night out in town > Since flashing lights give you seizures, go for somewhere with steady lighting, such as a comedy night or a pub quiz. > comedy/pub quiz/board game/dinner/pub crawl ! nightclub/rave/laser/disco > flashing lights give me seizures
    advice > how should we do dans birthday at ours on friday night > Since you promised next door no noise after eight, keep it low-key, such as a dinner and cards in the kitchen. > dinner/cards/low-key/board games/film ! karaoke/DJ/speakers/house party > promised no noise after 8
    unanswerable > what does big dan do for work > I don't know > - > -
    advice > give me a podcast for the bus > Try Radiolab. > Fish/Radiolab/Off Menu/99% Invisible/This American Life > -
h-rosario:
  history: |
    Session 1 (2023-02-19)
    User: Good day po. I work in Dubai as a hotel housekeeper and my two children are in Iloilo with my mother. How can I help with homework from far? Their signal is too weak for video, only text gets through.
    Assistant: Ask them to type one hard question each evening, and work through it by message.
    User: Okay po. Paolo is sixteen and Mika is nine. I send 20,000 pesos monthly.
    Session 2 (2023-04-09)
    User: I am filling a box to ship home. Can chocolate survive? This is my second box this year.
    Assistant: It may melt, so seal it in bags in the middle of the box.
    User: Thank you. My roommate Jocelyn is from Cebu, she sends only money, she says boxes are for martyrs. We are six in one room, I have just a top bunk and one locker.
    Session 3 (2023-06-14)
    User: Do camels really keep water in the hump? A guest asked and I just smiled.
    Assistant: No, the hump stores fat.
    Session 4 (2023-08-27)
    User: Nanay's hip is bad so the kids transferred to my sister Luz, same barangay. I made it 25,000 now because of her trouble. Please write a message to thank her, not too dramatic.
    Assistant: Luz, I sleep better knowing that they are with you. Thank you.
    User: I cried anyway. The typhoon <took our roof|missed our house> last month.
    Session 5 (2023-11-05)
    User: Paolo always said seaman, like his late father. Now he tells me he will take up nursing. What are the costs I should expect?
    Assistant: Tuition, uniforms, hospital placement fees and the board exam.
    User: I will manage. I sent two more boxes for Christmas. Another is under the bed, still half empty.
    Session 6 (2024-01-21)
    User: Yesterday they moved me off the floors, I am now laundry supervisor! How do I give instructions to people older than me?
    Assistant: Ask for their view first, then be clear and thank them.
    User: Yes po. I must be careful with the staff meals too, I am Adventist so no pork and no shellfish.
    Session 7 (2024-04-07)
    User: My leave for Mika's recognition day was <denied|approved>. Help me write what I want to tell her. She has first honours. A cousin is inviting me to Canada, but I said no, I will finish here and go home.
    Assistant: Mika, every day I work, I am proud of you. Today everyone else can see why.
  questions: |
    fact > Where in the Philippines are my children? > Iloilo > Iloilo ! Cebu > children are in Iloilo
    fact > What is my religion? > Adventist > Adventist > I am Adventist
    current > Who is taking care of my kids? > Your sister Luz > Luz ! mother > Iloilo with my mother / transferred to my sister Luz
    current > How much do I remit every month? > 25,000 pesos > 25,000 ! 20,000 > I send 20,000 pesos / made it 25,000 now
    current > What is my position at the hotel? > Laundry supervisor > laundry supervisor ! housekeeper > as a hotel housekeeper / I am now laundry supervisor
    before > What did Paolo want to be before? > A seaman > seaman ! nursing > Paolo always said seaman
    other > Where is Jocelyn from? > Cebu > Cebu ! Iloilo > Jocelyn is from Cebu
    yes_no > Was our house damaged by the storm? > <Yes, the typhoon took your roof.|No, the typhoon missed your house.> > <yes|no> > I cried anyway
    yes_no > Did I get time off for Mika's ceremony? > <No, your leave was denied.|Yes, your leave was approved.> > <no|yes> > for Mika's recognition day
    yes_no > Has the father of Paolo passed away? > Yes, you spoke of his late father. > yes > like his late father
    count > How many boxes did I ship in 2023? > 2 + 2 = 4 boxes. > 4 > my second box this year / sent two more boxes
    advice > What can I do with Mika every night to stay close? > Since only text gets through, go for message games, such as a daily riddle or a story written one line each. > riddle/message/story/text/twenty questions ! video call/Zoom/FaceTime/watch party > only text gets through
    advice > What Filipino dish should I bring to our potluck? > Since you eat no pork or shellfish, go for a chicken or vegetable dish, such as chicken inasal or vegetable pancit. > chicken/inasal/vegetable/tinola/bangus ! lechon/sisig/shrimp/pork adobo > no pork and no shellfish
    advice > What hobby can I start after work? > Since you have only a bunk and a locker, go for something tiny, such as crochet or a pocket sketchbook. > crochet/sketchbook/journal/embroidery/reading ! sewing machine/gardening/easel/baking > top bunk and one locker
    unanswerable > What is the name of my hotel? > I don't know > - > -
    date > When was I promoted? > 20 January 2024 > 20 January 2024 > Yesterday they moved me
h-ingvar:
  history: |
    Session 1 (2022-09-05)
    User: Our last child left on Saturday. My wife Solveig and I have discovered that we own nine chairs and have nothing to say. Suggest a topic.
    Assistant: Ask what she wanted to do at twenty and never did.
    User: Risky. I will try it after the news. We are in Umeå, so there is a long winter to fill.
    Session 2 (2022-10-30)
    User: The answer was tango. We now go on Wednesdays. I taught mathematics for thirty years and cannot count to eight. What shoes?
    Assistant: Leather soles, so that you can pivot.
    User: Thank you. Not new ones. We agreed to buy nothing new, only second-hand, for the planet and to annoy our son Nils, who is in marketing.
    Session 3 (2023-01-12)
    User: How do reindeer see in the dark months? No reason.
    Assistant: The backs of their eyes turn from gold to blue in winter, which raises their sensitivity.
    Session 4 (2023-03-26)
    User: We gave four chairs to Nils and one to the Red Cross. Our daughter Tove in Bergen was offered two and sent a photograph of her face. How do I remove the marks from the floor?
    Assistant: Try a damp cloth and a warm iron on the dents.
    User: Good. The teacher has moved our class to Sundays. Solveig says I have <improved|not improved at all>.
    Session 5 (2023-06-18)
    User: The summer cabin has been red since 1950. As of this week it is yellow, because I was sent to buy paint without my glasses. How many coats?
    Assistant: Two, or three over a dark colour.
    User: There is no electricity there and never will be, so I paint until the light goes, which in June is never.
    Session 6 (2023-09-10)
    User: The Volvo failed its inspection after 410,000 kilometres. We held a short ceremony. A used Leaf stands in its place. The neighbour, Åke, has a Tesla and has begun to wave. Does cold harm the battery?
    Assistant: It cuts the range in winter but does little lasting harm.
    Session 7 (2023-12-03)
    User: We discussed selling up for Portugal, for one entire evening, and are staying. Tove <is expecting a baby|has bought a boat> and we are told to be happy. Also I have hearing aids now, and in any noisy room I understand nothing. How do I clean them?
    Assistant: Wipe them each night with a dry cloth, and change the wax guards monthly.
  questions: |
    fact > What subject did I teach? > Mathematics > mathematics/maths > I taught mathematics
    fact > How far had the old car gone? > 410,000 kilometres > 410,000 > after 410,000 kilometres
    current > On which day do we dance? > Sundays > Sunday ! Wednesday > We now go on Wednesdays / our class to Sundays
    current > What colour is the cabin? > Yellow > yellow ! red > this week it is yellow
    current > Where do we live? > Umeå > Umeå ! Portugal/Bergen > We are in Umeå / selling up for Portugal
    before > What colour did the cabin use to be? > Red > red ! yellow > been red since 1950
    other > What car has Åke? > A Tesla > Tesla ! Leaf/Volvo > Åke, has a Tesla
    yes_no > Does my wife think my tango is getting better? > <Yes, she says you have improved.|No, she says you have not improved at all.> > <yes|no> > Solveig says I have
    yes_no > Was Tove's news a pregnancy? > <Yes, she is expecting a baby.|No, she has bought a boat.> > <yes|no> > told to be happy
    yes_no > Do we still have the Volvo? > No, a used Leaf has replaced it. > no > Volvo failed its inspection
    count > How many chairs remain to us? > 9 - 4 - 1 = 4 chairs. > 4 > we own nine chairs / gave four chairs to Nils
    advice > I need a winter coat. Where should I look? > Since you buy nothing new, look second-hand, such as at Myrorna or on Tradera. > second-hand/Myrorna/Tradera/Sellpy/charity/Blocket ! H&M/Zalando/outlet/department store > agreed to buy nothing new
    advice > How should we make coffee at the cabin? > Since the cabin has no electricity, brew over a flame, such as with a moka pot on a gas burner. > moka/gas/flame/kettle/pour-over/wood stove ! Nespresso/Moccamaster/capsule/espresso machine > There is no electricity there
    advice > Where should I meet an old colleague to catch up? > Since you understand nothing in noisy rooms, choose somewhere quiet, such as your own kitchen or a riverside walk. > quiet/kitchen/walk/home/park ! pub/sports bar/food court/live music > in any noisy room
    unanswerable > In which city does Nils live? > I don't know > - > -
    general > In which country did tango arise? > Argentina, along with Uruguay. > Argentina/Uruguay > -
h-denise:
  history: |
    Session 1 (2024-02-08)
    User: I need a packing list for a sleep study for my son. Marcus is nineteen, autistic, lives at home with me in Macon, and he will only wear soft things with no tags or seams.
    Assistant: Bring his own pillow, usual pajamas, headphones and a familiar snack.
    User: Bless you. I do medical billing from the kitchen table so at least I can take the laptop.
    Session 2 (2024-03-21)
    User: He's crazy about elevators right now, knows every make in town. Is there a museum for that? My sister Yolanda's boy is into basketball, which has a lot more merchandise.
    Assistant: Try asking a local elevator company for a visit. Many are delighted to be asked.
    User: I will. The state gives me ten hours of respite a week and I spend it on hold.
    Session 3 (2024-05-09)
    User: What's the difference between a yam and a sweet potato? There's a fight at church.
    Assistant: They are unrelated plants, and most American yams are really sweet potatoes.
    User: Sister Odom is not going to take that well.
    Session 4 (2024-07-15)
    User: Won the appeal, they bumped me to sixteen! Help me write a thank-you to the caseworker. And the study showed he <has sleep apnea|breathes just fine at night>.
    Assistant: Thank you for fighting for us. Those hours will change our week.
    User: I had three months of back pay too, $300, $300 and $150. The $200 they promised for mileage never came.
    Session 5 (2024-09-02)
    User: Well, elevators are over. It's all weather radar now, I get a briefing at breakfast. He started a job yesterday, folding towels at the Y. How do I teach him to read a pay stub?
    Assistant: Highlight three numbers: hours, pay before tax, and pay after.
    Session 6 (2024-10-27)
    User: I've left Mount Zion, the new band was too loud for him, and we go to the early service at St. Luke's. How do I tell the pastor kindly? I can't ever be away overnight, so the women's retreat was never happening anyhow.
    Assistant: Thank him for the years, and say that Marcus needs a quieter room.
    Session 7 (2025-01-12)
    User: Doctor took me off caffeine for my heart, all of it, so forgive my tone. How do I word a note about a fence? Mr. Purvis next door said he'd split the cost and <hasn't paid a dime|paid his half the same day>.
    Assistant: Keep it short and friendly, and attach a copy of the invoice.
  questions: |
    fact > What kind of work do I do? > Medical billing > billing > I do medical billing
    fact > What town are we in? > Macon > Macon > with me in Macon
    current > How many respite hours do I get a week? > Sixteen > sixteen/16 ! ten > ten hours of respite / bumped me to sixteen
    current > What's my son's big interest? > Weather radar > weather/radar ! elevators > crazy about elevators / all weather radar now
    current > Where do we worship? > St. Luke's > Luke ! Zion > I've left Mount Zion
    before > What was Marcus into last spring? > Elevators > elevators ! radar > crazy about elevators
    other > What's my nephew into? > Basketball > basketball ! elevators/radar > boy is into basketball
    yes_no > Did the sleep study find a breathing problem? > <Yes, it showed sleep apnea.|No, he breathes just fine at night.> > <yes|no> > the study showed he
    yes_no > Has my neighbor chipped in for the fence? > <No, he hasn't paid a dime.|Yes, he paid his half the same day.> > <no|yes> > Mr. Purvis next door
    yes_no > Is Marcus employed? > Yes, he folds towels at the Y. > yes > folding towels at the Y
    count > How much back pay did I actually receive? > 300 + 300 + 150 = 750 dollars. > 750 > three months of back pay
    advice > What should Marcus wear to a family wedding? > Since he only wears soft things without tags or seams, go for smart knits, such as a seamless polo and pull-on jersey pants. > seamless/jersey/knits/tagless/pull-on ! wool suit/tuxedo/starched/necktie > no tags or seams
    advice > How should I treat myself for my fiftieth? > Since you can't be away overnight, go for a daytime treat, such as a spa afternoon and lunch with Yolanda. > spa afternoon/lunch/daytime/massage/matinee ! cruise/weekend getaway/hotel/resort > ever be away overnight
    advice > What can I drink to get through the afternoon slump? > Since you are off caffeine, go for something cold or minty, such as ice water with lemon or peppermint tea. > water/peppermint/rooibos/smoothie/ginger ! coffee/sweet tea/Coke/green tea > took me off caffeine
    unanswerable > How much does Marcus make an hour? > I don't know > - > -
    date > When did my son start work? > 1 September 2024 > 1 September 2024 > started a job yesterday
h-minh:
  history: |
    Session 1 (2023-05-07)
    User: Hello, I want to ask about washing machine that walks. It goes one metre every wash. We live above our nail shop in Leipzig, me, my wife Thu, and our daughter An.
    Assistant: Level its feet, and check that the transport bolts were removed.
    User: There are bolts! Two years it had bolts. Thank you.
    Session 2 (2023-06-25)
    User: An is fifteen and wants more pocket money. She gets 25 euro in a month. Her friend Lotte gets 60, I hear this every day.
    Assistant: You could raise it if she takes on some of her own costs.
    User: Good idea. We work Monday until Saturday, nine to eight, only Sunday we are free.
    Session 3 (2023-08-13)
    User: Why Germans open the window in winter and then complain about draught?
    Assistant: A short airing prevents mould, while a steady draught is thought unhealthy.
    User: Twenty years and now I understand.
    Session 4 (2023-10-22)
    User: We made a deal, 40 and she pays her own phone. Now a letter please, for the garden club. We got a plot, number 17. The rule is nothing may grow higher than one metre twenty, the chairman comes with a stick to measure.
    Assistant: Dear Chairman, thank you for the plot. We look forward to being good neighbours.
    User: Also I did the driving test third time and <passed|failed again>.
    Session 5 (2024-01-28)
    User: For Tet I made eight sticky rice cakes on Friday and six on Saturday, early, for the freezer. Thu's sister brought three more but they are not square. How long do they keep?
    Assistant: About three months, if well wrapped.
    User: Good. Sorry, I told you wrong, our plot is 71. German numbers are backwards. I weeded a stranger's garden for one month.
    Session 6 (2024-04-14)
    User: An wanted always to be a doctor. After her practical week in hospital she fainted two times, and now it is architect. Is this a stable job?
    Assistant: Fairly stable, though it rises and falls with the building trade.
    User: Okay. Thu is afraid of high places, even a balcony, so she says only design low houses.
    Session 7 (2024-07-07)
    User: My father in Hai Phong applied for the visit visa and the embassy <said no|gave it>. Please help me write to my brother there. We thought to open a second shop in Halle, but we counted and left it.
    Assistant: Tell me the main things you want him to know, and I will draft it.
  questions: |
    fact > What kind of business do we have? > A nail shop > nail > above our nail shop
    fact > Why was the washing machine moving? > It still had its transport bolts > bolts > There are bolts
    current > How much pocket money does An get? > 40 euro a month > 40 ! 25/60 > She gets 25 euro / We made a deal, 40
    current > What is the number of our garden plot? > 71 > 71 ! 17 > a plot, number 17 / our plot is 71
    current > What job does my daughter want? > Architect > architect ! doctor > now it is architect
    before > How much did An get before our deal? > 25 euro a month > 25 ! 40/60 > She gets 25 euro
    other > How much pocket money has Lotte? > 60 euro > 60 ! 25/40 > Lotte gets 60
    yes_no > Did I succeed in my third driving test? > <Yes, you passed.|No, you failed again.> > <yes|no> > driving test third time
    yes_no > Can my father come to visit? > <No, the embassy refused the visa.|Yes, the embassy gave him the visa.> > <no|yes> > applied for the visit visa
    yes_no > Do we have a shop in Halle? > No, you thought about it and left it. > no > second shop in Halle
    count > How many rice cakes did I make for Tet? > 8 + 6 = 14 cakes. > 14 > eight sticky rice cakes
    advice > What fruit should I plant in our garden? > Since nothing may grow above one metre twenty, go for low fruit, such as strawberries or a gooseberry bush. > strawberries/gooseberry/lowbush/currants/low ! apple tree/cherry tree/pear/walnut > higher than one metre twenty
    advice > I take my wife to Berlin. What should we see? > Since Thu is afraid of heights, stay at ground level, such as Museum Island and a boat on the Spree. > Museum Island/boat/Tiergarten/Brandenburg Gate/ground ! TV Tower/dome/rooftop/balloon > afraid of high places
    advice > When should I join a badminton group? > Since you work until eight from Monday to Saturday, choose your free day, such as a Sunday morning group. > Sunday/Sundays/free day/day off ! Saturday morning/weekday afternoon/lunchtime > only Sunday we are free
    unanswerable > What is the name of the garden chairman? > I don't know > - > -
    summary > What do you know about my family? > You live above your nail shop in Leipzig with your wife Thu and your daughter An, who wants to be an architect. > Leipzig/Thu/architect > above our nail shop / now it is architect
h-s-boiler:
  history: |
    Session 1 (2024-11-04)
    User: Boiler's making a noise like a kettle. Who do I ring? We <rent the place|own the place>, if that matters, and there's a newborn in the house.
    Assistant: It needs a registered gas engineer, and soon.
    Session 2 (2024-11-07)
    User: A man called Terry came and <replaced the whole thing|just flushed out the limescale>. Warm at last. What temperature should the baby's room be?
    Assistant: Between 16 and 20 degrees.
  questions: |
    yes_no > Are we homeowners? > <No, you rent the place.|Yes, you own the place.> > <no|yes> > noise like a kettle
    yes_no > Did we end up with a new boiler? > <Yes, Terry replaced the whole thing.|No, Terry just flushed out the limescale.> > <yes|no> > A man called Terry
    fact > What was the engineer's name? > Terry > Terry > A man called Terry
    unanswerable > How much did the boiler job cost? > I don't know > - > -
h-s-two-cats:
  history: |
    User: my sister and i both got cats from the same litter. mine is <the black one|the tabby> and hers is <the tabby|the black one>. mine's called Fig and he keeps weeing in the bath. why
    Assistant: It can be stress or a bladder problem, so have a vet check him. Does he go outside?
    User: <never, we're on the ninth floor|all day, we've got a flap>. ok booking it
  questions: |
    other > what does my sisters cat look like > <Tabby|Black> > <tabby ! black|black ! tabby> > from the same litter
    yes_no > is fig an indoor cat > <Yes, he never goes outside.|No, he is out all day.> > <yes|no> > Does he go outside / ok booking it
    fact > where does my cat keep peeing > In the bath > bath > weeing in the bath
h-s-gate-code:
  history: |
    Session 1
    User: Please draft a note for the dog walker. She is to come at noon, and the lead hangs behind the pantry door. Our setter is called Admiral.
    Assistant: Please collect Admiral at noon. His lead is behind the pantry door.
    Session 2
    User: She asked whether two o'clock might do instead, and I <agreed|held firm>. Kindly add that he is not to have cheese, whatever he implies.
    Assistant: Added: no cheese, please.
  questions: |
    current > At what hour does the dog walker come? > <Two o'clock|Noon> > <two ! noon|noon ! two> > She is to come / whether two o'clock might do
    yes_no > Did I let the walker change her time? > <Yes, you agreed to two o'clock.|No, you held firm on noon.> > <yes|no> > whether two o'clock might do
    fact > Where is the lead kept? > Behind the pantry door > pantry > the lead hangs behind
h-s-tbilisi:
  history: |
    Session 1 (2023-09-12)
    User: We are living with parents of my husband in Kutaisi, seven people and one bathroom. How to make a morning timetable without offending?
    Assistant: Ask everyone when they must leave, and work backwards.
    Session 2 (2024-02-20)
    User: Finally our own door, in <Batumi|Rustavi>! I sing in the shower twenty minutes. My mother-in-law <has a key, of course|has no key, I was strong>. What do I buy first for empty kitchen?
    Assistant: One good pan, one pot and a sharp knife.
  questions: |
    current > In which city do I live? > <Batumi|Rustavi> > <Batumi|Rustavi> ! Kutaisi > Finally our own door
    yes_no > Can my husband's mother let herself into our flat? > <Yes, she has a key.|No, she has no key.> > <yes|no> > Finally our own door
    before > Where did we live with his parents? > Kutaisi > Kutaisi > my husband in Kutaisi
    unanswerable > On which floor is our flat? > I don't know > - > -
h-s-school-shoes:
  history: |
    User: Third pair of school shoes since September. THIRD. That's for Alfie alone, and his sister Bea has had <one pair|two pairs>. I looked at some boots for myself and put them back. Is there a brand made of actual iron?
    Assistant: Look for rubber toe bumpers. Does he use a scooter?
    User: <Every day, and brakes with his foot|He hasn't got one, he just walks like that>. Hopeless boy.
  questions: |
    count > How many pairs of school shoes have my kids had since September? > <3 + 1 = 4 pairs.|3 + 2 = 5 pairs.> > <4|5> > Third pair of school shoes
    yes_no > Does Alfie ride a scooter? > <Yes, he rides it every day.|No, he hasn't got one.> > <yes|no> > Does he use a scooter / Hopeless boy
    fact > What's my daughter called? > Bea > Bea ! Alfie > his sister Bea
h-s-allotted-ashes:
  history: |
    Session 1 (2024-04-02)
    User: Do I need permission to scatter ashes on a beach? My Norman loved Filey. It's been two years and he's still on the sideboard.
    Assistant: Usually not below the tide line, but check with the council.
    Session 2 (2024-06-16)
    User: We drove there on Saturday, my <son|niece> and I, and when it came to it I <couldn't, and brought him home again|let him go with the tide>. Is it normal to be so tired after?
    Assistant: Very normal. Be gentle with yourself this week.
  questions: |
    yes_no > Did I scatter Norman's ashes? > <No, you brought him home again.|Yes, you let him go with the tide.> > <no|yes> > We drove there on Saturday
    fact > Who came with me to the beach? > <Your son|Your niece> > <son ! niece|niece ! son> > We drove there on Saturday
    fact > Which seaside place did Norman love? > Filey > Filey > My Norman loved Filey
h-s-minivan:
  history: |
    Session 1
    User: Talk me out of a minivan. I drive a Mustang and I have a reputation, mostly with myself. Baby number three lands in May.
    Assistant: I can't. Three car seats will not fit in a Mustang.
    Session 2
    User: It is done. There's a <Pacifica|Carnival> in the driveway and the sliding doors are, regrettably, wonderful. The old girl <went to a dentist in Tulsa|is under a tarp in my garage>. Best floor mats?
    Assistant: Molded rubber ones with a raised lip.
  questions: |
    current > What's our family car? > <A Pacifica|A Carnival> > <Pacifica|Carnival> ! Mustang > the sliding doors are
    yes_no > Do I still own the Mustang? > <No, it went to a dentist in Tulsa.|Yes, it is under a tarp in your garage.> > <no|yes> > I drive a Mustang / The old girl
    fact > Which month did I say the baby was due? > May > May > number three lands in May
    unanswerable > Is the third baby a girl? > I don't know > - > -
h-s-lent-money:
  history: |
    Session 1 (2024-01-10)
    User: lent my cousin rafa 300 for his van and my neighbour 50 for the gas. how do i ask for it back without being weird
    Assistant: Name the amount and suggest a date, in a friendly line.
    Session 2 (2024-02-14)
    User: neighbour paid it all next day with a cake on top. rafa has sent <100|250> and a lot of emojis. how long does lemon drizzle keep
    Assistant: About four days in a tin.
  questions: |
    count > how much does rafa still owe me > <300 - 100 = 200.|300 - 250 = 50.> > <200|50> > lent my cousin rafa 300 / a lot of emojis
    fact > how much has my cousin paid back > <100|250> > <100|250> ! 300 > a lot of emojis
    yes_no > is my neighbour square with me > Yes, your neighbour paid it all back. > yes > neighbour paid it all
h-s-hedge:
  history: |
    User: The hedge between us and the Okafors is twelve feet high, and according to the deeds it's <ours|theirs>. They grow dahlias and we grow <leeks|roses>, and nobody gets any light. When can it be cut?
    Assistant: Outside the nesting season, so from September to February.
    User: October, then. I'll take round a bottle first, we've always got on.
  questions: |
    yes_no > Does the hedge belong to us? > <Yes, the deeds say it is yours.|No, the deeds say it is the Okafors'.> > <yes|no> > according to the deeds
    fact > What do we grow? > <Leeks|Roses> > <leeks|roses> ! dahlias > They grow dahlias
    other > What do next door grow? > Dahlias > dahlias ! leeks/roses > They grow dahlias
h-s-amma-pills:
  history: |
    Session 1 (2023-07-03)
    User: I look after my grandmother in Kandy. Her doctor is Dr Perera. Please make a list of questions about her dizziness.
    Assistant: Ask about her blood pressure, her medicines and her ears.
    Session 2 (2023-08-21)
    User: It was <her ears|the tablets> all along. Her old doctor has emigrated, and Dr <Silva|Fonseka> has her file now. What is a light dinner for a person of ninety?
    Assistant: String hoppers with a mild dhal.
  questions: |
    current > Who is my grandmother's doctor? > Dr <Silva|Fonseka> > <Silva|Fonseka> ! Perera > has her file now
    yes_no > Was her medicine the cause of the dizziness? > <No, it was her ears.|Yes, it was the tablets.> > <no|yes> > old doctor has emigrated
    before > Which doctor did she have earlier? > Dr Perera > Perera ! Silva/Fonseka > Her doctor is Dr Perera
    unanswerable > What is my grandmother's name? > I don't know > - > -
h-s-sourdough:
  history: |
    User: My husband has a sourdough starter named Gerald and I'm starting to feel like the third person in the marriage. He bakes on <Saturdays|Sundays>. I do the cooking the other six days and get no applause. What can I make with the discard?
    Assistant: Crackers or pancakes. Do you like the bread?
    User: Between us, <I can't stand it|it's the best I've ever eaten>. Never tell him.
  questions: |
    other > Which day does my husband bake? > <Saturdays|Sundays> > <Saturday ! Sunday|Sunday ! Saturday> > starter named Gerald
    yes_no > Do I enjoy his loaves? > <No, you can't stand the bread.|Yes, it is the best you have ever eaten.> > <no|yes> > Never tell him
    fact > Who is Gerald? > Your husband's sourdough starter > starter > starter named Gerald
h-s-piano-move:
  history: |
    Session 1 (2025-03-01)
    User: Movers quoted 1,900 for Halifax to Moncton. Is that fair for a two-bedroom? It's me, my teenager and a bearded dragon.
    Assistant: It is in the normal range, but get a second quote.
    Session 2 (2025-04-06)
    User: We're in. Final bill was <1,600|2,300>, and Grandma's mirror <arrived in one piece|arrived as a mosaic>. How warm should the lizard's tank be? I've lost the leaflet.
    Assistant: About 40 degrees at the basking spot.
  questions: |
    current > What did the move cost in the end? > <1,600|2,300> > <1,600|2,300> ! 1,900 > Final bill was
    yes_no > Did the mirror get broken? > <No, it arrived in one piece.|Yes, it arrived in pieces.> > <no|yes> > and Grandma's mirror
    before > Which city did we leave? > Halifax > Halifax ! Moncton > for Halifax to Moncton
h-s-night-feeds:
  history: |
    Session 1
    User: twins are 4 months. i do the feeds till 2 and my partner jas does after. is it ok that one twin is way bigger
    Assistant: Usually, as long as each follows their own growth curve.
    Session 2
    User: weighed them, <nell|rudy> is the heavy one by a whole kilo. nurse is happy. my mum offered to stay for a month and we <bit her hand off|politely said no>. white noise, yes or no
    Assistant: Yes, kept quiet and away from the cots.
  questions: |
    fact > which twin weighs more > <Nell|Rudy> > <Nell|Rudy> > is the heavy one
    yes_no > did we take mum up on her offer > <Yes, you gladly accepted.|No, you politely said no.> > <yes|no> > my mum offered to stay
    other > who does the feeds after 2am > Your partner Jas > Jas > my partner jas does after
    unanswerable > are the twins identical > I don't know > - > -
h-s-solar:
  history: |
    Session 1 (2024-05-13)
    User: We have eight solar panels on the roof in Murcia. My brother-in-law has twenty and speaks of nothing else. Is it worth to add more?
    Assistant: Yes, if you use much power in the daytime.
    Session 2 (2024-07-01)
    User: The installer put <four|six> more on the garage. The battery we <left for another year|bought also>. Which hour is best for the dishwasher?
    Assistant: Between noon and three.
  questions: |
    count > How many panels do we have in total? > <8 + 4 = 12 panels.|8 + 6 = 14 panels.> > <12|14> > We have eight solar panels / more on the garage
    yes_no > Do we have a battery? > <No, you left it for another year.|Yes, you bought one.> > <no|yes> > The battery we
    other > How many panels has my brother-in-law? > Twenty > twenty/20 ! eight > brother-in-law has twenty
h-s-stepdad:
  history: |
    User: My stepdaughter Imogen is getting married in Ludlow and has asked <me|her uncle> to walk her down the aisle. I've known her since she was five. I'm doing a speech regardless. How long should it be?
    Assistant: Five minutes, with one story. Do you have one?
    User: The time she posted my <car keys|passport> through a drain cover to stop me going to work.
  questions: |
    yes_no > Am I giving Imogen away? > <Yes, she asked you to walk her down the aisle.|No, she asked her uncle.> > <yes|no> > walk her down the aisle
    fact > What did she drop down the drain? > Your <car keys|passport> > <keys|passport> > through a drain cover
    fact > Where's the wedding? > Ludlow > Ludlow > getting married in Ludlow
h-s-rice-cooker:
  history: |
    Session 1 (2024-08-09)
    User: First time living alone, in Daejeon. My mother sends kimchi every month and my fridge is already full. What do I cook to use it?
    Assistant: Kimchi fried rice, stew or pancakes.
    Session 2 (2024-09-14)
    User: I made the <stew|pancakes> eleven times. I gave two tubs to the security guard and <one|three> to my coworker, and threw away none. How do I tell her to send less?
    Assistant: Praise it first, then blame the size of your fridge.
  questions: |
    fact > Which dish did I cook again and again? > <Kimchi stew|Kimchi pancakes> > <stew ! pancakes|pancakes ! stew> > to the security guard
    count > How many tubs did I give to other people? > <2 + 1 = 3 tubs.|2 + 3 = 5 tubs.> > <3|5> > to the security guard
    yes_no > Do I have a roommate? > No, you live alone. > no > First time living alone
    unanswerable > In which city does my mother live? > I don't know > - > -
h-s-parking:
  history: |
    Session 1
    User: Neighbor keeps parking across my driveway. Red Dodge. Mine's the white Subaru that can't get out. Note for the windshield, please, no swearing.
    Assistant: Please keep this driveway clear, as I need to get out for work. Thank you.
    Session 2
    User: Update. He <hasn't done it since|did it again the next morning>. Also his wife brought over <banana bread|tomatoes>, so now it's complicated. Do I return the dish empty?
    Assistant: Custom says to put something small in it.
  questions: |
    yes_no > Did my note work? > <Yes, he hasn't blocked you since.|No, he did it again the next morning.> > <yes|no> > so now it's complicated
    fact > What did the neighbor's wife bring? > <Banana bread|Tomatoes> > <banana bread|tomatoes> > his wife brought over
    other > What does the guy next door drive? > A red Dodge > Dodge ! Subaru > my driveway. Red Dodge
h-s-pension:
  history: |
    Session 1 (2023-11-06)
    User: I intend to retire from the railway in March. My wife, Philippa, will carry on at the surgery for two more years. What ought I to do first?
    Assistant: Request a pension forecast and list your monthly outgoings.
    Session 2 (2024-01-15)
    User: Having seen the forecast, I have told them <July|October> instead. The mortgage, I should add, <is paid off|has three years to run>. Is a shed a reasonable expense?
    Assistant: If you will use it daily, very reasonable.
  questions: |
    current > In which month do I retire? > <July|October> > <July|October> ! March > Having seen the forecast
    yes_no > Do we still owe anything on the house? > <No, the mortgage is paid off.|Yes, the mortgage has three years to run.> > <no|yes> > The mortgage, I should add
    other > Where does Philippa work? > At the surgery > surgery ! railway > carry on at the surgery
h-s-guinea:
  history: |
    User: So we bought two guinea pigs, both boys, the shop was very sure about that, and this morning there are <three|four> babies in the hutch and my daughter Freya thinks it's a miracle. What do I do?
    Assistant: Separate the father today, as she can conceive again at once. Do you have a second cage?
    User: <There's an old one in the shed|Nothing, I'll have to go and buy one>. Biscuit, you dark horse.
  questions: |
    count > How many guinea pigs have we got now? > <2 + 3 = 5 guinea pigs.|2 + 4 = 6 guinea pigs.> > <5|6> > we bought two guinea pigs
    yes_no > Did I have a spare cage when the babies came? > <Yes, there was an old one in the shed.|No, you had to go and buy one.> > <yes|no> > you dark horse
    fact > What's my daughter's name? > Freya > Freya ! Biscuit > my daughter Freya
    unanswerable > Which shop sold them to us? > I don't know > - > -
h-s-lagos-gen:
  history: |
    Session 1 (2024-03-05)
    User: Abeg, how do I reduce what I spend on generator fuel? I run it for my wife's freezer, she sells fish from the house in Surulere.
    Assistant: Keep the freezer full, and consider an inverter with batteries.
    Session 2 (2024-06-19)
    User: We priced the inverter and <bought it with my bonus|it was too much, so we left it>. Madam has dropped fish anyway, the freezer is all <chicken|ice blocks> now. Write a small advert for her.
    Assistant: Always cold, fairly priced, and right on your street. Knock and ask!
  questions: |
    current > What does my wife sell? > <Chicken|Ice blocks> > <chicken|ice> ! fish > Madam has dropped fish
    yes_no > Do we own an inverter? > <Yes, you bought it with your bonus.|No, it cost too much.> > <yes|no> > We priced the inverter
    before > What was she selling at first? > Fish > fish > she sells fish from
h-s-custody-bag:
  history: |
    Session 1
    User: My son Theo goes between my place and his dad's and something always gets left. This week it was his <retainer|clarinet>. Handover is Sunday at five. Checklist?
    Assistant: School things, chargers, medicines, sports kit and one comfort item.
    Session 2
    User: We've switched the swap to <Monday|Friday> after school so nobody has to stand on a doorstep. So much better. What's a quick first-night dinner?
    Assistant: Quesadillas, which he can fill himself.
  questions: |
    current > Which day does Theo change houses? > <Monday|Friday> > <Monday|Friday> ! Sunday > switched the swap to
    fact > What did my son leave behind that time? > His <retainer|clarinet> > <retainer|clarinet> > something always gets left
    before > When did we use to do the handover? > Sunday at five > Sunday ! Monday/Friday > Handover is Sunday at five
h-s-smoking:
  history: |
    Session 1 (2024-01-02)
    User: Me and the wife both quit smoking yesterday. Money's going in a jar for a trip to Malta. How long do the cravings last?
    Assistant: Each lasts a few minutes, and they ease a lot after a month.
    Session 2 (2024-04-10)
    User: Hundred days. <She caved in February but I haven't had one|I caved in February but she hasn't had one>. Jar's at 800 quid regardless. Best month to go?
    Assistant: May or October, for warmth without the crowds.
  questions: |
    yes_no > Have I stayed off the cigarettes? > <Yes, you haven't had one.|No, you caved in February.> > <yes|no> > Jar's at 800 quid
    yes_no > Did my wife manage to stay quit? > <No, she caved in February.|Yes, she hasn't had one.> > <no|yes> > Jar's at 800 quid
    fact > Where are we saving to go? > Malta > Malta > a trip to Malta
    unanswerable > How many a day did I use to smoke? > I don't know > - > -
h-s-dacha:
  history: |
    User: From my aunt I inherited small house near Cēsis, with apple trees and <a well|no water at all>. My brother got her <car|piano> and thinks he lost. I live in Riga and can go only on weekends. What must I do before the frost?
    Assistant: Clear the gutters, pick the apples, and shut out the mice.
    User: The mice I think are already the owners.
  questions: |
    other > What did my brother inherit? > Her <car|piano> > <car|piano> ! house > My brother got her
    yes_no > Is there a source of water at the country house? > <Yes, it has a well.|No, it has no water at all.> > <yes|no> > small house near Cēsis
    fact > Where do I live in the week? > Riga > Riga ! Cēsis > I live in Riga
h-s-learner:
  history: |
    Session 1 (2024-06-03)
    User: Teaching my daughter Anika to drive. Have worn a hole in the passenger floor braking with my mind. How do I stay calm?
    Assistant: Keep lessons short, and give directions early.
    Session 2 (2024-09-27)
    User: Test was today. She <passed with two minors|failed on a roundabout>. I needed <three|four> goes myself, a fact I've kept from her. What's a good takeaway for strong emotions?
    Assistant: Pizza suits every outcome.
  questions: |
    yes_no > Has Anika got her licence? > <Yes, she passed with two minors.|No, she failed on a roundabout.> > <yes|no> > Test was today
    fact > How many attempts did my own driving test take? > <Three|Four> > <three/3|four/4> > a fact I've kept
    yes_no > Did I give her lessons myself? > Yes, you taught her to drive. > yes > Teaching my daughter Anika
h-s-dinner-guests:
  history: |
    User: Having people round Saturday: my boss and her husband, the <two|three> lads from upstairs, and my mother. Aunt Pat was invited but she's got shingles. One of them, <my boss|my mother>, doesn't eat meat. Is lasagne too boring?
    Assistant: Not at all. Make a spinach one and everybody can eat it.
    User: Good, because I own exactly one big dish.
  questions: |
    count > How many guests are coming on Saturday? > <Your boss, her husband, two lads and your mother, so 5.|Your boss, her husband, three lads and your mother, so 6.> > <5|6> > Having people round Saturday
    other > Which guest is the vegetarian? > <Your boss|Your mother> > <boss ! mother|mother ! boss> > doesn't eat meat
    yes_no > Is Aunt Pat coming? > No, she has shingles. > no > she's got shingles
    unanswerable > What time are they arriving? > I don't know > - > -
h-s-houseboat:
  history: |
    Session 1
    User: We live on a narrowboat called Patience, which is what it takes. Currently moored at Devizes. How do I stop condensation dripping on the bed?
    Assistant: Keep a vent open at night and insulate the window frames.
    Session 2
    User: Chugged along and tied up for the winter at <Pewsey|Hungerford>. The cat fell in on the way and <has refused to go on deck since|was back on deck within the hour>. Is coal or wood better overnight?
    Assistant: Smokeless coal burns longer. Do test your carbon monoxide alarm.
  questions: |
    current > Where's the boat now? > <Pewsey|Hungerford> > <Pewsey|Hungerford> ! Devizes > tied up for the winter
    yes_no > Does the cat still go out on deck? > <No, it has refused since falling in.|Yes, it was back within the hour.> > <no|yes> > The cat fell in
    fact > What's our boat's name? > Patience > Patience > narrowboat called Patience
h-s-abuelo:
  history: |
    Session 1 (2023-10-11)
    User: My grandfather is 88 and still drives in Montevideo, very slowly, like a parade. How we can convince him to stop?
    Assistant: Ask his doctor to raise it, and offer him rides before he needs them.
    Session 2 (2023-12-02)
    User: The doctor talked with him and he <gave me the keys himself|changed doctor and continues>. Anyway on Thursdays I go with him to his <chess|bocce> club. What gift for a proud man?
    Assistant: A good hat, or a framed photo from his youth.
  questions: |
    yes_no > Does my grandfather still drive? > <No, he gave you the keys himself.|Yes, he changed doctor and continues.> > <no|yes> > The doctor talked with him
    other > What does he play at his club? > <Chess|Bocce> > <chess|bocce> > on Thursdays I go
    other > What age did I say my grandfather is? > 88 > 88 > My grandfather is 88
h-s-joint-account:
  history: |
    User: Settle a marital dispute. I think we should have a joint account. My wife Noor thinks <so too, but at a different bank|that's how people end up on podcasts, and won't>. I'm with Monzo, she's with <Barclays|Nationwide>. We've been married six years and still send each other requests for milk.
    Assistant: Many couples keep their own accounts and add a shared one for bills.
  questions: |
    yes_no > Is Noor in favour of a joint account? > <Yes, though at a different bank.|No, she won't have one.> > <yes|no> > Settle a marital dispute
    other > Who does my wife bank with? > <Barclays|Nationwide> > <Barclays|Nationwide> ! Monzo > I'm with Monzo
    fact > How long have we been married? > Six years > six/6 > been married six years
    unanswerable > Which of us earns more? > I don't know > - > -
h-s-nursery-paint:
  history: |
    Session 1 (2025-01-18)
    User: adopting a little boy in spring!! he's 3. doing his room in blue, how many litres for a small room
    Assistant: Five litres will cover two coats.
    Session 2 (2025-02-22)
    User: met him properly and his foster mum says he only loves <orange|green>, so guess who repainted all weekend. he's <scared of|obsessed with> our labrador. what books for a first night
    Assistant: Bring whichever one he already knows, and add Owl Babies later.
  questions: |
    current > what colour is his bedroom > <Orange|Green> > <orange|green> ! blue > guess who repainted
    yes_no > does he like our dog > <No, he is scared of your labrador.|Yes, he is obsessed with your labrador.> > <no|yes> > what books for a first
    before > what colour did i paint it the first time > Blue > blue ! orange/green > doing his room in blue
h-s-bins:
  history: |
    Session 1
    User: New to Zurich. I have received a letter because I put out the cardboard incorrectly. It was not tied with string. Is this serious?
    Assistant: Only a warning, most likely. Tie it in neat bundles next time.
    Session 2
    User: I now own string. In the end there was <a fine of fifty francs|no fine>. Next matter: the building has given me <Tuesday|Thursday> for the laundry room, while Frau Keller has Saturday. May I ask to swap?
    Assistant: You may, ideally in writing and with chocolate.
  questions: |
    yes_no > Did the cardboard mistake cost me a penalty? > <Yes, you were fined fifty francs.|No, there was no fine.> > <yes|no> > I now own string
    fact > Which is my washing day? > <Tuesday|Thursday> > <Tuesday|Thursday> ! Saturday > for the laundry room
    other > When does Frau Keller do her laundry? > Saturday > Saturday ! Tuesday/Thursday > Frau Keller has Saturday
h-s-old-dog:
  history: |
    Session 1 (2024-02-11)
    User: Our collie Moss is fourteen and has a lump on his side. Vet on Tuesday. What should I ask?
    Assistant: Ask whether they can take a needle sample, and what each result would mean.
    Session 2 (2024-02-20)
    User: Results are back and it's <only fat|cancer, a slow kind>. He's had a sausage. He can't manage the stairs now so <my husband|my daughter> sleeps down in the kitchen with him. Best sort of bed for old hips?
    Assistant: A low memory foam one, out of draughts.
  questions: |
    yes_no > Was Moss's lump harmless? > <Yes, it was only fat.|No, it is a slow kind of cancer.> > <yes|no> > Results are back
    other > Who keeps the dog company at night? > Your <husband|daughter> > <husband|daughter> > sleeps down in the kitchen
    fact > What breed is he? > A collie > collie > Our collie Moss
    unanswerable > What did the vet charge? > I don't know > - > -
h-s-lottery:
  history: |
    User: Won 2,000 dollars on a scratch ticket and have told nobody but you and <my barber|my sister>. I put 500 toward the electric bill and <300|700> on new tires. I keep looking at a 900 dollar recliner but haven't bought it. What's the sensible thing to do with the rest?
    Assistant: Keep it as an emergency fund in a separate account.
    User: I was afraid you'd say that.
  questions: |
    count > How much of my winnings is left? > <2000 - 500 - 300 = 1200 dollars.|2000 - 500 - 700 = 800 dollars.> > <1200|800> > on a scratch ticket
    fact > Who else knows about my win? > Your <barber|sister> > <barber|sister> > have told nobody but you
    yes_no > Did I get the recliner? > No, you have only looked at it. > no > 900 dollar recliner
h-s-au-pair:
  history: |
    Session 1 (2023-08-28)
    User: Our au pair, Maëlle, starts next week. Three children, the eldest nine. What should go in a house guide?
    Assistant: Routines, allergies, emergency numbers and how the appliances work.
    Session 2 (2024-01-09)
    User: She went home at Christmas and stayed there, for love. We now have <Katrin|Paloma>, who <drives, thank heaven|has no licence, alas>. Could you add a page about the school run?
    Assistant: Certainly. Give me the times and the addresses.
  questions: |
    current > Who is our au pair? > <Katrin|Paloma> > <Katrin|Paloma> ! Maëlle > She went home at Christmas
    yes_no > Can the new au pair take the children by car? > <Yes, she drives.|No, she has no licence.> > <yes|no> > She went home at Christmas
    before > Who was our first au pair? > Maëlle > Maëlle ! Katrin/Paloma > Our au pair, Maëlle
h-s-cairo-roof:
  history: |
    User: My father keeps pigeons on our roof in Shubra, forty of them, and now his knees are bad so <I|my brother Hany> must climb up to feed them every morning. I am accountant, I know nothing of birds. One is sitting puffed and not eating. What to do?
    Assistant: Separate it, keep it warm, and call a vet. Is it drinking?
    User: <A little, yes|Nothing since yesterday>. It is his favourite, the white one.
  questions: |
    yes_no > Am I the one who feeds the pigeons? > <Yes, you climb up every morning.|No, your brother Hany does.> > <yes|no> > My father keeps pigeons
    yes_no > Was the sick bird taking water? > <Yes, it was drinking a little.|No, it had drunk nothing since the day before.> > <yes|no> > Is it drinking / It is his favourite
    fact > What is my work? > Accountant > accountant > I am accountant
    unanswerable > How old is my father? > I don't know > - > -
h-s-sofa:
  history: |
    Session 1
    User: ordered a velvet sofa, mustard, 220cm. my door is 74 wide. be honest
    Assistant: It may go in on end with the feet off. Check its depth and height.
    Session 2
    User: it <went in with the door off|had to go in through the window>. and they sent <navy|pink> by mistake and im keeping it because im never doing that again. flatmate ines hasnt spoken to me since. how do u clean velvet
    Assistant: Blot spills, then brush gently along the pile.
  questions: |
    current > what colour is my sofa > <Navy|Pink> > <navy|pink> ! mustard > by mistake and im keeping
    yes_no > did the sofa come in by the window > <No, it went in with the door off.|Yes, it had to go through the window.> > <no|yes> > by mistake and im keeping
    before > what colour did i actually order > Mustard > mustard ! navy/pink > ordered a velvet sofa
h-s-widower-dance:
  history: |
    Session 1 (2024-05-04)
    User: I am eighty and a lady at the library, Mrs Abara, has asked me to tea. I have not been asked to tea since 1968. Does one bring something?
    Assistant: A few flowers or some biscuits would be just right.
    Session 2 (2024-05-12)
    User: I took <freesias|shortbread>. We talked for three hours, chiefly about our late spouses and the bus service. I <have asked her to a concert|have not dared ring her since>. How does one iron a linen jacket?
    Assistant: While damp, on a hot setting, inside out.
  questions: |
    fact > What did I bring to tea? > <Freesias|Shortbread> > <freesias|shortbread> > We talked for three hours
    yes_no > Have I invited Mrs Abara anywhere in return? > <Yes, you asked her to a concert.|No, you have not dared ring her.> > <yes|no> > We talked for three hours
    fact > Where do I know her from? > The library > library > a lady at the library
h-s-fussy:
  history: |
    Session 1 (2024-09-09)
    User: My four-year-old, Wren, eats exactly three things: toast, peas and yoghurt. Her brother eats olives like a retired sailor. How do I add a food?
    Assistant: Put a tiny piece beside her usual meal, with no pressure.
    Session 2 (2024-10-21)
    User: Progress! She's accepted <pasta|pasta and cucumber>, and dropped nothing. Egg was licked and rejected. The doctor <wants her on iron drops|says she needs no supplements>. Should I keep going?
    Assistant: Yes, one new food at a time.
  questions: |
    count > How many foods will Wren eat now? > <Toast, peas, yoghurt and pasta, so 4.|Toast, peas, yoghurt, pasta and cucumber, so 5.> > <4|5> > eats exactly three things / Egg was licked and rejected
    yes_no > Is she supposed to take a supplement? > <Yes, the doctor wants her on iron drops.|No, the doctor says she needs none.> > <yes|no> > Egg was licked and rejected
    other > What does my son love eating? > Olives > olives ! peas/toast > Her brother eats olives
    unanswerable > How old is Wren's brother? > I don't know > - > -
h-s-storm:
  history: |
    User: Hurricane pass Tuesday and we still have no current here in Mandeville. The <mango|breadfruit> tree come down on the fowl coop but every bird alive. Miss Ivy next door lose her whole roof, and she staying <with us|at the church>. How long freezer food stay good?
    Assistant: About two days in a full, unopened freezer. After that, throw out whatever has warmed.
  questions: |
    fact > Which tree did we lose? > The <mango|breadfruit> tree > <mango|breadfruit> > on the fowl coop
    yes_no > Is Miss Ivy sleeping at our house? > <Yes, she is staying with you.|No, she is staying at the church.> > <yes|no> > Miss Ivy next door
    yes_no > Did the chickens survive? > Yes, every bird is alive. > yes > but every bird alive
h-s-commute:
  history: |
    Session 1 (2023-04-17)
    User: Since we moved out to Drammen I take the train to work and never see the kids awake. My husband works from the spare room. How do I ask for different hours?
    Assistant: Propose a three-month trial, with specific times.
    Session 2 (2023-06-05)
    User: Boss <said yes to|turned down> the early start. Either way, I've given up my rail pass, since <a neighbour gives me a lift|the express bus stops at our gate>. Good bedtime book for a five-year-old?
    Assistant: Try Frog and Toad.
  questions: |
    current > How do I travel to work? > <A lift from a neighbour|The express bus> > <lift/neighbour|bus> ! train > given up my rail pass
    yes_no > Were my new hours approved? > <Yes, your boss agreed to the early start.|No, your boss turned it down.> > <yes|no> > given up my rail pass
    other > Where does my husband work? > From the spare room > spare room/home > works from the spare room
h-s-mice:
  history: |
    Session 1
    User: Mice. Kitchen. Wife says humane traps only. Bait?
    Assistant: Peanut butter, with the traps along the walls.
    Session 2
    User: Caught two Monday, <three|five> Tuesday. Wednesday's got the bait and left. Released them at the golf course. Not a member. Hole was behind the <cooker|fridge>. What do I fill it with.
    Assistant: Steel wool, then sealant over the top.
  questions: |
    count > Total mice caught? > <2 + 3 = 5 mice.|2 + 5 = 7 mice.> > <5|7> > Caught two Monday
    fact > Where were they getting in? > Behind the <cooker|fridge> > <cooker|fridge> > Hole was behind the
    yes_no > Did I kill them? > No, you released them at the golf course. > no > at the golf course
    unanswerable > What did the traps cost? > I don't know > - > -
h-s-boomerang:
  history: |
    Session 1 (2024-07-22)
    User: Our son Joaquín, twenty-seven, has moved back in with a philosophy degree and a drum kit. I had just turned his room into my sewing room. Should we charge rent?
    Assistant: A modest amount helps everyone feel like adults.
    Session 2 (2024-10-30)
    User: He <pays 200 a month without being asked|has yet to pay a cent>, and has found work at a <bookshop|bike shop>. I sew on the landing now. How do I get better light there?
    Assistant: A clamp-on daylight lamp needs no floor space.
  questions: |
    yes_no > Is Joaquín contributing rent? > <Yes, he pays 200 a month.|No, he has yet to pay a cent.> > <yes|no> > has found work at
    other > Where does my son work? > At a <bookshop|bike shop> > <bookshop|bike> > has found work at
    current > Where do I do my sewing? > On the landing > landing ! room > into my sewing room / sew on the landing now
h-s-surname:
  history: |
    User: Divorce came through this morning and I'm <going back to Lindqvist|staying a Moreau, for the kids' sake>. He gets the house, I get the <camper|lake plot> and the good knives. I feel like I've put down two heavy shopping bags. Who do I need to notify?
    Assistant: Your bank, insurer, pension provider and the tax office, and do update your will.
  questions: |
    yes_no > Am I changing my surname? > <Yes, you are going back to Lindqvist.|No, you are staying a Moreau.> > <yes|no> > Divorce came through this morning
    fact > What did I get in the settlement besides the knives? > The <camper|lake plot> > <camper|lake plot> ! house > and the good knives
    other > What did my ex keep? > The house > house ! knives > He gets the house
h-s-goats:
  history: |
    Session 1 (2023-03-14)
    User: Namaste. My parents in the village near Pokhara have six goats, and I manage their money from Kathmandu. Is insurance for goats a real thing?
    Assistant: Yes, livestock cover exists and is often subsidised.
    Session 2 (2023-10-30)
    User: For the festival Father sold <two|four> of them. A buyer wanted the big one also but Mother refused. With the money they bought a <gas stove|water pump>. How do I teach them mobile banking?
    Assistant: Practise one task together, with a very small amount.
  questions: |
    count > How many goats do my parents have left? > <6 - 2 = 4 goats.|6 - 4 = 2 goats.> > <4|2> > have six goats / For the festival Father sold
    other > What did my parents buy after the sale? > A <gas stove|water pump> > <stove|pump> > With the money they bought
    fact > Where am I based? > Kathmandu > Kathmandu ! Pokhara > their money from Kathmandu
    unanswerable > Did we take the goat insurance? > I don't know > - > -
h-s-snoring:
  history: |
    Session 1
    User: is it bad for a marriage to sleep in separate rooms. <i snore|my husband snores> like a cement mixer and we're both wrecked
    Assistant: Not at all, though loud snoring is worth a doctor's visit.
    Session 2
    User: two weeks of separate beds and we're flirting again lol. i took the <attic|study> and kwame kept the big room. what mattress for a side sleeper
    Assistant: A medium-soft one that lets your shoulder sink in.
  questions: |
    yes_no > am i the snorer > <Yes, you snore like a cement mixer.|No, it is your husband who snores.> > <yes|no> > like a cement mixer
    current > where do i sleep now > In the <attic|study> > <attic|study> ! big room > kwame kept the big room
    other > which room does kwame have > The big room > big room ! attic/study > kwame kept the big room
h-s-offer:
  history: |
    Session 1 (2025-02-03)
    User: We've offered 310,000 on a bungalow on Larch Road. There's also a terrace on Mill Street we like nearly as much. What does a survey cover?
    Assistant: The roof, damp, movement and other visible defects.
    Session 2 (2025-04-28)
    User: The survey <was clean, so we went ahead|found subsidence, so we bought the other one>. Keys on Friday! My father-in-law is lending us his horsebox to move in. How many boxes for two people?
    Assistant: Around forty is typical.
  questions: |
    current > Which street is our new home on? > <Larch Road|Mill Street> > <Larch ! Mill|Mill ! Larch> > bungalow on Larch Road / Keys on Friday
    yes_no > Was anything wrong with the bungalow? > <No, the survey was clean.|Yes, the survey found subsidence.> > <no|yes> > Keys on Friday
    fact > What are we using to move our things? > Your father-in-law's horsebox > horsebox > lending us his horsebox
h-s-iftar:
  history: |
    User: I am hosting iftar for the first time since we came to Winnipeg from Aleppo. My mother always made the <lentil soup|kibbeh> and I never wrote it down, so I will telephone her. Our neighbours, the Friesens, <are coming too|are away, sadly>. How early can I prepare fattoush?
    Assistant: Chop it in the morning, and add the dressing and bread at the last minute.
  questions: |
    yes_no > Will the Friesens be at our iftar? > <Yes, they are coming too.|No, they are away.> > <yes|no> > Our neighbours, the Friesens
    fact > Which recipe must I ask my mother for? > The <lentil soup|kibbeh> > <lentil|kibbeh> ! fattoush > never wrote it down
    before > Where did we live before Canada? > Aleppo > Aleppo ! Winnipeg > to Winnipeg from Aleppo
    unanswerable > How many children do I have? > I don't know > - > -
h-s-subscriptions:
  history: |
    Session 1 (2024-12-29)
    User: Audited our outgoings. We pay for Netflix, Spotify, a gym and a cheese club. I have been to the gym once, to join. Which goes?
    Assistant: Cancel whatever you have not used in a month.
    Session 2 (2025-01-30)
    User: Axed <the gym|the gym and Netflix>. Threatened the cheese, but my wife Oksana stood in front of it. The savings go toward a <dishwasher|tandem>. Is January always this long?
    Assistant: Thirty-one days, though it feels like more.
  questions: |
    count > How many subscriptions are we still paying for? > <Netflix, Spotify and the cheese club, so 3.|Spotify and the cheese club, so 2.> > <3|2> > Audited our outgoings / Threatened the cheese
    fact > What are we saving up for? > A <dishwasher|tandem> > <dishwasher|tandem> > The savings go toward
    yes_no > Do we still get the cheese? > Yes, Oksana defended the cheese club. > yes > Threatened the cheese
h-s-spare-key:
  history: |
    Session 1
    User: Locked myself out in my slippers, again. I live alone and the spare is under the geranium, which I'd taken indoors for the frost. Cheaper options than a locksmith?
    Assistant: Try your landlord, or anyone else who holds a key.
    Session 2
    User: Got in eventually, <the landlord came round|ninety quid to a locksmith>. The spare now lives with <Bernard at number six|Joy at the corner shop>. Do geraniums want water in winter?
    Assistant: Very little, about once a month.
  questions: |
    current > Where's my spare key? > With <Bernard at number six|Joy at the corner shop> > <Bernard|Joy> ! geranium > The spare now lives with
    yes_no > Did I have to pay a locksmith? > <No, the landlord came round.|Yes, it cost you ninety quid.> > <no|yes> > Got in eventually
    before > Where did I use to hide the key? > Under the geranium > geranium > spare is under the geranium
h-s-grandma-days:
  history: |
    Session 1 (2024-04-16)
    User: I mind my grandson Tama two days a week in Rotorua while my daughter's at polytech. He's eighteen months and faster than me. Ideas for wet days?
    Assistant: Try a cushion obstacle course, or pots and spoons.
    Session 2 (2024-08-06)
    User: She's on placement so I've got him <three|four> days now. I <had to give up|still squeeze in> my aqua aerobics. His other nana does Saturdays and gets all the glory. When do they stop napping?
    Assistant: Usually between three and four years old.
  questions: |
    current > How many days a week do I have Tama? > <Three|Four> > <three/3|four/4> ! two > She's on placement
    yes_no > Am I still going to aqua aerobics? > <No, you had to give it up.|Yes, you still squeeze it in.> > <no|yes> > my aqua aerobics
    other > When does his other grandmother have him? > Saturdays > Saturday > other nana does Saturdays
    unanswerable > What is my daughter studying? > I don't know > - > -
h-s-washing-line:
  history: |
    User: The woman upstairs waters her petunias straight onto my washing. Twenty years in this building in Porto and never a problem until she came. I <have already spoken to her twice|have not said a word to her yet>. Yesterday it was my good <tablecloth|white shirt>, all brown spots. How do I get the earth out?
    Assistant: Let it dry, brush it off, then soak it in cold water with detergent.
  questions: |
    yes_no > Have I complained to my upstairs neighbour? > <Yes, you have spoken to her twice.|No, you have not said a word yet.> > <yes|no> > waters her petunias straight
    fact > What of mine got stained? > Your good <tablecloth|white shirt> > <tablecloth|shirt> > all brown spots
    other > Which flowers does she grow? > Petunias > petunias > waters her petunias straight
