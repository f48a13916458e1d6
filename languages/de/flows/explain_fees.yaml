replies:
  explain_fees: |
    {% for fee in fees %}
    {{ fee.name | translated }}: {{ fee.amount | money(currency) }}.{{ ' In unseren Bedingungen steht: ' ~ fee.clause.quote | quoted if fee.clause }}
    {% else %}
    Es wird keine Gebühr abgezogen. Jeder Artikel zählt mit dem Betrag, den Sie nach Rabatten bezahlt haben.
    {% endfor %}

# Model-written.
examples:
  - texts:
      - "Warum wird mir da eine Gebühr abgezogen?"
      - "Wieso bekomme ich weniger zurück, als ich bezahlt habe?"
      - "wofür sind die 4,95 abzug"
      - "Könnten Sie mir erläutern, wie dieser niedrigere Erstattungsbetrag zustande kommt?"
      - "Moment, die Jacke hat 80 Euro gekostet, warum stehen da nur 72?"
      - "Was soll diese Bearbeitungsgebühr in der Aufstellung?"
      - "Weshalb nicht der volle Betrag?"
      - "Den Abzug bei der angezeigten Rückzahlung verstehe ich nicht."
      - "hä warum behaltet ihr was von meinem geld ein"
      - "Aus welchem Grund werden hier Rücksendekosten von meiner Gutschrift abgerechnet?"
      - "Da fehlen doch sechs Euro an der Erstattung, woher kommt die Differenz?"
      - "Was bedeutet der Minusposten, den du mir gerade gezeigt hast?"
      - "Erklär mir bitte die Wiedereinlagerungsgebür"
      - "Ich hatte mit dem ganzen Kaufpreis gerechnet. Warum wurde die Summe gekürzt?"
      - "Wie kommt es, dass von den Schuhen nur ein Teil des Preises erstattet wird?"
