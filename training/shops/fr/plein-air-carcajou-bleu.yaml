# An invented Québec outdoor shop. Model-written and model-labelled.
documents:
  retours.md: |
    # Politique de retour et d'échange

    Chez Carcajou Bleu, on veut que votre équipement sorte du garde-robe. S'il ne fait pas l'affaire, vous avez 60 jours suivant la date d'achat pour nous le retourner. Les membres du Club Carcajou disposent de 120 jours. Passé ce délai, nous offrons seulement une note de crédit, au dernier prix affiché.

    ## Conditions
    L'article doit être propre et ne pas avoir servi à l'extérieur. Vous pouvez donc monter la tente dans le salon ou marcher avec vos bottes dans le corridor. Sans reçu, nous pouvons retracer l'achat à l'aide de votre numéro de téléphone.

    Les articles suivants sont en vente finale :
    - cordes, harnais et casques, pour des raisons de sécurité;
    - combustible et répulsif à ours;
    - repas lyophilisés;
    - articles de liquidation dont le prix se termine par 0,97 $.

    ## Comment procéder
    Les retours sont gratuits dans nos succursales de Rimouski et de Sherbrooke, même pour un achat fait en ligne. Par la poste, demandez une étiquette dans votre compte; des frais de 11 $ seront soustraits du remboursement. Les canots et les kayaks doivent être rapportés en succursale.

    Nous ne faisons pas d'échange par la poste : commandez la bonne grandeur et retournez l'autre. Le remboursement paraît sur votre relevé dans les 7 à 10 jours ouvrables. Si vous retournez un cadeau, vous recevez une carte-cadeau et l'acheteur n'en est pas avisé.

    ## Bris et défauts
    Les produits de notre marque maison sont garantis à vie contre les défauts de fabrication. Les trous d'étincelle, les morsures d'animaux et l'usure normale ne sont pas couverts. Notre atelier remplace aussi les fermetures éclair hors garantie pour 35 $.
  expedition.md: |
    # Expédition et paiement

    Nous livrons partout au Canada, mais pas aux États-Unis. L'expédition coûte 9,95 $ et devient gratuite à partir de 99 $ avant taxes. Une surcharge de 40 $ s'applique au Nunavik, aux Îles-de-la-Madeleine et aux trois territoires.

    | Région | Délai |
    |---|---|
    | Québec et Ontario | 2 à 4 jours ouvrables |
    | Maritimes | 4 à 6 jours ouvrables |
    | Ouest canadien | 6 à 9 jours ouvrables |

    Les casiers postaux sont acceptés, sauf pour les skis et les pagaies. Le combustible ne s'expédie pas et doit être ramassé en magasin. Si le repérage indique « livré » et que vous ne trouvez rien, avisez-nous dans les cinq jours et nous ouvrirons une enquête.

    Les prix sont en dollars canadiens, et la TPS et la TVQ s'ajoutent à la caisse. Votre carte n'est débitée qu'au moment où le colis quitte l'entrepôt. Nous égalons le prix de tout détaillant canadien sur un article identique en inventaire. Si notre propre prix baisse dans les 14 jours suivant votre achat, nous vous créditons l'écart.

    Une question avant de magasiner? Clavardez avec nous sept jours sur sept, de 8 h à 20 h, ou écrivez à allo@carcajoubleu.example.com. Nos conseillers passent leurs fins de semaine dans le bois et ils aiment en jaser.

    Carcajou Bleu est une coopérative fondée par six amis au retour d'une descente de rivière particulièrement pluvieuse. Chaque automne, notre équipe consacre deux journées à l'entretien des sentiers de la région. Merci de rapporter vos déchets et de laisser les lieux aussi beaux que vous les avez trouvés.
questions:
  - {question: "chu membre, j'ai combien de temps pour retourner", evidence: ["Les membres du Club Carcajou disposent de 120 jours"]}
  - {question: "ca fait 5 mois que je l'ai, trop tard?", evidence: ["Passé ce délai, nous offrons seulement une note de crédit"]}
  - {question: "J'ai fait une rando avec les bottes pis elles me font mal, vous les reprenez-tu?", evidence: ["ne pas avoir servi à l'extérieur"]}
  - {question: "pu de facture, c'est correct?", evidence: ["retracer l'achat à l'aide de votre numéro de téléphone"]}
  - {question: "casque trop petit jamais porté", evidence: ["cordes, harnais et casques, pour des raisons de sécurité"]}
  - {question: "commandé sur le site, je peux le rapporter au magasin", evidence: ["même pour un achat fait en ligne"]}
  - {question: "ça coute combien renvoyer par la malle", evidence: ["des frais de 11 $ seront soustraits du remboursement"]}
  - {question: "changer mon manteau pour un large par la poste", evidence: ["Nous ne faisons pas d'échange par la poste"]}
  - {question: "ma blonde va-tu le savoir si je retourne son cadeau", evidence: ["l'acheteur n'en est pas avisé"]}
  - {question: "le feu de camp a troué ma doudoune, garantie?", evidence: ["Les trous d'étincelle, les morsures d'animaux et l'usure normale ne sont pas couverts"]}
  - {question: "mon zipper est brisé vous reparez ca", evidence: ["remplace aussi les fermetures éclair hors garantie pour 35 $"]}
  - {question: "livraison a kuujjuaq plus cher?", evidence: ["Une surcharge de 40 $ s'applique au Nunavik"]}
  - {question: "c'est écrit livré mais rien sur mon perron", evidence: ["avisez-nous dans les cinq jours et nous ouvrirons une enquête"]}
  - {question: "les taxes sont tu incluses", evidence: ["la TPS et la TVQ s'ajoutent à la caisse"]}
  - {question: "combien coute la carte de membre", evidence: []}
  - {question: "louez-vous des raquettes", evidence: []}
  - {question: "Le magasin de Sherbrooke ferme à quelle heure?", evidence: []}
  - {question: "livraison express pour demain?", evidence: []}
  - {question: "je peux payer par virement interac", evidence: []}
  - {question: "how long does shipping to vancouver take", evidence: ["Ouest canadien | 6 à 9 jours ouvrables"]}
  - {question: "do you ship to vermont", evidence: ["mais pas aux États-Unis"]}
  - {question: "found the same stove cheaper at another store", evidence: ["Nous égalons le prix de tout détaillant canadien"]}
  - {question: "When do you charge my card?", evidence: ["débitée qu'au moment où le colis quitte l'entrepôt"]}
  - {question: "can skis go to a PO box", evidence: ["sauf pour les skis et les pagaies"]}
  - {question: "does the credit note expire", evidence: []}
  - {question: "can i cancel before it ships", evidence: []}
  - {question: "Wie lange dauert die Erstattung?", evidence: ["dans les 7 à 10 jours ouvrables"]}
  - {question: "ab welchem betrag ist der versand gratis", evidence: ["gratuite à partir de 99 $ avant taxes"]}
  - {question: "könnt ihr gaskartuschen verschicken", evidence: ["Le combustible ne s'expédie pas"]}
  - {question: "Verkauft ihr auch gebrauchte Ausrüstung?", evidence: []}
