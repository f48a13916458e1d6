"""Zendesk's help centre and tickets."""
