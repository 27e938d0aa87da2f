"""What fills the window: the title, a live town or a replay."""
