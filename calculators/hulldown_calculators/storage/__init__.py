"""The saved game: the roster, the drafts, the journal, and files that come in and go out.

Each thing is one JSON document, under one of these ids:

    KIND/TOKEN               a record of the roster, such as `person/5f3a`      roster.py
    page/CALCULATOR/TOKEN    a draft: what is on a calculator's page            drafts.py
    scene/TOKEN              who is in a fight, on which side, and its turn     scenes.py
    settings                 the table's rulings and prices                     settings.py
    entry/TIME-TOKEN         a journal entry that the log shows                 journal.py
    step/TIME-TOKEN          a journal entry that the log leaves out            journal.py
    event/TOKEN              a note that some rolls have been applied           journal.py
"""
