# An invented eyewear shop. Model-written and model-labelled.
documents:
  prescriptions-and-lenses.md: |
    # Prescriptions and lenses

    This page describes the requirements for ordering prescription eyewear from Lumen Lark Optical ("we", "us"). It is provided for information and is not a substitute for professional eye care.

    ## Requirements

    Before we can make your glasses, you must supply:

    - a prescription issued within the last two years, uploaded as a photo or PDF
    - your pupillary distance (PD), which our free webcam tool can measure

    We are unable to:

    - make glasses from a contact lens prescription
    - fill prescriptions stronger than -12.00 or +8.00
    - supply prescription eyewear for children under 16
    - fit new lenses into frames bought elsewhere

    ## Lens prices

    | Lens | Price |
    |---|---|
    | Single vision | Included with every frame |
    | Progressive | $140 extra per pair |
    | Blue-light filter | $35 extra |
    | Light-responsive, darkens outdoors | $90 extra |
    | High-index, thinner for strong prescriptions | $60 extra |

    Anti-reflective and scratch-resistant coatings are applied as standard. All sunglasses block 100% of UVA and UVB rays. A hard case and cleaning cloth come with each pair.

    ## Home trial

    You may borrow four frames for six days, free of charge. Trial frames are fitted with plain demonstration lenses. A $1 hold is placed on your card, and frames not returned are charged at full price.
  policies.md: |
    # Store policies

    ## Production and delivery

    Single-vision glasses ship within 7 business days of prescription verification. Progressive lenses require up to 14 business days. Non-prescription items ship the next business day. Standard shipping is free and takes 3 to 5 days. Expedited shipping ($22) shortens transit only and does not speed up lens production. Delivery is limited to the United States and Puerto Rico.

    Orders can be changed or cancelled until lens cutting has started.

    ## Returns and remakes

    Glasses, including prescription pairs, may be returned within 30 days of delivery for a full refund. A prepaid label is available from the Orders page. Refunds are completed within 10 business days of receipt. Clearance frames are eligible for exchange only.

    New progressive wearers should allow two weeks for their eyes to adapt. If vision remains unclear, we will remake the lenses once at no cost within 60 days. The same applies if your doctor revises the prescription during that period.

    ## Warranty

    Frames are warranted for 24 months against defective hinges, welds and materials. Scratched lenses are replaced free once in the first 12 months. The following are excluded:

    - loss or theft
    - accidental breakage, including crushing and pet damage
    - coating damage caused by heat, such as a car dashboard

    Customers whose glasses are accidentally broken may buy the same pair at half price. Spare nose pads and screws are mailed free on request.

    ## Adjustments

    If your glasses slip or pinch, any local optician can adjust them. We reimburse up to $25 of the adjustment fee on presentation of a receipt.

    ## Payment and insurance

    We accept major credit cards as well as FSA and HSA cards. We are out of network with all vision insurers, but provide an itemized receipt for you to claim with. We do not perform eye exams.

    ## Privacy

    Prescription records are stored encrypted and are never sold or shared with advertisers. Webcam images are deleted as soon as the measurement is complete.

    ## Contact

    Licensed opticians are available on 555-0163, Monday to Friday, 9am to 7pm Central. General inquiries may be directed to support@lumenlark.example.com. These policies may be revised from time to time, and the version published on the date of your order applies.

    ## Legal notice

    All text, photographs and frame designs on this website are the property of Lumen Lark Optical. While we make every effort to describe our products accurately, typographical errors may occur and we reserve the right to correct them. Some states do not allow certain warranty limitations, so the exclusions above may not apply to you.
questions:
  - {question: "last eye test was 3 yrs ago, is that ok", evidence: ["a prescription issued within the last two years"]}
  - {question: "dr didnt write down the distance between my eyes", evidence: ["which our free webcam tool can measure"]}
  - {question: "can i use the numbers off my contacts box", evidence: ["make glasses from a contact lens prescription"]}
  - {question: "im -9.5 can you do that", evidence: ["fill prescriptions stronger than -12.00 or +8.00"]}
  - {question: "perscription glasses for my 9 year old?", evidence: ["supply prescription eyewear for children under 16"]}
  - {question: "i have frames i love from another brand, can you reglaze them", evidence: ["fit new lenses into frames bought elsewhere"]}
  - {question: "how much are varifocals", evidence: ["Progressive | $140 extra per pair"]}
  - {question: "do you have the kind that turn into shades in the sun", evidence: ["Light-responsive, darkens outdoors | $90 extra"]}
  - {question: "is anti glare extra", evidence: ["Anti-reflective and scratch-resistant coatings are applied as standard"]}
  - {question: "uv protection on sunnies?", evidence: ["All sunglasses block 100% of UVA and UVB rays"]}
  - {question: "do i need to buy something to keep them in", evidence: ["A hard case and cleaning cloth come with each pair"]}
  - {question: "can i see how they look on me before paying", evidence: ["You may borrow four frames for six days, free of charge"]}
  - {question: "whats this one dollar pending from you", evidence: ["A $1 hold is placed on your card"]}
  - {question: "how long do progressives take to make", evidence: ["Progressive lenses require up to 14 business days"]}
  - {question: "if i pay the 22 will they be made quicker", evidence: ["shortens transit only and does not speed up lens production"]}
  - {question: "ship to ireland?", evidence: ["Delivery is limited to the United States and Puerto Rico"]}
  - {question: "picked the wrong color last night can i alter the order", evidence: ["changed or cancelled until lens cutting has started"]}
  - {question: "they were made to my rx but i look awful in them, can i get my money back", evidence: ["including prescription pairs, may be returned within 30 days"]}
  - {question: "refund on clearance?", evidence: ["Clearance frames are eligible for exchange only"]}
  - {question: "3 weeks in and everything is still blurry", evidence: ["we will remake the lenses once at no cost"]}
  - {question: "hinge failed by itself after a year and a half", evidence: ["Frames are warranted for 24 months against defective hinges"]}
  - {question: "lens has a scuff right in my eyeline, had them 6 months", evidence: ["Scratched lenses are replaced free once in the first 12 months"]}
  - {question: "i sat on them. covered?", evidence: ["accidental breakage, including crushing and pet damage", "may buy the same pair at half price"]}
  - {question: "little rubber bit by my nose fell off", evidence: ["Spare nose pads and screws are mailed free on request"]}
  - {question: "they keep sliding down my face", evidence: ["any local optician can adjust them", "We reimburse up to $25 of the adjustment fee"]}
  - {question: "can i use my flex spending", evidence: ["major credit cards as well as FSA and HSA cards"]}
  - {question: "do you take my vision plan", evidence: ["We are out of network with all vision insurers"]}
  - {question: "can i get my sight tested with you", evidence: ["We do not perform eye exams"]}
  - {question: "do you keep the pics of my face", evidence: ["Webcam images are deleted as soon as the measurement is complete"]}
  - {question: "want to speak to an actual optician", evidence: ["Licensed opticians are available on 555-0163"]}
  - {question: "are the sunglasses polarized", evidence: []}
  - {question: "can you do prism in the lenses", evidence: []}
  - {question: "do you sell contact lenses", evidence: []}
  - {question: "can i do a second home trial", evidence: []}
  - {question: "discount if i buy two pairs at once?", evidence: []}
  - {question: "can i pay monthly", evidence: []}
  - {question: "how long does prescription verification take", evidence: []}
  - {question: "are the frames nickel free", evidence: []}
  - {question: "do you make rated safety glasses for work", evidence: []}
  - {question: "can i donate my old glasses to you", evidence: []}
  - {question: "how much is a replacement hard case", evidence: []}
  - {question: "do i have to sign for the delivery", evidence: []}
  - {question: "will the blue light filter make things look yellow", evidence: []}
  - {question: "which frames suit a wide head", evidence: []}
  - {question: "do you deliver to po boxes", evidence: []}
