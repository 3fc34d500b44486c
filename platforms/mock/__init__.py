"""The embedded mock platform, and the parts that every mock shares."""
