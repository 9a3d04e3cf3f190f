"""The words of a summary, which the server and a device both put their figures into."""

from trainer.ui.pad.messages import HandWords, SummaryWords

SUMMARY_WORDS: SummaryWords = {
    "score": "{right} of {asked} right",
    "accuracy": "Accuracy",
    "medianTime": "Median time",
    "overpaid": "Overpaid",
    "shorted": "Shorted",
    "noMiss": "Not one miss.",
    "newBest": "A personal best.",
    "oldBest": "Your best is {best}.",
    "lessonDone": "",
}

HAND_WORDS: HandWords = {
    "order": "Order",
    "pace": "Rolls an hour",
    "roll": "Roll {number}",
    "more": "{miss} And {count} more.",
}
