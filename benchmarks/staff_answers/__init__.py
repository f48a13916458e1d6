"""How well an answer by staff is served for other wordings. The files are model-written and model-labelled."""
