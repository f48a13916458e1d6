warm_ups: [ok, okay, gut, also, ach so, aha]
continues: [und, was ist mit, wie ist es mit, wie ist das bei, auch, aber, gilt das]
refers_back: [das, dafür, damit, dabei, davon, dort, dorthin, dann]
opens_exception: [jedoch, allerdings, aber, nur, bitte beachten, bitte beachte, hinweis, achtung]
exception: [ausgenommen, ausgeschlossen, ausnahme, ausnahmen, es sei denn, außer, ausser, gilt nicht, gelten nicht, besteht nicht]
leans_back: [jedoch, allerdings, aber, andernfalls, ansonsten, sonst, dies, diese, dieser, dieses, dafür, dazu, dabei, danach,
             hierfür, hierzu, in diesem fall, in solchen fällen, das gilt]
abbreviations: ['z\.B', 'd\.h', 'u\.a', 'i\.d\.R', 'e\.K', '[a-z]', bzw, ca, inkl, exkl, zzgl, ggf, evtl, gem, vgl, lt, bzgl, sog, max, mind,
                gesetzl, Abs, Art, Nr, Ziff, '[\w-]*[Ss]tr', Tel, Co, Dr, St, Inh, Mo, Fr, Sa, '(?:am|bis|zum|vom|dem|den|ab) \d\d?']
name_is: [mein name ist, ich heiße, ich heisse]
i_am: [ich bin, hier ist]
streets: ['[\w-]*(?:straße|strasse|str\.|allee|gasse) ?\d+\w?', '[\w-]{3,}(?:weg|platz) \d+\w?']
thousands: "."
units: {working days: [werktage, werktagen, arbeitstage, arbeitstagen], days: [tag, tage, tagen, kalendertage, kalendertagen],
        weeks: [woche, wochen], months: [monat, monate, monaten], years: [jahr, jahre, jahren], percent: [prozent]}
unfinished: [der, die, das, den, dem, des, eine, einer, einen, von, vom, für, und, oder, bis, zum, zur, innerhalb, binnen, Ihre, Ihrer]
stating: [ist, sind, wird, werden, muss, müssen, kann, können, gilt, gelten, kein, keine, nicht, nur, immer, kostenlos, kostenlose,
          kostenloser, versandkostenfrei, gratis, wir, bitte, innerhalb, ausgeschlossen, möglich]
titling: [wie, was, wann, wo, warum, wer, welche, wenn, so, über]
first_person: [ich, mein, meine]
common: [und, sie, wir, ist, nicht, mit, von, für, zu, bei, werden, oder, ihre, eine, auf, wird, sind, im, das, dem, nach, uns, können]
negations: [nein, nicht, nichts, nie, niemals, kein, keine, keinen, keinem, keiner, keines, keinerlei, weder, ohne, außer, ausser,
            ausgeschlossen, ausgenommen, ausnahme, es sei denn]
