# The values of each slot. Lists that end in _f and _m are chosen by the person's gender.
given_f: [Amara, Priya, Mei, Sofia, Hannah, Ingrid, Fatima, Yuki, Chloe, Olga, Lucia,
  Zainab, Niamh, Grace, Aisha, Elena, Tess, Marta, Noor, Sarah, Emily, Keiko, Thandi,
  Rosa, Leila, Freya, Anjali, Julia, Maya, Wanjiru, Linh, Clara, Ruth, Bianca, Esther,
  Daphne, Ewa, Carmen, Alice, Megan, Sinead, Yasmin, Nora, Ivy, Helen, Dana, Lily, Agnes]
given_m: [Tom, Kwame, Raj, Diego, Lars, Omar, Hiro, Ivan, Luca, Sean, Mateo, Jamal, Wei,
  Pavel, Ben, Arjun, Felix, Tariq, Oscar, Daniel, Chidi, Minh, Hugo, Marcus, Emre, Leo,
  Sipho, Andrei, Peter, Kenji, Rafael, Noah, George, Idris, Callum, Theo, Yusuf, Jonas,
  Sam, Victor, Ravi, Owen, Henry, Milan, Jack, Dmitri, Eli, Frank]
name: ['{given}', '{given}', '{onset}{coda}']
onset: [Ar, Bel, Cor, Dal, El, Fen, Gal, Har, Is, Jor, Kal, Lor, Mar, Nel, Or, Pel, Quin,
  Ros, Sal, Tam, Ul, Ver, Wil, Yar, Zel, Bran, Tor, Mir, Kes, Dun, Ash, Thal, Ren, Hol,
  Crav, Stan]
coda: [a, en, ia, o, ina, us, ette, an, ika, el, ara, in, ita, 'on', is, eo, any, ik]
surname: [Okafor, Patel, Nguyen, Larsen, Moreau, Kowalski, Tanaka, Haddad, Rossi, Brennan,
  Silva, Chen, Novak, Mensah, Fischer, Reyes, Kim, Walsh, '{onset}[son/ley/ski/etti/man/berg/ez/ova]',
  '{onset}{coda}[s/n/r]', '{onset}[wick/ford/by/ton]', '{onset}[stein/escu/ini/ard]']
fullname: ['{name} {surname}']
rel_f: [sister, aunt, mother, grandmother, niece, cousin, stepsister, godmother]
rel_m: [brother, uncle, father, grandfather, nephew, cousin, stepbrother, godfather]
kid_f: [daughter]
kid_m: [son]
spouse_f: [wife, girlfriend, fiancee]
spouse_m: [husband, boyfriend, fiance]
he_f: [she]
he_m: [he]
his_f: [her]
his_m: [his]
him_f: [her]
him_m: [him]
city: ['{realcity}', '{realcity}', '{town}']
town: ['{onset}[ford/bury/mouth/ville/ton/haven/field/wick/dale]', '[Port/New/East/West/Lake/San]
    {onset}{coda}']
realcity: [Lisbon, Leeds, Osaka, Denver, Nairobi, Krakow, Porto, Austin, Glasgow, Lyon,
  Pune, Perth, Calgary, Bergen, Accra, Seville, Hamburg, Tucson, Cork, Busan, Naples,
  Lima, Utrecht, Tampere, Halifax, Cape Town, Buenos Aires, San Diego, Chicago, Bristol,
  Mumbai, Auckland, Ghent, Izmir, Recife, Oslo, Vienna, Seattle, Toronto, Dublin, Hanoi,
  Lagos, Prague, Boston, Munich, Valencia, Melbourne, Atlanta, Zurich, New Orleans, Cardiff,
  Montreal, Bogota, Taipei, Riga, Turin]
country: [Portugal, Japan, Peru, Kenya, Iceland, Vietnam, Morocco, Canada, Greece, Chile,
  Norway, Thailand, Mexico, Italy, Croatia, New Zealand, Sri Lanka, Costa Rica, Egypt,
  Nepal, Ireland, Turkey, Brazil, Jordan, Slovenia, Namibia, South Korea, Scotland, Cuba,
  Finland, Spain, India, Malta, Ghana, Estonia, Argentina, Poland, Tanzania, Indonesia,
  Austria, Colombia, Mongolia, Fiji, Hungary, Oman, Belgium, Ecuador, Laos, Albania, Senegal]
adjective: [Silver, Quiet, Broken, Golden, Hidden, Crooked, Little, Wild, Blue, Last,
  Hollow, Copper, Distant, Velvet, Salty, Northern, Burning, Paper, Lucky, Frozen, Painted,
  Rusty, Midnight, Electric, Gentle, Scarlet, Wandering, Iron, Lazy, Bitter]
noun: [Lantern, Harbor, Orchard, Fox, River, Kettle, Garden, Anchor, Sparrow, Mirror,
  Compass, Meadow, Tiger, Bridge, Window, Crown, Willow, Engine, Island, Thistle, Heron,
  Candle, Barrel, Comet, Ladder, Otter, Maple, Summit, Feather, Acorn]
title: ['{adjective} {noun}', '{noun} of {onset}{coda}', '{adjective} {noun}s', '[Beyond/Under/After/Chasing]
    the {noun}', '{name}''s {noun}']
band: ['{adjective} {noun}s', '{noun} [Club/Parade/Theory/Machine]']
venue: ['{adjective} {noun}', '{name}''s', 'Casa {onset}{coda}', '{noun} [House/Corner/Yard/Works]',
  '{noun} and {noun2}']
hotel: ['Hotel {onset}{coda}', '{noun} [Inn/Lodge/Suites]', '{adjective} {noun} [Inn/Hotel]',
  'Villa {name}']
company: ['{onset}[tech/ex/ion/ware/corp/ix]', '{surname} [Logistics/Foods/Media/Partners/Health/Motors]',
  '{noun} [Labs/Systems/Energy/Studios/Analytics]']
bank: ['{surname} [Savings/Bank/Trust]', '{noun} Credit Union']
school: ['{town} [College/University/Academy]', '{surname} [Institute/College]']
street: ['{noun} [Street/Road/Lane/Avenue]', '{surname} [Drive/Street/Way/Close]']
park: ['{noun} Park', '{surname} [Gardens/Park/Common]']
team: ['{realcity} [Rovers/Falcons/Wolves/Giants/Rangers]', '{town} {noun}s']
petname: [Biscuit, Mochi, Pepper, Ziggy, Waffles, Luna, Rex, Noodle, Pickle, Bean, Shadow,
  Clover, Tofu, Bandit, Peanut, Smudge, Nacho, Juniper, Gizmo, Pip, Mango, Bruno, Socks,
  Marble, '{noun}', '{noun}', '{onset}[y/o/ie/kins]', '{onset}[bo/zy/ix]', '{onset}{coda}',
  'Captain {noun}']
handle: ['{adjective}{noun}{2-99}', '{noun}_{100-999}', '{name}{noun}']
job: [nurse, electrician, accountant, architect, pharmacist, bus driver, chef, librarian,
  plumber, software engineer, dental hygienist, paramedic, translator, florist, carpenter,
  data analyst, midwife, pilot, social worker, graphic designer, lawyer, baker, firefighter,
  surveyor, journalist, optician, welder, barista, tax adviser, park ranger, physiotherapist,
  tour guide, geologist, mechanic, illustrator, estate agent, zookeeper, locksmith, '[lab/sound/dental/lighting]
    technician', '[product/hotel/sales/warehouse] manager', '[civil/marine/chemical/network]
    engineer', '[wedding/sports/wildlife] photographer', beekeeper, actuary]
department: [marketing, finance, payroll, legal, customer support, procurement, research,
  design, sales, logistics, security, human resources, quality assurance]
subject: [chemistry, history, biology, economics, physics, geography, philosophy, maths,
  computer science, art history, psychology, statistics, linguistics, music theory, sociology,
  marine biology, law, drama, astronomy, geology, literature, political science, '[applied/organic/environmental]
    chemistry', '[ancient/modern/European] history', nursing, anthropology, engineering,
  architecture, ecology, accounting, journalism]
theme: ['[urban/medieval/coastal/rural/Arctic/ancient/Victorian] [trade routes/farming/housing/folklore/bird
    migration/water supply/medicine/pottery]']
language: [Spanish, Japanese, Portuguese, Swahili, Korean, German, Italian, Arabic, Mandarin,
  Polish, Dutch, Turkish, Hindi, Greek, Welsh, Finnish, French, Tagalog, Tamil, Swedish,
  Yoruba, Czech, Farsi, Russian, Thai, Hebrew, Danish, Urdu, Catalan, Hungarian, Vietnamese,
  Bengali, Zulu, Latin, Cantonese, Romanian, Icelandic]
proglang: [Python, Rust, Go, Kotlin, TypeScript, Ruby, Swift, Java, Elixir, Haskell, PHP,
  Scala, Julia, Lua, JavaScript, Perl, Dart, Clojure, Fortran, OCaml, Zig, Erlang]
document: ['[quarterly/annual/final/draft/safety/grant/sales] [report/proposal/review/presentation/plan]',
  tax return, essay, application, manuscript]
allergen: [peanuts, shellfish, sesame, eggs, walnuts, kiwi, soy, strawberries, cashews,
  mustard, celery, dairy, wheat, prawns, hazelnuts, pineapple, lentils, peaches, almonds,
  buckwheat, pine nuts, '[raw/dried/fresh] [tomatoes/apricots/figs/carrots/coconut]',
  oats, crab, pistachios, bananas, avocado, mango, chickpeas, squid, barley, cinnamon]
ingredient: [cilantro, olives, mushrooms, anchovies, blue cheese, beetroot, ginger, capers,
  raisins, fennel, smoked paprika, coconut, dill, miso, nutmeg, liquorice, raw onion,
  lemon zest, cardamom, pickles, horseradish, '[pickled/roasted/dried/fresh/toasted] [garlic/peppers/mint/cabbage/almonds/thyme]',
  turnip, marzipan, honey, tarragon, okra, molasses, feta]
diet: [vegan, vegetarian, pescatarian, gluten-free, keto, halal, kosher, dairy-free, low-carb,
  paleo, sugar-free, plant-based, '[low/no]-[salt/fat/sugar/fibre]', '[egg/nut/soy/grain/lactose]-free',
  macrobiotic, high-protein]
dish: [lasagna, ramen, pad thai, paella, biryani, jollof rice, pierogi, falafel, sushi,
  moussaka, pho, goulash, shakshuka, '[mushroom/chicken/lamb/pumpkin/lentil/salmon/spinach/beef]
    [risotto/curry/stew/pie/tacos/soup/dumplings]', '[prawn/tofu/duck/pork/aubergine]
    [noodles/curry/skewers/stir-fry]', '[roast/grilled/smoked/fried] [chicken/trout/cauliflower/halloumi]']
bake: ['[banana/rye/lemon/almond/cherry/carrot/apple/walnut] [bread/cake/tart/loaf]',
  sourdough, focaccia]
drink: ['[mint/green/jasmine/ginger/rooibos/lemon] tea', espresso, black coffee, oat latte,
  cold brew, hot chocolate, '[orange/carrot/grapefruit/apple] juice', chai, matcha, kombucha,
  cappuccino]
illness: [asthma, eczema, arthritis, diabetes, sciatica, psoriasis, anaemia, tinnitus,
  insomnia, gout, vertigo, acid reflux, sleep apnea, high blood pressure, hay fever, rosacea,
  '[chronic/mild/severe] [bronchitis/sinusitis/migraines/anxiety/tendonitis]', epilepsy,
  lupus, glaucoma, coeliac disease, scoliosis]
drug: [metformin, lisinopril, sertraline, ibuprofen, omeprazole, levothyroxine, atorvastatin,
  naproxen, amoxicillin, prednisone, gabapentin, ramipril, warfarin, losartan, propranolol,
  '{onset}[azole/opril/amine/oxetine/ostatin]', '{onset}[ivex/adol/ocin]', cetirizine,
  insulin, melatonin]
joint: ['[left/right] [knee/ankle/wrist/shoulder/elbow/hip/foot/thumb]', lower back, neck]
visit: [dentist, optician, physio, dermatologist, hairdresser, accountant, cardiologist,
  solicitor, chiropractor, therapist, tailor, podiatrist]
hobby: [pottery, birdwatching, knitting, rock climbing, woodworking, chess, calligraphy,
  kayaking, astronomy, origami, salsa dancing, gardening, fishing, photography, quilting,
  geocaching, yoga, archery, embroidery, sketching, surfing, bouldering, juggling, foraging,
  model trains, board games, sailing, karate, hiking, '[wood/soap/stone] carving', '[candle/cheese/jewellery/kite]
    making', '[oil/silk/miniature] painting', '[line/swing/tap] dancing', crochet, improv,
  beekeeping, fencing, caving, crosswords, weaving]
sport: [tennis, badminton, football, volleyball, squash, rugby, cricket, basketball, netball,
  hockey, golf, table tennis, water polo, handball, lacrosse, padel, softball, soccer,
  '[beach/indoor/mixed] [volleyball/hockey/soccer]', baseball, pickleball, snooker, ultimate
    frisbee, dodgeball, croquet, darts]
instrument: [cello, piano, trumpet, banjo, clarinet, violin, drums, ukulele, saxophone,
  harp, bass guitar, flute, accordion, oboe, mandolin, trombone, sitar, '[electric/acoustic/classical]
    guitar', '[alto/tenor] sax', viola, tuba, harmonica, bassoon, French horn, organ,
  bagpipes, marimba, fiddle, keyboard]
genre: [jazz, bluegrass, techno, reggae, opera, indie folk, hip hop, heavy metal, bossa
    nova, blues, synthpop, afrobeat, punk, soul, '[Brazilian/French/Korean/sixties/nineties/ambient]
    [pop/rock/rap/disco/funk]', gospel, country, ska, flamenco]
craft: ['[vintage/handmade/antique/miniature/painted/Japanese] [postcards/teapots/clocks/maps/buttons/lamps/cameras/toys]',
  stamps, vinyl records, fossils, comics]
breed: [beagle, poodle, border collie, greyhound, dachshund, labrador, corgi, husky, golden
    retriever, pug, whippet, boxer, shiba inu, dalmatian, Irish setter, schnauzer, German
    shepherd, spaniel, '[cocker/springer] spaniel', '[fox/bull/Yorkshire] terrier', rottweiler,
  chihuahua, samoyed, basset hound, Great Dane, akita, lurcher, vizsla]
animal: [rabbit, parrot, tortoise, hamster, gecko, ferret, goldfish, guinea pig, iguana,
  canary, hedgehog, corn snake, chinchilla, axolotl, cockatiel, pony, budgie, turtle,
  gerbil, duck, frog, goat, tarantula, bearded dragon, pigeon, hermit crab, lovebird,
  owl]
plant: [tomatoes, basil, tulips, courgettes, lavender, chillies, sunflowers, kale, dahlias,
  runner beans, radishes, rosemary, garlic, sweet peas, raspberries, '[red/dwarf/yellow/wild]
    [roses/peppers/onions/poppies/lilies]', mint, rhubarb, ferns, leeks, spinach, peonies,
  cucumbers]
car: ['Toyota [Corolla/Yaris/Prius]', 'Honda [Civic/Jazz/Accord]', 'Ford [Focus/Fiesta/Ranger]',
  'Subaru [Outback/Forester]', 'Mazda [3/6]', 'Kia [Rio/Soul/Niro]', 'Volvo [V60/XC40]',
  'Skoda [Octavia/Fabia]', 'Nissan [Leaf/Micra]', Fiat Panda, 'Audi A{3-6}', Renault Clio,
  Jeep, Mini]
phone: ['Pixel {4-9}', 'iPhone {11-16}', 'Galaxy [S/A]{20-25}', 'OnePlus {7-12}', 'Fairphone
    {3-5}', 'Nokia G{10-60}']
laptop: ['ThinkPad T{14-16}', 'MacBook [Air/Pro]', 'Dell XPS {13-17}', Asus Zenbook, Acer
    Swift, Chromebook, Surface Pro, Lenovo Yoga]
colour: [teal, navy, mustard yellow, sage green, burgundy, grey, coral, lavender, black,
  white, orange, red, turquoise, cream, purple, silver, '[pale/dark/bright] [blue/green/pink/yellow]']
item: ['[leather/canvas/waterproof] [backpack/jacket/wallet]', '[wool/silk/cashmere] [scarf/blanket/cardigan]',
  '[ceramic/copper/glass] [teapot/vase/lamp]', telescope, tent, drill, cookbook, espresso
    machine, record player, hammock, chess set, camera, air fryer, watch, yoga mat, sewing
    machine, umbrella, blender, skateboard]
thing: [passport, spare key, charger, birth certificate, wallet, notebook, remote, torch,
  memory stick, library card, ring, cheque book, tape measure, watch]
spot: ['[top/bottom/desk/kitchen/bedside] drawer', '[blue/red/old/wooden/wicker/green]
    [box/basket/chest/trunk]', '[hall/bedroom/linen] [closet/cupboard]', attic, garage,
  shed, pantry]
space: [kitchen, hallway, bedroom, bathroom, study, nursery, living room, porch, guest
    room]
appliance: [dishwasher, boiler, washing machine, fridge, oven, dryer, microwave, freezer,
  garage door, air conditioner, shower pump]
public: [library, museum, hospital, animal shelter, food bank, community centre, zoo,
  theatre, botanical garden, youth club, aquarium]
lock: [gate, bike lock, locker, safe, front door, key box, storage unit, suitcase]
booking: [order, booking, membership, policy, ticket, claim, tracking, invoice, case]
permit: [passport, visa, driving licence, parking permit, insurance, railcard, work permit]
purchase: [sofa, wedding, new kitchen, camper van, bike, piano, honeymoon, mattress, greenhouse,
  renovation, motorbike, sailboat]
occasion: [reunion, housewarming, barbecue, baby shower, farewell party, fundraiser, picnic,
  workshop, quiz night, book launch, engagement party]
mishap: [flat tyre, migraine, train strike, snowstorm, burst pipe, fever, cancelled flight,
  dead battery, traffic jam, power cut, family emergency, toothache, '[sprained/broken]
    [ankle/wrist/toe]', '[flooded/blocked] [road/basement]', stomach bug, work crisis,
  missed bus, heatwave]
gripe: [long hours, low pay, night shifts, constant travel, office politics, endless meetings,
  long commute, toxic culture, weekend work, '[rude/demanding/chaotic] [clients/management/customers]',
  unpaid overtime, noisy office, pay freeze, merger, boredom]
draw: [cheaper housing, better schools, warmer weather, job market, sea air, music scene,
  slower pace, mountains]
aim: [meet new people, reduce stress, sleep better, get offline, stay busy, build confidence,
  beat boredom, clear the mind, get fitter, make friends, lose weight, feel calmer, try
    something new, quit smoking, improve focus]
fear: [spiders, heights, needles, thunderstorms, clowns, snakes, elevators, wasps, crowds,
  moths, tunnels, jellyfish, bats, geese, '[big/stray] dogs', '[deep/dark] [lakes/caves]',
  cockroaches, escalators, fireworks, sharks, rats, bridges, balloons, dolls, horses,
  bees, planes]
chore: [ironing, vacuuming, folding laundry, washing dishes, mopping, dusting, weeding,
  cleaning windows, grocery shopping, '[cleaning/scrubbing] the [oven/bath/fridge/floor]',
  raking leaves, sorting mail, changing sheets, mowing]
transport: [bike, tram, bus, ferry, train, scooter, subway, car, motorbike, electric bike,
  minibus, taxi, moped, light rail, shuttle, metro]
day: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
month: [January, February, March, April, May, June, July, August, September, October,
  November, December]
date: ['{1-28} {month}', '{month} {1-28}', '{month} {4-20}th']
year: ['{1988-2022}']
time: ['{1-7}[/:15/:30/:45][pm/ pm]', '{8-11}[/:10/:30/:45][am/ am]', '{10-19}:[00/05/20/30/40/55]']
early: ['{5-8}:[00/10/15/30/45/50][/ am]', '{5-8}[am/ am]']
span: ['{count} [years/months]', '{2-15} years', '{3-9} weeks']
stay: ['{count} [days/nights]', '{3-20} [days/nights]', '[two/three] weeks']
minutes: ['{20-75} minutes']
count: [two, three, four, five, six, seven, eight, nine, ten, twelve, '{3-14}', '{3-14}']
many: ['{15-180}']
age: ['{19-78}']
young: ['{2-12}']
size: ['{5-13}', '{36-47}', '{6-11}.5']
ordinal: [second, third, fourth, fifth, sixth, seventh, 2nd, 3rd, 4th, 8th]
price: ['[$/£/€]{12-399}', '{15-300} [dollars/euros/pounds]', '${9-89}.[99/50]']
rent: ['[$/£/€]{45-99}0', '[$/£/€]{1-3},{1-9}[00/50]', '{6-29}00 [dollars/euros/pounds]']
salary: ['[$/£/€]{28-140},000', '{30-120}k']
percent: ['{48-99}[%/ percent]']
dose: ['{1-50}[0/5][ mg/mg]']
weight: ['{50-110} [kg/kilos]', '{115-240} [pounds/lbs]']
height: ['{152-198} cm']
distance: ['{3-16} [km/miles/kilometres]']
mileage: ['{12-190},000 [miles/km]']
degrees: ['{16-23}0 degrees', '[325/350/375/400/425] degrees']
memory: ['[8/12/16/24/32/64][GB/ GB]']
letter: [A, B, C, D, E, F, G, H, J, K, L, M, P, Q, R, T, V, X, Z]
code: ['{1000-9999}', '{10000-99999}']
room: ['{101-899}', '{letter}{2-48}', '{2-19}{letter}']
seat: ['{3-44}[A/B/C/D/F]']
flight: ['{letter}{letter2}{100-999}']
reference: ['{letter}{letter2}-{1000-99999}', '{letter}{10-99}{letter2}{1-9}', '{100000-999999}']
app: ['{noun}[ly/Note/Flow/Box/Pal]', '{onset}[io/ify/ora]']
exercise: [wall sits, glute bridges, planks, calf raises, lunges, bird dogs, squats, shoulder
    rolls, dead bugs, '[side/reverse/walking] lunges', '[neck/hip/hamstring/wrist] stretches',
  step-ups, push-ups]
