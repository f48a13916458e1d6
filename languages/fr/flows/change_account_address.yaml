replies:
  change_account_address_title: "Changer l’adresse de mon compte"
  change_account_address_summary: |
    Nouvelle adresse pour votre compte
    {{ address }}
    Les commandes déjà passées gardent la leur.
  change_account_address_done: "C’est fait. L’adresse de votre compte est désormais {{ summary.splitlines()[1] }}."
  change_account_address_subject: "{{ shop }} : votre compte a une nouvelle adresse"
  change_account_address_news_created: |
    L’adresse de votre compte est modifiée. Vous avez confirmé :

    {{ summary }}

    Si vous n’êtes pas à l’origine de cette demande, prévenez-nous sans attendre.

consent:
  verbs: [modifi*, changez, enregistrez]
  purposes: [adresse, nouvelle adresse]
  facts: [la commande, ma commande, envoy*, livrez, là, compte]
  opposites: [ancienne, laissez, annul*]
