timezone: Europe/Paris
refund_to: [original, store_credit]
facts:
  washed: Le vêtement a-t-il été porté ou lavé ?
eu_withdrawal:
  name: Rétractation
  standard_delivery: 4.50
  clause: {document: help.md, quote: "La loi vous donne 14 jours à compter de la réception pour vous rétracter."}
windows:
  - name: Défaut ou erreur
    when: &defaut {reason: [faulty, damaged, wrong_item]}
    days: 120
    clause: {document: help.md, quote: "Un article défectueux, abîmé ou différent de celui commandé est repris sans frais pendant 120 jours, même lavé."}
  - name: Membres de la Tribu
    when: {tier: tribu}
    days: 60
    clause: {document: help.md, quote: "Les membres de la Tribu, notre programme de fidélité, disposent de 60 jours."}
  - name: Délai habituel
    days: 30
    clause: {document: help.md, quote: "Chez nous, vous avez 30 jours après la livraison pour retourner un article non porté et non lavé."}
exclusions:
  - name: Articles brodés
    when: {tag: personalised}
    unless: *defaut
    clause: {document: help.md, quote: "Les articles brodés au prénom de l'enfant ne sont ni repris ni échangés, sauf défaut."}
  - name: Cartes cadeaux
    when: {category: carte cadeau}
    clause: {document: help.md, quote: "Les cartes cadeaux ne sont pas remboursables après le délai de rétractation."}
  - name: Vêtements lavés ou portés
    when: {category: vêtements, facts: {washed: true}}
    unless: *defaut
    clause: {document: help.md, quote: "Après le délai de rétractation, un vêtement lavé ou porté n'est repris qu'en cas de défaut."}
referrals:
  - name: Garantie légale
    after_window: true
    when: {reason: faulty, days_since_delivery: {at_most: 730}}
    clause: {document: help.md, quote: "Au-delà, notre équipe étudie votre dossier dans le cadre de la garantie légale de deux ans."}
credit_only:
  - name: Articles soldés
    when: {marked_down: true}
    unless: *defaut
    clause: {document: help.md, quote: "Passé le délai de rétractation, les articles soldés sans défaut sont remboursés uniquement en avoir."}
exchanges:
  name: Échange de taille
  only: taille
  clause: {document: help.md, quote: "Nous échangeons gratuitement un article contre une autre taille, dans la limite des stocks."}
cancellations:
  name: Annulation
  clause: {document: help.md, quote: "Une commande peut être annulée sans frais tant qu'elle n'est pas expédiée."}
item_changes:
  name: Modifier un article
  clause: {document: help.md, quote: "Jusqu'à l'expédition, vous pouvez modifier une taille ou une couleur, ou supprimer un article."}
address_changes:
  name: Corriger l'adresse de livraison
  clause: {document: help.md, quote: "Vous pouvez corriger l'adresse de livraison avant le départ du colis."}
payment_changes:
  name: Changer de moyen de paiement
  clause: {document: help.md, quote: "Avant l'expédition, il est possible de choisir un autre moyen de paiement enregistré."}
account_address_changes:
  name: Adresse du compte
  clause: {document: help.md, quote: "Vous pouvez mettre à jour l'adresse de votre compte quand vous le souhaitez."}
claims:
  name: Colis incomplet ou introuvable
  days: 20
  clause: {document: help.md, quote: "Vous avez 20 jours après la date de livraison pour nous signaler un article manquant ou un colis introuvable, que nous renvoyons ou remboursons."}
next_steps: >-
  Imprimez l'étiquette reçue par e-mail, notez ce numéro sur le colis et déposez-le en point relais sous 10 jours.
