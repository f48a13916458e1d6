replies:
  change_items_which: |
    {% if missing %}Zu „{{ missing | truncate(60) }}“ finde ich in Bestellung {{ number }} nichts. {% endif %}
    {% if lines | length == 1 %}
    Meinen Sie „{{ lines[0].title }}“?
    {% else %}
    Welchen Artikel der Bestellung {{ number }} möchten Sie ändern oder streichen?
    {% for line in lines %}
    • {{ line.title }}
    {% endfor %}
    {% endif %}
  change_items_how_many: "Wie viele von „{{ name }}“ soll ich {{ 'streichen' if kind == 'take_off' else 'ändern' }}? Sie haben {{ left }} bestellt."
  change_items_take_off: "Aus der Bestellung streichen"
  change_items_nothing_else: "Statt „{{ name }}“ ist nichts anderes vorrätig. Ich kann den Artikel streichen oder alles so lassen."
  change_items_summary: |
    Änderung der Bestellung {{ order.number }}
    {% for item, variant in swaps %}
    {% if variant %}
    {{ item.quantity }} × {{ order.line(item.line).title }} gegen {{ variant.title or 'ein neues Exemplar' }}
    {% else %}
    Es entfällt {{ item.quantity }} × {{ order.line(item.line).title }}
    {% endif %}
    {% endfor %}
    {{ 'Zuzahlung' if difference > 0 else 'Zurück an Sie' if difference else 'Preisunterschied' }}{{ ' mit ' ~ method | paid_with if method }}: {{ difference | abs | money(order.currency) }}
  change_items_done: |
    Erledigt, Ihre Bestellung ist geändert:
    {{ summary.partition('\n')[2] }}
    {% if difference %}

    Die {{ difference | abs | money(currency) }} {{ 'ziehen wir noch ein' if difference > 0 else 'zahlen wir Ihnen zurück' }}.
    {% endif %}
  change_items_subject: "{{ shop }}: Bestellung {{ order.number }} wurde geändert"
  change_items_news_created: |
    Ihre Bestellung wurde geändert. Sie haben bestätigt:

    {{ summary }}

words:
  lines:
    meant: [streichen, streich, entfernen, entferne, raus, rausnehmen, herausnehmen, weg, weglassen, stornieren, storniere, löschen, ohne, nicht mehr,
            doch nicht, weniger, reduzieren]
    spared: [behalten, behalte, bleibt, bleiben, weiterhin, trotzdem, passt]
    leaving: [brauche nur, nur noch, auf, nur]
    vague: [nur]
    leaving_after: [statt, reicht, reichen]

consent:
  verbs: [änder*, anpassen]
  facts: [bestellung, differenz, zurück, geld]
  opposites: [behalt*, lassen]
  if_true:
    swap: [tausch*, umtauschen, stattdessen]
    take_off: [streich*, entfern*, raus, rausnehmen, weg]

# Model-written.
examples:
  - texts:
      - "Ich habe den Pullover gerade in M bestellt, brauche aber L. Geht das noch vor dem Versand?"
      - "Bitte die Socken aus der Bestellung nehmen, der Rest bleibt."
      - "kann ich die farbe noch ändern? ist noch nicht verschickt"
      - "Aus Versehen drei Duschvorhänge bestellt, ich brauche nur einen"
      - "Guten Tag, wäre es möglich, in meiner offenen Bestellung die Bettwäsche in Grau statt in Weiß zu bekommen?"
      - "Größe vor Versand ändern"
      - "Hab mich verklickt, die Sneaker sollen 43 sein und nicht 34"
      - "Nur den Toaster stornieren, den Wasserkocher will ich weiterhin"
      - "Schickt mir doch lieber den grünen Rucksack, falls ihr noch nicht gepackt habt"
      - "Eine Position streichen bitte"
      - "Könnten Sie die Anzahl der Gläser von zwölf auf acht reduzieren?"
      - "Mein Sohn will die Trinkflasche jetzt doch in Rot. Die Bestellung ist noch in Bearbeitung."
      - "das ladekabel ist doppelt in der bestelung, eins bitte raus"
      - "Ich möchte einen Artikel meiner noch nicht versandten Bestellung ändern."
      - "Bevor das Paket rausgeht: den Gürtel bitte in 95 statt 85"
      - "Die Lampe könnt ihr weglassen, alles andere bitte wie geplant liefern"
      - "Habe nochmal nachgemessen, der eben bestellte Teppich muss eine Nummer größer sein. Bitte anpassen."
      - "lässt sich die jeans von vorhin noch auf länge 32 umstellen"
      - "Ich hätte gern eine Teilstornierung, es betrifft nur die Handschuhe."
      - "Zwei Packungen Kaffee weniger bitte, die übrigen nehme ich"
      - "Oh nein, falsche Variante angeklickt! Ich wollte das Tablet mit mehr Speicher, bitte noch korrigieren"
      - "Solange der Mantel noch bei Ihnen im Lager liegt, würde ich gern auf Dunkelblau wechseln."
      - "Kann man einzelne Sachen aus einer Bestellung löschen ohne gleich alles abzubrechen? Das Puzzle soll weg"
      - "macht aus den 4 kissen bitte 2"
      - "Sehr geehrte Damen und Herren, bitte entfernen Sie das Stativ aus meinem gestrigen Auftrag. Kamera und Tasche sollen unverändert versendet werden."
      - "Den Strampler bitte gleich in 74 losschicken, 68 wird wohl zu knapp"
      - "Heute früh Kopfhörer in Schwarz geordert, hätte sie nun aber lieber in Silber"
      - "Brauche die Luftpumpe nicht mehr, nur noch den Helm schicken"
      - "Bestellung steht auf ausstehend, ich will beim Kleid eine andere Grösse"
      - "Menge nachträglich verringern"
      - "Von den fünf Shirts bitte eins in XL statt in S einpacken"
      - "Meine Frau hat die Pfanne schon woanders besorgt. Nehmen Sie die bitte runter, die Töpfe behalten wir in der Bestellung."
      - "hi könnt ihr die handyhülle noch schnell gegen die durchsichtige tauschen bevor sie verschikt wird"
      - "Ich möchte alles außer der Yogamatte geliefert bekommen."
      - "Ist es zu spät, beim Vorhang auf Beige umzusteigen? Eine Versandbestätigung gab es noch nicht."
      - "Statt der 1-Liter-Kanne soll es die mit 1,5 Litern werden, bitte im Auftrag abändern"
      - "Wird mir zusammen zu teuer, streicht mal das Parfum und lasst den Rest drin"
      - "Beim Bestellen eben die falsche Ringgröße erwischt, richtig wäre 56"
      - "Einen der beiden Gartenstühle möchte ich abbestellen."
      - "Bitte noch nicht losschicken, ich will das Hundegeschirr erst auf die kleinere Ausführung ändern"
