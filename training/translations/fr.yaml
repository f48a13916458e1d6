how long is the wait for a sofa: c'est combien d'attente pour un canapé
can i feel the material before i commit: je peux toucher le tissu avant de m'engager
my table has a dark knot in the top, is that a defect: ma table a un noeud foncé sur le plateau, c'est un défaut
how much up front: combien à verser d'avance
when do i pay the rest: je paie le reste quand
my mum wants to write a cheque: ma mère veut faire un chèque
can i spread the cost of a 2k sofa: je peux étaler le paiement d'un canapé à 2000
ordered green on sunday, two days later i want blue. possible?: commandé en vert dimanche, deux jours après je veux du bleu. possible ?
what do i lose if i pull out after a month: je perds quoi si je me désiste au bout d'un mois
deliver to belfast?: livraison à belfast ?
is delivery per item: la livraison c'est par article
i work mon-fri can you come at the weekend: je bosse lun-ven vous pouvez venir le week end
will i have to wait in all day: je vais devoir attendre chez moi toute la journée
do i have to build it myself: je dois le monter moi meme
5th floor flat, stairs only. problem?: appart au 5e, que des escaliers. un souci ?
missed the van, is there a charge: j'ai raté le camion, y a des frais
house move got pushed back, can you hang on to it for a bit: déménagement repoussé, vous pouvez le garder un peu
can you get rid of my existing settee: vous pouvez me débarrasser de mon canapé actuel
return window: délai de retour
what does it cost to send a sideboard back: ça coute combien de renvoyer un buffet
had a table made to my size and gone off it, refund?: j'ai fait faire une table à mes mesures et elle me plait plus, remboursement ?
can a floor model go back: un modèle d'expo ça se retourne
can i buy without signing up: je peux acheter sans m'inscrire
ordered 4 things and only one was in the box, is that normal: commandé 4 trucs et un seul dans le carton, c'est normal
how long does the vendor have to post it: le vendeur a combien de temps pour l'envoyer
£300 jacket from japan, any extra to pay when it lands?: veste à 300 £ du japon, un supplément à payer à l'arrivée ?
clicked buy 10 mins ago by accident can i undo: cliqué sur acheter y a 10 min par erreur je peux annuler
my kid bid on something, can it be removed: mon gamin a enchéri sur un truc, on peut retirer l'enchère
won an auction but payday is next week, can it wait: gagné une enchère mais la paie c'est la semaine prochaine, ça peut attendre
is haggling allowed: on a le droit de marchander
bought from a regular person not a shop and dont like it. must they take it back: acheté à un particulier pas une boutique et j'aime pas. il est obligé de le reprendre
who pays to send it back: qui paie pour le renvoyer
cant make the concert any more, can i return the tickets: je peux plus aller au concert, je peux rendre les billets
seller is ghosting me and no parcel: le vendeur me ghoste et pas de colis
deadline for a claim: date limite pour une réclamation
the trainers are fake, do i get my money back: les baskets sont fausses, je récupère mon argent
am i protected buying a used car: je suis protégé si j'achète une voiture d'occasion
guy wants me to wire him the money directly, ok?: le gars veut que je lui fasse un virement direct, ok ?
you sided with the seller and its wrong. anything i can do: vous avez donné raison au vendeur à tort. je peux faire quelque chose
refund to visa how many days: remboursement sur visa combien de jours
can i pay the driver when it comes: je peux payer le livreur à l'arrivée
apple pay?: apple pay ?
whats this extra 3 percent on my total: c'est quoi ces 3 pour cent en plus sur mon total
what info about me does the seller get: le vendeur reçoit quelles infos sur moi
how long to return ram i dont need: combien de temps pour retourner de la ram dont j'ai pas besoin
broke the seal on the gpu, do i get everything back: j'ai cassé le scellé du gpu, je récupère tout
saw the windows code but never activated it, refund?: j'ai vu la clé windows mais jamais activée, remboursement ?
mobo is doa how do i start an rma: carte mère hs au déballage comment lancer un rma
do i pay to send a dead psu back: je paie pour renvoyer une alim morte
card died in week 2, will i get a brand new one or a refurb: carte morte la 2e semaine, j'aurai une neuve ou une reconditionnée
what if it works fine when you try it: et si ça marche bien quand vous le testez
do you cross ship: vous envoyez le remplacement avant de recevoir le mien
dropped the cpu into the socket and mangled some pins, warranty?: fait tomber le cpu dans le socket et tordu des pins, garantie ?
can you rescue my photos off the failed disk: vous pouvez récupérer mes photos sur le disque en panne
gpu makes a high pitched buzz in games is that faulty: le gpu fait un sifflement aigu en jeu c'est un defaut
one black dot on my screen, enough for a swap?: un point noir sur mon écran, ça suffit pour un échange ?
psu warranty: garantie alim
does xmp void anything: le xmp fait sauter une garantie
want to put my card in a custom loop, do i lose cover: je veux mettre ma carte en watercooling custom, je perds la garantie
peeled the barcode label off for looks, can i still claim: j'ai décollé l'étiquette code barre pour le look, je peux encore faire jouer la garantie
is it held for me while its in my cart: c'est réservé tant que c'est dans mon panier
me and my roommate both want the new gpu, can we get 2: mon coloc et moi on veut tous les deux le nouveau gpu, on peut en prendre 2
when am i billed for a preorder: je suis débité quand pour une préco
forgot a fan can i add it to my order: oublié un ventilo je peux l'ajouter à ma commande
shipping to switzerland?: livraison en suisse ?
will the neighbours be able to tell whats inside: les voisins pourront deviner ce qu'il y a dedans
delivery fee on a $30 order: frais de livraison pour une commande de 30 $
spent over 49 so why is there 5 bucks extra on my litter: j'ai dépassé 49 alors pourquoi 5 dollars de plus sur ma litière
nearly out of kibble how fast can it get here: presque plus de croquettes ça peut arriver en combien de temps
will raw go out on a friday: le cru part le vendredi
we're stationed on an army base, can you deliver: on est affectés sur une base militaire, vous pouvez livrer
mexico shipping: livraison mexique
ill be at work when it comes is that ok: je serai au boulot quand ça arrive c'est bon
do u have live crickets for my gecko: vs avez des grillons vivants pour mon gecko
autoship discount?: réduc livraison automatique ?
does it cost anything to join repeat bowl: ça coute quelque chose de s'inscrire à repeat bowl
we have food piling up, can i miss the next one: la nourriture s'accumule, je peux sauter la prochaine
do you warn me before the recurring order: vous me prévenez avant la commande récurrente
when does the money come out for my subscription: je suis prélevé quand pour mon abonnement
how do i get the rx over to you: comment je vous transmets l'ordo
vet switched her pills, can i send back the old ones: le véto a changé ses cachets, je peux renvoyer les anciens
my dog keeps throwing up can one of you tell me what to give him: mon chien arrête pas de vomir quelqu'un chez vous peut me dire quoi lui donner
bought a bed 2 months ago still returnable?: acheté un panier y a 2 mois encore retournable ?
is there a charge for return postage: le port de retour est payant
cat took one sniff and walked off. bag is open. am i stuck with it: le chat a reniflé et il est parti. sac ouvert. ça me reste sur les bras
harness too tight on my beagle: harnais trop serré sur mon beagle
where do i put the tape to size him for a coat: je mets le mètre où pour le mesurer pour un manteau
can i return the disc with his name and our number on: je peux retourner la médaille avec son nom et notre numéro
ordered 2 days ago why hasnt it shipped: commandé y a 2 jours pourquoi c'est pas expédié
Where do you ship from?: D'où expédiez-vous ?
How long does free shipping take?: Combien de temps prend la livraison gratuite ?
new phone is naked and im scared, fastest option?: mon nouveau tel est tout nu et j'ai peur, option la plus rapide ?
Do you ship internationally?: Livrez-vous à l'international ?
can the courier one go to my po box: l'envoi par coursier peut aller à ma boite postale
case came but the strap wasnt in the envelope: coque reçue mais la dragonne était pas dans l'enveloppe
Where can I track my order?: Où puis-je suivre ma commande ?
trackign stuck on the same line for 5 days: suvi bloqué sur la meme ligne depuis 5 jours
What if my order never arrives?: Et si ma commande n'arrive jamais ?
Is VAT included for the UK?: La TVA est-elle incluse pour le Royaume-Uni ?
ordered an hour ago and now i like the cherry one more: commandé y a une heure et maintenant je préfère la cerise
Can I cancel?: Puis-je annuler ?
Do you take Google Pay?: Acceptez-vous Google Pay ?
can i pay the postman when it comes: je peux payer le facteur à l'arrivée
What currency are prices in?: Dans quelle devise sont les prix ?
theres a CLNK thing on my bank app is that you: y a un truc CLNK sur mon appli bancaire c'est vous
checkout errored but the money looks taken: erreur au paiement mais l'argent a l'air débité
Do I need a code for the 3 for 2?: Faut-il un code pour le 3 pour 2 ?
got 3 in my cart and now my coupon is rejected: j'en ai 3 dans le panier et maintenant mon coupon est refusé
What is the return period?: Quel est le délai de retour ?
made one with my cats face on it and changed my mind: j'en ai fait une avec la tete de mon chat et j'ai changé d'avis
How much is standard shipping?: Combien coûte la livraison standard ?
do you do next day delivery: vous livrez le lendemain
Free shipping threshold?: Seuil de livraison gratuite ?
do you ship overseas: vous livrez à l'étranger
Do ice packs cost extra?: Les pains de glace sont-ils en supplément ?
refund processing time: délai de traitement remboursement
Can I cancel my order?: Puis-je annuler ma commande ?
can i add a gift message: je peux ajouter un message cadeau
How much is the monthly club?: Combien coûte le club mensuel ?
is there a minimum subscription term: y a-t-il une durée minimale d'abonnement
Do you take Amex?: Prenez-vous l'Amex ?
anything vegan?: des trucs vegan ?
Do you use palm oil?: Utilisez-vous de l'huile de palme ?
shelf life of the bars: durée de conservation des tablettes
Should I refrigerate it?: Faut-il le mettre au réfrigérateur ?
where do your beans come from: d'où viennent vos fèves
Are the wrappers compostable?: Les emballages sont-ils compostables ?
when do you bill for the subscription: vous facturez l'abonnement quand
ordered thursday and its friday and still not sent??: commandé jeudi on est vendredi et toujours pas envoyé ??
It's going to be 41 here all week, will you still send it?: Il va faire 41 ici toute la semaine, vous l'envoyez quand même ?
I'll be at work when the postie comes: Je serai au travail quand le facteur passera
everything turned up melted into one lump: tout est arrivé fondu en un seul bloc
harness still in its bag never worn, can i return it: baudrier encore dans son sac jamais porté, je peux le retourner
how many days to send a jacket back: combien de jours pour renvoyer une veste
did one session at the gym in the shoes and they kill my toes. return?: une séance en salle avec les chaussons et ils me massacrent les orteils. retour ?
can i just stick the label on the shoe box: je peux juste coller l'étiquette sur la boite à chaussures
how do i start a return: comment lancer un retour
are returns free: les retours sont gratuits
do i have to spend my credit by a certain date: je dois dépenser mon avoir avant une certaine date
fleece was 60% off can i get cash back: la polaire était à -60% je peux récupérer l'argent
will my aunt find out if i send her present back: ma tante le saura si je renvoie son cadeau
ship to new zealand?: livraison en nouvelle zelande ?
im in colorado, who pays the border fees: je suis au colorado, qui paie les frais de douane
why am i charged shipping on a $300 bouldering mat: pourquoi je paie le port sur un crash pad à 300 $
same day dispatch cutoff: heure limite expédition le jour meme
how long to nunavut: combien de temps pour le nunavut
can u mail gas canisters: vs pouvez envoyer des cartouches de gaz
i live in a van with no fixed address, how do i get my order: je vis en van sans adresse fixe, comment je reçois ma commande
typed the wrong house number: me suis trompé de numéro de rue
parcel hasnt moved in 2 weeks: le colis a pas bougé depuis 2 semaines
gate on my new biner sticks open, who do i tell: le doigt de mon mousqueton neuf reste ouvert, je préviens qui
wore a hole in the front of my shoes, warranty?: j'ai troué le bout de mes chaussons, garantie ?
rope has sat in a closet for 12 years, safe?: corde restée 12 ans dans un placard, sans danger ?
how to clean a rope: comment nettoyer une corde
What's the cutoff for same day dispatch?: Quelle est l'heure limite pour une expédition le jour même ?
is griptape included: le grip est inclus
How much is shipping?: Combien coûte la livraison ?
how long does ground take: combien de temps par voie terrestre
how do i get tracking: comment avoir le suivi
How many days for returns?: Combien de jours pour les retours ?
can i return a helmet: je peux retourner un casque
Is there a restocking fee?: Y a-t-il des frais de remise en stock ?
how do i get a return label: comment avoir une étiquette de retour
How fast are refunds?: En combien de temps remboursez-vous ?
warranty on trucks: garantie sur les trucks
Do you take Venmo?: Acceptez-vous Venmo ?
do you price match: vous vous alignez sur les prix
What's the weight limit?: Quel est le poids maximal ?
how to clean bearings: comment nettoyer les roulements
What are the decks made of?: En quoi sont faites les planches ?
what do i need for a warranty claim: il me faut quoi pour faire jouer la garantie
clueless dad here, will I need to put the complete together on xmas morning: papa largué ici, je vais devoir monter le skate complet le matin de noel
stationed on a navy ship, can you get stuff to me: affecté sur un navire de la marine, vous pouvez me livrer
think someone swiped my box off the steps: je crois qu'on m'a piqué mon colis sur le perron
gripped it then realized its too narrow, never rode it tho. return?: posé le grip puis vu qu'elle est trop étroite, jamais roulé avec. retour ?
How long is the trial on sheets?: Combien de temps dure l'essai des draps ?
put the sheets through the machine twice and still scratchy, too late to send back?: draps passés deux fois en machine et ils grattent encore, trop tard pour renvoyer ?
When does the trial start?: Quand commence l'essai ?
slept on the pillow one night and my neck hates it, refund?: dormi une nuit sur l'oreiller et ma nuque déteste, remboursement ?
Can I return a throw?: Puis-je retourner un plaid ?
had our names stitched on the shams and the weddings off: on a fait broder nos prénoms sur les taies et le mariage est annulé
Are clearance items refundable?: Les articles en déstockage sont-ils remboursables ?
how do I make a return: comment faire un retour
Are returns free?: Les retours sont-ils gratuits ?
im in vermont, what'll it cost me to send these back: je suis dans le vermont, ça va me couter combien de les renvoyer
Do I need to wash sheets before returning?: Dois-je laver les draps avant de les retourner ?
my kid ran off with the little cloth pouch, will you still accept the return: mon gamin a embarqué la petite pochette en tissu, vous acceptez quand meme le retour
could i end up with sheets someone else slept in: je risque d'avoir des draps où quelqu'un a déjà dormi
When does my exchange ship?: Quand mon échange est-il expédié ?
swapping queen for king which is pricier, how do i cover the extra: j'échange queen contre king qui est plus cher, comment je paie la différence
How long do refunds take?: Combien de temps prennent les remboursements ?
used a voucher from my aunt to buy it, do i get cash back: payé avec un bon de ma tante, je récupère de l'argent
switched banks and that visa doesnt exist anymore, where does the money go: j'ai changé de banque et cette visa existe plus, l'argent va où
What's the free shipping minimum?: Quel est le minimum pour la livraison gratuite ?
how long to whitehorse: combien de temps pour whitehorse
How much is shipping to the US?: Combien coûte la livraison aux États-Unis ?
in laws arrive in two days, can i pay to rush it: les beaux parents arrivent dans deux jours, je peux payer pour accélérer
what if i dont bond with the guitar: et si j'accroche pas avec la guitare
put a small ding in the back, full refund still?: j'ai fait un petit poc au dos, remboursement total quand meme ?
do you pay for the return courier: vous payez le transporteur pour le retour
blew the harmonica once, wrong key. can i return it: soufflé une fois dans l'harmonica, mauvaise tonalité. je peux le retourner
bought the wrong grade piano score, refund?: acheté la partition de piano du mauvais niveau, remboursement ?
can i have a few bows on approval: je peux avoir quelques archets à l'essai
will a £600 electric be adjusted before you send it: une électrique à 600 £ sera réglée avant l'envoi
can you put 11s on it: vous pouvez la monter en 11
are the used pics stock images: les photos des occasions c'est des images catalogue
do lefties pay more: les gauchers paient plus cher
postage on a pack of strings: frais de port pour un jeu de cordes
do you deliver to france: vous livrez en france
i live 200 miles away can you bring an upright: j'habite à 200 miles vous pouvez amener un piano droit
its freezing out and the guitar just came, ok to unpack?: il gèle dehors et la guitare vient d'arriver, je peux déballer ?
daughter wants to start flute and i dont want to buy one yet: ma fille veut commencer la flute et je veux pas encore en acheter une
shortest hire period: durée de location la plus courte
do hire payments count toward buying it: les loyers sont déduits si on l'achète
he's outgrown the half size, fee to change?: le demi est devenu trop petit pour lui, des frais pour changer ?
son sat on the hired violin. do we owe you: mon fils s'est assis sur le violon loué. on vous doit quelque chose
trade ins?: vous faites des reprises ?
whats your cut on consignment: c'est quoi votre commission en dépot vente
insurer wants to know what my cello is worth: l'assureur veut savoir combien vaut mon violoncelle
do you deliver to the isle of man: vous livrez sur l'ile de man
why cant i order to derry: pourquoi je peux pas commander pour derry
is postage per plant: le port c'est par plante
want it to land on mums birthday, its a thursday: je veux que ça arrive pour l'anniv de maman, c'est un jeudi
will they carry a 2m olive round to the back garden: ils porteront un olivier de 2m jusqu'au jardin derrière
its meant to be minus 6 this week, wont my monstera freeze in the van: ils annoncent moins 6 cette semaine, mon monstera va pas geler dans le camion
can i get a bare root rose in june: je peux avoir un rosier à racines nues en juin
what if im out: et si je suis pas là
deadline to change my order: date limite pour modifier ma commande
can i put a note in for the recipient: je peux mettre un mot pour le destinataire
do i get the exact one in the pic: je reçois exactement celle de la photo
is the nice ceramic planter included: le joli cache pot en céramique est inclus
does 60cm include the pot: 60cm c'est avec le pot
ordered a hosta in january and youve sent me a tub of mud: commandé un hosta en janvier et vous m'avez envoyé un pot de boue
can i move it to a bigger container right away: je peux la rempoter dans plus grand tout de suite
should i give it a drink when it arrives: je dois l'arroser à l'arrivée
my indoor fern died after a fortnight: ma fougère d'intérieur est morte au bout de quinze jours
apple tree from last year never came into leaf, am i covered: le pommier de l'an dernier a jamais fait de feuilles, je suis couvert
sowed the lot and not one came up: j'ai tout semé et rien n'a levé
went on holiday and the shrub dried to a crisp, will you replace: parti en vacances et l'arbuste a complètement grillé, vous le remplacez
what proof do you need for a dead plant: il vous faut quelle preuve pour une plante morte
how soon must i tell you it came broken: sous quel délai je dois vous dire que c'est arrivé cassé
How much are samples?: Combien coûtent les échantillons ?
classic roll dimensions: dimensions rouleau classique
How long does a mural take to print?: Combien de temps faut-il pour imprimer un panoramique ?
how much extra should i order: je dois commander combien en plus
Is there free delivery?: La livraison gratuite existe-t-elle ?
shipping time: délai de livraison
Can I pay with iDEAL?: Puis-je payer avec iDEAL ?
do prices include vat: les prix incluent la tva
Do you have a trade discount?: Avez-vous une remise pour les professionnels ?
can i return unopened rolls: je peux retourner des rouleaux non ouverts
do i need an RMA: il me faut un RMA
How soon is the refund paid?: Sous quel délai le remboursement est-il versé ?
is glue included: la colle est incluse
Can I use it in a bathroom?: Puis-je l'utiliser dans une salle de bains ?
what is the fire rating: quel est le classement au feu
Who pays for return shipping?: Qui paie les frais de retour ?
do i get a proof for a mural: je reçois un bon à tirer pour un panoramique
hopeless at maths, can someone tell me how many I need: nulle en maths, quelqu'un peut me dire combien il m'en faut
if I do one wall now and buy the rest at easter will it match: si je fais un mur maintenant et j'achète le reste à paques ce sera assorti
Took a great shot of the Alps, could that go on my wall?: J'ai pris une super photo des Alpes, elle pourrait aller sur mon mur ?
love the herons but wish the background was pink: j'adore les hérons mais j'aimerais le fond en rose
hasnt shipped yet can i back out: pas encore expédié je peux me désister
site showed a turbo for $9, do you have to honor it: le site affichait un turbo à 9 $, vous devez respecter le prix
can i mail a check: je peux envoyer un cheque par la poste
im a reseller how do i avoid tax: je suis revendeur comment ne pas payer la taxe
i run a garage, can i get billed monthly: je tiens un garage, je peux etre facturé au mois
gave you my VIN and it still wont bolt on. who pays to send it back: je vous ai donné mon VIN et ça se monte quand meme pas. qui paie le renvoi
is the rotor price for a pair: le prix du disque c'est pour la paire
can i get a cat sent to los angeles: je peux faire livrer un cata à los angeles
ship to mexico: livraison au mexique
how much is shipping: c'est combien la livraison
will the driver put the motor in my garage: le livreur mettra le moteur dans mon garage
truck is here and the hood is dented what do i do: le camion est là et le capot est cabossé je fais quoi
only 3 of 4 plugs in the box, how long do i have to say: que 3 bougies sur 4 dans la boite, j'ai combien de temps pour le dire
what if i just turn the package away at the door: et si je refuse juste le colis à la porte
return period: période de retour
do i need an rma: faut un rma
my mistake, ordered the wrong side. any penalty: ma faute, commandé le mauvais coté. y a une pénalité
opened the o2 sensor but turns out that wasnt the problem, can it go back: ouvert la sonde lambda mais en fait c'était pas ça le problème, je peux la renvoyer
already sprayed the fender, can i return: déjà peint l'aile, je peux la retourner
how long do i have to send in my old alternator: j'ai combien de temps pour envoyer mon ancien alternateur
took my old starter apart, still get the deposit?: j'ai démonté mon vieux démarreur en pièces, je récupère quand meme la consigne ?
do i pay postage on the core: je paie le port pour l'ancienne pièce consignée
Do prices include VAT?: Les prix incluent-ils la TVA ?
site showed a 3 grand diver at £30 and i bought it, do you have to honour that: le site affichait une plongeuse à 3000 pour 30 £ et je l'ai achetée, vous devez respecter ce prix
Do you accept Amex?: Acceptez-vous l'Amex ?
want to put a 10k chronograph on my credit card for the points: je veux passer un chrono à 10k sur ma carte de crédit pour les points
bitcoin ok?: bitcoin ça marche ?
Do you offer finance?: Proposez-vous un financement ?
if i go monthly how much do i put down: si je paie par mois je verse combien d'apport
why am i being asked for my driving licence: pourquoi on me demande mon permis de conduire
How much is delivery?: Quel est le prix de la livraison ?
How long does delivery take?: Combien de temps prend la livraison ?
i'm based in Dubai, can you get one out to me: je vis à Dubaï, vous pouvez m'en envoyer une
never bought from you before, can it come to my office: jamais acheté chez vous, ça peut arriver à mon bureau
my 14 year old will be home, can he take it in: mon fils de 14 ans sera à la maison, il peut le réceptionner
Is the shipment insured?: L'envoi est-il assuré ?
its a surprise, will my husband guess from the parcel: c'est une surprise, mon mari va deviner en voyant le colis
What is the return period for a new watch?: Quel est le délai de retour pour une montre neuve ?
how long to change my mind on a second hand one: combien de temps pour changer d'avis sur une d'occasion
peeled the stickers off and wore it to dinner, still returnable?: enlevé les films et portée à un diner, encore retournable ?
Can I return it without the box?: Puis-je la retourner sans la boîte ?
if you take links out for me can i still send it back: si vous m'enlevez des maillons je peux quand meme la renvoyer
Can I return an engraved watch?: Puis-je retourner une montre gravée ?
How do I arrange a return?: Comment organiser un retour ?
p&p on a toaster: fdp pour un grille pain
is it extra to have the fridge come on a sunday: c'est plus cher de faire livrer le frigo un dimanche
will i get a heads up when theyre close: je serai prévenu quand ils seront pas loin
can my 15 year old let them in: mon ado de 15 ans peut leur ouvrir
something's come up, need a different day: j'ai un imprévu, il me faut un autre jour
do you come to orkney: vous venez aux orcades
cost to plumb in a dishwaser: prix pour raccorder un lave vaiselle
do you do gas installs: vous faites les installations gaz
new hob is wider than the hole, will they make it bigger: la nouvelle plaque est plus large que le trou, ils vont l'agrandir
i need the hinges on the other side: il me faut les charnières de l'autre coté
will you take my broken freezer: vous reprenez mon congélateur en panne
anything i need to do to the old one before you pick it up: je dois faire quelque chose sur l'ancien avant que vous le preniez
can i turn the fridge on straight away: je peux allumer le frigo tout de suite
cooling off period: délai de rétractation
made one smoothie and the blender is too loud for me, can it go back: fait un smoothie et le blender est trop bruyant pour moi, je peux le renvoyer
cooker doesnt fit the gap, what do you charge to fetch it: la cuisinière rentre pas dans l'emplacement, vous prenez combien pour venir la chercher
when will i be paid back: je serai remboursé quand
little dent on the side, i can live with it but can i get money off: petite bosse sur le coté, je peux faire avec mais je peux avoir une remise
do i have to activate the warranty: je dois activer la garantie
mixer motor burnt out in year 6: moteur du robot patissier grillé la 6e année
oven's dead, how soon can someone come out: le four est mort, quelqu'un peut venir dans combien de temps
repair man has been twice and its still broken: le réparateur est venu deux fois et c'est toujours en panne
can we come for new year: on peut venir pour le nouvel an
price for a couple with a tent: prix pour un couple avec une tente
do we pay for our 2 year old: on paie pour notre enfant de 2 ans
is there power on the pitches: y a l'électricité sur les emplacements
need sleeping bags for the hut?: faut des sacs de couchage pour la cabane ?
just one night on august bank holiday possible?: une seule nuit le week end férié d'aout possible ?
can i bring my tourer caravan: je peux venir avec ma caravane
four of us all 18 after exams, can we book: on est quatre tous 18 ans après les exams, on peut réserver
how much is the deposit: c'est combien l'acompte
due next week but cant come now, money back?: prévu la semaine prochaine mais on peut plus venir, remboursé ?
can we shift our july trip to september: on peut décaler notre séjour de juillet à septembre
if it pours and we go home after a night do we get anything back: s'il pleut des cordes et qu'on rentre après une nuit on récupère quelque chose
can i choose my spot: je peux choisir mon emplacement
im hiking through, can i just show up: je passe en rando, je peux venir sans réserver
wont get there till half ten at night is that ok: j'arriverai pas avant 22h30 c'est bon
reachable without a car?: accessible sans voiture ?
can i plug my EV in at the pitch: je peux brancher ma voiture électrique sur l'emplacement
checkout time: heure de départ
can our spaniel sleep in the shepherds hut: notre épagneul peut dormir dans la roulotte de berger
kids want to toast marshmallows, are fires ok: les enfants veulent griller des chamallows, les feux sont permis
those foil tray bbqs allowed?: les barbecues jetables en alu c'est autorisé ?
any way to keep our coolbox cold: un moyen de garder notre glacière au froid
How long is the trial?: Combien de temps dure l'essai ?
worn the big cans for a week and they clamp my head, can they go back: porté le gros casque une semaine et il me serre la tete, je peux le renvoyer
Can I return opened earbuds?: Puis-je retourner des écouteurs ouverts ?
the ones made from my ear impressions hurt on one side, options?: ceux moulés sur mes empreintes d'oreille font mal d'un coté, des solutions ?
theyre still linked to my phone, do i need to do anything before mailing: ils sont encore liés à mon tel, je dois faire un truc avant de les poster
cant find the cord anywhere, will you dock my refund: je trouve le cable nulle part, vous allez le déduire du remboursement
How long does a refund take?: Combien de temps prend un remboursement ?
got the white, wish id gone black: j'ai pris le blanc, j'aurais du prendre le noir
picked mine up at an airport shop, can I send them to you for a refund: acheté le mien dans une boutique d'aéroport, je peux vous l'envoyer pour un remboursement
How long is the warranty?: Quelle est la durée de la garantie ?
warranty on refurbished?: garantie sur le reconditionné ?
a year in and they only last half as long on a charge: au bout d'un an ils tiennent moitié moins longtemps par charge
the cushions are flaking, is that on you: les coussinets pèlent, c'est à votre charge
Is sweat damage covered?: Les dégâts dus à la transpiration sont-ils couverts ?
dropped them in the bath lol. covered?: tombés dans le bain mdr. couvert ?
How do I make a warranty claim?: Comment faire jouer la garantie ?
where is the serial number: où est le numéro de série
never signed them up on your site, have i lost my cover: jamais enregistrés sur votre site, j'ai perdu ma garantie
Will my replacement be brand new?: Mon produit de remplacement sera-t-il neuf ?
does the 2 year clock restart when you swap them: les 2 ans repartent à zéro quand vous les échangez
how long does it take you to make a framed one: il vous faut combien de temps pour en faire un encadré
do posters come flat or rolled: les affiches arrivent à plat ou roulées
shipping cost to italy no frame: frais de port italie sans cadre
do you ship to Norway: vous livrez en Norvège
can i get a canvas sent to new york: je peux faire envoyer une toile à new york
brazil delivery possible?: livraison brésil possible ?
im in london, who pays customs: je suis à londres, qui paie la douane
the tube came but not the framed one i ordered with it: le tube est arrivé mais pas l'encadré commandé avec
sending straight to my dad, will he see what i spent: j'envoie direct à mon père, il verra combien j'ai payé
how long to return a limited edition: combien de temps pour retourner une édition limitée
regular print just doesnt go with my sofa, is sending it back free: le tirage standard va juste pas avec mon canapé, le renvoi est gratuit
had my wedding pic printed and dont love it, money back?: fait imprimer ma photo de mariage et je suis pas fan, remboursé ?
tube was squashed and theres a fold right across the picture: le tube était écrasé et y a un pli en plein milieu de l'image
ordered the heron got a lighthouse. do i have to post it back: commandé le héron reçu un phare. je dois le renvoyer
what if it never turns up: et si ça arrive jamais
blue is a touch duller than on my ipad, is that a defect: le bleu est un poil plus terne que sur mon ipad, c'est un défaut
can i cancle: je peux anuler
return address pls: adresse de retour svp
is it glossy: c'est brillant
will the colours last: les couleurs vont tenir
its going over a toddlers bed, could the front smash: ça ira au dessus du lit d'un petit, la vitre peut se briser
ready to put on the wall?: pret à accrocher ?
What time is the next drop?: À quelle heure est le prochain drop ?
any way to get in before everyone else: y a moyen d'avoir accès avant tout le monde
missed the purple hoodie by seconds, is it coming back: raté le hoodie violet à quelques secondes, il va revenir
How many can I buy?: Combien puis-je en acheter ?
it was in my basket and then vanished while i typed my card in??: c'était dans mon panier et ça a disparu pendant que je tapais ma carte ??
Do the hoodies run big?: Les sweats à capuche taillent-ils grand ?
autofill put my old flat in, ordered 10 mins ago: la saisie auto a mis mon ancien appart, commandé y a 10 min
Do you take PayPal?: Acceptez-vous PayPal ?
skint til payday, can i do a 90 quid jacket in instalments: fauché jusqu'à la paie, je peux payer une veste à 90 livres en plusieurs fois
will i be billed in dollars: je serai facturé en dollars
Can I use two discount codes?: Puis-je utiliser deux codes de réduction ?
promo wont go thru on the collab tee: le code promo passe pas sur le tee collab
copped on the drop 4 days ago and still not sent, normal?: chopé au drop y a 4 jours et tjs pas envoyé, normal ?
How do I track my order?: Comment suivre ma commande ?
How much is UK shipping?: Combien coûte la livraison au Royaume-Uni ?
What's the minimum for free delivery?: Quel est le minimum pour être livré gratuitement ?
im in berlin how long til it lands: jsuis à berlin ça arrive dans combien de temps
Do you ship to Canada?: Livrez-vous au Canada ?
Are import duties included?: Les droits d'importation sont-ils inclus ?
could u write $20 on the customs form: vs pourriez mettre 20 $ sur le formulaire de douane
What is the return window?: Quelle est la période de retour ?
How many meals can I order a week?: Combien de repas puis-je commander par semaine ?
deadline to change my box: date limite pour modifier ma box
When is payment taken?: Quand le paiement est-il prélevé ?
price per serving for 4: prix par portion pour 4
Is there a new customer offer?: Y a-t-il une offre pour les nouveaux clients ?
can i use paypal: je peux utiliser paypal
What days do you deliver?: Quels jours livrez-vous ?
do i need to be home: je dois etre chez moi
How long can I pause for?: Combien de temps puis-je mettre en pause ?
how do i cancel: comment résilier
Is there a minimum commitment?: Y a-t-il un engagement minimum ?
customer service hours: horaires service client
What equipment do I need?: De quel matériel ai-je besoin ?
how long do the recipes take: les recettes prennent combien de temps
Do you have vegan options?: Avez-vous des options véganes ?
is the meat halal: la viande est halal
Can I freeze the meat?: Puis-je congeler la viande ?
are the eggs free range: les oeufs sont de plein air
totally forgot to select anything this week, will i get nothing: complètement oublié de choisir cette semaine, je vais rien recevoir
I live alone, is there a size for me?: Je vis seule, y a-t-il un format pour moi ?
moving to Glasgow, can i keep getting it: je déménage à Glasgow, je peux continuer à la recevoir
my block has a keypad, how will they get in: mon immeuble a un digicode, ils vont entrer comment
last eye test was 3 yrs ago, is that ok: dernier examen de vue y a 3 ans, c'est bon
dr didnt write down the distance between my eyes: le doc a pas noté l'écart entre mes yeux
can i use the numbers off my contacts box: je peux utiliser les chiffres de ma boite de lentilles
im -9.5 can you do that: je suis à -9,5 vous pouvez le faire
perscription glasses for my 9 year old?: lunettes de vue sur ordonance pour mon enfant de 9 ans ?
i have frames i love from another brand, can you reglaze them: j'ai une monture que j'adore d'une autre marque, vous pouvez changer les verres
how much are varifocals: c'est combien les progressifs
do you have the kind that turn into shades in the sun: vous avez ceux qui foncent au soleil
is anti glare extra: l'antireflet est en supplément
uv protection on sunnies?: protection uv sur les solaires ?
do i need to buy something to keep them in: je dois acheter un truc pour les ranger
can i see how they look on me before paying: je peux voir ce que ça donne sur moi avant de payer
whats this one dollar pending from you: c'est quoi ce dollar en attente de votre part
how long do progressives take to make: combien de temps pour fabriquer des progressifs
if i pay the 22 will they be made quicker: si je paie les 22 elles seront faites plus vite
ship to ireland?: livraison en irlande ?
picked the wrong color last night can i alter the order: choisi la mauvaise couleur hier soir je peux modifier la commande
they were made to my rx but i look awful in them, can i get my money back: elles sont faites à ma vue mais elles me vont super mal, je peux etre remboursé
refund on clearance?: remboursement sur le déstockage ?
3 weeks in and everything is still blurry: 3 semaines et tout est encore flou
hinge failed by itself after a year and a half: la charnière a laché toute seule après un an et demi
lens has a scuff right in my eyeline, had them 6 months: le verre a une rayure pile devant l'oeil, je les ai depuis 6 mois
What payment methods do you take?: Quels moyens de paiement acceptez-vous ?
the big box is £140 and payday is ages off, can i pay in bits: la grosse boite est à 140 £ et la paie est loin, je peux payer en plusieurs fois
How do loyalty points work?: Comment fonctionnent les points de fidélité ?
havent shopped here in two years, are my points gone: rien acheté ici depuis deux ans, mes points sont perdus
can i grab six boxes of the new tcg set: je peux prendre six boites de la nouvelle extension tcg
When do I pay for a pre-order?: Quand dois-je payer une précommande ?
it said march and now it says june, whats going on: c'était marqué mars et maintenant juin, il se passe quoi
bought sleeves along with a game thats not out yet, do the sleeves come first: acheté des protège cartes avec un jeu pas encore sorti, les protège cartes arrivent avant
What if my pre-order gets cheaper?: Et si le prix de ma précommande baisse ?
how much is UK delivery: c'est combien la livraison au Royaume-Uni
basket's at 66 quid, how far off free postage am i: panier à 66 livres, il me manque combien pour le port gratuit
its tuesday 11am, will it leave you today: on est mardi 11h, ça part de chez vous aujourd'hui
Do you ship to Germany?: Livrez-vous en Allemagne ?
will i owe tax at the door in spain: j'aurai des taxes à payer à la livraison en espagne
Can I combine orders?: Puis-je regrouper des commandes ?
How long can games stay in my Stash?: Combien de temps les jeux peuvent-ils rester dans mon Stash ?
im fussy about box condition, how well do you wrap stuff: je suis maniaque sur l'état des boites, vous emballez bien
three weeks and no sign of it here in leeds: trois semaines et toujours rien ici à leeds
What's the return window?: C'est quoi, le délai de retour ?
we had one go and my group hated it, money back?: on a fait une partie et mon groupe a détesté, remboursé ?
Can I return booster packs?: Puis-je retourner des boosters ?
tried the lapsang for the first time and it tastes like a bonfire, anything you can do: gouté le lapsang pour la première fois et ça a un gout de feu de camp, vous pouvez faire quelque chose
Does the taste promise cover matcha?: La promesse goût couvre-t-elle le matcha ?
Do you sell samples?: Vendez-vous des échantillons ?
How long do I have to return a teapot?: Combien de temps ai-je pour retourner une théière ?
already snipped the bag open, can i get my money back: déjà ouvert le sachet aux ciseaux, je peux etre remboursée
How do I make a return?: Comment effectuer un retour ?
Do you pay for return postage?: Prenez-vous en charge les frais de retour ?
want to keep the mug from the hamper and send back the rest: je veux garder le mug du panier garni et renvoyer le reste
spout was snapped off when i unwrapped it: le bec était cassé quand je l'ai déballée
do you want the broken bits back: vous voulez récupérer les morceaux
Is there a warranty on kettles?: Les bouilloires sont-elles garanties ?
very hard water here and the kettle furred up and died, covered?: eau très calcaire ici et la bouilloire s'est entartrée et a laché, couvert ?
tiny lines all over my celadon cup, is it faulty: plein de petites lignes sur ma tasse céladon, c'est un défaut
iron teapot has gone orange inside: la théière en fonte est devenue orange dedans
What days do you dispatch?: Quels jours expédiez-vous ?
How much is postage?: À combien s'élèvent les frais de port ?
Who delivers your parcels?: Qui livre vos colis ?
im out all day, will two bags go through the door: absente toute la journée, deux sachets passent par la fente de la porte
down to my last spoonful, can i pay more to get it tomorow: plus qu'une cuillère, je peux payer plus pour l'avoir demian
Do you ship to the US?: Livrez-vous aux États-Unis ?
why isnt auckland accepted at checkout: pourquoi auckland est refusé à la commande
is tax added on top at checkout: la taxe est ajoutée en plus au paiement
can i pay in bitcoin: je peux payer en bitcoin
ring is 1200 quid, can i spread the cost: la bague fait 1200 livres, je peux étaler le paiement
how much upfront for a custom design: combien d'avance pour une création sur mesure
we broke up and the ring is still being made for me. do i get my down payment back: on a rompu et ma bague est encore en fabrication. je récupère mon acompte
lead time on custom peices: délai pour les piéces sur mesur
what would it cost to put our initials inside the band: ça couterait combien de mettre nos initiales dans l'anneau
do i have to sign for it: je dois signer à la réception
can the postie give it to the lady next door: le facteur peut le donner à la voisine
im proposing and she gets the post, will she be able to tell what it is: je vais faire ma demande et c'est elle qui prend le courrier, elle pourra deviner ce que c'est
ship to australia?: livraison en australie ?
how much is delivery: combien coute la livraison
how long do I have to change my mind: j'ai combien de temps pour changer d'avis
can i send back studs: je peux renvoyer des puces d'oreilles
locket has her name on it but she doesnt like it, refund?: le médaillon a son prénom dessus mais elle l'aime pas, remboursement ?
who pays return postage: qui paie le port de retour
cant find the paperwork for the diamond, can I still return: je trouve plus les papiers du diamant, je peux quand meme le retourner
when do i get paid back: quand est ce qu'on me rembourse
my aunt bought me this bracelet, can i have the cash instead: ma tante m'a offert ce bracelet, je peux avoir l'argent à la place
is my credit note from last year still good: mon avoir de l'an dernier est encore valable
where do i complain: où je peux me plaindre
guarantee length: durée garantie
What is your return window?: Quel est votre délai de retour ?
do tags have to be on to return: faut que les étiquettes soient dessus pour un retour
How long do I have to return a watch?: Combien de temps ai-je pour retourner une montre ?
rug came two weeks ago and it clashes with everything, too late?: tapis reçu y a deux semaines et il jure avec tout, trop tard ?
got a toaster i dont need, how long to send it back: j'ai un grille pain dont j'ai pas besoin, combien de temps pour le renvoyer
Buying sweaters for Christmas on Black Friday. Will the kids get extra time to take them back?: J'achète des pulls pour Noël au Black Friday. Les enfants auront-ils plus de temps pour les rapporter ?
Which items can't be returned?: Quels articles ne peuvent pas être retournés ?
had my initials put on a robe, can it still go back: fait mettre mes initiales sur un peignoir, je peux encore le renvoyer
the skirt was 39.97, am i stuck with it: la jupe était à 39,97, elle me reste sur les bras
tried the foundation once and it makes me orange. refund?: essayé le fond de teint une fois et ça me rend orange. remboursement ?
Can I return an evening gown?: Puis-je retourner une robe de soirée ?
Can I return an online order in store?: Puis-je retourner une commande en ligne en magasin ?
lost the reciept and the email, what now: perdu le tiket et le mail, je fais quoi
where do I get a return label: où trouver une étiquette de retour
why did i get about nine bucks less back than i paid: pourquoi j'ai récupéré environ neuf dollars de moins que ce que j'ai payé
Do Droy Circle cardholders pay for returns?: Les titulaires de la carte Droy Circle paient-ils les retours ?
will the money land back on the visa i used: l'argent reviendra sur la visa que j'ai utilisée
Is shipping refunded?: Les frais de livraison sont-ils remboursés ?
will my mother in law find out if I take her present back: ma belle mère le saura si je rapporte son cadeau
Can I exchange by mail?: Puis-je faire un échange par la poste ?
how long is standard shipping: combien de temps la livraison standard
How long is the suitcase warranty?: Quelle est la durée de garantie des valises ?
my rucksack is 4 years old, still under guarantee?: mon sac à dos a 4 ans, encore sous garantie ?
the charger thing quit after 8 months: le truc chargeur a laché après 8 mois
Are zippers covered?: Les fermetures éclair sont-elles couvertes ?
came off the carousel split open, do you deal with that: sortie éventrée du tapis à bagages, vous gérez ça
Is the warranty transferable?: La garantie est-elle transférable ?
one flight and its covered in black marks, can i claim: un seul vol et elle est pleine de traces noires, je peux faire une réclamation
someone walked off with my case on the train, will you replace it: quelqu'un est parti avec ma valise dans le train, vous la remplacez
laptop got smashed inside when the shell cracked, do you pay for it: ordi cassé dedans quand la coque s'est fendue, vous le payez
puppy chewed the handle. covered?: le chiot a mordillé la poignée. couvert ?
How do I file a warranty claim?: Comment déposer une demande de garantie ?
Who pays shipping for repairs?: Qui paie l'envoi pour les réparations ?
how long do repairs take: les réparations prennent combien de temps
dont want to mail the whole thing for one spinner, can i do it myself: pas envie de tout envoyer pour une roulette, je peux le faire moi meme
im in rome and the handle snapped, can i get it fixed here: je suis à rome et la poignée a cassé, je peux la faire réparer ici
What happens if my bag can't be repaired?: Que se passe-t-il si mon bagage n'est pas réparable ?
Will the replacement be the same color?: Le remplacement sera-t-il de la même couleur ?
broke in year 3, id rather have my money than a fix: cassée la 3e année, je préfère mon argent à une réparation
cant remember my 3 digit code: je me souviens plus de mon code à 3 chiffres
took it to denver for a weekend and its too small, can it go back: emmenée un week end à denver et elle est trop petite, je peux la renvoyer
Can I return a monogrammed bag?: Puis-je retourner un sac monogrammé ?
Will all my skeins be the same dye lot?: Tous mes écheveaux seront-ils du même bain de teinture ?
how much is winding: c'est combien le bobinage
How long do I have to return yarn?: Combien de temps ai-je pour retourner de la laine ?
does store credit expire: l'avoir expire
When will I get my refund?: Quand recevrai-je mon remboursement ?
standard shipping cost: prix livraison standard
How long is shipping to Canada?: Quel est le délai de livraison pour le Canada ?
do you ship to po boxes: vous livrez en boite postale
What carrier do you use?: Quel transporteur utilisez-vous ?
price of the yarn subscription: prix de l'abonnement laine
What day is the club billed?: Quel jour le club est-il facturé ?
is there a cancellation fee for the club: y a des frais de résiliation pour le club
Do you take Apple Pay?: Acceptez-vous Apple Pay ?
can i use two promo codes: je peux utiliser deux codes promo
Can I machine wash superwash?: Puis-je laver la superwash en machine ?
is your merino mulesing free: votre mérinos est sans mulesing
can't tell if that green is teal or olive, any way to see it for real first: j'arrive pas à dire si ce vert est canard ou olive, un moyen de le voir en vrai avant
you balled it up for me but I've abandoned the cardigan, refund?: vous me l'avez mise en pelote mais j'ai abandonné le gilet, remboursement ?
I threw out the wrappers but the hanks are untouched, will you take them: J'ai jeté les étiquettes mais les écheveaux sont intacts, vous les reprenez
bought the wrong pdf by acident, money back?: acheté le mauvais pdf par ereur, remboursé ?
do you do 38HH: vous faites du 38HH
im 6ft and one pieces always ride up, anything for me: je fais 1m83 et les une pièce remontent toujours, vous avez quelque chose pour moi
havent been measured in years can someone help: pas pris mes mesures depuis des années quelqu'un peut m'aider
do i have to undress on the call: je dois me déshabiller pendant l'appel
im a 10 up top and 14 below, can i mix: je fais du 10 en haut et du 14 en bas, je peux mélanger
mastectomy bras?: soutiens gorge post mastectomie ?
its 10am wednesday, will it go out today: on est mercredi 10h, ça part aujourd'hui
uk postage price: prix envoi royaume uni
can you post to new zealand: vous pouvez envoyer en nouvelle zélande
how long to get to chicago: combien de temps pour arriver à chicago
i live with my parents, is the packaging discrete: je vis chez mes parents, l'emballage est discret
we share a credit card and its a surprise, what name will she see: on partage une carte de crédit et c'est une surprise, elle verra quel nom
can you make it look nice for an anniversary present: vous pouvez faire un joli paquet pour un cadeau d'anniversaire de couple
returns deadline: date limite retours
took the sticker out of the bikini bottoms, can i still return: enlevé l'autocollant du bas de bikini, je peux encore le retourner
can knickers be sent back if too small: on peut renvoyer des culottes si trop petites
bra was reduced, do i get actual money back: le soutif était soldé, je récupère vraiment de l'argent
is there a use by date on credit: y a une date limite sur l'avoir
need a cup bigger, im in leeds, will swapping cost me: il me faut un bonnet de plus, je suis à leeds, l'échange va me couter quelque chose
what are the steps to return: quelles sont les étapes pour un retour
when will the refund hit my account: le remboursement arrive quand sur mon compte
if i keep only £40 worth will you charge me the delivery after all: si je garde que pour 40 £ vous allez me facturer la livraison finalement
How much is shipping on lures?: Combien coûte la livraison des leurres ?
bought a $200 rod and still got charged freight, how come: acheté une canne à 200 $ et j'ai quand meme payé le port, pourquoi
if i get two poles do i pay the 14 twice: si je prends deux cannes je paie les 14 deux fois
can you mail a 9ft one piece surf rod: vous pouvez envoyer une canne surfcasting monobrin de 9 pieds
What's the cutoff for same day shipping?: Quelle est l'heure limite pour un envoi le jour même ?
Do you ship to Alaska?: Livrez-vous en Alaska ?
Do I pay extra shipping for backorders?: Dois-je payer un port supplémentaire pour les reliquats ?
can you send nightcrawlers out on a friday: vous pouvez envoyer des vers de terre un vendredi
its 98 out here and my leeches havent shipped: il fait 98 fahrenheit ici et mes sangsues sont pas parties
just opened the worms and not one is moving: je viens d'ouvrir les vers et pas un ne bouge
Can I pay by check?: Puis-je payer par chèque ?
When am I billed for a backorder?: Quand suis-je débité pour un article en attente de réassort ?
did 20 years in the navy, any break on price: 20 ans dans la marine, y a une ristourne
Do you price match?: Vous alignez-vous sur les prix des concurrents ?
How long do I have to return gear?: Combien de temps ai-je pour retourner du matériel ?
fished it one morning and dont care for the action, take it back?: peché une matinée avec et j'aime pas l'action, vous la reprenez ?
Can I return opened lures?: Puis-je retourner des leurres ouverts ?
ok to check the fit of the waders before i decide: je peux essayer la taille des waders avant de décider
trip got cancelled, can i get my money back on the license: sortie annulée, je peux me faire rembourser le permis
unboxed the sonar and it wont fit my kayak, what do i lose returning it: déballé le sondeur et il va pas sur mon kayak, je perds quoi en le retournant
Do I need an RMA?: Ai-je besoin d'un RMA ?
How long is the money back guarantee?: Combien de temps dure la garantie satisfait ou remboursé ?
used a few pumps of the serum and its meh, too late to return?: utilisé quelques pressions du sérum et bof, trop tard pour le retourner ?
got refunded on this cream last year, rebought it, can i claim again: remboursée de cette crème l'an dernier, je l'ai rachetée, je peux redemander
Can I return travel sizes?: Puis-je retourner les formats voyage ?
love everything in the set except the toner, refund just that?: j'adore tout dans le coffret sauf le tonique, rembourser juste ça ?
picked it up on amazon, will you take it back: pris sur amazon, vous le reprenez
How do I start a return?: Comment lancer un retour ?
Is return shipping free?: Les frais de retour sont-ils offerts ?
do the little sachets have to go back as well: faut renvoyer les petits sachets aussi
When will I see my refund?: Quand verrai-je mon remboursement ?
my points dropped after i sent something back, why: mes points ont baissé après un renvoi, pourquoi
Can I exchange a product?: Puis-je échanger un produit ?
could i end up with a jar somebody else sent back: je risque de recevoir un pot que quelqu'un a renvoyé
face is red and itchy since the night cream what do i do: visage rouge et qui gratte depuis la crème de nuit je fais quoi
Where is the batch code?: Où se trouve le numéro de lot ?
How do I patch test?: Comment faire un test cutané ?
came yesterday and nothing comes out when i press the top: reçu hier et rien ne sort quand j'appuie dessus
What's the warranty on the LED mask?: Quelle est la garantie du masque LED ?
ran the light mask under the tap and now its dead: passé le masque lumineux sous le robinet et il est mort
How much is express shipping?: Combien coûte la livraison express ?
how long to vancouver: combien de temps pour vancouver
cart was $58 then i added a code and now theres a shipping charge: panier à 58 $ puis j'ai mis un code et maintenant y a des frais de port
how much to get a bike sent to cork: combien pour faire envoyer un vélo à cork
do you ship to norway: vous livrez en norvege
how long for a jersey to reach spain: combien de temps pour qu'un maillot arrive en espagne
min spend for free postage: achat mini pour port gratuit
can you post me a second battery: vous pouvez m'envoyer une deuxième batterie
does the mtb come with pedals: le vtt est livré avec des pédales
will i need to set up the derailleur myself: je devrai régler le dérailleur moi meme
took the new bike round the block, can it still go back: fait le tour du paté de maisons avec le vélo neuf, je peux encore le renvoyer
how long to return bib shorts: combien de temps pour retourner un cuissard à bretelles
installed the cassette then realised its wrong. returnable?: monté la cassette puis vu que c'est pas la bonne. retournable ?
seat is agony after 100km, had it a week, am i stuck with it: la selle est une torture après 100km, je l'ai depuis une semaine, elle me reste sur les bras
can i send back a box of gels: je peux renvoyer une boite de gels
cost of sending a whole bike back: cout du renvoi d'un vélo entier
the 56 is too big i need a 54, what will that cost me: le 56 est trop grand il me faut un 54, ça va me couter combien
how quick are refunds: les remboursements c'est rapide comment
carbon frame guarentee: garentie cadre carbone
if i enter a crit am i still covered: si je cours un critérium je suis toujours couvert
what happens if i remove the speed limiter: il se passe quoi si j'enlève le limiteur de vitesse
hit a wall and snapped the top tube, can you help: pris un mur et cassé le tube supérieur, vous pouvez m'aider
need proof of purchase for warranty?: faut une preuve d'achat pour la garantie ?
will you fix a bike i got elsewhere: vous réparez un vélo acheté ailleurs
price to fix a flat: prix pour réparer une crevaison
How can I pay?: Comment puis-je payer ?
can i just give the driver the notes when he turns up: je peux juste donner les billets au livreur quand il arrive
sent the bacs this morning, does it ship before the money shows: fait le virement bacs ce matin, ça part avant que l'argent apparaisse
the tiller was listed at £4.99 by mistake, do you have to honour it: le motoculteur était affiché à 4,99 £ par erreur, vous devez respecter le prix
how quick would a hedge trimmer get here: un taille haie arriverait en combien de temps
How much is delivery on a ride-on?: Combien coûte la livraison d'une autoportée ?
will the driver wheel the tractor round to my shed: le livreur amènera le tracteur jusqu'à mon abri
our drive is loose shingle, is that ok for unloading: notre allée est en gravier, ça va pour décharger
How will I know what day the pallet is coming?: Comment saurai-je quel jour arrive la palette ?
was out when the lorry came, will it cost me: j'étais absent quand le camion est passé, ça va me couter quelque chose
Is there a surcharge for the Highlands?: Y a-t-il un supplément pour les Highlands ?
can you get a mower to belfast: vous pouvez livrer une tondeuse à belfast
Does it come with oil in?: Est-elle livrée avec de l'huile dedans ?
im not very handy, is there anything to bolt together: je suis pas très bricoleur, y a des trucs à visser
opened the box and the deck is cracked, how soon must i tell you: ouvert le carton et le carter est fendu, sous quel délai je dois vous le dire
my lad is 17 and doing forestry, can he order his own saw: mon gars a 17 ans et fait une formation forestière, il peut commander sa propre tronçonneuse
how do I give notice to cancel: comment vous notifier une annulation
put petrol in and did one stripe, too heavy for me. do i get it all back: mis de l'essence et tondu une bande, trop lourde pour moi. je récupère tout
Do I need to empty the tank before collection?: Dois-je vider le réservoir avant l'enlèvement ?
How much is return collection?: Combien coûte l'enlèvement pour un retour ?
ordered 4 days ago and it hasnt shipped, normal?: commandé y a 4 jours et pas expédié, normal ?
last date for xmas orders: date limite commandes de noel
shipping for 3 candles?: frais de port pour 3 bougies ?
do you send to anchorage: vous envoyez à anchorage
is the packing eco friendly: l'emballage est écolo
it sat outside in phoenix all day and now its soup. do i get a new one: elle est restée dehors toute la journée à phoenix et c'est de la soupe. j'en ai une nouvelle
any way to keep it cool on the way in august: un moyen de la garder au frais pendant le trajet en aout
jar was smashed when i opened the box: le pot était en miettes quand j'ai ouvert le carton
do you need the broken one back: faut vous renvoyer celle qui est cassée
burned it ten minutes and cant stand the smell, can i return: allumée dix minutes et je supporte pas l'odeur, je peux la retourner
time limit on returning an unused one: délai pour en retourner une non utilisée
can i try the smells before buying a large: je peux tester les senteurs avant d'acheter une grande
i typed the wrong house number and it went back to you, is resending free: je me suis trompée de numéro de rue et ça vous est revenu, la réexpédition est gratuite
picked fig an hour ago but want cedar instead: choisi figue y a une heure mais je veux cèdre à la place
can i get 15 with our names on for a bridal shower: je peux en avoir 15 avec nos prénoms pour une fete prénuptiale
how far ahead to order wedding favours: combien de temps à l'avance commander les cadeaux d'invités de mariage
id love to sell these in my gift shop: j'adorerais les vendre dans ma boutique de cadeaux
can you fill my empty up again: vous pouvez remplir à nouveau mon pot vide
anywhere i can buy in person: un endroit où acheter sur place
i DMed you on insta and no reply: je vous ai DM sur insta et pas de réponse
is there beeswax in them: y a de la cire d'abeille dedans
how long do i get to change my mind: j'ai droit à combien de temps pour changer d'avis
drilled a few holes and its not got enough grunt, can i send it back: percé quelques trous et elle a pas assez de peche, je peux la renvoyer
can i just post it back without asking: je peux juste le renvoyer sans demander
who covers return freight: qui prend en charge le transport retour
put petrol in the genny but never started it. returnable?: mis de l'essence dans le groupe électrogène mais jamais démarré. retournable ?
got the 5 piece set, only want to send back the grinder: j'ai le kit 5 pièces, je veux juste renvoyer la meuleuse
can discounted stuff go back: les trucs en promo ça se renvoie
swap for a different model?: échanger contre un autre modèle ?
how long til refund: combien de temps avant remboursement
ordered a sander and got a jigsaw: commandé une ponceuse et reçu une scie sauteuse
saturday delivery?: livraison le samedi ?
free shipping threshhold: seuil livraison gratuitte
im on a station way out bush how long will it take: je suis dans une ferme au fin fond du bush ça prendra combien de temps
need a battery urgently can you overnight it: besoin d'une batterie en urgence vous pouvez livrer pour demain
table saw is 48kg do i need help unloading: la scie sur table fait 48kg il me faut de l'aide pour décharger
do you send to auckland: vous envoyez à auckland
can it come to the job im working on: ça peut arriver sur le chantier où je bosse
just got the tracking no and it shows nothing: je viens d'avoir le n° de suivi et ça affiche rien
told the courier to drop it on the porch and someone nicked it: dit au livreur de le laisser sous le porche et on me l'a piqué
click and collect?: click and collect ?
is tax on top: la taxe est en plus
what does skin only mean: ça veut dire quoi machine nue
postage on a couple of onesies?: frais de port pour deux bodys ?
we're on a cattle station way out bush, how long will a parcel take: on est dans un élevage de bovins au fin fond du bush, un colis mettra combien de temps
how do i follow my parcel: comment je suis mon colis
if i get a cot and a dresser do i pay freight twice: si je prends un lit bébé et une commode je paie le transport deux fois
will i know what time the cot is coming: je saurai à quelle heure arrive le lit bébé
im 8 months along and cant lift, nursery is on the first floor: enceinte de 8 mois je peux rien porter, la chambre est au premier
can someone build it for us: quelqu'un peut nous le monter
what if were not home when the furniture truck comes: et si on est pas là quand le camion de meubles passe
deliver to auckland?: livraison à auckland ?
will the guys get rid of our old cot: les livreurs nous débarrassent de l'ancien lit bébé
not due for 3 months and no space yet, can you hang on to it: j'accouche que dans 3 mois et pas encore de place, vous pouvez le garder
can i pay it off bit by bit: je peux payer petit à petit
how many days for returns: combien de jours pour les retours
capsule doesnt suit our car, never used. can i bring it back: le cosy va pas dans notre voiture, jamais servi. je peux le rapporter
opened the pump but ended up bottle feeding, refund?: ouvert le tire lait mais finalement on donne le biberon, remboursement ?
we put the dresser together and its too big for the room, returnable?: on a monté la commode et elle est trop grande pour la pièce, retournable ?
can i drop a return off in person: je peux déposer un retour en personne
cost to post a return: prix pour poster un retour
will my mother in law find out if i return her present: ma belle mere le saura si je retourne son cadeau
do you keep any of the money if i send back a boxed cot: vous gardez une partie de l'argent si je renvoie un lit bébé dans son carton
my sister had a miscarriage and cant face the things she ordered. what can be done: ma soeur a fait une fausse couche et ne supporte pas de voir ce qu'elle a commandé. que peut on faire
how would i hear about a safety recall: comment je serais informée d'un rappel de sécurité
How long does a made to order dress take?: Quel est le délai pour une robe faite sur commande ?
do you do rush orders: vous faites les commandes urgentes
What sizes do you make?: Quelles tailles faites-vous ?
can i get fabric swatches: je peux avoir des échantillons de tissu
How much is the deposit?: Quel est le montant de l'acompte ?
what payment methods do you take: vous prenez quels moyens de paiement
Is there a payment plan?: Y a-t-il un paiement échelonné ?
can I cancel my custom gown: je peux annuler ma robe sur mesure
Is UK delivery free?: La livraison au Royaume-Uni est-elle gratuite ?
international shipping price: prix livraison internationale
Is a signature required?: Une signature est-elle requise ?
does it come with a dress bag: elle est livrée avec une housse
Return period for bridesmaid dresses?: Délai de retour pour les robes de demoiselle d'honneur ?
how much does a return cost: combien coute un retour
can i return a veil: je peux retourner un voile
Do you do alterations?: Faites-vous les retouches ?
how should i store the dress afterwards: comment conserver la robe après
my bust says 12 and my hips say 14, help: ma poitrine dit 12 et mes hanches disent 14, au secours
Terrified I'll measure myself wrong. Can someone talk me through it?: J'ai trop peur de mal prendre mes mesures. Quelqu'un peut me guider ?
church wants my arms covered, can the strapless one be adapted: l'église veut que j'aie les bras couverts, la robe bustier peut etre adaptée
if i send a pic of a celebrity's couture dress could you copy it: si j'envoie une photo de la robe couture d'une star vous pourriez la copier
how long to send back a laptop: combien de temps pour renvoyer un pc portable
got a smartphone 3 weeks ago and hate it, too late?: eu un smartphone y a 3 semaines et je le déteste, trop tard ?
buying my dad a speaker in mid november for christmas, will he have time to take it back after: j'achète une enceinte à mon père mi novembre pour noel, il aura le temps de la rapporter après
I unboxed the drone, do i lose any money sending it back: J'ai déballé le drone, je perds de l'argent en le renvoyant
should i factory reset the tablet first: je dois réinitialiser la tablette avant
tried the earbuds and they hurt. can they go back: essayé les écouteurs et ils font mal. je peux les renvoyer
is return postage free: le port de retour est gratuit
ordered on the website, can i just drop it back at the mall branch: commandé sur le site, je peux juste le déposer au magasin du centre commercial
do i need my drivers license for an in store return: il me faut mon permis de conduire pour un retour en magasin
when do i see my money: je revois mon argent quand
console came with a free game, what if i keep the game and send the console back: la console avait un jeu offert, et si je garde le jeu et renvoie la console
do you ship to hawaii: vous livrez à hawai
po box ok?: boite postale ok ?
cart is $42 whats shiping: panier à 42 $ c'est combien la livrason
latest i can order and still have it tomorrow: jusqu'à quelle heure commander pour l'avoir demain
can your guys hang the tv for me: vos gars peuvent me fixer la télé au mur
does someone have to be home for a $900 laptop: faut que quelqu'un soit là pour un pc portable à 900 $
box was crushed and the monitor is smashed, how quick must i tell you: carton écrasé et l'écran est explosé, sous quel délai je dois vous prévenir
cant get to the store til next week, how long will you keep my order: je peux pas passer au magasin avant la semaine prochaine, vous gardez ma commande combien de temps
will u match a price from an auction listing: vs vous alignez sur le prix d'une annonce aux enchères
bought it monday and now its $50 less on your site!!: acheté lundi et maintenant c'est 50 $ de moins sur votre site !!
refurb warranty length: durée garantie reconditionné
How much is delivery for a runner?: Combien coûte la livraison d'un tapis de couloir ?
whats the wait if i have one woven to my own size: c'est quoi l'attente si j'en fais tisser un à mes dimensions
we're on Skye, does that bump up the price: on est sur Skye, ça fait monter le prix
Do you deliver abroad?: Livrez-vous à l'étranger ?
bad back, will they bring the rug upstairs: mal au dos, ils monteront le tapis à l'étage
Will you take my old rug away?: Reprenez-vous mon ancien tapis ?
Do you deliver on Saturdays?: Livrez-vous le samedi ?
something's come up next week, can i move my slot: j'ai un imprévu la semaine prochaine, je peux déplacer mon créneau
nicked the edge with a stanley blade getting the plastic off, can it still go back: entaillé le bord au cutter en enlevant le plastique, je peux encore le renvoyer
What if my rug arrives damaged?: Et si mon tapis arrive abîmé ?
Can I pay by bank transfer?: Puis-je payer par virement bancaire ?
can i give the driver cash: je peux donner du liquide au livreur
How much is the deposit on a custom rug?: Quel est l'acompte pour un tapis sur mesure ?
house sale fell through and my rug is already on the loom, do i get my half back: la vente de la maison est tombée à l'eau et mon tapis est déjà sur le métier, je récupère ma moitié
Do you offer a trade discount?: Proposez-vous une remise professionnelle ?
could you put it aside while i ask my wife: vous pourriez le mettre de coté le temps que je demande à ma femme
How long is the home trial?: Combien de temps dure l'essai à domicile ?
the labrador has been sleeping on it, problem for returning?: le labrador a dormi dessus, un problème pour le retour ?
Can I return underlay?: Puis-je retourner un sous-tapis ?
Can I get a refund on a clearance rug?: Puis-je me faire rembourser un tapis en déstockage ?
How do I book a return?: Comment programmer un retour ?
What does collection cost?: Combien coûte l'enlèvement ?
