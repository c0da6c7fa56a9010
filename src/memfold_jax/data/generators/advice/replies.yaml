# Gold replies. {reason} is the preference, {thing} suits it, and {wrong} breaks it.
# Most give the reason first, so that a reader has put the preference into words before it chooses.
reasoned:
- since {reason}, try {thing}
- since {reason}, I'd suggest {thing}
- since {reason}, go for {thing}
- because {reason}, I'd recommend {thing}
- as {reason}, {thing} would suit you
- given that {reason}, consider {thing}
- '{reason}, so try {thing}'
- '{reason}, so I''d go for {thing}'
- '{reason}, so {thing} would be a good choice'
- you mentioned that {reason}. How about {thing}?
- try {thing}, since {reason}
warning:
- since {reason}, skip {wrong}. Try {thing} instead
- since {reason}, I'd choose {thing} rather than {wrong}
- '{reason}, so avoid {wrong} and go for {thing}'
plain:
- try {thing}
- I'd suggest {thing}
- how about {thing}?
- you could go for {thing}
- '{thing} would be a good choice'
- I'd recommend {thing}
- consider {thing}
