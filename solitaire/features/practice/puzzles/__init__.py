"""How a puzzle is made, judged and scheduled. It needs no window."""
