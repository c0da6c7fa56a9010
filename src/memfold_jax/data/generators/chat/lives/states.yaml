# What is either so or not. `../facts.yaml` explains the notation, and <a|b> is a fork: with a, the answer is
# yes, and with b it is no. No wording starts with a fork.
#   value:    what {x} is drawn from. No value implies another.
#   once:     it is an event, whose tense cannot be retold of somebody else.
#   is:       the outright statement, which a gold reply repeats.
#   say:      other statements.
#   ends:     news after it was so. `begins` is news after it was not.
#   ask:      questions. Those of `deny` have the opposite answer.
#   past:     "a question > its reply", for what was so and has ended.
eats:
  tags: [diet]
  value: '[fish/eggs/cheese/bread/pork/sugar/rice/chocolate/beef/mushrooms/onions/pasta/garlic/nuts]'
  is: I <eat|don't eat> {x}
  say:
  - I <often|never> have {x}
  - I <can|can't> eat {x}
  - you'll <often|never> find {x} on my plate
  - I've <gone back to|stopped> eating {x}
  - I cook <with|without> {x} these days
  ends:
  - I <nearly gave|gave> up {x} last week
  - I <still|no longer> eat {x}
  - I've <decided against cutting|cut> out {x}
  begins:
  - I've <started|still not started> eating {x}
  - after all these years I <am|am not> eating {x}
  ask: ['do I eat {x}?', 'can you serve me {x}?', 'does my diet include {x}?', 'do I eat {x} these days?']
  deny: ['do I avoid {x}?', 'am I off {x}?']
  past: did I [ever/use to] eat {x}? > I used to eat {x}
meat:
  tags: [diet]
  is: I <eat|don't eat> meat
  say:
  - I'm <not a|a> vegetarian
  - I <could never go|went> vegan
  - I <had|haven't had> a steak or any other meat this year
  - I'm <a real carnivore|a strict veggie>
  ends:
  - I <almost became|became> a vegetarian
  - I've <carried on|stopped> eating meat
  begins:
  - I've <given up|kept up> being vegetarian
  - I <tried|refused> a burger and I'm <eating|staying off> meat
  ask: ['do I eat meat?', 'would I eat a chicken curry?', 'can I have the lamb?']
  deny: ['am I a vegetarian?', 'is my diet meat-free?']
drinks:
  tags: [drink]
  value: '[coffee/tea/milk/beer/wine/cola/fruit juice/whisky/cider]'
  is: I <drink|don't drink> {x}
  say:
  - I <can't go a day without|never touch> {x}
  - I <regularly|never> order {x}
  - I'm <back on|off> {x}
  - I've <taken to|quit> drinking {x}
  ends:
  - I <failed|managed> to quit {x}
  - I've <not given|given> up {x}
  - the doctor said to stop {x}, and I <haven't|have>
  begins:
  - I <have|haven't> started drinking {x}
  - I <caved and now drink|still say no to> {x}
  ask: ['do I drink {x}?', 'am I a {x} drinker?', 'would I accept some {x}?']
  deny: ['do I stay away from {x}?']
  past: did I [ever/use to] drink {x}? > I used to drink {x}
pet:
  tags: [pet]
  value: '[dog/cat/dog/cat/{animal}/horse]'
  is: I <have|don't have> {a x}
  say:
  - I <own|wish I owned> {a x}
  - I've <always|never> had {a x}
  - the {x} in my photos is <mine|not mine>, I <do|don't> have one
  - we <adopted|decided against> {a x}
  - my landlord <let|won't let> me get {a x}
  ends:
  - my {x} <recovered|died> last week
  - I <nearly had|had> to rehome my {x}
  - my ex <didn't take|took> the {x} for good
  begins:
  - I <finally|almost> got {a x}
  - we <brought home|only looked at> {a x} on {day}
  ask: ['do I have {a x}?', 'have I got {a x}?', 'do I own {a x}?', 'is there {a x} in my home?']
  past: did I [ever/use to] have {a x}? > I used to have {a x}
owns:
  tags: [possession, commute]
  value: '[motorbike/piano/boat/printer/tent/sewing machine/treadmill/television/caravan/telescope/drone/kayak/microwave/bicycle]'
  is: I <own|don't own> {a x}
  say:
  - I have <my own|no> {x}
  - I <bought|never bought> {a x}
  - I <never|always> have to borrow {a x}, as I <have|lack> one
  - I <do|don't> have {a x} at home
  ends:
  - I <kept|sold> my {x}
  - my {x} was <nearly stolen|stolen> on {day}
  - I <didn't give|gave> the {x} away in the end
  begins:
  - I <went ahead with|cancelled> my order for {a x}
  - I <was|wasn't> given {a x} for my birthday
  ask: ['do I own {a x}?', 'do I have {a x}?', 'have I got {a x} of my own?']
  past: did I [ever/use to] own {a x}? > I used to own {a x}
likes:
  tags: [taste]
  value: '[{genre}/{hobby}/{dish}/{ingredient}/camping/horror films/board games/cold weather/long drives]'
  is: I <like|don't like> {x}
  say:
  - I <love|hate> {x}
  - I <can't get enough of|can't stand> {x}
  - I'm <a big|not a> fan of {x}
  - I <really|don't really> enjoy {x}
  - I thought I'd <hate|love> {x}, but I was wrong
  ends:
  - I've <not gone|gone> off {x}
  - I'm <still keen on|sick of> {x} now
  begins:
  - I've <come|not come> round to {x}
  - I gave {x} another go and <loved|loathed> it
  ask: ['do I like {x}?', 'do I enjoy {x}?', 'am I a fan of {x}?', 'am I into {x}?']
  deny: ['do I dislike {x}?', 'do I hate {x}?']
  past: did I [ever/use to] like {x}? > I used to like {x}
pleased:
  tags: [verdict]
  value: '[mattress/dishwasher/office/haircut/sofa/landlord/printer/dentist/backpack/kitchen/e-reader/neighbourhood]'
  is: I <like|don't like> my {x}
  say:
  - my {x} is <wonderful|awful>
  - I'm <delighted|fed up> with my {x}
  - I <don't regret|regret> choosing this {x}
  - my new {x} <makes me so happy|drives me mad>
  - I <would|wouldn't> recommend my {x} to anyone
  ends:
  - months on, my {x} <still pleases|only annoys> me
  - I've <not changed|changed> my mind about my {x}, it's <great|terrible>
  begins:
  - my {x} <has|hasn't> grown on me
  ask: ['do I like my {x}?', 'am I happy with my {x}?', 'am I pleased with the {x}?']
  deny: ['am I unhappy with my {x}?']
plays:
  tags: [sport, instrument]
  value: '[{sport}/the {instrument}/chess/bridge]'
  is: I <play|don't play> {x}
  say:
  - I <regularly|never> play {x}
  - I've <taken|given> up {x}
  - I <learned|never learned> to play {x}
  - I spend <every|not one> weekend playing {x}
  ends:
  - I <thought about quitting|quit> {x}
  - I'm <still|no longer> playing {x}
  begins:
  - I <did|didn't> take up {x} after all
  ask: ['do I play {x}?', 'do I play {x} these days?', 'am I playing {x} now?']
  past: did I [ever/use to] play {x}? > I used to play {x}
speaks:
  tags: [language]
  value: '{language}'
  is: I <speak|don't speak> {x}
  say:
  - I'm <fluent|hopeless> in {x}
  - I <know plenty|don't know a word> of {x}
  - I <never|always> need an interpreter for {x}
  - I <can|can't> hold a conversation in {x}
  ask: ['do I speak {x}?', 'can I speak {x}?', 'could I get by in {x}?']
allergy:
  tags: [diet]
  value: '[{allergen}/pollen/penicillin/latex/cats]'
  is: I'm <allergic|not allergic> to {x}
  say:
  - I <react badly|have no reaction> to {x}
  - the allergy test for {x} came back <positive|negative>
  - I <do|don't> have an allergy to {x}
  ends:
  - a new test says I'm <still|no longer> allergic to {x}
  - I <haven't|have> outgrown my allergy to {x}
  ask: ['am I allergic to {x}?', 'do I have an allergy to {x}?', 'do I react to {x}?']
  deny: ['am I fine with {x}?']
fear:
  tags: [fear]
  value: '{fear}'
  is: I'm <afraid|not afraid> of {x}
  say:
  - I'm <terrified of|fine with> {x}
  - honestly, {x} <scare|don't scare> me
  - I have <a real|no> fear of {x}
  ends:
  - I <haven't got|got> over my fear of {x}
  - therapy <didn't cure|cured> my fear of {x}
  ask: ['am I afraid of {x}?', 'do {x} scare me?', 'am I scared of {x}?']
  past: was I ever afraid of {x}? > I used to be afraid of {x}
medicine:
  tags: [medicine]
  value: '[{drug}/vitamin D/iron tablets/sleeping pills]'
  is: I <take|don't take> {x}
  say:
  - I'm <on|not on> {x}
  - the doctor <put me on|took me off> {x}
  - I <started|refused> {x} in {month}
  ends:
  - I've been told to <continue|stop> {x}, so I have
  - I <haven't come|came> off {x}
  begins:
  - I <agreed|declined> to go on {x}
  ask: ['do I take {x}?', 'am I on {x}?', 'am I taking {x} at the moment?']
  past: did I ever take {x}? > I used to take {x}
can:
  tags: [skill, car, commute, sport]
  value: '[swim/drive/ski/ride a bike/read music/knit/juggle/touch-type/sail/sew/skate/whistle]'
  is: I <can|can't> {x}
  say:
  - I <learned|never learned> to {x}
  - I <know|have no idea> how to {x}
  - I'm <glad I can|sorry I can't> {x}
  - I <was taught|wish I knew how> to {x}
  begins:
  - after the lessons I <finally can|still can't> {x}
  - I <have|haven't> learned to {x} since we spoke
  ask: ['can I {x}?', 'do I know how to {x}?', 'am I able to {x}?']
habit:
  tags: [habit]
  value: '[smoke/meditate/jog/vape/gamble/keep a diary/work weekends/go to church/bite my nails/volunteer/do yoga/work nights]'
  is: I <|don't >{x}
  say:
  - I <usually|never> {x}
  - I <still|no longer> {x}
  - I <didn't use to|used to> {x}, but now I <do|don't>
  - people think I <don't |>{x}, but I <do|don't>
  ends:
  - I <still|don't> {x} <as ever|any more>
  - I meant to stop, and <even so I|now I never> {x}
  begins:
  - I <now|still don't> {x}
  ask: ['do I {x}?', 'do I {x} these days?', 'is it true that I {x}?']
  past: did I [ever/use to] {x}? > I used to {x}
member:
  tags: [club]
  value: '[the gym/the union/the choir/the {hobby} club/the library/the parents'' committee/the book group]'
  is: I'm <a|not a> member of {x}
  say:
  - I <joined|never joined> {x}
  - I <belong|don't belong> to {x}
  - my application to {x} was <accepted|rejected>
  ends:
  - I <renewed|cancelled> my membership of {x}
  - I <stayed in|left> {x}
  begins:
  - I <signed|didn't sign> up for {x} in the end
  ask: ['am I a member of {x}?', 'do I belong to {x}?', 'am I in {x}?']
  past: was I ever in {x}? > I used to be a member of {x}
uses:
  tags: [software]
  value: '[{app}/Instagram/Spotify/Excel/Netflix/contact lenses/Photoshop/Linux]'
  is: I <use|don't use> {x}
  say:
  - I <rely on|do without> {x}
  - I've <begun|stopped> using {x}
  - I <always|never> use {x}
  ends:
  - I <didn't get|got> rid of {x}
  - I <nearly ditched|ditched> {x} last month
  ask: ['do I use {x}?', 'am I using {x} now?']
  past: did I ever use {x}? > I used to use {x}
married:
  tags: [partner]
  is: I'm <married|not married>
  say:
  - I <got|never got> married
  - I'm <happily married|happily single>
  - my wedding <went ahead|was called off>, so I <have a|have no> spouse
  ends:
  - we <didn't get|got> divorced
  - the divorce is <off|final>
  begins:
  - I <did|didn't> get married in {month}
  ask: ['am I married?', 'do I have a spouse?']
  deny: ['am I unmarried?']
  past: was I ever married? > I used to be married
family:
  tags: [family]
  value: '[children/flatmates/godchildren/employees]'
  is: I <have|don't have> {x}
  say:
  - I have <two|no> {x}
  - I <have three|haven't got any> {x}
  - I <do have|have no> {x}
  ask: ['do I have {x}?', 'have I got any {x}?', 'do I have any {x}?']
retired:
  tags: [job, employer, boss, commute, overtime]
  is: I'm <retired|not retired>
  say:
  - I <retired|chose not to retire> in {month}
  - I <have|haven't> stopped working for good
  begins:
  - I <took|turned down> early retirement
  ask: ['am I retired?', 'have I retired?']
  deny: ['am I still working?']
homeowner:
  tags: [home]
  is: I <own|don't own> my home
  say:
  - I <own|rent> the flat that I live in
  - this house belongs to <me|my landlord>
  begins:
  - the purchase of my flat <went|fell> through
  ask: ['do I own my home?', 'am I a homeowner?']
hurts:
  tags: [injury]
  value: '{joint}'
  is: my {x} <hurts|doesn't hurt>
  say:
  - my {x} is <really sore|completely fine>
  - I have <a lot of|no> pain in my {x}
  ends:
  - my {x} <hasn't|has> healed
  - the pain in my {x} <is still there|has gone>
  ask: ['does my {x} hurt?', 'is my {x} sore?', 'am I in pain from my {x}?']
  deny: ['is my {x} all right?']
attended:
  tags: [event]
  once: true
  value: '[the {occasion}/{name}''s wedding/the conference/the concert/the funeral]'
  is: I <went|didn't go> to {x}
  say:
  - I <made it to|missed> {x}
  - I was going to <skip|attend> {x}, but changed my mind
  - I <was|wasn't> at {x}
  - I <enjoyed being at|had to pull out of> {x}
  ask: ['did I go to {x}?', 'did I attend {x}?', 'was I at {x}?']
  deny: ['did I miss {x}?']
passed:
  tags: [exam]
  once: true
  value: '[my driving test/the {subject} exam/the audition/my {language} oral/the medical/the first aid course]'
  is: I <passed|didn't pass> {x}
  say:
  - I <passed|failed> {x}
  - I expected to <fail|pass> {x}, and I was wrong
  - I <scraped through|narrowly failed> {x}
  begins:
  - at the second try I <passed|again failed> {x}
  ask: ['did I pass {x}?', 'have I passed {x}?', 'did I get through {x}?']
visited:
  tags: [trip]
  once: true
  value: '{country}'
  is: I <have|haven't> been to {x}
  say:
  - I've <often|never> visited {x}
  - I <spent a month in|have yet to see> {x}
  - I <loved visiting|would love to visit> {x} <last year|for the first time>
  begins:
  - my trip to {x} <went ahead|was cancelled>
  ask: ['have I been to {x}?', 'have I ever visited {x}?']
done:
  tags: [errand]
  once: true
  value: '[paid the rent/booked the hotel/sent the invoice/renewed my passport/called the plumber/finished the report/signed the lease/returned the books/filed my taxes]'
  is: I <have|haven't> {x}
  say:
  - I've <already|not yet> {x}
  - I <definitely|never> {x}
  - I thought I <hadn't|had> {x}, but I <have|haven't>
  begins:
  - I've <now|still not> {x}
  ask: ['have I {x}?', 'have I {x} yet?']
offer:
  tags: [job, employer]
  once: true
  value: '[the job at {company}/the promotion/the offer from {company}/the place at {school}]'
  is: I <accepted|didn't accept> {x}
  say:
  - I <took|turned down> {x}
  - I said <yes|no> to {x}
  - I <nearly refused|nearly accepted> {x}, but in the end I <signed|walked away>
  ask: ['did I accept {x}?', 'did I take {x}?']
  deny: ['did I turn down {x}?']
