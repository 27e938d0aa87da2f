"""What residents want, and how they go about it.

- `finding` is taking up a want: one from their file, or a new one that comes of how their life is going.
- `asking` is talk of wants. A listener who could help offers to, and one who knows of someone names them.
- `quests` is working at one want at a time, alone or with a helper, until it is met or given up.
"""
