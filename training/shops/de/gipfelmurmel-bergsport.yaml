# An invented mountain sports shop in Switzerland. Model-written and model-labelled.
documents:
  versand-und-zahlung.md: |
    # Versand & Zahlung

    Liefergebiet: Schweiz und Liechtenstein. Kein Versand in die EU.

    | Versandart | Laufzeit | Preis |
    |---|---|---|
    | Economy | 2–3 Werktage | CHF 7.90 |
    | Priority | nächster Werktag | CHF 11.90 |
    | Samstagszustellung | Samstag bis 12 Uhr | CHF 24.00 |
    | Sperrgut (Ski, Zelte ab 100 cm) | 3–5 Werktage | CHF 32.00 |
    | Abholung Lager Murmelbach | nach 3 Stunden bereit | gratis |

    - Economy portofrei ab CHF 120 Warenwert, Sperrgut ausgenommen
    - Bestellschluss für Priority: Montag bis Freitag, 15.30 Uhr
    - Autofreie Orte: ein Werktag länger, kein Zuschlag
    - Lieferung an Hotels und Ferienwohnungen möglich, nicht aber an Berghütten
    - Gaskartuschen und Brennsprit: nur Abholung, kein Postversand
    - Unterschrift nötig ab CHF 500 Warenwert
    - Sendungsnummer per SMS am Abend des Versandtags
    - Nicht abgeholte Pakete: Umtriebsentschädigung CHF 20
    - Reservierte Ware liegt zehn Tage im Lager bereit

    ## Zahlungsmittel

    | Zahlungsmittel | Bedingung | Gebühr |
    |---|---|---|
    | TWINT | Belastung sofort | keine |
    | Visa, Mastercard | Belastung beim Versand | keine |
    | QR-Rechnung | zahlbar innert 30 Tagen, bis CHF 800 | CHF 2.50 |
    | Vorauskasse | Versand nach Zahlungseingang | keine |

    - Alle Preise in Schweizer Franken inklusive Mehrwertsteuer
    - Euro werden weder online noch am Schalter angenommen
    - Keine Nachnahme, keine Teilzahlung
    - Kauf auf Rechnung nur nach Bonitätsprüfung und mit Wohnsitz im Liefergebiet
    - Geschenkkarten: fünf Jahre gültig, keine Barauszahlung
    - Vereine und Bergschulen: 15 % Rabatt ab zehn gleichen Artikeln
  retouren-und-service.md: |
    # Retouren

    Die Gipfelmurmel AG gewährt freiwillig ein Rückgaberecht von 20 Tagen ab Erhalt. Massgebend ist der Poststempel. Bitte legen Sie den Lieferschein bei und verpacken Sie die Ware so, dass sie die Reise unbeschadet übersteht.

    - Zustand: sauber, vollständig, nur in Innenräumen anprobiert
    - Rückporto: zulasten der Kundschaft
    - Adresse: Gipfelmurmel AG, Retouren, Geröllweg 3, 7999 Murmelbach
    - Rückzahlung: innert zwölf Tagen nach Eingang auf das verwendete Zahlungsmittel
    - Schuhschachteln nicht bekleben, sonst Abzug von CHF 10

    Keine Rückgabe:

    - Seile, Klettergurte, Helme und Karabiner (Sicherheitsgründe)
    - Ski mit bereits montierter Bindung
    - Trekkingnahrung und Landkarten
    - Angepasste Einlegesohlen

    # Garantie und Werkstatt

    Die Garantie beträgt 24 Monate ab Kaufdatum. Sie deckt Fehler an Material und Verarbeitung. Nicht gedeckt sind Risse durch Steigeisen, Felskontakt oder Funkenflug. Im Garantiefall erhalten Sie von uns eine vorfrankierte Etikette. Ob repariert oder ersetzt wird, entscheidet unsere Werkstatt nach Prüfung des Artikels.

    | Leistung | Dauer | Preis |
    |---|---|---|
    | Bergschuhe neu besohlen | 4 Wochen | CHF 110 |
    | Reissverschluss ersetzen | 2 Wochen | CHF 45 |
    | Daunenschlafsack waschen | 10 Tage | CHF 55 |
    | Bindungsmontage bei Skikauf | 2 Tage | inbegriffen |

    Transportschäden melden Sie bitte innert fünf Tagen mit Foto. Bewahren Sie die Verpackung auf, bis wir den Fall abgeschlossen haben. Bei Rückrufen von Sicherheitsausrüstung schreiben wir alle betroffenen Käuferinnen und Käufer direkt an.

    # Grössen und Ersatzteile

    - Masstabellen: auf jeder Artikelseite unter «Passform»
    - Bergschuhe: eine halbe Nummer grösser als Strassenschuhe wählen
    - Fussvermessung: kostenlos am Abholschalter, nur mit Termin
    - Auswahlsendungen: höchstens drei Grössen desselben Modells pro Bestellung
    - Kein direkter Umtausch, bitte die passende Grösse neu bestellen
    - Zeltstangen, Schnallen und Stockteller: einzeln erhältlich, Versand im Couvert für CHF 3
    - Ersatzteile für ältere Modelle: auf Anfrage mit Foto und Modellname
    - Gebrauchsanleitungen: als PDF beim jeweiligen Artikel
    - Ausverkaufte Artikel: Benachrichtigung per E-Mail, sobald wieder an Lager

    # Kontakt

    - E-Mail: service@gipfelmurmel.example.com
    - Abholschalter: Dienstag bis Freitag 9–18 Uhr, Samstag 8–14 Uhr
    - Beratung auf Deutsch, Französisch und Italienisch
    - Während der Inventur in der ersten Maiwoche bleibt das Lager geschlossen
questions:
  - {question: "was kostet es ein paar ski zu schicken", evidence: ["Sperrgut (Ski, Zelte ab 100 cm) | 3–5 Werktage | CHF 32.00"]}
  - {question: "bis wann muss ich bestellen damits morgen da ist", evidence: ["Montag bis Freitag, 15.30 Uhr"]}
  - {question: "Wir sind nächste Woche auf einer SAC-Hütte, könnt ihr die Stirnlampe dorthin senden?", evidence: ["nicht aber an Berghütten"]}
  - {question: "wieso kann ich das campinggas nicht liefern lassen", evidence: ["Gaskartuschen und Brennsprit: nur Abholung"]}
  - {question: "wohne in zermatt ohne autozufahrt, kostet das extra", evidence: ["Autofreie Orte: ein Werktag länger, kein Zuschlag"]}
  - {question: "wann geht das geld von der kreditkarte weg", evidence: ["Belastung beim Versand"]}
  - {question: "Kann ich die Ausrüstung in Raten zahlen?", evidence: ["keine Teilzahlung"]}
  - {question: "gstältli passt nicht, nie benutzt. kann ich den klettergurt zurückgeben", evidence: ["Seile, Klettergurte, Helme und Karabiner (Sicherheitsgründe)"]}
  - {question: "wer zahlt das päckli zurück", evidence: ["Rückporto: zulasten der Kundschaft"]}
  - {question: "Bin mit den Schuhen eine kleine Runde gewandert und sie drücken. Retour möglich?", evidence: ["nur in Innenräumen anprobiert"]}
  - {question: "hab mir mit dem steigeisen die hose aufgeschlitzt, garantie?", evidence: ["Nicht gedeckt sind Risse durch Steigeisen"]}
  - {question: "sohle abgelaufen, macht ihr eine neue drauf", evidence: ["Bergschuhe neu besohlen"]}
  - {question: "Mein Gutschein ist drei Jahre alt, geht der noch?", evidence: ["Geschenkkarten: fünf Jahre gültig"]}
  - {question: "Ich war in den Ferien und das Paket ging von der Post zurück, kostet mich das was?", evidence: ["Nicht abgeholte Pakete: Umtriebsentschädigung CHF 20"]}
  - {question: "kann man bei euch tourenski mieten", evidence: []}
  - {question: "was kostet kanten schleifen", evidence: []}
  - {question: "Darf mein Bruder die Bestellung für mich abholen?", evidence: []}
  - {question: "geschenkkarte verloren was nun", evidence: []}
  - {question: "bekomme ich als rentner rabatt", evidence: []}
  - {question: "can you deliver to Germany", evidence: ["Kein Versand in die EU"]}
  - {question: "how much do i need to spend for free shipping", evidence: ["Economy portofrei ab CHF 120 Warenwert"]}
  - {question: "can I pay in euros when I pick up", evidence: ["Euro werden weder online noch am Schalter angenommen"]}
  - {question: "where do i send my return", evidence: ["Geröllweg 3, 7999 Murmelbach"]}
  - {question: "do I have to sign for a 700 franc tent", evidence: ["Unterschrift nötig ab CHF 500 Warenwert"]}
  - {question: "do you price match other shops", evidence: []}
  - {question: "can i get a loan jacket while mine is being repaired", evidence: []}
  - {question: "J'ai combien de jours pour renvoyer une veste ?", evidence: ["Rückgaberecht von 20 Tagen ab Erhalt"]}
  - {question: "y a-t-il des frais pour payer sur facture", evidence: ["zahlbar innert 30 Tagen, bis CHF 800 | CHF 2.50"]}
  - {question: "le retrait est ouvert le samedi ?", evidence: ["Samstag 8–14 Uhr"]}
  - {question: "Vous reprenez les vieilles cordes pour les recycler ?", evidence: []}
