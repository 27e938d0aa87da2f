"""What fills the window: the title, a live town or a replay, and the controls that open their panels."""
