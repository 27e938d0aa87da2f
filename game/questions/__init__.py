"""What asking takes, whoever asks: prompts, the odds in a reply, instincts, and the questions that wait."""
