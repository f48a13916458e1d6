# The demo's past. Each entry is played as a real conversation, by an invented customer, on a copy of a sample order.
# `then` is what staff or the customer did next: a return's statuses, a thumb, or a reply to the handoff.
- {order: "1042", times: 6, says: ["The jacket is too small, can I send it back?", "to my card", "yes please"], then: [received, refunded]}
- {order: "1042", times: 3, says: ["All three mugs arrived cracked, I'd like a refund", "back to my card", "ok go ahead"], then: [received, refunded]}
- {order: "1042", times: 3, says: ["Can I swap the jacket for a large in blue?", "yes"], then: [received, replaced]}
- {order: "1042", times: 1, says: ["I want to return the jacket", "I don't like the colour"]}
- {order: "1021", times: 2, says: ["I'd like to return the sweater, I changed my mind", "store credit", "sounds good"], then: [received]}
- {order: "1058", times: 3, says: ["The headphones stopped charging. I want my money back", "card", "yes"], then: [received, refunded]}
- {order: "1058", times: 2, says: ["I want to return the headphones, I don't need them", "yes", "card", "yes do it"]}
- {order: "1046", times: 2, says: ["I want to return the tent, we changed our minds", "to my card", "yes"]}
- {order: "1066", times: 2, says: ["Please cancel my order", "yes"]}
- {order: "1063", times: 3, says: ["Where is my headlamp?", "thanks!"]}
- {order: "1017", times: 2, says: ["I want to return the lamp, I don't like it", "yes"], then: [reply]}
- {order: "1049", times: 1, says: ["The skirt doesn't fit, I want to return it", "can I talk to a person?"]}
- {times: 4, says: ["How long do refunds take?"], then: [helpful]}
- {times: 3, says: ["Who pays for return shipping?", "great, thank you"], then: [correct]}
- {times: 1, says: ["How long is the warranty on a tent?"], then: [unhelpful]}
- {times: 1, says: ["Do you have a discount for students?"]}
- {times: 1, says: ["Is there a student discount?"]}
- {times: 1, says: ["Do you have a shop that I can visit?"]}
