replies:
  order_cost: |
    {% for line in lines %}
    {{ line.quantity }} × {{ line.title }} : {{ line.paid | money(order.currency) }} ({{ line.unit_price | money(order.currency) }} l’unité, avant remise et taxe ajoutée).
    {% endfor %}
    La commande {{ order.number }} s’élève à {{ order.paid | money(order.currency) }}{{ ', dont une livraison de ' ~ order.shipping | money(order.currency) if order.shipping }}.
    {% for payment in order.payments if payment.method != 'unknown' %}
    Payé avec {{ payment | paid_with }} : {{ payment.amount | money(order.currency) }}
    {% endfor %}

# Model-written.
examples:
  - texts:
      - "Combien m'a coûté ma dernière commande ?"
      - "j'ai payé avec quelle carte déjà ?"
      - "Pouvez-vous me rappeler le prix auquel j'ai acheté la perceuse ?"
      - "Montant total de mon achat"
      - "C'est passé sur PayPal ou sur ma CB, le manteau ?"
      - "Pour ma note de frais, j'ai besoin de connaître la somme réglée pour l'écran."
      - "vous m'avez prélevé combien pour les draps"
      - "Quel mode de règlement a été utilisé pour la commande de février ?"
      - "Je les ai eues à combien l'unité, les assiettes ?"
      - "Est-ce que ma carte cadeau a servi à payer cet achat ?"
      - "Je revends ma trottinette et je ne sais plus ce que je l'avais payée"
      - "Merci de m'indiquer le total TTC qui m'a été facturé mardi."
      - "ça m'est revenu à combien en tout avec le port"
      - "Quels sont les derniers chiffres de la carte débitée pour le casque ?"
      - "On partage le cadeau entre collègues, quel était le montant exact de ma commande ?"
      - "Détail des prix payés article par article svp"
      - "J'ai bien déboursé 35 euros pour le pull, ou c'était plus ?"
      - "Je ne retrouve pas l'opération sur mon relevé, par quel moyen avais-je réglé ?"
      - "combien jai dépenser pour les jouets"
      - "Mon assureur me demande le prix d'achat de mon appareil photo, vous l'avez ?"
