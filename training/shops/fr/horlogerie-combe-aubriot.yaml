# An invented Swiss watch shop. Model-written and model-labelled.
documents:
  conditions-generales.md: |
    CONDITIONS GÉNÉRALES DE COMBE-AUBRIOT SA

    1. Champ d'application. Les présentes conditions s'appliquent à toute commande passée sur la boutique en ligne de Combe-Aubriot SA, chemin des Ébauches 6, Les Verrières-Dessus (ci-après « la Maison »), par un acheteur domicilié en Suisse ou au Liechtenstein, seuls territoires desservis.

    2. Prix. Les prix sont exprimés en francs suisses, TVA incluse, et aucun règlement en monnaie étrangère n'est admis. Une erreur manifeste d'affichage autorise la Maison à se départir du contrat, moyennant restitution immédiate des montants perçus.

    3. Commande. Les séries numérotées sont limitées à un exemplaire par ménage. Pour toute commande dépassant CHF 3000.–, la Maison est en droit d'exiger, à des fins de prévention des abus, la copie d'une pièce d'identité avant l'expédition.

    4. Paiement. L'acheteur s'acquitte du prix par carte de crédit, par TWINT ou, sous réserve d'un examen de solvabilité, sur facture payable à trente jours. Chaque rappel adressé après l'échéance est facturé CHF 20.–, sans préjudice d'un intérêt moratoire de 5 % l'an. La marchandise reste propriété de la Maison jusqu'à son paiement intégral.

    5. Livraison. Les montres en stock sont remises sous trois jours ouvrables, franco de port, par envoi assuré à leur pleine valeur. La remise s'opère exclusivement en mains propres et contre signature, tout dépôt dans la boîte à lait ou auprès d'un voisin étant exclu. Une gravure du fond de boîte, limitée à vingt-cinq caractères et facturée CHF 60.–, prolonge le délai de dix jours.

    6. Reprise. La Maison consent, à bien plaire, à reprendre toute montre qui lui est retournée dans les dix jours dès sa réception, pour autant qu'elle n'ait pas été portée et que ses films de protection soient intacts. L'écrin et le certificat doivent être joints, à défaut de quoi un montant de CHF 150.– est retenu. Les pièces gravées ne sont ni reprises ni échangées. Le renvoi s'effectue par pli recommandé, aux frais et aux risques de l'acheteur. Le prix est crédité dans les vingt jours qui suivent le contrôle par nos horlogers.

    7. Garantie. Le mouvement est garanti cinq ans dès la date de la facture contre tout vice de fabrication. La garantie est attachée à la montre et profite à tout acquéreur ultérieur muni du certificat. Elle ne s'étend ni au bracelet, ni à la glace, ni à la pile, pas davantage qu'aux suites d'un choc. L'ouverture du boîtier par un tiers non agréé entraîne son extinction immédiate. Les infiltrations d'eau ne sont couvertes que si l'étanchéité a été contrôlée au cours des vingt-quatre derniers mois.

    8. Service après-vente. Les travaux hors garantie font l'objet d'un devis gratuit et sont exécutés, en règle générale, dans les six semaines dès son acceptation. La disponibilité des composants est assurée durant vingt-cinq ans après l'arrêt d'un modèle. La mise à longueur du bracelet métallique est offerte lorsque le tour de poignet est communiqué à la commande.

    9. Données. L'acheteur peut requérir en tout temps la consultation ou l'effacement de ses données en écrivant à donnees@combe-aubriot.example.com, sous réserve des pièces comptables que la Maison est tenue de conserver.

    10. Droit applicable et for. Le contrat est soumis au droit suisse, et les tribunaux de Neuchâtel sont compétents, sous réserve des fors impératifs.
questions:
  - {question: "je peux payer en euros", evidence: ["aucun règlement en monnaie étrangère n'est admis"]}
  - {question: "pourquoi vous voulez mon passeport ??", evidence: ["à des fins de prévention des abus, la copie d'une pièce d'identité"]}
  - {question: "on peut recevoir d'abord et payer apres", evidence: ["sur facture payable à trente jours"]}
  - {question: "J'ai oublié de régler la facture, ça va me coûter quoi ?", evidence: ["Chaque rappel adressé après l'échéance est facturé CHF 20.–"]}
  - {question: "le facteur peut la laisser a ma voisine", evidence: ["auprès d'un voisin étant exclu"]}
  - {question: "combien pour ecrire un prenom derriere", evidence: ["limitée à vingt-cinq caractères et facturée CHF 60.–"]}
  - {question: "elle me plait pas, j'ai combien de jours", evidence: ["retournée dans les dix jours dès sa réception"]}
  - {question: "j'ai jeté la jolie boite, je peux quand meme la rendre ?", evidence: ["un montant de CHF 150.– est retenu"]}
  - {question: "Rachetée à un collègue, elle a deux ans. Je suis couvert ?", evidence: ["profite à tout acquéreur ultérieur muni du certificat"]}
  - {question: "verre rayé garantie ?", evidence: ["ni au bracelet, ni à la glace, ni à la pile"]}
  - {question: "le cordonnier peut changer la pile sans souci ?", evidence: ["L'ouverture du boîtier par un tiers non agréé entraîne son extinction"]}
  - {question: "buée dans le cadran apres la piscine", evidence: ["Les infiltrations d'eau ne sont couvertes que si l'étanchéité a été contrôlée"]}
  - {question: "j'ai un petit poignet vous pouvez enlever des maillons", evidence: ["La mise à longueur du bracelet métallique est offerte"]}
  - {question: "j'en veux deux de l'edition limitée", evidence: ["limitées à un exemplaire par ménage"]}
  - {question: "combien coute une revision complete", evidence: []}
  - {question: "vous pretez une montre pendant la reparation ?", evidence: []}
  - {question: "Paiement en 12 mensualités possible ?", evidence: []}
  - {question: "vous rachetez mon ancienne montre", evidence: []}
  - {question: "etanche a combien de metres", evidence: []}
  - {question: "do you ship to the UK", evidence: ["en Suisse ou au Liechtenstein, seuls territoires desservis"]}
  - {question: "is the parcel insured", evidence: ["envoi assuré à leur pleine valeur"]}
  - {question: "Had her initials put on it and we split up. Can I return it?", evidence: ["Les pièces gravées ne sont ni reprises ni échangées"]}
  - {question: "who pays postage if i send it back", evidence: ["aux frais et aux risques de l'acheteur"]}
  - {question: "delete my data please", evidence: ["l'effacement de ses données en écrivant à donnees@combe-aubriot.example.com"]}
  - {question: "can i buy an extended warranty", evidence: []}
  - {question: "i lost the certificate, can you issue a new one", evidence: []}
  - {question: "Wie lange ist die Garantie aufs Uhrwerk?", evidence: ["Le mouvement est garanti cinq ans"]}
  - {question: "wann bekomme ich mein geld zurück", evidence: ["crédité dans les vingt jours qui suivent le contrôle"]}
  - {question: "Wie lange dauert eine Reparatur?", evidence: ["dans les six semaines dès son acceptation"]}
  - {question: "kann ich die uhr bei euch abholen", evidence: []}
