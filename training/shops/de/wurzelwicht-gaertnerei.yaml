# An invented plant nursery in Germany. Model-written and model-labelled.
documents:
  versand.md: |
    Versandinfos der Gärtnerei Wurzelwicht

    Pflanzen verlassen unseren Betrieb nur von Montag bis Mittwoch. Saatgut und Werkzeug versenden wir an allen Werktagen. Laufzeit ab Versand: ein bis drei Tage mit GLS.

    | Sendung | Deutschland | Österreich, Luxemburg |
    |---|---|---|
    | Saatgut im Brief | 1,90 € | 3,90 € |
    | Stauden und Kräuter | 6,90 € | 13,90 € |
    | Gehölze bis 160 cm | 14,90 € | 27,00 € |
    | Bäume auf Palette | 79,00 € | nicht möglich |

    * Mindestbestellwert für Pflanzen: 20 €
    * Keine Freigrenze, Versandkosten fallen bei jedem Bestellwert an
    * Inselzuschlag: 16 € je Paket
    * Schweiz: wegen der Pflanzenschutzvorschriften keine Lieferung
    * Packstationen: nur für Saatgut
    * Wunschwoche im Warenkorb wählbar, bis zu drei Monate im Voraus
    * Versandpause bei Dauerfrost unter minus 4 Grad
    * Wurzelnackte Rosen und Obstbäume: Versand nur von Oktober bis März
    * Tomaten und Chili: vorbestellbar ab Januar, Auslieferung ab Anfang Mai
    * Verpackung: Karton und Heu, beides kompostierbar

    Gemischte Bestellungen gehen gesammelt raus, sobald die letzte Pflanze versandreif ist. Wer einen Teil früher braucht, gibt bitte zwei Bestellungen auf. Ergänzungen sind bis zum Freitag vor der Versandwoche per E-Mail möglich. Ausverkaufte Sorten ersetzen wir nie ungefragt, sondern erstatten den Betrag.

    Zahlung:

    * PayPal, Lastschrift, Kreditkarte
    * Vorkasse mit 2 % Skonto
    * Rechnung nur für Kommunen, Schulen und Gartenbaubetriebe
    * Nachnahme gegen 7 € Aufpreis
    * Rechnungsbeleg als PDF mit der Versandmail, kein Papier im Paket
  nach-der-lieferung.md: |
    Bitte packen Sie Ihre Pflanzen noch am Tag der Ankunft aus und stellen Sie die Töpfe in einen Eimer Wasser. Bis zum Einpflanzen halten sie an einem schattigen Platz etwa zehn Tage durch. Stauden werden im Herbst und Winter zurückgeschnitten geliefert, ein scheinbar leerer Topf ist dann kein Mangel. Unsere Fotos zeigen ausgewachsene Exemplare und nicht die Liefergröße. Einzelne gelbe Blätter nach der Reise sind harmlos und wachsen sich schnell aus.

    Geknickte oder vertrocknete Ware melden Sie uns bitte innerhalb von drei Tagen mit Foto an beet@wurzelwicht.example.com. Wir liefern dann Ersatz, die beschädigte Pflanze müssen Sie nicht zurückschicken. Blüht eine Pflanze anders als auf dem Etikett angegeben, ersetzen wir sie bis zu zwei Jahre nach dem Kauf.

    Für Obstbäume und Rosen gilt eine Anwachsgarantie von zwölf Monaten. Treibt das Gehölz trotz richtiger Pflege nicht aus, erhalten Sie einen Gutschein über den Kaufpreis. Ausgenommen sind Schäden durch Wühlmäuse, Schnecken, Hagel oder Staunässe. Für die Keimung von Saatgut können wir keine Garantie übernehmen, weil sie zu sehr von Erde, Licht und Temperatur abhängt.

    Werkzeug, Töpfe und Gehölze können Sie 14 Tage lang auf eigene Kosten zurücksenden. Bei bereits eingepflanzter Ware und aufgerissenen Samentüten ziehen wir den Wertverlust ab. Das Geld überweisen wir acht Tage nach Eingang der Rücksendung.

    Wir ziehen alle Stauden torffrei und ohne chemische Insektenmittel heran. Für Haustiere giftige Arten sind im Shop mit einer roten Pfote markiert. Der Hofverkauf in Wichtelrode ist von April bis Oktober samstags von 9 bis 14 Uhr geöffnet. Gartenplanung und Pflanzarbeiten bieten wir nicht an, empfehlen aber gern Betriebe aus der Nachbarschaft.

    Jeder Sendung liegt eine kurze Pflanzanleitung bei. Fragen zu Standort, Schnitt und Überwinterung beantworten unsere Gärtnerinnen per E-Mail, in der Regel innerhalb von zwei Werktagen. Im Frühjahr stehen wir alle im Gewächshaus, dann kann die Antwort bis zu einer Woche dauern. Bitte nennen Sie immer die Sorte und Ihre Bestellnummer.
questions:
  - {question: "was kostet porto für 3 tütchen samen", evidence: ["Saatgut im Brief | 1,90 €"]}
  - {question: "ab wieviel euro ist der versand frei", evidence: ["Keine Freigrenze, Versandkosten fallen bei jedem Bestellwert an"]}
  - {question: "Wir sind bis Ende April im Urlaub, könnt ihr erst danach liefern?", evidence: ["Wunschwoche im Warenkorb wählbar"]}
  - {question: "hab im februar tomaten bestellt und noch immer nix da", evidence: ["Auslieferung ab Anfang Mai"]}
  - {question: "kann ich noch einen lavendel dazupacken lassen", evidence: ["Ergänzungen sind bis zum Freitag vor der Versandwoche per E-Mail möglich"]}
  - {question: "als privatperson auf rechnung?", evidence: ["Rechnung nur für Kommunen, Schulen und Gartenbaubetriebe"]}
  - {question: "Im Topf ist nur Erde!! Wo ist meine Pflanze?", evidence: ["ein scheinbar leerer Topf ist dann kein Mangel"]}
  - {question: "komme erst nächstes wochenende zum einbuddeln, überleben die das", evidence: ["an einem schattigen Platz etwa zehn Tage durch"]}
  - {question: "clematis kam abgebrochen an, bis wann muss ich bescheid sagen", evidence: ["innerhalb von drei Tagen mit Foto"]}
  - {question: "Die Rose sollte weiß sein und blüht jetzt knallrosa", evidence: ["Blüht eine Pflanze anders als auf dem Etikett angegeben, ersetzen wir sie"]}
  - {question: "apfelbaum vom herbst hat im mai kein einziges blatt", evidence: ["Treibt das Gehölz trotz richtiger Pflege nicht aus, erhalten Sie einen Gutschein", "Anwachsgarantie von zwölf Monaten"]}
  - {question: "woran seh ich ob das für meine katze gefährlich ist", evidence: ["mit einer roten Pfote markiert"]}
  - {question: "pflanzt ihr die hecke auch ein", evidence: ["Pflanzarbeiten bieten wir nicht an"]}
  - {question: "wohne auf sylt kostet das mehr", evidence: ["Inselzuschlag: 16 € je Paket"]}
  - {question: "gibts rabatt ab 100 heckenpflanzen", evidence: []}
  - {question: "Kann ich die leeren Plastiktöpfe bei euch abgeben?", evidence: []}
  - {question: "trägt der fahrer den baum in den garten", evidence: []}
  - {question: "darf mein hund mit zum hofverkauf", evidence: []}
  - {question: "ist das saatgut samenfest", evidence: []}
  - {question: "is there a minimum order", evidence: ["Mindestbestellwert für Pflanzen: 20 €"]}
  - {question: "which courier do you use", evidence: ["ein bis drei Tage mit GLS"]}
  - {question: "none of my seeds sprouted, refund?", evidence: ["Für die Keimung von Saatgut können wir keine Garantie übernehmen"]}
  - {question: "do you use peat", evidence: ["alle Stauden torffrei"]}
  - {question: "I don't need the spade after all, can I send it back", evidence: ["14 Tage lang auf eigene Kosten zurücksenden"]}
  - {question: "do you sell gift vouchers", evidence: []}
  - {question: "can I add a birthday card to the rose", evidence: []}
  - {question: "Vous livrez à Genève ?", evidence: ["Schweiz: wegen der Pflanzenschutzvorschriften keine Lieferung"]}
  - {question: "les limaces ont tout mangé, la garantie marche ?", evidence: ["Ausgenommen sind Schäden durch Wühlmäuse, Schnecken"]}
  - {question: "peut-on acheter sur place", evidence: ["Der Hofverkauf in Wichtelrode ist von April bis Oktober samstags"]}
  - {question: "Avez-vous un catalogue papier ?", evidence: []}
