"""Tests the tests."""
