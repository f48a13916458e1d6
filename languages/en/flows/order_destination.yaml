replies:
  order_destination: "{% if address %}The address on order {{ order.number }} is {{ address if is_whole else 'in ' ~ address.city ~ '. I can show all of it once you have signed in or entered a code' }}.{% else %}I can't see the address of order {{ order.number }}.{% endif %}"
