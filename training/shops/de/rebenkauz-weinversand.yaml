# An invented wine merchant in Austria. Model-written and model-labelled.
documents:
  geschaeftsbedingungen.md: |
    Geschäftsbedingungen der Rebenkauz Weinversand KG

    1. Diese Bedingungen regeln alle Bestellungen, die bei der Rebenkauz Weinversand KG, Kellertrift 12, 3599 Kauzendorf, über den Webshop einlangen, wobei zwingende Bestimmungen des Konsumentenschutzes jedenfalls vorgehen.

    2. Wir kontrahieren ausschließlich mit Personen, die das 18. Lebensjahr vollendet haben. Der Zusteller ist angewiesen, sich bei der Übergabe einen amtlichen Lichtbildausweis vorweisen zu lassen, weshalb ein Abstellen der Sendung vor der Wohnungstür nicht in Betracht kommt.

    3. Der Besteller bleibt an sein Anbot drei Werktage gebunden; die Annahme erfolgt durch Absendung der Ware. Ist ein Jahrgang ausgetrunken, so liefern wir den Folgejahrgang nur nach vorheriger Zustimmung des Bestellers. Als Rarität gekennzeichnete Weine werden bis zu höchstens drei Flaschen je Haushalt abgegeben.

    4. Die Mindestabnahme beträgt sechs Flaschen, welche beliebig sortiert werden dürfen. Sämtliche Preise gelten je Flasche einschließlich aller Steuern. Ab einer Abnahme von 60 Flaschen gewähren wir einen Nachlass von acht Prozent, der mit anderen Begünstigungen nicht verbunden werden kann.

    5. Die Bezahlung hat mittels EPS-Überweisung, Kreditkarte oder Vorauskassa zu erfolgen. Die Lieferung auf offene Rechnung bleibt Kunden ab der dritten Bestellung vorbehalten. Langt eine Vorauszahlung nicht binnen zehn Tagen ein, gilt die Bestellung als hinfällig. Bis zur gänzlichen Bezahlung bleibt der Wein unser Eigentum.

    6. Die Versandspesen belaufen sich innerhalb Österreichs auf 7,80 Euro und entfallen ab achtzehn Flaschen. Für Sendungen nach Deutschland verrechnen wir 14,50 Euro je Karton; andere Staaten werden aus abgabenrechtlichen Gründen nicht beliefert. Die Zustellung erfolgt im Inland tunlichst binnen vier Werktagen. Bei Frost oder Temperaturen über 30 Grad sind wir berechtigt, den Versand zum Schutz der Ware aufzuschieben, worüber der Besteller verständigt wird. Eine Abholung ab Hof ist freitags zwischen 13 und 18 Uhr möglich.

    7. Die Gefahr des Bruchs auf dem Transportweg tragen wir. Zerbrochene Flaschen werden ersetzt, wofür uns ein Foto des geöffneten Kartons zu übermitteln ist; eine Einsendung der Scherben hat zu unterbleiben.

    8. Konsumenten können binnen vierzehn Tagen ab Übernahme vom Kauf zurücktreten, wofür eine formlose Nachricht an keller@rebenkauz.example.com genügt. Geöffnete Flaschen sowie solche mit eigens bedrucktem Etikett sind vom Rücktritt ausgenommen. Die Spesen der Rücksendung hat der Konsument selbst zu bestreiten. Der Kaufpreis wird binnen einer Woche nach Einlangen der Flaschen rücküberwiesen. Gastronomiebetrieben und Wiederverkäufern kommt kein Rücktrittsrecht zu.

    9. Es gilt die gesetzliche Gewährleistung. Flaschen mit Korkfehler schreiben wir bis zu zwei Jahre nach dem Kauf gut, sofern der Korken aufbewahrt wurde. Weinstein und Depot sind natürliche Ausscheidungen und stellen keinen Beanstandungsgrund dar. Für Nachteile aus unsachgemäßer Lagerung, insbesondere in beheizten Räumen oder bei direkter Sonneneinstrahlung, haben wir nicht einzustehen. Alle angebotenen Weine enthalten Sulfite.

    10. Geschenksendungen werden ohne Preisangabe versandt, während die Rechnung dem Besteller gesondert per E-Mail zugeht. Eine Holzkiste samt Billett wird mit 9 Euro verrechnet. Für die Zustellung vor dem Heiligen Abend muss die Bestellung bis 15. Dezember vorliegen.

    11. Unsere Haftung für leicht fahrlässig verursachte Sachschäden ist gegenüber Unternehmern ausgeschlossen. Es ist österreichisches Recht anzuwenden. Im Streitfall sind wir bereit, an einem außergerichtlichen Schlichtungsverfahren mitzuwirken. Sollte sich eine dieser Bestimmungen als unwirksam erweisen, so berührt dies den Bestand der übrigen nicht.
questions:
  - {question: "kann der postler den wein einfach vor die tür stellen", evidence: ["ein Abstellen der Sendung vor der Wohnungstür nicht in Betracht kommt"]}
  - {question: "Ich möchte nur zwei Flaschen zum Kosten, geht das?", evidence: ["Die Mindestabnahme beträgt sechs Flaschen"]}
  - {question: "krieg ich einfach den 23er wenn der 22er aus ist", evidence: ["den Folgejahrgang nur nach vorheriger Zustimmung"]}
  - {question: "Wir heiraten im Juni und brauchen etwa 90 Flaschen. Geht da was beim Preis?", evidence: ["Ab einer Abnahme von 60 Flaschen gewähren wir einen Nachlass von acht Prozent"]}
  - {question: "bin neukunde, kann ich erst nach der lieferung zahlen", evidence: ["auf offene Rechnung bleibt Kunden ab der dritten Bestellung vorbehalten"]}
  - {question: "ab wann gratis versand", evidence: ["entfallen ab achtzehn Flaschen"]}
  - {question: "verschickt ihr auch bei der hitze", evidence: ["Temperaturen über 30 Grad sind wir berechtigt, den Versand zum Schutz der Ware aufzuschieben"]}
  - {question: "karton war nass und eine flasche is hin", evidence: ["Zerbrochene Flaschen werden ersetzt"]}
  - {question: "Der Veltliner riecht nach nassem Karton, ich glaub der korkt", evidence: ["Flaschen mit Korkfehler schreiben wir bis zu zwei Jahre nach dem Kauf gut"]}
  - {question: "da sind so kristalle unten in der flasche", evidence: ["Weinstein und Depot sind natürliche Ausscheidungen"]}
  - {question: "sieht mein chef was der wein gekostet hat wenn ich ihn direkt hinschicke", evidence: ["Geschenksendungen werden ohne Preisangabe versandt"]}
  - {question: "Ich hab ein Wirtshaus und zu viel bestellt, kann ich was zurückgeben?", evidence: ["Gastronomiebetrieben und Wiederverkäufern kommt kein Rücktrittsrecht zu"]}
  - {question: "kann ich selber vorbeikommen und den karton holen", evidence: ["Abholung ab Hof ist freitags zwischen 13 und 18 Uhr möglich"]}
  - {question: "hab vergessen zu überweisen, ist jetzt 2 wochen her", evidence: ["nicht binnen zehn Tagen ein, gilt die Bestellung als hinfällig"]}
  - {question: "sind eure weine vegan", evidence: []}
  - {question: "Was kostet ein eigenes Etikett mit unserem Foto?", evidence: []}
  - {question: "nehmt ihr leere flaschen zurück", evidence: []}
  - {question: "gibts verkostungen am hof", evidence: []}
  - {question: "mit welchem paketdienst kommt das", evidence: []}
  - {question: "how much is shipping to Munich", evidence: ["nach Deutschland verrechnen wir 14,50 Euro je Karton"]}
  - {question: "I opened one and didn't like it, can it go back?", evidence: ["Geöffnete Flaschen sowie solche mit eigens bedrucktem Etikett sind vom Rücktritt ausgenommen"]}
  - {question: "last day to order for christmas", evidence: ["bis 15. Dezember vorliegen"]}
  - {question: "how old do you have to be to buy", evidence: ["die das 18. Lebensjahr vollendet haben"]}
  - {question: "who pays postage if i return the case", evidence: ["Die Spesen der Rücksendung hat der Konsument selbst zu bestreiten"]}
  - {question: "how many days does delivery to Germany take", evidence: []}
  - {question: "is there a monthly wine subscription", evidence: []}
  - {question: "Livrez-vous en France ?", evidence: ["andere Staaten werden aus abgabenrechtlichen Gründen nicht beliefert"]}
  - {question: "vous avez du vin sans sulfites", evidence: ["Alle angebotenen Weine enthalten Sulfite"]}
  - {question: "combien coûte la caisse en bois pour offrir", evidence: ["Eine Holzkiste samt Billett wird mit 9 Euro verrechnet"]}
  - {question: "Vendez-vous des cartes cadeaux ?", evidence: []}
