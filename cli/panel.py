"""What the terminal shows during a flight in FlightGear."""

from rich.text import Text

from ..api.callouts import View, readings, reasons


def panel(view: View) -> Text:
    text = Text("\n")
    text.append(f"{view.status}\n", "bold")
    text.append(f"{view.guidance}\n{readings(view.situation.state)}\n")
    for title, lines in reasons(view.pilot).items():
        text.append(f"\n{title}\n", "bold")
        text.append("".join(f"  {line}\n" for line in lines))
    return text
