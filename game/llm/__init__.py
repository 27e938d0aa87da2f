"""The model. Knows no town.

In play, a `question` waits in the `queue` for a `backend`: `ollama` or `openai`, which share `streaming`.
Before play, `connect` finds a server or starts one (`server`, `keeper`), `setup` gets what is missing
(`install`, `library`, `hub`, `convert`), and `checkup` is the doctor. `embedding` runs in the game's process.
"""
