language:
  ask: how should I learn Spanish? | suggest a way to pick up a new language | what's the best way for me to improve my French?
    | I want to get better at German. How? | recommend a resource for learning Italian | how can I practise Japanese?
  things:
    Duolingo/app/Babbel/Memrise: Duolingo
    flashcards/Anki: a deck of flashcards
    textbook/grammar/workbook: a grammar textbook
    evening class/class/course: an evening class
    tutor/teacher/italki: a private tutor
    exchange/tandem/conversation/native speaker: a conversation exchange
    podcast/audio/Pimsleur: a podcast for learners
    songs/radio: songs on the radio
    TV/series/films/movies: a TV series with captions
    graded reader/novel/stories/comics: a graded reader
    immersion/abroad: a month of immersion abroad
  kinds:
    no gamification:
      said: I dislike gamified apps | I can't stand points, streaks and badges
      implied: a cartoon mascot nagging me made me delete the whole thing | being rewarded with fake gems feels insulting
      never: Duolingo, flashcards
    by ear:
      said: I learn best by listening | I take things in through my ears
      implied: I remember every word that I hear and none that I see | my only free time is behind the wheel
      only: podcast, songs
    likes rules:
      said: I need rules explained systematically | I like a structured syllabus
      implied: I can't use a form until I've seen the whole table | I go from chapter one to the end and do every exercise
      only: textbook, evening class, tutor
    talker:
      said: I learn by talking with people | I need real human interaction to learn
      implied: I picked up more in one chatty taxi ride than in a year of study | alone at a desk nothing sticks, but gossip does
      only: exchange, tutor, immersion, evening class
    no rote:
      said: I hate rote memorisation | drills and repetition bore me stiff
      implied: chanting word lists at school put me off for twenty years | seeing the same card a tenth time makes me want to quit
      never: flashcards, Duolingo, textbook
      split: validation
    too shy to speak:
      said: I'm too shy to practise with other people | I prefer to study entirely by myself
      implied: being called on in front of others makes me go mute | I'd die of embarrassment if anybody heard my mistakes
      never: evening class, tutor, exchange, immersion
      split: test
revision:
  ask: how should I revise for my exam? | suggest a study technique | I have a test in three weeks. How do I prepare?
    | what's a good way for me to remember my course material? | recommend a method for studying | how can I get ready for my finals?
  things:
    mind map/diagram/chart: a mind map for each topic
    video/youtube/animation: animated videos on each topic
    study group/classmates/study partner: a study group
    teaching/explain/explaining: explaining each topic to a friend
    past papers/practice test/mock: timed past papers
    flashcards/quiz: quick rounds of flashcards
    pomodoro/short bursts/timer: the Pomodoro method
    rereading/textbook/reading: rereading the textbook
    summary/essay/notes: writing long summaries
    recording/lecture/audio: replaying recorded lectures
    experiment/hands on/lab/model: hands-on experiments
    marathon/cram/all nighter: a day-long cram session
  kinds:
    visual:
      said: I think in pictures | I'm a visual learner
      implied: I recall where things were on the page and in what colour | I can't follow directions until somebody draws them
      only: mind map, video
    short attention:
      said: I can only focus for a few minutes | I have ADHD and drift off quickly
      implied: a quarter of an hour in, I'm reorganising my socks | my mind wanders before the end of a page
      only: flashcards, pomodoro, video, experiment
    dyslexia:
      said: I struggle with long texts | I'm dyslexic
      implied: letters swim about when I face a dense page | a chapter takes me four times as long as anyone else
      never: rereading, summary, past papers, marathon
      broad: true
    exam nerves:
      said: I need to rehearse under test conditions | I know the material but freeze when tested
      implied: my mind goes blank when the invigilator says begin | I always run out of time on the last question
      only: past papers, flashcards
    learns by doing:
      said: I learn by doing | I need to try things with my own hands
      implied: I understood levers only after building one | theory means nothing to me until I've tinkered with it
      only: experiment, past papers
    hard of hearing:
      said: I'm hard of hearing | I can't follow speech well
      implied: even with both aids in, I miss half of what is said | I lip-read, and lose track when several people talk
      never: recording, study group
      words: podcast, listen
      broad: true
      split: test
programming:
  ask: which programming language should I learn? | suggest a language for my next coding project | what should I code in?
    | I want to add a skill to my developer toolkit. Which language? | recommend a technology to study | what's a good language for me to start on?
  things:
    Python/pandas: Python
    R/Julia: R with the tidyverse
    JavaScript/React/HTML: JavaScript
    TypeScript: TypeScript
    Rust: Rust
    C/assembly: plain C
    Java/Kotlin: Kotlin
    Swift/SwiftUI: Swift
    Haskell/OCaml/Elm: Haskell
    Clojure/Lisp/Elixir: Clojure
    SQL: SQL
    Scratch/Blockly: Scratch
  kinds:
    static types:
      said: I insist on static typing | I dislike dynamically typed languages
      implied: I want the compiler to catch my mistakes before anything runs | one more undefined-is-not-a-function at midnight and I'll scream
      only: TypeScript, Rust, C, Java, Swift, Haskell
    data analysis:
      said: I want to analyse data | my aim is statistics and charts
      implied: I have ten years of survey results to make sense of | my lab produces tables faster than I can summarise them
      only: Python, R, SQL
    websites:
      said: I want to build websites | front-end work is my goal
      implied: I dream of making pages that people open in their browser | my bakery needs an interactive online shopfront
      only: JavaScript, TypeScript
    bare metal:
      said: I like working close to the hardware | I want full control over memory and speed
      implied: my target has 32 kilobytes and no operating system | garbage collector pauses are unacceptable in what I build
      only: Rust, C
    functional:
      said: I love functional programming | I prefer pure functions and immutable values
      implied: mutable state gives me hives, and lambda calculus gives me joy | I'd write a fold before I'd ever write a loop
      only: Haskell, Clojure
      split: validation
    phone apps:
      said: I want to make native mobile apps | building for phones is my aim
      implied: I dream of seeing my icon in the App Store | my idea only makes sense on a handset in somebody's pocket
      only: Java, Swift
      split: test
instrument:
  ask: which instrument should I learn? | suggest an instrument for me | I'd like to make music. What should I play?
    | what should I take lessons in at the music school? | recommend something to play as an adult beginner | what should I try out at the music shop?
  things:
    piano: an upright piano
    keyboard/synthesizer/digital piano: a keyboard with headphones
    guitar: the acoustic guitar
    ukulele: the ukulele
    violin/fiddle/viola: the fiddle
    cello/double bass: the cello
    drums/drum kit: a drum kit
    bongos/cajon/djembe: the djembe
    trumpet/trombone: the trumpet
    saxophone/clarinet/sax: the saxophone
    flute/tin whistle/recorder: the tin whistle
    harmonica: the harmonica
    kalimba/thumb piano: the kalimba
  kinds:
    thin walls:
      said: I have to keep the noise down | my walls are paper thin
      implied: the woman downstairs bangs on her ceiling when I sneeze | I can only practise while the baby sleeps next door
      only: keyboard, ukulele, kalimba
      broad: true
    weak lungs:
      said: I get out of breath easily | my lungs are too weak for blowing
      implied: I can't even inflate a balloon | with my emphysema, birthday candles are a struggle
      never: trumpet, saxophone, flute, harmonica
    portable:
      said: I need something that fits in a bag | I want to carry it everywhere
      implied: I live out of a rucksack and move on every week | whatever I own comes up mountains with me
      only: ukulele, flute, harmonica, kalimba
    rhythm:
      said: I care about rhythm more than melody | I love percussion
      implied: I tap on every table and steering wheel | I can't hold a tune, but I never lose the beat
      only: drums, bongos
    big band:
      said: I want to join a swing band | I dream of playing in a horn section
      implied: Count Basie's brass and reeds give me chills | I picture myself standing up for a solo behind a Glenn Miller music stand
      only: trumpet, saxophone
    sore fingertips:
      said: I don't want to press on strings | stringed instruments hurt my fingertips
      implied: as a hand model I can't have calluses | frets and fingerboards left me blistered, and I won't go back
      never: guitar, ukulele, violin, cello
      split: test
news:
  ask: how should I keep up with the news? | suggest a way to stay informed | where should I get my current affairs?
    | I feel out of touch with the world. What should I follow? | recommend a news source | what's a good way for me to know what's going on?
  things:
    Twitter/social media/Reddit: a few reporters on Twitter
    TikTok/Instagram/YouTube: explainers on TikTok
    newspaper/broadsheet: a printed newspaper on subscription
    Economist/magazine/weekly: a subscription to The Economist
    Financial Times/Bloomberg/Wall Street Journal: a subscription to the Financial Times
    newsletter/digest/briefing: a free five-minute newsletter
    bulletin/radio: the hourly radio bulletin
    podcast/long form: a long-form podcast
    television/TV/CNN: a rolling TV channel
    alerts/notifications/app: breaking alerts on your phone
    local paper/community/council/parish: the free local paper
  kinds:
    no social media:
      said: I stay off social media | I refuse to use social networks
      implied: I deleted all my accounts and got my life back | endless feeds and likes made me miserable, so I quit
      never: Twitter, TikTok
      words: Facebook
      broad: true
    in depth:
      said: I want depth and analysis | I dislike shallow headlines
      implied: I'd take ten thousand careful words over fifty snippets | I always need the background and the why
      only: newspaper, Economist, Financial Times, podcast
    no subscriptions:
      said: I refuse to pay for subscriptions | I avoid anything with a monthly fee
      implied: I cancelled every recurring charge on my card | when I hit a paywall I just close the tab
      never: newspaper, Economist, Financial Times
      words: subscription
      broad: true
    first to know:
      said: I want to hear things the moment they happen | I need updates in real time
      implied: a story from this morning is already stale to me | I hate it when a colleague tells me something first
      only: Twitter, television, alerts
    neighbourhood:
      said: I only care about what happens in my own town | nearby events matter more to me than world politics
      implied: the new bypass interests me more than any summit | I want to hear who's opening a shop on our high street
      only: local paper, bulletin
      split: validation
    markets:
      said: I mainly follow business and finance | markets and companies are what interest me
      implied: I check bond yields before I brush my teeth | earnings season is my World Cup
      only: Financial Times, Economist
      split: test
qualification:
  ask: how should I get a new qualification? | suggest a way to go back to studying | I want to retrain. Which route should I take?
    | what kind of programme should I enrol in? | recommend a path for my further education | how can I gain credentials in a new field?
  things:
    full time degree/university/campus/bachelor: a full-time degree on campus
    master/MBA: a two-year master's
    PhD/doctorate/research: a funded PhD
    online course/Coursera/MOOC/edX/online: a self-paced online course
    distance learning/correspondence/Open University: distance learning
    night school/evening classes/part time: night school at a college
    apprenticeship/trainee: a paid apprenticeship
    internship/placement: a paid internship
    bootcamp/intensive: a twelve-week bootcamp in person
    workshop/seminar/short course: a weekend workshop
    study abroad/exchange/overseas: a year of study abroad
  kinds:
    in person:
      said: I dislike learning online | I need to be taught face to face
      implied: I slept through two years of video lectures and learned nothing | I need a real room with a teacher in it
      never: online course, distance learning
    keeps the job:
      said: I have to keep my day job | I can only study outside office hours
      implied: three people depend on my nine-to-five salary | quitting work is out of the question with my mortgage
      only: online course, distance learning, night school, workshop
    no debt:
      said: I need to earn while I learn | I refuse to take on student debt
      implied: my brother is still paying off his loans at fifty, and that won't be me | no wage means no rent, so somebody has to pay me to train
      only: apprenticeship, internship, PhD
    impatient:
      said: I want to be done within a few months | I won't commit to years of study
      implied: my redundancy money runs out in the autumn | the thought of graduating in four years makes me give up now
      only: online course, bootcamp, workshop, internship
    academic:
      said: I want an academic career | I aim to become a professor
      implied: I picture myself publishing papers and supervising theses | a life among journals and lecture halls is my dream
      only: full time degree, master, PhD
    remote village:
      said: I live far from any college and can't move | I'm unable to attend anything in person
      implied: the nearest town is five hours from our sheep station | the supply boat calls at my island once a month
      only: online course, distance learning
      broad: true
      split: test
