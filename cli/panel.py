"""What the terminal shows during a flight in FlightGear."""

from rich.text import Text

from ..agent.explaining.reasons import in_brief
from ..api.callouts import View, readings


def panel(view: View) -> Text:
    text = Text("\n")
    text.append(f"{view.status}\n", "bold")
    text.append(f"{view.guidance}\n{readings(view.situation.state)}\n")
    for title, lines in in_brief(view.pilot).items():
        text.append(f"\n{title}\n", "bold")
        text.append("".join(f"  {line}\n" for line in lines))
    return text
