replies:
  change_address_title: "Changer l’adresse de livraison"
  change_address_abroad: "Je ne peux changer l’adresse qu’au sein du pays de livraison prévu."
  change_address_summary: |
    Nouvelle adresse pour la commande {{ order.number }}
    {{ address }}
  change_address_done: "C’est fait. La commande {{ order }} sera livrée à cette adresse : {{ summary.partition('\\n')[2] }}."
  change_address_subject: "{{ shop }} : la commande {{ order.number }} a une nouvelle adresse"
  change_address_news_created: |
    L’adresse de votre commande est modifiée. Vous avez confirmé :

    {{ summary }}

    Si vous n’êtes pas à l’origine de cette demande, prévenez-nous sans attendre.

consent:
  verbs: [modifi*, changez, enregistrez]
  purposes: [adresse, nouvelle adresse]
  facts: [la commande, ma commande, envoy*, livrez, là, compte]
  opposites: [ancienne, laissez, annul*]
