# An invented French clothes shop. Model-written and model-labelled.
documents:
  faq.md: |
    # Vos questions, nos réponses

    Coucou ! Ici Zinzoline & Mistigri, petite marque de vêtements pour grandes journées. On a rassemblé tout ce que vous nous demandez le plus souvent.

    ## Avant de craquer

    **Ça taille comment ?**
    Nos robes sont plutôt amples, alors entre deux tailles, prenez la plus petite. Les jeans, eux, se détendent d'une demi-taille après quelques jours.

    **Ma taille est épuisée, c'est fini ?**
    Pas forcément ! Cliquez sur la petite cloche de la fiche et vous recevrez un mail au réassort. Seules les pièces de la ligne Éphémère ne reviennent jamais.

    **Où sont faits vos vêtements ?**
    On dessine à Nantes et tout est cousu dans deux ateliers du nord du Portugal.

    **Et pour le lavage ?**
    La maille se lave à la main, à l'eau froide, et sèche à plat. Tout le reste passe en machine à 30 °C.

    ## Codes et paiement

    **J'ai deux codes, je peux en profiter ?**
    Bien tenté, mais c'est un seul code par panier. Si vous avez oublié de le saisir, écrivez-nous dans les 24 heures et on vous rend la différence.

    **Un petit geste pour ma première fois ?**
    Oui : 10 % sur votre première commande en vous inscrivant à notre lettre du dimanche.

    **Vos cartes cadeaux périment ?**
    Elles sont valables dix-huit mois et se dépensent en autant de fois que vous voulez.

    ## Livraison

    **Combien, et quand ?**
    C'est 3,90 € en point relais et 6,50 € à la maison. Dès 90 € d'achat, on vous offre le port. Comptez trois à quatre jours ouvrés dans les deux cas.

    **Oups, mauvaise adresse…**
    Tant que la commande est marquée « En préparation », vous pouvez corriger l'adresse vous-même dans votre compte. Ensuite, on n'a plus la main.

    ## Retours

    **J'ai combien de temps ?**
    Trente jours après la réception, le temps de demander l'avis de tout le monde. Pour les achats de décembre, on pousse jusqu'au 31 janvier.

    **Dans quel état ?**
    Non porté, non lavé, avec l'étiquette toujours accrochée. Une trace de fond de teint ou de parfum, et on devra vous renvoyer la pièce. Notre pochette d'envoi n'est pas obligatoire, n'importe quel emballage propre convient.

    **C'est payant ?**
    Le retour est gratuit si vous choisissez un échange ou un avoir. Pour un remboursement, on retient 4 € pour l'étiquette.

    **Comment je m'y prends ?**
    Ouvrez Mes commandes, cochez les pièces à rendre et déposez le colis en relais. Sans imprimante, le code reçu par SMS suffit au commerçant.

    **Tout est repris ?**
    Presque ! Les collants, les culottes et les boucles d'oreilles restent chez vous, hygiène oblige. Les pièces soldées se retournent comme les autres.

    **Et mes sous ?**
    Ils reviennent sur votre carte sous six jours ouvrés après l'arrivée du colis chez nous. Ce qui a été réglé en carte cadeau est rendu en carte cadeau.

    ## Nous parler

    Maëlle et Youssef répondent à coucou@zinzoline.example.com du lundi au vendredi, en général avant le lendemain soir. On n'a pas de ligne téléphonique, on est bien trop bavards pour ça.

    Quant à Mistigri, c'est le chat du bureau. Il dort sur les patrons, assiste à toutes les réunions et n'a encore jamais répondu à un seul message.
questions:
  - {question: "j'hesite entre 38 et 40 pour la robe", evidence: ["entre deux tailles, prenez la plus petite"]}
  - {question: "plus de M, vous allez en ravoir ?", evidence: ["vous recevrez un mail au réassort"]}
  - {question: "le pull va en machine ?", evidence: ["La maille se lave à la main"]}
  - {question: "mince j'ai validé sans mettre ma reduc", evidence: ["écrivez-nous dans les 24 heures et on vous rend la différence"]}
  - {question: "fdp gratuits a partir de combien", evidence: ["Dès 90 € d'achat, on vous offre le port"]}
  - {question: "J'ai déménagé et j'ai laissé l'ancien appart sur la commande, au secours", evidence: ["vous pouvez corriger l'adresse vous-même dans votre compte"]}
  - {question: "acheté le 5 decembre pour noel, ma soeur pourra le changer jusqu'a quand", evidence: ["on pousse jusqu'au 31 janvier"]}
  - {question: "j'ai mis un peu de maquillage sur le col en essayant", evidence: ["Une trace de fond de teint ou de parfum"]}
  - {question: "j'ai dechiré le sachet, grave pour le renvoi ?", evidence: ["n'importe quel emballage propre convient"]}
  - {question: "renvoyer ca coute qqch ?", evidence: ["Le retour est gratuit si vous choisissez un échange ou un avoir", "on retient 4 € pour l'étiquette"]}
  - {question: "je peux rien imprimer chez moi", evidence: ["le code reçu par SMS suffit au commerçant"]}
  - {question: "jupe achetée à -50% je peux la rendre", evidence: ["Les pièces soldées se retournent comme les autres"]}
  - {question: "votre numero de tel svp", evidence: ["On n'a pas de ligne téléphonique"]}
  - {question: "Remboursement sous combien de temps ?", evidence: ["sous six jours ouvrés après l'arrivée du colis"]}
  - {question: "mon avoir est valable combien de temps", evidence: []}
  - {question: "vous livrez en belgique", evidence: []}
  - {question: "reduc etudiante ?", evidence: []}
  - {question: "Le relais garde mon colis combien de jours ?", evidence: []}
  - {question: "on peut payer en 3 fois", evidence: []}
  - {question: "where are the clothes made", evidence: ["cousu dans deux ateliers du nord du Portugal"]}
  - {question: "can i use two discount codes", evidence: ["un seul code par panier"]}
  - {question: "How many days do I get to send things back?", evidence: ["Trente jours après la réception"]}
  - {question: "earrings dont suit me, refund?", evidence: ["les boucles d'oreilles restent chez vous"]}
  - {question: "paid with a gift card, will i get cash back", evidence: ["réglé en carte cadeau est rendu en carte cadeau"]}
  - {question: "is the cotton organic", evidence: []}
  - {question: "i lost my gift card can you resend it", evidence: []}
  - {question: "was kostet die lieferung nach hause", evidence: ["6,50 € à la maison"]}
  - {question: "Wie lange gilt mein Geschenkgutschein?", evidence: ["valables dix-huit mois"]}
  - {question: "gibt es rabatt für neukunden", evidence: ["10 % sur votre première commande"]}
  - {question: "Kann ich es als Geschenk einpacken lassen?", evidence: []}
