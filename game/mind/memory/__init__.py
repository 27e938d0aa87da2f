"""The memory stream: making records, rating and finding them, reflecting on them and letting them go."""
