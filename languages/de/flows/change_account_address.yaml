replies:
  change_account_address_title: "Die Adresse im Kundenkonto ändern"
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
