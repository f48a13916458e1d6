# An invented French plant nursery. Model-written and model-labelled.
documents:
  un-mot-de-la-pepiniere.md: |
    Nous sommes trois à la Pépinière du Merle Roux, quatre avec l'âne, et nous vendons des rosiers, des fruitiers et des vivaces que nous avons nous-mêmes élevés en Anjou. Voici comment les choses se passent quand vous commandez chez nous. C'est un peu long, mais l'hiver aussi.

    Les plantes en pot voyagent toute l'année. Les arbres à racines nues ne partent que de novembre à mars, pendant leur sommeil, même si vous les avez réservés en été. Nous faisons les cartons le lundi et le mardi, et ils sont chez vous deux ou trois jours plus tard. Quand il gèle à pierre fendre, nous retenons les envois jusqu'au redoux. Si vous devez vous absenter, indiquez la semaine qui vous arrange dans la case des remarques et nous la respecterons. Le port est de 9 € pour les vivaces et de 19 € dès qu'il y a un arbre dans le lot. Nous servons la France, la Belgique et le Luxembourg, mais les règles phytosanitaires nous ferment la Suisse et le Royaume-Uni. En dessous de 25 € de plantes, nous ne prenons pas de commande.

    À l'arrivée, ouvrez tout de suite et donnez à boire. Un sujet à racines nues peut patienter huit jours dans son emballage, dans un garage frais. Ne vous alarmez pas d'un godet qui semble vide en février, car beaucoup de vivaces disparaissent sous terre l'hiver. Si une branche maîtresse a cassé en route, envoyez-nous une photo dans les trois jours et nous remplacerons la plante. Inutile de nous la retourner, elle sera mieux sur votre compost. Le calage est en paille et le ruban en papier, si bien que tout l'emballage peut la suivre.

    Nous ne reprenons pas les végétaux pour un simple changement d'avis, car ils supportent mal un second voyage. Les sécateurs, les gants et les livres peuvent en revanche revenir sous quinze jours, à vos frais, et nous les remboursons dans la semaine. Une réservation s'annule sans rien payer jusqu'à la veille de l'arrachage.

    Un rosier ou un fruitier qui n'a pas fait de feuilles au 1er juin suivant la plantation est remplacé une fois, à l'automne. Cette promesse ne vaut pas si la plante a eu soif, ni si les chevreuils ou les campagnols s'en sont mêlés. Il arrive aussi que nous mélangions deux étiquettes, et si la floraison révèle une autre variété que celle demandée, nous envoyons la bonne, même trois ans après. Nous ne remplaçons jamais une variété épuisée par une autre sans vous avoir téléphoné.

    Vous pouvez régler par carte, par virement ou par chèque, celui-ci n'étant encaissé qu'au départ du colis. Les communes et les jardins partagés ont droit à quinze pour cent de remise. Nos cultures sont certifiées biologiques depuis leurs débuts et ne voient aucun insecticide de synthèse.

    La pépinière se visite le vendredi et le samedi, de 9 h à 17 h, au lieu-dit La Greffardière. Les chiens y sont admis en laisse. Le reste du temps nous sommes dans les rangs, et le plus sûr est d'écrire à bonjour@merleroux.example.com ; nous répondons sous trois jours, un peu moins vite en novembre.
questions:
  - {question: "commandé un pommier en aout et toujours rien ??", evidence: ["Les arbres à racines nues ne partent que de novembre à mars"]}
  - {question: "je pars 15 jours, vous pouvez envoyer apres", evidence: ["indiquez la semaine qui vous arrange dans la case des remarques"]}
  - {question: "frais de port pour un cerisier", evidence: ["19 € dès qu'il y a un arbre dans le lot"]}
  - {question: "je veux juste un plant a 6 euros", evidence: ["En dessous de 25 € de plantes, nous ne prenons pas de commande"]}
  - {question: "Je ne peux pas planter avant dimanche prochain, il va tenir ?", evidence: ["peut patienter huit jours dans son emballage"]}
  - {question: "y a que de la terre dans le pot !", evidence: ["beaucoup de vivaces disparaissent sous terre l'hiver"]}
  - {question: "le poirier est arrivé cassé en deux", evidence: ["envoyez-nous une photo dans les trois jours"]}
  - {question: "faut vous renvoyer la plante abimée ?", evidence: ["Inutile de nous la retourner"]}
  - {question: "finalement j'ai plus de place au jardin, vous reprenez les rosiers", evidence: ["Nous ne reprenons pas les végétaux pour un simple changement d'avis"]}
  - {question: "mon rosier n'est jamais reparti au printemps", evidence: ["est remplacé une fois, à l'automne"]}
  - {question: "un chevreuil a tout bouffé c'est garanti ?", evidence: ["ni si les chevreuils ou les campagnols s'en sont mêlés"]}
  - {question: "Il devait être blanc et il fleurit rose", evidence: ["nous envoyons la bonne, même trois ans après"]}
  - {question: "vous encaissez le cheque quand", evidence: ["n'étant encaissé qu'au départ du colis"]}
  - {question: "c'est traité aux pesticides ?", evidence: ["ne voient aucun insecticide de synthèse"]}
  - {question: "vous venez planter chez les gens ?", evidence: []}
  - {question: "les arbres font quelle hauteur à la livraison", evidence: []}
  - {question: "Vous faites des bons cadeaux ?", evidence: []}
  - {question: "j'aurai un numero de suivi", evidence: []}
  - {question: "vous donnez des cours de taille", evidence: []}
  - {question: "can you send roses to england", evidence: ["nous ferment la Suisse et le Royaume-Uni"]}
  - {question: "gloves are too small, can they go back", evidence: ["peuvent en revanche revenir sous quinze jours"]}
  - {question: "Can I cancel the trees I reserved?", evidence: ["s'annule sans rien payer jusqu'à la veille de l'arrachage"]}
  - {question: "any discount for a community garden", evidence: ["les jardins partagés ont droit à quinze pour cent de remise"]}
  - {question: "when can i come and look round", evidence: ["se visite le vendredi et le samedi"]}
  - {question: "are any of these plants toxic to cats", evidence: []}
  - {question: "is shipping free over a certain amount", evidence: []}
  - {question: "verschickt ihr auch bei frost", evidence: ["nous retenons les envois jusqu'au redoux"]}
  - {question: "Ist Plastik in der Verpackung?", evidence: ["Le calage est en paille et le ruban en papier"]}
  - {question: "wie schnell antwortet ihr auf mails", evidence: ["nous répondons sous trois jours"]}
  - {question: "Gibt es einen gedruckten Katalog?", evidence: []}
