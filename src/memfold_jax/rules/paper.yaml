# The subjects of HiPS's five starting rules, in our words. The form is that of catalogue.yaml.
label sections: [keep, [], you write the memory, "group it under identity, preferences and activities."]
deprecate conflicts: [keep, [change, outdated], new facts clash with old, "keep both, and mark the old one deprecated with the reason."]
drop one-off details: [drop, [impersonal], a detail matters only for the moment, leave it out.]
merge duplicates: [drop, [repeated], one point comes up twice, leave a single copy.]
stay grounded: [keep, [], you add an entry, include only what these messages support.]
