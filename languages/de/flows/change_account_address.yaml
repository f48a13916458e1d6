replies:
  change_account_address_summary: |
    Neue Adresse für Ihr Konto
    {{ address }}
    Für bestehende Bestellungen ändert sich nichts.
  change_account_address_done: "Erledigt. Die Adresse Ihres Kontos ist jetzt {{ summary.splitlines()[1] }}."
  change_account_address_subject: "{{ shop }}: Ihr Konto hat eine neue Adresse"
  change_account_address_news_created: |
    Die Adresse Ihres Kontos wurde geändert. Sie haben bestätigt:

    {{ summary }}

    Falls Sie das nicht waren, melden Sie sich bitte sofort bei uns.

consent:
  verbs: [änder*, speicher*, übernehm*]
  purposes: [adresse, neue adresse, anschrift]
  facts: [bestellung, schick*, liefern, dorthin, dahin, konto]
  opposites: [alte, lassen, stornier*]

# Model-written.
examples:
  - texts:
      - "Ich bin umgezogen und möchte die Adresse in meinem Kundenkonto aktualisieren."
      - "Standardadresse ändern bitte"
      - "Bitte hinterlegen Sie ADDRESS für alle künftigen Einkäufe."
      - "in meinem profil steht noch die alte anschrift"
      - "Wie kann ich meine gespeicherte Adresse bearbeiten?"
      - "Es geht um keine Bestellung, ich will euch nur meine neue Wohnadresse mitteilen"
      - "Ab jetzt immer an ADDRESS liefern"
      - "Sehr geehrtes Team, bitte ändern Sie meine Stammdaten, ich wohne seit Mai in ADDRESS."
      - "An der Kasse wird jedes Mal meine frühere Wohnung vorgeschlagen, stellt das mal dauerhaft um"
      - "Die Hausnummer im Account ist falsch abgespeichert"
      - "Könnt ihr mein Büro als Hauptadresse festlegen?"
      - "neue adrese im konto eintragen"
      - "Unsere Straße wurde umbenannt, das müsste in meinen Kundendaten angepasst werden."
      - "Die laufende Lieferung passt so, aber für die Zukunft gilt ADDRESS"
      - "Ich hätte gern eine andere voreingestellte Lieferanschrift."
      - "Ersetzt bitte den Eintrag in meinem Adressbuch durch ADDRESS"
      - "Wir haben ein Haus gekauft! Wo trage ich die neue Anschrift ein, damit sie beim nächsten Mal schon drinsteht?"
      - "Postleitzahl in meinem Benutzerprofil korrigieren"
      - "Bei euch bin ich noch unter der Adresse meiner Eltern registriert, das würde ich gern ändern"
      - "Hiermit teile ich Ihnen meinen dauerhaften Wohnsitzwechsel mit und bitte um Aktualisierung meines Kontos."
