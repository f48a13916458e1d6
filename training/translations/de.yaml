What is your return policy?: Wie sind Ihre Rückgabebedingungen?
took the tote to work for a week and it's too heavy, can I send it back: hatte den shopper eine woche mit auf arbeit und er ist zu schwer, kann ich ihn zurückschicken
does the cloth pouch it came in have to go back too: muss der stoffbeutel in dem sie kam auch mit zurück
Do I need a receipt to return?: Brauche ich für die Rückgabe einen Kassenbon?
How do I return a bag?: Wie gebe ich eine Tasche zurück?
Who pays for return shipping?: Wer zahlt den Rückversand?
Is there a restocking fee?: Gibt es eine Wiedereinlagerungsgebühr?
can i just mail it to the address on the box without telling anyone: kann ich es einfach an die adresse auf dem karton schicken ohne bescheid zu sagen
satchel showed up crushed, how soon do you need to hear: umhängetasche kam zerdrückt an, wie schnell muss ich das melden
theres a little healed line in the leather on the flap, is mine a dud: auf der klappe ist ne kleine verheilte linie im leder, hab ich ausschuss erwischt
had his initials put on it and then we broke up. refund?: hab seine initialen draufmachen lassen und dann war schluss. geld zurück?
Are Workshop Seconds returnable?: Kann man Workshop Seconds zurückgeben?
got it at a boutique that carries your line, do i send it to you: hab sie aus einer boutique die eure marke führt, schick ich sie an euch
Can I exchange for another color?: Kann ich gegen eine andere Farbe umtauschen?
How long does a refund take?: Wie lange dauert eine Erstattung?
approved a month ago and still nothing on my statment: vor einem monat genehmigt und immer noch nix auf dem kontoauzug
Can I get store credit instead?: Kann ich stattdessen ein Guthaben bekommen?
seam is coming undone after nine years, too late?: naht geht nach neun jahren auf, zu spät?
How long is the zipper warranty?: Wie lange gilt die Garantie auf den Reißverschluss?
my jeans turned the back of it blue, is that covered: meine jeans hat die rückseite blau gefärbt, ist das abgedeckt
found one at a thrift store, does the guarantee apply to me: hab eine im secondhandladen gefunden, gilt die garantie auch für mich
Do I have to register my warranty?: Muss ich meine Garantie registrieren?
only want a sheet of stickers, whats the cheapest way to post it: will nur einen bogen sticker, was ist der billigste versand
Do you offer next day delivery?: Bieten Sie Lieferung am nächsten Tag an?
how long would a notebook take to get to madrid: wie lange braucht ein notizbuch nach madrid
When is postage free?: Wann ist der Versand kostenlos?
its 11am tuesday, will it leave today: es ist dienstag 11 uhr, gehts heute noch raus
Is letterbox delivery tracked?: Hat die Briefkastenzustellung eine Sendungsverfolgung?
checkout wont let me send a bottle of ink to france: die kasse lässt mich kein tintenfass nach frankreich schicken
will my pens come now or wait for the preorder planner: kommen meine stifte jetzt oder erst mit dem vorbestellten planer
Is your packaging recyclable?: Ist Ihre Verpackung recycelbar?
What if my parcel is lost?: Was ist, wenn mein Paket verloren geht?
can i buy just one 90p pencil: kann ich nur einen bleistift für 90p kaufen
How can I pay?: Wie kann ich bezahlen?
When am I charged for a pre-order?: Wann wird bei einer Vorbestellung abgebucht?
i'm the bursar at a primary, can you bill us afterwards: ich verwalte die finanzen einer grundschule, können wir hinterher auf rechnung zahlen
need 40 of the same journal for a retreat, any deal: brauche 40 gleiche journals für ein retreat, gibts rabatt
Where is my VAT invoice?: Wo ist meine Rechnung mit Mehrwertsteuer?
forgot the washi tape!! can you pop it in with the rest: washi tape vergessen!! könnt ihr das noch mit reinlegen
Is there a student discount?: Gibt es einen Studentenrabatt?
How many days do I have for returns?: Wie viele Tage habe ich für Rücksendungen?
What is the returns address?: Wie lautet die Retourenadresse?
you sent lined instead of dotted, surely i dont pay to post it back: ihr habt liniert statt gepunktet geschickt, da zahl ich doch wohl kein rückporto
How quickly do you refund?: Wie schnell erstatten Sie?
How do I measure my head?: Wie messe ich meinen Kopf?
what is your biggest size: was ist eure größte größe
Do you do monogramming?: Bieten Sie Monogramme an?
is a hat box included: ist eine hutschachtel dabei
UK postage for a cap?: Porto für eine Kappe innerhalb UK?
how long is standard delivery: wie lange dauert der standardversand
How long does a bespoke hat take?: Wie lange dauert ein Hut nach Maß?
what's the returns period: wie lang ist die rückgabefrist
Are size exchanges free?: Ist der Größenumtausch kostenlos?
how do i send a hat back: wie schicke ich einen hut zurück
When will I be refunded?: Wann bekomme ich mein Geld zurück?
can i return sale items: kann ich sale artikel zurückgeben
Can I pay by cheque?: Kann ich per Scheck zahlen?
how long are gift cards valid: wie lange sind geschenkkarten gültig
Do you use real fur?: Verwenden Sie Echtpelz?
where are the panamas made: wo werden die panamahüte hergestellt
How much is reblocking?: Was kostet das Neuformen eines Huts?
extended christmas returns?: verlängerte rückgabe zu weihnachten?
it slides about a tiny bit, any fix short of swapping: er rutscht ein kleines bisschen, kann man was machen ohne umtausch
Ascot is in two days and I've nothing for my head!: In zwei Tagen ist Ascot und ich hab nichts für den Kopf!
im in Munich, any nasty import bill on the doorstep?: bin in München, kommt an der haustür ne böse zollrechnung?
what would it set me back to get a trilby to New Zealand: was müsste ich hinlegen um einen trilby nach Neuseeland zu kriegen
Do I have to sign for delivery?: Muss ich bei der Lieferung unterschreiben?
only my 19 year old will be home, can she take it: nur meine 19 jährige ist zuhause, kann sie es annehmen
im 64, surely i wont get carded: bin 64, ich muss doch wohl keinen ausweis zeigen
can they just tuck it behind the planter by the front door: können die es einfach hinter den blumenkübel an der haustür stellen
Can you ship to my work?: Können Sie an meinen Arbeitsplatz liefern?
missed the driver today, will he try again: hab den fahrer heute verpasst, kommt er nochmal
What is the reshipping fee?: Wie hoch ist die Gebühr für den erneuten Versand?
can i send a case to my brother in salt lake city: kann ich meinem bruder in salt lake city eine kiste schicken
How much is shipping?: Was kostet der Versand?
how long does delivery take: wie lange dauert die lieferung
i only want the one bottle, is that allowed: ich will nur die eine flasche, geht das
its 104 in phoenix, wont it cook in the truck: in phoenix sinds 104 grad fahrenheit, kocht der nicht im laster
Is there a charge for a weather hold?: Kostet ein wetterbedingter Versandaufschub etwas?
How much is overnight shipping?: Was kostet der Versand über Nacht?
box just landed, ok to drink tonight?: paket grad angekommen, kann man den heute abend trinken?
the pinot smells like wet cardboard, can i get another: der pinot riecht nach nasser pappe, krieg ich einen neuen
should i dump the bad one down the sink: soll ich den schlechten in den ausguss kippen
if the 1989 bordeaux turns out to be vinegar am i covered: wenn der 1989er bordeaux essig ist bin ich dann abgesichert
Is sediment a fault?: Ist Bodensatz ein Mangel?
What do I do if a bottle arrives broken?: Was mache ich, wenn eine Flasche zerbrochen ankommt?
nothing wrong with the staff pick, i just hated it: die teamempfehlung war in ordnung, ich fand sie nur scheußlich
Can I return unopened wine?: Kann ich ungeöffneten Wein zurückgeben?
swatched the lipstick once and its not me, can it go back: lippenstift einmal geswatcht und er steht mir nicht, kann er zurück
is the 60 days from purchase or from when it arrives: gelten die 60 tage ab kauf oder ab ankunft
theres only a scrape left in the tub but i never liked it. refund?: im tiegel ist nur noch ein minirest aber ich mochte es nie. geld zurück?
where do i start a retrun: wo melde ich eine retuore an
do i pay to mail it back: muss ich fürs zurückschicken zahlen
foundation is way too dark for me: foundation ist viel zu dunkel für mich
no idea what colour i am, can someone help me choose: keine ahnung welcher farbton ich bin, kann mir jemand beim aussuchen helfen
can i return falsies: kann ich fake lashes zurückgeben
want to keep the toner from the trio and send back the other two: will den toner aus dem trio behalten und die anderen zwei zurückschicken
got it from my hairdresser, will you refund it: habs von meiner friseurin, erstattet ihr das
how long do refunds take: wie lange dauern erstattungen
eyeshadow arrived in a million pieces: lidschatten kam in tausend teilen an
woke up with a rash after the cream what do i do: nach der creme mit ausschlag aufgewacht was soll ich tun
free shipping threshold: versandkostenfrei ab
how long to vancouver: wie lange nach vancouver
can u send to the uk: könnt ihr nach uk schicken
can I get the fragrance sent to Montreal: kann ich das parfum nach Montreal schicken lassen
forgot to add a blush, can you put it on my order: rouge vergessen, könnt ihr das zu meiner bestellung dazutun
do i get any testers with my purchase: bekomm ich proben zu meinem einkauf
cruelty free?: tierversuchsfrei?
is the mascara vegan: ist die mascara vegan
im 5 months pregnant can i use night shift: bin im 5. monat schwanger darf ich night shift benutzen
how long is the trial: wie lang ist die testphase
anywhere i can go lie on one first: kann ich irgendwo vorher probeliegen
does the trial count from when i order: zählt die testphase ab bestellung
had it 5 days and hate it can i return now: hab sie 5 tage und hasse sie kann ich sie jetzt zurückgeben
threw out the packaging, is that a problem for returning: verpackung weggeworfen, ist das ein problem für die rückgabe
do returns cost anything: kosten retouren was
refund time: dauer erstattung
could i end up with one somebody else slept on: kann es sein dass ich eine kriege auf der schon jemand geschlafen hat
its like sleeping on a rock, any fix short of sending it back: schlafe wie auf stein, kann man was machen ohne sie zurückzuschicken
got a full, should have gone queen: hab full genommen, hätte queen nehmen sollen
do i get another 120 nights after exchanging: bekomme ich nach dem umtausch nochmal 120 nächte
toddler had an accident and left a mark, still returnable?: meinem kleinkind ist ein malheur passiert und jetzt ist da ein fleck, rückgabe noch möglich?
pillow trial same as matress?: testphase fürs kissen wie bei der matraze?
shipping cost to anchorage: versandkosten nach anchorage
can i get one in toronto: kann ich in toronto eine bekommen
want the sale price now but dont move in until next month: will jetzt den angebotspreis aber ziehe erst nächsten monat ein
ill be at work when it comes: bin auf arbeit wenn sie kommt
do you take the old one: nehmt ihr die alte mit
how long can it stay rolled up: wie lange darf sie eingerollt bleiben
ok to use it same day?: kann man sie am selben tag benutzen?
it stinks of chemicals will that stop: stinkt nach chemie hört das auf
financing: finanzierung
its in stock, when will you send it: ist auf lager, wann verschickt ihr es
one of my 3 books isnt out til may, will the others come first: eins meiner 3 bücher erscheint erst im mai, kommen die anderen vorher
postage to cork for 5 books: porto nach cork für 5 bücher
can you send a book to my friend in moscow: könnt ihr meiner freundin in moskau ein buch schicken
why no tracking number: warum keine sendungsnummer
im in galway and its been a month with no sign of it: bin in galway und nach einem monat immer noch keine spur davon
how long do you hold click and collect: wie lange legt ihr click and collect zurück
do preorders take the money now or later: wird bei vorbestellungen jetzt oder später abgebucht
will i have it on release day: hab ich es am erscheinungstag
the one i preordered is 4 euro cheaper now: das was ich vorbestellt hab ist jetzt 4 euro billiger
could she write happy birthday Niamh in it: könnte sie alles gute zum geburtstag Niamh reinschreiben
can i buy 5 autographed copies: kann ich 5 signierte exemplare kaufen
ordered by mistake, not shipped yet, can i undo it: aus versehen bestellt, noch nicht verschickt, kann ich das rückgängig machen
trying to find a story from my childhood that nobody publishes anymore: suche eine geschichte aus meiner kindheit die keiner mehr verlegt
im a teacher, can you bill us rather than pay by card: bin lehrerin, können wir auf rechnung statt mit karte zahlen
8 of us in a reading group all want the same novel, discount?: wir sind 8 im lesekreis und wollen alle denselben roman, rabatt?
giftwrap cost: kosten geschenkverpackung
can i use a national book token on the website: kann ich einen national book token auf der website einlösen
finished it and the ending was rubbish. refund?: habs durch und das ende war mist. geld zurück?
where do i post returns to: wohin schicke ich retouren
you sent the wrong title, do i have to pay to return it: ihr habt den falschen titel geschickt, muss ich die rücksendung zahlen
dropped the course but already revealed the online code, can the book go back: kurs abgebrochen aber den onlinecode schon freigelegt, kann das buch zurück
How much is delivery for bulbs?: Was kostet die Lieferung von Glühbirnen?
how soon could i have a bedside lamp: wie schnell könnte ich eine nachttischlampe haben
How long does a chandelier take to arrive?: Wie lange dauert die Lieferung eines Kronleuchters?
whats the wait on a bespoke lampshade: wie lang wartet man auf einen lampenschirm nach mass
Is there free delivery?: Gibt es kostenlose Lieferung?
would you send to derry: würdet ihr nach derry schicken
one pendant is out of stock, will the rest come ahead of it: eine pendelleuchte ist nicht auf lager, kommt der rest vorher
When should I book the electrician?: Für wann soll ich den Elektriker bestellen?
can your lads hang it while theyre here: können eure jungs sie aufhängen wenn sie schon da sind
sparky charged me a callout and the light was a dud, will you cover him: elektriker hat mir die anfahrt berechnet und die lampe war kaputt, übernehmt ihr das
Are bulbs included?: Sind Leuchtmittel dabei?
Can I collect my order?: Kann ich meine Bestellung abholen?
house wont be plastered for another month, can you mind them till then: haus wird erst in nem monat verputzt, könnt ihr sie so lange aufheben
do you take paypal: nehmt ihr paypal
my total is 600, could i wire you the money: meine summe ist 600, könnte ich euch das geld überweisen
Is there a trade discount?: Gibt es einen Gewerberabatt?
Will I get a VAT invoice?: Bekomme ich eine Rechnung mit Mehrwertsteuer?
How long do I have to return a lamp?: Wie lange kann ich eine Lampe zurückgeben?
its up on the ceiling now and looks tiny, can it go back: hängt jetzt an der decke und wirkt winzig, kann sie zurück
Can I cancel a made-to-order shade?: Kann ich einen auf Bestellung gefertigten Schirm stornieren?
bought bayonet instead of screw, havent opened the packet: bajonett statt schraubsockel gekauft, packung ist noch zu
Can I get a refund on ex-display?: Bekomme ich bei Ausstellungsstücken mein Geld zurück?
Is there an age limit?: Gibt es eine Altersgrenze?
how do you verify age: wie prüft ihr das alter
How much is standard delivery?: Was kostet die Standardlieferung?
do you deliver saturdays: liefert ihr samstags
Do you ship to the USA?: Versenden Sie in die USA?
can i pay with bitcoin: kann ich mit bitcoin zahlen
When are preorders charged?: Wann werden Vorbestellungen abgebucht?
can i cancel an order: kann ich eine bestellung stornieren
How long do I have to return a knife?: Wie lange kann ich ein Messer zurückgeben?
is return shipping free: ist der rückversand kostenlos
How much is engraving?: Was kostet eine Gravur?
how long is the warranty: wie lang ist die garantie
Are they dishwasher safe?: Sind sie spülmaschinenfest?
what's the edge angle: wie ist der schleifwinkel
Where are the knives made?: Wo werden die Messer hergestellt?
sharpening service price: preis schleifservice
Does the Keen Plan auto renew?: Verlängert sich der Keen Plan automatisch?
what wood is the handle: aus welchem holz ist der griff
bit uneasy sending my passport, how long do you hold the pic: mir ist etwas unwohl dabei meinen pass zu schicken, wie lange speichert ihr das foto
never home, can it go to the parcel box at the petrol station: bin nie zuhause, kann es in die paketbox an der tankstelle
missed the driver twice now, what happens: hab den fahrer jetzt zweimal verpasst, was passiert nun
should i hold out for black friday: soll ich auf black friday warten
im usually a 7 and a half, which boot size shld i get: hab normal 7 einhalb, welche stiefelgröße soll ich nehmn
are the sizes american or british: sind die größen amerikanisch oder britisch
anything for really broad feet: gibts was für richtig breite füße
podiatrist gave me inserts, will they go in the loafers: hab einlagen vom podologen, passen die in die loafer
dog ate the left one. can i buy just a left: hund hat den linken gefressen. kann ich nur einen linken kaufen
min spend for free p&p: mindestbestellwert für gratisversand
which courier: welcher paketdienst
next day cutoff time: bestellschluss für lieferung am nächsten tag
can i get them overnight to Belfast: krieg ich sie über nacht nach Belfast
do you deliver to spain: liefert ihr nach spanien
will i get stung by customs in Dublin: werd ich in Dublin vom zoll abkassiert
I work all day so nobody will answer the door: Ich arbeite den ganzen tag also macht keiner auf
had them 5 weeks, never worn, can they still go back: hab sie seit 5 wochen, nie getragen, können sie noch zurück
walked to the pub in them and the bottoms are a bit marked, can i return: bin damit zur kneipe gelaufen und die sohlen haben leichte spuren, kann ich sie zurückgeben
husband recycled the box, does it matter: mein mann hat den karton ins altpapier getan, ist das schlimm
is sending back from france free: ist zurückschicken aus frankreich gratis
no way of printing at home: kann zuhause nicht drucken
can i change the brown for black: kann ich die braunen gegen schwarze tauschen
do u charge to go up a size: kostet es was ne nummer größer zu nehmen
when does my replacement size get posted: wann wird meine ersatzgröße verschickt
refund timescale: zeitrahmen erstattung
are clearance pairs returnable: kann man paare aus dem ausverkauf zurückgeben
can i get just one shirt: kann ich nur ein shirt bestellen
need 40 tees for a family reunion, any break on price: brauche 40 shirts für ein familientreffen, geht was am preis
is pdf ok: geht pdf
what resolution: welche auflösung
i typed brithday instead of birthday and its arrived like that, will you redo it: hab gebrutstag statt geburtstag getippt und so kam es an, macht ihr das neu
can you do shiny gold lettering: könnt ihr glänzende goldschrift
price for front and back: preis für vorne und hinten
can i put a famous cartoon mouse on a mug: darf ich eine berühmte comicmaus auf eine tasse drucken
do i give up copyright by using you: gebe ich bei euch mein urheberrecht ab
do you have 4xl: habt ihr 4xl
hoodie true to size?: fällt der hoodie normal aus?
ordered 2 days ago why hasnt it shipped: vor 2 tagen bestellt warum noch nicht verschickt
if i pay express will it be made sooner: wird es schneller produziert wenn ich express zahle
can you send to cape town: könnt ihr nach kapstadt schicken
are import taxes included: sind einfuhrsteuern inklusive
postage for 3 things to ohio: porto für 3 sachen nach ohio
shirt came but no mug??: shirt ist da aber keine tasse??
sending straight to my gf, will she see what i spent: geht direkt an meine freundin, sieht sie was ich ausgegeben hab
picked the wrong color 20 min ago: vor 20 min die falsche farbe gewählt
medium is too tight can i exchange: M ist zu eng kann ich umtauschen
cup showed up in pieces: tasse kam in scherben an
do i have to mail you the misprinted one: muss ich euch den fehldruck schicken
how much if i dont want to be tied in: wie viel wenn ich mich nicht binden will
is there a signup cost: gibts eine anmeldegebühr
can i come saturday on off peak: kann ich mit dem nebenzeitentarif samstags kommen
my son is 14 can he join: mein sohn ist 14 kann er mitglied werden
im at uni, cheaper rate?: bin an der uni, günstigerer tarif?
in town for one night and want a workout: bin eine nacht in der stadt und will trainieren
can i pay cash each month: kann ich jeden monat bar zahlen
my dd bounced what happens: meine lastschrift ist geplatzt was passiert jetzt
havent been since march, can i get those months back: war seit märz nicht da, krieg ich die monate zurück
signed up on tuesday and regret it already: dienstag angemeldet und bereue es jetzt schon
how do i quit: wie kündige ich
can i just tell the bank to stop paying: kann ich einfach der bank sagen dass sie nicht mehr zahlen soll
lost my job, do i still owe the rest of the year: job verloren, muss ich den rest vom jahr trotzdem zahlen
going travelling for 8 weeks can i pause: bin 8 wochen auf reisen kann ich pausieren
broke my ankle, do i pay to put it on hold: knöchel gebrochen, kostet das stilllegen was
can my sister take over my contract: kann meine schwester meinen vertrag übernehmen
i work shifts can i lift at 3am: arbeite schicht kann ich um 3 uhr nachts pumpen
how late can i swim: bis wann kann ich abends schwimmen
cant find my entry bracelet: finde mein einlassarmband nicht
can a mate come with me: kann ein kumpel mitkommen
somewhere to leave the car?: kann man irgendwo das auto abstellen?
i use a wheelchair, can i get upstairs: ich sitze im rollstuhl, komme ich nach oben
return window?: rückgabefrist?
dress came a month ago and has been sat in my closet, too late to send back?: kleid kam vor nem monat und hängt seitdem im schrank, zu spät zum zurückschicken?
i snipped the labels off already is that a problem: hab die etiketten schon abgeschnitten ist das ein problem
got a bit of foundation on the collar trying it on, will u still take it: beim anprobieren kam etwas make up an den kragen, nehmt ihrs trotzdem
how do i send somthing back: wie schick ich etwas zurük
are returns free: sind retouren kostenlos
Any way to avoid the 7.95 charge?: Kann man die Gebühr von 7,95 irgendwie vermeiden?
can I just mail it to you without telling you first: kann ich es euch einfach schicken ohne vorher bescheid zu sagen
opened the bag and the blouse has a rip under the arm. what now: tüte aufgemacht und die bluse hat einen riss unterm arm. was nun
can tights go back: können strumpfhosen zurück
my tailor shortened the pants and now i hate them, returnable?: mein schneider hat die hose gekürzt und jetzt find ich sie furchtbar, rückgabe möglich?
bought a skirt at half price can i return it: rock zum halben preis gekauft kann ich den zurückgeben
can i cash out a gift card: kann ich mir eine geschenkkarte auszahlen lassen
swap medium for a small?: M gegen S tauschen?
how long til i see my money: wie lange bis ich mein geld sehe
do I get the 6.50 i paid for delivery back too: krieg ich die 6,50 für den versand auch zurück
will you let me know when my parcel gets back to you: sagt ihr bescheid wenn mein paket wieder bei euch ist
how soon do orders leave you: wie schnell gehen bestellungen bei euch raus
do you send things out on sundays: verschickt ihr sonntags
how much is shiping: was kostet der versnad
my cart is $135, do i pay postage: mein warenkorb ist bei 135 $, zahl ich porto
is there a faster option, wedding is coming up: gehts auch schneller, die hochzeit steht bevor
is it real vintage or just vintage style: ist das echt vintage oder nur vintage stil
will you get the green coat in again in a bigger size: kriegt ihr den grünen mantel nochmal in größer rein
when are the drops: wann sind die drops
it was in my cart and someone else bought it?!: es war in meinem warenkorb und jemand anders hats gekauft?!
payday is tomorrow can you put it aside: morgen kommt mein gehalt könnt ihr es zurücklegen
have the clothes been laundered: sind die sachen gewaschen
how do i know the couture bag isnt fake: woher weiß ich dass die couture tasche kein fake ist
got any genuine mink: habt ihr echten nerz
what does deadstock mean: was heißt deadstock
can i send back something graded wounded: kann ich was mit der einstufung wounded zurückschicken
waist says 15, that cant be right: bei taille steht 15, das kann nicht stimmen
could you take the hem up before sending: könntet ihr den saum vor dem versand kürzen
would u take 60 for the jacket: würdet ihr 60 für die jacke nehmen
payment plan for a £340 gown?: ratenzahlung für ein abendkleid für 340 £?
what if i fall behind on layaway: was wenn ich mit den raten fürs zurückgelegte in verzug komme
clearing my nans wardrobe, loads of 70s dresses. interested?: räume omas kleiderschrank aus, jede menge 70er kleider. interesse?
what cut do sellers get: welchen anteil kriegen verkäufer
can i borrow some bits for a shoot: kann ich ein paar teile für ein shooting leihen
what days do you dispatch: an welchen tagen verschickt ihr
ship to south korea?: versand nach südkorea?
can you write $20 on the customs form: könnt ihr 20 $ aufs zollformular schreiben
made 2 orders tonight and paid delivery on both: heute abend 2 mal bestellt und beide male versand gezahlt
what days do u roast: an welchen tagen röstet ihr
how can i tell how old my beans are: woran seh ich wie alt meine bohnen sind
how many bags for free shipping to ottawa: wie viele packungen für gratisversand nach ottawa
delivery time to calgary: lieferzeit nach calgary
moving to berlin, can i still order: ziehe nach berlin, kann ich weiter bestellen
is that USD: sind das USD
will it go through the letterbox: passt es durch den briefschlitz
parcel has been stuck at the depot for 2 weeks: paket hängt seit 2 wochen im depot
can i return unopened beans: kann ich ungeöffnete bohnen zurückgeben
the kenyan is way too sour for me, anything you can do: der kenianer ist mir viel zu sauer, könnt ihr da was machen
asked for whole bean and got powder: ganze bohne bestellt und pulver bekommen
only ran the grinder once, can i send it back: mühle nur einmal laufen lassen, kann ich sie zurückschicken
kettle stopped heating after 5 months who do i talk to: wasserkocher heizt nach 5 monaten nicht mehr an wen wende ich mich
can i get it fortnightly: kann ich ihn alle zwei wochen kriegen
is subscribing any cheaper: ist es im abo billiger
which day does my card get hit: an welchem tag wird meine karte belastet
away all of july and dont want bags piling up: bin den ganzen juli weg und will nicht dass sich die packungen stapeln
am i locked in: bin ich gebunden
my card got declined for the sub what happens: meine karte wurde fürs abo abgelehnt was passiert jetzt
if i get my brother 6 months will i keep being charged after: wenn ich meinem bruder 6 monate schenke wird danach weiter abgebucht
i have a cafetiere and no grinder: hab eine french press und keine mühle
should i refridgerate it: soll ich ihn in den külschrank tun
How long do I have to return something?: Wie lange habe ich Zeit, etwas zurückzugeben?
buying his school trousers in july, what if he's shot up by the start of term: kaufe seine schulhose im juli, was wenn er bis schulanfang in die höhe schießt
put it through the machine then realised it's too small: habs in der maschine gewaschen und dann gemerkt dass es zu klein ist
Can I return swimwear?: Kann ich Badebekleidung zurückgeben?
had OLIVE stitched on the cardi and she hates it, can it go back: hab OLIVE aufs jäckchen sticken lassen und sie hasst es, kann es zurück
pj top fits but bottoms dont, can i send just those: schlafanzugoberteil passt aber die hose nicht, kann ich nur die schicken
Can sale items be returned?: Können reduzierte Artikel zurückgegeben werden?
Do I need the original packaging?: Brauche ich die Originalverpackung?
Where do I get a return label?: Wo bekomme ich ein Rücksendeetikett?
How much does a return cost?: Was kostet eine Rücksendung?
need age 5 rather than age 4, will that cost me: brauche die größe für 5 jahre statt 4, kostet mich das was
When will my exchange be sent?: Wann wird mein Umtausch verschickt?
can i trade the dress for dungarees: kann ich das kleid gegen eine latzhose tauschen
When will I get my refund?: Wann bekomme ich meine Erstattung?
how will i know it got back to you ok: wie erfahre ich ob es gut bei euch angekommen ist
Can I return a gift?: Kann ich ein Geschenk zurückgeben?
will my mother in law find out i sent her present back: erfährt meine schwiegermutter dass ich ihr geschenk zurückgeschickt hab
Do vouchers expire?: Verfallen Gutscheine?
8 weeks of skidding round the playground and theres a hole in the knee: 8 wochen übern spielplatz gerutscht und schon ein loch im knie
Are zips under warranty?: Fallen Reißverschlüsse unter die Garantie?
Do I have to send the faulty item back?: Muss ich den mangelhaften Artikel zurückschicken?
does the promise cover bolognese down the front: gilt das versprechen auch bei bolognese vorne drauf
How long do I have to return a new camera?: Wie lange kann ich eine neue Kamera zurückgeben?
picked up a second hand 50mm from you three weeks ago, can it still go back: hab vor drei wochen ein gebrauchtes 50mm bei euch geholt, kann das noch zurück
Do I need the original box?: Brauche ich den Originalkarton?
took about 80 test shots and dont get on with it, is that a problem: ca 80 testfotos gemacht und komm nicht damit klar, ist das ein problem
what's the fee if I go over the shutter limit: wie hoch ist die gebühr wenn ich über dem auslösungslimit bin
Can I return film?: Kann ich Filme zurückgeben?
flew the quadcopter once after activating and its not for me: quadrocopter nach der aktivierung einmal geflogen und ist nix für mich
is software refundable: ist software erstattungsfähig
How do I start a return?: Wie melde ich eine Rücksendung an?
ok to just tape the address straight onto the lens box?: kann ich die adresse einfach direkt auf die objektivschachtel kleben?
Who pays return postage?: Wer zahlt das Rückporto?
should i insure my return: soll ich meine rücksendung versichern
your guy checked my return yesterday, when do i see the cash: euer kollege hat meine retoure gestern geprüft, wann seh ich die kohle
can i hang on to the freebie bag if the camera goes back: darf ich die gratistasche behalten wenn die kamera zurückgeht
How long is the warranty on new lenses?: Wie lange gilt die Garantie auf neue Objektive?
are these proper british models or brought in from hong kong: sind das richtige britische modelle oder aus hongkong importiert
Does used gear have a warranty?: Gibt es auf gebrauchte Ausrüstung Garantie?
tripod blew over and the mount cracked, will you fix it free: stativ vom wind umgeweht und das bajonett ist gerissen, repariert ihr das gratis
shone a torch through my zoom and can see 2 tiny bits inside. defective?: hab mit der taschenlampe durch mein zoom geleuchtet und seh 2 winzige teilchen drin. defekt?
if the bloke at the market opens it up do i lose my gaurantee: wenn der typ vom markt sie aufschraubt verlier ich dann die garatie
How long do repairs take?: Wie lange dauern Reparaturen?
I've got weddings booked, any chance of a loaner while mine's being fixed: Ich bin für Hochzeiten gebucht, gibt's vielleicht ein Leihgerät, solange meine repariert wird
How much is UK delivery?: Was kostet die Lieferung innerhalb Großbritanniens?
minimum spend for free shipping: mindestbestellwert für kostenlosen versand
What days do you dispatch?: An welchen Tagen versenden Sie?
lead time on a dinner set: vorlaufzeit für ein tafelservice
Do you ship to France?: Versenden Sie nach Frankreich?
Can I track my order?: Kann ich meine Bestellung verfolgen?
is click and collect available: gibt es click and collect
What is the return window?: Wie lang ist die Rückgabefrist?
who pays return postage: wer zahlt das rückporto
How long do refunds take?: Wie lange dauern Erstattungen?
do you accept paypal: akzeptiert ihr paypal
Are the plates dishwasher safe?: Sind die Teller spülmaschinenfest?
is there lead in the glaze: ist blei in der glasur
Can I exchange a bowl?: Kann ich eine Schale umtauschen?
max oven temperature for baking dish: max ofentemperatur für auflaufform
Is there a warranty on mugs?: Gibt es Garantie auf Becher?
do the planters have holes: haben die pflanztöpfe löcher
Is the shipping fee refunded on a return?: Werden die Versandkosten bei einer Rückgabe erstattet?
opened my parcel and the jug is in three bits, what now: paket aufgemacht und der krug ist in drei teilen, was jetzt
theres little black dots all over my bowl, did I get a dud: überall kleine schwarze punkte auf meiner schale, hab ich ausschuss bekommen
My two cups aren't quite the same height. Normal?: Meine zwei Tassen sind nicht ganz gleich hoch. Normal?
my sister lives in Toronto, could you get a vase to her: meine schwester wohnt in Toronto, könntet ihr ihr eine vase schicken
How many days do I have to return?: Wie viele Tage habe ich für die Rückgabe?
did one gym sesh in the tights and they slide down, can i send em back: einmal mit den tights im gym gewesen und sie rutschen, kann ich die zurückschicken
got a white mark on the armpit trying it on, will you still take it: beim anprobieren nen weißen fleck unter der achsel reingemacht, nehmt ihr es trotzdem
Do I need a receipt?: Brauche ich einen Kaufbeleg?
how do I return something: wie gebe ich etwas zurück
can i just chuck it in the post without telling you: kann ichs einfach in die post werfen ohne euch was zu sagen
What is the return address?: Wie lautet die Rücksendeadresse?
Are returns free?: Sind Rücksendungen kostenlos?
ordered a hoodie and got shorts??: hoodie bestellt und shorts bekommen??
stitching's come apart after 3 months of running: naht ist nach 3 monaten laufen aufgegangen
leggings gone bobbly where the bar rubs on deadlifts, faulty?: leggings hat knötchen wo die stange beim kreuzheben reibt, mangel?
Can I return socks?: Kann ich Socken zurückgeben?
bathers dont fit, sticker is still in the crotch: badesachen passen nicht, aufkleber ist noch im schritt
my boy quit footy and the top has his surname on it, refund?: mein junge hat mit footy aufgehört und auf dem trikot steht sein nachname, geld zurück?
Can I return sale items?: Kann ich reduzierte Artikel zurückgeben?
love the crop but not the bottoms it came with, can i send half back: liebe das crop top aber nicht die hose dazu, kann ich die hälfte zurückschicken
could i swap the singlet for a long sleeve: könnte ich das tanktop gegen ein langarmshirt tauschen
what if the mediums are all gone by the time mine gets to you: was wenn M ausverkauft ist bis meins bei euch ankommt
How will I know my return was processed?: Wie erfahre ich, dass meine Rücksendung bearbeitet wurde?
any upside to taking a voucher over cash: hat ein gutschein statt geld irgendeinen vorteil
How long is the money back guarantee?: Wie lange gilt die Geld-zurück-Garantie?
can i return opened products: kann ich geöffnete produkte zurückgeben
Do I have to ship it back?: Muss ich es zurückschicken?
how long for a refund: wie lange bis zur erstattung
What does shipping cost?: Wie hoch sind die Versandkosten?
do you ship to canada: liefert ihr nach kanada
Do orders come with samples?: Liegen den Bestellungen Proben bei?
subscribe and save discount: sparabo rabatt
What subscription frequencies are there?: Welche Lieferintervalle gibt es im Abo?
how do i cancel my subscription: wie kündige ich mein abo
Which payment methods do you accept?: Welche Zahlungsarten akzeptieren Sie?
is there a referral program: gibt es ein freunde werben programm
Are you cruelty free?: Sind Sie tierversuchsfrei?
sulfate free?: sulfatfrei?
How do I patch test?: Wie mache ich einen Verträglichkeitstest auf der Haut?
how long do i leave the mask on: wie lange lass ich die maske einwirken
How long does a shampoo bar last?: Wie lange reicht ein festes Shampoo?
shelf life after opening: haltbarkeit nach dem öffnen
got it from my hairdresser and don't like it, do i come to you: habs vom friseur und mag es nicht, wende ich mich an euch
conditioner leaked all over the box: spülung ist im ganzen karton ausgelaufen
cant get the dispenser thingy to work, its stuck down: krieg das spenderding nicht zum laufen, es klemmt unten
Why won't it let me send dry shampoo to Honolulu?: Warum kann ich kein Trockenshampoo nach Honolulu schicken?
Do you do same day delivery?: Liefern Sie noch am selben Tag?
how much is delivery: was kostet die lieferung
Do you deliver on Sundays?: Liefern Sie sonntags?
can i pick a time slot: kann ich ein zeitfenster wählen
How much notice for funeral flowers?: Wie viel Vorlauf für Trauerblumen?
what if nobody is in: was wenn keiner da ist
Is a vase included?: Ist eine Vase dabei?
do you substitute flowers: ersetzt ihr blumen durch andere
When am I charged?: Wann wird abgebucht?
google pay accepted?: geht google pay?
Can I change the delivery date?: Kann ich das Lieferdatum ändern?
is there a freshness guarantee: gibt es eine frischegarantie
subscription price: abo preis
How do I cancel my subscription?: Wie kündige ich mein Abonnement?
how often should i change the water: wie oft soll ich das wasser wechseln
Do you have a pet safe bouquet?: Haben Sie einen für Haustiere ungiftigen Strauß?
are your flowers british: sind eure blumen aus großbritannien
nan's in Belfast, can you get some to her: oma ist in Belfast, könnt ihr ihr welche schicken
My friend's on the maternity ward, could you take them there?: Meine Freundin liegt auf der Entbindungsstation, könnten Sie sie dorthin bringen?
how will i know she actually got them: woher weiß ich dass sie sie wirklich bekommen hat
want to be a secret admirer, if he rings you will you tell: will heimlicher verehrer bleiben, verratet ihr es wenn er anruft
Do you have a money back guarantee?: Haben Sie eine Geld-zurück-Garantie?
finished the whole jar and felt zero difference, can i still get my money: ganze dose aufgebraucht und null unterschied gemerkt, krieg ich trotzdem mein geld
When do the 75 days start?: Wann beginnen die 75 Tage?
do you want the half used one mailed to you: soll ich euch die halb leere zuschicken
got a 3 pack and cracked open all three, refund on the other two?: 3er pack gekauft und alle drei aufgemacht, geld zurück für die anderen zwei?
my wife already claimed on the magnesium, can i too: meine frau hat fürs magnesium schon geld zurückverlangt, kann ich auch
Can I return a shaker?: Kann ich einen Shaker zurückgeben?
got mine off some seller on ebay, does the promise count: hab meins von irgendnem verkäufer auf ebay, gilt das versprechen
Is shipping refunded?: Wird der Versand erstattet?
How do I request a refund?: Wie beantrage ich eine Erstattung?
who pays return shipping: wer zahlt den rückversand
How long does the refund take?: Wie lange dauert die Erstattung?
clicked vanilla meant chocolate, whey is still sealed: vanille geklickt schoko gemeint, whey ist noch versiegelt
foil under the cap was already torn, safe to take?: folie unterm deckel war schon eingerissen, kann man das bedenkenlos nehmen?
my chewables turned into one big blob in the mailbox: meine kaubonbons sind im briefkasten zu einem klumpen geworden
creatine is only 2/3 full, did i get shorted: kreatin ist nur 2/3 voll, hab ich zu wenig gekriegt
How much shelf life will my order have?: Wie lange ist meine Bestellung noch haltbar?
Are your products third party tested?: Werden Ihre Produkte unabhängig geprüft?
broke out in hives after two capsules what do i do: nach zwei kapseln quaddeln bekommen was soll ich tun
im on blood thinners, ok to start these?: nehme blutverdünner, kann ich damit anfangen?
What's the Autoship discount?: Wie hoch ist der Autoship-Rabatt?
can it come every other month: kann es jeden zweiten monat kommen
How much does shipping cost?: Wie viel kostet der Versand?
spent way over the free limit, why is there 30 bucks added for the playhouse: bin weit über der gratisgrenze, warum kommen 30 dollar fürs spielhaus dazu
How long does standard shipping take?: Wie lange dauert der Standardversand?
its monday and the party is friday, any way to speed it up: heute ist montag und die party ist freitag, gehts irgendwie schneller
last day to buy and still have it under the tree: letzter bestelltag damit es noch unterm baum liegt
we're stationed on a base overseas with an APO: wir sind auf nem stützpunkt im ausland stationiert mit APO adresse
Do you ship to Mexico?: Versenden Sie nach Mexiko?
my kid gets home before me, will he see whats in the package: mein kind ist vor mir zuhause, sieht er was im paket ist
How much is gift wrap?: Was kostet die Geschenkverpackung?
Can I pay with Venmo?: Kann ich mit Venmo bezahlen?
ordered last night but no money has left my account: gestern abend bestellt aber vom konto ist nichts abgegangen
found one of your gift cards from 4 yrs ago in a drawer, any good: hab ne 4 jahre alte geschenkkarte von euch in der schublade gefunden, gilt die noch
How does layaway work?: Wie funktioniert das Zurücklegen mit Ratenzahlung?
cant finish my layaway payments, do i lose it all: kann die raten fürs zurückgelegte nicht fertig zahlen, ist dann alles weg
bought the train set 3 days ago and now its on sale ugh: vor 3 tagen die eisenbahn gekauft und jetzt ist sie im angebot argh
Do you price match?: Gehen Sie bei Preisen der Konkurrenz mit?
How do I cancel an order?: Wie storniere ich eine Bestellung?
What's the return window?: Wie lang ist denn die Rückgabefrist?
she tore it open, played five minutes and got bored. money back?: sie hats aufgerissen, fünf minuten gespielt und keine lust mehr. geld zurück?
Do you have extended holiday returns?: Gibt es zu den Feiertagen eine verlängerte Rückgabe?
didnt get the figure he wanted in the mystery box, can we send it back: in der mystery box war nicht die figur die er wollte, können wir sie zurückschicken
Can I return opened slime?: Kann ich geöffneten Schleim zurückgeben?
