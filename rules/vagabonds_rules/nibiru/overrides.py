"""Setting Nibiru's numbers by hand."""

from itertools import islice

from vagabonds_rules.action import Result
from vagabonds_rules.common import Override
from vagabonds_rules.nibiru.memories import owed_words, owing
from vagabonds_rules.nibiru.recall import consequence, with_recall
from vagabonds_rules.nibiru.state import TOTAL_RECALL, Nibiru
from vagabonds_rules.words import Switch, key, number, sentences


class Set(Override[Nibiru], frozen=True):
    """Override a number, or change a name or a setting."""

    example = 'recall 3 --why "We misread a die"'
    FIELDS = {
        "recall": "From 1 to 6. Owes no memory; 5 opens suppression.",
        "memories-owed": "How many memories the vagabond owes.",
        "description": "What others see.",
        "only": "The one use of the ability that the vagabond has, or “any”.",
        "prompts": "Whether owed memories come with our unofficial prompts: on or off.",
        **Override.FIELDS,
    }

    def override(self, state: Nibiru, field: str) -> Result[Nibiru]:
        if field == "prompts":
            switch = Switch.read(self.value)
            return Result(state.but(prompts=switch is Switch.ON), f"Prompts are {switch}.")
        if field not in self.FIELDS:
            return super().override(state, field)
        who = state.actor(self.who)
        vagabond = state.characters[who]
        if field == "recall":
            recall = number(self.value, "Recall", 1, TOTAL_RECALL)
            state = with_recall(state, who, recall)
            if recall < TOTAL_RECALL:
                state = state.change(who, farewell="")
            text = f"{vagabond.name}’s recall is set from {vagabond.recall} to {recall}."
            text = sentences(text, consequence(state, who))
        elif field == "memories-owed":
            owed = number(self.value, "Memories owed", 0, 1000)
            state = state.change(who, owed=dict(islice(vagabond.owed.items(), owed)))
            state = owing(state, who, owed - len(vagabond.owed))
            text = f"{vagabond.name} is set to {owed_words(owed)}."
        elif field == "only":
            only = "" if key(self.value) == "any" else state.origin_of(who).use(self.value).name
            state, text = state.change(who, only=only), f"{vagabond.name} has {only or 'any use'}."
        else:
            state = state.change(who, description=self.value)
            text = f"{vagabond.name} has a new description."
        return Result(state, text, (who,))
