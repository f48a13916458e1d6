# What the shop wrote in its rules and plug-ins, for customers who write in German.
Has it been opened, or its seal removed?: Wurde der Artikel geöffnet oder das Siegel entfernt?
Restocking fee: Wiedereinlagerungsgebühr
Return label fee: Gebühr für das Rücksendeetikett
? Pack it securely, write that number on the outside, and send it within 14 days to
  Fernhollow Returns, 12 Example Mill Road, Sampleton, CO 80000.
: Verpacken Sie alles sicher, schreiben Sie die Nummer außen auf das Paket und schicken Sie es binnen 14 Tagen an
  Fernhollow Returns, 12 Example Mill Road, Sampleton, CO 80000.
Book a courier to collect a parcel: Abholung eines Pakets buchen
day: Tag
A courier can collect only a booked return or exchange, and this order has none yet.: Abholen lassen können Sie nur eine gebuchte Rücksendung, und zu dieser Bestellung gibt es noch keine.
The courier collects Monday to Friday, from tomorrow on.: Abgeholt wird montags bis freitags, frühestens morgen.
Check whether a voucher code is still valid: Prüfen, ob ein Gutscheincode noch gilt
What's the voucher code?: Wie lautet der Gutscheincode?
