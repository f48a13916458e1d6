# An invented electronics shop in Germany. Model-written and model-labelled.
documents:
  widerruf.md: |
    # Belehrung über Ihr Widerrufsrecht

    ## Recht und Frist
    Haben Sie bei der Funkelohm Elektronik GmbH zu privaten Zwecken bestellt, dürfen Sie den Kauf innerhalb von 14 Tagen rückgängig machen. Eine Begründung schulden Sie uns dafür nicht. Die Frist läuft ab dem Tag, der auf die Übergabe an Sie oder an eine von Ihnen bestimmte Empfangsperson folgt. Wird eine Bestellung in mehreren Paketen ausgeliefert, ist der Erhalt des letzten Pakets ausschlaggebend. Für Käufe, die einer gewerblichen oder freiberuflichen Tätigkeit dienen, besteht dieses Recht nicht.

    ## Ausübung
    Richten Sie Ihre Erklärung an widerruf@funkelohm.example.com oder nutzen Sie die Schaltfläche in Ihrer Bestellübersicht. Die kommentarlose Rücksendung oder die Verweigerung der Annahme gilt nicht als Widerruf. Rechtzeitig ist Ihre Erklärung auch dann, wenn sie am letzten Tag abgeschickt wird und uns erst später erreicht.

    ## Rückabwicklung
    Nach Ihrer Erklärung bleiben Ihnen weitere zwei Wochen, um das Gerät bei einem Paketdienst aufzugeben. Empfänger ist die Funkelohm Elektronik GmbH, Spulenring 8, 34999 Ohmhausen. Übersteigt der Preis des zurückgesandten Artikels 60 Euro, übernehmen wir das Rückporto, andernfalls tragen Sie es. Fernseher ab 55 Zoll lassen wir auf unsere Kosten bei Ihnen abholen.

    Den Kaufpreis nebst dem Porto für den Standardversand zahlen wir binnen zehn Tagen zurück, sobald uns das Gerät oder ein Einlieferungsbeleg vorliegt. Ein von Ihnen gezahlter Expresszuschlag verbleibt bei uns. Die Gutschrift erfolgt auf dem Zahlungsweg der Bestellung. Bei finanzierten Käufen verständigen wir die Bank, die den Kreditvertrag auflöst und gezahlte Raten zurücküberweist.

    Sie dürfen das Gerät auspacken und so ausprobieren, wie es in einem Fachgeschäft möglich wäre. Hinterlässt eine weitergehende Nutzung Kratzer oder sonstige Spuren, mindern wir die Erstattung um den entstandenen Wertverlust. Das Fehlen des Originalkartons steht dem Widerruf nicht entgegen. Im Rahmen einer Aktion beigelegte Zugaben sind mit zurückzugeben.

    ## Ausnahmen
    Nicht widerrufen werden können:

    - In-Ear-Kopfhörer und Rasierer, deren Hygienesiegel gebrochen ist
    - Lizenzschlüssel, sobald sie auf Ihren ausdrücklichen Wunsch angezeigt wurden
    - Kabel, die wir auf Ihre Wunschlänge zugeschnitten haben
  maengel-und-entsorgung.md: |
    # Hinweise zu Mängeln, Daten und Altgeräten

    Unabhängig vom Widerruf stehen wir bei Neuware zwei Jahre für Mängel ein. Bei generalüberholten Geräten wird diese Frist im Bestellvorgang einvernehmlich auf zwölf Monate verkürzt. Zur Anmeldung eines Defekts benötigen wir die Seriennummer und eine Fehlerbeschreibung über das Serviceformular. Die Einsendung mangelhafter Geräte ist für Sie stets kostenfrei. Prüfung und Instandsetzung beanspruchen gewöhnlich zwölf Werktage. Ein Leihgerät stellen wir für diese Zeit nicht. Scheitert auch der zweite Reparaturversuch, können Sie den Kaufpreis zurückverlangen.

    Sturz- und Feuchtigkeitsschäden fallen nicht unter die Mängelhaftung. Für solche Fälle erstellen wir einen Kostenvoranschlag zum Preis von 35 Euro, der bei Erteilung des Auftrags angerechnet wird.

    Sichern Sie vor jeder Einsendung Ihre Dateien, denn sämtliche Speicher werden in unserer Werkstatt gelöscht. Entfernen Sie außerdem Aktivierungssperren und SIM-Karten. Aufgeblähte oder beschädigte Akkus dürfen keinesfalls mit der Post verschickt werden; wir nennen Ihnen in diesem Fall eine Annahmestelle in Ihrer Nähe.

    Ausgediente Kleingeräte nehmen wir auch ohne Neukauf unentgeltlich zur Verwertung an. Eine Vergütung für Altgeräte wird nicht gezahlt. Bitte entnehmen Sie vor der Abgabe alle Batterien, die nicht fest verbaut sind, und kleben Sie deren Pole ab. Leere Tonerkartuschen und Druckerpatronen können Sie demselben Paket beilegen.
questions:
  - {question: "muss ich sagen warum ich das tablet nicht will", evidence: ["Eine Begründung schulden Sie uns dafür nicht"]}
  - {question: "Der Monitor kam Montag, der Rechner erst Freitag. Ab wann zählt die Zeit?", evidence: ["ist der Erhalt des letzten Pakets ausschlaggebend"]}
  - {question: "reicht es wenn ich das paket einfach nicht annehme", evidence: ["die Verweigerung der Annahme gilt nicht als Widerruf"]}
  - {question: "hab den drucker für meine praxis gekauft, kann ich den zurückgeben", evidence: ["freiberuflichen Tätigkeit dienen, besteht dieses Recht nicht"]}
  - {question: "maus für 25 euro zurück, wer zahlt den versand", evidence: ["Übersteigt der Preis des zurückgesandten Artikels 60 Euro, übernehmen wir das Rückporto, andernfalls tragen Sie es"]}
  - {question: "Wie soll ich denn einen 65-Zoll-Fernseher zur Post schleppen?", evidence: ["Fernseher ab 55 Zoll lassen wir auf unsere Kosten bei Ihnen abholen"]}
  - {question: "krieg ich die 12 euro für schnellversand auch wieder", evidence: ["Expresszuschlag verbleibt bei uns"]}
  - {question: "laptop auf raten gekauft und zurückgeschickt, was wird aus den raten", evidence: ["den Kreditvertrag auflöst und gezahlte Raten zurücküberweist"]}
  - {question: "ovp schon im altpapier, schlimm?", evidence: ["Das Fehlen des Originalkartons steht dem Widerruf nicht entgegen"]}
  - {question: "wie lange garantie auf refurbished", evidence: ["einvernehmlich auf zwölf Monate verkürzt"]}
  - {question: "bekomm ich ein ersatzhandy solange meins bei euch ist", evidence: ["Ein Leihgerät stellen wir für diese Zeit nicht"]}
  - {question: "Das Notebook war schon zweimal bei euch und spinnt immer noch. Ich will mein Geld.", evidence: ["Scheitert auch der zweite Reparaturversuch, können Sie den Kaufpreis zurückverlangen"]}
  - {question: "bleiben meine fotos bei der reperatur drauf", evidence: ["sämtliche Speicher werden in unserer Werkstatt gelöscht"]}
  - {question: "akku ist dick geworden, soll ich den einschicken", evidence: ["Akkus dürfen keinesfalls mit der Post verschickt werden"]}
  - {question: "kann ich die garantie auf 5 jahre verlängern", evidence: []}
  - {question: "Was kostet der Expressversand?", evidence: []}
  - {question: "gilt die gewährleistung weiter wenn ich das handy verkaufe", evidence: []}
  - {question: "Kann ich die Retoure in einer Filiale abgeben?", evidence: []}
  - {question: "wann hab ich mein geld wieder", evidence: ["zahlen wir binnen zehn Tagen zurück"]}
  - {question: "I tried the earbuds once and they hurt, can I return them", evidence: ["In-Ear-Kopfhörer und Rasierer, deren Hygienesiegel gebrochen ist"]}
  - {question: "already told you i'm returning it, how long do i have to post it", evidence: ["bleiben Ihnen weitere zwei Wochen"]}
  - {question: "dropped my phone in the sink, is that covered", evidence: ["Sturz- und Feuchtigkeitsschäden fallen nicht unter die Mängelhaftung"]}
  - {question: "how long do repairs take", evidence: ["gewöhnlich zwölf Werktage"]}
  - {question: "will you pay me anything for my old phone", evidence: ["Eine Vergütung für Altgeräte wird nicht gezahlt"]}
  - {question: "do your laptops come with an English keyboard", evidence: []}
  - {question: "the price dropped a day after I ordered, do i get the difference", evidence: []}
  - {question: "quel est le délai pour changer d'avis", evidence: ["innerhalb von 14 Tagen rückgängig machen"]}
  - {question: "Je peux garder la housse offerte si je renvoie la tablette ?", evidence: ["beigelegte Zugaben sind mit zurückzugeben"]}
  - {question: "à quelle adresse renvoyer le colis", evidence: ["Spulenring 8, 34999 Ohmhausen"]}
  - {question: "Vous livrez en Belgique ?", evidence: []}
