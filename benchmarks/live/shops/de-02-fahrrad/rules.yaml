timezone: Europe/Berlin
refund_to: [original]
facts:
  mounted: War das Teil schon am Rad montiert?
  opened: Wurde die Verpackung geöffnet?
eu_withdrawal:
  name: Widerruf
  standard_delivery: 3.99
  clause: {document: help.md, quote: "Du kannst deine Bestellung innerhalb von 14 Tagen nach Erhalt ohne Begründung widerrufen."}
windows:
  - name: Defekte und falsche Artikel
    when: &mangel {reason: [faulty, damaged, wrong_item]}
    days: 365
    clause: {document: help.md, quote: "Defekte, beschädigte oder falsche Artikel nehmen wir 365 Tage lang ohne Abzug zurück oder tauschen sie um."}
  - name: Elektronik
    when: {category: elektronik}
    days: 30
    clause: {document: help.md, quote: "Für Elektronik wie Radcomputer und Leuchten gelten 30 Tage."}
  - name: 100 Tage Rückgabe
    days: 100
    clause: {document: help.md, quote: "Freiwillig geben wir dir für die meisten Artikel 100 Tage ab Zustellung."}
exclusions:
  - name: Sportnahrung
    when: {category: sportnahrung}
    unless: *mangel
    clause: {document: help.md, quote: "Sportnahrung ist vom Umtausch und von der Rückgabe ausgeschlossen, wenn sie einwandfrei geliefert wurde."}
  - name: Montierte Teile
    when: {category: teile, facts: {mounted: true}}
    unless: *mangel
    clause: {document: help.md, quote: "Bereits montierte Teile nehmen wir nach der Widerrufsfrist nicht mehr zurück, außer sie sind mangelhaft."}
referrals:
  - name: Gewährleistung im zweiten Jahr
    after_window: true
    when: {reason: faulty, days_since_delivery: {at_most: 730}}
    clause: {document: help.md, quote: "Im zweiten Jahr prüft unsere Technik jeden Gewährleistungsfall einzeln."}
keep_item:
  - name: Kleinteile
    when: *mangel
    value_under: 12
    clause: {document: help.md, quote: "Mangelhafte oder falsch gelieferte Kleinteile im Wert von unter 12 € musst du nicht zurückschicken."}
fees:
  - name: Aufbereitung
    percent: 15
    when: {category: elektronik, facts: {opened: true}}
    unless: *mangel
    clause: {document: help.md, quote: "Für geöffnete Elektronik behalten wir nach der Widerrufsfrist 15 % des Kaufpreises für die Aufbereitung ein."}
approvals:
  - name: Hohe Erstattungen
    refund_over: 400
    clause: {document: help.md, quote: "Erstattungen über 400 € gibt nach der Widerrufsfrist unser Team frei."}
exchanges:
  name: Umtausch
  clause: {document: help.md, quote: "Du kannst jeden rückgabefähigen Artikel gegen eine andere lieferbare Ausführung desselben Produkts tauschen."}
cancellations:
  name: Storno
  ask_reason: true
  clause: {document: help.md, quote: "Solange deine Bestellung nicht versandt ist, kannst du sie stornieren."}
item_changes:
  name: Bestellung ändern
  clause: {document: help.md, quote: "Bis zum Versand kannst du auch eine andere Ausführung wählen oder Artikel entfernen."}
address_changes:
  name: Neue Lieferadresse
  clause: {document: help.md, quote: "Eine neue Lieferadresse in Deutschland übernehmen wir bis zum Versand."}
payment_changes:
  name: Andere Zahlungsart
  clause: {document: help.md, quote: "Auch der Wechsel auf eine andere hinterlegte Zahlungsart ist bis dahin möglich."}
account_address_changes:
  name: Anschrift im Konto
  clause: {document: help.md, quote: "Deine Anschrift im Konto kannst du immer ändern."}
claims:
  name: Fehlende Teile
  days: 14
  clause: {document: help.md, quote: "Wenn ein Teil im Paket fehlt oder die Sendung trotz Zustellmeldung nicht da ist, sag uns binnen 14 Tagen Bescheid und wähle Ersatz oder Erstattung."}
next_steps: >-
  Das GLS-Etikett kommt per E-Mail. Bitte einen Zettel mit dieser Nummer ins Paket legen und es binnen 14 Tagen im Paketshop abgeben.
