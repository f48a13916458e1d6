replies:
  create_claim_which: |
    {% if missing %}Rien ne correspond à « {{ missing | truncate(60) }} » dans la commande {{ number }}. {% endif %}
    {% if lines | length == 1 %}
    S’agit-il de l’article {{ lines[0].title }} ?
    {% else %}
    Quel article de la commande {{ number }} n’est pas arrivé ?
    {% for line in lines %}
    • {{ line.title }}
    {% endfor %}
    {% endif %}
  create_claim_how_many: "Combien d’exemplaires de « {{ name }} » manquent ? Vous en avez commandé {{ left }}."
  create_claim_lost: "J’en suis navré. L’article ayant été perdu après sa livraison, je ne peux ni le rembourser ni le remplacer."
  create_claim_too_late: "Je regrette, une réclamation doit être faite dans les {{ days }} jours suivant la livraison. Celle-ci date du {{ delivered | date }}, le dernier jour était donc le {{ deadline | date }}."
  create_claim_not_for_this: "« {{ name }} » {{ 'voyage dans un colis à part, qui n’est pas encore arrivé' if is_on_its_way else 'fait déjà l’objet d’un retour ou d’une réclamation' }}."
  create_claim_sold_out: "{{ names | named }} est en rupture de stock : je ne peux proposer qu’un remboursement."
  create_claim_remedy: |
    J’en suis navré. Que préférez-vous ?
    {% for option in options %}
    • {{ option }}
    {% endfor %}
  create_claim_refund: "Un remboursement de {{ refund | money(currency) }}"
  create_claim_replacement: "Un nouvel envoi"
  create_claim_summary: |
    Réclamation sur la commande {{ order.number }}
    {% for item in items %}
    {{ item.quantity }} × {{ order.line(item.line).title }}, {{ 'absent du colis' if problem == 'missing' else 'jamais reçu' }}
    {% endfor %}
    {% if remedy == 'refund' %}
    Remboursement sur {{ payouts | map('paid_with') | and or 'votre moyen de paiement initial' }} : {{ refund | money(order.currency) }}
    {% else %}
    Nous renvoyons la même chose, sans frais.
    {% endif %}
    Notre équipe doit d’abord valider cette réclamation.
  create_claim_waits: "Votre réclamation {{ number }} pour {{ booked | and }} est transmise à notre équipe, qui décidera {{ 'd’un remboursement de ' ~ refund | money(currency) if remedy == 'refund' else 'd’un nouvel envoi' }}. Je vous préviendrai ici{{ ' et par e-mail' if by_email }}."
  claim_status: "La réclamation {{ record.number }} {{ {'awaiting_approval': 'attend la validation de notre équipe', 'received': 'est validée et reste à régler', 'refunded': 'a été remboursée', 'replaced': 'est réglée, le nouvel envoi est parti', 'rejected': 'a été refusée'}.get(record.status, 'a été retirée') }}.{{ ' Remboursement : ' ~ record.refund | money(record.currency) ~ '.' if record.refund and record.is_live }}"
  create_claim_subject: "{{ shop }} : votre réclamation {{ record.number }}"
  create_claim_news_created: |
    Votre réclamation porte le numéro {{ record.number }}. Vous avez confirmé :

    {{ summary }}
  create_claim_news_approved: "Votre réclamation {{ record.number }} est validée. {{ 'Votre remboursement de ' ~ record.refund | money(record.currency) if record.kind == 'return' else 'Le nouvel envoi' }} va suivre. {{ note }}"
  create_claim_news_rejected: "Je regrette, nous n’avons pas pu accepter votre réclamation {{ record.number }}. {{ note }}"
  create_claim_news_refunded: "Nous avons remboursé {{ record.refund | money(record.currency) }} sur votre moyen de paiement d’origine pour la réclamation {{ record.number }}. {{ note }}"
  create_claim_news_withdrawn: "Votre réclamation {{ record.number }} est retirée."

words:
  lines:
    meant: [manque, manquent, manquait, manquant, manquante, pas, aucun, aucune, sans, oublié, jamais, absent]
    spared: [là, reçu, arrivé, arrivée, bien, seulement]
    leaving: [que, reçu, seulement]
    vague: [seulement]
    leaving_after: [dans le colis, arrivés]
  remedy:
    refund: [remboursement, rembourser, remboursez, remboursé, remboursée, argent]
    replacement: [remplacement, renvoyer, renvoyez, réexpédier, réexpédiez, nouvel envoi, à nouveau, un autre, une autre]

consent:
  verbs: [déclarez, enregistrez]
  facts: [réclamation, colis, manquant]
  opposites: [retrouvé, annul*]
  if_true:
    claim_refund: [montant]
    claim_replacement: [envoy*]

# Model-written.
examples:
  - sets: {problem: missing}
    texts:
      - "Il manque un article dans mon colis"
      - "J'ai ouvert le carton : la théière est là, mais pas les tasses."
      - "reçu 2 paires de collants sur 5"
      - "Commande arrivée incomplète"
      - "Bonjour, le foulard figure sur le bon de livraison mais ne se trouvait pas dans le paquet."
      - "Vous avez oublié de mettre la manette avec le jeu"
      - "On m'a facturé huit verres et je n'en compte que six"
      - "ya pas le mascara dans la boite, tout le reste oui"
      - "J'ai retourné l'emballage dans tous les sens, aucune trace du bracelet parmi les autres articles"
      - "Pouvez-vous m'envoyer la taie d'oreiller absente de la livraison de ce matin ?"
      - "Le colis a été rescotché et le parfum n'y est plus, il ne reste que le savon"
      - "Je n'ai eu que la moitié de ce que j'avais commandé dans le carton"
      - "Madame, Monsieur, après vérification du contenu, je constate l'absence de deux ramettes de papier. Merci de régulariser."
      - "La veste est bien arrivée, mais où est le pantalon qui devait être dans le même paquet ?"
      - "il manque le tome 3"
      - "Une seule lampe de chevet à l'intérieur alors que j'en ai payé deux"
      - "Je demande le remboursement du bonnet, qui n'était pas avec le reste."
      - "Le compte n'y est pas, trois pelotes de moins que prévu"
      - "Colis récupéré au relais, sauf qu'en déballant je ne vois pas la coque"
      - "Signaler un produit manquant"
      - "Mes jumeaux devaient avoir chacun leur gourde, l'envoi n'en contenait qu'une"
      - "jai bien eu l'imprimante mais les cartouches commandées avec sont pas dedans"
      - "Votre préparateur a dû sauter une ligne, les torchons ne sont pas dans le lot reçu"
      - "Tout est indiqué comme expédié ensemble, pourtant le sac ne contenait pas les sandales."
      - "La quantité livrée est inférieure à la quantité commandée pour les ampoules."
      - "Déçue, j'attendais surtout la robe et c'est la seule chose qui manque au colis"
      - "L'enveloppe contenait le collier, sans les boucles d'oreilles"
      - "Il devait y avoir quatre produits, j'en ai sorti trois"
      - "livraison ok mais il manqe un sachet de graines"
      - "Que faire quand un des jouets payés n'est pas dans le paquet qu'on vient de me remettre ?"
      - "Ni la crème ni le sérum dans ma boîte, uniquement le démaquillant"
      - "J'ai réceptionné la tente, en revanche le duvet acheté en même temps n'était pas joint."
      - "Encore un oubli dans mon colis, cette fois ce sont les lacets"
      - "On a recompté avec ma collègue, il manque bien un classeur dans le carton"
      - "Le paquet était intact mais le disque dur n'y était pas, seulement sa housse"
  - sets: {problem: not_received}
    texts:
      - "Mon colis est noté livré mais je n'ai rien reçu"
      - "On m'a volé mon paquet dans le hall de l'immeuble"
      - "Soi-disant déposé dans ma boîte aux lettres, or il n'y a rien dedans."
      - "le livreur l'a laissé à la mauvaise maison"
      - "Le suivi dit remis au gardien, mais nous n'avons pas de gardien !"
      - "Bonjour, je conteste la livraison : la signature n'est pas la mienne et je n'ai jamais eu ce colis."
      - "Livré ? Pas chez moi en tout cas"
      - "Je ne reconnais pas le portail sur la photo de dépôt"
      - "SMS de livraison effectuée à 14h, je suis descendu aussitôt, aucun carton"
      - "J'ai fait le tour du voisinage, personne n'a ma commande pourtant déclarée distribuée"
      - "colis marqué livrer jamais vu"
      - "Le point relais affirme que mon paquet a déjà été retiré, ce n'est pas par moi"
      - "Ma boîte a été forcée et l'envoi déposé ce matin a disparu."
      - "Je télétravaillais, personne n'a sonné, et vous affichez remis en main propre"
      - "Je demande le remboursement de ma cafetière, indiquée comme livrée le 12 et jamais réceptionnée."
      - "Il l'aurait passé par-dessus la clôture, mais le jardin est vide"
      - "Quelqu'un est parti avec ma livraison avant mon retour"
      - "Pourquoi ma commande est-elle clôturée comme reçue alors qu'aucun paquet n'est arrivé ?"
      - "Apparemment mon colis a été distribué dans une autre commune"
      - "le casier s'est ouvert sur du vide alors que l'appli dit livré"
      - "Pouvez-vous ouvrir une enquête ? Le transporteur déclare avoir livré et je n'ai absolument rien."
      - "Laissé sur le paillasson sans mon accord, évidemment il n'y était plus le soir"
      - "Fausse livraison, colis introuvable"
      - "L'accueil de mon entreprise n'a aucune trace du pli que vous dites avoir remis hier."
      - "Ça fait une semaine que c'est écrit distribué et toujours pas de baskets ni de colis"
      - "Le chauffeur a confondu les bâtiments, mon paquet est chez un inconnu"
      - "Rien n'a été déposé au ADDRESS contrairement à ce qu'annonce votre mail"
      - "Renvoyez-moi toute la commande svp, elle a été dérobée devant ma porte"
      - "Je vous adresse une réclamation pour non-réception d'un envoi au statut livré."
      - "c quoi ce délire, livré à un voisin ? lequel ? moi j'ai rien"
  - sets: {problem: lost}
    only_with: [perdu, perdue, perdus, perdues, oublié, oubliée, égaré, égarée, jeté, jetée, volé, volée, laissé, laissée, retrouve, disparu, tombé, tombée]
    texts:
      - "J'ai perdu le bracelet acheté chez vous, vous pouvez m'en renvoyer un ?"
      - "Bien reçu la clé USB mais je l'ai égarée, c'est remboursable ?"
      - "j'ai jeté le mascara avec l'emballage sans faire expres, je peux en ravoir un"
      - "Ma fille a oublié son gilet neuf à la piscine, est-ce que vous le remplacez ?"
      - "Écouteurs perdus dans le métro, remboursement possible ?"
      - "Bonjour, le stylo livré en janvier est introuvable depuis mon voyage. Je sollicite un remplacement gratuit."
      - "J'avais rentré le colis et mon fils l'a descendu à la benne, je voudrais récupérer mon argent"
      - "Ma casquette s'est envolée en bateau deux jours après l'achat, un geste pour en avoir une autre ?"
      - "Les chaussons sont partis à la poubelle, je ne les ai plus, mais j'aimerais être remboursée"
      - "Impossible de remettre la main sur le chargeur que j'ai déballé lundi, envoyez-m'en un nouveau"
      - "La garantie me rembourse si j'ai paumé ma montre ?"
      - "J'ai laissé mes lunettes neuves dans un taxi et je souhaiterais un avoir."
      - "Le doudou reçu à Noël a été perdu au parc, pourriez-vous nous en offrir un identique ?"
      - "en faisant du tri j'ai balancé les filtres que je venais de recevoir, vous me les remboursez ?"
      - "Je comptais vous rendre la ceinture mais je l'ai perdue entre-temps, puis-je quand même toucher la somme ?"
      - "Une boucle d'oreille est tombée dans le lavabo, j'ai droit à une nouvelle paire ?"
      - "Article égaré après réception, je veux un remplacement"
      - "Notre chien a semé son collier tout neuf en forêt, vous en renvoyez un sans frais ?"
      - "C'est ma faute, j'ai oublié la gourde en randonnée. Vous pourriez me la recréditer ?"
      - "Le couteau a dû finir dans les épluchures et les ordures sont passées, j'en voudrais un autre"
