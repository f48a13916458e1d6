replies:
  create_claim_title: "Report goods that didn't arrive"
  create_claim_which: |
    {% if missing %}I can't match “{{ missing | truncate(60) }}” to anything on order {{ number }}. {% endif %}
    {% if lines | length == 1 %}
    Do you mean the {{ lines[0].title }}?
    {% else %}
    Which item of order {{ number }} didn't arrive?
    {% for line in lines %}
    • {{ line.title }}
    {% endfor %}
    {% endif %}
  create_claim_how_many: "How many of the {{ name }} are missing? You ordered {{ left }}."
  create_claim_lost: "I'm sorry to hear that. Since it was lost after it reached you, I can't refund or replace it."
  create_claim_too_late: "I'm sorry, a claim has to be made within {{ days }} days of delivery. That was on {{ delivered | date }}, so the last day was {{ deadline | date }}."
  create_claim_not_for_this: "The {{ name }} {{ 'comes in a parcel of its own, which is still to arrive' if is_on_its_way else 'is already in a return or a claim' }}."
  create_claim_sold_out: "The {{ names | and }} is out of stock, so I can offer a refund, but no replacement."
  create_claim_remedy: |
    I'm sorry about that. Which would you like?
    {% for option in options %}
    • {{ option }}
    {% endfor %}
  create_claim_refund: "A refund of {{ refund | money(currency) }}"
  create_claim_replacement: "A replacement"
  create_claim_summary: |
    Claim on order {{ order.number }}
    {% for item in items %}
    {{ item.quantity }} × {{ order.line(item.line).title }}, {{ 'missing from the parcel' if problem == 'missing' else 'never received' }}
    {% endfor %}
    {% if remedy == 'refund' %}
    Refund to {{ payouts | map('paid_with') | and or 'your original payment' }}: {{ refund | money(order.currency) }}
    {% else %}
    We send the same again, free of charge.
    {% endif %}
    A member of our staff has to approve this claim first.
  create_claim_waits: "Your claim {{ number }} for {{ booked | and }} is with our staff, who will decide on {{ 'a refund of ' ~ refund | money(currency) if remedy == 'refund' else 'a replacement' }}. I'll tell you here{{ ' and by email' if by_email }}."
  claim_status: "Claim {{ record.number }} {{ {'awaiting_approval': 'is waiting for approval from our staff', 'received': 'is approved, and not yet settled', 'refunded': 'was refunded', 'replaced': 'is settled, and the replacement was sent'}.get(record.status, 'was ' ~ record.status) }}.{{ ' Its refund: ' ~ record.refund | money(record.currency) ~ '.' if record.refund and record.is_live }}"
  create_claim_subject: "{{ shop }}: your claim {{ record.number }}"
  create_claim_news_created: |
    Your claim's number is {{ record.number }}. You confirmed:

    {{ summary }}
  create_claim_news_approved: "Your claim {{ record.number }} is approved. {{ 'Your refund of ' ~ record.refund | money(record.currency) if record.kind == 'return' else 'Your replacement' }} is next. {{ note }}"
  create_claim_news_rejected: "I'm sorry, we couldn't accept your claim {{ record.number }}. {{ note }}"
  create_claim_news_refunded: "We've refunded {{ record.refund | money(record.currency) }} to your original payment for claim {{ record.number }}. {{ note }}"
  create_claim_news_withdrawn: "Your claim {{ record.number }} is withdrawn."

consent:
  verbs: [claim, file, submit, open, raise, lodge, log, send it in]
  facts: [missing, never came, never arrived, parcel, package, report]
  opposites: [found, turned up, leave it, cancel]
  if_true:
    claim_refund: [refund, money, back]
    claim_replacement: [send, ship, same, new, resend, again]
