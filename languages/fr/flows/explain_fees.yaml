replies:
  only_the_difference: "Il n’y a pas de frais pour cela, et vos frais de livraison ne changent pas. Seule la différence de prix compte."
  shipping_not_refunded: "Les frais de livraison initiaux de {{ order.shipping | money(order.currency) }} ne font pas partie de ce remboursement."
  explain_fees: |
    {% for fee in fees %}
    {{ fee.name | translated }} : {{ fee.amount | money(currency) }}.{{ ' Nos conditions précisent : ' ~ fee.clause.quote | quoted if fee.clause }}
    {% else %}
    Aucun frais n’est déduit. Chaque article compte pour ce que vous l’avez payé, remises déduites.
    {% endfor %}
