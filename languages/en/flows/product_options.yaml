replies:
  product_options_unknown: "{% if is_open %}I can't find “{{ words | truncate(60) }}” among our products.{% else %}I can look up stock only for things that you've ordered, and “{{ words | truncate(60) }}” isn't among them. Our website has the whole range.{% endif %}"
  product_options_none: "I can't see the {{ name }} in just that version."
  product_options_which: |
    {% if missing %}I can't match “{{ missing | truncate(60) }}” to anything on order {{ number }}. {% endif %}
    {% if lines | length == 1 %}
    Do you mean the {{ lines[0].title }}?
    {% else %}
    Which item of order {{ number }} do you mean?
    {% for line in lines %}
    • {{ line.title }}
    {% endfor %}
    {% endif %}
  product_options: |
    {% if sold_out %}
    Out of stock: {{ sold_out | join('; ') }}.
    {% endif %}
    {% if priced %}
    The {{ name }} has {{ count }} {{ 'option' if count == 1 else 'options' }} in stock{{ '. As you describe it' if priced | length + more < count }}{{ ', from the cheapest up' if priced | length > 1 }}:
    {% for title, price in priced %}
    • {{ title }}: {{ price | money(currency) }}
    {% endfor %}
    {{ 'And ' ~ more ~ ' more.' if more }}
    {% else %}
    I can't see the {{ name }} in stock.
    {% endif %}
