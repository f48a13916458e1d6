replies:
  explain_fees: |
    {% for fee in fees %}
    {{ fee.name | translated }} : {{ fee.amount | money(currency) }}.{{ ' Nos conditions précisent : ' ~ fee.clause.quote | quoted if fee.clause }}
    {% else %}
    Aucun frais n’est déduit. Chaque article compte pour ce que vous l’avez payé, remises déduites.
    {% endfor %}

# Model-written.
examples:
  - texts:
      - "C'est quoi ces frais retirés de mon remboursement ?"
      - "Pourquoi vous ne me rendez pas la totalité ?"
      - "J'ai payé 60 euros et vous m'annoncez 54, comment ça se fait ?"
      - "À quoi correspond la retenue que vous venez d'afficher ?"
      - "pk il y a 5 euros en moins"
      - "Je vous saurais gré de justifier la déduction appliquée sur ce montant."
      - "Des frais de remise en stock, ça veut dire quoi là ?"
      - "Le remboursement proposé est inférieur au prix de ma robe, pour quelle raison ?"
      - "Attendez, d'où sort cette ligne en négatif ?"
      - "Expliquez-moi votre calcul, je ne récupère pas tout ce que j'ai versé"
      - "Pourquoi le port du retour est-il décompté de la somme indiquée ?"
      - "je comprend pas pourquoi vous gardez une partie"
      - "Seulement 22 euros remboursés ? Où passe la différence ?"
      - "En quel honneur me prélevez-vous des frais de traitement là-dessus ?"
      - "Qu'est-ce qui fait baisser le total à me rembourser dans ce récapitulatif ?"
