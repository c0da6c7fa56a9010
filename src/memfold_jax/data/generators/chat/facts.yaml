# What users say about their lives. In a wording, {slot} is drawn from the list of that name in values.yaml,
# {a slot} adds the article, {slot2} is a second draw, {2-9} is a number and [x/y] is a choice.
#   area:   which requests of talk.yaml may go with the statement.
#   tags:   topics that share a tag could conflict, so they never share a history.
#   shared: the wordings can be turned into ones about somebody else.
#   say:    statements.
#   ask:    questions, by the slot that answers them. The first slot is the one that changes.
#   change: updates, where {old} is the superseded value. `was` asks for that value.
#   near:   questions that none of the statements answers.
#   lead:   "opener > the assistant's question", to which the user gives a short reply.
allergy:
  area: food
  tags: [diet]
  shared: true
  say:
  - I'm [badly /severely /]allergic to {allergen}
  - eating {allergen} makes my throat swell
  - I break out in hives whenever I eat {allergen}
  - the tests showed that I react to {allergen}
  ask:
    allergen:
    - what am I allergic to?
    - what food should I avoid?
    - which ingredient is dangerous for me?
    - what allergy do I have?
  near:
  - which antihistamine do I take?
  - how old was I when my allergy started?
  lead:
  - I had a bad reaction at lunch > Oh no. Do you know what you're allergic to?
diet:
  area: food
  tags: [diet]
  shared: true
  say:
  - I've been {diet} for {span}
  - I eat strictly {diet}
  - all my meals have to be {diet}
  - I went {diet} {span} ago
  ask:
    diet:
    - what diet do I follow?
    - what are my dietary requirements?
    - how do I eat?
  change:
  - I am not {old} any more, I'm {diet}
  - I used to eat {old} but now I'm {diet}
  was:
  - what diet did I follow before?
  near:
  - who suggested my diet?
favourite_dish:
  area: food
  tags: [dish]
  shared: true
  say:
  - I could eat {dish} every single day
  - my [favourite/favorite] [meal/dish/food] is {dish}
  - nothing cheers me up like {dish}
  ask:
    dish:
    - what's my [favourite/favorite] food?
    - which dish do I love most?
    - what do I like to eat?
  change:
  - I've gone off {old}, my favourite meal these days is {dish}
  near:
  - where did I first try my favourite dish?
dinner_party:
  area: food
  tags: [dish, guests]
  say:
  - I'm cooking {dish} for {count} people on {day}
  - '{count} guests are coming for dinner and I''m serving {dish}'
  - the menu for {day}'s dinner party is {dish}
  ask:
    dish:
    - what am I making for the dinner?
    - what will my guests eat?
    count:
    - how many people am I cooking for?
    - how many are coming to dinner?
    day:
    - which day is the dinner?
    - when are my guests coming?
  change:
  - I've dropped {old} from the dinner menu and will make {dish}
  - the guests are getting {dish} instead
  near:
  - which wine am I serving at the dinner?
food_dislike:
  area: food
  tags: [diet]
  shared: true
  say:
  - I can't stand {ingredient}
  - I always pick the {ingredient} off my plate
  - the taste of {ingredient} makes me gag
  ask:
    ingredient:
    - which food do I hate?
    - what do I refuse to eat?
    - which ingredient do I dislike?
morning_drink:
  area: food
  tags: [drink]
  shared: true
  say:
  - I start every day with {drink}
  - my usual order is {drink} from {venue}
  - I can't function before I've had my {drink}
  ask:
    drink:
    - what do I [usually /]drink?
    - what's my go-to drink?
    venue:
    - where do I get my usual drink?
    - which cafe do I order from?
  change:
  - I've swapped my daily {old} for {drink}
  - I drink {drink} now rather than {old}
  was:
  - what did I use to drink?
  near:
  - how much does my usual drink cost?
restaurant:
  area: food
  tags: [dining]
  say:
  - I booked a table for {count} at {venue} for {time}
  - we're eating at {venue} on {day}
  - our dinner reservation at {venue} is at {time}
  ask:
    venue:
    - which restaurant did I book?
    - where are we eating?
    - where's the reservation?
    time:
    - what time is our table?
    - for what time did I book the restaurant?
    count:
    - how many people is the table for?
  change:
  - '{old} was full, so we''re dining at {venue}'
  - I moved the reservation to {venue}
  was:
  - which restaurant did I pick originally?
baking:
  area: food
  tags: [dish]
  say:
  - I bake my {bake} at {degrees} for {minutes}
  - my {bake} came out perfectly after {minutes} in the oven
  - I made {bake} with the oven at {degrees}
  ask:
    bake:
    - what did I bake?
    - what did I have in the oven?
    degrees:
    - what oven temperature do I use?
    - how hot was the oven?
    minutes:
    - how long does my baking take?
    - how long was it in the oven?
secret_ingredient:
  area: food
  tags: [dish]
  say:
  - the secret to my {dish} is {ingredient}
  - I always sneak some {ingredient} into my {dish}
  - everyone asks about my {dish}, and the trick is just {ingredient}
  ask:
    ingredient:
    - what's my secret ingredient?
    - what do I add to my {dish}?
  near:
  - who taught me my {dish} recipe?
condition:
  area: health
  tags: [illness]
  shared: true
  say:
  - I was diagnosed with {illness} in {year}
  - I've had {illness} for {span}
  - my {illness} is flaring up again
  ask:
    illness:
    - what health condition do I have?
    - what do I suffer from?
    - what was my diagnosis?
    year:
    - when was I diagnosed?
    - in what year did I get my diagnosis?
  near:
  - which hospital treats my {illness}?
medication:
  area: health
  tags: [illness]
  shared: true
  say:
  - I take {dose} of {drug} every morning
  - the doctor put me on {drug}
  - I'm on {drug}, {dose} a day
  - I need to refill my {drug} prescription
  ask:
    drug:
    - what medication am I on?
    - which pills do I take?
    - what was I prescribed?
    dose:
    - what's my dose?
    - how much {drug} do I take?
  change:
  - the doctor took me off {old} and prescribed {drug}
  - my prescription was switched to {drug}
  was:
  - what medication was I on before?
  near:
  - which pharmacy do I use?
  lead:
  - my new tablets make me sleepy > What are you taking?
injury:
  area: health
  tags: [illness]
  shared: true
  say:
  - I hurt my {joint} [playing/during] {sport}
  - my {joint} has been sore for {span}
  - I slipped on the stairs and landed on my {joint}
  ask:
    joint:
    - which part of my body hurts?
    - what did I injure?
    - where am I in pain?
    sport:
    - which sport caused my injury?
    - what was I playing when I got hurt?
doctor:
  area: health
  tags: [appointment]
  shared: true
  say:
  - my [GP/doctor] is Dr {surname}
  - I see Dr {surname} at the clinic on {street}
  - Dr {surname} has been treating me for {span}
  ask:
    surname:
    - what's my doctor's surname?
    - which doctor do I see?
    street:
    - where is my doctor's clinic?
  change:
  - Dr {old} retired, so my doctor is now Dr {surname}
  near:
  - what's my doctor's phone number?
appointment_day:
  area: plan
  tags: [appointment]
  say:
  - my {visit} appointment is on {day} at {time}
  - I'm seeing the {visit} on {day}
  - the {visit} can fit me in on {day}, {time}
  ask:
    day:
    - which day is my {visit} appointment?
    - what day do I see the {visit}?
    time:
    - what time is my {visit} appointment?
    - at what time am I due at the {visit}?
  change:
  - the {visit} got pushed to {day}
  - the {visit} can't do {old} after all, so it's {day}
  was:
  - which day was the {visit} originally?
  near:
  - how much will the {visit} charge?
  lead:
  - I finally booked the {visit} > Good. Which day?
appointment_time:
  area: plan
  tags: [appointment]
  say:
  - I have to be at the {visit} at {time}
  - I've got the {time} slot with the {visit}
  - the {visit} expects me at {time} on {date}
  ask:
    time:
    - what time is my appointment?
    - what time do I see the {visit}?
    visit:
    - who is my appointment with?
    date:
    - on what date do I see the {visit}?
  change:
  - the {visit} rang and moved me from {old} to {time}
  - my appointment is at {time} now
  was:
  - what time was my appointment before it moved?
sleep:
  area: health
  tags: [routine]
  shared: true
  say:
  - I get up at {early} on weekdays
  - my alarm goes off at {early}
  - I'm out of bed by {early}
  ask:
    early:
    - what time do I wake up?
    - when does my day start?
  change:
  - I used to get up at {old}, but now it's {early}
  - I've reset my alarm to {early}
  near:
  - what time do I go to bed?
weight:
  area: health
  tags: [body]
  shared: true
  say:
  - I weigh {weight} and I'm {height} tall
  - the scale put me at {weight}
  - I'm {height} and about {weight}
  ask:
    weight:
    - how much do I weigh?
    - what's my weight?
    height:
    - how tall am I?
    - what's my height?
  change:
  - I'm at {weight} now, I was {old} before
  near:
  - what's my blood pressure?
job:
  area: work
  tags: [job, boss]
  shared: true
  say:
  - I work as {a job}
  - I'm {a job} in {city}
  - I've been {a job} for {span}
  - being {a job} wears me out
  - I earn my keep as {a job} at {company}
  ask:
    job:
    - what do I do for a living?
    - what's my [job/profession/occupation]?
    - what line of work am I in?
    city:
    - which city do I work in?
    span:
    - how long have I been in my job?
    company:
    - who employs me?
    - which company do I work for?
  change:
  - I quit being {a old} and now I work as {a job}
  - I've retrained as {a job}
  - I'm {a job} these days, no longer {a old}
  was:
  - what was my previous job?
  - what did I do before my career change?
  near:
  - what's my salary?
  - who is my manager?
  lead:
  - work was exhausting > What do you do?
  - can you look over my CV? > Sure. What's your current job?
teaching:
  area: work
  tags: [job]
  shared: true
  say:
  - I teach {subject} at a high school
  - I give {subject} lessons to {many} students
  - I lecture in {subject} at {school}
  ask:
    subject:
    - what subject do I teach?
    - what are my classes about?
    many:
    - how many students do I have?
    school:
    - where do I teach?
  near:
  - which textbook do I teach from?
employer:
  area: work
  tags: [job]
  shared: true
  say:
  - I work at {company}
  - I joined {company} in {year}
  - I've been on the {department} team at {company} for {span}
  - my paycheck comes from {company}
  ask:
    company:
    - where do I work?
    - who's my employer?
    - what's my company called?
    year:
    - when did I join my company?
    department:
    - which team am I on?
    - what department am I in?
  change:
  - I left {old} for {company}
  - I've just started at {company} after quitting {old}
  - I got poached by {company} and started there last week
  was:
  - where did I work before?
  - who was my previous employer?
  near:
  - how many people work at my company?
  lead:
  - I started somewhere new > Congratulations! Which company?
boss:
  area: work
  tags: [boss]
  shared: true
  say:
  - I report to {name}
  - my [boss/manager], {name}, keeps scheduling late meetings
  - '{name}, who runs my team, is hard to read'
  ask:
    name:
    - who's my boss?
    - what's my manager's name?
    - who supervises me?
  change:
  - '{name} has replaced {old} as my manager'
  - after the reorg I report to {name}
  was:
  - who was my old boss?
  near:
  - how old is my boss?
  lead:
  - my manager praised me > Lovely. What's your manager's name?
colleague:
  area: work
  tags: [boss]
  say:
  - my colleague {name} from {department} is covering for me
  - '{name} in {department} offered to take over my tasks while I''m off'
  - I've asked {name} to stand in for me at work
  ask:
    name:
    - who is covering for me?
    - who's doing my work while I'm away?
    department:
    - which department is {name} in?
  change:
  - '{old} is ill, so {name} will cover for me'
deadline:
  area: work
  tags: [deadline]
  say:
  - the {document} is due on {date}
  - I have until {date} to finish the {document}
  - I owe {name} the {document} by {date}
  ask:
    date:
    - when is the {document} due?
    - what's my deadline?
    - by when must I hand in the {document}?
    document:
    - what do I have to finish by {date}?
    - what's due on {date}?
    name:
    - who is waiting for the {document}?
  change:
  - the {document} deadline got moved to {date}
  - the {document} is now due on {date} rather than {old}
  was:
  - what was the original deadline?
  near:
  - how many pages should the {document} be?
  lead:
  - I'm behind on the {document} > When is it due?
meeting:
  area: work
  tags: [meeting]
  say:
  - the team meeting is in room {room} at {time}
  - we're meeting in room {room} on {day} to go over the {document}
  - I reserved room {room} for the meeting
  ask:
    room:
    - which room is the meeting in?
    - where's the meeting?
    time:
    - what time does the meeting start?
    document:
    - what are we going over in the meeting?
  change:
  - room {old} is taken, so the meeting is in {room}
  - they relocated the meeting to room {room}
  near:
  - who is chairing the meeting?
interview:
  area: work
  tags: [job, boss]
  say:
  - I have an interview with {company} on {day}
  - '{company} invited me to interview for {a job} position'
  - on {day} I'm interviewing for {a job} role at {company}
  ask:
    company:
    - who is my interview with?
    - where did I apply?
    job:
    - what position am I applying for?
    - which role is the interview for?
    day:
    - when's my interview?
salary:
  area: money
  tags: [job]
  shared: true
  say:
  - I make {salary} a year
  - my annual pay is {salary}
  - I'm on {salary} before tax
  ask:
    salary:
    - how much do I earn?
    - what's my salary?
  change:
  - my salary changed from {old} to {salary}
  - under the new contract I earn {salary}
  was:
  - what did I earn before?
  near:
  - how big was my bonus?
project:
  area: work
  tags: [deadline]
  say:
  - our project is codenamed {petname}
  - I'm leading project {petname} for our client {company}
  - project {petname} has {count} people on it, including me
  ask:
    petname:
    - what's my project called?
    - which project am I on?
    company:
    - who is our client?
    count:
    - how many people are on the project?
  change:
  - we renamed the project from {old} to {petname}
commute:
  area: travel
  tags: [commute]
  shared: true
  say:
  - I get to work by {transport}, which takes {minutes}
  - I commute by {transport}
  - I spend {minutes} getting to the office by {transport}
  ask:
    transport:
    - how do I get to work?
    - what transport do I use for my commute?
    minutes:
    - how long is my commute?
    - how long do I need to get to work?
  change:
  - I now commute by {transport} instead of by {old}
  near:
  - how much does my commute cost?
business:
  area: work
  tags: [job]
  shared: true
  say:
  - I run a little shop called {venue}
  - I opened my own place, {venue}, in {year}
  - I sell {craft} at my shop, {venue}
  ask:
    venue:
    - what's my shop called?
    - what's the name of my business?
    craft:
    - what do I sell?
    year:
    - when did I open my shop?
software:
  area: work
  tags: [code]
  shared: true
  say:
  - I write most of my code in {proglang}
  - my side project is built with {proglang}
  - I've been programming in {proglang} for {span}
  ask:
    proglang:
    - which programming language do I use?
    - what do I code in?
  change:
  - I ported all my code from {old} to {proglang}
  - I rewrote everything in {proglang}
  near:
  - which editor do I use?
studies:
  area: study
  tags: [school]
  shared: true
  say:
  - I'm studying {subject} at {school}
  - I'm in my second year of {subject}
  - my {subject} degree at {school} is tough
  ask:
    subject:
    - what do I study?
    - what's my major?
    - what's my degree in?
    school:
    - where do I study?
    - which school do I attend?
  change:
  - I switched my major from {old} to {subject}
  - I dropped {old} and enrolled in {subject}
  was:
  - what did I study at first?
  near:
  - who is my tutor?
  lead:
  - uni is hard this term > What are you studying?
graduation:
  area: study
  tags: [school]
  shared: true
  say:
  - I graduated from {school} in {year}
  - I finished at {school} back in {year}
  - I got my diploma in {year}
  ask:
    year:
    - when did I graduate?
    - what year did I finish my studies?
    school:
    - where did I graduate from?
    - what's my alma mater?
exam:
  area: study
  tags: [school]
  shared: true
  say:
  - I scored {percent} on my {subject} exam
  - my {subject} test came back with {percent}
  - I got {percent} in the final
  ask:
    percent:
    - what mark did I get?
    - how did I do in the exam?
    subject:
    - which subject was my exam in?
  change:
  - after the regrade my mark is {percent}, not {old}
thesis:
  area: study
  tags: [school, boss, book]
  shared: true
  say:
  - my thesis is about {theme}
  - I'm writing a dissertation on {theme} under Professor {surname}
  - I research {theme}
  ask:
    theme:
    - what's my research topic?
    - what am I writing about?
    surname:
    - which professor supervises me?
  near:
  - when is my thesis defence?
learning_language:
  area: study
  tags: [language]
  shared: true
  say:
  - I'm learning {language}
  - I've been taking {language} classes for {span}
  - I practise {language} for {minutes} every evening
  ask:
    language:
    - which language am I learning?
    - what language do I study?
    span:
    - how long have I been learning {language}?
    minutes:
    - how long do I practise each day?
  change:
  - I gave up on {old} and started learning {language}
  - I'm doing {language} lessons now instead of {old}
  was:
  - which language was I learning before?
  near:
  - who is my {language} teacher?
  lead:
  - grammar is killing me > Which language are you learning?
native_language:
  area: family
  tags: [language]
  shared: true
  say:
  - I grew up speaking {language}
  - my mother tongue is {language}
  - I still think in {language}, my first language
  ask:
    language:
    - what's my native language?
    - which language did I speak as a child?
home_town:
  area: home
  tags: [origin, place]
  shared: true
  say:
  - I grew up in {city}
  - I'm originally from {city}
  - I was born in {city} in {year}
  - I spent my whole childhood in {city}
  ask:
    city:
    - where am I from?
    - what's my home town?
    - where are my roots?
    year:
    - what year was I born?
  near:
  - which primary school did I go to?
  lead:
  - I'm feeling homesick > Where did you grow up?
residence:
  area: home
  tags: [place, job]
  shared: true
  say:
  - I live in {city}
  - I've been based in {city} since {year}
  - home for me is a small flat in {city}
  - I settled in {city} {span} ago
  ask:
    city:
    - where do I live?
    - which [city/town] am I in?
    - where am I based?
    year:
    - since when have I lived in {city}?
  change:
  - I [just /]moved to {city}
  - I've left {old} and live in {city} now
  - I relocated from {old} to {city}
  - I used to live in {old}, but these days I'm in {city}
  was:
  - where did I live before?
  - which city did I move away from?
  near:
  - what's my postcode?
  - what street do I live on?
  lead:
  - what's there to do near me? > Where do you live?
address:
  area: home
  tags: [place]
  shared: true
  say:
  - I live on {street}
  - my flat is on {street}, on the {ordinal} floor
  - I rent a place on {street} for {rent} a month
  ask:
    street:
    - what street do I live on?
    - what's my address?
    ordinal:
    - which floor do I live on?
    rent:
    - how much is my rent?
  change:
  - I've moved from {old} to {street}
  - my new address is {street}
  was:
  - what was my old street?
moving:
  area: home
  tags: [place]
  say:
  - we're moving to {city} in {month}
  - the van is booked and we're relocating to {city}
  - I'm moving to {city} because of the {draw}
  ask:
    city:
    - where am I moving to?
    - where will I be living?
    month:
    - when is the move?
    - in which month am I moving?
    draw:
    - why am I moving?
    - what draws me to {city}?
  change:
  - the move to {old} fell through, we're going to {city}
  near:
  - which removal firm did I hire?
rent:
  area: money
  tags: [place]
  shared: true
  say:
  - my rent is {rent} a month
  - I pay my landlord, {name}, {rent} every month
  - the flat costs me {rent} monthly
  ask:
    rent:
    - how much rent do I pay?
    - what does my housing cost?
    name:
    - who's my landlord?
  change:
  - my rent changed to {rent}
  - my rent was {old} and is now {rent}
  was:
  - what was my rent before?
  near:
  - how big was my deposit?
  - when does my lease end?
  lead:
  - housing is so expensive > How much rent do you pay?
painting:
  area: home
  tags: [decor]
  say:
  - I'm painting the {space} {colour}
  - we picked {colour} for the {space} walls
  - I bought three tins of {colour} paint for the {space}
  ask:
    colour:
    - what colour will the {space} be?
    - which paint did I choose?
    space:
    - which room am I painting?
    - what am I redecorating?
  change:
  - '{old} looked awful on the wall, so the {space} will be {colour}'
  - we're painting it {colour} after all, not {old}
  was:
  - which paint colour did I choose first?
  near:
  - what brand of paint did I buy?
repair:
  area: home
  tags: [repair]
  say:
  - the {appliance} broke and the repair will cost {price}
  - our {appliance} has stopped working
  - '{name} is coming on {day} to fix the {appliance}'
  ask:
    appliance:
    - what's broken at home?
    - what needs fixing?
    price:
    - how much is the repair?
    - what will fixing the {appliance} cost?
    name:
    - who is fixing the {appliance}?
    day:
    - when is the repair?
  near:
  - what brand is my {appliance}?
put_away:
  area: home
  tags: [storage]
  say:
  - I put the {thing} in the {spot}
  - the {thing} [is/lives] in the {spot}
  - I've tucked the {thing} away in the {spot} for safety
  - I left my {thing} in the {spot}
  ask:
    spot:
    - where did I put the {thing}?
    - where's my {thing}?
    - where should I look for the {thing}?
    thing:
    - what's in the {spot}?
  change:
  - I moved the {thing} to the {spot}
  - I took the {thing} out of the {old} and put it in the {spot}
  was:
  - where was the {thing} before I moved it?
lost:
  area: home
  tags: [storage]
  shared: true
  say:
  - I lost my {thing} at the {public}
  - I think I dropped my {thing} somewhere in the {public}
  - I can't find my {thing} anywhere
  ask:
    thing:
    - what did I lose?
    - what am I missing?
    public:
    - where did I lose my {thing}?
garden:
  area: home
  tags: [garden]
  shared: true
  say:
  - I planted {plant} in the garden
  - I'm growing {plant} on my balcony
  - I put in {many} pots of {plant} in {month}
  ask:
    plant:
    - what am I growing?
    - what did I plant?
    month:
    - when did I do my planting?
  change:
  - the slugs ate all my {old}, so I grow {plant} now
  near:
  - what fertiliser do I use?
neighbour:
  area: home
  tags: [neighbour]
  say:
  - my neighbour {name} has our spare key
  - '{name} next door plays the {instrument} at night'
  - '{name}, who lives across the hall, is {a job}'
  ask:
    name:
    - what's my neighbour called?
    - who lives next to me?
    instrument:
    - what does my neighbour play?
    job:
    - what does my neighbour do?
door_code:
  area: note
  tags: [code]
  say:
  - the {lock} code is {code}
  - I set the {lock} to {code}
  - you need {code} to open the {lock}
  ask:
    code:
    - what's the code for the {lock}?
    - how do I open the {lock}?
    - what's the {lock} combination?
  change:
  - I changed the {lock} code to {code}
  - '{old} no longer opens the {lock}, it''s {code}'
  was:
  - what was the old {lock} code?
wifi:
  area: note
  tags: [wifi]
  say:
  - our wifi network is called {handle}
  - I named the home network {handle}
  - the router shows up as {handle}
  ask:
    handle:
    - what's my wifi called?
    - which network should I join at home?
  change:
  - I renamed the wifi to {handle}
  near:
  - what's my wifi password?
reference:
  area: note
  tags: [reference]
  say:
  - my {booking} number is {reference}
  - they gave me {reference} as the {booking} number
  - the email lists the {booking} number as {reference}
  ask:
    reference:
    - what's my {booking} number?
    - which number do I quote for the {booking}?
  change:
  - they reissued the {booking} number and it's {reference} now
parking:
  area: note
  tags: [parking]
  say:
  - I parked in bay {room} on the {ordinal} level
  - the car's in bay {room}
  - my parking spot is {room}
  ask:
    room:
    - which bay did I park in?
    - what's my parking spot?
    ordinal:
    - which level is the car on?
  change:
  - I had to move the car to bay {room}
own_name:
  area: note
  tags: [self]
  say:
  - my name is {name} and I'm {age}
  - I'm {name}, {age} years old
  - this is {name} here
  - you can call me {name}
  ask:
    name:
    - what's my name?
    - who am I?
    - what should you call me?
    age:
    - how old am I?
    - what's my age?
  near:
  - what's my surname?
  lead:
  - hello there > Hi! What's your name?
nickname:
  area: note
  tags: [self]
  shared: true
  say:
  - everyone calls me {petname}
  - I've gone by {petname} since school
  - I got stuck with the nickname {petname}
  ask:
    petname:
    - what's my nickname?
    - what do people call me?
  near:
  - who came up with my nickname?
birthday:
  area: plan
  tags: [self, birthday]
  shared: true
  say:
  - my birthday is on {date}
  - I turn {age} on {date}
  - I'll be blowing out {age} candles on {date}
  ask:
    date:
    - when's my birthday?
    - on what date do I celebrate my birthday?
    age:
    - how old am I turning?
relative_job:
  area: family
  tags: [kin]
  say:
  - my {rel} {name} is {a job} in {city}
  - '{name}, my {rel}, works as {a job}'
  - my {rel} lives in {city}, where {he} is {a job}
  ask:
    name:
    - what's my {rel}'s name?
    - what is my {rel} called?
    job:
    - what does my {rel} do [for work/for a living]?
    - what's {name}'s job?
    city:
    - where does my {rel} live?
    - which city is {name} in?
    rel:
    - who is {name} to me?
    - how am I related to {name}?
  near:
  - how old is my {rel}?
relative_visit:
  area: family
  tags: [guests]
  say:
  - my {rel} {name} is visiting from {city} on {day}
  - I'm picking up my {rel} on {day}, {he} is staying for {stay}
  - my {rel} arrives from {city} on {day} for {stay}
  ask:
    day:
    - when does my {rel} arrive?
    - which day is my {rel} coming?
    rel:
    - who's coming to visit?
    - which relative is coming?
    city:
    - where is my {rel} coming from?
    stay:
    - how long is my {rel} staying?
  change:
  - my {rel} can't make {old} and will come on {day}
  - my {rel} rebooked for {day}
relative_hobby:
  area: family
  tags: [kin]
  say:
  - my {rel}, {name}, is obsessed with {hobby}
  - my {rel} took up {hobby} in {year}
  - all my {rel} talks about is {hobby}
  ask:
    hobby:
    - what is my {rel} into?
    - what's my {rel}'s hobby?
    name:
    - what's my {rel}'s name?
    rel:
    - who is into {hobby}?
child:
  area: family
  tags: [children]
  say:
  - my {kid} {name} just turned {young}
  - '{name}, our {kid}, is {young} and loves {hobby}'
  - I have {a kid} called {name} who is {young}
  ask:
    name:
    - what's my {kid}'s name?
    - what's my child called?
    young:
    - how old is my {kid}?
    - what age is {name}?
    hobby:
    - what does my {kid} enjoy?
  near:
  - which school does my {kid} go to?
  lead:
  - my {kid} drew me a picture > Sweet! What's {his} name?
two_children:
  area: family
  tags: [children]
  say:
  - my kids are {name}, {young}, and the baby, {name2}
  - '{name} is my eldest and {name2} is my youngest'
  - our firstborn, {name}, keeps teasing little {name2}
  ask:
    name:
    - what's my older child called?
    - who's my eldest?
    name2:
    - what's my younger child's name?
    - who's my youngest?
baby:
  area: family
  tags: [children]
  say:
  - our baby is due in {month} and we're naming {him} {name}
  - we've settled on {name} for the baby
  - the baby will be called {name}
  ask:
    name:
    - what are we calling the baby?
    - which baby name did we choose?
    month:
    - when is the baby due?
  change:
  - we've gone off {old}, the baby will be {name}
school_run:
  area: family
  tags: [children]
  say:
  - I collect my {kid} from {sport} at {time}
  - my {kid} has {sport} practice on {day} at {time}
  - pickup from my {kid}'s {sport} club is at {time}
  ask:
    time:
    - what time do I need to be at my {kid}'s {sport}?
    sport:
    - which sport does my {kid} do?
    day:
    - which day is my {kid}'s practice?
  change:
  - the coach shifted my {kid}'s {sport} to {time}
partner:
  area: family
  tags: [partner]
  say:
  - my {spouse} {name} and I met in {city}
  - I've been with my {spouse}, {name}, for {span}
  - '{name}, my {spouse}, is {a job}'
  ask:
    name:
    - what's my {spouse}'s name?
    - who's my partner?
    city:
    - where did I meet my {spouse}?
    span:
    - how long have we been together?
    job:
    - what does my {spouse} do?
  lead:
  - my {spouse} says hello > Hello back! What's {his} name?
anniversary:
  area: family
  tags: [partner]
  say:
  - we got married on {date} in {city}
  - our wedding anniversary is {date}
  - we tied the knot on {date} with {many} guests
  ask:
    date:
    - when's my anniversary?
    - what date was my wedding?
    city:
    - where did I get married?
    many:
    - how many guests were at my wedding?
best_friend:
  area: family
  tags: [friend]
  shared: true
  say:
  - my best friend is {name}
  - '{name} has been my closest friend for {span}'
  - I met {name}, my best mate, at {school}
  ask:
    name:
    - who's my best friend?
    - who am I closest to?
    school:
    - where did I meet my best friend?
  near:
  - where does my best friend live?
gift:
  area: shop
  tags: [gift]
  say:
  - I'm getting my {rel} {a item} for {his} birthday
  - I spent {price} on {a item} for my {rel}
  - I've wrapped {a item} for my {rel}
  ask:
    item:
    - what's my present for my {rel}?
    - what am I giving my {rel}?
    rel:
    - who is the {item} for?
    price:
    - how much was the gift?
  change:
  - my {rel} already has {a old}, so I'm giving {him} {a item}
  - I returned the {old} and got my {rel} {a item}
  was:
  - what was my first gift idea?
received:
  area: family
  tags: [gift]
  say:
  - my {rel} gave me {a item}
  - I got {a item} from my {rel} when I graduated
  - the {item} was a present from my {rel}
  ask:
    item:
    - what did my {rel} give me?
    - what gift did I receive?
    rel:
    - who gave me the {item}?
lent:
  area: money
  tags: [loan]
  say:
  - I lent my {item} to {name}
  - '{name} borrowed my {item} {span} ago'
  - '{name} still hasn''t returned my {item}'
  ask:
    name:
    - who has my {item}?
    - who did I lend something to?
    item:
    - what did {name} borrow?
    - what did I lend out?
debt:
  area: money
  tags: [loan]
  say:
  - I owe {name} {price} for the tickets
  - '{name} covered my share, which was {price}'
  - I have to pay {price} back to {name} by {day}
  ask:
    price:
    - how much do I owe?
    - what's my debt to {name}?
    name:
    - who do I owe money to?
    - who do I need to repay?
dog:
  area: pet
  tags: [pets]
  shared: true
  say:
  - I have {a breed} named {petname}
  - my dog {petname} is {a young}-year-old {breed}
  - '{petname}, my {breed}, chewed the sofa again'
  - I walk my dog {petname} twice a day
  ask:
    petname:
    - what's my dog's name?
    - what's my dog called?
    breed:
    - what breed is my dog?
    - what kind of dog do I have?
  near:
  - what food does my dog eat?
  - who is my vet?
  lead:
  - we got a puppy > How exciting! What's {his} name?
  - my dog is snoring > Aw. What's {he} called?
cat:
  area: pet
  tags: [pets]
  shared: true
  say:
  - my cat {petname} is {young} years old
  - I adopted a cat in {month} and named it {petname}
  - my cat, {petname}, sleeps in the {spot}
  ask:
    petname:
    - what's my cat called?
    - what's the name of my cat?
    young:
    - how old is my cat?
    month:
    - when did I get my cat?
    spot:
    - where does my cat sleep?
  near:
  - what's my dog's name?
  - what colour is my cat?
  lead:
  - a stray cat has adopted me > Have you picked a name?
small_pet:
  area: pet
  tags: [pets]
  shared: true
  say:
  - I keep {a animal} called {petname}
  - I've just brought home {a animal}
  - '{petname}, my {animal}, escaped again'
  ask:
    animal:
    - what kind of pet do I have?
    - what animal do I keep?
    petname:
    - what's my pet's name?
    - what did I name my {animal}?
  near:
  - how old is my {animal}?
  lead:
  - I have a new pet > What kind of animal?
two_pets:
  area: pet
  tags: [pets]
  say:
  - we have a dog, {petname}, and a cat, {petname2}
  - '{petname2} the cat bullies our dog {petname}'
  - our puppy {petname} is scared of {petname2}, our kitten
  ask:
    petname:
    - what's my dog's name?
    - what's our dog called?
    petname2:
    - what's my cat's name?
    - what's our cat called?
car:
  area: car
  tags: [vehicle]
  shared: true
  say:
  - I drive {a colour} {car}
  - my {car} has {mileage} on the clock
  - I bought a used {car} in {year}
  - my {car} is making a rattling noise
  ask:
    car:
    - what car do I drive?
    - what's my vehicle?
    - which model of car do I own?
    colour:
    - what colour is my car?
    mileage:
    - what's my car's mileage?
    year:
    - when did I buy my car?
  change:
  - I traded the {old} in for {a car}
  - I sold my {old} and now drive {a car}
  - my new car is {a car}
  was:
  - what did I drive before?
  - which car did I get rid of?
  near:
  - what's my licence plate?
  - who insures my car?
  lead:
  - my car won't start > What make and model is it?
phone:
  area: tech
  tags: [phone]
  shared: true
  say:
  - my phone is {a phone}
  - I've had my {phone} since {month}
  - the battery on my {phone} dies by lunch
  ask:
    phone:
    - which phone do I have?
    - what mobile do I use?
  change:
  - I replaced my {old} with {a phone}
  - I've upgraded my phone to {a phone}
  was:
  - what was my old phone?
  near:
  - who is my mobile provider?
  lead:
  - my phone keeps freezing > Which model do you have?
laptop:
  area: tech
  tags: [laptop]
  shared: true
  say:
  - I work on {a laptop} with {memory} of RAM
  - I paid {rent} for my {laptop}
  - my {laptop} keeps overheating
  ask:
    laptop:
    - what computer do I use?
    - which laptop do I own?
    memory:
    - how much memory does my laptop have?
    rent:
    - what did my laptop cost?
  change:
  - my {old} died, so I'm on {a laptop} now
  lead:
  - my computer is so slow > What machine is it?
username:
  area: tech
  tags: [wifi]
  shared: true
  say:
  - I post as {handle}
  - my username is {handle}
  - I go by {handle} online
  ask:
    handle:
    - what's my username?
    - what's my online handle?
  change:
  - I changed my username from {old} to {handle}
hobby:
  area: leisure
  tags: [hobby]
  shared: true
  say:
  - I spend my weekends on {hobby}
  - I got into {hobby} {span} ago
  - '{hobby} is how I unwind'
  - I do {hobby} every {day} with {name}
  ask:
    hobby:
    - what's my hobby?
    - what do I do for fun?
    - how do I spend my free time?
    name:
    - who do I do {hobby} with?
  change:
  - I got bored of {old} and took up {hobby}
  - my hobby is no longer {old}, it's {hobby}
  was:
  - which hobby did I give up?
  near:
  - how much do I spend on {hobby}?
instrument:
  area: leisure
  tags: [music, hobby]
  shared: true
  say:
  - I play the {instrument}
  - I've had {instrument} lessons for {span}
  - I'm on {instrument} in a band called {band}
  ask:
    instrument:
    - which instrument do I play?
    - what do I make music on?
    span:
    - how long have I been playing?
    band:
    - what's my band called?
  change:
  - I put the {old} aside and play the {instrument} now
  near:
  - who is my music teacher?
  lead:
  - I should practise more music > What do you play?
sport:
  area: leisure
  tags: [sport, hobby]
  shared: true
  say:
  - I play {sport} every {day}
  - I joined {a sport} club in {month}
  - '{sport} keeps me fit'
  ask:
    sport:
    - what sport do I play?
    - how do I get my exercise?
    day:
    - which day do I play {sport}?
  change:
  - I quit {old} and play {sport} now
  - I've switched from {old} to {sport}
  was:
  - which sport did I play before?
  near:
  - who is my coach?
team:
  area: leisure
  tags: [sport]
  shared: true
  say:
  - I support the {team}
  - I've been {a team} fan since {year}
  - I never miss {a team} match
  ask:
    team:
    - which team do I root for?
    - who do I support?
    year:
    - since when have I been a fan?
  near:
  - who's my favourite player?
  lead:
  - we lost again at the weekend > Who do you support?
running:
  area: health
  tags: [sport]
  shared: true
  say:
  - I ran {distance} in {minutes}
  - my usual run is {distance}
  - I jog {distance} around {park}
  ask:
    distance:
    - how far do I run?
    - what distance did I cover?
    minutes:
    - how long did my run take?
    park:
    - where do I run?
  change:
  - my runs are {distance} now instead of {old}
race:
  area: health
  tags: [sport]
  shared: true
  say:
  - I'm training for the {city} marathon in {month}
  - I signed up for a marathon in {city}
  - I got a place in the {city} marathon, bib {code}
  ask:
    city:
    - where is my marathon?
    - in which city am I racing?
    month:
    - when is my race?
    code:
    - what's my bib number?
gym:
  area: health
  tags: [gym, sport]
  shared: true
  say:
  - I work out at {venue} for {price} a month
  - my gym is {venue}
  - I lift at {venue} on {day} evenings
  ask:
    venue:
    - which gym do I go to?
    - where do I train?
    price:
    - what's my gym fee?
  change:
  - I cancelled {old} and joined a gym called {venue}
reading:
  area: leisure
  tags: [book]
  shared: true
  say:
  - I'm reading {title} by {fullname}
  - I'm {many} pages into {title}
  - I can't put down this novel, {title}
  ask:
    title:
    - what book am I reading?
    - which novel am I in the middle of?
    fullname:
    - who wrote the book I'm reading?
    - who's the author of {title}?
  change:
  - I abandoned {old} and I'm reading {title} now
  near:
  - how does {title} end?
  lead:
  - this book is gripping > What's the title?
film:
  area: leisure
  tags: [film]
  shared: true
  say:
  - my favourite film is {title}
  - I've seen the movie {title} {count} times, nothing beats it
  - no film moves me like {title}
  ask:
    title:
    - what's my favourite movie?
    - which film do I love?
    count:
    - how many times have I seen {title}?
  near:
  - who directed my favourite film?
series:
  area: leisure
  tags: [film]
  shared: true
  say:
  - I'm bingeing {title}
  - I'm on the {ordinal} season of {title}
  - I stayed up watching a show called {title}
  ask:
    title:
    - what show am I watching?
    - which series am I following?
    ordinal:
    - which season am I on?
  change:
  - I finished {old} and have moved on to watching {title}
  lead:
  - I'm hooked on a show > Which one?
concert:
  area: leisure
  tags: [music]
  say:
  - I got tickets to see {band} on {date}
  - I'm going to the {band} gig with {name}
  - I paid {price} to hear {band} live in {city}
  ask:
    band:
    - who am I seeing in concert?
    - which band are my tickets for?
    date:
    - when is the concert?
    name:
    - who's coming to the gig with me?
    price:
    - how much was the concert ticket?
genre:
  area: leisure
  tags: [music]
  shared: true
  say:
  - I mostly listen to {genre}
  - my playlists are all {genre}
  - I always play {genre} when I cook
  ask:
    genre:
    - what music do I like?
    - which genre do I listen to?
  change:
  - I used to love {old}, but now it's all {genre} for me
collection:
  area: leisure
  tags: [hobby]
  shared: true
  say:
  - I collect {craft}
  - I own {many} {craft} and counting
  - my shelves are full of {craft}
  ask:
    craft:
    - what do I collect?
    - what's in my collection?
    many:
    - how many {craft} do I have?
    - how big is my collection?
volunteering:
  area: leisure
  tags: [volunteer]
  shared: true
  say:
  - I volunteer at the {public} on {day} mornings
  - I help out unpaid at the {public}
  - I give {count} hours a week to the {public}
  ask:
    public:
    - where do I volunteer?
    - where do I donate my time?
    day:
    - which day do I volunteer?
writing:
  area: leisure
  tags: [book]
  shared: true
  say:
  - I'm writing a novel called {title}
  - my manuscript, {title}, is set in {city}
  - the hero of my novel {title} is {a job} named {name}
  ask:
    title:
    - what's my novel called?
    - what's the title of my book?
    city:
    - where is my story set?
    name:
    - who's my main character?
  change:
  - I retitled my novel from {old} to {title}
trip:
  area: travel
  tags: [trip]
  shared: true
  say:
  - I'm going to {country} in {month}
  - I've booked {stay} in {country}
  - I fly out to {country} with {name} on {date}
  - my holiday this year will be in {country}
  ask:
    country:
    - where am I going on [holiday/vacation]?
    - which country am I visiting?
    - what's my destination?
    month:
    - when is my trip?
    stay:
    - how long is my trip?
    name:
    - who am I travelling with?
  change:
  - '{old} is off, I''m going to {country} instead'
  - I changed my trip to {country}
  - I'm heading to {country} after all, not {old}
  was:
  - where was I going to travel originally?
  near:
  - which airline am I flying with?
  - which hotel am I staying at?
  lead:
  - I booked a holiday > Where to?
  - help me pack > Sure, where are you going?
past_trip:
  area: travel
  tags: [trip]
  shared: true
  say:
  - I went to {country} in {year}
  - I got back from {stay} in {country}
  - I spent last summer backpacking around {country}
  ask:
    country:
    - where did I travel?
    - which country have I been to?
    year:
    - when did I visit {country}?
    stay:
    - how long was I away?
hotel:
  area: travel
  tags: [hotel, trip, meeting]
  say:
  - we're staying at {hotel} in {city}
  - I booked {stay} at {hotel} for {price} a night
  - I've checked into {hotel}, room {room}
  ask:
    hotel:
    - which hotel am I at?
    - what's my accommodation called?
    price:
    - what's the nightly rate?
    room:
    - what's my room number?
    city:
    - which city is the hotel in?
  change:
  - '{old} was overbooked, so they put us in {hotel}'
  - I cancelled and booked {hotel} instead
  was:
  - which hotel did I book first?
  lead:
  - our accommodation is sorted > Where are you staying?
flight:
  area: travel
  tags: [trip]
  say:
  - my flight to {city} leaves at {time}
  - I'm on flight {flight}, departing at {time}
  - we take off at {time} and I'm in seat {seat}
  ask:
    time:
    - what time is my flight?
    - when does my plane leave?
    city:
    - where am I flying to?
    flight:
    - what's my flight number?
    seat:
    - where am I sitting on the plane?
  change:
  - my flight was rescheduled to {time}
  - the airline changed the departure from {old} to {time}
  was:
  - when was my flight first meant to leave?
  lead:
  - I'm nervous about missing my flight > What time does it leave?
train:
  area: travel
  tags: [trip, commute]
  say:
  - I'm catching the {time} train to {city}
  - my train to {city} goes from platform {young}
  - the rail ticket to {city} cost me {price}
  ask:
    city:
    - where is my train going?
    - where am I headed by rail?
    time:
    - what time is my train?
    young:
    - which platform do I need?
    price:
    - how much was my train ticket?
budget:
  area: money
  tags: [budget]
  say:
  - my budget for the {purchase} is {rent}
  - I can't spend more than {rent} on the {purchase}
  - I've set aside {rent} for the {purchase}
  ask:
    rent:
    - what's my budget?
    - how much can I spend on the {purchase}?
    - what's my spending limit?
    purchase:
    - what is the {rent} for?
  change:
  - I've revised the {purchase} budget to {rent}
  - make the budget {rent} rather than {old}
  was:
  - what was my budget at first?
  lead:
  - I'm shopping for {a purchase} > What's your budget?
saving:
  area: money
  tags: [budget]
  shared: true
  say:
  - I'm saving up for {a purchase}
  - I save {price} a month towards {a purchase}
  - every spare penny I have goes into my {purchase} fund
  ask:
    purchase:
    - what am I saving for?
    - what's my savings goal?
    price:
    - how much do I save each month?
bought:
  area: shop
  tags: [gift, decor, vehicle, laptop, phone]
  shared: true
  say:
  - I bought {a item} for {price}
  - I picked up {a item} at {venue}
  - I ordered {a colour} {item} and it arrives on {day}
  ask:
    item:
    - what did I buy?
    - what was my latest purchase?
    price:
    - how much did I pay for the {item}?
    - what did my {item} cost?
    venue:
    - where did I get the {item}?
    colour:
    - what colour is my {item}?
    day:
    - when will my order arrive?
shoe_size:
  area: shop
  tags: [body]
  shared: true
  say:
  - I wear size {size} shoes
  - my feet are a size {size}
  - I need my boots in size {size}
  ask:
    size:
    - what's my shoe size?
    - what size footwear do I need?
  change:
  - I got remeasured and my shoe size is {size}, not {old}
  near:
  - what's my jacket size?
  lead:
  - I need new trainers > What size are you?
colour:
  area: shop
  tags: [decor]
  shared: true
  say:
  - my favourite colour is {colour}
  - I'd buy everything in {colour} if I could
  - I've always loved {colour} more than any other shade
  ask:
    colour:
    - which colour do I like best?
    - what's my favorite color?
  change:
  - my favourite colour used to be {old}, now it's {colour}
bank:
  area: money
  tags: [bank]
  shared: true
  say:
  - I bank with {bank}
  - my account is at {bank}
  - I opened an account with {bank} in {year}
  ask:
    bank:
    - which bank do I use?
    - where do I keep my money?
    year:
    - when did I open my account?
  near:
  - what's my account number?
  - what's my interest rate?
fear:
  area: note
  tags: [fear]
  shared: true
  say:
  - I'm terrified of {fear}
  - '{fear} scare me to death'
  - I've had a phobia of {fear} since I was {young}
  ask:
    fear:
    - what am I afraid of?
    - what's my biggest fear?
    - what frightens me?
  lead:
  - I have a silly phobia > Of what?
peeve:
  area: note
  tags: [fear]
  shared: true
  say:
  - I hate {chore}
  - '{chore} is the chore I dread'
  - I'd do anything to get out of {chore}
  ask:
    chore:
    - which chore do I dislike?
    - what housework do I avoid?
cancelled:
  area: plan
  tags: [reason]
  say:
  - I missed the {occasion} because of {a mishap}
  - '{a mishap} kept me from the {occasion}'
  - thanks to {a mishap} I never made it to the {occasion}
  ask:
    mishap:
    - why did I miss the {occasion}?
    - what stopped me from going to the {occasion}?
    occasion:
    - what did I miss?
    - which event did I not get to?
quitting:
  area: work
  tags: [job, reason]
  shared: true
  say:
  - I resigned because of the {gripe}
  - the {gripe} finally made me quit
  - I left {company} over the {gripe}
  ask:
    gripe:
    - why did I leave my job?
    - what was my reason for quitting?
    company:
    - which company did I leave?
motive:
  area: health
  tags: [hobby, reason]
  shared: true
  say:
  - I took up {hobby} to {aim}
  - I wanted to {aim}, so I started {hobby}
  - I only began {hobby} in order to {aim}
  ask:
    aim:
    - why did I start {hobby}?
    - what was my reason for taking up {hobby}?
    hobby:
    - what did I take up?
party:
  area: plan
  tags: [guests, birthday]
  say:
  - the {occasion} is on {date} at {venue}
  - I'm organising {a occasion} for {many} people on {date}
  - we're holding the {occasion} in {park} on {date}
  ask:
    date:
    - when is the {occasion}?
    - what date did we fix for the {occasion}?
    venue:
    - where is the {occasion}?
    many:
    - how many people are invited?
    - what's the headcount for the {occasion}?
    park:
    - where are we holding the {occasion}?
  change:
  - the {occasion} has been rescheduled for {date}
  - '{old} didn''t suit anyone, so the {occasion} is on {date}'
  was:
  - when was the {occasion} first planned for?
headcount:
  area: plan
  tags: [guests]
  say:
  - we expect {many} people at the {occasion}
  - '{many} guests have said yes to the {occasion}'
  - I need chairs for {many} at the {occasion}
  ask:
    many:
    - how many are coming to the {occasion}?
    - what's the guest count?
  change:
  - the headcount for the {occasion} is now {many}
  - it'll be {many} guests rather than {old}
  near:
  - who is catering the {occasion}?
meetup:
  area: plan
  tags: [dining, meeting, appointment]
  say:
  - I'm meeting {name} at {venue} on {day}
  - '{name} and I are having lunch on {day}'
  - I promised {name} a coffee on {day} at {time}
  ask:
    day:
    - which day am I seeing {name}?
    - what day is my catch-up with {name}?
    name:
    - who am I meeting?
    - who do I have plans with?
    venue:
    - where am I meeting {name}?
  change:
  - '{name} asked to do {day} instead of {old}'
  - my catch-up with {name} slipped to {day}
expiry:
  area: plan
  tags: [deadline]
  shared: true
  say:
  - my {permit} expires in {month}
  - I have to renew my {permit} by {month}
  - my {permit} is only valid until {month}
  ask:
    month:
    - when does my {permit} run out?
    - by when must I renew my {permit}?
    permit:
    - what do I need to renew?
tattoo:
  area: note
  tags: [body]
  shared: true
  say:
  - I have a tattoo of {a animal} on my {joint}
  - there's {a animal} inked on my {joint}
  - I got {a animal} tattoo in {city}
  ask:
    animal:
    - what's my tattoo of?
    - what does my tattoo show?
    joint:
    - where on my body is my tattoo?
