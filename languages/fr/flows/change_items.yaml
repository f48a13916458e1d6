replies:
  change_items_which: |
    {% if missing %}Rien ne correspond à « {{ missing | truncate(60) }} » dans la commande {{ number }}. {% endif %}
    {% if lines | length == 1 %}
    S’agit-il de l’article {{ lines[0].title }} ?
    {% else %}
    Quel article de la commande {{ number }} souhaitez-vous modifier ou retirer ?
    {% for line in lines %}
    • {{ line.title }}
    {% endfor %}
    {% endif %}
  change_items_how_many: "Combien d’exemplaires de « {{ name }} » dois-je {{ 'retirer' if kind == 'take_off' else 'modifier' }} ? Vous en avez commandé {{ left }}."
  change_items_take_off: "Le retirer de la commande"
  change_items_nothing_else: "Rien d’autre n’est en stock à la place de « {{ name }} ». Je peux le retirer de la commande, ou la laisser telle quelle."
  change_items_summary: |
    Modification de la commande {{ order.number }}
    {% for item, variant in swaps %}
    {% if variant %}
    {{ item.quantity }} × {{ order.line(item.line).title }} contre {{ variant.title or 'un exemplaire neuf' }}
    {% else %}
    Retirer {{ item.quantity }} × {{ order.line(item.line).title }}
    {% endif %}
    {% endfor %}
    {{ 'Supplément à payer' if difference > 0 else 'À vous rembourser' if difference else 'Différence de prix' }}{{ ' avec ' ~ method | paid_with if method }} : {{ difference | abs | money(order.currency) }}
  change_items_done: |
    C’est fait, votre commande est modifiée :
    {{ summary.partition('\n')[2] }}
    {% if difference %}

    Nous {{ 'encaisserons' if difference > 0 else 'vous rembourserons' }} les {{ difference | abs | money(currency) }}.
    {% endif %}
  change_items_subject: "{{ shop }} : la commande {{ order.number }} est modifiée"
  change_items_news_created: |
    Votre commande est modifiée. Vous avez confirmé :

    {{ summary }}

words:
  lines:
    meant: [retirer, retirez, retire, enlever, enlevez, enlève, supprimer, supprimez, annuler, annulez, sans, plus besoin, veux plus, réduire, en moins]
    spared: [garde, garder, gardez, conserve, reste, restent, toujours]
    leaving: [que, à, seulement]
    vague: [seulement]
    leaving_after: [au lieu de, suffit, suffisent]

consent:
  verbs: [modifi*, changez, changer]
  facts: [la commande, ma commande, différence]
  opposites: [garde, gardez, laissez]
  if_true:
    swap: [échange*, remplace*]
    take_off: [retire*, enlev*, supprime*]

# Model-written.
examples:
  - texts:
      - "Ma commande n'est pas encore partie, vous pouvez mettre la jupe en 40 ?"
      - "Enlevez la bougie et envoyez-moi le reste"
      - "je viens de valider et je me suis trompé de pointure, il me faut du 44"
      - "Bonjour, je souhaiterais remplacer le coloris taupe du plaid par l'écru avant l'expédition."
      - "Mon doigt a ripé, j'ai pris 11 cahiers au lieu d'un seul, vous pouvez corriger ?"
      - "Retirer un article"
      - "Tant que c'est en préparation, passez la cocotte en 28 cm svp"
      - "J'annule juste le sèche-cheveux, je garde la brosse dans la commande"
      - "finalement ma fille préfère le cartable violet, c'est encore modifiable avant l'envoi ?"
      - "Pourriez-vous ramener la quantité de serviettes à trois ?"
      - "Le maillot apparaît deux fois dans ma commande de ce matin, supprimez-en un"
      - "Changer la taille avant expédition"
      - "Après avoir regardé le guide des tailles, je préfère que vous m'expédiiez le blouson en S."
      - "pas besoin des piles en fait, virez les de ma commande"
      - "Est-il possible d'annuler une seule ligne sans toucher aux autres ?"
      - "J'ai coché la housse de couette une place alors que je voulais la deux places, rien n'est encore envoyé"
      - "Mettez-moi l'enceinte en bleu plutôt, si le carton n'est pas fermé"
      - "Madame, Monsieur, je vous prie de retirer la table basse de ma commande en cours et de maintenir les deux tabourets."
      - "deux paquets de croquettes suffiront, pas quatre"
      - "Je voudrais modifer la couleur d'un produit commandé il y a une heure"
      - "On vient de nous offrir un babyphone, donc ôtez-le de l'envoi, mais on veut toujours la gigoteuse"
      - "Vite, avant que ça parte : les bottines en marron, pas en noir !"
      - "Je souhaite une annulation partielle portant sur les rideaux."
      - "Sur les trois polos que vous allez m'envoyer, j'en voudrais un en blanc"
      - "Erreur de ma part sur la teinte du fond de teint, merci de préparer la plus claire à la place"
      - "expédiez tout sauf la casquette"
      - "Mon achat est toujours en attente, puis-je basculer sur le téléphone en 256 Go ?"
      - "J'ai dépassé mon budget, on peut sortir la montre de la commande et laisser le bracelet ?"
      - "Réduire le nombre d'exemplaires commandés"
      - "slt jai commandé le jogging en L hier soir, ya moyen de mettre M"
      - "Nous serons moins nombreux que prévu : merci de ne préparer que six chaises sur les dix."
      - "Je n'ai pas reçu d'avis d'expédition, j'en profite pour demander le peignoir une taille au-dessus"
      - "Il me faut le clavier en AZERTY, j'ai sélectionné l'autre version par mégarde à l'instant"
      - "Un pot de peinture en moins s'il vous plaît, sans changer le reste"
      - "Peut-on encore rectifier le tour de poitrine du soutien-gorge ? La commande date de midi."
      - "Je renonce au tapis de souris, mais l'écran doit bien partir"
      - "Auriez-vous l'amabilité de substituer le modèle doré au modèle argenté dans ma commande non expédiée ?"
      - "le pyjama c'est du 6 ans qu'il faut envoyer, j'ai cliqué sur 6 mois"
      - "J'aimerais enlever deux BD de mon achat avant que vous fassiez le colis"
      - "Changement d'avis sur le parasol pas encore expédié : ce sera le vert"
