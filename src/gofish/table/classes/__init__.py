"""A class: a teacher, pupils, and the ordinary tables that it leads. See `classroom`.

The class alone knows who belongs where. It gives each table `orders`, which can be obeyed any
number of times, so a table that missed some in a crash catches up when it is given them again.
"""
