# An invented natural cosmetics shop in Austria. Model-written and model-labelled.
documents:
  hilfe.md: |
    Du hast Fragen? Die Seifenamsel zwitschert zurück.

    Wie schnell seid ihr? Wir rühren in kleinen Mengen und brauchen deshalb zwei Werktage, bis dein Päckchen fertig ist. Danach ist es in Österreich ein bis zwei Tage unterwegs, in die übrige EU etwa eine Woche. Der Versand kostet im Inland 4,20 Euro und ins EU-Ausland 9,50 Euro. Im Juli und August bleibt die Körperbutter daheim, weil sie dir sonst als Suppe ankommt.

    Und wenn nichts ankommt? Bewegt sich die Sendungsverfolgung acht Werktage lang nicht, schicken wir alles noch einmal. Steht dort zugestellt und dein Postkasten ist leer, frag bitte zuerst im Haus herum und gib uns dann binnen einer Woche Bescheid. Kommt ein Päckchen wegen einer falschen Adresse zu uns retour, zahlst du das zweite Porto.

    Was steckt drin? Bis auf den Lippenbalsam mit Bienenwachs ist alles vegan. Palmöl verwenden wir nirgends. In unserer Werkstatt wird mit Mandel- und Haselnussöl gearbeitet, Spuren davon können also in jedem Produkt sein. Angebrochene Cremes solltest du innerhalb von drei Monaten aufbrauchen. Seifen halten am längsten, wenn sie zwischen zwei Duschen gut abtrocknen dürfen.

    Gibt es Goodies? Aber sicher. Für die Anmeldung zum Newsletter schenken wir dir fünf Euro auf den ersten Einkauf. Rabattcodes gelten nicht für Sets und den Adventkalender. Schickst du uns zehn leere Tiegel zurück, bekommst du eine Seife deiner Wahl. Beim Black Friday machen wir nicht mit, unsere Preise sind das ganze Jahr gleich. Eine handgeschriebene Grußkarte legen wir gratis dazu, wenn du uns den Text verrätst.

    Ich vertrage etwas nicht, was nun? Wasch es ab und verwende es nicht weiter. Bei Hautreaktionen erstatten wir den Preis bis 60 Tage nach dem Kauf, auch wenn der Tiegel offen ist. Ein ärztliches Attest wollen wir dafür nicht sehen, ein paar Zeilen an piep@seifenamsel.example.com reichen.

    Wie werde ich mein Konto los? Unter Einstellungen findest du den Knopf zum Löschen, nur Rechnungen müssen wir sieben Jahre aufheben. Den Newsletter bestellst du über den Link ganz unten in jeder Ausgabe ab.
  ruecktritt.md: |
    Information zum Rücktritt vom Kauf

    Als Verbraucherin oder Verbraucher sind Sie berechtigt, innerhalb von 21 Tagen nach Übernahme der Sendung vom Vertrag mit der Seifenamsel OG zurückzutreten. Die Erklärung ist an keine Form gebunden, sollte aber zu Beweiszwecken per E-Mail und unter Nennung der Bestellnummer abgegeben werden.

    Kosmetika, deren Frischesiegel nach der Zustellung abgelöst wurde, können aus hygienischen Erwägungen nicht zurückgenommen werden; die Kulanzregelung bei Unverträglichkeit bleibt davon unberührt. Geschenksets werden nur als Ganzes rückabgewickelt. Für Hochzeitsseifen mit individueller Prägung ist ein Rücktritt nicht vorgesehen. Beigelegte Gratisproben dürfen in jedem Fall behalten werden.

    Die Ware ist ausreichend frankiert an die Seifenamsel OG, Laugengasse 2, 4999 Amselkirchen, zu übersenden, wobei das Porto zu Ihren Lasten geht. Unfrei aufgegebene Pakete verursachen Mehrkosten, die wir mit Ihrem Guthaben verrechnen. Wir refundieren den Kaufpreis binnen neun Tagen ab Einlangen Ihrer Erklärung, frühestens jedoch nach Nachweis der Postaufgabe. Soweit mit einem Geschenkgutschein bezahlt wurde, wird der Betrag wieder dem Gutschein gutgebucht. Treten Sie nur hinsichtlich eines Teils der Bestellung zurück, werden die ursprünglichen Versandspesen nicht ersetzt. Ihre Ansprüche aus der gesetzlichen Gewährleistung bestehen unabhängig von einem Rücktritt fort.
questions:
  - {question: "warum kann ich die bodybutter grad nicht bestellen", evidence: ["Im Juli und August bleibt die Körperbutter daheim"]}
  - {question: "tracking steht seit 2 wochen still", evidence: ["acht Werktage lang nicht, schicken wir alles noch einmal"]}
  - {question: "Angeblich wurde gestern geliefert, aber bei mir ist nichts", evidence: ["frag bitte zuerst im Haus herum und gib uns dann binnen einer Woche Bescheid"]}
  - {question: "Mein Sohn hat eine schwere Nussallergie, kann er eure Seife nehmen?", evidence: ["Spuren davon können also in jedem Produkt sein"]}
  - {question: "wie lang ist die creme offen haltbar", evidence: ["innerhalb von drei Monaten aufbrauchen"]}
  - {question: "code funktioniert beim adventkalender nicht", evidence: ["Rabattcodes gelten nicht für Sets und den Adventkalender"]}
  - {question: "wohin mit den leeren gläschen", evidence: ["Schickst du uns zehn leere Tiegel zurück, bekommst du eine Seife"]}
  - {question: "hab vom deo rote pusteln bekommen", evidence: ["Bei Hautreaktionen erstatten wir den Preis bis 60 Tage nach dem Kauf"]}
  - {question: "Hab die Creme aufgemacht und mag den Geruch nicht. Kann die zurück?", evidence: ["deren Frischesiegel nach der Zustellung abgelöst wurde, können aus hygienischen Erwägungen nicht zurückgenommen werden"]}
  - {question: "kann ich aus der geschenkbox nur das shampoo zurückgeben", evidence: ["Geschenksets werden nur als Ganzes rückabgewickelt"]}
  - {question: "müssen die pröbchen mit retour", evidence: ["Gratisproben dürfen in jedem Fall behalten werden"]}
  - {question: "mit gutschein gezahlt, krieg ich das geld bar zurück", evidence: ["wird der Betrag wieder dem Gutschein gutgebucht"]}
  - {question: "acount löschen wie", evidence: ["Unter Einstellungen findest du den Knopf zum Löschen"]}
  - {question: "Ich behalte zwei von drei Sachen, bekomme ich das Porto von der Lieferung wieder?", evidence: ["werden die ursprünglichen Versandspesen nicht ersetzt"]}
  - {question: "darf ich das öl in der schwangerschaft verwenden", evidence: []}
  - {question: "Wie viele Hochzeitsseifen muss ich mindestens nehmen?", evidence: []}
  - {question: "kann ich mit klarna zahlen", evidence: []}
  - {question: "macht ihr workshops zum seifensieden", evidence: []}
  - {question: "passwort vergessen", evidence: []}
  - {question: "is everything vegan", evidence: ["Bis auf den Lippenbalsam mit Bienenwachs ist alles vegan"]}
  - {question: "any black friday deals coming", evidence: ["Beim Black Friday machen wir nicht mit"]}
  - {question: "how long do I have to change my mind", evidence: ["innerhalb von 21 Tagen nach Übernahme der Sendung"]}
  - {question: "typed the wrong street and it went back to you, do i pay again", evidence: ["zahlst du das zweite Porto"]}
  - {question: "can you put a note in for my mum", evidence: ["Eine handgeschriebene Grußkarte legen wir gratis dazu"]}
  - {question: "can I stock your soaps in my salon", evidence: []}
  - {question: "how long is a gift voucher valid", evidence: []}
  - {question: "frais de port pour la France ?", evidence: ["ins EU-Ausland 9,50 Euro"]}
  - {question: "Il y a de l'huile de palme dans vos savons ?", evidence: ["Palmöl verwenden wir nirgends"]}
  - {question: "les retours sont gratuits ?", evidence: ["wobei das Porto zu Ihren Lasten geht"]}
  - {question: "Vos produits sont-ils certifiés bio ?", evidence: []}
