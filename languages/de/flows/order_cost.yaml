replies:
  order_cost: |
    {% for line in lines %}
    {{ line.quantity }} × {{ line.title }}: {{ line.paid | money(order.currency) }} ({{ line.unit_price | money(order.currency) }} pro Stück, vor Rabatt und zusätzlicher Steuer).
    {% endfor %}
    Bestellung {{ order.number }} kostete {{ order.paid | money(order.currency) }}{{ ', davon Versand ' ~ order.shipping | money(order.currency) if order.shipping }}.
    {% for payment in order.payments if payment.method != 'unknown' %}
    Bezahlt mit {{ payment | paid_with }}: {{ payment.amount | money(order.currency) }}
    {% endfor %}

# Model-written.
examples:
  - texts:
      - "Wie viel habe ich für meine letzte Bestellung bezahlt?"
      - "was hat die jacke nochmal gekostet die ich gekauft hab"
      - "Mit welcher Karte habe ich den Mixer gezahlt?"
      - "Gesamtbetrag meiner Bestellung?"
      - "Lief der Kauf über PayPal oder über die Kreditkarte?"
      - "Könnten Sie mir bitte mitteilen, welche Summe für den Auftrag vom Montag berechnet wurde?"
      - "Für mein Haushaltsbuch brauche ich den Preis, den ich für die Stiefel gezahlt habe"
      - "wieviel habt ihr mir abgebucht"
      - "Ich weiß nicht mehr, welche Zahlungsart ich bei den Büchern genommen habe."
      - "Was wurde mir pro Stück für die Weingläser berechnet?"
      - "Hab ich das Zelt mit der Geschenkkarte bezahlt?"
      - "Auf welchen Endpreis kam mein Einkauf inklusive Versand?"
      - "Mein Mitbewohner will mir die Hälfte geben, wie teuer war unser Staubsauger damals?"
      - "Bitte nennen Sie mir die bezahlten Einzelpreise meiner Bestellung."
      - "Von welchem Konto ging das Geld für die Lampe ab?"
      - "womit hab ich eigentlich bezahlt"
      - "Waren es 49 oder 59 Euro, die ich für den Rucksack ausgegeben habe?"
      - "Ich gleiche gerade meine Kartenabrechnung ab. Wie hoch war meine Zahlung für die Gartenmöbel?"
      - "Zeig mir mal den Kaufpreiß von meinem Tablet"
      - "Welches Zahlungsmittel ist bei meinem gestrigen Auftrag vermerkt?"
