timezone: Europe/Paris
refund_to: [original, store_credit]
facts:
  used: L'ustensile a-t-il déjà servi ?
eu_withdrawal:
  name: Droit de rétractation
  standard_delivery: 6.90
  clause: {document: help.md, quote: "Vous disposez de 14 jours après réception pour vous rétracter, sans donner de motif."}
windows:
  - name: Défaut, casse ou erreur
    when: &defaut {reason: [faulty, damaged, wrong_item]}
    days: 90
    clause: {document: help.md, quote: "Un article défectueux, cassé à l'arrivée ou envoyé par erreur est repris ou échangé sans frais pendant 90 jours."}
  - name: Petit électroménager
    when: {category: électroménager}
    days: 21
    clause: {document: help.md, quote: "Le petit électroménager doit toutefois être retourné dans les 21 jours suivant la livraison."}
  - name: Délai de retour
    days: 45
    clause: {document: help.md, quote: "Nous prolongeons ce délai : vous pouvez retourner un article jusqu'à 45 jours après sa livraison."}
exclusions:
  - name: Articles gravés
    when: {tag: personalised}
    unless: *defaut
    clause: {document: help.md, quote: "Les articles gravés ne sont ni repris ni échangés, sauf défaut ou erreur de notre part."}
  - name: Ustensiles ayant servi
    when: {category: cuisson, facts: {used: true}}
    unless: *defaut
    clause: {document: help.md, quote: "Passé le délai de rétractation, un ustensile de cuisson qui a déjà servi n'est repris que s'il est défectueux."}
referrals:
  - name: Garantie légale
    after_window: true
    when: {reason: faulty, days_since_delivery: {at_most: 730}}
    clause: {document: help.md, quote: "Ensuite, notre service après-vente examine votre demande au titre de la garantie légale de conformité de deux ans."}
fees:
  - name: Frais de retour
    amount: 5.90
    refund_to: original
    unless: *defaut
    despite_withdrawal: true
    clause: {document: help.md, quote: "Des frais de retour de 5,90 € sont déduits du remboursement, même en cas de rétractation, sauf si vous choisissez un avoir."}
approvals:
  - name: Remboursements importants
    refund_over: 300
    clause: {document: help.md, quote: "Tout remboursement supérieur à 300 € demandé après le délai de rétractation est validé par notre équipe."}
exchanges:
  name: Échanges
  clause: {document: help.md, quote: "Vous pouvez échanger un article contre une autre taille ou une autre couleur du même produit, selon le stock."}
cancellations:
  name: Annulation
  clause: {document: help.md, quote: "Vous pouvez annuler gratuitement toute commande qui n'a pas été expédiée."}
item_changes:
  name: Modification des articles
  clause: {document: help.md, quote: "Avant l'expédition, vous pouvez changer la taille ou la couleur d'un article, ou le retirer."}
address_changes:
  name: Adresse de livraison
  clause: {document: help.md, quote: "L'adresse de livraison est modifiable jusqu'à l'expédition, dans le même pays."}
payment_changes:
  name: Moyen de paiement
  clause: {document: help.md, quote: "Vous pouvez aussi basculer une commande non expédiée sur un autre moyen de paiement enregistré."}
account_address_changes:
  name: Adresse du compte
  clause: {document: help.md, quote: "L'adresse de votre compte est modifiable à tout moment."}
claims:
  name: Article manquant
  days: 15
  clause: {document: help.md, quote: "S'il manque un article ou si un colis indiqué comme livré ne vous est pas parvenu, signalez-le sous 15 jours pour obtenir un renvoi ou un remboursement."}
next_steps: >-
  Votre étiquette Colissimo arrive par e-mail. Calez bien les articles, glissez ce numéro dans le colis
  et déposez-le à La Poste sous 14 jours.
