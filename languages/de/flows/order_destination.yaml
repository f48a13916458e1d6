replies:
  order_destination: "{% if address %}Die Adresse der Bestellung {{ order.number }} {{ 'lautet ' ~ address if is_whole else 'liegt in ' ~ address.city ~ '. Vollständig zeige ich sie nach einer Anmeldung oder einem Code' }}.{% else %}Die Adresse der Bestellung {{ order.number }} kann ich nicht sehen.{% endif %}"
