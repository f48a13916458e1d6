replies:
  product_options_which: |
    {% if missing %}I can't match “{{ missing | truncate(60) }}” to anything on order {{ number }}. {% endif %}
    {% if lines | length == 1 %}
    Do you mean the {{ lines[0].title }}?
    {% else %}
    Which item of order {{ number }} do you mean?
    {% for line in lines %}
    • {{ line.title }}
    {% endfor %}
    {% endif %}
  product_options: |
    {% if sold_out %}
    Out of stock: {{ sold_out | join('; ') }}.
    {% endif %}
    {% if priced %}
    The {{ name }} is in stock as follows, from the cheapest up:
    {% for title, price in priced %}
    • {{ title }}: {{ price | money(currency) }}
    {% endfor %}
    {{ 'And ' ~ more ~ ' more.' if more }}
    {% else %}
    I can't see the {{ name }} in stock.
    {% endif %}

# Model-written.
examples:
  - texts:
      - "What other colours does the jacket I bought come in?"
      - "which sizes of these boots are in stock"
      - "Show me the options for the kettle"
      - "What's the cheapest version of the headphones I ordered?"
      - "do you have my hoodie in green"
      - "What is the largest size you do in that tent?"
      - "How much is the 256GB model of the tablet I got?"
      - "I love the shirt from my last order. Which other patterns are there?"
      - "list the variants of the desk lamp with prices"
      - "Is the backpack available in a bigger capacity?"
      - "what flavours are there for the protein powder i get"
      - "Before I decide anything, can you tell me which sizes of the dress you have left?"
      - "in which colors exist this blanket"
      - "Would you kindly advise what finishes are currently offered for the bookcase I purchased?"
      - "any other versions of that keyboard?"
      - "Does the yoga mat come in a thicker one, and what does it cost?"
      - "Which of the watch straps is the most expensive?"
      - "is there a half size in those trainers"
      - "What's the price difference between the double and king duvet?"
      - "How many different types of that water bottle do you stock?"
      - "wat colours r left in the scooter"
      - "Are there any cheaper variants of the camera on my order?"
      - "My son adores the dinosaur I bought him. What other ones are in that range?"
      - "smallest size available for the leggings?"
      - "Can I see what's in stock for the frying pan?"
      - "Is there a wireless model of the mouse I have?"
      - "does the coffee i ordered come in a bigger bag"
      - "I'm curious whether the XL costs more than the medium I got"
      - "What lengths do those curtains come in?"
      - "Have you still this sweater in size S or is finished?"
      - "Which version of the power bank has the highest capacity?"
      - "what are my choices for the sleeping bag"
      - "Tell me the available scents for the candle I had last time"
      - "Is the black one back in stock? I mean the speaker I bought in white."
      - "Do the jeans come in a longer leg?"
      - "I'd like to compare the different models of my vacuum and their prices"
      - "whats the lightest version of that hiking stove"
      - "What materials can you get the cutting board in?"
      - "Just wondering if the raincoat is made in kids' sizes too"
      - "which colour of the suitcase is cheapest right now"
      - "Are all the sizes of the rug the same price?"
      - "options for the office chair pls"
      - "How big does the jigsaw go? Mine's the 500 piece."
      - "What screen sizes are availble for the monitor I purchased?"
      - "Is there a sugar free variety of those sweets from my order?"
      - "I want know the prices of other sizes of the pot"
      - "Could you pull up every shade of the towels you've currently got?"
      - "does that helmet come in anything other than red"
      - "Which memory configurations can the laptop be had in?"
      - "Do you carry a wide fit of the sandals I've got?"
      - "What's the top-end version of my electric toothbrush and how much is it?"
      - "anything under 40 among the other styles of that bag?"
      - "Which pack sizes do you sell the tea in?"
      - "My friend wants the same fleece as mine. Is there a large in stock?"
      - "is the blue the only one or are there more colours"
      - "What firmness levels are there for the pillow I ordered?"
      - "Let me see the alternatives for that skateboard deck"
      - "How much would the stainless steel version of my toaster be?"
      - "wich variants of the doll house are not sold out"
      - "Is the grill I bought the biggest one, or is there a size above?"
