# What adds up. `states.yaml` explains forks: with the first side of `maybe`, the thing or amount counts.
# A topic with `value` counts named things, one with `unit` adds amounts, and one with `plural` keeps a stock.
races:
  tags: [sport]
  value: 'the {town} [10k/marathon/half marathon/fun run]'
  say: ['I ran {x} on {day}', 'I finished {x}', 'my legs still ache from running {x}', 'I got a medal for completing {x}']
  maybe: ['I <ran|pulled out of> {x}', 'I <took part in|only watched> {x}']
  other: ['{who} ran {x}', 'I might enter {x} next year']
  ask: ['how many races have I run?', 'how many races did I complete?', 'how many running events have I done?']
books:
  tags: [books]
  value: '{title}'
  say: ['I finished reading {x}', 'I read {x} in one sitting', 'I''ve just closed the last page of {x}']
  maybe: ['I <finished|never opened> the novel {x}', 'I <have read|have yet to read> {x}']
  other: ['{who} is reading {x}', 'the novel {x} is on my wish list']
  ask: ['how many books have I read?', 'how many books did I finish?']
countries:
  tags: [trip]
  value: '{country}'
  say: ['I''m back from {x}', 'I spent a week in {x}', 'I visited {x} in {month}']
  maybe: ['my trip to {x} was <wonderful|cancelled>', 'I <went|almost went> to {x}']
  other: ['{who} flew to {x}', 'one day I''d like to see {x}']
  ask: ['how many countries have I visited?', 'how many countries have I been to?']
cats:
  tags: [pet]
  value: '{petname}'
  say: ['my cat {x} is asleep on me', 'I adopted a cat called {x}', 'I have a cat named {x}', 'I took my kitten {x} to the vet']
  maybe: ['I <kept|didn''t keep> the stray cat, {x}', 'I <adopted|nearly adopted> a cat called {x}']
  other: ['{who} has a cat called {x}', 'the cat next door is called {x}']
  gone: ['my cat {x} has gone to a new home', 'sadly my cat {x} died']
  ask: ['how many cats do I have?', 'how many cats have I got now?']
dogs:
  tags: [pet]
  value: '{petname}'
  say: ['I walked my dog {x}', 'we got a puppy called {x}', 'my {breed} is called {x}']
  maybe: ['I <took in|couldn''t take in> a rescue dog named {x}']
  other: ['{who} has a dog called {x}']
  gone: ['we had to rehome our dog {x}', 'my dog {x} passed away']
  ask: ['how many dogs do I have?', 'how many dogs do I own now?']
children:
  tags: [family]
  value: '{given}'
  say: ['my {kid} {x} has a cold', 'my {kid} {x} starts school soon', 'I picked up my child {x} from practice']
  maybe: ['little {x} is <my|my neighbour''s> youngest child']
  other: ['{who} has a baby called {x}', 'my friend''s child {x} came to stay']
  ask: ['how many children do I have?', 'how many kids have I mentioned having?']
instruments:
  tags: [instrument]
  value: 'the {instrument}'
  say: ['I play {x}', 'I''ve learned {x}', 'I practised {x} for an hour']
  maybe: ['I <also play|wish I played> {x}']
  other: ['{who} plays {x}']
  gone: ['I''ve given up {x}', 'I don''t play {x} any more']
  ask: ['how many instruments do I play?', 'how many instruments do I play now?']
languages:
  tags: [language]
  value: '{language}'
  say: ['I speak {x}', 'I''m fluent in {x}', 'I grew up speaking {x}']
  maybe: ['I <can|can''t> speak {x}']
  other: ['{who} speaks {x}']
  ask: ['how many languages have I said I speak?', 'how many languages do I speak?']
interviews:
  tags: [employer]
  value: '{company}'
  say: ['I had an interview at {x}', '{x} interviewed me on {day}']
  maybe: ['my interview with {x} <went well|was called off>']
  other: ['{who} had an interview at {x}', 'I may apply to {x}']
  ask: ['how many interviews have I had?', 'how many companies have interviewed me?']
courses:
  tags: [studies]
  value: '{hobby}'
  say: ['I completed a course in {x}', 'I got my certificate for the {x} course']
  maybe: ['I <finished|dropped out of> the {x} course']
  other: ['{who} did a course in {x}']
  ask: ['how many courses have I completed?', 'how many courses did I finish?']
subscriptions:
  tags: [software]
  value: '{app}'
  say: ['I subscribe to {x}', 'I''ve started paying monthly for {x}']
  maybe: ['I <took out|decided against> a subscription to {x}']
  other: ['{who} subscribes to {x}']
  gone: ['I cancelled my {x} subscription', 'I''ve stopped paying for {x}']
  ask: ['how many subscriptions do I have?', 'how many services do I pay for now?']
concerts:
  tags: [event]
  value: 'the {band}'
  say: ['I saw {x} live', 'I went to a gig by {x}']
  maybe: ['I <caught|missed> the concert by {x}']
  other: ['{who} saw {x} live']
  ask: ['how many concerts have I been to?', 'how many bands have I seen live?']
cycled:
  tags: [sport]
  unit: km
  amount: '{3-25}'
  say: ['I cycled {x} km today', 'this morning''s bike ride was {x} km', 'I did {x} km on the bike']
  maybe: ['I <rode|meant to ride> {x} km on {day}']
  other: ['{who} cycled {x} km']
  ask: ['how far have I cycled in total?', 'how many km have I ridden altogether?']
walked:
  tags: [sport]
  unit: miles
  amount: '{2-12}'
  say: ['I hiked {x} miles', 'today''s walk came to {x} miles']
  maybe: ['the hike of {x} miles <was lovely|was rained off>']
  other: ['{who} walked {x} miles']
  ask: ['how many miles have I walked in all?', 'what distance have I hiked altogether?']
spent:
  tags: [money]
  unit: dollars
  amount: '{1-9}[0/5]'
  say: ['I spent {x} dollars on [paint/brushes/tiles/screws/a lamp] for the kitchen', 'another kitchen bill came to {x} dollars']
  maybe: ['I <paid|refused to pay> {x} dollars for a kitchen shelf']
  other: ['{who} spent {x} dollars on a hat']
  ask: ['how much have I spent on the kitchen?', 'what has the kitchen cost me in total?']
saved:
  tags: [money]
  unit: euros
  amount: '{1-9}0'
  say: ['I put {x} euros into my savings', 'I saved {x} euros this week']
  maybe: ['I <managed|failed> to put aside {x} euros']
  other: ['{who} saved {x} euros']
  ask: ['how much have I saved altogether?', 'what do my savings add up to?']
overtime:
  tags: [overtime]
  unit: hours
  amount: '{2-9}'
  say: ['I did {x} hours of overtime', 'I stayed {x} extra hours at work on {day}']
  maybe: ['I <worked|turned down> {x} hours of overtime']
  other: ['{who} did {x} hours of overtime']
  ask: ['how many hours of overtime have I done?', 'how much overtime have I worked in total?']
leave:
  tags: [overtime]
  unit: days
  amount: '{2-7}'
  say: ['I took {x} days off in {month}', 'I''m back after {x} days of leave']
  maybe: ['I <had|was refused> {x} days off']
  other: ['{who} took {x} days off']
  ask: ['how many days off have I taken?', 'how much leave have I used in all?']
animals:
  tags: [pet]
  plural: '[hens/goldfish/rabbits/goats/budgies/ducks]'
  say: ['I keep {x} {plural}', 'I have {x} {plural}', 'my {x} {plural} need feeding']
  more: ['I got {x} more of the {plural}', 'my {plural} have been joined by {x} more']
  fewer: ['I gave away {x} of my {plural}', 'sadly {x} of my {plural} died']
  maybe: ['I <bought|nearly bought> {x} more of the {plural}']
  other: ['{who} has {x} {plural}']
  ask: ['how many {plural} do I have?', 'how many {plural} have I got now?']
things:
  tags: [possession]
  plural: '[bikes/houseplants/guitars/watches/fruit trees/cameras/paintings/teapots]'
  say: ['I own {x} {plural}', 'I''ve got {x} {plural}', 'I counted my {plural}, and there are {x}']
  more: ['I added {x} to my {plural}', 'I was given {x} more for my collection of {plural}']
  fewer: ['I sold {x} of my {plural}', 'I got rid of {x} of the {plural}']
  maybe: ['I <did|didn''t> add {x} more to my {plural}']
  other: ['{who} owns {x} {plural}']
  ask: ['how many {plural} do I own?', 'how many {plural} do I have now?']
