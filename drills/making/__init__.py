"""Making up a question: amounts, calls, and a legal hand that leads to it."""
