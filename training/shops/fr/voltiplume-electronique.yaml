# An invented French electronics shop. Model-written and model-labelled.
documents:
  cgv.md: |
    Conditions générales de vente de la société Voltiplume

    ARTICLE 1 : OBJET
    Les présentes ont pour objet de fixer les droits et obligations des parties à l'occasion de la vente en ligne de matériels électroniques neufs ou reconditionnés, toute commande emportant adhésion sans réserve de l'Acheteur.

    ARTICLE 2 : COMMANDE
    Une fois validée, la commande ne peut plus être complétée ni modifiée. En cas d'indisponibilité révélée après la validation, l'Acheteur en est informé sans délai et se voit proposer, à son choix, un matériel équivalent ou la restitution du prix sous soixante-douze heures.

    ARTICLE 3 : PRIX ET PAIEMENT
    Le prix, exprimé toutes taxes comprises, est exigible en totalité au jour de la commande, y compris pour les matériels en précommande. Il est acquitté par carte bancaire ou par PayPal. Les coordonnées bancaires, chiffrées par le prestataire de paiement, ne sont à aucun moment conservées par la Société.

    ARTICLE 4 : LIVRAISON
    La livraison est assurée sous quatre jours ouvrés moyennant une participation de 4,99 €, portée à 14,99 € pour un acheminement le lendemain avant 13 heures. Lorsque le retard excède sept jours, l'Acheteur est fondé à résoudre la vente par simple courriel. Le colis dont le suivi n'a enregistré aucun mouvement pendant dix jours ouvrés est réputé perdu et donne lieu à une réexpédition sans frais.

    ARTICLE 5 : DROIT DE RÉTRACTATION
    5-1 L'Acheteur consommateur dispose de quatorze jours francs, décomptés de la réception du dernier colis, pour faire connaître sa volonté de se rétracter. Ce droit n'est pas ouvert aux acquisitions faites pour les besoins d'une activité professionnelle.

    5-2 L'Acheteur sollicite préalablement un numéro de retour depuis son espace personnel, tout envoi qui en serait dépourvu étant refusé. Il réexpédie le matériel à ses frais, dans les dix jours de l'attribution dudit numéro, à Voltiplume Retours, 2 allée des Diodes, Saint-Orvane.

    5-3 L'ouverture de l'emballage et un essai raisonnable ne font pas obstacle à la rétractation ; toutefois, les rayures ou accessoires manquants donnent lieu à une décote pouvant atteindre 40 % du prix.

    5-4 Ne peuvent être repris les écouteurs intra-auriculaires descellés ni les licences logicielles dont la clé a été révélée.

    5-5 Il incombe à l'Acheteur, avant tout renvoi, d'effacer ses données et de désactiver tout verrouillage lié à son compte.

    ARTICLE 6 : REMBOURSEMENT
    La Société rembourse l'Acheteur au plus tard douze jours après avoir récupéré le matériel. Lorsque la carte utilisée a été résiliée entre-temps, le remboursement est opéré par virement sur présentation d'un relevé d'identité bancaire.

    ARTICLE 7 : GARANTIES LÉGALES
    La Société répond pendant deux ans des défauts de conformité des matériels, qu'ils soient neufs ou reconditionnés. La mise en conformité s'opère par réparation ou, si celle-ci ne peut intervenir sous trente jours, par remplacement, les frais de transport étant alors intégralement supportés par la Société. Sont exclus les dommages imputables à une chute, à un liquide ou à une surtension. Les batteries des appareils reconditionnés présentent, à la livraison, une capacité au moins égale à 85 % de leur capacité initiale.

    ARTICLE 8 : ÉQUIPEMENTS USAGÉS
    Pour tout achat, l'ancien appareil de même nature est repris gratuitement aux fins de recyclage.

    ARTICLE 9 : DONNÉES ET DIFFÉRENDS
    L'Acheteur peut s'opposer à toute prospection au moyen du lien figurant au pied de chaque message. Les réclamations sont reçues à litiges@voltiplume.example.com, préalablement à toute saisine du médiateur ou de la juridiction compétente.
questions:
  - {question: "j'ai oublié la coque, je peux la rajouter a ma commande", evidence: ["la commande ne peut plus être complétée ni modifiée"]}
  - {question: "preco de la console, débité maintenant ou a la sortie ?", evidence: ["exigible en totalité au jour de la commande"]}
  - {question: "il me le faut demain matin", evidence: ["14,99 € pour un acheminement le lendemain avant 13 heures"]}
  - {question: "le suivi bouge plus depuis 3 semaines", evidence: ["est réputé perdu et donne lieu à une réexpédition sans frais"]}
  - {question: "Ma commande est arrivée en deux fois, les 14 jours partent de quand ?", evidence: ["décomptés de la réception du dernier colis"]}
  - {question: "acheté avec ma boite, je peux le rendre ?", evidence: ["pas ouvert aux acquisitions faites pour les besoins d'une activité professionnelle"]}
  - {question: "adresse pour renvoyer", evidence: ["2 allée des Diodes, Saint-Orvane"]}
  - {question: "j'ai déballé et allumé la tablette, c mort pour la rendre ?", evidence: ["un essai raisonnable ne font pas obstacle à la rétractation"]}
  - {question: "pourquoi vous m'avez rendu que 70% du prix", evidence: ["les rayures ou accessoires manquants donnent lieu à une décote"]}
  - {question: "j'ai changé de banque depuis, l'argent va aller ou", evidence: ["le remboursement est opéré par virement"]}
  - {question: "tel tombé dans l'evier, pris en charge ?", evidence: ["Sont exclus les dommages imputables à une chute, à un liquide"]}
  - {question: "en panne au bout de 8 mois, c'est moi qui paye l'envoi ?", evidence: ["les frais de transport étant alors intégralement supportés par la Société"]}
  - {question: "vous faites quoi de mon vieux pc", evidence: ["repris gratuitement aux fins de recyclage"]}
  - {question: "marre de vos pubs", evidence: ["s'opposer à toute prospection au moyen du lien"]}
  - {question: "les telephones sont debloqués tout operateur ?", evidence: []}
  - {question: "vous vendez une assurance casse", evidence: []}
  - {question: "C'est quel transporteur ?", evidence: []}
  - {question: "le chargeur est fourni avec le reconditionné ?", evidence: []}
  - {question: "livraison en point relais possible", evidence: []}
  - {question: "whats the warranty on refurbished phones", evidence: ["pendant deux ans des défauts de conformité des matériels"]}
  - {question: "tried the earbuds once, can i send them back", evidence: ["Ne peuvent être repris les écouteurs intra-auriculaires descellés"]}
  - {question: "Do I need to wipe the laptop before returning it?", evidence: ["d'effacer ses données et de désactiver tout verrouillage"]}
  - {question: "do you store my card number", evidence: ["ne sont à aucun moment conservées par la Société"]}
  - {question: "its 10 days late, can i just call it off", evidence: ["l'Acheteur est fondé à résoudre la vente par simple courriel"]}
  - {question: "do laptops come with a qwerty keyboard", evidence: []}
  - {question: "will you match a competitor's price", evidence: []}
  - {question: "Wie gut ist der Akku bei gebrauchten Geräten?", evidence: ["une capacité au moins égale à 85 %"]}
  - {question: "brauche ich eine rücksendenummer", evidence: ["sollicite préalablement un numéro de retour"]}
  - {question: "Kann ich mit PayPal zahlen?", evidence: ["par carte bancaire ou par PayPal"]}
  - {question: "bekomme ich ein leihgerät während der reparatur", evidence: []}
