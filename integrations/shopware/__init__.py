"""Shopware's Admin API."""
