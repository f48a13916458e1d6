# German voices for every facet: questions (q), then one answer in legal register and one plain (a). Model-written and model-labelled.
return_window:
  q: ["wie lange kann ich zurückschicken", "Die Jacke liegt seit zwölf Tagen hier und gefällt mir nicht, geht das noch?", "Welche Frist gilt für den Widerruf?"]
  a: ["Verbrauchern steht es frei, sich innerhalb von vierzehn Tagen durch Widerruf vom Kaufvertrag zu lösen.", "Du hast 30 Tage Zeit, um uns deine Sachen zurückzugeben."]
return_window_start:
  q: ["ab wann zählen die 14 tage", "Das Paket lag eine Woche beim Nachbarn, lief die Frist da schon?", "Gilt das Bestelldatum oder der Liefertag für die Rückgabe?"]
  a: ["Der Lauf der Frist setzt am Tag nach Übergabe der letzten Teillieferung an den Kunden ein.", "Gezählt wird erst, wenn du dein Paket in den Händen hältst."]
late_returns:
  q: ["frist um 2 tage verpasst, geht noch was", "Ich lag im Krankenhaus und konnte den Pulli nicht rechtzeitig zurückgeben.", "Nehmen Sie auch verspätete Retouren an?"]
  a: ["Nach Fristablauf eingehende Rücksendungen begründen keinen Anspruch auf Erstattung.", "Bist du ein paar Tage zu spät dran, drücken wir ein Auge zu und geben dir einen Gutschein."]
return_condition:
  q: ["schuhe einmal draußen getragen, noch zurück?", "Hab die Hose schon gewaschen und mag sie doch nicht", "In welchem Zustand muss die Ware bei der Rückgabe sein?"]
  a: ["Die freiwillige Rücknahme setzt voraus, dass die Ware ungebraucht und frei von Tragespuren ist.", "Anprobieren ist okay, Getragenes oder Gewaschenes nehmen wir aber nicht zurück."]
opened_items:
  q: ["schon aufgemacht, kann ichs zurückgeben", "Die Folie vom Spiel ist ab, gespielt haben wir nie. Nehmt ihr es noch?", "Ist eine Rückgabe bei geöffnetem Siegel möglich?"]
  a: ["Versiegelt gelieferte Artikel werden nur mit unversehrter Versiegelung zurückgenommen.", "Auch wenn du die Packung schon geöffnet hast, darf sie zurück."]
return_packaging:
  q: ["karton weggeworfen, trotzdem retoure?", "Die Kinder haben die Schachtel zerlegt und jetzt soll der Monitor zurück", "Brauche ich die OVP zum Zurückschicken?"]
  a: ["Die Verwendung der Originalverpackung ist keine Voraussetzung für die Ausübung des Widerrufs.", "Pack die Sachen für den Rückweg bitte wieder in ihre eigene Schachtel."]
return_tags:
  q: ["etikett abgeschnitten, geht rückgabe", "Ich hab das Schildchen vom Mantel schon ab, war das ein Fehler?", "Müssen die Anhänger noch dran sein?"]
  a: ["Textilien werden ausschließlich mit fest angebrachten Originaletiketten zurückgenommen.", "Lass die Schildchen dran, bis du sicher bist, dass du das Teil behältst."]
return_receipt:
  q: ["bon verloren, kann ich trotzdem zurückgeben", "Reicht ein Kontoauszug als Nachweis für die Rückgabe?", "muss die rechnung mit ins retourenpaket"]
  a: ["Die Rücknahme erfolgt nur gegen Vorlage eines geeigneten Kaufbelegs.", "Einen Kassenzettel brauchst du nicht, uns reicht die Bestellnummer."]
start_return:
  q: ["wie schicke ich was zurück", "Der Mixer ist mir zu laut und soll weg, was mache ich als Erstes?", "Wie erkläre ich den Widerruf?"]
  a: ["Der Widerruf ist durch eine unmissverständliche Mitteilung an den Verkäufer zu erklären, etwa per Brief oder E-Mail.", "Klick im Konto auf Retoure anmelden und wähle aus, was zurück soll."]
return_address:
  q: ["wohin zurückschicken", "Stehe in der Post, was schreibe ich aufs Paket?", "Wie lautet die Retourenadresse?"]
  a: ["Rücksendungen sind an das Lager des Verkäufers, Am Beispielhof 4, 12345 Musterau, zu richten.", "Schick dein Paket an unsere Werkstatt im Finkenstieg 9 in Beispielstedt."]
return_postage:
  q: ["wer zahlt den rückversand", "Wenn die Schuhe nicht passen, bleibe ich dann auf dem Porto sitzen?", "Ist die Retoure gratis?"]
  a: ["Die für den Rücktransport anfallenden Kosten fallen dem Käufer zur Last.", "Zurückschicken kostet dich bei uns keinen Cent."]
return_label:
  q: ["wo krieg ich den retourenschein", "Ich hab keinen Drucker, wie komme ich an den Aufkleber?", "Im Paket war kein Rücksendeetikett"]
  a: ["Ein Rücksendeetikett wird dem Kunden nach Anmeldung der Retoure elektronisch zur Verfügung gestellt.", "Zeig einfach den QR-Code am Schalter vor, dort wird das Label für dich gedruckt."]
return_in_store:
  q: ["online gekauft im laden zurückgeben?", "Bin Samstag eh in der Stadt, kann ich die Jeans bei euch abgeben?", "Nehmen Ihre Filialen Retouren aus dem Webshop an?"]
  a: ["Im Fernabsatz erworbene Ware kann auch in den Filialen des Anbieters zurückgegeben werden.", "Bring deine Onlinebestellung einfach bei uns im Laden an die Kasse zurück."]
return_dropoff:
  q: ["wo gebe ich die retoure ab", "Paket ist zugeklebt, zu welchem Shop muss ich damit?", "Kann die Rücksendung in die Packstation?"]
  a: ["Die Einlieferung der Rücksendung kann bei jeder Annahmestelle des beauftragten Paketdienstes erfolgen.", "Deine Retoure wirst du in jedem Hermes-Shop los."]
return_collection:
  q: ["holt ihr die retoure ab", "Der Sessel passt nicht in mein Auto, wie kommt der zu euch zurück?", "Kann jemand das Paket bei mir zu Hause mitnehmen?"]
  a: ["Nicht paketfähige Ware lässt der Verkäufer nach Terminabsprache beim Kunden abholen.", "Auf Wunsch klingelt der Bote bei dir und nimmt die Retoure mit."]
gift_returns:
  q: ["geschenk zurückgeben", "Meine Tante hat mir eine Vase von euch geschenkt, merkt sie es, wenn ich die zurückschicke?", "Kann ich als Beschenkter retournieren?"]
  a: ["Bei Rückgabe durch den Geschenkempfänger wird diesem eine Gutschrift in Höhe des Warenwerts erteilt.", "Geschenke kannst du zurückgeben, ohne dass der Schenkende davon erfährt."]
holiday_extension:
  q: ["längere rückgabe zu weihnachten?", "Wenn ich den Roller im November kaufe, kann er nach Heiligabend noch zurück?", "Gilt über die Feiertage eine verlängerte Frist?"]
  a: ["Für Käufe zwischen dem 1. November und dem 24. Dezember verlängert sich die Rückgabefrist bis zum 31. Januar.", "Weihnachtseinkäufe darfst du bis Mitte Januar zurückschicken."]
sale_returns:
  q: ["sale artikel zurückgeben?", "Das Kleid war 60 % runtergesetzt, muss ich es behalten, wenn es kneift?", "Ist reduzierte Ware vom Umtausch ausgeschlossen?"]
  a: ["Preisreduzierte Ware ist vom freiwilligen Rückgaberecht ausgenommen.", "Auch Schnäppchen aus dem Sale dürfen zurück."]
personalised_returns:
  q: ["mit gravur zurückgeben möglich?", "Auf der Tasse ist unser Hund und meine Frau findet sie gruselig", "Kann ich eine Maßanfertigung widerrufen?"]
  a: ["Für nach Vorgaben des Kunden gefertigte Einzelstücke besteht kein Widerrufsrecht.", "Was deinen Namen trägt, können wir leider nicht zurücknehmen."]
hygiene_returns:
  q: ["bikini zurückschicken geht das", "Hab die Ohrstecker nur kurz reingemacht, nehmt ihr sie wieder?", "Kann man Unterwäsche retournieren?"]
  a: ["Hygieneartikel sind nach Entfernung des Schutzsiegels von der Rückgabe ausgeschlossen.", "Bademode darf nur zurück, solange der Hygienestreifen noch klebt."]
perishable_returns:
  q: ["lebensmittel zurückgeben?", "Die Feier fällt aus und ich hab jetzt eine Torte im Kühlschrank", "Nehmen Sie Schnittblumen zurück?"]
  a: ["Bei leicht verderblicher Ware ist ein Widerruf ausgeschlossen.", "Frisches wie Käse oder Obst können wir nicht zurücknehmen."]
digital_returns:
  q: ["geld zurück für download", "Hab das E-Book aus Versehen gekauft und nicht gelesen", "Kann ich einen Lizenzschlüssel zurückgeben?"]
  a: ["Bei digitalen Inhalten entfällt das Widerrufsrecht, sobald der Abruf mit Zustimmung des Kunden begonnen hat.", "Einmal heruntergeladen, gibt es für die Datei kein Geld zurück."]
non_returnable_list:
  q: ["was kann man nicht zurückgeben", "Bevor ich bestelle: gibt es Sachen, die ihr nicht wieder nehmt?", "Welche Ausnahmen gibt es beim Widerruf?"]
  a: ["Von der Rücknahme ausgenommen sind Zuschnitte, Zeitschriften, Wertgutscheine sowie entsiegelte Datenträger.", "Zurück darf alles außer Gutscheinen, Lebensmitteln und Meterware."]
bundle_returns:
  q: ["nur ein teil vom set zurück", "Das Sakko passt, die Hose aus dem Set aber gar nicht", "Muss das ganze Bundle retour?"]
  a: ["Als Einheit verkaufte Artikel können nur in ihrer Gesamtheit zurückgegeben werden.", "Sets nehmen wir nur komplett zurück."]
free_gift_returns:
  q: ["muss das gratisteil mit zurück", "Der Mantel geht retour, darf ich die geschenkte Mütze behalten?", "Was passiert bei Rückgabe mit der Zugabe?"]
  a: ["Unentgeltliche Zugaben sind im Falle der Rückabwicklung mit herauszugeben.", "Das Goodie darfst du behalten, auch wenn der Rest zurückgeht."]
restocking_fee:
  q: ["gibt es eine bearbeitungsgebühr bei rückgabe", "Behaltet ihr Prozente ein, wenn ich die Kamera zurückgebe?", "Fällt eine Wiedereinlagerungsgebühr an?"]
  a: ["Bei Kulanzrücknahmen wird eine Wiedereinlagerungspauschale von 15 % des Warenwerts erhoben.", "Fürs Prüfen und Zurückräumen deiner Retoure berechnen wir nichts."]
international_returns:
  q: ["retoure aus dem ausland", "Ich wohne in der Schweiz und die Jacke ist zu groß, wie kommt sie zu euch?", "Kann ich aus Österreich zurücksenden?"]
  a: ["Rücksendungen aus Drittstaaten sind vom Kunden zu frankieren und zollrechtlich als Rückware zu kennzeichnen.", "Aus dem Ausland schickst du dein Paket mit einem Dienst deiner Wahl an uns zurück."]
third_party_returns:
  q: ["woanders gekauft, bei euch zurückgeben?", "Hab eure Pfanne aus dem Kaufhaus, an wen geht die zurück?", "Nehmen Sie Ware zurück, die ich bei einem Händler gekauft habe?"]
  a: ["Über Wiederverkäufer bezogene Ware ist ausschließlich beim jeweiligen Vertragspartner zurückzugeben.", "Hast du woanders gekauft, wende dich für die Rückgabe bitte dorthin."]
home_trial:
  q: ["kann man probeschlafen", "Ob der Sattel passt, weiß ich erst nach ein paar Touren. Darf ich ihn testen?", "Gibt es eine Testphase für zu Hause?"]
  a: ["Dem Käufer wird eine Erprobungszeit von 100 Nächten ab Anlieferung eingeräumt.", "Teste den Stuhl 60 Tage daheim und entscheide dann."]
return_status:
  q: ["ist meine retoure angekommen", "Hab den Mantel Montag abgeschickt und nichts mehr gehört", "Wo sehe ich den Stand meiner Rücksendung?"]
  a: ["Der Eingang der Rücksendung wird dem Kunden in Textform bestätigt.", "Sobald deine Retoure bei uns ist, bekommst du eine Mail."]
combine_returns:
  q: ["2 bestellungen in einem karton zurück?", "Hab Sachen aus drei Lieferungen und nur eine Kiste", "Darf ich Retouren zusammenlegen?"]
  a: ["Artikel aus verschiedenen Aufträgen sind getrennt voneinander zurückzusenden.", "Mehrere Bestellungen dürfen in ein Retourenpaket, wenn alle Scheine beiliegen."]
return_limits:
  q: ["wie oft darf man zurückschicken", "Ich retourniere ziemlich viel, werde ich irgendwann gesperrt?", "Gibt es ein Limit für Retouren?"]
  a: ["Bei dauerhaft unverhältnismäßiger Rücksendequote behält sich der Anbieter die Ablehnung künftiger Bestellungen vor.", "Du kannst so oft zurückschicken, wie du willst."]
rejected_return:
  q: ["retoure abgelehnt was jetzt", "Ihr sagt, das Kleid hat die Prüfung nicht bestanden. Krieg ich es wieder?", "Was geschieht mit nicht akzeptierten Rücksendungen?"]
  a: ["Zurückgewiesene Ware wird dem Einsender auf dessen Kosten erneut zugestellt.", "Können wir deine Retoure nicht annehmen, sagen wir dir warum und schicken sie dir wieder."]
refund_timing:
  q: ["wann krieg ich mein geld zurück", "Die Stiefel sind seit Dienstag bei euch, wie lange dauert die Überweisung?", "Dauer Rückerstattung?"]
  a: ["Die Rückzahlung des Kaufpreises erfolgt binnen vierzehn Tagen nach Zugang der Widerrufserklärung.", "Dein Geld ist meist fünf Tage nach der Retoure wieder bei dir."]
refund_method:
  q: ["kommt das geld auf die karte zurück", "Hab mit PayPal gezahlt, könnt ihr aufs Girokonto erstatten?", "Auf welchem Weg erhalte ich die Erstattung?"]
  a: ["Erstattungen werden über den bei der Bestellung gewählten Zahlungsweg geleistet.", "Das Geld geht dahin zurück, wo es herkam."]
refund_closed_card:
  q: ["karte gesperrt, wohin geht die erstattung", "Ich hab seit dem Kauf die Bank gewechselt, kommt mein Geld trotzdem an?", "Rückzahlung auf abgelaufene Kreditkarte?"]
  a: ["Besteht das belastete Konto nicht mehr, hat der Kunde für die Rückzahlung eine neue Bankverbindung mitzuteilen.", "Ist deine Karte abgelaufen, leitet deine Bank die Gutschrift auf die neue um."]
refund_original_shipping:
  q: ["krieg ich die versandkosten auch wieder", "Hab 12 Euro für Express gezahlt und alles zurückgegeben, sind die weg?", "Werden die Hinsendekosten erstattet?"]
  a: ["Bei vollständigem Widerruf werden auch die Hinsendekosten in Höhe des Standardtarifs vergütet.", "Das Porto für den Hinweg bekommst du nicht zurück."]
partial_refund:
  q: ["warum hab ich weniger zurückbekommen", "Die Bohrmaschine kostete 90 und ihr habt nur 72 überwiesen", "Kann bei der Erstattung etwas abgezogen werden?"]
  a: ["Für Wertminderungen infolge übermäßigen Gebrauchs kann Wertersatz vom Erstattungsbetrag einbehalten werden.", "Fehlt Zubehör oder gibt es Kratzer, erstatten wir nur einen Teil."]
refund_discounted_order:
  q: ["mit rabattcode bestellt wieviel krieg ich zurück", "Mein Geburtstagscode ging für einen Rock drauf, der nicht passt. Ist er verloren?", "Wie wird ein Nachlass bei der Retoure verrechnet?"]
  a: ["Gewährte Nachlässe werden bei der Erstattung anteilig auf die zurückgegebenen Artikel umgelegt.", "Mit Rabattcode bekommst du genau das zurück, was du wirklich gezahlt hast."]
store_credit:
  q: ["geht auch guthaben statt geld", "Ich hab noch 45 Euro Gutschrift von einer Retoure, wie nutze ich die?", "Verfällt mein Retourenguthaben?"]
  a: ["Auf Wunsch des Kunden wird der Erstattungsbetrag dem Kundenkonto als Guthaben gutgeschrieben.", "Dein Guthaben aus der Retoure ziehen wir beim nächsten Einkauf automatisch ab."]
refund_missing:
  q: ["erstattung immer noch nicht da", "Laut Mail habt ihr vor einem Monat zurückgezahlt, auf dem Konto ist nichts", "Was tun, wenn die Rückzahlung ausbleibt?"]
  a: ["Ist die angekündigte Erstattung nach zehn Bankarbeitstagen nicht verbucht, ist der Kundendienst zu verständigen.", "Siehst du das Geld nach zwei Wochen nicht, frag erst deine Bank und dann uns."]
refund_instalments:
  q: ["retoure bei ratenkauf, muss ich weiterzahlen", "Das Rad ist zurück, aber Klarna will Donnerstag die nächste Rate", "Was passiert nach dem Widerruf mit meiner Finanzierung?"]
  a: ["Im Falle der Rückgabe wird der Ratenplan angepasst und ein bereits geleisteter Überschuss ausgekehrt.", "Nach deiner Retoure fallen die offenen Raten weg."]
refund_duties:
  q: ["zoll zurück bei retoure?", "Musste 28 Franken Einfuhr zahlen und jetzt gehen die Stiefel zurück", "Erstatten Sie die Einfuhrsteuer?"]
  a: ["Entrichtete Einfuhrabgaben werden vom Verkäufer nicht erstattet.", "Den Zoll holst du dir nach der Retoure direkt beim Zollamt wieder."]
exchange_size:
  q: ["kann ich in eine nummer größer tauschen", "Der Blazer ist meinem Sohn an den Armen zu kurz, gibts den Tausch gegen 152?", "Ist ein Größenumtausch möglich?"]
  a: ["Ein Umtausch in eine andere Größe desselben Modells wird vorbehaltlich der Verfügbarkeit gewährt.", "Passt nicht, dann kreuz die neue Größe auf dem Schein an und wir tauschen."]
exchange_different_item:
  q: ["gegen was ganz anderes tauschen", "Ich hätte lieber den Wasserkocher statt des Toasters und zahle auch drauf", "Kann ich gegen ein anderes Modell umtauschen?"]
  a: ["Beim Umtausch gegen einen anderen Artikel ist eine etwaige Preisdifferenz auszugleichen.", "Du kannst gegen alles aus dem Shop tauschen."]
exchange_cost:
  q: ["kostet umtausch was", "Zahle ich nochmal Porto für das kleinere Hemd?", "Fallen beim Tausch Gebühren an?"]
  a: ["Für den Versand der Umtauschware wird eine Pauschale von 3,90 Euro berechnet.", "Der erste Umtausch geht auf uns."]
exchange_timing:
  q: ["wie lang dauert der umtausch", "In neun Tagen ist Einschulung, sind die größeren Schuhe bis dahin da?", "Wann kommt der getauschte Artikel?"]
  a: ["Die Umtauschware wird innerhalb von fünf Werktagen nach Eingang der Rücksendung versandt.", "Deine neue Größe ist etwa eine Woche später bei dir."]
exchange_out_of_stock:
  q: ["tauschgröße ausverkauft was dann", "Es gibt nur noch ein M und mein S ist noch unterwegs zu euch", "Was passiert, wenn der Umtauschartikel vergriffen ist?"]
  a: ["Ist der gewünschte Umtauschartikel nicht mehr lieferbar, wird stattdessen der Kaufpreis erstattet.", "Ist deine Wunschgröße inzwischen weg, gibt es das Geld zurück."]
arrived_damaged:
  q: ["kam kaputt an", "Das Paket hat schon geklirrt und die Kanne ist in Scherben", "Was mache ich bei einem Transportschaden?"]
  a: ["Auf dem Transportweg beschädigte Ware wird nach Anzeige durch den Kunden unentgeltlich ersetzt.", "Ist unterwegs etwas zerbrochen, schicken wir es dir neu."]
damage_report_deadline:
  q: ["bis wann muss ich den schaden melden", "Die Fliesen standen einen Monat in der Garage, jetzt sehe ich Risse. Zu spät?", "Welche Frist gilt für Transportschäden?"]
  a: ["Transportschäden sind innerhalb von sieben Tagen nach Ablieferung anzuzeigen.", "Sag uns binnen 48 Stunden Bescheid, wenn etwas zerdrückt ankam."]
damage_evidence:
  q: ["braucht ihr fotos vom schaden", "Hab die Scherben schon weggeworfen, glaubt ihr mir trotzdem?", "Wie weise ich die Beschädigung nach?"]
  a: ["Der Schadensanzeige sind Lichtbilder der Ware und der Umverpackung beizufügen.", "Knips kurz den Riss und den Karton, mehr brauchen wir nicht."]
faulty_item:
  q: ["gerät geht nicht", "Die ganze Nacht geladen und der neue Rasierer blinkt nur", "Was kann ich tun, wenn der Artikel defekt ist?"]
  a: ["Ist die Kaufsache mangelhaft, kann der Kunde Nacherfüllung nach den gesetzlichen Vorschriften verlangen.", "Streikt dein neues Gerät, tauschen wir es aus oder du kriegst dein Geld."]
faulty_return_postage:
  q: ["porto selber zahlen obwohl defekt?", "Ihr habt mir das Falsche geschickt und ich soll den Rückversand zahlen?", "Wer trägt die Rücksendekosten bei einer Reklamation?"]
  a: ["Bei berechtigter Mängelrüge trägt der Verkäufer die Aufwendungen für den Rücktransport.", "War es unser Fehler, zahlen wir natürlich das Rückporto."]
wrong_item:
  q: ["falscher artikel geliefert", "Schwarzen Hoodie bestellt, rosa bekommen", "Im Paket ist etwas ganz anderes, was nun?"]
  a: ["Im Falle einer Falschlieferung wird die bestellte Ware unverzüglich nachgeliefert.", "Haben wir ins falsche Regal gegriffen, schicken wir sofort das Richtige los."]
missing_item:
  q: ["im paket fehlt was", "Sechs Gläser bezahlt und nur fünf drin", "Meine Lieferung ist unvollständig"]
  a: ["Fehlmengen werden nach Wahl des Kunden nachgeliefert oder gutgeschrieben.", "Haben wir was vergessen einzupacken, kommt es mit der nächsten Post."]
spare_parts:
  q: ["gibts ersatzteile", "Am Zelt ist nur eine Stange verbogen, bekomme ich die einzeln?", "Kann ich den Deckel nachkaufen?"]
  a: ["Ersatzteile werden für mindestens sieben Jahre nach Auslaufen eines Modells vorgehalten.", "Dichtungen, Schrauben und Deckel bekommst du bei uns auch einzeln."]
not_as_described:
  q: ["sieht ganz anders aus als auf dem foto", "Online war das Sofa grau, hier ist es fast blau", "Die Ware entspricht nicht der Beschreibung"]
  a: ["Geringfügige darstellungsbedingte Abweichungen von der Produktabbildung stellen keinen Mangel dar.", "Farben können am Bildschirm etwas anders wirken als in echt."]
warranty_length:
  q: ["wie lange garantie", "Wenn der Sauger nach 18 Monaten aufgibt, bin ich noch abgesichert?", "Wie viele Jahre Gewährleistung habe ich?"]
  a: ["Mängelansprüche verjähren bei neuen Sachen zwei Jahre nach Ablieferung.", "Auf alle Geräte geben wir dir drei Jahre Garantie."]
warranty_coverage:
  q: ["was deckt die garantie ab", "Nach zwei Wintern sind die Nähte undicht, ist das ein Garantiefall?", "Ist der Motor in der Garantie enthalten?"]
  a: ["Die Garantie erstreckt sich auf Material- und Fabrikationsfehler.", "Wir stehen für alles gerade, was schlecht genäht oder geschweißt wurde."]
warranty_exclusions:
  q: ["was fällt nicht unter garantie", "Die Beschichtung ist nach Jahren abgenutzt, kann ich das reklamieren?", "Sind Verschleißteile ausgenommen?"]
  a: ["Von der Garantie ausgenommen sind Verschleißteile sowie gebrauchsübliche Abnutzung.", "Abgelaufene Sohlen und verblasste Farben sind kein Garantiefall."]
accidental_damage:
  q: ["runtergefallen, zahlt die garantie", "Mir ist Tee in den Laptop gelaufen, repariert ihr das umsonst?", "Sind selbst verursachte Schäden abgedeckt?"]
  a: ["Für Sturz- und Flüssigkeitsschäden wird keine Garantieleistung erbracht.", "Fällt dir das Gerät herunter, hilft die Garantie leider nicht."]
warranty_void:
  q: ["garantie weg wenn ich aufschraube?", "Ein Handyladen hat den Akku getauscht, hab ich noch Garantie?", "Wodurch erlischt die Garantie?"]
  a: ["Die Garantie erlischt bei Eingriffen durch nicht autorisierte Dritte.", "Wer selbst am Gerät herumbastelt, verliert die Garantie."]
warranty_transfer:
  q: ["gilt garantie auch für zweitbesitzer", "Hab euren Kinderwagen gebraucht von privat gekauft, bin ich abgesichert?", "Ist die Garantie übertragbar?"]
  a: ["Ansprüche aus der Garantie stehen ausschließlich dem Erstkäufer zu.", "Verkaufst du das Rad weiter, wandert die Garantie mit."]
warranty_claim:
  q: ["wie melde ich einen garantiefall", "Nach zehn Monaten ist die Spülmaschine hin, an wen wende ich mich?", "Wie läuft eine Reklamation auf Garantie ab?"]
  a: ["Garantieansprüche sind unter Angabe der Seriennummer in Textform geltend zu machen.", "Im Garantiefall füllst du einfach unser Serviceformular aus."]
warranty_registration:
  q: ["muss ich das gerät registrieren", "Hab die Garantiekarte nie eingeschickt, schlimm?", "Wo melde ich mein Produkt für die Garantie an?"]
  a: ["Die Herstellergarantie setzt eine Registrierung binnen 30 Tagen nach Kauf voraus.", "Anmelden musst du dein Gerät nicht, die Garantie läuft von allein."]
repair_time:
  q: ["wie lang dauert die reparatur", "Ich brauch den Laptop für die Uni, wie viele Wochen ist er weg?", "Wann bekomme ich mein Gerät aus der Werkstatt zurück?"]
  a: ["Die Instandsetzung nimmt in der Regel fünfzehn Werktage in Anspruch.", "Nach etwa zwei Wochen hast du dein Gerät repariert wieder."]
warranty_outcome:
  q: ["krieg ich ein neues oder wird repariert", "Kann ich im Garantiefall auch einfach das Geld haben?", "Was passiert, wenn es nicht mehr zu reparieren ist?"]
  a: ["Der Garantiegeber leistet nach eigener Wahl durch Instandsetzung oder Lieferung eines gleichwertigen Geräts.", "Erst versuchen wir zu reparieren, sonst gibt es ein neues."]
warranty_shipping:
  q: ["wer zahlt versand im garantiefall", "Die Reparatur ist gratis, aber die Box wiegt 30 Kilo. Wer zahlt den Transport?", "Muss ich das Einschicken zur Garantiereparatur bezahlen?"]
  a: ["Die Kosten der Einsendung im Garantiefall trägt der Garantienehmer.", "Bei Garantiereparaturen zahlen wir den Weg hin und zurück."]
extended_warranty:
  q: ["garantie verlängern möglich?", "Ich hätte gern fünf statt zwei Jahre auf die Waschmaschine", "Was kostet ein Schutzbrief?"]
  a: ["Gegen gesondertes Entgelt kann eine Anschlussgarantie von 36 Monaten vereinbart werden.", "Für 49 Euro buchst du zwei Jahre Garantie dazu."]
warranty_abroad:
  q: ["gilt die garantie im ausland", "Wir ziehen nach Kanada, ist die Kamera dort noch abgesichert?", "Ist die Garantie weltweit gültig?"]
  a: ["Der räumliche Geltungsbereich der Garantie ist auf den Europäischen Wirtschaftsraum beschränkt.", "Unsere Garantie gilt überall auf der Welt."]
paid_repairs:
  q: ["repariert ihr auch ohne garantie", "Omas Mixer ist dreißig Jahre alt, ich zahle gern dafür, dass er wieder läuft", "Was kostet neu besohlen?"]
  a: ["Instandsetzungen außerhalb der Gewährleistung erfolgen entgeltlich auf Grundlage eines Kostenvoranschlags.", "Auch alte Stücke flicken wir, ab 25 Euro."]
replacement_warranty:
  q: ["fängt die garantie beim ersatzgerät neu an", "Ihr habt den Kocher im Juni getauscht, welches Datum zählt jetzt?", "Wie lange ist das Austauschgerät abgesichert?"]
  a: ["Durch einen Austausch wird die Garantiezeit weder verlängert noch neu in Gang gesetzt.", "Fürs Ersatzgerät läuft einfach deine restliche Garantie weiter."]
refund_without_return:
  q: ["muss ich das wirklich zurückschicken", "Die Hülle hat drei Euro gekostet, das Porto wäre teurer", "Geht Erstattung auch ohne Rücksendung?"]
  a: ["Bei geringwertigen Artikeln kann der Verkäufer unter Verzicht auf die Rücksendung erstatten.", "Kleinkram unter fünf Euro darfst du behalten und kriegst trotzdem dein Geld."]
cancel_return:
  q: ["retoure stornieren", "Hab die Stiefel zur Rückgabe angemeldet, will sie jetzt aber behalten", "Kann ich meine Rücksendeanmeldung zurückziehen?"]
  a: ["Eine angemeldete Rücksendung kann bis zur Einlieferung des Pakets zurückgenommen werden.", "Willst du doch alles behalten, lass das Retourenlabel einfach verfallen."]
return_reason:
  q: ["muss ich einen grund angeben", "Die Lampe ist in Ordnung, ich mag sie nur nicht. Reicht das?", "Ist der Widerruf zu begründen?"]
  a: ["Einer Begründung bedarf der Widerruf nicht.", "Warum du etwas zurückgibst, musst du uns nicht verraten."]
return_ship_deadline:
  q: ["retoure angemeldet, bis wann abschicken", "Hab Montag widerrufen, komme aber erst in zehn Tagen zur Post", "Wie viel Zeit bleibt nach der Anmeldung für den Rückversand?"]
  a: ["Nach Erklärung des Widerrufs ist die Ware binnen zwei Wochen auf den Rückweg zu bringen.", "Gib das Paket spätestens sieben Tage nach der Anmeldung ab."]
return_after_exchange:
  q: ["umgetauschtes nochmal zurückgeben?", "S gegen M getauscht und das passt auch nicht, geht jetzt Geld zurück?", "Ist ein zweiter Umtausch möglich?"]
  a: ["Im Wege des Umtauschs gelieferte Ware ist von einer erneuten Rückgabe ausgeschlossen.", "Auch das getauschte Teil darfst du wieder zurückgeben."]
hazardous_returns:
  q: ["akku zurückschicken wie", "Die Post wollte mein Retourenpaket nicht, weil Parfum drin ist", "Wie retourniere ich Gaskartuschen?"]
  a: ["Gefahrgut darf nur nach vorheriger Abstimmung und mit entsprechender Kennzeichnung zurückgesandt werden.", "Aufgeblähte Akkus bitte nie per Post an uns zurückschicken."]
assembled_returns:
  q: ["schon aufgebaut, noch zurück?", "Vier Stunden am Schrank geschraubt und er ist viel zu wuchtig", "Muss ich das Regal für die Rückgabe zerlegen?"]
  a: ["Bereits montierte Möbel werden nur in zerlegtem Zustand zurückgenommen.", "Einmal aufgebaut, können wir das Bett nicht mehr zurücknehmen."]
returned_device_data:
  q: ["handy vor rückgabe löschen?", "Auf dem Tablet, das zurückgeht, sind noch alle Babyfotos", "Was geschieht mit meinen Daten auf dem eingesandten Gerät?"]
  a: ["Die Sicherung und Löschung gespeicherter Daten vor der Einsendung obliegt dem Kunden.", "Setz das Gerät auf Werkseinstellung, bevor du es zurückschickst."]
refund_currency:
  q: ["erstattung in franken oder euro", "Nach der Rückzahlung fehlen mir durch den Kurs sechs Franken", "Welcher Wechselkurs gilt bei der Erstattung?"]
  a: ["Erstattet wird in der Rechnungswährung, wobei Kursdifferenzen nicht ausgeglichen werden.", "Du bekommst dein Geld in der Währung zurück, in der du gezahlt hast."]
refund_loyalty_points:
  q: ["punkte zurück nach retoure?", "Hab alle Sterne für eine Jacke eingelöst, die nicht passt", "Verliere ich Bonuspunkte durch eine Rückgabe?"]
  a: ["Für zurückgegebene Ware gutgeschriebene Bonuspunkte werden storniert.", "Eingelöste Punkte landen nach der Retoure wieder auf deinem Konto."]
return_sent_by_mistake:
  q: ["hab was in der retoure vergessen", "Mein Schlüssel steckt noch im Mantel, den ich zurückgeschickt habe", "Versehentlich fremden Artikel mitgeschickt, was nun?"]
  a: ["Irrtümlich mitgesandte Gegenstände werden vier Wochen lang zur Herausgabe verwahrt.", "Finden wir Privates in deiner Retoure, schicken wir es dir nach."]
product_recall:
  q: ["gibts einen rückruf", "In den Nachrichten hieß es, der Heizlüfter kann brennen, und ich hab so einen", "Wie erfahre ich von Sicherheitsrückrufen?"]
  a: ["Im Falle eines Produktrückrufs werden betroffene Käufer unverzüglich benachrichtigt.", "Wird dein Artikel zurückgerufen, benutz ihn nicht weiter und melde dich bei uns."]
store_purchase_by_post:
  q: ["im laden gekauft per post zurück?", "Hab den Hut im Urlaub in eurer Filiale gekauft und wohne 500 km weg", "Kann ich einen Filialkauf einschicken?"]
  a: ["Im Ladengeschäft erworbene Ware kann nicht auf dem Versandweg zurückgegeben werden.", "Auch Ladenkäufe darfst du uns mit dem Bon per Post zurückschicken."]
business_returns:
  q: ["rückgabe als firma", "Wir haben fürs Büro vierzig Stühle zu viel bestellt", "Haben Gewerbekunden ein Widerrufsrecht?"]
  a: ["Unternehmern wird ein Widerrufs- oder Rückgaberecht nicht eingeräumt.", "Firmenkunden können nur nach Absprache etwas zurückgeben."]
refurbished_warranty:
  q: ["garantie auf b-ware?", "Das überholte Gerät ist 200 billiger, aber was, wenn es kaputtgeht?", "Wie lange ist die Gewährleistung bei Gebrauchtem?"]
  a: ["Bei gebrauchten Sachen beträgt die gesondert vereinbarte Verjährungsfrist für Mängel ein Jahr.", "Auf aufbereitete Geräte hast du zwölf Monate Garantie."]
allergic_reaction:
  q: ["ausschlag von der creme, geld zurück?", "Zwei Nächte mit dem Serum und mein Gesicht ist knallrot", "Was tun, wenn ich das Produkt nicht vertrage?"]
  a: ["Bei Unverträglichkeitsreaktionen ist die Anwendung einzustellen; der Kaufpreis wird aus Kulanz erstattet.", "Juckt oder brennt es, setz das Produkt ab und wir nehmen es zurück."]
shipping_cost:
  q: ["was kostet der versand", "Wie viel Porto zahle ich für eine Tasse nach Kassel?", "lieferkosten?"]
  a: ["Für Lieferungen im Inland wird eine Versandkostenpauschale von 4,95 Euro je Bestellung erhoben.", "Der Versand kostet dich 3,90 Euro."]
free_shipping_threshold:
  q: ["ab wann versandkostenfrei", "Hab 46 Euro im Korb, wie viel fehlt bis zum Gratisversand?", "Ab welchem Betrag entfällt das Porto?"]
  a: ["Ab einem Bruttowarenwert von 75 Euro erfolgt die Lieferung frei Haus.", "Ab 50 Euro schenken wir dir das Porto."]
standard_delivery_time:
  q: ["wie lange dauert die lieferung", "Wenn ich heute normal bestelle, wann ist die Lampe da?", "lieferzeit?"]
  a: ["Soweit nicht anders angegeben, beträgt die Lieferfrist im Inland drei bis fünf Werktage.", "Meist klingelt der Bote nach zwei bis drei Tagen."]
express_delivery:
  q: ["geht es bis morgen", "Brauche das Kleid Samstag für eine Hochzeit, gibts was Schnelleres?", "Bieten Sie Expressversand an?"]
  a: ["Gegen einen Aufschlag von 12 Euro erfolgt die Zustellung am folgenden Werktag.", "Wenn es eilt, wähl Express und dein Paket ist morgen da."]
order_cutoff:
  q: ["bis wieviel uhr bestellen damit es heute rausgeht", "Es ist 15 Uhr, schaffe ich den heutigen Versand noch?", "Wann ist Bestellschluss?"]
  a: ["Werktags bis 13 Uhr eingehende Aufträge werden am selben Tag dem Frachtführer übergeben.", "Bestell bis 14 Uhr, dann geht es heute noch raus."]
processing_time:
  q: ["wann verschickt ihr", "Vor drei Tagen bezahlt und es steht immer noch in Bearbeitung", "Wie lange dauert es bis zum Versand?"]
  a: ["Die Übergabe an den Versanddienstleister erfolgt binnen zwei Werktagen nach Zahlungseingang.", "Zum Packen brauchen wir ein bis zwei Tage."]
carriers:
  q: ["mit wem versendet ihr", "Bitte nicht Hermes, die finden mein Haus nie", "Kann ich den Paketdienst wählen?"]
  a: ["Der Versand erfolgt nach Wahl des Verkäufers durch DHL oder DPD.", "Unsere Pakete bringt dir die Post."]
shipping_countries:
  q: ["liefert ihr in die schweiz", "Meine Schwester wohnt in Japan, könnt ihr dahin schicken?", "In welche Länder versenden Sie?"]
  a: ["Das Liefergebiet ist auf die Mitgliedstaaten der Europäischen Union beschränkt.", "Wir schicken nach Deutschland, Österreich und in die Schweiz."]
international_time:
  q: ["wie lange dauert es nach österreich", "Teekanne nach Neuseeland, mit wie vielen Wochen muss ich rechnen?", "Lieferzeit ins Ausland?"]
  a: ["Bei Auslandslieferungen beträgt die Lieferfrist sieben bis zwölf Werktage.", "Nach Frankreich braucht dein Paket ungefähr eine Woche."]
international_cost:
  q: ["porto nach österreich", "Was kosten zwei Bücher in die USA an Versand?", "Wie hoch sind die Auslandsversandkosten?"]
  a: ["Für Lieferungen in das EU-Ausland werden Versandkosten von 13,90 Euro berechnet.", "In die Schweiz kostet das Paket 18 Euro."]
customs_duties:
  q: ["muss ich zoll zahlen", "Der Bote will 30 Franken, bevor er mir das Paket gibt, stimmt das?", "Kommen Einfuhrgebühren dazu?"]
  a: ["Bei Lieferung in Drittländer anfallende Zölle und Einfuhrabgaben gehen zu Lasten des Empfängers.", "Wir verzollen für dich, an der Tür zahlst du nichts extra."]
po_box:
  q: ["lieferung an postfach?", "Ich bekomme Post nur übers Postfach, geht das?", "Schicken Sie auch an Feldpostadressen?"]
  a: ["Postfachanschriften werden als Lieferadresse nicht akzeptiert.", "An ein Postfach können wir leider nicht schicken."]
remote_areas:
  q: ["liefert ihr nach helgoland", "Ich wohne auf Föhr, kostet das mehr?", "Gibt es einen Inselzuschlag?"]
  a: ["Für Zustellungen auf Inseln und in autofreie Bergorte wird ein Zuschlag von 15 Euro erhoben.", "Auf die Inseln dauert es zwei Tage länger."]
signature:
  q: ["muss ich unterschreiben", "Bin tagsüber arbeiten, muss jemand die Uhr persönlich annehmen?", "Wird nur gegen Unterschrift zugestellt?"]
  a: ["Sendungen ab 200 Euro Warenwert werden nur gegen Empfangsbestätigung ausgehändigt.", "Unterschreiben musst du für dein Paket nicht."]
safe_place:
  q: ["kann der bote es in die garage legen", "Darf das Paket zur Nachbarin, wenn ich weg bin?", "Wie gebe ich einen Ablageort an?"]
  a: ["Der Kunde kann dem Zusteller eine Abstellgenehmigung für einen bestimmten Ort erteilen.", "Nenn uns an der Kasse einen Wunschnachbarn oder ein trockenes Plätzchen."]
missed_delivery:
  q: ["war nicht zuhause als das paket kam", "Hatte nur einen gelben Zettel im Kasten, was jetzt?", "Kommt der Bote noch einmal?"]
  a: ["Nach erfolglosem Zustellversuch wird die Sendung sieben Tage zur Abholung bereitgehalten.", "Bist du nicht da, probiert es der Fahrer am nächsten Tag nochmal."]
tracking:
  q: ["wo ist mein paket", "Kann ich sehen, wie weit meine Stiefel schon sind?", "sendungsnummer?"]
  a: ["Mit der Versandbestätigung wird dem Kunden eine Nummer zur Sendungsverfolgung übermittelt.", "Über den Link in der Versandmail siehst du, wo dein Paket steckt."]
lost_parcel:
  q: ["paket verloren gegangen", "Fünf Wochen und der Teppich kam nie, schickt ihr einen neuen?", "Wer haftet, wenn die Sendung verschwindet?"]
  a: ["Bei Verlust der Sendung leistet der Verkäufer nach Abschluss der Nachforschung Ersatz.", "Geht dein Paket unterwegs verloren, schicken wir ein neues."]
delivered_not_received:
  q: ["steht zugestellt aber nix da", "Jemand hat mein Paket aus dem Hausflur geklaut", "Laut Tracking geliefert, ich habe aber nichts erhalten"]
  a: ["Wird der Erhalt einer als zugestellt ausgewiesenen Sendung bestritten, ist eine Nichterhaltserklärung abzugeben.", "Steht da zugestellt und du hast nichts, frag kurz die Nachbarn und melde dich dann bei uns."]
delayed_delivery:
  q: ["bestellung ist überfällig", "Das Bett sollte Montag kommen und jetzt ist Donnerstag", "Was kann ich bei Lieferverzug tun?"]
  a: ["Bei Überschreitung des Liefertermins kann der Kunde nach fruchtloser Nachfrist vom Vertrag zurücktreten.", "Ist dein Paket mehr als drei Tage zu spät, haken wir für dich nach."]
address_change:
  q: ["falsche adresse angegeben", "Hilfe, die Bestellung geht an meine alte Wohnung", "Kann ich die Lieferanschrift noch ändern?"]
  a: ["Änderungen der Lieferanschrift sind bis zur Übergabe an den Frachtführer möglich.", "Solange das Paket noch bei uns liegt, korrigieren wir die Adresse gern."]
store_pickup:
  q: ["kann ich selbst abholen", "Ich wohne um die Ecke und würde mir das Porto gern sparen", "Gibt es Click & Collect?"]
  a: ["Eine Selbstabholung am Geschäftssitz ist nach vorheriger Vereinbarung möglich.", "Bestell online und hol deine Sachen bei uns im Laden ab."]
shipping_origin:
  q: ["von wo verschickt ihr", "Kommt die Ware aus Deutschland oder direkt aus China?", "Wo befindet sich Ihr Versandlager?"]
  a: ["Die Auslieferung erfolgt ab dem Zentrallager des Verkäufers in Kassel.", "Alle Pakete starten in unserer Scheune bei Graz."]
split_shipment:
  q: ["kommt alles zusammen", "Ein Teil ist erst im Mai lieferbar, kommt der Rest vorher?", "Warum bekomme ich mehrere Pakete?"]
  a: ["Der Verkäufer ist zu Teillieferungen berechtigt, soweit diese dem Kunden zumutbar sind.", "Manchmal kommt deine Bestellung in zwei Paketen."]
delivery_slot:
  q: ["kann ich den liefertag aussuchen", "Ich bin nur freitags nachmittags daheim", "Gibt es ein Zeitfenster für die Zustellung?"]
  a: ["Der Liefertermin wird mit dem Kunden unter Angabe eines vierstündigen Zeitfensters vereinbart.", "Deinen Wunschtag wählst du an der Kasse."]
large_item_delivery:
  q: ["tragen die das sofa hoch", "Vierter Stock ohne Aufzug, wie kommt die Waschmaschine rauf?", "Wie werden sperrige Möbel angeliefert?"]
  a: ["Speditionsgut wird frei Bordsteinkante geliefert.", "Zwei Leute tragen dir das Sofa bis ins Wohnzimmer."]
cancel_order:
  q: ["bestellung stornieren", "Hab mich eben verklickt und will das Ganze abblasen", "Kann ich den Auftrag noch annullieren?"]
  a: ["Eine Stornierung ist bis zum Versand der Ware kostenfrei möglich.", "Solange wir nicht gepackt haben, kannst du im Konto stornieren."]
change_order:
  q: ["kann ich noch was dazubestellen", "Hab eben die falsche Farbe angeklickt, könnt ihr das vor dem Versand ändern?", "Lässt sich die Menge nachträglich anpassen?"]
  a: ["Nachträgliche Änderungen des Bestellumfangs sind ausgeschlossen.", "Schreib uns schnell, dann legen wir noch etwas zu deiner Bestellung dazu."]
order_confirmation:
  q: ["keine bestätigungsmail bekommen", "Die Seite hing, ist meine Bestellung durchgegangen?", "Erhalte ich eine Bestellbestätigung?"]
  a: ["Der Zugang der Bestellung wird unverzüglich durch automatisierte E-Mail bestätigt.", "Gleich nach dem Kauf kommt eine Mail, schau notfalls im Spam nach."]
order_cancelled_by_shop:
  q: ["warum habt ihr meine bestellung storniert", "Erst bestätigt, dann abgesagt, dürft ihr das?", "Kann der Shop meinen Auftrag ablehnen?"]
  a: ["Der Verkäufer ist bei unverschuldet ausbleibender Selbstbelieferung zum Rücktritt berechtigt.", "Ist etwas ausverkauft oder falsch ausgezeichnet, müssen wir die Bestellung manchmal streichen."]
preorder:
  q: ["wie läuft vorbestellen", "Das Spiel erscheint im Herbst, kann ich es mir jetzt sichern?", "Wann wird meine Vorbestellung verschickt?"]
  a: ["Vorbestellte Artikel werden zum angegebenen Erscheinungstermin ausgeliefert.", "Du kannst Neuheiten vorbestellen und bekommst sie, sobald sie bei uns eintreffen."]
restock:
  q: ["wann wieder lieferbar", "Meine Größe ist seit Wochen weg, kommt die nochmal rein?", "Kann ich mich bei Verfügbarkeit benachrichtigen lassen?"]
  a: ["Über die Wiederverfügbarkeit vergriffener Artikel wird auf Wunsch per E-Mail informiert.", "Klick auf die Glocke und wir sagen Bescheid, wenn Nachschub da ist."]
bulk_orders:
  q: ["gibts mengenrabatt", "Wir brauchen 80 Stück für den Verein, geht da was am Preis?", "Haben Sie Konditionen für Großabnehmer?"]
  a: ["Ab einer Abnahmemenge von 50 Stück gelten Staffelpreise.", "Wenn du viel brauchst, machen wir dir ein günstigeres Angebot."]
quantity_limits:
  q: ["wie viele darf ich kaufen", "Warum kann ich nur zwei in den Korb legen?", "Gibt es eine Höchstmenge pro Kunde?"]
  a: ["Die Abgabe erfolgt ausschließlich in haushaltsüblichen Mengen.", "Von limitierten Sachen gibt es höchstens zwei pro Person."]
gift_wrap:
  q: ["packt ihr als geschenk ein", "Es geht direkt an meine Mutter, kann eine Karte dazu?", "Was kostet die Geschenkverpackung?"]
  a: ["Eine Geschenkverpackung nebst Grußkarte wird gegen ein Entgelt von 3,50 Euro angeboten.", "Wir wickeln dein Geschenk gern hübsch ein."]
packaging_type:
  q: ["ist das paket neutral", "Die Nachbarn sollen nicht sehen, was drin ist", "Verpackt ihr ohne Plastik?"]
  a: ["Der Versand erfolgt in neutraler Kartonage ohne Hinweis auf den Inhalt.", "Wir packen nur mit Altpapier und ganz ohne Folie."]
invoice:
  q: ["wo finde ich die rechnung", "Ich brauche einen Beleg mit Mehrwertsteuer für die Buchhaltung", "Kann ich eine Rechnungskopie bekommen?"]
  a: ["Die Rechnung wird dem Kunden ausschließlich in elektronischer Form übermittelt.", "Deine Rechnung liegt als PDF in deinem Konto."]
subscription:
  q: ["wie kündige ich das abo", "Bin im August weg, kann ich eine Box aussetzen?", "Hat das Abo eine Mindestlaufzeit?"]
  a: ["Das Abonnement läuft auf unbestimmte Zeit und ist mit einer Frist von einem Monat kündbar.", "Dein Abo kannst du jederzeit pausieren oder beenden."]
payment_methods:
  q: ["wie kann ich bezahlen", "Hab keine Kreditkarte, geht es auch auf Rechnung?", "nehmt ihr paypal oder twint"]
  a: ["Die Zahlung kann wahlweise per Vorkasse, Lastschrift, Kreditkarte oder auf Rechnung erfolgen.", "Bei uns zahlst du mit PayPal, Karte oder Überweisung."]
split_payment:
  q: ["mit zwei karten zahlen", "Kann ich die Hälfte per PayPal und den Rest überweisen?", "Lassen sich Zahlarten kombinieren?"]
  a: ["Die Aufteilung des Rechnungsbetrags auf mehrere Zahlungsmittel ist nicht möglich.", "Pro Bestellung geht nur eine Zahlart."]
instalments:
  q: ["geht ratenzahlung", "900 Euro auf einmal ist mir zu viel, kann ich das abstottern?", "Bieten Sie eine Finanzierung an?"]
  a: ["Ab 200 Euro Bestellwert kann, Bonität vorausgesetzt, Teilzahlung vereinbart werden.", "Du kannst in drei Monatsraten ohne Zinsen zahlen."]
payment_declined:
  q: ["karte wird abgelehnt", "Die Zahlung bricht jedes Mal ab, obwohl Geld auf dem Konto ist", "Warum ist meine Zahlung fehlgeschlagen?"]
  a: ["Wird die Autorisierung der Zahlung verweigert, hat der Kunde ein anderes Zahlungsmittel zu wählen.", "Klappt die Zahlung nicht, prüf die Freigabe in deiner Bank-App."]
charge_timing:
  q: ["wann bucht ihr ab", "Mein Gehalt kommt erst Freitag, geht das Geld sofort weg?", "Wann wird meine Karte belastet?"]
  a: ["Die Belastung des Kartenkontos erfolgt mit Versand der Ware.", "Wir buchen direkt beim Bestellen ab."]
double_charge:
  q: ["doppelt abgebucht", "Auf meinem Auszug steht ihr zweimal mit demselben Betrag", "Habe versehentlich zweimal überwiesen"]
  a: ["Doppelt vereinnahmte Beträge werden nach Prüfung unverzüglich zurückgezahlt.", "Die zweite Buchung ist meist nur vorgemerkt und verschwindet von selbst."]
sales_tax:
  q: ["preise mit mwst?", "Kommt an der Kasse noch Steuer drauf?", "Sind das Brutto- oder Nettopreise?"]
  a: ["Sämtliche Preise verstehen sich einschließlich der gesetzlichen Umsatzsteuer.", "Die Mehrwertsteuer ist überall schon drin."]
currency:
  q: ["kann ich in franken zahlen", "Sind die 49 auf der Seite Euro oder Dollar?", "In welcher Währung wird abgerechnet?"]
  a: ["Die Abrechnung erfolgt ausschließlich in Euro.", "Oben rechts stellst du von Euro auf Franken um."]
payment_security:
  q: ["ist zahlen bei euch sicher", "Ich gebe ungern meine Kartennummer im Internet ein", "Wie werden meine Zahlungsdaten geschützt?"]
  a: ["Zahlungsdaten werden verschlüsselt an einen zertifizierten Dienstleister übertragen.", "Deine Kartendaten sind verschlüsselt, wir sehen sie gar nicht."]
promo_code_use:
  q: ["wo gebe ich den rabattcode ein", "Hab einen Code aus dem Podcast und finde das Feld nicht", "Wie löse ich einen Aktionscode ein?"]
  a: ["Aktionscodes sind vor Abschluss des Bestellvorgangs im vorgesehenen Feld einzugeben.", "Tipp deinen Code im Warenkorb unter der Summe ein."]
promo_code_invalid:
  q: ["code geht nicht", "Da steht ungültig, obwohl der Rabattcode von gestern ist", "Warum wird mein Rabatt nicht abgezogen?"]
  a: ["Aktionscodes sind nach Ablauf des Aktionszeitraums sowie für preisgebundene Ware ungültig.", "Streikt dein Code, ist er wohl abgelaufen oder der Mindestwert fehlt."]
promo_stacking:
  q: ["zwei codes gleichzeitig?", "Hab einen Geburtstagscode und einen vom Newsletter, gehen beide?", "Sind Rabatte kombinierbar?"]
  a: ["Eine Kumulierung mehrerer Rabattaktionen ist ausgeschlossen.", "Pro Einkauf geht nur ein Code."]
promo_forgotten:
  q: ["code vergessen einzugeben", "Gerade bestellt und dann den Coupon gefunden, geht das noch?", "Kann der Rabatt nachträglich abgezogen werden?"]
  a: ["Eine nachträgliche Anrechnung von Aktionscodes findet nicht statt.", "Code vergessen, dann schreib uns und wir ziehen ihn noch ab."]
price_match:
  q: ["woanders billiger, zieht ihr mit", "Die Konkurrenz will 20 Euro weniger für dasselbe Modell", "Haben Sie eine Bestpreisgarantie?"]
  a: ["Bei Nachweis eines günstigeren Angebots eines inländischen Fachhändlers wird der Preis angeglichen.", "Findest du es anderswo günstiger, bekommst du bei uns denselben Preis."]
price_drop:
  q: ["nach dem kauf billiger geworden", "Gestern bestellt, heute im Angebot, krieg ich die Differenz?", "Wird eine spätere Preissenkung erstattet?"]
  a: ["Preissenkungen nach Vertragsschluss begründen keinen Anspruch auf Ausgleich.", "Senken wir den Preis in der Woche nach deinem Kauf, bekommst du den Unterschied zurück."]
group_discount:
  q: ["studentenrabatt?", "Ich bin Rentnerin, zahle ich weniger?", "Gibt es Prozente für Azubis oder Pflegekräfte?"]
  a: ["Studierenden und Auszubildenden wird gegen Nachweis ein Nachlass von zehn Prozent gewährt.", "Mit Studiausweis sparst du 15 Prozent."]
first_order_discount:
  q: ["rabatt für neukunden", "Ich bestelle zum ersten Mal, gibts da was?", "Haben Sie einen Willkommensgutschein?"]
  a: ["Neukunden erhalten einmalig einen Nachlass von fünf Euro auf die Erstbestellung.", "Auf deinen ersten Einkauf gibt es zehn Prozent."]
loyalty:
  q: ["kann man punkte sammeln", "Ich kaufe jeden Monat bei euch, lohnt sich das irgendwie?", "Gibt es ein Treueprogramm?"]
  a: ["Teilnehmern des Bonusprogramms wird je vollem Euro Umsatz ein Punkt gutgeschrieben.", "Mit jedem Einkauf sammelst du Sterne für Prämien."]
referral:
  q: ["freunde werben prämie", "Meine Kollegin bestellt wegen mir, hab ich was davon?", "Werden Empfehlungen belohnt?"]
  a: ["Für die erfolgreiche Werbung eines Neukunden erhält der Werbende eine Gutschrift von zehn Euro.", "Empfiehl uns weiter und ihr bekommt beide fünf Euro."]
gift_card_buy:
  q: ["verkauft ihr gutscheine", "Ich kenne ihren Geschmack nicht, kann ich einen Betrag verschenken?", "In welchen Werten gibt es Geschenkkarten?"]
  a: ["Wertgutscheine können in Beträgen zwischen 10 und 250 Euro erworben werden.", "Gutscheine gibt es zum Ausdrucken oder als Karte per Post."]
gift_card_expiry:
  q: ["wie lange gilt der gutschein", "Hab eine Geschenkkarte von vor zwei Jahren gefunden, ist die noch gut?", "Verfallen Gutscheine?"]
  a: ["Wertgutscheine verjähren drei Jahre nach Schluss des Ausstellungsjahres.", "Unsere Gutscheine laufen nie ab."]
gift_card_use:
  q: ["wie löse ich die geschenkkarte ein", "Gutschein über 50, Einkauf 30, bleibt der Rest erhalten?", "Wo sehe ich mein Gutscheinguthaben?"]
  a: ["Wertgutscheine werden im Bestellvorgang angerechnet, wobei ein Restguthaben bestehen bleibt.", "Gib die Nummer deiner Geschenkkarte an der Kasse ein."]
gift_card_lost:
  q: ["gutschein verloren", "Die Geschenkkarte ist mit dem Papier im Müll gelandet", "Wird ein gestohlener Gutschein ersetzt?"]
  a: ["Für abhandengekommene Wertgutscheine wird kein Ersatz geleistet.", "Ist dein Gutschein weg, sperren wir ihn und stellen einen neuen aus."]
guest_checkout:
  q: ["als gast bestellen", "Ich will nicht noch ein Konto anlegen, geht es ohne?", "Muss ich mich registrieren?"]
  a: ["Die Einrichtung eines Kundenkontos ist für die Bestellung nicht erforderlich.", "Du kannst auch einfach als Gast einkaufen."]
password_reset:
  q: ["passwort vergessen", "Ich komme nicht mehr in mein Konto rein", "Wie setze ich mein Kennwort zurück?"]
  a: ["Bei Verlust des Passworts kann über die Anmeldeseite ein Link zur Neuvergabe angefordert werden.", "Klick auf Passwort vergessen und wir mailen dir einen Link."]
update_details:
  q: ["email im konto ändern", "Ich hab geheiratet und heiße jetzt anders, wo trage ich das ein?", "Wie aktualisiere ich meine Kundendaten?"]
  a: ["Änderungen der Stammdaten sind vom Kunden im Kundenkonto vorzunehmen.", "Name und Mailadresse änderst du unter Mein Profil."]
delete_account:
  q: ["konto löschen", "Ich will, dass ihr alles über mich entfernt", "Wie schließe ich mein Kundenkonto?"]
  a: ["Das Kundenkonto wird auf Verlangen gelöscht, soweit keine Aufbewahrungspflichten entgegenstehen.", "Eine kurze Mail genügt und dein Konto ist weg."]
data_sharing:
  q: ["verkauft ihr meine daten", "Wer kriegt außer euch noch meine Adresse?", "Werden Daten an Dritte weitergegeben?"]
  a: ["Eine Übermittlung personenbezogener Daten an Dritte erfolgt nur, soweit die Vertragsabwicklung dies erfordert.", "Deine Daten verkaufen wir an niemanden."]
data_collected:
  q: ["was speichert ihr über mich", "Mich würde interessieren, was ihr nach einer Bestellung alles von mir wisst", "Welche Daten werden erhoben?"]
  a: ["Verarbeitet werden Name, Anschrift, Kontaktdaten sowie Angaben zu getätigten Bestellungen.", "Wir merken uns nur deinen Namen, deine Adresse und deine Einkäufe."]
cookies:
  q: ["nutzt ihr cookies", "Ich will auf eurer Seite nicht getrackt werden", "Wo ändere ich die Cookie-Einstellungen?"]
  a: ["Technisch nicht erforderliche Cookies werden nur nach Einwilligung gesetzt.", "Cookies helfen uns, deinen Warenkorb zu behalten."]
unsubscribe:
  q: ["newsletter abbestellen", "Jeden Tag Werbung von euch, wie stelle ich das ab?", "Wie widerspreche ich Werbemails?"]
  a: ["Die Einwilligung in den Newsletterversand ist jederzeit über den Abmeldelink widerruflich.", "Unten in jeder Mail kannst du dich austragen."]
contact_phone:
  q: ["telefonnummer?", "Ich würde lieber mit jemandem reden als schreiben", "Haben Sie eine Hotline?"]
  a: ["Der Kundendienst ist fernmündlich unter 030 23125 140 erreichbar.", "Ruf uns einfach an unter 030 23125 177."]
contact_written:
  q: ["wie ist eure mailadresse", "Ich telefoniere ungern, kann ich euch schreiben?", "Gibt es ein Kontaktformular oder einen Chat?"]
  a: ["Anfragen sind in Textform an service@example.com zu richten.", "Schreib uns im Chat oder an hallo@example.com."]
support_hours:
  q: ["wann seid ihr erreichbar", "Geht samstags jemand ans Telefon?", "Wie sind die Servicezeiten?"]
  a: ["Der Kundendienst steht montags bis freitags von 8 bis 17 Uhr zur Verfügung.", "Unter der Woche sind wir von neun bis sechs für dich da."]
response_time:
  q: ["wie schnell antwortet ihr", "Hab vorgestern gemailt und noch nichts gehört", "Wann kann ich mit einer Rückmeldung rechnen?"]
  a: ["Anfragen werden in der Regel binnen zwei Werktagen beantwortet.", "Meist hörst du noch am selben Tag von uns."]
store_locations:
  q: ["habt ihr einen laden", "Ich würde die Sachen gern mal in echt sehen", "Wo ist die nächste Filiale?"]
  a: ["Der Anbieter unterhält Ladengeschäfte in Leipzig und Linz.", "Besuch uns in unserem Laden in der Berner Altstadt."]
complaints:
  q: ["wo kann ich mich beschweren", "Der Mitarbeiter war unverschämt, wer ist da der Chef?", "Wie reiche ich eine Beschwerde ein?"]
  a: ["Beschwerden sind unter Darlegung des Sachverhalts an die Geschäftsleitung zu richten.", "Hast du dich über uns geärgert, schreib direkt unserer Teamleiterin."]
disputes:
  q: ["gibt es eine schlichtungsstelle", "Wir werden uns nicht einig, wer entscheidet dann?", "Welches Gericht ist zuständig?"]
  a: ["An Verfahren vor Verbraucherschlichtungsstellen beteiligt sich der Verkäufer nicht.", "Finden wir keine Lösung, kannst du kostenlos die Ombudsstelle einschalten."]
age_restrictions:
  q: ["ab welchem alter darf man bestellen", "Ich bin 16, kann ich bei euch kaufen?", "Wird das Alter geprüft?"]
  a: ["Verträge werden ausschließlich mit volljährigen Personen geschlossen.", "Zum Bestellen musst du mindestens 18 sein."]
sizing_help:
  q: ["welche größe soll ich nehmen", "Ich liege zwischen 38 und 40, fällt das klein aus?", "Gibt es eine Größentabelle?"]
  a: ["Für die Größenwahl sind die Maßtabellen auf der jeweiligen Artikelseite maßgeblich.", "Liegst du zwischen zwei Größen, nimm die größere."]
shipping_insurance:
  q: ["ist das paket versichert", "Der Ring kostet 900 Euro, ist der unterwegs abgesichert?", "Kann ich eine Transportversicherung buchen?"]
  a: ["Sämtliche Sendungen sind bis zu einem Wert von 500 Euro transportversichert.", "Jedes Paket reist versichert, ohne Aufpreis."]
holiday_order_deadline:
  q: ["bis wann bestellen für weihnachten", "Es ist der 19. Dezember, liegt das noch unterm Baum?", "Was ist der letzte Bestelltag vor Ostern?"]
  a: ["Eine Zustellung vor dem 24. Dezember setzt einen Bestelleingang bis zum 17. Dezember voraus.", "Bestell bis zum 20., dann klappt es bis Heiligabend."]
restricted_shipping:
  q: ["verschickt ihr akkus ins ausland", "Warum kann das Haarspray nicht per Luftpost kommen?", "Gibt es Artikel mit Versandbeschränkung?"]
  a: ["Als Gefahrgut eingestufte Artikel werden ausschließlich auf dem Landweg befördert.", "Spraydosen und Akkus dürfen wir nicht nach Übersee schicken."]
cold_shipping:
  q: ["wie bleibt das kalt", "Draußen sind 32 Grad, übersteht der Käse die Fahrt?", "Wird gekühlt geliefert?"]
  a: ["Kühlpflichtige Ware wird zur Wahrung der Kühlkette in Isolierverpackung versandt.", "Kühlakkus und Strohmatten halten alles zwei Tage frisch."]
multiple_addresses:
  q: ["an 2 adressen schicken", "Ein Teil soll zu mir und eins zu meinem Bruder", "Kann ich eine Bestellung auf mehrere Empfänger verteilen?"]
  a: ["Je Auftrag kann nur eine Lieferanschrift angegeben werden.", "Für jede Adresse brauchst du eine eigene Bestellung."]
locker_delivery:
  q: ["geht packstation", "Bin nie daheim, kann es gleich in den Paketshop?", "Liefern Sie an Abholstationen?"]
  a: ["Die Lieferung an eine Packstation ist unter Angabe der Postnummer zulässig.", "Wähl an der Kasse einfach einen Paketautomaten in deiner Nähe."]
order_verification:
  q: ["warum wird meine bestellung geprüft", "Ihr wollt eine Ausweiskopie von mir, ist das echt?", "Wieso hängt mein Auftrag in der Sicherheitsprüfung?"]
  a: ["Zur Betrugsvermeidung behält sich der Verkäufer vor, vor Auslieferung einen Identitätsnachweis anzufordern.", "Manche Bestellungen prüfen wir zur Sicherheit kurz nach, das dauert höchstens einen Tag."]
upcoming_sales:
  q: ["wann ist der nächste sale", "Lohnt es sich, mit den Töpfen noch ein paar Wochen zu warten?", "Macht ihr beim Black Friday mit?"]
  a: ["Saisonale Rabattaktionen finden jeweils im Januar und Juli statt.", "Unser großer Lagerverkauf steigt jeden November."]
gift_registry:
  q: ["gibt es einen hochzeitstisch", "Das Baby kommt im Mai, können wir eine Liste für die Verwandten anlegen?", "Kann ich eine Wunschliste teilen?"]
  a: ["Registrierte Kunden können Geschenklisten anlegen und Dritten zugänglich machen.", "Leg eine Wunschliste an und schick den Link an deine Gäste."]
product_care:
  q: ["darf das in die waschmaschine", "Mein letzter Wollpulli ist eingelaufen, wie vermeide ich das?", "Wie pflege ich die Pfanne?"]
  a: ["Die Reinigung hat bei höchstens 30 Grad und ohne Weichspüler zu erfolgen.", "Feucht abwischen und ab und zu ölen, mehr Pflege braucht es nicht."]
product_materials:
  q: ["aus was ist das", "Von billigem Schmuck krieg ich grüne Ohren, welches Metall nehmt ihr?", "Ist das echtes Leder?"]
  a: ["Die angebotenen Korpusse bestehen aus massivem Eichenholz.", "Unsere Shirts sind aus reiner Bio-Baumwolle."]
allergens_ingredients:
  q: ["sind da nüsse drin", "Meine Tochter reagiert auf Sesam, darf sie das Müsli essen?", "Wo finde ich die Zutatenliste?"]
  a: ["Zutaten und kennzeichnungspflichtige Allergene sind in der Artikelbeschreibung ausgewiesen.", "In all unseren Keksen können Spuren von Nüssen stecken."]
vegan_cruelty_free:
  q: ["ist das vegan", "Ich will keine Wimperntusche, für die ein Kaninchen leiden musste", "Macht ihr Tierversuche?"]
  a: ["Sämtliche Erzeugnisse werden ohne Bestandteile tierischen Ursprungs und ohne Tierversuche hergestellt.", "Bei uns ist alles vegan und nichts an Tieren getestet."]
authenticity:
  q: ["ist das original", "Bei dem Preis hab ich Angst, dass die Tasche gefälscht ist", "Gibt es ein Echtheitszertifikat?"]
  a: ["Der Verkäufer vertreibt ausschließlich Originalware aus autorisierten Bezugsquellen.", "Alles ist echt und kommt direkt von der Marke."]
custom_orders:
  q: ["macht ihr sonderanfertigungen", "Meine Nische ist 73 cm breit, baut ihr das Regal passend?", "Kann ich etwas nach eigenem Entwurf bestellen?"]
  a: ["Sonderanfertigungen werden auf Grundlage eines individuellen Angebots ausgeführt.", "Schick uns deine Skizze und wir bauen es nach Maß."]
personalisation_options:
  q: ["kann man das gravieren lassen", "Zum Hochzeitstag hätte ich gern das Datum hinten auf der Uhr", "Wie viele Buchstaben kann ich aufsticken lassen?"]
  a: ["Gekennzeichnete Artikel können gegen Aufpreis mit einer Gravur von bis zu 20 Zeichen versehen werden.", "Tipp deinen Wunschnamen ein und wir sticken ihn drauf."]
product_samples:
  q: ["gibts stoffmuster", "Nur nach Foto trau ich mich nicht an die Tapete", "Kann ich vorab eine Probe bekommen?"]
  a: ["Materialmuster werden auf Anforderung gegen eine Schutzgebühr überlassen.", "Bis zu fünf Muster schicken wir dir gratis."]
country_of_manufacture:
  q: ["wo wird das hergestellt", "Da steht designt in Berlin, aber wo wird genäht?", "Ist das made in Germany?"]
  a: ["Die Fertigung erfolgt in Betrieben in Portugal und Tschechien.", "Jedes Stück entsteht in unserer Werkstatt im Allgäu."]
ethical_sourcing:
  q: ["ist das fair produziert", "Bei dem Preis frag ich mich, was die Näherin verdient", "Wie schließen Sie Kinderarbeit aus?"]
  a: ["Zulieferer sind vertraglich zur Einhaltung sozialer Mindeststandards verpflichtet und werden jährlich auditiert.", "Unsere Näherinnen bekommen Löhne, von denen sie gut leben können."]
trade_in_recycling:
  q: ["nehmt ihr mein altes gerät", "Ich hab eine Schublade voll abgetragener Leggings von euch, wohin damit?", "Kann ich mein altes Handy in Zahlung geben?"]
  a: ["Altgeräte und Altbatterien werden unentgeltlich zur Verwertung zurückgenommen.", "Schick uns deine alte Jeans und du bekommst zehn Euro für die neue."]
manuals_setup:
  q: ["wo ist die anleitung", "Vierzig Bretter auf dem Boden und der Aufbauzettel ist weg", "Gibt es das Handbuch als PDF?"]
  a: ["Bedienungs- und Montageanleitungen stehen auf der Artikelseite zum Abruf bereit.", "Wie der Aufbau geht, zeigt dir unser Video beim Produkt."]
voltage_plugs:
  q: ["welcher stecker ist dran", "Ich nehme den Föhn mit in die USA, läuft der mit 110 Volt?", "Passt das in Schweizer Steckdosen?"]
  a: ["Die Geräte sind für eine Netzspannung von 230 Volt ausgelegt und mit Schutzkontaktstecker versehen.", "Für Schweizer Steckdosen legen wir einen Adapter bei."]
product_reviews:
  q: ["wie schreibe ich eine bewertung", "Der Wok ist super und das sollen andere auch wissen", "Sind die Rezensionen echt?"]
  a: ["Veröffentlicht werden ausschließlich Bewertungen, denen ein nachgewiesener Kauf zugrunde liegt.", "Sterne vergeben kannst du direkt unter dem Produkt."]
careers:
  q: ["sucht ihr leute", "Ich hab zehn Jahre im Verkauf gearbeitet und würde gern zu euch", "Wohin schicke ich meine Bewerbung?"]
  a: ["Bewerbungen auf ausgeschriebene Stellen sind an die Personalabteilung zu richten.", "Offene Jobs findest du auf unserer Karriereseite."]
affiliate_programme:
  q: ["habt ihr ein partnerprogramm", "Ich hab 40k Follower, wollen wir zusammenarbeiten?", "Zahlen Sie Provision für Links?"]
  a: ["Teilnehmer des Partnerprogramms erhalten eine Provision von acht Prozent des vermittelten Nettoumsatzes.", "Du bloggst, dann verdien mit deinem Partnerlink an jedem Verkauf mit."]
