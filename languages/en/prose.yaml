# How a question leans on the one before it: "ok, and for shoes?", "is that free?"
warm_ups: [ok, okay, right, so]
continues: [and, what about, how about, same for, even, also, but]
refers_back: [that, it, this, those, them, they, then]
# A sentence that limits the one before it is quoted with it.
opens_exception: [however, but, only, please note, note]
exception: [except, exception, exceptions, exclude, excludes, excluded, excluding, unless,
            does not apply, do not apply, doesn't apply, don't apply]
# A sentence that starts like this makes no sense without the one before it.
leans_back: [however, but, otherwise, this, that, these, those, it, they, such, after that, if not, if so]
# Regular expressions for what a full stop can follow without ending a sentence.
abbreviations: ['e\.g', 'i\.e', incl, excl, approx, vs, 'Mrs?', Ms, Dr, St, Art, Nr, Tel, Rs, Ste, Apt]
# Regular expressions for what is masked on the way to a chat model. After `i_am`, a name needs its capital.
name_is: [my name is, my name's]
i_am: [i'm, i am, this is]
streets: ['\d+ (?:\w+ ){1,3}(?:street|st|road|rd|avenue|ave|lane|ln|drive|boulevard|blvd)']
# For comparing a rule with its clause: what stands between thousands, and each unit's forms by its English name.
thousands: ","
units: {}
# A line that ends in one of these goes on in the next.
unfinished: [a, an, the, of, to, for, in, at, by, from, with, within, and, or, is, are, be, than, your, our, not]
# A line without a full stop that holds one of these says something: "All sales are final".
stating: [is, are, was, will, must, may, can, cannot, can't, don't, won't, do, does, have, has, "no", not, never, only, always, free,
          final, we, you, please, within, applies, apply, accepted, allowed, required, excluded, included, available, takes, costs,
          pay, pays, ship, ships, expire, expires, should]
# Unless it also holds one of these, which make it a title again: "Items that can't be returned".
titling: [how, what, what's, when, where, why, who, which, that, if, about]
# How a customer starts to describe their case: "I lost my label. What now?"
first_person: [I, my]
# Words that fill any page of this language, and few of any other.
common: [the, and, you, your, our, to, with, will, are, that, be, any, from, not, have, can, this, or, if, within, must, it, at, by]
# A chat model's sentence must have as many of these as the passage that it translates.
negations: ["no", not, never, none, nothing, cannot, can't, don't, doesn't, won't, isn't, aren't, wasn't, hasn't, haven't, didn't, couldn't,
            mustn't, neither, unable, without, unless, except, excluded, excluding, non]
