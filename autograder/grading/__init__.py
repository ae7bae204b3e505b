"""The one grading path: a submission, a class, a cluster."""
