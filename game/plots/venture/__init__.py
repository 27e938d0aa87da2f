"""A venture in the living town. `business` keeps its books, and `managing` is its owner's choice each day."""
