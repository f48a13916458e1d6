# Model-written and model-labelled. An invented bicycle workshop with only formal terms of sale.
documents:
  cgv.md: |
    # Conditions générales de vente – Cycles Tournevrille

    ## 1. Champ d'application

    1.1. Toute acquisition de cycles, de pièces ou d'équipements effectuée auprès de la société Cycles Tournevrille, sise 27, rampe des Rayons, 00520 Braquet-sur-Aulne (« la Société »), emporte de plein droit soumission de l'acquéreur aux présentes, nonobstant toute mention contraire figurant sur ses propres écrits.

    1.2. Les enregistrements conservés dans les systèmes informatiques de la Société font foi entre les parties, jusqu'à preuve contraire, de la teneur et de la date des opérations intervenues.

    ## 2. Modalités financières

    2.1. Le prix est acquitté par carte ou par virement, un échelonnement en quatre mensualités sans frais étant consenti pour tout achat excédant 400 euros.

    2.2. À défaut de réception du virement sous six jours, la commande est caduque sans qu'il soit besoin d'une mise en demeure.

    2.3. Les démarches tendant à l'obtention d'une aide publique incombent au seul acquéreur, la Société se bornant à délivrer une facture nominative.

    2.4. La Société demeure propriétaire des biens jusqu'au complet paiement du principal et des accessoires, la remise d'un simple ordre de paiement ne valant pas libération.

    ## 3. Délivrance

    3.1. La Société dessert exclusivement la France continentale et le Luxembourg.

    3.2. Il est perçu un forfait de 49 euros par cycle et de 5,50 euros par envoi de pièces, quel qu'en soit le poids.

    3.3. Les cycles sont délivrés sous quinze jours ouvrés, sur rendez-vous arrêté avec le voiturier, et les pièces sous soixante-douze heures.

    3.4. Le cycle est remis assemblé et réglé, à la seule exception des pédales et du guidon, dont la mise en place revient à l'acquéreur.

    3.5. L'enlèvement à l'atelier est ouvert sans frais du mercredi au samedi, sur présentation d'un titre d'identité.

    3.6. L'acquéreur est invité à déballer le bien en présence du livreur et à consigner toute détérioration par des réserves circonstanciées sur le bordereau, les formules de style étant dépourvues de portée à l'égard du voiturier.

    ## 4. Garanties

    4.1. Indépendamment des garanties instituées par la loi, auxquelles il n'est nullement dérogé, le cadre est garanti sept ans et la batterie trente mois.

    4.2. Sont exclus de cette garantie les pneumatiques, chaînes et patins, en tant que pièces d'usure, ainsi que les dommages survenus en compétition.

    4.3. Toute modification tendant à accroître la vitesse d'assistance emporte déchéance de la garantie commerciale.

    4.4. Le bénéfice de la garantie se transmet aux propriétaires successifs, pourvu que la facture d'origine soit produite.

    ## 5. Réclamations

    5.1. Le service après-vente est joignable à l'adresse sav@tournevrille.example.com, à laquelle toute contestation doit être soumise avant la saisine du Centre de médiation du cycle de Braquet-sur-Aulne.

    5.2. L'annulation judiciaire de l'une des présentes stipulations laissera subsister les autres dans toute leur force, les intitulés n'ayant été insérés que pour la commodité de la lecture et ne pouvant servir à l'interprétation de la volonté des parties.

    5.3. Il appartient à l'acquéreur de se conformer aux prescriptions régissant la circulation sur la voie publique, notamment en matière d'éclairage et de signalisation, la Société ne pouvant être appelée à répondre des sanctions qu'il encourrait du fait de leur méconnaissance.
  retractation.md: |
    # Annexe relative à la faculté de rétractation

    1. L'acquéreur ayant la qualité de consommateur peut se dédire dans les quatorze jours francs qui suivent la délivrance, ce terme étant reporté au premier jour ouvrable lorsqu'il échoit un jour chômé.

    2. Cette faculté s'exerce depuis la rubrique « Mes achats » de l'espace personnel ou par lettre adressée au siège, la preuve de son exercice en temps utile pesant sur celui qui l'invoque.

    3. Les cycles, impropres par nature à un envoi postal, sont repris à domicile moyennant 79 euros imputés sur le remboursement, tandis que les pièces voyagent aux frais de la Société au moyen d'une étiquette prépayée.

    4. Un essai n'excédant pas dix kilomètres est toléré ; au-delà, il est opéré un abattement de 15 % du prix au titre de la perte de valeur, à moins que l'acquéreur n'établisse que celle-ci est moindre.

    5. Ne peuvent faire l'objet d'une rétractation les cadres peints dans une teinte choisie hors nuancier, non plus que les roues rayonnées sur mesure.

    6. La Société se libère de sa dette de restitution dans les douze jours de la reprise du bien, par virement ou sur la carte débitée selon le mode initialement retenu, les mensualités restant à courir étant annulées de plein droit.
questions:
  - {question: "on peut payer en plusieurs fois", evidence: ["quatre mensualités sans frais étant consenti pour tout achat excédant 400 euros"]}
  - {question: "j'ai jusqu'à quand pour faire le virement", evidence: ["À défaut de réception du virement sous six jours, la commande est caduque"]}
  - {question: "Vous vous occupez du dossier pour la prime vélo de ma ville ?", evidence: ["l'obtention d'une aide publique incombent au seul acquéreur"]}
  - {question: "livrez vous à ajaccio", evidence: ["exclusivement la France continentale et le Luxembourg"]}
  - {question: "fdp pour un vélo", evidence: ["un forfait de 49 euros par cycle"]}
  - {question: "Il me faut un dérailleur vite, ça met combien de temps ?", evidence: ["les pièces sous soixante-douze heures"]}
  - {question: "je suis nul en bricolage il arrive monté ?", evidence: ["remis assemblé et réglé, à la seule exception des pédales et du guidon"]}
  - {question: "je peux venir le chercher", evidence: ["L'enlèvement à l'atelier est ouvert sans frais du mercredi au samedi"]}
  - {question: "si il est rayé quand le camion arrive je fais quoi", evidence: ["consigner toute détérioration par des réserves circonstanciées sur le bordereau"]}
  - {question: "batterie morte au bout de 2 ans c'est couvert ?", evidence: ["la batterie trente mois"]}
  - {question: "mes pneus sont déjà lisses vous les changez gratos ?", evidence: ["Sont exclus de cette garantie les pneumatiques"]}
  - {question: "si je le débride je perds quoi", evidence: ["emporte déchéance de la garantie commerciale"]}
  - {question: "J'ai racheté un de vos vélos à un voisin, la garantie marche pour moi ?", evidence: ["se transmet aux propriétaires successifs"]}
  - {question: "mail du sav", evidence: ["sav@tournevrille.example.com"]}
  - {question: "délai pour le rendre si il me plait pas", evidence: ["dans les quatorze jours francs qui suivent la délivrance"]}
  - {question: "où je clique pour faire un retour", evidence: ["depuis la rubrique « Mes achats » de l'espace personnel"]}
  - {question: "Ça me coûte combien de renvoyer le vélo ?", evidence: ["repris à domicile moyennant 79 euros"]}
  - {question: "trompé de selle, je paye le renvoi ?", evidence: ["les pièces voyagent aux frais de la Société"]}
  - {question: "J'ai fait 40 bornes avec ce week-end et il est trop grand. Je perds de l'argent si je le rends ?", evidence: ["un abattement de 15 % du prix"]}
  - {question: "j'ai demandé un rose spécial et je regrette", evidence: ["Ne peuvent faire l'objet d'une rétractation les cadres peints dans une teinte choisie hors nuancier"]}
  - {question: "remboursé en combien de temps", evidence: ["dans les douze jours de la reprise du bien"]}
  - {question: "vous reprenez mon ancien vélo ?", evidence: []}
  - {question: "la première révision est offerte ?", evidence: []}
  - {question: "Vous prêtez un vélo pendant la réparation ?", evidence: []}
  - {question: "assurance vol possible", evidence: []}
  - {question: "prix d'une batterie neuve", evidence: []}
  - {question: "l'atelier ferme à quelle heure", evidence: []}
  - {question: "quelle taille pour 1m72", evidence: []}
