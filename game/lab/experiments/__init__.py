"""Many runs, or short ones, and what came of them."""
