# Model-written and model-labelled. An invented antiquarian bookshop with only formal terms of sale.
documents:
  geschaeftsbedingungen.md: |
    # Geschäftsbedingungen des Versandantiquariats Moderfink

    ## I. Vorbemerkung

    1. Das Versandantiquariat Moderfink e. K., Folianthof 12, 00587 Altenletter (hiernach „das Antiquariat“), veräußert gebrauchte Bücher, Landkarten und Druckgraphik ausschließlich zu den hier niedergelegten Bedingungen, die der Erwerber durch Aufgabe einer Bestellung als für sich verbindlich anerkennt.

    2. Da es sich durchweg um Einzelstücke handelt, bleibt der Zwischenverkauf vorbehalten; bei mehreren Bestellungen desselben Titels entscheidet die zeitliche Reihenfolge des Eingangs, ohne dass dem nicht berücksichtigten Interessenten hieraus Ansprüche irgendwelcher Art erwüchsen.

    3. Auf Ersuchen wird ein Titel für höchstens fünf Tage unverbindlich zurückgelegt.

    ## II. Preise und Zahlung

    1. Die ausgewiesenen Preise sind Festpreise, über die nicht verhandelt wird; ein gesonderter Ausweis der Umsatzsteuer unterbleibt, weil das Antiquariat der Besteuerung nach der Handelsspanne unterliegt.

    2. Privatpersonen werden gegen Vorauszahlung mittels Überweisung oder PayPal beliefert, Bibliotheken und öffentliche Einrichtungen hingegen gegen offene Rechnung mit einem Zahlungsziel von 45 Tagen.

    3. Spesen, die bei Zahlungen aus dem Ausland von den beteiligten Kreditinstituten einbehalten werden, hat der Erwerber auszugleichen, sodass dem Antiquariat der Rechnungsbetrag ungeschmälert zufließt.

    4. Bis dahin geht das Eigentum nicht über, mag die Sache dem Erwerber auch bereits ausgehändigt worden sein.

    ## III. Versand

    1. Der Versand wird weltweit ausgeführt, soweit nicht ausfuhrrechtliche Verbote oder die Einstellung des Postverkehrs mit dem Bestimmungsland entgegenstehen.

    2. An Porto werden ohne Rücksicht auf die Zahl der Bände im Inland 3,80 Euro, im europäischen Ausland 12 Euro und nach Übersee 27 Euro berechnet.

    3. Die Laufzeit beträgt im Inland bis zu sechs Werktage und nach Übersee bis zu fünf Wochen, gerechnet ab Gutschrift des Kaufpreises.

    4. Eine Sendungsverfolgung wird erst ab einem Warenwert von 50 Euro eingerichtet.

    5. Die Gefahr des Abhandenkommens auf dem Postweg trägt gegenüber Verbrauchern das Antiquariat, welches in diesem Falle den Kaufpreis erstattet, zur Beschaffung eines anderen Exemplars indessen nicht gehalten ist.

    6. Bei Beschädigung während der Beförderung ist die Umhüllung bis zur Klärung aufzubewahren und das Antiquariat tunlichst binnen einer Woche zu verständigen.

    ## IV. Belehrung über das Widerrufsrecht

    1. Ein Erwerber, der weder in gewerblicher noch in selbständiger beruflicher Eigenschaft handelt, darf binnen eines Monats nach Entgegennahme der Sendung vom Kauf Abstand nehmen, wobei der Tag der Entgegennahme selbst nicht mitgezählt wird.

    2. Hierzu ist eine Erklärung an post@moderfink.example.com oder an die unter Ziffer I genannte Anschrift zu richten, aus welcher der Entschluss und das betroffene Werk hervorgehen; Beweggründe brauchen nicht offenbart zu werden.

    3. Die Rücksendung geschieht auf Kosten des Erwerbers und ist spätestens vierzehn Tage nach der Erklärung zur Post zu geben.

    4. Das Antiquariat zahlt den erhaltenen Betrag einschließlich des Hinportos innerhalb von acht Tagen nach Rückerhalt auf demselben Wege zurück, auf dem er ihm zugegangen ist.

    5. Für nachträglich angebrachte Anstreichungen, Namenseinträge oder gebrochene Buchrücken ist die Werteinbuße zu vergüten, nicht aber für ein behutsames Durchblättern, wie es auch in einem Ladengeschäft geduldet würde.

    6. Der Widerruf ist ausgeschlossen bei Graphik, die auf Weisung des Erwerbers gerahmt worden ist, sowie bei Bänden, die in seinem Auftrag neu eingebunden wurden.

    ## V. Erhaltungszustand und Gewähr

    1. Altersübliche Bräunung und vereinzelte Stockflecken stellen keinen Mangel dar, sofern das Werk nicht ausdrücklich als fleckenfrei beschrieben wurde.

    2. Fehlen Seiten oder Tafeln, ohne dass der Katalog dies ausweist, so kann der Erwerber Herabsetzung des Preises oder Rückabwicklung verlangen.

    3. Die Frist für Mängelansprüche wird, nachdem der Erwerber im Bestellvorgang eigens zugestimmt hat, auf zwölf Monate ab Ablieferung verkürzt.

    4. Für die Echtheit von Signaturen und Widmungen steht das Antiquariat zeitlich unbegrenzt ein.

    5. Eine Haftung für die inhaltliche Richtigkeit der veräußerten Schriften, namentlich für darin enthaltene heilkundliche oder rechtliche Ratschläge, wird nicht übernommen, und ebenso wenig macht sich das Antiquariat die Anschauungen ihrer Verfasser zu eigen.

    ## VI. Schlussvorschriften

    1. Das Antiquariat lehnt die Beteiligung an Schlichtungsverfahren ab, wird jedoch vor Anrufung eines Gerichts stets eine gütliche Verständigung anstreben.

    2. Katalogtexte und Abbildungen dürfen ohne vorherige Gestattung weder vervielfältigt noch öffentlich zugänglich gemacht werden.

    3. Sollte sich in diesen Bedingungen eine Lücke herausstellen, so ist sie unter Heranziehung der gesetzlichen Vorschriften zu schließen, ohne dass die Gültigkeit des Kaufes im Ganzen davon betroffen wäre.

    4. Soweit ein Werk den Vorschriften über den Schutz von Kulturgut unterfällt, steht die Erfüllung unter dem Vorbehalt, dass die hierfür erforderlichen behördlichen Erlaubnisse erteilt werden, an deren Beantragung der Erwerber durch Beibringung der von ihm verlangten Angaben nach besten Kräften mitzuwirken hat.
questions:
  - {question: "könnt ihr mir das buch bis zum gehalt reservieren", evidence: ["für höchstens fünf Tage unverbindlich zurückgelegt"]}
  - {question: "geht am preis noch was", evidence: ["Festpreise, über die nicht verhandelt wird"]}
  - {question: "Warum steht keine MwSt auf der Rechnung?", evidence: ["weil das Antiquariat der Besteuerung nach der Handelsspanne unterliegt"]}
  - {question: "wie kann ich zahlen", evidence: ["Vorauszahlung mittels Überweisung oder PayPal"]}
  - {question: "Wir sind eine Unibibliothek und dürfen nicht vorab zahlen. Geht das anders?", evidence: ["gegen offene Rechnung mit einem Zahlungsziel von 45 Tagen"]}
  - {question: "verschickt ihr nach japan", evidence: ["Der Versand wird weltweit ausgeführt"]}
  - {question: "wird der versand bei 5 büchern teurer", evidence: ["ohne Rücksicht auf die Zahl der Bände"]}
  - {question: "Mein Bruder lebt in Kanada, wie lange braucht es zu ihm?", evidence: ["nach Übersee bis zu fünf Wochen"]}
  - {question: "wieso hab ich kein tracking", evidence: ["erst ab einem Warenwert von 50 Euro eingerichtet"]}
  - {question: "was wenn die post es verschlampt", evidence: ["welches in diesem Falle den Kaufpreis erstattet"]}
  - {question: "umschlag zerfetzt, buch hat ne macke abgekriegt. was soll ich machen", evidence: ["die Umhüllung bis zur Klärung aufzubewahren und das Antiquariat tunlichst binnen einer Woche zu verständigen"]}
  - {question: "Hab gemerkt, dass ich den Band schon habe. Bis wann darf er zurück?", evidence: ["binnen eines Monats nach Entgegennahme der Sendung"]}
  - {question: "muss ich sagen warum ichs nicht will", evidence: ["Beweggründe brauchen nicht offenbart zu werden"]}
  - {question: "wer zahlt rückporto", evidence: ["Die Rücksendung geschieht auf Kosten des Erwerbers"]}
  - {question: "geld zurück wie lange", evidence: ["innerhalb von acht Tagen nach Rückerhalt"]}
  - {question: "hab schon mit textmarker drin rumgemalt, ist das schlimm für die rückgabe", evidence: ["Anstreichungen, Namenseinträge oder gebrochene Buchrücken ist die Werteinbuße zu vergüten"]}
  - {question: "Ihr habt mir den Stich eingerahmt, kann ich den noch zurückgeben?", evidence: ["ausgeschlossen bei Graphik, die auf Weisung des Erwerbers gerahmt worden ist"]}
  - {question: "papier ist ganz vergilbt, reklamation?", evidence: ["Altersübliche Bräunung und vereinzelte Stockflecken stellen keinen Mangel dar"]}
  - {question: "hinten fehlen 10 seiten!! stand nirgends", evidence: ["Herabsetzung des Preises oder Rückabwicklung verlangen"]}
  - {question: "und wenn das autogramm gefälscht ist", evidence: ["Für die Echtheit von Signaturen und Widmungen steht das Antiquariat zeitlich unbegrenzt ein"]}
  - {question: "mailadresse?", evidence: ["post@moderfink.example.com"]}
  - {question: "kauft ihr auch bücher an", evidence: []}
  - {question: "Was kostet das Einrahmen?", evidence: []}
  - {question: "könnt ihr mir vorher mehr fotos schicken", evidence: []}
  - {question: "wer zahlt den zoll in den usa", evidence: []}
  - {question: "gibts geschenkgutscheine", evidence: []}
  - {question: "sucht ihr auch vergriffene titel für mich", evidence: []}
  - {question: "kann ich zum stöbern vorbeikommen", evidence: []}
