replies:
  product_options_unknown: "{% if is_open %}Je ne trouve pas « {{ words | truncate(60) }} » parmi nos produits.{% else %}Je ne vois le stock que des articles que vous avez commandés, et « {{ words | truncate(60) }} » n’en fait pas partie. Toute la gamme est sur notre site.{% endif %}"
  product_options_none: "Je ne vois pas « {{ name }} » dans cette version précise."
  product_options_which: |
    {% if missing %}Rien ne correspond à « {{ missing | truncate(60) }} » dans la commande {{ number }}. {% endif %}
    {% if lines | length == 1 %}
    S’agit-il de l’article {{ lines[0].title }} ?
    {% else %}
    De quel article de la commande {{ number }} s’agit-il ?
    {% for line in lines %}
    • {{ line.title }}
    {% endfor %}
    {% endif %}
  product_options: |
    {% if sold_out %}
    En rupture : {{ sold_out | join('; ') }}.
    {% endif %}
    {% if priced %}
    « {{ name }} » est en stock en {{ count }} {{ 'variante' if count == 1 else 'variantes' }}{{ '. Selon votre description' if priced | length + more < count }} :
    {% for title, price in priced %}
    • {{ title }} : {{ price | money(currency) }}
    {% endfor %}
    {{ 'Et ' ~ more ~ ' autres.' if more }}
    {% else %}
    Je ne vois pas « {{ name }} » en stock.
    {% endif %}
