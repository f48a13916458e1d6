# An invented Belgian bicycle shop. Model-written and model-labelled.
documents:
  conditions-de-vente.md: |
    # Conditions de vente de Cycles Drachemolle SRL

    ### Art. 1. Généralités
    Les présentes conditions lient Cycles Drachemolle SRL, établie chaussée du Dérailleur 90 à Fontenelle-sur-Ourthe, et tout acquéreur majeur, à l'exclusion de toute stipulation émanant de ce dernier.

    ### Art. 2. Prix et paiement
    § 1er. Les prix s'entendent TVA comprise et sont payables au grand comptant, par Bancontact, carte de crédit ou virement. Les écochèques électroniques sont admis pour les seuls vélos, à l'exclusion des accessoires.

    § 2. Le vélo demeure la propriété du vendeur jusqu'à apurement complet du prix, l'acquéreur s'interdisant jusque-là de le céder.

    ### Art. 3. Fourniture
    § 1er. Les vélos sont livrés endéans les dix jours ouvrables, en Belgique et au Grand-Duché uniquement, contre un forfait de 35 €. Ils sont remis réglés et assemblés, l'acquéreur n'ayant qu'à redresser le guidon et à visser les pédales.

    § 2. Les accessoires font l'objet d'un envoi distinct, facturé 4,95 €.

    ### Art. 4. Renonciation à l'achat
    § 1er. L'acquéreur peut renoncer à son achat endéans les trente jours calendrier de la livraison, pour autant que le vélo n'ait pas parcouru plus de vingt kilomètres. Au-delà de cette distance, il est retenu 2 € par kilomètre supplémentaire.

    § 2. Le vélo est enlevé à domicile, dans son carton d'origine, moyennant 49 € ; un carton de remplacement peut être fourni au prix de 25 €. La restitution au magasin est gratuite.

    § 3. Les cadres peints dans une teinte choisie hors catalogue ne sont pas repris.

    § 4. Le prix est reversé endéans les quatorze jours de la reprise, la part acquittée en écochèques l'étant sous la forme d'un bon à valoir.

    ### Art. 5. Garantie
    § 1er. Outre la garantie légale de deux ans, le cadre est garanti huit ans au profit du seul premier propriétaire. La batterie est remplacée si sa capacité tombe sous 70 % au cours des trois premières années.

    § 2. Les pneus, chaînes et plaquettes, en tant que pièces d'usure, ne sont pas couverts. Le débridage du moteur, de même que l'usage pour la livraison rémunérée, emporte déchéance de la garantie commerciale.

    ### Art. 6. Litiges
    Toute plainte est adressée à plaintes@drachemolle.example.com. À défaut de règlement amiable, le droit belge est applicable et le différend est porté devant le juge du domicile du consommateur.
  atelier.md: |
    L'atelier en bref

    Le premier entretien est offert, à faire dans les six mois. On travaille uniquement sur rendez-vous, du mardi au samedi. Si la réparation dépasse 48 heures, on vous prête un vélo sans frais. On ne répare pas les vélos achetés ailleurs, faute de place.

    Ne mettez jamais une batterie à la poste : appelez-nous et un transporteur agréé viendra la prendre. Clé de batterie perdue ? Donnez-nous le numéro gravé sur la serrure et on en refait une pour 18 €.

    Tous les modèles s'essaient gratuitement pendant une heure au départ du magasin, contre une carte d'identité. En hiver, rangez la batterie à l'intérieur, chargée à moitié. Vérifiez la pression des pneus tous les quinze jours et huilez la chaîne après chaque grosse drache. Évitez le nettoyeur à haute pression, qui chasse la graisse des roulements : un seau et une éponge suffisent.
questions:
  - {question: "je peux payer un casque avec mes ecocheques", evidence: ["admis pour les seuls vélos, à l'exclusion des accessoires"]}
  - {question: "le velo arrive en kit ?", evidence: ["Ils sont remis réglés et assemblés"]}
  - {question: "vous livrez a lille", evidence: ["en Belgique et au Grand-Duché uniquement"]}
  - {question: "J'ai roulé 35 km et j'ai mal au dos, je sais encore le rendre ?", evidence: ["il est retenu 2 € par kilomètre supplémentaire"]}
  - {question: "la grande caisse est partie au parc a conteneurs, comment je le renvoie", evidence: ["un carton de remplacement peut être fourni au prix de 25 €"]}
  - {question: "pourquoi mon antivol est pas avec le vélo", evidence: ["Les accessoires font l'objet d'un envoi distinct"]}
  - {question: "j'ai demandé une couleur speciale, retour possible ?", evidence: ["teinte choisie hors catalogue ne sont pas repris"]}
  - {question: "remboursé en combien de temps", evidence: ["reversé endéans les quatorze jours de la reprise"]}
  - {question: "la batterie tient plus que la moitié apres 2 ans", evidence: ["La batterie est remplacée si sa capacité tombe sous 70 %"]}
  - {question: "si je le fais monter a 45 km/h je garde la garantie ?", evidence: ["Le débridage du moteur"]}
  - {question: "je suis coursier, ca change qqch pour la garantie", evidence: ["l'usage pour la livraison rémunérée, emporte déchéance"]}
  - {question: "la 1ere revision est payante ?", evidence: ["Le premier entretien est offert"]}
  - {question: "J'en ai besoin pour aller bosser, je fais comment pendant qu'il est chez vous ?", evidence: ["on vous prête un vélo sans frais"]}
  - {question: "perdu la clef de l'accu", evidence: ["on en refait une pour 18 €"]}
  - {question: "vous faites le leasing via l'employeur", evidence: []}
  - {question: "assurance vol ?", evidence: []}
  - {question: "quelle taille de cadre pour 1m72", evidence: []}
  - {question: "Combien coûte une batterie neuve ?", evidence: []}
  - {question: "vous reprenez mon ancien velo", evidence: []}
  - {question: "can i test ride before buying", evidence: ["s'essaient gratuitement pendant une heure"]}
  - {question: "how much is bike delivery", evidence: ["contre un forfait de 35 €"]}
  - {question: "Bought it second hand, is the frame still covered?", evidence: ["garanti huit ans au profit du seul premier propriétaire"]}
  - {question: "can i mail the battery back to you", evidence: ["Ne mettez jamais une batterie à la poste"]}
  - {question: "will you fix a bike from another shop", evidence: ["On ne répare pas les vélos achetés ailleurs"]}
  - {question: "how far does it go on one charge", evidence: []}
  - {question: "can i choose the delivery day", evidence: []}
  - {question: "Wie lange kann ich das Rad zurückgeben?", evidence: ["endéans les trente jours calendrier de la livraison"]}
  - {question: "sind bremsbeläge in der garantie", evidence: ["en tant que pièces d'usure, ne sont pas couverts"]}
  - {question: "wie lange dauert die lieferung vom fahrrad", evidence: ["livrés endéans les dix jours ouvrables"]}
  - {question: "Kann ich in Raten zahlen?", evidence: []}
