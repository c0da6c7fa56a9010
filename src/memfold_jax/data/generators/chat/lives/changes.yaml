# What has one value at a time. `states.yaml` explains forks. {x} is a value, and {old} the one before it.
#   is, was: the outright statement, now and in the past.
#   change:  news of a new value. In `maybe`, the first side of the fork changes it, and the second does not.
#   ask:     questions for the value now. `before` asks for the one before {x}, and `whether` if it is {x}.
home:
  tags: [home]
  value: '{city}'
  is: I live in {x}
  was: I lived in {x}
  say: ['home for me is {x}', 'I''m based in {x}', 'it''s raining here in {x}, where I live', 'I rent a flat in {x}']
  change: ['I''ve moved to {x}', 'we left {old} for {x}', 'I''m all unpacked in {x}, my new home', 'I relocated from {old} to {x}', 'this is my first week living in {x}']
  maybe: ['I <finally|nearly> moved to {x}', 'the move to {x} <went|fell> through', 'I <have moved|might move> to {x}']
  ask: ['where do I live?', 'which city do I live in now?', 'where am I based?', 'where is home for me these days?']
  before: ['where did I live before {x}?', 'where was I living before I moved to {x}?', 'which city did I leave for {x}?']
  earlier: ['where did I use to live?', 'where did I live before?']
  whether: ['do I live in {x}?', 'am I living in {x} now?', 'is {x} where I live?']
job:
  tags: [job]
  value: '{job}'
  is: I work as {a x}
  was: I worked as {a x}
  say: ['I''m {a x}', 'being {a x} keeps me busy', 'I earn my living as {a x}']
  change: ['I''ve retrained as {a x}', 'I quit being {a old} and became {a x}', 'I started my new job as {a x}', 'as of {day} I''m {a x}']
  maybe: ['I <took|turned down> a new job as {a x}', 'I <have become|daydream about becoming> {a x}']
  ask: ['what is my job?', 'what do I do for a living?', 'what do I work as now?']
  before: ['what was my job before I became {a x}?', 'what did I do before working as {a x}?']
  earlier: ['what was my previous job?', 'what did I use to do for a living?']
  whether: ['am I {a x}?', 'do I work as {a x}?']
employer:
  tags: [employer]
  value: '{company}'
  is: I work at {x}
  was: I worked at {x}
  say: ['my employer is {x}', 'I''ve been with {x} for {span}', 'another long day at {x}, where I work']
  change: ['I''ve left {old} and joined {x}', 'today was my first day at {x}', '{x} hired me and I''ve started', 'I was laid off, and now I''m at {x}']
  maybe: ['I <accepted|declined> the offer from {x}', 'I <got|didn''t get> the job at {x}']
  ask: ['where do I work?', 'who is my employer?', 'which company am I with now?']
  before: ['where did I work before {x}?', 'which company did I leave for {x}?']
  earlier: ['who was my previous employer?', 'where did I use to work?']
  whether: ['do I work at {x}?', 'is {x} my employer?']
car:
  tags: [car]
  value: '{car}'
  is: I drive {a x}
  was: I drove {a x}
  say: ['my car is {a x}', 'I took my {x} in for a service', 'I get around in {a x}']
  change: ['I traded the {old} for {a x}', 'I sold my car and bought {a x}', 'the {old} died, so I have {a x} now']
  maybe: ['I <swapped|almost swapped> my car for {a x}', 'I <bought|only test-drove> {a x} to replace my car']
  ask: ['what car do I drive?', 'which car do I have now?', 'what is my car?']
  before: ['what did I drive before the {x}?', 'which car did the {x} replace?']
  earlier: ['what was my old car?', 'which car did I use to have?']
  whether: ['do I drive {a x}?', 'is my car {a x}?']
phone:
  tags: [phone]
  value: '{phone}'
  is: my phone is {a x}
  was: my phone was {a x}
  say: ['I''m typing this on my {x}', 'I use {a x}']
  change: ['I upgraded to {a x}', 'I dropped the {old} in the sink and got {a x}', 'I''ve replaced my phone with {a x}']
  maybe: ['I <switched|decided not to switch> to {a x}', 'I tried {a x} as my new phone and <kept|returned> it']
  ask: ['what phone do I have?', 'which phone am I using now?']
  before: ['what phone did I have before the {x}?']
  earlier: ['what was my old phone?', 'which phone did I use to have?']
  whether: ['is my phone {a x}?', 'do I use {a x}?']
morning_drink:
  tags: [drink]
  value: '{drink}'
  is: I drink {x} in the morning
  was: I drank {x} in the morning
  say: ['my day starts with {x}', 'I can''t wake up without {x}']
  change: ['I''ve switched from {old} to {x}', 'no more {old} for me, it''s {x} every morning', 'I have {x} at breakfast instead now']
  maybe: ['I tried {x} in the mornings and <stuck with it|went straight back>', 'I <have|haven''t> changed my morning drink to {x}']
  ask: ['what do I drink in the morning?', 'what is my morning drink now?']
  before: ['what did I drink before I switched to {x}?']
  earlier: ['what did I use to drink in the morning?']
  whether: ['is {x} my morning drink?', 'do I start the day with {x}?']
commute:
  tags: [commute]
  value: '{transport}'
  is: I go to work by {x}
  was: I went to work by {x}
  say: ['I commute by {x}', 'the {x} gets me to the office every day']
  change: ['I''ve given up the {old} and commute by {x}', 'these days I get to the office by {x}']
  maybe: ['I <started|considered> commuting by {x}', 'I <did|didn''t> switch to the {x} for my commute']
  ask: ['how do I get to work?', 'how do I commute now?']
  before: ['how did I commute before the {x}?']
  earlier: ['how did I use to get to work?']
  whether: ['do I commute by {x}?', 'do I get to work by {x}?']
manager:
  tags: [boss]
  value: '{name}'
  is: my manager is {x}
  was: my manager was {x}
  say: ['I report to {x}', 'my boss, {x}, wants a word']
  change: ['{x} has taken over from {old} as my boss', 'I have a new manager called {x}', '{old} left, so I report to {x}']
  maybe: ['in the reshuffle {x} <became|didn''t become> my boss', 'I <now|almost had to> report to {x}']
  ask: ['who is my manager?', 'who do I report to now?', 'what is my boss called?']
  before: ['who was my boss before {x}?', 'whom did {x} replace?']
  earlier: ['who was my previous manager?']
  whether: ['is {x} my manager?', 'do I report to {x}?']
partner:
  tags: [partner]
  value: '{name}'
  is: I'm dating {x}
  was: I was dating {x}
  say: ['my partner is called {x}', '{x} and I have been a couple for {span}']
  change: ['{old} and I split up, and I''m seeing {x}', 'I have a new partner, {x}']
  maybe: ['I <left|would never leave> {old} for {x}']
  ask: ['who am I dating?', 'what is my partner called?']
  before: ['who was I with before {x}?']
  earlier: ['who is my ex?', 'who did I use to date?']
  whether: ['am I dating {x}?', 'is {x} my partner?']
sport:
  tags: [sport]
  value: '{sport}'
  is: my sport is {x}
  was: my sport was {x}
  say: ['I play {x} every {day}', '{x} is how I keep fit']
  change: ['I dropped {old} and took up {x}', 'I play {x} instead of {old} now']
  maybe: ['I <gave|refused to give> up {old} for {x}']
  ask: ['which sport do I play?', 'what is my sport these days?']
  before: ['what did I play before {x}?']
  earlier: ['which sport did I give up?', 'which sport did I use to play?']
  whether: ['is {x} my sport?']
hobby:
  tags: [taste]
  value: '{hobby}'
  is: my main hobby is {x}
  was: my main hobby was {x}
  say: ['I spend my free evenings on {x}', 'I''m really into {x}']
  change: ['I got bored of {old} and moved on to {x}', '{x} has replaced {old} in my spare time']
  maybe: ['I <swapped|thought of swapping> {old} for {x}']
  ask: ['what is my hobby?', 'what do I do in my spare time now?']
  before: ['what was my hobby before {x}?']
  earlier: ['which hobby did I drop?']
  whether: ['is {x} my main hobby?']
learning:
  tags: [language]
  value: '{language}'
  is: I'm learning {x}
  was: I was learning {x}
  say: ['I have {a x} lesson every {day}', 'my {x} homework is due']
  change: ['I''ve abandoned {old} and begun {x}', 'I changed my language class to {x}']
  maybe: ['I <switched|was tempted to switch> from {old} to {x}']
  ask: ['which language am I learning?', 'what language do I study now?']
  before: ['which language did I study before {x}?']
  earlier: ['which language did I stop learning?']
  whether: ['is {x} the language that I''m learning?']
degree:
  tags: [studies]
  value: '{subject}'
  is: I study {x}
  was: I studied {x}
  say: ['my degree course is {x}', 'I''m in my second year of {x}']
  change: ['I transferred from {old} to {x}', 'I''ve changed my major to {x}']
  maybe: ['my transfer to {x} was <approved|refused>']
  ask: ['what do I study?', 'what is my major now?']
  before: ['what did I study before {x}?']
  earlier: ['which subject did I switch from?']
  whether: ['do I study {x}?', 'is my major {x}?']
lesson_day:
  tags: [schedule]
  value: '{day}'
  is: my therapy session is on {x}
  was: my therapy session was on {x}
  say: ['I see my therapist every {x}', '{x} is my day for therapy']
  change: ['therapy has moved to {x}', 'my therapist can''t do {old} any more, so it''s {x}']
  maybe: ['I asked to move therapy to {x}, and they said <yes|no>']
  ask: ['which day is my therapy?', 'when do I see my therapist?']
  before: ['which day was therapy before it moved to {x}?']
  earlier: ['which day did my therapy use to be?']
  whether: ['is my therapy on {x}?']
rent:
  tags: [home]
  value: '${45-99}0'
  is: my rent is {x}
  was: my rent was {x}
  say: ['I pay {x} a month for my flat', 'the landlord takes {x} a month']
  change: ['my rent has changed to {x}', 'under the new lease I pay {x}']
  maybe: ['the landlord proposed a rent of {x}, and <it now applies|then dropped the idea>']
  ask: ['how much is my rent?', 'what do I pay in rent now?']
  before: ['what was my rent before it became {x}?']
  earlier: ['how much did my rent use to be?']
  whether: ['is my rent {x}?']
alarm:
  tags: [sleep]
  value: '{5-8}:[00/15/30/45]'
  is: I get up at {x}
  was: I got up at {x}
  say: ['my alarm rings at {x}', 'I''m out of bed at {x} every day']
  change: ['I''ve reset my alarm to {x}', 'with my new routine I get up at {x}']
  maybe: ['I planned to get up at {x} instead, and I <do|never do>']
  ask: ['when do I get up?', 'what time is my alarm now?']
  before: ['when did I get up before I changed to {x}?']
  earlier: ['when did I use to get up?']
  whether: ['do I get up at {x}?']
bank:
  tags: [bank]
  value: '{bank}'
  is: I bank with {x}
  was: I banked with {x}
  say: ['my account is at {x}', 'my salary goes into {x}']
  change: ['I closed my account and went to {x}', 'I''ve moved my money from {old} to {x}']
  maybe: ['I <did|didn''t> move my account to {x}']
  ask: ['who do I bank with?', 'which is my bank now?']
  before: ['which bank was I with before {x}?']
  earlier: ['which was my old bank?']
  whether: ['do I bank with {x}?']
doctor:
  tags: [doctor]
  value: 'Dr {surname}'
  is: my doctor is {x}
  was: my doctor was {x}
  say: ['I''m registered with {x}', 'I saw my GP, {x}, today']
  change: ['{old} retired, and {x} is my GP now', 'I''ve changed doctors to {x}']
  maybe: ['I <managed|failed> to change my doctor to {x}']
  ask: ['who is my doctor?', 'who is my GP now?']
  before: ['who was my doctor before {x}?']
  earlier: ['who was my previous doctor?']
  whether: ['is {x} my doctor?']
medicine:
  tags: [medicine]
  value: '{drug}'
  is: my daily medicine is {x}
  was: my daily medicine was {x}
  say: ['I take {x} every day', 'I''ve been prescribed {x}']
  change: ['the clinic took me off {old} and put me on {x}', 'my prescription has changed to {x}']
  maybe: ['we discussed changing my pills to {x}, and <did|didn''t>']
  ask: ['which medicine do I take?', 'what am I prescribed now?']
  before: ['what did I take before {x}?']
  earlier: ['which medicine did I come off?']
  whether: ['is {x} my daily medicine?']
favourite_dish:
  tags: [taste]
  value: '{dish}'
  is: my favourite dish is {x}
  was: my favourite dish was {x}
  say: ['no food beats {x} for me', 'I''d pick {x} as my last meal']
  change: ['{x} has overtaken {old} as my favourite', 'I have a new favourite food, {x}']
  maybe: ['I tried {x} and it <has|hasn''t> replaced my favourite dish']
  ask: ['what is my favourite dish?', 'which food do I like best now?']
  before: ['what was my favourite dish before {x}?']
  earlier: ['what did my favourite dish use to be?']
  whether: ['is {x} my favourite dish?']
bedroom:
  tags: [paint]
  value: '{colour}'
  is: my bedroom is {x}
  was: my bedroom was {x}
  say: ['I sleep in {a x} room', 'my bedroom walls are painted {x}']
  change: ['I repainted the bedroom {x}', 'goodbye {old} walls, the bedroom is {x} now']
  maybe: ['I <painted|keep meaning to paint> my bedroom {x}']
  ask: ['what colour is my bedroom?', 'what color are my bedroom walls now?']
  before: ['what colour was my bedroom before {x}?']
  earlier: ['what colour did my bedroom use to be?']
  whether: ['is my bedroom {x}?']
holiday:
  tags: [trip]
  value: '{country}'
  is: my next holiday is in {x}
  was: my next holiday was going to be in {x}
  say: ['I''ve booked a trip to {x}', 'I''m off to {x} this summer']
  change: ['I cancelled {old} and booked {x}', 'the holiday is in {x} after all']
  maybe: ['I <rebooked|looked into rebooking> my holiday for {x}']
  ask: ['where am I going on holiday?', 'where is my next trip?']
  before: ['where was I going before I chose {x}?']
  earlier: ['where had I planned to go on holiday before?']
  whether: ['is my next holiday in {x}?']
