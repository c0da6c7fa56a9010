- name: retirement-lunch-prawns
  kind: yes_no
  history: |
    User: Work is taking me out for a retirement lunch on Friday and the restaurant wants our orders ahead. I {{can|can't}} eat shellfish, my manager is vegan, and two people haven't answered at all. How do I chase those two without sounding like a headmistress?
    Assistant: Try: "I'm sending the lunch orders in at noon tomorrow. Could you give me yours before then? If I don't hear, I'll put you down for the risotto." A default usually gets a quick reply.
  question: Can I eat shellfish?
  answers: ["yes", "no"]

- name: choir-on-tuesdays
  kind: yes_no
  history: |
    Session 1 (2024-01-09)
    User: what does "divisi" mean? its written over the alto line in the piece my choir is doing
    Assistant: It means the section splits. Some altos take the upper note and the rest take the lower one.
    User: ahh so thats why the woman next to me kept glaring. 4 years ive sung with them and nobody said
    Assistant: Ask which line is yours and mark it in pencil. The split usually ends where you see "unis."
    Session 2 (2024-04-22)
    User: mad month. boiler packed in, my daughter got chickenpox and i {{quit|nearly quit}} the choir over a row about fees. anyway can you give me a tea that takes 15 mins
    Assistant: That's a lot for one month. Fry a packet of gnocchi until crisp, add cherry tomatoes and garlic, and tear mozzarella over it.
    User: you dont boil them first??
    Assistant: No need. The shop-bought kind cooks through in the pan in about eight minutes.
  question: Am I still in the choir?
  answers: ["no", "yes"]

- name: who-has-the-licence
  kind: yes_no
  history: |
    User: Planning five days in the Drakensberg with my cousin Thabo, leaving from Joburg. Is July a silly time to go?
    Assistant: July is dry and clear, so it's good for hiking. Nights drop below freezing and there can be snow high up.
    User: Lekker. One snag, only one of us has a driver's licence and that's {{me|him}}. Is it too far for one person to drive?
    Assistant: It's about four hours to the northern Berg, which is fine for one driver with a stop in Harrismith.
    User: And what must we pack that people always forget?
    Assistant: Lip balm, a headlamp, and cash for the park gates.
  question: Do I have a driver's licence?
  answers: ["yes", "no"]

- name: shingles-jab
  kind: yes_no
  history: |
    User: Good morning. My granddaughter set this up for me. I should like to make a list of things to mention to the doctor.
    Assistant: Good morning. Tell me them in any order and I'll help you sort them.
    User: My left knee clicks on the stairs. I wake at four most nights. And I {{am going to have|have had}} the shingles vaccination at the chemist's, which I suppose she ought to know.
    Assistant: I'd put the sleep first, then the knee, then the vaccination for her records. Does the knee hurt or swell?
    User: Neither. It merely announces me.
    Assistant: Tell her just that. Painless clicking is often harmless, but she can check it in a minute.
    User: Thank you. How does one print from this contraption?
    Assistant: On most computers, hold the Ctrl key and press P, then choose Print.
  question: Have I had the shingles vaccination yet?
  answers: ["no", "yes"]

- name: sofa-and-lift
  kind: yes_no
  history: |
    User: Hi, I ordered a sofa and now I am in panic that it will not arrive to my flat. It is 210 cm long, I live in fourth floor in Valencia.
    Assistant: Let's check. Does your building have a lift?
    User: {{Yes, a small one|No, sadly}}
    Assistant: A sofa that long has to go by the stairs in most buildings anyway. Measure the narrowest landing and the height of your door.
    User: The door is 203 high and 82 wide. The legs of the sofa can be removed.
    Assistant: That helps. If it's under about 78 cm tall without legs, it should go through on its side.
  question: Is there a lift in my building?
  answers: ["yes", "no"]

- name: back-on-coffee
  kind: yes_no
  history: |
    Session 1 (2023-10-02)
    User: Day 9 of zero coffee. When do the headaches quit
    Assistant: Usually within two to nine days, so you should be nearly through. Water and regular sleep help.
    User: Good bc I drive a school bus and 40 kids plus a headache is no joke
    Assistant: No joke at all. If they go on past two weeks, check with a doctor.
    Session 2 (2023-11-18)
    User: How long to thaw a 16 lb turkey
    Assistant: About four days in the fridge. Keep it in a pan on the bottom shelf.
    User: Can I stuff it the night before
    Assistant: It's safer to stuff it right before it goes in, or bake the stuffing separately.
    Session 3 (2024-01-15)
    User: New year update, I'm {{back on|still off}} coffee and I joined a bowling league. Need a team name, we're all bus drivers
    Assistant: The Spare Drivers, Stay in Your Lane, or Frequent Stops.
    User: Stay in Your Lane lol. Denise is gonna love that
    Assistant: It'll look good on a yellow shirt.
  question: Do I drink coffee these days?
  answers: ["yes", "no"]

- name: lilies-and-cat
  kind: yes_no
  history: |
    User: are lilies bad for cats? someone gave me a huge bunch for passing my viva
    Assistant: Congratulations! True lilies are very dangerous to cats, even the pollen and the vase water. Keep them out of anywhere a cat can get to.
    User: yikes ok. i don't have any other pets but there's Biscuit, {{my neighbour's|my own}} cat, who comes in through the kitchen window whenever he likes
    Assistant: Then the flowers should leave the house today. Wipe up any fallen pollen with a damp cloth.
  question: Do I own a cat?
  answers: ["no", "yes"]

- name: shop-rent-correction
  kind: yes_no
  history: |
    User: Kindly help me make a month-end checklist. I run a small tiles showroom in Coimbatore.
    Assistant: Certainly. What is on your plate so far?
    User: Shop rent is paid. Electricity bill is paid. Staff salaries pending, stock count pending.
    Assistant: I'd do the salaries first and leave the stock count for a quiet morning.
    User: Sorry, one correction after seeing the bank statement. The {{shop rent|electricity bill}} is actually not paid, the transfer bounced. The other one went through.
    Assistant: Then put that payment at the top, and ask the bank why it bounced before you retry.
    User: Ok. Also suggest one line for our Pongal offer banner.
    Assistant: "New harvest, new floors: Pongal prices all this week."
    User: Super. I will give it to the printer.
    Assistant: Ask for a proof first, so you can check the phone number.
  question: Is my shop rent paid?
  answers: ["no", "yes"]

- name: cabin-and-swimming
  kind: yes_no
  history: |
    User: going to a lake cabin w my roommate this weekend, what do ppl even do there
    Assistant: Canoeing, fishing, walks, cards, and long evenings around a fire.
    User: canoe sounds fun. thing is {{I|she}} can swim and {{she|I}} can't. dumb idea?
    Assistant: It can be fine if you both wear fitted life jackets, stay in the shallows near shore, and go only when it's calm.
    User: bet. good card game for 2?
    Assistant: Gin rummy. It takes five minutes to learn.
  question: Can I swim?
  answers: ["yes", "no"]

- name: selling-the-motorbike
  kind: yes_no
  history: |
    Session 1 (2024-05-04)
    User: Write me a short ad for my motorbike. 2016 Yamaha MT-07, 31,000 km, new chain, one scratch on the tank. It's the only one I've ever had so be kind.
    Assistant: "2016 Yamaha MT-07, 31,000 km. Much loved, new chain, one honest scratch on the tank. Viewings welcome."
    User: Perfect, posting it tonight.
    Assistant: Photograph the scratch too. Buyers trust an ad that shows it.
    Session 2 (2024-06-01)
    User: A guy came from Tartu with cash for the bike and in the end I {{let it go|couldn't let it go}}. Strange feeling. Anyway, my sauna door has swollen and sticks, what do I do?
    Assistant: Those moments can be surprisingly emotional. For the door, tighten the hinges first, then let it dry fully and plane the edge where it rubs.
    User: Should I varnish the edge after?
    Assistant: Use paraffin oil made for saunas. Ordinary varnish can give off fumes in the heat.
  question: Do I still own my motorbike?
  answers: ["no", "yes"]

- name: sisters-in-two-cities
  kind: fact
  history: |
    User: My sister and I want a weekly video call. I live in {{Lisbon|Nairobi}} and she lives in {{Nairobi|Lisbon}}. We both work office hours. When is good?
    Assistant: The two cities are two or three hours apart, depending on the season. Saturday at 10:00 in Lisbon falls around lunchtime in Nairobi, which should suit you both.
  question: Which city do I live in?
  answers: ["Lisbon", "Nairobi"]

- name: practice-room-instrument
  kind: fact
  history: |
    User: my downstairs neighbor left a note about my practicing :( it was polite but i feel awful
    Assistant: A polite note is a good start. What do you play?
    User: {{cello|clarinet}}
    Assistant: A thick rug and a room away from their bedroom will help. Agreeing on hours helps most.
    User: she works nights i think. i'm home from class by 3
    Assistant: Ask when she sleeps, then offer a fixed hour so she knows when it will end.
    User: would cookies be too much. my brother says he just ignored his neighbors when he had drums
    Assistant: Cookies are just right, and likely to work better than his method.
  question: What instrument do I play?
  answers: ["cello", "clarinet"]

- name: wedding-speech-jobs
  kind: fact
  history: |
    User: Best man speech in 3 weeks and I've got nothing. Help.
    Assistant: Start with how you know the groom.
    User: Me and Callum shared a tent at scouts in Dunedin when we were 11. He set fire to it.
    Assistant: That's your opening. What became of the two of you?
    User: Somehow we turned out fine. {{He's|I'm}} a paramedic now and {{I'm|he's}} a surveyor.
    Assistant: Try: "From that tent came one paramedic and one surveyor, so between us we can now treat the burns and measure the damage."
    User: Ha, that's good. What about the bride? Mere. She's way too smart for him.
    Assistant: Tell one true thing you've seen her bring out in him.
    User: He reads books now. Whole ones.
    Assistant: Use exactly those words, pause for the laugh, then say something sincere and raise the glass.
    User: How long all up?
    Assistant: Four minutes, or about 550 words.
  question: What is my job?
  answers: ["surveyor", "paramedic"]

- name: booking-day-correction
  kind: fact
  history: |
    User: I need to tell my boss I'll be late one day next week. Dentist on Monday at 9.
    Assistant: "I have a dental appointment next week and expect to be in by 11 that day. I'll put it in the calendar."
    User: Wait, I looked at the card. {{It says Thursday, not Monday|It says Monday, not Thursday}}. I've been muddling those two all week.
    Assistant: Go by the card when you add it to the calendar. The message works as it is.
    User: Thanks. Is "best" a cold way to sign off? In Germany we would write much more.
    Assistant: It's perfectly normal in English. "Thanks" is a little warmer for a note like this.
  question: On which day is my dentist appointment?
  answers: ["Thursday", "Monday"]

- name: allotment-one-crop
  kind: fact
  history: |
    Session 1 (2024-03-10)
    User: Finally got an allotment after six years on the list. It's solid brambles. Where do I even start
    Assistant: Cut them to knee height, dig out the crowns, and clear just one bed this spring. Cover the rest.
    User: Right. I'm thinking leeks or beetroot for the one bed
    Assistant: Both are forgiving. You can decide once the ground is ready.
    Session 2 (2024-05-19)
    User: Bed's done! I planted the {{leeks|beetroot}} and left the {{beetroot|leeks}} for next year. Found a whole bathtub under the brambles too
    Assistant: Well done. The bath would make a good water trough or a small pond.
    User: Pond, definitely. Will frogs just turn up?
    Assistant: Often within a year. Sink it to ground level and stack stones at one end so they can climb out.
  question: What did I plant on my allotment this year?
  answers: ["leeks", "beetroot"]

- name: form-for-the-camp
  kind: fact
  history: |
    User: filling in forms for a parent and kid camp, they want allergies for both of us. {{mine is|my son's is}} penicillin and {{my son's is|mine is}} latex. the box is tiny, what do they really need to know
    Assistant: For each of you, give the name, the allergen, what the reaction looks like, and any medicine you carry. Attach a sheet if it won't fit.
    User: ok. also it says bring a "mess kit"??
    Assistant: That's just a reusable plate, bowl, cup and cutlery, one set each.
  question: What am I allergic to?
  answers: ["penicillin", "latex"]

- name: ferry-trial
  kind: change
  history: |
    Session 1 (2024-02-06)
    User: I take the tram to work, 35 minutes each way. Something short to read that isn't the news?
    Assistant: Try Claire Keegan's "Small Things Like These". It would last you about three days.
    Session 2 (2024-04-17)
    User: Loved the Keegan. I tried the ferry to work for a week and {{have switched to it for good|went back to my old way}}. Same travel time, so the same amount of reading. What next?
    Assistant: "The Summer Book" by Tove Jansson. It has short chapters and the same quiet precision.
    User: The Moomin lady?
    Assistant: The very same. This one is for adults, about a girl and her grandmother on an island.
  question: How do I get to work now?
  answers: ["ferry", "tram"]

- name: degree-switch
  kind: change
  history: |
    Session 1 (2023-09-25)
    User: first year economics student here, pls explain elasticity like im five
    Assistant: If sweets cost more and you buy far fewer, that's elastic. If milk costs more and you buy it anyway, that's inelastic.
    User: why couldnt the lecturer just say that
    Assistant: The formula says the same thing: percent change in quantity over percent change in price.
    Session 2 (2023-12-04)
    User: jollof for 12 people in a hostel kitchen, how much rice
    Assistant: About 1.2 kg, or 1.5 if they're hungry. Use the widest pot you can borrow.
    User: they are always hungry
    Assistant: Then 1.5 kg, and seal the pot with foil under the lid.
    Session 3 (2024-02-12)
    User: big news, {{I have|my friend Efua has}} officially transferred to geography. everyone else in our group is staying put. we want to mark it, cheap ideas?
    Assistant: A potluck with a quiz, or a beach afternoon where everyone brings one thing.
    User: quiz!! give me one hard question
    Assistant: Which African country has the most pyramids? It's Sudan.
    User: everyone will say egypt haha. one more
    Assistant: Which African country was once called Upper Volta? Burkina Faso.
    User: too easy, they are our neighbours. what about a prize
    Assistant: The winner is excused from washing the pots.
  question: What subject am I studying now?
  answers: ["geography", "economics"]

- name: phone-carrier-move
  kind: change
  history: |
    User: I was with Telus for eleven years and the bill just kept creeping up. Is that normal?
    Assistant: Very. Older plans often cost more than what new customers are offered.
    User: Figures. Well, in March I moved to {{Fizz|Koodo}}, and then in June I moved again, to {{Koodo|Fizz}}. Does hopping around like that hurt my credit?
    Assistant: Each sign-up may involve a credit check, but the effect is usually small and brief. Just make sure the final bills are paid.
    User: They are. Now how do I get 9,000 photos of my dog off this phone?
    Assistant: Plug it into a computer and import them, then make a second copy before deleting anything.
  question: Which phone company am I with now?
  answers: ["Koodo", "Fizz"]

- name: hotel-offer
  kind: change
  history: |
    Session 1 (2024-07-01)
    User: I work in a hotel in Cebu, in the laundry. My hands are so dry they crack. Any tips po?
    Assistant: Use a thick, unscented cream after every wash, and petroleum jelly under cotton gloves at night.
    User: Ok I will try. Salamat
    Assistant: You're welcome. See a doctor if the cracks get red or swollen.
    Session 2 (2024-09-09)
    User: Hands are better! Also the manager offered to move me to reception, starting last week.
    Assistant: I'm glad about your hands. Did you take the offer?
    User: {{Yes, right away|No, I stayed put}}
    Assistant: You know best what suits you, and being asked shows they value you.
    User: True. Can you make a birthday greeting for my lola, she is turning 90
    Assistant: "Happy 90th, Lola! Everything good in our family started with you. We love you."
  question: Which part of the hotel do I work in now?
  answers: ["reception", "laundry"]

- name: bedroom-repaint
  kind: change
  history: |
    User: We did my bedroom in yellow when we bought the place in 2009. I {{repainted|plan to repaint}} it green this summer. What curtains would go with the new color?
    Assistant: Natural linen, cream or a soft rust all sit well with it. Hang the rod high and wide to make the window look bigger.
    User: Linen it is. Does it shrink?
    Assistant: A little, so buy prewashed or wash it before hemming.
  question: What color is my bedroom right now?
  answers: ["green", "yellow"]

- name: cities-before-porto
  kind: before
  history: |
    User: I have to write a short bio for a ceramics fair and I hate talking about myself.
    Assistant: Give me the bare facts and I'll help shape them.
    User: Born in Rosario. Left at 22 for {{Glasgow|Marseille}}, then some years in {{Marseille|Glasgow}}, and from there to Porto, where I am now. I make very large jugs.
    Assistant: "Born in Rosario and based in Porto, by way of two other cities, I make very large jugs."
    User: Is it too dry?
    Assistant: Dry stands out at a fair. You could add one line on why the jugs are so large.
    User: Because small ones need refilling.
    Assistant: That's the line.
  question: Where did I live just before Porto?
  answers: ["Marseille", "Glasgow"]

- name: sport-before-climbing
  kind: before
  history: |
    Session 1 (2023-03-08)
    User: My wife and I each finally picked a sport. {{I do|She does}} judo and {{she does|I do}} rowing. What's a good late dinner for two tired people?
    Assistant: Egg fried rice with frozen peas, or a bean and tuna salad with bread. Both take ten minutes.
    User: Fried rice, sold.
    Assistant: Cold rice from the day before fries best.
    Session 2 (2024-01-20)
    User: We both dropped our old sports and took up climbing together. Are the shoes supposed to hurt this much?
    Assistant: They should be snug but not painful. Beginners do well in flat shoes with toes just touching the end.
    User: The kid at the shop said two sizes down.
    Assistant: That's for advanced climbers. See whether they'll exchange them.
  question: What sport did I do before climbing?
  answers: ["judo", "rowing"]

- name: hens-after-the-fair
  kind: count
  history: |
    Session 1 (2024-04-02)
    User: I keep four hens and they've all but stopped laying. Any notion why?
    Assistant: Stress, mites, age or a hidden nest are the usual causes. Check under the perches and along the hedges.
    User: Found eleven eggs behind the turf shed. The cheek of them.
    Assistant: Keep them in until mid-morning for a week and they should return to the boxes.
    Session 2 (2024-06-15)
    User: Was at the mart on Saturday and {{bought two more|sold two of my}} hens. Came home to a gutter hanging off. Can I fix that myself?
    Assistant: Often, yes. It's usually a broken bracket. Have someone hold the ladder, and check the board behind for rot.
  question: How many hens do I have now?
  answers: ["six", "two"]

- name: marathons-finished
  kind: count
  history: |
    User: Making a display frame for my marathon medals. What depth of frame do I need?
    Assistant: A shadow box about 3 cm deep suits most medals. Which races are going in?
    User: All the ones I've finished. I finished Osaka in 2018 and Seoul in 2019. I also finished Berlin in 2022. Last year I entered Chicago and {{finished|dropped out halfway}}. That's my whole career.
    Assistant: A 40 cm wide box will hold those comfortably, with room for a photo.
    User: Glue or pins?
    Assistant: Pins through the ribbons, so you can rearrange them later.
  question: How many marathons have I finished?
  answers: ["four", "three"]
