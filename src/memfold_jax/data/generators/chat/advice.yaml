# What the assistant recommends when asked. The notation is that of facts.yaml.
book:
  tags: [book]
  request:
  - I need something new to read
  - any good novels for a long weekend?
  say:
  - try {title} by {fullname}, it's hard to put down
  - you might enjoy {title}
  - my pick would be {title}, a slow-burning mystery by {fullname}
  ask:
    title:
    - which book did you recommend?
    - what was the novel you suggested?
    - what did you tell me to read?
    fullname:
    - who wrote the book you recommended?
film:
  tags: [film]
  request:
  - what should I watch tonight?
  - pick a movie for me
  say:
  - go for {title}, it's funny and not too long
  - I'd watch {title}, from {year}
  - '{title} is a safe bet'
  ask:
    title:
    - what film did you suggest?
    - which movie was your pick?
restaurant:
  tags: [dining]
  request:
  - where could we go for a nice dinner?
  - know anywhere good to eat?
  say:
  - '{venue} on {street} gets great reviews'
  - I'd book {venue} and order the {dish}
  - have a look at {venue}
  ask:
    venue:
    - which restaurant did you recommend?
    - where did you say we should eat?
    dish:
    - what did you tell me to order?
    street:
    - what street was the restaurant you mentioned on?
recipe:
  tags: [dish]
  request:
  - I have no idea what to cook
  - give me an easy supper idea
  say:
  - how about {dish}? It takes about {minutes}
  - make {dish}, and finish it with {ingredient}
  - '{dish} is simple and filling'
  ask:
    dish:
    - what did you suggest I cook?
    - which dish did you propose?
    minutes:
    - how long did you say the recipe takes?
destination:
  tags: [trip]
  request:
  - I want to get away but can't decide where
  - suggest a city break
  say:
  - consider {city}, ideally in {month}
  - I'd spend {stay} in {city}
  - '{city} is lovely and not too crowded'
  ask:
    city:
    - which destination did you suggest?
    - where did you say I should go?
    month:
    - which month did you say was best for the trip?
    stay:
    - how long did you suggest I stay?
hotel:
  tags: [hotel, trip]
  request:
  - find me somewhere central to stay
  - which hotel would you pick?
  say:
  - '{hotel} is good value at about {price} a night'
  - I'd stay at {hotel}
  - look at {hotel} first
  ask:
    hotel:
    - which hotel did you recommend?
    - where did you tell me to stay?
    price:
    - what nightly price did you quote?
app:
  tags: [code]
  request:
  - is there an app for keeping track of tasks?
  - I need a tool to organise my notes
  say:
  - '{app} is the one I''d start with'
  - give {app} a go, it costs {price} a year
  - many people swear by {app}
  ask:
    app:
    - what app did you mention?
    - which tool did you point me to?
    price:
    - how much did you say the app costs?
naming:
  tags: [pets]
  request:
  - help me name a goldfish
  - what's a cute name for a pet?
  say:
  - I vote for {petname}
  - what about {petname}?
  - '{petname} has a nice ring to it'
  ask:
    petname:
    - what name did you come up with?
    - which pet name did you suggest?
present:
  tags: [gift]
  request:
  - I'm stuck for a present
  - what's a good thank-you gift?
  say:
  - '{a item} always goes down well'
  - you could get {a item} for around {price}
  - I'd suggest {a item}
  ask:
    item:
    - what gift did you suggest?
    - what was your present idea?
exercise:
  tags: [illness, sport]
  request:
  - what helps with stiffness from sitting?
  - give me one simple exercise
  say:
  - do {exercise}, {count} sets a day
  - start with {exercise}
  - I recommend {exercise} each morning
  ask:
    exercise:
    - which exercise did you recommend?
    - what did you say I should do to get moving?
    count:
    - how many sets did you advise?
planting:
  tags: [garden]
  request:
  - what's easy to grow?
  - what should I put in an empty flower bed?
  say:
  - plant {plant}, and start in {month}
  - you can't go wrong with {plant}
  - I'd go with {plant}
  ask:
    plant:
    - what did you advise me to grow?
    - which plant did you suggest?
music:
  tags: [music]
  request:
  - I'm bored of my playlists
  - recommend a band
  say:
  - listen to {band}, starting with the album {title}
  - check out {band}
  - '{band} might be your thing'
  ask:
    band:
    - which band did you recommend?
    - who did you tell me to listen to?
    title:
    - which album did you say to start with?
pastime:
  tags: [hobby]
  request:
  - I need a new pastime
  - what could I do on free evenings?
  say:
  - have you thought about {hobby}?
  - '{hobby} is easy to begin'
  - I think {hobby} would suit you
  ask:
    hobby:
    - what hobby did you suggest?
    - which activity did you recommend?
shade:
  tags: [decor]
  request:
  - what colour would suit a small room?
  - which paint would you use on a front door?
  say:
  - '{colour} would look great'
  - I'd choose {colour}
  - try a sample of {colour} first
  ask:
    colour:
    - which colour did you recommend?
    - what shade did you suggest?
