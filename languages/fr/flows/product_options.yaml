replies:
  product_options_which: |
    {% if missing %}Rien ne correspond à « {{ missing | truncate(60) }} » dans la commande {{ number }}. {% endif %}
    {% if lines | length == 1 %}
    S’agit-il de l’article {{ lines[0].title }} ?
    {% else %}
    De quel article de la commande {{ number }} s’agit-il ?
    {% for line in lines %}
    • {{ line.title }}
    {% endfor %}
    {% endif %}
  product_options: |
    {% if sold_out %}
    En rupture : {{ sold_out | join('; ') }}.
    {% endif %}
    {% if priced %}
    « {{ name }} » est en stock ainsi, du moins cher au plus cher :
    {% for title, price in priced %}
    • {{ title }} : {{ price | money(currency) }}
    {% endfor %}
    {{ 'Et ' ~ more ~ ' autres.' if more }}
    {% else %}
    Je ne vois pas de stock pour « {{ name }} ».
    {% endif %}

# Model-written.
examples:
  - texts:
      - "La chemise que j'ai achetée existe dans quels autres coloris ?"
      - "il vous reste quelles pointures pour mes mocassins"
      - "Quelle est la version la moins chère de ma cafetière ?"
      - "Bonjour, le manteau de ma commande est-il actuellement disponible en 44 ?"
      - "Ça coûte combien, le même sac en grand format ?"
      - "Tailles en stock pour mon jean ?"
      - "Par curiosité, vous faites ma housse de couette en jaune moutarde ?"
      - "Pourriez-vous me lister les déclinaisons de cette enceinte avec leurs tarifs ?"
      - "le prix change selon la couleur pour la gourde que j'ai prise ?"
      - "Quelles contenances proposez-vous pour le parfum que j'ai commandé ?"
      - "Je me renseigne seulement : mon casque est dispo en blanc ?"
      - "Ma nappe se fait-elle en d'autres dimensions ?"
      - "Entre le fauteuil en velours et celui en lin que j'ai, lequel est le meilleur marché ?"
      - "Jusqu'à quelle taille va le legging de mon dernier achat ?"
      - "ya quoi comme couleurs pour le sweat"
      - "Combien de modèles différents de ma lampe avez-vous en ce moment ?"
      - "J'adore le vernis reçu la semaine dernière, quelles autres teintes sont en vente ?"
      - "Le body de bébé est-il en rupture en 18 mois ?"
      - "Quel écart de prix entre ma liseuse et celle avec plus de mémoire ?"
      - "Montrez-moi les variantes encore disponnibles de la valise"
      - "Avant toute décision, j'aimerais connaître le tarif de chaque taille du tapis acheté chez vous."
      - "Existe-t-il une finition moins coûteuse pour l'étagère que j'ai choisie ?"
      - "mes gants vous les avez aussi en cuir marron ?"
      - "Quelle est l'option la plus chère pour ma montre, et la plus abordable ?"
      - "On a le choix entre quelles longueurs pour le câble que j'ai pris ?"
