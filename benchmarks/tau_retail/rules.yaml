# τ²-bench's retail policy as rules. It has no time limit and no fee. Store credit stands for a gift card.
ask_reason: false
refund_to: [original, store_credit]
windows:
  - name: Delivered orders
    days: unlimited
    clause: {document: policy.md, quote: Only delivered orders can be returned.}
exchanges:
  name: Exchanges
  clause: {document: policy.md, quote: An item can be exchanged for an available variant of the same product.}
cancellations:
  name: Cancellations
  clause: {document: policy.md, quote: Only pending orders can be cancelled.}
next_steps: We will email you about how to send it back.
