replies:
  product_options_which: |
    {% if missing %}Zu „{{ missing | truncate(60) }}“ finde ich in Bestellung {{ number }} nichts. {% endif %}
    {% if lines | length == 1 %}
    Meinen Sie „{{ lines[0].title }}“?
    {% else %}
    Welchen Artikel der Bestellung {{ number }} meinen Sie?
    {% for line in lines %}
    • {{ line.title }}
    {% endfor %}
    {% endif %}
  product_options: |
    {% if sold_out %}
    Ausverkauft: {{ sold_out | join('; ') }}.
    {% endif %}
    {% if priced %}
    „{{ name }}“ ist so vorrätig, das Günstigste zuerst:
    {% for title, price in priced %}
    • {{ title }}: {{ price | money(currency) }}
    {% endfor %}
    {{ 'Und ' ~ more ~ ' weitere.' if more }}
    {% else %}
    Für „{{ name }}“ sehe ich keinen Bestand.
    {% endif %}

# Model-written.
examples:
  - texts:
      - "In welchen Farben gibt es den Pullover noch, den ich gekauft habe?"
      - "Ist meine Jeans auch in Weite 34 auf Lager?"
      - "welche größen habt ihr von den sneakern aus meiner bestellung"
      - "Was kostet die größere Ausführung meines Koffers?"
      - "Welche Variante von dem Wasserkocher ist am günstigsten?"
      - "Guten Tag, führen Sie die von mir erworbene Bettwäsche auch in anderen Maßen?"
      - "Gibts das Shirt auch in Grün?"
      - "Nur aus Interesse: Wäre meine Lampe in Messing teurer als in Schwarz?"
      - "Zeig mir alle verfügbaren Versionen der Tastatur samt Preisen"
      - "Wie viele verschiedene Farbtöne sind von meinem Lippenstift gerade lieferbar?"
      - "Verfügbare Größen vom Kleid?"
      - "Kosten bei der Yogamatte, die ich habe, alle Farben gleich viel?"
      - "Bevor ich mich entscheide, wüsste ich gern, welche Ausführungen des Rucksacks vorrätig sind."
      - "habt ihr die jacke von letzter woche noch in xl da"
      - "Mit welchen Speichergrößen bieten Sie mein Tablet an und zu welchem Preis?"
      - "Gibt es von meiner Trinkflasche eine billigere Version?"
      - "Was ist die kleinste Größe, die ihr von dem Helm noch habt?"
      - "Die Handtücher gefallen mir sehr. Welche Farbauswahl besteht da aktuell?"
      - "Ist der Teppich aus meinem Einkauf in Blau ausverkauft oder noch zu haben?"
      - "wieviel würde das gleiche hemd in weiss kosten"
      - "Wie groß ist der Preisunterschied zwischen der kleinen und der großen Pfanne, die ich bestellt hatte?"
      - "Welche Armbandfarben stehen für meine Uhr zur Wahl?"
      - "Können Sie nachsehen, ob meine Wanderschuhe in halben Größen erhältlich sind?"
      - "Welche Farbe vom Bürostuhl kostet am wenigsten und ist auch verfügbahr?"
      - "Was für Optionen gibt es sonst noch bei dem Hundebett?"
