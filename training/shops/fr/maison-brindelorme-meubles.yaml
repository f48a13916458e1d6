# An invented French furniture shop. Model-written and model-labelled.
documents:
  cgv.md: |
    # Conditions générales de vente

    ## Article 1 – Objet
    Les présentes conditions régissent les ventes conclues à distance entre la société Maison Brindelorme, dont le siège est sis 14 rue des Varlopes à Montcerfeuil (ci-après « le Vendeur »), et toute personne physique agissant à des fins étrangères à son activité professionnelle (ci-après « le Client »).

    ## Article 2 – Prix
    Les prix sont libellés en euros et s'entendent toutes taxes et éco-participation comprises, hors frais de livraison. Le Vendeur pouvant réviser ses tarifs à tout moment, aucune baisse intervenue postérieurement à la commande ne saurait ouvrir droit à un quelconque ajustement.

    ## Article 3 – Commande
    La vente n'est parfaite qu'à l'envoi du courriel de confirmation. Le Client conserve la faculté d'annuler sa commande sans frais tant que la mise en fabrication, laquelle intervient le troisième jour ouvré, n'a pas débuté.

    ## Article 4 – Paiement
    Le prix est payable par carte bancaire ou par virement, à l'exclusion des chèques et des espèces. Un acompte de 30 % est exigible à la commande, le solde étant appelé huit jours avant la livraison. Pour tout achat excédant 600 €, le Client peut solliciter un règlement en quatre échéances mensuelles sans intérêts.

    ## Article 5 – Livraison
    5.1. Les Produits sont livrés en France continentale, à l'exclusion de la Corse et de l'outre-mer, dans un délai de six à huit semaines à compter de la confirmation.

    5.2. La livraison au pied de l'immeuble est facturée 59 € ; le portage dans la pièce de destination, montage inclus, est facturé 129 €. Il appartient au Client de s'assurer que ses accès permettent le passage des colis, la location éventuelle d'un monte-meubles demeurant à sa charge.

    5.3. En cas d'absence du Client au rendez-vous convenu, toute nouvelle présentation donnera lieu à la perception d'un forfait de 70 €.

    5.4. Les avaries apparentes doivent faire l'objet de réserves précises sur le bon de transport, confirmées au Vendeur, photographies à l'appui, dans les trois jours ouvrables.

    ## Article 6 – Rétractation
    Le Client peut revenir sur son engagement, sans avoir à en exposer les raisons, pendant vingt et un jours à compter du lendemain de la remise du Produit. Il notifie sa décision par un écrit dépourvu d'ambiguïté adressé à retractation@brindelorme.example.com. L'enlèvement est alors organisé par le Vendeur au domicile du Client, lequel en supporte le coût, fixé à 89 €. Sont exclus de cette faculté les meubles réalisés aux dimensions indiquées par le Client ainsi que les matelas dont la housse de protection a été retirée.

    ## Article 7 – Remboursement
    Les sommes perçues sont restituées dans les dix jours de l'enlèvement, sur le moyen de paiement ayant servi à l'achat. Les frais de livraison initiaux sont remboursés à hauteur du seul tarif au pied de l'immeuble.

    ## Article 8 – Garanties
    Indépendamment des garanties légales de conformité et des vices cachés, dont il demeure tenu, le Vendeur garantit les structures en bois massif pendant dix ans et les mousses et revêtements pendant trois ans. Ne constituent pas des défauts les nœuds, les variations de veinage ni la décoloration consécutive à une exposition au soleil.

    ## Article 9 – Réserve de propriété
    Les Produits demeurent la propriété du Vendeur jusqu'à complet encaissement du prix, les risques étant toutefois transférés au Client dès leur remise matérielle.

    ## Article 10 – Données personnelles
    Les données du Client sont conservées cinq ans après le dernier achat et ne sont communiquées qu'au transporteur et à l'établissement de paiement.

    ## Article 11 – Litiges
    Les présentes sont soumises au droit français. Faute de réponse satisfaisante à une réclamation écrite dans les deux mois, le Client peut saisir gratuitement le Centre de médiation du Val-Cerfeuil.
questions:
  - {question: "je peux payer par cheque ?", evidence: ["à l'exclusion des chèques et des espèces"]}
  - {question: "faut tout payer d'un coup à la commande ?", evidence: ["Un acompte de 30 % est exigible à la commande"]}
  - {question: "canapé à 1400€, possible en plusieurs fois", evidence: ["un règlement en quatre échéances mensuelles sans intérêts"]}
  - {question: "J'ai commandé hier soir et mon mari n'est pas d'accord, je peux tout arrêter ?", evidence: ["annuler sa commande sans frais tant que la mise en fabrication"]}
  - {question: "vous livrez a ajaccio", evidence: ["à l'exclusion de la Corse et de l'outre-mer"]}
  - {question: "c'est combien pour qu'ils le montent chez moi", evidence: ["montage inclus, est facturé 129 €"]}
  - {question: "j'ai oublié le rdv et les livreurs sont repartis, je vais payer ?", evidence: ["toute nouvelle présentation donnera lieu à la perception d'un forfait de 70 €"]}
  - {question: "combien de temps pour changer d'avis une fois livré", evidence: ["pendant vingt et un jours à compter du lendemain de la remise"]}
  - {question: "Table faite à mes mesures mais elle ne me plaît pas, vous la reprenez ?", evidence: ["Sont exclus de cette faculté les meubles réalisés aux dimensions indiquées"]}
  - {question: "je revois mon argent quand", evidence: ["restituées dans les dix jours de l'enlèvement"]}
  - {question: "le tissu a pali devant la fenetre c'est couvert ?", evidence: ["ni la décoloration consécutive à une exposition au soleil"]}
  - {question: "mon buffet est soldé une semaine apres, vous rendez la difference", evidence: ["aucune baisse intervenue postérieurement à la commande"]}
  - {question: "vous ne répondez plus à mes courriers, quel recours", evidence: ["saisir gratuitement le Centre de médiation du Val-Cerfeuil"]}
  - {question: "un pied est fendu au déballage je fais quoi", evidence: ["réserves précises sur le bon de transport"]}
  - {question: "vous emportez mon vieux canapé ?", evidence: []}
  - {question: "livraison le samedi possible", evidence: []}
  - {question: "on peut recevoir des echantillons de tissu", evidence: []}
  - {question: "Combien coûte la location du monte-meubles ?", evidence: []}
  - {question: "le bois vient d'où", evidence: []}
  - {question: "how long until my wardrobe arrives", evidence: ["dans un délai de six à huit semaines"]}
  - {question: "what does it cost to send a sofa back", evidence: ["lequel en supporte le coût, fixé à 89 €"]}
  - {question: "Is VAT included in the price?", evidence: ["s'entendent toutes taxes et éco-participation comprises"]}
  - {question: "who gets to see my details", evidence: ["ne sont communiquées qu'au transporteur et à l'établissement de paiement"]}
  - {question: "took the cover off the mattress, can it still go back", evidence: ["les matelas dont la housse de protection a été retirée"]}
  - {question: "do you have a showroom i can visit", evidence: []}
  - {question: "does the warranty carry over if I sell the table", evidence: []}
  - {question: "Wie lange habe ich Garantie auf das Holzgestell?", evidence: ["garantit les structures en bois massif pendant dix ans"]}
  - {question: "wohin schicke ich den widerruf", evidence: ["adressé à retractation@brindelorme.example.com"]}
  - {question: "Bekomme ich die Lieferkosten auch zurück?", evidence: ["remboursés à hauteur du seul tarif au pied de l'immeuble"]}
  - {question: "könnt ihr die möbel einlagern bis ich umziehe", evidence: []}
