replies:
  order_destination: "{% if address %}The address on order {{ order.number }} is {{ address if is_whole else 'in ' ~ address.city ~ '. I can show all of it once you have signed in or entered a code' }}.{% else %}I can't see the address of order {{ order.number }}.{% endif %}"

# Model-written.
examples:
  - only_with: [address, adress, addres, addressed, direction, destination, postcode, zip, street, city, house, flat, home, work, office, place, ship to, sent, send, shipped to, going to, delivered to]
    texts:
      - "Which address is my order going to?"
      - "where did you send the boots, home or work?"
      - "Can you confirm the delivery address on the laptop order?"
      - "what address did i put at checkout"
      - "Is the tent being shipped to my new flat or the old one?"
      - "Just checking that the gift is addressed to my mum's house"
      - "to which direction you will send my package"
      - "Please read back the shipping address for my latest purchase."
      - "What postcode is on the order?"
      - "did i include my flat number on that delivery"
      - "I can't remember whether I chose the office for the printer. Which place is it headed to?"
      - "What address did last month's order go to?"
      - "is it going to ADDRESS?"
      - "Show me the ship-to details for the bedding"
      - "wich adress is on my parcel"
      - "Are both my orders set to go to the same house?"
      - "No changes needed, I'd only like to know what address the toys are being sent to"
      - "Whose address did I use for the hamper?"
      - "Tell me the destination on the coffee order"
      - "I've got two addresses saved, which one did the jacket get?"
      - "which city is my order being delivered to"
      - "Could you tell me what street is printed on the shipping label?"
      - "Remind me where I asked for the kettle to be sent"
      - "in what address was delivered the camera"
      - "delivery address on my last order?"
