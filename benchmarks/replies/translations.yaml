# For pause_subscription.py
de: {Pause a subscription: Abo pausieren, box: Box, weeks: Wochen, coffee: Kaffee, tea: Tee, cocoa: Kakao}
fr: {Pause a subscription: Suspendre un abonnement, box: box, weeks: semaines, coffee: café, tea: thé, cocoa: cacao}
