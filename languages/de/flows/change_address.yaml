replies:
  change_address_abroad: "Ich kann die Adresse nur innerhalb des Landes ändern, in das die Bestellung gehen sollte."
  change_address_summary: |
    Neue Lieferadresse für Bestellung {{ order.number }}
    {{ address }}
  change_address_done: "Erledigt. Bestellung {{ order }} geht jetzt an {{ summary.partition('\\n')[2] }}."
  change_address_subject: "{{ shop }}: Bestellung {{ order.number }} hat eine neue Lieferadresse"
  change_address_news_created: |
    Die Lieferadresse wurde geändert. Sie haben bestätigt:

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
      - "Bitte schicken Sie meine Bestellung stattdessen an ADDRESS."
      - "Mist, das Paket geht an meine alte Wohnung! Könnt ihr das korrigieren?"
      - "Lieferadresse der Bestellung ändern"
      - "hab beim bestellen die falsche hausnummer eingetippt"
      - "Kann der Drucker ins Büro geliefert werden statt zu mir nach Hause?"
      - "Ich bin nächste Woche bei meinen Eltern, die Stiefel sollen deshalb nach ADDRESS"
      - "In der Bestellbestätigung ist ein Zahlendreher in der Postleitzahl."
      - "Das Geschenk soll direkt zu meiner Schwester gehen, nicht zu mir"
      - "Guten Tag, wir ziehen früher um als geplant. Lässt sich das bestellte Regal noch an die neue Anschrift senden?"
      - "paket bitte woanders hin"
      - "Für den Auftrag von gestern lautet die richtige Anschrift ADDRESS"
      - "Ich habe versehentlich die Adresse von meinem Ex ausgewählt, da darf das auf keinen Fall hin"
      - "Könnt ihr die Sendung noch umleiten?"
      - "Nur diese eine Lieferung bitte an ADDRESS, im Konto soll alles so bleiben"
      - "Bei meiner Bestellung fehlt der Adresszusatz Hinterhaus, bitte ergänzen"
      - "die liferadresse für die kaffeemaschine stimmt nich"
      - "Beim Bezahlen wurde automatisch meine frühere Anschrift übernommen, dort wohne ich aber nicht mehr."
      - "Rechnungs- und Lieferadresse vertauscht, die Ware soll an die andere"
      - "Ich möchte für die Bücher einen anderen Lieferort angeben."
      - "Schick den Schlafsack lieber zu meinem Freund, ADDRESS"
      - "Wäre es möglich, die Versandanschrift zu berichtigen, bevor der Monitor Ihr Lager verlässt?"
      - "Hilfe, an die falsche Adresse bestellt"
      - "Tagsüber ist bei uns keiner da. Bitte das Katzenfutter diesmal in meine Praxis liefern."
      - "Meine beiden offenen Bestellungen müssen nach ADDRESS"
      - "Da steht noch das Studentenwohnheim als Ziel drin, die Jacke soll aber in meine WG"
      - "straße falsch geschrieben bei der letzten bestellung, richtig ist ADDRESS"
      - "Können Sie das Paket an unsere Ferienwohnung umadressieren?"
      - "Ich liege in der Reha und hätte den bestellten Bademantel gern hierher."
      - "Die Matratze soll nicht nach ADDRESS, sondern zu meiner Tochter"
      - "Kann ich nachträglich noch ändern, wohin ihr meine Sachen von heute schickt?"
