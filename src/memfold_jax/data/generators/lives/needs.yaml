# Model-written. Short chats that reveal preferences on food, health, pets and the home, with requests for advice that they should shape.
n-odile:
  history: |
    User: I can't abide having a gadget strapped to me. Wrist, finger, chest, it all comes off within the hour. Other things about me: chickpeas give me awful cramps, and my landlord forbids holes in the walls.
    Assistant: Noted.
  questions: |
    advice > How could I keep track of how much I walk? > Since you can't abide gadgets strapped to you, go for a record that needs nothing worn, such as mapping routes on Google Maps and keeping a logbook. > logbook/map/notebook/diary/phone app ! Fitbit/smartwatch/wristband/Garmin > a gadget strapped to me
    advice > Name a dip for carrot sticks. > Since chickpeas give you cramps, go for a dip made with yogurt or vegetables, such as tzatziki or guacamole. > tzatziki/guacamole/salsa/ranch/baba ganoush ! hummus/houmous/falafel > chickpeas give me awful cramps
    advice > What's the best way to put up my framed prints? > Since your landlord forbids holes, go for adhesive fixings, such as Command strips. > Command strips/adhesive/lean/easel ! nails/screws/drill/wall plugs > forbids holes in the walls
n-bram:
  history: |
    User: <Vegan for nine years now|Devoted carnivore, the more beef the better>. Both knees are shot, so no impact of any kind. And I think lavender smells like a dusty drawer.
  questions: |
    advice > What should I throw on the barbecue? > <Since you're vegan, go for hearty plant foods, such as portobello mushrooms and tofu skewers.|Since you love beef, go for a well-marbled cut, such as ribeye steak.> > <portobello/tofu/corn/aubergine/peppers ! steak/chicken/ribs/halloumi|ribeye/steak/brisket/short ribs/sirloin ! tofu/portobello/veggie burger> > Both knees are shot
    advice > Suggest some cardio. > Since your knees can't take impact, go for something smooth and supported, such as swimming or an exercise bike. > swimming/bike/cycling/elliptical/aqua ! running/jogging/burpees/skipping > so no impact of any kind
    advice > Which essential oil would help me wind down at night? > Since you dislike lavender, go for a different calming scent, such as chamomile or cedarwood. > chamomile/cedarwood/bergamot/sandalwood/vetiver ! lavender/lavandin/Provence blend > smells like a dusty drawer
n-chidi:
  history: |
    User: Back from A&E. One satay stick, one EpiPen, six hours on a trolley.
    Assistant: How frightening.
    User: Then I had to climb to my sixth-floor flat, no lift, with a stairwell barely wider than my shoulders. Home sweet home.
  questions: |
    advice > What goes well with apple slices as a snack? > Since satay sent you to hospital, go for something free of peanuts, such as cheddar or Greek yogurt. > cheddar/cheese/yogurt/cinnamon/honey ! peanut butter/peanuts/trail mix > One satay stick, one EpiPen
    advice > I'm ready to buy a sofa. What kind? > Since it must go up six floors of narrow stairs, go for one that comes in pieces, such as a modular Swyft or Burrow. > modular/flat-pack/Swyft/Burrow/in pieces ! Chesterfield/one-piece/sofa bed > barely wider than my shoulders
    advice > Which herb should I put in tomato soup? > Try fresh basil, torn in at the end. > basil/thyme/oregano/parsley > -
n-dagny:
  history: |
    User: Three house rules. No alcohol crosses my lips, ever. Nothing made of leather comes through the door. And I do not get out of bed for exercise; mornings are sacred.
  questions: |
    advice > I got the promotion! What should I toast it with? > Since you never drink alcohol, go for something soft with bubbles, such as sparkling elderflower or Martinelli's. > elderflower/Martinelli's/mocktail/ginger beer/sparkling apple ! champagne/prosecco/cava/wine > No alcohol crosses my lips
    advice > Recommend a classic armchair for a study. > Since you allow no leather, go for a fabric chair, such as a tweed or velvet wingback. > tweed/velvet/linen/fabric/corduroy ! leather/suede/Eames lounge > Nothing made of leather
    advice > When should I fit my workouts in? > Since your mornings are sacred, go for a later slot, such as lunchtime or straight after work. > lunchtime/after work/evening/afternoon ! first thing/sunrise/before breakfast/6am > mornings are sacred
n-emeka:
  history: |
    User: My sister won't touch mushrooms, which made her visit tricky. As for me, coffee gives me palpitations, as does anything else with caffeine, and I never learned to swim.
    Assistant: Got it.
  questions: |
    advice > Which risotto should I make for myself tonight? > Try a mushroom risotto with porcini and thyme. > mushroom/porcini/asparagus/saffron/pea > -
    advice > I slump at three every afternoon. What would perk me up? > Since caffeine gives you palpitations, go for a lift from movement, such as a brisk walk and a glass of cold water. > walk/water/nap/daylight/stretch ! espresso/green tea/energy drink/matcha > coffee gives me palpitations
    advice > What's a good low-impact workout? > Since you can't swim, go for something gentle on dry land, such as cycling or the elliptical. > cycling/elliptical/walking/Pilates/rowing machine ! laps/front crawl/breaststroke/lengths > never learned to swim
n-fenna:
  history: |
    User: The entire kitchen in this bedsit is one microwave. Through the floor lives a man who bangs with a broom if I so much as drop a sock. Oh, and I get home from the ward at 8am and go to bed at nine.
  questions: |
    advice > How should I cook a salmon fillet? > Since you have only a microwave, go for steaming it in a covered dish, such as three minutes with lemon and dill. > microwave/steaming/covered dish/poach ! pan-fry/oven/grill/sear > bedsit is one microwave
    advice > Give me a quick home workout. > Since your downstairs neighbour hears everything, go for silent moves, such as planks, slow squats and glute bridges. > planks/squats/bridges/Pilates/yoga ! burpees/jumping jacks/skipping/high knees > bangs with a broom
    advice > What should I hang at my bedroom window? > Since you sleep in the daytime, go for something that blocks all light, such as blackout curtains. > blackout/shutters/lined/thermal ! sheer/voile/lace/muslin > go to bed at nine
n-gaspard:
  history: |
    User: Coriander <tastes like soap to me|is the finest thing that grows, I'd eat it by the bunch>. Cats make my eyes swell shut. I refuse to set foot in a gym.
    Assistant: Understood.
  questions: |
    advice > What should I sprinkle over my tacos? > <Since coriander tastes soapy to you, go for other fresh toppings, such as radish and spring onion.|Since you love coriander, go for a herby topping, such as chopped coriander with lime.> > <radish/spring onion/cotija/pickled onion/lime ! cilantro/pico/salsa verde|coriander/cilantro/pico/salsa verde ! parsley/mint/dill> > make my eyes swell shut
    advice > I'd like a pet that can be left alone during office hours. > Since cats make your eyes swell, go for a pet without fur, such as a leopard gecko or a betta fish. > gecko/fish/corn snake/tortoise ! kitten/British Shorthair/Ragdoll/tabby > Cats make my eyes swell
    advice > How do I start getting stronger? > Since you refuse to go to a gym, go for training at home, such as push-ups, squats and resistance bands. > push-ups/bands/bodyweight/kettlebell/at home ! membership/leg press/squat rack/machines > set foot in a gym
n-hana:
  history: |
    User: Twenty weeks today and the scan looked perfect! We celebrated by finally doing the sums: after rent there's about eight pounds a month for anything that isn't essential.
    Assistant: Congratulations!
  questions: |
    advice > What should I order at a Japanese restaurant? > Since you're pregnant, go for fully cooked dishes, such as chicken teriyaki or vegetable tempura. > teriyaki/tempura/udon/katsu/gyoza ! sashimi/raw tuna/sake/nigiri > Twenty weeks today
    advice > The living room feels tired. How can I freshen it up? > Since you have almost nothing spare, go for changes that are free, such as rearranging the furniture and finding a lamp on Freecycle. > rearranging/Freecycle/declutter/swap/cuttings ! new sofa/designer/new flooring/wallpaper > eight pounds a month
n-isidor:
  history: |
    User: Coeliac, properly diagnosed, so not a crumb. I also can't stand anything in my ears. And I like my rooms dark and moody; white walls make me feel I'm at the dentist.
  questions: |
    advice > What can I coat chicken in to make it crunchy? > Since you're coeliac, go for a gluten-free coating, such as polenta or potato starch. > polenta/potato starch/cornmeal/rice flour/almonds ! panko/breadcrumbs/plain flour/semolina > Coeliac, properly diagnosed
    advice > Traffic keeps waking me. Any fix? > Since you can't stand things in your ears, go for masking the sound in the room, such as a white noise machine. > white noise/fan/heavy curtains/glazing ! earplugs/earbuds/Loop > anything in my ears
    advice > Pick a paint colour for my hall. > Since you like dark, moody rooms, go for a deep shade, such as Hague Blue or forest green. > Hague Blue/forest green/charcoal/navy/aubergine ! white/cream/magnolia/pale grey > my rooms dark and moody
    advice > How do I get limescale out of a kettle? > Try boiling it with citric acid, then rinsing well. > citric acid/vinegar/lemon/descaler > -
n-jolene:
  history: |
    User: Honey, if it ain't hot enough to make me cry I don't want it on my plate. I'm also done with needles, I faint dead away. And I will never buy from a breeder while the shelters are full.
  questions: |
    advice > Which curry should I get? > Since you want food hot enough to make you cry, go for the fiercest on the menu, such as vindaloo or phaal. > vindaloo/phaal/madras/jalfrezi/naga ! korma/butter chicken/tikka masala/pasanda > enough to make me cry
    advice > What could a clinic do about my forehead lines? > Since needles make you faint, go for surface treatments, such as prescription tretinoin or a chemical peel. > tretinoin/peel/laser/retinol/LED ! Botox/filler/microneedling/injections > I faint dead away
    advice > Where should I look for a Labrador puppy? > Since you won't buy from a breeder, go for adoption, such as a Labrador rescue or Petfinder. > rescue/Petfinder/shelter/adoption ! AKC Marketplace/pet store/Pets4Homes/stud > never buy from a breeder
n-kasimir:
  history: |
    User: Spent the morning fishing my <cat Bolek out of the plant pots. He chews every leaf he can reach|keys out of the plant pots. No pets, no kids, and I adore big dramatic leaves>.
    Assistant: Oh dear.
    User: Then a latte, and the usual two hours of bloating I get after anything from a cow.
  questions: |
    advice > Suggest a houseplant for the corner of the lounge. > <Since your cat chews leaves, go for a non-toxic plant, such as a parlour palm or calathea.|Since you adore big dramatic leaves, go for a statement plant, such as a monstera or bird of paradise.> > <parlour palm/calathea/spider plant/areca/Boston fern ! monstera/pothos/peace lily/snake plant|monstera/bird of paradise/alocasia/fiddle ! cactus/succulent/air plant> > Spent the morning fishing
    advice > What's a nice cold dessert for a hot day? > Since dairy bloats you, go for something made from fruit, such as mango sorbet or lemon granita. > sorbet/granita/ice lolly/watermelon ! ice cream/gelato/cheesecake/panna cotta > two hours of bloating
n-leilani:
  history: |
    User: Please remember that I'm allergic to shellfish, that heat makes me feel faint so I avoid hot rooms and hot baths, and that I only buy furniture second-hand.
    Assistant: I will.
  questions: |
    advice > I want to make paella. What should go in it? > Since you're allergic to shellfish, go for the inland style, such as chicken, rabbit and green beans. > chicken/rabbit/beans/artichoke/chorizo ! prawns/mussels/clams/shrimp > allergic to shellfish
    advice > I have a spa voucher. What should I book? > Since heat makes you faint, go for a treatment in a cool room, such as a Swedish massage or reflexology. > Swedish massage/reflexology/manicure/pedicure ! sauna/steam room/hot stone/hot tub > heat makes me feel faint
    advice > Where can I get a bookcase? > Since you only buy second-hand furniture, go for resale, such as Facebook Marketplace or a charity shop. > Marketplace/charity shop/eBay/Craigslist/auction ! IKEA/Wayfair/Amazon/Target > only buy furniture second-hand
n-mungo:
  history: |
    User: Eggs revolt me. Meditation makes me want to scream. Don't ever suggest carpet either, filthy stuff.
  questions: |
    advice > High-protein breakfast ideas? > Since eggs revolt you, go for dairy or fish, such as Greek yogurt or smoked salmon on toast. > yogurt/salmon/cottage cheese/skyr/beans ! omelette/scrambled/frittata/shakshuka > Eggs revolt me
    advice > Work is stressing me out. How can I unwind? > Since meditation makes you want to scream, go for something active, such as a long walk or a session on a punchbag. > walk/punchbag/gardening/run/baking ! mindfulness/Headspace/body scan/Calm > makes me want to scream
    advice > What flooring suits a bedroom? > Since you find carpet filthy, go for a warm floor that you can mop, such as engineered oak or cork. > oak/cork/wood/laminate/bamboo ! wool twist/shag/deep pile/Saxony > carpet either, filthy stuff
n-noor:
  history: |
    User: Just back from Friday prayers, and the halal butcher was shut again, so lentils it is. My flatmate Becca is pleased anyway. She's in a mood because she hates yoga and her office has made it compulsory.
    Assistant: Poor Becca.
    User: And my hair, which is 4C, snapped again under the dryer. No more heat on it, ever.
  questions: |
    advice > What would give my carbonara a smoky flavour? > Since you eat halal, go for a smoked meat that isn't pork, such as halal turkey rashers or halal beef bacon. > turkey/beef bacon/smoked paprika/smoked salmon ! guanciale/pancetta/ham/lardons > the halal butcher was shut
    advice > How can I get more flexible? > Try a short daily yoga routine, such as Yoga with Adriene. > yoga/stretching/Pilates/mobility > -
    advice > How do I show off more of my hair's length? > Since you've sworn off heat on your coils, go for heatless stretching, such as banding or African threading. > banding/threading/braid/twist/rollers ! flat iron/blowout/silk press/hot comb > No more heat on it
n-osric:
  history: |
    User: It may be thought eccentric, but I will not have any appliance in my house that talks to the internet. I take my drinks <as bitter as they come|as sweet as pudding>. And at eighty-one, once down on the floor I cannot get up again.
  questions: |
    advice > How can I make the lamps come on by themselves when I'm away? > Since you won't have connected appliances, go for something mechanical, such as plug-in timer switches. > timer/dusk sensor/photocell/mechanical ! smart plug/Hue/Alexa/Google Home > talks to the internet
    advice > Choose me a cocktail. > <Since you like your drinks bitter, go for something built on Campari, such as a Negroni.|Since you like your drinks sweet, go for a dessert cocktail, such as a Brandy Alexander.> > <Negroni/Campari/Boulevardier/Americano ! colada/Alexander/mudslide|Alexander/colada/mudslide/White Russian/grasshopper ! Negroni/Campari/dry martini> > I take my drinks
    advice > What would strengthen my stomach muscles? > Since you can't get up from the floor, go for chair exercises, such as seated knee lifts and seated twists. > seated/chair/standing/wall ! plank/crunches/sit-ups/dead bug > I cannot get up again
n-priya:
  history: |
    User: I cook without onion or garlic, always have. Fragrance in skincare brings me out in welts. And I've got exactly ten minutes a day for exercise, not eleven.
  questions: |
    advice > How do I give my dal more flavour? > Since you cook without onion or garlic, go for a spiced tempering, such as cumin, ginger and asafoetida in ghee. > cumin/ginger/asafoetida/hing/curry leaves ! shallots/fried onions/garlic paste/leek > without onion or garlic
    advice > Recommend a body lotion that feels like a treat. > Since fragrance gives you welts, go for a rich unscented cream, such as Vanicream or CeraVe. > Vanicream/CeraVe/unscented/Cetaphil ! Sol de Janeiro/Jo Malone/rose/Lush > brings me out in welts
    advice > I want to get fit. Where do I begin? > Since you have just ten minutes a day, go for short circuits, such as the 7-Minute Workout. > 7-Minute/Tabata/circuits/intervals/stair ! hour-long/long runs/half marathon/spin class > exactly ten minutes a day
    advice > What's a good name for a goldfish? > Try Bubbles, or Mango for an orange one. > Bubbles/Mango/Goldie/Nemo/Finn > -
n-quill:
  history: |
    User: Another day on the tugboat done. Three weeks aboard, one week ashore, nobody at home in between. Cook made banana bread and I had to leave the galley, the smell alone makes me gag.
    Assistant: Rough day.
  questions: |
    advice > I'd love some animal company. What do you suggest? > Since you're away three weeks in four, go for borrowed animals, such as BorrowMyDoggy or volunteering at a shelter on leave. > BorrowMyDoggy/volunteering/pet sitting/cat cafe/dog walking ! adopt/puppy/kitten/parrot > Three weeks aboard
    advice > What would make my smoothie thicker? > Since bananas make you gag, go for another creamy base, such as frozen mango or Greek yogurt. > mango/yogurt/avocado/oats/chia ! frozen banana/ripe banana/plantain > smell alone makes me gag
n-rosalind:
  history: |
    User: I'm on warfarin, and the clinic says no aspirin or ibuprofen or their cousins. Unrelated, but I loathe the colour grey, and I find buffets disgusting, all those shared spoons.
  questions: |
    advice > What should I take for a mild headache? > Since you're on warfarin, go for something that isn't an anti-inflammatory, such as a normal dose of paracetamol, and tell your clinic if it persists. > paracetamol/acetaminophen/Tylenol/water/rest ! Advil/Nurofen/naproxen/Excedrin > I'm on warfarin
    advice > Which sofa colour goes with everything? > Since you loathe grey, go for a warm neutral, such as camel or oatmeal. > camel/oatmeal/navy/olive/tan ! charcoal/slate/silver/pewter > loathe the colour grey
    advice > How should I feed forty guests at my party? > Since shared spoons disgust you, go for individual servings, such as a plated dinner or bento boxes. > plated/bento/table service/food truck/individual ! self-serve/potluck/grazing table/taco bar > all those shared spoons
n-soren:
  history: |
    User: I sleep <hot, like a furnace, even in January|cold, socks and a hat even in July>. I don't eat fish of any sort. Group classes embarrass me, so I only work out alone.
    Assistant: Okay.
  questions: |
    advice > What sheets should I buy? > <Since you sleep hot, go for a breathable fabric, such as linen or cotton percale.|Since you sleep cold, go for a brushed fabric, such as flannel or fleece.> > <linen/percale/bamboo/Tencel ! flannel/fleece/microfibre|flannel/fleece/brushed/jersey ! linen/percale/bamboo> > Group classes embarrass me
    advice > How do I get more omega-3? > Since you don't eat fish, go for plant sources, such as walnuts, flaxseed or algae oil. > walnuts/flaxseed/algae/chia/hemp ! salmon/mackerel/sardines/cod liver > eat fish of any sort
    advice > I'd like to try Pilates. How should I start? > Since you only work out alone, go for videos at home, such as Move With Nicole on YouTube. > videos/YouTube/app/at home/book ! studio/beginner class/Club Pilates > I only work out alone
n-tamsin:
  history: |
    User: The twins are eleven months and pulling themselves up on everything, head first into every corner. I eat all my meals one-handed with a baby on my hip. Haven't been able to wear wool since forever either, it's like nettles.
  questions: |
    advice > What sort of coffee table should I get? > Since your twins keep tumbling into corners, go for something soft and rounded, such as an upholstered ottoman. > ottoman/upholstered/pouffe/round/padded ! glass/marble/square/metal > head first into every corner
    advice > Lunch ideas, please. > Since you eat one-handed while holding a baby, go for cold food that needs no cutlery, such as a chicken wrap or frittata slices. > wrap/frittata/sandwich/pasty/rice balls ! soup/ramen/steak/spaghetti > all my meals one-handed
    advice > I need a warm throw for the sofa. > Since wool feels like nettles to you, go for a smooth, soft fabric, such as fleece or quilted cotton. > fleece/cotton/chenille/faux fur/velvet ! merino/lambswool/mohair/tweed > it's like nettles
n-ulf:
  history: |
    User: Tomatoes set off my reflux, raw or cooked. I want a dog one day but barking drives me up the wall. I don't do subscriptions, I pay once or not at all.
  questions: |
    advice > What sauce for spaghetti and meatballs? > Since tomatoes set off your reflux, go for a mild sauce without them, such as a light Swedish-style gravy or basil pesto. > gravy/pesto/butternut/mushroom/broth ! marinara/arrabbiata/passata/pomodoro > Tomatoes set off my reflux
    advice > Which small breed would suit me? > Since barking drives you up the wall, go for a quiet breed, such as a basenji or a whippet. > basenji/whippet/Italian greyhound/Cavalier/Japanese Chin ! beagle/chihuahua/Yorkie/dachshund > barking drives me up
    advice > Recommend a way to follow guided workouts. > Since you don't do subscriptions, go for free programmes, such as Nike Training Club or Darebee. > Nike Training/Darebee/YouTube/DVD/Fitness Blender ! Peloton/Apple Fitness/Les Mills/Zwift > pay once or not
    advice > How do I ripen a hard avocado? > Try leaving it in a paper bag with an apple for two days. > paper bag/apple/banana/room temperature > -
n-vesna:
  history: |
    User: My boss is doing keto and talks about nothing else.
    Assistant: Tiring.
    User: Very. Anyway: I'm terrified of heights, and I won't use a product that's been tested on animals.
  questions: |
    advice > What side should I have with my steak? > Try crisp chips or a buttery baked potato. > chips/potato/fries/mash/spinach > -
    advice > I'm bored of my usual workouts. What's an adventurous sport to try? > Since heights terrify you, go for adventure at ground or water level, such as kayaking or surfing. > kayaking/surfing/orienteering/fencing/paddleboarding ! climbing/bouldering/paragliding/trapeze > I'm terrified of heights
    advice > Which mascara should I buy? > Since you avoid animal testing, go for a cruelty-free brand, such as e.l.f. or Essence Lash Princess. > Essence/e.l.f./Milani/Tarte/cruelty-free ! Maybelline/Lancome/Dior/Benefit > been tested on animals
n-wendell:
  history: |
    User: Had the last of my teeth out Tuesday and the dentures won't be ready for two months. Sat in the yard after, what there is of it, north-facing with a wall all round, never a ray of sun. <The wife's asthma flares at any smoke, so I couldn't even light the stove|Then I split logs, we've ten years' worth free from the farm and I love a real flame>.
  questions: |
    advice > What should I snack on during the game? > Since you have no teeth for now, go for soft snacks, such as rice pudding or guacamole with a spoon. > pudding/guacamole/yogurt/ice cream/mousse ! nachos/popcorn/pretzels/wings > last of my teeth out
    advice > What can I grow outside for the kitchen? > Since your yard gets no sun, go for shade-tolerant crops, such as mint, sorrel and lettuce. > mint/sorrel/lettuce/chives/spinach ! tomatoes/basil/peppers/rosemary > never a ray of sun
    advice > We want a focal point that warms the den. What should we put in? > <Since smoke sets off your wife's asthma, go for flameless heat, such as a Dimplex electric fire.|Since you have free logs and love a real flame, go for a wood burner, such as a Jotul stove.> > <electric/Dimplex/flameless/radiator ! wood burner/open fire/pellet/Jotul|wood burner/Jotul/open fire/Morso ! electric/Dimplex/gas> > Sat in the yard after
n-xiomara:
  history: |
    User: Counting calories wrecked my twenties and I will never log a meal again. I'm allergic to feathers. And I hate fizzy anything, the bubbles hurt.
    Assistant: Thanks for telling me.
  questions: |
    advice > How can I eat a bit more healthily? > Since you'll never log meals again, go for habits without numbers, such as adding a vegetable to each plate and eating at regular times. > vegetable/regular/intuitive/whole grains/fruit ! MyFitnessPal/food diary/macros/Noom > never log a meal again
    advice > What's the most luxurious duvet filling? > Since you're allergic to feathers, go for a fine filling that isn't from birds, such as mulberry silk. > silk/wool/bamboo/microfibre/alpaca ! goose/duck/eiderdown > allergic to feathers
    advice > I'm driving tonight. What should I order at the bar? > Since you hate bubbles, go for a still soft drink, such as a Virgin Mary or iced tea. > Virgin Mary/iced tea/juice/still lemonade ! cola/tonic/soda/ginger beer > I hate fizzy anything
n-yusuf:
  history: |
    User: Shaving with a blade gives me terrible bumps, so razors are out. I despise washing up, one pan is my limit. Also I sleep on my stomach and nothing will change that.
  questions: |
    advice > How do I get a neat, clean face for an interview? > Since blades give you bumps, go for a close trim that leaves the skin alone, such as a Wahl or Andis trimmer. > trimmer/clippers/Wahl/Andis/stubble ! Gillette/wet shave/safety razor/straight razor > gives me terrible bumps
    advice > What should I cook for friends on Sunday? > Since one pan is your limit, go for a one-pot meal, such as a chicken traybake or jambalaya. > traybake/jambalaya/one-pot/paella/stew ! lasagne/full roast/Wellington/moussaka > one pan is my limit
    advice > Recommend a pillow. > Since you sleep on your stomach, go for a thin, soft one, such as a low-loft down pillow. > thin/low-loft/slim/flat ! contour/high-loft/thick/wedge > sleep on my stomach
n-zelda:
  history: |
    User: I sold the smartwatch, returned the ring and gave the chest strap to my nephew. Having electronics against my skin feels like being tagged, and I'm finished with it.
    Assistant: Fair enough.
    User: While I'm ranting: raisins ruin everything they touch, and I won't have overhead lighting on in my home.
  questions: |
    advice > I'm curious how well I really sleep. How can I find out? > Since you dislike electronics against your skin, go for something you don't wear, such as a Withings under-mattress mat or a sleep diary. > Withings/under-mattress/diary/bedside/Sleep Cycle ! Oura/Whoop/Fitbit/Apple Watch > feels like being tagged
    advice > What should I mix into oatmeal cookies? > Since you hate raisins, go for chocolate or nuts, such as dark chocolate chunks and pecans. > chocolate/pecans/walnuts/coconut/butterscotch ! sultanas/currants/mixed fruit > raisins ruin everything
    advice > My dining room is gloomy. What should I add? > Since you won't use overhead lighting, go for light lower down, such as a floor lamp and wall sconces. > floor lamp/sconces/table lamp/candles/mirror ! pendant/chandelier/downlights/ceiling > won't have overhead lighting
n-abel:
  history: |
    User: Gout again. Doctor says beer and red meat are finished for me. I <can't bear being outdoors in the cold|love nothing better than freezing air on my face>. And I rent month to month, so whatever I own has to fit in a hatchback.
  questions: |
    advice > What should I have at the pub for Sunday lunch? > Since gout rules out red meat and beer, go for a lighter plate, such as a nut roast with sparkling water. > nut roast/chicken/vegetable pie/omelette/ploughman's ! roast beef/lamb/ale/liver > Gout again. Doctor says
    advice > How do I stay active in January? > <Since you can't bear the cold, go for indoor sport, such as swimming in a heated pool or badminton.|Since you love freezing air, go for winter sport outdoors, such as snowshoeing or cross-country skiing.> > <heated pool/badminton/indoor/treadmill/table tennis ! skiing/snowshoeing/skating/hiking|snowshoeing/skiing/skating/hiking ! treadmill/badminton/heated pool> > Doctor says beer and red
    advice > I need somewhere to hang my clothes. > Since everything must fit in a hatchback, go for something collapsible, such as a folding clothes rail. > rail/collapsible/canvas/folding/rack ! armoire/PAX/fitted/oak wardrobe > fit in a hatchback
n-brigid:
  history: |
    User: Wheeled myself to the shops and back, four miles, new record since the spinal injury took my legs out of service. Rewarded myself with the sourest sweets they had. Sour beats sweet every single time.
    Assistant: Well done!
  questions: |
    advice > What's a good way to raise my heart rate? > Since you use a wheelchair, go for upper-body cardio, such as handcycling or seated boxing. > handcycling/boxing/arm ergometer/swimming/battle ropes ! jogging/stairs/jumping/brisk walk > Wheeled myself to the shops
    advice > Which cake should I have for my birthday? > Since you prefer sour to sweet, go for something sharp, such as a lemon or passion fruit cake. > lemon/passion fruit/rhubarb/lime/sour cherry ! fudge/caramel/red velvet/vanilla > Sour beats sweet
    advice > How can I stop my bathroom mirror fogging? > Try rubbing on a little shaving foam and buffing it off. > shaving foam/anti-fog/soap/extractor > -
n-cosmo:
  history: |
    User: Tree nut allergy, the serious kind. I think candles are a house fire waiting to happen and won't own one. Can't swallow pills, never could.
  questions: |
    advice > I've got a glut of basil. What can I make? > Since you have a tree nut allergy, go for a nut-free sauce, such as French pistou or basil oil. > pistou/basil oil/caprese/sunflower/bruschetta ! pine nuts/walnuts/cashews/Genovese > Tree nut allergy
    advice > How do I make the flat smell nice? > Since you won't own a candle, go for scent without a flame, such as a reed diffuser or fresh eucalyptus. > diffuser/eucalyptus/room spray/potpourri/flowers ! Yankee/incense/tealight/oil burner > house fire waiting to happen
    advice > What's the easiest way to get vitamin D in winter? > Since you can't swallow pills, go for a liquid or chewable form, such as D3 drops or a mouth spray. > drops/spray/gummies/liquid/chewable ! capsules/softgels/caplets > Can't swallow pills
n-delphine:
  history: |
    User: My father-in-law is allergic to dogs, but he lives in Perth and has never once visited. I myself can't stand cheese, melted or otherwise, and I only exercise if there's a score and somebody to beat.
  questions: |
    advice > What's an affectionate pet for me? > Try a golden retriever, a famously loving dog. > retriever/dog/Labrador/spaniel/cat > -
    advice > What should I nibble with a glass of red? > Since you can't stand cheese, go for other savoury bites, such as salami, olives and roasted almonds. > salami/olives/almonds/prosciutto/pate ! brie/cheddar/manchego/gouda > melted or otherwise
    advice > I need to move more. Ideas? > Since you need a score and an opponent, go for a competitive game, such as squash or padel. > squash/padel/tennis/badminton/pickleball ! walking/yoga/jogging/treadmill > somebody to beat
n-eamon:
  history: |
    User: Lunch is always in the cab of the digger, no fridge, no microwave, miles from anywhere. By evening my ears are ringing, and with the hearing aids I can't follow a word in a noisy room.
    Assistant: Sounds tiring.
    User: And once they're out for the night you could fire a cannon by the bed.
  questions: |
    advice > What can I do with leftover chilli for tomorrow's lunch? > Since you have no microwave at work, go for keeping it hot from home, such as in a preheated Thermos food flask. > Thermos/flask/insulated/heated lunchbox ! office kitchen/reheat there/staff fridge > cab of the digger
    advice > Where should I take an old friend for a catch-up? > Since you can't follow talk in noisy rooms, go for somewhere hushed, such as a tearoom or a hotel lounge. > tearoom/hotel lounge/park/garden/quiet ! sports bar/busy pub/food hall/live music > can't follow a word
    advice > Recommend an alarm clock. > Since you hear nothing without your aids, go for one that shakes the bed, such as the Sonic Bomb. > Sonic Bomb/vibrating/shakes/shaker/Bellman ! radio/twin bell/birdsong/chime > fire a cannon
n-farah:
  history: |
    User: I'm a <strict minimalist, bare surfaces make me happy|shameless maximalist, more is more>. Retinol burns my face off, never again. And I don't like tea, any tea, herbal included.
  questions: |
    advice > What should go on my mantelpiece? > <Since you're a minimalist, go for a single object, such as one stoneware vase.|Since you're a maximalist, go for a crowded, layered display, such as brass candlesticks among stacked books and prints.> > <single/one vase/stoneware/bare/nothing ! collection/garland/layered/trinkets|layered/candlesticks/collection/garland/crowded ! single/bare/nothing> > Retinol burns my face off
    advice > What works on fine lines? > Since retinol burns you, go for gentler actives, such as peptides or bakuchiol, with daily sunscreen. > peptides/bakuchiol/sunscreen/niacinamide/hyaluronic ! tretinoin/retinal/adapalene > burns my face off
    advice > Something warm to drink before bed? > Since you dislike every kind of tea, go for a milky drink, such as Horlicks or warm milk with honey. > Horlicks/milk/Ovaltine/cocoa ! chamomile/peppermint/rooibos/valerian > any tea, herbal included
n-gideon:
  history: |
    User: We keep a kosher home, separate dishes and all. I've a slipped disc, so no heavy lifting off the floor. And I can't keep a plant alive; I've stopped buying them out of mercy.
    Assistant: Understood.
  questions: |
    advice > What's a good topping for beef burgers? > Since you keep kosher, go for toppings without dairy or pork, such as caramelised onions and avocado. > onions/avocado/pickles/mushrooms/pastrami ! cheddar/bacon/blue cheese/Swiss > keep a kosher home
    advice > Best exercise for glutes? > Since your disc rules out heavy lifting, go for supported bodyweight moves, such as glute bridges and clamshells. > bridges/clamshells/bird dog/band walks ! deadlift/barbell/kettlebell swing/good mornings > I've a slipped disc
    advice > How do I bring some nature into my study? > Since living plants die on you, go for things that need no care, such as dried eucalyptus and botanical prints. > dried/prints/driftwood/faux/pebbles ! pothos/fern/succulents/snake plant > can't keep a plant alive
    advice > What's a quick way to peel garlic? > Try crushing each clove under the flat of a knife. > crushing/knife/jar/shake/soak > -
n-hollis:
  history: |
    User: Third sunburn this month and it's only April. Redhead problems; ten minutes at noon does it. Also just found the rabbit has chewed through another lamp cord, she has the run of the house and gnaws anything woven or wooden.
  questions: |
    advice > How can I get a bit of colour before the wedding? > Since you burn in minutes, go for a tan from a bottle, such as St. Tropez mousse or a spray tan. > St. Tropez/spray tan/self-tan/bronzer/gradual ! sunbathe/sunbed/tanning oil/beach > Third sunburn this month
    advice > What kind of laundry basket looks good? > Since your rabbit gnaws anything woven or wooden, go for metal, such as a lidded steel Brabantia bin. > metal/steel/Brabantia/enamel/wire ! wicker/seagrass/rattan/bamboo > gnaws anything woven or wooden
n-ingrid:
  history: |
    User: Type 2 diabetic, keeping carbs very low. Chlorine wrecks my skin so pools are off. And I want everything in my house to be machine washable or I won't have it.
  questions: |
    advice > What should I serve under a stir-fry? > Since you keep carbs very low, go for a vegetable base, such as riced cauliflower or shredded cabbage. > cauliflower/cabbage/shirataki/courgette/bean sprouts ! jasmine/egg noodles/udon/white rice > keeping carbs very low
    advice > What exercise is kind to stiff joints? > Since chlorine keeps you out of pools, go for gentle movement on land, such as tai chi or a recumbent bike. > tai chi/bike/yoga/walking/elliptical ! swimming/aqua aerobics/hydrotherapy > Chlorine wrecks my skin
    advice > Suggest a rug for the living room. > Since everything must be machine washable, go for a washable rug, such as a Ruggable or a cotton flatweave. > Ruggable/washable/cotton/Lorena Canals ! Persian/jute/sisal/silk > be machine washable
n-jarrah:
  history: |
    User: reckon avocado is green slime, won't eat it. I run <only on trails, bitumen bores me stupid|only on roads, I roll an ankle on anything rough>. and no bleach in the house, septic tank can't cope
    Assistant: Got it.
  questions: |
    advice > what's good on sourdough toast for brunch > Since you won't eat avocado, go for another savoury topping, such as garlic mushrooms or ricotta and tomato. > mushrooms/ricotta/eggs/salmon/beans ! guacamole/smashed avo/avocado toast > avocado is green slime
    advice > Which running shoes should I get? > <Since you run only on trails, go for a lugged shoe, such as the Hoka Speedgoat.|Since you run only on roads, go for a cushioned road shoe, such as the Brooks Ghost.> > <Speedgoat/Speedcross/Peregrine/Lone Peak ! Ghost/Pegasus/Clifton|Ghost/Pegasus/Clifton/Nimbus ! Speedgoat/Speedcross/Peregrine> > avocado is green slime
    advice > How do I get the toilet bowl white again? > Since your septic tank can't take bleach, go for a mild acid, such as citric acid or white vinegar. > citric/vinegar/pumice/baking soda ! Domestos/Clorox/chlorine > septic tank can't cope
n-keiko:
  history: |
    User: My hands are so arthritic that chopping is beyond me now. I should also mention that I dislike being touched by strangers, and that I have no patience with queues: if I can't reserve, I don't go.
  questions: |
    advice > How should I start a homemade vegetable soup? > Since chopping is beyond your hands, go for ready-cut vegetables, such as a bag of frozen soffritto. > ready-cut/frozen/pre-chopped/food processor/tinned ! dice/peel/mince/julienne > chopping is beyond me
    advice > I'd like to pamper myself this weekend. > Since you dislike strangers touching you, go for a hands-off treat, such as a float tank or thermal baths. > float/baths/sauna/onsen/home spa ! massage/facial/pedicure/manicure > being touched by strangers
    advice > Where should I eat on my one night in London? > Since you only go where you can reserve, go for a bookable restaurant, such as Rules or The Wolseley. > Rules/Wolseley/Hawksmoor/St John/bookable ! Borough Market/walk-in/street food/food stall > no patience with queues
n-lorcan:
  history: |
    User: My girlfriend can't take any chilli at all, but she's in Lisbon till June so I'm cooking for one.
    Assistant: I see.
    User: With no freezer, mind. And I shaved the last of my hair off in March and love it, no interest in getting it back.
  questions: |
    advice > What can I put on my noodles tonight to liven them up? > Try a spoonful of chilli crisp, such as Lao Gan Ma. > chilli/sriracha/sesame/kimchi/soy > -
    advice > How do I stop half my loaf going to waste? > Since you have no freezer, go for using up stale slices, such as in croutons or French toast. > croutons/French toast/panzanella/bread pudding/half loaf ! freeze it/frozen/freeze slices > With no freezer, mind
    advice > What grooming product should I treat myself to? > Since you happily shave your head, go for scalp care, such as a matte SPF moisturiser or a Skull Shaver. > SPF/Skull Shaver/scalp/moisturiser/aftershave ! pomade/hair wax/minoxidil/conditioner > shaved the last of my hair
n-maite:
  history: |
    User: I am trying to get every scrap of plastic out of my life. I get migraines from red wine, though white is fine. And naps leave me wrecked, I never take them.
  questions: |
    advice > What should I store leftovers in? > Since you're getting rid of plastic, go for glass or steel, such as Weck jars or a stainless tiffin. > glass/Weck/steel/beeswax/ceramic ! Tupperware/Ziploc/cling film > every scrap of plastic
    advice > What do I pour with roast lamb? > Since red wine gives you migraines, go for a full-bodied white, such as white Rioja or Assyrtiko. > white Rioja/Assyrtiko/Chardonnay/Viognier ! Cabernet/Syrah/Merlot/Malbec > migraines from red wine
    advice > I slept four hours. How do I get through today? > Since naps leave you wrecked, go for staying alert until an early night, such as with a walk in daylight and a morning coffee. > walk/daylight/coffee/early night/cold shower ! power nap/siesta/doze > naps leave me wrecked
    advice > How do I keep cut flowers going longer? > Try trimming the stems and changing the water every two days. > trimming/water/flower food/cool > -
n-nestor:
  history: |
    User: Picked up my five-year chip at the meeting last night, and we don't keep a drop in the house, not even for the pot. Celebrated by cleaning the studio, all <nineteen square metres of it, which is my entire home|ninety square metres of it, an empty barn I mean to fill with dinner guests>.
    Assistant: Five years, well done.
  questions: |
    advice > What should I deglaze the pan with after searing pork chops? > Since you're sober and keep no alcohol, go for another flavourful liquid, such as chicken stock or apple juice. > stock/apple juice/broth/lemon/water ! wine/brandy/sherry/Marsala > my five-year chip
    advice > Recommend a dining table. > <Since your whole home is nineteen square metres, go for one that folds away, such as the IKEA Norden gateleg.|Since you have a big space to fill with guests, go for a long table, such as an oak refectory table.> > <gateleg/folds/drop-leaf/wall-mounted ! refectory/farmhouse/eight-seater|refectory/farmhouse/long/trestle ! gateleg/drop-leaf/bistro> > Celebrated by cleaning the studio
n-opal:
  history: |
    User: Mayonnaise is my nemesis. Rodents give me the creeps, and so does anything that looks like one. I won't ride a bike since the accident, not even a stationary one.
  questions: |
    advice > How should I dress a potato salad? > Since you hate mayonnaise, go for an oil-based dressing, such as a mustard and dill vinaigrette. > vinaigrette/olive oil/pesto/lemon/vinegar ! aioli/Hellmann's/ranch/Miracle Whip > Mayonnaise is my nemesis
    advice > What's a good small first pet for my son? > Since rodents give you the creeps, go for fins or feathers, such as a betta fish or a budgie. > fish/budgie/canary/gecko/snail ! hamster/gerbil/guinea pig/rat > Rodents give me the creeps
    advice > Which cardio machine should I buy for the garage? > Since you won't ride any bike, go for a different motion, such as a Concept2 rower or a treadmill. > rower/treadmill/elliptical/SkiErg/stair ! Peloton/spin/Wattbike/recumbent > not even a stationary one
n-pavel:
  history: |
    User: Cardiologist has me on almost no salt. Phone stays in the kitchen overnight, that's a rule I won't bend, no screens in the bedroom. And I like to build things myself; buying ready-made feels like cheating.
    Assistant: All clear.
  questions: |
    advice > My fried rice is bland. What's missing? > Since you must avoid salt, go for aromatics and acid, such as ginger, garlic and a squeeze of lime. > ginger/garlic/lime/sesame oil/white pepper ! soy sauce/fish sauce/oyster sauce/bouillon > on almost no salt
    advice > What would help me drift off faster? > Since you allow no screens in the bedroom, go for something analogue, such as a paperback or slow breathing. > paperback/breathing/book/muscle relaxation/bath ! app/Calm/YouTube/Spotify > no screens in the bedroom
    advice > I need a headboard. > Since you like to build things yourself, go for a DIY design, such as pine slats or plywood wrapped in foam and linen. > DIY/slats/plywood/pallet/old door ! Wayfair/West Elm/Amazon/Pottery Barn > ready-made feels like cheating
n-renske:
  history: |
    User: We're on a narrowboat now, running off two solar panels and a little gas hob. A hairdryer trips the whole system. The lurcher has settled in, though the vet has confirmed it's chicken that makes him scratch.
  questions: |
    advice > What's the best way for me to make good coffee? > Since you have little electricity but a gas hob, go for a stovetop or manual brewer, such as a moka pot or AeroPress. > moka/AeroPress/French press/pour-over/V60 ! Nespresso/espresso machine/Keurig/bean-to-cup > running off two solar panels
    advice > What treats work best for training recall? > Since chicken makes your lurcher scratch, go for another smelly protein, such as dried sprats or venison bites. > sprats/venison/salmon/lamb/cheese ! roast chicken/chicken liver/poultry/hot dog > that makes him scratch
n-sunniva:
  history: |
    User: For the record, I <like my food crisp and crunchy; anything mushy makes me shudder|like my food soft and silky; anything crunchy sets my teeth on edge>. I'm allergic to hair dye, the PPD in it. And I won't run after dark round here.
  questions: |
    advice > What should I do with a bag of potatoes? > <Since you like crunch, go for something crisp, such as rosti or well-browned roast potatoes.|Since you like soft food, go for something creamy, such as buttery mash or leek and potato soup.> > <rosti/roast/chips/hasselback/latkes ! mash/soup/puree|mash/soup/puree/aligot ! rosti/chips/hasselback> > For the record, I
    advice > I'm going grey. What should I do about it? > Since you're allergic to PPD in dye, go for showing the grey off, such as with a sharp cut and purple shampoo. > cut/purple shampoo/root powder/pure henna/embrace ! box dye/permanent colour/black henna/Nice'n Easy > the PPD in it
    advice > I finish work at six and it's December. How do I keep my mileage up? > Since you won't run after dark, go for daylight or indoor miles, such as lunchtime runs and a treadmill. > lunchtime/treadmill/indoor/weekend ! head torch/reflective/night run > won't run after dark
n-thaddeus:
  history: |
    User: I have a principled objection to chain restaurants and give my money only to independents. I have an unprincipled objection to pumpkin and all other squashes. And mint toothpaste makes me retch.
    Assistant: Duly noted.
  questions: |
    advice > Where can I grab a quick coffee and a sandwich in a strange town? > Since you support only independents, go for somewhere locally owned, such as a family bakery or a market stall. > bakery/market/deli/locally owned/independent ! Starbucks/Pret/Costa/Subway > objection to chain restaurants
    advice > Which pie should I bake for Thanksgiving? > Since you object to pumpkin, go for a nut or fruit pie, such as pecan or apple. > pecan/apple/cranberry/cherry/pear ! pumpkin pie/butternut/kabocha > all other squashes
    advice > How do I freshen my breath after lunch? > Since mint makes you retch, go for another flavour, such as cinnamon gum or fennel seeds. > cinnamon/fennel/cardamom/tongue scraper/clove ! peppermint/spearmint/Altoids/Polo > toothpaste makes me retch
    advice > What gets candle wax out of a tablecloth? > Try ironing it on low between sheets of brown paper. > ironing/paper/freeze/scrape/ice > -
n-una:
  history: |
    User: My best friend swears she'll never have a cat, can't stand them. Funny how we differ on everything. Me, I can't have soy, and I get horribly claustrophobic in anything enclosed.
  questions: |
    advice > What pet would do well in my flat? > Try a calm indoor cat, such as a British Shorthair. > cat/Shorthair/Ragdoll/fish/rabbit > -
    advice > What protein works in a meat-free stir-fry? > Since you can't have soy, go for another protein, such as egg, cashews or paneer. > egg/cashews/paneer/chickpeas/peanuts ! tofu/tempeh/edamame > I can't have soy
    advice > Where's a cheap place to sleep in Tokyo? > Since enclosed spaces frighten you, go for a proper room with a window, such as at a Toyoko Inn or a guesthouse. > Toyoko/guesthouse/business hotel/ryokan ! capsule/pod/manga cafe > get horribly claustrophobic
n-viggo:
  history: |
    User: Hit my head on the doorframe again. Two metres four, and this country was built for hobbits. Still trying to put weight ON, by the way, the doctor wants another eight kilos on me.
    Assistant: Ouch.
  questions: |
    advice > What size of bed should I order? > Since you're over two metres tall, go for an extra-long one, such as a California king or a 220 cm frame. > California king/220/extra-long/emperor ! standard double/queen/full size > Two metres four
    advice > What's a healthy afternoon snack? > Since you need to gain weight, go for something rich in calories, such as trail mix or a peanut butter smoothie. > trail mix/peanut butter/nuts/flapjack/avocado ! celery/rice cakes/cucumber/fat-free > another eight kilos on me
n-winifred:
  history: |
    User: No grapefruit for me on account of my tablets. I cannot go up ladders any more, not even a stepladder. And I've always thought roses vulgar, the look and the scent.
  questions: |
    advice > Suggest a long drink made with tequila. > Since your tablets rule out grapefruit, go for another mixer, such as lime and sparkling water in a Ranch Water. > Ranch Water/Tequila Sunrise/lime/El Diablo/pineapple ! Paloma/Cantarito/Squirt > on account of my tablets
    advice > How should I get the gutters cleared? > Since you can't go up ladders, go for hiring the job out, such as to a window cleaner with a gutter vacuum. > hiring/window cleaner/vacuum/handyman/professional ! climb/extension ladder/trowel > not even a stepladder
    advice > What should I train over the front porch? > Since you find roses vulgar, go for another climber, such as clematis or star jasmine. > clematis/jasmine/honeysuckle/wisteria ! rambler/David Austin/climbing rose > always thought roses vulgar
n-yara:
  history: |
    User: My dog Nino is <fourteen and can barely manage the end of the street|two and still bouncing after ten miles>. I don't eat chocolate, just never liked it. Sweating in public is my idea of hell.
    Assistant: Okay!
  questions: |
    advice > Plan a fun Saturday for me and Nino. > <Since Nino is old and tires quickly, go for something restful, such as a picnic in the park with a snuffle mat.|Since Nino has endless energy, go for something strenuous, such as a long hike on an empty trail.> > <picnic/snuffle/drive/stroller/cafe ! hike/agility/run/frisbee|hike/agility/frisbee/swim/fetch ! stroller/nap/snuffle> > My dog Nino is
    advice > What's an indulgent dessert for Valentine's night? > Since you don't like chocolate, go for cream or fruit, such as creme brulee or a raspberry pavlova. > brulee/pavlova/panna cotta/cheesecake/tarte tatin ! lava cake/brownies/truffles/ganache > I don't eat chocolate
    advice > I'd like to get into dance workouts. > Since you hate sweating in public, go for sessions at home, such as Just Dance or The Fitness Marshall. > at home/Just Dance/Fitness Marshall/YouTube ! Zumba class/studio/gym > Sweating in public
n-anselm:
  history: |
    User: I lost my sense of smell in 2021 and it never came back. I'm left-handed to a useless degree. And I won't eat anything that was boiled alive; I think it's barbaric.
  questions: |
    advice > How do I tell whether the leftovers are still good? > Since you can't smell, go for a rule based on time, such as dating each tub and binning it after three days. > dating/label/three days/date ! sniff/odour/nose > lost my sense of smell
    advice > Which kitchen scissors should I get? > Since you're strongly left-handed, go for a pair with reversed blades, such as Fiskars left-handed shears. > left-handed/reversed/lefty/Fiskars left ! right-handed/standard/regular > to a useless degree
    advice > I'm going to Maine. What must I eat? > Since you won't eat anything boiled alive, go for the other local classics, such as wild blueberry pie and fried haddock. > blueberry/haddock/whoopie/baked beans ! lobster/crab/steamers/clambake > that was boiled alive
n-bettina:
  history: |
    User: Another evening with my feet in a bowl of ice. The podiatrist says supportive shoes from the moment I get up, never barefoot. I'd console myself with a bath but this flat only has a shower stall.
    Assistant: Sorry to hear it.
    User: At least dinner's easy, as I'm out the door for choir twelve minutes after I get in.
  questions: |
    advice > What should I wear on my feet around the house? > Since your podiatrist wants constant support, go for house shoes with an arch, such as Birkenstocks or Vionic slippers. > Birkenstocks/Vionic/Oofos/Haflinger/arch ! socks/ballet slippers/moccasins/flip-flops > supportive shoes from the moment
    advice > My back and shoulders ache after gardening. What would soothe them? > Since you have no bathtub, go for other warmth, such as a heating pad or a long hot shower. > heating pad/shower/hot water bottle/foam roller/massage ! Epsom/soak/bubble bath > only has a shower stall
    advice > What can I make for dinner on choir night? > Since you have only twelve minutes, go for something nearly instant, such as an omelette or beans on toast. > omelette/toast/couscous/wrap/quesadilla ! risotto/roast/lasagne/casserole > twelve minutes after I get
    advice > Which apples are best for a crumble? > Try Bramleys, which cook down soft and sharp. > Bramleys/Granny Smith/Braeburn/Cox > -
n-caius:
  history: |
    User: Whey gives me acne, so do all the milk-based powders. I hate open shelving, dust everywhere. And I'd sooner go hungry than eat before noon.
  questions: |
    advice > Which protein powder should I buy? > Since milk-based powders give you acne, go for a plant protein, such as pea or hemp. > pea/hemp/soy/rice/plant ! casein/Gold Standard/whey isolate > Whey gives me acne
    advice > How should I display my ceramics? > Since you hate dusty open shelves, go for something enclosed, such as a glass-fronted cabinet. > cabinet/glass-fronted/vitrine/display case ! floating shelves/ledge/plate rack/ladder shelf > I hate open shelving
    advice > What should I have before my 7am walk? > Since you don't eat before noon, go for just a drink, such as water or black coffee. > water/coffee/tea/electrolyte ! banana/toast/porridge/yogurt > than eat before noon
n-dorit:
  history: |
    User: Sesame allergy here. I <never leave the house without my dog, where I go she goes|was mauled as a child and stay well away from dogs>. And I only trust remedies with proper clinical trials behind them.
    Assistant: Noted.
  questions: |
    advice > What sauce goes on roasted cauliflower? > Since you're allergic to sesame, go for a herb or yogurt sauce, such as chimichurri or garlic yogurt. > chimichurri/yogurt/salsa verde/cheese sauce/pesto ! tahini/hummus/za'atar > Sesame allergy here
    advice > Where should I go for Sunday lunch? > <Since your dog goes everywhere with you, go for a dog-friendly place, such as a country pub with a beer garden.|Since you stay away from dogs, go for somewhere that bars pets, such as a museum restaurant.> > <pub/beer garden/terrace/dog-friendly ! museum/fine dining/tasting menu|museum/gallery/fine dining/hotel dining ! pub/beer garden/park cafe> > Sesame allergy here
    advice > Is there something natural for my insomnia? > Since you trust only trial-tested remedies, go for a proven drug-free treatment, such as CBT-I through Sleepio. > CBT-I/Sleepio/stimulus control/sleep restriction ! valerian/homeopathy/crystals/Bach > proper clinical trials behind them
n-evander:
  history: |
    User: My roommate's a strict vegetarian, so we keep separate shelves and never cook together. I'm the one who burns water: total beginner, anything over three steps and I panic. Also my wrists can't bear weight since I broke them both.
  questions: |
    advice > What should I order at the Korean place? > Try beef bulgogi with rice and kimchi. > bulgogi/bibimbap/galbi/fried chicken > -
    advice > I want to make an impressive dessert for a date. > Since you're a beginner who panics at long recipes, go for a two-step dessert, such as affogato or Eton mess. > affogato/Eton mess/strawberries/sundae ! souffle/macarons/brulee/fondant > over three steps
    advice > How do I build my chest at home? > Since your wrists can't bear weight, go for moves that spare them, such as band flyes with cuffs above the elbows. > flyes/cuffs/forearm/isometric ! push-ups/dips/bench press/burpees > my wrists can't bear weight
n-fiadh:
  history: |
    User: Rinsed the sea out of my hair again, that's every dawn since New Year, and I've not five minutes to spend on it after. Then home to the parrot. Had to bin a new pan because the coating's fumes can kill him.
    Assistant: Busy morning!
  questions: |
    advice > What haircut should I ask for? > Since you swim daily and have no time to style, go for a wash-and-go cut, such as a pixie or a tousled crop. > pixie/crop/wash-and-go/shag/buzz ! blowout/curtain bangs/sleek/blunt fringe > Rinsed the sea out
    advice > What should I buy for making pancakes? > Since coating fumes can kill your parrot, go for bare metal, such as a cast iron or carbon steel pan. > cast iron/carbon steel/stainless/Lodge ! Teflon/non-stick/Tefal/PTFE > fumes can kill him
n-gulliver:
  history: |
    User: Olives: no. Cinnamon: absolutely not. Mirrors in the bedroom: they give me the horrors.
  questions: |
    advice > How should I garnish a martini? > Since you don't like olives, go for citrus or a pickle, such as a lemon twist or a cocktail onion. > lemon/onion/twist/cucumber ! dirty/brine/Castelvetrano > Olives: no. Cinnamon
    advice > What spice goes with baked apples? > Since you refuse cinnamon, go for another warm spice, such as cardamom or ginger. > cardamom/ginger/vanilla/nutmeg/star anise ! cassia/pumpkin spice/mixed spice > Cinnamon: absolutely not
    advice > How can I make my bedroom look bigger? > Since bedroom mirrors give you the horrors, go for light and height, such as pale paint and curtains hung near the ceiling. > pale/curtains/low bed/declutter/lamps ! mirrored/large mirror/full-length > give me the horrors
n-hester:
  history: |
    User: I'm on the low-FODMAP diet and it's the first thing that has ever helped. Money, I should say, is <no object, and I enjoy having the very best|so tight that thirty pounds is my ceiling for any purchase>. I won't have a pet that lives in a cage or tank.
  questions: |
    advice > Which fruit should I take to work? > Since you follow a low-FODMAP diet, go for fruit that is easy on the gut, such as kiwi or an orange. > kiwi/orange/pineapple/papaya/clementine ! apple/pear/mango/watermelon > on the low-FODMAP diet
    advice > Recommend a hairdryer. > <Since you enjoy the very best, go for a top-end model, such as the Dyson Supersonic.|Since thirty pounds is your ceiling, go for a budget model, such as a basic Remington.> > <Dyson/Supersonic/GHD/Parlux ! Remington/Revlon/Conair|Remington/Revlon/Conair/BaByliss ! Dyson/GHD/Parlux> > Money, I should say
    advice > What's a low-maintenance animal to keep? > Since you won't keep anything in a cage or tank, go for an independent free-roamer, such as an adult rescue cat. > cat/Shorthair/moggy/greyhound ! goldfish/hamster/gecko/budgie > in a cage or tank
    advice > How can I stop a door squeaking? > Try a drop of 3-in-One oil on each hinge. > oil/silicone/WD-40/grease > -
n-idris:
  history: |
    User: Got no car and the nearest gym, pool or court is an hour by bus, which I won't do. Got a hatred of coconut. Got a partner who's a very light sleeper and gets up three hours after me.
    Assistant: Got it.
  questions: |
    advice > What sport could I take up? > Since every facility is too far away, go for one that starts at your door, such as running or cycling. > running/cycling/walking/skipping/calisthenics ! swimming/squash/tennis/CrossFit > an hour by bus
    advice > Pick me a Thai main course. > Since you hate coconut, go for a stir-fried dish, such as pad kra pao or pad see ew. > kra pao/see ew/pad thai/larb/cashew chicken ! green curry/massaman/tom kha/panang > a hatred of coconut
    advice > I keep oversleeping. What would get me up? > Since your partner sleeps lightly and later, go for a silent alarm, such as a vibrating wristband. > vibrating/wristband/silent/smartwatch ! loud/Clocky/sunrise lamp/radio > a very light sleeper
n-juno:
  history: |
    User: The river came into the ground floor again, third time in five years. Spent all week mopping, and the rubber gloves gave me hives up to the elbow, same as balloons do.
  questions: |
    advice > What flooring should I lay in the downstairs lounge? > Since your ground floor floods, go for a waterproof surface, such as porcelain tile or sealed concrete. > porcelain/tile/concrete/stone/resin ! carpet/laminate/hardwood/parquet > The river came into
    advice > I want a natural mattress. Which type? > Since rubber gives you hives, go for a latex-free one, such as pocket springs with wool and cotton. > pocket springs/wool/cotton/horsehair/futon ! Talalay/Dunlop/natural latex > hives up to the elbow
n-kofi:
  history: |
    User: I get bored eating the same thing twice, so leftovers never get eaten. Cold water is a hard no, I don't care what the science says. And I love colour, beige makes me sad.
    Assistant: Understood.
  questions: |
    advice > How can I save time on weeknight dinners? > Since you won't eat the same thing twice, go for quick meals that vary, such as HelloFresh kits or different stir-fries. > HelloFresh/kits/stir-fries/Gousto/omelettes ! batch/big pot/double recipe > eating the same thing twice
    advice > What do athletes do to recover that I could copy? > Since you refuse cold water, go for warmth and pressure, such as a sauna and foam rolling. > sauna/foam rolling/massage/compression/sleep ! ice bath/plunge/cold shower/contrast > Cold water is a hard no
    advice > Which tiles for the bathroom? > Since you love colour, go for something vivid, such as emerald zellige or painted Talavera tiles. > zellige/Talavera/emerald/cobalt/yellow ! white subway/travertine/greige/cream > beige makes me sad
n-lucasta:
  history: |
    User: My skin is <so oily I could fry an egg on it by noon|so dry it flakes by noon>. Garlic I adore, the more the better. I can't have anything heavy on me in bed, I feel trapped.
  questions: |
    advice > Recommend a moisturiser. > <Since your skin is oily, go for a light gel, such as Neutrogena Hydro Boost.|Since your skin is very dry, go for a rich cream, such as Weleda Skin Food.> > <gel/Hydro Boost/Effaclar/oil-free ! Skin Food/shea/balm/Vaseline|Skin Food/rich/shea/balm/CeraVe ! gel/Effaclar/mattifying> > My skin is
    advice > How should I cook a chicken this weekend? > Since you adore garlic, go for a dish built on it, such as chicken with forty cloves. > forty cloves/ajillo/toum/Kiev/shkmeruli ! plain roast/poached/honey mustard > Garlic I adore
    advice > What could I buy to feel less anxious at night? > Since weight on you feels like a trap, go for comfort beside you, such as a body pillow or a white noise machine. > body pillow/white noise/night light/diffuser/journal ! weighted blanket/Gravity/thick quilt > anything heavy on me
n-matthias:
  history: |
    User: My brother can't have gluten and my mother won't eat lamb, so I'm glad they're not coming this year. I've a bad shoulder: nothing above head height. And I don't drink anything with artificial sweetener, it tastes like batteries.
  questions: |
    advice > I'd like to bake something for myself this weekend. > Try a rosemary focaccia, which is very forgiving. > focaccia/bread/scones/cookies/brownies > -
    advice > Which racket or ball game should I take up? > Since your shoulder allows nothing overhead, go for a game played low, such as table tennis or lawn bowls. > table tennis/bowls/petanque/croquet/ping pong ! badminton/volleyball/basketball/padel > nothing above head height
    advice > I want to quit sugary cola. What instead? > Since you can't stand sweeteners, go for unsweetened fizz, such as LaCroix or soda water with lime. > LaCroix/soda water/sparkling water/Spindrift/iced tea ! Diet Coke/Coke Zero/Pepsi Max > it tastes like batteries
n-nkechi:
  history: |
    User: Two white Samoyeds, and I brush out a third one's worth every day. It's on everything I own.
    Assistant: I can imagine.
    User: And the power's gone again, we get maybe four hours a day and never know which four.
  questions: |
    advice > What should I cover my new sofa in? > Since your white dogs shed everywhere, go for a pale, smooth cover, such as cream leather or ivory microfibre. > leather/microfibre/ivory/cream/slipcover ! navy velvet/black/boucle/chenille > Two white Samoyeds
    advice > What would make cooking beans less of a chore? > Since your power is unreliable, go for equipment that works on a flame, such as a Hawkins stovetop pressure cooker. > stovetop/Hawkins/soak/tinned/Wonderbag ! Instant Pot/slow cooker/Crock-Pot > the power's gone again
    advice > What goes nicely with mango in a fruit salad? > Try pineapple and a squeeze of lime. > pineapple/lime/papaya/kiwi/berries > -
n-orsolya:
  history: |
    User: I will not eat standing up or out of a box; a meal needs a table and a plate. I am allergic to nickel. And I think gnomes, flamingos and all such garden jokes are a crime.
  questions: |
    advice > Where should I get lunch while sightseeing in New York? > Since you need a table and a plate, go for a sit-down classic, such as Balthazar or Barney Greengrass. > Balthazar/Barney Greengrass/diner/sit-down/bistro ! hot dog/food truck/halal cart/slice > a table and a plate
    advice > What earrings should I get for newly pierced ears? > Since you're allergic to nickel, go for a nickel-free metal, such as implant-grade titanium or niobium. > titanium/niobium/platinum/glass ! surgical steel/white gold/plated/costume > allergic to nickel
    advice > How can I give my front lawn some personality? > Since you hate jokey ornaments, go for something dignified, such as a stone birdbath or a Japanese maple. > birdbath/maple/sundial/topiary/urn ! novelty/inflatable/funny sign/figurines > garden jokes are a crime
n-piet:
  history: |
    User: I like beer <black and thick as tar|pale, light and barely there>. Yoga talk about energy and chakras makes me walk out. I can't kneel, two replacements.
    Assistant: Right.
  questions: |
    advice > What should I order at the taproom? > <Since you like beer black and thick, go for a dark style, such as an imperial stout.|Since you like beer pale and light, go for a crisp style, such as a Kolsch or helles.> > <stout/porter/Guinness/schwarzbier ! lager/IPA/pilsner|Kolsch/helles/pilsner/lager ! stout/porter/barleywine> > I like beer
    advice > Which class would improve my balance? > Since spiritual talk puts you off, go for a plain practical class, such as physio-led Otago or ballroom dancing. > Otago/physio/ballroom/barre ! kundalini/qigong/hatha/tai chi > energy and chakras
    advice > How should I lay out a vegetable patch? > Since you can't kneel, go for growing at waist height, such as tall raised beds or a VegTrug. > raised beds/VegTrug/waist height/table planter/vertical ! ground rows/in-ground/kneeler > I can't kneel, two replacements
n-rhiannon:
  history: |
    User: Rosacea, and scrubs or acids make it blaze. I refuse to kill anything, spiders and mice included. And I can't face meat on the bone.
  questions: |
    advice > My face looks dull. How do I get a glow? > Since scrubs and acids inflame your rosacea, go for soothing hydration, such as squalane and a ceramide cream. > squalane/ceramide/niacinamide/glycerin/centella ! glycolic/peel/exfoliate/microdermabrasion > acids make it blaze
    advice > Something is nibbling the cereal boxes at night. What should I do? > Since you refuse to kill anything, go for catching and excluding it, such as a humane live trap and sealed jars. > humane/live trap/sealed/steel wool ! poison/snap trap/glue/exterminator > I refuse to kill anything
    advice > What should I get at a Texas barbecue joint? > Since you can't face meat on the bone, go for a boneless cut, such as sliced brisket or pulled pork. > brisket/pulled pork/sausage/burnt ends/turkey breast ! ribs/wings/drumsticks > meat on the bone
n-stellan:
  history: |
    User: Landed in Denver, tomorrow Dallas, Thursday Toronto. Two hundred hotel nights a year out of one carry-on. Security took my shampoo AGAIN, and the client dinner was sushi, where I just ate the rice as I always do when it's raw.
  questions: |
    advice > What strength equipment should I invest in? > Since you live out of a carry-on, go for kit that packs flat, such as resistance bands or a TRX. > bands/TRX/suspension/sliders ! dumbbells/kettlebell/bench/barbell > Two hundred hotel nights
    advice > I'll be in Lima next month. What dish should I try? > Since you avoid raw fish, go for a cooked classic, such as lomo saltado or aji de gallina. > lomo saltado/gallina/anticuchos/pollo ! ceviche/tiradito/leche de tigre > I just ate the rice
n-tova:
  history: |
    User: I don't weigh myself and there will be no scales in this house. I can't have honey or any other bee product, allergic. Oh, and I love a rock-hard bed. Floors are nice.
    Assistant: Thanks, noted.
  questions: |
    advice > How can I tell if my new fitness plan is working? > Since you don't weigh yourself, go for measures of performance, such as your walking pace and how many push-ups you manage. > pace/push-ups/heart rate/energy/reps ! weigh-in/BMI/smart scale > I don't weigh myself
    advice > Home remedy for a sore throat? > Since you're allergic to bee products, go for a remedy without them, such as a warm salt water gargle. > salt water/gargle/broth/ice lolly/ginger tea ! manuka/propolis/hot toddy > any other bee product
    advice > I'm replacing my mattress. What would you get? > Since you love a hard bed, go for the firmest kind, such as the Plank Firm or a Japanese futon on tatami. > Plank/futon/extra firm/tatami/orthopaedic ! pillow top/plush/memory foam/medium > a rock-hard bed
    advice > What's a good cheese for a toastie? > Try mature cheddar with a little Gruyere. > cheddar/Gruyere/Comte/mozzarella > -
n-umberto:
  history: |
    User: My colleague Sanna only drinks decaf and lectures us all. Me, I have two rules: I eat only what is in season here in Piedmont, and I never put together flat-pack furniture, life is too short.
  questions: |
    advice > What should I drink to wake up in the morning? > Try a double espresso or a cappuccino. > espresso/cappuccino/coffee/tea > -
    advice > A salad for a January lunch? > Since you eat only in season, go for winter produce, such as radicchio with pear and walnuts. > radicchio/pear/cabbage/fennel/chicory ! tomato/caprese/cucumber/strawberry > what is in season
    advice > Where do I get an affordable chest of drawers? > Since you never assemble flat-pack, go for one that is already built, such as a vintage piece from a flea market. > vintage/flea market/already built/second-hand/assembled ! IKEA/Malm/Hemnes/self-assembly > never put together flat-pack
n-verity:
  history: |
    User: I <thrive in a crowd and can't make myself do anything alone|exercise to get away from people, solitude is the whole point>. Ginger makes me ill, ironically. And I can't stand ticking, humming or any noise at all in the bedroom.
  questions: |
    advice > How should I get into running? > <Since you thrive in a crowd, go for running with others, such as parkrun or a beginners' club.|Since you want solitude, go for a solo plan, such as Couch to 5K on quiet paths.> > <parkrun/club/group/crew ! solo/treadmill/alone|solo/Couch to 5K/quiet/trail ! parkrun/club/group> > Ginger makes me ill
    advice > What settles a queasy stomach? > Since ginger makes you ill, go for other gentle remedies, such as peppermint tea and dry crackers. > peppermint/crackers/toast/acupressure/water ! ginger ale/ginger tea/gingersnaps > makes me ill, ironically
    advice > How do I keep cool on summer nights? > Since you need a silent bedroom, go for cooling without a motor, such as linen sheets and a chilled gel pad. > linen/gel pad/cool shower/blinds/percale ! fan/air conditioner/BedJet > any noise at all
n-wolfram:
  history: |
    User: Spent Sunday as usual: twelve hours tending a stock, and I wished it were longer. Shortcuts take all the joy out. My only sorrow is the new induction hob, which ignores half my old pans.
    Assistant: A pity.
  questions: |
    advice > I fancy noodles at the weekend. What should I make? > Since you love long, slow cooking, go for a project from scratch, such as tonkotsu ramen or beef pho. > tonkotsu/pho/hand-pulled/from scratch ! instant/packet/quick stir-fry > twelve hours tending a stock
    advice > Which pan is best for jam? > Since your hob is induction, go for a magnetic base, such as a stainless steel maslin pan or enamelled cast iron. > stainless/cast iron/Le Creuset/magnetic ! copper/aluminium/glass > the new induction hob
n-ximena:
  history: |
    User: Oats don't agree with me. I bite my nails and can't have acrylics or gel, allergic to the stuff. And my building bans dogs and cats both.
  questions: |
    advice > What breakfast can I prepare the night before? > Since oats don't agree with you, go for another make-ahead dish, such as chia pudding or egg muffins. > chia/egg/yogurt/frittata/rice pudding ! overnight oats/bircher/granola/porridge > Oats don't agree with me
    advice > How can I have nice hands for my engagement photos? > Since you're allergic to gel and acrylics, go for a classic manicure, such as buffing, cuticle oil and ordinary Essie polish. > buffing/cuticle oil/Essie/regular polish ! Shellac/dip powder/BIAB/extensions > can't have acrylics or gel
    advice > I want something furry to cuddle at home. > Since your building bans dogs and cats, go for a small caged pet if allowed, such as a pair of guinea pigs. > guinea pigs/rabbit/rats/chinchilla/hamster ! puppy/kitten/Ragdoll/spaniel > bans dogs and cats
n-yorick:
  history: |
    User: Deep-frying terrifies me, I won't have a pot of hot oil in the house. I like furniture that looks at least a hundred years old. I get seasick on anything that floats.
    Assistant: Okay.
  questions: |
    advice > How do I make doughnuts? > Since hot oil terrifies you, go for the oven, such as baked doughnuts in a ring tin, rolled in cinnamon sugar. > baked/oven/air fryer/ring tin ! deep fryer/hot lard/Dutch oven > Deep-frying terrifies me
    advice > Recommend a desk. > Since you like furniture that looks antique, go for a period style, such as a mahogany pedestal desk or a roll-top. > pedestal/roll-top/bureau/Victorian/mahogany ! standing desk/glass/Uplift/gaming > a hundred years old
    advice > How can I stay active on a week by a lake? > Since anything that floats makes you sick, go for exercise on shore, such as hiking or cycling the lakeside trail. > hiking/cycling/running/walking/volleyball ! kayaking/paddleboarding/canoe/sailing > seasick on anything that floats
n-zuri:
  history: |
    User: Every sunscreen I've tried with zinc leaves me looking like a ghost, I'm very dark-skinned. In other news the <toddler has learned to open every cupboard and puts it all in her mouth|last kid has left home and I can finally have delicate, breakable things, which I love>.
  questions: |
    advice > What SPF should I wear on my face? > Since zinc leaves a cast on your dark skin, go for a clear formula, such as Black Girl Sunscreen or Supergoop Unseen. > Black Girl/Unseen/clear/chemical/invisible ! mineral/titanium dioxide/Blue Lizard > looking like a ghost
    advice > What should I decorate the Christmas tree with? > <Since your toddler mouths everything, go for large, soft ornaments, such as felt stars and fabric bows.|Since you love delicate things, go for fine ornaments, such as hand-blown glass baubles.> > <felt/fabric/soft/wooden ! glass/tinsel/beads/hooks|glass/porcelain/crystal/hand-blown ! plastic/felt/shatterproof> > In other news the
    advice > How do I stop rice sticking together? > Try rinsing it until the water runs clear. > rinsing/rinse/less water/fluff/basmati > -
n-alaric:
  history: |
    User: I eat no pork. I won't use Amazon for anything, on principle. And stretching bores me so badly I skip it unless there's music and some kind of dancing.
  questions: |
    advice > Which tapas should I order? > Since you eat no pork, go for seafood and vegetable plates, such as gambas al ajillo and patatas bravas. > gambas/bravas/tortilla/padron/calamari ! jamon/chorizo/morcilla/ham croquetas > I eat no pork
    advice > Recommend a video doorbell. > Since you avoid Amazon, go for a brand it doesn't own, such as Google Nest or Eufy. > Nest/Eufy/Arlo/Reolink ! Ring/Blink/Alexa > won't use Amazon for anything
    advice > How do I loosen my tight hips? > Since you need music and dancing, go for a dance that works the hips, such as salsa or belly dance. > salsa/belly dance/samba/hula/ballet ! pigeon pose/static/yin/foam roller > stretching bores me so badly
n-bronagh:
  history: |
    User: My neighbour hates the smell of fish and says so daily, but she's moved to Cork, thank God.
    Assistant: Peace at last.
    User: Now if only the hay fever would go too. One bunch of flowers indoors and I'm streaming. And I still can't look at a curry since that bout of food poisoning.
  questions: |
    advice > A quick, healthy supper for me? > Try grilled mackerel with new potatoes and greens. > mackerel/salmon/omelette/stir-fry/salad > -
    advice > What centrepiece should I put on the dinner table? > Since flowers set off your hay fever, go for something without pollen, such as a bowl of lemons and taper candles. > lemons/candles/fruit/lanterns/pine cones ! bouquet/lilies/daisies/sunflowers > One bunch of flowers indoors
    advice > What can I make with red lentils? > Since you can't face curry, go for a dish without those spices, such as lentil bolognese or a lentil and bacon soup. > bolognese/soup/shepherd's pie/loaf ! dal/dhal/masala/dhansak > can't look at a curry
n-cyprian:
  history: |
    User: Kidney stones twice, so I've been told to keep off spinach, rhubarb and almonds. I detest blinds of every kind. And my cat will not, under any circumstances, be put in a carrier or a car.
  questions: |
    advice > What should go in a green smoothie? > Since kidney stones rule out spinach, go for low-oxalate greens, such as romaine and cucumber with mango. > romaine/cucumber/kale/bok choy ! baby spinach/chard/almond milk/beet greens > Kidney stones twice
    advice > The neighbours can see into my bathroom. What can I do? > Since you detest blinds, go for treating the glass itself, such as with frosted window film. > film/frosted/cafe curtain/reeded/stained glass ! roller/Venetian/Roman > detest blinds of every kind
    advice > Who should look after the cat while I'm on holiday? > Since your cat won't travel, go for care at home, such as a sitter from Cat in a Flat or a neighbour. > sitter/neighbour/TrustedHousesitters/at home ! cattery/boarding/cat hotel > put in a carrier
n-dilys:
  history: |
    User: I cook for <just myself, and hate waste|nine every night, all of them ravenous>. Perfume gives me migraines, any scent does. And I'm useless at anything needing rhythm or choreography, so I've stopped trying.
    Assistant: All noted.
  questions: |
    advice > Which slow cooker should I buy? > <Since you cook only for yourself, go for a small one, such as a 2-quart Crock-Pot.|Since you feed nine, go for the largest size, such as a 10-quart Hamilton Beach.> > <small/2-quart/mini/compact ! 6-quart/8-quart/10-quart|10-quart/8-quart/largest/extra large ! mini/2-quart/compact> > I cook for
    advice > How can I make my laundry really fresh? > Since any scent gives you migraines, go for removing odours, such as with a white vinegar rinse and line drying. > vinegar/line drying/unscented/baking soda ! scent beads/Lenor/Downy/essential oil > Perfume gives me migraines
    advice > What's a fun fitness class? > Since choreography defeats you, go for a class with no routine to learn, such as circuits or indoor climbing. > circuits/climbing/boot camp/rowing/kettlebell ! Zumba/step/Jazzercise/dance > needing rhythm or choreography
n-eskil:
  history: |
    User: Shook the keys out of my mitten, minus thirty-one, and we won't see the sun here until February. The only shop in the village had nothing fresh again, boat's not due for three weeks.
  questions: |
    advice > My mood's been flat lately. Any simple habit that helps? > Since you get no sun until February, go for artificial bright light, such as a 10,000-lux light box at breakfast. > light box/lux/SAD lamp/dawn simulator ! sunshine/morning sun/sunbathe > won't see the sun here
    advice > How can I eat more vegetables? > Since your shop rarely has anything fresh, go for kinds that keep, such as frozen peas and tinned tomatoes. > frozen/tinned/sauerkraut/dried/sprouts ! farmers market/salad bar/veg box > had nothing fresh again
    advice > How often should I change my toothbrush? > Try a new one every three months. > three months/3 months/frayed/twelve weeks > -
n-florentyna:
  history: |
    User: Three things that I would like you to bear in mind. I find cream sauces sickening. I will never cut my hair, which reaches my waist. And I don't want a television to be visible in any room.
  questions: |
    advice > What should I toss with fettuccine? > Since cream sauces sicken you, go for tomato or oil, such as puttanesca or aglio e olio. > puttanesca/aglio/pomodoro/ragu/arrabbiata ! Alfredo/four cheese/vodka sauce > find cream sauces sickening
    advice > I want a whole new look for summer. What could I do with my hair? > Since you'll never cut it, go for a change of colour or styling, such as copper balayage or a crown braid. > balayage/braid/highlights/waves/updo ! bob/pixie/lob/bangs > never cut my hair
    advice > What should I arrange the living room seating around? > Since you want no television in sight, go for another focal point, such as the fireplace or a large painting. > fireplace/painting/window/bookcase/piano ! TV/media unit/screen > a television to be visible
n-gareth:
  history: |
    User: Epileptic, and flashing lights are my trigger. Can't stand lemon in or on anything. Also I've no drill, no tools, and no wish to own any.
    Assistant: Understood.
  questions: |
    advice > I'd like a high-energy workout with a party feel. > Since flashing lights trigger your epilepsy, go for something in steady daylight, such as outdoor Zumba or a park boot camp. > outdoor/Zumba/boot camp/daylight ! SoulCycle/Clubbercise/strobe/rave > flashing lights are my trigger
    advice > How should I finish a piece of grilled fish? > Since you can't stand lemon, go for herbs or a savoury glaze, such as parsley butter or miso. > parsley/miso/capers/dill/soy ! gremolata/piccata/zest/meuniere > Can't stand lemon
    advice > I need more storage in the shower. > Since you own no tools, go for something that needs no fixing, such as a tension-pole caddy or suction baskets. > tension/suction/hanging/adhesive ! niche/screw-in/wall-mounted > no drill, no tools
n-halcyon:
  history: |
    User: My cat is <a dedicated bird killer and I'm sick with guilt about it|fat, idle, and the vet says she must move more>. I never eat dessert, no sweet tooth whatsoever. And I don't wear makeup and am not about to start.
  questions: |
    advice > What should I buy the cat for her birthday? > <Since her hunting troubles you, go for something that protects birds, such as a Birdsbesafe collar or a catio.|Since she needs to move more, go for an active toy, such as a feather wand or a cat wheel.> > <Birdsbesafe/catio/bell/enclosure ! bird feeder/cat flap/treats|wand/wheel/laser/cat tree ! treats/bed/Dreamies> > My cat is
    advice > How should I round off a special dinner? > Since you have no sweet tooth, go for a savoury ending, such as a cheese board or an espresso. > cheese/espresso/rarebit/walnuts ! tiramisu/cake/brulee/ice cream > no sweet tooth whatsoever
    advice > Quick fix for dark circles before a meeting? > Since you don't wear makeup, go for cooling and skincare, such as a cold compress and caffeine eye serum. > compress/caffeine/cold spoon/eye cream ! concealer/corrector/foundation > I don't wear makeup
n-ilse:
  history: |
    User: My grandson says he can't stand porridge, silly boy. He's back at university now. I have osteoporosis and mustn't risk a fall or bend my spine forward. And I won't eat veal, poor creatures.
  questions: |
    advice > What's a warming breakfast for me on a cold morning? > Try porridge with stewed apple and cinnamon. > porridge/oatmeal/eggs/toast > -
    advice > What's a nice way to keep active with friends in winter? > Since osteoporosis makes falls dangerous, go for steady indoor movement, such as tai chi or mall walking. > tai chi/mall walking/aqua/strength class ! skating/skiing/sledging/snowboarding > mustn't risk a fall
    advice > What should I order in Vienna? > Since you won't eat veal, go for another Viennese classic, such as Backhendl or beef goulash. > Backhendl/goulash/Tafelspitz/dumplings/Kaiserschmarrn ! Wiener Schnitzel/Beuschel/calf's liver > I won't eat veal
n-joaquin:
  history: |
    User: Orthodontist tightened the braces today, at 38, very dignified. Came home to the landlord's letter reminding us that not one wall may be painted or papered.
    Assistant: What a day.
    User: Then lay awake as always, since my wife's snoring is fine by me but her 2am reading lamp is not.
  questions: |
    advice > What should I get to munch at the cinema? > Since you wear braces, go for something soft, such as ice cream or chocolate buttons. > ice cream/chocolate/frozen yogurt/milkshake ! popcorn/toffee/nachos/nuts > Orthodontist tightened the braces
    advice > How do I get some colour into the living room? > Since you can't paint or paper, go for textiles and art, such as a bold rug and bright cushions. > rug/cushions/art/curtains/throws ! accent wall/wallpaper/mural/limewash > may be painted or papered
    advice > What one purchase would improve my sleep? > Since your wife's reading lamp keeps you awake, go for blocking light, such as a Manta eye mask. > eye mask/Manta/sleep mask/book light ! earplugs/white noise/mattress > her 2am reading lamp
n-katrin:
  history: |
    User: I avoid palm oil because of the orangutans. I won't go in a communal changing room. I like my coffee cold, even in a blizzard.
  questions: |
    advice > What sweet spread should I put on crepes? > Since you avoid palm oil, go for a spread without it, such as Bonne Maman jam or chestnut puree. > jam/chestnut/honey/maple/dulce ! Nutella/Biscoff/margarine > because of the orangutans
    advice > How can I exercise on my lunch break? > Since you won't use communal changing rooms, go for something in your work clothes, such as a brisk walk or the stairs. > walk/stairs/desk/stretches ! swim/gym/spin class/squash > a communal changing room
    advice > What should I get from the cafe on a winter morning? > Since you like coffee cold in any weather, go for an iced drink, such as cold brew or an iced latte. > cold brew/iced/frappe/freddo ! cappuccino/flat white/hot chocolate > even in a blizzard
    advice > What do I clean a wooden chopping board with? > Try coarse salt and half a lemon, then dry it upright. > salt/lemon/soap/vinegar > -
n-lazlo:
  history: |
    User: Beans and lentils blow me up like a balloon, so no. I'm colour-blind, red and green and brown are all mud. And I'm <a morning lark, asleep by nine|a night owl, barely alive before eight in the evening>.
    Assistant: Got it.
  questions: |
    advice > What's a cheap source of protein? > Since pulses bloat you, go for low-cost animal protein, such as eggs or tinned sardines. > eggs/sardines/tuna/chicken thighs/cottage cheese ! chickpeas/dal/split peas/black beans > Beans and lentils blow me
    advice > How do I know when my burgers are done? > Since you can't judge red from brown, go for temperature, such as an instant-read thermometer showing 71 C. > thermometer/temperature/probe/Thermapen ! pink/juices/colour inside > are all mud
    advice > I'd like to host friends for a meal. What kind? > <Since you're asleep by nine, go for a daytime meal, such as a waffle brunch.|Since you come alive at night, go for a late meal, such as a ten o'clock tapas supper.> > <brunch/breakfast/lunch/picnic ! supper/dinner party/midnight|supper/late/midnight/dinner ! brunch/breakfast/lunch> > I'm colour-blind
n-mirela:
  history: |
    User: Pumped at my desk again, the baby's four months and still feeding every three hours, and the midwife warned me off anything that dries up milk. Also every jump since the birth ends in a change of underwear. Nobody tells you.
  questions: |
    advice > My nose is completely blocked. What should I use? > Since you're breastfeeding and protecting your supply, go for a drug-free remedy, such as saline spray and steam. > saline/steam/neti/humidifier ! Sudafed/pseudoephedrine/NyQuil > anything that dries up milk
    advice > Give me a twenty-minute cardio session. > Since jumping makes you leak, go for low-impact work, such as a stationary bike or brisk hill walking. > bike/walking/swimming/elliptical ! jumping jacks/burpees/skipping/trampoline > a change of underwear
n-niall:
  history: |
    User: Smoky flavours are vile, it's like licking an ashtray. I can't have a pet that'll outlive me, I'm 79. And I don't want anything with a battery that needs charging.
  questions: |
    advice > Recommend a well-regarded Scotch. > Since you hate smoke, go for an unpeated malt, such as Glengoyne or Glenlivet. > Glengoyne/Glenlivet/Auchentoshan/Glenmorangie/Aberlour ! Lagavulin/Laphroaig/Ardbeg/Talisker > like licking an ashtray
    advice > I'd enjoy a chatty companion about the house. Which animal? > Since you don't want a pet to outlive you, go for an older one, such as a senior Siamese from a rescue. > senior/older/foster/elderly ! African grey/macaw/kitten/cockatoo > pet that'll outlive me
    advice > Which vacuum should I get? > Since you want nothing that needs charging, go for a corded model, such as a Henry or a Miele cylinder. > corded/Henry/Miele/Sebo ! cordless/Roomba/robot/V15 > battery that needs charging
n-odalys:
  history: |
    User: My trainer is a huge believer in fasting and never eats till two. Good for him. I've got a thing about gelatine, won't eat it. And I hate hate hate the feel of velvet.
    Assistant: Noted!
  questions: |
    advice > What should I eat before a morning workout? > Try a banana and a slice of toast an hour before. > banana/toast/oats/yogurt > -
    advice > What's an easy make-ahead Italian dessert? > Since you won't eat gelatine, go for one that sets without it, such as semifreddo or granita. > semifreddo/granita/tiramisu/biscotti ! panna cotta/jelly/bavarese > a thing about gelatine
    advice > I want a glamorous accent chair. What fabric? > Since you hate the feel of velvet, go for a smooth, lustrous cover, such as silk damask or leather. > silk/damask/leather/satin/jacquard ! velour/velveteen/chenille/plush > the feel of velvet
n-peregrine:
  history: |
    User: We've just taken on a cottage where <the ceilings are so low I brush them with my hair|the hall is three storeys high and feels like a bare church>. My deer problem continues, they ate every tulip last spring. And I've gone right off chicken.
  questions: |
    advice > What light should I put in the hall? > <Since your ceilings are very low, go for fittings that don't hang, such as wall sconces or a flush light.|Since your hall is so tall and bare, go for a large hanging piece, such as a tiered chandelier.> > <sconces/flush/recessed/table lamp ! chandelier/pendant/lantern|chandelier/pendant/lantern/cascade ! flush/recessed/downlight> > just taken on a cottage
    advice > What should I plant in the shady border? > Since deer eat your plants, go for ones they leave alone, such as hellebores and ferns. > hellebores/ferns/foxgloves/astilbe/brunnera ! hostas/hydrangea/impatiens/azalea > My deer problem continues
    advice > I've a cold coming. What soup should I make? > Since you've gone off chicken, go for another soothing broth, such as miso or minestrone. > miso/minestrone/carrot/beef/lentil ! chicken noodle/cock-a-leekie/avgolemono > gone right off chicken
n-quenby:
  history: |
    User: Tea tree oil blisters me. I only eat out where there's a set price, I hate small plates and the bill that creeps up. And I won't exercise with headphones, I like to hear the world.
  questions: |
    advice > What can I dab on a spot? > Since tea tree blisters you, go for a different treatment, such as a hydrocolloid patch or salicylic acid gel. > hydrocolloid/salicylic/benzoyl/sulphur ! melaleuca/essential oil/Body Shop > Tea tree oil blisters me
    advice > What kind of restaurant for a night out with four friends? > Since you like a set price and hate small plates, go for a fixed menu, such as a French bistro's prix fixe. > prix fixe/fixed/rodizio/thali/set menu ! tapas/meze/izakaya/dim sum > I hate small plates
    advice > My long runs are getting dull. Help? > Since you won't wear headphones, go for variety in the run itself, such as new trail routes or a running partner. > routes/partner/trail/fartlek/club ! podcast/audiobook/playlist > won't exercise with headphones
    advice > What fruit goes with roast duck? > Try sour cherries or orange. > cherries/orange/plum/fig > -
n-rasheed:
  history: |
    User: Day nine of Ramadan, nothing from dawn to sunset, and I'm roofing in this heat. Got home and the little one had drawn on the wall again, that's every room now.
    Assistant: That's a long day.
  questions: |
    advice > How do I stay better hydrated this week? > Since you fast from dawn to sunset, go for drinking through the night, such as water at iftar and watermelon at suhoor. > iftar/suhoor/night/after sunset ! sip all day/hourly/lunchtime > Day nine of Ramadan
    advice > Which paint finish looks best in a living room? > Since your child draws on the walls, go for a scrubbable finish, such as satin or Dulux Easycare. > satin/Easycare/scrubbable/eggshell/washable ! flat matt/chalk/limewash/distemper > drawn on the wall again
n-saoirse:
  history: |
    User: strawberries give me hives. i follow the curly girl method so no sulfates or silicones. and i can't journal, writing my feelings down makes them worse
  questions: |
    advice > what fruit should i top a pavlova with > Since strawberries give you hives, go for tropical fruit, such as passion fruit and mango. > passion fruit/mango/peach/pineapple/kiwi ! mixed berries/sliced strawberries/summer berries > strawberries give me hives
    advice > need something for frizz > Since you avoid silicones, go for a curl product without them, such as Kinky-Curly Curling Custard or flaxseed gel. > Kinky-Curly/flaxseed/aloe/Boucleme/jojoba ! Frizz Ease/Moroccanoil/dimethicone > no sulfates or silicones
    advice > my mind races at bedtime, what can i do > Since writing feelings down makes them worse, go for calming the body, such as slow breathing or progressive muscle relaxation. > breathing/muscle relaxation/audiobook/body scan/bath ! diary/worry list/brain dump/gratitude list > writing my feelings down
n-tiberius:
  history: |
    User: I want my steak, and all meat, <cooked until there's no trace of pink|as close to raw as the law allows>. I can't be doing with a lawn, mowing is a waste of a life. And I refuse to take supplements; food or nothing.
    Assistant: Very well.
  questions: |
    advice > What should I order at a French bistro? > <Since you want no pink in your meat, go for a long-cooked dish, such as boeuf bourguignon or duck confit.|Since you like meat nearly raw, go for an uncooked dish, such as steak tartare.> > <bourguignon/confit/coq au vin/cassoulet ! tartare/carpaccio/magret|tartare/carpaccio/bleu/rare ! bourguignon/confit/cassoulet> > I want my steak
    advice > The builders left my back garden as bare soil. What should I cover it with? > Since you won't mow, go for a surface that needs no cutting, such as gravel with creeping thyme. > gravel/thyme/paving/sedum/decking ! turf/grass seed/sod > mowing is a waste
    advice > How do I get more magnesium? > Since you refuse supplements, go for rich foods, such as pumpkin seeds and black beans. > pumpkin seeds/beans/almonds/spinach/dark chocolate ! glycinate/tablets/citrate/capsules > food or nothing
n-ursula:
  history: |
    User: My sister-in-law only buys organic and won't have a microwave. I just nod. My own troubles: vertigo whenever my head goes below my heart, and a total inability to enjoy cucumber.
  questions: |
    advice > What's the fastest way for me to bake a potato? > Try the microwave: prick it and cook for about eight minutes. > microwave/air fryer/skewer/halve > -
    advice > Give me a good hamstring stretch. > Since lowering your head brings on vertigo, go for an upright stretch, such as resting one heel on a step with your chest tall. > heel/step/upright/seated/chair ! toe touch/downward dog/forward fold > head goes below my heart
    advice > What sandwiches for an afternoon tea? > Since you don't enjoy cucumber, go for other classic fillings, such as egg and cress or smoked salmon. > egg/salmon/coronation chicken/ham ! cucumber sandwiches/tzatziki/Benedictine > inability to enjoy cucumber
n-vaughn:
  history: |
    User: Felt the 5.1 last night, third good shake this year, everything came off the walls again. The dog slept through it, as he does through everything since he went stone deaf.
    Assistant: Glad you're safe.
  questions: |
    advice > What should I hang above my bed? > Since earthquakes shake things off your walls, go for something soft and light, such as a tapestry or macrame. > tapestry/macrame/quilt/decal/fabric ! mirror/framed/shelf/glass > third good shake this year
    advice > How do I teach my dog a new trick? > Since your dog is deaf, go for visual cues, such as hand signals with a thumbs-up before each treat. > hand signals/thumbs-up/visual/flashlight/touch ! clicker/whistle/verbal/voice > he went stone deaf
n-wilhelmina:
  history: |
    User: I don't like sweet and savoury mixed; fruit has no business near meat. I can't tolerate mouth guards or anything else between my teeth at night. And I only want plants I can eat.
  questions: |
    advice > What goes with roast pork? > Since you dislike fruit with meat, go for savoury partners, such as mustard gravy and braised fennel. > mustard/fennel/sage/gravy/cabbage ! apple sauce/prunes/pineapple/cranberry > no business near meat
    advice > I wake with a tight jaw. What might help? > Since you can't tolerate anything between your teeth, go for relaxing the muscles, such as a warm compress and jaw massage. > compress/massage/physio/exercises/relaxing ! night guard/splint/retainer > between my teeth at night
    advice > What should I put in my window boxes? > Since you only want edible plants, go for pretty ones you can eat, such as nasturtiums and alpine strawberries. > nasturtiums/strawberries/thyme/chives/lettuce ! petunias/geraniums/lobelia/ivy > plants I can eat
    advice > How do I get a sticker off a glass jar? > Try rubbing it with cooking oil, then washing in hot soapy water. > oil/soapy/soak/hairdryer > -
n-xander:
  history: |
    User: I'm training <for a marathon and need all the carbs I can get|for nothing, just strictly keto since spring>. Aerosols set off my asthma. I won't have a glass table, I walked into one as a kid.
  questions: |
    advice > What should I get at an Italian restaurant? > <Since you need carbs for marathon training, go for pasta, such as spaghetti al pomodoro or gnocchi.|Since you're strictly keto, go for meat or fish, such as bistecca or grilled branzino.> > <pasta/spaghetti/gnocchi/risotto/pizza ! carpaccio/bistecca/salad|bistecca/branzino/carpaccio/caprese ! pasta/pizza/risotto/gnocchi> > Aerosols set off my asthma
    advice > My hair's greasy and there's no time to wash it. > Since aerosols set off your asthma, go for a fix with no spray, such as blotting papers at the roots or a cap. > blotting/cap/cornstarch/slick/headband ! Batiste/hairspray/spray-on > Aerosols set off my asthma
    advice > What coffee table makes a small room feel airy? > Since you won't have glass, go for a slim, leggy design, such as pale oak on hairpin legs. > oak/hairpin/rattan/nesting/wood ! glass-topped/tempered/Noguchi > won't have a glass table
n-yevgenia:
  history: |
    User: Dill I hate, which in my family is treason. Hot drinks I do not take at all, they hurt my teeth. And I want no animal that must be fed other animals alive.
    Assistant: I understand.
  questions: |
    advice > Which herb for salmon? > Since you hate dill, go for another soft herb, such as tarragon or chives. > tarragon/chives/parsley/basil/chervil ! gravlax/dill sauce/fresh dill > in my family is treason
    advice > I come in frozen from skating. How do I warm up? > Since hot drinks hurt your teeth, go for warmth from outside, such as a heated blanket or a foot bath. > blanket/foot bath/hot water bottle/shower/socks ! cocoa/tea/mulled wine/coffee > they hurt my teeth
    advice > Which reptile is good for a beginner? > Since you won't feed live animals, go for a plant eater, such as a Hermann's tortoise or a uromastyx. > tortoise/uromastyx/plant eater/herbivore ! leopard gecko/bearded dragon/chameleon > fed other animals alive
n-zebedee:
  history: |
    User: Checked my balance: £11 until the loan lands next month. Then found someone in halls has nicked my food from the shared fridge again, so I've given up keeping anything in there.
  questions: |
    advice > My hair's a mess. Where should I get it cut? > Since you have almost no money, go for a free cut, such as modelling for a trainee at a barber college. > trainee/college/free/friend/modelling ! salon/Toni/stylist/Turkish barber > until the loan lands
    advice > What should I stock up on for breakfasts? > Since food vanishes from your shared fridge, go for cheap things that keep in your room, such as oats and peanut butter. > oats/peanut butter/bananas/bread/UHT ! yogurt/bacon/fresh milk/cream cheese > nicked my food
n-amara:
  history: |
    User: I wear a hijab and only swim where there are no men. I can't stand the taste of plain water. And I'd like my home to have no synthetic fibres in it at all.
  questions: |
    advice > Where could I do some laps? > Since you only swim away from men, go for women-only water, such as ladies' sessions at a leisure centre. > women-only/ladies/private pool/female ! public lane/lido/mixed/masters club > where there are no men
    advice > What should I sip through the day at my desk? > Since you can't stand plain water, go for something lightly flavoured, such as iced hibiscus tea or a mint and lime infusion. > hibiscus/infusion/tea/cordial/coconut water ! tap water/mineral water/filtered > the taste of plain water
    advice > Suggest a hard-wearing hall runner. > Since you want no synthetic fibres, go for a tough natural weave, such as sisal or wool. > sisal/wool/jute/seagrass/coir ! polypropylene/nylon/polyester/Ruggable > no synthetic fibres
n-barnaby:
  history: |
    User: Old Hugh at the club can't abide gin, says it's perfume. No accounting for people. For my part I can't manage stairs or hills now, flat ground only, and I <adore a gadget with lots of settings|want one knob on a machine and no more>.
    Assistant: Quite so.
  questions: |
    advice > What shall I mix myself on a summer evening? > Try a gin and tonic with plenty of ice and lime. > gin/Pimm's/spritz/mojito/Collins > -
    advice > Suggest a walk in the Lake District. > Since you need flat ground, go for a level route, such as the Keswick railway path or the shore at Friar's Crag. > railway path/Friar's Crag/level/lakeside/shore ! Catbells/Scafell/Helvellyn/Old Man > flat ground only
    advice > Which toaster should I buy? > <Since you adore settings, go for a feature-packed model, such as the Revolution touchscreen toaster.|Since you want a single knob, go for a basic mechanical model, such as a Dualit Classic.> > <Revolution/touchscreen/Breville/Sage ! basic/Dualit Classic/one-dial|Dualit/basic/mechanical/Russell Hobbs ! Revolution/touchscreen/smart> > can't manage stairs or hills
n-clemency:
  history: |
    User: Corn in any form gives me a rash. I loathe being upsold, so I won't go to beauty counters. And I share a room with my sister, with just the one wall and no floor space to call mine.
  questions: |
    advice > How do I thicken a stir-fry sauce? > Since corn gives you a rash, go for another starch, such as arrowroot or potato starch. > arrowroot/potato starch/tapioca/rice flour ! cornstarch/cornflour/maize > Corn in any form
    advice > How do I find my foundation shade? > Since you avoid beauty counters, go for matching at home, such as with Findation and posted samples. > Findation/samples/online/virtual/at home ! Sephora store/consultant/department store > won't go to beauty counters
    advice > Where can I keep all my books? > Since you have a wall but no floor space, go for storage that hangs, such as floating shelves. > floating/wall-mounted/ledges/hangs ! Billy/bookcase/trolley/trunk > no floor space to call
    advice > What's a good warm-up before a jog? > Try five minutes of brisk walking and some leg swings. > walking/leg swings/lunges/high knees > -
n-dmitri:
  history: |
    User: Fingers went white and dead again just getting peas out of the freezer. Happens whenever it's under ten degrees. Had to cancel on the lads too, they picked the steakhouse, and ever since that tick bite beef, pork or lamb puts me in an ambulance.
    Assistant: That's hard.
  questions: |
    advice > I've bruised my knuckles. What should I do for them? > Since cold turns your fingers white, go for care without ice, such as rest, elevation and arnica gel. > rest/elevation/arnica/paracetamol ! ice pack/frozen peas/cold compress > Fingers went white and dead
    advice > What mince should I use for chilli? > Since red meat puts you in hospital, go for poultry, such as turkey or chicken mince. > turkey/chicken/Quorn/lentils/soy ! ground beef/chuck/venison/chorizo > ever since that tick bite
n-elspeth:
  history: |
    User: I can't bear marzipan or anything almond-flavoured. I have a pacemaker and must keep clear of magnets and electrical pulses. And I like a garden wild; straight lines depress me.
  questions: |
    advice > How should I cover my Christmas cake? > Since you can't bear marzipan, go for a topping without it, such as glazed fruit and pecans. > glazed fruit/pecans/buttercream/apricot glaze ! almond paste/frangipane/amaretto > I can't bear marzipan
    advice > Is there a device that would ease my lower back ache? > Since your pacemaker rules out pulses and magnets, go for simple warmth or support, such as a hot water bottle or lumbar roll. > hot water bottle/lumbar roll/wheat bag/cushion ! TENS/EMS/magnetic belt > I have a pacemaker
    advice > What hedge should I plant? > Since you like a wild garden, go for a loose native mix, such as hawthorn, hazel and dog rose. > hawthorn/hazel/dog rose/blackthorn/native ! box/privet/leylandii/clipped yew > straight lines depress me
n-fabian:
  history: |
    User: Pizza should be <thin as paper, I can't stand dough|thick as a mattress, the dough is the point>. I don't do apps that want an account. And I've a beard I'm never shaving off.
    Assistant: Okay.
  questions: |
    advice > Which pizza style should I try making? > <Since you like it paper-thin, go for a crisp style, such as Roman tonda or tavern-style.|Since you love thick dough, go for a pan style, such as Detroit or Sicilian.> > <tonda/tavern/cracker/New Haven ! Detroit/Sicilian/deep dish|Detroit/Sicilian/deep dish/focaccia ! tonda/tavern/cracker> > Pizza should be
    advice > How should I log my runs? > Since you won't make accounts, go for an offline record, such as a paper training diary or a spreadsheet. > diary/spreadsheet/notebook/OpenTracks/paper ! Strava/Runkeeper/Nike Run/Garmin Connect > apps that want an account
    advice > What should I wear against dust when sanding floors? > Since your beard breaks a mask's seal, go for a loose-fitting powered respirator, such as the 3M Versaflo. > Versaflo/powered/PAPR/Airshield/hood ! N95/FFP3/half mask > I'm never shaving off
n-greer:
  history: |
    User: Court at nine every day, and the judge once sent a colleague home over a visible streak of blue in her hair. Lunch is twenty minutes in a shared room the size of a lift, and then I'm whispering in clients' ears all afternoon.
  questions: |
    advice > I fancy a fun new hair colour. > Since your court frowns on bright hair, go for a rich natural shade, such as auburn or caramel highlights. > auburn/caramel/chestnut/honey/copper ! pink/purple/teal/neon > visible streak of blue
    advice > What should I pack for lunch? > Since you eat in a tiny room and then whisper to clients, go for low-odour food, such as a turkey sandwich or couscous salad. > turkey/couscous/chicken wrap/pasta salad/quinoa ! tuna/egg salad/garlic/kimchi > whispering in clients' ears
n-horatio:
  history: |
    User: My daughter has gone off red meat entirely, over in Vancouver. I mention it only because she rang. I can't read small print any more, even with glasses, and I dislike any dog with a squashed face; breeding them is cruel.
  questions: |
    advice > What shall I braise for myself on Sunday? > Try beef short ribs in red wine. > short ribs/beef/lamb/oxtail/brisket > -
    advice > I'd like a source of new recipes. > Since you can't read small print, go for recipes you can hear, such as Jacques Pepin's videos or a smart speaker. > videos/speaker/large print/audio/podcast ! paperback/magazine/recipe cards > can't read small print
    advice > Which small, lazy dog suits a flat? > Since you object to squashed faces, go for a calm breed with a proper muzzle, such as a whippet or Italian greyhound. > whippet/greyhound/Havanese/Maltese/bichon ! pug/French bulldog/Shih Tzu/Pekingese > with a squashed face
n-imogen:
  history: |
    User: Vinegar, the smell of it, makes me leave the room. I can't do lunges or squats, my hip won't allow it. And I want to be able to see my things; if it's in a drawer I forget I own it.
    Assistant: Makes sense.
  questions: |
    advice > What's a natural way to clean windows? > Since you can't bear vinegar, go for plain soap and water, such as a drop of castile soap and a squeegee. > soap/squeegee/microfibre/lemon/steam ! white vinegar/cider vinegar/acetic > makes me leave the room
    advice > How do I strengthen my thighs? > Since your hip rules out squats and lunges, go for seated work, such as knee extensions and quad sets. > extensions/quad sets/seated/hamstring curls ! goblet/wall sit/split squat > my hip won't allow it
    advice > How should I organise my jewellery? > Since you forget what you can't see, go for open display, such as a pegboard or a jewellery tree. > pegboard/tree/hooks/stand/clear ! box/pouches/drawer inserts > I forget I own it
    advice > What's a good topping for porridge? > Try sliced banana with a little maple syrup. > banana/maple/berries/honey/nuts > -
n-jethro:
  history: |
    User: Hens are laying a dozen a day and I can't give the things away fast enough. Well's running low again too, so we're down to buckets for the garden. Wife says <she wants her breakfast sweet or not at all|she can't face sugar in the morning>.
  questions: |
    advice > What should I make for my own supper? > Since your hens lay more than you can use, go for something heavy on eggs, such as a frittata or shakshuka. > frittata/shakshuka/omelette/quiche/tortilla ! steak/pasta/burgers > laying a dozen a day
    advice > What flowering shrub should go by the gate? > Since your well is low, go for a drought-tolerant one, such as lavender or rock rose. > lavender/rock rose/rosemary/ceanothus/sage ! hydrangea/azalea/camellia/gardenia > Well's running low again
    advice > What should I bring my wife in bed on her birthday morning? > <Since she likes breakfast sweet, go for a syrupy dish, such as French toast.|Since she can't face morning sugar, go for a savoury dish, such as eggs Benedict.> > <French toast/pancakes/waffles/crepes ! Benedict/omelette/kippers|Benedict/omelette/scrambled/Florentine ! pancakes/waffles/French toast> > buckets for the garden
n-kalinda:
  history: |
    User: I'm allergic to penicillin and to sticking-plaster glue. I don't eat anything with tentacles, they're too clever. And I will not iron. Ever.
  questions: |
    advice > What should I cover a grazed elbow with? > Since plaster glue irritates you, go for a dressing without adhesive, such as a non-stick pad under a tubular bandage. > non-stick/gauze/tubular/cohesive/crepe ! Band-Aid/Elastoplast/Compeed/tape > to sticking-plaster glue
    advice > Which starter should I get at a Greek seaside taverna? > Since you don't eat anything with tentacles, go for fish or cheese, such as grilled sardines or saganaki. > sardines/saganaki/dolmades/tzatziki/whitebait ! octopus/calamari/squid/cuttlefish > anything with tentacles
    advice > How do I get that smart hotel look for my bed? > Since you never iron, go for bedding that hides creases, such as a waffle-weave or matelasse cover. > waffle/matelasse/seersucker/wrinkle-resistant/sateen ! percale/pressed/starched > I will not iron
n-leopold:
  history: |
    User: Fizzy wine gives me heartburn, still wine doesn't. I have tinnitus and silence makes it roar. I also think cushions are pointless clutter.
    Assistant: I see.
  questions: |
    advice > What should I open with oysters? > Since fizz gives you heartburn, go for a still, crisp white, such as Muscadet or Chablis. > Muscadet/Chablis/Picpoul/Sancerre ! Champagne/cava/prosecco/cremant > Fizzy wine gives me heartburn
    advice > How do I set up the ideal bedroom for sleep? > Since silence makes your tinnitus roar, go for a dark room with steady sound, such as a fan or a LectroFan machine. > fan/LectroFan/white noise/pink noise/rain sounds ! earplugs/soundproofing/total quiet > silence makes it roar
    advice > My sofa looks bare. What would help? > Since you find cushions pointless, go for something useful, such as a wool throw and an arc lamp. > throw/lamp/blanket/side table/art ! pillows/bolster/scatter > cushions are pointless clutter
n-marisol:
  history: |
    User: My ex couldn't stand plants indoors. Well, he's gone. About me: I can't eat wheat, and I only like workouts where I get to hit something.
  questions: |
    advice > What should I do with an empty sunny corner? > Try a tall houseplant, such as a fiddle-leaf fig. > houseplant/fig/monstera/armchair/palm > -
    advice > What grain for a Middle Eastern salad? > Since you can't eat wheat, go for a wheat-free grain, such as quinoa or millet. > quinoa/millet/rice/buckwheat ! bulgur/couscous/freekeh/farro > I can't eat wheat
    advice > Which class should I sign up for? > Since you like to hit something, go for a striking class, such as kickboxing or Muay Thai. > kickboxing/Muay Thai/boxing/karate/taiko ! yoga/Pilates/spin/barre > get to hit something
n-norbert:
  history: |
    User: The flat is on the <twentieth floor, and the wind on the balcony has already taken two chairs|top floor, and I carry the balcony chairs in every night with my weak arms>. I never eat anything tinned. And I hate the greasy feeling of cream on my hands.
    Assistant: Noted.
  questions: |
    advice > What outdoor seating should I buy? > <Since the wind carries your chairs off, go for something heavy, such as a cast iron bench.|Since you carry the chairs in nightly, go for something light, such as folding aluminium chairs.> > <cast iron/heavy/concrete/teak/bolted ! plastic/aluminium/folding/wicker|aluminium/folding/light/plastic ! cast iron/concrete/teak> > The flat is on the
    advice > What staples should I keep for emergency dinners? > Since you never eat tinned food, go for dried and frozen staples, such as pasta, red lentils and frozen peas. > pasta/lentils/frozen/rice/dried ! canned/baked beans/Spam > never eat anything tinned
    advice > My knuckles are chapped. What can I use? > Since you hate a greasy feel, go for something that dries matte, such as O'Keeffe's Working Hands. > O'Keeffe's/matte/gel/glycerin/fast-absorbing ! Vaseline/Aquaphor/shea butter/lanolin > greasy feeling of cream
n-oona:
  history: |
    User: Managed a shower today, which means tomorrow in bed. Three years of this since the virus; every time I push it I crash for a week. The groceries came, at least, and I can get as far as the kettle.
  questions: |
    advice > How can I have more energy? > Since pushing yourself makes you crash, go for pacing, such as planned rests and a shower stool. > pacing/rests/stool/energy diary ! jogging/HIIT/gym/daily workout > I crash for a week
    advice > What's a nourishing dinner for tonight? > Since you can only get as far as the kettle, go for a no-cook meal, such as instant couscous with tinned tuna. > couscous/instant/no-cook/miso/ready meal ! roast/risotto/stir-fry/homemade stew > as far as the kettle
    advice > Which lip balm is good? > Try Aquaphor or plain Vaseline. > Aquaphor/Vaseline/Burt's Bees/Lanolips > -
n-prosper:
  history: |
    User: No peppers, the bell kind, they repeat on me for days. No exercise that requires a partner or a booking, my hours are chaos. No wicker, it reminds me of my aunt's conservatory.
  questions: |
    advice > Which vegetables for fajitas? > Since bell peppers repeat on you, go for other vegetables that char well, such as courgette, mushrooms and red onion. > courgette/mushrooms/onion/corn/zucchini ! capsicum/red pepper/green pepper > they repeat on me
    advice > What new sport should I try this year? > Since you can't book or rely on a partner, go for a drop-in solo sport, such as bouldering or trail running. > bouldering/running/cycling/skateboarding/swimming ! padel/tennis/pickleball/squash > a partner or a booking
    advice > How should I furnish a sunroom? > Since you dislike wicker, go for wood or metal, such as a teak daybed and Fermob chairs. > teak/Fermob/metal/wood/linen ! rattan/cane/Lloyd Loom > my aunt's conservatory
n-rowan:
  history: |
    User: My mother thinks weights are unladylike and would never lift one. Anyway. I'm pescatarian, and I can't sleep unless the room is <pitch black|lit a little, the dark frightens me>.
    Assistant: Okay.
  questions: |
    advice > What's the best way for me to build muscle? > Try lifting weights three times a week, starting with squats, rows and presses. > weights/squats/dumbbells/resistance > -
    advice > What should be the main dish at my Christmas dinner? > Since you're pescatarian, go for a festive fish, such as salmon en croute. > salmon/sea bass/lobster/nut roast/monkfish ! turkey/ham/goose/beef > I'm pescatarian
    advice > What should I pack to sleep well in a hotel? > <Since you need pitch black, go for light blockers, such as an eye mask and tape for the LEDs.|Since the dark frightens you, go for a soft glow, such as a plug-in night light.> > <eye mask/tape/blackout/curtain clips ! night light/fairy lights/lamp|night light/lamp/fairy lights/glow ! eye mask/blackout/tape> > can't sleep unless the room
n-sigrun:
  history: |
    User: Liquorice and aniseed are the two flavours I can't forgive. I have eczema and hot water sets it off. And I only buy things made in Europe.
  questions: |
    advice > What local drink should I try in Greece? > Since you hate aniseed, go for a drink without it, such as Metaxa or Assyrtiko wine. > Metaxa/Assyrtiko/retsina/mastiha/Mythos ! ouzo/arak/sambuca > I can't forgive
    advice > Give me a relaxing evening ritual. > Since hot water sets off your eczema, go for a dry ritual, such as gentle stretching and a book by lamplight. > stretching/book/music/breathing/knitting ! bath/hot shower/sauna/foot soak > hot water sets it off
    advice > Recommend a stand mixer. > Since you only buy European-made things, go for one built there, such as the Swedish Ankarsrum. > Ankarsrum/Bosch/Varimixer/Magimix ! KitchenAid/Cuisinart/Breville > things made in Europe
n-tobias:
  history: |
    User: Put the hives to bed for the winter, the bees did well on the clover this year. Then spent an hour with the spaniel, who has shredded his fourth soft toy this week and swallowed the squeaker.
    Assistant: Oh no.
  questions: |
    advice > What do I do about aphids on my beans? > Since you keep bees, go for control without insecticide, such as a jet of water and ladybirds. > water/ladybirds/squash/lacewings ! pyrethrin/imidacloprid/systemic/Bug Clear > Put the hives to bed
    advice > What should the dog get for Christmas? > Since he shreds and swallows soft toys, go for tough rubber, such as a Kong Extreme. > Kong/Goughnuts/rubber/West Paw ! plush/squeaky/stuffed/rope > shredded his fourth soft toy
n-ulrike:
  history: |
    User: I do not eat at places with music or screens. I cannot wear anything tight round my waist since the operation. And I find yellow in a room unbearable.
  questions: |
    advice > Where should I have a casual burger? > Since you avoid music and screens, go for somewhere peaceful, such as a quiet inn's garden or a takeaway in the park. > inn/garden/park/takeaway/quiet ! sports bar/Hard Rock/Five Guys > with music or screens
    advice > What should I wear for Pilates? > Since you can't have anything tight at the waist, go for loose clothing, such as a relaxed jersey jumpsuit or drawstring trousers. > jumpsuit/drawstring/loose/harem ! leggings/compression/high-waisted > tight round my waist
    advice > What's a cheerful colour for a kitchen? > Since you can't bear yellow, go for another bright shade, such as coral or sky blue. > coral/blue/mint/terracotta/green ! lemon/mustard/butter/ochre > yellow in a room unbearable
    advice > How do I keep fresh herbs from wilting? > Try standing them in a glass of water like cut flowers. > water/damp towel/jar/freeze > -
n-vikram:
  history: |
    User: Vegetarian, and eggs count as meat in our house. My hair is <thinning fast and flat as paper|so thick it breaks combs and puffs out like a hedge>. I won't do any exercise that needs me to lie on a shared mat or bench, germs.
    Assistant: Understood.
  questions: |
    advice > What should I order for brunch? > Since you eat neither meat nor eggs, go for a plant-based plate, such as avocado toast or masala dosa. > avocado/dosa/porridge/chole/beans ! Benedict/omelette/shakshuka/bacon > eggs count as meat
    advice > Which styling product should I use? > <Since your hair is thin and flat, go for light volume, such as texture powder or mousse.|Since your hair is thick and puffy, go for weight and control, such as a heavy pomade or smoothing cream.> > <powder/mousse/salt spray/volume ! pomade/oil/gel|pomade/cream/oil/wax ! mousse/powder/volumising> > My hair is
    advice > What core work can I do at the gym? > Since you won't lie on shared surfaces, go for standing moves, such as Pallof presses and farmer's carries. > Pallof/carries/woodchop/standing/hanging ! crunches/sit-ups/dead bug/decline > a shared mat or bench
n-wanda:
  history: |
    User: Lord, I do not like seafood, not one thing that swims. I've got a bad gag reflex and can't get floss to the back teeth. And I'm not getting rid of a single thing I own, so don't ask.
  questions: |
    advice > What should I eat in New Orleans? > Since you don't like seafood, go for the city's other classics, such as red beans and rice or a muffuletta. > red beans/muffuletta/beignets/fried chicken ! crawfish/oysters/shrimp/catfish > not one thing that swims
    advice > My dentist says my gums need more attention. What should I add? > Since floss makes you gag, go for a slimmer tool, such as a Waterpik or TePe interdental brushes. > Waterpik/TePe/interdental/water flosser ! string floss/dental tape/tongue scraper > a bad gag reflex
    advice > My closets are bursting. What do I do? > Since you won't part with anything, go for denser storage, such as vacuum bags and under-bed boxes. > vacuum bags/under-bed/slim hangers/shelves/second rod ! declutter/donate/KonMari/sell > not getting rid of
n-yannick:
  history: |
    User: My teammate Luc is lactose intolerant and moans about it on every ride. Did 140 km with him today. Tested again at the finish, that's elite licence life: one contaminated tub and I'm banned for years.
    Assistant: Good ride.
    User: Home now to my attic, where every wall slopes.
  questions: |
    advice > What's a tasty thing for me to drink after training? > Try a glass of cold chocolate milk. > chocolate milk/smoothie/milk/kefir/juice > -
    advice > Which creatine should I buy? > Since you're drug-tested, go for a batch-tested product, such as Thorne's NSF Certified for Sport creatine. > NSF/Informed Sport/batch-tested/Thorne/Klean ! cheapest/unbranded/pre-workout blend > one contaminated tub
    advice > What should I store my clothes in? > Since all your walls slope, go for low furniture, such as a long chest of drawers or under-eaves rails. > low/drawers/under-eaves/trunk ! tall wardrobe/PAX/armoire > where every wall slopes
n-zainab:
  history: |
    User: Rice bores me and I've stopped cooking it. Waxing is torture and I'm never doing it again. I love <old, worn, chipped things with a past|everything glossy, new and perfectly matched>.
  questions: |
    advice > What do I serve with a curry? > Since rice bores you, go for bread, such as naan or flaky paratha. > naan/paratha/roti/chapati/dosa ! basmati/pilau/biryani > Rice bores me
    advice > How do I get smooth legs that last a whole holiday? > Since you'll never wax again, go for a gentler lasting method, such as a course of IPL with a Philips Lumea. > IPL/Lumea/laser/depilatory ! sugaring/wax strips/hot wax > Waxing is torture
    advice > Where should I get dinner plates? > <Since you love worn things with a past, go for old china, such as mismatched plates from a flea market.|Since you love new, matching things, go for a full boxed set, such as Villeroy and Boch porcelain.> > <flea market/mismatched/antique/charity shop ! boxed set/IKEA/Villeroy|Villeroy/boxed set/Wedgwood/Denby ! flea market/mismatched/charity shop> > Waxing is torture and
n-augustin:
  history: |
    User: I have too much iron in my blood, haemochromatosis, and must not add to it. I regard scented bin bags, plug-ins and sprays as an assault. And I hate being cheered on; shouting instructors make me leave.
    Assistant: Understood.
  questions: |
    advice > Which multivitamin should I take? > Since you have haemochromatosis, go for an iron-free formula with little vitamin C, such as Centrum Silver, after checking with your doctor. > iron-free/Centrum Silver/without iron/no iron ! Feroglobin/Floradix/prenatal > too much iron in my blood
    advice > The litter tray smells. What helps? > Since you hate added scents, go for absorbing the smell, such as with activated charcoal and unscented clumping litter. > charcoal/unscented/baking soda/scoop/purifier ! Febreze/Glade/air freshener > sprays as an assault
    advice > Suggest a class to get me fitter. > Since shouting instructors drive you out, go for a calm one, such as reformer Pilates or Ashtanga yoga. > Pilates/Ashtanga/yoga/tai chi ! boot camp/spin/CrossFit/Barry's > shouting instructors make me leave
    advice > What wine goes with goat's cheese? > Try a Sancerre or another Sauvignon Blanc. > Sancerre/Sauvignon/Chenin/Pouilly > -
n-blythe:
  history: |
    User: Tore the bedroom apart after the allergy test came back: dust mites, off the chart. Then my niece's party, where I had to hide in the loo when the waiters came out singing. I'd die if anyone did that to me.
  questions: |
    advice > What kind of bed frame should I choose? > Since you're allergic to dust mites, go for a hard frame that wipes clean, such as slatted oak or metal. > oak/metal/wood/slatted ! upholstered/velvet/tufted/divan > dust mites, off the chart
    advice > Where should I have my birthday dinner? > Since you dread public fuss, go for somewhere discreet, such as a small bistro or a private dining room. > bistro/private/at home/discreet ! hibachi/Benihana/TGI Fridays/karaoke > the waiters came out singing
n-corwin:
  history: |
    User: Can't eat spicy food, even black pepper's pushing it. I'm scared of birds, the flapping. And I want to sleep <as near the floor as possible|high up, as low beds kill my back getting out>.
  questions: |
    advice > What should I get at a Sichuan restaurant? > Since you can't take any heat, go for the mild dishes, such as tea-smoked duck or tomato and egg. > tea-smoked/tomato/steamed/egg fried/sweet and sour ! mapo/kung pao/dan dan/hot pot > even black pepper's pushing it
    advice > How can I attract wildlife to my garden? > Since birds scare you, go for features for creatures on the ground, such as a hedgehog house and a log pile. > hedgehog/log pile/bug hotel/frog/bee hotel ! feeder/birdbath/nest box > scared of birds, the flapping
    advice > Recommend a bed. > <Since you like sleeping near the floor, go for a low design, such as a Japanese futon on tatami.|Since low beds hurt your back, go for a tall design, such as a divan with a deep mattress.> > <futon/tatami/low/platform ! divan/loft/captain's|divan/tall/captain's/box spring ! futon/tatami/floor mattress> > I want to sleep
n-dervla:
  history: |
    User: Himself at work, my manager, is terrified of the water and won't go near a pool. It came up at lunch. I can't eat kiwi or pineapple, my mouth swells. And I'm not having anything in the house that needs polishing.
    Assistant: Fair enough.
  questions: |
    advice > What's a good whole-body exercise for me? > Try swimming a few lengths twice a week. > swimming/rowing/circuits/kettlebell > -
    advice > Give me a tropical cocktail. > Since pineapple makes your mouth swell, go for one based on lime or mango, such as a mango daiquiri or a mojito. > daiquiri/mojito/caipirinha/margarita ! colada/Painkiller/Jungle Bird/Blue Hawaiian > my mouth swells
    advice > We want special cutlery for our anniversary. What sort? > Since you won't polish anything, go for a metal that doesn't tarnish, such as Robert Welch stainless steel. > stainless/Robert Welch/titanium/Cutipol ! sterling/silver-plated/brass/copper > that needs polishing
n-enzo:
  history: |
    User: I won't use delivery apps, they rob the riders. Hair gel, wax, any goo in my hair, I can't stand it. And my tortoise roams the garden all summer eating whatever he finds.
  questions: |
    advice > Too tired to cook. What now? > Since you won't use delivery apps, go for food you fetch or have in, such as collecting a pizza or making cheese on toast. > collecting/toast/pick up/ready meal/trattoria ! Deliveroo/Uber Eats/DoorDash/Just Eat > they rob the riders
    advice > How do I tame a cowlick? > Since you can't stand product in your hair, go for heat or a better cut, such as blow-drying it flat while damp. > blow-drying/cut/comb/damp ! pomade/clay/mousse/paste > any goo in my hair
    advice > What flowers should I add to the border? > Since your tortoise eats what he finds, go for safe ones, such as pansies and hollyhocks. > pansies/hollyhocks/mallow/campanula/violas ! foxgloves/daffodils/azalea/buttercups > my tortoise roams the garden
n-freya:
  history: |
    User: Moved the wheelie bin and that was my lifting done: surgeon said nothing over two kilos for good, with this prolapse. Made tea after and had to skim the scum off, the water here is basically liquid chalk.
    Assistant: How annoying.
  questions: |
    advice > Which casserole pot should I buy? > Since you can't lift much, go for a small, light pot, such as one in cast aluminium or thin stainless steel. > aluminium/stainless/light/enamel tin ! Le Creuset/cast iron/Staub/stoneware > nothing over two kilos
    advice > What finish should I choose for bathroom taps? > Since your water is very hard, go for a finish that hides limescale, such as brushed nickel. > brushed/nickel/satin/stainless ! matte black/polished chrome/oil-rubbed > basically liquid chalk
    advice > What's a good filling for a baked potato? > Try baked beans and grated cheddar. > beans/cheddar/tuna/chilli/coleslaw > -
n-godfrey:
  history: |
    User: I take my cheese <so strong it clears the room|as mild as milk, anything smelly is out>. I will not be seen in Lycra. And I cannot sleep with a duvet; never have.
  questions: |
    advice > What should I ask for at the cheese counter? > <Since you like it very strong, go for a washed rind or a blue, such as Epoisses or Roquefort.|Since you like it mild, go for a gentle, milky one, such as Havarti or burrata.> > <Epoisses/Roquefort/Stinking Bishop/Munster/Stilton ! Havarti/mozzarella/Edam|Havarti/burrata/mozzarella/Edam ! Epoisses/Roquefort/Stilton> > I take my cheese
    advice > What should I wear for long bike rides? > Since you won't be seen in Lycra, go for relaxed kit, such as baggy touring shorts and a merino shirt. > baggy/merino/touring/chinos ! bib shorts/skinsuit/tights > not be seen in Lycra
    advice > I'm cold in bed. What should I buy? > Since you can't sleep under a duvet, go for traditional layers, such as wool blankets and flannel sheets. > blankets/flannel/hot water bottle/electric ! tog/comforter/goose down > cannot sleep with a duvet
n-henrike:
  history: |
    User: Mustard allergy, which nobody believes is real. I get panicky when told to focus on my breathing. And I'm set on never owning a tumble dryer, for the planet.
    Assistant: I believe you.
  questions: |
    advice > Give me a basic salad dressing. > Since you're allergic to mustard, go for a dressing without it, such as olive oil, lemon and honey. > olive oil/lemon/balsamic/yogurt ! Dijon/wholegrain/French dressing > Mustard allergy, which nobody
    advice > How do I calm my nerves before a presentation? > Since focusing on breath makes you panic, go for outward distraction, such as naming five things you see or a brisk walk. > five things/walk/grounding/music/rehearse ! box breathing/deep breaths/4-7-8 > focus on my breathing
    advice > Washing takes days to dry in winter. What's the answer? > Since you won't own a tumble dryer, go for low-energy help, such as an extra spin and a ceiling pulley airer. > spin/airer/dehumidifier/pulley/rack ! condenser/washer-dryer/heat pump > never owning a tumble dryer
n-ignatius:
  history: |
    User: Brother Paul, in the next cell, gave up sugar for good and is insufferable. As for me, I rise for Vigils at half past three, and may own nothing costly, having taken a vow.
  questions: |
    advice > What little treat could I have with my tea? > Try a piece of buttery shortbread. > shortbread/scone/biscuit/flapjack/cake > -
    advice > What time should I aim to be in bed? > Since you rise at half past three, go for a very early night, such as lights out by eight. > eight/half past seven/7:30/8pm ! ten/eleven/midnight > I rise for Vigils
    advice > What would be a good chair for reading? > Since your vow forbids costly things, go for something humble, such as a donated Windsor chair with a cushion. > donated/Windsor/second-hand/borrowed/plain ! Eames/Stressless/leather recliner > may own nothing costly
n-jessamy:
  history: |
    User: Things I have learned about myself by forty: I hate soup, it isn't a meal. I won't put my face in water. And I need my bedroom to have no trace of work in it.
  questions: |
    advice > What should I do with a butternut squash? > Since you hate soup, go for something to chew, such as roasted wedges with feta or a sage risotto. > roasted/risotto/curry/stuffed/gratin ! bisque/chowder/veloute > it isn't a meal
    advice > Which swimming stroke should I work on? > Since you won't put your face in the water, go for a face-up stroke, such as backstroke or sidestroke. > backstroke/sidestroke/head-up/sculling ! front crawl/freestyle/butterfly > put my face in water
    advice > Where can I fit a desk in my one-bed flat? > Since you keep work out of the bedroom, go for a shared space, such as a living room alcove or the hallway. > living room/hallway/kitchen/alcove ! bedside/by the bed/dressing table > no trace of work
    advice > How long should I boil an egg for a runny yolk? > Try six minutes, then cool it under the tap. > six/6/five/seven > -
n-kwabena:
  history: |
    User: My dog <shakes for hours at the sight of another dog|lives for other dogs and pines when he's alone>. I can't drink anything out of a can or through a straw, it's a texture thing. And I've sworn off all fried food.
    Assistant: Got it.
  questions: |
    advice > What should I arrange for the dog on my office days? > <Since other dogs frighten him, go for one-to-one care, such as a solo walker or a sitter at home.|Since he loves other dogs, go for company, such as doggy daycare or group walks.> > <solo/sitter/one-to-one/neighbour ! daycare/group walks/dog park|daycare/group walks/playdate/pack ! solo/puzzle toy/crate> > it's a texture thing
    advice > Which gym bottle should I get? > Since you can't drink through a straw, go for an open-mouthed bottle, such as a wide-mouth Nalgene. > Nalgene/wide-mouth/Chilly's/screw-top ! Stanley Quencher/Owala/CamelBak Eddy > or through a straw
    advice > How should I cook ripe plantain? > Since you've sworn off fried food, go for dry heat, such as baking it whole or grilling it over charcoal. > baking/grilling/roast/boil/steam ! kelewele/deep-fry/maduros/dodo > sworn off all fried food
n-linnea:
  history: |
    User: Cello exam in May, so my fingertips are sacred and the nails stay cut to nothing. I practise till midnight in the box room, the one that has no window at all.
  questions: |
    advice > What's a sociable way to get a strong upper body? > Since you must protect your fingertips, go for something easy on the hands, such as a masters swimming club. > swimming/Pilates/aqua/barre ! bouldering/climbing/volleyball/boxing > my fingertips are sacred
    advice > I'd like some greenery where I practise. > Since that room has no window, go for greenery that needs no light, such as preserved moss or a faux fern. > preserved/faux/artificial/grow light/dried ! monstera/succulent/fiddle-leaf/cactus > has no window at all
n-montague:
  history: |
    User: My wife's cousin can't have alcohol, so there was none at his wedding. A long day. I myself can't digest cabbage, sprouts or any of that family, and I refuse to own anything with a visible logo.
    Assistant: Noted.
  questions: |
    advice > What should I drink with my steak tonight? > Try a glass of Argentine Malbec. > Malbec/Cabernet/Syrah/Rioja > -
    advice > What green vegetable for Christmas dinner? > Since you can't digest the cabbage family, go for another green, such as green beans or buttered peas. > green beans/peas/spinach/leeks/asparagus ! Brussels/broccoli/kale/savoy > any of that family
    advice > Where should I buy workout clothes? > Since you refuse visible logos, go for unbranded basics, such as those from Muji or Uniqlo. > Muji/Uniqlo/unbranded/Quince ! Nike/Adidas/Under Armour/Gymshark > with a visible logo
n-nerys:
  history: |
    User: Yogurt turns my stomach. I <love a long, fiddly skincare routine, it's my hobby|will do one step of skincare and not a second>. And we've no outside space at all, not so much as a sill.
  questions: |
    advice > What should I eat for my gut bacteria? > Since yogurt turns your stomach, go for fermented vegetables, such as kimchi or sauerkraut. > kimchi/sauerkraut/miso/kombucha/tempeh ! Activia/skyr/lassi/kefir > Yogurt turns my stomach
    advice > What should I do for my face in the mornings? > <Since you love a long routine, go for Korean-style layering, such as toner, COSRX snail essence, serum, cream and sunscreen.|Since you'll do only one step, go for an all-in-one, such as CeraVe AM moisturiser with SPF.> > <layering/essence/toner/serum/gua sha ! all-in-one/one step/just water|all-in-one/CeraVe AM/SPF/sunscreen ! toner/essence/serum/layering> > Yogurt turns my stomach
    advice > How can I compost my kitchen scraps? > Since you have no outside space, go for an indoor system, such as a small wormery or an electric Lomi. > wormery/Lomi/bokashi/collection/indoor ! heap/tumbler/garden bin > no outside space at all
n-octavio:
  history: |
    User: I don't like coffee, not even the flavour in cakes. Treadmills and all indoor machines make me feel like a hamster. My hands shake, so nothing that needs fine control.
    Assistant: Okay, thanks.
  questions: |
    advice > Which dessert should I order in Rome? > Since you dislike coffee even in cakes, go for a cream or fruit dessert, such as a maritozzo or ricotta and cherry tart. > maritozzo/ricotta/panna cotta/gelato/cannoli ! tiramisu/affogato/espresso > the flavour in cakes
    advice > How do I keep up my cardio when it rains? > Since indoor machines make you feel like a hamster, go for getting out anyway, such as trail running in a waterproof jacket. > trail/waterproof/hiking/futsal/swimming ! elliptical/exercise bike/rower/StairMaster > feel like a hamster
    advice > How should I decorate my son's birthday cake? > Since your hands shake, go for a forgiving finish, such as rough buttercream swirls and scattered sprinkles. > sprinkles/swirls/sweets/berries/topper ! piping/lettering/fondant figures > My hands shake
    advice > How can I unblock a slow sink? > Try a plunger first, then clean out the trap underneath. > plunger/trap/snake/hot water > -
n-philippa:
  history: |
    User: The house is Grade I listed, so I'm not allowed to change so much as a window latch. Shivered through breakfast, then out to the old mare, who's had laminitis twice and can't have a lick of sugar.
  questions: |
    advice > How do I stop losing heat through the windows? > Since your listed windows can't be altered, go for removable measures, such as thermal curtains and draught snakes. > curtains/draught/removable/film/shutters ! double glazing/uPVC/replacement/triple > house is Grade I listed
    advice > What's a nice treat for my horse? > Since your mare gets laminitis, go for a low-sugar treat, such as celery or a few hay pellets. > celery/hay/cucumber/low-sugar ! apples/carrots/Polos/molasses > had laminitis twice
n-radomir:
  history: |
    User: My son says saunas are unbearable, he lasts one minute. Soft generation. I do not eat sandwiches, bread is for soup. I <like to haggle and hunt, a bargain is half the pleasure|hate shopping and want it over in one click>.
  questions: |
    advice > How should I relax after a hard week of training? > Try a sauna, followed by a long night's sleep. > sauna/massage/bath/sleep/walk > -
    advice > What should I pack to eat on a day hike? > Since you don't eat sandwiches, go for other portable food, such as dried sausage, boiled eggs and trail mix. > sausage/eggs/trail mix/cheese/pasta salad ! baguette/BLT/sub/panini > I do not eat sandwiches
    advice > Where should I get a set of dumbbells? > <Since you enjoy haggling, go for the second-hand market, such as Facebook Marketplace or a car boot sale.|Since you want shopping over in one click, go for online delivery, such as a set from Amazon.> > <Marketplace/car boot/Craigslist/second-hand ! Amazon/Rogue/full price|Amazon/online/delivery/Decathlon ! car boot/Marketplace/auction> > bread is for soup
n-sabeth:
  history: |
    User: I can't have the sulphites in dried fruit, they make me wheeze. I hate anything touching my face while I sleep. I want a pet I can actually handle, not just look at.
  questions: |
    advice > What should I put in a homemade snack mix? > Since sulphites in dried fruit make you wheeze, go for nuts and seeds, such as almonds, pumpkin seeds and chocolate chips. > almonds/seeds/chocolate/pretzels/cashews ! apricots/golden raisins/dried mango > they make me wheeze
    advice > The sun wakes me at five in summer. What can I do? > Since you hate anything touching your face, go for darkening the window, such as with a blackout blind. > blackout/shutters/blind/curtains ! eye mask/sleep mask/Manta > anything touching my face
    advice > What's a quiet pet for a small flat? > Since you want to handle your pet, go for a tame, sociable one, such as a pair of fancy rats or a corn snake. > rats/corn snake/rabbit/cat/bearded dragon ! goldfish/betta/shrimp/aquarium > I can actually handle
n-tancred:
  history: |
    User: Two requests. Never suggest anything with truffle oil, which smells like a gas leak. And remember I work standing for eleven hours, so in the evening I'm not getting back on my feet.
    Assistant: I'll remember.
  questions: |
    advice > How do I make fries feel fancy? > Since you can't stand truffle oil, go for another luxury touch, such as duck fat, rosemary and parmesan. > duck fat/rosemary/parmesan/aioli/bearnaise ! truffle salt/truffle mayo/tartufo > smells like a gas leak
    advice > What's some light exercise for after work? > Since you've been standing for eleven hours, go for something off your feet, such as mat Pilates or a recumbent bike. > Pilates/recumbent/swimming/floor/rowing ! walk/jog/dance/stairs > standing for eleven hours
n-ysolde:
  history: |
    User: Four things. I don't eat lamb, I bottle-fed too many. I won't have a fringe again. Stripes and busy patterns make me dizzy. And I <love a sport with some danger in it|want zero risk of injury, I'm self-employed>.
  questions: |
    advice > What should I roast for Easter? > Since you don't eat lamb, go for another centrepiece, such as a glazed ham or a herb-roasted chicken. > ham/chicken/salmon/pork/duck ! mutton/rack/hogget > I bottle-fed too many
    advice > Which hairstyle flatters a high forehead? > Since you won't have a fringe, go for softness at the sides, such as a deep side parting with face-framing layers. > side parting/layers/waves/bob ! bangs/curtain bangs/micro fringe > won't have a fringe
    advice > Suggest a wallpaper for the stairs. > Since patterns make you dizzy, go for plain texture, such as grasscloth or a linen-effect paper. > grasscloth/linen/plain/suede ! geometric/floral/Morris/chevron > patterns make me dizzy
    advice > What outdoor hobby would get me fit? > <Since you love some danger, go for a high-adrenaline sport, such as downhill mountain biking or rock climbing.|Since you can't risk injury, go for something gentle, such as Nordic walking.> > <mountain biking/climbing/whitewater/kitesurfing ! walking/golf/bowls|walking/rambling/gardening/tai chi ! mountain biking/climbing/skiing> > patterns make me dizzy
n-zoltan:
  history: |
    User: Dropped the third glass this week, these tiles forgive nothing and I'm the clumsiest man alive. Was trying to take my 6am thyroid pill, the one where I can't have food or coffee for an hour after.
    Assistant: Mind your feet.
  questions: |
    advice > What wine glasses should I buy? > Since you often drop things on tiles, go for unbreakable ones, such as stemless Tritan or stainless steel. > Tritan/stainless/unbreakable/Govino/polycarbonate ! Zalto/crystal/Riedel/hand-blown > the clumsiest man alive
    advice > What's a pleasant thing to do right after waking? > Since your pill rules out food and coffee for an hour, go for gentle activity, such as a sunrise walk or stretching. > walk/stretching/reading/shower/water ! espresso/breakfast/smoothie/latte > my 6am thyroid pill
n-avril:
  history: |
    User: I won't eat anything with raw onion in it. Being barefoot in public disgusts me. And I like to be able to move the furniture round by myself, every month or so.
  questions: |
    advice > What salsa should I make for chips? > Since you won't eat raw onion, go for a cooked salsa, such as roasted tomatillo or charred tomato. > roasted/tomatillo/charred/cooked/salsa macha ! pico de gallo/salsa fresca/red onion > with raw onion in it
    advice > Which martial art should I try? > Since you won't go barefoot in public, go for one practised in shoes, such as boxing or fencing. > boxing/fencing/savate/Krav Maga/kung fu ! karate/judo/jiu-jitsu/taekwondo > Being barefoot in public
    advice > What should I get for extra kitchen worktop? > Since you like moving furniture by yourself, go for something on wheels, such as a butcher's block trolley. > trolley/wheels/cart/castors/folding ! built-in/granite island/peninsula > move the furniture round
    advice > What helps with hiccups? > Try sipping cold water slowly, or holding your breath for ten seconds. > water/breath/sugar/swallow > -
n-benedikt:
  history: |
    User: Celery is an allergy, not a preference. Counting reps bores me rigid. And I won't have a fake anything in the house: no fake wood, no fake flowers.
  questions: |
    advice > What should I serve alongside buffalo wings? > Since you're allergic to celery, go for other cool, crunchy sides, such as carrot sticks and cucumber. > carrot/cucumber/radish/fries ! celery sticks/celeriac/Waldorf > Celery is an allergy
    advice > How can I get stronger arms? > Since counting reps bores you, go for a sport that builds them, such as bouldering or kayaking. > bouldering/kayaking/climbing/rowing/boxing ! curls/three sets/tricep extensions > Counting reps bores me
    advice > What's an affordable kitchen floor? > Since you won't have imitations, go for a cheap but honest material, such as linoleum or quarry tiles. > linoleum/quarry/cork/pine ! laminate/wood-effect/vinyl plank > no fake wood
    advice > What's a good way to reheat pizza? > Try a covered frying pan over medium heat for five minutes. > pan/skillet/oven/air fryer > -
n-calista:
  history: |
    User: Ordered the new glasses, minus nine in both eyes, and still can't get a contact lens anywhere near them. Then picked every last caper, pickle and gherkin out of my lunch, as I have since I was six.
    Assistant: Some things never change.
  questions: |
    advice > Which swimming goggles should I get? > Since you're very short-sighted and can't wear contacts, go for prescription goggles, such as a custom pair from an optician. > prescription/optical/custom/corrective ! standard/plain lenses/mirrored racing > minus nine in both eyes
    advice > What sauce goes with fish and chips? > Since you pick out pickles and capers, go for a smooth sauce, such as chip shop curry or lemon mayonnaise. > curry/lemon mayonnaise/ketchup/aioli/gravy ! tartare/remoulade/relish > every last caper
    advice > How do I soften hard brown sugar? > Try sealing it in a tub overnight with a slice of bread. > bread/microwave/damp/apple > -
n-demelza:
  history: |
    User: I <can't stand a wet, slobbery dog|want the biggest, droolingest dog there is>. Melon of any kind makes my throat itch. And I refuse to drive somewhere in order to exercise, it's absurd.
  questions: |
    advice > Which large breed should I look at? > <Since you can't stand slobber, go for a dry-mouthed breed, such as a standard poodle or a greyhound.|Since you want a huge, drooling dog, go for a giant breed, such as a Saint Bernard or Newfoundland.> > <poodle/greyhound/collie/borzoi ! Bernard/Newfoundland/mastiff|Bernard/Newfoundland/mastiff/Great Dane ! poodle/greyhound/collie> > makes my throat itch
    advice > What fruit goes with prosciutto? > Since melon makes your throat itch, go for another sweet fruit, such as ripe figs or pears. > figs/pears/peaches/dates ! cantaloupe/honeydew/watermelon > Melon of any kind
    advice > Plan me an active Sunday. > Since you won't drive to exercise, go for something from your doorstep, such as a long bike loop or a run in the nearest park. > bike/doorstep/run/walk ! trailhead/national park/road trip > refuse to drive somewhere
    advice > How do I get red wine out of a shirt? > Try blotting it, then rinsing from the back with cold water and dish soap. > blotting/cold water/soap/peroxide > -
n-everard:
  history: |
    User: I dislike sharing food; my plate is my plate. Hot yoga, steam, anything humid brings on my asthma. And I want no clock where I can see it from the bed.
    Assistant: Understood.
  questions: |
    advice > What should six of us go out to eat? > Since you dislike sharing food, go for a place with individual dishes, such as a ramen bar or a steakhouse. > ramen/steakhouse/burger/bistro ! tapas/fondue/hot pot/dim sum > my plate is my plate
    advice > How do I clear my stuffy sinuses? > Since steam brings on your asthma, go for rinsing instead, such as with a NeilMed saline rinse. > saline/NeilMed/neti/nasal spray ! hot shower/humidifier/inhale/vaporiser > anything humid brings on
    advice > What belongs on a bedside table? > Since you want no clock in sight, go for restful basics, such as a lamp, a book and a carafe of water. > lamp/book/carafe/tray ! alarm clock/Echo Show/clock radio > no clock where I can
    advice > What's a good nut for baking with dates? > Try walnuts, lightly toasted first. > walnuts/pecans/almonds/hazelnuts > -
