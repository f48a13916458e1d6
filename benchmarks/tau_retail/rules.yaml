# τ²-bench's retail policy as rules. It has no time limit and no fee. Store credit stands for the customer's gift card.
ask_reason: false
refund_to: [original, store_credit]
once_per_order: true
differences_to_any_method: true
open_catalogue: true
windows:
  - name: Delivered orders
    days: unlimited
    clause: internal
exchanges: {name: Exchanges, clause: internal}
cancellations: {name: Cancellations, ask_reason: true, reasons: [changed_mind, mistake], clause: internal}
item_changes: {name: Item changes, removals: false, clause: internal}
address_changes: {name: Address changes, clause: internal}
payment_changes: {name: Payment changes, clause: internal}
account_address_changes: {name: Account address changes, clause: internal}
next_steps: We will email you about how to send it back.
