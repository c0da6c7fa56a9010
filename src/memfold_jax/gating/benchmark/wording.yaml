# The sentences of offline sessions. Both labels draw on the same ones. Items 1, 4, 7, ... of each list go to
# the train wording, 2, 5, 8, ... to validation, and 3, 6, 9, ... to test.
values:
  money: [200 dollars, 350 dollars, 500 dollars, 800 dollars, 1200 dollars, 90 dollars]
  month: [January, March, May, July, September, November]
  name: [Priya, Marco, Elena, Tomas, Aisha, Kenji, Nora, Felix]
  weekday: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  number: [two, three, four, five, six, eight]
  place: [library, attic, cafe, office, shed, park]
  record: [notebook, binder, folder, whiteboard, calendar, planner]
  relative: [aunt, father, sister, grandmother, brother, neighbour]
  time: [morning, afternoon, evening, night]
  city: [Leeds, Denver, Porto, Lyon, Perth, Austin]
  feeling: [tedious, exciting, confusing, relaxing, tiring, easy]
  medium: [videos, books, diagrams, examples, checklists, forums]
ongoing_state:
  - value: money
    question: How much have I set aside for the {subject}?
    said: ["I set aside {value} for the {subject}.", "My spending limit for the {subject} is {value}.", "I can put {value} towards the {subject}.", "The {subject} gets {value} from me.", "I capped the {subject} at {value}.", "For the {subject} I have {value} available."]
  - value: month
    question: By which month do I want the {subject} done?
    said: ["I want the {subject} done by {value}.", "My deadline for the {subject} is {value}.", "I aim to wrap up the {subject} in {value}.", "By {value} I must finish the {subject}.", "I have until {value} for the {subject}.", "The {subject} should be behind me by {value}."]
  - value: name
    question: Who is helping me with the {subject}?
    said: ["{value} is helping me with the {subject}.", "I asked {value} to assist on the {subject}.", "I have {value} lending a hand with the {subject}.", "On the {subject} I get help from {value}.", "{value} agreed to join me for the {subject}.", "My helper for the {subject} is {value}."]
  - value: weekday
    question: On which day do I deal with the {subject}?
    said: ["I deal with the {subject} on {value}.", "{value} is my day for the {subject}.", "I blocked out {value} for the {subject}.", "I picked {value} to look at the {subject}.", "The {subject} is in my diary for {value}.", "On {value} I turn to the {subject}."]
  - value: number
    question: How many hours can I give the {subject}?
    said: ["I can give the {subject} {value} hours.", "I expect the {subject} to take {value} hours.", "I reserved {value} hours for the {subject}.", "My estimate for the {subject} is {value} hours.", "I have {value} free hours for the {subject}.", "The {subject} will cost me {value} hours."]
  - value: place
    question: Where do I think about the {subject}?
    said: ["I think about the {subject} in the {value}.", "The {value} is where I sort out the {subject}.", "I go to the {value} to focus on the {subject}.", "My spot for the {subject} is the {value}.", "I plan the {subject} from the {value}.", "I chose the {value} as my base for the {subject}."]
  - value: record
    question: Where are my notes on the {subject}?
    said: ["My notes on the {subject} are in a {value}.", "I track the {subject} with a {value}.", "I use a {value} to log the {subject}.", "I started a {value} for the {subject}.", "A {value} holds my ideas for the {subject}.", "I jot down the {subject} details in a {value}."]
  - value: term
    question: What is my priority for the {subject}?
    said: ["My priority for the {subject} is {value}.", "With the {subject} I care most about {value}.", "I am putting {value} first in the {subject}.", "For the {subject} I will focus on {value}.", "I decided the {subject} hinges on {value}.", "My main aim in the {subject} concerns {value}."]
  - value: term
    question: What worries me about the {subject}?
    said: ["What worries me about the {subject} is {value}.", "I am stuck on {value} in the {subject}.", "My obstacle with the {subject} is {value}.", "In the {subject} I am unsure of {value}.", "I fear {value} could derail the {subject}.", "The {subject} has me uneasy over {value}."]
  - value: relative
    question: Who suggested the {subject}?
    said: ["My {value} suggested the {subject}.", "I heard of the {subject} through my {value}.", "It was my {value} who raised the {subject}.", "The {subject} was an idea from my {value}.", "My {value} talked me into the {subject}.", "I owe the {subject} to a nudge from my {value}."]
user_profile:
  - value: number
    question: How many years of experience do I have with {term}?
    said: ["I have {value} years of experience with {term}.", "I have dealt with {term} for {value} years.", "My history with {term} goes back {value} years.", "For {value} years I have known about {term}.", "I first met {term} {value} years ago.", "It is {value} years since I came across {term}."]
  - value: relative
    question: Who taught me about {term}?
    said: ["My {value} taught me about {term}.", "I learned about {term} from my {value}.", "What I know of {term} comes from my {value}.", "My {value} introduced me to {term}.", "I was shown {term} by my {value}.", "My {value} once explained {term} to me."]
  - value: time
    question: At what time of day do I handle {term} best?
    said: ["I handle {term} best at {value} time.", "My head is clearest for {term} every {value}.", "I save {term} for the {value}.", "I only look at {term} during the {value}.", "The {value} suits me for {term}.", "I am sharpest on {term} each {value}."]
  - value: city
    question: In which city did I get to know {term}?
    said: ["I got to know {term} in {value}.", "I picked up {term} while living in {value}.", "My time in {value} exposed me to {term}.", "Back in {value} I discovered {term}.", "{value} is where I ran into {term}.", "I grew familiar with {term} around {value}."]
  - value: feeling
    question: How do I find {term}?
    said: ["I find {term} {value}.", "To me, anything about {term} is {value}.", "I have always considered {term} {value}.", "I would call {term} {value}.", "Dealing with {term} feels {value} to me.", "In my view the matter of {term} is {value}."]
  - value: medium
    question: What helps me understand {term}?
    said: ["I understand {term} best through {value}.", "I prefer {value} when it comes to {term}.", "I rely on {value} to grasp {term}.", "For {term} I turn to {value}.", "Only {value} make {term} clear to me.", "My way into {term} is {value}."]
  - value: name
    question: Whose opinion do I trust on {term}?
    said: ["I trust {value} on {term}.", "{value} is my authority on {term}.", "I always consult {value} about {term}.", "On {term} I listen to {value}.", "I run questions of {term} past {value}.", "My adviser on {term} is {value}."]
  - value: money
    question: What is the most I would pay for advice on {term}?
    said: ["I would pay {value} at most for advice on {term}.", "My ceiling for guidance on {term} is {value}.", "I never spend over {value} learning about {term}.", "Tips on {term} are worth {value} to me.", "I draw the line at {value} for help with {term}.", "Coaching on {term} may cost me up to {value}."]
openings:
  - I need some help with the {subject}.
  - I would like to talk through the {subject}.
  - I could use a second opinion on the {subject}.
  - Can we go over the {subject}?
  - Could you look at the {subject}?
  - Do you have a minute for the {subject}?
  - Today it is about the {subject}.
  - Here is a question on the {subject}.
  - Let us discuss the {subject}.
  - The {subject} is on my mind.
  - I have been mulling over the {subject}.
  - I keep wondering about the {subject}.
questions:
  - What should one know about {term}?
  - How do people usually approach {term}?
  - Is there a good rule for {term}?
  - Any tips on {term}?
  - What goes wrong with {term}?
  - Where does one begin with {term}?
  - Could you explain {term}?
  - How important is the question of {term}?
  - What do experts say of {term}?
asides:  # These name the subject of an earlier session in another domain.
  - Sorry, the {subject} distracted me.
  - This is a break from the {subject}.
  - Never mind the {subject} for now.
  - That is separate from the {subject}.
  - Leave the {subject} out of this.
  - It has nothing to do with the {subject}.
small_talk:
  - I just got in from the rain.
  - I am typing this on the bus.
  - I only have ten minutes.
  - My cat is sitting on the keyboard.
  - I overslept this morning.
  - My tea has gone cold.
  - I hope this makes sense.
  - I may be missing something obvious.
  - I apologise for the typos.
  - My battery is nearly flat.
  - I am waiting for a parcel.
  - I can hear the doorbell.
  - I had a long day.
  - My connection keeps dropping.
  - I am a little distracted.
  - I left my glasses somewhere.
  - I have the radio on.
  - My desk is a mess.
  - I should have asked sooner.
  - I am between two errands.
  - I nearly forgot to ask.
  - I am sitting by the window.
  - My afternoon opened up.
  - I am rather sleepy.
closings:
  - Thanks, that helps.
  - Great, that will do.
  - Good, much appreciated.
  - All right, bye for now.
  - That clears it up.
  - Perfect, cheers.
replies:
  - That is a sensible place to begin, and it leaves room to change course if something unexpected turns up.
  - It may help to write down what a good outcome looks like before settling on any of the smaller details.
  - A short list of the open points, ordered by how much each one matters, usually makes the choice plainer.
  - Many people try to settle everything at once, when one small and reversible step would teach them more.
  - There is rarely a single right answer here, so weigh the effort against what you would gain from it.
  - Try the simplest version first, see how it goes, and only then decide whether anything more is needed.
  - Keep a little slack in whatever you arrange, since these things tend to take longer than they first seem.
  - If two options look equally good, take the one that would be easier to undo, and do not dwell on it.
  - It is worth checking the basic assumptions once, because an early mistake is the cheapest kind to mend.
  - Thank you for spelling that out, as it narrows the choices and makes a concrete suggestion much easier.
  - Given what you describe, a steady and modest approach is likely to serve better than an ambitious one.
  - What you have said so far hangs together well, and nothing in it strikes me as a cause for alarm.
  - Asking someone who has done it before can save a good deal of guessing, even if you ignore half of it.
  - Separate what has to be decided now from what can wait, and the whole thing will feel much lighter.
  - Compare a couple of alternatives side by side, using the same few criteria, before you commit to one.
