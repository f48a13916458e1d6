# The words in which a customer can restate a proposal. The English file explains each list.
joining: [der, die, das, den, dem, des, mein, meine, meinen, meinem, meiner, unser, unsere, dies, diese, dieser, dieses, diesen, es, sie, ihn,
          ich, wir, mir, mich, uns, du, ihr, ist, sind, war, waren, von, vom, in, im, an, am, auf, aufs, aus, zu, zum, zur, für, mit, als, und,
          so, dann, jetzt, gleich, sofort, bitte, danke, gern, gerne, einfach, mal, halt, ruhig, ja, ok, okay, gut, passt, stimmt, richtig,
          genau, ordnung, super, perfekt, prima, geht, klar, kann, kannst, können, könnt, darf, soll, wird, werden, mach, machen, macht,
          veranlass*, durchführ*, bestätig*, einverstanden, größe, groesse, gr, farbe, artikel, ware, stück, endung, wie, angegeben, oben, x,
          ding, teil, damit]
wanting: [will, möchte, hätte, nehme, nehm, nehmen, brauche, brauch, haben, bekommen, her, würde]
currencies: [money, euro, eur, dollar, usd, franken, chf]
destinations: [paypal, klarna, twint, bar, bargeld, konto, girokonto, bankkonto, überweisung, guthaben, gutschein, geschenkkarte, visa,
               mastercard, neue karte, andere karte, neuen karte, anderen karte]
pointing: [per, in, via, über]
plain_yes: [ja, jep, jup, jo, klar, gerne, jawohl, ok, okay, genau, passt, einverstanden, bestätigt, bestätige, in ordnung]
itself: [anfrage, vorgang, antrag]

actions:
  return:
    opposites: [behalt*, umtauschen, tausch*, ersatz, stornier*]
    verbs: [zurückschick*, zurücksend*, zurückgeb*, retournier*, erstatten, erstatte, erstattet, zurückerstatt*, anlegen, anmelden, buchen,
            buch, einleiten, zurück]
    purposes: [rückgabe, retoure, retour, rücksendung, erstattung, rückerstattung, etikett, rücksendeetikett, label]
    facts: [schick*, sende, senden, gebe, geb, geben, gehen, betrag, leg, legen]
  exchange:
    opposites: [erstatten, erstattung, geld zurück, behalt*, stornier*]
    verbs: [umtauschen, tausch*, ersetzen, buchen, buch]
    purposes: [umtausch, ersatz, neue größe]
    facts: [schick*, sende, senden, liefern, gegen, um, zurück, gleiche farbe]
  cancel:
    opposites: [schick*, sende, senden, versenden, liefern, losschicken, behalt*]
    verbs: [stornier*, stonier*, annullier*, abbestellen, canceln, löschen, erstatten, erstatte, weg damit]
    purposes: [storno, erstattung, rückerstattung, geld zurück, zurück]
    facts: [bestellung, auftrag, betrag, versand, inklusive, samt, versehentlich, aus versehen, bestellt, nicht mehr, weg]
  withdraw:
    opposites: [schick*, zurückschick*, zurücksend*, erstatten, erstattung]
    verbs: [zurückzieh*, zurücknehmen, stornier*, löschen, lösch, streichen, streich, abbrechen, aufheben, rückgängig, zieh*]
    purposes: [behalt*]
    undone: [rückgabe, retoure, rücksendung, umtausch, antrag, rma, zurück]
    facts: [doch, bleibt, hier, bei mir, keine erstattung, keine retoure, keine rücksendung, keine rückgabe]
  person:
    verbs: [verbind*, weiterleit*, leite, leiten]
    purposes: [mensch, menschen, mitarbeiter, mitarbeiterin, person, jemand, jemandem, kollegen]
    facts: [weiter, sprechen]
  code:
    verbs: [schick*, sende, senden]
    purposes: [code]
    facts: [neuen, nochmal, per, mail, email]
plugin_opposites: [kündig*, stornier*, weiterlaufen, fortsetzen, behalt*]
plugin_actions:
  - {verbs: [buchen, buch, buche, gebucht, eintragen, reservier*, beauftrag*, einplanen], purposes: [termin, buchung]}
  - {verbs: [abholen, abgeholt], purposes: [abholung, kurier, bote, abholtermin], facts: [kommen, kommt, lassen, paket]}
  - {verbs: [pausier*, aussetzen, unterbrechen], purposes: [pause], facts: [lang]}
  - {verbs: [kündig*, stornier*, beenden]}
  - {verbs: [reparier*], purposes: [reparatur], facts: [lassen]}
  - {verbs: [ändern, ändere, aktualisier*], purposes: [änderung]}
  - {verbs: [schick*, sende, senden]}

facts:
  order_number: ["bestellung #", "bestellnummer #", "auftrag #"]
  everything: [alle, alles, ganze, gesamte, komplett, komplette, bestellung]
  all_units: [alle]
  no_fee: [voll, volle, vollen, komplett]
  fee: [gebühr, gebühren, abzüglich, abzug, abzüge, abzügen, trotz]
  extra: [zahle, zahl, zahlen, aufpreis, zuzahlung, differenz, mehr, extra, drauf]
  even: [kostenlos, ohne aufpreis, kein aufpreis, gleicher preis]
  keep: [behalt*]
  bigger: [größer, größere, größeren, eine nummer größer]
  smaller: [kleiner, kleinere, kleineren, eine nummer kleiner]
  original: [ursprüngliche, ursprüngliches, zahlungsmittel, zahlungsart, geld]
  card: [karte, kreditkarte]
  split: [aufgeteilt, aufteilen, verteilt, zwischen, teil, rest]
  gift_card: [geschenkkarte, gutscheinkarte]
  store_credit: [guthaben, shopguthaben, gutschein, gutschrift, gutschreiben]
  fit: [zu klein, zu groß, zu eng, zu weit, zu kurz, zu lang, falsche größe]
  changed_mind: [gefällt mir nicht]
  mistake: [versehentlich, aus versehen, bestellt]
  late: [zu spät, kam]
  faulty: [defekt*, kaputt*]
  damaged: [beschädigt*, kaputt*, zerbrochen*, kam, kamen, angekommen]
  wrong_item: [falscher artikel]
