replies:
  change_address_title: "Die Lieferadresse ändern"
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
