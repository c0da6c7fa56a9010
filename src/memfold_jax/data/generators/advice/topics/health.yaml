exercise:
  ask: how should I get fitter? | suggest a workout for me | what exercise should I take up?
    | I want to be more active. What should I do? | recommend a way to get in shape | what's a good way for me to burn some energy?
  things:
    running/jogging/5k: running three times a week
    swimming/laps/aqua: swimming a few lengths
    cycling/bike: cycling along quiet lanes
    yoga/pilates: a daily yoga routine at home
    weights/deadlift/lifting/strength training: lifting weights at the gym
    zumba/dance/salsa: a Zumba class
    hiking/walking: brisk walking in the hills
    skipping rope/jump rope/burpees/HIIT: a short HIIT routine at home
    rowing machine/elliptical/treadmill: the rowing machine at the gym
    boot camp/crossfit/spin class: a boot camp in the park
    tai chi/qigong: tai chi in the garden
    kettlebell/dumbbell/push ups: kettlebell sets at home
  kinds:
    bad knees:
      said: I have bad knees and need low impact | my knees can't take any pounding
      implied: the surgeon says there's hardly any cartilage left in my kneecaps | even hopping off a kerb makes my leg joints ache
      never: running, skipping rope, zumba, boot camp
      words: jumping, sprint, lunges
      broad: true
    hates gyms:
      said: I hate gyms | I refuse to set foot in a gym
      implied: rows of machines and mirrors make me want to flee | I cancelled my membership and swore never to sign another
      never: weights, rowing machine
      words: gym
    wants muscle:
      said: I want to build muscle | getting stronger is my main goal
      implied: I'm tired of being too skinny to carry my own suitcase | I'd love my arms to fill out a T-shirt
      only: weights, kettlebell, boot camp
    needs a group:
      said: I only stay motivated in a group | I need a class and an instructor to keep going
      implied: left alone I give up after five minutes, but with others cheering I never stop | I only show up when a roomful of people expects me
      only: zumba, boot camp
      unless: group
    no sweat:
      said: I dislike getting sweaty and breathless | I only like slow and gentle movement
      implied: panting with a red face is my idea of misery | I want to finish as calm and dry as I started
      only: yoga, tai chi, hiking, swimming
      split: validation
    fresh air:
      said: I only like training outdoors | I need fresh air when I move
      implied: four walls kill my motivation, while wind and rain don't bother me | after a day at a desk I have to be under the sky
      only: running, cycling, hiking, boot camp, tai chi
      unless: outdoor
      split: test
tracking progress:
  ask: how can I keep tabs on my training? | what's a good way to measure my progress in sport? | how should I record my workouts?
    | how do I tell whether I'm getting fitter? | suggest a way to monitor my activity | what should I use to follow my exercise over time?
  things:
    smartwatch/a watch/smart watch/sports watch/GPS watch/Apple Watch/garmin: a smartwatch with GPS
    fitbit/wristband/band/fitness tracker/wearable: a Fitbit
    chest strap/heart rate monitor: a chest strap
    smart ring/oura/ring: a smart ring
    app/strava/myfitnesspal: a phone app such as Strava
    notebook/journal/diary/logbook: a paper notebook
    spreadsheet/excel: a spreadsheet with weekly totals
    calendar/chart/sticker: a wall calendar with a tick for each session
    scale/weigh: a weekly check on the bathroom scales
    photo/mirror: a monthly progress photo
    coach/trainer: a monthly review with a coach
    time trial/timed mile/benchmark: a timed mile once a month
  kinds:
    pen and paper:
      said: I like to do things with pen and paper | I prefer writing by hand to anything digital
      implied: I own nine fountain pens and use them all | nothing feels real to me until it's in ink
      only: notebook, calendar
      broad: true
    hates manual entry:
      said: I want everything recorded automatically | I hate entering data by hand
      implied: every diary I've begun stops on the third of January | if I have to remember to write it down, it won't happen
      only: smartwatch, fitbit, smart ring, chest strap
    body image:
      said: I don't want to focus on weight or looks | judging my body by its size is bad for me
      implied: I'm recovering from an eating disorder | my therapist asked me to stop checking how my body appears
      never: scale, photo
      words: calories, BMI
    needs accountability:
      said: I need another person to hold me accountable | I only stick to things when someone checks on me
      implied: I'll let myself down any day, but never somebody who is waiting for my report | I did my best at school when a teacher looked over my shoulder
      only: coach
    loves numbers:
      said: I love analysing detailed numbers | I'm a statistics nerd
      implied: I plot my electricity use for fun | give me raw data and a regression and I'm happy
      only: spreadsheet, app, smartwatch, fitbit, smart ring, chest strap
    dislikes wearables:
      said: I dislike wearable devices | I don't want any gadget strapped to my body
      implied: the step counter I was given went into a drawer, because I can't bear things on my skin | electronics on my wrist or finger drive me mad
      never: smartwatch, fitbit, chest strap, smart ring
      words: pedometer, whoop
      split: test
sleep:
  ask: how can I sleep better? | I lie awake for hours. What should I try? | suggest something to help me drop off
    | what would improve my nights? | give me one tip for insomnia | what should I add to my bedtime routine?
  things:
    melatonin/pill/tablet: a low dose of melatonin
    magnesium/valerian/supplement: a magnesium supplement
    white noise/fan: a white noise machine
    podcast/audiobook/music: a calm audiobook
    earplugs: soft earplugs
    blackout/curtain/blind: blackout curtains
    eye mask/mask: a padded eye mask
    weighted blanket/duvet: a weighted blanket
    bath/hot water bottle: a hot bath at nine
    cooling/linen: a cooling mattress topper
    breathing/meditation/body scan: slow breathing for five minutes
    lavender/diffuser/candle: lavender oil on the pillow
  kinds:
    no pills:
      said: I won't take pills or supplements | I want to manage without any medication
      implied: I sit out a headache sooner than swallow something for it | my bathroom cabinet is empty and I'm proud of that
      never: melatonin, magnesium
      words: medication
    needs silence:
      said: I need total silence | the slightest sound bothers me
      implied: I took the battery out of the clock because of its ticking | I can hear the fridge hum from two rooms away, and it maddens me
      never: white noise, podcast
    overheats:
      said: I get far too hot in bed | I overheat easily
      implied: I wake up drenched and kick off the covers | the hot flushes start as soon as I lie down
      only: cooling, white noise
    shift worker:
      said: I have to rest during daylight | I work night shifts and go to bed in the morning
      implied: I clock off at 7 am, just as the sun hits my pillow | my ward round ends at dawn and my room faces east
      only: blackout, eye mask, earplugs
    tinnitus:
      said: I need some sound to cover my tinnitus | my ears ring whenever it's quiet
      implied: years of drumming left a whistle in my head that silence makes louder | the buzzing in my ears only fades when something else is playing
      only: white noise, podcast
      split: validation
    feels trapped:
      said: I hate anything pressing on my face or body | I can't bear feeling covered or pinned down
      implied: tucked-in hotel sheets make me panic | I even pull off goggles and hats because they feel so tight
      never: weighted blanket, eye mask, earplugs
      split: test
unwinding:
  ask: how can I unwind after a hard week? | I'm stressed. What should I do? | suggest a way to relax
    | what would help me calm down today? | give me an idea for some self-care | how should I recharge this weekend?
  things:
    massage/reflexology: a full-body massage
    facial/manicure/spa: a facial at a spa
    sauna/steam room/hot tub: an hour in a sauna
    meditation/mindfulness/meditate: ten minutes of meditation
    journal/journaling/writing: writing in a journal
    forest/woods/nature/walk: a slow walk in the woods
    punching bag/boxing/run: a round with a punching bag
    friend/call: a long chat with a friend
    colouring/coloring/painting/sketch: an hour of painting
    prayer/pray/chapel/church: a quiet prayer in a chapel
    baking/bread/cooking: baking a loaf
    scripture/psalm/bible: reading a psalm
  kinds:
    no touch:
      said: I dislike being touched by strangers | I hate having other people's hands on me
      implied: I flinch all the way through a haircut | even a handshake makes my skin crawl
      never: massage, facial
      words: acupuncture
    restless:
      said: I can't sit still | I need to be moving to feel better
      implied: ten quiet minutes on a cushion made me want to scream | I pace during phone calls and jiggle through films
      only: forest, punching bag, baking
    devout:
      said: I draw my strength from my Christian faith | my religion is what comforts me
      implied: I never miss Mass and keep a rosary in my pocket | in hard times I turn to God first
      only: prayer, scripture
    loves pampering:
      said: I love being pampered | I like being looked after in comfort
      implied: a fluffy robe and cucumber on my eyes is my happy place | nothing beats lying there while somebody fusses over me
      only: massage, facial, sauna
    faints in heat:
      said: I faint in high heat | hot and steamy rooms make me dizzy
      implied: I once passed out in a greenhouse | my blood pressure drops as soon as the air gets warm and damp
      never: sauna, baking
      words: hot bath
    makes things:
      said: I feel best when I create something | making things is what soothes me
      implied: my worries vanish once my hands are producing something | a day feels wasted unless I have a thing to show for it
      only: colouring, baking, journal
      split: test
new sport:
  ask: which sport should I try? | suggest a club for me to join | I'd like a new sport. Which one?
    | what should I sign up for at the leisure centre? | recommend something sporty for Saturdays | pick an athletic pastime for me
  things:
    football/soccer: five-a-side football
    rugby/hockey: a local rugby side
    volleyball/basketball/netball: a volleyball league
    tennis/squash/padel: tennis lessons
    badminton/table tennis/pickleball: badminton doubles
    judo/karate/boxing/martial: a judo course
    climbing/bouldering: rock climbing
    archery/darts: target archery
    golf/bowls/bowling: a round of golf
    kayaking/canoe/sailing/rowing: kayaking on the river
    surfing/swimming/diving: surfing lessons
    skating/skiing/snowboarding: ice skating
  kinds:
    no contact:
      said: I have to avoid contact and collisions | I can't risk being hit or tackled
      implied: after three concussions the neurologist said one more knock is too many | I'm on blood thinners, so any bump is dangerous
      only: tennis, badminton, archery, golf, kayaking
    cannot swim:
      said: I can't swim | I'm frightened of deep water
      implied: I've never let go of the side of a pool | I nearly drowned at six and have stayed on dry land since
      never: kayaking, surfing
      broad: true
    team player:
      said: I love being part of a team | I much prefer team games to solo ones
      implied: the best bit for me is the huddle and the shared kit | winning alone means nothing to me, I want ten mates to hug
      only: football, rugby, volleyball
    not competitive:
      said: I dislike playing against opponents | I hate keeping score
      implied: as soon as there's a winner and a loser, the fun ends for me | matches and league tables tie my stomach in knots
      only: climbing, kayaking, surfing, skating
    likes precision:
      said: I enjoy aim and precision more than speed | I like calm games of accuracy
      implied: I could spend hours tossing paper balls into a distant bin | a steady hand is my one physical gift
      only: archery, golf
      split: validation
    no balls:
      said: I dislike ball games | I'm hopeless with anything involving a ball
      implied: whenever something is thrown to me, I duck | catching, kicking and batting were the misery of my school days
      never: football, rugby, volleyball, tennis, badminton, golf
      split: test
skin care:
  ask: what should I put on my face? | suggest a skin care product | how can I improve my complexion?
    | what's one thing to add to my bathroom shelf? | recommend something for my skin | which beauty product is worth buying for me?
  things:
    retinol/retinoid/tretinoin: a retinol serum
    salicylic/benzoyl: a salicylic acid wash
    clay/charcoal: a clay mask
    scrub/exfoliate/peel/glycolic: a glycolic scrub
    shea/balm: a thick shea balm
    ceramide/moisturiser/moisturizer: a ceramide moisturiser
    hyaluronic: hyaluronic acid drops
    sunscreen/SPF/sunblock: an SPF 50 sunscreen
    zinc/sun hat: a zinc stick
    aloe/oatmeal: pure aloe gel
    jojoba/rosehip/coconut oil/argan: cold-pressed jojoba oil
    peptide/collagen: a peptide cream
  kinds:
    dry skin:
      said: I have very dry skin | my cheeks are always dry and flaky
      implied: by noon my cheeks feel like parchment | every winter I crack and peel
      only: shea, ceramide, hyaluronic, jojoba
    acne:
      said: I have oily skin and get spots | I'm prone to acne
      implied: my forehead shines by ten and I break out weekly | I'm thirty and still fighting pimples
      only: salicylic, clay, retinol, scrub
    rosacea:
      said: I react badly to harsh ingredients | I have rosacea and everything strong stings
      implied: anything that tingles leaves me red for a week | the last acid I tried made my cheeks burn and flare
      never: retinol, salicylic, scrub, clay
    burns easily:
      said: I burn very easily in the sun | sun protection is my main concern
      implied: I'm a freckled redhead who turns pink in ten minutes | I had a melanoma removed last year
      only: sunscreen, zinc
      broad: true
    wrinkles:
      said: I want to soften my wrinkles | signs of ageing are what bother me
      implied: the lines around my eyes get deeper every year | someone took me for my sister's mother, and it stung
      only: retinol, peptide, hyaluronic, sunscreen
    plant based cosmetics:
      said: I only use natural ingredients | I avoid synthetic cosmetics
      implied: if it was made in a lab, it doesn't touch me | I want to be able to name the plant or soil that it came from
      only: shea, aloe, jojoba, clay
      split: test
