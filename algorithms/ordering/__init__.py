"""The true order of each of many small tasks, from several workers' orders."""
