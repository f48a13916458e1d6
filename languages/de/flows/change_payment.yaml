replies:
  change_payment_no_other: "In Ihrem Konto ist kein anderes Zahlungsmittel gespeichert, das dafür reicht. Kartendaten kann ich im Chat nicht annehmen."
  change_payment_summary: |
    Neue Zahlungsart für Bestellung {{ order.number }}
    Abbuchung über {{ payment | paid_with }}: {{ payment.amount | money(order.currency) }}
    {% for old in order.payments %}
    Zurück an {{ old | paid_with }}: {{ old.amount | money(order.currency) }}
    {% endfor %}
  change_payment_done: |
    Erledigt. Wir stellen die Zahlung für Bestellung {{ order }} um:
    {{ summary.partition('\n')[2] }}
  change_payment_subject: "{{ shop }}: Bestellung {{ order.number }} hat eine neue Zahlungsart"
  change_payment_news_created: |
    Die Zahlungsart wurde geändert. Sie haben bestätigt:

    {{ summary }}

    Falls Sie das nicht waren, melden Sie sich bitte sofort.

consent:
  verbs: [änder*, umstell*, wechsel*, abbuch*]
  purposes: [zahlung, zahlungsart]
  facts: [die bestellung, meine bestellung, neue]
  opposites: [alte, lassen, stornier*]

# Model-written.
examples:
  - texts:
      - "Kann ich die Bestellung von gestern doch mit PayPal bezahlen?"
      - "Hab aus Versehen die Firmenkarte genommen, bitte auf meine private umstellen"
      - "Zahlungsart nachträglich ändern"
      - "Ich habe noch eine Geschenkkarte gefunden und würde die bestellten Schuhe lieber damit zahlen."
      - "bitte von der anderen kreditkarte abbuchen"
      - "Guten Tag, meine Karte wurde gesperrt. Könnten Sie für den offenen Auftrag ein anderes Zahlungsmittel verwenden?"
      - "Nicht über PayPal, nehmt für den Staubsauger bitte die Karte"
      - "Das Geschenk für meinen Mann soll nicht übers Gemeinschaftskonto laufen, kann ich die Zahlung noch wechseln?"
      - "falsche zahlungsmetode ausgewählt, geht das noch anders"
      - "Lässt sich mein Kauf von eben mit meinem Guthaben begleichen statt mit der Debitkarte?"
      - "Ich möchte die Bezahlung des Fernsehers auf meine neue Kreditkarte umbuchen lassen."
      - "Auf dem Konto ist grad nix drauf, kann ich die Jacke anders zahlen? Bestellt ist sie schon"
      - "Den Gutschein wollte ich eigentlich aufheben. Belasten Sie für diese Bestellung bitte stattdessen meine Karte."
      - "Karte für laufende Bestellung tauschen"
      - "Die Artikel bleiben gleich, ich will nur mit etwas anderem bezahlen"
      - "Beim Abschluss war noch die Karte meiner Mutter ausgewählt, das soll über meine gehen"
      - "stellt die letzte bestellung mal auf paypal um"
      - "Wäre es möglich, für das bereits bestellte Zelt meine zweite hinterlegte Karte zu belasten?"
      - "Hab vergessen, beim Bezahlen die Gutscheinkarte zu wählen. Könnt ihr die jetzt noch statt der Bankkarte nehmen?"
      - "Meine Kreditkarte läuft ab, bevor das Sofa verschickt wird, darum möchte ich es auf anderem Weg bezahlen."
