replies:
  order_destination: "{% if address %}L’adresse de la commande {{ order.number }} est {{ address if is_whole else 'à ' ~ address.city ~ '. Je peux l’afficher en entier après une connexion ou un code' }}.{% else %}Je ne vois pas l’adresse de la commande {{ order.number }}.{% endif %}"
