# Each round's customers: τ²-bench retail's training tasks by id, and all those of some shops in shops/.
# Once a round has been read, it can't measure first sight again: add shops for a new one. Only `fourth` is unread.
first:
  tau: [1, 3, 21, 29, 35, 43, 63, 83, 85, 93, 96, 99, 103, 104, 112]
  shops: [en-01-clothes, en-02-shoes]
second:
  tau: [8, 14, 15, 19, 25, 34, 54, 67, 73, 76, 87, 95, 106, 110]
  shops: [en-03-kitchenware, en-04-bicycles]
third:
  tau: [0, 2, 7, 10, 13, 16, 24, 28, 30, 46, 48, 52, 57, 66, 69, 75, 80, 82, 84, 89]
  shops: [en-05-pet-supplies, en-06-beauty]
fourth:
  shops: [en-07-home-audio, en-08-toys, en-09-furniture-lighting, de-01-schuhe, fr-01-cuisine]
last:
  tau: [4, 6, 11, 20, 22, 23, 31, 37, 41, 44, 47, 50, 58, 59, 72, 78, 81, 88, 91, 92, 98, 105, 107, 109, 113]
  shops: [en-10-outdoor-gear, en-11-garden, en-12-jewellery-gifts]
last-de-fr:
  shops: [de-02-fahrrad, de-03-tierbedarf, fr-02-enfants, fr-03-cosmetiques]
chat-model:
  tau: [4, 6, 11, 20, 22, 23, 31, 37, 41, 44, 47, 50, 58, 59, 72, 78, 81, 88, 91, 92]
chat-model-first:
  tau: [21, 29, 35, 63, 99, 104, 19, 54, 110, 95]
