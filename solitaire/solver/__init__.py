"""The solver, and the coaching built on it.

Nothing is imported here, so that the window launches without loading the search.
"""
