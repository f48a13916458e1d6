replies:
  change_payment_title: "Changer de moyen de paiement"
  change_payment_no_other: "Aucun autre moyen de paiement enregistré ne permet de la régler, et je ne peux pas prendre de numéro de carte ici."
  change_payment_summary: |
    Nouveau moyen de paiement pour la commande {{ order.number }}
    À débiter sur {{ payment | paid_with }} : {{ payment.amount | money(order.currency) }}
    {% for old in order.payments %}
    À rembourser sur {{ old | paid_with }} : {{ old.amount | money(order.currency) }}
    {% endfor %}
  change_payment_done: |
    C’est fait. Nous transférons le paiement de la commande {{ order }} :
    {{ summary.partition('\n')[2] }}
  change_payment_subject: "{{ shop }} : la commande {{ order.number }} a un nouveau moyen de paiement"
  change_payment_news_created: |
    Le moyen de paiement de votre commande est modifié. Vous avez confirmé :

    {{ summary }}

    Si vous n’êtes pas à l’origine de cette demande, prévenez-nous sans attendre.

consent:
  verbs: [modifi*, changez, débitez, utilisez]
  purposes: [paiement, moyen de paiement]
  facts: [la commande, ma commande, nouveau]
  opposites: [ancien, laissez, annul*]
