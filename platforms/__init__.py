"""One adapter per crowd, the task page, and the mocks."""
