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
