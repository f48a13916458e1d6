# What briefs.py draws from. A row gives labels in braces, the spans to use, and any hint in <angle brackets>.

trade: [womenswear, menswear, children's clothes, shoes, sportswear, lingerie, jewellery, handbags, cosmetics, hair care, bedding,
  furniture, rugs and curtains, lighting, cookware, tableware, small appliances, power tools, garden supplies, houseplants, pet food,
  aquariums, horse tack, baby gear, toys, board games, books, stationery, art supplies, yarn and fabric, musical instruments, hi-fi,
  computer parts, phone accessories, drones, car parts, motorbike gear, cycling parts, fishing tackle, camping, climbing, skiing, golf,
  swimming, coffee and tea, wine, chocolate, supplements, spectacles, party supplies, candles, bathroom fittings, paint and wallpaper,
  office supplies, workwear, mobility aids, beekeeping, model railways, a department store, a general marketplace, a general marketplace]

voice:
  - 5 polite and articulate, in whole sentences, restating product names, options, prices and order numbers in full
  - 3 clear and businesslike, two or three sentences a message, precise about options and conditions
  - 3 terse, one to five words where that can carry the meaning
  - 2 on a phone, no capitals or punctuation, with typos and abbreviations
  - 2 rambling, long messages with stories and other things mentioned in passing
  - 2 angry and sarcastic, sometimes in capitals
  - anxious and apologetic, hedging everything
  - elderly and formal, unsure of the words for things
  - a learner of the language, with simple words and wrong grammar
  - young, with slang and the odd emoji
  - dictating, in run-on sentences with fillers and restarts
  - impatient and bossy
  - cheerful and chatty
  - regional dialect

subject: [16 return, 16 exchange, 11 amend, 10 cancel, 2 withdraw, 7 address, 4 home, 4 payment, 7 claim, 2 plugin, 21 question]
steps:
  return: [identity, order, items, quantity, reason, condition, refund_method]
  exchange: [identity, order, items, replacement, replacement, payment_method]
  amend: [identity, order, items, quantity, replacement, replacement, payment_method]
  cancel: [identity, order, order, reason]
  withdraw: [identity, items]
  address: [identity, code, order, address, address]
  home: [identity, code, address, address]
  payment: [identity, order, payment_method, payment_method]
  claim: [identity, items, quantity, remedy, remedy, photo]
  plugin: [identity, question, question, question, question]
ending: [8 confirmation done, 2 confirmation confirmation done, 2 done done, 3 refused, refused refused, 2 confirmation dropped]

reason: ["6 ", 2 fit, 3 mind, mistake, late, described, 2 faulty, 2 damaged, wrong]
given: [2 fit, 3 mind, mistake, late, described, 2 faulty, 2 damaged, wrong]
lead: ["8 ", "3 {greet}", "{-} <a story or aside that asks for nothing>", "{protest upset}", "{-} <their name, email or postcode>"]
tail: ["12 ", "2 {-} $proof", "2 $ask", "2 $more", "{no_number}", "{thanks}", "{-} <an aside>", "{(return|cancel|human) fallback}", "{deny (exchange|return|cancel|human)}"]
proof: [3 order <and an email>, 2 order <and a postcode>, 2 <full name and postcode>, 2 <email>, order]
where: ["6 ", order <by number>, order <by when it was placed>, order <by other goods in it>, order <by its status or where it goes>]
goods:
  - 8 item
  - 3 item item
  - item item item
  - 2 item <described by colour, size or price, as they have two alike>
  - item <by a loose or roundabout name>
  - item <(the dearer|the cheaper|the bigger|the most expensive thing)>
  - 2 item <everything, or a plural or a whole category>
  - 2 item <everything> keep <the exception>
  - 2 item keep <praised, or fine>
  - 2 count item <they bought several>
  - 2 item left <they bought several, and say how many stay>
  - 2 <no goods named>
wish:
  - 5 want <one option>
  - 4 want <two to four options, such as material, capacity, power or style>
  - 2 want <relative, as in bigger, a size down, brighter, quieter, the largest>
  - 2 want <(the cheapest|the most expensive|the cheapest with some option|under a price)>
  - 2 want <one option changes> want <the others stay the same>
  - 3 want else
  - want else else <in order of preference>
  - 2 want avoid
  - want <without some feature>
  - avoid

return:
  - "10 {return $reason} $goods $where"
  - "2 {return $reason (card|credit)} $goods pay"
  - "2 {return $given} item {return $given} item <each has its own reason>"
  - "{return} item item {- $given} <one reason for both>"
  - "2 {- $given} item <a complaint, with no request>"
  - "{- $given upset} item <a long complaint> {return}"
  - "{return $reason (opened|sealed)} item"
  - "{return} item order {return also} item order <from two orders>"
  - "{return} order <all of it, or all delivered orders>"
  - "{return $reason} item <it was a gift, or bought for someone else>"
  - "{return} item <asks whether they still can>"
exchange:
  - "9 {exchange $reason} item $wish $where"
  - "4 {exchange} item $wish {exchange also} item $wish"
  - "3 {exchange $reason} $goods $where"
  - "2 {exchange same (faulty|damaged)} item"
  - "{exchange fit} count item want"
  - "{exchange} item want {return also $reason} item"
  - "{exchange} item want {-} pay <for any difference>"
  - "{- fit} item {options} want"
amend:
  - "8 {amend (|||mistake)} item $wish $where"
  - "3 {amend} item $wish {amend also} item $wish"
  - "2 {amend} $where <wants to change something in it, not saying what>"
  - "{amend} item <everything, or all of a kind> order want"
  - "{amend} item want {-} pay <for any difference>"
  - "{amend} item want {cancel also} item"
  - "{amend} item want {address also} (address|source)"
cancel:
  - "6 {cancel (||mind|mistake|late)} $where"
  - "2 {cancel (|mind|mistake)} order <several, or all that haven't shipped>"
  - "4 {cancel (|mind|mistake)} item $where <just these goods>"
  - "3 {cancel only} item {-} keep <the rest should still come>"
  - "3 {cancel mistake} item left <ordered too many, and says how many they meant>"
  - "{cancel} count item"
  - "{cancel} item {cancel fallback} order <the whole order>"
  - "{cancel} order {return also} (item|order)"
  - "{cancel} order {-} keep <another order stays>"
  - "{cancel (card|credit)} pay"
withdraw: ["3 {withdraw} (|item)", "{withdraw} <with a number like RMA-7K2M9QX>", "{withdraw} item <has decided to keep it>"]
address:
  - "4 {address} $where address"
  - "3 {address} $where <gives no address>"
  - "3 {address} order source"
  - "{address} order <all that haven't shipped> (address|source)"
  - "2 {address} $where address {home also}"
  - "{address} address <only a flat number or one wrong detail>"
  - "{address} address <also names the old one>"
home: ["3 {home} address", "2 {home}", "2 {home} source", "2 {home} (address|source) {address also} order", "{home} address {deny address}"]
payment: ["4 {payment} $where pay", "3 {payment} $where", "{payment} pay <also names the method now used>", "{payment} pay {payment fallback} pay", "{payment} <asks to split it>"]
claim:
  - "4 {missing (||money|same)} item"
  - "2 {missing} item keep <that did come>"
  - "2 {missing (|money|same)} item left"
  - "{missing} count item"
  - "{missing} <doesn't say what>"
  - "4 {undelivered (||money|same|upset)} $where"
  - "2 {lost (|money)} item"
  - "{missing} item {return also (damaged|wrong)} item"
plugin: ["{shop} <book a pickup, pause a subscription, get an invoice, register a warranty, book a repair or the like>"]
question: ["10 $ask", "2 $ask $ask", "3 {shop}", "{offtopic}", "{help}", "{human}", "{threat upset}", "{refund_status} (|item|order)"]
request: [4 $return, 4 $exchange, 3 $amend, 3 $cancel, 2 $address, $home, $payment, $claim]
more:
  - "3 {return also $reason} item $where"
  - "3 {(exchange|amend) also} item (|want)"
  - "2 {cancel also} (order|order|item)"
  - "2 {(address|home|payment) also}"
ask:
  - "3 {status} (|order|item) <(where it is|tracking number|whether it has shipped|it is overdue)>"
  - "3 {contents} (|order) <(which orders they have|what is in it|which order holds some item|the size or specs of an item)>"
  - "3 {cost} (order|item|item) <(what they paid|the total|which was dearest|each price)>"
  - "{paid_with} (|order)"
  - "{destination} (|order|item)"
  - "2 {account} <(gift card balance|saved methods|address on file|email on file)>"
  - "5 {options} item (|want|want) <(what variants there are|how many kinds|in stock or not|the price|the cheapest)>"
  - "2 {quote} (|item)"
  - "5 {policy} <(time limits|return costs|delivery|warranty|what can't be returned|payment|sale goods|how to reach the shop|abroad|gifts)>"
aside:
  - "5 $ask"
  - "3 {quote} <(this request|everything in this chat|the price difference)>"
  - "3 {timing}"
  - "3 {sending} <(where to|label|packing|drop-off|who pays postage|whether it has to go back)>"
  - "{fees}"
  - "{recap}"
stray:
  - "9 $aside"
  - "2 {unsure} $aside"
  - "3 {(unsure|what|help|offtopic|shop)}"
  - "2 {give_up}"
  - "{give_up} $request"
  - "2 $more <doesn't answer>"
  - "2 $request <what they really want; add `change` if it replaces the request>"
  - "2 {protest upset} <(has said it already|the assistant misunderstood|this takes too long)>"
  - "{(human|human upset|threat upset|deny human)}"

at_identity:
  - "8 {-} $proof"
  - "2 {yes} <sure, of course> {-} $proof"
  - "3 {no_number} {-} <(email|name and postcode)>"
  - "2 {no_number} (|item|order) <describes the purchase>"
  - "2 {withhold} {-} <(postcode|name and postcode|order number)>"
  - "{(withhold|send_code|send_code)}"
  - "3 {-} $proof {- $reason} item (|want) <more about the request>"
  - "{- change} <corrects a typo in what they gave>"
  - "2 {-} $proof $aside"
at_code: ["3 {-} <the code>", "2 {send_code} <it didn't come>", "{- change} <another email>", "{unsure}", "{withhold}"]
at_order:
  - "3 {-} order <by number>"
  - "4 {-} order <(by goods in it|by date|by place in the list|the latest|by status or town)>"
  - "2 {-} order <(both|all of them)>"
  - "2 {-} order order"
  - "2 {-} order item (|want)"
  - "{-} order keep <not that other one>"
  - "{unsure} {-} order <by goods in it>"
  - "{no} <none of those>"
at_items:
  - "9 {- $reason} $goods"
  - "3 {-} item <(by place in the list|both|all|the other one|copied from the list)>"
  - "2 {- only} item keep"
  - "2 {yes} <to 'do you mean the …?'>"
  - "2 {no} {- change} item"
  - "{no} <none of those> {- change} order"
at_items_exchange: &swapped ["5 $at_items", "4 {-} item $wish", "2 {-} item want {- also} item want"]
at_items_amend: *swapped
at_quantity: ["5 {-} count", "2 {-} count <(both|all)>", "4 {-} left", "{-} count left", "{- $given} count", "{- change} item <another thing>"]
at_reason: ["9 {- $given} (||item)", "2 {- private}", "2 {- $given} item {- $given} item", "2 {- $given} <mentions other things in passing>", "{- $given (card|credit|opened|sealed)}", "{- $given} <denies another reason>", "{exchange change fit} want"]
at_reason_cancel: ["5 {- mind}", "4 {- mistake}", "{- late}", "2 {- private}", "{- (mind|mistake)} {yes} <go ahead>"]
at_condition: ["2 {yes}", "2 {no}", "2 {yes opened}", "2 {no sealed}", "2 {- (opened|sealed)}", "{no} {- sealed} <only the parcel was opened>"]
at_photo: ["{no} <can't take one>", "{unsure}", "{yes} <it's coming>", "{protest}"]
at_replacement:
  - "10 {-} $wish"
  - "3 {-} want <(by place in the list|by its price|copied from the list, with its price)>"
  - "2 {-} want {-} pay"
  - "3 {-} want {(exchange|amend) also} item want"
  - "2 {- same} (|<it is faulty>)"
  - "3 {options} (|want) <(other choices|which is cheapest|the prices|any with some option)>"
  - "2 {no} <none of those> {(return|cancel) change}"
  - "{no} <none of those> {give_up}"
  - "{-} keep <skip this one> {- only} item"
  - "{no} {- change} item <the assistant has the wrong goods>"
at_refund_method: ["4 {- card} pay", "4 {- credit} pay", "{- (card|credit)} pay <and rejects the other>", "{-} pay <(by place in the list|by its amount|another card or account)>", "{unsure} <either will do>", "{- (card|credit)} pay $aside"]
at_payment_method: ["6 {-} pay", "{-} pay <by place in the list>", "2 {-} pay <and rejects another>", "{-} pay {- fallback} pay", "{-} pay $aside", "{account} <a balance>", "{-} pay $more"]
at_remedy: ["4 {- money}", "4 {- same}", "2 {- (money|same)} <and rejects the other>", "{- money (card|credit)} pay"]
at_address: ["5 {-} address", "2 {-} address <a piece: postcode, town or flat>", "4 {-} source", "{-} address <with delivery remarks>", "{-} address {(home|address) also}", "{-} source <won't type it out>"]
at_question: ["3 {answer} <a day or time>", "2 {answer} <a number>", "2 {answer} <a choice>", "3 {answer} <free text: a note, a message, a fault, a serial number>", "{answer change}", "{(yes|no)}"]

at_confirmation:
  - "3 {yes}"
  - "3 {yes} (item|order|pay|) <restates the terms>"
  - "2 {yes} $aside"
  - "2 {yes} $more"
  - "2 {no}"
  - "2 {(unsure|give_up)}"
  - "6 (|{unsure}|{-} <before I confirm>) $aside"
  - "2 {no} {deny SAME} (|$ask|$request)"
  - "2 {unsure} <wait> $more"
  - "2 {no} {- change} order <the wrong order>"
  - "{protest (|upset)} <about a fee or the sum>"
  - "2 $stray"
correction:
  - "3 {- only} item"
  - "3 {-} keep <leave this one out>"
  - "2 {- only} item keep"
  - "3 {- also} item (|<with a reason>)"
  - "2 {- change} item keep <the wrong one is on screen>"
  - "2 {- change} (count|left) (|item)"
before: ["3 ", "2 {no}", "2 {yes} <but…>", "{unsure} <wait, on second thoughts>"]
at_confirmation_return: ["7 $before $correction", "2 $before {- change (card|credit)} pay", "{- change $given}", "2 $before {exchange change} (|item) (|want)", "{cancel change}  order", "{fees}"]
at_confirmation_exchange: ["5 $before $correction", "5 $before {- change} (|item) $wish", "3 $before {exchange also} item $wish", "2 $before {- change} pay", "2 $before {return change} (|item)", "{deny exchange} {return only} item", "2 {options} (|want)"]
at_confirmation_amend: ["4 $before $correction", "5 $before {- change} (|item) $wish", "3 $before {amend also} item $wish", "2 $before {- change} pay", "2 $before {cancel change} (item|order)", "{address also} <do that first>"]
at_confirmation_cancel: ["4 {no} {cancel only} item (|keep)", "3 {deny cancel} ($ask|{amend} item want|{address})", "2 {yes} {cancel also} order", "2 $before {- change (mind|mistake)}", "2 {- (card|credit)} pay", "2 {yes} <'cancel it'>"]
at_confirmation_address: &readdressed ["4 $before {- change} address <one detail>", "2 $before {- change} (address|source)", "2 {yes} {(home|address) also} (|order) (|source)"]
at_confirmation_home: *readdressed
at_confirmation_payment: ["3 $before {- change} pay", "{account}", "{timing}"]
at_confirmation_claim: ["3 $before {- change (money|same)}", "3 $before $correction", "{timing}"]
at_confirmation_plugin: ["3 $before {answer change} <another day, number or choice>"]
at_done:
  - "5 {thanks}"
  - "{no} {thanks} <nothing else>"
  - "{thanks} <says what they will do next>"
  - "7 (|{thanks}) $aside"
  - "2 {recap}"
  - "6 (|{thanks}) $request"
  - "3 (|{thanks}) $more <reminds of what they asked earlier>"
  - "3 {undo}"
  - "{undo} $request"
  - "{- change} (want|count|pay|address) <wants it different, too late>"
  - "{SAME also} order <the same for another order>"
  - "{(shop|human|offtopic|protest)}"
at_refused:
  - "4 {protest (|upset)}"
  - "2 {(yes|no)}"
  - "2 {yes} {human}"
  - "2 {(no|deny human)} $request"
  - "3 {- (faulty|damaged|wrong|sealed)} <a new fact>"
  - "4 $request <another way, then>"
  - "2 {(give_up|thanks)}"
  - "3 $aside"
  - "{(human|threat) upset}"
  - "2 {- change} (order|item) <meant another>"
  - "{policy} <why not, or what else can be done>"
at_dropped: ["3 $request", "2 {thanks}", "2 $ask", "2 {yes} <do it after all>", "2 {- change} (item|want|count|pay)"]
told: [3 status, 3 contents, 2 cost, paid_with, destination, 2 account, 7 options, 2 quote, 4 policy, refund_status]
after_told:
  - "5 (|{thanks}) $request"
  - "4 {(return|exchange|cancel|address|amend)} <says 'it' or 'that one'>"
  - "4 $ask"
  - "2 <the same question's act> (order|item) <'and what about…?'>"
  - "2 {thanks}"
  - "2 {protest (|upset)} <that isn't what they asked>"
  - "{(undelivered|human|what)}"
after_options:
  - "6 {(exchange|exchange|amend)} (|item) want <takes one of those listed>"
  - "4 {options} (|item) want <asks further>"
  - "2 {(return|cancel)} (|item) <none will do>"
  - "{shop} <wants to buy one>"
  - "3 $after_told"
