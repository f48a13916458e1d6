replies:
  change_items_no_removals: "I can't take single items off an order. I can swap them for another variant."
  change_items_title: "Change an order that hasn't shipped"
  change_items_which: |
    {% if missing %}I can't match “{{ missing | truncate(60) }}” to anything on order {{ number }}. {% endif %}
    {% if lines | length == 1 %}
    Do you mean the {{ lines[0].title }}?
    {% else %}
    Which item of order {{ number }} would you like to change or take off?
    {% for line in lines %}
    • {{ line.title }}
    {% endfor %}
    {% endif %}
  change_items_how_many: "How many of the {{ name }} shall I {{ 'take off' if kind == 'take_off' else 'change' }}? You ordered {{ left }}."
  change_items_take_off: "Take it off the order"
  change_items_nothing_else: "Nothing else is in stock in place of the {{ name }}. I can take it off the order, or leave it as it is."
  change_items_summary: |
    Change order {{ order.number }}
    {% for item, variant in swaps %}
    {% if variant %}
    {{ item.quantity }} × {{ order.line(item.line).title }} for {{ variant.title or 'a new one' }}
    {% else %}
    Take off {{ item.quantity }} × {{ order.line(item.line).title }}
    {% endif %}
    {% endfor %}
    {{ 'Extra to pay' if difference > 0 else 'Back to you' if difference else 'Price difference' }}{{ (' with ' if difference > 0 else ', on ') ~ method | paid_with if method }}: {{ difference | abs | money(order.currency) }}
  change_items_done: |
    Done, and your order is changed:
    {{ summary.partition('\n')[2] }}
    {% if difference %}

    We'll {{ 'collect' if difference > 0 else 'pay back' }} the {{ difference | abs | money(currency) }}.{% if total is defined %} The order now comes to {{ total | money(currency) }}.{% endif %}

    {% endif %}
  change_items_subject: "{{ shop }}: order {{ order.number }} is changed"
  change_items_news_created: |
    Your order is changed. You confirmed:

    {{ summary }}

consent:
  verbs: [change, change it, changed, update, amend, save, apply]
  facts: [changes, edits, the order, my order, difference, back, refund, money, money back]
  opposites: [leave it, keep, keeping, cancel the order, cancel my order, as it is, as is]
  if_true:
    swap: [swap, swapped, switch, instead, exchange]
    take_off: [remove, removed, take off, take it off, take them off, take em off, "off", drop, delete, knock, scrap, take it out]
