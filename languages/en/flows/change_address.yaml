replies:
  change_address_title: "Change where an order goes"
  change_address_abroad: "I can change the address only within the country that the order was going to."
  change_address_summary: |
    Send order {{ order.number }} to a new address
    {{ address }}
  change_address_done: "Done. Order {{ order }} now goes to {{ summary.partition('\\n')[2] }}."
  change_address_subject: "{{ shop }}: order {{ order.number }} has a new address"
  change_address_news_created: |
    Your order's address is changed. You confirmed:

    {{ summary }}

    If this wasn't you, please tell us at once.

consent:
  verbs: [change, change it, changed, update, updated, save, use, redirect]
  purposes: [address, new address]
  facts: [the order, my order, send, ship, deliver, delivered, new, one, place, account, zip]
  opposites: [leave it, keep, old, cancel]
