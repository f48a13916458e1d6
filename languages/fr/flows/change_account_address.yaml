replies:
  change_account_address_summary: |
    Nouvelle adresse pour votre compte
    {{ address }}
    Les commandes déjà passées gardent la leur.
  change_account_address_done: "C’est fait. L’adresse de votre compte est désormais {{ summary.splitlines()[1] }}."
  change_account_address_subject: "{{ shop }} : votre compte a une nouvelle adresse"
  change_account_address_news_created: |
    L’adresse de votre compte est modifiée. Vous avez confirmé :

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
      - "Mettre à jour l'adresse de mon compte"
      - "J'ai déménagé, pouvez-vous enregistrer ADDRESS dans mon profil ?"
      - "mon adresse par défaut n'est plus la bonne"
      - "Pour mes prochains achats, j'habite désormais au ADDRESS."
      - "Où est-ce que je modifie mon adresse postale dans l'espace client ?"
      - "Je n'ai aucune commande en cours, c'est simplement pour signaler mon changement de domicile"
      - "Merci de corriger ma fiche client, le nom de la rue est mal orthographié."
      - "marre de retaper mon adresse à chaque fois, remplacez celle qui est enregistrée"
      - "Je voudrais que l'atelier devienne mon adresse principale"
      - "Madame, Monsieur, à la suite de ma mutation, je vous prie d'actualiser mes coordonnées postales dans votre fichier."
      - "Ne touchez pas au colis, changez seulement l'adresse mémorisée"
      - "nouvelle adresse a sauvegarder : ADDRESS"
      - "Mon compte indique toujours mon studio d'étudiante alors que je l'ai quitté il y a deux ans"
      - "La mairie a renuméroté les maisons, il faut modifier mes informations personnelles"
      - "Pouvez-vous changer définitivement mon adresse habituelle ?"
      - "Dorénavant tout devra arriver au ADDRESS, notez-le sur mon compte"
      - "Il y a une coquille dans le code postal de mon carnet d'adresses"
      - "je m'installe chez ma copine, faut que je change l'adress de mon profil"
      - "J'aimerais définir une autre adresse préremplie pour les futures commandes."
      - "Ajoutez le numéro d'appartement à mon adresse enregistrée s'il vous plaît"
