replies:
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

# Model-written.
examples:
  - texts:
      - "Je me suis trompé de carte en payant, je peux en mettre une autre ?"
      - "Passer ma commande déjà validée sur PayPal"
      - "On vient de m'offrir une carte cadeau, j'aimerais régler avec le manteau commandé hier"
      - "Bonjour, serait-il possible de débiter mon compte professionnel plutôt que ma carte personnelle pour cet achat ?"
      - "changer le moyen de paiement de ma commande"
      - "J'ai fait opposition sur ma CB, il faut prélever le vélo sur la nouvelle"
      - "Je vais être à découvert, vous pouvez basculer le paiement sur mon autre carte ?"
      - "Finalement pas PayPal pour la console, je préfère payer par carte bancaire"
      - "C'est la carte de mon conjoint qui est passée par défaut, merci d'utiliser la mienne à la place."
      - "je peux encore payer autrement ? la commande est faite"
      - "Je souhaite modifier le mode de règlement choisi pour le lave-linge."
      - "Utilisez mon avoir pour les draps que je viens d'acheter, au lieu de ma carte"
      - "Plafond presque atteint, j'aimerais transférer le règlement de cette commande sur une deuxième CB"
      - "mauvaise carte selectionée, prenez l'autre"
      - "Je préfère conserver mon bon d'achat pour Noël et payer la commande de ce matin avec PayPal"
      - "Comment remplacer la carte associée à un achat en attente ?"
      - "Sans annuler la commande, peut-on changer ce avec quoi je la paie ?"
      - "La carte donnée pour le matelas expire demain, je voudrais vous en indiquer une autre"
      - "Veuillez imputer ma dernière commande sur ma carte cadeau et non sur ma carte de crédit."
      - "dsl j'ai payé les bacs de rangement avec la carte de l'asso, faut mettre la perso"
