# An invented fashion boutique. Model-written and model-labelled.
documents:
  refund-policy.md: |
    # Refund policy

    We have a 21-day return policy, which means you have 21 days after receiving your item to request a return.

    To be eligible for a return, your item must be in the same condition that you received it, unworn and unwashed, with all tags attached. Garments marked with make-up, deodorant or fake tan will be sent back to you. You'll also need the receipt or proof of purchase.

    To start a return, you can contact us at returns@marlowewisp.example.com. If your return is accepted, we'll send you a prepaid shipping label, as well as instructions on how to pack your parcel. A fee of $7.95 for the label is deducted from your refund. This fee is waived if you choose store credit. Items sent back to us without first requesting a return will not be accepted.

    You can always contact us for any return question.

    ## Damages and issues

    Please inspect your order upon reception and contact us within 5 days if the item is defective, damaged or if you receive the wrong item, so that we can evaluate the issue and make it right. Please attach a clear photo of the problem.

    ## Exceptions / non-returnable items

    Certain types of items cannot be returned, like bodysuits, hosiery and hair accessories. We also do not accept garments that have been hemmed or otherwise altered. Please get in touch if you have questions or concerns about your specific item.

    Items discounted by 40% or more are final sale. Gift cards cannot be returned or redeemed for cash.

    ## Exchanges

    We do not offer direct exchanges. The fastest way to ensure you get what you want is to return the item you have and make a separate purchase for the new item.

    ## Refunds

    We will notify you by email once we've received and inspected your return. If approved, you'll be automatically refunded on your original payment method within 10 business days. Original shipping charges are not refundable. Please remember it can take some time for your bank or credit card company to process and post the refund too.

    If more than 15 business days have passed since we approved your return, please contact us at returns@marlowewisp.example.com.
  shipping-policy.md: |
    # Shipping policy

    Thank you for visiting and shopping at Marlowe & Wisp. The following are the terms and conditions that constitute our Shipping Policy.

    ## Processing time

    All orders are processed within 1 to 3 business days after you receive your order confirmation email. Orders are not shipped on weekends or holidays. If we are experiencing a high volume of orders, shipments may be delayed by a few days.

    ## Rates and estimates

    Standard shipping costs $6.50 and takes 4 to 7 business days. Orders over $120 qualify for free standard shipping. Two-day shipping is available for a flat $19.

    We currently ship to addresses within the United States only, including Alaska and Hawaii. We are unable to deliver to P.O. boxes.

    ## Local pickup

    You can skip the shipping fees with free pickup at our Tansy Street boutique. We will email you when your order is ready. Pickup hours are 11am to 6pm, Tuesday through Saturday. Please have your order confirmation email with you when you come.

    ## How do I check the status of my order?

    When your order has shipped, you will receive an email with a tracking number. Please allow 48 hours for the tracking information to become available.

    ## Cancellations

    Orders may be cancelled within two hours of being placed by calling 555-0142. After that time your order has been passed to our packing team and cannot be stopped.

    ## Lost parcels

    If your order has not arrived within 14 days of your shipping confirmation, contact hello@marlowewisp.example.com with your name and order number and we will open a claim with the carrier. Marlowe & Wisp is not responsible for packages stolen after they are marked delivered.

    We reserve the right to amend this policy at any time.
questions:
  - {question: "return window?", evidence: ["We have a 21-day return policy", "21 days after receiving your item to request a return"]}
  - {question: "dress came a month ago and has been sat in my closet, too late to send back?", evidence: ["We have a 21-day return policy", "21 days after receiving your item to request a return"]}
  - {question: "i snipped the labels off already is that a problem", evidence: ["unworn and unwashed, with all tags attached"]}
  - {question: "got a bit of foundation on the collar trying it on, will u still take it", evidence: ["Garments marked with make-up, deodorant or fake tan"]}
  - {question: "how do i send somthing back", evidence: ["To start a return, you can contact us at returns@marlowewisp.example.com"]}
  - {question: "are returns free", evidence: ["A fee of $7.95 for the label is deducted", "This fee is waived if you choose store credit"]}
  - {question: "Any way to avoid the 7.95 charge?", evidence: ["This fee is waived if you choose store credit"]}
  - {question: "can I just mail it to you without telling you first", evidence: ["without first requesting a return will not be accepted"]}
  - {question: "opened the bag and the blouse has a rip under the arm. what now", evidence: ["contact us within 5 days if the item is defective", "Please attach a clear photo of the problem"]}
  - {question: "can tights go back", evidence: ["cannot be returned, like bodysuits, hosiery and hair accessories"]}
  - {question: "my tailor shortened the pants and now i hate them, returnable?", evidence: ["do not accept garments that have been hemmed or otherwise altered"]}
  - {question: "bought a skirt at half price can i return it", evidence: ["Items discounted by 40% or more are final sale"]}
  - {question: "can i cash out a gift card", evidence: ["Gift cards cannot be returned or redeemed for cash"]}
  - {question: "swap medium for a small?", evidence: ["We do not offer direct exchanges", "return the item you have and make a separate purchase"]}
  - {question: "how long til i see my money", evidence: ["refunded on your original payment method within 10 business days"]}
  - {question: "do I get the 6.50 i paid for delivery back too", evidence: ["Original shipping charges are not refundable"]}
  - {question: "will you let me know when my parcel gets back to you", evidence: ["notify you by email once we've received and inspected your return"]}
  - {question: "how soon do orders leave you", evidence: ["All orders are processed within 1 to 3 business days"]}
  - {question: "do you send things out on sundays", evidence: ["Orders are not shipped on weekends or holidays"]}
  - {question: "how much is shiping", evidence: ["Standard shipping costs $6.50 and takes 4 to 7 business days", "Orders over $120 qualify for free standard shipping", "Two-day shipping is available for a flat $19"]}
  - {question: "my cart is $135, do i pay postage", evidence: ["Orders over $120 qualify for free standard shipping"]}
  - {question: "is there a faster option, wedding is coming up", evidence: ["Two-day shipping is available for a flat $19"]}
  - {question: "Do you ship to Toronto?", evidence: ["ship to addresses within the United States only"]}
  - {question: "i live in honolulu can i order", evidence: ["within the United States only, including Alaska and Hawaii"]}
  - {question: "po box ok?", evidence: ["We are unable to deliver to P.O. boxes"]}
  - {question: "can i collect on a monday", evidence: ["Pickup hours are 11am to 6pm, Tuesday through Saturday"]}
  - {question: "what do i need to bring when collecting", evidence: ["have your order confirmation email with you when you come"]}
  - {question: "tracking link shows nothing, got it this morning", evidence: ["allow 48 hours for the tracking information to become available"]}
  - {question: "ordered 20 mins ago and regret it, can it be stopped", evidence: ["Orders may be cancelled within two hours of being placed"]}
  - {question: "someone swiped the box off my porch, do you cover that", evidence: ["not responsible for packages stolen after they are marked delivered"]}
  - {question: "does store credit expire", evidence: []}
  - {question: "can I return an online order at the Tansy Street boutique", evidence: []}
  - {question: "which carrier do you ship with", evidence: []}
  - {question: "how many days will you hold my pickup order", evidence: []}
  - {question: "what payment methods do you take", evidence: []}
  - {question: "do you offer hemming", evidence: []}
  - {question: "what amounts do gift cards come in", evidence: []}
  - {question: "how long is the prepaid label valid for", evidence: []}
  - {question: "is the return window longer over the holidays", evidence: []}
  - {question: "does the package need a signature when delivered", evidence: []}
  - {question: "can i put items from two orders in one return parcel", evidence: []}
  - {question: "my dress got discounted the day after i bought it, do you refund the difference", evidence: []}
  - {question: "whats the street address for returns", evidence: []}
  - {question: "do the bodysuits run small", evidence: []}
  - {question: "is sales tax charged on my order", evidence: []}
