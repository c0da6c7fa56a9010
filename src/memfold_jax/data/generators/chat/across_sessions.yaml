# Things to count and to order. `facts.yaml` explains the notation.
topics:
- {past: bought, plain: buy, thing: 'the {item}', plural: '[things/items]'}
- {past: ordered, plain: order, thing: 'the {appliance}', plural: appliances}
- {past: repaired, plain: repair, thing: 'the {appliance}', plural: '[appliances/things]'}
- {past: finished reading, plain: finish reading, thing: '{title}', plural: books}
- {past: watched, plain: watch, thing: '{title}', plural: '[films/movies]'}
- {past: planted, plain: plant, thing: 'the {plant}', plural: '[plants/kinds of plants]'}
- {past: baked, plain: bake, thing: 'the {bake}', plural: things}
- {past: cooked, plain: cook, thing: 'the {dish}', plural: dishes}
- {past: visited, plain: visit, thing: '{city}', plural: '[cities/places]'}
- {past: ate at, plain: eat at, thing: '{venue}', plural: restaurants}
- {past: attended, plain: attend, thing: 'the {subject} [workshop/lecture/webinar]', plural: '[events/talks]'}
- {past: went to, plain: go to, thing: 'the {town} [festival/fair/parade]', plural: '[events/festivals]'}
- {past: met, plain: meet, thing: '{fullname}', plural: people}
- {past: joined, plain: join, thing: 'the {hobby} [club/group]', plural: '[clubs/groups]'}
- {past: lost, plain: lose, thing: 'the {thing}', plural: things}
say:
- I {past} {thing} today
- I just {past} {thing}
- today I finally {past} {thing}
- I {past} {thing} this morning, and it took longer than I expected
- I've been busy, since I {past} {thing} earlier
- guess what, I {past} {thing}
count:
- how many {plural} did I {plain}?
- how many {plural} did I {plain} in total?
- how many different {plural} did I {plain} [lately/this year/in the past few months]?
- what is the number of {plural} that I {past}?
first:
- which did I {plain} first, {one} or {other}?
- which came first, {one} or {other}?
- which one did I {plain} earlier, {one} or {other}?
- which happened first, {one} or {other}?
last:
- which did I {plain} last, {one} or {other}?
- which did I {plain} more recently, {one} or {other}?
- which came later, {one} or {other}?
