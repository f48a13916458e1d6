# Closed word lists for German. The English file explains each list.
# Catalogues are often in English, so the names of things, sizes and colours include the English ones.
groups:
  filler: [der, die, das, den, dem, des, ein, eine, einen, einem, einer, eines, mein, meine, meinen, meinem, meiner, unser, unsere,
           ihr, ihre, eure, dies, diese, dieser, dieses, diesen, diesem, es, sie, ihn, ich, wir, mir, mich, uns, du, von, vom, in, im,
           an, am, auf, aus, bei, zu, zum, zur, für, mit, und, oder, aber, als, so, ist, war, sind, waren, habe, hab, hat, hatte,
           was, welche, etwas, davon, ding, dinger, teil, teile, sache, sachen, zeug, ware, artikel, produkt, produkte, position, paar,
           stück, exemplar, bestellung, bestellungen, bestellt, bestellte, bestellten, gekauft, gekaufte, kauf, einkauf, paket,
           lieferung, geliefert, bekommen, erhalten, kam, angekommen, etwa, ca, nur, noch, mal, halt, bitte, danke, neu, neue, neuen,
           neues, gleiche, gleichen, selbe, größe, gr, nummer, farbe, variante, version, nehme, nehmen, gern, gerne, dann, doch, lieber,
           nein, nicht, ja, ok, zurück, zurückgeben, zurückschicken, möchte, will, hätte, the, of, and, with, for]
  all: [alle, alles, allen, ganze, ganzen, gesamte, gesamten, komplett, komplette, sämtliche, beide, beiden, beides, rest, restlichen]
  everything: [alles, ganze, ganzen, gesamte, gesamten, komplett, komplette]
  single: [ein, eine, einen, einem, einer, eines, einzige, einzelne, paar]
  one_of: [eine der, einen der, eines der, eins der, einer der, eine von, einen von, eines von, eins von, einer von, nur eine, nur einen, nur ein]
  other: [andere, anderen, anderes, rest, restlichen, übrigen]
  cheapest: [billige, billiger, billigere, billigeren, billigste, billigsten, günstige, günstiger, günstigere, günstigeren, günstigste,
             günstigsten, preiswertere]
  dearest: [teure, teuren, teurer, teurere, teureren, teuerste, teuersten]
  bigger: [größer, größere, größeren, größeres, größte, größten, länger, längere, weiter, breiter, höher, nächstgrößere, nächste größe]
  smaller: [kleiner, kleinere, kleineren, kleineres, kleinste, kleinsten, kürzer, kürzere, enger, schmaler, nächstkleinere]
  most: [max, maximal, maximale, maximalen, höchste, höchsten, meisten]
  least: [min, minimal, minimale, niedrigste, niedrigsten, wenigsten]
  more: [mehr, höhere, höherer, bessere]
  less: [weniger, niedrigere, geringere]
  switches: [ja, nein, ohne, "yes", "no", none]
  list_place: [option, nummer, position]
  this_order: [diese bestellung, dieser bestellung, gleichen bestellung, selben bestellung, derselben bestellung]
  half: [halb, halbe]
  size: [größe, schuhgröße, size]
  currencies: [euro, eur, dollar, franken, chf]
  after_head: [aus, mit, für, ohne]
  "off": [nein, ohne, "no", none]
  newest: [neueste, neuesten, neuste, neusten, aktuelle, aktuellen, zuletzt, letzte bestellung, letzten bestellung, neuere, neueren,
           gerade bestellt, eben bestellt]
  oldest: [älteste, ältesten, ältere, älteren, frühere, erste bestellung, ersten bestellung]
  ago: [her]
  ago_in_front: [vor]
  in_month: [im, vom, seit, aus, letzten, anfang, mitte, ende]
  before_year: [seit, jahr]
  negation: [nicht, kein, keine, keinen, ohne, statt, anstatt, anstelle, außer]
  sets_aside: [nicht, nicht die, statt, anstatt, vergiss, vergessen sie]
  before_keep: [außer, bis auf, ohne, ausgenommen, abgesehen von, und nicht, aber nicht, statt, anstatt, anstelle, ich behalte, behalte aber,
                behalte nur, passt zu, passend zu, zusammen mit]
  before_item: [ich meinte, ich meine, meinte, sondern]
  original: [karte, kreditkarte, konto, visa, mastercard, paypal, bank, zahlungsmittel, zahlungsart, zahlungsmethode, ursprüngliche,
             ursprünglich, überweisung, überweisen]
  store_credit: [guthaben, gutschein, gutschrift, shopguthaben]
  faulty: [defekt, defekte, defekten, fehlerhaft, mangelhaft]
  damaged: [zerbrochen, gesprungen, verbeult, eingedellt, abgeplatzt]
  several: [ein paar von, ein paar der, ein paar davon, einige]
  hedges: [nicht, nichts, kein, keine, keinen, nie, weder, wenn, falls, ob, dachte]
  denial: [nicht, kein, keine, keinen, nie, nein]
  joins: [und, aber, außerdem, sowie, plus, weil, denn, während, obwohl, sondern]
  determiners: [der, die, das, den, mein, meine, meinen]
  particular: [der, die, das, den, mein, meine, meinen, unsere, diese, diesen, dieses, es, gekauft, bestellt, bekommen, erhalten]
  prepositions: [von, in, an, auf, aus, mit, für, bei, zu, wie, alle, beide, ein, eine, einen, einer, eines, eins, zwei, drei, nur]
  order: [bestellung, bestellnummer, bestellnr, bestell, best, auftrag, auftragsnummer, auftragsnr, rechnung, rechnungsnummer, order]
  before_order: [aus, von, unter]
  as_well: [auch, ebenfalls, außerdem, dazu]
  withdrawal: [widerruf, widerrufe, widerrufen, widerrufsrecht]
  a_return: [meine retoure, die retoure, meine rücksendung, die rücksendung, meine rückgabe, die rückgabe, den umtausch, meinen umtausch, rma]
  orders: [bestellungen, einkäufe]
  number: [nummer, nr, bestellnummer, bestellnr, auftragsnummer, auftragsnr]
  any_number: [nummer, nr]
  is: [ist, war, lautet, wäre, ist die, war die]
  postcode: [plz, postleitzahl]
  code: [code, bestätigungscode]
  resend: [nochmal senden, nochmal schicken, noch einmal senden, erneut senden, erneut schicken, neuen code, neuer code]
  otherwise: [wenn, falls, sonst, ansonsten, andernfalls, oder]
  failing_that: [sonst, ansonsten, andernfalls, wenn nicht, falls nicht]
  retry: [nochmal versuchen, noch einmal versuchen, erneut versuchen, versuch es nochmal, geklappt, was neues, neuigkeiten]
  refuses: [nicht, statt, anstatt]
  clock: [uhr]
  greetings: [guten morgen]
  from_now: [in]
  day_endings: [ten, ter]
  code_names: [code, nummer, gutschein, number, id, reference, voucher, coupon, serial, sku]
  units: [gb, tb, mb, ml, cm, mm, kg, g, l, w, watt, mah, hz, euro, eur, dollar, franken, chf, tage, tagen, stück]
  veto: [aber, wenn, falls, sofern, solange, vorausgesetzt, bedingung, statt, anstatt, stattdessen, außer, nur, warte, warten, wart, moment,
         stopp, stop, vielleicht, eventuell, evtl, wahrscheinlich, vermutlich, möglicherweise, eigentlich, glaube, glaub, schätze,
         unsicher, jedoch, allerdings, obwohl, wobei, nachdem, bevor, vorher, sobald, erst, zuerst, erstmal, später, morgen, ändern, lieber,
         ohne, bis auf, auch, außerdem, wo, wer, wann, warum, wieso, welche, wie viel, wie lange, egal, meinetwegen nicht, nein, nee, ne,
         nicht, na ja, naja, jein, oder, abbrechen, but, if, unless, only, wait]
  veto_before_word: []
  speak: [sprechen, sprichst, sprecht, reden, schreiben, schreib, antworten, antworte, wechseln, weiter, kann, kannst, können, geht, auch, sprache]
  harmless: [aber gern, aber gerne, aber sicher, aber klar, aber ja, nur zu, wenn sie so nett wären, wenn ich bitten darf, ohne änderung,
             nichts zu ändern, das auch]
numbers: {"null": 0, keins: 0, eins: 1, einmal: 1, zwei: 2, zwo: 2, zweimal: 2, beide: 2, beiden: 2, drei: 3, vier: 4, fünf: 5, sechs: 6,
          sieben: 7, acht: 8, neun: 9, zehn: 10, elf: 11, zwölf: 12, dutzend: 12, fünfzehn: 15, zwanzig: 20}
ordinals: {erste: 0, ersten: 0, erstes: 0, erster: 0, ersteres: 0, zweite: 1, zweiten: 1, zweites: 1, zweiter: 1, dritte: 2, dritten: 2,
           vierte: 3, vierten: 3, fünfte: 4, fünften: 4, letzte: -1, letzten: -1, letztes: -1, letzteres: -1}
periods: {minuten: 0, stunde: 0, stunden: 0, tag: 1, tage: 1, tagen: 1, woche: 7, wochen: 7, monat: 30, monate: 30, monaten: 30,
          jahr: 365, jahren: 365}
moments: {gerade eben: [0, 1], vorhin: [0, 0], heute: [0, 0], vorgestern: [2, 3], gestern: [1, 2], neulich: [1, 14], diese woche: [0, 7],
          dieser woche: [0, 7], wochenende: [0, 8], letzte woche: [4, 14], letzter woche: [4, 14], letzten woche: [4, 14],
          vorige woche: [4, 14], diesen monat: [0, 30], letzten monat: [18, 62], letztem monat: [18, 62], vorigen monat: [18, 62],
          letztes jahr: [120, 730], letzten jahr: [120, 730]}
months: {januar: 1, jänner: 1, februar: 2, märz: 3, april: 4, mai: 5, juni: 6, juli: 7, august: 8, september: 9, oktober: 10,
         november: 11, dezember: 12}
weekdays: {montag: 0, dienstag: 1, mittwoch: 2, donnerstag: 3, freitag: 4, samstag: 5, sonnabend: 5, sonntag: 6}
day_first: true
days: {übermorgen: 2, heute: 0, morgen: 1, gestern: -1}
sizes:
  - [[xxs, 2xs], [xs, extra small], [s, small, klein, kleine, kleinen], [m, medium, mittel, mittlere, mittleren],
     [l, large, groß, große, großen], [xl, extra large], [xxl, 2xl], [xxxl, 3xl]]
  - [[kurz, kurze, short], [normal, regular], [lang, lange, long]]
colours: [[schwarz, black], [weiß, white], [grau, grey, gray], [blau, blue], [rot, red], [grün, green], [gelb, yellow], [braun, brown],
          [beige], [orange], [rosa, pink], [lila, violett, purple], [silber, silbern, silver], [gold, golden], [oliv, olivgrün, olive],
          [marine, marineblau, dunkelblau, navy], [anthrazit, charcoal], [türkis, turquoise], [bordeaux, weinrot, burgundy],
          [creme, cream], [sand, sandfarben], [natur, natural], [senf, senfgelb, mustard], [salbei, sage], [rost, rostrot, rust]]
inflections: [e, en, er, es, em]
respellings: {ä: ae, ö: oe, ü: ue}
shades:
  blau: [marine, marineblau, dunkelblau, hellblau, nachtblau, himmelblau, petrol, indigo, navy, cobalt, teal, denim, sky]
  grün: [oliv, olivgrün, dunkelgrün, hellgrün, tannengrün, waldgrün, moosgrün, salbei, mint, khaki, olive, sage, moss, forest]
  rot: [bordeaux, weinrot, dunkelrot, rostrot, rost, burgundy, maroon, wine, rust]
  grau: [anthrazit, dunkelgrau, hellgrau, schiefer, graphit, silber, charcoal, slate, graphite, silver]
  weiß: [creme, elfenbein, wollweiß, cream, ivory]
  braun: [cognac, dunkelbraun, hellbraun, nussbaum, tan, camel, chocolate, walnut]
  beige: [sand, natur, taupe, stone, oatmeal, camel]
  gelb: [senf, senfgelb, ocker, mustard, ochre]
endings: {ss: ss, ern: "", en: "", es: "", er: "", e: "", "n": "", s: ""}
compounds: true
synonyms:
  - [schuhe, turnschuhe, sportschuhe, laufschuhe, halbschuhe, wanderschuhe, treter, sneaker, shoes, trainers, runners, loafers]
  - [turnschuhe, sportschuhe, laufschuhe, sneaker, trainers, runners, running shoes]
  - [stiefel, stiefeletten, gummistiefel, wanderstiefel, wanderschuhe, boots]
  - [sandalen, latschen, sandals]
  - [hausschuhe, pantoffeln, schlappen, slippers]
  - [socken, strümpfe, socks]
  - [pulli, pullover, strickpulli, wollpulli, strickjacke, sweater, jumper, cardigan, sweatshirt]
  - [kapuzenpulli, kapuzenpullover, pulli, hoodie, sweatshirt]
  - [jacke, mantel, regenjacke, winterjacke, daunenjacke, anorak, parka, sakko, jacket, coat, raincoat, blazer]
  - [weste, vest, gilet]
  - [hose, jeans, jogginghose, chino, trousers, pants, joggers]
  - [kurze hose, shorts]
  - [shirt, t-shirt, oberteil, top, tee]
  - [hemd, bluse, oberteil, shirt, blouse]
  - [kleid, dress]
  - [rock, skirt]
  - [schlafanzug, pyjama, pajamas]
  - [bademantel, robe, bathrobe]
  - [badeanzug, badehose, bikini, swimsuit, swim shorts, trunks]
  - [unterwäsche, unterhose, slip, underwear, boxers, briefs]
  - [mütze, hut, kappe, haube, beanie, hat, cap]
  - [handschuhe, fäustlinge, gloves, mittens]
  - [schal, halstuch, scarf]
  - [gürtel, belt]
  - [sonnenbrille, brille, sunglasses, glasses]
  - [tasche, handtasche, beutel, bag, handbag, tote]
  - [rucksack, backpack, daypack]
  - [geldbeutel, geldbörse, portemonnaie, brieftasche, wallet]
  - [koffer, trolley, suitcase]
  - [kette, halskette, necklace, pendant]
  - [armband, bracelet]
  - [ohrringe, earrings]
  - [kopfhörer, ohrhörer, headset, headphones, earphones, earbuds]
  - [lautsprecher, box, speaker, soundbar]
  - [fernseher, tv, television]
  - [bildschirm, monitor, screen]
  - [laptop, notebook, rechner, computer]
  - [handy, telefon, smartphone, phone]
  - [uhr, armbanduhr, smartwatch, watch, clock]
  - [ladegerät, netzteil, akku, powerbank, charger, power bank, battery]
  - [kabel, ladekabel, cable]
  - [kamera, fotoapparat, camera]
  - [tastatur, keyboard]
  - [maus, mouse]
  - [lampe, leuchte, tischlampe, stehlampe, laterne, lamp, light, lantern]
  - [taschenlampe, stirnlampe, torch, flashlight, headlamp]
  - [staubsauger, sauger, vacuum]
  - [mixer, standmixer, blender]
  - [wasserkocher, kessel, kettle]
  - [kaffeemaschine, espressomaschine, coffee maker, coffee machine, espresso machine]
  - [mühle, kaffeemühle, grinder, mill]
  - [pfanne, bratpfanne, pan, skillet]
  - [topf, kochtopf, bräter, pot, dutch oven]
  - [tasse, becher, kaffeebecher, kaffeetasse, mug, cup]
  - [glas, gläser, glass, tumbler]
  - [flasche, trinkflasche, thermoskanne, bottle, flask]
  - [kanne, teekanne, krug, karaffe, teapot, jug, carafe]
  - [teller, geschirr, plates]
  - [schüssel, schale, bowl]
  - [messer, knife]
  - [brett, schneidebrett, cutting board, chopping board]
  - [kerze, duftkerze, candle]
  - [handtuch, handtücher, towel]
  - [sofa, couch]
  - [stuhl, stühle, sessel, hocker, chair, stool]
  - [tisch, schreibtisch, table, desk]
  - [regal, shelf, bookcase]
  - [spiegel, mirror]
  - [teppich, läufer, rug, carpet]
  - [decke, wolldecke, plaid, blanket, throw, duvet]
  - [bettwäsche, laken, bezug, sheets, duvet cover]
  - [kissen, polster, cushion, pillow]
  - [vorhang, vorhänge, gardine, curtains]
  - [korb, basket]
  - [bild, poster, print]
  - [buch, heft, notizbuch, book, notebook, journal]
  - [schlafsack, sleeping bag]
  - [matte, isomatte, yogamatte, mat, sleeping pad]
  - [zelt, tent]
  - [kocher, stove]
  - [fahrrad, rad, bike]
  - [helm, helmet]
  - [schirm, regenschirm, umbrella]
  - [parfüm, parfum, duft, perfume]
  - [rasierer, razor, shaver]
  - [föhn, haartrockner, hair dryer]
  - [gutschein, geschenkgutschein, geschenkkarte, gift card]
