"""What the page's scripts can ask of Python. Arguments and answers are plain data."""
