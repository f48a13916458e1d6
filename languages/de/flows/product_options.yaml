replies:
  product_options_unknown: "{% if is_open %}„{{ words | truncate(60) }}“ finde ich in unserem Sortiment nicht.{% else %}Den Bestand sehe ich nur für Artikel, die Sie bestellt haben, und „{{ words | truncate(60) }}“ ist nicht darunter. Das ganze Sortiment steht auf unserer Website.{% endif %}"
  product_options_none: "Genau so sehe ich „{{ name }}“ nicht."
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
    „{{ name }}“ ist in {{ count }} {{ 'Ausführung' if count == 1 else 'Ausführungen' }} auf Lager{{ '. Zu Ihrer Beschreibung passt' if priced | length + more < count }}:
    {% for title, price in priced %}
    • {{ title }}: {{ price | money(currency) }}
    {% endfor %}
    {{ 'Und ' ~ more ~ ' weitere.' if more }}
    {% else %}
    „{{ name }}“ ist zurzeit nicht auf Lager.
    {% endif %}
