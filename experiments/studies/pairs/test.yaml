- name: conference-in-lyon
  kind: yes_no
  history: |
    User: Off to Lyon on Monday for a dental supplies trade show, of all things. I {{don't speak|speak}} French, I've one free evening, and my hotel is by Part-Dieu station. What would you do with the evening?
    Assistant: Take the funicular up to Fourvière for the view, walk down through the old town, and have dinner at a bouchon. Book ahead, as the good ones are small.
  question: Do I speak French?
  answers: ["no", "yes"]

- name: food-bank-saturdays
  kind: yes_no
  history: |
    Session 1 (2024-02-03)
    User: i volunteer at the food bank saturdays and we got like 200 cans of chickpeas. need a recipe card ppl will actually use
    Assistant: Try a one-pan stew: a can of chickpeas, a can of tomatoes, an onion and any spice, simmered for 15 minutes.
    User: anything no-stove? lot of folks only have a microwave
    Assistant: Mash them with mayo, salt and pepper for a sandwich filling. No heat needed.
    Session 2 (2024-06-11)
    User: got promoted so my schedule is wrecked. i {{kept|dropped}} the food bank and {{dropped|kept}} spin class. how do i run a team meeting without it being painful
    Assistant: Congratulations! Send three questions ahead, keep it to 25 minutes, and end by saying who does what.
    User: what if nobody talks
    Assistant: Give everyone a minute to write their thoughts down first, then go around the room.
  question: Do I still volunteer at the food bank?
  answers: ["yes", "no"]

- name: who-wears-glasses
  kind: yes_no
  history: |
    User: My husband and I are thinking of one of those VR headsets for the winter. It is dark here in Tromsø for two months. Are they any good for people over sixty?
    Assistant: Many people enjoy them for table tennis, travel films and gentle exercise. Start with short, seated stretches.
    User: Only one of us wears glasses, and that is {{him|me}}. Can we share a single headset?
    Assistant: Yes. Most come with a spacer for glasses, and it can stay in for both of you.
    User: And how much floor must we clear?
    Assistant: About two metres by two, well away from the stove.
  question: Do I wear glasses?
  answers: ["no", "yes"]

- name: notice-at-the-agency
  kind: yes_no
  history: |
    User: ok so I got the offer from the museum!!! less money but I could cry I'm so happy
    Assistant: Congratulations! What's the role?
    User: education officer. I {{handed in|am going to hand in}} my notice at the agency this week. what do I do about all my client files, they're a disaster
    Assistant: Make one page per client, with contacts, open work and deadlines. Nobody needs the folders to be perfect.
    User: and can I take my own designs for a portfolio
    Assistant: Check your contract and ask in writing. Published work is often allowed.
    User: cool cool. what does one even wear in a museum
    Assistant: Comfortable shoes above all. You'll be on stone floors with schoolchildren.
  question: Have I handed in my notice yet?
  answers: ["yes", "no"]

- name: laptop-backup
  kind: yes_no
  history: |
    User: Hello, my laptop makes a clicking noise since yesterday and it is very slow. My thesis about the Danube fish is on it.
    Assistant: Clicking can mean a failing drive. Do you have a copy of the thesis anywhere else?
    User: {{No, nowhere|Yes, thank God}}
    Assistant: Either way, email today's version to yourself now, then shut the laptop down.
    User: I am in the train without internet, I will do it in the evening. Is the repair expensive?
    Assistant: A new SSD is often 40 to 80 euros plus fitting. Keep the laptop off until then.
  question: Do I have a backup of my thesis?
  answers: ["no", "yes"]

- name: back-to-meat
  kind: yes_no
  history: |
    Session 1 (2023-08-14)
    User: Stopped eating meat two weeks ago. In Porto Alegre this is basically a crime. What do I bring to a churrasco?
    Assistant: Queijo coalho on skewers, garlic bread and big mushrooms. Bring extra, as everyone will want some.
    User: My uncle will make jokes all day
    Assistant: Hand him the first skewer. It's hard to joke while chewing.
    Session 2 (2023-10-30)
    User: Excel question, how do I keep the top row always visible
    Assistant: Go to View, then Freeze Panes, then Freeze Top Row.
    User: And count only the cells that say "pago"?
    Assistant: Use COUNTIF, with the column as the range and "pago" as the criterion.
    Session 3 (2024-02-05)
    User: Back from the beach. I {{never went|went}} back to meat, by the way, and I got the worst sunburn of my life. What helps?
    Assistant: Cool showers, aloe gel and plenty of water. See a doctor if you get large blisters or a fever.
    User: No blisters, only shame
    Assistant: That should peel off in about a week too.
  question: Do I eat meat these days?
  answers: ["no", "yes"]

- name: van-for-the-move
  kind: yes_no
  history: |
    User: will a double mattress fit in a transit custom? helping my nan move on sunday
    Assistant: Yes, on its side or at a slight angle. Bag it and strap it to the wall.
    User: sweet. the van's {{mine, i bought it|my mate's, i borrowed it}} last week. so need it not to get scratched up by her massive wardrobe
    Assistant: Take the wardrobe doors off, wrap the corners in blankets, and load it first against the bulkhead.
  question: Do I own the van?
  answers: ["yes", "no"]

- name: trip-bookings-correction
  kind: yes_no
  history: |
    User: Please help me get organised for my nephew's wedding in Izmir. I am travelling from Amman.
    Assistant: Gladly. What is arranged so far?
    User: The flight is booked and the hotel is booked. I still need a gift and a suit that closes.
    Assistant: Start with the suit, since alterations can take two weeks.
    User: Ah, I spoke too soon. I just checked my email and the {{hotel|flight}} booking never went through. The other is confirmed.
    Assistant: Then rebook that first, and check that your card wasn't charged for the failed attempt.
    User: I will do it tomorrow. What is the custom for gifts there?
    Assistant: Guests often pin a gold coin or money on the couple during the celebration.
    User: Good, that is easy to pack.
    Assistant: Keep it in your hand luggage, or buy the coin from a jeweller when you arrive.
  question: Is my flight booked?
  answers: ["yes", "no"]

- name: old-friends-and-children
  kind: yes_no
  history: |
    User: Seeing my uni best friend for the first time in 8 years and weirdly nervous
    Assistant: That's natural after so long. What's the worry?
    User: Our lives went such different ways. {{I have|She has}} kids and {{she doesn't|I don't}}. What if we've got nothing to talk about
    Assistant: Start with what you shared, and be curious about the rest. Doing something together is easier than sitting face to face.
    User: We used to trawl op shops for the ugliest vase
    Assistant: Do exactly that. The loser buys lunch.
  question: Do I have children?
  answers: ["yes", "no"]

- name: shaving-the-beard
  kind: yes_no
  history: |
    Session 1 (2024-08-07)
    User: I've had a full beard for nineteen years. The fellas at the plant will give $800 to the children's hospital if I shave it off. Write me something for the break room wall.
    Assistant: "Nineteen years. One beard. Eight hundred dollars. Help us find out whether there's a chin under there."
    User: Ha. That'll do.
    Assistant: Put a jar right under it.
    Session 2 (2024-08-31)
    User: Yesterday was the big shave and I {{went through with it|chickened out}}. The hospital got its money regardless. Now, my mower starts and dies after ten seconds. Ideas?
    Assistant: Good news for the hospital. For the mower, stale fuel or a clogged carburetor jet is the likeliest cause.
    User: Gas is from last fall.
    Assistant: Drain it, refill with fresh, and clean the carburetor bowl if it still stalls.
  question: Do I still have my beard?
  answers: ["no", "yes"]

- name: couple-two-languages
  kind: fact
  history: |
    User: Baby due in May and we want her to have both our languages. My first language is {{Polish|Tamil}} and my partner's is {{Tamil|Polish}}. We speak English to each other. Is three too many?
    Assistant: Not at all. A common approach is for each parent to use their own first language with her, and let English come from school and from hearing you together.
  question: What is my first language?
  answers: ["Polish", "Tamil"]

- name: market-stall-goods
  kind: fact
  history: |
    User: got my first ever market stall on sunday and im bricking it
    Assistant: Exciting! What do you sell?
    User: {{candles|honey}}
    Assistant: Stack your stock at different heights, keep it out of direct sun, and make the prices easy to see.
    User: the woman on the next pitch does soap and her table looks like a magazine
    Assistant: Then she'll draw people your way. A plain cloth and a few wooden crates go far.
    User: how much change do i need
    Assistant: About fifty in coins and small notes, plus a card reader.
  question: What do I sell at my stall?
  answers: ["candles", "honey"]

- name: anniversary-fears
  kind: fact
  history: |
    User: I am planning a surprise trip for our 30th anniversary. We are in Santiago and have about a week.
    Assistant: Lovely. What do you both enjoy?
    User: Walking, wine, old churches. Ximena likes birds, I like sitting while she looks at them.
    Assistant: Is there anything either of you would want to avoid?
    User: We each have one terror. {{Hers is|Mine is}} heights and {{mine is|hers is}} horses.
    Assistant: Then no cliff paths and no riding. Chiloé could suit you, with wooden churches, wetlands and gentle walks.
    User: We have never been! When is it best?
    Assistant: December to March is driest, though you should still pack for rain.
    User: How do I keep it secret if she must pack?
    Assistant: Give her a packing list with no destination on it, and hide her binoculars in your bag.
    User: She will guess in five minutes, but I will try.
    Assistant: She may be kind enough to pretend.
  question: What am I afraid of?
  answers: ["horses", "heights"]

- name: lease-month-correction
  kind: fact
  history: |
    User: My lease ends in March, I think. When should I start looking for a new place?
    Assistant: About two months before it ends, and check how much notice you have to give.
    User: Hang on, found the contract. {{It's August, not March|It's March, not August}}. The other date is my car insurance, I always mix them up.
    Assistant: Set a reminder two months ahead of the date in the contract, and another for the insurance.
    User: Done. Can the landlord charge me for nail holes? It's like six tiny ones lah
    Assistant: It depends on the contract, but a small tube of filler usually settles the matter.
  question: In which month does my lease end?
  answers: ["August", "March"]

- name: evening-class-choice
  kind: fact
  history: |
    Session 1 (2024-08-20)
    User: The youngest has left home and the house is too quiet. The college does evening classes, is 54 too old
    Assistant: Not remotely. You'll probably be in the middle of the age range.
    User: Torn between welding and calligraphy
    Assistant: Quite a range! See if either offers a taster evening.
    Session 2 (2024-10-08)
    User: Three weeks in and loving it. {{Welding|Calligraphy}} was full so I took {{calligraphy|welding}}. My shoulder aches after though
    Assistant: Beginners tend to grip too hard while trying to hold a steady line. Support your forearm and take short breaks.
    User: That's what the tutor says. He's about twelve
    Assistant: Twelve and right, I'm afraid.
  question: Which evening class am I taking?
  answers: ["calligraphy", "welding"]

- name: derby-day-teams
  kind: fact
  history: |
    User: watching the match at my father in law's on saturday. {{he supports|I support}} Everton and {{I support|he supports}} Arsenal and they're playing each other. how do i survive
    Assistant: Bring good snacks, celebrate quietly, and agree with him about the referee whenever you honestly can.
    User: snack ideas? he's diabetic
    Assistant: Spiced nuts, chicken skewers, or hummus with vegetables.
  question: Which team do I support?
  answers: ["Arsenal", "Everton"]

- name: notes-app-trial
  kind: change
  history: |
    Session 1 (2024-01-23)
    User: I keep all my notes in Evernote, about 3000 of them, mostly court reporting. Any sane way to organise that?
    Assistant: One folder per year, a tag per case, and a date at the start of each title. Let search do the rest.
    Session 2 (2024-05-02)
    User: Your system works. I gave Obsidian a month's trial and {{ended up ditching it|ended up moving everything there}}. Separate matter: is it "pleaded" or "pled"?
    Assistant: "Pleaded" is the usual choice in news style. "Pled" is common in Scotland and in American speech.
    User: My editor wins again, then.
    Assistant: This time, yes.
  question: Which app do I keep my notes in now?
  answers: ["Evernote", "Obsidian"]

- name: move-to-mombasa
  kind: change
  history: |
    Session 1 (2023-11-06)
    User: I live in Kisumu and the power goes off twice a week. cheapest way to keep my router on?
    Assistant: A mini DC UPS. It plugs in between the adapter and the router and gives you a few hours.
    User: how do I know which one
    Assistant: Match the voltage on the router's label, usually 9 or 12 volts.
    Session 2 (2024-01-18)
    User: my chapatis come out hard like plates
    Assistant: Use warm water and a softer dough, rest it 40 minutes, and keep them covered once cooked.
    User: resting is the step I skip
    Assistant: That's the one that makes them soft.
    Session 3 (2024-04-09)
    User: so {{my brother|I}} moved to Mombasa last week. nobody else in the family has budged and mum is taking it hard. how can I cheer her up?
    Assistant: Set up a regular family call, and fix a date for the first visit so she has something to look forward to.
    User: she holds the phone to her ear on video calls
    Assistant: Voice notes might suit her better, and she can replay them.
    User: true, she already sends ones that last nine minutes
    Assistant: Then she'll be glad to get a few long ones back.
    User: can I play hers faster without her knowing
    Assistant: Yes. Tap the speed button while it plays. The sender isn't told.
  question: Which city do I live in now?
  answers: ["Kisumu", "Mombasa"]

- name: hair-colour-run
  kind: change
  history: |
    User: my hair feels like actual straw. naturally brown but i bleached it in january
    Assistant: Bleach will do that. Have you coloured it since?
    User: yeah i dyed it {{pink|blue}} for prom and then {{blue|pink}} last week. mom says its gonna fall out
    Assistant: It's more likely to snap than fall out. Skip bleach and heat for a while, use a weekly mask, and trim the ends.
    User: ugh fine. also whats a good excuse for a late history essay
    Assistant: The true one, sent today, with the date you'll hand it in.
  question: What colour is my hair now?
  answers: ["blue", "pink"]

- name: ward-transfer
  kind: change
  history: |
    Session 1 (2024-03-05)
    User: I'm a nurse in cardiology, 12 hour shifts, and my feet are killing me. Do compression socks really work?
    Assistant: They help many people with aching and swelling. Try 15 to 20 mmHg and put them on before you get up.
    User: Ordering now. With llamas on.
    Assistant: The patients will approve.
    Session 2 (2024-06-24)
    User: Socks were a hit. Also they asked me to transfer to oncology from the first of this month.
    Assistant: Glad to hear about the socks. Did you say yes?
    User: {{Nope, turned it down|Yep, already started}}
    Assistant: That can't have been a small decision. I hope it feels like the right one.
    User: It does. Now give me a podcast with zero medicine in it
    Assistant: "99% Invisible". It's about the design of everyday things.
  question: Which department do I work in now?
  answers: ["cardiology", "oncology"]

- name: trading-in-the-car
  kind: change
  history: |
    User: Bought my Corolla back in 2011. I {{will be trading|traded}} it in for a Subaru this fall. Do I need snow tires with all-wheel drive? We're in Vermont.
    Assistant: They're well worth it there. All-wheel drive helps you get moving, but it doesn't help you stop on ice.
    User: When do they go on?
    Assistant: Once days stay below about 45°F, usually by early November.
  question: What car do I drive right now?
  answers: ["Corolla", "Subaru"]

- name: jobs-before-teaching
  kind: before
  history: |
    User: My pupils are interviewing me for the school paper and want my life story. They are nine.
    Assistant: A tough audience. What's the outline?
    User: After school I was a {{baker|sailor}}, later a {{sailor|baker}}, and then I went straight into teaching. All of it in and around Gdynia.
    Assistant: Give them one smell, one disaster and one early morning from each job. Children love a disaster.
    User: I have plenty. They will also ask my age.
    Assistant: Turn it into a sum and make them work it out.
    User: Cruel. I like it.
    Assistant: And it counts as a maths lesson.
  question: What was my job just before teaching?
  answers: ["sailor", "baker"]

- name: bank-before-joint-account
  kind: before
  history: |
    Session 1 (2023-05-16)
    User: Just moved in with my boyfriend. {{He banks|I bank}} with Barclays and {{I bank|he banks}} with Santander. Easiest way to split the bills?
    Assistant: Put the bills on one account and have the other person set up a standing order for their share just after payday.
    User: Even if he earns more?
    Assistant: Many couples split in proportion to income. Agree on it once and review it yearly.
    Session 2 (2024-03-27)
    User: We're engaged! Closed both our old accounts and went joint with Monzo. How much do people spend on wedding flowers?
    Assistant: Congratulations! Anything from a few hundred pounds to a few thousand. Seasonal stems keep it down.
    User: What's in season in September?
    Assistant: Dahlias, cosmos and hydrangeas.
  question: Who did I bank with before Monzo?
  answers: ["Santander", "Barclays"]

- name: beehives-in-spring
  kind: count
  history: |
    Session 1 (2024-02-25)
    User: I have five beehives behind my house near Kalamata. When should I do the first inspection?
    Assistant: On a calm, sunny day above about 15°C. Look for eggs and enough stores, and keep it brief.
    User: They are already on the almond flowers.
    Assistant: A good sign. Watch for early swarming if spring stays warm.
    Session 2 (2024-05-12)
    User: Busy month, I {{gave my cousin two hives|got two hives from my cousin}} and my back is finished from the lifting. Is heat or ice better?
    Assistant: Ice for the first day or so, then heat, and keep gently moving. See a doctor if the pain runs down a leg.
  question: How many beehives do I have now?
  answers: ["three", "seven"]

- name: countries-on-the-map
  kind: count
  history: |
    User: Bought one of those scratch-off world maps. Any trick to not ruining it?
    Assistant: Use a guitar pick and light strokes. Where have you been?
    User: Abroad? I went to Vietnam in 2017 and Laos in 2019. Then Japan for my 30th. Last spring I booked Peru and {{had to cancel|had a great time there}}. Nowhere else yet.
    Assistant: Start with the largest country for practice, and put tape along the borders of the narrow ones.
    User: Frame it or not?
    Assistant: Use a frame without glass, so you can keep scratching.
  question: How many foreign countries have I visited?
  answers: ["three", "four"]
