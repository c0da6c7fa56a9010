# Model-written, like the other files here. `../table.py` explains the fields.
dinner:
  ask: what should I make for dinner tonight? | suggest a main course for me | give me an idea for supper
    | what could I have this evening? I'm hungry | pick a recipe for me to try this week | I need a meal idea for Sunday
  things:
    steak/beef/meatballs/bolognese/burger: a steak with roast potatoes
    chicken/turkey: roast chicken with carrots
    pork/sausage/bacon/ham: pork chops with apple sauce
    lamb/vindaloo: a fiery lamb vindaloo
    salmon/fish/cod/tuna: baked salmon with lemon
    prawn/shrimp/paella/mussels: garlic prawns with rice
    risotto: a mushroom risotto
    lentil/dal/dhal: a hot lentil dal
    chilli/chili/bean: a spicy bean chilli
    pasta/spaghetti/lasagne/lasagna/noodles: pasta with tomato and basil
    pizza: a margherita pizza
    omelette/frittata/egg: a spinach omelette
    tofu/tempeh: a tofu bowl with broccoli
    salad/chickpea/quinoa: a chickpea salad
  kinds:
    vegetarian:
      said: I don't eat meat or fish | I've been a vegetarian for years
      implied: I stopped eating animals after visiting a farm | I walk straight past the butcher and the fishmonger on principle
      never: steak, chicken, pork, lamb, salmon, prawn
      words: meat, duck, seafood, veal
      unless: vegetarian, veggie, vegan, meatless
    coeliac:
      said: I can't eat gluten | I have coeliac disease
      implied: anything made with wheat flour leaves me ill for days | since the biopsy I check every label for wheat and barley
      never: pasta, pizza
      words: bread, couscous, pie, sandwich
      unless: gluten free
    loves heat:
      said: I love very spicy food | the hotter a dish is, the more I like it
      implied: I carry a bottle of habanero sauce everywhere | if my eyes aren't watering, the plate is boring
      only: lamb, lentil, chilli
      unless: spicy, fiery
    seafood lover:
      said: I like seafood best | anything from the sea is my favourite
      implied: I grew up on a trawler and still crave the day's catch | at the market I head straight for the fishmonger
      only: salmon, prawn
    low carb:
      said: I follow a keto diet | I keep my carbs very low
      implied: I stay under twenty grams of starch and sugar a day | I test my ketones every morning
      only: salmon, omelette, tofu, steak, chicken, pork
      words: rice, bread
      split: validation
    no red meat:
      said: I avoid red meat | I've cut out beef, pork and lamb
      implied: since the tick bite, anything from a mammal's flesh gives me hives | my cardiologist ruled out anything with four legs
      never: steak, pork, lamb
      split: test
breakfast:
  ask: what should I have for breakfast? | suggest something to eat first thing | give me an idea for tomorrow's first meal
    | what's a good way to start the day, food-wise? | I'm bored of my breakfast. What else is there? | pick a brunch dish for me
  things:
    scrambled/egg/omelette/shakshuka: scrambled eggs with chives
    porridge/oatmeal/oats: warm porridge with cinnamon
    yogurt/yoghurt/parfait: Greek yogurt with honey
    pancake/waffle/crepe: pancakes with maple syrup
    avocado: avocado on rye
    smoothie/shake: a mango and orange smoothie
    bacon/sausage: a bacon roll
    croissant/pastry/muffin: a buttery croissant
    banana/apple: a banana and a few dates
    congee/miso: a bowl of congee with ginger
    bagel/cream cheese: a bagel with cream cheese
    kippers/mackerel/salmon: grilled kippers
  kinds:
    egg allergy:
      said: I'm allergic to eggs | I can't have egg in any form
      implied: one bite of quiche put me in hospital | mayonnaise and meringue both make my lips swell
      never: scrambled, pancake, croissant
      unless: vegan, egg free
    savoury mornings:
      said: I only like savoury food in the morning | I can't face anything sweet when I wake up
      implied: jam before noon turns my stomach, I want salt | I'd take last night's leftovers over anything sugary at 7 am
      only: scrambled, avocado, bacon, congee, bagel, kippers
    eats on the move:
      said: I eat on my way to work | I need things that I can hold in one hand
      implied: I roll out of bed five minutes before the bus comes | I never sit down before leaving the house
      only: smoothie, banana, croissant, bagel, bacon
    wants it warm:
      said: I need something hot when I wake up | I dislike cold food early on
      implied: anything straight from the fridge makes me shiver until noon | if it isn't steaming, it doesn't wake me up
      never: yogurt, smoothie, banana, avocado, bagel, croissant
    wired jaw:
      said: I can't chew at the moment | I'm on soft and liquid foods only
      implied: I had four wisdom teeth out on Monday | my jaw is still healing from the surgery
      only: porridge, yogurt, smoothie, congee, scrambled
    lactose:
      said: I'm lactose intolerant | dairy doesn't agree with me
      implied: a glass of milk gives me cramps for hours | I regret it every time I touch cream or cheese
      never: yogurt, bagel, croissant, pancake
      words: milk, cheese, butter, cream
      unless: dairy free, lactose free, soy, coconut, oat, almond, vegan
      split: test
dessert:
  ask: what should I have for dessert? | suggest a pudding for me | I fancy a treat after the meal. Any ideas?
    | what would be a nice final course? | pick an afternoon treat for me | what should I serve myself on my birthday?
  things:
    brownie/fudge: a warm chocolate brownie
    mousse/truffle: a dark chocolate mousse
    lemon tart/lemon/key lime: a sharp lemon tart
    sorbet/granita: a raspberry sorbet
    ice cream/gelato/sundae: vanilla ice cream
    baklava/pistachio: pistachio baklava
    pecan/walnut/almond/praline: a slice of pecan pie
    crumble/apple pie/cobbler: an apple crumble
    tiramisu/affogato: a classic tiramisu
    berries/strawberry/fruit salad: a bowl of fresh berries
    cheese board/cheese/brie: a small cheese board
    rice pudding/custard: a creamy rice pudding
  kinds:
    nut allergy:
      said: I'm allergic to nuts | I have a serious nut allergy
      implied: a single cashew closed my throat last year | I carry an EpiPen because of hazelnuts and their relatives
      never: baklava, pecan
      words: nut, peanut, hazelnut, cashew, marzipan
    chocoholic:
      said: I love chocolate above everything | I'm a complete chocoholic
      implied: I keep a bar of 85 percent in every drawer | if there's no cocoa in it, I don't see the point
      only: brownie, mousse
      unless: chocolate
    diabetic:
      said: I have to keep my sugar low | I'm diabetic
      implied: I check my glucose four times a day | my doctor has just put me on insulin
      only: berries, cheese board
      unless: sugar free
    likes sour:
      said: I like sharp and sour flavours | I prefer tangy to rich
      implied: I eat limes the way other people eat oranges | the best sweets are those that make me wince
      only: lemon tart, sorbet, berries
    sensitive teeth:
      said: I can't eat anything frozen | very cold food hurts my teeth
      implied: an ice cube sends a jolt right through my molars | my enamel is so thin that I let tap water warm up
      never: sorbet, ice cream
      words: frozen, popsicle
      split: validation
    dislikes fruit:
      said: I dislike fruit in sweet dishes | I can't stand fruity desserts
      implied: I pick every raisin and cherry out of a cake | whoever first baked a peach ruined it for me
      never: lemon tart, sorbet, crumble, berries
      words: fruit, banana, mango, peach, cherry
      split: test
snack:
  ask: what should I snack on? | suggest something to nibble | I get peckish around four. What should I keep at hand?
    | what can I eat between meals? | give me an idea for a small bite | what should I stock my cupboard with for the munchies?
  things:
    crisps/chips/nachos: a bag of salted crisps
    pretzel/cracker: a handful of pretzels
    popcorn: buttered popcorn
    carrot/celery/cucumber: raw carrot sticks
    jerky/biltong: beef jerky
    boiled egg/egg: a boiled egg
    cottage cheese/yogurt/skyr: a pot of cottage cheese
    grapes/banana/melon/apple: a bunch of grapes
    olives/pickle/gherkin: a few green olives
    cookie/biscuit: an oat cookie
    toffee/caramel/gummy: a couple of toffees
    edamame: steamed edamame
  kinds:
    low salt:
      said: I have to avoid salt | I'm on a low-sodium diet
      implied: my blood pressure was 160 and the nurse blamed the shaker on my table | I read labels for sodium since my kidney scare
      never: crisps, pretzel, popcorn, jerky, olives, cottage cheese
      unless: unsalted
    high protein:
      said: I want as much protein as possible | everything I eat has to be high in protein
      implied: I'm bulking for a bodybuilding show | my coach wants 160 grams a day to build muscle
      only: jerky, boiled egg, cottage cheese, edamame
    braces:
      said: I wear braces and can't bite hard or sticky things | hard and chewy foods are off limits for me
      implied: the orthodontist has glued my bracket back twice | I've got a mouth full of wires until next spring
      only: boiled egg, cottage cheese, grapes, edamame, olives
    loves crunch:
      said: I love crunchy food | I want a real crunch when I eat
      implied: the louder a bite is, the happier I am | soft and mushy textures leave me unsatisfied
      only: crisps, pretzel, popcorn, carrot
    sweet tooth:
      said: I have a sweet tooth | I always choose sweet over savoury
      implied: I take three sugars in everything | I can't pass a candy shop without going in
      only: cookie, toffee, grapes
    unprocessed:
      said: I avoid processed food | I only eat whole foods
      implied: if it came out of a factory, it doesn't go in my mouth | I won't touch anything with an ingredients list
      only: carrot, boiled egg, grapes, edamame
      split: test
eating out:
  ask: where should I eat out on Friday? | suggest a kind of restaurant for me | what sort of place should I book a table at?
    | I don't want to cook. Where should I go? | recommend somewhere for a meal in town | where should I go for lunch on my day off?
  things:
    sushi/sashimi/omakase: a sushi counter
    oyster/ceviche/poke: an oyster bar
    trattoria/italian/pizzeria: a family-run Italian trattoria
    buffet: an all-you-can-eat buffet
    tasting menu/michelin/fine dining: a tasting menu at a Michelin place
    food truck/street food/stall: a food truck by the market
    diner: an old-fashioned diner
    McDonald/fast food/Subway/Nando: a fast food place such as McDonald's
    tapas/mezze/dim sum: a tapas bar
    ethiopian/georgian/peruvian: an Ethiopian kitchen
    steakhouse/grill: an upmarket steakhouse
    terrace/rooftop/beer garden: a bistro with a rooftop terrace
  kinds:
    no raw fish:
      said: I won't eat raw seafood | uncooked fish and shellfish disgust me
      implied: I sent the tuna back because it was pink inside | one plate of tartare gave me food poisoning, and never again
      never: sushi, oyster
    adventurous eater:
      said: I love trying unfamiliar cuisines | I always want flavours that I've never had
      implied: I'm eating my way through every country on the map | the less of a menu I recognise, the more excited I get
      only: ethiopian, food truck, tasting menu
    dislikes formality:
      said: I hate formal restaurants | I like casual places with no dress code
      implied: white tablecloths and hovering waiters make me squirm | if I can't turn up in a hoodie, I'm not going
      never: tasting menu, steakhouse, oyster, sushi
    luxury diner:
      said: I enjoy luxurious dining | I like to splash out on top chefs
      implied: I plan my year around which chefs earned a star | a sommelier and nine courses is my idea of heaven
      only: tasting menu, steakhouse, oyster, sushi
    no sharing:
      said: I hate sharing dishes with other people | I want my own plate, not communal food
      implied: the thought of other people's forks in my dish makes me queasy | serving spoons that strangers have touched put me right off
      never: buffet, tapas, ethiopian
      split: validation
    eats outdoors:
      said: I prefer to eat in the open air | I always want to sit outside
      implied: even in November I ask for the spot on the pavement | food tastes better to me with the sky overhead
      only: terrace, food truck
      unless: outdoor
      split: test
drink:
  ask: what should I order to drink? | suggest a drink for me | I'm meeting a friend and I'm thirsty. What should I get?
    | what's a good thing to sip this afternoon? | recommend a beverage | what should I pour myself?
  things:
    wine/merlot/sangria: a glass of red wine
    beer/lager/ale/IPA: a cold hoppy beer
    negroni/campari/gin: a negroni on ice
    mojito/margarita/cocktail: a rum mojito
    prosecco/champagne: a flute of prosecco
    espresso/coffee/latte: a double espresso
    green tea/matcha/black tea/chai: a pot of green tea
    chamomile/peppermint/herbal/rooibos: a cup of chamomile
    cola/coke/soda: a chilled cola
    lemonade/juice: a still lemonade
    sparkling water/tonic/seltzer: sparkling water with lime
    hot chocolate/cocoa: a mug of hot chocolate
  kinds:
    teetotal:
      said: I don't drink alcohol | I'm teetotal
      implied: I've been sober for six years | I picked up my two-year chip at the meeting last night
      never: wine, beer, negroni, mojito, prosecco
      words: vodka, whisky, whiskey, rum, cider
      unless: virgin, non alcoholic, alcohol free
    no caffeine:
      said: I avoid caffeine | caffeine makes me feel awful
      implied: one flat white and my heart races until midnight | my doctor banned all stimulants because of my palpitations
      never: espresso, green tea, cola
      unless: decaf, caffeine free
    likes bitter:
      said: I love bitter flavours | the more bitter it tastes, the better
      implied: I snack on radicchio and grapefruit peel | people wince when they taste what I enjoy, with no sugar anywhere
      only: negroni, espresso, beer, green tea
    always cold:
      said: I only enjoy hot drinks | I want whatever is in my cup to be steaming
      implied: I need a mug to wrap my hands around, even in July | I put the kettle on ten times a day and never use the ice tray
      only: espresso, green tea, chamomile, hot chocolate
    wine buff:
      said: I'm a wine enthusiast | wine is my great passion
      implied: I spend my holidays touring vineyards | I can tell a grape and its vintage blindfolded
      only: wine, prosecco
    no bubbles:
      said: I can't stand fizzy drinks | I avoid anything carbonated
      implied: bubbles give me hiccups and a sore stomach | I stir a glass until it goes completely flat
      never: beer, prosecco, cola, sparkling water, mojito
      words: sparkling, fizzy, kombucha
      split: test
