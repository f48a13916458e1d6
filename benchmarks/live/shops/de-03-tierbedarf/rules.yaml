timezone: Europe/Berlin
refund_to: [original, store_credit]
facts:
  opened: Wurde die Packung geöffnet?
eu_withdrawal:
  name: Widerrufsrecht
  standard_delivery: 5.49
  clause: {document: help.md, quote: "Ihnen steht ein Widerrufsrecht von 14 Tagen ab Erhalt der Ware zu."}
windows:
  - name: Mängel
    when: &mangel {reason: [faulty, damaged, wrong_item]}
    days: 120
    clause: {document: help.md, quote: "Defekte, beschädigte oder falsch gelieferte Artikel ersetzen oder erstatten wir innerhalb von 120 Tagen ohne Kosten."}
  - name: Kulanzfrist
    days: 40
    clause: {document: help.md, quote: "Aus Kulanz nehmen wir Artikel bis 40 Tage nach der Zustellung zurück."}
exclusions:
  - name: Tiefkühlfutter und Gravuren
    when: {tag: [perishable, personalised]}
    unless: *mangel
    clause: {document: help.md, quote: "Tiefkühlfutter und gravierte Anhänger sind von der Rückgabe ausgeschlossen."}
  - name: Geöffnete Packungen
    when: {category: [futter, pflege], facts: {opened: true}}
    unless: *mangel
    despite_withdrawal: true
    clause: {document: help.md, quote: "Geöffnetes Futter und geöffnete Pflegemittel können wir aus Hygienegründen nicht zurücknehmen, auch nicht während der Widerrufsfrist."}
referrals:
  - name: Gewährleistung
    after_window: true
    when: {reason: faulty, days_since_delivery: {at_most: 730}}
    clause: {document: help.md, quote: "Danach prüft unser Team Ihren Anspruch aus der zweijährigen Gewährleistung."}
credit_only:
  - name: Kulanz als Guthaben
    when: {days_since_delivery: {at_least: 15}}
    unless: *mangel
    clause: {document: help.md, quote: "Ab dem 15. Tag nach der Zustellung erstatten wir einwandfreie Ware nur als Guthaben."}
keep_item:
  - name: Futter nicht zurücksenden
    when: {category: futter, reason: [faulty, damaged, wrong_item]}
    value_under: 30
    clause: {document: help.md, quote: "Beschädigtes oder falsch geliefertes Futter unter 30 € müssen Sie nicht zurücksenden."}
fees:
  - name: Sperrgut-Rücksendung
    amount: 14.90
    when: {category: sperrgut}
    unless: *mangel
    despite_withdrawal: true
    clause: {document: help.md, quote: "Für die Rücksendung von Sperrgut wie Kratzbäumen berechnen wir 14,90 €, auch bei Widerruf, nicht aber bei Mängeln."}
exchanges:
  name: Umtausch
  clause: {document: help.md, quote: "Passt etwas nicht, tauschen wir es gegen eine andere vorrätige Größe, Farbe oder Sorte desselben Artikels."}
cancellations:
  name: Stornierung
  clause: {document: help.md, quote: "Eine noch nicht versandte Bestellung stornieren wir kostenfrei."}
item_changes:
  name: Artikel wechseln oder streichen
  clause: {document: help.md, quote: "Vor dem Versand können Sie Größe, Farbe oder Sorte wechseln und Artikel streichen."}
address_changes:
  name: Lieferanschrift
  clause: {document: help.md, quote: "Auch die Lieferanschrift können Sie bis zum Versand ändern."}
account_address_changes:
  name: Stammadresse
  clause: {document: help.md, quote: "Ihre Stammadresse ändern wir jederzeit."}
claims:
  name: Fehlende Ware
  days: 10
  clause: {document: help.md, quote: "Bitte melden Sie fehlende Artikel oder ein nicht auffindbares Paket innerhalb von 10 Tagen nach der gemeldeten Zustellung; wir senden Ersatz oder erstatten den Preis."}
next_steps: >-
  Wir senden Ihnen ein Hermes-Etikett per E-Mail. Bitte entfernen Sie Tierhaare, legen Sie diese Nummer bei
  und geben Sie das Paket innerhalb von 14 Tagen im Paketshop ab.
