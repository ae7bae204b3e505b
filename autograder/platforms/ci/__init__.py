"""Workflows for GitHub Actions and GitLab CI."""
