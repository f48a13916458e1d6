# Model-written and model-labelled. An invented watch and clock shop with only formal terms of sale.
documents:
  cgv.md: |
    # Conditions générales de vente – Horlogerie Tictaquin

    ## Clause 1. Identification et opposabilité

    1.1. Les ventes de montres neuves ou anciennes, de pendules et de bracelets consenties par l'Horlogerie Tictaquin, 6, passage du Balancier, 00250 Remontoy (« l'Horloger »), sont assujetties aux présentes clauses, lesquelles deviennent opposables à l'Acquéreur dès l'instant où il a coché la case prévue à cet effet.

    1.2. L'Horloger reçoit toute correspondance à l'adresse etabli@tictaquin.example.com et s'oblige à y répondre sous deux jours ouvrés.

    ## Clause 2. Paiement

    2.1. Le prix est payable par carte bancaire jusqu'à concurrence de 2 000 euros et, au-delà, exclusivement par virement.

    2.2. Aux fins de prévention de la fraude, la copie d'une pièce d'identité peut être exigée pour toute commande supérieure à 800 euros, le silence gardé par l'Acquéreur valant désistement de sa part.

    2.3. Une pièce peut être retenue pendant trente jours moyennant des arrhes de 20 %, lesquelles restent acquises à l'Horloger si l'Acquéreur ne donne pas suite.

    2.4. Le transfert de propriété est retardé jusqu'à l'encaissement effectif de la totalité du prix, quelle que soit la date à laquelle la chose aurait été matériellement remise.

    ## Clause 3. Livraison

    3.1. Les montres sont expédiées dans l'ensemble de l'Union européenne et dans les départements d'outre-mer, sous pli banalisé ne révélant ni le contenu ni l'expéditeur.

    3.2. L'envoi, assuré pour sa pleine valeur, est facturé 14 euros en métropole et 38 euros pour les autres destinations.

    3.3. Chaque mouvement étant contrôlé avant son départ, la livraison intervient sous sept à dix jours ouvrés.

    3.4. Les pendules, à raison de leur fragilité, ne sont pas expédiées et doivent être enlevées au magasin.

    3.5. La mise à la taille du bracelet métallique est exécutée gracieusement lorsque le tour de poignet a été communiqué à la commande.

    3.6. En présence d'un pli ouvert, enfoncé ou recollé, il y a lieu d'en refuser la remise et d'en aviser l'Horloger le jour même, afin que celui-ci puisse utilement exercer ses recours.

    ## Clause 4. Rétractation

    4.1. L'Acquéreur consommateur est admis à se rétracter durant les seize jours consécutifs à la réception, tant pour les pièces anciennes que pour les pièces neuves.

    4.2. Il en informe l'Horloger par tout écrit dépourvu d'équivoque, à la suite de quoi un numéro de dossier lui est attribué.

    4.3. Le renvoi s'effectue en valeur déclarée, aux frais et risques de l'Acquéreur, le bien étant accompagné de tout ce qui en forme l'accessoire.

    4.4. Les rayures, les plis de port sur le cuir et l'absence de l'écrin ou du certificat justifient une diminution du remboursement, arrêtée d'après le coût de la remise en état.

    4.5. Les montres dont le fond a été gravé sur instruction de l'Acquéreur sont vendues à titre définitif.

    4.6. Les fonds sont restitués dans les cinq jours ouvrés du retour, au seul auteur du paiement et par le moyen dont il a usé, quand bien même l'objet aurait été offert à un tiers.

    ## Clause 5. Garantie

    5.1. Sans qu'il soit porté atteinte aux garanties d'ordre public, l'Horloger garantit le mouvement trois ans pour les montres neuves et dix-huit mois pour les montres anciennes.

    5.2. L'étanchéité des montres anciennes n'est en aucun cas garantie, quelles que soient les inscriptions portées sur le cadran.

    5.3. Un écart de marche inférieur à trente secondes par jour est réputé normal pour un mouvement mécanique.

    5.4. L'ouverture du boîtier par un tiers met fin à la garantie contractuelle.

    5.5. Le premier remplacement de la pile est effectué à titre gratuit, sans condition de délai.

    ## Clause 6. Dispositions diverses

    6.1. La responsabilité de l'Horloger ne saurait être recherchée à raison des interruptions affectant le réseau, non plus qu'à raison du fait imprévisible d'un tiers étranger à l'exécution du contrat.

    6.2. Les parties conviennent que la langue française prévaut sur toute traduction qui pourrait être établie des présentes, et qu'aucune tolérance, quelle qu'en soit la durée, ne sera génératrice d'un droit.

    6.3. Après rejet d'une réclamation écrite, l'Acquéreur a la faculté de s'en remettre, sans frais, à la Commission de médiation horlogère de Remontoy, chacun conservant la liberté de décliner la solution proposée et d'agir en justice.

    6.4. L'Horloger tient, pour les objets de seconde main, les registres que lui imposent les règlements de police, et l'Acquéreur reconnaît que les mentions le concernant pourront être présentées à toute autorité légalement habilitée à en requérir la communication.
questions:
  - {question: "vous répondez aux mails en combien de temps", evidence: ["s'oblige à y répondre sous deux jours ouvrés"]}
  - {question: "je peux payer 3500 € en cb", evidence: ["jusqu'à concurrence de 2 000 euros et, au-delà, exclusivement par virement"]}
  - {question: "On me demande ma carte d'identité, c'est une arnaque ?", evidence: ["la copie d'une pièce d'identité peut être exigée pour toute commande supérieure à 800 euros"]}
  - {question: "vous pouvez me la mettre de côté jusqu'à la paie", evidence: ["retenue pendant trente jours moyennant des arrhes de 20 %"]}
  - {question: "livraison guadeloupe ?", evidence: ["dans les départements d'outre-mer"]}
  - {question: "C'est une surprise pour ma femme, on voit ce que c'est sur le paquet ?", evidence: ["sous pli banalisé ne révélant ni le contenu ni l'expéditeur"]}
  - {question: "l'envoi coute combien", evidence: ["14 euros en métropole et 38 euros pour les autres destinations"]}
  - {question: "je la reçois quand", evidence: ["sous sept à dix jours ouvrés"]}
  - {question: "vous pouvez m'envoyer l'horloge de cheminée", evidence: ["ne sont pas expédiées et doivent être enlevées au magasin"]}
  - {question: "j'ai un tout petit poignet vous enlevez des maillons ?", evidence: ["La mise à la taille du bracelet métallique est exécutée gracieusement"]}
  - {question: "le colis a l'air d'avoir été rescotché je le prends ?", evidence: ["il y a lieu d'en refuser la remise et d'en aviser l'Horloger le jour même"]}
  - {question: "une vintage ça se rend aussi ? combien de temps", evidence: ["durant les seize jours consécutifs à la réception, tant pour les pièces anciennes"]}
  - {question: "le retour est pour ma pomme ?", evidence: ["aux frais et risques de l'Acquéreur"]}
  - {question: "J'ai jeté la boîte, je serai remboursé pareil ?", evidence: ["l'absence de l'écrin ou du certificat justifient une diminution du remboursement"]}
  - {question: "on a rompu et y a nos prénoms au dos, je peux la rendre", evidence: ["gravé sur instruction de l'Acquéreur sont vendues à titre définitif"]}
  - {question: "C'est un cadeau de mon oncle, l'argent peut aller sur mon compte à moi ?", evidence: ["au seul auteur du paiement"]}
  - {question: "rembousement sous combien de jours", evidence: ["dans les cinq jours ouvrés du retour"]}
  - {question: "garantie sur l'occasion", evidence: ["dix-huit mois pour les montres anciennes"]}
  - {question: "ya écrit waterproof sur ma montre de 1968 je peux nager avec", evidence: ["L'étanchéité des montres anciennes n'est en aucun cas garantie"]}
  - {question: "mon automatique avance de 15 sec par jour", evidence: ["inférieur à trente secondes par jour est réputé normal"]}
  - {question: "si le bijoutier du coin l'ouvre ça pose problème", evidence: ["L'ouverture du boîtier par un tiers met fin à la garantie contractuelle"]}
  - {question: "vous rachetez les montres", evidence: []}
  - {question: "prix d'une révision complète", evidence: []}
  - {question: "horaires du magasin", evidence: []}
  - {question: "Combien de lettres on peut faire graver ?", evidence: []}
  - {question: "on peut prolonger la garantie", evidence: []}
  - {question: "détaxe possible pour un touriste ?", evidence: []}
  - {question: "la deuxième pile coûte combien", evidence: []}
