# Model-written and model-labelled. An invented cheese shop with only formal terms of sale.
documents:
  conditions-generales.md: |
    # Conditions générales de la Fromagerie Croûtelune

    ## Article premier – Dispositions liminaires

    La Fromagerie Croûtelune, entreprise établie 3, montée des Hâloirs, 00390 Saint-Présure, ci-après dénommée « la Maison », propose à la vente des fromages affinés, des articles d'épicerie et des ustensiles, aux charges et conditions ci-dessous énoncées, que l'Acheteur déclare accepter par le seul fait de sa commande et dont la version applicable est celle publiée au jour de celle-ci.

    ## Article 2 – Disponibilité

    1° Les offres s'entendent dans la limite des productions saisonnières, les illustrations qui les accompagnent étant dénuées de valeur contractuelle.

    2° En cas de rupture, la Maison substitue au fromage manquant une pièce de valeur au moins égale, sauf opposition exprimée lors de la commande.

    3° Toute commande peut être modifiée ou annulée jusqu'à l'avant-veille de son expédition, à midi, après quoi elle devient irrévocable en raison de la découpe.

    ## Article 3 – Paiement

    1° Le prix est exigible comptant, par carte bancaire ou au moyen d'un bon cadeau émis par la Maison ; les titres-restaurant ne sont pas reçus en paiement.

    2° Les bons cadeaux se périment un an après leur émission.

    3° L'abonnement mensuel peut être résilié à tout moment, sans indemnité, pourvu que congé en soit donné avant le 20 du mois en cours.

    ## Article 4 – Expédition

    1° Eu égard aux exigences de la conservation, il n'est expédié qu'à destination de la France continentale et de Monaco.

    2° Les départs ont lieu du lundi au jeudi, la présentation du colis intervenant le lendemain avant 13 heures.

    3° Le transport sous température dirigée est facturé 13,90 euros, cette somme étant ramenée à 6 euros lorsque la commande atteint 80 euros.

    4° L'Acheteur a la faculté de désigner une date de remise dans la limite de six semaines.

    5° Le conditionnement isotherme assure le maintien au froid durant quarante-huit heures.

    6° Les denrées altérées par suite de l'absence du destinataire ou d'une adresse erronée ne sont ni remplacées ni remboursées, la Maison ayant en pareil cas pleinement satisfait à son obligation de délivrance.

    7° Tout colis parvenu écrasé ou tiède doit être dénoncé dans les vingt-quatre heures, photographies jointes, à cave@croutelune.example.com, auquel cas il est procédé, au choix de l'Acheteur, à un nouvel envoi ou à la restitution du prix.

    ## Article 5 – Rétractation

    1° Les fromages et autres denrées périssables ne peuvent donner lieu à aucune rétractation, leur nature faisant obstacle à toute remise en vente.

    2° S'agissant des ustensiles et de l'épicerie non entamée, l'Acheteur jouit d'un délai de quinze jours, courant du lendemain de la réception, pour faire connaître sa renonciation par courriel ou par lettre simple.

    3° Il en assure le renvoi à ses frais à l'entrepôt de la Maison, 11, chemin du Petit-Lait, 00390 Saint-Présure, les envois en port dû étant refusés.

    4° Une planche ou un couteau portant des marques d'usage n'est remboursé que sous déduction de la moins-value constatée.

    5° Le remboursement est porté au crédit de la carte utilisée dans les sept jours du retour, sans qu'aucun frais de dossier puisse être réclamé de ce chef.

    ## Article 6 – Qualité et garantie

    1° L'apparition de moisissures superficielles sur la croûte participe de l'affinage et ne caractérise pas une altération.

    2° Les fromages demeurent consommables dix jours au moins après leur remise, à la condition d'être tenus entre 4 et 8 degrés.

    3° Les produits au lait cru sont déconseillés aux femmes enceintes et aux jeunes enfants, ce dont l'Acheteur se reconnaît dûment averti.

    4° Les appareils à raclette et à fondue sont couverts durant vingt-quatre mois contre tout défaut de conformité, la Maison pourvoyant sans frais à leur réparation ou à leur remplacement.

    ## Article 7 – Données et contestations

    1° Les renseignements recueillis ne sont communiqués qu'aux prestataires concourant à l'exécution de la commande, lesquels sont astreints à une obligation de confidentialité qui survit à l'achèvement de leur mission.

    2° Les contestations auxquelles pourraient donner lieu la formation, l'interprétation ou l'exécution du contrat relèvent du droit français et peuvent, à défaut d'arrangement, être déférées sans frais à la Chambre de médiation des métiers de bouche de Saint-Présure, dont la proposition ne lie pas les parties.

    3° Dans l'hypothèse où l'une des dispositions qui précèdent viendrait à être réputée non écrite par l'effet d'une loi nouvelle ou d'une décision passée en force de chose jugée, les autres continueraient de recevoir leur pleine et entière application entre les parties.
questions:
  - {question: "j'ai reçu un autre chèvre que celui commandé pourquoi", evidence: ["substitue au fromage manquant une pièce de valeur au moins égale"]}
  - {question: "Mon dîner tombe à l'eau, je peux encore annuler ?", evidence: ["modifiée ou annulée jusqu'à l'avant-veille de son expédition, à midi"]}
  - {question: "vous prenez les tickets resto", evidence: ["les titres-restaurant ne sont pas reçus en paiement"]}
  - {question: "ma carte cadeau est valable jusqu'à quand", evidence: ["se périment un an après leur émission"]}
  - {question: "comment j'arrête la box", evidence: ["pourvu que congé en soit donné avant le 20 du mois en cours"]}
  - {question: "Ma fille vit à Londres, vous pouvez lui en envoyer ?", evidence: ["il n'est expédié qu'à destination de la France continentale et de Monaco"]}
  - {question: "ça part quels jours", evidence: ["Les départs ont lieu du lundi au jeudi"]}
  - {question: "prix livraison", evidence: ["facturé 13,90 euros, cette somme étant ramenée à 6 euros lorsque la commande atteint 80 euros"]}
  - {question: "je peux commander maintenant et recevoir pour noël", evidence: ["désigner une date de remise dans la limite de six semaines"]}
  - {question: "ça reste frais pendant le trajet ?", evidence: ["le maintien au froid durant quarante-huit heures"]}
  - {question: "j'étais pas là et tout a tourné, vous remboursez ?", evidence: ["absence du destinataire ou d'une adresse erronée ne sont ni remplacées ni remboursées"]}
  - {question: "Le carton est arrivé tout chaud et le brie a coulé partout", evidence: ["dénoncé dans les vingt-quatre heures, photographies jointes, à cave@croutelune.example.com"]}
  - {question: "j'ai pris trop de comté je peux en rendre", evidence: ["denrées périssables ne peuvent donner lieu à aucune rétractation"]}
  - {question: "combien de jours pour renvoyer la cloche à fromage", evidence: ["un délai de quinze jours, courant du lendemain de la réception"]}
  - {question: "j'envoie le retour à quelle adresse", evidence: ["11, chemin du Petit-Lait, 00390 Saint-Présure"]}
  - {question: "qui paye le timbre pour renvoyer", evidence: ["Il en assure le renvoi à ses frais"]}
  - {question: "la planche a des traces de couteau, remboursée quand même ?", evidence: ["sous déduction de la moins-value constatée"]}
  - {question: "l'argent revient quand", evidence: ["dans les sept jours du retour"]}
  - {question: "y a du bleu sur la croute c'est foutu ?", evidence: ["participe de l'affinage et ne caractérise pas une altération"]}
  - {question: "ça tient combien de temps au frigo", evidence: ["consommables dix jours au moins après leur remise"]}
  - {question: "Mon appareil à raclette ne chauffe plus après un hiver", evidence: ["couverts durant vingt-quatre mois contre tout défaut de conformité"]}
  - {question: "c'est combien l'abonnement", evidence: []}
  - {question: "vous pouvez mettre sous vide ?", evidence: []}
  - {question: "je peux retirer à la boutique", evidence: []}
  - {question: "Est-ce que le prix apparaît dans le colis si c'est pour offrir ?", evidence: []}
  - {question: "vous avez du fromage sans présure animale", evidence: []}
  - {question: "faut vous rendre les pains de glace ?", evidence: []}
  - {question: "tarif pour un comité d'entreprise", evidence: []}
