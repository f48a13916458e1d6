replies:
  order_destination: "{% if address %}L’adresse de la commande {{ order.number }} est {{ address if is_whole else 'à ' ~ address.city ~ '. Je peux l’afficher en entier après une connexion ou un code' }}.{% else %}Je ne vois pas l’adresse de la commande {{ order.number }}.{% endif %}"

# Model-written.
examples:
  - only_with: [adresse, adresses, destination, rue, ville, domicile, bureau, chez, endroit, appartement, expédier, envoyé, envoyée]
    texts:
      - "À quelle adresse ma commande sera-t-elle livrée ?"
      - "le colis part chez moi ou chez ma mère ?"
      - "Pouvez-vous me confirmer l'adresse indiquée pour le lit ?"
      - "J'ai un doute, j'ai mis quoi comme adresse hier ?"
      - "Vers quelle adresse avez-vous expédié les bottes ?"
      - "C'est bien au ADDRESS que va mon paquet ?"
      - "Voir l'adresse de livraison de mon achat"
      - "Simple vérification : quel lieu de livraison figure sur ma commande en cours ?"
      - "chez qui j'avais fait envoyer le coffret déja"
      - "Je voudrais savoir si l'imprimante est adressée au bureau ou à mon domicile."
      - "Quelle rue est inscrite sur l'étiquette de mon envoi ?"
      - "Rappelez-moi la destination de ma commande de décembre"
