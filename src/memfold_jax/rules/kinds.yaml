# Model-written examples of each kind of sentence. `{}` stands for one of the things, in turn.
things: [green tea, the piano, sushi, the red jacket, jazz, cycling, the new tablet, Lisbon, chess, the night bus,
  pottery, oat milk, horror films, the corner shop, hiking, that insurance, the blue sedan, yoga, spicy food,
  the old software, camping, the lake house, Spanish, the garden, Rivetto, the Kalumo brand, board games, the clinic, Tessara]
kinds:
  preference: ["Nothing beats {} for me.", "I am crazy about {}.", "{} is my go-to.", "I would pick {} over anything else.",
    "I am a sucker for {}.", "{} is right up my street.", "I can never get enough of {}.", "I have a soft spot for {}.",
    "For my money, {} is the best there is.", "I really like {}.", "My favourite is {}.", "I would rather have {}, hands down.",
    "I am a big fan of {}.", "{} wins for me every time.", "I am all for {}.", "Count me in for {}, always a joy."]
  dislike: ["{} is not my cup of tea.", "I could do without {}.", "{} drives me up the wall.", "I have no time for {}.",
    "I loathe {}.", "{} puts me right off.", "I find {} awful.", "Spare me {}.", "I am sick of {}.", "{} leaves me cold.",
    "I do not care for {}.", "Ugh, {} is the worst."]
  limit: ["{} is off the table for me.", "{} is a no-go.", "My doctor has banned {}.", "I have to stay away from {}.",
    "I am not allowed {}.", "{} makes me ill, so I keep clear of it.", "{} is beyond what I can afford.", "I draw the line at {}.",
    "{} is not an option in my case.", "I have ruled out {}.", "{} is off limits to me.", "Under no circumstances will I touch {}.",
    "I am unable to deal with {}.", "Leave {} off my list."]
  change: ["I have moved on to {}.", "I swapped it for {}.", "I have gone off {}.", "I have since come round to {}.",
    "I ditched {} for something else.", "I have had a change of heart about {}.", "Scratch that, it is {} from here on.",
    "I quit {}.", "I have replaced it with {}.", "I am done with {}, unlike before."]
  reason: ["That is on account of {}.", "It all comes down to {}.", "I did it for the sake of {}.", "{} is what made me do it.",
    "I chose it since {} matters to me.", "The cause was {}.", "I have {} to thank for that.", "{} explains my decision."]
  plan: ["{} is next on my list.", "I have {} lined up.", "I am about to start with {}.", "Tomorrow I get {}.",
    "My goal is to try {} soon.", "I mean to get {} before summer.", "I have booked {} for Friday.", "{} is on the cards for me.",
    "I am looking forward to my upcoming go at {}.", "One day I want {}.", "I am thinking of taking up {}.", "My future choice will be {}.",
    "Soon it will be {} for me.", "I am getting ready for {}.", "My next one is {}."]
  past: ["Growing up, I had {}.", "In my student days it was all {}.", "I once had {}.", "I remember {} from my youth.",
    "Long before this, I was into {}.", "My earliest memory is of {}.", "I started out with {} decades back.", "In the nineties I had {}.",
    "My previous one was {}.", "There was a time when I lived for {}.", "Originally I had {}.", "My old one was {}."]
  routine: ["Most mornings I have {}.", "{} is a habit of mine.", "On Sundays it is {} for me.", "I tend to go with {}.",
    "Twice a week I make time for {}.", "{} is part of my day.", "My regular choice is {}.", "I keep to {} as a rule.",
    "I hardly miss a day of {}.", "Normally I stick with {}.", "My usual is {}.", "Come rain or shine, I have {}."]
  others: ["Mum is keen on {}.", "The kids wanted {}.", "Grandpa bought {}.", "A mate of mine got {}.", "Sarah went for {}.",
    "Uncle Joe swears by {}.", "Our eldest has picked {}.", "My other half found {}.", "She ended up with {}.", "He decided on {}.",
    "My flatmate Dan tried {}.", "A woman at work recommended {}.", "Little Emma asked for {}.", "My in-laws have {}.", "Raj and Mei chose {}."]
  feeling: ["{} has me on edge.", "I am over the moon about {}.", "I have been down about {}.", "{} made me so proud.",
    "I am stressed out by {}.", "It scared me to face {}.", "I am so grateful for {}.", "{} fills me with peace.",
    "I have been feeling lonely.", "It was such an emotional moment."]
  event: ["I just bought {}.", "Yesterday I tried {}.", "We went to see {} on Saturday.", "I signed up for {} this week.",
    "I finally finished with {}.", "I recently got {}.", "I won a prize for {}.", "I lost {} on the way home.",
    "I got a new job on Monday.", "We adopted a puppy.", "I took a trip to the coast with friends.", "I attended a workshop on {}.",
    "I had an accident and hurt my arm.", "I moved into a new flat.", "I made a video about {}."]
  pleasantry: ["Hi there!", "Hey, good to hear from you!", "Thanks so much!", "That sounds great!", "Wow, amazing!", "Talk soon, bye!",
    "You have got this!", "Good luck!", "I appreciate your support.", "Yes, absolutely.", "Glad to hear it.", "Keep it up!", "No worries.",
    "Sorry to hear that.", "Congratulations!", "Take care.", "That looks lovely.", "I totally agree.", "Let me know how it goes.",
    "It means a lot.", "{} sounds awesome!", "Nice, {} looks so cool!", "You should be proud of {}.", "Long time no see."]
  none: ["{} is well known.", "What do you think of {}?", "Tell me about {}.", "{} can be found in many places.",
    "How does {} work?", "There is an article on {}.", "{} costs about the same everywhere.", "It is cloudy today.",
    "The meeting ran over.", "The shop was closed.", "Life is full of surprises.", "Please explain {}.", "Have you tried {}?",
    "The lift is broken again.", "It is important to stay positive."]
