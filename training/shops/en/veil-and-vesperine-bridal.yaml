documents:
  your-gown.md: |
    # Your gown, from Veil & Vesperine

    ## Before the first stitch

    Each Atelier gown is cut for one bride and takes eighteen weeks to complete. Where the date is close, we can finish in nine weeks for a supplement of £250. Gowns in our Ready collection leave the workroom within three days. We make every design in sizes 4 to 32. If your measurements fall between two sizes, please choose the larger. A complimentary video appointment is offered to guide you with the tape. Fabric cuttings in ivory, oyster and blush are posted without charge.

    Sleeves may be added and necklines raised on any Atelier design. We do not reproduce the work of other designers.

    ## Matters of account

    Half the price secures your place, and the remainder falls due before dispatch. We accept credit cards, debit cards and bank transfer. The balance may be divided into four monthly payments without interest. An Atelier order may be withdrawn within five days for a full refund. Thereafter the silk has been cut and the deposit is forfeit, even if the wedding does not go ahead. Revised measurements are accepted until the end of the fourth week.

    If your celebration is postponed, we will keep the finished gown for six months at no cost.

    ## The arrival

    Gowns travel insured and at our expense throughout the United Kingdom. Delivery elsewhere in the world is £85, with import taxes payable by the recipient. An adult must sign, and the driver will not leave the box with a neighbour. The outer carton is plain and gives no hint of its contents. A breathable garment bag and padded hanger accompany each gown.

    Kindly inspect everything and report any fault within seven days to atelier@vesperine.example.com. We shall collect the gown and put it right without charge.

    ## Should it not be the one

    Atelier gowns, being made for you alone, cannot be returned. Ready gowns and bridesmaids' dresses may be returned within fourteen days of receipt. The ribbon across the zip must be uncut, and the fabric free of make-up and tanning lotion. Insured collection costs £18, which we deduct from the sum repaid. A first change of size on a bridesmaid's dress is free. Refunds are made to the original payer within ten working days. Earrings and garters are excluded for reasons of hygiene, while veils may be returned in their sealed box.

    Nearly every gown needs a final hem. We do not perform alterations, but will contribute £75 towards your own seamstress on sight of her receipt. Any garment altered elsewhere ceases to be returnable.

    ## The day, and the years after

    Creases should be eased with a steamer held at a distance, and never with an iron. Apply scent and hairspray before you dress. Should wine be spilled, blot with a dry white cloth and do not rub. Entrust the gown to a specialist dry cleaner within a month of the wedding. It should then rest boxed in acid-free tissue, away from attics and daylight. For weddings abroad, the folded gown fits a standard cabin suitcase. Six spare buttons are sewn inside the lining.
questions:
  - {question: "How long does a made to order dress take?", evidence: [takes eighteen weeks to complete]}
  - {question: "do you do rush orders", evidence: [we can finish in nine weeks for a supplement of £250]}
  - {question: "What sizes do you make?", evidence: [every design in sizes 4 to 32]}
  - {question: "can i get fabric swatches", evidence: ["Fabric cuttings in ivory, oyster and blush are posted without charge"]}
  - {question: "How much is the deposit?", evidence: [Half the price secures your place]}
  - {question: "what payment methods do you take", evidence: ["credit cards, debit cards and bank transfer"]}
  - {question: "Is there a payment plan?", evidence: [divided into four monthly payments without interest]}
  - {question: "can I cancel my custom gown", evidence: [may be withdrawn within five days for a full refund]}
  - {question: "Is UK delivery free?", evidence: [at our expense throughout the United Kingdom]}
  - {question: "international shipping price", evidence: [Delivery elsewhere in the world is £85]}
  - {question: "Is a signature required?", evidence: [An adult must sign]}
  - {question: "does it come with a dress bag", evidence: [A breathable garment bag and padded hanger accompany each gown]}
  - {question: "Return period for bridesmaid dresses?", evidence: [may be returned within fourteen days of receipt]}
  - {question: "how much does a return cost", evidence: [Insured collection costs £18]}
  - {question: "How long does a refund take?", evidence: [to the original payer within ten working days]}
  - {question: "can i return a veil", evidence: [veils may be returned in their sealed box]}
  - {question: "Do you do alterations?", evidence: [We do not perform alterations]}
  - {question: "how should i store the dress afterwards", evidence: [rest boxed in acid-free tissue]}
  - {question: "my bust says 12 and my hips say 14, help", evidence: [please choose the larger]}
  - {question: "Terrified I'll measure myself wrong. Can someone talk me through it?", evidence: [A complimentary video appointment is offered to guide you]}
  - {question: "church wants my arms covered, can the strapless one be adapted", evidence: [Sleeves may be added and necklines raised]}
  - {question: "if i send a pic of a celebrity's couture dress could you copy it", evidence: [We do not reproduce the work of other designers]}
  - {question: "He called it off two months after I ordered. Do I get my down payment back?", evidence: ["the deposit is forfeit, even if the wedding does not go ahead"]}
  - {question: "lost some weight since ordering 3 weeks ago, too late to update?", evidence: [Revised measurements are accepted until the end of the fourth week]}
  - {question: "venue flooded and we've moved to autumn, can you hang on to it", evidence: [we will keep the finished gown for six months]}
  - {question: "my fiance works from home, will he be able to tell whats in the parcel", evidence: [The outer carton is plain and gives no hint]}
  - {question: "could next door take it in for me", evidence: [the driver will not leave the box with a neighbour]}
  - {question: "Just unboxed it and a seam is coming apart", evidence: [report any fault within seven days, collect the gown and put it right without charge]}
  - {question: "got a smudge of foundation on the ready gown trying it on, still returnable?", evidence: [the fabric free of make-up and tanning lotion]}
  - {question: "my maid of honour needs the next size up, will that cost us", evidence: [A first change of size on a bridesmaid's dress is free]}
  - {question: "mum bought the dress, would the money come to me or her", evidence: [Refunds are made to the original payer]}
  - {question: "the pearl studs dont suit me, can they go back", evidence: [Earrings and garters are excluded for reasons of hygiene]}
  - {question: "tailor wants £120 to shorten it, do you chip in", evidence: [will contribute £75 towards your own seamstress]}
  - {question: "its all wrinkly out of the box", evidence: [Creases should be eased with a steamer]}
  - {question: "what do I do if someone knocks merlot down me", evidence: [blot with a dry white cloth and do not rub]}
  - {question: "Flying to Crete to get married, will it go in hand luggage?", evidence: [the folded gown fits a standard cabin suitcase]}
  - {question: "a buton pinged off and vanished", evidence: [Six spare buttons are sewn inside the lining]}
  - {question: "Do you rent dresses?", evidence: []}
  - {question: "when is your next sale", evidence: []}
  - {question: "Will I get a tracking number?", evidence: []}
  - {question: "do you sell suits for grooms", evidence: []}
  - {question: "I'm a nurse, do key workers get anything off?", evidence: []}
  - {question: "we're moving flat before it's ready, how do i give you the new adress", evidence: []}
  - {question: "my aunts want to club together on a voucher for me, possible?", evidence: []}
  - {question: "only wearing it once, would you buy it back off me after", evidence: []}
  - {question: "how do i unsubscribe from emails", evidence: []}
  - {question: "How much does adding sleeves cost?", evidence: []}
  - {question: "how long does international delivery take", evidence: []}
  - {question: "How long is the video appointment?", evidence: []}
  - {question: "storage fee after six months", evidence: []}
  - {question: "don't know any seamstresses in Leeds, who would you suggest", evidence: []}
  - {question: "budgeting for afterwards, roughly what will the specialist cleaner charge", evidence: []}
  - {question: "I care about provenance, where's the silk woven?", evidence: []}
  - {question: "theres seven bridesmaids, do we get a group rate", evidence: []}
  - {question: "airline is strict on kilos, how heavy is the gown", evidence: []}
