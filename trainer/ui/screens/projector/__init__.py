"""One large question for a class to call out. Nothing here touches the school's records."""
