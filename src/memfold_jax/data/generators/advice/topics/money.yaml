investing:
  ask: where should I put my savings? | suggest an investment for me | I've inherited ten thousand. What should I do with it?
    | how should I make my money grow? | recommend a home for my bonus | what should I do with my spare cash?
  things:
    savings account/high yield/money market: an easy-access savings account
    fixed deposit/certificate of deposit/term deposit: a five-year fixed deposit
    government bonds/bonds/treasury: government bonds
    index fund/ETF/mutual fund: a global index fund
    stocks/shares/equities: a few individual tech stocks
    bitcoin/crypto/cryptocurrency/ethereum: a little bitcoin
    start up/startup/venture/angel: a stake in a start-up
    property/real estate/rental: a rental property
    gold/silver: gold coins
    pension/retirement/401k/IRA: a pension top-up
    green fund/ESG/solar/renewable: a renewable energy fund
    microloans/community/credit union: community microloans
  kinds:
    risk averse:
      said: I can't bear any risk of loss | I want my capital completely safe
      implied: I didn't sleep for a month when my account dipped two percent | my father lost everything in a crash and I never forgot
      only: savings account, fixed deposit, government bonds
    high risk:
      said: I want high risk and high reward | I'm happy to gamble for big returns
      implied: I'm 23 with no dependants, and losing it all wouldn't hurt | four percent a year puts me to sleep, I want ten times my stake
      only: stocks, bitcoin, start up
    needs access:
      said: I need to reach my money at short notice | I can't lock anything away
      implied: the roof could go any week and I'd have to pay that day | my freelance income may stop tomorrow
      never: fixed deposit, start up, property, pension, microloans
    tangible:
      said: I only trust assets that I can touch | I dislike paper and digital wealth
      implied: numbers on a screen aren't real to me | if I can't hold it or stand in it, I don't own it
      only: property, gold
    no interest:
      said: I can't earn interest for religious reasons | my faith forbids lending at interest
      implied: I keep my finances free of riba | my imam checks that my finances are sharia compliant
      never: savings account, fixed deposit, government bonds, microloans
      split: validation
    ethical:
      said: I only invest in things that do good | my money has to match my ethics
      implied: I was horrified to find that I part-owned an arms maker and an oil firm | I'd accept less profit for a cleaner conscience
      only: green fund, microloans
      unless: ethical, sustainable
      split: test
car:
  ask: what car should I buy? | suggest a vehicle for me | my old motor has died. What should replace it?
    | which model should I test-drive? | recommend a set of wheels | what should I look for at the dealership?
  things:
    Tesla/electric/EV: an electric Tesla
    Leaf/Zoe: a small Nissan Leaf
    Prius/hybrid: a Toyota Prius
    Fiat/city car/Mini/hatchback: a Fiat 500
    minivan/people carrier/Odyssey/Sienna: a seven-seat minivan
    SUV/XC90/Highlander: a big Volvo XC90
    Land Rover/Jeep/4x4/Subaru: a Land Rover
    pickup/truck/Hilux: a Hilux pickup
    Miata/convertible/roadster: a Mazda Miata with a manual gearbox
    Porsche/sports car/Mustang: a Porsche 911
    Corolla/Civic/sedan/Camry: a used Corolla
    camper/motorhome/campervan: a camper
  kinds:
    big family:
      said: I need a lot of seats | I have five children to carry
      implied: the school run means my four plus the neighbour's two | with the triplets and their big brothers we never fit in one taxi
      only: minivan, SUV
      broad: true
    no charger:
      said: I have nowhere to charge a battery | I don't want a plug-in vehicle
      implied: I park on the street, and the nearest socket is forty miles off | the power in our valley is out more often than on
      never: Tesla, Leaf
    rough roads:
      said: I drive on mud and rough tracks | I need real off-road ability
      implied: my lane is two miles of ruts and a ford | I got stuck in a field three times last lambing season
      only: Land Rover, pickup, SUV
    loves speed:
      said: I love fast and sporty driving | I want thrills behind the wheel
      implied: I spend my weekends at track days | a hairpin bend makes me grin
      only: Miata, Porsche, Tesla
    tight parking:
      said: I have to park in tiny spaces | I dislike large vehicles
      implied: my street was built for donkeys | my garage is barely longer than a bed
      only: Leaf, Fiat, Miata
    saves fuel:
      said: I want the lowest running costs | fuel economy is my priority
      implied: I wince at the pump and log every litre | I do 40,000 miles a year and pay for each one myself
      only: Tesla, Leaf, Prius, Fiat, Corolla
      split: test
gift:
  ask: what should I ask for this Christmas? | suggest a present for my wish list | my friends want gift ideas for me. What do I say?
    | what should I treat myself to? | recommend something to spend my voucher on | what would be a good birthday present for me?
  things:
    tickets/concert: tickets to a show
    weekend away/trip/spa day: a weekend away
    perfume/cologne: a bottle of perfume
    candle/incense/bath bomb: a scented candle
    smart speaker/gadget/drone: a camera drone
    VR/console/tablet: a VR headset
    knife/skillet/pan: a good chef's knife
    cookbook/pasta maker/spices: a pasta maker
    socks/slippers/blanket: sheepskin slippers
    toolkit/drill/torch: a sturdy toolkit
    necklace/bracelet/earrings: a silver bracelet
    gift card/cash: a gift card
    photo album/handmade/letter: a handmade photo album
  kinds:
    experiences:
      said: I prefer experiences to possessions | I'd choose doing over owning every time
      implied: I remember every outing and none of the parcels | memories are the only thing that I collect
      only: tickets, weekend away
    scent migraine:
      said: I get migraines from fragrances | I can't be around scented things
      implied: I hold my breath through the ground floor of department stores | a colleague's aftershave sent me home with a pounding head
      never: perfume, candle
      words: scented
      broad: true
    early adopter:
      said: I love the latest technology | I'm a gadget fanatic
      implied: I queue overnight for product launches | even my kettle has firmware
      only: smart speaker, VR
    keen cook:
      said: I'm passionate about cooking | I spend all my free time in the kitchen
      implied: I make my own stock and three kinds of ravioli | my Sundays vanish between the stove and the chopping board
      only: knife, cookbook
    homebody:
      said: I love being cosy at home | I'm a homebody who likes comfort
      implied: rain on the window and nowhere to go is my bliss | I'm in pyjamas by six whenever possible
      only: socks, candle
      split: validation
    no jewellery:
      said: I never wear jewellery or scent | I dislike personal adornments
      implied: every ring and fancy bottle I've been given is still in its box | soap and a plain shirt are all that I ever put on
      never: necklace, perfume
      words: ring, jewellery, jewelry
      split: test
groceries:
  ask: where should I buy my groceries? | suggest a way to do the weekly shop | how should I get my food in?
    | what's the best place for me to stock up? | recommend somewhere to shop for the kitchen | I need to fill the fridge. Where do I go?
  things:
    Aldi/Lidl/discount: a discount store such as Aldi
    Costco/bulk/warehouse/wholesale: buying in bulk at Costco
    supermarket/Tesco/Walmart: a big all-night supermarket
    farmers market/market: the Saturday farmers' market
    farm shop/veg box/CSA: a farm shop
    Amazon/Whole Foods: Amazon Fresh
    online/delivery/Instacart/Ocado: an online order brought to your door
    meal kit/HelloFresh: a meal kit by post
    corner shop/convenience: the corner shop
    Asian grocer/international/ethnic: an Asian grocer
    deli/delicatessen/cheesemonger: a good delicatessen
  kinds:
    local produce:
      said: I only buy locally grown food | I want to know who grew what I eat
      implied: an apple flown across the world makes me angry | I eat what's in season within twenty miles
      only: farmers market, farm shop
    boycotts amazon:
      said: I boycott Amazon | I refuse to give Amazon any money
      implied: Jeff Bezos will never see another cent of mine | after working in that online giant's warehouse I closed my Prime account for good
      never: Amazon
    hates shops:
      said: I hate going into shops | I want everything brought to my door
      implied: trolleys and checkout queues ruin my day | I haven't walked down an aisle in three years and don't plan to
      only: Amazon, online, meal kit
    cash only:
      said: I only pay in cash | I don't use bank cards
      implied: I cut up my plastic and live from envelopes of notes | if they don't take coins, they don't get my custom
      never: Amazon, online, meal kit
      broad: true
    bargain hunter:
      said: I always go for the lowest price | I'm a bargain hunter
      implied: I know the cost per kilo of everything | I'll cross town to save ten cents on rice
      only: Aldi, Costco
    rare ingredients:
      said: I need unusual speciality ingredients | I cook with things that ordinary stores lack
      implied: this week's list has galangal, bottarga and black garlic | shop assistants never recognise what I ask for
      only: Asian grocer, deli
      split: test
place to live:
  ask: what kind of home should I look for? | suggest a type of place to move to | my lease is ending. Where should I live next?
    | what sort of property would suit me? | recommend a housing option | what should I tell the estate agent I want?
  things:
    bungalow/single storey: a bungalow in the suburbs
    ground floor/garden flat: a ground-floor flat in the centre
    townhouse/terraced/duplex: a three-storey townhouse downtown
    walk up/attic/loft: an attic loft above the main square
    penthouse/high rise/condo: a serviced condo with a lift, downtown
    farmhouse/countryside/rural: an old farmhouse in the countryside
    cabin/woods: a log cabin in the woods
    house share/flatshare/roommates/housemates: a house share
    co housing/co living/commune: a co-housing community
    fixer upper/renovation: a Victorian fixer-upper
    new build/newly built: a new build on an estate
    seaside/coast/beach: a seaside cottage
    houseboat/marina: a houseboat
  kinds:
    wheelchair:
      said: I use a wheelchair | I can't manage stairs
      implied: a single step is a wall to me and my wheels | I need ramps and wide doors wherever I go
      only: bungalow, ground floor, penthouse, new build
      broad: true
    city life:
      said: I love being in the heart of the city | I want cafes and nightlife on my doorstep
      implied: silence and fields make me nervous, I sleep best to sirens | I want to walk to a midnight cinema
      only: ground floor, townhouse, walk up, penthouse
    no repairs:
      said: I hate doing repairs and upkeep | I want nothing that needs maintenance
      implied: I call somebody to change a light bulb | my last place ate every weekend with leaks and rot
      never: farmhouse, cabin, fixer upper, houseboat, seaside
    lonely:
      said: I hate living alone | I want people around me at home
      implied: coming back to dark empty rooms is breaking me | I was happiest in student halls, with someone always in the kitchen
      only: house share, co housing
    near water:
      said: I need to be near the water | I want to see waves from my window
      implied: I get restless when I can't hear gulls and rigging | I check the tide table before the weather
      only: seaside, houseboat
      split: validation
    no neighbours:
      said: I want no neighbours nearby | I crave isolation and space
      implied: hearing another person's television is torture to me | my ideal view has not one other roof in it
      only: farmhouse, cabin
      split: test
