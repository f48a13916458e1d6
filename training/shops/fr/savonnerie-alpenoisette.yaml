# An invented Swiss skincare shop. Model-written and model-labelled.
documents:
  aide.md: |
    On vous dit tout !

    Vous livrez où, et à quel prix ?
    En Suisse, c'est CHF 7.– par colis, et rien du tout dès CHF 65.–. Vers l'Union européenne, comptez CHF 18.– et une dizaine de jours. Les taxes d'importation sont déjà comprises, le facteur ne vous réclamera rien.

    Quand part mon paquet ?
    Le jour même si vous commandez avant 14 h en semaine. Il tient presque toujours dans la boîte à lait, donc pas besoin d'être à la maison.

    Je peux tester avant d'acheter ?
    Volontiers ! Choisissez trois miniatures gratuites à l'étape du panier. Sans commande, la pochette découverte coûte CHF 5.–.

    Et si je change d'avis ?
    Tout produit encore scellé peut nous revenir dans les 20 jours, port à votre charge. Un pot ouvert ne se reprend pas, vous comprendrez pourquoi. Les coffrets se retournent complets, pas à la pièce. Le petit savon glissé en cadeau, lui, reste à vous.

    Ma peau n'a pas aimé, que faire ?
    Arrêtez tout de suite et rincez à l'eau claire. En cas de réaction, envoyez-nous une photo et le numéro de lot, et nous remboursons même un produit entamé. Si les rougeurs durent, montrez-les à un médecin.

    Un flacon a coulé en route !
    Désolés ! Dites-le-nous dans la semaine et un neuf part aussitôt.

    Qu'y a-t-il dedans ?
    Des plantes du Valais, des huiles pressées à froid et pas grand-chose d'autre. Tout est végane, sauf le baume à lèvres, qui contient de la cire d'abeille. Rien n'est testé sur les animaux. La gamme Névé est sans huiles essentielles et convient pendant la grossesse. Une fois ouvertes, les crèmes se gardent six mois.

    Que faire des pots vides ?
    Rapportez-en cinq, bien rincés, à notre stand du marché de Sion le vendredi, et repartez avec un savon.
  abonnement.md: |
    # La Boîte des Saisons

    Quatre soins surprises arrivent chez vous tous les trois mois, pour CHF 49.– port compris. Le montant est prélevé le 1er mars, le 1er juin, le 1er septembre et le 1er décembre. Il n'y a aucune durée minimale.

    - Pour arrêter, cliquez sur Résilier dans votre compte au moins cinq jours avant le prélèvement.
    - Vous pouvez sauter une saison par année sans perdre votre tarif.
    - Un abonnement offert s'arrête tout seul après quatre boîtes.
    - Si votre carte est refusée, nous réessayons trois jours plus tard, puis la boîte est annulée.
    - Les codes de réduction ne fonctionnent pas sur l'abonnement.

    # Votre compte

    Chaque franc dépensé rapporte une noisette, et 200 noisettes valent un bon de CHF 10.–. Les noisettes gagnées sur un article retourné sont retirées du compte. Parrainez une amie et vous recevez CHF 15.– chacune après son premier achat. On peut aussi très bien commander sans compte, mais on ne récolte alors rien.

    Pour tout le reste, Solène et Anouk lisent vos messages à salut@alpenoisette.example.com, entre deux cuvées de savon. Elles ont commencé dans une buanderie, avec une marmite et un carnet de recettes, et coupent toujours chaque pain au fil. Un dernier conseil de leur part : laissez sécher votre savon sur une grille entre deux douches, il durera deux fois plus longtemps.
questions:
  - {question: "j'habite a annecy, j'aurai des frais de douane ?", evidence: ["Les taxes d'importation sont déjà comprises"]}
  - {question: "faut que je sois la pour le colis", evidence: ["pas besoin d'être à la maison"]}
  - {question: "vous donnez des echantillons", evidence: ["Choisissez trois miniatures gratuites à l'étape du panier"]}
  - {question: "J'ai ouvert la crème et je n'aime pas l'odeur, je peux la rendre ?", evidence: ["Un pot ouvert ne se reprend pas"]}
  - {question: "rendre juste le shampoing du coffret", evidence: ["Les coffrets se retournent complets, pas à la pièce"]}
  - {question: "je dois renvoyer le savon offert aussi ?", evidence: ["Le petit savon glissé en cadeau, lui, reste à vous"]}
  - {question: "plein de plaques rouges depuis le serum, remboursée ?", evidence: ["nous remboursons même un produit entamé"]}
  - {question: "y a de l'huile partout dans le carton", evidence: ["Dites-le-nous dans la semaine et un neuf part aussitôt"]}
  - {question: "enceinte de 4 mois je peux utiliser quoi", evidence: ["La gamme Névé est sans huiles essentielles et convient pendant la grossesse"]}
  - {question: "comment stopper la box", evidence: ["cliquez sur Résilier dans votre compte"]}
  - {question: "Je l'offre à ma mère, je vais être débitée à vie ?", evidence: ["Un abonnement offert s'arrête tout seul après quatre boîtes"]}
  - {question: "mon code promo passe pas sur l'abo", evidence: ["Les codes de réduction ne fonctionnent pas sur l'abonnement"]}
  - {question: "je perds mes points si je renvoie ?", evidence: ["Les noisettes gagnées sur un article retourné sont retirées"]}
  - {question: "obligé de s'inscrire pour acheter", evidence: ["On peut aussi très bien commander sans compte"]}
  - {question: "les points expirent quand", evidence: []}
  - {question: "je peux payer sur facture", evidence: []}
  - {question: "Le remboursement prend combien de jours ?", evidence: []}
  - {question: "ca convient pour un bebe", evidence: []}
  - {question: "je tiens un institut, vous avez des prix revendeur ?", evidence: []}
  - {question: "is the lip balm vegan", evidence: ["sauf le baume à lèvres, qui contient de la cire d'abeille"]}
  - {question: "how long does the cream last once opened", evidence: ["les crèmes se gardent six mois"]}
  - {question: "I'm away all summer, can I miss one box?", evidence: ["Vous pouvez sauter une saison par année"]}
  - {question: "do i get anything for referring a friend", evidence: ["vous recevez CHF 15.– chacune"]}
  - {question: "cutoff for same day dispatch", evidence: ["si vous commandez avant 14 h en semaine"]}
  - {question: "do the soaps contain palm oil", evidence: []}
  - {question: "how do i reset my password", evidence: []}
  - {question: "Was kostet der Versand innerhalb der Schweiz?", evidence: ["En Suisse, c'est CHF 7.– par colis"]}
  - {question: "nehmt ihr leere tiegel zurück", evidence: ["Rapportez-en cinq, bien rincés"]}
  - {question: "Wie lange kann ich Ungeöffnetes zurückschicken?", evidence: ["peut nous revenir dans les 20 jours"]}
  - {question: "habt ihr sonnencreme", evidence: []}
