replies:
  cannot_undo: "Je ne peux pas annuler cela moi-même."

# Model-written.
examples:
  - texts:
      - "Annulez ce que vous venez de faire"
      - "Remettez comme c'était avant svp"
      - "oups non, reviens en arrière"
      - "J'ai confirmé trop vite, on peut défaire ça ?"
      - "Merci de rétablir la situation précédente."
      - "Finalement c'était mieux avant, enlève cette modification"
      - "Annuler la dernière action"
      - "Stop, ce n'est pas ce que je voulais, faites marche arrière"
      - "Pourriez-vous revenir sur l'opération enregistrée à l'instant ?"
      - "remet la taille de départ, j'aurais pas dû changer"
      - "Faites comme si je n'avais rien demandé et restaurez tout"
      - "Ah mince, l'adresse d'origine était la bonne, défaites le changement"
      - "Je regrette ce qu'on vient de valider, retirez-le"
      - "efface ta derniere manip stp"
      - "Pardon, fausse manœuvre de ma part, repassez à l'état initial"
