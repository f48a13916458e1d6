replies:
  change_account_address_title: "Change my account's address"
  change_account_address_summary: |
    Change your account's address
    {{ address }}
    Orders that you have already placed keep their own.
  change_account_address_done: "Done. Your account's address is now {{ summary.splitlines()[1] }}."
  change_account_address_subject: "{{ shop }}: your account has a new address"
  change_account_address_news_created: |
    Your account's address is changed. You confirmed:

    {{ summary }}

    If this wasn't you, please tell us at once.

consent:
  verbs: [change, change it, changed, update, updated, save, use, redirect]
  purposes: [address, new address]
  facts: [the order, my order, send, ship, deliver, delivered, new, one, place, account, zip]
  opposites: [leave it, keep, old, cancel]
