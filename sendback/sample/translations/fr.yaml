# What the shop wrote in its rules and plug-ins, for customers who write in French.
Has it been opened, or its seal removed?: L’article a-t-il été ouvert, ou son scellé retiré ?
Restocking fee: Frais de remise en stock
Return label fee: Frais d’étiquette de retour
? Pack it securely, write that number on the outside, and send it within 14 days to
  Fernhollow Returns, 12 Example Mill Road, Sampleton, CO 80000.
: Emballez le tout avec soin, écrivez ce numéro sur le colis et envoyez-le sous 14 jours à
  Fernhollow Returns, 12 Example Mill Road, Sampleton, CO 80000.
Book a courier to collect a parcel: Réserver l’enlèvement d’un colis
day: jour
A courier can collect only a booked return or exchange, and this order has none yet.: Le transporteur n’enlève que les retours déjà enregistrés, et cette commande n’en a pas encore.
The courier collects Monday to Friday, from tomorrow on.: Le transporteur passe du lundi au vendredi, à partir de demain.
Check whether a voucher code is still valid: Vérifier si un code promo est encore valable
What's the voucher code?: Quel est le code promo ?
