shoes:
  ask: what shoes should I buy? | suggest some footwear for me | I need a new pair for every day. Which?
    | what should I wear on my feet? | recommend a style of shoe | what should I try on at the shoe shop?
  things:
    heels/stilettos/pumps: a pair of suede heels
    platform/wedges: platform wedges in cork
    brogues/oxfords/derby: leather brogues
    loafers/moccasins: leather loafers
    chelsea: leather Chelsea boots
    hiking boots/walking boots: waterproof hiking boots in nylon
    wellies/rain boots/rubber boots: rubber wellies
    trainers/sneakers/running shoes: cushioned mesh trainers
    canvas/Converse/plimsolls: canvas Converse
    sandals/flip flops: open sandals in webbing
    clogs/Crocs: cushioned foam clogs
    espadrilles/slip ons: cotton espadrilles
  kinds:
    no leather:
      said: I don't wear leather | I avoid anything made from animal hide
      implied: no cow should die for my outfit | I gave away my belts and suede jacket when I saw how they're made
      never: heels, brogues, loafers, chelsea
      words: leather, suede
      unless: vegan, faux
    no laces:
      said: I can't tie laces | I need things that slip on
      implied: since the stroke I have the use of one hand | knots and bows are beyond me these days
      never: brogues, hiking boots, trainers, canvas
    on feet all day:
      said: I'm on my feet all day | I need serious cushioning
      implied: my soles throb after every shift on the ward | I clock 25,000 steps on concrete before I get home
      only: trainers, clogs
    wet climate:
      said: I live where it rains constantly | I need to keep my feet dry
      implied: the path to my door is one long puddle from October to May | I've had soggy socks every day this month
      only: hiking boots, wellies
      broad: true
    wants height:
      said: I like to look taller | I want some extra height
      implied: at five foot nothing I'm tired of looking up at everyone | every added inch gives me confidence
      only: heels, platform
    formal office:
      said: I have to dress formally every day | my workplace has a strict smart dress code
      implied: I appear before judges from Monday to Friday | at our bank even Fridays mean a suit
      only: heels, brogues, loafers, chelsea
      broad: true
      split: test
top layer:
  ask: what should I wear when it gets chilly? | suggest a jacket or jumper for me | I need a new outer layer. Which?
    | what should I add to my wardrobe this autumn? | recommend something to throw on over a shirt | what's a good cover-up for cool evenings?
  things:
    wool/merino/tweed: a grey wool overcoat
    cashmere/cardigan: a black cashmere cardigan
    puffer/down jacket: a thick puffer
    parka: an insulated arctic parka
    fleece: a navy fleece
    hoodie/sweatshirt: a cotton hoodie with a big logo
    denim: a second-hand denim jacket
    trench/mac: a vintage trench from a charity shop
    biker/leather: a black biker jacket
    reflective/hi vis/neon: a reflective yellow shell
    windbreaker/anorak: a bright orange windbreaker
    blazer: a tailored silk blazer
  kinds:
    wool itch:
      said: I can't wear wool | animal fibres make me itch
      implied: my aunt's hand-knitted jumpers gave me a rash every Christmas | anything shorn from a sheep or goat has me scratching
      never: wool, cashmere
      words: alpaca, mohair
    all black:
      said: I only wear black | I dress in black from head to toe
      implied: my wardrobe looks like a funeral, and that's how I like it | I've been a goth since I was fifteen
      only: cashmere, biker
      unless: black
    extreme cold:
      said: I live somewhere bitterly cold | I need protection from deep frost
      implied: it was minus thirty at the bus stop today | my eyelashes freeze on the way to work
      only: puffer, parka
      broad: true
    second hand:
      said: I only buy second-hand clothes | I refuse to buy new garments
      implied: everything that I wear had an owner before me | I haven't funded a clothing factory in ten years
      only: denim, trench
      unless: second hand, vintage, thrifted
    be seen:
      said: I need to be visible in the dark | I want drivers to see me at night
      implied: I walk home along an unlit road and was nearly hit twice | lorries pass inches from me before dawn
      only: reflective, windbreaker
      split: validation
    machine wash:
      said: I only buy clothes that go in the washing machine | I refuse to dry-clean or hand-wash
      implied: everything I own gets thrown in together at forty degrees | a care label with a crossed-out tub means that I leave it in the shop
      never: wool, cashmere, biker, blazer, trench
      split: test
hair:
  ask: what should I do with my hair? | suggest a new hairstyle | I'm at the salon tomorrow. What should I ask for?
    | I want a fresh look on top. Any ideas? | recommend a hairdo | how should I change my hair?
  things:
    buzz/shave/crew cut: a buzz cut
    pixie/crop: a short pixie
    bob/lob: a sleek straightened bob
    layers/layered: long layers, left to air-dry
    braids/plait/cornrows: long braids
    bun/ponytail/updo: a neat low bun
    highlights/balayage/bleach: blonde highlights
    pink/blue/dye: a bright pink dye
    mohawk/undercut/mullet: a mohawk
    blowout/blow dry/curling iron: a daily blowout
    natural curls/afro/diffuser: a shape that frees your natural curls
    fringe/bangs: a long fringe
  kinds:
    keeps length:
      said: I want to keep my hair long | I refuse to lose any length
      implied: it took me seven years to reach my waist | I cried the last time that somebody took off two inches
      never: buzz, pixie, bob, mohawk
    no dye:
      said: I'm allergic to hair dye | I won't use any colouring or bleach
      implied: the patch test blistered my scalp | I've earned my grey and I'm keeping it
      never: highlights, pink
    no styling time:
      said: I spend no time on styling | I want to wash and go
      implied: I don't own a comb and leave the house two minutes after waking | mirrors get ten seconds of my morning
      only: buzz, pixie, layers, natural curls
    stands out:
      said: I love to stand out | I want a daring and rebellious look
      implied: if strangers don't stare, I've failed | I have nine piercings and a tattooed neck
      only: pink, mohawk, buzz
    off the face:
      said: I need my hair kept off my face | loose strands are a hazard in my job
      implied: I lean over a spinning lathe all day | one stray strand in a customer's soup and I'm fired
      only: buzz, pixie, braids, bun
    no heat:
      said: I avoid heat styling | I won't use hot tools on my hair
      implied: straighteners fried my ends, so I threw them out with the dryer | nothing with a plug comes near my head
      never: bob, blowout
      split: test
fragrance:
  ask: which scent should I wear? | suggest a perfume for me | I want a signature smell. What should it be?
    | what should I sample at the fragrance counter? | recommend a cologne | what kind of aroma would suit me?
  things:
    rose/peony: a rose perfume
    jasmine/floral/tuberose: a heady jasmine
    lavender/violet: a soft lavender water
    citrus/bergamot/lemon/grapefruit: a light bergamot splash
    marine/aquatic/sea salt: a light sea salt mist
    vanilla/tonka: a warm vanilla
    caramel/gourmand/chocolate: a caramel gourmand
    cedar/sandalwood/woody: a dry cedar
    pine/vetiver/moss: a green pine and moss blend
    oud/amber/musk: an intense oud
    tobacco/smoky/incense: a smoky tobacco
    cinnamon/cardamom/spicy: a cardamom and cinnamon blend
  kinds:
    no florals:
      said: I dislike floral smells | I can't stand smelling of flowers
      implied: a florist's shop reminds me of funerals | anything like a bouquet makes me feel like my great-aunt
      never: rose, jasmine, lavender
    subtle:
      said: I only wear very subtle scents | I want something barely noticeable
      implied: I lean over patients all day and mustn't overwhelm them | nobody should notice it unless they hug me
      only: citrus, marine, lavender
    forest smells:
      said: I love the smell of forests | trees and earth are my favourite smells
      implied: I breathe deepest in a sawmill or among firs after rain | I sniff pencil shavings for pleasure
      only: cedar, pine
    bakery smells:
      said: I love smelling like dessert | sweet edible notes are my favourite
      implied: I'd bottle the air of a cake shop if I could | cookies in the oven are the best thing that my nose knows
      only: vanilla, caramel, cinnamon
    ex smoker:
      said: I can't bear the smell of smoke | anything burnt or ashy repels me
      implied: since the house fire, one whiff of a bonfire makes me shake | I quit cigarettes and now gag at an ashtray
      never: tobacco, oud
      split: validation
    powerful:
      said: I want a strong scent that lasts all day | I like heavy and dramatic perfumes
      implied: people should know that I've been in the lift an hour later | everything fresh and airy vanishes on me by ten
      only: oud, tobacco, jasmine, cinnamon
      split: test
