# An invented Belgian chocolate shop. Model-written and model-labelled.
documents:
  livraison.md: |
    # Livraison

    | Destination | Tarif | Délai | Offerte dès |
    |---|---|---|---|
    | Belgique | 5,50 € | 1 à 2 jours ouvrables | 45 € |
    | Luxembourg, Pays-Bas | 8 € | 2 à 3 jours ouvrables | 70 € |
    | France, Allemagne | 11 € | 3 à 4 jours ouvrables | 90 € |
    | Suisse | 24 € | 5 à 7 jours ouvrables | jamais |

    Aucun envoi vers d'autres pays. Suisse : TVA à l'importation et dédouanement à régler par le destinataire.

    ## Départs
    - Du lundi au jeudi uniquement, pour éviter un week-end en dépôt
    - Commande payée avant 11 h : départ le jour même
    - Lien de suivi envoyé par SMS le soir du départ
    - Une seule adresse par commande
    - Pas de boîtes postales ni de distributeurs de colis

    ## Fortes chaleurs
    - De juin à septembre : pochette isotherme et gel réfrigérant sans supplément
    - Au-delà de 30 °C annoncés : envois suspendus, vous êtes prévenu par courriel

    ## Absence
    - Un seul passage du livreur
    - Colis ensuite gardé 5 jours au point d'enlèvement
    - Colis non retiré : ni renvoyé ni remboursé

    ## Dates limites des fêtes
    | Fête | Dernier jour pour commander |
    |---|---|
    | Saint-Nicolas | 1er décembre |
    | Noël | 17 décembre |
    | Pâques | le lundi qui précède |

    ## Retrait à l'atelier
    - Gratuit, rue du Ballotin 27, à Hautrive-sur-Dyle
    - Du mardi au samedi, de 10 h à 18 h
    - Commande prête en 3 heures
  bon-a-savoir.md: |
    # Bon à savoir

    ## Retours et soucis
    - Pralines, truffes et massepain : denrées périssables, pas de droit de rétractation
    - Moules, livres et tabliers : retour sous 14 jours, non utilisés, port à vos frais
    - Chocolats fondus ou écrasés à l'arrivée : photo sous 48 heures à atelier@vandersnoek.example.com, nouveau ballotin offert
    - Erreur d'assortiment de notre part : gardez la boîte, la bonne suit
    - Remboursements : par virement, sous 8 jours

    ## Conservation
    - Entre 15 et 18 °C, au sec, jamais au frigo
    - Pralines : 4 semaines
    - Truffes à la crème fraîche : 10 jours
    - Tablettes : 9 mois
    - Un léger voile blanc provient du beurre de cacao et ne présente aucun danger

    ## Composition
    - Noisettes, amandes, lait, soja et gluten sont travaillés dans le même atelier : traces possibles dans tous les produits
    - Sans ingrédient animal : tablettes noires 72 % et orangettes
    - Alcool : uniquement dans les pralines emballées de papier doré
    - Aucune huile de palme

    ## Cadeaux et entreprises
    - Ruban et carte manuscrite offerts, 200 caractères au maximum
    - Le prix n'apparaît jamais dans le colis
    - Logo imprimé sur chocolat : à partir de 100 pièces, 3 semaines de délai
    - Remise de 12 % dès 30 ballotins identiques
    - Facture avec numéro de TVA : cocher « Société » avant de payer

    ## Paiement
    - Acceptés : Bancontact, Visa, Mastercard, virement
    - Refusés : titres-repas et écochèques
    - Virement non reçu après 7 jours : commande annulée

    ## Contact
    - Courriel lu chaque matin, réponse dans la journée
    - Atelier fermé pour congés du 21 juillet au 15 août

    ## Dégustation
    - Ouvrir le ballotin un quart d'heure avant de servir
    - Commencer par les ganaches les plus douces, finir par les plus corsées
    - Un verre d'eau plate entre deux pralines
    - Refermer la boîte et la tenir loin du café, du fromage et des épices

    ## La maison
    - Fondée par deux sœurs dans l'arrière-cuisine d'une boulangerie
    - Neuf personnes à l'atelier, le double en fin d'année
    - Praliné broyé à la meule de pierre chaque semaine
    - Décors posés un à un, d'où de petites différences d'une pièce à l'autre
questions:
  - {question: "c'est combien l'envoi sur liege", evidence: ["Belgique | 5,50 €"]}
  - {question: "vous envoyez au canada ?", evidence: ["Aucun envoi vers d'autres pays"]}
  - {question: "si je commande vendredi ca part quand", evidence: ["Du lundi au jeudi uniquement"]}
  - {question: "ça va pas fondre en juillet ?", evidence: ["pochette isotherme et gel réfrigérant sans supplément", "envois suspendus"]}
  - {question: "J'étais en vacances et je ne suis pas allée chercher le paquet, vous me remboursez ?", evidence: ["Colis non retiré : ni renvoyé ni remboursé"]}
  - {question: "jusque quand commander pour st nicolas", evidence: ["Saint-Nicolas | 1er décembre"]}
  - {question: "je peux venir les chercher moi meme", evidence: ["Gratuit, rue du Ballotin 27"]}
  - {question: "tout est arrivé en bouillie", evidence: ["photo sous 48 heures à atelier@vandersnoek.example.com"]}
  - {question: "j'ai pris trop de pralines je peux en rendre", evidence: ["denrées périssables, pas de droit de rétractation"]}
  - {question: "le chocolat a blanchi on peut le manger ?", evidence: ["ne présente aucun danger"]}
  - {question: "ma fille est allergique aux noisettes", evidence: ["traces possibles dans tous les produits"]}
  - {question: "c'est pour offrir, elle verra combien j'ai payé ?", evidence: ["Le prix n'apparaît jamais dans le colis"]}
  - {question: "vous prenez les cheques repas", evidence: ["Refusés : titres-repas et écochèques"]}
  - {question: "50 boites pour mes collegues, un prix ?", evidence: ["Remise de 12 % dès 30 ballotins identiques"]}
  - {question: "vous avez du sans sucre pour diabetique", evidence: []}
  - {question: "le cacao est equitable ?", evidence: []}
  - {question: "Peut-on visiter l'atelier avec une classe ?", evidence: []}
  - {question: "date limite pour la saint valentin", evidence: []}
  - {question: "je peux choisir l'heure de livraison", evidence: []}
  - {question: "how long to amsterdam", evidence: ["Pays-Bas | 8 € | 2 à 3 jours ouvrables"]}
  - {question: "anything for vegans", evidence: ["Sans ingrédient animal : tablettes noires 72 % et orangettes"]}
  - {question: "should i keep them in the fridge", evidence: ["au sec, jamais au frigo"]}
  - {question: "Can I send one order to my mum and my sister separately?", evidence: ["Une seule adresse par commande"]}
  - {question: "bought a mould and dont need it, can i return", evidence: ["retour sous 14 jours, non utilisés"]}
  - {question: "are they halal certified", evidence: []}
  - {question: "how many pieces in a 500g box", evidence: []}
  - {question: "Muss ich in der Schweiz Zoll zahlen?", evidence: ["dédouanement à régler par le destinataire"]}
  - {question: "ab wann versandkostenfrei nach deutschland", evidence: ["Allemagne | 11 € | 3 à 4 jours ouvrables | 90 €"]}
  - {question: "wie lange halten die trüffel", evidence: ["Truffes à la crème fraîche : 10 jours"]}
  - {question: "Gibt es ein Monatsabo?", evidence: []}
