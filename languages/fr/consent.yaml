# The words in which a customer can restate a proposal. The English file explains each list.
joining: [le, la, les, lʼ, du, de, des, dʼ, au, aux, mon, ma, mes, notre, nos, ce, cet, cette, ces, cʼ, cest, ça, cela, je, jʼ, tu, il, elle,
          ils, elles, nous, vous, "on", me, mʼ, moi, est, sont, à, en, y, sur, pour, par, avec, et, donc, alors, maintenant, bien, bon, très,
          svp, stp, s'il vous plaît, s'il te plaît, s il vous plaît, merci, oui, ok, d'accord, parfait, va, convient, peux, peut, pouvez, allez,
          vas, faites, fais, faire, lancez, lance, lancer, procédez, procéder, confirme, valide, validez, go, taille, pointure, couleur,
          article, comme, indiqué, prévu, finissant, tout de suite, x, vais, en effet, en avant, en route, en tout cas, par avance]
wanting: [veux, voudrais, souhaite, prends, prend, prendre, aimerais]
currencies: [money, euro, euros, eur, dollar, dollars, usd, francs, chf, balles]
destinations: [paypal, klarna, twint, interac, espèces, liquide, chèque, virement, compte bancaire, un avoir, en avoir, bon d'achat,
               carte cadeau, visa, mastercard, nouvelle carte, autre carte]
pointing: [par, en, via]
plain_yes: [oui, si, ui, ouais, volontiers, très bien, tout à fait, ok, d'accord, confirme, valide, validez, allez-y, vas-y, parfait]
itself: [demande, opération, procédure]

actions:
  return:
    opposites: [garde, garder, gardez, échange*, remplace*, annul*]
    verbs: [retourne*, renvoi*, renvoy*, rends, rendre, reprenez, remboursez, rembourse, rembourser, remboursé, remboursée, enregistrez]
    purposes: [retour, remboursement, étiquette]
    facts: [envoi*, envoy*, montant, total, repart, repartent]
  exchange:
    opposites: [remboursez, rembourser, remboursement, garde, garder, gardez, annul*]
    verbs: [échange*, remplace*, changez, enregistrez]
    purposes: [nouvelle taille]
    facts: [envoi*, envoy*, renvoi*, renvoy*, expédi*, contre, même couleur]
  cancel:
    opposites: [envoi*, envoy*, expédi*, livrez, livrer, garde, gardez, maintenez]
    verbs: [annul*, anul*, cancell*, supprimez, remboursez, rembourse, rembourser]
    purposes: [remboursement, remboursé, remboursée]
    facts: [la commande, ma commande, cette commande, montant, total, livraison comprise, par erreur, commandé, plus besoin,
            n'en veux plus, en veux plus, n'en ai plus besoin, en ai plus besoin]
  withdraw:
    opposites: [renvoi*, renvoy*, remboursez, remboursement, gardez, maintenez]
    verbs: [retire*, annul*, supprime*, retrait]
    purposes: [garde, jgarde, garder, conserve, conserver]
    undone: [retour, échange, demande, rma]
    facts: [finalement, pas de remboursement, pas de retour, plus de retour]
  person:
    verbs: [passez, passe, transférez]
    purposes: [personne, conseiller, conseillère, humain, quelqu'un, collègue]
    facts: [parler]
  code:
    verbs: [envoi*, envoy*, renvoi*, renvoy*]
    purposes: [code]
    facts: [nouveau, mail, email]
plugin_opposites: [résili*, annul*, continuez, reprenez, gardez]
plugin_actions:
  - {verbs: [réserv*, programm*, planifi*], purposes: [créneau, rendez-vous]}
  - {verbs: [enlever, récupérer], purposes: [enlèvement, coursier, ramassage, collecte, livreur, transporteur], facts: [passer, venir, colis]}
  - {verbs: [suspend*, en pause], purposes: [pause, suspension], facts: [mettez, mets, mettre, pendant]}
  - {verbs: [résili*, annul*, arrêtez]}
  - {verbs: [répar*]}
  - {verbs: [modifi*, changez, changer]}
  - {verbs: [envoi*, envoy*]}

facts:
  order_number: ["commande #", "la commande #", "commande numéro #"]
  everything: [tout, toute, tous, toutes, totalité, entière, la commande, ma commande]
  all_units: [tous, toutes]
  no_fee: [intégral, intégralement, complet]
  fee: [frais, déduits, moins les frais, malgré]
  extra: [paie, paye, payer, supplément, différence, de plus, en plus]
  even: [gratuit, sans frais, sans supplément, même prix, rien à payer]
  keep: [garde, garder]
  bigger: [plus grand, plus grande, au-dessus]
  smaller: [plus petit, plus petite, en dessous, au-dessous]
  original: [moyen de paiement, origine, argent]
  card: [carte, carte bancaire, carte bleue, cb]
  split: [réparti, répartis, partagé, entre, reste]
  gift_card: [carte cadeau]
  store_credit: [avoir, un avoir, en avoir, bon d'achat, crédit]
  fit: [trop petit, trop petite, trop grand, trop grande, trop serré, trop serrée, trop juste, trop large, trop court, trop courte]
  changed_mind: [plus besoin]
  mistake: [par erreur, commandé]
  late: [trop tard, arrivé*]
  faulty: [défectueu*, en panne, cassé*]
  damaged: [cassé*, abîmé*, endommagé*, ébréché*, arrivé*]
  wrong_item: [mauvais article]
