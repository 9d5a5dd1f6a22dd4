"""Entities on screen: plain components, and a system for each thing that they do."""
