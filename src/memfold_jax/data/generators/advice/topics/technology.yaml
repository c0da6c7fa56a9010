computer:
  ask: what computer should I buy? | suggest a machine to replace my old one | which laptop or desktop would suit me?
    | I need a new computer. Which? | recommend some hardware for my study | what should I get for my everyday computing?
  things:
    MacBook/Mac: a MacBook Air
    iMac/Mac Studio: an iMac with a large screen
    iPad: an iPad with a pencil
    Surface/stylus/Wacom: a Surface with a stylus
    Chromebook: a simple Chromebook
    ThinkPad/Linux/System76: a ThinkPad with Linux
    Framework/modular: a modular Framework
    gaming PC/RTX/tower/custom built: a custom-built tower with an RTX card
    Alienware/Razer/gaming laptop: a hefty Alienware
    Dell/XPS/Zenbook/ultrabook: a slim Dell XPS
    Toughbook/rugged: a rugged Toughbook
  kinds:
    no apple:
      said: I avoid Apple products | I refuse to buy from Apple
      implied: I escaped Cupertino's walled garden and I'm not going back | nothing with a bitten fruit on it enters my house
      never: MacBook, iMac, iPad
      words: Apple
      broad: true
    gamer:
      said: I play demanding video games | I need serious graphics power
      implied: anything under 144 frames a second hurts my eyes | I run Cyberpunk with ray tracing on
      only: gaming PC, Alienware
    repairable:
      said: I want to repair and upgrade things myself | I avoid sealed devices
      implied: glued-in batteries should be illegal | I've replaced every part of my phone with my own screwdriver
      only: ThinkPad, Framework, gaming PC
    travels light:
      said: I carry my computer everywhere and need it light | every gram in my bag matters
      implied: I work from a different cafe or airport every day | my shoulder aches from lugging the last one around
      never: iMac, gaming PC, Alienware, Toughbook
    illustrator:
      said: I draw directly on the screen | I need pen input for my art
      implied: I sketch comics all day and a mouse is useless for that | pressure-sensitive strokes are how I earn my living
      only: iPad, Surface
    open source:
      said: I only run open-source software | I refuse proprietary operating systems
      implied: I compile my own kernel and have a penguin tattoo | if I can't read the code, it doesn't boot in my house
      only: ThinkPad, Framework, gaming PC
      split: test
headphones:
  ask: what should I use to listen to music? | suggest some audio gear | I need something to play my podcasts on. What?
    | which headphones or speakers should I get? | recommend a listening setup | what should I buy at the hi-fi shop?
  things:
    earbuds/AirPods/buds: wireless earbuds
    in ear/IEM/earphones: wired in-ear monitors
    noise cancelling/noise canceling/Bose/Sony: wireless noise-cancelling cans from Bose
    open back/Sennheiser/studio: wired open-back Sennheisers
    bone conduction/Shokz: a wireless bone conduction set
    bluetooth speaker/portable speaker/JBL: a waterproof Bluetooth speaker
    smart speaker/Echo/Sonos/Alexa: a smart speaker
    bookshelf/amplifier/stereo: a bookshelf stereo with an amplifier
    turntable/vinyl/record player: a turntable
    cassette/Walkman: a restored Walkman
  kinds:
    nothing in ears:
      said: I can't have anything inside my ears | things in my ear canal hurt me
      implied: I get an infection whenever I push something into my ears | those little silicone tips make me shudder
      never: earbuds, in ear
    no batteries:
      said: I hate charging things | I only want wired equipment
      implied: everything that I own is flat just when I need it | pairing menus and battery warnings drove me back to cables
      only: in ear, open back, bookshelf, turntable
    hears traffic:
      said: I need to hear my surroundings | I must stay aware of what's around me
      implied: I run along busy roads and have to notice cars behind me | I keep one ear out for the baby at all times
      never: earbuds, in ear, noise cancelling
    blocks noise:
      said: I want to shut out background noise | I need to block the din around me
      implied: my desk is in the middle of a call centre | they're drilling next door until December
      only: noise cancelling, in ear, earbuds
    analogue:
      said: I love retro analogue formats | I prefer physical recordings to streaming
      implied: a bit of hiss and crackle is the soul of a song | I inherited six crates of LPs and tapes
      only: turntable, cassette
      split: validation
    no microphones:
      said: I won't have voice assistants in my home | I distrust devices that listen to me
      implied: I unplugged the talking cylinder that my son gave me, it was eavesdropping | no company gets a live microphone in my rooms
      never: smart speaker
      split: test
camera:
  ask: what camera should I get? | suggest a way to take better pictures | I want to get into photography. What should I buy?
    | which kit should I shoot with? | recommend some photo equipment | what should I use to capture my year?
  things:
    phone/smartphone/iPhone/Pixel: the phone in your pocket
    compact/point and shoot/Ricoh: a pocket compact
    DSLR/Canon/Nikon: a full-size DSLR
    mirrorless/Fujifilm/Sony: a mirrorless body with manual dials
    telephoto/zoom/superzoom: a long telephoto lens
    GoPro/action: a GoPro
    underwater/waterproof/housing: an underwater housing
    film/35mm/analogue: a manual 35mm film body
    Polaroid/Instax/instant: an Instax
    drone/DJI: a DJI drone
    macro: a macro lens
  kinds:
    no settings:
      said: I don't want to learn any settings | I just want to press one button
      implied: words like aperture make my eyes glaze over | I've never opened a manual and never will
      only: phone, compact, Polaroid, GoPro
    diver:
      said: I take my pictures under water | I mostly shoot while scuba diving
      implied: my best moments happen twenty metres down on a reef | I spend every holiday in fins and a mask
      only: GoPro, underwater
    distant birds:
      said: I photograph faraway birds | my subjects are small and very distant
      implied: the eagle was just a dot in all my shots | I sit in a hide 200 metres from the nest
      only: telephoto, DSLR
    no bulk:
      said: I refuse to carry bulky gear | I only take what fits in a pocket
      implied: I never carry a bag of any kind | the last big kit that I owned stayed in the cupboard because of its weight
      never: DSLR, mirrorless, telephoto, underwater, drone, macro, film
    physical prints:
      said: I want real prints and no digital files | I like photos that I can hold
      implied: I have 40,000 files that I never look at and one shoebox that I adore | I miss negatives and the smell of the darkroom
      only: film, Polaroid
    tiny things:
      said: I love close-ups of tiny things | insects and small details fascinate me
      implied: I lie in the grass studying the eyes of beetles | a dewdrop interests me more than a mountain
      only: macro, mirrorless
      split: test
keeping in touch:
  ask: how should I keep in touch with my old friends? | suggest a way to stay close to relatives abroad | my best friend has moved away. How do we stay connected?
    | what's a good way for me to catch up with people? | recommend a way to reach my cousins more often | how can I stop losing contact with everyone?
  things:
    video call/Zoom/FaceTime/Skype: a weekly video call
    phone call/ring/telephone/call: a Sunday phone call
    voice notes/voice messages: swapping voice notes
    WhatsApp/Messenger/group chat: a WhatsApp group
    Facebook/Instagram: sharing updates on Instagram
    Signal/encrypted: messages on Signal
    email/newsletter: a monthly email
    letter/letters/pen pal: handwritten letters
    postcard/parcel/care package: a parcel in the post
    visit/reunion/trip: a yearly reunion
    online game/gaming/watch party: a regular online game together
  kinds:
    hates calls:
      said: I hate talking on calls | I dread live phone and video conversations
      implied: I watch it ring and then text to ask what they wanted | I rehearse for an hour before booking the dentist
      never: video call, phone call
    time zones:
      said: I'm never awake at the same time as my friends | I need ways that never happen live
      implied: my noon is their midnight | there are twelve hours between my clock and everyone that I love
      only: voice notes, WhatsApp, Facebook, Signal, email, letter, postcard
    no internet:
      said: I have no internet at home | I live offline
      implied: there's no broadband or mobile data in our valley, just a landline | I only get a connection at the library once a month
      only: phone call, letter, postcard, visit
      broad: true
    needs faces:
      said: I need to see people's faces | words alone never feel like real contact to me
      implied: without a smile to look at I feel as if I'm talking to a wall | I sign, so expressions and hands are everything
      only: video call, visit
    hates writing:
      said: I hate writing messages | I'd always talk sooner than write
      implied: I have 300 texts unanswered, but I'll chat for hours | composing a paragraph takes me all evening
      only: video call, phone call, voice notes, visit, online game
      split: validation
    no meta:
      said: I refuse to use anything owned by Meta | I boycott Meta's apps
      implied: Mark Zuckerberg gets no more of my data | after Cambridge Analytica I left that company's every service
      never: WhatsApp, Facebook
      split: test
