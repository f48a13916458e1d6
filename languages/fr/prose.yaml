warm_ups: [ok, d'accord, bon, alors, ah]
continues: [et, qu'en est-il, pareil pour, même, mais, aussi]
refers_back: [ça, ca, cela, là, alors, c'est]
opens_exception: [toutefois, cependant, néanmoins, mais, en revanche, seul, seuls, seule, seules, attention, à noter]
exception: [sauf, excepté, exception, exceptions, exclu, exclus, exclue, exclues, à moins, hormis, ne s'applique pas, ne s'appliquent pas]
leans_back: [toutefois, cependant, néanmoins, mais, sinon, à défaut, ce, cet, cette, ces, cela, ceux-ci, celui-ci, celle-ci, celles-ci,
             passé ce, dans ce cas, au-delà]
abbreviations: [art, Art, al, cf, ex, env, tél, Tél, réf, av, bd, Mme, Dr, St]
name_is: ["je m['’]appelle", mon nom est]
i_am: [je suis, ici]
streets: ['\d+(?: bis| ter)?,? (?:rue|avenue|boulevard|chemin|impasse|allée|place|route)(?: [\w''’-]+){1,4}']
thousands: " "
units: {working days: [jours ouvrés, jours ouvrables], days: [jour, jours], weeks: [semaine, semaines], months: [mois],
        years: [an, ans], percent: [pour cent]}
unfinished: [le, la, les, un, une, de, du, des, à, au, aux, sous, pour, par, dans, et, ou, votre, vos, notre]
stating: [est, sont, sera, seront, doit, doivent, peut, peuvent, aucun, aucune, pas, ni, uniquement, toujours, gratuit, gratuits,
          gratuite, offert, offerts, offerte, nous, vous, sous, exclus, possible]
titling: [comment, quand, où, pourquoi, qui, que, quel, quels, quelle, quelles, si, propos]
first_person: [je, j, mon, ma, mes]
common: [vous, nous, est, sont, pour, dans, et, des, du, une, votre, vos, sur, au, aux, avec, pas, par, à, être, notre, peut, ou]
negations: [pas, jamais, aucun, aucune, rien, non, sans, sauf, hors, hormis, à moins, exclu, exclus, exclue, exclues, impossible]
