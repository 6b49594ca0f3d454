"""The inside of the solver. Callers use `solitaire.solver.solve`."""
