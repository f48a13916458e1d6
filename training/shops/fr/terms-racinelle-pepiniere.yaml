# Model-written and model-labelled. An invented plant nursery with only formal terms of sale.
documents:
  cgv.md: |
    # Conditions générales de vente des Pépinières Racinelle-Dubocage

    ## I. Préambule

    1. L'exploitation Racinelle-Dubocage, située au lieu-dit Les Marcottes, 00470 Greffeuil (« le Pépiniériste »), cède des végétaux vivants, des semences et de l'outillage aux conditions ci-après, lesquelles expriment l'intégralité de l'accord des parties et se substituent à tous pourparlers antérieurs, fussent-ils constatés par écrit.

    2. Les indications de hauteur, de coloris et d'époque de floraison, tributaires du sol comme du climat, ne sont fournies qu'à titre de renseignement et ne sauraient engager le Pépiniériste au-delà de ce que commande la bonne foi.

    ## II. Commande et règlement

    1. Le Client s'acquitte du prix par carte bancaire, par virement ou, s'agissant des seules collectivités, par mandat administratif.

    2. Les réservations d'arbres formées avant l'automne sont subordonnées au versement d'un acompte de 25 %, le solde étant appelé la semaine de l'arrachage.

    3. Une remise de 10 % est appliquée à partir de vingt sujets d'une même variété.

    4. Aucune variété n'est remplacée par une autre sans l'assentiment préalable du Client, l'article épuisé étant retranché de la facture.

    ## III. Garanties

    1. Les arbres et arbustes bénéficient d'une garantie de reprise jusqu'au 30 juin suivant leur plantation, laquelle se résout en un bon d'achat égal au prix du sujet dépéri.

    2. Ladite garantie ne joue pas en cas de défaut d'arrosage ou de dégâts causés par le gibier, ni lorsque le végétal a été installé dans un terrain manifestement impropre à son espèce.

    3. L'authenticité variétale des fruitiers est garantie cinq ans, toute erreur avérée donnant lieu à remplacement.

    4. L'outillage relève de la garantie légale de deux ans, dont les stipulations qui précèdent n'ont ni pour objet ni pour effet de restreindre l'étendue.

    ## IV. Rétractation

    1. Le consommateur peut renoncer à son achat dans les quatorze jours de la livraison, au moyen du bordereau joint au colis ou d'un message explicite adressé à bureau@racinelle.example.com.

    2. Sont soustraits à cette faculté les végétaux à racines nues, en raison de leur dépérissement rapide, ainsi que les arbres greffés à façon.

    3. Le coût de la réexpédition incombe au Client, qui veille à ce que les plantes soient calées et maintenues debout pendant toute la durée du trajet.

    4. Les plantes rempotées ou taillées subissent une décote correspondant à la valeur perdue.

    5. Le prix, augmenté du port initial au tarif ordinaire, est reversé dans les onze jours de la reprise des marchandises, par la voie même qui a servi à son paiement.

    ## V. Litiges

    Les parties s'efforceront de vider amiablement leur querelle ; à défaut, le consommateur pourra recourir au Médiateur horticole du Val de Greffeuil, dont l'intervention suspend le cours de la prescription, avant de se pourvoir, s'il l'estime utile, devant le juge du lieu où il demeurait lors de la conclusion du contrat.

    Les présentes sont soumises au droit français, sans que ce choix puisse avoir pour conséquence de retirer au consommateur établi dans un autre État le bénéfice des règles impératives qui lui auraient été applicables en l'absence de toute stipulation sur ce point.
  conditions-de-livraison.md: |
    # Conditions particulières de livraison

    1. Les expéditions sont limitées à la France continentale, à la Belgique et à l'Allemagne, la réglementation phytosanitaire faisant obstacle à tout envoi vers la Corse.

    2. Les végétaux à racines nues ne voyagent que du 15 novembre au 15 mars, alors que les plantes en conteneur sont livrées toute l'année sous huit jours ouvrés.

    3. Les départs sont suspendus en période de gel, le Client en étant avisé par courriel, sans que cet ajournement, dicté par la sauvegarde des végétaux, puisse ouvrir droit à des dommages et intérêts.

    4. Les frais sont arrêtés à 2,90 euros pour les semences seules, à 12,50 euros par colis de plantes et à 89 euros par palette.

    5. Les palettes sont déposées en limite de propriété, le chauffeur n'étant tenu ni de pénétrer dans le jardin ni de prêter la main à la plantation.

    6. Le retrait sur l'exploitation s'effectue le vendredi après-midi, sur rendez-vous.

    7. Le bris du tronc ou d'une branche maîtresse survenu en cours de route est déclaré sous quarante-huit heures, photographie à l'appui, en vue d'un remplacement gratuit ; la chute de quelques feuilles ne constitue pas une avarie.

    8. Le Client qui ne peut planter aussitôt est tenu de mettre les sujets en jauge dans du sable humide, faute de quoi il assume seul les conséquences de leur dessèchement.
questions:
  - {question: "on est une mairie, on paye comment", evidence: ["s'agissant des seules collectivités, par mandat administratif"]}
  - {question: "je réserve un pommier en août, faut tout payer de suite ?", evidence: ["un acompte de 25 %, le solde étant appelé la semaine de l'arrachage"]}
  - {question: "Je fais une haie de 40 charmes, y a un prix ?", evidence: ["Une remise de 10 % est appliquée à partir de vingt sujets"]}
  - {question: "si y en a plus vous mettez autre chose à la place ?", evidence: ["Aucune variété n'est remplacée par une autre sans l'assentiment préalable du Client"]}
  - {question: "Planté en décembre, on est en mai et mon cerisier est mort", evidence: ["une garantie de reprise jusqu'au 30 juin suivant leur plantation"]}
  - {question: "les chevreuils ont tout bouffé c'est couvert ?", evidence: ["ne joue pas en cas de défaut d'arrosage ou de dégâts causés par le gibier"]}
  - {question: "mon poirier donne pas les poires que j'avais commandées", evidence: ["garantie cinq ans, toute erreur avérée donnant lieu à remplacement"]}
  - {question: "sécateur garanti combien de temps", evidence: ["la garantie légale de deux ans"]}
  - {question: "j'ai combien de jours pour rendre un truc", evidence: ["dans les quatorze jours de la livraison"]}
  - {question: "comment on fait pour un retour", evidence: ["au moyen du bordereau joint au colis ou d'un message explicite adressé à bureau@racinelle.example.com"]}
  - {question: "plus de place pour les rosiers racines nues, je peux les renvoyer", evidence: ["Sont soustraits à cette faculté les végétaux à racines nues"]}
  - {question: "c'est moi qui paye le colis retour ?", evidence: ["Le coût de la réexpédition incombe au Client"]}
  - {question: "je l'ai déjà changé de pot, ça change qqch au remboursement", evidence: ["Les plantes rempotées ou taillées subissent une décote"]}
  - {question: "Vous remboursez aussi la livraison ?", evidence: ["Le prix, augmenté du port initial au tarif ordinaire, est reversé"]}
  - {question: "vous livrez bastia", evidence: ["faisant obstacle à tout envoi vers la Corse"]}
  - {question: "une lavande en pot ça met combien de temps à venir", evidence: ["livrées toute l'année sous huit jours ouvrés"]}
  - {question: "il fait -6 et ma commande bouge pas", evidence: ["Les départs sont suspendus en période de gel"]}
  - {question: "port pour juste des graines", evidence: ["2,90 euros pour les semences seules"]}
  - {question: "Le livreur peut me porter l'olivier au fond du terrain ?", evidence: ["Les palettes sont déposées en limite de propriété"]}
  - {question: "arbre arrivé cassé en deux", evidence: ["déclaré sous quarante-huit heures, photographie à l'appui, en vue d'un remplacement gratuit"]}
  - {question: "pas le temps de planter avant 10 jours j'en fais quoi", evidence: ["mettre les sujets en jauge dans du sable humide"]}
  - {question: "le bon d'achat est valable combien de temps", evidence: []}
  - {question: "vos plants sont bio ?", evidence: []}
  - {question: "vous reprenez les pots vides", evidence: []}
  - {question: "Combien coûte une greffe de mon vieux pommier ?", evidence: []}
  - {question: "y a un suivi du colis", evidence: []}
  - {question: "vous avez un catalogue papier", evidence: []}
  - {question: "je peux ajouter un article à ma commande d'hier", evidence: []}
