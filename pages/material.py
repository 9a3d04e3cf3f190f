"""Material: the school's own sets of questions, and the pages of its manual."""

from trainer.ui.parts.address import MaterialQuery
from trainer.ui.parts.visitor import visitor
from trainer.ui.screens.material import manual, one_set, set_list

person, here = visitor(), MaterialQuery.here()
if here.set_:
    one_set.show(person, here.set_, here)
elif here.manual or here.view == manual.EDITOR:
    manual.show(person, here)
else:
    set_list.show(person)
    manual.show_contents(person)
