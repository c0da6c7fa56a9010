restated: ['{is} now', 'these days {is}', 'things have changed, and {is}', 'from now on {is}']
recalled: ['years ago {was}', '{was} once, but that is long over', 'I was remembering the time when {was}']
about_me:
- what do you know about me?
- what do you remember about me?
- tell me about myself
- what have I told you about myself?
- sum up what you know of me
- who am I, as far as you know?
