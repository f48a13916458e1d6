replies:
  cannot_undo: "Das kann ich selbst nicht rückgängig machen."

# Model-written.
examples:
  - texts:
      - "Mach das bitte rückgängig"
      - "Halt, das wollte ich nicht, stell es wieder zurück"
      - "Bitte nehmen Sie die eben vorgenommene Änderung zurück."
      - "doch lieber wieder wie vorher"
      - "Ups, zu schnell bestätigt. Kannst du den letzten Schritt aufheben?"
      - "Könnten Sie den ursprünglichen Zustand wiederherstellen?"
      - "Kommando zurück, alles auf Anfang"
      - "Was du gerade gebucht hast, war ein Fehler von mir, bitte wieder rausnehmen"
      - "sofort rükgängig machen!!"
      - "Die alte Adresse war doch richtig, setz das von eben zurück"
      - "Ich hätte nicht Ja sagen sollen, dreh das bitte wieder um"
      - "Vergiss die Umstellung von gerade, es soll so bleiben, wie es war"
      - "Letzte Aktion zurücknehmen"
      - "Entschuldigung, ich habe es mir anders überlegt. Bitte machen Sie das soeben Erledigte ungeschehen."
      - "nee warte, änder das wieder zurück"
