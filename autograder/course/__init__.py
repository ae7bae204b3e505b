"""Runs a course under the stock nbgrader commands. `config.py` names the classes it plugs in."""
