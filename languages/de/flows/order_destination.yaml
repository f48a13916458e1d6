replies:
  order_destination: "{% if address %}Die Adresse der Bestellung {{ order.number }} {{ 'lautet ' ~ address if is_whole else 'liegt in ' ~ address.city ~ '. Vollständig zeige ich sie nach einer Anmeldung oder einem Code' }}.{% else %}Die Adresse der Bestellung {{ order.number }} kann ich nicht sehen.{% endif %}"

# Model-written.
examples:
  - only_with: [adresse, lieferadresse, anschrift, lieferanschrift, versandadresse, wohin, plz, straße, strasse, hausnummer, stadt, ort, wohnung, büro, hause, geschickt, adressiert]
    texts:
      - "An welche Adresse geht meine Bestellung?"
      - "wohin wurde der drucker geschickt"
      - "Habe ich bei den Schuhen das Büro oder mein Zuhause angegeben?"
      - "Könnten Sie mir die Lieferanschrift meines letzten Auftrags nennen?"
      - "Nur zur Kontrolle: Welche Straße steht auf dem Paket?"
      - "Geht die Lieferung an ADDRESS?"
      - "Lieferadresse der Bestellung anzeigen"
      - "Ich weiß nicht mehr, wohin ich das Geschenk bestellt habe"
      - "Ist bei der Matratze schon meine neue Wohnung als Ziel eingetragen?"
      - "welche adrese hab ich gestern beim bestellen genommen"
      - "An welche Anschrift ging die Sendung vom März?"
      - "Ich will nichts ändern, nur wissen, wohin ihr die Bücher liefert."
