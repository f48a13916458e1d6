# Model-written and model-labelled. An invented gym.
documents:
  membership-agreement.md: |
    # Ironlark Fitness: Membership Agreement

    Please read this agreement carefully. It sets out what you can expect from the Club and what the Club expects from you.

    ### Part A: Plans

    | Plan | Monthly fee | Commitment |
    |---|---|---|
    | Flex | £42 | None, rolls month to month |
    | Annual | £33 | Twelve months minimum |
    | Off-Peak | £24 | None, rolls month to month |

    A1. A one-off joining fee of £20 applies to every plan.

    A2. Off-Peak members may enter only on weekdays between 10am and 4pm.

    A3. Members must be at least 16 years of age.

    A4. Full-time students receive 15% off the Flex plan.

    A5. Non-members may buy a day pass for £11 at reception.

    ### Part B: Payment

    B1. Fees are collected by Direct Debit on the first of each month. No other payment method is accepted for monthly fees.

    B2. A failed payment incurs a £10 charge and suspends entry until settled.

    B3. We will give 45 days' written notice of any price rise.

    B4. Fees are not refunded for periods in which you did not attend.

    ### Part C: Freezing and leaving

    C1. New members may withdraw within 14 days for a full refund.

    C2. Thereafter, give 30 days' notice by emailing members@ironlark.example.com. Stopping your Direct Debit does not count as notice.

    C3. Leaving the Annual plan early costs half of the remaining fees. This charge is waived if you move more than 15 miles away or are made redundant.

    C4. You may freeze for up to three months a year at £6 a month. Freezes for pregnancy or injury are free with a medical note.

    C5. Membership is personal and cannot be transferred to anyone else.
  using-the-club.md: |
    # Using the club

    Welcome to the flock! Whether you are chasing a personal best or just an hour to yourself, these few house rules keep things pleasant for everybody.

    ### Hours and access

    The gym floor is open 24 hours a day, closing only on Christmas Day. Reception is staffed from 7am to 9pm. The pool and sauna close at 8.30pm. Entry is by wristband, and a lost band costs £5 to replace. Lending your band to another person will end your membership. You may bring one guest free each month during staffed hours.

    Members can park free for two hours behind the building. All floors are reachable by lift, and the pool has a hoist. We have no crèche, and children may not wait in the building while you train.

    ### Getting started

    Every new member gets a free 45-minute induction with a coach. Personal training costs £38 an hour. Outside trainers may not coach clients on our premises. If you have any concerns about your health, speak to your doctor before beginning a new programme.

    ### Classes

    All group classes are included in your fee, except reformer Pilates at £7 a session. Booking opens in the app eight days ahead. Cancel at least four hours before the start to avoid a £3 no-show fee. For safety, nobody is admitted once the warm-up has finished. The timetable changes with the seasons, and instructors may be substituted at short notice.

    ### On the floor

    Closed-toe trainers must be worn at all times on the gym floor. Liquid chalk is fine, but loose chalk is not allowed. You may film yourself provided nobody else is in shot. Please limit cardio machines to 30 minutes when others are waiting. Put your weights back, wipe down your bench and be kind to beginners; we were all one once.

    ### Changing rooms

    Bring your own padlock, as lockers do not have built-in locks. Lockers are emptied every night. Towels can be hired for £1.50. Swimming caps are compulsory in the pool. Lost property is kept at reception for three weeks and then given to charity. The Club accepts no liability for valuables.

    ### Get in touch

    Ironlark Fitness, 21 Foundry Walk, Eastmoor. Ring 01632 960903 or stop any member of the team in an orange shirt. We read every comment card, even the ones about the playlist.

    ### Safety and respect

    If the fire alarm sounds, leave by the nearest exit and gather across the road. Do not stop to collect your belongings. Report any accident or broken equipment to the team straight away. CCTV operates throughout the building, apart from changing areas and toilets. We want everyone to feel at home here, and we do not tolerate harassment of members or staff. The Club may revise these rules from time to time and will display any changes on the noticeboard.
questions:
  - {question: "how much if i dont want to be tied in", evidence: ["Flex | £42 | None, rolls month to month", "Off-Peak | £24 | None, rolls month to month"]}
  - {question: "is there a signup cost", evidence: ["A one-off joining fee of £20 applies to every plan"]}
  - {question: "can i come saturday on off peak", evidence: ["Off-Peak members may enter only on weekdays"]}
  - {question: "my son is 14 can he join", evidence: ["Members must be at least 16 years of age"]}
  - {question: "im at uni, cheaper rate?", evidence: ["Full-time students receive 15% off the Flex plan"]}
  - {question: "in town for one night and want a workout", evidence: ["Non-members may buy a day pass for £11"]}
  - {question: "can i pay cash each month", evidence: ["No other payment method is accepted for monthly fees", "Fees are collected by Direct Debit"]}
  - {question: "my dd bounced what happens", evidence: ["A failed payment incurs a £10 charge and suspends entry"]}
  - {question: "havent been since march, can i get those months back", evidence: ["Fees are not refunded for periods in which you did not attend"]}
  - {question: "signed up on tuesday and regret it already", evidence: ["New members may withdraw within 14 days for a full refund"]}
  - {question: "how do i quit", evidence: ["give 30 days' notice by emailing members@ironlark.example.com"]}
  - {question: "can i just tell the bank to stop paying", evidence: ["Stopping your Direct Debit does not count as notice"]}
  - {question: "lost my job, do i still owe the rest of the year", evidence: ["if you move more than 15 miles away or are made redundant"]}
  - {question: "going travelling for 8 weeks can i pause", evidence: ["You may freeze for up to three months a year"]}
  - {question: "broke my ankle, do i pay to put it on hold", evidence: ["Freezes for pregnancy or injury are free with a medical note"]}
  - {question: "can my sister take over my contract", evidence: ["Membership is personal and cannot be transferred"]}
  - {question: "i work shifts can i lift at 3am", evidence: ["The gym floor is open 24 hours a day"]}
  - {question: "how late can i swim", evidence: ["The pool and sauna close at 8.30pm"]}
  - {question: "cant find my entry bracelet", evidence: ["a lost band costs £5 to replace"]}
  - {question: "can a mate come with me", evidence: ["You may bring one guest free each month"]}
  - {question: "somewhere to leave the car?", evidence: ["Members can park free for two hours behind the building"]}
  - {question: "i use a wheelchair, can i get upstairs", evidence: ["All floors are reachable by lift"]}
  - {question: "childcare", evidence: ["We have no crèche"]}
  - {question: "never set foot in a gym, will someone show me the machines", evidence: ["Every new member gets a free 45-minute induction with a coach"]}
  - {question: "can i bring my own PT", evidence: ["Outside trainers may not coach clients on our premises"]}
  - {question: "is spin extra", evidence: ["All group classes are included in your fee, except reformer Pilates"]}
  - {question: "what if i book yoga and dont turn up", evidence: ["four hours before the start to avoid a £3 no-show fee"]}
  - {question: "deadlifting in socks allowed?", evidence: ["Closed-toe trainers must be worn at all times"]}
  - {question: "ok to record my squats", evidence: ["You may film yourself provided nobody else is in shot"]}
  - {question: "can i leave my kit there till tomorrow", evidence: ["Lockers are emptied every night"]}
  - {question: "how long is the pool", evidence: []}
  - {question: "what time does the sauna open", evidence: []}
  - {question: "is there a joint plan for couples", evidence: []}
  - {question: "can i switch from flex to off peak", evidence: []}
  - {question: "women only hours?", evidence: []}
  - {question: "how heavy do the weights go", evidence: []}
  - {question: "is there a waiting list for full classes", evidence: []}
  - {question: "how much notice to cancel personal training", evidence: []}
  - {question: "does reception sell padlocks", evidence: []}
  - {question: "discount for over 65s", evidence: []}
  - {question: "do the changing rooms have hairdryers", evidence: []}
  - {question: "when is the gym floor quietest", evidence: []}
  - {question: "does a day pass include the pool", evidence: []}
  - {question: "cant log in to the app", evidence: []}
  - {question: "does the annual plan auto renew after twelve months", evidence: []}
