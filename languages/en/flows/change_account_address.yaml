replies:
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

# Model-written.
examples:
  - texts:
      - "Update my default address to ADDRESS"
      - "I've moved and want my account to show the new place"
      - "change the saved address on my profile"
      - "How do I edit the home address you have on file for me?"
      - "From now on everything I buy should go to ADDRESS"
      - "my acount still has my old adress"
      - "Please amend your customer records to reflect my new residence, ADDRESS."
      - "Checkout keeps prefilling my parents' house. Can you replace it with mine for good?"
      - "i want put new address in my profile"
      - "Set my work address as the main one"
      - "No orders on the way, I just need to register a change of address"
      - "theres a typo in my stored postcode"
      - "Can you add flat 6 to the address in my account settings?"
      - "We finally bought a house! Please save ADDRESS for future purchases."
      - "make ADDRESS my primary address"
      - "The address book entry for home is out of date"
      - "I'd like my usual shipping address changed permanently"
      - "Leave the current order alone, it's only my profile address that needs updating"
      - "new default delivery address pls"
      - "I've graduated, so take the campus address off my account and put ADDRESS"
      - "Could you overwrite the address saved under my login?"
      - "I changed of apartment, how to actualize the address of my account"
      - "Tired of retyping my address every time because the saved one is wrong. Fix it please."
      - "Use the address from my latest order as my default going forward"
      - "The council renumbered our street, so my details on your system need correcting to ADDRESS"
      - "swap the address on file"
      - "My registered address is no longer valid and I'd like to supply a new one"
      - "hey relocating next month, can you update my customer profile with where ill be living"
      - "Please remember ADDRESS as my home for next time"
      - "When I signed up I entered the wrong house number. Can that be corrected on the account?"
      - "updaet my defualt shipping address"
      - "After the divorce I don't want the old house on my account any more. Replace it with ADDRESS."
      - "Can my preferred address be switched to my daughter's, as I live with her now?"
      - "The city listed in my profile is incorrect"
      - "all future orders to my new flat please"
      - "I can't get the My Addresses page to save my new one, could you do it for me?"
      - "Please store a different standard delivery address for me"
      - "account address should read ADDRESS"
      - "I'm back from living abroad and need the permanent address on my membership changed"
      - "Just letting you know we've moved to ADDRESS, for your records"
