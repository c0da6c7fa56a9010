pet:
  ask: what pet should I get? | suggest an animal companion for me | I'd like some company at home. Which animal?
    | which creature would suit me? | recommend a pet | I'm thinking of adopting an animal. What kind?
  things:
    cat/kitten: a rescue cat
    dog/puppy/labrador/retriever: a Labrador
    collie/husky: a border collie
    rabbit/bunny: a house rabbit
    hamster/gerbil/guinea pig: a hamster
    rat/mouse/mice: a pair of fancy rats
    fish/goldfish/betta/aquarium: a betta fish
    parrot/budgie/cockatiel/bird: a talking parrot
    gecko/lizard/bearded dragon: a leopard gecko
    snake/python: a corn snake
    tortoise/turtle: a tortoise
    tarantula/stick insect: a tarantula
  kinds:
    fur allergy:
      said: I'm allergic to fur | animal hair sets off my allergies
      implied: ten minutes near anything fluffy and my eyes stream | I wheeze in any house where something sheds
      only: fish, gecko, snake, tortoise, tarantula, parrot
    wants cuddles:
      said: I want something soft to cuddle | I need lots of physical affection
      implied: I dream of a warm weight purring or snoring on my lap | what's the point of a thing that you can't stroke?
      only: cat, dog, collie, rabbit
    trail partner:
      said: I want a partner for long runs | I need a companion that can keep up outdoors
      implied: I cover fifteen km of trails each morning and it gets lonely | I'm up on the fells every day and wish something trotted beside me
      only: dog, collie
    rarely home:
      said: I'm away for days at a time | I have very little time for daily care
      implied: as cabin crew I sleep in my own bed twice a week | my job keeps me on the road from Monday to Thursday
      only: fish, gecko, snake, tarantula
      broad: true
    rodent fear:
      said: I'm terrified of rodents | small gnawing animals repel me
      implied: I stood on a chair for an hour when something squeaked in the pantry | twitching whiskers and long front teeth give me the shivers
      never: hamster, rat, rabbit
      words: chinchilla
      split: validation
    reptile fear:
      said: I'm scared of reptiles | anything with scales and cold blood frightens me
      implied: I ran out of the zoo's vivarium in tears | a flicking forked tongue on TV makes me change channel
      never: gecko, snake, tortoise
      words: iguana
      split: test
houseplant:
  ask: which plant should I buy for my flat? | suggest some greenery for my living room | what should I grow indoors?
    | my shelf looks bare. Which houseplant? | recommend something in a pot | what should I pick up at the garden centre for inside?
  things:
    cactus/cacti: a barrel cactus
    aloe/succulent/jade: an aloe
    snake plant/sansevieria: a snake plant
    ZZ/pothos/ivy: a ZZ plant
    peace lily/lily: a peace lily
    orchid: a moth orchid
    violet/begonia/geranium: an African violet
    fern/calathea: a Boston fern
    spider plant: a spider plant
    basil/mint/herb/parsley: a pot of basil
    tomato/chilli/lemon tree: a dwarf tomato
    monstera/fiddle/palm/fig: a big monstera
  kinds:
    forgets to water:
      said: I always forget to water things | I need plants that survive neglect
      implied: everything green I've owned has died of thirst | I found my watering can under a year of dust
      only: cactus, aloe, snake plant, ZZ, spider plant
    chewing cat:
      said: my cat chews leaves and mustn't be poisoned | I need everything to be safe for my cat
      implied: Mochi nibbles whatever is green and has been to the vet twice for it | my kitten tastes every leaf in reach
      only: orchid, violet, fern, spider plant, basil
    dark rooms:
      said: I get almost no daylight at home | my rooms are very dark
      implied: I live in a basement with one north window | I need the lamps on at noon
      only: snake plant, ZZ, peace lily, fern
    edible only:
      said: I only grow what I can eat | I want a harvest from anything that I tend
      implied: if it can't end up in a saucepan, it's not worth the sill | I love snipping supper straight from the stem
      only: basil, tomato
    loves blooms:
      said: I love colourful flowers | I want blossoms, not just leaves
      implied: plain foliage bores me, I wait all year for petals | I buy myself a bouquet every Friday
      only: peace lily, orchid, violet
    dislikes desert plants:
      said: I dislike spiky desert plants | I can't stand cacti and succulents
      implied: I spent an evening pulling spines out of my hand, and never again | stiff, fleshy, prickly things look hostile to me
      never: cactus, aloe, snake plant
      split: test
flooring:
  ask: what floor should I put in? | suggest a floor covering for my lounge | I'm redoing the hallway. What goes underfoot?
    | which flooring would suit me? | recommend a material for my floors | what should replace my old floor?
  things:
    carpet: a thick wool carpet
    rug/shag: a wall-to-wall shag rug
    oak/hardwood/parquet/wood: solid oak boards
    bamboo: bamboo planks
    cork: cork flooring
    laminate: click-together laminate
    vinyl/LVT/lino: click vinyl
    tile/porcelain/ceramic: glazed porcelain tiles
    marble/stone/slate/terrazzo: polished marble
    concrete/resin: polished concrete
    rubber: textured rubber
  kinds:
    dust mites:
      said: I'm allergic to dust mites | anything that traps dust sets off my asthma
      implied: I sneeze for an hour after someone shakes a blanket | my inhaler comes out in any room full of soft furnishings
      never: carpet, rug
    cold feet:
      said: I want something warm and soft to walk on | I hate cold hard surfaces under my feet
      implied: I go barefoot all year and my toes are always freezing | I spend evenings sprawled on the ground with a book
      only: carpet, rug, cork
    floods:
      said: I need everything to be waterproof | my ground level floods now and then
      implied: the river came into the house twice last winter | we keep sandbags by the door and a pump in the hall
      only: vinyl, tile, marble, concrete, rubber
    fits it alone:
      said: I do all my renovations myself as a beginner | I need something easy to install without tradesmen
      implied: it's just me, a handsaw and some online videos | no builder is coming, and I've only ever assembled a bookcase
      only: laminate, vinyl, cork
    industrial look:
      said: I love the industrial look | I like raw warehouse style
      implied: exposed pipes and bare brick make my heart sing | my dream home is a converted factory
      only: concrete, rubber
      split: validation
    no plastics:
      said: I avoid plastics and synthetic materials | I only want natural materials in my house
      implied: I won't live with anything made from petroleum | I threw out all the polyester and PVC that I owned
      never: laminate, vinyl
      words: nylon, synthetic
      split: test
walls:
  ask: how should I decorate my bedroom wall? | suggest a way to liven up a room | my walls are empty. What should I do?
    | give me a decor idea | what would make my study feel like mine? | recommend a finishing touch for my lounge
  things:
    paint/accent wall: a coat of bright coral paint
    wallpaper/mural: boldly patterned wallpaper
    shelf/shelves/bookcase: built-in shelves in white
    family photos/photo/portrait: family photos on adhesive strips
    poster/print/decal: a vivid poster on removable tabs
    tapestry/macrame: a cream macrame hanging on a stick-on hook
    antique/vintage/gilt: an antique gilt mirror, leaned against the wall
    clock/barometer: a Victorian clock
    neon/LED: a pink neon sign
    fairy lights/string lights/lamp: a linen floor lamp
    map/globe: a stick-on world map
    pinboard/scrapbook/keepsake: a freestanding pinboard of keepsakes
  kinds:
    renter:
      said: I rent and can't drill or paint | my landlord forbids any permanent change
      implied: I lose my deposit for a single nail hole | the lease says that everything must go back exactly as it was
      never: paint, wallpaper, shelf, clock, neon
      unless: removable
      broad: true
    bold colour:
      said: I love loud colours | I want everything bright and bold
      implied: my sofa is magenta and my fridge is lime | beige makes me feel half dead
      only: paint, wallpaper, poster, neon
    antiques:
      said: I love old things with a past | I prefer antiques to anything modern
      implied: I spend weekends at estate auctions | nothing in my house was made after 1920
      only: antique, clock
    sentimental:
      said: I like to be surrounded by personal memories | I'm very sentimental about my loved ones
      implied: I've kept every ticket stub and birthday card | I miss my relatives' faces every day
      only: family photos, pinboard
    neutral tones:
      said: I only like calm neutral tones | I dislike strong colours
      implied: my whole wardrobe is oatmeal, ivory and grey | a red cushion once bothered me so much that I hid it
      never: paint, wallpaper, poster, neon
    geography:
      said: I'm fascinated by geography | I love countries, borders and far-off places
      implied: I read atlases in bed | I can name every capital and draw most coastlines
      only: map, poster
      split: test
cleaning:
  ask: how can I keep my place clean? | suggest something to make housework easier | my home is grubby. What should I use?
    | what's the best way for me to deal with the chores? | recommend a cleaning aid | how should I tackle the spring clean?
  things:
    bleach/ammonia: a bleach spray
    disinfectant/antibacterial: a hospital-grade disinfectant
    vinegar/baking soda/lemon: vinegar and baking soda
    steam/steamer: a steam mop
    robot/robot vacuum/roomba: a robot vacuum
    vacuum/hoover: a powerful upright vacuum
    cleaner/maid/housekeeper/cleaning service: a weekly housekeeper
    wipes/paper towels/swiffer: disposable wipes
    microfibre/microfiber/cloth/rag: washable cloths
    broom/long handled/duster: a long-handled broom
    scrubbing/brush: scrubbing on hands and knees
  kinds:
    no harsh chemicals:
      said: I avoid harsh chemicals | I want only non-toxic products
      implied: the fumes from under most sinks make me choke | if the bottle has a hazard symbol, it stays in the shop
      never: bleach, disinfectant, wipes
    delegates:
      said: I want the work done for me | I refuse to spend my own time on housework
      implied: I bill 300 an hour and have no free minute for a mop | I'd pay anything never to lift a duster again
      only: robot, cleaner
    zero waste:
      said: I avoid anything single-use | I live a zero-waste life
      implied: my rubbish for the year fits in one jar | I bring my own containers everywhere and throw nothing away
      never: wipes, bleach, disinfectant
      broad: true
    kills germs:
      said: I want every germ killed | real hygiene matters more to me than tidiness
      implied: I'm a microbiologist and know what lives on a worktop | I can't rest until surfaces are sterile
      only: bleach, disinfectant, steam
    bad back:
      said: I can't bend or kneel | my back won't let me stoop
      implied: since the slipped disc I can't reach my own shoelaces | getting down to the ground takes me five painful minutes
      only: robot, cleaner, broom, steam
      broad: true
      split: validation
    no motors:
      said: I can't bear noisy appliances | the roar of motors distresses me
      implied: I leave the building when someone starts a blender | hand dryers make me cover my ears
      never: robot, vacuum
      split: test
garden:
  ask: what should I do with my back garden? | suggest a project for my yard | how can I make more of my outdoor space?
    | give me an idea for the plot behind my house | what should I add to the garden this spring? | recommend a feature for my backyard
  things:
    lawn/turf/grass: a lush lawn
    wildflower/meadow: a wildflower meadow
    beehive/bee hotel/bees: a beehive
    rose/dahlia/flower bed: a border of roses
    pond/fountain/pool: a frog pond
    vegetable/raised bed/veg: raised beds of vegetables
    fruit tree/orchard/apple: a few apple trees
    gravel/rock garden/rockery: a gravel bed with agaves
    patio/deck/pergola: a patio with a long table
    barbecue/fire pit/pizza oven: a fire pit with benches
    swing/sandpit/playhouse: a swing and a sandpit
    hedge/fence/screen/trellis: a tall evergreen hedge
  kinds:
    drought:
      said: I have to save every drop of water | I live where it hardly ever rains
      implied: we've had a hosepipe ban for three years | my well runs dry by June
      only: gravel, patio, swing
    sting allergy:
      said: I'm allergic to bee stings | I have to keep stinging insects away
      implied: one wasp sent me to intensive care | I run indoors with my adrenaline pen whenever I hear buzzing
      never: wildflower, beehive, rose, fruit tree
      words: lavender
    host:
      said: I love entertaining guests | I throw parties all the time
      implied: there are a dozen friends at mine most Saturdays | my doorbell never stops and I like it that way
      only: patio, barbecue
    helps nature:
      said: I want to give wildlife a home | helping pollinators and other creatures matters to me
      implied: I count butterflies for the national survey | the fall in insect numbers keeps me up at night
      only: wildflower, beehive, pond, hedge, fruit tree
    overlooked:
      said: I want privacy from my neighbours | I hate being overlooked
      implied: the man next door watches my every move | six windows stare straight down at my deckchair
      only: hedge, patio
    toddlers:
      said: I have toddlers who need to be safe | my children are very small
      implied: the twins have just learned to walk and get into everything | I've put gates on the stairs and covers on every socket
      never: pond, barbecue, beehive, gravel, rose
      broad: true
      split: test
