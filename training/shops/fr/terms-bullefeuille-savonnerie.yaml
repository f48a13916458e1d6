# Model-written and model-labelled. An invented soap maker with only formal terms of sale.
documents:
  cgv.md: |
    # Conditions générales de vente de la Savonnerie Bullefeuille

    ## Article 1 – Objet

    Les stipulations qui suivent gouvernent, à l'exclusion de tout autre document, les ventes conclues à distance entre la Savonnerie Bullefeuille, dont le siège est établi 8, venelle du Chaudron, 00140 Moussange (ci-après « le Vendeur »), et toute personne physique agissant à des fins étrangères à son activité professionnelle (ci-après « le Client »), laquelle reconnaît en avoir pris connaissance préalablement à son engagement et y adhérer sans restriction.

    ## Article 2 – Commande

    2.1. La vente n'est réputée parfaite qu'à l'envoi d'une confirmation par le Vendeur, lequel se réserve la faculté d'écarter toute commande émanant d'un Client avec lequel subsisterait un différend.

    2.2. Il n'est donné suite à aucune commande d'un montant inférieur à 15 euros.

    2.3. Les pains étant découpés à la main, un écart de poids n'excédant pas 8 % ne saurait constituer un défaut.

    ## Article 3 – Prix et règlement

    3.1. Les prix, libellés en euros et toutes taxes comprises, sont ceux en vigueur à l'instant de la validation, sans que le Client puisse se prévaloir d'une baisse ultérieure.

    3.2. Le règlement s'opère par carte bancaire ou par PayPal, les chèques n'étant pas admis.

    3.3. Les codes de réduction ne sont pas cumulables entre eux et ne peuvent donner lieu à aucune contrepartie en numéraire.

    ## Article 4 – Livraison

    4.1. Les produits sont acheminés en France métropolitaine, Corse comprise, ainsi qu'en Belgique, à l'exclusion des territoires d'outre-mer.

    4.2. La participation aux frais d'acheminement s'élève à 4,20 euros en point de retrait et à 6,90 euros à domicile, le franco de port étant acquis à compter de 55 euros d'achat.

    4.3. La remise intervient dans un délai de quatre à six jours ouvrés suivant l'encaissement, sous réserve de l'exactitude des indications fournies par le Client.

    4.4. Le colis demeure en instance au point de retrait pendant huit jours, à l'expiration desquels toute réexpédition est facturée 6 euros.

    4.5. Toute avarie est à signaler, clichés à l'appui, dans les cinq jours de la réception, afin qu'il soit procédé au remplacement des produits atteints, sans préjudice des droits que le Client tient de la loi.

    ## Article 5 – Rétractation

    5.1. Il est loisible au Client de revenir sur son engagement pendant vingt jours à compter de la prise de possession, sans être tenu d'en exposer les raisons ni de supporter de pénalité.

    5.2. Il notifie à cet effet sa décision par courriel adressé à atelier@bullefeuille.example.com, en rappelant la référence de la commande concernée.

    5.3. Les produits sont restitués au siège du Vendeur dans les quatorze jours de ladite notification, les frais de renvoi demeurant à la charge exclusive du Client.

    5.4. Pour des motifs tenant à l'hygiène, les baumes et huiles dont l'opercule a été ôté ne sont pas repris ; il en va de même des savons frappés d'un prénom ou d'une date à la demande du Client.

    5.5. Les accessoires ayant été mis au contact de l'eau donnent lieu à une retenue proportionnée à leur dépréciation.

    5.6. Les sommes perçues sont restituées sous dix jours à compter de la récupération des produits, par recrédit de l'instrument de paiement d'origine.

    ## Article 6 – Garanties et responsabilité

    6.1. Le Vendeur répond pendant deux ans des défauts de conformité existant lors de la délivrance, ainsi que des vices non apparents dans les conditions du droit commun.

    6.2. Il appartient au Client de consulter la liste des ingrédients avant tout usage, une intolérance individuelle à un composant déclaré n'ouvrant droit à aucun remboursement.

    6.3. Aucune des parties ne sera tenue pour fautive lorsque l'inexécution de ses obligations procédera d'un événement imprévisible et insurmontable, les effets du contrat étant alors suspendus pour toute la durée de l'empêchement.

    ## Article 7 – Différends

    Faute d'accord dans les deux mois d'une réclamation écrite, le Client peut saisir gratuitement le Médiateur des ateliers de Moussange, sans que cette démarche le prive du droit de porter sa cause devant la juridiction compétente, laquelle statuera selon la loi française. La circonstance que le Vendeur s'abstienne d'invoquer l'une des présentes clauses ne vaut pas renonciation à s'en prévaloir par la suite.

    ## Article 8 – Propriété intellectuelle

    Les textes, photographies et signes distinctifs figurant sur le site sont réservés au Vendeur, de sorte que leur reproduction, même partielle et sur quelque support que ce soit, expose son auteur à des poursuites, à moins qu'elle n'ait été expressément autorisée au préalable.
questions:
  - {question: "je peux prendre juste un savon à 6 € ?", evidence: ["aucune commande d'un montant inférieur à 15 euros"]}
  - {question: "mon savon fait 95g au lieu de 100 c normal", evidence: ["un écart de poids n'excédant pas 8 % ne saurait constituer un défaut"]}
  - {question: "Ma mère n'a pas de carte, elle peut envoyer un chèque ?", evidence: ["les chèques n'étant pas admis"]}
  - {question: "j'ai deux codes promo je peux mettre les 2", evidence: ["Les codes de réduction ne sont pas cumulables"]}
  - {question: "vous envoyez à la réunion", evidence: ["à l'exclusion des territoires d'outre-mer"]}
  - {question: "c combien en relais", evidence: ["4,20 euros en point de retrait"]}
  - {question: "livraison gratuite à partir de combien", evidence: ["le franco de port étant acquis à compter de 55 euros"]}
  - {question: "ça arrive quand", evidence: ["quatre à six jours ouvrés suivant l'encaissement"]}
  - {question: "Je pars en vacances, le relais garde mon colis combien de temps ?", evidence: ["en instance au point de retrait pendant huit jours"]}
  - {question: "flacon explosé dans le carton je fais quoi", evidence: ["à signaler, clichés à l'appui, dans les cinq jours de la réception"]}
  - {question: "combien de temps pour changer d'avis", evidence: ["pendant vingt jours à compter de la prise de possession"]}
  - {question: "Comment je vous préviens que je renvoie ?", evidence: ["par courriel adressé à atelier@bullefeuille.example.com"]}
  - {question: "retour gratuit ?", evidence: ["les frais de renvoi demeurant à la charge exclusive du Client"]}
  - {question: "j'ai ouvert le baume et j'aime pas l'odeur, vous le reprenez", evidence: ["les baumes et huiles dont l'opercule a été ôté ne sont pas repris"]}
  - {question: "Le baptême est annulé, je peux rendre les savons au nom de mon fils ?", evidence: ["il en va de même des savons frappés d'un prénom ou d'une date"]}
  - {question: "le porte savon a servi une fois sous la douche, je récupère tout ?", evidence: ["une retenue proportionnée à leur dépréciation"]}
  - {question: "je revois mes sous quand", evidence: ["sous dix jours à compter de la récupération des produits"]}
  - {question: "c'est un avoir ou ça revient sur ma cb", evidence: ["par recrédit de l'instrument de paiement d'origine"]}
  - {question: "ça m'a donné des plaques, je suis allergique à la lavande. remboursé ?", evidence: ["une intolérance individuelle à un composant déclaré n'ouvrant droit à aucun remboursement"]}
  - {question: "On n'arrive pas à s'entendre, je m'adresse à qui ?", evidence: ["saisir gratuitement le Médiateur des ateliers de Moussange"]}
  - {question: "c'est quoi votre adresse postale", evidence: ["8, venelle du Chaudron, 00140 Moussange"]}
  - {question: "vous mettez des échantillons", evidence: []}
  - {question: "c'est quel transporteur", evidence: []}
  - {question: "Je peux ajouter un petit mot pour un cadeau ?", evidence: []}
  - {question: "ça se garde combien de temps un savon", evidence: []}
  - {question: "combien coûte le prénom sur le savon", evidence: []}
  - {question: "y a un numéro pour vous appeler", evidence: []}
  - {question: "livraison en 24h possible ?", evidence: []}
