"""The words of each shipped dictionary that are cruel as the answer to a hanging.

They are modules, not files under site/, so that no list can arrive anywhere without them.
"""
