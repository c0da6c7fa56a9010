- user: darnell
  history: |
    Session 1 (2023-05-08)
    User: Need help wording a complaint. Im a welder, 46, been renting the same duplex in Toledo six years and the landlord still wont fix the furnace. Keep it polite but let him know I'm not playing
    Assistant: "Please repair the furnace within 30 days. Otherwise I will look into paying rent into court escrow."
    User: Thats the one. My sister Renee is a paralegal but she charges me in babysitting
    Session 2 (2023-08-19)
    User: Just did my first ever barbecue contest, over in Sandusky. Came in dead last. Hauled the smoker all that way behind my Silverado to get told my brisket was dry
    Assistant: Try wrapping earlier and resting it longer. What wood do you smoke with?
    User: Hickory
    Assistant: That's fine for brisket. I'd work on the rest time first.
    Session 3 (2023-11-27)
    User: Dentist says the four Mountain Dews a day gotta stop. Also my boy Marcus got into Purdue and I been telling strangers at the gas station
    Assistant: Congratulations to Marcus! For the soda, try replacing one can at a time.
    User: We'll see. I got through eight years in the Navy on that stuff
    Session 4 (2024-02-06)
    User: who invented the zipper
    Assistant: Whitcomb Judson patented an early fastener in 1893, and Gideon Sundback developed the modern version in the 1910s.
    Session 5 (2024-06-13)
    User: Tore my rotator cuff and had the surgery yesterday. Typing one handed. How do people sleep like this
    Assistant: Many use a recliner, with a pillow under the elbow. Is someone with you?
    User: Renee is. Had to scratch the July cookoff in Lima, never even got to light a match. At least I got the Akron one in back in May, took third in ribs
    Session 6 (2024-10-21)
    User: Hung up the hood for good. Passed the exam so now I'm the inspector, walking around with a flashlight failing other peoples work. How do I tell guys I came up with that their stuff is no good
    Assistant: Point to the code and the measurement, and tell them what would pass.
    User: Alright. And I told you Navy a while back, thats just what I say cause its quicker. It was the Coast Guard. Putting it on my new bio so get it right
    Session 7 (2025-03-15)
    User: No more landlord!! Closed on a little brick ranch in Maumee and slept there last night. Traded the truck for a Maverick to make the payment work. What do I do first in a new house
    Assistant: Change the locks, find the water shutoff and test the smoke alarms.
    User: On it. Biscuit already dug up the yard, thats a beagle for you
    Session 8 (2025-09-09)
    User: Cooked at the Dayton contest in August and the Erie one this past weekend and Erie gave me a TROPHY. First place chicken. Need a caption
    Assistant: "From dead last to first place. Low and slow applies to careers too."
    User: Ha. Toasted it with seltzer, which is all thats in my cooler or my lunchbox anymore. Haven't had the green stuff since New Years. Marcus came out for it and ate nothing but slaw, he went vegan on me
  questions:
    - {kind: fact, question: "Which branch of the military did I serve in?", answer: "Coast Guard"}
    - {kind: fact, question: "What breed is my dog?", answer: "beagle"}
    - {kind: fact, question: "What did I tear that needed surgery?", answer: "rotator cuff"}
    - {kind: fact, question: "Which meat won me first place?", answer: "chicken"}
    - {kind: change, question: "What is my job?", answer: "inspector"}
    - {kind: change, question: "Which town do I live in?", answer: "Maumee"}
    - {kind: change, question: "What is my everyday drink?", answer: "seltzer"}
    - {kind: before, question: "What did I drive before the Maverick?", answer: "Silverado"}
    - {kind: other, question: "Which university did my son get into?", answer: "Purdue"}
    - {kind: date, question: "On what date was my shoulder operation?", answer: "12 June 2024"}
    - {kind: yes_no, question: "Did I compete in the Lima cookoff?", answer: "no"}
    - {kind: yes_no, question: "Do I own my home?", answer: "yes"}
    - {kind: count, question: "How many barbecue contests have I told you I actually cooked in?", answer: "four"}
    - {kind: reply, question: "What wood do I use in my smoker?", answer: "hickory"}

- user: selin
  history: |
    Session 1 (2024-09-02)
    User: I translate novels for a living, from Italian into Turkish, and I have a deadline I am going to miss. I do my work between midnight and four at the kitchen table, like a burglar. Write to my editor for me. Dignified, slightly tragic.
    Assistant: "The book deserves three more weeks, and I would rather disappoint you now than on the page."
    User: She will see through it, but beautifully. It's my first crime title, The Salt Widow.
    Session 2 (2024-11-14)
    User: Delivered. Now I have time to notice my life. Rent in Istanbul has doubled, my boyfriend Emre talks only about his kayak, and I eat a simit standing up and call it breakfast.
    Assistant: Which of those would you like to tackle?
    User: None. I wanted a witness. My tortoise, Calvino, is asleep until spring.
    Session 3 (2025-01-09)
    User: Does hot water really freeze faster than cold?
    Assistant: It has been reported under some conditions, as the Mpemba effect, but careful experiments struggle to reproduce it.
    Session 4 (2025-03-19)
    User: Emre and I ended it the day before yesterday. Nobody shouted. I keep rereading the same paragraph.
    Assistant: I'm sorry. A quiet ending can hurt just as much. Is there a friend you could be with tonight?
    User: Defne.
    Assistant: Call her. The paragraph will wait.
    Session 5 (2025-06-23)
    User: Well, I did the thing everyone threatens to do. Forty boxes of books went down the coast in a van and I followed them. My post now comes to Ayvalık, to a stone house with a fig tree. How do I keep a tortoise from escaping a garden?
    Assistant: Use a solid barrier he can't see through, sunk into the soil.
    User: Thank you. My brother says I'll be back by winter, but he's an anaesthetist in Ankara and has never had an impulse.
    Session 6 (2025-09-15)
    User: Update my bio, please. Crime translations: The Salt Widow, then A Death in Trieste, and now The Notary's Dog. Degree from Bologna. Mention that I won the Lodos Prize.
    Assistant: "Selin studied in Bologna and won the Lodos Prize. She has translated several Italian crime novels."
    User: Wait. The degree is from Padua, Bologna was only a summer school. I've been improving my past again. The prize is real.
    Session 7 (2026-01-20)
    User: The neighbour's rooster has achieved what no editor could. I open the manuscript at dawn and close it by ten, and at midnight I'm unconscious like a decent citizen. Afterwards I sit down, on a chair, to a pan of menemen. Daily! The sesame ring is a memory. Is this what health is? It's very quiet.
    Assistant: It sounds like it. Do you miss the nights?
    User: Only the self-pity.
    Session 8 (2026-04-07)
    User: The house is too damp for paper, so can you suggest how to protect books? My author copies of Low Tide just came, another crime translation of mine, and they're already curling. I turned down The Glass Monk, by the way, too many autopsies. It went to my rival Kerem.
    Assistant: Keep shelves off outside walls and the humidity below about 55 percent.
    User: I'll fetch a dehumidifier by bus. Thirty-eight years old and I never learned to drive.
  questions:
    - {kind: fact, question: "Which language do I translate from?", answer: "Italian"}
    - {kind: fact, question: "What kind of animal is my pet?", answer: "tortoise"}
    - {kind: fact, question: "In which city did I get my degree?", answer: "Padua"}
    - {kind: fact, question: "Which award have I won?", answer: "Lodos"}
    - {kind: change, question: "Which town do I live in?", answer: "Ayval"}
    - {kind: change, question: "At what time of day do I start work?", answer: "dawn"}
    - {kind: change, question: "What do I have for breakfast?", answer: "menemen"}
    - {kind: before, question: "What did I use to eat for breakfast in Istanbul?", answer: "simit"}
    - {kind: other, question: "In which city does my brother work?", answer: "Ankara"}
    - {kind: date, question: "On what date did Emre and I break up?", answer: "17 March 2025"}
    - {kind: yes_no, question: "Can I drive?", answer: "no"}
    - {kind: yes_no, question: "Did I translate The Notary's Dog?", answer: "yes"}
    - {kind: count, question: "How many crime novels have I translated?", answer: "four"}
    - {kind: reply, question: "Which friend did I say I could be with after the breakup?", answer: "Defne"}

- user: harpreet
  history: |
    Session 1 (2023-09-11)
    User: Quick one between patients. I'm a dental hygienist in Brampton, need a lunch I can eat in 8 minutes. I eat everything, chicken most days.
    Assistant: Chicken and chickpea wraps, made the night before.
    User: Sold. Something has to fuel the running, I'm out there five mornings a week.
    Session 2 (2023-10-16)
    User: Ran my first half marathon yesterday, Toronto Waterfront! 2:09. Can't do stairs. My wife Jas had to drive the Civic home because I couldn't work the clutch.
    Assistant: Congratulations! Gentle walking, food and sleep for a few days.
    User: Official results just posted, it was 2:14. My watch paused in the underpass. Rude.
    Session 3 (2024-02-20)
    User: Explain offside in soccer like I'm five
    Assistant: You can't wait by the other team's goal for a pass. When it's kicked to you, you need two opponents, counting the goalie, level with you or nearer the goal.
    Session 4 (2024-06-04)
    User: Did the Mississauga half in April and the Ottawa half in May, and now my foot is screaming first thing in the morning. Physio says plantar fasciitis. Also Jas is pregnant, with TWINS, so great timing all round.
    Assistant: Big news! Follow the physio's loading plan and don't race on it. Do you have family near enough to help? Where are your parents?
    User: Kelowna.
    Assistant: That's a long flight, so line up some local help too.
    Session 5 (2024-09-23)
    User: Two car seats plus a double stroller did not fit, so there's a Sienna in the driveway where my beautiful stick shift used to be. I'm 34. Tell me it's okay.
    Assistant: It's okay. The sliding doors will win you over in a week.
    User: My brother Manny came by in his Mustang just to laugh. I gave him my bib for the Niagara half since I can't use it, hope he suffers.
    Session 6 (2025-01-14)
    User: 3am, holding Avani, Kiran is finally down. Need freezer meals. Heads up that I made a promise at the gurdwara when they were in the NICU, and I've kept it: fully vegetarian since November, for life.
    Assistant: Rajma, dal makhani and spinach lasagna all freeze well.
    User: Skip anything with mushrooms, can't stand them. Jas loves them, it's our only real conflict. She's an air traffic controller so she wins most arguments by staying calm.
    Session 7 (2025-06-18)
    User: Foot never really came back so the race shoes went to the donation bin, no races since Ottawa. I've been bouldering three nights a week instead and I'm hooked. How do I stop my hands tearing? I need them for work.
    Assistant: File down calluses, moisturise at night and stop before the skin gets thin.
    Session 8 (2025-11-25)
    User: We moved! Guelph, actual backyard, same job but at a new clinic. They want a fun fact for the staff page.
    Assistant: Any collections or hidden talents?
    User: I collect fountain pens. And I'm left handed, so I smear every word I write with them.
    Assistant: "Harpreet collects fountain pens despite being left-handed, and is much tidier with teeth."
  questions:
    - {kind: fact, question: "What is my occupation?", answer: "hygienist"}
    - {kind: fact, question: "What was my official time in my first half marathon?", answer: "2:14"}
    - {kind: fact, question: "What do I collect?", answer: "fountain pen"}
    - {kind: fact, question: "Which food do I dislike?", answer: "mushroom"}
    - {kind: change, question: "What car do I drive?", answer: "Sienna"}
    - {kind: change, question: "What sport do I do?", answer: "boulder"}
    - {kind: change, question: "Which city do I live in?", answer: "Guelph"}
    - {kind: before, question: "What was my previous car?", answer: "Civic"}
    - {kind: other, question: "What does my wife do for a living?", answer: "air traffic"}
    - {kind: date, question: "On what date did I run my first half marathon?", answer: "15 October 2023"}
    - {kind: yes_no, question: "Do I still eat chicken?", answer: "no"}
    - {kind: yes_no, question: "Am I left-handed?", answer: "yes"}
    - {kind: count, question: "How many half marathons have I run?", answer: "three"}
    - {kind: reply, question: "Where do my parents live?", answer: "Kelowna"}

- user: annelie
  history: |
    Session 1 (2024-01-29)
    User: Morning. I farm outside Cradock in the Karoo, merino sheep, on my own since the divorce. I am 61 and not good with this thing. The power is off eight hours a day and the diesel generator that runs the house is eating me alive. What are my options?
    Assistant: Panels with batteries are the usual answer. Start by listing everything that must stay on.
    User: Freezer, pump, and the radio for the cricket. The rest can go hang.
    Session 2 (2024-04-17)
    User: Ag, what a week. Jackals took nine lambs. My foreman Sipho says get an Anatolian, he has been with me twenty years and is usually right. We have only the two collies, Vlek and Tessa, and they sleep through everything.
    Assistant: A guardian dog raised with the flock can cut losses a lot. Buy from working parents.
    Session 3 (2024-08-26)
    User: The pup came, his name is Bul and he is already the size of a calf. Also I broke my wrist last Friday, fell off the back of the bakkie like an idiot. How do I shower with this plaster?
    Assistant: A plastic bag and tape, with the arm held up. Which hospital is doing your follow-up?
    User: Greenacres.
    Assistant: Phone them if your fingers go numb or change colour.
    Session 4 (2024-12-02)
    User: Crossword. Capital of Mongolia, eleven letters.
    Assistant: Ulaanbaatar.
    Session 5 (2025-02-18)
    User: I cannot get used to the quiet. That stinking machine has been carted off and everything down to the kettle is on solar. My daughter Marike helped pay. She is a vet in Perth and feels guilty, which I encourage. How often must I wash the panels?
    Assistant: Whenever you see dust building up. Use soft water, early in the morning.
    User: Good. I will do it after my bridge game, we play Tuesdays in town.
    Session 6 (2025-06-09)
    User: The wool price finished me. The last ewes went on the lorry in May and I cried behind the shed. Now it is 300 angora goats looking at me from the same camps. Help me write to the bank. Say the farm is called Soetfontein and has been in the family since 1911.
    Assistant: "Soetfontein, in our family since 1911, has been restructured to improve its income."
    User: No wait, I have the deed here. 1908. Oupa always told it wrong.
    Session 7 (2025-09-22)
    User: I have left Absa after forty years, they would not even answer that letter. Everything is with Nedbank now. What must I remember to move over?
    Assistant: Debit orders, wages, and your details with the tax office and your buyers.
    User: Thanks. My sister in George says I must rather sell up and do watercolours like her. I would sooner eat the paint.
    Session 8 (2026-01-13)
    User: Somebody dumped a little brown dog at my gate and of course she is staying. I call her Koffie. The others are all well and have accepted her, even Bul. What injections does she need?
    Assistant: Rabies and the usual combination vaccine, plus deworming. Ask the vet to scan for a chip.
    User: Will do. She has already stolen a whole milk tart, my favourite pudding in the world, so we have that in common.
  questions:
    - {kind: fact, question: "What is my farm called?", answer: "Soetfontein"}
    - {kind: fact, question: "Since what year has the farm been in my family?", answer: "1908"}
    - {kind: fact, question: "Which card game do I play?", answer: "bridge"}
    - {kind: fact, question: "What is my favourite dessert?", answer: "milk tart"}
    - {kind: change, question: "What livestock do I keep?", answer: "goat"}
    - {kind: change, question: "Where does my electricity come from?", answer: "solar"}
    - {kind: change, question: "Who do I bank with?", answer: "Nedbank"}
    - {kind: before, question: "What breed of sheep did I use to farm?", answer: "merino"}
    - {kind: other, question: "Which city does my daughter work in?", answer: "Perth"}
    - {kind: date, question: "On what date did I break my wrist?", answer: "23 August 2024"}
    - {kind: yes_no, question: "Is watercolour painting a hobby of mine?", answer: "no"}
    - {kind: yes_no, question: "Did my daughter help pay for the panels?", answer: "yes"}
    - {kind: count, question: "How many dogs do I have?", answer: "four"}
    - {kind: reply, question: "Which hospital did the follow-up for my wrist?", answer: "Greenacres"}

- user: ryusuke
  history: |
    Session 1 (2024-05-13)
    User: Please check my English for a team introduction. "I am Ryusuke, 27, a tester at a game company in Osaka. I write my scripts in Python. My hobby is to climb mountains."
    Assistant: Very clear. "My hobby is climbing mountains" sounds a little more natural.
    User: Thanks. It is slightly a lie. I have climbed zero so far. But I bought the boots.
    Session 2 (2024-07-25)
    User: Now it is true. I reached the top of Fuji yesterday. I had a headache the whole way down. Normal?
    Assistant: It's common at that altitude and should ease after descending. See a doctor if it hasn't. Did you go with anyone?
    User: Haruto.
    Assistant: I hope you both get a long bath and a day off.
    Session 3 (2024-10-07)
    User: cheap dinner ideas. every night I eat cup ramen at my desk and my health check was grade C. no buckwheat, I have allergy
    Assistant: A simple hotpot: tofu, cabbage and a little pork. One pan, ten minutes.
    User: I will consider. My older sister Mio says the same but she is a dietitian so I ignore her.
    Session 4 (2025-01-16)
    User: Why do English speakers say "break a leg"?
    Assistant: It's a theatre superstition: wishing good luck was thought to bring the opposite. The exact origin is uncertain.
    Session 5 (2025-04-21)
    User: The company opened a new studio and I raised my hand. So since this month my address ends with Sapporo. There is still snow beside the road. Same work, but this team refuses any language except Kotlin, so I threw away all my old scripts and rewrote them. How do I say politely in a code review that I don't understand anything?
    Assistant: "Could you walk me through this part? I'm still getting familiar with it."
    User: Useful. I will use it daily.
    Session 6 (2025-08-18)
    User: Summer report. Asahidake: summit. Yotei: summit. Rishiri: turned back at the eighth station because of wind. Please make an Instagram caption. Add that I took the photos on my grandfather's Nikon.
    Assistant: "Two summits and one lesson from the wind. Shot on my grandfather's Nikon."
    User: Sorry, I looked at it again and it is a Pentax. The strap says Nikon. He was a fisherman and did not care about matching.
    Session 7 (2025-12-08)
    User: Health check was A! I have not poured hot water into a cup since spring. When I get home I put salmon under the grill, every night, same as a bear. My girlfriend Aoi says I need a second recipe. She is from Hakodate and has high standards.
    Assistant: Well done. Try it steamed in foil with miso and butter.
    User: That is still the same fish. I like it.
    Session 8 (2026-03-02)
    User: I will meet Aoi's parents next month. Her father plays shogi and I only know mahjong, I play it every Sunday online. What can we talk about? I have no new mountains since the summer report.
    Assistant: Ask him to teach you. People enjoy explaining something they love.
    User: Good strategy. Also he may offer sake. I have never drunk alcohol and don't plan to, so next time please teach me a graceful refusal.
  questions:
    - {kind: fact, question: "What am I allergic to?", answer: "buckwheat"}
    - {kind: fact, question: "What brand is the camera I used for my summer photos?", answer: "Pentax"}
    - {kind: fact, question: "Which game do I play on Sundays?", answer: "mahjong"}
    - {kind: fact, question: "What is my role at the game company?", answer: "tester"}
    - {kind: change, question: "Which city do I live in?", answer: "Sapporo"}
    - {kind: change, question: "Which programming language do I use at work?", answer: "Kotlin"}
    - {kind: change, question: "What do I usually eat for dinner?", answer: "salmon"}
    - {kind: before, question: "Which city did I work in before my transfer?", answer: "Osaka"}
    - {kind: other, question: "Where is my girlfriend from?", answer: "Hakodate"}
    - {kind: date, question: "On what date did I reach the top of Fuji?", answer: "24 July 2024"}
    - {kind: yes_no, question: "Did I reach the summit of Rishiri?", answer: "no"}
    - {kind: yes_no, question: "Was my latest health check better than the one in 2024?", answer: "yes"}
    - {kind: count, question: "How many mountains have I climbed to the top?", answer: "three"}
    - {kind: reply, question: "Who climbed Fuji with me?", answer: "Haruto"}
