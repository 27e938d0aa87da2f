"""From a town's files to `Content`."""
