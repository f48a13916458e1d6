replies:
  create_claim_title: "Signaler un article non reçu"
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

consent:
  verbs: [déclarez, enregistrez]
  facts: [réclamation, colis, manquant]
  opposites: [retrouvé, annul*]
  if_true:
    claim_refund: [montant]
    claim_replacement: [envoy*]
