"""What the visitor has done comes back to them.

`misdeeds` keeps the record, `calling` sends residents to find the visitor, and `answering` is owning up,
denying and making amends.
"""
