"""One resident's mind. `resident.Mind` holds its parts, each of which owns its state.

| Part | State | Worked on by |
|---|---|---|
| memory | `memory/` | `importance`, `retrieval`, `privacy`, `forgetting`, `reflection/` |
| relationships | `relationships` | `opinions`, `ties` |
| agenda | `goals` | each goal's own class |
| activity | `activity` | `planning/` |
| perception | `sightings` | `perception`, `places` |

Whatever it asks of an instinct or the model is a `query`. Behaviours join in through `hooks`.
"""
