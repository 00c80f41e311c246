from assistant.lists.command import ListCommand
from assistant.models import OperatorList


class Command(ListCommand):
    help = "Replace the past answers that the assistant leaves out, from text, CSV, xlsx or JSON."
    kind = OperatorList.Kind.PAST_ANSWERS
