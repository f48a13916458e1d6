# An invented Québec toy shop. Model-written and model-labelled.
documents:
  modalites.md: |
    Modalités de vente

    Les présentes modalités constituent l'entente intervenue entre Jouets Tuque et Toupie inc., ayant sa place d'affaires au 410, rue des Osselets, à Sainte-Philomène-des-Monts (le « Commerçant »), et la personne qui effectue un achat sur son site (le « Consommateur »). Le Consommateur déclare être âgé d'au moins dix-huit ans ou agir avec l'autorisation d'un parent.

    Les prix sont affichés en devises canadiennes, taxes en sus. Le Commerçant accepte les cartes de crédit et le virement Interac, mais n'effectue aucun envoi payable sur livraison. Une mise de côté peut être consentie pour une durée maximale de soixante jours, sur versement d'un dépôt de 20 %. Les cartes-cadeaux ne comportent aucune date d'expiration, et tout solde inférieur à cinq dollars est remis en argent sur demande. Advenant leur perte ou leur vol, elles ne sont remplacées que sur présentation du reçu d'activation.

    Le Consommateur peut annuler sa commande sans pénalité tant que l'avis d'expédition ne lui a pas été transmis. Advenant qu'un colis soit retourné au Commerçant en raison d'une adresse inexacte ou incomplète, les frais du second envoi sont assumés par le Consommateur.

    Tout jouet dont la boîte est demeurée scellée peut être retourné dans les quarante-cinq jours de sa réception, les frais de transport incombant au Consommateur. Le jouet déballé mais complet ne donne droit qu'à un crédit en magasin. Les cartes à collectionner, les suces et les jouets de dentition ne sont en aucun cas repris. Le remboursement est porté au mode de paiement initial dans les quinze jours, déduction faite des frais d'expédition d'origine.

    Sans restreindre la garantie prévue par la loi, le Commerçant remplace tout jouet électronique qui cesse de fonctionner dans l'année suivant l'achat. Lorsqu'une pièce est manquante dans un jeu ou un casse-tête neuf, il se charge de l'obtenir sans frais auprès du fabricant. En cas de rappel de sécurité, les acheteurs visés sont avisés par courriel et remboursés intégralement, peu importe l'état du produit.

    Les renseignements personnels sont hébergés au Québec et ne sont ni vendus ni loués à des tiers. Toute plainte est adressée à direction@tuquetoupie.example.com, qui y donne suite dans les cinq jours ouvrables.

    Le Commerçant peut réviser les présentes modalités, la version applicable demeurant celle qui était affichée au moment de l'achat. L'invalidité de l'une de leurs dispositions est sans effet sur les autres, lesquelles continuent de lier les parties.
  livraison.md: |
    Livraison et cueillette

    - Standard au Québec : 8 $, 3 à 5 jours ouvrables
    - Autres provinces : 15 $, 5 à 10 jours ouvrables
    - À vélo, dans le village : gratuit, le jour même, de mai à octobre
    - Cueillette en boutique : prête en 2 heures, conservée 14 jours
    - Cueillette par un proche : permise, avec le numéro de commande
    - Hors Canada : non offert
    - Pour Noël : commander au plus tard le 12 décembre

    Petits extras

    - Boîte d'expédition neutre, sans image ni logo, pour garder la surprise
    - Emballage-cadeau : 3 $ par jouet, carte comprise
    - Piles : jamais incluses
    - Garderies et écoles : rabais de 15 % sur preuve d'établissement
    - Liste de fête : à créer dans votre compte, puis à partager avec la parenté
    - Règles de jeu égarées : copie PDF envoyée sur demande
questions:
  - {question: "je peux payer le livreur en recevant", evidence: ["n'effectue aucun envoi payable sur livraison"]}
  - {question: "pouvez-vous me le garder jusqu'a ma prochaine paye", evidence: ["Une mise de côté peut être consentie pour une durée maximale de soixante jours"]}
  - {question: "il reste 3$ sur ma carte cadeau je peux l'avoir cash", evidence: ["tout solde inférieur à cinq dollars est remis en argent"]}
  - {question: "je veux canceller ma commande", evidence: ["annuler sa commande sans pénalité tant que l'avis d'expédition"]}
  - {question: "J'ai oublié mon numéro d'appart et le colis est reparti, qui paye?", evidence: ["les frais du second envoi sont assumés par le Consommateur"]}
  - {question: "mon gars a ouvert la boite mais il l'avait deja", evidence: ["Le jouet déballé mais complet ne donne droit qu'à un crédit en magasin"]}
  - {question: "le shipping est tu remboursé aussi", evidence: ["déduction faite des frais d'expédition d'origine"]}
  - {question: "le robot marche pu apres 4 mois", evidence: ["remplace tout jouet électronique qui cesse de fonctionner dans l'année"]}
  - {question: "il manque un morceau au puzzle", evidence: ["il se charge de l'obtenir sans frais auprès du fabricant"]}
  - {question: "ma mere peut aller le chercher a ma place?", evidence: ["Cueillette par un proche : permise"]}
  - {question: "Les enfants vont voir ce que c'est sur le colis?", evidence: ["Boîte d'expédition neutre, sans image ni logo"]}
  - {question: "ca vient avec les batteries?", evidence: ["Piles : jamais incluses"]}
  - {question: "je travaille dans un cpe, on a un prix?", evidence: ["Garderies et écoles : rabais de 15 %"]}
  - {question: "date limite pour l'avoir sous le sapin", evidence: ["commander au plus tard le 12 décembre"]}
  - {question: "livraison gratuite a partir de quel montant pour montreal", evidence: []}
  - {question: "vos jeux sont tu en anglais aussi", evidence: []}
  - {question: "La boutique est ouverte le dimanche?", evidence: []}
  - {question: "achetez vous des jouets usagés", evidence: []}
  - {question: "avez vous un programme de points", evidence: []}
  - {question: "how much is shipping to toronto", evidence: ["Autres provinces : 15 $"]}
  - {question: "still sealed, how long do i have to return it", evidence: ["dans les quarante-cinq jours de sa réception"]}
  - {question: "What happens if a toy gets recalled?", evidence: ["avisés par courriel et remboursés intégralement"]}
  - {question: "do you sell my info", evidence: ["ne sont ni vendus ni loués à des tiers"]}
  - {question: "my daughter lost her gift card", evidence: ["remplacées que sur présentation du reçu d'activation"]}
  - {question: "is the paint on the wooden toys lead free", evidence: []}
  - {question: "when is your next sale", evidence: []}
  - {question: "Liefert ihr nach Deutschland?", evidence: ["Hors Canada : non offert"]}
  - {question: "was kostet geschenkverpackung", evidence: ["Emballage-cadeau : 3 $ par jouet"]}
  - {question: "kann ich sammelkarten zurückgeben", evidence: ["Les cartes à collectionner, les suces et les jouets de dentition ne sont en aucun cas repris"]}
  - {question: "Kann man einen Namen eingravieren lassen?", evidence: []}
