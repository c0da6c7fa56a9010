# Model-written. Short chats that reveal preferences, with requests for advice on learning, work, homes, money, buying and social life.
c-odile:
  history: |
    User: Three things about me. I can't stand gamified apps with streaks and badges. I will never own a car that burns fuel. And wool brings me out in a rash, even the expensive kind.
    Assistant: Understood.
  questions: |
    advice > How should I start learning Spanish? > Since you can't stand gamified apps, go for a plain audio course or book, such as Language Transfer or Madrigal's Magic Key. > Language Transfer/Madrigal/textbook/tutor/Pimsleur/Assimil ! Duolingo/Memrise/Drops/Busuu > can't stand gamified apps
    advice > What's a dependable first car? > Since you won't own a car that burns fuel, go for a fully electric one, such as a Nissan Leaf or Chevrolet Bolt. > Leaf/Bolt/electric/Ioniq 5/Model 3 ! Corolla/Civic/Prius/Mazda3 > car that burns fuel
    advice > Recommend a warm winter sweater. > Since wool gives you a rash, go for fleece or heavy cotton, such as the Patagonia Better Sweater. > fleece/cotton/Better Sweater/Polartec ! merino/lambswool/Shetland/Aran > brings me out in a rash
c-bram:
  history: |
    User: Just hauled the shopping up to the fifth floor again, no lift, and the stairwell is barely wider than I am.
    Assistant: Quite a workout.
    User: It is. For the record, I <only learn from books, videos slide right off me|only learn from videos, books put me to sleep>. Also I refuse to give Amazon a penny.
  questions: |
    advice > I need a sofa. What kind should I get? > Since you live five floors up a narrow stairwell, go for a modular sofa that comes in boxes, such as a Burrow. > modular/Burrow/flat-pack/Lovesac/Swyft ! Chesterfield/one-piece/sleeper/recliner > up to the fifth floor
    advice > Best way into Python? > <Since you only learn from books, go for a beginner's text, such as Python Crash Course by Eric Matthes.|Since you only learn from videos, go for a filmed course, such as Harvard's CS50P or Corey Schafer's YouTube series.> > <Crash Course/Think Python/book/Matthes ! YouTube/Udemy/Coursera|CS50P/YouTube/Udemy/Corey Schafer ! Think Python/textbook/Matthes> > For the record, I
    advice > Which e-reader should I buy? > Since you refuse to pay Amazon, go for another maker's reader, such as the Kobo Clara. > Kobo/PocketBook/Boox/Nook ! Kindle/Paperwhite/Oasis > give Amazon a penny
c-chidi:
  history: |
    User: My faith forbids earning or paying interest and I keep to that strictly. Unrelated, but anything pushed into my ear canal hurts within minutes. And I haven't had a drink in my life, nor will I sit in a bar.
  questions: |
    advice > Where should I put my savings? > Since your faith forbids interest, go for Sharia-compliant products, such as a profit-sharing account at Al Rayan Bank or a Wahed portfolio. > Al Rayan/Wahed/sukuk/Sharia/profit-sharing ! high-yield/bonds/CDs/Treasury > forbids earning or paying interest
    advice > What should I get for listening to music on runs? > Since anything in your ear canal hurts, go for bone-conduction headphones, such as the Shokz OpenRun. > Shokz/bone-conduction/open-ear/on-ear ! AirPods Pro/in-ear/Beats Fit/Jabra Elite > pushed into my ear canal
    advice > Where could I take the team after work on Friday? > Since you don't drink or sit in bars, go for an activity, such as an escape room or go-karting. > escape room/karting/mini golf/dessert/cafe ! pub/happy hour/brewery/cocktails > nor will I sit in
    advice > What's a handy tool for merging PDFs? > Try PDFsam Basic. > PDFsam/Acrobat/Smallpdf/iLovePDF/Preview > -
c-dagny:
  history: |
    User: My brother won't touch anything made by Google, he goes on about it at every dinner. My own hang-up is heat: above 22 degrees I'm useless and miserable. That, and I loathe open-plan offices and want to earn my living outdoors.
    Assistant: Good to know.
  questions: |
    advice > Which map app should I use? > Try Google Maps. > Google Maps/Waze/Apple Maps/Citymapper > -
    advice > Where in Europe would be nice to retire? > Since heat makes you miserable, go for a cool northern coast, such as Galway or Bergen. > Galway/Bergen/Scotland/Ireland/Norway ! Algarve/Malaga/Crete/Sicily/Cyprus > above 22 degrees I'm useless
    advice > I'm good at maths. What career would use that? > Since you want to work outdoors, go for a numerate field job, such as land surveying or hydrology. > surveying/hydrology/forestry/geophysics/field ! actuary/accountant/data analyst/banking > earn my living outdoors
c-emeka:
  history: |
    User: Banged my head on the train door again. Six foot eight is no gift. Anyway, typing this on my Linux laptop, the only computer I have or want, while I wait for my 10pm to 6am shift, same as every night.
  questions: |
    advice > Where's good for jeans? > Since you are six foot eight, go for a specialist in long inseams, such as American Tall or 2tall. > American Tall/2tall/long inseam/tall ! Uniqlo/Zara/H&M/Primark > Six foot eight is no
    advice > What should I edit my photos with? > Since you only use Linux, go for an editor that runs natively there, such as darktable or GIMP. > darktable/GIMP/RawTherapee/digiKam ! Photoshop/Lightroom/Capture One/Pixelmator > on my Linux laptop
    advice > How can I make some new friends? > Since you work nights, go for groups that meet in the morning or afternoon, such as parkrun or a daytime climbing session. > parkrun/morning/afternoon/daytime/breakfast ! pub quiz/nightclub/late gigs/bar crawl > 10pm to 6am shift
c-fenna:
  history: |
    User: I don't do subscriptions. I pay once or I go without.
    Assistant: Fair enough.
    User: Same firmness about leather: no animal skin on me, ever. And I <dread being the centre of attention|adore being the centre of attention>.
  questions: |
    advice > I need a word processor and spreadsheet for home. > Since you don't do subscriptions, go for a free or pay-once suite, such as LibreOffice. > LibreOffice/OnlyOffice/pay-once/Office Home ! Microsoft 365/Office 365/Workspace > I pay once or I
    advice > What boots will last me years? > Since you won't wear animal skin, go for sturdy synthetic boots, such as Dr. Martens Vegan 1460s or a pair from Will's Vegan Store. > vegan/synthetic/Will's/microfibre ! Red Wing/full-grain/suede/Timberland > no animal skin on me
    advice > How should I mark my fortieth? > <Since you dread attention, go for something quiet, such as a cabin weekend with one or two friends.|Since you adore attention, go for a party with you on stage, such as a karaoke night or a roast.> > <cabin/quiet/spa/small dinner ! big party/karaoke/roast/speeches|karaoke/roast/party/stage ! cabin/retreat/quiet dinner> > being the centre of attention
c-gaspard:
  history: |
    User: Printed text swims for me, I'm severely dyslexic, but I remember nearly everything I hear. I also never got a driving licence and don't intend to.
  questions: |
    advice > I'd like to know more about ancient Rome. Where do I begin? > Since you remember what you hear and struggle with print, go for audio, such as Mike Duncan's podcast The History of Rome. > podcast/audiobook/audio/Mike Duncan ! paperback/Gibbon/textbook/Wikipedia > Printed text swims for me
    advice > Which US city should I move to? > Since you don't drive, go for a city with strong public transit, such as Chicago or New York. > Chicago/New York/Boston/Philadelphia/Washington ! Austin/Houston/Phoenix/Nashville > never got a driving licence
c-hana:
  history: |
    User: Call me old-fashioned, but any plan that isn't in ink on paper simply doesn't exist for me. I buy clothes second-hand only, on principle. As for money, I'd sooner earn a pittance on it than watch the balance dip by a single dollar.
    Assistant: All noted.
  questions: |
    advice > How do I keep track of my tasks? > Since you only trust ink on paper, go for a notebook system, such as a bullet journal in a Leuchtturm1917. > bullet journal/notebook/planner/Filofax/Hobonichi ! Todoist/Notion/Trello/Asana > isn't in ink on paper
    advice > Where can I find an interview outfit? > Since you only buy clothes second-hand, go for resale shops, such as ThredUp or Poshmark. > ThredUp/Poshmark/Vinted/thrift/consignment ! Zara/Banana Republic/J.Crew/Macy's > buy clothes second-hand only
    advice > I've inherited $20,000. What do I do with it? > Since you can't bear any loss, go for insured deposits, such as certificates of deposit or a high-yield savings account. > certificates/savings account/CDs/I bonds ! index fund/stocks/ETF/crypto > watch the balance dip
    advice > How can I learn to touch-type? > Try Keybr for ten minutes a day. > Keybr/TypingClub/Monkeytype/Typing.com > -
c-ivo:
  history: |
    User: Triplets turned two today, and their big sister is five. Four car seats, God help us.
    Assistant: Happy birthday to them!
    User: Thanks. I get ten free minutes at a stretch, never more. And I will not wear anything that needs ironing.
  questions: |
    advice > Which car next? > Since you need room for four child seats, go for a minivan, such as the Honda Odyssey or Toyota Sienna. > Odyssey/Sienna/minivan/Carnival/Pacifica ! RAV4/CR-V/Corolla/Civic > Four car seats, God help
    advice > How could I brush up my statistics? > Since you only get ten minutes at a stretch, go for bite-sized lessons, such as Khan Academy or Brilliant. > Khan Academy/Brilliant/bite-sized/flashcards ! bootcamp/evening class/lectures/semester > ten free minutes at a
    advice > Suggest some shirts for the office. > Since you won't iron, go for wrinkle-free shirts, such as the Charles Tyrwhitt non-iron range. > non-iron/wrinkle-free/Mizzen/knit ! linen/poplin/classic Oxford > anything that needs ironing
c-jorun:
  history: |
    User: Phone calls terrify me, I won't take work that involves them. I like my phones <tiny, small enough for one thumb|enormous, the bigger the screen the better>. Oh, and I cut up my credit cards years ago and there won't be another.
  questions: |
    advice > What's an easy remote job to get into? > Since phone calls terrify you, go for text-only work, such as data entry or proofreading. > data entry/proofreading/transcription/captioning ! call centre/telesales/receptionist/appointment setter > Phone calls terrify me
    advice > Pick my next phone. > <Since you like tiny phones, go for a compact model, such as the iPhone 13 mini or Zenfone 10.|Since you like enormous screens, go for a big model, such as the Galaxy S24 Ultra.> > <mini/Zenfone/compact/Jelly ! Ultra/Pro Max/XL|Ultra/Pro Max/XL/Fold ! mini/Zenfone/Jelly> > I like my phones
    advice > What's the best way to pay for things abroad? > Since you've sworn off credit cards, go for a low-fee debit card, such as Wise or Revolut. > Wise/Revolut/debit/prepaid ! Sapphire/Amex/Venture > cut up my credit cards
c-kwame:
  history: |
    User: Sorry if this sends twice. The farm gets one bar of signal on a good day and no broadband at all. Just in from dragging the horse trailer up our mud track, as I do every weekend.
    Assistant: It arrived once.
  questions: |
    advice > What should I keep my notes in? > Since you have hardly any internet, go for an app that stores everything offline, such as Obsidian or Joplin. > Obsidian/Joplin/offline/notebook ! Notion/Google Docs/Roam > no broadband at all
    advice > My vehicle's on its last legs. What would you replace it with? > Since you tow a horse trailer through mud, go for a four-wheel-drive pickup, such as a Ford Ranger or Toyota Hilux. > Ranger/Hilux/pickup/Land Cruiser/Defender ! Corolla/Golf/Prius/Civic > dragging the horse trailer
c-liesl:
  history: |
    User: My flatmate only ever wears black, head to toe, it's like living with a stagehand. Me, I have no rule about colours. I do hate group classes though, one-to-one or nothing. And I won't put money anywhere near oil, gas or coal.
  questions: |
    advice > What colour of top is nice for spring? > Try pale blue or sage green. > blue/green/yellow/lilac/pink > -
    advice > How do I get started with pottery? > Since you hate group classes, go for one-to-one teaching, such as private wheel lessons with a local potter. > private/one-to-one/tutor/personal lessons ! community class/group workshop/evening course > one-to-one or nothing
    advice > Name a good fund for a beginner. > Since you avoid oil, gas and coal, go for a fossil-free fund, such as Vanguard's ESGV or Green Century Equity. > ESGV/Green Century/fossil-free/ETHO ! VOO/VTI/S&P 500/total market > near oil, gas or coal
c-mateo:
  history: |
    User: I'm left-handed to the point that my right is ornamental. I need to be able to surf before work or I wilt. And I detest small talk with strangers in rooms full of name badges.
    Assistant: Got it.
  questions: |
    advice > Which ergonomic mouse is best? > Since you are strongly left-handed, go for a left-hand model, such as the Logitech Lift Left. > Lift Left/left-hand/ambidextrous/Evoluent Left ! MX Master/MX Vertical/MX Ergo > my right is ornamental
    advice > I'm relocating to Spain. Which city? > Since you need to surf before work, go for an Atlantic beach city, such as San Sebastián or Las Palmas. > San Sebastián/Las Palmas/Santander/Gijón/Cádiz ! Madrid/Seville/Granada/Zaragoza > able to surf before work
    advice > How do I grow my professional network? > Since you detest small talk at events, go for written or one-to-one contact, such as LinkedIn posts or mentoring calls on ADPList. > LinkedIn/ADPList/one-to-one/blog/open source ! conferences/mixers/meetups/trade shows > rooms full of name badges
c-nuala:
  history: |
    User: The arthritis has got to where buttons and laces beat me most mornings. On another subject, I <want to approve every transaction myself and love a spreadsheet|can't abide spreadsheets and want my money tracked without lifting a finger>. And I'm in bed by nine, no exceptions.
  questions: |
    advice > Good walking shoes? > Since laces defeat your hands, go for step-in shoes, such as Kizik or Skechers Slip-ins. > Kizik/Slip-ins/step-in/Velcro ! lace-up/Brooks Ghost/Hoka Bondi/Merrell Moab > buttons and laces beat me
    advice > What should I use to run my budget? > <Since you love a spreadsheet and full control, go for a manual template, such as Excel's monthly budget.|Since you want tracking without effort, go for an app that syncs automatically, such as Monarch Money or Emma.> > <Excel/Google Sheets/template/manual ! Monarch/Emma/Rocket Money|Monarch/Emma/Rocket Money/Copilot ! Excel/Google Sheets/ledger> > On another subject, I
    advice > Give me an idea for a first date. > Since you're in bed by nine, go for a daytime date, such as brunch or an afternoon at a gallery. > brunch/afternoon/lunch/coffee/picnic ! cocktails/late film/comedy club/evening drinks > in bed by nine
c-oskar:
  history: |
    User: Counted it up: after rent and food I have eleven dollars to last the month, and every month's the same. Writing this from the bottom bunk, which is all the space I get in this shared room.
    Assistant: That sounds tight.
  questions: |
    advice > How should I prepare for the GRE? > Since you have almost nothing to spare, go for free materials, such as the free ETS POWERPREP tests and library books. > POWERPREP/library/free/Khan Academy ! Kaplan/Princeton Review/Magoosh/private tutor > I have eleven dollars
    advice > I'd like a proper place to study. What do you suggest? > Since you have only a bunk and little money, go for a free desk elsewhere, such as your public library's reading room. > library/reading room/campus/community center ! standing desk/home office/spare room/WeWork > from the bottom bunk
    advice > What's a good way to remember people's names? > Try repeating the name aloud as soon as you hear it. > repeating/repeat/association/write > -
c-priya:
  history: |
    User: I have no wish to manage people, ever; I tried it and hated each day. I don't allow anything with a microphone listening in my home. I also won't wear heels, not for anybody.
  questions: |
    advice > I've been a senior engineer for five years. What's my next step? > Since you never want to manage people, go for the individual contributor track, such as staff engineer or software architect. > staff engineer/architect/principal/individual contributor ! engineering manager/director/head of > no wish to manage people
    advice > What's an easy way to control my lights from bed? > Since you allow no listening microphones at home, go for a physical remote, such as the Philips Hue dimmer switch. > dimmer/remote/Lutron Pico/button ! Alexa/Echo/Google Nest/HomePod > with a microphone listening
    advice > What shoes go with a cocktail dress? > Since you won't wear heels, go for dressy flats, such as pointed ballet flats or jewelled sandals. > flats/loafers/sandals/brogues ! stilettos/pumps/kitten/wedges > not for anybody
c-quentin:
  history: |
    User: Theory first bores me rigid. I only learn by building something and breaking it.
    Assistant: Hands on, then.
    User: Yes. Other quirks: I won't drive an automatic, and a visible logo ruins any garment for me.
  questions: |
    advice > How do I get into electronics? > Since you learn by building, go for a project kit, such as the Arduino Starter Kit. > Arduino/kit/breadboard/Raspberry Pi ! textbook/lectures/Horowitz/OpenCourseWare > building something and breaking it
    advice > Suggest a fun weekend car. > Since you won't drive an automatic, go for a manual sports car, such as the Mazda MX-5 or Toyota GR86. > MX-5/GR86/manual/Type R/BRZ ! Tesla/Corvette C8/Alpine A110/Taycan > won't drive an automatic
    advice > Whose polo shirts are worth buying? > Since visible logos put you off, go for plain unbranded polos, such as Uniqlo's or Asket's. > Uniqlo/Asket/Sunspel/Muji/unbranded ! Lacoste/Ralph Lauren/Fred Perry/Tommy Hilfiger > a visible logo ruins
c-rosalind:
  history: |
    User: New tyres on my wheelchair today, what a difference. Took it straight to the park with my two mastiffs, who go wherever I live. I should add that I <can't focus unless it's dead silent|can't focus without chatter and clatter around me>.
  questions: |
    advice > What active thing could I do to meet people at weekends? > Since you use a wheelchair, go for an adaptive sports club, such as wheelchair basketball or handcycling. > wheelchair basketball/handcycling/adaptive/Sailability ! hiking/running club/five-a-side > New tyres on my wheelchair
    advice > What sort of rental should I look for? > Since you have two mastiffs and use a wheelchair, go for a pet-friendly, step-free home, such as a bungalow with a fenced garden. > bungalow/garden/pet-friendly/ground-floor ! studio/walk-up/loft/flatshare > with my two mastiffs
    advice > Where should I go to revise? > <Since you need dead silence, go for a quiet study space, such as a library's silent reading room.|Since you need chatter around you, go for somewhere lively, such as a busy coffee shop.> > <library/reading room/carrel/study room ! cafe/coffee shop/canteen|coffee shop/cafe/canteen/lobby ! library/reading room/carrel> > I should add that
c-sunil:
  history: |
    User: I only run open-source software; if I can't read the code, it isn't going on my machine. I never work or socialise on a Saturday, that day is for rest. Dad, by contrast, has just one rule: he'll only drive German cars.
    Assistant: Thanks for the background.
  questions: |
    advice > Which password manager? > Since you only run open-source software, go for one with public code, such as Bitwarden or KeePassXC. > Bitwarden/KeePassXC/KeePass/Proton Pass ! 1Password/LastPass/Dashlane/Keeper > only run open-source software
    advice > When should I hold my housewarming? > Since you keep Saturdays for rest, go for another day, such as Sunday afternoon or Thursday evening. > Sunday/Thursday/weeknight/Wednesday ! Saturday night/Saturday evening/Saturday afternoon > that day is for rest
    advice > What's a reliable used car for me? > Try a Toyota Corolla. > Corolla/Civic/Mazda3/Camry > -
c-tove:
  history: |
    User: I fainted at my own blood test again. Third time. The nurse had to dig my phone out from under the chair, and that's the fourth screen I've smashed this year.
    Assistant: Oh dear. Feeling better?
    User: Fine now. I'm comforting myself with online shopping, though I only ever buy from small independent makers.
  questions: |
    advice > I want a career in healthcare. Which one? > Since blood makes you faint, go for a role away from needles, such as speech therapy or audiology. > speech therapy/audiology/dietitian/optician/health informatics ! nurse/paramedic/phlebotomist/surgeon > fainted at my own blood
    advice > Time for a new phone, any ideas? > Since you keep smashing screens, go for a rugged model, such as the Samsung Galaxy XCover. > XCover/rugged/Sonim/Ulefone ! iPhone/Galaxy S24/Z Flip/Pixel > fourth screen I've smashed
    advice > Where should I get new dinner plates? > Since you only buy from small independent makers, go for handmade ones, such as stoneware from a local potter or Etsy. > potter/Etsy/craft fair/handmade ! IKEA/Target/Amazon/Crate > small independent makers
c-ulrich:
  history: |
    User: Flying is out for me, for the climate's sake. Flashcards are out too, because rote drilling makes me want to scream. And no screens on my wrist, thank you.
  questions: |
    advice > I have meetings in Paris next month and I'm based in Munich. How should I travel? > Since you don't fly, go by rail, such as the direct TGV from Munich to Paris. > TGV/train/rail/ICE/coach ! Lufthansa/Air France/plane > for the climate's sake
    advice > How can I build my Italian vocabulary? > Since you hate rote drilling, go for words in context, such as graded readers or the Easy Italian videos. > graded readers/Easy Italian/podcasts/stories/conversation ! Anki/Quizlet/Memrise/word lists > rote drilling makes me
    advice > What can I track my sleep with? > Since you want no screen on your wrist, go for a screenless tracker, such as the Oura Ring or Withings Sleep mat. > Oura/Withings Sleep/ring/Whoop ! Apple Watch/Fitbit Charge/Garmin Venu/Galaxy Watch > no screens on my wrist
    advice > Name a good book on negotiating. > Try Getting to Yes by Fisher and Ury. > Getting to Yes/Never Split/Bargaining/Getting More > -
c-vesna:
  history: |
    User: Truth be told, I'm happiest <in the thick of a huge city, sirens and all|miles from anyone, with only sheep for neighbours>. I can't wear nickel, it blisters me. And I need a fixed salary; income that varies keeps me awake.
    Assistant: Noted.
  questions: |
    advice > Where in Britain should I settle? > <Since you love huge cities, go for a dense urban centre, such as inner London or Manchester.|Since you love solitude, go for remote countryside, such as the Scottish Highlands or mid Wales.> > <London/Manchester/Birmingham/Glasgow ! Cotswolds/Highlands/Cornwall/village|Highlands/Wales/Northumberland/Orkney ! London/Manchester/Bristol/Edinburgh> > Truth be told, I'm happiest
    advice > Cheap everyday earrings? > Since nickel blisters you, go for hypoallergenic metal, such as titanium or niobium studs. > titanium/niobium/nickel-free/hypoallergenic ! plated/costume/alloy/white gold > it blisters me
    advice > People say I'm persuasive. What job would suit? > Since you need a fixed salary, go for a salaried role without commission, such as communications officer or policy adviser. > communications/policy/public relations/procurement ! estate agent/car sales/recruiter/freelance > need a fixed salary
c-wendell:
  history: |
    User: The Army's moving us again in June. Seventh posting in ten years, and it won't be the last. Meanwhile my cochlear implant is no good in noisy rooms, so I sat through the farewell dinner nodding.
  questions: |
    advice > What should we do about housing, long term? > Since you are posted somewhere new so often, go for flexible housing, such as renting with a military clause or living on base. > renting/on base/lease/rent ! buy/mortgage/build/fixer-upper > Seventh posting in ten years
    advice > Where should I catch up with an old friend? > Since you can't follow talk in noisy rooms, go for somewhere quiet, such as a botanical garden or coffee at home. > garden/at home/park/tea room/quiet ! sports bar/pub/brewery/food hall > no good in noisy rooms
c-xiomara:
  history: |
    User: I deleted all social media and I'm never going back. I'm four foot ten, so the world is built wrong for me. And I won't borrow a cent for education.
    Assistant: Clear enough.
  questions: |
    advice > How do I find customers for my cake business? > Since you've quit social media, go for local, direct promotion, such as a farmers' market stall and samples for cafes. > market/samples/flyers/referrals/newsletter ! Instagram/TikTok/Facebook/Pinterest > deleted all social media
    advice > Which motorcycle is good to start on? > Since you are four foot ten, go for a light bike with a low seat, such as the Honda Rebel 300. > Rebel/low seat/V Star 250/Navi ! KLR650/DR-Z400/Duke 390/CRF300L > I'm four foot ten
    advice > How can I retrain for a better-paid job? > Since you won't borrow for education, go for training that pays you, such as an electrical apprenticeship or employer-funded study. > apprenticeship/employer-funded/scholarship/on-the-job ! student loan/MBA/bootcamp/law school > borrow a cent for education
c-yusuf:
  history: |
    User: My wife will only shop in person, she has to touch everything first. I've no such scruple. What I can't take is a noisy keyboard, the clack drives me up the wall. And ties. I will not have a thing knotted round my neck.
  questions: |
    advice > Where should I buy myself a printer cable? > Try Amazon or Monoprice. > Amazon/Monoprice/Best Buy/eBay > -
    advice > What keyboard do programmers love? I want one. > Since clacking drives you up the wall, go for a quiet low-profile keyboard, such as the Logitech MX Keys. > MX Keys/Magic Keyboard/silent/quiet ! Cherry Blue/Model M/clicky/Das Keyboard > the clack drives me
    advice > What do I wear to a smart wedding? > Since you won't wear a tie, go for tailoring that looks right without one, such as a navy suit with a band-collar shirt. > band-collar/open-collar/Nehru/pocket square ! necktie/bow tie/cravat/silk tie > knotted round my neck
c-zelda:
  history: |
    User: I work best <at dawn and am mush after lunch|after midnight and am mush before lunch>. I refuse to haggle, it makes my skin crawl. And I think cash is the only money that feels real, so it's all I spend.
  questions: |
    advice > When should I schedule my thesis writing? > <Since you work best at dawn, go for an early block, such as 5:30 to 8:30 each morning.|Since you work best after midnight, go for a late block, such as midnight to three each night.> > <early/morning/sunrise/before breakfast ! evening/afternoon/night|late/night/small hours/midnight ! morning/sunrise/early> > I work best
    advice > Where should I buy a used car? > Since you refuse to haggle, go for a fixed-price seller, such as CarMax. > CarMax/fixed-price/Carvana/Enterprise ! Craigslist/Marketplace/private seller/negotiate > I refuse to haggle
    advice > How do I stop overspending on groceries? > Since you only spend cash, go for a physical limit, such as the envelope method with one envelope a week. > envelope/jar/cash stuffing/wallet ! cashback card/bank alerts/Monzo/Rocket Money > only money that feels real
c-anouk:
  history: |
    User: Another ninety minutes each way behind the wheel today; it's the only time I get to myself all week. Came home to find the cat had shredded the second woven armchair.
    Assistant: A long day.
    User: And I'm too hot, as usual. Anything polyester and I'm dripping, so I've banned it.
  questions: |
    advice > How could I learn some French? > Since your only free time is spent driving, go for a hands-free audio course, such as Pimsleur or Michel Thomas. > Pimsleur/Michel Thomas/audio/Coffee Break ! Duolingo/textbook/evening class/Babbel > each way behind the wheel
    advice > What upholstery should I pick for a new couch? > Since your cat shreds woven fabric, go for a dense pile that claws can't catch, such as cotton velvet. > velvet/microfibre/microsuede/Ultrasuede ! linen/bouclé/tweed/chenille > the cat had shredded
    advice > Recommend gym tops. > Since you've banned polyester, go for natural fibres, such as Icebreaker's pure merino tees or light cotton. > merino/cotton/hemp/Tencel ! Dri-FIT/Under Armour/Gymshark/Aeroready > Anything polyester and I'm dripping
c-bashir:
  history: |
    User: I won't work for any firm that makes weapons or takes military contracts. I want everything I own to be repairable with a screwdriver. And I can't bear gardening, not one blade of grass.
  questions: |
    advice > Where should I apply with a mechanical engineering degree? > Since you refuse military work, go for civilian manufacturers, such as the turbine maker Vestas or the lift maker KONE. > Vestas/KONE/Medtronic/wind/medical devices ! Lockheed/Boeing/Raytheon/BAE/Northrop > takes military contracts
    advice > Which laptop should I get? > Since you want things you can repair yourself, go for a modular machine, such as the Framework Laptop 13. > Framework/modular/ThinkPad T14/System76 ! MacBook/XPS/Zenbook > repairable with a screwdriver
    advice > What kind of first home should we buy? > Since you can't bear gardening, go for a home with no grounds to keep, such as a condo or a top-floor flat. > condo/flat/apartment/loft ! detached/cottage/lawn/big yard > not one blade of grass
    advice > How do I get a coffee stain out of a shirt? > Try cold water and a little dish soap. > cold water/dish soap/vinegar/detergent > -
c-cosima:
  history: |
    User: Without a deadline and a live teacher expecting me, I finish nothing; self-paced anything is wasted on me. Also, I need real pockets in every garment, this is not negotiable.
    Assistant: Both noted.
  questions: |
    advice > Where can I learn bookkeeping? > Since you need deadlines and a live teacher, go for a scheduled class, such as an evening course at a community college. > community college/evening course/cohort/tutor ! Udemy/YouTube/Coursera/AccountingCoach > a live teacher expecting me
    advice > Find me a summer dress. > Since you insist on real pockets, go for a style cut with deep ones, such as a utility shirt dress or one from Svaha. > Svaha/utility/Popsy/cargo/pinafore ! slip dress/bodycon/bias-cut > real pockets in every garment
c-dov:
  history: |
    User: Circled for twenty minutes before I found a gap on my street, and as ever it was barely three and a half metres long. Then I burned dinner, since I'm red-green colour-blind and the hob light means nothing to me.
    Assistant: What an evening.
    User: At least nobody came round. I hate having people in my flat.
  questions: |
    advice > Suggest a car. > Since the parking gaps on your street are tiny, go for a very short city car, such as a Smart Fortwo or Toyota iQ. > Fortwo/iQ/city car/Twizy ! Golf/Corolla/RAV4/Octavia > three and a half metres
    advice > How should I flag priorities on my task list? > Since you are red-green colour-blind, go for symbols or numbers, such as stars or labels P1 to P3. > symbols/numbers/stars/P1/letters ! traffic light/colour-code/highlighters > I'm red-green colour-blind
    advice > I owe some friends hospitality. What should I do? > Since you hate having people in your flat, treat them somewhere else, such as a restaurant or a picnic in the park. > restaurant/picnic/cafe/theatre ! dinner party/potluck/invite them over > hate having people in my
c-elspeth:
  history: |
    User: When it comes to gadgets I'm <all Apple and intend to stay that way|all Android and will never buy Apple>. I don't give objects as presents any more, people have enough stuff. And if winter's dark I get properly depressed, so I need sun.
  questions: |
    advice > Which smartwatch should I go for? > <Since you are all Apple, go for the watch made for iPhones, such as the Apple Watch SE.|Since you are all Android, go for a Wear OS model, such as the Pixel Watch or Galaxy Watch.> > <Apple Watch/Watch SE/Series 10/Ultra 2 ! Pixel Watch/Galaxy Watch/Wear OS|Pixel Watch/Galaxy Watch/Wear OS/Garmin ! Apple Watch/Watch SE/Series 10> > When it comes to gadgets
    advice > What can I get my friend for her birthday? > Since you don't give objects, go for an experience, such as concert tickets or a cooking class. > tickets/class/spa day/dinner/experience ! candle/scarf/jewellery/mug > give objects as presents
    advice > Where in Europe should I do my master's? > Since dark winters depress you, go for a sunny southern city, such as Lisbon or Valencia. > Lisbon/Valencia/Barcelona/Athens/Seville ! Stockholm/Copenhagen/Berlin/Amsterdam/Edinburgh > I get properly depressed
c-farid:
  history: |
    User: A colleague of mine swears he can only learn from printed books and won't watch a tutorial. Funny man. Personally my lines in the sand are elsewhere: I won't use a bank without a branch I can walk into, and I won't ride anything with two wheels.
  questions: |
    advice > How do I pick up Excel quickly? > Try the ExcelIsFun videos on YouTube. > ExcelIsFun/YouTube/Coursera/Exceljet/Leila Gharani > -
    advice > Who should I open a checking account with? > Since you want a branch you can walk into, go for a traditional bank, such as Chase or a local credit union. > Chase/credit union/Wells Fargo/Bank of America ! Ally/Chime/SoFi/Revolut > a branch I can walk
    advice > What's a cheap way to do a three-mile commute? > Since you won't ride two-wheelers, go by transit or on foot, such as with a monthly bus pass. > bus/walk/tram/carpool/transit ! bicycle/e-bike/scooter/moped > anything with two wheels
c-greta:
  history: |
    User: Got sent home with another migraine; two hours at a backlit screen does it every time. Spent the afternoon in the dark doing sums: we complete on the house in five months and every penny saved goes on the deposit.
    Assistant: Rest up.
  questions: |
    advice > What device is good for reading and marking up PDFs? > Since backlit screens give you migraines, go for an e-ink tablet, such as the reMarkable 2 or Kobo Elipsa. > reMarkable/Elipsa/e-ink/Supernote/Boox ! iPad/Galaxy Tab/Surface > at a backlit screen
    advice > How can I make my money grow? > Since you need it for a house in five months, go for safe, reachable cash, such as an easy-access savings account. > easy-access/savings account/Premium Bonds/money market ! index fund/shares/pension/crypto > complete on the house
c-hollis:
  history: |
    User: Competition spoils everything for me, I want no winners or losers in my free time. I like to own as little as humanly possible, so I borrow or rent. And I can't sit for more than twenty minutes, my back seizes.
  questions: |
    advice > What should we play at game night? > Since competition spoils things for you, go for a cooperative game, such as Pandemic or Just One. > Pandemic/Just One/cooperative/Hanabi/Forbidden Island ! Catan/Monopoly/Risk/Codenames > no winners or losers
    advice > I've got shelves to put up and no drill. What now? > Since you prefer not to own things, go for borrowing or hiring, such as from a tool library or Home Depot's rental desk. > tool library/rental/borrow/hire ! buy/purchase/combo kit > own as little as humanly
    advice > What's the key thing to get for a home office? > Since you can't sit for long, go for a sit-stand desk, such as the Uplift V2. > sit-stand/Uplift/standing desk/FlexiSpot/walking pad ! Aeron/gaming chair/fixed desk > my back seizes
    advice > Which app is good for identifying birds? > Try Merlin Bird ID. > Merlin/Audubon/BirdNET/iNaturalist > -
c-ines:
  history: |
    User: I think in <pictures; give me a diagram or I'm lost|sentences; diagrams just confuse me>.
    Assistant: Helpful to know.
    User: Also I've sworn off fast fashion after seeing how the workers are treated, and I'll never be anyone's landlord, I find it immoral.
  questions: |
    advice > How should I take lecture notes? > <Since you think in pictures, go for a visual method, such as mind maps or sketchnotes.|Since you think in sentences, go for a written method, such as Cornell notes with a prose summary.> > <mind maps/sketchnotes/concept maps/flowcharts ! Cornell/outline/transcript|Cornell/outline/prose/summary ! mind maps/sketchnotes/flowcharts> > I think in
    advice > Where do I get basic T-shirts? > Since you've sworn off fast fashion, go for fair-trade makers, such as Pact or Kotn. > Pact/Kotn/fair-trade/Patagonia/Rapanui ! H&M/Shein/Primark/Zara > sworn off fast fashion
    advice > Ideas for passive income? > Since you won't be a landlord, go for financial assets, such as dividend funds or government bonds. > dividend/bonds/royalties/savings ! rental property/buy-to-let/Airbnb/lodger > never be anyone's landlord
c-jasper:
  history: |
    User: Moored the narrowboat at a new spot this morning, as I must every fortnight, so still no letterbox. The one solar panel just about keeps the lights and phone going. Off to rehearsal now with the double bass.
  questions: |
    advice > How should I get my online orders delivered? > Since you move constantly and have no letterbox, go for collection points, such as InPost lockers or click and collect. > lockers/click and collect/poste restante/pickup ! home delivery/doorstep/porch > so still no letterbox
    advice > What should I get to play video games on? > Since one solar panel is all your power, go for a frugal handheld, such as the Nintendo Switch Lite. > Switch/handheld/Steam Deck/Playdate ! PS5/gaming PC/Xbox/PlayStation > The one solar panel
    advice > I'm after a small cheap car. Which? > Since you carry a double bass, go for a small car with a long load space, such as a Honda Jazz or Citroën Berlingo. > Jazz/Berlingo/Kangoo/Fabia Estate ! Fiat 500/Aygo/Picanto/Mini > with the double bass
c-kaori:
  history: |
    User: Perfume and scented anything give me asthma attacks. I have no patience for tinkering, gadgets must work straight out of the box. And I won't do overnight travel for work while the kids are small.
    Assistant: Understood.
  questions: |
    advice > Which laundry detergent should I buy? > Since scents trigger your asthma, go for a fragrance-free one, such as All Free Clear. > Free Clear/fragrance-free/unscented/Surcare ! Gain/Tide Original/Downy/Persil Original > give me asthma attacks
    advice > What's a good first 3D printer? > Since you won't tinker, go for a preassembled, self-calibrating model, such as the Bambu Lab A1 mini. > Bambu/A1 mini/preassembled/self-calibrating ! Ender 3/Voron/kit/Anet > no patience for tinkering
    advice > I just finished my MBA. What roles should I go after? > Since you won't travel overnight, go for in-house roles at one site, such as corporate finance or product management. > corporate finance/product management/in-house/operations ! consulting/McKinsey/field sales/Bain > do overnight travel for work
c-lorcan:
  history: |
    User: My sister's gone vegan right down to her shoes and handbag. Good for her, not my thing. Mine is that I'll pay nearly anything to avoid adverts, and that I hate being photographed or filmed.
  questions: |
    advice > What wallet should I get myself? > Try a slim leather one, such as the Bellroy Note Sleeve. > Bellroy/leather/Secrid/Ridge > -
    advice > Which search engine should I use? > Since you'd pay to avoid adverts, go for a paid, ad-free one, such as Kagi. > Kagi/ad-free/SearXNG/paid ! Google/Bing/Yahoo > anything to avoid adverts
    advice > How can I build a name for myself in my field? > Since you hate being on camera, go for writing or audio, such as a Substack newsletter or a podcast. > newsletter/podcast/blog/articles ! YouTube/TikTok/webinars/Reels > being photographed or filmed
c-mirela:
  history: |
    User: I like to spend <as little as I can on anything, cheapest wins|once and well on anything, only the very best will do>. I'm hopeless with heights, even a third-floor balcony. And exams make me freeze, so I'm never sitting another.
  questions: |
    advice > I need a backpack for work. > <Since you spend as little as you can, go for a budget bag, such as a Decathlon Quechua or Amazon Basics.|Since only the best will do, go for a premium bag, such as a Tom Bihn Synik or Tumi Alpha.> > <Decathlon/Amazon Basics/budget/JanSport ! Tumi/Tom Bihn/Bellroy/Aer|Tom Bihn/Tumi/GORUCK/premium ! Decathlon/Amazon Basics/JanSport> > I like to spend
    advice > Which skilled trade should I take up? > Since you're hopeless with heights, go for bench or floor work, such as cabinetmaking or upholstery. > cabinetmaking/upholstery/machining/floor laying ! roofing/lineman/scaffolding/electrician > hopeless with heights
    advice > How do I prove my computer skills to employers? > Since you won't sit exams, go for evidence of real work, such as a GitHub portfolio or volunteer projects. > portfolio/GitHub/projects/references ! CompTIA/certification/CCNA/ICDL > exams make me freeze
c-nnamdi:
  history: |
    User: Just did my monthly transfer to Mum in Enugu, and the fees stung as always. Then split another pair of trainers at the sides; the shop measured me at 4E.
    Assistant: Expensive day.
  questions: |
    advice > Which money app is worth having on my phone? > Since you send money to Nigeria monthly, go for a low-fee transfer app, such as LemFi or Sendwave. > LemFi/Sendwave/Wise/Remitly/WorldRemit ! Venmo/Zelle/Cash App/Robinhood > monthly transfer to Mum
    advice > Recommend casual sneakers. > Since your feet measure 4E, go for a brand with extra-wide fittings, such as the New Balance 574 or 990. > New Balance/extra-wide/Propet/Brooks Addiction ! Converse/Samba/Stan Smith/Vans > measured me at 4E
    advice > What's a simple way to stop procrastinating? > Try the Pomodoro technique, with 25 minutes of work at a time. > Pomodoro/two-minute/timer/time blocking > -
c-orla:
  history: |
    User: I don't want my files on anybody's cloud, full stop. I love a wreck I can do up myself; finished things bore me. And I'd rather eat glass than dance in public.
  questions: |
    advice > How should I back up my photos? > Since you keep your files off the cloud, go for local storage, such as a Synology NAS plus an external drive. > NAS/external drive/Synology/SSD ! Google Photos/iCloud/Dropbox/Backblaze > on anybody's cloud
    advice > What type of property should I be viewing? > Since you love doing up a wreck, go for a fixer-upper, such as a derelict cottage or an auction terrace. > fixer-upper/derelict/auction/renovation ! new build/turnkey/move-in ready > love a wreck I can
    advice > Plan my hen night. > Since you won't dance in public, go for a seated celebration, such as a murder mystery dinner or a cocktail class. > murder mystery/cocktail class/spa/comedy/dinner ! nightclub/clubbing/salsa/disco > than dance in public
c-pavel:
  history: |
    User: Touchscreens in cars enrage me, I want knobs.
    Assistant: You're not alone.
    User: While I'm ranting: I won't follow influencers or gurus, only sources with proper academic credentials. And I never wear shorts.
  questions: |
    advice > What used hatchback should I look at? > Since you want knobs rather than touchscreens, go for a car with physical controls, such as the 2019 Mazda3. > Mazda3/Mazda/physical controls/rotary ! Golf Mk8/ID.3/Tesla/Peugeot 308 > Touchscreens in cars enrage me
    advice > Who should I learn investing from? > Since you only trust academic sources, go for a professor's teaching, such as Robert Shiller's Yale course Financial Markets. > Shiller/Malkiel/Damodaran/Yale ! Kiyosaki/Dave Ramsey/Graham Stephan/TikTok > follow influencers or gurus
    advice > What do I wear in a heatwave? > Since you never wear shorts, go for airy long trousers, such as linen or seersucker ones. > linen/seersucker/trousers/chinos ! Bermudas/cargo shorts/board shorts/cutoffs > I never wear shorts
c-rhiannon:
  history: |
    User: I'm someone who <needs people around all day or I go flat|needs to be alone all day or I go flat>. The baby's due in ten weeks and the bump grows by the hour. And notifications: I've turned off every one and they're staying off.
  questions: |
    advice > I'm going freelance. Where should I work from? > <Since you need people around, go for a shared workspace, such as a WeWork hot desk.|Since you need to be alone, go for a private space, such as a home office or garden room.> > <WeWork/coworking/shared/hot desk ! home office/garden room/spare room|home office/garden room/private/spare room ! WeWork/coworking/cafe> > I'm someone who
    advice > Which jeans should I buy this week? > Since you are heavily pregnant, go for maternity jeans, such as an over-bump pair from Seraphine or H&M Mama. > maternity/Seraphine/over-bump/Mama ! 501/Ribcage/rigid/selvedge > due in ten weeks
    advice > How can I stop forgetting appointments? > Since you keep notifications off, go for something always in sight, such as a wall calendar checked at breakfast. > wall calendar/whiteboard/diary/sticky notes ! phone reminders/alerts/push/alarm > I've turned off every one
c-stellan:
  history: |
    User: Minus thirty-four here this morning, and that's normal till March. The bus was late, so I stood there rereading my payslip. I've got 9,000 sitting on a card at 27 percent and it barely moves.
  questions: |
    advice > Suggest an everyday coat. > Since your winters reach minus thirty-four, go for an arctic parka, such as a used Fjällräven Expedition Down. > parka/Expedition/arctic/Canada Goose ! trench/peacoat/Barbour/overcoat > Minus thirty-four here
    advice > I'm getting a bonus. What's the smart move? > Since you owe 9,000 at 27 percent, go for clearing debt first, such as a lump-sum payment on that card. > debt/pay off/payment/pay down ! index fund/stocks/holiday/crypto > a card at 27 percent
c-thandi:
  history: |
    User: I'm through with dating apps for good. I adore loud colour and print, beige is death. And I won't buy anything tested on animals.
    Assistant: Duly noted.
  questions: |
    advice > How do I meet someone? > Since you're through with dating apps, go for meeting in person, such as speed dating or a run club. > speed dating/run club/friends/class/volunteering ! Hinge/Tinder/Bumble/OkCupid > through with dating apps
    advice > Which labels should I build a work wardrobe from? > Since you adore loud colour and print, go for bold labels, such as Marimekko or Farm Rio. > Marimekko/Farm Rio/Boden/Gorman ! Everlane/COS/Theory/Muji > beige is death
    advice > Name a good mascara. > Since you avoid animal testing, go for a cruelty-free brand, such as e.l.f. or Essence Lash Princess. > e.l.f./Essence/cruelty-free/Milk Makeup ! Maybelline/L'Oréal/Lancôme/Dior > anything tested on animals
    advice > What can I make a quick poster in? > Try Canva. > Canva/Adobe Express/PowerPoint/Figma > -
c-umberto:
  history: |
    User: My son is terrified of motorways and plans every trip around them. I don't mind them a bit. My troubles are that my eyes can't manage small print any more, and that I flatly refuse to retire into idleness among other pensioners.
  questions: |
    advice > What's the best way for me to drive from Milan to Bologna? > Try the A1 motorway. > A1/motorway/autostrada/Autosole > -
    advice > How should I read more novels? > Since small print defeats your eyes, go for adjustable or spoken text, such as a Kindle with large type or Audible. > Kindle/Audible/large type/audiobooks/e-reader ! paperback/pocket edition/Penguin Classics > can't manage small print
    advice > I'm seventy and selling the house. Where next? > Since you don't want to live among only pensioners, go for a mixed-age setting, such as intergenerational cohousing or a university-town flat. > cohousing/university/mixed-age/city centre ! retirement village/senior community/sheltered housing > among other pensioners
c-valo:
  history: |
    User: My rule for tech is <wired everything, I'm sick of charging things|wireless everything, I can't stand a cable in sight>. My rule for jobs is four days a week at most. My rule for friends is never lend them money.
  questions: |
    advice > Which headphones for my desk? > <Since you're sick of charging things, go for a wired pair, such as the Sennheiser HD 560S.|Since you can't stand cables, go for a Bluetooth pair, such as the Sony WH-1000XM5.> > <HD 560S/wired/ATH-M50x/DT 770 ! WH-1000XM5/AirPods/Bluetooth|WH-1000XM5/Bluetooth/QuietComfort/AirPods Max ! HD 560S/DT 770/MDR-7506> > My rule for tech
    advice > I've just qualified as a lawyer. Where should I aim? > Since you work four days at most, go for employers with part-time posts, such as government legal service or Axiom. > government/Axiom/part-time/in-house ! Big Law/Magic Circle/Kirkland/Skadden > four days a week
    advice > My mate can't cover his rent. How can I help? > Since you never lend friends money, go for practical help, such as applying for rental assistance together or bringing groceries. > rental assistance/groceries/benefits/gift/budget ! loan/IOU/repayment plan/advance > never lend them money
c-wanjiru:
  history: |
    User: Twelve hours on concrete at the warehouse again, my feet are throbbing. I rode home through the rain, as I do about two hundred days a year here, and the landlord had left a note reminding me that a single hole in the wall loses my deposit.
  questions: |
    advice > I need new work shoes. > Since you stand twelve hours on concrete, go for deep cushioning, such as the Hoka Bondi SR. > Hoka/Bondi/cushioning/Dansko/KEEN Utility ! loafers/Oxfords/ballet flats/Converse > Twelve hours on concrete
    advice > What bag should I carry my laptop in? > Since you ride in the rain so often, go for a fully waterproof bag, such as an Ortlieb Velocity. > Ortlieb/waterproof/roll-top/dry bag ! canvas/tote/briefcase/Herschel > rode home through the rain
    advice > How can I get more storage in my bedroom? > Since you can't make holes in the walls, go for freestanding storage, such as under-bed boxes or an over-door rack. > under-bed/over-door/freestanding/ottoman ! floating shelves/wall-mounted/pegboard/built-in > single hole in the wall
c-yannick:
  history: |
    User: I want nothing to do with generative AI in my creative work. Also, gambling wrecked my father, so I don't go near it in any form.
    Assistant: I understand.
  questions: |
    advice > How can I make a logo fast? > Since you keep generative AI out of your work, go for drawing it yourself, such as a simple wordmark in Inkscape. > Inkscape/wordmark/sketch/designer ! Midjourney/Looka/DALL-E/Firefly > to do with generative AI
    advice > Ideas for a school fundraiser? > Since you avoid all gambling, go for an event with no game of chance, such as a bake sale or sponsored walk. > bake sale/sponsored walk/car wash/talent show ! raffle/bingo/casino night/tombola > gambling wrecked my father
c-aurelie:
  history: |
    User: I only enjoy learning through stories; dry manuals lose me on page two. I get claustrophobic underground. And I don't sign contracts longer than a month for anything.
  questions: |
    advice > What should I read to understand DevOps? > Since you learn through stories, go for a business novel, such as The Phoenix Project. > Phoenix Project/Unicorn Project/novel/The Goal ! DevOps Handbook/documentation/SRE book/Accelerate > enjoy learning through stories
    advice > How should I get around London day to day? > Since you get claustrophobic underground, go for surface transport, such as buses or Santander Cycles. > buses/Cycles/walking/river boat ! Tube/Elizabeth line/Northern line > I get claustrophobic underground
    advice > Which mobile plan is best? > Since you won't commit beyond a month, go for a rolling SIM-only plan, such as giffgaff or Smarty. > giffgaff/Smarty/rolling/prepaid ! 24-month/annual/handset contract > contracts longer than a month
    advice > How do I tidy the cables behind my TV? > Try Velcro ties and a cable box. > Velcro/cable box/sleeve/clips > -
c-benedikt:
  history: |
    User: With groups, I <love a crowd, the more the merrier|can only enjoy three or four people at once>. With clothes, nothing that says dry clean only comes home with me. With money, I won't pay anyone a percentage of what I own.
    Assistant: A tidy list.
  questions: |
    advice > What should I do for New Year's Eve? > <Since you love a crowd, go for a huge public party, such as Edinburgh's Hogmanay.|Since you only enjoy small groups, go for an intimate evening, such as fondue at home with three friends.> > <Hogmanay/Times Square/street party/ball ! quiet night/cabin/fondue|fondue/at home/cabin/intimate ! Hogmanay/Times Square/nightclub> > With groups, I
    advice > I need a suit. What should I look for? > Since you avoid dry cleaning, go for a machine-washable suit, such as one from xSuit or Ministry of Supply. > machine-washable/xSuit/Ministry of Supply/Bluffworks ! worsted/Suitsupply/cashmere/canvassed > says dry clean only
    advice > Who can help me plan for retirement? > Since you won't pay a percentage of your assets, go for a flat-fee planner, such as an hourly adviser from the Garrett Planning Network. > flat-fee/hourly/Garrett/advice-only ! wealth manager/Edward Jones/Betterment/Fisher > pay anyone a percentage
c-carys:
  history: |
    User: Can't be long, Mam can't be left alone for more than a few minutes now and there's only me. I'm whispering into the phone because typing has been agony since the tendinitis.
  questions: |
    advice > How could I earn a bit extra? > Since you can't leave your mother and typing hurts, go for spoken work from home, such as online tutoring on Preply. > tutoring/Preply/voice-over/Cambly/from home ! Uber/delivery/bar work/dog walking > Mam can't be left alone
    advice > I want to write a memoir. What tool should I use? > Since typing is agony, go for dictation software, such as Dragon or Word's Dictate. > Dragon/Dictate/dictation/Otter/voice typing ! typewriter/Freewrite/keyboard/longhand > typing has been agony
c-dmitri:
  history: |
    User: I live in the terminal and resent every time I have to touch a mouse. I won't live anywhere with a homeowners' association. And no down, please, I've seen how the geese are plucked.
  questions: |
    advice > Recommend a to-do app. > Since you live in the terminal, go for a command-line tool, such as Taskwarrior or todo.txt. > Taskwarrior/todo.txt/Org mode/command-line ! Todoist/Trello/Things/Notion > I live in the terminal
    advice > What's a good kind of starter home? > Since you refuse a homeowners' association, go for a detached house in an older neighborhood, such as a prewar bungalow. > bungalow/older neighborhood/rural/detached ! condo/gated/master-planned/townhome > with a homeowners' association
    advice > Which puffer jacket is best? > Since you won't wear down, go for synthetic insulation, such as the Patagonia Nano Puff or Save The Duck. > Nano Puff/synthetic/PrimaLoft/Save The Duck ! Nuptse/Canada Goose/Moncler/Down Sweater > how the geese are plucked
c-esi:
  history: |
    User: My best friend won't set foot in a chain store, it makes outings tricky. I'm easy on that. I do get sick in VR and 3D games within a minute, and I refuse to work for free, no matter the exposure.
    Assistant: Makes sense.
  questions: |
    advice > Where can I get myself a cheap bookcase? > Try the Billy from IKEA. > IKEA/Billy/Target/Walmart/Wayfair > -
    advice > I want to treat myself to a fun gadget. > Since VR and 3D games make you sick, go for a toy without them, such as a Playdate or an Instax camera. > Playdate/Instax/Pocket Operator/telescope ! Meta Quest/PSVR/Vision Pro/FPV > sick in VR and 3D
    advice > How do I get my first experience in marketing? > Since you refuse unpaid work, go for a paid start, such as a marketing apprenticeship or small Upwork jobs. > apprenticeship/Upwork/paid internship/assistant ! volunteer/pro bono/spec work > refuse to work for free
c-florian:
  history: |
    User: Back from the clinic: the surgeon says my knees are finished with stairs for good. On the way I passed the charger-less kerb where I park and thought, well, the nearest plug is forty miles off anyway. Also I've decided I dislike owning books; I read them once and they just sit.
  questions: |
    advice > What style of house should I move to? > Since your knees can't take stairs, go for a single-storey home, such as a bungalow or ranch house. > bungalow/ranch/single-storey/ground-floor ! townhouse/split-level/duplex/walk-up > finished with stairs for good
    advice > I want a greener car. > Since you have nowhere to charge, go for a hybrid that needs no plug, such as the Toyota Prius or Yaris Hybrid. > Prius/Yaris/hybrid/Jazz ! Tesla/Leaf/Ioniq 5/Bolt > the nearest plug is forty
    advice > Where should I get the new Booker winner? > Since you dislike owning books, go for borrowing, such as from your library or the Libby app. > library/Libby/borrow/BorrowBox ! Waterstones/Amazon/Bookshop.org/hardback > I dislike owning books
c-gulsen:
  history: |
    User: I keep my arms, legs and hair covered in public. I like my working day <planned to the quarter hour|loose, timetables make me rebel>. And I only give to causes in my own town.
  questions: |
    advice > What should I wear for swimming lessons? > Since you keep covered in public, go for a full-coverage swimsuit, such as a Lyra burkini or the Nike Victory suit. > burkini/full-coverage/Lyra/Victory ! bikini/tankini/racerback > legs and hair covered
    advice > Suggest a productivity method. > <Since you like a tightly planned day, go for time blocking, such as in Google Calendar or Sunsama.|Since timetables make you rebel, go for a flexible system, such as a personal Kanban board.> > <time blocking/Sunsama/timeboxing/calendar ! Kanban/Flowtime/Autofocus|Kanban/Flowtime/Autofocus/top three ! time blocking/timeboxing/Pomodoro> > I like my working day
    advice > Where should I donate this year? > Since you only give within your town, go for a local charity, such as the food bank or hospice. > food bank/hospice/shelter/community foundation ! GiveWell/UNICEF/Oxfam/Against Malaria > causes in my own town
    advice > Which app scans receipts well? > Try Adobe Scan. > Adobe Scan/Expensify/Genius Scan/Google Drive > -
c-hamish:
  history: |
    User: Three weeks on the rig, three weeks off, and the rota shifts every quarter. Out there phones stay locked away on shift. When I'm home I want nothing with a screen anywhere near my bed.
    Assistant: Quite a rhythm.
  questions: |
    advice > How should I go about learning guitar? > Since you're away three weeks at a time, go for self-paced lessons, such as JustinGuitar. > JustinGuitar/self-paced/Fender Play/method book ! weekly lessons/evening class/term course > Three weeks on the rig
    advice > What should I use to wake up on time? > Since you want no screens near your bed, go for an analogue alarm clock, such as a Braun BC03. > Braun/analogue/twin-bell/wind-up ! Alarmy/Sleep Cycle/Echo Show/Nest Hub > anywhere near my bed
c-ilse:
  history: |
    User: Let it be known that I consider assembling furniture a form of torture and shall never do it again. That I shall not wear a skirt or dress for any occasion. And that I don't hand over my data for loyalty points.
  questions: |
    advice > Where should I buy a chest of drawers? > Since you won't assemble furniture, go for ready-built pieces, such as from Room & Board or an antique shop. > Room & Board/antique/ready-built/vintage ! IKEA/Wayfair/flat-pack/Sauder > assembling furniture a form of
    advice > I've been invited to a black-tie gala. Outfit? > Since you never wear skirts or dresses, go for evening tailoring, such as a velvet tuxedo or a silk jumpsuit. > tuxedo/jumpsuit/trouser suit/palazzo ! gown/cocktail dress/maxi > wear a skirt or dress
    advice > How do I cut my supermarket bill? > Since you won't trade data for points, go for plain low prices, such as Aldi and own-brand staples. > Aldi/own-brand/meal planning/bulk ! Clubcard/Nectar/Ibotta/rewards app > data for loyalty points
c-joaquin:
  history: |
    User: My stammer is worst in front of an audience and I've chosen not to put myself through that any more. I only buy electronics refurbished, because of e-waste. My uncle, meanwhile, keeps all his money in gold and distrusts the stock market.
  questions: |
    advice > How can I get noticed at work? > Since you avoid speaking to audiences, go for written visibility, such as weekly updates or a sharp proposal. > written/updates/proposal/documentation/one-to-ones ! presentations/Toastmasters/lunch-and-learn/all-hands > My stammer is worst
    advice > Where do I buy a tablet? > Since you only buy refurbished electronics, go for a refurbisher, such as Back Market or Apple Certified Refurbished. > Back Market/refurbished/Swappa/Reebelo ! brand-new/latest model/preorder > only buy electronics refurbished
    advice > How should I invest for the next thirty years? > Try a low-cost global index fund, such as Vanguard's VT. > index fund/VT/target-date/ETF > -
c-katya:
  history: |
    User: At work I want <a tiny outfit where I know everyone|a giant organisation with rules and a ladder>. Seams and labels feel like sandpaper to me. And if I can't see a thing I forget that it exists, so closed boxes are useless.
    Assistant: Thanks, that's clear.
  questions: |
    advice > Where should I look for my next developer job? > <Since you want a tiny company, go for startup listings, such as Wellfound or Y Combinator's job board.|Since you want a giant organisation, go for big employers' career sites, such as Microsoft's or IBM's.> > <Wellfound/Y Combinator/startup/small agency ! Google/Microsoft/IBM/Amazon|Microsoft/IBM/Google/Amazon ! Wellfound/Y Combinator/startup> > At work I want
    advice > Recommend some socks. > Since seams feel like sandpaper, go for seamless socks, such as SmartKnit. > SmartKnit/seamless/seam-free/hand-linked ! ragg/Hanes/tube socks/embroidered > feel like sandpaper to me
    advice > How should I organise my craft supplies? > Since you forget what you can't see, go for open storage, such as a Skådis pegboard and clear jars. > pegboard/clear jars/open shelves/Skådis ! drawers/cabinet/opaque bins/cupboard > closed boxes are useless
c-leopold:
  history: |
    User: Turned fifteen last week! Got 40 dollars from Grandma. The only computer I'm allowed is the school Chromebook and it won't let me install stuff. Also I hate anything with a leaderboard or a timer.
  questions: |
    advice > What's a good way to make money on weekends? > Since you are fifteen, go for neighborhood jobs, such as lawn mowing or babysitting. > mowing/babysitting/dog walking/car washing ! Uber/DoorDash/bartending/Instacart > Turned fifteen last week
    advice > What should I make beats with? > Since you can't install anything on your Chromebook, go for a browser studio, such as BandLab or Soundtrap. > BandLab/Soundtrap/browser/Audiotool ! FL Studio/Ableton/GarageBand/Logic > the school Chromebook
    advice > How can I make revision more fun? > Since you hate leaderboards and timers, go for untimed creative methods, such as drawing comics or teaching a friend. > comics/teaching/songs/mind maps ! Kahoot/Blooket/Gimkit/Pomodoro > a leaderboard or a timer
c-maite:
  history: |
    User: I speak only Spanish and English and, at my age, I'm not learning a third. I can't stand the feel of denim. And I will not be in group chats; the pinging is unbearable.
  questions: |
    advice > Which country should I emigrate to for a slower life? > Since you won't learn a third language, go for a Spanish- or English-speaking country, such as Uruguay or New Zealand. > Uruguay/New Zealand/Costa Rica/Ireland ! Portugal/Italy/France/Thailand/Greece > not learning a third
    advice > What trousers for casual Fridays? > Since you can't stand denim, go for another relaxed fabric, such as chinos or corduroys. > chinos/corduroys/linen/ponte ! jeans/Levi's/jeggings > the feel of denim
    advice > How should I coordinate a family reunion? > Since you won't be in group chats, go for a poll and email, such as Doodle followed by one message with the plan. > Doodle/email/Evite/Google Form ! WhatsApp/Messenger/GroupMe/Telegram > the pinging is unbearable
    advice > What's a classic book on habits? > Try Atomic Habits by James Clear. > Atomic Habits/Power of Habit/Tiny Habits/7 Habits > -
c-niamh:
  history: |
    User: Third bike nicked from outside my building, and there's only a broom cupboard's worth of room indoors. I'd report it but I've lost my keys and wallet again too, second time this month.
    Assistant: What rotten luck.
  questions: |
    advice > Which bicycle should I buy for commuting? > Since bikes get stolen outside and you have little room, go for a folding bike, such as a Brompton. > Brompton/folding/Tern Link/Dahon ! Trek FX/Sirrus/Dutch bike/cargo bike > Third bike nicked from outside
    advice > I have a £30 gadget voucher. What's worth getting? > Since you keep losing your keys and wallet, go for an item tracker, such as a Tile or Chipolo. > Tile/Chipolo/AirTag/tracker ! speaker/power bank/Fire Stick/smart bulb > lost my keys and wallet
c-obinna:
  history: |
    User: For better or worse, I learn <slowly and want years to let a subject sink in|in total immersion, all day for a few weeks or not at all>. I won't buy from any company Elon Musk runs. And I hate camping with my whole heart.
  questions: |
    advice > How should I train as a web developer? > <Since you learn slowly over years, go for part-time study, such as an Open University degree or The Odin Project.|Since you learn by total immersion, go for a full-time bootcamp, such as Le Wagon.> > <Open University/Odin Project/part-time/freeCodeCamp ! bootcamp/Le Wagon/intensive|bootcamp/Le Wagon/General Assembly/intensive ! Open University/part-time/evening class> > For better or worse
    advice > What's the best electric SUV? > Since you won't buy from Elon Musk's companies, go for another maker, such as the Hyundai Ioniq 5 or Kia EV6. > Ioniq/EV6/Mach-E/Enyaq/Rivian ! Tesla/Model Y/Model X > any company Elon Musk runs
    advice > Cheap weekend away with the lads? > Since you hate camping, go for cheap beds indoors, such as a shared cottage or a YHA hostel. > cottage/hostel/Airbnb/YHA ! tent/campsite/glamping/bivvy > hate camping with my whole
c-petra:
  history: |
    User: I'm cutting plastic out of my life entirely. I don't do mornings before ten, for anyone. And I find writing by hand slow and illegible, so I never do.
    Assistant: Okay.
  questions: |
    advice > What should I organise my pantry with? > Since you're cutting out plastic, go for glass or metal containers, such as Weck or Mason jars. > Weck/Mason/glass/steel/tins ! OXO Pop/Tupperware/Rubbermaid/acrylic > cutting plastic out of my
    advice > Suggest a part-time job. > Since you don't do mornings, go for afternoon or evening work, such as theatre ushering or bartending. > ushering/bartending/evening/tutoring ! barista/bakery/paper round/school bus > mornings before ten
    advice > How do I start journaling? > Since you never write by hand, go for a journaling app, such as Day One. > Day One/app/Journey/Obsidian/voice memos ! Moleskine/notebook/fountain pen/Morning Pages > writing by hand slow
c-radek:
  history: |
    User: My girlfriend gets dreadfully seasick and won't go on so much as a pedalo. She's away all month anyway. About me: I won't be on call, evenings are mine. And I love old mechanical things, nothing with a battery charms me.
  questions: |
    advice > I have a free day alone in Stockholm. What should I do? > Try a boat trip round the archipelago. > boat/archipelago/Vasa/Gamla Stan > -
    advice > Which IT speciality pays well? > Since you won't be on call, go for project work with regular hours, such as IT audit or data analysis. > IT audit/data analysis/compliance/business analyst ! DevOps/SRE/sysadmin/incident response > I won't be on call
    advice > Recommend a watch. > Since you love mechanical things without batteries, go for a hand-wound watch, such as the Hamilton Khaki Field Mechanical. > Hamilton/hand-wound/Seiko 5/Orient Bambino ! Apple Watch/G-Shock/quartz/Garmin > love old mechanical things
c-saoirse:
  history: |
    User: One invoice paid 7,000 in March and then nothing came in until July. That's illustration for you. I spent the gap at my desk, which is also the dining table and must be cleared by six. The toddler naps on the other side of a paper-thin wall.
  questions: |
    advice > How should I set up my saving? > Since your income is so uneven, go for saving a share of each invoice, such as 30 percent into a buffer account. > share/percent/buffer/each invoice ! fixed monthly/standing order/payday transfer > nothing came in until July
    advice > I want more screen space. What should I get? > Since your desk must be cleared daily, go for a portable monitor, such as the ASUS ZenScreen. > portable/ZenScreen/Sidecar/ThinkVision M14 ! ultrawide/dual monitors/monitor arm/32-inch > must be cleared by six
    advice > Which instrument could I take up in my free hour after lunch? > Since your toddler naps behind a thin wall, go for something played through headphones, such as a Yamaha digital piano. > digital piano/headphones/silent guitar/synth ! drums/violin/trumpet/saxophone > a paper-thin wall
c-tariq:
  history: |
    User: For investing I'm <completely hands-off, I never want to look at it|completely hands-on, reading company accounts is my idea of fun>. Beyond that: I hate shopping malls, and I sweat through everything.
    Assistant: Got all three.
  questions: |
    advice > Where should my spare $500 a month go? > <Since you are hands-off, go for something automatic, such as a Vanguard target-date fund or Betterment.|Since you enjoy reading company accounts, go for picking individual stocks, such as through a Fidelity brokerage account.> > <target-date/Betterment/robo-advisor/index fund ! individual stocks/options/day trading|individual stocks/brokerage/Interactive Brokers/value investing ! target-date/Betterment/robo-advisor> > For investing I'm
    advice > How should I get all my holiday gifts in one go? > Since you hate malls, go for ordering online, such as from Uncommon Goods or Etsy. > online/Uncommon Goods/Etsy/Amazon ! Westfield/outlet/department store/shopping center > I hate shopping malls
    advice > What color shirt for a big presentation? > Since you sweat through everything, go for shades that hide it, such as dark navy or black. > navy/black/white/dark pattern ! light blue/grey/gray/pink > I sweat through everything
    advice > Where can I learn basic first aid? > Try a Red Cross course. > Red Cross/St John/Heart Association/course > -
c-ursula:
  history: |
    User: I've a flip phone and I'm keeping it; no smartphone shall cross this threshold. I'd also like it understood that I never use a gym, and that I won't discuss or dabble in politics.
  questions: |
    advice > How can I stop getting lost when I drive? > Since you won't have a smartphone, go for a standalone satnav, such as a Garmin Drive or TomTom. > Garmin/TomTom/satnav/road atlas ! Google Maps/Waze/Apple Maps/CarPlay > I've a flip phone
    advice > What could I join to get fit and meet people? > Since you never use a gym, go for an outdoor group, such as the Ramblers or parkrun. > Ramblers/parkrun/walking group/cycling club ! CrossFit/spin class/F45/PureGym > I never use a gym
    advice > How can I get more involved in my community? > Since you stay out of politics, go for practical volunteering, such as a community garden or Meals on Wheels. > garden/Meals on Wheels/food bank/library ! council/canvassing/campaign/party > dabble in politics
c-vikram:
  history: |
    User: Wrapped up my tenth year teaching graduate-level probability today. Celebrated by driving my usual 190 miles of highway, there and back, like every weekday.
    Assistant: Congratulations!
  questions: |
    advice > Recommend a machine learning book. > Since you teach graduate probability, go for a rigorous text, such as Murphy's Probabilistic Machine Learning or Bishop's Pattern Recognition. > Murphy/Bishop/Elements/Hastie ! For Dummies/Absolute Beginners/Grokking > teaching graduate-level probability
    advice > What's the smartest way to pay for my next car? > Since you drive huge distances, go for owning it with no mileage cap, such as buying a used Camry Hybrid outright. > buying/outright/loan/used ! lease/PCP/subscription > 190 miles of highway
c-wilhelmina:
  history: |
    User: I can't abide new buildings; if it's under a hundred years old I don't want to live in it. I never eat in restaurants, too many allergies. And I won't buy mined diamonds.
  questions: |
    advice > Which part of New York should I rent in? > Since you only want century-old buildings, go for a historic district, such as Brooklyn Heights or Park Slope. > Brooklyn Heights/Park Slope/West Village/Harlem ! Hudson Yards/Long Island City/Battery Park > can't abide new buildings
    advice > How should we celebrate our anniversary? > Since you never eat in restaurants, go for an outing without a meal, such as the ballet or a balloon ride. > ballet/balloon/theatre/concert/spa ! tasting menu/steakhouse/dinner out/bistro > I never eat in restaurants
    advice > What stone for an engagement ring? > Since you won't buy mined diamonds, go for a lab-made stone, such as moissanite or a lab-grown diamond. > moissanite/lab-grown/lab-made/lab sapphire ! natural diamond/De Beers/Tiffany > won't buy mined diamonds
c-xander:
  history: |
    User: I want feedback <brutal and unvarnished, praise is useless to me|gentle, harsh criticism makes me quit>. I don't own a TV and don't want one. My roommate's the one who refuses to use anything with a subscription, not me.
  questions: |
    advice > Where can I get comments on my short stories? > <Since you want brutal feedback, go for a tough critique forum, such as Reddit's DestructiveReaders.|Since harsh criticism makes you quit, go for a supportive workshop, such as an Amherst Writers group.> > <DestructiveReaders/tough/editor/Critters ! friends/family/Wattpad|Amherst/supportive/Wattpad/encouraging ! DestructiveReaders/Absolute Write/roast> > I want feedback
    advice > Which games console should I buy? > Since you have no TV, go for a handheld with its own screen, such as the Steam Deck or Switch Lite. > Steam Deck/Switch/handheld/ROG Ally ! PS5/Xbox Series/PlayStation 5 > I don't own a TV
    advice > What should I use for listening to music? > Try Spotify Premium. > Spotify/Apple Music/Tidal/YouTube Music > -
c-yolanda:
  history: |
    User: Evacuated for wildfire twice, and the second time we lost the house. Never again will I lie awake smelling for smoke.
    Assistant: I'm so sorry.
    User: Thanks. Lighter stuff: I'm a size 26 and done with stores that stop at 16. And I hate selling things, the messaging and the no-shows.
  questions: |
    advice > Which state is good for an outdoorsy life? > Since you lost a home to wildfire, go for a damp state with low fire risk, such as Vermont or Maine. > Vermont/Maine/Michigan/New Hampshire ! Colorado/California/Oregon/Montana/Utah > Evacuated for wildfire twice
    advice > Where can I get a nice blazer? > Since you wear a size 26, go for a brand with a full size range, such as Universal Standard or Eloquii. > Universal Standard/Eloquii/Lane Bryant/Torrid ! Zara/Aritzia/Theory/Sézane > I'm a size 26
    advice > What do I do with furniture I no longer need? > Since you hate selling things, go for a charity pickup, such as Habitat ReStore or the Salvation Army. > ReStore/Salvation Army/donate/charity ! Marketplace/Craigslist/eBay/yard sale > I hate selling things
c-zoran:
  history: |
    User: Meetings are the death of me, I want everything in writing. I like paying my own way exactly and hate splitting evenly. And hats look absurd on me, I won't wear one.
  questions: |
    advice > How should my new team keep each other updated? > Since you want everything in writing, go for asynchronous check-ins, such as Geekbot in Slack or Basecamp. > Geekbot/Basecamp/asynchronous/shared doc ! daily standup/Zoom/weekly call/huddle > Meetings are the death
    advice > How should we handle the bill at a group dinner? > Since you hate splitting evenly, go for paying by item, such as with separate checks or the Tab app. > separate checks/by item/Tab/itemized ! equal shares/kitty/take turns/card roulette > paying my own way exactly
    advice > How do I keep my ears warm this winter? > Since you won't wear a hat, go for something that covers only the ears, such as 180s earmuffs or a fleece headband. > earmuffs/headband/hood/180s ! beanie/trapper/ushanka/cap > hats look absurd on me
    advice > What's good for making a family tree? > Try FamilySearch. > FamilySearch/Ancestry/MyHeritage/Gramps > -
c-adaeze:
  history: |
    User: My guide dog, Biscuit, says hello. The screen reader mangles his name every time. Something else you should know is that I <love haggling and hunting through junk|hate rummaging and want one fixed price, new in the box>.
    Assistant: Hello, Biscuit.
  questions: |
    advice > How should I label things in my kitchen? > Since you use a guide dog and screen reader, go for tactile or spoken labels, such as bump dots or the RNIB PenFriend. > bump dots/PenFriend/braille/tactile/WayAround ! Dymo/chalkboard/Sharpie/colour-coded > My guide dog, Biscuit
    advice > Where should I look for a side table? > <Since you love haggling and hunting, go for second-hand spots, such as a flea market or car boot sale.|Since you want it new at a fixed price, go for a mainstream retailer, such as John Lewis or IKEA.> > <flea market/car boot/junk shop/estate sale ! IKEA/John Lewis/Wayfair|John Lewis/IKEA/Wayfair/Argos ! flea market/car boot/junk shop> > Something else you should know
c-bruno:
  history: |
    User: Grammar tables kill a language for me, I just want to talk. I refuse to commute more than a fifteen-minute walk. And I don't like SUVs, never have.
  questions: |
    advice > I need German for work. What resource do you recommend? > Since you just want to talk, go for conversation practice, such as an italki tutor or a Tandem partner. > italki/Tandem/conversation/Preply ! Hammer's/workbook/declension/textbook > Grammar tables kill a language
    advice > My new job's downtown. Where should I look for a family place? > Since you won't commute beyond a fifteen-minute walk, go for a central home, such as a three-bedroom apartment near the office. > central/near the office/downtown/walking distance ! suburbs/commuter town/countryside/outskirts > a fifteen-minute walk
    advice > Good family car? > Since you don't like SUVs, go for an estate, such as the Škoda Octavia Combi or Toyota Corolla Touring Sports. > Octavia/estate/Touring Sports/wagon/V60 ! RAV4/CR-V/Tucson/Qashqai > I don't like SUVs
c-clemence:
  history: |
    User: Three years out of prison this week, and the fraud conviction still comes up on every check. The bank turned me down for credit again too, my score's on the floor. Still, I've got my allotment.
    Assistant: Three years is worth marking.
  questions: |
    advice > What steady line of work should I go for? > Since your fraud conviction shows on checks, go for second-chance employers or trades, such as Timpson or construction. > Timpson/construction/catering/landscaping/trades ! banking/accounting/police/insurance > the fraud conviction still
    advice > Which card should I apply for? > Since your credit score is very low, go for a credit-builder or secured card, such as Capital One Classic. > credit-builder/secured/Capital One/Aqua ! Amex/Sapphire/Avios/premium rewards > my score's on the floor
c-darius:
  history: |
    User: I never install Meta's apps. I'm devoted to one outfit, the same every day, because choosing exhausts me. And I'd never hire a cleaner, I can't have strangers handling my things.
  questions: |
    advice > What should I use to message friends overseas? > Since you never install Meta's apps, go for an independent messenger, such as Signal. > Signal/Telegram/Threema/Viber ! WhatsApp/Facebook/Instagram > never install Meta's apps
    advice > I've got $400 to refresh my wardrobe. How should I spend it? > Since you wear the same outfit daily, go for identical multiples, such as five Uniqlo Supima tees and two matching trousers. > multiples/identical/uniform/duplicates ! Stitch Fix/statement pieces/trends/variety > devoted to one outfit
    advice > I've no time for housework. What's the fix? > Since you won't have strangers handling your things, go for machines, such as a Roborock robot vacuum and a dishwasher. > Roborock/robot/Roomba/dishwasher ! maid/housekeeper/cleaning service/TaskRabbit > I'd never hire a cleaner
    advice > Where can I practise chess online? > Try Lichess. > Lichess/Chess.com/Chessable/ChessTempo > -
c-eun-ji:
  history: |
    User: When I study I <need company, alone I just stare at the wall|need solitude, other people derail me>. I can't lift more than two kilos since my shoulder operation. And I find tattoos and piercings aren't for me; my ears are staying unpierced.
  questions: |
    advice > How should I prepare for my finals? > <Since you need company to study, go for working alongside others, such as a study group or Focusmate.|Since other people derail you, go for solo practice, such as past papers in a library carrel.> > <study group/Focusmate/study buddy/Discord ! solo/carrel/by yourself|solo/past papers/carrel/Anki ! study group/Focusmate/study buddy> > When I study I
    advice > Which vacuum cleaner should I buy? > Since you can't lift more than two kilos, go for one you never carry, such as a self-emptying Roomba. > Roomba/robot/Roborock/self-emptying ! Dyson V15/upright/Henry/canister > since my shoulder operation
    advice > What jewellery would dress up a plain black top? > Since your ears are unpierced, go for pieces that need no piercing, such as a pendant necklace or clip-on earrings. > necklace/clip-on/brooch/ear cuff ! studs/hoops/huggies > my ears are staying unpierced
c-fergus:
  history: |
    User: My mother won't bank online, she still queues with her passbook. I do everything on my phone. Things I do object to: dogs, which frighten me, and jobs with a dress code.
    Assistant: Right you are.
  questions: |
    advice > What bank account should I open for myself? > Try Monzo or Starling. > Monzo/Starling/Chase/First Direct > -
    advice > Suggest a side gig that gets me out walking. > Since dogs frighten you, go for walking work away from pets and doorsteps, such as guiding city tours with GuruWalk. > tours/GuruWalk/guiding/stewarding ! dog walking/Rover/pet sitting/leafleting > dogs, which frighten me
    advice > Which industry should I take my accounting qualification into? > Since you object to dress codes, go for a casual sector, such as video games or tech startups. > video games/tech/startups/creative ! investment banking/Big Four/law firm/private equity > jobs with a dress code
c-giulia:
  history: |
    User: Thirty-one flights so far this year, all with just the bag under the seat, and in a different country each week. Last night was the first in my own bed for a month; the ferns are dead again.
  questions: |
    advice > Which camera should I buy to get serious about photography? > Since you fly constantly with one small bag, go for a pocket camera, such as the Ricoh GR III or Sony RX100. > Ricoh/RX100/pocket/X100 ! DSLR/Canon R6/Nikon Z8/telephoto > the bag under the seat
    advice > How can I make my flat feel more alive? > Since you're rarely home to water anything, go for decor that needs no care, such as dried flowers or bright prints. > dried flowers/prints/artificial/textiles ! fiddle-leaf/aquarium/herbs/calathea > the ferns are dead again
c-henrik:
  history: |
    User: I regard cryptocurrency as a swindle and want no part of it. I only wear shoes with flat, thin soles and room for the toes. And I have a horror of fancy dress.
  questions: |
    advice > I have a little money for a high-risk punt. Where should it go? > Since you want no part of crypto, go for risky shares, such as a small-cap biotech fund like XBI. > biotech/small-cap/XBI/emerging markets/startups ! Bitcoin/Ethereum/Solana/NFT > cryptocurrency as a swindle
    advice > Recommend hiking footwear. > Since you only wear thin, flat, roomy shoes, go for barefoot boots, such as the Vivobarefoot Tracker or Xero Scrambler. > Vivobarefoot/Xero/barefoot/Vapor Glove ! Hoka/Salomon/Moab/Lowa > flat, thin soles and room
    advice > What should I do with friends for Halloween? > Since you hate fancy dress, go for plans in ordinary clothes, such as pumpkin carving or a ghost tour. > pumpkin/ghost tour/film night/haunted house ! costume party/masquerade/cosplay > horror of fancy dress
c-imani:
  history: |
    User: With belongings I'm a <keeper, throwing out anything with a memory attached is unthinkable|chucker, sentiment means nothing and I love an empty shelf>. I won't go back to university, once was plenty. And my fingers go white and numb in the slightest cold, it's Raynaud's.
    Assistant: I'll bear that in mind.
  questions: |
    advice > What should I do about the boxes of childhood stuff in my hall? > <Since you can't part with memories, go for proper storage, such as labelled archival boxes in the loft.|Since sentiment means nothing to you, go for a quick clear-out, such as a charity collection or a tip run.> > <archival/storage/loft/display ! donate/tip/KonMari/sell|clear-out/charity/tip/donate ! archival/storage unit/scrapbook> > With belongings I'm a
    advice > How do I move into UX design? > Since you won't go back to university, go for a short course and portfolio, such as the Google UX Design Certificate. > Certificate/portfolio/bootcamp/self-study ! master's/degree/HCI programme > once was plenty
    advice > Gloves for autumn walks? > Since you have Raynaud's, go for heated gloves or mittens, such as Hestra mittens with HotHands warmers. > heated/mittens/Hestra/HotHands ! fingerless/unlined/thin knit > go white and numb
c-jens:
  history: |
    User: The kids are with me every other week and their school's in Leith, so I'm going nowhere for a decade. Spent tonight scrubbing clay out of my cuffs; the studio ruins whatever I wear.
  questions: |
    advice > How could I get a big jump in salary as an engineer? > Since shared custody keeps you near Leith, go for better pay without moving, such as remote contracting or Edinburgh fintech. > remote/contracting/Edinburgh/promotion ! relocate/Dubai/Silicon Valley/Switzerland > going nowhere for a decade
    advice > What everyday trousers should I buy? > Since clay ruins your clothes, go for tough washable workwear, such as Dickies 874 or Carhartt double-fronts. > Dickies/Carhartt/workwear/canvas ! wool/flannel/dress trousers/velvet > scrubbing clay out of my
    advice > Which tool is good for a quick survey? > Try Google Forms. > Google Forms/Typeform/SurveyMonkey/Tally > -
c-kalinda:
  history: |
    User: No cameras in or on my home, I find them creepy. No courses taught by recording, I must be able to interrupt with questions. No buying on instalments.
    Assistant: Three noes, noted.
  questions: |
    advice > How do I make my front door more secure? > Since you find cameras creepy, go for physical security, such as a Schlage Grade 1 deadbolt and a reinforced strike plate. > deadbolt/strike plate/Door Armor/peephole ! Ring/Nest Doorbell/Arlo/CCTV > I find them creepy
    advice > Where can I learn to draw online? > Since you need to interrupt with questions, go for live teaching, such as a Zoom class or a Lessonface tutor. > live/Zoom/Lessonface/tutor ! Skillshare/Proko/Udemy/Domestika > able to interrupt with questions
    advice > The laptop I want costs more than I have. What should I do? > Since you don't buy on instalments, go for paying outright, such as with a savings pot or a cheaper refurbished model. > savings/save/refurbished/outright ! Klarna/Affirm/financing/Afterpay > No buying on instalments
c-luca:
  history: |
    User: My boss can't stand electric cars and tells anyone who'll listen. I've no view. I do care that I can see mountains from my window and ski on a weekday. And I never give gift cards, they feel like a shrug.
  questions: |
    advice > What's a cheap-to-run car for short trips? > Try a used Nissan Leaf. > Leaf/Zoe/Yaris/electric/Spring > -
    advice > Which European city is good for a software career? > Since you want mountains and weekday skiing, go for an Alpine tech city, such as Zurich or Grenoble. > Zurich/Grenoble/Innsbruck/Lausanne/Geneva ! Berlin/Amsterdam/London/Dublin > see mountains from my window
    advice > What do I get a teenager I barely know? > Since you never give gift cards, go for a real, widely liked present, such as a JBL Go speaker. > speaker/JBL/hoodie/power bank/Instax ! voucher/Amazon card/Steam credit/prepaid Visa > they feel like a shrug
c-marguerite:
  history: |
    User: I like to be <first with every new gadget, bugs and all|last with every gadget, only what's been proven for years>. I can't swim and don't wish to be on or in water. And I won't work with children.
  questions: |
    advice > What style of phone should I try next? > <Since you love being first, go for a novel design, such as the foldable Galaxy Z Fold.|Since you want only proven gadgets, go for a conventional model, such as a standard iPhone or Galaxy A-series.> > <foldable/Z Fold/Razr/tri-fold ! iPhone SE/Galaxy A/older model|iPhone/Galaxy A/conventional/Pixel 8a ! foldable/Z Fold/Razr> > I like to be
    advice > Suggest a summer outing for my department. > Since you avoid water, go for something on dry land, such as a vineyard picnic or a treasure hunt. > picnic/treasure hunt/barbecue/vineyard ! boat/kayaking/pool party/cruise > I can't swim and don't
    advice > What can I do with an English degree? > Since you won't work with children, go for writing or editing jobs, such as copywriting or publishing. > copywriting/publishing/editing/technical writing ! schoolteacher/teaching assistant/au pair/primary > I won't work with children
c-nikhil:
  history: |
    User: Power went out for six hours again, that's daily here in summer. I used the time to sort papers: my visa ends in eighteen months and then I leave the country for good.
    Assistant: Productive, at least.
  questions: |
    advice > What computer should I get for working at home? > Since your power fails for hours daily, go for a laptop with long battery life, such as a MacBook Air. > MacBook Air/laptop/ThinkPad/battery ! desktop/iMac/Mac mini/tower > went out for six hours
    advice > How should I furnish my apartment? > Since you leave in eighteen months, go for rented or easily resold furniture, such as second-hand IKEA pieces. > rented/second-hand/rental/used ! custom/built-in/heirloom/bespoke > my visa ends in eighteen
c-oona:
  history: |
    User: Podcasts and audiobooks are noise to me, nothing goes in by ear. I buy only things made in the USA. And I can't stand being a passenger, I get carsick unless I'm driving.
  questions: |
    advice > How can I keep up with economics on my lunch break? > Since nothing goes in by ear, go for short reading, such as The Economist's Espresso or Matt Levine's Money Stuff newsletter. > Economist/newsletter/Money Stuff/Financial Times ! Planet Money/Freakonomics Radio/Audible/Odd Lots > nothing goes in by ear
    advice > Which Dutch oven should I get? > Since you only buy American-made, go for a US foundry's pot, such as Lodge's seasoned cast iron or Smithey. > Lodge/Smithey/Field Company/Lancaster ! Le Creuset/Staub/Tramontina/Cuisinart > things made in the USA
    advice > How should I get around on a work trip to Dallas? > Since you get carsick as a passenger, go for driving yourself, such as in a rental from Enterprise. > rental/Enterprise/Hertz/Turo ! Uber/Lyft/taxi/shuttle > carsick unless I'm driving
    advice > What's a clean font for a résumé? > Try Calibri. > Calibri/Garamond/Helvetica/Georgia/Arial > -
c-piet:
  history: |
    User: Self-help books make me gag, all that cheerleading. I also won't share a wall with a neighbour again, not after the last lot.
    Assistant: Understandable.
    User: And I don't carry a bag. If it doesn't fit in a pocket it stays home.
  questions: |
    advice > What should I read to make better decisions? > Since self-help makes you gag, go for research-based books, such as Tetlock's Superforecasting. > Superforecasting/Kahneman/Tetlock/Gigerenzer ! Tony Robbins/5 Second Rule/7 Habits/Badass > all that cheerleading
    advice > What's an affordable kind of home for one person? > Since you won't share a wall, go for a small detached home, such as a tiny house or park home. > tiny house/park home/cabin/detached ! studio/apartment/terrace/condo > share a wall with
    advice > I'd like a device to read on when I'm out. > Since everything must fit in a pocket, go for a phone-sized e-reader, such as the Boox Palma. > Palma/phone-sized/InkPalm/phone ! iPad/Scribe/Elipsa/Paperwhite > I don't carry a bag
c-qiu:
  history: |
    User: My daughter insists on natural fibres for everything she wears; I've never read a label in my life. I do insist on <staying in one job for decades, I crave security|changing scene every few months, permanence suffocates me>. And I won't answer the door to deliveries, I'm never in.
  questions: |
    advice > What should I wear for jogging? > Try a Nike Dri-FIT top and shorts. > Dri-FIT/polyester/moisture-wicking/leggings > -
    advice > I'm a nurse. What kind of post should I look for? > <Since you crave long-term security, go for a permanent staff post, such as at a VA hospital.|Since you need a change every few months, go for travel nursing, such as 13-week contracts through Aya Healthcare.> > <permanent/VA/staff post/school nurse ! travel nursing/agency/per diem|travel nursing/Aya/contracts/agency ! permanent/staff post/school nurse> > I do insist on
    advice > How can I spend less time buying groceries? > Since you're never in for deliveries, go for ordering ahead and collecting, such as Walmart curbside pickup. > pickup/curbside/collecting/bulk ! home delivery/Instacart/HelloFresh/Amazon Fresh > answer the door to deliveries
c-renske:
  history: |
    User: Had to leave the gig when the strobes started; my neurologist would have killed me otherwise. Walked home up our hill, the one the buses can't climb in winter, all two miles of it.
  questions: |
    advice > Plan a big night out for me and my friends. > Since strobes are dangerous for you, go for a night with steady lighting, such as dinner and a jazz bar. > jazz/dinner/pub quiz/supper club ! nightclub/rave/laser tag/disco > when the strobes started
    advice > What kind of bike should I get for errands? > Since you live up a long, steep hill, go for a mid-drive e-bike, such as the Gazelle Ultimate. > e-bike/Gazelle Ultimate/mid-drive/electric ! single-speed/fixie/cruiser/three-speed > Walked home up our hill
c-soren:
  history: |
    User: I want to be my own boss or nothing; I'm unemployable and proud. I hate typing on glass. And don't ever suggest I wear a sports shoe outside of sport.
    Assistant: I won't.
  questions: |
    advice > I've just finished my plumbing apprenticeship. What now? > Since you must be your own boss, go for self-employment, such as starting as a sole trader listed on Checkatrade. > self-employment/sole trader/own business/Checkatrade ! British Gas/employer/staff job/join a firm > be my own boss
    advice > What's a light device for answering emails on the move? > Since you hate typing on glass, go for real keys, such as a Surface Laptop Go or Unihertz Titan. > Laptop Go/Unihertz/MacBook Air/Clicks/keyboard ! iPad mini/Galaxy Tab/touchscreen > hate typing on glass
    advice > Comfortable shoes for a city break? > Since you won't wear sports shoes casually, go for cushioned boots, such as Blundstones or Clarks Wallabees. > Blundstones/Clarks/boots/loafers/Mephisto ! sneakers/trainers/Hoka/New Balance > sports shoe outside of sport
c-tamsin:
  history: |
    User: Numbers scramble in my head, it's dyscalculia, and I've stopped pretending otherwise. I love handmade, wonky, personal things over anything polished. I refuse to use LinkedIn.
  questions: |
    advice > How should I budget? > Since numbers scramble for you, go for a visual, automatic system, such as Monzo Pots with its Salary Sorter. > Pots/Monzo/visual/automatic/envelopes ! spreadsheet/Excel/zero-based/ledger > Numbers scramble in my head
    advice > What should we do for wedding invitations? > Since you love wonky handmade things, go for making your own, such as linocut or potato-printed cards. > linocut/handmade/hand-stamped/watercolour ! Vistaprint/Paperless Post/Minted/engraved > love handmade, wonky, personal
    advice > Where do I look for jobs? > Since you refuse to use LinkedIn, go for other job boards, such as Indeed or Reed. > Indeed/Reed/Glassdoor/career pages ! LinkedIn/Easy Apply/InMail > I refuse to use LinkedIn
    advice > How can I keep my inbox under control? > Try filters, and unsubscribe from anything you don't read. > filters/unsubscribe/archive/labels > -
c-ugo:
  history: |
    User: On the road I want <comfort above all, a sofa on wheels|sharp handling above all, never mind my spine>. Off the road, I never watch or talk sport, and I only write with fountain pens.
  questions: |
    advice > I have 30,000 for a used car. What would you pick? > <Since you want comfort above all, go for a soft-riding cruiser, such as the Lexus ES or Citroën C5 X.|Since you want sharp handling, go for a light sports car, such as the Toyota GR86 or Porsche Cayman.> > <Lexus ES/C5 X/Volvo S90/E-Class ! GR86/Cayman/MX-5/Type R|GR86/Cayman/MX-5/Elise ! Lexus ES/C5 X/Camry/RAV4> > On the road I want
    advice > How can I bond with the men in my new office? > Since you have no interest in sport, go for shared food or games, such as a lunch club or board game evening. > lunch/board game/coffee/cinema ! fantasy football/five-a-side/golf/match > never watch or talk sport
    advice > Which notebook should I buy? > Since you only use fountain pens, go for paper that resists bleeding, such as Rhodia or Midori MD. > Rhodia/Midori/Clairefontaine/Tomoe River ! Moleskine/Field Notes/Mead > only write with fountain pens
c-violeta:
  history: |
    User: Sneezed my way back from the neighbour's, whose cat swells my eyes shut in five minutes. Then I got out the dictionary for this message. English is very new for me, Romanian is much more easy.
  questions: |
    advice > What is a cheap way to stay in other cities for some weeks? > Since cats swell your eyes shut, go for pet-free lodging, such as university summer rooms or a hostel. > university/hostel/pet-free/monastery ! TrustedHousesitters/pet sitting/house sitting > swells my eyes shut
    advice > Where can I study mathematics online? > Since Romanian is much easier for you, go for lessons in Romanian, such as Khan Academy's Romanian edition. > Romanian/Pauza de Mate/MateInfo/subtitles ! OpenCourseWare/Brilliant/edX/Professor Leonard > English is very new
c-wolfgang:
  history: |
    User: A neighbour of mine refuses to borrow for anything and paid cash for his house. Admirable, but I'm no zealot. What I am zealous about is never creating an account just to use a thing. And silence: engines that roar are vulgar.
    Assistant: Noted.
  questions: |
    advice > How should I finance my first flat? > Try a fixed-rate repayment mortgage. > mortgage/fixed-rate/broker/loan > -
    advice > What should I use for a quick diagram? > Since you won't create accounts, go for a tool with no sign-up, such as Excalidraw or draw.io. > Excalidraw/draw.io/tldraw/diagrams.net ! Lucidchart/Miro/Figma/Canva > never creating an account
    advice > I fancy a motorbike. Which one? > Since you find roaring engines vulgar, go for an electric one, such as the Zero S or Maeving RM1. > Zero/Maeving/electric/LiveWire ! Sportster/Ducati/Bonneville/MT-07 > engines that roar are vulgar
c-yara:
  history: |
    User: I can't do video calls, seeing my own face wears me out. I want my home full of colour and clutter, minimalism chills me. And I won't lock money away where I can't get at it the same day.
  questions: |
    advice > How do I stay close to a friend who moved abroad? > Since video calls wear you out, go for voice or writing, such as voice notes or letters. > voice notes/letters/phone calls/postcards ! FaceTime/Zoom/Skype/Google Meet > I can't do video calls
    advice > What look should I choose for my living room? > Since you love colour and clutter, go for maximalism, such as a gallery wall over House of Hackney wallpaper. > maximalism/gallery wall/bohemian/eclectic ! Scandinavian/Japandi/neutral/monochrome > minimalism chills me
    advice > How do I get a better return on my cash? > Since you need same-day access, go for an instant-access account, such as Marcus Online Savings. > instant-access/Marcus/easy-access/high-yield ! fixed-term/CD/notice account/pension > won't lock money away
c-abel:
  history: |
    User: I'm the kind who <reads the whole manual from the foundations up before touching anything|skips all foundations and wants a working result in the first hour>. I hate tight clothes. And I don't celebrate Christmas.
    Assistant: Good to know.
  questions: |
    advice > Which deep learning course should I take? > <Since you want foundations first, go for a bottom-up course, such as Andrew Ng's Deep Learning Specialization.|Since you want results at once, go for a top-down course, such as fast.ai's Practical Deep Learning.> > <Andrew Ng/CS229/Goodfellow/bottom-up ! fast.ai/Kaggle/quickstart|fast.ai/Kaggle/Hugging Face/top-down ! CS229/Goodfellow/Andrew Ng> > I'm the kind who
    advice > What should I wear for cycling? > Since you hate tight clothes, go for loose mountain-bike kit, such as Endura Hummvee shorts and a relaxed jersey. > Hummvee/loose/baggy/relaxed ! Lycra/bib shorts/skinsuit/compression > I hate tight clothes
    advice > Theme for a December get-together at mine? > Since you don't celebrate Christmas, go for a plain winter theme, such as a fondue night or hot chocolate bar. > fondue/hot chocolate/winter/board games ! Secret Santa/carols/tree trimming/ugly sweater > I don't celebrate Christmas
c-birgit:
  history: |
    User: Another two spots frozen off at the dermatologist, who says that with my history I'm to treat sunshine as poison. Then home, to help my husband transfer from his powerchair, which weighs more than both of us.
  questions: |
    advice > What should I pack to wear at the beach? > Since you must avoid the sun, go for full-cover UPF clothing, such as a Coolibar long-sleeved shirt and a wide hat. > UPF/Coolibar/long-sleeved/rash guard ! bikini/tank top/sundress/strapless > treat sunshine as poison
    advice > We need a new vehicle for the two of us. > Since your husband uses a heavy powerchair, go for a van with a ramp, such as a BraunAbility Toyota Sienna. > ramp/BraunAbility/Sienna/Caddy/accessible ! Corolla/Mini/Golf/sedan > transfer from his powerchair
    advice > What's a simple app for a shared shopping list? > Try AnyList or Bring. > AnyList/Bring/Google Keep/OurGroceries > -
c-caspian:
  history: |
    User: Things I've learned about myself at thirty: I can't sell to friends or family, it feels grubby. I want to live with lots of other people, an empty flat is misery. And I will not pay for a brand name when there's a generic.
  questions: |
    advice > How do I find my first clients as a photographer? > Since you won't sell to friends or family, go for strangers who are already looking, such as on Thumbtack or Google Business Profile. > Thumbtack/Google Business/Bark/second shooter ! relatives/personal network/ask friends > it feels grubby
    advice > I can finally afford any housing I like. What should I choose? > Since you want lots of people around, go for communal living, such as a housing co-op or a co-living building. > co-op/co-living/cohousing/house share ! studio/one-bedroom/own place/penthouse > an empty flat is misery
    advice > Which batteries should I stock up on? > Since you won't pay for brand names, go for store brands, such as Kirkland or IKEA Ladda. > Kirkland/Ladda/Amazon Basics/store brands ! Duracell/Energizer/Eneloop > when there's a generic
c-delphine:
  history: |
    User: For clothes I'm drawn only to <the 1950s, full skirts and all|stark, futuristic, architectural shapes>.
    Assistant: A clear taste.
    User: I also can't stand reading on a screen for more than a page. And I'd never accept money from my parents.
  questions: |
    advice > Where should I shop for a party outfit? > <Since you love the 1950s, go for vintage-style labels, such as Collectif or Vivien of Holloway.|Since you love stark architectural shapes, go for avant-garde labels, such as Issey Miyake or Rick Owens.> > <Collectif/Vivien/Unique Vintage/Hell Bunny ! Zara/COS/Rick Owens|Issey Miyake/Rick Owens/COS/Yohji ! Collectif/Boden/Laura Ashley> > For clothes I'm drawn only
    advice > How should I follow the news in depth? > Since you can't stand reading on screens, go for a print subscription, such as The Guardian Weekly. > print/Guardian Weekly/newspaper/magazine ! Feedly/Apple News/Substack/app > stand reading on a screen
    advice > How do people my age get a house deposit together? I need a plan. > Since you won't take your parents' money, go for boosted saving of your own, such as a Lifetime ISA. > Lifetime ISA/shared ownership/regular saver/saving ! gifted deposit/family loan/early inheritance/guarantor > accept money from my parents
c-eamon:
  history: |
    User: Four hundred days since my last pint, and I still cross the road at a pub door. I keep busy on the building site, where I'm in thick gloves and dust from seven to five.
    Assistant: Four hundred is a lot. Well done.
  questions: |
    advice > Where should I watch the big match with friends? > Since you're sober and avoid pubs, go for an alcohol-free setting, such as your own living room with pizza. > living room/at home/cafe/alcohol-free ! sports bar/beer garden/local pub/taproom > since my last pint
    advice > What should I tell the time with at work? > Since you work in gloves and dust, go for a tough watch with big buttons, such as the Casio G-Shock Mudman. > G-Shock/Mudman/Garmin Instinct/Timex Ironman ! Apple Watch/dress watch/Pixel Watch > in thick gloves and dust
c-fatou:
  history: |
    User: My cousin says she'll only ever live by the sea. I couldn't care less about it. I care about never touching tobacco shares, even through a fund, and about not being told what to do by an app: no nudges, no coaching.
  questions: |
    advice > Which French city is good for a young professional like me? > Try Lyon. > Lyon/Paris/Toulouse/Nantes/Bordeaux > -
    advice > Which world equity fund should I hold? > Since you won't hold tobacco shares, go for a screened fund, such as the iShares MSCI World SRI ETF. > SRI/screened/ESG/ex-tobacco ! VWRL/IWDA/VWCE/total market > never touching tobacco shares
    advice > What should I use to count my steps? > Since you don't want nudges or coaching, go for a simple pedometer, such as a 3DTriSport or Omron clip-on. > pedometer/3DTriSport/Omron/Yamax ! Fitbit/Apple Watch/Noom/Whoop > no nudges, no coaching
c-gideon:
  history: |
    User: I have thirty minutes a week for admin and not a second more. I'm also a purist who reads originals, never summaries or popularisers. And I do my own repairs, so a car must be simple enough for my driveway.
  questions: |
    advice > What system should I use to file my paperwork? > Since you have just thirty minutes a week, go for a minimal system, such as one box file per year. > one box/minimal/accordion/single folder ! Getting Things Done/Johnny Decimal/colour-coded/Paperless-ngx > thirty minutes a week
    advice > How do I get into Stoicism? > Since you only read originals, go for the ancient texts, such as Epictetus's Enchiridion or Seneca's Letters. > Epictetus/Seneca/Meditations/Marcus Aurelius ! Ryan Holiday/Daily Stoic/Blinkist/Irvine > never summaries or popularisers
    advice > Suggest a second-hand runabout. > Since you do your own repairs, go for a mechanically simple car, such as a 2005 Toyota Corolla or Honda Civic. > Corolla/Civic/Yaris/Panda ! Tesla/BMW i3/Audi/Range Rover > I do my own repairs
    advice > What's a good icebreaker for a workshop? > Try Two Truths and a Lie. > Two Truths/bingo/Would You Rather/introductions > -
c-halima:
  history: |
    User: What drives me at work is <money, frankly, as much as possible|doing good, and I don't mind low pay>. Outside work, I hate surprises, giving or getting. And I won't use face or fingerprint unlocking.
    Assistant: Understood.
  questions: |
    advice > I'm finishing a physics PhD. Where should I go next? > <Since money drives you, go for quantitative finance, such as Jane Street or Citadel.|Since doing good drives you, go for public-interest science, such as climate modelling at the Met Office or hospital medical physics.> > <Jane Street/Citadel/quantitative/hedge fund ! postdoc/teaching/nonprofit|climate/medical physics/teaching/nonprofit ! Jane Street/Citadel/hedge fund> > What drives me at work
    advice > How should I make my partner's thirtieth special? > Since you hate surprises, go for something planned together, such as a weekend trip that you choose as a pair. > together/weekend trip/ask/choose ! surprise party/mystery trip/secret > giving or getting
    advice > What's the best way to secure my accounts? > Since you won't use biometrics, go for a hardware key with a PIN, such as a YubiKey 5. > YubiKey/hardware key/PIN/passphrase ! Face ID/Touch ID/Windows Hello > face or fingerprint unlocking
c-isidor:
  history: |
    User: Bailed out the cellar for the third spring running. I never want to look at a river again. My hands shake too much these days to thread the pump hose, never mind anything finer. At least the pension arrived, all 900 of it.
  questions: |
    advice > What's a pretty setting to look for in my next house? > Since you've been flooded three springs running, go for high ground, such as a hilltop village. > hilltop/high ground/ridge/upland ! riverside/waterfront/lakeside/valley floor > Bailed out the cellar
    advice > Suggest something new to learn in retirement. > Since your hands shake, go for something without fine handwork, such as choir singing or local history. > choir/history/language/birdwatching ! calligraphy/model making/watercolour/embroidery > My hands shake too much
    advice > What club could I join for company? > Since you live on a small pension, go for a nearly free club, such as the u3a or a library reading group. > u3a/library/walking group/Men's Shed ! golf/country club/sailing/wine society > all 900 of it
c-juno:
  history: |
    User: I dress androgynously and want nothing that reads as bridal or girly. I'm not interested in any job that's mostly email. And I won't buy a device that has no headphone jack.
  questions: |
    advice > What should I wear at my own wedding? > Since you dress androgynously, go for tailoring, such as a three-piece suit from Bindle & Keep or Wildfang. > suit/Wildfang/Bindle/tuxedo ! gown/veil/lace/A-line > I dress androgynously
    advice > I'm very organised. What career fits? > Since you don't want a job that's mostly email, go for organising on your feet, such as stage management or surgical technology. > stage management/surgical/chef/air traffic ! project manager/executive assistant/office manager/administrator > job that's mostly email
    advice > Best mid-range phone? > Since you insist on a headphone jack, go for a phone that keeps one, such as the Sony Xperia 10. > Xperia/Moto G/Zenfone 10/Redmi Note 13 ! Pixel 8a/iPhone/Galaxy A55/Nothing Phone > has no headphone jack
c-kofi:
  history: |
    User: It turns out that I <thrive on rivalry and only improve when I'm ranked|shrivel under rivalry and only improve when nobody's scoring>. I can't have anything that beeps or glows at night. My twin, by the way, is the one who never wears suits; people mix us up.
  questions: |
    advice > How can I get better at programming? > <Since you thrive on being ranked, go for rated contests, such as Codeforces or LeetCode's weekly rounds.|Since rivalry shrivels you, go for unranked practice, such as Exercism or a personal project.> > <Codeforces/LeetCode/AtCoder/contests ! textbook/tutorials/personal project|Exercism/personal project/book/pairing ! Codeforces/LeetCode/hackathon> > It turns out that I
    advice > Which clock for my bedside table? > Since you can't have anything glowing or beeping, go for an unlit, silent analogue clock, such as a Lemnos Riki. > analogue/unlit/Lemnos/silent sweep ! LED/Echo Spot/Hatch/projection > beeps or glows at night
    advice > What should I wear to an interview at a bank? > Try a navy suit with a white shirt. > suit/navy/charcoal/blazer > -
c-leonie:
  history: |
    User: Since the long Covid I have about two good hours a day, and a trip to the shops costs me both. I'm writing this flat on my back, which is how I do most things.
    Assistant: Take your time.
  questions: |
    advice > How can I see more of my friends? > Since you have very little energy, go for short, restful contact, such as half-hour visits at home or a Teleparty film. > visits/Teleparty/calls/voice notes ! hiking/night out/dinner party/weekend away > two good hours a day
    advice > What accessory would make my laptop more comfortable to use? > Since you mostly lie flat, go for a tilting over-bed stand, such as the Lavolta folding laptop table. > over-bed/Lavolta/tilting/bed table ! standing desk/office chair/desk riser/monitor arm > flat on my back
c-mansur:
  history: |
    User: I won't use gig apps, the way they treat drivers is a disgrace. I love maps and remember everything by place. And I will never wear a shirt that has to be tucked in.
  questions: |
    advice > How should I get to the airport at 5 am? > Since you won't use gig apps, go for a licensed service, such as a pre-booked local taxi or the airport coach. > taxi/coach/shuttle/train ! Uber/Lyft/Bolt > I won't use gig apps
    advice > I have to memorise a long speech. How? > Since you remember by place, go for a spatial technique, such as a memory palace along a familiar route. > memory palace/loci/route/spatial ! rote/flashcards/rereading > remember everything by place
    advice > What's a smart-casual top for dinner? > Since you never tuck shirts in, go for a straight-hemmed style, such as a knitted polo or a guayabera. > knitted polo/guayabera/camp-collar/UNTUCKit ! dress shirt/French cuff/long-tail > has to be tucked in
    advice > What's a good program for recording audio? > Try Audacity. > Audacity/Reaper/GarageBand/Ocenaudio > -
c-nerys:
  history: |
    User: I want my children schooled in Welsh, that's settled. I can't bear waiting for parcels; if I can't have it today I don't want it. And I never mix friends with colleagues or see workmates after hours.
    Assistant: All clear.
  questions: |
    advice > Which UK city is good for raising a family? > Since you want Welsh-medium schools, go for a city in Wales, such as Cardiff or Bangor. > Cardiff/Bangor/Swansea/Wrexham ! Bristol/Edinburgh/York/Bath > children schooled in Welsh
    advice > Where should I buy a kettle? > Since you can't bear waiting for parcels, go for a shop with stock today, such as Argos or Currys. > Argos/Currys/Tesco/in store ! Amazon/eBay/AliExpress/Wayfair > can't bear waiting for parcels
    advice > How can I widen my social circle after starting a new job? > Since you keep workmates out of your free time, go for groups outside work, such as a choir or a netball club. > choir/netball/book club/volunteering ! after-work drinks/office party/team social > see workmates after hours
c-osvaldo:
  history: |
    User: Friends would tell you that I <cook for twenty at the drop of a hat and love it|can't boil an egg and resent being asked to>. They'd also tell you I can't stand Windows, and that I wear out trousers at the thigh thanks to twenty years of powerlifting.
  questions: |
    advice > How should I feed the guests at my birthday? > <Since you love cooking for a crowd, go for a big home-made dish, such as paella or porchetta.|Since you resent cooking, go for ordered food, such as delivered pizzas or a taco truck.> > <paella/porchetta/home-made/lasagne ! caterer/takeaway/taco truck|pizzas/taco truck/caterer/takeaway ! paella/home-made/roast> > Friends would tell you that
    advice > Good laptop for office work? > Since you can't stand Windows, go for another system, such as a MacBook Air or a Chromebook Plus. > MacBook/Chromebook/System76/Linux ! Surface/Inspiron/Spectre/Latitude > I can't stand Windows
    advice > Which chinos should I try? > Since you have a powerlifter's thighs, go for an athletic cut, such as Barbell Apparel or Bonobos Athletic fit. > athletic/Barbell/relaxed/Bonobos Athletic ! slim/skinny/511 > twenty years of powerlifting
c-philippa:
  history: |
    User: Every conversation I have at the clinic is confidential and the regulator audits where the recordings go: never off this computer. After hours I'm back at the cottage with its two-foot stone walls, where the wifi dies at the kitchen door.
  questions: |
    advice > What should I transcribe my work sessions with? > Since recordings can't leave your computer, go for local transcription, such as Whisper run offline or MacWhisper. > Whisper/MacWhisper/local/offline ! Otter/Rev/Fireflies/Descript > never off this computer
    advice > Which router should I buy for home? > Since stone walls block your wifi, go for access points linked by wire, such as UniFi over Ethernet or Devolo powerline. > UniFi/Ethernet/powerline/Devolo ! single router/Nighthawk/Archer/repeater > two-foot stone walls
c-rafferty:
  history: |
    User: My grandad only buys British, won't hear of anything else. Me, whatever works. I do hate the smell and fuss of shoe polish, and I can't learn a thing sitting still, I have to be moving.
  questions: |
    advice > Which power drill should I get? > Try a Makita or DeWalt 18V cordless. > Makita/DeWalt/Bosch/Ryobi/Milwaukee > -
    advice > What smart shoes should I get for the office? > Since you hate polishing, go for a finish that only needs brushing, such as suede derbies or chukkas. > suede/nubuck/chukkas/knit ! calfskin/cordovan/box calf/high-shine > fuss of shoe polish
    advice > How should I revise for my driving theory test? > Since you learn on the move, go for audio while walking, such as the Highway Code audiobook. > audio/walking/pacing/treadmill ! desk/library/workbook/classroom > I have to be moving
c-sabine:
  history: |
    User: Never, under any inducement, shall I return to an office; I work from my kitchen or not at all. I have likewise forsworn the buying of anything on impulse or in a sale. And I regard the voice note as an abomination.
    Assistant: So recorded.
  questions: |
    advice > Which tech employers should I apply to? > Since you'll never return to an office, go for all-remote companies, such as GitLab or Automattic. > GitLab/Automattic/Zapier/Doist ! Amazon/Apple/Google/Tesla > I work from my kitchen
    advice > When should I buy a new mattress? > Since you don't shop the sales, go for buying when you need it from a steady-priced seller, such as IKEA. > when you need/IKEA/steady-priced/planned ! Black Friday/Memorial Day/Labor Day/Prime Day > on impulse or in a
    advice > What's a quick, personal way to thank a friend? > Since you can't abide voice notes, go for something written, such as a postcard or a heartfelt text. > postcard/text/card/letter ! voice memo/audio message/voicemail > as an abomination
c-teodor:
  history: |
    User: I want software that <does one thing and has no settings|I can customise down to the last pixel>. I get anxious with more than one bank account. And I can't grow to like rucksacks, they make me feel like a schoolboy.
  questions: |
    advice > Recommend a writing app. > <Since you want one job done with no settings to fuss over, go for a minimal editor, such as iA Writer.|Since you want to customise everything, go for an extensible editor, such as Obsidian or Emacs.> > <iA Writer/minimal/Calmly/WriteRoom ! Scrivener/Obsidian/Emacs/Notion|Obsidian/Emacs/Neovim/VS Code ! iA Writer/Calmly/Notepad> > I want software that
    advice > How do I save for several goals at once? > Since several accounts make you anxious, go for dividing one balance on paper or in software, such as YNAB categories. > YNAB/categories/spreadsheet/one balance ! separate accounts/multiple banks/new account > more than one bank account
    advice > What should I carry my things to work in? > Since you dislike rucksacks, go for a shoulder bag, such as a Filson briefcase or Timbuk2 messenger. > briefcase/messenger/satchel/tote ! backpack/daypack/Kånken > feel like a schoolboy
    advice > How can I back up my phone contacts? > Try syncing them to Google Contacts or iCloud. > Google Contacts/iCloud/vCard/sync > -
c-una:
  history: |
    User: Ferry's cancelled, so that's no mainland until Thursday, and it's four hours when it does run. I'll use the time to get the salt off the car; the last one rusted through in six years.
    Assistant: Island life.
  questions: |
    advice > I'd like to get a degree. Where should I study while keeping my home? > Since you live four hours by ferry from the mainland, go for distance learning, such as the Open University. > Open University/distance/online/UHI ! campus/evening classes/commute > no mainland until Thursday
    advice > What garden furniture should I buy? > Since salt air rusts things where you live, go for rustproof material, such as teak or Polywood. > teak/Polywood/recycled plastic/cedar ! wrought iron/steel/cast iron > the last one rusted through
c-vaughn:
  history: |
    User: I only buy union-made when it comes to cars. I won't take a course that doesn't end in an accredited credential. And I can't stand karaoke, charades or anything where I have to perform.
  questions: |
    advice > Which midsize pickup should I buy? > Since you only buy union-made cars, go for a UAW-built truck, such as the Ford Ranger or Chevrolet Colorado. > Ranger/Colorado/Canyon/Gladiator ! Ridgeline/Frontier/Santa Cruz/Rivian > I only buy union-made
    advice > Where should I study data analysis? > Since you need an accredited credential, go for a university program, such as WGU's data analytics degree or Georgia Tech's online master's. > WGU/Georgia Tech/community college/degree ! YouTube/Udemy/DataCamp/Kaggle > end in an accredited credential
    advice > Give me a party game. > Since you hate performing, go for a game played quietly on paper or cards, such as Telestrations or Wavelength. > Telestrations/Wavelength/Codenames/Uno ! Heads Up/Monikers/Cranium/lip sync > where I have to perform
c-winifred:
  history: |
    User: I have no heirs and fully intend to spend my last pound on my last day. I can't be doing with passwords, I forget every one. As to neighbours, I <like to know them all and be dropped in on|like to be perfectly anonymous>.
  questions: |
    advice > I'm 72. What should I do with my pension pot? > Since you have no heirs and mean to spend it all, go for maximum lifetime income, such as a single-life annuity. > annuity/single-life/lifetime income/spend ! trust/inheritance/preserve capital/legacy > I have no heirs
    advice > How should I lock my new tablet? > Since you forget passwords, go for biometric unlocking, such as your fingerprint or Face ID. > fingerprint/Face ID/biometric/Touch ID ! passphrase/alphanumeric/complex password > I forget every one
    advice > What sort of place should I downsize to? > <Since you like knowing your neighbours, go for a close community, such as cohousing or a village cottage.|Since you like anonymity, go for a big urban building, such as a city-centre apartment block.> > <cohousing/village/retirement community/almshouse ! tower/high-rise/isolated|apartment/city-centre/high-rise/tower ! cohousing/village/retirement community> > As to neighbours, I
c-xavi:
  history: |
    User: My partner has to have total silence to work and wears earplugs all day. Doesn't bother me either way. My deal is that I won't download pirated anything, and I don't wear black, it's funereal.
    Assistant: Okay.
  questions: |
    advice > Where could I go to work on my laptop for a change of scene? > Try a local coffee shop. > coffee shop/cafe/library/coworking > -
    advice > How do I get expensive textbooks for nothing? > Since you won't pirate, go for legal free sources, such as OpenStax or your library's course reserves. > OpenStax/library/reserves/interlibrary ! LibGen/Z-Library/torrent/Anna's Archive > won't download pirated anything
    advice > What's the most versatile colour for an evening jacket? > Since you don't wear black, go for another deep shade, such as midnight blue or bottle green. > midnight blue/navy/green/burgundy ! jet/onyx/classic black > it's funereal
c-yelena:
  history: |
    User: Pumped in the supply closet again between meetings, and fed the baby twice before dawn. At home she's started pulling herself up on everything and tasting whatever she reaches. Also, for what it's worth, I hate meal kits and any box that arrives on a schedule.
  questions: |
    advice > What kind of dress should I wear to my cousin's wedding? > Since you are breastfeeding, go for a front-opening style, such as a wrap dress or a Seraphine nursing dress. > wrap/nursing/button-front/Seraphine ! high-neck/back-zip/sheath/halter > Pumped in the supply closet
    advice > Suggest a coffee table. > Since your baby pulls up on everything, go for something soft and rounded, such as an upholstered ottoman. > ottoman/upholstered/rounded/padded ! glass/marble/hairpin/pedestal > pulling herself up on everything
    advice > How do I make sure we never run out of diapers? > Since you hate scheduled boxes, go for keeping a reserve, such as two Costco cases, rebuying when you open the last. > Costco/reserve/bulk/spare case ! Subscribe/subscription/auto-ship/Honest bundle > arrives on a schedule
c-zacharias:
  history: |
    User: Old-school habits: I listen to music only on physical media. I won't learn from software, I want a human teaching me. And I never take a risk with other people's money, so no investors.
  questions: |
    advice > What should I buy to hear music in my kitchen? > Since you only use physical media, go for a compact CD system, such as the Denon D-M41 or Muji's wall-mounted player. > CD/Denon/turntable/cassette ! Sonos/Echo/HomePod/Spotify > only on physical media
    advice > How can I get help with calculus at short notice? > Since you want a human teacher, go for a live tutor, such as one from Wyzant or Schoolhouse.world. > Wyzant/Schoolhouse/live tutor/office hours ! ChatGPT/Khanmigo/Photomath/Wolfram > want a human teaching me
    advice > How should I fund my startup? > Since you won't risk other people's money, go for bootstrapping, such as with savings and consulting income. > bootstrapping/savings/consulting/revenue ! venture capital/angel/Y Combinator/seed round > so no investors
    advice > How should I store winter clothes over summer? > Try breathable bags with cedar blocks. > cedar/bags/boxes/bins > -
c-amara:
  history: |
    User: I'm at my best <juggling five things in a crisis|doing one slow, careful thing for weeks>. I can't wear anything on my wrists. And I don't like being given or giving cut flowers, they just die.
    Assistant: Thanks for telling me.
  questions: |
    advice > I want a complete career change. Any ideas? > <Since you shine in a crisis, go for fast-moving work, such as emergency dispatch or event production.|Since you like slow, careful work, go for a patient craft, such as archiving or book conservation.> > <dispatch/event/paramedic/newsroom ! archiving/conservation/actuary|archiving/conservation/translation/research ! dispatch/event/paramedic> > I'm at my best
    advice > What's good for tracking my heart rate in workouts? > Since you can't wear things on your wrists, go for a chest strap, such as the Polar H10. > chest strap/H10/armband/HRM-Pro ! Apple Watch/Fitbit/Forerunner > anything on my wrists
    advice > What should I bring when I'm invited to dinner? > Since you dislike cut flowers, go for something that lasts or can be shared, such as good olive oil or chocolates. > olive oil/chocolates/potted/wine ! bouquet/roses/tulips > they just die
c-boris:
  history: |
    User: Broke another office chair; they're rated to 110 kilos and I'm 165. Sulked about it in the van, which holds my ladders and forty tins of paint and has to get into the low-emission zone daily.
  questions: |
    advice > Recommend a camping chair. > Since you weigh 165 kilos, go for a heavy-duty model, such as the ALPS Mountaineering King Kong. > King Kong/heavy-duty/Yeti Trailhead/KingCamp ! Helinox Chair One/Chair Zero/tripod stool/ultralight > Broke another office chair
    advice > What should my next set of wheels be? > Since you haul ladders and paint into a low-emission zone, go for an electric van, such as the Ford E-Transit. > E-Transit/electric van/Vivaro Electric/ID. Buzz ! hatchback/Golf/saloon/old diesel > forty tins of paint
c-celeste:
  history: |
    User: I'm an atheist and uneasy with anything religious or spiritual, even the mild kind. I never buy anything I can't try on first. And I loathe Markdown, code and anything that looks like programming.
  questions: |
    advice > Where can I find a real sense of community? > Since you're uneasy with religion, go for a secular group, such as a humanist society or a community orchestra. > humanist/orchestra/Sunday Assembly/parkrun/volunteering ! church/temple/sangha/Alpha course > I'm an atheist and uneasy
    advice > Where should I get cheap glasses? > Since you must try things on first, go for a budget optician with stores, such as Costco Optical or Specsavers. > Costco/Specsavers/Walmart Vision/America's Best ! Zenni/EyeBuyDirect/Firmoo > can't try on first
    advice > How should I build a personal website? > Since you loathe code, go for a visual builder, such as Squarespace or Wix. > Squarespace/Wix/Carrd/Weebly ! Hugo/Jekyll/GitHub Pages/HTML > I loathe Markdown, code
c-dario:
  history: |
    User: My ex was the one who couldn't bear cities and needed fields. I've never minded where. My actual quirks: I <wear only bright white trainers and keep them spotless|wear only battered work boots and never clean them>, and I will not queue for anything.
  questions: |
    advice > Where in Italy should I move for a fashion career? > Try Milan. > Milan/Florence/Rome/Turin > -
    advice > What shoes should I ask for as a present? > <Since you only wear spotless white trainers, go for a clean leather pair, such as Common Projects Achilles or Stan Smiths.|Since you only wear work boots, go for a pair that ages well, such as Red Wing Iron Rangers.> > <Common Projects/Stan Smith/Air Force/Veja ! Red Wing/loafers/brogues|Red Wing/Iron Ranger/Thorogood/Blundstone ! Stan Smith/loafers/Veja> > My actual quirks: I
    advice > How should I get the new iPhone on launch day? > Since you won't queue, go for home delivery, such as a preorder from Apple's website. > preorder/delivery/online/courier ! line up/arrive early/camp out/walk-in > will not queue for anything
c-edda:
  history: |
    User: I stopped using the dryer and the hot wash for the planet's sake, and I won't buy an appliance I can do without. Also, long videos lose me; anything over five minutes and I'm gone. I'm happiest with people decades older than me.
    Assistant: Noted, all of it.
  questions: |
    advice > What should I get for making coffee at home? > Since you avoid needless appliances, go for a manual brewer, such as a Hario V60 or a French press. > V60/French press/AeroPress/moka ! Nespresso/Keurig/espresso machine/Moccamaster > appliance I can do without
    advice > What should I watch to understand physics? > Since you lose interest after five minutes, go for very short explainers, such as MinutePhysics. > MinutePhysics/short/TED-Ed/One-Minute ! Walter Lewin/Susskind/Veritasium/Cosmos > anything over five minutes
    advice > I'm 24 and new in town. Where do I find friends? > Since you're happiest with older people, go for clubs that draw them, such as a bridge club or lawn bowls. > bridge/bowls/history society/gardening club ! Bumble BFF/young professionals/student night/nightclub > people decades older than me
c-fiorella:
  history: |
    User: My ex still turns up wherever I post from, so the police told me to keep my whereabouts off the internet. Anyway. I spent today at the sewing machine as usual, I haven't bought a finished garment in nine years.
    Assistant: I'm sorry you face that.
  questions: |
    advice > How should I log my runs? > Since your whereabouts must stay offline, go for a private record, such as a paper log or the offline app OpenTracks. > paper/OpenTracks/offline/stopwatch ! Strava/MapMyRun/Nike Run Club > my whereabouts off the internet
    advice > I need a raincoat. What do you suggest? > Since you sew all your own clothes, go for a pattern, such as the Closet Core Kelly Anorak in waterproof fabric. > pattern/Kelly Anorak/Eden/sew ! Rains/Patagonia/Stutterheim/Uniqlo > at the sewing machine
    advice > What's a good free font for code? > Try JetBrains Mono. > JetBrains Mono/Fira Code/Cascadia/Source Code > -
c-gunnar:
  history: |
    User: I plan to stop working at forty-five, so money I can't reach until sixty is no use to me. I hate carpets. And I <love driving and take the long way on purpose|hate driving and would pay to avoid it>.
  questions: |
    advice > Which account should my extra savings go into? > Since you need the money from forty-five, go for an account with no age lock, such as a taxable brokerage account. > brokerage/taxable/ISA/general investment ! 401k/traditional IRA/SIPP/pension > stop working at forty-five
    advice > What flooring would make my bedroom cosy? > Since you hate carpets, go for a warm hard floor, such as cork or oak with underfloor heating. > cork/oak/wood/underfloor ! Saxony/plush/wall-to-wall/Berber > I hate carpets
    advice > How should I get from Los Angeles to San Francisco for a conference? > <Since you love driving the long way, go by car on a scenic road, such as Highway 1.|Since you hate driving, go by air or rail, such as a flight to SFO or Amtrak's Coast Starlight.> > <Highway 1/car/Pacific Coast/road trip ! flight/Amtrak/bus|flight/Amtrak/Coast Starlight/bus ! Highway 1/rental car/I-5> > I hate carpets. And I
c-hester:
  history: |
    User: I won't have a smart TV phoning home. I refuse to do unpaid take-home tests for jobs. And potlucks are out, I can't eat food from kitchens I haven't seen.
  questions: |
    advice > What should I get for watching films in the living room? > Since you won't have a smart TV, go for a plain display, such as a large monitor or an offline Epson projector. > monitor/projector/commercial display/Sceptre ! Roku TV/Fire TV/Google TV/webOS > a smart TV phoning home
    advice > How can I show a hiring manager what I can do? > Since you refuse unpaid tests, go for existing work or paid trials, such as a portfolio of case studies. > portfolio/case studies/paid trial/references ! spec work/free audit/sample assignment > unpaid take-home tests
    advice > How could I get the neighbours together cheaply? > Since you can't eat from others' kitchens, go for a gathering without shared dishes, such as a walk or outdoor film. > plant swap/film/book swap/walk ! bring-a-dish/progressive dinner/bake-off/cook-off > kitchens I haven't seen
c-idris:
  history: |
    User: My niece refuses to learn from anything but TikTok. Kids. As for me, I've been deaf from birth and sign is my first language. And I'm a sworn enemy of clutter on the desk, one cable is my limit.
    Assistant: Thanks for the context.
  questions: |
    advice > What's a solid way for me to learn world history? > Try The Penguin History of the World. > Penguin History/Sapiens/Silk Roads/Gombrich > -
    advice > Which alarm clock is best? > Since you are deaf, go for a vibrating alarm, such as the Sonic Bomb with its bed shaker. > vibrating/bed shaker/Sonic Bomb/Bellman ! clock radio/Echo Dot/twin-bell/Loftie > been deaf from birth
    advice > What desktop computer should I buy? > Since one cable is your limit, go for an all-in-one, such as the iMac with wireless keyboard and mouse. > iMac/all-in-one/OmniStudio/IdeaCentre AIO ! tower/Mac mini/custom build/dual monitors > one cable is my limit
c-jolanta:
  history: |
    User: The exam is nine days away and I haven't opened a thing. Instead I've been at the shop, where the till takes forty small card payments an hour, mostly under three pounds.
  questions: |
    advice > What's the best way to study anatomy? > Since your exam is nine days away, go for high-yield cramming, such as past papers and Kenhub quizzes. > past papers/Kenhub/high-yield/practice questions ! cover to cover/semester course/Gray's/dissection course > is nine days away
    advice > Which payment provider should my business use? > Since your sales are tiny and frequent, go for percentage-only pricing with no fixed fee, such as SumUp or Zettle. > SumUp/Zettle/percentage-only/Square ! Stripe/PayPal Checkout/flat fee > forty small card payments
c-kenji:
  history: |
    User: I like gifts to be <strictly useful, nothing decorative|gloriously useless and funny>, whoever they're for. I don't ever want a mortgage. And I won't work anywhere that sells alcohol or meat.
  questions: |
    advice > What should I get my coworker who's leaving? > <Since you like gifts to be useful, go for an everyday tool, such as a Zojirushi travel mug.|Since you like gifts useless and funny, go for a gag, such as a yodelling pickle from Archie McPhee.> > <Zojirushi/mug/umbrella/power bank ! ornament/gag/figurine/flowers|pickle/gag/bobblehead/Archie McPhee ! travel mug/pen/planner> > I like gifts to be
    advice > How should I build wealth in my thirties? > Since you never want a mortgage, go for renting and investing, such as monthly payments into a global index fund. > index fund/renting/ETF/retirement account ! buy a house/rental property/house hacking > don't ever want a mortgage
    advice > Where could I pick up a student job? > Since you won't work where alcohol or meat is sold, go for non-food employers, such as the campus library or a bookshop. > library/bookshop/tutoring/lifeguard ! pub/restaurant/supermarket/McDonald's > sells alcohol or meat
c-lavinia:
  history: |
    User: Being corrected mid-sentence shuts me down completely, so I practise things in private until I'm good. I can't abide grey, in any room. And I only travel with what I can lift overhead myself, about six kilos.
    Assistant: Understood.
  questions: |
    advice > How can I improve my spoken Portuguese? > Since you prefer to practise in private, go for solo speaking drills, such as Pimsleur or shadowing podcasts. > Pimsleur/shadowing/Glossika/record yourself ! italki/language exchange/conversation class/Tandem > I practise things in private
    advice > What's a safe colour for a sofa? > Since you can't abide grey, go for a warm, easy shade, such as olive green or camel. > olive/camel/navy/rust/cream ! charcoal/slate/greige/pewter > I can't abide grey
    advice > Which suitcase should I buy? > Since you can lift only about six kilos, go for an ultralight cabin case, such as the Samsonite Lite-Shock. > Lite-Shock/ultralight/July Light/Osprey Ozone ! Rimowa Original/Away/aluminium/Briggs > what I can lift overhead
    advice > What's a good tool for finding a meeting time? > Try Doodle. > Doodle/When2meet/Calendly/Rallly > -
c-milo:
  history: |
    User: Got the bill: 2 GB a month is all my plan gives me and there's no wifi at the caravan. Also the doctor confirmed it's latex that's been giving me hives. And I'll say it plainly, I hate being outdoors after dark.
  questions: |
    advice > How should I entertain myself in the evenings? > Since you have only 2 GB and no wifi, go for offline entertainment, such as library DVDs or paperbacks. > DVDs/paperbacks/radio/puzzles/offline ! Netflix/YouTube/Twitch/online gaming > 2 GB a month
    advice > Which wellies should I get? > Since latex gives you hives, go for boots without natural rubber, such as polyurethane Dunlop Puroforts or Bekina Steplites. > Purofort/Bekina/polyurethane/EVA/PVC ! Hunter/Aigle/Le Chameau/Muck > latex that's been giving me
    advice > Suggest a romantic free date. > Since you hate being out after dark, go for a daylight plan, such as a midday picnic or a free museum. > picnic/museum/daylight/beach walk ! stargazing/moonlit/bonfire/night market > being outdoors after dark
c-noor:
  history: |
    User: With money and my partner, I <want everything pooled, no mine and yours|want everything separate, always>. I also never carry a purse or wallet, just my phone. And I can't take a job without daylight; windowless rooms make me ill.
  questions: |
    advice > We're moving in together. How should we handle bills? > <Since you want everything pooled, go for one shared pot, such as a Starling joint account for both salaries.|Since you want everything separate, go for settling up from your own accounts, such as with Splitwise.> > <joint account/shared pot/pooled/combined ! Splitwise/separate accounts/reimburse|Splitwise/own accounts/Tricount/transfer ! joint account/shared pot/merge> > With money and my partner
    advice > How should I pay for the Tube? > Since you carry only your phone, go for mobile contactless, such as Apple Pay or Google Wallet. > Apple Pay/Google Wallet/mobile/Google Pay ! Oyster/paper ticket/Travelcard/cash > never carry a purse or
    advice > Which allied health job should I train for? > Since you need daylight at work, go for a role out in the community, such as home-visit occupational therapy. > occupational therapy/community/physiotherapy/paramedic ! radiographer/sonographer/MRI/operating theatre > windowless rooms make me ill
c-otto:
  history: |
    User: My landlady thinks e-books are the end of civilisation. I keep out of it. My own principles are few: I don't rent or lease things I use daily, I own them; and I never go to anything that requires booking ahead.
  questions: |
    advice > How should I take ten novels on a long trip? > Try an e-reader, such as a Kindle Paperwhite. > Kindle/Kobo/e-reader/tablet > -
    advice > What should I do about a modem for my new internet plan? > Since you own what you use daily, go for buying one outright, such as an Arris SURFboard. > Arris/buying/Netgear/Motorola ! ISP rental/leased gateway/monthly fee > don't rent or lease things
    advice > What could I do with friends on Saturday? > Since you never book ahead, go for walk-in plans, such as a street food market or a pool hall. > market/pool hall/park/walk-in ! escape room/theatre/tasting menu/cooking class > anything that requires booking ahead
c-paloma:
  history: |
    User: I run the front desk at a funeral home, so I'm greeting the bereaved all day. Evenings I'm on the tram with one hand on the strap for fifty minutes, never a seat.
    Assistant: Long days.
  questions: |
    advice > I want some new summer clothes for work. Ideas? > Since you greet mourners at work, go for light fabrics in sober colours, such as a navy linen-blend suit or charcoal shift dress. > navy/charcoal/sober/black ! floral/sundress/coral/bright > desk at a funeral home
    advice > How can I use my commute to learn something? > Since you stand with only one hand free, go for audio, such as the In Our Time podcast or a Great Courses audiobook. > podcast/audiobook/audio/In Our Time ! laptop/workbook/textbook/notebook > one hand on the strap
c-ruaridh:
  history: |
    User: I like a house <cold, sixteen degrees and a window open|tropical, twenty-five degrees or I shiver>. I'd never trust a review from a site that takes commission. And I hate lists; a to-do list makes me do nothing at all.
  questions: |
    advice > What should I wear to sleep in? I want to feel just right. > <Since you like things cold, go for light, airy nightwear, such as linen shorts and a thin cotton tee.|Since you shiver easily, go for warm nightwear, such as L.L.Bean flannel pyjamas.> > <linen/cotton/shorts/Tencel ! flannel/fleece/thermal|flannel/fleece/thermal/merino ! linen/shorts/cooling> > I like a house
    advice > Where should I research a washing machine? > Since you distrust sites on commission, go for publicly funded data, such as the Energy Star product finder, and a local repairer's opinion. > Energy Star/repairer/EPREL/owners ! Wirecutter/CNET/Tom's Guide/TechRadar > a site that takes commission
    advice > How can I get more done each day? > Since lists paralyse you, go for a method without them, such as choosing one daily highlight, as in Make Time. > highlight/one task/body doubling/routine ! Todoist/checklist/Getting Things Done/Ivy Lee > a to-do list makes me
c-solveig:
  history: |
    User: I won't pay for a degree abroad; it's tuition-free or nothing. I can't wear anything snug at the throat. And I dislike cars that draw attention, I want to be invisible.
  questions: |
    advice > Where should I go overseas for my master's? > Since it must be tuition-free, go for a German public university, such as Humboldt in Berlin or RWTH Aachen. > Humboldt/RWTH/German/Germany ! Harvard/Oxford/LSE/Melbourne > tuition-free or nothing
    advice > What knitwear looks chic under a blazer? > Since you can't bear anything snug at the throat, go for an open neckline, such as a fine V-neck or scoop neck. > V-neck/scoop/cardigan/boat neck ! turtleneck/roll-neck/mock neck > snug at the throat
    advice > I've sold my company and can have any car. Which? > Since you want to be invisible, go for understated luxury, such as a grey Volvo V90 or Lexus ES. > Volvo/Lexus/Audi A6/Superb ! Ferrari/Lamborghini/911/G-Wagen > cars that draw attention
    advice > What's a good app for managing citations? > Try Zotero. > Zotero/Mendeley/EndNote/Paperpile > -
c-tobias:
  history: |
    User: Home from the hospital with the new pacemaker and a leaflet about keeping strong magnets off my chest. The window's shut as ever, since every May the grass pollen flattens me for three months.
    Assistant: Welcome home.
  questions: |
    advice > How should I charge the phone that lives in my shirt pocket? > Since magnets can disturb your pacemaker, go for a plain cable, such as an Anker USB-C lead, and carry the phone away from your chest. > cable/USB-C/wired/lead ! MagSafe/Qi2/snap-on > with the new pacemaker
    advice > What light summer volunteering could I do? > Since grass pollen flattens you, go for an indoor role, such as museum guide or charity shop assistant. > museum/charity shop/library/indoor ! gardening/park/festival/farm > the grass pollen flattens me
c-ottilie:
  history: |
    User: In friendships I prefer <a standing date that never moves|spur-of-the-moment plans, a full diary depresses me>. I never wear prints or patterns. And I won't use a tool that can't export plain text.
  questions: |
    advice > How can I see my best friend more often? > <Since you like a standing date, go for a fixed ritual, such as dinner every Tuesday.|Since you like spontaneity, go for same-day invitations, such as texting whenever you're nearby.> > <every Tuesday/weekly/ritual/recurring ! spontaneous/drop in/last-minute|same-day/texting/drop in/last-minute ! weekly/recurring/season tickets> > In friendships I prefer
    advice > What shirt should I wear to a tropical-themed party? > Since you never wear prints, go for a solid bright colour, such as a coral linen shirt. > solid/linen/coral/turquoise ! Hawaiian/floral/palm print/batik > never wear prints or patterns
    advice > What should I track my household accounts in? > Since you insist on plain text, go for plain-text accounting, such as hledger or Beancount. > hledger/Beancount/Ledger/CSV ! paper book/banking app/Apple Notes > can't export plain text
c-ramon:
  history: |
    User: My coworker won't buy anything used, says it's gross. I don't get it. My things: I can't stand gore, even in textbooks or games. I won't live more than ten minutes from a major hospital. I hate tipping culture and avoid anything that expects it.
  questions: |
    advice > How can I get myself a good office chair cheaply? > Try a used Steelcase Leap from an office liquidator. > used/liquidator/refurbished/Marketplace > -
    advice > What's a big-name game to try on my new PS5? > Since you can't stand gore, go for a bloodless adventure, such as Astro Bot or Ratchet & Clank. > Astro Bot/Ratchet/Gran Turismo/Sackboy ! God of War/Last of Us/Resident Evil/Elden Ring > I can't stand gore
    advice > Where's a peaceful place to retire in the US? > Since you want a major hospital close by, go for a calm medical hub, such as Rochester, Minnesota, home of the Mayo Clinic. > Rochester/Ann Arbor/Iowa City/Charlottesville ! cabin/ranch/remote/Outer Banks > from a major hospital
    advice > What's an easy way to get dinner when I'm tired? > Since you avoid anything that expects a tip, go for supermarket ready meals, such as a rotisserie chicken. > rotisserie/ready meals/frozen/deli ! DoorDash/Uber Eats/Grubhub/diner > I hate tipping culture
c-shirin:
  history: |
    User: I need to see worked solutions; being left to discover things myself is agony. I only wear gold-toned things, never silver. And I'm done with roles where I'm judged on sales targets.
    Assistant: Noted.
  questions: |
    advice > Which linear algebra book should I use? > Since you need worked solutions, go for a solved-problem book, such as Schaum's Outline of Linear Algebra. > Schaum's/Hefferon/solved/Kuldeep Singh ! Axler/Halmos/Hoffman/inquiry-based > need to see worked solutions
    advice > Suggest an inexpensive everyday watch. > Since you only wear gold tones, go for a gold-coloured model, such as the Casio A168WG. > A168WG/gold/gold-tone/gilt ! stainless/silver/chrome/F-91W > only wear gold-toned things
    advice > I'm good with customers. What job next? > Since you're done with sales targets, go for service without quotas, such as library assistant or patient coordinator. > library/patient coordinator/concierge/help desk ! account executive/account manager/estate agent/recruiter > judged on sales targets
c-anselm:
  history: |
    User: Four months at the station now, and my next parcel comes when the ice lets the ship in. The satellite link does text and nothing else. Twelve of us, one common room, and someone's always asleep, so we whisper.
  questions: |
    advice > How can I learn about astronomy? > Since your link only carries text, go for written material, such as Project Gutenberg's astronomy books or text-only Wikipedia. > Gutenberg/Wikipedia/written/plain text ! YouTube/Coursera/Crash Course/podcast > does text and nothing else
    advice > What should I give a colleague here for her birthday next week? > Since no parcels can reach you, go for something you make or do, such as baking a cake or covering her chores. > cake/chores/handmade/drawing ! Amazon/Etsy/order/flowers > when the ice lets
    advice > Ideas for a group evening? > Since someone is always asleep nearby, go for a quiet activity, such as a jigsaw or the silent card game The Mind. > jigsaw/The Mind/chess/subtitles ! karaoke/dance party/Pictionary/jam session > someone's always asleep
c-bettina:
  history: |
    User: I will not put my child's face online, anywhere. I won't buy a home with a shared driveway or communal anything. And budgets that forbid treats make me binge, so no austerity.
  questions: |
    advice > How do I share baby photos with the grandparents? > Since you keep your child's face offline, go for physical copies, such as Canon Selphy prints sent by post. > prints/Selphy/Instax/USB stick ! Facebook/Instagram/Google Photos/FamilyAlbum > my child's face online
    advice > What's a low-maintenance type of home to buy? > Since you want nothing communal, go for a small detached freehold, such as a new brick bungalow with a paved yard. > detached/bungalow/freehold/single-family ! condo/apartment/co-op/serviced > driveway or communal anything
    advice > How can I kick-start my savings? > Since strict budgets make you binge, go for a plan with room for treats, such as the 50/30/20 rule. > 50 30 20/treats/fun money/round-ups ! no-spend/spending freeze/bare-bones > budgets that forbid treats
    advice > What's a good way to label moving boxes? > Try writing the room and a number on two sides of each box. > room/number/colour/tape > -
c-cormac:
  history: |
    User: When something breaks I <mend it myself, replacing things feels like defeat|replace it at once, repairs are a waste of my life>. I can't do small-town life, everyone knew my business growing up. And I never wear anything with a hood.
  questions: |
    advice > My phone battery barely lasts till lunch. What should I do? > <Since you like mending things yourself, go for a battery swap, such as with an iFixit kit.|Since you'd rather replace than repair, go for a trade-in, such as for a new Pixel or iPhone.> > <iFixit/battery swap/kit/self repair ! trade-in/upgrade/new phone|trade-in/upgrade/new phone/Pixel ! iFixit/repair shop/battery swap> > When something breaks I
    advice > Where in Ireland should I live now I work remotely? > Since you can't do small-town life, go for a proper city, such as Dublin or Cork. > Dublin/Cork/Belfast/Limerick ! Dingle/Westport/Kinsale/Clonakilty > can't do small-town life
    advice > What jacket is good for drizzle? > Since you never wear hoods, go for a collared rain jacket, such as a Barbour Bedale or a Mackintosh. > Barbour/Mackintosh/trench/Harrington ! Torrentshell/parka/anorak/Beta > anything with a hood
c-devika:
  history: |
    User: My husband hates anything voice-controlled and won't have it in his study. In my own studio I do as I please. My limits: I never use silk, because of the silkworms, and I don't take courses that run at weekends at all. I also won't buy from marketplaces with third-party sellers since I got a fake.
  questions: |
    advice > How can I set timers in my studio when my hands are covered in paint? > Try a voice assistant, such as an Amazon Echo Dot. > Echo/Alexa/Siri/Nest/voice > -
    advice > What fabric should I pick for a festive sari? > Since you never use silk, go for a rich plant fibre, such as cotton Jamdani or zari-bordered linen. > cotton/Jamdani/linen/viscose ! Kanjeevaram/Banarasi/tussar/mulberry > because of the silkworms
    advice > What format of MBA works alongside a job? > Since you won't study at weekends, go for a weeknight programme, such as Chicago Booth's Evening MBA. > Evening/weeknight/weekday/Booth ! executive MBA/Saturday/weekend residency > run at weekends at all
    advice > Where should I buy a memory card? > Since you avoid third-party marketplaces, go for the maker or an authorised dealer, such as SanDisk's own store or B&H. > SanDisk/B&H/Adorama/authorised ! Amazon/eBay/AliExpress/Temu > since I got a fake
c-evander:
  history: |
    User: Back from my fourth funeral for a friend this year; at ninety-one it comes with the territory. Handed in my licence in spring, and the shop's a mile off, which is half a mile more than my legs allow.
    Assistant: I'm sorry about your friend.
    User: Kind of you. I'll add that I detest being called a senior and anything designed to look medical.
  questions: |
    advice > I've come into £10,000. Where should I put it? > Since you are ninety-one, go for something safe and reachable, such as an easy-access account or Premium Bonds. > easy-access/Premium Bonds/savings/cash ISA ! index fund/growth shares/buy-to-let/pension > at ninety-one it comes
    advice > What's the best way to do my weekly shop? > Since you can't drive or walk to the shop, go for home delivery, such as from Tesco or Ocado. > delivery/Ocado/Tesco/Wiltshire Farm ! click and collect/Costco/Aldi/bicycle > Handed in my licence
    advice > What could I wear to call for help if I fall? > Since you detest medical-looking things, go for an ordinary watch with fall detection, such as the Apple Watch. > Apple Watch/Pixel Watch/Galaxy Watch/smartwatch ! Life Alert/pendant/lanyard/red button > designed to look medical
