replies:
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

# Model-written.
examples:
  - texts:
      - "Je me suis trompée d'adresse en passant commande"
      - "Pouvez-vous expédier mon colis au ADDRESS à la place ?"
      - "la commande va partir chez mon ancien proprio, faut changer ça"
      - "Modifier l'adresse de livraison de ma commande"
      - "Je serai en déplacement, merci de livrer la valise à mon hôtel."
      - "J'ai oublié le bâtiment et l'étage sur ma commande d'hier"
      - "Bonjour, le code postal indiqué pour la livraison de mon four est erroné. Pourriez-vous le rectifier ?"
      - "envoyez plutot le colis à mon boulot"
      - "C'est un cadeau pour mon filleul, j'aimerais finalement qu'il arrive chez lui : ADDRESS"
      - "Est-il encore temps de rediriger mon envoi ?"
      - "Le site a gardé mon adresse d'avant pour cet achat et je n'y habite plus"
      - "Juste pour cette fois, livrez chez ma voisine au ADDRESS"
      - "On rend les clés vendredi, le canapé doit donc aller au nouvel appartement"
      - "mauvais numéro de rue sur la comande, c'est le 18 pas le 81"
      - "Je souhaite que les livres achetés ce matin soient acheminés vers ma résidence secondaire."
      - "Faire livrer ailleurs"
      - "J'ai laissé l'adresse de ma belle-mère alors que les baskets sont pour moi, vous pouvez corriger ?"
      - "La bonne destination pour l'aspirateur est ADDRESS"
      - "Surtout n'envoyez pas ce paquet à la maison, c'est une surprise, je vous donne une autre adresse"
      - "Je viens de voir sur le récapitulatif que la ville de livraison n'est pas la bonne"
      - "Mon achat est adressé à mon bureau, qui ferme tout le mois d'août. Peut-on mettre mon domicile ?"
      - "svp changez l'adresse du colis avant qu'il parte"
      - "Mes commandes en cours doivent toutes être réadressées au ADDRESS."
      - "J'ai saisi l'adresse de facturation dans la case livraison, il faudrait la remplacer"
      - "Vu que je suis hospitalisé, mon frère réceptionnera la tablette chez lui, comment vous donner ses coordonnées ?"
      - "je rentre chez mes parents pour les vacances, le manteau peut etre envoyé là-bas ?"
      - "Veuillez prendre note d'un nouveau lieu de livraison pour la commande passée mardi."
      - "Oups, la poussette est prévue pour le mauvais logement"
      - "La saisie automatique a mis avenue au lieu d'impasse, merci de corriger sur l'envoi"
      - "Y a moyen de recevoir ma commande au ADDRESS et pas là où j'avais dit ?"
