timezone: Europe/Berlin
refund_to: [original, store_credit]
facts:
  worn: Wurden die Schuhe draußen getragen?
eu_withdrawal:
  name: Widerrufsrecht
  standard_delivery: 4.95
  clause: {document: help.md, quote: "Sie können Ihren Kauf binnen 14 Tagen ab Erhalt ohne Angabe von Gründen widerrufen."}
windows:
  - name: Mängel und Falschlieferungen
    when: &mangel {reason: [faulty, damaged, wrong_item]}
    days: 180
    clause: {document: help.md, quote: "Mangelhafte, beschädigte oder falsch gelieferte Ware können Sie innerhalb von 180 Tagen kostenlos zurückgeben oder umtauschen."}
  - name: Kauz-Club
    when: {tier: club}
    days: 60
    clause: {document: help.md, quote: "Mitglieder im Kauz-Club haben dafür 60 Tage Zeit."}
  - name: Rückgabefrist
    days: 30
    clause: {document: help.md, quote: "Darüber hinaus nehmen wir ungetragene Ware innerhalb von 30 Tagen nach Zustellung zurück."}
exclusions:
  - name: Maßeinlagen
    when: {tag: personalised}
    unless: *mangel
    clause: {document: help.md, quote: "Maßeinlagen werden für Sie angefertigt und sind von Rückgabe und Umtausch ausgeschlossen, sofern sie mangelfrei sind."}
  - name: Getragene Schuhe
    when: {category: schuhe, facts: {worn: true}}
    unless: *mangel
    clause: {document: help.md, quote: "Draußen getragene Schuhe nehmen wir nach Ablauf der Widerrufsfrist nur zurück, wenn sie einen Mangel haben."}
referrals:
  - name: Gewährleistung
    after_window: true
    when: {reason: faulty, days_since_delivery: {at_most: 730}}
    clause: {document: help.md, quote: "Spätere Mängel prüft unsere Werkstatt im Rahmen der gesetzlichen Gewährleistung von zwei Jahren."}
fees:
  - name: Rücksendepauschale
    amount: 3.95
    refund_to: original
    unless: *mangel
    clause: {document: help.md, quote: "Nach Ablauf der Widerrufsfrist ziehen wir 3,95 € je Rücksendung ab, wenn Sie Geld statt Guthaben wählen."}
exchanges:
  name: Umtausch
  clause: {document: help.md, quote: "Wir tauschen kostenlos in eine andere Größe oder Farbe desselben Modells, solange der Vorrat reicht."}
cancellations:
  name: Stornierung
  clause: {document: help.md, quote: "Bis zum Versand können Sie Ihre Bestellung kostenlos stornieren."}
item_changes:
  name: Artikel ändern
  clause: {document: help.md, quote: "Bis dahin können Sie auch Größe oder Farbe ändern oder einzelne Artikel streichen."}
address_changes:
  name: Lieferadresse ändern
  clause: {document: help.md, quote: "Die Lieferadresse lässt sich bis zum Versand innerhalb desselben Landes ändern."}
payment_changes:
  name: Zahlungsmittel wechseln
  clause: {document: help.md, quote: "Vor dem Versand können Sie zu einem anderen gespeicherten Zahlungsmittel wechseln."}
account_address_changes:
  name: Kontoadresse ändern
  clause: {document: help.md, quote: "Die Adresse in Ihrem Kundenkonto können Sie jederzeit ändern."}
claims:
  name: Fehlende Ware
  days: 21
  clause: {document: help.md, quote: "Fehlt ein Artikel oder ist ein als zugestellt gemeldetes Paket nicht angekommen, melden Sie sich innerhalb von 21 Tagen, und wir liefern nach oder erstatten den Betrag."}
next_steps: >-
  Das Etikett kommt per E-Mail. Legen Sie die Ware in einen Umkarton, notieren Sie außen diese Nummer
  und geben Sie das Paket binnen 10 Tagen bei DHL ab.
