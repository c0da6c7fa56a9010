film:
  ask: what should I watch tonight? | suggest a film for me | pick a movie for the weekend
    | I have two hours and a sofa. What do I put on? | recommend something to stream | what should be next on my watchlist?
  things:
    Shining/horror/Conjuring/Exorcist: the horror classic The Shining
    Alien: the space shocker Alien
    John Wick/action/Die Hard/Mad Max: the action film John Wick
    Godfather/gangster/Pulp Fiction: The Godfather
    Interstellar/science fiction/sci fi/Matrix/Inception: the science fiction epic Interstellar
    Notting Hill/romantic comedy/romance/Notebook: Notting Hill
    Airplane/comedy/Monty Python: a Monty Python comedy
    Toy Story/animated/Pixar/cartoon: the animated Toy Story
    Spirited Away/Ghibli/Totoro: Spirited Away, in Japanese
    Parasite/Korean/Amelie: the Korean film Parasite
    documentary/Planet Earth/Free Solo: the documentary Free Solo
    Apollo 13/biopic/Hidden Figures: Apollo 13
    Singin/musical/La La Land: the musical La La Land
  kinds:
    no violence:
      said: I can't stand violence or gore on screen | I avoid anything bloody or frightening
      implied: I hid behind a cushion for a whole fight scene and had nightmares | one gunshot and I leave the room
      never: Shining, Alien, John Wick, Godfather, Parasite
      words: thriller
    true stories:
      said: I only like true stories | I prefer real events to fiction
      implied: if it didn't really happen, I lose interest | I look up the actual people as the credits roll
      only: documentary, Apollo 13
    likes scares:
      said: I love being scared | I'm a horror fan
      implied: Halloween is my Christmas | the best nights end with me checking under the bed
      only: Shining, Alien
    no subtitles:
      said: I can't follow subtitles | I only watch things made in English
      implied: the text at the bottom vanishes before I've read half of it | I knit while the TV is on, so I must understand it by ear
      never: Spirited Away, Parasite
    space fan:
      said: I'm fascinated by space | anything about astronauts grips me
      implied: I stay up to see every rocket launch | my telescope cost more than my car
      only: Interstellar, Apollo 13, Alien
      split: validation
    no love stories:
      said: I dislike love stories | I can't stand romance in a plot
      implied: I groan as soon as two characters gaze at each other | since the divorce, happy couples on screen make me switch off
      never: Notting Hill, Singin
      words: Titanic, romantic
      split: test
book:
  ask: what should I read next? | suggest a book for me | I've got a library voucher. What should I borrow?
    | recommend some bedtime reading | which title should I pack for the trip? | pick something for my reading list
  things:
    Agatha Christie/mystery/detective/Orient Express: a mystery by Agatha Christie
    Sherlock/Holmes: the Sherlock Holmes stories
    Lord of the Rings/Tolkien/fantasy/Hobbit: The Lord of the Rings
    Harry Potter/Earthsea: the Earthsea series
    Dune/science fiction/sci fi: Dune
    Pride and Prejudice/Austen/Jane Eyre: Pride and Prejudice
    War and Peace/Tolstoy/Middlemarch: War and Peace
    Sapiens/history: Sapiens
    Atomic Habits/self help: Atomic Habits
    memoir/biography/Educated: the memoir Educated
    poetry/poems/Mary Oliver: the poems of Mary Oliver
    Wodehouse/Jeeves/Hitchhiker/Pratchett: a short Jeeves novel by Wodehouse
    Little Life/Kite Runner: A Little Life
  kinds:
    short reads:
      said: I only finish short books | I can't get through anything long
      implied: anything over 250 pages ends up as a doorstop | I get ten minutes at a time and forget plots in between
      only: Sherlock, poetry, Wodehouse, Agatha Christie
    whodunits:
      said: I love solving fictional crimes | whodunits are my favourite
      implied: I keep a list of suspects on my bookmark | nothing beats guessing the killer before the last chapter
      only: Agatha Christie, Sherlock
    no magic:
      said: I dislike magic and invented worlds | I can't get into fantasy or science fiction
      implied: as soon as a dragon or a spaceship appears, I close the cover | a map of a made-up kingdom on page one puts me off
      never: Lord of the Rings, Harry Potter, Dune
    wants facts:
      said: I only read non-fiction | I read in order to learn facts
      implied: novels feel like a waste of my hours | I underline and take notes, and want to come away knowing more
      only: Sapiens, Atomic Habits, memoir
    nothing sad:
      said: I avoid sad stories | I need cheerful reading
      implied: I'm grieving and can't take any more tragedy | I check that the ending is happy before I start
      never: Little Life, War and Peace, memoir, Dune
    victorian classics:
      said: I love nineteenth-century literature | I prefer the old classics to anything recent
      implied: give me carriages, candlelight and inheritances | my favourite authors all died before 1930
      only: Pride and Prejudice, War and Peace, Sherlock
      split: test
music:
  ask: what should I listen to? | suggest some music for me | I need a new album. Which?
    | what should go on my playlist? | recommend an artist | pick a soundtrack for my afternoon
  things:
    Miles Davis/jazz/Coltrane: Kind of Blue by Miles Davis
    Bach/classical/Mozart/Chopin: the cello suites of Bach
    Brian Eno/ambient/lo fi: the ambient records of Brian Eno
    Metallica/metal/Iron Maiden: Metallica
    Ramones/punk/Nirvana: the Ramones
    Beatles/Rolling Stones/classic rock: the Beatles
    Taylor Swift/pop/Dua Lipa: Taylor Swift
    Kendrick/rap/hip hop/Eminem: Kendrick Lamar
    Daft Punk/techno/house music/electronic: Daft Punk
    Dolly Parton/country/Johnny Cash: Dolly Parton
    Bob Dylan/folk/Joni Mitchell: early Joni Mitchell
    ABBA/disco/Bee Gees: ABBA
    opera/Verdi/Puccini: a Puccini opera
  kinds:
    no lyrics:
      said: I only like instrumental music | I can't have singing in what I play
      implied: as soon as there are words I lose my train of thought | a human voice spoils a tune for me
      only: Miles Davis, Bach, Brian Eno
      unless: instrumental
    loud guitars:
      said: I love loud distorted guitars | I like it fast and heavy
      implied: I'm happiest in a mosh pit | my neck is still sore from headbanging
      only: Metallica, Ramones
    no mainstream:
      said: I dislike chart hits | I avoid mainstream pop
      implied: if it's on commercial radio, I change the station | catchy million-selling choruses grate on me
      never: Taylor Swift, ABBA, Beatles, Daft Punk, Kendrick
    dancer:
      said: I want a beat to dance to | I only like tunes that get me moving
      implied: my kitchen turns into a nightclub when I cook | I'm first on the floor at every wedding
      only: Daft Punk, ABBA, Taylor Swift
    no swearing:
      said: I avoid explicit lyrics | I don't want any swearing in songs
      implied: my five-year-old repeats every word from the speakers | foul language makes me switch off at once
      never: Kendrick, Metallica, Ramones
      split: validation
    no synthesisers:
      said: I dislike synthesisers and drum machines | I only want real instruments
      implied: if a laptop made the sound, it leaves me cold | I need to hear fingers on strings and breath in brass
      never: Brian Eno, Daft Punk, Taylor Swift, Kendrick
      split: test
game:
  ask: what game should I play? | suggest a game for me | I want something new to play. Any ideas?
    | what should I get for a rainy day's gaming? | recommend a fun game | which game is worth my weekend?
  things:
    chess/draughts/checkers: chess
    Catan/Ticket to Ride/Monopoly: the board game Catan
    Pandemic/Forbidden Island: the cooperative board game Pandemic
    Scrabble/Boggle: Scrabble
    crossword/Wordle: a cryptic crossword
    charades/Pictionary/Codenames: charades
    poker/blackjack/roulette: poker for small stakes
    solitaire/sudoku/jigsaw: a sudoku
    Call of Duty/shooter/Fortnite/Doom: Call of Duty
    Stardew/Animal Crossing/Minecraft: Stardew Valley
    Zelda/Witcher/Skyrim: The Legend of Zelda
    Mario Kart/racing: Mario Kart
    Dungeons/role playing: a Dungeons and Dragons campaign
  kinds:
    off screen:
      said: I avoid screens in my free time | I don't play video games
      implied: after ten hours at a monitor my eyes need cardboard and paper | I sold my console and don't miss it
      never: Call of Duty, Stardew, Zelda, Mario Kart
      broad: true
    plays alone:
      said: I always play on my own | I only want single-player games
      implied: there's nobody else at the lighthouse and no internet | my free hours are my escape from other people
      only: crossword, solitaire, Stardew, Zelda
    word lover:
      said: I love wordplay | anything with letters and vocabulary delights me
      implied: I read the dictionary for pleasure | I make anagrams of road signs
      only: Scrabble, crossword
    cooperative:
      said: I like working together with the other players | I prefer cooperative games
      implied: my family falls out whenever one of us has to lose | the best evenings are when we all beat the box as one
      only: Pandemic, Dungeons, Stardew
    no luck:
      said: I hate games of chance | I want skill alone to decide
      implied: losing to a dice roll makes me furious | a shuffled deck has no business picking the winner
      never: Catan, Pandemic, poker, Dungeons, Mario Kart, Scrabble
    slow reflexes:
      said: I can't do anything that needs fast reflexes | I dislike time pressure when I play
      implied: my thumbs are always a second too late | a ticking countdown makes me freeze
      never: Call of Duty, Mario Kart, Zelda, charades
      split: test
hobby:
  ask: what hobby should I take up? | suggest a new pastime | I have spare evenings. What could I learn to do?
    | recommend something to do with my free time | I need an interest outside work. Which? | what would be a rewarding thing to get into?
  things:
    knitting/crochet/embroidery/sewing: knitting
    pottery/clay/ceramics: pottery on a wheel
    woodworking/carpentry/whittling: woodworking
    oil painting/painting/watercolour: oil painting
    calligraphy/origami/model: calligraphy
    birdwatching/birding: birdwatching
    stargazing/astronomy: stargazing
    gardening/allotment: gardening on an allotment
    choir/singing: singing in a choir
    improv/theatre/acting/stand up: an improv group
    genealogy/family tree: tracing your family tree
    electronics/arduino/robotics: tinkering with electronics
    brewing/sourdough/baking/cooking: sourdough baking
  kinds:
    arthritic hands:
      said: I can't do fine work with my fingers | I have arthritis in my hands
      implied: doing up a button takes me a full minute | my knuckles are too swollen to grip a pen for long
      only: birdwatching, stargazing, choir, improv, genealogy
      broad: true
    hates mess:
      said: I hate getting my hands dirty | I can't stand messy activities
      implied: anything sticky on my fingers sends me to the sink | I eat pizza with a fork to stay spotless
      never: pottery, woodworking, oil painting, gardening, brewing
    performer:
      said: I love performing for an audience | I adore being on stage
      implied: hand me a microphone and you won't get it back | applause is my favourite sound
      only: choir, improv
    practical results:
      said: I like to end up with something useful | I want my efforts to produce things that I can use
      implied: I'm proudest when I can wear it, eat it or sit on it | purely decorative results feel pointless to me
      only: knitting, pottery, woodworking, gardening, electronics, brewing
    engineer at heart:
      said: I love finding out how machines work | I'm drawn to technical building projects
      implied: I took the radio apart at seven and never stopped | I own three screwdriver sets and a multimeter
      only: electronics, woodworking
      split: validation
    housebound:
      said: I can't leave the house | I need things that I can do at home
      implied: I care for my mother round the clock and can't step out | I haven't been past my front door since the illness began
      only: knitting, oil painting, calligraphy, genealogy, electronics, brewing
      broad: true
      split: test
night out:
  ask: what should I do on Saturday night? | suggest an evening out | I want to go out this week. Where?
    | give me an idea for a date | what's a fun way to spend Friday evening? | recommend some entertainment in town
  things:
    nightclub/club/rave/clubbing: a nightclub
    rock concert/gig/concert/festival: a rock concert
    stadium/match: a big match at the stadium
    karaoke/open mic: karaoke in a bar
    comedy club/comedy/comedian: a comedy show
    sitcom/improv: an improv show
    ballet/opera/symphony: the ballet
    theatre/theater/Shakespeare: a Shakespeare production
    quiz/trivia: a pub quiz
    escape room: an escape room
    casino/races/bingo: a casino
    stroll/walk/picnic: a sunset stroll by the river
    cooking class/pottery class/workshop: a small cooking class
  kinds:
    hates crowds:
      said: I hate crowds | I avoid places packed with people
      implied: I do my shopping at 6 am, when the aisles are empty | being jostled by a throng makes it hard to breathe
      only: escape room, stroll, cooking class
      broad: true
    no gambling:
      said: I stay away from gambling | I mustn't bet on anything
      implied: I lost my house to slot machines and I'm two years clean | I've put myself on every bookmaker's exclusion list
      never: casino
      words: poker
    high culture:
      said: I love the classical performing arts | I enjoy high culture
      implied: I own opera glasses and use them monthly | a velvet seat and a rising curtain give me goosebumps
      only: ballet, theatre
    brain teasers:
      said: I love a mental challenge | I enjoy puzzles and testing my wits
      implied: I shout the answers at game shows | I can't leave a riddle unsolved
      only: quiz, escape room
    wants laughs:
      said: I just want to laugh | humour is what I go out for
      implied: a good time for me means aching ribs and tears of mirth | I know a hundred stand-up routines by heart
      only: comedy club, sitcom
    strobe:
      said: I have to avoid flashing lights | I have photosensitive epilepsy
      implied: a strobe once gave me a seizure | flickering lamps can put me on the floor, so I check for warnings
      never: nightclub, rock concert, casino, karaoke
      split: test
