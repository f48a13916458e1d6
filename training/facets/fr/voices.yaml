# French voices for every facet. Model-written and model-labelled; the shops are invented.
# q: three questions. a: one sentence in legal register, then one in plain words.
return_window:
  q: ["j'ai combien de temps pour renvoyer un article", "delai de retour ?", "Reçu il y a dix jours et j'hésite encore, je peux attendre jusqu'à quand ?"]
  a: ["Le Client dispose, pour se rétracter, d'un délai de quatorze (14) jours calendaires.", "Vous avez un mois pour changer d'avis."]
return_window_start:
  q: ["les 14 jours c'est à partir de la commande ou de la livraison", "Ça compte à partir de quand ?", "colis resté 5 jours au relais, ces jours la sont decomptés de mon delai ?"]
  a: ["Le délai court à compter du lendemain de la remise du dernier Produit de la commande.", "On commence à compter le jour où vous avez le colis en main."]
late_returns:
  q: ["j'ai dépassé la date de 3 jours, c'est mort ?", "vous acceptez les retours hors delai", "J'étais à l'hôpital et j'ai raté la date limite, un geste possible ?"]
  a: ["Toute demande formée après l'expiration du délai sera réputée irrecevable.", "Un peu en retard ? On vous fait quand même un bon d'achat."]
return_condition:
  q: ["je l'ai porté une fois, je peux le rendre ?", "faut que ce soit neuf pour le renvoyer", "J'ai lavé le pull et il ne me plaît plus, vous le reprenez ?"]
  a: ["Les Produits doivent être restitués exempts de toute trace d'usage et propres à leur remise en vente.", "Essayez, bien sûr, mais on ne reprend rien de porté ni de lavé."]
opened_items:
  q: ["j'ai deja ouvert la boite, retour possible ?", "J'ai enlevé le plastique sans m'en servir, c'est grave ?", "vous reprenez les produits déballés"]
  a: ["Les Produits dont le scellé a été rompu ne pourront donner lieu à reprise.", "Même déballé, votre article peut nous revenir."]
return_packaging:
  q: ["j'ai jeté le carton, je fais comment", "faut il la boite d'origine", "Je peux le renvoyer dans un autre emballage ?"]
  a: ["La restitution s'effectue impérativement dans le conditionnement d'origine.", "N'importe quel carton solide fera l'affaire."]
return_tags:
  q: ["j'ai coupé l'étiquette de la robe, vous la reprenez ?", "retour sans les etiquettes du vetement", "Ma fille a arraché le petit carton avec le prix, c'est fichu ?"]
  a: ["Aucun vêtement dépourvu de ses étiquettes d'origine ne sera repris.", "Laissez bien les étiquettes accrochées tant que vous hésitez."]
return_receipt:
  q: ["j'ai perdu le ticket de caisse, je peux quand même le rendre", "Un relevé bancaire suffit comme preuve ?", "faut mettre la facture dans le colis retour ?"]
  a: ["Toute reprise est subordonnée à la production d'un justificatif d'achat.", "Plus de ticket ? On retrouve votre achat avec votre nom."]
start_return:
  q: ["comment je fais pour renvoyer un truc", "Les rideaux ne me plaisent pas, quelle est la marche à suivre ?", "ou cliquer pour faire un retour"]
  a: ["Le Client notifie sa rétractation au moyen du formulaire annexé ou par tout écrit dénué d'équivoque.", "Allez dans Mes commandes et cliquez sur Retourner un article."]
return_address:
  q: ["a quelle adresse je renvoie", "J'écris quoi sur le colis pour qu'il vous revienne ?", "adresse retour svp"]
  a: ["Les Produits sont à réexpédier à l'entrepôt du Vendeur, sis 8 rue des Sureaux à Valbrenne.", "Envoyez le tout à notre atelier, 3 impasse du Lavoir, Montcerfeuil."]
return_postage:
  q: ["qui paye le renvoi", "les retours sont gratuits ?", "Si ça ne me va pas, ça me coûte combien de le renvoyer ?"]
  a: ["Les frais de réexpédition demeurent à la charge exclusive du Client.", "Le retour, c'est nous qui l'offrons."]
return_label:
  q: ["où trouver l'étiquette retour", "j'ai pas d'imprimante", "Il n'y avait pas de bon à coller dans mon colis"]
  a: ["Un bordereau prépayé est transmis au Client par voie électronique après validation de sa demande.", "Montrez le QR code au guichet, on vous imprimera l'étiquette."]
return_in_store:
  q: ["je peux ramener ma commande internet en magasin ?", "retour en boutique possible", "Je passe samedi, je peux vous le rendre en main propre ?"]
  a: ["Les Produits acquis sur le Site peuvent être restitués dans tout établissement de l'enseigne.", "Rapportez-le simplement à la caisse d'une de nos boutiques."]
return_dropoff:
  q: ["ou je depose le colis retour", "Je peux le laisser à la poste pour le renvoyer ?", "on peut renvoyer depuis un relais"]
  a: ["Le colis de retour doit être remis à un point de dépôt agréé par le transporteur.", "Déposez votre paquet dans le relais de votre choix."]
return_collection:
  q: ["vous venez le rechercher chez moi ?", "Le fauteuil est trop lourd pour que je le renvoie moi-même", "enlevement a domicile pour un retour"]
  a: ["La reprise des biens volumineux s'opère par enlèvement au domicile du Client, sur rendez-vous.", "Notre chauffeur passe le récupérer chez vous."]
gift_returns:
  q: ["on me l'a offert, je peux le rendre ?", "changer un cadeau sans que la personne le sache", "Ma tante m'a acheté un vase chez vous et je ne l'aime pas"]
  a: ["Le bénéficiaire d'un cadeau ne peut prétendre qu'à un avoir de même valeur.", "Cadeau raté ? On l'échange sans rien dire à celui qui l'a offert."]
holiday_extension:
  q: ["on a plus de temps pour les retours à noel ?", "Si j'achète en novembre pour les fêtes, on pourra changer en janvier ?", "delai rallongé pour les fetes"]
  a: ["Par dérogation, les achats effectués du 15 novembre au 24 décembre sont repris jusqu'au 31 janvier.", "Pour Noël, on prolonge les retours jusqu'à mi-janvier."]
sale_returns:
  q: ["je peux renvoyer un article soldé", "acheté en promo, remboursable ?", "Le déstockage, c'est repris ou pas ?"]
  a: ["Les articles faisant l'objet d'une liquidation sont vendus à titre définitif.", "Soldé ou pas, tout se retourne de la même façon."]
personalised_returns:
  q: ["y a mon prénom dessus, je peux le rendre ?", "retour sur mesure possible", "J'ai fait graver le bracelet et finalement je n'en veux plus"]
  a: ["Sont exclus de la rétractation les Produits réalisés sur les indications particulières du Client.", "Une pièce brodée à votre nom ne peut pas être reprise."]
hygiene_returns:
  q: ["je peux renvoyer un maillot de bain", "vous reprenez les culottes ?", "Les boucles d'oreilles ne me vont pas, je peux les rendre ?"]
  a: ["Pour des motifs sanitaires, la lingerie et les cosmétiques descellés ne sont pas repris.", "Question d'hygiène, on ne reprend pas les sous-vêtements."]
perishable_returns:
  q: ["on peut rendre de la nourriture ?", "J'ai pris trop de fromage, vous le reprenez ?", "retour fleurs ou plantes"]
  a: ["Les denrées périssables n'ouvrent droit à aucune rétractation.", "Les produits frais ne peuvent pas nous être renvoyés."]
digital_returns:
  q: ["remboursement d'un telechargement", "Je me suis trompé d'ebook, je peux récupérer mon argent ?", "patron pdf acheté par erreur, remboursable ?"]
  a: ["En accédant au contenu numérique, le Client renonce à toute faculté de rétractation.", "Une fois le fichier téléchargé, on ne rembourse plus."]
non_returnable_list:
  q: ["qu'est ce qu'on ne peut pas renvoyer", "Il y a des articles que vous ne reprenez pas ?", "exceptions retours"]
  a: ["Sont exclus de toute reprise les cartes cadeaux, les denrées, les biens sur mesure et les logiciels.", "On reprend tout, sauf les chaussettes, les livres et les bons cadeaux."]
bundle_returns:
  q: ["je peux rendre un seul article du lot", "Je garde le haut de l'ensemble et je renvoie le bas, ça va ?", "retour d'une partie du coffret"]
  a: ["Les lots sont indivisibles et ne peuvent être restitués que dans leur intégralité.", "Un pack se renvoie en entier."]
free_gift_returns:
  q: ["je dois rendre le cadeau offert aussi ?", "Je peux garder la trousse gratuite si je renvoie la commande ?", "faut renvoyer les goodies"]
  a: ["Toute prime remise avec la commande doit être restituée, faute de quoi sa valeur sera déduite.", "Gardez le petit cadeau, même si vous renvoyez le reste."]
restocking_fee:
  q: ["il y a des frais de remise en stock ?", "Vous gardez un pourcentage quand on rend un article ?", "frais de dossier sur un retour"]
  a: ["Une indemnité de restockage de 15 % du prix est retenue sur toute reprise.", "On ne prend aucuns frais de remise en rayon."]
international_returns:
  q: ["comment renvoyer depuis l'étranger", "J'habite en Espagne, ça se passe comment pour un retour ?", "retour depuis la suisse"]
  a: ["Le Client résidant hors du territoire organise lui-même la réexpédition et les formalités y afférentes.", "Depuis un autre pays, notre étiquette ne marche pas : passez par votre poste."]
third_party_returns:
  q: ["acheté chez un revendeur, je peux vous le renvoyer ?", "J'ai eu votre produit en grande surface, vous le reprenez ?", "retour achat sur une marketplace"]
  a: ["Les Produits acquis auprès d'un distributeur tiers relèvent des seules conditions de reprise de celui-ci.", "Acheté ailleurs ? Voyez avec le magasin qui vous l'a vendu."]
home_trial:
  q: ["je peux tester le matelas chez moi", "y a une periode d'essai ?", "Si je dors mal dessus au bout d'un mois, vous le reprenez ?"]
  a: ["Le Client bénéficie d'une période d'essai à domicile de cent nuits.", "Testez-le 60 jours chez vous avant de vous décider."]
return_status:
  q: ["vous avez reçu mon retour ?", "ou en est le colis que j'ai renvoyé", "Comment je saurai que mon paquet est bien revenu chez vous ?"]
  a: ["La réception du retour fait l'objet d'un accusé adressé par courriel.", "On vous écrit dès que votre retour arrive à l'entrepôt."]
combine_returns:
  q: ["je peux renvoyer deux commandes dans le meme carton", "un seul colis pour plusieurs retours ?", "J'ai trois achats différents à rendre, je regroupe ?"]
  a: ["Chaque commande doit faire l'objet d'un envoi de retour distinct.", "Mettez tout dans le même colis, avec chaque numéro de commande."]
return_limits:
  q: ["y a un nombre max de retours ?", "Je renvoie souvent, vous allez me bloquer ?", "combien de retours par an"]
  a: ["Le Vendeur se réserve la faculté de suspendre tout compte présentant un taux de retour anormal.", "Renvoyez aussi souvent qu'il le faut, on ne compte pas."]
rejected_return:
  q: ["il se passe quoi si vous refusez mon retour", "retour refusé, je recupere mon article ?", "Si ça ne passe pas votre contrôle, vous le gardez ?"]
  a: ["Tout Produit dont la reprise est refusée est réexpédié aux frais du Client.", "Si on ne peut pas l'accepter, on vous le renvoie avec une explication."]
refund_timing:
  q: ["je suis remboursé quand", "combien de temps pour revoir mes sous", "Le colis est reparti lundi, l'argent arrive sous combien de jours ?"]
  a: ["Les sommes versées sont restituées dans les quatorze jours de la récupération des Produits.", "Comptez cinq jours après l'arrivée du colis pour être remboursé."]
refund_method:
  q: ["l'argent revient sur ma carte ?", "vous remboursez comment", "Je peux être remboursée par virement plutôt ?"]
  a: ["Le remboursement est opéré par le canal de paiement ayant servi à l'achat.", "On recrédite la carte avec laquelle vous avez payé."]
refund_closed_card:
  q: ["ma carte a expiré, le remboursement va où", "J'ai changé de banque depuis l'achat, comment je récupère l'argent ?", "cb en opposition et remboursement"]
  a: ["En cas de clôture du compte débité, le Client communique un relevé d'identité bancaire aux fins de remboursement.", "Carte périmée ? Votre banque verse quand même la somme sur votre compte."]
refund_original_shipping:
  q: ["les frais de port sont remboursés aussi ?", "Je récupère les 6 € de livraison si je rends tout ?", "vous rendez le prix de l'envoi de depart"]
  a: ["Les frais d'acheminement initiaux sont restitués dans la limite du tarif standard.", "On rembourse les articles, pas la livraison de départ."]
partial_refund:
  q: ["pourquoi j'ai reçu moins que ce que j'ai payé", "remboursé qu'en partie ??", "Il manque 12 € sur mon remboursement"]
  a: ["Une décote proportionnelle à la dépréciation constatée pourra être appliquée au remboursement.", "S'il manque un accessoire, on ne rembourse qu'une partie du prix."]
refund_discounted_order:
  q: ["j'avais un code promo, je récupère combien", "Vous remboursez le prix normal ou le prix réduit ?", "retour avec reduc, quel montant"]
  a: ["Le remboursement s'entend du prix effectivement acquitté, remises réparties au prorata.", "On vous rend ce que vous avez payé, réduction déduite."]
store_credit:
  q: ["je peux avoir un avoir à la place", "mon avoir est valable combien de temps", "Vous faites des bons d'achat quand on rend quelque chose ?"]
  a: ["Le Client peut opter pour un avoir, valable douze mois à compter de son émission.", "Si vous préférez, on vous fait un bon d'achat à utiliser dans l'année."]
refund_missing:
  q: ["toujours pas remboursé", "Vous dites m'avoir remboursée mais je ne vois rien sur mon compte", "3 semaines et pas d'argent je fais quoi"]
  a: ["À défaut de crédit constaté dans ce délai, il appartient au Client d'interroger sa banque puis le Vendeur.", "Rien sur votre compte après dix jours ? Écrivez-nous, on retrace le virement."]
refund_instalments:
  q: ["payé en 3 fois et renvoyé, je continue à payer ?", "Les mensualités s'arrêtent si je rends l'article ?", "remboursement paiement en 4x"]
  a: ["La rétractation emporte annulation des échéances à venir et restitution de celles déjà prélevées.", "Après votre retour, les mensualités restantes sont ajustées toutes seules."]
refund_duties:
  q: ["la douane est remboursée si je renvoie ?", "J'ai payé des taxes à l'import, je les récupère ?", "retour et frais de dedouanement rendus ?"]
  a: ["Les droits acquittés à l'importation ne sont en aucun cas restitués par le Vendeur.", "Pour récupérer les frais de douane après un retour, voyez avec votre administration."]
exchange_size:
  q: ["je peux changer de taille", "trop petit, je voudrais le 42", "C'est possible d'avoir le même en bleu à la place ?"]
  a: ["L'échange contre une autre taille ou un autre coloris est admis dans la limite des stocks.", "Pas la bonne pointure ? On vous l'échange."]
exchange_different_item:
  q: ["je peux echanger contre autre chose", "Prendre un sac à la place de la veste, c'est faisable ?", "echange contre un modele plus cher"]
  a: ["L'échange contre une référence distincte donne lieu à régularisation de la différence de prix.", "Choisissez n'importe quel autre article à la place."]
exchange_cost:
  q: ["l'échange est payant ?", "Je dois repayer le port pour la nouvelle taille ?", "ca coute combien d'echanger"]
  a: ["Tout échange donne lieu à la facturation d'un forfait de 5 €.", "Le premier échange ne vous coûte rien."]
exchange_timing:
  q: ["je reçois la nouvelle taille quand", "ça prend combien de temps un echange", "Vous attendez mon colis avant d'envoyer l'autre ?"]
  a: ["Le Produit de substitution est expédié sous trois jours ouvrés après réception du retour.", "La nouvelle paire part dès que vous avez déposé l'ancienne."]
exchange_out_of_stock:
  q: ["et si la taille que je veux en échange est épuisée", "plus de stock pour mon echange", "Je voulais échanger contre le M mais il n'y en a plus"]
  a: ["En cas d'indisponibilité de l'article sollicité en échange, il est procédé au remboursement.", "Si la taille demandée est partie entre-temps, on vous rembourse."]
arrived_damaged:
  q: ["c'est arrivé cassé", "colis écrasé et vase en miettes je fais quoi", "Le meuble est tout rayé à la sortie du carton"]
  a: ["Les Produits avariés durant le transport sont remplacés ou remboursés par le Vendeur.", "De la casse à l'arrivée ? Prévenez-nous, on en renvoie un."]
damage_report_deadline:
  q: ["j'ai combien de temps pour signaler la casse", "Reçu abîmé il y a une semaine, trop tard pour le dire ?", "delai pour declarer un colis endommagé"]
  a: ["Toute avarie doit être dénoncée dans les trois jours ouvrables suivant la livraison.", "Signalez-nous la casse sous 48 heures."]
damage_evidence:
  q: ["il vous faut des photos ?", "comment prouver que c'est arrivé cassé", "Je dois garder les morceaux et le carton pour vous montrer ?"]
  a: ["La réclamation est accompagnée de clichés du Produit endommagé et de son emballage.", "Envoyez-nous juste une photo des dégâts."]
faulty_item:
  q: ["ça marche pas", "La bouilloire ne s'allume plus après trois jours", "produit defectueux que faire"]
  a: ["Le Produit affecté d'un défaut de conformité ouvre droit à sa réparation ou à son remplacement.", "S'il ne fonctionne pas, on le remplace ou on vous rembourse."]
faulty_return_postage:
  q: ["je paye le retour alors qu'il est en panne ?", "C'est votre erreur, le renvoi est pour vous j'espère", "frais de renvoi article defectueux"]
  a: ["Les frais de retour d'un Produit défectueux ou non conforme incombent au Vendeur.", "En cas de défaut, le renvoi ne vous coûte rien."]
wrong_item:
  q: ["c'est pas ce que j'ai commandé", "J'ai demandé du noir et j'ai reçu du rouge", "vous vous etes trompés d'article"]
  a: ["En cas d'erreur de référence, le Vendeur expédie sans frais le Produit commandé.", "On s'est trompés ? Dites-le-nous et le bon article part aussitôt."]
missing_item:
  q: ["il manque un article dans mon colis", "J'en ai payé trois et il n'y en a que deux", "commande incomplete"]
  a: ["Tout manquant par rapport au bon de livraison donne lieu à un envoi complémentaire ou à remboursement.", "Un oubli dans le carton ? On vous envoie ce qui manque."]
spare_parts:
  q: ["vous vendez des pièces détachées", "J'ai perdu le couvercle, on peut l'avoir seul ?", "racheter juste un joint"]
  a: ["Les pièces de rechange demeurent disponibles pendant sept ans après l'achat.", "Vis, joints et roulettes se commandent à l'unité auprès du SAV."]
not_as_described:
  q: ["ça ressemble pas à la photo", "La couleur est bien plus foncée qu'en ligne", "pas comme sur le site"]
  a: ["Les photographies sont fournies à titre indicatif et n'ont pas valeur contractuelle.", "Les teintes peuvent varier un peu d'un écran à l'autre."]
warranty_length:
  q: ["c'est garanti combien de temps", "duree garantie", "Acheté il y a 18 mois, je suis encore couvert ?"]
  a: ["La garantie est consentie pour une durée de vingt-quatre mois à dater de la délivrance.", "Tous nos sacs sont garantis cinq ans."]
warranty_coverage:
  q: ["la garantie couvre quoi", "Une couture qui lâche, c'est pris en charge ?", "le moteur est compris dans la garantie ?"]
  a: ["La garantie s'étend aux vices de matière et de fabrication, pièces et main-d'œuvre comprises.", "On couvre les coutures, les zips et tout défaut de fabrication."]
warranty_exclusions:
  q: ["qu'est-ce qui n'est pas garanti", "l'usure ça compte pour la garantie ?", "Dans quels cas la garantie ne marche pas ?"]
  a: ["Sont exclus de la garantie l'usure normale, les consommables et le défaut d'entretien.", "Les rayures et l'usure du quotidien ne sont pas couvertes."]
accidental_damage:
  q: ["je l'ai fait tomber, c'est couvert ?", "café renversé dessus garantie ?", "Mon fils a marché sur l'écran"]
  a: ["Les dommages consécutifs à un choc, une chute ou une oxydation ne sont pas garantis.", "Si vous le cassez par accident, la garantie ne joue pas."]
warranty_void:
  q: ["si je le démonte je perds la garantie ?", "Je peux le faire réparer au coin de la rue sans perdre la garantie ?", "modif et garantie qui saute"]
  a: ["Toute intervention d'un tiers non agréé entraîne la déchéance de la garantie.", "Si vous l'ouvrez vous-même, la garantie saute."]
warranty_transfer:
  q: ["la garantie suit si je le revends", "acheté d'occasion à un ami, encore garanti ?", "On peut mettre la garantie à un autre nom ?"]
  a: ["La garantie est personnelle à l'acquéreur initial et ne peut être cédée.", "La garantie suit le vélo, même s'il change de propriétaire."]
warranty_claim:
  q: ["comment faire marcher la garantie", "je contacte qui pour le sav", "Il faut envoyer quoi pour une prise en charge sous garantie ?"]
  a: ["La mise en œuvre de la garantie requiert une demande écrite assortie de la facture et du numéro de série.", "Pour faire jouer la garantie, remplissez le formulaire SAV."]
warranty_registration:
  q: ["faut enregistrer le produit ?", "comment activer la garantie", "Je n'ai jamais renvoyé la carte de garantie, c'est grave ?"]
  a: ["Le bénéfice de la garantie commerciale est conditionné à l'enregistrement du Produit sous trente jours.", "Rien à activer, la garantie démarre toute seule."]
repair_time:
  q: ["la réparation prend combien de temps", "Je vais rester sans machine longtemps ?", "delai reparation sav"]
  a: ["La remise en état intervient dans un délai n'excédant pas trente jours.", "Comptez deux à trois semaines à l'atelier."]
warranty_outcome:
  q: ["vous réparez ou vous changez ?", "sous garantie j'en aurai un neuf ?", "Et s'il n'est pas réparable ?"]
  a: ["Le Vendeur procède, à son choix, à la réparation ou au remplacement du bien garanti.", "On répare d'abord, et si c'est impossible on vous en donne un neuf."]
warranty_shipping:
  q: ["qui paye l'envoi au sav", "Le transport est à ma charge pour une réparation sous garantie ?", "frais de port garantie"]
  a: ["Les frais d'acheminement aller et retour du bien sous garantie sont supportés par le Vendeur.", "Sous garantie, vous payez l'aller et nous le retour."]
extended_warranty:
  q: ["on peut prolonger la garantie", "extension 5 ans prix", "Je peux encore prendre une garantie en plus ?"]
  a: ["Une extension de garantie peut être souscrite à titre onéreux dans les soixante jours de l'achat.", "Pour 39 €, ajoutez deux ans de garantie."]
warranty_abroad:
  q: ["la garantie marche à l'étranger ?", "Je déménage au Portugal, je reste couvert ?", "garantie internationale"]
  a: ["La garantie n'est applicable que sur le territoire du pays d'achat.", "Vous êtes couvert partout dans le monde."]
paid_repairs:
  q: ["vous réparez hors garantie ?", "Il a six ans, vous pouvez le réparer si je paie ?", "devis reparation plus garanti"]
  a: ["Les interventions hors garantie sont facturées sur devis préalablement accepté.", "Garantie finie ? On répare quand même, à partir de 30 €."]
replacement_warranty:
  q: ["la garantie repart à zéro avec le nouveau ?", "L'appareil de remplacement est garanti combien de temps ?", "garantie apres echange standard"]
  a: ["Le bien de remplacement n'est garanti que pour la durée restant à courir.", "Avec le produit remplacé, vous repartez pour deux ans."]
shipping_cost:
  q: ["c'est combien la livraison", "frais de port ?", "Je vais payer combien pour l'envoi d'un seul livre ?"]
  a: ["Une participation forfaitaire aux frais d'expédition de 5,90 € est facturée par commande.", "L'envoi coûte 4,50 €, quel que soit le poids."]
free_shipping_threshold:
  q: ["livraison gratuite à partir de combien", "fdp offerts ?", "Il me faut quel montant pour ne pas payer le port ?"]
  a: ["Le franco de port est acquis pour toute commande excédant 80 € TTC.", "Dès 49 € d'achat, on vous offre la livraison."]
standard_delivery_time:
  q: ["ça arrive en combien de temps", "delai de livraison", "Si je commande aujourd'hui en normal, je l'ai quand ?"]
  a: ["Les Produits sont livrés dans un délai indicatif de trois à cinq jours ouvrés.", "Comptez deux ou trois jours pour recevoir votre colis."]
express_delivery:
  q: ["je peux l'avoir demain ?", "livraison rapide possible", "C'est urgent, je peux payer pour que ça aille plus vite ?"]
  a: ["Un acheminement express sous vingt-quatre heures est proposé moyennant un supplément de 12 €.", "Pressé ? En express, c'est chez vous le lendemain."]
order_cutoff:
  q: ["commander avant quelle heure pour que ça parte aujourd'hui", "heure limite depart du jour", "Il est 15 h, ça part encore ce soir ?"]
  a: ["Les commandes validées avant 13 heures un jour ouvré sont expédiées le jour même.", "Commandez avant midi et ça part dans la journée."]
processing_time:
  q: ["vous envoyez quand ma commande", "toujours en preparation c'est normal ?", "Il vous faut combien de temps pour préparer le colis ?"]
  a: ["La commande est remise au transporteur dans les deux jours ouvrés de l'encaissement.", "On prépare votre paquet en 24 à 48 heures."]
carriers:
  q: ["c'est quel transporteur", "qui livre ?", "Vous envoyez par la poste ou par un privé ?"]
  a: ["L'acheminement est confié à la société Transvolée ou à tout prestataire substitué.", "Nos colis voyagent avec la poste."]
shipping_countries:
  q: ["vous livrez en belgique ?", "envoi au maroc possible", "Dans quels pays vous expédiez ?"]
  a: ["L'offre est réservée aux livraisons dans l'Union européenne et en Suisse.", "On envoie partout en Europe, mais pas encore au-delà."]
international_time:
  q: ["combien de jours pour le canada", "delai livraison etranger", "Ça met longtemps pour arriver en Italie ?"]
  a: ["Pour les destinations étrangères, le délai d'acheminement est porté à quinze jours ouvrés.", "Pour le reste de l'Europe, comptez une petite semaine."]
international_cost:
  q: ["combien l'envoi vers la suisse", "frais de port etranger", "Ça coûte quoi de faire livrer en Allemagne ?"]
  a: ["Les expéditions internationales sont facturées au tarif forfaitaire de 19 €.", "Pour la Belgique et le Luxembourg, le port est à 8 €."]
customs_duties:
  q: ["je vais payer la douane ?", "Le facteur me réclame des taxes, c'est normal ?", "frais de dedouanement inclus"]
  a: ["Les droits et taxes exigibles à l'importation sont à la charge du destinataire.", "La douane est déjà comprise, rien à payer à l'arrivée."]
po_box:
  q: ["vous livrez en boite postale", "envoi à une case postale ?", "Je n'ai qu'une BP, ça passe ?"]
  a: ["Aucune livraison ne peut être effectuée à une boîte postale.", "Les cases postales, c'est possible pour les petits paquets."]
remote_areas:
  q: ["vous livrez en corse ?", "livraison reunion guadeloupe", "J'habite sur une île, il y a un supplément ?"]
  a: ["Les livraisons dans les îles et zones d'accès difficile font l'objet d'une majoration.", "Pour la Corse et l'outre-mer, ajoutez 15 € et quelques jours."]
signature:
  q: ["faut signer ?", "Je dois être là pour signer le colis ?", "remise sans signature possible"]
  a: ["La remise s'effectue contre émargement du destinataire.", "Au-delà de 100 €, le livreur vous demande une signature."]
safe_place:
  q: ["le livreur peut laisser chez la voisine", "Il peut le poser derrière le portail ?", "laisser le colis au gardien"]
  a: ["Le Client peut autoriser, à ses risques, le dépôt du colis en un lieu désigné ou auprès d'un tiers.", "Indiquez-nous un coin abrité ou un voisin à qui le laisser."]
missed_delivery:
  q: ["j'étais pas là quand le livreur est passé", "et si je suis absent", "Je travaille toute la journée, personne n'ouvrira"]
  a: ["En l'absence du destinataire, un avis de passage est déposé et le colis mis en instance dix jours.", "Personne à la maison ? Le livreur repasse le lendemain."]
tracking:
  q: ["où est mon colis", "numero de suivi", "Comment je peux voir où en est la livraison ?"]
  a: ["Un numéro de suivi est communiqué au Client lors de l'expédition.", "Vous recevez un lien par mail pour suivre votre paquet."]
lost_parcel:
  q: ["mon colis est perdu je crois", "Le suivi ne bouge plus depuis trois semaines", "si la poste perd le paquet ?"]
  a: ["En cas de perte confirmée après enquête du transporteur, la commande est réexpédiée ou remboursée.", "Colis égaré ? On vous en renvoie un à nos frais."]
delivered_not_received:
  q: ["marqué livré mais j'ai rien", "Le suivi dit distribué et ma boîte est vide", "colis volé devant ma porte"]
  a: ["Toute contestation d'une livraison déclarée effectuée requiert une attestation de non-réception.", "Noté livré mais introuvable ? Demandez aux voisins, puis écrivez-nous."]
delayed_delivery:
  q: ["ma commande est en retard", "Ça devait arriver mardi et toujours rien", "date depassée je fais quoi"]
  a: ["En cas de dépassement de la date convenue, le Client peut mettre le Vendeur en demeure de livrer.", "Plus de cinq jours de retard ? Faites-nous signe, on relance le transporteur."]
address_change:
  q: ["je me suis trompé d'adresse", "changer l'adresse de livraison", "J'ai laissé mon ancien appart sur la commande"]
  a: ["Le lieu de livraison ne peut être modifié postérieurement à l'expédition.", "Tant que le colis n'est pas parti, on corrige l'adresse."]
store_pickup:
  q: ["je peux venir le chercher", "click and collect ?", "J'habite à côté, je peux passer prendre ma commande ?"]
  a: ["Le Client peut opter pour un retrait sans frais dans les locaux du Vendeur.", "Passez récupérer votre commande à la boutique, c'est gratuit."]
shipping_origin:
  q: ["ça part d'où", "vous expediez depuis la chine ?", "Où est votre entrepôt ?"]
  a: ["Les Produits sont expédiés depuis la plateforme logistique du Vendeur, située dans le Loiret.", "Tout part de notre atelier, près de Namur."]
split_shipment:
  q: ["tout arrive en même temps ?", "pourquoi deux colis", "Vous pouvez envoyer d'abord ce qui est dispo ?"]
  a: ["Le Vendeur se réserve la faculté de procéder à des livraisons fractionnées sans surcoût.", "Votre commande peut arriver en plusieurs paquets."]
delivery_slot:
  q: ["je peux choisir le jour de livraison", "livraison le samedi matin ?", "On peut avoir un créneau le soir ?"]
  a: ["La livraison intervient à la date et dans la plage horaire convenues avec le transporteur.", "Choisissez votre jour et votre créneau en commandant."]
large_item_delivery:
  q: ["ils montent le canapé à l'étage ?", "4e sans ascenseur pour un frigo", "Les livreurs le mettent dans la pièce ?"]
  a: ["La livraison des biens encombrants s'entend au pied de l'immeuble, manutention exclue.", "Deux livreurs portent le meuble dans la pièce de votre choix."]
cancel_order:
  q: ["je peux annuler ma commande", "commandé par erreur ya 10 min", "Je n'en veux plus et ce n'est pas encore parti"]
  a: ["La commande peut être annulée sans frais jusqu'à sa remise au transporteur.", "Pas encore expédié ? Un mail et on annule."]
change_order:
  q: ["je peux rajouter un article à ma commande", "modifier ma commande", "Je viens de valider avec la mauvaise couleur"]
  a: ["Aucune modification du contenu de la commande n'est admise après validation.", "Vous avez une heure pour ajouter ou changer un article."]
order_confirmation:
  q: ["pas reçu de mail de confirmation", "Comment savoir si ma commande est bien passée ?", "j'ai payé et aucun mail"]
  a: ["Un accusé de réception récapitulant la commande est adressé par voie électronique.", "Un mail de confirmation arrive en quelques minutes, pensez aux indésirables."]
order_cancelled_by_shop:
  q: ["pourquoi vous avez annulé ma commande", "commande annulée sans que je demande", "Vous avez le droit de refuser mon achat ?"]
  a: ["Le Vendeur peut refuser toute commande en cas d'indisponibilité, de prix erroné ou de litige antérieur.", "Il nous arrive d'annuler quand le stock était faux."]
preorder:
  q: ["comment marchent les précommandes", "preco envoyée quand", "Je peux le réserver avant sa sortie ?"]
  a: ["Les Produits en précommande sont réglés d'avance et expédiés à leur date de parution.", "Réservez-le maintenant, il partira le jour de sa sortie."]
restock:
  q: ["ça revient quand en stock", "épuisé, vous en aurez d'autres ?", "Prévenez-moi quand le 38 est de retour"]
  a: ["Le Client peut demander à être avisé du réapprovisionnement d'un Produit indisponible.", "Cliquez sur M'alerter pour savoir quand il revient."]
bulk_orders:
  q: ["un prix si j'en prends 50 ?", "tarif degressif", "Je commande pour tout le club, vous faites une remise ?"]
  a: ["Des remises quantitatives sont consenties sur devis à partir de vingt unités.", "Pour les grosses quantités, on vous fait un prix."]
quantity_limits:
  q: ["je peux en acheter combien max", "pourquoi le panier bloque a 2", "Il y a une limite par personne ?"]
  a: ["Les ventes sont limitées à trois exemplaires par référence et par foyer.", "Pas plus de deux par client, pour que chacun en ait."]
gift_wrap:
  q: ["vous faites les paquets cadeaux", "on peut mettre un petit mot ?", "C'est pour offrir, vous pouvez l'emballer ?"]
  a: ["Une prestation d'emballage cadeau avec message est proposée au prix de 3 €.", "Cochez Cadeau et on l'emballe avec un petit mot."]
packaging_type:
  q: ["le colis est discret ?", "vos emballages sont recyclables", "On voit ce que c'est sur le carton ?"]
  a: ["Les envois sont effectués sous emballage neutre, dépourvu de toute mention du contenu.", "On expédie dans du carton recyclé, sans logo ni plastique."]
invoice:
  q: ["je peux avoir une facture", "facture au nom de ma société", "Mon comptable veut un justificatif avec la TVA"]
  a: ["La facture est tenue à la disposition du Client sous forme dématérialisée.", "Votre facture se télécharge dans Mes commandes."]
subscription:
  q: ["comment arrêter mon abonnement", "mettre la box en pause", "Je pars en août, je peux sauter un mois ?"]
  a: ["L'abonnement est résiliable à tout moment moyennant un préavis de sept jours.", "Suspendez ou arrêtez votre box en deux clics."]
payment_methods:
  q: ["on peut payer comment", "vous prenez paypal ?", "Je n'ai pas de carte, un chèque ça va ?"]
  a: ["Le règlement s'effectue par carte bancaire, virement ou chèque.", "On accepte les cartes, PayPal et le virement."]
split_payment:
  q: ["payer avec deux cartes", "Je peux régler moitié CB moitié PayPal ?", "on peut partager le paiement a deux"]
  a: ["Une même commande ne peut être acquittée qu'au moyen d'un seul instrument de paiement.", "Vous pouvez répartir la somme sur deux cartes."]
instalments:
  q: ["paiement en plusieurs fois ?", "vous faites le 3x sans frais", "C'est une grosse somme, je peux étaler ?"]
  a: ["Un règlement fractionné en trois échéances est ouvert aux commandes de plus de 150 €.", "Payez en quatre fois sans frais dès 100 €."]
payment_declined:
  q: ["ma carte passe pas", "paiement refusé pourquoi", "Ça me met échec à chaque fois que je veux payer"]
  a: ["En cas de refus d'autorisation bancaire, la commande n'est pas enregistrée.", "Carte refusée ? Vérifiez votre plafond ou essayez-en une autre."]
charge_timing:
  q: ["je suis débité quand", "vous prenez l'argent tout de suite ?", "Le prélèvement se fait à la commande ou à l'envoi ?"]
  a: ["Le compte du Client n'est débité qu'au jour de l'expédition.", "On encaisse dès que vous validez."]
double_charge:
  q: ["débité deux fois", "Je vois deux fois la même somme sur mon relevé", "double prelevement"]
  a: ["Une seconde écriture correspond à une préautorisation, levée sous sept jours.", "La ligne en double disparaît toute seule en quelques jours."]
sales_tax:
  q: ["les prix sont ttc ?", "la tva est comprise", "Il faut rajouter les taxes au prix affiché ?"]
  a: ["Les prix s'entendent toutes taxes comprises, au taux en vigueur au jour de la commande.", "Les taxes s'ajoutent au moment de payer."]
currency:
  q: ["c'est en euros ou en francs", "je peux payer en dollars", "Les prix sont dans quelle monnaie ?"]
  a: ["Les prix sont libellés et payables exclusivement en euros.", "Tous nos prix sont en dollars canadiens."]
payment_security:
  q: ["c'est sûr de mettre ma carte ?", "paiement securisé", "Vous gardez mon numéro de CB ?"]
  a: ["Les données bancaires sont chiffrées et ne transitent pas par les serveurs du Vendeur.", "Le paiement est sécurisé et on ne voit jamais votre numéro de carte."]
promo_code_use:
  q: ["où mettre le code promo", "comment utiliser ma reduc", "Je ne trouve pas la case pour le coupon"]
  a: ["Le code promotionnel doit être saisi dans le champ dédié avant validation du panier.", "Tapez votre code dans le panier, juste sous le total."]
promo_code_invalid:
  q: ["mon code marche pas", "code promo invalide", "Pourquoi la réduction ne s'applique pas ?"]
  a: ["Les codes sont inopérants après leur échéance ainsi que sur les articles déjà remisés.", "Si le code est refusé, il est sans doute expiré."]
promo_stacking:
  q: ["je peux mettre deux codes", "les promos se cumulent ?", "J'ai un code de bienvenue et un code anniversaire, j'utilise les deux ?"]
  a: ["Les offres promotionnelles ne sont pas cumulables entre elles.", "Un seul code par commande."]
promo_forgotten:
  q: ["j'ai oublié de mettre mon code", "appliquer la reduc apres coup", "J'ai validé trop vite sans le coupon, vous pouvez le rajouter ?"]
  a: ["Aucune remise ne peut être appliquée rétroactivement à une commande validée.", "Code oublié ? Écrivez-nous dans la journée, on rend la différence."]
price_match:
  q: ["vous vous alignez sur les concurrents ?", "trouvé moins cher ailleurs", "Un autre site le vend 20 € de moins, vous suivez ?"]
  a: ["Le Vendeur s'aligne sur toute offre concurrente portant sur un Produit identique et disponible.", "Moins cher ailleurs ? On vous fait le même prix."]
price_drop:
  q: ["le prix a baissé juste après mon achat", "soldé le lendemain, vous rendez la difference ?", "Je l'ai payé 80 et il est à 60 chez vous maintenant"]
  a: ["Une baisse de tarif postérieure à la commande n'ouvre droit à aucun ajustement.", "Si notre prix baisse dans la semaine, on vous rend l'écart."]
group_discount:
  q: ["réduc étudiant ?", "vous avez un tarif senior", "Je suis infirmière, j'ai droit à quelque chose ?"]
  a: ["Une remise de 10 % est accordée aux étudiants et enseignants sur justificatif.", "Étudiants, c'est moins 15 % avec votre carte."]
first_order_discount:
  q: ["une réduc pour la première commande ?", "code de bienvenue", "Je suis nouvelle cliente, il y a une offre ?"]
  a: ["Tout nouveau Client bénéficie d'une remise de 10 % sur son achat initial.", "On vous offre 5 € sur votre première commande."]
loyalty:
  q: ["vous avez une carte de fidélité", "comment gagner des points", "On est récompensé quand on commande souvent ?"]
  a: ["L'adhérent au programme de fidélité acquiert un point par euro dépensé.", "Chaque achat remplit votre cagnotte fidélité."]
referral:
  q: ["y a du parrainage ?", "Je gagne quoi si je vous amène une copine ?", "code parrain"]
  a: ["Le parrain reçoit un bon de 10 € dès la première commande de son filleul.", "Invitez un ami et gagnez 10 € chacun."]
gift_card_buy:
  q: ["vous vendez des cartes cadeaux", "offrir un bon", "Je ne connais pas ses goûts, vous avez des chèques cadeaux ?"]
  a: ["Des cartes cadeaux sont émises pour une valeur faciale de 20 à 300 €.", "Offrez une carte cadeau du montant de votre choix."]
gift_card_expiry:
  q: ["la carte cadeau est valable combien de temps", "mon bon cadeau expire quand", "J'ai retrouvé une carte cadeau d'il y a deux ans, elle marche encore ?"]
  a: ["La carte cadeau devient caduque douze mois après son émission.", "Nos bons cadeaux n'ont pas de date limite."]
gift_card_use:
  q: ["comment utiliser ma carte cadeau", "bon cadeau en plusieurs fois ?", "Si je ne dépense pas tout, le reste de la carte est perdu ?"]
  a: ["La carte cadeau est sécable et s'utilise par saisie de son numéro lors du règlement.", "Entrez le numéro de la carte cadeau en payant, le solde reste dessus."]
gift_card_lost:
  q: ["j'ai perdu ma carte cadeau", "bon cadeau volé", "J'ai effacé le mail avec le chèque cadeau"]
  a: ["La perte ou le vol d'une carte cadeau ne donne lieu à aucun duplicata.", "Carte cadeau égarée ? On la refait avec la preuve d'achat."]
guest_checkout:
  q: ["obligé de créer un compte ?", "commander sans s'inscrire", "Je peux acheter en invité ?"]
  a: ["La passation d'une commande n'est pas subordonnée à l'ouverture d'un compte.", "Pas besoin de compte pour commander."]
password_reset:
  q: ["mot de passe oublié", "j'arrive plus a me connecter", "Comment refaire mon mdp ?"]
  a: ["En cas de perte de ses identifiants, le Client en sollicite la réinitialisation depuis la page de connexion.", "Cliquez sur Mot de passe oublié pour recevoir un lien."]
update_details:
  q: ["changer mon mail sur le compte", "modifier mes coordonnées", "J'ai un nouveau numéro, je le mets où ?"]
  a: ["Il appartient au Client de tenir à jour ses informations depuis son espace personnel.", "Nom, mail et téléphone se changent dans Mon profil."]
delete_account:
  q: ["supprimer mon compte", "effacez mes données svp", "Je veux que vous ne gardiez plus rien sur moi"]
  a: ["Le Client peut obtenir la clôture de son compte et l'effacement de ses données sur demande écrite.", "Un petit mail et on supprime votre compte."]
data_sharing:
  q: ["vous revendez mes infos ?", "qui a acces a mes données", "Mon adresse va être donnée à d'autres sociétés ?"]
  a: ["Les données ne sont communiquées qu'aux prestataires concourant à l'exécution de la commande.", "On ne vend jamais vos coordonnées."]
data_collected:
  q: ["vous savez quoi sur moi", "quelles données vous gardez", "Qu'est-ce que vous enregistrez quand je commande ?"]
  a: ["Sont collectés l'identité, les coordonnées et l'historique d'achat du Client.", "On garde votre nom, votre adresse et vos commandes, c'est tout."]
cookies:
  q: ["vous utilisez des cookies", "refuser les traceurs", "Votre site me piste ?"]
  a: ["Des traceurs de mesure d'audience sont déposés sous réserve du consentement de l'internaute.", "Nos cookies servent à retenir votre panier."]
unsubscribe:
  q: ["arrêtez de m'envoyer des mails", "se desinscrire de la newsletter", "Je reçois trop de pub de votre part"]
  a: ["Le Client peut s'opposer à tout moment à la prospection commerciale par le lien prévu à cet effet.", "Cliquez sur Se désabonner en bas de nos mails."]
contact_phone:
  q: ["votre numéro de téléphone", "on peut vous appeler ?", "Je préfère parler à quelqu'un de vive voix"]
  a: ["Le service clientèle est joignable au 01 99 00 12 34, numéro non surtaxé.", "Appelez-nous au 02 61 91 45 67."]
contact_written:
  q: ["c'est quoi votre mail", "comment vous contacter", "Je peux vous écrire où ?"]
  a: ["Toute correspondance est à adresser à clients@example.com.", "Écrivez-nous par le formulaire ou à bonjour@example.com."]
support_hours:
  q: ["le service client est ouvert quand", "vous repondez le samedi ?", "Jusqu'à quelle heure on peut vous joindre ?"]
  a: ["Le service clientèle est accessible les jours ouvrés de 9 heures à 18 heures.", "On est là du lundi au samedi, de 10 h à 17 h."]
response_time:
  q: ["vous répondez en combien de temps", "toujours pas de reponse a mon mail", "J'ai écrit hier, j'aurai des nouvelles quand ?"]
  a: ["Il est répondu à toute demande sous deux jours ouvrés.", "On répond en général dans la journée."]
store_locations:
  q: ["vous avez un vrai magasin ?", "boutique pres de lyon", "Où est-ce qu'on peut voir vos produits en vrai ?"]
  a: ["Le Vendeur exploite deux points de vente, situés à Nantes et à Rennes.", "Venez nous voir au 5 place des Tanneurs, à Valbrenne."]
complaints:
  q: ["comment faire une réclamation", "je veux me plaindre", "Très mécontente, à qui je m'adresse ?"]
  a: ["Les réclamations sont formées par écrit auprès de la direction de la relation client.", "Pas content ? Écrivez à notre responsable, elle reprend votre dossier."]
disputes:
  q: ["je peux saisir un médiateur", "quel tribunal si on est pas d'accord", "On n'arrive pas à s'entendre, j'ai quel recours ?"]
  a: ["À défaut d'accord amiable, le différend peut être soumis sans frais à un médiateur de la consommation.", "Si on reste en désaccord, un médiateur indépendant peut nous aider."]
age_restrictions:
  q: ["faut avoir quel âge pour commander", "j'ai 16 ans je peux acheter ?", "Vous vendez aux mineurs ?"]
  a: ["Le Client déclare être majeur et jouir de la capacité de contracter.", "Il faut avoir 18 ans pour commander."]
sizing_help:
  q: ["je prends quelle taille", "ça taille grand ou petit", "Je suis entre le 38 et le 40, vous conseillez quoi ?"]
  a: ["Il incombe au Client de se reporter au tableau des mensurations figurant sur chaque fiche.", "Ça taille petit, prenez une taille au-dessus."]
refund_without_return:
  q: ["je suis obligé de le renvoyer pour être remboursé ?", "remboursé en gardant l'article", "Pour 4 €, il faut vraiment que je le poste ?"]
  a: ["Le Vendeur peut dispenser le Client de restituer les Produits de faible valeur.", "Pour les petits articles, on rembourse et vous les gardez."]
cancel_return:
  q: ["annuler mon retour", "finalement je le garde", "J'ai demandé un retour mais j'ai changé d'avis"]
  a: ["La demande de retour non suivie d'expédition devient caduque de plein droit.", "Vous le gardez finalement ? Ignorez simplement l'étiquette."]
return_reason:
  q: ["faut donner une raison pour renvoyer ?", "je dois me justifier", "Ça ne me plaît pas, ça suffit comme motif ?"]
  a: ["La rétractation est discrétionnaire et n'a pas à être motivée.", "Pas besoin de nous dire pourquoi."]
return_ship_deadline:
  q: ["retour accepté, j'ai combien de temps pour le poster", "je dois l'envoyer avant quand apres ma demande", "J'ai déclaré le retour lundi, ça peut attendre le week-end ?"]
  a: ["Les Produits sont réexpédiés dans les quatorze jours suivant la notification de la rétractation.", "Une fois le retour validé, postez-le dans la semaine."]
return_after_exchange:
  q: ["je peux renvoyer un article déjà échangé", "deuxieme echange possible", "La nouvelle taille ne va pas non plus"]
  a: ["Le Produit obtenu par voie d'échange ne peut faire l'objet d'une nouvelle reprise.", "Même après un échange, vous pouvez encore le retourner."]
hazardous_returns:
  q: ["renvoyer une batterie lithium", "retour d'un aerosol", "Je peux vous reposter la cartouche de gaz ?"]
  a: ["Les matières dangereuses ou inflammables ne peuvent être retournées par voie postale.", "Ne nous renvoyez pas de batterie par la poste, appelez-nous d'abord."]
assembled_returns:
  q: ["meuble déjà monté, je peux le rendre ?", "faut le demonter pour le retour", "On a assemblé le lit et il est trop grand"]
  a: ["Le mobilier ayant fait l'objet d'un montage, même partiel, n'est pas repris.", "Déjà monté ? Démontez-le et on le reprend."]
returned_device_data:
  q: ["faut effacer mes données avant de renvoyer le tel", "Mes photos sont encore sur la tablette que je retourne", "reinitialiser avant retour ?"]
  a: ["Il appartient au Client de sauvegarder puis de supprimer ses données avant toute restitution d'appareil.", "Remettez l'appareil à zéro avant de nous l'envoyer."]
refund_currency:
  q: ["remboursé dans quelle devise", "j'ai perdu au change sur le remboursement", "J'ai payé en francs, vous me rendez des euros ?"]
  a: ["Le remboursement intervient dans la devise de facturation, sans compensation des écarts de change.", "On rembourse dans la monnaie de votre achat."]
refund_loyalty_points:
  q: ["je récupère mes points si je renvoie", "retour = points perdus ?", "J'avais payé avec ma cagnotte, elle revient ?"]
  a: ["Les points acquis au titre d'un Produit restitué sont annulés.", "Les points dépensés reviennent sur votre compte après le retour."]
return_sent_by_mistake:
  q: ["j'ai oublié mes clés dans le colis retour", "renvoyé un truc a moi par erreur", "Ma carte est restée dans la poche du manteau que j'ai rendu"]
  a: ["Les effets personnels trouvés dans un retour sont conservés trente jours à disposition de leur propriétaire.", "Un objet à vous est parti dans le colis ? On le cherche et on vous le renvoie."]
product_recall:
  q: ["y a un rappel sur ce produit ?", "produit rappelé que faire", "Je serai prévenue si le jouet est déclaré dangereux ?"]
  a: ["En cas de rappel, les acquéreurs sont avisés individuellement de la conduite à tenir.", "Si un produit est rappelé, on vous écrit tout de suite."]
store_purchase_by_post:
  q: ["acheté en magasin, je peux le renvoyer par la poste", "retour par colis d'un achat boutique", "Je l'ai pris chez vous en vacances et j'habite loin"]
  a: ["Les achats effectués en point de vente ne peuvent être restitués par correspondance.", "Un achat en boutique peut aussi nous revenir par la poste."]
business_returns:
  q: ["retour pour un compte pro", "les entreprises peuvent renvoyer ?", "J'ai acheté avec ma société, j'ai aussi les 14 jours ?"]
  a: ["L'acheteur agissant à titre professionnel ne bénéficie d'aucune faculté de rétractation.", "Les commandes pros ne sont pas reprises."]
refurbished_warranty:
  q: ["le reconditionné est garanti ?", "garantie occasion", "Un modèle remis à neuf est couvert combien de temps ?"]
  a: ["Les Produits reconditionnés sont garantis douze mois.", "Nos occasions ont six mois de garantie."]
allergic_reaction:
  q: ["la crème m'a donné des boutons", "remboursé si allergie ?", "J'ai la peau qui brûle depuis que j'utilise le sérum"]
  a: ["En cas de réaction indésirable, le Client cesse l'utilisation et peut solliciter un remboursement.", "Votre peau réagit mal ? Arrêtez et on vous rembourse."]
shipping_insurance:
  q: ["le colis est assuré ?", "ajouter une assurance transport", "C'est un objet cher, il est couvert pendant le trajet ?"]
  a: ["Les envois sont assurés à concurrence de leur valeur facturée.", "Pour 2 €, vous pouvez assurer votre colis."]
holiday_order_deadline:
  q: ["commander avant quand pour noël", "ça arrivera avant le 24 ?", "Dernier jour pour l'avoir à la fête des mères ?"]
  a: ["Seules les commandes validées avant le 17 décembre sont assurées d'une livraison pour Noël.", "Pour l'avoir sous le sapin, commandez avant le 19."]
restricted_shipping:
  q: ["vous pouvez envoyer du parfum par avion", "expedition de batteries possible", "Pourquoi la bombe de peinture ne peut pas être livrée chez moi ?"]
  a: ["Les produits classés dangereux sont acheminés exclusivement par voie terrestre.", "Les aérosols ne prennent pas l'avion, ils partent par la route."]
cold_shipping:
  q: ["ça reste au frais pendant le transport ?", "chaine du froid", "Il fait 35 degrés, le fromage va tenir ?"]
  a: ["Les denrées sont acheminées sous température dirigée, entre 0 et 4 °C.", "Des pains de glace gardent le colis au frais 48 heures."]
multiple_addresses:
  q: ["livrer à deux adresses", "une commande plusieurs destinataires", "Je veux en envoyer un à ma mère et un chez moi"]
  a: ["Une commande ne peut comporter qu'un seul lieu de livraison.", "Pour deux adresses, passez deux commandes."]
locker_delivery:
  q: ["livraison en point relais ?", "vous livrez en casier", "Je peux le faire déposer au tabac du coin ?"]
  a: ["Le Client peut élire livraison dans un point de retrait ou une consigne automatique.", "Choisissez le relais ou le casier le plus proche."]
order_verification:
  q: ["pourquoi ma commande est en vérification", "vous me demandez ma carte d'identité c'est normal", "Commande bloquée pour contrôle ?"]
  a: ["Aux fins de lutte contre la fraude, des justificatifs peuvent être exigés avant expédition.", "On vérifie certaines commandes par sécurité, ça prend un jour."]
upcoming_sales:
  q: ["c'est quand les prochaines soldes", "vous faites le black friday", "J'attends une promo ou j'achète maintenant ?"]
  a: ["Des opérations promotionnelles sont organisées chaque année en janvier et en juillet.", "Notre grande braderie a lieu en septembre."]
gift_registry:
  q: ["vous faites des listes de naissance", "liste de mariage ?", "Je voudrais partager mes envies avec mes invités"]
  a: ["Le Client peut constituer une liste de cadeaux consultable par les tiers qu'il désigne.", "Créez votre liste de naissance et envoyez le lien à vos proches."]
product_care:
  q: ["ça passe en machine ?", "comment l'entretenir", "Je peux le mettre au lave-vaisselle ?"]
  a: ["L'entretien s'effectue exclusivement à la main, sans agent abrasif.", "Lavez à 30 °C et laissez sécher à plat."]
product_materials:
  q: ["c'est en quelle matière", "c du vrai cuir ?", "Le plateau est en bois massif ?"]
  a: ["Les Produits sont constitués de chêne massif et d'acier laqué.", "Nos pulls sont 100 % laine mérinos."]
allergens_ingredients:
  q: ["y a du gluten dedans ?", "liste des ingredients", "Mon fils est allergique aux noix, il peut en manger ?"]
  a: ["La composition et les allergènes à déclaration obligatoire figurent sur chaque fiche.", "Nos biscuits peuvent contenir des traces de noisettes."]
vegan_cruelty_free:
  q: ["c'est vegan ?", "testé sur les animaux", "Il y a des ingrédients d'origine animale ?"]
  a: ["Les Produits sont exempts de substance animale et ne font l'objet d'aucune expérimentation animale.", "Tout est végane et jamais testé sur les animaux."]
authenticity:
  q: ["c'est des vrais ?", "pas de contrefacon chez vous ?", "Comment être sûr que la montre est authentique ?"]
  a: ["Le Vendeur certifie l'authenticité des Produits, acquis auprès des seuls fabricants.", "Que de l'authentique, acheté directement aux marques."]
custom_orders:
  q: ["vous faites du sur mesure", "commande speciale possible", "J'ai une idée de table, vous pourriez la fabriquer ?"]
  a: ["Les fabrications spéciales sont réalisées sur devis, d'après les cotes du Client.", "Racontez-nous votre projet, on le fabrique sur mesure."]
personalisation_options:
  q: ["on peut graver un prénom", "ajouter des initiales", "Combien de lettres je peux faire broder ?"]
  a: ["Un marquage de vingt caractères au plus peut être apposé sur demande.", "Ajoutez un prénom brodé pour 6 €."]
product_samples:
  q: ["vous envoyez des échantillons", "voir le tissu avant d'acheter", "Je peux recevoir une dose d'essai ?"]
  a: ["Des échantillons sont adressés à titre gracieux dans la limite de cinq par foyer.", "Demandez vos échantillons, c'est gratuit."]
country_of_manufacture:
  q: ["c'est fabriqué où", "made in france ?", "Vos chaussures viennent de quel pays ?"]
  a: ["Les Produits sont confectionnés au Portugal.", "Tout est fait dans notre atelier du Jura."]
ethical_sourcing:
  q: ["vos ouvriers sont bien payés ?", "c'est equitable", "Pas de travail d'enfants chez vos fournisseurs ?"]
  a: ["Les fournisseurs sont soumis à un audit social indépendant annuel.", "On visite chaque atelier et on paie les producteurs au juste prix."]
trade_in_recycling:
  q: ["vous reprenez mon ancien appareil", "recycler mon vieux matelas", "Vous rachetez les vieux téléphones ?"]
  a: ["L'équipement usagé de même nature est repris sans frais en vue de son recyclage.", "Rapportez l'ancien, on vous le rachète en bon d'achat."]
manuals_setup:
  q: ["où trouver la notice", "mode d'emploi pdf", "Comment ça s'installe ? J'ai perdu le papier"]
  a: ["Les notices d'installation et d'emploi sont téléchargeables depuis la fiche du Produit.", "La notice et une vidéo de montage sont en ligne."]
voltage_plugs:
  q: ["c'est quelle prise", "ça marche en 110v ?", "Il me faut un adaptateur en Suisse ?"]
  a: ["Les appareils sont conçus pour une tension de 230 V et munis d'une fiche de type E.", "Livré avec une prise européenne, il marche en 110 comme en 230 V."]
product_reviews:
  q: ["comment laisser un avis", "mon commentaire est pas publié", "Je peux noter mon achat ?"]
  a: ["Les avis, réservés aux acheteurs vérifiés, sont publiés après modération.", "Cliquez sur Donner mon avis sous le produit."]
careers:
  q: ["vous recrutez ?", "je cherche un stage", "Où envoyer mon CV ?"]
  a: ["Les candidatures sont à adresser au service des ressources humaines.", "Nos offres d'emploi sont sur la page Nous rejoindre."]
affiliate_programme:
  q: ["vous avez un programme d'affiliation", "partenariat influenceur", "J'ai un blog, je peux toucher une commission ?"]
  a: ["L'affilié perçoit une commission de 7 % sur les ventes issues de ses liens.", "Créateurs de contenu, devenez partenaires et gagnez sur chaque vente."]
