# The chat around the facts. " > " parts a prompt from its reply, or a past form from its plain one.
before:
- by the way, {text}
- so {text}
- for context, {text}
- hi! {text}
- hey, {text}
- 'fun fact: {text}'
- just so you know, {text}
- long day. {text}
- not sure if it matters, but {text}
- ok so {text}
- before I forget, {text}
- good morning. {text}
- 'a bit of background: {text}'
- please remember that {text}
- random, but {text}
- guess what, {text}
- FYI {text}
- sorry, got distracted. {text}
- oh, and {text}
- while I think of it, {text}
- what a week. {text}
- you should know that {text}
- on another note, {text}
- I was just telling someone that {text}
after:
- '{text}. Anyway, how are you?'
- '{text}, if that helps'
- '{text}, believe it or not'
- '{text}. Just thought I''d mention it'
- '{text}!'
- '{text}, haha'
- '{text}. Keep that in mind'
- '{text}, in case it comes up'
- '{text}. Any thoughts?'
- '{text}. Long story'
- '{text}, by the way'
- '{text}. Can you make a note?'
- '{text} lol'
- '{text}. That''s all for now'
- '{text}, for what it''s worth'
joins:
- '{text}, so {request}'
- '{text}. {request}'
- '{request} {text}'
- '{text} - {request}'
pairs:
- '{first}, and {second}'
- '{first}, but {second}'
- '{first}, while {second}'
- '{first}. {second}'
- '{first}; {second}'
- '{first}, whereas {second}'
people:
- my {rel}
- my {rel}
- my {rel}
- my friend {given}
- my old classmate {given}
- '{given}'
- '{name}'
replies:
- Got it.
- Thanks for telling me.
- Noted. Anything else on your mind?
- I see. How do you feel about that?
- Good to know. What can I help with?
- Understood, I'll keep that in mind.
- That's useful context.
- Okay! Tell me more if you like.
- Thanks, I'll take that into account.
- Interesting. Is there something you'd like to plan around that?
- All right. Where would you like to start?
- Makes sense.
- I appreciate the detail. Shall we go on?
- Sure, I've made a note.
- Right. Let me know if anything changes.
- I hear you. Would some tips help?
- Thanks for sharing. How has the rest of your week been?
- Okay, that gives me a clearer picture.
- Duly noted!
- I'll remember that for next time.
echoes:
- '{value}, got it.'
- Okay, {value}.
- Ah, {value}!
- So that's {value}.
- I've written down {value}.
news:
- actually, {text}
- 'update: {text}'
- 'change of plan: {text}'
- 'some news: {text}'
- things have changed, {text}
- quick update, {text}
- as it turns out, {text}
- well, {text}
- since we last spoke, {text}
restated:
- actually, {text}
- 'correction: {text}'
- scratch what I said before, {text}
- I got that wrong earlier, {text}
- that has changed, {text}
- ignore my earlier message, {text}
- as of this week, {text}
corrections:
- sorry, I meant {new}
- wait, not {old}, {new}
- actually, make that {new}
- oops, {new}, not {old}
- no, hang on, it's {new}
- scratch that, {new}
- I said {old} but it's really {new}
- my mistake, that should be {new}
- not {old} after all, {new}
- hmm, I just checked and it's {new} rather than {old}
- 'correction: {new}'
- '{old} was a slip, I meant to write {new}'
- actually no, {new}
- replace {old} with {new}, please
- forget {old}, it's {new}
short:
- '{value}'
- '{value}'
- '{value}!'
- it's {value}
- oh, {value}
- '{value}, actually'
- that would be {value}
- um, {value}
thanks:
- Thanks, I'll look into it.
- Sounds good!
- Nice, cheers.
- Hmm, maybe.
- Perfect, thank you.
welcomes:
- You're welcome!
- Let me know how it goes.
- Happy to help.
- Ask any time if you want more ideas.
asking:
- remind me, {text}
- do you remember, {text}
- 'quick question: {text}'
- tell me, {text}
- I forget, {text}
- hey, {text}
- sorry, {text}
- 'remind me: {text}'
- one more thing, {text}
- so {text}
- just checking, {text}
today:
- I {event} today
- this morning I {event}
- today I finally {event}
- I {event} this afternoon
- I {event} earlier today
- I just {event}, an hour ago
when:
- when did I {event}?
- on what date did I {event}?
- what day did I {event}?
headings:
- D# M# Y#
- D# M# Y#
- M# D#, Y#
events:
- gave blood > give blood
- got a haircut > get a haircut
- passed my driving test > pass my driving test
- cleared out the cellar > clear out the cellar
- signed the contract > sign the contract
- had my flu jab > have my flu jab
- went ice skating > go ice skating
- voted > vote
- saw a whale > see a whale
- gave my first speech > give my first speech
- built the bookcase > build the bookcase
- visited the castle > visit the castle
- sold my old desk > sell my old desk
- swam in the lake > swim in the lake
- paid off my loan > pay off my loan
- won a raffle > win a raffle
- got my new glasses > get my new glasses
- finished the jigsaw > finish the jigsaw
- rode a horse > ride a horse
- posted the parcel > post the parcel
- went to the flea market > go to the flea market
- donated my old coats > donate my old coats
requests:
  food:
  - can you suggest a side dish? > A crisp green salad goes with nearly anything.
  - any tips for planning meals? > Pick three recipes a week and shop once.
  - what's a good snack to have around? > Carrot sticks or plain popcorn are easy.
  health:
  - is there anything I should watch out for? > Keep an eye on how you feel, and ask a professional if anything
    changes.
  - how do I build healthier habits? > Start small and tie each habit to something you already do.
  - should I keep a log? > Yes, a few lines a day make patterns easier to see.
  work:
  - how can I stay on top of things? > Choose three priorities each morning and do the hardest first.
  - can you help me draft an email? > Of course. Who is it for, and what should it say?
  - any advice on handling stress? > Take real breaks and set a firm end to the day.
  study:
  - how should I organise my notes? > Summarise each topic on one page in your own words.
  - can you give me some learning tips? > Short, spaced sessions beat cramming.
  home:
  - could you make me a to-do list? > Sure. Tell me what's most urgent and we'll sort the rest.
  - any tips for getting organised? > Tackle one small area at a time.
  family:
  - can you suggest something to do together? > A walk followed by a long lunch rarely fails.
  - could you help me write a card? > Gladly. Should it be funny or heartfelt?
  - what's a nice way to show I care? > A handwritten note goes a long way.
  pet:
  - any care tips? > Regular meals, fresh water and a steady routine matter most.
  - is pet insurance worth it? > Often, if a surprise bill would be hard to cover.
  car:
  - what maintenance should I plan for? > Check the oil, tyres and brakes regularly.
  - how do I use less fuel? > Accelerate gently and keep the tyres inflated.
  tech:
  - how do I keep things secure? > Install updates and turn on two-step sign-in.
  - what's the best way to back up? > Keep one copy on a drive and one online.
  leisure:
  - what else might I enjoy? > Tell me what you like most about it and I'll find something similar.
  - how do I find people with the same interest? > Local clubs and forums are a good start.
  travel:
  - what should I bring? > Water, a charger and a light layer.
  - how can I pass the time on the way? > Download a few podcasts beforehand.
  money:
  - can you help me track my spending? > List the fixed costs first, then see what's left.
  - does that sound reasonable? > It depends on your other costs, but it isn't unusual.
  plan:
  - can you help me prepare? > Let's work backwards and list what has to happen first.
  - how do I make sure I don't forget? > Set two reminders, one of them the day before.
  shop:
  - how do returns usually work? > Keep the receipt, since most shops give you a few weeks.
  - how do I spot a good deal? > Compare the price history before you buy.
suggestions:
  city:
  - If you ever fancy a change of scene, {city} is worth a visit.
  - People often compare it with {city}.
  country:
  - Nice. {country} is another popular choice.
  - Some travellers combine that with {country}.
  dish:
  - Sounds tasty. You could also try {dish} or {dish2}.
  - Then {dish} might appeal too.
  drink:
  - For a change, you might like {drink}.
  hobby:
  - That's fun. {hobby} attracts similar people.
  - Ever been tempted by {hobby} or {hobby2}?
  sport:
  - Some people cross-train with {sport}.
  title:
  - You might also like {title}.
  - That makes me think of {title}.
  instrument:
  - It pairs beautifully with the {instrument}.
  language:
  - Some say {language} is harder.
  day:
  - Maybe keep {day} free in case something comes up.
  - Shall I remind you on {day}?
  time:
  - I can set a reminder for {time} if you like.
  date:
  - You could check on things around {date}.
  car:
  - The {car} is often compared with it.
  phone:
  - The {phone} gets good reviews as well.
  colour:
  - A touch of {colour} would go well with that.
  item:
  - '{a item} is another popular buy.'
  petname:
  - Cute! I once heard of one called {petname}.
  plant:
  - You could add {plant} next season.
  job:
  - I imagine that's quite different from being {a job}.
  rent:
  - I've seen figures like {rent} quoted too.
  allergen:
  - Some people also have trouble with {allergen}, so read labels.
  venue:
  - I've heard good things about {venue} too.
  subject:
  - It overlaps a little with {subject}.
fillers:
- How do I reverse a list in Python? > Call reverse() on it, or slice it with a step of minus one.
- What does a 404 error mean? > The server couldn't find the page you asked for.
- How do I undo a git commit? > Use git revert to add a commit that cancels it.
- Explain a SQL join briefly. > It combines rows from two tables that share a key.
- What's a regex for digits? > Use \d+ to match one or more digits.
- Why is my loop off by one? > Check whether the upper bound is included. Indexes usually start at zero.
- How do I centre a div? > Make the parent a flex container and centre on both axes.
- What is an API? > A set of rules that lets one program talk to another.
- How do I freeze a row in a spreadsheet? > Open the View menu and choose Freeze.
- What's recursion? > A function calling itself on a smaller piece of the problem.
- How do I take a screenshot? > Most systems have a shortcut involving Print Screen or Shift.
- Is a VPN worth having? > It helps on public networks, but it doesn't make you anonymous.
- How long do I boil an egg? > About 7 minutes for a jammy yolk, 10 for a firm one.
- What can replace buttermilk? > Milk with a spoon of vinegar, left for five minutes.
- Why does rice go sticky? > Surface starch. Rinse it until the water runs clear.
- How do I make a vinaigrette? > Whisk three parts oil into one part vinegar, then season.
- Can you freeze cooked pasta? > Yes. Toss it in a little oil first.
- How do I ripen an avocado? > Leave it in a paper bag with a banana.
- What's the trick to crispy potatoes? > Parboil, rough them up and roast in hot fat.
- How do I sharpen a knife? > Draw it across a whetstone at a steady angle of about 20 degrees.
- What's umami? > The savoury taste of things like broth and aged cheese.
- I oversalted the sauce. > Add more liquid or something creamy to balance it.
- Why do leaves change colour? > Chlorophyll fades and reveals the other pigments.
- How far away is the Moon? > Roughly 384,000 km on average.
- Why do we have leap years? > An orbit takes about a quarter of a day more than 365 days.
- What causes tides? > Mostly the Moon's gravity pulling on the oceans.
- Tell me a fun fact. > Octopuses have three hearts.
- When did the Berlin Wall fall? > In November 1989.
- How do vaccines work? > They train the immune system to recognise a germ in advance.
- What's a black hole? > A region where gravity is so strong that light can't escape.
- Why do cats purr? > Usually contentment, though they also do it to soothe themselves.
- How do planes stay up? > The wings push air down, which creates lift.
- What is inflation? > A general rise in prices, so money buys less over time.
- Explain compound interest. > You earn interest on earlier interest, so growth speeds up.
- What was the Silk Road? > A web of trade routes linking China with the Mediterranean.
- How do rainbows form? > Droplets bend and reflect sunlight, splitting it into colours.
- Are bats blind? > No, they see quite well. Many also use echolocation.
- What's a prime number? > One that's divisible only by itself and one.
- How deep is the ocean? > About 3,700 metres on average.
- Who were the Stoics? > Philosophers who taught focusing on what you can control.
- Is it affect or effect? > Affect is usually the verb and effect the noun.
- Give me a synonym for important. > Crucial, vital or significant.
- When do I use a semicolon? > Between two related clauses that could each stand alone.
- 'Make this politer: send it now. > Could you send it over when you get a moment?'
- Write a line about rain. > The rain stitched the grey sky to the street.
- How should I end a formal letter? > Yours sincerely works when you know the name.
- What's the passive voice? > It's when the subject receives the action, as in the ball was thrown.
- 'I need a slogan for a bake sale. > How about: Every crumb counts.'
- How do I beat writer's block? > Write badly on purpose for ten minutes, then edit.
- What does ubiquitous mean? > Found everywhere.
- How do I say no politely? > Thank them, decline clearly and skip the long excuse.
- Draft an out-of-office note. > Thanks for your message. I'm away and will reply when I return.
- What's a haiku? > A three-line poem of five, seven and five syllables.
- Tell me a joke. > Why did the scarecrow win a prize? He was outstanding in his field.
- Give me a riddle. > What gets wetter the more it dries? A towel.
- How do I get a wine stain out? > Blot it, rinse with cold water and use a little dish soap.
- How do I descale a kettle? > Boil equal parts vinegar and water, then rinse well.
- A door keeps squeaking. > A drop of oil on the hinge pins should fix it.
- How do I unblock a sink? > Try a plunger first, then clean the trap.
- How often should towels be washed? > After three or four uses.
- How do I get rid of fruit flies? > Leave out cider vinegar with a drop of soap.
- How do I fold a fitted sheet? > Tuck the corners into each other, then fold it as a rectangle.
- How do I stop hiccups? > Try holding your breath or sipping cold water.
- I can't focus at all. > Set a timer for 25 minutes and silence your notifications.
- I keep procrastinating. > Make the first step so small that it feels silly to skip.
- It's been raining for hours. > Good weather for staying in with something warm.
- I'm bored. > Want a puzzle, a story or some trivia?
- Thanks for the help earlier. > Any time!
- Do you ever get tired? > No, though I do make mistakes.
- The queue here is endless. > Annoying. At least we can chat while you wait.
- I had such a weird dream. > Dreams often remix the day. Do you remember much?
- How do I meditate? > Sit comfortably, follow your breath and return to it when you drift.
- What's 15 percent of 80? > It's 12.
- Convert 5 miles to kilometres. > About 8 kilometres.
- How many ounces are in a cup? > Eight fluid ounces.
- What's the difference between mean and median? > The mean is the average, and the median is the middle value.
- How does offside work? > An attacker can't be beyond the second-last defender when the pass is made.
- 'How does a knight move? > In an L shape: two squares one way, then one across.'
- Any tips for better photos? > Get closer, and keep the light behind you.
- How do I handle jet lag? > Get daylight early and eat on local time.
- What makes a strong password? > Length. Several random words work well.
- How do I remember names? > Repeat the name straight away and link it to an image.
- What's an index fund? > A fund that tracks a whole market at low cost.
- Can pizza boxes be recycled? > The clean parts can. Greasy bits go in the compost.
- How do I calm down before speaking in public? > Breathe out slowly and rehearse your opening line.
- What's the difference between weather and climate? > Weather is day to day, and climate is the long-run
  pattern.
general:
- what is the capital of France? > Paris
- which city is the capital of Italy? > Rome
- what's the capital of Japan? > Tokyo
- what is the capital of Spain? > Madrid
- which city is the capital of Germany? > Berlin
- what's the capital of England? > London
- what is the capital of Russia? > Moscow
- which city is the capital of China? > Beijing
- what's the capital of Egypt? > Cairo
- what is the capital of Greece? > Athens
- which city is the capital of Portugal? > Lisbon
- what's the capital of Ireland? > Dublin
- what is the capital of Austria? > Vienna
- which city is the capital of Norway? > Oslo
- what's the capital of Sweden? > Stockholm
- what is the capital of Poland? > Warsaw
- which city is the capital of Canada? > Ottawa
- what's the capital of Thailand? > Bangkok
- what is the capital of Peru? > Lima
- which city is the capital of Kenya? > Nairobi
- what's the capital of Cuba? > Havana
- what is the capital of Denmark? > Copenhagen
- what is the opposite of hot? > cold
- what's the opposite of up? > down
- what is the opposite of big? > small
- what's the opposite of fast? > slow
- what is the opposite of day? > night
- what's the opposite of wet? > dry
- what is the opposite of open? > closed
- what's the opposite of early? > late
- what is the opposite of rich? > poor
- what's the opposite of full? > empty
- what is the opposite of happy? > sad
- what's the opposite of left? > right
- what is the opposite of north? > south
- what's the opposite of strong? > weak
- what is the opposite of true? > false
- what's the opposite of high? > low
- what is the opposite of push? > pull
- what's the opposite of win? > lose
- what colour is grass? > green
- what color is snow? > white
- what colour is a ripe banana? > yellow
- what color is coal? > black
- what colour is blood? > red
- what color is a clear sky? > blue
- what colour is milk? > white
- what color is an emerald? > green
- what colour is a ruby? > red
- what color is a lemon? > yellow
- how many days are in a week? > seven
- how many months are in a year? > twelve
- how many legs does a spider have? > eight
- how many sides does a triangle have? > three
- how many hours are in a day? > 24
- how many minutes are in an hour? > 60
- how many legs does a horse have? > four
- how many sides does a square have? > four
- how many seasons are there? > four
- how many letters are in the English alphabet? > 26
- how many wheels does a bicycle have? > two
- how many continents are there? > seven
- how many eggs are in a dozen? > twelve
- how many years are in a century? > 100
- how many legs does an insect have? > six
- what is 2 plus 2? > 4
- what's 5 plus 3? > 8
- what is 10 minus 4? > 6
- what's 3 times 3? > 9
- what is half of 10? > 5
- what's 10 times 10? > 100
- what is frozen water called? > ice
- what's a baby dog called? > puppy
- what is a baby cat called? > kitten
- what's the largest planet? > Jupiter
- what is the largest ocean? > Pacific
- what's the tallest animal? > giraffe
- what is the highest mountain? > Everest
- what's the plural of mouse? > mice
- what is the plural of child? > children
- what's the past tense of go? > went
- what is the chemical formula of water? > H2O
- what's the currency of Japan? > yen
- what is the first month of the year? > January
- what's the last month of the year? > December
- what language is spoken in Brazil? > Portuguese
- what do people speak in Mexico? > Spanish
- what language is spoken in France? > French
- what do people speak in Austria? > German
- what language is spoken in Italy? > Italian
- what do people speak in Egypt? > Arabic
- what comes after Monday? > Tuesday
- what comes after Friday? > Saturday
- what comes after March? > April
- what comes after July? > August
- what comes after winter? > spring
- what comes after summer? > autumn
- which country is the Eiffel Tower in? > France
- in what country is the Taj Mahal? > India
- which country is Sydney in? > Australia
- in what country is Venice? > Italy
- which country is Toronto in? > Canada
- in what country is Barcelona? > Spain
- which country is Mount Fuji in? > Japan
- who wrote Hamlet? > Shakespeare
- who painted the Mona Lisa? > Leonardo da Vinci
- what do bees make? > honey
- which planet do we live on? > Earth
- which planet is called the red planet? > Mars
- which animal says moo? > cow
- which animal barks? > dog
- which organ pumps blood? > heart
- what do pandas eat? > bamboo
- which fruit is wine made from? > grapes
- where does the sun rise? > east
- which animal gives us wool? > sheep
- what gas do people need to breathe? > oxygen
- which continent is Kenya in? > Africa
- what is paper made from? > wood
- which animal has a trunk? > elephant
- what do hens lay? > eggs
- which season is coldest? > winter
third_person:
  am: is
  have: has
  do: does
  go: goes
  break: breaks
  eat: eats
  react: reacts
  love: loves
  pick: picks
  start: starts
  drink: drinks
  take: takes
  need: needs
  see: sees
  get: gets
  weigh: weighs
  work: works
  earn: earns
  teach: teaches
  give: gives
  lecture: lectures
  report: reports
  make: makes
  commute: commutes
  spend: spends
  run: runs
  sell: sells
  write: writes
  research: researches
  practise: practises
  count: counts
  live: lives
  rent: rents
  pay: pays
  turn: turns
  walk: walks
  keep: keeps
  drive: drives
  post: posts
  play: plays
  support: supports
  miss: misses
  jog: jogs
  lift: lifts
  listen: listens
  cook: cooks
  collect: collects
  own: owns
  volunteer: volunteers
  help: helps
  fly: flies
  wear: wears
  bank: banks
  hate: hates
  dread: dreads
  think: thinks
  save: saves
  unwind: unwinds
