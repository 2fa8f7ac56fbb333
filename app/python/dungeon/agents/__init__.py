"""Examples to read, copy and beat. Each runs as a bot: python -m dungeon.agents.reflex

They may change between releases.
"""
