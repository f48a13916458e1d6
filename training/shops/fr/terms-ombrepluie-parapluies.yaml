# Model-written and model-labelled. An invented umbrella maker with only formal terms of sale.
documents:
  cgv.md: |
    # Conditions de vente à distance de la Manufacture Ombrepluie

    ## Titre I – De la formation du contrat

    Art. 1. Le présent acte détermine les droits et obligations réciproques de la Manufacture Ombrepluie, ayant son principal établissement 14, quai des Baleines, 00760 Crachin-les-Bains, désignée « le Fabricant », et de quiconque lui passe commande de parapluies, d'ombrelles ou de cannes, désigné « le Preneur », lequel atteste jouir de la pleine capacité de contracter.

    Art. 2. La commande peut être passée en ligne ou par téléphone au 00 76 41 20 20, du lundi au vendredi de 14 heures à 18 heures, et n'oblige le Fabricant qu'à compter de son acceptation écrite.

    Art. 3. Une erreur matérielle ayant pour effet de rendre le prix manifestement dérisoire autorise le Fabricant à poursuivre la nullité de la vente, à charge pour lui de restituer sans retard ce qu'il aurait perçu.

    ## Titre II – Du prix

    Art. 4. Sont admis les règlements par carte, par virement et par chèque tiré sur une banque française, l'expédition étant en ce dernier cas différée de dix jours aux fins d'encaissement.

    Art. 5. L'apposition d'initiales sur la poignée donne lieu à un supplément de 18 euros.

    Art. 6. Chaque article est présenté, sans majoration de prix, dans un étui propre à être offert, la facture étant transmise par la seule voie électronique.

    ## Titre III – De l'acheminement

    Art. 7. Le Fabricant expédie dans l'Union européenne, en Suisse et au Canada, à l'adresse que le Preneur aura indiquée sous sa propre responsabilité.

    Art. 8. Le port est offert pour la France ; il est fixé à 16 euros pour le reste de l'Union et à 34 euros pour toute autre destination desservie.

    Art. 9. Les droits de douane éventuellement exigibles sont supportés par le destinataire, qui a seul la qualité d'importateur.

    Art. 10. La remise s'effectue contre signature, sous cinq jours ouvrables en France et sous douze jours ouvrables à l'étranger.

    Art. 11. Lorsque le retard excède vingt jours, le Preneur est fondé à résoudre la vente par simple écrit et à recouvrer l'intégralité de son versement.

    Art. 12. Les risques du voyage pèsent sur le Fabricant, qui remplace tout article parvenu brisé ou faussé sur production d'une photographie de l'emballage et de son contenu.

    ## Titre IV – Du droit de se rétracter

    Art. 13. Le Preneur non professionnel dispose de trente jours à dater de la remise pour se rétracter, ce délai étant prorogé jusqu'au 31 janvier pour les achats effectués en décembre.

    Art. 14. Il manifeste sa volonté en écrivant à retours@ombrepluie.example.com, le seul refus du colis ne pouvant tenir lieu de déclaration.

    Art. 15. Un bon de transport gratuit lui est délivré pour les renvois opérés depuis la France, ceux provenant de l'étranger restant à ses dépens.

    Art. 16. L'article peut être déployé à l'intérieur aux fins d'examen ; son exposition à la pluie entraîne en revanche une réfaction du prix, mesurée à la dépréciation qui en résulte.

    Art. 17. Les pièces marquées d'initiales ne sont ni reprises ni échangées, hors le cas où elles se révéleraient défectueuses.

    Art. 18. La restitution du prix intervient au plus tard le quatorzième jour suivant la déclaration, selon le mode de règlement employé, les paiements par chèque étant toutefois remboursés par virement.

    ## Titre V – Des garanties

    Art. 19. Outre la garantie de conformité et celle des vices cachés, dont le Fabricant reste tenu en tout état de cause, la monture est garantie six ans, y compris contre le retournement par le vent.

    Art. 20. La décoloration de la toile sous l'effet du soleil est étrangère à cette garantie, de même que la perte et le vol.

    Art. 21. Le réentoilage des articles issus de ses ateliers est assuré par le Fabricant, sans limitation d'ancienneté, au tarif forfaitaire de 45 euros.

    ## Titre VI – Dispositions finales

    Art. 22. Les modèles, dessins et dénominations demeurent la propriété du Fabricant, la vente n'emportant au profit du Preneur aucune cession ni concession de quelque nature que ce soit.

    Art. 23. Tout litige non résolu à l'amiable peut être soumis à l'Office de médiation du Littoral, dans l'année de la réclamation initiale, les tribunaux demeurant pour le surplus compétents selon les règles ordinaires de la procédure.

    Art. 24. Le Fabricant se réserve d'amender le présent acte à toute époque, étant entendu que les amendements ainsi apportés demeurent sans effet sur les ventes antérieurement conclues, lesquelles restent régies par le texte sous l'empire duquel elles ont été formées.
questions:
  - {question: "j'aime pas internet, on peut commander en appelant ?", evidence: ["par téléphone au 00 76 41 20 20"]}
  - {question: "payé par chèque et toujours rien de parti, normal ?", evidence: ["différée de dix jours aux fins d'encaissement"]}
  - {question: "c combien pour graver JM dessus", evidence: ["un supplément de 18 euros"]}
  - {question: "vous faites paquet cadeau", evidence: ["sans majoration de prix, dans un étui propre à être offert"]}
  - {question: "Je l'envoie direct à mon père, il va voir le prix ?", evidence: ["la facture étant transmise par la seule voie électronique"]}
  - {question: "livraison aux usa ?", evidence: ["dans l'Union européenne, en Suisse et au Canada"]}
  - {question: "frais de port italie", evidence: ["16 euros pour le reste de l'Union"]}
  - {question: "J'habite Montréal, j'aurai des taxes à payer à l'arrivée ?", evidence: ["Les droits de douane éventuellement exigibles sont supportés par le destinataire"]}
  - {question: "le facteur peut le laisser devant la porte", evidence: ["La remise s'effectue contre signature"]}
  - {question: "en combien de temps à lyon", evidence: ["sous cinq jours ouvrables en France"]}
  - {question: "un mois de retard, j'en veux plus !!", evidence: ["Lorsque le retard excède vingt jours, le Preneur est fondé à résoudre la vente"]}
  - {question: "reçu tout tordu", evidence: ["remplace tout article parvenu brisé ou faussé sur production d'une photographie"]}
  - {question: "Acheté le 5 décembre pour Noël, si ça lui plaît pas on a jusqu'à quand ?", evidence: ["prorogé jusqu'au 31 janvier pour les achats effectués en décembre"]}
  - {question: "si je refuse le paquet ça suffit pour annuler ?", evidence: ["le seul refus du colis ne pouvant tenir lieu de déclaration"]}
  - {question: "retour depuis la belgique c'est payant", evidence: ["ceux provenant de l'étranger restant à ses dépens"]}
  - {question: "je suis sorti une fois avec sous l'averse, je serai remboursé en entier ?", evidence: ["son exposition à la pluie entraîne en revanche une réfaction du prix"]}
  - {question: "y a mes lettres sur le manche, je peux changer de couleur", evidence: ["Les pièces marquées d'initiales ne sont ni reprises ni échangées"]}
  - {question: "délai remboursement", evidence: ["au plus tard le quatorzième jour suivant la déclaration"]}
  - {question: "Une rafale a cassé deux baleines, il a 3 ans. C'est pris en charge ?", evidence: ["la monture est garantie six ans, y compris contre le retournement par le vent"]}
  - {question: "le tissu de mon vieux pépin est déchiré vous le refaites ?", evidence: ["au tarif forfaitaire de 45 euros"]}
  - {question: "mon ombrelle a pâli cet été, garantie ?", evidence: ["La décoloration de la toile sous l'effet du soleil est étrangère à cette garantie"]}
  - {question: "ça prend combien de temps de changer la toile", evidence: []}
  - {question: "vous faites des soldes", evidence: []}
  - {question: "on peut visiter l'atelier", evidence: []}
  - {question: "Je peux faire imprimer le logo de ma boîte ?", evidence: []}
  - {question: "paiement en 3x ?", evidence: []}
  - {question: "il passe en cabine dans l'avion ?", evidence: []}
  - {question: "les initiales ça rallonge le délai ?", evidence: []}
