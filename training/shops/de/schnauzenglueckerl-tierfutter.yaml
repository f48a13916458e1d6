# An invented pet food shop in Austria. Model-written and model-labelled.
documents:
  so-laeufts-bei-uns.md: |
    Servus! Wir sind Resi und Florian vom Schnauzenglückerl, und weil uns am Telefon immer dasselbe gefragt wird, schreiben wir es dir hier einmal in Ruhe auf. Unser Hund Knödel hat Korrektur gelesen, also bitte nicht zu streng sein.

    Dosen und Trockenfutter schicken wir jeden Werktag los, und nach zwei bis drei Tagen steht das Packerl bei dir. Dafür verlangen wir in Österreich 5,40 Euro, ab 59 Euro Einkauf gar nichts mehr. Nach Deutschland und Südtirol liefern wir auch, dort sind es pauschal 11 Euro. Was schwerer als 25 Kilo ist, teilen wir auf zwei Kartons auf, die nicht immer am selben Tag ankommen. Der Zusteller dankt es dir.

    Beim Frostfleisch läuft es ein bisserl anders. Das geht nur montags und dienstags raus, damit nichts übers Wochenende im Depot liegt. Trockeneis und eine Hülle aus Schafwolle halten es 48 Stunden gefroren. Greif das Eis bitte nie mit bloßen Händen an! Ist das Fleisch außen leicht angetaut, aber noch kalt, kannst du es bedenkenlos wieder einfrieren. An Abholstationen schicken wir Gefrorenes nicht. Wenn du untertags arbeitest, schreib uns ein schattiges Platzerl ins Bemerkungsfeld, dann stellt der Fahrer die Box dort ab.

    Mit dem Futterabo sparst du bei jeder Lieferung sieben Prozent. Den Abstand wählst du selbst, von zwei bis zehn Wochen. Aussetzen oder aufhören kannst du bis drei Tage vor dem nächsten Versand, eine Mindestdauer gibt es nicht. Abgebucht wird immer erst an dem Tag, an dem wir packen. Fürs Abo brauchen wir eine Karte oder einen Bankeinzug, einzelne Bestellungen gehen auch mit PayPal.

    Dein Tier ist heikel? Kennen wir. Darum gibt es bis zu drei Kostproben gratis zu jeder Bestellung. Ungeöffnete Säcke und Dosen nehmen wir 30 Tage lang zurück, das Porto dafür zahlst du. Einen offenen Sack können wir nicht mehr verkaufen, aber wenn du ihn einem Tierheim spendest, schreiben wir dir den halben Preis gut. Gefrorenes kann grundsätzlich nicht zu uns zurück. Geschirre und Mäntel tauschen wir kostenlos in eine andere Größe, solange keine Haare dran sind. Halsbänder mit eingesticktem Namen bleiben bei dir, auch wenn der Welpe schneller wächst als gedacht.

    Eine kleine Delle in der Dose macht dem Inhalt nichts. Wölbt sich aber der Deckel, verfüttere sie bitte nicht und schick uns ein Foto von der Chargennummer. Fehlt etwas im Karton, senden wir es am nächsten Werktag nach. Auf Spielzeug, das dein Hund zerkaut hat, gibt es keine Garantie, denn genau dafür war es ja da.

    Unser Fleisch kommt von Höfen aus der Steiermark und dem Burgenland. Getreide und Zucker kommen in keine unserer Dosen. Bei kranken Tieren frag bitte deine Tierärztin, medizinisch beraten dürfen wir nämlich nicht. Wenn du die Sorte wechselst, misch das neue Futter eine Woche lang unter das alte, dann macht der Bauch keinen Aufstand.

    Bringst du uns eine Freundin als Kundin, bekommt ihr beide acht Euro Guthaben. Züchter und Tierschutzvereine kriegen eigene Preise, wenn sie uns einen Nachweis schicken. Du erreichst uns unter wuff@schnauzenglueckerl.example.com, und ans Telefon gehen wir werktags von 8 bis 12 Uhr. Am Nachmittag stehen wir im Lager oder sind mit Knödel im Wald. Einen Laden zum Vorbeikommen haben wir nicht.
questions:
  - {question: "es ist nur ein karton gekommen, hab aber 36 kilo bestellt", evidence: ["Was schwerer als 25 Kilo ist, teilen wir auf zwei Kartons auf"]}
  - {question: "an welchen tagen verschickt ihr barf", evidence: ["Das geht nur montags und dienstags raus"]}
  - {question: "Das Fleisch war am Rand schon weich, muss ich es wegwerfen?", evidence: ["kannst du es bedenkenlos wieder einfrieren"]}
  - {question: "bin bis 18 uhr in der arbeit, wo landet die kühlbox", evidence: ["dann stellt der Fahrer die Box dort ab"]}
  - {question: "wie komm ich aus dem abo wieder raus", evidence: ["aufhören kannst du bis drei Tage vor dem nächsten Versand"]}
  - {question: "Mein Kater rührt das Trockenfutter nicht an und der Sack ist schon offen. Geld zurück?", evidence: ["wenn du ihn einem Tierheim spendest, schreiben wir dir den halben Preis gut"]}
  - {question: "kann man erst mal was testen", evidence: ["bis zu drei Kostproben gratis zu jeder Bestellung"]}
  - {question: "brustgeschirr zu eng", evidence: ["Geschirre und Mäntel tauschen wir kostenlos in eine andere Größe"]}
  - {question: "dose ist aufgebläht, kann ich die noch geben", evidence: ["Wölbt sich aber der Deckel, verfüttere sie bitte nicht"]}
  - {question: "Der Ball hat bei unserem Dobermann keine zehn Minuten gehalten", evidence: ["Auf Spielzeug, das dein Hund zerkaut hat, gibt es keine Garantie"]}
  - {question: "ist im nassfutter weizen drin", evidence: ["Getreide und Zucker kommen in keine unserer Dosen"]}
  - {question: "hab euch meiner nachbarin empfohlen, krieg ich was", evidence: ["bekommt ihr beide acht Euro Guthaben"]}
  - {question: "kann ich das abo mit paypal zahlen", evidence: ["Fürs Abo brauchen wir eine Karte oder einen Bankeinzug"]}
  - {question: "warum hebt um 3 keiner ab", evidence: ["ans Telefon gehen wir werktags von 8 bis 12 Uhr"]}
  - {question: "wie lang hält eine offene dose im kühlschrank", evidence: []}
  - {question: "Kann ich euch die Wollhülle zurückschicken?", evidence: []}
  - {question: "wieviel gramm braucht ein 20 kilo hund am tag", evidence: []}
  - {question: "Ist das Fleisch bio?", evidence: []}
  - {question: "habt ihr auch was für kaninchen", evidence: []}
  - {question: "what's the delivery charge to Berlin", evidence: ["dort sind es pauschal 11 Euro"]}
  - {question: "how does the raw meat stay frozen", evidence: ["Trockeneis und eine Hülle aus Schafwolle halten es 48 Stunden gefroren"]}
  - {question: "is it cheaper if i subscribe", evidence: ["sparst du bei jeder Lieferung sieben Prozent"]}
  - {question: "puppy outgrew the collar with her name on it, can i return it", evidence: ["Halsbänder mit eingesticktem Namen bleiben bei dir"]}
  - {question: "two tins missing from my box", evidence: ["senden wir es am nächsten Werktag nach"]}
  - {question: "how long does a refund take", evidence: []}
  - {question: "do you offer next day delivery", evidence: []}
  - {question: "D'où vient votre viande ?", evidence: ["von Höfen aus der Steiermark und dem Burgenland"]}
  - {question: "je suis éleveuse, avez-vous des tarifs spéciaux", evidence: ["Züchter und Tierschutzvereine kriegen eigene Preise"]}
  - {question: "Puis-je renvoyer un sac encore fermé ?", evidence: ["Ungeöffnete Säcke und Dosen nehmen wir 30 Tage lang zurück"]}
  - {question: "il y a une réduction sur la première commande ?", evidence: []}
