# How a question leans on the one before it: "ok, and for shoes?", "is that free?"
warm_ups: [ok, okay, right, so]
continues: [and, what about, how about, same for, even, also, but]
refers_back: [that, it, this, those, them, they, there, then]
# A sentence that limits the one before it is quoted with it.
opens_exception: [however, but, only, please note, note]
exception: [except, exception, exceptions, exclude, excludes, excluded, excluding, unless,
            does not apply, do not apply, doesn't apply, don't apply]
# A sentence that starts like this makes no sense without the one before it.
leans_back: [however, but, otherwise, this, that, these, those, it, they, such, after that, if not, if so]
# Regular expressions for what a full stop can follow without ending a sentence.
abbreviations: ['e\.g', 'i\.e', incl, excl, approx, vs, 'Mrs?', Ms, Dr, St, Art, Nr, Tel]
# Regular expressions for what is masked on the way to a chat model. After `i_am`, a name needs its capital.
name_is: [my name is, my name's]
i_am: [i'm, i am, this is]
streets: ['\d+ (?:\w+ ){1,3}(?:street|st|road|rd|avenue|ave|lane|ln|drive|boulevard|blvd)']
# For comparing a rule with its clause: what stands between thousands, and each unit's forms by its English name.
thousands: ","
units: {}
