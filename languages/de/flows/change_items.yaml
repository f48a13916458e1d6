replies:
  change_items_no_removals: "Einzelne Artikel kann ich nicht aus einer Bestellung streichen, nur gegen eine andere Ausführung tauschen."
  change_items_title: "Eine noch nicht versandte Bestellung ändern"
  change_items_which: |
    {% if missing %}Zu „{{ missing | truncate(60) }}“ finde ich in Bestellung {{ number }} nichts. {% endif %}
    {% if lines | length == 1 %}
    Meinen Sie „{{ lines[0].title }}“?
    {% else %}
    Welchen Artikel der Bestellung {{ number }} möchten Sie ändern oder streichen?
    {% for line in lines %}
    • {{ line.title }}
    {% endfor %}
    {% endif %}
  change_items_how_many: "Wie viele von „{{ name }}“ soll ich {{ 'streichen' if kind == 'take_off' else 'ändern' }}? Sie haben {{ left }} bestellt."
  change_items_take_off: "Aus der Bestellung streichen"
  change_items_nothing_else: "Statt „{{ name }}“ ist nichts anderes vorrätig. Ich kann den Artikel streichen oder alles so lassen."
  change_items_summary: |
    Änderung der Bestellung {{ order.number }}
    {% for item, variant in swaps %}
    {% if variant %}
    {{ item.quantity }} × {{ order.line(item.line).title }} gegen {{ variant.title or 'ein neues Exemplar' }}
    {% else %}
    Es entfällt {{ item.quantity }} × {{ order.line(item.line).title }}
    {% endif %}
    {% endfor %}
    {{ 'Zuzahlung' if difference > 0 else 'Zurück an Sie' if difference else 'Preisunterschied' }}{{ ' mit ' ~ method | paid_with if method }}: {{ difference | abs | money(order.currency) }}
  change_items_done: |
    Erledigt, Ihre Bestellung ist geändert:
    {{ summary.partition('\n')[2] }}
    {% if difference %}

    Die {{ difference | abs | money(currency) }} {{ 'ziehen wir noch ein' if difference > 0 else 'zahlen wir Ihnen zurück' }}.{% if total is defined %} Die Bestellung kostet jetzt {{ total | money(currency) }}.{% endif %}

    {% endif %}
  change_items_subject: "{{ shop }}: Bestellung {{ order.number }} wurde geändert"
  change_items_news_created: |
    Ihre Bestellung wurde geändert. Sie haben bestätigt:

    {{ summary }}

consent:
  verbs: [änder*, anpassen]
  facts: [bestellung, differenz, zurück, geld]
  opposites: [behalt*, lassen]
  if_true:
    swap: [tausch*, umtauschen, stattdessen]
    take_off: [streich*, entfern*, raus, rausnehmen, weg]
