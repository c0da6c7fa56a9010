career:
  ask: what career would suit me? | suggest a new line of work | I want to change jobs. To what?
    | which profession should I look into? | recommend an occupation for me | what should I do for a living?
  things:
    nurse/nursing/paramedic/doctor: nursing
    vet/veterinary: a job as a vet
    dog trainer/zookeeper/groomer: a job as a dog trainer
    teacher/teaching: primary school teaching
    childminder/nanny/youth worker: a job as a youth worker
    accountant/accounting/actuary/analyst: accounting
    programmer/software/developer: software development
    sales/estate agent/recruiter: a role in sales
    ranger/forestry/landscaper: a job as a park ranger
    electrician/plumber/carpenter: a trade as an electrician
    designer/design/illustrator: graphic design
    pilot/flight attendant/tour guide: a job as a tour guide abroad
    translator/writer/editor: freelance work as an editor
  kinds:
    squeamish:
      said: I faint at the sight of blood | I'm very squeamish about injuries
      implied: I keeled over when my son cut his finger | I have to lie down just hearing about an operation
      never: nurse, vet
      words: surgeon, dentist
    no desk:
      said: I can't stand sitting at a desk | I need to be on my feet all day
      implied: a week in a cubicle nearly finished me | office chairs feel like a prison to me
      never: accountant, programmer, designer, translator, sales
    loves children:
      said: I love working with children | I want to help young people grow
      implied: at every party I end up running the kids' table | coaching the under-nines is the best hour of my week
      only: teacher, childminder
    animal person:
      said: I want to spend my days with animals | I get on better with animals than with people
      implied: every stray in the street ends up at my door | I muck out at the shelter for free each Sunday
      only: vet, dog trainer, ranger
    bad at maths:
      said: I hate working with numbers | I'm hopeless at maths
      implied: splitting a bill brings me out in a sweat | I failed algebra three times
      never: accountant, programmer, electrician
      words: engineer, finance
      split: validation
    remote work:
      said: I only want to work from home | I need a fully remote job
      implied: I'll never again go anywhere to earn my pay, my spare room is my office | my laptop and my kitchen table are the only workplace I'll accept
      only: accountant, programmer, designer, translator
      split: test
side income:
  ask: how can I earn some extra money? | suggest a side hustle | I need a second income. Any ideas?
    | what's a good way for me to make a bit on the side? | recommend a way to top up my pay | how could I bring in a few hundred more a month?
  things:
    delivery/deliver/courier: food delivery
    Uber/rideshare/taxi: driving for Uber
    tutoring/tutor/lessons: tutoring pupils
    dog walking/pet sitting: dog walking
    babysitting/childcare: babysitting
    Etsy/crafts/handmade: selling crafts on Etsy
    eBay/reselling/flipping: reselling bargains on eBay
    spare room/lodger/Airbnb: letting a spare room
    parking space/driveway/storage: renting out your parking space
    YouTube/streaming/vlog/influencer: a YouTube channel
    proofreading/transcription/freelance writing: proofreading online
    bartending/waiter/bar: weekend bartending
    consulting/consultant/mentoring: consulting in your field
  kinds:
    passive:
      said: I want income that takes no time | I have no spare hours to work
      implied: between two jobs and a newborn I barely sleep | it has to come in while I do nothing at all
      only: spare room, parking space
    camera shy:
      said: I hate being on camera | I don't want my face seen in public
      implied: I duck out of every group photo | I keep my webcam taped over, even in meetings
      never: YouTube
      words: TikTok
    no selling:
      said: I hate selling things | I can't stand haggling with buyers
      implied: I gave my old sofa away to avoid negotiating | listing, pricing and posting parcels is my idea of hell
      never: Etsy, eBay
      words: sell
    shares expertise:
      said: I enjoy passing on what I know | I love explaining things
      implied: colleagues queue at my desk because I make hard ideas simple | the moment when somebody finally gets it makes my day
      only: tutoring, consulting, YouTube
    crafty:
      said: I make and restore things with my hands | I'm good at handicrafts
      implied: my cupboards overflow with candles and quilts that I've made | friends keep asking to buy the stools that I do up
      only: Etsy, eBay
    afraid of dogs:
      said: I'm afraid of dogs | I keep well away from dogs
      implied: I was bitten as a child and still cross the road at a bark | a wagging tail behind a gate makes me freeze
      never: dog walking
      broad: true
      split: test
organising:
  ask: how should I organise my tasks? | suggest a way to stay on top of my to-dos | I keep missing deadlines. What should I use?
    | what's a good system for planning my week? | recommend a productivity tool | how can I keep my projects in order?
  things:
    Notion/ClickUp: a custom workspace in Notion
    Trello/Asana/Jira: a shared Trello board
    Todoist/reminders/app: Todoist with reminders
    Google Calendar/time blocking/Outlook: time blocking in Google Calendar
    bullet journal/planner/notebook: a bullet journal
    sticky notes/whiteboard/post it: sticky notes on a whiteboard
    index card/top three/short list: an index card with three priorities
    text file/plain text/markdown: a plain text file
    org mode/Emacs/Taskwarrior: Taskwarrior
    Siri/Alexa/voice: voice memos through Siri
  kinds:
    no cloud:
      said: I don't trust cloud services with my data | I keep my information off other people's servers
      implied: after the last breach I closed every online account that I could | if it syncs to some company, I won't type a word into it
      never: Notion, Trello, Todoist, Google Calendar, Siri
      broad: true
    terminal:
      said: I do everything in the terminal | I prefer command-line tools
      implied: I haven't touched a mouse since 2015 | if I can't grep it, it doesn't exist
      only: text file, org mode
    collaborates:
      said: I need my team to see and edit my plans | I share all my work with remote colleagues
      implied: six people in three time zones pick up where I leave off | my coworkers keep asking who is doing what
      only: Notion, Trello, Google Calendar
    keeps it simple:
      said: I hate complicated systems | I want the simplest thing possible
      implied: once there are settings and tags, I give up | I spent longer configuring my last tool than using it, never again
      only: sticky notes, index card, text file
    rigid schedule:
      said: I dislike planning by the hour | fixed time slots stifle me
      implied: an alarm telling me to switch jobs makes me rebel | I follow my energy and never the clock
      never: Google Calendar, Todoist
      split: validation
    no typing:
      said: I have to avoid typing | keyboards hurt my wrists
      implied: my carpal tunnel flares after a few keystrokes | the physio told me to keep my hands off the computer
      only: Siri, sticky notes, index card, bullet journal
      broad: true
      split: test
meeting people:
  ask: how can I meet new people? | I've just moved and know nobody. What should I do? | suggest a way to make friends
    | where could I find some company? | recommend a way to widen my circle | how do I build a social life?
  things:
    Bumble/app/Tinder: an app such as Bumble BFF
    Discord/forum/online community: a Discord server
    pub/bar/happy hour: happy hour at a pub
    party/mixer/speed: a late-night mixer
    conference/networking: an industry conference
    coworking/professional association: a coworking space
    book club/reading group: a small book club
    supper club/dinner: a supper club for six
    volunteering/volunteer/food bank: volunteering at a food bank
    litter/campaign/charity: a neighbourhood litter pick
    running club/parkrun/sports: a morning running club
    church/congregation/temple: a church coffee morning
  kinds:
    small groups:
      said: I only open up in small quiet groups | I'm an introvert who dreads mingling
      implied: in a room of fifty I hide by the coats, but with four I'm fine | working a room leaves me drained for days
      only: book club, supper club, Discord, volunteering
    early to bed:
      said: I go to bed very early | I don't do late nights
      implied: my alarm rings at four, so I'm asleep by eight | I start yawning at sunset
      never: pub, party, supper club
      broad: true
    atheist:
      said: I want nothing to do with religion | I'm a firm atheist
      implied: I left the faith at eighteen and won't go back through those doors | sermons and hymns make me bristle
      never: church
    gives back:
      said: I want to do some good for others | giving back to the community matters to me
      implied: an afternoon feels empty unless somebody is better off for it | I was helped when I was homeless and want to repay it
      only: volunteering, litter
    career minded:
      said: I want contacts who can help my career | I'm focused on professional connections
      implied: my start-up needs clients and a cofounder | I never leave home without business cards
      only: conference, coworking
    no profiles:
      said: I dislike meeting people through the internet | I won't make an online profile
      implied: swiping through faces feels like shopping for humans | I was catfished once and only trust a handshake now
      never: Bumble, Discord
      words: online, Facebook
      split: test
celebration:
  ask: how should I celebrate my promotion? | suggest a way to mark my fortieth | I've finished a huge project. How do I celebrate?
    | what should I do for my anniversary at the firm? | give me an idea for a special occasion | recommend a way to toast some good news
  things:
    surprise party/surprise: a surprise party run by your friends
    big party/banquet/venue: a big party with speeches
    fancy dress/costume/themed: a costume ball
    family dinner/family/relatives: a family dinner at home
    potluck/picnic: a potluck for all your cousins
    solo/retreat/by yourself: a solo retreat
    hike/cabin/camping: a dawn hike on your own
    mystery trip/last minute: a mystery trip booked at the last minute
    skydiving/skydive/balloon: a first skydive
    watch/jewellery/engraved: an engraved watch
    portrait/artwork/painting: a commissioned artwork
    fireworks/bonfire: a fireworks display
  kinds:
    no surprises:
      said: I hate surprises | I need to know every plan in advance
      implied: I read the last page of a novel first | I have an itinerary for everything and panic when it changes
      never: surprise party, mystery trip
    no limelight:
      said: I hate being the centre of attention | I don't want any fuss made of me
      implied: when waiters sang to me I hid in the toilets | all eyes on me is my worst nightmare
      never: surprise party, big party, fancy dress, fireworks
    family first:
      said: I want my family around me for big moments | nothing counts unless my relatives share it
      implied: I ring my mum and all four brothers before anyone else | joy for me is three generations at one table
      only: family dinner, potluck
    lasting object:
      said: I prefer lasting objects to experiences | I like something that I can keep forever
      implied: an evening is gone by morning, but I still have grandad's medal | I mark each milestone with an heirloom
      only: watch, portrait
    solitude:
      said: I treasure time alone | solitude is my greatest treat
      implied: with five housemates, an empty room is my fantasy | my best birthday was the one when I spoke to nobody
      only: solo, hike
      split: validation
    loves dressing up:
      said: I love glamour and a big crowd of guests | I adore a lavish bash
      implied: I own eleven sequinned outfits and know 200 people who'd come | my motto is the more the merrier, with confetti
      only: big party, fancy dress, surprise party, fireworks
      split: test
volunteering:
  ask: how can I support a good cause? | suggest a way to do some charity work | I'd like to help out somewhere. How?
    | where should I volunteer? | recommend a way to make a difference | what could I do for my community?
  things:
    donation/donate money/standing order: a monthly donation
    fundraising/door to door/sponsored: door-to-door fundraising
    giving blood/blood/plasma: giving blood
    care home/elderly/befriending: visiting a care home
    meals on wheels/pensioners: taking meals to pensioners
    helpline/crisis/hospice: shifts on a crisis helpline
    tree planting/trees/planting: planting trees
    beach clean/river/litter: a beach clean
    soup kitchen/food bank/homeless: serving at a soup kitchen
    mentoring/mentor/reading: mentoring a teenager
    building homes/Habitat/construction: building homes with Habitat
    Wikipedia/open source/translating: editing Wikipedia
  kinds:
    needles:
      said: I'm terrified of needles | I can't face injections
      implied: it took three nurses to give me my flu jab | the sight of a syringe makes the room spin
      never: giving blood
    older people:
      said: I care most about older people | I want to ease loneliness in old age
      implied: my gran saw nobody for weeks before she died, and it haunts me | I could listen to ninety-year-olds all day
      only: care home, meals on wheels
    environment:
      said: I care most about the environment | protecting nature is my cause
      implied: the picture of a turtle in a plastic bag never leaves me | I cried when they felled the old wood
      only: tree planting, beach clean
    no asking for money:
      said: I hate asking people for money | I'd give my time but never handle cash appeals
      implied: I bought all my own raffle tickets to avoid selling them | rattling a tin makes me cringe
      never: fundraising, donation
    physical work:
      said: I like hard physical work | I want to use my muscles
      implied: I'm happiest with a shovel and blisters | give me something heavy to lift and no talking
      only: tree planting, beach clean, building homes
    easily upset:
      said: I can't cope with other people's distress | emotionally heavy situations overwhelm me
      implied: one sad story keeps me awake for a week | I burned out as a social worker and can't hear more suffering
      never: helpline, care home, soup kitchen, mentoring
      split: test
