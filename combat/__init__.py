"""Fights. The order in which these may import each other is a contract in `pyproject.toml`.

Ways in        views, api, templatetags, tasks (the sweep)
Writing        actions; forms read what they take
For a page     roster, line (the drawing), odds, appeals, differences (of a replay), rolls with shown_dice
               (to check them), running (whom fights await), imprint (whether a kept page still holds)
For elsewhere  telling (the story's feed), quoting (email), forum (BBCode and Markdown)
For an action  legal (whole orders), commands (one for many NPCs), plans (before it starts)
The present    battle, with turns (who declares first), tempo (deadlines) and access (who sees the fight)
The past       log (a round in words), history (stored and undone rounds)
What is kept   models, orders (as JSON), kinds (of chronicle entry)
"""
