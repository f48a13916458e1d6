replies:
  change_items_no_removals: "Je ne peux pas retirer un article d’une commande, seulement le remplacer par une autre variante."
  change_items_title: "Modifier une commande non expédiée"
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

    Nous {{ 'encaisserons' if difference > 0 else 'vous rembourserons' }} les {{ difference | abs | money(currency) }}.{% if total is defined %} La commande s’élève maintenant à {{ total | money(currency) }}.{% endif %}

    {% endif %}
  change_items_subject: "{{ shop }} : la commande {{ order.number }} est modifiée"
  change_items_news_created: |
    Votre commande est modifiée. Vous avez confirmé :

    {{ summary }}

consent:
  verbs: [modifi*, changez, changer]
  facts: [la commande, ma commande, différence]
  opposites: [garde, gardez, laissez]
  if_true:
    swap: [échange*, remplace*]
    take_off: [retire*, enlev*, supprime*]
