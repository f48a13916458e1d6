timezone: Europe/Paris
refund_to: [original]
facts:
  opened: Le produit a-t-il été ouvert ou descellé ?
eu_withdrawal:
  name: Droit de rétractation
  standard_delivery: 4.90
  clause: {document: help.md, quote: "Vous pouvez exercer votre droit de rétractation pendant 14 jours à compter de la réception."}
windows:
  - name: Produit défectueux, abîmé ou erroné
    when: &defaut {reason: [faulty, damaged, wrong_item]}
    days: 60
    clause: {document: help.md, quote: "Tout produit défectueux, abîmé ou envoyé par erreur est remboursé ou remplacé dans les 60 jours suivant la livraison."}
  - name: Délai de retour
    days: 21
    clause: {document: help.md, quote: "Nous acceptons en outre les retours jusqu'à 21 jours après la livraison."}
exclusions:
  - name: Produits descellés
    when: {category: [soins, maquillage, parfums], facts: {opened: true}}
    unless: *defaut
    despite_withdrawal: true
    clause: {document: help.md, quote: "Pour des raisons d'hygiène, les soins, le maquillage et les parfums ouverts ou descellés ne sont pas repris, même pendant le délai de rétractation."}
  - name: Dernière chance
    when: {tag: derniere_chance}
    unless: *defaut
    clause: {document: help.md, quote: "Les produits de la sélection « Dernière chance » ne sont plus repris une fois ce délai de rétractation écoulé."}
referrals:
  - name: Garantie des appareils
    after_window: true
    when: {category: appareils, reason: faulty, days_since_delivery: {at_most: 730}}
    clause: {document: help.md, quote: "Au-delà, les appareils restent couverts par la garantie légale de deux ans, et un conseiller traite votre demande."}
keep_item:
  - name: Petits produits abîmés
    when: {reason: [faulty, damaged]}
    value_under: 20
    clause: {document: help.md, quote: "Un produit abîmé ou défectueux de moins de 20 € n'a pas besoin d'être renvoyé."}
fees:
  - name: Étiquette de retour
    amount: 3.50
    unless: *defaut
    despite_withdrawal: true
    clause: {document: help.md, quote: "Une participation de 3,50 € par retour est retenue pour l'étiquette, y compris en cas de rétractation, sauf si le produit est défectueux, abîmé ou envoyé par erreur."}
exchanges:
  name: Échanges
  clause: {document: help.md, quote: "Un produit encore scellé peut être échangé contre une autre teinte, une autre senteur ou une autre contenance en stock."}
cancellations:
  name: Annulation
  ask_reason: true
  clause: {document: help.md, quote: "Vous pouvez annuler votre commande jusqu'à son expédition."}
item_changes:
  name: Modification de commande
  clause: {document: help.md, quote: "Tant qu'elle n'est pas partie, vous pouvez changer une teinte, une senteur ou une contenance, ou enlever un produit."}
address_changes:
  name: Adresse de livraison
  clause: {document: help.md, quote: "L'adresse de livraison peut être changée avant l'expédition, sans changer de pays."}
payment_changes:
  name: Moyen de paiement
  clause: {document: help.md, quote: "Un autre moyen de paiement enregistré peut être choisi avant l'expédition."}
account_address_changes:
  name: Adresse du compte
  clause: {document: help.md, quote: "L'adresse de votre compte peut être changée à tout moment."}
claims:
  name: Produit manquant
  days: 12
  clause: {document: help.md, quote: "Signalez un produit manquant ou un colis déclaré livré mais non reçu dans les 12 jours : nous le réexpédions ou le remboursons."}
next_steps: >-
  Emballez les flacons debout dans un sachet fermé, joignez ce numéro et postez le colis sous 7 jours
  avec l'étiquette envoyée par e-mail.
