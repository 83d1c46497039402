## The analysis board
